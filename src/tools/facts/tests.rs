//! Checks the derivation of every fact of some puzzles of each family.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Filter, Inspection, Value, query};
use crate::engine::records::{Options, Reader};
use crate::logic::facts::table::{Carried, Premise};
use crate::logic::facts::value::snake_case;
use crate::{Engine, Setup};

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

fn inspections() -> impl Iterator<Item = Inspection> {
    let setup = Setup::default();
    let (engine, options) = (Engine::load(&setup).unwrap(), Options::for_setup(&setup));
    PUZZLES.into_iter().map(move |text| {
        let puzzle = Reader::new("puzzle", text.as_bytes(), &options).next().unwrap().into_puzzle().unwrap();
        Inspection::new(&engine, &puzzle, Duration::from_secs(600)).unwrap()
    })
}

fn everything() -> Filter {
    Filter { all: true, ..Filter::default() }
}

#[test]
fn every_printed_fact_rests_on_the_premises_that_its_rule_names() {
    for mut inspection in inspections() {
        let mut rests_on = Vec::new();
        for fact in inspection.list(&everything()).unwrap().facts {
            let id = inspection.table.id(&Value::parse(&fact.text).unwrap()).expect("a fact reads back as itself");
            let (step, table) = (inspection.step(id), &inspection.table);
            let ids = step.premises.iter().filter_map(|premise| match premise {
                Premise::Main(id) | Premise::Aside(id) | Premise::Detail(id) => Some(*id),
                Premise::Absent(_) => None,
            });
            rests_on.push((id, ids.collect::<Vec<_>>()));
            let Some((head, body)) = table.rules[step.rule].lines.split_first() else { continue };
            let relation = |line: &&str| snake_case(line.trim_start_matches('!').split('(').next().unwrap());
            let atoms = body.iter().filter(|line| line.starts_with(|first: char| first == '!' || first.is_uppercase()));
            let premises = step.premises.iter().map(|premise| match premise {
                Premise::Absent(pattern) => pattern.head.clone(),
                Premise::Main(id) | Premise::Aside(id) | Premise::Detail(id) => table.rows[*id].fact.head.clone(),
            });
            assert_eq!(relation(head), fact.relation);
            assert_eq!(atoms.map(relation).collect::<Vec<_>>(), premises.collect::<Vec<_>>(), "{}", fact.text);
        }
        let mut unfounded: BTreeSet<_> = rests_on.iter().map(|(id, _)| *id).collect();
        while !unfounded.is_empty() {
            let count = unfounded.len();
            rests_on.retain(|(id, premises)| premises.iter().any(|id| unfounded.contains(id)) || !unfounded.remove(id));
            assert!(unfounded.len() < count, "some facts rest on themselves");
        }
    }
}

#[test]
fn each_gate_has_the_value_that_its_operator_gives_its_inputs() {
    let mut checked = 0;
    for mut inspection in inspections() {
        let last = inspection.worlds.names.last().unwrap().to_string();
        for fact in inspection.list(&Filter { world: Some(last), ..everything() }).unwrap().facts {
            let value = Value::parse(&fact.text).unwrap();
            let step = inspection.step(inspection.table.id(&value).unwrap());
            let facts = step.premises.iter().filter_map(|premise| match premise {
                Premise::Main(id) | Premise::Detail(id) => Some(&inspection.table.rows[*id].fact),
                _ => None,
            });
            let facts: Vec<_> = facts.collect();
            let Some(operator) = facts.first().filter(|first| first.head == "gate").map(|gate| &gate.args[1]) else {
                continue;
            };
            let inputs = facts[1..].chunks_exact(2).filter(|pair| pair[1].head == "value");
            let holding = inputs.clone().filter(|pair| pair[1].args[2].head == "true");
            let weight = |pair: &[&Value]| pair[0].args.last().unwrap().head.parse().unwrap_or(1);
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
        let facts: Vec<_> = before.iter().map(|fact| Value::parse(&fact.text).unwrap()).collect();
        for relation in facts.chunk_by(|a, b| a.head == b.head).take(40) {
            let [mut changed, other] = [(); 2].map(|()| random.choice(relation).unwrap().clone());
            let place = random.usize(..changed.args.len());
            changed.args[place] = other.args[place].clone();
            let why = inspection.why(&changed.to_string(), false).unwrap();
            assert_eq!(why.holds, facts.contains(&changed), "{changed}");
            assert!(why.holds || !why.failures.is_empty() || !why.instead.is_empty(), "{changed}");
        }
        assert_eq!(inspection.list(&everything()).unwrap().facts.len(), before.len(), "asking why adds no facts");
    }
}

#[test]
fn the_page_lists_what_is_carried_around_the_rules() {
    let page = include_str!("../../../docs/facts.md");
    let relations = query::CARRIED.map(|(name, fields)| format!("`{name}({fields})`"));
    for name in relations.into_iter().chain(Carried::NAMES.map(|(name, _)| format!("| `{name}` |"))) {
        assert!(page.contains(&name), "docs/facts.md lacks {name}");
    }
}
