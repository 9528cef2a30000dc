//! Results as people and programs read them. Only this layer knows colour and JSON.

pub(crate) mod findings;
pub(crate) mod message;
pub(crate) mod solution;
pub(crate) mod words;
