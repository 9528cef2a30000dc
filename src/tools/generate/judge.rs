//! Solves a candidate, and decides whether it is a puzzle worth keeping.

use serde_json::Value;

use super::balance::Cues;
use super::idle::idle_statements;
use super::{Generated, Generator, LogicHash};
use crate::base::sorting::CompactCollect;
use crate::engine::Engine;
use crate::engine::outcome::Outcome;
use crate::family::generate::{Candidate, Rejection, Rejections, StatementTraits};
use crate::family::{Body, Puzzle, Verdict};
use crate::tools::explain::Level;

/// A puzzle that is good in all but, perhaps, its difficulty.
pub(super) struct Sound<'a> {
    statements: Vec<&'a StatementTraits>,
    twin: Box<dyn FnOnce() -> Option<Body> + 'a>,
    puzzle: Puzzle,
    outcome: Outcome,
    level: Level,
    pub score: Option<usize>,
}

impl Generator {
    /// The puzzle, if it is one that the request allows. If not, the cause is added to `rejections`.
    pub(super) fn judge(
        &self,
        candidate: Result<Candidate, Rejection>,
        rejections: &mut Rejections,
    ) -> Option<Generated> {
        match candidate.and_then(|candidate| self.check_logic(candidate)) {
            Ok(sound) => self.keep_if_wanted(sound, rejections),
            Err(rejection) => {
                rejections.add(rejection);
                None
            }
        }
    }

    /// The cheap checks come first, since most candidates fail one of them.
    pub(super) fn check_logic<'a>(&self, candidate: Candidate<'a>) -> Result<Sound<'a>, Rejection> {
        let Candidate { body, answer: wanted, statements, twin } = candidate;
        let mut puzzle = Puzzle::new(body);
        let outcome = self.budget.solve(&self.engine, &puzzle);
        let answer = only_answer(&outcome)?;
        if let Some(wanted) = &wanted
            && !answer.as_str().is_some_and(|answer| answer.eq_ignore_ascii_case(wanted))
        {
            return Err(Rejection::OtherAnswer);
        }
        if self.request.unique_world && outcome.world_count() > 1 {
            return Err(Rejection::SeveralWorlds);
        }
        // A puzzle that the mask cache solved is grounded only now, which costs more than all the checks before.
        let grounded = outcome.grounded().ok_or(Rejection::Unsolved)?;
        // The reader may have cut the text into other statements than were meant.
        if statements.len() != grounded.program.statements.len() {
            return Err(Rejection::Unsolved);
        }
        if !idle_statements(grounded, &statements).is_empty() {
            return Err(Rejection::VacuousStatement);
        }
        let keeps_answer = |engine| self.budget.solve(engine, &puzzle).answer().as_ref() == Some(&answer);
        if !self.other_engines(&statements).all(keeps_answer) {
            return Err(Rejection::DependsOnReading);
        }
        if self.request.robust && self.budget.rests_on_unknowable(&grounded.program) {
            return Err(Rejection::RestsOnUnknowable);
        }
        let difficulty = self.budget.rate(&outcome);
        let level = difficulty.map_or(Level::Hard, |difficulty| difficulty.level);
        puzzle.answer = Some(answer);
        Ok(Sound { statements, twin, puzzle, outcome, level, score: difficulty.map(|difficulty| difficulty.score) })
    }

    pub(super) fn keep_if_wanted(&self, sound: Sound, rejections: &mut Rejections) -> Option<Generated> {
        if let Some(miss) = self.request.miss(sound.score) {
            rejections.add(miss.cause);
            if let Some(score) = sound.score {
                rejections.add_score(score);
            }
            return None;
        }
        self.complete(sound).map_err(|rejection| rejections.add(rejection)).ok()
    }

    /// An engine for each other reading that these statements depend on, if the answer must survive those.
    pub(super) fn other_engines(&self, statements: &[&StatementTraits]) -> impl Iterator<Item = &Engine> + use<'_> {
        let readings = if self.request.robust { readings_of(statements) } else { 0 };
        self.other_readings.iter().filter(move |other| readings & (1 << other.index) != 0).map(|other| &other.engine)
    }

    fn complete(
        &self,
        Sound { statements, twin, puzzle, outcome, level, score }: Sound,
    ) -> Result<Generated, Rejection> {
        let grounded = outcome.grounded().ok_or(Rejection::Unsolved)?;
        let is_balanced = self.request.balanced && self.proposer.balance_effort() > 0 && !self.constructs();
        let mut generated = Generated {
            difficulty: level,
            score,
            logic: LogicHash::of_grounded(&puzzle, grounded),
            tags: statements.iter().flat_map(|statement| &statement.tags).cloned().compact_collect(),
            twin: None,
            written: puzzle.body.family().write(&puzzle.body, &*grounded.legend, self.engine.context()),
            readings: readings_of(&statements),
            cues: if is_balanced {
                Cues::new(grounded, &outcome.answer_worlds()[0], &statements, self.budget.deadline())
            } else {
                Cues::default()
            },
            puzzle,
            outcome,
        };
        if self.request.twins {
            let twin = twin().and_then(|body| self.judge_twin(body, &generated));
            generated.twin = Some(Box::new(twin.ok_or(Rejection::NoTwin)?));
        }
        Ok(generated)
    }

    /// None unless it has the original's logic. Other words can change that, as when a statement counts words.
    fn judge_twin(&self, body: Body, original: &Generated) -> Option<Generated> {
        let mut puzzle = Puzzle::new(body);
        let outcome = self.budget.solve(&self.engine, &puzzle);
        puzzle.answer = Some(outcome.answer()?);
        let grounded = outcome.grounded()?;
        let logic = LogicHash::of_grounded(&puzzle, grounded);
        if logic != original.logic {
            return None;
        }
        Some(Generated {
            written: puzzle.body.family().write(&puzzle.body, &*grounded.legend, self.engine.context()),
            tags: original.tags.clone(),
            twin: None,
            cues: Cues::default(),
            puzzle,
            outcome,
            ..*original
        })
    }
}

/// A bit for each named reading that some statement depends on.
fn readings_of(statements: &[&StatementTraits]) -> u64 {
    statements.iter().fold(0, |readings, statement| readings | statement.readings)
}

fn only_answer(outcome: &Outcome) -> Result<Value, Rejection> {
    outcome.answer().ok_or(match outcome.verdict() {
        Verdict::Ambiguous => Rejection::Ambiguous,
        Verdict::Contradictory => Rejection::Contradictory,
        _ => Rejection::Unsolved,
    })
}
