//! Finds the consistent worlds of a program.
