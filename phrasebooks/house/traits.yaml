# What is known of some things from the start: a scene's or a project's `traits`.
version: 1
include: [english]

phrases:
  - id: trait
    kind: property
    match: '{t:trait}'
    means: has_trait(t)
    features: [adjective]
    examples: [Every golden box is empty]
