//! Results as people and programs read them. Only this layer knows colour and JSON.

pub(crate) mod findings;
pub mod message;
pub(crate) mod solution;
pub(crate) mod table;
pub(crate) mod tree;
