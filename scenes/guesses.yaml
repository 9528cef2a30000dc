# Speakers guess at one thing, such as a colour or a number, and the story says how many are right. Retelling puts the
# story's own words for the values, and numbers in rising order. docs/scene-files.md explains the format.
version: 1
include: [testimony]

scene:
  name: guesses
  example_cast: [Ann, Bob, Cy]
  words: {box: speaker}
  layout: none
  unknowns:
    - name: thing
      of: puzzle
      values: [v1, v2, v3, v4, v5, v6, v7, v8, v9, v10, v11, v12, v13, v14, v15, v16, v17, v18, v19, v20, v21, v22, v23,
        v24, v25, v26, v27, v28, v29, v30, v31, v32]
      ordered: true
      is: 'the answer is {value}'
      is_not: 'the answer is not {value}'

terms:
  # The answer is so many values before `v`, or up to 1, 3, 7, 15 or 31 more.
  - 'within_2(v: text, n: number): claim = or(value_in(v, n), value_in(v, plus(n, 1)))'
  - 'within_4(v: text, n: number): claim = or(within_2(v, n), within_2(v, plus(n, 2)))'
  - 'within_8(v: text, n: number): claim = or(within_4(v, n), within_4(v, plus(n, 4)))'
  - 'within_16(v: text, n: number): claim = or(within_8(v, n), within_8(v, plus(n, 8)))'
  - 'within_32(v: text, n: number): claim = or(within_16(v, n), within_16(v, plus(n, 16)))'
  - 'is_up_to(v: text): claim = within_32(v, 0)'
  - 'is_under(v: text): claim = within_32(v, 1)'
  - 'from_to(a: text, b: text): claim = and(not(is_under(a)), is_up_to(b))'
  - 'inside(a: text, b: text): claim = and(not(is_up_to(a)), is_under(b))'

kinds:
  guess: claim   # red; at least 5

wording:
  numbers_told: the answer is a whole number, 0 or more
  guesses_told: 'no two of these are both right: {values}'
  silent_help: give them something to say

phrases:
  - {id: guess-value, kind: guess, match: '(?:exactly )?{v:value[-plural]}', means: is_so(v), examples: [The answer is v1]}
  - {id: guess-at-most, kind: guess, match: 'at most {v:value[-plural]}', means: is_up_to(v), examples: [The answer is at most v2]}
  - {id: guess-under, kind: guess, match: 'less than {v:value[-plural]}', means: is_under(v), examples: [The answer is less than v2]}
  - {id: guess-at-least, kind: guess, match: 'at least {v:value[-plural]}', means: not(is_under(v)), examples: [The answer is at least v2]}
  - {id: guess-over, kind: guess, match: 'more than {v:value[-plural]}', means: not(is_up_to(v)), examples: [The answer is more than v2]}
  - id: guess-from-to
    kind: guess
    match: 'from {a:value[-plural]} to {b:value[-plural]}'
    means: or(from_to(a, b), from_to(b, a))
    examples: [The answer is from v2 to v4]
  - id: guess-between
    kind: guess
    match: 'between {a:value[-plural]} and {b:value[-plural]}'
    means: senses("it takes in both ends", or(from_to(a, b), from_to(b, a)), "it leaves out both ends", or(inside(a, b), inside(b, a)))
    examples: [The answer is between v2 and v4]
  - id: guess-or
    kind: guess
    match: '(?:either )?{a:guess[-disj]}(?:,|,? or) {b:guess[-negated]}'
    given: or
    means: or(a, b)
    features: [disj]
    examples: ['The answer is v1, v2 or v3']
  - {id: guess-neither, kind: guess, match: 'neither {a:guess[-disj]},? nor {b:guess[-disj]}', means: 'not(or(a, b))', features: [disj, negated], examples: [The answer is neither v1 nor v2]}
  - {id: answer-is, match: 'the answer is {g:guess}', means: g, examples: [The answer is v1]}
  - {id: answer-is-not, match: 'the answer is not {g:guess[-negated]}', means: not(g), examples: [The answer is not v1]}
  - {id: asks-least, kind: query, match: 'least possible\??', means: asks_for_least, examples: ['Least possible?']}
  - {id: asks-most, kind: query, match: 'most possible\??', means: asks_for_most, examples: ['Most possible?']}
