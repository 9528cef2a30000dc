//! What a proof is made of: the facts that a player can write down, and the sources that lead from some to others.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::logic::program::{Atom, Label, Literal, Program, World};

/// Some choices all take given values or, when `holds` is false, they do not all take them.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub takes: Vec<(usize, usize)>,
    pub holds: bool,
    /// The landmark that says the same.
    pub landmark: Option<usize>,
}

impl Fact {
    pub fn is_true_in(&self, world: &World) -> bool {
        self.takes.iter().all(|&(choice, value)| usize::from(world[choice]) == value) == self.holds
    }

    /// The choice and value, if it is about a single choice.
    pub fn single(&self) -> Option<(usize, usize)> {
        (self.takes.len() == 1).then(|| self.takes[0])
    }
}

/// What one step may lean on, beside facts.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub kind: Kind,
    pub parts: Vec<(Label, Literal)>,
    /// The rules that tie a statement's truth to what its speaker is. A step cites only those that it needs.
    pub ties: Vec<(Label, Literal)>,
    /// The choices that settle whether a statement is true: its truth, and its speaker's role.
    pub own: Vec<usize>,
    pub scope: Vec<usize>,
    /// Every fact about the scope.
    pub facts: Vec<Literal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Statement(usize),
    /// Two statements with the same meaning, or opposite ones.
    Twins(usize, usize),
    /// A rule, or a clue that is simply true.
    Given(Label),
}

impl Source {
    /// Whether the facts say more than that its own statement is true, or false.
    pub fn goes_beyond(&self, graph: &ProofGraph, facts: &[Literal]) -> bool {
        !facts.iter().all(|&fact| graph.fact(fact).single().is_some_and(|(choice, _)| self.own.contains(&choice)))
    }
}

pub(super) struct ProofGraph<'p> {
    pub program: &'p Program,
    pub facts: BTreeMap<Literal, Fact>,
    pub sources: Vec<Source>,
    /// For each choice, the sources that have it in their scope.
    pub watchers: Vec<Vec<usize>>,
}

impl<'p> ProofGraph<'p> {
    pub fn new(program: &'p Program) -> Self {
        let watchers = vec![Vec::new(); program.choices.len()];
        let mut graph = Self { program, facts: facts(program), sources: Vec::new(), watchers };
        let mut about = vec![Vec::new(); program.choices.len()];
        for (&literal, fact) in &graph.facts {
            fact.takes.iter().for_each(|&(choice, _)| about[choice].push(literal));
        }
        for mut source in sources(program, &graph.facts) {
            // A fact about a whole box brings all of that box's statements into view.
            let near =
                |scope: &[usize]| scope.iter().flat_map(|&choice| about[choice].clone()).collect::<BTreeSet<_>>();
            let wider = near(&source.scope).into_iter().flat_map(|fact| &graph.facts[&fact].takes);
            source.scope = wider.map(|takes| takes.0).collect::<BTreeSet<_>>().into_iter().collect();
            source.facts = near(&source.scope).into_iter().collect();
            source.scope.iter().for_each(|&choice| graph.watchers[choice].push(graph.sources.len()));
            graph.sources.push(source);
        }
        graph
    }

    pub fn fact(&self, literal: Literal) -> &Fact {
        &self.facts[&literal]
    }

    /// The literal that says a statement is true.
    pub fn truth(&self, statement: usize) -> Literal {
        self.program.choices[self.program.statements[statement].truth].values[1]
    }

    /// The statement of which this fact says just that it is true, or false.
    pub fn statement_of(&self, fact: Literal) -> Option<usize> {
        let (choice, _) = self.fact(fact).single()?;
        self.program.statements.iter().position(|statement| statement.truth == choice)
    }

    pub fn is_about(&self, fact: Literal, choices: &[usize]) -> bool {
        self.fact(fact).takes.iter().any(|(choice, _)| choices.contains(choice))
    }

    /// Whether one fact says all that another does, and more.
    pub fn is_stronger(&self, strong: Literal, weak: Literal) -> bool {
        let (one, other) = (self.fact(strong), self.fact(weak));
        let within = |part: &Fact, whole: &Fact| part.takes.iter().all(|takes| whole.takes.contains(takes));
        let clashes =
            |&(choice, value): &(usize, usize)| one.takes.iter().any(|takes| takes.0 == choice && takes.1 != value);
        strong != weak
            && match (one.holds, other.holds) {
                (true, true) => within(other, one),
                (true, false) => other.takes.iter().any(clashes),
                (false, false) => within(one, other),
                (false, true) => false,
            }
    }

    /// Those of the facts that no other one covers.
    pub fn strongest(&self, facts: &[Literal]) -> Vec<Literal> {
        // That a choice does not take a value covers nothing but a landmark.
        let may_cover = |&fact: &Literal| !self.program.landmarks.is_empty() || self.fact(fact).holds;
        let covering: Vec<_> = facts.iter().copied().filter(may_cover).collect();
        facts.iter().copied().filter(|&weak| !covering.iter().any(|&strong| self.is_stronger(strong, weak))).collect()
    }
}

fn facts(program: &Program) -> BTreeMap<Literal, Fact> {
    let mut facts = BTreeMap::new();
    for (choice, values) in program.choices.iter().map(|choice| &choice.values).enumerate() {
        for (value, &literal) in values.iter().enumerate().filter(|(_, literal)| !literal.is_constant()) {
            facts.insert(literal, Fact { takes: vec![(choice, value)], holds: true, landmark: None });
            facts.entry(!literal).or_insert(Fact { takes: vec![(choice, value)], holds: false, landmark: None });
        }
    }
    for (index, &literal) in program.landmarks.iter().enumerate() {
        if let Some(fact) = facts.get_mut(&literal) {
            fact.landmark = Some(index);
        } else if let (Atom::All(inputs), false) = (&program.atoms[literal.atom()], literal.is_negated()) {
            let takes = inputs.iter().map(|input| facts.get(input).filter(|fact| fact.holds)?.single());
            let Some(takes) = takes.collect::<Option<Vec<_>>>() else { continue };
            for holds in [true, false] {
                facts.insert(literal.negated_if(!holds), Fact { takes: takes.clone(), holds, landmark: Some(index) });
            }
        }
    }
    facts
}

fn sources(program: &Program, facts: &BTreeMap<Literal, Fact>) -> Vec<Source> {
    let source =
        |kind, parts, scope| Source { kind, parts, scope, ties: Vec::new(), own: Vec::new(), facts: Vec::new() };
    let (mut statements, mut givens) = (Vec::new(), Vec::new());
    for (label, constraints) in crate::solve::constraints_by_label(program) {
        let labelled = |literals: &[Literal]| literals.iter().map(|&literal| (label, literal)).collect::<Vec<_>>();
        match label {
            super::ASSUMED => {}
            Label::Clue(index) if index < program.statements.len() => {
                let truth = program.statements[index].truth;
                let scope = scope(program, &constraints).into_iter().chain([truth]).collect();
                statements
                    .push(Source { own: vec![truth], ..source(Kind::Statement(index), labelled(&constraints), scope) });
            }
            _ => givens.extend(
                (independent_parts(program, &constraints).into_iter())
                    .map(|(parts, scope)| source(Kind::Given(label), labelled(&parts), scope.into_iter().collect())),
            ),
        }
    }
    let speakers: FxHashMap<_, _> =
        program.statements.iter().map(|statement| (statement.truth, statement.speaker)).collect();
    for rule in &givens {
        let (truths, others): (Vec<usize>, Vec<usize>) =
            rule.scope.iter().partition(|choice| speakers.contains_key(choice));
        if others.len() == 1 && truths.iter().all(|truth| speakers[truth] == speakers[&truths[0]]) {
            for statement in statements.iter_mut().filter(|statement| truths.contains(&statement.own[0])) {
                statement.ties.extend(&rule.parts);
                statement.own.extend(&others);
                statement.scope.extend(&rule.scope);
            }
        }
    }
    let mut twins = Vec::new();
    for (index, one) in statements.iter().enumerate() {
        for other in &statements[..index] {
            let (Kind::Statement(second), Kind::Statement(first)) = (one.kind, other.kind) else { continue };
            let [meaning, same] = [first, second].map(|statement| program.statements[statement].meaning);
            if meaning.atom() == same.atom() && !meaning.is_constant() && !facts.contains_key(&meaning) {
                let parts = [&other.parts[..], &one.parts].concat();
                twins.push(source(Kind::Twins(first, second), parts, vec![other.own[0], one.own[0]]));
            }
        }
    }
    [statements, twins, givens].concat()
}

/// The choices that some literals depend on.
pub(super) fn scope(program: &Program, literals: &[Literal]) -> BTreeSet<usize> {
    let (mut open, mut seen, mut choices) = (literals.to_vec(), rustc_hash::FxHashSet::default(), BTreeSet::new());
    while let Some(literal) = open.pop() {
        match &program.atoms[literal.atom()] {
            Atom::Takes { choice, .. } => choices.extend([*choice]),
            atom if seen.insert(literal.atom()) => open.extend(atom.inputs()),
            _ => {}
        }
    }
    choices
}

/// Splits a rule about everyone into parts that share no choice, so that a step looks at one speaker at a time.
fn independent_parts(program: &Program, constraints: &[Literal]) -> Vec<(Vec<Literal>, BTreeSet<usize>)> {
    if program.statements.is_empty() {
        return vec![(constraints.to_vec(), scope(program, constraints))];
    }
    let (mut open, mut parts) = (constraints.to_vec(), Vec::<(Vec<Literal>, BTreeSet<usize>)>::new());
    while let Some(literal) = open.pop() {
        if let (Atom::All(inputs), false) = (&program.atoms[literal.atom()], literal.is_negated())
            && scope(program, &[literal])
                .iter()
                .any(|&choice| program.statements.iter().all(|statement| statement.truth != choice))
        {
            open.extend(inputs);
            continue;
        }
        let own = scope(program, &[literal]);
        let mut joined = (vec![literal], own.clone());
        for (literals, choices) in parts.extract_if(.., |part| !part.1.is_disjoint(&own)) {
            joined.0.extend(literals);
            joined.1.extend(choices);
        }
        parts.push(joined);
    }
    parts.reverse();
    parts
}
