//! Finds the speakers who only state the puzzle's terms, such as a king or a detective. Their words are the story's own.

use super::speakers::{Sort, Speaker};
use super::turns::Part;
use super::{Retelling, VALUES};

impl Retelling<'_> {
    /// A host states the puzzle's terms, as in "Only one sign is true", and is none of the cast.
    pub(super) fn settle_hosts(&mut self) {
        let labels: Vec<_> = self.speakers().filter(|speaker| speaker.sort == Sort::Label).cloned().collect();
        let all_said = self.parts.iter().filter(|part| part.speaker.is_some()).map(|part| part.text.as_str());
        let all_said = all_said.collect::<Vec<_>>().join(" | ");
        let are_things = (labels.len() > 1
            && !labels.iter().filter_map(Speaker::noun).any(|noun| self.is_person(noun)))
            || self.rules.finds("terms", &all_said, &|name| name == "on_things");
        let after_questions = self.parts.iter().rposition(|part| part.is_question).map_or(0, |last| last + 1);
        let before_options = &self.parts[..self.parts.len() - self.unmarked_options(after_questions)];
        let has_list = before_options.iter().filter(|part| part.label.is_some()).count() > 1;
        let has_cast = has_list || self.speakers().any(|speaker| !matches!(speaker.sort, Sort::Host | Sort::Pronoun));
        let mut hosts = Vec::new();
        for speaker in self.speakers() {
            let said = self.parts.iter().filter(|part| part.speaker.as_ref().is_some_and(|by| by.key == speaker.key));
            let said = said.map(|part| part.text.as_str()).collect::<Vec<_>>().join(" | ");
            let states_terms = |how: &str| self.rules.finds("terms", &said, &|name| name == how);
            let is_a_label = labels.iter().any(|label| label.key.eq_ignore_ascii_case(&speaker.key))
                || (labels.is_empty() && speaker.sort == Sort::Name);
            let is_host = match speaker.sort {
                Sort::Label | Sort::Heading | Sort::Item | Sort::Everyone => false,
                // A mother or a teacher may guess like anyone else.
                _ if self.knows(VALUES) => states_terms("of_guesses") && !self.tells_terms(),
                Sort::Name | Sort::Pronoun if self.stands_apart(speaker) && states_terms("alone") => true,
                // Signs on boxes leave no room for a person among them.
                _ if are_things => !is_a_label && (speaker.sort == Sort::Host || states_terms("of_things")),
                Sort::Host => has_cast && !self.is_mentioned(speaker) && states_terms("of_people"),
                _ => {
                    has_list
                        && speaker.sort == Sort::Pronoun
                        && self.speakers().all(|other| other.key == speaker.key)
                        && states_terms("of_things")
                }
            };
            hosts.extend(is_host.then(|| speaker.key.clone()));
        }
        for index in 0..self.parts.len() {
            if let Some(host) = self.parts[index].speaker.take_if(|speaker| hosts.contains(&speaker.key)) {
                self.parts[index].is_from_host = true;
                if host.has_learnt("document") {
                    self.know("document");
                }
                self.learn("host", &self.as_written(&host.words), &self.parts[index].written.clone());
            }
        }
        if are_things {
            self.know("things");
        }
    }

    /// Whether a speaker is placed as a detective is. The story gives them that part, lists them with no other speaker,
    /// and does not itself say who lies; and nobody speaks of them.
    fn stands_apart(&self, speaker: &Speaker) -> bool {
        let told: Vec<_> = self.parts.iter().filter(|part| part.speaker.is_none() && !part.is_question).collect();
        let others: Vec<_> = self.speakers().filter(|other| other.key != speaker.key).collect();
        let finds = |part: &Part, what: &str| self.rules.finds("terms", &part.text, &|name| name == what);
        // "Dora, who saw it all, says …"
        let is_witness = self.parts.windows(2).any(|pair| {
            let is_theirs = pair[1].speaker.as_ref().is_some_and(|by| by.key == speaker.key);
            is_theirs && pair[0].is_beside_speech && finds(&pair[0], "witness")
        });
        let is_told_of = speaker.sort == Sort::Pronoun
            || is_witness
            || told.iter().any(|part| names(part, speaker) && finds(part, "introduction"));
        let is_listed = told.iter().any(|part| others.iter().any(|other| self.lists_together(part, speaker, other)));
        let has_cast = others.len() > 1 && others.iter().all(|other| other.sort != Sort::Pronoun);
        has_cast
            && is_told_of
            && !speaker.has_learnt("only_claims")
            && !is_listed
            && !self.tells_terms()
            && !self.is_mentioned(speaker)
    }

    /// Whether the story itself says who lies, or how many do.
    fn tells_terms(&self) -> bool {
        let mut told = self.parts.iter().filter(|part| part.speaker.is_none() && !part.is_question);
        told.any(|part| self.rules.finds("terms", &part.text, &|name| name == "narration"))
    }

    /// Whether nothing but commas and the like stands between two names.
    fn lists_together(&self, part: &Part, one: &Speaker, other: &Speaker) -> bool {
        let is_of = |word: &str, speaker: &Speaker| speaker.words.split(' ').any(|own| own.eq_ignore_ascii_case(word));
        // With a capital, "A" is a name.
        let words: Vec<_> =
            part.text.split(' ').filter(|word| *word == "A" || !self.rules.is_listed("between_names", word)).collect();
        words
            .windows(2)
            .any(|pair| pair.iter().any(|word| is_of(word, one)) && pair.iter().any(|word| is_of(word, other)))
    }

    fn is_person(&self, noun: &str) -> bool {
        self.rules.is_listed("people", noun)
    }

    /// Whether another's speech has their name.
    pub(super) fn is_mentioned(&self, speaker: &Speaker) -> bool {
        let is_anothers = |part: &&Part| part.speaker.as_ref().is_some_and(|other| other.key != speaker.key);
        self.parts.iter().filter(is_anothers).any(|part| names(part, speaker))
    }
}

fn names(part: &Part, speaker: &Speaker) -> bool {
    format!(" {} ", part.text.to_lowercase()).contains(&format!(" {} ", speaker.words.to_lowercase()))
}
