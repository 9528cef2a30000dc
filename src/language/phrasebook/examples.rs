//! Checks that each phrase's examples are read, and read by that phrase.

use super::chart::Chart;
use super::reading::Unread;
use super::tokens::Tokens;
use super::{KindId, PhraseId, Phrasebook, QUERY, SENTENCE};
use crate::base::diagnostic::{Diagnostic, Text};

impl Phrasebook {
    /// The kind of whole text that a phrase of this kind stands in: a statement, a story's sentence or a clue.
    pub fn whole_kind(&self, kind: KindId) -> KindId {
        let wholes = [
            Some(SENTENCE),
            self.kind("story"),
            self.kind("clue"),
            self.kind("condition"),
            self.kind("narrators_remark"),
            self.kind(QUERY),
        ];
        wholes.into_iter().flatten().find(|&whole| self.kinds[whole].contains.has(kind)).unwrap_or(SENTENCE)
    }

    /// What is wrong with one example of a phrase, if anything.
    pub fn check_example(&self, id: PhraseId, example: &Text) -> Result<(), Diagnostic> {
        let phrase = &self.phrases[id];
        let text = &example.text;
        let kind = self.whole_kind(phrase.kind);
        let read = if kind == SENTENCE && !phrase.built_in {
            self.read_in_scene(text, &self.lexicon, &[]).map(drop)
        } else {
            self.trees(text, &self.lexicon, kind).map(drop)
        };
        match read {
            Ok(()) => {}
            // The example of a phrase with `refuse` is meant to be refused by it.
            Err(Unread::Doubtful(refusing, _)) if refusing == id => return Ok(()),
            Err(unread) => {
                let refusal = self.refusal(&unread, text, &self.lexicon, kind);
                return Err(refusal.diagnostic(example, &format!("the example of `{}`", phrase.id)));
            }
        }
        if self.is_used_in(id, text, kind) {
            return Ok(());
        }
        let message = format!("the example of `{}` is read without that phrase", phrase.id);
        let error =
            Diagnostic::error("phrasebook", message).pointing(example, 0..text.len(), "other phrases read all of this");
        Err(error.help("give an example that uses the phrase's own words, or remove a phrase that adds nothing"))
    }

    /// Whether a phrase is in any of the most preferred parses that make sense. [`Phrasebook::read`] cannot tell, as it
    /// keeps only one tree for each meaning.
    fn is_used_in(&self, id: PhraseId, text: &str, kind: KindId) -> bool {
        let tokens = Tokens::of_sentence(text, &self.spellings);
        let chart = Chart::new(self, &self.lexicon, text, &tokens, kind, &[]);
        let mut best_penalty = None;
        let mut is_used = false;
        for item in chart.parses() {
            if best_penalty.is_some_and(|best| best < item.penalty) {
                break;
            }
            let tree = chart.tree(item);
            let makes_sense = self.refusing_part(&tree).is_none()
                && (kind != SENTENCE || self.language.meanings(&tree.term, &[]).is_ok());
            if makes_sense {
                best_penalty = Some(item.penalty);
                tree.visit(&mut |part| is_used |= part.phrase_id() == Some(id));
            }
        }
        is_used
    }
}

#[cfg(test)]
mod tests {
    use crate::language::phrasebook::files::OTHER_BOOKS;
    use crate::language::phrasebooks::{Phrasebooks, with_every_house_part};
    use crate::language::setup::Setup;

    #[test]
    fn every_built_in_phrase_has_an_example_that_reaches_it() {
        let phrasebooks = Phrasebooks::new(&Setup::default()).unwrap();
        let [ring, grid, prizes] = with_every_house_part();
        let parlor = ["phrasebook.yaml", "phrasebooks/english", "phrasebooks/wording.yaml", "phrasebooks/layouts/row"];
        let files = [
            (&phrasebooks, "parlor", &parlor[..]),
            (&phrasebooks, "knights", &["scenes/", "phrasebooks/story.yaml", "phrasebooks/people.yaml"]),
            (&phrasebooks, "code", &["phrasebooks/codes.yaml", "phrasebooks/code-conditions.yaml"]),
            (&ring, "parlor", &["phrasebooks/layouts/ring", "phrasebooks/house/"]),
            (&grid, "parlor", &["phrasebooks/layouts/grid"]),
            (&prizes, "parlor", &["phrasebooks/house/"]),
        ];
        let other_scenes = OTHER_BOOKS
            .into_iter()
            .chain(["caskets"])
            .map(|name| (&phrasebooks, name, &["scenes/", "phrasebooks/testimony"][..]));
        let mut faults = Vec::new();
        for (phrasebooks, name, files) in files.into_iter().chain(other_scenes) {
            let book = phrasebooks.built_in(name);
            for (id, phrase) in book.phrases.with_ids() {
                if !files.iter().any(|file| phrase.place.file.as_deref().unwrap().starts_with(file)) {
                    continue;
                }
                assert!(!phrase.examples.is_empty(), "{} has no example", phrase.id);
                for example in &phrase.examples {
                    if let Err(fault) = book.check_example(id, example) {
                        faults.push(format!("{}: {}", fault.message, example.text));
                    }
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
