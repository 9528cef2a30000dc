//! Shows how one sentence is read.

use serde::Serialize;

use super::trees;
use crate::Engine;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::escape::escape_controls;
use crate::language::phrasebook::chart::Tree;
use crate::language::phrasebook::refusal::Refusal;
use crate::language::phrasebook::tokens::{Shape, Tokens};
use crate::language::phrasebook::words::Lexicon;
use crate::language::phrasebook::{Phrasebook, SENTENCE};
use crate::language::phrasebooks::{CODE, PARLOR};

/// The widest that the column of words grows to.
const WIDEST: usize = 64;

#[derive(Serialize)]
pub(crate) struct Parsed {
    sentence: String,
    pub ok: bool,
    /// The names that were known while reading.
    cast: Vec<String>,
    parses: Vec<Reading>,
    failure: Option<Stop>,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct Reading {
    paraphrase: String,
    meaning: String,
    /// The named readings that decide part of the meaning.
    readings: Vec<Choice>,
    tree: Branch,
}

#[derive(Serialize)]
struct Choice {
    words: String,
    name: String,
    value: String,
    others: Vec<String>,
}

/// One phrase of a parse. Words that fill an open kind have no phrase, file or line.
#[derive(Serialize)]
struct Branch {
    words: String,
    kind: String,
    phrase: Option<String>,
    file: Option<String>,
    line: Option<u32>,
    children: Vec<Branch>,
}

#[derive(Serialize)]
struct Stop {
    stopped_at: String,
    unknown_word: Option<String>,
    read_so_far: Vec<String>,
    nearest: Option<String>,
    entry: Option<String>,
}

/// Reads the text as a statement, a sentence of a story or a clue to a code, whichever fits first.
pub(crate) fn parse(engine: &Engine, text: &str, cast: &[String]) -> Parsed {
    let mut books = vec![&**engine.phrasebook()];
    books.extend((engine.phrasebooks.chosen == PARLOR).then(|| &**engine.phrasebooks.built_in(CODE)));
    let mut failures = Vec::new();
    for book in books {
        let (lexicon, chosen) = (lexicon(book, text, cast), engine.chosen_readings(book));
        let statement = book.scene.as_ref().map(|_| SENTENCE);
        for kind in [book.kind("story"), statement, book.kind("clue")].into_iter().flatten() {
            // A story's own sentences are read before its cast is known.
            let known = if kind == SENTENCE { &lexicon } else { &book.lexicon };
            match trees(book, text, known, kind, &chosen) {
                Ok(trees) => {
                    let mut parses: Vec<_> =
                        trees.iter().map(|tree| reading(book, text, tree, known, &chosen)).collect();
                    // A tree comes once for each of its senses, which print alike.
                    parses.dedup_by(|a, b| a.meaning == b.meaning && a.paraphrase == b.paraphrase);
                    let (sentence, cast) = (text.to_owned(), known.cast.clone());
                    return Parsed { sentence, ok: true, cast, parses, failure: None, diagnostics: Vec::new() };
                }
                Err(unread) => failures.push((book, known.clone(), kind, unread)),
            }
        }
    }
    // Any words may start a story's sentence, as a name, so its failure says less than a statement's.
    let telling = failures.iter().filter(|(book, _, kind, _)| book.kind("story") != Some(*kind));
    let refusals = telling.map(|(book, known, kind, unread)| (book.refusal(unread, text, known, *kind), known));
    let furthest = refusals.reduce(|first, next| {
        let is_a_clue = first.0.unknown_word.is_some() && next.0.written.start > first.0.written.start;
        if is_a_clue { next } else { first }
    });
    match furthest {
        Some((refusal, known)) => refused(text, refusal, known.cast.clone()),
        None => refused(text, Refusal::new(0..text.len(), "this phrasebook reads no sentences"), Vec::new()),
    }
}

fn refused(text: &str, refusal: Refusal, cast: Vec<String>) -> Parsed {
    let diagnostics = vec![refusal.diagnostic(&Text::new(text), "the sentence")];
    let Refusal { written, unknown_word, read_so_far, nearest, entry, .. } = refusal;
    let failure = Some(Stop { stopped_at: text[written].to_owned(), unknown_word, read_so_far, nearest, entry });
    Parsed { sentence: text.to_owned(), ok: false, cast, parses: Vec::new(), failure, diagnostics }
}

/// Where stories name their own cast, it is the one given, or else the scene's example and the sentence's new names.
fn lexicon(book: &Phrasebook, text: &str, cast: &[String]) -> Lexicon {
    let Some(scene) = book.scene.as_ref().filter(|scene| scene.cast.is_empty()) else { return book.lexicon.clone() };
    if !cast.is_empty() {
        return scene.lexicon_with(cast, &book.words, &book.spellings);
    }
    let (mut lexicon, tokens) = (book.lexicon.clone(), Tokens::of_sentence(text, &book.spellings));
    for (index, token) in tokens.list.iter().enumerate().take(256) {
        let name = &text[token.written.clone()];
        let is_new = book.runs.word(tokens.word(index)).is_none() && lexicon.find(name, &book.spellings).is_empty();
        if token.shape == Shape::Word
            && is_new
            && name.starts_with(|first: char| first.is_uppercase() || first.is_numeric())
        {
            lexicon.add_member(name, &book.spellings);
        }
    }
    lexicon
}

fn reading(book: &Phrasebook, text: &str, tree: &Tree, lexicon: &Lexicon, chosen: &[u8]) -> Reading {
    let choice = |(index, words): (usize, std::ops::Range<usize>)| {
        let mut others = book.language.readings[index].values.clone();
        let value = others.remove(chosen.get(index).copied().unwrap_or(0).into());
        Choice { words: text[words].to_owned(), name: book.language.readings[index].name.clone(), value, others }
    };
    Reading {
        paraphrase: book.paraphrase(tree, text, chosen),
        meaning: tree.term.show(&book.language, &lexicon.cast),
        readings: book.sensitive_words(tree).into_iter().map(choice).collect(),
        tree: branch(book, text, tree),
    }
}

fn branch(book: &Phrasebook, text: &str, tree: &Tree) -> Branch {
    let phrase = tree.phrase.map(|(index, _)| &book.phrases[index]);
    Branch {
        words: text[tree.written.clone()].to_owned(),
        kind: book.kinds[tree.kind].name.clone(),
        phrase: phrase.map(|phrase| phrase.id.clone()),
        file: phrase.and_then(|phrase| Some(phrase.place.file.as_deref()?.to_owned())),
        line: phrase.map(|phrase| phrase.place.line),
        children: tree.children.iter().map(|child| branch(book, text, child)).collect(),
    }
}

impl Parsed {
    pub fn text(&self) -> String {
        let mut lines = Vec::new();
        if self.parses.len() > 1 {
            let count = self.parses.len();
            lines.push(format!("This has {count} readings. A puzzle in which they disagree is refused."));
        }
        for (index, reading) in self.parses.iter().enumerate() {
            if self.parses.len() > 1 {
                lines.extend([String::new(), format!("Reading {}", index + 1)]);
            }
            lines.extend(reading.tree.table());
            lines.extend([String::new(), format!("plainly: {}", reading.paraphrase)]);
            lines.push(format!("meaning: {}", reading.meaning));
            lines.extend(reading.readings.iter().map(|Choice { words, name, value, others }| {
                format!("reading: \"{words}\" follows {name}={value}; --reading also takes {name}={}", others.join("|"))
            }));
        }
        lines.iter().map(|line| format!("{}\n", escape_controls(line.trim_end()))).collect()
    }
}

impl Branch {
    fn table(&self) -> Vec<String> {
        let mut rows = Vec::new();
        self.rows("", "", &mut rows);
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(WIDEST);
        let (first, second, third) = (width(0), width(1), width(2));
        let line =
            |[words, kind, id, place]: &[String; 4]| format!("{words:first$}  {kind:second$}  {id:third$}  {place}");
        rows.iter().map(line).collect()
    }

    fn rows(&self, joint: &str, margin: &str, rows: &mut Vec<[String; 4]>) {
        let place = self.file.as_ref().zip(self.line).map_or(String::new(), |(file, line)| format!("{file}:{line}"));
        rows.push([
            format!("{joint}{}", self.words),
            self.kind.clone(),
            self.phrase.clone().unwrap_or_default(),
            place,
        ]);
        for (index, child) in self.children.iter().enumerate() {
            let (joint, below) = if index + 1 == self.children.len() { ("└ ", "  ") } else { ("├ ", "│ ") };
            child.rows(&format!("{margin}{joint}"), &format!("{margin}{below}"), rows);
        }
    }
}
