//! A fact's derivation, as a tree.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::Inspection;
use super::failing::Failure;
use crate::base::diagnostic::Diagnostic;
use crate::logic::facts::table::{Carried, Id, Premise, Reason, Step};

/// A tree goes no deeper, which keeps its JSON within what common parsers accept.
const DEEPEST: usize = 48;

/// Why a fact holds, or why it does not.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Why {
    pub fact: String,
    pub holds: bool,
    /// How many facts fit, when a pattern was asked about. The first is derived.
    pub matches: usize,
    pub derivation: Option<Derivation>,
    /// For a fact that does not hold: what stops each rule that could derive it.
    pub failures: Vec<Failure>,
    /// And the nearest facts that do hold.
    pub instead: Vec<Derivation>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Derivation {
    pub fact: String,
    /// False for a premise that no fact fits the pattern in `fact`. It has no rule.
    pub holds: bool,
    pub note: Option<String>,
    pub rule: Option<&'static str>,
    pub intent: Option<String>,
    /// The file and line of the rule, the phrase or the user's words.
    pub place: Option<String>,
    pub premises: Vec<Derivation>,
    /// Why its premises are left out, if they are.
    pub folded: Option<Fold>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Fold {
    /// The tree has derived it already.
    Above,
    /// Ask why it holds to see them.
    Aside,
}

impl Inspection {
    /// `typed` is a fact's text, or a pattern. A `full` tree leaves nothing aside but what is too deep.
    pub fn why(&mut self, typed: &str, full: bool) -> Result<Why, Diagnostic> {
        let pattern = self.pattern(typed)?;
        let matching = self.table.id(&pattern).map_or_else(|| self.table.matching(&pattern), |id| vec![id]);
        let mut tree = Growth { full, derived: FxHashSet::default() };
        let derivation = matching.first().map(|&id| self.derive(id, 0, &mut tree));
        let (mut failures, mut instead) = (Vec::new(), Vec::new());
        if derivation.is_none() {
            self.check_values(&pattern)?;
            failures = self.failures(&pattern);
            // The rules' failures are the answer where there are any. Otherwise the nearest fact is.
            let is_derived = |rank| full || rank == 0 && failures.is_empty();
            let nearest = self.nearest(&pattern).into_iter().enumerate();
            instead = nearest
                .map(|(rank, id)| self.derive(id, if is_derived(rank) { 0 } else { DEEPEST }, &mut tree))
                .collect();
            instead.sort_by_key(|nearest: &Derivation| !nearest.premises.is_empty());
        }
        let fact = derivation.as_ref().map_or_else(|| pattern.to_string(), |root| root.fact.clone());
        Ok(Why { fact, holds: derivation.is_some(), matches: matching.len(), derivation, failures, instead })
    }

    pub(super) fn step(&mut self, id: Id) -> Step {
        let row = &self.table.rows[id];
        match &row.reason {
            Reason::Step(step) => step.clone(),
            &Reason::InWorld(reason) => self.worlds.step(&mut self.table, reason),
            Reason::Input | Reason::Pending => {
                debug_assert!(matches!(row.reason, Reason::Input), "the replay did not derive {}", row.fact);
                let source = self.table.source_of(&row.fact);
                let place = self.place.clone().filter(|_| source.is_none());
                Step { place, ..Step::carried(Carried::LaidOut, source.map(Premise::Main)) }
            }
        }
    }

    fn derive(&mut self, id: Id, depth: usize, tree: &mut Growth) -> Derivation {
        let mut step = self.step(id);
        step.premises.retain(|premise| tree.full || !matches!(premise, Premise::Detail(_)));
        let folded = match () {
            () if step.premises.is_empty() => None,
            () if tree.derived.contains(&id) => Some(Fold::Above),
            () => (depth >= DEEPEST).then_some(Fold::Aside),
        };
        let mut premises = Vec::new();
        if folded.is_none() {
            tree.derived.insert(id);
            premises.extend(step.premises.into_iter().map(|premise| match premise {
                Premise::Absent(pattern) => Derivation { fact: pattern.to_string(), ..Derivation::default() },
                Premise::Aside(id) if !tree.full => self.derive(id, DEEPEST, tree),
                Premise::Main(id) | Premise::Aside(id) | Premise::Detail(id) => self.derive(id, depth + 1, tree),
            }));
        }
        let (row, rule) = (&self.table.rows[id], &self.table.rules[step.rule]);
        Derivation {
            fact: row.fact.to_string(),
            holds: true,
            note: row.note.clone(),
            rule: Some(rule.name),
            intent: Some(rule.intent.clone()),
            place: step.place.or_else(|| rule.place.clone()),
            premises,
            folded,
        }
    }
}

struct Growth {
    full: bool,
    derived: FxHashSet<Id>,
}
