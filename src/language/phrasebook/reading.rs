//! From a sentence to its meanings.

use std::ops::Range;

use super::chart::{Chart, MAX_MEANINGS, Scope, Tree};
use super::outline::Outline;
use super::refusal::Refusal;
use super::tokens::Tokens;
use super::words::Lexicon;
use super::{KindId, PhraseId, Phrasebook, QUERY, SENTENCE};
use crate::language::meaning::{Datum, Fault, Link, Meaning, Sense, Surroundings, Term};
use crate::language::scene::Misfit;
use crate::logic::program::SpeakerId;

/// The most words in a statement.
const MAX_WORDS: usize = 200;
/// The most words and marks in any sentence, which leaves room for a story's list of names.
const MAX_TOKENS: usize = 1_200;
/// How much of a statement that is too long is underlined.
const MAX_UNDERLINED_CHARACTERS: usize = 40;

/// One meaning of a sentence, with the phrases that give it. `M` is a [`Datum`] for a clue or a story's own sentence.
#[derive(Clone, Debug)]
pub(crate) struct Parse<M = Meaning> {
    pub tree: Tree,
    pub meaning: M,
    /// Which sense it gives to words that have several in this one tree; empty if there are none.
    pub description: String,
}

impl Parse {
    /// For a meaning from a cache, which keeps no trees. It can be grounded, but not shown.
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
    Doubtful(PhraseId, Range<usize>),
    Fault(Fault),
    /// It speaks of places or unknowns that the scene does not have.
    Misfit(Box<Misfit>),
}

impl Phrasebook {
    /// The different meanings of a statement, given the index of each named reading's value.
    pub fn read(&self, text: &str, lexicon: &Lexicon, chosen: &[u8]) -> Result<Vec<Parse>, Unread> {
        self.read_in(text, lexicon, chosen, &Surroundings::default(), None)
    }

    /// As [`Phrasebook::read`], for a statement among others. `earlier` is the term of the sentence that its pronouns
    /// refer back to, and is then part of each parse's own term.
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

    /// The different meanings of a sentence of a kind whose type is a function, once that is given these arguments.
    pub fn read_applied(
        &self,
        text: &str,
        lexicon: &Lexicon,
        kind: KindId,
        arguments: &[Term],
        chosen: &[u8],
    ) -> Result<Vec<Parse>, Unread> {
        let tokens = self.tokens(text, kind)?;
        self.parse(&self.cached_chart(lexicon, text, &tokens, kind), |tree| {
            let claim = Term::Apply(tree.term.clone().into(), arguments.into());
            let senses = self.language.senses(&claim, chosen, &Surroundings::default())?;
            Ok(senses.into_iter().map(|Sense { meaning, description }| (meaning, description)).collect())
        })
    }

    /// The different meanings of a sentence of a kind whose type is `data`.
    pub fn read_data(&self, text: &str, lexicon: &Lexicon, kind: KindId) -> Result<Vec<Parse<Datum>>, Unread> {
        let tokens = self.tokens(text, kind)?;
        self.parse(&self.cached_chart(lexicon, text, &tokens, kind), |tree| {
            Ok(vec![(self.language.datum(&tree.term)?, String::new())])
        })
    }

    /// As [`Phrasebook::read`], and it also refuses what makes no sense in the scene.
    pub fn read_in_scene(&self, text: &str, lexicon: &Lexicon, chosen: &[u8]) -> Result<Vec<Parse>, Unread> {
        let parses = self.read(text, lexicon, chosen)?;
        let Some(scene) = &self.scene else { return Ok(parses) };
        match parses.iter().find_map(|parse| scene.misfit(&parse.meaning, lexicon.cast.len(), &self.words)) {
            Some(misfit) => Err(Unread::Misfit(Box::new(misfit))),
            None => Ok(parses),
        }
    }

    /// Works out what to tell the author of a sentence that was not read. This is much slower than parsing it.
    pub fn refusal(&self, unread: &Unread, text: &str, lexicon: &Lexicon, kind: KindId) -> Refusal {
        const SPLIT_IT: &str = "split it into several statements";
        match unread {
            Unread::NoParse => Refusal::of_unparsed(self, text, lexicon, kind),
            Unread::TooLong => {
                let end = text.char_indices().nth(MAX_UNDERLINED_CHARACTERS).map_or(text.len(), |(end, _)| end);
                Refusal::new(0..end, &format!("a statement has at most {MAX_WORDS} words")).help(SPLIT_IT)
            }
            Unread::Crowded(written) => {
                let label = format!("these words have more than {MAX_MEANINGS} meanings");
                Refusal::new(written.clone(), &label).help(SPLIT_IT)
            }
            Unread::Doubtful(phrase, written) => {
                let phrase = &self.phrases[*phrase];
                let reason = phrase.refuse.as_deref().unwrap_or("");
                let reason = if phrase.built_in { self.themed(reason) } else { reason.to_owned() };
                Refusal::new(written.clone(), &reason).help("reword it, or split it into several statements")
            }
            Unread::Misfit(misfit) => Refusal::new(0..text.len(), &misfit.why).help(&misfit.help),
            Unread::Fault(fault) => {
                let (label, help) = match fault {
                    Fault::MixedSorts => (
                        "every word is known, but what is said does not apply to what it is said of",
                        "check that each part speaks of the right thing: \
                        only a statement is above another, and only words have letters",
                    ),
                    Fault::UnclearPronoun => (
                        "nothing settles what a word such as \"it\", \"they\" or \"other\" refers to",
                        "name the thing in place of the pronoun",
                    ),
                    Fault::UnknowableCompared => (
                        "something unknowable is counted or compared",
                        "make the unknowable part a statement of its own",
                    ),
                    Fault::TooComplex => ("its clauses nest too deeply", SPLIT_IT),
                };
                Refusal::new(0..text.len(), label).help(help)
            }
        }
    }

    /// Whether a sentence of any kind has a meaning.
    pub fn reads(&self, text: &str, lexicon: &Lexicon, kind: KindId) -> bool {
        self.trees(text, lexicon, kind).is_ok()
    }

    /// The parse of each meaning that a sentence of any kind has.
    pub fn trees(&self, text: &str, lexicon: &Lexicon, kind: KindId) -> Result<Vec<Tree>, Unread> {
        fn trees<M>(parses: Vec<Parse<M>>) -> Vec<Tree> {
            parses.into_iter().map(|parse| parse.tree).collect()
        }
        if kind == SENTENCE {
            self.read(text, lexicon, &[]).map(trees)
        } else if Some(kind) == self.kind(QUERY) {
            let any_reply = [Term::Member(SpeakerId::new(0)), Term::Number(0)];
            self.read_applied(text, lexicon, kind, &any_reply, &[]).map(trees)
        } else {
            self.read_data(text, lexicon, kind).map(trees)
        }
    }

    pub(super) fn tokens(&self, text: &str, kind: KindId) -> Result<Tokens, Unread> {
        // A word and a space take two bytes at least, so a short text need not have its words counted.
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
        let continuation = earlier.and_then(|earlier| Some((self.language.find("going_on_from")?, earlier)));
        self.parse(chart, |tree| {
            if let Some((going_on_from, earlier)) = continuation {
                tree.term = Term::Apply(Term::Name(going_on_from).into(), [earlier.clone(), tree.term.clone()].into());
            }
            let mut senses = self.language.senses(&tree.term, chosen, surroundings)?;
            for sense in senses.iter_mut().filter(|sense| sense.meaning.open.pronoun || earlier.is_some()) {
                sense.meaning.open.link = self.link(tree);
            }
            Ok(senses.into_iter().map(|Sense { meaning, description }| (meaning, description)).collect())
        })
    }

    /// Whether the parse refers back to the sentence before, going by the features of its phrases.
    fn link(&self, tree: &Tree) -> Link {
        let mut features = 0;
        tree.visit(&mut |part| features |= part.phrase_id().map_or(0, |id| self.phrases[id].features));
        let has = |name| features & self.feature(name) != 0;
        if has("refers_back") {
            Link::Follows
        } else if has("may_refer_back") {
            Link::MayFollow
        } else {
            Link::None
        }
    }

    /// The first phrase of a parse that has `refuse` in place of a meaning, and its bytes.
    pub(super) fn refusing_part(&self, tree: &Tree) -> Option<(PhraseId, Range<usize>)> {
        match tree.phrase_id() {
            Some(id) if self.phrases[id].refuse.is_some() => Some((id, tree.written.clone())),
            _ => tree.children.iter().find_map(|child| self.refusing_part(child)),
        }
    }

    /// The different meanings of the most preferred parses that make any sense. `meanings` gives those of one tree,
    /// each with its description.
    fn parse<M: PartialEq>(
        &self,
        chart: &Chart,
        meanings: impl Fn(&mut Tree) -> Result<Vec<(M, String)>, Fault>,
    ) -> Result<Vec<Parse<M>>, Unread> {
        // A meaning that the chart left out might have disagreed with those that it kept.
        let check_room = |penalty| match &chart.crowded {
            Some(crowded) if crowded.penalty <= penalty => {
                Err(Unread::Crowded(chart.tokens.written(crowded.span.clone())))
            }
            _ => Ok(()),
        };
        let mut unread = Unread::NoParse;
        for equals in chart.parses().chunk_by(|a, b| a.penalty == b.penalty) {
            check_room(equals[0].penalty)?;
            let mut parses: Vec<Parse<M>> = Vec::new();
            for item in equals {
                let mut tree = chart.tree(item);
                if let Some((phrase, written)) = self.refusing_part(&tree) {
                    return Err(Unread::Doubtful(phrase, written));
                }
                match meanings(&mut tree) {
                    Ok(found) => add_new_meanings(&mut parses, tree, found),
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
            // Going on to a less preferred parse would be a guess at what the pronoun meant.
            if matches!(unread, Unread::Fault(Fault::UnclearPronoun)) {
                break;
            }
        }
        check_room(u8::MAX)?;
        Err(unread)
    }

    /// The smallest parts of a parse that depend on a named reading, each with the reading's index.
    pub fn sensitive_words(&self, tree: &Tree) -> Vec<(usize, Range<usize>)> {
        let mut found = Vec::new();
        tree.visit(&mut |part| {
            let Some((phrase, template)) = part.phrase else { return };
            let readings = self.language.readings_of(&self.phrases[phrase].templates[template].term);
            for reading in 0..self.language.readings.len() {
                if readings >> reading & 1 == 1 {
                    found.push((reading, part.written.clone()));
                }
            }
        });
        found
    }
}

/// Adds a parse for each of a tree's meanings that no earlier tree had.
fn add_new_meanings<M: PartialEq>(parses: &mut Vec<Parse<M>>, tree: Tree, mut found: Vec<(M, String)>) {
    found.retain(|(meaning, description)| {
        let Some(known) = parses.iter_mut().find(|known| known.meaning == *meaning) else { return true };
        if known.description.is_empty() {
            known.description.clone_from(description);
        }
        false
    });
    // There is nearly always one meaning, and then `repeat_n` does not clone the tree.
    for (tree, (meaning, description)) in std::iter::repeat_n(tree, found.len()).zip(found) {
        parses.push(Parse { tree, meaning, description });
    }
}
