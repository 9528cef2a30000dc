//! A fact's derivation, as a tree.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::Inspection;
use super::failing::Failure;
use crate::base::diagnostic::Diagnostic;
use crate::base::sorting::CompactSort;
use crate::logic::facts::Expr;
use crate::logic::facts::table::{BuiltIn, Id, Premise, Reason, Source, Step};

/// A tree goes no deeper, which keeps its JSON within what common parsers accept.
const MAX_DEPTH: usize = 48;

/// How much of a derivation to give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The premises that matter most.
    #[default]
    Brief,
    /// Every premise, down to a depth of 48.
    Full,
}

/// Why a fact holds, or why it does not.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Why {
    /// The fact that is derived, or else the pattern that no fact fits.
    pub fact: String,
    /// Whether some fact fits what was asked about.
    pub holds: bool,
    /// How many facts fit. The first is the one that is derived.
    pub matches: usize,
    /// How it is derived, if it holds.
    pub derivation: Option<Derivation>,
    /// If it does not hold, what stops each rule that could derive it.
    pub failures: Vec<Failure>,
    /// If it does not hold, the nearest facts that do.
    pub instead: Vec<Derivation>,
}

/// A fact, with the rule that derives it and that rule's premises.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Derivation {
    /// The fact as it is printed.
    pub fact: String,
    /// False for a premise which says that no fact fits the pattern in `fact`. Such a premise has no rule.
    pub holds: bool,
    /// Words to show beside the fact.
    pub note: Option<String>,
    /// The rule's name.
    pub rule: Option<&'static str>,
    /// What the rule is for, in a sentence.
    pub intent: Option<&'static str>,
    /// Where the rule, the phrase or the puzzle's words are written.
    pub place: Option<Source>,
    /// What the fact rests on.
    pub premises: Vec<Derivation>,
    /// Why its premises are left out, if they are.
    pub folded: Option<Fold>,
}

/// Why a [`Derivation`] is given without its premises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fold {
    /// The tree has derived the fact already.
    Above,
    /// They are beside the point, or too deep. Ask why the fact holds to see them.
    Aside,
}

/// What is kept while the trees of one answer are made.
struct Trees {
    detail: Detail,
    /// The facts whose premises have been given.
    derived: FxHashSet<Id>,
}

impl Inspection {
    /// Derives a fact, or the first that fits a pattern in which `_` stands for any argument.
    ///
    /// Fails if the text cannot be read, or has a name that this puzzle does not have.
    pub fn why(&mut self, fact: &str, detail: Detail) -> Result<Why, Diagnostic> {
        let pattern = self.pattern(fact)?;
        let matching = match self.table.id(&pattern) {
            Some(exact) => vec![exact],
            None => self.table.matching(&pattern),
        };
        let mut trees = Trees { detail, derived: FxHashSet::default() };
        let Some(&first) = matching.first() else { return self.why_not(&pattern, &mut trees) };
        let derivation = self.derive(first, MAX_DEPTH, &mut trees);
        Ok(Why {
            fact: derivation.fact.clone(),
            holds: true,
            matches: matching.len(),
            derivation: Some(derivation),
            failures: Vec::new(),
            instead: Vec::new(),
        })
    }

    fn why_not(&mut self, pattern: &Expr, trees: &mut Trees) -> Result<Why, Diagnostic> {
        self.check_values(pattern)?;
        let failures = self.failures(pattern);
        let mut instead = Vec::new();
        for (rank, id) in self.nearest(pattern).into_iter().enumerate() {
            // The rules' failures are the answer where there are any. Otherwise the nearest fact is.
            let is_the_answer = rank == 0 && failures.is_empty();
            let depth = if is_the_answer || trees.detail == Detail::Full { MAX_DEPTH } else { 0 };
            instead.push(self.derive(id, depth, trees));
        }
        // Single lines go first, where a long tree does not push them out of sight.
        instead.compact_sort_by_key(|nearest| !nearest.premises.is_empty());
        Ok(Why { fact: pattern.to_string(), holds: false, matches: 0, derivation: None, failures, instead })
    }

    pub(super) fn step(&mut self, id: Id) -> Step {
        let row = &self.table.rows[id];
        match &row.reason {
            Reason::Step(step) => step.clone(),
            &Reason::InWorld(reason) => self.worlds.step(&mut self.table, reason),
            Reason::Input | Reason::Pending => {
                debug_assert!(matches!(row.reason, Reason::Input), "the replay did not derive {}", row.fact);
                match self.table.origin_of(&row.fact) {
                    Some(origin) => Step::built_in(BuiltIn::LaidOut, [Premise::Main(origin)]),
                    None => Step::built_in(BuiltIn::LaidOut, []).at(&self.place),
                }
            }
        }
    }

    /// The tree of a fact, with up to `depth` levels of premises.
    fn derive(&mut self, id: Id, depth: usize, trees: &mut Trees) -> Derivation {
        let mut step = self.step(id);
        let is_brief = trees.detail == Detail::Brief;
        if is_brief {
            step.premises.retain(|premise| !matches!(premise, Premise::Detail(_)));
        }
        let folded = if step.premises.is_empty() {
            None
        } else if trees.derived.contains(&id) {
            Some(Fold::Above)
        } else if depth == 0 {
            Some(Fold::Aside)
        } else {
            None
        };
        let mut premises = Vec::new();
        if folded.is_none() {
            trees.derived.insert(id);
            for premise in step.premises {
                premises.push(match premise {
                    Premise::Absent(pattern) => absence(&pattern),
                    Premise::Aside(id) if is_brief => self.derive(id, 0, trees),
                    Premise::Main(id) | Premise::Aside(id) | Premise::Detail(id) => self.derive(id, depth - 1, trees),
                });
            }
        }
        let row = &self.table.rows[id];
        let (rule, intent) = step.inference.name_and_intent();
        Derivation {
            fact: row.fact.to_string(),
            holds: true,
            note: row.note.clone(),
            rule: Some(rule),
            intent: Some(intent),
            place: step.source,
            premises,
            folded,
        }
    }
}

/// The premise that no fact fits a pattern.
fn absence(pattern: &Expr) -> Derivation {
    Derivation {
        fact: pattern.to_string(),
        holds: false,
        note: None,
        rule: None,
        intent: None,
        place: None,
        premises: Vec::new(),
        folded: None,
    }
}
