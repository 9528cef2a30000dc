//! The terms of clingo that a maze's facts may have: numbers, constants, arithmetic, intervals and pools.

use std::collections::BTreeMap;

/// The most values that one term, or one fact, may stand for. The largest maze has as many cells.
const MAX_VALUES: usize = 64 * 64;
/// A longer term is not read, which bounds how deeply this recurs.
const MAX_BYTES: usize = 400;

pub(super) type Constants<'a> = BTreeMap<&'a str, i64>;

/// The value of a term that has just one.
pub(super) fn single(term: &str, constants: &Constants) -> Option<i64> {
    let [value] = values(term, constants)?.try_into().ok()?;
    Some(value)
}

/// Each way to take one value of each term. None if a term cannot be read, or a value is negative.
pub(super) fn combinations(terms: &[&str], constants: &Constants) -> Option<Vec<Vec<u32>>> {
    let mut rows = vec![Vec::new()];
    for term in terms {
        let values: Vec<u32> =
            values(term, constants)?.into_iter().map(|value| value.try_into().ok()).collect::<Option<_>>()?;
        if rows.len() * values.len() > MAX_VALUES || terms.len() > 3 {
            return None;
        }
        rows = rows.iter().flat_map(|row| values.iter().map(|&value| [row, &[value][..]].concat())).collect();
    }
    Some(rows)
}

/// The parts of a text between those marks that stand in no brackets.
pub(super) fn split(text: &str, mark: char) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0 && character == mark
    });
    parts.collect()
}

fn values(term: &str, constants: &Constants) -> Option<Vec<i64>> {
    let term = Some(term.trim()).filter(|term| term.len() <= MAX_BYTES)?;
    // From the loosest operator to the tightest.
    for operators in [&[";"][..], &[".."], &["+", "-"], &["*", "/"]] {
        let Some((left, operator, right)) = split_last(term, operators) else { continue };
        let (left, right) = (values(left, constants)?, values(right, constants)?);
        if operator == ";" {
            return Some([left, right].concat()).filter(|all| all.len() <= MAX_VALUES);
        }
        let mut results = Vec::new();
        for (&left, &right) in
            left.iter().flat_map(|left| right.iter().map(move |right| (left, right))).take(MAX_VALUES + 1)
        {
            match operator {
                ".." => results.extend((left..=right).take(MAX_VALUES + 1)),
                "+" => results.push(left.checked_add(right)?),
                "-" => results.push(left.checked_sub(right)?),
                "*" => results.push(left.checked_mul(right)?),
                _ => results.push(left.checked_div(right)?),
            }
            if results.len() > MAX_VALUES {
                return None;
            }
        }
        return Some(results);
    }
    match term.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(inside) => values(inside, constants),
        None => term.parse().ok().or_else(|| constants.get(term).copied()).map(|value| vec![value]),
    }
}

/// What stands on each side of the last of some operators that is in no brackets.
fn split_last<'a>(term: &'a str, operators: &[&'static str]) -> Option<(&'a str, &'static str, &'a str)> {
    let mut depth = 0;
    for (offset, character) in term.char_indices().rev() {
        depth += i32::from(character == ')') - i32::from(character == '(');
        if let Some(operator) =
            operators.iter().find(|operator| depth == 0 && offset > 0 && term[offset..].starts_with(**operator))
        {
            return Some((&term[..offset], operator, &term[offset + operator.len()..]));
        }
    }
    None
}
