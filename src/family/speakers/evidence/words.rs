//! The words and letters that a statement looks for or counts.

use std::collections::{BTreeMap, BTreeSet};

use super::{Gates, Member, bearer};
use crate::base::sorting::CompactCollect;
use crate::family::evidence::{Bearer, Bound, FoundWord, Observation, Unit};
use crate::family::speakers::fact_writer::length;
use crate::language::meaning::{Input, Measure, Node, Sort, Test};
use crate::language::phrasebook::tokens::written_words;
use crate::logic::program::{Literal, Operator};
use crate::rules::things::{Instance, Thing};

/// More words than this are counted, and not listed.
const MAX_WORDS_LISTED: usize = 6;
/// Of more statements than this, only those of the length in question are shown.
const MAX_LENGTHS_LISTED: usize = 4;

/// For each search that a statement makes, and each place that it looks in, the words or letters that it finds.
pub(super) type Tally = BTreeMap<Search, BTreeMap<Bearer, BTreeSet<Thing>>>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Search {
    unit: Unit,
    sort: Sort,
    /// Whether it matters how many there are.
    counts: bool,
    /// The number that their count is compared with.
    bound: Option<(Bound, usize)>,
}

impl Gates<'_> {
    /// Notes what a quantifier finds among the words or letters of `owner`. `part` is what it asks of each.
    pub(super) fn tally(
        &mut self,
        quantifier: Instance,
        sort: Sort,
        owner: Thing,
        part: usize,
        members: &[Member],
        tally: &mut Tally,
    ) {
        let (Some(owner), Node::Combine(operator, _)) = (bearer(owner), self.node(quantifier)) else { return };
        let nodes = &self.meaning.nodes;
        let is_conjunction = matches!(nodes[part], Node::Combine(Operator::All, _));
        let mut conjuncts: Vec<_> = if is_conjunction { nodes[part].parts().collect() } else { vec![part] };
        conjuncts.retain(|&node| self.find(node, &is_about_worlds).is_none());
        let spelling = |&node: &usize| match &nodes[node] {
            Node::Test(Test::Spelled(text) | Test::Ending(text), ..) => Some(text.to_string()),
            _ => None,
        };
        // In "the first word is 'this'", it is the first word that should be shown, whatever it is.
        let picks = conjuncts.iter().any(|&node| self.find(node, &is_about_order_or_length).is_some());
        let unit = match (conjuncts.iter().find_map(spelling), &conjuncts[..]) {
            (_, []) if sort == Sort::Word => Unit::Words,
            (_, []) => Unit::Letters,
            (Some(text), _) if self.find(part, &|node| matches!(node, Node::Test(Test::Ending(_), ..))).is_some() => {
                Unit::Ending(text)
            }
            (Some(text), _) if !picks && sort == Sort::Word => Unit::Word(text),
            (Some(text), _) if !picks => Unit::Letter(text),
            (_, &[only]) if let Some(Node::Test(Test::InClass(class), ..)) = self.find(only, &is_about_class) => {
                Unit::Class(class.to_string())
            }
            _ => Unit::Described,
        };
        let mut found = BTreeSet::new();
        for member in members {
            let parts = if is_conjunction { self.members(member.instance) } else { vec![*member] };
            let mut fits = true;
            for part in parts {
                let is_spelling =
                    matches!(self.node(part.instance), Node::Test(Test::Spelled(_) | Test::Ending(_), ..));
                let is_shown = match unit {
                    Unit::Word(_) | Unit::Letter(_) | Unit::Ending(_) => is_spelling,
                    _ => !is_spelling,
                };
                fits &= !is_shown || self.literal(part.instance) != Literal::FALSE;
            }
            if fits {
                found.insert(member.thing);
            }
        }
        let counts = *operator != Operator::Any;
        let bound = self.bound(quantifier).filter(|_| unit == Unit::Words);
        tally.entry(Search { unit, sort, counts, bound }).or_default().entry(owner).or_default().extend(found);
    }

    pub(super) fn of_words(&self, tally: Tally) -> Vec<Observation> {
        if tally.is_empty() {
            return Vec::new();
        }
        // Words and letters are numbered through the whole puzzle. A letter is shown by the word that it is in.
        let (mut words, mut letters) = (Vec::new(), Vec::new());
        for (statement, (_, text)) in self.dialogue.statements.with_ids() {
            let found = |text: &str| FoundWord { text: text.to_owned(), letters: length(text) as usize, statement };
            for word in written_words(&text.text) {
                letters.extend(word.matches(char::is_alphabetic).map(|_| found(&word)));
                words.push(found(&word));
            }
        }
        let mut observations = self.extremes(&words);
        let has_extreme = !observations.is_empty();
        for (Search { unit, sort, counts, bound }, by_owner) in tally {
            let pieces = if sort == Sort::Word { &words } else { &letters };
            let things: BTreeSet<&Thing> = by_owner.values().flatten().compact_collect();
            let found: Vec<_> = things.iter().filter_map(|thing| pieces.get(thing.index())).cloned().collect();
            let searched = by_owner.keys().copied().collect();
            observations.push(match unit {
                Unit::Described if has_extreme => continue,
                Unit::Words | Unit::Letters if !counts && found.is_empty() => continue,
                Unit::Words | Unit::Letters if !counts => {
                    let speakers: BTreeSet<_> =
                        found.iter().map(|word| self.dialogue.speaker_of(word.statement)).compact_collect();
                    Observation::Worded(Vec::from_iter(speakers))
                }
                Unit::Words
                    if let Some((bound, words)) = bound
                        && by_owner.len() > MAX_LENGTHS_LISTED
                        && by_owner.keys().copied().eq(self.dialogue.statements.ids().map(Bearer::Statement)) =>
                {
                    let lengths = self.dialogue.statements.ids().zip(by_owner.values());
                    let found = lengths.filter(|(_, all)| bound.admits(all.len(), words)).map(|(id, _)| id).collect();
                    Observation::Lengths { bound, words, found }
                }
                Unit::Letter(letter) if !counts && !found.is_empty() => {
                    let mut found = found;
                    found.dedup_by_key(|word| word.statement);
                    Observation::Letter { letter, found }
                }
                Unit::Word(_) | Unit::Letter(_) | Unit::Ending(_) if !counts => {
                    let found: BTreeSet<_> = found.into_iter().map(|word| word.statement).compact_collect();
                    Observation::Occurs { unit, found: Vec::from_iter(found), searched }
                }
                Unit::Class(_) | Unit::Described if sort == Sort::Word && things.len() <= MAX_WORDS_LISTED => {
                    let shows_lengths = self.asks_for_lengths();
                    let class = if let Unit::Class(class) = unit { Some(class) } else { None };
                    Observation::Words { found, searched, class, shows_lengths }
                }
                _ => Observation::Counts { unit, counts: by_owner.iter().map(|(&of, all)| (of, all.len())).collect() },
            });
        }
        observations
    }

    /// The longest words of all, and the shortest, if the statement asks about them.
    fn extremes(&self, words: &[FoundWord]) -> Vec<Observation> {
        let lengths = || words.iter().map(|word| word.letters);
        let mut observations = Vec::new();
        for (asked, letters) in [(Test::Longest, lengths().max()), (Test::Shortest, lengths().min())] {
            if let Some(letters) = letters.filter(|_| self.meaning.tests().any(|test| *test == asked)) {
                let found = words.iter().filter(|word| word.letters == letters).cloned().collect();
                let is_longest = asked == Test::Longest;
                observations.push(Observation::Extreme { is_longest, found, letters });
            }
        }
        observations
    }

    fn asks_for_lengths(&self) -> bool {
        let measures = |node: &Node| has_input(node, |input| matches!(input, Input::Measure(Measure::Length, _)));
        self.meaning.nodes.iter().any(measures)
    }

    /// The node, or a part of it at any depth, that is of this kind.
    fn find(&self, node: usize, is_wanted: &impl Fn(&Node) -> bool) -> Option<&Node> {
        let node = &self.meaning.nodes[node];
        if is_wanted(node) { Some(node) } else { node.parts().find_map(|part| self.find(part, is_wanted)) }
    }
}

fn is_about_worlds(node: &Node) -> bool {
    matches!(node, Node::Test(test, ..) if test.is_about_worlds())
}

fn is_about_class(node: &Node) -> bool {
    matches!(node, Node::Test(Test::InClass(_), ..))
}

fn is_about_order_or_length(node: &Node) -> bool {
    matches!(node, Node::Test(Test::Before | Test::JustBefore | Test::Last | Test::Longest | Test::Shortest, ..))
        || has_input(node, |input| matches!(input, Input::Measure(..)))
}

fn has_input(node: &Node, is_wanted: impl Fn(&Input) -> bool) -> bool {
    matches!(node, Node::Combine(_, inputs) if inputs.iter().any(|(input, _)| is_wanted(input)))
}
