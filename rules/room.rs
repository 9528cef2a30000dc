//! Answers the single questions that `speakers` asks: about truth, the unknowns, order and the wording.
//!
//! A question that no rule answers is false.

use super::replayable;
use super::things::{Atom, Instance, Position, Thing};
use crate::language::meaning::{Measure, Sort, Test};
use crate::logic::program::{ChoiceId, Operator};

replayable! {
    program room;

    // From `speakers.rs`.
    @input
    pub struct Asked<'a>(instance: Instance, test: Test<&'a str>, first: Thing, second: Thing);

    // From `speakers.rs`.
    @input
    pub struct Measured(instance: Instance, position: u32 as Position, measure: Measure, thing: Thing, weight: i32);

    // As in `speakers.rs`.
    @input(text)
    pub struct StandsOn(part: Thing, whole: Thing, place: i32);

    // From `speakers.rs`.
    @input
    pub struct Contains(whole: Thing, sort: Sort, part: Thing);

    // The choice that holds its truth.
    @input
    pub struct TruthChoice(statement: Thing, choice: ChoiceId);

    // The test holds of the speaker when the choice takes the value.
    @input
    pub struct Possibility<'a>(test: Test<&'a str>, speaker: Thing, choice: ChoiceId, value: u32);

    // In lower case, without punctuation. Words for one number have one text.
    @input(text)
    pub struct Wording<'a>(thing: Thing, text: &'a str);

    // A letter, or the words from this one to the end of its statement.
    @input(text)
    pub struct ReadsOn<'a>(thing: Thing, text: &'a str);

    // The phrasebook lists the word in this class.
    @input(text)
    pub struct InClass<'a>(thing: Thing, class: &'a str);

    // The word is the speaker's name.
    @input(text)
    pub struct NameOf(word: Thing, speaker: Thing);

    // The word's letters and digits.
    @input(text)
    pub struct Length(word: Thing, letters: i32);

    // The statement's meaning with a word replaced. The operator is a doubt when the new wording cannot be read.
    @input(meaning)
    pub struct Rewritten<'a>(
        statement: Thing,
        old: &'a str,
        new: &'a str,
        operator: Operator,
        instance: Option<Instance>,
    );

    // The answer is yes in every world.
    @output
    pub struct Settled(instance: Instance);

    // It holds or fails by this operator over its inputs.
    @output
    pub struct Gate(atom: Atom, operator: Operator);

    // One input of a gate.
    @output
    pub struct Input(atom: Atom, position: u32 as Position, input: Atom, weight: i32);

    // The answer is that of the atom.
    @output
    pub struct ComesTo(instance: Instance, atom: Atom);

    // Some word is this long.
    @output
    pub struct HasLength(letters: i32);

    // Words of both lengths exist.
    @output
    pub struct Shorter(letters: i32, than: i32);

    #[rule("always", "something holds in every world.")]
    Gate(Atom::Always, Operator::All);

    #[rule("truth-is-chosen", "a statement's truth is a choice, not something derived.")]
    Gate(Atom::Truth(statement, truth), Operator::Takes { choice, value: truth.into() }) <-
        TruthChoice(statement, choice),
        for truth in [false, true];

    #[rule("wholly-gate", "a speaker is true, or false, only if it has statements.")]
    Gate(Atom::Wholly(speaker, truth), Operator::All) <-
        TruthChoice(statement, _),
        StandsOn(statement, speaker, _),
        for truth in [false, true];

    #[rule("wholly-inputs", "and then when all of them are.")]
    Input(Atom::Wholly(speaker, truth), place as u32, Atom::Truth(statement, truth), 1) <-
        TruthChoice(statement, _),
        StandsOn(statement, speaker, place),
        for truth in [false, true];

    #[rule("truth-of-statement", r#""true" and "false", said of a statement, ask for its truth."#)]
    ComesTo(question, Atom::Truth(thing, test == Test::True)) <-
        Asked(question, test, thing, _),
        (matches!(test, Test::True | Test::False) && thing.sort() == Sort::Statement);

    #[rule("truth-of-speaker", "said of a speaker, they ask about all its statements.")]
    ComesTo(question, Atom::Wholly(thing, test == Test::True)) <-
        Asked(question, test, thing, _),
        (matches!(test, Test::True | Test::False) && thing.sort() == Sort::Speaker);

    #[rule("unknown-is-chosen", "where the prize is, and what role a speaker has, are choices too.")]
    Gate(Atom::Holds(question), Operator::Takes { choice, value }) <-
        Asked(question, test, speaker, _),
        (matches!(test, Test::Holds(_) | Test::Role(_))),
        Possibility(test, speaker, choice, value);

    #[rule("same-thing", "a thing is itself.")]
    Settled(question) <-
        Asked(question, test, first, second),
        (test == Test::Same && first == second);

    #[rule("on", "a thing is on what contains it.")]
    Settled(question) <-
        Asked(question, test, part, whole),
        (test == Test::On),
        Contains(whole, _, part);

    #[rule("apart", "two things are apart when neither contains the other.")]
    Settled(question) <-
        Asked(question, test, first, second),
        (test == Test::Apart && first != second),
        !Contains(first, _, second),
        !Contains(second, _, first);

    #[rule("before",
        "of two things on one whole, the one with the lower place is before the other, or just before it.")]
    Settled(question) <-
        Asked(question, test, first, second),
        (matches!(test, Test::Before | Test::JustBefore)),
        StandsOn(first, whole, earlier),
        StandsOn(second, its_whole, later),
        (whole == its_whole),
        (earlier + 1 == later || earlier < later && test == Test::Before);

    #[rule("last", "a thing is last when nothing has the next place.")]
    Settled(question) <-
        Asked(question, test, thing, _),
        (test == Test::Last),
        StandsOn(thing, whole, place),
        !StandsOn(_, whole, place + 1);

    #[rule("spelled", "the given letter, or whole words, stand here.")]
    Settled(question) <-
        Asked(question, test, thing, _),
        let Test::Spelled(wanted) = test,
        ReadsOn(thing, text),
        (text.strip_prefix(wanted).is_some_and(|rest| rest.is_empty() || rest.starts_with(' ')));

    #[rule("ending", "the given words are all that is left of the statement.")]
    Settled(question) <-
        Asked(question, test, word, _),
        let Test::Ending(wanted) = test,
        ReadsOn(word, text),
        (text == wanted);

    #[rule("in-class", "the phrasebook lists the word as a number, a colour or the like.")]
    Settled(question) <-
        Asked(question, test, thing, _),
        let Test::InClass(wanted) = test,
        InClass(thing, class),
        (class == wanted);

    #[rule("names", "the word is the speaker's name.")]
    Settled(question) <-
        Asked(question, test, word, speaker),
        (test == Test::Names),
        NameOf(word, speaker);

    #[rule("same-text", "two things have one wording.")]
    Settled(question) <-
        Asked(question, test, first, second),
        (test == Test::SameText),
        Wording(first, text),
        Wording(second, text);

    #[rule("has-length", "each word's length is one that occurs.")]
    HasLength(letters) <-
        Length(_, letters);

    #[rule("shorter", "the lengths that occur are ordered.")]
    Shorter(letters, than) <-
        HasLength(letters),
        HasLength(than),
        (letters < than);

    #[rule("longest", "no word on any box is longer; ties all count.")]
    Settled(question) <-
        Asked(question, test, word, _),
        (test == Test::Longest),
        Length(word, letters),
        !Shorter(letters, _);

    #[rule("shortest", "no word on any box is shorter; ties all count.")]
    Settled(question) <-
        Asked(question, test, word, _),
        (test == Test::Shortest),
        Length(word, letters),
        !Shorter(_, letters);

    #[rule("replaced-gate", "a statement with a word replaced is as true as its new meaning, in the same world.")]
    Gate(Atom::Holds(question), operator) <-
        Rewritten(statement, old, new, operator, _),
        Asked(question, test, asked_of, _),
        (test == Test::TrueIfReplaced(old, new) && asked_of == statement);

    #[rule("replaced-input", "that meaning is the gate's one input.")]
    Input(Atom::Holds(question), 0, Atom::Holds(meaning), 1) <-
        Rewritten(statement, old, new, _, instance),
        let Some(meaning) = instance,
        Asked(question, test, asked_of, _),
        (test == Test::TrueIfReplaced(old, new) && asked_of == statement);

    #[rule("nothing-replaced", "a statement without the word keeps its truth.")]
    ComesTo(question, Atom::Truth(statement, true)) <-
        Asked(question, test, statement, _),
        let Test::TrueIfReplaced(old, new) = test,
        !Rewritten(statement, (old), (new), _, _);

    #[rule("settled-gate", r#"a settled question is an "all" of nothing."#)]
    Gate(Atom::Holds(question), Operator::All) <-
        Settled(question);

    #[rule("comes-to-gate", "a question that comes to an atom is a gate.")]
    Gate(Atom::Holds(question), Operator::All) <-
        ComesTo(question, _);

    #[rule("comes-to-input", "that atom is its one input.")]
    Input(Atom::Holds(question), 0, atom, 1) <-
        ComesTo(question, atom);

    #[rule("measure-place", "a place adds a fixed amount to a count.")]
    Input(Atom::Holds(whole), position, Atom::Always, weight * place) <-
        Measured(whole, position, measure, thing, weight),
        (measure == Measure::Place),
        StandsOn(thing, _, place);

    #[rule("measure-length", "so does a word's length.")]
    Input(Atom::Holds(whole), position, Atom::Always, weight * letters) <-
        Measured(whole, position, measure, word, weight),
        (measure == Measure::Length),
        Length(word, letters);
}
