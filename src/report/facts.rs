//! Facts as Datalog, and derivations as trees. The text has ANSI styles in it.

use std::collections::BTreeMap;

use anstyle::Style;

use super::{table, tree};
use crate::base::escape::escape_controls;
use crate::tools::facts::{Derivation, Fact, Fold, Listing, Source, Stage, Why};

const HEADING: Style = Style::new().bold();
const COMMENT: Style = Style::new().dimmed();
/// A note starts after this many characters, unless its fact is longer.
const NOTE_COLUMN: usize = 25;

/// The facts under a heading for each stage, then the notes.
pub fn listing(listing: &Listing) -> String {
    let mut sections = Vec::new();
    for facts in listing.facts.chunk_by(|a, b| a.stage == b.stage) {
        let lines: String = facts.iter().map(fact_line).collect();
        sections.push(format!("{HEADING}% {}{HEADING:#}\n{lines}", heading(facts[0].stage)));
    }
    let mut notes: Vec<_> = listing.notes.iter().map(String::as_str).collect();
    if listing.facts.is_empty() {
        notes.push(if listing.complete { "No fact fits." } else { "No fact that is listed fits." });
    }
    if !notes.is_empty() {
        sections.push(notes.iter().map(|note| format!("{COMMENT}% {note}{COMMENT:#}\n")).collect());
    }
    sections.join("\n")
}

/// The facts as a program for clingo, with no styles. The listing's filter must be `for_clingo`.
pub fn program(listing: &Listing) -> String {
    let mut text: String = listing.notes.iter().map(|note| format!("% {note}\n")).collect();
    for fact in &listing.facts {
        text += &fact.text;
        text += ".\n";
    }
    text
}

/// The derivation as a tree, or what fails and what holds instead; then a key to the rules that were named.
pub fn why(why: &Why) -> String {
    let mut page = Page::default();
    if let Some(derivation) = &why.derivation {
        if why.matches > 1 {
            let at_least = if why.complete { "" } else { "At least " };
            page.text += &format!("{at_least}{} facts fit; this is the first.\n\n", why.matches);
        }
        page.add_tree(derivation);
    } else {
        let verdict =
            if why.complete { "does not hold" } else { "is not among the facts that are listed, but may hold" };
        page.text += &format!("{HEADING}{} {verdict}.{HEADING:#}\n", why.fact);
        for failure in &why.failures {
            let (name, entry) = match &failure.rule_text {
                Some(text) => (failure.place.to_string(), text.clone()),
                None => (failure.rule.to_owned(), format!("{} ({})", failure.intent, failure.place)),
            };
            page.text += &format!("  {name}: {}.\n", escape_controls(&failure.text));
            page.key.insert(name, entry);
        }
        if !why.instead.is_empty() {
            page.text += "\nInstead:\n";
        }
        for derivation in &why.instead {
            page.add_tree(derivation);
        }
    }
    if !why.words.is_empty() {
        page.text += "\nIt rests on:\n";
    }
    for words in &why.words {
        page.add_tree(words);
    }
    if !why.notes.is_empty() {
        page.text += &format!("\n{}\n", why.notes.join("\n"));
    }
    page.finish()
}

fn heading(stage: Stage) -> &'static str {
    match stage {
        Stage::Text => "text: what the puzzle says",
        Stage::Meaning => "meaning: how it is read",
        Stage::Grounding => "grounding: what the rules make of it",
        Stage::Worlds => "worlds: w1 and on fit all of it, c1 and on are rejected",
    }
}

fn fact_line(fact: &Fact) -> String {
    let statement = format!("{}.", fact.text);
    match &fact.note {
        Some(note) => format!("{statement:<NOTE_COLUMN$} {COMMENT}% {note}{COMMENT:#}\n"),
        None => statement + "\n",
    }
}

#[derive(Default)]
struct Page {
    text: String,
    /// What to say of each rule that has been named.
    key: BTreeMap<String, String>,
    /// Whether some line is marked `…`.
    has_aside: bool,
}

impl Page {
    fn add_tree(&mut self, root: &Derivation) {
        for (branch, node) in tree::outline(root, |node| &node.premises) {
            let line = self.line(node);
            self.text += &format!("{branch}{line}\n");
        }
    }

    /// One fact with its rule, which is added to the key.
    fn line(&mut self, node: &Derivation) -> String {
        let (Some(rule), Some(intent)) = (node.rule, node.intent) else {
            return format!("no {}", escape_controls(&node.fact));
        };
        let mut tag = rule.to_owned();
        let mut entry = intent.to_owned();
        // A rule's place is the same each time, so it is given once, in the key.
        match &node.place {
            Some(place @ Source::Rule { .. }) => entry += &format!(" ({place})"),
            Some(place @ Source::Text { .. }) => tag += &format!(" at {place}"),
            None => {}
        }
        match (&node.rule_text, &node.place) {
            (Some(text), Some(place)) => self.key.insert(place.to_string(), text.clone()),
            _ => self.key.insert(rule.to_owned(), entry),
        };
        if node.more > 0 {
            tag += &format!(", with {} more …", node.more);
            self.has_aside = true;
        }
        match node.folded {
            Some(Fold::Above) => tag += ", as above",
            Some(Fold::Aside) => {
                tag += " …";
                self.has_aside = true;
            }
            None => {}
        }
        let note = node.note.as_ref().map(|note| format!("  % {note}")).unwrap_or_default();
        format!("{}  {COMMENT}[{tag}]{note}{COMMENT:#}", node.fact)
    }

    fn finish(mut self) -> String {
        let mut rows: Vec<_> = self.key.into_iter().map(|(rule, entry)| vec![rule, entry]).collect();
        if self.has_aside {
            rows.push(vec!["…".into(), "ask why this fact holds, or add --full.".into()]);
        }
        if !rows.is_empty() {
            self.text += "\n";
        }
        for line in table::aligned(&rows) {
            self.text += &format!("{COMMENT}{}{COMMENT:#}\n", line.trim_end());
        }
        self.text
    }
}
