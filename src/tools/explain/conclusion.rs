//! What a proof comes to.

use super::Question;
use super::closing::{that_works, truths_in};
use super::reasoner::Reasoner;
use super::search::Proof;
use super::wording::Wording;
use crate::engine::outcome::Outcome;
use crate::family::Verdict;
use crate::family::question::in_words;
use crate::logic::program::{Label, Literal, Program, SpeakerId, StatementId, World};
use crate::solve::{Argument, Prover};

/// The most answers that are each shown to fit. Of more than that, two are enough to make the point.
const MAX_ANSWERS_SHOWN: usize = 4;
/// An answer that takes more bytes than this is left to `solve`.
const MAX_ANSWER_LENGTH: usize = 400;

/// Tells in some paragraphs what follows from some truths.
pub(super) type Argue<'a, 'g> = &'a mut dyn FnMut(&mut Reasoner<'g>, &[Literal]) -> Vec<String>;

pub(super) fn paragraphs<'g>(
    wording: &Wording,
    reasoner: &mut Reasoner<'g>,
    argue: Argue<'_, 'g>,
    outcome: &Outcome,
    question: &Question,
    assumed: &[Literal],
    proof: &Proof,
) -> Vec<String> {
    let program = wording.graph.program;
    if !proof.is_complete {
        return vec![wording.say(if proof.lines.is_empty() { "no_time" } else { "out_of_time" }, &[])];
    }
    let Some(goal) = &proof.goal else { return vec![no_world(wording, outcome, question, assumed)] };
    let has_one_answer = settles_answer(program, goal);
    if assumed.is_empty() {
        let mut paragraphs = if has_one_answer {
            one_answer(wording, outcome, goal)
                .into_iter()
                .chain(that_works(wording, &mut reasoner.prover, outcome, proof))
                .collect()
        } else {
            several_answers(wording, reasoner, argue, outcome, goal)
        };
        paragraphs.extend(reply(wording, outcome, has_one_answer));
        return paragraphs;
    }
    let Ok(Some(world)) = reasoner.prover.witness(&[&program.required(), assumed].concat()) else { return Vec::new() };
    let template = match question {
        Question::Not(_) if outcome.verdict() == Verdict::Unique => "does_not_fail",
        Question::Not(_) => "stays_possible",
        _ if has_one_answer => "assumptions_fit",
        _ => "assumptions_leave_open",
    };
    let answer = wording.legend.answer_clause(&world);
    vec![wording.say(template, &[("answer", &answer), ("fit", &how_it_fits(wording, &world))])]
}

/// What the proof means for a story's question, unless the answer says as much.
fn reply(wording: &Wording, outcome: &Outcome, has_one_answer: bool) -> Option<String> {
    let asked = outcome.story_question().filter(|asked| asked.decides_success)?;
    let reply = outcome.reply();
    if has_one_answer && reply == outcome.answer() {
        return None;
    }
    let template = match (&reply, &asked.form) {
        (None, _) => "reply_open",
        (_, form) if form.is_about_worlds() => "reply",
        _ if has_one_answer => "reply",
        _ => "reply_of_all",
    };
    Some(
        wording.say(
            template,
            &[("question", &asked.text.text), ("reply", &reply.as_ref().map(in_words).unwrap_or_default())],
        ),
    )
}

fn settles_answer(program: &Program, goal: &[Literal]) -> bool {
    let is_taken = |value: &Literal| value.is_constant() || goal.contains(value);
    program.shown.iter().all(|&choice| program.choices[choice].values.iter().any(is_taken))
}

fn no_world(wording: &Wording, outcome: &Outcome, question: &Question, assumed: &[Literal]) -> String {
    let mut labels = wording.graph.program.constraints.iter().map(|constraint| constraint.label);
    let has_assumed_sentence = labels.clone().any(|label| wording.legend.is_assumed(label));
    let was_solved_assuming = labels.any(|label| label == Label::ASSUMED);
    let puzzle_has_no_world = outcome.verdict() == Verdict::Contradictory && !was_solved_assuming;
    match assumed {
        _ if has_assumed_sentence => wording.say("assumed_sentence_fails", &[]),
        [] => wording.say("no_world", &[]),
        _ if puzzle_has_no_world => wording.say("no_world_anyway", &[]),
        [fact] => wording.say("so", &[("facts", &wording.fact(!*fact))]),
        _ if matches!(question, Question::Not(_)) => wording.say("answer_fails", &[]),
        _ => wording.say("assumptions_fail", &[]),
    }
}

fn one_answer(wording: &Wording, outcome: &Outcome, goal: &[Literal]) -> Option<String> {
    // With one unknown, the last step has just said it.
    if goal.len() == 1 {
        return None;
    }
    let answer = wording.legend.answer_clause(outcome.answer_worlds().first()?);
    (answer.len() <= MAX_ANSWER_LENGTH).then(|| wording.say("so", &[("facts", &answer)]))
}

fn several_answers<'g>(
    wording: &Wording,
    reasoner: &mut Reasoner<'g>,
    argue: Argue<'_, 'g>,
    outcome: &Outcome,
    goal: &[Literal],
) -> Vec<String> {
    let worlds = outcome.answer_worlds();
    let count_template = if outcome.lists_every_answer() { "exactly" } else { "at_least" };
    let count = wording.say(count_template, &[("count", &wording.number(worlds.len().max(2)))]);
    let statements = &wording.graph.program.statements;
    let unknowable = statements.ids().filter(|&id| statements[id].unknowable);
    let mut paragraphs: Vec<_> =
        unknowable.map(|id| wording.say("unknowable", &[("says", &wording.says(id))])).collect();
    let likely = outcome.likely_world();
    let template = match likely {
        Some((_, Argument::Symmetry)) => "not_settled_among",
        // The cases that follow do not go answer by answer.
        Some(_) if wording.is_answer_a_box() => "not_settled",
        _ if goal.is_empty() => "all_open",
        _ => "open",
    };
    let holders = worlds.iter().map(|world| SpeakerId::new(world[wording.graph.program.shown[0]].into()));
    let names = if template == "not_settled_among" { wording.any_speaker(holders) } else { String::new() };
    paragraphs.push(wording.say(template, &[("count", &count), ("names", &names)]));

    let shown = if worlds.len() > MAX_ANSWERS_SHOWN { &worlds[..2] } else { worlds };
    match likely {
        Some((likely, Argument::Symmetry)) => {
            paragraphs.push(likely_by_symmetry(wording, &mut reasoner.prover, worlds, likely));
        }
        Some((likely, argument)) => {
            let case = LikelyCase::new(wording.graph.program, &mut reasoner.prover, likely, argument);
            if let Some(contrary) = contrary_case(wording, reasoner, argue, &case.supposed) {
                paragraphs.push(contrary);
            } else {
                let others: Vec<_> = shown.iter().filter(|&world| world != likely).cloned().collect();
                paragraphs.extend(how_they_fit(wording, &mut reasoner.prover, &others));
            }
            paragraphs.extend(likely_by_case(wording, reasoner, argue, likely, &case));
        }
        None => paragraphs.extend(how_they_fit(wording, &mut reasoner.prover, shown)),
    }
    paragraphs
}

/// The truths that leave one answer.
struct LikelyCase {
    truths: Vec<Literal>,
    /// Those of them to argue from.
    supposed: Vec<Literal>,
}

impl LikelyCase {
    fn new(program: &Program, prover: &mut Prover, likely: &World, argument: Argument) -> Self {
        let answer = program.takes_as_in(likely, program.shown[0]);
        let mut statements: Vec<_> = program.statements.ids().collect();
        if argument == Argument::Unknowable {
            statements.retain(|&id| program.statements[id].unknowable);
        }
        let truths = deciding_truths(program, prover, &statements, answer).unwrap_or_default();
        // Where one statement gives the answer by itself, the other truths would only distract.
        let said = |(&id, &truth): (&StatementId, &Literal)| {
            (truth, program.statements[id].meaning.negated_if(truth != program.truth(id)))
        };
        let telling = statements.iter().zip(&truths).map(said).find(|&(_, said)| prover.entails(&[said], answer));
        Self { supposed: telling.map_or_else(|| truths.clone(), |(truth, _)| vec![truth]), truths }
    }
}

/// Where the likely box rests on one truth, that the opposite truth meets the rules too, and leaves a guess.
fn contrary_case<'g>(
    wording: &Wording,
    reasoner: &mut Reasoner<'g>,
    argue: Argue<'_, 'g>,
    supposed: &[Literal],
) -> Option<String> {
    let program = wording.graph.program;
    let (&[truth], true) = (supposed, wording.is_answer_a_box()) else { return None };
    let known = [program.required(), vec![!truth]].concat();
    let holders = holders_given(program, &mut reasoner.prover, &known);
    if holders.len() < 2 {
        return None;
    }
    let facts = truths_in(wording, &reasoner.prover.witness(&known).ok()??)?;
    // With three statements the case itself shows each truth that it settles.
    let is_settled = program.statements.ids().all(|id| reasoner.prover.value(&known, program.truth(id)).is_some());
    let template =
        if is_settled && wording.graph.allows_one_or_two() { "leaves_a_guess_alone" } else { "leaves_a_guess" };
    let ending = wording.say(template, &[("facts", &facts), ("names", &wording.any_speaker(holders.iter().copied()))]);
    Some([argue(reasoner, &[!truth]), vec![ending]].concat().join(" "))
}

/// The case that leaves one answer, that it fits too, and why it is the one to take.
fn likely_by_case<'g>(
    wording: &Wording,
    reasoner: &mut Reasoner<'g>,
    argue: Argue<'_, 'g>,
    likely: &World,
    LikelyCase { truths, supposed }: &LikelyCase,
) -> Vec<String> {
    let world = reasoner.prover.witness(&[&wording.graph.program.required(), &truths[..]].concat()).ok().flatten();
    let fit = world.and_then(|world| truths_in(wording, &world));
    let mut paragraphs = argue(reasoner, supposed);
    let fit = fit.map(|fit| wording.say("fits_too", &[("facts", &fit)])).unwrap_or_default();
    let fillers = [("answer", &*wording.legend.answer_clause(likely)), ("facts", &wording.facts(supposed))];
    if let [case] = &mut paragraphs[..] {
        *case = format!("{case} {}", fit.trim_end());
        paragraphs.push(wording.say("likely_last_case", &fillers));
    } else {
        // A reader should know why a long argument is worth following.
        paragraphs.insert(0, wording.say("likely_case", &fillers));
        paragraphs.push(fit + &wording.say("most_likely", &fillers));
    }
    paragraphs
}

/// The boxes that may hold the prize, given some facts.
fn holders_given(program: &Program, prover: &mut Prover, known: &[Literal]) -> Vec<SpeakerId> {
    let places = &program.choices[program.shown[0]].values;
    (0..places.len()).filter(|&place| !prover.entails(known, !places[place])).map(SpeakerId::new).collect()
}

/// Boxes that fit the same truths share a sentence, which shows that those truths leave a guess.
fn how_they_fit(wording: &Wording, prover: &mut Prover, worlds: &[World]) -> Vec<String> {
    let program = wording.graph.program;
    let mut fits = Vec::new();
    let mut told = Vec::new();
    for world in worlds {
        let Some(truths) = truths_in(wording, world).filter(|_| wording.is_answer_a_box()) else {
            fits.push(how_it_fits(wording, world));
            continue;
        };
        if told.contains(&SpeakerId::new(world[program.shown[0]].into())) {
            continue;
        }
        let mut known = program.required();
        known.extend(program.statements.iter().map(|statement| program.takes_as_in(world, statement.truth)));
        let holders = holders_given(program, prover, &known);
        let fillers = [("facts", &*truths), ("names", &wording.any_speaker(holders.iter().copied()))];
        fits.push(if holders.len() > 1 { wording.say("fit_alike", &fillers) } else { how_it_fits(wording, world) });
        told.extend(holders);
    }
    fits.retain(|fit| fit.len() <= 2 * MAX_ANSWER_LENGTH);
    fits
}

fn how_it_fits(wording: &Wording, world: &World) -> String {
    let answer = wording.legend.answer_clause(world);
    match truths_in(wording, world).filter(|_| wording.graph.program.shown.len() == 1) {
        Some(truths) => wording.say("fits_when", &[("answer", &answer), ("facts", &truths)]),
        None => wording.say("fits", &[("answer", &answer)]),
    }
}

fn likely_by_symmetry(wording: &Wording, prover: &mut Prover, worlds: &[World], likely: &World) -> String {
    let choice = wording.graph.program.shown[0];
    let others = worlds.iter().map(|world| world[choice]).filter(|&speaker| speaker != likely[choice]);
    let others: Vec<_> = others.map(|speaker| SpeakerId::new(speaker.into())).collect();
    let statements = &wording.graph.program.statements;
    let words_of = |speaker: SpeakerId| -> Vec<_> {
        statements.ids().filter(|&id| statements[id].speaker == speaker).map(|id| wording.quote(id.label())).collect()
    };
    let say_the_same = others.iter().all(|&other| words_of(other) == words_of(others[0]));
    let template = if say_the_same { "alike_in_words" } else { "alike_in_cases" };
    let names = wording.speakers(&others);
    let alike = wording.say(template, &[("names", &names)]);
    // Boxes that cannot be told apart are best shown with one truth.
    let program = wording.graph.program;
    let mut truths_for = |world: &World| {
        let known = [program.required(), vec![program.takes_as_in(world, choice)]].concat();
        let alike_in = |truth: bool| {
            let own = statements.ids().filter(|&id| others.contains(&statements[id].speaker));
            let truths = own.map(|id| program.truth(id).negated_if(!truth));
            prover.witness(&truths.chain(known.clone()).collect::<Vec<_>>()).ok()?
        };
        truths_in(wording, &[true, false].into_iter().find_map(alike_in).unwrap_or_else(|| world.clone()))
    };
    let mut sentences = Vec::new();
    let fit = truths_for(likely);
    if let Some(rival) = worlds.iter().find(|world| world[choice] != likely[choice])
        && let Some(facts) = truths_for(rival).filter(|facts| Some(facts) != fit.as_ref())
    {
        let who = wording.speaker(SpeakerId::new(rival[choice].into()));
        sentences.push(wording.say("fits_for_example", &[("who", &who), ("facts", &facts)]));
    }
    let fillers = [("alike", &*alike), ("answer", &wording.legend.answer_clause(likely))];
    sentences.push(wording.say("likely_symmetry", &fillers));
    sentences.extend(fit.map(|facts| wording.say("that_works", &[("facts", &facts)])));
    sentences.join(" ")
}

/// A truth for each of the statements, such that this answer fits and no other does. True is tried before false.
fn deciding_truths(
    program: &Program,
    prover: &mut Prover,
    statements: &[StatementId],
    answer: Literal,
) -> Option<Vec<Literal>> {
    let constraints = program.required();
    let mut pending = vec![Vec::new()];
    while let Some(truths) = pending.pop() {
        if !matches!(prover.witness(&[&constraints[..], &[answer], &truths].concat()), Ok(Some(_))) {
            continue;
        }
        if let Some(&next) = statements.get(truths.len()) {
            for truth in [!program.truth(next), program.truth(next)] {
                pending.push([&truths[..], &[truth]].concat());
            }
        } else if prover.entails(&[&constraints[..], &truths].concat(), answer) {
            return Some(truths);
        }
    }
    None
}
