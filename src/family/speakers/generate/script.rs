//! Turns who says what into boxes, or into a story with its opening and its question.

use super::sentences::Sentence;
use super::writing::WRITING;
use super::{SpeakerProposer, twin};
use crate::base::diagnostic::Text;
use crate::family::Body;
use crate::family::generate::Candidate;
use crate::language::phrasebook::words::capitalised;
use crate::logic::program::SpeakerId;

/// Who says what.
#[derive(Clone)]
pub(super) struct Script<'a> {
    /// The statements of each speaker.
    pub statements: Vec<Vec<&'a Sentence>>,
    pub premise: Option<&'a str>,
    /// For each speaker, which of the frame's `descriptions` the story tells of it. Empty if the frame has none.
    pub descriptions: Vec<usize>,
    /// What this puzzle calls the cast.
    pub names: Vec<String>,
}

/// A script in its final words.
pub(super) struct Telling<'a> {
    pub statements: Vec<Vec<String>>,
    pub premise: Option<&'a str>,
    pub descriptions: &'a [usize],
    pub names: &'a [String],
    /// A twin reports speech in the frame's second way, if it has one.
    pub is_twin: bool,
}

impl SpeakerProposer {
    /// `answer` is the speaker who must be the answer.
    pub(super) fn candidate<'a>(&'a self, script: Script<'a>, answer: Option<SpeakerId>) -> Candidate<'a> {
        let texts = |sentences: &Vec<&Sentence>| sentences.iter().map(|sentence| sentence.text.clone()).collect();
        let statements = script.statements.iter().map(texts).collect();
        let Script { premise, descriptions, names, .. } = &script;
        Candidate {
            body: self.body(Telling { statements, premise: *premise, descriptions, names, is_twin: false }),
            answer: answer.map(|speaker| script.names[speaker.index()].clone()),
            statements: script.statements.iter().flatten().map(|sentence| &sentence.traits).collect(),
            twin: Box::new(move || twin::retold(self, &script)),
        }
    }

    pub(super) fn body(&self, telling: Telling) -> Body {
        let as_texts = |lines: Vec<String>| lines.into_iter().map(Text::new).collect();
        if self.options.makes_boxes() {
            return Body::Boxes(telling.statements.into_iter().map(as_texts).collect());
        }
        Body::Story { scene: Some(Text::new(&self.scene().name)), lines: as_texts(self.story(&telling)) }
    }

    fn story(&self, telling: &Telling) -> Vec<String> {
        let book = &self.context.book;
        let count = WRITING.number(telling.names.len());
        let cast = WRITING.list(telling.names);
        let fill = |line: &String| book.words.fill(&book.themed(line), &[("count", &count), ("cast", &cast)]);
        let mut lines = Vec::new();
        if self.has_own_frame() {
            lines.extend(self.frame.opening.iter().map(fill));
        }
        lines.extend(telling.premise.map(str::to_owned));
        for (name, &description) in telling.names.iter().zip(telling.descriptions) {
            lines.push(book.words.fill(&self.descriptions()[description], &[("Who", &capitalised(name))]));
        }
        let speech = self.speech_template(telling.is_twin);
        for (name, statements) in telling.names.iter().zip(&telling.statements) {
            for (statement, number) in statements.iter().zip(1..) {
                let mut what = renamed(statement, self.cast(), telling.names);
                if !what.ends_with(['.', '!', '?']) {
                    what.push('.');
                }
                let fillers = [("Who", &*capitalised(name)), ("what", &what), ("number", &usize::to_string(&number))];
                lines.push(book.words.fill(speech, &fillers));
            }
        }
        if self.has_own_frame() {
            lines.extend(self.frame.closing.iter().map(fill));
        }
        lines
    }

    /// The lines of which the story tells one about each of its cast.
    pub(super) fn descriptions(&self) -> &[String] {
        if self.has_own_frame() { &self.frame.descriptions } else { &[] }
    }

    fn speech_template(&self, is_twin: bool) -> &str {
        if !self.has_own_frame() && !self.scene().is_numbered {
            return &WRITING.other_scenes.speech;
        }
        match self.frame.speech.get(1) {
            Some(second) if is_twin => second,
            _ => &self.frame.speech[0],
        }
    }
}

/// The text with each word that is one of the old names replaced by the new name in the same position.
fn renamed(text: &str, old_names: &[String], new_names: &[String]) -> String {
    let is_separator = |character: char| !character.is_alphanumeric();
    let mut renamed = String::new();
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        match old_names.iter().position(|name| name == word) {
            Some(speaker) => renamed.push_str(&new_names[speaker]),
            None => renamed.push_str(word),
        }
        renamed.push_str(&piece[word.len()..]);
    }
    renamed
}
