//! Results as a JUnit XML test report.

use std::borrow::Cow;
use std::io::{self, Read, Write};

use quick_xml::escape::partial_escape;

use super::messages;
use super::test_names::TestNames;
use crate::base::diagnostic::Diagnostic;
use crate::base::escape::escape_controls_in_lines;
use crate::report::message::render;
use crate::tools::validate::Checked;

/// The class of the test cases that belong to no file.
const NO_FILE: &str = "parlor";

/// A JUnit XML report, with a test case for each puzzle.
///
/// The report starts with its counts, so the cases first go to a buffer or a temporary file, called the spool.
/// [`Junit::finish`] reads them back.
#[derive(Default)]
pub struct Junit {
    names: TestNames,
    tests: usize,
    failures: usize,
    errors: usize,
    skipped: usize,
}

impl Junit {
    /// How every report starts.
    pub const OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"parlor\"";

    /// Adds a case for a result. If an earlier puzzle of its file has its id, the result gets a warning.
    pub fn add(&mut self, checked: &mut Checked, spool: &mut impl Write) -> io::Result<()> {
        let (name, repeated_id) = self.names.of_puzzle(checked.puzzle());
        if let Some(warning) = repeated_id {
            checked.add_warning(warning);
        }
        let place = &checked.puzzle().place;
        let file = xml(place.file.as_deref().unwrap_or(NO_FILE));
        let path = xml(place.path().unwrap_or(NO_FILE));
        write!(
            spool,
            r#"    <testcase name="{}" classname="{file}" file="{path}" line="{}">"#,
            xml(&name),
            place.line
        )?;
        if checked.outcome().is_none() {
            self.skipped += 1;
            write!(spool, "<skipped/>")?;
        }
        self.end_case(&messages(checked).collect::<Vec<_>>(), checked.is_ok(), spool)
    }

    /// Adds a case for a warning about the whole run, which fails if warnings are denied.
    pub fn add_warning(&mut self, warning: &Diagnostic, is_denied: bool, spool: &mut impl Write) -> io::Result<()> {
        write!(spool, r#"    <testcase name="{}" classname="{NO_FILE}">"#, xml(warning.code))?;
        self.end_case(&[Cow::Borrowed(warning)], !is_denied, spool)
    }

    /// Adds a case for an error that kept the run from checking something.
    pub fn add_error(&mut self, error: &Diagnostic, spool: &mut impl Write) -> io::Result<()> {
        self.tests += 1;
        self.errors += 1;
        let name = xml(&self.names.distinct(NO_FILE, &error.message));
        write!(spool, r#"    <testcase name="{name}" classname="{NO_FILE}">"#)?;
        write_problem("error", error, &xml(&render(error, false)), spool)?;
        writeln!(spool, "</testcase>")
    }

    /// Writes the whole report, given all that was written to the spool.
    pub fn finish(self, mut spool: impl Read, out: &mut impl Write) -> io::Result<()> {
        let Self { tests, failures, errors, skipped, .. } = self;
        let counts = format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}""#);
        writeln!(out, "{} {counts}>\n  <testsuite name=\"parlor validate\" {counts}>", Self::OPENING)?;
        io::copy(&mut spool, out)?;
        writeln!(out, "  </testsuite>\n</testsuites>")
    }

    fn end_case(&mut self, findings: &[Cow<Diagnostic>], is_ok: bool, spool: &mut impl Write) -> io::Result<()> {
        self.tests += 1;
        self.failures += usize::from(!is_ok);
        if let Some(worst) = findings.iter().min_by_key(|finding| finding.severity) {
            let rendered: Vec<_> = findings.iter().map(|finding| render(finding, false)).collect();
            let text = xml(&rendered.join("\n"));
            if is_ok {
                write!(spool, "<system-out>{text}</system-out>")?;
            } else {
                write_problem("failure", worst, &text, spool)?;
            }
        }
        writeln!(spool, "</testcase>")
    }
}

/// Writes a `failure` or `error` element. Its `content` is already escaped.
fn write_problem(element: &str, cause: &Diagnostic, content: &str, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<{element} message="{}" type="{}">{content}</{element}>"#, xml(&cause.message), xml(cause.code))
}

/// Text for an element, or for an attribute in double quotes.
///
/// XML has no way to write most control characters, so they are replaced first. Apostrophes, which quick-xml's full
/// escaping would turn into `&apos;`, are in most messages and stay readable.
fn xml(text: &str) -> String {
    partial_escape(escape_controls_in_lines(text)).replace('"', "&quot;")
}
