//! Shows that an answer works, and meets the doubts that players have about how it does.

use std::collections::BTreeMap;

use super::proof::{Case, Line};
use super::proof_graph::Link;
use super::search::Proof;
use super::wording::Wording;
use crate::engine::outcome::Outcome;
use crate::logic::program::{Literal, SpeakerId, StatementId, World};
use crate::solve::Prover;

/// The most statements whose truths are listed.
const MAX_TRUTHS_LISTED: usize = 12;

/// None where the truths are too many to list, or are themselves the answer.
pub(super) fn that_works(wording: &Wording, prover: &mut Prover, outcome: &Outcome, proof: &Proof) -> Option<String> {
    let program = wording.graph.program;
    if program.shown.iter().any(|&choice| program.statement_with_truth(choice).is_some()) {
        return None;
    }
    let world = outcome.answer_worlds().first()?;
    let facts = truths_in(wording, world)?;
    let required = program.required();
    let mut open: Vec<_> = program.statements.ids().collect();
    open.retain(|&id| prover.value(&required, program.truth(id)).is_none());
    let is_true = |id: StatementId| world[program.statements[id].truth] == 1;
    let asks_for_one =
        program.constraints.iter().any(|rule| wording.graph.asks_someone_to_be(rule.label) == Some(true));
    let true_ones = program.landmarks.iter().step_by(2).filter_map(|landmark| wording.graph.facts.get(landmark));
    let has_several_true = asks_for_one && true_ones.filter(|fact| fact.is_true_in(world)).count() > 1;
    let mut sentences = vec![match open[..] {
        [] if has_several_true => wording.say("works_with_several", &[("facts", &facts)]),
        [] => wording.say("that_works", &[("facts", &facts)]),
        [only] if !wording.has_several && program.statements.len() > 1 => {
            let settled = |id: &StatementId| *id != only;
            let clause = |truth: bool| {
                let statements: Vec<_> =
                    program.statements.ids().filter(settled).filter(|&id| is_true(id) == truth).collect();
                (!statements.is_empty()).then(|| wording.statements_are(&statements, truth))
            };
            let facts = wording.list([true, false].into_iter().filter_map(clause));
            wording.say("works_whichever", &[("facts", &facts), ("name", &wording.name(only))])
        }
        _ => with_open_truths(wording, prover, proof, &facts),
    }];
    let vouches = |one: StatementId, other: StatementId| program.statements[one].meaning == program.truth(other);
    let mut pairs = wording.graph.extended.pairs.iter();
    if let Some(pair) = pairs.find(|pair| {
        pair.link == Link::Vouches
            && vouches(pair.second, pair.first)
            && !is_true(pair.first)
            && !open.contains(&pair.first)
    }) {
        sentences.push(wording.say("false_together", &[("names", &wording.names(&[pair.first, pair.second]))]));
    }
    Some(sentences.join(" "))
}

/// Where several sets of truths give the answer. The `example` is one of them.
fn with_open_truths(wording: &Wording, prover: &mut Prover, proof: &Proof, example: &str) -> String {
    let (graph, program) = (wording.graph, wording.graph.program);
    let required = program.required();
    if let Some(Line::Split(split)) = proof.lines.iter().find(|line| matches!(line, Line::Split(_))) {
        let names_every_truth = |case: &Case| {
            let facts = case.path.lines.iter().flat_map(Line::facts).chain([case.supposed]);
            facts.filter_map(|fact| graph.statement_of(fact)).count() == program.statements.len()
        };
        if split.cases.iter().all(names_every_truth) {
            return wording.say("either_case_works", &[]);
        }
        let truths_if = |prover: &mut Prover, supposed: Literal| {
            let known = [&required[..], &[supposed]].concat();
            let is_settled = program.statements.ids().all(|id| prover.value(&known, program.truth(id)).is_some());
            truths_in(wording, &prover.witness(&known).ok()??).filter(|_| is_settled && !wording.has_several)
        };
        return match [0, 1].map(|index| truths_if(prover, split.cases[index].supposed)) {
            [Some(first), Some(second)] => wording.say("each_case_works", &[("first", &first), ("second", &second)]),
            _ => wording.say("both_cases_work", &[("facts", example)]),
        };
    }
    let mut whole = program.landmarks.clone();
    whole.retain(|landmark| graph.facts.contains_key(landmark) && prover.entails(&required, *landmark));
    if graph.asks_for_both() && graph.extended.someone_is.iter().all(|&rule| prover.entails(&whole, rule)) {
        let mut open = Vec::new();
        for (speaker, truths) in program.landmarks.chunks(2).enumerate() {
            if truths.iter().any(|truth| whole.contains(truth) || truth.is_constant()) {
                continue;
            }
            if truths.iter().all(|&truth| prover.entails(&required, !truth)) {
                whole.extend(truths.iter().map(|&truth| !truth));
            } else {
                open.push(SpeakerId::new(speaker));
            }
        }
        let template = if open.is_empty() { "that_works" } else { "works_in_any_case" };
        return wording.say(template, &[("facts", &wording.facts(&whole)), ("names", &wording.speakers(&open))]);
    }
    wording.say("works_for_one", &[("facts", example)])
}

/// A world's truths. A speaker whose statements are all true, or all false, is named once for them all.
pub(super) fn truths_in(wording: &Wording, world: &World) -> Option<String> {
    let (graph, program) = (wording.graph, wording.graph.program);
    if !(1..=MAX_TRUTHS_LISTED).contains(&program.statements.len()) {
        return None;
    }
    let mut by_speaker = BTreeMap::<SpeakerId, Vec<StatementId>>::new();
    for (id, statement) in program.statements.with_ids() {
        by_speaker.entry(statement.speaker).or_default().push(id);
    }
    let is_true = |&id: &StatementId| world[program.statements[id].truth] == 1;
    let mut clauses = Vec::new();
    for truth in [true, false] {
        let (mut statements, mut speakers) = (Vec::new(), Vec::new());
        for (&speaker, own) in &by_speaker {
            let having: Vec<_> = own.iter().copied().filter(|id| is_true(id) == truth).collect();
            let is_named_whole = wording.is_person(speaker) || graph.has_landmarks() && wording.has_several;
            if is_named_whole && having.len() == own.len() {
                speakers.push(speaker);
            } else if !is_named_whole || wording.is_person(speaker) {
                statements.extend(having);
            }
        }
        clauses.extend((!speakers.is_empty()).then(|| wording.are_wholly(&speakers, truth)));
        clauses.extend((!statements.is_empty()).then(|| wording.statements_are(&statements, truth)));
    }
    let is_mixed = |own: &[StatementId]| own.iter().any(is_true) && !own.iter().all(is_true);
    for (&speaker, own) in &by_speaker {
        if graph.has_landmarks() && !wording.is_person(speaker) && is_mixed(own) {
            let true_ones: Vec<_> = own.iter().copied().filter(is_true).collect();
            let who = wording.speaker(speaker);
            let own = wording.say("possessive", &[("who", &who)]);
            let facts = wording.statements_are(&true_ones, true).replacen(&own, &wording.say("its", &[]), 1);
            let fillers = [("who", &*who), ("facts", &facts)];
            clauses.push(wording.say("mixed_with", &fillers));
        }
    }
    Some(wording.list(clauses))
}
