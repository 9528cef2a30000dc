//! Builds a statement's key: a list of numbers that holds all that its mask depends on.
//!
//! A key is the id of the statement's sense, the puzzle's shape, the statement's index, and then the value of each of
//! the sense's views.

use std::sync::Arc;

use super::dependencies::{Detail, Grain, MarkView, View, class};
use super::subquery::Subquery;
use super::{KnownPuzzle, MAX_STATEMENTS, Rewritten, Sense, StoredKey, Tables};
use crate::family::speakers::parsed::{Mark, Marked};
use crate::logic::program::StatementId;

/// Where the statement's index stands in a key.
const STATEMENT_PART: usize = 2;

pub(super) struct Key {
    /// How many numbers a view adds follows from those before it, so different views never run together into one key.
    pub parts: Vec<u32>,
    /// Only when learning: the marked things that the views came across, perhaps with repeats. The rules need them to
    /// ground a reduced meaning.
    pub marks: Option<Vec<Mark>>,
}

impl Key {
    pub fn for_lookup() -> Self {
        Self { parts: Vec::with_capacity(32), marks: None }
    }

    pub fn for_learning() -> Self {
        Self { parts: Vec::new(), marks: Some(Vec::new()) }
    }

    /// The key of the same sense as another statement. Its views must not depend on who says it.
    pub fn moved_to(&self, statement: StatementId) -> Self {
        let mut parts = self.parts.clone();
        parts[STATEMENT_PART] = statement.index() as u32;
        Self { parts, marks: None }
    }
}

/// Why a key could not be built.
pub(super) enum Miss {
    /// No key can hold all that the mask depends on.
    Uncacheable,
    /// The rules have yet to answer a view for some statements.
    Unanswered {
        sense: Arc<Sense>,
        /// Its index among the sense's views.
        view: usize,
        questions: Vec<Question>,
    },
}

/// A statement for which a view has no cached answer.
pub(super) struct Question {
    pub statement: StatementId,
    /// What the answer is to be cached under.
    pub key: StoredKey,
}

/// Why a sense is added to a key.
///
/// A view about meanings adds the senses of other statements to the key. Such a view is followed only in the statement's
/// own sense, since two statements about each other would otherwise make a key without end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// It is the sense of the statement whose key this is.
    Own,
    /// A subquery asks what it claims. The rules leave its parts about meanings out of that, so the key can too.
    Claimed,
    /// It is what a statement means once some words are replaced.
    Rewritten,
}

/// One view of one sense.
#[derive(Clone, Copy)]
struct ViewId<'a> {
    sense: &'a Arc<Sense>,
    index: usize,
}

impl ViewId<'_> {
    fn unanswered(self, questions: Vec<Question>) -> Miss {
        Miss::Unanswered { sense: self.sense.clone(), view: self.index, questions }
    }
}

impl Tables {
    /// Overwrites `key`, so that one allocation serves a whole puzzle.
    pub(super) fn build_key(&self, puzzle: &KnownPuzzle, statement: StatementId, key: &mut Key) -> Result<(), Miss> {
        key.parts.clear();
        self.add_sense(puzzle, puzzle.sense(statement), statement, Purpose::Own, key)
    }

    fn add_sense(
        &self,
        puzzle: &KnownPuzzle,
        sense: &Arc<Sense>,
        statement: StatementId,
        purpose: Purpose,
        key: &mut Key,
    ) -> Result<(), Miss> {
        key.parts.extend([sense.id, puzzle.shape.0, statement.index() as u32]);
        let dependencies = sense.dependencies.as_ref().ok_or(Miss::Uncacheable)?;
        for (index, view) in dependencies.views.iter().enumerate() {
            match purpose {
                Purpose::Claimed if view.is_about_meanings() => continue,
                Purpose::Rewritten if view.is_about_meanings() => return Err(Miss::Uncacheable),
                Purpose::Own | Purpose::Claimed | Purpose::Rewritten => {}
            }
            let id = ViewId { sense, index };
            match view {
                View::Copies => add_copies(puzzle, key),
                View::Rewritten { .. } => self.add_rewritten(puzzle, id, key)?,
                // "Claims" compares gates, and those of such a count depend on the order of the things counted, which
                // the key does not hold.
                View::Marks(view) if purpose == Purpose::Claimed && view.detail == Detail::ExactCount => {
                    return Err(Miss::Uncacheable);
                }
                View::Marks(view) => self.add_marks(puzzle, statement, view, id, key)?,
            }
        }
        Ok(())
    }

    /// Adds what each statement means once the view's words are replaced.
    fn add_rewritten(&self, puzzle: &KnownPuzzle, view: ViewId, key: &mut Key) -> Result<(), Miss> {
        for (statement, sentence) in puzzle.sentences.with_ids() {
            let answer_key = [view.sense.id, view.index as u32, sentence.id];
            match self.rewritten.get(&answer_key[..]) {
                None => return Err(view.unanswered(vec![Question { statement, key: answer_key.into() }])),
                Some(Rewritten::Untouched) => key.parts.push(0),
                Some(Rewritten::Unreadable) => key.parts.push(1),
                Some(Rewritten::As(sense)) => {
                    key.parts.push(2);
                    self.add_sense(puzzle, sense, statement, Purpose::Rewritten, key)?;
                }
            }
        }
        Ok(())
    }

    /// Looks up what a view's subquery marks in each statement, and adds as much of that as the view can tell.
    fn add_marks(
        &self,
        puzzle: &KnownPuzzle,
        own_statement: StatementId,
        view: &MarkView,
        id: ViewId,
        key: &mut Key,
    ) -> Result<(), Miss> {
        let mut marked: [&[u16]; MAX_STATEMENTS] = [&[]; MAX_STATEMENTS];
        let mut questions = Vec::new();
        let start = key.parts.len();
        for statement in puzzle.statements() {
            if view.grain == Grain::Own && statement != own_statement {
                continue;
            }
            // The answer's own key is built on the end of this one and then taken off, which saves an allocation.
            self.add_answer_key(puzzle, &view.subquery, statement, key)?;
            let answer_key = &key.parts[start..];
            match self.marks.get(answer_key) {
                Some(places) => marked[statement.index()] = places.as_deref().ok_or(Miss::Uncacheable)?,
                None => questions.push(Question { statement, key: answer_key.into() }),
            }
            key.parts.truncate(start);
        }
        if !questions.is_empty() {
            return Err(id.unanswered(questions));
        }
        let marks = Marks { puzzle, view, places: &marked[..puzzle.sentences.len()] };
        marks.add_to_key(&mut key.parts);
        if let Some(list) = &mut key.marks {
            marks.list(&class(id.sense.id, id.index), list);
        }
        Ok(())
    }

    /// Adds all that a subquery's answer for one statement depends on.
    fn add_answer_key(
        &self,
        puzzle: &KnownPuzzle,
        subquery: &Subquery,
        statement: StatementId,
        key: &mut Key,
    ) -> Result<(), Miss> {
        // Paraphrases claim the same, so they can share an answer that is only about claims.
        let sentence = if subquery.asks_only_claims() { 0 } else { puzzle.sentences[statement].id };
        key.parts.extend([subquery.id, sentence]);
        if subquery.asks_extremes {
            let own = puzzle.words(statement);
            let all = || puzzle.statements().map(|other| puzzle.words(other));
            key.parts.push(all().any(|other| other.longest_length > own.longest_length).into());
            key.parts.push(all().any(|other| other.shortest_length < own.shortest_length).into());
        }
        if subquery.asks_claims {
            self.add_sense(puzzle, puzzle.sense(statement), statement, Purpose::Claimed, key)?;
        }
        Ok(())
    }
}

/// Adds, for each statement, the first statement that has the same words.
fn add_copies(puzzle: &KnownPuzzle, key: &mut Key) {
    let words = |statement| &puzzle.words(statement).written;
    for statement in puzzle.statements() {
        let first = puzzle.statements().find(|&earlier| words(earlier) == words(statement)).unwrap_or(statement);
        key.parts.push(first.index() as u32);
    }
}

/// What one view's subquery marks in a whole puzzle.
struct Marks<'a> {
    puzzle: &'a KnownPuzzle<'a>,
    view: &'a MarkView,
    /// For each statement, the places of its marked things.
    places: &'a [&'a [u16]],
}

impl Marks<'_> {
    /// How many groups the view's grain puts the statements in.
    fn group_count(&self) -> usize {
        match self.view.grain {
            Grain::Room | Grain::Own => 1,
            Grain::Speaker => self.puzzle.dialogue.cast().len(),
            Grain::Statement => self.places.len(),
        }
    }

    fn group_of(&self, statement: StatementId) -> usize {
        match self.view.grain {
            Grain::Room | Grain::Own => 0,
            Grain::Speaker => self.puzzle.dialogue.speaker_of(statement).index(),
            Grain::Statement => statement.index(),
        }
    }

    fn add_to_key(&self, parts: &mut Vec<u32>) {
        let mut counts = [0; MAX_STATEMENTS];
        for (statement, places) in self.puzzle.statements().zip(self.places) {
            counts[self.group_of(statement)] += places.len() as u32;
        }
        let counts = &counts[..self.group_count()];
        match self.view.detail {
            Detail::CountUpTo(most) => parts.extend(counts.iter().map(|&count| count.min(most))),
            Detail::ExactCount => parts.extend(counts),
            Detail::Order => {
                let rank = |own: &u32| counts.iter().filter(|&other| other < own).count() as u32;
                parts.extend(counts.iter().map(rank));
            }
            Detail::SharedWords => {
                // Which word it is does not matter, nor how many words are spread alike.
                let mut spreads: Vec<_> = self.all_marked_words().map(|word| self.spread(word)).collect();
                spreads.sort_unstable();
                spreads.dedup();
                parts.push(spreads.len() as u32);
                parts.extend(spreads);
            }
        }
    }

    fn marked_words(&self, statement: StatementId) -> impl Iterator<Item = &String> {
        let word = move |&place: &u16| &self.puzzle.words(statement).canonical[usize::from(place)];
        self.places[statement.index()].iter().map(word)
    }

    fn all_marked_words(&self) -> impl Iterator<Item = &String> {
        self.puzzle.statements().flat_map(|statement| self.marked_words(statement))
    }

    /// Where a word is: a low bit for each group that has it, and a high bit for each group in which it is marked.
    fn spread(&self, word: &String) -> u32 {
        let mut bits = 0;
        for statement in self.puzzle.statements() {
            let group = self.group_of(statement);
            if self.puzzle.words(statement).canonical.contains(word) {
                bits |= 1 << group;
            }
            if self.marked_words(statement).any(|marked| marked == word) {
                bits |= 1 << (MAX_STATEMENTS + group);
            }
        }
        bits
    }

    /// Lists the things that the rules need in order to ground a reduced meaning, as members of a class.
    fn list(&self, class: &str, list: &mut Vec<Mark>) {
        for (statement, places) in self.puzzle.statements().zip(self.places) {
            let mark = |thing| Mark { class: class.into(), statement, thing };
            if !self.view.subquery.marks_pieces() {
                if !places.is_empty() {
                    list.push(mark(Marked::Statement));
                }
                continue;
            }
            let pieces = places.iter().map(|&place| mark(Marked::Piece(place)));
            match self.view.detail {
                Detail::CountUpTo(most) => list.extend(pieces.take(most as usize)),
                Detail::ExactCount | Detail::Order => list.extend(pieces),
                Detail::SharedWords => {
                    for (word, place) in self.puzzle.words(statement).canonical.iter().zip(0..) {
                        if self.all_marked_words().any(|marked| marked == word) {
                            list.push(mark(Marked::Word { wording: word.clone(), is_marked: places.contains(&place) }));
                        }
                    }
                }
            }
        }
    }
}
