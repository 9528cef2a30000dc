//! Which words are likely, going by some typical statements and the examples of a phrasebook's own.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::base::sorting::CompactSort;
use crate::base::yaml;
use crate::language::phrasebook::tokens::pieces;
use crate::language::phrasebook::{Phrasebook, SENTENCE};

/// How many words before the cursor are compared with the examples.
const MAX_CONTEXT: usize = 4;
/// So many tell "This box are" from "The boxes next to this box are". The start of the statement counts as one.
const ATTESTING_CONTEXT: usize = 3;
/// A word is common if the examples use it so many times.
const MIN_COMMON_USES: usize = 12;
const MAX_PLAIN_ENDING: usize = 5;
/// A typical statement counts for so many examples, which show what is odd as often as what is usual.
const TYPICAL_WEIGHT: usize = 12;
/// Stands before the first word and after the last.
const EDGE: &str = "";

pub(super) struct Corpus {
    /// In lower case, each between two edges.
    examples: Vec<Vec<String>>,
    /// No words at all, then the commonest last words. They may finish a statement that no one example does.
    pub common_endings: Vec<Vec<String>>,
    common_words: BTreeSet<String>,
}

/// A word that may come next.
pub(super) struct Candidate<'a> {
    pub word: &'a str,
    score: f64,
    /// Whether some example has it after the same few words.
    pub is_attested: bool,
    /// All that follows it in each example that has it, best first.
    pub endings: Vec<&'a [String]>,
}

/// One use of a word in an example.
struct Occurrence<'a> {
    /// How many of the words just before it are those that were just typed.
    context: usize,
    ending: &'a [String],
}

impl Corpus {
    pub fn new(book: &Phrasebook) -> Self {
        let mut examples = Vec::new();
        // A fallback reads what nobody should be offered, such as "This box are true".
        for phrase in book.phrases.iter().filter(|phrase| book.whole_kind(phrase.kind) == SENTENCE && !phrase.fallback)
        {
            for example in &phrase.examples {
                let mut words = words_of(book.themed(&example.text).trim_end_matches(['.', '!']));
                words.push(EDGE.into());
                examples.push(words);
            }
        }
        let typical: Vec<String> = yaml::built_in(include_str!("../../../../phrasebooks/typical.yaml"));
        for statement in typical {
            let mut words = words_of(&book.themed(&statement));
            words.push(EDGE.into());
            examples.extend(std::iter::repeat_n(words, TYPICAL_WEIGHT));
        }
        let mut common_endings = vec![Vec::new()];
        for length in 1..=3 {
            let long_enough = examples.iter().filter(|words| words.len() > length + 2);
            let endings = long_enough.map(|words| &words[words.len() - 1 - length..words.len() - 1]);
            let mut counts: Vec<_> = counts(endings).into_iter().collect();
            counts.compact_sort_by_key(|&(_, count)| Reverse(count));
            common_endings.extend(counts.iter().take(3).map(|(words, _)| words.to_vec()));
        }
        let mut uses = counts(examples.iter().flatten());
        uses.retain(|_, count| *count >= MIN_COMMON_USES);
        let common_words = uses.into_keys().cloned().collect();
        Self { examples, common_endings, common_words }
    }

    pub fn is_common(&self, word: &str) -> bool {
        self.common_words.contains(word)
    }

    /// Whether an ending is short and has only common words.
    pub fn is_plain(&self, ending: &[String]) -> bool {
        ending.len() <= MAX_PLAIN_ENDING && ending.iter().all(|word| self.is_common(word))
    }

    /// The allowed words, with the likeliest to follow the text first.
    ///
    /// Where the grammar takes any word, as after "the word", those that examples have in such a place are added.
    pub fn rank<'a>(&'a self, text: &str, allowed: Vec<&'a str>, takes_any_word: bool) -> Vec<Candidate<'a>> {
        let typed = words_of(text);
        let mut occurrences = BTreeMap::<&str, Vec<Occurrence>>::new();
        let mut totals_by_context = [0_u32; MAX_CONTEXT + 1];
        for example in &self.examples {
            let end = example.len() - 1;
            for at in 1..end {
                let backwards = example[..at].iter().rev().zip(typed.iter().rev()).take(MAX_CONTEXT);
                let context = backwards.take_while(|(known, typed)| known == typed).count();
                totals_by_context[context] += 1;
                let occurrence = Occurrence { context, ending: &example[at + 1..end] };
                occurrences.entry(&example[at]).or_default().push(occurrence);
            }
        }
        occurrences.retain(|word, uses| {
            allowed.contains(word) || (takes_any_word && uses.iter().any(|used| used.context >= 2))
        });
        for word in allowed {
            occurrences.entry(word).or_default();
        }
        // A longer context counts for more. Its weight is shared among all the occurrences that have one as long.
        let weight = |context: usize| 4_f64.powi(context as i32) / f64::from(totals_by_context[context] + 3);
        let mut candidates = Vec::new();
        for (word, mut uses) in occurrences {
            uses.compact_sort_by_key(|&Occurrence { context, ending }| {
                (Reverse(context), !self.is_plain(ending), ending.len(), ending)
            });
            let score = uses.iter().map(|used| weight(used.context)).sum();
            let mut endings: Vec<_> = uses.iter().map(|used| used.ending).collect();
            endings.dedup();
            let is_attested = uses.first().is_some_and(|used| used.context >= typed.len().min(ATTESTING_CONTEXT));
            candidates.push(Candidate { word, score, is_attested, endings });
        }
        candidates.compact_sort_by(|a, b| b.is_attested.cmp(&a.is_attested).then(b.score.total_cmp(&a.score)));
        candidates
    }
}

fn counts<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// An edge, then the words, marks and quotations of a text in lower case.
fn words_of(text: &str) -> Vec<String> {
    let mut words = vec![EDGE.to_owned()];
    words.extend(pieces(text, true).map(|(_, piece)| text[piece].to_lowercase()));
    words
}
