//! Puts facts into as few words as can be found.

use std::collections::BTreeMap;

use super::{Mood, Wording};
use crate::base::escape::clingo_constant;
use crate::base::sorting::CompactSort;
use crate::logic::program::{ChoiceId, Literal, SpeakerId, StatementId};
use crate::tools::explain::Claim;

/// Facts that can share one clause.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    /// "Blue and white 2 are true."
    Statements { truth: bool },
    /// "Blue and white are all true", of speakers with several statements.
    Speakers { truth: bool },
    /// "Blue and white each have a false statement."
    HasOne { truth: bool },
    /// A speaker is not all true and not all false.
    Mixed(SpeakerId),
    /// "The code has no 4 or 5."
    Presences { holds: bool },
    /// The values of single choices, which the family may be able to sum up.
    Values,
}

impl Wording<'_> {
    /// A fact as it is published, in words that need no context.
    pub fn claim(&self, literal: Literal) -> Claim {
        self.in_mood(Mood::Plain, || self.plain_claim(literal))
    }

    fn plain_claim(&self, literal: Literal) -> Claim {
        let fact = self.graph.fact(literal);
        let first = fact.first();
        if fact.is_presence {
            let value = &self.legend.variable(first.choice).values[first.value];
            let atoms = vec![format!("has({})", clingo_constant(value))];
            return Claim { text: self.fact(literal), atoms, holds: fact.holds };
        }
        let text = match fact.landmark {
            // "Not true" is too easily taken for "false".
            Some(_) if !fact.holds => self.has_one(self.speaker_in_full(self.speaker_of(literal)), first.value == 0),
            Some(landmark) => self.legend.landmark(landmark, true),
            None => self.legend.clause(first.choice, first.value, fact.holds),
        };
        let atoms = fact.takes.iter().map(|takes| self.legend.variable(takes.choice).atom(takes.value)).collect();
        Claim { text, atoms, holds: fact.holds }
    }

    pub fn fact(&self, literal: Literal) -> String {
        self.facts(&[literal])
    }

    pub fn facts(&self, literals: &[Literal]) -> String {
        self.list(self.clauses(literals))
    }

    /// The same, of two statements that have just been named together: "both are true".
    pub fn pair_of_facts(&self, literals: &[Literal]) -> String {
        let truth = |&fact: &Literal| self.graph.fact(fact).first().value == 1;
        match literals {
            [first, second] if truth(first) == truth(second) => {
                self.say("are", &[("names", &self.say("both", &[])), ("value", &self.value(truth(first)))])
            }
            [first, second] if !truth(first) => self.facts(&[*second, *first]),
            _ => self.facts(literals),
        }
    }

    /// "the gems cannot be in blue or white", if the facts only rule out boxes.
    pub fn ruled_out(&self, literals: &[Literal]) -> Option<String> {
        if !self.is_answer_a_box() || !literals.iter().all(|&fact| self.graph.is_an_answer(!fact)) {
            return None;
        }
        let names = self.any_speaker(literals.iter().map(|&fact| self.graph.holder(fact)));
        Some(self.say("holder_cannot_be", &[("names", &names)]))
    }

    pub fn clauses(&self, literals: &[Literal]) -> Vec<String> {
        let mut groups: Vec<(Group, Vec<Literal>)> = Vec::new();
        for &literal in literals {
            let group = self.group_of(literal, literals);
            match groups.iter_mut().find(|(other, _)| *other == group) {
                Some((_, members)) => members.push(literal),
                None => groups.push((group, vec![literal])),
            }
        }
        groups.compact_sort_by_key(|(group, _)| !matches!(group, Group::Presences { .. }));
        groups.into_iter().flat_map(|(group, members)| self.of_group(group, members)).collect()
    }

    /// "blue and white are true".
    pub fn are(&self, names: Vec<String>, truth: bool) -> String {
        self.say_for(names.len(), "are", &[("names", &self.list(names.clone())), ("value", &self.value(truth))])
    }

    /// "blue's first and third statements are true".
    pub fn statements_are(&self, statements: &[StatementId], truth: bool) -> String {
        // A box with one statement is itself true or false, whatever the others have.
        let names = if self.has_moods() && statements.iter().all(|&statement| self.is_only_statement(statement)) {
            self.list(statements.iter().map(|&statement| self.owner(statement)))
        } else {
            self.names(statements)
        };
        self.say_for(statements.len(), "are", &[("names", &names), ("value", &self.value(truth))])
    }

    /// "white and black each have a false statement".
    pub fn each_has_one(&self, speakers: &[SpeakerId], truth: bool) -> String {
        self.say_for(speakers.len(), "each_has", &[("names", &self.speakers(speakers)), ("value", &self.value(truth))])
    }

    /// "blue is entirely true", "Ann and Bo are lying".
    pub fn are_wholly(&self, speakers: &[SpeakerId], truth: bool) -> String {
        let names = self.speakers(speakers);
        let template = match (self.is_person(speakers[0]), truth) {
            (true, true) => "tell_the_truth",
            (true, false) => "are_lying",
            (false, _) => "are_wholly",
        };
        self.say_for(speakers.len(), template, &[("names", &names), ("value", &self.value(truth))])
    }

    fn group_of(&self, literal: Literal, all: &[Literal]) -> Group {
        let fact = self.graph.fact(literal);
        let truth = fact.first().value == 1;
        if fact.is_presence {
            Group::Presences { holds: fact.holds }
        } else if self.graph.statement_of(literal).is_some() {
            Group::Statements { truth }
        } else if fact.landmark.is_none() {
            Group::Values
        } else if fact.holds {
            Group::Speakers { truth }
        } else if all.iter().any(|&other| {
            let other = self.graph.fact(other);
            // A speaker's two landmarks are side by side.
            !other.holds && other.landmark == fact.landmark.map(|index| index ^ 1)
        }) {
            Group::Mixed(self.speaker_of(literal))
        } else {
            Group::HasOne { truth: !truth }
        }
    }

    fn of_group(&self, group: Group, mut members: Vec<Literal>) -> Vec<String> {
        members.compact_sort_by_key(|&literal| self.graph.fact(literal).first());
        let values: Vec<_> = members.iter().map(|&literal| self.graph.fact(literal).first().value).collect();
        let speakers = || members.iter().map(|&fact| self.speaker_of(fact)).collect::<Vec<_>>();
        let clause = match group {
            Group::Values => return self.of_values(&members),
            Group::Presences { holds } => self.legend.presence(&values, holds).unwrap_or_default(),
            Group::Statements { truth } => {
                let statements: Vec<_> = members.iter().filter_map(|&fact| self.graph.statement_of(fact)).collect();
                self.statements_are(&statements, truth)
            }
            Group::Speakers { truth } => self.are_wholly(&speakers(), truth),
            Group::HasOne { truth } => self.each_has_one(&speakers(), truth),
            Group::Mixed(speaker) => self.say("is_mixed", &[("who", &self.speaker(speaker))]),
        };
        vec![clause]
    }

    fn has_one(&self, who: String, truth: bool) -> String {
        self.say("each_has_one", &[("names", &who), ("value", &self.value(truth))])
    }

    /// The speaker whose statements a fact is about.
    pub fn speaker_of(&self, literal: Literal) -> SpeakerId {
        let program = self.graph.program;
        let statement = program.statement_with_truth(self.graph.fact(literal).first().choice);
        program.statements[statement.expect("a landmark is about statements")].speaker
    }

    /// The family's own clauses for the values that the facts leave, or else a clause for each.
    fn of_values(&self, literals: &[Literal]) -> Vec<String> {
        let holder = |&fact: &Literal| self.graph.holder(fact);
        if self.has_moods() && literals.iter().all(|&fact| self.graph.is_an_answer(!fact)) {
            let names = self.speakers(&literals.iter().map(holder).collect::<Vec<_>>());
            return vec![self.say_for(literals.len(), "are_empty", &[("names", &names)])];
        }
        if self.mood() != Mood::Plain {
            let clause = |fact: &Literal| {
                let template = if self.graph.fact(*fact).holds { "holder_among" } else { "are_empty_one" };
                self.say(template, &[("names", &self.speaker_in_full(holder(fact)))])
            };
            return literals.iter().map(clause).collect();
        }
        let mut values_left = BTreeMap::<ChoiceId, Vec<usize>>::new();
        let mut clauses = Vec::new();
        for &literal in literals {
            let fact = self.graph.fact(literal);
            let takes = fact.first();
            let value_count = self.graph.program.choices[takes.choice].values.len();
            let left = values_left.entry(takes.choice).or_insert_with(|| (0..value_count).collect());
            left.retain(|&value| (value == takes.value) == fact.holds);
            clauses.push(self.legend.clause(takes.choice, takes.value, fact.holds));
        }
        self.legend.summary(&Vec::from_iter(values_left)).unwrap_or(clauses)
    }
}
