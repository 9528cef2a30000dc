//! The first pass over a story: who is present, which words name the roles, and who says what.
//!
//! The scene's `story` phrases turn each sentence into acts. A sentence that none reads is kept as a premise, for
//! the second pass to read or refuse.

use std::sync::Arc;

use super::{MOST_SPEAKERS, Stage};
use crate::diagnostic::{Diagnostic, Place, Text, nearest};
use crate::meaning::Datum;
use crate::phrasebook::Phrasebook;
use crate::phrasebook::reading::Unread;
use crate::phrasebook::tokens::{is_quotation_mark, sentences, written_words};
use crate::phrasebook::words::{Known, Lexicon};

/// What the sentences have told so far.
#[derive(Default)]
struct Acts {
    met: Vec<Text>,
    headcount: Option<(i32, Place)>,
    /// Each speaker as written, and one statement.
    speeches: Vec<(Text, Text)>,
    /// Each value of an unknown, and the plural that the story calls it by.
    calls: Vec<(String, Text)>,
    /// Words that must turn out to name roles.
    roles: Vec<Text>,
    premises: Vec<Text>,
    /// The speaker whose label starts this line.
    labelled: Option<Text>,
}

type Staged<T> = Result<T, Diagnostic>;

impl Stage {
    pub fn of_story(book: &Arc<Phrasebook>, lines: &[Text], place: &Place) -> Result<Self, Vec<Diagnostic>> {
        let mut acts = Acts::default();
        for paragraph in paragraphs(book, lines) {
            acts.labelled = None;
            for range in sentences(&paragraph.joined) {
                acts.hear(book, paragraph.slice(range)).map_err(|error| vec![error])?;
            }
        }
        acts.stage(book, lines, place).map_err(|error| vec![error])
    }
}

/// Lines that belong together because a sentence runs on from one to the next.
struct Paragraph<'a> {
    joined: String,
    /// Each line, after its offset in the joined text.
    lines: Vec<(usize, &'a Text)>,
}

impl Paragraph<'_> {
    fn slice(&self, range: std::ops::Range<usize>) -> Text {
        let (offset, line) = self.lines[self.lines.partition_point(|line| line.0 <= range.start) - 1];
        Text { place: line.place_at(range.start - offset), text: self.joined[range].to_owned() }
    }
}

/// A line with no closing punctuation runs on, as in wrapped text, unless the next starts a sentence of the story.
fn paragraphs<'a>(book: &Phrasebook, lines: &'a [Text]) -> Vec<Paragraph<'a>> {
    let starts_afresh = |line: &str| {
        let opening = sentences(line).first().map_or("", |range| &line[range.clone()]);
        let told = book.kind("story").is_some_and(|kind| book.reads(opening, &book.lexicon, kind));
        line.trim().is_empty() || told && !opening.starts_with(char::is_lowercase)
    };
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    for line in lines {
        let unfinished = |last: &&mut Paragraph| {
            !last.joined.trim_end().trim_end_matches(is_quotation_mark).ends_with(['.', '!', '?'])
        };
        match paragraphs
            .last_mut()
            .filter(unfinished)
            .filter(|last| !last.joined.trim().is_empty() && !starts_afresh(&line.text))
        {
            Some(last) => {
                last.lines.push((last.joined.len() + 1, line));
                last.joined.extend([" ", &line.text]);
            }
            None => paragraphs.push(Paragraph { joined: line.text.clone(), lines: vec![(0, line)] }),
        }
    }
    paragraphs
}

impl Acts {
    fn hear(&mut self, book: &Phrasebook, sentence: Text) -> Staged<()> {
        let Some(kind) = book.kind("story") else {
            return Err(Diagnostic::error("scene", "this scene has no `story` phrases; include `english` in it")
                .at(&sentence.place));
        };
        match book.read_data(&sentence.text, &book.lexicon, kind) {
            Ok(parses) => {
                // "Then Ann says" may also be read with a speaker called "Then Ann", whom nobody has met.
                let stranger = |datum: &Datum| {
                    speakers(datum).any(|name| !self.met.iter().any(|met| met.text.eq_ignore_ascii_case(name)))
                };
                let strangers = parses.iter().filter(|parse| stranger(&parse.meaning)).count();
                let mut fitting = parses.iter().filter(|parse| strangers == parses.len() || !stranger(&parse.meaning));
                match (fitting.next(), fitting.next()) {
                    (Some(only), None) => self.act(&only.meaning, &sentence),
                    _ => Err(refuse(&sentence, "this sentence of the story can be read in two ways", "")
                        .help("put what is said in quotation marks")),
                }
            }
            Err(Unread::NoParse) => {
                match self.labelled.clone() {
                    Some(speaker) => self.speeches.push((speaker, sentence)),
                    None => self.premises.push(sentence),
                }
                Ok(())
            }
            Err(unread) => Err(book
                .refusal(&unread, &sentence.text, &book.lexicon, kind)
                .diagnostic(&sentence, "this sentence of the story")),
        }
    }

    fn act(&mut self, datum: &Datum, sentence: &Text) -> Staged<()> {
        let text = |datum: &Datum| match datum {
            Datum::Text(text, Some(offset)) if sentence.text.get(*offset..offset + text.len()) == Some(text) => {
                sentence.slice(*offset..offset + text.len())
            }
            Datum::Text(text, _) | Datum::Made(text, _) => Text { text: text.clone(), place: sentence.place.clone() },
            Datum::Number(number) => Text { text: number.to_string(), place: sentence.place.clone() },
        };
        let Datum::Made(name, arguments) = datum else { return Ok(()) };
        match (name.as_str(), &arguments[..]) {
            ("nothing_new", []) => {}
            ("together", [first, second]) => {
                return self.act(first, sentence).and_then(|()| self.act(second, sentence));
            }
            ("meets", [who]) => self.met.push(text(who)),
            ("headcount", [Datum::Number(count)]) => self.headcount = Some((*count, sentence.place.clone())),
            ("calls", [value, word]) => self.calls.push((text(value).text, text(word))),
            ("names_a_role", [word]) => self.roles.push(text(word)),
            ("says" | "is_labelled", [who, what]) => {
                let (who, what) = (text(who), text(what));
                for range in sentences(&what.text) {
                    // In `"I lie," said Ann`, the comma belongs to the story.
                    let length = what.text[range.clone()].trim_end_matches(',').len();
                    self.speeches.push((who.clone(), what.slice(range.start..range.start + length)));
                }
                self.labelled = (name == "is_labelled").then_some(who);
            }
            _ => return Err(refuse(sentence, format!("a story cannot use `{name}`"), "a `story` phrase gives this")),
        }
        Ok(())
    }

    fn stage(self, book: &Arc<Phrasebook>, lines: &[Text], place: &Place) -> Staged<Stage> {
        let mut stage = Stage::new(book, None);
        let mut lexicon = self.cast(&stage, place)?;
        stage.role_words = self.name_roles(&stage, lines, &mut lexicon)?;
        for word in &self.roles {
            if !lexicon.find(&word.text, &book.spellings).iter().any(|known| matches!(known, Known::Role { .. })) {
                return Err(refuse(
                    word,
                    format!("the story does not say what \"{}\" are", word.text),
                    "no role has this name",
                )
                .help("add a sentence that says how they speak, or use a scene that has this role"));
            }
        }
        for (who, what) in self.speeches {
            let speaker = member(&lexicon, &who.text, book).ok_or_else(|| {
                let error = refuse(&who, format!("\"{}\" speaks, but is not in the cast", who.text), "");
                let error = error.note(format!("the cast: {}", lexicon.cast.join(", ")));
                let near = nearest(&who.text, lexicon.cast.iter().map(String::as_str));
                error.help(near.map_or("name every speaker where the story introduces them".to_owned(), |near| {
                    format!("did you mean \"{near}\"?")
                }))
            })?;
            stage.statements.push((speaker, what));
        }
        (stage.premises, stage.story_lexicon) = (self.premises, Some(lexicon));
        Ok(stage)
    }

    /// The scene's own cast, or else those who are met, or else those who speak.
    fn cast(&self, stage: &Stage, place: &Place) -> Staged<Lexicon> {
        let (book, mut lexicon) = (&stage.book, Lexicon::default());
        stage.scene().cast.iter().for_each(|name| lexicon.add_member(name, &book.spellings));
        let fixed = !lexicon.cast.is_empty();
        let mut names: Vec<_> = if self.met.is_empty() && !fixed {
            self.speeches.iter().map(|speech| &speech.0).collect()
        } else {
            self.met.iter().collect()
        };
        names.sort_by_key(|name| name.text.parse::<u32>().ok());
        for name in names {
            match member(&lexicon, &name.text, book) {
                Some(_) if fixed || self.met.is_empty() => {}
                Some(_) => {
                    return Err(refuse(name, format!("two of the cast are called \"{}\"", name.text), "")
                        .help("give each a name of its own"));
                }
                None if fixed => {
                    return Err(refuse(
                        name,
                        format!("\"{}\" is not in this scene's cast: {}", name.text, lexicon.cast.join(", ")),
                        "",
                    ));
                }
                None if lexicon.cast.len() == MOST_SPEAKERS => {
                    return Err(Diagnostic::error(
                        "limit",
                        format!("this story is past the limit of {MOST_SPEAKERS} speakers"),
                    )
                    .at(&name.place));
                }
                None => lexicon.add_member(&name.text, &book.spellings),
            }
        }
        if let Some((count, place)) = self.headcount.as_ref().filter(|count| count.0 as usize != lexicon.cast.len()) {
            let message =
                format!("the story counts {count}, but names {}: {}", lexicon.cast.len(), lexicon.cast.join(", "));
            return Err(Diagnostic::error("story", message).at(place).help("mend the number, or name them all"));
        }
        if lexicon.cast.is_empty() {
            let error = Diagnostic::error("story", "nobody is introduced in this story, and nobody speaks").at(place);
            return Err(error.help(book.words.wording("story_example")));
        }
        Ok(lexicon)
    }

    /// Adds each role's words to the lexicon, and returns the singulars that the story gives.
    fn name_roles(&self, stage: &Stage, lines: &[Text], lexicon: &mut Lexicon) -> Staged<Vec<(String, String)>> {
        let Phrasebook { words, spellings, .. } = &*stage.book;
        let mut named: Vec<(String, String)> = Vec::new();
        for value in stage.scene().unknowns.iter().flat_map(|unknown| &unknown.values) {
            let mut plurals: Vec<_> =
                self.calls.iter().filter(|call| call.0 == *value).map(|call| call.1.clone()).collect();
            if plurals.is_empty() {
                plurals.push(Text {
                    text: words.plural(value),
                    place: self.calls.first().map(|call| call.1.place.clone()).unwrap_or_default(),
                });
            }
            for written in plurals {
                let plural = written.text.to_lowercase();
                let singulars: Vec<_> = words.singulars(&plural).collect();
                let used = |singular: &&String| {
                    singulars.len() == 1
                        || lines.iter().any(|line| written_words(&line.text).any(|word| word == **singular))
                };
                let singular = singulars.iter().find(used).or(singulars.first()).unwrap_or(&plural);
                if lexicon
                    .find(singular, spellings)
                    .iter()
                    .any(|known| matches!(known, Known::Role { value: other, .. } if other != value))
                {
                    let error = Diagnostic::error("story", format!("\"{plural}\" names two roles")).at(&written.place);
                    return Err(error.help("say how each role speaks, with a word of its own for each"));
                }
                lexicon.add_role(singular, value, false, spellings);
                lexicon.add_role(&plural, value, true, spellings);
                if !singular.eq_ignore_ascii_case(value) && named.iter().all(|known| known.0 != *value) {
                    named.push((value.clone(), singular.clone()));
                }
            }
        }
        Ok(named)
    }
}

fn member(lexicon: &Lexicon, name: &str, book: &Phrasebook) -> Option<usize> {
    lexicon
        .find(name, &book.spellings)
        .iter()
        .find_map(|known| if let Known::Member(place) = known { Some(usize::from(*place)) } else { None })
}

fn speakers(datum: &Datum) -> impl Iterator<Item = &str> {
    let speaker = match datum {
        Datum::Made(name, arguments) if name == "says" || name == "is_labelled" => arguments.first(),
        _ => None,
    };
    speaker.into_iter().filter_map(|who| if let Datum::Text(name, _) = who { Some(name.as_str()) } else { None })
}

fn refuse(text: &Text, message: impl Into<String>, label: &str) -> Diagnostic {
    Diagnostic::error("story", message).pointing(text, 0..text.text.len(), label)
}
