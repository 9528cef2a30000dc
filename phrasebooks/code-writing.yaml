# The English that `parlor generate` writes for codes. A pair of wordings is singular and plural.

numbers: [zero, one, two, three, four, five, six, seven, eight]
# What the symbols are called, by what they all are.
nouns:
  digits: [digit, digits]
  letters: [letter, letters]
  others: [symbol, symbols]

clues:
  nothing: Nothing is correct
  placed: ['{count} {noun} is correct and in the right place', '{count} {nouns} are correct and in the right place']
  misplaced: ['{count} {noun} is correct but in the wrong place', '{count} {nouns} are correct but in the wrong place']
  both: '{placed}, and {misplaced}'
  also_misplaced: ['{count} is correct but in the wrong place', '{count} are correct but in the wrong place']
# The same in other words.
twin_clues:
  nothing: No {noun} is right
  placed: ['{count} {noun} is right and well placed', '{count} {nouns} are right and well placed']
  misplaced: ['{count} {noun} is right but misplaced', '{count} {nouns} are right but misplaced']
  both: '{placed}, and {misplaced}'
  also_misplaced: ['{count} is right but misplaced', '{count} are right but misplaced']

# The question of a benchmark. One of the first two fills `{repeats}`.
without_repeats: No symbol is used twice.
with_repeats: A symbol may be used more than once.
prompt: |-
  A secret code has {count} places, each with one of these symbols: {symbols}. {repeats}
  Each line gives a guess and all that is correct in it. A symbol of the code answers for one symbol of the guess at most, and those in the right place are counted first.

  {puzzle}

  What is the code? End your reply with a line of the form "Answer: <the symbols, in order>".
