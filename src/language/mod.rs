//! From English to meanings: the phrasebooks, the scenes, and the language that phrases are defined in.

pub(crate) mod keys;
pub(crate) mod meaning;
pub(crate) mod phrasebook;
pub(crate) mod phrasebooks;
pub(crate) mod retelling;
pub(crate) mod scene;
pub(crate) mod setup;
pub(crate) mod stored;
