//! Puts what stopped a run into the reports that CI shows, where nobody may look at standard error.

use std::io::{self, Write};
use std::path::Path;

use super::earlier_report::is_report;
use super::{Args, Format, Output};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::report::findings::formats;
use crate::report::findings::summary::Tally;
use crate::report::findings::test_names::TestNames;

/// A note, if `--output` names a file that is no earlier report. A run that has checked nothing must not replace it.
pub(super) fn output_to_keep(args: &Args) -> Option<Diagnostic> {
    let path = args.output.as_deref()?;
    if path == Path::new("-") || !path.is_file() || is_report(path) {
        return None;
    }
    let message = format!("{} is left as it was, since it is no earlier report", path.display());
    Some(Diagnostic::new(Severity::Note, "output", message))
}

/// Writes a report that holds only the faults of the settings or phrasebooks, which left nothing to check with.
pub(super) fn report_setup(args: &Args, faults: &mut Vec<Diagnostic>) -> io::Result<()> {
    let Some(format @ (Format::Junit | Format::Github)) = args.report_format() else { return Ok(()) };
    // Which files the run would have read is not known now, so only an earlier report is safe to replace.
    if let Some(note) = output_to_keep(args) {
        faults.push(note);
        return Ok(());
    }
    let mut output = match Output::open(args.output.as_deref(), &args.named_inputs()) {
        Ok(output) => output,
        Err(fault) => {
            faults.push(fault);
            return Ok(());
        }
    };
    let errors: Vec<_> = faults.iter().filter(|fault| fault.severity == Severity::Error).collect();
    if format == Format::Github {
        errors.iter().try_for_each(|error| formats::write_annotation(error, &mut output))?;
    } else {
        let (start, end) = formats::junit_frame(&Tally::default(), errors.len());
        let mut names = TestNames::default();
        output.write_all(start.as_bytes())?;
        errors.iter().try_for_each(|error| formats::write_junit_error(error, &mut names, &mut output))?;
        output.write_all(end.as_bytes())?;
    }
    output.finish()
}
