# The English that `parlor teach` needs beyond the phrasebook. docs/phrasebook.md says how it chooses a lesson.

# A part that two sentences share becomes a slot if it is of one of these kinds.
slot_kinds: [sentence, condition, subject, topic, standard, several, group, noun, property, predicate, content, prize,
  place, owner, colour, amount, number, ordinal, quantity, quality, saying, selection]
# Slots of these kinds can hold "every" or "no". Where a lesson has one of the words below, or changes their order, it
# is unknown which reaches over which: "shuns every box" is not "is not in every box". They then take one named thing.
quantified_kinds: [subject, topic, standard, several, group, place, owner]
scope_words: [not, 'no', none, never, neither, nor, without, lacks, lack, if, unless, and, or, but, every, each, all, any,
  only, both]
one_named_thing: definite single
# A new word for one of these is a spelling, since so many patterns have the old word in them.
spelt_kinds: [noun, prize, colour, number, ordinal, role, value, trait, hidden, symbol_name]
# A word that can also be one of these, which it is not in the lesson, gets no spelling: that would take both senses.
rival_kinds: [property, predicate]

articles: [a, an]
# These start a subject that has no slot, whose verb is then the word after next.
determiners: [the, a, an, my, your, thy, our, these, those, all]
# A noun that is followed by one of these is the one that takes the plural: "teller of tales".
prepositions: [of, in, with, for, from, to, on, at, without]
# These can stand before a verb, and never change.
adverbs: [never, always, only, ever, often, merely, simply, just, but, surely, truly, gladly, freely]
modals: [can, could, will, would, shall, should, may, might, must, did]
# The singular of each irregular verb, and its plural.
verbs: {is: are, has: have, does: do, goes: go, hath: have, doth: do, was: were}
# Other endings of a singular verb, each with what the plural may end in instead.
verb_endings: {eth: ['', e]}
copulas: [is, are, am]
# Before a word with one of these endings, these verbs take "not" as a copula does: "have not dropped".
auxiliaries: [has, have]
participle_endings: [ed, en]
# One of these changes with the subject: "keeps its word", "keep their words".
possessives: [its, his, her, their]
any_possessive: '(?:its|his|her|their|my|our|your)'
plural_possessive: their

# The denial of a sentence whose verb is new: its pattern, its proper wording, and what goes before its `same_as`.
denial: {match: '(?:do|does) not', say: do not, say_singular: does not, of_copula: not, same_as: it is false that}

# Other sentences to show a lesson by, each beside the same in known words. Those that do not read are passed over.
# {one} and {many} are the singular and the plural of the new words, or of the known ones.
frames:
  predicate:
    - ['This box does not {many}', 'It is false that this box {one}']
    - ['Both other boxes {many}', 'Both other boxes {many}']
    - ['No box {one}', 'No box {one}']
    - ['Ann does not {many}', 'It is false that Ann {one}']
    - ['Ann and Bob both {many}', 'Ann and Bob both {many}']
    - ['None of us {one}', 'None of us {one}']
  # The known words are a predicate here too.
  property:
    - ['This box is not {one}', 'It is false that this box {one}']
    - ['Both other boxes are {many}', 'Both other boxes {many}']
    - ['No box is {one}', 'No box {one}']
    - ['Ann is not {one}', 'It is false that Ann {one}']
    - ['Ann and Bob are both {many}', 'Ann and Bob both {many}']
    - ['None of us is {one}', 'None of us {one}']
  noun:
    - ['There are two {many}', 'There are two {many}']
    - ['There is no {one}', 'There is no {one}']
  determiner:
    - ['{one} false box is empty', '{one} false box is empty']
    - ['{one} box next to this box is true', '{one} box next to this box is true']
    - ['{one} statement is false', '{one} statement is false']
