//! Reduces a term to primitives by applying its functions.

use bumpalo::Bump;

use super::antecedent::{Antecedent, CHOSEN, Offer, describes_one, find_offers};
use super::claim::{
    ASKS_EARLIER, ASKS_EARLIER_SUBJECT, Claim, MENTIONS_ANCHOR, MENTIONS_IT, MENTIONS_OTHERS, Shape, Thing,
};
use super::primitive::Primitive;
use super::senses::{Choices, Fork};
use super::types::Body;
use super::{Language, Surroundings, Term, Test};

/// A reduction that takes more steps, or nests deeper, is refused.
const MAX_STEPS: usize = 200_000;
const DEEPEST: usize = 1_200;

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

/// A term made of constructors, reduced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Datum {
    Number(i32),
    /// Text, with its byte offset when it comes from the sentence.
    Text(String, Option<usize>),
    Made(String, Vec<Datum>),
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

pub(super) struct Binding<'a>(Value<'a>, Scope<'a>);

impl Language {
    /// The reduced form of a term of type `data`.
    pub fn datum(&self, term: &Term) -> Reduced<Datum> {
        let arena = Bump::new();
        let (surroundings, mut choices) = (Surroundings::default(), Choices::default());
        let value = Evaluator::new(self, &arena, &[], &surroundings, &mut choices).evaluate(term, None)?;
        self.to_datum(value, &mut 0)
    }

    /// A value shares its parts, so it may unfold to far more of them than it took steps to make.
    fn to_datum(&self, value: Value, parts: &mut usize) -> Reduced<Datum> {
        *parts += 1;
        if *parts > MAX_STEPS {
            return Err(Fault::TooComplex);
        }
        match value {
            Value::Text(text, offset) => Ok(Datum::Text(text.to_owned(), offset)),
            Value::Claim(Claim { shape: Shape::Number(number), .. }) => Ok(Datum::Number(*number)),
            Value::Partial(index, arguments) => {
                let arguments =
                    arguments.iter().map(|&argument| self.to_datum(argument, parts)).collect::<Reduced<_>>()?;
                Ok(Datum::Made(self.definitions[index].name.clone(), arguments))
            }
            _ => Err(Fault::MixedSorts),
        }
    }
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
        // Most sentences with "other" or "we" have one clause, so the costlier half of those words waits until here.
        if self.has_antecedent {
            self.refers_back = true;
            claim = self.evaluate(term, None)?.claim();
        }
        Ok((claim, self.variables))
    }

    fn evaluate(&mut self, term: &'a Term, scope: Scope<'a>) -> Reduced<Value<'a>> {
        self.steps += 1;
        if self.steps > MAX_STEPS || self.depth > DEEPEST {
            return Err(Fault::TooComplex);
        }
        self.depth += 1;
        let value = match term {
            Term::Name(index) => match &self.language.definitions[*index].body {
                Body::Defined(body) => self.evaluate(body, None),
                Body::Primitive(_) | Body::Constructor => self.partial(*index, &[]),
            },
            Term::Parameter(depth) => {
                Ok(std::iter::successors(scope, |binding| binding.1).nth(*depth).expect("a bound parameter").0)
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
            Value::Function(body, scope) => self.evaluate(body, Some(self.arena.alloc(Binding(argument, scope)))),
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
                let referent = self.surroundings.referents.iter().find(|known| known.0 == arguments[0].text());
                return Ok(Value::Thing(referent.map_or(Thing::It, |known| Thing::Member(known.1))));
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
                let mut rest = arguments.iter();
                let test = test.map(|()| if let Some(Value::Text(text, _)) = rest.next() { *text } else { "" });
                let mut thing = || rest.next().map_or(Thing::Room, |value| value.thing());
                Shape::Test(test, thing(), thing())
            }
            Primitive::And | Primitive::Or | Primitive::Not | Primitive::Iff | Primitive::Reading => {
                unreachable!("`call` takes these with their arguments")
            }
        };
        Ok(self.make(shape))
    }

    fn tell(&mut self, subject: Value<'a>, predicate: Value<'a>) -> Reduced<Value<'a>> {
        let clause = self.apply(subject, Value::Told(self.arena.alloc(predicate)))?.claim();
        Ok(self.make(Shape::Topic(clause, subject, predicate)))
    }

    /// Joins two clauses, so that words in the second can refer to the first.
    fn joined(&mut self, connective: Value<'a>, first: Claim<'a>, second: Claim<'a>) -> Reduced<Value<'a>> {
        let (has_it, has_anchor) = (second.mentions & MENTIONS_IT != 0, second.mentions & MENTIONS_ANCHOR != 0);
        let mut subject = None;
        if let Shape::Topic(clause, topic, predicate) = *first.shape
            && (describes_one(clause) || find_offers(clause).subject.is_some())
        {
            let asks_subject = second.mentions & ASKS_EARLIER_SUBJECT != 0 && describes_one(clause);
            // The subject takes in both clauses, so that the second speaks of the same thing as the first.
            if has_it || asks_subject || has_anchor && self.anchor_follows()? {
                let both = self.arena.alloc([connective, predicate, Value::Claim(second)]);
                return self.tell(topic, Value::Continued(both));
            }
        } else if (has_it || has_anchor) && first.mentions & MENTIONS_OTHERS != 0 {
            // "The gems are not in the white box" has no subject of the usual sort, but is about that box.
            subject = find_offers(first).subject.filter(|thing| has_it && matches!(thing, Thing::Member(_)));
            subject.ok_or(Fault::UnclearPronoun)?;
        }
        let points_forwards = first.mentions & MENTIONS_IT != 0 && second.mentions & MENTIONS_OTHERS != 0;
        let mut second = self.after(first, second)?;
        if let Some(subject) = subject {
            second = self.make(Shape::About(subject, second.claim()));
        }
        let first = if points_forwards { self.make(Shape::Unsettled(first)) } else { Value::Claim(first) };
        self.join(connective, first, second)
    }

    fn anchor_follows(&mut self) -> Reduced<bool> {
        let follows = self.choices.take(Fork::Anchor)?;
        self.choices.describe(if follows {
            "it starts from the subject of the clause before"
        } else {
            "it starts from the speaker"
        });
        Ok(follows)
    }

    /// The second clause, with what the first offers it.
    fn after(&mut self, first: Claim<'a>, second: Claim<'a>) -> Reduced<Value<'a>> {
        self.has_antecedent |= second.mentions & ASKS_EARLIER != 0;
        if second.mentions & ASKS_EARLIER == 0 || !self.refers_back {
            return Ok(Value::Claim(second));
        }
        let found = find_offers(first);
        let mut offers = [Vec::new(), Vec::new()];
        if let Some(subject) = found.subject {
            let variable = Thing::Variable(self.new_variable());
            let member = self.make(Shape::Test(Test::Same, variable, subject)).claim();
            offers[0].push(Offer { name: CHOSEN, variable, member });
        }
        for (offers, sets) in offers.iter_mut().zip(found.sets) {
            for (name, set) in sets {
                let variable = Thing::Variable(self.new_variable());
                offers.push(Offer { name, variable, member: self.apply(set, Value::Thing(variable))?.claim() });
            }
        }
        let named = self.cast_named(first)?;
        let clause = Antecedent {
            offers: offers.map(|offers| &*self.arena.alloc_slice_copy(&offers)),
            named: self.arena.alloc_slice_copy(&named),
            mentions_others: first.mentions & MENTIONS_OTHERS != 0,
        };
        Ok(self.make(Shape::After(self.arena.alloc(clause), second)))
    }

    fn cast_named(&mut self, clause: Claim<'a>) -> Reduced<Vec<Thing>> {
        let (mut named, mut waiting) = (Vec::new(), vec![clause]);
        while let Some(part) = waiting.pop() {
            self.steps += 1;
            if self.steps > MAX_STEPS {
                return Err(Fault::TooComplex);
            }
            let (things, parts) = part.shape.contents();
            for thing in things {
                if matches!(thing, Thing::Member(_) | Thing::ThisBox) && !named.contains(&thing) {
                    named.push(thing);
                }
            }
            waiting.extend(parts.into_iter().flatten());
        }
        Ok(named)
    }

    fn new_variable(&mut self) -> usize {
        self.variables += 1;
        self.variables - 1
    }

    fn join(&mut self, connective: Value<'a>, first: Value<'a>, second: Value<'a>) -> Reduced<Value<'a>> {
        let partial = self.apply(connective, first)?;
        self.apply(partial, second)
    }

    fn make(&self, shape: Shape<'a>) -> Value<'a> {
        Value::Claim(Claim::new(self.arena, shape))
    }
}
