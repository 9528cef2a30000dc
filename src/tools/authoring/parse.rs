//! Shows how one sentence is read.

use serde::Serialize;

use super::trees;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::engine::Engine;
use crate::language::phrasebook::chart::Tree;
use crate::language::phrasebook::reading::Unread;
use crate::language::phrasebook::refusal::Refusal;
use crate::language::phrasebook::tokens::{Shape, Tokens};
use crate::language::phrasebook::words::Lexicon;
use crate::language::phrasebook::{KindId, Phrasebook, SENTENCE};
use crate::language::phrasebooks::{CODE, PARLOR};

/// Only so many tokens of a sentence are searched for names.
const MAX_TOKENS_SEARCHED: usize = 256;

/// How a sentence is read, or why it is not.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Parsed {
    /// As it was given.
    pub sentence: String,
    /// Whether it has a meaning.
    pub ok: bool,
    /// The names that were known while reading.
    pub cast: Vec<String>,
    /// One for each meaning.
    pub parses: Vec<Parse>,
    /// Where reading stopped, if it has no meaning.
    pub failure: Option<ParseFailure>,
    /// That failure as a message.
    pub diagnostics: Vec<Diagnostic>,
}

/// One meaning of a sentence.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Parse {
    /// The meaning in plain words.
    pub paraphrase: String,
    /// The meaning as a term, the way that a phrasebook would write it.
    pub meaning: String,
    /// The named readings that decide part of it.
    pub readings: Vec<ReadingUsed>,
    /// The phrase that reads the whole sentence.
    pub tree: Branch,
}

/// A named reading that decides what some words mean.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ReadingUsed {
    /// Those words.
    pub words: String,
    /// The reading's name.
    pub name: String,
    /// The value in force.
    pub value: String,
    /// Its other values.
    pub others: Vec<String>,
}

/// One phrase of a parse, and those inside it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Branch {
    /// The words that it covers.
    pub words: String,
    /// The part that they play.
    pub kind: String,
    /// The phrase's id. None for words that need no phrase, such as a name or a number.
    pub phrase: Option<String>,
    /// The file that the phrase is in.
    pub file: Option<String>,
    /// Its line there, from 1.
    pub line: Option<u32>,
    /// What fills each of its slots.
    pub children: Vec<Branch>,
}

/// Where the reading of a sentence stopped, and how to go on.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ParseFailure {
    /// The first words that do not fit.
    pub stopped_at: String,
    /// The first word that no phrase uses.
    pub unknown_word: Option<String>,
    /// The phrases before that place, each as `"this box" as a subject`.
    pub read_so_far: Vec<String>,
    /// A readable sentence that is like this one.
    pub nearest: Option<String>,
    /// A phrasebook entry, in YAML, that would teach the unread words.
    pub entry: Option<String>,
}

/// A failed try at reading the sentence as one kind.
struct Attempt<'a> {
    book: &'a Phrasebook,
    lexicon: Lexicon,
    kind: KindId,
    unread: Unread,
}

/// Reads the text as a sentence of a story, a statement or a clue to a code, whichever fits first.
///
/// `cast` names the speakers, for a scene whose stories name their own. If it is empty, the sentence's names are taken.
///
/// ```
/// # let engine = parlor::Engine::load(&parlor::Setup::default()).unwrap();
/// let parsed = parlor::authoring::parse(&engine, "A box next to this box is empty", &[]);
/// assert_eq!(parsed.parses[0].tree.kind, "sentence");
/// print!("{}", parlor::report::authoring::parsed(&parsed));
/// ```
pub fn parse(engine: &Engine, text: &str, cast: &[String]) -> Parsed {
    let mut books: Vec<&Phrasebook> = vec![engine.phrasebook()];
    if engine.phrasebooks.chosen == PARLOR {
        books.push(engine.phrasebooks.built_in(CODE));
    }
    let mut attempts = Vec::new();
    for book in books {
        let with_cast = lexicon(book, text, cast);
        let chosen = engine.chosen_readings(book);
        let statement = book.scene.as_ref().map(|_| SENTENCE);
        for kind in [book.kind("story"), statement, book.kind("clue"), book.kind("condition")].into_iter().flatten() {
            // A story's own sentences are read before its cast is known.
            let lexicon = if kind == SENTENCE { &with_cast } else { &book.lexicon };
            match trees(book, text, lexicon, kind, &chosen) {
                Ok(trees) => {
                    let parses = trees.iter().map(|tree| Parse::of(book, text, tree, lexicon, &chosen));
                    return Parsed::read(text, parses.collect(), lexicon.cast.to_vec());
                }
                // Any words may start a story's sentence, as a name, so its failure says less than a statement's.
                Err(_) if book.kind("story") == Some(kind) => {}
                Err(unread) => attempts.push(Attempt { book, lexicon: lexicon.clone(), kind, unread }),
            }
        }
    }
    let (refusal, cast) = best_refusal(attempts, text)
        .unwrap_or_else(|| (Refusal::new(0..text.len(), "this phrasebook reads no sentences"), Vec::new()));
    Parsed::refused(text, refusal, cast)
}

/// The first attempt's refusal and cast, unless that met an unknown word and a later attempt got further.
fn best_refusal(attempts: Vec<Attempt>, text: &str) -> Option<(Refusal, Vec<String>)> {
    let mut best: Option<(Refusal, Vec<String>)> = None;
    for Attempt { book, lexicon, kind, unread } in attempts {
        let refusal = book.refusal(&unread, text, &lexicon, kind);
        let is_better = best
            .as_ref()
            .is_none_or(|(earlier, _)| earlier.unknown_word.is_some() && refusal.written.start > earlier.written.start);
        if is_better {
            best = Some((refusal, lexicon.cast.to_vec()));
        }
    }
    best
}

/// Where stories name their own cast, it is the one given, or else the scene's example and the sentence's new names.
pub(super) fn lexicon(book: &Phrasebook, text: &str, cast: &[String]) -> Lexicon {
    let Some(scene) = book.scene.as_ref().filter(|scene| scene.cast.is_empty()) else { return book.lexicon.clone() };
    if !cast.is_empty() {
        return scene.lexicon_with(cast, &book.words, &book.spellings);
    }
    let mut lexicon = book.lexicon.clone();
    let tokens = Tokens::of_sentence(text, &book.spellings);
    for (index, token) in tokens.list.iter().enumerate().take(MAX_TOKENS_SEARCHED) {
        let word = &text[token.written.clone()];
        let is_new = book.runs.word(tokens.word(index)).is_none() && lexicon.find(word, &book.spellings).is_empty();
        let looks_like_name = word.starts_with(|first: char| first.is_uppercase() || first.is_numeric());
        if token.shape == Shape::Word && is_new && looks_like_name {
            lexicon.add_member(word, &book.spellings);
        }
    }
    lexicon
}

impl Parsed {
    fn read(text: &str, mut parses: Vec<Parse>, cast: Vec<String>) -> Self {
        // A tree comes once for each of its senses, which print alike.
        parses.dedup_by(|a, b| a.meaning == b.meaning && a.paraphrase == b.paraphrase);
        Self { sentence: text.to_owned(), ok: true, cast, parses, failure: None, diagnostics: Vec::new() }
    }

    fn refused(text: &str, refusal: Refusal, cast: Vec<String>) -> Self {
        let diagnostics = vec![refusal.diagnostic(&Text::new(text), "the sentence")];
        let Refusal { written, unknown_word, read_so_far, nearest, entry, .. } = refusal;
        let failure = ParseFailure { stopped_at: text[written].to_owned(), unknown_word, read_so_far, nearest, entry };
        Self { sentence: text.to_owned(), ok: false, cast, parses: Vec::new(), failure: Some(failure), diagnostics }
    }
}

impl Parse {
    fn of(book: &Phrasebook, text: &str, tree: &Tree, lexicon: &Lexicon, chosen: &[u8]) -> Self {
        let mut readings = Vec::new();
        for (index, words) in book.sensitive_words(tree) {
            let reading = &book.language.readings[index];
            let mut others = reading.values.clone();
            let value = others.remove(chosen.get(index).copied().unwrap_or(0).into());
            readings.push(ReadingUsed { words: text[words].to_owned(), name: reading.name.clone(), value, others });
        }
        Self {
            paraphrase: book.paraphrase(tree, text, chosen),
            meaning: tree.term.show(&book.language, &lexicon.cast),
            readings,
            tree: Branch::of(book, text, tree),
        }
    }
}

impl Branch {
    fn of(book: &Phrasebook, text: &str, tree: &Tree) -> Self {
        let phrase = tree.phrase_id().map(|id| &book.phrases[id]);
        Self {
            words: text[tree.written.clone()].to_owned(),
            kind: book.kinds[tree.kind].name.clone(),
            phrase: phrase.map(|phrase| phrase.id.clone()),
            file: phrase.and_then(|phrase| phrase.place.file.as_deref()).map(str::to_owned),
            line: phrase.map(|phrase| phrase.place.line),
            children: tree.children.iter().map(|child| Self::of(book, text, child)).collect(),
        }
    }
}
