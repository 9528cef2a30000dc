//! The hints that lead up to an answer and stop short of it.

use std::collections::BTreeSet;

use super::Hint;
use super::prose::Written;
use super::search::Reasoning;
use super::wording::Wording;
use crate::family::Verdict;

/// A pointer to the first step, then each step that leaves the answer open, then a pointer to the next.
pub(super) fn hints(wording: &Wording, steps: &[Written], reasoning: &Reasoning, verdict: Verdict) -> Vec<Hint> {
    let mut hints = Vec::new();
    hints.extend(steps.iter().find_map(|first| pointer(wording, "start_from", first)));
    let mut unproved: BTreeSet<_> = reasoning.goal.iter().flatten().copied().collect();
    for (index, written) in steps.iter().enumerate() {
        let step = &written.step;
        if step.supposing.is_empty() {
            unproved.retain(|fact| !written.facts.contains(fact));
        }
        let gives_answer = verdict == Verdict::Unique && unproved.is_empty();
        if gives_answer {
            // The first step has its pointer already.
            if index > 0 {
                hints.extend(pointer(wording, "finish_with", written));
            }
            break;
        }
        hints.push(Hint { text: step.text.clone(), because: step.because.clone(), step: Some(step.number) });
    }
    if hints.is_empty() && reasoning.is_complete && verdict == Verdict::Ambiguous {
        hints.push(Hint { text: wording.say("nothing_to_start_from", &[]), because: Vec::new(), step: None });
    }
    hints
}

/// A hint that names the statement, clue or rule that a step turns to first, if it turns to any.
fn pointer(wording: &Wording, template: &str, written: &Written) -> Option<Hint> {
    let label = written.first_label?;
    let what = match wording.standing_rule(label) {
        Some(rule) => wording.say("the_rule_that", &[("rule", &rule)]),
        None => wording.named_and_quoted(label),
    };
    Some(Hint { text: wording.say(template, &[("what", &what)]), because: vec![wording.citation(label)], step: None })
}
