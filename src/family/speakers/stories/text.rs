//! Recognises a story in plain text. Every line belongs to it but comments and the keys that any puzzle may have.

use super::{SCENE, TEXT};
use crate::input::keys::{Key, Keys};
use crate::input::sentences::{ends_sentence, trimmed, unquoted};
use crate::input::text::{Evidence, Found, Kind, Line, is_certain_puzzle, labelled};

/// The story that these lines start with, if it has one of a story's keys or prose is expected.
pub(super) fn find(lines: &[Line], keys: &Keys) -> Option<Found> {
    let mut found = Found::new(Evidence::Whole);
    let mut seen = Vec::new();
    let (mut has_text, mut has_footer, mut is_in_value) = (false, false, false);
    for (index, line) in lines.iter().enumerate() {
        let starts_paragraph = index == 0 || lines[index - 1].is_gap();
        let is_named = seen.contains(&SCENE) || seen.contains(&TEXT);
        if has_text
            && (line.kind == Kind::Rule
                || (starts_paragraph && starts_another(&lines[index..], &seen, has_footer, keys)))
        {
            break;
        }
        is_in_value &= !line.is_gap();
        let is_mid_story = is_named && has_text && !starts_paragraph;
        if !is_mid_story && !is_in_value && is_certain_puzzle(&lines[index..], keys) {
            if is_named && has_text {
                break;
            }
            return None;
        }
        if line.kind == Kind::Title && has_text && starts_paragraph {
            break;
        }
        // Where a scene is named, a line such as "#1 says: …" has always been a comment.
        let is_numbered = line.is_numbered_with_hash() && !is_named && !keys.options.stories;
        if !(is_prose(line) || is_numbered) || (line.kind == Kind::Title && !has_text) {
            continue;
        }
        let written = &line.raw;
        let all = trimmed(&written.text, 0..written.text.len());
        let key = key_of(line, keys);
        if key.is_some_and(|key| key.starts_puzzle && seen.contains(&key)) {
            break;
        }
        seen.extend(key.filter(|key| !seen.contains(key)));
        match key {
            Some(key) if key.is_common() => {
                has_footer = has_text;
                is_in_value = line.field(keys).is_some_and(|(_, value)| value.is_empty());
            }
            None if is_in_value => {}
            _ => {
                let value = labelled(&written.text, all.clone()).filter(|_| key.is_some());
                let range = value.map_or(all, |(_, value)| unquoted(&written.text, value));
                found.set((key.unwrap_or(TEXT), 0), written.slice(range));
                found.claim_raw(lines, index);
                has_text |= key != Some(SCENE);
                has_footer &= key == Some(SCENE);
            }
        }
    }
    let is_named = seen.contains(&SCENE) || seen.contains(&TEXT);
    if !seen.contains(&SCENE) && !keys.expects_prose {
        found.evidence = Evidence::Partial;
    }
    // One line that ends no sentence, with a rule under it, is a title.
    let is_title = matches!(&found.values[..], [(_, only)] if only.as_str().is_some_and(|line| !ends_sentence(line)))
        && lines.get(found.start() + 1).is_some_and(|next| next.kind == Kind::Rule);
    Some(found).filter(|_| has_text && (is_named || (keys.expects_prose && !is_title)))
}

fn is_prose(line: &Line) -> bool {
    line.kind == Kind::Words || (line.kind == Kind::Title && !line.raw.text.trim_start().starts_with('#'))
}

fn key_of(line: &Line, keys: &Keys) -> Option<Key> {
    line.field(keys).map(|((key, _), _)| key).filter(|&key| key.is_common() || key == SCENE || key == TEXT)
}

/// A story has as many paragraphs as it likes, until a key such as `answer` ends it or one such as `id` starts another.
fn starts_another(lines: &[Line], seen: &[Key], has_footer: bool, keys: &Keys) -> bool {
    let mut paragraph = lines.iter().take_while(|line| !line.is_gap()).filter(|line| is_prose(line));
    paragraph.any(|line| match key_of(line, keys) {
        Some(key) if key != TEXT => key.starts_puzzle || seen.contains(&key),
        _ => has_footer,
    })
}
