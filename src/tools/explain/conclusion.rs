//! What a proof comes to, and the hints that stop short of it.

use std::collections::BTreeSet;

use super::logic::Logic;
use super::prose::Written;
use super::search::Argument;
use super::wording::Wording;
use super::{Cited, Hint, Question};
use crate::engine::outcome::Outcome;
use crate::engine::puzzle::Verdict;
use crate::logic::program::{Label, Literal, World};
use crate::solve;

/// The most answers that are each shown to fit.
const MAX_SHOWN: usize = 4;
/// The most statements whose truths are listed to show that an answer fits.
const MAX_LISTED: usize = 12;
/// An answer that takes more characters than this is left to `solve`.
const LONGEST_ANSWER: usize = 400;

pub(super) fn conclusion(
    wording: &Wording,
    logic: &mut Logic,
    outcome: &Outcome,
    question: &Question,
    assumed: &[Literal],
    argument: &Argument,
) -> Vec<String> {
    let program = wording.graph.program;
    if !argument.is_complete {
        return vec![wording.say(if argument.lines.is_empty() { "no_time" } else { "out_of_time" }, &[])];
    }
    let Some(goal) = &argument.goal else {
        return vec![match assumed {
            [] => wording.say("no_world", &[]),
            _ if outcome.verdict() == Verdict::Contradictory
                && program.constraints.iter().all(|constraint| constraint.label != super::ASSUMED) =>
            {
                wording.say("no_world_anyway", &[])
            }
            [fact] => wording.say("so", &[("facts", &wording.fact(!*fact))]),
            _ if matches!(question, Question::Not(_)) => wording.say("answer_fails", &[]),
            _ => wording.say("assumptions_fail", &[]),
        }];
    };
    let is_settled = |&choice: &usize| {
        program.choices[choice].values.iter().any(|value| value.is_constant() || goal.contains(value))
    };
    let is_unique = program.shown.iter().all(is_settled);
    let answer = |world: &World| wording.legend.answer_clause(world);
    if !assumed.is_empty() {
        let premises: Vec<_> =
            program.constraints.iter().map(|constraint| constraint.holds).chain(assumed.iter().copied()).collect();
        let Ok(Some(world)) = logic.witness(&premises) else { return Vec::new() };
        let template = match (question, is_unique) {
            (Question::Not(_), _) if outcome.verdict() == Verdict::Unique => "does_not_fail",
            (Question::Not(_), _) => "stays_possible",
            (_, true) => "assumptions_fit",
            (_, false) => "assumptions_leave_open",
        };
        return vec![wording.say(template, &[("answer", &answer(&world)), ("fit", &fit(wording, &world))])];
    }
    let worlds = outcome.answer_worlds();
    if is_unique {
        // With one unknown, the last step has just said it.
        let answer =
            worlds.first().filter(|_| goal.len() != 1).map(answer).filter(|answer| answer.len() <= LONGEST_ANSWER);
        return answer.map(|answer| wording.say("so", &[("facts", &answer)])).into_iter().collect();
    }
    let count = wording.say(
        if outcome.lists_every_answer() { "exactly" } else { "at_least" },
        &[("count", &worlds.len().max(2).to_string())],
    );
    let mut paragraphs = vec![wording.say(if goal.is_empty() { "all_open" } else { "open" }, &[("count", &count)])];
    let shown = worlds.iter().take(if worlds.len() > MAX_SHOWN { 2 } else { MAX_SHOWN });
    paragraphs.extend(shown.map(|world| fit(wording, world)).filter(|fit| fit.len() <= 2 * LONGEST_ANSWER));
    paragraphs.extend(outcome.likely_world().map(|(world, argument)| likely(wording, logic, worlds, world, argument)));
    paragraphs
}

fn truths(wording: &Wording, world: &World, statements: impl IntoIterator<Item = usize>) -> Vec<Literal> {
    let graph = wording.graph;
    statements
        .into_iter()
        .map(|index| graph.truth(index).negated_if(world[graph.program.statements[index].truth] == 0))
        .collect()
}

/// A world's truths, box by box where a box is all of a kind.
fn described(wording: &Wording, world: &World) -> String {
    let facts =
        wording.graph.facts.iter().filter(|(_, fact)| fact.holds && fact.landmark.is_some() && fact.is_true_in(world));
    let all: BTreeSet<_> = facts
        .map(|(&literal, _)| literal)
        .chain(truths(wording, world, 0..wording.graph.program.statements.len()))
        .collect();
    let mut facts = wording.graph.strongest(&all.into_iter().collect::<Vec<_>>());
    facts.sort_by_key(|&fact| wording.graph.fact(fact).takes[0]);
    wording.facts(&facts)
}

/// That an answer fits, and how.
fn fit(wording: &Wording, world: &World) -> String {
    let (program, answer) = (wording.graph.program, wording.legend.answer_clause(world));
    match program.shown.len() == 1 && (1..=MAX_LISTED).contains(&program.statements.len()) {
        true => wording.say("fits_when", &[("answer", &answer), ("facts", &described(wording, world))]),
        false => wording.say("fits", &[("answer", &answer)]),
    }
}

fn likely(wording: &Wording, logic: &mut Logic, worlds: &[World], world: &World, argument: solve::Argument) -> String {
    let program = wording.graph.program;
    let answer = wording.legend.answer_clause(world);
    let takes = |world: &World| program.choices[program.shown[0]].values[usize::from(world[program.shown[0]])];
    if argument == solve::Argument::Symmetry {
        let others = worlds.iter().filter(|other| takes(other) != takes(world));
        let others = others.map(|other| wording.speaker(usize::from(other[program.shown[0]])));
        return wording.say("likely_symmetry", &[("others", &wording.list(others)), ("answer", &answer)]);
    }
    let is_fixed = |&index: &usize| argument == solve::Argument::Assignment || program.statements[index].unknowable;
    let fixed: Vec<_> = (0..program.statements.len()).filter(is_fixed).collect();
    // Look through this answer's worlds for the truths that leave no other answer.
    let constraints: Vec<_> = program.constraints.iter().map(|constraint| constraint.holds).collect();
    let mut open = vec![vec![takes(world)]];
    let mut deciding = Vec::new();
    while let Some(chosen) = open.pop() {
        if !matches!(logic.witness(&[&constraints[..], &chosen].concat()), Ok(Some(_))) {
            continue;
        }
        match fixed.get(chosen.len() - 1).map(|&index| wording.graph.truth(index)) {
            Some(truth) => open.extend([!truth, truth].map(|truth| [&chosen[..], &[truth]].concat())),
            None if logic.entails(&[&constraints[..], &chosen[1..]].concat(), chosen[0]) => {
                deciding = chosen[1..].to_vec();
                break;
            }
            None => {}
        }
    }
    let unknowable = wording.list(fixed.iter().map(|&index| wording.statement(index)));
    let template = if argument == solve::Argument::Unknowable { "likely_unknowable" } else { "likely_assignment" };
    wording.say(template, &[("statements", &unknowable), ("facts", &wording.facts(&deciding)), ("answer", &answer)])
}

/// A pointer to the first step, then each step that leaves the answer open, then a pointer to the next.
pub(super) fn hints(wording: &Wording, steps: &[Written], argument: &Argument, verdict: Verdict) -> Vec<Hint> {
    let pointer = |template: &str, written: &Written| {
        let labelled = written.step.because.iter().filter(|citation| citation.kind != Cited::Step);
        let first = written.first_label?;
        let what = match (first, wording.standing_rule(first)) {
            (_, Some(rule)) => wording.say("the_rule_that", &[("rule", &rule)]),
            (Label::Clue(_) | Label::Rule(_), None) => wording
                .say("statement", &[("name", &wording.legend.label_name(first)), ("quote", &wording.quote(first))]),
        };
        let because = labelled.filter(|citation| **citation == wording.citation(first)).cloned().collect();
        Some(Hint { text: wording.say(template, &[("what", &what)]), because, step: None })
    };
    let mut hints: Vec<_> = steps.iter().find_map(|first| pointer("start_from", first)).into_iter().collect();
    let mut missing: BTreeSet<_> = argument.goal.iter().flatten().copied().collect();
    for (index, written) in steps.iter().enumerate() {
        if written.step.supposing.is_empty() {
            missing.retain(|fact| !written.facts.contains(fact));
        }
        if verdict == Verdict::Unique && missing.is_empty() {
            hints.extend(pointer("finish_with", written).filter(|_| index > 0));
            break;
        }
        let step = &written.step;
        hints.push(Hint { text: step.text.clone(), because: step.because.clone(), step: Some(step.number) });
    }
    if hints.is_empty() && argument.is_complete && verdict == Verdict::Ambiguous {
        hints.push(Hint { text: wording.say("nothing_to_start_from", &[]), because: Vec::new(), step: None });
    }
    hints
}
