//! Decides whether a sentence tells the story, is part of a speech, or is a premise.

use super::acts::{act_name, described, remainder, speaker, text_of};
use super::layout::Marker;
use super::{DefaultSpeaker, MAX_CLAUSES, Speech, Story, refuse};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::sorting::CompactSort;
use crate::language::meaning::Datum;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::reading::Unread;
use crate::language::phrasebook::tokens::{Shape, pieces};

/// A longer sentence is not tried as two, since each try is a parse.
const MAX_BYTES_TO_SPLIT: usize = 1_000;

/// Two sentences of the story that a word such as "and" joins.
struct Halves {
    first: Text,
    second: Text,
    /// The second repeats the first's speech: "and so does Cy".
    is_echo: bool,
}

/// Ranks the parses of one sentence. The least is the best, and the fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// "Then Ann says" may also be read with a speaker called "Then Ann". So a speaker who was introduced is best, and
    /// after that the shortest name.
    stranger_length: Option<usize>,
    /// An opening takes all the words that it can. None if the parse is no opening.
    remainder_length: Option<usize>,
}

impl Story {
    /// `depth` is how many sentences this one stands inside.
    pub(super) fn add_sentence(&mut self, book: &Phrasebook, sentence: Text, depth: usize) -> Result<(), Diagnostic> {
        if depth > MAX_CLAUSES {
            let error = refuse(&sentence, format!("this sentence is past the limit of {MAX_CLAUSES} parts"), "");
            return Err(error.help("split it into several sentences"));
        }
        let act = self.parse(book, &sentence)?;

        // Unquoted speech takes all the rest of its sentence, which may hold the next speaker's too.
        let may_be_two = matches!(act.as_ref().map(act_name), None | Some("reports" | "says_unquoted"));
        if may_be_two && let Some(halves) = self.split(book, &sentence) {
            if halves.is_echo
                && let Some(Datum::Made(_, arguments)) = &act
                && let Some(unsplit_speech) = arguments.last()
            {
                self.after_speeches.push(text_of(unsplit_speech, &sentence));
            }
            self.add_sentence(book, halves.first, depth + 1)?;
            return self.add_sentence(book, halves.second, depth + 1);
        }

        // Where a speech is due, an opening such as "On the island," is part of that speech.
        let is_speech_due = matches!(
            self.default_speaker,
            DefaultSpeaker::Label(_) | DefaultSpeaker::Heading { has_spoken: false, .. }
        );
        match act {
            Some(act) if is_speech_due && remainder(&act).is_some() => self.give_to_default_speaker(sentence),
            Some(act) => self.add_narration(book, &act, &sentence, depth),
            None if !is_speech_due && sentence.text.ends_with('?') => self.add_question(book, sentence, depth),
            None => self.give_to_default_speaker(sentence),
        }
    }

    /// Gives a sentence that names no speaker to whoever must be saying it, or refuses it if that is unclear.
    pub(super) fn give_to_default_speaker(&mut self, sentence: Text) -> Result<(), Diagnostic> {
        let is_quoted = is_one_quotation(&sentence.text);
        let is_list_item = self.marker != Marker::None;
        match self.default_speaker.clone() {
            DefaultSpeaker::Label(speaker) => self.speeches.push(Speech::new(speaker, sentence)),
            DefaultSpeaker::Heading { speaker, has_spoken } if !has_spoken || is_quoted || is_list_item => {
                self.say(&speaker, &sentence);
                self.default_speaker = DefaultSpeaker::Heading { speaker, has_spoken: true };
            }
            DefaultSpeaker::Heading { speaker, .. } | DefaultSpeaker::Unclosed(speaker) => {
                let message = format!("cannot tell whether \"{}\" says this, or the story does", speaker.text);
                let help = "put what is said in quotation marks, or a blank line before what the story says";
                return Err(refuse(&sentence, message, "").help(help));
            }
            DefaultSpeaker::Narrator if is_quoted || matches!(self.marker, Marker::Number(_)) => {
                let help = "put its speaker before it; or, for a fact, drop the number or the quotation marks";
                return Err(refuse(&sentence, "cannot tell who says this", "").help(help));
            }
            DefaultSpeaker::Narrator => {
                self.end_turn();
                if !self.speeches.is_empty() {
                    self.first_late_premise.get_or_insert(self.premises.len());
                }
                self.premises.push(sentence);
            }
        }
        Ok(())
    }

    /// Adds a sentence that a `story` phrase has read.
    fn add_narration(
        &mut self,
        book: &Phrasebook,
        act: &Datum,
        sentence: &Text,
        depth: usize,
    ) -> Result<(), Diagnostic> {
        let name = act_name(act);
        let is_after_label = matches!(self.default_speaker, DefaultSpeaker::Label(_));
        let is_item_under_heading =
            matches!(self.default_speaker, DefaultSpeaker::Heading { .. }) && self.marker != Marker::None;
        let may_be_said = (is_after_label || is_item_under_heading) && described(act).is_some();
        if may_be_said || (is_after_label && matches!(name, "echoes" | "calls")) {
            let error = refuse(sentence, "cannot tell whether the last speaker says this, or the story does", "");
            return Err(error.help("put what is said in quotation marks, or give this a line of its own"));
        }
        if (is_after_label || is_item_under_heading) && name != "is_labelled" {
            self.after_speeches.push(sentence.clone());
        }
        // An opening changes nothing by itself: the words after it do.
        if remainder(act).is_none() {
            self.default_speaker = DefaultSpeaker::Narrator;
            if speaker(act).is_none() {
                self.end_turn();
            }
        }
        self.apply(book, act, sentence, depth)
    }

    /// The act that a sentence stands for. None if no `story` phrase reads it.
    fn parse(&self, book: &Phrasebook, sentence: &Text) -> Result<Option<Datum>, Diagnostic> {
        let Some(kind) = book.kind("story") else { return Ok(None) };
        let acts = match book.data(&sentence.text, kind) {
            Ok(acts) => acts,
            Err(Unread::NoParse) => return Ok(None),
            Err(unread) => {
                let refusal = book.refusal(&unread, &sentence.text, &book.lexicon, kind);
                return Err(refusal.diagnostic(sentence, "this sentence of the story"));
            }
        };
        let mut acts: Vec<_> = acts.iter().collect();
        acts.compact_sort_by_key(|act| self.rank(act));
        // A tie between openings does no harm, since they leave the same words to be read.
        if let [best, next, ..] = acts[..]
            && self.rank(best) == self.rank(next)
            && remainder(best).is_none()
        {
            let error = refuse(sentence, "this sentence of the story can be read in two ways", "");
            return Err(error.help("put what is said in quotation marks, or split the sentence"));
        }
        Ok(acts.into_iter().next().cloned())
    }

    fn rank(&self, act: &Datum) -> Rank {
        let is_stranger = |name: &&str| !self.introduced.iter().any(|known| known.text.eq_ignore_ascii_case(name));
        Rank {
            stranger_length: speaker(act).or_else(|| described(act)).filter(is_stranger).map(str::len),
            remainder_length: remainder(act).map(str::len),
        }
    }

    /// Splits a sentence at the first joining word that has a whole sentence of the story before it, and a speech after.
    fn split(&self, book: &Phrasebook, sentence: &Text) -> Option<Halves> {
        let text = &sentence.text;
        if text.len() > MAX_BYTES_TO_SPLIT {
            return None;
        }
        for (_, joint) in pieces(text, true) {
            if !book.words.is_listed("joiners", &text[joint.clone()]) {
                continue;
            }
            let before = text[..joint.start].trim_end_matches([' ', ',']);
            let after = text[joint.end..].trim_start();
            let first = sentence.slice(0..before.len());
            let second = sentence.slice(text.len() - after.len()..text.len());

            let Ok(Some(second_act)) = self.parse(book, &second) else { continue };
            if speaker(&second_act).is_none_or(|name| book.words.is_listed("not_names", name)) {
                continue;
            }
            if let Ok(Some(first_act)) = self.parse(book, &first)
                && remainder(&first_act).is_none()
            {
                return Some(Halves { first, second, is_echo: act_name(&second_act) == "echoes" });
            }
        }
        None
    }

    /// After this, "so does Cy" has no speech to repeat.
    fn end_turn(&mut self) {
        self.turn_start = self.speeches.len();
    }
}

/// Whether a text is a quotation, with nothing else but punctuation.
fn is_one_quotation(text: &str) -> bool {
    let shapes = pieces(text, true).map(|(shape, _)| shape);
    shapes.filter(|shape| *shape != Shape::Mark).eq([Shape::Quote])
}
