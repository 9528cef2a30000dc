# A numbered list of statements that speak of each other. The list is the one speaker, so that "the next statement" and
# "the statements above" work as they do on a box. docs/scene-files.md explains the format.
version: 1
include: [narration]

scene:
  name: statements
  cast: [statement]
  numbered: true
  layout: none
  answer: truth

terms:
  - 'nothing_new: data'
  - 'numbered(number: number, what: text): data'   # the next statement of the list
  - 'with_number(n: number): set = x => and(statement(x), equal(place(x), n))'
  - 'among(a: number, b: number, c: number, d: number, e: number): amount = n => or(equal(n, a), equal(n, b), equal(n, c), equal(n, d), equal(n, e))'
  # A list has at most 100 statements.
  - 'prime: amount = or(among(2, 3, 5, 7, 11), among(13, 17, 19, 23, 29), among(31, 37, 41, 43, 47), among(53, 59, 61, 67, 71), among(73, 79, 83, 89, 97))'
  - 'small(n: number, p: claim): claim = presuming("only numbers up to 100 are known to be prime or not", reaches(100, n), p)'

kinds:
  numbers: set   # 2, 3 and 5

spellings:
  # Statement 1 is not the "one" of "only one is true".
  '1': '1'

wording:
  named: the list
  story_example: 'number the statements, as in "1. Statement 2 is false."'

phrases:
  # ---- The story
  - id: numbered-statement
    kind: story
    match: '(?:statement )?{n:digits}: {what:rest}'
    means: numbered(n, what)
    fallback: true
    examples: ['Statement 1: Statement 2 is false']
  - id: numbered-quotation
    kind: story
    match: '(?:statement )?{n:digits}: {what:quote}'
    means: numbered(n, what)
    examples: ['Statement 1: "Statement 2 is false."']
  - id: list-follows
    kind: story
    match: '(?:consider|here (?:is|are)|read) (?:the following|these|this|a)(?: list of)?(?: numbered)? (?:statements|list):?'
    means: nothing_new
    examples: ['Consider the following statements:']
  - id: which-are-true
    kind: story
    match: 'which(?: of (?:the|these|the following|them))?(?: statements?)? (?:are|is) true\?'
    means: asks
    examples: ['Which statements are true?']
  - {id: which-are-false, kind: query, match: 'which statements? (?:is|are) false\??', means: 'asks_which(false)', examples: ['Which statement is false?']}

  # ---- The statements
  - {id: figure-one, kind: number, match: '1', means: '1', features: [one], examples: [Exactly 1 statement is true]}
  - id: statement-numbered
    kind: subject
    match: '(?:statement|sentence) (?:number |#)?{n:digits}'
    means: k => presuming("the list has no such statement", exists(with_number(n)), some(with_number(n))(k))
    features: [definite, single]
    examples: [Statement 2 is false]
  - id: one-number
    kind: numbers
    match: '{n:digits}'
    means: x => presuming("the list has no such statement", exists(with_number(n)), with_number(n, x))
    examples: [Statements 2 and 3 are both true]
  - id: more-numbers
    kind: numbers
    match: '{a:numbers[-conj]}(?:,|,? and) {b:numbers}'
    means: or(a, b)
    features: [conj]
    examples: ['Statements 2, 3 and 5 are all true']
  - id: statements-numbered
    kind: group
    match: '(?:statements|sentences) {n:numbers[conj]}'
    means: group_of(n)
    examples: [Exactly one of statements 2 and 3 is true]
  - id: range-of-numbers
    kind: group
    match: '(?:statements|sentences) {a:digits} (?:to|through) {b:digits}'
    means: >-
      group_of(x => presuming("the list has no such statement", exists(with_number(b)),
        and(statement(x), reaches(place(x), a), reaches(b, place(x)))))
    examples: [Statements 1 to 3 are true]
  - {id: all-the-above, kind: group, match: the above, means: 'group_of(x => and(statement(x), before(x, me)))', given: 'of the above (?:are|is)', examples: [None of the above is true]}
  - {id: odd-numbered, kind: property, match: odd-numbered, means: 'x => and(statement(x), odd(place(x)))', features: [adjective], examples: [Every odd-numbered statement is true]}
  - {id: even-numbered, kind: property, match: even-numbered, means: 'x => and(statement(x), not(odd(place(x))))', features: [adjective], examples: [Every even-numbered statement is true]}
  - id: in-the-list
    kind: noun
    match: '{n:noun[statement -qualified]} (?:in|on|of) (?:this|the) list'
    means: n
    features: [qualified]
    like: n
    examples: [Exactly two statements in this list are true]
  - id: all-these-statements
    kind: group
    match: 'these {n:noun[plural statement]}'
    means: group_of(n)
    examples: [At most one of these statements is true]
  - id: all-the-counted-statements
    kind: group
    match: '(?:the|these) {m:number} {n:noun[plural statement -qualified]}'
    given: 'of (?:the|these) (?:two|three|four|five|six|seven|eight|nine|ten|[0-9]+) (?:statements|sentences) (?:is|are)'
    means: so_many_here(m, n)
    examples: [At most one of these three statements is true]
  - id: quantity-prime
    match: '{q:quantity} is (?:prime|a prime(?: number)?)'
    means: small(q, prime(q))
    examples: [The number of true statements is prime]
  - id: quantity-composite
    match: '{q:quantity} is (?:composite|a composite number)'
    means: small(q, and(reaches(q, 2), not(prime(q))))
    examples: [The number of false statements is a composite number]
  - id: doubt-every-second
    match: '{_s:sentence}'
    given: '(?:every|each) (?:second|third|fourth|other)'
    features: [whole]
    refuse: that may go through the list in steps; say "even-numbered", or "the other statements"
    examples: [Every second statement is true]
  - id: doubt-next-to-which
    kind: subject
    match: 'the (?:next|previous|preceding|following) (?:statement|one)'
    given: '(?:every|each|any|no|a) (?:true |false )?statement|[0-9]+ (?:and|or|nor) the (?:next|previous|preceding|following)'
    features: [definite, single]
    refuse: that may count from this statement, or from the one just spoken of
    examples: [Each statement is true if the previous statement is false]
  - id: doubt-after-a-statement
    match: '{_s:sentence}'
    given: 'the statement (?:directly |immediately )?(?:after|before|above|below|following|preceding) an?|[0-9]+ (?:and|or|nor) the (?:next|previous|preceding|following) (?:two|three)'
    features: [whole]
    refuse: it is unclear from which statement this counts
    examples: [The statement after a true statement is false]
