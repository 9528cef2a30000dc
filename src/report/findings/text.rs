//! Results as a person reads them.

use std::io::{self, Write};

use super::messages;
use crate::base::escape::escape_controls;
use crate::base::words::counted;
use crate::family::Verdict;
use crate::report::message::render;
use crate::tools::explain::Level;
use crate::tools::validate::{Checked, Tally, Unread};

/// Writes a result's difficulty, and its findings as a compiler would. `styled` adds ANSI colours.
pub fn write_text(checked: &Checked, styled: bool, out: &mut impl Write) -> io::Result<()> {
    let puzzle = checked.puzzle();
    if let Some(difficulty) = checked.difficulty() {
        let name = puzzle.id.clone().unwrap_or_else(|| puzzle.place.to_string());
        writeln!(out, "{}: {} (score {})", escape_controls(&name), difficulty.level.name(), difficulty.score)?;
    }
    for mut finding in messages(checked) {
        if let Some(id) = &puzzle.id {
            let name = format!("puzzle \"{id}\"");
            if !finding.message.contains(&name) {
                finding.to_mut().notes.insert(0, format!("in {name}"));
            }
        }
        writeln!(out, "{}", render(&finding, styled))?;
    }
    Ok(())
}

/// The lines that end a report: what was not read, if anything; the verdicts; and then how the run went.
pub fn summary(tally: &Tally) -> String {
    let mut verdicts = Vec::new();
    for verdict in Verdict::ALL {
        let count = tally.with_verdict(verdict);
        if count > 0 {
            verdicts.push(format!("{count} {}", verdict.name()));
        }
    }
    if tally.skipped > 0 {
        verdicts.push(format!("{} skipped", tally.skipped));
    }
    let mut text = unread(&tally.unread);
    text += &format!("{}: {}", counted(tally.results, "puzzle"), verdicts.join(", "));
    if Level::ALL.iter().any(|&level| tally.with_level(level) > 0) {
        let levels = Level::ALL.map(|level| format!("{} {}", tally.with_level(level), level.name()));
        text += &format!(" ({})", levels.join(", "));
    }
    text += &format!("\n{} passed, {} failed", tally.passed(), tally.failed);
    if tally.warnings > 0 {
        text += &format!(", {}", counted(tally.warnings, "warning"));
    }
    text += &format!("; {} compared\n", counted(tally.compared, "expected answer"));
    text
}

fn unread(unread: &Unread) -> String {
    let mut parts = Vec::new();
    for (noun, names) in
        [("column", &unread.columns), ("key", &unread.keys), ("sheet", &unread.sheets), ("file", &unread.files)]
    {
        let listed: Vec<_> = names.listed().map(|name| format!("\"{}\"", escape_controls(name))).collect();
        if !listed.is_empty() {
            let (plural, more) =
                (if listed.len() > 1 { "s" } else { "" }, if names.has_more() { " and more" } else { "" });
            parts.push(format!("the {noun}{plural} {}{more}", listed.join(", ")));
        }
    }
    if unread.text > 0 {
        parts.push(format!("{} of other text, which --format json lists", counted(unread.text, "piece")));
    }
    if parts.is_empty() { String::new() } else { format!("not read: {}\n", parts.join("; ")) }
}
