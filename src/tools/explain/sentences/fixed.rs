//! Words the finding that a statement has the same truth in every world.

use crate::family::evidence::Observation;
use crate::family::speech::Subject;
use crate::logic::program::{Literal, StatementId};
use crate::tools::explain::proof::{Inference, Line, Reasoning};
use crate::tools::explain::prose::Writer;
use crate::tools::explain::wording::Use;

impl Writer<'_, '_> {
    pub(super) fn fixed(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let reason = self.why_fixed(statement, value);
        let notes = self.notes_on(statement, inference);
        // How it is read may be the whole reason: "both" needs two, and there is one.
        let is_by_note =
            !notes.is_empty() && reason == wording.say(if value { "cannot_fail" } else { "cannot_hold" }, &[]);
        let says = self.says(statement, notes);
        let template = match &says {
            None => "fixed_again",
            Some(_) if is_by_note => "fixed_by_note",
            Some(_) if self.is_plain_to_see(statement) => "fixed_plainly",
            Some(_) if self.is_anywhere(statement) => "fixed_anywhere",
            Some(_) => "fixed",
        };
        let fillers = [
            ("says", &*says.unwrap_or_default()),
            ("name", &wording.what_is_said(statement)),
            ("value", &wording.value(value)),
            ("reason", &reason),
        ];
        self.with_role(wording.say(template, &fillers), inference)
    }

    /// The inferences at the start of some lines that find statements to have one truth, for reasons of one kind.
    pub fn run_of_fixed<'l>(&mut self, lines: &'l [Line]) -> Vec<&'l Inference> {
        let mut run: Vec<&Inference> = Vec::new();
        let mut first_kind = None;
        for line in lines {
            let Line::Direct(inference @ Inference { reasoning: Reasoning::Fixed(value), .. }) = line else { break };
            let Some(statement) = self.statement(inference) else { break };
            let kind = match self.reasons.observations(statement) {
                [seen @ (Observation::Identity(_) | Observation::Row { .. } | Observation::Cast(_))] => {
                    Some(std::mem::discriminant(seen))
                }
                [] if self.wording.subject(statement) == Subject::Prize
                    && self.notes_on(statement, inference).is_empty() =>
                {
                    None
                }
                _ => break,
            };
            let kind = (*value, kind);
            if *first_kind.get_or_insert(kind) != kind
                || !inference.ties.is_empty()
                || self.quoted.contains(&statement.label())
            {
                break;
            }
            run.push(inference);
        }
        run
    }

    /// `Blue says "…" and white says "…". Both are false: there are three boxes.`
    pub fn of_fixed_run(&mut self, run: &[&Inference]) -> String {
        let wording = self.wording;
        let value = run[0].reasoning == Reasoning::Fixed(true);
        let statements: Vec<_> = run.iter().filter_map(|inference| self.statement(inference)).collect();
        let mut reasons: Vec<_> = statements.iter().map(|&statement| self.why_fixed(statement, value)).collect();
        reasons.dedup();
        let quote = wording.quote(statements[0].label());
        let says = if statements.len() == 2 && quote == wording.quote(statements[1].label()) {
            wording.say("both_read", &[("names", &wording.names(&statements)), ("quote", &quote)])
        } else {
            wording.list(statements.iter().map(|&statement| wording.says(statement)))
        };
        self.quoted.extend(statements.iter().map(|statement| statement.label()));
        let template = if self.is_plain_to_see(statements[0]) { "several_plainly" } else { "several_fixed" };
        let fillers = [
            ("says", &*says),
            ("these", &wording.say(if run.len() == 2 { "both" } else { "all_these" }, &[])),
            ("value", &wording.value(value)),
            ("reason", &wording.list(reasons)),
        ];
        wording.say(template, &fillers)
    }

    /// Whether it says only which box is which, or which statement.
    fn is_plain_to_see(&self, statement: StatementId) -> bool {
        match self.reasons.observations(statement) {
            [Observation::Identity(_) | Observation::Names] => true,
            // Its name gives its place on the box.
            [Observation::Rank { of, .. }] => *of > 1,
            // A count of the boxes that is right has just been quoted.
            [Observation::Cast(_)] => self.wording.graph.program.statements[statement].meaning == Literal::TRUE,
            _ => false,
        }
    }

    /// Whether it says that the prize is in a box of some kind, and all are of that kind.
    fn is_anywhere(&self, statement: StatementId) -> bool {
        let program = self.wording.graph.program;
        self.wording.subject(statement) == Subject::Prize
            && !self.reasons.observations(statement).is_empty()
            && self.wording.graph.as_facts(!program.statements[statement].meaning).is_some_and(|denied| {
                program.choices[program.shown[0]].values.iter().all(|&place| denied.contains(&!place))
            })
    }

    pub(super) fn why_fixed(&mut self, statement: StatementId, value: bool) -> String {
        let wording = self.wording;
        let mut reasons = self.observations(statement);
        let subject = wording.subject(statement);
        let meaning = wording.graph.program.statements[statement].meaning;
        let is_of_places = |facts: Vec<_>| facts.into_iter().all(|fact| wording.graph.is_an_answer(fact));
        let needs_one_prize = (subject == Subject::Prize || wording.graph.as_facts(meaning).is_some_and(is_of_places))
            && !meaning.is_constant()
            && !self.is_anywhere(statement);
        if reasons.is_empty() && !needs_one_prize {
            reasons.push(match (subject, &wording.notes(statement, Use::fixed(value))[..]) {
                // Where there is nothing to look up or to work out, the way that it is read is the whole reason.
                (Subject::Surroundings, [note]) => note.clone(),
                (Subject::BothTruths, _) if !value => wording.say("not_both_truths", &[]),
                _ => wording.say(if value { "cannot_fail" } else { "cannot_hold" }, &[]),
            });
        }
        self.said.extend(reasons.clone());
        if needs_one_prize {
            let places = wording.graph.as_facts(meaning.negated_if(value)).filter(|facts| is_of_places(facts.clone()));
            // The evidence may have named the two boxes that it speaks of.
            let is_named = |places: &Vec<Literal>| {
                let names =
                    wording.speakers(&places.iter().map(|&place| wording.graph.holder(place)).collect::<Vec<_>>());
                places.len() == 2 && reasons.len() == 1 && reasons[0].contains(&names)
            };
            if places.as_ref().is_some_and(is_named) {
                let template = if value { "not_both_holders" } else { "claims_two_holders" };
                return wording.say(template, &[("seen", &wording.list(reasons))]);
            }
            reasons.push(wording.say("one_prize", &[]));
        }
        wording.list(reasons)
    }
}
