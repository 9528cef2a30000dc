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
  it_is: 'the statement is {value}'
  this_is: 'this statement is {value}'
  both_are: '{names} are both {value}'
  all_are: '{names} are all {value}'
  has_one: '{who} has a {value} statement'
  has_only: '{who} has only {value} statements'
  has_both: '{who} has both true and false statements'
  since: '{facts}, since {rules}'
  so: 'So {facts}.'
  mixed: a box with both true and false statements counts as neither
  blank: 'a box with no statement is neither true nor false'
  picks_out: 'here that makes it a claim about {names}'
  itself: 'itself'
  statement_word: 'statement'

  # ---- A statement that is the same in every world
  fixed: '{Says}, {reason}{note}. So {facts}.'
  true_by_sight: 'and a look around bears that out'
  false_by_sight: 'but a look around shows otherwise'
  false_by_note: 'but {note}'
  true_by_wording: 'and the words on the boxes bear that out'
  false_by_wording: 'but the words on the boxes show otherwise'
  true_by_prize: 'which holds whichever single box has the gems'
  false_by_prize: 'which fails whichever single box has the gems'
  true_by_logic: 'which holds however things stand'
  false_by_logic: 'which fails however things stand'

  # ---- A statement that what is known makes true or false
  evaluated: '{Says}{note}. {Givens}, so {facts}.'
  evaluated_so: '{Says}{note}. {Givens}, so that is {value}, and {facts}.'
  evaluated_here: '{Says}{note}, so {facts}.'
  evaluated_here_so: '{Says}{note}, which is then {value}, so {facts}.'
  echo: '{Says}{note}. That agrees with {steps}, so {facts}.'

  # ---- A statement that bears on its own truth
  cannot_be_true: '{Says}{note}. {Givens}, so if this were true, what it says would be wrong. So {facts}.'
  cannot_be_true_alone: '{Says}{note}. If this were true, what it says would be wrong. So {facts}.'
  cannot_be_false: '{Says}{note}. {Givens}, so if this were false, what it says would be right. So {facts}.'
  cannot_be_false_alone: '{Says}{note}. If this were false, what it says would be right. So {facts}.'
  cannot_say: '{Says}{note}. {Givens}, so if {opposite}, that is {value}; but {rules}. So {facts}.'
  cannot_say_alone: '{Says}{note}. If {opposite}, that is {value}; but {rules}. So {facts}.'
  only_fit: '{Says}{note}. {Givens}, so that can be said only if {facts}.'
  only_fit_alone: '{Says}{note}. That can be said only if {facts}.'
  either_way: '{Says}{note}. {Givens}. So whether this statement is true or false, {facts}.'
  either_way_alone: '{Says}{note}. Whether this statement is true or false, {facts}.'
  paradox: '{Says}{note}. But {givens}, so calling this statement true makes it wrong, and calling it false makes it right.'
  paradox_alone: '{Says}{note}. But calling this statement true makes it wrong, and calling it false makes it right.'
  paradox_if: '{Says}{note}. {Givens}, so if {opposite}, calling this statement true makes it wrong, and calling it false makes it right. So {facts}.'
  paradox_if_alone: '{Says}{note}. If {opposite}, calling this statement true makes it wrong, and calling it false makes it right. So {facts}.'
  unsayable: '{Says}{note}. But {givens}, so this is false from a truthful speaker and true from a liar: neither could say it.'
  unsayable_alone: '{Says}{note}. But this is false from a truthful speaker and true from a liar: neither could say it.'
  unsayable_if: '{Says}{note}. {Givens}, so if {opposite}, this is false from a truthful speaker and true from a liar, and neither could say it. So {facts}.'
  unsayable_if_alone: '{Says}{note}. If {opposite}, this is false from a truthful speaker and true from a liar, and neither could say it. So {facts}.'

  # ---- A statement that is known to be true or false
  known: '{givens}, so {statement_is}{rules}'
  then_known: 'then {statement_is}{rules}'
  applied: '{Known}, and {givens}. So {facts}{note}.'
  applied_alone: '{Known}, so {facts}{note}.'
  applied_after: '{Known}. Since {givens}, that means {facts}{note}.'
  applied_after_alone: '{Known}: {facts}{note}.'
  then: 'Since {givens}, it follows that {facts}{note}.'
  then_alone: 'Then {facts}{note}.'
  true_clash: '{Known}. But {givens}, which makes that statement false{note}.'
  true_clash_alone: '{Known}. But then what it says is wrong{note}.'
  false_clash: '{Known}. But {givens}, which makes that statement true{note}.'
  false_clash_alone: '{Known}. But then what it says is right{note}.'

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
  given_clash_briefly: '{Opening}{note}. After {steps}, that cannot be.'
  introduced: '{Opening}{note}. {Givens}, so {facts}.'
  introduced_alone: '{Opening}{note}. So {facts}.'
  introduced_clash: '{Opening}{note}. That cannot be, since {givens}.'
  introduced_clash_alone: '{Opening}{note}. That cannot be.'
  what_is_left: '{Givens}, so {facts}.'
  what_is_left_briefly: 'With {steps}, just one case is left: {facts}.'
  what_is_left_alone: 'So {facts}.'

  # ---- Suppositions
  suppose: 'Suppose {facts}.'
  supposition_fails: 'So what {steps} supposed is wrong: {facts}.'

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
    But the puzzle is meant to have one answer, and nothing settles {statements}. If {facts}, just one box is left,
    and no other case singles out a different one. So, most likely, {answer}.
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
  bare-number: [found-false, taken-true, taken-false, fixed-false, other]

# These notes are given only for a speaker with several statements.
notes_on_several: [these-statements]
