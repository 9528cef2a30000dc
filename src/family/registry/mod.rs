//! The one place that lists the families.

pub(crate) mod generate;
