//! A regex that matches whole words of a text in normal form, in any letter case.

use std::sync::OnceLock;

use regex_automata::Input;
use regex_automata::meta::{Config, Regex};
use regex_automata::util::captures::Captures;
use regex_automata::util::syntax;

/// It is compiled on first use, since one story meets only some of the rules.
pub(super) struct Pattern {
    source: String,
    /// Or why it is no regex.
    regex: OnceLock<Result<Regex, String>>,
}

impl Pattern {
    pub fn new(source: &str) -> Self {
        Self { source: format!("(?:^| )(?:{})(?: |$)", with_plain_brackets(source)), regex: OnceLock::new() }
    }

    /// Why it is no regex.
    pub fn fault(&self) -> Option<String> {
        self.regex().as_ref().err().cloned()
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.regex().as_ref().is_ok_and(|regex| regex.is_match(text))
    }

    pub fn captures(&self, text: &str, from: usize) -> Option<Captures> {
        let regex = self.regex().as_ref().ok()?;
        let mut captures = regex.create_captures();
        regex.captures(Input::new(text).range(from..), &mut captures);
        captures.is_match().then_some(captures)
    }

    fn regex(&self) -> &Result<Regex, String> {
        self.regex.get_or_init(|| {
            // Compiling is nearly all the time of one story, and a third of that went on finding literals to search
            // for. The `regex` crate has no switch for it, so this uses that crate's engine directly.
            let config = Config::new().auto_prefilter(false).utf8_empty(false);
            let syntax = syntax::Config::new().unicode(false).utf8(false).case_insensitive(true);
            Regex::builder().configure(config).syntax(syntax).build(&self.source).map_err(|error| {
                // The message of a mistake shows the whole regex, with every fragment put in, above its last line.
                let message = error.syntax_error().map_or("it is too large".into(), ToString::to_string);
                message.lines().next_back().unwrap_or("").trim_start_matches("error: ").to_owned()
            })
        })
    }
}

/// Only named groups capture. The others would slow every search.
fn with_plain_brackets(source: &str) -> String {
    let mut plain = String::with_capacity(source.len());
    let (mut is_escaped, mut is_in_class) = (false, false);
    for (offset, character) in source.char_indices() {
        plain.push(character);
        match character {
            _ if is_escaped => {}
            '[' => is_in_class = true,
            ']' => is_in_class = false,
            '(' if !is_in_class && !source[offset + 1..].starts_with('?') => plain.push_str("?:"),
            _ => {}
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    plain
}
