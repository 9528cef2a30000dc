//! Plain text: gives each line of a puzzle its key.

use super::Item;
use super::fields::Fields;
use super::keys::{Holds, Key, Keys, Numbered};
use super::lines::Line;
use super::paragraphs::Puzzles;
use super::syntax::Evidence;
use crate::base::diagnostic::{Diagnostic, Fix, Place, Text};
use crate::base::yaml::{Node, Value};

/// A line above a puzzle that has more words than this may be meant as a part of it.
const MAX_TITLE_WORDS: usize = 5;
/// A colon after more words than this is part of a sentence, and ends no label.
const MAX_LABEL_WORDS: usize = 2;

pub(super) fn items(text: String, file: Place, keys: Keys) -> impl Iterator<Item = Item> {
    Puzzles::new(text, file, keys.clone()).map(move |lines| match lines {
        Ok(lines) => Item::Fields(fields(lines, &keys)),
        Err(error) => Item::Broken(error),
    })
}

fn fields(lines: Vec<Line>, keys: &Keys) -> Fields {
    let claims = keys.syntaxes.iter().map(|syntax| (syntax.evidence_in_lines(&lines), syntax));
    let surest = claims.filter(|&(evidence, _)| evidence > Evidence::None).max_by_key(|&(evidence, _)| evidence);
    let adopted = surest.map_or_else(|| vec![None; lines.len()], |(_, syntax)| syntax.adopted_keys(&lines));
    let has_body = surest.is_some() || lines.iter().filter_map(Line::key).any(Key::is_body);
    let has_sentences = lines.iter().filter_map(Line::key).any(Key::holds_sentences);
    let start = lines.iter().find_map(Line::text).map(|text| text.place.clone()).unwrap_or_default();

    let mut fields = Fields::new(Place { column: 1, ..start });
    let mut title = None;
    // The last label, while the lines below it may be more of its value.
    let mut open: Option<Numbered> = None;
    let mut has_started = false;
    for (line, adopted) in lines.into_iter().zip(adopted) {
        let taken_by = open.filter(|&(key, _)| takes(key, &line)).or(adopted.map(|key| (key, 0)));
        let (key, text) = match (line, taken_by) {
            (Line::Field(_, text) | Line::Labelled { line: text, .. } | Line::Bare(text), Some(key)) => (key, text),
            (Line::Field(key, text), None) => {
                let takes_more = matches!(key.0.holds, Holds::Sentences | Holds::Items) || text.text.is_empty();
                open = takes_more.then_some(key);
                (key, text)
            }
            (Line::Labelled { label, .. }, None) => {
                fields.add_unknown_key(label);
                open = None;
                continue;
            }
            (Line::Bare(text), None) if has_started || !has_body => {
                fields.stopped_by = Some(Box::new(unlabelled(&text, keys)));
                return fields;
            }
            (Line::Bare(text), None) => {
                fields.diagnostics.extend(doubtful_title(&text, has_sentences));
                title = Some(text);
                continue;
            }
            (Line::Heading(text), _) => {
                title = Some(text);
                continue;
            }
            (Line::Blank | Line::Rule | Line::Remark, _) => continue,
        };
        has_started |= key.0.is_body();
        fields.set(key, Node::new(text.place, Value::Scalar(text.text)));
    }
    let warning = run_together(&fields, keys);
    fields.diagnostics.extend(warning);
    if let Some(title) = title
        && !fields.has(Key::ID)
    {
        fields.set((Key::ID, 0), Node::new(title.place, Value::Scalar(title.text)));
    }
    fields
}

/// Whether a line is more of the value of the label above it, whatever it looks like alone.
fn takes(open: Key, line: &Line) -> bool {
    match line {
        Line::Field((key, _), _) if key.holds == Holds::Drawing => open == Key::ANSWER || open.holds_sentences(),
        // A numbered sentence looks like an item.
        Line::Field((key, 0), text) if key.holds == Holds::Items => {
            open.holds_sentences() && text.text.starts_with(char::is_numeric)
        }
        Line::Labelled { label, .. } => open.holds_sentences() && label.text.split(' ').count() > MAX_LABEL_WORDS,
        Line::Bare(_) => open.holds != Holds::Items,
        _ => false,
    }
}

fn unlabelled(line: &Text, keys: &Keys) -> Diagnostic {
    let example = keys.speakers().next().map_or("", |(name, _)| name);
    let container = &keys.options.container;
    Diagnostic::error("unlabelled", "cannot tell what this line belongs to")
        .pointing(line, 0..line.text.len(), "it has no label")
        .help(format!("start a statement with its {container}, as in `{example}: …`, and a comment with `#`"))
        .fix(Fix::ChooseScene("knights".into()))
}

/// A warning if the line above a puzzle may be more than its title.
fn doubtful_title(line: &Text, has_sentences: bool) -> Option<Diagnostic> {
    let is_sentence = line.text.ends_with('.') || line.text.split_whitespace().count() > MAX_TITLE_WORDS;
    if has_sentences && !is_sentence {
        return None;
    }
    let warning = Diagnostic::warning("title", "this line is taken for a title, and is no part of the puzzle");
    Some(warning.pointing(line, 0..line.text.len(), "").help("start it with `#` or `id:` if that is right"))
}

/// A warning if there are labels enough for two puzzles, since the blank line between them may have been lost.
fn run_together(fields: &Fields, keys: &Keys) -> Option<Diagnostic> {
    let unnumbered = fields.values.iter().filter(|((key, number), _)| key.holds_sentences() && *number == 0);
    let mut turns: Vec<_> = unnumbered.map(|((key, _), node)| (*key, &node.place)).collect();
    turns.dedup_by_key(|(key, _)| *key);
    let count = keys.speakers().count();
    if turns.len() < 2 * count {
        return None;
    }
    let warning =
        Diagnostic::warning("run-together", "the labels start again here, and are read as more of the same puzzle");
    Some(warning.at(turns.get(count)?.1).help("put a blank line between two puzzles"))
}
