//! Tells what is said from what the story says, and finds who says it.

mod finding;

use self::finding::Found;
use super::super::{Form, MAX_CLAUSES, refuse};
use super::layout::{Marker, Sentence, has_words, sentences_in};
use super::speakers::{Sort, Speaker};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::phrasebook::tokens::unquoted;
use crate::language::retelling::Rulebook;
use crate::language::retelling::prose::QUOTATION;

/// One sentence of speech or narration.
#[derive(Clone, Default)]
pub(super) struct Part {
    pub written: Text,
    /// In normal form, and then as each step leaves it.
    pub text: String,
    /// None for narration.
    pub speaker: Option<Speaker>,
    pub form: Form,
    pub is_question: bool,
    /// The mark that numbers it, if it is narration so far.
    pub label: Option<String>,
    /// Its sentence has a speech, and it stands outside that.
    pub is_beside_speech: bool,
    /// It follows a speech that nothing closes, and so may be part of that.
    pub is_after_unquoted: bool,
    pub is_from_host: bool,
    /// Someone has spoken before it.
    pub is_late: bool,
    /// The speeches are over, and the story's question has been asked.
    pub is_after_question: bool,
    /// It is one of the replies that the story offers.
    pub is_option: bool,
    /// It starts a line.
    pub starts_line: bool,
    /// Its speaker says nothing else.
    pub is_only_speech: bool,
    /// It is a question that someone in the story asks.
    pub is_in_quotation: bool,
    /// It is one of several statements that a written sentence makes.
    pub is_split: bool,
}

/// Who says a sentence that names no speaker.
enum Floor {
    Narrator,
    /// These do, to the end of the paragraph.
    Label(Vec<Speaker>),
    /// These do, on the lines under their heading.
    Heading {
        speakers: Vec<Speaker>,
        has_spoken: bool,
        has_items: bool,
    },
    /// These do if it is a quotation in the same paragraph.
    Quoted(Vec<Speaker>),
    /// The last speaker may, for the rest of the paragraph.
    Unclosed,
}

struct Reader<'a> {
    rules: &'a Rulebook,
    /// The story is tried as one of guesses, where to think something is as good as to say it.
    has_values: bool,
    parts: Vec<Part>,
    floor: Floor,
    /// The last question that was put to someone, in normal form. The next speech answers it.
    asked: Option<String>,
    /// Whom it was put to, until they answer.
    addressee: Option<Vec<Speaker>>,
    /// How many more lines are items of a list, after "the following four statements:".
    lines_of_list: usize,
    /// The last speech ended in a comma, and may go on.
    is_interrupted: bool,
    sentence: &'a Sentence,
    /// No other sentence of the paragraph has a speaker.
    has_line_to_itself: bool,
}

/// A quotation of more sentences, which nobody says and which ends in a question, is a puzzle.
const MAX_SAID_AT_ONCE: usize = 3;

/// What starts a question that was put to someone other than the one who answers it.
const TO_ANOTHER: &str = "_to_another";

pub(super) fn parts_of(
    rules: &Rulebook,
    sentences: &[Sentence],
    has_values: bool,
    errors: &mut Vec<Diagnostic>,
) -> Vec<Part> {
    let Some(first) = sentences.first() else { return Vec::new() };
    let mut reader = Reader {
        rules,
        has_values,
        parts: Vec::new(),
        floor: Floor::Narrator,
        asked: None,
        addressee: None,
        lines_of_list: 0,
        is_interrupted: false,
        sentence: first,
        has_line_to_itself: true,
    };
    for paragraph in sentences.chunk_by(|one, other| one.paragraph == other.paragraph) {
        reader.has_line_to_itself = paragraph[1..].iter().all(|later| reader.find(&later.text, false).is_none());
        for sentence in paragraph {
            reader.start(sentence);
            errors.extend(reader.add(sentence.text.clone(), 0).err());
        }
        let last = rules.prose(&paragraph[paragraph.len() - 1].text.text).text;
        let count =
            rules.matches("list_follows", &last, &|_| false).find_map(|found| rules.number(&last[found.group("n")?]));
        reader.lines_of_list = count.unwrap_or(reader.lines_of_list.saturating_sub(1));
    }
    reader.parts
}

impl<'a> Reader<'a> {
    fn start(&mut self, sentence: &'a Sentence) {
        self.sentence = sentence;
        let keeps_floor = match self.floor {
            Floor::Heading { has_spoken: false, .. } => true,
            Floor::Heading { has_items, .. } if sentence.starts_paragraph => {
                let is_item = sentence.marker.is_some() || self.rules.prose(&sentence.text.text).text == QUOTATION;
                !sentence.follows_gap && has_items == is_item
            }
            _ => !sentence.starts_paragraph,
        };
        if !keeps_floor {
            self.floor = Floor::Narrator;
        }
    }

    /// `depth` is how many speeches come before it in its sentence.
    fn add(&mut self, text: Text, depth: usize) -> Result<(), Diagnostic> {
        if depth > MAX_CLAUSES {
            let error = refuse(&text, format!("this sentence is past the limit of {MAX_CLAUSES} parts"), "");
            return Err(error.help("split it into several sentences"));
        }
        let is_start = depth == 0 && (self.sentence.starts_paragraph || self.sentence.marker.is_some());
        // In "Ann: Bob says that I lie", the second speaker is only spoken of.
        let is_said = match self.floor {
            Floor::Heading { has_spoken, has_items, .. } => !has_spoken || has_items,
            Floor::Label(_) => self.has_line_to_itself,
            Floor::Narrator | Floor::Quoted(_) | Floor::Unclosed => false,
        };
        let found = self.find(&text, is_start).filter(|found| !is_said || found.form != Form::Reported);
        let Some(Found { speakers, who, form, before, aside, asked, to, what, reworded, rest }) = found else {
            if let Some(sentences) = self.quoted_story(&text) {
                return sentences.into_iter().try_for_each(|sentence| self.add(sentence, depth + 1));
            }
            self.add_unattributed(text, depth > 0 && matches!(self.floor, Floor::Quoted(_)));
            return Ok(());
        };
        if speakers.first().is_some_and(|first| first.sort == Sort::Heading) {
            self.floor = Floor::Narrator;
            self.narrate(who, false);
            let inside = match what.as_ref().and_then(|what| self.quotation(what)) {
                Some(quoted) => sentences_in(self.rules, &quoted),
                None => Vec::from_iter(what),
            };
            return inside.into_iter().chain(rest).try_for_each(|text| self.add(text, depth + 1));
        }
        if let Some(before) = before {
            self.narrate(before, true);
        }
        if let Some(aside) = aside {
            self.narrate(aside, true);
        }
        if let Some(asked) = asked {
            match self.quotation(&asked) {
                Some(quoted) => self.ask(&quoted),
                None => self.asked = Some(format!("_whether {}", self.rules.normal(&asked.text))),
            }
            let is_named = speakers.first().is_some_and(|first| !matches!(first.sort, Sort::Everyone | Sort::Pronoun));
            self.addressee = is_named.then(|| speakers.clone());
            if what.is_none() {
                self.floor = Floor::Narrator;
                return rest.map_or(Ok(()), |rest| self.add(rest, depth + 1));
            }
        }
        let speakers = match self.addressee.take() {
            Some(addressee) if speakers[0].sort == Sort::Pronoun => addressee,
            // The "you" of a question that someone else answers is not its speaker.
            Some(addressee) if addressee.iter().all(|asked| asked.key != speakers[0].key) => {
                self.asked = self.asked.take().map(|asked| format!("{TO_ANOTHER} {asked}"));
                speakers
            }
            _ => speakers,
        };
        // A line of its own closes a speech as quotation marks do.
        let has_line = form == Form::Unquoted && is_start && self.has_line_to_itself;
        let first = self.parts.len();
        let is_quoted = what.as_ref().is_some_and(|what| self.quotation(what).is_some());
        match (&what, reworded) {
            (_, Some(reworded)) => self.push_speech(&speakers, what.clone().unwrap_or(text), reworded, form),
            (Some(what), None) => self.say(&speakers, what, if has_line { Form::Delimited } else { form }),
            (None, None) => {}
        }
        if let Some(whom) = to {
            self.parts[first..].iter_mut().for_each(|part| part.text = format!("_to {whom} {}", part.text));
        }
        self.floor = match what {
            None if form == Form::Unquoted => Floor::Heading { speakers, has_spoken: false, has_items: false },
            _ if has_line && !is_quoted => Floor::Label(speakers),
            _ if form == Form::Unquoted && !is_quoted => Floor::Unclosed,
            _ => Floor::Quoted(speakers),
        };
        rest.map_or(Ok(()), |rest| self.add(rest, depth + 1))
    }

    /// The sentences of a whole puzzle that a post quotes. Nobody has spoken before it.
    fn quoted_story(&self, text: &Text) -> Option<Vec<Text>> {
        if !matches!(self.floor, Floor::Narrator) || self.parts.iter().any(|part| part.speaker.is_some()) {
            return None;
        }
        let sentences = sentences_in(self.rules, &self.quotation(text)?);
        let speeches = sentences.iter().filter(|sentence| self.find(sentence, false).is_some()).count();
        let is_story = speeches > 1 || sentences.len() > MAX_SAID_AT_ONCE;
        (is_story && sentences.last()?.text.ends_with('?')).then_some(sentences)
    }

    fn add_unattributed(&mut self, text: Text, is_beside_speech: bool) {
        let quotation = self.quotation(&text);
        if let Some(asked) = quotation.as_ref().filter(|said| said.text.trim_end().ends_with('?')) {
            return self.ask(asked);
        }
        if let Some(speakers) = self.addressee.take_if(|_| quotation.is_some()) {
            self.floor = Floor::Quoted(speakers);
        }
        let is_question = text.text.ends_with('?');
        match &mut self.floor {
            Floor::Heading { speakers, has_spoken, has_items } if !is_question => {
                *has_items |= !*has_spoken && (self.sentence.marker.is_some() || quotation.is_some());
                *has_spoken = true;
                let speakers = speakers.clone();
                self.say(&speakers, &text, Form::Delimited);
            }
            Floor::Label(speakers) if !is_question => {
                let speakers = speakers.clone();
                self.say(&speakers, &text, Form::Delimited);
            }
            Floor::Quoted(speakers) if quotation.is_some() => {
                let speakers = speakers.clone();
                self.say(&speakers, &text, Form::Delimited);
            }
            _ => {
                // Once the story moves on from an answer, a later "yes" may be to anything.
                if !is_beside_speech && self.parts.last().is_some_and(|last| last.speaker.is_some()) {
                    self.asked = None;
                }
                let actor = self.actor_in(&text);
                self.narrate(text, is_beside_speech);
                if !matches!(self.floor, Floor::Unclosed) {
                    self.floor = actor.map_or(Floor::Narrator, Floor::Quoted);
                }
            }
        }
    }

    /// A question that is put inside the story asserts nothing, and is set aside. The puzzle's own may be put so too.
    fn ask(&mut self, quoted: &Text) {
        for written in sentences_in(self.rules, quoted) {
            let text = self.rules.normal(&written.text);
            let is_question = text.ends_with('?');
            self.asked = is_question.then(|| text.clone());
            self.parts.push(Part { written, text, is_question, is_in_quotation: is_question, ..Part::default() });
        }
    }

    fn narrate(&mut self, written: Text, is_beside_speech: bool) {
        if !has_words(&written) {
            return;
        }
        let label = match &self.sentence.marker {
            Some(Marker::Label(label)) if !is_beside_speech => Some(label.clone()),
            Some(Marker::Bullet) if !is_beside_speech => Some(String::new()),
            None if !is_beside_speech && self.lines_of_list > 0 => Some(String::new()),
            _ => None,
        };
        let text = self.rules.prose(&written.text).text;
        let known = |name: &str| name == "beside_speech" && is_beside_speech;
        let is_question = text.contains('?') || self.rules.finds("imperatives", &text, &known);
        let starts_line = self.sentence.starts_paragraph;
        let is_after_unquoted = matches!(self.floor, Floor::Unclosed);
        self.parts.push(Part {
            written,
            text,
            is_question,
            label,
            is_beside_speech,
            is_after_unquoted,
            starts_line,
            ..Part::default()
        });
    }

    fn say(&mut self, speakers: &[Speaker], what: &Text, form: Form) {
        let (said, form) = self.quotation(what).map_or((what.clone(), form), |inside| (inside, Form::Delimited));
        let is_interrupted = std::mem::replace(&mut self.is_interrupted, said.text.trim_end().ends_with(','));
        for (index, sentence) in sentences_in(self.rules, &said).into_iter().enumerate() {
            let normal = self.rules.normal(&sentence.text);
            // "Either I lie," said Ann, "or Bob does."
            if let Some(last) = self.parts.last_mut()
                && is_interrupted
                && index == 0
                && sentence.text.starts_with(char::is_lowercase)
                && last.speaker.as_ref().is_some_and(|by| by.key == speakers[0].key)
            {
                last.text = format!("{} , {normal}", last.text);
                last.written.text = format!("{}, {}", last.written.text, sentence.text);
                continue;
            }
            if normal.ends_with('?') {
                self.ask(&sentence);
            } else {
                self.push_speech(speakers, sentence, normal, form);
            }
        }
    }

    fn push_speech(&mut self, speakers: &[Speaker], written: Text, normal: String, form: Form) {
        // Several may answer one question in turn, so it stays until another is asked.
        let text = match &self.asked {
            Some(asked) => format!("{asked} _answer {normal}"),
            None => normal,
        };
        for speaker in speakers {
            self.parts.push(Part {
                written: written.clone(),
                text: text.clone(),
                speaker: Some(speaker.clone()),
                form,
                ..Part::default()
            });
        }
    }

    /// The words of a text that is one quotation.
    fn quotation(&self, text: &Text) -> Option<Text> {
        let prose = self.rules.prose(&text.text);
        let is_one = prose.text.trim_end_matches([' ', '.', ',', ';']) == QUOTATION;
        is_one.then(|| text.slice(unquoted(&text.text, prose.written(0..1))))
    }
}
