//! A program in the language of clingo.

use std::collections::BTreeSet;

use super::caption;
use crate::base::escape::{clingo_constant, escape_controls};
use crate::base::id::IdVec;
use crate::family::Grounded;
use crate::logic::program::{Atom, ChoiceId, Literal, Program};
use crate::logic::variable::Variable;
use crate::solve::constraints_by_label;

pub(super) fn write(grounded: &Grounded) -> String {
    let Grounded { program, legend, .. } = grounded;
    let variables: IdVec<_, _> = program.choices.ids().map(|choice| legend.variable(choice)).collect();
    let is_defined = vec![false; program.atoms.len()];
    let mut writer = Writer { grounded, variables: &variables, is_defined, text: String::new() };

    let family = escape_controls(legend.family());
    writer.line(&format!("% A {family} puzzle, with one answer set for each world. Run: clingo FILE 0"));
    writer.line("\n% Each unknown takes one of its values.");
    for variable in &variables {
        writer.line(&format!("1 {{ {} }} 1.", variable.atoms().join("; ")));
    }
    for (label, literals) in constraints_by_label(program) {
        writer.line(&format!("\n% {}", caption(&**legend, label)));
        for literal in literals {
            writer.require(literal);
        }
    }
    writer.line("\n#show.");
    for signature in variables.iter().flat_map(Variable::signatures).collect::<BTreeSet<_>>() {
        writer.line(&format!("#show {signature}."));
    }
    writer.text
}

struct Writer<'a> {
    grounded: &'a Grounded,
    variables: &'a IdVec<ChoiceId, Variable>,
    /// For each derived atom, whether its rule has been written.
    is_defined: Vec<bool>,
    text: String,
}

impl<'a> Writer<'a> {
    fn program(&self) -> &'a Program {
        &self.grounded.program
    }

    fn line(&mut self, line: &str) {
        self.text += line;
        self.text.push('\n');
    }

    fn require(&mut self, literal: Literal) {
        match &self.program().atoms[literal.atom()] {
            Atom::True if literal == Literal::TRUE => {}
            Atom::All(inputs) if !literal.is_negated() => {
                for &input in inputs {
                    self.require(input);
                }
            }
            _ => {
                let broken = self.body(!literal);
                self.line(&format!(":- {broken}."));
            }
        }
    }

    /// The body of a rule that applies when the literal holds.
    fn body(&mut self, literal: Literal) -> String {
        match &self.program().atoms[literal.atom()] {
            Atom::All(inputs) if !literal.is_negated() => {
                inputs.iter().map(|&input| self.item(input)).collect::<Vec<_>>().join(", ")
            }
            Atom::AtLeast(bound, inputs) => {
                // Each input has its own number, so that one listed twice counts twice.
                let elements = inputs.iter().zip(1..).map(|(&input, number)| format!("{number}: {}", self.item(input)));
                let elements = elements.collect::<Vec<_>>().join("; ");
                format!("#count {{ {elements} }} {} {bound}", if literal.is_negated() { "<" } else { ">=" })
            }
            _ => self.item(literal),
        }
    }

    /// The literal as one item of a body.
    fn item(&mut self, literal: Literal) -> String {
        let not = if literal.is_negated() { "not " } else { "" };
        match self.program().atoms[literal.atom()] {
            Atom::True => format!("{not}#true"),
            Atom::Doubt(_) => format!("{not}#false"),
            // Not to take the second of two values is to take the first.
            Atom::Takes { choice, .. } if self.program().choices[choice].values.len() == 2 => {
                self.variables[choice].atom(usize::from(!literal.is_negated()))
            }
            Atom::Takes { choice, value } => format!("{not}{}", self.variables[choice].atom(value)),
            Atom::All(_) | Atom::AtLeast(..) => format!("{not}{}", self.derived(literal.atom())),
        }
    }

    /// The name of a derived atom: a landmark's words, or else its index. Its rule is written before its first use.
    fn derived(&mut self, atom: usize) -> String {
        let landmarks = &self.program().landmarks;
        let argument = match landmarks.iter().position(|landmark| landmark.atom() == atom) {
            Some(index) => clingo_constant(&self.grounded.legend.landmark(index, !landmarks[index].is_negated())),
            None => atom.to_string(),
        };
        let name = format!("holds({argument})");
        if !self.is_defined[atom] {
            self.is_defined[atom] = true;
            let body = self.body(Literal::of(atom));
            self.line(&format!("{name} :- {body}."));
        }
        name
    }
}
