//! Words an inference from a statement that is known to be true or false.

use crate::logic::program::{Literal, SpeakerId, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::proof_graph::literals_of;
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::{Gist, ReasonKind};

/// A statement's known truth, and the facts that it is applied to.
pub(super) struct Applied<'i> {
    pub statement: StatementId,
    pub value: bool,
    pub inference: &'i Inference,
    /// The facts that give it that truth.
    pub grounds: Vec<Literal>,
    pub others: Vec<Literal>,
    /// Those, and the statement's own truth.
    pub with_truth: Vec<Literal>,
}

/// How a sentence about what follows from a statement's truth begins.
pub(super) struct Opening {
    template: &'static str,
    /// "blue is entirely true", "Ann is a knight, so that is true".
    pub known: String,
}

impl Writer<'_, '_> {
    pub(super) fn applied(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let truth = wording.graph.program.truth(statement).negated_if(!value);
        let grounds = self.prover.blame(&[&literals_of(&inference.ties)[..], &[!truth]].concat(), &inference.givens);
        let others = self.other_givens(statement, value, &grounds, inference);
        let with_truth = [&others[..], &[truth]].concat();
        let applied = Applied { statement, value, inference, grounds, others, with_truth };
        if inference.is_clash() {
            return self.contradicted(&applied);
        }

        let was_quoted = self.quoted.contains(&statement.label());
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        let opening = self.opening(&applied);
        let facts = wording.facts(&inference.facts);
        if let Some(half) = self.reasons.other_half(statement, &applied.with_truth, value, &facts) {
            let givens = self.restated(&applied.others);
            return introduction
                + &wording.say("by_halves", &[("known", &opening.known), ("givens", &givens), ("half", &half)]);
        }
        // What a statement says is not said again straight after it is supposed.
        let is_taken_at_its_word = opening.template == "then" && value;
        let gist = self.reasons.gist(statement, value);
        let is_the_gist =
            |gist: &Gist| gist.text == facts || inference.facts.iter().all(|fact| gist.facts.contains(fact));
        if is_taken_at_its_word && applied.others.iter().all(|&other| other == truth) {
            return introduction + &self.open(&opening, &facts);
        }
        if applied.others.is_empty() || gist.as_ref().is_some_and(is_the_gist) {
            // Words that were quoted some way back are brought to mind.
            let is_recalled = was_quoted
                && opening.template == "since"
                && gist.as_ref().is_some_and(is_the_gist)
                && inference.facts.iter().all(|&fact| wording.graph.is_about(fact, &wording.graph.program.shown));
            let opening = match (is_recalled, value) {
                (true, true) => Opening { template: "since_as_said", ..opening },
                (true, false) => Opening { template: "since_not_as_said", ..opening },
                (false, _) => opening,
            };
            return introduction
                + &match gist.filter(|gist| !is_the_gist(gist)) {
                    Some(gist) => {
                        format!("{} {}", self.open(&opening, &gist.text), wording.say("so", &[("facts", &facts)]))
                    }
                    None => self.open(&opening, &facts),
                };
        }
        let describes_holder = gist.as_ref().is_some_and(|gist| gist.describes_holder);
        let finding = if describes_holder { facts.clone() } else { self.with_count(&applied, facts.clone()) };
        let is_gist_said = gist.is_some();
        let first = match gist {
            Some(gist) => self.open(&opening, &gist.text),
            None if opening.template == "since" && applied.others.len() == 1 => {
                let mut givens = applied.grounds.clone();
                givens.extend(applied.others.iter().filter(|other| !applied.grounds.contains(other)));
                let known = self.restated(&givens);
                return introduction + &self.open(&Opening { known, ..opening }, &finding);
            }
            None if matches!(opening.template, "known_thus" | "since") => {
                wording.say("sentence", &[("facts", &opening.known)])
            }
            None => return introduction + &self.fill("that_means", &applied.others, inference, &[("facts", &finding)]),
        };
        let second = match inference.facts[..] {
            [fact] if describes_holder && wording.graph.is_an_answer(fact) => {
                let who = wording.speaker(SpeakerId::new(wording.graph.fact(fact).first().value));
                self.fill("only_one_fits", &applied.others, inference, &[("who", &who)])
            }
            _ if is_gist_said => self.fill("that_means", &applied.others, inference, &[]),
            _ => self.fill("that_means", &applied.others, inference, &[("facts", &finding)]),
        };
        format!("{introduction}{first} {second}")
    }

    pub(super) fn opening(&mut self, Applied { statement, value, inference, grounds, .. }: &Applied) -> Opening {
        let wording = self.wording;
        let truth = wording.graph.program.truth(*statement).negated_if(!value);
        let has_value = wording.are(vec![self.reference(*statement)], *value);
        if self.topic == Some(*statement) && self.just_said.contains(&truth) {
            return Opening { template: if self.is_just_supposed() { "then" } else { "that_is" }, known: has_value };
        }
        match grounds[..] {
            [ground] if inference.ties.is_empty() && ground == truth => {
                Opening { template: "since", known: self.with_distant_steps(has_value, grounds) }
            }
            [ground] if inference.ties.is_empty() && wording.graph.fact(ground).holds => {
                Opening { template: "since", known: self.restated(grounds) }
            }
            _ => {
                let rules = self.aside(self.tie_rules(inference));
                let grounds = self.unless_just_said(grounds);
                let template = if grounds.is_empty() { "known_on_grounds_alone" } else { "known_on_grounds" };
                let fillers = [("givens", &*self.restated(&grounds)), ("known", &has_value), ("rules", &rules)];
                Opening { template: "known_thus", known: wording.say(template, &fillers) }
            }
        }
    }

    pub(super) fn open(&self, opening: &Opening, follows: &str) -> String {
        self.wording.say(opening.template, &[("known", &opening.known), ("facts", follows)])
    }

    /// The facts that are found, with the count that shows them if there is one.
    fn with_count(
        &mut self,
        &Applied { statement, value, inference, ref with_truth, .. }: &Applied,
        facts: String,
    ) -> String {
        let wording = self.wording;
        if let [fact] = inference.facts[..]
            && let Some(reason) = self.reasons.why(statement, &[&with_truth[..], &[!fact]].concat())
            && reason.kind == ReasonKind::TruthCount
        {
            let fillers = [
                ("name", &*self.reference(statement)),
                ("opposite", &wording.value(!value)),
                ("things", &reason.things),
                ("facts", &facts),
            ];
            return wording.say("otherwise", &fillers);
        }
        facts
    }

    /// The facts that a statement's meaning is applied to, once its truth is known on some `grounds`.
    ///
    /// A statement may speak of its own truth, or of those very grounds, which are then needed twice.
    fn other_givens(
        &mut self,
        statement: StatementId,
        value: bool,
        grounds: &[Literal],
        inference: &Inference,
    ) -> Vec<Literal> {
        let program = self.wording.graph.program;
        let truth = program.truth(statement).negated_if(!value);
        let said = program.statements[statement].meaning.negated_if(!value);
        let mut offered: Vec<_> = inference.givens.iter().copied().filter(|given| !grounds.contains(given)).collect();
        if inference.ties.is_empty() {
            offered.push(truth);
        }
        offered.extend(grounds.iter().filter(|&&ground| ground != truth));
        let fixed = if inference.ties.is_empty() { vec![said] } else { vec![said, truth] };
        let conclusions = if inference.is_clash() { &[Literal::FALSE][..] } else { &inference.facts };
        let mut needed = Vec::new();
        for &fact in conclusions {
            needed.extend(self.prover.blame(&[&fixed[..], &[!fact]].concat(), &offered));
        }
        offered.retain(|fact| needed.contains(fact));
        offered
    }
}
