//! Where the words of a clue end: before the talk on its line, or after the lines that it is wrapped over.

use std::ops::Range;

use super::{Row, Scan};
use crate::family::code::condition;
use crate::family::code::read::guess;
use crate::input::sentences::{ends_sentence, sentence_length};
use crate::input::text::{Kind, Span, labelled};
use crate::input::words::{WORDS, normal};
use crate::language::phrasebooks::CODE;

/// The most lines, and the most sentences, that one clue is looked for in.
const MAX_LINES: usize = 4;
const MAX_SENTENCES: usize = 8;

impl Scan<'_> {
    /// What is said of a guess, among the words that follow it on its line.
    pub(super) fn own_words(&self, text: &str, after_guess: Range<usize>, has_next_guess: bool) -> Range<usize> {
        let says = self.without_talk(text, guess::words_after(text, after_guess), has_next_guess);
        let mut shorter = guess::after_connectors(text, says.clone()).peekable();
        if shorter.peek().is_none() || self.reads(&text[says.clone()]) {
            return says;
        }
        shorter.find(|rest| self.reads(&text[rest.clone()])).unwrap_or(says)
    }

    /// Leaves out the later sentences, from one that is a condition, talk, or the lead to another guess.
    fn without_talk(&self, text: &str, says: Range<usize>, has_next_guess: bool) -> Range<usize> {
        let mut end = says.start + sentence_length(&text[says.clone()]);
        for _ in 0..MAX_SENTENCES {
            if end == says.end {
                break;
            }
            let next_end = end + sentence_length(&text[end..says.end]);
            let sentence = text[end..next_end].trim();
            let normal = normal(sentence);
            // In "Two are right. They are both even", "they" are not the whole code.
            if WORDS.locks.pronouns.find(&normal) && !normal.ends_with('?') {
                break;
            }
            let is_lead = has_next_guess && next_end == says.end && !WORDS.locks.clue_words.find(&normal);
            let is_talk = is_lead || WORDS.is_talk(&normal) || WORDS.locks.questions.find(&normal);
            if self.is_condition(sentence) || (is_talk && !self.reads(&text[says.start..next_end])) {
                return says.start..end;
            }
            end = next_end;
        }
        says
    }

    pub(super) fn add_wrapped_lines(&self, row: &mut Row) {
        while let Some(last) = row.says.last().filter(|_| row.says.len() < MAX_LINES) {
            let index = last.line + 1;
            let ends_its_line = last.range.end + 1 >= self.lines[last.line].all().end;
            if !ends_its_line || !self.is_wrapped_onto(index, &self.joined(&row.says).text) {
                return;
            }
            let span = Span { line: index, range: self.lines[index].all() };
            row.says.push(span.clone());
            row.whole.push(span);
        }
    }

    /// Whether a line is more of the words so far.
    fn is_wrapped_onto(&self, index: usize, so_far: &str) -> bool {
        let Some(line) = self.lines.get(index).filter(|line| line.kind == Kind::Words && !line.is_ornament()) else {
            return false;
        };
        let words = &line.text()[line.all()];
        if labelled(line.text(), line.all()).is_some() || guess::of_digits(line.text(), line.all()).is_some() {
            return false;
        }
        let heads_next_guess = self.lines.get(index + 1).and_then(|below| guess::of_digits(below.text(), below.all()));
        if self.is_condition(words)
            || (heads_next_guess.is_some_and(|split| split.says.is_empty()) && self.reads(words) && self.reads(so_far))
        {
            return false;
        }
        let starts_small = words.starts_with(char::is_lowercase) && WORDS.locks.clue_words.find(&normal(words));
        let is_in_capitals = !words.contains(char::is_lowercase) && !self.reads(so_far);
        self.reads(&format!("{so_far} {words}")) || (!ends_sentence(so_far) && (starts_small || is_in_capitals))
    }

    fn is_condition(&self, sentence: &str) -> bool {
        !condition::parses(sentence, self.keys.book(CODE)).is_empty()
    }
}
