//! Recognises a row of boxes in plain text.
//!
//! `labels.rs` reads one label. `scan.rs`, `within.rs` and `table.rs` go through the lines, and find what stands under each.
//! `gather.rs` leaves the writer's talk out of that, and makes statements of the rest.

mod gather;
mod labels;
mod scan;
mod table;
pub(super) mod unlabelled;
mod within;

use self::labels::Strictness;
use self::scan::Scan;
use super::statements;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::input::keys::Keys;
use crate::input::sentences::word_ranges;
use crate::input::syntax::Stray;
use crate::input::text::{Evidence, Found, Line};
use crate::input::words::WORDS;

/// How far below talk that looks like labels the real ones may start.
const MAX_LINES_OF_TALK: usize = 12;

/// The puzzle that starts on the first line, read with the strictest sort of label that gives every box one.
///
/// "The white box says …" is a label in one post, and a statement or the writer's talk in another that has `White:`.
pub(super) fn find(lines: &[Line], keys: &Keys) -> Option<Found> {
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
        (_, Some(_)) => Evidence::Whole,
        (Strictness::Plain, None) => Evidence::Partial,
        (Strictness::Marked, None) if scan.box_count() > 1 => Evidence::Partial,
        _ => Evidence::Slight,
    };
    Some(gather::statements(scan, lines, evidence, keys))
}

/// A whole puzzle with stricter labels, which starts before a scan has found all of its own.
fn stricter_below<'a>(loose: &Scan, lines: &'a [Line], keys: &'a Keys) -> Option<Scan<'a>> {
    let last = loose.completed_at?.min(MAX_LINES_OF_TALK);
    let stricter = Strictness::ALL.into_iter().filter(|&strictness| strictness < loose.strictness);
    let mut scans =
        stricter.flat_map(|strictness| (1..=last).filter_map(move |start| Scan::of(lines, start, strictness, keys)));
    scans.find(|scan| scan.completed_at.is_some())
}

pub(super) fn stray(sentence: &Text, keys: &Keys) -> Stray {
    let all = 0..sentence.text.len();
    let container = &keys.options.container;
    if WORDS.boxes.standing_rules.find(&keys.normal(&sentence.text)) {
        return Stray::Restatement;
    }
    if let Some(order) = order_in(&sentence.text, keys) {
        return if order.is_sorted() { Stray::Restatement } else { Stray::Conflict(other_order(sentence, keys)) };
    }
    if !statements::reads(&sentence.text, keys) {
        return Stray::Unread;
    }
    let example = &keys.options.boxes[0];
    let error = Diagnostic::error("unlabelled", "cannot tell what this line belongs to")
        .pointing(sentence, all, format!("it reads as a statement, and stands on no {container}"))
        .help(format!("if it is one, put its label before it, as in `{example}: …`; if not, start its line with `#`"));
    Stray::Ownerless(error)
}

/// The boxes in the order in which a sentence lists them, if it names each once and says nothing else of them.
fn order_in(sentence: &str, keys: &Keys) -> Option<Vec<usize>> {
    let words: Vec<_> = word_ranges(sentence, 0..sentence.len()).map(|word| sentence[word].to_lowercase()).collect();
    let order: Vec<_> =
        words.iter().filter_map(|word| keys.options.boxes.iter().position(|name| name == word)).collect();
    let is_each_once = order.len() == keys.options.boxes.len() && (0..order.len()).all(|index| order.contains(&index));
    let normal = keys.normal(sentence);
    let is_about_order = WORDS.boxes.orders.find(&normal) && !WORDS.corrections.find(&normal);
    Some(order).filter(|_| is_each_once && is_about_order)
}

fn other_order(text: &Text, keys: &Keys) -> Diagnostic {
    let names = keys.speaker_names();
    Diagnostic::error("layout", format!("this gives another order than {names}, from left to right"))
        .pointing(text, 0..text.text.len(), "")
        .help("correct it, or list the names in their true order under `theme` in parlor.yaml")
}

/// A sentence of `understood`, with the names of the boxes filled in.
fn assumption(template: &str, keys: &Keys) -> String {
    template.replace("{box}", &keys.options.container).replace("{names}", &keys.speaker_names())
}
