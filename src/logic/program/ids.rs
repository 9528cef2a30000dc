//! The ids of a program's choices, speakers and statements.

use super::Label;
use crate::base::id::id_type;

id_type! {
    /// A choice's place in its program, and so in each world.
    ChoiceId(u32)
}

id_type! {
    /// A speaker's place in the cast.
    SpeakerId(u16)
}

id_type! {
    /// A statement's place among all those of its puzzle.
    StatementId(u32)
}

impl StatementId {
    /// The label of the constraint that ties its truth to its meaning.
    pub fn label(self) -> Label {
        Label::Clue(self.index())
    }
}
