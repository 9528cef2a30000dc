//! What solving a puzzle gives.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use super::released::diagnostic as released;
use super::same_answer::is_answer_of;
use crate::base::diagnostic::{Diagnostic, Fix};
use crate::family::question::{self, Reply};
use crate::family::{Cached, Grounded, Legend, Ungrounded};
use crate::family::{Puzzle, Verdict};
use crate::input::account::{Account, SetAside, Understood};
use crate::logic::program::{Program, World};
use crate::solve::{self, Argument, Deadline, Extent, Found, OutOfTime, Proof, Prover};

/// How far a search goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most worlds that [`Outcome::worlds`] gives.
    pub max_worlds: usize,
    /// How long one puzzle may take.
    pub timeout: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { max_worlds: 100, timeout: Duration::from_secs(30) }
    }
}

/// The answer of an ambiguous puzzle for a player who assumes that it can be solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Likely {
    /// The answer that stands out.
    pub answer: Value,
    /// Why it does.
    pub argument: Argument,
}

/// What solving a puzzle gave.
pub struct Outcome {
    verdict: Verdict,
    /// The family, when there is no legend to give it.
    family: String,
    /// Worked out on demand for a puzzle whose worlds were cached.
    grounded: OnceLock<Option<Grounded>>,
    /// The puzzle, if its worlds were cached.
    ungrounded: Option<Box<dyn Ungrounded>>,
    /// See [`Cached::frame`].
    frame: Option<Program>,
    found: Option<Found>,
    /// To a story's question.
    reply: Reply,
    max_worlds: usize,
    likely: OnceLock<Option<(usize, Argument)>>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// None for a puzzle that came from no record.
    pub(super) account: Option<Arc<Account>>,
    pub(super) worded_diagnostics: OnceLock<Vec<released::Diagnostic>>,
}

impl Outcome {
    /// What logic makes of the puzzle.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The kind of puzzle: `parlor`, `haunted`, `code` or a scene's name.
    pub fn family(&self) -> &str {
        self.legend().map_or(&self.family, Legend::family)
    }

    /// The answer, when the verdict is unique.
    pub fn answer(&self) -> Option<Value> {
        let [world] = self.answer_worlds() else { return None };
        Some(self.legend()?.answer(world))
    }

    /// The first question that the puzzle's text asks.
    pub fn question(&self) -> Option<&str> {
        let of_post = || self.account.as_ref()?.question.as_ref();
        self.story_question().map(|question| &question.text).or_else(of_post).map(|question| question.text.as_str())
    }

    /// The reply to [`Outcome::question`], as far as logic settles it.
    pub fn reply(&self) -> Option<Value> {
        match self.story_question() {
            Some(_) => self.reply.value.clone(),
            None => self.question().and(self.answer()),
        }
    }

    /// It does not ground a puzzle whose worlds were cached, since that is no story.
    pub(crate) fn story_question(&self) -> Option<&question::Question> {
        self.grounded.get()?.as_ref()?.question.as_ref()
    }

    /// The answers of the consistent worlds, up to 1,000.
    pub fn candidates(&self) -> Vec<Value> {
        let Some(legend) = self.legend() else { return Vec::new() };
        self.answer_worlds().iter().map(|world| legend.answer(world)).collect()
    }

    /// The answer that stands out in an ambiguous Parlor puzzle.
    pub fn likely(&self) -> Option<Likely> {
        let (world, argument) = self.likely_world()?;
        Some(Likely { answer: self.legend()?.answer(world), argument })
    }

    /// Whether every world was counted and every candidate listed. The verdict is exact either way.
    pub fn is_complete(&self) -> bool {
        self.found.as_ref().map_or(self.verdict != Verdict::Undecided, Found::is_complete)
    }

    /// How many consistent worlds were counted.
    pub fn world_count(&self) -> usize {
        self.found.as_ref().map_or(0, Found::count)
    }

    /// The first consistent worlds, up to [`Limits::max_worlds`].
    pub fn worlds(&self) -> Vec<Value> {
        let Some(legend) = self.legend() else { return Vec::new() };
        self.first_worlds().iter().map(|world| legend.world(world)).collect()
    }

    /// Why the puzzle was refused, or notes on one that was not.
    pub fn diagnostics(&self) -> &[released::Diagnostic] {
        self.worded_diagnostics.get_or_init(|| released::converted(self.diagnostics.clone()))
    }

    /// The same as [`Outcome::diagnostics`], with their fixes as data.
    pub fn full_diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// What the reader took to hold, beside the statements and clues.
    pub fn understood(&self) -> &[Understood] {
        self.account.as_ref().map_or(&[], |account| &account.understood)
    }

    /// The parts of the record that were not read.
    pub fn set_aside(&self) -> &[SetAside] {
        self.account.as_ref().map_or(&[], |account| &account.set_aside)
    }

    /// Whether this is what the puzzle's author expects. With `assume_solvable`, a likely answer counts as the answer.
    ///
    /// Of a story that names no scene and gives no `answer` or `verdict`, it is whether its question has a reply.
    pub fn is_expected(&self, puzzle: &Puzzle, assume_solvable: bool) -> bool {
        let expects_nothing = puzzle.answer.is_none() && puzzle.verdict.is_none();
        if expects_nothing && self.story_question().is_some_and(|question| question.decides_success) {
            return self.reply.is_whole;
        }
        let expected = puzzle.verdict.unwrap_or(Verdict::Unique);
        let matches = |world: Option<&World>| match (world, &puzzle.answer, self.legend()) {
            (Some(world), Some(expected), Some(legend)) => is_answer_of(expected, world, legend),
            (world, ..) => world.is_some(),
        };
        let likely = || self.likely_world().map(|(world, _)| world);
        match (self.verdict, expected) {
            (Verdict::Unique, Verdict::Unique) => matches(self.answer_worlds().first()),
            (Verdict::Ambiguous, Verdict::Ambiguous) => puzzle.answer.is_none() || matches(likely()),
            (Verdict::Ambiguous, Verdict::Unique) => assume_solvable && matches(likely()),
            (verdict, expected) => verdict == expected,
        }
    }

    /// The object that `solve --format json` prints. `ok` comes from [`Outcome::is_expected`].
    pub fn json<'a>(&'a self, id: Option<&'a str>, ok: bool) -> impl Serialize + 'a {
        Record {
            id,
            family: self.family(),
            verdict: self.verdict,
            answer: self.answer(),
            candidates: self.candidates(),
            likely: self.likely(),
            ok,
            complete: self.is_complete(),
            world_count: self.world_count(),
            worlds: self.worlds(),
            worlds_left_out: self.world_count().saturating_sub(self.max_worlds),
            diagnostics: &self.diagnostics,
            question: self.question().map(|text| Question { text, reply: self.reply() }),
            understood: self.understood(),
            set_aside: self.set_aside(),
        }
    }

    pub(crate) fn search(grounded: Result<Grounded, Vec<Diagnostic>>, family: &str, limits: &Limits) -> Self {
        Self::search_to(Extent::Worlds(limits.max_worlds), None, grounded, family, limits)
    }

    /// With no deadline, the search has `limits.timeout`.
    pub(crate) fn search_to(
        extent: Extent,
        deadline: Option<Deadline>,
        grounded: Result<Grounded, Vec<Diagnostic>>,
        family: &str,
        limits: &Limits,
    ) -> Self {
        let deadline = deadline.unwrap_or_else(|| Deadline::after(limits.timeout));
        match grounded.and_then(|grounded| Ok((is_settled(&grounded, deadline)?, grounded))) {
            Err(diagnostics) => Self::unreadable(family, diagnostics),
            Ok((settled, grounded)) => {
                let found = settled.then(|| solve::search(&grounded.program, extent, deadline)).flatten();
                let reply = found.as_ref().and_then(|found| reply_of(&grounded, found, deadline).ok());
                // Without its reply the puzzle is undecided, or it would seem that logic does not settle it.
                let found = found.filter(|_| reply.is_some());
                if let (Some(found), Some(reply)) = (&found, &reply)
                    && !grounded.provisos.is_empty()
                    && !holds_in_fewer_worlds(&grounded, found, reply)
                {
                    return Self::unreadable(grounded.legend.family(), grounded.provisos);
                }
                Self { reply: reply.unwrap_or_default(), ..Self::new(grounded, found, limits) }
            }
        }
    }

    /// From the worlds that a search found, or none if it ran out of time.
    pub(crate) fn new(mut grounded: Grounded, found: Option<Found>, limits: &Limits) -> Self {
        let mut diagnostics = std::mem::take(&mut grounded.diagnostics);
        let verdict = match &found {
            Some(found) => verdict_of(found),
            None => {
                let message = format!("no verdict after {} s", limits.timeout.as_secs_f64());
                diagnostics.push(Diagnostic::error("undecided", message).fix(Fix::AllowMoreTime));
                Verdict::Undecided
            }
        };
        let max_worlds = limits.max_worlds;
        Self { verdict, grounded: Some(grounded).into(), found, max_worlds, ..Self::unreadable("", diagnostics) }
    }

    pub(crate) fn cached(cached: Cached, limits: &Limits) -> Self {
        Self {
            verdict: verdict_of(&cached.found),
            ungrounded: Some(cached.puzzle),
            frame: cached.frame,
            found: Some(cached.found),
            max_worlds: limits.max_worlds,
            ..Self::unreadable("", cached.diagnostics)
        }
    }

    pub(crate) fn unreadable(family: &str, diagnostics: Vec<Diagnostic>) -> Self {
        let (verdict, family) = (Verdict::Unreadable, family.to_owned());
        Self {
            verdict,
            family,
            grounded: OnceLock::new(),
            ungrounded: None,
            frame: None,
            found: None,
            reply: Reply::default(),
            max_worlds: 0,
            likely: OnceLock::new(),
            worded_diagnostics: OnceLock::new(),
            account: None,
            diagnostics,
        }
    }

    /// The program and legend, unless the puzzle is unreadable.
    pub(crate) fn grounded(&self) -> Option<&Grounded> {
        self.grounded.get_or_init(|| self.ungrounded.as_ref()?.ground()).as_ref()
    }

    pub(crate) fn legend(&self) -> Option<&dyn Legend> {
        match &self.ungrounded {
            Some(puzzle) => Some(puzzle.legend()),
            None => Some(&*self.grounded()?.legend),
        }
    }

    /// A consistent world for each candidate answer.
    pub(crate) fn answer_worlds(&self) -> &[World] {
        self.found.as_ref().map_or(&[], Found::answers)
    }

    pub(crate) fn lists_every_answer(&self) -> bool {
        self.found.as_ref().is_some_and(Found::has_every_answer)
    }

    /// Whether the answers listed differ wherever any answers do.
    pub(crate) fn shows_every_difference(&self) -> bool {
        self.found.as_ref().is_some_and(Found::has_every_difference)
    }

    /// Whether [`Outcome::world_count`] is exact.
    pub(crate) fn counts_every_world(&self) -> bool {
        self.found.as_ref().is_some_and(Found::has_every_world)
    }

    pub(crate) fn first_worlds(&self) -> Vec<World> {
        self.worlds_up_to(self.max_worlds)
    }

    /// The first worlds, up to [`Limits::max_worlds`] or `most`.
    pub(crate) fn worlds_up_to(&self, most: usize) -> Vec<World> {
        let found = self.found.as_ref().filter(|_| self.max_worlds > 0);
        found.map_or_else(Vec::new, |found| found.worlds().take(self.max_worlds.min(most)).collect())
    }

    pub(crate) fn likely_world(&self) -> Option<(&World, Argument)> {
        let found = self.found.as_ref()?;
        if self.verdict != Verdict::Ambiguous || !found.is_complete() || !self.legend()?.assumes_solvable() {
            return None;
        }
        let program = match &self.frame {
            Some(frame) => frame,
            None => &self.grounded()?.program,
        };
        let (index, argument) = (*self.likely.get_or_init(|| solve::likely(program, found)))?;
        Some((&found.answers()[index], argument))
    }
}

fn reply_of(grounded: &Grounded, found: &Found, deadline: Deadline) -> Result<Reply, OutOfTime> {
    let Some(question) = &grounded.question else { return Ok(Reply::default()) };
    let answer = if let [world] = found.answers() { Some(grounded.legend.answer(world)) } else { None };
    question.reply(&grounded.program, answer, deadline)
}

/// Whether a further premise would leave the result as it is, unless it left no world at all.
fn holds_in_fewer_worlds(grounded: &Grounded, found: &Found, reply: &Reply) -> bool {
    match &grounded.question {
        Some(question) => reply.is_whole && !question.form.is_about_worlds(),
        None => verdict_of(found) == Verdict::Unique,
    }
}

fn verdict_of(found: &Found) -> Verdict {
    match found.answers() {
        [] => Verdict::Contradictory,
        [_] => Verdict::Unique,
        _ => Verdict::Ambiguous,
    }
}

#[derive(Serialize)]
struct Record<'a> {
    id: Option<&'a str>,
    family: &'a str,
    verdict: Verdict,
    answer: Option<Value>,
    candidates: Vec<Value>,
    likely: Option<Likely>,
    ok: bool,
    complete: bool,
    world_count: usize,
    worlds: Vec<Value>,
    worlds_left_out: usize,
    diagnostics: &'a [Diagnostic],
    question: Option<Question<'a>>,
    understood: &'a [Understood],
    set_aside: &'a [SetAside],
}

#[derive(Serialize)]
struct Question<'a> {
    text: &'a str,
    reply: Option<Value>,
}

/// Whether the puzzle was shown in time to have one meaning. It is refused if it has more, or none.
pub(crate) fn is_settled(grounded: &Grounded, deadline: Deadline) -> Result<bool, Vec<Diagnostic>> {
    let program = &grounded.program;
    let mut prover = None;
    let mut refusals = Vec::new();
    for rivals in grounded.rivals.iter().filter(|rivals| rivals.differ != crate::logic::program::Literal::FALSE) {
        let mut literals = if rivals.is_for_consistent { program.required() } else { Vec::new() };
        literals.push(rivals.differ);
        match prover.get_or_insert_with(|| Prover::new(program, deadline)).ask(&[], &literals) {
            Proof::OutOfTime => return Ok(false),
            Proof::Conflict if program.doubt([rivals.differ]).is_none() => {}
            _ => refusals.push(rivals.refusal.clone()),
        }
    }
    if refusals.is_empty() && program.doubt(program.constraints.iter().map(|constraint| constraint.holds)).is_some() {
        refusals.push(Diagnostic::error("unreadable", "cannot settle what one of the statements refers to"));
    }
    refusals.dedup();
    if refusals.is_empty() { Ok(true) } else { Err(refusals) }
}
