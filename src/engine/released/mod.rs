//! The types of the first release that had no room to grow, kept as they were.
//!
//! All their fields are public, so one more would break a program that builds them. The rest of the crate uses their
//! successors, and converts here.

pub(crate) mod diagnostic;
pub mod read;
