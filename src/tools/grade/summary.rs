//! Counts grades, in all and by difficulty, tag and twin.

use std::collections::BTreeMap;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::{Grade, Status};

/// So many standard deviations hold 95% of a normal distribution.
const Z: f64 = 1.96;

/// The grades of a set so far.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Every puzzle. One with no reply counts as wrong.
    pub all: Group,
    /// By the records' `difficulty`.
    pub by_difficulty: BTreeMap<String, Group>,
    /// By each of the records' `tags`.
    pub by_tag: BTreeMap<String, Group>,
    /// The puzzles that have a twin, beside their twins.
    pub twins: Twins,
    /// The ids of the replies that give no answer, by cause.
    pub unanswered: BTreeMap<Status, Vec<String>>,
    /// How many replies have a step that is false.
    pub with_false_step: usize,
    /// How many of those have the right answer all the same.
    pub right_with_false_step: usize,
    /// The score of each record whose partner is yet to come, by the original's id and whether it is the twin.
    #[serde(skip)]
    unpaired: BTreeMap<(String, bool), f64>,
}

/// Some grades.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Group {
    /// How many there are.
    pub count: usize,
    /// How many have the whole answer right.
    pub right: usize,
    total_score: f64,
}

/// Pairs of a puzzle and its twin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Twins {
    /// The first of each pair.
    pub originals: Group,
    /// The second.
    pub twins: Group,
    /// The lower score of each pair, so that a pair is right if both are.
    pub both: Group,
}

impl Summary {
    /// Counts one more grade.
    pub fn add(&mut self, grade: &Grade) {
        self.all.add(grade.score);
        if let Some(difficulty) = &grade.difficulty {
            self.by_difficulty.entry(difficulty.clone()).or_default().add(grade.score);
        }
        for tag in &grade.tags {
            self.by_tag.entry(tag.clone()).or_default().add(grade.score);
        }
        if grade.status != Status::Answered {
            self.unanswered.entry(grade.status).or_default().push(grade.id.clone().unwrap_or_default());
        }
        if grade.steps.first_false.is_some() {
            self.with_false_step += 1;
            self.right_with_false_step += usize::from(grade.answer_right);
        }
        self.pair(grade);
    }

    fn pair(&mut self, grade: &Grade) {
        let Some(original) = grade.twin_of.as_ref().or(grade.id.as_ref()) else { return };
        let is_twin = grade.twin_of.is_some();
        let Some(other) = self.unpaired.remove(&(original.clone(), !is_twin)) else {
            self.unpaired.insert((original.clone(), is_twin), grade.score);
            return;
        };
        self.twins.originals.add(if is_twin { other } else { grade.score });
        self.twins.twins.add(if is_twin { grade.score } else { other });
        self.twins.both.add(other.min(grade.score));
    }
}

impl Group {
    fn add(&mut self, score: f64) {
        self.count += 1;
        self.right += usize::from(score == 1.0);
        self.total_score += score;
    }

    /// The share that is right, from 0 to 1.
    pub fn accuracy(&self) -> f64 {
        self.right as f64 / self.count.max(1) as f64
    }

    /// Wilson's 95% interval for that share.
    pub fn interval(&self) -> [f64; 2] {
        let (right, count) = (self.right as f64, self.count as f64);
        let centre = right + Z * Z / 2.0;
        let reach = Z * (right * (1.0 - self.accuracy()) + Z * Z / 4.0).sqrt();
        [centre - reach, centre + reach].map(|end| (end / (count + Z * Z)).clamp(0.0, 1.0))
    }

    /// The mean of the scores, which counts partial credit.
    pub fn mean_score(&self) -> f64 {
        self.total_score / self.count.max(1) as f64
    }
}

impl Serialize for Group {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut group = serializer.serialize_struct("Group", 5)?;
        group.serialize_field("count", &self.count)?;
        group.serialize_field("right", &self.right)?;
        group.serialize_field("accuracy", &self.accuracy())?;
        group.serialize_field("interval", &self.interval())?;
        group.serialize_field("mean_score", &self.mean_score())?;
        group.end()
    }
}

#[cfg(test)]
mod tests {
    use super::Group;

    #[test]
    fn the_interval_is_wilsons() {
        let per_mille =
            |right, count| Group { count, right, total_score: 0.0 }.interval().map(|end| (end * 1e3).round());
        assert_eq!(per_mille(8, 10), [490.0, 943.0]);
        assert_eq!(per_mille(0, 20), [0.0, 161.0]);
        assert_eq!(per_mille(0, 0), [0.0, 1000.0]);
    }
}
