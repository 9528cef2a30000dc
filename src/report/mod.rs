//! Results as people and programs read them. Only this layer knows colour and the layout of text.

pub mod authoring;
pub mod explanation;
pub mod facts;
pub mod findings;
pub mod generated;
pub mod grades;
pub mod message;
pub mod rows;
pub mod solution;
mod table;
mod tree;
