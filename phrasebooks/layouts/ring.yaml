# Things in a ring, listed clockwise. Left and right depend on which way one faces, so they are not read.
version: 1
include: [row]

terms:
  - 'between_in_ring(y: thing, z: thing): set = x => and(beside(x, y), beside(x, z), apart(y, z))'
  - 'has_on_each_side(s: set): set = x => and(box(x), all(beside(x))(s))'

kinds:
  turning: relation   # clockwise from: the first thing is the next one that way from the second

fragments:
  opposite: '(?:directly |diametrically |straight |right )?(?:opposite(?: to| from| of)?|across(?: the (?:ring|table|circle))? from|facing)'
  each_side: (?:on|to) (?:both sides|either side|each side)

wording:
  layout_help: use "next to", "opposite", "between" or "directly clockwise from"

swaps:
  - [next to, opposite]
  - [clockwise, anticlockwise]

phrases:
  - id: opposite-in-ring
    kind: property
    match: '<opposite> {s:subject}'
    means: related(across, s)
    features: [position]
    examples: [The gems are in the box opposite this box]
  - id: opposite-one
    kind: property
    match: '(?:directly )?opposite|across the (?:ring|table|circle)'
    means: x => from_here_or_there(across(x))
    unless: are (?:directly )?opposite
    features: [position]
    examples: [The box opposite is true]
  - id: opposite-box
    kind: noun
    match: 'opposite {n:noun[box -narrowed -plural]}'
    means: and(n, x => from_here_or_there(across(x)))
    features: [box, narrowed]
    examples: [The opposite box is true]
  - {id: my-opposite, kind: belonging, match: opposite, means: across, features: [box], examples: [My opposite is true]}
  - {id: faces, kind: predicate, match: 'faces? {s:subject}', means: 'related(across, s)', examples: [This box faces a liar]}
  - id: mutually-opposite
    kind: mutual
    match: '(?:are|sit|stand) (?:<opposite> (?:each other|one another)|opposite)|face (?:each other|one another)'
    means: across
    features: [position]
    examples: [The blue and white boxes are opposite each other]
  - {id: clockwise, kind: turning, match: clockwise, means: 'x => y => clockwise(y, x)', examples: [The box clockwise from me is true]}
  - id: anticlockwise
    kind: turning
    match: anti-?clockwise|counter-?clockwise
    means: clockwise
    examples: [The box anticlockwise from me is true]
  - id: directly-round-from
    kind: property
    match: '(?:<directly>|one (?:step|place|seat)|next) {t:turning} (?:from|of|to) {s:subject}'
    means: related(t, s)
    features: [position]
    examples: [The gems are directly clockwise from the white box]
  - id: two-places-round-from
    kind: property
    match: '(?:exactly )?two (?:steps|places|seats|<boxes>) {t:turning} (?:from|of) {s:subject}'
    means: x => s(y => some(t(x))(z => t(z, y)))
    features: [position]
    examples: [The gems are two places clockwise from me]
  - id: the-one-round-from
    kind: subject
    match: 'the (?:next )?{n:noun[box -narrowed -plural]} {t:turning} (?:from|of) {s:subject[single]}'
    means: the(and(n, related(t, s)))
    features: [definite, single, box]
    examples: [The next box clockwise from me is true]
  - id: the-next-round
    kind: subject
    match: 'the next {n:noun[box -narrowed -plural]}(?: going)? {t:turning}'
    means: the(and(n, x => from_here_or_there(t(x))))
    features: [definite, single, box]
    examples: [The next box clockwise is true]
  - id: neighbour-round
    kind: belonging
    match: '{t:turning} neighbour'
    means: x => y => t(y, x)
    features: [box]
    examples: [My clockwise neighbour is true]
  - id: doubt-somewhere-round
    kind: place
    match: '{_t:turning} (?:from|of) {_s:subject}'
    features: [position]
    refuse: in a ring, every other box is some way round; for the next one, say "directly"
    examples: [The gems are clockwise from this box]

  # Any box is between two others one way round or the other, so here it means that they are its two neighbours.
  - id: between
    kind: property
    match: '(?:directly |immediately |right )?(?:in )?between {a:subject[-conj -disj]} and {b:subject[-conj -disj]}'
    means: x => a(y => b(z => between_in_ring(y, z, x)))
    unless: somewhere|anywhere
    note: in a ring, "between" means that they are its two neighbours
    features: [position]
    examples: [This box is between the blue box and the black box]
  # Beside that reading, so that it is refused where the two are further apart.
  - id: between-named
    kind: property
    match: '(?:in )?between {a:subject[named]} and {b:subject[named]}'
    means: x => a(y => b(z => presuming("in a ring, that may be either way round", exists(between_in_ring(y, z)), between_in_ring(y, z, x))))
    unless: somewhere|anywhere|directly|immediately
    features: [position]
    examples: [This box is between the blue box and the black box]
  - id: between-two
    kind: property
    match: '(?:(?:in )?between|flanked by|sandwiched between) (?:two |2 )?{n:noun[plural]}'
    means: has_on_each_side(n)
    unless: somewhere|anywhere
    note: in a ring, "between" means that they are its two neighbours
    features: [position]
    examples: [This box is between two empty boxes]
  - id: between-group
    kind: property
    match: '(?:in )?between {g:group[-conj]}'
    means: x => about(x, has_on_each_side(members(g))(x))
    unless: somewhere|anywhere
    features: [position]
    examples: [This box is between the other two]
  - id: there-is-one-on-each-side
    match: 'there <be> (?:an? )?{n:noun[box]} <each_side> of {s:subject}'
    means: is(s, has_on_each_side(n))
    unless: '<negation>'
    examples: [There is an empty box on each side of the white box]
  - id: those-on-both-sides
    kind: noun
    match: '{n:noun[box plural -local]} <each_side> of {s:subject[definite]}'
    means: and(n, next_to(s))
    features: [narrowed]
    like: n
    unless: '<negation>'
    examples: [The boxes on either side of the gems are false]
  - id: has-one-on-each-side
    kind: content
    match: 'an? {n:noun[box]} on (?:both sides|each side)(?: of it)?'
    means: has_on_each_side(n)
    examples: [The white box has a liar on each side]
  - id: doubt-grid-in-ring
    kind: property
    match: '(?:in|at|on) (?:an?|the|one) corner|corner|diagonal'
    features: [position, adjective]
    refuse: the boxes stand in a ring, which has no corners
    examples: [The gems are in a corner]
  - id: doubt-above-in-ring
    kind: property
    match: '(?:<directly> )?(?:above|below|beneath|under|underneath) {_s:subject[box]}'
    unless: '<statement>|<statements>|this one'
    features: [position]
    refuse: the boxes stand in a ring, so none is above another
    examples: [The gems are above the white box]
