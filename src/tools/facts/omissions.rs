//! Which facts of the puzzle's own relations are not there, and why.

use super::Inspection;
use super::depth::Depth;
use super::world_steps::MAX_VALUES;
use crate::logic::facts::Expr;
use crate::tools::datalog::{Gaps, Signature};

/// Some facts that are left out.
#[derive(Clone)]
pub(super) struct Omission {
    pub gaps: Gaps,
    /// A sentence for the user.
    pub note: String,
}

impl Inspection {
    /// Adds any values of gates that fit a pattern, and says what is left out of its relation.
    pub(super) fn prepare(&mut self, pattern: &Expr) -> Vec<Omission> {
        let relation = Signature::of(pattern);
        let mut omissions = self.omissions(&relation);
        if (&*relation.name, relation.arity) == ("value", 3) && !self.worlds.add_values(&mut self.trace.table, pattern)
        {
            let note = format!("At most {MAX_VALUES} values of gates are listed: name a candidate or a gate.");
            omissions.push(Omission { gaps: Gaps::ANYWHERE, note });
        }
        omissions
    }

    /// Whether facts that fit a pattern may be among those left out.
    pub(super) fn may_lack(&self, pattern: &Expr, gaps: Gaps) -> bool {
        let is_named = |arg: &Expr| !arg.is_anything() && self.worlds.names.iter().any(|name| arg.matches(name));
        gaps.is_anywhere() || gaps.places().any(|place| !is_named(&pattern.args[place]))
    }

    pub(super) fn omissions(&self, relation: &Signature) -> Vec<Omission> {
        let is_of_runs = self.depth_of(relation) == Depth::Runs;
        if is_of_runs && self.depth < Depth::Runs {
            return self.runs_left_out().map(|note| Omission { gaps: Gaps::ANYWHERE, note }).into_iter().collect();
        }
        let (of_worlds, of_rejected) = (self.worlds_left_out(), self.rejected_left_out());
        let (gaps, notes) = match (&*relation.name, relation.arity) {
            ("value", 3) => (Gaps::at(0), [of_worlds, of_rejected]),
            ("rejected" | "supposes", 2) => (Gaps::at(0), [None, of_rejected]),
            // Their arguments are sets of the candidates that have names.
            ("proposed" | "holds" | "tally", 2) if is_of_runs => (Gaps::ANYWHERE, [of_worlds, of_rejected]),
            ("always" | "never", 1) if !self.worlds.is_settled => {
                (Gaps::ANYWHERE, [Some("Not all that holds in every world was found in time.".into()), None])
            }
            ("verdict", 1) if self.is_undecided() => (Gaps::ANYWHERE, [of_worlds, None]),
            _ if self.is_about_worlds(relation) => (Gaps::at(0), [of_worlds, None]),
            _ => return Vec::new(),
        };
        notes.into_iter().flatten().map(|note| Omission { gaps, note }).collect()
    }

    pub(super) fn worlds_left_out(&self) -> Option<String> {
        let (named, counted) = (self.worlds.world_count, self.outcome.world_count());
        if self.worlds.has_every_world {
            None
        } else if self.is_undecided() {
            Some("The time ran out, so no world is listed.".into())
        } else if self.outcome.counts_every_world() {
            Some(format!("There are {counted} worlds, and only the first {named} are listed."))
        } else if counted > named {
            Some(format!("There are at least {counted} worlds, and only {named} are listed."))
        } else {
            Some(format!("There may be more worlds than the {named} that are listed."))
        }
    }

    pub(super) fn rejected_left_out(&self) -> Option<String> {
        if self.worlds.has_every_rejected {
            return None;
        }
        if self.is_undecided() {
            return self.worlds_left_out();
        }
        let start = if self.worlds.world_count == 0 { "the first" } else { "a world" };
        Some(format!("There are too many candidates to name: c1 and on are one change from {start}."))
    }

    pub(super) fn runs_left_out(&self) -> Option<String> {
        self.untraced.as_ref().map(|why| format!("The facts of grounding and the values of gates are left out: {why}."))
    }

    pub(super) fn is_about_worlds(&self, relation: &Signature) -> bool {
        let is_its_option = |option: &Expr| option.head == *relation.name && option.args.len() + 1 == relation.arity;
        (&*relation.name, relation.arity) == ("world", 1) || self.options().any(is_its_option)
    }
}

/// Adds each note that is not there yet.
pub(super) fn add_notes(notes: &mut Vec<String>, more: impl IntoIterator<Item = String>) {
    for note in more {
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
}
