//! Puts in words all that a player is told of a game before anyone speaks.

use super::Dialogue;
use crate::base::diagnostic::Text;
use crate::family::Legend;
use crate::language::scene::{Layout, is_name};
use crate::logic::program::Label;

impl Dialogue {
    /// How the cast stands, its traits, and what else is hidden among it, each as a sentence with no full stop.
    pub(super) fn setting(&self) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.layout_in_words());
        for speaker in self.cast().ids() {
            let own = self.scene().traits.iter().filter(|(who, _)| is_name(who, &self.cast()[speaker]));
            let traits: Vec<_> = own.map(|(_, name)| name.text.clone()).collect();
            if !traits.is_empty() {
                let fillers = [("who", &*self.speaker_name(speaker)), ("traits", &self.listed(traits))];
                sentences.push(self.say("traits_told", &fillers));
            }
        }
        for unknown in self.scene().unknowns.iter().filter(|unknown| unknown.is_from_house) {
            sentences.push(self.say("hidden_told", &[("name", &unknown.name)]));
        }
        sentences
    }

    /// The same, and then each standing rule.
    pub(super) fn setting_and_rules(&self) -> Vec<String> {
        let rules = (0..self.rules().list.len()).map(|rule| self.label_text(Label::Rule(rule)).text);
        self.setting().into_iter().chain(rules).collect()
    }

    /// None where nothing is said of it: a story's cast stands as the story tells.
    fn layout_in_words(&self) -> Option<String> {
        if self.scene().cast.is_empty() {
            return None;
        }
        let cast = self.listed(self.cast().to_vec());
        match self.scene().layout() {
            Layout::None => None,
            Layout::Row => Some(self.say("row_told", &[("cast", &cast)])),
            Layout::Ring => Some(self.say("ring_told", &[("cast", &cast)])),
            Layout::Grid { rows, .. } => {
                let in_words = |row: &Vec<_>| self.listed(row.iter().map(|name: &Text| name.text.clone()).collect());
                let rows: Vec<_> = rows.iter().map(in_words).collect();
                Some(self.say("grid_told", &[("rows", &rows.join("; "))]))
            }
        }
    }
}
