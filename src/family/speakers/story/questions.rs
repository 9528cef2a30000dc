//! Finds a story's questions, and the conditions that they carry. The second pass reads what they ask.

use super::{DefaultSpeaker, Story, refuse};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::speakers::narration::Asked;
use crate::input::account::{Reason, SetAside};
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::tokens::pieces;

impl Story {
    /// Adds a question that no `story` phrase has read. In "If only one is lying, who did it?", the first part is a premise.
    pub(super) fn add_question(&mut self, book: &Phrasebook, sentence: Text, depth: usize) -> Result<(), Diagnostic> {
        self.default_speaker = DefaultSpeaker::Narrator;
        let Some((condition, question)) = split_condition(book, &sentence) else { return self.ask(sentence, false) };
        if self.has_supposed || !self.narration.questions.is_empty() {
            return Err(for_which_question(&condition));
        }
        self.has_supposed = true;
        self.add_sentence(book, condition, depth + 1)?;
        self.add_sentence(book, question, depth + 1)
    }

    /// `is_usual` is whether a `story` phrase has read it.
    pub(super) fn ask(&mut self, text: Text, is_usual: bool) -> Result<(), Diagnostic> {
        if self.narration.is_scene_inferred {
            self.check_nothing_told_since_last_question(&text)?;
        }
        let told_before = self.told();
        self.narration.questions.push(Asked { text, retold: None, options: Vec::new(), is_usual, told_before });
        Ok(())
    }

    /// How many speeches and premises there are so far.
    pub(super) fn told(&self) -> usize {
        self.speeches.len() + self.premises.len()
    }

    /// What comes between two questions may be meant for the second alone.
    pub(super) fn check_nothing_told_since_last_question(&self, question: &Text) -> Result<(), Diagnostic> {
        if self.narration.questions.last().is_some_and(|last| (1..self.told()).contains(&last.told_before)) {
            let error = refuse(question, "cannot tell how much of the story holds for the question before this", "");
            return Err(error.help("write each case as a puzzle of its own"));
        }
        Ok(())
    }

    /// Sets aside a sentence that says how to answer. One that `needs_lead` does so only after the closing question.
    pub(super) fn instruct(&mut self, sentence: &Text, needs_lead: bool) -> Result<(), Diagnostic> {
        let told = self.told();
        let follows_question = self.narration.questions.last().is_some_and(|last| told > 0 && last.told_before == told);
        if needs_lead && !follows_question {
            return self.give_to_default_speaker(sentence.clone());
        }
        self.narration.set_aside.push(SetAside::new(sentence.clone(), Reason::Instruction));
        Ok(())
    }
}

pub(super) fn for_which_question(condition: &Text) -> Diagnostic {
    refuse(condition, "cannot tell how much of the story this holds for", "")
        .help("write each case as a puzzle of its own")
}

/// The condition at the start or the end of a question, and the question without it.
fn split_condition(book: &Phrasebook, sentence: &Text) -> Option<(Text, Text)> {
    let text = &sentence.text;
    let ranges: Vec<_> = pieces(text, true).map(|(_, range)| range).collect();
    let is_listed = |list: &str, index: usize| {
        ranges.get(index).is_some_and(|range| book.words.is_listed(list, &text[range.clone()].to_lowercase()))
    };
    let opener = (0..ranges.len()).find(|&index| is_listed("condition_words", index))?;
    let start = ranges.get(opener + 1 + usize::from(is_listed("after_condition_words", opener + 1)))?.start;
    if opener > 0 {
        let question = text[..ranges[opener].start].trim_end_matches([' ', ',']);
        return Some((sentence.slice(start..text.len() - 1), sentence.slice(0..question.len())));
    }
    let is_joint = |&index: &usize| &text[ranges[index].clone()] == "," && is_listed("question_starts", index + 1);
    let comma = (0..ranges.len()).rfind(is_joint).filter(|&comma| ranges[comma].start > start)?;
    Some((sentence.slice(start..ranges[comma].start), sentence.slice(ranges[comma + 1].start..text.len())))
}
