//! Tests of `build/rules/`, which a build script cannot run itself.

#[path = "../src/logic/facts/case.rs"]
mod case;
mod rules;

use case::snake_case;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

const PROGRAMS: [(&str, &str); 6] = [
    ("claims", include_str!("../rules/claims.rs")),
    ("codes", include_str!("../rules/codes.rs")),
    ("mirrors", include_str!("../rules/mirrors.rs")),
    ("room", include_str!("../rules/room.rs")),
    ("speakers", include_str!("../rules/speakers.rs")),
    ("worlds", include_str!("../rules/worlds.rs")),
];

/// The same tokens, with `gap` wherever Rust allows one.
fn laid_out(tokens: TokenStream, gap: &str) -> String {
    let mut text = String::new();
    for token in tokens {
        match &token {
            TokenTree::Group(group) => {
                let inside = laid_out(group.stream(), gap);
                text += &match group.delimiter() {
                    Delimiter::Parenthesis => format!("({gap}{inside})"),
                    Delimiter::Bracket => format!("[{gap}{inside}]"),
                    _ => format!("{{{gap}{inside}}}"),
                };
            }
            _ => text += &token.to_string(),
        }
        if !matches!(&token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint) {
            text += gap;
        }
    }
    text
}

/// The tokens of the code that is written for a program, without the line numbers of its rules.
fn compiled(name: &str, source: &str) -> Vec<String> {
    let code = rules::compile(name, source).unwrap().unwrap();
    let mut tokens: Vec<_> = laid_out(code.parse().unwrap(), "\n").lines().map(String::from).collect();
    for index in 2..tokens.len() {
        if tokens[index - 2] == "line" && tokens[index - 1] == ":" {
            tokens[index].clear();
        }
    }
    tokens
}

#[test]
fn comments_and_line_breaks_change_only_line_numbers() {
    for (name, source) in PROGRAMS {
        let expected = compiled(name, source);
        for gap in [" ", "\n\n", " // other-name: term(choice, symbol);\r\n", " /* Gate(x) <- */ "] {
            let changed = laid_out(source.parse().unwrap(), gap);
            assert!(compiled(name, &changed) == expected, "{name} with {gap:?}");
        }
        let documented = source.replace("    #[rule(", "/// more\n#[rule(").replace("    @", "/// more\n@");
        assert!(compiled(name, &documented) == expected, "{name} with doc comments");
    }
}

#[test]
fn a_condition_is_quoted_as_it_is_usually_written() {
    for (name, source) in PROGRAMS {
        let tokens = compiled(name, source);
        for window in tokens.windows(3).filter(|window| window[0] == "text" && window[2].starts_with('"')) {
            let text = syn::parse_str::<syn::LitStr>(&window[2]).unwrap().value();
            let is_usual = !text.contains("  ") && !text.contains(" ,") && !text.contains(" ::");
            assert!(is_usual && source.replace(char::is_whitespace, "").contains(&text.replace(' ', "")), "{text}");
        }
    }
    let body = "A(x),(x.f( |y|y-1>=-2 )&&!matches!(x,T::B(..)|T::C)),for(a,b)in[(1,-1)],for c in 0..=x";
    let tokens = compiled("p", &program(&format!("#[rule(\"a\", \"b\")] A(x) <- {body};")));
    for text in ["(x.f(|y| y - 1 >= -2) && !matches!(x, T::B(..) | T::C))", "for (a, b) in [(1, -1)]", "for c in 0..=x"]
    {
        assert!(tokens.contains(&format!("{text:?}")), "{text}");
    }
}

/// A program of one relation, with more on its third line.
fn program(more: &str) -> String {
    format!("replayable! {{ program p;\n@output pub struct A(x: u8);\n{more}\n}}")
}

#[test]
fn what_lacks_a_name_is_refused_with_its_file_and_line() {
    let cases = [
        ("A(1);", "this rule needs"),
        ("/* one: a comment is not enough. */ A(1);", "this rule needs"),
        ("#[rule(\"one\")] A(1);", "expected `#[rule("),
        ("#[rule(\"one\", \" \")] A(1);", "expected `#[rule("),
        ("#[rule(\"one\", \"so.\")] A(1); #[rule(\"one\", \"so.\")] A(2);", "two rules are named `one`"),
        ("#[rule(\"one\", \"so.\")] A(x) <- B(x);", "no relation is named `B`"),
        ("#[rule(\"one\", \"so.\")] A(1, 2);", "the number of fields of `A` is 1"),
        ("@input pub struct B(pub u8);", "this field needs a name"),
        ("@input pub struct B(u8);", "this field needs a name"),
        ("@input(words) pub struct B(x: u8);", "a stage is"),
        ("pub struct B(x: u8);", "start a relation with"),
    ];
    for (more, message) in cases {
        let error = rules::compile("p", &program(more)).unwrap_err();
        assert!(error.starts_with("rules/p.rs:3: ") && error.contains(message), "{more}: {error}");
    }
}
