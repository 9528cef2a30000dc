//! Gives each `same_as` phrase its terms, by parsing its English once with a typed hole for each slot.

use rustc_hash::{FxHashMap, FxHashSet};

use super::chart::{Chart, Hole, Tree};
use super::entry::check_slots_used;
use super::fields::{Faults, unknown};
use super::gap::BLANK;
use super::reading::Unread;
use super::tokens::{Shape, Tokens};
use super::{Element, KindId, PLURAL, Phrase, PhraseId, Phrasebook, SENTENCE, Template};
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

/// The English of a `same_as`, with each `{slot}` standing as one token.
struct English {
    /// What it is read as. That is the phrase's own kind, unless a property is explained by a predicate.
    kind: KindId,
    text: String,
    tokens: Tokens,
    holes: Vec<Hole>,
}

/// A phrase that has no meaning yet.
struct Waiting {
    phrase: PhraseId,
    english: English,
}

/// The parses of a `same_as`.
struct Meanings {
    templates: Vec<Template>,
    /// For a user's phrase: the slots whose features reach the whole of the first parse.
    like: Vec<usize>,
}

/// The features that a part of a parse has.
#[derive(Default)]
struct Features {
    own: u64,
    /// The holes, by their slots, whose features it will take too once they are filled.
    from_holes: Vec<usize>,
}

impl Phrasebook {
    pub(super) fn resolve_same_as(&mut self, faults: &mut Faults) {
        let mut waiting = Vec::new();
        for (id, phrase) in self.phrases.with_ids() {
            let Some(text) = &phrase.same_as else { continue };
            if let Some(fault) = self.obvious_fault(phrase, text) {
                faults.push(fault);
            } else if let Some(english) = faults.ok_within(text, self.english(phrase, text)) {
                waiting.push(Waiting { phrase: id, english });
            }
        }
        self.find_implied(&waiting);
        match self.settle_in_rounds(&mut waiting, faults) {
            Ok(()) => {
                // A built-in phrase that rests on a replaced one goes with it, and the replacement is warned of.
                if self.has_replacement() {
                    waiting.retain(|one| !self.phrases[one.phrase].built_in);
                }
                faults.0.extend(self.faults_of_unsettled(&waiting));
            }
            Err(past_limit) => faults.push(past_limit),
        }
    }

    fn find_implied(&mut self, waiting: &[Waiting]) {
        let watched: FxHashSet<_> =
            self.phrases.iter().flat_map(|phrase| [phrase.given, phrase.unless]).flatten().collect();
        let mut implied = FxHashMap::<_, Vec<_>>::default();
        for Waiting { phrase: id, english } in waiting.iter().filter(|one| !self.phrases[one.phrase].built_in) {
            let mut runs = Chart::runs_in(self, &english.text, &english.tokens, self.whole_kind(english.kind));
            runs.retain(|run| watched.contains(run));
            let needed = self.phrases[*id].runs().find(|&run| !self.runs.list[run].optional);
            if let Some(needed) = needed.filter(|_| !runs.is_empty()) {
                implied.entry(needed).or_default().push((*id, runs));
            }
        }
        self.implied = implied;
    }

    /// The user's phrases come last, unless they have taken a built-in phrase's place.
    fn has_replacement(&self) -> bool {
        self.phrases.iter().skip_while(|phrase| phrase.built_in).any(|phrase| phrase.built_in)
    }

    /// Why each phrase that is left has no meaning.
    fn faults_of_unsettled(&mut self, unsettled: &[Waiting]) -> Vec<Diagnostic> {
        let mut faults: Vec<_> =
            unsettled.iter().map(|one| self.unread(&self.phrases[one.phrase], &one.english)).collect();
        // With a stand-in term for each of them, the ones that now parse are those that rest on one another.
        for one in unsettled {
            self.phrases[one.phrase].templates = vec![Template::new(Term::Number(one.phrase.index() as i32))];
        }
        for (one, fault) in unsettled.iter().zip(&mut faults) {
            let Some(needed) = self.first_unsettled_in(one, unsettled) else { continue };
            let [own, other] = [one.phrase, needed].map(|id| &self.phrases[id].id);
            let message = format!(
                "the `same_as` of `{own}` needs `{other}`, which has no meaning yet: a cycle, or a fault in that phrase"
            );
            let error = Diagnostic::error("phrasebook", message).at(&fault.place);
            *fault = error.help("say one of them in English that is already read");
        }
        for one in unsettled {
            self.phrases[one.phrase].templates.clear();
        }
        faults
    }

    /// The first of the unsettled phrases that the best parse of some English uses.
    fn first_unsettled_in(&self, one: &Waiting, unsettled: &[Waiting]) -> Option<PhraseId> {
        let chart = self.chart_of(self.phrases[one.phrase].kind, &one.english);
        let tree = chart.tree(chart.parses().first()?);
        let mut used = Vec::new();
        tree.visit(&mut |part| used.push(part.phrase_id()));
        used.into_iter().flatten().find(|&id| unsettled.iter().any(|other| other.phrase == id))
    }

    /// Leaves in `waiting` the phrases whose English cannot be read. Stops at the first that is past a limit.
    fn settle_in_rounds(&mut self, waiting: &mut Vec<Waiting>, faults: &mut Faults) -> Result<(), Diagnostic> {
        let past_limit = |phrase: &Phrase, how: String| {
            Diagnostic::error("limit", format!("the `same_as` of `{}` {how}", phrase.id)).at(&phrase.place)
        };
        // A phrase with no terms yet matches nothing, so each round settles those that rest on settled ones alone.
        for round in 0.. {
            let before = waiting.len();
            for Waiting { phrase: id, mut english } in std::mem::take(waiting) {
                self.prefer_topic(id, &mut english);
                self.choose_kinds(id, &mut english);
                let settled = self.settle(id, &mut english);
                let phrase = &self.phrases[id];
                if settled.is_err() {
                    let error = past_limit(phrase, format!("has a meaning past the limit of {MAX_PARTS} parts"));
                    return Err(error
                        .note("it holds the whole meaning of each phrase that it uses, as often as it uses it")
                        .help("say it more simply, or define the repeated part once under `terms`"));
                }
                let (Some(template), Some(text)) = (phrase.templates.first(), &phrase.same_as) else {
                    waiting.push(Waiting { phrase: id, english });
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

    fn english(&self, phrase: &Phrase, same_as: &Text) -> Result<English, Mistake> {
        let mut text = same_as.text.clone();
        let mut starts = Vec::new();
        while let Some(offset) = text.find('{') {
            let Some((inside, _)) = text[offset + 1..].split_once('}') else {
                return Err(Mistake { offset, message: "this slot has no closing `}`".to_owned() });
            };
            let length = inside.len() + 2;
            let name = inside.split(':').next().unwrap_or("").trim();
            let names = phrase.slots.iter().map(|slot| slot.name.as_str());
            let Some(slot) = names.clone().position(|known| known == name) else {
                return Err(Mistake { offset, message: unknown("slot of this phrase", name, names) });
            };
            starts.push((offset, slot));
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
        Ok(English { kind: phrase.kind, text, tokens, holes })
    }

    fn chart_of<'a>(&'a self, kind: KindId, english: &'a English) -> Chart<'a> {
        Chart::new(self, &self.lexicon, &english.text, &english.tokens, kind, &english.holes)
    }

    /// The mistakes that show without parsing.
    fn obvious_fault(&self, phrase: &Phrase, same_as: &Text) -> Option<Diagnostic> {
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
        let words = self.runs.list[run].wordings().flatten().map(|&word| self.runs.spelling(word));
        let words: Vec<_> = words.collect();
        let singular = words.iter().find(|word| words.contains(&self.words.plural(word).as_str()))?;
        let message = format!("`{}` matches both \"{singular}\" and \"{}\"", phrase.id, self.words.plural(singular));
        Some(fault(&phrase.pattern, message).help("write one noun for the singular and one for the plural"))
    }

    /// Authors write `subject` for the one that starts a sentence, where the grammar has the wider `topic`.
    fn prefer_topic(&mut self, id: PhraseId, english: &mut English) {
        let (Some(subject), Some(topic)) = (self.kind("subject"), self.kind("topic")) else { return };
        let phrase = &self.phrases[id];
        if phrase.built_in || phrase.kind != SENTENCE || phrase.elements[0] != Element::Slot(0) {
            return;
        }
        let [first, others @ ..] = &english.holes[..] else { return };
        let starts_the_english = first.slot == 0 && first.span.start == 0;
        if !starts_the_english || first.kind != subject || others.iter().any(|hole| hole.slot == 0) {
            return;
        }
        english.holes[0].kind = topic;
        if self.chart_of(phrase.kind, english).parses().is_empty() {
            english.holes[0].kind = subject;
            return;
        }
        self.phrases[id].slots[0].kind = topic;
        let moved: Vec<_> = self.kinds[subject].starts.extract_if(.., |start| start.phrase == id).collect();
        self.kinds[topic].starts.extend(moved);
    }

    /// Lets a user's phrase stand wherever its English could, whichever near kind the user gave it.
    fn choose_kinds(&mut self, id: PhraseId, english: &mut English) {
        let phrase = &self.phrases[id];
        if phrase.built_in || phrase.kind == self.whole_kind(phrase.kind) {
            return;
        }
        let name = self.kinds[phrase.kind].name.as_str();
        let chart = self.chart_of(phrase.kind, english);
        let parses = chart.parses();
        // "Is telling porkies" must be a property to follow "is not", though "lies" is the plain way to say it.
        if parses.is_empty()
            && name == "property"
            && let Some(predicate) =
                self.kind("predicate").filter(|&kind| !self.chart_of(kind, english).parses().is_empty())
        {
            english.kind = predicate;
            return;
        }
        // "To my left" is a property only by way of a direction, which can stand in more places. Other properties and
        // predicates have places of their own.
        let Some(first) = parses.first() else { return };
        let has_own_places = name == "predicate" || name == "property" && first.features & self.feature("sided") == 0;
        let inner = self.innermost_kind(&chart.tree(first));
        if !has_own_places
            && inner != phrase.kind
            && parses.iter().all(|item| self.innermost_kind(&chart.tree(item)) == inner)
        {
            english.kind = inner;
            self.change_kind(id, inner);
        }
    }

    /// The kind of the smallest phrase that has all of a parse's words.
    fn innermost_kind(&self, tree: &Tree) -> KindId {
        match &tree.children[..] {
            [only] if only.written == tree.written && only.phrase.is_some() => self.innermost_kind(only),
            _ => tree.kind,
        }
    }

    /// Whether some words, with no slots, make a phrase of this kind.
    pub fn parses_as(&self, words: &str, kind: KindId) -> bool {
        let tokens = Tokens::of_sentence(words, &self.spellings);
        !tokens.list.is_empty() && !Chart::new(self, &self.lexicon, words, &tokens, kind, &[]).parses().is_empty()
    }

    /// Gives a phrase a template for each parse of its English, of which there may be none yet.
    fn settle(&mut self, id: PhraseId, english: &mut English) -> Result<(), TooLarge> {
        let phrase = &self.phrases[id];
        let Meanings { mut templates, mut like } = self.meanings_of(phrase, english)?;
        if !phrase.built_in {
            // The English may parse differently with a group in a slot, say, or a definite subject. So each hole is
            // tried with each feature.
            for hole in 0..english.holes.len() {
                let own = english.holes[hole].features;
                for feature in 0..self.features.len() {
                    english.holes[hole].features = own | 1 << feature;
                    let more = self.meanings_of(phrase, english)?;
                    if templates.is_empty() {
                        like.extend(more.like);
                    }
                    templates.extend(more.templates);
                }
                english.holes[hole].features = own;
            }
            templates = self.in_every_placement(phrase, &templates);
            self.phrases[id].like.extend(like);
        }
        self.phrases[id].templates = templates;
        Ok(())
    }

    /// Each template with each of its [placements](Self::placements), and none twice.
    fn in_every_placement(&self, phrase: &Phrase, templates: &[Template]) -> Vec<Template> {
        let mut distinct: Vec<Template> = Vec::new();
        for template in templates {
            for features in self.placements(phrase, template.features) {
                let is_same = |known: &Template| {
                    known.features == features && known.term == template.term && known.guards == template.guards
                };
                if !distinct.iter().any(is_same) {
                    distinct.push(Template { features, ..template.clone() });
                }
            }
        }
        distinct
    }

    /// The features that a user's phrase takes from its English: one set for each place where it may stand.
    ///
    /// Where a user's words can stand depends on those words, not on the ones that explain them: "bereft of jewels"
    /// follows its noun though "empty" does not, and "glitter" follows "does not" though "is true" does not.
    fn placements(&self, phrase: &Phrase, features: u64) -> Vec<u64> {
        let feature = |name| self.feature(name);
        match self.kinds[phrase.kind].name.as_str() {
            "predicate" => vec![features & !(PLURAL | feature("singular"))],
            "property" if features & feature("sided") == 0 => {
                let features = features & !feature("singular");
                let after_noun = features & !(feature("adjective") | feature("nominal"));
                let before_noun = after_noun | feature("adjective");
                if phrase.slots.is_empty() {
                    vec![features, after_noun, before_noun]
                } else {
                    vec![features, after_noun]
                }
            }
            _ => vec![features],
        }
    }

    fn meanings_of(&self, phrase: &Phrase, english: &English) -> Result<Meanings, TooLarge> {
        let mut meanings = Meanings { templates: Vec::new(), like: Vec::new() };
        let chart = self.chart_of(english.kind, english);
        if chart.crowded.is_some() {
            return Ok(meanings);
        }
        // A phrase that joins others of its own kind binds as loosely as its English does. Any other is one piece.
        let dropped = if phrase.slots.iter().any(|slot| slot.kind == phrase.kind) { 0 } else { self.precedence };
        for item in chart.parses() {
            let tree = chart.tree(item);
            if self.refusing_part(&tree).is_some() {
                continue;
            }
            if tree.term.is_larger_than(MAX_PARTS) {
                return Err(TooLarge);
            }
            let mut guards = Vec::new();
            tree.term.visit(&mut |part| {
                if let Term::Slot(slot, guard) = part {
                    guards.push((*slot, *guard));
                }
            });
            let mut features = item.features;
            if !phrase.built_in {
                let Features { own, from_holes } = self.features_of(&tree, &mut guards);
                features = own;
                if meanings.templates.is_empty() {
                    meanings.like = from_holes;
                }
            }
            let features = features & !dropped;
            meanings.templates.push(Template { term: tree.term, guards, features, penalty: item.penalty });
        }
        Ok(meanings)
    }

    /// Where a part takes a hole's features, what is asked of the part must be asked of the hole, and is added to `guards`.
    fn features_of(&self, tree: &Tree, guards: &mut Vec<(usize, Guard)>) -> Features {
        let Some((id, template)) = tree.phrase else {
            return match tree.term {
                Term::Slot(slot, _) => Features { own: 0, from_holes: vec![slot] },
                _ => Features::default(),
            };
        };
        let phrase = &self.phrases[id];
        let template = &phrase.templates[template];
        let mut features = Features { own: phrase.features | template.features, from_holes: Vec::new() };
        for (slot, child) in tree.children.iter().enumerate() {
            let inner = self.features_of(child, guards);
            for guard in template.guards_of(slot).chain([phrase.slots[slot].guard]) {
                let still_asked = Guard { needs: guard.needs & !inner.own, ..guard };
                guards.extend(inner.from_holes.iter().map(|&hole| (hole, still_asked)));
            }
            if phrase.like.contains(&slot) {
                features.own |= inner.own;
                features.from_holes.extend(inner.from_holes);
            }
        }
        features
    }

    /// The fault of a phrase whose English does not parse.
    fn unread(&self, phrase: &Phrase, english: &English) -> Diagnostic {
        let text = phrase.same_as.clone().unwrap_or_default();
        let kind = &self.kinds[phrase.kind].name;
        let stop = self.chart_of(phrase.kind, english).frontier().token;
        let stops_early = stop < english.tokens.list.len();
        let written = if stops_early { english.tokens.written(stop..stop + 1) } else { 0..text.text.len() };
        let message = format!("cannot read the `same_as` of `{}` as a {kind}", phrase.id);
        let diagnostic = Diagnostic::error("phrasebook", message).pointing(&text, written, "no phrase fits here");
        for other in ["sentence", "predicate", "property", "subject", "noun", "number", "colour"] {
            if self.kind(other).is_some_and(|other| !self.chart_of(other, english).parses().is_empty()) {
                return diagnostic
                    .help(format!("it reads as a {other}: reword it as a {kind}, or write `kind: {other}`"));
            }
        }
        if english.holes.is_empty()
            && let Some(nearest) = self.refusal(&Unread::NoParse, &text.text, &self.lexicon, phrase.kind).nearest
        {
            return diagnostic.help(format!("the nearest readable {kind} is \"{nearest}\""));
        }
        diagnostic.help("write English that is already read; `parlor phrasebook list` shows what is")
    }
}
