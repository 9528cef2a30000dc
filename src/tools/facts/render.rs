//! Facts as Datalog, and derivations as trees.

use std::collections::BTreeMap;

use anstyle::Style;

use super::listing::Listing;
use super::why::{Derivation, Fold, Why};
use crate::logic::facts::table::Stage;

const HEADING: Style = Style::new().bold();
const COMMENT: Style = Style::new().dimmed();

pub(crate) fn listing(listing: &Listing) -> String {
    let mut sections = Vec::new();
    for facts in listing.facts.chunk_by(|a, b| a.stage == b.stage) {
        let heading = match facts[0].stage {
            Stage::Text => "text: what the puzzle says",
            Stage::Meaning => "meaning: how it is read",
            Stage::Grounding => "grounding: what the rules make of it",
            Stage::Worlds => "worlds: w1 and on fit all of it, c1 and on are rejected",
        };
        let lines = facts.iter().map(|fact| match &fact.note {
            Some(note) => format!("{:<25} {COMMENT}% {note}{COMMENT:#}\n", format!("{}.", fact.text)),
            None => format!("{}.\n", fact.text),
        });
        sections.push(format!("{HEADING}% {heading}{HEADING:#}\n{}", lines.collect::<String>()));
    }
    let nothing = listing.facts.is_empty().then_some("No fact fits.");
    let notes = listing.notes.iter().map(String::as_str).chain(nothing);
    let notes: String = notes.map(|note| format!("{COMMENT}% {note}{COMMENT:#}\n")).collect();
    sections.extend((!notes.is_empty()).then_some(notes));
    sections.join("\n")
}

pub(crate) fn why(why: &Why) -> String {
    let mut page = Page::default();
    if let Some(derivation) = &why.derivation {
        if why.matches > 1 {
            page.text += &format!("{} facts fit; this is the first.\n\n", why.matches);
        }
        page.tree(derivation, "", "");
    } else {
        page.text += &format!("{HEADING}{} does not hold.{HEADING:#}\n", why.fact);
        for failure in &why.failures {
            page.text += &format!("  {}: {}.\n", failure.rule, failure.text);
            page.rules.insert(failure.rule, (&failure.intent, failure.place.as_deref()));
        }
        page.text += if why.instead.is_empty() { "" } else { "\nInstead:\n" };
        why.instead.iter().for_each(|derivation| page.tree(derivation, "", ""));
    }
    let width = page.rules.keys().map(|name| name.len()).max().unwrap_or(0);
    page.text += if page.rules.is_empty() { "" } else { "\n" };
    for (name, (intent, place)) in page.rules {
        let place = place.map(|place| format!(" ({place})")).unwrap_or_default();
        page.text += &format!("{COMMENT}{name:<width$}  {intent}{place}{COMMENT:#}\n");
    }
    if page.has_aside {
        page.text += &format!("{COMMENT}{:<width$}  ask why this fact holds, or add --full.{COMMENT:#}\n", "…");
    }
    page.text
}

#[derive(Default)]
struct Page<'a> {
    text: String,
    /// Each rule used, with its intent and its place in `rules/`.
    rules: BTreeMap<&'a str, (&'a str, Option<&'a str>)>,
    has_aside: bool,
}

impl<'a> Page<'a> {
    fn tree(&mut self, node: &'a Derivation, branch: &str, indent: &str) {
        let Some((rule, intent)) = node.rule.zip(node.intent.as_deref()) else {
            self.text += &format!("{branch}no {}\n", node.fact);
            return;
        };
        let is_of_rule = |place: &&str| place.starts_with("rules/") && place.contains(".rs:");
        self.rules.insert(rule, (intent, node.place.as_deref().filter(is_of_rule)));
        let place = node.place.as_deref().filter(|place| !is_of_rule(place));
        let place = place.map(|place| format!(" at {place}")).unwrap_or_default();
        let note = node.note.as_ref().map(|note| format!("  % {note}")).unwrap_or_default();
        let fold = match node.folded {
            Some(Fold::Above) => ", as above",
            Some(Fold::Aside) => " …",
            None => "",
        };
        self.has_aside |= node.folded == Some(Fold::Aside);
        self.text += &format!("{branch}{}  {COMMENT}[{rule}{place}{fold}]{note}{COMMENT:#}\n", node.fact);
        for (index, premise) in node.premises.iter().enumerate() {
            let (branch, more) = if index + 1 == node.premises.len() { ("└ ", "  ") } else { ("├ ", "│ ") };
            self.tree(premise, &format!("{indent}{branch}"), &format!("{indent}{more}"));
        }
    }
}
