//! The part of checking that depends on order, and the writing of the results.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::sync::atomic::Ordering;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::check::{Checker, Piece, has_details};
use super::{Format, Output, common, paths};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::report::findings::formats::{self, Checked, DIFFICULTY_COLUMNS, OUR_COLUMNS, csv_cell};
use crate::report::findings::summary::Tally;
use crate::report::findings::test_names::TestNames;
use crate::report::message;
use crate::tools::lint::Set;

/// A run that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

pub(super) struct Sink<'a> {
    checker: &'a Checker<'a>,
    output: Output,
    /// Holds the results of a format whose start depends on all of them.
    spool: Option<BufWriter<File>>,
    /// The user's columns in all the sheets so far.
    headings: Vec<String>,
    set: Set,
    test_names: TestNames,
    pub tally: Tally,
    /// How many failures had details to give.
    detailed: usize,
    pub progress: ProgressBar,
    has_shown_progress: bool,
}

/// How a run that checked all of its input ended.
pub(super) struct Ending {
    pub tally: Tally,
    /// The reader of the results stopped early.
    pub is_closed: bool,
}

impl<'a> Sink<'a> {
    pub fn new(checker: &'a Checker<'a>, output: Output, files: &[paths::File]) -> io::Result<Self> {
        let is_spooled = matches!(checker.format, Some(Format::Json | Format::Csv | Format::Junit));
        let size =
            |file: &paths::File| file.path.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        let bytes: Option<u64> = files.iter().map(size).sum();
        let template = if bytes.is_some() { "{wide_bar} {percent}%  {msg}, {eta} left" } else { "{spinner} {msg}" };
        let style = ProgressStyle::with_template(template).map_err(io::Error::other)?;
        Ok(Self {
            checker,
            output,
            spool: is_spooled.then(tempfile::tempfile).transpose()?.map(BufWriter::new),
            headings: Vec::new(),
            set: Set::default(),
            test_names: TestNames::default(),
            tally: Tally::default(),
            detailed: 0,
            progress: ProgressBar::with_draw_target(bytes, ProgressDrawTarget::hidden()).with_style(style),
            has_shown_progress: false,
        })
    }

    pub fn is_closed(&self) -> bool {
        self.output.is_closed()
    }

    /// Takes the next results.
    pub fn take(&mut self, pieces: Vec<Piece>) -> io::Result<()> {
        let mut bytes = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Written(written, tally) if bytes.is_empty() => {
                    bytes = written;
                    self.tally += tally;
                }
                Piece::Written(written, tally) => {
                    bytes.extend(written);
                    self.tally += tally;
                }
                Piece::Unfinished(mut checked, entry) => {
                    let repeat = entry.and_then(|entry| self.set.add(&checked.record.puzzle, entry));
                    if let Some(outcome) = &mut checked.outcome {
                        outcome.diagnostics.extend(repeat);
                    }
                    self.finish_one(&mut checked, &mut bytes)?;
                }
            }
        }
        if !self.has_shown_progress && self.progress.elapsed() > PATIENCE && !self.checker.args.quiet {
            self.has_shown_progress = true;
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        if !self.progress.is_hidden() {
            self.progress.set_message(format!("{} checked, {} failed", self.tally.results, self.tally.failed));
        }
        self.write(&bytes)
    }

    fn finish_one(&mut self, checked: &mut Checked, bytes: &mut Vec<u8>) -> io::Result<()> {
        if has_details(checked) && self.checker.wants_details.load(Ordering::Relaxed) {
            self.detailed += 1;
            if self.detailed <= self.checker.args.max_details {
                self.checker.add_details(checked);
            } else {
                self.checker.wants_details.store(false, Ordering::Relaxed);
            }
        }
        if self.checker.format == Some(Format::Junit) {
            let (name, warning) = self.test_names.of_puzzle(&checked.record.puzzle);
            if let Some(outcome) = &mut checked.outcome {
                outcome.diagnostics.extend(warning);
            }
            self.checker.conclude(checked, &mut self.tally, bytes)?;
            return checked.write_junit(&name, bytes);
        }
        self.checker.conclude(checked, &mut self.tally, bytes)?;
        if self.checker.format == Some(Format::Csv) {
            serde_json::to_writer(&mut *bytes, &(self.under_headings(checked), checked.our_cells()))?;
            bytes.push(b'\n');
        }
        Ok(())
    }

    /// The user's cells in the order of the headings so far. Two columns of one name stay two.
    fn under_headings(&mut self, checked: &Checked) -> Vec<Option<String>> {
        let mut row = vec![None; self.headings.len()];
        for (index, (heading, cell)) in checked.their_cells(self.checker.project.engine.boxes()).into_iter().enumerate()
        {
            let mut columns = (index.min(row.len())..row.len()).chain(0..index.min(row.len()));
            match columns.find(|&column| row[column].is_none() && self.headings[column] == heading) {
                Some(column) => row[column] = Some(cell),
                None => {
                    self.headings.push(heading);
                    row.push(Some(cell));
                }
            }
        }
        row
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match &mut self.spool {
            Some(spool) => spool.write_all(bytes),
            None if bytes.is_empty() => Ok(()),
            None => self.progress.suspend(|| self.output.write_all(bytes).and_then(|()| self.output.flush())),
        }
    }

    /// Shows the `faults` of a run that stopped before the end of its input.
    pub fn abandon(self, faults: &[Diagnostic]) -> Tally {
        self.progress.finish_and_clear();
        common::show(faults);
        self.tally
    }

    /// Completes the output, and shows the `faults` of the run. With nothing to report, an old output file stays.
    pub fn finish(mut self, faults: &[Diagnostic]) -> io::Result<Ending> {
        self.progress.finish_and_clear();
        common::show(faults);
        let (args, format) = (self.checker.args, self.checker.format);
        let reports_faults = matches!(format, Some(Format::Junit | Format::Github));
        if self.tally.results == 0 && !reports_faults {
            return Ok(Ending { tally: self.tally, is_closed: false });
        }
        let lean = self.set.lean(&self.checker.project.engine);
        let (mut bytes, mut cases, mut errors) = (Vec::new(), self.tally, 0);
        for finding in faults.iter().chain(&lean).filter(|finding| finding.severity != Severity::Note) {
            self.tally.warnings += usize::from(finding.severity == Severity::Warning);
            match format {
                Some(Format::Github) => formats::write_annotation(finding, &mut bytes)?,
                Some(Format::Junit) if finding.severity == Severity::Error => {
                    formats::write_junit_error(finding, &mut self.test_names, &mut bytes)?;
                    errors += 1;
                }
                Some(Format::Junit) => {
                    formats::write_junit_of_run(finding, !args.deny_warnings, &mut bytes)?;
                    cases.results += 1;
                    cases.failed += usize::from(args.deny_warnings);
                }
                _ => {}
            }
        }
        match (lean, format) {
            (Some(lean), Some(Format::Text)) => writeln!(bytes, "{}", message::render(&lean, self.checker.is_styled))?,
            (Some(lean), Some(Format::Jsonl | Format::Json | Format::Csv)) => common::show(&[lean]),
            _ => {}
        }
        if self.detailed > args.max_details {
            let message = format!("only the first {} failures have their details and hints", args.max_details);
            common::show(&[Diagnostic::new(Severity::Note, "details", message).help("raise --max-details for more")]);
        }
        // A report in a file always ends with the summary, by which a later run knows it.
        if format == Some(Format::Text) && (self.tally.puzzles > 0 || args.output.is_some()) {
            bytes.extend(self.tally.summary().into_bytes());
        }
        self.write(&bytes)?;
        if let Some(spool) = self.spool.take() {
            let mut spool = spool.into_inner()?;
            spool.rewind()?;
            self.unspool(BufReader::new(spool), &cases, errors)?;
        }
        self.output.flush()?;
        let is_closed = self.output.is_closed();
        self.output.finish()?;
        Ok(Ending { tally: self.tally, is_closed })
    }

    fn unspool(&mut self, mut spool: impl BufRead, cases: &Tally, errors: usize) -> io::Result<()> {
        match self.checker.format {
            Some(Format::Junit) => {
                let (start, end) = formats::junit_frame(cases, errors);
                self.output.write_all(start.as_bytes())?;
                io::copy(&mut spool, &mut self.output)?;
                self.output.write_all(end.as_bytes())
            }
            Some(Format::Csv) => {
                let ours = OUR_COLUMNS
                    .into_iter()
                    .chain(DIFFICULTY_COLUMNS.into_iter().filter(|_| self.checker.args.difficulty));
                let mut sheet = csv::Writer::from_writer(&mut self.output);
                sheet.write_record(self.headings.iter().map(String::as_str).chain(ours).map(csv_cell))?;
                for line in spool.lines() {
                    let (mut theirs, ours): (Vec<Option<String>>, Vec<String>) = serde_json::from_str(&line?)?;
                    theirs.resize(self.headings.len(), None);
                    let cells = theirs.into_iter().map(Option::unwrap_or_default).chain(ours);
                    sheet.write_record(cells.map(|cell| csv_cell(&cell)))?;
                }
                sheet.flush()
            }
            _ => {
                for (index, line) in spool.lines().enumerate() {
                    write!(self.output, "{}\n  {}", if index == 0 { '[' } else { ',' }, line?)?;
                }
                self.output.write_all(b"\n]\n")
            }
        }
    }
}
