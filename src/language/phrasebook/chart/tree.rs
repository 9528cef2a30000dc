//! A parse, as the chart hands it out.

use std::ops::Range;

use crate::language::meaning::Term;
use crate::language::phrasebook::{KindId, PhraseId};

/// One parse.
#[derive(Clone, Debug)]
pub(crate) struct Tree {
    /// The phrase and which of its templates; none for words that fill an open kind.
    pub phrase: Option<(PhraseId, usize)>,
    pub kind: KindId,
    /// Its bytes in the text.
    pub written: Range<usize>,
    pub term: Term,
    /// One for each slot.
    pub children: Vec<Tree>,
}

impl Tree {
    /// None for words that fill an open kind.
    pub fn phrase_id(&self) -> Option<PhraseId> {
        self.phrase.map(|(phrase, _)| phrase)
    }

    /// Visits every part, each before its own parts.
    pub fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Tree)) {
        visitor(self);
        for child in &self.children {
            child.visit(visitor);
        }
    }
}
