//! Writes a program as crepe takes it.
//!
//! crepe runs every rule, and stores the derived relations that rules read. The other relations are plain lists, for the
//! reason that `src/logic/relations.rs` gives. crepe's one input fact is a handle on those lists, and so the rule
//!
//! ```text
//! Gate(whole, operator) <- Needed(whole), Combines(whole.term, operator);
//! ```
//!
//! comes to this:
//!
//! ```text
//! Nothing() <- Run(lists), Needed(whole), for each fact in lists.combines whose first field is whole.term,
//!     let Combines(_, operator) = that fact, (add Gate(whole, operator) to lists.gate);
//! ```

use proc_macro2::TokenStream;
use quote::quote;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Expr, Index};

use super::bound::Bound;
use super::parse::{Atom, Clause, Program, Relation, Rule};
use super::run::list;

/// The call of `crepe!`, and how many indices its rules use.
pub struct Call {
    pub text: String,
    pub indices: usize,
}

struct Writer<'p> {
    program: &'p Program,
    text: String,
    /// Each index: its input relation, and the fields that make its key.
    indices: Vec<(String, Vec<usize>)>,
}

/// Each clause goes on the line that it has in its file, so that the compiler's messages about it have that number.
pub fn call(program: &Program) -> Call {
    let mut writer = Writer { program, text: String::from("::crepe::crepe! {"), indices: Vec::new() };
    writer.write(quote! {
        @input struct Run<'a, Handle: std::ops::Deref<Target = generated::Lists<'a>>>(Handle, std::marker::PhantomData<&'a ()>);
        struct Nothing();
    });
    for relation in program.relations.iter().filter(|relation| program.is_stored(relation)) {
        writer.go_to(&relation.name);
        let declaration = declaration(relation);
        writer.write(quote!(@output #declaration));
    }
    for rule in &program.rules {
        writer.write_rule(rule);
    }
    writer.text += "\n}";
    for relation in program.relations.iter().filter(|relation| !program.is_stored(relation)) {
        let declaration = declaration(relation);
        writer.write(quote!(#[derive(Clone, Copy, PartialEq, Eq, Hash)] #declaration));
    }
    Call { text: writer.text, indices: writer.indices.len() }
}

fn declaration(relation: &Relation) -> TokenStream {
    let Relation { name, generics, .. } = relation;
    let types = relation.fields.iter().map(|field| &field.ty);
    quote!(pub struct #name #generics (#(pub #types),*);)
}

impl Writer<'_> {
    fn write_rule(&mut self, rule: &Rule) {
        let Atom { relation: name, arguments } = &rule.head;
        let relation = self.program.relation(&rule.head).expect("the atoms were checked");
        let fact = quote!(#name(#(#arguments),*));
        let is_stored = self.program.is_stored(relation);
        self.go_to(name);
        self.write(if is_stored { fact.clone() } else { quote!(Nothing()) });
        self.write(quote!(<- Run(__lists, _)));
        // A puzzle has facts of only a few input relations, so most rules need not go through anything.
        for clause in &rule.body {
            if let Clause::Present(atom) = clause
                && let Some(input) = self.program.relation(atom).filter(|relation| relation.is_input)
            {
                let list = list(input);
                self.write(quote!(, (!__lists.inputs.#list.is_empty())));
            }
        }
        let mut bound = Bound::default();
        for clause in &rule.body {
            self.text += ",";
            self.write_clause(clause, &mut bound);
        }
        if !is_stored {
            let list = list(relation);
            self.write(quote!(, (crate::logic::relations::derive(&__lists.#list, #fact))));
        }
        self.text += ";";
    }

    fn write_clause(&mut self, clause: &Clause, bound: &mut Bound) {
        let tokens = match clause {
            Clause::Present(atom) => {
                let Atom { relation: name, arguments } = atom;
                self.go_to(name);
                let matching = self.matching(atom, bound);
                let bindings: Vec<_> = arguments.iter().map(|argument| bound.bind(argument)).collect();
                match matching {
                    Some(facts) => quote!(for __fact in #facts, let #name(#(#bindings),*) = __fact),
                    None => quote!(#name(#(#arguments),*)),
                }
            }
            Clause::Absent(atom) => {
                let Atom { relation: name, arguments } = atom;
                self.go_to(name);
                match self.matching(atom, bound) {
                    Some(facts) => quote!((#facts.next().is_none())),
                    None => quote!(!#name(#(#arguments),*)),
                }
            }
            Clause::Test(test) => {
                self.go_to(test);
                quote!(#test)
            }
            Clause::Let(binding) => {
                self.go_to(binding);
                bound.visit_pat(&binding.pat);
                quote!(#binding)
            }
            Clause::For(pattern, values) => {
                self.go_to(pattern);
                bound.visit_pat(pattern);
                quote!(for #pattern in #values)
            }
        };
        self.write(tokens);
    }

    /// An iterator over the input facts that fit an atom. None if its relation is not an input.
    fn matching(&mut self, atom: &Atom, bound: &Bound) -> Option<TokenStream> {
        let relation = self.program.relation(atom).filter(|relation| relation.is_input)?;
        let list = list(relation);
        let fields: Vec<_> =
            (0..atom.arguments.len()).filter(|&field| !bound.is_free(&atom.arguments[field])).collect();
        if fields.is_empty() {
            return Some(quote!(__lists.inputs.#list.iter().copied()));
        }
        let values = fields.iter().map(|&field| match &atom.arguments[field] {
            Expr::Paren(bracketed) => &*bracketed.expr,
            value => value,
        });
        let names = fields.iter().copied().map(Index::from);
        let key = quote!(|__key| (#(__key.#names,)*), (#(#values,)*));
        let index = (list.to_string(), fields.clone());
        let number = self.indices.iter().position(|known| *known == index).unwrap_or_else(|| {
            self.indices.push(index);
            self.indices.len() - 1
        });
        Some(quote!(__lists.indices[#number].find(&__lists.inputs.#list, #key)))
    }

    fn write(&mut self, tokens: TokenStream) {
        self.text += &format!(" {tokens}");
    }

    fn go_to(&mut self, written: &impl Spanned) {
        let current = self.text.matches('\n').count() + 1;
        self.text += &"\n".repeat(written.span().start().line.saturating_sub(current));
    }
}
