//! Gathers the marks of `phrasebooks/codes.yaml` into groups: some of a guess's symbols, and what is said of them.

use super::doubts::Fault;
use crate::family::code::sense::Bounds;
use crate::meaning::Datum;

#[derive(Clone, Debug)]
pub(super) struct Group {
    pub subject: Subject,
    pub said: Said,
    /// What had been said when "it" or "they" started a new clause.
    pub before_pronoun: Option<Said>,
    pub exception: Option<Box<Group>>,
    pub signs: Vec<Sign>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    SoMany(u32),
    SoManyMore(u32),
    Between(Bounds),
    /// All of the last group or else of the guess, with how many the clue says that is.
    Every(Option<u32>),
    NotEvery,
    TheRest,
    Named(Vec<Name>),
}

/// Places count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Name {
    FromStart(u32),
    FromEnd(u32),
    FirstFew(u32),
    LastFew(u32),
    MiddleFew(u32),
    Symbol(String),
    PlaceOrSymbol(u32),
}

/// The qualities of a group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Said {
    pub correct: Option<bool>,
    /// The words were "in the code" or the like, and not "correct" or "wrong".
    pub is_outright: bool,
    pub position: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Position {
    Placed,
    Misplaced,
    /// Not placed, which leaves open whether it is in the code.
    Unplaced,
    InOrder,
    OutOfOrder,
}

/// Something about a group's wording. The phrasebook's `terms` describe most of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Otherwise,
    Denied,
    OfThose,
    OfThem,
    AfterExcept,
    Matching,
    OfTwo,
    OneByOne,
    Solely,
    InFigures,
    WithoutNoun,
    SingularVerb,
    PluralVerb,
    Attributive,
    /// A verb follows an attributive quality, as in "all the correct digits are misplaced".
    Restricted,
    WithNot,
    ThePlaceItself,
    /// The group's first quality has no verb, as in "2 correct".
    Verbless,
    /// The amount is given as "one or two", or has two ends in some other way.
    Alternatives,
    /// The group was another's exception.
    Excepted,
}

impl Group {
    pub fn new(subject: Subject, said: Said) -> Self {
        Self { subject, said, before_pronoun: None, exception: None, signs: Vec::new() }
    }

    pub fn has(&self, sign: Sign) -> bool {
        self.signs.contains(&sign)
    }

    pub fn is_named(&self) -> bool {
        matches!(self.subject, Subject::Named(_))
    }

    fn mark(&mut self, name: &str, arguments: &[Datum], places: u32) -> Result<(), Fault> {
        if let Some(said) = Said::of_mark(name) {
            if self.said == Said::default() && !self.has(Sign::SingularVerb) && !self.has(Sign::PluralVerb) {
                self.signs.push(Sign::Verbless);
            }
            self.said = self.said.and(said)?;
        } else if let Some(sign) = Sign::of_mark(name) {
            if matches!(sign, Sign::SingularVerb | Sign::PluralVerb) && self.has(Sign::Attributive) {
                self.signs.push(Sign::Restricted);
            }
            self.signs.push(sign);
        } else {
            match (name, arguments, &mut self.exception) {
                ("pronoun", ..) => self.before_pronoun = self.before_pronoun.or(Some(self.said)),
                ("excepting", [marks], None) => {
                    let [exception] = gather(marks, places)?.try_into().map_err(|_| Fault::Inconsistent)?;
                    self.exception = Some(Box::new(exception));
                }
                ("of_exception", [marks], Some(exception)) => {
                    for (name, arguments) in flattened(marks)? {
                        exception.mark(name, arguments, places)?;
                    }
                }
                ("numbering", [amount], _) => self.subject = Subject::Every(Some(number(amount)?)),
                _ => self.bound(name, arguments, places)?,
            }
        }
        Ok(())
    }

    fn bound(&mut self, name: &str, arguments: &[Datum], places: u32) -> Result<(), Fault> {
        let Subject::SoMany(count) = self.subject else { return Err(Fault::Inconsistent) };
        let (least, most) = match (name, arguments) {
            ("or_more", _) => (count, places),
            ("or_fewer", _) => (0, count),
            ("exceeded", _) => (count + 1, places),
            ("unreached", _) => (0, count.checked_sub(1).ok_or(Fault::Inconsistent)?),
            ("up_to", [most]) => (count, number(most)?),
            ("or_else", [other]) if number(other)? == count + 1 => (count, count + 1),
            ("or_else", _) => return Err(Fault::Unclear),
            _ => return Err(Fault::Inconsistent),
        };
        if least > most || most > places {
            return Err(Fault::Inconsistent);
        }
        if !arguments.is_empty() {
            self.signs.push(Sign::Alternatives);
        }
        self.subject = Subject::Between(Bounds { least, most });
        Ok(())
    }
}

impl Said {
    pub const CORRECT: Self = Self { correct: Some(true), is_outright: false, position: None };
    pub const WRONG: Self = Self { correct: Some(false), is_outright: false, position: None };

    pub fn at(position: Position) -> Self {
        Self { position: Some(position), ..Self::default() }
    }

    /// It says that the symbols are in the code, and nothing of where.
    pub fn is_only_correct(self) -> bool {
        self.correct == Some(true) && self.position.is_none()
    }

    pub fn and(self, other: Self) -> Result<Self, Fault> {
        use Position::{InOrder, Misplaced, OutOfOrder, Placed, Unplaced};
        if self.correct.zip(other.correct).is_some_and(|(one, other)| one != other) {
            return Err(Fault::Inconsistent);
        }
        let position = match (self.position, other.position) {
            (None, position) | (position, None) => position,
            (one, other) if one == other => one,
            (Some(Placed | InOrder), Some(Placed | InOrder)) => Some(Placed),
            (Some(Misplaced), Some(Unplaced | OutOfOrder)) | (Some(Unplaced | OutOfOrder), Some(Misplaced)) => {
                Some(Misplaced)
            }
            _ => return Err(Fault::Inconsistent),
        };
        let is_outright = self.is_outright || other.is_outright;
        Ok(Self { correct: self.correct.or(other.correct), is_outright, position })
    }

    fn of_mark(name: &str) -> Option<Self> {
        Some(match name {
            "correct" => Self::CORRECT,
            "wrong" => Self::WRONG,
            "outright" => Self { is_outright: true, ..Self::default() },
            "placed" => Self::at(Position::Placed),
            "misplaced" => Self::at(Position::Misplaced),
            "unplaced" => Self::at(Position::Unplaced),
            "in_order" => Self::at(Position::InOrder),
            "out_of_order" => Self::at(Position::OutOfOrder),
            _ => return None,
        })
    }
}

impl Sign {
    fn of_mark(name: &str) -> Option<Self> {
        Some(match name {
            "otherwise" => Self::Otherwise,
            "denied" => Self::Denied,
            "of_those" => Self::OfThose,
            "of_them" => Self::OfThem,
            "after_except" => Self::AfterExcept,
            "matching" => Self::Matching,
            "of_two" => Self::OfTwo,
            "one_by_one" => Self::OneByOne,
            "solely" => Self::Solely,
            "in_figures" => Self::InFigures,
            "without_noun" => Self::WithoutNoun,
            "singular_verb" => Self::SingularVerb,
            "plural_verb" => Self::PluralVerb,
            "attributive" => Self::Attributive,
            "with_not" => Self::WithNot,
            "the_place_itself" => Self::ThePlaceItself,
            _ => return None,
        })
    }
}

/// The groups of a parse, for a guess of so many places.
pub(super) fn gather(marks: &Datum, places: u32) -> Result<Vec<Group>, Fault> {
    let mut groups = Vec::<Group>::new();
    for (name, arguments) in flattened(marks)? {
        let subject = match (name, arguments) {
            ("so_many", [amount]) => Subject::SoMany(number(amount)?),
            ("so_many_more", [amount]) => Subject::SoManyMore(number(amount)?),
            ("every", _) => Subject::Every(None),
            ("both", _) => Subject::Every(Some(2)),
            ("not_every", _) => Subject::NotEvery,
            ("the_rest", _) => Subject::TheRest,
            ("named", [marks]) => Subject::Named(names(marks)?),
            _ => {
                groups.last_mut().ok_or(Fault::Inconsistent)?.mark(name, arguments, places)?;
                continue;
            }
        };
        groups.push(Group::new(subject, Said::default()));
    }
    Ok(groups)
}

fn names(marks: &Datum) -> Result<Vec<Name>, Fault> {
    let mut names = Vec::new();
    for mark in flattened(marks)? {
        names.push(match mark {
            ("from_start", [nth]) => Name::FromStart(number(nth)?),
            ("from_end", [nth]) => Name::FromEnd(number(nth)?),
            ("first_few", [amount]) => Name::FirstFew(number(amount)?),
            ("last_few", [amount]) => Name::LastFew(number(amount)?),
            ("middle_few", [amount]) => Name::MiddleFew(number(amount)?),
            ("symbol_called", [Datum::Text(name, _)]) => Name::Symbol(name.clone()),
            // In "digits 1 and 3", the 3 is whatever the 1 is.
            ("symbol_numbered", [figure]) if matches!(names.first(), Some(Name::PlaceOrSymbol(_))) => {
                Name::PlaceOrSymbol(number(figure)?)
            }
            ("symbol_numbered", [figure]) => Name::Symbol(number(figure)?.to_string()),
            ("place_or_symbol", [figure]) => Name::PlaceOrSymbol(number(figure)?),
            _ => return Err(Fault::Inconsistent),
        });
    }
    Ok(names)
}

/// Each mark with its arguments, in the order of the words.
fn flattened(marks: &Datum) -> Result<Vec<(&str, &[Datum])>, Fault> {
    let (mut found, mut waiting) = (Vec::new(), vec![marks]);
    while let Some(mark) = waiting.pop() {
        let Datum::Made(name, arguments) = mark else { return Err(Fault::Inconsistent) };
        match (name.as_str(), &arguments[..]) {
            ("then", [first, second]) => waiting.extend([second, first]),
            mark => found.push(mark),
        }
    }
    Ok(found)
}

/// Numbers stay small enough that no sum of them overflows.
fn number(datum: &Datum) -> Result<u32, Fault> {
    match *datum {
        Datum::Number(number @ 0..=0xffff) => Ok(number as u32),
        _ => Err(Fault::Inconsistent),
    }
}
