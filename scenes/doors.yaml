# Doors in a row, each with a sign. Behind each is a lady, a tiger or nothing, and the story says how many there are of
# each, and which signs are true. docs/scene-files.md explains the format.
version: 1
include: [story, row]

scene:
  name: doors
  example_cast: ['1', '2', '3']
  words: {box: door, statement: sign}
  unknowns:
    - name: content
      values: [lady, tiger, nothing]
      called: {lady: a lady, tiger: a tiger}
      is: '{who} hides {value}'
      is_not: '{who} does not hide {value}'
      denied: {nothing: '{who} is not empty'}

spellings:
  # Door 1 is not the "one" of "only one is true".
  '1': '1'
  door one: door 1
  door two: door 2
  door three: door 3
  room one: room 1
  room two: room 2
  room three: room 3

terms:
  - 'empty: set = role("nothing")'

kinds:
  occupant: set     # lady

fragments:
  box: door|room
  boxes: doors|rooms
  statement: sign|statement
  statements: signs|statements
  behind: behind|in|inside

wording:
  story_example: 'write a line for each door, such as "Door 1: There is a tiger behind this door."'
  reported_it: it its
  readings_open_in_premises: the

phrases:
  # ---- The story
  - {id: speaker, kind: speaker, match: '<box> (?:number |#)?{who:word}', means: who, examples: ['Door 2: This door hides a lady']}
  - id: sign-on
    kind: speaker
    match: '(?:the )?<statement> (?:on|of) {who:speaker}'
    means: who
    examples: ['The sign on door 1 reads: "This door hides a lady."']
  - id: doors-counted
    kind: story
    match: '(?:there are|(?:before|in front of) you (?:are|stand)|you (?:face|see)) {n:number} <boxes>'
    means: headcount(n)
    examples: [There are three doors]
  - id: what-doors-hide
    kind: story
    match: '(?:behind each <box> is|each <box> (?:hides|holds|contains)) (?:either )?a lady, a tiger,? or nothing'
    means: nothing_new
    examples: ['Behind each door is a lady, a tiger or nothing']
  - id: what-is-behind
    kind: story
    match: '(?:what is <behind> (?:each|which|every) <box>|which <box> (?:hides|holds|has|contains|leads to) (?:what|the (?:lady|tiger))|where is the (?:lady|tiger)|which <box> should (?:you|he|she) (?:choose|pick|open))\?'
    means: asks
    examples: ['What is behind each door?']
  - id: where-is-occupant
    kind: query
    match: '(?:which <box> (?:hides|holds|has|contains|leads to)|where is) the {o:occupant}\??'
    means: asks_who(o)
    examples: ['Where is the tiger?']
  - {id: what-does-it-hide, kind: query, match: 'what does <box> {m:member} hide\??', means: 'asks_for_value(m)', examples: ['What does door 2 hide?']}
  - id: door-to-choose
    kind: query
    match: 'which <box> should (?:you|he|she) (?:choose|pick|open)\??'
    means: 'asks_who(role("lady"))'
    examples: ['Which door should you open?']

  # ---- The signs
  - {id: door, kind: noun, match: '<box>', means: box, features: [box], examples: [Every door is empty]}
  - {id: doors, kind: noun, match: '<boxes>', means: box, features: [box, plural], examples: [Two doors are empty]}
  - {id: this-door, kind: subject, match: 'this <box>', means: this_box, features: [named, definite, single, box], examples: [This door is empty]}
  - id: door-named
    kind: subject
    match: '<box> (?:number )?{m:member}'
    means: the_one(m)
    features: [named, definite, single, box]
    examples: [Door 2 is empty]
  - id: doors-named
    kind: subject
    match: '<boxes> {a:member} and {b:member}'
    means: by_name(and(the_one(a), the_one(b)))
    features: [conj, plural]
    examples: [Doors 2 and 3 are empty]
  - id: sign-named
    kind: subject
    match: 'sign (?:number )?{m:member}'
    means: the(and(statement, part_of(m)))
    features: [definite, single]
    examples: [Sign 2 is true]
  - {id: lady, kind: occupant, match: 'lady|princess', means: 'role("lady")', examples: [Door 1 hides a lady]}
  - {id: tiger, kind: occupant, match: tiger, means: 'role("tiger")', examples: [Door 1 hides a tiger]}
  # A story with three things behind its doors is retold with this for the third, in the place of nothing.
  - {id: third-thing, kind: occupant, match: dud, means: empty, examples: [Door 1 hides a dud]}
  - {id: empty, kind: property, match: empty, means: empty, features: [adjective], examples: [Door 1 is empty]}
  - {id: has-nothing, kind: predicate, match: '(?:contain|hold|hide)s? nothing', means: empty, features: [negated, denial], examples: [Door 1 hides nothing]}
  - {id: has-occupant, kind: content, match: '(?:a|the) {o:occupant}', means: o, features: [prize], examples: [The door with the lady is true]}
  - {id: has-no-occupant, kind: content, match: 'no {o:occupant}', means: not(o), features: [prize, denial], examples: [Door 1 hides no tiger]}
  - {id: have-occupants, kind: predicate, match: '(?:hide|hold|contain) tigers', means: 'role("tiger")', features: [plural], examples: [The other doors hide tigers]}
  - {id: leads-to, kind: predicate, match: 'leads? to (?:a|the) {o:occupant}', means: o, examples: [Door 1 leads to a tiger]}
  - id: occupant-is
    match: '(?:there is a|a|the) {o:occupant} (?:is )?<behind> {s:subject[-statement -negated -group]}'
    means: is(s, o)
    examples: [There is a tiger behind this door]
  - id: occupant-is-not
    match: '(?:there is no|no) {o:occupant} (?:is )?<behind> {s:subject[named box]}'
    means: not(is(s, o))
    examples: [There is no tiger behind door 2]
  - id: the-occupant-is-not
    match: '(?:a|the) {o:occupant} is not <behind> {s:subject[named box]}'
    means: not(is(s, o))
    examples: [The lady is not behind door 2]
  - {id: nothing-is, match: '(?:there is nothing|nothing is) <behind> {s:subject[named box]}', means: 'is(s, empty)', examples: [There is nothing behind door 3]}
  - id: behind-is
    match: '<behind> {s:subject[box -negated]},? (?:there )?is (?:a|the) {o:occupant}'
    means: is(s, o)
    examples: [Behind door 2 is a lady]
  - id: one-of-each-content
    match: 'one <box> (?:hides|holds|contains) a lady, (?:one|another) (?:(?:hides|holds|contains) )?a tiger,? and (?:one|the third|the other) (?:is empty|(?:(?:hides|holds|contains) )?nothing)'
    means: and(equal(count(role("lady")), 1), equal(count(role("tiger")), 1), equal(count(empty), 1))
    features: [whole]
    examples: ['One door hides a lady, one a tiger, and one is empty']
  - id: same-content
    kind: mutual
    match: '(?:hide|hold|contain) the same(?: thing)?'
    means: same_value("content")
    examples: [Door 1 and door 2 hide the same thing]
  # A premise has no door of its own, so these stand for all the signs there.
  - id: all-these-signs
    kind: group
    match: 'these {n:noun[plural statement]}'
    means: group_of(n)
    examples: [At most one of these signs is true]
  - id: topic-a
    kind: topic
    match: '{_s:subject[indefinite -other]}'
    features: [indefinite]
    refuse: that may speak of every such one, or of at least one
    examples: [A door with a tiger is false]
  - id: all-the-counted-signs
    kind: group
    match: '(?:the|these) {m:number} {n:noun[plural statement -qualified]}'
    given: 'of (?:the|these) (?:two|2)|three|four|five|six'
    means: so_many_here(m, n)
    examples: [At most one of the three signs is true]
  # Among three, "neither" does not say which two. This rival then disagrees with the usual meaning.
  - {id: neither-of-all, kind: determiner, match: neither, means: none, examples: [Neither sign is true]}
  - id: doubt-sign-on-a-door
    match: '{_s:sentence}'
    given: '<statement> (?:on|of) an?'
    features: [whole]
    refuse: that may speak of every such door, or of at least one
    examples: [The sign on a door with a tiger is false]
  - id: doubt-the-right-door
    match: '{_s:sentence}'
    given: '(?:right|wrong|correct|incorrect) (?:<box>|one)'
    features: [whole]
    refuse: that may be the door to choose, or may speak of its sign or its place
    examples: [Door 2 is the correct door]
