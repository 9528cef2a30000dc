//! Takes the results in order, completes those that depend on it, and writes the report.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, Write};
use std::sync::atomic::Ordering;

use parlor::diagnostic::{Diagnostic, Severity};
use parlor::report::findings::{self, Github, Junit, Sheet, Workbook};
use parlor::report::message;
use parlor::validate::{Checked, Set, Tally};

use super::check::{Checker, Piece};
use super::progress::Progress;
use super::{Format, Output, common, github, paths};

pub(super) struct Sink<'a> {
    checker: &'a Checker<'a>,
    output: Output,
    spool: Option<Spool>,
    github: Option<Github>,
    set: Set<'a>,
    pub tally: Tally,
    pub progress: Progress,
}

/// A report that can be written only once it is complete, and the temporary file that holds its results until then.
struct Spool {
    report: SpooledReport,
    file: BufWriter<File>,
}

enum SpooledReport {
    Json,
    Csv(Sheet),
    Xlsx(Workbook),
    Junit(Junit),
}

/// How a run that checked all of its input ended.
pub(super) struct Ending {
    pub tally: Tally,
    /// The reader of the results stopped early.
    pub is_closed: bool,
}

impl<'a> Sink<'a> {
    pub fn new(checker: &'a Checker<'a>, output: Output, files: &[paths::File]) -> io::Result<Self> {
        let spool = match checker.format {
            Some(Format::Json) => Some(Spool::new(SpooledReport::Json)?),
            Some(Format::Csv) => Some(Spool::new(SpooledReport::Csv(Sheet::new(checker.project.engine.boxes())))?),
            Some(Format::Xlsx) => Some(Spool::new(SpooledReport::Xlsx(Workbook::new(checker.project.engine.boxes())))?),
            Some(Format::Junit) => Some(Spool::new(SpooledReport::Junit(Junit::default()))?),
            Some(Format::Text | Format::Jsonl | Format::Github) | None => None,
        };
        Ok(Self {
            checker,
            output,
            spool,
            github: (checker.format == Some(Format::Github)).then(github::report),
            set: Set::new(&checker.validator),
            tally: Tally::default(),
            progress: Progress::new(files, !checker.args.quiet)?,
        })
    }

    pub fn is_closed(&self) -> bool {
        self.output.is_closed()
    }

    pub fn faults_in_rules(&self) -> Vec<Diagnostic> {
        self.set.faults_in_rules()
    }

    /// Takes the next results.
    pub fn take(&mut self, pieces: Vec<Piece>) -> io::Result<()> {
        let mut out = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Written { bytes, tally } => {
                    self.tally += *tally;
                    // Most batches are a single piece, which need not be copied.
                    if out.is_empty() {
                        out = bytes;
                    } else {
                        out.extend(bytes);
                    }
                }
                Piece::Unfinished(mut checked) => self.complete(&mut checked, &mut out)?,
                Piece::PassedOver(place) => self.set.pass_over(&place),
            }
        }
        self.progress.update(&self.tally);
        self.write(&out)
    }

    fn complete(&mut self, checked: &mut Checked, out: &mut Vec<u8>) -> io::Result<()> {
        self.set.add(checked);
        if self.set.is_past_max_diagnoses() {
            self.checker.is_diagnosing.store(false, Ordering::Relaxed);
        }
        match self.spooled_report() {
            Some(SpooledReport::Csv(sheet)) => sheet.add(checked, out)?,
            Some(SpooledReport::Junit(junit)) => junit.add(checked, out)?,
            Some(SpooledReport::Xlsx(workbook)) => workbook.add(checked)?,
            Some(SpooledReport::Json) | None => self.checker.write(checked, out)?,
        }
        if let Some(github) = &mut self.github {
            github.add(checked, out)?;
        }
        // Counted last, because a JUnit report may add a warning.
        self.tally.count(checked);
        Ok(())
    }

    fn spooled_report(&mut self) -> Option<&mut SpooledReport> {
        self.spool.as_mut().map(|spool| &mut spool.report)
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        if let Some(spool) = &mut self.spool {
            return spool.file.write_all(bytes);
        }
        if bytes.is_empty() {
            return Ok(());
        }
        self.progress.suspend(|| {
            self.output.write_all(bytes)?;
            self.output.flush()
        })
    }

    /// Shows the `faults` of a run that stopped before the end of its input.
    pub fn abandon(self, faults: &[Diagnostic]) -> Tally {
        self.progress.clear();
        common::show(faults);
        self.tally
    }

    /// Completes the output, and shows the `faults` of the run. With nothing to report, an old output file stays.
    pub fn finish(mut self, faults: &[Diagnostic]) -> io::Result<Ending> {
        self.progress.clear();
        common::show(faults);
        let checker = self.checker;
        let reports_faults = matches!(checker.format, Some(Format::Junit | Format::Github));
        if self.tally.results == 0 && !reports_faults {
            return Ok(Ending { tally: self.tally, is_closed: false });
        }
        let mut out = Vec::new();
        for fault in faults.iter().filter(|fault| fault.severity != Severity::Note) {
            self.add_finding_of_run(fault, &mut out)?;
        }
        if let Some(lopsided) = self.set.lopsided() {
            self.add_finding_of_run(&lopsided, &mut out)?;
            match checker.format {
                Some(Format::Text) => writeln!(out, "{}", message::render(&lopsided, checker.is_styled))?,
                Some(Format::Jsonl | Format::Json | Format::Csv | Format::Xlsx) => common::show(&[lopsided]),
                Some(Format::Junit | Format::Github) | None => {}
            }
        }
        if checker.max_diagnoses > 0 && self.set.is_past_max_diagnoses() {
            let message = format!("only the first {} failures have their details and hints", checker.max_diagnoses);
            common::show(&[Diagnostic::new(Severity::Note, "details", message).help("raise --max-details for more")]);
        }
        // A report in a file always ends with the summary, by which a later run knows it.
        if checker.format == Some(Format::Text) && (self.tally.puzzles > 0 || checker.args.output.is_some()) {
            out.extend(findings::summary(&self.tally).into_bytes());
        }
        if let Some(github) = self.github.take() {
            github.finish(&mut out)?;
        }
        self.write(&out)?;
        if let Some(spool) = self.spool {
            spool.finish(&mut self.output)?;
        }
        self.output.flush()?;
        let is_closed = self.output.is_closed();
        self.output.finish()?;
        Ok(Ending { tally: self.tally, is_closed })
    }

    /// Counts an error or warning that belongs to no one puzzle, and puts it in the reports that CI shows.
    fn add_finding_of_run(&mut self, finding: &Diagnostic, out: &mut Vec<u8>) -> io::Result<()> {
        let checker = self.checker;
        let is_warning = finding.severity == Severity::Warning;
        self.tally.warnings += usize::from(is_warning);
        match self.spooled_report() {
            Some(SpooledReport::Junit(junit)) if is_warning => {
                junit.add_warning(finding, checker.args.deny_warnings, out)
            }
            Some(SpooledReport::Junit(junit)) => junit.add_error(finding, out),
            _ => self.github.as_mut().map_or(Ok(()), |github| github.add_finding(finding, out)),
        }
    }
}

impl Spool {
    fn new(report: SpooledReport) -> io::Result<Self> {
        Ok(Self { report, file: BufWriter::new(tempfile::tempfile()?) })
    }

    fn finish(self, output: &mut Output) -> io::Result<()> {
        let mut file = self.file.into_inner()?;
        file.rewind()?;
        let results = BufReader::new(file);
        match self.report {
            SpooledReport::Json => findings::write_json_list(results, output),
            SpooledReport::Csv(sheet) => sheet.finish(results, output),
            SpooledReport::Xlsx(workbook) => workbook.finish(output),
            SpooledReport::Junit(junit) => junit.finish(results, output),
        }
    }
}
