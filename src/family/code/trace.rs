//! How the facts of a lock are printed, where they come from, and which of them make up its gates.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::{Lock, condition, english};
use crate::family::Legend;
use crate::language::phrasebook::Phrasebook;
use crate::logic::facts::names::variant;
use crate::logic::facts::rule::Stage;
use crate::logic::facts::table::{BuiltIn, Premise, Reason, Step};
use crate::logic::facts::{Expr, ToExpr, Trace, Tracer};
use crate::logic::program::{Label, Program};
use crate::rules::codes::{
    Claim, ClueNumber, Feeds, Gate, PartNumber, Pegs, PlaceNumber, Required, Row, Says, SaysBetween, SaysHolds,
    SaysPlaced, SaysUsed, Sense, SenseNumber, SymbolNumber,
};
use crate::rules::{conditions, parses};

/// The relations that hold what a clue says. Each has the clue first.
const SAID: [&str; 6] = [Says::NAME, SaysHolds::NAME, Sense::NAME, SaysBetween::NAME, SaysPlaced::NAME, SaysUsed::NAME];

pub(super) struct CodeNames {
    symbols: Vec<Expr>,
}

/// Names the symbols, and the program's choices.
pub(super) fn start<'t>(trace: &'t mut Trace, board: &Board, program: &Program) -> Tracer<'t, CodeNames> {
    trace.name_choices(program, |choice| board.variable(choice));
    let symbols = board.symbols.names.iter().map(|symbol| Expr::constant(symbol)).collect();
    Tracer { trace, names: CodeNames { symbols } }
}

/// Tells the tracer what a run of the rules came to.
pub(super) fn add_run(tracer: &mut Tracer<CodeNames>, gates: &[Gate], feeds: &[Feeds], required: &[Required]) {
    if !tracer.trace.keeps_runs() {
        return;
    }
    for &fact @ Gate(claim, operator) in gates {
        tracer.add_gate(fact, claim, operator);
    }
    for &fact @ Feeds(claim, input, _) in feeds {
        tracer.add_input(fact, claim, input);
    }
    for &fact @ Required(label, claim) in required {
        tracer.add_requirement(fact, label, claim);
    }
}

/// The same for the rules of side conditions.
pub(super) fn add_conditions(tracer: &mut Tracer<CodeNames>, gates: &[conditions::Gate], feeds: &[conditions::Feeds]) {
    if !tracer.trace.keeps_runs() {
        return;
    }
    for &fact @ conditions::Gate(claim, operator) in gates {
        tracer.add_gate(fact, claim, operator);
    }
    for &fact @ conditions::Feeds(claim, input, _) in feeds {
        tracer.add_input(fact, claim, input);
    }
}

/// Adds the words of each clue and, for a clue in English, what they mean.
pub(super) fn add_clues(trace: &mut Trace, lock: &Lock, board: &Board, book: &Phrasebook, program: &Program) {
    for constraint in &program.constraints {
        trace.add_text(constraint.label, &board.label_text(constraint.label));
    }
    let mut meanings = FxHashMap::default();
    for (index, clue) in lock.clues.iter().enumerate() {
        let (Some(says), Some(meaning)) = (&clue.says, board.reading(index)) else { continue };
        let label = Label::Clue(index);
        let text = trace.add_text(label, &board.label_text(label));
        let mut phrase = None;
        if let Some(kind) = book.kind(if clue.condition().is_some() { condition::KIND } else { english::KIND })
            && let Ok(found) = book.read_data(&says.text, &book.lexicon, kind)
            && let Some(parse) = found.first()
        {
            phrase = parses::add_phrases(trace, label, book, &says.text, &parse.tree);
        }
        let meaning = parses::add_meaning(trace, label, &meaning, text, phrase);
        meanings.insert(trace.label(label), meaning);
    }
    // What a clue in English says is not in its text as it stands, but follows from the fact that gives its meaning.
    for row in &mut trace.table.rows {
        if SAID.contains(&row.fact.head.as_str())
            && let Some(&meaning) = meanings.get(&row.fact.args[0])
        {
            row.stage = Stage::Meaning;
            row.reason = Reason::Step(Step::built_in(BuiltIn::LaidOut, [Premise::Main(meaning)]));
        }
    }
}

impl ToExpr<CodeNames> for ClueNumber {
    fn to_expr(self, tracer: &Tracer<CodeNames>) -> Expr {
        tracer.expr(Label::Clue(self.0 as usize))
    }
}

impl ToExpr<CodeNames> for SenseNumber {
    fn to_expr(self, _: &Tracer<CodeNames>) -> Expr {
        Expr::name(u32::from(self.0) + 1)
    }
}

impl ToExpr<CodeNames> for PlaceNumber {
    fn to_expr(self, _: &Tracer<CodeNames>) -> Expr {
        Expr::name(u32::from(self.0) + 1)
    }
}

impl ToExpr<CodeNames> for PartNumber {
    fn to_expr(self, _: &Tracer<CodeNames>) -> Expr {
        Expr::name(format!("part_{}", self.0 + 1))
    }
}

impl ToExpr<CodeNames> for conditions::Operation {
    fn to_expr(self, _: &Tracer<CodeNames>) -> Expr {
        variant(self, [])
    }
}

impl ToExpr<CodeNames> for SymbolNumber {
    fn to_expr(self, tracer: &Tracer<CodeNames>) -> Expr {
        tracer.names.symbols[usize::from(self.0)].clone()
    }
}

impl ToExpr<CodeNames> for Pegs {
    fn to_expr(self, _: &Tracer<CodeNames>) -> Expr {
        variant(self, [])
    }
}

impl ToExpr<CodeNames> for Row {
    fn to_expr(self, tracer: &Tracer<CodeNames>) -> Expr {
        match self {
            Self::Code => variant(self, []),
            Self::Guess(clue) => variant(self, [tracer.expr(ClueNumber(clue))]),
        }
    }
}

impl ToExpr<CodeNames> for Claim {
    fn to_expr(self, tracer: &Tracer<CodeNames>) -> Expr {
        let clue = |number| tracer.expr(ClueNumber(number));
        let place = |number| tracer.expr(PlaceNumber(number));
        let symbol = |number| tracer.expr(SymbolNumber(number));
        let args = match self {
            Self::Has(row, at, which) => vec![tracer.expr(row), place(at), symbol(which)],
            Self::Uses(row, which, times) => vec![tracer.expr(row), symbol(which), tracer.expr(times)],
            Self::BothHave(guess, at, which) => vec![clue(guess), place(at), symbol(which)],
            Self::Agrees(guess, at) => vec![clue(guess), place(at)],
            Self::BothUse(guess, which, times) => vec![clue(guess), symbol(which), tracer.expr(times)],
            Self::Earns(guess, pegs, count)
            | Self::Reaches(guess, pegs, count)
            | Self::FilledIn(guess, pegs, count)
            | Self::FilledInRightly(guess, pegs, count) => vec![clue(guess), tracer.expr(pegs), tracer.expr(count)],
            Self::Avoids(guess, sense) | Self::Fits(guess, sense) => vec![clue(guess), tracer.expr(SenseNumber(sense))],
            Self::FitsSome(guess) | Self::FitsAll(guess) => vec![clue(guess)],
            Self::Derived(guess, pegs) => vec![clue(guess), tracer.expr(pegs)],
            Self::ComesTo(part, value) => vec![tracer.expr(PartNumber(part)), tracer.expr(value)],
            Self::PartsAre(part, left, right) => {
                vec![tracer.expr(PartNumber(part)), tracer.expr(left), tracer.expr(right)]
            }
            Self::Distinct => Vec::new(),
        };
        variant(self, args)
    }
}
