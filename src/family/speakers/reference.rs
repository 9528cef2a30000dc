//! Reads a sentence in its context, since words such as "it", "we", "that" and "she" depend on what was said before.
//!
//! A *line* is a statement or a premise. The premises are numbered on from the statements.

use super::Dialogue;
use super::pronouns::Referents;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::{Fault, Link, Meaning, Side, Surroundings};
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::chart::MAX_MEANINGS;
use crate::language::phrasebook::reading::{Parse, Unread};
use crate::language::phrasebook::tokens::written_words;
use crate::logic::program::SpeakerId;

/// Why a sentence has no meaning where it stands.
pub(crate) enum Refused {
    Unread(Unread),
    /// It can be read, but refers to something that is missing or in doubt.
    Reference(Box<Diagnostic>),
}

impl From<Unread> for Refused {
    fn from(unread: Unread) -> Self {
        Self::Unread(unread)
    }
}

impl From<Diagnostic> for Refused {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Reference(Box::new(diagnostic))
    }
}

/// Two lists under the phrasebook's `wording`. After a sentence with one of the nouns, one of the pronouns may refer to
/// that noun, which the grammar cannot follow: in "The gems are not here. They are in the blue box", "they" are no boxes.
struct RivalAntecedent {
    nouns: &'static str,
    pronouns: &'static str,
}

const RIVAL_ANTECEDENTS: [RivalAntecedent; 3] = [
    RivalAntecedent { nouns: "singular_prizes", pronouns: "singular_pronouns" },
    RivalAntecedent { nouns: "plural_prizes", pronouns: "plural_pronouns" },
    RivalAntecedent { nouns: "statement_nouns", pronouns: "stand_ins" },
];

impl Dialogue {
    pub(super) fn is_premise(&self, line: usize) -> bool {
        line >= self.statements.len()
    }

    /// Only in a story do speakers take turns. Boxes all speak at once.
    fn is_story(&self) -> bool {
        self.story_lexicon.is_some()
    }

    pub(super) fn line(&self, line: usize) -> &Text {
        match self.statements.get(line) {
            Some((_, text)) => text,
            None => &self.premises[line - self.statements.len()],
        }
    }

    /// None for a premise.
    fn speaker_of_line(&self, line: usize) -> Option<SpeakerId> {
        self.statements.id_at(line).map(|statement| self.speaker_of(statement))
    }

    /// Whether a line's speaker also said the one just before it, or just after.
    pub(super) fn speaker_goes_on(&self, line: usize, side: Side) -> bool {
        let Some(other) = step(line, side) else { return false };
        !self.is_premise(line) && self.speaker_of_line(other) == self.speaker_of_line(line)
    }

    /// Every meaning that a line may have. Without `needs_trees`, a parse may come with no tree.
    pub fn read_line(&self, line: usize, chosen: &[u8], needs_trees: bool) -> Result<Vec<Parse>, Refused> {
        let text = self.line(line);
        let referents = self.referents(line)?;
        // Most sentences mean the same anywhere, and those can be read the quick way.
        if !needs_trees && referents.is_none() {
            match self.book.read_briefly(&text.text, self.lexicon(), chosen) {
                Ok(parses) if parses.iter().all(|parse| self.stands_alone(line, &parse.meaning)) => return Ok(parses),
                Err(Unread::NoParse) => return Err(Unread::NoParse.into()),
                _ => {}
            }
        }
        let parses = match referents {
            Some(referents) => self.read_for_each_referent(line, chosen, &referents)?,
            None => self.read_among_neighbours(line, chosen, &[])?,
        };
        // A premise needs no antecedent: its "only one is a knight" counts among the whole cast.
        if !self.is_premise(line) && parses.iter().any(|parse| parse.meaning.open.awaited) {
            let label = "nothing said before it settles what a word such as \"they\" refers to";
            return Err(refuse(text, label).help("name the things in place of the pronoun").into());
        }
        Ok(parses)
    }

    /// Whether the meaning of a sentence on its own is also its meaning in this place.
    pub(super) fn stands_alone(&self, line: usize, meaning: &Meaning) -> bool {
        let open = meaning.open;
        if open.awaited {
            return false;
        }
        if open.previous && (self.is_story() || !self.speaker_goes_on(line, Side::Before)) {
            return false;
        }
        if open.next && !self.speaker_goes_on(line, Side::After) {
            return false;
        }
        self.link(line, open.link) == Link::None
    }

    /// How a line depends on the one before it, given the link that its words ask for.
    fn link(&self, line: usize, wanted: Link) -> Link {
        let has_earlier_premise = line > self.statements.len() && !self.assumes_premise(line - self.statements.len());
        if self.scene().is_numbered && !self.is_premise(line) {
            // The items of a list are read in any order, so none goes on from the one above it.
            Link::None
        } else if wanted == Link::None || self.speaker_goes_on(line, Side::Before) {
            wanted
        } else if has_earlier_premise && self.singles_out(line - 1) {
            // A story's "them" is its whole cast, unless perhaps it has just singled some of them out.
            Link::MayFollow
        } else {
            Link::None
        }
    }

    /// Whether a line speaks of only some of the cast.
    fn singles_out(&self, line: usize) -> bool {
        !self.names_in(line).is_empty() || has_listed_word(&self.book, &self.line(line).text, "singling_out")
    }

    /// The parses under every way to settle "he" and "she".
    fn read_for_each_referent(&self, line: usize, chosen: &[u8], all: &Referents) -> Result<Vec<Parse>, Refused> {
        let mut parses = Vec::new();
        let mut unread = Unread::Fault(Fault::UnclearPronoun);
        for referents in &all.ways {
            let earlier = parses.len();
            match self.read_among_neighbours(line, chosen, referents) {
                Ok(found) => {
                    // With no referent, a pronoun that no quantifier binds would wrongly be taken for the speaker.
                    let is_left_open = |parse: &Parse| referents.is_empty() && parse.meaning.open.pronoun;
                    for mut parse in found.into_iter().filter(|parse| !is_left_open(parse)) {
                        parse.add_description(&self.describe_referents(referents));
                        parses.push(parse);
                    }
                }
                Err(Refused::Unread(Unread::Fault(Fault::UnclearPronoun))) => {}
                Err(Refused::Unread(other)) => unread = other,
                Err(refused) => return Err(refused),
            }
            // The pronoun may stand for someone without a name. If that cannot be read, a sense may be missing.
            if referents.is_empty() && parses.len() == earlier {
                return Err(unread.into());
            }
        }
        if parses.is_empty() { Err(unread.into()) } else { self.distinct(line, parses) }
    }

    /// Reads a line, and reads it again if its "previous statement" or "next statement" is another speaker's.
    fn read_among_neighbours(
        &self,
        line: usize,
        chosen: &[u8],
        referents: &[(&str, SpeakerId)],
    ) -> Result<Vec<Parse>, Refused> {
        let mut surroundings = Surroundings { referents, ..Surroundings::default() };
        let parses = self.read_following(line, chosen, &surroundings)?;
        if parses.iter().any(|parse| parse.meaning.open.previous) {
            surroundings.previous = self.neighbour(line, Side::Before)?;
            if self.goes_on_from_reply(line) {
                let label = "it may speak of the sentence before, or of the speech that that replies to";
                return Err(refuse(self.line(line), label).help("say whose statement is meant").into());
            }
        }
        if parses.iter().any(|parse| parse.meaning.open.next) {
            surroundings.next = self.neighbour(line, Side::After)?;
        }
        if surroundings.previous.is_none() && surroundings.next.is_none() {
            return Ok(parses);
        }
        self.read_following(line, chosen, &surroundings)
    }

    /// Whether the line follows one such as "That is a lie" in the same speech.
    fn goes_on_from_reply(&self, line: usize) -> bool {
        let is_second = self.speaker_goes_on(line, Side::Before) && !self.speaker_goes_on(line - 1, Side::Before);
        if !self.is_story() || !is_second {
            return false;
        }
        let parses = self.book.read(&self.line(line - 1).text, self.lexicon(), &[]).unwrap_or_default();
        parses.iter().any(|parse| parse.meaning.open.previous)
    }

    /// The statement said just before or after, as its speaker and its number among that speaker's. None if this line's
    /// speaker made it.
    fn neighbour(&self, line: usize, side: Side) -> Result<Option<(SpeakerId, i32)>, Diagnostic> {
        if self.speaker_goes_on(line, side) {
            return Ok(None);
        }
        let text = self.line(line);
        let which = if side == Side::Before { "before" } else { "after" };
        let help = "say whose statement is meant";
        let is_conversation = self.is_story() && !self.is_premise(line);
        let beside = step(line, side).and_then(|other| self.statements.id_at(other));
        let Some(other) = beside.filter(|_| is_conversation) else {
            return Err(refuse(text, &format!("it speaks of the statement {which} it, and has none")).help(help));
        };
        let speaker = self.speaker_of(other);
        if self.speaker_goes_on(other.index(), side) {
            let label = format!("{} makes several statements {which} this one", self.speaker_name(speaker));
            return Err(refuse(text, &label).help("say which of them is meant"));
        }
        Ok(Some((speaker, self.position(other).number as i32)))
    }

    /// Reads a line as going on from the one before, where it has a pronoun that asks for that.
    fn read_following(&self, line: usize, chosen: &[u8], surroundings: &Surroundings) -> Result<Vec<Parse>, Refused> {
        let text = self.line(line);
        let read = |earlier: Option<&_>| self.book.read_in(&text.text, self.lexicon(), chosen, surroundings, earlier);
        let alone = read(None);
        let wanted = match &alone {
            Ok(parses) => parses.iter().map(|parse| parse.meaning.open.link).max().unwrap_or_default(),
            // "They are empty" makes no sense until it is known that they are boxes.
            Err(Unread::Fault(Fault::MixedSorts)) => Link::Follows,
            Err(_) => Link::None,
        };
        let link = self.link(line, wanted);
        if link == Link::None {
            return Ok(alone?);
        }
        // After two premises that each single someone out, "the others" may leave out one or both.
        if line >= self.statements.len() + 2 && self.singles_out(line - 2) {
            return Err(Unread::Fault(Fault::UnclearPronoun).into());
        }
        // The line before gets a message of its own if it cannot be read.
        let Ok(earlier) = self.read_line(line - 1, chosen, true) else { return Ok(alone?) };
        if self.has_rival_antecedent(line) {
            return Err(alone.err().unwrap_or(Unread::Fault(Fault::UnclearPronoun)).into());
        }
        let is_changed = |parse: &Parse| !alone.iter().flatten().any(|own| own.meaning.nodes == parse.meaning.nodes);
        let mut parses = Vec::new();
        if link == Link::MayFollow {
            parses = alone.clone()?;
            for parse in &mut parses {
                parse.add_description("it stands alone");
            }
        }
        for before in &earlier {
            match read(Some(&before.tree.term)) {
                // The line before is evaluated again within this one, where its "this statement" would mean this one.
                Ok(found) if before.meaning.needs_statement() && found.iter().any(is_changed) => {
                    return Err(Unread::Fault(Fault::UnclearPronoun).into());
                }
                Ok(found) => {
                    for mut parse in found {
                        parse.add_description("it goes on from the sentence before");
                        parses.push(parse);
                    }
                }
                Err(Unread::Fault(Fault::MixedSorts)) if link == Link::MayFollow => {}
                Err(_) if self.is_premise(line) => {}
                Err(unread) => return Err(unread.into()),
            }
        }
        self.distinct(line, parses)
    }

    fn has_rival_antecedent(&self, line: usize) -> bool {
        let has = |line: usize, list: &str| has_listed_word(&self.book, &self.line(line).text, list);
        RIVAL_ANTECEDENTS.iter().any(|rival| has(line - 1, rival.nouns) && has(line, rival.pronouns))
    }

    /// The first parse of each meaning. A line with too many meanings is refused.
    fn distinct(&self, line: usize, parses: Vec<Parse>) -> Result<Vec<Parse>, Refused> {
        let mut distinct: Vec<Parse> = Vec::new();
        for parse in parses {
            if distinct.iter().all(|known| known.meaning.nodes != parse.meaning.nodes) {
                distinct.push(parse);
            }
        }
        if distinct.len() > MAX_MEANINGS {
            return Err(Unread::Crowded(0..self.line(line).text.len()).into());
        }
        Ok(distinct)
    }
}

fn step(index: usize, side: Side) -> Option<usize> {
    if side == Side::Before { index.checked_sub(1) } else { Some(index + 1) }
}

/// Whether a text has a word from one of the lists under `wording`, once it is respelled.
pub(super) fn has_listed_word(book: &Phrasebook, text: &str, list: &str) -> bool {
    let is_listed = book.words.list(list);
    written_words(text).any(|word| book.spellings.respelled(&word).split(' ').any(&is_listed))
}

fn refuse(text: &Text, label: &str) -> Diagnostic {
    Diagnostic::error("unreadable", "cannot tell what this refers to").pointing(text, 0..text.text.len(), label)
}
