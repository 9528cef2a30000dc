//! Words an inference from a statement that is known to be true or false.

use crate::logic::program::{Literal, SpeakerId, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::proof_graph::literals_of;
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::{Gist, ReasonKind};

/// A statement's known truth, and the facts that it is applied to.
struct Applied<'i> {
    statement: StatementId,
    value: bool,
    inference: &'i Inference,
    others: Vec<Literal>,
    /// Those, and the statement's own truth.
    with_truth: Vec<Literal>,
}

impl Writer<'_, '_> {
    pub(super) fn applied(&mut self, statement: StatementId, value: bool, inference: &Inference) -> String {
        let wording = self.wording;
        let truth = wording.graph.program.truth(statement).negated_if(!value);
        let grounds = self.prover.blame(&[&literals_of(&inference.ties)[..], &[!truth]].concat(), &inference.givens);
        let others = self.other_givens(statement, value, &grounds, inference);
        let with_truth = [&others[..], &[truth]].concat();
        let others = if others == [truth] { Vec::new() } else { others };
        let applied = Applied { statement, value, inference, others, with_truth };

        let was_quoted = self.quoted.contains(&statement.label());
        let introduction = self.introduce(statement, self.notes_on(statement, inference));
        let is_in_view = !was_quoted && self.observations(statement).is_empty();
        let is_topic = self.topic == Some(statement) && self.just_said.contains(&truth);
        // What a statement says is not said again straight after it, but its opposite is.
        let gist = self.reasons.gist(statement, value);
        let describes_holder = gist.as_ref().is_some_and(|gist| gist.describes_holder);
        let gist = gist.filter(|_| (!is_in_view && !is_topic || !value) && !self.reasons.has_halves(statement));

        let it = match gist {
            _ if is_in_view => wording.say("that", &[]),
            Some(_) => wording.name(statement),
            None => wording.what_is_said(statement),
        };
        let mut known = wording.are(vec![it], value);
        let is_plain = inference.ties.is_empty() && matches!(grounds[..], [ground] if wording.graph.fact(ground).holds);
        if !is_plain {
            let rules = self.aside(self.tie_rules(inference));
            let grounds = self.unless_just_said(&grounds);
            let template = if grounds.is_empty() { "known_on_grounds_alone" } else { "known_on_grounds" };
            known =
                wording.say(template, &[("givens", &self.restated(&grounds)), ("known", &known), ("rules", &rules)]);
        } else if let steps @ [_, ..] = &self.distant_steps(&grounds)[..] {
            known = wording.say("cited", &[("words", &known), ("steps", &wording.steps(steps))]);
        }
        // These take what follows from the truth alone.
        let opening = match (is_topic, is_plain) {
            (true, _) if self.steps.last().is_some_and(|step| step.facts.is_empty()) => "then",
            (true, _) => "being_so",
            (false, true) => "known_so",
            (false, false) => "known_thus",
        };
        let open = |follows: &str| {
            let fillers = [
                ("known", &*known),
                ("facts", follows),
                ("name", &wording.name(statement)),
                ("value", &wording.value(value)),
            ];
            wording.say(opening, &fillers)
        };

        if inference.is_clash() {
            return introduction + &self.contradicted(&applied, &known, gist.map(|gist| open(&gist.text)));
        }
        let facts = wording.facts(&inference.facts);
        if let Some(half) = self.reasons.other_half(statement, &applied.with_truth, value, &facts) {
            let givens = self.restated(&applied.others);
            let sentences = [known.clone(), givens].into_iter().filter(|clause| !clause.is_empty());
            let sentences: Vec<_> = sentences.map(|clause| wording.say("sentence", &[("facts", &clause)])).collect();
            return format!("{introduction}{} {half}", sentences.join(" "));
        }
        let finding = self.finding(&applied);
        let is_the_gist =
            |gist: &Gist| gist.text == facts || inference.facts.iter().all(|fact| gist.facts.contains(fact));
        // A count that would come out wrong says all that the gist would.
        let gist = gist.filter(|gist| !is_the_gist(gist) && finding == facts);
        if gist.is_none() && (applied.others.is_empty() || self.is_among_facts(&applied)) {
            return introduction + &open(&finding);
        }
        if finding != facts && (is_topic || is_plain && was_quoted) {
            return introduction + &self.fill("that_means", &applied.others, inference, &[("facts", &finding)]);
        }
        let first = gist.map_or_else(|| wording.say("sentence", &[("facts", &known)]), |gist| open(&gist.text));
        let second = match inference.facts[..] {
            [fact] if describes_holder && wording.graph.is_an_answer(fact) => {
                let who = wording.speaker(SpeakerId::new(wording.graph.fact(fact).first().value));
                self.fill("only_one_fits", &applied.others, inference, &[("who", &who)])
            }
            _ => self.fill("that_means", &applied.others, inference, &[("facts", &finding)]),
        };
        format!("{introduction}{first} {second}")
    }

    /// Whether the statement says the facts that are found, in so many words.
    fn is_among_facts(&self, applied: &Applied) -> bool {
        let graph = self.wording.graph;
        let said = graph.as_facts(graph.program.statements[applied.statement].meaning.negated_if(!applied.value));
        said.is_some_and(|said| applied.inference.facts.iter().all(|fact| said.contains(fact)))
    }

    /// The facts that are found, with the count that shows them.
    fn finding(&mut self, &Applied { statement, value, inference, ref with_truth, .. }: &Applied) -> String {
        let wording = self.wording;
        let facts = wording.facts(&inference.facts);
        if let [fact] = inference.facts[..]
            && let Some(reason) = self.reasons.why(statement, &[&with_truth[..], &[!fact]].concat())
            && reason.kind == ReasonKind::TruthCount
        {
            return wording.say(
                "otherwise",
                &[
                    ("name", &wording.name(statement)),
                    ("opposite", &wording.value(!value)),
                    ("things", &reason.things),
                    ("facts", &facts),
                ],
            );
        }
        facts
    }

    /// The statement is `known` to have one truth, and other facts give what it says the opposite one.
    ///
    /// `meaning` is a sentence that says what the known truth comes to.
    fn contradicted(&mut self, applied: &Applied, known: &str, meaning: Option<String>) -> String {
        let wording = self.wording;
        let &Applied { statement, value, .. } = applied;
        let givens = self.restated(&applied.others);
        let reason = match self.prover.value(&[], wording.graph.program.statements[statement].meaning) {
            Some(fixed) => Some(self.why_fixed(statement, fixed)),
            None => self.reasons.why(statement, &applied.with_truth).map(|reason| reason.text),
        };
        let template = match (applied.others.is_empty(), &reason) {
            (false, _) if meaning.is_some() => "meaning_contradicted",
            (false, Some(_)) => "contradicted_for",
            (false, None) => "contradicted",
            (true, Some(_)) => "contradicted_for_alone",
            (true, None) => "contradicts_itself",
        };
        let fillers = [
            ("known", known),
            ("meaning", &meaning.unwrap_or_default()),
            ("givens", &givens),
            ("reason", &reason.unwrap_or_default()),
            ("name", &wording.name(statement)),
            ("opposite", &wording.value(!value)),
        ];
        wording.say(template, &fillers)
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
