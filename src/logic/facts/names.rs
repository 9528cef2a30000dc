//! How the arguments that all families share are printed. Each family's `trace.rs` does the same for its own.

use std::fmt::Debug;

use super::case::snake_case;
use super::{Expr, Tracer};
use crate::logic::program::{ChoiceId, Label, Literal, Operator};

/// A fact of the rules, or an argument of one, that can be printed with the help of a family's `Names`.
///
/// Different values must be printed differently, because a replay compares them in printed form.
pub(crate) trait ToExpr<Names> {
    fn to_expr(self, tracer: &Tracer<Names>) -> Expr;
}

/// A standing rule or a premise.
pub(crate) struct RuleNumber(pub usize);

/// An atom of the program.
pub(crate) struct AtomNumber(pub u32);

impl AtomNumber {
    pub fn name(&self) -> String {
        format!("a{}", self.0)
    }
}

/// A variant of an enum, under its name in snake case, which is how the rules as data name it too.
pub(crate) fn variant(value: impl Debug, args: impl IntoIterator<Item = Expr>) -> Expr {
    // `Debug` is the only way to get a variant's name without listing them all again.
    let debug = format!("{value:?}");
    Expr::of(snake_case(debug.split(['(', ' ']).next().unwrap_or_default()), args)
}

/// `a7` or `not(a7)`.
pub(crate) fn literal(literal: Literal) -> Expr {
    let atom = Expr::name(AtomNumber(literal.atom() as u32).name());
    if literal.is_negated() { Expr::of("not", [atom]) } else { atom }
}

/// Prints each of these types as Rust displays it.
macro_rules! displayed {
    ($($Type:ty),+) => {
        $(impl<Names> ToExpr<Names> for $Type {
            fn to_expr(self, _: &Tracer<Names>) -> Expr {
                Expr::name(self)
            }
        })+
    };
}

displayed!(bool, u8, u32, i32);

impl<Names> ToExpr<Names> for &str {
    fn to_expr(self, _: &Tracer<Names>) -> Expr {
        Expr::text(self)
    }
}

impl<Names> ToExpr<Names> for Label {
    fn to_expr(self, tracer: &Tracer<Names>) -> Expr {
        tracer.trace.label(self)
    }
}

impl<Names> ToExpr<Names> for RuleNumber {
    fn to_expr(self, tracer: &Tracer<Names>) -> Expr {
        tracer.trace.label(Label::Rule(self.0))
    }
}

/// What the options of a choice have in common: `gems`, `truth(blue_1)`, or `choice(2, 3)` for `ghost(2, 3)` and the rest.
impl<Names> ToExpr<Names> for ChoiceId {
    fn to_expr(self, tracer: &Tracer<Names>) -> Expr {
        let options = &tracer.trace.options[self];
        let mut common = options[0].clone();
        if options.iter().all(|option| option.head == common.head) {
            common.args.pop();
        } else {
            common.head = "choice".into();
        }
        common
    }
}

impl<Names> ToExpr<Names> for Operator {
    fn to_expr(self, tracer: &Tracer<Names>) -> Expr {
        match self {
            Self::AtLeast(count) | Self::Exactly(count) => variant(self, [Expr::name(count)]),
            Self::Doubt(reason) => variant(self, [Expr::name(reason)]),
            Self::Takes { choice, value } => variant(self, [tracer.trace.options[choice][value as usize].clone()]),
            Self::All | Self::Any | Self::None | Self::Odd | Self::Among => variant(self, []),
        }
    }
}

impl<Names> ToExpr<Names> for AtomNumber {
    fn to_expr(self, _: &Tracer<Names>) -> Expr {
        Expr::name(self.name())
    }
}

impl<Names> ToExpr<Names> for Literal {
    fn to_expr(self, _: &Tracer<Names>) -> Expr {
        literal(self)
    }
}
