//! Works out the words that a story uses for the scene's roles, as when it calls knaves "vampires".

use super::{RoleWord, Story, refuse};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::speakers::Dialogue;
use crate::family::speakers::reference::has_listed_word;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::tokens::written_words;
use crate::language::phrasebook::words::{Known, Lexicon, Words};

/// One of the words for a role.
struct RoleName {
    written: Text,
    /// The story brings it in, and not the phrasebook.
    is_own: bool,
}

impl Story {
    /// A story that neither names a scene nor has words for its roles gets plain ones, such as "liar" for "knave".
    pub(super) fn add_plain_role_words(&mut self, book: &Phrasebook, lines: &[Text]) {
        if !self.narration.is_scene_inferred || !self.own_role_words.is_empty() {
            return;
        }
        if lines.iter().any(|line| has_listed_word(book, &line.text, "scenes_role_words")) {
            return;
        }
        let roles = book.scene.iter().flat_map(|scene| scene.roles());
        for (role, word) in roles.zip(book.words.wording("plain_role_words").split_whitespace()) {
            self.common_role_words.insert(0, RoleWord { role: role.clone(), word: Text::new(word) });
            self.has_no_roles = true;
        }
    }

    /// Adds each role's words to the lexicon. Returns each role that the story has another word for, with that word.
    pub(super) fn add_roles(
        &self,
        dialogue: &Dialogue,
        lines: &[Text],
        lexicon: &mut Lexicon,
    ) -> Result<Vec<(String, String)>, Diagnostic> {
        let book = &*dialogue.book;
        let mut renamed: Vec<(String, String)> = Vec::new();
        for role in dialogue.scene().roles() {
            let names = self.names_of(role, &book.words);
            let first_plural = plural_of(&names[0].written.text, &book.words);
            for RoleName { written, is_own } in &names {
                let plural = plural_of(&written.text, &book.words);
                let refusal = |message: String| Diagnostic::error("story", message).at(&written.place);
                if *is_own && self.may_name_some_of_the_cast(&plural, role, &book.words) {
                    let error = refusal(format!("cannot tell whether \"{plural}\" is a role, or some of the cast"));
                    return Err(error.help("for a role, say how the other role speaks too; otherwise use their names"));
                }
                if *is_own && plural != first_plural {
                    let error = refusal(format!("\"{first_plural}\" and \"{plural}\" are two roles that speak alike"));
                    return Err(error.help("use one word for both, or a scene that has both roles"));
                }
                let singular = singular_of(&plural, lines, &book.words);
                let is_other_role = |known: &Known| matches!(known, Known::Role { value, .. } if value != role);
                if lexicon.find(&singular, &book.spellings).iter().any(is_other_role) {
                    let error = refusal(format!("\"{plural}\" names two roles"));
                    return Err(error.help("say how each role speaks, with a word of its own for each"));
                }
                lexicon.add_role(&singular, role, false, &book.spellings);
                lexicon.add_role(&plural, role, true, &book.spellings);
                if !singular.eq_ignore_ascii_case(role) && renamed.iter().all(|(other, _)| other != role) {
                    renamed.push((role.clone(), singular));
                }
            }
        }
        self.check_mentioned_roles(book, lexicon)?;
        self.check_lists_of_roles(dialogue, lexicon)?;
        Ok(renamed)
    }

    /// The story's own words for a role, and then the common ones. With neither, the scene's name for it.
    fn names_of(&self, role: &str, words: &Words) -> Vec<RoleName> {
        let mut names = Vec::new();
        for (list, is_own) in [(&self.own_role_words, true), (&self.common_role_words, false)] {
            for RoleWord { word, .. } in list.iter().filter(|entry| entry.role == role) {
                names.push(RoleName { written: word.clone(), is_own });
            }
        }
        if names.is_empty() {
            // It can clash only with a word that the story gave another role, so an error points there.
            let place = self.own_role_words.first().map(|entry| entry.word.place.clone()).unwrap_or_default();
            names.push(RoleName { written: Text { text: words.plural(role), place }, is_own: false });
        }
        names
    }

    /// With nothing said of any other role, "the strangers always lie" may be a fact about those who are met.
    fn may_name_some_of_the_cast(&self, plural: &str, role: &str, words: &Words) -> bool {
        let is_only_role = self.own_role_words.iter().all(|entry| entry.role == role);
        is_only_role && plural != words.plural(role) && self.mentioned_roles.is_empty()
    }

    /// Among three roles, "everyone is a knight or a knave" rules one out, which the first pass cannot pass on.
    fn check_lists_of_roles(&self, dialogue: &Dialogue, lexicon: &Lexicon) -> Result<(), Diagnostic> {
        let book = &dialogue.book;
        if dialogue.scene().roles().count() <= 2 {
            return Ok(());
        }
        for sentence in &self.lists_of_roles {
            let words: Vec<_> = written_words(&sentence.text).collect();
            let is_named = |role: &&String| {
                let mut known = words.iter().flat_map(|word| lexicon.find(word, &book.spellings));
                known.any(|known| matches!(known, Known::Role { value, .. } if value == *role))
            };
            if let Some(left_out) = dialogue.scene().roles().find(|role| !is_named(role)) {
                let error = refuse(sentence, format!("this leaves out \"{left_out}\", which the scene has"), "");
                return Err(error.help("name every role; to rule one out, say that nobody has it"));
            }
        }
        Ok(())
    }

    fn check_mentioned_roles(&self, book: &Phrasebook, lexicon: &Lexicon) -> Result<(), Diagnostic> {
        for word in &self.mentioned_roles {
            if !is_role(&word.text, book, lexicon) {
                let message = format!("the story does not say what \"{}\" are", word.text);
                let help = "add a sentence that says how they speak, or use a scene that has this role";
                return Err(refuse(word, message, "no role has this name").help(help));
            }
        }
        Ok(())
    }
}

pub(super) fn is_role(word: &str, book: &Phrasebook, lexicon: &Lexicon) -> bool {
    lexicon.find(word, &book.spellings).iter().any(|known| matches!(known, Known::Role { .. }))
}

/// The plural of a word that may be one already, in lower case.
fn plural_of(word: &str, words: &Words) -> String {
    let word = word.to_lowercase();
    let is_singular = words.singulars(&word).next().is_none();
    if is_singular { words.plural(&word) } else { word }
}

/// "Zombies" could be the plural of "zomby" or of "zombie". Where there is such a choice, the story's own usage decides.
fn singular_of(plural: &str, lines: &[Text], words: &Words) -> String {
    let candidates: Vec<_> = words.singulars(plural).collect();
    let is_used =
        |candidate: &&String| lines.iter().any(|line| written_words(&line.text).any(|word| word == **candidate));
    match &candidates[..] {
        [] => plural.to_owned(),
        [only] => only.clone(),
        [first, ..] => candidates.iter().find(is_used).unwrap_or(first).clone(),
    }
}
