//! What a clause leaves for the words after it to refer to.
//!
//! In "Two boxes are true, and one of them has the gems", the first clause *offers* the true boxes under the name
//! "they", and "them" asks for that set. The phrasebook says what each construct offers and what each word asks for.
//! This file only finds the offers of a clause.

use super::claim::{Claim, Shape, Thing};
use super::evaluate::Value;

/// The name under which a subject that is one thing offers itself.
pub(super) const CHOSEN: &str = "chosen";
/// The offer that marks a description of one thing, such as "the true box". Its set is not used.
const ONE: &str = "one";
/// Offered whenever anyone but the speaker has been spoken of. Its set is those of the cast who were named.
pub(super) const NAMED: &str = "named";
/// Offered inside a later clause's own predicate, where that clause's subject is nearer. Its set is that subject.
pub(super) const SUBJECT: &str = "subject";

/// A clause that stands before a word such as "they" or "other".
pub(super) struct Antecedent<'a> {
    /// What its subject offers, then what its object offers. A later word may refer to either.
    pub offers: [&'a [Offer<'a>]; 2],
    /// The cast that it names, which may include the speaker.
    pub named: &'a [Thing],
    pub mentions_others: bool,
}

/// A set with a name: the values of the variable for which the claim holds.
#[derive(Clone, Copy)]
pub(super) struct Offer<'a> {
    pub name: &'a str,
    pub variable: Thing,
    pub member: Claim<'a>,
}

/// A clause's offers, before their sets are reduced to claims.
#[derive(Default)]
pub(super) struct ClauseOffers<'a> {
    /// The subject, where it is one thing.
    pub subject: Option<Thing>,
    /// The sets that the subject offers, then those that the object offers, each with its name.
    pub sets: [Vec<(&'a str, Value<'a>)>; 2],
}

/// Looks only at the outside of a clause. What lies under a quantifier, or in one of two joined clauses, is out of reach.
pub(super) fn find_offers(clause: Claim<'_>) -> ClauseOffers<'_> {
    let mut found = ClauseOffers::default();
    let mut part = clause;
    loop {
        part = match *part.shape {
            Shape::Topic(inner, ..) | Shape::Not(inner) => inner,
            // "The two boxes" first checks that there are two.
            Shape::And(check, inner) if matches!(check.shape, Shape::Equal(..)) => inner,
            // So does `presuming`, whose two senses have one description and differ only where the check fails.
            Shape::Senses(&[(one, Claim { shape: &Shape::And(_, inner), .. }), (other, _)]) if one == other => inner,
            Shape::About(subject, inner) if found.subject.is_none() && found.sets[0].is_empty() => {
                found.subject = Some(subject);
                inner
            }
            Shape::Offers(name, set, inner) => {
                // In "two of the other boxes", the two are what is meant later, so the inner offer wins.
                let sets = &mut found.sets[usize::from(found.subject.is_some())];
                sets.retain(|(outer, _)| *outer != name);
                sets.push((name, set));
                inner
            }
            _ => return found,
        };
    }
}

/// Whether the clause's subject is a description of one thing.
pub(super) fn describes_one(clause: Claim) -> bool {
    find_offers(clause).sets[0].iter().any(|(name, _)| *name == ONE)
}
