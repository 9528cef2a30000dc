//! Refuses sentences of a story that the second pass would read, but perhaps not as their writer meant them.
//!
//! The lists of words that are named here stand under `wording` in the phrasebook.

use rustc_hash::FxHashSet;

use super::roles::is_role;
use super::{Form, Speech, Story, refuse};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::speakers::reference::has_listed_word;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::tokens::{pieces, written_words};
use crate::language::phrasebook::words::Lexicon;

/// A story that has been read to its end, with the words that it is told in.
struct Checker<'a> {
    story: &'a Story,
    book: &'a Phrasebook,
    lexicon: &'a Lexicon,
}

impl Story {
    /// Only the first doubt is reported, so the order of the checks decides which that is.
    pub(super) fn check_doubts(&self, book: &Phrasebook, lexicon: &Lexicon) -> Result<(), Diagnostic> {
        let checker = Checker { story: self, book, lexicon };
        checker.check_habits_are_given()?;
        checker.check_replies()?;
        checker.check_premises()?;
        checker.check_silent_do_not_speak()?;
        checker.check_talk_of_the_silent()?;
        checker.check_pronouns_after_vague_counts()?;
        checker.check_retellings()?;
        checker.check_unquoted_endings()?;
        checker.check_reported_it()?;
        checker.check_words_after_speeches()?;
        checker.check_echoes()
    }

    /// "The portrait is in one of them" usually tells nothing, but it may after "Two caskets lie".
    pub(super) fn check_says_nothing_new(&self, book: &Phrasebook, sentence: &Text) -> Result<(), Diagnostic> {
        if self.premises.last().is_some_and(|last| has_listed_word(book, &last.text, "singling_out")) {
            check_no_plural_pronoun(sentence, book)?;
        }
        Ok(())
    }
}

impl Checker<'_> {
    /// With no word of roles or habits, one who makes two statements may lie in only one of them.
    fn check_habits_are_given(&self) -> Result<(), Diagnostic> {
        let story = self.story;
        if !story.has_no_roles || story.narration.lists_roles {
            return Ok(());
        }
        let mut speakers = FxHashSet::default();
        let mut spoken = story.speeches.iter().filter(|speech| !speech.said.text.is_empty());
        let Some(second) = spoken.find(|speech| !speakers.insert(speech.speaker.text.to_lowercase())) else {
            return Ok(());
        };
        let message = format!("cannot tell whether all that \"{}\" says has the same truth", second.speaker.text);
        Err(refuse(&second.said, message, "this is a second statement").help(self.book.words.wording("habit_help")))
    }

    /// Among three or more, a word such as "we" or "else" may depend on whom an earlier sentence picked out.
    fn check_replies(&self) -> Result<(), Diagnostic> {
        if self.lexicon.cast.len() > 2 {
            for index in 0..self.story.speeches.len() {
                self.check_reply(index)?;
            }
        }
        Ok(())
    }

    fn check_reply(&self, index: usize) -> Result<(), Diagnostic> {
        let speeches = &self.story.speeches;
        let Speech { speaker, said, .. } = &speeches[index];
        let has_same_speaker = |back: usize| index >= back && speeches[index - back].speaker.text == speaker.text;
        let is_second_sentence = has_same_speaker(1) && !has_same_speaker(2);
        let turn_start = if is_second_sentence { index - 1 } else { index };

        if is_second_sentence {
            let first_word = written_words(&said.text).next();
            if turn_start > 0 && first_word.is_some_and(|word| self.book.words.is_listed("replying", &word)) {
                let label = "it may be the sentence before, or the speech before";
                return Err(refuse(said, "cannot tell what this refers to", label).help("say whose statement is meant"));
            }
            // It is read as going on from the speaker's first sentence, which settles these words if it names someone
            // or if nobody spoke before it.
            if turn_start == 0 || self.names_another(&speeches[turn_start].said, speaker) {
                return Ok(());
            }
        }
        if index > 0 && self.has(said, "we") && !self.has(said, "everyone") {
            let error = refuse(said, "cannot tell who \"we\" are", "it may be everyone, or those just spoken of");
            return Err(error.help("name them, or say \"all of us\""));
        }
        let before_turn =
            if turn_start > 0 { Some(&speeches[turn_start - 1].said) } else { self.story.premises.first() };
        if self.has(said, "else")
            && before_turn.is_some_and(|before| self.names_another(before, speaker))
            && !self.names_another(said, speaker)
        {
            let label = "it may be the speaker, or the one just named";
            let error = refuse(said, "cannot tell whom \"else\" leaves out", label);
            return Err(error.help("name the one who is left out"));
        }
        Ok(())
    }

    fn check_premises(&self) -> Result<(), Diagnostic> {
        for premise in &self.story.premises {
            // A premise can only rule worlds out, so it could not replace the scene's own rule.
            if self.may_say_how_a_role_speaks(premise) {
                let message = "this may be a rule about how a role speaks, which this scene cannot take";
                return Err(refuse(premise, message, "").help(self.book.words.wording("rule_help")));
            }
            if self.story.generalities.iter().any(|general| general.place == premise.place) {
                let error = refuse(premise, "this speaks of the whole place, and perhaps not of those who are met", "");
                return Err(error.help("say it of them, as in \"Two of them are knights\""));
            }
        }
        Ok(())
    }

    /// Whether a premise has a role and a word such as "lie". If it names someone, the role must come first.
    fn may_say_how_a_role_speaks(&self, premise: &Text) -> bool {
        let names_nobody = self.names(premise).is_empty();
        let mut has_role = false;
        let mut has_honesty_word = false;
        for word in written_words(&premise.text) {
            if is_role(&word, self.book, self.lexicon) {
                has_role = true;
            } else if (has_role || names_nobody) && self.book.words.is_listed("honesty_words", &word) {
                has_honesty_word = true;
            }
        }
        has_role && has_honesty_word
    }

    fn check_silent_do_not_speak(&self) -> Result<(), Diagnostic> {
        if let Some(name) = self.story.silent.iter().find(|name| self.speaks(&name.text)) {
            let error = refuse(name, format!("\"{}\" is said to say nothing, but speaks", name.text), "");
            return Err(error.help("if this is part of a speech, put that in quotation marks"));
        }
        Ok(())
    }

    /// Refuses wording that is in doubt only when one of the cast has no speech.
    fn check_talk_of_the_silent(&self) -> Result<(), Diagnostic> {
        let story = self.story;
        let Some(silent) = self.lexicon.cast.iter().find(|name| !self.speaks(name)) else { return Ok(()) };
        if let Some(sentence) = &story.everyone_speaks {
            let error = refuse(sentence, format!("the story does not give what \"{silent}\" says"), "");
            return Err(error.help("add it, or drop this sentence"));
        }

        // Each report of words that the story lacks may be either true or false, so two of them need not agree.
        let reports_the_silent =
            |said: &&Text| self.has(said, "reporting") && self.names(said).iter().any(|name| !self.speaks(name));
        if let Some(second) = story.speeches.iter().map(|speech| &speech.said).filter(reports_the_silent).nth(1) {
            let error = refuse(second, "this is a second report of words that the story does not give", "");
            return Err(error.help("add what was said, or write \"could say\""));
        }

        // After some have spoken, a premise that names nobody may be about the speakers alone.
        let Some(first_late) = story.first_late_premise else { return Ok(()) };
        for premise in &story.premises[first_late..] {
            if self.has(premise, "speakers_only") && self.names(premise).is_empty() {
                let message = format!("cannot tell whether this takes in \"{silent}\", who says nothing");
                return Err(refuse(premise, message, "").help("name those who are meant, and say what they are"));
            }
        }
        Ok(())
    }

    /// After "Some are knights", "they" may be those knights or the whole cast.
    fn check_pronouns_after_vague_counts(&self) -> Result<(), Diagnostic> {
        for pair in self.story.premises.windows(2) {
            if self.has(&pair[0], "vague_counts") {
                check_no_plural_pronoun(&pair[1], self.book)?;
            }
        }
        Ok(())
    }

    /// If Ann has spoken, "Remember that Ann says that Bob lies" may be no new statement.
    fn check_retellings(&self) -> Result<(), Diagnostic> {
        let speeches = &self.story.speeches;
        for (index, Speech { speaker, said, is_retold, .. }) in speeches.iter().enumerate() {
            if *is_retold && speeches[..index].iter().any(|earlier| earlier.is_by(&speaker.text)) {
                let message = format!("cannot tell whether \"{}\" says this anew", speaker.text);
                let error = refuse(said, message, "it may repeat what was said");
                return Err(error.help("drop the sentence, or put what is newly said in quotation marks"));
            }
        }
        Ok(())
    }

    /// Without quotation marks, an ending such as ", but she is lying" may be the narrator's remark.
    fn check_unquoted_endings(&self) -> Result<(), Diagnostic> {
        let Some(remark) = self.book.kind("narrators_remark") else { return Ok(()) };
        let words = &self.book.words;
        for Speech { said, .. } in self.story.speeches.iter().filter(|speech| speech.form != Form::Delimited) {
            for (_, range) in pieces(&said.text, true) {
                let ending = &said.text[range.start..];
                let word = &said.text[range];
                let is_joint = words.is_listed("joiners", word) || words.is_listed("alternatives", word);
                if is_joint && self.book.reads(ending, self.lexicon, remark) {
                    return Err(narrator_or_speaker(said));
                }
            }
        }
        Ok(())
    }

    /// In "gold says that silver is empty and that it is true", "it" may be either.
    fn check_reported_it(&self) -> Result<(), Diagnostic> {
        for (index, Speech { speaker, said, form, .. }) in self.story.speeches.iter().enumerate() {
            if *form != Form::Reported || !self.has(said, "reported_it") {
                continue;
            }
            let may_be_reply = index > 0 && self.has(said, "speakers_only");
            if may_be_reply || self.names_another(said, speaker) {
                let error = refuse(said, "cannot tell what \"it\" refers to", "it may be the speaker, or another");
                return Err(error.help("use the name"));
            }
        }
        Ok(())
    }

    /// In "Ann says that Bob lies, and so does Cy", Cy may say it or may lie.
    fn check_words_after_speeches(&self) -> Result<(), Diagnostic> {
        for words in &self.story.after_speeches {
            if self.book.read(&words.text, self.lexicon, &[]).is_ok() {
                return Err(narrator_or_speaker(words));
            }
        }
        Ok(())
    }

    /// If Ann says "I lie" and Cy says the same, Cy may speak of Ann or of Cy.
    fn check_echoes(&self) -> Result<(), Diagnostic> {
        for Speech { speaker, said, echo, .. } in &self.story.speeches {
            let Some(echo) = echo else { continue };
            let parses = self.book.read(&said.text, self.lexicon, &[]).unwrap_or_default();
            if parses.iter().any(|parse| parse.meaning.needs_speaker() || parse.meaning.open.pronoun) {
                let label = "the words that are repeated depend on who says them";
                let error = refuse(echo, format!("cannot tell what {} says", speaker.text), label);
                return Err(error.help("write it out"));
            }
        }
        Ok(())
    }

    /// Whether a text has a word from a list.
    fn has(&self, text: &Text, list: &str) -> bool {
        has_listed_word(self.book, &text.text, list)
    }

    fn speaks(&self, name: &str) -> bool {
        self.story.speeches.iter().any(|speech| speech.is_by(name) && !speech.said.text.is_empty())
    }

    /// The cast that a text names, of those whose name is one word.
    fn names(&self, text: &Text) -> Vec<&String> {
        let cast = &self.lexicon.cast;
        written_words(&text.text).filter_map(|word| cast.iter().find(|name| name.eq_ignore_ascii_case(&word))).collect()
    }

    fn names_another(&self, text: &Text, speaker: &Text) -> bool {
        self.names(text).iter().any(|name| !name.eq_ignore_ascii_case(&speaker.text))
    }
}

fn check_no_plural_pronoun(sentence: &Text, book: &Phrasebook) -> Result<(), Diagnostic> {
    if has_listed_word(book, &sentence.text, "plural_pronouns") {
        let error = refuse(sentence, "cannot tell whether this speaks of all, or of those just picked out", "");
        return Err(error.help("name those who are meant, or move the sentence to the start"));
    }
    Ok(())
}

fn narrator_or_speaker(speech: &Text) -> Diagnostic {
    refuse(speech, "cannot tell whether the speaker says the end of this, or the story does", "")
        .help("put what is said in quotation marks, and give the rest a sentence of its own")
}
