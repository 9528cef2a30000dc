//! Recognises a row of boxes in plain text.
//!
//! `labels.rs` reads one label. `scan.rs`, `within.rs` and `table.rs` go through the lines, and find what stands under each.
//! `gather.rs` leaves the writer's talk out of that, and makes statements of the rest.

mod gather;
mod labels;
mod order;
mod scan;
mod table;
pub(super) mod unlabelled;
mod within;

use self::labels::Strictness;
use self::order::{implies_other_order, order_in, other_order};
use self::scan::Scan;
use super::statements;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::input::keys::Keys;
use crate::input::syntax::Stray;
use crate::input::text::{Evidence, Found, Line, Span, is_ornament};
use crate::input::words::WORDS;

/// How far below talk that looks like labels the real ones may start.
const MAX_LINES_OF_TALK: usize = 12;

/// The puzzle that starts on the first line, read with the strictest sort of label that gives every box one.
///
/// "The white box says …" is a label in one post, and a statement or the writer's talk in another that has `White:`.
pub(super) fn find(least: Evidence, lines: &[Line], keys: &Keys) -> Option<Found> {
    let mut best: Option<Scan> = None;
    for strictness in Strictness::ALL {
        if let Some(scan) = Scan::of(lines, 0, strictness, keys)
            && best.as_ref().is_none_or(|best| scan.box_count() > best.box_count())
        {
            let is_complete = scan.completed_at.is_some();
            best = Some(scan);
            if is_complete {
                break;
            }
        }
    }
    let best = best?;
    let scan =
        if best.strictness == Strictness::Plain { best } else { stricter_below(&best, lines, keys).unwrap_or(best) };
    let evidence = match (scan.strictness, scan.completed_at) {
        (Strictness::Plain, Some(_)) => Evidence::Certain,
        (Strictness::Marked, Some(_)) if has_only_headings(&scan, lines) => Evidence::Certain,
        (_, Some(_)) => Evidence::Whole,
        (Strictness::Plain, None) => Evidence::Partial,
        (Strictness::Marked, None) if scan.box_count() > 1 => Evidence::Partial,
        _ => Evidence::Slight,
    };
    // Gathering parses each line, and many lines of talk may each start like a label.
    if evidence < least {
        return None;
    }
    Some(gather::statements(scan, lines, evidence, keys))
}

/// Whether each label names its box, and has a line to itself. No story is written so.
fn has_only_headings(scan: &Scan, lines: &[Line]) -> bool {
    let is_alone = |label: &Span| {
        let text = lines[label.line].text();
        is_ornament(&text[..label.range.start]) && is_ornament(&text[label.range.end..])
    };
    !scan.is_by_place && scan.entries.iter().all(|entry| is_alone(&entry.label))
}

/// A whole puzzle with stricter labels, which starts before a scan has found all of its own.
fn stricter_below<'a>(loose: &Scan, lines: &'a [Line], keys: &'a Keys) -> Option<Scan<'a>> {
    let last = loose.completed_at?.min(MAX_LINES_OF_TALK);
    let stricter = Strictness::ALL.into_iter().filter(|&strictness| strictness < loose.strictness);
    let mut scans =
        stricter.flat_map(|strictness| (1..=last).filter_map(move |start| Scan::of(lines, start, strictness, keys)));
    scans.find(|scan| scan.completed_at.is_some())
}

pub(super) fn stray(sentence: &Text, found: &Found, keys: &Keys) -> Stray {
    let all = 0..sentence.text.len();
    let container = &keys.options.container;
    if WORDS.boxes.standing_rules.find(&keys.normal(&sentence.text)) {
        return Stray::Restatement;
    }
    if let Some(order) = order_in(&sentence.text, keys) {
        return if order.is_sorted() { Stray::Restatement } else { Stray::Conflict(other_order(sentence, keys)) };
    }
    if !statements::reads(&sentence.text, keys) {
        let is_conflict = implies_other_order(&sentence.text, found, keys);
        return if is_conflict { Stray::Conflict(other_order(sentence, keys)) } else { Stray::Unread };
    }
    let example = &keys.options.boxes[0];
    let error = Diagnostic::error("unlabelled", "cannot tell what this line belongs to")
        .pointing(sentence, all, format!("it reads as a statement, and stands on no {container}"))
        .help(format!("if it is one, put its label before it, as in `{example}: …`; if not, start its line with `#`"))
        .help("if it is a rule of this puzzle, put `house_rules:` before it");
    Stray::Ownerless(error)
}

/// A sentence of `understood`, with the names of the boxes filled in.
fn assumption(template: &str, keys: &Keys) -> String {
    template.replace("{box}", &keys.options.container).replace("{names}", &keys.speaker_names())
}
