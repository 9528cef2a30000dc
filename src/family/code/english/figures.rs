//! Tells the count in "3 are correct" from the symbol in "3 is correct".

use super::Guess;
use super::doubts::{Answers, Doubt, Fault};
use super::remarks::{Name, Quality, Remark, Sign, Subject};

/// What a number without a noun stands for, as far as its own remark shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Count,
    Symbol,
    Either,
}

/// Turns each number that stands for a symbol into that symbol's name.
pub(super) fn settle(remarks: &mut [Remark], guess: Guess, answers: &mut Answers) -> Result<(), Fault> {
    let mut uses = Vec::new();
    for (index, remark) in remarks.iter().enumerate() {
        uses.push(match use_of(remark, guess)? {
            Use::Either if is_one_among_counts(remarks, index, guess) => Use::Count,
            other => other,
        });
    }
    // The numbers that could be either are taken alike, and one sure symbol makes them all symbols.
    let are_symbols =
        uses.contains(&Use::Symbol) || (uses.contains(&Use::Either) && answers.yes(Doubt::FigureIsSymbol));
    for (remark, used) in remarks.iter_mut().zip(uses) {
        if let Subject::SoMany(number) = remark.subject
            && are_symbols
            && used != Use::Count
        {
            remark.subject = Subject::Named(vec![Name::Symbol(number.to_string())]);
        }
    }
    Ok(())
}

/// Whether the rest of the clue shows that the "1 is" of a remark is a count.
fn is_one_among_counts(remarks: &[Remark], index: usize, guess: Guess) -> bool {
    let is_count_in_figures = |other: usize| {
        let remark = &remarks[other];
        let Subject::SoMany(number) = remark.subject else { return false };
        // In "1 is well placed, 2 misplaced", the 2 may be a symbol whose verb is left out.
        let lacks_verb = other > index && remark.has(Sign::WithoutNoun) && !remark.has(Sign::Plural);
        let may_be_symbol = lacks_verb && guess.copies_of_figure(number) > 0;
        // No symbol is named twice, so a second 1 is a count too.
        other != index && remark.has(Sign::InFigures) && (number == 1 || !may_be_symbol)
    };
    // "Two are correct but only 1 is well placed", "two are correct: 1 is well placed and the other is not".
    let follows_total = index > 0 && remarks[0].quality == Quality::Correct && !remarks[0].is_named();
    let splits_total = follows_total && (remarks[index].has(Sign::Solely) || remarks.len() > 2);
    let names_a_figure = remarks.iter().any(|remark| use_of(remark, guess) == Ok(Use::Symbol));
    remarks[index].subject == Subject::SoMany(1)
        && !names_a_figure
        && (splits_total || (0..remarks.len()).any(is_count_in_figures))
}

/// An error for wording that is too unclear to list its senses.
fn use_of(remark: &Remark, guess: Guess) -> Result<Use, Fault> {
    let unclear = Err(Fault::Doubtful(Doubt::FigureIsSymbol));
    let is_singular = remark.has(Sign::Singular);
    // "Is in the code" and "is not in the code" can be said even of a symbol that the guess lacks.
    let is_outright = remark.has(Sign::Outright) && !remark.has(Sign::AlsoCorrect);
    let number = match remark.subject {
        // "The other 2 is misplaced".
        Subject::SoManyMore(2..) if remark.has(Sign::SingularVerb) => return unclear,
        _ if !remark.has(Sign::WithoutNoun) => return Ok(Use::Count),
        Subject::SoMany(number) => number,
        // "At least 2 is correct", "2 or 3 are in the code".
        Subject::Bounded { last_said, .. } => {
            let may_be_choice = remark.has(Sign::TwoEnds) && (is_singular || is_outright);
            return if may_be_choice || (is_singular && last_said != 1) { unclear } else { Ok(Use::Count) };
        }
        _ => return Ok(Use::Count),
    };
    if !remark.has(Sign::InFigures) {
        // "Two is correct" may be a slip, or a symbol in words.
        return if is_singular && number != 1 { unclear } else { Ok(Use::Count) };
    }
    let is_in_guess = guess.copies_of_figure(number) > 0;
    if remark.has(Sign::SingularVerb) {
        return Ok(match number {
            1 if !is_in_guess && !is_outright => Use::Count,
            0 if !is_in_guess && matches!(remark.quality, Quality::Placed | Quality::Misplaced) => Use::Count,
            0 | 1 => Use::Either,
            _ => Use::Symbol,
        });
    }
    if remark.has(Sign::Excepted) && is_in_guess && !remark.has(Sign::Plural) {
        // An exception cannot be of none, or of all.
        return Ok(if (1..guess.places()).contains(&number) { Use::Either } else { Use::Symbol });
    }
    // "3 in its place", "3 not in the code".
    let singular_suggests_symbol = is_singular && (number != 1 || is_in_guess);
    if singular_suggests_symbol || (is_outright && !remark.has(Sign::Plural)) {
        return unclear;
    }
    Ok(Use::Count)
}
