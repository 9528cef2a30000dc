//! Refuses sentences of a story that the second pass would read, but perhaps not as their writer meant them.

use super::{Acts, Staged, refuse};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::speakers::reference::has_listed_word;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::tokens::{pieces, written_words};
use crate::language::phrasebook::words::{Known, Lexicon};

impl Acts {
    pub(super) fn check_doubts(&self, book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
        self.check_replies(book, lexicon)?;
        for premise in &self.premises {
            check_not_a_rule(premise, book, lexicon)?;
            if self.general.iter().any(|general| general.place == premise.place) {
                let error = refuse(premise, "this speaks of the whole place, and perhaps not of those who are met", "");
                return Err(error.help("say it of them, as in \"Two of them are knights\""));
            }
        }
        self.check_silence(book, lexicon)?;
        for pair in self.premises.windows(2) {
            if has_listed_word(book, &pair[0].text, "vague_counts") {
                check_no_plural_pronoun(&pair[1], book)?;
            }
        }
        for &index in &self.retellings {
            let (who, what) = &self.speeches[index];
            if self.speeches[..index].iter().any(|(earlier, _)| earlier.text.eq_ignore_ascii_case(&who.text)) {
                let error = refuse(
                    what,
                    format!("cannot tell whether \"{}\" says this anew", who.text),
                    "it may repeat what was said",
                );
                return Err(error.help("drop the sentence, or put what is newly said in quotation marks"));
            }
        }
        for &index in &self.unquoted {
            check_no_comment(&self.speeches[index].1, book, lexicon)?;
        }
        // In "gold says that silver is empty and that it is true", "it" may be either.
        for &index in &self.reported {
            let (who, what) = &self.speeches[index];
            let may_reply = index > 0 && has_listed_word(book, &what.text, "speakers_only");
            if has_listed_word(book, &what.text, "reported_it") && (may_reply || names_another(what, who, lexicon)) {
                let error = refuse(what, "cannot tell what \"it\" refers to", "it may be the speaker, or another");
                return Err(error.help("use the name"));
            }
        }
        // In "Ann says that Bob lies, and so does Cy", Cy may say it or may lie.
        for speech in &self.run_ons {
            if book.read(&speech.text, lexicon, &[]).is_ok() {
                return Err(narrator_or_speaker(speech));
            }
        }
        for (index, sentence) in &self.echoes {
            let (who, what) = &self.speeches[*index];
            let parses = book.read(&what.text, lexicon, &[]).unwrap_or_default();
            if parses.iter().any(|parse| parse.meaning.needs_speaker() || parse.meaning.open.pronoun) {
                let label = "the words that are repeated depend on who says them";
                let error = refuse(sentence, format!("cannot tell what {} says", who.text), label);
                return Err(error.help("write it out"));
            }
        }
        Ok(())
    }

    /// "The portrait is in one of them" says something after "Two caskets lie".
    pub(super) fn check_says_nothing_new(&self, book: &Phrasebook, sentence: &Text) -> Staged<()> {
        if self.premises.last().is_some_and(|last| has_listed_word(book, &last.text, "singling_out")) {
            check_no_plural_pronoun(sentence, book)?;
        }
        Ok(())
    }

    fn check_silence(&self, book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
        let speaks = |name: &str| {
            self.speeches.iter().any(|(who, what)| who.text.eq_ignore_ascii_case(name) && !what.text.is_empty())
        };
        if let Some(who) = self.silent.iter().find(|who| speaks(&who.text)) {
            let error = refuse(who, format!("\"{}\" is said to say nothing, but speaks", who.text), "");
            return Err(error.help("if this is part of a speech, put that in quotation marks"));
        }
        let Some(silent) = lexicon.cast.iter().find(|name| !speaks(name)) else { return Ok(()) };
        if let Some(sentence) = &self.everyone_speaks {
            let error = refuse(sentence, format!("the story does not give what \"{silent}\" says"), "");
            return Err(error.help("add it, or drop this sentence"));
        }
        // Each report of words that the story lacks may be either true or false, so two of them need not agree.
        let reports_the_silent = |speech: &&Text| {
            has_listed_word(book, &speech.text, "reporting") && names(speech, lexicon).iter().any(|name| !speaks(name))
        };
        if let Some(second) = self.speeches.iter().map(|speech| &speech.1).filter(reports_the_silent).nth(1) {
            let error = refuse(second, "this is a second report of words that the story does not give", "");
            return Err(error.help("add what was said, or write \"could say\""));
        }
        let late_premises = &self.premises[self.first_late_premise.unwrap_or(self.premises.len())..];
        let may_leave_out = |premise: &&Text| {
            has_listed_word(book, &premise.text, "speakers_only") && names(premise, lexicon).is_empty()
        };
        if let Some(premise) = late_premises.iter().find(may_leave_out) {
            let error =
                refuse(premise, format!("cannot tell whether this takes in \"{silent}\", who says nothing"), "");
            return Err(error.help("name those who are meant, and say what they are"));
        }
        Ok(())
    }

    /// Among three or more, "we" and "else" may go by those whom an earlier sentence picked out.
    fn check_replies(&self, book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
        if lexicon.cast.len() <= 2 {
            return Ok(());
        }
        for (index, (speaker, reply)) in self.speeches.iter().enumerate() {
            let has = |list: &str| has_listed_word(book, &reply.text, list);
            let is_by_speaker = |back: usize| index >= back && self.speeches[index - back].0.text == speaker.text;
            // A speaker's second sentence is read as going on from their first, which may settle these words.
            let goes_on = is_by_speaker(1) && !is_by_speaker(2);
            if goes_on
                && index > 1
                && written_words(&reply.text).next().is_some_and(|word| book.words.is_listed("replying", &word))
            {
                let error = refuse(
                    reply,
                    "cannot tell what this refers to",
                    "it may be the sentence before, or the speech before",
                );
                return Err(error.help("say whose statement is meant"));
            }
            if goes_on && (index == 1 || names_another(&self.speeches[index - 1].1, speaker, lexicon)) {
                continue;
            }
            if index > 0 && has("we") && !has("everyone") {
                let label = "it may be everyone, or those just spoken of";
                let error = refuse(reply, "cannot tell who \"we\" are", label);
                return Err(error.help("name them, or say \"all of us\""));
            }
            let turn = index - usize::from(goes_on);
            let earlier = if turn > 0 { Some(&self.speeches[turn - 1].1) } else { self.premises.first() };
            let follows_a_name = || earlier.is_some_and(|earlier| names_another(earlier, speaker, lexicon));
            if has("else") && follows_a_name() && !names_another(reply, speaker, lexicon) {
                let label = "it may be the speaker, or the one just named";
                let error = refuse(reply, "cannot tell whom \"else\" leaves out", label);
                return Err(error.help("name the one who is left out"));
            }
        }
        Ok(())
    }
}

/// The cast that a text names, of those whose name is one word.
fn names<'a>(text: &Text, lexicon: &'a Lexicon) -> Vec<&'a String> {
    written_words(&text.text)
        .filter_map(|word| lexicon.cast.iter().find(|name| name.eq_ignore_ascii_case(&word)))
        .collect()
}

fn names_another(speech: &Text, speaker: &Text, lexicon: &Lexicon) -> bool {
    names(speech, lexicon).iter().any(|name| !name.eq_ignore_ascii_case(&speaker.text))
}

/// A premise can only rule worlds out, so one that says how a role speaks could not replace the scene's own rule.
fn check_not_a_rule(premise: &Text, book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
    // It speaks of a role's members once it has named the role, or if it names nobody.
    let (mut has_role, mut has_honesty, is_general) = (false, false, names(premise, lexicon).is_empty());
    for word in written_words(&premise.text) {
        if lexicon.find(&word, &book.spellings).iter().any(|known| matches!(known, Known::Role { .. })) {
            has_role = true;
        } else if book.words.is_listed("honesty_words", &word) {
            has_honesty |= has_role || is_general;
        }
    }
    if has_role && has_honesty {
        let error = refuse(premise, "this may be a rule about how a role speaks, which this scene cannot take", "");
        return Err(error.help(book.words.wording("rule_help")));
    }
    Ok(())
}

fn check_no_plural_pronoun(sentence: &Text, book: &Phrasebook) -> Staged<()> {
    if has_listed_word(book, &sentence.text, "plural_pronouns") {
        let error = refuse(sentence, "cannot tell whether this speaks of all, or of those just picked out", "");
        return Err(error.help("name those who are meant, or move the sentence to the start"));
    }
    Ok(())
}

/// After "says that", an ending such as ", but she is lying" may be the story's own remark.
fn check_no_comment(speech: &Text, book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
    let Some(comment) = book.kind("narrators_remark") else { return Ok(()) };
    for (_, mark) in pieces(&speech.text, true) {
        let is_joint =
            ["joiners", "alternatives"].iter().any(|list| book.words.is_listed(list, &speech.text[mark.clone()]));
        if is_joint && book.reads(&speech.text[mark.start..], lexicon, comment) {
            return Err(narrator_or_speaker(speech));
        }
    }
    Ok(())
}

fn narrator_or_speaker(speech: &Text) -> Diagnostic {
    refuse(speech, "cannot tell whether the speaker says the end of this, or the story does", "")
        .help("put what is said in quotation marks, and give the rest a sentence of its own")
}
