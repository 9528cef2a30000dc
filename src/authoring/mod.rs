//! Tools for the authors of phrases.
