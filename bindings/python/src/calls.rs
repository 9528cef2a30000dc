//! Each call, from text to the JSON that the command line prints for it.

use std::io::Write;

use parlor::diagnostic::Diagnostic;
use parlor::explain::{Question, explain, timeout_error};
use parlor::grade::Grader;
use parlor::records::{self, Record};
use parlor::report::{explanation, findings};
use parlor::validate::{self, Set, Validator, mismatch};
use parlor::{Engine, Limits};
use serde_json::json;

/// What messages call the text of a call.
const TEXT: &str = "<text>";

pub struct Project {
    pub engine: Engine,
    pub options: records::Options,
}

impl Project {
    /// Text with no puzzle is a record too, whose verdict is unreadable.
    fn record(&self, text: &str) -> Result<Record, Vec<Diagnostic>> {
        let mut records = self.engine.reader(TEXT, text.as_bytes(), &self.options);
        let first = records.next().unwrap_or_else(|| Record::broken(records::no_puzzle(TEXT)));
        if records.next().is_some() {
            let error = Diagnostic::error("usage", "this text holds several puzzles");
            return Err(vec![error.help("pass one, or check them all with `validate`")]);
        }
        Ok(first)
    }

    pub fn solve(&self, text: &str, limits: &Limits) -> Result<String, Vec<Diagnostic>> {
        let record = self.record(text)?;
        let mut outcome = self.engine.solve_record(&record, limits);
        if let Some(error) = mismatch(&record.puzzle, &outcome) {
            outcome.add_diagnostic(error);
        }
        let ok = outcome.is_expected(&record.puzzle, false);
        Ok(json!(outcome.json(record.puzzle.id.as_deref(), ok)).to_string())
    }

    /// As JSON, and as text.
    pub fn explain(&self, text: &str, limits: &Limits) -> Result<(String, String), Vec<Diagnostic>> {
        let record = self.record(text)?;
        let mut outcome = self.engine.solve_record(&record, limits);
        let proof = explain(&self.engine, &record.puzzle, &outcome, &Question::Answer, limits.timeout)?;
        if let Some(error) = timeout_error(&outcome, &proof) {
            outcome.add_diagnostic(error);
        }
        let json = json!(explanation::json(record.puzzle.id.as_deref(), &outcome, &proof, None));
        Ok((json.to_string(), anstream::adapter::strip_str(&explanation::proof(&proof)).to_string()))
    }

    /// Writes a line for each puzzle, and gives what is to be said of the whole set.
    pub fn validate(
        &self,
        name: &str,
        content: &[u8],
        lint: bool,
        limits: Limits,
        out: &mut impl Write,
    ) -> Vec<Diagnostic> {
        let validator = Validator::new(&self.engine, validate::Options::default().lint(lint).limits(limits));
        let mut set = Set::new(&validator);
        let mut records = self.engine.reader(name, content, &self.options).peekable();
        if records.peek().is_none() {
            return vec![records::no_puzzle(name)];
        }
        for record in records {
            let mut checked = validator.check(record);
            set.add(&mut checked);
            if findings::write_json_line(&checked, out).is_err() {
                break;
            }
        }
        Vec::from_iter(set.lopsided())
    }

    pub fn grade(&self, record: &str, reply: Option<&str>) -> Result<String, Vec<Diagnostic>> {
        Ok(json!(Grader::new(&self.engine).grade(&self.record(record)?, reply)?).to_string())
    }
}
