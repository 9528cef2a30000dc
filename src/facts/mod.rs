//! The relations of the rules, and their derivations.
