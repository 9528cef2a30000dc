//! Runs the rules on just those parts of a puzzle that are to be learnt.

use super::dependencies::View;
use super::subquery::Subquery;
use super::{Sense, Setting};
use crate::base::diagnostic::Text;
use crate::family::speakers::asks::Asks;
use crate::family::speakers::parsed::{Line, Mark, ParsedDialogue};
use crate::family::speakers::{Dialogue, facts, size};
use crate::language::meaning::{Meaning, Test};
use crate::language::phrasebook::reading::Parse;
use crate::logic::program::{Label, Literal};
use crate::rules::things::Thing;
use crate::solve::{self, Space};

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
    let dialogue = setting.dialogue;
    let marks = marks.filter(|_| !wanted.iter().any(|(_, sense)| sense.rewrites()));
    let is_reduced = marks.is_some();
    let said = |index| wanted.iter().find(|entry| entry.0 == index).map_or(&[][..], |entry| entry.1.said(is_reduced));
    let mut parsed = self::parsed(dialogue, said, marks);
    parsed.rewrite(dialogue, chosen);
    if !is_reduced && Asks::of(parsed.meanings()).meanings {
        parsed = self::parsed(dialogue, |index| &setting.sentences[index].sense.meanings, None);
        parsed.rewrite(dialogue, chosen);
    }
    fits(dialogue, &parsed)?;
    let (program, differences) = facts::ground_statements(dialogue, &parsed);
    let tie = |&(index, _): &(usize, _)| {
        program.constraints.iter().find(|constraint| constraint.label == Label::Clue(index)).map(|tie| tie.holds)
    };
    let mut roots = wanted.iter().map(tie).collect::<Option<Vec<_>>>()?;
    roots.extend(differences.iter().map(|difference| difference.differ));
    if program.doubt(roots.iter().copied()).is_some() {
        return None;
    }
    let mut masks = solve::masks(&program, space, &roots);
    masks.split_off(wanted.len()).iter().flatten().all(|&word| word == 0).then_some(masks)
}

/// For each of some statements, the places of the things that a subquery marks; none where the rules are in doubt.
///
/// `seen` are the marks that the statements themselves see, which a subquery about claims has gathered.
pub(super) fn marks(
    setting: &Setting,
    subquery: &Subquery,
    statements: &[usize],
    seen: Option<Vec<Mark>>,
) -> Option<Vec<Option<Box<[u16]>>>> {
    let sense = |index: usize| &*setting.sentences[index].sense;
    let is_plain = |&index: &usize| !sense(index).views().iter().any(View::is_reflective);
    let seen = seen.filter(|_| subquery.asks_only_claims() && statements.iter().all(is_plain));
    let is_reduced = seen.is_some();

    let needs_company = subquery.asks_extremes || subquery.asks_claims;
    let all: Vec<_> =
        (0..setting.sentences.len()).filter(|index| needs_company || statements.contains(index)).collect();
    let mut dialogue = Dialogue::new(&setting.dialogue.book, None);
    dialogue.statements = all.iter().map(|&index| setting.dialogue.statements[index].clone()).collect();
    dialogue.unknowns = setting.dialogue.unknowns.clone();
    let is_asked = |place: usize| statements.contains(&all[place]);
    // What a statement asserts may turn on which of the others say where the prize is.
    let locates = |&index: &usize| sense(index).meanings[0].tests().any(|test| *test == Test::Locates);
    let needs_all = subquery.asks_claims && !is_reduced && statements.iter().any(locates);
    let is_said = |place| needs_all || (subquery.asks_claims || subquery.asks_locating) && is_asked(place);
    let mut parsed =
        parsed(&dialogue, |place| if is_said(place) { &sense(all[place]).said(is_reduced)[..1] } else { &[] }, seen);
    let asked = (0..all.len()).filter(|&place| is_asked(place));
    parsed.lines.extend(asked.map(|place| line(place, std::slice::from_ref(&subquery.meaning))));
    fits(&dialogue, &parsed)?;
    let places = |inputs: Vec<Literal>| {
        let marked = inputs.iter().zip(0..).filter(|(input, _)| **input == Literal::TRUE).map(|(_, place)| place);
        inputs.iter().all(|input| input.is_constant()).then(|| marked.collect())
    };
    Some(facts::ground_inputs(&dialogue, &parsed).into_iter().map(places).collect())
}

fn fits(dialogue: &Dialogue, parsed: &ParsedDialogue) -> Option<()> {
    size::check(dialogue, parsed).ok().filter(|()| parsed.marks.as_ref().map_or(0, Vec::len) < Thing::MAX_COUNT)
}

pub(super) fn parsed<'m>(
    dialogue: &Dialogue,
    meanings: impl Fn(usize) -> &'m [Meaning],
    mut marks: Option<Vec<Mark>>,
) -> ParsedDialogue {
    if let Some(marks) = &mut marks {
        marks.sort_unstable();
        marks.dedup();
    }
    let lines = (0..dialogue.statements.len()).map(|index| line(index, meanings(index))).collect();
    ParsedDialogue { lines, rewrites: Vec::new(), marks }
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
        self.dependencies.as_ref().map_or(&[], |dependencies| &dependencies.views)
    }

    fn said(&self, is_reduced: bool) -> &[Meaning] {
        let dependencies =
            self.dependencies.as_ref().filter(|dependencies| is_reduced && !dependencies.views.is_empty());
        dependencies.map_or(&self.meanings, |dependencies| &dependencies.reduced)
    }
}
