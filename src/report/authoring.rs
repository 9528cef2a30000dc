//! What `parse` and `phrasebook` report.
