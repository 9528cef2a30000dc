//! Writes down all that a statement's mask depends on.

use std::sync::Arc;

use super::dependencies::{Detail, Grain, View, class};
use super::subquery::Subquery;
use super::{Kept, MAX_STATEMENTS, Rewritten, Sense, Sentence, Setting};
use crate::family::speakers::parsed::{Mark, Marked};

#[derive(Default)]
pub(super) struct Key {
    /// Each part has a length that the parts before it fix, so equal keys have equal parts.
    pub parts: Vec<u32>,
    /// If it is given a list, that gathers what the reduced meanings need. A mark may come more than once.
    pub marks: Option<Vec<Mark>>,
}

impl Key {
    /// The key of the same sense said in another place, provided that it sees the same from there.
    pub fn moved_to(&self, statement: usize) -> Self {
        let mut parts = self.parts.clone();
        parts[2] = statement as u32;
        Self { parts, marks: None }
    }
}

/// Why there is no key.
pub(super) enum Miss {
    /// The statement sees too much to be met again.
    Uncacheable,
    /// The rules have yet to answer one of a sense's views for some statements. Each comes with the key of its answer.
    Answers(Arc<Sense>, usize, Vec<(usize, Box<[u32]>)>),
}

/// In what capacity a sense is keyed. Only a statement's own may be reflective, so keys never go round in a circle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Said,
    /// The rules leave reflective parts out of what a statement asserts.
    Asserted,
    Rewritten,
}

impl Kept {
    pub(super) fn key(&self, setting: &Setting, statement: usize, key: &mut Key) -> Result<(), Miss> {
        key.parts.clear();
        self.add_sense(setting, &setting.sentences[statement].sense, statement, Role::Said, key)
    }

    fn add_sense(
        &self,
        setting: &Setting,
        sense: &Arc<Sense>,
        statement: usize,
        role: Role,
        key: &mut Key,
    ) -> Result<(), Miss> {
        key.parts.extend([sense.id, setting.shape, statement as u32]);
        for (index, view) in sense.dependencies.as_ref().ok_or(Miss::Uncacheable)?.views.iter().enumerate() {
            let miss = |wanted| Miss::Answers(sense.clone(), index, wanted);
            match view {
                _ if role == Role::Asserted && view.is_reflective() => {}
                _ if role == Role::Rewritten && view.is_reflective() => return Err(Miss::Uncacheable),
                // The shape of an open count's gates depends on the order of the things, and "claims" compares shapes.
                View::Marks(.., Detail::Count(u32::MAX)) if role == Role::Asserted => return Err(Miss::Uncacheable),
                View::Copies => {
                    let words = |statement| &setting.wording(statement).words;
                    let first = |later| (0..later).find(|&earlier| words(earlier) == words(later)).unwrap_or(later);
                    key.parts.extend((0..setting.sentences.len()).map(|statement| first(statement) as u32));
                }
                View::Rewritten(..) => {
                    let name = |sentence: &Sentence| [sense.id, index as u32, sentence.id];
                    for (other, sentence) in setting.sentences.iter().enumerate() {
                        match self
                            .rewritten
                            .get(&name(sentence)[..])
                            .ok_or_else(|| miss(vec![(other, name(sentence).into())]))?
                        {
                            Rewritten::Untouched => key.parts.push(0),
                            Rewritten::Unreadable => key.parts.push(1),
                            Rewritten::As(new) => {
                                key.parts.push(2);
                                self.add_sense(setting, new, other, Role::Rewritten, key)?;
                            }
                        }
                    }
                }
                View::Marks(subquery, grain, detail) => {
                    let (mut marks, mut wanted) = ([&[][..]; MAX_STATEMENTS], Vec::new());
                    let start = key.parts.len();
                    for (other, sentence) in setting.sentences.iter().enumerate() {
                        if *grain != Grain::Own || other == statement {
                            key.parts.extend([subquery.id, if subquery.asks_only_claims() { 0 } else { sentence.id }]);
                            self.add_surroundings(setting, subquery, other, key)?;
                            match self.marks.get(&key.parts[start..]) {
                                Some(known) => marks[other] = known.as_deref().ok_or(Miss::Uncacheable)?,
                                None => wanted.push((other, key.parts[start..].into())),
                            }
                            key.parts.truncate(start);
                        }
                    }
                    if !wanted.is_empty() {
                        return Err(miss(wanted));
                    }
                    let marks = &marks[..setting.sentences.len()];
                    add_marks(setting, marks, *grain, *detail, key);
                    if let Some(list) = &mut key.marks {
                        list_marks(setting, marks, &class(sense.id, index), subquery, *detail, list);
                    }
                }
            }
        }
        Ok(())
    }

    /// What a subquery's answer for a statement depends on, besides its sentence.
    fn add_surroundings(
        &self,
        setting: &Setting,
        subquery: &Subquery,
        statement: usize,
        key: &mut Key,
    ) -> Result<(), Miss> {
        if subquery.asks_extremes {
            let own = setting.wording(statement);
            let all = (0..setting.sentences.len()).map(|other| setting.wording(other));
            key.parts.push(all.clone().any(|other| other.longest > own.longest).into());
            key.parts.push(all.clone().any(|other| other.shortest < own.shortest).into());
        }
        if subquery.asks_claims {
            self.add_sense(setting, &setting.sentences[statement].sense, statement, Role::Asserted, key)?;
        }
        Ok(())
    }
}

/// `marks` has the places of each statement's marked things.
fn add_marks(setting: &Setting, marks: &[&[u16]], grain: Grain, detail: Detail, key: &mut Key) {
    let dialogue = setting.dialogue;
    let (places, place): (_, &dyn Fn(usize) -> usize) = match grain {
        Grain::Room | Grain::Own => (1, &|_| 0),
        Grain::Speaker => (dialogue.cast().len(), &|statement| dialogue.statements[statement].0),
        Grain::Statement => (marks.len(), &|statement| statement),
    };
    let mut counts = [0; MAX_STATEMENTS];
    marks.iter().enumerate().for_each(|(statement, marks)| counts[place(statement)] += marks.len() as u32);
    let counts = &counts[..places];
    match detail {
        Detail::Count(most) => key.parts.extend(counts.iter().map(|&count| count.min(most))),
        Detail::Order => {
            key.parts.extend(counts.iter().map(|own| counts.iter().filter(|other| *other < own).count() as u32))
        }
        Detail::Words => {
            let words = |statement| &setting.wording(statement).alike;
            let marked =
                |statement: usize| marks[statement].iter().map(move |&word| &words(statement)[usize::from(word)]);
            // For each marked word: a bit for each place where it is marked, and one for each where it stands.
            let spread = |word: &String| {
                (0..marks.len()).fold(0, |bits, statement| {
                    let is_marked = marked(statement).any(|other| other == word);
                    bits | (u32::from(is_marked) << MAX_STATEMENTS | u32::from(words(statement).contains(word)))
                        << place(statement)
                })
            };
            let mut spreads: Vec<_> = (0..marks.len()).flat_map(marked).map(spread).collect();
            spreads.sort_unstable();
            spreads.dedup();
            key.parts.push(spreads.len() as u32);
            key.parts.extend(spreads);
        }
    }
}

/// Lists as many of the marked things as a meaning can tell apart.
fn list_marks(
    setting: &Setting,
    marks: &[&[u16]],
    class: &str,
    subquery: &Subquery,
    detail: Detail,
    list: &mut Vec<Mark>,
) {
    let word = |statement: usize, place: u16| &setting.wording(statement).alike[usize::from(place)];
    for (statement, places) in marks.iter().enumerate() {
        let mut add = |thing| list.push(Mark { class: class.into(), statement, thing });
        match detail {
            _ if !subquery.marks_pieces() => places.iter().for_each(|_| add(Marked::Statement)),
            Detail::Count(most) => places.iter().take(most as usize).for_each(|&place| add(Marked::Piece(place))),
            Detail::Order => places.iter().for_each(|&place| add(Marked::Piece(place))),
            Detail::Words => {
                for (own, place) in setting.wording(statement).alike.iter().zip(0..) {
                    let has_it = |other: usize| marks[other].iter().any(|&marked| word(other, marked) == own);
                    if (0..marks.len()).any(has_it) {
                        add(Marked::Word { wording: own.clone(), is_marked: places.contains(&place) });
                    }
                }
            }
        }
    }
}
