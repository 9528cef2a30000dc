//! Answers the single questions that `speakers` asks: about truth, the unknowns, the layout and the wording.
//!
//! A question that no rule answers is false.

use crepe::crepe;

use super::things::{Atom, Instance, Thing};
use crate::language::meaning::{Measure, Sort, Test};
use crate::logic::facts::replay::replayable;
use crate::logic::program::Operator;

replayable! { "room.rs", Crepe<'a>, crepe! {
    @input
    /// `asked(instance, test, first, second)`
    pub struct Asked<'a>(pub Instance, pub Test<&'a str>, pub Thing, pub Thing);

    @input
    /// `measured(instance, position, measure, thing, weight)`
    pub struct Measured(pub Instance, pub u32, pub Measure, pub Thing, pub i32);

    @input
    /// `stands_on(part, whole, place)`
    pub struct StandsOn(pub Thing, pub Thing, pub i32);

    @input
    /// `contains(whole, sort, part)`
    pub struct Contains(pub Thing, pub Sort, pub Thing);

    @input
    /// `truth_choice(statement, choice)`
    pub struct TruthChoice(pub Thing, pub u32);

    @input
    /// `possibility(test, speaker, choice, value)`: the test holds of the speaker when the choice takes the value.
    pub struct Possibility<'a>(pub Test<&'a str>, pub Thing, pub u32, pub u32);

    @input
    /// `wording(thing, text)`: in lower case, without punctuation. Words for one number have one text.
    pub struct Wording<'a>(pub Thing, pub &'a str);

    @input
    /// `reads_on(thing, text)`: a letter, or the words from this one to the end of its statement.
    pub struct ReadsOn<'a>(pub Thing, pub &'a str);

    @input
    /// `in_class(thing, class)`
    pub struct InClass<'a>(pub Thing, pub &'a str);

    @input
    /// `name_of(word, speaker)`
    pub struct NameOf(pub Thing, pub Thing);

    @input
    /// `length(word, letters)`
    pub struct Length(pub Thing, pub i32);

    @input
    /// `rewritten(statement, old, new, operator, instance)`: the statement's meaning with a word replaced. The
    /// operator is a doubt when the new wording cannot be read.
    pub struct Rewritten<'a>(pub Thing, pub &'a str, pub &'a str, pub Operator, pub Option<Instance>);

    @output
    /// `settled(instance)`: the answer is yes in every world.
    pub struct Settled(pub Instance);

    @output
    /// `gate(atom, operator)`
    pub struct Gate(pub Atom, pub Operator);

    @output
    /// `input(atom, position, input, weight)`
    pub struct Input(pub Atom, pub u32, pub Atom, pub i32);

    @output
    /// `comes_to(instance, atom)`: the answer is that of the atom.
    pub struct ComesTo(pub Instance, pub Atom);

    @output
    /// `has_length(letters)`: some word is this long.
    pub struct HasLength(pub i32);

    @output
    /// `shorter(letters, than)`: words of both lengths exist.
    pub struct Shorter(pub i32, pub i32);

    // always: something holds in every world.
    Gate(Atom::Always, Operator::All);

    // truth-is-chosen: a statement's truth is a choice, not something derived.
    Gate(Atom::Truth(statement, truth), Operator::Takes { choice, value: truth.into() }) <-
        TruthChoice(statement, choice),
        for truth in [false, true];

    // wholly-gate: a speaker is true, or false, only if it has statements.
    Gate(Atom::Wholly(speaker, truth), Operator::All) <-
        TruthChoice(statement, _),
        StandsOn(statement, speaker, _),
        for truth in [false, true];

    // wholly-inputs: and then when all of them are.
    Input(Atom::Wholly(speaker, truth), place as u32, Atom::Truth(statement, truth), 1) <-
        TruthChoice(statement, _),
        StandsOn(statement, speaker, place),
        for truth in [false, true];

    // truth-of-statement: "true" and "false", said of a statement, ask for its truth.
    ComesTo(question, Atom::Truth(thing, test == Test::True)) <-
        Asked(question, test, thing, _),
        (matches!(test, Test::True | Test::False) && thing.sort() == Sort::Statement);

    // truth-of-speaker: said of a speaker, they ask about all its statements.
    ComesTo(question, Atom::Wholly(thing, test == Test::True)) <-
        Asked(question, test, thing, _),
        (matches!(test, Test::True | Test::False) && thing.sort() == Sort::Speaker);

    // unknown-is-chosen: where the prize is, and what role a speaker has, are choices too.
    Gate(Atom::Holds(question), Operator::Takes { choice, value }) <-
        Asked(question, test, speaker, _),
        (matches!(test, Test::Holds(_) | Test::Role(_))),
        Possibility(test, speaker, choice, value);

    // same-thing: a thing is itself.
    Settled(question) <-
        Asked(question, test, first, second),
        (test == Test::Same && first == second);

    // on: a thing is on what contains it.
    Settled(question) <-
        Asked(question, test, part, whole),
        (test == Test::On),
        Contains(whole, _, part);

    // apart: two things are apart when neither contains the other.
    Settled(question) <-
        Asked(question, test, first, second),
        (test == Test::Apart && first != second),
        !Contains(first, _, second),
        !Contains(second, _, first);

    // before: of two things on one whole, the one with the lower place is before the other, or just before it.
    Settled(question) <-
        Asked(question, test, first, second),
        (matches!(test, Test::Before | Test::JustBefore)),
        StandsOn(first, whole, earlier),
        StandsOn(second, its_whole, later),
        (whole == its_whole),
        (earlier + 1 == later || earlier < later && test == Test::Before);

    // last: a thing is last when nothing has the next place.
    Settled(question) <-
        Asked(question, test, thing, _),
        (test == Test::Last),
        StandsOn(thing, whole, place),
        !StandsOn(_, whole, place + 1);

    // spelled: the given letter, or whole words, stand here.
    Settled(question) <-
        Asked(question, test, thing, _),
        let Test::Spelled(wanted) = test,
        ReadsOn(thing, text),
        (text.strip_prefix(wanted).is_some_and(|rest| rest.is_empty() || rest.starts_with(' ')));

    // ending: the given words are all that is left of the statement.
    Settled(question) <-
        Asked(question, test, word, _),
        let Test::Ending(wanted) = test,
        ReadsOn(word, text),
        (text == wanted);

    // in-class: the phrasebook lists the word as a number, a colour or the like.
    Settled(question) <-
        Asked(question, test, thing, _),
        let Test::InClass(wanted) = test,
        InClass(thing, class),
        (class == wanted);

    // names: the word is the speaker's name.
    Settled(question) <-
        Asked(question, test, word, speaker),
        (test == Test::Names),
        NameOf(word, speaker);

    // same-text: two things have one wording.
    Settled(question) <-
        Asked(question, test, first, second),
        (test == Test::SameText),
        Wording(first, text),
        Wording(second, text);

    // has-length: each word's length is one that occurs.
    HasLength(letters) <-
        Length(_, letters);

    // shorter: the lengths that occur are ordered.
    Shorter(letters, than) <-
        HasLength(letters),
        HasLength(than),
        (letters < than);

    // longest: no word on any box is longer; ties all count.
    Settled(question) <-
        Asked(question, test, word, _),
        (test == Test::Longest),
        Length(word, letters),
        !Shorter(letters, _);

    // shortest: no word on any box is shorter; ties all count.
    Settled(question) <-
        Asked(question, test, word, _),
        (test == Test::Shortest),
        Length(word, letters),
        !Shorter(_, letters);

    // replaced-gate: a statement with a word replaced is as true as its new meaning, in the same world.
    Gate(Atom::Holds(question), operator) <-
        Rewritten(statement, old, new, operator, _),
        Asked(question, test, asked_of, _),
        (test == Test::TrueIfReplaced(old, new) && asked_of == statement);

    // replaced-input: that meaning is the gate's one input.
    Input(Atom::Holds(question), 0, Atom::Holds(meaning), 1) <-
        Rewritten(statement, old, new, _, instance),
        let Some(meaning) = instance,
        Asked(question, test, asked_of, _),
        (test == Test::TrueIfReplaced(old, new) && asked_of == statement);

    // nothing-replaced: a statement without the word keeps its truth.
    ComesTo(question, Atom::Truth(statement, true)) <-
        Asked(question, test, statement, _),
        let Test::TrueIfReplaced(old, new) = test,
        !Rewritten(statement, (old), (new), _, _);

    // settled-gate: a settled question is an "all" of nothing.
    Gate(Atom::Holds(question), Operator::All) <-
        Settled(question);

    // comes-to-gate: a question that comes to an atom is a gate.
    Gate(Atom::Holds(question), Operator::All) <-
        ComesTo(question, _);

    // comes-to-input: that atom is its one input.
    Input(Atom::Holds(question), 0, atom, 1) <-
        ComesTo(question, atom);

    // measure-place: a place adds a fixed amount to a count.
    Input(Atom::Holds(whole), position, Atom::Always, weight * place) <-
        Measured(whole, position, measure, thing, weight),
        (measure == Measure::Place),
        StandsOn(thing, _, place);

    // measure-length: so does a word's length.
    Input(Atom::Holds(whole), position, Atom::Always, weight * letters) <-
        Measured(whole, position, measure, word, weight),
        (measure == Measure::Length),
        Length(word, letters);
}}
