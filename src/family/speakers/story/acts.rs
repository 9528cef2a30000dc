//! Records what a sentence of the story tells.
//!
//! A `story` phrase turns a sentence into an *act*, such as `says("Ann", "Bob lies")`. The `terms` of
//! `phrasebooks/story.yaml` describe each. An *opening* is an act that reads only the start of its sentence, such as "On
//! the island,", and leaves a *remainder* to be read as a sentence of its own.

use super::{DefaultSpeaker, Form, Headcount, RoleWord, Speech, Story, refuse};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::input::account::{Reason, SetAside};
use crate::language::meaning::Datum;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::tokens::sentences;

impl Story {
    pub(super) fn apply(
        &mut self,
        book: &Phrasebook,
        act: &Datum,
        sentence: &Text,
        depth: usize,
    ) -> Result<(), Diagnostic> {
        let text = |argument: &Datum| text_of(argument, sentence);
        let role_word = |role: &Datum, word: &Datum| RoleWord { role: text(role).text, word: text(word) };
        let Datum::Made(name, arguments) = act else { return Ok(()) };
        match (name.as_str(), &arguments[..]) {
            ("nothing_new", []) => self.check_says_nothing_new(book, sentence)?,
            ("together", [first, second]) => {
                self.apply(book, first, sentence, depth)?;
                self.apply(book, second, sentence, depth)?;
            }
            ("goes_on", [rest]) => self.add_remainder(book, &text(rest), depth)?,
            ("in_general", [rest]) => self.generalities.push(text(rest)),

            ("asks", []) => self.ask(sentence.clone(), true)?,
            ("asks_further", []) => self.ask(sentence.clone(), false)?,
            ("instructs", []) => self.instruct(sentence, false)?,
            ("goes_on_instructing", []) => self.instruct(sentence, true)?,
            ("scenery", []) => self.narration.set_aside.push(SetAside::new(sentence.clone(), Reason::Scenery)),

            ("meets", [who]) => self.introduced.push(text(who)),
            ("asks_about", [cast]) => {
                // A list of names is made of `meets` acts, but a question introduces nobody.
                let known = self.introduced.len();
                self.apply(book, cast, sentence, depth)?;
                self.asked_about.extend(self.introduced.drain(known..));
            }
            ("headcount", [Datum::Number(count)]) => {
                self.headcounts.push(Headcount { count: *count, place: sentence.place.clone() });
            }

            ("calls", [role, word]) if can_name_a_role(book, &text(word).text) => {
                self.own_role_words.push(role_word(role, word));
            }
            ("calls", [_, _]) => self.give_to_default_speaker(sentence.clone())?,
            ("also_calls", [role, word]) => self.common_role_words.push(role_word(role, word)),
            ("lists_every_role", []) => self.lists_of_roles.push(sentence.clone()),
            ("names_a_role", [word]) => self.mentioned_roles.push(text(word)),
            ("gives_trait", [who, word]) => {
                self.traits.push((text(who), text(word).text));
                self.narration.add_description(sentence);
            }

            ("supposes", []) if !self.has_supposed => self.has_supposed = true,
            ("starts_over", []) if self.speeches.is_empty() && self.premises.is_empty() => {}
            ("starts_over" | "supposes", []) => {
                let error = refuse(sentence, "cannot tell how much of the story this takes back", "");
                return Err(error.help("write each case as a puzzle of its own"));
            }

            ("says", [who, what]) => {
                self.add_speech(&text(who), &text(what), Form::Delimited);
                self.default_speaker = DefaultSpeaker::Narrator;
            }
            ("reports", [who, what]) => {
                let first = self.speeches.len();
                self.add_speech(&text(who), &text(what), Form::Reported);
                self.speeches[first].is_retold = depth > 0;
                self.default_speaker = DefaultSpeaker::Narrator;
            }
            ("says_unquoted", [who, what]) => {
                self.add_speech(&text(who), &text(what), Form::Unquoted);
                self.default_speaker = DefaultSpeaker::Unclosed(text(who));
            }
            ("is_labelled", [who, what]) => {
                self.add_speech(&text(who), &text(what), Form::Delimited);
                self.default_speaker = DefaultSpeaker::Label(text(who));
            }
            ("heading", [who]) => {
                self.say(&text(who), &Text::default());
                self.default_speaker = DefaultSpeaker::Heading { speaker: text(who), has_spoken: false };
            }
            ("numbered", [Datum::Number(number), what]) => self.add_numbered(book, *number, text(what))?,
            ("echoes", [who]) => self.add_echo(&text(who), sentence)?,
            ("everyone_speaks", []) => self.everyone_speaks = Some(sentence.clone()),

            _ => return Err(refuse(sentence, format!("a story cannot use `{name}`"), "a `story` phrase gives this")),
        }
        Ok(())
    }

    /// Adds a speech for each sentence of what someone says, or an empty one if there is none.
    pub(super) fn say(&mut self, speaker: &Text, said: &Text) {
        if self.speeches.last().is_none_or(|last| last.speaker.text != speaker.text) {
            self.turn_start = self.speeches.len();
        }
        let ranges = sentences(&said.text);
        if ranges.is_empty() {
            self.speeches.push(Speech::new(speaker.clone(), Text::default()));
        }
        for range in ranges {
            // In `"I lie," said Ann`, the comma belongs to the story.
            let length = said.text[range.clone()].trim_end_matches(',').len();
            self.speeches.push(Speech::new(speaker.clone(), said.slice(range.start..range.start + length)));
        }
    }

    /// The same for an act that gives the words. If it gives none, it tells that the speaker is silent.
    fn add_speech(&mut self, speaker: &Text, said: &Text, form: Form) {
        let first = self.speeches.len();
        self.say(speaker, said);
        for speech in &mut self.speeches[first..] {
            speech.form = form;
        }
        if said.text.is_empty() {
            self.silent.push(speaker.clone());
        }
    }

    /// Adds the next statement of a numbered list. Its number is its name, so none may be out of place.
    pub(super) fn add_numbered(&mut self, book: &Phrasebook, number: i32, said: Text) -> Result<(), Diagnostic> {
        let expected = self.speeches.len() + 1;
        if usize::try_from(number) != Ok(expected) {
            let error = refuse(&said, format!("this is numbered {number}, and {expected} comes next"), "");
            return Err(error.help("number the statements in order, from 1"));
        }
        if said.text.trim().is_empty() {
            return Err(refuse(&said, format!("statement {number} is empty"), "").help("write it after its number"));
        }
        let list = book.lexicon.cast.first().map(Text::new).unwrap_or_default();
        self.speeches.push(Speech::new(list.clone(), said));
        self.default_speaker = DefaultSpeaker::Unclosed(list);
        Ok(())
    }

    /// Has someone say what the latest speaker said.
    fn add_echo(&mut self, speaker: &Text, sentence: &Text) -> Result<(), Diagnostic> {
        let repeated = match &self.speeches[self.turn_start..] {
            [only] if !only.said.text.is_empty() => only.said.clone(),
            _ => {
                let error = refuse(sentence, "cannot tell which statement this repeats", "");
                return Err(error.help(format!("write out what {} says", speaker.text)));
            }
        };
        let first = self.speeches.len();
        self.say(speaker, &repeated);
        self.speeches[first].echo = Some(sentence.clone());
        Ok(())
    }

    /// Reads the words after an opening.
    fn add_remainder(&mut self, book: &Phrasebook, rest: &Text, depth: usize) -> Result<(), Diagnostic> {
        // A question mark after a closing quotation mark belongs to the opening, as in
        // `What are Ann and Bob, if Ann says "I lie"?`
        let rest = match rest.text.strip_suffix('?') {
            Some(shorter) if shorter.ends_with(['"', '”']) => rest.slice(0..shorter.len()),
            _ => rest.clone(),
        };
        for range in sentences(&rest.text) {
            self.add_sentence(book, rest.slice(range), depth + 1)?;
        }
        Ok(())
    }
}

/// "They always lie" has the form of "Zikkos always lie", but names no role.
fn can_name_a_role(book: &Phrasebook, word: &str) -> bool {
    !book.words.is_listed("not_names", word) && !book.words.is_listed("not_roles", word)
}

/// An act's argument, with its own place in the sentence if it was copied from there.
pub(super) fn text_of(argument: &Datum, sentence: &Text) -> Text {
    match argument {
        Datum::Text(text, Some(offset)) if sentence.text.get(*offset..offset + text.len()) == Some(text) => {
            sentence.slice(*offset..offset + text.len())
        }
        Datum::Text(text, _) | Datum::Made(text, _) => Text { text: text.clone(), place: sentence.place.clone() },
        Datum::Number(number) => Text { text: number.to_string(), place: sentence.place.clone() },
    }
}

pub(super) fn act_name(act: &Datum) -> &str {
    if let Datum::Made(name, _) = act { name } else { "" }
}

/// The words that an opening leaves to be read. None for any other act.
pub(super) fn remainder(act: &Datum) -> Option<&str> {
    let Datum::Made(name, arguments) = act else { return None };
    match (name.as_str(), arguments.last()?) {
        ("goes_on", Datum::Text(rest, _)) => Some(rest),
        ("together", last) => remainder(last),
        _ => None,
    }
}

/// Who speaks, in an act that gives someone a speech.
pub(super) fn speaker(act: &Datum) -> Option<&str> {
    let Datum::Made(name, arguments) = act else { return None };
    match (name.as_str(), arguments.first()?) {
        ("says" | "reports" | "says_unquoted" | "is_labelled" | "heading" | "echoes", Datum::Text(who, _)) => Some(who),
        _ => None,
    }
}

/// Whom an act starts by giving a trait.
pub(super) fn described(act: &Datum) -> Option<&str> {
    let Datum::Made(name, arguments) = act else { return None };
    match (name.as_str(), arguments.first()?) {
        ("gives_trait", Datum::Text(who, _)) => Some(who),
        ("together", first) => described(first),
        _ => None,
    }
}
