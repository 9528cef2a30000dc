# One of the cast has done something, in a scene where each also has a role. Its unknown is an optional `culprit`.
version: 1
include: [people]

phrases:
  - {id: guilty, kind: property, match: guilty, means: 'holds("culprit")', features: [adjective], examples: [Ann is guilty]}
  - {id: innocent, kind: property, match: innocent, means: 'not(holds("culprit"))', features: [adjective], examples: [Ann is innocent]}
  - {id: culprit, kind: noun, match: culprit, means: 'holds("culprit")', features: [box, narrowed, adjective], examples: [The culprit is a knave]}
