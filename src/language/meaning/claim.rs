//! What a term reduces to: primitives only, with its pronouns still open.

use super::antecedent::Antecedent;
use super::evaluate::Value;
use super::{Measure, Side, Sort, Test};
use crate::logic::program::SpeakerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    Room,
    Variable(usize),
    Member(SpeakerId),
    ThisStatement,
    ThisBox,
    /// The nearest enclosing subject, else the speaker.
    It,
    /// What "other" sets apart from: the nearest enclosing subject, else this statement.
    Anchor,
}

/// A claim or a number.
#[derive(Clone, Copy)]
pub(super) struct Claim<'a> {
    pub shape: &'a Shape<'a>,
    /// Bits, from the constants below, that tell whether a clause beside it can change what it means.
    pub mentions: u8,
}

pub(super) const MENTIONS_IT: u8 = 1;
pub(super) const MENTIONS_ANCHOR: u8 = 2;
/// Someone or something besides the speaker.
pub(super) const MENTIONS_OTHERS: u8 = 4;
/// Some word in it asks what an earlier clause offers.
pub(super) const ASKS_EARLIER: u8 = 8;
/// That word is one such as "other", and no subject of its own clause is nearer.
pub(super) const ASKS_EARLIER_SUBJECT: u8 = 16;

#[derive(Clone, Copy)]
pub(super) enum Shape<'a> {
    Constant(bool),
    Unknowable,
    Not(Claim<'a>),
    And(Claim<'a>, Claim<'a>),
    Or(Claim<'a>, Claim<'a>),
    Iff(Claim<'a>, Claim<'a>),
    Exists(usize, Claim<'a>),
    AtLeast(Claim<'a>, Claim<'a>),
    Equal(Claim<'a>, Claim<'a>),
    Odd(Claim<'a>),
    OfSort(Sort, Thing),
    IsBox(Thing),
    Test(Test<&'a str>, Thing, Thing),
    Claims(Thing, Claim<'a>),
    /// The thing is the subject that pronouns inside refer to.
    About(Thing, Claim<'a>),
    /// A clause, with the subject and predicate that let a later clause's "it" refer to the same thing.
    Topic(Claim<'a>, Value<'a>, Value<'a>),
    /// A clause whose "it" may point forwards, and so must not fall back on the speaker.
    Unsettled(Claim<'a>),
    /// A claim that offers a set, by name, to later clauses.
    Offers(&'a str, Value<'a>, Claim<'a>),
    /// The first claim if an earlier clause offers a set of this name, else the second. The first is reduced only
    /// when there is an earlier clause.
    IfOffered(&'a str, Option<Claim<'a>>, Claim<'a>),
    /// The thing is in the set that an earlier clause offers.
    Offered(&'a str, Thing),
    /// A clause, with the one before it.
    After(&'a Antecedent<'a>, Claim<'a>),
    /// The thing is the statement said just before, or just after, this one.
    Neighbour(Side, Thing),
    /// Two things that the words may mean, each with a description.
    Senses(&'a [(&'a str, Claim<'a>); 2]),
    /// Nothing settles what is referred to.
    Unclear,
    /// True, and marks a meaning that only stands in until the sentence before is known.
    Awaited,
    /// True, but makes no sense if the thing is the nearest subject.
    NotSubject(Thing),
    /// The third claim if the first two ask the same of the thing, such as how truthful it is. Otherwise the fourth.
    IfSameUnknown(Thing, &'a [Claim<'a>; 4]),
    Number(i32),
    Count(usize, Claim<'a>),
    Plus(Claim<'a>, Claim<'a>),
    Minus(Claim<'a>, Claim<'a>),
    Measure(Measure, Thing),
}

impl Thing {
    fn mentions(self) -> u8 {
        match self {
            Self::It => MENTIONS_IT,
            Self::Anchor => MENTIONS_ANCHOR,
            Self::Variable(_) | Self::Member(_) => MENTIONS_OTHERS,
            Self::Room | Self::ThisStatement | Self::ThisBox => 0,
        }
    }
}

impl<'a> Claim<'a> {
    pub fn new(arena: &'a bumpalo::Bump, shape: Shape<'a>) -> Self {
        let mentions = match shape {
            Shape::About(thing, body) => thing.mentions() | (body.mentions & (MENTIONS_OTHERS | ASKS_EARLIER)),
            // An earlier clause settles this "other" for good, so the two senses of `anchor` need not be tried.
            Shape::IfOffered(_, _, otherwise) if otherwise.mentions & MENTIONS_ANCHOR != 0 => {
                (otherwise.mentions & !MENTIONS_ANCHOR) | ASKS_EARLIER | ASKS_EARLIER_SUBJECT
            }
            Shape::IfOffered(_, _, otherwise) => otherwise.mentions | ASKS_EARLIER,
            _ => {
                let (things, parts) = shape.contents();
                let things = things.into_iter().map(Thing::mentions);
                things.chain(parts.into_iter().flatten().map(|part| part.mentions)).fold(0, |all, one| all | one)
            }
        };
        Self { shape: arena.alloc(shape), mentions }
    }

    pub fn speaks_of(self, thing: Thing) -> bool {
        let (things, parts) = self.shape.contents();
        things.contains(&thing) || parts.into_iter().flatten().any(|part| part.speaks_of(thing))
    }
}

impl<'a> Shape<'a> {
    /// The things and the claims that it holds directly. `Thing::Room` and `None` fill the unused places.
    pub fn contents(self) -> ([Thing; 2], [Option<Claim<'a>>; 2]) {
        const NO_THINGS: [Thing; 2] = [Thing::Room; 2];
        match self {
            Self::Constant(_) | Self::Unknowable | Self::Number(_) | Self::Unclear | Self::Awaited => {
                (NO_THINGS, [None; 2])
            }
            Self::Offers(_, _, part) | Self::IfOffered(_, _, part) | Self::After(_, part) => {
                (NO_THINGS, [Some(part), None])
            }
            Self::Offered(_, thing) | Self::Neighbour(_, thing) | Self::NotSubject(thing) => {
                ([thing, Thing::Room], [None; 2])
            }
            Self::Senses(&[(_, a), (_, b)]) => (NO_THINGS, [Some(a), Some(b)]),
            Self::IfSameUnknown(thing, &[_, _, a, b]) => ([thing, Thing::Room], [Some(a), Some(b)]),
            Self::Not(part) | Self::Odd(part) | Self::Unsettled(part) | Self::Topic(part, ..) => {
                (NO_THINGS, [Some(part), None])
            }
            Self::Exists(_, part) | Self::Count(_, part) => (NO_THINGS, [Some(part), None]),
            Self::And(a, b) | Self::Or(a, b) | Self::Iff(a, b) | Self::AtLeast(a, b) | Self::Equal(a, b) => {
                (NO_THINGS, [Some(a), Some(b)])
            }
            Self::Plus(a, b) | Self::Minus(a, b) => (NO_THINGS, [Some(a), Some(b)]),
            Self::OfSort(_, thing) | Self::IsBox(thing) | Self::Measure(_, thing) => ([thing, Thing::Room], [None; 2]),
            Self::Test(_, first, second) => ([first, second], [None; 2]),
            Self::Claims(thing, part) | Self::About(thing, part) => ([thing, Thing::Room], [Some(part), None]),
        }
    }
}
