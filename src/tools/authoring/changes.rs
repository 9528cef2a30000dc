//! Finds what a user's phrases do to the built-in examples. `before` is a phrasebook without them, `after` with them.

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Text};
use crate::engine::outcome::{Limits, Outcome};
use crate::family::Verdict;
use crate::family::registry::FAMILIES;
use crate::language::phrasebook::chart::Tree;
use crate::language::phrasebook::reading::Parse;
use crate::language::phrasebook::{KindId, Phrase, Phrasebook, QUERY, SENTENCE};

/// The most examples that the warning about lost ones quotes.
const MAX_LOST_SHOWN: usize = 3;

/// A warning, if some built-in examples no longer read. It stands at the first phrase that has taken a built-in id.
pub(super) fn lost_examples(before: &Phrasebook, after: &Phrasebook) -> Option<Diagnostic> {
    let reads = |book: &Phrasebook, example: &str, kind: &str| {
        book.kind(kind).is_some_and(|kind| book.reads(example, &book.lexicon, kind))
    };
    let lost: Vec<_> = examples(before)
        .filter(|(example, kind)| reads(before, example, kind) && !reads(after, example, kind))
        .collect();
    let message = match lost.len() {
        0 => return None,
        1 => "1 built-in example no longer reads".to_owned(),
        count => format!("{count} built-in examples no longer read"),
    };
    let mut warning = Diagnostic::warning("lost-example", message);
    let mut users = after.phrases.iter().filter(|phrase| !phrase.built_in);
    if let Some(replacing) = users.find(|new| before.phrases.iter().any(|old| old.id == new.id)) {
        warning = warning.at(&replacing.place);
    }
    for (example, _) in lost.iter().take(MAX_LOST_SHOWN) {
        warning = warning.note(format!("\"{example}\""));
    }
    Some(warning.help("a phrase that replaces a built-in one, or a spelling of a known word, takes that wording away"))
}

/// Each example of a phrasebook, with the name of the kind that it is read as.
pub(super) fn examples(book: &Phrasebook) -> impl Iterator<Item = (String, &str)> {
    book.phrases.iter().flat_map(move |phrase| {
        let kind = book.kinds[book.whole_kind(phrase.kind)].name.as_str();
        let words =
            move |example: &Text| if phrase.built_in { book.themed(&example.text) } else { example.text.clone() };
        phrase.examples.iter().map(move |example| (words(example), kind))
    })
}

/// For each of the user's phrases, the first built-in example that it gives a new meaning.
pub(super) fn changed_meanings(before: &Phrasebook, after: &Arc<Phrasebook>) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    let mut blamed = Vec::new();
    for phrase in &before.phrases {
        let kind = before.whole_kind(phrase.kind);
        for example in &phrase.examples {
            let example = before.themed(&example.text);
            let Some(change) = Change::of(&example, kind, before, after) else { continue };
            let Some(culprit) = change.culprit(before, after) else { continue };
            if blamed.contains(&&culprit.id) {
                continue;
            }
            let is_harmless = change.is_ambiguous && kind == SENTENCE && meanings_agree(after, &example);
            if !is_harmless {
                blamed.push(&culprit.id);
                diagnostics.push(change.diagnostic(culprit, &example, before, after));
            }
        }
    }
    diagnostics
}

/// A meaning that a sentence did not have before.
struct Change {
    old: Tree,
    new: Tree,
    /// It keeps an old meaning too.
    is_ambiguous: bool,
}

impl Change {
    /// `kind` is the sentence's kind in `before`.
    fn of(sentence: &str, kind: KindId, before: &Phrasebook, after: &Phrasebook) -> Option<Self> {
        if kind == SENTENCE {
            let read = |book: &Phrasebook| book.read(sentence, &book.lexicon, &[]).ok();
            return Self::between(read(before)?, read(after)?);
        }
        let name = &before.kinds[kind].name;
        // A question has no one meaning to compare: it has one for each possible reply.
        if name == QUERY {
            return None;
        }
        let read = |book: &Phrasebook| book.read_data(sentence, &book.lexicon, book.kind(name)?).ok();
        Self::between(read(before)?, read(after)?)
    }

    fn between<M: PartialEq>(old: Vec<Parse<M>>, new: Vec<Parse<M>>) -> Option<Self> {
        let is_old = |parse: &Parse<M>| old.iter().any(|known| known.meaning == parse.meaning);
        let changed = new.iter().find(|parse| !is_old(parse))?;
        Some(Self { old: old[0].tree.clone(), new: changed.tree.clone(), is_ambiguous: new.iter().any(is_old) })
    }

    /// The user's phrase behind it. One that replaces a built-in phrase is meant to change things, and is not blamed.
    fn culprit<'a>(&self, before: &Phrasebook, after: &'a Phrasebook) -> Option<&'a Phrase> {
        let mut used = Vec::new();
        self.new.visit(&mut |part| used.extend(part.phrase_id().map(|id| &after.phrases[id])));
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

/// Whether a sentence's differently built meanings still agree, in a puzzle that is made of it.
fn meanings_agree(book: &Arc<Phrasebook>, sentence: &str) -> bool {
    let Some(grounded) = FAMILIES.iter().find_map(|family| family.ground_example(book, sentence)) else { return false };
    Outcome::search(grounded, "", &Limits::default()).verdict() != Verdict::Unreadable
}
