//! Every check of a phrasebook: those of loading, and those that need its examples read.

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Severity, Text};
use crate::engine::outcome::{Limits, Outcome};
use crate::family::speakers::Dialogue;
use crate::language::phrasebook::chart::Tree;
use crate::language::phrasebook::reading::Parse;
use crate::language::phrasebook::{Phrase, Phrasebook, SENTENCE};
use crate::language::phrasebooks::Phrasebooks;
use crate::language::setup::Setup;

#[derive(Default, serde::Serialize)]
pub(crate) struct Checked {
    pub ok: bool,
    pub phrases: usize,
    pub examples: usize,
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks the user's files or, when there are none, the chosen built-in phrasebook.
pub(crate) fn check(setup: &Setup) -> Checked {
    let (phrasebooks, diagnostics) = Phrasebooks::with_faults(setup);
    let mut checked = Checked { diagnostics, ..Checked::default() };
    let plain = Phrasebooks::with_faults(&Setup { theme: setup.theme.clone(), ..Setup::default() }).0;
    if setup.phrasebooks.is_empty() {
        checked.examples_of(phrasebooks.built_in(&phrasebooks.chosen), true);
    }
    for (name, book) in phrasebooks.extended() {
        checked.examples_of(book, false);
        if let Ok(before) = plain.book(name) {
            checked.compare(before, book);
        }
    }
    let order = |fault: &Diagnostic| (fault.place.file.clone(), fault.place.line, fault.place.column);
    checked.diagnostics.sort_by_key(order);
    checked.diagnostics.dedup();
    checked.ok = checked.diagnostics.iter().all(|fault| fault.severity != Severity::Error);
    checked
}

impl Checked {
    fn examples_of(&mut self, book: &Phrasebook, built_in: bool) {
        // A scene is checked on its own phrases, since those that it includes have examples in another cast.
        let home =
            book.phrases.last().map(|phrase| &phrase.place.file).filter(|_| built_in && book.kind("story").is_some());
        for (index, phrase) in book.phrases.iter().enumerate() {
            let is_foreign = built_in && (home.is_some_and(|home| *home != phrase.place.file) || is_renamed(book));
            // A phrase with no meaning already has its error.
            if phrase.built_in != built_in || is_foreign || phrase.templates.is_empty() {
                continue;
            }
            self.phrases += 1;
            self.examples += phrase.examples.len();
            self.diagnostics
                .extend(phrase.examples.iter().filter_map(|example| book.check_example(index, example).err()));
            if phrase.examples.is_empty() {
                let warning = Diagnostic::warning("no-example", format!("`{}` has no example", phrase.id));
                self.diagnostics
                    .push(warning.at(&phrase.place).help("add `examples` with a whole sentence that uses it"));
            }
        }
    }

    /// Reports, once for each of the user's phrases, a built-in example that it gives a new meaning.
    fn compare(&mut self, before: &Phrasebook, after: &Arc<Phrasebook>) {
        for (index, phrase) in after.phrases.iter().enumerate().filter(|(_, phrase)| !phrase.built_in) {
            let Some(old_index) = before.phrases.iter().position(|old| old.id == phrase.id) else { continue };
            let old = &before.phrases[old_index];
            // A phrase of another kind, or for other words, is more likely to have taken the id by chance.
            let is_other_kind = before.kinds[old.kind].name != after.kinds[phrase.kind].name;
            let lost = old.examples.iter().map(|example| Text::new(before.themed(&example.text))).find(|example| {
                before.check_example(old_index, example).is_ok() && after.check_example(index, example).is_err()
            });
            if is_other_kind || lost.is_some() {
                let message = format!("`{}` replaces the built-in phrase `{}`", old.id, old.pattern.text);
                let mut warning = Diagnostic::warning("replaced", message).at(&phrase.place);
                warning
                    .notes
                    .extend(lost.map(|lost| format!("it does not read that phrase's example: \"{}\"", lost.text)));
                self.diagnostics.push(warning.help("to add a phrase, give it an id of its own"));
            }
        }
        let mut blamed = Vec::new();
        for phrase in &before.phrases {
            let kind = before.whole_kind(phrase.kind);
            for example in phrase.examples.iter().map(|example| before.themed(&example.text)) {
                let change = if kind == SENTENCE {
                    let read = |book: &Phrasebook| book.read(&example, &book.lexicon, &[]).ok();
                    read(before).zip(read(after)).and_then(|(old, new)| Change::between(old, new))
                } else {
                    let read = |book: &Phrasebook| {
                        book.read_data(&example, &book.lexicon, book.kind(&before.kinds[kind].name)?).ok()
                    };
                    read(before).zip(read(after)).and_then(|(old, new)| Change::between(old, new))
                };
                let Some(change) = change else { continue };
                let Some(culprit) = change.culprit(before, after).filter(|culprit| !blamed.contains(&&culprit.id))
                else {
                    continue;
                };
                if !(change.is_ambiguous && kind == SENTENCE && readings_agree(after, &example)) {
                    blamed.push(&culprit.id);
                    self.diagnostics.push(change.diagnostic(culprit, &example, before, after));
                }
            }
        }
    }
}

/// Whether a theme has replaced the names that the built-in examples use.
fn is_renamed(book: &Phrasebook) -> bool {
    book.scene.as_ref().is_some_and(|scene| !scene.cast.is_empty() && !scene.words.is_empty())
}

/// A meaning that a sentence did not have before.
struct Change {
    old: Tree,
    new: Tree,
    /// It keeps an old meaning too.
    is_ambiguous: bool,
}

impl Change {
    fn between<M: PartialEq>(old: Vec<Parse<M>>, new: Vec<Parse<M>>) -> Option<Self> {
        let is_old = |parse: &&Parse<M>| old.iter().any(|known| known.meaning == parse.meaning);
        let tree = new.iter().find(|parse| !is_old(parse))?.tree.clone();
        Some(Self { old: old[0].tree.clone(), new: tree, is_ambiguous: new.iter().any(|parse| is_old(&parse)) })
    }

    /// The user's phrase behind it. One that replaces a built-in phrase is meant to change things.
    fn culprit<'a>(&self, before: &Phrasebook, after: &'a Phrasebook) -> Option<&'a Phrase> {
        let mut used = Vec::new();
        self.new.visit(&mut |part| used.extend(part.phrase.map(|(index, _)| &after.phrases[index])));
        used.into_iter().find(|phrase| !phrase.built_in && before.phrases.iter().all(|old| old.id != phrase.id))
    }

    fn diagnostic(&self, culprit: &Phrase, example: &str, before: &Phrasebook, after: &Phrasebook) -> Diagnostic {
        let id = &culprit.id;
        let diagnostic = if self.is_ambiguous {
            Diagnostic::error("phrasebook", format!("`{id}` makes a built-in example ambiguous: \"{example}\""))
        } else {
            Diagnostic::warning(
                "changed-meaning",
                format!("`{id}` changes what a built-in example means: \"{example}\""),
            )
        };
        diagnostic
            .pointing(&culprit.pattern, 0..culprit.pattern.text.len(), "other phrases already read these words")
            .note(format!("without it: {}", self.old.term.show(&before.language, &before.lexicon.cast)))
            .note(format!("with it: {}", self.new.term.show(&after.language, &after.lexicon.cast)))
            .help("match fewer wordings; or, to replace the built-in phrase, take its id, which `parlor parse` shows")
    }
}

/// Whether differently built meanings still agree, when every speaker of a fixed cast says the sentence twice.
fn readings_agree(book: &Arc<Phrasebook>, sentence: &str) -> bool {
    let boxes = vec![vec![Text::new(sentence); 2]; book.lexicon.cast.len()];
    let is_fixed = book.scene.as_ref().is_some_and(|scene| !scene.cast.is_empty());
    is_fixed && {
        let grounded = Dialogue::of_boxes(book, &boxes).and_then(|dialogue| dialogue.ground(&[]));
        Outcome::search(grounded, "", &Limits::default()).verdict() != crate::Verdict::Unreadable
    }
}
