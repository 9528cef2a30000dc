//! Every fact of one puzzle, each with its reason.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Expr;
use super::rule::{Relation, Rule, RuleSet, Stage};
use crate::base::diagnostic::Place;
use crate::base::escape::escape_controls;
use crate::base::sorting::CompactSort;
use crate::logic::program::ChoiceId;

/// A fact's place in its table.
pub(crate) type Id = usize;

/// The facts, and what is needed to derive them.
#[derive(Default)]
pub(crate) struct Table {
    pub rows: Vec<Row>,
    ids: FxHashMap<Arc<Expr>, Id>,
    /// The programs that have run, in order.
    pub rule_sets: Vec<&'static RuleSet>,
    /// For a name such as `blue_1`, the fact that introduces it. An input fact is traced back through these.
    pub origins: FxHashMap<String, Id>,
}

pub(crate) struct Row {
    pub fact: Arc<Expr>,
    pub stage: Stage,
    /// Printed beside it.
    pub note: Option<String>,
    /// Whether the default view has it.
    pub is_prominent: bool,
    pub reason: Reason,
}

pub(crate) enum Reason {
    /// The rules derived it, and the replay has yet to find how.
    Pending,
    /// It is an input of the rules, and follows from the origin of one of its names.
    Input,
    Step(Step),
    /// Its step is worked out when it is asked for, because there are very many and few are asked for.
    InWorld(InWorld),
    /// A rule that was read when the program ran derived it. Its step is worked out when it is asked for, too.
    Evaluated,
}

/// What a fact about candidates says. Candidates, gates and requirements are given by index.
#[derive(Clone, Copy)]
pub(crate) enum InWorld {
    /// The candidate is a world.
    World(usize),
    /// The value of a choice in a world.
    Takes { world: usize, choice: ChoiceId },
    /// The choice has one value in all worlds.
    Always { choice: ChoiceId },
    /// No world has this value.
    Never { choice: ChoiceId, value: usize },
    /// The requirement fails in the candidate.
    Rejected { candidate: usize, requirement: usize },
    /// The value of a gate in a candidate.
    Gate { candidate: usize, gate: usize },
}

/// How a fact follows from others.
#[derive(Clone)]
pub(crate) struct Step {
    pub inference: Inference,
    /// Where the rule, the words or the phrase stand.
    pub source: Option<Source>,
    pub premises: Vec<Premise>,
}

impl Step {
    pub fn built_in(step: BuiltIn, premises: impl IntoIterator<Item = Premise>) -> Self {
        Self { inference: Inference::BuiltIn(step), source: None, premises: premises.into_iter().collect() }
    }

    /// The same step, placed at some of the user's words or at a phrase.
    pub fn at(self, place: &Place) -> Self {
        let Some(file) = &place.file else { return self };
        Self { source: Some(Source::Text { file: escape_controls(file).into(), line: place.line }), ..self }
    }
}

/// Where something that a derivation uses is written. It is displayed and serialized as `file:line`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// One of the engine's own rules.
    Rule {
        /// Its file in the engine's source.
        file: &'static str,
        /// The line, from 1.
        line: u32,
    },
    /// The puzzle's words, or a phrase of a phrasebook.
    Text {
        /// The file's name.
        file: String,
        /// The line, from 1; 0 when unknown.
        line: u32,
    },
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rule { file, line } => write!(formatter, "{file}:{line}"),
            Self::Text { file, line: 0 } => formatter.write_str(file),
            Self::Text { file, line } => write!(formatter, "{file}:{line}"),
        }
    }
}

impl serde::Serialize for Source {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What takes a step.
#[derive(Clone, Copy)]
pub(crate) enum Inference {
    Rule(&'static Rule),
    BuiltIn(BuiltIn),
}

impl Inference {
    pub fn name_and_intent(self) -> (&'static str, &'static str) {
        match self {
            Self::Rule(rule) => (rule.name, rule.intent),
            Self::BuiltIn(step) => step.name_and_intent(),
        }
    }
}

/// The steps that Rust takes before, between and after the runs of the rules.
#[derive(Clone, Copy)]
pub(crate) enum BuiltIn {
    Written,
    Standing,
    Phrase,
    Read,
    LaidOut,
    Wired,
    Proposed,
    GateValue,
    Consistent,
    Rejected,
    WorldValue,
    EveryWorld,
    Mentioned,
    Searched,
    Summary,
    UsersRule,
}

impl BuiltIn {
    pub fn name_and_intent(self) -> (&'static str, &'static str) {
        match self {
            Self::Written => ("written", "the puzzle says so."),
            Self::Standing => ("standing-rule", "it is a rule of the game."),
            Self::Phrase => ("phrase-matches", "the phrase matches these words, and other phrases fill its slots."),
            Self::Read => ("read", "the meanings of the phrases make up the meaning of the whole."),
            Self::LaidOut => ("laid-out", "it is given to the rules as an input."),
            Self::Wired => {
                ("wired", "a gate becomes a literal of the program, with constants folded and equal gates shared.")
            }
            Self::Proposed => ("proposed", "the search proposes this candidate."),
            Self::GateValue => {
                ("gate-value", "a gate's value in a candidate follows from its operator and its inputs.")
            }
            Self::Consistent => ("consistent", "a candidate is a world when all that is required holds in it."),
            Self::Rejected => {
                ("requirement-fails", "a candidate is rejected when something that is required fails in it.")
            }
            Self::WorldValue => ("world-value", "a world gives each unknown the value that its candidate has."),
            Self::Mentioned => ("mentioned", "the statement's meaning names it."),
            Self::Searched => ("searched", "the search finds so many answers: one, several or none."),
            Self::Summary => ("summary", "a built-in rule sums up other facts."),
            Self::UsersRule => ("your-rule", "a rule of your own derives it."),
            Self::EveryWorld => ("every-world", "the search finds no world in which it is otherwise."),
        }
    }
}

/// What a step rests on, and how much of that a derivation shows when it is not asked for in full.
#[derive(Clone)]
pub(crate) enum Premise {
    /// The fact is shown, with its own derivation.
    Main(Id),
    /// The fact is shown without its derivation.
    Aside(Id),
    /// The fact is not shown.
    Detail(Id),
    /// No fact fits this pattern.
    Absent(Expr),
}

impl Premise {
    pub fn id(&self) -> Option<Id> {
        match *self {
            Self::Main(id) | Self::Aside(id) | Self::Detail(id) => Some(id),
            Self::Absent(_) => None,
        }
    }
}

impl Table {
    /// A fact that is already there keeps its stage and reason.
    pub fn add(&mut self, fact: Expr, stage: Stage, reason: Reason) -> Id {
        *self.ids.entry(Arc::new(fact)).or_insert_with_key(|fact| {
            self.rows.push(Row { fact: fact.clone(), stage, note: None, is_prominent: false, reason });
            self.rows.len() - 1
        })
    }

    pub fn declare(&mut self, rule_set: &'static RuleSet) {
        if self.rule_sets.iter().all(|known| known.file != rule_set.file) {
            self.rule_sets.push(rule_set);
        }
    }

    pub fn add_prominent(&mut self, fact: Expr, stage: Stage, reason: Reason) -> Id {
        let id = self.add(fact, stage, reason);
        self.rows[id].is_prominent = true;
        id
    }

    pub fn id(&self, fact: &Expr) -> Option<Id> {
        self.ids.get(fact).copied()
    }

    pub fn fact(&self, id: Id) -> &Expr {
        &self.rows[id].fact
    }

    /// The relations of the programs that have run, as they are declared. Several programs may declare one.
    pub fn relations(&self) -> impl Iterator<Item = &'static Relation> {
        self.rule_sets.iter().flat_map(|rule_set| rule_set.relations)
    }

    /// The facts that fit a pattern, in the order of [`Table::sort`].
    pub fn matching(&self, pattern: &Expr) -> Vec<Id> {
        let mut ids: Vec<_> = (0..self.rows.len()).filter(|&id| pattern.matches(self.fact(id))).collect();
        self.sort(&mut ids);
        ids
    }

    /// Sorts by stage. Within one, the facts that Rust made come first, in the order that it made them, then the
    /// relations of the rules, in the order declared, and then what was evaluated from those.
    pub fn sort(&self, ids: &mut [Id]) {
        let mut places = FxHashMap::default();
        for (place, relation) in self.relations().enumerate() {
            places.entry(relation.name).or_insert(place);
        }
        ids.compact_sort_by_key(|&id| {
            let row = &self.rows[id];
            let is_evaluated = matches!(row.reason, Reason::Evaluated);
            let declared = if is_evaluated { Some(usize::MAX) } else { places.get(row.fact.head.as_str()).copied() };
            // crepe gives its facts in no order, and the values of gates are added as they are asked for.
            let has_no_order = declared.is_some() || matches!(row.reason, Reason::InWorld(InWorld::Gate { .. }));
            let text = if has_no_order { Some(&row.fact) } else { None };
            (row.stage, declared, text, id)
        });
    }

    /// The fact that an input fact was laid out from: of the origins of its names, the first of the latest stage.
    pub fn origin_of(&self, fact: &Expr) -> Option<Id> {
        let mut origins = Vec::new();
        for arg in &fact.args {
            arg.visit(&mut |name| {
                if let Some(&origin) = self.origins.get(&name.head) {
                    origins.push(origin);
                }
            });
        }
        origins.into_iter().min_by_key(|&id| std::cmp::Reverse(self.rows[id].stage))
    }
}
