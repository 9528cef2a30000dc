//! Finds what a puzzle needs that is not kept yet, and keeps what the rules make of it.

use std::sync::{Arc, OnceLock};

use super::dependencies::{Dependencies, View};
use super::key::{Key, Miss};
use super::{
    Frame, MAX_BYTES, MAX_STATEMENTS, MAX_WORDS, MaskCache, Recalled, Rewritten, Sense, Sentence, Setting, runs,
};
use crate::family::speakers::parsed::{read_rewritten, replace_words};
use crate::family::speakers::{Dialogue, facts, size};
use crate::language::meaning::{Meaning, Sort};
use crate::language::phrasebook::reading::Parse;
use crate::language::scene::declares;
use crate::logic::program::Label;
use crate::solve::{self, Space, intersect};

/// How often a key is tried. A small mask_cache may forget one answer while it learns the next.
const MAX_TRIES: usize = 32;

impl MaskCache {
    /// Grounds the statements whose masks are not kept.
    pub(super) fn learn(&self, dialogue: &Dialogue, shape: u32, chosen: &[u8]) -> Option<Recalled> {
        let known: Vec<_> = {
            let kept = self.kept.read();
            dialogue.statements.iter().map(|(_, text)| kept.sentences.get(text.text.as_str()).cloned()).collect()
        };
        // Where sentences do not repeat, working out what a statement sees of each would not pay.
        let tries = if known.iter().all(Option::is_some) { MAX_TRIES } else { 0 };
        let sentences = known
            .into_iter()
            .zip(&dialogue.statements)
            .map(|(known, (_, text))| known.or_else(|| self.learn_sentence(dialogue, &text.text, chosen)));
        let sentences = sentences.collect::<Option<Vec<_>>>()?;
        let setting = Setting::new(dialogue, shape, sentences.iter().map(|sentence| &**sentence).collect())?;
        let known_frame = self.kept.read().frames.get(&shape).cloned();
        let frame = known_frame.or_else(|| self.learn_frame(dialogue, shape))?;

        let mut consistent = frame.allowed.clone();
        let mut wanted = Vec::new();
        for statement in 0..sentences.len() {
            let key = self.learn_key(&setting, statement, tries, chosen);
            let kept = self.kept.read();
            match key.as_ref().and_then(|key| kept.masks.get(&key.parts[..])) {
                Some(mask) => intersect(&mut consistent, mask),
                None => wanted.push((statement, key)),
            }
        }
        if !wanted.is_empty() {
            self.learn_masks(&setting, &frame.space, wanted, chosen)?
                .iter()
                .for_each(|mask| intersect(&mut consistent, mask));
        }
        Some(frame.conclude(&setting, consistent))
    }

    fn learn_masks(
        &self,
        setting: &Setting,
        space: &Space,
        wanted: Vec<(usize, Option<Key>)>,
        chosen: &[u8],
    ) -> Option<Vec<Vec<u64>>> {
        let (statements, mut keys): (Vec<_>, Vec<_>) = wanted.into_iter().unzip();
        let marks: Option<Vec<_>> = keys.iter_mut().map(|key| key.as_mut()?.marks.take()).collect();
        let marks = marks.map(|marks| marks.into_iter().flatten().collect());
        let mut said: Vec<_> = statements.iter().map(|&index| (index, &*setting.sentences[index].sense)).collect();
        // A meaning that is the same whoever says it is grounded once, and tied to the truth of each place in turn.
        if let (&[(own, sense)], [Some(key)]) = (&said[..], &keys[..])
            && !sense.rewrites()
            && !sense.meanings.iter().any(Meaning::needs_speaker)
        {
            let others = (0..setting.sentences.len()).filter(|&other| other != own);
            let moved: Vec<_> = others.clone().map(|other| Some(key.moved_to(other))).collect();
            said.extend(others.map(|other| (other, sense)));
            keys.extend(moved);
        }
        let mut masks = runs::masks(setting, space, &said, marks, chosen)?;
        for (Key { parts, .. }, mask) in keys.into_iter().zip(&masks).filter_map(|(key, mask)| Some((key?, mask))) {
            let bytes = 64 + size_of_val(&parts[..]) + size_of_val(&mask[..]);
            self.kept.keep(bytes, |kept| _ = kept.masks.insert(parts.into(), mask[..].into()));
        }
        masks.truncate(statements.len());
        Some(masks)
    }

    fn learn_sentence(&self, dialogue: &Dialogue, text: &str, chosen: &[u8]) -> Option<Arc<Sentence>> {
        let parses = dialogue.book.read(text, dialogue.lexicon(), chosen).ok()?;
        let is_kept = self.meets_again(text);
        let sense = if is_kept {
            self.learn_sense(dialogue, parses)?
        } else {
            Arc::new(self.sense(dialogue, meanings(parses))?)
        };
        let sentence =
            Arc::new(Sentence { id: self.fresh_id()?, sense, words: size::words(text), wording: OnceLock::new() });
        if is_kept {
            // Its wording takes the most room, if that is ever asked for.
            self.kept.keep(160 + 16 * text.len(), |kept| _ = kept.sentences.insert(text.into(), sentence.clone()));
        }
        Some(sentence)
    }

    fn learn_sense(&self, dialogue: &Dialogue, parses: Vec<Parse>) -> Option<Arc<Sense>> {
        let meanings = meanings(parses);
        if let Some(known) = self.kept.read().senses.get(&meanings) {
            return Some(known.clone());
        }
        let mut sense = self.sense(dialogue, meanings)?;
        sense.dependencies = Dependencies::of(&sense.meanings, sense.id);
        for view in sense.dependencies.iter_mut().flat_map(|dependencies| &mut dependencies.views) {
            if let View::Marks(subquery, ..) = view {
                let fresh = self.fresh_id()?;
                self.kept
                    .keep(0, |kept| subquery.id = *kept.subqueries.entry(subquery.meaning.clone()).or_insert(fresh));
            }
        }
        let copies =
            if sense.dependencies.as_ref().is_some_and(|dependencies| !dependencies.views.is_empty()) { 4 } else { 1 };
        let bytes = 256 + copies * sense.meanings.iter().map(|meaning| 160 * meaning.nodes.len()).sum::<usize>();
        let sense = Arc::new(sense);
        self.kept.keep(bytes, |kept| _ = kept.senses.insert(sense.meanings.clone(), sense.clone()));
        Some(sense)
    }

    /// One with no dependencies, and so no key. None if it speaks of something that the scene lacks.
    fn sense(&self, dialogue: &Dialogue, meanings: Arc<[Meaning]>) -> Option<Sense> {
        if !meanings.iter().all(|meaning| declares(&dialogue.scene().unknowns, meaning)) {
            return None;
        }
        let counts_pieces = meanings.iter().any(|meaning| meaning.finest_sort() >= Sort::Word);
        let largest = [dialogue.cast().len(), MAX_STATEMENTS, MAX_WORDS, MAX_BYTES];
        let share = if counts_pieces { size::share(&meanings, largest) } else { 0.0 };
        Some(Sense {
            id: self.fresh_id()?,
            dependencies: None,
            is_wordy: meanings[0].depends_on_wording(),
            share,
            meanings,
        })
    }

    fn learn_frame(&self, dialogue: &Dialogue, shape: u32) -> Option<Arc<Frame>> {
        if dialogue.scene().rules_look_at_statements() {
            return None;
        }
        let idle = [Meaning::idle()];
        let (mut program, _) = facts::ground(dialogue, &runs::parsed(dialogue, |_| &idle, None), None);
        let space = Space::of(&program)?;
        let rules = program.constraints.iter().filter(|constraint| matches!(constraint.label, Label::Rule(_)));
        let mut allowed = space.everything();
        solve::masks(&program, &space, &rules.map(|rule| rule.holds).collect::<Vec<_>>())
            .iter()
            .for_each(|mask| intersect(&mut allowed, mask));
        (program.atoms, program.constraints, program.landmarks) = Default::default();
        let frame = Arc::new(Frame { program, space, allowed });
        self.kept.keep(2048 + 8 * frame.allowed.len(), |kept| _ = kept.frames.insert(shape, frame.clone()));
        Some(frame)
    }

    fn learn_key(&self, setting: &Setting, statement: usize, mut tries: usize, chosen: &[u8]) -> Option<Key> {
        loop {
            let mut key = Key { parts: Vec::new(), marks: Some(Vec::new()) };
            let written = self.kept.read().key(setting, statement, &mut key);
            let Err(miss) = written else { return Some(key) };
            let Miss::Answers(sense, view, wanted) = miss else { return None };
            tries = tries.checked_sub(1)?;
            match &sense.dependencies.as_ref()?.views[view] {
                View::Copies => return None,
                View::Marks(subquery, ..) => {
                    let statements: Vec<_> = wanted.iter().map(|entry| entry.0).collect();
                    for ((_, key), marks) in
                        wanted.into_iter().zip(runs::marks(setting, subquery, &statements, key.marks)?)
                    {
                        let bytes = 64 + size_of_val(&key[..]) + marks.as_deref().map_or(0, size_of_val);
                        self.kept.keep(bytes, |kept| _ = kept.marks.insert(key, marks));
                    }
                }
                View::Rewritten(old, new) => {
                    for (statement, key) in wanted {
                        let text = replace_words(&setting.dialogue.statements[statement].1.text, old, new);
                        let rewritten = match text.map(|text| read_rewritten(&text, setting.dialogue, chosen)) {
                            None => Rewritten::Untouched,
                            Some(None) => Rewritten::Unreadable,
                            Some(Some(parses)) => Rewritten::As(self.learn_sense(setting.dialogue, parses)?),
                        };
                        self.kept.keep(64, |kept| _ = kept.rewritten.insert(key, rewritten));
                    }
                }
            }
        }
    }
}

fn meanings(parses: Vec<Parse>) -> Arc<[Meaning]> {
    parses.into_iter().map(|parse| parse.meaning).collect()
}
