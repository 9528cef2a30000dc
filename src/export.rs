//! A program in the languages of other tools.
