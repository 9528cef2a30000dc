//! Cuts the text of rules into tokens.

use std::ops::Range;

use super::syntax::Source;
use crate::base::diagnostic::Diagnostic;

/// The signs of more than one character. Some are only known so as to be refused by name.
const SIGNS: [&str; 14] = [":-", "?-", "<-", "!=", "\\=", "<>", "<=", "=<", ">=", "==", "\\+", "..", "//", "/*"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A name, a variable, a number, or a keyword such as `#count`.
    Word,
    /// What stands between quotation marks, with its escapes undone.
    Text(String),
    Sign,
    End,
}

/// The last is [`Token::End`], placed just after the one before it.
pub(super) fn tokens(source: &Source) -> Result<Vec<(Token, Range<usize>)>, Diagnostic> {
    let text = &source.text;
    let refuse = |message: &str, start: usize, length: usize, help: &str| {
        Err(source.point(Diagnostic::error("syntax", message), &(start..start + length), "").help(help))
    };
    let mut tokens: Vec<(Token, Range<usize>)> = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let (token, length) = if first.is_whitespace() || first == '\u{feff}' {
            (None, first.len_utf8())
        } else if let Some(comment) = rest.strip_prefix("%*") {
            match comment.find("*%") {
                Some(length) => (None, length + 4),
                None => return refuse("this comment does not end", start, 2, "close it with `*%`"),
            }
        } else if first == '%' {
            (None, rest.find('\n').unwrap_or(rest.len()))
        } else if first == '"' {
            match quotation(rest) {
                Some((content, length)) => (Some(Token::Text(content)), length),
                None => {
                    let help =
                        r#"close it on the same line; inside it, write \" for a quotation mark and \\ for a backslash"#;
                    return refuse("cannot read this quotation", start, 1, help);
                }
            }
        } else if is_in_word(first) || first == '#' {
            let after = rest[first.len_utf8()..].trim_start_matches(is_in_word);
            (Some(Token::Word), rest.len() - after.len())
        } else {
            let long = SIGNS.iter().find(|sign| rest.starts_with(**sign));
            (Some(Token::Sign), long.map_or(first.len_utf8(), |sign| sign.len()))
        };
        tokens.extend(token.map(|token| (token, start..start + length)));
        start += length;
    }
    let end = tokens.last().map_or(0, |(_, last)| last.end);
    tokens.push((Token::End, end..end));
    Ok(tokens)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The content of the quotation that starts `text`, and its length with both marks.
fn quotation(text: &str) -> Option<(String, usize)> {
    let mut content = String::new();
    let mut characters = text.char_indices().skip(1);
    loop {
        match characters.next()? {
            (offset, '"') => return Some((content, offset + 1)),
            (_, '\\') => match characters.next()? {
                (_, escaped @ ('"' | '\\')) => content.push(escaped),
                (_, 'n') => content.push('\n'),
                _ => return None,
            },
            (_, '\n') => return None,
            (_, other) => content.push(other),
        }
    }
}
