//! Finds other sentences that a lesson reads, each beside the same in words that were known before.

use super::alignment::{Match, Piece};
use super::draft::{Draft, in_other_number};
use super::english::ENGLISH;
use super::entry::Entry;
use super::{Reader, Sample};
use crate::base::sorting::CompactSort;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::words::capitalised;
use crate::tools::authoring::changes::examples;

const SAMPLE_COUNT: usize = 3;
/// Each try is two parses.
const MAX_TRIES: usize = 60;

/// A sentence in the new words, and in the known ones.
type Pair = (String, String);

/// `taught` is the lesson's own pair.
pub(super) fn samples(before: &Reader, after: &Reader, draft: &Draft, taught: &Pair) -> Vec<Sample> {
    let book = before.book;
    let mut pairs = Vec::new();
    match draft {
        Draft::Spellings(spellings) => pairs.extend(substituted(book, spellings)),
        Draft::Phrases(entries) => {
            let found = &entries[0].found;
            pairs.extend(framed(book, &entries[0]));
            pairs.extend(
                entries[1..]
                    .iter()
                    .filter(|entry| !entry.found.slots.is_empty())
                    .map(|denial| (denial.example.clone(), denial.found.filled(&denial.found.known))),
            );
            pairs.extend(substituted(book, &[(found.filled(&found.new), found.filled(&found.known))]));
            pairs.extend(refilled(before, found, taught));
        }
    }
    let mut samples: Vec<Sample> = Vec::new();
    for (new, known) in pairs.into_iter().take(MAX_TRIES) {
        let (new, known) = (capitalised(&new), capitalised(&known));
        let is_fresh = !new.eq_ignore_ascii_case(&taught.0) && samples.iter().all(|sample| sample.sentence != new);
        if is_fresh && samples.len() < SAMPLE_COUNT && after.mean_the_same(&new, &known) {
            samples.push(Sample { sentence: new, paraphrase: before.paraphrase(&known).unwrap_or(known) });
        }
    }
    samples
}

/// The words denied, in the plural, and under "no".
fn framed(book: &Phrasebook, entry: &Entry) -> Vec<Pair> {
    let found = &entry.found;
    let kind = book.kinds[found.kind].name.as_str();
    let mut known = found.known.clone();
    if kind == "property" && book.parses_as(&found.filled(&known), found.kind) {
        known.insert(0, Piece::Word(ENGLISH.copulas[0].clone()));
    }
    let mut known = [known.clone(), known];
    if kind == "noun" {
        known[usize::from(entry.forms[0] == found.new)] = in_other_number(book, &found.known);
    } else if let Piece::Word(verb) = &known[0][0]
        && ["predicate", "property"].contains(&kind)
        && let Some(verbs) = ENGLISH.verb_forms(verb, &book.words)
    {
        for (form, verb) in known.iter_mut().zip(verbs) {
            form[0] = Piece::Word(verb);
        }
    }
    let fill = |frame: &str, [one, many]: &[Vec<Piece>; 2]| {
        book.words.fill(&book.themed(frame), &[("one", &found.filled(one)), ("many", &found.filled(many))])
    };
    let frames = ENGLISH.frames.get(kind).into_iter().flatten();
    frames.map(|[for_new, for_known]| (fill(for_new, &entry.forms), fill(for_known, &known))).collect()
}

/// The phrasebook's shortest examples that have the known words, with the new ones in their place.
fn substituted(book: &Phrasebook, replacements: &[Pair]) -> Vec<Pair> {
    let mut by_replacement = Vec::new();
    for (new, known) in replacements {
        let known = book.themed(known);
        let mut pairs: Vec<_> =
            examples(book).filter_map(|(example, _)| Some((replaced(&example, &known, new)?, example))).collect();
        pairs.compact_sort_by_key(|(sentence, _)| sentence.len().abs_diff(2 * new.len() + 15));
        by_replacement.push(pairs);
    }
    // The singular and the plural take turns.
    (0..MAX_TRIES / 4)
        .flat_map(|rank| by_replacement.iter().filter_map(move |pairs| pairs.get(rank).cloned()))
        .collect()
}

/// The lesson's own sentences, with other phrases from the examples in a slot.
fn refilled(reader: &Reader, found: &Match, (new, known): &Pair) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (example, _) in examples(reader.book).take_while(|_| !found.slots.is_empty()) {
        if pairs.len() >= MAX_TRIES {
            break;
        }
        let Ok(trees) = reader.trees(&example) else { continue };
        trees[0].visit(&mut |part| {
            for slot in found.slots.iter().filter(|slot| slot.kind == part.kind) {
                let words = example[part.written.clone()].to_lowercase();
                pairs.extend(replaced(new, &slot.words, &words).zip(replaced(known, &slot.words, &words)));
            }
        });
    }
    pairs
}

/// The text with the first run of these whole words replaced, in any case. None if it has no such run.
fn replaced(text: &str, old: &str, new: &str) -> Option<String> {
    let (lower, old) = (text.to_ascii_lowercase(), old.to_ascii_lowercase());
    let is_whole = |&start: &usize| {
        !lower[..start].ends_with(char::is_alphanumeric)
            && !lower[start + old.len()..].starts_with(char::is_alphanumeric)
    };
    let start = lower.match_indices(&old).map(|(start, _)| start).find(is_whole)?;
    Some([&text[..start], new, &text[start + old.len()..]].concat())
}
