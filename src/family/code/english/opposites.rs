//! Spells out what "except", "the others are not" and "only the first" leave unsaid.

use super::doubts::{Answers, Doubt, Fault};
use super::remarks::Quality::{Correct, Misplaced, Otherwise, Placed, Unplaced, Wrong};
use super::remarks::{Remark, Sign, Subject};

/// The same clue with no exception, and with "only the first" as a remark on the rest.
pub(super) fn spell_out(mut remarks: Vec<Remark>, places: u32, answers: &mut Answers) -> Result<Vec<Remark>, Fault> {
    match &mut remarks[..] {
        [whole, exception] if exception.has(Sign::Excepted) => return with_exception(whole, exception, places),
        [first, second] if second.quality == Otherwise => {
            // In "none is correct, all are not", the second part repeats the first.
            if first.subject == Subject::SoMany(0) || second.subject == Subject::SoMany(0) {
                return Err(Fault::NoShape);
            }
            // In "one correct digit is well placed and two are not", the two may be correct digits too.
            if first.has(Sign::RunOn) {
                return Err(Fault::NoShape);
            }
            let opposite = opposite(first, answers)?;
            second.quality = opposite.quality;
            second.signs.extend(opposite.signs);
        }
        _ => {}
    }
    if remarks.iter().any(|remark| remark.is_named() && remark.has(Sign::Solely)) {
        return with_only(remarks, answers);
    }
    Ok(remarks)
}

/// What is so of the symbols that lack a remark's quality.
fn opposite(remark: &Remark, answers: &mut Answers) -> Result<Remark, Fault> {
    Ok(match remark.quality {
        Correct => Remark::of_the_rest(Wrong, outright(remark)),
        Placed if remark.has(Sign::AlsoCorrect) && answers.yes(Doubt::OthersAreWrong) => {
            Remark::of_the_rest(Wrong, vec![Sign::Outright])
        }
        Placed => Remark::of_the_rest(Unplaced, Vec::new()),
        _ => return Err(Fault::NoShape),
    })
}

/// The signs for the opposite of a remark. The opposite of "in the code" is the unambiguous "not in the code", while
/// that of "correct" is "wrong", which has two senses as "correct" does.
fn outright(remark: &Remark) -> Vec<Sign> {
    if remark.has(Sign::Outright) { vec![Sign::Outright] } else { Vec::new() }
}

/// "All are wrong except one" is "one is correct, and the rest are wrong".
fn with_exception(whole: &Remark, exception: &Remark, places: u32) -> Result<Vec<Remark>, Fault> {
    let is_loose =
        whole.has(Sign::WithNot) || whole.has(Sign::OfPlaces) || (whole.has(Sign::Vague) && whole.quality == Correct);
    let excepts_some = match exception.subject {
        Subject::SoMany(count) => (1..places).contains(&count),
        _ => exception.is_named(),
    };
    if is_loose || !excepts_some || whole.out_of.is_some_and(|size| size != places) {
        return Err(Fault::NoShape);
    }
    let (of_exception, of_rest) = match (&whole.subject, whole.quality) {
        (Subject::Every, Wrong) | (Subject::SoMany(0), Correct) => (Correct, Wrong),
        (Subject::Every, Correct) => (Wrong, Correct),
        (Subject::Every, Placed) => (Unplaced, Placed),
        (Subject::SoMany(0), Placed) => (Placed, Unplaced),
        _ => return Err(Fault::NoShape),
    };
    let mut exception = exception.clone();
    exception.signs.retain(|&sign| sign != Sign::Solely);
    match (exception.quality, of_exception) {
        (Otherwise, _) => {
            exception.quality = of_exception;
            exception.signs.extend(outright(whole));
        }
        // "Except one, which is well placed".
        (Placed | Misplaced, Correct) => exception.signs.push(Sign::AlsoCorrect),
        _ => return Err(Fault::NoShape),
    }
    Ok(vec![exception, Remark::of_the_rest(of_rest, outright(whole))])
}

/// "Only the first is well placed" is "the first is well placed, and the rest are not".
fn with_only(mut remarks: Vec<Remark>, answers: &mut Answers) -> Result<Vec<Remark>, Fault> {
    let only = &remarks[0];
    // In "only the 3 is correct, but it is misplaced", "only" stops at the comma. "In the right place" after
    // a pause may instead explain "correct".
    let implied = if only.has(Sign::AlsoCorrect) && only.has(Sign::NewClause) && only.quality != Placed {
        Remark::of_the_rest(Wrong, outright(only))
    } else {
        opposite(only, answers)?
    };
    match &remarks[1..] {
        [] => remarks.push(implied),
        [rest] if !rest.is_named() && only.is_named() => {
            // The clue may say the same of the rest in so many words, or more.
            if !matches!((implied.quality, rest.quality), (_, Wrong) | (Unplaced, Unplaced | Misplaced)) {
                return Err(Fault::NoShape);
            }
        }
        _ => return Err(Fault::NoShape),
    }
    Ok(remarks)
}
