//! Keeps the user's text as text, wherever it is printed.

use std::borrow::Cow;

/// One line of the user's text, with a visible stand-in for each character that could steer a terminal.
pub fn escape_controls(text: &str) -> Cow<'_, str> {
    if text.chars().all(|character| stand_in(character).is_none()) {
        return Cow::Borrowed(text);
    }
    text.chars().map(|character| stand_in(character).unwrap_or(character)).collect()
}

/// The same for text of several lines, whose newlines are kept.
pub(crate) fn escape_controls_in_lines(text: &str) -> String {
    text.split('\n').map(escape_controls).collect::<Vec<_>>().join("\n")
}

fn stand_in(character: char) -> Option<char> {
    /// Where Unicode's pictures of the ASCII controls start: ␀, ␁ and so on.
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\t' => Some(' '),
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + character as u32),
        '\x7f' => Some('␡'),
        // The other controls; line separators and changes of direction; and two characters that XML forbids.
        '\u{80}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => Some('�'),
        _ => None,
    }
}

/// The user's word as a term that clingo accepts: a number, a name in lower case, or else a quoted string.
pub(crate) fn clingo_constant(word: &str) -> String {
    let is_number = word.parse::<u16>().is_ok_and(|number| number.to_string() == word);
    let is_name = word.starts_with(|first: char| first.is_ascii_alphabetic())
        && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !word.eq_ignore_ascii_case("not");
    if is_number || is_name {
        return word.to_ascii_lowercase();
    }
    format!("\"{}\"", escape_controls(word).replace('\\', "\\\\").replace('"', "\\\""))
}
