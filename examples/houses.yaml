# A logic grid, in which nobody speaks. Try: parlor solve --scene examples/houses.yaml examples/houses.txt
version: 1
include: [story]

scene:
  name: houses
  cast: ['1', '2', '3']
  words: {box: house}
  layout: row
  unknowns:
    - {name: colour, values: [red, green, blue], different: true, is: '{who} is {value}', is_not: '{who} is not {value}'}
    - {name: drink, values: [tea, milk, coffee], different: true, is: '{who} has {value}', is_not: '{who} has no {value}'}
    - {name: pet, values: [cat, dog, fish], different: true, is: '{who} has the {value}', is_not: '{who} has no {value}'}
  answer: [colour, drink, pet]

spellings: {house: box, houses: boxes, '1': '1'}

phrases:
  - {id: house, kind: noun, match: box, means: box, features: [box], examples: [The middle house is red]}
  - id: house-numbered
    kind: subject
    match: 'box {m:member}'
    means: the_one(m)
    features: [named, definite, single, box]
    examples: [House 1 is red]
  - {id: painted, kind: property, match: '{r:role}', means: role(r), features: [adjective], examples: [The red house is leftmost]}
  - {id: has-thing, kind: content, match: '(?:the |a )?{r:role}', means: role(r), features: [prize], examples: [The house with the cat has tea]}
