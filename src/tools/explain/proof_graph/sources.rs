//! Divides a program's constraints into sources, each of which a player would look at in one step.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Extended, Fact, Link, Pair, simplest};
use crate::base::sorting::CompactCollect;
use crate::logic::program::{Atom, ChoiceId, Constraint, Label, Literal, Program, StatementId};
use crate::solve::constraints_by_label;

/// Past so many statements there are too many pairs to try each with each rule.
const MAX_STATEMENTS_TO_PAIR: usize = 12;

/// What one step may lean on, beside facts.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub kind: Kind,
    pub constraints: Vec<Constraint>,
    /// The rules that tie a statement's truth to its speaker's role. A step cites only those that it needs.
    pub ties: Vec<Constraint>,
    /// The choices that settle whether a statement is true: first its truth, then its speaker's roles.
    pub own_choices: Vec<ChoiceId>,
    /// The choices that it can tell something about.
    pub scope: Vec<ChoiceId>,
    /// Every fact about the scope.
    pub facts: Vec<Literal>,
    /// Where the answer's parts share their values, those that it does not mention.
    pub unmentioned: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Statement(StatementId),
    /// Two statements with the same meaning, or opposite ones.
    Twins(Pair),
    /// A rule, or a clue that is simply true.
    Given(Label),
    /// Two linked statements of one speaker, which tell whether it can be all true or all false.
    Linked(Pair),
    /// A rule about truths, beside two statements whose truths are linked.
    Paired(Pair, Label),
    /// A rule about truths, beside a false statement that counts them.
    Counting(StatementId, Label),
    /// No clue at all: only that each place holds one value, and that a value which is present has some place.
    Placing,
}

impl Source {
    fn new(kind: Kind, constraints: Vec<Constraint>, scope: Vec<ChoiceId>) -> Self {
        Self {
            kind,
            constraints,
            scope,
            ties: Vec::new(),
            own_choices: Vec::new(),
            facts: Vec::new(),
            unmentioned: Vec::new(),
        }
    }
}

pub(crate) fn literals_of(constraints: &[Constraint]) -> Vec<Literal> {
    constraints.iter().map(|constraint| constraint.holds).collect()
}

/// The choices that some literals depend on.
fn choices_behind(program: &Program, literals: &[Literal]) -> BTreeSet<ChoiceId> {
    let mut choices = BTreeSet::new();
    let mut seen = FxHashSet::default();
    let mut pending = literals.to_vec();
    while let Some(literal) = pending.pop() {
        let atom = &program.atoms[literal.atom()];
        if let Atom::Takes { choice, .. } = *atom {
            choices.insert(choice);
        } else if seen.insert(literal.atom()) {
            pending.extend(atom.inputs());
        }
    }
    choices
}

/// Statements, then twins, then givens, then pairs: the order in which they are tried. Their `facts` are left empty.
pub(super) fn all(extended: &Extended, facts: &BTreeMap<Literal, Fact>) -> Vec<Source> {
    let program = &extended.program;
    let mut statements = Vec::new();
    let mut givens = Vec::new();
    for (label, literals) in constraints_by_label(program) {
        let labelled = |literals: &[Literal]| literals.iter().map(|&holds| Constraint { label, holds }).collect();
        match program.statement_with_label(label) {
            None if label == Label::ASSUMED => {}
            Some(statement) => {
                let truth = program.statements[statement].truth;
                let scope = choices_behind(program, &literals).into_iter().chain([truth]).collect();
                let source = Source::new(Kind::Statement(statement), labelled(&literals), scope);
                statements.push(Source { own_choices: vec![truth], ..source });
            }
            None => {
                for Part { literals, choices } in independent_parts(program, literals) {
                    givens.push(Source::new(Kind::Given(label), labelled(&literals), choices.into_iter().collect()));
                }
            }
        }
    }
    add_ties(program, &givens, &mut statements);
    let twins = twins(extended, facts);
    let paired = paired(extended, &givens);
    let counting = counting(extended, &statements, &givens);
    let placing =
        (!extended.presences.is_empty()).then(|| Source::new(Kind::Placing, Vec::new(), program.shown.clone()));
    statements.into_iter().chain(twins).chain(givens).chain(paired).chain(counting).chain(placing).collect()
}

fn constraints_of(pair: Pair) -> Vec<Constraint> {
    // What is said of a statement's truth does not depend on what that statement says.
    let used = if matches!(pair.link, Link::Vouches | Link::Accuses) { 1 } else { 2 };
    [pair.first, pair.second][..used].iter().map(|id| Constraint { label: id.label(), holds: pair.holds }).collect()
}

/// Each pair of one speaker, and then each rule about truths alone with each pair of the statements that it speaks of.
fn paired(Extended { program, pairs, .. }: &Extended, givens: &[Source]) -> Vec<Source> {
    let mut sources = Vec::new();
    for &pair in pairs.iter().filter(|_| !program.landmarks.is_empty()) {
        let [first, second] = [pair.first, pair.second].map(|id| program.statements[id]);
        if first.speaker == second.speaker {
            sources.push(Source::new(Kind::Linked(pair), constraints_of(pair), vec![first.truth, second.truth]));
        }
    }
    for given in givens.iter().filter(|_| program.statements.len() <= MAX_STATEMENTS_TO_PAIR) {
        let Kind::Given(label) = given.kind else { continue };
        if !given.scope.iter().all(|&choice| program.statement_with_truth(choice).is_some()) {
            continue;
        }
        for &pair in pairs {
            if ![pair.first, pair.second].iter().all(|&id| given.scope.contains(&program.statements[id].truth)) {
                continue;
            }
            let constraints = [constraints_of(pair), given.constraints.clone()].concat();
            sources.push(Source::new(Kind::Paired(pair, label), constraints, given.scope.clone()));
        }
    }
    sources
}

/// Each statement about all the truths and nothing else, with each rule that asks for a true or a false speaker.
fn counting(Extended { program, someone_is, .. }: &Extended, statements: &[Source], givens: &[Source]) -> Vec<Source> {
    let mut sources = Vec::new();
    if program.landmarks.len() != 2 * program.statements.len() || program.statements.len() > MAX_STATEMENTS_TO_PAIR {
        return sources;
    }
    let truths: BTreeSet<_> = program.statements.iter().map(|statement| statement.truth).compact_collect();
    for source in statements {
        let Kind::Statement(statement) = source.kind else { continue };
        if choices_behind(program, &[program.statements[statement].meaning]) != truths {
            continue;
        }
        for given in givens.iter().filter(|given| someone_is.contains(&given.constraints[0].holds)) {
            let Kind::Given(label) = given.kind else { continue };
            let constraints = [&source.constraints[..], &given.constraints].concat();
            sources.push(Source::new(Kind::Counting(statement, label), constraints, source.scope.clone()));
        }
    }
    sources
}

/// A tie is a rule about one speaker's truths and one other choice, which is taken to be that speaker's role.
fn add_ties(program: &Program, rules: &[Source], statements: &mut [Source]) {
    let speaker_of: FxHashMap<_, _> =
        program.statements.iter().map(|statement| (statement.truth, statement.speaker)).collect();
    for rule in rules {
        let (truths, others): (Vec<ChoiceId>, Vec<ChoiceId>) =
            rule.scope.iter().partition(|choice| speaker_of.contains_key(choice));
        let [role] = others[..] else { continue };
        if truths.iter().any(|truth| speaker_of[truth] != speaker_of[&truths[0]]) {
            continue;
        }
        for statement in statements.iter_mut().filter(|statement| truths.contains(&statement.own_choices[0])) {
            statement.ties.extend(&rule.constraints);
            statement.own_choices.push(role);
            statement.scope.extend(&rule.scope);
        }
    }
}

/// Where the shared meaning is itself a fact, a step can say that fact, and needs no twins.
fn twins(Extended { program, pairs, .. }: &Extended, facts: &BTreeMap<Literal, Fact>) -> Vec<Source> {
    let mut twins = Vec::new();
    for &pair in pairs.iter().filter(|pair| matches!(pair.link, Link::Same | Link::Opposite)) {
        let [first, second] = [pair.first, pair.second].map(|id| program.statements[id]);
        if !facts.contains_key(&simplest(program, first.meaning)) {
            twins.push(Source::new(Kind::Twins(pair), constraints_of(pair), vec![first.truth, second.truth]));
        }
    }
    twins
}

/// Some of a rule's literals, and the choices that they depend on.
struct Part {
    literals: Vec<Literal>,
    choices: BTreeSet<ChoiceId>,
}

/// Splits a rule about everyone into parts that share no choice, so that a step looks at one speaker at a time.
fn independent_parts(program: &Program, literals: Vec<Literal>) -> Vec<Part> {
    if program.statements.is_empty() {
        return vec![Part { choices: choices_behind(program, &literals), literals }];
    }
    let mut parts: Vec<Part> = Vec::new();
    let mut pending = literals;
    while let Some(literal) = pending.pop() {
        let choices = choices_behind(program, &[literal]);
        // A rule about truths alone, such as "all three are true", is looked at whole.
        if let Atom::All(inputs) = &program.atoms[literal.atom()]
            && !literal.is_negated()
            && choices.iter().any(|&choice| program.statement_with_truth(choice).is_none())
        {
            pending.extend(inputs);
            continue;
        }
        let mut merged = Part { literals: vec![literal], choices: choices.clone() };
        for overlapping in parts.extract_if(.., |part| !part.choices.is_disjoint(&choices)) {
            merged.literals.extend(overlapping.literals);
            merged.choices.extend(overlapping.choices);
        }
        parts.push(merged);
    }
    parts.reverse();
    parts
}
