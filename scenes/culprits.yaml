# Any number of the suspects may be guilty. The story says how many, and who lies. docs/scene-files.md explains the format.
version: 1
include: [whodunit]

scene:
  name: culprits
  example_cast: [Ann, Bob, Cy]
  words: {box: suspect}
  layout: none
  unknowns:
    - {name: culprit, count: any, is: '{who} is guilty', is_not: '{who} is innocent'}

wording:
  # A reply gives one of these for each suspect.
  picked: guilty
  not_picked: innocent

phrases:
  - {id: culprits, kind: noun, match: culprits, means: guilty, features: [box, narrowed, plural], examples: [The culprits are lying]}
  # With several, "the culprit" may be any one of them, or each, and so is not read.
  - {id: culprit, kind: property, match: 'an? <culprit>', means: guilty, features: [nominal], examples: [Ann is a thief]}
  - {id: was-the-culprit, kind: predicate, match: was guilty, means: guilty, examples: [Bob was guilty]}
  - {id: who-must, kind: query, match: 'name those who must be {p:property[adjective]}\??', means: asks_who_must(p), examples: ['Name those who must be guilty']}
