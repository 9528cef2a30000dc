//! What `solve` reports.
