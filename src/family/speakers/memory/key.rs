//! Writes down all that a statement's mask depends on.

use std::sync::Arc;

use super::probe::Probe;
use super::sight::{Detail, Grain, View};
use super::{Kept, MOST_STATEMENTS, Rewritten, Sense, Sentence, Setting};

/// Each part has a length that the parts before it fix, so equal keys have equal parts.
pub(super) type Key = Vec<u32>;

/// Why there is no key.
pub(super) enum Lack {
    /// The statement sees too much to be met again.
    Hopeless,
    /// The rules have yet to answer one of a sense's views for some statements. Each comes with the key of its answer.
    Answers(Arc<Sense>, usize, Vec<(usize, Key)>),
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
    pub(super) fn key(&self, setting: &Setting, statement: usize, key: &mut Key) -> Result<(), Lack> {
        key.clear();
        self.add_sense(setting, &setting.sentences[statement].sense, statement, Role::Said, key)
    }

    fn add_sense(
        &self,
        setting: &Setting,
        sense: &Arc<Sense>,
        statement: usize,
        role: Role,
        key: &mut Key,
    ) -> Result<(), Lack> {
        key.extend([sense.id, setting.shape, statement as u32]);
        for (index, view) in sense.views.as_ref().ok_or(Lack::Hopeless)?.iter().enumerate() {
            let lack = |wanted| Lack::Answers(sense.clone(), index, wanted);
            let name = |sentence: &Sentence| [sense.id, index as u32, sentence.id];
            match view {
                _ if role == Role::Asserted && view.is_reflective() => {}
                _ if role == Role::Rewritten && view.is_reflective() => return Err(Lack::Hopeless),
                View::Copies => {
                    let words = |statement| &setting.wording(statement).words;
                    let first = |later| (0..later).find(|&earlier| words(earlier) == words(later)).unwrap_or(later);
                    key.extend((0..setting.sentences.len()).map(|statement| first(statement) as u32));
                }
                View::Rewritten(..) => {
                    for (other, sentence) in setting.sentences.iter().enumerate() {
                        match self
                            .rewritten
                            .get(&name(sentence)[..])
                            .ok_or_else(|| lack(vec![(other, name(sentence).into())]))?
                        {
                            Rewritten::Untouched => key.push(0),
                            Rewritten::Unreadable => key.push(1),
                            Rewritten::As(new) => {
                                key.push(2);
                                self.add_sense(setting, new, other, Role::Rewritten, key)?;
                            }
                        }
                    }
                }
                View::Marks(probe, grain, detail) => {
                    let (mut marks, mut wanted) = ([&[][..]; MOST_STATEMENTS], Vec::new());
                    let start = key.len();
                    for (other, sentence) in setting.sentences.iter().enumerate() {
                        if *grain != Grain::Own || other == statement {
                            key.extend(name(sentence));
                            self.add_surroundings(setting, probe, other, key)?;
                            match self.marks.get(&key[start..]) {
                                Some(known) => marks[other] = known.as_deref().ok_or(Lack::Hopeless)?,
                                None => wanted.push((other, key[start..].into())),
                            }
                            key.truncate(start);
                        }
                    }
                    if !wanted.is_empty() {
                        return Err(lack(wanted));
                    }
                    add_marks(setting, &marks[..setting.sentences.len()], *grain, *detail, key);
                }
            }
        }
        Ok(())
    }

    /// What a probe's answer for a statement depends on, besides its sentence.
    fn add_surroundings(&self, setting: &Setting, probe: &Probe, statement: usize, key: &mut Key) -> Result<(), Lack> {
        if probe.asks_extremes {
            let own = setting.wording(statement);
            let all = (0..setting.sentences.len()).map(|other| setting.wording(other));
            key.push(all.clone().any(|other| other.longest > own.longest).into());
            key.push(all.clone().any(|other| other.shortest < own.shortest).into());
        }
        if probe.asks_claims {
            self.add_sense(setting, &setting.sentences[statement].sense, statement, Role::Asserted, key)?;
        }
        Ok(())
    }
}

/// `marks` has the places of each statement's marked things.
fn add_marks(setting: &Setting, marks: &[&[u16]], grain: Grain, detail: Detail, key: &mut Key) {
    let stage = setting.stage;
    let (places, place): (_, &dyn Fn(usize) -> usize) = match grain {
        Grain::Room | Grain::Own => (1, &|_| 0),
        Grain::Speaker => (stage.cast().len(), &|statement| stage.statements[statement].0),
        Grain::Statement => (marks.len(), &|statement| statement),
    };
    let mut counts = [0; MOST_STATEMENTS];
    marks.iter().enumerate().for_each(|(statement, marks)| counts[place(statement)] += marks.len() as u32);
    let counts = &counts[..places];
    match detail {
        Detail::Count(most) => key.extend(counts.iter().map(|&count| count.min(most))),
        Detail::Order => key.extend(counts.iter().map(|own| counts.iter().filter(|other| *other < own).count() as u32)),
        Detail::Words => {
            let words = |statement| &setting.wording(statement).alike;
            let marked =
                |statement: usize| marks[statement].iter().map(move |&word| &words(statement)[usize::from(word)]);
            // For each marked word: a bit for each place where it is marked, and one for each where it stands.
            let spread = |word: &String| {
                (0..marks.len()).fold(0, |bits, statement| {
                    let is_marked = marked(statement).any(|other| other == word);
                    bits | (u32::from(is_marked) << MOST_STATEMENTS | u32::from(words(statement).contains(word)))
                        << place(statement)
                })
            };
            let mut spreads: Vec<_> = (0..marks.len()).flat_map(marked).map(spread).collect();
            spreads.sort_unstable();
            spreads.dedup();
            key.push(spreads.len() as u32);
            key.extend(spreads);
        }
    }
}
