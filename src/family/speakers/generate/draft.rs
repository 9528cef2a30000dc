//! Runs a phrasebook backwards: chooses a phrase for each slot, and gives the words with the term that they mean.

use super::grammar::{ANY_USE, Grammar, PLAIN_USE, Piece, Wording};
use super::sentences::ParseContext;
use super::writing::{Number, WRITING};
use crate::base::id::IdVec;
use crate::language::meaning::{Guard, Term};
use crate::language::phrasebook::words::capitalised;
use crate::language::phrasebook::{KindId, Open, PLURAL, Phrase, PhraseId, Phrasebook, SENTENCE};
use crate::language::scene::Unknown;
use crate::logic::program::SpeakerId;

/// Phrases can nest without end, so a draft that passes one of these is given up.
const MAX_DEPTH: usize = 12;
const MAX_PHRASES: usize = 40;

/// Takes weights, of which some are above 0, and gives the index of one.
type Choose<'a> = &'a mut dyn FnMut(&[u32]) -> usize;

/// A sentence as it was written, before it is read back.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Draft {
    pub text: String,
    pub term: Term,
    /// It makes sense only of speakers with several statements.
    pub needs_several_statements: bool,
    /// The user's own phrases in it, outermost first.
    pub own_phrases: Vec<PhraseId>,
}

/// None if the choices lead to phrases that do not fit together.
pub(super) fn write(grammar: &Grammar, context: &ParseContext, choose: Choose) -> Option<Draft> {
    let mut drafter = Drafter {
        grammar,
        book: &context.book,
        cast: &context.lexicon.cast,
        largest_number: context.size,
        choose,
        mentioned: Vec::new(),
        needs_several_statements: false,
        own_phrases: Vec::new(),
        phrase_count: 0,
    };
    let part = drafter.part(Wanted { kind: SENTENCE, wanted_use: PLAIN_USE, number: Number::Singular, depth: 0 })?;
    let mut text = capitalised(&part.text);
    if !text.ends_with(['.', '!', '?']) {
        text.push('.');
    }
    let Drafter { needs_several_statements, own_phrases, .. } = drafter;
    Some(Draft { text, term: part.term, needs_several_statements, own_phrases })
}

/// What a slot asks of the phrase that fills it.
#[derive(Clone, Copy)]
struct Wanted<'a> {
    kind: KindId,
    wanted_use: &'a str,
    /// What to agree with, for a kind that agrees.
    number: Number,
    depth: usize,
}

/// A phrase with its slots filled.
struct Part {
    text: String,
    term: Term,
    features: u64,
    /// What later words agree with.
    number: Option<Number>,
}

/// The state of one draft.
struct Drafter<'a> {
    grammar: &'a Grammar,
    book: &'a Phrasebook,
    cast: &'a IdVec<SpeakerId, String>,
    largest_number: usize,
    choose: Choose<'a>,
    /// Whom the sentence has spoken of. One that names someone twice is mostly silly, and is given up.
    mentioned: Vec<Term>,
    needs_several_statements: bool,
    own_phrases: Vec<PhraseId>,
    phrase_count: usize,
}

impl<'a> Drafter<'a> {
    fn part(&mut self, wanted: Wanted) -> Option<Part> {
        self.phrase_count += 1;
        if wanted.depth > MAX_DEPTH || self.phrase_count > MAX_PHRASES {
            return None;
        }
        if let Some(open) = Open::of(wanted.kind) {
            return self.open_part(open, wanted.number);
        }
        let book = self.book;
        let wording = self.choose_wording(wanted)?;
        let phrase = &book.phrases[wording.phrase];
        let mut number = wording.number;
        if number.is_none() && self.agrees(phrase) {
            number = Some(wanted.number);
        }
        let fillers = self.fill_slots(wording, wanted, &mut number)?;

        let template = phrase
            .templates
            .iter()
            .find(|template| template.guards.iter().all(|&(slot, guard)| admits(guard, &fillers[slot])))?;
        let own_features = phrase.features | template.features;
        let features = phrase.like.iter().fold(own_features, |features, &slot| features | fillers[slot].features);
        let term = template.term.fill(&|slot| fillers[slot].term.clone());

        let mut text = String::new();
        for piece in self.agreeing_form(wording, number.unwrap_or(Number::Singular), own_features)? {
            match piece {
                Piece::Words(words) => text.push_str(words),
                Piece::Slot { index, .. } => book.words.push_words(&mut text, &fillers[*index].text),
            }
        }
        if self.kind_name(phrase) == "subject" && fillers.is_empty() && !self.mention(&term) {
            return None;
        }
        let number = self.number_for_later_words(phrase, number, features, &text);
        Some(Part { text, term, features, number })
    }

    fn choose_wording(&mut self, wanted: Wanted) -> Option<&'a Wording> {
        let wordings = self.grammar.wordings(wanted.kind);
        let weights: Vec<_> = wordings.iter().map(|wording| wording.weight_for(wanted.wanted_use)).collect();
        if weights.iter().all(|&weight| weight == 0) {
            return None;
        }
        let wording = &wordings[(self.choose)(&weights)];
        self.needs_several_statements |= wording.needs_several_statements;
        if !self.book.phrases[wording.phrase].built_in {
            self.own_phrases.push(wording.phrase);
        }
        Some(wording)
    }

    /// A part for each slot of the phrase. If it has no `number` yet, it takes that of the first part with one.
    fn fill_slots(&mut self, wording: &Wording, outer: Wanted, number: &mut Option<Number>) -> Option<Vec<Part>> {
        let phrase = &self.book.phrases[wording.phrase];
        let agrees = self.agrees(phrase);
        let mut fillers: Vec<Option<Part>> = phrase.slots.iter().map(|_| None).collect();
        // In the order of the words, since later ones agree with earlier ones.
        for piece in &wording.forms[0] {
            let Piece::Slot { index, wanted_use } = piece else { continue };
            let slot = &phrase.slots[*index];
            let filler = self.part(Wanted {
                kind: slot.kind,
                wanted_use: if wanted_use == ANY_USE { outer.wanted_use } else { wanted_use },
                number: number_for_slot(slot.guard, *number, agrees),
                depth: outer.depth + 1,
            })?;
            if !admits(slot.guard, &filler) {
                return None;
            }
            *number = number.or(filler.number);
            fillers[*index] = Some(filler);
        }
        fillers.into_iter().collect()
    }

    /// The form for a number. A verb or noun that is given in one form alone is not forced on another number.
    fn agreeing_form(&self, wording: &'a Wording, number: Number, features: u64) -> Option<&'a Vec<Piece>> {
        let phrase = &self.book.phrases[wording.phrase];
        let inflects = match self.kind_name(phrase) {
            "predicate" => true,
            "noun" | "sentence" => !phrase.built_in,
            _ => false,
        };
        if let [only] = &wording.forms[..] {
            let own_number = if features & PLURAL != 0 { Number::Plural } else { Number::Singular };
            return (!inflects || number == own_number).then_some(only);
        }
        match wording.forms.get(number as usize) {
            None if !inflects => wording.forms.first(),
            form => form,
        }
    }

    /// `number` is the one that the wording gives, or else its slots.
    fn number_for_later_words(
        &self,
        phrase: &Phrase,
        number: Option<Number>,
        features: u64,
        text: &str,
    ) -> Option<Number> {
        let by_last_word = || if WRITING.ends_in_plural(text, self.book) { Number::Plural } else { Number::Singular };
        if self.agrees(phrase) {
            None
        } else if number == Some(Number::Own) {
            Some(by_last_word())
        } else if phrase.built_in {
            number
        } else if features & PLURAL != 0 {
            Some(Number::Plural)
        } else if self.kind_name(phrase) == "subject" {
            Some(Number::Singular)
        } else {
            Some(number.unwrap_or_else(by_last_word))
        }
    }

    /// A part of a kind that has no phrases, such as a name or a quoted word.
    fn open_part(&mut self, open: Open, number: Number) -> Option<Part> {
        let book = self.book;
        let part = |text, term| Part { text, term, features: 0, number: None };
        match open {
            Open::Member => {
                let member = SpeakerId::new(self.choose_below(self.cast.len())?);
                let term = Term::Member(member);
                self.mention(&term).then(|| part(self.cast[member].clone(), term))
            }
            Open::Role | Open::Value | Open::Trait | Open::Hidden => {
                let scene = book.scene.as_ref()?;
                let mut names = scene.words_of(open);
                let left_out = |unknown: &'a Unknown| &unknown.values[unknown.values_among(self.cast.len()).len()..];
                names.retain(|name| !scene.unknowns.iter().any(|unknown| left_out(unknown).contains(name)));
                let name = names[self.choose_below(names.len())?];
                let term = Term::Text(name.as_str().into());
                if number == Number::Plural && open == Open::Role {
                    return Some(Part { features: PLURAL, ..part(book.words.plural(name), term) });
                }
                Some(part(name.clone(), term))
            }
            Open::Word | Open::Quote | Open::Letter => {
                let words = if open == Open::Letter { &WRITING.letters } else { &WRITING.words };
                let word = book.themed(&words[self.choose_below(words.len())?]);
                let text = if open == Open::Quote { format!("\"{word}\"") } else { word.clone() };
                Some(part(text, Term::Text(word.into())))
            }
            Open::Digits => {
                let count = self.choose_below(self.largest_number)? + 1;
                Some(part(count.to_string(), Term::Number(count as i32)))
            }
            Open::Name | Open::Rest => None,
        }
    }

    fn choose_below(&mut self, count: usize) -> Option<usize> {
        (count > 0).then(|| (self.choose)(&vec![1; count]))
    }

    /// Notes that the sentence speaks of someone. False if it already did.
    fn mention(&mut self, term: &Term) -> bool {
        let is_new = !self.mentioned.contains(term);
        if is_new {
            self.mentioned.push(term.clone());
        }
        is_new
    }

    fn kind_name(&self, phrase: &Phrase) -> &'a str {
        &self.book.kinds[phrase.kind].name
    }

    /// Whether the phrase takes its number from the words before it.
    fn agrees(&self, phrase: &Phrase) -> bool {
        let kind = self.kind_name(phrase);
        WRITING.agreeing_kinds.iter().any(|agreeing| agreeing == kind)
    }
}

/// The number that a slot's filler must agree with, given that of its phrase so far.
fn number_for_slot(guard: Guard, number: Option<Number>, phrase_agrees: bool) -> Number {
    if guard.needs & PLURAL != 0 {
        return Number::Plural;
    }
    let forbids_plural = guard.forbids & PLURAL != 0;
    if forbids_plural && (phrase_agrees || number == Some(Number::Plural)) {
        return Number::Singular;
    }
    number.unwrap_or(Number::Singular)
}

/// Whether a part passes a guard in all but number. Agreement settles that, since one phrase may stand for both its
/// singular and its plural.
fn admits(guard: Guard, filler: &Part) -> bool {
    guard.admits((filler.features & !PLURAL) | (guard.needs & PLURAL))
}
