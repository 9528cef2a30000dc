//! Turns what a story has told into a cast, words for the roles, and each speaker's statements.

use std::sync::Arc;

use super::{Acts, Staged, refuse};
use crate::base::diagnostic::{Diagnostic, Place, Text, nearest};
use crate::family::speakers::{Dialogue, MAX_SPEAKERS};
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::tokens::written_words;
use crate::language::phrasebook::words::{Known, Lexicon};

impl Acts {
    pub(super) fn dialogue(self, book: &Arc<Phrasebook>, lines: &[Text], place: &Place) -> Staged<Dialogue> {
        let mut dialogue = Dialogue::new(book, None);
        let mut lexicon = self.cast(&dialogue, place)?;
        dialogue.role_words = self.name_roles(&dialogue, lines, &mut lexicon)?;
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
        self.check_doubts(book, &lexicon)?;
        let spoken = self.speeches.into_iter().map(|(who, what)| (who, what, "speaks"));
        let asked = self.asked.into_iter().map(|who| (who, Text::default(), "is asked about"));
        for (speech, (who, what, does)) in spoken.chain(asked).enumerate() {
            let speaker = member(&lexicon, &who.text, book).ok_or_else(|| {
                let error = refuse(&who, format!("\"{}\" {does}, but is not in the cast", who.text), "");
                let error = error.note(format!("the cast: {}", lexicon.cast.join(", ")));
                let near = nearest(&who.text, lexicon.cast.iter().map(String::as_str));
                error.help(near.map_or("name every speaker where the story introduces them".to_owned(), |near| {
                    format!("did you mean \"{near}\"?")
                }))
            })?;
            if what.text.is_empty() {
                continue;
            }
            if self.reported.binary_search(&speech).is_ok() {
                dialogue.reported.push(dialogue.statements.len());
            }
            dialogue.statements.push((speaker, what));
        }
        (dialogue.premises, dialogue.story_lexicon) = (self.premises, Some(lexicon));
        Ok(dialogue)
    }

    /// The scene's own cast, or else those who are met, or else those who speak.
    fn cast(&self, dialogue: &Dialogue, place: &Place) -> Staged<Lexicon> {
        let (book, mut lexicon) = (&dialogue.book, Lexicon::default());
        dialogue.scene().cast.iter().for_each(|name| lexicon.add_member(name, &book.spellings));
        let fixed = !lexicon.cast.is_empty();
        let mut names: Vec<_> = if self.met.is_empty() && !fixed {
            self.speeches.iter().map(|speech| &speech.0).chain(&self.asked).collect()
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
                None if written_words(&name.text).any(|word| book.words.is_listed("not_names", &word)) => {
                    let error = refuse(name, format!("cannot take \"{}\" for a name", name.text), "");
                    return Err(error.help("name each speaker, and write what the story says with no label"));
                }
                None if lexicon.cast.len() == MAX_SPEAKERS => {
                    return Err(Diagnostic::error(
                        "limit",
                        format!("this story is past the limit of {MAX_SPEAKERS} speakers"),
                    )
                    .at(&name.place));
                }
                None => lexicon.add_member(&name.text, &book.spellings),
            }
        }
        if let Some((count, place)) = self.headcount.iter().find(|count| count.0 as usize != lexicon.cast.len()) {
            let message = match lexicon.cast.len() {
                0 => format!("the story counts {count}, but names none"),
                named => format!("the story counts {count}, but names {named}: {}", lexicon.cast.join(", ")),
            };
            return Err(Diagnostic::error("story", message).at(place).help("mend the number, or name them all"));
        }
        if lexicon.cast.is_empty() {
            let error = Diagnostic::error("story", "nobody is introduced in this story, and nobody speaks").at(place);
            return Err(error.help(book.words.wording("story_example")));
        }
        Ok(lexicon)
    }

    /// Adds each role's words to the lexicon, and returns the singulars that the story gives.
    fn name_roles(&self, dialogue: &Dialogue, lines: &[Text], lexicon: &mut Lexicon) -> Staged<Vec<(String, String)>> {
        let Phrasebook { words, spellings, .. } = &*dialogue.book;
        let mut named: Vec<(String, String)> = Vec::new();
        for value in dialogue.scene().unknowns.iter().flat_map(|unknown| &unknown.values) {
            let mut plurals: Vec<_> =
                self.calls.iter().filter(|call| call.0 == *value).map(|call| call.1.clone()).collect();
            let synonyms = self.synonyms.iter().filter(|call| call.0 == *value).map(|call| call.1.clone());
            let own_words = plurals.len();
            plurals.extend(synonyms);
            if plurals.is_empty() {
                plurals.push(Text {
                    text: words.plural(value),
                    place: self.calls.first().map(|call| call.1.place.clone()).unwrap_or_default(),
                });
            }
            let mut first_plural: Option<String> = None;
            for (index, written) in plurals.into_iter().enumerate() {
                let word = written.text.to_lowercase();
                let is_singular = words.singulars(&word).next().is_none();
                let plural = if is_singular { words.plural(&word) } else { word };
                let first_plural = first_plural.get_or_insert_with(|| plural.clone());
                // On its own, "the strangers always lie" may be a fact about those who are met.
                let is_alone = self.calls.iter().all(|call| call.0 == *value);
                if index < own_words && is_alone && plural != words.plural(value) && self.roles.is_empty() {
                    let message = format!("cannot tell whether \"{plural}\" is a role, or some of the cast");
                    let error = Diagnostic::error("story", message).at(&written.place);
                    return Err(error.help("for a role, say how the other role speaks too; otherwise use their names"));
                }
                if index < own_words && plural != *first_plural {
                    let message = format!("\"{first_plural}\" and \"{plural}\" are two roles that speak alike");
                    let error = Diagnostic::error("story", message).at(&written.place);
                    return Err(error.help("use one word for both, or a scene that has both roles"));
                }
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
