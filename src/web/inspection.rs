//! The facts of a puzzle, and the derivation of one.

use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::solution::LIMITS;
use crate::engine::Engine;
use crate::tools::facts::{Filter, Inspection};

const MAX_LISTED: usize = 600;

/// `filter` is a pattern such as `gems(_, white)`, or else text to look for in every relation.
pub(super) fn facts(engine: &Engine, draft: &Draft, filter: &str, all: bool) -> Reply<impl Serialize + use<>> {
    let filter = filter.trim();
    let (patterns, sought) = if filter.contains('(') && filter.ends_with(')') {
        (vec![filter.to_owned()], String::new())
    } else {
        (Vec::new(), filter.to_lowercase())
    };
    let chosen = Filter { all: all || !sought.is_empty(), patterns, ..Filter::default() };
    let mut listing = inspect(engine, draft)?.list(&chosen).map_err(|error| vec![error])?;
    listing.facts.retain(|fact| fact.text.to_lowercase().contains(&sought));
    listing.notes.retain(|note| !note.contains(" --"));
    if listing.facts.len() > MAX_LISTED {
        listing.notes.push(format!("These are the first {MAX_LISTED} of {} facts.", listing.facts.len()));
        listing.facts.truncate(MAX_LISTED);
    }
    Ok(listing)
}

pub(super) fn why(engine: &Engine, draft: &Draft, fact: &str) -> Reply<impl Serialize + use<>> {
    Ok(inspect(engine, draft)?.why(fact, false).map_err(|error| vec![error])?.derivation)
}

fn inspect(engine: &Engine, draft: &Draft) -> Reply<Inspection> {
    Inspection::new(engine, &draft.puzzle()?, LIMITS.timeout)
}
