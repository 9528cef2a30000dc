# The sentences of explanations. A theme or scene replaces "box", "gems" and "statement" here as it does elsewhere.
# {Name} is {name} with a capital letter. A template ending in _alone is for a step that needs no earlier fact, or only
# those just said, and one ending in _one is for a count of 1. docs/explain.md shows how they fit together.
wording:
  # ---- Pieces
  and: and
  or: or
  it: 'it'
  all_statements: 'all {number} statements'
  that_claim: 'that claim'
  claim_of: '{name}''s claim'
  too: '{facts} too'
  made: '{names} {value}'
  made_one: '{names} {value}'
  likewise: 'so are {names}'
  likewise_one: 'so is {names}'
  named_by_words: '{who}''s {quote}'
  in_word: '{name} (in the word {quote})'
  occurs_only: '{what} appears only in {names}'
  and_so: ', so {facts}.'
  numbers: no one two three four five six seven eight nine ten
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
  each_has: '{names} each have a {value} statement'
  each_has_one: '{names} has a {value} statement'
  is_mixed: '{who} has both true and false statements'
  so: 'So {facts}.'
  entirely: 'entirely {value}'
  everyone: the puzzle
  statement_word: statement

  # ---- What players often get wrong. Each is said once.
  mixed: 'a box with both true and false statements counts as neither'
  blank: 'a blank box counts as neither true nor false'
  false_together: '{Names} support each other, yet both can be false.'

  # ---- What can be seen without knowing any truth
  the_letter: 'the letter {quote}'
  occurs: '{what} appears in {names}'
  occurs_in_all: '{what} appears in every statement'
  occurs_on: '{what} appears on {names}'
  occurs_only_on: '{what} appears only on {names}'
  occurs_on_all: '{what} appears on every box'
  own_included: '{seen}, this one included'
  has_word: '{who} contains {what}'
  has_word_itself: 'it contains {what} itself'
  the_word: 'the word {quote}'
  worded: '{names} all have words on them'
  worded_one: 'only {names} has words on it'
  does_not_occur: '{what} does not appear in {names}'
  ends: '{quote} comes at the end of {names}'
  does_not_end: '{quote} does not come at the end of {names}'
  has_so_many: '{who} has {amount}'
  so_many: '{who} has {count}'
  words: '{count} words'
  words_one: 1 word
  letters: '{count} letters'
  letters_one: 1 letter
  statements: '{count} statements'
  statements_one: 1 statement
  occurrences: '{what} {times}'
  once: 'once'
  twice: 'twice'
  times: '{count} times'
  it_times: 'it {times}'
  occurrences_one: '{what} once'
  of_class: '{count} {class}s'
  of_class_one: '1 {class}'
  described: '{count} that fit'
  described_one: 1 that fits
  words_meant: 'the words in question are {words}'
  nothing_fits: 'no word in {names} is of the kind in question'
  words_of_class: 'counting as a {class}: {words}'
  none_of_class: 'no {class} appears in {names}'
  word_counts: 'the word counts are {lists}'
  none_has: 'no statement has {amount}'
  all_have: 'every statement has {amount}'
  only_these_have: 'only {names} have {amount}'
  only_these_have_one: 'only {names} has {amount}'
  counts_on: '{counts} on {who}'
  word_in: '{quote} (in {names})'
  word_with_length: '{quote} ({letters}, in {names})'
  longest: 'the longest word is {words}, with {letters}'
  shortest: 'the shortest word is {words}, with {letters}'
  rewritten: '{name} would read {quote}'
  rewritten_fixed: '{name} would read {quote}, which is {value}'
  matches: '{name} has the same words as {names}'
  nothing_matches: 'no two statements have the same words'
  has_twin: 'it is matched by {names}'
  unmatched: 'only {name} is unique'
  has_no_twin: 'no other statement has the same words'
  claim: '{names} make such a claim'
  claim_one: 'only {names} makes such a claim'
  nobody_claims: 'no statement makes such a claim'
  is_a_claimant: '{name} makes just such a claim'
  silent: '{who} is blank'
  neighbours: '{who} is next to {names}'
  neighbours_one: 'the only box next to {who} is {names}'
  identity: 'it is written on {who}'
  cast: 'there are {number} boxes ({names})'
  cast_one: 'there is only {names}'
  row: 'from left to right, the boxes are {names}'
  is_left: '{who} is on the left'
  is_middle: '{who} is in the middle'
  is_right: '{who} is on the right'
  rank: 'this is statement {place} of {count} on {who}'

  # ---- Why what a statement says holds or fails
  one_prize: 'only one box has the gems'
  not_both_truths: nothing is both true and false
  cannot_fail: 'that holds however things stand'
  cannot_hold: 'that contradicts itself'
  such_a_speaker: '{who} is such a box'
  such_a_statement: '{who} is such a statement'
  exception: '{who} is an exception'
  just: 'exactly {count}'
  at_most: 'at most {count}'
  count_is: 'the count is {amount}'
  true_statements: '{amount} {value} statements'
  true_statements_one: '{amount} {value} statement'
  true_speakers: '{amount} {value} boxes'
  true_speakers_one: '{amount} {value} box'
  things_of: '{things} on {who}'
  things_among: '{things} among {names}'
  count_of: 'the count is {amount} ({names})'
  alike: the two match
  unlike: the two differ
  half_holds: 'the half {quote} holds'
  half_fails: 'the half {quote} fails'
  both_halves_hold: both halves hold
  both_halves_fail: both halves fail
  other_half_fails: 'the half {settled} holds, and {other} has to fail: {facts}'
  other_half_holds: 'the half {settled} fails, and {other} has to hold: {facts}'

  # ---- What it comes to for a statement to be true, or false
  there_are: 'there are {things}'
  there_are_one: 'there is {things}'
  holder_among: 'the gems are in {names}'
  not_both: '{names} are not both {value}'
  holder_not_among: 'the gems are not in {names}'
  there_are_not: 'there are not {things}'
  there_are_not_one: 'there is not {things}'
  holder_is: 'the gems are in a {value} box'
  holder_is_not: 'the gems are not in a {value} box'
  holder_has: 'the gems are in a box with a {value} statement'
  holder_has_no: 'the gems are not in a box with a {value} statement'
  holder_is_the_only: 'the gems are in the only {value} box'
  holder_is_not_the_only: 'the box with the gems is not the only {value} box'
  others_are: 'every box without the gems is {value}'
  others_are_not: 'some box without the gems is not {value}'

  # ---- Bringing a statement in
  introduction: '{Says}. '
  afterthought: ' ({Notes}.)'
  observed: '{Observations}. '
  observed_so: '{Observations}, so the claim is that {gist}. '
  claims: 'So the claim is that {gist}. '
  all_of_those: 'all of those are {value}'
  has_same_words: '{name} has the same words as {other}'

  # ---- A statement that has the same truth in every world
  fixed: '{Says}, which is {value}: {reason}.'
  fixed_anywhere: '{Says}. That is {value} wherever the gems are: {reason}.'
  fixed_again: '{Reason}, so {name} is {value}.'
  fixed_plainly: '{Says}, which is plainly {value}.'
  several_fixed: '{Says}. {These} are {value}: {reason}.'
  several_plainly: '{Says}. {These} are plainly {value}.'
  both: both
  all_these: all these

  # ---- A statement whose truth is found
  evaluated: '{Givens}, so {facts}.'
  makes: 'That makes {facts}.'
  also: '{Facts} too.'
  every_box_has: 'every box has a {value} statement: {names}'
  which_makes: ', which makes {facts}.'
  and_likewise: ', and {facts}.'
  if_then: ', {facts}.'
  says_so: '{Says}, and {because}, so {name} is {value}{ending}.'
  says_so_alone: '{Says}, so {name} is {value}{ending}.'
  says_which: '{Says}, which is {value}{ending}.'
  but_says_which: 'But {says}, which is {value}{ending}.'
  says_but_so: '{Says}, but {because}, so {name} is {value}{ending}.'
  found: '{Because}, so {name} is {value}{ending}.'
  found_alone: 'That makes {name} {value}{ending}.'
  if_makes: ', {because}, making {name} {value}{ending}.'
  if_makes_alone: ', {name} is {value}{ending}.'
  role_found: '{found} So {facts}{rules}.'
  givens_so: '{givens}, which means {reason}'
  seen_and: '{seen}, and {givens}'
  seen_and_is: '{seen} and is {value}'
  holds_and_is: '{who} is a {value} box with the gems'
  lacks_and_is: '{who} is a {value} box without the gems'

  # ---- A statement that is known to be true or false
  what_is_said: 'what {name} says'
  says_thus: '{Who} says {quote}, so {facts}.'
  word_for_word: 'Then, as {who} says, {facts}.'
  known_says_thus: '{Known}, and {who} says {quote}, so {facts}.'
  as_said: 'Then, as {sayer} says, {facts}.'
  also_as_said: 'Also, as {sayer} says, {facts}.'
  that_is: 'That means {facts}.'
  not_as_said: '{Claim} is therefore wrong: {facts}.'
  claim_fails: '{Who}''s claim {quote} is therefore wrong: {facts}.'
  known_claim_fails: '{Known}, so its claim {quote} is wrong: {facts}.'
  which_means: ', which means {facts}.'
  since: 'Since {known}, {facts}.'
  since_as_said: '{Known}, so as {sayer} says, {facts}.'
  since_as_it_says: '{Known}, so as it says, {facts}.'
  since_not_as_said: '{Known}, so {facts}.'
  on_grounds: '{Givens}, so {known}{rules}: {facts}.'
  known: '{Known}. '
  known_on_grounds: '{Givens}, so {known}{rules}. '
  known_on_grounds_alone: 'Then {known}{rules}. '
  on_grounds_alone: 'Then {known}{rules}: {facts}.'
  that_means: '{Givens}, so {facts}.'
  that_means_alone: 'So {facts}.'
  only_one_fits: '{Givens}, so the gems are in {who}.'
  only_one_fits_alone: ', which can only be {who}.'
  counted: '{Givens}, so those have to be {names}.'
  counted_alone: ', namely {names}.'
  counted_so_alone: ', namely {names}, so {facts}.'
  or_else: '{facts}, or else there would be {things}'
  or_else_as_said: '{facts}, or else there would be {things}, just as {name} says'
  claim_is_wrong: its claim is wrong
  count_left: 'But {rule}, and {givens}, so {facts}.'
  count_left_alone: 'But {rule}, so {facts}.'
  count_clash: 'But {givens}, and {rule}, so that is impossible.'
  count_clash_alone: 'But {rule}, so that is impossible.'

  # ---- A statement that would have both truths
  meaning_contradicted: 'But {known}, which means {gist}, and here {givens}.'
  meaning_contradicted_alone: 'But {known}, which means {gist}.'
  but_says_so: 'But {says}, and {because}, so {name} is {value}{ending}.'
  but_says_so_alone: 'But {says}, so {name} is {value}{ending}.'
  but_makes: 'But {because}, which makes {name} {value}{ending}.'
  but_makes_alone: 'But that makes {name} {value}{ending}.'
  after_all: ' after all'
  yet_whole: ', and {who} is not {value} after all'
  yet_found: ', yet we found it {value}'
  yet_on_grounds: ', though {givens}{rules}'

  # ---- A statement that bears on its own truth
  refutes_itself: '{Givens}. If {name} is {opposite}, {reason}, so it is {value} after all. So {facts}.'
  refutes_itself_alone: 'If {name} is {opposite}, {reason}, so it is {value} after all. So {facts}.'
  miscounts_alone: 'If {name} were {opposite}, there would be {things} ({names}), which is not what it says. So {name} is {value}.'
  counts_itself_true_alone: 'If {name} were {opposite}, there would be {things} ({names}), making it {value} after all. So {name} is {value}.'
  calls_itself_false: '{Givens}, so if {name} were true, it would be calling itself false. So it is false.'
  calls_itself_false_alone: '{Name} is false, for if it were true it would be calling itself false.'
  that_calls_itself_false_alone: 'That cannot be true, as it would be calling itself false. So {name} is false.'
  calls_itself_false_seen: '{Seen}, and {givens}, so if true, the statement would be calling itself false. So {name} is false.'
  calls_itself_false_seen_alone: '{Seen}, so if true, the statement would be calling itself false. So {name} is false.'
  true_if_false_seen: '{Seen}, and {givens}, so if false, it would fit its own description and be true after all. So {name} is true.'
  true_if_false_seen_alone: '{Seen}, so if false, it would fit its own description and be true after all. So {name} is true.'
  true_if_false: '{Givens}, so if {name} were false, that alone would make its claim right. So it is true.'
  true_if_false_alone: 'If {name} were false, that alone would make its claim true. So {name} is true.'
  fits_itself: '{Givens}, so if {name} were false, it would itself fit that description, making its claim true. So {name} is true.'
  fits_itself_alone: 'If {name} were false, it would itself fit that description, making its claim true. So {name} is true.'
  trouble: '{Givens}, so {trouble}.'
  trouble_alone: 'Then {trouble}.'
  trouble_so: '{Givens}, so {trouble}. So {facts}.'
  trouble_so_alone: '{Trouble}. So {facts}.'
  trouble_if: '{Givens}. If {opposite} as well, {trouble}. So {facts}.'
  trouble_if_alone: 'If {opposite}, {trouble}. So {facts}.'
  trouble_otherwise: '{Givens}, so {facts}: otherwise {trouble}.'
  trouble_otherwise_alone: 'So {facts}: otherwise {trouble}.'
  paradox: 'the claim turns only on the truth of {name} itself: it holds if {name} is false and fails if {name} is true, which is a paradox'
  same_paradox: '{name} is the same paradox'
  claims_to_match: 'If {name} is true, {other} matches it and is true. If {name} is false, {other} differs from it, and again is true. So {other} is true either way.'
  claims_to_differ: 'If {name} is true, {other} differs from it and is false. If {name} is false, {other} matches it, and again is false. So {other} is false either way.'
  fails_both_ways: '{name} is a paradox: if it is true, {if_true}, making it false, and if it is false, {if_false}, making it true'
  in_role: '{value} if {role}{reason}'
  unsayable_in_roles: '{name} is {cases}; but {rules}'
  unsayable: '{who} could not say it, since {rules}'

  # ---- Two statements whose truths are linked
  say_the_same: '{first} and {second} mean the same'
  both_say: '{first} and {second} both say that {facts}'
  both_read: '{names} both say {quote}'
  have_same_words: '{names} say the same thing'
  contradict: '{first} and {second} contradict each other'
  vouches: '{first} says that {second} is true'
  accuses: '{first} says that {second} is false'
  twins: '{Link}. {Givens}, so {facts}.'
  twins_clash: '{Link}, yet {givens}, which is impossible.'
  twins_alone: '{Link}, so {facts}.'
  twins_clash_alone: '{Link}, and they cannot both stand.'
  linked_clash_alone: 'That is a contradiction.'
  linked_clash: 'But {givens}.'
  stand_together: '{Link}, so they are both true or both false.'
  stand_with: '{Link}, so {names} are both true or both false.'
  opposed_to: '{Link}, so exactly one of {names} is true.'
  one_of_two_lies: '{Link}, so one of the two is true and the other false.'
  not_both_true: '{Link}, so at least one of the two is false.'

  # ---- Rules, premises and clues
  someone_must_be: 'at least one box must be {value}'
  none_left: 'Now {givens}, so no box is {value}{note}, which breaks the rules.'
  none_left_alone: 'That leaves no {value} box{note}, which breaks the rules.'
  none_left_now: '{Givens} already, so that leaves no {value} box{note}, and the rules need one.'
  none_left_now_alone: 'That leaves no {value} box{note}, and the rules need one.'
  one_left: 'At least one box must be {value}{note}. {Givens}, so it has to be {who}.'
  one_left_alone: 'At least one box must be {value}{note}, and only {who} is left.'
  one_left_now: '{Givens} already, so {who} has to be the {value} box{note}.'
  one_left_now_alone: 'Then {who} has to be the {value} box{note}.'
  if_one_left: ', {who} has to be the {value} box{note}, since {givens} already.'
  if_one_left_alone: ', {who} has to be the {value} box{note}.'
  some_left: 'At least one box must be {value}{note}. {Givens}, so {facts}.'
  some_left_alone: 'At least one box must be {value}{note}, so {facts}.'
  both_left: 'At least one box must be {value}{note}, and {givens}, so they are both {truth}.'
  both_left_alone: 'At least one box must be {value}{note}, so they are both {truth}.'
  look_for: 'At least one box must be {value}, so look for it.'
  rules_out: 'That rules out {names}.'
  found_as_planned_alone: 'So {who} is the {value} box{note}.'
  by_the_rules: 'by the rules, {rule}'
  the_rule_that: 'the rule that {rule}'
  premise: 'we are told {quote}'
  assumed_premise: 'you assume {quote}'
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
  ruled_out: 'With {names} ruled out, {facts}.'
  no_room: 'Now {givens}, and the places cannot be filled so.'

  # ---- Suppositions
  suppose: 'Suppose {facts}.'
  contradiction: 'That is a contradiction.'
  contradiction_so: 'That is a contradiction, so {facts}.'
  if_so: 'If {facts}'
  try_both: 'Try both possibilities for {name}.'
  try_each_speaker: 'Try each box{note}. '
  try_each: 'Try each in turn. '
  second_case: 'Suppose instead that {facts}.'
  either_case: 'Either way, {facts}.'

  # ---- That the answer works
  that_works: 'That works: {facts}.'
  works_with_several: 'That works: {facts} (more than one box may be true).'
  works_whichever: 'That works: {facts}. It does not matter whether {name} is true.'
  both_cases_work: 'Both cases meet the rules, so there is no need to know which one holds.'
  works_for_one: 'That works, for example if {facts}. Other truths give the same answer.'
  mixed_with: '{who} is neither (only {facts})'

  # ---- One statement
  may_be_either: '{Name} may be either true or false.'
  is_so_when: 'It can be {value}, for this fits: {facts}.'
  makes_no_difference: The answer is the same either way.

  # ---- What it comes to
  no_world: So the puzzle contradicts itself, and has no answer.
  no_world_anyway: So that fails, but so does everything else, for the puzzle contradicts itself.
  answer_fails: So that answer is wrong.
  assumed_sentence_fails: So the puzzle has no answer in which all that you assume is so.
  assumptions_fail: So these assumptions cannot all be right.
  does_not_fail: 'That does not fail: it is right, and {answer}.'
  stays_possible: 'That does not fail, though it is not the only answer. {fit}'
  assumptions_fit: 'That breaks nothing, and leaves one answer: {answer}.'
  assumptions_leave_open: That breaks nothing, but it leaves more than one answer.
  exactly: '{count}'
  at_least: 'at least {count}'
  open: 'Logic leaves the rest open: {count} answers fit.'
  unknowable: '{Says}. Nothing settles that, so it may be true or false.'
  reply: 'So the reply to "{question}" is: {reply}.'
  reply_of_all: 'They all give the same reply to "{question}": {reply}.'
  reply_open: 'Logic does not settle "{question}"'
  all_open: 'Logic alone does not decide: {count} answers fit.'
  fits: 'It may be that {answer}.'
  fits_when: 'It may be that {answer}, if {facts}.'
  likely_unknowable: >-
    But the puzzle is meant to have one answer, and nothing settles {statements}. So look for the case that leaves just
    one box.
  likely_assignment: >-
    But the puzzle is meant to have one answer that you can work out. So look for truths that point to just one box,
    and do not leave you to guess between two.
  likely_case: 'No other case singles out a different box. So, most likely, {answer}.'
  likely_symmetry: >-
    But the puzzle is meant to have one answer that you can work out. Nothing tells {others} apart, so any argument for
    one would serve for another, and you could only guess between them. So, most likely, {answer}.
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

# Where the answer is a box, a supposition that will fail is worded with these in place of the templates above,
were:
  are: '{names} were {value}'
  are_one: '{names} were {value}'
  are_wholly: '{names} were entirely {value}'
  are_wholly_one: '{names} were entirely {value}'
  holder_among: 'the gems were in {names}'

# and what follows from it with these.
would:
  are: '{names} would be {value}'
  are_one: '{names} would be {value}'
  are_wholly: '{names} would be entirely {value}'
  are_wholly_one: '{names} would be entirely {value}'
  each_has: '{names} would each have a {value} statement'
  each_has_one: '{names} would have a {value} statement'
  is_mixed: '{who} would have both true and false statements'
  every_box_has: 'every box would have a {value} statement: {names}'
  likewise: 'so would {names}'
  likewise_one: 'so would {names}'
  such_a_speaker: '{who} would be such a box'
  such_a_statement: '{who} would be such a statement'
  exception: '{who} would be an exception'
  count_is: 'the count would be {amount}'
  count_of: 'the count would be {amount} ({names})'
  alike: the two would match
  unlike: the two would differ
  half_holds: 'the half {quote} would hold'
  half_fails: 'the half {quote} would fail'
  both_halves_hold: both halves would hold
  both_halves_fail: both halves would fail
  other_half_fails: 'the half {settled} would hold, so {other} would have to fail: {facts}'
  other_half_holds: 'the half {settled} would fail, so {other} would have to hold: {facts}'
  there_are: 'there would be {things}'
  there_are_one: 'there would be {things}'
  there_are_not: 'there would not be {things}'
  there_are_not_one: 'there would not be {things}'
  not_both: '{names} would not both be {value}'
  holder_among: 'the gems would be in {names}'
  holder_not_among: 'the gems would not be in {names}'
  holder_is: 'the gems would be in a {value} box'
  holder_is_not: 'the gems would not be in a {value} box'
  holder_has: 'the gems would be in a box with a {value} statement'
  holder_has_no: 'the gems would not be in a box with a {value} statement'
  holder_is_the_only: 'the gems would be in the only {value} box'
  holder_is_not_the_only: 'the box with the gems would not be the only {value} box'
  others_are: 'every box without the gems would be {value}'
  others_are_not: 'some box without the gems would not be {value}'
  makes: 'That would make {facts}.'
  which_makes: ', which would make {facts}.'
  says_so: '{Says}, and {because}, so {name} would be {value}{ending}.'
  says_so_alone: '{Says}, so {name} would be {value}{ending}.'
  says_but_so: '{Says}, but {because}, so {name} would be {value}{ending}.'
  found: '{Because}, so {name} would be {value}{ending}.'
  found_alone: 'That would make {name} {value}{ending}.'
  if_makes_alone: ', {name} would be {value}{ending}.'
  seen_and_is: '{seen} and would be {value}'
  holds_and_is: '{who} would be a {value} box with the gems'
  lacks_and_is: '{who} would be a {value} box without the gems'
  claim_fails: 'Then {who}''s claim {quote} would be wrong: {facts}.'
  not_as_said: 'Then {claim} would be wrong: {facts}.'
  known_claim_fails: '{Known}, so its claim {quote} would be wrong: {facts}.'
  only_one_fits: '{Givens}, so the gems would be in {who}.'
  only_one_fits_alone: ', which could only be {who}.'
  counted: '{Givens}, so those would have to be {names}.'
  but_says_so: 'But {says}, and {because}, so {name} would be {value}{ending}.'
  but_says_so_alone: 'But {says}, so {name} would be {value}{ending}.'
  but_makes: 'But then {because}, which would make {name} {value}{ending}.'
  but_makes_alone: 'But that would make {name} {value}{ending}.'
  none_left: 'Now {givens}, so no box would be {value}{note}, which breaks the rules.'
  none_left_now: '{Givens} already, so that would leave no {value} box{note}, and the rules need one.'
  none_left_now_alone: 'That would leave no {value} box{note}, and the rules need one.'
  one_left_now: '{Givens} already, so {who} would have to be the {value} box{note}.'
  one_left_now_alone: 'Then {who} would have to be the {value} box{note}.'
  if_one_left: ', {who} would have to be the {value} box{note}, since {givens} already.'
  if_one_left_alone: ', {who} would have to be the {value} box{note}.'
  yet_whole: ', and {who} would not be {value} after all'
  paradox: 'the claim would turn only on the truth of {name} itself: it would hold if {name} were false and fail if {name} were true, which is a paradox'
  same_paradox: '{name} would be the same paradox'
  fails_both_ways: '{name} would be a paradox: if it is true, {if_true}, making it false, and if it is false, {if_false}, making it true'
  says_which: '{Says}, which would be {value}{ending}.'
  but_says_which: 'But {says}, which would be {value}{ending}.'
  one_left: 'At least one box must be {value}{note}. {Givens}, so it would have to be {who}.'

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
  both: [miscounted, fixed-false]
  both-group: [miscounted, fixed-false]
  float-both: [miscounted]
  the-only: [fixed-false]
  bare-number: []
  one-of: [found-true]
  # The evidence of a step shows how these are read.
  longest-word: []
  shortest-word: []
  word-mention: []
  quote: []
  clause-always: []
  topic-a: [found-true]

# These notes are given only for a speaker with several statements.
notes_on_several: [these-statements]
