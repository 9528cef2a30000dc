//! Works out who is in a story's cast.

use super::{Form, Headcount, Story, refuse};
use crate::base::diagnostic::{Diagnostic, Fix, Place, Text, nearest};
use crate::base::sorting::CompactSort;
use crate::family::speakers::{Dialogue, MAX_SPEAKERS};
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::tokens::{pieces, written_words};
use crate::language::phrasebook::words::{Known, Lexicon};
use crate::logic::program::SpeakerId;

/// In a larger cast, such as benchmarks have, two names are often alike.
const MAX_SMALL_CAST: usize = 12;

impl Story {
    /// A lexicon of the scene's own cast, or else of those who are introduced, or else of all whom the story names.
    pub(super) fn cast(&self, dialogue: &Dialogue, place: &Place) -> Result<Lexicon, Diagnostic> {
        let book = &dialogue.book;
        let mut lexicon = Lexicon::default();
        for name in &dialogue.scene().cast {
            lexicon.add_member(name, &book.spellings);
        }
        if !lexicon.cast.is_empty() {
            for name in in_cast_order(&self.introduced) {
                if find(&name.text, &lexicon, book).is_none() {
                    let message = format!("\"{}\" is not in this scene's cast: {}", name.text, lexicon.cast.join(", "));
                    return Err(refuse(name, message, ""));
                }
            }
        } else if !self.introduced.is_empty() {
            let has_onlookers = self.narration.onlookers > 0;
            for name in if has_onlookers { self.introduced.iter().collect() } else { in_cast_order(&self.introduced) } {
                if find(&name.text, &lexicon, book).is_some() {
                    let error = refuse(name, format!("two of the cast are called \"{}\"", name.text), "");
                    return Err(error.help("give each a name of its own"));
                }
                if self.is_retold && lexicon.cast.len() < MAX_SPEAKERS {
                    lexicon.add_member(&name.text, &book.spellings);
                } else {
                    add(name, &mut lexicon, book)?;
                }
            }
        } else {
            let speakers = self.speeches.iter().map(|speech| &speech.speaker);
            for name in in_cast_order(speakers.chain(&self.asked_about).chain(self.traits.iter().map(|(name, _)| name)))
            {
                if find(&name.text, &lexicon, book).is_none() {
                    add(name, &mut lexicon, book)?;
                }
            }
        }
        if lexicon.cast.is_empty() {
            self.check_headcounts(&lexicon.cast)?;
            let error = Diagnostic::error("story", "nobody is introduced in this story, and nobody speaks").at(place);
            return Err(error.help(book.words.wording("story_example")));
        }
        Ok(lexicon)
    }

    /// Where a story with no named scene introduces nobody, its cast also has those who are only spoken of.
    pub(super) fn add_names_in_speeches(&self, dialogue: &Dialogue, lexicon: &mut Lexicon) -> Result<(), Diagnostic> {
        let book = &dialogue.book;
        if !self.narration.is_scene_inferred || !self.introduced.is_empty() || !dialogue.scene().cast.is_empty() {
            return Ok(());
        }
        let speeches = self.speeches.iter().map(|speech| (&speech.said, speech.form == Form::Reported));
        let texts = speeches.chain(self.premises.iter().map(|premise| (premise, false)));
        let names: Vec<_> =
            texts.flat_map(|(text, is_mid_sentence)| possible_names(text, is_mid_sentence, book)).collect();
        for name in &names {
            if !lexicon.find(&name.text, &book.spellings).is_empty() {
                continue;
            }
            // In a small cast, a name that is used once and is nearly another's may be a slip. The second pass refuses it.
            let may_be_slip = lexicon.cast.len() <= MAX_SMALL_CAST
                && nearest(&name.text, lexicon.cast.iter().map(String::as_str)).is_some()
                && names.iter().filter(|other| other.text == name.text).count() == 1;
            if !may_be_slip {
                add(name, lexicon, book)?;
            }
        }
        Ok(())
    }

    pub(super) fn check_headcounts(&self, cast: &[String]) -> Result<(), Diagnostic> {
        let is_wrong = |headcount: &&Headcount| usize::try_from(headcount.count) != Ok(cast.len());
        let Some(Headcount { count, place }) = self.headcounts.iter().find(is_wrong) else { return Ok(()) };
        let message = match cast.len() {
            0 => format!("the story counts {count}, but names none"),
            named => format!("the story counts {count}, but names {named}: {}", cast.join(", ")),
        };
        Err(Diagnostic::error("story", message).at(place).help("mend the number, or name them all"))
    }
}

/// The index of a name in the cast. `does` is what the story has its bearer do, for the error if it is not there.
pub(super) fn index_of(name: &Text, does: &str, lexicon: &Lexicon, book: &Phrasebook) -> Result<SpeakerId, Diagnostic> {
    if let Some(index) = find(&name.text, lexicon, book) {
        return Ok(index);
    }
    let error = refuse(name, format!("\"{}\" {does}, but is not in the cast", name.text), "");
    let error = error.note(format!("the cast: {}", lexicon.cast.join(", ")));
    Err(match nearest(&name.text, lexicon.cast.iter().map(String::as_str)) {
        Some(near) => error.fix(Fix::Replace(near.into())),
        None => error.help("name every speaker where the story introduces them"),
    })
}

/// The words with a capital that stand where a name does: "Bob" in "Bob lies", and not "Zikko" in "I am Zikko".
fn possible_names(text: &Text, is_mid_sentence: bool, book: &Phrasebook) -> Vec<Text> {
    let ranges: Vec<_> = pieces(&text.text, false).map(|(_, range)| range).collect();
    let word = |index: usize| ranges.get(index).map_or("", |range| &text.text[range.clone()]);
    let is_listed = |list: &str, index: usize| book.words.is_listed(list, &word(index).to_lowercase());
    let mut names = Vec::new();
    for index in (0..ranges.len()).filter(|&index| word(index).starts_with(char::is_uppercase)) {
        let stands_right = match index.checked_sub(1) {
            Some(before) => is_listed("before_names", before),
            // "Sadly, Bob and Cy lie" is no list of three.
            None => is_mid_sentence || word(1) != ",",
        };
        let other_words = ["not_names", "not_first_names", "not_roles", "openers", "function_words"];
        if stands_right && is_listed("after_names", index + 1) && !other_words.iter().any(|list| is_listed(list, index))
        {
            names.push(text.slice(ranges[index].clone()));
        }
    }
    names
}

/// Names keep the story's order. Numbers come after them, from the least.
fn in_cast_order<'a>(names: impl IntoIterator<Item = &'a Text>) -> Vec<&'a Text> {
    let mut names: Vec<_> = names.into_iter().collect();
    names.compact_sort_by_key(|name| name.text.parse::<u32>().ok());
    names
}

fn add(name: &Text, lexicon: &mut Lexicon, book: &Phrasebook) -> Result<(), Diagnostic> {
    let words: Vec<_> = written_words(&name.text).collect();
    let starts_wrongly = words.len() > 1 && book.words.is_listed("not_first_names", &words[0]);
    if starts_wrongly || words.iter().any(|word| book.words.is_listed("not_names", word)) {
        let error = refuse(name, format!("cannot take \"{}\" for a name", name.text), "");
        return Err(error.help("name each speaker, and write what the story says with no label"));
    }
    if lexicon.cast.len() == MAX_SPEAKERS {
        let message = format!("this story is past the limit of {MAX_SPEAKERS} speakers");
        return Err(Diagnostic::error("limit", message).at(&name.place));
    }
    lexicon.add_member(&name.text, &book.spellings);
    Ok(())
}

fn find(name: &str, lexicon: &Lexicon, book: &Phrasebook) -> Option<SpeakerId> {
    lexicon.find(name, &book.spellings).iter().find_map(|known| match known {
        Known::Member(speaker) => Some(*speaker),
        _ => None,
    })
}
