//! Writes `InputFacts`, which runs a program, and the loops that replay its rules after a traced run.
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
use quote::{format_ident, quote};
use syn::visit::Visit;
use syn::{Expr, Ident, Index, PatIdent};

use super::parse::{Atom, Clause, Field, Program, Relation, Rule, variable};
use crate::snake_case;

pub fn code(program: &Program) -> TokenStream {
    let relations = program.relations.iter().map(printing);
    let input_facts = input_facts(program);
    let replay = replay(program);
    quote! {
        #[allow(clippy::all, unused, irrefutable_let_patterns, reason = "the code is written by build/rules/")]
        mod generated {
            use super::*;
            use crate::logic::facts as __facts;

            #(#relations)*
            #input_facts
            #replay
        }

        pub(crate) use generated::InputFacts;
    }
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

fn input_facts(program: &Program) -> TokenStream {
    let (inputs, outputs): (Vec<_>, Vec<_>) = program.relations.iter().partition(|relation| relation.is_input);
    let input_lists: Vec<_> = inputs.iter().copied().map(list).collect();
    let input_types: Vec<_> = inputs.iter().copied().map(fact_type).collect();
    let output_lists = outputs.iter().copied().map(list);
    let output_types = outputs.iter().copied().map(fact_type);
    let output_indices: Vec<_> = (0..outputs.len()).map(Index::from).collect();
    let borrows = inputs.iter().any(|relation| relation.generics.lifetimes().next().is_some());
    let crepe = if borrows { quote!(Crepe<'a>) } else { quote!(Crepe) };
    let bounds = bounds(program);
    quote! {
        /// The input facts of one run.
        pub(crate) struct InputFacts<'a> {
            crepe: #crepe,
            /// The facts of a run that is to be traced wait here, because crepe does not give its inputs back.
            kept: Option<Box<Relations<'a>>>,
        }

        /// Each output relation, in the order declared.
        type Outputs<'a> = (#(rustc_hash::FxHashSet<#output_types>,)*);

        #(impl<'a> Extend<#input_types> for InputFacts<'a> {
            #[inline]
            fn extend<I: IntoIterator<Item = #input_types>>(&mut self, facts: I) {
                match &mut self.kept {
                    None => self.crepe.extend(facts),
                    Some(kept) => kept.#input_lists.extend(facts),
                }
            }
        })*

        impl<'a> InputFacts<'a> {
            pub fn new(is_traced: bool) -> Self {
                Self { crepe: Crepe::new(), kept: is_traced.then(Box::default) }
            }

            /// Adds one fact.
            #[inline]
            pub fn add<Fact>(&mut self, fact: Fact) where Self: Extend<Fact> {
                self.extend([fact]);
            }

            /// crepe's own form of the program, with these facts.
            pub fn into_crepe(mut self) -> #crepe {
                if let Some(kept) = &self.kept {
                    kept.copy_inputs(&mut self.crepe);
                }
                self.crepe
            }

            pub fn run(self) -> Outputs<'a> {
                self.into_crepe().run_with_hasher::<rustc_hash::FxBuildHasher>()
            }

            /// Given a tracer, and `is_traced` at the start, also notes every fact and how it was derived.
            pub fn run_traced<Names>(mut self, tracer: Option<&mut __facts::Tracer<Names>>) -> Outputs<'a>
            where #bounds
            {
                let Some(tracer) = tracer else { return self.run() };
                let Some(mut kept) = self.kept.take() else { return self.run() };
                kept.copy_inputs(&mut self.crepe);
                let outputs = self.run();
                tracer.trace.run_size += 0 #(+ kept.#input_lists.len())* #(+ outputs.#output_indices.len())*;
                tracer.trace.check_allowance();
                if tracer.trace.keeps_runs() {
                    #(kept.#output_lists.extend(&outputs.#output_indices);)*
                }
                kept.replay(tracer);
                outputs
            }
        }

        impl<'a> Relations<'a> {
            fn copy_inputs(&self, crepe: &mut #crepe) {
                #(crepe.extend(self.#input_lists.iter().copied());)*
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

/// The variables to which the earlier clauses of a rule have given values.
#[derive(Default)]
struct Bound(Vec<Ident>);

impl Bound {
    /// Whether any value will do for an argument.
    fn is_free(&self, argument: &Expr) -> bool {
        matches!(argument, Expr::Infer(_)) || variable(argument).is_some_and(|name| !self.0.contains(name))
    }

    /// What stands for an argument in the `let` that takes a fact apart: a variable that is new, or else `_`.
    fn bind(&mut self, argument: &Expr) -> TokenStream {
        match variable(argument) {
            Some(name) if self.is_free(argument) => {
                self.0.push(name.clone());
                quote!(#name)
            }
            _ => quote!(_),
        }
    }
}

impl Visit<'_> for Bound {
    fn visit_pat_ident(&mut self, pattern: &PatIdent) {
        self.0.push(pattern.ident.clone());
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
fn bounds(program: &Program) -> TokenStream {
    let types = program.relations.iter().flat_map(|relation| &relation.fields).map(printed_type);
    quote!(#(#types: __facts::ToExpr<Names>),*)
}

fn fact_type(relation: &Relation) -> TokenStream {
    let Relation { name, generics, .. } = relation;
    quote!(#name #generics)
}

/// The field of `Relations` that holds a relation's facts.
fn list(relation: &Relation) -> Ident {
    format_ident!("{}_facts", snake_case(&relation.name.to_string()))
}
