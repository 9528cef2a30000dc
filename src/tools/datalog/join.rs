//! Finds each way to meet the body of one rule.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::gaps::Gaps;
use super::model::{Model, Stop};
use super::plan::{self, Action, Lookup, Step};
use super::relation::{Origin, Premise};
use super::syntax::{Comparison, Element, Kind, Literal, Rule, Term};
use super::values::{Shape, Value};
use crate::base::diagnostic::Diagnostic;
use crate::logic::facts::Expr;

pub(super) struct Join<'a> {
    model: &'a mut Model,
    rule: &'a Rule,
    /// A literal that takes only the facts at these positions.
    only: Option<(&'a Literal, Range<usize>)>,
    bindings: Vec<Option<Value>>,
    /// The variables that have values, in the order in which they got them.
    trail: Vec<usize>,
    premises: Vec<Premise>,
    /// While a count is being made, whether it may have missed something.
    count_has_gap: Option<bool>,
    /// Kept only when an obstacle is sought.
    furthest: Option<Furthest<'a>>,
}

/// The last literal that any attempt has reached.
struct Furthest<'a> {
    steps_left: usize,
    literal: Option<&'a Literal>,
    bindings: Vec<Option<Value>>,
}

type Done = Result<(), Stop>;
/// What to do each time that all the steps are met.
type Then<'t, 'a> = &'t mut dyn FnMut(&mut Join<'a>) -> Done;

impl<'a> Join<'a> {
    pub fn new(model: &'a mut Model, rule: &'a Rule, only: Option<(&'a Literal, Range<usize>)>) -> Self {
        let bindings = vec![None; rule.variables.len()];
        Self {
            model,
            rule,
            only,
            bindings,
            trail: Vec::new(),
            premises: Vec::new(),
            count_has_gap: None,
            furthest: None,
        }
    }

    /// Adds the rule's head for each way. `index` is the rule's own.
    pub fn derive(mut self, index: usize, steps: &[Step<'a>]) -> Done {
        let head = &self.rule.head;
        self.run(steps, &mut |join| {
            let Some(tuple) = join.values_of(&head.args, &head.span)? else { return Ok(()) };
            if !join.model.relation(&head.relation).has(&tuple) {
                join.model.take_room(1 + join.premises.len(), tuple.len())?;
                let origin = Origin::Derived { rule: index, premises: join.premises.as_slice().into() };
                join.model.relation(&head.relation).add(tuple.into(), origin);
            }
            Ok(())
        })
    }

    /// See [`Model::obstacle`].
    pub fn obstacle(mut self, pattern: &Expr) -> Option<String> {
        let rule = self.rule;
        for (term, wanted) in rule.head.args.iter().zip(&pattern.args) {
            let mut is_whole = true;
            wanted.visit(&mut |part| is_whole &= !part.is_anything());
            let mut has_sum = false;
            term.visit(&mut |part| has_sum |= matches!(part, Term::Arithmetic(..)));
            let value = self.model.values.add_expr(wanted);
            if is_whole && !has_sum && !self.unify(term, value, &rule.head.span).ok()? {
                return None;
            }
        }
        let steps = plan::steps(rule, None, &self.trail).ok()?;
        self.furthest = Some(Furthest { steps_left: usize::MAX, literal: None, bindings: Vec::new() });
        self.run(&steps, &mut |_| Ok(())).ok()?;
        let Furthest { literal, bindings, .. } = self.furthest?;
        let values = &self.model.values;
        let Some(literal) = literal else { return Some("none of the ways to meet its body gives these values".into()) };
        Some(match &literal.kind {
            Kind::Present(atom) => format!("it needs {}, and there is none", atom.pattern(values, &bindings)),
            Kind::Absent(atom) => format!("it needs no {}, but there is one", atom.pattern(values, &bindings)),
            Kind::Compare(left, _, right) => {
                let [left, right] = [left, right].map(|side| side.pattern(values, &bindings));
                format!("it needs `{}`, and the two sides are {left} and {right}", rule.quoted(literal.span.clone()))
            }
            Kind::Count(..) => format!("`{}` cannot be decided", rule.quoted(literal.span.clone())),
        })
    }

    fn run(&mut self, steps: &[Step<'a>], then: Then<'_, 'a>) -> Done {
        self.model.take_step()?;
        if let Some(furthest) = &mut self.furthest
            && self.count_has_gap.is_none()
            && steps.len() < furthest.steps_left
        {
            let literal = steps.first().map(|step| step.literal);
            *furthest = Furthest { steps_left: steps.len(), literal, bindings: self.bindings.clone() };
        }
        let Some((Step { literal, action }, later)) = steps.split_first() else { return then(self) };
        let (bound, premises) = (self.trail.len(), self.premises.len());
        let goes_on = match action {
            Action::Join(lookup) => {
                let gaps = self.gaps_in_head(lookup);
                self.add_gaps(gaps);
                return self.each_fact(literal, lookup, &mut |join| join.run(later, then));
            }
            Action::Deny(lookup) => self.deny(literal, lookup)?,
            Action::Test(left, comparison, right) => self.test(literal, left, *comparison, right)?,
            Action::Assign(target, source) => match self.value_of(source, &literal.span)? {
                Some(value) => self.unify(target, value, &literal.span)?,
                None => false,
            },
            Action::Count(total, elements) => match self.count(literal, elements)? {
                Some(count) => {
                    let count = self.add_value(Shape::Number(count as i32))?;
                    self.unify(&Term::Variable(*total), count, &literal.span)?
                }
                None => false,
            },
        };
        if goes_on {
            self.run(later, then)?;
        }
        self.undo(bound, premises);
        Ok(())
    }

    /// Calls `then` with the variables set by each fact that fits.
    fn each_fact(&mut self, literal: &Literal, lookup: &Lookup, then: Then<'_, 'a>) -> Done {
        let (atom, known) = (lookup.atom, lookup.known);
        let is_known = |place: &usize| known >> place & 1 == 1;
        let known_args = (0..atom.args.len()).filter(is_known).map(|place| &atom.args[place]);
        let Some(key) = self.values_of(known_args, &literal.span)? else { return Ok(()) };
        if known != 0 {
            let added = self.model.relation(&atom.relation).index(known);
            self.model.take_room(added, key.len())?;
        }
        let mut within = match &self.only {
            Some((only, positions)) if std::ptr::eq(*only, literal) => positions.clone(),
            _ => 0..self.model.facts(&atom.relation).len(),
        };
        let (bound, premises) = (self.trail.len(), self.premises.len());
        while let Some(position) = self.model.relation(&atom.relation).first(known, &key, &within) {
            within.start = position + 1;
            self.model.take_step()?;
            let tuple = self.model.facts(&atom.relation)[position].0.clone();
            let mut fits = true;
            for place in (0..tuple.len()).filter(|place| !is_known(place)) {
                fits = fits && self.unify(&atom.args[place], tuple[place], &literal.span)?;
            }
            if fits {
                if self.model.keeps_premises {
                    self.premises.push(Premise::Fact(atom.relation.clone(), position));
                }
                then(self)?;
            }
            self.undo(bound, premises);
        }
        Ok(())
    }

    /// Whether it is certain that no fact fits.
    fn deny(&mut self, literal: &Literal, lookup: &Lookup) -> Result<bool, Stop> {
        let mut is_present = false;
        self.each_fact(literal, lookup, &mut |_| {
            is_present = true;
            Ok(())
        })?;
        // As in clingo, a condition with a sum that has no value is not met, with or without `not`.
        let known = (0..lookup.atom.args.len()).filter(|place| lookup.known >> place & 1 == 1);
        if is_present || self.values_of(known.map(|place| &lookup.atom.args[place]), &literal.span)?.is_none() {
            return Ok(false);
        }
        if !self.gaps_in_head(lookup).is_none() {
            self.withhold(literal);
            return Ok(false);
        }
        if self.model.keeps_premises {
            self.premises.push(Premise::Absent(lookup.atom.pattern(&self.model.values, &self.bindings).into()));
        }
        Ok(true)
    }

    fn test(&mut self, literal: &Literal, left: &Term, comparison: Comparison, right: &Term) -> Result<bool, Stop> {
        let Some(sides) = self.values_of([left, right], &literal.span)? else { return Ok(false) };
        let values = &self.model.values;
        let order = values.compare(sides[0], sides[1]);
        let is_about_order = comparison.less != comparison.greater;
        if is_about_order && values.number(sides[0]).is_some() != values.number(sides[1]).is_some() {
            let message = format!(
                "this compares {} with {}, and only one is a number",
                values.expr(sides[0]),
                values.expr(sides[1])
            );
            self.warn(
                &literal.span,
                Diagnostic::warning("not-a-number", message).note("every number comes before every name or text"),
            );
        }
        Ok(comparison.holds(order))
    }

    /// None if some of what it counts may be missing. What it has counted becomes premises.
    fn count(&mut self, literal: &Literal, elements: &[(&Element, Vec<Step<'a>>)]) -> Result<Option<usize>, Stop> {
        self.count_has_gap = Some(false);
        let widest = elements.iter().map(|(element, _)| element.tuple.len()).max().unwrap_or(0);
        let (mut tuples, mut premises, mut entries) = (FxHashSet::default(), Vec::new(), 0);
        let earlier = self.premises.len();
        for (element, steps) in elements {
            self.run(steps, &mut |join| {
                if join.values_of(&element.tuple, &element.span)?.is_some_and(|tuple| tuples.insert(tuple)) {
                    let more = 1 + join.premises.len() - earlier;
                    entries += more;
                    join.model.take_room(more, widest)?;
                    premises.extend_from_slice(&join.premises[earlier..]);
                }
                Ok(())
            })?;
        }
        self.model.give_back_room(entries, widest);
        if self.count_has_gap.take() == Some(true) {
            self.withhold(literal);
            return Ok(None);
        }
        if self.model.keeps_premises && tuples.is_empty() {
            let quoted = |(element, _): &(&Element, _)| Expr::name(self.rule.quoted(element.span.clone()));
            premises.extend(elements.iter().map(|element| Premise::Absent(quoted(element).into())));
        }
        self.premises.extend(premises);
        Ok(Some(tuples.len()))
    }

    /// The facts of the head that may be missed because this lookup may miss some.
    fn gaps_in_head(&self, lookup: &Lookup) -> Gaps {
        let missing = self.model.gaps(&lookup.atom.relation);
        if missing.is_none() || missing.is_anywhere() {
            return missing;
        }
        let mut gaps = Gaps::default();
        for term in missing.places().map(|place| &lookup.atom.args[place]) {
            let value = match *term {
                Term::Constant(value) => Some(value),
                Term::Variable(variable) => self.bindings[variable],
                Term::Compound(..) | Term::Arithmetic(..) => None,
            };
            if !value.is_some_and(|value| self.model.listed.contains(&value)) {
                gaps.add(self.rule.head.args.iter().position(|arg| arg == term).map_or(Gaps::ANYWHERE, Gaps::at));
            }
        }
        gaps
    }

    fn add_gaps(&mut self, gaps: Gaps) {
        if gaps.is_none() {
            return;
        }
        match &mut self.count_has_gap {
            Some(has_gap) => *has_gap = true,
            None => self.model.add_gaps(&self.rule.head.relation, gaps),
        }
    }

    /// Notes that a literal could not be decided, and so is taken not to hold.
    fn withhold(&mut self, literal: &Literal) {
        self.add_gaps(Gaps::ANYWHERE);
        self.model.has_withheld = true;
        let warning = Diagnostic::warning("partial", "this cannot be decided, since not all of its facts are listed");
        self.warn(&literal.span, warning.note("whatever depends on it is left out"));
    }

    /// Warns only once about one place.
    fn warn(&mut self, span: &Range<usize>, warning: Diagnostic) {
        if self.model.warned.insert(self.rule.source.text[span.start..].as_ptr() as usize) {
            self.model.warnings.push(self.rule.point(warning, span, ""));
        }
    }

    /// Gives the variables of a term their parts of a value. False if the two cannot be equal.
    fn unify(&mut self, term: &Term, value: Value, span: &Range<usize>) -> Result<bool, Stop> {
        match term {
            &Term::Variable(variable) if self.bindings[variable].is_none() => {
                self.bindings[variable] = Some(value);
                self.trail.push(variable);
                Ok(true)
            }
            Term::Compound(name, args) => match self.model.values.shape(value).clone() {
                Shape::Compound(own_name, parts) if own_name == *name && parts.len() == args.len() => {
                    let mut pairs = args.iter().zip(parts);
                    pairs.try_fold(true, |fits, (arg, part)| Ok(fits && self.unify(arg, part, span)?))
                }
                _ => Ok(false),
            },
            _ => Ok(self.value_of(term, span)? == Some(value)),
        }
    }

    fn undo(&mut self, bound: usize, premises: usize) {
        for variable in self.trail.drain(bound..) {
            self.bindings[variable] = None;
        }
        self.premises.truncate(premises);
    }

    fn values_of<'t>(
        &mut self,
        terms: impl IntoIterator<Item = &'t Term>,
        span: &Range<usize>,
    ) -> Result<Option<Vec<Value>>, Stop> {
        terms.into_iter().map(|term| self.value_of(term, span)).collect()
    }

    /// None for a sum that cannot be worked out.
    fn value_of(&mut self, term: &Term, span: &Range<usize>) -> Result<Option<Value>, Stop> {
        let shape = match term {
            Term::Variable(variable) => return Ok(self.bindings[*variable]),
            Term::Constant(value) => return Ok(Some(*value)),
            Term::Compound(name, args) => {
                self.values_of(args, span)?.map(|args| Shape::Compound(name.clone(), args.into()))
            }
            Term::Arithmetic(operation, sides) => {
                let Some(sides) = self.values_of(sides.iter(), span)? else { return Ok(None) };
                let numbers = self.model.values.number(sides[0]).zip(self.model.values.number(sides[1]));
                let result = numbers.and_then(|(left, right)| operation.apply(left, right));
                if result.is_none() {
                    let [left, right] = [sides[0], sides[1]].map(|side| self.model.values.expr(side));
                    let warning =
                        Diagnostic::warning("not-a-number", format!("this has no value for {left} and {right}"));
                    self.warn(span, warning.note("that case is left out"));
                }
                result.map(Shape::Number)
            }
        };
        shape.map(|shape| self.add_value(shape)).transpose()
    }

    fn add_value(&mut self, shape: Shape) -> Result<Value, Stop> {
        let parts = if let Shape::Compound(_, args) = &shape { args.len() } else { 0 };
        let before = self.model.values.count();
        let value = self.model.values.add(shape);
        self.model.take_room(2 * (self.model.values.count() - before), parts)?;
        if self.model.values.is_too_large(value) { Err(Stop::OutOfRoom) } else { Ok(value) }
    }
}
