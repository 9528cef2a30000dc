//! The options and output that commands share.

pub(super) fn show(_diagnostics: &[crate::Diagnostic]) {}
