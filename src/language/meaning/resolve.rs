//! Settles what the pronouns of a reduced claim refer to, and the sort of each variable.

use bumpalo::Bump;

use super::antecedent::{Antecedent, NAMED, Offer, SUBJECT};
use super::claim::{Claim, MENTIONS_IT, Shape, Thing};
use super::formula::OpenEnds;
use super::senses::{Choices, Fork};
use super::sorts::Sorts;
use super::{Fault, Measure, Side, Sort, Surroundings, Test};

/// A claim that unfolds to more parts than this is refused.
const MAX_PARTS: usize = 50_000;

/// A claim with no pronoun left in it.
pub(super) struct Resolved<'a> {
    pub claim: Claim<'a>,
    pub sorts: Sorts,
    pub unknowable: bool,
    pub open: OpenEnds,
}

pub(super) fn resolve<'a>(
    claim: Claim<'a>,
    variables: usize,
    arena: &'a Bump,
    surroundings: &Surroundings,
    choices: &mut Choices,
) -> Result<Resolved<'a>, Fault> {
    let mut resolver = Resolver {
        arena,
        surroundings,
        choices,
        sorts: Sorts::new(variables),
        parts: 0,
        unknowable: false,
        open: OpenEnds::default(),
        named_someone: false,
    };
    let context = Context {
        subject: None,
        negated: Some(false),
        earlier: None,
        subject_is_nearer: false,
        stand_in: None,
        senses_entered: 0,
    };
    let claim = resolver.resolve(claim, context)?;
    resolver.sorts.settle()?;
    Ok(Resolved { claim, sorts: resolver.sorts, unknowable: resolver.unknowable, open: resolver.open })
}

/// Where a part stands in its sentence.
#[derive(Clone, Copy)]
struct Context<'a> {
    subject: Option<Thing>,
    /// Whether it is under an odd number of `not`s. None inside a count or comparison, where a part works both ways.
    negated: Option<bool>,
    /// The nearest clause before the part.
    earlier: Option<&'a Earlier<'a>>,
    /// The subject belongs to a later clause than that one.
    subject_is_nearer: bool,
    /// Inside an offered set: its variable, and the thing that the set is asked about.
    stand_in: Option<(Thing, Thing)>,
    /// How many `senses` the part is inside.
    senses_entered: u8,
}

/// An earlier clause, and where that clause stands.
struct Earlier<'a> {
    clause: &'a Antecedent<'a>,
    context: Context<'a>,
}

impl<'a> Context<'a> {
    /// What a pronoun, or the variable of an offered set, stands for here.
    fn settle(&self, thing: Thing) -> Thing {
        match (thing, self.stand_in) {
            (Thing::It, _) => self.subject.unwrap_or(Thing::ThisBox),
            (Thing::Anchor, _) => self.subject.unwrap_or(Thing::ThisStatement),
            (_, Some((variable, asked))) if thing == variable => asked,
            _ => thing,
        }
    }

    /// The clauses before the part, nearest first.
    fn clauses(&self) -> impl Iterator<Item = &'a Earlier<'a>> + use<'a> {
        std::iter::successors(self.earlier, |earlier| earlier.context.earlier)
    }

    /// Clauses about the speaker alone change nothing, since that is where every pronoun starts from.
    fn follows_others(&self) -> bool {
        self.clauses().any(|earlier| earlier.clause.mentions_others)
    }
}

struct Resolver<'a, 'b> {
    arena: &'a Bump,
    surroundings: &'b Surroundings<'b>,
    choices: &'b mut Choices,
    sorts: Sorts,
    parts: usize,
    unknowable: bool,
    open: OpenEnds,
    /// One of the cast has been named, whom a later "it" with no subject may mean as well as the speaker.
    named_someone: bool,
}

impl<'a> Resolver<'a, '_> {
    fn resolve(&mut self, claim: Claim<'a>, context: Context<'a>) -> Result<Claim<'a>, Fault> {
        self.parts += 1;
        if self.parts > MAX_PARTS {
            return Err(Fault::TooComplex);
        }
        let (things, _) = claim.shape.contents();
        if things.contains(&Thing::It) && context.subject.is_none() {
            if self.named_someone {
                return Err(Fault::UnclearPronoun);
            }
            self.open.pronoun = true;
        }
        self.named_someone |= things.iter().any(|thing| matches!(thing, Thing::Member(_)));
        let thing = |thing| context.settle(thing);
        let both_ways = Context { negated: None, ..context };
        let shape = match *claim.shape {
            Shape::About(subject, body) => {
                let inside = Context { subject: Some(thing(subject)), subject_is_nearer: true, ..context };
                return self.resolve(body, inside);
            }
            Shape::Unsettled(body) if context.subject.is_none() && body.mentions & MENTIONS_IT != 0 => {
                return Err(Fault::UnclearPronoun);
            }
            Shape::Topic(body, ..) | Shape::Unsettled(body) | Shape::Offers(_, _, body) => {
                return self.resolve(body, context);
            }
            Shape::After(clause, body) => {
                let earlier = Some(&*self.arena.alloc(Earlier { clause, context }));
                return self.resolve(body, Context { earlier, subject_is_nearer: false, ..context });
            }
            Shape::IfOffered(name, found, otherwise) => {
                self.open.pronoun |= context.earlier.is_none();
                let found = found.filter(|_| self.is_offered(name, context));
                return self.resolve(found.unwrap_or(otherwise), context);
            }
            Shape::Offered(name, asked) => return self.offered(name, thing(asked), context),
            Shape::Neighbour(side, asked) => return self.neighbour(side, thing(asked), context),
            Shape::Senses(senses) => {
                let takes_second = self.choices.take(Fork::Senses(context.senses_entered))?;
                let (description, sense) = senses[usize::from(takes_second)];
                self.choices.describe(description);
                return self.resolve(sense, Context { senses_entered: context.senses_entered + 1, ..context });
            }
            Shape::Unclear => return Err(Fault::UnclearPronoun),
            Shape::Awaited => {
                self.open.awaited = true;
                Shape::Constant(true)
            }
            Shape::NotSubject(object) if Some(thing(object)) == context.subject => return Err(Fault::UnclearPronoun),
            Shape::NotSubject(_) => Shape::Constant(true),
            Shape::IfSameUnknown(subject, &[a, b, same, different]) => {
                let a = self.resolve(a, context)?;
                let b = self.resolve(b, context)?;
                let is_same = unknowns_asked(a, thing(subject)) & unknowns_asked(b, thing(subject)) != 0;
                return self.resolve(if is_same { same } else { different }, context);
            }
            // The part may be true or false, so it must rule out neither truth for its statement. Reading it as "this
            // statement is true" (or "false", under a negation) does that, and needs no choice of its own.
            Shape::Unknowable => {
                self.unknowable = true;
                let negated = context.negated.ok_or(Fault::UnknowableCompared)?;
                Shape::Test(if negated { Test::False } else { Test::True }, Thing::ThisStatement, Thing::Room)
            }
            Shape::Not(body) => {
                match self.resolve(body, Context { negated: context.negated.map(|sign| !sign), ..context })? {
                    Claim { shape: Shape::Not(inner), .. } => return Ok(*inner),
                    body => Shape::Not(body),
                }
            }
            Shape::And(a, b) => match (self.resolve(a, context)?, self.resolve(b, context)?) {
                (Claim { shape: Shape::Constant(true), .. }, other)
                | (other, Claim { shape: Shape::Constant(true), .. }) => return Ok(other),
                (a, b) => Shape::And(a, b),
            },
            Shape::Or(a, b) => Shape::Or(self.resolve(a, context)?, self.resolve(b, context)?),
            Shape::Iff(a, b) => Shape::Iff(self.resolve(a, both_ways)?, self.resolve(b, both_ways)?),
            Shape::AtLeast(a, b) => Shape::AtLeast(self.resolve(a, both_ways)?, self.resolve(b, both_ways)?),
            Shape::Equal(a, b) => Shape::Equal(self.resolve(a, both_ways)?, self.resolve(b, both_ways)?),
            Shape::Plus(a, b) => Shape::Plus(self.resolve(a, both_ways)?, self.resolve(b, both_ways)?),
            Shape::Minus(a, b) => Shape::Minus(self.resolve(a, both_ways)?, self.resolve(b, both_ways)?),
            Shape::Odd(number) => Shape::Odd(self.resolve(number, both_ways)?),
            Shape::Exists(variable, body) => Shape::Exists(variable, self.resolve(body, context)?),
            Shape::Count(variable, body) => Shape::Count(variable, self.resolve(body, both_ways)?),
            Shape::OfSort(sort, sorted) => {
                self.sorts.require(thing(sorted), sort)?;
                Shape::Constant(true)
            }
            Shape::IsBox(asked) => Shape::IsBox(thing(asked)),
            Shape::Measure(measure, measured) => {
                self.sorts.measured(measure, thing(measured))?;
                Shape::Measure(measure, thing(measured))
            }
            Shape::Claims(statement, body) => {
                self.sorts.require(thing(statement), Sort::Statement)?;
                Shape::Claims(thing(statement), self.resolve(body, both_ways)?)
            }
            Shape::Test(test, first, second) => {
                // Nothing is beside itself, so an "it" that would say so must mean something further off.
                if matches!(test, Test::Before | Test::JustBefore | Test::Adjoins | Test::Clockwise | Test::Opposite)
                    && claim.mentions & MENTIONS_IT != 0
                    && thing(first) == thing(second)
                {
                    return Err(Fault::UnclearPronoun);
                }
                self.sorts.tested(test, thing(first), thing(second))?;
                Shape::Test(test, thing(first), thing(second))
            }
            Shape::Constant(_) | Shape::Number(_) => return Ok(claim),
        };
        Ok(self.make(shape))
    }

    fn is_offered(&mut self, name: &str, context: Context<'a>) -> bool {
        match name {
            SUBJECT => context.subject_is_nearer,
            NAMED => context.follows_others(),
            _ => self.offer(name, context).is_some(),
        }
    }

    /// After two clauses nothing is offered, since a word may then refer to either of them or to both.
    fn offer(&mut self, name: &str, context: Context<'a>) -> Option<(Offer<'a>, Context<'a>)> {
        let earlier = context.earlier.filter(|earlier| earlier.context.earlier.is_none())?;
        if !earlier.clause.mentions_others {
            return None;
        }
        let [of_subject, of_object] = earlier.clause.offers;
        let offers = if !of_object.is_empty() && self.choices.take(Fork::Object).ok()? {
            self.choices.describe("it refers to the object of the clause before");
            of_object
        } else {
            of_subject
        };
        offers.iter().find(|offer| offer.name == name).map(|&offer| (offer, earlier.context))
    }

    fn offered(&mut self, name: &str, asked: Thing, context: Context<'a>) -> Result<Claim<'a>, Fault> {
        let members: Vec<Thing> = match name {
            SUBJECT => context.subject.into_iter().collect(),
            NAMED => context.clauses().flat_map(|earlier| earlier.clause.named).copied().collect(),
            _ => {
                let (offer, home) = self.offer(name, context).ok_or(Fault::UnclearPronoun)?;
                // The set's own pronouns mean what they meant in the earlier clause.
                let stand_in = Some((offer.variable, asked));
                let Context { negated, senses_entered, .. } = context;
                let named_someone = std::mem::take(&mut self.named_someone);
                let member = self.resolve(offer.member, Context { stand_in, negated, senses_entered, ..home });
                self.named_someone = named_someone;
                return member;
            }
        };
        let mut is_member = self.make(Shape::Constant(false));
        for member in members {
            self.sorts.tested(Test::Same, asked, member)?;
            is_member = self.make(Shape::Or(is_member, self.make(Shape::Test(Test::Same, asked, member))));
        }
        Ok(is_member)
    }

    fn neighbour(&mut self, side: Side, asked: Thing, context: Context<'a>) -> Result<Claim<'a>, Fault> {
        let shape = match (self.surroundings.neighbour(side), side) {
            (Some((speaker, place)), _) => {
                self.sorts.require(asked, Sort::Statement)?;
                let is_theirs = self.make(Shape::Test(Test::On, asked, Thing::Member(speaker)));
                let own_place = self.make(Shape::Measure(Measure::Place, asked));
                Shape::And(is_theirs, self.make(Shape::Equal(own_place, self.make(Shape::Number(place)))))
            }
            (None, Side::Before) => {
                self.open.previous = true;
                Shape::Test(Test::JustBefore, asked, Thing::ThisStatement)
            }
            (None, Side::After) => {
                self.open.next = true;
                Shape::Test(Test::JustBefore, Thing::ThisStatement, asked)
            }
        };
        self.resolve(self.make(shape), context)
    }

    fn make(&self, shape: Shape<'a>) -> Claim<'a> {
        Claim::new(self.arena, shape)
    }
}

/// A bit for truthfulness and a bit for what is held, set where a resolved claim asks that of the thing.
fn unknowns_asked(claim: Claim, thing: Thing) -> u8 {
    const TRUTHFULNESS: u8 = 1;
    const WHAT_IS_HELD: u8 = 2;
    match *claim.shape {
        Shape::Test(Test::True | Test::False | Test::Role(_), tested, _) if tested == thing => TRUTHFULNESS,
        Shape::Test(Test::Holds(_), tested, _) if tested == thing => WHAT_IS_HELD,
        shape => {
            let (_, parts) = shape.contents();
            parts.into_iter().flatten().fold(0, |asked, part| asked | unknowns_asked(part, thing))
        }
    }
}
