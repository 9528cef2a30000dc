//! Takes the markup of forums and chats out of a line, and keeps track of where the rest stood.
//!
//! It is one regex and not a Markdown parser, since posts mix Markdown with BBCode, HTML and each site's spoiler marks.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::input::sentences::push_plain_letters;

/// A place is looked up by counting characters from the last origin, so there is one at least this often.
const MAX_BYTES_BETWEEN_ORIGINS: usize = 256;

const KEYCAP: char = '\u{20e3}';

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    const TAGS: &str = "a|b|i|u|p|em|strong|span|div|ul|ol|li|table|thead|tbody|tr|td|th|h[1-6r]|blockquote|code|pre|\
        details|summary|font|center|color|size|spoiler|quote|list|olist|url|dl|dt|dd|kbd|mark|small|big|noparse|indent";
    let alternatives = [
        r"(?<aside>~~[^~]+~~|<(?:s|del)>[^<]*</(?:s|del)>|\[(?:s|strike)\][^\[]*\[/(?:s|strike)\])".to_owned(),
        // The time and the sender of a message in a chat.
        r"^(?<sender>\[[0-9/., -]*[0-9]:[0-9][0-9][0-9/.,: apm-]*\] [^:]{1,30}:|[0-9/.]{6,10}, [0-9]+:[0-9][0-9][ apm]* - [^:]{1,30}:)"
            .to_owned(),
        r"\$(?<maths>[0-9][0-9 ,]*)\$".to_owned(),
        r"(?<tags>(?: #[a-z][a-z0-9_]+)+$)".to_owned(),
        r":(?<emoji>[a-z]+(?:_[a-z]+)+):".to_owned(),
        r"(?<end><br ?/?>|</(?:p|li|tr|div|h[1-6]|dd|summary)>|\[/tr\]|\[\*\])".to_owned(),
        r"(?<cell>[<\[]/t[dh][>\]])".to_owned(),
        r"(?<entity>&(?:[a-z]+|#[0-9]+|#x[0-9a-f]+);)".to_owned(),
        format!(r"</?(?:{TAGS})(?: [a-z-]+=[^<>]*| ?/)?>|\[/?(?:{TAGS})(?:=[^\[\]]*)?\]|>!|!<"),
        r"\[(?<link>[^\[\]]+)\]\([a-z]+:[^ ()]*\)".to_owned(),
        r"(?<marks>\*+|_+|\|\||`+|\\[*_#.>-])".to_owned(),
    ];
    Regex::new(&format!("(?i){}", alternatives.join("|"))).expect("a fixed pattern")
});

/// Text without its markup.
#[derive(Default)]
pub(super) struct Plain {
    pub text: String,
    /// Offsets in `text`, each with the column at which that character was written.
    origins: Vec<(usize, u32)>,
    /// The column that the next character has if nothing is left out before it.
    next_column: u32,
}

impl Plain {
    pub fn column(&self, offset: usize) -> u32 {
        let after = self.origins.partition_point(|&(start, _)| start <= offset);
        let (start, column) = after.checked_sub(1).map_or((0, 1), |index| self.origins[index]);
        column + self.text[start..offset].chars().count() as u32
    }

    fn push(&mut self, character: char, column: u32) {
        let last_origin = self.origins.last().map_or(0, |&(start, _)| start);
        let start = self.text.len();
        if column != self.next_column || start - last_origin > MAX_BYTES_BETWEEN_ORIGINS {
            self.origins.push((start, column));
        }
        match character {
            '│' | '║' | '┃' | '｜' => self.text.push('|'),
            '：' => self.text.push(':'),
            '①'..='⑨' => self.text.push_str(&format!("{})", character as u32 - '①' as u32 + 1)),
            _ => push_plain_letters(character, &mut self.text),
        }
        self.next_column = column + self.text[start..].chars().count() as u32;
    }
}

/// A line of the file as the lines that a reader of the post would see.
#[derive(Default)]
pub(super) struct Stripped {
    pub lines: Vec<Plain>,
    /// The bytes that are struck out, that are hashtags, or that a chat put before the message.
    pub asides: Vec<Range<usize>>,
    pub starts_message: bool,
}

pub(super) fn strip(line: &str) -> Stripped {
    let may_have_markup =
        line.contains(['*', '_', '~', '<', '>', '[', '|', '`', '&', '\\', '#', '$']) || starts_with_date(line);
    if !may_have_markup && line.is_ascii() && line.len() <= MAX_BYTES_BETWEEN_ORIGINS {
        return Stripped { lines: vec![Plain { text: line.to_owned(), ..Plain::default() }], ..Stripped::default() };
    }
    let mut stripper = Stripper { line, offset: 0, column: 1, plain: Plain::default(), done: Stripped::default() };
    if may_have_markup {
        stripper.remove_markup();
    }
    stripper.keep_to(line.len());
    // One keycap at the start of a line numbers it. Several are a guess at a lock.
    if line.matches(KEYCAP).count() == 1
        && line.chars().take(3).any(|character| character == KEYCAP)
        && stripper.plain.text.get(1..2) == Some(" ")
    {
        stripper.plain.text.replace_range(..1, "-");
    }
    if stripper.done.lines.is_empty() || !stripper.plain.text.trim().is_empty() {
        stripper.done.lines.push(stripper.plain);
    }
    stripper.done
}

fn starts_with_date(line: &str) -> bool {
    line.trim_start_matches(|first: char| first.is_ascii_digit()).starts_with(['/', '.']) && line.contains(" - ")
}

struct Stripper<'a> {
    line: &'a str,
    /// How much of the line is done, in bytes and as the next column.
    offset: usize,
    column: u32,
    plain: Plain,
    done: Stripped,
}

impl Stripper<'_> {
    fn remove_markup(&mut self) {
        let line = self.line;
        let is_table_row = line.trim_start().starts_with('|') && !line.trim_start().starts_with("||");
        let has_cells = line.contains("<td") || line.replace("||", "").contains('|');
        // Backticks around one or two words are quotation marks, and the statement needs them.
        let drops_backticks = line.split('`').skip(1).step_by(2).all(|inside| {
            !inside.contains(char::is_alphabetic) || inside.split(' ').count() > 2 || line.starts_with('`')
        });
        for found in MARKUP.captures_iter(line) {
            let whole = found.get_match();
            self.keep_to(whole.start());
            if found.name("aside").is_some() || found.name("tags").is_some() {
                self.done.asides.push(whole.range());
            } else if found.name("sender").is_some() {
                self.done.asides.push(whole.range());
                self.done.starts_message = true;
            } else if let Some(name) = found.name("emoji") {
                let is_shape = name.as_str().ends_with("square")
                    || name.as_str().ends_with("circle")
                    || name.as_str().ends_with("heart");
                let square = [("blue", '🟦'), ("white", '⬜'), ("black", '⬛')]
                    .into_iter()
                    .find(|(colour, _)| name.as_str().contains(colour));
                square.filter(|_| is_shape).into_iter().for_each(|(_, square)| self.plain.push(square, self.column));
            } else if found.name("end").is_some() {
                if has_cells && whole.as_str().to_lowercase().starts_with("<br") {
                    self.plain.push('\n', self.column);
                } else if !self.plain.text.trim().is_empty() {
                    self.done.lines.push(std::mem::take(&mut self.plain));
                }
            } else if found.name("cell").is_some() {
                self.plain.push('|', self.column);
            } else if found.name("entity").is_some() {
                let Ok(text) = quick_xml::escape::unescape_with(whole.as_str(), entity) else { continue };
                text.chars().for_each(|character| self.plain.push(character, self.column));
            } else if let Some(words) = found.name("link").or(found.name("maths")) {
                self.skip_to(words.start());
                self.keep_to(words.end());
            } else if found.name("marks").is_some() {
                let (before, after) = (line[..whole.start()].chars().next_back(), line[whole.end()..].chars().next());
                let is_space = |side: Option<char>| side.is_none_or(char::is_whitespace);
                let is_letter = |side: Option<char>| side.is_some_and(char::is_alphanumeric);
                let is_text = match whole.as_str().as_bytes() {
                    [b'\\', _] => {
                        self.skip_to(whole.start() + 1);
                        true
                    }
                    [b'`', ..] => !drops_backticks,
                    [b'|', ..] => is_table_row,
                    // A bullet, a blank to be filled in, or a sign between two words.
                    [_] if is_letter(before) && is_letter(after) => true,
                    _ => is_space(before) && is_space(after),
                };
                if is_text {
                    continue;
                }
            }
            self.skip_to(whole.end());
        }
    }

    fn keep_to(&mut self, end: usize) {
        for character in self.line[self.offset..end].chars() {
            self.plain.push(character, self.column);
            self.column += 1;
        }
        self.offset = end;
    }

    fn skip_to(&mut self, end: usize) {
        self.column += self.line[self.offset..end].chars().count() as u32;
        self.offset = end;
    }
}

fn entity(name: &str) -> Option<&'static str> {
    match name {
        "nbsp" => Some(" "),
        "ldquo" | "rdquo" => Some("\""),
        "lsquo" | "rsquo" => Some("'"),
        "ndash" | "mdash" => Some("–"),
        _ => quick_xml::escape::resolve_xml_entity(name),
    }
}
