//! Checks a record against what its author expects.
