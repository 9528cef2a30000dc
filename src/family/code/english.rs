//! Carries what the phrasebook made of a clue to the senses that it can have.
//!
//! A parse is a row of marks, which [`groups`] gathers into groups of the guess's symbols. [`expand`] spells out the
//! groups that lean on others, and [`figures`] tells counts from symbols. Groups that name their symbols then go to
//! [`names`] and the others to [`counts`]; [`mixed`] puts the two together. Where wording has two senses, a step asks
//! [`doubts`] which to take, and the parse is gone through again for each answer.

mod counts;
mod doubts;
mod expand;
mod figures;
mod groups;
mod mixed;
mod names;

use self::doubts::{Choices, Doubt, Fault};
use super::sense::Sense;
use super::symbols::Symbols;
use crate::Engine;
use crate::diagnostic::{Diagnostic, Text};
use crate::meaning::Datum;

/// A clue with more senses than this is refused whatever the other clues say.
const MOST_SENSES: usize = 8;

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

    /// Whether a number, taken as a symbol, is in the guess.
    fn has_figure(self, figure: u32) -> bool {
        self.symbols.number(&figure.to_string()).is_some_and(|symbol| self.row.contains(&Some(symbol)))
    }
}

/// The senses of a clue and, if it has several, the refusal that shows them.
pub(super) fn read(
    says: &Text,
    row: &[Option<u8>],
    symbols: &Symbols,
    engine: &Engine,
) -> Result<(Vec<Sense>, Option<Diagnostic>), Diagnostic> {
    let book = engine.code_phrases();
    let kind = book.kind("clue").expect("the built-in phrasebook declares it");
    let parses = book.data(&says.text, kind).map_err(|unread| {
        let refusal = book.refusal(&unread, &says.text, &book.lexicon, kind);
        let mut diagnostic = refusal.diagnostic(says, "this clue");
        diagnostic.help.extend(refusal.entry.map(|_| "start that file with the line `for: code`".into()));
        diagnostic
    })?;
    let refuse = |(label, help): (String, &str)| {
        Diagnostic::error("unreadable", "cannot read this clue").pointing(says, 0..says.text.len(), label).help(help)
    };
    let (senses, doubt) = senses(&parses, Guess { row, symbols }).map_err(|fault| refuse(fault.in_words()))?;
    if senses.len() == 1 {
        return Ok((senses, None));
    }
    let mut refusal = refuse(doubt.map_or_else(|| Fault::Unclear.in_words(), Doubt::in_words));
    for (index, sense) in senses.iter().enumerate() {
        let opening = if index == 0 { "it may mean" } else { "or" };
        refusal = refusal.note(format!("{opening}: {}", sense.in_words(row, symbols)));
    }
    Ok((senses, Some(refusal)))
}

/// One sense or more, with the doubt that led to the second.
fn senses(parses: &[Datum], guess: Guess) -> Result<(Vec<Sense>, Option<Doubt>), Fault> {
    let (mut senses, mut cause) = (Vec::<Sense>::new(), None);
    let mut misfit = Fault::Inconsistent;
    for parse in parses {
        for (sense, doubt) in doubts::every_way(|choices| sense(parse, guess, choices)) {
            match sense {
                Ok(sense) if senses.iter().any(|known| is_same(known, &sense, guess)) => {}
                Ok(sense) => {
                    senses.push(sense);
                    cause = cause.or(doubt);
                }
                // A parse that contradicts itself, such as "wrong" and "placed" for "wrong placed", is no rival.
                Err(Fault::Inconsistent) => {}
                Err(fault @ Fault::NoSuchSymbol(_)) => misfit = fault,
                Err(fault) => return Err(fault),
            }
        }
    }
    // With all the others placed, one symbol has nowhere to be misplaced. Nobody means that if there is another sense.
    let can_be_earned = |sense: &Sense| sense.counts.pairs(guess.places()) != [(guess.places() - 1, 1)];
    if senses.iter().any(can_be_earned) {
        senses.retain(can_be_earned);
    }
    match senses.len() {
        0 => Err(misfit),
        1..=MOST_SENSES => Ok((senses, cause)),
        _ => Err(Fault::Unclear),
    }
}

fn sense(parse: &Datum, guess: Guess, choices: &mut Choices) -> Result<Sense, Fault> {
    let groups = groups::gather(parse, guess.places())?;
    let mut groups = expand::spell_out(groups, choices)?;
    figures::settle(&mut groups, guess, choices)?;
    let sense = mixed::sense(groups, guess, choices)?;
    // "At most three", of three, is more likely a slip than a clue that says nothing.
    if is_same(&sense, &Sense::default(), guess) {
        return Err(Fault::SaysNothing);
    }
    Ok(sense)
}

fn is_same(one: &Sense, other: &Sense, guess: Guess) -> bool {
    one.placed == other.placed
        && one.used == other.used
        && one.counts.pairs(guess.places()) == other.counts.pairs(guess.places())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::{Setup, SourceFile};

    #[test]
    fn a_remembered_sentence_follows_the_length_and_the_phrasebook() {
        let engine = |meaning: &str| {
            let text =
                format!("for: code\nphrases:\n  - {{id: snug, kind: quality, match: snug, same_as: {meaning}}}\n");
            let phrasebooks = vec![SourceFile { name: "snug.yaml".into(), text }];
            Engine::new(&Setup { phrasebooks, ..Setup::default() }).unwrap()
        };
        let (placed, misplaced) = (engine("well placed"), engine("misplaced"));
        let digits = Symbols::read(&[]).unwrap();
        for (engine, places, expected) in
            [(&placed, 3, (3, 0)), (&placed, 4, (4, 0)), (&placed, 3, (3, 0)), (&misplaced, 3, (0, 3))]
        {
            let row: Vec<_> = (0..places).map(Some).collect();
            let (senses, _) = read(&Text::new("All are right and snug"), &row, &digits, engine).unwrap();
            let score = senses[0].as_score().unwrap();
            assert_eq!(score.placed.zip(score.misplaced), Some(expected));
        }
    }
}
