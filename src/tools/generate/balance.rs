//! Keeps the words of a benchmark from giving its answers away.
//!
//! A series counts which answers go with each cue, such as "blue says `is empty`". Those counts are a guesser. A puzzle
//! whose answer that guesser favours is dropped, so each that is kept undoes what the earlier ones would teach.

use rustc_hash::FxHashMap;

use crate::base::hash::mixed;
use crate::family::generate::{StatementTraits, Word};
use crate::family::{Grounded, Tie};
use crate::logic::program::World;

/// The longest run of words that is a cue, beside the whole statement.
const MAX_RUN: usize = 3;
/// With more possible answers than this, most would be seen too seldom to be counted.
const MAX_WHOLE_ANSWERS: usize = 32;
/// After so many puzzles in a row are dropped, one is kept if it is less guessable than all of those.
const STRICT_TRIES: usize = 40;
/// After so many, any is kept. Some games leave no way to balance a cue.
const MAX_TRIES: usize = 120;

/// What a guesser sees in one puzzle, with what it would have to guess from each.
#[derive(Default)]
pub(super) struct Cues(Vec<Cue>);

struct Cue {
    /// Stands for some words, who says them, and the part of the answer that is guessed from them.
    key: u64,
    target: Target,
}

/// The answer, or one part of it.
#[derive(Clone, Copy)]
struct Target {
    value: usize,
    value_count: usize,
}

impl Cues {
    pub fn new(grounded: &Grounded, world: &World, statements: &[&StatementTraits]) -> Self {
        let program = &grounded.program;
        let ties = grounded.legend.ties();
        let target_of =
            |choice| Target { value: world[choice].into(), value_count: program.choices[choice].values.len() };
        let parts: Vec<_> = program.shown.iter().map(|&choice| target_of(choice)).collect();
        let whole = parts.iter().try_fold(Target { value: 0, value_count: 1 }, Target::followed_by);
        let mut cues = Self::default();
        for (statement, traits) in program.statements.iter().zip(statements) {
            let speaker = statement.speaker.index() as u64;
            if let Some(whole) = whole {
                let runs = runs(&traits.words, |name| name as u64);
                cues.add(&runs, mixed(speaker, 0), whole);
                if parts.len() > 1 {
                    for (&part, number) in parts.iter().zip(1..) {
                        cues.add(&runs, mixed(speaker, number), part);
                    }
                }
            }
            // Whoever says it, and of whomever, a statement may tell on its speaker or on those that it names.
            let anonymous = runs(&traits.words, |_| 0);
            let named =
                traits.words.iter().filter_map(|word| if let Word::Name(name) = word { Some(*name) } else { None });
            for (who, number) in std::iter::once(statement.speaker).chain(named).zip(0..) {
                for &choice in &program.shown {
                    let tie = ties[choice.index()];
                    if tie == Tie::About(who) || (number == 0 && choice == statement.truth) {
                        cues.add(
                            &anonymous,
                            mixed(u64::MAX - number, target_of(choice).value_count as u64),
                            target_of(choice),
                        );
                    }
                }
            }
        }
        cues
    }

    fn add(&mut self, runs: &[u64], setting: u64, target: Target) {
        self.0.extend(runs.iter().map(|&run| Cue { key: mixed(run, setting), target }));
    }
}

impl Target {
    /// Both as one. None if that has too many values.
    fn followed_by(self, next: &Self) -> Option<Self> {
        let value_count = self.value_count * next.value_count;
        (value_count <= MAX_WHOLE_ANSWERS)
            .then_some(Self { value: self.value * next.value_count + next.value, value_count })
    }
}

/// A hash of each short run of words, and of them all. `name` gives the number that stands for a speaker's name.
fn runs(words: &[Word], name: impl Fn(usize) -> u64) -> Vec<u64> {
    let hash = |run: &[Word]| {
        run.iter().fold(0, |hash, word| match word {
            Word::Name(speaker) => mixed(hash, name(speaker.index())),
            Word::Plain(word) => mixed(hash, *word),
        })
    };
    let mut runs = vec![mixed(hash(words), 0)];
    for length in 1..=MAX_RUN {
        runs.extend(words.windows(length).map(hash));
    }
    runs
}

/// The counts of a series so far.
#[derive(Default)]
pub(super) struct Balance {
    /// For each cue, how often its target has had each value.
    counts: FxHashMap<u64, Vec<u32>>,
    /// The leaning of each puzzle that was dropped since the last that was kept.
    dropped: Vec<f64>,
}

impl Balance {
    /// Whether to keep a puzzle. If so, its cues are counted.
    pub fn admit(&mut self, cues: &Cues) -> bool {
        let leaning = self.leaning(cues);
        let tries = self.dropped.len();
        let is_best_so_far = tries >= STRICT_TRIES && self.dropped.iter().all(|&dropped| leaning < dropped);
        if leaning > 0.0 && !is_best_so_far && tries < MAX_TRIES {
            self.dropped.push(leaning);
            return false;
        }
        self.dropped.clear();
        for Cue { key, target } in &cues.0 {
            let counts = self.counts.entry(*key).or_default();
            counts.resize(counts.len().max(target.value_count), 0);
            counts[target.value] += 1;
        }
        true
    }

    /// How much the counts favour a puzzle's own answer: the sum, over its cues, of how far that answer is ahead of an
    /// even share, in units of what chance would give.
    fn leaning(&self, cues: &Cues) -> f64 {
        let mut leaning = 0.0;
        for Cue { key, target } in &cues.0 {
            let Some(counts) = self.counts.get(key) else { continue };
            let total = f64::from(counts.iter().sum::<u32>());
            let own = f64::from(counts.get(target.value).copied().unwrap_or(0));
            leaning += (own - total / target.value_count as f64) / total.sqrt();
        }
        leaning
    }
}
