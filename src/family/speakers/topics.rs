//! What each choice of a dialogue's program is about, and what a world makes of each unknown.

use serde_json::{Map, Value};

use super::Dialogue;
use crate::base::escape::clingo_constant;
use crate::language::scene::{Shape, Unknown};
use crate::logic::program::{ChoiceId, SpeakerId, StatementId, World};

#[derive(Clone, Copy)]
pub(super) enum Topic<'a> {
    /// Which speaker an unknown picks: where the gems are.
    Pick(&'a Unknown),
    /// Whether this speaker is among those that an unknown picks: no, and then yes.
    Among(&'a Unknown, SpeakerId),
    /// Which value of an unknown this speaker has: knight or knave.
    Role(&'a Unknown, SpeakerId),
    /// Which value the whole puzzle has: the day.
    Whole(&'a Unknown),
    /// No, and then yes.
    YesOrNo(&'a Unknown),
    /// Whether this statement is true.
    Truth(StatementId),
}

impl<'a> Topic<'a> {
    /// None for a statement's truth.
    pub fn unknown(self) -> Option<&'a Unknown> {
        match self {
            Self::Pick(unknown) | Self::Whole(unknown) | Self::YesOrNo(unknown) => Some(unknown),
            Self::Among(unknown, _) | Self::Role(unknown, _) => Some(unknown),
            Self::Truth(_) => None,
        }
    }

    pub fn is_about(self, unknown: &Unknown) -> bool {
        self.unknown().is_some_and(|own| std::ptr::eq(own, unknown))
    }
}

impl Dialogue {
    /// What each choice is about, in order.
    pub(super) fn topics(&self) -> impl Iterator<Item = Topic<'_>> {
        let of_unknowns = self.own_unknowns().flat_map(|unknown| self.topics_of(unknown));
        of_unknowns.chain(self.statements.ids().map(Topic::Truth))
    }

    /// Those of one unknown.
    pub(super) fn topics_of<'a>(&self, unknown: &'a Unknown) -> impl Iterator<Item = Topic<'a>> + use<'a> {
        let choices = if matches!(unknown.shape, Shape::Several(_) | Shape::Each) { self.entrants() } else { 1 };
        (0..choices).map(SpeakerId::new).map(move |speaker| match unknown.shape {
            Shape::One => Topic::Pick(unknown),
            Shape::Several(_) => Topic::Among(unknown, speaker),
            Shape::Each => Topic::Role(unknown, speaker),
            Shape::Whole => Topic::Whole(unknown),
            Shape::YesOrNo => Topic::YesOrNo(unknown),
        })
    }

    pub(super) fn topic(&self, choice: ChoiceId) -> Topic<'_> {
        self.topics().nth(choice.index()).expect("a choice of this puzzle")
    }

    /// The values that an unknown has in this puzzle.
    pub(super) fn values_in<'a>(&self, unknown: &'a Unknown) -> &'a [String] {
        let own = self.narration.values.len();
        let values = unknown.values_among(self.entrants());
        if own == 0 { values } else { &values[..own.min(values.len())] }
    }

    pub(super) fn value_count(&self, topic: Topic) -> usize {
        match topic {
            Topic::Pick(_) => self.entrants(),
            Topic::Role(unknown, _) | Topic::Whole(unknown) => self.values_in(unknown).len(),
            Topic::Among(..) | Topic::YesOrNo(_) | Topic::Truth(_) => 2,
        }
    }

    pub(super) fn value_name<'a>(&'a self, topic: Topic<'a>, value: usize) -> &'a str {
        match topic {
            Topic::Pick(_) => &self.cast()[SpeakerId::new(value)],
            Topic::Role(unknown, _) | Topic::Whole(unknown) => self.role_word(&unknown.values[value]),
            Topic::Among(..) | Topic::YesOrNo(_) | Topic::Truth(_) => {
                self.book.words.wording(if value == 1 { "value_true" } else { "value_false" })
            }
        }
    }

    /// The story's own word for a value, or else the scene's.
    pub(super) fn role_word<'a>(&'a self, value: &'a str) -> &'a str {
        self.role_words.iter().find(|(role, _)| role == value).map_or(value, |(_, word)| word)
    }

    /// In the theme's words.
    pub(super) fn unknown_name(&self, unknown: &Unknown) -> String {
        if unknown.is_from_house { unknown.name.clone() } else { self.themed(&unknown.name) }
    }

    /// An unknown's name where clingo would accept it, and else its number.
    pub(super) fn relation(&self, unknown: &Unknown) -> String {
        let name = clingo_constant(&self.unknown_name(unknown).replace([' ', '-'], "_"));
        if name.starts_with(char::is_alphabetic) {
            return name;
        }
        format!("unknown_{}", self.own_unknowns().take_while(|other| other.name != unknown.name).count() + 1)
    }

    /// The speakers that a world gives an unknown which picks several.
    pub(super) fn picked(&self, unknown: &Unknown, world: &World) -> Vec<&str> {
        let mut picked = Vec::new();
        for (topic, &value) in self.topics().zip(world) {
            if let Topic::Among(_, speaker) = topic
                && topic.is_about(unknown)
                && value == 1
            {
                picked.push(self.cast()[speaker].as_str());
            }
        }
        picked
    }

    /// What a world gives one unknown: a name, a list of names, a value, a value for each name, or a yes or no.
    pub(super) fn values_of(&self, unknown: &Unknown, world: &World) -> Value {
        let mut roles = Map::new();
        for (topic, &value) in self.topics().zip(world).filter(|(topic, _)| topic.is_about(unknown)) {
            match topic {
                Topic::Pick(_) | Topic::Whole(_) => return self.value_name(topic, value.into()).into(),
                Topic::Among(..) => return self.picked(unknown, world).into(),
                Topic::YesOrNo(_) | Topic::Truth(_) => return (value == 1).into(),
                Topic::Role(_, speaker) => {
                    roles.insert(self.cast()[speaker].clone(), self.value_name(topic, value.into()).into());
                }
            }
        }
        roles.into()
    }

    /// The truth of each statement in a world.
    pub(super) fn truths(&self, world: &World) -> impl Iterator<Item = (StatementId, bool)> {
        let first_truth = world.len() - self.statements.len();
        self.statements.ids().zip(world.iter().skip(first_truth).map(|&truth| truth == 1))
    }
}
