//! Reads the inside of `replayable!`, and checks that everything in it has its names.

use proc_macro2::{Span, TokenStream};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, ExprLet, Generics, Ident, Item, LitStr, Pat, Result, Token, Type, token};

mod keyword {
    syn::custom_keyword!(program);
}

pub struct Program {
    pub name: Ident,
    pub relations: Vec<Relation>,
    pub rules: Vec<Rule>,
}

/// `@input(text) pub struct Mirror(cell: Square, tilt: Tilt);`
pub struct Relation {
    pub is_input: bool,
    /// A variant of the library's `Stage`.
    pub stage: Ident,
    pub name: Ident,
    pub generics: Generics,
    pub fields: Vec<Field>,
}

/// `place: u8 as PlaceNumber`
pub struct Field {
    pub name: Ident,
    pub ty: Type,
    /// The type that a value is wrapped in to be printed.
    pub wrapper: Option<Ident>,
}

/// `#[rule("name", "intent")] Head(…) <- clause, …;`
pub struct Rule {
    pub name: String,
    pub intent: String,
    pub head: Atom,
    pub body: Vec<Clause>,
}

/// `Mirror(cell, _)`
pub struct Atom {
    pub relation: Ident,
    pub arguments: Vec<Expr>,
}

pub enum Clause {
    Present(Atom),
    /// `!Mirror(cell, _)`
    Absent(Atom),
    /// `(a < b)`
    Test(Expr),
    Let(ExprLet),
    For(Box<Pat>, Expr),
}

/// The program of the file with this name and text, if it has one.
pub fn program(name: &str, source: &str) -> Result<Option<Program>> {
    let file: syn::File = syn::parse2(source.parse::<TokenStream>()?)?;
    for item in file.items {
        if let Item::Macro(call) = item
            && call.mac.path.is_ident("replayable")
        {
            let program: Program = call.mac.parse_body()?;
            if program.name != name {
                return Err(Error::new(program.name.span(), format!("call the program `{name}`, as its file is")));
            }
            program.check()?;
            return Ok(Some(program));
        }
    }
    Ok(None)
}

/// The name of the variable, if that is all an argument is. As in crepe, it starts with a small letter.
pub fn variable(argument: &Expr) -> Option<&Ident> {
    let Expr::Path(path) = argument else { return None };
    path.path.get_ident().filter(|name| !name.to_string().starts_with(char::is_uppercase))
}

impl Program {
    pub fn relation(&self, atom: &Atom) -> Option<&Relation> {
        self.relations.iter().find(|relation| relation.name == atom.relation)
    }

    /// Whether crepe stores the relation, which it does if rules derive it and read it too.
    pub fn is_stored(&self, relation: &Relation) -> bool {
        let reads = |clause: &Clause| match clause {
            Clause::Present(atom) | Clause::Absent(atom) => atom.relation == relation.name,
            Clause::Test(_) | Clause::Let(_) | Clause::For(..) => false,
        };
        !relation.is_input && self.rules.iter().flat_map(|rule| &rule.body).any(reads)
    }

    fn check(&self) -> Result<()> {
        for (index, rule) in self.rules.iter().enumerate() {
            if self.rules[..index].iter().any(|earlier| earlier.name == rule.name) {
                return Err(Error::new(rule.head.relation.span(), format!("two rules are named `{}`", rule.name)));
            }
            self.check_atom(&rule.head)?;
            for clause in &rule.body {
                if let Clause::Present(atom) | Clause::Absent(atom) = clause {
                    self.check_atom(atom)?;
                }
            }
        }
        Ok(())
    }

    fn check_atom(&self, atom: &Atom) -> Result<()> {
        let name = &atom.relation;
        let message = match self.relation(atom) {
            Some(relation) if relation.fields.len() == atom.arguments.len() => return Ok(()),
            Some(relation) => format!("the number of fields of `{name}` is {}", relation.fields.len()),
            None => format!("no relation is named `{name}`"),
        };
        Err(Error::new(name.span(), message))
    }
}

impl Parse for Program {
    fn parse(input: ParseStream) -> Result<Self> {
        input.parse::<keyword::program>()?;
        let mut program = Self { name: input.parse()?, relations: Vec::new(), rules: Vec::new() };
        input.parse::<Token![;]>()?;
        while !input.is_empty() {
            let mut attributes = attributes(input)?;
            if input.peek(Token![pub]) || input.peek(Token![struct]) {
                return Err(input.error("start a relation with `@input` or `@output`"));
            } else if !input.peek(Token![@]) {
                let Some(attribute) = attributes.pop() else {
                    return Err(input.error(r#"this rule needs `#[rule("name", "intent")]` before it"#));
                };
                program.rules.push(Rule::parse(&attribute, input)?);
            } else if program.rules.is_empty() {
                program.relations.push(input.parse()?);
            } else {
                return Err(input.error("declare the relations before the rules"));
            }
            refuse(&attributes)?;
        }
        Ok(program)
    }
}

impl Parse for Relation {
    fn parse(input: ParseStream) -> Result<Self> {
        input.parse::<Token![@]>()?;
        let kind: Ident = input.parse()?;
        if kind != "input" && kind != "output" {
            return Err(Error::new(kind.span(), "a relation is an `@input` or an `@output`"));
        }
        let stage = Ident::new(stage(input)?, Span::call_site());
        refuse(&attributes(input)?)?;
        input.parse::<Token![pub]>()?;
        input.parse::<Token![struct]>()?;
        let name = input.parse()?;
        let generics = input.parse()?;
        let fields = in_brackets(input)?;
        input.parse::<Token![;]>()?;
        Ok(Self { is_input: kind == "input", stage, name, generics, fields })
    }
}

impl Parse for Field {
    fn parse(input: ParseStream) -> Result<Self> {
        refuse(&attributes(input)?)?;
        if !input.peek(Ident) || !input.peek2(Token![:]) || input.peek2(Token![::]) {
            return Err(input.error("this field needs a name, as in `cell: Square`"));
        }
        let name = input.parse()?;
        input.parse::<Token![:]>()?;
        let mut field = Self { name, ty: input.parse()?, wrapper: None };
        if input.parse::<Option<Token![as]>>()?.is_some() {
            field.wrapper = Some(input.parse()?);
        }
        Ok(field)
    }
}

impl Rule {
    fn parse(attribute: &Attribute, input: ParseStream) -> Result<Self> {
        let texts = attribute.parse_args_with(Punctuated::<LitStr, Token![,]>::parse_terminated)?;
        // An intent may run over several lines.
        let on_one_line = |text: &LitStr| text.value().split_whitespace().collect::<Vec<_>>().join(" ");
        let texts: Vec<_> = texts.iter().map(on_one_line).collect();
        if !attribute.path().is_ident("rule") || texts.len() != 2 || texts.iter().any(String::is_empty) {
            return Err(Error::new_spanned(attribute, r#"expected `#[rule("name", "intent")]`"#));
        }
        let head: Atom = input.parse()?;
        let mut body = Vec::new();
        if !input.peek(Token![;]) {
            input.parse::<Token![<-]>()?;
            body.extend(Punctuated::<Clause, Token![,]>::parse_separated_nonempty(input)?);
        }
        input.parse::<Token![;]>()?;
        Ok(Self { name: texts[0].clone(), intent: texts[1].clone(), head, body })
    }
}

impl Parse for Atom {
    fn parse(input: ParseStream) -> Result<Self> {
        Ok(Self { relation: input.parse()?, arguments: in_brackets(input)? })
    }
}

impl Parse for Clause {
    fn parse(input: ParseStream) -> Result<Self> {
        if input.peek(token::Paren) {
            Ok(Self::Test(input.parse()?))
        } else if input.peek(Token![let]) {
            Ok(Self::Let(input.parse()?))
        } else if input.parse::<Option<Token![for]>>()?.is_some() {
            let pattern = Pat::parse_single(input)?;
            input.parse::<Token![in]>()?;
            Ok(Self::For(Box::new(pattern), input.parse()?))
        } else if input.parse::<Option<Token![!]>>()?.is_some() {
            Ok(Self::Absent(input.parse()?))
        } else {
            Ok(Self::Present(input.parse()?))
        }
    }
}

/// Reads the `(text)` that may follow `@input` or `@output`.
fn stage(input: ParseStream) -> Result<&'static str> {
    if !input.peek(token::Paren) {
        return Ok("Grounding");
    }
    let inside;
    syn::parenthesized!(inside in input);
    let word: Ident = inside.parse()?;
    match word.to_string().as_str() {
        "text" => Ok("Text"),
        "meaning" => Ok("Meaning"),
        "grounding" => Ok("Grounding"),
        "worlds" => Ok("Worlds"),
        _ => Err(Error::new(word.span(), "a stage is `text`, `meaning`, `grounding` or `worlds`")),
    }
}

/// Reads `(item, item, …)`.
fn in_brackets<T: Parse>(input: ParseStream) -> Result<Vec<T>> {
    let inside;
    syn::parenthesized!(inside in input);
    Ok(Punctuated::<T, Token![,]>::parse_terminated(&inside)?.into_iter().collect())
}

/// Reads any attributes. Rust turns a `///` comment into one, and those are dropped like any other comment.
fn attributes(input: ParseStream) -> Result<Vec<Attribute>> {
    let mut attributes = Attribute::parse_outer(input)?;
    attributes.retain(|attribute| !attribute.path().is_ident("doc"));
    Ok(attributes)
}

fn refuse(attributes: &[Attribute]) -> Result<()> {
    match attributes.first() {
        Some(attribute) => Err(Error::new_spanned(attribute, "the only attribute is one `rule` before each rule")),
        None => Ok(()),
    }
}
