//! How to say a phrase that has no `say`: the first wording that its pattern accepts.

use regex_syntax::hir::{Class, Hir, HirKind};

use super::writing::WRITING;
use crate::language::phrasebook::{Element, Phrase, Phrasebook};

/// Stands before an optional verb ending, until the word before the verb settles whether the ending is wanted.
const ENDING_MARK: char = '\u{1}';
/// How far into a character class to look for a space or a small letter.
const MAX_CLASS_MEMBERS: usize = 128;
const MAX_REPETITIONS: u32 = 100;

/// The wording for a singular subject, with `{slot}`s. None if the pattern cannot be spelt out.
pub(super) fn of(phrase: &Phrase, book: &Phrasebook) -> Option<String> {
    // A run is a stretch of the pattern between slots.
    let mut runs = phrase.elements.iter().filter_map(|element| match element {
        Element::Run(run) => Some(&book.runs.list[*run]),
        Element::Slot(_) => None,
    });
    let mut spell_run = |source: &str, wording: &mut String| {
        let run = if source.trim().is_empty() { None } else { runs.next() };
        // The text of a `<fragment>` is not kept, but the words that the run accepts are.
        if source.contains('<')
            && let Some(words) = run.and_then(|run| run.wordings().next())
        {
            for &word in words {
                let word = &book.runs.vocabulary[word as usize];
                if word.starts_with(char::is_alphanumeric) {
                    wording.push(' ');
                }
                wording.push_str(word);
            }
            wording.push(' ');
        } else {
            spell(&regex_syntax::parse(source).ok()?, wording);
        }
        Some(())
    };
    let mut wording = String::new();
    let mut rest = phrase.pattern.text.as_str();
    for slot in &phrase.slots {
        let start = rest.find(&format!("{{{}", slot.name))?;
        spell_run(&rest[..start], &mut wording)?;
        wording += &format!("{{{}}}", slot.name);
        (_, rest) = rest[start..].split_once('}')?;
    }
    spell_run(rest, &mut wording)?;
    Some(settle_endings(&wording, book))
}

/// Drops each marked ending whose verb follows a plural, and keeps the others.
fn settle_endings(wording: &str, book: &Phrasebook) -> String {
    let mut words: Vec<String> = Vec::new();
    for word in wording.split_whitespace() {
        let follows_plural = words.last().is_some_and(|last| WRITING.ends_in_plural(last, book));
        words.push(match word.split_once(ENDING_MARK) {
            Some((stem, _)) if follows_plural => stem.to_owned(),
            _ => word.replace(ENDING_MARK, ""),
        });
    }
    words.join(" ")
}

/// Appends a text that a regular expression matches: the first of each choice, and nothing optional but a verb ending.
fn spell(hir: &Hir, wording: &mut String) {
    match hir.kind() {
        HirKind::Empty | HirKind::Look(_) | HirKind::Class(Class::Bytes(_)) => {}
        HirKind::Literal(literal) => wording.push_str(&String::from_utf8_lossy(&literal.0)),
        HirKind::Class(Class::Unicode(class)) => {
            let members = || class.iter().flat_map(|range| range.start()..=range.end()).take(MAX_CLASS_MEMBERS);
            let preferred = members().find(|&member| member == ' ' || member.is_lowercase());
            wording.extend(preferred.or_else(|| members().next()));
        }
        HirKind::Capture(capture) => spell(&capture.sub, wording),
        HirKind::Concat(parts) => {
            for part in parts {
                spell(part, wording);
            }
        }
        HirKind::Alternation(parts) => spell(&parts[0], wording),
        HirKind::Repetition(repetition) => {
            let mut once = String::new();
            spell(&repetition.sub, &mut once);
            if repetition.min == 0 && WRITING.verb_endings.contains(&once) {
                wording.push(ENDING_MARK);
                wording.push_str(&once);
            }
            wording.push_str(&once.repeat(repetition.min.min(MAX_REPETITIONS) as usize));
        }
    }
}
