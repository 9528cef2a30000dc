//! Writes a program as a constant, with the types of `src/logic/facts/rule.rs`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{BinOp, Expr, Lit, Pat, Path, Token, parse::ParseStream};

use super::parse::{Atom, Clause, Program, Relation, Rule, variable};
use super::text::one_line;
use crate::snake_case;

pub fn rule_set(program: &Program, file: &str) -> TokenStream {
    let relations = program.relations.iter().map(relation);
    let rules = program.rules.iter().map(rule);
    quote! {
        pub(crate) static RULE_SET: crate::logic::facts::rule::RuleSet = {
            use crate::logic::facts::rule as data;
            data::RuleSet { file: #file, relations: &[#(#relations),*], rules: &[#(#rules),*] }
        };
    }
}

fn relation(relation: &Relation) -> TokenStream {
    let Relation { is_input, stage, .. } = relation;
    let name = snake_case(&relation.name.to_string());
    let fields = relation.fields.iter().map(|field| field.name.to_string());
    quote!(data::Relation { name: #name, fields: &[#(#fields),*], is_input: #is_input, stage: data::Stage::#stage })
}

fn rule(rule: &Rule) -> TokenStream {
    let Rule { name, intent, .. } = rule;
    let line = rule.head.relation.span().start().line as u32;
    let head = atom(&rule.head);
    let body = rule.body.iter().map(clause);
    quote!(data::Rule { name: #name, intent: #intent, line: #line, head: #head, body: &[#(#body),*] })
}

fn atom(atom: &Atom) -> TokenStream {
    let relation = snake_case(&atom.relation.to_string());
    let arguments = atom.arguments.iter().map(argument);
    quote!(data::Atom { relation: #relation, arguments: &[#(#arguments),*] })
}

fn clause(clause: &Clause) -> TokenStream {
    match clause {
        Clause::Present(present) => {
            let atom = atom(present);
            quote!(data::Clause::Present(#atom))
        }
        Clause::Absent(absent) => {
            let Atom { relation, arguments } = absent;
            let text = one_line(quote!(!#relation(#(#arguments),*)));
            let atom = atom(absent);
            quote!(data::Clause::Absent { atom: #atom, text: #text })
        }
        Clause::Test(test) => condition(test.to_token_stream(), guard(test)),
        Clause::Let(binding) => condition(binding.to_token_stream(), pattern_guard(&binding.expr, &binding.pat)),
        Clause::For(pattern, values) => condition(quote!(for #pattern in #values), None),
    }
}

fn condition(tokens: TokenStream, guard: Option<TokenStream>) -> TokenStream {
    let text = one_line(tokens);
    let guard = match guard {
        Some(guard) => quote!(Some(#guard)),
        None => quote!(None),
    };
    quote!(data::Clause::Condition { text: #text, guard: #guard })
}

fn argument(written: &Expr) -> TokenStream {
    if let Some(name) = variable(written) {
        let name = name.to_string();
        return quote!(data::Pattern::Variable(#name));
    }
    if let Some((variant, arguments)) = constructed(written) {
        let arguments = arguments.into_iter().map(argument);
        return quote!(data::Pattern::Variant(#variant, &[#(#arguments),*]));
    }
    let literal = match written {
        Expr::Infer(_) => return quote!(data::Pattern::Any),
        Expr::Lit(syn::ExprLit { lit: Lit::Bool(truth), .. }) => truth.value.to_string(),
        Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => number.base10_digits().to_owned(),
        _ => return quote!(data::Pattern::Computed),
    };
    quote!(data::Pattern::Literal(#literal))
}

/// The variant and the arguments of `Type::Variant` or `Type::Variant(…)`.
fn constructed(expression: &Expr) -> Option<(TokenStream, Vec<&Expr>)> {
    match expression {
        Expr::Path(path) => Some((variant(&path.path)?, Vec::new())),
        Expr::Call(call) => {
            let Expr::Path(path) = &*call.func else { return None };
            Some((variant(&path.path)?, call.args.iter().collect()))
        }
        _ => None,
    }
}

/// A path such as `Seen::Directly`. Rust's conventions of case tell it from `Monster::ALL` and `Sums::of`.
fn variant(path: &Path) -> Option<TokenStream> {
    let segments: Vec<_> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
    let [.., of, name] = &segments[..] else { return None };
    if !name.starts_with(char::is_uppercase) || !name.contains(char::is_lowercase) {
        return None;
    }
    let name = snake_case(name);
    Some(quote!(data::Variant { of: #of, name: #name }))
}

/// The guard of a test that starts with `variable == Type::Variant` or `matches!(variable, …)`.
fn guard(test: &Expr) -> Option<TokenStream> {
    match test {
        Expr::Paren(inner) => guard(&inner.expr),
        Expr::Binary(both) if matches!(both.op, BinOp::And(_)) => guard(&both.left),
        Expr::Binary(equal) if matches!(equal.op, BinOp::Eq(_)) => {
            let (variant, _) = constructed(&equal.right)?;
            guard_of(&equal.left, &[variant])
        }
        Expr::Macro(call) if call.mac.path.is_ident("matches") => {
            let (value, pattern) = call.mac.parse_body_with(value_and_pattern).ok()?;
            pattern_guard(&value, &pattern)
        }
        _ => None,
    }
}

/// Reads the arguments of `matches!`.
fn value_and_pattern(input: ParseStream) -> syn::Result<(Expr, Pat)> {
    let value = input.parse()?;
    input.parse::<Token![,]>()?;
    let pattern = Pat::parse_multi(input)?;
    input.parse::<Option<Token![,]>>()?;
    Ok((value, pattern))
}

fn pattern_guard(value: &Expr, pattern: &Pat) -> Option<TokenStream> {
    let cases = match pattern {
        Pat::Or(either) => either.cases.iter().collect(),
        only => vec![only],
    };
    let mut variants = Vec::new();
    for case in cases {
        match case {
            Pat::Path(unit) => variants.push(variant(&unit.path)?),
            Pat::TupleStruct(tuple) => variants.push(variant(&tuple.path)?),
            _ => return None,
        }
    }
    guard_of(value, &variants)
}

fn guard_of(value: &Expr, variants: &[TokenStream]) -> Option<TokenStream> {
    let variable = variable(value)?.to_string();
    Some(quote!(data::Guard { variable: #variable, variants: &[#(#variants),*] }))
}
