//! Runs the rules on just those parts of a puzzle that the cache lacks.

use super::dependencies::View;
use super::subquery::Subquery;
use super::{KnownPuzzle, MarkedPlaces, Sense};
use crate::base::diagnostic::Text;
use crate::family::speakers::asks::Asks;
use crate::family::speakers::parsed::{Line, Mark, ParsedDialogue};
use crate::family::speakers::{Dialogue, facts, size};
use crate::language::meaning::{Meaning, Test};
use crate::language::phrasebook::reading::Parse;
use crate::logic::program::{Literal, StatementId};
use crate::rules::things::Thing;
use crate::solve::{self, Space};

/// A sense, to be grounded as if a certain statement had it.
#[derive(Clone, Copy)]
pub(super) struct Said<'a> {
    pub statement: StatementId,
    pub sense: &'a Sense,
}

/// The mask of each of some senses. None if grounding the whole puzzle might refuse it.
///
/// `marks` are the things that all their views mark. If those are known, the reduced meanings are grounded.
pub(super) fn masks(
    puzzle: &KnownPuzzle,
    space: &Space,
    wanted: &[Said],
    mut marks: Option<Vec<Mark>>,
    chosen: &[u8],
) -> Option<Vec<Vec<u64>>> {
    let dialogue = puzzle.dialogue;
    // A rewritten statement is parsed afresh and is not reduced, so it needs all the words.
    if wanted.iter().any(|said| said.sense.rewrites()) {
        marks = None;
    }
    let is_reduced = marks.is_some();
    let wanted_meanings = |statement| match wanted.iter().find(|said| said.statement == statement) {
        Some(said) => said.sense.meanings_to_ground(is_reduced),
        None => &[],
    };
    let mut parsed = with_meanings(dialogue, wanted_meanings, marks);
    parsed.rewrite(dialogue, chosen);
    if !is_reduced && Asks::of(parsed.meanings()).meanings {
        // One of them asks what other statements mean, so none can be left out.
        parsed = with_meanings(dialogue, |statement| &puzzle.sense(statement).meanings, None);
        parsed.rewrite(dialogue, chosen);
    }
    if !is_within_limits(dialogue, &parsed) {
        return None;
    }

    let (program, differences) = facts::ground_constraints(dialogue, &parsed, &[]);
    let mut roots = Vec::new();
    for said in wanted {
        let label = said.statement.label();
        roots.push(program.constraints.iter().find(|constraint| constraint.label == label)?.holds);
    }
    roots.extend(differences.iter().map(|difference| difference.differ));
    if program.doubt(roots.iter().copied()).is_some() {
        return None;
    }
    let mut masks = solve::masks(&program, space, &roots);
    let disagreements = masks.split_off(wanted.len());
    let parses_agree = disagreements.iter().flatten().all(|&bits| bits == 0);
    if parses_agree { Some(masks) } else { None }
}

/// A subquery's answer for each of the `asked` statements. None if the puzzle is too large.
///
/// `their_marks` are the things that those statements' own views mark, which matter to a subquery about claims.
pub(super) fn marks(
    puzzle: &KnownPuzzle,
    subquery: &Subquery,
    asked: &[StatementId],
    their_marks: Option<Vec<Mark>>,
) -> Option<Vec<MarkedPlaces>> {
    // The marks of a view about meanings are not among `their_marks`, so a statement that has one cannot be reduced.
    let is_about_meanings =
        |&statement: &StatementId| puzzle.sense(statement).views().iter().any(View::is_about_meanings);
    let can_reduce = subquery.asks_only_claims() && !asked.iter().any(is_about_meanings);
    let their_marks = if can_reduce { their_marks } else { None };
    let is_reduced = their_marks.is_some();

    // The rules are run on a dialogue of only those statements that the answers depend on.
    let needs_all_statements = subquery.asks_extremes || subquery.asks_claims;
    let present: Vec<_> =
        puzzle.statements().filter(|statement| needs_all_statements || asked.contains(statement)).collect();
    let mut dialogue = Dialogue::new(&puzzle.dialogue.book, None);
    dialogue.statements = present.iter().map(|&statement| puzzle.dialogue.statements[statement].clone()).collect();
    dialogue.unknowns = puzzle.dialogue.unknowns.clone();

    // What a statement claims may turn on which of the others say where the prize is.
    let asks_who_locates =
        |&statement: &StatementId| puzzle.sense(statement).meanings[0].tests().any(|test| *test == Test::Locates);
    let needs_all_meanings = subquery.asks_claims && !is_reduced && asked.iter().any(asks_who_locates);
    let needs_asked_meanings = subquery.asks_claims || subquery.asks_locating;
    let meaning_of = |renumbered: StatementId| {
        let statement = present[renumbered.index()];
        if needs_all_meanings || (needs_asked_meanings && asked.contains(&statement)) {
            &puzzle.sense(statement).meanings_to_ground(is_reduced)[..1]
        } else {
            &[]
        }
    };
    let mut parsed = with_meanings(&dialogue, meaning_of, their_marks);
    for (renumbered, statement) in dialogue.statements.ids().zip(&present) {
        if asked.contains(statement) {
            parsed.lines.push(line(renumbered, std::slice::from_ref(&subquery.meaning)));
        }
    }
    if !is_within_limits(&dialogue, &parsed) {
        return None;
    }
    Some(facts::ground_inputs(&dialogue, &parsed).iter().map(|inputs| marked_places(inputs)).collect())
}

/// The indices of the inputs that are true, provided that each is the same in every world.
fn marked_places(inputs: &[Literal]) -> MarkedPlaces {
    if !inputs.iter().all(|input| input.is_constant()) {
        return None;
    }
    Some(inputs.iter().zip(0..).filter(|(input, _)| **input == Literal::TRUE).map(|(_, place)| place).collect())
}

fn is_within_limits(dialogue: &Dialogue, parsed: &ParsedDialogue) -> bool {
    let mark_count = parsed.marks.as_ref().map_or(0, Vec::len);
    size::check(dialogue, parsed).is_ok() && mark_count < Thing::MAX_COUNT
}

/// A dialogue as if its statements had parsed to these meanings. A statement with none is not grounded.
pub(super) fn with_meanings<'m>(
    dialogue: &Dialogue,
    meanings_of: impl Fn(StatementId) -> &'m [Meaning],
    mut marks: Option<Vec<Mark>>,
) -> ParsedDialogue {
    if let Some(marks) = &mut marks {
        marks.sort_unstable();
        marks.dedup();
    }
    let lines = dialogue.statements.ids().map(|statement| line(statement, meanings_of(statement))).collect();
    ParsedDialogue { lines, marks, ..ParsedDialogue::default() }
}

/// A line's text serves only for error messages, and the cache gives none, so it is left empty.
fn line(statement: StatementId, meanings: &[Meaning]) -> Line {
    let parses = meanings.iter().cloned().map(Parse::without_tree).collect();
    Line { text: Text::default(), statement: Some(statement), parses }
}

impl Sense {
    /// Whether it asks what statements would mean with some words replaced.
    pub fn rewrites(&self) -> bool {
        self.views().iter().any(|view| matches!(view, View::Rewritten { .. }))
    }

    pub fn views(&self) -> &[View] {
        self.dependencies.as_ref().map_or(&[], |dependencies| &dependencies.views)
    }

    fn meanings_to_ground(&self, is_reduced: bool) -> &[Meaning] {
        match &self.dependencies {
            Some(dependencies) if is_reduced && !dependencies.views.is_empty() => &dependencies.reduced,
            _ => &self.meanings,
        }
    }
}
