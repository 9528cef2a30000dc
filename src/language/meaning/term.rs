//! Terms, as phrases give them and as parses put them together.

use std::fmt::Write;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Language;
use crate::logic::program::SpeakerId;

/// The most bytes of a term that are shown. A phrase that uses a slot twice doubles its term each time it nests.
const MAX_BYTES_SHOWN: usize = 20_000;

/// The features that the filler of a slot must have, and must not have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Guard {
    pub needs: u64,
    pub forbids: u64,
}

impl Guard {
    pub fn admits(self, features: u64) -> bool {
        features & self.needs == self.needs && features & self.forbids == 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Term {
    /// A primitive or a defined term, by its index in the language.
    Name(usize),
    /// A function's parameter: 0 is that of the nearest function.
    Parameter(usize),
    /// The meaning of the phrase's slot with this index.
    Slot(usize, Guard),
    Number(i32),
    Text(Arc<str>),
    /// Words of the sentence being read, with their byte offset in it.
    Written(Arc<str>, usize),
    /// A box or speaker, by its place in the cast.
    Member(SpeakerId),
    Apply(Arc<Term>, Arc<[Term]>),
    Function(Arc<str>, Arc<Term>),
}

impl Term {
    /// The term with each slot replaced. Fillers have no loose parameters, so nothing needs renumbering.
    pub fn fill(&self, filler: &impl Fn(usize) -> Term) -> Term {
        match self {
            Self::Slot(index, _) => filler(*index),
            Self::Apply(head, arguments) => {
                let head = if matches!(**head, Self::Name(_)) { head.clone() } else { Arc::new(head.fill(filler)) };
                Self::Apply(head, arguments.iter().map(|term| term.fill(filler)).collect())
            }
            Self::Function(name, body) => Self::Function(name.clone(), Arc::new(body.fill(filler))),
            _ => self.clone(),
        }
    }

    /// A hash that equals that of the filled term, given the fillers' own.
    pub fn fingerprint(&self, filler: &impl Fn(usize) -> u64) -> u64 {
        let mut hasher = rustc_hash::FxHasher::default();
        match self {
            Self::Slot(index, _) => return filler(*index),
            Self::Apply(head, arguments) => {
                hasher.write_u64(head.fingerprint(filler));
                for argument in arguments.iter() {
                    hasher.write_u64(argument.fingerprint(filler));
                }
            }
            Self::Function(_, body) => (u64::MAX, body.fingerprint(filler)).hash(&mut hasher),
            _ => self.hash(&mut hasher),
        }
        // FxHasher is close to linear, so nested hashes need a further mix to keep different trees apart.
        let hash = hasher.finish();
        (hash ^ (hash >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
    }

    pub fn visit(&self, visitor: &mut impl FnMut(&Term)) {
        visitor(self);
        match self {
            Self::Apply(head, arguments) => {
                head.visit(visitor);
                for argument in arguments.iter() {
                    argument.visit(visitor);
                }
            }
            Self::Function(_, body) => body.visit(visitor),
            _ => {}
        }
    }

    /// Whether it has more parts than the limit. Parts are shared, so counting all of them might never end.
    pub fn is_larger_than(&self, limit: usize) -> bool {
        let mut count = 0;
        let mut waiting = vec![self];
        while let Some(term) = waiting.pop() {
            count += 1;
            if count > limit {
                return true;
            }
            match term {
                Self::Apply(head, arguments) => waiting.extend(std::iter::once(&**head).chain(&**arguments)),
                Self::Function(_, body) => waiting.push(body),
                _ => {}
            }
        }
        false
    }

    /// The term as a phrasebook would write it, with the cast's names for its members. A very long one is cut short.
    pub fn show(&self, language: &Language, cast: &[String]) -> String {
        let mut text = String::new();
        if self.write(language, cast, &mut Vec::new(), &mut text).is_err() {
            text.push('…');
        }
        text
    }

    fn write(
        &self,
        language: &Language,
        cast: &[String],
        scope: &mut Vec<Arc<str>>,
        out: &mut String,
    ) -> std::fmt::Result {
        if out.len() > MAX_BYTES_SHOWN {
            return Err(std::fmt::Error);
        }
        match self {
            Self::Name(index) => out.write_str(&language.definitions[*index].name),
            Self::Parameter(depth) => out.write_str(&scope[scope.len() - 1 - depth]),
            Self::Slot(index, _) => write!(out, "slot_{}", index + 1),
            Self::Number(number) => write!(out, "{number}"),
            Self::Text(text) | Self::Written(text, _) => write!(out, "{text:?}"),
            Self::Member(place) => out.write_str(cast.get(place.index()).map_or("?", String::as_str)),
            Self::Function(name, body) => {
                write!(out, "{name} => ")?;
                scope.push(name.clone());
                body.write(language, cast, scope, out)?;
                scope.pop();
                Ok(())
            }
            Self::Apply(head, arguments) => {
                let bracketed = matches!(**head, Self::Function(..));
                out.write_str(if bracketed { "(" } else { "" })?;
                head.write(language, cast, scope, out)?;
                out.write_str(if bracketed { ")(" } else { "(" })?;
                for (index, argument) in arguments.iter().enumerate() {
                    out.write_str(if index > 0 { ", " } else { "" })?;
                    argument.write(language, cast, scope, out)?;
                }
                out.write_str(")")
            }
        }
    }
}
