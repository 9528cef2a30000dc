//! Puts together the groups that name their symbols and those that count them.
//!
//! A count beside a name may or may not include the named symbol, so only the mixtures that settle this are read.

use super::doubts::{Choices, Doubt, Fault};
use super::groups::{Group, Name, Position, Said, Sign, Subject};
use super::names::Remarks;
use super::{Guess, counts};
use crate::family::code::sense::{Bounds, Counts, Sense};

pub(super) fn sense(mut groups: Vec<Group>, guess: Guess, choices: &mut Choices) -> Result<Sense, Fault> {
    if !groups.iter().any(Group::is_named) {
        return Ok(Sense { counts: counts::of(groups, guess.places(), choices)?, ..Sense::default() });
    }
    if ends_with_next_ordinal(&groups, guess) {
        return with_next_ordinal(groups, guess, choices);
    }
    let mut remarks = Remarks::of(&groups, guess, choices)?;
    let starts_with_count = !groups[0].is_named();
    let is_part = groups.iter().any(|group| group.is_named() && group.has(Sign::OfThose));
    let has_ordinal = groups.iter().any(has_ordinal);
    let ends_with_count = groups.last().is_some_and(|last| !last.is_named());
    groups.retain(|group| !group.is_named());

    let left = remarks.places_left().len() as u32;
    let is_the_rest = |group: &Group| group.subject == Subject::TheRest || group.subject == Subject::SoManyMore(left);
    if ends_with_count && groups.last().is_some_and(is_the_rest) {
        // After "two are correct", "the others" may be the other correct ones.
        if groups.len() > 1 && groups[0].subject != Subject::Every(None) {
            return Err(Fault::Unclear);
        }
        remarks.add_rest(&groups[groups.len() - 1], choices)?;
        groups.pop();
    }
    let mut sense = remarks.sense(choices)?;
    if groups.is_empty() {
        return Ok(sense);
    }

    let are_wrong = remarks.said().all(|said| said.correct == Some(false));
    let stands_alone = |group: &Group| {
        let looks_back = group.has(Sign::OfThem) || group.has(Sign::OfTwo);
        matches!(group.subject, Subject::SoMany(_) | Subject::Between(_))
            && group.said.correct != Some(false)
            && !looks_back
    };
    if are_wrong && groups.iter().all(stands_alone) {
        // "The 3 is wrong and one is well placed": no peg can be the named symbol's.
    } else if starts_with_count {
        check_total(&groups, &remarks, is_part, has_ordinal, guess)?;
    } else {
        groups = with_named_pegs(groups, &remarks)?;
    }
    sense.counts = counts::of(groups, guess.places(), choices)?;
    check_fit(&sense, guess)?;
    Ok(sense)
}

fn has_ordinal(group: &Group) -> bool {
    let Subject::Named(names) = &group.subject else { return false };
    names.iter().any(|name| !matches!(name, Name::Symbol(_)))
}

/// "One is well placed and the second is not", where "the second" may only be the next to be spoken of.
fn ends_with_next_ordinal(groups: &[Group], guess: Guess) -> bool {
    let [earlier @ .., before, last] = groups else { return false };
    let (&Subject::SoMany(count @ 1..), Subject::Named(names)) = (&before.subject, &last.subject) else { return false };
    let is_next = match names[..] {
        [Name::FromStart(nth)] => nth == count + 1,
        [Name::FromEnd(1)] => guess.places() == count + 1,
        _ => false,
    };
    let is_plain = !last.has(Sign::Solely) && !last.has(Sign::ThePlaceItself);
    // Where there are more symbols left than one, "another is wrong" would leave the others unaccounted for.
    let is_complete = last.said.correct != Some(false) || guess.places() == count + 1;
    is_next && is_plain && is_complete && !earlier.iter().any(Group::is_named)
}

fn with_next_ordinal(mut groups: Vec<Group>, guess: Guess, choices: &mut Choices) -> Result<Sense, Fault> {
    // In "two are correct: one is well placed and the second is not", it is the second of the two.
    let is_of_the_pair = groups.len() == 3
        && groups[0].subject == Subject::SoMany(2)
        && groups[0].said.is_only_correct()
        && groups[2].subject == Subject::Named(vec![Name::FromStart(2)]);
    let mut sense = Sense::default();
    if !is_of_the_pair && choices.yes(Doubt::OrdinalIsPlace) {
        sense = Remarks::of(&groups, guess, choices)?.sense(choices)?;
    }
    if let Some(last) = groups.last_mut() {
        last.subject = Subject::SoManyMore(1);
    }
    sense.counts = counts::of(groups, guess.places(), choices)?;
    Ok(sense)
}

/// Accepts "two are correct, and the 3 is well placed": a total, and then something of the symbols in it.
fn check_total(
    counted: &[Group],
    remarks: &Remarks,
    is_part: bool,
    has_ordinal: bool,
    guess: Guess,
) -> Result<(), Fault> {
    let [total] = counted else { return Err(Fault::Unclear) };
    if !total.said.is_only_correct() {
        return Err(Fault::Unclear);
    }
    if matches!(total.subject, Subject::Every(_)) || total.subject == Subject::SoMany(guess.places()) {
        return Ok(());
    }
    // After "two are correct", "the first" may be the first of the two, and a misplaced 3 may be a third.
    let is_misplaced = |said: Said| matches!(said.position, Some(Position::Misplaced | Position::Unplaced));
    let may_be_besides = total.subject == Subject::SoMany(1) || remarks.said().any(is_misplaced);
    if has_ordinal || may_be_besides && !is_part { Err(Fault::Unclear) } else { Ok(()) }
}

/// For "the first is well placed and another is misplaced": the same clue with the named symbols counted too.
fn with_named_pegs(counted: Vec<Group>, remarks: &Remarks) -> Result<Vec<Group>, Fault> {
    let mut groups = Vec::new();
    for said in remarks.said().filter(|said| said.correct != Some(false)) {
        let position = counts::peg(said).ok_or(Fault::Unclear)?;
        groups.push(Group::new(Subject::SoManyMore(1), Said::at(position)));
    }
    let named_pegs: Vec<_> = groups.iter().map(|group| group.said.position).collect();
    for group in counted {
        let peg = counts::peg(group.said).ok_or(Fault::Unclear)?;
        let is_besides = match group.subject {
            Subject::SoManyMore(_) => true,
            Subject::SoMany(1..) => !named_pegs.contains(&Some(peg)) && !group.has(Sign::OfThose),
            _ => false,
        };
        if !is_besides {
            return Err(Fault::Unclear);
        }
        groups.push(group);
    }
    Ok(groups)
}

/// "Nothing is correct but the 3 is misplaced" is loose wording, and not a puzzle without an answer.
fn check_fit(sense: &Sense, guess: Guess) -> Result<(), Fault> {
    let placed = sense.placed.values().filter(|&&is_placed| is_placed).count() as u32;
    let (mut present, mut absent) = (placed, 0);
    for (&symbol, &is_used) in &sense.used {
        let copies = guess.places_of(symbol).len() as u32;
        if is_used {
            present += copies.min(1);
        } else {
            absent += copies;
        }
    }
    let named = Counts {
        placed: Some(Bounds { least: placed, most: guess.places() }),
        misplaced: None,
        correct: Some(Bounds { least: present, most: guess.places() - absent }),
    };
    let possible = named.pairs(guess.places());
    let fits = sense.counts.pairs(guess.places()).iter().any(|pair| possible.contains(pair));
    if fits { Ok(()) } else { Err(Fault::Inconsistent) }
}
