//! Who is present and who says what, and how to speak of it in the scene's words.

use std::sync::Arc;

use serde_json::{Map, Value};

use crate::base::diagnostic::Text;
use crate::base::escape::clingo_constant;
use crate::family::Legend;
use crate::language::meaning::Meaning;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::words::Lexicon;
use crate::language::scene::{Scene, Unknown};
use crate::logic::program::{Label, World};
use crate::logic::variable::Variable;

/// A puzzle of some scene, with its statements still as text.
#[derive(Clone)]
pub(crate) struct Dialogue {
    pub book: Arc<Phrasebook>,
    /// The story's own names and role words; none when the scene's apply.
    pub(super) story_lexicon: Option<Lexicon>,
    /// The values for which the story has words of its own, with those words.
    pub(super) role_words: Vec<(String, String)>,
    /// Each with its speaker's place in the cast.
    pub statements: Vec<(usize, Text)>,
    /// The statements that follow "says that", where "he" and "she" can be the speaker.
    pub(super) reported: Vec<usize>,
    pub premises: Vec<Text>,
    /// The scene's unknowns that this puzzle has. Their choices come first, then each statement's truth.
    pub(super) unknowns: Vec<usize>,
}

/// What a choice is about.
enum Topic<'a> {
    Pick(&'a Unknown),
    Role(&'a Unknown, usize),
    Truth(usize),
}

impl Dialogue {
    pub(super) fn new(book: &Arc<Phrasebook>, story_lexicon: Option<Lexicon>) -> Self {
        Self {
            book: book.clone(),
            story_lexicon,
            role_words: Vec::new(),
            statements: Vec::new(),
            reported: Vec::new(),
            premises: Vec::new(),
            unknowns: Vec::new(),
        }
    }

    pub fn scene(&self) -> &Scene {
        self.book.scene.as_ref().expect("only a phrasebook with a scene is staged")
    }

    pub fn lexicon(&self) -> &Lexicon {
        self.story_lexicon.as_ref().unwrap_or(&self.book.lexicon)
    }

    pub fn cast(&self) -> &[String] {
        &self.lexicon().cast
    }

    /// "the blue box", "casket 2", "Zoey".
    pub fn speaker_name(&self, speaker: usize) -> String {
        let name = &self.cast()[speaker];
        self.word(if name.parse::<u32>().is_ok() { "numbered" } else { "named" }, &[("name", name)])
    }

    /// Whether every unknown that a meaning asks about is one that this puzzle has.
    pub(super) fn has_unknowns_of(&self, meaning: &Meaning) -> bool {
        let mut absent = self.scene().unknowns.iter().enumerate().filter(|(index, _)| !self.unknowns.contains(index));
        !absent.any(|(_, unknown)| meaning.tests().any(|test| unknown.answers(test)))
    }

    /// Each speaker being wholly true, then wholly false. Where speakers have roles, players speak of those instead.
    pub(super) fn landmarks(&self) -> impl Iterator<Item = (usize, bool)> {
        let has_roles = self.own_unknowns().any(|unknown| !unknown.values.is_empty());
        (0..if has_roles { 0 } else { self.cast().len() }).flat_map(|speaker| [(speaker, true), (speaker, false)])
    }

    fn own_unknowns(&self) -> impl Iterator<Item = &Unknown> {
        self.unknowns.iter().map(|&index| &self.scene().unknowns[index])
    }

    fn topics(&self) -> impl Iterator<Item = Topic<'_>> {
        let unknowns = self.own_unknowns().flat_map(|unknown| {
            let values = &unknown.values;
            let count = if values.is_empty() { 1 } else { self.cast().len() };
            (0..count).map(
                move |speaker| if values.is_empty() { Topic::Pick(unknown) } else { Topic::Role(unknown, speaker) },
            )
        });
        unknowns.chain((0..self.statements.len()).map(Topic::Truth))
    }

    fn topic(&self, choice: usize) -> Topic<'_> {
        self.topics().nth(choice).expect("a choice of this puzzle")
    }

    fn value_name<'a>(&'a self, topic: &Topic<'a>, value: usize) -> &'a str {
        match topic {
            Topic::Pick(_) => &self.cast()[value],
            Topic::Role(unknown, _) => {
                let name = &unknown.values[value];
                self.role_words.iter().find(|word| word.0 == *name).map_or(name, |word| &word.1)
            }
            Topic::Truth(_) => self.book.words.wording(["value_false", "value_true"][value]),
        }
    }

    /// A statement's place among its speaker's, from 0, and how many those are.
    fn position(&self, statement: usize) -> (usize, usize) {
        let count = |statements: &[(usize, Text)]| {
            statements.iter().filter(|other| other.0 == self.statements[statement].0).count()
        };
        (count(&self.statements[..statement]), count(&self.statements))
    }

    fn statement_name(&self, statement: usize) -> String {
        let (who, (index, count)) = (self.speaker_name(self.statements[statement].0), self.position(statement));
        let nth = self.book.words.wording("ordinals").split(' ').nth(index).unwrap_or("");
        self.word(if count == 1 { "only_statement" } else { "nth_statement" }, &[("who", &who), ("nth", nth)])
    }

    /// `blue_1`; or `casket_2_1`, since a name for clingo cannot start with a digit.
    fn statement_id(&self, statement: usize) -> String {
        let (name, number) = (&self.cast()[self.statements[statement].0], self.position(statement).0 + 1);
        if name.starts_with(char::is_numeric) {
            format!("{}_{name}_{number}", self.book.themed(self.book.words.wording("container")))
        } else {
            format!("{name}_{number}")
        }
    }

    /// An unknown's name where clingo would accept it, and else its number.
    fn relation(&self, unknown: &Unknown) -> String {
        let name = clingo_constant(&self.book.themed(&unknown.name).replace([' ', '-'], "_"));
        if name.starts_with(char::is_alphabetic) {
            return name;
        }
        format!("unknown_{}", self.own_unknowns().take_while(|other| other.name != unknown.name).count() + 1)
    }

    fn word(&self, name: &str, fillers: &[(&str, &str)]) -> String {
        self.book.words.fill(&self.book.themed(self.book.words.wording(name)), fillers)
    }

    /// The values that a world gives one unknown: a name, or an object with a value for each speaker.
    fn values_of(&self, wanted: &Unknown, world: &World) -> Value {
        let mut roles = Map::new();
        for (topic, &value) in self.topics().zip(world) {
            match topic {
                Topic::Pick(unknown) if unknown.name == wanted.name => {
                    return self.value_name(&topic, value.into()).into();
                }
                Topic::Role(unknown, speaker) if unknown.name == wanted.name => {
                    roles.insert(self.cast()[speaker].clone(), self.value_name(&topic, value.into()).into());
                }
                _ => {}
            }
        }
        roles.into()
    }
}

impl Legend for Dialogue {
    fn family(&self) -> &str {
        &self.scene().name
    }

    fn clue_count(&self) -> usize {
        self.statements.len()
    }

    fn label_name(&self, label: Label) -> String {
        match label {
            Label::Clue(index) => self.statement_name(index),
            Label::Rule(index) => self.word(if index < self.scene().rules.len() { "rule" } else { "premise" }, &[]),
        }
    }

    fn label_text(&self, label: Label) -> Text {
        let rules = &self.scene().rules;
        match label {
            Label::Clue(index) => self.statements[index].1.clone(),
            Label::Rule(index) if index >= rules.len() => self.premises[index - rules.len()].clone(),
            Label::Rule(index) => {
                Text::new(self.book.words.reword(&self.book.themed(&rules[index].says.text), &self.role_words))
            }
        }
    }

    fn variable(&self, choice: usize) -> Variable {
        let topic = self.topic(choice);
        match topic {
            Topic::Pick(unknown) => Variable::new(self.relation(unknown), None::<&str>, self.cast()),
            Topic::Role(unknown, speaker) => {
                let values = (0..unknown.values.len()).map(|value| self.value_name(&topic, value));
                Variable::new(self.relation(unknown), [&self.cast()[speaker]], values)
            }
            Topic::Truth(statement) => Variable::new("truth", [self.statement_id(statement)], [false, true]),
        }
    }

    fn clause(&self, choice: usize, value: usize, holds: bool) -> String {
        let topic = self.topic(choice);
        let (unknown, speaker, value, holds) = match topic {
            Topic::Truth(index) => {
                return self.word(
                    if (value == 1) == holds { "is_true" } else { "is_false" },
                    &[("what", &self.statement_name(index))],
                );
            }
            Topic::Pick(unknown) => (unknown, value, value, holds),
            Topic::Role(unknown, speaker) if !holds && unknown.values.len() == 2 => (unknown, speaker, 1 - value, true),
            Topic::Role(unknown, speaker) => (unknown, speaker, value, holds),
        };
        let clause = self.book.themed(&unknown.clauses[usize::from(holds)]);
        self.book
            .words
            .fill(&clause, &[("who", &self.speaker_name(speaker)), ("value", self.value_name(&topic, value))])
    }

    fn landmark(&self, index: usize, holds: bool) -> String {
        let name = [["is_not_true", "is_true"], ["is_not_false", "is_false"]][index % 2][usize::from(holds)];
        self.word(name, &[("what", &self.speaker_name(index / 2))])
    }

    fn answer(&self, world: &World) -> Value {
        self.values_of(&self.scene().unknowns[self.scene().answer], world)
    }

    fn answer_clause(&self, world: &World) -> String {
        let answer = &self.scene().unknowns[self.scene().answer].name;
        let shown = self.topics().enumerate().filter(
            |(_, topic)| matches!(topic, Topic::Pick(unknown) | Topic::Role(unknown, _) if unknown.name == *answer),
        );
        let mut clauses: Vec<_> = shown.map(|(choice, _)| self.clause(choice, world[choice].into(), true)).collect();
        let last = clauses.pop().unwrap_or_default();
        if clauses.is_empty() { last } else { self.word("both", &[("first", &clauses.join(", ")), ("second", &last)]) }
    }

    fn world(&self, world: &World) -> Value {
        let mut truths = vec![Vec::new(); self.cast().len()];
        for ((speaker, _), &truth) in self.statements.iter().zip(&world[world.len() - self.statements.len()..]) {
            truths[*speaker].push(Value::Bool(truth == 1));
        }
        let truth = self.cast().iter().cloned().zip(truths.into_iter().map(Value::Array)).collect();
        let unknowns =
            self.own_unknowns().map(|unknown| (self.book.themed(&unknown.name), self.values_of(unknown, world)));
        Value::Object(unknowns.chain([("truth".to_owned(), Value::Object(truth))]).collect())
    }

    fn table(&self, worlds: &[World]) -> (Vec<String>, Vec<Vec<String>>) {
        let several_roles = self.own_unknowns().filter(|unknown| !unknown.values.is_empty()).count() > 1;
        let heading = |topic| match topic {
            Topic::Pick(unknown) => self.book.themed(&unknown.name),
            Topic::Role(unknown, speaker) if several_roles => format!("{} {}", self.cast()[speaker], unknown.name),
            Topic::Role(_, speaker) => self.cast()[speaker].clone(),
            Topic::Truth(index) => {
                let (name, (index, count)) = (&self.cast()[self.statements[index].0], self.position(index));
                let number = if count == 1 {
                    String::new()
                } else {
                    format!("{}{}", if name.ends_with(char::is_numeric) { "." } else { " " }, index + 1)
                };
                self.word(
                    if self.landmarks().next().is_some() { "column" } else { "column_beside_roles" },
                    &[("name", &format!("{name}{number}"))],
                )
            }
        };
        let row = |world: &World| {
            self.topics().zip(world).map(|(topic, &value)| self.value_name(&topic, value.into()).to_owned()).collect()
        };
        (self.topics().map(heading).collect(), worlds.iter().map(row).collect())
    }

    fn assumes_solvable(&self) -> bool {
        self.scene().assume_solvable
    }
}
