//! Rewords each speech in the light of the one before it, and writes out the speeches that "and so on" stands for.

use super::Retelling;
use super::speakers::Speaker;
use super::turns::Part;
use crate::base::diagnostic::Text;
use crate::input::account::Reason;

/// What stands for the one who replies, in the speech that they reply to.
const REPLIER: &str = "_replier";
/// The most speeches that "and so on" may stand for.
const MAX_LEFT_OUT: usize = 30;

impl Retelling<'_> {
    /// A rule may make nothing of a speech, or several statements.
    pub(super) fn reword_statements(&mut self) {
        let keys: Vec<_> = self.speakers().map(|speaker| speaker.key.clone()).collect();
        // Those who have spoken, and the last thing that was said.
        let (mut earlier, mut last): (Vec<String>, _) = (Vec::new(), String::new());
        for mut part in std::mem::take(&mut self.parts) {
            let Some(speaker) = &part.speaker else {
                self.parts.push(part);
                continue;
            };
            part.is_only_speech = keys.iter().filter(|key| **key == speaker.key).count() == 1;
            let stand_in = self.member_called(&speaker.key).map(|member| self.cast[member].stand_in.clone());
            let mut said = part.text.clone();
            if stand_in.is_some() && earlier.last().is_some_and(|other| Some(other) != stand_in.as_ref()) {
                let word = |word| if Some(word) == stand_in.as_deref() { REPLIER } else { word };
                let last = last.split(' ').map(word).collect::<Vec<_>>().join(" ");
                said = self.rewrite("replies", &format!("{} _said {last} _then {said}", earlier.join(" ")), &part);
            }
            let said = self.rewrite("statement", &said, &part);
            if said.is_empty() {
                self.put_aside(part.written.clone(), Reason::Chatter);
                continue;
            }
            // Of one who says two things in a row, a reply may mean either.
            last = if earlier.last() == stand_in.as_ref() { "_several".to_owned() } else { said.clone() };
            earlier.retain(|other| Some(other) != stand_in.as_ref());
            earlier.extend(stand_in);
            let is_split = said.contains('|');
            let statements = said.split('|').map(str::trim).filter(|text| !text.is_empty());
            self.parts.extend(statements.map(|text| Part { text: text.to_owned(), is_split, ..part.clone() }));
        }
        self.note_one_each();
    }

    pub(super) fn note_one_each(&mut self) {
        if self.part_counts().iter().all(|&count| count == 1 || count == 0 && self.knows("onlookers")) {
            self.know("one_each");
        } else {
            self.known.remove("one_each");
        }
    }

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
