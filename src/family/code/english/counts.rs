//! The counts that a clue gives, from groups that name no symbol.

mod wording;

use super::doubts::{Choices, Doubt, Fault};
use super::groups::{Group, Position, Said, Sign, Subject};
use crate::family::code::sense::{Bounds, Counts};

pub(super) fn of(groups: Vec<Group>, places: u32, choices: &mut Choices) -> Result<Counts, Fault> {
    let groups = wording::settled(groups, places, choices)?;
    let mut tally = Tally { places, ..Tally::default() };
    for group in &groups {
        tally.add(group, choices)?;
    }
    tally.settle_unplaced(choices)?;
    if let [only] = &groups[..] {
        tally.settle_other_pegs(only, choices);
    }
    if tally.is_open { tally.as_stated() } else { tally.completed() }
}

/// The peg that symbols with these qualities earn, if the qualities settle it.
pub(super) fn peg(said: Said) -> Option<Position> {
    match (said.correct, said.position?) {
        (Some(false), _) => None,
        (_, Position::Placed | Position::InOrder) => Some(Position::Placed),
        (_, Position::Misplaced) | (Some(true), Position::Unplaced) => Some(Position::Misplaced),
        _ => None,
    }
}

/// What a group's symbols are counted as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Correct,
    Wrong,
    Placed,
    Misplaced,
    /// Misplaced or wrong.
    Unplaced,
}

/// The counts stated so far.
#[derive(Default)]
struct Tally {
    places: u32,
    /// By [`Class`].
    stated: [Option<Bounds>; 5],
    /// The last group that had any symbols.
    before: Option<(Class, Bounds)>,
    /// The clue does not report all its pegs, so a kind that it does not mention may be any number.
    is_open: bool,
}

impl Tally {
    fn get(&self, class: Class) -> Option<Bounds> {
        self.stated[class as usize]
    }

    /// A count that is needed for arithmetic.
    fn exact(&self, class: Class) -> Result<Option<u32>, Fault> {
        self.get(class).map(|bounds| bounds.exact().ok_or(Fault::Unclear)).transpose()
    }

    fn add(&mut self, group: &Group, choices: &mut Choices) -> Result<(), Fault> {
        use Class::{Correct, Misplaced, Placed};
        let class = self.class(group, choices)?;
        // "Two are correct but one of them is wrong" may use "wrong" of its place.
        if class == Class::Wrong && group.has(Sign::OfThem) && matches!(self.before, Some((Correct, _))) {
            return Err(Fault::Unclear);
        }
        let bounds = match (&group.subject, self.before) {
            (Subject::SoManyMore(_), Some((Correct, _))) if class != Class::Wrong => return Err(Fault::Unclear),
            (Subject::SoManyMore(_), Some((Placed | Misplaced, _)) | None) if class == Correct => {
                return Err(Fault::Unclear);
            }
            (&Subject::SoManyMore(count), _) => {
                let earlier = self.exact(class)?;
                if earlier == Some(0) {
                    return Err(Fault::Inconsistent);
                }
                self.stated[class as usize] = None;
                Bounds::exactly(earlier.unwrap_or(0) + count)
            }
            // "One is placed, one is placed" may be two. "Not all are placed, but one is placed" cannot.
            (Subject::SoMany(_) | Subject::Between(_), _)
                if self.get(class).is_some_and(|earlier| earlier.least > 0 || earlier.most == 0) =>
            {
                return Err(Fault::Unclear);
            }
            (&Subject::SoMany(count), _) => Bounds::exactly(count),
            (&Subject::Between(bounds), _) => bounds,
            (Subject::TheRest, _) => Bounds::exactly(self.rest(class)?),
            // In "two are well placed and both are right", the second part adds nothing.
            (&Subject::Every(Some(size)), Some((Placed | Misplaced, earlier)))
                if class == Correct && earlier.exact() == Some(size) && size < self.places =>
            {
                return Ok(());
            }
            (&Subject::Every(size), _) => {
                let all = self.all(class)?;
                if size.is_some_and(|size| size != all) {
                    return Err(Fault::Inconsistent);
                }
                Bounds::exactly(all)
            }
            (Subject::NotEvery, _) => match self.all(class)? {
                1 => return Err(Fault::Unclear),
                all => Bounds { least: 0, most: all - 1 },
            },
            (Subject::Named(_), _) => return Err(Fault::Unclear),
        };
        self.is_open |= matches!(group.subject, Subject::Between(_) | Subject::NotEvery);
        let both = self.get(class).map_or(Some(bounds), |earlier| earlier.and(bounds));
        self.stated[class as usize] = Some(both.ok_or(Fault::Inconsistent)?);
        self.before = (bounds.most > 0).then_some((class, bounds));
        Ok(())
    }

    fn class(&self, group: &Group, choices: &mut Choices) -> Result<Class, Fault> {
        use Position::{Misplaced, Placed, Unplaced};
        let has_total = self.get(Class::Correct).is_some_and(|total| total.least > 0);
        let is_all = matches!(group.subject, Subject::Every(_) | Subject::TheRest);
        Ok(match (group.said.correct, group.said.position) {
            (Some(true), None) => Class::Correct,
            (Some(false), None | Some(Unplaced)) => Class::Wrong,
            (Some(false), Some(Misplaced)) if matches!(group.subject, Subject::Every(_)) => Class::Wrong,
            (None, Some(Unplaced)) if has_total && !self.is_all_that_is_not_placed(group) => Class::Misplaced,
            (None, Some(Unplaced)) => Class::Unplaced,
            (None, Some(Misplaced)) if !has_total && group.subject == Subject::NotEvery => return Err(Fault::Unclear),
            // "All are in the wrong place" may or may not say that all are in the code.
            (None, Some(Misplaced)) if is_all && !has_total && self.has_only(Class::Placed) => {
                if choices.yes(Doubt::UnplacedIsCorrect) { Class::Misplaced } else { Class::Unplaced }
            }
            _ => match peg(group.said).ok_or(Fault::Inconsistent)? {
                Placed => Class::Placed,
                _ => Class::Misplaced,
            },
        })
    }

    /// No other class has been counted.
    fn has_only(&self, class: Class) -> bool {
        self.stated.iter().flatten().count() == usize::from(self.get(class).is_some())
    }

    /// "Two are correct: one is well placed, and the other two are not" goes back to the whole guess.
    fn is_all_that_is_not_placed(&self, group: &Group) -> bool {
        let (Subject::SoManyMore(count) | Subject::SoMany(count)) = group.subject else { return false };
        self.get(Class::Placed).and_then(Bounds::exact).is_some_and(|placed| placed + count == self.places)
    }

    /// How many "all" are: the last group's where a place is spoken of, or else the guess's. It is never 0.
    fn all(&self, class: Class) -> Result<u32, Fault> {
        match (class, self.before) {
            (Class::Correct | Class::Wrong, _) | (_, None) => Ok(self.places),
            (_, Some((earlier, bounds))) if earlier == Class::Correct || earlier == class => {
                bounds.exact().ok_or(Fault::Unclear)
            }
            _ => Err(Fault::Unclear),
        }
    }

    /// How many a class has in all, once "the rest" are added to it.
    fn rest(&self, class: Class) -> Result<u32, Fault> {
        use Class::{Correct, Misplaced, Placed, Unplaced, Wrong};
        let sum = |classes: &[Class]| -> Result<u32, Fault> {
            classes.iter().map(|&class| Ok(self.exact(class)?.unwrap_or(0))).sum()
        };
        let (whole, spoken_of) = match (class, self.exact(Correct)?) {
            (Wrong, Some(correct)) => (self.places, correct),
            (Wrong, None) => (self.places, sum(&[Placed, Misplaced])?),
            (Correct, None) if self.has_only(Wrong) => (self.places, sum(&[Wrong])?),
            (Placed, Some(correct)) => (correct, sum(&[Misplaced])?),
            (Placed, None) => (self.places, sum(&[Wrong, Misplaced, Unplaced])?),
            (Misplaced, Some(correct)) => (correct, sum(&[Placed])?),
            (Misplaced, None) => (self.places, sum(&[Wrong, Placed])?),
            (Unplaced, _) => (self.places, sum(&[Placed])?),
            (Correct, _) => return Err(Fault::Unclear),
        };
        if spoken_of == 0 || spoken_of == whole && class != Wrong {
            return Err(Fault::Unclear);
        }
        whole.checked_sub(spoken_of).ok_or(Fault::Inconsistent)
    }

    /// Turns a count of symbols that are "not in the right place" into counts of pegs.
    fn settle_unplaced(&mut self, choices: &mut Choices) -> Result<(), Fault> {
        let Some(unplaced) = self.exact(Class::Unplaced)? else { return Ok(()) };
        self.stated[Class::Unplaced as usize] = None;
        let others = self.places.checked_sub(unplaced).ok_or(Fault::Inconsistent)?;
        let placed = self.exact(Class::Placed)?;
        if placed == Some(others) {
            // "One is well placed, the other two are not" says how many are placed, and no more.
            self.is_open |= self.get(Class::Correct).is_none();
        } else if placed > Some(others) {
            return Err(Fault::Inconsistent);
        } else if unplaced == 0 || !self.has_only(Class::Placed) {
            return Err(Fault::Unclear);
        } else if choices.yes(Doubt::UnplacedIsCorrect) {
            self.stated[Class::Misplaced as usize] = Some(Bounds::exactly(unplaced));
        } else {
            self.stated[Class::Placed as usize] = Some(Bounds::exactly(placed.unwrap_or(others)));
            self.is_open = true;
        }
        Ok(())
    }

    /// "One or two are well placed" and "only one correct digit is well placed" may or may not report all the pegs.
    fn settle_other_pegs(&mut self, only: &Group, choices: &mut Choices) {
        let other = match peg(only.said) {
            Some(Position::Placed) => Class::Misplaced,
            Some(_) => Class::Placed,
            None => return,
        };
        if only.has(Sign::Alternatives) || only.has(Sign::Solely) && only.has(Sign::Restricted) {
            self.is_open = true;
            if choices.yes(Doubt::NoOtherPegs) {
                self.stated[other as usize] = Some(Bounds::exactly(0));
            }
        }
    }

    fn as_stated(&self) -> Result<Counts, Fault> {
        let mut correct = self.get(Class::Correct);
        if let Some(wrong) = self.get(Class::Wrong) {
            let most = self.places.checked_sub(wrong.least).ok_or(Fault::Inconsistent)?;
            let not_wrong = Bounds { least: self.places.saturating_sub(wrong.most), most };
            correct = Some(correct.unwrap_or(not_wrong).and(not_wrong).ok_or(Fault::Inconsistent)?);
        }
        let counts = Counts { placed: self.get(Class::Placed), misplaced: self.get(Class::Misplaced), correct };
        if counts.pairs(self.places).is_empty() { Err(Fault::Inconsistent) } else { Ok(counts) }
    }

    /// A clue reports all its pegs, so a kind that it does not mention is what the total leaves, or else none.
    fn completed(&self) -> Result<Counts, Fault> {
        let (placed, misplaced) = (self.exact(Class::Placed)?, self.exact(Class::Misplaced)?);
        let pegs = placed.unwrap_or(0) + misplaced.unwrap_or(0);
        let mut counts = self.as_stated()?;
        let total = match counts.correct.and_then(Bounds::exact) {
            // "One is well placed and one is wrong", of three, leaves one symbol unaccounted for.
            Some(total) if self.get(Class::Correct).is_none() && pegs > 0 && pegs != total => {
                return Err(Fault::Inconsistent);
            }
            Some(total) => total,
            None if pegs > 0 => pegs,
            None => return Ok(counts),
        };
        if placed.is_some() || misplaced.is_some() || total == 0 {
            let left = total - pegs;
            counts.placed = Some(Bounds::exactly(placed.unwrap_or(left)));
            counts.misplaced = Some(Bounds::exactly(misplaced.unwrap_or(left)));
            counts.correct = None;
        }
        Ok(counts)
    }
}
