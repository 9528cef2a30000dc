//! Reads one entry of `phrases`.

use super::fields::Faults;
use super::fragments::Fragments;
use super::pattern::{self, Part};
use super::tokens::Spellings;
use super::{Element, Phrase, Phrasebook, SENTENCE, Slot, Template};
use crate::base::diagnostic::Text;
use crate::base::yaml::Node;
use crate::base::yaml::fields::FieldLoader;
use crate::language::keys;
use crate::language::meaning::{Guard, Mistake, Term};

impl Phrasebook {
    /// None if a fault leaves too little of the phrase to use.
    pub(super) fn read_entry(
        &mut self,
        node: &Node,
        built_in: bool,
        fragments: &mut Fragments,
        spellings: &Spellings,
        faults: &mut Faults,
    ) -> Option<Phrase> {
        let fields = faults.fields(node, &keys::PHRASE);
        // These come before any early return, so that one fault does not hide theirs.
        let id = faults.required(fields, "id");
        let pattern = faults.required(fields, "match");
        let kind = match faults.text(fields.get("kind")) {
            Some(name) => faults.ok_at(&name.place, self.known_kind(&name.text)),
            None => Some(SENTENCE),
        };
        let means = faults.text(fields.get("means"));
        let same_as = faults.text(fields.get("same_as"));
        let refuse = faults.string(fields.get("refuse"));
        let meanings = ["means", "same_as", "refuse"].iter().filter(|key| fields.get(key).is_some()).count();
        if pattern.is_some() && meanings != 1 {
            let message = "a phrase needs either `same_as`, English that is already read, or `means`, a term";
            faults.add(&node.place, message);
        }
        let mut features = 0;
        for name in faults.texts(fields.items("features")) {
            features |= faults.ok_at(&name.place, self.known_feature(&name.text)).unwrap_or(0);
        }
        let mut weight = None;
        if let Some(text) = faults.text(fields.get("weight")) {
            weight = text.text.parse().ok();
            if weight.is_none() {
                faults.add(&text.place, "a weight is a whole number, 0 or more");
            }
        }

        let pattern = pattern?;
        let (elements, slots) = self.read_pattern(&pattern, fragments, spellings, faults)?;
        let mut like = Vec::new();
        for Text { text: name, place } in faults.texts(fields.items("like")) {
            match slots.iter().position(|slot| slot.name == name) {
                Some(slot) => like.push(slot),
                None => faults.add(&place, format!("`like` names a slot, and this pattern has none called `{name}`")),
            }
        }
        let [given, unless] = ["given", "unless"].map(|key| {
            let text = faults.text(fields.get(key))?;
            let run = fragments.expand(&text.text).and_then(|regex| self.runs.add(&regex, spellings));
            faults.ok_within(&text, run)
        });
        let kind = kind?;
        let mut templates = Vec::new();
        if let Some(means) = means {
            let typed: Vec<_> = slots.iter().map(|slot| (slot.name.as_str(), &self.kinds[slot.kind].meaning)).collect();
            let term = self.language.read_term(&means.text, &typed, &self.kinds[kind].meaning);
            let term = faults.ok_within(&means, term)?;
            check_slots_used(&term, &slots, &means, faults);
            templates.push(Template::new(term));
        }
        if let Some(reason) = &refuse {
            // The term is never reduced. It only keeps this parse from being merged with another.
            templates.push(Template::new(Term::Text(reason.as_str().into())));
        }
        let id = id?;
        Some(Phrase {
            id: id.text,
            place: id.place,
            same_as: if templates.is_empty() { same_as } else { None },
            examples: faults.texts(fields.items("examples")),
            fallback: faults.flag(fields.get("fallback")),
            nearest: faults.flag(fields.get("nearest")),
            plain: self.read_by_reading(fields.get("plain"), faults),
            note: self.read_by_reading(fields.get("note"), faults),
            say: faults.texts(fields.items("say")),
            tags: faults.strings(fields.items("tags")),
            kind,
            built_in,
            pattern,
            elements,
            slots,
            templates,
            features,
            like,
            given,
            unless,
            refuse,
            weight,
        })
    }

    fn read_pattern(
        &mut self,
        pattern: &Text,
        fragments: &mut Fragments,
        spellings: &Spellings,
        faults: &mut Faults,
    ) -> Option<(Vec<Element>, Vec<Slot>)> {
        let parts = faults.ok_within(pattern, pattern::split(&pattern.text))?;
        let mut elements = Vec::new();
        let mut slots: Vec<Slot> = Vec::new();
        for part in &parts {
            match *part {
                Part::Run { offset, regex } => {
                    let expanded = faults.ok_within(pattern, fragments.expand(regex))?;
                    match self.runs.add(&expanded, spellings) {
                        Ok(run) => elements.push(Element::Run(run)),
                        Err(mistake) => {
                            // An offset in expanded text says nothing of the text as written.
                            let within = if expanded == regex { mistake.offset } else { 0 };
                            faults.add_within(pattern, Mistake { offset: offset + within, ..mistake });
                        }
                    }
                }
                Part::Slot { offset, name, .. } if slots.iter().any(|slot| slot.name == name) => {
                    faults.add_within(pattern, Mistake { offset, message: format!("two slots are called `{name}`") });
                }
                Part::Slot { offset, name, kind, features } => match self.read_slot(name, kind, features) {
                    Ok(slot) => {
                        elements.push(Element::Slot(slots.len()));
                        slots.push(slot);
                    }
                    Err(message) => faults.add_within(pattern, Mistake { offset, message }),
                },
            }
        }
        if elements.len() < parts.len() {
            return None;
        }
        if elements.iter().all(|element| matches!(element, Element::Run(run) if self.runs.list[*run].optional)) {
            faults.add(&pattern.place, "this pattern matches when there are no words; make some word required");
            return None;
        }
        Some((elements, slots))
    }

    fn read_slot(&self, name: &str, kind: &str, features: &str) -> Result<Slot, String> {
        let mut guard = Guard::default();
        for feature in features.split_whitespace() {
            match feature.strip_prefix('-') {
                Some(forbidden) => guard.forbids |= self.known_feature(forbidden)?,
                None => guard.needs |= self.known_feature(feature)?,
            }
        }
        Ok(Slot { name: name.to_owned(), kind: self.known_kind(kind)?, guard })
    }
}

/// A slot whose meaning is dropped would let words be skipped, so the author has to ask for that by name.
pub(super) fn check_slots_used(term: &Term, slots: &[Slot], text: &Text, faults: &mut Faults) {
    for (index, slot) in slots.iter().enumerate().filter(|(_, slot)| !slot.name.starts_with('_')) {
        let mut used = false;
        term.visit(&mut |part| used |= matches!(part, Term::Slot(slot, _) if *slot == index));
        if !used {
            faults.add(
                &text.place,
                format!(
                    "the slot `{0}` is not used here; use it, or call it `_{0}` if its words carry no meaning",
                    slot.name
                ),
            );
        }
    }
}
