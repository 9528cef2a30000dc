# The sentences of explanations. A theme or scene replaces "box", "gems" and "statement" here as it does elsewhere.
# {Name} is {name} with a capital letter. A template ending in _alone is for a step that needs no earlier fact.
# docs/explain.md shows how they fit together.
wording:
  # ---- Pieces
  and: and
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
  statement_is: '{statement} is {value}'
  it_is: 'it is {value}'
  so: 'So {facts}.'
  mixed: a box with both true and false statements counts as neither

  # ---- A statement that is the same in every world
  fixed: '{Statement} is {value}{note}: {reason}.'
  fixed_so: '{Says}. That is {value}{note}: {reason}. So {facts}.'
  fixed_by_sight: you can see that without opening anything
  fixed_by_wording: the words as written settle it
  fixed_by_prize: the gems are in exactly one box, and it makes no difference which
  fixed_by_logic: it comes out that way however things stand

  # ---- A statement that what is known makes true or false
  evaluated: '{Says}{note}. {Givens}, so {facts}.'
  evaluated_so: '{Says}{note}. {Givens}, so that is {value}, and {facts}.'
  echo: '{Says}{note}. That is what {steps} found, so {facts}.'

  # ---- A statement that bears on its own truth
  cannot_be_true: '{Says}{note}. {Givens}, so if this were true, what it says would be wrong. So {facts}.'
  cannot_be_true_alone: '{Says}{note}. If this were true, what it says would be wrong. So {facts}.'
  cannot_be_false: '{Says}{note}. {Givens}, so if this were false, what it says would be right. So {facts}.'
  cannot_be_false_alone: '{Says}{note}. If this were false, what it says would be right. So {facts}.'
  cannot_say: '{Says}{note}. {Givens}, so if {opposite}, that is {value}; but {rules}. So {facts}.'
  cannot_say_alone: '{Says}{note}. If {opposite}, that is {value}; but {rules}. So {facts}.'
  only_fit: '{Says}{note}. {Givens}, so that can be said only if {facts}.'
  only_fit_alone: '{Says}{note}. That can be said only if {facts}.'
  either_way: '{Says}{note}. {Givens}. So if this is true, {facts}; and if it is false, the same follows.'
  either_way_alone: '{Says}{note}. If this is true, {facts}; and if it is false, the same follows.'
  paradox: '{Says}{note}. But {givens}, so it can be neither true nor false: each would make it the other.'
  paradox_alone: '{Says}{note}. It can be neither true nor false: each would make it the other.'

  # ---- A statement that is known to be true or false
  known: '{givens}, so {statement_is}{rules}'
  then_known: 'then {statement_is}{rules}'
  applied: '{Known}{note}. Since {givens}, {facts}.'
  applied_alone: '{Known}, so {facts}{note}.'
  applied_after: '{Known}{note}. Since {givens}, {facts}.'
  applied_after_alone: '{Known}: {facts}{note}.'
  then: 'Then, since {givens}, {facts}{note}.'
  then_alone: 'Then {facts}{note}.'
  true_clash: '{Known}. But {givens}, which makes it false{note}.'
  true_clash_alone: '{Known}. But that cannot be true{note}.'
  false_clash: '{Known}. But {givens}, which makes it true{note}.'
  false_clash_alone: '{Known}. But that cannot be false{note}.'

  # ---- Two statements with one meaning
  the_same: the same as
  the_opposite: the opposite of
  twins: '{Second} says {relation} {first}. {Givens}, so {facts}.'
  twins_alone: '{Second} says {relation} {first}, so {facts}.'
  twins_clash: '{Second} says {relation} {first}. Yet {givens}.'
  twins_clash_alone: '{Second} says {relation} {first}, and they cannot both stand.'

  # ---- Rules, premises and clues
  rule: 'by the rules, {rule}'
  the_rule_that: 'the rule that {rule}'
  premise: 'we are told {quote}'
  given: '{Opening}{note}. {Givens}, so {facts}.'
  given_alone: '{Opening}, so {facts}.'
  given_briefly: '{Opening}{note}. With {steps}, that means {facts}.'
  given_clash: 'Now {givens}, which breaks {name}{note}.'
  given_clash_alone: 'Nothing can satisfy {name}.'
  given_clash_briefly: 'After {steps}, nothing can satisfy {name}{note}.'
  what_is_left: 'Since {givens}, {facts}.'
  what_is_left_alone: 'So {facts}.'

  # ---- Suppositions
  suppose: 'Suppose {facts}.'
  supposition_fails: 'So what {steps} supposed is wrong: {facts}.'

  # ---- What it comes to
  no_world: So the puzzle contradicts itself, and has no answer.
  no_world_anyway: So that fails, but so does everything else, for the puzzle contradicts itself.
  answer_fails: So that answer is wrong.
  assumptions_fail: So these assumptions cannot all be right.
  does_not_fail: 'That does not fail: it is right. {fit}'
  stays_possible: 'That does not fail, though it is not the only answer. {fit}'
  assumptions_fit: 'That breaks nothing, and leaves one answer: {answer}.'
  assumptions_leave_open: That breaks nothing, but it leaves more than one answer.
  exactly: '{count}'
  at_least: 'at least {count}'
  open: 'Logic goes no further, and {count} answers fit.'
  all_open: 'Logic alone rules nothing out: {count} answers fit.'
  fits: 'It may be that {answer}.'
  fits_when: 'Everything fits if {answer}, where {facts}.'
  likely_unknowable: >-
    But the puzzle is meant to have one answer, and nothing settles {statements}. It has one only in a case such as
    this: {facts}. So, most likely, {answer}.
  likely_assignment: >-
    But the puzzle is meant to have one answer, so knowing which statements are true should point to one box. It does
    when {facts}, and no other case singles out a different box. So, most likely, {answer}.
  likely_symmetry: >-
    But the puzzle is meant to have one answer. Nothing tells {others} apart: any argument for one would serve for
    another. So, most likely, {answer}.
  out_of_time: The time ran out before the proof was finished. These are the steps found so far.
  no_time: The time ran out before a first step was found.

  # ---- Hints
  start_from: 'Start from {what}.'
  finish_with: 'One step is left. Look at {what}.'
  nothing_to_start_from: Logic alone rules nothing out here. Ask what would have to be so for there to be just one answer.

# The note of a phrase listed here is given only when a step finds its statement true or false, or takes it to be, as
# listed. Other notes are given the first time that their statement is used.
notes:
  and: [found-false, taken-false]
  but: [found-false, taken-false]
  or: [found-true]
  if: [found-true, taken-false]
  if-then: [found-true, taken-false]
  only-if: [found-true, taken-false]
  neither: [found-false]
  both: [found-false]
  both-group: [found-false]
  the-only: [found-false, taken-true]
