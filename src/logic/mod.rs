//! What the rules and the search work on, whatever the puzzle: the program, masks of worlds, and facts.

pub(crate) mod facts;
pub(crate) mod mask;
pub(crate) mod program;
pub(crate) mod relations;
pub(crate) mod variable;
