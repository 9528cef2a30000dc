//! Recognises a lock in plain text: its guesses, and what is said of each. Side conditions may stand anywhere near
//! it, so they are left unclaimed, and come back one at a time to [`stray`].

mod rows;
mod says;
mod stray;
mod table;

pub(super) use self::stray::stray;
use self::table::Headings;
use super::{CLUES, GUESS, MISPLACED, PLACED, SAYS, SYMBOLS, guess};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::yaml::{Node, Value};
use crate::family::code::english;
use crate::input::keys::{Key, Keys};
use crate::input::sentences::word_ranges;
use crate::input::text::{Evidence, Found, Kind, Line, Span, is_working_heading, keyed_lines, labelled};
use crate::input::words::WORDS;
use crate::language::phrasebooks::CODE;

/// How many lines are searched for the signs of a story.
const MAX_LINES_OF_STORY: usize = 40;
/// The most lines of talk and conditions between two guesses.
const MAX_LINES_BETWEEN: usize = 12;

/// A guess and what is said of it.
struct Row {
    guess: Span,
    /// A span for each line that it is wrapped over.
    says: Vec<Span>,
    /// All that the clue takes up, with its labels.
    whole: Vec<Span>,
    number: Option<u32>,
}

struct Scan<'a> {
    lines: &'a [Line],
    keys: &'a Keys<'a>,
    /// The guesses are letters or words, which look like labels.
    is_in_letters: bool,
    rows: Vec<Row>,
    /// The line with the key `symbols`.
    symbols: Option<usize>,
}

pub(super) fn find(lines: &[Line], keys: &Keys) -> Option<Found> {
    let first = lines.first().filter(|line| !line.is_gap())?;
    let field = first.field(keys).map(|(key, _)| key);
    if field.is_some_and(|(key, number)| key == GUESS && number > 0) && has_numbered_parts(lines, keys) {
        return keyed_lines(lines, keys, |key| [GUESS, SAYS, PLACED, MISPLACED].contains(&key));
    }
    let has_symbols = field.is_some_and(|(key, _)| key == SYMBOLS);
    let mut scan = Scan { lines, keys, is_in_letters: has_symbols, rows: Vec::new(), symbols: None };
    let headings = table::headings(lines);
    if !has_symbols && headings.is_none() && scan.rows_at(0).is_empty() {
        scan.is_in_letters = field.is_none() && is_guess_in_letters(first, keys);
        if !scan.is_in_letters {
            return None;
        }
    }
    scan.run(usize::from(headings.is_some()));
    scan.rows.first()?;
    let mut found = scan.found();
    if let Some(headings) = headings {
        found.claim_line(lines, 0);
        match headings {
            Headings::Plain => {}
            Headings::MisplacedFirst => found.values.iter_mut().for_each(|(_, clue)| table::swap_counts(clue)),
            Headings::Unknown => found.diagnostics.push(table::unknown_counts(&first.slice(first.all()))),
        }
    }
    Some(found)
}

/// Whether `guess 1` is followed by a key such as `says 1`, as in a record.
fn has_numbered_parts(lines: &[Line], keys: &Keys) -> bool {
    let mut near = lines.iter().take(4).filter_map(|line| line.field(keys));
    near.any(|((key, _), _)| [SAYS, PLACED, MISPLACED].contains(&key))
}

/// Whether a line's label is in capitals or is several words, and what follows it is a clue.
fn is_guess_in_letters(line: &Line, keys: &Keys) -> bool {
    let Some((label, says)) = labelled(line.text(), line.all()).filter(|_| line.kind == Kind::Words) else {
        return false;
    };
    let (label, says) = (&line.text()[label], &line.text()[says]);
    let is_like_guess = !label.contains(char::is_lowercase) || label.contains([' ', ',']);
    is_like_guess && (guess::counts(says).is_some() || reads(says, keys))
}

/// Whether the phrasebook reads some words as what is said of a guess.
fn reads(says: &str, keys: &Keys) -> bool {
    let book = keys.book(CODE);
    book.kind(english::KIND).is_some_and(|kind| book.data(says, kind).is_ok())
}

impl Scan<'_> {
    fn run(&mut self, mut index: usize) {
        // Where the last clue ended, and what has come since.
        let mut last = index;
        let (mut follows_gap, mut follows_rule, mut has_footer) = (false, false, false);
        while let Some(line) = self.lines.get(index).filter(|_| index - last <= MAX_LINES_BETWEEN) {
            if line.kind == Kind::Title || (line.kind == Kind::Rule && self.rows.is_empty()) {
                break;
            }
            if line.is_gap() {
                (follows_gap, follows_rule) = (true, follows_rule || line.kind == Kind::Rule);
                index += 1;
                continue;
            }
            let rows = self.rows_at(index);
            if let Some(end) = rows.iter().flat_map(|row| &row.whole).map(|span| span.line + 1).max() {
                if follows_gap && !self.rows.is_empty() && (has_footer || !self.goes_on(&rows[0], end, follows_rule)) {
                    break;
                }
                self.rows.extend(rows);
                (index, last, follows_gap, follows_rule, has_footer) = (end, end, false, false, false);
                continue;
            }
            if let Some(((key, _), value)) = line.field(self.keys) {
                if key.holds_sentences()
                    || (key.starts_puzzle && follows_gap)
                    || (key == Key::ANSWER && value.is_empty())
                {
                    break;
                }
                let is_last_line = self.lines.get(index + 1).is_none_or(Line::is_gap);
                if key == SYMBOLS && (!follows_gap || (is_last_line && !follows_rule)) {
                    self.symbols.get_or_insert(index);
                }
                has_footer |= key.is_common() || follows_rule || (follows_gap && key != CLUES);
            } else if is_working_heading(line) {
                break;
            }
            index += 1;
        }
    }

    fn reads(&self, says: &str) -> bool {
        reads(says, self.keys)
    }

    /// Whether a clue after a gap is more of this lock. Double-spaced lines give one more; several are another lock.
    fn goes_on(&self, row: &Row, end: usize, follows_rule: bool) -> bool {
        let last_number = self.rows.last().and_then(|last| last.number);
        if let Some((last, next)) = last_number.zip(row.number) {
            return next > last;
        }
        let mut rest = (end..self.lines.len()).take_while(|&next| !self.lines[next].is_gap()).take(MAX_LINES_BETWEEN);
        let follows_own_rule = |row: &Row| {
            self.lines[..row.whole[0].line]
                .iter()
                .rev()
                .take_while(|line| line.is_gap())
                .any(|line| line.kind == Kind::Rule)
        };
        let has_settings =
            |next: usize| self.lines[next].field(self.keys).is_some_and(|((key, _), _)| !key.is_body() && follows_rule);
        let is_single = rest.all(|next| self.rows_at(next).is_empty() && !has_settings(next));
        is_single && (!follows_rule || self.rows[1..].iter().all(follows_own_rule))
    }

    fn found(&self) -> Found {
        let mut found = Found::new(self.evidence());
        for row in &self.rows {
            let guess = found.take(self.lines, row.guess.clone());
            let says = if row.says.is_empty() {
                Text { text: String::new(), ..guess.clone() }
            } else {
                self.joined(&row.says)
            };
            let place = guess.place.clone();
            let guess = Text { text: guess::tidied(guess.text), ..guess };
            found.values.push(((CLUES, 0), Node::new(place, Value::Map(vec![(guess.into(), says.into())]))));
            row.whole.iter().for_each(|span| found.claim(span.clone()));
        }
        if let Some(index) = self.symbols
            && let Some((key, value)) = self.lines[index].field(self.keys)
        {
            found.set(key, self.lines[index].slice(value));
            found.claim_line(self.lines, index);
        }
        found.diagnostics.extend(self.numbers_in_guesses());
        found
    }

    fn evidence(&self) -> Evidence {
        let has_counts = |row: &Row| row.says.first().is_some_and(|says| guess::counts(self.text(says)).is_some());
        let is_read = |row: &Row| !row.says.is_empty() && self.reads(&self.joined(&row.says).text);
        let follows_talk = |row: &Row| {
            self.text(&Span { range: 0..row.whole[0].range.start, ..row.whole[0] }).contains(char::is_alphabetic)
        };
        let is_story = || WORDS.is_story(self.lines.iter().take(MAX_LINES_OF_STORY).map(Line::text));
        match &self.rows[..] {
            // The numbered lines of a story look like rows too.
            rows if 2 * rows.iter().filter(|row| has_counts(row) || is_read(row)).count() < rows.len()
                && is_story() =>
            {
                Evidence::Slight
            }
            _ if self.symbols.is_some() => Evidence::Certain,
            [_] if self.is_in_letters => Evidence::Slight,
            _ if self.is_in_letters => Evidence::Whole,
            [only] if follows_talk(only) => Evidence::Slight,
            [only] if !has_counts(only) => Evidence::Partial,
            [_, _] if !self.rows.iter().all(|row| has_counts(row) || is_read(row)) => Evidence::Whole,
            _ => Evidence::Certain,
        }
    }

    /// An error if the first digits of the guesses count 1, 2, 3, after a word or in a table, and so may number them.
    fn numbers_in_guesses(&self) -> Option<Diagnostic> {
        let may_be_numbered = |(row, number): (&Row, u32)| {
            let text = self.lines[row.guess.line].text();
            let has_label = text[..row.guess.range.start].contains(char::is_alphabetic) || text.contains('|');
            let first_word = word_ranges(text, row.guess.range.clone()).next();
            has_label && row.number.is_none() && first_word.is_some_and(|first| text[first].parse() == Ok(number))
        };
        let guess = &self.rows.get(2).map(|_| &self.rows[0])?.guess;
        let guess = self.lines[guess.line].slice(guess.range.clone());
        let rest = guess::tidied(guess.text.get(1..)?.to_owned());
        self.rows.iter().zip(1..).all(may_be_numbered).then(|| {
            Diagnostic::error("layout", "the first digit of each guess may be the number of its clue")
                .pointing(&guess, 0..guess.text.len(), "")
                .note(format!("this guess may be {}", guess::tidied(guess.text.clone())))
                .note(format!("or {}", rest.trim()))
                .help("write each guess with nothing between its digits")
        })
    }

    fn text(&self, span: &Span) -> &str {
        &self.lines[span.line].text()[span.range.clone()]
    }

    fn joined(&self, spans: &[Span]) -> Text {
        let mut text = self.lines[spans[0].line].slice(spans[0].range.clone());
        spans[1..].iter().for_each(|span| text.text += &format!(" {}", self.text(span)));
        text
    }
}

fn digit_count(guess: &str) -> usize {
    guess.bytes().filter(|byte| byte.is_ascii_digit() || *byte == b'?').count()
}
