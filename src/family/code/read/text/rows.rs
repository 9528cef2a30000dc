//! The shapes in which a clue stands on its line, or on two.

use std::ops::Range;

use super::{MAX_LINES_BETWEEN, Row, Scan, digit_count};
use crate::family::code::read::guess::{self, Split};
use crate::family::code::read::{CLUES, CODE, GUESS};
use crate::input::sentences::{without_bullet, word_ranges};
use crate::input::text::{Kind, Span, is_short_label, labelled};
use crate::input::words::{WORDS, bare, normal};

impl Scan<'_> {
    /// The clues that start on a line.
    pub(super) fn rows_at(&self, index: usize) -> Vec<Row> {
        let line = &self.lines[index];
        let text = line.text();
        let is_heading = line.kind == Kind::Comment && text.trim_start().starts_with("##");
        if line.kind != Kind::Words && !is_heading && !line.is_numbered_with_hash() {
            return Vec::new();
        }
        let key = line.field(self.keys).map(|((key, _), _)| key);
        if key.is_some_and(|key| ![CLUES, GUESS, CODE].contains(&key)) {
            return Vec::new();
        }
        if self.is_in_letters || (!self.rows.is_empty() && has_slip_in_guess(text)) {
            return self.row_in_letters(index).into_iter().collect();
        }
        match guess::of_digits(text, line.all()) {
            None => self.rows_ending_in_guess(index).unwrap_or_else(|| self.row_after_talk(index)),
            Some(split) if split.says.is_empty() => {
                self.row_over_two_lines(index, split, key == Some(CODE)).into_iter().collect()
            }
            Some(split) => self.rows_on_line(index, 0, split),
        }
    }

    /// The clues of a line from `start` on, of which `split` is the first.
    fn rows_on_line(&self, index: usize, mut start: usize, mut split: Split) -> Vec<Row> {
        let text = self.lines[index].text();
        let span = |range| Span { line: index, range };
        let mut rows = Vec::new();
        let places = digit_count(&text[split.guess.clone()]);
        loop {
            let next = next_guess(text, split.says.clone(), places);
            let end = next.as_ref().map_or(split.says.end, |(start, _)| *start);
            let says = self.own_words(text, split.says.start..end, next.is_some());
            if rows.is_empty() && !self.is_clue(text, &split, &text[says.clone()]) {
                return rows;
            }
            let has_talk_after = text[says.end..end].contains(char::is_alphanumeric);
            let whole = vec![span(start..if has_talk_after { says.end } else { end })];
            rows.push(Row { guess: span(split.guess), says: vec![span(says)], whole, number: split.number });
            let Some(next) = next else { break };
            (start, split) = next;
        }
        if let Some(last) = rows.last_mut() {
            self.add_wrapped_lines(last);
        }
        rows
    }

    /// Whether digits and the words after them are a clue, and not a date, a list of options or talk.
    fn is_clue(&self, text: &str, split: &Split, says: &str) -> bool {
        let places = digit_count(&text[split.guess.clone()]);
        let has_colon = text[split.guess.end..split.says.start].contains(": ");
        let has_label = text[..split.guess.start].contains(char::is_alphabetic);
        let is_date = text[split.guess.end..].starts_with('/');
        let has_counts = guess::counts(says).is_some() && !is_date;
        if has_counts
            || says == "?"
            || (has_colon && !has_label && !says.starts_with(char::is_numeric))
            || self.reads(says)
        {
            return true;
        }
        // It cannot be read. If it is meant as a clue it must still be taken, so that it is refused.
        let mut later_words = word_ranges(text, split.says.clone());
        let lists_options = places > 1 && later_words.any(|word| digit_count(&text[word]) == places);
        let has_clue_words = WORDS.locks.clue_words.find(&normal(says));
        let is_meant = match self.rows.first() {
            Some(first) => digit_count(self.text(&first.guess)) == places && !lists_options,
            None => has_clue_words && !lists_options,
        };
        is_meant && (has_clue_words && has_colon || !(WORDS.is_talk(&normal(says)) || WORDS.is_talk(&bare(text))))
    }

    /// A guess alone on its line, with what is said of it on the next line that has words.
    fn row_over_two_lines(&self, index: usize, split: Split, is_code: bool) -> Option<Row> {
        let whole = vec![Span { line: index, range: self.lines[index].all() }];
        let mut row =
            Row { guess: Span { line: index, range: split.guess }, says: Vec::new(), whole, number: split.number };
        let below = (index + 1..self.lines.len())
            .take(3)
            .find(|&next| self.lines[next].kind != Kind::Blank && !self.lines[next].is_ornament());
        if let Some(next) = below.filter(|&next| self.lines[next].kind == Kind::Words) {
            let line = &self.lines[next];
            let says = guess::words_after(line.text(), line.all());
            let words = &line.text()[says.clone()];
            let is_guess = guess::of_digits(line.text(), line.all())
                .is_some_and(|split| digit_count(&line.text()[split.guess]) > 1);
            let has_clue_words =
                || !is_code && WORDS.locks.clue_words.find(&normal(words)) && !WORDS.is_talk(&normal(words));
            if !is_guess && !words.ends_with(':') && (self.reads(words) || has_clue_words()) {
                row.says.push(Span { line: next, range: self.own_words(line.text(), says, false) });
                row.whole.push(Span { line: next, range: 0..row.says[0].range.end });
                self.add_wrapped_lines(&mut row);
                return Some(row);
            }
        }
        // With no words it is a guess whose counts are to be found, but only among others or under a given code.
        let is_among_guesses = !self.rows.is_empty() && !self.lines[index - 1].is_gap();
        let is_bare = !self.lines[index].text().contains(char::is_alphabetic);
        let has_same_length = self
            .rows
            .first()
            .is_some_and(|first| digit_count(self.text(&first.guess)) == digit_count(self.text(&row.guess)));
        Some(row).filter(|_| is_among_guesses && is_bare && has_same_length)
    }

    /// `One is right: 682`, or the words on one line and the guess on the next. After a colon there may be several.
    fn rows_ending_in_guess(&self, index: usize) -> Option<Vec<Row>> {
        let line = &self.lines[index];
        let text = line.text();
        let start = without_bullet(text, line.all()).start;
        let says_until = |end: usize| {
            let says = guess::words_after(text, start..end);
            says.start..says.start + text[says].trim_end_matches(|last: char| !last.is_alphanumeric()).len()
        };
        let last_word =
            text.rfind(char::is_alphabetic).map(|last| text.ceil_char_boundary(last + 1)).filter(|&end| end > start)?;
        let lone_guess = |line: usize, range: Range<usize>| {
            let split = guess::of_digits(self.lines[line].text(), range).filter(|split| split.says.is_empty())?;
            Some(Span { line, range: split.guess })
        };
        let guesses: Vec<_> = if text[last_word..].contains(|digit: char| digit.is_ascii_digit()) {
            vec![lone_guess(index, last_word..line.all().end)?]
        } else {
            let below = (index + 1..self.lines.len()).take(if text.ends_with(':') { MAX_LINES_BETWEEN } else { 1 });
            below
                .take_while(|&next| self.lines[next].kind == Kind::Words)
                .map_while(|next| lone_guess(next, self.lines[next].all()))
                .collect()
        };
        let says = Span { line: index, range: says_until(last_word) };
        let row = |guess: Span| {
            let whole = [index, guess.line].map(|line| Span { line, range: self.lines[line].all() }).into();
            Row { guess, says: vec![says.clone()], whole, number: None }
        };
        (!guesses.is_empty() && self.reads(self.text(&says))).then(|| guesses.into_iter().map(row).collect())
    }

    /// The first clue of a line that starts with talk: `Can you crack it? 682: one is right`.
    fn row_after_talk(&self, index: usize) -> Vec<Row> {
        let line = &self.lines[index];
        let text = line.text();
        let is_note = labelled(text, line.all())
            .is_some_and(|(label, _)| is_short_label(&text[label]) && text.starts_with(char::is_lowercase));
        let places = self.rows.first().map(|row| digit_count(self.text(&row.guess)));
        let first = (3..=6)
            .filter(|&count| places.is_none_or(|places| places == count))
            .filter_map(|count| next_guess(text, line.all(), count))
            .min_by_key(|(start, _)| *start);
        let Some((start, split)) = first.filter(|_| line.kind == Kind::Words) else { return Vec::new() };
        let rows = self.rows_on_line(index, start, split);
        let Some(first) = rows.first().filter(|row| self.reads(&self.joined(&row.says).text)) else {
            return Vec::new();
        };
        let before = normal(&text[..start]);
        let is_talk =
            [&WORDS.opinions, &WORDS.corrections, &WORDS.hedges].iter().any(|patterns| patterns.find(&before));
        // A second clue for one guess is more likely to correct the first than to add to it.
        let is_repeated = self.rows.iter().any(|row| self.text(&row.guess) == self.text(&first.guess));
        let is_doubtful = is_note || is_talk || is_repeated || WORDS.working_headings.find(&bare(&before));
        if rows.len() > 1 || !is_doubtful { rows } else { Vec::new() }
    }

    fn row_in_letters(&self, index: usize) -> Option<Row> {
        let line = &self.lines[index];
        let text = line.text();
        let (label, value) = labelled(text, line.all()).unwrap_or((0..0, line.all()));
        let name = bare(&text[label.clone()]);
        let name = name.trim_end_matches(|last: char| last.is_ascii_digit() || last == ' ');
        let is_listed =
            [&WORDS.clue_labels, &WORDS.open_labels, &WORDS.capital_clue_labels].iter().any(|list| list.has(name))
                || line.field(self.keys).is_some();
        let split = guess::at_mark(text, if is_listed { value } else { line.all() });
        let says = &text[split.says.clone()];
        let has_mark = text[split.guess.end..split.says.start.max(split.guess.end)].contains(|mark: char| mark != ' ');
        let is_clue = if is_listed || label.is_empty() {
            let has_digits = !text[split.guess.clone()].contains(char::is_alphabetic);
            (has_mark || has_digits) && (guess::counts(says).is_some() || self.reads(says))
        } else {
            // "Here are the guesses:" heads them.
            let is_heading = says.is_empty() && text[label].contains(char::is_lowercase) && self.rows.is_empty();
            !is_heading && !WORDS.locks.notes.has(name)
        };
        let span = |range| Span { line: index, range };
        (is_clue && line.kind == Kind::Words).then(|| Row {
            guess: span(split.guess),
            says: vec![span(split.says)],
            whole: vec![span(line.all())],
            number: None,
        })
    }
}

/// A guess with a slip in it, such as `6B2`, is refused later. It must not pass for the key of a note.
fn has_slip_in_guess(line: &str) -> bool {
    let Some((label, value)) = labelled(line, 0..line.len()) else { return false };
    let (label, digits) = (&line[label.clone()], digit_count(&line[label]));
    let is_mostly_digits = label.len() > 2 && digits < label.len() && 2 * digits >= label.len();
    is_mostly_digits && label.bytes().all(|byte| byte.is_ascii_alphanumeric()) && line[value].contains(' ')
}

/// The next clue of so many places that starts within some words, and where its label starts.
fn next_guess(text: &str, words: Range<usize>, places: usize) -> Option<(usize, Split)> {
    if places < 3 || text[words.clone()].bytes().filter(u8::is_ascii_digit).take(places).count() < places {
        return None;
    }
    word_ranges(text, words.clone()).skip(1).find_map(|word| {
        let before = text[words.start..word.start].trim_end_matches([' ', '(', '[']);
        let follows_mark = before.ends_with(['.', ',', ';', '|', '/', '!', '?', ':', ')']);
        let is_digits = text[word.clone()].starts_with(|digit: char| digit.is_ascii_digit())
            && before.ends_with(char::is_alphabetic);
        let split = (follows_mark || is_digits).then(|| guess::of_digits(text, word.start..words.end))??;
        let has_words = text[split.says.clone()].contains(char::is_alphabetic);
        (digit_count(&text[split.guess.clone()]) == places && has_words).then(|| (words.start + before.len(), split))
    })
}
