//! The names and sources of this family's facts.
