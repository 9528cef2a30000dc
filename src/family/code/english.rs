//! Carries what the phrasebook made of a clue to the counts that it gives.

use super::board::Score;
use crate::Engine;
use crate::diagnostic::{Diagnostic, Text};
use crate::meaning::Datum;

/// Why words that were all read give no counts: a label and a next step.
type Doubt = (&'static str, &'static str);

const PLAINLY: &str = "give both counts, as in \"one is well placed and two are misplaced\"";
const INCONSISTENT: Doubt = ("these counts do not fit together", PLAINLY);
const UNCLEAR: Doubt = ("this can be taken in more than one way", PLAINLY);
const PART_OR_MORE: Doubt = (
    "the misplaced ones may be among the correct ones, or besides them",
    "say \"well placed\" for \"correct\", or \"of them\" after the second count",
);

pub(super) fn read(says: &Text, places: u32, engine: &Engine) -> Result<Score, Diagnostic> {
    let book = engine.code_phrases();
    let kind = book.kind("clue").expect("the built-in phrasebook declares it");
    let parses = book.data(&says.text, kind).map_err(|unread| {
        let refusal = book.refusal(&unread, &says.text, &book.lexicon, kind);
        let mut diagnostic = refusal.diagnostic(says, "this clue");
        diagnostic.help.extend(refusal.entry.map(|_| "start that file with the line `for: code`".into()));
        diagnostic
    })?;
    // A parse that contradicts itself, such as "wrong" and "placed" for "wrong placed", is no rival to another.
    let mut scores: Vec<_> = parses.iter().map(|parse| score(&groups(parse)?, places)).collect();
    scores.retain(|score| *score != Err(INCONSISTENT));
    scores.dedup();
    let (label, help) = match scores[..] {
        [Ok(score)] => return Ok(score),
        [Err(doubt)] => doubt,
        [] => INCONSISTENT,
        _ => UNCLEAR,
    };
    Err(Diagnostic::error("unreadable", "cannot read this clue").pointing(says, 0..says.text.len(), label).help(help))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Amount {
    SoMany(u32),
    SoManyMore(u32),
    Every,
    Both,
    TheRest,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Quality {
    Correct,
    Wrong,
    Placed,
    Misplaced,
    Otherwise,
}

/// Some of a guess's symbols, and what is said of them.
struct Group {
    amount: Amount,
    qualities: Vec<Quality>,
    is_part: bool,
}

fn groups(clue: &Datum) -> Result<Vec<Group>, Doubt> {
    let (mut groups, mut marks) = (Vec::<Group>::new(), vec![clue]);
    while let Some(mark) = marks.pop() {
        let Datum::Made(name, arguments) = mark else { return Err(INCONSISTENT) };
        let mut start = |amount| groups.push(Group { amount, qualities: Vec::new(), is_part: false });
        match (name.as_str(), &arguments[..]) {
            ("then", [first, second]) => marks.extend([second, first]),
            ("so_many", &[Datum::Number(count @ 0..)]) => start(Amount::SoMany(count as u32)),
            ("so_many_more", &[Datum::Number(count @ 0..)]) => start(Amount::SoManyMore(count as u32)),
            ("every", _) => start(Amount::Every),
            ("both", _) => start(Amount::Both),
            ("the_rest", _) => start(Amount::TheRest),
            (name, _) => {
                let group = groups.last_mut().ok_or(INCONSISTENT)?;
                match name {
                    "of_those" => group.is_part = true,
                    "correct" => group.qualities.push(Quality::Correct),
                    "wrong" => group.qualities.push(Quality::Wrong),
                    "placed" => group.qualities.push(Quality::Placed),
                    "misplaced" => group.qualities.push(Quality::Misplaced),
                    "otherwise" => group.qualities.push(Quality::Otherwise),
                    _ => return Err(INCONSISTENT),
                }
                group.qualities.sort_unstable();
                group.qualities.dedup();
            }
        }
    }
    Ok(groups)
}

/// The counts stated so far, by [`Quality`].
type Stated = [Option<u32>; 4];

fn score(groups: &[Group], places: u32) -> Result<Score, Doubt> {
    use Quality::{Correct, Misplaced, Otherwise, Placed, Wrong};
    let mut stated: Stated = [None; 4];
    let mut before: Option<(Quality, u32)> = None;
    for group in groups {
        let quality = match (&group.qualities[..], before) {
            ([Otherwise], Some((Placed, _))) | ([Misplaced] | [Correct, Misplaced], _) => Misplaced,
            ([Otherwise], Some((Misplaced, _))) | ([Placed] | [Correct, Placed], _) => Placed,
            ([Otherwise], Some((Correct, _))) | ([Wrong], _) => Wrong,
            ([Wrong, Misplaced], _) if group.amount == Amount::Every => Wrong,
            ([Correct], _) => Correct,
            _ => return Err(INCONSISTENT),
        };
        let [correct, _, placed, misplaced] = stated;
        let count = match (group.amount, quality, before.filter(|&(_, count)| count > 0)) {
            (Amount::SoManyMore(_) | Amount::TheRest, Correct, _) => return Err(UNCLEAR),
            (Amount::SoManyMore(_), Placed | Misplaced, Some((Correct, _))) => return Err(UNCLEAR),
            (Amount::SoManyMore(count), ..) => stated[quality as usize].take().unwrap_or(0).saturating_add(count),
            (Amount::SoMany(_), Correct, Some((Placed | Misplaced, _))) => return Err(UNCLEAR),
            (Amount::SoMany(count), ..) if stated[quality as usize].is_none() => count,
            (Amount::SoMany(_), ..) => return Err(UNCLEAR),
            (Amount::TheRest, Wrong, _) => {
                let pegs = placed.unwrap_or(0).saturating_add(misplaced.unwrap_or(0));
                places.checked_sub(correct.or((pegs > 0).then_some(pegs)).ok_or(UNCLEAR)?).ok_or(INCONSISTENT)?
            }
            (Amount::TheRest, ..) => {
                let (correct, others) =
                    correct.zip(if quality == Placed { misplaced } else { placed }).ok_or(UNCLEAR)?;
                correct.checked_sub(others).ok_or(INCONSISTENT)?
            }
            // In "two are well placed and both are right", the second part adds nothing.
            (_, Correct, Some((Placed | Misplaced, _))) if group.amount == Amount::Both => continue,
            (_, Placed | Misplaced, Some((Correct, count))) => count,
            (_, Placed | Misplaced, Some((earlier, count))) if earlier == quality => count,
            (_, Placed | Misplaced, Some(_)) => return Err(UNCLEAR),
            // "All are in the wrong place" may or may not say that all are in the code.
            (_, Misplaced, None) if group.qualities.len() == 1 => return Err(UNCLEAR),
            _ => places,
        };
        if (group.amount == Amount::Both && count != 2)
            || stated[quality as usize].replace(count).is_some_and(|old| old != count)
        {
            return Err(INCONSISTENT);
        }
        before = Some((quality, count));
    }
    check_clarity(groups, stated, places)?;
    completed(stated, places)
}

/// Refuses two wordings that players use in more than one sense.
fn check_clarity(groups: &[Group], [correct, _, placed, misplaced]: Stated, places: u32) -> Result<(), Doubt> {
    // "None is right and well placed" may mean that none is right.
    if let [Group { amount: Amount::SoMany(0), qualities, .. }] = groups
        && qualities.len() > 1
    {
        return Err(UNCLEAR);
    }
    // Mastermind players say "2 correct, 1 misplaced" of three pegs.
    if let (Some(correct), None, Some(misplaced @ 1..)) = (correct, placed, misplaced) {
        let is_part =
            groups[1..].iter().any(|group| group.is_part || matches!(group.amount, Amount::Every | Amount::Both));
        let could_be_more = correct.saturating_add(misplaced) <= places && (correct + 1, misplaced) != (places, 1);
        if !is_part && could_be_more {
            return Err(PART_OR_MORE);
        }
    }
    Ok(())
}

/// A clue reports all its pegs, so a kind that it does not mention is what the total leaves, or else none.
fn completed([correct, wrong, placed, misplaced]: Stated, places: u32) -> Result<Score, Doubt> {
    let pegs = placed.unwrap_or(0).saturating_add(misplaced.unwrap_or(0));
    let not_wrong = wrong.map(|wrong| places.checked_sub(wrong).ok_or(INCONSISTENT)).transpose()?;
    let total = correct.or((pegs > 0).then_some(pegs)).or(not_wrong);
    let Some(total) = total else { return Ok(Score { placed, misplaced, correct: None }) };
    let left = total.checked_sub(pegs).filter(|_| not_wrong.is_none_or(|not_wrong| not_wrong == total));
    match (placed, misplaced, left.ok_or(INCONSISTENT)?) {
        (None, None, 1..) => Ok(Score { placed, misplaced, correct: Some(total) }),
        (Some(_), Some(_), 1..) => Err(INCONSISTENT),
        (.., left) => Ok(Score { placed: placed.or(Some(left)), misplaced: misplaced.or(Some(left)), correct: None }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::{Setup, SourceFile};

    #[test]
    fn a_remembered_sentence_follows_the_length_and_the_phrasebook() {
        let engine = |meaning: &str| {
            let text =
                format!("for: code\nphrases:\n  - {{id: snug, kind: quality, match: snug, same_as: {meaning}}}\n");
            let phrasebooks = vec![SourceFile { name: "snug.yaml".into(), text }];
            Engine::new(&Setup { phrasebooks, ..Setup::default() }).unwrap()
        };
        let (placed, misplaced) = (engine("well placed"), engine("misplaced"));
        for (engine, places, expected) in
            [(&placed, 3, (3, 0)), (&placed, 4, (4, 0)), (&placed, 3, (3, 0)), (&misplaced, 3, (0, 3))]
        {
            let score = read(&Text::new("All are right and snug"), places, engine).unwrap();
            assert_eq!(score.placed.zip(score.misplaced), Some(expected));
        }
    }
}
