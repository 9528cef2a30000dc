//! Generated puzzles as files.
