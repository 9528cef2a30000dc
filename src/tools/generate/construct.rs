//! Builds a puzzle round a world, where statements drawn at random would hardly ever make one.
//!
//! It chooses the world, draws again each statement that does not fit it, and goes on changing statements until no other
//! answer is left. For a difficulty, it then changes one statement at a time, and keeps each change that comes nearer.

use super::idle::idle_statements;
use super::{Generated, Generator};
use crate::engine::outcome::is_settled;
use crate::family::generate::{Candidate, Rejection, Rejections, Rng, Sketch};
use crate::family::{Grounded, Puzzle};
use crate::logic::program::{ChoiceId, Label, Literal, Program, StatementId, World};
use crate::solve::{Judge, Proof, Prover, another_answer, constraints_by_label, contains};
use crate::tools::explain::Level;

/// How many worlds are tried for one puzzle.
const MAX_WORLDS: usize = 12;
/// How many times statements are drawn again before a world is given up.
const MAX_ROUNDS: usize = 200;
/// For so many of those rounds, a statement that settles part of the answer by itself is drawn again too.
const ROUNDS_WITHOUT_GIVEAWAYS: usize = 100;
/// How many puzzles in a row may come no nearer to the difficulty before the search ends.
const MAX_STALE_CHANGES: usize = 80;

type BoxedSketch<'a> = Box<dyn Sketch<'a> + 'a>;

pub(super) fn puzzle(generator: &Generator, rng: Rng) -> Result<Generated, Rejections> {
    let mut search = Search { generator, rng, rejections: Rejections::default(), stale_changes: 0 };
    for _ in 0..MAX_WORLDS {
        match search.try_a_world() {
            Ok(Some(generated)) => return Ok(generated),
            Ok(None) => break,
            Err(rejection) => search.rejections.add(rejection),
        }
    }
    Err(search.rejections)
}

struct Search<'a> {
    generator: &'a Generator,
    rng: Rng,
    rejections: Rejections,
    stale_changes: usize,
}

impl<'a> Search<'a> {
    /// Fails if no puzzle was made for this world. None if some were, and none was wanted.
    fn try_a_world(&mut self) -> Result<Option<Generated>, Rejection> {
        let sketch = self.generator.proposer.sketch(&mut self.rng).ok_or(Rejection::NoDraw)?;
        let grounded = self.generator.engine.ground(&Puzzle::new(sketch.candidate().body));
        let program = grounded.map_err(|_| Rejection::Unsolved)?.program;
        let world = self.choose_world(&program, &*sketch).ok_or(Rejection::Contradictory)?;
        let free: Vec<_> = program.statements.ids().filter(|&id| !sketch.is_fixed(id)).collect();
        let sketch = self.mend(sketch, free.clone(), &world)?;
        Ok(self.climb(sketch, &free, &world))
    }

    /// A world at random, among those that the rules and the user's statements allow. Its answer is chosen first.
    fn choose_world(&mut self, program: &Program, sketch: &dyn Sketch) -> Option<World> {
        let mut prover = Prover::new(program, self.generator.budget.deadline());
        let stays = |&label: &Label| program.statement_with_label(label).is_none_or(|id| sketch.is_fixed(id));
        let labels: Vec<_> = prover.labels().filter(stays).collect();
        let mut chosen = Vec::new();
        if let Some(speaker) = sketch.answer() {
            chosen.push(program.choices[program.shown[0]].values[speaker.index()]);
        }
        let (mut shown, mut hidden): (Vec<ChoiceId>, Vec<_>) =
            program.choices.ids().partition(|choice| program.shown.contains(choice));
        self.rng.shuffle(&mut shown);
        self.rng.shuffle(&mut hidden);
        for choice in shown.into_iter().chain(hidden) {
            let mut values = program.choices[choice].values.clone();
            self.rng.shuffle(&mut values);
            let is_possible =
                |&value: &Literal| prover.refutes(&labels, &[&chosen[..], &[value]].concat()) == Ok(false);
            let value = values.into_iter().find(is_possible)?;
            chosen.push(value);
        }
        prover.witness(&chosen).ok()?
    }

    /// Draws statements again until they all fit the world and leave no other answer. `changed` are the latest.
    fn mend(
        &mut self,
        mut sketch: BoxedSketch<'a>,
        mut changed: Vec<StatementId>,
        world: &World,
    ) -> Result<BoxedSketch<'a>, Rejection> {
        let allows_giveaways = self.generator.request.difficulty == Some(Level::Easy);
        let mut cause = Rejection::NoDraw;
        for round in 0..MAX_ROUNDS {
            if self.generator.budget.is_out_of_time() {
                break;
            }
            let candidate = sketch.candidate();
            // A refusal does not say which statement is to blame, so the latest are drawn again.
            if let Some(readings) = self.ground(&candidate, world) {
                let mut faulty = idle_statements(&readings[0], &candidate.statements);
                for reading in &readings {
                    faulty.extend(misfits(&reading.program, world));
                }
                if !allows_giveaways && round < ROUNDS_WITHOUT_GIVEAWAYS {
                    faulty.extend(self.giveaways(&readings[0].program, &changed, world));
                }
                changed.clear();
                changed.extend(readings[0].program.statements.ids().filter(|id| faulty.contains(id)));
                changed.retain(|&id| !sketch.is_fixed(id));
                if changed.is_empty() {
                    cause = Rejection::Ambiguous;
                    let program = readings[0].program.clone();
                    let Some(rival) = readings.into_iter().find_map(|reading| self.rival(reading.program, world))
                    else {
                        return Ok(sketch);
                    };
                    changed.push(self.statement_against(&rival, world, &program, &*sketch).ok_or(cause)?);
                }
            }
            sketch = sketch.redrawn(&changed, &mut self.rng).ok_or(Rejection::NoDraw)?;
        }
        Err(cause)
    }

    /// The puzzle as it is read, and then under each other reading that it must survive.
    fn ground(&self, candidate: &Candidate, world: &World) -> Option<Vec<Grounded>> {
        let generator = self.generator;
        let puzzle = Puzzle::new(candidate.body.clone());
        let mut readings = Vec::new();
        for engine in std::iter::once(&generator.engine).chain(generator.other_engines(&candidate.statements)) {
            let grounded = engine.ground(&puzzle).ok()?;
            let Program { choices, statements, .. } = &grounded.program;
            let has_same_shape = choices.len() == world.len() && statements.len() == candidate.statements.len();
            if !has_same_shape || !is_settled(&grounded, generator.budget.deadline()).ok()? {
                return None;
            }
            readings.push(grounded);
        }
        Some(readings)
    }

    /// Those of some statements that, with the rules alone, settle a part of the answer.
    fn giveaways(&self, program: &Program, statements: &[StatementId], world: &World) -> Vec<StatementId> {
        let mut prover = Prover::new(program, self.generator.budget.deadline());
        let answer: Vec<_> = program.shown.iter().map(|&choice| program.takes_as_in(world, choice)).collect();
        let mut constraints = constraints_by_label(program);
        let rules: Vec<_> = constraints.split_off(&Label::Rule(0)).into_values().flatten().collect();
        let mut settled_by = |more: &[Literal]| {
            let settled = prover.entailed(&[&rules, more].concat(), &answer);
            settled.ok().flatten().map_or(0, |parts| parts.len())
        };
        let known = settled_by(&[]);
        let gives_away = |id: &StatementId| constraints.get(&id.label()).is_some_and(|own| settled_by(own) > known);
        statements.iter().copied().filter(gives_away).collect()
    }

    /// A world that the puzzle must not allow, and does.
    fn rival(&self, mut program: Program, world: &World) -> Option<World> {
        if self.generator.request.unique_world {
            program.shown = program.choices.ids().collect();
        }
        let differs = another_answer(&mut program, world);
        let mut prover = Prover::new(&program, self.generator.budget.deadline());
        let labels: Vec<_> = prover.labels().collect();
        if let Proof::World(rival) = prover.ask(&labels, &[differs]) { Some(rival) } else { None }
    }

    /// A statement to draw again. One whose truth differs in the rival is the most likely then to rule that out.
    fn statement_against(
        &mut self,
        rival: &World,
        world: &World,
        program: &Program,
        sketch: &dyn Sketch,
    ) -> Option<StatementId> {
        let mut free: Vec<_> = program.statements.ids().filter(|&id| !sketch.is_fixed(id)).collect();
        self.rng.shuffle(&mut free);
        let is_disputed = |id: &&StatementId| {
            let truth = program.statements[**id].truth;
            rival[truth] != world[truth]
        };
        free.iter().find(is_disputed).or(free.first()).copied()
    }

    /// Changes one of the `free` statements at a time, until the puzzle is one that is wanted.
    fn climb(&mut self, first: BoxedSketch<'a>, free: &[StatementId], world: &World) -> Option<Generated> {
        let mut best = first;
        let mut best_distance = usize::MAX;
        let mut candidate = best.candidate();
        let mut latest = None;
        loop {
            self.stale_changes += 1;
            match self.generator.check_logic(candidate) {
                Err(rejection) => self.rejections.add(rejection),
                Ok(sound) => {
                    let distance = self.generator.request.miss(sound.score).map_or(0, |miss| miss.distance);
                    if let Some(generated) = self.generator.keep_if_wanted(sound, &mut self.rejections) {
                        return Some(generated);
                    }
                    if distance < best_distance {
                        self.stale_changes = 0;
                    }
                    if distance <= best_distance {
                        best_distance = distance;
                        best = latest.take().unwrap_or(best);
                    }
                }
            }
            let changed = self.change(&*best, free, world)?;
            candidate = changed.candidate();
            latest = Some(changed);
        }
    }

    /// A puzzle for the same world with one statement changed, and any more that this calls for.
    fn change(&mut self, sketch: &dyn Sketch<'a>, free: &[StatementId], world: &World) -> Option<BoxedSketch<'a>> {
        while !free.is_empty() && self.stale_changes < MAX_STALE_CHANGES && !self.generator.budget.is_out_of_time() {
            let changed = vec![free[self.rng.below(free.len())]];
            let redrawn = sketch.redrawn(&changed, &mut self.rng).ok_or(Rejection::NoDraw);
            match redrawn.and_then(|sketch| self.mend(sketch, changed, world)) {
                Ok(mended) => return Some(mended),
                Err(rejection) => self.rejections.add(rejection),
            }
            // A failure to mend costs many rounds, so it counts for several changes.
            self.stale_changes += 10;
        }
        None
    }
}

/// The statements whose truth in the world is not what they mean there.
fn misfits(program: &Program, world: &World) -> Vec<StatementId> {
    let constraints = constraints_by_label(program);
    let own = |id: StatementId| constraints.get(&id.label()).map_or(&[][..], Vec::as_slice);
    let groups: Vec<_> = program.statements.ids().map(own).collect();
    let fits = Judge::new(program, &groups).check(std::slice::from_ref(world));
    program.statements.ids().filter(|id| !contains(&fits[id.index()], 0)).collect()
}
