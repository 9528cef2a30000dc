//! Remembers what the rules derived for each statement, so that a set reads and grounds each only once.
//!
//! What is kept is the mask of the candidate worlds in which a statement's truth equals its meaning. Its key is the
//! meaning, where the statement stands, and whatever it [sees](super::sight) of the other statements. A puzzle's
//! worlds are then the masks of its statements and rules, ANDed. Anything unusual is left to the ordinary route.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::script::{Line, Script};
use super::sight::Sight;
use super::{Stage, facts, size, wording_note};
use crate::diagnostic::{Diagnostic, Text};
use crate::meaning::Meaning;
use crate::phrasebook::reading::Parse;
use crate::phrasebook::tokens::written_words;
use crate::program::{Label, Literal, Program};
use crate::scene::declares;
use crate::worlds::{self, Found, Space, intersect};

/// About the most bytes that are kept. When they are used up, everything is forgotten.
pub(crate) const CAPACITY: usize = 24 << 20;
/// Puzzles with more statements or speakers take the ordinary route.
const MOST_STATEMENTS: usize = 12;
const MOST_SPEAKERS: usize = 8;

pub(crate) struct Memory {
    kept: RwLock<Kept>,
    capacity: usize,
    next_id: AtomicU32,
}

#[derive(Default)]
struct Kept {
    sentences: FxHashMap<Box<str>, Sentence>,
    senses: FxHashMap<Arc<[Meaning]>, Arc<Sense>>,
    /// By sense and sentence: a bit for each of the sense's views that holds of the sentence.
    seen: FxHashMap<(u32, u32), u8>,
    layouts: FxHashMap<u32, Arc<Layout>>,
    masks: FxHashMap<Key, Box<[u64]>>,
    bytes: usize,
}

#[derive(Clone)]
struct Sentence {
    id: u32,
    sense: Arc<Sense>,
}

/// All the sentences that have the same parses' meanings.
struct Sense {
    id: u32,
    meanings: Arc<[Meaning]>,
    sight: Sight,
    is_wordy: bool,
}

/// What is the same for all puzzles with as many statements on each box.
struct Layout {
    /// The choices and statements, and no constraints.
    frame: Program,
    space: Space,
    /// The candidates that the standing rules allow.
    allowed: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    sense: u32,
    shape: u32,
    statement: u8,
    /// A byte for what is seen of each statement.
    seen: [u8; MOST_STATEMENTS],
}

/// A puzzle's worlds, with as much of its program as `likely` needs.
pub(crate) struct Recalled {
    pub found: Found,
    /// Present when there are several answers.
    pub frame: Option<Program>,
    pub note: Option<Diagnostic>,
}

impl Memory {
    pub fn new(capacity: usize) -> Self {
        Self { kept: RwLock::default(), capacity, next_id: AtomicU32::new(0) }
    }

    /// None when the puzzle must take the ordinary route. `chosen` must be the same on every call.
    pub fn recall(&self, stage: &mut Stage, chosen: &[u8]) -> Option<Recalled> {
        let scene = stage.scene();
        if stage.statements.len() > MOST_STATEMENTS
            || stage.cast().len() > MOST_SPEAKERS
            || scene.unknowns.len() > 1
            || !scene.unknowns[0].values.is_empty()
        {
            return None;
        }
        stage.unknowns = vec![0];
        let shape = stage.statements.iter().map(|(speaker, _)| 1 << (4 * speaker)).sum();
        if let Some(recalled) = self.read().recall(stage, shape) {
            return Some(recalled);
        }
        self.learn(stage, shape, chosen)
    }

    /// Grounds the statements whose masks are not kept, and keeps what it can.
    fn learn(&self, stage: &Stage, shape: u32, chosen: &[u8]) -> Option<Recalled> {
        let known: Vec<_> = {
            let kept = self.read();
            stage.statements.iter().map(|(_, text)| kept.sentences.get(text.text.as_str()).cloned()).collect()
        };
        // Where sentences do not repeat, working out what a statement sees of each would not pay.
        let all_known = known.iter().all(Option::is_some);
        let sentences = known
            .into_iter()
            .zip(&stage.statements)
            .map(|(known, (_, text))| known.or_else(|| self.learn_sentence(stage, text, chosen)));
        let sentences = sentences.collect::<Option<Vec<_>>>()?;
        let sentences: Vec<_> = sentences.iter().collect();
        if all_known {
            self.learn_views(stage, &sentences);
        }
        let known_layout = self.read().layouts.get(&shape).cloned();
        let layout = known_layout.or_else(|| self.learn_layout(stage, shape))?;

        let mut consistent = layout.allowed.clone();
        let mut missing = Vec::new();
        let kept = self.read();
        for index in 0..sentences.len() {
            let key = kept.key(stage, shape, &sentences, index);
            match key.and_then(|key| kept.masks.get(&key)) {
                Some(mask) => intersect(&mut consistent, mask),
                None => missing.push((index, key)),
            }
        }
        drop(kept);
        if !missing.is_empty() {
            let masks = ground(
                stage,
                &layout.space,
                &sentences,
                &missing.iter().map(|entry| entry.0).collect::<Vec<_>>(),
                chosen,
            )?;
            for ((_, key), mask) in missing.into_iter().zip(masks) {
                intersect(&mut consistent, &mask);
                if let Some(key) = key {
                    self.keep(64 + 8 * mask.len(), |kept| _ = kept.masks.insert(key, mask.into()));
                }
            }
        }
        Some(layout.conclude(stage, &sentences, consistent))
    }

    fn learn_sentence(&self, stage: &Stage, text: &Text, chosen: &[u8]) -> Option<Sentence> {
        let parses = stage.book.read(&text.text, stage.lexicon(), chosen).ok()?;
        let meanings: Arc<[Meaning]> = parses.into_iter().map(|parse| parse.meaning).collect();
        let known = self.read().senses.get(&meanings).cloned();
        let mut bytes = 96 + text.text.len();
        let sense = match known {
            Some(sense) => sense,
            None => {
                if !meanings.iter().all(|meaning| declares(&stage.scene().unknowns, meaning)) {
                    return None;
                }
                bytes += 256 + meanings.iter().map(|meaning| 160 * meaning.nodes.len()).sum::<usize>();
                Arc::new(Sense {
                    id: self.fresh_id()?,
                    sight: Sight::of(&meanings),
                    is_wordy: meanings[0].depends_on_wording(),
                    meanings,
                })
            }
        };
        let sentence = Sentence { id: self.fresh_id()?, sense };
        self.keep(bytes, |kept| {
            kept.senses.entry(sentence.sense.meanings.clone()).or_insert_with(|| sentence.sense.clone());
            kept.sentences.insert(text.text.as_str().into(), sentence.clone());
        });
        Some(sentence)
    }

    fn learn_views(&self, stage: &Stage, sentences: &[&Sentence]) {
        for sense in sentences.iter().map(|sentence| &sentence.sense) {
            let Sight::Some { views, .. } = &sense.sight else { continue };
            for (sentence, (_, text)) in sentences.iter().zip(&stage.statements).filter(|_| !views.is_empty()) {
                if !self.read().seen.contains_key(&(sense.id, sentence.id)) {
                    let seen = views.iter().rfold(0, |bits, view| bits << 1 | u8::from(holds_of(view, text, stage)));
                    self.keep(24, |kept| _ = kept.seen.insert((sense.id, sentence.id), seen));
                }
            }
        }
    }

    fn learn_layout(&self, stage: &Stage, shape: u32) -> Option<Arc<Layout>> {
        if stage
            .scene()
            .rules
            .iter()
            .any(|rule| !matches!(Sight::of(std::slice::from_ref(&rule.meaning)), Sight::Nothing))
        {
            return None;
        }
        let (mut frame, _) = facts::ground(stage, &script(stage, |_| None), None);
        let space = Space::of(&frame)?;
        let rules = frame.constraints.iter().filter(|constraint| matches!(constraint.label, Label::Rule(_)));
        let mut allowed = space.everything();
        worlds::masks(&frame, &space, &rules.map(|rule| rule.holds).collect::<Vec<_>>())
            .iter()
            .for_each(|mask| intersect(&mut allowed, mask));
        (frame.atoms, frame.constraints, frame.landmarks) = Default::default();
        let layout = Arc::new(Layout { frame, space, allowed });
        self.keep(2048 + 8 * layout.allowed.len(), |kept| _ = kept.layouts.insert(shape, layout.clone()));
        Some(layout)
    }

    /// No id is given out twice, so a key that outlives a clearing still means what it did.
    fn fresh_id(&self) -> Option<u32> {
        self.next_id.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |id| id.checked_add(1)).ok()
    }

    fn read(&self) -> std::sync::RwLockReadGuard<'_, Kept> {
        self.kept.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep(&self, bytes: usize, add: impl FnOnce(&mut Kept)) {
        let mut kept = self.kept.write().unwrap_or_else(PoisonError::into_inner);
        if kept.bytes + bytes > self.capacity {
            *kept = Kept::default();
        }
        kept.bytes += bytes;
        add(&mut kept);
    }
}

impl Kept {
    fn recall(&self, stage: &Stage, shape: u32) -> Option<Recalled> {
        let layout = self.layouts.get(&shape)?;
        let sentences = stage
            .statements
            .iter()
            .map(|(_, text)| self.sentences.get(text.text.as_str()))
            .collect::<Option<Vec<_>>>()?;
        let mut consistent = layout.allowed.clone();
        for index in 0..sentences.len() {
            intersect(&mut consistent, self.masks.get(&self.key(stage, shape, &sentences, index)?)?);
        }
        Some(layout.conclude(stage, &sentences, consistent))
    }

    /// None when what the statement sees is not known, or is too much to be met again.
    fn key(&self, stage: &Stage, shape: u32, sentences: &[&Sentence], index: usize) -> Option<Key> {
        let sense = &sentences[index].sense;
        let mut key = Key { sense: sense.id, shape, statement: index as u8, seen: [0; MOST_STATEMENTS] };
        match &sense.sight {
            Sight::Nothing => {}
            Sight::Everything | Sight::Meanings => return None,
            Sight::Some { views, compares_wording } => {
                let words = |index: usize| written_words(&stage.statements[index].1.text);
                for (other, sentence) in sentences.iter().enumerate() {
                    let viewed = if views.is_empty() { 0 } else { *self.seen.get(&(sense.id, sentence.id))? };
                    let first_alike = if *compares_wording {
                        (0..other).find(|&earlier| words(earlier).eq(words(other))).unwrap_or(other)
                    } else {
                        0
                    };
                    key.seen[other] = viewed << 4 | first_alike as u8;
                }
            }
        }
        Some(key)
    }
}

impl Layout {
    fn conclude(&self, stage: &Stage, sentences: &[&Sentence], consistent: Vec<u64>) -> Recalled {
        let found = Found::listed(consistent, self.space.clone(), &self.frame.shown);
        let frame = (found.answers().len() > 1).then(|| {
            let mut statements = self.frame.statements.clone();
            statements
                .iter_mut()
                .zip(sentences)
                .for_each(|(statement, sentence)| statement.unknowable = sentence.sense.meanings[0].unknowable);
            Program { statements, shown: self.frame.shown.clone(), ..Program::default() }
        });
        let wordy = sentences.iter().position(|sentence| sentence.sense.is_wordy);
        Recalled { found, frame, note: wordy.map(|index| wording_note(&stage.statements[index].1)) }
    }
}

/// The masks of some statements, unless one of them is to be refused.
fn ground(
    stage: &Stage,
    space: &Space,
    sentences: &[&Sentence],
    wanted: &[usize],
    chosen: &[u8],
) -> Option<Vec<Vec<u64>>> {
    let sees_meanings = wanted.iter().any(|&index| matches!(sentences[index].sense.sight, Sight::Meanings));
    let mut script =
        script(stage, |index| (sees_meanings || wanted.contains(&index)).then(|| &*sentences[index].sense.meanings));
    if sees_meanings {
        script.rewrite(stage, chosen);
    }
    size::check(stage, &script).ok()?;
    let (program, differences) = facts::ground_statements(stage, &script);
    let tie = |&index: &usize| {
        program.constraints.iter().find(|constraint| constraint.label == Label::Clue(index)).map(|tie| tie.holds)
    };
    let mut roots = wanted.iter().map(tie).collect::<Option<Vec<_>>>()?;
    roots.extend(differences.iter().map(|difference| difference.2));
    if program.doubt(roots.iter().copied()).is_some() {
        return None;
    }
    let mut masks = worlds::masks(&program, space, &roots);
    masks.split_off(wanted.len()).iter().flatten().all(|&word| word == 0).then_some(masks)
}

/// What the rules make of a view, on a stage with one statement.
fn holds_of(view: &Meaning, text: &Text, stage: &Stage) -> bool {
    let mut alone = Stage::new(&stage.book, None);
    (alone.statements, alone.unknowns) = (vec![(0, text.clone())], stage.unknowns.clone());
    let (program, _) = facts::ground_statements(&alone, &script(&alone, |_| Some(std::slice::from_ref(view))));
    program.statements[0].meaning == Literal::TRUE
}

/// A script in which a statement given no meanings says something idle.
fn script<'m>(stage: &Stage, meanings: impl Fn(usize) -> Option<&'m [Meaning]>) -> Script {
    let line = |(index, (_, text)): (usize, &(usize, Text))| {
        let meanings = meanings(index).map_or_else(|| vec![Meaning::idle()], <[_]>::to_vec);
        Line {
            text: text.clone(),
            statement: Some(index),
            parses: meanings.into_iter().map(Parse::without_tree).collect(),
        }
    };
    Script { lines: stage.statements.iter().enumerate().map(line).collect(), rewrites: Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Body, Engine, Limits, Outcome, Puzzle, Setup};

    #[test]
    fn results_are_equal_with_the_memory_cold_warm_and_evicting() {
        let ordinary = Engine::new(&Setup::default()).unwrap();
        let examples = ordinary
            .parlor()
            .phrases
            .iter()
            .filter(|phrase| ordinary.parlor().whole_kind(phrase.kind) == crate::phrasebook::SENTENCE);
        let (wordy, plain): (Vec<_>, Vec<_>) =
            examples.partition(|phrase| phrase.place.file.as_deref() == Some("phrasebooks/wording.yaml"));
        let (limits, mut random) = (Limits::default(), fastrand::Rng::with_seed(9));
        let shown = |outcome: Outcome| serde_json::to_string(&outcome.json(None, true)).unwrap();
        for _ in 0..12 {
            // A small pool, so that statements meet again in other company.
            let pool = [&wordy, &wordy, &plain, &plain]
                .map(|phrases| phrases[random.usize(..phrases.len())].examples[0].text.clone());
            let engines = [CAPACITY, 6_000].map(|capacity| ordinary.with_memory(capacity));
            let counts = [1, random.usize(0..3), 1];
            for _ in 0..20 {
                let boxes =
                    counts.map(|count| (0..count).map(|_| Text::new(&pool[random.usize(..pool.len())])).collect());
                let puzzle = Puzzle::new(Body::Boxes(boxes.into()));
                let expected = shown(Outcome::search(ordinary.ground(&puzzle), "parlor", &limits));
                for engine in engines.iter().chain(&engines[..1]) {
                    assert_eq!(shown(engine.solve(&puzzle, &limits)), expected, "{puzzle:?}");
                }
            }
        }
    }
}
