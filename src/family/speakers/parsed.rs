//! Reads all that is said in a puzzle.

use super::Dialogue;
use super::reference::Refused;
use crate::base::diagnostic::{Diagnostic, Text, nearest};
use crate::family::Legend;
use crate::language::meaning::{Meaning, Node, Test};
use crate::language::phrasebook::SENTENCE;
use crate::language::phrasebook::reading::{Parse, Unread};
use crate::language::phrasebook::refusal::Refusal;
use crate::language::phrasebook::tokens::{Shape, pieces, written_words};
use crate::language::scene::declares;
use crate::logic::program::Label;

#[derive(Default)]
pub(super) struct ParsedDialogue {
    /// The statements in order, then the story's premises, then rewritten statements.
    pub lines: Vec<Line>,
    pub rewrites: Vec<Rewrite>,
    /// What stands in for the statements' words and letters, where all the meanings are reduced to need no more.
    pub marks: Option<Vec<Mark>>,
}

/// Something that the rules found to be in a class, on an earlier run.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    pub class: Box<str>,
    pub statement: usize,
    pub thing: Marked,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marked {
    Statement,
    /// A word or letter, by its place in the statement.
    Piece(u16),
    /// A word that is marked, or that matches one that is.
    Word {
        wording: String,
        is_marked: bool,
    },
}

pub(super) struct Line {
    pub text: Text,
    /// The statement that it is, or is a rewriting of; none for a premise.
    pub statement: Option<usize>,
    /// All must agree. None for a statement that is only spoken of, and not itself grounded.
    pub parses: Vec<Parse>,
}

/// A statement with one word replaced by another.
pub(super) struct Rewrite {
    pub statement: usize,
    pub old: Box<str>,
    pub new: Box<str>,
    /// Its line, or its text when that cannot be read, which matters only if some statement asks about it.
    pub line: Result<usize, String>,
}

impl ParsedDialogue {
    /// Also settles which of the scene's optional unknowns the puzzle has.
    pub fn read(dialogue: &mut Dialogue, chosen: &[u8], needs_trees: bool) -> Result<Self, Vec<Diagnostic>> {
        let (book, scene) = (&dialogue.book, dialogue.scene());
        let said = dialogue.statements.iter().enumerate().map(|(index, (_, text))| (text, Label::Clue(index)));
        let premises =
            dialogue.premises.iter().enumerate().map(|(index, text)| (text, Label::Rule(scene.rules.len() + index)));
        let (mut lines, mut errors) = (Vec::new(), Vec::new());
        for (line, (text, label)) in said.chain(premises).enumerate() {
            let statement = if let Label::Clue(index) = label { Some(index) } else { None };
            let refuse = |why: &str| {
                Diagnostic::error("unreadable", format!("cannot use {}", dialogue.label_name(label))).pointing(
                    text,
                    0..text.text.len(),
                    why,
                )
            };
            let read = dialogue.read_line(line, chosen, needs_trees);
            let mut read = read.and_then(|parses| Ok(dialogue.without_unspoken(text, parses)?));
            // Nobody says a premise, so "these statements" cannot be its speaker's own.
            if let (None, Ok(parses)) = (statement, &mut read)
                && !parses.iter().all(|parse| parse.meaning.needs_speaker())
            {
                parses.retain(|parse| !parse.meaning.needs_speaker());
            }
            match read {
                Ok(parses) if statement.is_none() && parses.iter().any(|parse| parse.meaning.needs_speaker()) => {
                    errors.push(
                        refuse("it refers to its speaker, but nobody says it")
                            .help("say who says it, or name who is meant"),
                    );
                }
                Ok(parses) if statement.is_none() && parses.iter().any(|parse| has_claim(&parse.meaning)) => {
                    errors.push(
                        refuse("it tells what is said, but not in a form that gives anyone a statement")
                            .help("write a sentence for each speaker"),
                    );
                }
                Ok(parses) if parses.iter().any(|parse| !declares(&scene.unknowns, &parse.meaning)) => {
                    errors.push(
                        refuse("it speaks of something that the scene does not declare")
                            .help("add it to the scene's `unknowns`"),
                    );
                }
                Ok(parses) => lines.push(Line { text: text.clone(), statement, parses }),
                // Each refusal is costly to work out, and a few are enough to act on.
                Err(_) if errors.len() >= 10 => break,
                Err(Refused::Reference(error)) => errors.push(*error),
                Err(Refused::Unread(unread)) => {
                    let refusal = book.refusal(&unread, &text.text, dialogue.lexicon(), SENTENCE);
                    let mut error = stranger(dialogue, text, &refusal).unwrap_or_else(|| {
                        let whose =
                            statement.map_or("this sentence of the story".into(), |_| dialogue.label_name(label));
                        refusal.diagnostic(text, &whose)
                    });
                    if matches!(unread, Unread::TooLong) {
                        error.code = "limit";
                    } else if scene.cast.is_empty() {
                        error = error.note(format!("the cast: {}", dialogue.cast().join(", ")));
                    }
                    errors.push(error);
                }
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let mut parsed = Self { lines, rewrites: Vec::new(), marks: None };
        parsed.rewrite(dialogue, chosen);
        let mentioned = |index: &usize| {
            let unknown = &scene.unknowns[*index];
            !unknown.optional
                || *index == scene.answer
                || parsed.meanings().any(|meaning| meaning.tests().any(|test| unknown.answers(test)))
        };
        dialogue.unknowns = (0..scene.unknowns.len()).filter(mentioned).collect();
        Ok(parsed)
    }

    pub fn meanings(&self) -> impl Iterator<Item = &Meaning> {
        self.lines.iter().flat_map(|line| &line.parses).map(|parse| &parse.meaning)
    }

    /// Doubt 0 is about claims; each later one is that of a rewrite.
    pub fn doubt(&self, reason: usize, dialogue: &Dialogue) -> Diagnostic {
        let Some(Rewrite { statement, old, new, line: Err(rewritten) }) =
            reason.checked_sub(1).map(|index| &self.rewrites[index])
        else {
            let claims = |line: &&Line| has_claim(&line.parses[0].meaning);
            let text = &self.lines.iter().find(claims).unwrap_or(&self.lines[0]).text;
            return Diagnostic::error("unreadable", "cannot tell which statements make this claim")
                .pointing(
                    text,
                    0..text.text.len(),
                    "what is claimed is the same in every world, or is itself about claims",
                )
                .help("speak of the words that the statement uses instead");
        };
        let (text, name) = (&dialogue.statements[*statement].1, dialogue.label_name(Label::Clue(*statement)));
        Diagnostic::error("unreadable", format!("cannot read {name} with \"{old}\" replaced by \"{new}\""))
            .pointing(text, 0..text.text.len(), format!("this becomes \"{rewritten}\""))
            .help("the new sentence must be readable, and must not itself replace words")
    }

    pub fn rewrite(&mut self, dialogue: &Dialogue, chosen: &[u8]) {
        let replacement = |test: &Test<Box<str>>| {
            if let Test::TrueIfReplaced(old, new) = test { Some((old.clone(), new.clone())) } else { None }
        };
        let mut wanted: Vec<_> = self.meanings().flat_map(Meaning::tests).filter_map(replacement).collect();
        wanted.sort_unstable();
        wanted.dedup();
        for (old, new) in wanted {
            for (statement, (_, text)) in dialogue.statements.iter().enumerate() {
                let Some(rewritten) = replace_words(&text.text, &old, &new) else { continue };
                let line = match read_rewritten(&rewritten, dialogue, chosen) {
                    Some(parses) => {
                        self.lines.push(Line {
                            text: Text { text: rewritten, place: text.place.clone() },
                            statement: Some(statement),
                            parses,
                        });
                        Ok(self.lines.len() - 1)
                    }
                    None => Err(rewritten),
                };
                self.rewrites.push(Rewrite { statement, old: old.clone(), new: new.clone(), line });
            }
        }
    }
}

fn has_claim(meaning: &Meaning) -> bool {
    meaning.nodes.iter().any(|node| matches!(node, Node::Claims(..)))
}

/// The message for an unknown name that stands where one of the cast could.
fn stranger(dialogue: &Dialogue, text: &Text, refusal: &Refusal) -> Option<Diagnostic> {
    let name = &text.text[refusal.written.clone()];
    if refusal.unknown_word.is_none() || !dialogue.scene().cast.is_empty() || !name.starts_with(char::is_uppercase) {
        return None;
    }
    let mut lexicon = dialogue.lexicon().clone();
    lexicon.add_member(name, &dialogue.book.spellings);
    dialogue.book.read(&text.text, &lexicon, &[]).ok()?;
    let near = nearest(name, dialogue.cast().iter().map(String::as_str));
    let help =
        near.map_or("name everyone where the story introduces them".into(), |near| format!("did you mean \"{near}\"?"));
    let error = Diagnostic::error("unreadable", format!("\"{name}\" is not in the cast"));
    Some(error.pointing(text, refusal.written.clone(), "nobody has this name").help(help))
}

/// None for a rewritten statement that cannot be read, is unknowable, or itself replaces words.
pub(super) fn read_rewritten(text: &str, dialogue: &Dialogue, chosen: &[u8]) -> Option<Vec<Parse>> {
    let is_plain = |Parse { meaning, .. }: &Parse| {
        !meaning.unknowable
            && !meaning.open.awaited
            && !meaning.tests().any(|test| matches!(test, Test::TrueIfReplaced(..)))
    };
    dialogue.book.read(text, dialogue.lexicon(), chosen).ok().filter(|parses| parses.iter().all(is_plain))
}

/// None when the text does not have the old words.
pub(super) fn replace_words(text: &str, old: &str, new: &str) -> Option<String> {
    let (old, new): (Vec<_>, Vec<_>) = (written_words(old).collect(), written_words(new).collect());
    let words: Vec<_> = pieces(text, false).filter(|piece| piece.0 == Shape::Word).map(|piece| piece.1).collect();
    let lower: Vec<_> = written_words(text).collect();
    let (mut replaced, mut at) = (String::new(), 0);
    for start in 0..words.len() {
        if !old.is_empty() && words[start].start >= at && lower[start..].starts_with(&old) {
            replaced.extend([&text[at..words[start].start], &new.join(" ")]);
            at = words[start + old.len() - 1].end;
        }
    }
    (at > 0).then(|| replaced + &text[at..])
}
