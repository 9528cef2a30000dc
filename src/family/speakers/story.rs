//! The first pass over a story: who is present, which words name the roles, and who says what.
//!
//! | Module | Job |
//! |---|---|
//! | [`layout`] | Joins the lines into paragraphs |
//! | [`sentence`] | Parses each sentence with the scene's `story` phrases, or else finds who says it |
//! | [`acts`] | Records what a parsed sentence tells |
//! | [`questions`] | Finds what is asked, and the conditions that a question carries |
//! | [`cast`], [`roles`] | Work out the story's names, and its words for the roles |
//! | [`doubts`] | Refuses what could be read, but perhaps wrongly |
//! | [`retelling`] | Takes the place of the first four, for a story that is not in plain words |
//!
//! The result is a [`Dialogue`]. Its statements and premises are still text, for the second pass to read or refuse.

mod acts;
mod cast;
mod doubts;
mod layout;
mod questions;
pub(super) mod retelling;
mod roles;
mod sentence;

use std::sync::Arc;

use self::layout::{Marker, Paragraph, paragraphs};
use super::Dialogue;
use super::narration::Narration;
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::language::phrasebook::Phrasebook;
use crate::language::scene::{Shape, Unknown};

/// How many sentences one sentence may hold, joined or inside one another.
const MAX_CLAUSES: usize = 16;
/// A few refusals are enough to act on.
const MAX_ERRORS: usize = 10;

/// What the sentences have told so far.
#[derive(Default)]
struct Story {
    /// [`retelling`] has filled it in.
    is_retold: bool,

    // Who is present.
    introduced: Vec<Text>,
    /// Those whom a question names.
    asked_about: Vec<Text>,
    headcounts: Vec<Headcount>,

    // The words for the roles.
    /// The story's own: "Zikkos always lie".
    own_role_words: Vec<RoleWord>,
    /// Words such as "liar", which any story may use beside its own.
    common_role_words: Vec<RoleWord>,
    /// Words that must turn out to name roles.
    mentioned_roles: Vec<Text>,
    /// Sentences that say which roles there are, and so must name them all.
    lists_of_roles: Vec<Text>,
    /// The story speaks only of lying and telling the truth, and the scene's roles stand in for those.
    has_no_roles: bool,

    /// Each name, with a trait that the story gives it.
    traits: Vec<(Text, String)>,

    // What is said.
    speeches: Vec<Speech>,
    /// What the story itself says.
    premises: Vec<Text>,

    /// Its questions, and what it sets aside.
    narration: Narration,

    // What `doubts` checks, once the cast is known.
    /// Words that were taken for the narrator's, and so must not also make sense as part of the speech before them.
    after_speeches: Vec<Text>,
    /// Those who are said to say nothing.
    silent: Vec<Text>,
    /// Sentences that speak of the whole island, and so cannot be premises about the cast.
    generalities: Vec<Text>,
    /// The index of the first premise that comes after a speech.
    first_late_premise: Option<usize>,
    /// A sentence which says that nobody is silent.
    everyone_speaks: Option<Text>,

    // What bears on the next sentence.
    default_speaker: DefaultSpeaker,
    /// What starts the paragraph being read.
    marker: Marker,
    /// The speeches from this index on are the latest speaker's, which "so does Cy" would repeat.
    turn_start: usize,
    has_supposed: bool,
}

/// How many the story says are present: "You meet three islanders".
struct Headcount {
    count: i32,
    place: Place,
}

struct RoleWord {
    /// The scene's name for the role.
    role: String,
    word: Text,
}

/// One sentence that someone says.
struct Speech {
    /// As written.
    speaker: Text,
    /// Empty for one who says nothing, who still gets a place in the cast.
    said: Text,
    form: Form,
    /// Words such as "Remember that" bring it in.
    is_retold: bool,
    /// If it repeats the speech before it, the words that say so: "so does Cy".
    echo: Option<Text>,
}

/// How a speech is written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Form {
    /// Quotation marks or the layout show where it ends.
    #[default]
    Delimited,
    /// Nothing shows where it ends.
    Unquoted,
    /// It follows "says that". Nothing shows where it ends, and its "he" can be the speaker.
    Reported,
}

/// Who says a sentence that names no speaker.
#[derive(Clone, Default)]
enum DefaultSpeaker {
    /// The story does, so it is true.
    #[default]
    Narrator,
    /// The speaker whose label starts this paragraph.
    Label(Text),
    /// The speaker whose label has a line of its own.
    Heading { speaker: Text, has_spoken: bool },
    /// Either the narrator or this speaker, whose words had no quotation marks to end them.
    Unclosed(Text),
}

impl Dialogue {
    /// `place` is where the story starts.
    pub fn of_story(
        book: &Arc<Phrasebook>,
        lines: &[Text],
        place: &Place,
        is_scene_inferred: bool,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut story = Story::default();
        story.narration.is_scene_inferred = is_scene_inferred;
        story.read(book, lines)?;
        story.narration.is_cast_stated = !story.introduced.is_empty();
        story.narration.lists_roles = !story.lists_of_roles.is_empty();
        story.narration.described_roles = story.own_role_words.iter().map(|word| word.role.clone()).collect();
        story.add_plain_role_words(book, lines);
        story.into_dialogue(book, lines, place).map_err(|error| vec![error])
    }
}

impl Story {
    fn read(&mut self, book: &Phrasebook, lines: &[Text]) -> Result<(), Vec<Diagnostic>> {
        let mut errors = Vec::new();
        for paragraph in paragraphs(book, lines) {
            self.start_paragraph(&paragraph);
            if let Marker::Number(number) = paragraph.marker
                && book.scene.as_ref().is_some_and(|scene| scene.is_numbered)
            {
                // After one number is out of place, so are all the rest.
                if let Err(error) = self.add_numbered(book, number.into(), paragraph.slice(0..paragraph.joined.len())) {
                    errors.push(error);
                    return Err(errors);
                }
                continue;
            }
            for sentence in paragraph.sentences() {
                errors.extend(self.add_sentence(book, sentence, 0).err());
                if errors.len() == MAX_ERRORS {
                    return Err(errors);
                }
            }
        }
        if errors.is_empty() { Ok(()) } else { Err(errors) }
    }

    fn start_paragraph(&mut self, paragraph: &Paragraph) {
        // A heading holds until the first gap after its speech. Any other speaker holds only to the end of a paragraph.
        let is_under_heading = match self.default_speaker {
            DefaultSpeaker::Heading { has_spoken, .. } => !(has_spoken && paragraph.follows_gap),
            _ => false,
        };
        if !is_under_heading {
            self.default_speaker = DefaultSpeaker::Narrator;
        }
        self.marker = paragraph.marker;
    }

    fn into_dialogue(self, book: &Arc<Phrasebook>, lines: &[Text], place: &Place) -> Result<Dialogue, Diagnostic> {
        let mut dialogue = Dialogue::new(book, None);
        let mut lexicon = self.cast(&dialogue, place)?;
        dialogue.role_words = self.add_roles(&dialogue, lines, &mut lexicon)?;
        self.add_names_in_speeches(&dialogue, &mut lexicon)?;
        self.check_headcounts(&lexicon.cast)?;
        self.check_doubts(book, &lexicon)?;
        for speech in self.speeches {
            let speaker = cast::index_of(&speech.speaker, "speaks", &lexicon, book)?;
            if speech.said.text.is_empty() {
                continue;
            }
            let statement = dialogue.statements.push((speaker, speech.said));
            if speech.form == Form::Reported {
                dialogue.reported.push(statement);
            }
        }
        for name in &self.asked_about {
            cast::index_of(name, "is asked about", &lexicon, book)?;
        }
        for (name, word) in self.traits {
            dialogue.story_traits.push((cast::index_of(&name, "is described", &lexicon, book)?, word));
        }
        check_cast_size(&dialogue, lexicon.cast.len() - self.narration.onlookers, place)?;
        dialogue.scene().add_own_words(&mut lexicon, &book.words, &book.spellings);
        dialogue.scene().name_values(&self.narration.values, &mut lexicon, &book.spellings);
        dialogue.premises = self.premises;
        dialogue.narration = self.narration;
        dialogue.story_lexicon = Some(lexicon);
        Ok(dialogue)
    }
}

/// Refuses a cast that is too large or too small for one of the scene's unknowns.
fn check_cast_size(dialogue: &Dialogue, cast: usize, place: &Place) -> Result<(), Diagnostic> {
    for Unknown { name, shape, values, is_different, fits_cast, .. } in &dialogue.scene().unknowns {
        let message = match *shape {
            Shape::Several(Some(count)) if count > cast => format!("`{name}` picks {count}, and this story has {cast}"),
            Shape::Each if (*is_different || *fits_cast) && values.len() < cast => {
                format!("`{name}` has values for a cast of {}, and this story has {cast}", values.len())
            }
            Shape::Each if *fits_cast && cast < 2 => format!("`{name}` needs a cast of two or more"),
            _ => continue,
        };
        return Err(Diagnostic::error("story", message).at(place).help("name all of the cast, or use another scene"));
    }
    Ok(())
}

impl Speech {
    fn new(speaker: Text, said: Text) -> Self {
        Self { speaker, said, form: Form::Delimited, is_retold: false, echo: None }
    }

    fn is_by(&self, name: &str) -> bool {
        self.speaker.text.eq_ignore_ascii_case(name)
    }
}

/// An error that underlines the whole of a text.
fn refuse(text: &Text, message: impl Into<String>, label: &str) -> Diagnostic {
    Diagnostic::error("story", message).pointing(text, 0..text.text.len(), label)
}
