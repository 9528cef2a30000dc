//! Regexes over ASCII that are quick to compile.
//!
//! Reading one post or story compiles up to hundreds, and searches a few lines with each. Finding literals to search for
//! would add half to that time. The `regex` crate has no switch for that, so this uses the crate's engine directly.

use regex_automata::meta::Config;
pub(crate) use regex_automata::meta::Regex;
use regex_automata::util::syntax;

/// Or else why the source is no regex.
pub(crate) fn compile(source: &str, ignores_case: bool) -> Result<Regex, String> {
    let config = Config::new().auto_prefilter(false).utf8_empty(false);
    let syntax = syntax::Config::new().unicode(false).utf8(false).case_insensitive(ignores_case);
    Regex::builder().configure(config).syntax(syntax).build(source).map_err(|error| {
        // The message of a mistake shows the whole regex above its last line.
        let message = error.syntax_error().map_or("it is too large".into(), ToString::to_string);
        message.lines().next_back().unwrap_or("").trim_start_matches("error: ").to_owned()
    })
}
