//! Reads what a player supposes: `blue=false`, `blue.2=true`, `gems=white`, `Ann=knight`, or a whole answer.
//!
//! The names and values come from the legend's variables, so every family has them.

use std::collections::BTreeSet;

use super::Question;
use crate::base::diagnostic::{Diagnostic, nearest};
use crate::base::words::list_items;
use crate::family::Grounded;
use crate::language::phrasebook::fields::unknown;
use crate::logic::program::{ChoiceId, Label, Literal};
use crate::logic::variable::{AtomForm, Variable};

/// The most names that a message lists.
const MAX_LISTED: usize = 24;

/// All that the question supposes, then all that the puzzle was solved under, with nothing twice.
pub(super) fn assumed_literals(question: &Question, grounded: &Grounded) -> Result<Vec<Literal>, Diagnostic> {
    let mut literals = match question {
        Question::Answer => Vec::new(),
        Question::Not(answer) => Topics::new(grounded).answer(answer)?,
        Question::Assuming(written) => Topics::new(grounded).assumptions(written.iter().map(String::as_str))?,
    };
    let earlier = grounded.program.constraints.iter().filter(|constraint| constraint.label == Label::ASSUMED);
    literals.extend(earlier.map(|constraint| constraint.holds));
    if literals.contains(&Literal::FALSE) {
        return Err(error("this rules out the only value that there is"));
    }
    let mut seen = BTreeSet::from([Literal::TRUE]);
    literals.retain(|&literal| seen.insert(literal));
    Ok(literals)
}

/// Something that a player can make an assumption about. Its names and those of its values are [`normalised`].
struct Topic {
    /// The first is the one that messages show.
    names: Vec<String>,
    values: Vec<TopicValue>,
    is_truth: bool,
}

struct TopicValue {
    name: String,
    /// All of these hold if the topic has this value.
    literals: Vec<Literal>,
}

struct Topics<'a> {
    /// One for each choice, then one for each speaker that can be true or false as a whole.
    topics: Vec<Topic>,
    /// The choices that make up the answer.
    shown: &'a [ChoiceId],
}

impl<'a> Topics<'a> {
    fn new(Grounded { program, legend, .. }: &'a Grounded) -> Self {
        let mut topics = Vec::new();
        for (id, choice) in program.choices.with_ids() {
            topics.push(Topic::of_choice(&legend.variable(id), &choice.values));
        }
        for (speaker, landmarks) in program.landmarks.chunks_exact(2).enumerate() {
            if let Some(first) = program.statements.iter().find(|statement| statement.speaker.index() == speaker) {
                topics.push(Topic::of_speaker(&topics[first.truth.index()], landmarks[0], landmarks[1]));
            }
        }
        Self { topics, shown: &program.shown }
    }

    fn assumptions<'w>(&self, written: impl Iterator<Item = &'w str>) -> Result<Vec<Literal>, Diagnostic> {
        let mut literals = Vec::new();
        for assumption in written {
            literals.extend(self.assumption(assumption)?);
        }
        Ok(literals)
    }

    /// `NAME=VALUE` or `NAME!=VALUE`.
    fn assumption(&self, written: &str) -> Result<Vec<Literal>, Diagnostic> {
        let Some((name, value)) = written.split_once('=') else {
            return Err(error(format!("`{written}` is not of the form NAME=VALUE")).help(self.example()));
        };
        let is_denied = name.trim_end().ends_with('!');
        if normalised(name) == "answer" && !is_denied {
            return self.answer(value);
        }
        let literals = match self.membership(&format!("{}.{}", normalised(name), normalised(value))) {
            Some(is_among) => vec![is_among],
            None => self.value(name, value)?,
        };
        match literals[..] {
            _ if !is_denied => Ok(literals),
            [only] => Ok(vec![!only]),
            _ => Err(error(format!("`{written}` leaves two cases")).help("assume true, and then false")),
        }
    }

    /// Where an unknown picks several, the literal of a name such as `crown.ruby`. So `crown=ruby` works there too.
    fn membership(&self, name: &str) -> Option<Literal> {
        let topic = self.topics.iter().find(|topic| topic.names.iter().any(|known| known == name))?;
        topic.yes().filter(|_| !topic.is_truth)
    }

    /// Where each speaker has several unknowns, its name is that of several topics, and the value tells which.
    fn value(&self, name: &str, value: &str) -> Result<Vec<Literal>, Diagnostic> {
        let mut named = self.topics.iter().filter(|topic| topic.names.contains(&normalised(name)));
        match named.find_map(|topic| topic.value(value).ok()) {
            Some(literals) => Ok(literals),
            None => self.topic(name)?.value(value),
        }
    }

    fn topic(&self, written: &str) -> Result<&Topic, Diagnostic> {
        let name = normalised(written);
        if let Some(topic) = self.topics.iter().find(|topic| topic.names.contains(&name)) {
            return Ok(topic);
        }
        let mut names: Vec<_> = self.topics.iter().map(Topic::name).collect();
        // The message suggests a near name if there is one, and otherwise lists them all.
        if names.len() > MAX_LISTED && nearest(&name, names.iter().copied()).is_none() {
            names.truncate(MAX_LISTED);
            names.push("…");
        }
        let written = written.split('!').next().unwrap_or("").trim().to_lowercase();
        Err(error(unknown("name in this puzzle", &written, names.into_iter())).help(self.example()))
    }

    /// A whole answer, or assumptions with `;` between them.
    fn answer(&self, written: &str) -> Result<Vec<Literal>, Diagnostic> {
        if written.contains('=') {
            return self.assumptions(written.split(';'));
        }
        if let [choice] = *self.shown {
            return self.topics[choice.index()].whole_answer(written);
        }
        if let Some(literals) = self.picked(written) {
            return Ok(literals);
        }
        // The values are words or, as in `043`, single characters.
        let count = self.shown.len();
        let mut items: Vec<_> = written.split([' ', ',']).filter(|item| !item.is_empty()).map(String::from).collect();
        if items.len() != count {
            items = written.chars().filter(|letter| letter.is_alphanumeric()).map(String::from).collect();
        }
        if items.len() != count {
            let message = format!("`{written}` is no answer to this puzzle, which has {count} unknowns");
            let help = format!("give a value for each, in order; or, for just one, {}", self.example());
            return Err(error(message).help(help));
        }
        let mut literals = Vec::new();
        for (&choice, item) in self.shown.iter().zip(&items) {
            literals.extend(self.topics[choice.index()].value(item)?);
        }
        Ok(literals)
    }

    /// For an answer that is a set, the literals that say it has just the members that are listed.
    fn picked(&self, written: &str) -> Option<Vec<Literal>> {
        let mut listed: Vec<_> = list_items(written).flat_map(str::split_whitespace).map(normalised).collect();
        // One name asks whether it is among them.
        let is_whole = listed.len() != 1;
        let mut literals = Vec::new();
        for choice in self.shown {
            let topic = &self.topics[choice.index()];
            // A numbered statement is `statement.2`, and goes by its number.
            let is_named = |item: &String| topic.names.iter().any(|name| name.rsplit('.').next() == Some(item));
            let (yes, is_listed) = (topic.yes()?, listed.iter().any(is_named));
            if is_listed || is_whole || topic.is_truth {
                literals.push(yes.negated_if(!is_listed));
            }
            listed.retain(|item| !is_named(item));
        }
        listed.is_empty().then_some(literals)
    }

    /// Advice with an assumption that this puzzle accepts. One about a whole speaker is the most natural.
    fn example(&self) -> String {
        let speaker = self.topics.last().filter(|topic| topic.values[0].name == "true");
        match speaker.or(self.topics.first()) {
            Some(topic) => format!("write NAME=VALUE, such as {}={}", topic.name(), topic.values[0].name),
            None => "this puzzle has no unknowns".into(),
        }
    }
}

impl Topic {
    fn of_choice(variable: &Variable, literals: &[Literal]) -> Self {
        let relation = normalised(&variable.relation);
        let subject = variable.subject.iter().map(|word| normalised(word)).collect::<Vec<_>>().join(".");
        let names = match variable.form {
            // Its atoms, such as `ghost(2,3)`, do not show the relation, so a player has never seen it.
            AtomForm::ValueAsRelation => vec![subject],
            AtomForm::ValueLast if variable.subject.is_empty() => vec![relation],
            // On its own, `ruby=false` speaks of what the ruby box says, and not of what it holds.
            AtomForm::ValueLast if variable.relation != "truth" && variable.values == ["false", "true"] => {
                vec![format!("{relation}.{subject}")]
            }
            AtomForm::ValueLast => {
                let full = format!("{relation}.{subject}");
                // `blue.1` is clear on its own, but `code.1` is clearer than `1`.
                if subject.starts_with(char::is_alphabetic) { vec![subject, full] } else { vec![full, subject] }
            }
        };
        let named = variable.values.iter().zip(literals);
        let values = named.map(|(name, &literal)| TopicValue { name: normalised(name), literals: vec![literal] });
        Self { names, values: values.collect(), is_truth: variable.relation == "truth" }
    }

    /// A speaker goes by the name of its statements without their number: `blue` for `blue.1`.
    fn of_speaker(statement: &Self, all_true: Literal, all_false: Literal) -> Self {
        let name = statement.name().rsplit_once('.').map_or("", |(speaker, _number)| speaker);
        let value = |name: &str, literals| TopicValue { name: name.into(), literals };
        let mut values = vec![value("true", vec![all_true]), value("false", vec![all_false])];
        if all_true != !all_false {
            values.push(value("mixed", vec![!all_true, !all_false]));
        }
        Self { names: vec![name.into()], values, is_truth: true }
    }

    /// The literal of its "true", if that and "false" are its values.
    fn yes(&self) -> Option<Literal> {
        match &self.values[..] {
            [no, yes] if no.name == "false" && yes.name == "true" => Some(yes.literals[0]),
            _ => None,
        }
    }

    fn name(&self) -> &str {
        &self.names[0]
    }

    fn value(&self, written: &str) -> Result<Vec<Literal>, Diagnostic> {
        self.find(written).ok_or_else(|| self.no_such_value(written, &format!("value of `{}`", self.name())))
    }

    /// "The blue box" names an answer as well as "blue" does, but "not blue" does not.
    fn whole_answer(&self, written: &str) -> Result<Vec<Literal>, Diagnostic> {
        if let Some(literals) = self.find(written) {
            return Ok(literals);
        }
        let mut named: Vec<_> = written.split_whitespace().filter_map(|word| self.find(word)).collect();
        if named.len() == 1 && !normalised(written).contains("not") {
            return Ok(named.remove(0));
        }
        Err(self.no_such_value(written, "answer to this puzzle"))
    }

    /// A value by its name, or by an initial that no other has.
    fn find(&self, written: &str) -> Option<Vec<Literal>> {
        let wanted = normalised(written);
        if let Some(value) = self.values.iter().find(|value| value.name == wanted) {
            return Some(value.literals.clone());
        }
        let is_initial = wanted.len() == 1 && !wanted.starts_with(char::is_numeric);
        let starting: Vec<_> = self.values.iter().filter(|value| value.name.starts_with(&wanted)).collect();
        match starting[..] {
            [only] if is_initial => Some(only.literals.clone()),
            _ => None,
        }
    }

    fn no_such_value(&self, written: &str, what: &str) -> Diagnostic {
        let names = self.values.iter().map(|value| value.name.as_str());
        // Every short value is near every other, so a suggestion would be a guess.
        if normalised(written).len() <= 2 {
            let choices = names.collect::<Vec<_>>().join(", ");
            return error(format!("`{}` is no {what}; the choices are: {choices}", written.trim()));
        }
        error(unknown(what, &written.trim().to_lowercase(), names))
    }
}

/// Words and numbers in lower case, with a dot between each two: `Blue 2` and `blue_2` both give `blue.2`.
pub(super) fn normalised(text: &str) -> String {
    let letters: Vec<char> = text.to_lowercase().chars().collect();
    let are_alike = |a: &char, b: &char| a.is_alphabetic() && b.is_alphabetic() || a.is_numeric() && b.is_numeric();
    let words = letters.chunk_by(are_alike).filter(|run| run[0].is_alphanumeric());
    words.map(String::from_iter).collect::<Vec<_>>().join(".")
}

fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error("assumption", message)
}
