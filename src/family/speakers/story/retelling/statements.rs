//! Rewords each speech in the light of the one before it.

use super::Retelling;
use super::turns::Part;
use crate::input::account::Reason;

/// What stands for the one who replies, in the speech that they reply to.
const REPLIER: &str = "_replier";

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
            if stand_in.is_some() && earlier.last() == stand_in.as_ref() {
                said = self.rewrite("going_on", &format!("{last} _then {said}"), &part);
            } else if stand_in.is_some() && !earlier.is_empty() {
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
}
