//! The smallest family, which exists for the tests. It shows that [`Family`] and a line in the registry are all that the
//! tools need.
//!
//! Some coins are tossed. A clue such as `H?T` bets on some of them, and at least one of its bets is right.

use serde_json::Value;

use super::{Body, Context, Family, Grounded, Holding, Legend, Puzzle};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::hash::StableHasher;
use crate::input::Options;
use crate::input::fields::Fields;
use crate::input::keys::{Holds, Key, Keys};
use crate::input::syntax::Syntax;
use crate::logic::facts::Trace;
use crate::logic::program::{Builder, ChoiceId, Label, World};
use crate::logic::variable::Variable;

const BETS: Key = Key::new("bets", Holds::Body);
const SIDES: [&str; 2] = ["heads", "tails"];
const LETTERS: [char; 2] = ['H', 'T'];

/// The family of [`Body::Coins`].
pub(super) struct Coins;

/// The clues of one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Tosses(Vec<Text>);

fn tosses_of(body: &Body) -> &Tosses {
    let Body::Coins(tosses) = body else { unreachable!("a family is given only its own puzzles") };
    tosses
}

impl Syntax for Coins {
    fn keys<'a>(&self, _: &'a Options) -> Vec<(&'a str, Key)> {
        vec![("bets", BETS)]
    }
}

impl Family for Coins {
    fn name<'a>(&self, _: &'a Puzzle, _: Context<'a>) -> &'a str {
        "coins"
    }

    fn keys_in_words(&self, _: &Options) -> String {
        "`bets`".into()
    }

    fn holds(&self, fields: &Fields, _: &Options) -> Holding {
        if fields.has(BETS) { Holding::Yes } else { Holding::No }
    }

    fn read(&self, fields: &mut Fields, _: &Keys) -> Result<Body, Diagnostic> {
        let mut clues = fields.lines(BETS)?;
        clues.retain(|clue| !clue.text.is_empty());
        Ok(Body::Coins(Tosses(clues)))
    }

    fn ground(&self, puzzle: &Puzzle, _: Context, _: Option<&mut Trace>) -> Result<Grounded, Vec<Diagnostic>> {
        let tosses = tosses_of(&puzzle.body);
        let coin_count = tosses.0.iter().map(|clue| clue.text.len()).max().unwrap_or(0);
        let mut builder = Builder::new();
        let coins: Vec<_> = (0..coin_count).map(|_| builder.choice(SIDES.len())).collect();
        for (index, clue) in tosses.0.iter().enumerate() {
            let mut bets = Vec::new();
            for (&coin, letter) in coins.iter().zip(clue.text.chars()) {
                if let Some(side) = LETTERS.iter().position(|&known| known == letter) {
                    bets.push(builder.takes(coin, side));
                }
            }
            let wins = builder.any(bets);
            builder.require(Label::Clue(index), wins);
        }
        builder.program.shown = coins;
        let legend = Box::new(tosses.clone());
        Ok(Grounded::new(builder.program, legend))
    }

    fn hash_wording(&self, body: &Body, hasher: &mut StableHasher) {
        for clue in &tosses_of(body).0 {
            hasher.words(&clue.text);
        }
    }
}

fn letters(world: &World) -> String {
    world.iter().map(|&side| LETTERS[side as usize]).collect()
}

impl Legend for Tosses {
    fn family(&self) -> &str {
        "coins"
    }

    fn clue_count(&self) -> usize {
        self.0.len()
    }

    fn label_name(&self, label: Label) -> String {
        let (Label::Clue(index) | Label::Rule(index)) = label;
        format!("clue {}", index + 1)
    }

    fn label_text(&self, label: Label) -> Text {
        let (Label::Clue(index) | Label::Rule(index)) = label;
        self.0[index].clone()
    }

    fn variable(&self, choice: ChoiceId) -> Variable {
        Variable::new("coin", [choice.index() + 1], SIDES)
    }

    fn clause(&self, choice: ChoiceId, value: usize, holds: bool) -> String {
        let side = if holds { value } else { 1 - value };
        format!("coin {} is {}", choice.index() + 1, SIDES[side])
    }

    fn answer(&self, world: &World) -> Value {
        letters(world).into()
    }

    fn answer_clause(&self, world: &World) -> String {
        format!("the coins show {}", letters(world))
    }
}
