//! Runs the rules on just those parts of a puzzle that are to be learnt.

use super::probe::Probe;
use super::sight::View;
use super::{Sense, Setting};
use crate::diagnostic::Text;
use crate::family::speakers::asks::Asks;
use crate::family::speakers::script::{Line, Mark, Script};
use crate::family::speakers::{Stage, facts, size};
use crate::meaning::{Meaning, Test};
use crate::phrasebook::reading::Parse;
use crate::program::{Label, Literal};
use crate::rules::things::Thing;
use crate::worlds::{self, Space};

/// The masks of some senses, each said in a statement's place, unless one of them is to be refused.
///
/// `marks` are those that they all see, if known.
pub(super) fn masks(
    setting: &Setting,
    space: &Space,
    wanted: &[(usize, &Sense)],
    marks: Option<Vec<Mark>>,
    chosen: &[u8],
) -> Option<Vec<Vec<u64>>> {
    let stage = setting.stage;
    let marks = marks.filter(|_| !wanted.iter().any(|(_, sense)| sense.rewrites()));
    let is_reduced = marks.is_some();
    let said = |index| wanted.iter().find(|entry| entry.0 == index).map_or(&[][..], |entry| entry.1.said(is_reduced));
    let mut script = self::script(stage, said, marks);
    script.rewrite(stage, chosen);
    if !is_reduced && Asks::of(script.meanings()).meanings {
        script = self::script(stage, |index| &setting.sentences[index].sense.meanings, None);
        script.rewrite(stage, chosen);
    }
    fits(stage, &script)?;
    let (program, differences) = facts::ground_statements(stage, &script);
    let tie = |&(index, _): &(usize, _)| {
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
///
/// `seen` are the marks that the statements themselves see, which a probe about claims has gathered.
pub(super) fn marks(
    setting: &Setting,
    probe: &Probe,
    statements: &[usize],
    seen: Option<Vec<Mark>>,
) -> Option<Vec<Option<Box<[u16]>>>> {
    let sense = |index: usize| &*setting.sentences[index].sense;
    let is_plain = |&index: &usize| !sense(index).views().iter().any(View::is_reflective);
    let seen = seen.filter(|_| probe.asks_only_claims() && statements.iter().all(is_plain));
    let is_reduced = seen.is_some();

    let needs_company = probe.asks_extremes || probe.asks_claims;
    let all: Vec<_> =
        (0..setting.sentences.len()).filter(|index| needs_company || statements.contains(index)).collect();
    let mut stage = Stage::new(&setting.stage.book, None);
    stage.statements = all.iter().map(|&index| setting.stage.statements[index].clone()).collect();
    stage.unknowns = setting.stage.unknowns.clone();
    let is_asked = |place: usize| statements.contains(&all[place]);
    // What a statement asserts may turn on which of the others say where the prize is.
    let locates = |&index: &usize| sense(index).meanings[0].tests().any(|test| *test == Test::Locates);
    let needs_all = probe.asks_claims && !is_reduced && statements.iter().any(locates);
    let is_said = |place| needs_all || (probe.asks_claims || probe.asks_locating) && is_asked(place);
    let mut script =
        script(&stage, |place| if is_said(place) { &sense(all[place]).said(is_reduced)[..1] } else { &[] }, seen);
    let asked = (0..all.len()).filter(|&place| is_asked(place));
    script.lines.extend(asked.map(|place| line(place, std::slice::from_ref(&probe.meaning))));
    fits(&stage, &script)?;
    let places = |inputs: Vec<Literal>| {
        let marked = inputs.iter().zip(0..).filter(|(input, _)| **input == Literal::TRUE).map(|(_, place)| place);
        inputs.iter().all(|input| input.is_constant()).then(|| marked.collect())
    };
    Some(facts::ground_inputs(&stage, &script).into_iter().map(places).collect())
}

fn fits(stage: &Stage, script: &Script) -> Option<()> {
    size::check(stage, script).ok().filter(|()| script.marks.as_ref().map_or(0, Vec::len) < Thing::MOST)
}

pub(super) fn script<'m>(
    stage: &Stage,
    meanings: impl Fn(usize) -> &'m [Meaning],
    mut marks: Option<Vec<Mark>>,
) -> Script {
    if let Some(marks) = &mut marks {
        marks.sort_unstable();
        marks.dedup();
    }
    let lines = (0..stage.statements.len()).map(|index| line(index, meanings(index))).collect();
    Script { lines, rewrites: Vec::new(), marks }
}

/// It has no text, since a puzzle that is to be refused takes the ordinary route.
fn line(statement: usize, meanings: &[Meaning]) -> Line {
    let parses = meanings.iter().cloned().map(Parse::without_tree).collect();
    Line { text: Text::default(), statement: Some(statement), parses }
}

impl Sense {
    pub fn rewrites(&self) -> bool {
        self.views().iter().any(|view| matches!(view, View::Rewritten(..)))
    }

    fn views(&self) -> &[View] {
        self.sight.as_ref().map_or(&[], |sight| &sight.views)
    }

    fn said(&self, is_reduced: bool) -> &[Meaning] {
        let sight = self.sight.as_ref().filter(|sight| is_reduced && !sight.views.is_empty());
        sight.map_or(&self.meanings, |sight| &sight.reduced)
    }
}
