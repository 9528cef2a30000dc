//! Tells explanations who speaks, and how each statement was read.

use super::Dialogue;
use crate::family::Context;
use crate::family::speech::{Gloss, PhraseNote, Speech, Subject};
use crate::language::meaning::{Meaning, Test};
use crate::language::scene::Shape;
use crate::logic::program::{SpeakerId, StatementId};

struct DialogueSpeech {
    dialogue: Dialogue,
    /// The index of each named reading's value.
    chosen: Vec<u8>,
}

impl Dialogue {
    pub(super) fn into_speech(self, context: Context) -> Box<dyn Speech> {
        let chosen = context.chosen_readings(&self.book);
        Box::new(DialogueSpeech { dialogue: self, chosen })
    }
}

impl Speech for DialogueSpeech {
    fn themed(&self, template: &str) -> String {
        self.dialogue.themed(template)
    }

    fn speaker_name(&self, speaker: SpeakerId) -> String {
        self.dialogue.speaker_name(speaker)
    }

    fn standing_rule_count(&self) -> usize {
        self.dialogue.rules().list.len()
    }

    fn starts_with_name(&self, sentence: &str) -> bool {
        let roles = self.dialogue.scene().unknowns.iter().flat_map(|unknown| &unknown.values);
        let mut names = roles.chain(self.dialogue.cast());
        names.any(|name| name.starts_with(char::is_uppercase) && sentence.starts_with(name))
    }

    fn gloss(&self, statement: StatementId) -> Option<Gloss> {
        let parse = self.dialogue.read_line(statement.index(), &self.chosen, true).ok()?.into_iter().next()?;
        let book = &self.dialogue.book;
        let mut notes = Vec::new();
        parse.tree.visit(&mut |part| {
            let (Some((phrase, _)), Some(note)) = (part.phrase, book.note(part, &self.chosen)) else { return };
            let phrase = &book.phrases[phrase];
            let text = if phrase.built_in { book.themed(note) } else { note.to_owned() };
            notes.push(PhraseNote { phrase: phrase.id.clone(), is_built_in: phrase.built_in, text });
        });
        Some(Gloss { subject: self.subject_of(&parse.meaning), notes })
    }
}

impl DialogueSpeech {
    fn subject_of(&self, meaning: &Meaning) -> Subject {
        if meaning.depends_on_wording() {
            return Subject::Wording;
        }
        if meaning.tests().any(|test| matches!(test, Test::True | Test::False)) {
            return Subject::Logic;
        }
        let unknowns = &self.dialogue.scene().unknowns;
        let mut asked = unknowns.iter().filter(|unknown| meaning.tests().any(|test| unknown.answers(test)));
        match asked.next() {
            None => Subject::Surroundings,
            Some(unknown) if unknown.shape == Shape::One && !unknown.is_from_house => Subject::Prize,
            Some(_) => Subject::Logic,
        }
    }
}
