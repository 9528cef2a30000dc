# How reports and explanations speak of a code puzzle. Each {name} is a blank that the program fills.
# The English that clues are read in is in codes.yaml.

# ---- Pieces
and: and
or: or
# The {noun} of the templates below, by what the puzzle's symbols are.
nouns: {digits: digit, letters: letter, others: symbol}
# The {nth} of the templates below, for each place that a code may have.
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, 11th, 12th, 13th, 14th, 15th, 16th]
# The {pegs} of the templates below.
pegs: {placed: placed, misplaced: misplaced, correct: correct}

# ---- Clues and rules
clue_name: 'clue {clue}'
clue_with_guess: '{name} ({guess})'
no_repeats_name: the rule against repeats
no_repeats: 'the code uses no {noun} twice'
counting_name: the rule of counting
counting: a count that is left out is the one that the guess earns

# ---- What is known
code_place_is:
  holds: 'the {nth} {noun} is {symbols}'
  fails: 'the {nth} {noun} is not {symbols}'
guess_place_is:
  holds: 'the {nth} {noun} of guess {clue} is {symbols}'
  fails: 'the {nth} {noun} of guess {clue} is not {symbols}'
count_is:
  holds: 'the {pegs} count of guess {clue} is {count}'
  fails: 'the {pegs} count of guess {clue} is not {count}'
code_contains:
  holds: 'the code contains {symbols}'
  fails: 'the code has no {symbols}'
symbol_is:
  holds: '{symbol} comes {places}'
  fails: '{symbol} is not {places}'

# ---- What a clue was read as
count: '{amount} {pegs}'
amounts:
  any: any number
  at_least: 'at least {least}'
  at_most: 'at most {most}'
  between: '{least} to {most}'
# What stands in a guess where it has a `?`.
open_symbol: the one guessed
between_senses: '; or '
first_sense: 'it may mean: {sense}'
later_sense: 'or: {sense}'

# ---- Answers and tables
code_is: 'the code is {symbols}'
guess_is: 'guess {clue} is {symbols}'
code_heading: code

# ---- Why a clue has two senses. The label stands under the clue, and the help gives a next step.
doubts:
  besides:
    label: the placed or misplaced ones may be among the correct ones, or besides them
    help: say "well placed" or "misplaced" for "correct", or "of them" after the second count
  figure_is_symbol:
    label: the number may be a count, or a symbol of the guess
    help: write a count with its noun, as in "1 digit is correct", and a symbol as "the 1"
  figure_is_place:
    label: the number may be a place, or a symbol
    help: write a place as "the second digit", and a symbol as "the 2"
  correct_is_placed:
    label: '"correct" may mean in the code, or right where it stands'
    help: say "in the code" or "well placed"
  unplaced_is_correct:
    label: this may or may not say that what is out of place is in the code
    help: say "correct but misplaced", or say how many are well placed and that the others are not
  others_are_wrong:
    label: the others may be absent from the code, or only out of place
    help: add "the rest are wrong", or say "well placed" without "correct"
  each_is_misplaced:
    label: each may be misplaced, or one may be placed though the order is wrong
    help: say "each is in the wrong place" or "not all are in the right place"
  not_all:
    label: '"all are not" may mean none, or not all'
    help: say "none" or "not all"
  none_is_correct:
    label: this may mean that none is placed, or that none is in the code
    help: say "none is well placed" or "nothing is correct"

# ---- Why a clue has no sense
faults:
  inconsistent:
    label: these counts do not fit together
    help: give both counts, as in "one is well placed and two are misplaced"
  no_shape:
    label: every word is known, but put together like this they have no sure meaning
    help: >-
      give both counts, as in "one is well placed and two are misplaced", or say one plain thing of each symbol, as in
      "the 3 is misplaced"; a guess may be repeated with a further clue
  mixed:
    label: this both names symbols and counts them, and a count may or may not include those named
    help: 'write the guess twice: once with all its counts, and once with what is said of named symbols'
  says_nothing:
    label: this is true of every code
    help: check the number, or leave the clue out
  no_such_place:
    label: the guess has no such place
    help: count the places from the left, from 1
  no_such_symbol:
    label: '"{symbol}" is not one of the symbols'
    help: name a symbol of the guess, or its place
  not_in_guess:
    label: 'the guess has no {symbol}'
    help: check the guess; write a count with its noun, as in "2 digits are correct"
  repeated:
    label: 'the guess has more than one {symbol}, and players mark a repeat in different ways'
    help: &by_place >-
      say which places are well placed and which symbols are in the code, or count pegs, as in
      "one is well placed and one is misplaced"
  unknown_symbol:
    label: what this says depends on a symbol that the guess leaves open
    help: *by_place

# ---- What a side condition was read as
formulas:
  anything: true of every code
  all_differ: '{values} all differ'
  largest: 'largest of ({values})'
  smallest: 'smallest of ({values})'
  count: 'how many hold of ({values})'
  multiple: '{value} is a multiple of {divisor}'
  odd: '{value} is odd'
  prime: '{value} is prime'
  square: '{value} is a square'
  not: 'not ({condition})'

# ---- Why a side condition is refused
condition_faults:
  several_senses:
    label: this can be taken in more than one way, and the other clues do not make them agree
    help: settle it with a word such as "exactly", "at least", "strictly" or "inclusive"
  no_such_place:
    label: the code has no such place
    help: name each place once, as in "the second digit"
  no_such_digit:
    label: 'no one place can hold {symbol}'
    help: give each digit by itself, as in "the last digit is 2"
  not_numbers:
    label: the symbols of this code are not digits
    help: leave the clue out, or say it of a guess
  other_length:
    label: this count of places does not fit the guesses
    help: check the number, and that no guess has lost a digit
  too_much_arithmetic:
    label: the conditions are past the limit of 150,000 pairs of values to combine
    help: say it of single digits, or of their sum
  no_shape:
    label: every word is known, but put together like this they have no sure meaning
    help: say one plain thing, as in "the digits add up to 8"
