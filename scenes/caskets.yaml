# Portia's caskets: one holds the portrait, and the story says how many inscriptions are true, or who made which
# casket. It has all the Parlor's English, and none of its rules. docs/scenes.md explains the format.
version: 1
include: [parlor, story]

scene:
  name: caskets
  example_cast: [gold, silver, lead, '2']
  words: {box: casket, gems: portrait, statement: inscription}
  unknowns:
    - {name: gems, is: 'the gems are in {who}', is_not: 'the gems are not in {who}'}
    - {name: maker, values: [Bellini, Cellini], optional: true, is: '{who} was made by {value}', is_not: '{who} was not made by {value}'}
  rules:
    - {says: Bellini's caskets have only true inscriptions, means: 'all(role("Bellini"))(displays(none(false)))'}
    - {says: Cellini's caskets have only false inscriptions, means: 'all(role("Cellini"))(displays(none(true)))'}
  answer: gems

spellings:
  casket: box
  caskets: boxes
  portrait: prize
  picture: prize
  # Slips in the published sets.
  portriat: prize
  statments: statements
  with a no: with no

terms:
  - 'same_maker: relation = x => y => iff(role("Bellini", x), role("Bellini", y))'

fragments:
  made: made|fashioned|crafted|built
  maker: maker|craftsman

wording:
  story_example: 'write a line for each casket, such as "Gold: The portrait is in this casket."'

phrases:
  # ---- The story
  - id: speaker
    kind: speaker
    match: '(?:the )?{who:word}(?: box)?'
    means: who
    examples: ['Gold: The portrait is here']
  - id: casket-numbered
    kind: speaker
    match: 'box (?:number )?{who:word}'
    means: who
    examples: ['Casket 2: The portrait is here']
  - id: inscription-on
    kind: speaker
    match: '(?:the )?(?:inscriptions?|statements?) on (?:the )?{who:word}(?: box)?'
    means: who
    examples: ['The inscription on the gold casket reads: "The portrait is here."']
  - id: casket-cast
    kind: story
    match: '(?:there are|portia has|portia had) {n:number} boxes[:,-] {a:word}, {b:word},? and {c:word}'
    means: together(headcount(n), together(meets(a), together(meets(b), meets(c))))
    examples: ['There are three caskets: gold, silver and lead']
  - id: where-is-it
    kind: story
    match: '(?:so,? )?(?:which box (?:has|holds|contains|hides) the prize|where is the prize|in which box is the prize|which box should (?:you|the suitor) (?:choose|pick|open))\?'
    means: nothing_new
    examples: ['Which casket holds the portrait?']

  # ---- Inscriptions
  - id: made-by
    kind: property
    match: '(?:<made> by|the work of) {r:role}'
    means: role(r)
    examples: [Casket 2 is made by Bellini]
  - id: was-made
    kind: predicate
    match: '(?:was|were) {p:property}'
    given: '<made>|work'
    means: p
    examples: [This casket was made by Cellini]
  - id: maker-made
    match: '{r:role} <made> {s:subject}'
    means: is(s, role(r))
    examples: [Bellini made the gold casket]
  - id: same-maker
    kind: property
    match: '<made> by the same <maker> as {s:standard}'
    means: related(same_maker, s)
    examples: [This casket was made by the same maker as casket 2]
  - id: different-maker
    kind: property
    match: '<made> by a different <maker> (?:than|from) {s:standard}'
    means: related(not(same_maker), s)
    examples: [This casket was made by a different maker than casket 2]
  - id: made-fragment
    match: '{p:property[-nominal -adjective]}'
    given: '<made> by'
    means: p(my_box)
    features: [whole]
    examples: [Fashioned by the same maker as 2]
