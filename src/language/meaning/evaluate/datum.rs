//! Reduces the terms of clues and of a story's own sentences, which are data and not claims.

use bumpalo::Bump;

use super::{Evaluator, Fault, MAX_STEPS, Reduced, Value};
use crate::language::meaning::claim::{Claim, Shape};
use crate::language::meaning::senses::Choices;
use crate::language::meaning::{Language, Surroundings, Term};

/// A term made of constructors, reduced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Datum {
    Number(i32),
    /// Text, with its byte offset when it comes from the sentence.
    Text(String, Option<usize>),
    /// A constructor, by name, and its arguments.
    Made(String, Vec<Datum>),
}

impl Language {
    /// The reduced form of a term of type `data`.
    pub fn datum(&self, term: &Term) -> Reduced<Datum> {
        let arena = Bump::new();
        let surroundings = Surroundings::default();
        let mut choices = Choices::default();
        let value = Evaluator::new(self, &arena, &[], &surroundings, &mut choices).evaluate(term, None)?;
        self.to_datum(value, &mut 0)
    }

    /// A value shares its parts, so it may unfold to far more of them than it took steps to make.
    fn to_datum(&self, value: Value, parts: &mut usize) -> Reduced<Datum> {
        *parts += 1;
        if *parts > MAX_STEPS {
            return Err(Fault::TooComplex);
        }
        match value {
            Value::Text(text, offset) => Ok(Datum::Text(text.to_owned(), offset)),
            Value::Claim(Claim { shape: Shape::Number(number), .. }) => Ok(Datum::Number(*number)),
            Value::Partial(index, arguments) => {
                let arguments =
                    arguments.iter().map(|&argument| self.to_datum(argument, parts)).collect::<Reduced<_>>()?;
                Ok(Datum::Made(self.definitions[index].name.clone(), arguments))
            }
            _ => Err(Fault::MixedSorts),
        }
    }
}
