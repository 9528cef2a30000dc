//! Writes new puzzles.
