//! Solves a candidate, and decides whether it is a puzzle worth keeping.

use serde_json::Value;

use super::{Generated, Generator, LogicHash, budget};
use crate::engine::outcome::Outcome;
use crate::family::generate::{Candidate, Rejection, StatementTraits};
use crate::family::{Body, Puzzle, Verdict};
use crate::logic::program::{Label, Program, StatementId};
use crate::solve::{self, Space, intersect};

/// The most candidate worlds over which statements are compared.
const MAX_CANDIDATE_WORLDS: usize = 1 << 17;

impl Generator {
    /// The cheap checks come first, since most candidates fail one of them.
    pub(super) fn judge(&self, candidate: Candidate) -> Result<Generated, Rejection> {
        let mut puzzle = Puzzle::new(candidate.body);
        let outcome = budget::solve(&self.engine, &puzzle);
        let answer = only_answer(&outcome)?;
        if let Some(wanted) = &candidate.answer
            && !answer.as_str().is_some_and(|answer| answer.eq_ignore_ascii_case(wanted))
        {
            return Err(Rejection::OtherAnswer);
        }
        if self.request.unique_world && outcome.world_count() > 1 {
            return Err(Rejection::SeveralWorlds);
        }
        // A puzzle that the mask cache solved is grounded only now, which costs more than all the checks before.
        let grounded = outcome.grounded().ok_or(Rejection::Unsolved)?;
        let program = &grounded.program;
        let statements = &candidate.statements;
        // The reader may have cut the text into other statements than were meant.
        if statements.len() != program.statements.len() {
            return Err(Rejection::Unsolved);
        }
        if has_vacuous_statement(program, statements, !grounded.legend.house_setting().is_empty()) {
            return Err(Rejection::VacuousStatement);
        }
        if self.request.robust {
            if !self.survives_other_readings(&puzzle, statements, &answer) {
                return Err(Rejection::DependsOnReading);
            }
            if budget::rests_on_unknowable(program) {
                return Err(Rejection::RestsOnUnknowable);
            }
        }
        let difficulty = budget::rate(&outcome);
        if self.request.difficulty.is_some_and(|wanted| wanted != difficulty) {
            return Err(Rejection::OtherDifficulty);
        }

        puzzle.answer = Some(answer);
        let logic = LogicHash::of_grounded(&puzzle, program);
        let tags = statements.iter().flat_map(|statement| &statement.tags).cloned().collect();
        let written = puzzle.body.family().write(&puzzle.body, &*grounded.legend, self.engine.context());
        let mut generated = Generated { puzzle, outcome, difficulty, logic, tags, twin: None, written };
        if self.request.twins {
            let twin = (candidate.twin)().and_then(|body| self.judge_twin(body, &generated));
            generated.twin = Some(Box::new(twin.ok_or(Rejection::NoTwin)?));
        }
        Ok(generated)
    }

    /// None unless it has the original's logic. Other words can change that, as when a statement counts words.
    fn judge_twin(&self, body: Body, original: &Generated) -> Option<Generated> {
        let mut puzzle = Puzzle::new(body);
        let outcome = budget::solve(&self.engine, &puzzle);
        puzzle.answer = Some(outcome.answer()?);
        let grounded = outcome.grounded()?;
        let logic = LogicHash::of_grounded(&puzzle, &grounded.program);
        if logic != original.logic {
            return None;
        }
        let written = puzzle.body.family().write(&puzzle.body, &*grounded.legend, self.engine.context());
        let tags = original.tags.clone();
        Some(Generated { puzzle, outcome, difficulty: original.difficulty, logic, tags, twin: None, written })
    }

    fn survives_other_readings(&self, puzzle: &Puzzle, statements: &[&StatementTraits], answer: &Value) -> bool {
        self.other_readings.iter().all(|other| {
            let matters = statements.iter().any(|statement| statement.readings & (1 << other.index) != 0);
            !matters || budget::solve(&other.engine, puzzle).answer().as_ref() == Some(answer)
        })
    }
}

fn only_answer(outcome: &Outcome) -> Result<Value, Rejection> {
    outcome.answer().ok_or(match outcome.verdict() {
        Verdict::Ambiguous => Rejection::Ambiguous,
        Verdict::Contradictory => Rejection::Contradictory,
        _ => Rejection::Unsolved,
    })
}

/// Whether a statement that must be informative is the same in every world, speaks only of its own truth, or says
/// what another statement of its speaker says or denies.
///
/// House rules can settle much, so `under_rules` looks only at the worlds that the rules allow.
fn has_vacuous_statement(program: &Program, traits: &[&StatementTraits], under_rules: bool) -> bool {
    let statements = &program.statements;
    let checked: Vec<_> = statements.ids().filter(|id| traits[id.index()].must_be_informative).collect();
    if checked.is_empty() {
        return false;
    }
    if checked.iter().any(|&id| statements[id].meaning.is_constant()) {
        return true;
    }
    let Some(space) = Space::of(program).filter(|space| space.candidates <= MAX_CANDIDATE_WORLDS) else { return false };
    let mut literals: Vec<_> = statements.iter().map(|statement| statement.meaning).collect();
    literals.extend(statements.ids().map(|id| program.truth(id)));
    let rules =
        program.constraints.iter().filter(|constraint| under_rules && matches!(constraint.label, Label::Rule(_)));
    literals.extend(rules.map(|rule| rule.holds));
    let mut masks = solve::masks(program, &space, &literals);
    let mut every_world = space.everything();
    for rule in masks.split_off(2 * statements.len()) {
        intersect(&mut every_world, &rule);
    }
    for mask in &mut masks {
        intersect(mask, &every_world);
    }
    let (meanings, truths) = masks.split_at(statements.len());
    checked.into_iter().any(|id| {
        let meaning = &meanings[id.index()];
        let says_or_denies = |other: &Vec<u64>| meaning == other || are_opposite(meaning, other, &every_world);
        let has_same_speaker =
            |&other: &StatementId| other != id && statements[other].speaker == statements[id].speaker;
        says_or_denies(&every_world)
            || says_or_denies(&truths[id.index()])
            || statements.ids().filter(has_same_speaker).any(|other| says_or_denies(&meanings[other.index()]))
    })
}

/// Whether each world is in exactly one of two masks.
fn are_opposite(first: &[u64], second: &[u64], every_world: &[u64]) -> bool {
    (0..every_world.len()).all(|word| first[word] ^ second[word] == every_world[word])
}
