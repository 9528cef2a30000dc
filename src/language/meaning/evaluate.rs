//! Reduces a term to primitives by applying its functions.

mod clauses;
mod datum;

use bumpalo::Bump;

pub(crate) use self::datum::Datum;
use super::claim::{Claim, MENTIONS_IT, Shape, Thing};
use super::primitive::Primitive;
use super::senses::Choices;
use super::types::Body;
use super::{Language, Surroundings, Term, Test};

/// A reduction that takes more steps, or nests deeper, is refused.
const MAX_STEPS: usize = 200_000;
const MAX_DEPTH: usize = 1_200;

/// Why a well-typed term gives no meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    /// It says of a box what only a statement can be, or the like.
    MixedSorts,
    /// Nothing settles what "it" or "other" refers to.
    UnclearPronoun,
    /// Something unknowable is counted or compared.
    UnknowableCompared,
    TooComplex,
}

#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Claim(Claim<'a>),
    Thing(Thing),
    Text(&'a str, Option<usize>),
    Function(&'a Term, Scope<'a>),
    /// A primitive or constructor with the arguments that it has so far.
    Partial(usize, &'a [Value<'a>]),
    /// A connective over functions, which is applied to their results.
    Lifted(Primitive, &'a [Value<'a>]),
    /// The predicate that `joined` gives the first clause's subject: connective, own predicate, second clause.
    Continued(&'a [Value<'a>; 3]),
    /// The predicate that `tell` gives its subject.
    Told(&'a Value<'a>),
}

type Scope<'a> = Option<&'a Binding<'a>>;
type Reduced<T> = Result<T, Fault>;

/// The argument of the nearest function, and those of the functions round it.
pub(super) struct Binding<'a> {
    value: Value<'a>,
    outer: Scope<'a>,
}

impl<'a> Value<'a> {
    fn claim(self) -> Claim<'a> {
        let Self::Claim(claim) = self else { unreachable!("the term was type-checked") };
        claim
    }

    fn thing(self) -> Thing {
        let Self::Thing(thing) = self else { unreachable!("the term was type-checked") };
        thing
    }

    fn text(self) -> &'a str {
        let Self::Text(text, _) = self else { unreachable!("the term was type-checked") };
        text
    }
}

pub(super) struct Evaluator<'a, 'b> {
    language: &'a Language,
    arena: &'a Bump,
    chosen: &'b [u8],
    surroundings: &'b Surroundings<'b>,
    choices: &'b mut Choices,
    variables: usize,
    steps: usize,
    depth: usize,
    /// Some word that can refer back has a clause before it.
    has_antecedent: bool,
    /// Whether to reduce what such words mean when they do refer back.
    refers_back: bool,
}

impl<'a, 'b> Evaluator<'a, 'b> {
    pub fn new(
        language: &'a Language,
        arena: &'a Bump,
        chosen: &'b [u8],
        surroundings: &'b Surroundings<'b>,
        choices: &'b mut Choices,
    ) -> Self {
        Self {
            language,
            arena,
            chosen,
            surroundings,
            choices,
            variables: 0,
            steps: 0,
            depth: 0,
            has_antecedent: false,
            refers_back: false,
        }
    }

    /// The claim of a whole sentence, and how many variables it has.
    pub fn claim_of(mut self, term: &'a Term) -> Reduced<(Claim<'a>, usize)> {
        let mut claim = self.evaluate(term, None)?.claim();
        // What "other" or "we" means after an earlier clause is costly to work out, and most sentences have one clause.
        // So the first pass skips that, and only notes whether a second pass is needed.
        if self.has_antecedent {
            self.refers_back = true;
            claim = self.evaluate(term, None)?.claim();
        }
        Ok((claim, self.variables))
    }

    fn evaluate(&mut self, term: &'a Term, scope: Scope<'a>) -> Reduced<Value<'a>> {
        self.steps += 1;
        if self.steps > MAX_STEPS || self.depth > MAX_DEPTH {
            return Err(Fault::TooComplex);
        }
        self.depth += 1;
        let value = match term {
            Term::Name(index) => match &self.language.definitions[*index].body {
                Body::Defined(body) => self.evaluate(body, None),
                Body::Primitive(_) | Body::Constructor => self.partial(*index, &[]),
            },
            Term::Parameter(depth) => {
                let mut bindings = std::iter::successors(scope, |binding| binding.outer);
                Ok(bindings.nth(*depth).expect("a bound parameter").value)
            }
            Term::Slot(..) => unreachable!("a whole parse has no open slot"),
            Term::Number(number) => Ok(self.make(Shape::Number(*number))),
            Term::Text(text) => Ok(Value::Text(text, None)),
            Term::Written(text, offset) => Ok(Value::Text(text, Some(*offset))),
            Term::Member(place) => Ok(Value::Thing(Thing::Member(*place))),
            Term::Function(_, body) => Ok(Value::Function(body, scope)),
            Term::Apply(head, arguments) => self.call(head, arguments, scope),
        };
        self.depth -= 1;
        value
    }

    fn call(&mut self, head: &'a Term, arguments: &'a [Term], scope: Scope<'a>) -> Reduced<Value<'a>> {
        match self.language.primitive(head) {
            Some(Primitive::Reading) => {
                let value = self.language.reading_named(&arguments[0]).and_then(|index| self.chosen.get(index));
                self.evaluate(&arguments[1 + usize::from(*value.unwrap_or(&0))], scope)
            }
            Some(Primitive::IfOffered) if !self.refers_back && arguments.len() == 3 => {
                let name = self.evaluate(&arguments[0], scope)?.text();
                let otherwise = self.evaluate(&arguments[2], scope)?.claim();
                Ok(self.make(Shape::IfOffered(name, None, otherwise)))
            }
            Some(connective @ (Primitive::And | Primitive::Or | Primitive::Not | Primitive::Iff)) => {
                let values = self.arena.alloc_slice_fill_copy(arguments.len(), Value::Thing(Thing::Room));
                for (value, argument) in values.iter_mut().zip(arguments) {
                    *value = self.evaluate(argument, scope)?;
                }
                Ok(self.connect(connective, values))
            }
            _ => {
                let mut value = self.evaluate(head, scope)?;
                for argument in arguments {
                    let argument = self.evaluate(argument, scope)?;
                    value = self.apply(value, argument)?;
                }
                Ok(value)
            }
        }
    }

    fn apply(&mut self, function: Value<'a>, argument: Value<'a>) -> Reduced<Value<'a>> {
        self.steps += 1;
        match function {
            _ if self.steps > MAX_STEPS => Err(Fault::TooComplex),
            Value::Function(body, scope) => {
                self.evaluate(body, Some(self.arena.alloc(Binding { value: argument, outer: scope })))
            }
            Value::Partial(index, earlier) => {
                let all = self
                    .arena
                    .alloc_slice_fill_with(earlier.len() + 1, |index| *earlier.get(index).unwrap_or(&argument));
                self.partial(index, all)
            }
            Value::Lifted(connective, functions) => {
                let results = self.arena.alloc_slice_copy(functions);
                for result in results.iter_mut() {
                    *result = self.apply(*result, argument)?;
                }
                Ok(self.connect(connective, results))
            }
            Value::Told(&predicate) => {
                let body = self.apply(predicate, argument)?.claim();
                Ok(self.make(Shape::About(argument.thing(), body)))
            }
            Value::Continued(&[connective, predicate, second]) => {
                let first = self.apply(predicate, argument)?;
                let clause = self.make(Shape::About(argument.thing(), first.claim())).claim();
                let second = self.after(clause, second.claim())?;
                self.join(connective, first, second)
            }
            Value::Claim(_) | Value::Thing(_) | Value::Text(..) => unreachable!("the term was type-checked"),
        }
    }

    fn connect(&self, connective: Primitive, values: &'a [Value<'a>]) -> Value<'a> {
        let Value::Claim(first) = values[0] else { return Value::Lifted(connective, values) };
        let shape = match connective {
            Primitive::And => Shape::And,
            Primitive::Or => Shape::Or,
            Primitive::Iff => Shape::Iff,
            _ => return self.make(Shape::Not(first)),
        };
        values[1..].iter().fold(values[0], |whole, part| self.make(shape(whole.claim(), part.claim())))
    }

    fn partial(&mut self, index: usize, arguments: &'a [Value<'a>]) -> Reduced<Value<'a>> {
        let definition = &self.language.definitions[index];
        match definition.body {
            Body::Primitive(primitive) if arguments.len() == definition.arity => self.primitive(primitive, arguments),
            _ => Ok(Value::Partial(index, arguments)),
        }
    }

    fn primitive(&mut self, primitive: Primitive, arguments: &'a [Value<'a>]) -> Reduced<Value<'a>> {
        let claim = |index: usize| arguments[index].claim();
        let shape = match primitive {
            Primitive::ThisStatement => return Ok(Value::Thing(Thing::ThisStatement)),
            Primitive::ThisBox => return Ok(Value::Thing(Thing::ThisBox)),
            Primitive::It => return Ok(Value::Thing(Thing::It)),
            Primitive::Anchor => return Ok(Value::Thing(Thing::Anchor)),
            Primitive::Tell => return self.tell(arguments[0], arguments[1]),
            Primitive::Joined => return self.joined(arguments[0], claim(1), claim(2)),
            Primitive::Referent => {
                let referent = self.surroundings.referents.iter().find(|(pronoun, _)| *pronoun == arguments[0].text());
                return Ok(Value::Thing(referent.map_or(Thing::It, |&(_, member)| Thing::Member(member))));
            }
            // Without an "it" to take the thing up, the phrase that asked for this is the wrong parse.
            Primitive::Resumed if claim(1).mentions & MENTIONS_IT == 0 => return Err(Fault::MixedSorts),
            Primitive::Resumed => Shape::About(arguments[0].thing(), claim(1)),
            Primitive::Offers => Shape::Offers(arguments[0].text(), arguments[1], claim(2)),
            Primitive::IfOffered => Shape::IfOffered(arguments[0].text(), Some(claim(1)), claim(2)),
            Primitive::Offered => Shape::Offered(arguments[0].text(), arguments[1].thing()),
            Primitive::Neighbour(side) => Shape::Neighbour(side, arguments[0].thing()),
            Primitive::Senses => {
                Shape::Senses(self.arena.alloc([(arguments[0].text(), claim(1)), (arguments[2].text(), claim(3))]))
            }
            Primitive::Unclear => Shape::Unclear,
            Primitive::Awaited => Shape::Awaited,
            Primitive::NotSubject => Shape::NotSubject(arguments[0].thing()),
            Primitive::IfSameUnknown => {
                Shape::IfSameUnknown(arguments[0].thing(), self.arena.alloc([1, 2, 3, 4].map(claim)))
            }
            Primitive::Constant(value) => Shape::Constant(value),
            Primitive::Unknowable => Shape::Unknowable,
            Primitive::Exists | Primitive::Count => {
                let variable = self.new_variable();
                let body = self.apply(arguments[0], Value::Thing(Thing::Variable(variable)))?.claim();
                if primitive == Primitive::Exists {
                    Shape::Exists(variable, body)
                } else {
                    Shape::Count(variable, body)
                }
            }
            Primitive::Plus | Primitive::Minus => match (*claim(0).shape, *claim(1).shape, primitive) {
                (Shape::Number(a), Shape::Number(b), Primitive::Plus) => Shape::Number(a.saturating_add(b)),
                (Shape::Number(a), Shape::Number(b), _) => Shape::Number(a.saturating_sub(b)),
                (_, _, Primitive::Plus) => Shape::Plus(claim(0), claim(1)),
                _ => Shape::Minus(claim(0), claim(1)),
            },
            Primitive::AtLeast => Shape::AtLeast(claim(0), claim(1)),
            Primitive::Equal => Shape::Equal(claim(0), claim(1)),
            Primitive::Odd => Shape::Odd(claim(0)),
            Primitive::Measure(measure) => Shape::Measure(measure, arguments[0].thing()),
            Primitive::About => Shape::About(arguments[0].thing(), claim(1)),
            Primitive::OfSort(sort) => Shape::OfSort(sort, arguments[0].thing()),
            Primitive::IsBox => Shape::IsBox(arguments[0].thing()),
            Primitive::Claims => Shape::Claims(arguments[0].thing(), claim(1)),
            Primitive::Test(test) => {
                // Its texts come first, then any number of steps, and then its things.
                let mut rest = arguments.iter();
                let mut test = test.map(|()| if let Some(Value::Text(text, _)) = rest.next() { *text } else { "" });
                if let Test::Steps(_, steps) | Test::Value(_, steps) = &mut test {
                    // A count would give each world a test of its own.
                    let Some(&Shape::Number(number)) = rest.next().map(|value| value.claim().shape) else {
                        return Err(Fault::TooComplex);
                    };
                    *steps = number;
                }
                let mut thing = || rest.next().map_or(Thing::Room, |value| value.thing());
                Shape::Test(test, thing(), thing())
            }
            Primitive::And | Primitive::Or | Primitive::Not | Primitive::Iff | Primitive::Reading => {
                unreachable!("`call` takes these with their arguments")
            }
        };
        Ok(self.make(shape))
    }

    fn new_variable(&mut self) -> usize {
        self.variables += 1;
        self.variables - 1
    }

    fn make(&self, shape: Shape<'a>) -> Value<'a> {
        Value::Claim(Claim::new(self.arena, shape))
    }
}
