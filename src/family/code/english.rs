//! Carries what the phrasebook made of a clue to the senses that it can have.
//!
//! A parse is a row of marks, which [`remarks`] gathers. [`figures`] tells counts from symbols, and [`opposites`]
//! spells out "except", "only" and "are not". The remarks must then make one of the few shapes in [`counts`], or the
//! one in [`names`]; any other run of remarks is refused, however plain each is alone. Where wording has two senses, a
//! step asks [`doubts`] which to take, and the parse is gone through again for each answer.

mod counts;
mod doubts;
mod figures;
mod names;
mod opposites;
mod remarks;

use self::doubts::{Choices, Doubt, Fault};
use self::remarks::{Quality, Remark, Sign, Subject};
use super::sense::Sense;
use super::symbols::Symbols;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::Datum;
use crate::language::phrasebook::Phrasebook;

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
        self.symbols.names[usize::from(symbol)].clone()
    }
}

/// The senses of a clue and, if it has several, the refusal that shows them.
pub(super) fn read(
    says: &Text,
    row: &[Option<u8>],
    symbols: &Symbols,
    book: &Phrasebook,
) -> Result<(Vec<Sense>, Option<Diagnostic>), Diagnostic> {
    let kind = book.kind("clue").expect("the built-in phrasebook declares it");
    let parses = book.data(&says.text, kind).map_err(|unread| {
        let refusal = book.refusal(&unread, &says.text, &book.lexicon, kind);
        let mut diagnostic = refusal.diagnostic(says, "this clue");
        if refusal.entry.is_some() {
            diagnostic = diagnostic.help("start that file with the line `for: code`");
        }
        diagnostic
    })?;
    let refuse = |(label, help): (String, &str)| {
        Diagnostic::error("unreadable", "cannot read this clue").pointing(says, 0..says.text.len(), label).help(help)
    };
    let (senses, doubt) = senses(&parses, Guess { row, symbols }).map_err(|fault| refuse(fault.in_words()))?;
    if senses.len() == 1 {
        return Ok((senses, None));
    }
    let mut refusal = refuse(doubt.map_or_else(|| Fault::NoShape.in_words(), Doubt::in_words));
    for (index, sense) in senses.iter().enumerate() {
        let opening = if index == 0 { "it may mean" } else { "or" };
        refusal = refusal.note(format!("{opening}: {}", sense.in_words(row, symbols)));
    }
    Ok((senses, Some(refusal)))
}

/// One sense or more, with the doubt that led to the second. If any way to take the clue fails, the list of its senses
/// would lack one that may be meant, so the clue is refused.
fn senses(parses: &[Datum], guess: Guess) -> Result<(Vec<Sense>, Option<Doubt>), Fault> {
    let (mut senses, mut cause) = (Vec::<Sense>::new(), None);
    for parse in parses {
        for (sense, doubt) in doubts::every_way(|choices| sense(parse, guess, choices)) {
            let sense = sense.map_err(|fault| doubt.map_or(fault, Fault::Doubtful))?;
            if !senses.iter().any(|known| is_same(known, &sense, guess)) {
                senses.push(sense);
                cause = cause.or(doubt);
            }
        }
    }
    Ok((senses, cause))
}

fn sense(parse: &Datum, guess: Guess, choices: &mut Choices) -> Result<Sense, Fault> {
    let mut remarks = remarks::gather(parse, guess.places())?;
    figures::settle(&mut remarks, guess, choices)?;
    let remarks = opposites::spell_out(remarks, guess.places(), choices)?;
    let names_symbols = match &remarks[..] {
        [total, part, last] if counts::is_the_second(last) => total.is_named() || part.is_named(),
        _ => remarks.iter().any(Remark::is_named),
    };
    let sense = if names_symbols {
        names::sense(&remarks, guess, choices)?
    } else {
        check_repeats(&remarks, guess)?;
        Sense { counts: counts::of(&remarks, guess.places(), choices)?, ..Sense::default() }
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
    match guess.row.iter().flatten().find(|&&symbol| guess.places_of(symbol).len() > 1) {
        Some(&symbol) if remarks.iter().any(is_unsure) => Err(Fault::Repeated(guess.name(symbol))),
        _ => Ok(()),
    }
}

fn is_same(one: &Sense, other: &Sense, guess: Guess) -> bool {
    one.placed == other.placed
        && one.used == other.used
        && one.counts.pairs(guess.places()) == other.counts.pairs(guess.places())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;
    use crate::language::setup::{Setup, SourceFile};

    #[test]
    fn a_remembered_sentence_follows_the_length_and_the_phrasebook() {
        let engine = |meaning: &str| {
            let text =
                format!("for: code\nphrases:\n  - {{id: snug, kind: quality, match: snug, same_as: {meaning}}}\n");
            let phrasebooks = vec![SourceFile { name: "snug.yaml".into(), text }];
            Engine::load(&Setup { phrasebooks, ..Setup::default() }).unwrap()
        };
        let (placed, misplaced) = (engine("well placed"), engine("misplaced"));
        let digits = Symbols::read(&[]).unwrap();
        for (engine, places, expected) in
            [(&placed, 3, (3, 0)), (&placed, 4, (4, 0)), (&placed, 3, (3, 0)), (&misplaced, 3, (0, 3))]
        {
            let row: Vec<_> = (0..places).map(Some).collect();
            let (senses, _) = read(&Text::new("All are right and snug"), &row, &digits, engine.code_phrases()).unwrap();
            let score = senses[0].as_score().unwrap();
            assert_eq!(score.placed.zip(score.misplaced), Some(expected));
        }
    }
}
