//! Runs the rules on a parsed, and wires what they derive into a program.

use bumpalo::Bump;

use super::Dialogue;
use super::layout::Layout;
use super::parsed::ParsedDialogue;
use crate::language::meaning::Sort;
use crate::language::scene::Rule;
use crate::logic::facts::Trace;
use crate::logic::program::{Builder, Label, Literal, Program, Statement, Wiring};
use crate::rules::things::{Atom, Instance, Thing};
use crate::rules::{claims, room};

/// A line, one of its later parses, and what holds where that parse disagrees with the first.
pub(super) type Difference = (usize, usize, Literal);

pub(super) fn ground(
    dialogue: &Dialogue,
    parsed: &ParsedDialogue,
    mut trace: Option<&mut Trace>,
) -> (Program, Vec<Difference>) {
    let standing = trace.is_none().then(|| standing_rules(dialogue)).flatten();
    let rules = if standing.is_some() { &[] } else { &dialogue.scene().rules[..] };
    let mut derived = Derived::new(dialogue, parsed, rules, trace.as_deref_mut());
    if let Some(standing) = standing {
        derived.builder = standing;
    }
    derived.add_constraints();
    derived.add_statements(dialogue, parsed);
    let differences = derived.differences();
    if let Some(trace) = trace {
        trace.wire(&mut derived.wiring, &mut derived.builder);
    }
    (derived.builder.program, differences)
}

/// The choices and the standing rules, which are the same for all puzzles of one shape unless a rule looks at what
/// statements say.
fn standing_rules(dialogue: &Dialogue) -> Option<Builder> {
    let scene = dialogue.scene();
    let mut shape = vec![dialogue.cast().len(), dialogue.statements.len()];
    shape.extend(dialogue.statements.iter().map(|(speaker, _)| speaker).chain(&dialogue.unknowns));
    if let Some(known) = scene.groundings.read().get(&shape) {
        return Some(known.clone());
    }
    if scene.rules_look_at_statements() {
        return None;
    }
    let mut derived = Derived::new(dialogue, &ParsedDialogue::default(), &scene.rules, None);
    derived.add_constraints();
    let bytes = derived.builder.program.atoms.iter().map(|atom| 128 + 2 * size_of_val(atom.inputs())).sum();
    scene.groundings.keep(bytes, |groundings| _ = groundings.insert(shape, derived.builder.clone()));
    Some(derived.builder)
}

/// Only the constraints that tie statements to their meanings.
pub(super) fn ground_statements(dialogue: &Dialogue, parsed: &ParsedDialogue) -> (Program, Vec<Difference>) {
    let mut derived = Derived::new(dialogue, parsed, &[], None);
    derived.add_constraints();
    let differences = derived.differences();
    (derived.builder.program, differences)
}

/// For each line after the statements, what each input of its meaning comes to.
pub(super) fn ground_inputs(dialogue: &Dialogue, parsed: &ParsedDialogue) -> Vec<Vec<Literal>> {
    let Derived { mut wiring, mut builder, instances, .. } = Derived::new(dialogue, parsed, &[], None);
    let further = instances[dialogue.statements.len()..].iter();
    further.map(|parses| wiring.inputs(Atom::Holds(parses[0]), &mut builder)).collect()
}

/// The gates that the rules derived, with the choices that they rest on.
struct Derived {
    wiring: Wiring<Atom>,
    builder: Builder,
    requires: Vec<(Label, Atom)>,
    truths: Vec<usize>,
    instances: Vec<Vec<Instance>>,
}

impl Derived {
    fn new(dialogue: &Dialogue, parsed: &ParsedDialogue, rules: &[Rule], trace: Option<&mut Trace>) -> Self {
        let arena = Bump::new();
        let Layout { asks, speakers, mut room, claims, builder, truths, instances, mut trace, .. } =
            Layout::new(dialogue, parsed, rules, &arena, trace);

        let (contains, needed, gates, inputs, asked, measured, requires) = speakers.run(trace.as_deref_mut());
        if asks.containment {
            room.extend(contains.iter().map(|fact| room::Contains(fact.0, fact.1, fact.2)));
        }
        room.extend(asked.iter().map(|fact| room::Asked(fact.0, fact.1, fact.2, fact.3)));
        room.extend(measured.iter().map(|fact| room::Measured(fact.0, fact.1, fact.2, fact.3, fact.4)));
        let (_, answers, answer_inputs, ..) = room.run(trace.as_deref_mut());
        let (claimed, claimed_inputs, ..) = claims.map_or_else(Default::default, |mut claims| {
            claims.extend(needed.iter().map(|fact| claims::Needed(fact.0)));
            claims.extend(asked.iter().map(|fact| claims::Asked(fact.0, fact.1, fact.2, fact.3)));
            claims.run(trace)
        });

        let wiring = Wiring::new(
            (gates.iter().map(|fact| (fact.0, fact.1)))
                .chain(answers.iter().map(|fact| (fact.0, fact.1)))
                .chain(claimed.iter().map(|fact| (fact.0, fact.1))),
            (inputs.iter().map(|fact| (fact.0, fact.1, fact.2, fact.3)))
                .chain(answer_inputs.iter().map(|fact| (fact.0, fact.1, fact.2, fact.3)))
                .chain(claimed_inputs.iter().map(|fact| (fact.0, fact.1, fact.2, fact.3))),
        );
        let mut requires: Vec<_> = requires.iter().map(|fact| (fact.0, fact.1)).collect();
        // The standing rules are wired first, so that a program is the same whether or not they were remembered.
        requires.sort_unstable_by_key(|&(label, atom)| {
            (!matches!(label, Label::Rule(rule) if rule < rules.len()), label, atom)
        });
        Self { wiring, builder, requires, truths, instances }
    }

    fn add_constraints(&mut self) {
        for &(label, atom) in &self.requires {
            let holds = self.wiring.literal(atom, &mut self.builder);
            self.builder.require(label, holds);
        }
        self.builder.program.constraints.sort_by_key(|constraint| constraint.label);
    }

    /// Also adds the landmarks.
    fn add_statements(&mut self, dialogue: &Dialogue, parsed: &ParsedDialogue) {
        let Self { wiring, builder, truths, instances, .. } = self;
        for (index, &truth) in truths.iter().enumerate() {
            let meaning = wiring.literal(Atom::Holds(instances[index][0]), builder);
            let (speaker, unknowable) =
                (dialogue.statements[index].0, parsed.lines[index].parses[0].meaning.unknowable);
            builder.program.statements.push(Statement { speaker, truth, meaning, unknowable });
        }
        for (speaker, truth) in dialogue.landmarks() {
            let landmark = wiring.literal(Atom::Wholly(Thing::new(Sort::Speaker, speaker), truth), builder);
            builder.program.landmarks.push(landmark);
        }
    }

    fn differences(&mut self) -> Vec<Difference> {
        let Self { wiring, builder, instances, .. } = self;
        let mut differences = Vec::new();
        for (line, parses) in instances.iter().enumerate() {
            for rival in 1..parses.len() {
                let [first, second] = [0, rival].map(|parse| wiring.literal(Atom::Holds(parses[parse]), builder));
                differences.extend((first != second).then(|| (line, rival, !builder.alike(first, second))));
            }
        }
        differences
    }
}
