//! Gives the ids in the rules' facts the puzzle's own names. Different ids always get different names.

use std::fmt::Debug;

use rustc_hash::{FxHashMap, FxHashSet};

use super::source::Signature;
use super::value::{Value, snake_case};
use crate::language::meaning::{Binder, Measure, Operand, Sort, Test};
use crate::logic::mask::{Mask, Sums};
use crate::logic::program::{Label, Literal, Operator};
use crate::rules::codes::{self, Pegs, Row};
use crate::rules::geometry::{Heading, Monster, Seen, Square, Tilt, Viewer};
use crate::rules::mirrors;
use crate::rules::things::{Atom, Instance, Term, Thing};

#[derive(Default)]
pub(crate) struct Names {
    pub(crate) things: FxHashMap<Thing, Value>,
    /// Each term's name, with the statement and speaker whose meaning it is a part of.
    pub(crate) terms: Vec<(Value, [Thing; 2])>,
    /// The names of the terms that combine parts, whose inputs' positions also tell a thing.
    pub(crate) combining: FxHashSet<String>,
    /// What the scene calls a speaker.
    pub(crate) speaker: String,
    /// The scene's names for unknowns and their values, with this puzzle's words for them.
    pub(crate) words: Vec<(String, String)>,
    /// For each choice, each of its values as a fact: `gems(white)`.
    pub(crate) options: Vec<Vec<Value>>,
    pub(crate) symbols: Vec<Value>,
    /// The worlds and rejected candidates that are being judged.
    pub(crate) candidates: Vec<Value>,
}

/// Something that a fact of the rules can be about.
pub(crate) trait Argument {
    /// `field` is the name that the relation's comment gives it, which tells what a bare number counts.
    fn value(&self, names: &Names, field: &str) -> Value;
}

impl Names {
    pub(crate) fn of(&self, argument: impl Argument) -> Value {
        argument.value(self, "")
    }

    pub(crate) fn fact(&self, relation: &Signature, args: &[Option<&dyn Argument>]) -> Value {
        let mut fact = Value::name(&relation.name);
        for (arg, &field) in args.iter().zip(relation.fields.iter().chain(std::iter::repeat(&""))) {
            let is_of_instance = field == "position" && relation.fields[0] != "term";
            let field = if is_of_instance && self.combining.contains(&fact.args[0].head) {
                "position and thing"
            } else {
                field
            };
            fact.args.push(arg.map_or_else(Value::anything, |arg| arg.value(self, field)));
        }
        fact
    }

    /// What the values of a choice have in common: `gems`, `truth(blue_1)`.
    fn choice(&self, choice: usize) -> Value {
        let options = &self.options[choice];
        let mut common = options[0].clone();
        if options.iter().all(|option| option.head == common.head) {
            common.args.pop();
        } else {
            common.head = "choice".into();
        }
        common
    }

    /// A compound whose arguments each have a field name.
    fn compound(&self, variant: impl Debug, args: &[(&dyn Argument, &str)]) -> Value {
        Value::of(variant_name(variant), args.iter().map(|(arg, field)| arg.value(self, field)))
    }
}

fn variant_name(variant: impl Debug) -> String {
    printed_variant(format!("{variant:?}").split(['(', ' ']).next().unwrap_or_default())
}

/// What facts call a variant of an enum. The tests of a prize and of a role read as `has(gems)` and `is(knight)`.
pub(crate) fn printed_variant(name: &str) -> String {
    match name {
        "Holds" => "has".into(),
        "Role" => "is".into(),
        _ => snake_case(name),
    }
}

macro_rules! arguments {
    ($(|$this:ident: $($Type:ty)|+, $names:pat_param, $field:pat_param| $value:expr;)+) => {
        $(arguments!(@each [$($Type),+] $this $names, $field, $value);)+
    };
    (@each [$($Type:ty),+] $this:ident $names:pat_param, $field:pat_param, $value:expr) => {
        $(impl Argument for $Type {
            fn value(&self, $names: &Names, $field: &str) -> Value {
                let $this = *self;
                $value
            }
        })+
    };
}

arguments! {
    |plain: i32 | bool, _, _| Value::name(plain);
    |text: &str, _, _| Value::text(text);
    |word: Heading | Tilt | Seen | Monster | Pegs | Measure, _, _| Value::name(variant_name(word));
    |rule: usize, names, _| names.of(Label::Rule(rule));
    |number: u8, names, field| match field {
        "symbol" => names.symbols[usize::from(number)].clone(),
        _ => Value::name(u32::from(number) + u32::from(matches!(field, "place" | "sense"))),
    };
    |number: u32, names, field| match field {
        "choice" => names.choice(number as usize),
        "clue" => names.of(Label::Clue(number as usize)),
        "atom" => Value::name(format!("a{number}")),
        "sum" | "left" | "right" => Value::name(format!("s{number}")),
        "position and thing" => match Thing::at_position(number) {
            (input, Thing::ROOM) => Value::name(input),
            (input, thing) => Value::of("for", [Value::name(input), names.of(thing)]),
        },
        _ => Value::name(number),
    };
    |label: Label, names, _| match label {
        Label::Clue(index) if !names.things.is_empty() => names.of(Thing::new(Sort::Statement, index)),
        Label::Clue(index) => Value::name(format!("clue_{}", index + 1)),
        Label::Rule(index) => Value::name(format!("rule_{}", index + 1)),
    };
    |operator: Operator, names, _| match operator {
        Operator::AtLeast(count) | Operator::Exactly(count) => names.compound(operator, &[(&count, "")]),
        Operator::Doubt(reason) => names.compound(operator, &[(&reason, "")]),
        Operator::Takes { choice, value } => Value::of("takes", [names.options[choice as usize][value as usize].clone()]),
        _ => names.compound(operator, &[]),
    };

    |thing: Thing, names, _| names.things.get(&thing).cloned().unwrap_or_else(|| Value::name("room"));
    |term: Term, names, _| names.terms[term.index()].0.clone();
    |instance: Instance, names, _| {
        let (name, own) = &names.terms[instance.term.index()];
        let slots = instance.things.iter().enumerate();
        let things = slots.filter(|&(slot, thing)| *thing != Thing::ROOM && own.get(slot) != Some(thing));
        Value::of(name, things.map(|(_, &thing)| names.of(thing)))
    };
    |instance: Option<Instance>, names, _| instance.map_or_else(|| Value::name("unreadable"), |known| names.of(known));
    |sort: Sort, names, _| Value::name(if sort == Sort::Speaker { names.speaker.clone() } else { variant_name(sort) });
    |operand: Operand, names, _| match operand {
        Operand::Room => names.of(Thing::ROOM),
        Operand::Slot(0) => Value::name("this_statement"),
        Operand::Slot(1) => Value::name(format!("this_{}", names.speaker)),
        Operand::Slot(slot) => Value::name(format!("x{}", slot - 1)),
        Operand::Member(place) => names.of(Thing::new(Sort::Speaker, place.into())),
    };
    |binder: Binder, names, _| {
        Value::of("each", [names.of(Operand::Slot(binder.slot)), names.of(binder.sort), names.of(binder.within)])
    };
    |test: Test<&str>, names, _| match test {
        Test::Holds(name) | Test::Role(name) => {
            let word = names.words.iter().find(|word| word.0 == name).map_or(name, |word| &word.1);
            Value::of(variant_name(test), [Value::constant(word)])
        }
        _ => {
            let mut texts = Vec::new();
            test.map(|text| texts.push(Value::text(text)));
            Value::of(variant_name(test), texts)
        }
    };
    |atom: Atom, names, _| match atom {
        Atom::Always => names.compound(atom, &[]),
        Atom::Truth(thing, truth) | Atom::Wholly(thing, truth) => names.compound(atom, &[(&thing, ""), (&truth, "")]),
        Atom::Tied(statement) => names.compound(atom, &[(&statement, "")]),
        Atom::Holds(instance) => names.of(instance),
        Atom::Asserted(instance) => names.compound(atom, &[(&instance, "")]),
    };

    |square: Square, _, _| Value::name(format!("r{}c{}", square.row, square.column));
    |viewer: Viewer, _, _| Value::name(format!("{}_{}", variant_name(viewer.side), viewer.line));
    |claim: mirrors::Claim, names, _| match claim {
        mirrors::Claim::Is(cell, monster) => names.compound(claim, &[(&cell, ""), (&monster, "")]),
        mirrors::Claim::Shows(cell, seen) => names.compound(claim, &[(&cell, ""), (&seen, "")]),
        mirrors::Claim::CountFits(viewer) => names.compound(claim, &[(&viewer, "")]),
        mirrors::Claim::TotalFits(monster) => names.compound(claim, &[(&monster, "")]),
    };

    |row: Row, names, _| match row {
        Row::Code => names.compound(row, &[]),
        Row::Guess(clue) => names.compound(row, &[(&clue, "clue")]),
    };
    |claim: codes::Claim, names, _| {
        use codes::Claim::*;
        match claim {
            Has(row, place, symbol) => names.compound(claim, &[(&row, ""), (&place, "place"), (&symbol, "symbol")]),
            Uses(row, symbol, times) => names.compound(claim, &[(&row, ""), (&symbol, "symbol"), (&times, "")]),
            BothHave(clue, place, symbol) => {
                names.compound(claim, &[(&clue, "clue"), (&place, "place"), (&symbol, "symbol")])
            }
            Agrees(clue, place) => names.compound(claim, &[(&clue, "clue"), (&place, "place")]),
            BothUse(clue, symbol, times) => names.compound(claim, &[(&clue, "clue"), (&symbol, "symbol"), (&times, "")]),
            Earns(clue, pegs, count)
            | Reaches(clue, pegs, count)
            | FilledIn(clue, pegs, count)
            | FilledInRightly(clue, pegs, count) => names.compound(claim, &[(&clue, "clue"), (&pegs, ""), (&count, "")]),
            Avoids(clue, sense) | Fits(clue, sense) => names.compound(claim, &[(&clue, "clue"), (&sense, "sense")]),
            FitsSome(clue) | FitsAll(clue) => names.compound(claim, &[(&clue, "clue")]),
            Derived(clue, pegs) => names.compound(claim, &[(&clue, "clue"), (&pegs, "")]),
            Distinct => names.compound(claim, &[]),
        }
    };

    |literal: Literal, names, _| {
        let atom = (literal.atom() as u32).value(names, "atom");
        if literal.is_negated() { Value::of("not", [atom]) } else { atom }
    };
    |mask: Mask<'_>, names, _| {
        let members: Vec<_> = members(mask, names).collect();
        let kind = |index: usize| names.candidates[index].head.chars().next();
        let runs = members.chunk_by(|&a, &b| a + 1 == b && kind(a) == kind(b)).map(|run| match *run {
            [first, .., last] => Value::name(format!("{}..{}", names.candidates[first], names.candidates[last])),
            _ => names.candidates[run[0]].clone(),
        });
        Value::of(if members.is_empty() { "nowhere" } else { "in" }, runs)
    };
    |sums: Sums<'_>, names, _| {
        let mut values = vec![0; names.candidates.len()];
        for bound in 1.. {
            if members(sums.at_least(bound), names).map(|index| values[index] = bound).count() == 0 {
                break;
            }
        }
        Value::text(&values.iter().map(u32::to_string).collect::<Vec<_>>().join(" "))
    };
}

fn members(mask: Mask, names: &Names) -> impl Iterator<Item = usize> {
    let bits = mask.words().flat_map(|word| (0..64).map(move |bit| word >> bit & 1 == 1));
    bits.take(names.candidates.len()).enumerate().filter_map(|(index, is_set)| is_set.then_some(index))
}
