//! Writes `InputFacts`, which collects the facts for a run of a program, and runs it.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

use super::parse::{Program, Relation};
use super::replay::bounds;
use crate::snake_case;

/// `indices` is how many the rules use to look up their inputs.
pub fn code(program: &Program, indices: usize) -> TokenStream {
    let (inputs, outputs): (Vec<_>, Vec<_>) = program.relations.iter().partition(|relation| relation.is_input);
    let (stored, listed): (Vec<_>, Vec<_>) = outputs.iter().partition(|relation| program.is_stored(relation));
    let lists = |relations: &[&Relation]| relations.iter().copied().map(list).collect::<Vec<_>>();
    let (input_lists, output_lists) = (lists(&inputs), lists(&outputs));
    let (stored_lists, listed_lists) = (lists(&stored), lists(&listed));
    let input_types: Vec<_> = inputs.iter().copied().map(fact_type).collect();
    let listed_types = listed.iter().copied().map(fact_type);
    let output_types = outputs.iter().map(|relation| {
        let fact = fact_type(relation);
        if program.is_stored(relation) { quote!(rustc_hash::FxHashSet<#fact>) } else { quote!(Vec<#fact>) }
    });
    let bounds = bounds(program);
    quote! {
        /// The input facts of one run.
        #[derive(Clone, Default)]
        pub(crate) struct InputFacts<'a> {
            #(pub(super) #input_lists: Vec<#input_types>,)*
            __lifetime: std::marker::PhantomData<&'a ()>,
        }

        /// What the rules read and write during a run, beside what crepe stores.
        pub(crate) struct Lists<'a> {
            pub(super) inputs: InputFacts<'a>,
            pub(super) indices: [__relations::Index; #indices],
            #(pub(super) #listed_lists: std::cell::RefCell<Vec<#listed_types>>,)*
        }

        /// Each output relation, in the order declared. One that no rule reads is a list, which may have repeats.
        type Outputs<'a> = (#(#output_types,)*);

        #(impl<'a> Extend<#input_types> for InputFacts<'a> {
            #[inline]
            fn extend<I: IntoIterator<Item = #input_types>>(&mut self, facts: I) {
                self.#input_lists.extend(facts);
            }
        }

        impl<'a> __relations::Takes<#input_types> for InputFacts<'a> {
            #[inline]
            fn push(&mut self, fact: #input_types) {
                __relations::push(&mut self.#input_lists, fact);
            }
        })*

        impl<'a> InputFacts<'a> {
            /// Adds one fact.
            #[inline]
            pub fn add<Fact>(&mut self, fact: Fact) where Self: __relations::Takes<Fact> {
                __relations::Takes::push(self, fact);
            }

            pub fn run(self) -> Outputs<'a> {
                self.run_and_keep().1
            }

            fn run_and_keep(self) -> (Self, Outputs<'a>) {
                let lists = Lists {
                    inputs: self,
                    indices: std::array::from_fn(|_| Default::default()),
                    #(#listed_lists: Default::default(),)*
                };
                let mut crepe = Crepe::new();
                crepe.extend([Run(__relations::Handle(Some(&lists)), std::marker::PhantomData)]);
                let (#(#stored_lists,)*) = crepe.run_with_hasher::<rustc_hash::FxBuildHasher>();
                #(let #listed_lists = lists.#listed_lists.into_inner();)*
                (lists.inputs, (#(#output_lists,)*))
            }

            /// Given a tracer, it also notes every fact and how it was derived, and no list has repeats.
            pub fn run_traced<Names>(self, tracer: Option<&mut __facts::Tracer<Names>>) -> Outputs<'a>
            where #bounds
            {
                let Some(tracer) = tracer else { return self.run() };
                let (inputs, (#(mut #output_lists,)*)) = self.run_and_keep();
                #(__relations::drop_repeats(&mut #listed_lists);)*
                tracer.trace.run_size += 0 #(+ inputs.#input_lists.len())* #(+ #output_lists.len())*;
                tracer.trace.check_allowance();
                let mut kept = Relations { #(#input_lists: inputs.#input_lists,)* ..Default::default() };
                if tracer.trace.keeps_runs() {
                    #(kept.#output_lists.extend(&#output_lists);)*
                }
                kept.replay(tracer);
                (#(#output_lists,)*)
            }
        }
    }
}

pub fn fact_type(relation: &Relation) -> TokenStream {
    let Relation { name, generics, .. } = relation;
    quote!(#name #generics)
}

/// The name of the field that holds a relation's facts.
pub fn list(relation: &Relation) -> Ident {
    format_ident!("{}_facts", snake_case(&relation.name.to_string()))
}
