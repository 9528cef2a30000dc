//! Facts as Datalog, and derivations as trees.
