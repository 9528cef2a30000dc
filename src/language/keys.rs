//! Every key of a phrasebook or scene file. The loader accepts just these, and the JSON Schema is made from them.

use crate::base::yaml::fields::{Holds, Key, Record};

pub(crate) static FILE: Record = Record {
    what: "a phrasebook",
    keys: &[
        Key::optional("version", Holds::Version, "The version of the format"),
        Key::optional("for", Holds::Texts, "The scenes that this file adds to; by default, the chosen one"),
        Key::optional("include", Holds::Texts, "Built-in phrasebooks by name, or paths from this file's folder"),
        Key::optional("scene", Holds::Record(&SCENE), "Who speaks, what is unknown, and the standing rules"),
        Key::optional("phrases", Holds::Records(&PHRASE), "Wordings, each with its meaning"),
        Key::optional("spellings", Holds::Pairs, "Words as written, and what they are read as"),
        Key::optional("fragments", Holds::Pairs, "Pieces of regex that patterns use as <name>"),
        Key::optional("kinds", Holds::Pairs, "New kinds of phrase, each with the type of its meaning"),
        Key::optional("features", Holds::Texts, "New features for phrases to carry and slots to ask for"),
        Key::optional("precedence", Holds::Texts, "Features that say how loosely a phrase is joined"),
        Key::optional("types", Holds::Pairs, "Names for types"),
        Key::optional(
            "terms",
            Holds::Texts,
            "Definitions, such as `crowded: set = x => reaches(tally(statement, x), 3)`",
        ),
        Key::optional("readings", Holds::Records(&READING), "Wordings that people read in more than one way"),
        Key::optional(
            "classes",
            Holds::NamedGroups("Words that mean the same"),
            "Classes of word, for statements about wording",
        ),
        Key::optional("plurals", Holds::Pairs, "Plural endings, each with its singular"),
        Key::optional("swaps", Holds::Groups, "Words that a suggested repair may put in each other's place"),
        Key::optional("wording", Holds::Pairs, "How reports word things"),
        Key::optional("retelling", Holds::Record(&RETELLING), "How to retell a story that names no scene"),
    ],
};

pub(crate) static RETELLING: Record = Record {
    what: "`retelling`",
    keys: &[
        Key::optional("fragments", Holds::Pairs, "Pieces of regex that rules use as <name>"),
        Key::optional("spellings", Holds::Pairs, "Words as written, and what they are read as"),
        Key::optional("lists", Holds::Pairs, "Words to add to the list of each name"),
        Key::optional("steps", Holds::Records(&STEP), "Rules, in groups"),
    ],
};

pub(crate) static STEP: Record = Record {
    what: "a step",
    keys: &[
        Key::required("step", Holds::Text, "The step that its rules belong to"),
        Key::optional("when", Holds::Texts, "Its rules apply only if one of these is known"),
        Key::optional("not_when", Holds::Texts, "Its rules do not apply if one of these is known"),
        Key::optional("rules", Holds::Records(&RETELLING_RULE), "In the order in which they apply"),
    ],
};

pub(crate) static RETELLING_RULE: Record = Record {
    what: "a rule of retelling",
    keys: &[
        Key::required("match", Holds::Text, "A regex over whole words"),
        Key::optional("as", Holds::Text, "What to put in its place, with $name for a group"),
        Key::optional("learn", Holds::Pairs, "Topics, each with what is learnt of it"),
        Key::optional("refuse", Holds::Text, "Why a sentence that it fits is refused"),
        Key::optional("given", Holds::Text, "A regex that must match somewhere in the text"),
        Key::optional("unless", Holds::Text, "A regex that must match nowhere in the text"),
        Key::optional("when", Holds::Texts, "It applies only if one of these is known"),
        Key::optional("not_when", Holds::Texts, "It does not apply if one of these is known"),
        Key::optional("again", Holds::Flag, "Whether it is applied until it changes nothing"),
    ],
};

pub(crate) static PHRASE: Record = Record {
    what: "a phrase",
    keys: &[
        Key::required("id", Holds::Text, "A name of its own; a built-in id replaces that phrase"),
        Key::optional("replaces", Holds::Flag, "It is meant to replace the built-in phrase with its id"),
        Key::optional("kind", Holds::Text, "The part that it plays"),
        Key::required("match", Holds::Text, "A regex over whole words, with slots such as {where:subject}"),
        Key::optional("means", Holds::Text, "A term of the meaning language"),
        Key::optional("same_as", Holds::Text, "English that is already read, with slots such as {where}"),
        Key::optional("refuse", Holds::Text, "In place of a meaning: why a sentence with these words is refused"),
        Key::optional("examples", Holds::Texts, "Whole sentences that use the phrase"),
        Key::optional("features", Holds::Texts, "The features that it carries"),
        Key::optional("like", Holds::Texts, "The slots whose features it takes as well"),
        Key::optional("given", Holds::Text, "A regex that must match somewhere in the sentence"),
        Key::optional("unless", Holds::Text, "A regex that must match nowhere in the sentence"),
        Key::optional("fallback", Holds::Flag, "Use it only where no parse does without it"),
        Key::optional("nearest", Holds::Flag, "Prefer to attach it to the nearest phrase of its kind"),
        Key::optional("plain", Holds::TextOrPairs, "Its paraphrase, over its slots"),
        Key::optional("note", Holds::TextOrPairs, "A clause that explanations add"),
        Key::optional("say", Holds::Texts, "Its proper wording for the generator: singular, then plural"),
        Key::optional("weight", Holds::WholeNumber, "How often the generator chooses it"),
        Key::optional("tags", Holds::Texts, "Labels for the generator and for searches"),
    ],
};

pub(crate) static READING: Record = Record {
    what: "a reading",
    keys: &[
        Key::required("name", Holds::Text, "The NAME by which it is chosen, as in NAME=VALUE"),
        Key::required("values", Holds::Texts, "The default first"),
        Key::optional("about", Holds::Text, "What the choice is between"),
    ],
};

pub(crate) static SCENE: Record = Record {
    what: "a scene",
    keys: &[
        Key::required("name", Holds::Text, "The name by which it is chosen, as in a puzzle's `scene`"),
        Key::optional("cast", Holds::Texts, "The speakers, in order; leave it out when each story names its own"),
        Key::optional("example_cast", Holds::Texts, "The names that examples use, when there is no `cast`"),
        Key::optional("words", Holds::Pairs, "What this scene calls a box, the gems and a statement"),
        Key::optional("layout", Holds::Any, "`row` (the default), `ring`, `none`, or a list of rows under `rows`"),
        Key::optional("traits", Holds::Any, "For some of the cast, a list of words that are known to be true of it"),
        Key::optional("unknowns", Holds::Records(&UNKNOWN), "What the solver is to find"),
        Key::optional("rules", Holds::TextsOrRecords(&RULE), "A rule in English that the scene reads"),
        Key::optional("answer", Holds::Texts, "The unknowns that are the answer, or `truth`; by default, the first"),
        Key::optional("numbered", Holds::Flag, "A story's numbered list holds the statements of a cast of one"),
        Key::optional("assume_solvable", Holds::Flag, "Offer a likely answer when logic leaves several"),
    ],
};

pub(crate) static UNKNOWN: Record = Record {
    what: "an unknown",
    keys: &[
        Key::required("name", Holds::Text, "What it is called"),
        Key::optional("values", Holds::Texts, "Each speaker has one; leave it out for an unknown that picks a speaker"),
        Key::optional("count", Holds::Text, "How many speakers it picks: a number, or `any`; by default, one"),
        Key::optional("of", Holds::Text, "`puzzle`, for one value in all or, without `values`, a yes or no"),
        Key::optional("different", Holds::Flag, "No two speakers have the same value"),
        Key::optional("ordered", Holds::Flag, "The values run from the first to the last"),
        Key::optional("cyclic", Holds::Flag, "The values are in order, and the first follows the last"),
        Key::optional("fits_cast", Holds::Flag, "A puzzle has only as many of the values as it has speakers"),
        Key::optional("called", Holds::Pairs, "Values that clauses put in other words"),
        Key::optional("denied", Holds::Pairs, "Values that have their own clause in place of `is_not`"),
        Key::optional("optional", Holds::Flag, "It exists only in puzzles that mention it"),
        Key::required("is", Holds::Text, "A clause over {who} and {value}"),
        Key::required("is_not", Holds::Text, "The clause that denies it"),
    ],
};

pub(crate) static RULE: Record = Record {
    what: "a rule",
    keys: &[
        Key::required("says", Holds::Text, "The rule in English"),
        Key::optional("means", Holds::Text, "The rule as a term"),
        Key::optional("default", Holds::Flag, "House rules replace it"),
    ],
};
