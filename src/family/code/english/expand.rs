//! Spells out groups that lean on others: "the others are not", "nothing else", "except one", "both".

use super::counts::peg;
use super::doubts::{Choices, Doubt, Fault};
use super::groups::{Group, Name, Position, Said, Sign, Subject};

/// The same clue as groups that each have their own qualities and no exception.
pub(super) fn spell_out(groups: Vec<Group>, choices: &mut Choices) -> Result<Vec<Group>, Fault> {
    if groups.first().is_some_and(|first| matches!(first.subject, Subject::SoManyMore(_) | Subject::TheRest)) {
        return Err(Fault::Unclear);
    }
    let mut plain = Vec::<Group>::new();
    for mut group in with_remarks_as_exceptions(groups)? {
        let are_known_correct = plain.iter().any(|earlier| earlier.said.is_only_correct());
        if group.has(Sign::Otherwise) {
            let before = plain.last().ok_or(Fault::Inconsistent)?;
            // After "the 1 is not in the code", "the 2 is not" says the same of the 2, and not the opposite.
            let is_negative = before.subject == Subject::SoMany(0)
                || [Sign::WithNot, Sign::Denied, Sign::Otherwise].iter().any(|&sign| before.has(sign));
            if is_negative || group.has(Sign::Denied) || group.exception.is_some() {
                return Err(Fault::Unclear);
            }
            group.said = opposite(before.said, are_known_correct, choices)?;
        } else if group.has(Sign::Denied) {
            group.said = opposite(group.said, are_known_correct, choices)?;
        }
        check_restriction(&group)?;
        if let Some(exception) = group.exception.take() {
            // "All but one" may or may not take in the symbols of an earlier remark, unless that only gave their total.
            if plain.iter().any(|earlier| earlier.is_named() || !earlier.said.is_only_correct()) {
                return Err(Fault::Unclear);
            }
            plain.extend(with_exception(group, *exception, are_known_correct, choices)?);
        } else if let Some(before) = plain.last_mut().filter(|before| is_same_pair(before, &group)) {
            let is_neither = group.has(Sign::OfTwo);
            let said = if is_neither { opposite(group.said, are_known_correct, choices)? } else { group.said };
            before.before_pronoun = before.before_pronoun.or(Some(before.said));
            before.said = before.said.and(said)?;
        } else {
            if may_mean_not_all(&group) && choices.yes(Doubt::NotAll) {
                group = Group::new(Subject::NotEvery, opposite(group.said, are_known_correct, choices)?);
            }
            plain.push(group);
        }
    }
    Ok(plain)
}

/// What is so of symbols that lack some qualities. `are_known_correct`: the clue has said which ones it speaks of.
pub(super) fn opposite(said: Said, are_known_correct: bool, choices: &mut Choices) -> Result<Said, Fault> {
    use Position::{InOrder, Misplaced, Placed, Unplaced};
    match (said.correct, said.position) {
        (Some(correct), None) => Ok(Said { correct: Some(!correct), ..said }),
        (Some(true), Some(Placed)) if choices.yes(Doubt::OthersAreWrong) => Ok(Said::WRONG),
        (Some(true) | None, Some(Placed | InOrder)) => Ok(Said::at(Unplaced)),
        (None, Some(Unplaced)) => Ok(Said::at(Placed)),
        (None, Some(Misplaced)) if are_known_correct => Ok(Said::at(Placed)),
        (Some(false), Some(Placed | InOrder | Misplaced)) => Err(Fault::Inconsistent),
        _ => Err(Fault::Unclear),
    }
}

/// "All are correct except one is wrong" and "nothing is correct but one is misplaced" each have an exception.
fn with_remarks_as_exceptions(groups: Vec<Group>) -> Result<Vec<Group>, Fault> {
    let mut joined = Vec::<Group>::new();
    for group in groups {
        let whole = joined.last_mut().filter(|before| {
            let is_whole = matches!(before.subject, Subject::Every(_) | Subject::SoMany(0));
            is_whole && before.said.position.is_none() && before.exception.is_none()
        });
        let is_exception = |whole: &&mut Group| {
            let none_is_correct = (whole.subject == Subject::SoMany(0)) == (whole.said.correct == Some(true));
            let has_peg = matches!(group.subject, Subject::SoMany(1..)) && peg(group.said).is_some();
            group.has(Sign::AfterExcept) || group.has(Sign::OfThose) && none_is_correct && has_peg
        };
        match whole.filter(is_exception) {
            Some(whole) => whole.exception = Some(Box::new(group)),
            None if group.has(Sign::AfterExcept) && group.is_named() => return Err(Fault::Unclear),
            None => joined.push(group),
        }
    }
    Ok(joined)
}

/// "All are wrong except one" is "one is correct, and the rest are wrong".
fn with_exception(
    whole: Group,
    mut exception: Group,
    are_known_correct: bool,
    choices: &mut Choices,
) -> Result<[Group; 2], Fault> {
    let is_plain = matches!(exception.subject, Subject::SoMany(1..) | Subject::Named(_));
    if !is_plain || exception.exception.is_some() || exception.has(Sign::Denied) || whole.before_pronoun.is_some() {
        return Err(Fault::Unclear);
    }
    // In "all are wrong except one, and they are misplaced", "they" is not the exception.
    if exception.subject == Subject::SoMany(1) && exception.has(Sign::PluralVerb) {
        return Err(Fault::Unclear);
    }
    exception.signs.retain(|&sign| sign != Sign::Solely);
    exception.signs.push(Sign::Excepted);
    let (of_exception, of_rest) = match whole.subject {
        Subject::SoMany(0) => (whole.said, opposite(whole.said, are_known_correct, choices)?),
        // In "all are correct except two, which are misplaced", the correct ones are the placed ones.
        Subject::Every(_) if whole.said.is_only_correct() && exception.said.position.is_some() => {
            (Said::CORRECT, Said::at(Position::Placed))
        }
        // What is not in the wrong place is in the right one.
        Subject::Every(_) => (opposite(whole.said, true, choices)?, whole.said),
        _ => return Err(Fault::Inconsistent),
    };
    exception.said = exception.said.and(of_exception)?;
    Ok([exception, Group::new(Subject::TheRest, of_rest)])
}

/// "All the correct digits are misplaced" does not say that all are correct, nor how many are.
fn check_restriction(group: &Group) -> Result<(), Fault> {
    let is_all = matches!(group.subject, Subject::Every(None) | Subject::NotEvery | Subject::TheRest);
    if group.has(Sign::Restricted) && (is_all || group.is_named()) {
        return Err(Fault::Unclear);
    }
    // "All the right digits in the wrong order" is an idiom.
    let has_place = !matches!(group.said.position, None | Some(Position::OutOfOrder));
    if is_all && group.has(Sign::Attributive) && group.said.correct.is_some() && has_place {
        return Err(Fault::Unclear);
    }
    Ok(())
}

/// Whether a group is the "both" or "neither" of "1 and 2 are correct, but both are misplaced".
fn is_same_pair(before: &Group, group: &Group) -> bool {
    let Subject::Named(names) = &before.subject else { return false };
    let size = |name| match name {
        &Name::FirstFew(few) | &Name::LastFew(few) | &Name::MiddleFew(few) => few,
        _ => 1,
    };
    names.iter().map(size).sum::<u32>() == 2 && (group.subject == Subject::Every(Some(2)) || group.has(Sign::OfTwo))
}

/// "All are not correct". "Each is not" and "both are not" are used only for none.
fn may_mean_not_all(group: &Group) -> bool {
    let is_all = matches!(group.subject, Subject::Every(size) if size != Some(2)) && !group.has(Sign::OneByOne);
    let has_one_quality = group.said.correct.is_none() || group.said.position.is_none();
    is_all && has_one_quality && group.has(Sign::WithNot)
}
