//! The option that loads a user's own rules.

use std::path::PathBuf;

use parlor::diagnostic::Diagnostic;
use parlor::facts::Rules;

use super::source_file;

#[derive(clap::Args)]
pub(in crate::cli) struct RuleFiles {
    /// A file of your own Datalog rules, in clingo's syntax (repeatable)
    #[arg(id = "rules", long, value_name = "FILE.lp")]
    pub paths: Vec<PathBuf>,
}

impl RuleFiles {
    pub fn load(&self) -> Result<Rules, Diagnostic> {
        let mut rules = Rules::default();
        for path in &self.paths {
            let file = source_file(path)?;
            rules = rules.with_file(&file.name, &file.text)?;
        }
        Ok(rules)
    }
}
