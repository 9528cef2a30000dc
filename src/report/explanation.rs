//! What `explain` reports.
