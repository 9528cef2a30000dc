//! Refuses sentences of a story that the second pass would read, but perhaps not as their writer meant them.

use super::{Acts, Staged, refuse};
use crate::diagnostic::{Diagnostic, Text};
use crate::family::speakers::reference::has_listed_word;
use crate::phrasebook::Phrasebook;
use crate::phrasebook::tokens::{pieces, written_words};
use crate::phrasebook::words::{Known, Lexicon};

impl Acts {
    pub(super) fn check_doubts(&self, book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
        check_we(&self.speeches, book, lexicon)?;
        for premise in &self.premises {
            check_not_a_rule(premise, book, lexicon)?;
            if self.general.iter().any(|general| general.place == premise.place) {
                let error = refuse(premise, "this speaks of the whole place, and perhaps not of those who are met", "");
                return Err(error.help("say it of them, as in \"Two of them are knights\""));
            }
        }
        for who in &self.silent {
            if self.speeches.iter().any(|(other, what)| other.text == who.text && !what.text.is_empty()) {
                let error = refuse(who, format!("\"{}\" is said to say nothing, but speaks", who.text), "");
                return Err(error.help("if this is part of a speech, put that in quotation marks"));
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
}

/// Among three or more, the "we" of a reply may be just those whom the speech before it named.
fn check_we(speeches: &[(Text, Text)], book: &Phrasebook, lexicon: &Lexicon) -> Staged<()> {
    for pair in speeches.windows(2).filter(|_| lexicon.cast.len() > 2) {
        let [(earlier_speaker, earlier), (speaker, reply)] = pair else { continue };
        let has_bare_we =
            || has_listed_word(book, &reply.text, "we") && !has_listed_word(book, &reply.text, "everyone");
        let name = speaker.text.to_lowercase();
        if speaker.text != earlier_speaker.text
            && written_words(&earlier.text).any(|word| word == name)
            && has_bare_we()
        {
            let error = refuse(reply, "cannot tell who \"we\" are", "it may be everyone, or those just spoken of");
            return Err(error.help("name them, or say \"all of us\""));
        }
    }
    Ok(())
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
