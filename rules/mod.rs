//! The logic of every family, as crepe programs: one a file, every rule named.
//!
//! A program is written as crepe has it, with a few additions for `parlor facts` and `parlor why`:
//!
//! ```text
//! replayable! {
//!     program mirrors;
//!
//!     @input(text)
//!     pub struct Given(cell: Square, monster: Monster);
//!
//!     @input
//!     pub struct Unknown(cell: Square, choice: ChoiceId);
//!
//!     @output
//!     pub struct Haunted(cell: Square);
//!
//!     #[rule("haunted-unknown", "a cell to be filled holds a monster.")]
//!     Haunted(cell) <-
//!         Unknown(cell, _);
//! }
//! ```
//!
//! - The program has the name of its file, and its relations come before its rules.
//! - A relation is an `@input` or an `@output`. Its facts are listed under the stage in brackets (`text`, `meaning` or
//!   `worlds`), or else under `grounding`.
//! - Each field has a name. Its type decides how it is printed, so a bare number that stands for something is marked
//!   `as` a wrapper type, and is printed as that type is: `place: u8 as PlaceNumber`.
//! - Each rule has a name and an intent.
//!
//! `build/rules/` reads each program when the crate is built. Comments and layout mean nothing to it.

pub(crate) mod claims;
pub(crate) mod codes;
pub(crate) mod conditions;
pub(crate) mod geometry;
pub(crate) mod mirrors;
pub(crate) mod parses;
pub(crate) mod room;
pub(crate) mod setting;
pub(crate) mod speakers;
pub(crate) mod things;
pub(crate) mod values;
pub(crate) mod worlds;

/// Declares a program. `build/rules/` has read the tokens by now, so this only includes what it wrote for them:
///
/// - the call of `crepe!`, in which the rules look their inputs up in plain lists;
/// - `RULE_SET`, which is the program as data;
/// - `InputFacts`, which collects the facts for a run, runs the rules, and can trace them.
///
/// The macro cannot call `crepe!` itself, because crepe's own local variables do not resolve when its input comes from
/// two macro contexts. So the compiler reports a mistake in a rule in the included file. That file has the name of the
/// program's own, and each clause is on the same line in both.
macro_rules! replayable {
    (program $name:ident; $($relations_and_rules:tt)+) => {
        include!(concat!(env!("OUT_DIR"), "/rules/", stringify!($name), ".rs"));
    };
}

use replayable;
