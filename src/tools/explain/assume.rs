//! Reads what a player supposes: `blue=false`, `blue.2=true`, `gems=white`, `Ann=knight`, or a whole answer.
//!
//! The names come from the legend's atoms, so every family has them: what the atoms of a choice share is its name,
//! and the rest is the value.

use super::proof_graph::ProofGraph;
use crate::base::diagnostic::Diagnostic;
use crate::family::Legend;
use crate::language::phrasebook::fields::unknown;
use crate::logic::program::Literal;

/// The most names that a message lists.
const MAX_LISTED: usize = 24;

/// Something that a player can make an assumption about.
struct Topic {
    /// The first is the one that messages show.
    names: Vec<String>,
    values: Vec<(String, Vec<Literal>)>,
}

pub(super) struct Topics {
    /// One for each choice, then one for each speaker that can be true or false as a whole.
    topics: Vec<Topic>,
    shown: Vec<usize>,
}

/// Words and numbers in lower case, with a dot between each two.
fn key(text: &str) -> String {
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic() || a.is_numeric() && b.is_numeric());
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect::<Vec<_>>().join(".")
}

fn error(message: String) -> Diagnostic {
    Diagnostic::error("assumption", message)
}

impl Topics {
    pub fn new(graph: &ProofGraph, legend: &dyn Legend) -> Self {
        let program = graph.program;
        let mut topics: Vec<_> = (program.choices.iter().enumerate())
            .map(|(index, choice)| {
                let atoms: Vec<Vec<String>> = (0..choice.values.len())
                    .map(|value| legend.atom(index, value).split(['(', ',']).map(key).collect())
                    .collect();
                let last = atoms[0].len() - 1;
                let varies = (0..last).find(|&at| atoms.iter().any(|atom| atom[at] != atoms[0][at])).unwrap_or(last);
                let mut parts = atoms[0].clone();
                parts.remove(varies);
                let mut names = vec![parts.join(".")];
                if varies > 0 && parts.len() > 1 {
                    let is_word = parts[1].starts_with(char::is_alphabetic);
                    names.insert(usize::from(!is_word), parts[1..].join("."));
                }
                let values = atoms.iter().zip(&choice.values).map(|(atom, &value)| (atom[varies].clone(), vec![value]));
                Topic { names, values: values.collect() }
            })
            .collect();
        let mut wholes = Vec::new();
        for (speaker, pair) in program.landmarks.chunks_exact(2).enumerate() {
            let Some(first) = program.statements.iter().find(|statement| statement.speaker == speaker) else {
                continue;
            };
            let name = topics[first.truth].names[0].rsplit_once('.').map_or("", |(name, _)| name).to_owned();
            let mut values = vec![("true".into(), vec![pair[0]]), ("false".into(), vec![pair[1]])];
            values.extend((pair[0] != !pair[1]).then(|| ("mixed".into(), vec![!pair[0], !pair[1]])));
            wholes.push(Topic { names: vec![name], values });
        }
        topics.extend(wholes);
        Self { topics, shown: program.shown.clone() }
    }

    /// `NAME=VALUE` or `NAME!=VALUE`.
    pub fn assumption(&self, written: &str) -> Result<Vec<Literal>, Diagnostic> {
        let Some((name, value)) = written.split_once('=') else {
            return Err(error(format!("`{written}` is no assumption")).help(self.example()));
        };
        let (is_denied, name) = (name.trim_end().ends_with('!'), key(name));
        if name == "answer" && !is_denied {
            return self.answer(value);
        }
        let Some(topic) = self.topics.iter().find(|topic| topic.names.contains(&name)) else {
            let mut names: Vec<_> = self.topics.iter().map(|topic| topic.names[0].as_str()).collect();
            if crate::base::diagnostic::nearest(&name, names.iter().copied()).is_none() && names.len() > MAX_LISTED {
                names.splice(MAX_LISTED.., ["…"]);
            }
            let written = written.split(['!', '=']).next().unwrap_or("").trim().to_lowercase();
            return Err(error(unknown("name in this puzzle", &written, names.into_iter())).help(self.example()));
        };
        match (topic.value(value, &format!("value of `{}`", topic.names[0]))?, is_denied) {
            (literals, false) => Ok(literals),
            (literals, true) if literals.len() == 1 => Ok(vec![!literals[0]]),
            _ => Err(error(format!("`{written}` leaves two cases")).help("assume true, and then false")),
        }
    }

    /// A whole answer, or assumptions with `;` between them.
    pub fn answer(&self, written: &str) -> Result<Vec<Literal>, Diagnostic> {
        if written.contains('=') {
            let parts = written.split(';').map(|part| self.assumption(part));
            return Ok(parts.collect::<Result<Vec<_>, _>>()?.concat());
        }
        let topics: Vec<_> = self.shown.iter().map(|&choice| &self.topics[choice]).collect();
        if let [topic] = topics[..] {
            // "The blue box" names an answer as well as "blue" does.
            let mut named = written.split_whitespace().filter_map(|word| topic.value(word, "").ok());
            let whole = topic.value(written, "answer to this puzzle");
            return whole.or_else(|error| {
                named.next().filter(|_| named.next().is_none() && !key(written).contains("not")).ok_or(error)
            });
        }
        let mut items: Vec<String> =
            written.split([' ', ',']).filter(|item| !item.is_empty()).map(Into::into).collect();
        if items.len() != topics.len() {
            items = written.chars().filter(|letter| letter.is_alphanumeric()).map(Into::into).collect();
        }
        if items.len() != topics.len() {
            let message = format!("`{written}` is no answer to this puzzle, which has {} unknowns", topics.len());
            return Err(
                error(message).help(format!("give a value for each, in order; or, for just one, {}", self.example()))
            );
        }
        let values =
            topics.iter().zip(&items).map(|(topic, item)| topic.value(item, &format!("value of `{}`", topic.names[0])));
        Ok(values.collect::<Result<Vec<_>, _>>()?.concat())
    }

    fn example(&self) -> String {
        let topic = self.topics.last().filter(|topic| topic.values[0].0 == "true").or(self.topics.first());
        topic.map_or("this puzzle has no unknowns".into(), |topic| {
            format!("write NAME=VALUE, such as {}={}", topic.names[0], topic.values[0].0)
        })
    }
}

impl Topic {
    /// A value by its name, or by an initial that no other has.
    fn value(&self, written: &str, what: &str) -> Result<Vec<Literal>, Diagnostic> {
        let wanted = key(written);
        let mut initials = self
            .values
            .iter()
            .filter(|value| wanted.len() == 1 && !wanted.starts_with(char::is_numeric) && value.0.starts_with(&wanted));
        let found = self.values.iter().find(|value| value.0 == wanted);
        let found = found.or_else(|| initials.next().filter(|_| initials.next().is_none()));
        let names = self.values.iter().map(|value| value.0.as_str());
        found.map(|value| value.1.clone()).ok_or_else(|| match wanted.len() {
            // Every short value is near every other, so a suggestion would be a guess.
            ..=2 => error(format!(
                "`{}` is no {what}; the choices are: {}",
                written.trim(),
                names.collect::<Vec<_>>().join(", ")
            )),
            _ => error(unknown(what, &written.trim().to_lowercase(), names)),
        })
    }
}
