//! Builds a phrasebook from its files, and makes every check that needs no example.

use rustc_hash::FxHashMap;

use super::fields::{Faults, Fields, unknown};
use super::files::File;
use super::fragments::Fragments;
use super::tokens::Spellings;
use super::{Element, Kind, Kinds, Open, Openings, Phrasebook, Start};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::{Language, NamedReading, Type};
use crate::language::scene::Scene;
use crate::language::setup::Theme;

/// The keys of a phrasebook file.
pub(crate) const FILE_KEYS: [&str; 17] = [
    "version",
    "for",
    "include",
    "scene",
    "phrases",
    "spellings",
    "fragments",
    "kinds",
    "features",
    "precedence",
    "types",
    "terms",
    "readings",
    "classes",
    "plurals",
    "swaps",
    "wording",
];

/// The most bytes that a spelling is read as. Each use of the word costs that much.
const LONGEST_SPELLING: usize = 200;

impl Phrasebook {
    /// Returns all that could be loaded, and adds the rest to the faults. Later files override earlier ones.
    pub fn load(files: &[File], theme: Option<&Theme>, faults: &mut Faults) -> Self {
        let mut book = Self::empty();
        let all: Vec<_> =
            files.iter().map(|file| (file, faults.fields(&file.root, "a phrasebook", &FILE_KEYS))).collect();
        let mut fragments = Fragments::default();
        for &(file, fields) in &all {
            book.language.in_users_file = !file.built_in;
            if let Some(version) = faults.text(fields.get("version")).filter(|version| version.text != "1") {
                faults.add(&version.place, format!("this parlor reads phrasebooks of version 1, not {}", version.text));
            }
            book.load_language(fields, faults);
            book.load_words(fields, faults);
            for (name, regex) in faults.pairs(fields.get("fragments"), "`fragments`") {
                if !fragments.is_past_limit() {
                    fragments
                        .define(name.text, &regex.text)
                        .unwrap_or_else(|mistake| faults.add_within(&regex, mistake));
                }
            }
        }
        // Built-in patterns keep their own words, whatever a theme reads those words as.
        let unthemed = book.spellings.clone();
        if let Some(node) = all.iter().rev().find_map(|(_, fields)| fields.get("scene")) {
            let mut scene = Scene::load(node, faults);
            if let Some(theme) = theme {
                scene.apply(theme, &book.words, &mut book.spellings);
            }
            book.lexicon = scene.lexicon(&book.words, &book.spellings);
            book.scene = Some(scene);
        }
        book.load_phrases(&all, &mut fragments, &unthemed, faults);
        book.index();
        // The message for a `same_as` that cannot be read looks for a sentence that can.
        book.find_neighbours();
        book.resolve_same_as(faults);
        // That may have widened the kinds of some slots.
        book.find_neighbours();
        // What was read while phrases were still being settled may read otherwise now.
        book.recent = Default::default();
        if let Some(mut scene) = book.scene.take() {
            book.language.in_users_file =
                all.iter().rfind(|(_, fields)| fields.get("scene").is_some()).is_some_and(|(file, _)| !file.built_in);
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
            phrases: Vec::new(),
            runs: Default::default(),
            spellings: Spellings::default(),
            words: Default::default(),
            scene: None,
            lexicon: Default::default(),
            recent: Default::default(),
        }
    }

    fn load_language(&mut self, fields: Fields, faults: &mut Faults) {
        for node in fields.items("readings") {
            let entry = faults.fields(node, "a reading", &["name", "values", "about"]);
            let (values, about) =
                (faults.strings(entry.items("values")), faults.string(entry.get("about")).unwrap_or_default());
            let Some(name) = faults.required(entry, "name", node) else { continue };
            let readings = &mut self.language.readings;
            if !(2..=16).contains(&values.len())
                || readings.len() == 64
                || readings.iter().any(|known| known.name == name.text)
            {
                faults.add(
                    &name.place,
                    "a reading needs a new name and 2 to 16 `values`, and there are at most 64 readings",
                );
            } else {
                readings.push(NamedReading { name: name.text, values, about });
            }
        }
        for (name, text) in faults.pairs(fields.get("types"), "`types`") {
            self.language.name_type(&name.text, &text.text).unwrap_or_else(|mistake| faults.add_within(&text, mistake));
        }
        for text in faults.texts(fields.items("terms")) {
            self.language.define(&text.text).unwrap_or_else(|mistake| faults.add_within(&text, mistake));
        }
        let is_users = self.language.in_users_file;
        for (name, text) in faults.pairs(fields.get("kinds"), "`kinds`") {
            match self.language.read_type(&text.text) {
                Err(mistake) => faults.add_within(&text, mistake),
                Ok(_) if self.kinds.iter().any(|kind| kind.name == name.text && kind.is_users == is_users) => {
                    faults.add(&name.place, format!("the kind `{}` is already declared", name.text))
                }
                Ok(_) if self.kinds.len() == Kinds::BITS as usize => {
                    faults.add(&name.place, format!("there are at most {} kinds", Kinds::BITS))
                }
                Ok(meaning) => self.kinds.push(Kind { is_users, ..Kind::new(name.text, meaning) }),
            }
        }
        let precedence = faults.texts(fields.items("precedence"));
        for name in faults.texts(fields.items("features")).into_iter().chain(precedence.clone()) {
            if self.features.len() == u64::BITS as usize {
                faults.add(&name.place, format!("there are at most {} features", u64::BITS));
            } else if !self.features.contains(&name.text) {
                self.features.push(name.text);
            }
        }
        self.precedence |=
            precedence.iter().filter_map(|name| self.known_feature(&name.text).ok()).fold(0, |all, one| all | one);
    }

    fn load_words(&mut self, fields: Fields, faults: &mut Faults) {
        for (written, read_as) in faults.pairs(fields.get("spellings"), "`spellings`") {
            if read_as.text.len() > LONGEST_SPELLING {
                faults.add(&read_as.place, format!("this spelling is past the limit of {LONGEST_SPELLING} bytes"));
            } else {
                self.spellings.add(&written.text, &read_as.text);
            }
        }
        for (class, members) in faults.entries(fields.get("classes"), "`classes`") {
            let class = faults.string(Some(class)).unwrap_or_default();
            for member in members.items() {
                let alike = faults.strings(member.items());
                self.words
                    .classes
                    .extend(alike.iter().map(|word| (word.to_lowercase(), (class.clone(), alike[0].to_lowercase()))));
            }
        }
        let plurals =
            faults.pairs(fields.get("plurals"), "`plurals`").into_iter().map(|(many, one)| (one.text, many.text));
        self.words.plurals.splice(..0, plurals);
        self.words.swaps.extend(fields.items("swaps").iter().map(|group| faults.strings(group.items())));
        self.words.wording.extend(
            faults.pairs(fields.get("wording"), "`wording`").into_iter().map(|(name, text)| (name.text, text.text)),
        );
    }

    fn load_phrases(
        &mut self,
        all: &[(&File, Fields)],
        fragments: &mut Fragments,
        unthemed: &Spellings,
        faults: &mut Faults,
    ) {
        let themed = self.spellings.clone();
        // For each id: the file that gave it last, and the index of its phrase.
        let mut ids: FxHashMap<String, (usize, usize)> = FxHashMap::default();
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
                match ids.get_mut(&phrase.id) {
                    Some((earlier, index)) if *earlier == file_index || !all[*earlier].0.built_in => {
                        let first = &self.phrases[*index].place;
                        let message = format!(
                            "the id `{}` is already used at {}:{}",
                            phrase.id, all[*earlier].0.name, first.line
                        );
                        faults.0.push(
                            Diagnostic::error("phrasebook", message)
                                .at(&phrase.place)
                                .help("give this phrase another id"),
                        );
                    }
                    Some((earlier, index)) => (*earlier, self.phrases[*index]) = (file_index, phrase),
                    None => {
                        ids.insert(phrase.id.clone(), (file_index, self.phrases.len()));
                        self.phrases.push(phrase);
                    }
                }
            }
        }
    }

    /// Records what each phrase can start with, and what each kind can contain.
    fn index(&mut self) {
        for (index, phrase) in self.phrases.iter().enumerate() {
            self.kinds[phrase.kind].contains |= phrase.slots.iter().fold(0, |kinds, slot| kinds | 1 << slot.kind);
            let runs = phrase
                .elements
                .iter()
                .filter_map(|element| if let Element::Run(run) = element { Some(*run) } else { None });
            runs.chain(phrase.given).chain(phrase.unless).for_each(|run| self.runs.list[run].kinds |= 1 << phrase.kind);
            for (position, element) in phrase.elements.iter().enumerate() {
                let required = phrase.elements[position + 1..].iter().filter_map(|element| match *element {
                    Element::Run(run) if !self.runs.list[run].optional => Some(run),
                    _ => None,
                });
                let needs = required.max().map(|run| run as u32);
                let opening = |later: Openings, element: &Element| match *element {
                    Element::Slot(slot) => Openings::default().with_kind(phrase.slots[slot].kind),
                    Element::Run(run) if self.runs.list[run].optional => later.with_run(run),
                    Element::Run(run) => Openings::default().with_run(run),
                };
                let followers = phrase.elements[position + 1..].iter().rfold(Openings::END, opening);
                let start = Start {
                    phrase: index as u32,
                    next: position as u32 + 1,
                    kind: phrase.kind as u32,
                    needs,
                    followers,
                };
                match *element {
                    Element::Slot(slot) => self.kinds[phrase.slots[slot].kind].starts.push(start),
                    Element::Run(run) => {
                        self.runs.list[run].starts.push(start);
                        if self.runs.list[run].optional {
                            continue;
                        }
                    }
                }
                break;
            }
        }
        for through in 0..self.kinds.len() {
            self.kinds[through].contains |= 1 << through;
            let inner = self.kinds[through].contains;
            self.kinds
                .iter_mut()
                .filter(|kind| kind.contains >> through & 1 == 1)
                .for_each(|kind| kind.contains |= inner);
        }
    }

    pub(super) fn known_kind(&self, name: &str) -> Result<usize, String> {
        let own = self.kinds.iter().position(|kind| kind.name == name && kind.is_users && self.language.in_users_file);
        own.or_else(|| self.kind(name))
            .ok_or_else(|| unknown("kind", name, self.kinds.iter().map(|kind| kind.name.as_str())))
    }

    pub(super) fn known_feature(&self, name: &str) -> Result<u64, String> {
        let index = self.features.iter().position(|known| known == name);
        index.map(|index| 1 << index).ok_or_else(|| unknown("feature", name, self.features.iter().map(String::as_str)))
    }

    pub(crate) fn read_claim(&self, text: &Text, faults: &mut Faults) -> Option<crate::language::meaning::Term> {
        self.language.read_term(&text.text, &[], &Type::Claim).map_err(|mistake| faults.add_within(text, mistake)).ok()
    }
}
