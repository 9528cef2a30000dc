//! Numbers every way to hand a list of statements out to the speakers.
//!
//! The number is read like one with a digit for each speaker who is not fixed, the last speaker's changing fastest.
//! What is left over picks the premise.

use super::SpeakerProposer;
use super::script::Script;
use super::sentences::Sentence;
use crate::family::generate::Rejection;

/// None unless the statements are a list. It stops at `u64::MAX`.
pub(super) fn count(proposer: &SpeakerProposer) -> Option<u64> {
    if !proposer.pool.is_list() {
        return None;
    }
    let free_speakers = proposer.fixed.iter().filter(|fixed| fixed.is_none()).count();
    let premises = proposer.premises.len().max(1);
    Some(ways_per_speaker(proposer).saturating_pow(free_speakers as u32).saturating_mul(premises as u64))
}

/// The arrangement with a number below the [`count`].
pub(super) fn script(proposer: &SpeakerProposer, mut number: u64) -> Result<Script<'_>, Rejection> {
    let ways = ways_per_speaker(proposer);
    let mut statements = Vec::new();
    for fixed in proposer.fixed.iter().rev() {
        if let Some(sentences) = fixed {
            statements.push(sentences.iter().collect());
        } else {
            statements.push(speakers_statements(proposer, number % ways)?);
            number /= ways;
        }
    }
    statements.reverse();
    if !proposer.has_required_tags(&statements) {
        return Err(Rejection::MissingTag);
    }
    let premise = proposer.premises.get(number as usize).map(String::as_str);
    let descriptions = (0..proposer.descriptions().len()).cycle().take(proposer.cast().len()).collect();
    Ok(Script { statements, premise, descriptions, names: proposer.cast().to_vec() })
}

/// One of the ways for one speaker. Those with fewer statements come first, and the last statement changes fastest.
fn speakers_statements(proposer: &SpeakerProposer, mut way: u64) -> Result<Vec<&Sentence>, Rejection> {
    let mut length = *proposer.options.statements.start();
    while length < *proposer.options.statements.end() && way >= ways_of_length(proposer, length) {
        way -= ways_of_length(proposer, length);
        length += 1;
    }
    let size = proposer.pool.size() as u64;
    let mut statements = Vec::new();
    for _ in 0..length {
        let sentence = proposer.pool.get((way % size) as usize, &proposer.context).ok_or(Rejection::NoDraw)?;
        if sentence.is_among(&statements) {
            return Err(Rejection::SaidTwice);
        }
        statements.push(sentence);
        way /= size;
    }
    statements.reverse();
    Ok(statements)
}

fn ways_per_speaker(proposer: &SpeakerProposer) -> u64 {
    let lengths = proposer.options.statements.clone();
    lengths.map(|length| ways_of_length(proposer, length)).fold(0, u64::saturating_add)
}

fn ways_of_length(proposer: &SpeakerProposer, length: usize) -> u64 {
    (proposer.pool.size() as u64).saturating_pow(length as u32)
}
