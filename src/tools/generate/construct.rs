//! Builds a puzzle round a world, where statements drawn at random would hardly ever make one.
//!
//! It chooses the world, draws again each statement that does not fit it, and goes on changing statements until no other
//! answer is left. For a difficulty, it then has to [`climb`].

mod climb;

use rustc_hash::FxHashMap;

use super::giveaways::{Telling, giveaways};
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
/// For so many of those rounds, a statement that tells more than it may is drawn again too.
const ROUNDS_WITHOUT_GIVEAWAYS: usize = 100;
/// How many times a statement is drawn again for its wording alone.
const MAX_UNREAD_DRAWS: usize = 100;

type BoxedSketch<'a> = Box<dyn Sketch<'a> + 'a>;

/// What is asked of the statements that are drawn again, for as long as such can be found.
#[derive(Clone, Copy)]
struct Demand {
    telling: Telling,
    /// The fewest people that each names.
    names: usize,
}

/// What became of the candidates that were not kept is added to `rejections`.
pub(super) fn puzzle(generator: &Generator, rng: Rng, rejections: &mut Rejections) -> Option<Generated> {
    let mut search = Search { generator, rng, rejections, too_telling: FxHashMap::default() };
    for _ in 0..MAX_WORLDS {
        match search.try_a_world() {
            Ok(found) => return found,
            Err(rejection) => search.rejections.add(rejection),
        }
    }
    None
}

struct Search<'a> {
    generator: &'a Generator,
    rng: Rng,
    rejections: &'a mut Rejections,
    /// Whether each wording told too much under a supposition. To know that unread saves most of a hard search.
    too_telling: FxHashMap<u64, bool>,
}

impl<'a> Search<'a> {
    /// Fails if no puzzle was made for this world. None if some were, and none was wanted.
    fn try_a_world(&mut self) -> Result<Option<Generated>, Rejection> {
        let sketch = self.generator.proposer.sketch(&mut self.rng).ok_or(Rejection::NoDraw)?;
        let grounded = self.generator.engine.ground(&Puzzle::new(sketch.candidate().body));
        let program = grounded.map_err(|_| Rejection::Unsolved)?.program;
        let world = self.choose_world(&program, &*sketch).ok_or(Rejection::Contradictory)?;
        let free: Vec<_> = program.statements.ids().filter(|&id| !sketch.is_fixed(id)).collect();
        let sketch = self.mend(sketch, free.clone(), &world, self.usual_demand())?;
        Ok(self.climb(sketch, &free, &world))
    }

    fn usual_demand(&self) -> Demand {
        let is_easy = self.generator.request.difficulty == Some(Level::Easy);
        Demand { telling: if is_easy { Telling::Anything } else { Telling::NoPart }, names: 0 }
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
        mut demand: Demand,
    ) -> Result<BoxedSketch<'a>, Rejection> {
        let mut cause = Rejection::NoDraw;
        for round in 0..MAX_ROUNDS {
            if self.generator.budget.is_out_of_time() {
                break;
            }
            if round == ROUNDS_WITHOUT_GIVEAWAYS {
                demand = Demand { telling: Telling::Anything, names: 0 };
            }
            let candidate = sketch.candidate();
            // A refusal does not say which statement is to blame, so the latest are drawn again.
            if let Some(readings) = self.ground(&candidate, world) {
                let mut faulty = idle_statements(&readings[0], &candidate.statements);
                // Of two that say the same, the older stays.
                if faulty.iter().any(|id| changed.contains(id)) {
                    faulty.retain(|id| changed.contains(id));
                }
                for reading in &readings {
                    faulty.extend(misfits(&reading.program, world));
                }
                faulty.extend(self.revealing(&readings[0].program, &*sketch, &changed, demand));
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
            sketch = self.redraw(&*sketch, &changed, demand)?;
        }
        Err(cause)
    }

    /// Those of some statements that tell more than they may.
    fn revealing(
        &mut self,
        program: &Program,
        sketch: &dyn Sketch,
        statements: &[StatementId],
        demand: Demand,
    ) -> Vec<StatementId> {
        let deadline = self.generator.budget.deadline();
        if demand.telling != Telling::NoPartUnderSupposition {
            return giveaways(program, statements, demand.telling, deadline);
        }
        let mut tells_too_much = |id: StatementId| {
            let known = self.too_telling.entry(sketch.traits(id).unnamed_hash());
            *known.or_insert_with(|| !giveaways(program, &[id], demand.telling, deadline).is_empty())
        };
        statements.iter().copied().filter(|&id| tells_too_much(id)).collect()
    }

    /// Draws some statements again, and goes on for a while with those whose wording shows that they will not do.
    fn redraw(
        &mut self,
        sketch: &dyn Sketch<'a>,
        statements: &[StatementId],
        demand: Demand,
    ) -> Result<BoxedSketch<'a>, Rejection> {
        let mut redrawn = sketch.redrawn(statements, &mut self.rng).ok_or(Rejection::NoDraw)?;
        if demand.telling != Telling::NoPartUnderSupposition {
            return Ok(redrawn);
        }
        let mut left = statements.to_vec();
        for _ in 0..MAX_UNREAD_DRAWS {
            left.retain(|&id| {
                let traits = redrawn.traits(id);
                traits.name_count() < demand.names || self.too_telling.get(&traits.unnamed_hash()) == Some(&true)
            });
            if left.is_empty() {
                break;
            }
            redrawn = redrawn.redrawn(&left, &mut self.rng).ok_or(Rejection::NoDraw)?;
        }
        Ok(redrawn)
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
}

/// The statements whose truth in the world is not what they mean there.
fn misfits(program: &Program, world: &World) -> Vec<StatementId> {
    let constraints = constraints_by_label(program);
    let own = |id: StatementId| constraints.get(&id.label()).map_or(&[][..], Vec::as_slice);
    let groups: Vec<_> = program.statements.ids().map(own).collect();
    let fits = Judge::new(program, &groups).check(std::slice::from_ref(world));
    program.statements.ids().filter(|id| !contains(&fits[id.index()], 0)).collect()
}
