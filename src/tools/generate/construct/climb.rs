//! Changes a built puzzle a few statements at a time, and keeps each change that comes nearer to the difficulty.

use super::super::giveaways::Telling;
use super::super::request::Miss;
use super::super::{Generated, MAX_DRAWN_STATEMENTS};
use super::{BoxedSketch, Search};
use crate::base::sorting::CompactSort;
use crate::family::Puzzle;
use crate::family::generate::{Rejection, Sketch};
use crate::logic::program::{StatementId, World};

/// A change is of one more statement for each so many points by which the score is missed.
const POINTS_PER_STATEMENT: usize = 12;
/// How many puzzles in a row may come no nearer to the difficulty before the search ends.
const MAX_STALE_CHANGES: usize = 80;
/// After so many changes, a score below half of the floor shows that the floor is out of reach.
const MAX_CHANGES_FAR_OFF: usize = 12;
/// A failure to mend costs many rounds, so it counts for so many of those.
const CHANGES_PER_FAILURE: usize = 10;
/// A statement that names so many people takes the most suppositions to use.
const MOST_NAMES: usize = 3;

impl<'a> Search<'a> {
    /// Changes some of the `free` statements at a time, until the puzzle is one that is wanted.
    pub(super) fn climb(&mut self, first: BoxedSketch<'a>, free: &[StatementId], world: &World) -> Option<Generated> {
        let mut best: Option<(BoxedSketch, Option<Miss>)> = None;
        let mut latest = first;
        let mut stale_changes = 0;
        let distance = |miss: &Option<Miss>| miss.as_ref().map_or(0, |miss| miss.distance);
        for change in 0.. {
            stale_changes += 1;
            let miss = match self.generator.check_logic(latest.candidate()) {
                Ok(sound) => {
                    let miss = self.generator.request.miss(sound.score);
                    if let Some(generated) = self.generator.keep_if_wanted(sound, self.rejections) {
                        return Some(generated);
                    }
                    miss
                }
                Err(cause) => {
                    self.rejections.add(cause);
                    Some(Miss { cause, distance: usize::MAX, is_too_easy: false })
                }
            };
            let best_distance = best.as_ref().map_or(usize::MAX, |(_, miss)| distance(miss));
            if distance(&miss) < best_distance {
                stale_changes = 0;
            }
            if distance(&miss) <= best_distance {
                best = Some((latest, miss));
            }
            let (sketch, miss) = best.as_ref()?;
            let shortfall = miss.as_ref().filter(|miss| miss.is_too_easy).map(|miss| miss.distance);
            let half_the_floor = self.generator.request.min_score.map_or(usize::MAX, |floor| floor / 2);
            if change >= MAX_CHANGES_FAR_OFF && shortfall.is_some_and(|shortfall| shortfall > half_the_floor) {
                break;
            }
            latest = loop {
                if stale_changes >= MAX_STALE_CHANGES || free.is_empty() || self.generator.budget.is_out_of_time() {
                    return None;
                }
                match self.change(&**sketch, free, world, shortfall) {
                    Ok(changed) => break changed,
                    Err(rejection) => self.rejections.add(rejection),
                }
                stale_changes += CHANGES_PER_FAILURE;
            };
        }
        None
    }

    /// A puzzle for the same world with some statements changed. `shortfall` is by how much its score is too low.
    fn change(
        &mut self,
        sketch: &dyn Sketch<'a>,
        free: &[StatementId],
        world: &World,
        shortfall: Option<usize>,
    ) -> Result<BoxedSketch<'a>, Rejection> {
        let mut changed = free.to_vec();
        self.rng.shuffle(&mut changed);
        let mut demand = self.usual_demand();
        // A small puzzle, or one with a single unknown, has no deep proof.
        if shortfall.is_some() && free.len() > MAX_DRAWN_STATEMENTS && world.len() > free.len() + 1 {
            demand.telling = Telling::NoPartUnderSupposition;
            let grounded = self.generator.engine.ground(&Puzzle::new(sketch.candidate().body));
            let revealing = self.revealing(&grounded.map_err(|_| Rejection::Unsolved)?.program, sketch, free, demand);
            // Those that tell most go first. When none is left, so do those that name the fewest.
            changed.compact_sort_by_key(|id| (!revealing.contains(id), sketch.traits(*id).name_count() >= MOST_NAMES));
            if revealing.is_empty() {
                demand.names = MOST_NAMES;
            }
        }
        changed.truncate((1 + shortfall.unwrap_or(0) / POINTS_PER_STATEMENT).min(free.len().div_ceil(2)));
        let redrawn = self.redraw(sketch, &changed, demand)?;
        self.mend(redrawn, changed, world, demand)
    }
}
