//! Tells the count in "3 are correct" from the symbol in "3 is correct".

use super::Guess;
use super::doubts::{Choices, Doubt, Fault};
use super::groups::{Group, Name, Sign, Subject};

/// What a number without a noun stands for, as far as its own group shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Count,
    Symbol,
    Either,
    /// "2 correct" is a count, unless the clue's other figures are symbols.
    AsTheOthers,
}

/// Turns each number that stands for a symbol into that symbol's name.
pub(super) fn settle(groups: &mut [Group], guess: Guess, choices: &mut Choices) -> Result<(), Fault> {
    let uses = groups.iter().map(|group| use_of(group, guess)).collect::<Result<Vec<_>, _>>()?;
    // A writer who has used one figure as a count is taken to use the others so.
    let counts_in_figures =
        groups.iter().zip(&uses).any(|(group, &used)| used == Use::Count && group.has(Sign::InFigures));
    let has_names = groups.iter().any(Group::is_named);
    let is_in_guess = |group: &Group| matches!(group.subject, Subject::SoMany(number) if guess.has_figure(number));
    let has_doubt = groups.iter().zip(&uses).any(|(group, &used)| match used {
        Use::Either => !(counts_in_figures && group.has(Sign::InFigures)),
        Use::AsTheOthers => has_names && is_in_guess(group),
        Use::Count | Use::Symbol => false,
    });
    let are_symbols = uses.contains(&Use::Symbol) || has_doubt && choices.yes(Doubt::FigureIsSymbol);
    for (group, used) in groups.iter_mut().zip(uses) {
        if let Subject::SoMany(number) = group.subject
            && are_symbols
            && used != Use::Count
        {
            group.subject = Subject::Named(vec![Name::Symbol(number.to_string())]);
        }
    }
    Ok(())
}

fn use_of(group: &Group, guess: Guess) -> Result<Use, Fault> {
    if !group.has(Sign::WithoutNoun) {
        return Ok(Use::Count);
    }
    let (in_figures, is_singular) = (group.has(Sign::InFigures), group.has(Sign::SingularVerb));
    let number = match group.subject {
        Subject::SoMany(number) => number,
        // "2 or 3 is correct" and "at least 2 is correct" may well speak of symbols.
        Subject::Between(bounds) if in_figures && is_singular => {
            let is_about_several = bounds.least > 1 || group.has(Sign::Alternatives);
            let is_in_guess = guess.has_figure(bounds.least);
            return if is_about_several && is_in_guess { Err(Fault::Unclear) } else { Ok(Use::Count) };
        }
        _ => return Ok(Use::Count),
    };
    let is_a_symbol = guess.symbols.number(&number.to_string()).is_some();
    let has_noun = group.has(Sign::Attributive) && !is_singular;
    let has_own_singular_verb = is_singular && !group.has(Sign::Verbless) && !group.has(Sign::Attributive);
    let is_plural = group.has(Sign::PluralVerb) && !has_own_singular_verb;
    let is_the_word_one = number == 1 && !in_figures;
    if !is_a_symbol || is_plural || has_noun || is_the_word_one {
        return Ok(Use::Count);
    }
    let is_in_guess = guess.has_figure(number);
    if number > guess.places() && (is_singular || is_in_guess) {
        return Ok(Use::Symbol);
    }
    if group.has(Sign::Excepted) {
        // An exception cannot be of none, or of all.
        let cannot_be_count = number == 0 || number == guess.places();
        return Ok(match (in_figures && is_in_guess, cannot_be_count) {
            (true, true) => Use::Symbol,
            (true, false) => Use::Either,
            (false, _) => Use::Count,
        });
    }
    if has_own_singular_verb && in_figures && number > 1 {
        return Ok(Use::Symbol);
    }
    // "Two is correct" and "2 correct but it is misplaced" are common slips for a count, and "3 not in the code" is
    // short for either. A symbol that the guess lacks can still be said not to be in the code.
    let is_about_the_code = in_figures && group.said.is_outright && group.said.position.is_none();
    let may_be_symbol = if is_in_guess { is_singular || is_about_the_code } else { is_about_the_code && number == 0 };
    let is_adjective = group.has(Sign::Attributive) && number == 1;
    Ok(if may_be_symbol && !is_adjective {
        Use::Either
    } else if in_figures {
        Use::AsTheOthers
    } else {
        Use::Count
    })
}
