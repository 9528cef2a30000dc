//! The part of checking that any thread can do, in any order.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Args, Format, Project};
use crate::base::diagnostic::Severity;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::puzzle::{Puzzle, Verdict};
use crate::engine::records::Record;
use crate::report::findings;
use crate::report::findings::formats::Checked;
use crate::report::findings::summary::Tally;
use crate::solve::{Deadline, Extent};
use crate::tools::clues;
use crate::tools::lint::{Entry, Linter, repair};

pub(super) struct Checker<'a> {
    pub args: &'a Args,
    pub project: &'a Project,
    /// None when only the summary is wanted.
    pub format: Option<Format>,
    pub is_styled: bool,
    /// Cleared, in input order, once enough failures have had their details.
    pub wants_details: AtomicBool,
    linter: Option<Linter<'a>>,
    limits: Limits,
}

/// Some results, in order.
pub(super) enum Piece {
    Written(Vec<u8>, Tally),
    /// A result that depends on those before it.
    Unfinished(Box<Checked>, Option<Entry>),
}

impl<'a> Checker<'a> {
    pub fn new(args: &'a Args, project: &'a Project, format: Option<Format>, is_styled: bool) -> Self {
        let limits = Limits { max_worlds: args.max_worlds, timeout: args.timeout.duration };
        let allowed = [&args.allow[..], &project.settings.allow].concat();
        let linter = (args.lint || args.deny_warnings).then(|| Linter::new(&project.engine, allowed, &limits));
        let wants_details = AtomicBool::new(format.is_some_and(|format| format != Format::Csv) && args.max_details > 0);
        Self { args, project, format, is_styled, wants_details, linter, limits }
    }

    pub fn check_all(&self, records: impl Iterator<Item = Record>) -> io::Result<Vec<Piece>> {
        let (mut pieces, mut bytes, mut tally) = (Vec::new(), Vec::new(), Tally::default());
        for record in records.filter(|record| self.args.id.is_none() || record.puzzle.id == self.args.id) {
            let (mut checked, entry) = self.check(record);
            let needs_details = has_details(&checked) && self.wants_details.load(Ordering::Relaxed);
            if entry.is_some() || needs_details || matches!(self.format, Some(Format::Csv | Format::Junit)) {
                pieces.push(Piece::Written(std::mem::take(&mut bytes), std::mem::take(&mut tally)));
                pieces.push(Piece::Unfinished(Box::new(checked), entry));
            } else {
                self.conclude(&mut checked, &mut tally, &mut bytes)?;
            }
        }
        pieces.push(Piece::Written(bytes, tally));
        Ok(pieces)
    }

    fn check(&self, mut record: Record) -> (Checked, Option<Entry>) {
        let engine = &self.project.engine;
        if record.puzzle.skip {
            let family = engine.family(&record.puzzle).to_owned();
            return (
                Checked { record, family, outcome: None, ok: true, difficulty: self.args.difficulty.then_some(None) },
                None,
            );
        }
        let mut outcome = match record.is_broken() {
            true => Outcome::unreadable(engine.family(&record.puzzle), Vec::new()),
            false => engine.solve_to(self.extent(&record.puzzle), &record.puzzle, &self.limits),
        };
        let puzzle = &record.puzzle;
        if !record.diagnostics.is_empty() {
            outcome.diagnostics.splice(..0, record.diagnostics.drain(..));
        }
        for diagnostic in outcome.diagnostics.iter_mut().filter(|diagnostic| diagnostic.place.file.is_none()) {
            diagnostic.place = puzzle.place.clone();
        }
        let ok = outcome.is_expected(puzzle, self.args.assume_solvable);
        let mut entry = None;
        if !ok && self.format.is_some() {
            outcome.diagnostics.extend(findings::failure(puzzle, &outcome));
        } else if let Some(linter) = self.linter.as_ref().filter(|_| ok && outcome.grounded().is_some()) {
            let (warnings, found) = linter.check(puzzle, &outcome);
            outcome.diagnostics.extend(warnings);
            entry = Some(found);
        }
        let difficulty = self.args.difficulty.then(|| outcome.difficulty(self.limits.timeout));
        (Checked { record, family: String::new(), outcome: Some(outcome), ok, difficulty }, entry)
    }

    /// A summary needs only the verdict, unless a likely answer may count, or the worlds are to be looked into.
    fn extent(&self, puzzle: &Puzzle) -> Extent {
        let may_be_likely = self.args.assume_solvable || puzzle.verdict == Some(Verdict::Ambiguous);
        match self.format.is_some() || self.linter.is_some() || self.args.difficulty || may_be_likely {
            true => Extent::Worlds(self.limits.max_worlds),
            false => Extent::Verdict,
        }
    }

    /// Adds the evidence and the hints to a failure, at the cost of many more searches.
    pub fn add_details(&self, checked: &mut Checked) {
        let (puzzle, engine) = (&checked.record.puzzle, &self.project.engine);
        let Some(outcome) = &mut checked.outcome else { return };
        let Some(mut failure) = outcome.diagnostics.pop_if(|last| last.severity == Severity::Error) else { return };
        let contradictory = (outcome.verdict() == Verdict::Contradictory).then(|| outcome.grounded()).flatten();
        let deadline = Deadline::after(self.limits.timeout);
        let conflict = contradictory.and_then(|grounded| clues::conflict(&grounded.program, deadline));
        let is_meant_to_be_valid = puzzle.verdict.is_none_or(|verdict| verdict == Verdict::Unique);
        let repairs = if is_meant_to_be_valid { repair::repairs(engine, puzzle, &self.limits) } else { Vec::new() };
        findings::add_details(&mut failure, puzzle, outcome, &conflict.unwrap_or_default(), &repairs);
        outcome.diagnostics.push(failure);
    }

    /// Counts a result to which nothing more will be added, and writes it unless its form depends on earlier ones.
    pub fn conclude(&self, checked: &mut Checked, tally: &mut Tally, out: &mut Vec<u8>) -> io::Result<()> {
        checked.ok &= !(self.args.deny_warnings && checked.warnings().next().is_some());
        tally.count(checked);
        match self.format {
            Some(Format::Text) => checked.write_text(self.is_styled, out),
            Some(Format::Jsonl | Format::Json) => checked.write_json(out),
            Some(Format::Github) => checked.write_github(out),
            Some(Format::Csv | Format::Junit) | None => Ok(()),
        }
    }
}

/// Whether there is more to say of a result than its one line.
pub(super) fn has_details(checked: &Checked) -> bool {
    let verdict = checked.outcome.as_ref().map(Outcome::verdict);
    !checked.ok && matches!(verdict, Some(Verdict::Ambiguous | Verdict::Contradictory))
}
