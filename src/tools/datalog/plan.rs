//! Orders a rule's body so that each variable has a value before it is tested, and refuses a rule that has no such order.

use super::syntax::{Atom, Comparison, Element, Kind, Literal, Rule, Term};
use crate::base::diagnostic::Diagnostic;

pub(super) struct Step<'r> {
    pub literal: &'r Literal,
    pub action: Action<'r>,
}

pub(super) enum Action<'r> {
    /// Goes on once for each fact that fits.
    Join(Lookup<'r>),
    /// Goes on if none does.
    Deny(Lookup<'r>),
    Test(&'r Term, Comparison, &'r Term),
    /// Gives the variables of the first term their parts of the second.
    Assign(&'r Term, &'r Term),
    Count(usize, Vec<(&'r Element, Vec<Step<'r>>)>),
}

pub(super) struct Lookup<'r> {
    pub atom: &'r Atom,
    /// A bit for each argument whose value is known by then.
    pub known: u32,
}

pub(super) fn check(rule: &Rule) -> Result<(), Diagnostic> {
    let Err(variable) = steps(rule, None, &[]) else { return Ok(()) };
    let variable = &rule.variables[variable];
    let error = Diagnostic::error("unsafe", format!("nothing gives `{}` a value", variable.name));
    let help = if variable.is_anonymous() {
        "`_` may stand only in a fact that is looked up".into()
    } else {
        let name = &variable.name;
        format!(
            "add a condition that says what it ranges over, with no `not`, such as `world({name})` or `box({name})`"
        )
    };
    let note = "a word that starts with a capital is a variable: names are written in small letters";
    let error = rule.point(error, &variable.span, "").help(help);
    Err(if variable.name.len() > 2 { error.note(note) } else { error })
}

/// The steps of a body, from the literal `first` if that can be. The variables of `given` have values at the start.
///
/// Fails with a variable that gets no value.
pub(super) fn steps<'r>(rule: &'r Rule, first: Option<&'r Literal>, given: &[usize]) -> Result<Vec<Step<'r>>, usize> {
    let mut planner = Planner { rule, is_bound: vec![false; rule.variables.len()] };
    for &variable in given {
        planner.is_bound[variable] = true;
    }
    planner.order(&rule.body, first, &rule.head.args)
}

#[derive(Clone)]
struct Planner<'r> {
    rule: &'r Rule,
    is_bound: Vec<bool>,
}

impl<'r> Planner<'r> {
    /// `results` must be known by the end.
    fn order(
        &mut self,
        body: &'r [Literal],
        first: Option<&'r Literal>,
        results: &[Term],
    ) -> Result<Vec<Step<'r>>, usize> {
        let mut waiting: Vec<_> = body.iter().collect();
        let mut steps = Vec::new();
        while !waiting.is_empty() {
            // Tests come as early as they can. A lookup that shares a value with those before it spares a product.
            let rank = |literal: &Literal| match &literal.kind {
                _ if first.is_some_and(|first| std::ptr::eq(first, literal)) => 0,
                Kind::Present(atom) if self.known(atom) == 0 => 3,
                Kind::Present(_) => 2,
                _ => 1,
            };
            let ready = (0..waiting.len()).filter(|&index| self.missing(waiting[index]).is_none());
            let Some(next) = ready.min_by_key(|&index| rank(waiting[index])) else {
                let missing = waiting.iter().filter_map(|literal| self.missing(literal));
                return Err(missing.min_by_key(|&variable| self.rule.variables[variable].is_anonymous()).unwrap_or(0));
            };
            steps.push(self.step(waiting.remove(next))?);
        }
        results.iter().find_map(|term| self.unbound(term)).map_or(Ok(steps), Err)
    }

    /// A variable that must have a value before the literal can be taken, and has none.
    fn missing(&self, literal: &Literal) -> Option<usize> {
        let variables = &self.rule.variables;
        let mut unbound = literal.variables().into_iter().filter(|&variable| !self.is_bound[variable]);
        let in_sums = |atom: &Atom| atom.args.iter().find_map(|arg| self.unbound_in_sums(arg));
        match &literal.kind {
            Kind::Present(atom) => in_sums(atom),
            Kind::Absent(atom) => {
                unbound.find(|&variable| !variables[variable].is_anonymous()).or_else(|| in_sums(atom))
            }
            Kind::Compare(left, Comparison::EQUAL, right)
                if self.can_assign(left, right) || self.can_assign(right, left) =>
            {
                None
            }
            Kind::Compare(..) => unbound.min_by_key(|&variable| variables[variable].is_anonymous()),
            Kind::Count(..) => unbound.find(|&variable| variables[variable].is_global),
        }
    }

    fn step(&mut self, literal: &'r Literal) -> Result<Step<'r>, usize> {
        let action = match &literal.kind {
            Kind::Present(atom) => Action::Join(Lookup { atom, known: self.known(atom) }),
            Kind::Absent(atom) => Action::Deny(Lookup { atom, known: self.known(atom) }),
            Kind::Compare(left, _, right) if self.unbound(left).is_some() => Action::Assign(left, right),
            Kind::Compare(left, _, right) if self.unbound(right).is_some() => Action::Assign(right, left),
            Kind::Compare(left, comparison, right) => Action::Test(left, *comparison, right),
            Kind::Count(total, elements) => {
                let mut planned = Vec::new();
                for element in elements {
                    planned.push((element, self.clone().order(&element.conditions, None, &element.tuple)?));
                }
                self.is_bound[*total] = true;
                Action::Count(*total, planned)
            }
        };
        if matches!(action, Action::Join(_) | Action::Assign(..)) {
            for variable in literal.variables() {
                self.is_bound[variable] = true;
            }
        }
        Ok(Step { literal, action })
    }

    fn can_assign(&self, target: &Term, source: &Term) -> bool {
        self.unbound(source).is_none() && self.unbound_in_sums(target).is_none()
    }

    fn known(&self, atom: &Atom) -> u32 {
        let places = (0..atom.args.len()).filter(|&place| self.unbound(&atom.args[place]).is_none());
        places.map(|place| 1 << place).sum()
    }

    fn unbound(&self, term: &Term) -> Option<usize> {
        term.variables().into_iter().find(|&variable| !self.is_bound[variable])
    }

    /// A sum is worked out, and never solved for its variables.
    fn unbound_in_sums(&self, term: &Term) -> Option<usize> {
        match term {
            Term::Arithmetic(..) => self.unbound(term),
            Term::Compound(_, args) => args.iter().find_map(|arg| self.unbound_in_sums(arg)),
            Term::Variable(_) | Term::Constant(_) => None,
        }
    }
}
