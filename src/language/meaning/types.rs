//! The terms, types and readings that a phrasebook declares, and the check that its terms fit their types.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Term;
use super::primitive::{PRIMITIVES, Primitive};
use super::syntax::{Mistake, Reader};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Type {
    Claim,
    Thing,
    Number,
    Text,
    /// What a constructor makes, for Rust to carry to a family's rules.
    Data,
    Function(Arc<(Type, Type)>),
}

impl Type {
    pub(super) fn function(parameter: Self, result: Self) -> Self {
        Self::Function(Arc::new((parameter, result)))
    }

    /// How many names it is written with, once every named type is spelt out.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Function(function) => function.0.size() + function.1.size(),
            _ => 1,
        }
    }

    /// How many arguments it takes, and what it then gives.
    fn unfolded(&self) -> (usize, &Self) {
        let Self::Function(function) = self else { return (0, self) };
        let (arity, result) = function.1.unfolded();
        (arity + 1, result)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Definition {
    pub name: String,
    /// None for a primitive that takes the type of its arguments.
    declared: Option<Type>,
    pub(super) arity: usize,
    pub(super) body: Body,
    /// A bit for each named reading that it depends on.
    readings: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Body {
    Primitive(Primitive),
    Defined(Term),
    Constructor,
}

/// Wording that people read in more than one way. The first value is the default.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NamedReading {
    pub name: String,
    pub values: Vec<String>,
    pub about: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Language {
    pub definitions: Vec<Definition>,
    pub readings: Vec<NamedReading>,
    pub(super) types: Vec<(String, Type)>,
    by_name: FxHashMap<String, usize>,
    /// The user's own terms, which hide built-in ones of the same name, but only in the user's files. So a built-in
    /// term can be added without breaking a phrasebook that already has its name.
    users_by_name: FxHashMap<String, usize>,
    /// Whether the text now being read is the user's.
    pub in_users_file: bool,
}

impl Language {
    pub fn new() -> Self {
        let types = [
            ("claim", Type::Claim),
            ("thing", Type::Thing),
            ("number", Type::Number),
            ("text", Type::Text),
            ("data", Type::Data),
        ];
        let types = types.map(|(name, named)| (name.to_owned(), named)).into();
        let mut language = Self {
            definitions: Vec::new(),
            readings: Vec::new(),
            types,
            by_name: FxHashMap::default(),
            users_by_name: FxHashMap::default(),
            in_users_file: false,
        };
        for &(name, declared, primitive) in PRIMITIVES {
            language.add(name, language.read_type(declared).ok(), Body::Primitive(primitive));
        }
        language
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.users_by_name.get(name).filter(|_| self.in_users_file).or(self.by_name.get(name)).copied()
    }

    pub fn read_type(&self, text: &str) -> Result<Type, Mistake> {
        Reader::new(self, text, &[]).whole(Reader::type_)
    }

    pub fn name_type(&mut self, name: &str, text: &str) -> Result<(), Mistake> {
        if self.types.iter().any(|known| known.0 == name) {
            return Err(mistake(format!("the type `{name}` is already defined")));
        }
        self.types.push((name.to_owned(), self.read_type(text)?));
        Ok(())
    }

    /// Adds `name(parameter: type, …): type = term`. It can use earlier definitions only, so none is circular.
    pub fn define(&mut self, text: &str) -> Result<(), Mistake> {
        let declaration = Reader::new(self, text, &[]).whole(Reader::declaration)?;
        let (name, declared) = (declaration.name.to_owned(), declaration.declared);
        let taken = if self.in_users_file { &self.users_by_name } else { &self.by_name };
        if taken.contains_key(&name) {
            return Err(mistake(format!("the term `{name}` is already defined")));
        }
        let body = match declaration.body {
            Some(term) => {
                Checker { language: self, slots: &[], parameters: Vec::new() }
                    .check(&term, &declared)
                    .map_err(mistake)?;
                Body::Defined(term)
            }
            None if *declared.unfolded().1 == Type::Data => Body::Constructor,
            None => return Err(mistake("a term needs `= …`, unless it makes `data`".to_owned())),
        };
        self.add(&name, Some(declared), body);
        Ok(())
    }

    /// Reads a term over the named slots, and checks that it has the expected type.
    pub fn read_term(&self, text: &str, slots: &[(&str, &Type)], expected: &Type) -> Result<Term, Mistake> {
        let names: Vec<_> = slots.iter().map(|slot| slot.0).collect();
        let term = Reader::new(self, text, &names).whole(Reader::term)?;
        Checker { language: self, slots, parameters: Vec::new() }.check(&term, expected).map_err(mistake)?;
        Ok(term)
    }

    /// A bit for each named reading that the term depends on.
    pub fn readings_of(&self, term: &Term) -> u64 {
        let mut readings = 0;
        term.visit(&mut |part| match part {
            Term::Name(index) => readings |= self.definitions[*index].readings,
            Term::Apply(head, arguments) if self.primitive(head) == Some(Primitive::Reading) => {
                readings |= self.reading_named(&arguments[0]).map_or(0, |index| 1 << index);
            }
            _ => {}
        });
        readings
    }

    pub(super) fn reading_named(&self, term: &Term) -> Option<usize> {
        let Term::Text(name) = term else { return None };
        self.readings.iter().position(|reading| *reading.name == **name)
    }

    pub(super) fn primitive(&self, term: &Term) -> Option<Primitive> {
        let Term::Name(index) = term else { return None };
        if let Body::Primitive(primitive) = self.definitions[*index].body { Some(primitive) } else { None }
    }

    /// A type by its name, where it has one.
    pub fn show_type(&self, shown: &Type) -> String {
        match (self.types.iter().find(|known| known.1 == *shown), shown) {
            (None, Type::Function(function)) => {
                format!("({} -> {})", self.show_type(&function.0), self.show_type(&function.1))
            }
            (known, _) => known.map_or(String::new(), |known| known.0.clone()),
        }
    }

    fn add(&mut self, name: &str, declared: Option<Type>, body: Body) {
        let readings = if let Body::Defined(term) = &body { self.readings_of(term) } else { 0 };
        let arity = declared.as_ref().map_or(0, |declared| declared.unfolded().0);
        let names = if self.in_users_file { &mut self.users_by_name } else { &mut self.by_name };
        names.insert(name.to_owned(), self.definitions.len());
        self.definitions.push(Definition { name: name.to_owned(), declared, arity, body, readings });
    }
}

fn mistake(message: String) -> Mistake {
    Mistake { offset: 0, message }
}

struct Checker<'a> {
    language: &'a Language,
    slots: &'a [(&'a str, &'a Type)],
    parameters: Vec<Type>,
}

impl Checker<'_> {
    fn check(&mut self, term: &Term, expected: &Type) -> Result<(), String> {
        let found = self.infer(term, Some(expected))?;
        if found == *expected {
            return Ok(());
        }
        let [found, expected] = [&found, expected].map(|shown| self.language.show_type(shown));
        Err(format!("{} has the type `{found}` where `{expected}` is needed", self.describe(term)))
    }

    /// The hint gives a function's parameter its type; without one, it is a thing.
    fn infer(&mut self, term: &Term, hint: Option<&Type>) -> Result<Type, String> {
        match term {
            Term::Name(index) => {
                let declared = self.language.definitions[*index].declared.clone();
                declared.ok_or_else(|| format!("{} needs its arguments", self.describe(term)))
            }
            Term::Parameter(depth) => Ok(self.parameters[self.parameters.len() - 1 - depth].clone()),
            Term::Slot(index, _) => Ok(self.slots[*index].1.clone()),
            Term::Number(_) => Ok(Type::Number),
            Term::Text(_) | Term::Written(..) => Ok(Type::Text),
            Term::Member(_) => Ok(Type::Thing),
            Term::Function(_, body) => {
                let hint = if let Some(Type::Function(function)) = hint { Some(&**function) } else { None };
                let parameter = hint.map_or(Type::Thing, |hint| hint.0.clone());
                self.parameters.push(parameter.clone());
                let result = self.infer(body, hint.map(|hint| &hint.1));
                self.parameters.pop();
                Ok(Type::function(parameter, result?))
            }
            Term::Apply(head, arguments) => match self.language.primitive(head) {
                Some(Primitive::Reading) => self.reading(arguments, hint),
                Some(Primitive::Not) => self.connective(head, arguments, 1..=1, hint),
                Some(Primitive::Iff) => self.connective(head, arguments, 2..=2, hint),
                Some(Primitive::And | Primitive::Or) => self.connective(head, arguments, 2..=16, hint),
                _ => arguments.iter().try_fold(self.infer(head, None)?, |callee, argument| {
                    let Type::Function(function) = callee else {
                        return Err(format!("{} is given too many arguments", self.describe(head)));
                    };
                    self.check(argument, &function.0).map(|()| function.1.clone())
                }),
            },
        }
    }

    fn connective(
        &mut self,
        head: &Term,
        arguments: &[Term],
        counts: std::ops::RangeInclusive<usize>,
        hint: Option<&Type>,
    ) -> Result<Type, String> {
        if !counts.contains(&arguments.len()) {
            return Err(format!("{} is given the wrong number of arguments", self.describe(head)));
        }
        let common = self.common(arguments, hint)?;
        if *common.unfolded().1 == Type::Claim {
            Ok(common)
        } else {
            Err(format!("{} joins only what can be true or false", self.describe(head)))
        }
    }

    fn reading(&mut self, arguments: &[Term], hint: Option<&Type>) -> Result<Type, String> {
        let index = self
            .language
            .reading_named(&arguments[0])
            .ok_or("`reading` starts with a name from `readings`, in double quotes")?;
        let reading = &self.language.readings[index];
        if arguments.len() != reading.values.len() + 1 {
            return Err(format!("`reading` needs a term for each of: {}", reading.values.join(", ")));
        }
        self.common(&arguments[1..], hint)
    }

    fn common(&mut self, terms: &[Term], hint: Option<&Type>) -> Result<Type, String> {
        let first = self.infer(&terms[0], hint)?;
        terms[1..].iter().try_for_each(|term| self.check(term, &first))?;
        Ok(first)
    }

    fn describe(&self, term: &Term) -> String {
        match term {
            Term::Name(index) => format!("`{}`", self.language.definitions[*index].name),
            Term::Slot(index, _) => format!("the slot `{}`", self.slots[*index].0),
            Term::Apply(head, _) => format!("what {} gives", self.describe(head)),
            Term::Function(name, _) => format!("the function of `{name}`"),
            Term::Parameter(_) => "a parameter".to_owned(),
            Term::Number(number) => format!("`{number}`"),
            Term::Text(_) | Term::Written(..) | Term::Member(_) => "a text".to_owned(),
        }
    }
}
