//! The facts of a puzzle, the derivation of one, and the rows of a query.

use parlor::Limits;
use parlor::facts::{self, Detail, Filter, Fold, Inspection, Options, Query, Rules, Stage, WORLDS_TO_QUERY};
use serde::Serialize;

use super::Reply;
use super::draft::Draft;
use super::game::Game;
use super::message::{Message, messages};
use super::solution::LIMITS;

const MAX_LISTED: usize = 600;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Facts {
    facts: Vec<Fact>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Fact {
    text: String,
    #[cfg_attr(test, ts(type = "string"))]
    stage: Stage,
    note: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Derivation {
    fact: String,
    /// False for a premise that no such fact holds.
    holds: bool,
    note: Option<String>,
    rule: Option<&'static str>,
    intent: Option<&'static str>,
    premises: Vec<Derivation>,
    #[cfg_attr(test, ts(type = "Fold | null"))]
    folded: Option<Fold>,
}

impl From<facts::Derivation> for Derivation {
    fn from(derivation: facts::Derivation) -> Self {
        let facts::Derivation { fact, holds, note, rule, intent, premises, folded, .. } = derivation;
        Self { fact, holds, note, rule, intent, premises: premises.into_iter().map(Self::from).collect(), folded }
    }
}

/// `filter` is a pattern such as `gems(_, white)`, or else text to look for in every relation.
pub(super) fn facts(game: &Game, draft: &Draft, filter: &str, all: bool) -> Reply<Facts> {
    let filter = filter.trim();
    let is_pattern = filter.contains('(') && filter.ends_with(')');
    let chosen = if is_pattern {
        Filter::default().patterns([filter])
    } else {
        Filter::default().all(all || !filter.is_empty())
    };
    let mut listing = inspect(game, draft)?.list(&chosen).map_err(|error| vec![error])?;
    if !is_pattern {
        let sought = filter.to_lowercase();
        listing.facts.retain(|fact| fact.text.to_lowercase().contains(&sought));
    }
    if listing.facts.len() > MAX_LISTED {
        listing.notes.push(format!("These are the first {MAX_LISTED} of {} facts.", listing.facts.len()));
        listing.facts.truncate(MAX_LISTED);
    }
    let facts = listing.facts.into_iter().map(|fact| Fact { text: fact.text, stage: fact.stage, note: fact.note });
    Ok(Facts { facts: facts.collect(), notes: listing.notes })
}

pub(super) fn why(game: &Game, draft: &Draft, fact: &str) -> Reply<Option<Derivation>> {
    let why = inspect(game, draft)?.why(fact, Detail::Brief).map_err(|error| vec![error])?;
    Ok(why.derivation.map(Derivation::from))
}

fn inspect(game: &Game, draft: &Draft) -> Reply<Inspection> {
    Inspection::new(&game.engine, &draft.puzzle(game)?, LIMITS.timeout)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rows {
    variables: Vec<String>,
    rows: Vec<Vec<String>>,
    /// Why there may be more rows. There are none if there are no notes.
    notes: Vec<String>,
    messages: Vec<Message>,
}

pub(super) fn query(game: &Game, draft: &Draft, goal: &str, rules: &str) -> Reply<Rows> {
    let query = Rules::default()
        .with_file("your rules", rules)
        .and_then(|rules| Query::new(goal, &rules))
        .map_err(|error| vec![error])?;
    let options = Options::default().limits(Limits { max_worlds: WORLDS_TO_QUERY, ..LIMITS });
    let mut inspection = Inspection::of_record(&game.engine, &draft.puzzle(game)?.into(), options)?;
    let mut answer = inspection.query(&query).map_err(|error| vec![error])?;
    if answer.unknown.has_relation() {
        return Err(answer.unknown.into_diagnostics());
    }
    if answer.rows.len() > MAX_LISTED {
        answer.notes.push(format!("These are the first {MAX_LISTED} of {} rows.", answer.rows.len()));
        answer.rows.truncate(MAX_LISTED);
    }
    let warnings = [answer.warnings, answer.unknown.into_diagnostics()].concat();
    Ok(Rows { variables: answer.variables, rows: answer.rows, notes: answer.notes, messages: messages(&warnings) })
}
