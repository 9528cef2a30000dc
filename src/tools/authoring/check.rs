//! Every check of a phrasebook: those of loading, and those that need its examples read.

use super::changes;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::sorting::CompactSort;
use crate::engine::Engine;
use crate::language::phrasebook::fields::Faults;
use crate::language::phrasebook::files::File;
use crate::language::phrasebook::{PhraseId, Phrasebook};
use crate::language::phrasebooks::Phrasebooks;
use crate::language::scene::House;
use crate::language::setup::{Setup, SourceFile};

/// What [`check`] found.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// Whether none of the diagnostics is an error.
    pub ok: bool,
    /// How many phrases were checked.
    pub phrases: usize,
    /// How many examples those have.
    pub examples: usize,
    /// In the order of the files' lines.
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks the setup's files or, when it has none, the chosen built-in phrasebook.
///
/// ```
/// use parlor::{Setup, SourceFile};
///
/// let text = "- {id: bereft, kind: property, match: bereft, same_as: empty, examples: [This box is bereft]}";
/// let file = SourceFile { name: "phrases.yaml".into(), text: text.into() };
/// let checked = parlor::authoring::check(&Setup { phrasebooks: vec![file], ..Setup::default() });
/// assert!(checked.ok);
/// assert_eq!((checked.phrases, checked.examples), (1, 1));
/// ```
pub fn check(setup: &Setup) -> Checked {
    let (phrasebooks, mut diagnostics) = Phrasebooks::with_faults(setup);
    let settings: Vec<_> = setup.phrasebooks.iter().filter(|file| holds_settings(file)).cloned().collect();
    if diagnostics.is_empty() && !settings.is_empty() {
        // Only an engine can try the house rules.
        diagnostics = Engine::load(setup).err().unwrap_or_default();
    }
    let (built_in, _) =
        Phrasebooks::with_faults(&Setup { theme: setup.theme.clone(), phrasebooks: settings, ..Setup::default() });
    let mut checked = Checked { ok: false, phrases: 0, examples: 0, diagnostics };
    if setup.phrasebooks.is_empty() {
        checked.add_built_in_phrases(phrasebooks.built_in(&phrasebooks.chosen));
    }
    for (name, book) in phrasebooks.extended() {
        for (id, _) in book.phrases.with_ids().filter(|(_, phrase)| !phrase.built_in) {
            checked.add_phrase(book, id);
        }
        checked.diagnostics.extend(book.warnings.clone());
        if let Ok(before) = built_in.book(name) {
            checked.diagnostics.extend(changes::lost_examples(before, book));
            checked.diagnostics.extend(changes::changed_meanings(before, book));
        }
    }
    checked.diagnostics.compact_sort_by_key(|fault| (fault.place.file.clone(), fault.place.line, fault.place.column));
    checked.diagnostics.dedup();
    checked.ok = checked.diagnostics.iter().all(|fault| fault.severity != Severity::Error);
    checked
}

fn holds_settings(file: &SourceFile) -> bool {
    File::parse(file, &mut Faults::default()).is_some_and(|file| House::is_in(&file.root))
}

impl Checked {
    fn add_built_in_phrases(&mut self, book: &Phrasebook) {
        // A theme replaces the names that the built-in examples use.
        if book.scene.as_ref().is_some_and(|scene| !scene.cast.is_empty() && !scene.words.is_empty()) {
            return;
        }
        // A scene of stories is checked on its own file, the last, since those that it includes have another cast.
        let has_stories = book.kind("story").is_some();
        let last_file = book.phrases.last().map(|phrase| &phrase.place.file);
        for (id, phrase) in book.phrases.with_ids() {
            if phrase.built_in && (!has_stories || last_file == Some(&phrase.place.file)) {
                self.add_phrase(book, id);
            }
        }
    }

    fn add_phrase(&mut self, book: &Phrasebook, id: PhraseId) {
        let phrase = &book.phrases[id];
        // A phrase with no meaning already has its error.
        if phrase.templates.is_empty() {
            return;
        }
        self.phrases += 1;
        self.examples += phrase.examples.len();
        for example in &phrase.examples {
            if let Err(fault) = book.check_example(id, example) {
                self.diagnostics.push(fault);
            }
        }
        if phrase.examples.is_empty() {
            let warning = Diagnostic::warning("no-example", format!("`{}` has no example", phrase.id));
            self.diagnostics.push(warning.at(&phrase.place).help("add `examples` with a whole sentence that uses it"));
        }
    }
}
