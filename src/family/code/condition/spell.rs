//! Spells a condition's terms out into parts, and into the formula that reports show.

use super::parts::{Part, Parts};
use super::{Condition, Fault, places, term};
use crate::family::code::legend::wording::{WORDING, fill};
use crate::family::code::symbols::Symbols;
use crate::language::meaning::Datum;
use crate::rules::conditions::Operation;

/// A part and its formula.
#[derive(Clone)]
struct Spelt {
    part: u32,
    formula: String,
    /// The formula needs brackets inside another of its own sort.
    is_compound: bool,
}

impl Spelt {
    fn bracketed(&self) -> String {
        if self.is_compound { format!("({})", self.formula) } else { self.formula.clone() }
    }
}

pub(super) struct Speller<'a> {
    length: usize,
    symbols: &'a Symbols,
    parts: &'a mut Parts,
    /// The places that the last subject named, which "the other digits" leaves out.
    named: Vec<u8>,
}

impl<'a> Speller<'a> {
    pub fn new(length: usize, symbols: &'a Symbols, parts: &'a mut Parts) -> Self {
        Self { length, symbols, parts, named: Vec::new() }
    }

    pub fn whole(mut self, parse: &Datum) -> Result<Condition, Fault> {
        let Spelt { part, formula, .. } = self.condition(parse)?;
        Ok(Condition { part, formula })
    }

    fn condition(&mut self, datum: &Datum) -> Result<Spelt, Fault> {
        let formulas = &WORDING.formulas;
        match term(datum)? {
            ("also", [first, second]) => {
                let both = vec![self.condition(first)?, self.condition(second)?];
                self.all(both)
            }
            ("untrue", [condition]) => {
                let condition = self.condition(condition)?;
                self.not(&condition)
            }
            ("has_length", [Datum::Number(stated)]) if *stated != self.length as i32 => Err(Fault::OtherLength),
            ("has_length" | "may_repeat" | "anything", _) => self.shown(Part::Constant(1), formulas.anything.clone()),
            ("passes", [value, test]) => {
                if let (("whole_code", []), ("multiple_of", [divisor])) = (term(value)?, term(test)?) {
                    return self.code_is_multiple(divisor);
                }
                let value = self.value(value)?;
                self.test(&value, test)
            }
            ("each_passes", [group, test]) => {
                let results = self.test_each(group, test)?;
                self.all(results)
            }
            ("all_differ", [group]) => {
                let digits = self.digits(group)?;
                let mut all = self.constant(1)?;
                for (index, digit) in digits.iter().enumerate() {
                    for earlier in &digits[..index] {
                        let same = self.combined(Operation::Equals, earlier, digit, String::new())?;
                        all = self.combined(Operation::Exceeds, &all, &same, String::new())?;
                    }
                }
                Ok(Spelt { formula: fill(&formulas.all_differ, &[("values", &listed(&digits))]), ..all })
            }
            // Each digit passes a test against the one before it.
            ("in_turn", [group, comparison]) => {
                let digits = self.digits(group)?;
                let (name, _) = term(comparison)?;
                let steps = digits.windows(2).map(|pair| self.compare(&pair[1], name, &pair[0]));
                let steps = steps.collect::<Result<_, _>>()?;
                self.all(steps)
            }
            ("palindrome", []) => {
                let digits = self.digits(&Datum::Made("every_place".into(), Vec::new()))?;
                let pairs = digits.iter().zip(digits.iter().rev()).take(digits.len() / 2);
                let pairs =
                    pairs.map(|(one, other)| self.compare(one, "equalling", other)).collect::<Result<_, _>>()?;
                self.all(pairs)
            }
            _ => Err(Fault::NoShape),
        }
    }

    fn value(&mut self, datum: &Datum) -> Result<Spelt, Fault> {
        let (name, arguments) = term(datum)?;
        if name != "digit_at" && name != "count_of" && !self.symbols.are_numbers() {
            return Err(Fault::NotNumbers);
        }
        let formulas = &WORDING.formulas;
        match (name, arguments) {
            ("figure", [Datum::Number(number)]) => self.constant(*number),
            ("digit_at", [place]) => {
                let [digit] = self.digits(place)?.try_into().map_err(|_| Fault::NoShape)?;
                Ok(digit)
            }
            ("sum_of" | "product_of" | "largest_of" | "smallest_of" | "distance_of", [group]) => {
                let digits = self.digits(group)?;
                let function = |template| fill(template, &[("values", &listed(&digits))]);
                let (operation, formula) = match name {
                    "sum_of" => (Operation::Plus, joined(&digits, " + ")),
                    "product_of" => (Operation::Times, joined(&digits, " × ")),
                    "largest_of" => (Operation::Larger, function(&formulas.largest)),
                    "smallest_of" => (Operation::Smaller, function(&formulas.smallest)),
                    _ if digits.len() == 2 => (Operation::Distance, format!("|{}|", joined(&digits, " − "))),
                    _ => return Err(Fault::NoShape),
                };
                self.folded(operation, digits, formula)
            }
            ("count_of", [group, test]) => {
                let results = self.test_each(group, test)?;
                let formula = fill(&formulas.count, &[("values", &listed(&results))]);
                self.folded(Operation::Plus, results, formula)
            }
            ("added" | "less" | "multiplied", [left, right]) => {
                let operands = vec![self.value(left)?, self.value(right)?];
                let (operation, formula) = match name {
                    "added" => (Operation::Plus, joined(&operands, " + ")),
                    "less" => (Operation::Minus, joined(&operands, " − ")),
                    _ => (Operation::Times, joined(&operands, " × ")),
                };
                self.folded(operation, operands, formula)
            }
            ("whole_code", []) => self.code_as_number(None),
            _ => Err(Fault::NoShape),
        }
    }

    fn test(&mut self, value: &Spelt, test: &Datum) -> Result<Spelt, Fault> {
        let formulas = &WORDING.formulas;
        match term(test)? {
            ("compared", [comparison, other]) => {
                // A count is compared with a number, whatever the symbols are.
                let other = match term(other)? {
                    ("figure", [Datum::Number(number)]) if value.is_compound => self.constant(*number)?,
                    _ => self.value(other)?,
                };
                self.compare(value, term(comparison)?.0, &other)
            }
            ("half_of", [other]) => {
                let (two, other) = (self.constant(2)?, self.value(other)?);
                let doubled = self.combined(Operation::Times, &two, value, format!("2 × {}", value.bracketed()))?;
                self.compare(&doubled, "equalling", &other)
            }
            ("multiple_of", [divisor]) => {
                let divisor = self.value(divisor)?;
                let formula = fill(&formulas.multiple, &[("value", &value.formula), ("divisor", &divisor.formula)]);
                self.combined(Operation::IsMultiple, value, &divisor, formula)
            }
            (name @ ("prime" | "square"), []) if self.symbols.are_numbers() => {
                let (operation, template) = match name {
                    "prime" => (Operation::IsPrime, &formulas.prime),
                    _ => (Operation::IsSquare, &formulas.square),
                };
                let unused = self.constant(0)?;
                self.combined(operation, value, &unused, fill(template, &[("value", &value.formula)]))
            }
            ("fails", [test]) => {
                let result = self.test(value, test)?;
                let opposite = self.not(&result)?;
                let is_odd = matches!(self.parts.get(result.part), Part::Combined(Operation::IsMultiple, _, divisor) if self.parts.get(divisor) == Part::Constant(2));
                Ok(if is_odd {
                    Spelt { formula: fill(&formulas.odd, &[("value", &value.formula)]), ..opposite }
                } else {
                    opposite
                })
            }
            ("both_tests", [first, second]) => {
                let both = vec![self.test(value, first)?, self.test(value, second)?];
                self.all(both)
            }
            ("either_test", [first, second]) => {
                let both = vec![self.test(value, first)?, self.test(value, second)?];
                let formula = joined(&both, &format!(" {} ", WORDING.or));
                self.folded(Operation::Larger, both, formula)
            }
            _ => Err(Fault::NoShape),
        }
    }

    fn compare(&mut self, left: &Spelt, comparison: &str, right: &Spelt) -> Result<Spelt, Fault> {
        if comparison != "equalling" && !left.is_compound && !self.symbols.are_numbers() {
            return Err(Fault::NotNumbers);
        }
        let formula = |sign| format!("{} {sign} {}", left.formula, right.formula);
        match comparison {
            "equalling" => {
                // In "the code ends with 42", 42 is no digit, and the clue must not merely be false.
                if let (Part::Digit(_), Part::Constant(figure)) | (Part::Constant(figure), Part::Digit(_)) =
                    (self.parts.get(left.part), self.parts.get(right.part))
                    && figure > 9
                    && !self.symbols.worths().contains(&figure)
                {
                    return Err(Fault::NoSuchDigit(figure));
                }
                self.combined(Operation::Equals, left, right, formula("="))
            }
            "above" => self.combined(Operation::Exceeds, left, right, formula(">")),
            "below" => self.combined(Operation::Exceeds, right, left, formula("<")),
            "not_above" | "not_below" => {
                let (opposite, sign) = if comparison == "not_above" { ("above", "≤") } else { ("below", "≥") };
                let opposite = self.compare(left, opposite, right)?;
                Ok(Spelt { formula: formula(sign), ..self.not(&opposite)? })
            }
            _ => Err(Fault::NoShape),
        }
    }

    /// Taking the remainder at each digit keeps the parts small, however long the code is.
    fn code_is_multiple(&mut self, divisor: &Datum) -> Result<Spelt, Fault> {
        let divisor = self.value(divisor)?;
        let is_plain = matches!(self.parts.get(divisor.part), Part::Constant(1..));
        let code = self.code_as_number(Some(&divisor).filter(|_| is_plain))?;
        let formula = fill(&WORDING.formulas.multiple, &[("value", &code.formula), ("divisor", &divisor.formula)]);
        self.combined(Operation::IsMultiple, &code, &divisor, formula)
    }

    fn code_as_number(&mut self, modulus: Option<&Spelt>) -> Result<Spelt, Fault> {
        if self.symbols.worths().iter().any(|&worth| worth > 9) {
            return Err(Fault::NotNumbers);
        }
        let ten = self.constant(10)?;
        let mut number = self.constant(0)?;
        for place in 0..self.length as u8 {
            let digit = self.digit(place)?;
            number = self.combined(Operation::Times, &number, &ten, String::new())?;
            number = self.combined(Operation::Plus, &number, &digit, String::new())?;
            if let Some(modulus) = modulus {
                number = self.combined(Operation::Remainder, &number, modulus, String::new())?;
            }
        }
        Ok(Spelt { formula: WORDING.code_heading.clone(), ..number })
    }

    fn test_each(&mut self, group: &Datum, test: &Datum) -> Result<Vec<Spelt>, Fault> {
        let digits = self.digits(group)?;
        let named = self.named.clone();
        let mut results = Vec::new();
        for digit in &digits {
            self.named.clone_from(&named);
            results.push(self.test(digit, test)?);
        }
        Ok(results)
    }

    fn digits(&mut self, group: &Datum) -> Result<Vec<Spelt>, Fault> {
        self.named = places::places(group, self.length, &self.named)?;
        self.named.clone().into_iter().map(|place| self.digit(place)).collect()
    }

    fn digit(&mut self, place: u8) -> Result<Spelt, Fault> {
        self.shown(Part::Digit(place), format!("{} {}", WORDING.noun(self.symbols), place + 1))
    }

    fn constant(&mut self, number: i32) -> Result<Spelt, Fault> {
        self.shown(Part::Constant(number), number.to_string())
    }

    fn not(&mut self, condition: &Spelt) -> Result<Spelt, Fault> {
        let zero = self.constant(0)?;
        let formula = fill(&WORDING.formulas.not, &[("condition", &condition.formula)]);
        self.combined(Operation::Equals, condition, &zero, formula)
    }

    fn all(&mut self, conditions: Vec<Spelt>) -> Result<Spelt, Fault> {
        let formula = joined(&conditions, &format!(" {} ", WORDING.and));
        self.folded(Operation::Smaller, conditions, formula)
    }

    fn folded(&mut self, operation: Operation, operands: Vec<Spelt>, formula: String) -> Result<Spelt, Fault> {
        let mut operands = operands.into_iter();
        let mut result = operands.next().ok_or(Fault::NoSuchPlace)?;
        for operand in operands {
            result = self.combined(operation, &result, &operand, String::new())?;
        }
        Ok(Spelt { formula, is_compound: true, ..result })
    }

    fn combined(&mut self, operation: Operation, left: &Spelt, right: &Spelt, formula: String) -> Result<Spelt, Fault> {
        self.shown(Part::Combined(operation, left.part, right.part), formula)
    }

    fn shown(&mut self, part: Part, formula: String) -> Result<Spelt, Fault> {
        Ok(Spelt { part: self.parts.add(part, self.symbols)?, formula, is_compound: false })
    }
}

fn joined(operands: &[Spelt], sign: &str) -> String {
    operands.iter().map(Spelt::bracketed).collect::<Vec<_>>().join(sign)
}

fn listed(operands: &[Spelt]) -> String {
    joined(operands, ", ")
}
