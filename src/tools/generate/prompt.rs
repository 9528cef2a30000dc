//! A puzzle as a question that stands alone: its rules, its text and what to answer.

use super::speakers::Speakers;
use super::writing::WRITING;
use super::{Generated, Generator, Maker};
use crate::base::words::sentence;
use crate::engine::puzzle::Body;
use crate::language::phrasebook::words::capitalised;

impl Generator {
    pub(super) fn question(&self, generated: &Generated) -> String {
        let (puzzle, words) = (self.lines(generated).join("\n"), &self.engine.parlor().words);
        match &self.maker {
            Maker::Speakers(speakers) => of_speakers(speakers, &puzzle),
            Maker::Maze(_) => words.fill(&WRITING.haunted.prompt, &[("puzzle", &puzzle)]),
            Maker::Code(codes) => words.fill(
                &WRITING.code.prompt,
                &[
                    ("count", &WRITING.number(codes.places)),
                    ("symbols", &codes.symbols.join(", ")),
                    ("repeats", &WRITING.code.repeats[usize::from(self.request.repeats)]),
                    ("puzzle", &puzzle),
                ],
            ),
        }
    }

    /// The puzzle alone, as a text file has it.
    pub fn lines(&self, generated: &Generated) -> Vec<String> {
        match &generated.puzzle.body {
            Body::Boxes(boxes) => {
                let mut lines = Vec::new();
                for (name, statements) in self.engine.boxes().iter().zip(boxes) {
                    lines.extend(statements.iter().map(|statement| format!("{name}: {}", statement.text)));
                    lines.extend(statements.is_empty().then(|| format!("{name}: [nothing]")));
                }
                lines
            }
            Body::Story { lines, .. } => lines.iter().map(|line| line.text.clone()).collect(),
            Body::Maze(_) => {
                let picture = generated.outcome.grounded().and_then(|grounded| grounded.legend.picture(&[]));
                picture.unwrap_or_default().lines().map(str::to_owned).collect()
            }
            Body::Lock(lock) => {
                let clues = lock.clues.iter().filter_map(|clue| Some((&clue.guess, clue.says.as_ref()?)));
                clues.map(|(guess, says)| format!("{}: {}", guess.text, says.text)).collect()
            }
        }
    }
}

fn of_speakers(speakers: &Speakers, puzzle: &str) -> String {
    let (book, scene, cast) = (&speakers.context.book, speakers.scene(), speakers.cast());
    let others = &WRITING.other_scenes;
    let rules = scene.rules.iter().map(|rule| sentence(book.themed(&rule.says.text).trim_end_matches('.')));
    let unknowns = scene.unknowns.iter().map(|unknown| {
        let picks = cast.iter().map(|who| book.words.fill(&book.themed(&unknown.clauses[1]), &[("who", who)]));
        let (template, choices) = match &unknown.values[..] {
            [] => (&others.pick, picks.collect::<Vec<_>>().join("; ")),
            values => (&others.role, values.join(", ")),
        };
        book.words.fill(template, &[("name", &unknown.name), ("choices", &choices)])
    });
    let template = if speakers.has_own_frame() { &speakers.frame.prompt } else { &others.prompt };
    // Names may differ from puzzle to puzzle, and then the puzzle's own lines give them.
    let fillers = [
        ("Count", &*capitalised(&WRITING.number(cast.len()))),
        ("cast", &WRITING.list(cast)),
        ("rules", &rules.collect::<Vec<_>>().join(" ")),
        ("unknowns", &unknowns.collect::<Vec<_>>().join(" ")),
        ("answer", &book.themed(&scene.unknowns[scene.answer].name)),
        ("puzzle", puzzle),
    ];
    book.words.fill(&book.themed(template), &fillers)
}
