//! Finds the concrete reason why what a statement says holds or fails, once some facts are known.

use super::wording::Wording;
use crate::family::evidence::{Bearer, Evidence, Form, Observation, Outline};
use crate::family::speech::Speech;
use crate::logic::program::{Builder, Literal, Program, StatementId};
use crate::solve::{Deadline, Prover};

/// The most members of a count that are named.
const MAX_NAMED: usize = 4;

/// The evidence for every statement, and a program that has its literals beside those of the proof.
pub(super) struct Exhibits {
    program: Program,
    evidence: Vec<Evidence>,
}

impl Exhibits {
    pub fn new(program: &Program, speech: Option<&dyn Speech>) -> Self {
        let Some(speech) = speech else { return Self { program: Program::default(), evidence: Vec::new() } };
        let mut builder = Builder::extending(program.clone());
        let evidence = speech.evidence(&mut builder);
        Self { program: builder.program, evidence }
    }
}

/// A clause that gives a reason.
pub(super) struct Reason {
    pub text: String,
    pub kind: ReasonKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReasonKind {
    /// "blue is such a box".
    Witness,
    /// "2 statements are true".
    TruthCount,
    /// "that makes 2 (blue and white)".
    OtherCount,
    /// `"the white box is true" fails`.
    Half,
    /// "the two differ".
    Likeness,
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
    }

    /// Where the known facts settle one half of a statement and leave it to the other: `"A" holds, so "B" must fail`.
    pub fn other_half(&mut self, statement: StatementId, known: &[Literal], truth: bool) -> Option<String> {
        let Form::Halves { needs_all, halves: [first, second] } = &self.outline(statement)?.form else { return None };
        if truth == *needs_all {
            return None;
        }
        let wording = self.wording;
        let mut orders = [(first, second), (second, first)].into_iter();
        let (settled, other) = orders.find(|((_, half), _)| self.value(known, *half) == Some(*needs_all))?;
        let fillers = [("settled", &*wording.quoted(&settled.0)), ("other", &wording.quoted(&other.0))];
        Some(wording.say(if *needs_all { "other_half_fails" } else { "other_half_holds" }, &fillers))
    }

    fn outline(&self, statement: StatementId) -> Option<&'a Outline> {
        Some(&self.exhibits.evidence.get(statement.index())?.outline)
    }

    fn value(&mut self, known: &[Literal], literal: Literal) -> Option<bool> {
        let prover = self.prover.get_or_insert_with(|| Prover::expecting(&self.exhibits.program, &[], self.deadline));
        prover.value(known, literal)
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
                (wording.say(if value { "both_halves_hold" } else { "both_halves_fail" }, &[]), ReasonKind::Half)
            }
            Form::Halves { halves, .. } => {
                let (words, _) = halves.iter().find(|(_, half)| self.value(known, *half) == Some(value))?;
                let template = if value { "half_holds" } else { "half_fails" };
                (wording.say(template, &[("quote", &wording.quoted(words))]), ReasonKind::Half)
            }
            Form::Some(members) => {
                let &(witness, _) = members.iter().find(|(_, fits)| self.value(known, *fits) == Some(true))?;
                (self.witness(own, witness, is_denied), ReasonKind::Witness)
            }
            Form::Count { members, target, truth } => {
                let kind = if truth.is_some() { ReasonKind::TruthCount } else { ReasonKind::OtherCount };
                (self.count(members, *target, *truth, known), kind)
            }
            Form::Alike => (wording.say(if value { "alike" } else { "unlike" }, &[]), ReasonKind::Likeness),
        };
        Some(Reason { text, kind })
    }

    fn witness(&self, own: StatementId, witness: Bearer, is_exception: bool) -> String {
        let wording = self.wording;
        let speaker = wording.graph.program.statements[own].speaker;
        let mut who = wording.bearer(witness);
        if witness == Bearer::Statement(own) || witness == Bearer::Speaker(speaker) && !wording.is_person(speaker) {
            who = wording.say("itself", &[("who", &who)]);
        }
        let template = match witness {
            _ if is_exception => "exception",
            Bearer::Speaker(_) => "such_a_speaker",
            _ => "such_a_statement",
        };
        wording.say(template, &[("who", &who)])
    }

    fn count(
        &mut self,
        members: &[(Bearer, Literal)],
        target: usize,
        truth: Option<bool>,
        known: &[Literal],
    ) -> String {
        let wording = self.wording;
        let (mut sure, mut open) = (Vec::new(), Vec::new());
        for &(bearer, fits) in members {
            match self.value(known, fits) {
                Some(true) => sure.push(bearer),
                Some(false) => {}
                None => open.push(bearer),
            }
        }
        let (bound, counted) = match open[..] {
            [] => ("exactly", sure),
            _ if sure.len() >= target.max(1) => ("at_least", sure),
            _ => ("at_most", [sure, open].concat()),
        };
        let amount = wording.say(bound, &[("count", &counted.len().to_string())]);
        let Some(truth) = truth else {
            let names = wording.list(counted.iter().map(|&bearer| wording.bearer(bearer)));
            let is_named = (1..=MAX_NAMED).contains(&counted.len());
            return wording
                .say(if is_named { "count_of" } else { "count_is" }, &[("amount", &amount), ("names", &names)]);
        };
        let statements = &wording.graph.program.statements;
        let speaker_of = |&(bearer, _): &(Bearer, Literal)| match bearer {
            Bearer::Statement(statement) => Some(statements[statement].speaker),
            _ => None,
        };
        let first = speaker_of(&members[0]);
        let is_one_speakers = statements.ids().all(|id| {
            members.iter().any(|&(bearer, _)| bearer == Bearer::Statement(id))
                == (Some(statements[id].speaker) == first)
        });
        let template = match first {
            None if 2 * members.len() == wording.graph.program.landmarks.len() => "speakers_are",
            Some(_) if members.len() == statements.len() => "statements_are",
            Some(_) if is_one_speakers => "has_statements",
            _ => "of_those_are",
        };
        let who = first.map(|speaker| wording.speaker(speaker)).unwrap_or_default();
        wording.say_for(
            counted.len(),
            template,
            &[("amount", &amount), ("value", &wording.value(truth)), ("who", &who)],
        )
    }
}
