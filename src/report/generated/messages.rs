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
    Diagnostic::error("cannot-generate", message)
        .note(format!("{heading}:\n{}", causes.join("\n")))
        .help("ask for less, or allow more: other statements, more of them, or fewer filters")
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
    }
}
