//! Writes out the speeches that a story gives only as a pattern: with "and so on", or as "the nth statement".

use super::super::refuse;
use super::Retelling;
use super::speakers::Speaker;
use super::turns::Part;
use crate::base::diagnostic::Text;
use crate::language::phrasebook::tokens::unquoted;

/// The most speeches that "and so on" may stand for.
const MAX_LEFT_OUT: usize = 30;
/// The most statements that a formula may stand for, which is as many as a list may have.
const MAX_ITEMS: usize = 100;

impl Retelling<'_> {
    /// Fills the gap in "The first says 1, the second says 2, and so on, up to the tenth, who says 10".
    pub(super) fn write_out_series(&mut self) {
        let is_gap =
            |part: &Part| part.speaker.is_none() && self.rules.finds("chatter", &part.text, &|name| name == "series");
        let Some(gap) = self.parts.iter().position(is_gap).filter(|&gap| gap >= 2 && gap + 1 < self.parts.len()) else {
            return;
        };
        let steps = [gap - 2, gap - 1, gap + 1].map(|index| self.step_of_series(&self.parts[index]));
        let [Some(first), Some(second), Some(last)] = steps else { return };
        let is_alike =
            |step: &Step| step.frame == second.frame && step.count + second.number == second.count + step.number;
        let left_out = second.number + 1..last.number;
        if first.number + 1 != second.number || !is_alike(&first) || !is_alike(&last) || left_out.len() > MAX_LEFT_OUT {
            return;
        }
        let (model, place) = (self.parts[gap - 1].clone(), self.parts[gap].written.place.clone());
        let Some(speaker) = &model.speaker else { return };
        let parts: Vec<_> = left_out
            .map(|number| {
                let key = match self.rules.list("ordinals").get(number - 1) {
                    Some(ordinal) if self.rules.is_listed("ordinals", &speaker.key) => ordinal.clone(),
                    _ => number.to_string(),
                };
                let text = second.words.replace(COUNT, &(second.count + number - second.number).to_string());
                Part {
                    written: Text { text: self.as_written(&text), place: place.clone() },
                    speaker: Some(Speaker { words: speaker.words.replace(&speaker.key, &key), key, ..speaker.clone() }),
                    text,
                    ..model.clone()
                }
            })
            .collect();
        self.parts.splice(gap..=gap, parts);
    }

    /// Writes out the items of "The nth statement in a list of 10 is: Exactly n of them are false".
    pub(super) fn write_out_formula(&mut self) {
        let mut formulas = self.parts.iter().enumerate().filter_map(|(index, part)| Some((index, self.formula(part)?)));
        let Some((index, Formula { count, variable, said })) = formulas.next() else { return };
        if count > MAX_ITEMS {
            let error = refuse(&said, format!("this list is past the limit of {MAX_ITEMS} statements"), "");
            return self.errors.push(error.help("try a shorter list of the same pattern"));
        }
        let rules = self.rules;
        let item = |number: usize| {
            let number = number.to_string();
            let word = |word: &str| match word.trim_end_matches(['.', ',']) == variable {
                true => word.replacen(&variable, &number, 1),
                false => word.to_owned(),
            };
            let text = said.text.split(' ').map(word).collect::<Vec<_>>().join(" ");
            let written = Text { text, place: said.place.clone() };
            Part { text: rules.normal(&written.text), written, label: Some(number), ..Part::default() }
        };
        self.parts.splice(index..=index, (1..=count).map(item));
    }

    fn formula(&self, part: &Part) -> Option<Formula> {
        let written = &part.written;
        let prose = self.rules.prose(&written.text);
        let found = self.rules.matches("formula", &prose.text, &|_| false).next()?;
        Some(Formula {
            count: self.rules.number(&prose.text[found.group("n")?])?,
            variable: prose.text[found.group("variable")?].to_lowercase(),
            said: written.slice(unquoted(&written.text, prose.written(found.group("what")?))),
        })
    }

    /// None unless its speaker goes by a number, and it has just one number in it.
    fn step_of_series(&self, part: &Part) -> Option<Step> {
        let number = self.rules.number(&part.speaker.as_ref()?.key)?;
        let words: Vec<_> = part.text.split(' ').collect();
        let counts: Vec<_> = words.iter().filter_map(|word| self.rules.number(word)).collect();
        let [count] = counts[..] else { return None };
        let words: Vec<_> =
            words.iter().map(|word| if self.rules.number(word).is_some() { COUNT } else { word }).collect();
        // "One is a liar" and "two are liars" are alike.
        let frame =
            words.iter().filter(|word| !self.rules.is_listed("marks_of_number", word)).map(|word| self.singular(word));
        Some(Step { number, count, frame: frame.collect(), words: words.join(" ") })
    }
}

/// What stands for the number in a speech of a series.
const COUNT: &str = "_count";

/// One speech of a series.
struct Step {
    /// Its speaker's.
    number: usize,
    /// The number that is said.
    count: usize,
    words: String,
    /// The same, with no difference between one and many.
    frame: Vec<String>,
}

/// A list of statements that is given as one.
struct Formula {
    count: usize,
    /// What stands for the number of each.
    variable: String,
    said: Text,
}
