//! Which places of the code a condition's words name.

use super::{Fault, term};
use crate::language::meaning::Datum;

/// The places, from 0, that a term names. `named` are those that the condition has named before it.
pub(super) fn places(datum: &Datum, length: usize, named: &[u8]) -> Result<Vec<u8>, Fault> {
    let within = |datum: &Datum| match *datum {
        Datum::Number(count) if (1..=length as i32).contains(&count) => Ok(count as usize),
        _ => Err(Fault::NoSuchPlace),
    };
    let range = match term(datum)? {
        ("every_place", []) => 0..length,
        ("from_start", [nth]) => within(nth)? - 1..within(nth)?,
        ("from_end", [nth]) => length - within(nth)?..length - within(nth)? + 1,
        ("first_few", [count]) => 0..within(count)?,
        ("last_few", [count]) => length - within(count)?..length,
        ("middle_few", [count]) => {
            let outside = length - within(count)?;
            if !outside.is_multiple_of(2) {
                return Err(Fault::NoSuchPlace);
            }
            outside / 2..length - outside / 2
        }
        ("other_places", []) => {
            let others: Vec<_> = (0..length as u8).filter(|place| !named.contains(place)).collect();
            return if named.is_empty() || others.is_empty() { Err(Fault::NoSuchPlace) } else { Ok(others) };
        }
        ("numbering", [Datum::Number(count), group]) => {
            let group = places(group, length, named)?;
            return if group.len() as i32 == *count { Ok(group) } else { Err(Fault::OtherLength) };
        }
        ("then", [first, second]) => {
            let (first, second) = (places(first, length, named)?, places(second, length, named)?);
            if second.iter().any(|place| first.contains(place)) {
                return Err(Fault::NoSuchPlace);
            }
            return Ok([first, second].concat());
        }
        _ => return Err(Fault::NoShape),
    };
    Ok(range.map(|place| place as u8).collect())
}
