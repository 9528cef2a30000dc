//! How to say a phrase that has no `say`: the first wording that its pattern accepts.

use regex_syntax::hir::{Class, Hir, HirKind};

use super::writing::WRITING;
use crate::language::phrasebook::{Element, Phrase, Phrasebook};

/// Stands where a pattern allows a verb ending, until the words around it settle whether it is wanted.
const ENDING: char = '\u{1}';

/// The wording for a singular subject, with `{slot}`s. None if the pattern cannot be spelt out.
pub(super) fn of(phrase: &Phrase, book: &Phrasebook) -> Option<String> {
    let (mut rest, mut wording) = (phrase.pattern.text.as_str(), String::new());
    let mut runs = phrase.elements.iter().filter_map(|element| match element {
        Element::Run(run) => Some(&book.runs.list[*run]),
        Element::Slot(_) => None,
    });
    for slot in phrase.slots.iter().map(Some).chain([None]) {
        let start = slot.map_or(Some(rest.len()), |slot| rest.find(&format!("{{{}", slot.name)))?;
        let source = &rest[..start];
        match (!source.trim().is_empty()).then(|| runs.next()).flatten() {
            // The text of a fragment is not kept, but the words that the run accepts are.
            Some(run) if source.contains('<') && !run.wordings.is_empty() => {
                for &word in &run.wordings[0] {
                    let word = &book.runs.vocabulary[word as usize];
                    wording.extend([if word.starts_with(char::is_alphanumeric) { " " } else { "" }, word]);
                }
                wording.push(' ');
            }
            _ => spell(&regex_syntax::parse(source).ok()?, &mut wording),
        }
        if let Some(slot) = slot {
            wording += &format!("{{{}}}", slot.name);
            rest = rest[start..].split_once('}')?.1;
        }
    }
    let mut words: Vec<String> = Vec::new();
    for word in wording.split_whitespace() {
        let follows_plural = words.last().is_some_and(|last| WRITING.ends_in_plural(last, book));
        words.push(match word.split_once(ENDING) {
            Some((stem, _)) if follows_plural => stem.to_owned(),
            _ => word.replace(ENDING, ""),
        });
    }
    Some(words.join(" "))
}

fn spell(hir: &Hir, wording: &mut String) {
    match hir.kind() {
        HirKind::Empty | HirKind::Look(_) | HirKind::Class(Class::Bytes(_)) => {}
        HirKind::Literal(literal) => wording.push_str(&String::from_utf8_lossy(&literal.0)),
        HirKind::Class(Class::Unicode(class)) => {
            let members = || class.iter().flat_map(|range| range.start()..=range.end()).take(128);
            wording.extend(members().find(|&member| member == ' ' || member.is_lowercase()).or(members().next()));
        }
        HirKind::Capture(capture) => spell(&capture.sub, wording),
        HirKind::Concat(parts) => parts.iter().for_each(|part| spell(part, wording)),
        HirKind::Alternation(parts) => spell(&parts[0], wording),
        HirKind::Repetition(repetition) => {
            let mut once = String::new();
            spell(&repetition.sub, &mut once);
            if repetition.min == 0 && WRITING.verb_endings.contains(&once) {
                wording.push(ENDING);
                wording.push_str(&once);
            }
            wording.push_str(&once.repeat(repetition.min.min(100) as usize));
        }
    }
}
