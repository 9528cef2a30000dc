//! The phrases that can be written, each with its wordings: those of `writing.yaml`, and the user's own.

use super::first_wording;
use super::writing::{Entry, Frame, Number, WRITING};
use crate::base::id::IdVec;
use crate::language::phrasebook::{KindId, Phrase, PhraseId, Phrasebook};

/// The use of a wording or a slot that names none.
pub(super) const PLAIN_USE: &str = "plain";
/// On a wording, it suits every use. On a slot, it passes on the use that its phrase was chosen for.
pub(super) const ANY_USE: &str = "*";
const USUAL_WEIGHT: u32 = 10;

pub(super) struct Grammar {
    by_kind: IdVec<KindId, Vec<Wording>>,
}

/// Which phrases a grammar has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phrases {
    All,
    /// Those, and the further wordings that a benchmark has.
    ForBenchmark,
    /// The user's own. The built-in ones serve only for the kinds of which the user has none.
    Own,
}

/// One way to write a phrase.
pub(super) struct Wording {
    pub phrase: PhraseId,
    /// Singular, plural and first person, as far as they differ.
    pub forms: Vec<Vec<Piece>>,
    /// The places that it suits.
    uses: Vec<&'static str>,
    weight: u32,
    /// What later words agree with.
    pub number: Option<Number>,
    pub needs_several_statements: bool,
}

pub(super) enum Piece {
    Words(String),
    Slot { index: usize, wanted_use: String },
}

impl Grammar {
    pub fn new(book: &Phrasebook, frame: &Frame, phrases: Phrases) -> Self {
        let mut by_kind: IdVec<KindId, Vec<Wording>> = book.kinds.iter().map(|_| Vec::new()).collect();
        let further = frame.benchmark_grammars.iter().filter(|_| phrases == Phrases::ForBenchmark);
        for entry in frame.grammars.iter().chain(further).flat_map(|name| &WRITING.grammars[name]) {
            let Some(index) = book.phrases.find_id(|phrase| phrase.id == entry.id) else { continue };
            let has = |id: &String| book.phrases.iter().any(|phrase| phrase.built_in && phrase.id == *id);
            if entry.when.as_ref().is_some_and(|id| !has(id)) || entry.unless.as_ref().is_some_and(has) {
                continue;
            }
            by_kind[book.phrases[index].kind].extend(Wording::listed(entry, index, book, phrases));
        }
        for (index, phrase) in book.phrases.with_ids() {
            if !phrase.built_in {
                by_kind[phrase.kind].extend(Wording::own(index, book));
            }
        }
        Self { by_kind }
    }

    pub fn wordings(&self, kind: KindId) -> &[Wording] {
        &self.by_kind[kind]
    }
}

impl Wording {
    /// 0 where it does not suit.
    pub fn weight_for(&self, wanted_use: &str) -> u32 {
        if self.uses.iter().any(|&name| name == wanted_use || name == ANY_USE) { self.weight } else { 0 }
    }

    /// The wording that an entry of `writing.yaml` gives to the phrase with its id.
    fn listed(entry: &'static Entry, index: PhraseId, book: &Phrasebook, phrases: Phrases) -> Option<Self> {
        let phrase = &book.phrases[index];
        let mut uses: Vec<_> = entry.uses.as_deref().unwrap_or(PLAIN_USE).split(' ').collect();
        let mut weight = entry.weight;
        let forms = if phrase.built_in {
            let has_own_of_kind = || book.phrases.iter().any(|other| !other.built_in && other.kind == phrase.kind);
            if phrases == Phrases::Own && has_own_of_kind() {
                uses.retain(|&name| name != PLAIN_USE);
            }
            entry.say.all().iter().map(|form| pieces(&book.themed(form), phrase)).collect::<Option<_>>()?
        } else {
            // The user has replaced this phrase. `Wording::own` gives its plain use, and here it keeps the others.
            uses.retain(|&name| name != PLAIN_USE);
            weight = phrase.weight.or(weight);
            own_forms(phrase, book)?
        };
        Some(Self {
            phrase: index,
            forms,
            uses,
            weight: weight.unwrap_or(USUAL_WEIGHT),
            number: entry.number,
            needs_several_statements: entry.several,
        })
    }

    /// The wording of a phrase of the user's.
    fn own(index: PhraseId, book: &Phrasebook) -> Option<Self> {
        let phrase = &book.phrases[index];
        Some(Self {
            phrase: index,
            forms: own_forms(phrase, book)?,
            uses: vec![PLAIN_USE],
            weight: phrase.weight.unwrap_or(USUAL_WEIGHT),
            number: None,
            needs_several_statements: false,
        })
    }
}

fn own_forms(phrase: &Phrase, book: &Phrasebook) -> Option<Vec<Vec<Piece>>> {
    if phrase.say.is_empty() {
        let wording = first_wording::of(phrase, book)?;
        return Some(vec![pieces(&wording, phrase)?]);
    }
    phrase.say.iter().map(|form| pieces(&form.text, phrase)).collect()
}

/// Cuts a wording at each `{slot}` or `{slot:use}`. None if it names a slot that the phrase lacks.
fn pieces(wording: &str, phrase: &Phrase) -> Option<Vec<Piece>> {
    let mut parts = wording.split('{');
    let mut pieces = vec![Piece::Words(parts.next()?.to_owned())];
    for part in parts {
        let (slot, words) = part.split_once('}')?;
        let (name, after_colon) = slot.split_once(':').unwrap_or((slot, PLAIN_USE));
        let index = phrase.slots.iter().position(|slot| slot.name == name.trim())?;
        // What the user writes after a colon is a kind, as in a pattern, and not a use.
        let wanted_use = if phrase.built_in { after_colon } else { PLAIN_USE };
        pieces.push(Piece::Slot { index, wanted_use: wanted_use.to_owned() });
        pieces.push(Piece::Words(words.to_owned()));
    }
    Some(pieces)
}
