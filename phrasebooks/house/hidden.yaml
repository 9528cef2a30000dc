# Things besides the prize, each in one box: a project's `hidden`. All that can be said of the prize's place can be said
# of theirs. They may share a box with the prize, or with each other.
version: 1
include: [parlor]

wording:
  has_hidden: '{who} holds the {name}'
  lacks_hidden: '{who} does not hold the {name}'
  hidden_told: 'exactly one box holds the {name}; it may hold other things too, and is still "empty" without the gems'

phrases:
  - id: hidden-thing
    kind: prize
    match: '(?:the |an? )?{h:hidden}'
    means: holds(h)
    examples: [The box with the mimic lies]
  # As a property it could be joined to another, and "next to the crown and the key" would then say that this is the key.
  - {id: is-hidden-thing, kind: predicate, match: '(?:is|am) (?:the|an?) {h:hidden}', means: holds(h), features: [singular], examples: [I am the mimic]}
  - id: is-not-hidden-thing
    kind: predicate
    match: '(?:is|am) not (?:the|an?) {h:hidden}'
    means: not(holds(h))
    features: [singular, negated]
    examples: [I am not the mimic]
  - {id: in-hidden-thing, kind: place, match: '<in> the {h:hidden}', means: some(holds(h)), examples: [The gems are not in the mimic]}
  - {id: never-has, kind: predicate, match: 'never <has> {p:prize}', means: not(p), features: [negated], examples: [The mimic never holds the gems]}
  - id: prize-as-place
    kind: subject
    match: '{p:prize}'
    means: some(p)
    features: [box, prize, definite]
    plain: 'the box with {p}'
    examples: [No true box is next to the mimic]
  - id: hidden-thing-does
    match: '(?:the|an?) {h:hidden} {p:predicate[-conj -disj]}'
    means: tell(some(holds(h)), p)
    fallback: true
    examples: [The mimic always lies]
  - id: hidden-things-box
    kind: subject
    match: "the {h:hidden}(?:'s)? <box>"
    means: some(holds(h))
    features: [definite, single, box]
    examples: ["The mimic's box is false"]
  - id: with-other-thing
    kind: place
    match: '(?:in the same <box> as|with|together with) {p:prize}'
    means: some(p)
    examples: [The mimic is not with the gems]
  - id: things-together
    match: '{p:prize} and {q:prize} (?:are (?:in the same <box>|in one <box>|together)|share a <box>)'
    means: some(p)(q)
    examples: [The mimic and the gems are in the same box]
  - id: things-apart
    match: '{p:prize} and {q:prize} (?:are (?:(?:not|never) (?:in the same <box>|together)|in (?:different|separate) <boxes>)|(?:never|do not) share a <box>)'
    means: none(p)(q)
    examples: [The mimic and the gems are in different boxes]
  - id: things-side-by-side
    match: '{p:prize} and {q:prize} (?:are|sit) (?:(?:next to|beside|adjacent to) (?:each other|one another)|side by side|in (?:adjacent|neighbouring) <boxes>)'
    means: some(p)(next_to(some(q)))
    examples: [The mimic and the gems are next to each other]
  - id: neither-thing-is
    match: 'neither {p:prize} nor {q:prize} <be> {w:place[definite]}'
    means: not(is(w, or(p, q)))
    examples: [Neither the mimic nor the gems are here]
  - id: empty
    kind: property
    match: 'empty|gem-?less|vacant|gem-free'
    means: not(gems)
    note: '"empty" means without the gems, whatever else is there'
    features: [adjective]
    examples: [This box is empty]

  # ---- Words that meant the prize, and may now mean something else
  - id: has-something
    kind: predicate
    match: '(?:contain|hold|hide)s? something|(?:has|have) something (?:inside|in (?:it|me))'
    refuse: that may be the gems, or anything that is hidden
    examples: [The black box contains something]
  - id: doubt-nothing-at-all
    match: '{_s:sentence}'
    given: 'nothing|anything'
    unless: 'says? nothing|nothing (?:but|<written>|on)|anything but'
    features: [whole]
    refuse: that may speak of the gems, or of all that is hidden
    examples: [The black box contains nothing]
  - id: doubt-two-things-as-one-place
    kind: subject
    match: '{_p:prize} (?:and|n?or) {_q:prize}'
    given: '(?:to|beside|of|from|opposite|facing|above|below|as|touch(?:es)?|borders?|neighbours?) (?:the|an?)'
    unless: between
    features: [box, prize]
    refuse: say it of each in a clause of its own
    examples: [I am next to the mimic or the gems]
  - id: doubt-other-than-hidden
    match: '(?:the|an?) {_h:hidden} <be> {_w:place}'
    given: '(?:to|beside|of|from|opposite|facing|above|below|as|between|and) (?:(?:the|every|each|any|no|an?|both|all|one|two) )?(?:other|another)'
    refuse: '"other" may leave out the box that holds it, or the speaker'
    examples: [The mimic is next to another liar]
  - id: doubt-hidden-it
    kind: prize
    match: '(?:the |an? )?{_h:hidden}'
    given: '(?:it|they) <be> (?:not )?(?:in|inside|here|next|beside|opposite|above|below|to|on|between)|(?:<has>|find|with) (?:it|them)'
    refuse: '"it" or "they" may be this, or the gems, or a box'
    examples: ['If the mimic is not with the prize, it is in the blue box']
  - id: locating
    kind: property
    match: '(?:<claiming>|about|telling you) where (?:the )?(?:gems|prize|treasure) <be>(?: hidden| located)?'
    refuse: that is not read in a game with other hidden things
    examples: [Every statement claiming where the gems are is false]
  - id: locates
    kind: predicate
    match: '(?:<claims>|tells? you) where (?:the )?(?:gems|prize|treasure) <be>(?: hidden| located)?'
    refuse: that is not read in a game with other hidden things
    examples: [No statement says where the gems are]
