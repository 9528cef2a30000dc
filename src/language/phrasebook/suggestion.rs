//! Finds readable sentences that are near one that cannot be read.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::chart::Chart;
use super::tokens::written_words;
use super::words::capitalised;
use crate::base::sorting::CompactSort;

/// Each try at mending a sentence is a parse, so only short sentences are mended, and with only so many tries.
pub(super) const MAX_MENDED_TOKENS: usize = 40;
const MAX_SLIPS_TRIED: usize = 12;
const MAX_EXAMPLES_TRIED: usize = 60;

/// The sentence with a slip mended near the token, if it then reads. Only a doubled word is ever left out.
pub(super) fn one_word_away(chart: &Chart, token: usize) -> Option<String> {
    let Chart { book, text, tokens, .. } = *chart;
    let replaced = |token: usize, word: &str| {
        let written = tokens.written(token..token + 1);
        let (before, after) = (&text[..written.start], &text[written.end..]);
        let word = if text.contains(char::is_lowercase) { word.to_owned() } else { word.to_uppercase() };
        let word = if text[written].starts_with(char::is_uppercase) { capitalised(&word) } else { word };
        format!("{before}{word}{after}").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    // The slip may have made another known word, and then the parse stops one token late.
    let mut near = Vec::new();
    for at in token.saturating_sub(1)..=token {
        let typed = tokens.word(at);
        let max_distance = if typed.len() > 5 { 2 } else { 1 };
        let in_patterns = book.runs.vocabulary.iter().map(|word| &**word);
        let names_and_roles = chart.lexicon.words().map(|(word, _)| word);
        for word in in_patterns.chain(names_and_roles) {
            if word.len() <= 1 || word.len().abs_diff(typed.len()) > 2 {
                continue;
            }
            let distance = strsim::osa_distance(typed, word);
            if (1..=max_distance).contains(&distance) {
                near.push((distance, at, word));
            }
        }
    }
    // "Teh" is as near to "ten" as to "the". Swapped letters are the likelier slip, and a common word the likelier mend.
    let mut uses: FxHashMap<&str, usize> = near.iter().map(|&(_, _, word)| (word, 0)).collect();
    if uses.len() > 1 {
        for example in book.phrases.iter().flat_map(|phrase| &phrase.examples) {
            for word in example.text.to_lowercase().split(' ') {
                uses.get_mut(word).into_iter().for_each(|count| *count += 1);
            }
        }
    }
    let is_swap = |typed: &str, word: &str| strsim::levenshtein(typed, word) > strsim::osa_distance(typed, word);
    near.compact_sort_by_key(|&(distance, at, word)| {
        (at != token, distance, !is_swap(tokens.word(at), word), Reverse(uses[word]), word)
    });
    let mut mended: Vec<_> = near.into_iter().take(MAX_SLIPS_TRIED).map(|(_, at, word)| replaced(at, word)).collect();
    if token > 0 && tokens.word(token - 1) == tokens.word(token) {
        mended.push(replaced(token, ""));
    }
    mended.into_iter().find(|sentence| book.reads(sentence, chart.lexicon, chart.goal))
}

/// The phrase example that shares most with the sentence.
pub(super) fn nearest_example(chart: &Chart) -> Option<String> {
    let typed: Vec<_> = written_words(chart.text).take(MAX_MENDED_TOKENS).collect();
    let phrases = chart.book.phrases.iter().filter(|phrase| !phrase.fallback);
    let examples = phrases.flat_map(|phrase| &phrase.examples).map(|example| chart.book.themed(&example.text));
    let distance = |example: &str| strsim::generic_levenshtein(&typed, &written_words(example).collect::<Vec<_>>());
    // One that only leaves words out would suggest that they do not matter.
    let is_shortened = |example: &String| {
        let mut rest = typed.iter();
        written_words(example).all(|word| rest.any(|typed| *typed == word))
    };
    let mut ranked: Vec<_> =
        examples.filter(|example| !is_shortened(example)).map(|example| (distance(&example), example)).collect();
    ranked.compact_sort();
    ranked
        .into_iter()
        .take(MAX_EXAMPLES_TRIED)
        .map(|(_, example)| example)
        .find(|example| chart.book.reads(example, chart.lexicon, chart.goal))
}
