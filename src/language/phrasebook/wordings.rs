//! Spells out every string that a regex accepts.

use regex_syntax::hir::{Class, Hir, HirKind, Look};

/// Past any of these limits, a run is left to the regex engine.
const MAX_WORDINGS: usize = 2_000;
const MAX_WORDING_BYTES: usize = 2_000;
const MAX_CLASS_MEMBERS: usize = 26;
const MAX_REPEATS: u32 = 4;

/// None if they are too many, or too long.
pub(super) fn wordings(hir: &Hir) -> Option<Vec<String>> {
    let all: Vec<String> = match hir.kind() {
        HirKind::Empty | HirKind::Look(Look::Start | Look::End) => vec![String::new()],
        HirKind::Literal(literal) => vec![String::from_utf8(literal.0.to_vec()).ok()?],
        HirKind::Class(Class::Unicode(class)) => {
            let characters = class.iter().flat_map(|range| range.start()..=range.end());
            let members: Vec<_> = characters.take(MAX_CLASS_MEMBERS + 1).map(String::from).collect();
            if members.len() > MAX_CLASS_MEMBERS {
                return None;
            }
            members
        }
        HirKind::Capture(capture) => wordings(&capture.sub)?,
        HirKind::Concat(parts) => {
            let mut all = vec![String::new()];
            for part in parts {
                all = product(&all, &wordings(part)?)?;
            }
            all
        }
        HirKind::Alternation(parts) => {
            let mut all = Vec::new();
            for part in parts {
                all.extend(wordings(part)?);
                if all.len() > MAX_WORDINGS {
                    return None;
                }
            }
            all
        }
        HirKind::Repetition(repetition) => {
            let once = wordings(&repetition.sub)?;
            let most = repetition.max.filter(|&most| most <= MAX_REPEATS)?;
            let mut all = Vec::new();
            let mut repeated = vec![String::new()];
            for times in 0..=most {
                if times > 0 {
                    repeated = product(&repeated, &once)?;
                }
                if times >= repetition.min {
                    all.extend_from_slice(&repeated);
                }
            }
            all
        }
        HirKind::Class(Class::Bytes(_)) | HirKind::Look(_) => return None,
    };
    if all.len() <= MAX_WORDINGS && longest(&all) < MAX_WORDING_BYTES { Some(all) } else { None }
}

/// Each head followed by each tail.
fn product(heads: &[String], tails: &[String]) -> Option<Vec<String>> {
    if heads.len() * tails.len() > MAX_WORDINGS || longest(heads) + longest(tails) >= MAX_WORDING_BYTES {
        return None;
    }
    Some(heads.iter().flat_map(|head| tails.iter().map(move |tail| [head.as_str(), tail].concat())).collect())
}

fn longest(wordings: &[String]) -> usize {
    wordings.iter().map(String::len).max().unwrap_or(0)
}
