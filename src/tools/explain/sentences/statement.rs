//! Words an inference from a statement, which may be true or false.

use crate::family::speech::Subject;
use crate::logic::program::{Constraint, Literal, StatementId};
use crate::tools::explain::proof_graph::{Source, literals_of};
use crate::tools::explain::prose::Writer;
use crate::tools::explain::trail::Inference;
use crate::tools::explain::wording::Use;

impl Writer<'_, '_> {
    pub(super) fn of_statement(&mut self, statement: StatementId, source: &Source, inference: &Inference) -> String {
        let graph = self.wording.graph;
        let truth = graph.program.truth(statement);
        let ties = literals_of(&inference.ties);
        if let Some(value) = self.prover.value(&[&ties[..], &inference.givens].concat(), truth)
            && inference.facts != [truth.negated_if(!value)]
        {
            let reasons = self.prover.blame(&[&ties[..], &[truth.negated_if(value)]].concat(), &inference.givens);
            return self.applied(statement, value, &reasons, inference);
        }
        if inference.is_clash() || graph.go_beyond(&inference.facts, source) {
            return self.either_way(statement, inference);
        }
        match self.prover.value(&inference.givens, graph.program.statements[statement].meaning) {
            Some(value) if inference.givens.is_empty() => self.fixed(statement, value, inference),
            Some(value) => self.evaluated(statement, value, inference),
            None => self.self_referring(statement, inference),
        }
    }

    /// The statement is known to be true or false, for `reasons` that are among the givens, and so tells something.
    fn applied(&mut self, statement: StatementId, value: bool, reasons: &[Literal], inference: &Inference) -> String {
        let wording = self.wording;
        let truth = wording.graph.program.truth(statement);
        let others = self.other_givens(statement, value, reasons, inference);
        let note = self.notes(statement, if value { Use::TakenTrue } else { Use::TakenFalse }, inference);

        let is_topic = self.current().topic == Some(statement);
        let statement_is = if is_topic {
            wording.say("it_is", &[("value", &wording.value(value))])
        } else {
            wording.statement_is(statement, value)
        };
        let truth_is_given = inference.ties.is_empty() && reasons.iter().all(|given| given.atom() == truth.atom());
        let known = if truth_is_given {
            self.cited(statement_is, reasons)
        } else {
            let rules = self.aside(self.tie_rules(inference));
            let was_just_said = !reasons.is_empty() && self.not_just_said(reasons).is_empty();
            let fillers = [("givens", &*self.restated(reasons)), ("statement_is", &statement_is), ("rules", &rules)];
            wording.say(if was_just_said { "then_known" } else { "known" }, &fillers)
        };
        let template = if inference.is_clash() {
            if value { "true_clash" } else { "false_clash" }
        } else if truth_is_given {
            if is_topic { "then" } else { "applied" }
        } else {
            "applied_after"
        };
        self.fill(template, &others, inference, &[("known", &known), ("note", &note)])
    }

    /// The givens that a statement's meaning is applied to, once its truth is known.
    fn other_givens(
        &mut self,
        statement: StatementId,
        value: bool,
        reasons: &[Literal],
        inference: &Inference,
    ) -> Vec<Literal> {
        let others: Vec<_> = inference.givens.iter().copied().filter(|given| !reasons.contains(given)).collect();
        if inference.ties.is_empty() {
            return others;
        }
        // A statement may speak of the very role that shows it to be true or false, which is then needed twice.
        let program = self.wording.graph.program;
        let applied =
            [program.statements[statement].meaning, program.truth(statement)].map(|said| said.negated_if(!value));
        let premises = [&others[..], &applied].concat();
        let conclusions = if inference.is_clash() { &[Literal::FALSE][..] } else { &inference.facts };
        let are_enough = conclusions.iter().all(|&fact| self.prover.entails(&premises, fact));
        if are_enough { others } else { inference.givens.clone() }
    }

    /// Something follows, or a contradiction does, whether the statement is true or false.
    fn either_way(&mut self, statement: StatementId, inference: &Inference) -> String {
        let wording = self.wording;
        let note = self.notes(statement, Use::Other, inference);
        let has_role = !inference.ties.is_empty();
        let (template, opposite) = match inference.facts[..] {
            [] => (if has_role { "unsayable" } else { "paradox" }, String::new()),
            [fact] => (if has_role { "unsayable_if" } else { "paradox_if" }, wording.fact(!fact)),
            _ => ("either_way", String::new()),
        };
        let rules = wording.list(self.tie_rules(inference));
        let says = wording.says(statement);
        let fillers = [("says", &*says), ("note", &note), ("opposite", &opposite), ("rules", &rules)];
        self.fill(template, &inference.givens, inference, &fillers)
    }

    /// What the statement says is the same in every world.
    fn fixed(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let facts = self.finding_with_rules(statement, inference);
        let subject = wording.subject(statement);
        let notes = wording.notes(statement, if value { Use::FixedTrue } else { Use::FixedFalse });
        let (reason, note) = match &notes[..] {
            // Where there is nothing to look up or to work out, the way that it is read is the whole reason.
            [note] if subject == Subject::Surroundings && !value => {
                (wording.say("false_by_note", &[("note", note)]), String::new())
            }
            _ => (wording.why_fixed(subject, value), self.aside(notes)),
        };
        let says = wording.says(statement);
        wording.say("fixed", &[("says", &says), ("reason", &reason), ("note", &note), ("facts", &facts)])
    }

    /// The givens settle what the statement says.
    fn evaluated(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let meaning = wording.graph.program.statements[statement].meaning;
        let facts = self.finding_with_rules(statement, inference);
        let note = self.notes(statement, Use::found(value), inference);
        let earlier_steps = self.earlier_steps(&inference.givens);
        // Restating the given would only repeat the statement's own words.
        let is_echo = inference.givens == [meaning]
            && wording.quote(statement.label()).to_lowercase().contains(&wording.fact(meaning).to_lowercase());
        let has_role = !inference.ties.is_empty();
        let template = match (earlier_steps.is_empty(), has_role) {
            (true, false) => "evaluated_here",
            (true, true) => "evaluated_here_so",
            (false, _) if is_echo => "echo",
            (false, false) => "evaluated",
            (false, true) => "evaluated_so",
        };
        let fillers = [
            ("says", &*wording.says(statement)),
            ("note", &note),
            ("steps", &wording.steps(&earlier_steps)),
            ("value", &wording.value(value)),
            ("facts", &facts),
        ];
        self.fill(template, &inference.givens, inference, &fillers)
    }

    /// The statement bears on its own truth: the other way round, it would say the opposite of what it is.
    fn self_referring(&mut self, statement: StatementId, inference: &Inference) -> String {
        let wording = self.wording;
        let meaning = wording.graph.program.statements[statement].meaning;
        let opposite = !inference.facts[0];
        let value_otherwise = self.prover.value(&[&inference.givens[..], &[opposite]].concat(), meaning);
        let value_otherwise = value_otherwise.filter(|_| inference.facts.len() == 1);
        let note = self.notes(statement, value_otherwise.map_or(Use::Other, Use::found), inference);
        let template = match value_otherwise {
            None => "only_fit",
            Some(_) if !inference.ties.is_empty() => "cannot_say",
            Some(true) => "cannot_be_false",
            Some(false) => "cannot_be_true",
        };
        let fillers = [
            ("says", &*wording.says(statement)),
            ("note", &note),
            ("opposite", &wording.fact(opposite)),
            ("value", &wording.value(value_otherwise.unwrap_or(true))),
            ("rules", &wording.list(self.tie_rules(inference))),
            ("facts", &self.finding(statement, inference)),
        ];
        self.fill(template, &inference.givens, inference, &fillers)
    }

    /// What an inference concludes of its own statement, without naming again one that has just been named.
    fn finding(&self, statement: StatementId, inference: &Inference) -> String {
        let wording = self.wording;
        let truth = wording.graph.program.truth(statement);
        match inference.facts[..] {
            [fact] if fact.atom() == truth.atom() && !wording.is_only_statement(statement) => {
                wording.say("this_is", &[("value", &wording.value(fact == truth))])
            }
            _ => wording.facts(&inference.facts),
        }
    }

    /// The same, with the rules about roles that it needs and that have not been said yet.
    fn finding_with_rules(&mut self, statement: StatementId, inference: &Inference) -> String {
        let finding = self.finding(statement, inference);
        let rules = self.unsaid(self.tie_rules(inference));
        if rules.is_empty() {
            return finding;
        }
        self.wording.say("since", &[("facts", &finding), ("rules", &self.wording.list(rules))])
    }

    fn tie_rules(&self, inference: &Inference) -> Vec<String> {
        let wording = self.wording;
        let in_words = |tie: &Constraint| wording.standing_rule(tie.label).unwrap_or_else(|| wording.quote(tie.label));
        inference.ties.iter().map(in_words).collect()
    }

    /// The notes on this use of a statement, in brackets.
    fn notes(&mut self, statement: StatementId, used: Use, inference: &Inference) -> String {
        let mut notes = self.wording.notes(statement, used);
        if self.speaks_of_whole_speakers(statement) {
            notes.extend(self.mixed_note(inference));
        }
        self.aside(notes)
    }

    /// Whether it calls a speaker with several statements true or false, and does not speak of statements.
    fn speaks_of_whole_speakers(&self, statement: StatementId) -> bool {
        let wording = self.wording;
        let program = wording.graph.program;
        let reached = program.reachable([program.statements[statement].meaning]);
        let is_of_several = |landmark| wording.graph.facts.get(landmark).is_some_and(|fact| fact.single().is_none());
        program.landmarks.iter().any(|landmark| reached[landmark.atom()] && is_of_several(landmark))
            && !wording.quote(statement.label()).to_lowercase().contains(&wording.say("statement_word", &[]))
    }
}
