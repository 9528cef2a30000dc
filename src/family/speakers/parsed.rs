//! Parses all that is said in a dialogue, and words the refusal of what cannot be used.

use std::ops::Range;

use super::Dialogue;
use super::query::Query;
use super::reference::Refused;
use crate::base::diagnostic::{Diagnostic, Fix, Text, nearest};
use crate::base::sorting::CompactSort;
use crate::family::Legend;
use crate::language::meaning::{Meaning, Node, Test};
use crate::language::phrasebook::reading::{Parse, Unread};
use crate::language::phrasebook::refusal::Refusal;
use crate::language::phrasebook::tokens::{Shape, pieces, written_words};
use crate::language::phrasebook::{Phrasebook, SENTENCE};
use crate::language::scene::{Misfit, Source};
use crate::logic::program::{Label, StatementId};

/// Each refusal is costly to work out, and a few are enough to act on.
const MAX_ERRORS: usize = 10;
/// The description of a parse that [`add_other_readings`] added.
pub(super) const OTHER_READING: &str = "it may be every one, at least one, or exactly one";

/// The meanings of all that a dialogue says.
#[derive(Default)]
pub(super) struct ParsedDialogue {
    /// The statements in order, then the story's premises, then the claims of its question, then rewritten statements.
    pub lines: Vec<Line>,
    pub query: Option<Query>,
    pub rewrites: Vec<Rewrite>,
    /// Set only by the mask cache, whose reduced meanings need these and none of the statements' other words.
    pub marks: Option<Vec<Mark>>,
}

/// A statement, word or letter that an earlier run of the rules found to be in a class.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    pub class: Box<str>,
    pub statement: StatementId,
    pub thing: Marked,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Marked {
    Statement,
    /// A word or letter, by its place in the statement.
    Piece(u16),
    /// A word that is marked, or that is the same as a marked one and so may be matched with it.
    Word {
        wording: String,
        is_marked: bool,
    },
}

/// A statement, a premise, a claim of the question or a rewritten statement.
pub(super) struct Line {
    pub text: Text,
    /// The statement that it is, or is a rewriting of; none for a premise or a claim.
    pub statement: Option<StatementId>,
    /// They must agree in every candidate world. Empty for a statement that is only spoken of, and not itself grounded.
    pub parses: Vec<Parse>,
}

/// A statement with one word replaced by another.
pub(super) struct Rewrite {
    pub statement: StatementId,
    pub old: Box<str>,
    pub new: Box<str>,
    /// The index of its line; or its text, if that cannot be read. That is an error only if the result depends on it.
    pub line: Result<usize, String>,
}

impl Dialogue {
    /// Whether every line has a meaning. The lines of a puzzle that is past a limit are not tried.
    pub(super) fn is_read(&self, chosen: &[u8]) -> bool {
        let mut terse = Self { is_terse: true, ..self.clone() };
        self.check_limits().is_err() || ParsedDialogue::read(&mut terse, chosen, false).is_ok()
    }
}

impl ParsedDialogue {
    /// Parses every line, and settles which of the scene's optional unknowns the puzzle has.
    pub fn read(dialogue: &mut Dialogue, chosen: &[u8], is_traced: bool) -> Result<Self, Vec<Diagnostic>> {
        dialogue.set_scenery_aside(chosen);
        let statement_count = dialogue.statements.len();
        let mut lines = Vec::new();
        let mut errors = Vec::new();
        for line in 0..statement_count + dialogue.premises.len() {
            let text = dialogue.line(line);
            let statement = dialogue.statements.id_at(line);
            let is_general = statement.is_none()
                && !dialogue.assumes_premise(line - statement_count)
                && !dialogue.book.words.wording("readings_open_in_premises").is_empty();
            let mut read = dialogue.read_line(line, chosen, is_traced || is_general);
            if is_general && let Ok(parses) = &mut read {
                let is_open = |name: &str| dialogue.book.words.is_listed("readings_open_in_premises", name);
                add_other_readings(parses, &dialogue.book, chosen, is_open, |other| {
                    dialogue.read_line(line, other, true).ok()
                });
            }
            match read.and_then(|parses| Ok(dialogue.check_silence(text, parses)?)) {
                Ok(parses) => match usable_parses(dialogue, line, parses) {
                    Ok(parses) => lines.push(Line { text: text.clone(), statement, parses }),
                    Err(error) => errors.push(error),
                },
                // Finding what to advise takes a hundred times as long as a parse.
                Err(Refused::Unread(_)) if dialogue.is_terse => {
                    return Err(vec![Diagnostic::error("unreadable", "cannot read this sentence").at(&text.place)]);
                }
                Err(_) if errors.len() >= MAX_ERRORS => break,
                Err(Refused::Reference(error)) => errors.push(*error),
                Err(Refused::Unread(unread)) => errors.push(unread_line(dialogue, line, &unread)),
            }
        }
        let mut parsed = Self { lines, ..Self::default() };
        dialogue.unknowns = parsed.unknowns_in_play(dialogue);
        match dialogue.read_query(chosen) {
            Ok(Some((query, claims))) => {
                parsed.lines.extend(claims);
                parsed.query = Some(query);
            }
            Ok(None) => {}
            Err(error) => errors.push(error),
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        parsed.rewrite(dialogue, chosen);
        if !parsed.rewrites.is_empty() {
            dialogue.unknowns = parsed.unknowns_in_play(dialogue);
        }
        Ok(parsed)
    }

    /// The indices of the scene's unknowns, less the optional ones that nothing mentions.
    fn unknowns_in_play(&self, dialogue: &Dialogue) -> Vec<usize> {
        let scene = dialogue.scene();
        let house_rules = || dialogue.rules().list.iter().filter(|rule| rule.source == Source::House);
        let meanings = || self.meanings().chain(house_rules().map(|rule| &rule.meaning));
        let is_in_play = |&index: &usize| {
            let unknown = &scene.unknowns[index];
            !unknown.optional
                || scene.answer.contains(&index)
                || meanings().flat_map(Meaning::tests).any(|test| unknown.answers(test))
        };
        (0..scene.unknowns.len()).filter(is_in_play).collect()
    }

    /// The indices of the lines that are claims of the question.
    pub fn claims(&self, dialogue: &Dialogue) -> Range<usize> {
        let first = dialogue.statements.len() + dialogue.premises.len();
        first..first + self.query.as_ref().map_or(0, |query| query.claims)
    }

    pub fn meanings(&self) -> impl Iterator<Item = &Meaning> {
        self.lines.iter().flat_map(|line| &line.parses).map(|parse| &parse.meaning)
    }

    /// The refusal for a gate that grounding could not settle. Reason 0 is a claim, and reason n is the nth rewrite.
    pub fn doubt(&self, reason: usize, dialogue: &Dialogue) -> Diagnostic {
        if reason > 0
            && let Rewrite { statement, old, new, line: Err(rewritten) } = &self.rewrites[reason - 1]
        {
            let text = dialogue.text_of(*statement);
            let name = dialogue.label_name(statement.label());
            return Diagnostic::error("unreadable", format!("cannot read {name} with \"{old}\" replaced by \"{new}\""))
                .pointing(text, 0..text.text.len(), format!("this becomes \"{rewritten}\""))
                .help("the new sentence must be readable, and must not itself replace words");
        }
        let about_claims = self.lines.iter().find(|line| has_claim(&line.parses[0].meaning));
        let text = &about_claims.unwrap_or(&self.lines[0]).text;
        let label = "what is claimed is the same in every world, or is itself about claims";
        Diagnostic::error("unreadable", "cannot tell which statements make this claim")
            .pointing(text, 0..text.text.len(), label)
            .help("speak of the words that the statement uses instead")
    }

    /// For each replacement of words that some meaning asks about, adds what it makes of each statement.
    pub fn rewrite(&mut self, dialogue: &Dialogue, chosen: &[u8]) {
        let mut replacements = Vec::new();
        for test in self.meanings().flat_map(Meaning::tests) {
            if let Test::TrueIfReplaced(old, new) = test {
                replacements.push((old.clone(), new.clone()));
            }
        }
        replacements.compact_sort();
        replacements.dedup();
        for (old, new) in replacements {
            for (statement, (_, text)) in dialogue.statements.with_ids() {
                let Some(rewritten) = replace_words(&text.text, &old, &new) else { continue };
                let line = match read_rewritten(&rewritten, dialogue, chosen) {
                    Some(parses) => {
                        let text = Text { text: rewritten, place: text.place.clone() };
                        self.lines.push(Line { text, statement: Some(statement), parses });
                        Ok(self.lines.len() - 1)
                    }
                    None => Err(rewritten),
                };
                self.rewrites.push(Rewrite { statement, old: old.clone(), new: new.clone(), line });
            }
        }
    }
}

/// "A golden box lies" speaks of some box when a box says it, but as a rule it may well speak of every one. So this
/// adds what `read` gives under the second value of each reading that `is_open`, for the senses to be compared.
pub(super) fn add_other_readings(
    parses: &mut Vec<Parse>,
    book: &Phrasebook,
    chosen: &[u8],
    is_open: impl Fn(&str) -> bool,
    read: impl Fn(&[u8]) -> Option<Vec<Parse>>,
) {
    let readings = &book.language.readings;
    for index in (0..readings.len()).filter(|&index| is_open(&readings[index].name)) {
        let mut other = chosen.to_vec();
        other.resize(readings.len(), 0);
        other[index] = 1;
        for mut parse in read(&other).unwrap_or_default() {
            if !parse.meaning.needs_speaker() && parses.iter().all(|known| known.meaning != parse.meaning) {
                parse.description = OTHER_READING.into();
                parses.push(parse);
            }
        }
    }
}

/// Those of a line's parses that can stand where it does, or else why the line cannot be used.
fn usable_parses(dialogue: &Dialogue, line: usize, mut parses: Vec<Parse>) -> Result<Vec<Parse>, Diagnostic> {
    let refuse = |why: &str, help: &str| {
        let text = dialogue.line(line);
        let label = match line.checked_sub(dialogue.statements.len()) {
            Some(premise) => dialogue.premise_label(premise),
            None => Label::Clue(line),
        };
        let error = Diagnostic::error("unreadable", format!("cannot use {}", dialogue.label_name(label)));
        Err(error.pointing(text, 0..text.text.len(), why).help(help))
    };
    if dialogue.is_premise(line) {
        // Nobody says a premise, so "these statements" cannot be its speaker's own.
        let needs_speaker = |parse: &Parse| parse.meaning.needs_speaker();
        if !parses.is_empty() && parses.iter().all(needs_speaker) {
            return refuse("it refers to its speaker, but nobody says it", "say who says it, or name who is meant");
        }
        parses.retain(|parse| !needs_speaker(parse));
        if parses.iter().any(|parse| has_claim(&parse.meaning)) {
            let why = "it tells what is said, but not in a form that gives anyone a statement";
            return refuse(why, "write a sentence for each speaker");
        }
    }
    if dialogue.scene().is_numbered {
        // Nobody takes the list for a speaker, so "one" and "this" are statements.
        parses.retain(|parse| !parse.meaning.of_speakers.truth);
        if parses.is_empty() {
            return refuse("it does not say which statement is meant", "write \"this statement\", or give its number");
        }
    }
    match parses.iter().find_map(|parse| dialogue.misfit(&parse.meaning)) {
        Some(Misfit { why, help }) => refuse(&why, &help),
        None => Ok(parses),
    }
}

/// The refusal of a line that the phrasebook could not read.
fn unread_line(dialogue: &Dialogue, line: usize, unread: &Unread) -> Diagnostic {
    let text = dialogue.line(line);
    let refusal = dialogue.book.refusal(unread, &text.text, dialogue.lexicon(), SENTENCE);
    let mut error = unknown_name(dialogue, text, &refusal).unwrap_or_else(|| {
        if dialogue.is_premise(line) {
            let is_assumed = dialogue.assumes_premise(line - dialogue.statements.len());
            refusal.diagnostic(text, if is_assumed { "your assumption" } else { "this sentence of the story" })
        } else {
            refusal.diagnostic(text, &dialogue.label_name(Label::Clue(line)))
        }
    });
    if matches!(unread, Unread::TooLong) {
        error.code = "limit";
    } else if dialogue.scene().cast.is_empty() {
        error = error.note(format!("the cast: {}", dialogue.cast().join(", ")));
    }
    error
}

fn has_claim(meaning: &Meaning) -> bool {
    meaning.nodes.iter().any(|node| matches!(node, Node::Claims(..)))
}

/// The refusal of a text that could be read if its unknown word were the name of one of the cast.
fn unknown_name(dialogue: &Dialogue, text: &Text, refusal: &Refusal) -> Option<Diagnostic> {
    let name = &text.text[refusal.written.clone()];
    if refusal.unknown_word.is_none() || !dialogue.scene().cast.is_empty() || !name.starts_with(char::is_uppercase) {
        return None;
    }
    let mut lexicon = dialogue.lexicon().clone();
    lexicon.add_member(name, &dialogue.book.spellings);
    dialogue.book.read(&text.text, &lexicon, &[]).ok()?;
    let error = Diagnostic::error("unreadable", format!("\"{name}\" is not in the cast"));
    let error = error.pointing(text, refusal.written.clone(), "nobody has this name");
    Some(match nearest(name, dialogue.cast().iter().map(String::as_str)) {
        Some(near) => error.fix(Fix::Replace(near.into())),
        None => error.help("name everyone where the story introduces them"),
    })
}

/// Parses a rewritten statement. None if it cannot be read on its own, is unknowable, or itself replaces words.
pub(super) fn read_rewritten(text: &str, dialogue: &Dialogue, chosen: &[u8]) -> Option<Vec<Parse>> {
    let is_plain = |Parse { meaning, .. }: &Parse| {
        !meaning.unknowable
            && !meaning.open.awaited
            && !meaning.tests().any(|test| matches!(test, Test::TrueIfReplaced(..)))
    };
    dialogue.book.read(text, dialogue.lexicon(), chosen).ok().filter(|parses| parses.iter().all(is_plain))
}

/// A text with each run of the old words replaced, in any case. None if it has no such run.
pub(super) fn replace_words(text: &str, old: &str, new: &str) -> Option<String> {
    let old: Vec<_> = written_words(old).collect();
    if old.is_empty() {
        return None;
    }
    let new = written_words(new).collect::<Vec<_>>().join(" ");
    let words: Vec<_> = written_words(text).collect();
    let ranges: Vec<_> =
        pieces(text, false).filter(|(shape, _)| *shape == Shape::Word).map(|(_, range)| range).collect();
    let mut replaced = String::new();
    // How many bytes of the text are dealt with.
    let mut done = 0;
    for (index, range) in ranges.iter().enumerate() {
        if range.start >= done && words[index..].starts_with(&old) {
            replaced += &text[done..range.start];
            replaced += &new;
            done = ranges[index + old.len() - 1].end;
        }
    }
    if done == 0 { None } else { Some(replaced + &text[done..]) }
}
