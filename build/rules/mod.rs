//! Compiles a program of `rules/`, whose syntax `rules/mod.rs` describes.
//!
//! [`parse`] reads it. Four things are then written from it: the program for [`crepe`], the same program as
//! [`data`], the code to [`run`] it, and the code to [`replay`] it.

mod bound;
mod crepe;
mod data;
mod parse;
mod replay;
mod run;
mod text;

use quote::quote;

/// The code for the program in the file `rules/{name}.rs`, or none if the file has no program.
///
/// An error starts with the file and the line.
pub fn compile(name: &str, source: &str) -> Result<Option<String>, String> {
    let file = format!("rules/{name}.rs");
    let program = match parse::program(name, source) {
        Ok(Some(program)) => program,
        Ok(None) => return Ok(None),
        Err(error) => return Err(format!("{file}:{}: {error}", error.span().start().line)),
    };
    let call = crepe::call(&program);
    let data = data::rule_set(&program, &file);
    let (run, replay) = (run::code(&program, call.indices), replay::code(&program));
    let generated = quote! {
        #[allow(clippy::all, unused, irrefutable_let_patterns, reason = "the code is written by build/rules/")]
        mod generated {
            use super::*;
            use crate::logic::{facts as __facts, relations as __relations};

            #run
            #replay
        }

        pub(crate) use generated::InputFacts;
    };
    Ok(Some(format!("{}\n{data}\n{generated}\n", call.text)))
}
