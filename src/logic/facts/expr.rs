//! Facts and their arguments as they are printed and typed: `gems(w1, white)`.

use std::cmp::Ordering;
use std::fmt;

use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::escape::escape_controls;

/// No printed fact nests this deeply.
const MAX_DEPTH: usize = 16;
const ANYTHING: &str = "_";

/// A fact, a pattern of facts, or an argument of either.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Expr {
    /// A name, a number, `_`, or text with its quotation marks and escapes.
    pub head: String,
    pub args: Vec<Expr>,
}

impl Expr {
    pub fn name(head: impl ToString) -> Self {
        Self::of(head, [])
    }

    pub fn of(head: impl ToString, args: impl IntoIterator<Item = Self>) -> Self {
        Self { head: head.to_string(), args: args.into_iter().collect() }
    }

    /// Text in quotation marks.
    pub fn text(text: &str) -> Self {
        let escaped = escape_controls(text).replace('\\', "\\\\").replace('"', "\\\"");
        Self::name(format!("\"{escaped}\""))
    }

    /// Someone's name: in lower case if it is plain, and quoted if not.
    pub fn constant(name: &str) -> Self {
        let is_plain = name.starts_with(|first: char| first.is_ascii_alphanumeric())
            && name.chars().all(|next| next.is_ascii_alphanumeric() || next == '_');
        if is_plain { Self::name(name.to_lowercase()) } else { Self::text(name) }
    }

    /// `_`, which fits any argument.
    pub fn anything() -> Self {
        Self::name(ANYTHING)
    }

    pub fn is_anything(&self) -> bool {
        self.head == ANYTHING
    }

    pub fn is_quoted(&self) -> bool {
        self.head.starts_with('"')
    }

    /// The name with more words after it: `blue_1_t2`.
    pub fn suffixed(&self, suffix: &str) -> Self {
        match self.head.strip_suffix('"') {
            Some(open) => Self::name(format!("{open}_{suffix}\"")),
            None => Self::name(format!("{}_{suffix}", self.head)),
        }
    }

    /// The head without its quotation marks.
    pub fn bare(&self) -> &str {
        self.head.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(&self.head)
    }

    /// The text that [`Expr::text`] made the head from.
    pub fn unescaped(&self) -> String {
        let mut text = String::new();
        let mut characters = self.bare().chars();
        while let Some(character) = characters.next() {
            if character == '\\' {
                text.push(characters.next().unwrap_or(character));
            } else {
                text.push(character);
            }
        }
        text
    }

    /// Whether this pattern fits a fact or an argument. People need not copy case or quotation marks.
    pub fn matches(&self, other: &Self) -> bool {
        if self.is_anything() {
            return true;
        }
        self.bare().eq_ignore_ascii_case(other.bare())
            && self.args.len() == other.args.len()
            && self.args.iter().zip(&other.args).all(|(pattern, arg)| pattern.matches(arg))
    }

    /// Calls `visitor` on this and on its arguments at every depth, in printed order.
    pub fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        for arg in &self.args {
            arg.visit(visitor);
        }
    }

    /// Reads a fact or pattern. The full stop and comment of a printed line may be left on.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let mut parser = Parser { rest: text };
        parser.line().map_err(|expected| {
            Diagnostic::error("fact", "cannot read this as a fact")
                .pointing(&Text::new(text), text.len() - parser.rest.len()..text.len(), expected)
                .help("copy a line that `parlor facts` prints, in single quotes; `_` stands for any argument")
        })
    }

    /// The head as runs of digits and of other characters. A run of digits is ranked by its length first, so that
    /// `w2` sorts before `w10`.
    fn runs(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let runs = self.head.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run))
    }
}

/// After an error, `rest` starts where the text went wrong.
struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn line(&mut self) -> Result<Expr, &'static str> {
        let expr = self.expr(0)?;
        self.take('.');
        if self.rest.is_empty() || self.rest.starts_with('%') { Ok(expr) } else { Err("the fact should end here") }
    }

    fn expr(&mut self, depth: usize) -> Result<Expr, &'static str> {
        let mut expr = self.head()?;
        if depth == MAX_DEPTH && self.rest.starts_with('(') {
            return Err("the brackets nest too deeply");
        }
        if !self.take('(') {
            return Ok(expr);
        }
        loop {
            expr.args.push(self.expr(depth + 1)?);
            if self.take(')') {
                return Ok(expr);
            }
            if !self.take(',') {
                return Err("`,` or `)` should come next");
            }
        }
    }

    fn head(&mut self) -> Result<Expr, &'static str> {
        self.rest = self.rest.trim_start();
        let length = if self.rest.starts_with('"') {
            quotation_length(self.rest).ok_or("this quotation does not end")?
        } else {
            let end = self.rest.find(|next: char| next.is_whitespace() || "(),%\"".contains(next));
            self.rest[..end.unwrap_or(self.rest.len())].trim_end_matches('.').len()
        };
        if length == 0 {
            return Err("a name, a number or `_` should come next");
        }
        let (head, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        Ok(Expr::name(escape_controls(head)))
    }

    /// Steps over a character and any space after it, if it comes next.
    fn take(&mut self, wanted: char) -> bool {
        let Some(rest) = self.rest.strip_prefix(wanted) else { return false };
        self.rest = rest.trim_start();
        true
    }
}

/// The bytes of the quotation that starts `text`, with both marks. It may have JSON's escapes, and no control character.
fn quotation_length(text: &str) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    loop {
        match characters.next()? {
            (offset, '"') => return Some(offset + 1),
            (_, '\\') => {
                let (_, escaped) = characters.next()?;
                if !"\"\\/bfnrtu".contains(escaped) {
                    return None;
                }
            }
            (_, '\0'..='\x1f') => return None,
            _ => {}
        }
    }
}

impl Ord for Expr {
    fn cmp(&self, other: &Self) -> Ordering {
        self.runs().cmp(other.runs()).then_with(|| self.args.cmp(&other.args))
    }
}

impl PartialOrd for Expr {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.head)?;
        let Some((first, others)) = self.args.split_first() else { return Ok(()) };
        write!(formatter, "({first}")?;
        for arg in others {
            write!(formatter, ", {arg}")?;
        }
        formatter.write_str(")")
    }
}
