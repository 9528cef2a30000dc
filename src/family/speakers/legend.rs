//! How reports speak of a dialogue, in its scene's words.

use serde_json::Value;

use super::Dialogue;
use super::dialogue::Position;
use super::topics::Topic;
use crate::base::diagnostic::Text;
use crate::base::words::joined;
use crate::family::{AnswerForm, Legend, Tie};
use crate::input::account::Account;
use crate::language::phrasebook::words::capitalised;
use crate::language::scene::{Shape, Source, Unknown};
use crate::logic::program::{ChoiceId, Label, SpeakerId, StatementId, World};
use crate::logic::variable::Variable;

impl Dialogue {
    /// "the blue box", "casket 2", "Zoey".
    pub fn speaker_name(&self, speaker: SpeakerId) -> String {
        let name = &self.cast()[speaker];
        let is_letter = !self.narration.retold.is_empty() && name.len() <= 3 && name.chars().all(char::is_uppercase);
        self.say(if name.parse::<u32>().is_ok() || is_letter { "numbered" } else { "named" }, &[("name", name)])
    }

    /// The speaker and the truth value of each of the program's landmarks, such as "the blue box is true".
    ///
    /// There are none where speakers have roles, since players speak of those instead, or for a numbered list.
    pub(super) fn landmarks(&self) -> impl Iterator<Item = (SpeakerId, bool)> {
        let speakers = if self.role_count() > 0 || self.scene().is_numbered { 0 } else { self.cast().len() };
        self.cast().ids().take(speakers).flat_map(|speaker| [(speaker, true), (speaker, false)])
    }

    /// "a, b and c".
    pub(super) fn listed(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { self.say("both", &[("first", &items.join(", ")), ("second", &last)]) }
    }

    /// How many of the puzzle's unknowns give each speaker a value.
    fn role_count(&self) -> usize {
        self.own_unknowns().filter(|unknown| unknown.shape == Shape::Each).count()
    }

    /// "the blue box's second statement", "statement 2".
    fn statement_name(&self, statement: StatementId) -> String {
        let Position { number, is_only } = self.position(statement);
        if self.scene().is_numbered {
            return self.say("numbered_statement", &[("number", &number.to_string())]);
        }
        if self.narration.has_list {
            return self.cast()[self.speaker_of(statement)].clone();
        }
        let who = self.speaker_name(self.speaker_of(statement));
        let nth = self.book.words.wording("ordinals").split(' ').nth(number - 1).unwrap_or("");
        self.say(if is_only { "only_statement" } else { "nth_statement" }, &[("who", &who), ("nth", nth)])
    }

    /// The heading of a statement's column: "blue", "blue 2", "3.2", "Ann says".
    fn statement_heading(&self, statement: StatementId) -> String {
        let speaker = &self.cast()[self.speaker_of(statement)];
        let Position { number, is_only } = self.position(statement);
        let name = if self.scene().is_numbered {
            number.to_string()
        } else if is_only {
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

    /// One of an unknown's two clauses, with its blanks filled.
    pub(super) fn say_of(&self, unknown: &Unknown, who: Option<SpeakerId>, value: &str, holds: bool) -> String {
        let denial = unknown.denied.iter().find(|(name, _)| name == value && !holds);
        let template = self.themed(denial.map_or(&unknown.clauses[usize::from(holds)], |(_, clause)| clause));
        let who = who.map(|speaker| self.speaker_name(speaker)).unwrap_or_default();
        let called = unknown.called.iter().find(|(name, _)| name == value).map_or(value, |(_, words)| words);
        self.book.words.fill(&template, &[("who", &who), ("value", called), ("name", &unknown.name)])
    }

    fn answer_unknowns(&self) -> impl Iterator<Item = &Unknown> {
        self.scene().answer.iter().map(|&index| &self.scene().unknowns[index])
    }

    /// "statements 1 and 3 are true, and the rest are false".
    fn true_statements(&self, world: &World) -> String {
        let true_ones: Vec<_> = self.truths(world).filter(|&(_, is_true)| is_true).map(|(id, _)| id).collect();
        let names = self.listed(true_ones.iter().map(|&statement| self.statement_name(statement)).collect());
        let template = match true_ones.len() {
            0 => "none_true",
            1 => "only_one_true",
            _ => "only_these_true",
        };
        self.say(template, &[("what", &names)])
    }
}

impl Legend for Dialogue {
    fn family(&self) -> &str {
        &self.scene().name
    }

    fn clue_count(&self) -> usize {
        self.statements.len()
    }

    fn premises(&self) -> Vec<Label> {
        (0..self.premises.len()).map(|premise| self.premise_label(premise)).collect()
    }

    fn is_assumed(&self, label: Label) -> bool {
        let Label::Rule(index) = label else { return false };
        index.checked_sub(self.rules().list.len()).is_some_and(|premise| self.assumes_premise(premise))
    }

    fn label_name(&self, label: Label) -> String {
        let index = match label {
            Label::Clue(index) => return self.statement_name(StatementId::new(index)),
            Label::Rule(index) => index,
        };
        match self.rules().list.get(index) {
            Some(rule) if rule.source == Source::House => self.say("house_rule", &[]),
            Some(_) => self.say("rule", &[]),
            None if self.is_assumed(label) => self.say("assumption", &[]),
            None => self.say("premise", &[]),
        }
    }

    fn label_text(&self, label: Label) -> Text {
        let rules = &self.rules().list;
        match label {
            Label::Clue(index) => {
                self.narration.retold.get(index).map_or(self.line(index), |told| &told.written).clone()
            }
            Label::Rule(index) if index >= rules.len() => {
                let Text { text, place } = self.premises[index - rules.len()].clone();
                if self.narration.retold.is_empty() {
                    return Text { text, place };
                }
                Text { text: capitalised(&self.book.words.reword(&self.themed(&text), &self.role_words)), place }
            }
            Label::Rule(index) if rules[index].source == Source::House => rules[index].says.clone(),
            Label::Rule(index) => {
                Text::new(self.book.words.reword(&self.book.themed(&rules[index].says.text), &self.role_words))
            }
        }
    }

    fn account(&self) -> Account {
        self.account_of_story()
    }

    fn house_setting(&self) -> Vec<String> {
        if self.scene().has_house || self.house_rules.is_some() { self.setting_and_rules() } else { Vec::new() }
    }

    fn variable(&self, choice: ChoiceId) -> Variable {
        let topic = self.topic(choice);
        let values = (0..self.value_count(topic)).map(|value| self.value_name(topic, value));
        let booleans = [false, true];
        match topic {
            Topic::Pick(unknown) | Topic::Whole(unknown) => Variable::new(self.relation(unknown), None::<&str>, values),
            Topic::Role(unknown, speaker) => Variable::new(self.relation(unknown), [&self.cast()[speaker]], values),
            Topic::Among(unknown, speaker) => Variable::new(self.relation(unknown), [&self.cast()[speaker]], booleans),
            Topic::YesOrNo(unknown) => Variable::new(self.relation(unknown), None::<&str>, booleans),
            Topic::Truth(statement) => Variable::new("truth", [self.statement_id(statement)], booleans),
        }
    }

    fn ties(&self) -> Vec<Tie> {
        let tie = |topic| match topic {
            Topic::Pick(_) => Tie::Picks,
            Topic::Among(_, speaker) | Topic::Role(_, speaker) => Tie::About(speaker),
            Topic::Whole(_) | Topic::YesOrNo(_) => Tie::None,
            Topic::Truth(_) => Tie::Truth,
        };
        self.topics().map(tie).collect()
    }

    fn clause(&self, choice: ChoiceId, value: usize, holds: bool) -> String {
        let topic = self.topic(choice);
        let is_yes = (value == 1) == holds;
        let say_value = |unknown, who| {
            // With two values, "is a knave" is plainer than "is not a knight".
            let (value, holds) =
                if !holds && self.value_count(topic) == 2 { (1 - value, true) } else { (value, holds) };
            self.say_of(unknown, who, self.value_name(topic, value), holds)
        };
        match topic {
            Topic::Truth(statement) => {
                self.say(if is_yes { "is_true" } else { "is_false" }, &[("what", &self.statement_name(statement))])
            }
            Topic::Pick(unknown) => {
                self.say_of(unknown, Some(SpeakerId::new(value)), self.value_name(topic, value), holds)
            }
            Topic::Among(unknown, speaker) => self.say_of(unknown, Some(speaker), &self.cast()[speaker], is_yes),
            Topic::YesOrNo(unknown) => self.say_of(unknown, None, "", is_yes),
            Topic::Role(unknown, speaker) => say_value(unknown, Some(speaker)),
            Topic::Whole(unknown) => say_value(unknown, None),
        }
    }

    fn summary(&self, left: &[(ChoiceId, Vec<usize>)]) -> Option<Vec<String>> {
        let mut clauses = Vec::new();
        for (choice, possible) in left {
            let topic = self.topic(*choice);
            let ruled_out: Vec<_> = (0..self.value_count(topic)).filter(|value| !possible.contains(value)).collect();
            match (topic, &possible[..]) {
                (_, []) => return None,
                (_, &[only]) => clauses.push(self.clause(*choice, only, true)),
                (Topic::Whole(unknown), _) if unknown.called.is_empty() => {
                    let names = ruled_out.iter().map(|&value| self.value_name(topic, value).to_owned());
                    clauses.push(self.say_of(unknown, None, &joined(names, &self.say("or", &[])), false));
                }
                _ => clauses.extend(ruled_out.into_iter().map(|value| self.clause(*choice, value, false))),
            }
        }
        Some(clauses)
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
        if let Some(unknown) = self.scene().only_answer() {
            return self.values_of(unknown, world);
        }
        if self.scene().answer.is_empty() {
            return self.truths(world).filter(|&(_, is_true)| is_true).map(|(id, _)| id.index() + 1).collect();
        }
        self.answer_unknowns().map(|unknown| (self.unknown_name(unknown), self.values_of(unknown, world))).collect()
    }

    fn answer_form(&self) -> AnswerForm {
        let scene = self.scene();
        let picks_several = scene.only_answer().is_some_and(|unknown| matches!(unknown.shape, Shape::Several(_)));
        if scene.answer.is_empty() || picks_several { AnswerForm::Set } else { AnswerForm::Names }
    }

    fn answer_clause(&self, world: &World) -> String {
        if self.scene().answer.is_empty() {
            return self.true_statements(world);
        }
        let mut clauses = Vec::new();
        for unknown in self.answer_unknowns() {
            // Of several that may be picked it names those that are, unless there are none.
            let has_picked = !self.picked(unknown, world).is_empty();
            for (choice, _) in world.ids().zip(self.topics()).filter(|(_, topic)| topic.is_about(unknown)) {
                if !has_picked || world[choice] == 1 {
                    clauses.push(self.clause(choice, world[choice].into(), true));
                }
            }
        }
        self.listed(clauses)
    }

    fn world(&self, world: &World) -> Value {
        let mut truths = vec![Vec::new(); self.cast().len()];
        for (statement, is_true) in self.truths(world) {
            truths[self.speaker_of(statement).index()].push(Value::Bool(is_true));
        }
        let truth = self.cast().iter().cloned().zip(truths.into_iter().map(Value::Array)).collect();
        let unknowns = self.own_unknowns().map(|unknown| (self.unknown_name(unknown), self.values_of(unknown, world)));
        Value::Object(unknowns.chain([("truth".to_owned(), Value::Object(truth))]).collect())
    }

    fn table(&self, worlds: &[World]) -> (Vec<String>, Vec<Vec<String>>) {
        let several_roles = self.role_count() > 1;
        // An unknown that picks several has one column, which lists them.
        let has_column = |topic: &Topic| !matches!(topic, Topic::Among(_, speaker) if speaker.index() > 0);
        let heading = |topic| match topic {
            Topic::Role(unknown, speaker) if several_roles => format!("{} {}", self.cast()[speaker], unknown.name),
            Topic::Role(_, speaker) => self.cast()[speaker].clone(),
            Topic::Truth(statement) => self.statement_heading(statement),
            Topic::Pick(unknown) | Topic::Among(unknown, _) | Topic::Whole(unknown) | Topic::YesOrNo(unknown) => {
                self.unknown_name(unknown)
            }
        };
        let row = |world: &World| {
            let cell = |(topic, &value): (Topic, &u16)| match topic {
                Topic::Among(unknown, _) => self.picked(unknown, world).join(", "),
                _ => self.value_name(topic, value.into()).to_owned(),
            };
            self.topics().zip(world).filter(|(topic, _)| has_column(topic)).map(cell).collect()
        };
        (self.topics().filter(has_column).map(heading).collect(), worlds.iter().map(row).collect())
    }

    fn assumes_solvable(&self) -> bool {
        self.scene().assume_solvable && (self.scene().answer_is_speaker() || self.role_count() > 0)
    }
}
