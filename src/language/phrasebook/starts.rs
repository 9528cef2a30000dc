//! An index from each run and kind to the phrases that start with it, so that the chart tries only those.

use serde::{Deserialize, Serialize};

use super::runs::Runs;
use super::{Element, KindId, Kinds, Phrase, PhraseId, Phrasebook};
use crate::language::meaning::Guard;

/// One way for a phrase to start, with enough to rule most phrases out without looking at them.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Start {
    pub phrase: PhraseId,
    /// The phrase's own kind alone.
    pub kind: Kinds,
    /// The index of the element after the one that it starts with.
    pub next: u32,
    /// What it asks of the element that it starts with, if that is a slot.
    pub guard: Guard,
    /// A run further on without which the phrase cannot match.
    pub needs: Option<u32>,
    /// What can come straight after the element that it starts with.
    pub followers: Openings,
    /// Nothing need come after that element.
    pub may_end: bool,
}

/// The kinds and runs that start somewhere.
///
/// The runs are kept as a Bloom filter is: several share each bit. So two sets that seem to overlap may not, but two that
/// do not seem to certainly do not.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Openings {
    pub kinds: Kinds,
    runs: [u64; 4],
}

impl Openings {
    pub const NONE: Self = Self { kinds: Kinds::NONE, runs: [0; 4] };

    pub fn add_run(&mut self, run: usize) {
        self.runs[run / 64 % 4] |= 1 << (run % 64);
    }

    pub fn may_have_run(&self, run: usize) -> bool {
        self.runs[run / 64 % 4] >> (run % 64) & 1 == 1
    }

    #[inline]
    pub fn may_overlap(&self, other: &Self) -> bool {
        let shared = self.runs.iter().zip(other.runs).fold(0, |shared, (own, others)| shared | own & others);
        (shared != 0) | self.kinds.overlaps(other.kinds)
    }
}

impl Start {
    /// For a phrase that starts with the element at this position.
    fn new(id: PhraseId, phrase: &Phrase, position: usize, runs: &Runs) -> Self {
        let guard = match phrase.elements[position] {
            Element::Slot(slot) => phrase.slots[slot].guard,
            Element::Run(_) => Guard::default(),
        };
        let mut needs = None;
        let mut followers = Openings::NONE;
        let mut may_end = true;
        for element in phrase.elements[position + 1..].iter().rev() {
            match *element {
                Element::Slot(slot) => {
                    (followers, may_end) = (Openings::NONE, false);
                    followers.kinds.add(phrase.slots[slot].kind);
                }
                Element::Run(run) if runs.list[run].optional => followers.add_run(run),
                Element::Run(run) => {
                    // Any required run would do. One that was first met late in the files is likely to be rare.
                    needs = needs.max(Some(run as u32));
                    (followers, may_end) = (Openings::NONE, false);
                    followers.add_run(run);
                }
            }
        }
        Self { phrase: id, kind: Kinds::only(phrase.kind), next: position as u32 + 1, guard, needs, followers, may_end }
    }
}

impl Phrasebook {
    /// Records what each phrase can start with, and what each kind can contain.
    pub(super) fn index(&mut self) {
        for id in self.phrases.ids() {
            self.index_phrase(id);
        }
        self.close_containment();
    }

    /// Gives another kind to a phrase that has been indexed.
    pub(super) fn change_kind(&mut self, id: PhraseId, kind: KindId) {
        let phrase = &mut self.phrases[id];
        phrase.kind = kind;
        for run in phrase.runs() {
            self.runs.list[run].starts.retain(|start| start.phrase != id);
        }
        for slot in &phrase.slots {
            self.kinds[slot.kind].starts.retain(|start| start.phrase != id);
        }
        self.index_phrase(id);
        self.close_containment();
    }

    fn index_phrase(&mut self, id: PhraseId) {
        let phrase = &self.phrases[id];
        for slot in &phrase.slots {
            self.kinds[phrase.kind].contains.add(slot.kind);
        }
        for run in phrase.runs().chain(phrase.given).chain(phrase.unless) {
            self.runs.list[run].kinds.add(phrase.kind);
        }
        // A phrase can start with each element up to the first that is required.
        for (position, element) in phrase.elements.iter().enumerate() {
            let start = Start::new(id, phrase, position, &self.runs);
            match *element {
                Element::Slot(slot) => {
                    self.kinds[phrase.slots[slot].kind].starts.push(start);
                    break;
                }
                Element::Run(run) => {
                    self.runs.list[run].starts.push(start);
                    if !self.runs.list[run].optional {
                        break;
                    }
                }
            }
        }
    }

    /// Warshall's transitive closure: a kind that contains another contains all that the other does.
    fn close_containment(&mut self) {
        for through in self.kinds.ids() {
            self.kinds[through].contains.add(through);
            let inner = self.kinds[through].contains;
            for kind in self.kinds.iter_mut().filter(|kind| kind.contains.has(through)) {
                kind.contains |= inner;
            }
        }
    }
}
