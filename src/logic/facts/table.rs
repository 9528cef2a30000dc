//! Every fact of one puzzle, each with its reason.

use rustc_hash::FxHashMap;

use super::source::{Rule, Signature};
use super::value::Value;
use crate::tools::facts::worlds::InWorld;

/// A fact's place in its table.
pub(crate) type Id = usize;

/// The part of the way from words to worlds that a fact belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    Text,
    Meaning,
    Grounding,
    Worlds,
}

/// The steps that Rust takes before, between and after the runs of the rules.
#[derive(Clone, Copy)]
pub(crate) enum Carried {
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
}

impl Carried {
    /// In the order of the variants.
    pub const NAMES: [(&str, &str); 12] = [
        ("written", "the puzzle says so."),
        ("standing-rule", "it is a rule of the game."),
        ("phrase-matches", "the phrase matches these words, and other phrases fill its slots."),
        ("read", "the meanings of the phrases make up the meaning of the whole."),
        ("laid-out", "it is given to the rules as an input."),
        ("wired", "a gate becomes a literal of the program, with constants folded and equal gates shared."),
        ("proposed", "the search proposes this candidate."),
        ("gate-value", "a gate's value in a candidate follows from its operator and its inputs."),
        ("consistent", "a candidate is a world when all that is required holds in it."),
        ("requirement-fails", "a candidate is rejected when something that is required fails in it."),
        ("world-value", "a world gives each unknown the value that its candidate has."),
        ("every-world", "the search finds no world in which it is otherwise."),
    ];
}

pub(crate) struct Row {
    pub fact: Value,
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
    /// An input of the rules, which comes from the source of one of its names.
    Input,
    Step(Step),
    /// Worked out when it is asked for.
    InWorld(InWorld),
}

#[derive(Clone)]
pub(crate) struct Step {
    /// The index into [`Table::rules`].
    pub rule: usize,
    /// Where the words or the phrase stand.
    pub place: Option<String>,
    pub premises: Vec<Premise>,
}

impl Step {
    pub fn carried(step: Carried, premises: impl IntoIterator<Item = Premise>) -> Self {
        Self { rule: step as usize, place: None, premises: premises.into_iter().collect() }
    }
}

#[derive(Clone)]
pub(crate) enum Premise {
    Main(Id),
    /// Its own derivation is shown only in full.
    Aside(Id),
    /// It is shown only in full.
    Detail(Id),
    /// No fact fits this pattern.
    Absent(Value),
}

pub(crate) struct Table {
    pub rows: Vec<Row>,
    ids: FxHashMap<Value, Id>,
    pub rules: Vec<Rule>,
    /// The relations of the crepe programs, as they are declared.
    pub relations: Vec<Signature>,
    /// The fact that introduces a name.
    pub sources: FxHashMap<String, Id>,
}

impl Table {
    pub fn new() -> Self {
        let carried = |(name, intent): (_, &str)| Rule { name, intent: intent.into(), place: None, lines: Vec::new() };
        Self {
            rows: Vec::new(),
            ids: FxHashMap::default(),
            rules: Carried::NAMES.map(carried).into(),
            relations: Vec::new(),
            sources: FxHashMap::default(),
        }
    }

    /// A fact that is already there keeps its stage and reason.
    pub fn add(&mut self, fact: Value, stage: Stage, reason: Reason) -> Id {
        *self.ids.entry(fact).or_insert_with_key(|fact| {
            self.rows.push(Row { fact: fact.clone(), stage, note: None, is_prominent: false, reason });
            self.rows.len() - 1
        })
    }

    pub fn add_prominent(&mut self, fact: Value, stage: Stage, reason: Reason) -> Id {
        let id = self.add(fact, stage, reason);
        self.rows[id].is_prominent = true;
        id
    }

    pub fn id(&self, fact: &Value) -> Option<Id> {
        self.ids.get(fact).copied()
    }

    /// The facts that fit a pattern, in the order of [`Table::sort`].
    pub fn matching(&self, pattern: &Value) -> Vec<Id> {
        let mut ids: Vec<_> = (0..self.rows.len()).filter(|&id| pattern.matches(&self.rows[id].fact)).collect();
        self.sort(&mut ids);
        ids
    }

    /// Within a stage, the facts that Rust made stay in the puzzle's order. Then come the relations of the rules.
    pub fn sort(&self, ids: &mut [Id]) {
        ids.sort_by_cached_key(|&id| {
            let row = &self.rows[id];
            let declared = self.relations.iter().position(|relation| relation.name == row.fact.head);
            let is_unordered = declared.is_some() || matches!(row.reason, Reason::InWorld(InWorld::Gate { .. }));
            (row.stage, declared, is_unordered.then_some(&row.fact), id)
        });
    }

    /// The latest-made thing that an input fact names, which is the one that it was laid out from.
    pub fn source_of(&self, fact: &Value) -> Option<Id> {
        let mut sources = Vec::new();
        fact.args.iter().for_each(|arg| arg.visit(&mut |name| sources.extend(self.sources.get(&name.head).copied())));
        sources.into_iter().rev().max_by_key(|&id| self.rows[id].stage)
    }
}
