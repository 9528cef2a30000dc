//! Reads the text of terms, types and definitions.

use std::sync::Arc;

use super::{Guard, Language, Term, Type};
use crate::base::diagnostic::nearest;

/// Deeper terms than this are refused, so that no later walk can exhaust the stack.
const MAX_DEPTH: usize = 60;
/// A named type may use an earlier one twice, and so double at each line.
const MAX_TYPE_PARTS: usize = 200;

/// What is wrong with a term, and at which byte of its text.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub offset: usize,
    pub message: String,
}

/// `name(parameter: type, …): type = term`. Without a term it declares a constructor of data.
pub(super) struct Declaration<'a> {
    pub name: &'a str,
    pub declared: Type,
    pub body: Option<Term>,
}

pub(super) struct Reader<'a> {
    language: &'a Language,
    text: &'a str,
    offset: usize,
    depth: usize,
    slots: &'a [&'a str],
    parameters: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    pub fn new(language: &'a Language, text: &'a str, slots: &'a [&'a str]) -> Self {
        Self { language, text, offset: 0, depth: 0, slots, parameters: Vec::new() }
    }

    /// Reads all of the text with one of the other methods.
    pub fn whole<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T, Mistake>) -> Result<T, Mistake> {
        let value = read(&mut self)?;
        if self.rest().is_empty() { Ok(value) } else { Err(self.mistake("expected the end here")) }
    }

    pub fn declaration(&mut self) -> Result<Declaration<'a>, Mistake> {
        let name = self.name()?;
        let mut types = Vec::new();
        if self.take("(") {
            loop {
                let parameter = self.name()?;
                self.parameters.push(parameter);
                self.expect(":")?;
                types.push(self.nested(Self::type_)?);
                if !self.take(",") || types.len() > MAX_DEPTH {
                    break;
                }
            }
            self.expect(")")?;
        }
        self.expect(":")?;
        let declared = types.into_iter().rfold(self.type_()?, |result, parameter| Type::function(parameter, result));
        let body = if self.take("=") { Some(self.term()?) } else { None };
        let wrap = |body| self.parameters.iter().rfold(body, |body, &name| Term::Function(name.into(), Arc::new(body)));
        Ok(Declaration { name, declared, body: body.map(wrap) })
    }

    pub fn type_(&mut self) -> Result<Type, Mistake> {
        let first = if self.take("(") {
            let inner = self.nested(Self::type_)?;
            self.expect(")")?;
            inner
        } else {
            let name = self.name()?;
            let known = &self.language.types;
            let Some((_, found)) = known.iter().find(|(known, _)| known == name) else {
                return Err(self.unknown("type", name, known.iter().map(|(known, _)| known.as_str())));
            };
            found.clone()
        };
        if !self.take("->") {
            return Ok(first);
        }
        let function = Type::function(first, self.nested(Self::type_)?);
        if function.size() > MAX_TYPE_PARTS {
            return Err(self
                .mistake(format!("this type is past the limit of {MAX_TYPE_PARTS} parts, with its names spelt out")));
        }
        Ok(function)
    }

    pub fn term(&mut self) -> Result<Term, Mistake> {
        let mut term = self.simple_term()?;
        let depth = self.depth;
        while self.take("(") {
            let mut arguments = vec![self.nested(Self::term)?];
            while self.take(",") {
                arguments.push(self.nested(Self::term)?);
            }
            self.expect(")")?;
            // In `f(a)(b)`, each call nests the one before it.
            self.depth += 1;
            term = Term::Apply(Arc::new(term), arguments.into());
        }
        self.depth = depth;
        Ok(term)
    }

    fn simple_term(&mut self) -> Result<Term, Mistake> {
        if self.take("(") {
            let inner = self.nested(Self::term)?;
            self.expect(")")?;
            return Ok(inner);
        }
        if self.take("\"") {
            let (text, _) =
                self.text[self.offset..].split_once('"').ok_or_else(|| self.mistake("this quote is not closed"))?;
            self.offset += text.len() + 1;
            return Ok(Term::Text(text.into()));
        }
        let name = self.name()?;
        if name.starts_with(|first: char| first.is_ascii_digit()) {
            let number = name.parse::<u16>().map_err(|_| self.mistake("expected a number up to 65535"))?;
            return Ok(Term::Number(number.into()));
        }
        if self.take("=>") {
            self.parameters.push(name);
            let body = self.nested(Self::term)?;
            self.parameters.pop();
            return Ok(Term::Function(name.into(), Arc::new(body)));
        }
        if let Some(depth) = self.parameters.iter().rev().position(|&known| known == name) {
            Ok(Term::Parameter(depth))
        } else if let Some(index) = self.slots.iter().position(|&known| known == name) {
            Ok(Term::Slot(index, Guard::default()))
        } else if let Some(index) = self.language.find(name) {
            Ok(Term::Name(index))
        } else {
            let terms = self.language.definitions.iter().map(|definition| definition.name.as_str());
            Err(self.unknown("slot or term", name, self.slots.iter().copied().chain(terms)))
        }
    }

    fn nested<T>(&mut self, read: fn(&mut Self) -> Result<T, Mistake>) -> Result<T, Mistake> {
        if self.depth >= MAX_DEPTH {
            return Err(self.mistake(format!("this nests deeper than the limit of {MAX_DEPTH}")));
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    fn name(&mut self) -> Result<&'a str, Mistake> {
        let rest = self.rest();
        let length = rest.find(|next: char| !next.is_ascii_alphanumeric() && next != '_').unwrap_or(rest.len());
        self.offset += length;
        if length == 0 { Err(self.mistake("expected a name here")) } else { Ok(&rest[..length]) }
    }

    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.offset..].trim_start();
        self.offset = self.text.len() - rest.len();
        rest
    }

    fn take(&mut self, symbol: &str) -> bool {
        let found = self.rest().starts_with(symbol);
        if found {
            self.offset += symbol.len();
        }
        found
    }

    fn expect(&mut self, symbol: &str) -> Result<(), Mistake> {
        if self.take(symbol) { Ok(()) } else { Err(self.mistake(format!("expected `{symbol}` here"))) }
    }

    fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake { offset: self.offset, message: message.into() }
    }

    fn unknown<'k>(&self, what: &str, name: &str, known: impl Iterator<Item = &'k str>) -> Mistake {
        let hint = nearest(name, known).map_or(String::new(), |near| format!("; did you mean `{near}`?"));
        let offset = self.text[..self.offset].rfind(name).unwrap_or(0);
        Mistake { offset, message: format!("no {what} is called `{name}`{hint}") }
    }
}
