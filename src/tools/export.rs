//! A program in the languages of other tools.

use std::collections::BTreeSet;

use crate::base::escape::{clingo_constant, escape_controls};
use crate::family::Grounded;
use crate::logic::program::{Atom, Label, Literal};
use crate::solve::constraints_by_label;
use crate::tools::formula::Formulas;

/// A program for clingo, with one answer set for each consistent world.
pub(crate) fn asp(grounded: &Grounded) -> String {
    let mut writer = AspWriter { grounded, is_defined: vec![false; grounded.program.atoms.len()], lines: Vec::new() };
    let family = escape_controls(grounded.legend.family());
    writer.lines.push(format!("% A {family} puzzle, with one answer set for each world. Run: clingo FILE 0"));
    writer.lines.extend(["", "% Each unknown takes one of its values."].map(String::from));
    let mut signatures = BTreeSet::new();
    for atoms in choices(grounded) {
        signatures.extend(atoms.iter().map(|atom| signature(atom)));
        writer.lines.push(format!("1 {{ {} }} 1.", atoms.join("; ")));
    }
    for (label, literals) in constraints_by_label(&grounded.program) {
        writer.lines.extend([String::new(), format!("% {}", caption(grounded, label))]);
        literals.into_iter().for_each(|literal| writer.require(literal));
    }
    writer.lines.extend(["", "#show."].map(String::from));
    writer.lines.extend(signatures.into_iter().map(|signature| format!("#show {signature}.")));
    writer.lines.join("\n") + "\n"
}

/// One formula a line. The consistent worlds are those in which all hold.
pub(crate) fn formulas(grounded: &Grounded) -> String {
    let mut formulas = Formulas::new(grounded);
    let mut lines = Vec::new();
    let statements = &grounded.program.statements;
    for (choice, atoms) in choices(grounded).enumerate() {
        if !statements.iter().any(|statement| statement.truth == choice) {
            lines.extend(lines.is_empty().then(|| "# Each unknown takes one of its values.".to_owned()));
            lines.push(format!("exactly 1 of ({})", atoms.join(", ")));
        }
    }
    for (label, literals) in constraints_by_label(&grounded.program) {
        lines.extend([String::new(), format!("# {}", caption(grounded, label))]);
        lines.push(match label {
            Label::Clue(clue) if clue < statements.len() && !statements[clue].unknowable => {
                format!("{} ↔ {}", formulas.statement_name(clue), formulas.of(&[statements[clue].meaning]))
            }
            _ => formulas.of(&literals),
        });
    }
    lines.iter().map(|line| escape_controls(line) + "\n").collect::<Vec<_>>().concat().trim_start().to_owned()
}

struct AspWriter<'a> {
    grounded: &'a Grounded,
    is_defined: Vec<bool>,
    lines: Vec<String>,
}

impl AspWriter<'_> {
    fn require(&mut self, literal: Literal) {
        let body = match &self.grounded.program.atoms[literal.atom()] {
            Atom::True if literal == Literal::TRUE => return,
            Atom::All(inputs) if !literal.is_negated() => return inputs.iter().for_each(|&input| self.require(input)),
            _ => self.body(!literal),
        };
        self.lines.push(format!(":- {body}."));
    }

    /// The body of a rule that applies when the literal holds.
    fn body(&mut self, literal: Literal) -> String {
        match &self.grounded.program.atoms[literal.atom()] {
            Atom::All(inputs) if !literal.is_negated() => {
                inputs.iter().map(|&input| self.name(input)).collect::<Vec<_>>().join(", ")
            }
            Atom::AtLeast(bound, inputs) => {
                // Each input has its own number, so that one listed twice counts twice.
                let elements = inputs.iter().zip(1..).map(|(&input, number)| format!("{number}: {}", self.name(input)));
                let elements = elements.collect::<Vec<_>>().join("; ");
                format!("#count {{ {elements} }} {} {bound}", if literal.is_negated() { "<" } else { ">=" })
            }
            _ => self.name(literal),
        }
    }

    /// The literal as one item of a body. A derived atom is defined before its first use.
    fn name(&mut self, literal: Literal) -> String {
        let Grounded { program, legend, .. } = self.grounded;
        let (index, not) = (literal.atom(), if literal.is_negated() { "not " } else { "" });
        match program.atoms[index] {
            Atom::True => format!("{not}#true"),
            Atom::Doubt(_) => format!("{not}#false"),
            Atom::Takes { choice, .. } if program.choices[choice].values.len() == 2 => {
                legend.atom(choice, usize::from(!literal.is_negated()))
            }
            Atom::Takes { choice, value } => format!("{not}{}", legend.atom(choice, value)),
            Atom::All(_) | Atom::AtLeast(..) => {
                let landmark = program.landmarks.iter().position(|landmark| landmark.atom() == index);
                let meaning = landmark.map(|at| legend.landmark(at, !program.landmarks[at].is_negated()));
                let atom = format!("holds({})", meaning.map_or(index.to_string(), |meaning| clingo_constant(&meaning)));
                if !std::mem::replace(&mut self.is_defined[index], true) {
                    let body = self.body(Literal::of(index));
                    self.lines.push(format!("{atom} :- {body}."));
                }
                format!("{not}{atom}")
            }
        }
    }
}

/// For each choice, the atoms of its values.
fn choices(grounded: &Grounded) -> impl Iterator<Item = Vec<String>> {
    let choices = grounded.program.choices.iter().enumerate();
    choices.map(|(index, choice)| (0..choice.values.len()).map(|value| grounded.legend.atom(index, value)).collect())
}

fn caption(grounded: &Grounded, label: Label) -> String {
    escape_controls(&format!("{}: {}", grounded.legend.label_name(label), grounded.legend.label_text(label).text))
        .into_owned()
}

/// `gems/1` for `gems(white)`.
fn signature(atom: &str) -> String {
    let Some((name, arguments)) = atom.split_once('(') else { return format!("{atom}/0") };
    let (mut arity, mut depth, mut is_quoted, mut letters) = (1, 0, false, arguments.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' => depth += 1,
            ')' => depth -= 1,
            ',' if depth == 0 => arity += 1,
            _ => {}
        }
    }
    format!("{name}/{arity}")
}
