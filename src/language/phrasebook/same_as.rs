//! Gives each `same_as` phrase its terms, by parsing its English once with a typed hole for each slot.

use super::chart::{Chart, Hole, Item, Tree};
use super::entry::check_slots_used;
use super::fields::{Faults, unknown};
use super::reading::Unread;
use super::refusal::BLANK;
use super::tokens::{Shape, Tokens};
use super::{Element, PLURAL, Phrase, Phrasebook, SENTENCE, Template};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::{Guard, Mistake, Term};

/// The most words and marks in a `same_as`.
const MAX_TOKENS: usize = 200;
/// The most parts in its meaning, which holds those of all the phrases that it uses, and so may double at each one.
const MAX_PARTS: usize = 5_000;
/// The longest chain of phrases that each use one further down. Each link costs a pass over all that are unsettled.
const MAX_ROUNDS: usize = 32;

/// A meaning of more than [`MAX_PARTS`].
struct TooLarge;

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
            if let Some(fault) = self.plain_fault(phrase, text) {
                faults.0.push(fault);
                continue;
            }
            waiting.extend(
                self.holed(phrase, text)
                    .map(|holed| (index, holed))
                    .map_err(|mistake| faults.add_within(text, mistake)),
            );
        }
        if let Err(past_limit) = self.settle_in_rounds(&mut waiting, faults) {
            faults.0.push(past_limit);
            return;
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
        let broken = waiting.iter().map(|(index, _)| &self.phrases[*index]).find(|phrase| phrase.built_in);
        let replacing = broken.map_or(Vec::new(), |broken| self.blame_replacements(broken));
        faults.0.extend(if replacing.is_empty() { stuck } else { replacing });
    }

    /// Leaves in `waiting` the phrases whose English cannot be read. Stops at the first that is past a limit.
    fn settle_in_rounds(&mut self, waiting: &mut Vec<(usize, Holed)>, faults: &mut Faults) -> Result<(), Diagnostic> {
        let past_limit = |phrase: &Phrase, how: String| {
            Diagnostic::error("limit", format!("the `same_as` of `{}` {how}", phrase.id)).at(&phrase.place)
        };
        // A phrase with no terms yet matches nothing, so each round settles those that rest on settled ones alone.
        for round in 0.. {
            let before = waiting.len();
            for (index, mut holed) in std::mem::take(waiting) {
                self.prefer_topic(index, &mut holed);
                let settled = self.settle(index, &mut holed);
                let phrase = &self.phrases[index];
                if settled.is_err() {
                    let error = past_limit(phrase, format!("has a meaning past the limit of {MAX_PARTS} parts"));
                    return Err(error
                        .note("it holds the whole meaning of each phrase that it uses, as often as it uses it")
                        .help("say it more simply, or define the repeated part once under `terms`"));
                }
                let (Some(template), Some(text)) = (phrase.templates.first(), &phrase.same_as) else {
                    waiting.push((index, holed));
                    continue;
                };
                if round > MAX_ROUNDS {
                    let how = format!("rests on a chain of later phrases past the limit of {MAX_ROUNDS}");
                    return Err(past_limit(phrase, how).help("put each phrase after those that it uses"));
                }
                check_slots_used(&template.term, &phrase.slots, text, faults);
            }
            if waiting.len() == before {
                break;
            }
        }
        Ok(())
    }

    /// A built-in phrase can only be broken by one of the user's that has taken the id, and place, of one it needs.
    fn blame_replacements(&self, broken: &Phrase) -> Vec<Diagnostic> {
        let built_in = self.phrases.iter().rposition(|phrase| phrase.built_in).unwrap_or(0);
        let blame = |phrase: &Phrase| {
            let message = format!("`{}` replaces a built-in phrase, and `{}` no longer reads", phrase.id, broken.id);
            Diagnostic::error("phrasebook", message).at(&phrase.place).help("to add a phrase, give it an id of its own")
        };
        self.phrases[..built_in].iter().filter(|phrase| !phrase.built_in).map(blame).collect()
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
        if tokens.list.len() > MAX_TOKENS {
            return Err(Mistake { offset: 0, message: format!("a `same_as` has at most {MAX_TOKENS} words") });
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

    /// The mistakes that are plain without parsing.
    fn plain_fault(&self, phrase: &Phrase, same_as: &Text) -> Option<Diagnostic> {
        let fault = |text: &Text, message: String| {
            Diagnostic::error("phrasebook", message).pointing(text, 0..text.text.len(), "")
        };
        if same_as.text.trim_matches(['.', '…', ' ']).is_empty() {
            let help = format!("in place of `{BLANK}`, say the same in words that are already read");
            return Some(fault(same_as, format!("the `same_as` of `{}` is still to be written", phrase.id)).help(help));
        }
        // "The crate is" and "the crates are" claim different things, so one entry cannot serve both.
        let [Element::Run(run)] = phrase.elements[..] else { return None };
        if phrase.built_in || self.kind("noun") != Some(phrase.kind) {
            return None;
        }
        let words = self.runs.list[run].wordings.iter().flatten().map(|&word| &*self.runs.vocabulary[word as usize]);
        let words: Vec<_> = words.collect();
        let singular = words.iter().find(|word| words.contains(&self.words.plural(word).as_str()))?;
        let message = format!("`{}` matches both \"{singular}\" and \"{}\"", phrase.id, self.words.plural(singular));
        Some(fault(&phrase.pattern, message).help("write one noun for the singular and one for the plural"))
    }

    /// Authors write `subject` for the one that starts a sentence, where the grammar has the wider `topic`.
    fn prefer_topic(&mut self, index: usize, holed: &mut Holed) {
        let (phrase, Some(subject), Some(topic)) = (&self.phrases[index], self.kind("subject"), self.kind("topic"))
        else {
            return;
        };
        let opens = !phrase.built_in && phrase.kind == SENTENCE && phrase.elements[0] == Element::Slot(0);
        let (true, [first, others @ ..]) = (opens, &holed.holes[..]) else { return };
        if (first.slot, first.span.start, first.kind) != (0, 0, subject) || others.iter().any(|hole| hole.slot == 0) {
            return;
        }
        holed.holes[0].kind = topic;
        if self.chart_of(phrase, holed).parses().is_empty() {
            holed.holes[0].kind = subject;
            return;
        }
        self.phrases[index].slots[0].kind = topic;
        let moved: Vec<_> = self.kinds[subject].starts.extract_if(.., |start| start.phrase as usize == index).collect();
        self.kinds[topic].starts.extend(moved);
    }

    fn settle(&mut self, index: usize, holed: &mut Holed) -> Result<(), TooLarge> {
        let phrase = &self.phrases[index];
        let (mut templates, mut like) = self.templates(phrase, holed)?;
        if !phrase.built_in {
            // The English may be read differently with a group in a slot, say, or a definite subject.
            for hole in 0..holed.holes.len() {
                let own = holed.holes[hole].features;
                for feature in 0..self.features.len() {
                    holed.holes[hole].features = own | 1 << feature;
                    let (more, passed) = self.templates(phrase, holed)?;
                    like.extend(passed.into_iter().filter(|_| templates.is_empty()));
                    templates.extend(more);
                }
                holed.holes[hole].features = own;
            }
            let mut distinct: Vec<Template> = Vec::new();
            for template in templates {
                for features in self.placements(phrase, template.features) {
                    let same = |known: &Template| {
                        (&known.term, &known.guards, known.features) == (&template.term, &template.guards, features)
                    };
                    if !distinct.iter().any(same) {
                        distinct.push(Template {
                            term: template.term.clone(),
                            guards: template.guards.clone(),
                            features,
                            ..template
                        });
                    }
                }
            }
            templates = distinct;
            self.phrases[index].like.extend(like);
        }
        self.phrases[index].templates = templates;
        Ok(())
    }

    /// Where a user's words can stand depends on those words, not on the ones that explain them: "bereft of jewels"
    /// follows its noun though "empty" does not, and "glitter" follows "does not" though "is true" does not.
    fn placements(&self, phrase: &Phrase, features: u64) -> Vec<u64> {
        let feature = |name| self.known_feature(name).unwrap_or(0);
        match self.kinds[phrase.kind].name.as_str() {
            "predicate" => vec![features & !(PLURAL | feature("singular"))],
            "property" if features & feature("sided") == 0 => {
                let after_noun = features & !(feature("adjective") | feature("nominal"));
                let before_noun = phrase.slots.is_empty().then(|| after_noun | feature("adjective"));
                [features, after_noun].into_iter().chain(before_noun).collect()
            }
            _ => vec![features],
        }
    }

    /// Also the slots whose features reach the whole of the first parse.
    fn templates(&self, phrase: &Phrase, holed: &Holed) -> Result<(Vec<Template>, Vec<usize>), TooLarge> {
        let chart = self.chart_of(phrase, holed);
        // A phrase that joins others of its own kind binds as loosely as its English does. Any other is one piece.
        let dropped = if phrase.slots.iter().any(|slot| slot.kind == phrase.kind) { 0 } else { self.precedence };
        let mut like = None;
        let template = |item: &Item| {
            let (tree, mut guards, mut features) = (chart.tree(item), Vec::new(), item.features);
            if tree.term.is_larger_than(MAX_PARTS) {
                return Err(TooLarge);
            }
            tree.term.visit(&mut |part| {
                if let Term::Slot(slot, guard) = part {
                    guards.push((*slot, *guard));
                }
            });
            if !phrase.built_in {
                let (own, passed) = self.passed_up(&tree, &mut guards);
                features = own;
                like.get_or_insert(passed);
            }
            Ok(Template { term: tree.term, guards, features: features & !dropped, penalty: item.penalty })
        };
        let mut parses = if chart.crowded.is_some() { Vec::new() } else { chart.parses() };
        parses.retain(|item| self.refusing_part(&chart.tree(item)).is_none());
        let templates = parses.into_iter().map(template).collect::<Result<_, _>>()?;
        Ok((templates, like.unwrap_or_default()))
    }

    /// A part's own features, and the holes whose features it takes too. What is asked of it is asked of those.
    fn passed_up(&self, tree: &Tree, guards: &mut Vec<(usize, Guard)>) -> (u64, Vec<usize>) {
        let Some((index, template)) = tree.phrase else {
            return (0, if let Term::Slot(slot, _) = tree.term { vec![slot] } else { Vec::new() });
        };
        let (phrase, template) = (&self.phrases[index], &self.phrases[index].templates[template]);
        let (mut features, mut holes) = (phrase.features | template.features, Vec::new());
        for (slot, child) in tree.children.iter().enumerate() {
            let (own, inner) = self.passed_up(child, guards);
            let further = template.guards.iter().filter(|guard| guard.0 == slot).map(|guard| guard.1);
            for guard in further.chain([phrase.slots[slot].guard]) {
                guards.extend(inner.iter().map(|&hole| (hole, Guard { needs: guard.needs & !own, ..guard })));
            }
            if phrase.like.contains(&slot) {
                features |= own;
                holes.extend(inner);
            }
        }
        (features, holes)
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
                let other = &self.kinds[other].name;
                diagnostic.help(format!("it reads as a {other}: reword it as a {kind}, or write `kind: {other}`"))
            }
            (None, Some(nearest)) => diagnostic.help(format!("the nearest readable {kind} is \"{nearest}\"")),
            (None, None) => {
                diagnostic.help("write English that is already read; `parlor phrasebook list` shows what is")
            }
        }
    }
}
