//! The summary of some grades, and the replies that could not be graded.

use serde::Serialize;
use serde_json::json;

use super::table::aligned;
use crate::base::diagnostic::Diagnostic;
use crate::base::sorting::CompactSort;
use crate::tools::explain::Level;
use crate::tools::grade::{Group, Replies, Status, Summary};

/// The most ids that one message names. The JSON has them all.
const MAX_IDS_NAMED: usize = 20;

/// A table of the share that is right, in all and by difficulty, tag and twin, with no styles.
pub fn summary(summary: &Summary) -> String {
    let headings = ["", "right", "share", "95% interval", "mean score"];
    let mut rows = vec![headings.map(String::from).into(), row("all", &summary.all)];
    let mut levels: Vec<_> = summary.by_difficulty.iter().collect();
    levels.compact_sort_by_key(|(name, _)| Level::ALL.iter().position(|level| level.name() == *name));
    rows.extend(levels.into_iter().map(|(name, group)| row(name, group)));
    rows.extend(summary.by_tag.iter().map(|(tag, group)| row(&format!("tag {tag}"), group)));
    let twins = &summary.twins;
    if twins.both.count > 0 {
        rows.extend([
            row("originals", &twins.originals),
            row("twins", &twins.twins),
            row("both of a pair", &twins.both),
        ]);
    }
    let count = |status| summary.unanswered.get(&status).map_or(0, Vec::len);
    format!(
        "{}\nHedged: {}. No answer found: {}. With a false step: {}, of which {} right all the same.\n",
        aligned(&rows).concat(),
        count(Status::Hedged),
        count(Status::Unanswered),
        summary.with_false_step,
        summary.right_with_false_step,
    )
}

fn row(name: &str, group: &Group) -> Vec<String> {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let [low, high] = group.interval().map(percent);
    let right = format!("{} of {}", group.right, group.count);
    vec![
        name.into(),
        right,
        percent(group.accuracy()),
        format!("{low} to {high}"),
        format!("{:.3}", group.mean_score()),
    ]
}

/// A warning for each kind of fault in the input, once the set has been graded. `ungraded` are the ids of the puzzles
/// that could not be.
pub fn faults(summary: &Summary, replies: &Replies, ungraded: &[String]) -> Vec<Diagnostic> {
    let with = |status| summary.unanswered.get(&status).cloned().unwrap_or_default();
    let lines = replies.broken.iter().map(|error| format!("line {}", error.place.line));
    let kinds = [
        ("missing-reply", with(Status::Missing), "missing replies", "each counts as wrong"),
        ("empty-reply", with(Status::Empty), "empty replies", "each counts as wrong"),
        ("repeated-reply", replies.repeated.clone(), "repeated replies", "only the first with each id is graded"),
        ("unknown-reply", replies.unknown(), "replies to no puzzle of the set", "they are not graded"),
        ("broken-reply", lines.collect(), "lines that are no reply", "they are not graded"),
        ("ungraded", ungraded.to_vec(), "puzzles that could not be graded", "they are not counted"),
    ];
    let mut warnings = Vec::new();
    for (code, ids, what, effect) in kinds.into_iter().filter(|(_, ids, ..)| !ids.is_empty()) {
        let mut named = ids[..ids.len().min(MAX_IDS_NAMED)].join(", ");
        if ids.len() > MAX_IDS_NAMED {
            named += &format!(", and {} more, which --summary lists", ids.len() - MAX_IDS_NAMED);
        }
        warnings.push(Diagnostic::warning(code, format!("{what}: {}; {effect}", ids.len())).note(named));
    }
    warnings
}

/// The object that `grade --summary` writes.
pub fn summary_json(summary: &Summary, replies: &Replies, ungraded: &[String]) -> impl Serialize + use<> {
    let mut object = json!(summary);
    object["repeated"] = json!(replies.repeated);
    object["unknown"] = json!(replies.unknown());
    object["broken_lines"] = replies.broken.iter().map(|error| error.place.line).collect();
    object["ungraded"] = json!(ungraded);
    object
}
