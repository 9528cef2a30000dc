//! One phrase of a lesson, and its YAML as a person would write it.

use super::alignment::{Match, Piece, Slot, joined};
use super::english::ENGLISH;
use crate::language::phrasebook::gap::yaml_quoted;
use crate::language::phrasebook::{Phrasebook, SENTENCE};

pub(super) struct Entry {
    pub id: String,
    pub found: Match,
    pub pattern: String,
    /// The new words in the singular and in the plural, which may be the same.
    pub forms: [Vec<Piece>; 2],
    pub example: String,
}

impl Entry {
    pub fn new(book: &Phrasebook, found: Match, example: &str) -> Self {
        let telling = fixed_words(&found.new).filter(|word| !ENGLISH.determiners.iter().any(|known| known == word));
        Self {
            id: book.free_id(&joined(telling)),
            pattern: found.pattern_of(book, &found.new),
            forms: [found.new.clone(), found.new.clone()],
            example: example.to_owned(),
            found,
        }
    }

    /// What comes before the new words in the example, if they end it.
    pub fn subject(&self) -> Option<&str> {
        self.example.trim_end_matches(['.', '!']).strip_suffix(&self.found.filled(&self.found.new))
    }

    /// Lets the word at this place be singular or plural.
    pub fn inflect_verb(&mut self, book: &Phrasebook, place: usize) {
        let Some(Piece::Word(verb)) = self.found.new.get(place) else { return };
        let Some(forms) = ENGLISH.verb_forms(verb, &book.words) else { return };
        let regex = match &forms[..] {
            [one, many] if one.strip_suffix('s') == Some(many) => format!("{one}?"),
            _ => format!("(?:{})", forms.join("|")),
        };
        let mut parts = self.found.pattern_parts(book, &self.found.new);
        parts[place] = regex;
        self.pattern = joined(parts.iter().map(String::as_str));
        for (form, verb) in self.forms.iter_mut().zip(forms) {
            form[place] = Piece::Word(verb);
        }
        for piece in &mut self.forms[1] {
            if is_possessive(piece) {
                *piece = Piece::Word(ENGLISH.plural_possessive.clone());
            }
        }
    }

    /// As an item of a block list.
    pub fn yaml(&self, book: &Phrasebook) -> String {
        let found = &self.found;
        let mut lines = vec![format!("- id: {}", plain_or_quoted(&self.id))];
        if found.kind != SENTENCE {
            lines.push(format!("  kind: {}", book.kinds[found.kind].name));
        }
        lines.push(format!("  match: {}", plain_or_quoted(&self.pattern)));
        lines.push(format!("  same_as: {}", plain_or_quoted(&found.same_as())));
        // Each number of a noun has an entry of its own.
        let is_noun = book.kinds[found.kind].name == "noun";
        let mut forms: Vec<_> = if is_noun { vec![&found.new] } else { self.forms.iter().collect() };
        forms.dedup();
        let forms: Vec<_> = forms.into_iter().map(|form| plain_or_quoted(&found.with_slot_names(form))).collect();
        lines.push(format!("  say: [{}]", forms.join(", ")));
        lines.push(format!("  examples: [{}]", plain_or_quoted(&self.example)));
        lines.join("\n") + "\n"
    }
}

impl Match {
    pub fn same_as(&self) -> String {
        self.with_slot_names(&self.known)
    }

    /// The pieces, with each slot filled as it is in the two sentences.
    pub fn filled(&self, pieces: &[Piece]) -> String {
        self.spelt(pieces, |slot| self.slots[slot].words.clone())
    }

    pub fn with_slot_names(&self, pieces: &[Piece]) -> String {
        self.spelt(pieces, |slot| format!("{{{}}}", self.slots[slot].name))
    }

    fn spelt(&self, pieces: &[Piece], slot_words: impl Fn(usize) -> String) -> String {
        let words = |piece: &Piece| match piece {
            Piece::Word(word) => word.clone(),
            Piece::Slot(slot) => slot_words(*slot),
        };
        joined(pieces.iter().map(words).collect::<Vec<_>>().iter().map(String::as_str))
    }

    pub fn pattern_of(&self, book: &Phrasebook, pieces: &[Piece]) -> String {
        joined(self.pattern_parts(book, pieces).iter().map(String::as_str))
    }

    fn pattern_parts(&self, book: &Phrasebook, pieces: &[Piece]) -> Vec<String> {
        let part = |piece: &Piece| match piece {
            Piece::Word(word) => regex::escape(&word.to_lowercase()).replace("\\-", "-"),
            Piece::Slot(slot) => {
                let Slot { name, kind, is_single, .. } = &self.slots[*slot];
                let guard = if *is_single { format!("[{}]", ENGLISH.one_named_thing) } else { String::new() };
                format!("{{{name}:{}{guard}}}", book.kinds[*kind].name)
            }
        };
        let mut parts: Vec<_> = pieces.iter().map(part).collect();
        // What fills a slot may be singular or plural.
        if let [Piece::Slot(_), Piece::Word(verb), ..] = pieces
            && ENGLISH.copulas.contains(verb)
        {
            parts[1] = format!("(?:{})", ENGLISH.copulas.join("|"));
        }
        for place in (1..pieces.len()).filter(|&place| is_possessive(&pieces[place - 1])) {
            parts[place - 1].clone_from(&ENGLISH.any_possessive);
            if place + 1 == pieces.len() && matches!(&pieces[place], Piece::Word(word) if !word.ends_with('s')) {
                parts[place] += "s?";
            }
        }
        parts
    }
}

/// A scalar that YAML reads back as it is, in a block or in a flow list.
pub(super) fn plain_or_quoted(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphabetic)
        && text.chars().all(|next| next.is_alphanumeric() || " -".contains(next))
        && !["null", "true", "false", "yes", "no"].contains(&text.to_lowercase().as_str());
    if is_plain { text.to_owned() } else { yaml_quoted(text) }
}

fn is_possessive(piece: &Piece) -> bool {
    matches!(piece, Piece::Word(word) if ENGLISH.possessives.contains(word))
}

pub(super) fn fixed_words(pieces: &[Piece]) -> impl Iterator<Item = &str> {
    pieces.iter().filter_map(|piece| if let Piece::Word(word) = piece { Some(word.as_str()) } else { None })
}
