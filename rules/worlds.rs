//! Judges worlds.
