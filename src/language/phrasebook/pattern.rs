//! Splits a pattern into its slots and the runs of regex between them.

use crate::language::meaning::Mistake;

/// A part of a pattern, with its byte offset.
pub(super) enum Part<'a> {
    Run {
        offset: usize,
        regex: &'a str,
    },
    /// `{name:kind}` or `{name:kind[feature -feature]}`.
    Slot {
        offset: usize,
        name: &'a str,
        kind: &'a str,
        features: &'a str,
    },
}

/// Splits a pattern at its slots, and leaves `{2,3}` and `\p{L}` alone.
pub(super) fn split(pattern: &str) -> Result<Vec<Part<'_>>, Mistake> {
    let mistake = |offset, message: &str| Mistake { offset, message: message.to_owned() };
    let bytes = pattern.as_bytes();
    let mut parts = Vec::new();
    let mut run_start = 0;
    let mut index = 0;
    let mut group_depth = 0;
    let mut in_class = false;
    // The offset of a `|` that is in no group.
    let mut bare_choice = None;
    while let Some(&byte) = bytes.get(index) {
        match byte {
            b'\\' if matches!(bytes.get(index + 1..index + 3), Some([b'p' | b'P' | b'x' | b'u' | b'b', b'{'])) => {
                index += 2
            }
            b'\\' => index += 1,
            b'[' | b']' => in_class = byte == b'[',
            _ if in_class => {}
            b'(' => group_depth += 1,
            b')' => group_depth -= 1,
            b'|' if group_depth == 0 => bare_choice = Some(index),
            b'{' if bytes.get(index + 1).is_some_and(|next| next.is_ascii_alphabetic() || *next == b'_') => {
                let (inner, rest) = pattern[index + 1..]
                    .split_once('}')
                    .ok_or_else(|| mistake(index, "this slot has no closing `}`"))?;
                let (name, kind) = inner
                    .split_once(':')
                    .ok_or_else(|| mistake(index, "a slot needs a kind, as in `{where:subject}`"))?;
                if group_depth > 0 || rest.starts_with(['?', '*', '+']) {
                    return Err(mistake(index, "a slot cannot be optional or stand inside a group; write two phrases"));
                }
                let (kind, features) = kind.split_once('[').unwrap_or((kind, ""));
                parts.push(Part::Run { offset: run_start, regex: &pattern[run_start..index] });
                parts.push(Part::Slot {
                    offset: index,
                    name: name.trim(),
                    kind: kind.trim(),
                    features: features.trim_end_matches(']'),
                });
                index += inner.len() + 1;
                run_start = index + 1;
            }
            _ => {}
        }
        index += 1;
    }
    if let Some(offset) = bare_choice
        && !parts.is_empty()
    {
        return Err(mistake(offset, "in a pattern with slots, `|` must stand inside a group, as in `(?:in|inside)`"));
    }
    parts.push(Part::Run { offset: run_start, regex: &pattern[run_start..] });
    parts.retain(|part| !matches!(part, Part::Run { regex, .. } if regex.trim().is_empty()));
    Ok(parts)
}
