//! Tracks which variables of a rule have values, clause by clause.

use proc_macro2::TokenStream;
use quote::quote;
use syn::visit::Visit;
use syn::{Expr, Ident, PatIdent};

use super::parse::variable;

/// The variables to which the earlier clauses of a rule have given values.
#[derive(Default)]
pub struct Bound(Vec<Ident>);

impl Bound {
    /// Whether any value will do for an argument.
    pub fn is_free(&self, argument: &Expr) -> bool {
        matches!(argument, Expr::Infer(_)) || variable(argument).is_some_and(|name| !self.0.contains(name))
    }

    /// What stands for an argument in the `let` that takes a fact apart: a variable that is new, or else `_`.
    pub fn bind(&mut self, argument: &Expr) -> TokenStream {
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
