//! Finds what a puzzle needs that is not kept yet, and keeps what the rules make of it.

use std::sync::{Arc, OnceLock};

use super::key::{Key, Lack};
use super::sight::{Sight, View};
use super::{
    Frame, MOST_BYTES, MOST_STATEMENTS, MOST_WORDS, Memory, Recalled, Rewritten, Sense, Sentence, Setting, runs,
};
use crate::family::speakers::script::{read_rewritten, replace_words};
use crate::family::speakers::{Stage, facts, size};
use crate::meaning::{Meaning, Sort};
use crate::phrasebook::reading::Parse;
use crate::program::Label;
use crate::scene::declares;
use crate::worlds::{self, Space, intersect};

/// How often a key is tried. A small memory may forget one answer while it learns the next.
const MOST_TRIES: usize = 32;

impl Memory {
    /// Grounds the statements whose masks are not kept.
    pub(super) fn learn(&self, stage: &Stage, shape: u32, chosen: &[u8]) -> Option<Recalled> {
        let known: Vec<_> = {
            let kept = self.kept.read();
            stage.statements.iter().map(|(_, text)| kept.sentences.get(text.text.as_str()).cloned()).collect()
        };
        // Where sentences do not repeat, working out what a statement sees of each would not pay.
        let tries = if known.iter().all(Option::is_some) { MOST_TRIES } else { 0 };
        let sentences = known
            .into_iter()
            .zip(&stage.statements)
            .map(|(known, (_, text))| known.or_else(|| self.learn_sentence(stage, &text.text, chosen)));
        let sentences = sentences.collect::<Option<Vec<_>>>()?;
        let setting = Setting::new(stage, shape, sentences.iter().map(|sentence| &**sentence).collect())?;
        let known_frame = self.kept.read().frames.get(&shape).cloned();
        let frame = known_frame.or_else(|| self.learn_frame(stage, shape))?;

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

    fn learn_sentence(&self, stage: &Stage, text: &str, chosen: &[u8]) -> Option<Arc<Sentence>> {
        let parses = stage.book.read(text, stage.lexicon(), chosen).ok()?;
        let is_kept = self.meets_again(text);
        let sense =
            if is_kept { self.learn_sense(stage, parses)? } else { Arc::new(self.sense(stage, meanings(parses))?) };
        let sentence =
            Arc::new(Sentence { id: self.fresh_id()?, sense, words: size::words(text), wording: OnceLock::new() });
        if is_kept {
            // Its wording takes the most room, if that is ever asked for.
            self.kept.keep(160 + 16 * text.len(), |kept| _ = kept.sentences.insert(text.into(), sentence.clone()));
        }
        Some(sentence)
    }

    fn learn_sense(&self, stage: &Stage, parses: Vec<Parse>) -> Option<Arc<Sense>> {
        let meanings = meanings(parses);
        if let Some(known) = self.kept.read().senses.get(&meanings) {
            return Some(known.clone());
        }
        let mut sense = self.sense(stage, meanings)?;
        sense.sight = Sight::of(&sense.meanings, sense.id);
        for view in sense.sight.iter_mut().flat_map(|sight| &mut sight.views) {
            if let View::Marks(probe, ..) = view {
                let fresh = self.fresh_id()?;
                self.kept.keep(0, |kept| probe.id = *kept.probes.entry(probe.meaning.clone()).or_insert(fresh));
            }
        }
        let copies = if sense.sight.as_ref().is_some_and(|sight| !sight.views.is_empty()) { 4 } else { 1 };
        let bytes = 256 + copies * sense.meanings.iter().map(|meaning| 160 * meaning.nodes.len()).sum::<usize>();
        let sense = Arc::new(sense);
        self.kept.keep(bytes, |kept| _ = kept.senses.insert(sense.meanings.clone(), sense.clone()));
        Some(sense)
    }

    /// One with no sight, and so no key. None if it speaks of something that the scene lacks.
    fn sense(&self, stage: &Stage, meanings: Arc<[Meaning]>) -> Option<Sense> {
        if !meanings.iter().all(|meaning| declares(&stage.scene().unknowns, meaning)) {
            return None;
        }
        let counts_pieces = meanings.iter().any(|meaning| meaning.finest_sort() >= Sort::Word);
        let largest = [stage.cast().len(), MOST_STATEMENTS, MOST_WORDS, MOST_BYTES];
        let share = if counts_pieces { size::share(&meanings, largest) } else { 0.0 };
        Some(Sense { id: self.fresh_id()?, sight: None, is_wordy: meanings[0].depends_on_wording(), share, meanings })
    }

    fn learn_frame(&self, stage: &Stage, shape: u32) -> Option<Arc<Frame>> {
        if stage.scene().rules_look_at_statements() {
            return None;
        }
        let idle = [Meaning::idle()];
        let (mut program, _) = facts::ground(stage, &runs::script(stage, |_| &idle, None), None);
        let space = Space::of(&program)?;
        let rules = program.constraints.iter().filter(|constraint| matches!(constraint.label, Label::Rule(_)));
        let mut allowed = space.everything();
        worlds::masks(&program, &space, &rules.map(|rule| rule.holds).collect::<Vec<_>>())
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
            let Err(lack) = written else { return Some(key) };
            let Lack::Answers(sense, view, wanted) = lack else { return None };
            tries = tries.checked_sub(1)?;
            match &sense.sight.as_ref()?.views[view] {
                View::Copies => return None,
                View::Marks(probe, ..) => {
                    let statements: Vec<_> = wanted.iter().map(|entry| entry.0).collect();
                    for ((_, key), marks) in
                        wanted.into_iter().zip(runs::marks(setting, probe, &statements, key.marks)?)
                    {
                        let bytes = 64 + size_of_val(&key[..]) + marks.as_deref().map_or(0, size_of_val);
                        self.kept.keep(bytes, |kept| _ = kept.marks.insert(key, marks));
                    }
                }
                View::Rewritten(old, new) => {
                    for (statement, key) in wanted {
                        let text = replace_words(&setting.stage.statements[statement].1.text, old, new);
                        let rewritten = match text.map(|text| read_rewritten(&text, setting.stage, chosen)) {
                            None => Rewritten::Untouched,
                            Some(None) => Rewritten::Unreadable,
                            Some(Some(parses)) => Rewritten::As(self.learn_sense(setting.stage, parses)?),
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
