//! What solving a puzzle gave, and what its clues come to. Text has ANSI styles.

mod clues;

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use serde_json::Value;

pub use self::clues::{clues, clues_json};
use super::findings::answers_that_fit;
use super::table::aligned;
use crate::base::escape::escape_controls;
use crate::base::sorting::CompactSort;
use crate::base::words::{counted, joined, sentence};
use crate::engine::outcome::Outcome;
use crate::engine::records::{Reason, SetAside, Understood};
use crate::family::Verdict;
use crate::family::question::in_words;
use crate::family::{Grounded, Legend};
use crate::logic::program::Label;
use crate::solve::Argument;
use crate::tools::clues::{Conflict, list};
use crate::tools::export::{Export, Language};
use crate::tools::formula::Formulas;
pub(crate) use crate::tools::lint::wording::plain;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
/// The most characters of a formula, or of an answer, that one line shows.
const MAX_LINE_LENGTH: usize = 400;
/// After the verdict, a longer answer is left to its picture, and so long a list of answers to the table.
const MAX_ANSWER_LENGTH: usize = 100;
const LONG_LIST_LENGTH: usize = 60;

/// The answer, how the clues were read, and the worlds. `conflict` is why there is no world.
///
/// It is empty for an unreadable puzzle, whose diagnostics say all that there is to say.
pub fn solution(outcome: &Outcome, conflict: Option<&Conflict>) -> String {
    let Some(grounded) = outcome.grounded() else { return String::new() };
    let conflict = conflict.map(|conflict| clues::conflicting(&list(outcome), conflict)).unwrap_or_default();
    let headlines = reply(outcome) + &verdict(outcome);
    let (readings, worlds) = (readings(grounded), worlds(outcome, &*grounded.legend));
    // Where the story alone gave the cast and the rules, a reader wants to check those first.
    if grounded.legend.account().understood.is_empty() {
        paragraphs([headlines, conflict, readings, worlds, faint(account(outcome.understood(), outcome.set_aside()))])
    } else {
        let account = stated(outcome.understood()) + &account(outcome.understood(), outcome.set_aside());
        paragraphs([headlines, conflict, account, readings, worlds])
    }
}

/// A story's question with its reply. Empty where the verdict says as much.
fn reply(outcome: &Outcome) -> String {
    let Some(question) = outcome.story_question() else { return String::new() };
    let reply = outcome.reply();
    let has_no_world = reply.is_none() && outcome.answer_worlds().is_empty();
    if has_no_world || (reply.is_some() && reply == outcome.answer() && !question.decides_success) {
        return String::new();
    }
    let words = reply.as_ref().map_or("logic does not settle it".into(), in_words);
    format!("{}\n{BOLD}reply: {}{BOLD:#}\n", escape_controls(&question.text.text), escape_controls(&shortened(words)))
}

/// [`Outcome::reply`] as words, with no styles.
pub fn reply_in_words(outcome: &Outcome) -> Option<String> {
    outcome.reply().as_ref().map(in_words)
}

fn stated(understood: &[Understood]) -> String {
    let stated = understood.iter().filter(|understood| understood.stated);
    stated.map(|stated| format!("Stated: {}.\n", escape_controls(&stated.text))).collect()
}

/// What was assumed and what was set aside, briefly and with no styles. Empty if there is nothing to say.
pub fn account(understood: &[Understood], set_aside: &[SetAside]) -> String {
    const MAX_LISTED: usize = 6;
    const MAX_CHARACTERS: usize = 70;
    let mut lines = Vec::new();
    for assumed in understood.iter().filter(|understood| !understood.stated) {
        lines.push(format!("Assumed: {}.", assumed.text));
    }
    let (comments, mut others): (Vec<_>, Vec<_>) = set_aside.iter().partition(|aside| aside.reason == Reason::Comment);
    // If some must go unlisted, it is not those that may be clues.
    others.compact_sort_by_key(|aside| aside.reason != Reason::Doubtful && set_aside.len() > MAX_LISTED);
    for SetAside { text, .. } in others.iter().take(MAX_LISTED) {
        let place =
            text.place.cell_name().map_or_else(|| format!("line {}", text.place.line), |cell| format!("cell {cell}"));
        let cut = text.text.char_indices().nth(MAX_CHARACTERS).map_or(text.text.len(), |(end, _)| end);
        lines.push(format!(
            "Set aside, {place}: {}{}",
            &text.text[..cut],
            if cut < text.text.len() { "…" } else { "" }
        ));
    }
    let unlisted = others.len().saturating_sub(MAX_LISTED);
    let counts = [(unlisted, format!("{unlisted} more")), (comments.len(), counted(comments.len(), "comment"))];
    let counts: Vec<_> = counts.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words).collect();
    if !counts.is_empty() {
        lines.push(format!("Set aside: {}.", joined(counts, "and")));
    }
    lines.iter().map(|line| escape_controls(line) + "\n").collect()
}

fn faint(text: String) -> String {
    text.lines().map(|line| format!("{FAINT}{line}{FAINT:#}\n")).collect()
}

/// What the verdict comes to, as a sentence with no styles: "The gems are in the white box."
pub fn headline(outcome: &Outcome) -> String {
    sentence(&finding(outcome, Setting::Alone))
}

/// The answer that stands out in an ambiguous puzzle, as a clause: "the gems are in the white box".
pub fn likely_answer(outcome: &Outcome) -> Option<String> {
    let (world, _) = outcome.likely_world()?;
    Some(outcome.legend()?.answer_clause(world))
}

/// Worlds in rows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// One for each column.
    pub headings: Vec<String>,
    /// One for each world.
    pub rows: Vec<Vec<String>>,
}

/// The worlds of [`Outcome::worlds`], if there are any, for a front end that draws its own table.
pub fn table(outcome: &Outcome) -> Option<Table> {
    let (headings, rows) = outcome.legend()?.table(&outcome.first_worlds());
    (!rows.is_empty()).then_some(Table { headings, rows })
}

/// The object that `export --format json` prints.
pub fn export_json<'a>(id: Option<&'a str>, export: &'a Export) -> impl Serialize + 'a {
    #[derive(Serialize)]
    struct Record<'a> {
        id: Option<&'a str>,
        family: &'a str,
        to: Language,
        text: &'a str,
    }
    Record { id, family: &export.family, to: export.language, text: &export.text }
}

/// Those of the parts that are not empty, with a blank line between each two.
pub(super) fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// Where a headline stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    /// After the verdict's name, with the worlds below it.
    AfterVerdict,
    Alone,
}

/// What the verdict comes to, as a clause.
fn finding(outcome: &Outcome, setting: Setting) -> String {
    if let (Some(legend), worlds @ [world]) = (outcome.legend(), outcome.answer_worlds()) {
        let answer = legend.answer_clause(world);
        let is_drawn = || legend.picture(worlds).is_some();
        return match setting {
            Setting::Alone if is_drawn() => "one way to fill the grid fits".into(),
            Setting::AfterVerdict if answer.len() > MAX_ANSWER_LENGTH && is_drawn() => "one answer fits".into(),
            _ => answer,
        };
    }
    match outcome.verdict() {
        Verdict::Ambiguous if setting == Setting::Alone => answers_that_fit(outcome),
        Verdict::Ambiguous => count_of_answers(outcome),
        Verdict::Contradictory => "no world fits".into(),
        Verdict::Undecided => "the time ran out".into(),
        Verdict::Unique | Verdict::Unreadable => "the puzzle cannot be read".into(),
    }
}

/// "2 answers fit, blue and white".
fn count_of_answers(outcome: &Outcome) -> String {
    let count = outcome.answer_worlds().len();
    if !outcome.lists_every_answer() {
        return format!("at least {count} answers fit");
    }
    let answers = outcome.candidates();
    let listed = joined(answers.iter().map(plain), "and");
    if answers.first().is_some_and(Value::is_string) && listed.len() < LONG_LIST_LENGTH {
        format!("{count} answers fit, {listed}")
    } else {
        format!("{count} answers fit")
    }
}

fn verdict(outcome: &Outcome) -> String {
    let colour = match outcome.verdict() {
        Verdict::Unique => AnsiColor::Green,
        Verdict::Ambiguous => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    let style = colour.on_default().bold();
    let verdict = outcome.verdict().name();
    let finding = shortened(finding(outcome, Setting::AfterVerdict));
    let mut text = format!("{style}{verdict}:{style:#} {BOLD}{}{BOLD:#}\n", escape_controls(&finding));
    if let (Some(answer), Some((_, argument))) = (likely_answer(outcome), outcome.likely_world()) {
        let reason = match argument {
            Argument::Unknowable => {
                "unknowable: no other answer is ever the only one, whatever the unknowable statements are"
            }
            Argument::Assignment => "assignment: no other answer is ever the only one, whichever statements are true",
            Argument::Symmetry => "symmetry: the other answers can be swapped, so nothing could tell them apart",
        };
        text += &format!("{style}likely:{style:#} {}, if the puzzle can be solved\n", escape_controls(&answer));
        text += &format!("{FAINT}({reason}){FAINT:#}\n");
    }
    text
}

/// Each statement or clue in English, over what it was read as.
fn readings(grounded: &Grounded) -> String {
    let Grounded { program, legend, .. } = grounded;
    let mut formulas = Formulas::new(grounded);
    let mut rows = Vec::new();
    for clue in 0..legend.clue_count() {
        let (name, reading) = match (program.statements.id_at(clue), legend.reading(clue)) {
            (Some(id), _) if program.statements[id].unknowable => {
                (formulas.statement_name(id), "unknowable: it may be true or false".into())
            }
            (Some(id), _) => (formulas.statement_name(id), shortened(formulas.of(&[program.statements[id].meaning]))),
            (None, Some(reading)) => (legend.label_name(Label::Clue(clue)), reading),
            (None, None) => continue,
        };
        rows.push(vec![name, legend.label_text(Label::Clue(clue)).text]);
        rows.push(vec![String::new(), format!("= {reading}")]);
    }
    aligned(&rows).concat()
}

/// The family's picture of the answers if it draws one, and else a table of the worlds.
fn worlds(outcome: &Outcome, legend: &dyn Legend) -> String {
    if let Some(picture) = legend.picture(outcome.answer_worlds()) {
        if outcome.verdict() != Verdict::Ambiguous {
            return picture;
        }
        let answers = match outcome.shows_every_difference() {
            true => "the answers",
            false => "the answers found; the search stopped early, so others may differ too",
        };
        return format!("{picture}\n? marks the cells that differ between {answers}.\n");
    }
    let count = outcome.world_count();
    if count == 0 {
        return String::new();
    }
    let mut caption = counted(count, "world");
    if !outcome.is_complete() {
        caption = format!("at least {caption}");
    }
    let Some(Table { headings, mut rows }) = table(outcome) else { return sentence(&caption) + "\n" };
    let shown = rows.len();
    if shown < count {
        caption += &format!(", of which {shown} {} shown (--max-worlds)", if shown == 1 { "is" } else { "are" });
    }
    rows.insert(0, headings);
    let lines = aligned(&rows);
    format!("{}\n{BOLD}{}{BOLD:#}\n{}", sentence(&caption), lines[0].trim_end(), lines[1..].concat())
}

fn shortened(mut line: String) -> String {
    if let Some((end, _)) = line.char_indices().nth(MAX_LINE_LENGTH) {
        line.replace_range(end.., " …");
    }
    line
}
