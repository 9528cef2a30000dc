//! Listing, the SAT solver and brute force must agree on random programs.

use std::collections::BTreeSet;
use std::time::Duration;

use fastrand::Rng;

use super::answer::ForcedUnknowable;
use super::sat::Counting;
use super::search::{MAX_COUNTED, propose, propose_by};
use super::*;
use crate::logic::program::{Atom, Builder, ChoiceId, Label, SpeakerId, Statement, StatementId};

pub(crate) fn random_program(random: &mut Rng) -> Program {
    let mut builder = Builder::new();
    let choices: Vec<_> = (0..random.usize(0..7)).map(|_| builder.choice(random.usize(1..5))).collect();
    builder.program.shown = choices.into_iter().filter(|_| random.bool()).collect();
    let mut literals: Vec<_> = builder.program.choices.iter().flat_map(|choice| choice.values.clone()).collect();
    literals.push(Literal::TRUE);
    for _ in 0..12 {
        let mut pick = || (literals[random.usize(..literals.len())].negated_if(random.bool()), random.i32(-1..3));
        let mut addends: Vec<_> = (0..7).map(|_| pick()).collect();
        addends.truncate(random.usize(2..8));
        literals.push(match random.u8(..4) {
            0 => builder.all(addends.iter().take(3).map(|addend| addend.0)),
            1 => builder.odd(&addends),
            2 => builder.exactly(random.i64(0..4), &addends),
            _ => builder.at_least(random.i64(0..4), &addends),
        });
    }
    for (clue, literal) in literals.into_iter().rev().take(random.usize(..4)).enumerate() {
        builder.require(Label::Clue(clue), literal.negated_if(random.bool()));
    }
    builder.program
}

pub(crate) fn holds(program: &Program, literal: Literal, world: &World) -> bool {
    let count = |inputs: &[Literal]| inputs.iter().filter(|&&input| holds(program, input, world)).count();
    literal.is_negated()
        != match &program.atoms[literal.atom()] {
            Atom::True => true,
            Atom::Doubt(_) => false,
            Atom::Takes { choice, value } => usize::from(world[*choice]) == *value,
            Atom::All(inputs) => count(inputs) == inputs.len(),
            Atom::AtLeast(bound, inputs) => count(inputs) >= *bound,
        }
}

pub(crate) fn candidates(program: &Program) -> Vec<World> {
    program.choices.iter().fold(vec![World::default()], |worlds, choice| {
        let longer = |world: World| {
            (0..choice.values.len() as u16).map(move |value| world.iter().copied().chain([value]).collect())
        };
        worlds.into_iter().flat_map(longer).collect()
    })
}

fn judge(program: &Program) -> Judge {
    Judge::new(program, &[&program.required()])
}

#[test]
fn both_enumerators_find_the_worlds_of_brute_force() {
    let mut answer_counts = BTreeSet::new();
    for seed in 0..300 {
        let program = random_program(&mut Rng::with_seed(seed));
        let mut expected = candidates(&program);
        expected.retain(|world| program.constraints.iter().all(|constraint| holds(&program, constraint.holds, world)));
        let answer = |world: &World| program.shown.iter().map(|&choice| world[choice]).collect::<World>();
        let answers: BTreeSet<_> = expected.iter().map(answer).collect();
        answer_counts.insert(answers.len().min(2));

        let space = Space::of(&program).unwrap();
        let listed = Found::listed(judge(&program).masks(&space).remove(0), space, &program.shown);
        let by = |counting| {
            propose_by(counting, &program, &judge(&program), Extent::Worlds(MAX_COUNTED), Deadline::Never).unwrap()
        };
        let verdict = propose(&program, &judge(&program), Extent::Verdict, Deadline::Never).unwrap();
        assert_eq!(verdict.answers().len(), answers.len().min(2), "seed {seed}");
        assert!(!verdict.is_complete() || verdict.count() == expected.len(), "seed {seed}");
        for found in [listed, by(Counting::Quotas), by(Counting::Totalizers)] {
            assert_eq!(found.worlds().collect::<Vec<_>>(), expected, "seed {seed}");
            assert_eq!(found.answers().iter().map(answer).collect::<BTreeSet<_>>(), answers, "seed {seed}");
            assert_eq!((found.count(), found.answers().len()), (expected.len(), answers.len()), "seed {seed}");
            assert!(found.is_complete() && expected.iter().all(|world| found.contains(world)), "seed {seed}");
        }
    }
    assert_eq!(answer_counts.len(), 3, "every verdict should come up");
}

#[test]
fn a_few_answers_can_show_every_choice_in_which_answers_differ() {
    let mut cut_short = 0;
    for seed in 0..300 {
        let program = random_program(&mut Rng::with_seed(seed));
        let find = |extent| propose(&program, &judge(&program), extent, Deadline::Never).unwrap();
        let [all, few, differing] = [Extent::Worlds(MAX_COUNTED), Extent::Few, Extent::Differences].map(find);
        let open_choices = |found: &Found| -> Vec<_> {
            let differs =
                |choice: &&ChoiceId| found.answers().windows(2).any(|pair| pair[0][**choice] != pair[1][**choice]);
            program.shown.iter().filter(differs).copied().collect()
        };
        assert_eq!(open_choices(&differing), open_choices(&all), "seed {seed}");
        assert!(
            differing.has_every_difference() && few.has_every_difference() == few.has_every_answer(),
            "seed {seed}"
        );
        assert_eq!(few.answers().len(), all.answers().len().min(10), "seed {seed}");
        assert_eq!(few.has_every_answer(), all.answers().len() <= 10, "seed {seed}");
        cut_short += usize::from(open_choices(&few) != open_choices(&all));
    }
    assert!(cut_short > 0, "ten answers should sometimes be too few");
}

/// The SAT solver, a listing that starts from labels, and one that starts from nothing.
fn provers(program: &Program) -> [Prover<'_>; 3] {
    [
        Prover::listing_up_to(0, program, Deadline::Never),
        Prover::listing_up_to(usize::MAX, program, Deadline::Never),
        Prover::expecting(program, &[], Deadline::Never),
    ]
}

fn random_literals(program: &Program, count: usize, random: &mut Rng) -> Vec<Literal> {
    (0..count).map(|_| Literal::of(random.usize(..program.atoms.len())).negated_if(random.bool())).collect()
}

fn without<T: Copy>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

#[test]
fn every_prover_gives_true_witnesses_and_minimal_conflicts() {
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let program = random_program(&mut random);
        let worlds = candidates(&program);
        let fits = |world: &World, labels: &[Label], literals: &[Literal]| {
            let asked = program.constraints.iter().filter(|constraint| labels.contains(&constraint.label));
            asked.map(|constraint| &constraint.holds).chain(literals).all(|&literal| holds(&program, literal, world))
        };
        let can_hold =
            |labels: &[Label], literals: &[Literal]| worlds.iter().any(|world| fits(world, labels, literals));
        for mut prover in provers(&program) {
            for _ in 0..4 {
                let labels: Vec<_> = prover.labels().filter(|_| random.bool()).collect();
                let literals = random_literals(&program, 2, &mut random);
                let is_possible = can_hold(&labels, &literals);
                match prover.ask(&labels, &literals) {
                    Proof::World(world) => assert!(fits(&world, &labels, &literals), "seed {seed}"),
                    Proof::Conflict => assert!(!is_possible, "seed {seed}"),
                    Proof::OutOfTime => panic!("seed {seed} has no answer"),
                }
                assert_eq!(prover.refutes(&labels, &literals), Ok(!is_possible), "seed {seed}");
                let conflict = prover.minimal_conflict(&[], &labels, &literals);
                assert_eq!(conflict.is_none(), is_possible, "seed {seed}");
                if let Some(conflict) = conflict {
                    assert!(!can_hold(&conflict, &literals), "seed {seed}");
                    assert!((0..conflict.len()).all(|at| can_hold(&without(&conflict, at), &literals)), "seed {seed}");
                }
            }
        }
    }
}

#[test]
fn every_prover_finds_what_literals_entail_and_which_are_to_blame() {
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let program = random_program(&mut random);
        let worlds = candidates(&program);
        let can_hold = |literals: &[Literal]| {
            worlds.iter().any(|world| literals.iter().all(|&literal| holds(&program, literal, world)))
        };
        let mut premises = random_literals(&program, 3, &mut random);
        premises.sort_unstable();
        premises.dedup();
        let conclusions = random_literals(&program, 8, &mut random);
        let mut entailed = conclusions.clone();
        entailed.retain(|&conclusion| !can_hold(&[&premises[..], &[!conclusion]].concat()));
        for mut prover in provers(&program) {
            let found = prover.entailed(&premises, &conclusions).unwrap();
            assert_eq!(found.as_ref(), can_hold(&premises).then_some(&entailed), "seed {seed}");
            for &conclusion in &entailed {
                let blamed = prover.blame(&[!conclusion], &premises);
                let is_enough = |kept: &[Literal]| !can_hold(&[kept, &[!conclusion]].concat());
                assert!(is_enough(&blamed), "seed {seed}");
                assert!(!(0..blamed.len()).any(|at| is_enough(&without(&blamed, at))), "seed {seed}");
            }
        }
    }
}

/// Nine pigeons do not fit in eight holes, which takes a SAT solver very many conflicts to find.
#[test]
fn a_budget_of_work_stops_one_hard_question_at_the_same_point_every_time() {
    let mut builder = Builder::new();
    let pigeons: Vec<_> = (0..9).map(|_| builder.choice(8)).collect();
    for hole in 0..8 {
        let inside: Vec<_> = pigeons.iter().map(|&pigeon| (builder.takes(pigeon, hole), 1)).collect();
        let is_shared = builder.at_least(2, &inside);
        builder.require(Label::Rule(0), !is_shared);
    }
    let work_done = || {
        let mut prover = Prover::new(&builder.program, Deadline::after_work(WORK_PER_SECOND / 1_000));
        assert_eq!(prover.ask(&[Label::Rule(0)], &[]), Proof::OutOfTime);
        prover.work()
    };
    assert_eq!(work_done(), work_done());
    assert!(work_done() < WORK_PER_SECOND / 50);
}

#[test]
fn an_answer_rests_only_on_the_unknowable_statements_that_must_go_one_way() {
    let mut builder = Builder::new();
    for unknowable in [true, true, false] {
        let truth = builder.choice(2);
        let meaning = builder.takes(truth, 1);
        builder.program.statements.push(Statement { speaker: SpeakerId::new(0), truth, meaning, unknowable });
    }
    for truth in [1, 2].map(ChoiceId::new) {
        builder.require(Label::Rule(0), builder.takes(truth, 0));
    }
    let forced = ForcedUnknowable { statement: StatementId::new(1), impossible_truth: true };
    assert_eq!(forced_unknowables(&builder.program, Deadline::Never), Ok(vec![forced]));
    assert_eq!(forced_unknowables(&builder.program, Deadline::after_work(0)), Err(OutOfTime));
}

#[test]
fn a_space_of_many_blocks_marks_each_value_where_it_belongs() {
    let mut builder = Builder::new();
    let choices = [3, 7, 2, 10, 5, 9, 6].map(|values| builder.choice(values));
    let (program, space) = (&builder.program, Space::of(&builder.program).unwrap());
    let second_values = choices.map(|choice| builder.takes(choice, 1));
    for (choice, mask) in choices.into_iter().zip(&masks(program, &space, &second_values)) {
        for index in (0..space.candidates).step_by(11) {
            assert_eq!(contains(mask, index), space.world(index)[choice] == 1);
        }
    }
}

#[test]
fn a_count_too_wide_for_a_totalizer_is_still_exact() {
    let mut builder = Builder::new();
    let choices: Vec<_> = (0..267).map(|_| builder.choice(2)).collect();
    let inputs: Vec<_> = choices.into_iter().map(|choice| (builder.takes(choice, 1), 1)).collect();
    let totals = [0, 1, 2, 133, 134, 266, 267];
    let exactly = totals.map(|total| builder.exactly(total as i64, &inputs));
    let mut prover = Prover::new(&builder.program, Deadline::Never);
    let mut random = Rng::with_seed(1);
    for ones in totals {
        let mut literals: Vec<_> = inputs.iter().map(|input| input.0).collect();
        random.shuffle(&mut literals);
        literals[ones..].iter_mut().for_each(|literal| *literal = !*literal);
        for (total, exactly) in totals.into_iter().zip(exactly) {
            let proof = prover.ask(&[], &[&literals[..], &[exactly]].concat());
            assert_eq!(matches!(proof, Proof::World(_)), total == ones, "{ones} counted as {total}");
        }
    }
}

#[test]
fn counting_stops_at_a_cap_and_the_verdict_stays_exact() {
    let mut builder = Builder::new();
    for _ in 0..40 {
        builder.choice(3);
    }
    builder.require(Label::Rule(0), builder.takes(ChoiceId::new(0), 2));
    builder.program.shown = vec![ChoiceId::new(0)];
    let found = propose(&builder.program, &judge(&builder.program), Extent::Worlds(50), Deadline::Never).unwrap();
    assert_eq!((found.answers().len(), found.count(), found.is_complete()), (1, 50, false));
    assert!(search(&builder.program, Extent::Worlds(0), Deadline::after(Duration::ZERO)).is_none());
}

/// These take the SAT solver through conflicts and back, which the small programs above seldom do.
#[test]
fn overlapping_counts_have_the_same_worlds_proposed_as_listed() {
    let mut world_counts = BTreeSet::new();
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut builder = Builder::new();
        builder.program.shown = (0..10).map(|_| builder.choice(3)).collect();
        for clue in 0..random.usize(5..9) {
            let [one, other] = [(); 2].map(|()| {
                let mut addend = |choice| (builder.takes(choice, random.usize(..3)), random.i32(1..3));
                let addends: Vec<_> = (0..10).map(ChoiceId::new).map(&mut addend).collect();
                builder.exactly(random.i64(3..8), &addends)
            });
            let holds = if random.u8(..4) > 0 { one } else { builder.any([one, other]) };
            builder.require(Label::Clue(clue), holds);
        }
        let (program, space) = (&builder.program, Space::of(&builder.program).unwrap());
        let listed = Found::listed(judge(program).masks(&space).remove(0), space, &program.shown);
        let proposed = propose(program, &judge(program), Extent::Worlds(MAX_COUNTED), Deadline::Never).unwrap();
        assert!(proposed.worlds().eq(listed.worlds()), "seed {seed}");
        world_counts.insert(listed.count().min(2));
    }
    assert_eq!(world_counts.len(), 3, "every verdict should come up");
}
