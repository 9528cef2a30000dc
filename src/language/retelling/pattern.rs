//! A regex that matches whole words of a text in normal form, in any letter case.

use std::sync::OnceLock;

use regex::bytes::{Captures, Regex, RegexBuilder};

/// It is compiled on first use, since one story meets only some of the rules.
pub(super) struct Pattern {
    source: String,
    regex: OnceLock<Result<Regex, regex::Error>>,
}

impl Pattern {
    pub fn new(source: &str) -> Self {
        Self { source: format!("(?:^| )(?:{})(?: |$)", with_plain_brackets(source)), regex: OnceLock::new() }
    }

    /// Why it is no regex.
    pub fn fault(&self) -> Option<String> {
        // The crate's message shows the whole regex, with every fragment put in, above its last line.
        let message = self.regex().as_ref().err()?.to_string();
        Some(message.lines().next_back().unwrap_or("").trim_start_matches("error: ").to_owned())
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.regex().as_ref().is_ok_and(|regex| regex.is_match(text.as_bytes()))
    }

    pub fn captures<'a>(&self, text: &'a str, from: usize) -> Option<Captures<'a>> {
        self.regex().as_ref().ok()?.captures_at(text.as_bytes(), from)
    }

    fn regex(&self) -> &Result<Regex, regex::Error> {
        self.regex.get_or_init(|| RegexBuilder::new(&self.source).unicode(false).case_insensitive(true).build())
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
