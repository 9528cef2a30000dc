//! Gathers the marks of `phrasebooks/codes.yaml` into remarks: some of a guess's symbols, and one thing said of them.

use super::doubts::Fault;
use crate::family::code::sense::Bounds;
use crate::language::meaning::Datum;

/// "Two are correct", "the first is misplaced".
#[derive(Clone, Debug)]
pub(super) struct Remark {
    pub subject: Subject,
    pub quality: Quality,
    /// How many the subject is said to be counted among: "one of the two", "all three", "both".
    pub out_of: Option<u32>,
    pub signs: Vec<Sign>,
}

/// The symbols that a remark speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    SoMany(u32),
    /// "Two more", "the other two".
    SoManyMore(u32),
    Every,
    NotEvery,
    TheRest,
    /// "At least two", "one or two".
    Bounded {
        bounds: Bounds,
        /// The last number in its words, with which a verb agrees.
        last_said: u32,
    },
    Named(Vec<Name>),
}

/// A way to name symbols of the guess. Places count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Name {
    FromStart(u32),
    FromEnd(u32),
    FirstFew(u32),
    LastFew(u32),
    MiddleFew(u32),
    Symbol(String),
    /// "Digit 2".
    PlaceOrSymbol(u32),
}

/// What a remark says of its symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quality {
    Correct,
    Wrong,
    Placed,
    Misplaced,
    /// Not placed, which leaves open whether it is in the code.
    Unplaced,
    InOrder,
    OutOfOrder,
    /// The opposite of the remark before.
    Otherwise,
}

/// Something about a remark's wording. The phrasebook's `terms` describe those without a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    OfThose,
    OfThem,
    Besides,
    Remaining,
    Excepted,
    Solely,
    Denied,
    Outright,
    WithNot,
    Vague,
    KeyPeg,
    OfPlaces,
    Attributive,
    RunOn,
    NewClause,
    InFigures,
    WithoutNoun,
    Singular,
    Plural,
    /// The remark's own verb is singular.
    SingularVerb,
    /// It says "correct" as well as where: "correct but misplaced".
    AlsoCorrect,
    /// The bound gives both its ends: "one or two".
    TwoEnds,
}

/// A term of the phrasebook, by name, and its arguments. It is a pair so that a `match` can show both.
type Mark<'a> = (&'a str, &'a [Datum]);

impl Remark {
    pub fn has(&self, sign: Sign) -> bool {
        self.signs.contains(&sign)
    }

    pub fn is_named(&self) -> bool {
        matches!(self.subject, Subject::Named(_))
    }

    /// "The rest", with a quality that the clue only implies.
    pub fn of_the_rest(quality: Quality, signs: Vec<Sign>) -> Self {
        Self { subject: Subject::TheRest, quality, out_of: None, signs }
    }
}

/// The remarks of a parse, for a guess of so many places.
pub(super) fn gather(parse: &Datum, places: u32) -> Result<Vec<Remark>, Fault> {
    let mut groups = Vec::<Group>::new();
    for mark in flattened(parse)? {
        if let Some(subject) = subject(mark, places)? {
            let (opener, _) = mark;
            groups.push(Group { subject, opener, marks: Vec::new() });
        } else {
            groups.last_mut().ok_or(Fault::NoShape)?.marks.push(mark);
        }
    }
    groups.into_iter().map(remark).collect()
}

/// The marks of one remark.
struct Group<'a> {
    subject: Subject,
    /// The name of the mark that gave the subject.
    opener: &'a str,
    /// The marks after that one.
    marks: Vec<Mark<'a>>,
}

/// The subject that a mark stands for, if it starts a remark.
fn subject(mark: Mark, places: u32) -> Result<Option<Subject>, Fault> {
    let bounded = |least: u32, most: u32, last_said: u32| {
        if least > most || most > places {
            return Err(Fault::Inconsistent);
        }
        Ok(Subject::Bounded { bounds: Bounds { least, most }, last_said })
    };
    Ok(Some(match mark {
        ("so_many", [amount]) => Subject::SoMany(number(amount)?),
        ("so_many_more", [amount]) => Subject::SoManyMore(number(amount)?),
        ("every" | "both", _) => Subject::Every,
        ("not_every", _) => Subject::NotEvery,
        ("the_rest", _) => Subject::TheRest,
        ("named", [names]) => Subject::Named(flattened(names)?.into_iter().map(name).collect::<Result<_, _>>()?),
        (bound @ ("at_least" | "at_most" | "more_than" | "fewer_than"), [amount]) => {
            let amount = number(amount)?;
            match bound {
                "at_least" => bounded(amount, places, amount)?,
                "at_most" => bounded(0, amount, amount)?,
                "more_than" => bounded(amount + 1, places, amount)?,
                _ => bounded(0, amount.checked_sub(1).ok_or(Fault::Inconsistent)?, amount)?,
            }
        }
        ("either", [one, other]) if number(one)? + 1 != number(other)? => return Err(Fault::NoShape),
        ("between" | "either", [least, most]) => bounded(number(least)?, number(most)?, number(most)?)?,
        _ => return Ok(None),
    }))
}

fn name(mark: Mark) -> Result<Name, Fault> {
    Ok(match mark {
        ("from_start", [nth]) => Name::FromStart(number(nth)?),
        ("from_end", [nth]) => Name::FromEnd(number(nth)?),
        ("first_few", [amount]) => Name::FirstFew(number(amount)?),
        ("last_few", [amount]) => Name::LastFew(number(amount)?),
        ("middle_few", [amount]) => Name::MiddleFew(number(amount)?),
        ("symbol_called", [Datum::Text(name, _)]) => Name::Symbol(name.clone()),
        ("symbol_numbered", [figure]) => Name::Symbol(number(figure)?.to_string()),
        ("place_or_symbol", [figure]) => Name::PlaceOrSymbol(number(figure)?),
        _ => return Err(Fault::NoShape),
    })
}

fn remark(Group { subject, opener, marks }: Group) -> Result<Remark, Fault> {
    let mut out_of = if opener == "both" { Some(2) } else { None };
    let mut qualities = Vec::new();
    let mut signs = Vec::new();
    if matches!(opener, "between" | "either") {
        signs.push(Sign::TwoEnds);
    }
    for (name, arguments) in marks {
        if let ("out_of", [amount]) = (name, arguments) {
            let amount = number(amount)?;
            // "Both of the three" gives two sizes.
            if out_of.is_some() {
                return Err(Fault::NoShape);
            }
            out_of = Some(amount);
        } else if let Some(quality) = quality(name) {
            qualities.push(quality);
        } else {
            if name == "singular" && qualities.is_empty() {
                signs.push(Sign::SingularVerb);
            }
            signs.push(sign(name).ok_or(Fault::NoShape)?);
        }
    }
    let quality = combined(&qualities, &mut signs)?;
    Ok(Remark { subject, quality, out_of, signs })
}

/// The one quality that a remark's words come to. Only "correct" can be paired with another.
fn combined(qualities: &[Quality], signs: &mut Vec<Sign>) -> Result<Quality, Fault> {
    use Quality::{Correct, InOrder, Misplaced, OutOfOrder, Placed, Unplaced, Wrong};
    if signs.contains(&Sign::Denied) {
        return match qualities {
            [Correct] => Ok(Wrong),
            [Placed] => Ok(Unplaced),
            _ => Err(Fault::NoShape),
        };
    }
    let position = match *qualities {
        [quality] => return Ok(quality),
        [Correct, position @ (Placed | Misplaced | InOrder | OutOfOrder)] => position,
        [Correct, Unplaced] => Misplaced,
        [position @ (Placed | Misplaced), Correct] => {
            // "And it is correct" adds nothing, so it does not matter whether "only" or a bound reaches it.
            signs.retain(|&sign| sign != Sign::NewClause);
            position
        }
        _ => return Err(Fault::NoShape),
    };
    // The second quality settles what these left in doubt.
    signs.retain(|sign| ![Sign::WithNot, Sign::Vague, Sign::OfPlaces].contains(sign));
    signs.push(Sign::AlsoCorrect);
    Ok(position)
}

fn quality(name: &str) -> Option<Quality> {
    Some(match name {
        "correct" => Quality::Correct,
        "wrong" => Quality::Wrong,
        "placed" => Quality::Placed,
        "misplaced" => Quality::Misplaced,
        "unplaced" => Quality::Unplaced,
        "in_order" => Quality::InOrder,
        "out_of_order" => Quality::OutOfOrder,
        "otherwise" => Quality::Otherwise,
        _ => return None,
    })
}

fn sign(name: &str) -> Option<Sign> {
    Some(match name {
        "of_those" => Sign::OfThose,
        "of_them" => Sign::OfThem,
        "besides" => Sign::Besides,
        "remaining" => Sign::Remaining,
        "excepted" => Sign::Excepted,
        "solely" => Sign::Solely,
        "denied" => Sign::Denied,
        "outright" => Sign::Outright,
        "with_not" => Sign::WithNot,
        "vague" => Sign::Vague,
        "key_peg" => Sign::KeyPeg,
        "of_places" => Sign::OfPlaces,
        "attributive" => Sign::Attributive,
        "run_on" => Sign::RunOn,
        "new_clause" => Sign::NewClause,
        "in_figures" => Sign::InFigures,
        "without_noun" => Sign::WithoutNoun,
        "singular" => Sign::Singular,
        "plural" => Sign::Plural,
        _ => return None,
    })
}

/// Each mark with its arguments, in the order of the words.
fn flattened(marks: &Datum) -> Result<Vec<Mark<'_>>, Fault> {
    let mut found = Vec::new();
    let mut waiting = vec![marks];
    while let Some(mark) = waiting.pop() {
        let Datum::Made(name, arguments) = mark else { return Err(Fault::NoShape) };
        match (name.as_str(), &arguments[..]) {
            ("then", [first, second]) => waiting.extend([second, first]),
            mark => found.push(mark),
        }
    }
    Ok(found)
}

/// A mark's number. A large one is refused, so that no sum of them overflows.
fn number(datum: &Datum) -> Result<u32, Fault> {
    match *datum {
        Datum::Number(number @ 0..=0xffff) => Ok(number as u32),
        _ => Err(Fault::Inconsistent),
    }
}
