//! Tells explanations who speaks, and how each statement was read.

use super::{Dialogue, evidence};
use crate::family::Context;
use crate::family::evidence::Evidence;
use crate::family::speech::{Gloss, PhraseNote, Speech, Subject};
use crate::language::meaning::{Meaning, Node, Test};
use crate::language::scene::Shape;
use crate::logic::program::{Builder, SpeakerId, StatementId};

struct DialogueSpeech {
    dialogue: Dialogue,
    /// The index of each named reading's value.
    chosen: Vec<u8>,
}

impl Dialogue {
    /// Those of the speakers' traits that are values of an unknown, if the scene has words for them.
    pub(super) fn particulars(&self) -> Option<String> {
        let values = || self.own_unknowns().flat_map(|unknown| &unknown.values);
        let has_words = |name: &String| !self.book.words.wording(name).is_empty();
        let mut clauses = Vec::new();
        for speaker in self.cast().ids() {
            let traits = || self.story_traits.iter().filter(|(who, _)| *who == speaker).map(|(_, name)| name);
            let own: Vec<_> =
                values().filter(|value| traits().any(|name| name.eq_ignore_ascii_case(value))).cloned().collect();
            let templates = traits().map(|name| format!("told_if_{}", name.replace(' ', "_"))).chain(["told".into()]);
            if let Some(template) = templates.into_iter().find(has_words).filter(|_| !own.is_empty()) {
                clauses
                    .push(self.say(&template, &[("who", &self.speaker_name(speaker)), ("values", &self.listed(own))]));
            }
        }
        (!clauses.is_empty()).then(|| clauses.join("; "))
    }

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

    fn is_answer_a_speaker(&self) -> bool {
        self.dialogue.scene().answer_is_speaker()
    }

    fn is_person(&self, speaker: SpeakerId) -> bool {
        let dialogue = &self.dialogue;
        !dialogue.scene().is_numbered && !dialogue.narration.has_list && self.short_name(speaker).is_none()
    }

    fn short_name(&self, speaker: SpeakerId) -> Option<String> {
        let dialogue = &self.dialogue;
        let (bare, full) = (&dialogue.cast()[speaker], dialogue.speaker_name(speaker));
        if full == *bare || dialogue.scene().is_numbered || dialogue.narration.has_list {
            return None;
        }
        Some(if full == dialogue.say("named", &[("name", bare)]) { bare.clone() } else { full })
    }

    fn short_statements_name(&self, statements: &[StatementId]) -> Option<String> {
        let dialogue = &self.dialogue;
        let who = self.short_name(dialogue.speaker_of(statements[0]))?;
        if dialogue.position(statements[0]).is_only {
            return Some(dialogue.say("only_statement", &[("who", &who)]));
        }
        let ordinals = dialogue.book.words.wording("ordinals");
        let nth = |&statement: &StatementId| ordinals.split(' ').nth(dialogue.position(statement).number - 1);
        let nths: Vec<_> = statements.iter().map(nth).collect::<Option<_>>()?;
        Some(match nths[..] {
            [nth] => dialogue.say("nth_statement", &[("who", &who), ("nth", nth)]),
            _ => {
                let nths = dialogue.listed(nths.into_iter().map(String::from).collect());
                dialogue.say("nth_statements", &[("who", &who), ("nths", &nths)])
            }
        })
    }

    fn particulars(&self) -> Option<String> {
        self.dialogue.particulars()
    }

    fn evidence(&self, builder: &mut Builder) -> Vec<Evidence> {
        evidence::gather(self.dialogue.clone(), &self.chosen, builder)
    }

    fn standing_rule_count(&self) -> usize {
        self.dialogue.rules().list.len()
    }

    fn is_retold(&self) -> bool {
        !self.dialogue.narration.retold.is_empty()
    }

    fn starts_with_name(&self, sentence: &str) -> bool {
        let roles = self.dialogue.scene().unknowns.iter().flat_map(|unknown| &unknown.values);
        let mut names = roles.chain(self.dialogue.cast());
        let comes_first =
            |name: &str| sentence.strip_prefix(name).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
        names.any(|name| name.starts_with(char::is_uppercase) && comes_first(name))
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
        let said_of = |wanted: Test<Box<str>>| {
            let tests = meaning
                .nodes
                .iter()
                .filter_map(|node| if let Node::Test(test, of, _) = node { Some((test, of)) } else { None });
            tests.filter(|(test, _)| **test == wanted).map(|(_, of)| *of).collect::<Vec<_>>()
        };
        let (called_true, called_false) = (said_of(Test::True), said_of(Test::False));
        if called_true.iter().any(|one| called_false.contains(one)) && !meaning.tests().any(Test::is_about_an_unknown) {
            return Subject::BothTruths;
        }
        if !called_true.is_empty() || !called_false.is_empty() {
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
