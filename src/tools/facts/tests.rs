//! Checks the derivation of every fact of some puzzles of each family.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Detail, Filter, Inspection, Stage, names};
use crate::engine::Engine;
use crate::engine::records::{Options, Reader};
use crate::family::Puzzle;
use crate::language::setup::Setup;
use crate::logic::facts::rule::{Clause, RuleSet};
use crate::logic::facts::table::{BuiltIn, Inference, Premise};
use crate::logic::facts::{Expr, Trace};
use crate::rules;

const PUZZLES: [&str; 9] = [
    include_str!("../../../examples/parlor.txt"),
    "blue: Every statement with the word \"black\" is false\nblue: This statement has five words\n\
     white: The statement above is false\nblack: The longest word is on this box\n",
    "blue: A box that claims to contain the gems is false\nwhite: The gems are in this box\nblack: [nothing]\n",
    "blue: This statement is false\nwhite: This box is empty\nblack: This box is empty\n",
    "scene: knights\nYou meet two inhabitants: Zoë and Bo.\nZoë says, \"We are both knaves.\"\n",
    include_str!("../../../examples/maze.txt"),
    "symbols: 1-3\nrepeats: false\nclues:\n- {guess: '12', says: One digit is right but in the wrong place}\n",
    "symbols: ABC\ncode: AB\nclues:\n- {guess: 'B?', placed: 0}\n",
    "symbols: 1-3\n12: At least one is misplaced\n31: The 3 is not in the code\n23: The first digit is correct\n",
];

const TIMEOUT: Duration = Duration::from_secs(600);

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let options = Options::for_setup(&Setup::default());
    let read =
        move |text: &str| Reader::new("puzzle", text.as_bytes(), &options).next().unwrap().into_puzzle().unwrap();
    PUZZLES.into_iter().map(read)
}

fn inspections() -> impl Iterator<Item = Inspection> {
    let engine = Engine::load(&Setup::default()).unwrap();
    puzzles().map(move |puzzle| Inspection::new(&engine, &puzzle, TIMEOUT).unwrap())
}

fn everything() -> Filter {
    Filter::default().all(true)
}

#[test]
fn every_printed_fact_rests_on_the_premises_that_its_rule_names() {
    for mut inspection in inspections() {
        let mut rests_on = Vec::new();
        for fact in inspection.list(&everything()).unwrap().facts {
            let id = inspection.trace.table.id(&Expr::parse(&fact.text).unwrap()).expect("a fact reads back as itself");
            let step = inspection.step(id);
            rests_on.push((id, step.premises.iter().filter_map(Premise::id).collect::<Vec<_>>()));
            let Inference::Rule(rule) = step.inference else { continue };
            let atoms = rule.body.iter().filter_map(|clause| match clause {
                Clause::Present(atom) | Clause::Absent { atom, .. } => Some(atom.relation),
                Clause::Condition { .. } => None,
            });
            let premises = step.premises.iter().map(|premise| match premise {
                Premise::Absent(pattern) => &pattern.head,
                Premise::Main(id) | Premise::Aside(id) | Premise::Detail(id) => &inspection.trace.table.fact(*id).head,
            });
            assert_eq!(rule.head.relation, fact.relation);
            assert_eq!(atoms.collect::<Vec<_>>(), premises.collect::<Vec<_>>(), "{}", fact.text);
        }
        let mut unfounded: BTreeSet<_> = rests_on.iter().map(|(id, _)| *id).collect();
        while !unfounded.is_empty() {
            let count = unfounded.len();
            for (id, premises) in &rests_on {
                if !premises.iter().any(|premise| unfounded.contains(premise)) {
                    unfounded.remove(id);
                }
            }
            assert!(unfounded.len() < count, "some facts rest on themselves");
        }
    }
}

#[test]
fn each_gate_has_the_value_that_its_operator_gives_its_inputs() {
    let mut checked = 0;
    for mut inspection in inspections() {
        inspection.deepen(super::Depth::Candidates);
        let last = inspection.worlds.names.last().unwrap().to_string();
        for fact in inspection.list(&everything().world(last)).unwrap().facts {
            let value = Expr::parse(&fact.text).unwrap();
            let step = inspection.step(inspection.trace.table.id(&value).unwrap());
            let facts = step.premises.iter().filter_map(|premise| match premise {
                Premise::Main(id) | Premise::Detail(id) => Some(inspection.trace.table.fact(*id)),
                _ => None,
            });
            let facts: Vec<_> = facts.collect();
            let Some(operator) = facts.first().filter(|first| first.head == "gate").map(|gate| &gate.args[1]) else {
                continue;
            };
            let inputs = facts[1..].chunks_exact(2).filter(|pair| pair[1].head == "value");
            let holding = inputs.clone().filter(|pair| pair[1].args[2].head == "true");
            let weight = |pair: &[&Expr]| pair[0].args.last().unwrap().head.parse().unwrap_or(1);
            let (count, sum) = (holding.clone().count(), holding.map(weight).sum::<i32>());
            let bound = || operator.args[0].head.parse::<i32>().unwrap();
            let expected = match operator.head.as_str() {
                "all" => count == inputs.count(),
                "any" => count > 0,
                "none" => count == 0,
                "at_least" => sum >= bound(),
                "exactly" => sum == bound(),
                _ => continue,
            };
            assert_eq!(value.args[2].head, expected.to_string(), "{value}");
            checked += 1;
        }
    }
    assert!(checked > 200, "{checked}");
}

#[test]
fn a_fact_with_an_argument_from_another_holds_only_if_it_is_listed() {
    let mut random = fastrand::Rng::with_seed(6);
    for mut inspection in inspections() {
        let before = inspection.list(&everything()).unwrap().facts;
        let facts: Vec<_> = before.iter().map(|fact| Expr::parse(&fact.text).unwrap()).collect();
        for relation in facts.chunk_by(|a, b| a.head == b.head).take(40) {
            let [mut changed, other] = [(); 2].map(|()| random.choice(relation).unwrap().clone());
            let place = random.usize(..changed.args.len());
            changed.args[place] = other.args[place].clone();
            let why = inspection.why(&changed.to_string(), Detail::Brief).unwrap();
            assert_eq!(why.holds, facts.contains(&changed), "{changed}");
            assert!(why.holds || !why.failures.is_empty() || !why.instead.is_empty(), "{changed}");
        }
        assert_eq!(inspection.list(&everything()).unwrap().facts.len(), before.len(), "asking why adds no facts");
    }
}

#[test]
fn a_family_that_leaves_the_trace_untouched_has_facts_of_text_and_worlds() {
    let engine = Engine::load(&Setup::default()).unwrap();
    for (puzzle, mut traced) in puzzles().zip(inspections()) {
        let mut untraced = Inspection::new(&engine, &puzzle, TIMEOUT).unwrap();
        untraced.start_from(Trace::default());
        untraced.untraced = Some("the family keeps no trace".into());
        let counted = Filter::default().relations(["world", "always", "never", "rejected", "supposes"]);
        assert_eq!(untraced.list(&counted).unwrap().facts.len(), traced.list(&counted).unwrap().facts.len());
        let facts = untraced.list(&everything()).unwrap().facts;
        assert!(facts.iter().all(|fact| matches!(fact.stage, Stage::Text | Stage::Worlds)));
        for relation in facts.chunk_by(|a, b| a.relation == b.relation).take(20) {
            assert!(untraced.why(&relation[0].text, Detail::Full).unwrap().holds);
        }
    }
}

const PAGE: &str = concat!(include_str!("../../../docs/facts.md"), include_str!("../../../docs/rules.md"));

#[test]
fn the_page_lists_the_built_in_relations_and_steps() {
    use BuiltIn::*;
    for (name, fields) in names::BUILT_IN.into_iter().chain(names::OF_SPEAKERS) {
        assert!(PAGE.contains(&format!("`{name}({})`", fields.join(", "))), "the manual lacks {name}");
    }
    let before_worlds = [Written, Standing, Phrase, Read, LaidOut, Wired];
    let in_worlds =
        [Proposed, GateValue, Consistent, Rejected, WorldValue, EveryWorld, Mentioned, Searched, Summary, UsersRule];
    for (name, _) in before_worlds.into_iter().chain(in_worlds).map(BuiltIn::name_and_intent) {
        assert!(PAGE.contains(&format!("| `{name}` |")), "the manual lacks {name}");
    }
}

#[test]
fn the_page_lists_each_relation_and_rule_of_each_program() {
    let programs: [&RuleSet; 9] = [
        &rules::speakers::RULE_SET,
        &rules::room::RULE_SET,
        &rules::setting::RULE_SET,
        &rules::values::RULE_SET,
        &rules::claims::RULE_SET,
        &rules::mirrors::RULE_SET,
        &rules::codes::RULE_SET,
        &rules::conditions::RULE_SET,
        &rules::worlds::RULE_SET,
    ];
    assert_eq!(programs.len(), PAGE.matches("\n## rules/").count());
    for RuleSet { file, relations, rules } in programs {
        let mut expected = Vec::new();
        for relation in *relations {
            let kind = if relation.is_input { "input" } else { "derived" };
            expected.push(format!("| `{}({})` | {kind} |", relation.name, relation.fields.join(", ")));
        }
        expected.extend(rules.iter().map(|rule| format!("| `{}` | {} |", rule.name, rule.intent).to_lowercase()));
        let section = PAGE.split("\n## ").find(|section| section.starts_with(file)).unwrap().to_lowercase();
        for row in &expected {
            assert!(section.contains(row), "the manual lacks this row for {file}: {row}");
        }
        assert_eq!(section.matches("\n| `").count(), expected.len(), "the manual has more than {file}");
    }
}
