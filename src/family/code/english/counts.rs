//! The shapes of clue that count symbols. Each arm of a `match` here is one shape, and all else is refused.

use super::doubts::{Answers, Doubt, Fault};
use super::remarks::Quality::{Correct, InOrder, Misplaced, Otherwise, OutOfOrder, Placed, Unplaced, Wrong};
use super::remarks::Subject::{Bounded, Every, Named, NotEvery, SoMany, SoManyMore, TheRest};
use super::remarks::{Name, Remark, Sign};
use crate::family::code::sense::{Bounds, Counts};

/// The counts that some remarks give, of a guess of so many places.
pub(super) fn of(remarks: &[Remark], places: u32, answers: &mut Answers) -> Result<Counts, Fault> {
    // "All are not correct".
    if let [all] = remarks
        && all.subject == Every
        && all.quality == Wrong
        && all.has(Sign::WithNot)
    {
        check_size(all, places)?;
        let most = if answers.yes(Doubt::NotAll) { places - 1 } else { 0 };
        return Ok(Counts { correct: Some(Bounds { least: 0, most }), ..Counts::default() });
    }
    if remarks.iter().any(has_loose_scope) || remarks.iter().skip(1).any(reaches_back) {
        return Err(Fault::NoShape);
    }
    check_size(&remarks[0], places)?;
    let counts = match remarks {
        [only] => one_remark(only, places, answers)?,
        [one, other] if one.quality == Placed && other.quality == Unplaced => placed_or_not(one, other, places)?,
        // "All but one are well placed".
        [one, _] if one.has(Sign::Excepted) && one.quality == Unplaced => placed_only(places - count(one, places)?),
        // "All are correct, but not all are in place".
        [total, second] if total.quality == Correct && second.subject == NotEvery => {
            if count(total, places)? != places || second.quality != Placed {
                return Err(Fault::NoShape);
            }
            not_all_placed(places)
        }
        _ => several_remarks(remarks, places, answers)?,
    };
    if can_be_earned(counts, places) { Ok(counts) } else { Err(Fault::Inconsistent) }
}

/// Whether some guess could earn the counts. If all but one are placed, the last has nowhere to be misplaced.
fn can_be_earned(counts: Counts, places: u32) -> bool {
    counts.pairs(places).iter().any(|&pair| pair != (places - 1, 1))
}

/// Whether it is unclear how much a word such as "all" takes in. "All are not well placed" may mean none or not all,
/// and "all correct digits misplaced" need not say that all are correct.
fn has_loose_scope(remark: &Remark) -> bool {
    let is_about_order = matches!(remark.quality, InOrder | OutOfOrder);
    let picks_out = remark.has(Sign::RunOn) && !is_about_order;
    match remark.subject {
        Every => picks_out || (remark.has(Sign::WithNot) && remark.out_of != Some(2)),
        SoMany(0) | NotEvery => picks_out || remark.has(Sign::WithNot),
        TheRest => picks_out,
        _ => false,
    }
}

/// Whether a remark on one symbol ends with a plural, which must then speak of an earlier remark too: "two are right
/// and one is right, but they are misplaced".
fn reaches_back(remark: &Remark) -> bool {
    matches!(remark.subject, SoMany(1) | SoManyMore(1)) && remark.has(Sign::Plural) && remark.has(Sign::NewClause)
}

/// "Both", "all three" and "of the two" must fit the symbols that they count among.
fn check_size(remark: &Remark, size: u32) -> Result<(), Fault> {
    if remark.out_of.is_some_and(|said| said != size) { Err(Fault::Inconsistent) } else { Ok(()) }
}

/// How many of `all` symbols a remark speaks of. It must say so itself, unlike "the rest" or "two more".
fn count(remark: &Remark, all: u32) -> Result<u32, Fault> {
    check_size(remark, all)?;
    match remark.subject {
        SoMany(count) if count <= all => Ok(count),
        SoMany(_) => Err(Fault::Inconsistent),
        Every => Ok(all),
        _ => Err(Fault::NoShape),
    }
}

/// Whether a remark speaks of just the symbols that are left, of which there are so many.
fn covers(remark: &Remark, left: u32) -> bool {
    match remark.subject {
        SoMany(count) | SoManyMore(count) => count == left,
        TheRest => left > 0,
        _ => false,
    }
}

/// A clue that is a single remark: "two are correct", "one is well placed".
fn one_remark(remark: &Remark, places: u32, answers: &mut Answers) -> Result<Counts, Fault> {
    match remark.subject {
        Bounded { bounds, .. } => return bound(remark, bounds, places),
        NotEvery if remark.quality != Misplaced => return bound(remark, Bounds { least: 0, most: places - 1 }, places),
        _ => {}
    }
    let count = count(remark, places)?;
    let also_correct = remark.has(Sign::AlsoCorrect);
    Ok(match (remark.quality, count) {
        (Correct, 0) => pegs(0, 0),
        (Correct, _) if !remark.has(Sign::Vague) => total_only(count),
        (Wrong, 1..) => total_only(places - count),
        // "No black" may speak of a colour, and "0 bulls" may or may not say that there are no cows.
        (Placed, 0) if remark.has(Sign::KeyPeg) => return Err(Fault::NoShape),
        (Placed, 0) if also_correct && answers.yes(Doubt::NoneIsCorrect) => pegs(0, 0),
        (Placed, 0) => placed_only(0),
        // "One correct position" may say nothing of the misplaced symbols.
        (Placed, _) if remark.has(Sign::OfPlaces) && count < places => return Err(Fault::NoShape),
        (Placed, _) => pegs(count, 0),
        (Misplaced, 1..) if also_correct => pegs(0, count),
        (Misplaced, _) if remark.subject == Every && !answers.yes(Doubt::UnplacedIsCorrect) => placed_only(0),
        // "Only two are misplaced" and "two wrong places" suggest that the others are placed.
        (Misplaced, 1..) if !remark.has(Sign::Solely) && !remark.has(Sign::OfPlaces) => pegs(0, count),
        (InOrder, 1..) if also_correct && (count == 1 || count == places) => pegs(count, 0),
        (OutOfOrder, 1) if also_correct => pegs(0, 1),
        (OutOfOrder, 2..) if also_correct && count < places && answers.yes(Doubt::EachIsMisplaced) => pegs(0, count),
        (OutOfOrder, 2..) if also_correct => not_all_placed(count),
        _ => return Err(Fault::NoShape),
    })
}

/// "At least one is correct". A bound says nothing of the other pegs.
fn bound(remark: &Remark, bounds: Bounds, places: u32) -> Result<Counts, Fault> {
    // In "at most one is correct, and it is misplaced", the bound is not on misplaced symbols.
    if [Sign::NewClause, Sign::Vague, Sign::OfPlaces].iter().any(|&sign| remark.has(sign)) {
        return Err(Fault::NoShape);
    }
    // "One or two are well placed" may or may not report all the pegs.
    let has_one_end = !remark.has(Sign::TwoEnds);
    let may_bound_correct = remark.has(Sign::AlsoCorrect) && bounds.least == 0;
    let mut counts = Counts::default();
    match remark.quality {
        Correct => counts.correct = Some(bounds),
        Wrong => counts.correct = Some(Bounds { least: places - bounds.most, most: places - bounds.least }),
        Placed if has_one_end && !may_bound_correct => counts.placed = Some(bounds),
        // "At most one is in the wrong place" suggests that the others are placed.
        Misplaced if has_one_end && bounds.least > 0 => counts.misplaced = Some(bounds),
        _ => return Err(Fault::NoShape),
    }
    Ok(counts)
}

/// "One is well placed, the other two are not" says how many are placed, and no more.
fn placed_or_not(placed: &Remark, others: &Remark, places: u32) -> Result<Counts, Fault> {
    let count = count(placed, places)?;
    check_size(others, places)?;
    if count == 0 || !covers(others, places - count) || others.has(Sign::OfThem) || placed.has(Sign::RunOn) {
        return Err(Fault::NoShape);
    }
    Ok(placed_only(count))
}

/// A count of wrong symbols may come first or last. It must be of all those that the other remarks leave.
fn several_remarks(remarks: &[Remark], places: u32, answers: &mut Answers) -> Result<Counts, Fault> {
    // `room` is how many symbols are not called wrong before the other remarks start.
    let (wrong, others, room) = match remarks {
        [others @ .., wrong] if wrong.quality == Wrong && !wrong.has(Sign::OfThem) => (Some(wrong), others, places),
        [wrong, others @ ..] if wrong.quality == Wrong && !others[0].has(Sign::OfThem) => {
            (Some(wrong), others, places - count(wrong, places)?)
        }
        _ => (None, remarks, places),
    };
    let mut ways = match others {
        [total] if total.quality == Correct && !total.has(Sign::Vague) => {
            check_size(total, places)?;
            let is_the_rest = room < places && covers(total, room);
            vec![total_only(if is_the_rest { room } else { count(total, places)? })]
        }
        [total, parts @ ..] if total.quality == Correct => breakdown(total, parts, places)?,
        // "None is well placed, but two are correct". With "two correct digits", "but" may mean "except".
        [none, total] if none.subject == SoMany(0) && none.quality == Placed && total.quality == Correct => {
            if total.has(Sign::Attributive) || total.has(Sign::Vague) || none.has(Sign::AlsoCorrect) {
                return Err(Fault::NoShape);
            }
            vec![pegs(0, count(total, places)?)]
        }
        // "Two are misplaced, but both are correct".
        [pair, both] if pair.subject == SoMany(2) && is_both(both) && both.quality == Correct => {
            vec![kinds_of_peg(&others[..1], room, places)?]
        }
        _ => vec![kinds_of_peg(others, room, places)?],
    };
    if let Some(wrong) = wrong {
        check_size(wrong, places)?;
        // "One right place, two wrong" and "nothing else matches" may speak only of places.
        if wrong.has(Sign::Vague) || others.iter().any(|other| other.has(Sign::OfPlaces)) {
            return Err(Fault::NoShape);
        }
        // The wrong symbols and the correct ones must add up, and "the rest" needs some correct ones before it.
        let fits = |correct: u32| match wrong.subject {
            Every => correct == 0,
            SoMany(count) => count + correct == places,
            _ => correct > 0 && covers(wrong, places - correct),
        };
        // All the pairs of one way have the same sum, so the first speaks for them.
        ways.retain(|way| way.pairs(places).first().is_some_and(|(placed, misplaced)| fits(placed + misplaced)));
    }
    match ways[..] {
        [way] => Ok(way),
        [among, besides] => Ok(if answers.yes(Doubt::Besides) { besides } else { among }),
        _ => Err(Fault::Inconsistent),
    }
}

fn is_both(remark: &Remark) -> bool {
    remark.subject == Every && remark.out_of == Some(2) && !remark.has(Sign::Vague)
}

/// "One is well placed and two are misplaced". `room` is how many symbols are not yet called wrong.
fn kinds_of_peg(remarks: &[Remark], room: u32, places: u32) -> Result<Counts, Fault> {
    let (mut placed, mut misplaced) = (None::<u32>, None::<u32>);
    for (index, remark) in remarks.iter().enumerate() {
        check_size(remark, places)?;
        let spoken_of = placed.unwrap_or(0) + misplaced.unwrap_or(0);
        let follows_some = spoken_of > 0 || room < places;
        let earlier = match remark.quality {
            Placed => &mut placed,
            Misplaced => &mut misplaced,
            _ => return Err(Fault::NoShape),
        };
        // "The rest are in the wrong place" may or may not say that they are in the code.
        let is_a_peg = remark.quality == Placed || remark.has(Sign::AlsoCorrect);
        let count = match (&remark.subject, *earlier) {
            _ if index > 0 && remark.has(Sign::OfThem) && !remarks[0].has(Sign::OfThem) => return Err(Fault::NoShape),
            (&SoMany(count), None) => count,
            (&SoManyMore(count), None | Some(1..)) if follows_some => count,
            (TheRest, None) if follows_some && is_a_peg && spoken_of < room => room - spoken_of,
            _ => return Err(Fault::NoShape),
        };
        *earlier = Some(earlier.unwrap_or(0) + count);
    }
    let (placed, misplaced) = (placed.unwrap_or(0), misplaced.unwrap_or(0));
    // "One right place, two wrong places", of three, may only count the places.
    let counts_places = remarks.iter().any(|remark| remark.quality == Misplaced && remark.has(Sign::OfPlaces));
    if counts_places && (placed + misplaced == places || remarks.len() == 1) {
        return Err(Fault::NoShape);
    }
    Ok(pegs(placed, misplaced))
}

/// "Two are correct", and then where they are.
///
/// Gives up to two ways to take it: with the later counts among the correct ones, and with them besides those.
fn breakdown(whole: &Remark, parts: &[Remark], places: u32) -> Result<Vec<Counts>, Fault> {
    let total = count(whole, places)?;
    if parts.iter().any(|part| part.has(Sign::Besides) || part.has(Sign::KeyPeg)) {
        return Err(Fault::NoShape);
    }
    let Some((part, later)) = parts.split_first() else { return Err(Fault::NoShape) };
    let is_placed = match part.quality {
        Placed => true,
        Misplaced | Unplaced => false,
        _ => return Err(Fault::NoShape),
    };
    let count = count(part, total)?;
    let split = |others: u32| if is_placed { pegs(count, others) } else { pegs(others, count) };
    let mut ways = vec![split(total - count)];
    match later {
        [] if part.subject == Every && total == 0 => return Err(Fault::NoShape),
        [] if part.subject == Every || (count == 0 && !part.has(Sign::AlsoCorrect)) => {}
        // "One is correct, one is correct but misplaced" may speak of two symbols.
        [] if part.has(Sign::AlsoCorrect) => return Err(Fault::NoShape),
        [] => {
            // In "one of them is correct and one of them is misplaced", both count among the guess.
            let is_of_them = part.has(Sign::OfThem) && !whole.has(Sign::OfThem);
            let is_among = is_of_them || part.out_of.is_some() || (part.has(Sign::OfThose) && count < total);
            // "Two are not in the right place" may count the wrong symbols too.
            let may_count_wrong = !is_placed && (part.quality == Unplaced || part.has(Sign::OfPlaces));
            if may_count_wrong && !is_among && total < places {
                return Err(Fault::NoShape);
            }
            // Mastermind players say "2 correct, 1 misplaced" of three pegs. "2 correct, 1 well placed" is a total.
            if !is_among && (!is_placed || total == 1) {
                // "Two are in the code" cannot mean two placed, so the second sense cannot be listed.
                if !is_placed && whole.has(Sign::Outright) {
                    return Err(Fault::Doubtful(Doubt::Besides));
                }
                ways.push(split(total));
            }
        }
        [last] => {
            check_size(last, total)?;
            let is_opposite = matches!(
                (part.quality, last.quality),
                (Placed, Misplaced | Unplaced | Otherwise) | (Misplaced, Placed | Otherwise) | (Unplaced, Placed)
            );
            let is_second_of_two = is_the_second(last) && (count, total) == (1, 2);
            if !is_opposite || !(covers(last, total - count) || is_second_of_two) {
                return Err(Fault::NoShape);
            }
            // After "none is", "two are not" may agree with it.
            if count == 0 && last.quality == Otherwise {
                return Err(Fault::NoShape);
            }
        }
        _ => return Err(Fault::NoShape),
    }
    ways.retain(|&way| can_be_earned(way, places));
    Ok(ways)
}

/// "The second", with no noun, which after "two are correct: one is well placed" is the other of the two.
pub(super) fn is_the_second(remark: &Remark) -> bool {
    remark.subject == Named(vec![Name::FromStart(2)]) && remark.has(Sign::WithoutNoun)
}

/// Exactly so many placed, and so many misplaced.
fn pegs(placed: u32, misplaced: u32) -> Counts {
    Counts { misplaced: Some(Bounds::exactly(misplaced)), ..placed_only(placed) }
}

fn placed_only(placed: u32) -> Counts {
    Counts { placed: Some(Bounds::exactly(placed)), ..Counts::default() }
}

fn total_only(correct: u32) -> Counts {
    if correct == 0 { pegs(0, 0) } else { Counts { correct: Some(Bounds::exactly(correct)), ..Counts::default() } }
}

/// Symbols can be out of order while some of them are placed.
fn not_all_placed(correct: u32) -> Counts {
    Counts { placed: Some(Bounds { least: 0, most: correct - 1 }), ..total_only(correct) }
}
