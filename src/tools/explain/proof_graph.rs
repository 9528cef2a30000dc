//! What a proof is made of: the facts that a player can write down, and the sources that lead from some to others.

mod extended;
mod sources;

use std::collections::{BTreeMap, BTreeSet};

pub(super) use extended::{Extended, Link, Pair, simplest};
pub(super) use sources::{Kind, Source, literals_of};

use super::proof::Inference;
use crate::base::id::IdVec;
use crate::base::sorting::CompactCollect;
use crate::logic::program::{Atom, ChoiceId, Label, Literal, Program, SpeakerId, StatementId, World};

/// A choice takes a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Takes {
    pub choice: ChoiceId,
    pub value: usize,
}

/// Some choices all take given values or, when `holds` is false, they do not all take them.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    /// Never empty.
    pub takes: Vec<Takes>,
    pub holds: bool,
    /// The program's landmark that says the same, such as "the blue box is true".
    pub landmark: Option<usize>,
    /// It is enough that any one of the choices takes its value, which is the same for all: "the code has a 7".
    pub is_presence: bool,
}

impl Fact {
    /// Not for a presence.
    pub fn is_true_in(&self, world: &World) -> bool {
        self.takes.iter().all(|takes| usize::from(world[takes.choice]) == takes.value) == self.holds
    }

    pub fn first(&self) -> Takes {
        self.takes[0]
    }

    /// The choice and value, if it is about a single choice.
    pub fn single(&self) -> Option<Takes> {
        (self.takes.len() == 1).then(|| self.first())
    }

    fn is_part_of(&self, whole: &Self) -> bool {
        self.takes.iter().all(|takes| whole.takes.contains(takes))
    }

    fn disagrees_with(&self, other: Takes) -> bool {
        self.takes.iter().any(|takes| takes.choice == other.choice && takes.value != other.value)
    }
}

pub(super) struct ProofGraph<'p> {
    pub program: &'p Program,
    pub extended: &'p Extended,
    /// Elsewhere a fact goes by its literal.
    pub facts: BTreeMap<Literal, Fact>,
    pub sources: Vec<Source>,
    /// For each choice, the sources that have it in their scope.
    pub sources_about: IdVec<ChoiceId, Vec<usize>>,
    /// Whether some speaker makes more than one statement.
    pub has_several: bool,
}

impl<'p> ProofGraph<'p> {
    pub fn new(extended: &'p Extended) -> Self {
        let program = &extended.program;
        let facts = facts_of(extended);
        let mut facts_by_choice = IdVec::from(vec![Vec::new(); program.choices.len()]);
        for (&literal, fact) in &facts {
            for takes in &fact.takes {
                facts_by_choice[takes.choice].push(literal);
            }
        }
        let facts_about = |scope: &[ChoiceId]| -> BTreeSet<Literal> {
            scope.iter().flat_map(|&choice| &facts_by_choice[choice]).copied().compact_collect()
        };

        let mut sources = sources::all(extended, &facts);
        let mut sources_about = IdVec::from(vec![Vec::new(); program.choices.len()]);
        for (index, source) in sources.iter_mut().enumerate() {
            // A fact about a whole speaker brings all of that speaker's statements into view.
            let in_view = facts_about(&source.scope).into_iter().flat_map(|fact| &facts[&fact].takes);
            let scope: BTreeSet<_> = in_view.map(|takes| takes.choice).compact_collect();
            source.scope = scope.into_iter().collect();
            source.facts = facts_about(&source.scope).into_iter().collect();
            if !extended.presences.is_empty() {
                source.unmentioned = unmentioned_values(program, source);
            }
            for &choice in &source.scope {
                sources_about[choice].push(index);
            }
        }
        let speakers: BTreeSet<_> = program.statements.iter().map(|statement| statement.speaker).compact_collect();
        let has_several = speakers.len() < program.statements.len();
        Self { program, extended, facts, sources, sources_about, has_several }
    }

    pub fn fact(&self, literal: Literal) -> &Fact {
        &self.facts[&literal]
    }

    /// Whether clues may be true or false. Where they are simply true, players reason in another way.
    pub fn has_statements(&self) -> bool {
        !self.program.statements.is_empty()
    }

    /// Whether some facts are about whole speakers.
    pub fn has_landmarks(&self) -> bool {
        !self.program.landmarks.is_empty()
    }

    pub fn has_presences(&self) -> bool {
        !self.extended.presences.is_empty()
    }

    /// Whether facts can imply one another with no source.
    pub fn has_compound_facts(&self) -> bool {
        self.has_landmarks() || self.has_presences()
    }

    /// Whether the fact gives the whole answer a value, as "the gems are in the blue box" does.
    pub fn is_an_answer(&self, fact: Literal) -> bool {
        let fact = self.fact(fact);
        fact.holds && fact.single().is_some_and(|takes| self.program.shown == [takes.choice])
    }

    /// The speaker that a fact about the prize's place puts it in, or rules out.
    pub fn holder(&self, fact: Literal) -> SpeakerId {
        SpeakerId::new(self.fact(fact).first().value)
    }

    /// For the rule that some speaker is wholly true, or that one is wholly false: which of the two.
    pub fn asks_someone_to_be(&self, label: Label) -> Option<bool> {
        let mut constraints = self.program.constraints.iter().filter(|constraint| constraint.label == label);
        let holds = constraints.next().filter(|_| self.has_landmarks())?.holds;
        self.extended.someone_is.iter().position(|&literal| literal == holds).map(|index| index == 1)
    }

    /// Whether the rules ask for a speaker who is wholly true, and for one who is wholly false.
    pub fn asks_for_both(&self) -> bool {
        let required = self.program.required();
        self.has_landmarks() && self.extended.someone_is.iter().all(|rule| required.contains(rule))
    }

    /// Whether there are three statements, of which the rules need one to be true and one to be false.
    pub fn allows_one_or_two(&self) -> bool {
        self.program.statements.len() == 3 && self.asks_for_both()
    }

    /// The statement of which this fact says just that it is true, or false.
    pub fn statement_of(&self, fact: Literal) -> Option<StatementId> {
        self.program.statement_with_truth(self.fact(fact).single()?.choice)
    }

    /// Whether the source is a box's statement that says only that another is true, or that it is false.
    pub fn is_a_link(&self, source: usize) -> bool {
        let source = &self.sources[source];
        let is_its_link = |pair: &Pair| {
            source.kind == Kind::Statement(pair.first) && matches!(pair.link, Link::Vouches | Link::Accuses)
        };
        source.ties.is_empty() && self.extended.pairs.iter().any(is_its_link)
    }

    /// The pair whose link an inference follows, from one statement's truth to the other's.
    pub fn link_followed(&self, inference: &Inference) -> Option<Pair> {
        let (&[from], &[to], []) = (&inference.givens[..], &inference.facts[..], &inference.ties[..]) else {
            return None;
        };
        let ends = [self.statement_of(from)?, self.statement_of(to)?];
        let joins =
            |pair: &Pair| ends.contains(&pair.first) && ends.contains(&pair.second) && pair.link != Link::Rivals;
        self.extended.pairs.iter().copied().find(joins)
    }

    /// Whether the source is one of three statements, and speaks both of the prize and of truths: "a false box is empty".
    pub fn mixes_prize_and_truths(&self, source: usize) -> bool {
        let source = &self.sources[source];
        matches!(source.kind, Kind::Statement(statement) if self.allows_one_or_two() && self.bears_on_itself(statement))
            && self.program.shown.iter().all(|choice| source.scope.contains(choice))
    }

    /// Whether what a statement says depends on its own truth.
    pub fn bears_on_itself(&self, statement: StatementId) -> bool {
        self.program.reachable([self.program.statements[statement].meaning])[self.program.truth(statement).atom()]
    }

    /// Whether what a statement says is a fact, or some facts together.
    pub fn is_plain(&self, statement: StatementId) -> bool {
        self.as_facts(self.program.statements[statement].meaning).is_some()
    }

    /// The facts that a literal says all hold, if it says no more than that.
    pub fn as_facts(&self, literal: Literal) -> Option<Vec<Literal>> {
        if self.facts.contains_key(&literal) {
            return Some(vec![literal]);
        }
        let parts = self.program.conjuncts(&literal);
        parts.iter().all(|part| self.facts.contains_key(part)).then(|| parts.to_vec())
    }

    /// Whether the fact speaks of any of these choices.
    pub fn is_about(&self, fact: Literal, choices: &[ChoiceId]) -> bool {
        self.fact(fact).takes.iter().any(|takes| choices.contains(&takes.choice))
    }

    /// Whether the fact speaks of one of these choices, and of nothing else.
    pub fn is_only_about(&self, fact: Literal, choices: &[ChoiceId]) -> bool {
        self.fact(fact).single().is_some_and(|takes| choices.contains(&takes.choice))
    }

    /// Whether the facts say more than what settles the truth of the source's own statement.
    pub fn go_beyond(&self, facts: &[Literal], source: &Source) -> bool {
        !facts.iter().all(|&fact| self.is_only_about(fact, &source.own_choices))
    }

    /// Whether a player would draw the fact from this source. One about a value that the source does not mention comes
    /// of counting places, which is a step of its own.
    pub fn is_drawn_from(&self, fact: Literal, source: &Source) -> bool {
        !self.is_about(fact, &self.program.shown) || !source.unmentioned.contains(&self.fact(fact).first().value)
    }

    /// Whether one fact says all that another does, and more.
    pub fn is_stronger(&self, strong: Literal, weak: Literal) -> bool {
        if strong == weak {
            return false;
        }
        let (strong, weak) = (self.fact(strong), self.fact(weak));
        if strong.is_presence || weak.is_presence {
            let (narrow, wide) = if strong.holds { (strong, weak) } else { (weak, strong) };
            return strong.holds == weak.holds && wide.is_presence && narrow.is_part_of(wide);
        }
        match (strong.holds, weak.holds) {
            (true, true) => weak.is_part_of(strong),
            (true, false) => weak.takes.iter().any(|&denied| strong.disagrees_with(denied)),
            (false, false) => strong.is_part_of(weak),
            (false, true) => false,
        }
    }

    /// Those of the facts that no other one is stronger than.
    pub fn strongest(&self, facts: &[Literal]) -> Vec<Literal> {
        // Most puzzles need not compare their many denials of a single value.
        let may_be_stronger = |&fact: &Literal| {
            let fact = self.fact(fact);
            self.has_landmarks() || fact.holds || fact.is_presence
        };
        let rivals: Vec<_> = facts.iter().copied().filter(may_be_stronger).collect();
        facts.iter().copied().filter(|&fact| !rivals.iter().any(|&rival| self.is_stronger(rival, fact))).collect()
    }
}

/// The values that a clue says nothing of, as a guess says nothing of the digits that it lacks.
fn unmentioned_values(program: &Program, source: &Source) -> Vec<usize> {
    let reached = program.reachable(literals_of(&source.constraints));
    let values_of = |choice: ChoiceId| &program.choices[choice].values;
    let is_mentioned = |value: usize| program.shown.iter().any(|&choice| reached[values_of(choice)[value].atom()]);
    let values = 0..values_of(program.shown[0]).len();
    values.filter(|&value| source.kind != Kind::Placing && !is_mentioned(value)).collect()
}

fn facts_of(Extended { program, presences, .. }: &Extended) -> BTreeMap<Literal, Fact> {
    let mut facts = BTreeMap::new();
    for (choice, unknown) in program.choices.with_ids() {
        for (value, &literal) in unknown.values.iter().enumerate().filter(|(_, literal)| !literal.is_constant()) {
            let fact = |holds| Fact { takes: vec![Takes { choice, value }], holds, landmark: None, is_presence: false };
            facts.insert(literal, fact(true));
            // With two values, the denial of one is the other, and is put that way.
            facts.entry(!literal).or_insert_with(|| fact(false));
        }
    }
    for (index, &literal) in program.landmarks.iter().enumerate() {
        if let Some(fact) = facts.get_mut(&literal) {
            fact.landmark = Some(index);
        } else if let Some(takes) = as_values(program, literal, &facts) {
            for holds in [true, false] {
                let fact = Fact { takes: takes.clone(), holds, landmark: Some(index), is_presence: false };
                facts.insert(literal.negated_if(!holds), fact);
            }
        }
    }
    for (value, &literal) in presences.iter().enumerate().filter(|(_, literal)| !literal.is_constant()) {
        let takes: Vec<_> = program.shown.iter().map(|&choice| Takes { choice, value }).collect();
        for holds in [true, false] {
            let fact = Fact { takes: takes.clone(), holds, landmark: None, is_presence: true };
            facts.insert(literal.negated_if(!holds), fact);
        }
    }
    facts
}

/// The values, if a literal says just that some choices all take them.
fn as_values(program: &Program, literal: Literal, facts: &BTreeMap<Literal, Fact>) -> Option<Vec<Takes>> {
    match &program.atoms[literal.atom()] {
        Atom::All(inputs) if !literal.is_negated() => {
            inputs.iter().map(|input| facts.get(input).filter(|fact| fact.holds)?.single()).collect()
        }
        _ => None,
    }
}
