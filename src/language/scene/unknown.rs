//! What a scene leaves for the solver to find.

use serde::{Deserialize, Serialize};

use super::Misfit;
use crate::base::diagnostic::Text;
use crate::base::sorting::CompactSort;
use crate::base::yaml::Node;
use crate::base::yaml::fields::{FieldLoader, Fields};
use crate::language::keys;
use crate::language::meaning::{Meaning, Test};
use crate::language::phrasebook::fields::Faults;

const MAX_VALUES: usize = 64;
/// The name by which the Parlor's English asks where the prize is.
const PRIZE: &str = "gems";

#[derive(Serialize, Deserialize)]
pub(crate) struct Unknown {
    pub name: String,
    pub shape: Shape,
    /// Empty unless the shape is [`Shape::Each`] or [`Shape::Whole`].
    pub values: Vec<String>,
    pub order: Order,
    /// No two of the cast have the same value.
    pub is_different: bool,
    /// A puzzle has only as many of the values, from the first, as there are in its cast.
    pub fits_cast: bool,
    /// It exists only in puzzles that mention it.
    pub optional: bool,
    /// Clauses over `{who}`, `{value}` and `{name}`, for when it does not and does hold.
    pub clauses: [String; 2],
    /// Values that clauses put in other words: "a tiger" for `tiger`.
    pub called: Vec<(String, String)>,
    /// Values that have a clause of their own for when they do not hold: "{who} is not empty" for `nothing`.
    pub denied: Vec<(String, String)>,
    /// A project's settings gave its name, so no theme rewords it.
    pub is_from_house: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Shape {
    /// It picks one of the cast: the box with the gems.
    One,
    /// It picks so many of the cast, or any number of them: two prizes, or those who like tea.
    Several(Option<usize>),
    /// Each of the cast has one of its values: a role, or a rank.
    Each,
    /// The whole puzzle has one of its values: the day.
    Whole,
    /// It is so, or it is not.
    YesOrNo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Order {
    None,
    /// The values run from the first to the last.
    Linear,
    /// The first also comes after the last.
    Cyclic,
}

impl Unknown {
    /// An unknown that picks one of the cast.
    pub(super) fn picking_one(name: String, clauses: [String; 2]) -> Self {
        Self {
            name,
            shape: Shape::One,
            values: Vec::new(),
            order: Order::None,
            is_different: false,
            fits_cast: false,
            optional: false,
            clauses,
            called: Vec::new(),
            denied: Vec::new(),
            is_from_house: false,
        }
    }

    pub(super) fn load(node: &Node, faults: &mut Faults) -> Option<Self> {
        let fields = faults.fields(node, &keys::UNKNOWN);
        let values = faults.strings(fields.items("values"));
        if fields.get("values").is_some() && !(2..=MAX_VALUES).contains(&values.len()) {
            let message = format!(
                "`values` lists 2 to {MAX_VALUES} values; leave it out for an unknown that picks one of the cast"
            );
            faults.add(&node.place, message);
        }
        let clauses = ["is_not", "is"].map(|key| {
            let clause = faults.required(fields, key).unwrap_or_default();
            check_blanks(&clause, faults);
            clause.text
        });
        let shape = load_shape(fields, faults);
        let mut flag = |key: &str, applies: bool, to_what: &str| {
            let is_set = faults.flag(fields.get(key));
            if is_set && !applies {
                faults.add(&node.place, format!("`{key}` is for an unknown {to_what}"));
            }
            is_set && applies
        };
        let is_different = flag("different", shape == Shape::Each, "of which each of the cast has a value");
        let fits_cast = flag("fits_cast", shape == Shape::Each, "of which each of the cast has a value");
        let has_values = !values.is_empty();
        let order = match (flag("ordered", has_values, "with `values`"), flag("cyclic", has_values, "with `values`")) {
            (_, true) => Order::Cyclic,
            (true, false) => Order::Linear,
            (false, false) => Order::None,
        };
        let [called, denied] = ["called", "denied"].map(|key| {
            let mut by_value = Vec::new();
            for (value, words) in faults.pairs(fields.get(key), &format!("`{key}`")) {
                if !values.contains(&value.text) {
                    faults.add(&value.place, format!("`{}` is not among the `values`", value.text));
                }
                if key == "denied" {
                    check_blanks(&words, faults);
                }
                by_value.push((value.text, words.text));
            }
            by_value
        });
        Some(Self {
            optional: faults.flag(fields.get("optional")),
            called,
            denied,
            shape,
            values,
            order,
            is_different,
            fits_cast,
            ..Self::picking_one(faults.required(fields, "name")?.text, clauses)
        })
    }

    /// Whether it says who has something, as opposed to giving values.
    pub fn picks(&self) -> bool {
        matches!(self.shape, Shape::One | Shape::Several(_))
    }

    pub fn is_prize(&self) -> bool {
        self.picks() && self.name == PRIZE
    }

    pub fn is_cyclic(&self) -> bool {
        self.order == Order::Cyclic
    }

    /// The values that it has in a puzzle with a cast of this size.
    pub fn values_among(&self, cast: usize) -> &[String] {
        // A choice needs two values.
        if self.fits_cast { &self.values[..self.values.len().min(cast.max(2))] } else { &self.values }
    }

    /// Whether the test asks about this unknown, in a way that suits its shape.
    pub fn answers(&self, test: &Test<Box<str>>) -> bool {
        let is_named = |name: &str| self.name.to_lowercase() == name;
        let has_value = |name: &str| self.values.iter().any(|value| value.to_lowercase() == name);
        let can_step = |steps: i32| steps == 0 || self.order != Order::None;
        match (test, self.shape) {
            (Test::Holds(name), Shape::One | Shape::Several(_)) => is_named(name),
            (Test::Role(name), Shape::Each) => has_value(name),
            (Test::Earlier(name), Shape::Each) => is_named(name) && self.order == Order::Linear,
            (Test::Steps(name, steps), Shape::Each) => is_named(name) && can_step(*steps),
            (Test::Value(name, steps), Shape::Whole) => has_value(name) && can_step(*steps),
            (Test::Value(name, 0), Shape::YesOrNo) => is_named(name),
            _ => false,
        }
    }
}

/// The first thing that a meaning asks, and that none of these unknowns answers.
pub(super) fn undeclared(unknowns: &[Unknown], meaning: &Meaning) -> Option<Misfit> {
    let mut asked = meaning.tests().filter(|test| test.is_about_an_unknown());
    let test = asked.find(|test| !unknowns.iter().any(|unknown| unknown.answers(test)))?;
    let (name, needed) = match test {
        Test::Holds(name) => (name, "an unknown that picks from the cast"),
        Test::Role(name) => (name, "a value that each of the cast may have"),
        Test::Earlier(name) => (name, "an `ordered` unknown of each of the cast"),
        Test::Steps(name, 0) => (name, "an unknown of each of the cast"),
        Test::Steps(name, _) => (name, "an `ordered` or `cyclic` unknown of each of the cast"),
        Test::Value(name, 0) => (name, "a value, or a yes or no, `of: puzzle`"),
        Test::Value(name, _) => (name, "a value of an `ordered` or `cyclic` unknown `of: puzzle`"),
        _ => return None,
    };
    Some(Misfit {
        why: format!("it speaks of `{name}`, which the scene does not declare as {needed}"),
        help: "change the scene's `unknowns`, or the phrase that means this".into(),
    })
}

/// A name that two unknowns or values share, letter case aside.
pub(super) fn repeated_name(unknowns: &[Unknown]) -> Option<String> {
    let names = unknowns.iter().flat_map(|unknown| unknown.values.iter().chain([&unknown.name]));
    let mut names: Vec<_> = names.map(|name| name.to_lowercase()).collect();
    names.compact_sort();
    names.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0].clone())
}

fn check_blanks(clause: &Text, faults: &mut Faults) {
    if clause.text.replace("{who}", "").replace("{value}", "").contains('{') {
        faults.add(&clause.place, "the blanks of a clause are `{who}` and `{value}`");
    }
}

fn load_shape(fields: Fields, faults: &mut Faults) -> Shape {
    let has_values = fields.get("values").is_some();
    let is_of_puzzle = match faults.text(fields.get("of")) {
        Some(of) if !["cast", "puzzle"].contains(&of.text.as_str()) => {
            faults.add(&of.place, "`of` is `cast` or `puzzle`");
            false
        }
        of => of.is_some_and(|of| of.text == "puzzle"),
    };
    let count = faults.text(fields.get("count"));
    if let Some(count) = count.as_ref().filter(|_| has_values || is_of_puzzle) {
        faults.add(&count.place, "`count` is for an unknown that picks some of the cast, and so has no `values`");
    }
    match (is_of_puzzle, has_values, count) {
        (true, true, _) => Shape::Whole,
        (true, false, _) => Shape::YesOrNo,
        (false, true, _) => Shape::Each,
        (false, false, None) => Shape::One,
        (false, false, Some(count)) => match count.text.parse::<u8>() {
            _ if count.text == "any" => Shape::Several(None),
            Ok(1) => Shape::One,
            Ok(number @ 2..) => Shape::Several(Some(number.into())),
            _ => {
                faults.add(&count.place, "`count` is a number from 1 to 255, or `any`");
                Shape::One
            }
        },
    }
}
