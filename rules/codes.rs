//! Pegs.
