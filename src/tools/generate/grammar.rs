//! Runs a phrasebook backwards: chooses a phrase for each slot, and gives the words with the term that they mean.

use super::first_wording;
use super::writing::{Frame, Number, WRITING};
use crate::language::meaning::{Guard, Term};
use crate::language::phrasebook::words::capitalised;
use crate::language::phrasebook::{IdVec, KindId, Open, PLURAL, Phrase, PhraseId, Phrasebook, SENTENCE};

const PLAIN: &str = "plain";
const ANY_USE: &str = "*";
const USUAL_WEIGHT: u32 = 10;
const DEEPEST: usize = 12;
const MAX_PHRASES: usize = 40;

/// Takes weights, of which some are above 0, and gives the index of one.
type Choose<'a> = &'a mut dyn FnMut(&[u32]) -> usize;

/// The phrases that can be written, by kind.
pub(super) struct Grammar {
    by_kind: IdVec<KindId, Vec<Wording>>,
}

/// One way to write a phrase.
struct Wording {
    phrase: PhraseId,
    /// Singular, plural and first person, as far as they differ.
    forms: Vec<Vec<Piece>>,
    uses: Vec<&'static str>,
    weight: u32,
    number: Option<Number>,
    several: bool,
}

enum Piece {
    Words(String),
    /// A slot, and the use that its filler must have.
    Slot(usize, String),
}

/// A sentence as it was written, before it is read back.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Draft {
    pub text: String,
    pub term: Term,
    /// It makes sense only of boxes with several statements.
    pub several: bool,
    /// The user's own phrases in it.
    pub own_phrases: Vec<PhraseId>,
}

/// A phrase with its slots filled.
struct Part {
    text: String,
    term: Term,
    features: u64,
    number: Option<Number>,
}

struct Writer<'a> {
    grammar: &'a Grammar,
    book: &'a Phrasebook,
    cast: &'a [String],
    choose: Choose<'a>,
    /// Whom the sentence has spoken of. To name one twice is how a sentence gets silly.
    mentioned: Vec<Term>,
    several: bool,
    own_phrases: Vec<PhraseId>,
    phrases: usize,
}

impl Grammar {
    /// With `own_only`, the built-in phrases serve only for the kinds of which the user has none.
    pub fn new(book: &Phrasebook, frame: &Frame, own_only: bool) -> Self {
        let mut by_kind: IdVec<KindId, Vec<Wording>> = book.kinds.iter().map(|_| Vec::new()).collect();
        let has_own = |kind| book.phrases.iter().any(|phrase| !phrase.built_in && phrase.kind == kind);
        for entry in frame.grammars.iter().flat_map(|name| &WRITING.grammars[name]) {
            let Some(index) = book.phrases.find_id(|phrase| phrase.id == entry.id) else { continue };
            let phrase = &book.phrases[index];
            let mut uses: Vec<_> = entry.uses.as_deref().unwrap_or(PLAIN).split(' ').collect();
            // A phrase that the user has replaced keeps its other places, in the user's words.
            uses.retain(|&name| name != PLAIN || phrase.built_in && !(own_only && has_own(phrase.kind)));
            let forms = if phrase.built_in {
                entry.say.all().iter().map(|form| pieces(&book.themed(form), phrase)).collect()
            } else {
                own_forms(phrase, book)
            };
            let weight = phrase.weight.filter(|_| !phrase.built_in).or(entry.weight).unwrap_or(USUAL_WEIGHT);
            let (number, several) = (entry.number, entry.several);
            by_kind[phrase.kind].extend(forms.map(|forms| Wording {
                phrase: index,
                forms,
                uses,
                weight,
                number,
                several,
            }));
        }
        for (index, phrase) in book.phrases.with_ids().filter(|(_, phrase)| !phrase.built_in) {
            by_kind[phrase.kind].extend(own_forms(phrase, book).map(|forms| Wording {
                phrase: index,
                forms,
                uses: vec![PLAIN],
                weight: phrase.weight.unwrap_or(USUAL_WEIGHT),
                number: None,
                several: false,
            }));
        }
        Self { by_kind }
    }

    /// None if the choices lead to phrases that do not fit together.
    pub fn write(&self, book: &Phrasebook, cast: &[String], choose: Choose) -> Option<Draft> {
        let (mentioned, own_phrases) = (Vec::new(), Vec::new());
        let mut writer =
            Writer { grammar: self, book, cast, choose, mentioned, several: false, own_phrases, phrases: 0 };
        let Part { text, term, .. } = writer.part(SENTENCE, PLAIN, Number::Singular, 0)?;
        let stop = if text.ends_with(['.', '!', '?']) { "" } else { "." };
        Some(Draft { text: capitalised(&text) + stop, term, several: writer.several, own_phrases: writer.own_phrases })
    }
}

fn own_forms(phrase: &Phrase, book: &Phrasebook) -> Option<Vec<Vec<Piece>>> {
    if phrase.say.is_empty() {
        return Some(vec![pieces(&first_wording::of(phrase, book)?, phrase)?]);
    }
    phrase.say.iter().map(|form| pieces(&form.text, phrase)).collect()
}

/// None if the wording names a slot that the phrase lacks.
fn pieces(wording: &str, phrase: &Phrase) -> Option<Vec<Piece>> {
    let mut parts = wording.split('{');
    let mut pieces = vec![Piece::Words(parts.next()?.to_owned())];
    for part in parts {
        let (inner, words) = part.split_once('}')?;
        let (name, wanted) = inner.split_once(':').unwrap_or((inner, PLAIN));
        let slot = phrase.slots.iter().position(|slot| slot.name == name.trim())?;
        let wanted = if phrase.built_in { wanted } else { PLAIN };
        pieces.extend([Piece::Slot(slot, wanted.to_owned()), Piece::Words(words.to_owned())]);
    }
    Some(pieces)
}

impl Writer<'_> {
    fn part(&mut self, kind: KindId, wanted: &str, agreement: Number, depth: usize) -> Option<Part> {
        self.phrases += 1;
        if depth > DEEPEST || self.phrases > MAX_PHRASES {
            return None;
        }
        if let Some(open) = Open::of(kind) {
            return self.open(open, agreement);
        }
        let (book, wordings) = (self.book, &self.grammar.by_kind[kind]);
        let suits = |wording: &Wording| wording.uses.iter().any(|&name| name == wanted || name == ANY_USE);
        let weights: Vec<_> = wordings.iter().map(|wording| if suits(wording) { wording.weight } else { 0 }).collect();
        let wording = &wordings[weights.iter().any(|&weight| weight > 0).then(|| (self.choose)(&weights))?];
        let phrase = &book.phrases[wording.phrase];
        // Number is settled by agreement, since one phrase here may stand for its singular and its plural.
        let admits = |guard: Guard, filler: &Part| guard.admits(filler.features & !PLURAL | guard.needs & PLURAL);
        let agrees = WRITING.agreeing_kinds.contains(&book.kinds[kind].name);
        self.several |= wording.several;
        self.own_phrases.extend((!phrase.built_in).then_some(wording.phrase));

        let mut number = wording.number.or(agrees.then_some(agreement));
        let mut fillers: Vec<Option<Part>> = phrase.slots.iter().map(|_| None).collect();
        for piece in &wording.forms[0] {
            let Piece::Slot(index, inner) = piece else { continue };
            let slot = &phrase.slots[*index];
            let inner = if inner == ANY_USE { wanted } else { inner };
            let needed = match (slot.guard.needs & PLURAL, slot.guard.forbids & PLURAL, number) {
                (PLURAL, ..) => Number::Plural,
                (_, PLURAL, None | Some(Number::Plural)) => Number::Singular,
                (_, PLURAL, _) if agrees => Number::Singular,
                _ => number.unwrap_or(Number::Singular),
            };
            let filler = self.part(slot.kind, inner, needed, depth + 1)?;
            admits(slot.guard, &filler).then_some(())?;
            number = number.or(filler.number);
            fillers[*index] = Some(filler);
        }
        let fillers: Vec<Part> = fillers.into_iter().collect::<Option<_>>()?;
        let mut templates = phrase.templates.iter();
        let template =
            templates.find(|template| template.guards.iter().all(|&(slot, guard)| admits(guard, &fillers[slot])))?;
        let own_features = phrase.features | template.features;
        let features = phrase.like.iter().fold(own_features, |features, &slot| features | fillers[slot].features);
        let term = template.term.fill(&|slot| fillers[slot].term.clone());

        let mut text = String::new();
        for piece in self.form(wording, number.unwrap_or(Number::Singular), own_features)? {
            match piece {
                Piece::Words(words) => text.push_str(words),
                Piece::Slot(slot, _) => book.words.push_words(&mut text, &fillers[*slot].text),
            }
        }
        if book.kinds[kind].name == "subject" && fillers.is_empty() {
            self.mention(&term)?;
        }
        let by_wording = || if WRITING.ends_in_plural(&text, book) { Number::Plural } else { Number::Singular };
        let number = match number {
            _ if agrees => None,
            Some(Number::Own) => Some(by_wording()),
            _ if phrase.built_in => number,
            _ if features & PLURAL != 0 => Some(Number::Plural),
            _ if book.kinds[kind].name == "subject" => Some(Number::Singular),
            _ => number.or_else(|| Some(by_wording())),
        };
        Some(Part { text, term, features, number })
    }

    /// The form that agrees. A verb or noun that is given in one form alone is not forced on another number.
    fn form<'w>(&self, wording: &'w Wording, number: Number, features: u64) -> Option<&'w [Piece]> {
        let phrase = &self.book.phrases[wording.phrase];
        let own_number = if features & PLURAL != 0 { Number::Plural } else { Number::Singular };
        let inflects = match self.book.kinds[phrase.kind].name.as_str() {
            "predicate" => true,
            "noun" | "sentence" => !phrase.built_in,
            _ => false,
        };
        match &wording.forms[..] {
            [only] => (!inflects || number == own_number).then_some(only),
            forms => forms.get(number as usize).or(forms.first().filter(|_| !inflects)),
        }
        .map(Vec::as_slice)
    }

    fn open(&mut self, open: Open, agreement: Number) -> Option<Part> {
        let book = self.book;
        let mut among = |count: usize| (count > 0).then(|| (self.choose)(&vec![1; count]));
        let mut features = 0;
        let (text, term) = match open {
            Open::Member => {
                let place = among(self.cast.len())?;
                self.mention(&Term::Member(place as u16))?;
                (self.cast[place].clone(), Term::Member(place as u16))
            }
            Open::Role => {
                let unknowns = book.scene.iter().flat_map(|scene| &scene.unknowns);
                let values: Vec<_> = unknowns.flat_map(|unknown| &unknown.values).collect();
                let value = values[among(values.len())?];
                features = if agreement == Number::Plural { PLURAL } else { 0 };
                let word = if features == PLURAL { book.words.plural(value) } else { value.clone() };
                (word, Term::Text(value.as_str().into()))
            }
            Open::Word | Open::Quote | Open::Letter => {
                let list = if open == Open::Letter { &WRITING.letters } else { &WRITING.words };
                let word = book.themed(&list[among(list.len())?]);
                let text = if open == Open::Quote { format!("\"{word}\"") } else { word.clone() };
                (text, Term::Text(word.into()))
            }
            Open::Digits => {
                let number = among(self.cast.len())? + 1;
                (number.to_string(), Term::Number(number as i32))
            }
            Open::Name | Open::Rest => return None,
        };
        Some(Part { text, term, features, number: None })
    }

    fn mention(&mut self, term: &Term) -> Option<()> {
        (!self.mentioned.contains(term)).then(|| self.mentioned.push(term.clone()))
    }
}
