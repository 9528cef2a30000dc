//! Finds how a run derived each of its facts.
//!
//! crepe keeps no reasons. So [`replayable!`] hands a program to crepe untouched, and from the same tokens also
//! makes a plain loop for each rule. After a traced run those loops go once over its finished relations, and note
//! each way that a rule fires. A run that is not traced keeps nothing and replays nothing.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Trace;
use super::names::Argument;
use super::source::{Signature, Source};
use super::table::{Id, Premise, Reason, Stage, Step};
use super::value::{Value, snake_case};

/// Wraps `crepe!`, given the file's name and the type that crepe makes. Adds `Facts`, which takes the input facts
/// and runs the rules. Every relation is an `@input` or, after those, an `@output`.
macro_rules! replayable {
    ($file:literal, $program:ty, $crepe:tt $bang:tt $body:tt) => {
        $crepe $bang $body
        $crate::logic::facts::replay::replay_of! { $file, $program, $body }
    };
}

macro_rules! replay_of {
    ($file:literal, $program:ty, {
        $(@input $(#[$input_doc:meta])* pub struct $Input:ident $(<$input_life:lifetime>)? ($(pub $InputField:ty),+);)+
        $(@output $(#[$output_doc:meta])* pub struct $Output:ident $(<$output_life:lifetime>)? ($(pub $OutputField:ty),+);)+
        $($Head:ident $head:tt $(<- $(
            $(! $Negated:ident)? $($first:ident $($second:ident $(:: $third:ident)*)?)? $(($($inside:tt)*))?
            $(= $value:tt)? $(in $values:expr)?
        ),+)?;)+
    }) => {
        /// The input facts of one run.
        pub(crate) struct Facts<'a> {
            rules: $program,
            /// A copy, when the run is to be traced.
            kept: Option<Box<Relations<'a>>>,
        }

        #[derive(Default)]
        #[allow(non_snake_case, reason = "each field is named as its relation is")]
        struct Relations<'a> {
            $($Input: Vec<$Input $(<$input_life>)?>,)+
            $($Output: Vec<$Output $(<$output_life>)?>,)+
            borrowed: std::marker::PhantomData<&'a ()>,
        }

        $(impl<'a> Extend<$Input $(<$input_life>)?> for Facts<'a> {
            #[inline]
            fn extend<InputFacts: IntoIterator<Item = $Input $(<$input_life>)?>>(&mut self, facts: InputFacts) {
                match &mut self.kept {
                    None => self.rules.extend(facts),
                    Some(kept) => kept.$Input.extend(facts),
                }
            }
        })+

        impl<'a> From<Facts<'a>> for $program {
            fn from(mut facts: Facts<'a>) -> Self {
                if let Some(kept) = &facts.kept {
                    $(facts.rules.extend(kept.$Input.iter().copied());)+
                }
                facts.rules
            }
        }

        impl<'a> Facts<'a> {
            pub fn new(is_traced: bool) -> Self {
                Self { rules: Crepe::new(), kept: is_traced.then(Box::default) }
            }

            /// Each output relation, in the order declared.
            #[allow(non_snake_case, reason = "each field is named as its relation is")]
            #[allow(clippy::type_complexity, reason = "it is the type that crepe returns")]
            pub fn run(
                mut self,
                trace: Option<&mut $crate::logic::facts::Trace>,
            ) -> ($(rustc_hash::FxHashSet<$Output $(<$output_life>)?>,)+) {
                if let Some(kept) = &self.kept {
                    $(self.rules.extend(kept.$Input.iter().copied());)+
                }
                let derived = self.rules.run_with_hasher::<rustc_hash::FxBuildHasher>();
                if let Some((mut kept, trace)) = self.kept.zip(trace) {
                    $crate::logic::facts::replay::keep_outputs!(kept derived [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] $($Output)+);
                    kept.replay(trace);
                }
                derived
            }
        }

        impl Relations<'_> {
            #[cold]
            #[allow(unused_variables, unused_parens, irrefutable_let_patterns, reason = "as crepe allows in a rule")]
            fn replay(&self, trace: &mut $crate::logic::facts::Trace) {
                use $crate::logic::facts::replay::{Replay, body, unbound};
                let mut replay = Replay::new(trace, $file, include_str!($file));
                $(self.$Input.iter().for_each(|fact| replay.add(fact.value(&replay), true));)+
                $(self.$Output.iter().for_each(|fact| replay.add(fact.value(&replay), false));)+
                let relations = self;
                $(replay.rule(&|replay| {
                    $($(unbound!($(! $Negated)? $($first $($second $(:: $third)*)?)? $(($($inside)*))?
                        $(= $value)? $(in $values)?);)+)?
                    body!(replay relations ($Head $head) $($([
                        $(! $Negated)? $($first $($second $(:: $third)*)?)? $(($($inside)*))?
                        $(= $value)? $(in $values)?
                    ])+)?);
                });)+
                replay.finish();
            }
        }

        $($crate::logic::facts::replay::relation!($Input [$($input_life)?] [] [a b c d e f] $($InputField,)+);)+
        $($crate::logic::facts::replay::relation!($Output [$($output_life)?] [] [a b c d e f] $($OutputField,)+);)+
    };
}

macro_rules! keep_outputs {
    ($kept:ident $derived:ident $spare:tt) => {};
    ($kept:ident $derived:ident [$index:tt $($spare:tt)*] $Output:ident $($Rest:ident)*) => {
        $kept.$Output.extend(&$derived.$index);
        $crate::logic::facts::replay::keep_outputs!($kept $derived [$($spare)*] $($Rest)*);
    };
}

/// Lets a relation's facts, and patterns of them, be put in words.
macro_rules! relation {
    ($Relation:ident $life:tt [$($named:tt)*] [$name:ident $($spare:ident)*] $Field:ty, $($Rest:ty,)*) => {
        $crate::logic::facts::replay::relation!($Relation $life [$($named)* $name: $Field,] [$($spare)*] $($Rest,)*);
    };
    ($Relation:ident [$($life:lifetime)?] [$($name:ident: $Field:ty,)+] $spare:tt) => {
        impl $(<$life>)? $Relation $(<$life>)? {
            fn value(self, replay: &$crate::logic::facts::replay::Replay) -> $crate::logic::facts::Value {
                let Self($($name),+) = self;
                Self::pattern(replay, $($name),+)
            }

            fn pattern(
                replay: &$crate::logic::facts::replay::Replay,
                $($name: impl $crate::logic::facts::replay::Slot<$Field>),+
            ) -> $crate::logic::facts::Value {
                replay.pattern(stringify!($Relation), &[$($name.known()),+])
            }
        }
    };
}

/// Starts each variable of a clause off as [`Unbound`]. Binding it later shadows that.
macro_rules! unbound {
    (for $($clause:tt)*) => {};
    ($Relation:ident ($($args:tt)*)) => { unbound!(@args $($args)*); };
    (@args _ $(, $($rest:tt)*)?) => { $(unbound!(@args $($rest)*);)? };
    (@args $constant:literal $(, $($rest:tt)*)?) => { $(unbound!(@args $($rest)*);)? };
    (@args $variable:ident $(, $($rest:tt)*)?) => {
        let $variable = $crate::logic::facts::replay::Unbound;
        $(unbound!(@args $($rest)*);)?
    };
    (@args $computed:expr $(, $($rest:tt)*)?) => { $(unbound!(@args $($rest)*);)? };
    ($($other:tt)*) => {};
}

/// A rule's clauses as nested loops and conditions, with its head innermost.
macro_rules! body {
    ($replay:ident $all:ident ($Head:ident $args:tt)) => { $replay.fire(&$Head $args.value($replay)) };
    ($replay:ident $all:ident $head:tt [let $pattern:pat = $value:expr] $($rest:tt)*) => {
        if let $pattern = $value { body!($replay $all $head $($rest)*) }
    };
    ($replay:ident $all:ident $head:tt [for $pattern:pat in $values:expr] $($rest:tt)*) => {
        for $pattern in $values { body!($replay $all $head $($rest)*) }
    };
    ($replay:ident $all:ident $head:tt [($condition:expr)] $($rest:tt)*) => {
        if $condition { body!($replay $all $head $($rest)*) }
    };
    ($replay:ident $all:ident $head:tt [! $Relation:ident $args:tt] $($rest:tt)*) => {
        body!(@args (absent $replay $all $head $Relation $($rest)*) [] [] $args)
    };
    ($replay:ident $all:ident $head:tt [$Relation:ident $args:tt] $($rest:tt)*) => {
        body!(@args (present $replay $all $head $Relation $($rest)*) [] [] $args)
    };
    (@args $clause:tt [$($given:tt)*] [$($bound:tt)*] (_ $(, $($rest:tt)*)?)) => {
        body!(@args $clause [$($given)* $crate::logic::facts::replay::Unbound,] [$($bound)* _,] ($($($rest)*)?))
    };
    (@args $clause:tt [$($given:tt)*] [$($bound:tt)*] ($constant:literal $(, $($rest:tt)*)?)) => {
        body!(@args $clause [$($given)* $constant,] [$($bound)* _,] ($($($rest)*)?))
    };
    (@args $clause:tt [$($given:tt)*] [$($bound:tt)*] ($variable:ident $(, $($rest:tt)*)?)) => {
        body!(@args $clause [$($given)* $variable,] [$($bound)* $variable,] ($($($rest)*)?))
    };
    (@args $clause:tt [$($given:tt)*] [$($bound:tt)*] ($computed:expr $(, $($rest:tt)*)?)) => {
        body!(@args $clause [$($given)* $computed,] [$($bound)* _,] ($($($rest)*)?))
    };
    (@args (absent $replay:ident $all:ident $head:tt $Relation:ident $($rest:tt)*) [$($given:tt)*] $bound:tt ()) => {
        if $replay.assume_absent($Relation::pattern($replay, $($given)*)) {
            body!($replay $all $head $($rest)*);
            $replay.retract();
        }
    };
    (@args (present $replay:ident $all:ident $head:tt $Relation:ident $($rest:tt)*) [$($given:tt)*] [$($bound:tt)*] ()) => {
        for (row, id) in $replay.matching(&$Relation::pattern($replay, $($given)*)) {
            let $Relation($($bound)*) = $all.$Relation[row];
            $replay.assume(id);
            body!($replay $all $head $($rest)*);
            $replay.retract();
        }
    };
}

pub(crate) use {body, keep_outputs, relation, replay_of, replayable, unbound};

/// A variable that has no value yet, or `_`.
#[derive(Clone, Copy)]
pub(crate) struct Unbound;

/// What a clause may put where its relation has a `Field`.
pub(crate) trait Slot<Field> {
    fn known(&self) -> Option<&dyn Argument>;
}

impl<Field: Argument> Slot<Field> for Field {
    fn known(&self) -> Option<&dyn Argument> {
        Some(self)
    }
}

impl<Field> Slot<Field> for Unbound {
    fn known(&self) -> Option<&dyn Argument> {
        None
    }
}

/// One pass of a program's rules over its finished relations.
pub(crate) struct Replay<'t> {
    trace: &'t mut Trace,
    signatures: Vec<Signature>,
    /// Each fact's row in its relation and its id, under the hash of the relation, and of that with each argument.
    index: FxHashMap<u64, Vec<(usize, Id)>>,
    rule: usize,
    premises: Vec<Premise>,
    firings: Vec<(Id, Step)>,
}

impl<'t> Replay<'t> {
    pub fn new(trace: &'t mut Trace, file: &str, text: &'static str) -> Self {
        let (source, rule) = (Source::read(file, text), trace.table.rules.len());
        trace.table.rules.extend(source.rules);
        trace.table.relations.extend(source.relations.iter().cloned());
        let index = FxHashMap::default();
        Self { trace, signatures: source.relations, index, rule, premises: Vec::new(), firings: Vec::new() }
    }

    pub fn pattern(&self, relation: &str, args: &[Option<&dyn Argument>]) -> Value {
        self.trace.names.fact(self.signature(&snake_case(relation)), args)
    }

    pub fn add(&mut self, fact: Value, is_input: bool) {
        let fields = &self.signature(&fact.head).fields;
        let stage = match is_input {
            _ if self.trace.is_judging() => Stage::Worlds,
            true if fields.iter().any(|field| ["term", "operator"].contains(field)) => Stage::Meaning,
            true if !fields.contains(&"choice") => Stage::Text,
            _ => Stage::Grounding,
        };
        let keys: Vec<_> = Self::keys(&fact).collect();
        let row = self.index.get(&keys[0]).map_or(0, Vec::len);
        let id = self.trace.table.add(fact, stage, if is_input { Reason::Input } else { Reason::Pending });
        keys.into_iter().for_each(|key| self.index.entry(key).or_default().push((row, id)));
    }

    /// Replays the next rule.
    pub fn rule(&mut self, replay: &dyn Fn(&mut Self)) {
        replay(self);
        self.rule += 1;
    }

    pub fn matching(&self, pattern: &Value) -> Vec<(usize, Id)> {
        let lists = Self::keys(pattern).map(|key| self.index.get(&key).map_or(&[][..], Vec::as_slice));
        let fits = |&(_, id): &(usize, Id)| {
            let fact = &self.trace.table.rows[id].fact;
            let mut args = pattern.args.iter().zip(&fact.args);
            fact.head == pattern.head && args.all(|(wanted, arg)| wanted.is_anything() || wanted == arg)
        };
        lists.min_by_key(|list| list.len()).unwrap_or_default().iter().copied().filter(fits).collect()
    }

    pub fn assume(&mut self, id: Id) {
        self.premises.push(Premise::Main(id));
    }

    /// Assumes nothing, and is false, if some fact fits the pattern.
    pub fn assume_absent(&mut self, pattern: Value) -> bool {
        let is_absent = self.matching(&pattern).is_empty();
        self.premises.extend(is_absent.then_some(Premise::Absent(pattern)));
        is_absent
    }

    pub fn retract(&mut self) {
        self.premises.pop();
    }

    pub fn fire(&mut self, head: &Value) {
        let id = self.trace.table.id(head);
        debug_assert!(id.is_some(), "the replay derives {head}, and the run did not");
        self.firings.extend(id.map(|id| (id, Step { rule: self.rule, place: None, premises: self.premises.clone() })));
    }

    /// Gives each derived fact one of its shallowest firings, so that no fact rests on itself.
    pub fn finish(self) {
        let (rows, firings) = (&mut self.trace.table.rows, &self.firings);
        let premises = |firing: usize| {
            let premises = firings[firing].1.premises.iter();
            premises.filter_map(|premise| if let Premise::Main(id) = premise { Some(*id) } else { None })
        };
        let (mut waiting, mut awaited_by) = (vec![0; firings.len()], FxHashMap::<Id, Vec<usize>>::default());
        for (firing, waiting) in waiting.iter_mut().enumerate() {
            for id in premises(firing).filter(|&id| matches!(rows[id].reason, Reason::Pending)) {
                *waiting += 1;
                awaited_by.entry(id).or_default().push(firing);
            }
        }
        let mut ready: Vec<_> = (0..firings.len()).filter(|&firing| waiting[firing] == 0).collect();
        while !ready.is_empty() {
            let facts = |firing| premises(firing).map(|id| &rows[id].fact);
            let rank = |firing: usize| (firings[firing].0, firings[firing].1.rule);
            ready.sort_by(|&a, &b| rank(a).cmp(&rank(b)).then_with(|| facts(a).cmp(facts(b))));
            for (head, step) in std::mem::take(&mut ready).into_iter().map(|firing| &firings[firing]) {
                if matches!(rows[*head].reason, Reason::Pending) {
                    rows[*head].reason = Reason::Step(step.clone());
                    for firing in awaited_by.remove(head).unwrap_or_default() {
                        waiting[firing] -= 1;
                        ready.extend((waiting[firing] == 0).then_some(firing));
                    }
                }
            }
        }
    }

    fn signature(&self, name: &str) -> &Signature {
        self.signatures.iter().find(|relation| relation.name == name).expect("the file declares its relations")
    }

    fn keys(pattern: &Value) -> impl Iterator<Item = u64> {
        let known = pattern.args.iter().enumerate().filter(|(_, arg)| !arg.is_anything());
        std::iter::once(None).chain(known.map(Some)).map(|arg| FxBuildHasher.hash_one((&pattern.head, arg)))
    }
}
