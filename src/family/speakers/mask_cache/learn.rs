//! The slow path: works out whatever a puzzle needs that is not cached, and caches it.
//!
//! The numbers of bytes here are rough. They need only keep the cache near its capacity.

use std::sync::{Arc, OnceLock};

use super::dependencies::{Dependencies, View};
use super::key::{Key, Miss, Question};
use super::runs::{self, Said};
use super::subquery::Subquery;
use super::{
    Frame, KnownPuzzle, MAX_BYTES, MAX_STATEMENTS, MAX_WORDS, MaskCache, Recalled, Rewritten, Sense, Sentence, Shape,
};
use crate::family::speakers::parsed::{Mark, read_rewritten, replace_words};
use crate::family::speakers::size::{self, Census};
use crate::family::speakers::{Dialogue, facts};
use crate::language::meaning::{Meaning, Sort};
use crate::language::phrasebook::reading::Parse;
use crate::logic::program::{Label, StatementId};
use crate::solve::{self, Space, intersect};

/// The most views that are answered for one key. A small cache may drop one answer to make room for the next, and
/// would then go on for ever.
const MAX_TRIES: usize = 32;

/// About what an entry of a table takes, besides its key and its value.
const ENTRY_BYTES: usize = 64;

/// A statement whose mask is not cached.
struct Missing {
    statement: StatementId,
    /// None if its mask is to be used once and not cached.
    key: Option<Key>,
}

impl MaskCache {
    /// Solves a puzzle, grounding only the statements whose masks are not cached.
    pub(super) fn learn(&self, dialogue: &Dialogue, shape: Shape, chosen: &[u8]) -> Option<Recalled> {
        let cached: Vec<_> = {
            let tables = self.tables.read();
            dialogue.statement_texts().map(|text| tables.sentences.get(text).cloned()).collect()
        };
        // Answering a view for a sentence pays only if that sentence comes again.
        let tries = if cached.iter().all(Option::is_some) { MAX_TRIES } else { 0 };
        let mut sentences = Vec::with_capacity(cached.len());
        for (cached, text) in cached.into_iter().zip(dialogue.statement_texts()) {
            sentences.push(cached.or_else(|| self.learn_sentence(dialogue, text, chosen))?);
        }
        let puzzle = KnownPuzzle::new(dialogue, shape, sentences.iter().map(Arc::as_ref).collect())?;
        let cached_frame = self.tables.read().frames.get(&shape).cloned();
        let frame = cached_frame.or_else(|| self.learn_frame(dialogue, shape))?;

        let mut worlds = frame.allowed.clone();
        let mut missing = Vec::new();
        for statement in puzzle.statements() {
            let key = self.learn_key(&puzzle, statement, tries, chosen);
            let tables = self.tables.read();
            match key.as_ref().and_then(|key| tables.masks.get(&key.parts[..])) {
                Some(mask) => intersect(&mut worlds, mask),
                None => missing.push(Missing { statement, key }),
            }
        }
        if !missing.is_empty() {
            for mask in self.learn_masks(&puzzle, &frame.space, missing, chosen)? {
                intersect(&mut worlds, &mask);
            }
        }
        Some(frame.conclude(&puzzle, worlds))
    }

    /// Grounds some statements in one run of the rules, and returns their masks.
    fn learn_masks(
        &self,
        puzzle: &KnownPuzzle,
        space: &Space,
        mut missing: Vec<Missing>,
        chosen: &[u8],
    ) -> Option<Vec<Vec<u64>>> {
        let missing_count = missing.len();
        let marks = take_marks(&mut missing);
        let mut wanted = Vec::new();
        let mut keys = Vec::new();
        for Missing { statement, key } in missing {
            wanted.push(Said { statement, sense: puzzle.sense(statement) });
            keys.push(key);
        }
        // A meaning that is the same whoever says it costs little more to ground in every position at once.
        if let (&[only], [Some(key)]) = (&wanted[..], &keys[..])
            && !only.sense.rewrites()
            && !only.sense.meanings.iter().any(Meaning::needs_speaker)
        {
            let others = puzzle.statements().filter(|&other| other != only.statement);
            let moved_keys: Vec<_> = others.clone().map(|other| Some(key.moved_to(other))).collect();
            wanted.extend(others.map(|statement| Said { statement, ..only }));
            keys.extend(moved_keys);
        }
        let mut masks = runs::masks(puzzle, space, &wanted, marks, chosen)?;
        for (key, mask) in keys.into_iter().zip(&masks) {
            let Some(key) = key else { continue };
            let bytes = ENTRY_BYTES + size_of_val(&key.parts[..]) + size_of_val(&mask[..]);
            self.tables.keep(bytes, |tables| {
                tables.masks.insert(key.parts.into(), mask[..].into());
            });
        }
        masks.truncate(missing_count);
        Some(masks)
    }

    /// Parses a sentence, and caches it if it has been met before. None if it is to be refused.
    fn learn_sentence(&self, dialogue: &Dialogue, text: &str, chosen: &[u8]) -> Option<Arc<Sentence>> {
        let meanings = meanings(dialogue.book.read(text, dialogue.lexicon(), chosen).ok()?);
        let is_repeated = self.meets_again(text);
        let sense = if is_repeated {
            self.learn_sense(dialogue, meanings)?
        } else {
            Arc::new(self.uncacheable_sense(dialogue, meanings)?)
        };
        let sentence =
            Arc::new(Sentence { id: self.fresh_id()?, sense, word_count: size::words(text), words: OnceLock::new() });
        if is_repeated {
            // This leaves room for its words, in case a view needs them.
            self.tables.keep(160 + 16 * text.len(), |tables| {
                tables.sentences.insert(text.into(), sentence.clone());
            });
        }
        Some(sentence)
    }

    /// The cached sense that has these meanings, which is added if there is none.
    fn learn_sense(&self, dialogue: &Dialogue, meanings: Arc<[Meaning]>) -> Option<Arc<Sense>> {
        if let Some(cached) = self.tables.read().senses.get(&meanings) {
            return Some(cached.clone());
        }
        let mut sense = self.uncacheable_sense(dialogue, meanings)?;
        sense.dependencies = Dependencies::of(&sense.meanings, sense.id);
        if let Some(dependencies) = &mut sense.dependencies {
            for view in &mut dependencies.views {
                let View::Marks(view) = view else { continue };
                let fresh_id = self.fresh_id()?;
                self.tables.keep(0, |tables| {
                    view.subquery.id = *tables.subquery_ids.entry(view.subquery.meaning.clone()).or_insert(fresh_id);
                });
            }
        }
        // A sense with views also holds its reduced meanings and its subqueries.
        let copies = if sense.views().is_empty() { 1 } else { 4 };
        let nodes: usize = sense.meanings.iter().map(|meaning| meaning.nodes.len()).sum();
        let sense = Arc::new(sense);
        self.tables.keep(256 + copies * 160 * nodes, |tables| {
            tables.senses.insert(sense.meanings.clone(), sense.clone());
        });
        Some(sense)
    }

    /// A sense whose dependencies are not worked out, so that no key can be built for it.
    ///
    /// None if it speaks of something that the scene lacks, which grounding refuses.
    fn uncacheable_sense(&self, dialogue: &Dialogue, meanings: Arc<[Meaning]>) -> Option<Sense> {
        if meanings.iter().any(|meaning| dialogue.misfit(meaning).is_some()) {
            return None;
        }
        let looks_at_pieces = meanings.iter().any(|meaning| meaning.finest_sort() >= Sort::Word);
        let largest = Census {
            speakers: dialogue.cast().len(),
            statements: MAX_STATEMENTS,
            words: MAX_WORDS,
            letters: MAX_BYTES,
        };
        Some(Sense {
            id: self.fresh_id()?,
            dependencies: None,
            depends_on_wording: meanings[0].depends_on_wording(),
            share_of_limit: if looks_at_pieces { size::share_of_limit(&meanings, largest) } else { 0.0 },
            meanings,
        })
    }

    /// None if the standing rules depend on more than the shape, or if there are too many candidates to list.
    fn learn_frame(&self, dialogue: &Dialogue, shape: Shape) -> Option<Arc<Frame>> {
        if dialogue.rules().looks_at_statements() {
            return None;
        }
        let placeholder = [Meaning::idle()];
        let (mut program, _, _) = facts::ground(dialogue, &runs::with_meanings(dialogue, |_| &placeholder, None), None);
        let space = Space::of(&program)?;
        let rules = program.constraints.iter().filter(|constraint| matches!(constraint.label, Label::Rule(_)));
        let rules: Vec<_> = rules.map(|rule| rule.holds).collect();
        let mut allowed = space.everything();
        for mask in solve::masks(&program, &space, &rules) {
            intersect(&mut allowed, &mask);
        }
        // The mask now stands for the rules, so their gates can go.
        program.atoms = Default::default();
        program.constraints = Default::default();
        program.landmarks = Default::default();
        let frame = Arc::new(Frame { program, space, allowed });
        self.tables.keep(2048 + size_of_val(&frame.allowed[..]), |tables| {
            tables.frames.insert(shape, frame.clone());
        });
        Some(frame)
    }

    /// Builds a statement's key, and has the rules answer up to `tries` views for it. None if that is not enough.
    fn learn_key(&self, puzzle: &KnownPuzzle, statement: StatementId, mut tries: usize, chosen: &[u8]) -> Option<Key> {
        loop {
            let mut key = Key::for_learning();
            let built = self.tables.read().build_key(puzzle, statement, &mut key);
            let (sense, view, questions) = match built {
                Ok(()) => return Some(key),
                Err(Miss::Uncacheable) => return None,
                Err(Miss::Unanswered { sense, view, questions }) => (sense, view, questions),
            };
            tries = tries.checked_sub(1)?;
            match &sense.views()[view] {
                // This view asks the rules nothing, so it is never unanswered.
                View::Copies => return None,
                View::Marks(view) => self.learn_marks(puzzle, &view.subquery, questions, key.marks)?,
                View::Rewritten { old, new } => self.learn_rewritten(puzzle.dialogue, old, new, questions, chosen)?,
            }
        }
    }

    /// Caches what a subquery marks in some statements.
    fn learn_marks(
        &self,
        puzzle: &KnownPuzzle,
        subquery: &Subquery,
        questions: Vec<Question>,
        their_marks: Option<Vec<Mark>>,
    ) -> Option<()> {
        let asked: Vec<_> = questions.iter().map(|question| question.statement).collect();
        let answers = runs::marks(puzzle, subquery, &asked, their_marks)?;
        for (Question { key, .. }, places) in questions.into_iter().zip(answers) {
            let bytes = ENTRY_BYTES + size_of_val(&key[..]) + places.as_deref().map_or(0, size_of_val);
            self.tables.keep(bytes, |tables| {
                tables.marks.insert(key, places);
            });
        }
        Some(())
    }

    /// Caches what some statements mean with the `old` words replaced by the `new`.
    fn learn_rewritten(
        &self,
        dialogue: &Dialogue,
        old: &str,
        new: &str,
        questions: Vec<Question>,
        chosen: &[u8],
    ) -> Option<()> {
        for Question { statement, key } in questions {
            let rewritten = match replace_words(&dialogue.text_of(statement).text, old, new) {
                None => Rewritten::Untouched,
                Some(text) => match read_rewritten(&text, dialogue, chosen) {
                    None => Rewritten::Unreadable,
                    Some(parses) => Rewritten::As(self.learn_sense(dialogue, meanings(parses))?),
                },
            };
            self.tables.keep(ENTRY_BYTES, |tables| {
                tables.rewritten.insert(key, rewritten);
            });
        }
        Some(())
    }
}

/// All the marks that some statements' keys gathered. None if one has no key, since its marks are then unknown.
fn take_marks(missing: &mut [Missing]) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    for Missing { key, .. } in missing {
        marks.append(key.as_mut()?.marks.as_mut()?);
    }
    Some(marks)
}

fn meanings(parses: Vec<Parse>) -> Arc<[Meaning]> {
    parses.into_iter().map(|parse| parse.meaning).collect()
}
