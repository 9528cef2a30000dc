//! Puts facts into as few words as can be found.

use std::collections::{BTreeMap, BTreeSet};

use super::Wording;
use crate::logic::program::{ChoiceId, Literal};
use crate::tools::explain::Claim;

/// Facts that can share one clause.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    /// "The blue box and the white box are both true."
    Speakers { truth: bool },
    /// The same of single statements.
    Statements { truth: bool },
    /// A speaker, known by its first statement's choice, is not all true and not all false.
    Mixed { first_choice: ChoiceId },
    /// A fact that shares its clause with no other.
    Alone(usize),
}

impl Wording<'_> {
    pub fn claim(&self, literal: Literal) -> Claim {
        let fact = self.graph.fact(literal);
        let atoms = fact.takes.iter().map(|takes| self.legend.variable(takes.choice).atom(takes.value)).collect();
        Claim { text: self.fact(literal), atoms, holds: fact.holds }
    }

    pub fn fact(&self, literal: Literal) -> String {
        let fact = self.graph.fact(literal);
        let first = fact.first();
        if let Some(landmark) = fact.landmark {
            let has_several_statements = fact.single().is_none();
            let of_speaker = |template, truth| {
                self.say(template, &[("who", &self.speaker_of(literal)), ("value", &self.value(truth))])
            };
            // "Not true" is too easily taken for "false".
            if has_several_statements && !fact.holds {
                return of_speaker("has_one", first.value == 0);
            }
            // Players call a speaker true or false only where the game's rules do.
            if self.has_standing_rules() {
                return self.legend.landmark(landmark, fact.holds);
            }
            if has_several_statements {
                return of_speaker("has_only", first.value == 1);
            }
        }
        let summary = self.summary(&[literal]).and_then(|mut clauses| clauses.pop());
        summary.unwrap_or_else(|| self.legend.clause(first.choice, first.value, fact.holds))
    }

    pub fn facts(&self, literals: &[Literal]) -> String {
        self.list(self.clauses(literals))
    }

    pub fn clauses(&self, literals: &[Literal]) -> Vec<String> {
        if let Some(summary) = self.summary(literals) {
            return summary;
        }
        let mut groups: Vec<(Group, Vec<Literal>)> = Vec::new();
        for (index, &literal) in literals.iter().enumerate() {
            let group = self.group_of(literal).unwrap_or(Group::Alone(index));
            match groups.iter_mut().find(|(other, _)| *other == group) {
                Some((_, members)) => members.push(literal),
                None => groups.push((group, vec![literal])),
            }
        }
        groups.into_iter().map(|(group, members)| self.clause(group, members)).collect()
    }

    fn group_of(&self, literal: Literal) -> Option<Group> {
        let fact = self.graph.fact(literal);
        let truth = fact.first().value == 1;
        if fact.landmark.is_some() && fact.holds && self.has_standing_rules() {
            Some(Group::Speakers { truth })
        } else if self.graph.statement_of(literal).is_some() {
            Some(Group::Statements { truth })
        } else if fact.single().is_none() && !fact.holds {
            Some(Group::Mixed { first_choice: fact.first().choice })
        } else {
            None
        }
    }

    fn clause(&self, group: Group, mut members: Vec<Literal>) -> String {
        if let [only] = members[..] {
            return self.fact(only);
        }
        members.sort_by_key(|&literal| self.graph.fact(literal).first());
        let (names, truth) = match group {
            Group::Speakers { truth } => (self.list(members.iter().map(|&fact| self.speaker_of(fact))), truth),
            Group::Statements { truth } => {
                let statements = members.iter().filter_map(|&fact| self.graph.statement_of(fact));
                (self.list(statements.map(|statement| self.legend.label_name(statement.label()))), truth)
            }
            Group::Mixed { .. } | Group::Alone(_) => {
                return self.say("has_both", &[("who", &self.speaker_of(members[0]))]);
            }
        };
        let template = if members.len() == 2 { "both_are" } else { "all_are" };
        self.say(template, &[("names", &names), ("value", &self.value(truth))])
    }

    /// The speaker whose statements a fact is about.
    fn speaker_of(&self, literal: Literal) -> String {
        let program = self.graph.program;
        let statement = program.statement_with_truth(self.graph.fact(literal).first().choice);
        statement.map_or_else(String::new, |id| self.speaker(program.statements[id].speaker))
    }

    /// The family's own clauses for the values that the facts leave, if it has any.
    fn summary(&self, literals: &[Literal]) -> Option<Vec<String>> {
        let mut values_left = BTreeMap::<ChoiceId, Vec<usize>>::new();
        for &literal in literals {
            let fact = self.graph.fact(literal);
            let takes = fact.single()?;
            let value_count = self.graph.program.choices[takes.choice].values.len();
            let left = values_left.entry(takes.choice).or_insert_with(|| (0..value_count).collect());
            left.retain(|&value| (value == takes.value) == fact.holds);
        }
        self.legend.summary(&Vec::from_iter(values_left))
    }

    /// The facts, then more from the pool where that rules a value out everywhere: "the code has no 8".
    pub fn rounded_out(&self, facts: &[Literal], pool: &[Literal]) -> Vec<Literal> {
        let denied_value = |&literal: &Literal| {
            let fact = self.graph.fact(literal);
            (!fact.holds).then(|| fact.first().value)
        };
        let mut rounded = facts.to_vec();
        for value in facts.iter().filter_map(denied_value).collect::<BTreeSet<_>>() {
            let more = pool.iter().filter(|other| denied_value(other) == Some(value) && !rounded.contains(other));
            let wider: Vec<_> = rounded.iter().chain(more).copied().collect();
            if self.rule_out_everywhere(&wider, value) {
                rounded = wider;
            }
        }
        rounded
    }

    fn rule_out_everywhere(&self, facts: &[Literal], value: usize) -> bool {
        let program = self.graph.program;
        let mut places = program.shown.iter().map(|&choice| program.choices[choice].values.get(value));
        places.all(|takes| takes.is_some_and(|&takes| facts.contains(&!takes)))
    }
}
