//! A puzzle as a question that stands alone: its rules, its text and what to answer.

use super::SpeakerProposer;
use super::writing::WRITING;
use crate::base::words::sentence;
use crate::language::phrasebook::words::capitalised;

pub(super) fn question(proposer: &SpeakerProposer, puzzle: &str) -> String {
    let book = &proposer.context.book;
    let scene = proposer.scene();
    let rules: Vec<_> =
        scene.rules.iter().map(|rule| sentence(book.themed(&rule.says.text).trim_end_matches('.'))).collect();
    let template = if proposer.has_own_frame() { &proposer.frame.prompt } else { &WRITING.other_scenes.prompt };
    // A frame whose names differ from puzzle to puzzle does not use `{cast}`: the puzzle's own lines give the names.
    let fillers = [
        ("Count", &*capitalised(&WRITING.number(proposer.cast().len()))),
        ("cast", &WRITING.list(proposer.cast())),
        ("rules", &rules.join(" ")),
        ("unknowns", &describe_unknowns(proposer)),
        ("answer", &book.themed(&scene.unknowns[scene.answer].name)),
        ("puzzle", puzzle),
    ];
    book.words.fill(&book.themed(template), &fillers)
}

/// A sentence for each unknown of the scene, which says what it may be.
fn describe_unknowns(proposer: &SpeakerProposer) -> String {
    let book = &proposer.context.book;
    let mut sentences = Vec::new();
    for unknown in &proposer.scene().unknowns {
        let (template, choices) = if unknown.values.is_empty() {
            let is_picked = book.themed(&unknown.clauses[1]);
            let picks: Vec<_> =
                proposer.cast().iter().map(|who| book.words.fill(&is_picked, &[("who", who)])).collect();
            (&WRITING.other_scenes.pick, picks.join("; "))
        } else {
            (&WRITING.other_scenes.role, unknown.values.join(", "))
        };
        sentences.push(book.words.fill(template, &[("name", &unknown.name), ("choices", &choices)]));
    }
    sentences.join(" ")
}
