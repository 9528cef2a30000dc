# Each of the cast goes with a different thing, such as a job or a city, and the story says how much of what is said is
# true. Retelling puts the story's own words for the values. docs/scene-files.md explains the format.
version: 1
include: [testimony]

scene:
  name: matching
  example_cast: [Ann, Bob, Cy]
  words: {box: person}
  layout: none
  unknowns:
    - name: match
      values: [v1, v2, v3, v4, v5, v6, v7, v8]
      different: true
      fits_cast: true
      is: '{who} goes with {value}'
      is_not: '{who} does not go with {value}'

kinds:
  match: set   # Rome or Paris

wording:
  silent_help: say what they go with, or give them something to say

phrases:
  - {id: match-value, kind: match, match: '{r:role[-plural]}', means: role(r), examples: [Ann goes with v1]}
  - id: match-or
    kind: match
    match: '(?:either )?{a:match[-disj]}(?:,|,? or) {b:match[-negated]}'
    given: or
    means: or(a, b)
    features: [disj]
    examples: [Ann goes with v1 or v2]
  - {id: match-neither, kind: match, match: 'neither {a:match[-disj]},? nor {b:match[-disj]}', means: 'not(or(a, b))', features: [disj, negated], examples: [Ann goes with neither v1 nor v2]}
  - {id: goes-with, kind: predicate, match: 'go(?:es)? with {m:match}', means: m, examples: [Ann goes with v1]}
  - {id: what-goes-with, kind: query, match: 'what does {m:member} go with\??', means: asks_for_value(m), examples: ['What does Ann go with?']}
