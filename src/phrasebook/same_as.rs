//! Gives each `same_as` phrase its terms, by parsing its English once with a typed hole for each slot.

use super::chart::{Chart, Hole, Item};
use super::entry::check_slots_used;
use super::fields::{Faults, unknown};
use super::reading::Unread;
use super::tokens::{Shape, Tokens};
use super::{Phrase, Phrasebook, Template};
use crate::diagnostic::{Diagnostic, Text};
use crate::meaning::{Mistake, Term};

/// The most words and marks in a `same_as`.
const MOST_TOKENS: usize = 200;

/// A `same_as` with each `{slot}` standing as one token.
struct Holed {
    text: String,
    tokens: Tokens,
    holes: Vec<Hole>,
}

impl Phrasebook {
    pub(super) fn resolve_same_as(&mut self, faults: &mut Faults) {
        let mut waiting = Vec::new();
        for (index, phrase) in self.phrases.iter().enumerate() {
            let Some(text) = &phrase.same_as else { continue };
            waiting.extend(
                self.holed(phrase, text)
                    .map(|holed| (index, holed))
                    .map_err(|mistake| faults.add_within(text, mistake)),
            );
        }
        // A phrase with no terms yet matches nothing, so each round settles those that rest on settled ones alone.
        loop {
            let before = waiting.len();
            waiting.retain(|(index, holed)| {
                self.phrases[*index].templates = self.templates(&self.phrases[*index], holed);
                let Phrase { templates, slots, same_as, .. } = &self.phrases[*index];
                templates
                    .first()
                    .zip(same_as.as_ref())
                    .map(|(template, text)| check_slots_used(&template.term, slots, text, faults))
                    .is_none()
            });
            if waiting.len() == before {
                break;
            }
        }
        // With a stand-in term for each phrase that is left, the ones that now parse rest on one another.
        let mut stuck: Vec<_> =
            waiting.iter().map(|(index, holed)| self.unread(&self.phrases[*index], holed)).collect();
        for (index, _) in &waiting {
            self.phrases[*index].templates =
                vec![Template { term: Term::Number(*index as i32), guards: Vec::new(), features: 0, penalty: 0 }];
        }
        for ((index, holed), diagnostic) in waiting.iter().zip(&mut stuck) {
            let chart = self.chart_of(&self.phrases[*index], holed);
            let mut needed = Vec::new();
            chart
                .parses()
                .iter()
                .take(1)
                .for_each(|item| chart.tree(item).visit(&mut |part| needed.extend(part.phrase.map(|phrase| phrase.0))));
            if let Some(&other) = needed.iter().find(|other| waiting.iter().any(|entry| entry.0 == **other)) {
                let [own, other] = [*index, other].map(|index| &self.phrases[index].id);
                let message = format!(
                    "the `same_as` of `{own}` needs `{other}`, which has no meaning yet: a cycle, or a fault in that phrase"
                );
                *diagnostic = Diagnostic::error("phrasebook", message)
                    .at(&diagnostic.place)
                    .help("say one of them in English that is already read");
            }
        }
        waiting.iter().for_each(|(index, _)| self.phrases[*index].templates.clear());
        faults.0.append(&mut stuck);
    }

    fn holed(&self, phrase: &Phrase, same_as: &Text) -> Result<Holed, Mistake> {
        let mut text = same_as.text.clone();
        let mut starts = Vec::new();
        while let Some(offset) = text.find('{') {
            let length = text[offset..]
                .find('}')
                .ok_or(Mistake { offset, message: "this slot has no closing `}`".to_owned() })?
                + 1;
            let name = text[offset + 1..offset + length - 1].split(':').next().unwrap_or("").trim();
            let names = phrase.slots.iter().map(|slot| slot.name.as_str());
            let slot = names.clone().position(|known| known == name);
            starts.push((
                offset,
                slot.ok_or_else(|| Mistake { offset, message: unknown("slot of this phrase", name, names) })?,
            ));
            // A made-up word of the same length keeps every place in the text.
            text.replace_range(offset..offset + length, &"q".repeat(length));
        }
        let mut tokens = Tokens::of_sentence(&text, &self.spellings);
        if tokens.list.len() > MOST_TOKENS {
            return Err(Mistake { offset: 0, message: format!("a `same_as` has at most {MOST_TOKENS} words") });
        }
        let mut holes = Vec::new();
        for (offset, slot) in starts {
            let Some(token) = tokens.list.iter().position(|token| token.written.contains(&offset)) else { continue };
            // As a mark, the made-up word fills no open kind.
            tokens.list[token].shape = Shape::Mark;
            holes.push(Hole {
                span: token..token + 1,
                kind: phrase.slots[slot].kind,
                slot,
                features: phrase.slots[slot].guard.needs,
            });
        }
        Ok(Holed { text, tokens, holes })
    }

    fn chart_of<'a>(&'a self, phrase: &Phrase, holed: &'a Holed) -> Chart<'a> {
        Chart::new(self, &self.lexicon, &holed.text, &holed.tokens, phrase.kind, &holed.holes)
    }

    fn templates(&self, phrase: &Phrase, holed: &Holed) -> Vec<Template> {
        let chart = self.chart_of(phrase, holed);
        // A phrase that joins others of its own kind binds as loosely as its English does. Any other is one piece.
        let dropped = if phrase.slots.iter().any(|slot| slot.kind == phrase.kind) { 0 } else { self.precedence };
        let template = |item: &Item| {
            let term = chart.tree(item).term;
            let mut guards = Vec::new();
            term.visit(&mut |part| {
                if let Term::Slot(slot, guard) = part {
                    guards.push((*slot, *guard));
                }
            });
            Template { term, guards, features: item.features & !dropped, penalty: item.penalty }
        };
        if chart.crowded.is_some() { Vec::new() } else { chart.parses().into_iter().map(template).collect() }
    }

    fn unread(&self, phrase: &Phrase, holed: &Holed) -> Diagnostic {
        let (text, kind) = (phrase.same_as.clone().unwrap_or_default(), &self.kinds[phrase.kind].name);
        let chart = self.chart_of(phrase, holed);
        let (length, stop) = (holed.tokens.list.len(), chart.frontier(holed.tokens.list.len()).token);
        let written = if stop < length { holed.tokens.written(stop..stop + 1) } else { 0..text.text.len() };
        let message = format!("cannot read the `same_as` of `{}` as a {kind}", phrase.id);
        let diagnostic = Diagnostic::error("phrasebook", message).pointing(&text, written, "no phrase fits here");
        let fits = |other: &usize| {
            !Chart::new(self, &self.lexicon, &holed.text, &holed.tokens, *other, &holed.holes).parses().is_empty()
        };
        let other = ["sentence", "predicate", "property", "subject", "noun", "number", "colour"]
            .iter()
            .filter_map(|name| self.kind(name))
            .find(fits);
        let nearest = holed
            .holes
            .is_empty()
            .then(|| self.refusal(&Unread::NoParse, &text.text, &self.lexicon, phrase.kind).nearest)
            .flatten();
        match (other, nearest) {
            (Some(other), _) => {
                diagnostic.help(format!("it reads as a {0}: write `kind: {0}`", self.kinds[other].name))
            }
            (None, Some(nearest)) => diagnostic.help(format!("the nearest readable {kind} is \"{nearest}\"")),
            (None, None) => {
                diagnostic.help("write English that is already read; `parlor phrasebook list` shows what is")
            }
        }
    }
}
