//! The name of a choice. Whatever prints a choice, or reads one that a user typed, starts from this.

use crate::base::escape::clingo_constant;

/// One choice of a program in the puzzle's own words, none of them escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variable {
    /// What is unknown, as a name that clingo accepts: `gems`, `truth`, `code`.
    pub relation: String,
    /// What it is unknown of: nothing for the gems, `blue_1` for a truth, a row and a column for a cell.
    pub subject: Vec<String>,
    /// In the order of the choice's values.
    pub values: Vec<String>,
    pub form: AtomForm,
}

/// Where an atom puts the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtomForm {
    /// `truth(blue_1,true)`.
    ValueLast,
    /// `ghost(2,3)`. The values must then be names that clingo accepts.
    ValueAsRelation,
}

impl Variable {
    pub fn new(
        relation: impl Into<String>,
        subject: impl IntoIterator<Item = impl ToString>,
        values: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        Self {
            relation: relation.into(),
            subject: subject.into_iter().map(|word| word.to_string()).collect(),
            values: values.into_iter().map(|word| word.to_string()).collect(),
            form: AtomForm::ValueLast,
        }
    }

    /// The relation and the subject, as an assumption writes them: `code.1`.
    pub fn name(&self) -> String {
        let mut parts = vec![self.relation.as_str()];
        parts.extend(self.subject.iter().map(String::as_str));
        parts.join(".")
    }

    /// The relation and the arguments of the atom that says it takes a value.
    pub fn atom_parts(&self, value: usize) -> (&str, Vec<&str>) {
        let mut arguments: Vec<&str> = self.subject.iter().map(String::as_str).collect();
        match self.form {
            AtomForm::ValueLast => {
                arguments.push(&self.values[value]);
                (&self.relation, arguments)
            }
            AtomForm::ValueAsRelation => (&self.values[value], arguments),
        }
    }

    /// That atom as clingo reads it: `gems(white)`.
    pub fn atom(&self, value: usize) -> String {
        let (relation, arguments) = self.atom_parts(value);
        let arguments: Vec<_> = arguments.into_iter().map(clingo_constant).collect();
        format!("{relation}({})", arguments.join(","))
    }

    /// The atom of each value.
    pub fn atoms(&self) -> Vec<String> {
        (0..self.values.len()).map(|value| self.atom(value)).collect()
    }

    /// For each of those atoms, its relation and number of arguments as clingo writes them: `gems/1`.
    pub fn signatures(&self) -> impl Iterator<Item = String> {
        let atoms = (0..self.values.len()).map(|value| self.atom_parts(value));
        atoms.map(|(relation, arguments)| format!("{relation}/{}", arguments.len()))
    }
}
