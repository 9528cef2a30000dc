//! Warnings about valid puzzles.
