//! Proofs in plain English.
