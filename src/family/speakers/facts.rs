//! Runs the rules on a parsed dialogue, and wires what they derive into a program.

use bumpalo::Bump;

use super::Dialogue;
use super::fact_writer::{Detail, FactWriter};
use super::parsed::ParsedDialogue;
use super::trace::DialogueTracer;
use crate::base::id::IdVec;
use crate::base::sorting::CompactSort;
use crate::language::scene::{Rule, Source};
use crate::logic::facts::Trace;
use crate::logic::program::{Builder, ChoiceId, Label, Literal, Program, Statement, StatementId, Wire, Wiring};
use crate::rules::things::{Atom, Instance, Thing};
use crate::rules::{claims, room, setting, speakers, values};

/// A later parse of a line that may disagree with its first.
pub(super) struct Difference {
    /// The index of the line.
    pub line: usize,
    /// The index of the later parse.
    pub rival: usize,
    /// Holds in the candidate worlds where the two disagree.
    pub differ: Literal,
}

/// It also gives the literal of each claim of the question.
pub(super) fn ground(
    dialogue: &Dialogue,
    parsed: &ParsedDialogue,
    trace: Option<&mut Trace>,
) -> (Program, Vec<Difference>, Vec<Literal>) {
    // A trace needs the facts of the standing rules, so it cannot start from a program that already has them.
    let standing = if trace.is_some() { None } else { standing_rules(dialogue) };
    let rules = if standing.is_some() { &[] } else { &dialogue.rules().list[..] };
    let detail = if trace.is_some() { Detail::Everything } else { Detail::Constraints };
    let mut derived = Derived::new(dialogue, parsed, rules, detail, trace);
    if let Some(standing) = standing {
        derived.builder = standing;
    }
    derived.add_constraints();
    derived.add_statements(dialogue, parsed);
    let differences = derived.differences(dialogue);
    if let Some(tracer) = &mut derived.tracer {
        tracer.wire(&mut derived.wiring, &mut derived.builder);
    }
    let claims = derived.instances[parsed.claims(dialogue)].iter();
    let claims = claims.map(|parses| derived.wiring.literal(Atom::Holds(parses[0]), &mut derived.builder)).collect();
    (derived.builder.program, differences, claims)
}

/// A program with only the choices and the standing rules. It is the same for all puzzles of one shape, so it is cached.
/// None if the rules may depend on more than that.
fn standing_rules(dialogue: &Dialogue) -> Option<Builder> {
    // A rule may ask for the traits that one story gives.
    if !dialogue.story_traits.is_empty() {
        return None;
    }
    let rules = dialogue.rules();
    // The shape is the size of the cast and of each choice, who makes each statement, and which unknowns there are.
    let values = dialogue.narration.values.len();
    let mut shape = vec![dialogue.cast().len(), dialogue.entrants(), values, dialogue.statements.len()];
    shape.extend(dialogue.statements.iter().map(|(speaker, _)| speaker.index()));
    shape.extend(&dialogue.unknowns);
    if let Some(known) = rules.groundings.read().get(&shape) {
        return Some(known.clone());
    }
    if rules.looks_at_statements() {
        return None;
    }
    let mut derived = Derived::new(dialogue, &ParsedDialogue::default(), &rules.list, Detail::Constraints, None);
    derived.add_constraints();
    // A rough size, which counts each atom twice: in the program, and in the map that shares equal atoms.
    let bytes = derived.builder.program.atoms.iter().map(|atom| 128 + 2 * size_of_val(atom.inputs())).sum();
    rules.groundings.keep(bytes, |groundings| {
        groundings.insert(shape, derived.builder.clone());
    });
    Some(derived.builder)
}

/// Only the constraints of the lines and of these rules. A statement with no parse has none.
pub(super) fn ground_constraints(
    dialogue: &Dialogue,
    parsed: &ParsedDialogue,
    rules: &[Rule],
) -> (Program, Vec<Difference>) {
    let mut derived = Derived::new(dialogue, parsed, rules, Detail::Constraints, None);
    derived.add_constraints();
    let differences = derived.differences(dialogue);
    (derived.builder.program, differences)
}

/// For each line after the statements, what each input of its meaning comes to.
pub(super) fn ground_inputs(dialogue: &Dialogue, parsed: &ParsedDialogue) -> Vec<Vec<Literal>> {
    let Derived { mut wiring, mut builder, instances, .. } = Derived::new(dialogue, parsed, &[], Detail::Inputs, None);
    let further = instances[dialogue.statements.len()..].iter();
    further.map(|parses| wiring.inputs(Atom::Holds(parses[0]), &mut builder)).collect()
}

/// The gates of every line, and the instance of each of its parses.
pub(super) fn gates(dialogue: &Dialogue, parsed: &ParsedDialogue) -> (Wiring<Atom>, Vec<Vec<Instance>>) {
    let Derived { wiring, instances, .. } = Derived::new(dialogue, parsed, &[], Detail::Everything, None);
    (wiring, instances)
}

/// The gates that the rules derived, with the choices that they rest on.
struct Derived<'t> {
    wiring: Wiring<Atom>,
    builder: Builder,
    /// In the order in which to wire them.
    requirements: Vec<speakers::Requires>,
    /// The choice of each statement's truth.
    truths: IdVec<StatementId, ChoiceId>,
    /// For each line, the instance of each of its parses.
    instances: Vec<Vec<Instance>>,
    tracer: Option<DialogueTracer<'t>>,
}

impl<'t> Derived<'t> {
    /// Runs `speakers`, and then the other programs on the questions that it asks.
    fn new(
        dialogue: &Dialogue,
        parsed: &ParsedDialogue,
        rules: &[Rule],
        detail: Detail,
        trace: Option<&'t mut Trace>,
    ) -> Self {
        let arena = Bump::new();
        let FactWriter {
            asks,
            speakers,
            mut room,
            claims,
            setting,
            values,
            builder,
            truths,
            instances,
            mut tracer,
            ..
        } = FactWriter::new(dialogue, parsed, rules, &arena, detail, trace);

        let (contains, needed, gates, inputs, asked, measured, requires) = speakers.run_traced(tracer.as_mut());
        if asks.containment {
            room.extend(contains.iter().map(|fact| room::Contains(fact.0, fact.1, fact.2)));
        }
        room.extend(asked.iter().map(|fact| room::Asked(fact.0, fact.1, fact.2, fact.3)));
        room.extend(measured.iter().map(|fact| room::Measured(fact.0, fact.1, fact.2, fact.3, fact.4)));
        let (_, room_gates, room_inputs, ..) = room.run_traced(tracer.as_mut());
        let (claim_gates, claim_inputs, ..) = match claims {
            Some(mut claims) => {
                claims.extend(needed.iter().map(|fact| claims::Needed(fact.0)));
                claims.extend(asked.iter().map(|fact| claims::Asked(fact.0, fact.1, fact.2, fact.3)));
                claims.run_traced(tracer.as_mut())
            }
            None => Default::default(),
        };
        let (_, setting_gates, setting_inputs) = match setting {
            Some(mut setting) => {
                setting.extend(asked.iter().map(|fact| setting::Asked(fact.0, fact.1, fact.2, fact.3)));
                setting.extend(measured.iter().map(|fact| setting::Measured(fact.0, fact.1, fact.2, fact.3, fact.4)));
                setting.run_traced(tracer.as_mut())
            }
            None => Default::default(),
        };
        let (.., value_gates, value_inputs) = match values {
            Some(mut values) => {
                values.extend(asked.iter().map(|fact| values::Asked(fact.0, fact.1, fact.2, fact.3)));
                values.run_traced(tracer.as_mut())
            }
            None => Default::default(),
        };

        // Each program has its own types for the same two relations.
        let gates = (gates.iter().copied())
            .chain(room_gates.iter().map(|fact| speakers::Gate(fact.0, fact.1)))
            .chain(claim_gates.iter().map(|fact| speakers::Gate(fact.0, fact.1)))
            .chain(setting_gates.iter().map(|fact| speakers::Gate(fact.0, fact.1)))
            .chain(value_gates.iter().map(|fact| speakers::Gate(fact.0, fact.1)));
        let inputs = (inputs.iter().copied())
            .chain(room_inputs.iter().map(|fact| speakers::Input(fact.0, fact.1, fact.2, fact.3)))
            .chain(claim_inputs.iter().map(|fact| speakers::Input(fact.0, fact.1, fact.2, fact.3)))
            .chain(setting_inputs.iter().map(|fact| speakers::Input(fact.0, fact.1, fact.2, fact.3)))
            .chain(value_inputs.iter().map(|fact| speakers::Input(fact.0, fact.1, fact.2, fact.3)));
        if let Some(tracer) = &mut tracer {
            tracer.add_run(gates.clone(), inputs.clone(), &asked, &requires);
        }
        let wiring = Wiring::new(
            gates.map(|speakers::Gate(atom, operator)| (atom, operator)),
            inputs.map(|speakers::Input(gate, position, input, weight)| Wire { gate, position, input, weight }),
        );

        // The standing rules are wired first, so that a program is the same whether or not they came from the cache.
        let mut requirements = requires;
        requirements.compact_sort_by_key(|&speakers::Requires(label, atom)| {
            let is_standing_rule = matches!(label, Label::Rule(rule) if rule < rules.len());
            (!is_standing_rule, label, atom)
        });
        requirements.dedup();
        Self { wiring, builder, requirements, truths, instances, tracer }
    }

    fn add_constraints(&mut self) {
        for &speakers::Requires(label, atom) in &self.requirements {
            let holds = self.wiring.literal(atom, &mut self.builder);
            self.builder.require(label, holds);
        }
        self.builder.program.constraints.compact_sort_by_key(|constraint| constraint.label);
    }

    /// Also adds the landmarks.
    fn add_statements(&mut self, dialogue: &Dialogue, parsed: &ParsedDialogue) {
        let Self { wiring, builder, truths, instances, .. } = self;
        for (statement, &truth) in truths.with_ids() {
            let meaning = wiring.literal(Atom::Holds(instances[statement.index()][0]), builder);
            let speaker = dialogue.speaker_of(statement);
            let unknowable = parsed.lines[statement.index()].parses[0].meaning.unknowable;
            builder.program.statements.push(Statement { speaker, truth, meaning, unknowable });
        }
        for (speaker, truth) in dialogue.landmarks() {
            let landmark = wiring.literal(Atom::Wholly(Thing::speaker(speaker), truth), builder);
            builder.program.landmarks.push(landmark);
        }
    }

    fn differences(&mut self, dialogue: &Dialogue) -> Vec<Difference> {
        let Self { wiring, builder, instances, .. } = self;
        // Two parses need agree only in candidates that keep to the unknowns' shapes, such as that there are two
        // prizes. Those of a premise need agree only where the premises with one meaning hold, too.
        let first_premise = dialogue.statements.len();
        let rules = &dialogue.rules().list;
        let (mut of_shapes, mut of_premises) = (Vec::new(), Vec::new());
        for constraint in &builder.program.constraints {
            let Label::Rule(index) = constraint.label else { continue };
            match rules.get(index) {
                Some(rule) if rule.source == Source::Shape => of_shapes.push(constraint.holds),
                None if instances[first_premise + index - rules.len()].len() == 1 => of_premises.push(constraint.holds),
                _ => {}
            }
        }
        let mut differences = Vec::new();
        for (line, parses) in instances.iter().enumerate() {
            for rival in 1..parses.len() {
                let [first, second] = [0, rival].map(|parse| wiring.literal(Atom::Holds(parses[parse]), builder));
                if first != second {
                    let differ = !builder.alike(first, second);
                    let is_premise = (first_premise..first_premise + dialogue.premises.len()).contains(&line);
                    let given = of_shapes.iter().chain(of_premises.iter().filter(|_| is_premise));
                    let differ = builder.all(given.copied().chain([differ]));
                    differences.push(Difference { line, rival, differ });
                }
            }
        }
        differences
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::base::diagnostic::Text;
    use crate::language::phrasebook::Phrasebook;
    use crate::language::phrasebooks::{PARLOR, Phrasebooks};
    use crate::language::setup::Setup;
    use crate::logic::program::Program;

    #[test]
    fn sharing_terms_and_skipping_things_leave_the_program_as_it_is() {
        let phrasebooks = Phrasebooks::new(&Setup::default()).unwrap();
        let book = phrasebooks.built_in(PARLOR);
        let mut examples = Vec::new();
        for example in book.phrases.iter().flat_map(|phrase| &phrase.examples) {
            let Ok(parses) = book.read(&example.text, &book.lexicon, &[]) else { continue };
            if parses[0].meaning.finest_sort() > crate::language::meaning::Sort::Speaker {
                examples.push(Text::new(&example.text));
            }
        }
        let mut rng = fastrand::Rng::with_seed(24);
        rng.shuffle(&mut examples);
        let mut compared = 0;
        for texts in examples.chunks_exact(6) {
            let Some([(brief, _), (full, _)]) = brief_and_full(book, texts) else { continue };
            assert!(brief == full, "{texts:?}");
            compared += 1;
        }
        assert!(compared > 30, "{compared}");
    }

    #[test]
    fn skipping_things_saves_gates() {
        let phrasebooks = Phrasebooks::new(&Setup::default()).unwrap();
        let texts = [
            "Every statement with the word \"gems\" is false",
            "The gems are in a box with the longest word",
            "A box with a true statement contains the gems",
            "Exactly two statements on the blue box are true",
            "Every statement with more than six words is true",
            "The statement above this one is false",
        ];
        let [(_, brief), (_, full)] = brief_and_full(phrasebooks.built_in(PARLOR), &texts.map(Text::new)).unwrap();
        assert!(brief < full * 3 / 4, "{brief} of {full}");
    }

    /// The program of six statements and its count of gates, derived with the least detail and with the most.
    fn brief_and_full(book: &Arc<Phrasebook>, texts: &[Text]) -> Option<[(Program, usize); 2]> {
        // Two statements come twice, so that some have the same text.
        let boxes = [&texts[..3], &texts[2..5], &texts[4..]].map(<[_]>::to_vec);
        let mut dialogue = Dialogue::of_boxes(book, &boxes).unwrap();
        let parsed = ParsedDialogue::read(&mut dialogue, &[], false).ok()?;
        Some([Detail::Constraints, Detail::Everything].map(|detail| {
            let mut derived = Derived::new(&dialogue, &parsed, &[], detail, None);
            let gates = derived.wiring.names().count();
            derived.add_constraints();
            derived.differences(&dialogue);
            (derived.builder.program, gates)
        }))
    }
}
