//! The facts of a puzzle, and the derivation of one.

use parlor::Engine;
use parlor::facts::{Derivation, Detail, Filter, Inspection, Listing};

use super::Reply;
use super::draft::Draft;
use super::solution::LIMITS;

const MAX_LISTED: usize = 600;

/// `filter` is a pattern such as `gems(_, white)`, or else text to look for in every relation.
pub(super) fn facts(engine: &Engine, draft: &Draft, filter: &str, all: bool) -> Reply<Listing> {
    let filter = filter.trim();
    let is_pattern = filter.contains('(') && filter.ends_with(')');
    let chosen = if is_pattern {
        Filter::default().patterns([filter])
    } else {
        Filter::default().all(all || !filter.is_empty())
    };
    let mut listing = inspect(engine, draft)?.list(&chosen).map_err(|error| vec![error])?;
    if !is_pattern {
        let sought = filter.to_lowercase();
        listing.facts.retain(|fact| fact.text.to_lowercase().contains(&sought));
    }
    if listing.facts.len() > MAX_LISTED {
        listing.notes.push(format!("These are the first {MAX_LISTED} of {} facts.", listing.facts.len()));
        listing.facts.truncate(MAX_LISTED);
    }
    Ok(listing)
}

pub(super) fn why(engine: &Engine, draft: &Draft, fact: &str) -> Reply<Option<Derivation>> {
    Ok(inspect(engine, draft)?.why(fact, Detail::Brief).map_err(|error| vec![error])?.derivation)
}

fn inspect(engine: &Engine, draft: &Draft) -> Reply<Inspection> {
    Inspection::new(engine, &draft.puzzle()?, LIMITS.timeout)
}
