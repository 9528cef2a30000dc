//! Proposes codes: scores more guesses than it takes, then drops each one that the answer can do without.

use super::Request;
use super::judge::{another_answer, deadline};
use super::rng::Rng;
use super::writing::WRITING;
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::engine::Engine;
use crate::engine::outcome::Limits;
use crate::engine::puzzle::{Body, Puzzle};
use crate::family::code::{Clue, Lock};
use crate::language::phrasebook::words::capitalised;
use crate::logic::program::Label;
use crate::solve::{Proof, Prover};

/// Past these, proving that no clue is spare takes too long.
const MAX_PLACES: usize = 8;
const MAX_SYMBOLS: usize = 26;

pub(super) struct Codes {
    /// A lock with the symbols, and no clues.
    blank: Lock,
    pub symbols: Vec<String>,
    pub places: usize,
}

impl Codes {
    pub fn new(engine: &Engine, request: &Request) -> Result<Self, Vec<Diagnostic>> {
        let refuse = |code, message: String| Err(vec![Diagnostic::error(code, message)]);
        let symbols = request.symbols.as_deref().and_then(|given| match given.parse::<usize>() {
            Ok(10) => None,
            Ok(count @ 2..=9) => Some(format!("1-{count}")),
            Ok(count @ 11..=MAX_SYMBOLS) => Some(format!("A-{}", char::from(b'A' + count as u8 - 1))),
            _ => Some(given.to_owned()),
        });
        let symbols = symbols.into_iter().map(Text::new).collect();
        let blank = Lock { place: Place::default(), symbols, repeats: request.repeats, code: None, clues: Vec::new() };
        // The candidates for a code of one place, of which nothing is known, are the symbols.
        let any = Clue { guess: Text::new("?"), placed: Some(1), misplaced: Some(0), says: None };
        let outcome =
            engine.solve(&Puzzle::new(Body::Lock(Lock { clues: vec![any], ..blank.clone() })), &Limits::default());
        let symbols: Vec<_> = outcome.candidates().iter().filter_map(|name| name.as_str().map(str::to_owned)).collect();
        let places = request.places;
        if symbols.is_empty() {
            return Err(outcome.diagnostics);
        } else if !(2..=MAX_PLACES).contains(&places) || symbols.len() > MAX_SYMBOLS {
            return refuse(
                "limit",
                format!("a generated code has 2 to {MAX_PLACES} places and {MAX_SYMBOLS} symbols at most"),
            );
        } else if places > symbols.len() && !request.repeats {
            return refuse("usage", format!("{} symbols cannot fill {places} places without --repeats", symbols.len()));
        }
        Ok(Self { blank, symbols, places })
    }

    pub fn propose(&self, engine: &Engine, rng: &mut Rng) -> Option<Body> {
        let secret = self.row(rng);
        let guesses = (0..2 * self.places + self.symbols.len()).map(|_| self.row(rng)).filter(|guess| *guess != secret);
        let clues = guesses.map(|guess| self.scored(&guess, &secret)).collect();
        let mut lock = Lock { clues, ..self.blank.clone() };
        if lock.clues.is_empty() {
            return None;
        }
        let mut program = lock.ground(engine.code_phrases()).ok()?.program;
        let another = another_answer(&mut program, &secret);
        let mut prover = Prover::new(&program, deadline());
        let mut kept: Vec<_> = prover.labels().collect();
        if !matches!(prover.ask(&kept, &[another]), Proof::Conflict { .. }) {
            return None;
        }
        for clue in (0..lock.clues.len()).rev() {
            let others: Vec<_> = kept.iter().copied().filter(|&label| label != Label::Clue(clue)).collect();
            match prover.ask(&others, &[another]) {
                Proof::Conflict { .. } => {
                    lock.clues.remove(clue);
                    kept = others;
                }
                Proof::World(_) => {}
                Proof::OutOfTime => return None,
            }
        }
        self.worded(&lock, engine, 0).map(Body::Lock)
    }

    /// The lock with each clue in English as well, if the English reads back to the clue's counts.
    pub fn worded(&self, lock: &Lock, engine: &Engine, variant: usize) -> Option<Lock> {
        let (wording, words) = (&WRITING.code.clues[variant], &engine.code_phrases().words);
        let all_are =
            |test: fn(char) -> bool| self.symbols.iter().all(|name| name.len() == 1 && name.chars().all(test));
        let sort = if all_are(char::is_numeric) {
            "digit"
        } else if all_are(char::is_alphabetic) {
            "letter"
        } else {
            "other"
        };
        let noun = &WRITING.code.nouns[sort];
        let nouns = engine.parlor().words.plural(noun);
        let fill = |template: &str, count: u32| {
            words.fill(template, &[("count", &WRITING.number(count as usize)), ("noun", noun), ("nouns", &nouns)])
        };
        let so_many = |forms: &[String; 2], count: u32| fill(&forms[usize::from(count > 1)], count);
        let mut worded = lock.clone();
        for clue in &mut worded.clues {
            let says = match (clue.placed?, clue.misplaced?) {
                (0, 0) => fill(&wording.nothing, 0),
                (placed, 0) => so_many(&wording.placed, placed),
                (0, misplaced) => so_many(&wording.misplaced, misplaced),
                (placed, misplaced) => {
                    let parts = [so_many(&wording.placed, placed), so_many(&wording.also_misplaced, misplaced)];
                    words.fill(&wording.both, &[("placed", &parts[0]), ("misplaced", &parts[1])])
                }
            };
            clue.says = Some(Text::new(capitalised(&says)));
        }
        let mut in_english = worded.clone();
        in_english.clues.iter_mut().for_each(|clue| (clue.placed, clue.misplaced) = (None, None));
        let counted =
            Lock { clues: lock.clues.iter().map(|clue| Clue { says: None, ..clue.clone() }).collect(), ..lock.clone() };
        (in_english.ground(engine.code_phrases()).ok()?.program == counted.ground(engine.code_phrases()).ok()?.program)
            .then_some(worded)
    }

    fn row(&self, rng: &mut Rng) -> Vec<u16> {
        let count = self.symbols.len();
        if self.blank.repeats {
            return (0..self.places).map(|_| rng.below(count) as u16).collect();
        }
        let mut row: Vec<_> = (0..count as u16).collect();
        rng.shuffle(&mut row);
        row.truncate(self.places);
        row
    }

    fn scored(&self, guess: &[u16], secret: &[u16]) -> Clue {
        let placed = guess.iter().zip(secret).filter(|(guessed, hidden)| guessed == hidden).count() as u32;
        let uses = |row: &[u16], symbol: u16| row.iter().filter(|&&used| used == symbol).count() as u32;
        let correct: u32 =
            (0..self.symbols.len() as u16).map(|symbol| uses(guess, symbol).min(uses(secret, symbol))).sum();
        let names: Vec<_> = guess.iter().map(|&symbol| self.symbols[usize::from(symbol)].as_str()).collect();
        let gap = if self.symbols.iter().all(|name| name.chars().count() == 1) { "" } else { " " };
        Clue { guess: Text::new(names.join(gap)), placed: Some(placed), misplaced: Some(correct - placed), says: None }
    }
}
