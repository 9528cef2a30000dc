//! Builds a phrasebook from its files, and makes every check that needs no example.

use rustc_hash::FxHashMap;

use super::fields::{Faults, unknown};
use super::files::File;
use super::fragments::Fragments;
use super::recent::Recent;
use super::tokens::Spellings;
use super::words::Ending;
use super::{Kind, KindId, Kinds, Open, PhraseId, Phrasebook};
use crate::base::diagnostic::Diagnostic;
use crate::base::yaml::Node;
use crate::base::yaml::fields::{FieldLoader, Fields};
use crate::language::keys;
use crate::language::meaning::{Language, NamedReading, Type};
use crate::language::scene::{House, Scene};
use crate::language::setup::Theme;

/// The most bytes that a spelling is read as. Each use of the word costs that much.
const MAX_SPELLING_BYTES: usize = 200;
/// A set of readings is a `u64`, with a bit for each.
const MAX_READINGS: usize = 64;
const MAX_READING_VALUES: usize = 16;

/// The phrase that has some id, and the index of the last file to give it.
struct IdOwner {
    phrase: PhraseId,
    file: usize,
}

impl Phrasebook {
    /// Returns all that could be loaded, and adds the rest to the faults. Later files override earlier ones.
    ///
    /// `stored` has the phrases of the first files, which then come without them. Reading those is most of the work.
    pub fn load(
        stored: Option<Self>,
        files: &[File],
        theme: Option<&Theme>,
        house: Option<&House>,
        faults: &mut Faults,
    ) -> Self {
        let mut book = Self::empty();
        if let Some(stored) = stored {
            (book.phrases, book.runs) = (stored.phrases, stored.runs);
            book.runs.forget_phrases();
            // What their English means may depend on the later files.
            for phrase in book.phrases.iter_mut().filter(|phrase| phrase.same_as.is_some()) {
                phrase.templates.clear();
            }
        }
        let all: Vec<_> = files.iter().map(|file| (file, faults.fields(&file.root, &keys::FILE))).collect();
        let mut fragments = Fragments::default();
        for &(file, fields) in &all {
            book.language.in_users_file = !file.built_in;
            if let Some(version) = faults.text(fields.get("version")).filter(|version| version.text != "1") {
                faults.add(&version.place, format!("this parlor reads phrasebooks of version 1, not {}", version.text));
            }
            book.load_language(fields, faults);
            book.load_kinds(fields, faults);
            book.load_features(fields, faults);
            book.load_words(fields, faults);
            for (name, regex) in faults.pairs(fields.get("fragments"), "`fragments`") {
                if !fragments.is_past_limit() {
                    faults.ok_within(&regex, fragments.define(name.text, &regex.text));
                }
            }
        }
        // Built-in patterns keep their own words, whatever a theme reads those words as.
        let unthemed = book.spellings.clone();
        let scene_file = files.iter().rfind(|file| file.scene().is_some());
        if let Some(node) = scene_file.and_then(File::scene) {
            let mut scene = Scene::load(node, faults);
            if let Some(theme) = theme {
                scene.apply(theme, &book.words, &mut book.spellings);
            }
            if let Some(house) = house {
                house.change(&mut scene, &book.words, faults);
            }
            scene.settle(&book.words, &mut book.spellings, faults);
            book.lexicon = scene.lexicon(&book.words, &book.spellings);
            book.scene = Some(scene);
        }
        book.load_phrases(&all, &mut fragments, &unthemed, faults);
        book.index();
        // The message for a `same_as` that cannot be read looks for a sentence that can, which needs the neighbours.
        book.find_neighbours();
        book.resolve_same_as(faults);
        // That may have widened the kinds of some slots.
        book.find_neighbours();
        // What was parsed while some phrases had no meaning may parse otherwise now.
        book.recent = Recent::default();
        if let Some(mut scene) = book.scene.take() {
            book.language.in_users_file = scene_file.is_some_and(|file| !file.built_in);
            scene.check_names(house, &book, faults);
            scene.read_rules(&book, faults);
            book.scene = Some(scene);
        }
        book.language.in_users_file = false;
        book
    }

    fn empty() -> Self {
        let kinds = Open::ALL.into_iter().map(|(_, name, meaning)| (name, meaning)).chain([("sentence", Type::Claim)]);
        Self {
            language: Language::new(),
            kinds: kinds.map(|(name, meaning)| Kind::new(name.to_owned(), meaning)).collect(),
            features: vec!["plural".to_owned(), "quoted".to_owned()],
            precedence: 0,
            phrases: Default::default(),
            runs: Default::default(),
            spellings: Spellings::default(),
            words: Default::default(),
            scene: None,
            lexicon: Default::default(),
            warnings: Vec::new(),
            implied: Default::default(),
            recent: Default::default(),
        }
    }

    fn load_language(&mut self, fields: Fields, faults: &mut Faults) {
        for node in fields.items("readings") {
            self.load_reading(node, faults);
        }
        for (name, text) in faults.pairs(fields.get("types"), "`types`") {
            faults.ok_within(&text, self.language.name_type(&name.text, &text.text));
        }
        for text in faults.texts(fields.items("terms")) {
            faults.ok_within(&text, self.language.define(&text.text));
        }
    }

    fn load_reading(&mut self, node: &Node, faults: &mut Faults) {
        let fields = faults.fields(node, &keys::READING);
        let values = faults.strings(fields.items("values"));
        let about = faults.string(fields.get("about")).unwrap_or_default();
        let Some(name) = faults.required(fields, "name") else { return };
        let readings = &mut self.language.readings;
        let is_new = readings.iter().all(|known| known.name != name.text);
        if is_new && (2..=MAX_READING_VALUES).contains(&values.len()) && readings.len() < MAX_READINGS {
            readings.push(NamedReading { name: name.text, values, about });
        } else {
            let message = format!(
                "a reading needs a new name and 2 to {MAX_READING_VALUES} `values`, \
                and there are at most {MAX_READINGS} readings"
            );
            faults.add(&name.place, message);
        }
    }

    fn load_kinds(&mut self, fields: Fields, faults: &mut Faults) {
        let is_users = self.language.in_users_file;
        for (name, text) in faults.pairs(fields.get("kinds"), "`kinds`") {
            let Some(meaning) = faults.ok_within(&text, self.language.read_type(&text.text)) else { continue };
            if self.kinds.iter().any(|kind| kind.name == name.text && kind.is_users == is_users) {
                faults.add(&name.place, format!("the kind `{}` is already declared", name.text));
            } else if self.kinds.len() == Kinds::CAPACITY {
                faults.add(&name.place, format!("there are at most {} kinds", Kinds::CAPACITY));
            } else {
                self.kinds.push(Kind { is_users, ..Kind::new(name.text, meaning) });
            }
        }
    }

    fn load_features(&mut self, fields: Fields, faults: &mut Faults) {
        let precedence = faults.texts(fields.items("precedence"));
        for name in faults.texts(fields.items("features")).iter().chain(&precedence) {
            if self.features.len() == u64::BITS as usize {
                faults.add(&name.place, format!("there are at most {} features", u64::BITS));
            } else if !self.features.contains(&name.text) {
                self.features.push(name.text.clone());
            }
        }
        for name in &precedence {
            self.precedence |= self.feature(&name.text);
        }
    }

    fn load_words(&mut self, fields: Fields, faults: &mut Faults) {
        for (written, read_as) in faults.pairs(fields.get("spellings"), "`spellings`") {
            if read_as.text.len() > MAX_SPELLING_BYTES {
                faults.add(&read_as.place, format!("this spelling is past the limit of {MAX_SPELLING_BYTES} bytes"));
            } else {
                self.spellings.add(&written.text, &read_as.text);
            }
        }
        for (class, members) in faults.entries(fields.get("classes"), "`classes`") {
            let class = faults.string(Some(class)).unwrap_or_default();
            for member in members.items() {
                let alike = faults.strings(member.items());
                for word in &alike {
                    self.words.classes.insert(word.to_lowercase(), (class.clone(), alike[0].to_lowercase()));
                }
            }
        }
        let plurals = faults.pairs(fields.get("plurals"), "`plurals`");
        // A later file's endings are tried first.
        self.words
            .plurals
            .splice(..0, plurals.into_iter().map(|(many, one)| Ending { one: one.text, many: many.text }));
        for group in fields.items("swaps") {
            self.words.swaps.push(faults.strings(group.items()));
        }
        for (name, text) in faults.pairs(fields.get("wording"), "`wording`") {
            self.words.wording.insert(name.text, text.text);
        }
    }

    fn load_phrases(
        &mut self,
        all: &[(&File, Fields)],
        fragments: &mut Fragments,
        unthemed: &Spellings,
        faults: &mut Faults,
    ) {
        let themed = self.spellings.clone();
        let stored = self.phrases.with_ids().map(|(phrase, known)| (known.id.clone(), IdOwner { phrase, file: 0 }));
        let mut ids: FxHashMap<String, IdOwner> = stored.collect();
        for (file_index, (file, fields)) in all.iter().enumerate() {
            if file_index > 0 && all[file_index - 1].0.built_in != file.built_in {
                self.runs.forget_spellings();
            }
            self.language.in_users_file = !file.built_in;
            for node in fields.items("phrases") {
                // Every later phrase would repeat the fault.
                if !file.built_in && (fragments.is_past_limit() || self.runs.is_past_limit()) {
                    return;
                }
                let spellings = if file.built_in { unthemed } else { &themed };
                let Some(phrase) = self.read_entry(node, file.built_in, fragments, spellings, faults) else { continue };
                let Some(owner) = ids.get_mut(&phrase.id) else {
                    let id = phrase.id.clone();
                    ids.insert(id, IdOwner { phrase: self.phrases.push(phrase), file: file_index });
                    continue;
                };
                // A built-in phrase can be replaced, by a phrase of a later file.
                let (owners_file, _) = all[owner.file];
                if owners_file.built_in && owner.file != file_index {
                    if !file.built_in && !faults.flag(node.get("replaces")) {
                        let old = &self.phrases[owner.phrase];
                        let message = format!("`{}` replaces the built-in phrase `{}`", old.id, old.pattern.text);
                        let help =
                            "to add a phrase, give it an id of its own; to replace that one, add `replaces: true`";
                        self.warnings.push(Diagnostic::warning("replaced", message).at(&phrase.place).help(help));
                    }
                    owner.file = file_index;
                    self.phrases[owner.phrase] = phrase;
                } else {
                    let line = self.phrases[owner.phrase].place.line;
                    let message = format!("the id `{}` is already used at {}:{line}", phrase.id, owners_file.name);
                    let error = Diagnostic::error("phrasebook", message).at(&phrase.place);
                    faults.push(error.help("give this phrase another id"));
                }
            }
        }
    }

    /// The kind that a name means in the file being loaded, or a message.
    pub(super) fn known_kind(&self, name: &str) -> Result<KindId, String> {
        if self.language.in_users_file
            && let Some(own) = self.kinds.find_id(|kind| kind.name == name && kind.is_users)
        {
            return Ok(own);
        }
        self.kind(name).ok_or_else(|| unknown("kind", name, self.kinds.iter().map(|kind| kind.name.as_str())))
    }

    /// The bit of a feature, or a message.
    pub(super) fn known_feature(&self, name: &str) -> Result<u64, String> {
        match self.feature(name) {
            0 => Err(unknown("feature", name, self.features.iter().map(String::as_str))),
            bit => Ok(bit),
        }
    }
}
