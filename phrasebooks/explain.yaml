# The sentences of explanations. A theme or scene replaces "box", "gems" and "statement" here as it does elsewhere.
# {Name} is {name} with a capital letter. A template ending in _alone is for a step that needs no earlier fact, or only
# those just said, and one ending in _one is for a count of 1. docs/explain.md shows how they fit together.
wording:
  # ---- Pieces
  and: and
  or: or
  that: that
  value_true: 'true'
  value_false: 'false'
  step: 'step {numbers}'
  steps: 'steps {numbers}'
  cited: '{words} ({steps})'
  aside: ' ({notes})'
  quote: '"{words}"'
  quote_with_quotes: '“{words}”'
  says: '{who} says {quote}'
  statement: '{name} {quote}'
  named: '{name} ({quote})'
  are: '{names} are {value}'
  are_one: '{names} is {value}'
  are_wholly: '{names} are entirely {value}'
  are_wholly_one: '{names} is entirely {value}'
  tell_the_truth: '{names} tell the truth'
  tell_the_truth_one: '{names} tells the truth'
  are_lying: '{names} lie'
  are_lying_one: '{names} lies'
  has_one: '{who} has a {value} statement'
  is_mixed: '{who} is mixed'
  so: 'So {facts}.'
  everyone: the puzzle
  statement_word: statement

  # ---- What players often get wrong. Each is said once.
  mixed: a box with both true and false statements counts as neither
  blank: a blank box is neither true nor false
  false_together: '{Names} agree, yet both can be false.'
  several_may_be_true: More than one box may be true.
  other_truths_fit: Other truths fit too, and give the same answer.

  # ---- What can be seen without knowing any truth
  the_letter: 'the letter {quote}'
  occurs: '{what} appears in {names}'
  does_not_occur: '{what} does not appear in {names}'
  has_so_many: '{who} has {amount}'
  so_many: '{who} has {count}'
  words: '{count} words'
  words_one: 1 word
  letters: '{count} letters'
  letters_one: 1 letter
  statements: '{count} statements'
  statements_one: 1 statement
  occurrences: '{what} {count} times'
  occurrences_one: '{what} once'
  of_class: '{count} {class}s'
  of_class_one: '1 {class}'
  described: '{count} that fit'
  described_one: 1 that fits
  words_meant: 'that points to {words}'
  nothing_fits: 'nothing in {names} fits that'
  words_of_class: 'counting as a {class}: {words}'
  none_of_class: 'no {class} appears in {names}'
  word_counts: 'the word counts are {lists}'
  counts_on: '{counts} on {who}'
  word_in: '{quote} (in {names})'
  word_with_length: '{quote} ({letters}, in {names})'
  longest: 'the longest word is {words}, with {letters}'
  shortest: 'the shortest word is {words}, with {letters}'
  rewritten: '{name} would read {quote}'
  rewritten_fixed: '{name} would read {quote}, which is {value}'
  matches: '{name} has the same words as {names}'
  nothing_matches: no two statements have the same words
  claim: '{names} make such a claim'
  claim_one: 'only {names} makes such a claim'
  nobody_claims: no statement makes such a claim
  silent: '{who} has no statement'
  neighbours: '{who} is next to {names}'
  identity: 'this is {who}'
  cast: 'the {count} boxes, in order, are {names}'
  cast_one: 'there is only {names}'
  rank: 'this is statement {place} of {count} on {who}'

  # ---- Why what a statement says holds or fails
  one_prize: exactly one box has the gems
  not_both_truths: nothing is both true and false
  cannot_fail: it would hold whichever statements were true
  cannot_hold: it would fail whichever statements were true
  itself: '{who} itself'
  such_a_speaker: '{who} is such a box'
  such_a_statement: '{who} is such a statement'
  exception: '{who} is an exception'
  at_most: 'at most {count}'
  count_is: 'the count is {amount}'
  count_of: 'the count is {amount} ({names})'
  has_statements: '{who} has {amount} {value} statements'
  has_statements_one: '{who} has {amount} {value} statement'
  of_those_are: '{amount} of those are {value}'
  of_those_are_one: '{amount} of those is {value}'
  speakers_are: '{amount} boxes are {value}'
  speakers_are_one: '{amount} box is {value}'
  statements_are: '{amount} statements are {value}'
  statements_are_one: '{amount} statement is {value}'
  alike: the two match
  unlike: the two differ
  half_holds: 'the half {quote} holds'
  half_fails: 'the half {quote} fails'
  both_halves_hold: both halves hold
  both_halves_fail: both halves fail
  other_half_fails: 'the half {settled} holds, and {other} must fail'
  other_half_holds: 'the half {settled} fails, and {other} must hold'

  # ---- Bringing a statement in
  introduction: '{Says}{note}. '
  afterthought: ' ({Notes}.)'
  observed: '{Observations}. '

  # ---- A statement whose truth is found
  fixed: '{Reason}, so {facts}.'
  evaluated: '{Givens}, so {facts}.'
  evaluated_alone: 'Then {facts}.'
  reason_and: '{reason}, and {facts}'
  role_found: 'that is {value}, and {facts}{rules}'

  # ---- A statement that is known to be true or false
  applied: '{Known}. Since {givens}, that means {facts}.'
  applied_alone: '{Known}, so {facts}.'
  what_is_said: 'what {name} says'
  known_on_grounds: '{givens}, so {known}{rules}'
  known_on_grounds_alone: 'then {known}{rules}'
  applied_on_grounds: '{Known}. Since {givens}, that means {facts}.'
  applied_on_grounds_alone: '{Known}: {facts}.'
  supposed_tells: 'Then, since {givens}, {facts}.'
  supposed_tells_alone: 'Then {facts}.'
  found_tells: 'Since {givens}, it can be {value} only if {facts}.'
  found_tells_alone: 'And it can be {value} only if {facts}.'
  half_then: '{half}: {facts}'
  otherwise: '{facts} (otherwise {reason})'
  contradicted: '{Known}. But {givens}, which makes it {opposite}.'
  contradicted_for: '{Known}. But {givens}, so {reason}, which makes it {opposite}.'
  contradicted_for_alone: '{Known}. But {reason}, which makes it {opposite}.'
  contradicts_itself: '{Known}. But that would need {name} itself to be {opposite}.'

  # ---- A statement that bears on its own truth
  refutes_itself: '{Givens}, so if {name} is {opposite}, {reason}, which makes it {value}. So {facts}.'
  refutes_itself_alone: 'If {name} is {opposite}, {reason}, which makes it {value}. So {facts}.'
  calls_itself_false: '{Givens}, so for that to hold, {name} itself would have to be false. So {facts}.'
  calls_itself_false_alone: 'For that to hold, {name} itself would have to be false. So {facts}.'
  true_if_false: '{Givens}, so for that to fail, {name} itself would have to be true. So {facts}.'
  true_if_false_alone: 'For that to fail, {name} itself would have to be true. So {facts}.'
  trouble: '{Givens}, so {trouble}.'
  trouble_alone: 'Then {trouble}.'
  trouble_so: '{Givens}, so {trouble}. So {facts}.'
  trouble_so_alone: '{Trouble}. So {facts}.'
  trouble_if: '{Givens}. If also {opposite}, {trouble}. So {facts}.'
  trouble_if_alone: 'If {opposite}, {trouble}. So {facts}.'
  trouble_otherwise: '{Givens}, so {facts}: otherwise {trouble}.'
  trouble_otherwise_alone: 'So {facts}: otherwise {trouble}.'
  paradox: '{name} comes down to "this statement is false", which can be neither true nor false'
  fails_both_ways: '{name} cannot be true (then {if_true}, so it fails) or false (then {if_false}, so it holds)'
  in_role: '{value} if {role}{reason}'
  unsayable_in_roles: '{name} is {cases}; but {rules}'
  unsayable: '{who} could not say it, since {rules}'

  # ---- Two statements whose truths are linked
  say_the_same: '{first} and {second} say the same'
  both_say: '{first} and {second} both say that {facts}'
  contradict: '{first} and {second} contradict each other'
  vouches: '{first} vouches for {second}'
  accuses: '{first} calls {second} false'
  twins: '{Link}. {Givens}, so {facts}.'
  twins_clash: '{Link}, yet {givens}.'
  twins_alone: '{Link}, so {facts}.'
  twins_clash_alone: '{Link}, and they cannot both stand.'
  linked_clash_alone: That cannot be.
  linked_clash: 'Yet {givens}.'
  stand_together: '{Link}, so they stand or fall together.'
  one_of_two_lies: '{Link}, so one of the two is true and the other false.'
  not_both_true: '{Link}, so at least one of the two is false.'

  # ---- Rules, premises and clues
  someone_must_be: 'at least one box must be {value}'
  someone_must_be_wholly: 'at least one box must be entirely {value}'
  by_the_rules: 'by the rules, {rule}'
  the_rule_that: 'the rule that {rule}'
  premise: 'we are told {quote}'
  rule: '{Opening}{note}. {Givens}, so {facts}.'
  rule_alone: '{Opening}{note}, so {facts}.'
  rule_clash: 'Now {givens}, but {opening}{note}.'
  rule_clash_alone: 'But {opening}{note}.'
  clue: '{Opening}{note}. {Givens}, so {facts}.'
  clue_alone: '{Opening}{note}. So {facts}.'
  clue_clash: '{Opening}{note}. That cannot be, since {givens}.'
  clue_clash_alone: '{Opening}{note}, and that cannot be.'
  known_clue: '{Givens}, so by {opening}{note}, {facts}.'
  known_clue_alone: 'By {opening}{note}, {facts}.'
  known_clue_clash: 'Now {givens}, which breaks {opening}{note}.'
  known_clue_clash_alone: 'That breaks {opening}{note}.'
  recall: 'take {name} again'
  given_briefly: '{Opening}{note}. With {steps}, that means {facts}.'
  given_clash_briefly: '{Opening}{note}. After {steps}, that cannot be.'
  what_is_left: '{Givens}, so {facts}.'
  what_is_left_briefly: 'With {steps}, just one case is left: {facts}.'
  what_is_left_alone: 'So {facts}.'
  no_room: 'Now {givens}, and the places cannot be filled so.'

  # ---- Suppositions
  suppose: 'Suppose {facts}.'
  try_each_speaker: 'Try each box. Suppose {facts}.'
  try_each: 'Try each in turn. Suppose {facts}.'
  supposition_fails: 'So {steps} supposed wrongly: {facts}.'
  first_case: 'There are two cases. First, suppose {facts}.'
  second_case: 'Now suppose {facts}.'
  either_case: 'Either way, {facts}.'

  # ---- That the answer works
  that_works: 'That works: {facts}.'
  mixed_with: '{who} is mixed ({facts})'

  # ---- One statement
  may_be_either: '{Name} may be either true or false.'
  is_so_when: 'It can be {value}, for this fits: {facts}.'
  makes_no_difference: The answer is the same either way.

  # ---- What it comes to
  no_world: So the puzzle contradicts itself, and has no answer.
  no_world_anyway: So that fails, but so does everything else, for the puzzle contradicts itself.
  answer_fails: So that answer is wrong.
  assumptions_fail: So these assumptions cannot all be right.
  does_not_fail: 'That does not fail: it is right, and {answer}.'
  stays_possible: 'That does not fail, though it is not the only answer. {fit}'
  assumptions_fit: 'That breaks nothing, and leaves one answer: {answer}.'
  assumptions_leave_open: That breaks nothing, but it leaves more than one answer.
  exactly: '{count}'
  at_least: 'at least {count}'
  open: 'Logic leaves the rest open: {count} answers fit.'
  reply: 'So the reply to "{question}" is: {reply}.'
  reply_of_all: 'They all give the same reply to "{question}": {reply}.'
  reply_open: 'Logic does not settle "{question}"'
  all_open: 'Logic alone does not decide: {count} answers fit.'
  fits: 'It may be that {answer}.'
  fits_when: 'It may be that {answer}: everything fits if {facts}.'
  likely_unknowable: >-
    But the puzzle is meant to have one answer, and nothing settles {statements}. So look for the case that leaves just
    one box.
  likely_assignment: But the puzzle is meant to have one answer, so look for the truths that leave just one box.
  likely_case: 'No other case singles out a different box. So, most likely, {answer}.'
  likely_symmetry: >-
    But the puzzle is meant to have one answer. Nothing tells {others} apart: any argument for one would serve for
    another. So, most likely, {answer}.
  out_of_time: The time ran out before the proof was finished. These are the steps found so far.
  no_time: The time ran out before a first step was found.

  # ---- Hints
  look_at: 'Look at {what}.'
  ask_if_fixed: 'Ask yourself: can you tell whether it is true just by looking?'
  ask_if_settled: 'Ask yourself: does what you have found make it true or false?'
  ask_what_it_tells: 'Ask yourself: you know whether it is true, so what does that tell you?'
  ask_both_ways: 'Ask yourself: what would follow if it were true? And if it were false?'
  ask_of_given: 'Ask yourself: with what you know so far, what does it rule out?'
  ask_of_pair: 'Ask yourself: can the two statements both be true? Can both be false?'
  ask_what_is_left: 'Ask yourself: what is left?'
  ask_of_each_answer: 'Ask yourself, for each possible answer in turn: what would then be true, and does that break anything?'
  ask_what_breaks: 'Ask yourself: what goes wrong if {facts}?'
  ask_of_cases: 'Ask yourself: what follows if {facts}? And if not?'
  you_should_find: 'You should find that {facts}.'
  nothing_to_start_from: Logic alone does not decide this one. Ask what would have to be so for there to be just one answer.

# The note of a phrase listed here is given only for these uses of its statement: a step finds it true or false, takes
# it to be so, or sees that it is fixed in every world. Other notes are given when their statement is first used.
notes:
  and: [found-false, taken-false, fixed-false]
  but: [found-false, taken-false, fixed-false]
  or: [found-true, fixed-true]
  if: [found-true, taken-false, fixed-true]
  if-then: [found-true, taken-false, fixed-true]
  only-if: [found-true, taken-false, fixed-true]
  neither: [fixed-false]
  both: [fixed-false]
  both-group: [fixed-false]
  the-only: [found-false, taken-true, fixed-false]
  bare-number: [taken-true]
  one-of: [found-true]
  # The step shows which statements have the word.
  word-mention: []
  quote: []
  clause-always: [found-false]
  topic-a: [found-true]

# These notes are given only for a speaker with several statements.
notes_on_several: [these-statements]
