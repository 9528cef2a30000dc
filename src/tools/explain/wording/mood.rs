//! Sets what is only supposed apart from what is so: "if blue were true, white would be false".

use super::{TEMPLATES, Wording};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mood {
    Plain,
    /// For a supposition that will fail.
    Were,
    /// For what follows from one.
    Would,
}

impl Mood {
    pub(super) fn template(self, name: &str) -> &'static str {
        let own = match self {
            Self::Plain => None,
            Self::Were => TEMPLATES.were.get(name),
            Self::Would => TEMPLATES.would.get(name),
        };
        own.unwrap_or_else(|| &TEMPLATES.wording[name])
    }
}

impl Wording<'_> {
    /// Whether every fact is worded by the templates. A scene's own clauses, as for roles, come in one mood only.
    pub fn has_moods(&self) -> bool {
        let program = self.graph.program;
        self.is_answer_a_box() && program.choices.len() == program.statements.len() + 1
    }

    pub fn mood(&self) -> Mood {
        self.mood.get()
    }

    /// Words what comes after "if".
    pub fn supposing<T>(&self, word: impl FnOnce() -> T) -> T {
        self.in_mood(if self.mood() == Mood::Would { Mood::Were } else { Mood::Plain }, word)
    }

    pub fn in_mood<T>(&self, mood: Mood, word: impl FnOnce() -> T) -> T {
        let outer = self.mood.replace(if self.has_moods() { mood } else { Mood::Plain });
        let worded = word();
        self.mood.set(outer);
        worded
    }
}
