//! Writes generated boxes and stories.

use crate::base::diagnostic::Text;
use crate::family::Legend;
use crate::family::generate::{Field, Written};
use crate::language::phrasebooks::{PARLOR, Phrasebooks};

pub(super) fn boxes(boxes: &[Vec<Text>], phrasebooks: &Phrasebooks) -> Written {
    let mut written = Written::default();
    for (name, statements) in phrasebooks.built_in(PARLOR).lexicon.cast.iter().zip(boxes) {
        written.content.push(Field::new(name, without_places(statements)));
        if statements.is_empty() {
            written.lines.push(format!("{name}: [nothing]"));
        }
        written.lines.extend(statements.iter().map(|statement| format!("{name}: {}", statement.text)));
    }
    written
}

pub(super) fn story(lines: &[Text], legend: &dyn Legend) -> Written {
    let lines = without_places(lines);
    Written {
        settings: vec![Field::new("scene", legend.family())],
        content: vec![Field::new("text", lines.join("\n"))],
        lines,
        spans_paragraphs: true,
    }
}

fn without_places(texts: &[Text]) -> Vec<String> {
    texts.iter().map(|text| text.text.clone()).collect()
}
