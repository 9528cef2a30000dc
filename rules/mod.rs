//! The logic of every family, as crepe programs: one a file, every rule named.

pub(crate) mod codes;
pub(crate) mod mirrors;
pub(crate) mod worlds;
