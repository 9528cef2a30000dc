//! Solves a candidate, and decides whether it is a puzzle worth keeping.

use std::collections::BTreeMap;
use std::time::Duration;

use super::sentences::Sentence;
use super::{Candidate, Generated, Generator, logic_of};
use crate::engine::outcome::Limits;
use crate::engine::puzzle::{Puzzle, Verdict};
use crate::logic::program::{Atom, Literal, Program, World};
use crate::solve::{self, Deadline, Proof, Prover, Space};
use crate::tools::explain::Level;

/// The most worlds that a record lists.
const MAX_WORLDS: usize = 1_000;
/// A proof that is not found in this time is hard. An easier one takes milliseconds, so the level does not vary.
const LONGEST_RATING: Duration = Duration::from_secs(2);
/// The most candidate worlds over which statements are compared.
const MAX_CANDIDATES: usize = 1 << 17;

/// Why a candidate was not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rejection {
    NoDraw,
    SaidTwice,
    Tag,
    Ambiguous,
    Contradictory,
    Unsolved,
    Answer,
    Worlds,
    Vacuous,
    Reading,
    Unknowable,
    Difficulty,
    NoTwin,
    Repeat,
    Excluded,
}

impl Rejection {
    /// What follows a number of candidates.
    fn phrase(self) -> &'static str {
        match self {
            Self::NoDraw => "could not be filled with statements that fit",
            Self::SaidTwice => "had a statement twice on one box",
            Self::Tag => "lacked a tag of --use",
            Self::Ambiguous => "had several answers",
            Self::Contradictory => "had no answer",
            Self::Unsolved => "could not be read or solved as a whole",
            Self::Answer => "had another answer",
            Self::Worlds => "had several worlds (--unique-world)",
            Self::Vacuous => "had a statement that adds nothing where it stands",
            Self::Reading => "lost the answer under another reading (--fragile allows that)",
            Self::Unknowable => "rested on an unknowable statement (--fragile allows that)",
            Self::Difficulty => "had another --difficulty",
            Self::NoTwin => "could not be reworded (--twins)",
            Self::Repeat => "repeated an earlier puzzle",
            Self::Excluded => "had logic that --exclude keeps out",
        }
    }
}

/// How many candidates were not kept, by cause.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rejections(BTreeMap<Rejection, u64>);

impl From<Rejection> for Rejections {
    fn from(rejection: Rejection) -> Self {
        Self(BTreeMap::from([(rejection, 1)]))
    }
}

impl Rejections {
    pub fn add(&mut self, rejection: Rejection) {
        *self.0.entry(rejection).or_default() += 1;
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(rejection, count)| *self.0.entry(rejection).or_default() += count);
    }

    /// A line for each cause, in the order of the checks.
    pub fn lines(&self) -> Vec<String> {
        self.0.iter().map(|(rejection, count)| format!("{count} {}", rejection.phrase())).collect()
    }
}

impl Generator {
    pub(super) fn judge(&self, candidate: Candidate) -> Result<Generated, Rejection> {
        let Candidate { body, script, answer: wanted } = candidate;
        let refuse_if = |is_bad: bool, rejection| if is_bad { Err(rejection) } else { Ok(()) };
        let mut puzzle = Puzzle::new(body);
        let outcome = self.engine.solve(&puzzle, &limits());
        let Some(answer) = outcome.answer() else {
            return Err(match outcome.verdict() {
                Verdict::Ambiguous => Rejection::Ambiguous,
                Verdict::Contradictory => Rejection::Contradictory,
                _ => Rejection::Unsolved,
            });
        };
        let is_wanted = |wanted: String| answer.as_str().is_some_and(|answer| answer.eq_ignore_ascii_case(&wanted));
        refuse_if(!wanted.is_none_or(is_wanted), Rejection::Answer)?;
        refuse_if(self.request.unique_world && outcome.world_count() > 1, Rejection::Worlds)?;
        // A recalled puzzle is grounded only now, which costs more than all the checks before.
        let program = &outcome.grounded().ok_or(Rejection::Unsolved)?.program;
        let sentences: Vec<_> = script.iter().flat_map(|script| &script.statements).flatten().copied().collect();
        refuse_if(sentences.len() != program.statements.len(), Rejection::Unsolved)?;
        refuse_if(has_vacuous_statement(program, &sentences), Rejection::Vacuous)?;
        if self.request.robust {
            let readings = sentences.iter().fold(0, |bits, sentence| bits | sentence.readings);
            let mut others = self.other_readings.iter().filter(|(reading, _)| readings >> reading & 1 == 1);
            let survives = others.all(|(_, other)| other.solve(&puzzle, &limits()).answer().as_ref() == Some(&answer));
            refuse_if(!survives, Rejection::Reading)?;
            refuse_if(rests_on_unknowable(program), Rejection::Unknowable)?;
        }
        let difficulty = outcome.difficulty(LONGEST_RATING).map_or(Level::Hard, |difficulty| difficulty.level);
        refuse_if(self.request.difficulty.is_some_and(|level| level != difficulty), Rejection::Difficulty)?;
        let logic = logic_of(&puzzle, program);
        let tags = sentences.iter().flat_map(|sentence| &sentence.tags).cloned().collect();
        puzzle.answer = Some(answer);
        let mut generated = Generated { puzzle, outcome, difficulty, logic, tags, twin: None };
        if self.request.twins {
            generated.twin = Some(Box::new(self.twin(&generated, script.as_ref()).ok_or(Rejection::NoTwin)?));
        }
        Ok(generated)
    }
}

pub(super) fn limits() -> Limits {
    Limits { max_worlds: MAX_WORLDS, ..Limits::default() }
}

pub(super) fn deadline() -> Deadline {
    Deadline::after(limits().timeout)
}

/// Whether a statement written here is the same in every world, speaks only of its own truth, or says what another
/// on its box says or denies.
fn has_vacuous_statement(program: &Program, sentences: &[&Sentence]) -> bool {
    let statements = &program.statements;
    let drafted = || (0..statements.len()).filter(|&index| sentences[index].is_drafted);
    let must_vary = |index: &usize| !sentences[*index].may_be_constant;
    if drafted().filter(must_vary).any(|index| statements[index].meaning.is_constant()) {
        return true;
    }
    let space = Space::of(program).filter(|space| space.candidates <= MAX_CANDIDATES && drafted().next().is_some());
    let Some(space) = space else { return false };
    let meanings = statements.iter().map(|statement| statement.meaning);
    let truths = statements.iter().map(|statement| program.choices[statement.truth].values[1]);
    let masks = solve::masks(program, &space, &meanings.chain(truths).collect::<Vec<_>>());
    let everything = space.everything();
    let same_or_opposite = |first: &[u64], second: &[u64]| {
        first == second
            || first.iter().zip(second).zip(&everything).all(|((first, second), all)| first ^ second == *all)
    };
    drafted().filter(must_vary).any(|index| {
        let is_beside = |other: &usize| *other != index && statements[*other].speaker == statements[index].speaker;
        let mut rivals = (0..statements.len()).filter(is_beside).chain([statements.len() + index]);
        same_or_opposite(&masks[index], &everything)
            || rivals.any(|other| same_or_opposite(&masks[index], &masks[other]))
    })
}

/// Whether a player must take some unknowable statement one particular way.
fn rests_on_unknowable(program: &Program) -> bool {
    let mut unknowable = program.statements.iter().filter(|statement| statement.unknowable);
    unknowable.any(|statement| {
        let mut prover = Prover::new(program, deadline());
        let labels: Vec<_> = prover.labels().collect();
        let values = &program.choices[statement.truth].values;
        values.iter().any(|&value| !matches!(prover.ask(&labels, &[value]), Proof::World(_)))
    })
}

/// Adds to a program the claim that the answer is not this world's.
pub(super) fn another_answer(program: &mut Program, world: &World) -> Literal {
    let answer = program.shown.iter().map(|&choice| program.choices[choice].values[usize::from(world[choice])]);
    program.atoms.push(Atom::All(answer.collect()));
    !Literal::of(program.atoms.len() - 1)
}
