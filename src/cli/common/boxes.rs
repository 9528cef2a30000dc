//! The options that put statements on boxes: `--blue`, `--white`, `--black` and `--box`.

use std::marker::PhantomData;

use parlor::records::{self, Record};

use super::settings::name_and_value;

/// What a command does with the statements, as its help tells it.
pub(in crate::cli) trait BoxPurpose {
    const BLUE_HELP: &str;
    const WHITE_HELP: &str;
    const BLACK_HELP: &str;
    const BOX_HELP: &str;

    /// Checks an argument of `--box` while the command line is parsed. By default the command checks it later.
    fn check_box(argument: &str) -> Result<String, String> {
        Ok(argument.to_owned())
    }
}

#[derive(clap::Args)]
#[group(id = "Statements")]
pub(in crate::cli) struct BoxOptions<Purpose: BoxPurpose> {
    #[arg(long, value_name = "TEXT", help = Purpose::BLUE_HELP)]
    blue: Vec<String>,
    #[arg(long, value_name = "TEXT", help = Purpose::WHITE_HELP)]
    white: Vec<String>,
    #[arg(long, value_name = "TEXT", help = Purpose::BLACK_HELP)]
    black: Vec<String>,
    #[arg(long = "box", value_name = "NAME=TEXT", help = Purpose::BOX_HELP, value_parser = check_box::<Purpose>())]
    boxes: Vec<String>,
    #[arg(skip)]
    purpose: PhantomData<Purpose>,
}

/// As a plain function pointer, which clap can keep whatever `Purpose` is.
fn check_box<Purpose: BoxPurpose>() -> fn(&str) -> Result<String, String> {
    Purpose::check_box
}

impl<Purpose: BoxPurpose> BoxOptions<Purpose> {
    pub fn are_given(&self) -> bool {
        !(self.blue.is_empty() && self.white.is_empty() && self.black.is_empty() && self.boxes.is_empty())
    }

    /// Each argument as a box's name and a text, both as typed. None stands for a `--box` that has no `=`.
    pub fn arguments(&self) -> Vec<Option<(&str, &str)>> {
        let mut arguments = Vec::new();
        for (name, texts) in [("blue", &self.blue), ("white", &self.white), ("black", &self.black)] {
            arguments.extend(texts.iter().map(|text| Some((name, text.as_str()))));
        }
        arguments.extend(self.boxes.iter().map(|argument| argument.split_once('=')));
        arguments
    }
}

/// The statements are a whole puzzle.
pub(in crate::cli) struct WholePuzzle;

impl BoxPurpose for WholePuzzle {
    const BLUE_HELP: &str = "A statement on the blue box (repeatable; '' for a blank box)";
    const WHITE_HELP: &str = "A statement on the white box";
    const BLACK_HELP: &str = "A statement on the black box";
    const BOX_HELP: &str = "A statement on any box, by the name that a theme gives it (repeatable)";

    fn check_box(argument: &str) -> Result<String, String> {
        let (name, text) = name_and_value(argument)?;
        Ok(format!("{name}={text}"))
    }
}

/// A puzzle given on the command line.
pub(in crate::cli) type Statements = BoxOptions<WholePuzzle>;

impl Statements {
    pub fn record(&self, options: &records::Options) -> Option<Record> {
        if !self.are_given() {
            return None;
        }
        let statements: Vec<_> = self.arguments().into_iter().flatten().collect();
        Some(records::labelled(&statements, options))
    }
}
