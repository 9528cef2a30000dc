//! A regex that matches whole words of a text in normal form, in any letter case.

use std::sync::OnceLock;

use regex_automata::Input;
use regex_automata::util::captures::Captures;

use crate::base::ascii_regex::{self, Regex};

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
        self.regex.get_or_init(|| ascii_regex::compile(&self.source, true))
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
