//! The question that a puzzle's text asks, and the reply that every consistent world agrees on.

use serde_json::{Map, Value};

use crate::base::diagnostic::Text;
use crate::logic::program::{Literal, Program};
use crate::solve::{self, Deadline, Extent, OutOfTime, Prover};

pub(crate) struct Question {
    pub text: Text,
    pub form: Form,
    pub parts: Vec<Part>,
    /// A settled reply counts as success, even where the rest of the puzzle is open.
    pub decides_success: bool,
}

/// One thing that is asked, such as Ann's role.
pub(crate) struct Part {
    pub name: String,
    /// Each possible reply, with the literal that holds where it is right. At most one holds in a world.
    pub options: Vec<(String, Literal)>,
}

/// How the parts make up the reply.
pub(crate) enum Form {
    /// It has no parts, and asks for the puzzle's answer.
    Answer,
    /// It has no parts, and asks how many answers fit.
    Solutions,
    /// The reply is that of its only part.
    One,
    /// Its only part is a yes and then a no. The reply is the no if every world gives that, and else the yes.
    Could,
    /// The parts' replies in a row, with this word for each that is not settled.
    Each { unsettled: String },
    /// A map from the name of each part that is settled to its reply.
    Map,
    /// The parts' replies as a list.
    Order,
    /// Each part gives its name or an empty text. The reply is the names, or else this word.
    Picked { nobody: String },
    /// Each part has one option. The reply is those that hold in every world, if any does.
    Sure,
    /// Each part has one option, which holds where the part's name is not right. The reply is the first name that may be.
    FirstPossible,
}

impl Form {
    /// Whether the reply turns on which worlds there are, so that one more premise could change it though it is settled.
    pub fn is_about_worlds(&self) -> bool {
        matches!(self, Self::Could | Self::Solutions | Self::Sure | Self::FirstPossible)
    }
}

#[derive(Default)]
pub(crate) struct Reply {
    /// None where logic settles no part of it.
    pub value: Option<Value>,
    /// Whether nothing of it is left open.
    pub is_whole: bool,
}

impl Question {
    /// `answer` is the puzzle's, if it has just one.
    pub fn reply(&self, program: &Program, answer: Option<Value>, deadline: Deadline) -> Result<Reply, OutOfTime> {
        match (&self.form, answer) {
            (Form::Answer, answer) => Ok(Reply::of(answer)),
            // An answer gives every part, and needs no further search.
            (Form::Map, Some(Value::Object(mut all))) => {
                all.retain(|name, _| self.parts.iter().any(|part| part.name == *name));
                Ok(Reply::of(Some(all.into())))
            }
            (Form::Solutions, _) => {
                let found = solve::search(program, Extent::Worlds(0), deadline).ok_or(OutOfTime)?;
                Ok(Reply::of(found.has_every_answer().then(|| found.answers().len().to_string().into())))
            }
            _ => Ok(self.settled(program, deadline)?.map(|settled| self.put_together(&settled)).unwrap_or_default()),
        }
    }

    /// For each part, the option that holds in every consistent world. None if there is no such world.
    fn settled(&self, program: &Program, deadline: Deadline) -> Result<Option<Vec<Option<&str>>>, OutOfTime> {
        let literals: Vec<_> = self.parts.iter().flat_map(|part| &part.options).map(|(_, literal)| *literal).collect();
        let Some(entailed) = Prover::new(program, deadline).entailed(&program.required(), &literals)? else {
            return Ok(None);
        };
        let mut settled = Vec::new();
        for part in &self.parts {
            let option = part.options.iter().find(|(_, literal)| entailed.contains(literal));
            settled.push(option.map(|(words, _)| words.as_str()));
        }
        Ok(Some(settled))
    }

    fn put_together(&self, settled: &[Option<&str>]) -> Reply {
        let all: Option<Vec<&str>> = settled.iter().copied().collect();
        match &self.form {
            Form::Answer | Form::Solutions => Reply::default(),
            Form::One => Reply::of(settled[0].map(Value::from)),
            Form::Could => Reply::of(Some(settled[0].unwrap_or(&self.parts[0].options[0].0).into())),
            Form::Each { unsettled } => {
                let replies: Vec<_> = settled.iter().map(|reply| reply.unwrap_or(unsettled)).collect();
                Reply { value: Some(replies.join(", ").into()), is_whole: all.is_some() }
            }
            Form::Map => {
                let named = self.parts.iter().zip(settled);
                let map: Map<_, _> =
                    named.filter_map(|(part, reply)| Some((part.name.clone(), (*reply)?.into()))).collect();
                Reply { value: (!map.is_empty()).then(|| map.into()), is_whole: all.is_some() }
            }
            Form::Sure => Reply::of(one_or_list(settled.iter().flatten().copied().collect())),
            Form::FirstPossible => {
                let possible = self.parts.iter().zip(settled).find(|(_, ruled_out)| ruled_out.is_none());
                Reply::of(possible.filter(|(part, _)| !part.name.is_empty()).map(|(part, _)| part.name.as_str().into()))
            }
            Form::Order => Reply::of(all.map(Value::from)),
            Form::Picked { nobody } => Reply::of(all.map(|mut names| {
                names.retain(|name| !name.is_empty());
                one_or_list(names).unwrap_or(nobody.as_str().into())
            })),
        }
    }
}

impl Reply {
    fn of(value: Option<Value>) -> Self {
        Self { is_whole: value.is_some(), value }
    }
}

fn one_or_list(names: Vec<&str>) -> Option<Value> {
    match names[..] {
        [] => None,
        [only] => Some(only.into()),
        _ => Some(names.into()),
    }
}

/// A reply on one line, with no JSON punctuation.
pub(crate) fn in_words(reply: &Value) -> String {
    match reply {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(in_words).collect::<Vec<_>>().join(", "),
        Value::Object(parts) => {
            parts.iter().map(|(name, part)| format!("{name}: {}", in_words(part))).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    }
}
