//! Compiles a program of `rules/`, whose syntax `rules/mod.rs` describes.
//!
//! [`parse`] reads it. Three things are then written from it: the program for [`crepe`], the same program as
//! [`data`], and the code that runs it and can [`replay`] it.

mod crepe;
mod data;
mod parse;
mod replay;
mod text;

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
    let call = crepe::call(&program, source);
    let data = data::rule_set(&program, &file);
    let replay = replay::code(&program);
    Ok(Some(format!("{call}\n{data}\n{replay}\n")))
}
