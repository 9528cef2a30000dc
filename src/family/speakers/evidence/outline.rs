//! The outline of what a statement asks of the things that are not known.

use super::{Gates, Member, bearer};
use crate::family::evidence::{Bearer, Bound, Count, Form, Outline};
use crate::language::meaning::{Input, Node};
use crate::logic::program::{Literal, Operator};
use crate::rules::things::{Atom, Instance};

impl Gates<'_> {
    pub(super) fn whole_outline(&mut self, chosen: &[u8]) -> Outline {
        match self.halves(chosen) {
            Some(form) => Outline { holds: self.literal(self.root), form },
            None => self.outline(self.root),
        }
    }

    fn outline(&mut self, instance: Instance) -> Outline {
        let holds = self.literal(instance);
        let Node::Combine(operator, inputs) = self.node(instance) else { return Outline { holds, form: Form::Plain } };
        let mut members = self.members(instance);
        let is_quantifier = matches!(inputs[..], [(Input::Each(..), _)]);
        let form = match *operator {
            Operator::None if members.len() == 1 => Form::Not(Box::new(self.outline(members[0].instance))),
            Operator::All | Operator::Any => {
                let needs_all = *operator == Operator::All;
                let idle = Literal::TRUE.negated_if(!needs_all);
                members.retain(|member| self.literal(member.instance) != idle);
                match members[..] {
                    [only] => return self.outline(only.instance),
                    _ if is_quantifier => self.described(&members).map_or(Form::Plain, Form::Some),
                    _ => Form::Parts {
                        needs_all,
                        parts: members.iter().map(|part| self.outline(part.instance)).collect(),
                    },
                }
            }
            Operator::Exactly(_) | Operator::AtLeast(_) | Operator::Odd if is_quantifier => {
                self.count(members, self.bound(instance))
            }
            Operator::Exactly(0) if self.compares_two(&members) => Form::Alike,
            _ => Form::Plain,
        };
        Outline { holds, form }
    }

    /// The number that a gate compares its one count with.
    pub(super) fn bound(&self, instance: Instance) -> Option<(Bound, usize)> {
        let Node::Combine(operator, inputs) = self.node(instance) else { return None };
        let [(Input::Each(..), weight)] = inputs[..] else { return None };
        let (bound, number) = match *operator {
            Operator::Exactly(total) => (Bound::Exactly, total),
            // A count that is taken away from a number is bounded from above.
            Operator::AtLeast(limit) if weight < 0 => (Bound::AtMost, limit),
            Operator::AtLeast(limit) => (Bound::AtLeast, limit),
            _ => return None,
        };
        Some((bound, number.unsigned_abs() as usize))
    }

    /// Whether one question is asked of two things.
    fn compares_two(&self, members: &[Member]) -> bool {
        let [first, second] = members else { return false };
        matches!((self.node(first.instance), self.node(second.instance)), (Node::Test(one, ..), Node::Test(other, ..)) if one == other)
    }

    /// None where the members are words or letters.
    fn described(&mut self, members: &[Member]) -> Option<Vec<(Bearer, Literal)>> {
        members.iter().map(|member| Some((bearer(member.thing)?, self.literal(member.instance)))).collect()
    }

    fn count(&mut self, mut members: Vec<Member>, bound: Option<(Bound, usize)>) -> Form {
        members.retain(|member| self.literal(member.instance) != Literal::FALSE);
        let Some(described) = self.described(&members) else { return Form::Plain };
        if described.iter().all(|(_, literal)| literal.is_constant()) {
            return Form::Plain;
        }
        let mut has_truth = |truth: bool| {
            members.iter().zip(&described).all(|(member, &(bearer, literal))| {
                let is_speaker = matches!(bearer, Bearer::Speaker(_));
                let atom =
                    if is_speaker { Atom::Wholly(member.thing, truth) } else { Atom::Truth(member.thing, truth) };
                self.wiring.literal(atom, self.builder) == literal
            })
        };
        let truth = [true, false].into_iter().find(|&truth| has_truth(truth));
        Form::Count(Count { members: described, bound, truth })
    }

    /// The two sides of an "and" or an "or", where it is sure which words go with which part of the meaning.
    fn halves(&mut self, chosen: &[u8]) -> Option<Form> {
        let Node::Combine(operator @ (Operator::All | Operator::Any), inputs) = self.node(self.root) else {
            return None;
        };
        let [(Input::Part(_), _), (Input::Part(_), _)] = inputs[..] else { return None };
        let [first, second] = self.members(self.root)[..] else { return None };
        let dialogue = self.dialogue;
        // A retold statement is quoted as it was written, and its halves would not be.
        if !dialogue.narration.retold.is_empty() {
            return None;
        }
        let parse = dialogue.read_line(self.statement.index(), chosen, true).ok()?.into_iter().next()?;
        let is_listed = |list: &str, phrase: Option<_>| {
            let phrase = phrase.map(|id| &dialogue.book.phrases[id]);
            phrase.is_some_and(|phrase| phrase.built_in && dialogue.book.words.is_listed(list, &phrase.id))
        };
        let mut tree = &parse.tree;
        while let [only] = &tree.children[..]
            && only.written == tree.written
        {
            tree = only;
        }
        if !is_listed("halved_sentences", tree.phrase_id()) {
            tree = tree.children.last().filter(|last| is_listed("halved_predicates", last.phrase_id()))?;
            // A subject that lists or counts gives the meaning two parts of its own.
            if matches!(self.node(first.instance), Node::Combine(operator, _) if *operator != Operator::None) {
                return None;
            }
        }
        let [one, other] = &tree.children[..] else { return None };
        let text = &dialogue.text_of(self.statement).text;
        let one = (text.get(one.written.clone())?.to_owned(), self.literal(first.instance));
        let other = (text.get(other.written.clone())?.to_owned(), self.literal(second.instance));
        Some(Form::Halves { needs_all: *operator == Operator::All, halves: [one, other] })
    }
}
