//! Settles loose wording in a clue's counts, so that the groups can be added up one by one.

use super::peg;
use crate::family::code::english::doubts::{Choices, Doubt, Fault};
use crate::family::code::english::groups::{Group, Position, Said, Sign, Subject};

pub(super) fn settled(mut groups: Vec<Group>, places: u32, choices: &mut Choices) -> Result<Vec<Group>, Fault> {
    // In "at most one is correct, and it is misplaced", the bound is not on misplaced symbols.
    let is_resumed = |group: &Group| {
        matches!(group.subject, Subject::Between(_) | Subject::NotEvery) && group.before_pronoun.is_some()
    };
    if groups.iter().any(is_resumed) {
        return Err(Fault::Unclear);
    }
    settle_none(&mut groups, choices)?;
    let mut groups = without_order(groups, places, choices)?;
    settle_besides(&mut groups, choices);
    Ok(groups)
}

/// "None is right and well placed" may mean that none is right, and "nothing is out of place" that all are placed.
fn settle_none(groups: &mut [Group], choices: &mut Choices) -> Result<(), Fault> {
    let [group @ Group { subject: Subject::SoMany(0), .. }] = groups else { return Ok(()) };
    match (group.said.correct, group.said.position) {
        (Some(true), Some(Position::Placed)) if choices.yes(Doubt::NoneIsCorrect) => group.said = Said::CORRECT,
        (Some(true), Some(Position::Placed)) => {}
        (Some(true), Some(_)) => return Err(Fault::Unclear),
        (None, Some(Position::Misplaced)) if !group.has(Sign::InFigures) && choices.yes(Doubt::AllArePlaced) => {
            *group = Group::new(Subject::Every(None), Said::at(Position::Placed));
        }
        _ => {}
    }
    Ok(())
}

/// Puts what is said of order in terms of places. Symbols can be out of order while one of them is placed.
fn without_order(groups: Vec<Group>, places: u32, choices: &mut Choices) -> Result<Vec<Group>, Fault> {
    let counts_placed = groups.iter().any(|group| peg(group.said) == Some(Position::Placed));
    let mut plain = Vec::<Group>::new();
    for mut group in groups {
        let total = plain.last().filter(|before| before.said.is_only_correct()).map(|before| before.subject.clone());
        let is_whole = |subject: &Subject| matches!(subject, Subject::Every(_)) || *subject == Subject::SoMany(places);
        let is_all = matches!(group.subject, Subject::Every(_));
        match group.said.position {
            // Two symbols may be in the right order with neither of them placed.
            Some(Position::InOrder) => {
                let spoken_of = total.as_ref().filter(|_| is_all).unwrap_or(&group.subject);
                let is_part_of_whole = total.as_ref().is_some_and(is_whole);
                if !is_whole(spoken_of) && !is_part_of_whole && !matches!(spoken_of, Subject::SoMany(0 | 1)) {
                    return Err(Fault::Unclear);
                }
            }
            Some(Position::OutOfOrder) => {
                let is_called_correct = group.said.correct == Some(true);
                let is_bounded = matches!(group.subject, Subject::Between(_) | Subject::NotEvery);
                if is_bounded || !is_called_correct && total.is_none() && !counts_placed {
                    return Err(Fault::Unclear);
                }
                let is_each = if is_called_correct && is_whole(&group.subject) {
                    false
                } else if counts_placed || group.has(Sign::OneByOne) || group.subject == Subject::SoMany(1) {
                    true
                } else if is_called_correct || is_all {
                    choices.yes(Doubt::EachIsMisplaced)
                } else {
                    // "All are correct but two are out of order".
                    true
                };
                if !is_each {
                    if is_called_correct {
                        plain.push(Group::new(group.subject, Said::CORRECT));
                    }
                    plain.push(Group::new(Subject::NotEvery, Said::at(Position::Placed)));
                    continue;
                }
                group.said.position = Some(Position::Misplaced);
            }
            _ => {}
        }
        plain.push(group);
    }
    Ok(plain)
}

/// Mastermind players say "2 correct, 1 misplaced" of three pegs: "correct" is then the kind of peg that is not named.
fn settle_besides(groups: &mut [Group], choices: &mut Choices) {
    let Some(total) = groups.iter().position(|group| group.said.is_only_correct()) else { return };
    let pegs: Vec<_> = (0..groups.len()).filter(|&index| groups[index].said.position.is_some()).collect();
    let Some(&first) = pegs.first() else { return };
    let is_placed = |index: usize| peg(groups[index].said) == Some(Position::Placed);
    if pegs.iter().any(|&index| is_placed(index) != is_placed(first)) {
        return;
    }
    let (correct, most_correct) = match groups[total].subject {
        Subject::SoMany(count) => (count, count),
        Subject::Between(bounds) => (bounds.least, bounds.most),
        _ => return,
    };
    let Subject::SoMany(count @ 1..) = groups[first].subject else { return };
    let is_part = groups[total + 1..].iter().any(|group| group.has(Sign::OfThose));
    // "Two correct, one well placed" is how a total is usually given.
    let is_usual_total = total < first && is_placed(first) && correct > 1;
    // "1 correct, 2 misplaced" is left to be refused, as its writer may have swapped the two.
    if most_correct < count || is_part || is_usual_total {
        return;
    }
    if choices.yes(Doubt::Besides) {
        let other = if is_placed(first) { Position::Misplaced } else { Position::Placed };
        groups[total].said = Said::at(other);
    }
}
