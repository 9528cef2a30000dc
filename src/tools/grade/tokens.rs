//! Cuts a reply into words and marks, and leaves out those of Markdown, LaTeX, XML and JSON.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::words::WORDS;

/// A piece of LaTeX, a closing tag, a word, an arrow, or one other character.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let latex = r"\\(?:begin|end)\{[a-z]*\}(?:\{[lcr|]+\})?|\\[a-z]{2,}|\\[(),; ]";
    let word = r"[\p{L}\p{N}]+(?:['’]t\b)?|['’](?:s|re)\b";
    Regex::new(&format!(r"{latex}|</[a-z_]+>|{word}|[-=]>|[\S\n]")).expect("a fixed pattern")
});
const MARKUP: &str = "*_`#${}[]~'‘’•\u{feff}\u{fe0f}";

#[derive(Clone)]
pub(super) struct Token {
    /// In lower case. A line's end is `\n`.
    pub word: String,
    /// Where it stands in the reply.
    pub range: Range<usize>,
    pub sense: Sense,
}

/// What a token has to do with the answer.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Sense {
    None,
    /// A whole answer: a value for each of its parts.
    Answer(Vec<usize>),
    /// One that parts of the answer are about, by its name in the puzzle.
    Name(String),
    /// A value that those parts can have, by its name in the puzzle.
    Role(String),
}

impl Token {
    pub fn line_end() -> Self {
        Self { word: "\n".into(), range: 0..0, sense: Sense::None }
    }

    pub fn has_sense(&self) -> bool {
        self.sense != Sense::None
    }

    pub fn is_role(&self) -> bool {
        matches!(self.sense, Sense::Role(_))
    }

    pub fn is_word(&self) -> bool {
        self.word.contains(char::is_alphanumeric)
    }

    pub fn is_number(&self) -> bool {
        self.word.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether it is a mark, the letter of an item, or a word that adds nothing to a list of answers.
    pub fn is_filler(&self) -> bool {
        let lists = [&WORDS.fillers, &WORDS.joiners, &WORDS.alternatives, &WORDS.everyone];
        !self.is_word() || self.word.len() == 1 && !self.is_number() || lists.iter().any(|list| list.has(&self.word))
    }

    /// How the patterns of the phrasebook see it.
    fn in_patterns(&self) -> &str {
        match self.sense {
            Sense::None => &self.word,
            Sense::Answer(_) => "ANSWER",
            Sense::Name(_) => "NAME",
            Sense::Role(_) => "ROLE",
        }
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    for found in TOKEN.find_iter(text) {
        let word = match found.as_str() {
            r"\boxed" => "boxed",
            "->" | "=>" | "⇒" | r"\to" | r"\rightarrow" => "→",
            "–" | "—" => "-",
            "：" => ":",
            "“" | "”" => "\"",
            "]" if text[..found.start()].trim_end().ends_with('[') => "∅",
            r"\emptyset" => "∅",
            markup if markup.starts_with('\\') || markup.starts_with("</") || MARKUP.contains(markup) => continue,
            word => word,
        };
        tokens.push(Token { word: word.to_lowercase().replace('’', "'"), range: found.range(), sense: Sense::None });
    }
    tokens
}

/// The text that patterns are matched against, with one word for each token.
pub(super) fn joined(tokens: &[Token]) -> String {
    tokens.iter().map(Token::in_patterns).collect::<Vec<_>>().join(" ")
}

/// Whether some tokens are only answers, names and roles, with fillers between them.
pub(super) fn are_bare(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| token.has_sense() || token.is_filler())
}
