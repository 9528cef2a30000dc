//! The minimal sets of clues that fix an answer.
