//! What the command line says of a request that makes no sense, and of one that cannot be met.

use crate::base::diagnostic::Diagnostic;
use crate::base::words::counted;
use crate::tools::generate::{Rejection, RequestError, Shortfall};

/// The errors of a request, with each option called by its flag.
pub fn request_errors(errors: &[RequestError]) -> Vec<Diagnostic> {
    errors.iter().map(|error| error.diagnostic(|option| format!("--{option}"))).collect()
}

/// "1 puzzle", "3 puzzles".
pub fn puzzle_count(count: u64) -> String {
    counted(count as usize, "puzzle")
}

/// Says how many puzzles were found, and what became of the other candidates.
pub fn shortfall(shortfall: &Shortfall) -> Diagnostic {
    let opening = if shortfall.arrangements.is_some() { "these statements make" } else { "found" };
    let message = match (shortfall.found, shortfall.wanted) {
        (found, _) if shortfall.is_out_of_time => format!("the time ran out after {}", puzzle_count(found)),
        (0, _) | (_, None) => format!("{opening} no puzzle that meets the request"),
        (found, Some(wanted)) => format!("{opening} only {found} of the {wanted} puzzles asked for"),
    };
    let heading = match shortfall.arrangements {
        Some(count) => format!("of their {}", counted(count as usize, "arrangement")),
        None if shortfall.found == 0 => "of the candidates tried".to_owned(),
        None => "of the candidates tried since the last".to_owned(),
    };
    let causes: Vec<_> =
        shortfall.rejections.counts().map(|(rejection, count)| format!("{count} {}", cause(rejection))).collect();
    let mut error = Diagnostic::error("cannot-generate", message);
    if !causes.is_empty() {
        error = error.note(format!("{heading}:\n{}", causes.join("\n")));
    }
    if let Some(scores) = shortfall.rejections.scores() {
        error = error.note(format!("those of another difficulty scored {} to {}", scores.start(), scores.end()));
    }
    error.help(advice(shortfall))
}

/// It goes by the last check that some candidate reached, since that is what stood in the way of the best of them.
fn advice(shortfall: &Shortfall) -> String {
    let count =
        |wanted| shortfall.rejections.counts().find(|(cause, _)| *cause == wanted).map_or(0, |(_, count)| count);
    let had = |cause| count(cause) > 0;
    let larger = "larger puzzles (more --statements, --people, --size or --places)";
    if shortfall.is_out_of_time {
        "raise --timeout, or ask for fewer or easier puzzles".into()
    } else if had(Rejection::Excluded) || had(Rejection::Repeat) {
        format!("few different puzzles are left: ask for fewer, for {larger}, or with more statements to draw from")
    } else if had(Rejection::NoTwin) {
        "leave out --twins, or add --avoid wordplay, since rewording changes what such statements say".into()
    } else if let Some(scores) = shortfall.rejections.scores().filter(|_| had(Rejection::LowScore)) {
        format!("lower --min-score to {} or less, or ask for {larger}", scores.end())
    } else if had(Rejection::LowScore) {
        "the proofs of such puzzles are too long to be scored: ask for --difficulty hard in place of --min-score".into()
    } else if had(Rejection::OtherDifficulty) {
        format!("ask for another --difficulty: {larger} are harder, and smaller ones easier")
    } else if had(Rejection::DependsOnReading) || had(Rejection::RestsOnUnknowable) {
        "settle the readings with --reading, or allow such puzzles with --fragile".into()
    } else if had(Rejection::SeveralWorlds) {
        "leave out --unique-world".into()
    } else if had(Rejection::OtherAnswer) {
        "leave out --answer, or fix fewer statements".into()
    } else if count(Rejection::Ambiguous) > count(Rejection::Contradictory) {
        "the clues settle too little: ask for more --statements each, or fewer --people; in a maze, for more --mirrors"
            .into()
    } else if had(Rejection::Contradictory) {
        "no world fits: change the statements that you gave or the house rules, or ask for fewer --statements".into()
    } else {
        "ask for fewer --statements or tags or, with --from, give a longer list".into()
    }
}

/// What follows a number of candidates.
fn cause(rejection: Rejection) -> &'static str {
    match rejection {
        Rejection::NoDraw => "could not be filled with statements that fit",
        Rejection::SaidTwice => "had a statement twice on one box",
        Rejection::MissingTag => "lacked a tag of --use",
        Rejection::Ambiguous => "had several answers",
        Rejection::Contradictory => "had no answer",
        Rejection::Unsolved => "could not be read or solved as a whole",
        Rejection::OtherAnswer => "had another answer",
        Rejection::SeveralWorlds => "had several worlds (--unique-world)",
        Rejection::VacuousStatement => "had a statement that adds nothing where it stands",
        Rejection::DependsOnReading => "lost the answer under another reading (--fragile allows that)",
        Rejection::RestsOnUnknowable => "rested on an unknowable statement (--fragile allows that)",
        Rejection::OtherDifficulty => "had another --difficulty",
        Rejection::NoTwin => "could not be reworded (--twins)",
        Rejection::Repeat => "repeated an earlier puzzle",
        Rejection::Excluded => "had logic that --exclude keeps out",
        Rejection::LowScore => "did not reach --min-score",
        Rejection::Guessable => "would have let the answers be guessed (--benchmark)",
    }
}
