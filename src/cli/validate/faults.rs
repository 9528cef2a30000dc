//! Puts what stopped a run into the reports that CI shows, where nobody may look at standard error.

use std::io;
use std::path::Path;

use parlor::diagnostic::{Diagnostic, Severity};
use parlor::report::findings::Junit;

use super::earlier_report::is_report;
use super::{Args, Format, Output, github};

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
    let errors = faults.iter().filter(|fault| fault.severity == Severity::Error);
    if format == Format::Github {
        let mut github = github::report();
        for error in errors {
            github.add_finding(error, &mut output)?;
        }
        github.finish(&mut output)?;
    } else {
        let mut junit = Junit::default();
        let mut cases = Vec::new();
        for error in errors {
            junit.add_error(error, &mut cases)?;
        }
        junit.finish(cases.as_slice(), &mut output)?;
    }
    output.finish()
}
