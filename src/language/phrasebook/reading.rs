//! From a sentence to its meanings.

use std::ops::Range;

use super::chart::{Chart, MAX_MEANINGS, Scope, Tree};
use super::outline::Outline;
use super::refusal::Refusal;
use super::tokens::Tokens;
use super::words::Lexicon;
use super::{Phrasebook, SENTENCE};
use crate::language::meaning::{Datum, Fault, Link, Meaning, Sense, Surroundings, Term};

/// The most words in a statement.
pub(crate) const MAX_WORDS: usize = 200;
/// The most words and marks in any sentence, which leaves room for a story's list of names.
const MAX_TOKENS: usize = 1_200;

/// One way to read a sentence.
#[derive(Clone, Debug)]
pub(crate) struct Parse<M = Meaning> {
    pub tree: Tree,
    pub meaning: M,
    /// How it takes doubtful words that its tree leaves open; empty if there are none.
    pub description: String,
}

impl Parse {
    /// For a meaning that was kept without its words, to be grounded and never shown.
    pub fn without_tree(meaning: Meaning) -> Self {
        Self {
            tree: Tree { phrase: None, kind: SENTENCE, written: 0..0, term: Term::Number(0), children: Vec::new() },
            meaning,
            description: String::new(),
        }
    }

    pub fn add_description(&mut self, more: &str) {
        if !self.description.is_empty() && !more.is_empty() {
            self.description.push_str("; ");
        }
        self.description.push_str(more);
    }
}

/// Why a sentence has no meaning.
#[derive(Clone, Debug)]
pub(crate) enum Unread {
    TooLong,
    NoParse,
    /// These bytes have too many meanings.
    Crowded(Range<usize>),
    /// This phrase, which has `refuse` in place of a meaning, fits these bytes.
    Doubtful(usize, Range<usize>),
    Fault(Fault),
}

impl Phrasebook {
    /// The different meanings of a statement, given the index of each named reading's value.
    pub fn read(&self, text: &str, lexicon: &Lexicon, chosen: &[u8]) -> Result<Vec<Parse>, Unread> {
        self.read_in(text, lexicon, chosen, &Surroundings::default(), None)
    }

    /// As [`Phrasebook::read`], where the statement stands. `earlier` is the term of a sentence that its pronouns go
    /// on from, and is then part of each parse's own term.
    pub fn read_in(
        &self,
        text: &str,
        lexicon: &Lexicon,
        chosen: &[u8],
        surroundings: &Surroundings,
        earlier: Option<&Term>,
    ) -> Result<Vec<Parse>, Unread> {
        let tokens = self.tokens(text, SENTENCE)?;
        let outline = Outline::new(self, lexicon, text, &tokens, SENTENCE);
        let chart = Chart::empty(self, lexicon, text, &tokens, SENTENCE).filled(&outline, Scope::Parses);
        self.meanings(&chart, chosen, surroundings, earlier)
    }

    /// The different meanings of a sentence of a kind whose type is `data`.
    pub fn read_data(&self, text: &str, lexicon: &Lexicon, kind: usize) -> Result<Vec<Parse<Datum>>, Unread> {
        let tokens = self.tokens(text, kind)?;
        self.parse(&self.recalled_chart(lexicon, text, &tokens, kind), |tree| {
            Ok(vec![(self.language.datum(&tree.term)?, String::new())])
        })
    }

    /// Works out what to tell the author of a sentence that was not read. This is slow beside reading.
    pub fn refusal(&self, unread: &Unread, text: &str, lexicon: &Lexicon, kind: usize) -> Refusal {
        let whole = |label: &str| Refusal::new(0..text.len(), label);
        match unread {
            Unread::NoParse => Refusal::of_unparsed(self, text, lexicon, kind),
            Unread::TooLong => {
                let start = text.char_indices().nth(40).map_or(text.len(), |end| end.0);
                Refusal::new(0..start, &format!("a statement has at most {MAX_WORDS} words")).help("split it into several statements")
            }
            Unread::Crowded(written) => {
                Refusal::new(written.clone(), &format!("these words have more than {MAX_MEANINGS} meanings")).help("split it into several statements")
            }
            Unread::Doubtful(phrase, written) => {
                let phrase = &self.phrases[*phrase];
                let reason = phrase.refuse.as_deref().unwrap_or("");
                let reason = if phrase.built_in { self.themed(reason) } else { reason.to_owned() };
                Refusal::new(written.clone(), &reason).help("reword it, or split it into several statements")
            }
            Unread::Fault(Fault::MixedSorts) => whole("every word is known, but what is said does not apply to what it is said of")
                .help("check that each part speaks of the right thing: only a statement is above another, and only words have letters"),
            Unread::Fault(Fault::UnclearPronoun) => {
                whole("nothing settles what a word such as \"it\", \"they\" or \"other\" refers to").help("name the thing in place of the pronoun")
            }
            Unread::Fault(Fault::UnknowableCompared) => {
                whole("something unknowable is counted or compared").help("make the unknowable part a statement of its own")
            }
            Unread::Fault(Fault::TooComplex) => whole("its clauses nest too deeply").help("split it into several statements"),
        }
    }

    /// Whether a sentence of any kind has a meaning.
    pub fn reads(&self, text: &str, lexicon: &Lexicon, kind: usize) -> bool {
        if kind == SENTENCE {
            self.read(text, lexicon, &[]).is_ok()
        } else {
            self.read_data(text, lexicon, kind).is_ok()
        }
    }

    pub(super) fn tokens(&self, text: &str, kind: usize) -> Result<Tokens, Unread> {
        if kind == SENTENCE && text.len() > 2 * MAX_WORDS && text.split_whitespace().nth(MAX_WORDS).is_some() {
            return Err(Unread::TooLong);
        }
        let tokens = Tokens::of_sentence(text, &self.spellings);
        if tokens.list.len() > MAX_TOKENS { Err(Unread::TooLong) } else { Ok(tokens) }
    }

    pub(super) fn meanings(
        &self,
        chart: &Chart,
        chosen: &[u8],
        surroundings: &Surroundings,
        earlier: Option<&Term>,
    ) -> Result<Vec<Parse>, Unread> {
        let link = earlier.and_then(|earlier| Some((self.language.find("going_on_from")?, earlier)));
        self.parse(chart, |tree| {
            if let Some((going_on_from, earlier)) = link {
                tree.term = Term::Apply(Term::Name(going_on_from).into(), [earlier.clone(), tree.term.clone()].into());
            }
            let mut senses = self.language.senses(&tree.term, chosen, surroundings)?;
            for sense in senses.iter_mut().filter(|sense| sense.meaning.open.pronoun || earlier.is_some()) {
                sense.meaning.open.link = self.link(tree);
            }
            Ok(senses.into_iter().map(|Sense { meaning, description }| (meaning, description)).collect())
        })
    }

    /// The strongest claim that any phrase of a parse has on the sentence before.
    fn link(&self, tree: &Tree) -> Link {
        let mut features = 0;
        tree.visit(&mut |part| features |= part.phrase.map_or(0, |(index, _)| self.phrases[index].features));
        let has = |name| features & self.known_feature(name).unwrap_or(0) != 0;
        if has("refers_back") {
            Link::Follows
        } else if has("may_refer_back") {
            Link::MayFollow
        } else {
            Link::None
        }
    }

    /// The first phrase of a parse that has `refuse` in place of a meaning, and its bytes.
    pub(super) fn refusing_part(&self, tree: &Tree) -> Option<(usize, Range<usize>)> {
        match tree.phrase {
            Some((index, _)) if self.phrases[index].refuse.is_some() => Some((index, tree.written.clone())),
            _ => tree.children.iter().find_map(|child| self.refusing_part(child)),
        }
    }

    /// `meanings` gives those of one tree, each with its description.
    fn parse<M: PartialEq>(
        &self,
        chart: &Chart,
        meanings: impl Fn(&mut Tree) -> Result<Vec<(M, String)>, Fault>,
    ) -> Result<Vec<Parse<M>>, Unread> {
        let crowded = |penalty| {
            chart
                .crowded
                .as_ref()
                .filter(|crowded| crowded.0 <= penalty)
                .map(|crowded| Unread::Crowded(chart.tokens.written(crowded.1.clone())))
        };
        let mut unread = Unread::NoParse;
        for equals in chart.parses().chunk_by(|a, b| a.penalty == b.penalty) {
            crowded(equals[0].penalty).map_or(Ok(()), Err)?;
            let mut parses: Vec<Parse<M>> = Vec::new();
            for item in equals {
                let mut tree = chart.tree(item);
                if let Some((phrase, written)) = self.refusing_part(&tree) {
                    return Err(Unread::Doubtful(phrase, written));
                }
                match meanings(&mut tree) {
                    Ok(mut found) => {
                        found.retain(|(meaning, description)| {
                            let Some(known) = parses.iter_mut().find(|known| known.meaning == *meaning) else {
                                return true;
                            };
                            if known.description.is_empty() {
                                known.description.clone_from(description);
                            }
                            false
                        });
                        let trees = std::iter::repeat_n(tree, found.len());
                        for (tree, (meaning, description)) in trees.zip(found) {
                            parses.push(Parse { tree, meaning, description });
                        }
                    }
                    // A parse that makes no sense is no rival to one that does.
                    Err(fault @ (Fault::MixedSorts | Fault::UnclearPronoun)) => {
                        if !matches!(unread, Unread::Fault(Fault::UnclearPronoun)) {
                            unread = Unread::Fault(fault);
                        }
                    }
                    Err(fault) => return Err(Unread::Fault(fault)),
                }
            }
            if !parses.is_empty() {
                return Ok(parses);
            }
            if matches!(unread, Unread::Fault(Fault::UnclearPronoun)) {
                break;
            }
        }
        Err(crowded(u8::MAX).unwrap_or(unread))
    }

    /// Built-in wording, in the words of the scene or theme.
    pub fn themed(&self, wording: &str) -> String {
        self.words.reword(wording, self.scene.as_ref().map_or(&[], |scene| &scene.words))
    }

    /// The smallest parts of a parse that depend on a named reading, each with the reading's index.
    pub fn sensitive_words(&self, tree: &Tree) -> Vec<(usize, Range<usize>)> {
        let mut found = Vec::new();
        tree.visit(&mut |part| {
            let Some((phrase, template)) = part.phrase else { return };
            let readings = self.language.readings_of(&self.phrases[phrase].templates[template].term);
            found.extend(
                (0..self.language.readings.len())
                    .filter(|index| readings >> index & 1 == 1)
                    .map(|index| (index, part.written.clone())),
            );
        });
        found
    }
}
