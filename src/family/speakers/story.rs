//! The first pass over a story: who is present, which words name the roles, and who says what.
//!
//! The scene's `story` phrases turn each sentence into acts. A sentence that none reads is kept as a premise, for
//! the second pass to read or refuse.

mod cast;
mod doubts;
mod layout;

use std::sync::Arc;

use super::Dialogue;
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::language::meaning::Datum;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::reading::Unread;
use crate::language::phrasebook::tokens::{Shape, pieces, sentences};
use layout::{Marker, paragraphs};

/// How many sentences one sentence may hold, joined or inside one another.
const MAX_CLAUSES: usize = 16;
/// A sentence of more bytes than this is not tried as two, since each try is a parse.
const LONGEST_SPLIT: usize = 1_000;

/// What the sentences have told so far.
#[derive(Default)]
struct Acts {
    met: Vec<Text>,
    /// Those whom a question names.
    asked: Vec<Text>,
    headcount: Vec<(i32, Place)>,
    /// Each speaker as written, and one statement.
    speeches: Vec<(Text, Text)>,
    /// The speeches, by index, that follow "says that", where "he" can be the speaker.
    reported: Vec<usize>,
    /// Each value of an unknown, and the word that the story calls it by.
    calls: Vec<(String, Text)>,
    /// The same for words such as "liar", which any story may use beside its own.
    synonyms: Vec<(String, Text)>,
    /// Each speech, by index, that repeats the one before it, with the words that say so.
    echoes: Vec<(usize, Text)>,
    /// Words taken for the story's own, which must not also read as part of the speech that they follow.
    run_ons: Vec<Text>,
    /// The index at which the last speaker's run of speeches starts.
    last_speech: usize,
    /// Words that must turn out to name roles.
    roles: Vec<Text>,
    premises: Vec<Text>,
    /// Those who are said to say nothing.
    silent: Vec<Text>,
    /// The speeches, by index, whose end no quotation mark shows.
    unquoted: Vec<usize>,
    /// Sentences that speak of the whole island, and so cannot be premises about the cast.
    general: Vec<Text>,
    /// The index of the first premise that comes after a speech.
    first_late_premise: Option<usize>,
    /// A sentence which says that nobody is silent.
    everyone_speaks: Option<Text>,
    /// The speeches, by index, that words such as "Remember that" bring in.
    retellings: Vec<usize>,
    has_supposed: bool,
    floor: Floor,
    /// What starts the paragraph being read.
    marker: Marker,
}

/// Who says a sentence that names no speaker.
#[derive(Clone, Default)]
enum Floor {
    /// The story does, so it is true.
    #[default]
    Narrator,
    /// The speaker whose label starts this paragraph.
    Label(Text),
    /// The speaker whose label has a line of its own, and whether anything has followed it yet.
    Heading(Text, bool),
    /// This speaker's words had no quotation marks to end them.
    Unclosed(Text),
}

type Staged<T> = Result<T, Diagnostic>;

impl Dialogue {
    pub fn of_story(book: &Arc<Phrasebook>, lines: &[Text], place: &Place) -> Result<Self, Vec<Diagnostic>> {
        let mut acts = Acts::default();
        for paragraph in paragraphs(book, lines) {
            match acts.floor {
                Floor::Heading(_, has_spoken) if !(has_spoken && paragraph.follows_gap) => {}
                _ => acts.floor = Floor::Narrator,
            }
            acts.marker = paragraph.marker;
            for range in sentences(&paragraph.joined) {
                acts.hear(book, paragraph.slice(range), 0).map_err(|error| vec![error])?;
            }
        }
        acts.dialogue(book, lines, place).map_err(|error| vec![error])
    }
}

impl Acts {
    fn hear(&mut self, book: &Phrasebook, sentence: Text, depth: usize) -> Staged<()> {
        if depth > MAX_CLAUSES {
            let error = refuse(&sentence, format!("this sentence is past the limit of {MAX_CLAUSES} parts"), "");
            return Err(error.help("split it into several sentences"));
        }
        let datum = self.read(book, &sentence)?;
        let act = datum.as_ref().map(act_name);
        // Unquoted speech takes all the rest of its sentence, which may hold the next speaker's too.
        if matches!(act, None | Some("reports" | "says_unquoted"))
            && let Some((halves, is_echo)) = self.halves(book, &sentence)
        {
            if is_echo && let Some(Datum::Made(_, arguments)) = &datum {
                self.run_ons.extend(arguments.last().map(|speech| text_of(speech, &sentence)));
            }
            return halves.into_iter().try_for_each(|half| self.hear(book, half, depth + 1));
        }
        let goes_on = datum.as_ref().and_then(remainder).is_some();
        let is_spoken = matches!(self.floor, Floor::Label(_) | Floor::Heading(_, false)) && goes_on;
        match datum.as_ref().filter(|_| !is_spoken) {
            Some(datum) => {
                let is_under_label = matches!(self.floor, Floor::Label(_));
                if is_under_label && matches!(act, Some("echoes" | "calls")) {
                    let error =
                        refuse(&sentence, "cannot tell whether the last speaker says this, or the story does", "");
                    return Err(error.help("put what is said in quotation marks, or give this a line of its own"));
                }
                let is_listed = matches!(self.floor, Floor::Heading(..)) && self.marker != Marker::None;
                if (is_under_label || is_listed) && act != Some("is_labelled") {
                    self.run_ons.push(sentence.clone());
                }
                if !goes_on {
                    self.floor = Floor::Narrator;
                    if speaker(datum).is_none() {
                        self.last_speech = self.speeches.len();
                    }
                }
                self.act(book, datum, &sentence, depth)
            }
            None => self.attribute(sentence),
        }
    }

    /// What a sentence of the story does; none if no `story` phrase reads it.
    fn read(&self, book: &Phrasebook, sentence: &Text) -> Staged<Option<Datum>> {
        let Some(kind) = book.kind("story") else { return Ok(None) };
        let data = match book.data(&sentence.text, kind) {
            Ok(data) => data,
            Err(Unread::NoParse) => return Ok(None),
            Err(unread) => {
                let refusal = book.refusal(&unread, &sentence.text, &book.lexicon, kind);
                return Err(refusal.diagnostic(sentence, "this sentence of the story"));
            }
        };
        // "Then Ann says" may also be read with a speaker called "Then Ann": prefer one who was met, or a shorter name.
        // An opening takes all the words that it can.
        let doubt = |datum: &Datum| {
            let stranger =
                speaker(datum).filter(|name| !self.met.iter().any(|met| met.text.eq_ignore_ascii_case(name)));
            (stranger.map(str::len), remainder(datum).map(str::len))
        };
        let mut parses: Vec<_> = data.iter().collect();
        parses.sort_by_key(|parse| doubt(parse));
        match &parses[..] {
            // Two openings, one inside the other, come to the same.
            [first, second, ..] if doubt(first) == doubt(second) && doubt(first).1.is_none() => {
                let error = refuse(sentence, "this sentence of the story can be read in two ways", "");
                Err(error.help("put what is said in quotation marks, or split the sentence"))
            }
            _ => Ok(Some(parses[0].clone())),
        }
    }

    /// Two sentences of the story that a word such as "and" joins, and whether the second repeats the first's speech.
    fn halves(&self, book: &Phrasebook, sentence: &Text) -> Option<([Text; 2], bool)> {
        let text = Some(&sentence.text).filter(|text| text.len() <= LONGEST_SPLIT)?;
        let mut joints = pieces(text, true).filter(|(_, joint)| book.words.is_listed("joiners", &text[joint.clone()]));
        joints.find_map(|(_, joint)| {
            let first = sentence.slice(0..text[..joint.start].trim_end_matches([' ', ',']).len());
            let second = sentence.slice(text.len() - text[joint.end..].trim_start().len()..text.len());
            let told = |half: &Text| self.read(book, half).ok().flatten();
            let second_act = told(&second)?;
            let is_speech = speaker(&second_act).is_some_and(|name| !book.words.is_listed("not_names", name));
            let is_told_in_full = is_speech && told(&first).is_some_and(|datum| remainder(&datum).is_none());
            is_told_in_full.then(|| ([first, second], act_name(&second_act) == "echoes"))
        })
    }

    /// Gives a sentence that names no speaker to the one who has the floor, where that is plain.
    fn attribute(&mut self, sentence: Text) -> Staged<()> {
        let is_quoted =
            pieces(&sentence.text, true).filter(|piece| piece.0 != Shape::Mark).map(|piece| piece.0).eq([Shape::Quote]);
        match self.floor.clone() {
            Floor::Label(who) => self.speeches.push((who, sentence)),
            Floor::Heading(who, has_spoken) if !has_spoken || is_quoted || self.marker != Marker::None => {
                self.say(&who, &sentence);
                self.floor = Floor::Heading(who, true);
            }
            Floor::Heading(who, _) | Floor::Unclosed(who) => {
                let error =
                    refuse(&sentence, format!("cannot tell whether \"{}\" says this, or the story does", who.text), "");
                return Err(
                    error.help("put what is said in quotation marks, or a blank line before what the story says")
                );
            }
            Floor::Narrator if is_quoted || self.marker == Marker::Number => {
                let error = refuse(&sentence, "cannot tell who says this", "");
                return Err(
                    error.help("put its speaker before it; or, for a fact, drop the number or the quotation marks")
                );
            }
            Floor::Narrator => {
                // After a premise, "so does Cy" no longer repeats a speech.
                self.last_speech = self.speeches.len();
                if !self.speeches.is_empty() {
                    self.first_late_premise.get_or_insert(self.premises.len());
                }
                self.premises.push(sentence);
            }
        }
        Ok(())
    }

    fn act(&mut self, book: &Phrasebook, datum: &Datum, sentence: &Text, depth: usize) -> Staged<()> {
        let text = |datum: &Datum| text_of(datum, sentence);
        let Datum::Made(name, arguments) = datum else { return Ok(()) };
        match (name.as_str(), &arguments[..]) {
            ("nothing_new", []) => self.check_says_nothing_new(book, sentence)?,
            ("together", [first, second]) => {
                self.act(book, first, sentence, depth)?;
                self.act(book, second, sentence, depth)?;
            }
            ("goes_on", [rest]) => {
                let rest = text(rest);
                let rest = rest.slice(
                    0..rest
                        .text
                        .strip_suffix('?')
                        .filter(|rest| rest.ends_with(['"', '”']))
                        .unwrap_or(&rest.text)
                        .len(),
                );
                sentences(&rest.text)
                    .into_iter()
                    .try_for_each(|range| self.hear(book, rest.slice(range), depth + 1))?;
            }
            ("meets", [who]) => self.met.push(text(who)),
            ("asks_about", [cast]) => {
                let known = self.met.len();
                self.act(book, cast, sentence, depth)?;
                self.asked.extend(self.met.drain(known..));
            }
            ("headcount", [Datum::Number(count)]) => self.headcount.push((*count, sentence.place.clone())),
            ("calls", [_, word])
                if ["not_names", "not_roles"].iter().any(|list| book.words.is_listed(list, &text(word).text)) =>
            {
                self.attribute(sentence.clone())?
            }
            ("calls", [value, word]) => self.calls.push((text(value).text, text(word))),
            ("also_calls", [value, word]) => self.synonyms.push((text(value).text, text(word))),
            ("supposes", []) if !std::mem::replace(&mut self.has_supposed, true) => {}
            ("starts_over", []) if self.speeches.is_empty() && self.premises.is_empty() => {}
            ("starts_over" | "supposes", []) => {
                let error = refuse(sentence, "cannot tell how much of the story this takes back", "");
                return Err(error.help("write each case as a puzzle of its own"));
            }
            ("echoes", [who]) => self.echo(&text(who), sentence)?,
            ("in_general", [rest]) => self.general.push(text(rest)),
            ("everyone_speaks", []) => self.everyone_speaks = Some(sentence.clone()),
            ("names_a_role", [word]) => self.roles.push(text(word)),
            ("heading", [who]) => {
                self.say(&text(who), &Text::default());
                self.floor = Floor::Heading(text(who), false);
            }
            ("says" | "reports" | "says_unquoted" | "is_labelled", [who, what]) => {
                let earlier = self.speeches.len();
                if name == "reports" && depth > 0 {
                    self.retellings.push(earlier);
                }
                self.say(&text(who), &text(what));
                self.silent.extend(text(what).text.is_empty().then(|| text(who)));
                if name == "reports" || name == "says_unquoted" {
                    self.unquoted.extend(earlier..self.speeches.len());
                }
                self.reported.extend((earlier..self.speeches.len()).filter(|_| name == "reports"));
                self.floor = match name.as_str() {
                    "is_labelled" => Floor::Label(text(who)),
                    "says_unquoted" => Floor::Unclosed(text(who)),
                    _ => Floor::Narrator,
                };
            }
            _ => return Err(refuse(sentence, format!("a story cannot use `{name}`"), "a `story` phrase gives this")),
        }
        Ok(())
    }

    /// Has someone say what the last speaker said.
    fn echo(&mut self, who: &Text, sentence: &Text) -> Staged<()> {
        let repeated = match &self.speeches[self.last_speech..] {
            [(_, only)] if !only.text.is_empty() => only.clone(),
            _ => {
                let error = refuse(sentence, "cannot tell which statement this repeats", "");
                return Err(error.help(format!("write out what {} says", who.text)));
            }
        };
        self.echoes.push((self.speeches.len(), sentence.clone()));
        self.say(who, &repeated);
        Ok(())
    }

    /// One who says nothing gets an empty speech, and so a place in the cast.
    fn say(&mut self, who: &Text, what: &Text) {
        let said = sentences(&what.text);
        if self.speeches.last().is_none_or(|last| last.0.text != who.text) {
            self.last_speech = self.speeches.len();
        }
        if said.is_empty() {
            self.speeches.push((who.clone(), Text::default()));
        }
        for range in said {
            // In `"I lie," said Ann`, the comma belongs to the story.
            let length = what.text[range.clone()].trim_end_matches(',').len();
            self.speeches.push((who.clone(), what.slice(range.start..range.start + length)));
        }
    }
}

/// An act's argument, at its place in the sentence where it has one.
fn text_of(datum: &Datum, sentence: &Text) -> Text {
    match datum {
        Datum::Text(text, Some(offset)) if sentence.text.get(*offset..offset + text.len()) == Some(text) => {
            sentence.slice(*offset..offset + text.len())
        }
        Datum::Text(text, _) | Datum::Made(text, _) => Text { text: text.clone(), place: sentence.place.clone() },
        Datum::Number(number) => Text { text: number.to_string(), place: sentence.place.clone() },
    }
}

fn act_name(datum: &Datum) -> &str {
    if let Datum::Made(name, _) = datum { name } else { "" }
}

/// The words that an opening leaves to be read.
fn remainder(datum: &Datum) -> Option<&str> {
    let Datum::Made(name, arguments) = datum else { return None };
    match (name.as_str(), arguments.last()?) {
        ("goes_on", Datum::Text(rest, _)) => Some(rest),
        ("together", last) => remainder(last),
        _ => None,
    }
}

fn speaker(datum: &Datum) -> Option<&str> {
    let Datum::Made(name, arguments) = datum else { return None };
    match (name.as_str(), arguments.first()?) {
        ("says" | "reports" | "says_unquoted" | "is_labelled" | "heading" | "echoes", Datum::Text(who, _)) => Some(who),
        _ => None,
    }
}

fn refuse(text: &Text, message: impl Into<String>, label: &str) -> Diagnostic {
    Diagnostic::error("story", message).pointing(text, 0..text.text.len(), label)
}
