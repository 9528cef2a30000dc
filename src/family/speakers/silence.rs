//! Refuses talk of the statements of someone who makes none in the story.
//!
//! A blank box has no statements, but a silent person has only made none that we hear. Were they counted as none,
//! "Bob has told no lie" would be true of a knave.

use super::Dialogue;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::{Input, Meaning, Node, Operand, Sort, Test};
use crate::language::phrasebook::reading::Parse;
use crate::logic::program::SpeakerId;

impl Dialogue {
    /// Refuses a sentence that asks about the statements of someone silent, in a scene that has `silent_help`.
    ///
    /// A sentence such as "Bob never lies" also has a parse about Bob's role. That parse is then kept, and the others
    /// dropped.
    pub(super) fn check_silence(&self, text: &Text, mut parses: Vec<Parse>) -> Result<Vec<Parse>, Diagnostic> {
        let help = self.book.words.wording("silent_help");
        if help.is_empty() {
            return Ok(parses);
        }
        let goes_by_role = |parse: &Parse| {
            let asks_role = parse.meaning.tests().any(|test| matches!(test, Test::Role(_)));
            asks_role && self.whose_statements(&parse.meaning).is_empty()
        };
        if parses.len() > 1 && parses.iter().any(goes_by_role) {
            parses.retain(goes_by_role);
            return Ok(parses);
        }
        let is_silent = |person: &SpeakerId| self.statements.iter().all(|(speaker, _)| speaker != person);
        let Some(silent) = parses.iter().flat_map(|parse| self.whose_statements(&parse.meaning)).find(is_silent) else {
            return Ok(parses);
        };
        let label = format!("{} says nothing in this story", self.speaker_name(silent));
        let error = Diagnostic::error("unreadable", "this speaks of statements that the story does not give");
        Err(error.pointing(text, 0..text.text.len(), label).help(help))
    }

    /// Those whose statements a meaning asks about, whether it names them or says something like "everyone".
    fn whose_statements(&self, meaning: &Meaning) -> Vec<SpeakerId> {
        let mut asked = Vec::new();
        // The slots of the variables that range over the whole cast.
        let mut over_cast = Vec::new();
        for node in &meaning.nodes {
            match node {
                Node::Test(Test::True | Test::False, whole, _) | Node::Test(Test::On, _, whole) => asked.push(*whole),
                Node::Combine(_, inputs) => {
                    for (input, _) in inputs {
                        match input {
                            Input::Each(binder, _) if binder.sort == Sort::Speaker => over_cast.push(binder.slot),
                            Input::Each(binder, _) if binder.within != Operand::Room => asked.push(binder.within),
                            _ => {}
                        }
                    }
                }
                _ => {}
            }
        }
        let mut speakers = Vec::new();
        for operand in asked {
            match operand {
                Operand::Member(place) => speakers.push(place),
                Operand::Slot(slot) if over_cast.contains(&slot) => speakers.extend(self.cast().ids()),
                _ => {}
            }
        }
        speakers
    }
}
