//! Writes a program as crepe takes it.

use quote::quote;

use super::parse::{Program, Relation};

/// The call of `crepe!`. Each rule is copied from `source` to the same lines, so that the compiler's messages about
/// it show the right text and line numbers.
pub fn call(program: &Program, source: &str) -> String {
    let mut call = String::from("::crepe::crepe! {");
    for relation in &program.relations {
        go_to_line(&mut call, relation.name.span().start().line);
        call += "    ";
        call += &declaration(relation);
    }
    for rule in &program.rules {
        go_to_line(&mut call, rule.head.relation.span().start().line);
        call += "    ";
        call += &source[rule.bytes.clone()];
    }
    call + "\n}"
}

fn declaration(relation: &Relation) -> String {
    let Relation { name, generics, .. } = relation;
    let kind = if relation.is_input { quote!(input) } else { quote!(output) };
    let types = relation.fields.iter().map(|field| &field.ty);
    quote!(@#kind pub struct #name #generics (#(pub #types),*);).to_string()
}

fn go_to_line(text: &mut String, line: usize) {
    let current = text.matches('\n').count() + 1;
    *text += &"\n".repeat(line.saturating_sub(current));
}
