//! A checker that confirms every step by brute force, from nothing but the published explanation and the program.

use std::collections::BTreeSet;
use std::io::Write;
use std::time::Duration;

use fastrand::Rng;

use super::{Cited, Claim, Explanation, Question, Step};
use crate::base::id::IdVec;
use crate::engine::records::{Options, Reader};
use crate::family::Grounded;
use crate::logic::program::{Atom, ChoiceId, Label, Literal, Program};
use crate::solve::{Deadline, WORK_PER_SECOND};
use crate::{Engine, Limits, Outcome, Puzzle, Setup, Verdict};

const UNHURRIED: Duration = Duration::from_secs(600);

/// At least so many of some choices take their values or, with false, fewer do.
type Fact = (Vec<(ChoiceId, usize)>, bool, usize);

/// True or false once enough choices have values, and none until then.
type Truth = Option<bool>;

fn at_least(bound: usize, inputs: impl Iterator<Item = Truth>) -> Truth {
    let (sure, open) = inputs.fold((0, 0), |(sure, open), input| {
        (sure + usize::from(input == Some(true)), open + usize::from(input.is_none()))
    });
    if sure >= bound { Some(true) } else { (sure + open < bound).then_some(false) }
}

/// What a counterexample must satisfy: the constraints, and of each clause at least one fact.
struct Counterexample<'p> {
    program: &'p Program,
    constraints: Vec<Literal>,
    clauses: Vec<Vec<Fact>>,
}

impl Counterexample<'_> {
    fn exists(&self) -> bool {
        let reached = self.program.reachable(self.constraints.iter().copied());
        let atoms: Vec<_> = (0..reached.len()).filter(|&atom| reached[atom]).collect();
        let mut choices: Vec<_> = self.clauses.iter().flatten().flat_map(|fact| &fact.0).map(|takes| takes.0).collect();
        for &atom in &atoms {
            if let Atom::Takes { choice, .. } = self.program.atoms[atom] {
                choices.push(choice);
            }
        }
        let mut seen = BTreeSet::new();
        choices.retain(|&choice| seen.insert(choice));
        self.extends(&mut vec![None; self.program.choices.len()].into(), &choices, &atoms)
    }

    /// Tries every value of every choice, giving up on a part of a world that already fails.
    fn extends(&self, world: &mut IdVec<ChoiceId, Option<usize>>, choices: &[ChoiceId], atoms: &[usize]) -> bool {
        let takes = |choice: ChoiceId, value: usize| world[choice].map(|taken| taken == value);
        let fails = |(all, holds, least): &Fact| {
            at_least(*least, all.iter().map(|&(choice, value)| takes(choice, value))) == Some(!holds)
        };
        if self.clauses.iter().any(|clause| clause.iter().all(fails)) {
            return false;
        }
        let mut values = vec![None; self.program.atoms.len()];
        let value =
            |values: &[Truth], literal: &Literal| values[literal.atom()].map(|value| value != literal.is_negated());
        for &atom in atoms {
            values[atom] = match &self.program.atoms[atom] {
                Atom::True => Some(true),
                Atom::Doubt(_) => unreachable!("a puzzle in doubt is refused"),
                Atom::Takes { choice, value } => takes(*choice, *value),
                Atom::All(inputs) => at_least(inputs.len(), inputs.iter().map(|input| value(&values, input))),
                Atom::AtLeast(bound, inputs) => at_least(*bound, inputs.iter().map(|input| value(&values, input))),
            };
        }
        if self.constraints.iter().any(|constraint| value(&values, constraint) == Some(false)) {
            return false;
        }
        let Some((&choice, rest)) = choices.split_first() else { return true };
        let found = (0..self.program.choices[choice].values.len()).any(|value| {
            world[choice] = Some(value);
            self.extends(world, rest, atoms)
        });
        world[choice] = None;
        found
    }
}

struct Checker<'a> {
    grounded: &'a Grounded,
    steps: &'a [Step],
}

impl Checker<'_> {
    fn facts(&self, claims: &[Claim]) -> Vec<Fact> {
        let Grounded { program, legend, .. } = self.grounded;
        let named = |atom: &String| {
            let mut all = program
                .choices
                .with_ids()
                .flat_map(|(id, choice)| (0..choice.values.len()).map(move |value| (id, value)));
            all.find(|&(choice, value)| legend.variable(choice).atom(value) == *atom).expect("an atom of the program")
        };
        let fact = |claim: &Claim| match claim.atoms[0].strip_prefix("has(") {
            Some(value) => {
                let places = 1..=program.shown.len();
                (places.map(|place| named(&format!("code({place},{value}"))).collect(), claim.holds, 1)
            }
            None => (claim.atoms.iter().map(named).collect(), claim.holds, claim.atoms.len()),
        };
        claims.iter().map(fact).collect()
    }

    fn supposed(&self, step: &Step) -> Vec<Fact> {
        step.supposing.iter().flat_map(|&number| self.facts(&self.steps[number - 1].supposes)).collect()
    }

    /// Whether each conclusion, or else the contradiction, follows from just what the step cites.
    fn follows(&self, step: &Step, is_contradiction: bool) -> bool {
        let (program, denied) = (&self.grounded.program, |fact: Fact| (fact.0, !fact.1, fact.2));
        let (mut constraints, mut clauses) = (Vec::new(), Vec::new());
        for cited in &step.because {
            let label = match cited.kind {
                Cited::Statement | Cited::Clue => Label::Clue(cited.number - 1),
                Cited::Rule => Label::Rule(cited.number - 1),
                Cited::Step => {
                    assert!(cited.number < step.number, "a step cites only earlier ones");
                    // An earlier step shows its conclusions only where all that it supposes holds.
                    let earlier = &self.steps[cited.number - 1];
                    for fact in self.facts(&earlier.concludes) {
                        clauses.push(self.supposed(earlier).into_iter().map(denied).chain([fact]).collect());
                    }
                    continue;
                }
            };
            constraints.extend(
                program
                    .constraints
                    .iter()
                    .filter(|constraint| constraint.label == label)
                    .map(|constraint| constraint.holds),
            );
        }
        let is_usable = |&&number: &&usize| {
            number == step.number
                || step.because.iter().any(|cited| {
                    cited.kind == Cited::Step && {
                        cited.number == number || self.steps[cited.number - 1].supposing.contains(&number)
                    }
                })
        };
        let supposed =
            step.supposing.iter().filter(is_usable).flat_map(|&number| self.facts(&self.steps[number - 1].supposes));
        clauses.extend(supposed.map(|fact| vec![fact]));
        if !is_contradiction {
            clauses.push(self.facts(&step.concludes).into_iter().map(denied).collect());
        }
        // Facts that stand alone go first, so that the search gives up early.
        clauses.sort_by_key(Vec::len);
        !Counterexample { program, constraints, clauses }.exists()
    }
}

fn check(outcome: &Outcome, explanation: &Explanation) {
    let (grounded, steps) = (outcome.grounded().unwrap(), &explanation.steps);
    let (checker, shown) = (Checker { grounded, steps }, serde_json::to_string_pretty(steps).unwrap());
    assert!(explanation.complete);
    for step in steps {
        let is_contradiction = explanation.contradiction && step.number == steps.len();
        assert!(checker.follows(step, is_contradiction), "step {} does not follow: {shown}", step.number);
        assert!(
            !step.text.contains(['{', '}']) && !step.text.contains(" ,") && !step.text.contains("()"),
            "{}",
            step.text
        );
        let is_cited =
            |later: &Step| later.because.iter().any(|cited| cited.kind == Cited::Step && cited.number == step.number);
        // Where the answer stays open, a truth that rests on no other step is told for its own sake.
        let is_open =
            outcome.verdict() == Verdict::Ambiguous && step.because.iter().all(|cited| cited.kind != Cited::Step);
        let is_of_answer = |fact: &Fact| is_open || grounded.program.shown.contains(&fact.0[0].0);
        // A step that only shows the evidence for a statement is needed if a later one uses that statement.
        let is_used_later = |cited| steps[step.number..].iter().any(|later| later.because.contains(cited));
        let is_evidence =
            step.concludes.is_empty() && step.supposes.is_empty() && step.because.iter().any(is_used_later);
        let is_needed =
            is_evidence || steps.iter().any(is_cited) || checker.facts(&step.concludes).iter().any(is_of_answer);
        assert!(
            is_needed || step.number == steps.len() || step.number == 1,
            "step {} is not needed: {shown}",
            step.number
        );
    }
    if let ([world], Some(_)) = (outcome.answer_worlds(), explanation.difficulty) {
        let proved = |steps: &[Step]| {
            let facts: Vec<_> = steps
                .iter()
                .filter(|step| step.supposing.is_empty())
                .flat_map(|step| checker.facts(&step.concludes))
                .collect();
            grounded
                .program
                .shown
                .iter()
                .all(|&choice| facts.contains(&(vec![(choice, world[choice].into())], true, 1)))
        };
        assert!(proved(steps), "the answer is not reached: {shown}");
        let hinted = explanation.hints.iter().filter_map(|hint| hint.step).max().unwrap_or(0);
        assert!(!proved(&steps[..hinted]), "a hint gives the answer: {shown}");
        let answer = grounded.legend.answer_clause(world).to_lowercase();
        for hint in &explanation.hints {
            assert!(!hint.text.to_lowercase().contains(&answer), "a hint states the answer: {}", hint.text);
        }
        // Nor do they come to it under a supposition.
        let claims = steps[..hinted].iter().flat_map(|step| [&step.concludes, &step.supposes]);
        let told: Vec<_> = claims.flat_map(|claims| checker.facts(claims)).collect();
        let is_told = |&choice: &ChoiceId| told.contains(&(vec![(choice, world[choice].into())], true, 1));
        assert!(!grounded.program.shown.iter().all(is_told), "the hints suppose the answer: {shown}");
    }
}

fn puzzles(name: &str, text: &str) -> Vec<Puzzle> {
    let options = Options::for_setup(&Setup::default());
    let batches = Reader::new(name, text.as_bytes(), &options).batches();
    batches.flat_map(|batch| batch.records(&options)).filter_map(|record| record.into_puzzle().ok()).collect()
}

/// A published set, which is kept beside the project. It is empty when absent.
fn shared(name: &str) -> Vec<Puzzle> {
    let text = std::fs::read_to_string(format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR")));
    text.map(|text| puzzles(name, &text)).unwrap_or_else(|_| {
        writeln!(std::io::stderr(), "skipped: ../shared/data/{name} is absent").unwrap();
        Vec::new()
    })
}

fn checked(engine: &Engine, puzzle: &Puzzle, question: &Question) -> (Outcome, Explanation) {
    let outcome = engine.solve(puzzle, &Limits { max_worlds: 0, timeout: UNHURRIED });
    let explanation = engine.explain(puzzle, &outcome, question, UNHURRIED).unwrap();
    check(&outcome, &explanation);
    (outcome, explanation)
}

fn check_all(puzzles: impl IntoIterator<Item = Puzzle>) -> Vec<Explanation> {
    let engine = Engine::load(&Setup::default()).unwrap();
    puzzles.into_iter().map(|puzzle| checked(&engine, &puzzle, &Question::Answer).1).collect()
}

#[test]
fn the_games_proofs_follow_and_are_short() {
    let explanations = check_all(shared("parlor-game.jsonl"));
    let mut lengths: Vec<_> = explanations.iter().map(words_besides_quotations).collect();
    lengths.sort_unstable();
    assert!(lengths.get(lengths.len() / 2).is_none_or(|&median| median <= 100), "{lengths:?}");
    let nests =
        |explanation: &&Explanation| explanation.steps.iter().any(|step| !step.supposes.is_empty() && step.depth > 0);
    assert!(explanations.iter().filter(nests).count() <= 3);
    // These are said only where no evidence was found.
    for step in explanations.iter().flat_map(|explanation| &explanation.steps) {
        assert!(
            !step.text.contains("nothing could make it fail") && !step.text.contains("nothing could make it so"),
            "{}",
            step.text
        );
    }
}

fn words_besides_quotations(explanation: &Explanation) -> usize {
    let texts = explanation.steps.iter().map(|step| &step.text).chain(&explanation.conclusion);
    let quotation = regex::Regex::new(r#"“[^”]*”|"[^"]*""#).unwrap();
    let count = |text: &String| {
        quotation.replace_all(text, " ").split(' ').filter(|word| word.contains(char::is_alphanumeric)).count()
    };
    texts.map(count).sum()
}

#[test]
fn other_parlor_proofs_follow() {
    check_all(["parlor-worked.jsonl", "parlor-designer.jsonl", "parlor-traps.jsonl"].into_iter().flat_map(shared));
}

#[test]
fn proofs_of_codes_follow() {
    check_all(puzzles("lock.txt", include_str!("../../../examples/lock.txt")).into_iter().chain(shared("codes.jsonl")));
}

#[test]
fn proofs_of_small_mazes_follow() {
    let is_small = |puzzle: &Puzzle| matches!(&puzzle.body, crate::Body::Maze(maze) if maze.cells.len() <= 16);
    check_all(
        puzzles("maze.txt", include_str!("../../../examples/maze.txt"))
            .into_iter()
            .chain(shared("haunted.jsonl").into_iter().filter(is_small)),
    );
}

#[test]
fn proofs_of_stories_follow() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let stories = ["knights-benchmark.jsonl", "caskets.jsonl"].into_iter().flat_map(shared).step_by(25);
    let stories =
        stories.chain(["stories-written.jsonl", "knights-classroom.jsonl"].into_iter().flat_map(shared).step_by(8));
    check_all(stories.filter(|story| engine.solve(story, &Limits::default()).verdict() != Verdict::Unreadable));
}

fn random_statement(random: &mut Rng) -> String {
    let subjects = [
        "this box",
        "the blue box",
        "the white box",
        "the black box",
        "exactly one box",
        "a box next to this box",
        "every empty box",
    ];
    let predicates = ["is true", "is false", "is empty", "contains the gems", "has a false statement"];
    let mut clause =
        || format!("{} {}", subjects[random.usize(..subjects.len())], predicates[random.usize(..predicates.len())]);
    let (first, second) = (clause(), clause());
    match random.u8(..8) {
        0 => format!("{first} and {second}"),
        1 => format!("{first} or {second}"),
        2 => format!("if {first}, then {second}"),
        _ => first,
    }
}

/// Asks about one statement. The steps must follow, and end in its truth just when every world agrees on that.
fn check_statement(engine: &Engine, puzzle: &Puzzle, outcome: &Outcome, random: &mut Rng) {
    let grounded = outcome.grounded().unwrap();
    let program = &grounded.program;
    if program.statements.is_empty() || outcome.verdict() == Verdict::Contradictory {
        return;
    }
    let (id, statement) = program.statements.with_ids().nth(random.usize(..program.statements.len())).unwrap();
    let number = (id.index() + 1).to_string();
    let Explanation { steps, conclusion, .. } =
        super::explain_statement(engine, puzzle, outcome, &number, UNHURRIED).unwrap();
    let checker = Checker { grounded, steps: &steps };
    assert!(steps.iter().all(|step| checker.follows(step, false)), "{steps:?}");
    let can_be = |value: usize| {
        let clauses = vec![vec![(vec![(statement.truth, value)], true, 1)]];
        Counterexample { program, constraints: program.required(), clauses }.exists()
    };
    let ending = match (can_be(0), can_be(1)) {
        (true, true) => "may be either true or false.",
        (true, false) => "is false.",
        _ => "is true.",
    };
    assert!(conclusion[0].ends_with(ending), "{conclusion:?}");
    if let Some(last) = steps.last() {
        let found = (vec![(statement.truth, usize::from(can_be(1)))], true, 1);
        assert!(last.supposing.is_empty() && checker.facts(&last.concludes).contains(&found), "{steps:?}");
    }
    assert_eq!(steps.is_empty(), can_be(0) && can_be(1));
}

#[test]
fn proofs_and_refusals_follow_on_random_puzzles() {
    let (engine, mut verdicts) = (Engine::load(&Setup::default()).unwrap(), BTreeSet::new());
    for seed in 0..200 {
        let random = &mut Rng::with_seed(seed);
        let mut statements =
            || (0..[1, 1, 1, 2, 2, 0][random.usize(..6)]).map(|_| crate::Text::new(random_statement(random))).collect();
        let puzzle = Puzzle::new(crate::Body::Boxes(vec![statements(), statements(), statements()]));
        let (outcome, explanation) = checked(&engine, &puzzle, &Question::Answer);
        verdicts.insert(outcome.verdict());
        assert_eq!(explanation.contradiction, outcome.verdict() == Verdict::Contradictory, "seed {seed}");
        assert_eq!(explanation.difficulty, outcome.difficulty(UNHURRIED), "seed {seed}");
        let colour = ["blue", "white", "black"][random.usize(..3)];
        let (_, refusal) = checked(&engine, &puzzle, &Question::Not(colour.into()));
        assert_eq!(refusal.contradiction, !outcome.candidates().contains(&colour.into()), "seed {seed}");
        check_statement(&engine, &puzzle, &outcome, random);
    }
    assert_eq!(verdicts, [Verdict::Unique, Verdict::Ambiguous, Verdict::Contradictory].into());
}

#[test]
fn the_checker_rejects_a_step_that_lacks_any_one_citation() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let puzzle =
        &puzzles("p.txt", "blue: You are in the parlor\nwhite: This box is empty\nblack: The blue box is true\n")[0];
    let (outcome, Explanation { steps, .. }) = checked(&engine, puzzle, &Question::Answer);
    let checker = Checker { grounded: outcome.grounded().unwrap(), steps: &steps };
    assert_eq!(steps.len(), 4);
    for (step, dropped) in steps.iter().flat_map(|step| (0..step.because.len()).map(move |index| (step, index))) {
        let mut lacking = step.clone();
        lacking.because.remove(dropped);
        assert!(!checker.follows(&lacking, false), "{}", step.text);
    }
}

#[test]
fn an_outcome_solved_under_assumptions_is_explained_under_them() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let puzzle = &puzzles("lock.txt", include_str!("../../../examples/lock.txt"))[0];
    let outcome = engine.solve_assuming(puzzle, &["code.1=4".into()], &Limits::default()).unwrap();
    let explanation = engine.explain(puzzle, &outcome, &Question::Answer, UNHURRIED).unwrap();
    check(&outcome, &explanation);
    assert_eq!(explanation.conclusion, ["So 4 is not first."]);
    // The assumption is part of the conflict, but is no rule that a legend could name.
    assert_eq!(crate::clues::find_conflict(&outcome, UNHURRIED).unwrap().rules, []);
}

#[test]
fn a_budget_of_work_stops_a_proof_at_the_same_step_every_time() {
    let engine = Engine::load(&Setup::default()).unwrap();
    for text in [include_str!("../../../examples/lock.txt"), include_str!("../../../examples/maze.txt")] {
        let puzzle = &puzzles("puzzle.txt", text)[0];
        let ample = Deadline::after_work(WORK_PER_SECOND);
        let outcome = engine.solve_until(puzzle, &Limits::default(), ample);
        let within = |work| {
            super::explain_until(&engine, puzzle, &outcome, &Question::Answer, Deadline::after_work(work)).unwrap()
        };
        let explanations: Vec<_> = (0..28).map(|power| (1 << power, within(1 << power))).collect();
        let (work, partial) = explanations.iter().rfind(|(_, explanation)| !explanation.complete).unwrap();
        assert!(!partial.steps.is_empty());
        assert_eq!(*partial, within(*work));
        assert_eq!(outcome.difficulty_until(Deadline::after_work(*work)), None);
        assert_eq!(outcome.difficulty_until(ample).unwrap(), outcome.difficulty(UNHURRIED).unwrap());
    }
}

#[test]
fn the_released_methods_give_released_diagnostics() {
    let engine = Engine::load(&Setup::default()).unwrap();
    let puzzle = &puzzles("lock.txt", include_str!("../../../examples/lock.txt"))[0];
    let assumptions = vec!["code".to_owned()];
    let outcome = engine.solve(puzzle, &Limits::default());
    let errors: Vec<crate::Diagnostic> =
        engine.explain(puzzle, &outcome, &Question::Assuming(assumptions.clone()), UNHURRIED).unwrap_err();
    assert_eq!(errors[0].help, ["write NAME=VALUE, such as code.1=0"]);
    assert_eq!(engine.solve_assuming(puzzle, &assumptions, &Limits::default()).err().as_ref(), errors.first());
}
