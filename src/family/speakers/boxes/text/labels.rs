//! Reads one label: `Blue:`, `Left/Blue -`, `The blue box says`, or `Top:` for one of a box's statements.

use std::ops::Range;

use crate::family::speakers::boxes::read::is_box;
use crate::family::speakers::boxes::statements::says_blank;
use crate::input::keys::Keys;
use crate::input::sentences::{ends_sentence, word_ranges};
use crate::input::words::WORDS;

/// No label is longer.
const MAX_BYTES: usize = 100;
const MAX_WORDS: usize = 12;
pub(super) const OPENING_QUOTES: [char; 6] = ['"', '“', '„', '«', '\'', '‘'];

/// Which labels count. Each sort could more easily be a part of a statement, or of talk, than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strictness {
    /// A box's name and a colon or dash, at the start of a line or after another box's statement.
    Plain,
    /// Also a heading, a place for a name, a label with no colon, and one in the middle or at the end of a line.
    Marked,
    /// Also the start of a sentence: "The blue box says".
    Prose,
}

impl Strictness {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Marked, Self::Prose];
}

/// What ends a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Colon,
    Dash,
    /// A bracket, a quotation mark or a wide space.
    Mark,
    /// The end of the line or cell.
    Nothing,
    Verb,
}

#[derive(Clone, Debug)]
pub(super) struct Label {
    /// The box's place in the row.
    pub index: usize,
    /// The statement's number on the box, or 0.
    pub number: u32,
    pub ending: Ending,
    /// Where what it labels starts.
    pub end: usize,
    /// It has a word such as "also".
    pub is_further: bool,
    /// It gives the box's place and not its name.
    pub is_by_place: bool,
    /// It gives a name and a place that are not of the same box.
    pub is_misplaced: bool,
    /// It starts with "the", as a wrapped line of a statement may.
    pub has_article: bool,
}

impl Label {
    pub fn strictness(&self) -> Strictness {
        match self.ending {
            Ending::Verb => Strictness::Prose,
            Ending::Colon | Ending::Dash if !self.is_by_place => Strictness::Plain,
            _ => Strictness::Marked,
        }
    }
}

/// The label that some bytes of a text start with.
pub(super) fn at(text: &str, range: Range<usize>, keys: &Keys) -> Option<Label> {
    let limit = text.floor_char_boundary((range.start + MAX_BYTES).min(range.end));
    // A key serves as a label too, and may be a heading that the settings name.
    if let Some(colon) = text[range.start..limit].find(':').map(|colon| range.start + colon)
        && let Some(index) =
            keys.options.boxes.iter().position(|name| text[range.start..colon].eq_ignore_ascii_case(name))
    {
        return Reading { name: Some(index), ..Reading::default() }.label(Ending::Colon, colon + 1);
    }
    by_words(text, range.clone(), limit, keys).or_else(|| {
        let length = text[range.start..limit].find(':')?;
        let name = &text[range.start..range.start + length];
        let (key, number) = keys.find(name).filter(|(key, _)| is_box(*key) && !name.contains(['.', ',', '"']))?;
        Reading { name: Some(key.index), number, ..Reading::default() }.label(Ending::Colon, range.start + length + 1)
    })
}

/// What the words of a label have said so far.
#[derive(Default)]
struct Reading {
    name: Option<usize>,
    place: Option<usize>,
    number: u32,
    is_further: bool,
    has_article: bool,
    has_verb: bool,
    is_after_container: bool,
}

impl Reading {
    fn label(&self, ending: Ending, end: usize) -> Option<Label> {
        Some(Label {
            index: self.name.or(self.place)?,
            number: self.number,
            ending,
            end,
            is_further: self.is_further,
            is_by_place: self.name.is_none(),
            is_misplaced: self.name.zip(self.place).is_some_and(|(name, place)| name != place),
            has_article: self.has_article,
        })
    }

    /// Takes in a word, and says whether a label can have it. `next` is the word after it.
    fn take(&mut self, word: &str, next: &str, keys: &Keys) -> bool {
        let (words, options) = (&WORDS.boxes, keys.options);
        let is_container = |word: &str| word.eq_ignore_ascii_case(&options.container);
        let follows_container = std::mem::replace(&mut self.is_after_container, is_container(word));
        let name = words.names_in_short.get(word).map_or(word, String::as_str);
        let count = options.boxes.len();
        if let Some(index) = options.boxes.iter().position(|known| known == name) {
            return self.name.replace(index).is_none_or(|earlier| earlier == index);
        }
        let place = if words.first.has(word) {
            Some(0)
        } else if words.last.has(word) {
            Some(count - 1)
        } else if words.middle.has(word) && !words.statement_nouns.has(next) && count % 2 == 1 {
            // After a name alone, "middle" may be the second of three statements.
            Some(count / 2).filter(|&middle| self.name.is_none_or(|name| name == middle))
        } else if self.name.is_none() && (follows_container || is_container(next)) {
            let number = words
                .statement_number(word)
                .filter(|_| follows_container || word == "last" || words.ordinals.contains_key(word));
            number.map(|number| if word == "last" { count } else { number as usize }).and_then(|nth| nth.checked_sub(1))
        } else {
            None
        };
        if let Some(place) = place {
            return place < count && self.place.replace(place).is_none_or(|earlier| earlier == place);
        }
        if words.verbs.has(word) {
            self.has_verb = true;
        } else if words.further.has(word) {
            self.is_further = true;
        } else if is_container(word) || words.label_words.has(word) || words.verb_helpers.has(word) {
            self.is_after_container |= follows_container && ["no", "number"].contains(&word);
        } else if let Some(number) = words.statement_number(word) {
            self.number = number;
        } else {
            return self.name.is_none() && self.place.is_none() && words.label_openers.has(word);
        }
        true
    }
}

fn by_words(text: &str, range: Range<usize>, limit: usize, keys: &Keys) -> Option<Label> {
    let words: Vec<_> = word_ranges(text, range.start..limit).take(MAX_WORDS).collect();
    let lower = |index: usize| {
        let word = words.get(index).map_or("", |word| &text[word.clone()]).to_lowercase();
        word.trim_end_matches("'s").trim_end_matches("’s").to_owned()
    };
    let mut reading = Reading { has_article: lower(0) == "the", ..Reading::default() };
    let (mut found, mut by_opener) = (None, None);
    let first = words.first().map_or(range.end, |word| word.start);
    let picture = text[range.start..first].chars().find_map(|mark| WORDS.boxes.names_in_short.get(&mark.to_string()));
    // A coloured square is a label by itself, unless words name the box too: then it may be the wrong colour.
    let by_picture = picture.and_then(|name| keys.options.boxes.iter().position(|known| known == name));
    let value = text[range.start..first].find(OPENING_QUOTES).map_or(first, |quote| range.start + quote);
    let by_picture = Reading { name: by_picture, ..Reading::default() }.label(Ending::Mark, value);

    for (index, word) in words.iter().enumerate() {
        let written = lower(index);
        let is_after_dash = found.as_ref().is_some_and(|label: &Label| label.ending != Ending::Verb);
        if (is_after_dash && written == "the") || !reading.take(&written, &lower(index + 1), keys) {
            break;
        }
        let next = text[word.end..range.end].find(char::is_alphanumeric).map_or(range.end, |gap| word.end + gap);
        let gap = &text[word.end..next];
        let is_named = reading.name.is_some();
        if let Some((ending, length)) = ending_in(gap, next == range.end) {
            let is_quoted = ending == Ending::Mark && gap[length..].starts_with(OPENING_QUOTES);
            if is_quoted && is_subject(&text[word.end + length..range.end]) {
                break;
            }
            let ending = if is_quoted && reading.has_verb { Ending::Verb } else { ending };
            // After `Box 1:` only a name can go on with the label.
            let was_colon = found.as_ref().is_some_and(|label: &Label| label.ending == Ending::Colon);
            // In `Blue - a`, what follows the dash is no more of the label.
            let is_value = is_after_dash && ending == Ending::Nothing && reading.place.is_none();
            if (is_named || !was_colon) && !is_value {
                found = reading.label(ending, word.end + length).or(found);
            }
            if (is_named && ending == Ending::Colon) || is_quoted {
                break;
            }
        } else if !is_after_dash && reading.has_verb && (WORDS.boxes.verbs.has(&written) || written == "that") {
            let is_blank = says_blank(clause(&text[next..range.end]));
            if is_blank || !WORDS.boxes.verbs_of_having.has(&written) {
                found = reading.label(Ending::Verb, next).or(found);
            }
        } else if found.is_none() && is_named && says_blank(clause(&text[next..range.end])) && next < range.end {
            return reading.label(Ending::Verb, next);
        } else if found.is_none()
            && is_named
            && index < 2
            && !reading.has_article
            && WORDS.boxes.openers.has(&lower(index + 1))
        {
            by_opener = by_opener.or(reading.label(Ending::Mark, next));
        }
        if is_named && let Some(length) = remark_and_colon(&text[word.end..limit]) {
            by_opener = reading.label(Ending::Mark, word.end + length);
        }
        if gap.contains(['?', '!', ';']) || (gap.contains('.') && reading.name.is_some()) {
            break;
        }
    }
    found.or(by_opener).or(by_picture)
}

/// The length of ` (the nasty one):`, unless it says that what follows is a note.
fn remark_and_colon(text: &str) -> Option<usize> {
    let (remark, _) = text.strip_prefix(" (")?.split_once("):")?;
    let is_note = word_ranges(remark, 0..remark.len()).any(|word| WORDS.boxes.note_words.has(&remark[word]));
    Some(remark.len() + " ():".len()).filter(|_| !is_note)
}

/// What ends a label in the marks after a word, and how many of their bytes belong to the label.
fn ending_in(gap: &str, is_last: bool) -> Option<(Ending, usize)> {
    let after = |marks: &[&str]| marks.iter().filter_map(|mark| gap.find(mark).map(|start| start + mark.len())).max();
    let quote = gap.find(OPENING_QUOTES).filter(|&quote| quote > 0 && !is_last);
    let before_quote = |end: &usize| quote.is_none_or(|quote| *end <= quote);
    if let Some(end) = after(&[":", ":-"]).filter(before_quote) {
        Some((Ending::Colon, end))
    } else if let Some(end) =
        after(&[" - ", "- ", "--", "–", "—", "=", "\t", "->", "=>", "→", "➡", "»"]).filter(before_quote)
    {
        Some((Ending::Dash, end))
    } else if let Some(quote) = quote {
        Some((Ending::Mark, quote))
    } else if is_last {
        Some((Ending::Nothing, gap.len())).filter(|_| !gap.contains(['.', '"', '”', '?', '!', ',']))
    } else {
        after(&[") ", "] ", "| ", "  ", ". ", "> "]).map(|end| (Ending::Mark, end))
    }
}

/// Whether a quotation is the subject of a longer statement: `"It is here" is false`.
fn is_subject(text: &str) -> bool {
    let mut parts = text.splitn(3, ['"', '“', '”']).skip(1);
    let (inside, after) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let next_word = after.strip_prefix(' ').and_then(|rest| rest.split(' ').next()).unwrap_or_default();
    let starts_sentence =
        next_word.starts_with(char::is_uppercase) && (ends_sentence(inside) || next_word.contains(char::is_lowercase));
    !starts_sentence && WORDS.boxes.verb_helpers.has(next_word) && !WORDS.boxes.joiners.has(next_word)
}

fn clause(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(MAX_BYTES)];
    let end = text.find([',', '.', ';']).unwrap_or(text.len());
    text[..end].split(" and ").next().unwrap_or_default()
}

/// The label of one statement that some bytes start with: its number or 0, and where the statement starts.
pub(super) fn of_statement(text: &str, range: Range<usize>) -> Option<(u32, usize)> {
    const MAX_WORDS: usize = 5;
    let mut words = Vec::new();
    for word in word_ranges(text, range.clone()).take(MAX_WORDS) {
        if words.is_empty() && text[range.start..word.start].contains(OPENING_QUOTES) {
            return None;
        }
        words.push(text[word.clone()].to_lowercase());
        let number = WORDS.boxes.statement_label(words.iter().map(String::as_str))?;
        let next = text[word.end..range.end].find(char::is_alphanumeric).map_or(range.end, |gap| word.end + gap);
        let gap = &text[word.end..next];
        let is_single = words.len() == 1;
        let is_numbered = is_single && text[..word.start].ends_with('#');
        let is_lead = is_single && WORDS.boxes.further.has(&words[0]) && gap.starts_with(',');
        match ending_in(gap, next == range.end) {
            Some((Ending::Colon | Ending::Dash, length)) => return Some((number, word.end + length)),
            Some((Ending::Mark, length)) => {
                // "The statement "…" is false" is a statement, and so is a wrapped line that ends in "one."
                let is_quoted = gap[length..].starts_with(OPENING_QUOTES);
                let is_mark = if is_quoted { !is_subject(&text[word.end + length..range.end]) } else { number > 0 };
                let is_word_and_stop = gap.contains('.') && words[words.len() - 1].len() > 2;
                let is_quoted_word = is_quoted
                    && text[next..range.end]
                        .split(['"', '”'])
                        .next()
                        .is_some_and(|inside| inside.split(' ').count() < 3);
                return Some((number, word.end + length)).filter(|_| is_mark && !is_word_and_stop && !is_quoted_word);
            }
            Some((Ending::Nothing, length)) if words.len() > 1 && words[words.len() - 1].parse::<u8>().is_ok() => {
                return Some((number, word.end + length));
            }
            _ if is_numbered || is_lead => return Some((number, next)),
            _ => {}
        }
    }
    None
}
