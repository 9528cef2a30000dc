# Knights, knaves and spies, one of each. Try: parlor solve --scene examples/spies.yaml examples/spies.txt
version: 1
include: [people]

scene:
  name: spies
  example_cast: [Ann, Bob, Cy]
  words: {box: person}
  unknowns:
    - name: role
      values: [knight, knave, spy]
      is: '{who} is the {value}'
      is_not: '{who} is not the {value}'
  rules:
    - No knight makes a false statement
    - No knave makes a true statement
    - Exactly one person is a knight
    - Exactly one person is a knave
    - Exactly one person is a spy
  answer: role

phrases:
  - id: one-of-each
    kind: story
    match: 'one is a knight, one (?:is )?a knave,? and one (?:is )?a spy'
    means: nothing_new
    examples: ['One is a knight, one a knave and one a spy']
  - id: how-they-speak
    kind: story
    match: 'the knight always tells the truth, the knave always lies,? and the spy (?:may|can) say anything'
    means: nothing_new
    examples: ['The knight always tells the truth, the knave always lies, and the spy can say anything']
  - id: undercover
    kind: property
    match: undercover
    same_as: a spy
    examples: [Ann is undercover or I am a knave]
