//! What a clue says of the symbols that it names, by place or by value. It says nothing of the others.

use std::collections::BTreeMap;

use super::doubts::{Choices, Doubt, Fault};
use super::groups::{Group, Name, Position, Said, Sign, Subject};
use super::{Guess, expand};
use crate::family::code::sense::Sense;

/// One symbol that a clue speaks of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    /// From 0.
    Place(u8),
    Symbol(u8),
}

/// All that is said of named symbols.
pub(super) struct Remarks<'a> {
    guess: Guess<'a>,
    list: Vec<(Target, Said)>,
    /// The symbols that the clue names. The list also has those that "only" or "the rest" speaks of.
    named: Vec<Target>,
    /// Some place is called "not correct", which has the same two senses as "correct".
    denies_correct: bool,
}

impl<'a> Remarks<'a> {
    /// Takes in those of the groups that name their symbols.
    pub fn of(groups: &[Group], guess: Guess<'a>, choices: &mut Choices) -> Result<Self, Fault> {
        let mut remarks = Self { guess, list: Vec::new(), named: Vec::new(), denies_correct: false };
        for group in groups {
            let Subject::Named(names) = &group.subject else { continue };
            let targets = targets(names, group, guess, choices)?;
            let said = said_of(group, targets.len(), choices)?;
            remarks.named.extend(&targets);
            remarks.denies_correct |= (group.has(Sign::WithNot) || group.has(Sign::Denied))
                && targets.iter().any(|&target| is_plain_verdict(target, said));
            remarks.list.extend(targets.iter().map(|&target| (target, said)));
            if group.has(Sign::Solely) {
                let of_others = said_of_others(group, said, choices)?;
                let others = places_besides(&targets, guess);
                remarks.list.extend(others.into_iter().map(|place| (Target::Place(place), of_others)));
            }
        }
        Ok(remarks)
    }

    /// The places of the symbols that are not named.
    pub fn places_left(&self) -> Vec<u8> {
        places_besides(&self.named, self.guess)
    }

    /// Says something of those places.
    pub fn add_rest(&mut self, group: &Group, choices: &mut Choices) -> Result<(), Fault> {
        let (places, mut said) = (self.places_left(), group.said);
        if places.is_empty() || matches!(said.position, Some(Position::InOrder | Position::OutOfOrder)) {
            return Err(Fault::Unclear);
        }
        let is_loose = group.subject == Subject::TheRest && said == Said::at(Position::Misplaced);
        if is_loose && !choices.yes(Doubt::UnplacedIsCorrect) {
            said = Said::at(Position::Unplaced);
        }
        self.list.extend(places.into_iter().map(|place| (Target::Place(place), said)));
        Ok(())
    }

    pub fn said(&self) -> impl Iterator<Item = Said> {
        self.list.iter().map(|&(_, said)| said)
    }

    /// A sense without counts.
    pub fn sense(&self, choices: &mut Choices) -> Result<Sense, Fault> {
        let may_mean_placed = self.may_mean_placed();
        let mut sense = Sense::default();
        for &(target, mut said) in &self.list {
            let is_third_mark = is_called_correct(said) && self.has_three_marks();
            if (may_mean_placed && is_plain_verdict(target, said) || is_third_mark)
                && choices.yes(Doubt::CorrectIsPlaced)
            {
                said = Said::at(if said.correct == Some(true) { Position::Placed } else { Position::Unplaced });
            }
            let is_placed = said.position == Some(Position::Placed);
            let is_used = if said.position == Some(Position::Misplaced) { Some(true) } else { said.correct };
            if said.correct == Some(false) && (is_placed || is_used == Some(true)) {
                return Err(Fault::Inconsistent);
            }
            if said.position.is_some() {
                insert(&mut sense.placed, self.place(target)?, is_placed)?;
            }
            if let Some(is_used) = is_used.filter(|_| !is_placed) {
                insert(&mut sense.used, self.symbol(target, said)?, is_used)?;
            }
        }
        self.drop_what_follows(sense)
    }

    /// In everyday speech "the first digit is correct" means that it is placed.
    fn may_mean_placed(&self) -> bool {
        let names_places = self.named.iter().any(|target| matches!(target, Target::Place(_)));
        let calls_place_correct =
            self.list.iter().any(|&(target, said)| matches!(target, Target::Place(_)) && is_called_correct(said));
        names_places && (calls_place_correct || self.denies_correct) && !self.tells_correct_from_placed()
    }

    /// So does "correct" where each symbol is marked as correct, misplaced or wrong.
    fn has_three_marks(&self) -> bool {
        self.said().any(|said| said == Said::at(Position::Misplaced)) && !self.tells_correct_from_placed()
    }

    /// A clue that says "correct and well placed" or "correct but misplaced" uses "correct" for "in the code".
    fn tells_correct_from_placed(&self) -> bool {
        self.said().any(|said| said.correct == Some(true) && said.position.is_some())
    }

    fn place(&self, target: Target) -> Result<u8, Fault> {
        let symbol = match target {
            Target::Place(place) => return Ok(place),
            Target::Symbol(symbol) => symbol,
        };
        match self.guess.places_of(symbol)[..] {
            _ if self.guess.row.contains(&None) => Err(Fault::UnknownSymbol),
            [place] => Ok(place),
            [] => Err(Fault::NotInGuess(self.name(symbol))),
            _ => Err(Fault::Repeated(self.name(symbol))),
        }
    }

    /// The symbol that is said to be in the code, or not to be.
    fn symbol(&self, target: Target, said: Said) -> Result<u8, Fault> {
        let row = self.guess.row;
        let place = match target {
            Target::Symbol(symbol) if said.is_outright || row.contains(&Some(symbol)) => return Ok(symbol),
            Target::Symbol(symbol) => return Err(Fault::NotInGuess(self.name(symbol))),
            Target::Place(place) => place,
        };
        let symbol = row[usize::from(place)].ok_or(Fault::UnknownSymbol)?;
        if said.is_outright {
            return Ok(symbol);
        } else if row.contains(&None) {
            return Err(Fault::UnknownSymbol);
        }
        // Of two 1s in a guess, some players call one wrong when the other has taken the code's only 1.
        let is_called_wrong = |&place: &u8| {
            self.list.iter().any(|&(target, said)| target == Target::Place(place) && said.correct == Some(false))
        };
        let copies = self.guess.places_of(symbol);
        if copies.len() > 1 && !copies.iter().all(is_called_wrong) {
            return Err(Fault::Repeated(self.name(symbol)));
        }
        Ok(symbol)
    }

    /// A placed symbol is in the code and an absent one is not placed, so neither needs saying twice.
    fn drop_what_follows(&self, mut sense: Sense) -> Result<Sense, Fault> {
        for (place, is_placed) in sense.placed.clone() {
            let Some(symbol) = self.guess.row[usize::from(place)] else { continue };
            match (is_placed, sense.used.get(&symbol)) {
                (true, Some(false)) => return Err(Fault::Inconsistent),
                (true, Some(true)) => _ = sense.used.remove(&symbol),
                (false, Some(false)) => _ = sense.placed.remove(&place),
                _ => {}
            }
        }
        Ok(sense)
    }

    fn name(&self, symbol: u8) -> String {
        self.guess.symbols.names[usize::from(symbol)].clone()
    }
}

/// A place is called "correct" or "wrong", and no more.
fn is_plain_verdict(target: Target, said: Said) -> bool {
    matches!(target, Target::Place(_)) && said.position.is_none() && !said.is_outright
}

fn is_called_correct(said: Said) -> bool {
    said == Said::CORRECT
}

fn insert(facts: &mut BTreeMap<u8, bool>, key: u8, holds: bool) -> Result<(), Fault> {
    match facts.insert(key, holds) {
        Some(earlier) if earlier != holds => Err(Fault::Inconsistent),
        _ => Ok(()),
    }
}

fn places_besides(targets: &[Target], guess: Guess) -> Vec<u8> {
    let is_named = |place: u8| {
        let symbol = guess.row[usize::from(place)];
        targets.contains(&Target::Place(place))
            || symbol.is_some_and(|symbol| targets.contains(&Target::Symbol(symbol)))
    };
    (0..guess.places() as u8).filter(|&place| !is_named(place)).collect()
}

fn targets(names: &[Name], group: &Group, guess: Guess, choices: &mut Choices) -> Result<Vec<Target>, Fault> {
    let length = guess.places();
    let symbol = |name: &str| guess.symbols.number(name).ok_or_else(|| Fault::NoSuchSymbol(name.to_owned()));
    let figures_are_places = are_places(names, group, guess, choices);
    let mut targets = Vec::new();
    for name in names {
        // Each of these is the number of places before the first one named, and how many are named.
        let (skipped, count) = match *name {
            Name::Symbol(ref name) => {
                targets.push(Target::Symbol(symbol(name)?));
                continue;
            }
            Name::PlaceOrSymbol(figure) if !figures_are_places => {
                targets.push(Target::Symbol(symbol(&figure.to_string())?));
                continue;
            }
            // "The first 2 is misplaced" speaks of a 2, and not of two places.
            Name::FirstFew(few) | Name::LastFew(few) if few < 2 || group.has(Sign::SingularVerb) => {
                return Err(Fault::Unclear);
            }
            Name::FromStart(nth) | Name::PlaceOrSymbol(nth) => (nth.checked_sub(1), 1),
            Name::FromEnd(nth) => (length.checked_sub(nth), 1),
            Name::FirstFew(few) => (Some(0), few),
            Name::LastFew(few) => (length.checked_sub(few), few),
            Name::MiddleFew(few) => (length.checked_sub(few).filter(|ends| ends % 2 == 0).map(|ends| ends / 2), few),
        };
        let skipped = skipped.filter(|skipped| skipped + count <= length).ok_or(Fault::NoSuchPlace)?;
        targets.extend((skipped..skipped + count).map(|place| Target::Place(place as u8)));
    }
    // "The 2 are correct" and "the last digits are wrong" do not name one symbol.
    if targets.len() == 1 && group.has(Sign::PluralVerb) {
        return Err(Fault::Unclear);
    }
    Ok(targets)
}

/// Whether the figures of "digit 2" or "digits 1 and 3" are places.
fn are_places(names: &[Name], group: &Group, guess: Guess, choices: &mut Choices) -> bool {
    let figures = || {
        names.iter().filter_map(|name| match name {
            Name::PlaceOrSymbol(figure) => Some(*figure),
            _ => None,
        })
    };
    if figures().next().is_none() || !figures().all(|figure| (1..=guess.places()).contains(&figure)) {
        return false;
    }
    let may_be_absent = group.said.is_outright && group.said.position.is_none();
    let may_be_symbols = may_be_absent || figures().all(|figure| guess.has_figure(figure));
    !may_be_symbols || choices.yes(Doubt::FigureIsPlace)
}

/// What a group says of each of its symbols, with no talk of order left in it.
fn said_of(group: &Group, size: usize, choices: &mut Choices) -> Result<Said, Fault> {
    use Position::{InOrder, Misplaced, OutOfOrder, Placed, Unplaced};
    let said = group.said;
    if group.has(Sign::Matching) && said.position.is_none() {
        return Err(Fault::Unclear);
    }
    if group.has(Sign::ThePlaceItself) {
        return match (said.correct, said.position) {
            _ if said.is_outright => Err(Fault::Unclear),
            (Some(true), None | Some(Placed)) => Ok(Said::at(Placed)),
            (Some(false), None) => Ok(Said::at(Unplaced)),
            _ => Err(Fault::Unclear),
        };
    }
    let position = match said.position {
        Some(InOrder | OutOfOrder) if size > 1 => return Err(Fault::Unclear),
        Some(InOrder) => Some(Placed),
        Some(OutOfOrder) => Some(Misplaced),
        // "The 3 is not in the right place" suggests that it has a right place.
        Some(Unplaced) if said.correct.is_none() && group.has(Sign::WithNot) && !group.has(Sign::Solely) => {
            Some(if choices.yes(Doubt::UnplacedIsCorrect) { Misplaced } else { Unplaced })
        }
        position => position,
    };
    Ok(Said { position, ..said })
}

/// What "only" says of the symbols that it leaves out.
fn said_of_others(group: &Group, said: Said, choices: &mut Choices) -> Result<Said, Fault> {
    if group.has(Sign::Denied) || group.has(Sign::Otherwise) {
        return Err(Fault::Unclear);
    }
    // "Only" does not reach into a new clause, nor past the "but" of "correct but misplaced".
    let mut covered = group.before_pronoun.unwrap_or(said);
    if covered.correct == Some(true) && matches!(covered.position, Some(Position::Misplaced | Position::Unplaced)) {
        covered.position = None;
    }
    expand::opposite(covered, false, choices)
}
