//! Reads the sentences that puzzles are made of: those that the user gives, and drafts, which must read back.

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::draft::Draft;
use super::guess_heuristics::Claim;
use super::writing::WRITING;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::hash::StableHasher;
use crate::family::generate::{StatementTraits, Word};
use crate::language::meaning::{Meaning, Term, Test};
use crate::language::phrasebook::reading::Parse;
use crate::language::phrasebook::tokens::written_words;
use crate::language::phrasebook::words::Lexicon;
use crate::language::phrasebook::{PhraseId, Phrasebook, SENTENCE};
use crate::logic::program::SpeakerId;

/// The most words in a sentence of built-in phrases.
const MAX_WORDS: usize = 16;
/// The tag of every sentence that speaks of wording.
const WORDPLAY: &str = "wordplay";

/// A statement that no speaker has yet.
pub(super) struct Sentence {
    pub text: String,
    /// Of the text. Nearly every comparison of two sentences ends with this.
    hash: u64,
    pub meaning: Meaning,
    pub claim: Option<Claim>,
    pub traits: StatementTraits,
    /// The members of the cast that it names.
    pub named: Vec<SpeakerId>,
    /// It makes sense only of speakers with several statements.
    pub needs_several_statements: bool,
    /// The user's own phrases that it was drafted from.
    pub own_phrases: Vec<PhraseId>,
}

impl Sentence {
    pub fn has_tag(&self, tag: &str) -> bool {
        self.traits.tags.contains(tag)
    }

    pub fn has_any_tag(&self, tags: &[String]) -> bool {
        tags.iter().any(|tag| self.has_tag(tag))
    }

    pub fn is_among(&self, others: &[&Self]) -> bool {
        others.iter().any(|other| other.hash == self.hash && other.text == self.text)
    }
}

/// A phrasebook with a cast and the readings in force: all that is needed to read a statement.
pub(super) struct ParseContext {
    pub book: Arc<Phrasebook>,
    pub lexicon: Lexicon,
    pub chosen: Vec<u8>,
    /// How many there are in the cast, or in a numbered list.
    pub size: usize,
    /// See the frame's `has_two_senses`.
    pub allows_two_senses: bool,
}

impl ParseContext {
    /// The tags that statements can have.
    pub fn tags(&self) -> BTreeSet<&str> {
        let own = self.book.phrases.iter().flat_map(|phrase| &phrase.tags);
        WRITING.tags.keys().chain(own).map(String::as_str).collect()
    }

    /// Reads a statement of the user's.
    pub fn read_given(&self, text: &Text) -> Result<Sentence, Diagnostic> {
        match self.book.read_in_scene(&text.text, &self.lexicon, &self.chosen) {
            Ok(mut parses) => Ok(self.sentence(text.text.clone(), parses.swap_remove(0))),
            Err(unread) => {
                Err(self.book.refusal(&unread, &text.text, &self.lexicon, SENTENCE).diagnostic(text, "this statement"))
            }
        }
    }

    /// The first parse of a text, if it has this meaning.
    pub fn read_back(&self, text: &str, meaning: &Meaning) -> Option<Parse> {
        let parses = self.book.read_in_scene(text, &self.lexicon, &self.chosen).ok()?;
        parses.into_iter().next().filter(|parse| parse.meaning.nodes == meaning.nodes)
    }

    /// What a draft was meant to say. None if it has several senses, unless the frame allows that.
    pub fn meaning_of(&self, term: &Term) -> Option<Meaning> {
        let meanings = self.book.language.meanings(term, &self.chosen).ok()?;
        let is_usable = meanings.len() == 1 || self.allows_two_senses;
        meanings.into_iter().next().filter(|_| is_usable)
    }

    /// The draft as a sentence, if it is short and reads back to the meaning that it was written from.
    pub fn check_draft(&self, draft: Draft) -> Option<Sentence> {
        if draft.own_phrases.is_empty() && draft.text.split(' ').count() > MAX_WORDS {
            return None;
        }
        let meaning = &self.meaning_of(&draft.term)?;
        let parse = self.read_back(&draft.text, meaning)?;
        let must_be_informative = !self.may_be_constant(&draft, meaning);
        let mut sentence = self.sentence(draft.text, parse);
        sentence.traits.must_be_informative = must_be_informative;
        sentence.needs_several_statements = draft.needs_several_statements;
        sentence.own_phrases = draft.own_phrases;
        Some(sentence)
    }

    /// Whether a draft is worth saying even if it is the same in every world, as a remark on the wording is.
    fn may_be_constant(&self, draft: &Draft, meaning: &Meaning) -> bool {
        if let Some(&first) = draft.own_phrases.first() {
            let phrase = &self.book.phrases[first];
            // The user wrote this very sentence.
            if phrase.kind == SENTENCE && phrase.slots.is_empty() {
                return true;
            }
        }
        let is_about_worlds = meaning.tests().any(Test::is_about_worlds);
        !is_about_worlds && (!draft.own_phrases.is_empty() || meaning.depends_on_wording())
    }

    fn word(&self, written: &str) -> Word {
        if let Some(member) = self.lexicon.cast.find_id(|name| name.eq_ignore_ascii_case(written)) {
            return Word::Name(member);
        }
        let mut hasher = StableHasher::default();
        hasher.words(written);
        Word::Plain(hasher.finish())
    }

    fn sentence(&self, text: String, parse: Parse) -> Sentence {
        let mut tags = BTreeSet::new();
        let mut named = Vec::new();
        parse.tree.visit(&mut |part| {
            if let Some((index, _)) = part.phrase {
                let phrase = &self.book.phrases[index];
                let listed = WRITING.tags.iter().filter(|(_, ids)| ids.contains(&phrase.id)).map(|(tag, _)| tag);
                tags.extend(listed.chain(&phrase.tags).cloned());
            } else if let Term::Member(member) = part.term {
                named.push(member);
            }
        });
        if parse.meaning.depends_on_wording() {
            tags.insert(WORDPLAY.to_owned());
        }
        let mut readings = 0;
        for (reading, _) in self.book.sensitive_words(&parse.tree) {
            readings |= 1 << reading;
        }
        let words = written_words(&text).map(|word| self.word(&word)).collect();
        Sentence {
            hash: FxBuildHasher.hash_one(&text),
            text,
            claim: Claim::of(&parse.meaning),
            meaning: parse.meaning,
            traits: StatementTraits { tags, readings, must_be_informative: false, words },
            named,
            needs_several_statements: false,
            own_phrases: Vec::new(),
        }
    }
}
