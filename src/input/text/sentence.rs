//! The policy for one sentence outside a puzzle: it is read, set aside or refused. `docs/posts.md` gives it as a table.

use std::ops::Range;

use super::clauses::{clauses, has_figure, is_numbered_name, without_leads};
use super::found::Found;
use super::line::is_ornament;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::yaml::{Node, Value};
use crate::input::account::Reason;
use crate::input::fields::Fields;
use crate::input::keys::{Key, Keys};
use crate::input::sentences::{sentence_length, trimmed, without_bullet, word_ranges};
use crate::input::syntax::{Stray, Syntax, Vocabulary};
use crate::input::words::{Patterns, WORDS};

/// A line above a puzzle that has more words than this may be meant as a part of it.
const MAX_TITLE_WORDS: usize = 5;
/// A sentence with more clauses than this is not searched for clues.
const MAX_CLAUSES: usize = 12;

/// What stands before a sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Bare,
    /// Nothing, and it is a short line just above the puzzle.
    Title,
    /// `Edit:` or the like, which says nothing of it.
    OpenLabel,
    /// `Note:`, which makes it a note unless it reads as a clue.
    NoteLabel,
    /// `Hint:` or the like, which makes it a clue.
    ClueLabel,
}

/// How far the writer's own working reaches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Working {
    No,
    Paragraph,
    /// To the end of the record.
    Rest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    None,
    /// `Conditions:` or the like, which makes each line of its paragraph a clue.
    OfClues,
    /// `Ruled out:` or the like, which may deny what follows.
    Doubtful,
}

pub(super) struct Judge<'a> {
    pub syntax: &'static dyn Syntax,
    pub keys: &'a Keys<'a>,
    pub fields: Fields,
    pub working: Working,
    /// The sentence stands within the puzzle or after it.
    pub is_below: bool,
    /// Talk has come between the puzzle and the sentence.
    pub is_after_talk: bool,
    /// What the sentence stands under.
    pub heading: Heading,
    found: &'a Found,
}

impl<'a> Judge<'a> {
    pub fn new(syntax: &'static dyn Syntax, found: &'a Found, keys: &'a Keys<'a>, fields: Fields) -> Self {
        Self {
            syntax,
            keys,
            fields,
            working: Working::No,
            is_below: false,
            is_after_talk: false,
            heading: Heading::None,
            found,
        }
    }

    /// Whether a further clue may stand anywhere near the puzzle.
    pub fn takes_clues(&self) -> bool {
        self.syntax.vocabulary().is_some_and(|words| words.clue_key.is_some())
    }

    pub fn is_clue(&self, sentence: &Text) -> bool {
        matches!(self.stray(&sentence.slice(without_leads(&sentence.text))), Stray::Clue(_))
    }

    pub fn reads(&self, sentence: &Text) -> bool {
        !matches!(self.stray(&sentence.slice(without_leads(&sentence.text))), Stray::Unread)
    }

    /// Judges the last line without a label above a puzzle, and gives it back unless it was read.
    pub fn title(&mut self, line: Text) -> Option<Text> {
        let is_short = !line.text.ends_with('.') && line.text.split_whitespace().count() <= MAX_TITLE_WORDS;
        let changes_puzzle = || {
            matches!(self.stray(&line), Stray::Conflict(_))
                || (line.text.ends_with(':') && WORDS.outright_corrections.find(&self.keys.normal(&line.text)))
        };
        if is_short && self.found.takes_any_title && !changes_puzzle() {
            if self.reads(&line) {
                self.warn("title", "this line is taken for a title, and is no part of the puzzle", &line);
            }
            self.fields.account.put_aside(line.clone(), Reason::Title);
            return Some(line);
        }
        let values = self.fields.values.len();
        self.paragraph(&line, if is_short { Standing::Title } else { Standing::Bare });
        Some(line).filter(|_| self.fields.values.len() == values)
    }

    /// Judges each sentence of some text.
    pub fn paragraph(&mut self, text: &Text, standing: Standing) {
        let standing = if self.heading == Heading::OfClues { Standing::ClueLabel } else { standing };
        let mut rest = without_bullet(&text.text, 0..text.text.len());
        // Each sentence is placed from the one before, so that a long line is counted through only once.
        let mut place = text.place_at(rest.start);
        while !rest.is_empty() {
            let end = rest.start + sentence_length(&text.text[rest.clone()]);
            let sentence = Text { text: text.text[rest.start..end].to_owned(), place: place.clone() };
            if !is_ornament(&sentence.text) {
                self.sentence(sentence, standing);
            }
            let next = without_bullet(&text.text, end..rest.end);
            place.column += text.text[rest.start..next.start.min(rest.end)].chars().count() as u32;
            rest = next;
        }
    }

    fn sentence(&mut self, sentence: Text, standing: Standing) {
        let normal = self.keys.normal(&sentence.text);
        let is_question = normal.ends_with('?');
        if self.has(|words| words.questions, &normal) && !matches!(self.stray(&sentence), Stray::Conflict(_)) {
            self.is_after_talk = true;
            return match self.fields.account.question {
                None => self.fields.account.question = Some(sentence),
                Some(_) => self.put_aside(sentence, Reason::Chatter),
            };
        }
        let core = sentence.slice(without_leads(&sentence.text));
        let stray = self.stray(&core);
        if self.working == Working::Rest {
            // Among working, a clue may be a deduction, or something that the writer was told later.
            if !self.refuses_correction(&sentence) {
                let reason = if matches!(stray, Stray::Clue(_)) { Reason::Doubtful } else { Reason::Working };
                self.put_aside(sentence, reason);
            }
            return;
        }
        let is_working = self.working == Working::Paragraph || WORDS.opinions.find(&normal);
        match stray {
            Stray::Restatement => return self.fields.account.restate(sentence.text),
            Stray::Conflict(error) if !is_working => return self.fields.diagnostics.push(error),
            // In "I think it is 042. No digit repeats." the second sentence may be a clue or a deduction.
            Stray::Clue(_) if self.working == Working::Paragraph && standing == Standing::Bare && self.is_below => {
                return self.doubt(sentence);
            }
            Stray::Clue(_) if self.heading == Heading::Doubtful && standing != Standing::ClueLabel => {
                return self.doubt(sentence);
            }
            Stray::Clue(key) => return self.add_clue(key, core),
            Stray::Ownerless(error) if !is_working && !is_question => return self.fields.diagnostics.push(error),
            _ => {}
        }
        if self.reads_hearsay(&sentence)
            || self.refuses_correction(&sentence)
            || (!is_working && self.reads_clauses(&sentence))
        {
            return;
        }
        if !is_working && self.has(|words| words.overturning, &normal) {
            return self
                .refuse("cannot read this sentence, which seems to change the puzzle or what it asks", &sentence);
        }
        if is_working && self.working == Working::No {
            self.working = Working::Paragraph;
        }
        let bears = self.has(|words| words.bearing, &normal);
        let is_talk = (is_working || WORDS.chatter.find(&normal)) && !WORDS.hearsay.find(&normal);
        let as_talk = if is_working { Reason::Working } else { Reason::Chatter };
        match self.syntax.vocabulary().and_then(|words| words.clue_key) {
            // Where a further clue may stand anywhere, even a question may hold one: "Which odd number opens it?"
            Some(key) => {
                let has_figure = has_figure(&normal) && !(standing == Standing::Title && is_numbered_name(&normal));
                if standing == Standing::ClueLabel && !is_talk {
                    // The family refuses it, and can tell which words it does not know.
                    self.add_clue(key, core);
                } else if !bears && (is_talk || !has_figure) {
                    self.put_aside(sentence, as_talk);
                } else {
                    self.doubt(sentence);
                }
            }
            None if !bears || is_talk => self.put_aside(sentence, as_talk),
            // It may be one more statement, which could do more than remove worlds.
            None if self.is_below && !self.is_after_talk && WORDS.boxes.like_statements.find(&normal) => {
                self.refuse("cannot tell what this line belongs to", &sentence);
            }
            None => self.doubt(sentence),
        }
    }

    /// Reads the clue in a sentence such as "All he told us is that no digit repeats".
    fn reads_hearsay(&mut self, sentence: &Text) -> bool {
        const MAX_WORDS: usize = 16;
        for word in word_ranges(&sentence.text, 0..sentence.text.len()).take(MAX_WORDS) {
            let before = self.keys.normal(&sentence.text[..word.start]);
            if WORDS.hedges.find(&before) || self.has(|words| words.bearing, &before) {
                return false;
            }
            if WORDS.reports.find(&before) {
                let rest = sentence.slice(word.start..sentence.text.len());
                let core = rest.slice(without_leads(&rest.text));
                if let Stray::Clue(key) = self.stray(&core) {
                    self.put_aside(sentence.slice(trimmed(&sentence.text, 0..word.start)), Reason::Chatter);
                    self.add_clue(key, core);
                    return true;
                }
            }
        }
        false
    }

    /// Reads the clues in a sentence such as "Find the code (no digit repeats)", if nothing else in it bears on them.
    fn reads_clauses(&mut self, sentence: &Text) -> bool {
        [false, true].into_iter().any(|cuts_at_words| self.reads_each(sentence, clauses(&sentence.text, cuts_at_words)))
    }

    fn reads_each(&mut self, sentence: &Text, clauses: Vec<Range<usize>>) -> bool {
        if !(2..=MAX_CLAUSES).contains(&clauses.len()) {
            return false;
        }
        let mut judged = Vec::new();
        for range in clauses {
            let clause = sentence.slice(range);
            let core = clause.slice(without_leads(&clause.text));
            let stray = self.stray(&core);
            let normal = self.keys.normal(&clause.text);
            let may_bear =
                self.has(|words| words.bearing, &normal) || WORDS.hedges.find(&normal) || has_figure(&normal);
            match stray {
                Stray::Unread if !may_bear => judged.push((clause, stray)),
                Stray::Clue(_) | Stray::Restatement => judged.push((core, stray)),
                _ => return false,
            }
        }
        if judged.iter().all(|(_, stray)| matches!(stray, Stray::Unread)) {
            return false;
        }
        for (clause, stray) in judged {
            match stray {
                Stray::Clue(key) => self.add_clue(key, clause),
                Stray::Restatement => self.fields.account.restate(clause.text),
                _ => self.put_aside(clause, Reason::Chatter),
            }
        }
        true
    }

    /// Refuses text that takes back a part of the puzzle, and says whether it did.
    pub fn refuses_correction(&mut self, text: &Text) -> bool {
        let normal = self.keys.normal(&text.text);
        let may_be_clue = has_figure(&normal) && self.takes_clues();
        let bears = may_be_clue || normal.contains('"') || self.has(|words| words.bearing, &normal);
        let corrects = (WORDS.outright_corrections.find(&normal) || (bears && WORDS.corrections.find(&normal)))
            && !WORDS.closings.find(&normal);
        if corrects {
            let error =
                Diagnostic::error("unreadable", "this seems to correct the puzzle, and cannot be applied to it")
                    .pointing(text, 0..text.text.len(), "")
                    .help("make the change in the puzzle itself; then remove this, or start its line with `#`");
            self.fields.diagnostics.push(error);
        }
        corrects
    }

    fn stray(&self, sentence: &Text) -> Stray {
        self.syntax.stray(sentence, self.found, self.keys)
    }

    fn has(&self, patterns: fn(Vocabulary) -> &'static Patterns, normal: &str) -> bool {
        self.syntax.vocabulary().is_some_and(|words| patterns(words).find(normal))
    }

    fn add_clue(&mut self, key: Key, clue: Text) {
        let blank = Node::new(clue.place.clone(), Value::Scalar(String::new()));
        let words = Node::new(clue.place.clone(), Value::Scalar(clue.text));
        self.fields.set((key, 0), Node::new(clue.place, Value::Map(vec![(blank, words)])));
    }

    fn put_aside(&mut self, sentence: Text, reason: Reason) {
        self.is_after_talk = true;
        self.fields.account.put_aside(sentence, reason);
    }

    fn doubt(&mut self, sentence: Text) {
        self.warn(
            "set-aside",
            "this sentence is not read, so the answer stands only if it overturns nothing",
            &sentence,
        );
        self.put_aside(sentence, Reason::Doubtful);
    }

    fn warn(&mut self, code: &'static str, message: &str, text: &Text) {
        let warning = Diagnostic::warning(code, message).pointing(text, 0..text.text.len(), "");
        self.fields.diagnostics.push(warning.help("start its line with `#` if it is no part of the puzzle"));
    }

    fn refuse(&mut self, message: &str, text: &Text) {
        let error = Diagnostic::error("unlabelled", message).pointing(text, 0..text.text.len(), "");
        self.fields.diagnostics.push(error.help("start its line with `#` if it is no part of the puzzle"));
    }
}
