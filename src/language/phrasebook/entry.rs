//! Reads one entry of `phrases`.

use super::fields::Faults;
use super::fragments::Fragments;
use super::pattern::{self, Part};
use super::tokens::Spellings;
use super::{Element, Phrase, Phrasebook, SENTENCE, Slot, Template};
use crate::base::diagnostic::Text;
use crate::base::yaml::Node;
use crate::language::meaning::{Guard, Mistake, Term};

/// The keys of a phrase.
pub(crate) const PHRASE_KEYS: [&str; 18] = [
    "id", "kind", "match", "means", "same_as", "refuse", "examples", "features", "like", "given", "unless", "fallback",
    "nearest", "plain", "note", "say", "weight", "tags",
];

impl Phrasebook {
    pub(super) fn read_entry(
        &mut self,
        node: &Node,
        built_in: bool,
        fragments: &mut Fragments,
        spellings: &Spellings,
        faults: &mut Faults,
    ) -> Option<Phrase> {
        let fields = faults.fields(node, "a phrase", &PHRASE_KEYS);
        let (id, pattern) = (faults.required(fields, "id", node), faults.required(fields, "match", node));
        let kind = faults.text(fields.get("kind")).map_or(Some(SENTENCE), |name| {
            self.known_kind(&name.text).map_err(|message| faults.add(&name.place, message)).ok()
        });
        let (means, same_as) = (faults.text(fields.get("means")), faults.text(fields.get("same_as")));
        let refuse = faults.string(fields.get("refuse"));
        let senses = ["means", "same_as", "refuse"].iter().filter(|key| fields.get(key).is_some()).count();
        if pattern.is_some() && senses != 1 {
            faults
                .add(&node.place, "a phrase needs either `same_as`, English that is already read, or `means`, a term");
        }
        let features = faults.texts(fields.items("features"));
        let features = features
            .iter()
            .filter_map(|name| self.known_feature(&name.text).map_err(|message| faults.add(&name.place, message)).ok())
            .fold(0, |all, one| all | one);
        let weight = faults.text(fields.get("weight"));
        let weight = weight.and_then(|text| {
            text.text.parse().map_err(|_| faults.add(&text.place, "a weight is a whole number, 0 or more")).ok()
        });

        let pattern = pattern?;
        let (elements, slots) = self.read_pattern(&pattern, fragments, spellings, faults)?;
        let like = faults.texts(fields.items("like")).into_iter().filter_map(|name| {
            let slot = slots.iter().position(|slot| slot.name == name.text);
            slot.ok_or_else(|| {
                faults
                    .add(&name.place, format!("`like` names a slot, and this pattern has none called `{}`", name.text))
            })
            .ok()
        });
        let like = like.collect();
        let [given, unless] = ["given", "unless"].map(|key| {
            let text = faults.text(fields.get(key))?;
            let run = fragments.expand(&text.text).and_then(|regex| self.runs.add(&regex, spellings));
            run.map_err(|mistake| faults.add_within(&text, mistake)).ok()
        });
        let kind = kind?;
        let mut templates = Vec::new();
        if let Some(means) = means {
            let typed: Vec<_> = slots.iter().map(|slot| (slot.name.as_str(), &self.kinds[slot.kind].meaning)).collect();
            let term = self.language.read_term(&means.text, &typed, &self.kinds[kind].meaning);
            let term = term.map_err(|mistake| faults.add_within(&means, mistake)).ok()?;
            check_slots_used(&term, &slots, &means, faults);
            templates.push(Template { term, guards: Vec::new(), features: 0, penalty: 0 });
        }
        if let Some(reason) = &refuse {
            // The term is never reduced. It only keeps this parse from being merged with another.
            let term = Term::Text(reason.as_str().into());
            templates.push(Template { term, guards: Vec::new(), features: 0, penalty: 0 });
        }
        let id = id?;
        Some(Phrase {
            id: id.text,
            place: id.place,
            same_as: same_as.filter(|_| templates.is_empty()),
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
        let parts = pattern::split(&pattern.text).map_err(|mistake| faults.add_within(pattern, mistake)).ok()?;
        let (mut elements, mut slots) = (Vec::new(), Vec::<Slot>::new());
        for part in &parts {
            let element = match *part {
                Part::Run(offset, run) => {
                    let expanded = fragments.expand(run).map_err(|mistake| faults.add_within(pattern, mistake)).ok()?;
                    let place = |mistake: Mistake| Mistake {
                        offset: offset + if expanded == run { mistake.offset } else { 0 },
                        ..mistake
                    };
                    self.runs.add(&expanded, spellings).map(Element::Run).map_err(place)
                }
                Part::Slot { offset, name, .. } if slots.iter().any(|slot| slot.name == name) => {
                    Err(Mistake { offset, message: format!("two slots are called `{name}`") })
                }
                Part::Slot { offset, name, kind, features } => {
                    let slot = self.read_slot(name, kind, features).map_err(|message| Mistake { offset, message });
                    slot.map(|slot| slots.push(slot)).map(|()| Element::Slot(slots.len() - 1))
                }
            };
            elements.extend(element.map_err(|mistake| faults.add_within(pattern, mistake)));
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
