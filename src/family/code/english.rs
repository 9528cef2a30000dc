//! Works out the senses of a clue from the phrasebook's parses of it.
//!
//! A parse is a flat list of marks: "two are right, one in place" is `so_many(2), correct, so_many(1), placed`.
//! [`remarks`] groups those into remarks, [`figures`] tells counts from symbols, and [`opposites`] spells out "except",
//! "only" and "are not". The remarks must then make one of the few shapes in [`counts`], or the one in [`names`]. Any
//! other run of remarks is refused, however plain each is alone.
//!
//! Where wording has two senses, a step asks [`doubts`] which to take, and all the steps run again for each answer.

mod counts;
mod doubts;
mod figures;
mod names;
mod opposites;
mod remarks;

use std::sync::Arc;

use self::doubts::{Answers, Doubt, Fault, Pass};
use self::remarks::{Quality, Remark, Sign, Subject};
use super::legend::wording::{Reason, WORDING, fill};
use super::sense::Sense;
use super::symbols::Symbols;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::Datum;
use crate::language::phrasebook::Phrasebook;

/// The phrasebook's kind for what is said of a guess.
pub(super) const KIND: &str = "clue";

/// The guess that a clue speaks of.
#[derive(Clone, Copy)]
struct Guess<'a> {
    row: &'a [Option<u8>],
    symbols: &'a Symbols,
}

impl Guess<'_> {
    fn places(self) -> u32 {
        self.row.len() as u32
    }

    /// The places, from 0, at which the guess has a symbol.
    fn places_of(self, symbol: u8) -> Vec<u8> {
        (0..self.row.len() as u8).filter(|&place| self.row[usize::from(place)] == Some(symbol)).collect()
    }

    /// How many times the guess has a number, taken as a symbol.
    fn copies_of_figure(self, figure: u32) -> usize {
        self.symbols.number(&figure.to_string()).map_or(0, |symbol| self.places_of(symbol).len())
    }

    fn name(self, symbol: u8) -> String {
        self.symbols.name(symbol).to_owned()
    }
}

/// What a clue's English may mean.
pub(super) struct ParsedClue {
    /// At least one.
    pub senses: Vec<Sense>,
    /// If there are several senses, what to say should the other clues not make them agree.
    pub refusal: Option<Diagnostic>,
}

/// Reads what is said of the guess `row`.
pub(super) fn read(
    says: &Text,
    row: &[Option<u8>],
    symbols: &Symbols,
    book: &Phrasebook,
) -> Result<ParsedClue, Diagnostic> {
    let parses = parses(says, KIND, book)?;
    let refuse = |Reason { label, help }| {
        Diagnostic::error("unreadable", "cannot read this clue").pointing(says, 0..says.text.len(), label).help(help)
    };
    let (senses, doubt) = senses(&parses, Guess { row, symbols }).map_err(|fault| refuse(fault.in_words()))?;
    if senses.len() == 1 {
        return Ok(ParsedClue { senses, refusal: None });
    }
    let mut refusal = refuse(doubt.map_or_else(|| Fault::NoShape.in_words(), Doubt::in_words));
    for (index, sense) in senses.iter().enumerate() {
        let template = if index == 0 { &WORDING.first_sense } else { &WORDING.later_sense };
        refusal = refusal.note(fill(template, &[("sense", &sense.in_words(row, symbols))]));
    }
    Ok(ParsedClue { senses, refusal: Some(refusal) })
}

/// The parses of some text as one of the phrasebook's kinds.
pub(super) fn parses(says: &Text, kind: &str, book: &Phrasebook) -> Result<Arc<[Datum]>, Diagnostic> {
    let kind = book.kind(kind).expect("the built-in phrasebook declares it");
    book.data(&says.text, kind).map_err(|unread| {
        let refusal = book.refusal(&unread, &says.text, &book.lexicon, kind);
        let mut diagnostic = refusal.diagnostic(says, "this clue");
        if refusal.entry.is_some() {
            diagnostic = diagnostic.help("start that file with the line `for: code`");
        }
        diagnostic
    })
}

/// The distinct senses of a clue, and the first doubt that added one.
///
/// If any way to take the clue fails, the list would lack a sense that may be meant, so the whole clue is refused.
fn senses(parses: &[Datum], guess: Guess) -> Result<(Vec<Sense>, Option<Doubt>), Fault> {
    let mut senses = Vec::<Sense>::new();
    let mut cause = None;
    for parse in parses {
        for Pass { result, last_yes } in doubts::every_way(|answers| sense(parse, guess, answers)) {
            let sense = result.map_err(|fault| last_yes.map_or(fault, Fault::Doubtful))?;
            if !senses.iter().any(|known| is_same(known, &sense, guess)) {
                senses.push(sense);
                cause = cause.or(last_yes);
            }
        }
    }
    Ok((senses, cause))
}

/// The sense of one parse, under one way to answer its doubts.
fn sense(parse: &Datum, guess: Guess, answers: &mut Answers) -> Result<Sense, Fault> {
    let mut remarks = remarks::gather(parse, guess.places())?;
    figures::settle(&mut remarks, guess, answers)?;
    let remarks = opposites::spell_out(remarks, guess.places(), answers)?;
    let names_symbols = match &remarks[..] {
        // In "two are correct: one is well placed and the second is not", "the second" names no symbol.
        [total, part, last] if counts::is_the_second(last) => total.is_named() || part.is_named(),
        _ => remarks.iter().any(Remark::is_named),
    };
    let sense = if names_symbols {
        names::sense(&remarks, guess, answers)?
    } else {
        check_repeats(&remarks, guess)?;
        Sense { counts: counts::of(&remarks, guess.places(), answers)?, ..Sense::default() }
    };
    // "At most three", of three, is more likely a slip than a clue that says nothing.
    if is_same(&sense, &Sense::default(), guess) {
        return Err(Fault::SaysNothing);
    }
    Ok(sense)
}

/// Of the guess 112, "two are in the code" may count pegs, or both 1s for a code that has only one.
fn check_repeats(remarks: &[Remark], guess: Guess) -> Result<(), Fault> {
    let is_unsure = |remark: &Remark| {
        let is_about_none = matches!(
            (&remark.subject, remark.quality),
            (Subject::SoMany(0), Quality::Correct) | (Subject::Every, Quality::Wrong)
        );
        remark.has(Sign::Outright) && !remark.has(Sign::AlsoCorrect) && !is_about_none
    };
    let repeated = guess.row.iter().flatten().find(|&&symbol| guess.places_of(symbol).len() > 1);
    match repeated {
        Some(&symbol) if remarks.iter().any(is_unsure) => Err(Fault::Repeated(guess.name(symbol))),
        _ => Ok(()),
    }
}

/// Whether two senses say the same, though their bounds may be written differently.
fn is_same(one: &Sense, other: &Sense, guess: Guess) -> bool {
    one.placed == other.placed
        && one.used == other.used
        && one.counts.pairs(guess.places()) == other.counts.pairs(guess.places())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::phrasebooks::{CODE, Phrasebooks};
    use crate::language::setup::{Setup, SourceFile};

    #[test]
    fn a_remembered_sentence_follows_the_length_and_the_phrasebook() {
        let load = |meaning: &str| {
            let text =
                format!("for: code\nphrases:\n  - {{id: snug, kind: quality, match: snug, same_as: {meaning}}}\n");
            let phrasebooks = vec![SourceFile { name: "snug.yaml".into(), text }];
            Phrasebooks::new(&Setup { phrasebooks, ..Setup::default() }).unwrap()
        };
        let (placed, misplaced) = (load("well placed"), load("misplaced"));
        let digits = Symbols::read(&[]).unwrap();
        for (books, places, expected) in
            [(&placed, 3, (3, 0)), (&placed, 4, (4, 0)), (&placed, 3, (3, 0)), (&misplaced, 3, (0, 3))]
        {
            let row: Vec<_> = (0..places).map(Some).collect();
            let clue = read(&Text::new("All are right and snug"), &row, &digits, books.built_in(CODE)).unwrap();
            let score = clue.senses[0].as_score().unwrap();
            assert_eq!(score.placed.zip(score.misplaced), Some(expected));
        }
    }
}
