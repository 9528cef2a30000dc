//! The house rules that stand on one puzzle.

use super::account::SetAside;
use super::fields::{Fields, check_written};
use super::keys::Key;
use super::sentences::{is_blank_word, lines, trimmed, without_bullet};
use super::text::is_ornament;
use super::words::bare;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::yaml::{self, Node, Value};
use crate::language::phrasebook::tokens::sentences;

/// One for each line and sentence. None if the puzzle gives none of its own, and empty if it says that there are none.
pub(crate) fn house_rules(fields: &Fields) -> Result<Option<Vec<Text>>, Diagnostic> {
    let mut rules = None;
    for (_, node) in fields.numbered(Key::HOUSE_RULES) {
        // An empty cell or a dash leaves the project's rules in force, and an empty list does not.
        if node.value != Value::Null && node.as_str().is_none_or(|text| !is_ornament(text) || text.contains('[')) {
            add(node, rules.get_or_insert_default())?;
        }
    }
    Ok(rules)
}

/// The refusal of house rules that stand beside a file's puzzles, and on none of them.
pub(super) fn misplaced(aside: &SetAside) -> Option<Diagnostic> {
    aside.label().filter(|label| bare(label) == "house rules")?;
    let error = Diagnostic::error("record", "these house rules stand on no puzzle").at(&aside.text.place);
    Some(error.help("put them on each puzzle that has them; rules for every puzzle go in parlor.yaml"))
}

fn add(node: &Node, rules: &mut Vec<Text>) -> Result<(), Diagnostic> {
    let spelt_out = list_in_text(node);
    for item in spelt_out.as_deref().unwrap_or(node.items()) {
        check_written(item, Key::HOUSE_RULES.name)?;
        for line in lines(&item.text().unwrap_or_default(), item.style) {
            let line = line.slice(without_bullet(&line.text, trimmed(&line.text, 0..line.text.len())));
            if !is_blank_word(&line.text) && !line.text.eq_ignore_ascii_case("none") {
                rules.extend(sentences(&line.text).into_iter().map(|range| line.slice(range)));
            }
        }
    }
    Ok(())
}

/// The items of a list that a cell or a line of plain text holds as `[one, two]`.
fn list_in_text(node: &Node) -> Option<Vec<Node>> {
    let text = node.as_str().filter(|text| text.trim_start().starts_with('['))?;
    let Value::List(items) = yaml::load(None, text, &str::to_owned).ok()?.into_iter().next()?.value else {
        return None;
    };
    Some(items.into_iter().map(|item| Node { place: node.place.clone(), ..item }).collect())
}
