//! The shape of clue that names symbols: plain remarks on different symbols, and perhaps a last one on the rest.

use super::Guess;
use super::doubts::{Answers, Doubt, Fault};
use super::remarks::Quality::{self, Correct, Misplaced, Placed, Unplaced, Wrong};
use super::remarks::{Name, Remark, Sign, Subject};
use crate::family::code::sense::Sense;

/// One symbol that a clue speaks of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    /// From 0.
    Place(u8),
    Symbol(u8),
}

/// What a clue says of one symbol.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Said {
    target: Target,
    quality: Quality,
}

/// What some remarks say of the symbols that they name.
pub(super) fn sense(remarks: &[Remark], guess: Guess, answers: &mut Answers) -> Result<Sense, Fault> {
    let targets = targets_of_each(remarks, guess, answers)?;
    let is_by_place = matches!(targets[0][0], Target::Place(_));
    check_wording(remarks, &targets, is_by_place)?;
    let correct_is_placed = may_mean_placed(remarks, is_by_place) && answers.yes(Doubt::CorrectIsPlaced);
    let mut said = Vec::new();
    for (remark, targets) in remarks.iter().zip(targets) {
        let quality = quality_of(remark, correct_is_placed, answers)?;
        // Only "in the code" can be said of a symbol that the guess lacks, and only with nothing said of the rest.
        let may_be_lacking = remark.has(Sign::Outright) && remarks.iter().all(Remark::is_named);
        for target in targets {
            if let Target::Symbol(symbol) = target
                && !may_be_lacking
                && !guess.row.contains(&Some(symbol))
            {
                return Err(Fault::NotInGuess(guess.name(symbol)));
            }
            said.push(Said { target, quality });
        }
    }
    let mut sense = Sense::default();
    for &Said { target, quality } in &said {
        if matches!(quality, Placed | Misplaced | Unplaced) {
            sense.placed.insert(place(target, guess)?, quality == Placed);
        }
        if matches!(quality, Correct | Misplaced | Wrong) {
            sense.used.insert(symbol(target, &said, guess)?, quality != Wrong);
        }
    }
    Ok(sense)
}

/// The symbols that each remark speaks of: at least one, none twice, and all named by place or all by value.
fn targets_of_each(remarks: &[Remark], guess: Guess, answers: &mut Answers) -> Result<Vec<Vec<Target>>, Fault> {
    let mut each = Vec::new();
    let mut named = Vec::<Target>::new();
    for (index, remark) in remarks.iter().enumerate() {
        let Subject::Named(names) = &remark.subject else {
            let rest = places_besides(&named, guess);
            let is_the_rest = remark.subject == Subject::TheRest
                || (remark.subject == Subject::SoManyMore(rest.len() as u32) && remark.has(Sign::Remaining));
            if !is_the_rest || index == 0 || index + 1 < remarks.len() || rest.is_empty() {
                return Err(Fault::Mixed);
            }
            each.push(rest);
            continue;
        };
        let mut targets = Vec::new();
        for name in names {
            // After "digit 1", a 2 may be a place too.
            if matches!(name, Name::PlaceOrSymbol(_)) && remarks.iter().filter(|other| other.is_named()).count() > 1 {
                return Err(Fault::Doubtful(Doubt::FigureIsPlace));
            }
            targets.extend(targets_of(name, remark, guess, answers)?);
        }
        for &target in &targets {
            // After "the 8 and the 2", "the first" may be the 8.
            let is_same_sort = |other: &Target| std::mem::discriminant(other) == std::mem::discriminant(&target);
            if named.contains(&target) || !named.iter().all(is_same_sort) {
                return Err(Fault::NoShape);
            }
            named.push(target);
        }
        each.push(targets);
    }
    Ok(each)
}

/// The places of the guess that are not named, by place or by symbol.
fn places_besides(named: &[Target], guess: Guess) -> Vec<Target> {
    let is_named = |place: u8| {
        let symbol = guess.row[usize::from(place)];
        named.contains(&Target::Place(place)) || symbol.is_some_and(|symbol| named.contains(&Target::Symbol(symbol)))
    };
    (0..guess.places() as u8).filter(|&place| !is_named(place)).map(Target::Place).collect()
}

/// The symbols that one name stands for: two, for "the last two".
fn targets_of(name: &Name, remark: &Remark, guess: Guess, answers: &mut Answers) -> Result<Vec<Target>, Fault> {
    let length = guess.places();
    let by_value = |name: &str| match guess.symbols.number(name) {
        Some(symbol) => Ok(vec![Target::Symbol(symbol)]),
        None => Err(Fault::NoSuchSymbol(name.to_owned())),
    };
    // The number of places before the first one named, and how many are named.
    let (skipped, count) = match *name {
        Name::Symbol(ref name) => return by_value(name),
        Name::PlaceOrSymbol(figure) => {
            let may_be_symbol = guess.copies_of_figure(figure) > 0 || matches!(remark.quality, Correct | Wrong);
            if !(1..=length).contains(&figure) || (may_be_symbol && !answers.yes(Doubt::FigureIsPlace)) {
                return by_value(&figure.to_string());
            }
            (Some(figure - 1), 1)
        }
        // "The first 1" speaks of a 1, and so may "except the last 2".
        Name::FirstFew(0 | 1) | Name::LastFew(0 | 1) | Name::MiddleFew(0) => return Err(Fault::NoShape),
        Name::FirstFew(few) | Name::LastFew(few) if !remark.has(Sign::Plural) && guess.copies_of_figure(few) > 1 => {
            return Err(Fault::NoShape);
        }
        Name::FromStart(nth) => (nth.checked_sub(1), 1),
        Name::FromEnd(nth) => (length.checked_sub(nth), 1),
        Name::FirstFew(few) => (Some(0), few),
        Name::LastFew(few) => (length.checked_sub(few), few),
        Name::MiddleFew(few) => {
            // There is a middle only if the places that are left split evenly between the two ends.
            let left_over = length.checked_sub(few).filter(|left_over| left_over % 2 == 0);
            (left_over.map(|left_over| left_over / 2), few)
        }
    };
    let skipped = skipped.filter(|skipped| skipped + count <= length).ok_or(Fault::NoSuchPlace)?;
    Ok((skipped..skipped + count).map(|place| Target::Place(place as u8)).collect())
}

/// Refuses wording in which a word may speak of other symbols than its own remark's.
fn check_wording(remarks: &[Remark], targets: &[Vec<Target>], is_by_place: bool) -> Result<(), Fault> {
    for (index, (remark, own)) in remarks.iter().zip(targets).enumerate() {
        // "The 2 are correct", "the first 2 is misplaced", "the 3 is correct but they are misplaced".
        let wrong_number = if own.len() == 1 { Sign::Plural } else { Sign::Singular };
        let disagrees = remark.is_named() && remark.has(wrong_number);
        // "The 9 is in the code and the 4 is in the code, but in the wrong places" reaches back to the 9. After "the
        // last two are in the code", "the first" may be the first of those.
        let may_reach_back = remarks[..index].iter().zip(targets).any(|(earlier, its_targets)| {
            let may_be_among = is_by_place && its_targets.len() > 1 && remark.has(Sign::WithoutNoun);
            may_be_among || (earlier.quality == Correct && remark.has(Sign::AlsoCorrect))
        });
        let picks_out = remark.has(Sign::RunOn) && !remark.is_named();
        let is_loose = remark.has(Sign::Vague) || remark.has(Sign::OfPlaces) || remark.has(Sign::OfThem);
        if disagrees || may_reach_back || picks_out || is_loose || remark.out_of.is_some() {
            return Err(Fault::NoShape);
        }
    }
    Ok(())
}

/// In everyday speech "the first digit is correct" means that it is placed. So may "the 1 is correct", beside a remark
/// that another symbol is misplaced, or is in the code.
fn may_mean_placed(remarks: &[Remark], is_by_place: bool) -> bool {
    let is_a_contrast = |remark: &Remark| match remark.quality {
        Correct => remark.has(Sign::Outright),
        quality => quality != Wrong,
    };
    let says_correct = |remark: &Remark| {
        let is_negated = remark.is_named() && (remark.has(Sign::WithNot) || remark.has(Sign::Denied));
        !remark.has(Sign::Outright) && (remark.quality == Correct || (remark.quality == Wrong && is_negated))
    };
    (is_by_place || remarks.iter().any(is_a_contrast)) && remarks.iter().any(says_correct)
}

/// What a remark says of each of its symbols, where correct is in the code and wrong is not.
fn quality_of(remark: &Remark, correct_is_placed: bool, answers: &mut Answers) -> Result<Quality, Fault> {
    let may_be_about_place = correct_is_placed && !remark.has(Sign::Outright);
    // "The 3 is not in the right place" suggests that it has one. "The rest are in the wrong place" may not.
    let may_be_absent = match remark.quality {
        Unplaced => remark.is_named() && remark.has(Sign::WithNot),
        Misplaced => !remark.is_named() && !remark.has(Sign::AlsoCorrect),
        _ => false,
    };
    Ok(match remark.quality {
        _ if may_be_absent && answers.yes(Doubt::UnplacedIsCorrect) => Misplaced,
        _ if may_be_absent => Unplaced,
        Correct if may_be_about_place => Placed,
        Wrong if may_be_about_place && answers.yes(Doubt::WrongIsUnplaced) => Unplaced,
        quality @ (Correct | Wrong | Placed | Misplaced | Unplaced) => quality,
        _ => return Err(Fault::NoShape),
    })
}

/// The place that is said to be right, or not to be.
fn place(target: Target, guess: Guess) -> Result<u8, Fault> {
    let symbol = match target {
        Target::Place(place) => return Ok(place),
        Target::Symbol(symbol) => symbol,
    };
    if guess.row.contains(&None) {
        return Err(Fault::UnknownSymbol);
    }
    match guess.places_of(symbol)[..] {
        [place] => Ok(place),
        [] => Err(Fault::NotInGuess(guess.name(symbol))),
        _ => Err(Fault::Repeated(guess.name(symbol))),
    }
}

/// The symbol that is said to be in the code, or not to be.
fn symbol(target: Target, said: &[Said], guess: Guess) -> Result<u8, Fault> {
    let place = match target {
        Target::Symbol(symbol) => return Ok(symbol),
        Target::Place(place) => place,
    };
    let symbol = match guess.row[usize::from(place)] {
        // A `?` elsewhere may be another copy of the symbol.
        Some(symbol) if !guess.row.contains(&None) => symbol,
        _ => return Err(Fault::UnknownSymbol),
    };
    // Of two 1s in a guess, some players call one wrong when the other has taken the code's only 1.
    let copies = guess.places_of(symbol);
    let is_called_wrong = |&place: &u8| said.contains(&Said { target: Target::Place(place), quality: Wrong });
    if copies.len() > 1 && !copies.iter().all(is_called_wrong) {
        return Err(Fault::Repeated(guess.name(symbol)));
    }
    Ok(symbol)
}
