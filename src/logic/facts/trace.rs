//! What a family tells of its puzzle while it grounds it, so that the facts get names and origins.

use rustc_hash::FxHashMap;

use super::circuit::Circuit;
use super::rule::{Stage, Variant};
use super::table::{BuiltIn, Id, Reason, Step, Table};
use super::{Expr, ToExpr};
use crate::base::diagnostic::Text;
use crate::base::escape::clingo_constant;
use crate::base::id::IdVec;
use crate::logic::program::{ChoiceId, Label, Program};
use crate::logic::variable::Variable;

/// The facts of the runs that it is passed to. A family is free to leave it untouched.
#[derive(Default)]
pub(crate) struct Trace {
    pub table: Table,
    pub circuit: Circuit,
    /// For each choice, each of its values as a fact: `gems(white)`.
    pub options: IdVec<ChoiceId, Vec<Expr>>,
    /// The names of the clues, if the family has better ones than `clue_1`.
    pub clue_names: Vec<Expr>,
    /// The variants in the family's rules that are not printed under their own names.
    pub variant_forms: FxHashMap<Variant, VariantForm>,
    /// What the scene calls a speaker, in a family that has speakers: `box`.
    pub speaker_noun: Option<String>,
    /// For the name of a term, the words that it comes from.
    pub term_words: FxHashMap<String, String>,
    /// How many facts the runs have had, kept or not.
    pub run_size: usize,
    /// None if only the puzzle's text and meaning are kept, and nothing that the runs derive.
    allowance: Option<Allowance>,
}

/// How far a trace may go in keeping the runs of the rules.
pub(crate) struct Allowance {
    pub max_facts: usize,
    pub is_late: Box<dyn Fn() -> bool + Send + Sync>,
}

/// How a variant of an enum is printed, if not under its own name.
pub(crate) enum VariantForm {
    /// Under this name.
    Renamed(&'static str),
    /// As its one argument alone, which has one of these names.
    Unwrapped(Vec<Expr>),
}

impl Trace {
    /// One that keeps all that the runs derive, and how. The default keeps only the text and meaning stages.
    pub fn of_runs(allowance: Allowance) -> Self {
        Self { allowance: Some(allowance), ..Self::default() }
    }

    /// False from when the allowance is found to be spent. What was kept of the runs is then not whole.
    pub fn keeps_runs(&self) -> bool {
        self.allowance.is_some()
    }

    /// Whether the runs have had too many facts, or taken too long.
    pub fn is_past_allowance(&self) -> bool {
        self.allowance.as_ref().is_some_and(|allowance| self.run_size > allowance.max_facts || (allowance.is_late)())
    }

    /// Stops keeping the runs, if the allowance is spent.
    pub fn check_allowance(&mut self) {
        if self.is_past_allowance() {
            self.allowance = None;
        }
    }

    /// Names each value of each choice. This comes before any run.
    pub fn name_choices(&mut self, program: &Program, variable: impl Fn(ChoiceId) -> Variable) {
        self.options = IdVec::default();
        for (id, choice) in program.choices.with_ids() {
            let variable = variable(id);
            let option = |value| {
                let (relation, arguments) = variable.atom_parts(value);
                Expr::of(relation, arguments.into_iter().map(|word| Expr::name(clingo_constant(word))))
            };
            self.options.push((0..choice.values.len()).map(option).collect());
        }
    }

    /// The name of a statement, clue or rule.
    pub fn label(&self, label: Label) -> Expr {
        match label {
            Label::Clue(index) if index < self.clue_names.len() => self.clue_names[index].clone(),
            Label::Clue(index) => Expr::name(format!("clue_{}", index + 1)),
            Label::Rule(index) => Expr::name(format!("rule_{}", index + 1)),
        }
    }

    /// Adds the fact that gives the words of a statement, clue or rule, if it is not there yet.
    pub fn add_text(&mut self, label: Label, text: &Text) -> Id {
        let name = self.label(label);
        let is_standing_rule = matches!(label, Label::Rule(_)) && text.place.line == 0;
        let step = Step::built_in(if is_standing_rule { BuiltIn::Standing } else { BuiltIn::Written }, []);
        let fact = Expr::of("text", [name.clone(), Expr::text(&text.text)]);
        let id = self.table.add_prominent(fact, Stage::Text, Reason::Step(step.at(&text.place)));
        self.table.origins.entry(name.head).or_insert(id);
        id
    }
}

/// A trace, with one family's names for the ids in its facts.
pub(crate) struct Tracer<'t, Names> {
    pub trace: &'t mut Trace,
    pub names: Names,
}

impl<Names> Tracer<'_, Names> {
    /// A fact of the rules, or an argument of one, as it is printed.
    pub fn expr<T: ToExpr<Names>>(&self, value: T) -> Expr {
        value.to_expr(self)
    }

    /// Where the table has a fact of a traced run.
    pub fn id(&self, fact: impl ToExpr<Names>) -> Id {
        self.trace.table.id(&self.expr(fact)).expect("a traced run adds all its facts to the table")
    }
}
