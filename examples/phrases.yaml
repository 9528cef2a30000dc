# Phrases of your own. Try: parlor parse --phrasebook examples/phrases.yaml 'The treasure naps in a hollow box'
version: 1
phrases:
  - id: treasure-naps
    match: 'the treasure naps (?:in|inside) {where:subject}'
    same_as: 'the gems are in {where}'
    examples: [The treasure naps inside a box next to this box]
  - id: hollow
    kind: property
    match: 'hollow|bereft of jewels'
    same_as: empty
    examples: [This box is bereft of jewels, A hollow box is true]
  - id: glitters
    kind: predicate
    match: 'glitters?'
    same_as: holds the gems
    examples: [The blue box does not glitter]
