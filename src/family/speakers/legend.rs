//! A dialogue, which is who is present and who says what, and how reports speak of it in the scene's words.

use std::sync::Arc;

use serde_json::{Map, Value};

use crate::base::diagnostic::Text;
use crate::base::escape::clingo_constant;
use crate::base::id::IdVec;
use crate::family::Legend;
use crate::language::meaning::Meaning;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::words::Lexicon;
use crate::language::scene::{Scene, Unknown};
use crate::logic::program::{ChoiceId, Label, SpeakerId, StatementId, World};
use crate::logic::variable::Variable;

/// A puzzle of some scene, with its statements still as text.
#[derive(Clone)]
pub(crate) struct Dialogue {
    pub book: Arc<Phrasebook>,
    /// The story's own names and role words; none when the scene's apply.
    pub(super) story_lexicon: Option<Lexicon>,
    /// Each role for which the story has a word of its own, and that word: "knave", "vampire".
    pub(super) role_words: Vec<(String, String)>,
    /// Each statement, after its speaker.
    pub statements: IdVec<StatementId, (SpeakerId, Text)>,
    /// The statements that follow "says that", where "he" and "she" can be the speaker.
    pub(super) reported: Vec<StatementId>,
    /// What the story itself says, and so is true.
    pub premises: Vec<Text>,
    /// The indices of the scene's unknowns that this puzzle has. Their choices come first, then each statement's truth.
    pub(super) unknowns: Vec<usize>,
}

/// What a choice is about.
enum Topic<'a> {
    /// Which speaker an unknown picks: where the gems are.
    Pick(&'a Unknown),
    /// Which value of an unknown this speaker has: knight or knave.
    Role(&'a Unknown, SpeakerId),
    /// Whether this statement is true.
    Truth(StatementId),
}

/// Where a statement stands among its speaker's.
pub(super) struct Position {
    /// From 1.
    pub number: usize,
    pub is_only: bool,
}

impl Dialogue {
    pub(super) fn new(book: &Arc<Phrasebook>, story_lexicon: Option<Lexicon>) -> Self {
        Self {
            book: book.clone(),
            story_lexicon,
            role_words: Vec::new(),
            statements: IdVec::default(),
            reported: Vec::new(),
            premises: Vec::new(),
            unknowns: Vec::new(),
        }
    }

    pub fn scene(&self) -> &Scene {
        self.book.scene.as_ref().expect("a dialogue's phrasebook has a scene")
    }

    pub fn lexicon(&self) -> &Lexicon {
        self.story_lexicon.as_ref().unwrap_or(&self.book.lexicon)
    }

    pub fn cast(&self) -> &IdVec<SpeakerId, String> {
        &self.lexicon().cast
    }

    pub(super) fn speaker_of(&self, statement: StatementId) -> SpeakerId {
        let (speaker, _) = self.statements[statement];
        speaker
    }

    pub(super) fn text_of(&self, statement: StatementId) -> &Text {
        let (_, text) = &self.statements[statement];
        text
    }

    pub(super) fn statement_texts(&self) -> impl Iterator<Item = &str> {
        self.statements.iter().map(|(_, text)| text.text.as_str())
    }

    /// "the blue box", "casket 2", "Zoey".
    pub fn speaker_name(&self, speaker: SpeakerId) -> String {
        let name = &self.cast()[speaker];
        self.say(if name.parse::<u32>().is_ok() { "numbered" } else { "named" }, &[("name", name)])
    }

    /// Whether every unknown that a meaning asks about is one that this puzzle has.
    pub(super) fn has_unknowns_of(&self, meaning: &Meaning) -> bool {
        let is_asked_about = |unknown: &Unknown| meaning.tests().any(|test| unknown.answers(test));
        let mut unknowns = self.scene().unknowns.iter().enumerate();
        unknowns.all(|(index, unknown)| self.unknowns.contains(&index) || !is_asked_about(unknown))
    }

    /// The speaker and the truth value of each of the program's landmarks, such as "the blue box is true".
    ///
    /// There are none where speakers have roles, since players speak of those instead.
    pub(super) fn landmarks(&self) -> impl Iterator<Item = (SpeakerId, bool)> {
        let speakers = if self.role_count() > 0 { 0 } else { self.cast().len() };
        self.cast().ids().take(speakers).flat_map(|speaker| [(speaker, true), (speaker, false)])
    }

    fn own_unknowns(&self) -> impl Iterator<Item = &Unknown> {
        self.unknowns.iter().map(|&index| &self.scene().unknowns[index])
    }

    /// How many of the puzzle's unknowns give each speaker a value.
    fn role_count(&self) -> usize {
        self.own_unknowns().filter(|unknown| !unknown.values.is_empty()).count()
    }

    /// What each choice is about, in order.
    fn topics(&self) -> impl Iterator<Item = Topic<'_>> {
        let of_unknowns = self.own_unknowns().flat_map(|unknown| {
            let is_pick = unknown.values.is_empty();
            let choices = if is_pick { 1 } else { self.cast().len() };
            self.cast()
                .ids()
                .take(choices)
                .map(move |speaker| if is_pick { Topic::Pick(unknown) } else { Topic::Role(unknown, speaker) })
        });
        of_unknowns.chain(self.statements.ids().map(Topic::Truth))
    }

    fn topic(&self, choice: ChoiceId) -> Topic<'_> {
        self.topics().nth(choice.index()).expect("a choice of this puzzle")
    }

    fn value_name<'a>(&'a self, topic: &Topic<'a>, value: usize) -> &'a str {
        match topic {
            Topic::Pick(_) => &self.cast()[SpeakerId::new(value)],
            Topic::Role(unknown, _) => {
                let name = &unknown.values[value];
                let own_word = self.role_words.iter().find(|(role, _)| role == name);
                own_word.map_or(name, |(_, word)| word)
            }
            Topic::Truth(_) => self.book.words.wording(if value == 1 { "value_true" } else { "value_false" }),
        }
    }

    pub(super) fn position(&self, statement: StatementId) -> Position {
        let speaker = self.speaker_of(statement);
        let own = self.statements.ids().filter(|&other| self.speaker_of(other) == speaker);
        Position { number: own.clone().filter(|&other| other <= statement).count(), is_only: own.count() == 1 }
    }

    /// "the blue box's second statement".
    fn statement_name(&self, statement: StatementId) -> String {
        let who = self.speaker_name(self.speaker_of(statement));
        let Position { number, is_only } = self.position(statement);
        let nth = self.book.words.wording("ordinals").split(' ').nth(number - 1).unwrap_or("");
        self.say(if is_only { "only_statement" } else { "nth_statement" }, &[("who", &who), ("nth", nth)])
    }

    /// The heading of a statement's column: "blue", "blue 2", "3.2", "Ann says".
    fn statement_heading(&self, statement: StatementId) -> String {
        let speaker = &self.cast()[self.speaker_of(statement)];
        let Position { number, is_only } = self.position(statement);
        let name = if is_only {
            speaker.clone()
        } else if speaker.ends_with(char::is_numeric) {
            format!("{speaker}.{number}")
        } else {
            format!("{speaker} {number}")
        };
        self.say(if self.role_count() > 0 { "column_beside_roles" } else { "column" }, &[("name", &name)])
    }

    /// `blue_1`; or `casket_2_1`, since a name for clingo cannot start with a digit.
    fn statement_id(&self, statement: StatementId) -> String {
        let name = &self.cast()[self.speaker_of(statement)];
        let number = self.position(statement).number;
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

    /// The phrasebook's template of some name, in the theme's words and with its blanks filled.
    fn say(&self, name: &str, fillers: &[(&str, &str)]) -> String {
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
            Label::Clue(index) => self.statement_name(StatementId::new(index)),
            Label::Rule(index) => self.say(if index < self.scene().rules.len() { "rule" } else { "premise" }, &[]),
        }
    }

    fn label_text(&self, label: Label) -> Text {
        let rules = &self.scene().rules;
        // The premises are numbered on from the scene's standing rules.
        match label {
            Label::Clue(index) => self.line(index).clone(),
            Label::Rule(index) if index >= rules.len() => self.premises[index - rules.len()].clone(),
            Label::Rule(index) => {
                Text::new(self.book.words.reword(&self.book.themed(&rules[index].says.text), &self.role_words))
            }
        }
    }

    fn variable(&self, choice: ChoiceId) -> Variable {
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

    fn clause(&self, choice: ChoiceId, value: usize, holds: bool) -> String {
        let topic = self.topic(choice);
        let say = |unknown: &Unknown, speaker: SpeakerId, value: usize, holds: bool| {
            let template = self.book.themed(&unknown.clauses[usize::from(holds)]);
            let who = self.speaker_name(speaker);
            self.book.words.fill(&template, &[("who", &who), ("value", self.value_name(&topic, value))])
        };
        match topic {
            Topic::Truth(statement) => {
                let is_true = (value == 1) == holds;
                self.say(if is_true { "is_true" } else { "is_false" }, &[("what", &self.statement_name(statement))])
            }
            Topic::Pick(unknown) => say(unknown, SpeakerId::new(value), value, holds),
            // With two roles, "is a knave" is plainer than "is not a knight".
            Topic::Role(unknown, speaker) if !holds && unknown.values.len() == 2 => {
                say(unknown, speaker, 1 - value, true)
            }
            Topic::Role(unknown, speaker) => say(unknown, speaker, value, holds),
        }
    }

    fn landmark(&self, index: usize, holds: bool) -> String {
        // Each speaker has two landmarks: being true, and then being false.
        let speaker = SpeakerId::new(index / 2);
        let is_about_true = index.is_multiple_of(2);
        let template = match (is_about_true, holds) {
            (true, true) => "is_true",
            (true, false) => "is_not_true",
            (false, true) => "is_false",
            (false, false) => "is_not_false",
        };
        self.say(template, &[("what", &self.speaker_name(speaker))])
    }

    fn answer(&self, world: &World) -> Value {
        self.values_of(&self.scene().unknowns[self.scene().answer], world)
    }

    fn answer_clause(&self, world: &World) -> String {
        let answer = &self.scene().unknowns[self.scene().answer].name;
        let mut clauses = Vec::new();
        for (choice, topic) in world.ids().zip(self.topics()) {
            if let Topic::Pick(unknown) | Topic::Role(unknown, _) = topic
                && unknown.name == *answer
            {
                clauses.push(self.clause(choice, world[choice].into(), true));
            }
        }
        let last = clauses.pop().unwrap_or_default();
        if clauses.is_empty() { last } else { self.say("both", &[("first", &clauses.join(", ")), ("second", &last)]) }
    }

    fn world(&self, world: &World) -> Value {
        let mut truths = vec![Vec::new(); self.cast().len()];
        let first_truth = world.len() - self.statements.len();
        for (&(speaker, _), &truth) in self.statements.iter().zip(world.iter().skip(first_truth)) {
            truths[speaker.index()].push(Value::Bool(truth == 1));
        }
        let truth = self.cast().iter().cloned().zip(truths.into_iter().map(Value::Array)).collect();
        let unknowns =
            self.own_unknowns().map(|unknown| (self.book.themed(&unknown.name), self.values_of(unknown, world)));
        Value::Object(unknowns.chain([("truth".to_owned(), Value::Object(truth))]).collect())
    }

    fn table(&self, worlds: &[World]) -> (Vec<String>, Vec<Vec<String>>) {
        let several_roles = self.role_count() > 1;
        let heading = |topic| match topic {
            Topic::Pick(unknown) => self.book.themed(&unknown.name),
            Topic::Role(unknown, speaker) if several_roles => format!("{} {}", self.cast()[speaker], unknown.name),
            Topic::Role(_, speaker) => self.cast()[speaker].clone(),
            Topic::Truth(statement) => self.statement_heading(statement),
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
