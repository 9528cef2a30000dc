//! Chooses the part of a derivation that fits on a screen.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Inspection;
use crate::logic::facts::rule::Stage;
use crate::logic::facts::table::{Id, Premise};

/// The lines of the tree. The words and the key to the rules take about ten more.
const MAX_LINES: usize = 16;
const MAX_PREMISES: usize = 6;
const MAX_WORDS: usize = 6;
/// The search for words looks at no more facts than this.
const MAX_SEARCHED: usize = 5_000;

pub(super) struct Screen {
    /// The facts whose premises are shown.
    pub opened: FxHashMap<Id, Opened>,
    /// The `text` facts that the derivation rests on, and that are not in the part shown.
    pub words: Vec<Id>,
    /// Whether it rests on more of them.
    pub has_more_words: bool,
}

pub(super) struct Opened {
    pub premises: Vec<Premise>,
    /// How many more there are.
    pub more: usize,
}

impl Inspection {
    /// Opens the facts that are nearest to the root first.
    pub(super) fn screen(&mut self, root: Id) -> Screen {
        let is_about_meaning = self.trace.table.rows[root].stage <= Stage::Meaning;
        let mut opened = FxHashMap::default();
        let mut lines = 1;
        let mut waiting = VecDeque::from([root]);
        while let Some(id) = waiting.pop_front() {
            if opened.contains_key(&id) || (self.trace.table.fact(id).head == "phrase" && !is_about_meaning) {
                continue;
            }
            let shown = self.open(id);
            let added = shown.premises.len();
            if lines + added <= MAX_LINES {
                lines += added;
                waiting.extend(shown.premises.iter().filter_map(derived));
                opened.insert(id, shown);
            }
        }
        let premises = opened.values().flat_map(|opened| &opened.premises).filter_map(Premise::id);
        let shown: FxHashSet<_> = premises.chain([root]).collect();
        let mut words: Vec<_> = self.words_under(root).into_iter().filter(|text| !shown.contains(text)).collect();
        let has_more_words = words.len() > MAX_WORDS;
        words.truncate(MAX_WORDS);
        Screen { opened, words, has_more_words }
    }

    fn open(&mut self, id: Id) -> Opened {
        let mut premises = self.step(id).premises;
        premises.retain(|premise| !matches!(premise, Premise::Detail(_)));
        let table = &self.trace.table;
        let fact = |premise: &Premise| premise.id().map(|id| table.fact(id));
        let is_of = |premise: &Premise, relation: &str| fact(premise).is_some_and(|fact| fact.head == relation);
        let is_users = self.evaluated_rule(id).is_some();
        // The value of a gate says more than that the gate is required.
        if !is_users && premises.iter().any(|premise| is_of(premise, "value")) {
            premises.retain(|premise| !is_of(premise, "requires") && !is_of(premise, "required"));
        }
        let count = premises.len();
        if count > MAX_PREMISES {
            // One candidate stands for all that the same statement rejects.
            let mut labels = BTreeSet::new();
            premises.retain(|premise| {
                !is_of(premise, "rejected") || labels.insert(fact(premise).map(|fact| &fact.args[1]))
            });
        }
        // Those that have derivations of their own are the last to go.
        let mut room_for_others = MAX_PREMISES.saturating_sub(premises.iter().filter_map(derived).count());
        premises.retain(|premise| {
            let is_kept = derived(premise).is_some() || room_for_others > 0;
            room_for_others = room_for_others.saturating_sub(usize::from(derived(premise).is_none()));
            is_kept
        });
        premises.truncate(MAX_PREMISES);
        Opened { more: count - premises.len(), premises }
    }

    /// In the order of the puzzle.
    fn words_under(&mut self, root: Id) -> BTreeSet<Id> {
        let mut seen = FxHashSet::from_iter([root]);
        let mut waiting = vec![root];
        let mut words = BTreeSet::new();
        while let Some(id) = waiting.pop().filter(|_| seen.len() < MAX_SEARCHED || words.is_empty()) {
            let fact = self.trace.table.fact(id);
            if fact.head == "text" && fact.args.len() == 2 {
                words.insert(id);
            }
            let premises = self.step(id).premises;
            waiting.extend(premises.iter().rev().filter_map(derived).filter(|&premise| seen.insert(premise)));
        }
        words
    }
}

/// The premise's fact, if it is one that is shown with its own derivation.
fn derived(premise: &Premise) -> Option<Id> {
    if let Premise::Main(id) = premise { Some(*id) } else { None }
}
