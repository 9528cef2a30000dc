//! Finds the concrete reason why what a statement says holds or fails, once some facts are known.

mod description;
mod exhibits;
mod gist;

pub(super) use self::exhibits::Exhibits;
pub(super) use self::gist::{Gist, GistKind};
use super::wording::Wording;
use crate::family::evidence::{Bearer, Bound, Count, Form, Observation, Outline};
use crate::logic::program::{Literal, StatementId};
use crate::solve::{Deadline, Prover};

/// The most members of a count that are named.
const MAX_NAMED: usize = 4;

/// A clause that gives a reason.
pub(super) struct Reason {
    pub text: String,
    pub kind: ReasonKind,
    /// For a count of truths, just the things: "at least two true statements". For a witness, what it is like.
    pub things: String,
    pub witness: Option<Bearer>,
    /// Those who make up a count of truths.
    pub counted: Vec<Bearer>,
    /// The same reason in words that make the known facts needless: "there are two true boxes (white and black)".
    pub self_contained: Option<String>,
}

impl Reason {
    fn new(text: String, kind: ReasonKind) -> Self {
        Self { text, kind, things: String::new(), witness: None, counted: Vec::new(), self_contained: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReasonKind {
    /// "blue is such a box".
    Witness,
    /// The same, of the statement itself or its speaker.
    OwnWitness,
    /// "blue is a false box without the gems".
    Described,
    /// "there are 2 true statements".
    TruthCount,
    /// "there are two boxes of the kind in question (blue and white)".
    OtherCount,
    /// `"the white box is true" fails`.
    Half,
    /// "the two differ".
    Likeness,
    /// "the rewritten sentence on blue is then false".
    Rewritings,
}

pub(super) struct Reasons<'a> {
    wording: &'a Wording<'a>,
    exhibits: &'a Exhibits,
    deadline: Deadline,
    /// Made when it is first needed.
    prover: Option<Prover<'a>>,
}

impl<'a> Reasons<'a> {
    pub fn new(wording: &'a Wording<'a>, exhibits: &'a Exhibits, deadline: Deadline) -> Self {
        Self { wording, exhibits, deadline, prover: None }
    }

    pub fn observations(&self, statement: StatementId) -> &'a [Observation] {
        self.exhibits.evidence.get(statement.index()).map_or(&[], |evidence| &evidence.observations)
    }

    /// Why the known facts settle what a statement says, where there is more to say than those facts.
    pub fn why(&mut self, statement: StatementId, known: &[Literal]) -> Option<Reason> {
        self.reason(statement, self.outline(statement)?, known, false)
            .or_else(|| self.by_holder(statement, known))
            .or_else(|| self.by_rewritings(statement, known))
    }

    /// How the known facts settle the sentences that a statement rewrites, of those that could have gone either way.
    fn by_rewritings(&mut self, statement: StatementId, known: &[Literal]) -> Option<Reason> {
        let wording = self.wording;
        let mut clauses = Vec::new();
        for seen in self.observations(statement) {
            if let Observation::Rewritten { statement, truth: None, holds, .. } = *seen
                && let Some(truth) = self.value(known, holds)
            {
                let fillers = [("who", &*wording.owner(statement)), ("value", &wording.value(truth))];
                clauses.push(wording.say("rewriting_is", &fillers));
            }
        }
        (!clauses.is_empty()).then(|| Reason::new(wording.list(clauses), ReasonKind::Rewritings))
    }

    /// Where the known facts settle one half of a statement and leave it to the other, which gives the `facts`.
    pub fn other_half(
        &mut self,
        statement: StatementId,
        known: &[Literal],
        truth: bool,
        facts: &str,
    ) -> Option<String> {
        let Form::Halves { needs_all, halves: [first, second] } = &self.outline(statement)?.form else { return None };
        if truth == *needs_all {
            return None;
        }
        let wording = self.wording;
        let mut orders = [(first, second), (second, first)].into_iter();
        let (settled, other) = orders.find(|((_, half), _)| self.value(known, *half) == Some(*needs_all))?;
        let fillers = [
            ("facts", facts),
            ("settled", &*wording.quoted(&wording.softened(&settled.0, false))),
            ("other", &wording.quoted(&wording.softened(&other.0, false))),
        ];
        Some(wording.say(if *needs_all { "other_half_fails" } else { "other_half_holds" }, &fillers))
    }

    /// Where it speaks of some rewritten statements, the last, if that must be true since the others are false.
    pub fn needed_rewriting(&mut self, statement: StatementId) -> Option<StatementId> {
        let [others @ .., Observation::Rewritten { statement: last, truth: None, holds, .. }] =
            self.observations(statement)
        else {
            return None;
        };
        let is_false = |seen: &Observation| matches!(seen, Observation::Rewritten { truth: Some(false), .. });
        let said = self.wording.graph.program.statements[statement].meaning;
        (!others.is_empty() && others.iter().all(is_false) && self.value(&[said], *holds) == Some(true))
            .then_some(*last)
    }

    /// Whether it says how many statements or speakers have some truth.
    pub fn counts_truths(&mut self, statement: StatementId) -> bool {
        self.gist(statement, true).is_some_and(|gist| gist.kind == GistKind::Count)
    }

    /// The truth whose bearers it counts.
    pub fn counted_truth(&self, statement: StatementId) -> Option<bool> {
        let Form::Count(count) = &self.outline(statement)?.form else { return None };
        count.truth
    }

    fn outline(&self, statement: StatementId) -> Option<&'a Outline> {
        Some(&self.exhibits.evidence.get(statement.index())?.outline)
    }

    fn prover(&mut self) -> &mut Prover<'a> {
        self.prover.get_or_insert_with(|| Prover::expecting(&self.exhibits.program, &[], self.deadline))
    }

    fn value(&mut self, known: &[Literal], literal: Literal) -> Option<bool> {
        self.prover().value(known, literal)
    }

    /// `is_denied` when the statement says the opposite of this part, as "every" does of an exception.
    fn reason(&mut self, own: StatementId, outline: &Outline, known: &[Literal], is_denied: bool) -> Option<Reason> {
        let wording = self.wording;
        let value = self.value(known, outline.holds)?;
        let (text, kind) = match &outline.form {
            Form::Plain => return None,
            Form::Not(inner) => return self.reason(own, inner, known, !is_denied),
            // Every part matters, so only a count or a comparison tells more than the facts do.
            Form::Parts { needs_all, parts } if value == *needs_all => {
                let mut reasons = parts.iter().filter_map(|part| self.reason(own, part, known, is_denied));
                return reasons.find(|reason| matches!(reason.kind, ReasonKind::TruthCount | ReasonKind::Likeness));
            }
            Form::Parts { parts, .. } => {
                let deciding = parts.iter().find(|part| self.value(known, part.holds) == Some(value))?;
                return self.reason(own, deciding, known, is_denied);
            }
            Form::Halves { needs_all, .. } if value == *needs_all => {
                let template = if value { "both_halves_hold" } else { "both_halves_fail" };
                (wording.say(template, &[("claim", &wording.claim_of(own))]), ReasonKind::Half)
            }
            Form::Halves { halves, .. } => {
                let (words, half) = halves.iter().find(|(_, half)| self.value(known, *half) == Some(value))?;
                let template = if value { "half_holds" } else { "half_fails" };
                let text = wording.say(template, &[("quote", &wording.quoted(&wording.softened(words, false)))]);
                let self_contained = known.contains(half).then(|| text.clone());
                return Some(Reason { self_contained, ..Reason::new(text, ReasonKind::Half) });
            }
            Form::Some(members) => {
                let Some(&(witness, fits)) = members.iter().find(|(_, fits)| self.value(known, *fits) == Some(true))
                else {
                    if value {
                        return self.one_of_two(members, known);
                    }
                    let kind = self.counted_kind(members)?;
                    return Some(Reason::new(wording.say("none_is", &[("kind", &kind)]), ReasonKind::OtherCount));
                };
                let speaker = wording.graph.program.statements[own].speaker;
                let is_own = witness == Bearer::Statement(own) || witness == Bearer::Speaker(speaker);
                let who = wording.bearer(witness);
                let description = self.description(witness, fits).or_else(|| self.counted_kind(members));
                let template = match witness {
                    _ if description.is_some() => "is_described",
                    _ if is_denied => "exception",
                    Bearer::Speaker(_) => "such_a_speaker",
                    _ => "such_a_statement",
                };
                let kind = match is_own {
                    _ if description.is_some() => ReasonKind::Described,
                    true => ReasonKind::OwnWitness,
                    false => ReasonKind::Witness,
                };
                let things = description.unwrap_or_default();
                let text = wording.say(template, &[("who", &who), ("kind", &things)]);
                return Some(Reason { witness: Some(witness), things, ..Reason::new(text, kind) });
            }
            Form::Count(count) => return self.count(count, known),
            Form::Alike => (wording.say(if value { "alike" } else { "unlike" }, &[]), ReasonKind::Likeness),
        };
        Some(Reason::new(text, kind))
    }

    /// None where what is known of the members does not by itself show how the count compares.
    fn count(&mut self, count: &Count, known: &[Literal]) -> Option<Reason> {
        let wording = self.wording;
        let (mut sure, mut open) = (Vec::new(), Vec::new());
        for &(bearer, fits) in &count.members {
            match self.value(known, fits) {
                Some(true) => sure.push(bearer),
                Some(false) => {}
                None => open.push(bearer),
            }
        }
        let (least, most) = (sure.len(), sure.len() + open.len());
        let (bound, counted) = match count.bound {
            _ if open.is_empty() => (Bound::Exactly, sure),
            Some((bound, number)) if least > number || least == number && bound == Bound::AtLeast => {
                (Bound::AtLeast, sure)
            }
            Some((bound, number)) if most < number || most == number && bound == Bound::AtMost => {
                (Bound::AtMost, [sure, open].concat())
            }
            _ => return None,
        };
        let names = wording.bearers(&counted);
        if let Some(things) = self.counted(count, bound, counted.len()) {
            let text = wording.say_for(counted.len(), "there_are", &[("things", &things)]);
            let can_name = bound != Bound::AtMost && (1..=MAX_NAMED).contains(&counted.len());
            let names = wording.say("aside", &[("notes", &names)]);
            let is_all = counted.len() == count.members.len();
            let self_contained = can_name.then(|| if is_all { text.clone() } else { text.clone() + &names });
            return Some(Reason { things, self_contained, counted, ..Reason::new(text, ReasonKind::TruthCount) });
        }
        let noun = if matches!(count.members[0].0, Bearer::Statement(_)) { "such_statements" } else { "such_speakers" };
        let things = wording.say_for(counted.len(), noun, &[("amount", &self.amount(bound, counted.len()))]);
        let mut text = wording.say_for(counted.len(), "there_are", &[("things", &things)]);
        if (1..=MAX_NAMED).contains(&counted.len()) {
            text += &wording.say("aside", &[("notes", &names)]);
        }
        Some(Reason::new(text, ReasonKind::OtherCount))
    }

    fn amount(&self, bound: Bound, number: usize) -> String {
        let count = self.wording.number(number);
        if number == 0 && bound != Bound::AtLeast { count } else { self.wording.bounded(bound, &count) }
    }

    /// "at least 2 true statements". None unless it is truths that are counted.
    fn counted(&self, Count { members, truth, .. }: &Count, bound: Bound, number: usize) -> Option<String> {
        let wording = self.wording;
        let program = wording.graph.program;
        let speaker = match members[0].0 {
            Bearer::Statement(statement) => Some(program.statements[statement].speaker),
            _ => None,
        };
        let is_member = |id| members.iter().any(|&(bearer, _)| bearer == Bearer::Statement(id));
        let is_one_speakers =
            program.statements.with_ids().all(|(id, one)| is_member(id) == (Some(one.speaker) == speaker));
        let noun = if speaker.is_some() { "true_statements" } else { "true_speakers" };
        let fillers = [("amount", &*self.amount(bound, number)), ("value", &wording.value((*truth)?))];
        let things = wording.say_for(number, noun, &fillers);
        let names = wording.bearers(&members.iter().map(|&(bearer, _)| bearer).collect::<Vec<_>>());
        Some(match speaker {
            None if 2 * members.len() == program.landmarks.len() => things,
            Some(_) if members.len() == program.statements.len() => things,
            Some(speaker) if is_one_speakers => {
                wording.say("things_of", &[("things", &things), ("who", &wording.speaker(speaker))])
            }
            _ => wording.say("things_among", &[("things", &things), ("names", &names)]),
        })
    }
}
