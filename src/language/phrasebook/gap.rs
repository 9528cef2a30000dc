//! Finds the phrase that an unreadable sentence lacks, and writes the entry that would teach it.

use std::ops::Range;

use super::chart::{Chart, Hole, Tree};
use super::refusal::is_unknown;
use super::tokens::written_words;
use super::{KindId, PLURAL, Phrasebook};
use crate::language::meaning::Term;

/// The kinds that authors write phrases of, in the order to offer them.
pub(super) const OFFERED_KINDS: [&str; 7] = ["property", "predicate", "prize", "noun", "subject", "number", "colour"];
/// What stands in an entry where its author is to write.
pub(super) const BLANK: &str = "...";
const MAX_GAP_TOKENS: usize = 7;
const MAX_ID_WORDS: usize = 3;
const MAX_EXAMPLES_TRIED: usize = 20;

/// Words that no phrase reads.
pub(super) struct Gap {
    pub span: Range<usize>,
    /// The kinds of phrase that would fit there, likeliest first.
    kinds: Vec<KindId>,
    /// Nothing else keeps the sentence from being read.
    is_alone: bool,
}

impl Gap {
    pub fn whole_sentence(chart: &Chart) -> Self {
        Self { span: 0..chart.words.len(), kinds: vec![chart.goal], is_alone: true }
    }

    /// The shortest span around a token that, as one phrase of some kind, would let the sentence be read.
    pub fn around(chart: &Chart, token: usize) -> Option<Self> {
        let length = chart.words.len();
        let offered: Vec<_> = OFFERED_KINDS.iter().filter_map(|name| chart.book.kind(name)).collect();
        let unknown: Vec<_> = (0..length).filter(|&token| is_unknown(chart, token)).collect();
        // Unknown words side by side most likely make one phrase, and those further on will each need their own.
        let side_by_side = unknown.chunk_by(|a, b| a + 1 == *b);
        let stretches: Vec<_> = side_by_side.map(|tokens| tokens[0]..tokens[0] + tokens.len()).collect();
        let core = stretches.iter().find(|stretch| stretch.contains(&token)).cloned().unwrap_or(token..token + 1);
        for width in core.len()..length.min(MAX_GAP_TOKENS + 1) {
            for start in (core.end.saturating_sub(width)..=core.start.min(length - width)).rev() {
                let span = start..start + width;
                let mut later_holes = Vec::new();
                for stretch in stretches.iter().filter(|stretch| stretch.start >= span.end) {
                    later_holes.extend(offered.iter().map(|&kind| hole(stretch, kind)));
                }
                let mut kinds = offered.clone();
                kinds.retain(|&kind| would_read(chart, hole(&span, kind), &later_holes));
                if !kinds.is_empty() {
                    return Some(Self { span, kinds, is_alone: later_holes.is_empty() });
                }
            }
        }
        None
    }

    /// Whether the words can only be what is said of a subject. Any other gap may be a part of an idiom: in "naught but
    /// dust lies in this box", the first three words stand where a prize would, and mean that there is none.
    pub fn has_certain_kind(&self, book: &Phrasebook) -> bool {
        self.is_alone && ["property", "predicate"].contains(&book.kinds[self.kinds[0]].name.as_str())
    }

    /// A phrasebook file with a phrase for these words, whose meaning is left blank.
    pub fn entry(&self, chart: &Chart) -> String {
        let Chart { book, text, tokens, .. } = *chart;
        let words = &text[tokens.written(self.span.clone())];
        let id = book.free_id(words);
        let mut entry = format!("phrases:\n  - id: {id}");
        entry += &format!("\n    kind: {}", book.kinds[self.kinds[0]].name);
        let pattern = regex::escape(&words.to_lowercase()).replace("\\-", "-");
        entry += &format!("\n    match: {}", yaml_quoted(&pattern));
        entry += &format!("\n    same_as: {BLANK}  # the same in words that are already read");
        if let Some(known) = known_words(book, self.kinds[0]) {
            entry += &format!(", such as: {known}");
        }
        entry + &format!("\n    examples: [{}]", yaml_quoted(text))
    }
}

impl Phrasebook {
    /// An id for a phrase with these words that no phrase has, since one that is taken would replace that phrase.
    pub fn free_id(&self, words: &str) -> String {
        let id_words: Vec<_> = written_words(words).take(MAX_ID_WORDS).map(|word| word.replace('\'', "")).collect();
        let mut id = id_words.join("-");
        while id.is_empty() || id == "null" || self.phrases.iter().any(|phrase| phrase.id == id) {
            id.insert_str(0, "my-");
        }
        id
    }
}

fn hole(span: &Range<usize>, kind: KindId) -> Hole {
    Hole { span: span.clone(), kind, slot: 0, features: 0 }
}

/// Whether the sentence parses with a phrase in the gap, and in the later holes.
fn would_read(chart: &Chart, gap: Hole, later_holes: &[Hole]) -> bool {
    let Chart { book, lexicon, text, tokens, goal, .. } = *chart;
    if gap.span.len() > 1 && book.kinds[gap.kind].name == "colour" {
        return false;
    }
    // A hole passes for anything, but the words will be a plural only if they look like one.
    let is_plural = gap.span.clone().any(|token| book.words.is_plural(tokens.word(token)));
    let filled = Chart::new(book, lexicon, text, tokens, goal, &[later_holes, &[gap]].concat());
    filled.parses().into_iter().any(|item| is_plural || !needs_plural_hole(&filled.tree(item)))
}

fn needs_plural_hole(tree: &Tree) -> bool {
    let mut needs = 0;
    tree.visit(&mut |part| {
        if let Term::Slot(_, guard) = part.term {
            needs |= guard.needs;
        }
    });
    needs & PLURAL != 0
}

/// The text on one line, in single quotes.
pub(crate) fn yaml_quoted(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    format!("'{}'", words.join(" ").replace('\'', "''"))
}

/// Some words that are already read as this kind, from the first example that has any.
fn known_words(book: &Phrasebook, kind: KindId) -> Option<String> {
    let examples = book.phrases.iter().filter(|phrase| phrase.kind == kind).flat_map(|phrase| &phrase.examples);
    examples.take(MAX_EXAMPLES_TRIED).find_map(|example| {
        let example = book.themed(&example.text);
        let parses = book.read(&example, &book.lexicon, &[]).ok()?;
        let mut words = None;
        parses[0].tree.visit(&mut |part| {
            if part.kind == kind && words.is_none() {
                words = Some(example[part.written.clone()].to_lowercase());
            }
        });
        words
    })
}
