//! Checks that each phrase's examples are read, and read by that phrase.

use super::chart::{Chart, Tree};
use super::reading::Unread;
use super::tokens::Tokens;
use super::{Phrasebook, SENTENCE};
use crate::base::diagnostic::{Diagnostic, Text};

impl Phrasebook {
    /// The kind of whole text that a phrase of this kind stands in: a statement, a story's sentence or a clue.
    pub fn whole_kind(&self, kind: usize) -> usize {
        let wholes = [Some(SENTENCE), self.kind("story"), self.kind("clue"), self.kind("narrators_remark")];
        wholes.into_iter().flatten().find(|&whole| self.kinds[whole].contains >> kind & 1 == 1).unwrap_or(SENTENCE)
    }

    /// What is wrong with one example of a phrase, if anything.
    pub fn check_example(&self, index: usize, example: &Text) -> Result<(), Diagnostic> {
        let (phrase, text) = (&self.phrases[index], &example.text);
        let kind = self.whole_kind(phrase.kind);
        let read = if kind == SENTENCE {
            self.read(text, &self.lexicon, &[]).map(drop)
        } else {
            self.read_data(text, &self.lexicon, kind).map(drop)
        };
        let refuse = |unread: Unread| {
            self.refusal(&unread, text, &self.lexicon, kind)
                .diagnostic(example, &format!("the example of `{}`", phrase.id))
        };
        if matches!(read, Err(Unread::Doubtful(refusing, _)) if refusing == index) {
            return Ok(());
        }
        read.map_err(refuse)?;
        let tokens = Tokens::of_sentence(text, &self.spellings);
        let chart = Chart::new(self, &self.lexicon, text, &tokens, kind, &[]);
        let sensible = |tree: &Tree| {
            self.refusing_part(tree).is_none() && (kind != SENTENCE || self.language.meanings(&tree.term, &[]).is_ok())
        };
        let trees: Vec<_> = chart
            .parses()
            .into_iter()
            .map(|item| (item.penalty, chart.tree(item)))
            .filter(|parse| sensible(&parse.1))
            .collect();
        let mut reached = false;
        for (_, tree) in trees.iter().filter(|parse| parse.0 == trees[0].0) {
            tree.visit(&mut |part| reached |= part.phrase.is_some_and(|used| used.0 == index));
        }
        if reached {
            return Ok(());
        }
        let message = format!("the example of `{}` is read without that phrase", phrase.id);
        let error =
            Diagnostic::error("phrasebook", message).pointing(example, 0..text.len(), "other phrases read all of this");
        Err(error.help("give an example that uses the phrase's own words, or remove a phrase that adds nothing"))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Engine, Setup};

    #[test]
    fn every_built_in_phrase_has_an_example_that_reaches_it() {
        let engine = Engine::load(&Setup::default()).unwrap();
        let files = [
            ("parlor", &["phrasebook.yaml", "phrasebooks/english", "phrasebooks/wording.yaml"][..]),
            ("knights", &["scenes/knights.yaml", "phrasebooks/story.yaml", "phrasebooks/people.yaml"]),
            ("caskets", &["scenes/caskets.yaml"]),
            ("code", &["phrasebooks/codes.yaml"]),
        ];
        let mut faults = Vec::new();
        for (name, files) in files {
            let book = engine.phrasebooks.built_in(name);
            for (index, phrase) in
                book.phrases.iter().enumerate().filter(|(_, phrase)| {
                    files.iter().any(|file| phrase.place.file.as_deref().unwrap().starts_with(file))
                })
            {
                assert!(!phrase.examples.is_empty(), "{} has no example", phrase.id);
                for example in &phrase.examples {
                    faults.extend(
                        book.check_example(index, example)
                            .err()
                            .map(|fault| format!("{}: {}", fault.message, example.text)),
                    );
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
