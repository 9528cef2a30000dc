//! Reads rules and goals.

use std::ops::Range;
use std::sync::Arc;

use super::plan;
use super::syntax::{
    Atom, Comparison, Element, GOAL, Kind, Literal, Operation, Program, Rule, Signature, Source, Term, Variable,
};
use super::tokens::{Token, tokens};
use super::values::{NEGATED, Shape, Values, is_name, is_number};
use crate::base::diagnostic::Diagnostic;

const MAX_BYTES: usize = 1 << 20;
/// Rules are read and run by recursion, so these bound the stack.
const MAX_DEPTH: usize = 32;
const MAX_TOKENS_IN_RULE: usize = 1_000;
/// Each argument has a bit in an index's key.
const MAX_ARGUMENTS: usize = 32;

/// What to write in place of the signs and keywords of other languages, and of the parts of clingo's that are left out.
const ADVICE: [(&[&str], &str); 12] = [
    (&["!", "\\+", "~", "¬", "NOT", "Not"], "write `not` before a fact"),
    (&["&", "and", "AND", "∧"], "put `,` between conditions that must all hold"),
    (&[";"], "put `,` between conditions that must all hold; for \"or\", write one rule for each case"),
    (&["#const"], "there are no constants: write a fact such as `limit(3).`, and then `limit(L)` in a rule"),
    (&["|", "or", "OR", "∨"], "for \"or\", write one rule for each case"),
    (&["<-", "if", ":", "←"], "a rule is written `head :- condition, condition.`"),
    (&["'", "“", "”", "‘", "’", "`"], "put text in plain double quotes"),
    (&["//", "/*", "#"], "a comment starts with `%`"),
    (&[".."], "there are no ranges: compare instead, as in `N >= 1, N <= 3`"),
    (&["{", "count"], "rules make no choices, and a count is written `N = #count { X : relation(X) }`"),
    (&["#sum", "#min", "#max"], "`#count` is the only aggregate"),
    (&["."], "a relation needs no declaration"),
];

impl Program {
    /// Adds the rules of a file. It refuses one that is unsafe, and negation or a count through recursion.
    pub fn add_file(&mut self, file: &str, text: &str) -> Result<(), Diagnostic> {
        let source = Arc::new(Source { file: Some(file.into()), text: text.to_owned() });
        let mut parser = Parser::new(&source, &mut self.values)?;
        let (mut line, mut counted) = (1, 0);
        while *parser.token() != Token::End {
            let start = parser.span().start;
            line += text[counted..start].matches('\n').count() as u32;
            counted = start;
            if parser.take("#show") {
                parser.skip_directive()?;
            } else {
                self.rules.push(Arc::new(parser.rule(line)?));
            }
        }
        self.check_strata()
    }

    /// Adds a goal as a rule whose head has its variables.
    pub fn add_goal(&mut self, text: &str) -> Result<Arc<Rule>, Diagnostic> {
        let source = Arc::new(Source { file: None, text: text.to_owned() });
        let rule = Arc::new(Parser::new(&source, &mut self.values)?.goal()?);
        self.rules.push(rule.clone());
        Ok(rule)
    }
}

struct Parser<'a> {
    source: &'a Arc<Source>,
    values: &'a mut Values,
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    /// The index of the first token of the rule that is being read.
    first: usize,
    variables: Vec<Variable>,
    is_in_count: bool,
}

type Parsed<T> = Result<T, Diagnostic>;

impl<'a> Parser<'a> {
    fn new(source: &'a Arc<Source>, values: &'a mut Values) -> Parsed<Self> {
        if source.text.len() > MAX_BYTES {
            let error = Diagnostic::error("limit", format!("rules are limited to {MAX_BYTES} bytes a file"));
            return Err(source.point(error, &(0..0), ""));
        }
        Ok(Self {
            source,
            values,
            tokens: tokens(source)?,
            next: 0,
            first: 0,
            variables: Vec::new(),
            is_in_count: false,
        })
    }

    fn rule(&mut self, line: u32) -> Parsed<Rule> {
        self.first = self.next;
        let start = self.span().start;
        if self.is_at(":-") {
            let help = "rules only read a puzzle; to report one, write `error(\"what is wrong\") :- …`";
            return Err(self.error("a rule needs a head", self.span()).help(help));
        }
        let head = self.atom()?;
        let has_body = self.take(":-");
        let body = if has_body { self.literals()? } else { Vec::new() };
        self.expect(".", if has_body { "`,` or `.`" } else { "`:-` or `.`" })?;
        self.finish(head, body, start, line)
    }

    fn goal(&mut self) -> Parsed<Rule> {
        self.take("?-");
        let body = self.literals()?;
        if self.is_at(":-") {
            return Err(self.error("this is a rule, not a goal", self.span()).help("put rules in a file of rules"));
        }
        let _ = self.take(".") || self.take("?");
        if *self.token() != Token::End {
            return Err(self.expected("`,` or the end"));
        }
        let is_reported = |(_, variable): &(usize, &Variable)| variable.is_global && !variable.is_anonymous();
        let reported = self.variables.iter().enumerate().filter(is_reported);
        let args = reported.map(|(index, _)| Term::Variable(index)).collect();
        let head = self.atom_of(GOAL.into(), args, 0)?;
        self.finish(head, body, 0, 0)
    }

    fn finish(&mut self, head: Atom, body: Vec<Literal>, start: usize, line: u32) -> Parsed<Rule> {
        let variables = std::mem::take(&mut self.variables);
        let rule = Rule { head, body, variables, source: self.source.clone(), span: self.since(start), line };
        plan::check(&rule)?;
        Ok(rule)
    }

    /// `#show` only tells clingo what to print, so one file can serve both.
    fn skip_directive(&mut self) -> Parsed<()> {
        while *self.token() != Token::End && !self.is_at(".") && !self.is_at(":-") {
            self.next += 1;
        }
        self.expect(".", "`.`")
    }

    fn literals(&mut self) -> Parsed<Vec<Literal>> {
        let mut literals = Vec::new();
        loop {
            self.literal(&mut literals)?;
            if !self.take(",") {
                return Ok(literals);
            }
        }
    }

    /// A count gives several literals: one that counts, and one for each comparison with it.
    fn literal(&mut self, literals: &mut Vec<Literal>) -> Parsed<()> {
        let start = self.span().start;
        let is_negated = self.take("not");
        let first = self.next;
        let mut kinds = Vec::new();
        let mut left = self.operand(&mut kinds)?;
        let mut comparisons = 0;
        while let Some(comparison) = self.comparison() {
            if is_negated && comparisons > 0 {
                return Err(self.error("`not` can deny only one comparison", self.since(start)));
            }
            let right = self.operand(&mut kinds)?;
            kinds.push(Kind::Compare(left, if is_negated { comparison.negated() } else { comparison }, right.clone()));
            left = right;
            comparisons += 1;
        }
        if comparisons == 0 {
            if !kinds.is_empty() {
                let error = self.error("a count must be compared with something", self.since(start));
                return Err(error.help("write `N = #count { … }`, or `#count { … } > 1`"));
            }
            // It was no side of a comparison, so it is read again as a fact.
            self.next = first;
            let is_bracketed = self.take("(");
            let atom = self.atom()?;
            if is_bracketed {
                self.expect(")", "`)`")?;
            }
            kinds.push(if is_negated { Kind::Absent(atom) } else { Kind::Present(atom) });
        }
        literals.extend(kinds.into_iter().map(|kind| Literal { kind, span: self.since(start) }));
        Ok(())
    }

    fn comparison(&mut self) -> Option<Comparison> {
        let (less, equal, greater) = match self.written() {
            "=" | "==" => (false, true, false),
            "!=" | "\\=" | "<>" => (true, false, true),
            "<" => (true, false, false),
            "<=" | "=<" => (true, true, false),
            ">" => (false, false, true),
            ">=" => (false, true, true),
            _ => return None,
        };
        self.next += 1;
        Some(Comparison { less, equal, greater })
    }

    /// One side of a comparison. A count is added to `kinds`, and a new variable stands for it.
    fn operand(&mut self, kinds: &mut Vec<Kind>) -> Parsed<Term> {
        if !self.is_at("#count") {
            return self.sum(0);
        }
        if self.is_in_count {
            return Err(self
                .error("a count cannot hold another", self.span())
                .help("give the inner one a rule of its own"));
        }
        let total = self.variable("_", self.span());
        self.next += 1;
        self.expect("{", "`{`")?;
        self.is_in_count = true;
        let mut elements = Vec::new();
        while elements.is_empty() || self.take(";") {
            let start = self.span().start;
            let tuple = self.terms(0)?;
            if !self.take(":") {
                return Err(self.expected("`:`").help("say what to count, and then when: `#count { B : gems(_, B) }`"));
            }
            elements.push(Element { tuple, conditions: self.literals()?, span: self.since(start) });
        }
        self.is_in_count = false;
        self.expect("}", "`,` or `}`")?;
        kinds.push(Kind::Count(total, elements));
        Ok(Term::Variable(total))
    }

    fn atom(&mut self) -> Parsed<Atom> {
        let (start, name) = (self.span().start, self.written());
        if !is_name(name) {
            let error = self.expected("a relation's name");
            let is_like_name = name.starts_with(char::is_alphabetic) && error.fixes.is_empty();
            let help = "a relation's name starts with a small letter from a to z; a capital starts a variable";
            return Err(if is_like_name { error.help(help) } else { error });
        }
        self.next += 1;
        let args = self.arguments(0)?;
        self.atom_of(name.into(), args, start)
    }

    fn atom_of(&self, name: Arc<str>, args: Vec<Term>, start: usize) -> Parsed<Atom> {
        if args.len() > MAX_ARGUMENTS {
            return Err(self.limit(&format!("a fact or a row has at most {MAX_ARGUMENTS} values"), self.since(start)));
        }
        Ok(Atom { relation: Signature { name, arity: args.len() }, args, span: self.since(start) })
    }

    /// None are needed, and then neither are the brackets.
    fn arguments(&mut self, depth: usize) -> Parsed<Vec<Term>> {
        if !self.take("(") || self.take(")") {
            return Ok(Vec::new());
        }
        let args = self.terms(depth + 1)?;
        self.expect(")", "`,` or `)`")?;
        Ok(args)
    }

    fn terms(&mut self, depth: usize) -> Parsed<Vec<Term>> {
        let mut terms = vec![self.sum(depth)?];
        while self.take(",") {
            terms.push(self.sum(depth)?);
        }
        Ok(terms)
    }

    fn sum(&mut self, depth: usize) -> Parsed<Term> {
        self.chain(depth, &[("+", Operation::Add), ("-", Operation::Subtract)], Self::product)
    }

    fn product(&mut self, depth: usize) -> Parsed<Term> {
        let operations = [("*", Operation::Multiply), ("/", Operation::Divide), ("\\", Operation::Remainder)];
        self.chain(depth, &operations, Self::factor)
    }

    /// Parts with signs between them, grouped from the left.
    fn chain(
        &mut self,
        mut depth: usize,
        operations: &[(&str, Operation)],
        part: fn(&mut Self, usize) -> Parsed<Term>,
    ) -> Parsed<Term> {
        let mut term = part(self, depth)?;
        while let Some(&(_, operation)) = operations.iter().find(|(sign, _)| self.take(sign)) {
            depth += 1;
            term = Term::Arithmetic(operation, Box::new([term, part(self, depth)?]));
        }
        Ok(term)
    }

    fn factor(&mut self, depth: usize) -> Parsed<Term> {
        if depth > MAX_DEPTH {
            return Err(self.limit("the brackets or the sums nest too deeply", self.span()));
        }
        if self.next - self.first > MAX_TOKENS_IN_RULE {
            return Err(self.limit(&format!("a rule has at most {MAX_TOKENS_IN_RULE} words and signs"), self.span()));
        }
        if self.take("(") {
            let term = self.sum(depth + 1)?;
            self.expect(")", "`)`")?;
            return Ok(term);
        }
        if self.take("-") {
            return Ok(Term::Arithmetic(
                Operation::Subtract,
                Box::new([self.constant(Shape::Number(0)), self.factor(depth + 1)?]),
            ));
        }
        let (word, span) = (self.written(), self.span());
        let term = match self.token().clone() {
            Token::Text(text) => self.constant(Shape::Text(text.into())),
            Token::Word if is_name(word) || word == "not" => {
                self.next += 1;
                let args = self.arguments(depth)?;
                return Ok(match (word, args.is_empty()) {
                    ("not", true) => self.constant(Shape::Text(word.into())),
                    ("not", false) => Term::Compound(NEGATED.into(), args),
                    (_, true) => self.constant(Shape::Name(word.into())),
                    (_, false) => Term::Compound(word.into(), args),
                });
            }
            Token::Word if word.starts_with(|first: char| first.is_uppercase() || first == '_') => {
                Term::Variable(self.variable(word, span))
            }
            Token::Word if is_number(word) && has_fraction(&self.source.text[span.end..]) => {
                return Err(self.error("only whole numbers can be compared", span));
            }
            Token::Word if is_number(word) => self.constant(Shape::Number(word.parse().unwrap_or_default())),
            Token::Word if word.parse::<f64>().is_ok_and(|number| number > f64::from(i32::MAX)) => {
                return Err(self.error(&format!("a number is at most {}", i32::MAX), span));
            }
            // Facts print names such as `1_2` with no quotation marks.
            Token::Word if !word.starts_with('#') => self.constant(Shape::Text(word.into())),
            _ => return Err(self.expected("a name, a variable or a number")),
        };
        self.next += 1;
        Ok(term)
    }

    fn constant(&mut self, shape: Shape) -> Term {
        Term::Constant(self.values.add(shape))
    }

    fn variable(&mut self, name: &str, span: Range<usize>) -> usize {
        let is_same = |known: &Variable| known.name == name && (!known.is_anonymous() || known.span == span);
        let index = self.variables.iter().position(is_same).unwrap_or_else(|| {
            self.variables.push(Variable { name: name.into(), span, is_global: false });
            self.variables.len() - 1
        });
        self.variables[index].is_global |= !self.is_in_count;
        index
    }

    fn token(&self) -> &Token {
        &self.tokens[self.next].0
    }

    fn span(&self) -> Range<usize> {
        self.tokens[self.next].1.clone()
    }

    /// The next token as it is written.
    fn written(&self) -> &'a str {
        &self.source.text[self.span()]
    }

    /// From an offset to the end of the last token that was taken.
    fn since(&self, start: usize) -> Range<usize> {
        start..self.tokens[self.next - 1].1.end
    }

    fn is_at(&self, wanted: &str) -> bool {
        self.written() == wanted
    }

    fn take(&mut self, wanted: &str) -> bool {
        let is_there = self.is_at(wanted);
        self.next += usize::from(is_there);
        is_there
    }

    fn expect(&mut self, wanted: &str, described: &str) -> Parsed<()> {
        if self.take(wanted) { Ok(()) } else { Err(self.expected(described)) }
    }

    fn expected(&self, what: &str) -> Diagnostic {
        let mut span = self.span();
        let before =
            self.next.checked_sub(1).map(|index| self.tokens[index].1.clone()).filter(|_| self.next > self.first);
        // What is missing at the end of a line is shown there, and not on the next.
        if let Some(before) = &before
            && self.source.text[before.end..span.start].contains('\n')
        {
            span = before.end..before.end;
        }
        let error = self.error(&format!("{what} should come here"), span);
        let word_before =
            before.map(|before| &self.source.text[before]).filter(|word| word.starts_with(char::is_alphabetic));
        let advice = |word: &str| ADVICE.iter().find(|(words, _)| words.contains(&word));
        match word_before.and_then(advice).or_else(|| advice(self.written())) {
            Some((_, advice)) if !self.is_at(".") || self.next == self.first => error.help(*advice),
            _ => error,
        }
    }

    fn error(&self, message: &str, span: Range<usize>) -> Diagnostic {
        self.source.point(Diagnostic::error("syntax", message), &span, "")
    }

    fn limit(&self, message: &str, span: Range<usize>) -> Diagnostic {
        self.source.point(Diagnostic::error("limit", message), &span, "").help("split it into smaller rules")
    }
}

fn has_fraction(after_number: &str) -> bool {
    after_number.strip_prefix('.').is_some_and(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
}
