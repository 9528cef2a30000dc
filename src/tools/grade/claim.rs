//! What one sentence, or a few, say the answer is.

use super::roles::roles_in;
use super::terms::{Terms, Values};
use super::tokens::{Sense, Token, are_bare, joined};
use super::words::{List, WORDS};
use crate::family::AnswerForm;

/// How far before an answer a word such as "not" denies it: "not in the blue box".
const REACH_OF_NEGATION: usize = 4;

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Claim {
    Nothing,
    /// It offers several answers, or says that it cannot choose.
    Hedge,
    Answer(Values),
}

/// After a marker such as "Answer:", it is enough to name an answer. Elsewhere it must be asserted, or stand alone.
pub(super) fn claim_in(tokens: &[Token], terms: &Terms, is_marked: bool) -> Claim {
    let tokens = without_reasons(tokens);
    let may_just_name = is_marked || are_bare(&tokens) || terms.form == AnswerForm::Grid;
    if terms.has_roles() {
        return roles_in(&tokens, terms, may_just_name);
    }
    let is_offered = |&index: &usize| matches!(tokens[index].sense, Sense::Answer(_)) && !is_denied(&tokens, index);
    let assertion = WORDS.assertions.last_in(&joined(&tokens)).filter(|words| !is_denied(&tokens, words.start));
    let asserted = assertion.and_then(|mut words| words.find(is_offered));
    let named = (0..tokens.len()).find(is_offered).filter(|_| may_just_name);
    let Some(place) = asserted.or(named) else { return Claim::Nothing };
    // "The day after Monday" and "blue is empty" name an answer, and do not give it.
    if asserted.is_none() && terms.form != AnswerForm::Grid && !stands_alone(&tokens, place) {
        return Claim::Hedge;
    }
    match &tokens[place].sense {
        Sense::Answer(values) if !has_alternative(&tokens, place) => {
            Claim::Answer(values.iter().copied().map(Some).collect())
        }
        _ => Claim::Hedge,
    }
}

/// Whether an answer has only fillers beside it, as far as the nearest marks of punctuation.
fn stands_alone(tokens: &[Token], place: usize) -> bool {
    let before = tokens[..place].iter().rev().take_while(|token| token.is_word());
    let after = tokens[place + 1..]
        .iter()
        .take_while(|token| token.is_word() && !WORDS.joiners.has(&token.word) && !WORDS.negations.has(&token.word));
    // Words of another script are most likely the answer over again.
    before
        .chain(after)
        .all(|token| (token.is_filler() && !WORDS.alternatives.has(&token.word)) || !token.word.is_ascii())
}

fn is_denied(tokens: &[Token], place: usize) -> bool {
    let before = tokens[..place].iter().rev().take(REACH_OF_NEGATION);
    before.take_while(|token| token.is_word() && !token.has_sense()).any(|token| WORDS.negations.has(&token.word))
}

/// Whether another answer is offered beside this one: "blue or white", or a list of them.
fn has_alternative(tokens: &[Token], place: usize) -> bool {
    let is_other = |index: usize| {
        let sense = &tokens[index].sense;
        matches!(sense, Sense::Answer(_)) && *sense != tokens[place].sense && !is_denied(tokens, index)
    };
    let before = (0..place).rev().find(|&index| is_other(index)).map(|other| other..place);
    let after = (place..tokens.len()).find(|&index| is_other(index)).map(|other| place..other);
    [before, after].into_iter().flatten().any(|pair| {
        let between = &tokens[pair.start + 1..pair.end];
        let is_link = |token: &Token| WORDS.links.has(&token.word);
        // In "blue, and white is false" the second name starts a clause of its own.
        let mut following = tokens[pair.end + 1..].iter().take(4).take_while(|token| token.is_word());
        let starts_clause = pair.start == place && following.any(is_link);
        let is_list = between.iter().all(|token| token.is_filler() && (!is_link(token) || token.word == "-"));
        let has = |list: &List| between.iter().any(|token| list.has(&token.word));
        // In "black, not white or blue" the negation reaches both.
        (has(&WORDS.alternatives) && !has(&WORDS.negations)) || (is_list && !starts_clause)
    })
}

/// Leaves out "because …" to the end of its sentence, "Since …" to its comma, and remarks in brackets.
pub(super) fn without_reasons(tokens: &[Token]) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    let mut rest = tokens;
    while let [first, after @ ..] = rest {
        let up_to =
            |ends: &[&str]| after.iter().position(|token| ends.contains(&token.word.as_str())).unwrap_or(after.len());
        let before = kept.last().map_or("\n", |last| &last.word);
        let is_reason = WORDS.reasons.has(&first.word)
            || (WORDS.reasons_after_comma.has(&first.word) && (before == "," || before == "\n"));
        let skipped = if first.word == "(" {
            let inside = &after[..up_to(&[")", "(", "\n"])];
            let offers_more = inside.iter().any(|token| WORDS.alternatives.has(&token.word)) && inside.len() <= 5;
            let is_label = inside.len() <= 2 && are_bare(inside);
            (!offers_more && !is_label).then_some(inside.len())
        } else if is_reason && !first.has_sense() {
            Some(up_to(if before == "\n" { &[",", "\n"] } else { &[";", "\n"] }))
        } else {
            None
        };
        if skipped.is_none() {
            kept.push(first.clone());
        }
        rest = &after[skipped.unwrap_or(0)..];
    }
    kept
}
