# One of the suspects did it, and the story says who lies. docs/scene-files.md explains the format.
version: 1
include: [testimony]

scene:
  name: whodunit
  example_cast: [Ann, Bob, Cy]
  words: {box: suspect}
  layout: none
  unknowns:
    - {name: culprit, is: '{who} did it', is_not: '{who} did not do it'}

terms:
  - 'guilty: set = holds("culprit")'

fragments:
  person: suspect|person
  people: suspects|people|persons|men|women
  meet: questions?|questioned|interviews?|interviewed|arrests?|arrested|meets?|met
  visitor: you|we|i|the (?:police|detective|inspector)
  culprit: culprit|thief|criminal|murderer|killer|perpetrator
  did_it: did it|committed the crime
  do_it: do it|commit the crime

wording:
  silent_help: say whether they did it, or give them something to say

phrases:
  # ---- The story
  - id: suspects-are
    kind: story
    match: 'the suspects (?:are|were):? {c:cast}'
    means: c
    examples: ['The suspects are Ann, Bob and Cy']
  - id: who-did-it
    kind: question
    match: '(?:who|which(?: one| of them| suspect)?) (?:<did_it>|(?:is|was) (?:guilty|the <culprit>))|whodunit'
    means: nothing_new
    examples: ['Who did it?']
  - id: who-is-which
    kind: question
    match: 'who the <culprit> (?:is|was)'
    means: nothing_new
    examples: ['Can you tell who the thief is?']

  # ---- What they say
  - {id: suspect, kind: noun, match: suspect, means: box, features: [box], examples: [Every suspect is lying]}
  - {id: suspects, kind: noun, match: suspects, means: box, features: [box, plural], examples: [Two suspects are lying]}
  - {id: guilty, kind: property, match: guilty, means: guilty, features: [adjective], examples: [Ann is guilty]}
  - {id: innocent, kind: property, match: innocent, means: not(guilty), features: [adjective], examples: [Ann is innocent]}
  - {id: culprit, kind: noun, match: '<culprit>|guilty party', means: guilty, features: [box, narrowed, adjective], examples: [The thief is lying]}
  - {id: the-guilty, kind: group, match: the guilty, means: group_of(guilty), examples: [The guilty always lie]}
  - {id: the-innocent, kind: group, match: 'the innocents?', means: group_of(not(guilty)), examples: [The innocent tell the truth]}
  - {id: was-the-culprit, kind: predicate, match: 'was (?:the <culprit>|guilty)', means: guilty, examples: [Bob was the murderer]}
  - {id: did-it, kind: predicate, match: '<did_it>', means: guilty, examples: [Bob did it]}
  - {id: did-not-do-it, kind: predicate, match: 'did not <do_it>', means: not(guilty), features: [negated], examples: ["I didn't do it"]}
  - {id: it-was, match: 'it was {s:subject[-pronoun]}', means: 'is(s, guilty)', examples: [It was Bob or Cy]}
  - {id: it-was-not, match: '(?:it was )?not {s:subject[named]}', means: 'not(is(s, guilty))', features: [whole], examples: ["It wasn't me"]}
  # Beside the reading in which they do lie, since it may say only that nobody else does.
  - id: only-such-ones
    match: 'only the {s:property[adjective]} {p:predicate}'
    means: all(and(box, said_of(p)))(s)
    examples: [Only the guilty lie]
