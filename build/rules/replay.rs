//! Writes the code that prints a program's facts, and the loops that replay its rules after a traced run.
//!
//! `src/logic/facts/replay.rs` says what a replay is for. The loops for the rule
//!
//! ```text
//! Sight(viewer, cell.step(heading), heading, seen) <- Sight(viewer, cell, heading, seen), Haunted(cell);
//! ```
//!
//! come to this:
//!
//! ```text
//! for each fact that fits sight(_, _, _, _) {
//!     let Sight(viewer, cell, heading, seen) = that fact;
//!     for each fact that fits haunted(cell) {
//!         note that those two facts derive Sight(viewer, cell.step(heading), heading, seen);
//!     }
//! }
//! ```
//!
//! The written code's own variables start with two underscores, to keep them apart from those of the rules.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Index;
use syn::visit::Visit;

use super::bound::Bound;
use super::parse::{Atom, Clause, Field, Program, Relation, Rule};
use super::run::{fact_type, list};
use crate::snake_case;

pub fn code(program: &Program) -> TokenStream {
    let relations = program.relations.iter().map(printing);
    let replay = replay(program);
    quote!(#(#relations)* #replay)
}

/// Lets a relation's facts be printed, by any family's names that can print each field.
fn printing(relation: &Relation) -> TokenStream {
    let Relation { name, generics, fields, .. } = relation;
    let lifetimes = generics.lifetimes().map(|lifetime| quote!(#lifetime,));
    let printed_name = snake_case(&name.to_string());
    let printed_types = fields.iter().map(printed_type);
    let arguments = fields.iter().enumerate().map(|(index, field)| {
        let index = Index::from(index);
        printed(field, quote!(self.#index))
    });
    quote! {
        impl #generics #name #generics {
            pub(crate) const NAME: &'static str = #printed_name;
        }

        impl<#(#lifetimes)* Names> __facts::ToExpr<Names> for #name #generics
        where #(#printed_types: __facts::ToExpr<Names>),*
        {
            fn to_expr(self, __tracer: &__facts::Tracer<Names>) -> __facts::Expr {
                __facts::Expr::of(Self::NAME, [#(#arguments),*])
            }
        }
    }
}

fn replay(program: &Program) -> TokenStream {
    let lists: Vec<_> = program.relations.iter().map(list).collect();
    let types = program.relations.iter().map(fact_type);
    let indices = 0..lists.len();
    let rules = program.rules.iter().enumerate().map(|(index, rule)| loops(program, index, rule));
    let bounds = bounds(program);
    quote! {
        /// Every fact of a traced run.
        #[derive(Default)]
        struct Relations<'a> {
            #(#lists: Vec<#types>,)*
            __lifetime: std::marker::PhantomData<&'a ()>,
        }

        impl<'a> Relations<'a> {
            #[cold]
            fn replay<Names>(&self, __tracer: &mut __facts::Tracer<Names>) where #bounds {
                let __printed = vec![#(__facts::replay::printed(__tracer, &RULE_SET.relations[#indices], &self.#lists)),*];
                let Some(__index) = __facts::replay::add_facts(__tracer.trace, &RULE_SET, __printed) else { return };
                let mut __replay = __facts::replay::Replay::new(__tracer.trace, &RULE_SET, __index);
                #({ #rules })*
                let __firings = __replay.into_firings();
                __facts::replay::choose_reasons(__tracer.trace, &__firings);
            }
        }
    }
}

/// A rule's clauses as nested loops and conditions, with its head innermost.
fn loops(program: &Program, index: usize, rule: &Rule) -> TokenStream {
    let Atom { relation, arguments } = &rule.head;
    let fire = quote!(__replay.fire(#index, &__tracer.expr(#relation(#(#arguments),*))););
    around(program, &rule.body, &mut Bound::default(), fire)
}

/// Runs `innermost` once for each way to meet all the clauses.
fn around(program: &Program, clauses: &[Clause], bound: &mut Bound, innermost: TokenStream) -> TokenStream {
    let Some((clause, later)) = clauses.split_first() else { return innermost };
    match clause {
        Clause::Present(atom) => {
            let relation = program.relation(atom).expect("the atoms were checked");
            let (name, list) = (&relation.name, list(relation));
            let pattern = pattern(relation, atom, bound);
            let bindings: Vec<_> = atom.arguments.iter().map(|argument| bound.bind(argument)).collect();
            let inner = around(program, later, bound, innermost);
            quote! {
                for __match in __replay.matching(&#pattern) {
                    let #name(#(#bindings),*) = self.#list[__match.position];
                    __replay.assume(__match.id);
                    { #inner }
                    __replay.retract();
                }
            }
        }
        Clause::Absent(atom) => {
            let pattern = pattern(program.relation(atom).expect("the atoms were checked"), atom, bound);
            let inner = around(program, later, bound, innermost);
            quote! {
                if __replay.assume_absent(#pattern) {
                    { #inner }
                    __replay.retract();
                }
            }
        }
        Clause::Test(test) => {
            let inner = around(program, later, bound, innermost);
            quote!(if #test { #inner })
        }
        Clause::Let(binding) => {
            bound.visit_pat(&binding.pat);
            let inner = around(program, later, bound, innermost);
            quote!(if #binding { #inner })
        }
        Clause::For(pattern, values) => {
            bound.visit_pat(pattern);
            let inner = around(program, later, bound, innermost);
            quote!(for #pattern in #values { #inner })
        }
    }
}

/// An atom in printed form, with `_` for each argument that is free.
fn pattern(relation: &Relation, atom: &Atom, bound: &Bound) -> TokenStream {
    let name = &relation.name;
    let arguments = relation.fields.iter().zip(&atom.arguments).map(|(field, argument)| {
        if bound.is_free(argument) { quote!(__facts::Expr::anything()) } else { printed(field, quote!(#argument)) }
    });
    quote!(__facts::Expr::of(#name::NAME, [#(#arguments),*]))
}

/// A value of a field in printed form.
fn printed(field: &Field, value: TokenStream) -> TokenStream {
    match &field.wrapper {
        Some(wrapper) => quote!(__tracer.expr(#wrapper(#value))),
        None => {
            let ty = &field.ty;
            quote!(__tracer.expr::<#ty>(#value))
        }
    }
}

fn printed_type(field: &Field) -> TokenStream {
    let ty = &field.ty;
    match &field.wrapper {
        Some(wrapper) => quote!(#wrapper),
        None => quote!(#ty),
    }
}

/// The `where` clause which says that `Names` can print every field of every relation.
pub fn bounds(program: &Program) -> TokenStream {
    let types = program.relations.iter().flat_map(|relation| &relation.fields).map(printed_type);
    quote!(#(#types: __facts::ToExpr<Names>),*)
}
