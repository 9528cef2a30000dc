# "Every" and "no" with an exception. "But" says that what it names really is an exception; "except" only leaves it out.
version: 1

phrases:
  - id: sweeping-every
    kind: sweeping
    match: '{_d:determiner[every]} {n:noun}'
    means: s => all(and(n, s))
    examples: [Every box but one is true]
  - id: sweeping-every-of
    kind: sweeping
    match: '{_d:determiner[every]} of {g:group}'
    means: s => g(n => all(and(n, s)))
    examples: [Each of the boxes but one is true]
  - id: sweeping-all
    kind: sweeping
    match: '{g:group[emphatic]}'
    means: s => g(n => all(and(n, s)))
    examples: [All boxes but one are true]
  - id: sweeping-no
    kind: sweeping
    match: 'no {n:noun}'
    means: s => none(and(n, s))
    features: [denial]
    examples: [No box but this one is true]
  - id: sweeping-none-of
    kind: sweeping
    match: 'none of {g:group}'
    means: s => g(n => none(and(n, s)))
    features: [denial]
    examples: [None of the boxes but this one is true]

  - id: excepted-one
    kind: excepted
    match: '{s:subject[definite -local]}'
    means: x => s(same(x))
    examples: [Every box but the blue one is true]
  - id: excepted-group
    kind: excepted
    match: '{g:group}'
    means: members(g)
    examples: [Every box but the end boxes is true]
  - id: excepted-plural
    kind: excepted
    match: '{n:noun[plural]}'
    means: n
    examples: [Every box except true boxes is empty]
  - id: excepted-those-on
    kind: excepted
    match: 'those <written>? on {s:subject[named]}'
    means: and(statement, related(on, s))
    examples: [All the statements are true except those on the white box]

  - id: sweeping-but
    kind: subject
    match: '{d:sweeping},? but {x:excepted},?'
    means: all_but(d, x)
    plain: '{d} but {x}, which is an exception,'
    note: '"but" says that what it names is an exception'
    examples: [No box but the blue one is true]
  - id: sweeping-but-last
    match: '{d:sweeping} {p:predicate[-conj -disj]},? but {x:excepted}'
    means: is(all_but(d, x), p)
    features: [loose]
    examples: [Every box is empty but this one]
  - id: sweeping-but-so-many
    kind: subject
    match: '{d:sweeping},? (?:but|except|except for|save|bar|apart from) {n:number},?'
    means: all_but_so_many(d, n)
    examples: [All the statements except one are true]
  - id: sweeping-but-so-many-last
    match: '{d:sweeping} {p:predicate[-conj -disj]},? (?:but|except|except for|save|bar|apart from) {n:number}'
    means: is(all_but_so_many(d, n), p)
    features: [loose]
    examples: [All boxes are true except one]
  - id: sweeping-except
    kind: subject
    match: '{d:sweeping},? <except> {x:excepted},?'
    means: d(not(x))
    fallback: true
    examples: [All of us except the blue box are true]
  - id: sweeping-except-last
    match: '{d:sweeping} {p:predicate[-conj -disj]},? <except> {x:excepted}'
    means: is(d(not(x)), p)
    features: [loose]
    fallback: true
    examples: [Every box is empty except the end boxes]
  # After "no", readers differ on "except". These stand beside the readings that only leave the thing out.
  - id: none-except
    kind: subject
    match: '{d:sweeping[denial]},? (?:except|except for|save) {x:excepted},?'
    means: k => senses("it says that the exception is so", all_but(d, x)(k), "it says nothing of the exception", d(not(x))(k))
    examples: [No box except the blue one is true]
  - id: none-except-last
    match: '{d:sweeping[denial]} {p:predicate[-conj -disj]},? (?:except|except for|save) {x:excepted}'
    means: senses("it says that the exception is so", is(all_but(d, x), p), "it says nothing of the exception", is(d(not(x)), p))
    features: [loose]
    examples: [No box is true except the blue one]
