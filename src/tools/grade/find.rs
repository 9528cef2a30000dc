//! Finds the answer that a reply ends on.

use super::claim::{Claim, claim_in};
use super::roles::complete;
use super::sentences::{Sentence, Suppositions};
use super::terms::{Terms, Values};
use super::tokens::{Sense, Token, are_bare, joined};
use super::words::WORDS;
use crate::family::AnswerForm;

/// A last sentence of so many words, with no full stop and no answer, shows that the reply was cut off.
const MIN_WORDS_OF_BROKEN_SENTENCE: usize = 3;
/// So does one that gives an answer, and runs on past so many.
const MAX_WORDS_OF_UNENDED_ANSWER: usize = 16;
/// How many lines below a marker may hold no part of the answer, as a table's headings do.
const SPARE_LINES: usize = 3;

/// `sentences` are those of the reply, without any thinking that came before it.
pub(super) fn final_answer(sentences: &[Sentence], terms: &Terms) -> Claim {
    let finder = Finder { sentences, terms };
    let mut claim = finder.marked().unwrap_or_else(|| finder.unmarked(0));
    if let Claim::Answer(values) = &mut claim {
        complete(values, terms);
    }
    claim
}

struct Finder<'a> {
    sentences: &'a [Sentence],
    terms: &'a Terms,
}

impl Finder<'_> {
    /// The answer after the last marker, unless the reply takes that back. None if no marker has one.
    fn marked(&self) -> Option<Claim> {
        let mut latest: Option<(Claim, usize)> = None;
        let mut index = 0;
        while index < self.sentences.len() {
            let Some((mut claim, end)) = self.after_marker(index) else {
                index += 1;
                continue;
            };
            // Two answers, with no word of correction between them, are a hedge.
            if let Some((earlier, earlier_end)) = &latest
                && disagree(earlier, &claim)
                && !self.sentences[*earlier_end..=index].iter().any(|between| between.corrects() || between.refutes)
            {
                claim = Claim::Hedge;
            }
            latest = Some((claim, end));
            index = end;
        }
        let (claim, end) = latest?;
        let later = &self.sentences[end..];
        if let Some(correction) = later.iter().position(Sentence::corrects) {
            match self.corrected(end + correction) {
                Claim::Nothing if later.iter().any(Sentence::retracts) => return Some(Claim::Nothing),
                Claim::Nothing => {}
                corrected => return Some(amended(corrected, &claim)),
            }
        }
        let is_in_doubt = later.iter().any(Sentence::offers_another) || disagree(&claim, &self.unmarked(end));
        Some(if is_in_doubt { Claim::Hedge } else { claim })
    }

    /// The answer that a reply gives from a correction on. It may just name it, as in "No, wait: white."
    fn corrected(&self, index: usize) -> Claim {
        let asserted = self.unmarked(index);
        if asserted != Claim::Nothing {
            return asserted;
        }
        let sentence = &self.sentences[index];
        let correction = WORDS.corrections.last_in(&sentence.words);
        let rest = &sentence.tokens[correction.map_or(0, |words| words.end)..];
        if are_bare(rest) { claim_in(rest, self.terms, true) } else { Claim::Nothing }
    }

    /// What a sentence with a marker claims, if anything, and the index of the first sentence after that claim.
    fn after_marker(&self, index: usize) -> Option<(Claim, usize)> {
        let sentence = &self.sentences[index];
        let marker = WORDS.markers.last_in(&sentence.words)?;
        let (before, after) = (&sentence.tokens[..marker.start], &sentence.tokens[marker.end..]);
        let supposes = |tokens: &[Token]| WORDS.suppositions.are_in(&joined(tokens));
        // "Blue, if we assume that …" still answers. "If …, blue, and otherwise white" does not.
        let lead = after.iter().position(Token::has_sense).map_or(&[][..], |first| &after[..first]);
        let own_clause = before.rsplit(|token| !token.is_word()).next().unwrap_or(before);
        let is_reported = WORDS.reports.are_in(&joined(own_clause));
        if supposes(before) || is_reported || supposes(lead) || (sentence.asks && !before.is_empty()) {
            return None;
        }
        if sentence.hedges() {
            return Some((Claim::Hedge, index + 1));
        }
        let is_box_round_role = sentence.tokens[marker.start].word == "boxed" && self.terms.has_roles();
        let is_after = after.iter().any(|token| token.has_sense() || WORDS.nobody.has(&token.word));
        let mut block = if is_after && !is_box_round_role { after.to_vec() } else { sentence.tokens.clone() };
        let mut claim = claim_in(&block, self.terms, true);
        let mut end = index + 1;
        // The answer may stand on the lines below, or go on there.
        while let Some(next) = self.sentences.get(end).filter(|next| self.continues(&claim, next, end - index)) {
            block.push(Token::line_end());
            block.extend_from_slice(&next.tokens);
            claim = claim_in(&block, self.terms, true);
            end += 1;
        }
        (claim != Claim::Nothing).then_some((claim, end))
    }

    /// Whether a sentence so far below a marker is a further part of the answer.
    fn continues(&self, so_far: &Claim, next: &Sentence, distance: usize) -> bool {
        let is_plain = !next.supposes && !next.quotes && !next.corrects() && !WORDS.markers.are_in(&next.words);
        let is_near = distance <= if self.terms.has_roles() { self.terms.parts.len() + SPARE_LINES } else { 1 };
        let wants_more = match so_far {
            Claim::Nothing => true,
            Claim::Answer(values) => values.contains(&None) && !next.starts_paragraph,
            Claim::Hedge => false,
        };
        is_plain
            && is_near
            && wants_more
            && (self.terms.has_roles() || claim_in(&next.tokens, self.terms, false) != Claim::Nothing)
    }

    /// The last answer that the sentences from `start` assert, outside any case that fails.
    fn unmarked(&self, start: usize) -> Claim {
        let stands = self.standing();
        let mut found = Claim::Nothing;
        for index in (start..self.sentences.len()).rev() {
            let claim = if stands[index] { self.own_claim(index) } else { Claim::Nothing };
            if found != Claim::Nothing {
                found = amended(found, &claim);
            } else if self.sentences[index].hedges() {
                return Claim::Hedge;
            } else if self.is_cut_off(index, &claim) || (claim == Claim::Nothing && self.sentences[index].retracts()) {
                return Claim::Nothing;
            } else {
                found = claim;
            }
        }
        found
    }

    /// What a sentence claims in the reply's own voice. Of one that quotes or refutes, that is only its conclusion.
    fn own_claim(&self, index: usize) -> Claim {
        let sentence = &self.sentences[index];
        if sentence.supposes && !sentence.refutes {
            return Claim::Nothing;
        }
        let starts_conclusion = |&place: &usize| {
            // "And so is black" draws none.
            let is_likewise =
                WORDS.likewise.are_in(&joined(&sentence.tokens[place..sentence.tokens.len().min(place + 2)]));
            WORDS.conclusions.are_in(&sentence.tokens[place].word) && !is_likewise
        };
        let conclusion = sentence.tokens.iter().enumerate().skip(1).map(|(place, _)| place).rfind(starts_conclusion);
        let concluded =
            conclusion.map(|start| &sentence.tokens[start..]).filter(|tokens| !WORDS.failures.are_in(&joined(tokens)));
        let is_own = !sentence.quotes && !sentence.refutes;
        let whole = if is_own { claim_in(&self.with_context(index), self.terms, false) } else { Claim::Nothing };
        // In "Ann says that …, so she is a knave", the pronoun stands for the first name.
        let mut subject = Vec::new();
        if self.terms.form == AnswerForm::Names {
            subject.extend(sentence.tokens.iter().find(|token| matches!(token.sense, Sense::Name(_))).cloned());
        }
        match concluded.map(|tokens| claim_in(&[&subject, tokens].concat(), self.terms, false)) {
            None | Some(Claim::Nothing) => whole,
            Some(concluded) => amended(concluded, &whole),
        }
    }

    /// A sentence's tokens, after those of the sentences that it needs: the list or table that it ends, or the names
    /// that "The others are knaves" leaves out.
    fn with_context(&self, index: usize) -> Vec<Token> {
        let own = &self.sentences[index].tokens;
        let earlier = self.sentences[..index].iter().rev().take_while(|before| !before.supposes && !before.quotes);
        let count = if !self.terms.has_roles() {
            0
        } else if are_bare(own) {
            earlier.take(self.terms.parts.len() + SPARE_LINES).take_while(|before| are_bare(&before.tokens)).count()
        } else if own.iter().all(|token| !matches!(token.sense, Sense::Name(_))) && own.iter().any(Token::is_role) {
            earlier.take(1).count()
        } else {
            0
        };
        let lines: Vec<_> = self.sentences[index - count..=index].iter().map(|line| &line.tokens[..]).collect();
        lines.join(&Token::line_end())
    }

    /// For each sentence, whether it is outside every supposition, or sums up one that does not go on to fail.
    fn standing(&self) -> Vec<bool> {
        let mut suppositions = Suppositions::default();
        let mut stands = Vec::new();
        for sentence in self.sentences {
            stands.push(!suppositions.are_open() || sentence.refutes);
            suppositions.pass(sentence, false);
        }
        let (mut fails_later, mut has_later_case) = (false, false);
        for (sentence, stands) in self.sentences.iter().zip(&mut stands).rev() {
            *stands |= !fails_later && (!has_later_case || sentence.concludes() || are_bare(&sentence.tokens));
            if sentence.supposes {
                (fails_later, has_later_case) = (false, true);
            } else {
                fails_later |= sentence.refutes;
            }
        }
        stands
    }

    /// Whether the reply stops in the middle of this sentence. The last item of a list has no full stop either.
    fn is_cut_off(&self, index: usize, claim: &Claim) -> bool {
        let (earlier, [last]) = self.sentences.split_at(index) else { return false };
        let ends_in_word = last.tokens.last().is_some_and(|end| (end.is_word() && !end.is_number()) || end.word == ",");
        if last.is_ended || !ends_in_word || last.tokens.len() < MIN_WORDS_OF_BROKEN_SENTENCE {
            return false;
        }
        let follows_prose = earlier.last().is_some_and(|before| before.is_ended);
        match claim {
            Claim::Answer(values) if self.terms.form != AnswerForm::Set && values.contains(&None) => follows_prose,
            Claim::Answer(_) => {
                follows_prose && last.tokens.len() > MAX_WORDS_OF_UNENDED_ANSWER && !self.terms.has_roles()
            }
            Claim::Nothing => earlier.iter().any(|before| before.is_ended),
            Claim::Hedge => false,
        }
    }
}

fn disagree(first: &Claim, second: &Claim) -> bool {
    let (Claim::Answer(first), Claim::Answer(second)) = (first, second) else { return false };
    first.iter().zip(second).any(|pair| matches!(pair, (Some(first), Some(second)) if first != second))
}

/// A later claim, with the parts that it leaves out taken from an earlier one.
fn amended(later: Claim, earlier: &Claim) -> Claim {
    match (later, earlier) {
        (Claim::Answer(later), Claim::Answer(earlier)) => {
            Claim::Answer(later.into_iter().zip(earlier).map(|(later, earlier)| later.or(*earlier)).collect::<Values>())
        }
        (later, _) => later,
    }
}
