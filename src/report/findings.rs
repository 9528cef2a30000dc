//! What `validate` reports.
