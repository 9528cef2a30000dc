//! The logic of every family, as crepe programs: one a file, every rule named.
//!
//! `parlor facts` and `parlor why` read the comments too. A relation's starts `name(argument, …)`, and a rule's starts
//! `name: intent`. A rule has its head and each clause on a line of their own, and the right side of a `let` is one
//! name or is in brackets. `replayable!` passes the program to crepe as it stands.

pub(crate) mod claims;
pub(crate) mod codes;
pub(crate) mod geometry;
pub(crate) mod mirrors;
pub(crate) mod room;
pub(crate) mod speakers;
pub(crate) mod things;
pub(crate) mod worlds;
