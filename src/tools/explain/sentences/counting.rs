//! Words what follows from a statement that counts truths, once its own truth is known.

use super::applied::Applied;
use crate::logic::program::{Label, Literal, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::prose::Writer;
use crate::tools::explain::reasons::Reason;

impl Writer<'_, '_> {
    /// A count of truths is wrong, and the rule that some box is true, or that one is false, leaves one other count.
    pub(super) fn of_counting(&mut self, statement: StatementId, rule: Label, inference: &Inference) -> String {
        let wording = self.wording;
        let falsehood = !wording.graph.program.truth(statement);
        let others: Vec<_> = inference.givens.iter().copied().filter(|&given| given != falsehood).collect();
        let with_truth = inference.givens.clone();
        let applied = Applied { statement, value: false, inference, grounds: vec![falsehood], others, with_truth };
        if self.case_count.is_some() && self.is_just_supposed() && !inference.is_clash() {
            return self.draw(&applied, &wording.facts(&inference.facts));
        }
        let source = &wording.graph.sources[inference.source.unwrap_or_default()];
        let rules: Vec<_> = source.constraints.iter().filter(|one| one.label == rule).map(|one| one.holds).collect();
        let count = if inference.is_clash() { None } else { self.counted_by(&applied, &rules) };
        let is_made_up = count.as_ref().is_some_and(|count| self.makes_up(count, inference));
        let count = count.and_then(|count| count.self_contained);
        let gist =
            self.reasons.gist(statement, false).map_or_else(|| wording.say("claim_is_wrong", &[]), |gist| gist.text);
        if let Some(count) = count.as_ref().filter(|_| wording.graph.allows_one_or_two()) {
            let counted = if self.is_supposed(falsehood) && self.said.contains(&wording.say("one_or_two", &[])) {
                self.draw(&applied, &wording.say("count_is_wrong", &[("things", count)]))
            } else {
                format!("{} {}", self.draw(&applied, &gist), wording.say("other_count", &[("things", count)]))
            };
            let found = wording.say("so", &[("facts", &wording.facts(&inference.facts))]);
            return if is_made_up { counted } else { format!("{counted} {found}") };
        }

        let first = self.draw(&applied, &gist);
        let fillers = [
            ("rule", &*wording.rule_in_words(rule)),
            ("facts", &count.filter(|_| is_made_up).unwrap_or_else(|| wording.facts(&inference.facts))),
        ];
        let template = if inference.is_clash() { "count_clash" } else { "count_left" };
        format!("{first} {}", self.fill(template, &applied.others, inference, &fillers))
    }

    /// The count of truths that there must be, once a statement's truth and some `rules` are taken into account.
    pub(super) fn counted_by(&mut self, applied: &Applied, rules: &[Literal]) -> Option<Reason> {
        let said = self.wording.graph.program.statements[applied.statement].meaning.negated_if(!applied.value);
        let known = [&applied.with_truth[..], &applied.inference.facts, rules, &[said]].concat();
        self.reasons.why(applied.statement, &known).filter(|reason| !reason.counted.is_empty())
    }

    /// Whether an inference finds just that some statements are among those counted.
    pub(super) fn makes_up(&self, count: &Reason, inference: &Inference) -> bool {
        let wording = self.wording;
        inference.facts.iter().all(|&fact| {
            let Some(found) = wording.graph.statement_of(fact) else { return false };
            count.counted.len() > 1 && count.counted.iter().any(|&bearer| wording.bearer(bearer) == wording.name(found))
        })
    }
}
