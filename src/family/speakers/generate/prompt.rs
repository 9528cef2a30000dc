//! A puzzle as a question that stands alone: its rules, its text and what to answer.

use super::SpeakerProposer;
use super::writing::WRITING;
use crate::base::words::sentence;
use crate::family::Legend;
use crate::language::phrasebook::tokens::written_words;
use crate::language::phrasebook::words::capitalised;
use crate::language::scene::{Shape, Unknown};
use crate::logic::program::Label;

/// `readings` has a bit for each named reading that the statements depend on.
pub(super) fn question(proposer: &SpeakerProposer, puzzle: &str, readings: u64) -> String {
    let (book, scene, game) = (&proposer.context.book, proposer.scene(), &proposer.game);
    let in_sentences =
        |clauses: Vec<String>| clauses.iter().map(|clause| sentence(clause.trim_end_matches('.'))).collect::<Vec<_>>();
    let rules = (0..game.rules().list.len()).map(|rule| game.label_text(Label::Rule(rule)).text).collect();
    let rules = in_sentences(rules).join(" ");
    let answer = scene.answer.iter().map(|&index| game.unknown_name(&scene.unknowns[index])).collect();
    // A frame whose names differ from puzzle to puzzle does not use `{cast}`: the puzzle's own lines give the names.
    let fillers = [
        ("Count", &*capitalised(&WRITING.number(proposer.cast().len()))),
        ("cast", &WRITING.list(proposer.cast())),
        ("setting", &in_sentences(game.setting()).join(" ")),
        ("rules", &rules),
        ("conventions", &conventions(proposer, readings, &format!("{rules} {puzzle}"))),
        ("form", &answer_form(proposer)),
        ("unknowns", &describe_unknowns(proposer)),
        ("answer", &game.listed(answer)),
        ("puzzle", puzzle),
    ];
    book.words.fill(&book.themed(template(proposer)), &fillers)
}

/// How the doubtful words of a text are meant, under the readings in force.
fn conventions(proposer: &SpeakerProposer, readings: u64, text: &str) -> String {
    let (book, wording) = (&proposer.context.book, &WRITING.conventions);
    let mut sentences = Vec::new();
    for (index, reading) in book.language.readings.iter().enumerate() {
        let chosen = proposer.context.chosen.get(index).map_or(0, |&value| usize::from(value));
        // A premise or a rule may depend on a reading too, so one that the user has changed is always given.
        if readings & (1 << index) == 0 && chosen == 0 && reading.name != wording.readings[0].name {
            continue;
        }
        let value = &reading.values[chosen];
        let in_words = wording.readings.iter().find(|known| known.name == reading.name);
        sentences.push(match in_words.and_then(|known| known.values.get(value)) {
            Some(sentence) => book.themed(sentence),
            None => {
                let about = reading.about.trim_end_matches('.');
                book.words.fill(&wording.other_reading, &[("about", about), ("value", value)])
            }
        });
    }
    for (word, sentence) in &wording.words {
        if written_words(text).any(|written| written == **word) {
            sentences.push(sentence.clone());
        }
    }
    sentences.join(" ")
}

/// What follows "Answer:" in a reply to a scene that has no prompt of its own.
fn answer_form(proposer: &SpeakerProposer) -> String {
    let (scene, forms) = (proposer.scene(), &WRITING.other_scenes.forms);
    let form_of = |unknown: &Unknown| {
        let name = proposer.game.unknown_name(unknown);
        let form = match unknown.shape {
            Shape::One => &forms.pick,
            Shape::Several(_) => &forms.several,
            Shape::Each => &forms.role,
            Shape::Whole => &forms.whole,
            Shape::YesOrNo => &forms.yes_or_no,
        };
        let form = form.replace("{name}", &name);
        if scene.answer.len() > 1 && unknown.shape != Shape::Each { format!("{name}: {form}") } else { form }
    };
    if scene.answer.is_empty() {
        return forms.truths.clone();
    }
    scene.answer.iter().map(|&index| form_of(&scene.unknowns[index])).collect::<Vec<_>>().join("; ")
}

fn template(proposer: &SpeakerProposer) -> &'static str {
    let scene = proposer.scene();
    if scene.has_house && proposer.options.makes_boxes() {
        let prompts = &WRITING.house_prompt;
        if scene.answer_is_speaker() { &prompts.one_prize } else { &prompts.several_prizes }
    } else if proposer.has_own_frame() && !scene.has_house {
        &proposer.frame.prompt
    } else if proposer.game.setting().is_empty() || scene.is_plain_row() {
        &WRITING.other_scenes.prompt
    } else {
        &WRITING.other_scenes.prompt_with_setting
    }
}

/// A sentence for each unknown of the scene, which says what it may be.
fn describe_unknowns(proposer: &SpeakerProposer) -> String {
    let (book, templates) = (&proposer.context.book, &WRITING.other_scenes);
    let mut sentences = Vec::new();
    for unknown in &proposer.scene().unknowns {
        let clause = |holds: bool, who: &str| {
            let template = book.themed(&unknown.clauses[usize::from(holds)]);
            book.words.fill(&template, &[("who", who), ("name", &unknown.name)])
        };
        let picks = || proposer.cast().iter().map(|who| clause(true, who)).collect::<Vec<_>>().join("; ");
        let values = unknown.values_among(proposer.cast().len()).join(", ");
        let (template, choices) = match unknown.shape {
            // Each puzzle has names of its own.
            Shape::One if proposer.may_rename_cast() => (&templates.pick_anyone, clause(true, "X")),
            Shape::Several(_) if proposer.may_rename_cast() => (&templates.several_of_anyone, clause(true, "X")),
            Shape::One => (&templates.pick, picks()),
            Shape::Several(_) => (&templates.several, picks()),
            Shape::Each => (&templates.role, values),
            Shape::Whole => (&templates.whole, values),
            Shape::YesOrNo => (&templates.pick, [true, false].map(|holds| clause(holds, "")).join("; ")),
        };
        sentences.push(book.words.fill(template, &[("name", &unknown.name), ("choices", &choices)]));
    }
    sentences.join(" ")
}
