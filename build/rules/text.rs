//! Prints a clause for `parlor why` to quote. The spacing is worked out afresh, so the file's layout does not show.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The operators of several characters, each of which arrives as a token for each character.
const LONG_OPERATORS: [&str; 12] = ["::", "==", "!=", "<=", ">=", "&&", "||", "..", "..=", "=>", "<<", ">>"];
const KEYWORDS: [&str; 7] = ["let", "for", "in", "as", "if", "else", "match"];

/// The tokens on one line, spaced as rustfmt would space a simple expression.
pub fn one_line(tokens: TokenStream) -> String {
    let mut line = String::new();
    // Whether a value has just ended. That tells `a - b` from `-b`, and `f(x)` from `a == (x)`.
    let mut follows_value = false;
    let mut is_in_closure_parameters = false;
    for piece in pieces(tokens) {
        match piece {
            Piece::Value(text) => {
                line += &text;
                follows_value = true;
            }
            // The `!` of a macro.
            Piece::Operator(operator) if operator == "!" && follows_value => line += "!",
            Piece::Operator(operator) => {
                line += &match operator.as_str() {
                    "." | "::" | ".." | "..=" => operator,
                    "," | ":" => operator + " ",
                    "|" if is_in_closure_parameters => {
                        is_in_closure_parameters = false;
                        operator + " "
                    }
                    "|" if !follows_value => {
                        is_in_closure_parameters = true;
                        operator
                    }
                    _ if follows_value => format!(" {operator} "),
                    word if KEYWORDS.contains(&word) => operator + " ",
                    _ => operator,
                };
                follows_value = false;
            }
        }
    }
    line.trim_end().to_owned()
}

enum Piece {
    /// A name, a literal, or all that is in a pair of brackets.
    Value(String),
    /// Punctuation or a keyword.
    Operator(String),
}

fn pieces(tokens: TokenStream) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) => {
                let inside = one_line(group.stream());
                pieces.push(Piece::Value(match group.delimiter() {
                    Delimiter::Parenthesis => format!("({inside})"),
                    Delimiter::Bracket => format!("[{inside}]"),
                    Delimiter::Brace => format!(" {{ {inside} }}"),
                    Delimiter::None => inside,
                }));
            }
            TokenTree::Punct(mark) => match pieces.last_mut() {
                Some(Piece::Operator(start)) if LONG_OPERATORS.contains(&format!("{start}{mark}").as_str()) => {
                    start.push(mark.as_char());
                }
                _ => pieces.push(Piece::Operator(mark.to_string())),
            },
            TokenTree::Ident(word) if KEYWORDS.iter().any(|keyword| word == keyword) => {
                pieces.push(Piece::Operator(word.to_string()));
            }
            word => pieces.push(Piece::Value(word.to_string())),
        }
    }
    pieces
}
