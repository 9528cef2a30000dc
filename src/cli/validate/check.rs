//! The part of a run that any thread can do, in any order.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use parlor::facts::Rules;
use parlor::lint::Lint;
use parlor::records::Record;
use parlor::report::findings;
use parlor::validate::{Checked, Options, Tally, Validator};
use parlor::{Limits, Place};

use super::{Args, Format, Project};

pub(super) struct Checker<'a> {
    pub args: &'a Args,
    pub project: &'a Project,
    pub validator: Validator,
    /// None when only the summary is wanted.
    pub format: Option<Format>,
    pub is_styled: bool,
    /// How many failures get a diagnosis: none where the format has no room for one.
    pub max_diagnoses: usize,
    /// Cleared once the set has diagnosed all that it will, so that workers can write later failures themselves.
    pub is_diagnosing: AtomicBool,
}

/// Some results, in order.
pub(super) enum Piece {
    Written {
        bytes: Vec<u8>,
        tally: Box<Tally>,
    },
    /// A result that depends on those before it.
    Unfinished(Box<Checked>),
    /// A record that `--id` leaves out, and that the user's rules must still count.
    PassedOver(Place),
}

impl<'a> Checker<'a> {
    pub fn new(args: &'a Args, project: &'a Project, rules: Rules, is_styled: bool) -> Self {
        let format = args.report_format();
        let max_diagnoses =
            if matches!(format, None | Some(Format::Csv | Format::Xlsx)) { 0 } else { args.max_details };
        // These names were checked when the command line and the settings were read.
        let allowed = args.allow.iter().chain(&project.settings.allow).filter_map(|name| Lint::named(name).ok());
        let options = Options::default()
            .limits(Limits { max_worlds: args.max_worlds, timeout: args.timeout.duration })
            .assume_solvable(args.assume_solvable)
            .lint(args.lint || args.deny_warnings)
            .allow(allowed)
            .rules(rules)
            .deny_warnings(args.deny_warnings)
            .difficulty(args.difficulty)
            .max_diagnoses(max_diagnoses)
            .lists_candidates(matches!(format, Some(Format::Json | Format::Jsonl)))
            .tally_only(format.is_none());
        Self {
            args,
            project,
            validator: Validator::new(&project.engine, options),
            format,
            is_styled,
            max_diagnoses,
            is_diagnosing: AtomicBool::new(max_diagnoses > 0),
        }
    }

    /// Checks the records, and writes each result that does not depend on earlier ones.
    pub fn check_all(&self, records: impl Iterator<Item = Record>) -> io::Result<Vec<Piece>> {
        let mut pieces = Vec::new();
        let mut bytes = Vec::new();
        let mut tally = Tally::default();
        for record in records {
            if self.args.id.is_some() && record.puzzle.id != self.args.id {
                if !self.args.rules.paths.is_empty() {
                    pieces.push(Piece::PassedOver(record.puzzle.place));
                }
                continue;
            }
            let checked = self.validator.check(record);
            if self.depends_on_order(&checked) {
                pieces.push(Piece::Written {
                    bytes: std::mem::take(&mut bytes),
                    tally: Box::new(std::mem::take(&mut tally)),
                });
                pieces.push(Piece::Unfinished(Box::new(checked)));
            } else {
                tally.count(&checked);
                self.write(&checked, &mut bytes)?;
            }
        }
        pieces.push(Piece::Written { bytes, tally: Box::new(tally) });
        Ok(pieces)
    }

    fn depends_on_order(&self, checked: &Checked) -> bool {
        checked.awaits_set_lints()
            || (checked.awaits_diagnosis() && self.is_diagnosing.load(Ordering::Relaxed))
            || matches!(self.format, Some(Format::Csv | Format::Xlsx | Format::Junit))
            || (self.format == Some(Format::Github) && checked.findings().next().is_some())
    }

    /// Writes a finished result. The formats that depend on earlier results are left to the sink.
    pub fn write(&self, checked: &Checked, out: &mut Vec<u8>) -> io::Result<()> {
        match self.format {
            Some(Format::Text) => findings::write_text(checked, self.is_styled, out),
            Some(Format::Jsonl | Format::Json) => findings::write_json_line(checked, out),
            Some(Format::Csv | Format::Xlsx | Format::Junit | Format::Github) | None => Ok(()),
        }
    }
}
