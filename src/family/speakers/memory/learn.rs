//! Has the rules derive what is not kept yet, and keeps it.

use std::sync::{Arc, OnceLock};

use super::key::{Key, Lack};
use super::probe::Probe;
use super::sight::{self, View};
use super::{Frame, Memory, Recalled, Rewritten, Sense, Sentence, Setting};
use crate::diagnostic::Text;
use crate::family::speakers::asks::Asks;
use crate::family::speakers::script::{Line, Script, read_rewritten, replace_words};
use crate::family::speakers::{Stage, facts, size};
use crate::meaning::Meaning;
use crate::phrasebook::reading::Parse;
use crate::program::{Label, Literal};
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
            .map(|(known, (_, text))| known.or_else(|| self.learn_sentence(stage, text, chosen)));
        let sentences = sentences.collect::<Option<Vec<_>>>()?;
        let setting = Setting::new(stage, shape, sentences.iter().map(|sentence| &**sentence).collect())?;
        let known_frame = self.kept.read().frames.get(&shape).cloned();
        let frame = known_frame.or_else(|| self.learn_frame(stage, shape))?;

        let mut consistent = frame.allowed.clone();
        let (mut wanted, mut keys) = (Vec::new(), Vec::new());
        for statement in 0..sentences.len() {
            let key = self.learn_key(&setting, statement, tries, chosen);
            match key.as_ref().zip(Some(self.kept.read())).as_ref().and_then(|(key, kept)| kept.masks.get(&key[..])) {
                Some(mask) => intersect(&mut consistent, mask),
                None => {
                    wanted.push(statement);
                    keys.push(key);
                }
            }
        }
        if !wanted.is_empty() {
            for (key, mask) in keys.into_iter().zip(ground(&setting, &frame.space, &wanted, chosen)?) {
                intersect(&mut consistent, &mask);
                if let Some(key) = key {
                    let bytes = 64 + size_of_val(&key[..]) + size_of_val(&mask[..]);
                    self.kept.keep(bytes, |kept| _ = kept.masks.insert(key.into(), mask.into()));
                }
            }
        }
        Some(frame.conclude(&setting, consistent))
    }

    fn learn_sentence(&self, stage: &Stage, text: &Text, chosen: &[u8]) -> Option<Arc<Sentence>> {
        let sense = self.learn_sense(stage, stage.book.read(&text.text, stage.lexicon(), chosen).ok()?)?;
        let sentence = Arc::new(Sentence { id: self.fresh_id()?, sense, wording: OnceLock::new() });
        // Its wording takes the most room, if that is ever asked for.
        self.kept.keep(160 + 16 * text.text.len(), |kept| {
            _ = kept.sentences.insert(text.text.as_str().into(), sentence.clone())
        });
        Some(sentence)
    }

    fn learn_sense(&self, stage: &Stage, parses: Vec<Parse>) -> Option<Arc<Sense>> {
        let meanings: Arc<[Meaning]> = parses.into_iter().map(|parse| parse.meaning).collect();
        if let Some(known) = self.kept.read().senses.get(&meanings) {
            return Some(known.clone());
        }
        if !meanings.iter().all(|meaning| declares(&stage.scene().unknowns, meaning)) {
            return None;
        }
        let bytes = 256 + meanings.iter().map(|meaning| 160 * meaning.nodes.len()).sum::<usize>();
        let (views, is_wordy) = (sight::views(&meanings), meanings[0].depends_on_wording());
        let sense = Arc::new(Sense { id: self.fresh_id()?, views, is_wordy, meanings });
        self.kept.keep(bytes, |kept| _ = kept.senses.insert(sense.meanings.clone(), sense.clone()));
        Some(sense)
    }

    fn learn_frame(&self, stage: &Stage, shape: u32) -> Option<Arc<Frame>> {
        let sees_nothing = |meaning| sight::views(std::slice::from_ref(meaning)).is_some_and(|views| views.is_empty());
        if !stage.scene().rules.iter().all(|rule| sees_nothing(&rule.meaning)) {
            return None;
        }
        let (mut program, _) = facts::ground(stage, &script(stage, |_| None), None);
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
        let mut key = Key::new();
        loop {
            let written = self.kept.read().key(setting, statement, &mut key);
            let Err(lack) = written else { return Some(key) };
            let Lack::Answers(sense, view, wanted) = lack else { return None };
            tries = tries.checked_sub(1)?;
            match &sense.views.as_ref()?[view] {
                View::Copies => return None,
                View::Marks(probe, ..) => {
                    let statements: Vec<_> = wanted.iter().map(|entry| entry.0).collect();
                    for ((_, key), marks) in wanted.into_iter().zip(marks(setting, probe, &statements)?) {
                        let bytes = 64 + size_of_val(&key[..]) + marks.as_deref().map_or(0, size_of_val);
                        self.kept.keep(bytes, |kept| _ = kept.marks.insert(key.into(), marks));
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
                        self.kept.keep(64, |kept| _ = kept.rewritten.insert(key.into(), rewritten));
                    }
                }
            }
        }
    }
}

/// The masks of some statements, unless one of them is to be refused.
fn ground(setting: &Setting, space: &Space, wanted: &[usize], chosen: &[u8]) -> Option<Vec<Vec<u64>>> {
    let stage = setting.stage;
    let read = |is_said: &dyn Fn(usize) -> bool| {
        let mut script = script(stage, |index| is_said(index).then(|| &*setting.sentences[index].sense.meanings));
        script.rewrite(stage, chosen);
        script
    };
    let mut script = read(&|index| wanted.contains(&index));
    if Asks::of(script.meanings()).meanings {
        script = read(&|_| true);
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

/// For each of some statements, the places of the things that a probe marks; none where the rules are in doubt.
fn marks(setting: &Setting, probe: &Probe, statements: &[usize]) -> Option<Vec<Option<Box<[u16]>>>> {
    let needs_company = probe.asks_extremes || probe.asks_claims;
    let all: Vec<_> =
        (0..setting.sentences.len()).filter(|index| needs_company || statements.contains(index)).collect();
    let mut stage = Stage::new(&setting.stage.book, None);
    stage.statements = all.iter().map(|&index| setting.stage.statements[index].clone()).collect();
    stage.unknowns = setting.stage.unknowns.clone();
    let is_asked = |place: usize| statements.contains(&all[place]);
    let meanings = |place: usize| &setting.sentences[all[place]].sense.meanings[..1];
    let mut script = script(&stage, |place| (probe.asks_meaning && is_asked(place)).then(|| meanings(place)));
    script
        .lines
        .extend((0..all.len()).filter(|&place| is_asked(place)).map(|place| line(place, vec![probe.meaning.clone()])));
    size::check(&stage, &script).ok()?;
    let places = |inputs: Vec<Literal>| {
        let marked = inputs.iter().zip(0..).filter(|(input, _)| **input == Literal::TRUE).map(|(_, place)| place);
        inputs.iter().all(|input| input.is_constant()).then(|| marked.collect())
    };
    Some(facts::ground_inputs(&stage, &script).into_iter().map(places).collect())
}

/// A script in which a statement given no meanings says something idle.
fn script<'m>(stage: &Stage, meanings: impl Fn(usize) -> Option<&'m [Meaning]>) -> Script {
    let line = |index| line(index, meanings(index).map_or_else(|| vec![Meaning::idle()], <[_]>::to_vec));
    Script { lines: (0..stage.statements.len()).map(line).collect(), rewrites: Vec::new() }
}

/// It has no text, since a puzzle that is to be refused takes the ordinary route.
fn line(statement: usize, meanings: Vec<Meaning>) -> Line {
    let parses = meanings.into_iter().map(Parse::without_tree).collect();
    Line { text: Text::default(), statement: Some(statement), parses }
}
