//! Refuses sentences of a story that the second pass would read, but perhaps not as their writer meant them.

use super::{Acts, Staged, refuse};
use crate::diagnostic::{Diagnostic, Text};
use crate::family::speakers::reference::has_listed_word;
use crate::phrasebook::Phrasebook;
use crate::phrasebook::tokens::{pieces, written_words};
use crate::phrasebook::words::{Known, Lexicon};

impl Acts {
    pub(super) fn check_doubts(&self, book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
        self.check_replies(book, lexicon)?;
        self.check_silence(book, lexicon)?;
        for premise in &self.premises {
            check_not_a_rule(premise, book, lexicon)?;
            if self.general.iter().any(|general| general.place == premise.place) {
                let error = refuse(premise, "this speaks of the whole place, and perhaps not of those who are met", "");
                return Err(error.help("say it of them, as in \"Two of them are knights\""));
            }
        }
        for &index in &self.unquoted {
            check_no_comment(&self.speeches[index].1, book, lexicon)?;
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
        let late_premises = &self.premises[self.first_late_premise.unwrap_or(self.premises.len())..];
        if let Some(premise) =
            late_premises.iter().find(|premise| has_listed_word(book, &premise.text, "speakers_only"))
        {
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
            // A speaker's second sentence is read as going on from their first, which settles these words.
            if is_by_speaker(1) && !is_by_speaker(2) {
                continue;
            }
            if index > 0 && has("we") && !has("everyone") {
                let label = "it may be everyone, or those just spoken of";
                let error = refuse(reply, "cannot tell who \"we\" are", label);
                return Err(error.help("name them, or say \"all of us\""));
            }
            let earlier = if index > 0 { Some(&self.speeches[index - 1].1) } else { self.premises.first() };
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

fn names_another(speech: &Text, speaker: &Text, lexicon: &Lexicon) -> bool {
    let is_another = |word: &str| {
        !word.eq_ignore_ascii_case(&speaker.text) && lexicon.cast.iter().any(|name| name.eq_ignore_ascii_case(word))
    };
    written_words(&speech.text).any(|word| is_another(&word))
}

/// A premise can only rule worlds out, so one that says how a role speaks could not replace the scene's own rule.
fn check_not_a_rule(premise: &Text, book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
    // It speaks of a role's members once it has named the role, or if it is about "whoever" or "everyone".
    let (mut has_role, mut is_general, mut has_honesty) = (false, false, false);
    for word in written_words(&premise.text) {
        if lexicon.find(&word, &book.spellings).iter().any(|known| matches!(known, Known::Role { .. })) {
            has_role = true;
        } else if book.words.is_listed("honesty_words", &word) {
            has_honesty |= has_role || is_general;
        } else {
            is_general |= book.words.is_listed("quantifiers", &word);
        }
    }
    if has_role && has_honesty {
        let error = refuse(premise, "this may be a rule about how a role speaks, which this scene cannot take", "");
        return Err(error.help(book.words.wording("rule_help")));
    }
    Ok(())
}

/// After "says that", an ending such as ", but she is lying" may be the story's own remark.
fn check_no_comment(speech: &Text, book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
    let Some(comment) = book.kind("narrators_remark") else { return Ok(()) };
    for (_, mark) in pieces(&speech.text, true) {
        let is_joint = book.words.is_listed("joiners", &speech.text[mark.clone()]);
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
