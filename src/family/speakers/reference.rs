//! Reads a sentence where it stands, since words such as "it", "we", "that" and "she" depend on what was said before.

use super::Dialogue;
use super::pronouns::Referents;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::language::meaning::{Fault, Link, Meaning, Side, Surroundings};
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::chart::MAX_MEANINGS;
use crate::language::phrasebook::reading::{Parse, Unread};
use crate::language::phrasebook::tokens::written_words;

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

/// Pairs of word lists. After a sentence with a word of the first, a word of the second may refer to that instead.
const RIVAL_ANTECEDENTS: [(&str, &str); 3] =
    [("singular_prizes", "singular_pronouns"), ("plural_prizes", "plural_pronouns"), ("statement_nouns", "stand_ins")];

impl Dialogue {
    /// A statement, or a premise: those are numbered on from the statements.
    pub(super) fn line(&self, line: usize) -> &Text {
        match self.statements.get(line) {
            Some((_, text)) => text,
            None => &self.premises[line - self.statements.len()],
        }
    }

    /// Whether the speaker of a statement also made the one just before it, or just after.
    pub(super) fn speaker_goes_on(&self, statement: usize, side: Side) -> bool {
        let speaker = |index: usize| self.statements.get(index).map(|statement| statement.0);
        speaker(statement).is_some() && step(statement, side).and_then(speaker) == speaker(statement)
    }

    /// Every meaning that a line may have. Without `needs_trees`, a parse may come with no tree.
    pub fn read_line(&self, line: usize, chosen: &[u8], needs_trees: bool) -> Result<Vec<Parse>, Refused> {
        let (text, referents) = (self.line(line), self.referents(line)?);
        if !needs_trees && referents.is_none() {
            let read = self.book.read_briefly(&text.text, self.lexicon(), chosen);
            if let Ok(parses) = read
                && parses.iter().all(|parse| self.stands_alone(line, &parse.meaning))
            {
                return Ok(parses);
            }
        }
        let parses = match referents {
            Some(referents) => self.read_for_each_referent(line, chosen, &referents)?,
            None => self.read_among_neighbours(line, chosen, &[])?,
        };
        // In a premise, "only one is a knight" counts among the whole cast.
        if line < self.statements.len() && parses.iter().any(|parse| parse.meaning.open.awaited) {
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
        if open.previous && (self.story_lexicon.is_some() || !self.speaker_goes_on(line, Side::Before)) {
            return false;
        }
        if open.next && !self.speaker_goes_on(line, Side::After) {
            return false;
        }
        self.link(line, open.link) == Link::None
    }

    /// What is left of a sentence's own link where it stands.
    fn link(&self, line: usize, wanted: Link) -> Link {
        let has_earlier_premise = line > self.statements.len();
        if wanted == Link::None || self.speaker_goes_on(line, Side::Before) {
            wanted
        } else if has_earlier_premise && self.singles_out(line - 1) {
            // A story's "them" is its whole cast, unless perhaps it has just singled some of them out.
            Link::MayFollow
        } else {
            Link::None
        }
    }

    fn singles_out(&self, line: usize) -> bool {
        !self.names_in(line).is_empty() || has_listed_word(&self.book, &self.line(line).text, "singling_out")
    }

    fn read_for_each_referent(&self, line: usize, chosen: &[u8], all: &Referents) -> Result<Vec<Parse>, Refused> {
        let (mut parses, mut unread) = (Vec::new(), Unread::Fault(Fault::UnclearPronoun));
        for referents in &all.ways {
            let earlier = parses.len();
            match self.read_among_neighbours(line, chosen, referents) {
                Ok(found) => {
                    // Left to the grammar, a pronoun that no quantifier takes up would fall back on the speaker.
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
            // The pronoun may stand for someone without a name. If that sense has no parse, the others are not all.
            if referents.is_empty() && parses.len() == earlier {
                return Err(unread.into());
            }
        }
        if parses.is_empty() { Err(unread.into()) } else { self.distinct(line, parses) }
    }

    fn read_among_neighbours(
        &self,
        line: usize,
        chosen: &[u8],
        referents: &[(&str, u16)],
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
        if self.story_lexicon.is_none() || !is_second {
            return false;
        }
        let parses = self.book.read(&self.line(line - 1).text, self.lexicon(), &[]).unwrap_or_default();
        parses.iter().any(|parse| parse.meaning.open.previous)
    }

    /// The speaker and place of the statement said just before or after; none if it is this speaker's own.
    fn neighbour(&self, line: usize, side: Side) -> Result<Option<(u16, i32)>, Diagnostic> {
        if self.speaker_goes_on(line, side) {
            return Ok(None);
        }
        let (text, which) = (self.line(line), if side == Side::Before { "before" } else { "after" });
        let help = "say whose statement is meant";
        // Boxes do not take turns, so only a story has an order from one speaker to the next.
        let is_conversation = self.story_lexicon.is_some() && line < self.statements.len();
        let Some(other) = step(line, side).filter(|&other| is_conversation && other < self.statements.len()) else {
            return Err(refuse(text, &format!("it speaks of the statement {which} it, and has none")).help(help));
        };
        let speaker = self.statements[other].0;
        if self.speaker_goes_on(other, side) {
            let label = format!("{} makes several statements {which} this one", self.speaker_name(speaker));
            return Err(refuse(text, &label).help("say which of them is meant"));
        }
        let place = self.statements[..=other].iter().filter(|statement| statement.0 == speaker).count();
        Ok(Some((speaker as u16, place as i32)))
    }

    /// Reads a line as going on from the one before, where it has a pronoun that asks for that.
    fn read_following(&self, line: usize, chosen: &[u8], surroundings: &Surroundings) -> Result<Vec<Parse>, Refused> {
        let (book, text) = (&self.book, self.line(line));
        let read = |earlier: Option<&_>| book.read_in(&text.text, self.lexicon(), chosen, surroundings, earlier);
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
        let has_rival = |&(nouns, pronouns): &(&str, &str)| {
            has_listed_word(book, &self.line(line - 1).text, nouns) && has_listed_word(book, &text.text, pronouns)
        };
        if RIVAL_ANTECEDENTS.iter().any(has_rival) {
            return Err(alone.err().unwrap_or(Unread::Fault(Fault::UnclearPronoun)).into());
        }
        let is_changed = |parse: &Parse| !alone.iter().flatten().any(|own| own.meaning.nodes == parse.meaning.nodes);
        let mut parses = Vec::new();
        if link == Link::MayFollow {
            parses = alone.clone()?;
            parses.iter_mut().for_each(|parse| parse.add_description("it stands alone"));
        }
        for before in &earlier {
            match read(Some(&before.tree.term)) {
                // Read again as a part of this line, the other's "this statement" would be the wrong one.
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
                Err(_) if line >= self.statements.len() => {}
                Err(unread) => return Err(unread.into()),
            }
        }
        self.distinct(line, parses)
    }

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
    written_words(text)
        .any(|word| book.spellings.respelled(&word).split(' ').any(|part| book.words.is_listed(list, part)))
}

fn refuse(text: &Text, label: &str) -> Diagnostic {
    Diagnostic::error("unreadable", "cannot tell what this refers to").pointing(text, 0..text.text.len(), label)
}
