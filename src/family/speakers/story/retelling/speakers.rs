//! Works out who is meant by the words before "says" or a colon.

use crate::language::retelling::Rulebook;

/// Someone who speaks, as one sentence names them.
#[derive(Clone)]
pub(super) struct Speaker {
    pub sort: Sort,
    /// What tells them from the others, in normal form: `Lady Ashby`, `GREEN`, `2`.
    pub key: String,
    /// All the words for them: `2nd CUP`.
    pub words: String,
    /// What the rules learnt from the words: that the cast are cups, and that what they say is on cards.
    pub learnt: Vec<(String, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    /// Ann.
    Name,
    /// The green case; door 2.
    Label,
    /// The cellist.
    Description,
    /// The judge. Beside other speakers, it states the puzzle's terms.
    Host,
    /// He.
    Pronoun,
    /// Hint. Nobody speaks, and the story goes on.
    Heading,
    /// An item of a list, which nobody says.
    Item,
    /// Each of them.
    Everyone,
}

const SORTS: [(&str, Sort); 7] = [
    ("name", Sort::Name),
    ("label", Sort::Label),
    ("description", Sort::Description),
    ("host", Sort::Host),
    ("pronoun", Sort::Pronoun),
    ("heading", Sort::Heading),
    ("everyone", Sort::Everyone),
];
/// What the `speaker_words` step puts between those who share a speech.
const BETWEEN_SPEAKERS: &str = " | ";

impl Speaker {
    /// All whom some words in normal form name. None if they are no speaker's.
    pub fn all_in(rules: &Rulebook, words: &str) -> Option<Vec<Self>> {
        let tidied = rules.rewrite("speaker_words", words, &|_| false);
        let one = |words: &str| {
            let known = |name: &str| tidied.learnt.iter().any(|(topic, _)| topic == name);
            let found = rules.matches("speakers", words, &known).next()?;
            let sort = found.replacement()?;
            let (_, sort) = SORTS.into_iter().find(|(name, _)| *name == sort)?;
            let key = found.group("key").map_or(words, |range| &words[range]).to_owned();
            Some(Self { sort, key, words: words.to_owned(), learnt: [tidied.learnt.clone(), found.learnt()].concat() })
        };
        tidied.text.split(BETWEEN_SPEAKERS).map(one).collect()
    }

    pub fn item(label: &str) -> Self {
        Self { sort: Sort::Item, key: label.to_owned(), words: label.to_owned(), learnt: Vec::new() }
    }

    pub fn has_learnt(&self, topic: &str) -> bool {
        self.learnt.iter().any(|(learnt, _)| learnt == topic)
    }

    /// The word for such as they are: `CUP`.
    pub fn noun(&self) -> Option<&str> {
        self.learnt.iter().find(|(topic, _)| topic == "box").map(|(_, noun)| noun.as_str())
    }
}
