//! Chooses the facts to show.

use serde::{Deserialize, Serialize};

use super::Inspection;
use super::worlds::InWorld;
use crate::Verdict;
use crate::base::diagnostic::Diagnostic;
use crate::logic::facts::table::{Id, Reason, Row, Stage};
use crate::logic::facts::value::Value;

/// Which facts to list. With nothing set, those that tell the puzzle's story in a screen or two.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Filter {
    pub all: bool,
    /// A fact is listed if it is of one of these relations, or fits one of the patterns.
    pub relations: Vec<String>,
    pub patterns: Vec<String>,
    /// Only facts about this world or rejected candidate.
    pub world: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Listing {
    pub verdict: Verdict,
    /// Sorted, by stage first.
    pub facts: Vec<Fact>,
    /// What is left out.
    pub notes: Vec<String>,
    /// The names that a filter may use.
    pub relations: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Fact {
    pub relation: String,
    /// Numbers as numbers, quoted text without its quotation marks, and anything else as it is printed.
    pub args: Vec<serde_json::Value>,
    /// What [`Inspection::why`] takes.
    pub text: String,
    pub stage: Stage,
    pub note: Option<String>,
}

impl Inspection {
    pub fn list(&mut self, filter: &Filter) -> Result<Listing, Diagnostic> {
        let world = filter.world.as_deref().map(|typed| self.candidate(typed)).transpose()?;
        let relations: Vec<_> = filter.relations.iter().map(|typed| self.relation(typed)).collect::<Result<_, _>>()?;
        let patterns: Vec<_> = filter.patterns.iter().map(|typed| self.pattern(typed)).collect::<Result<_, _>>()?;
        let is_chosen = !relations.is_empty() || !patterns.is_empty();
        if is_chosen || filter.all {
            self.unfold(world);
        }
        for pattern in patterns.iter().filter(|pattern| self.table.matching(pattern).is_empty()) {
            self.check_values(pattern)?;
        }
        let is_listed = |row: &Row| {
            let is_named = |pattern: &Value| !pattern.args[0].is_anything() && pattern.matches(&row.fact);
            // Earlier questions may have left the gates' values in other candidates.
            let is_left_over = matches!(row.reason, Reason::InWorld(InWorld::Gate { candidate, .. })
                if candidate != world.unwrap_or(0) && !patterns.iter().any(is_named));
            let is_wanted = match is_chosen {
                true => relations.contains(&row.fact.head) || patterns.iter().any(|pattern| pattern.matches(&row.fact)),
                false => filter.all || row.is_prominent || world.is_some() && row.fact.head != "value",
            };
            let is_about = |world: usize| row.stage == Stage::Worlds && row.fact.args[0] == self.worlds.names[world];
            is_wanted && !is_left_over && world.is_none_or(is_about)
        };
        let mut ids: Vec<_> = (0..self.table.rows.len()).filter(|&id| is_listed(&self.table.rows[id])).collect();
        self.table.sort(&mut ids);
        let mut notes = Vec::new();
        if !is_chosen && world.is_none() {
            notes.extend((self.verdict == Verdict::Contradictory).then(|| "No candidate is a world.".into()));
            notes.extend(self.worlds.left_out.iter().cloned());
        }
        let relations = self.arities().into_keys().map(String::from).collect();
        Ok(Listing {
            verdict: self.verdict,
            facts: ids.into_iter().map(|id| self.fact(id)).collect(),
            notes,
            relations,
        })
    }

    fn fact(&self, id: Id) -> Fact {
        let Row { fact, stage, note, .. } = &self.table.rows[id];
        let arg = |arg: &Value| match serde_json::from_str(&arg.head) {
            Ok(plain @ serde_json::Value::String(_)) if arg.args.is_empty() => plain,
            Ok(serde_json::Value::Number(number)) if number.is_i64() => number.into(),
            _ => arg.to_string().into(),
        };
        let args = fact.args.iter().map(arg).collect();
        Fact { relation: fact.head.clone(), args, text: fact.to_string(), stage: *stage, note: note.clone() }
    }
}
