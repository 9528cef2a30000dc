//! The logic of every family, as crepe programs: one a file, every rule named.

pub(crate) mod codes;
pub(crate) mod mirrors;
pub(crate) mod room;
pub(crate) mod speakers;
pub(crate) mod things;
pub(crate) mod worlds;
