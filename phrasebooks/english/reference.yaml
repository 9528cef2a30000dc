# Words that refer to what an earlier clause spoke of. docs/meanings.md explains how clauses offer it to them.
version: 1

phrases:
  # ---- "They", and numbers with no noun
  - id: they-again
    kind: group
    match: they|them
    means: they_again(and(statement, part_of(my_box), x => awaited))
    features: [pronoun, refers_back]
    fallback: true
    plain: those just spoken of
    examples: ['Two boxes are true, and one of them is empty']
  # Where "they" may also be the gems, neither sense goes before the other.
  - id: they-beside-a-prize
    kind: group
    match: they|them
    given: gems|jewels|gemstones|diamonds|riches
    means: they_again(x => unclear)
    features: [pronoun]
    examples: ['Two boxes are true, and one of them has the gems']
  - id: their-again
    kind: owner
    match: their
    means: k => if_offered("subject", unclear, all(they_or(x => unclear))(k))
    fallback: true
    examples: ['Two boxes are empty, and their statements are true']
  - id: so-many-again
    kind: topic
    match: '{d:determiner[counting]}'
    means: k => d(counted_again(k, those_or_all, x => unclear))(k)
    fallback: true
    examples: [Two boxes are true and one is false]
  - id: only-so-many-again
    kind: topic
    match: '(?:only|just) {n:number}'
    means: k => so_many(equal(n), counted_again(k, those_counted, x => unclear))(k)
    plain: 'exactly {n} of those'
    unless: '(?:only|just) (?:one|two) (?:has|have|tells?|shows?|displays?|contains?) (?:an?|any|no|only|one|two|lies)'
    examples: ['Two boxes are false, but only one is empty']
  - id: all-again
    kind: topic
    match: '{f:float}'
    means: they_again(x => unclear)(f)
    fallback: true
    examples: ['Two boxes are true, and both are empty']
  - id: none-again
    kind: topic
    match: '{d:determiner[denial]}'
    means: k => d(counted_again(k, offered("they"), x => unclear))(k)
    fallback: true
    examples: ['Two boxes are true, and neither is empty']
  - id: they-under-a-condition
    match: '{s:topic[-definite]} {p:predicate[-conj -disj]},? {l:link[cond]} they {q:predicate}'
    means: >-
      senses("it holds of each on its own", is(s, x => l(p(x), q(x))),
             "it holds of them together", l(is(s, p), is(s, q)))
    features: [cond]
    examples: [The other boxes are true if they are empty]
  - id: the-other-alone
    kind: subject
    match: the other
    means: the_only_other(and(box, rest_of(apart(anchor))))
    features: [definite, single, may_refer_back]
    fallback: true
    examples: [Two boxes are true and the other is false]
  - id: the-other-statement-alone
    kind: subject
    match: the other
    given: '<statement_talk>'
    means: the_only_other(and(statement, rest_of_statements(and(apart(me), nearby))))
    features: [definite, single, may_refer_back]
    fallback: true
    examples: [Two of my statements are true and the other is false]

  # ---- An "it" that stands for whichever thing the first clause speaks of
  - id: about-a
    kind: about_any
    match: '(?:an?|any) {n:noun[-plural]} {p:predicate[-conj -disj]}'
    means: then => then(n, said_of(p))
    features: [indefinite]
    examples: [A box is true only if it has the gems]
  - id: about-some
    kind: about_any
    match: '(?:some|at least one) {n:noun[-plural]} {p:predicate[-conj -disj]}'
    means: then => then(n, said_of(p))
    features: [single]
    examples: ['Some box is true, and it has the gems']
  - id: about-one-of
    kind: about_any
    match: '(?:at least )?one of {g:group} {p:predicate[-conj -disj]}'
    means: then => then(members(g), said_of(p))
    features: [single]
    examples: ['One of the other boxes is true, and it has the gems']
  - id: about-there-is
    kind: about_any
    match: 'there is (?:an?|at least one) {n:noun[-plural]}'
    means: then => then(n, anything)
    features: [single]
    examples: ['There is a false box, and it has the gems']
  - id: about-every
    kind: about_any
    match: '(?:every|each) {n:noun[-plural]} {p:predicate[-conj -disj]}'
    means: then => then(n, said_of(p))
    features: [every]
    examples: [Every box is true unless it is empty]
  - id: about-no
    kind: about_any
    match: 'no {n:noun[-plural]} (?:can )?{p:predicate[-conj -disj]}'
    means: then => then(n, not(said_of(p)))
    features: [denial]
    examples: [No box is true unless it is empty]
  - id: about-just-one
    kind: about_any
    match: '(?:<only> one|one|one and only one) {n:noun[-plural]} {p:predicate[-conj -disj]}'
    means: then => then(n, said_of(p))
    features: [one]
    examples: ['Exactly one box is lying, and the gems are in it']
  - id: about-just-one-of
    kind: about_any
    match: '<only> one of {g:group} {p:predicate[-conj -disj]}'
    means: then => then(members(g), said_of(p))
    features: [one]
    examples: ['Exactly one of the other boxes is lying, and the gems are in it']
  - id: about-there-is-one
    kind: about_any
    match: 'there is (?:<only> )?one {n:noun[-plural]}'
    means: then => then(n, anything)
    features: [one]
    examples: ['There is only one true box, and the gems are in it']

  - id: if-any-then-it
    match: '(?:if|when|whenever) {a:about_any[-every -denial -one]}(?:,|,? then)? {b:sentence[-cond -loose -whole]}'
    means: a(n => p => all(and(n, p))(x => resumed(x, b)))
    features: [cond, fronted]
    plain: 'for each in turn: if ({a}) then ({b})'
    examples: ['If a box is false, the gems are not in it']
  - id: unless-any-then-it
    match: 'unless {a:about_any[indefinite]},? {b:sentence[-cond -loose -whole]}'
    means: a(n => p => all(and(n, not(p)))(x => resumed(x, b)))
    features: [cond, fronted]
    plain: 'for each in turn: ({a}) or ({b})'
    examples: ['Unless a box is true, it is empty']
  - id: any-if-it
    match: '{a:about_any[-one -single]},? {l:link[cond]} {b:condition[-pronoun]}'
    means: a(n => p => all(n)(x => l(p(x), resumed(x, b))))
    features: [cond]
    plain: 'for each in turn: ({a}) {l} ({b})'
    examples: [A box is false if it is empty]
  - id: some-and-it
    match: '{a:about_any[-every -denial -one]}(?:,? (?:and|but)|[;-]) {b:sentence[-disj -cond -loose -whole]}'
    means: a(n => p => some(and(n, p))(x => resumed(x, b)))
    features: [loose]
    examples: ['A box next to me is false, and the gems are in it']
  - id: one-and-it
    match: '{a:about_any[one]}(?:,? (?:and|but)|[;-]) {b:sentence[-disj -cond -loose -whole]}'
    means: a(n => p => all_of(1, and(n, p))(x => resumed(x, b)))
    features: [loose]
    examples: ['One box is true, and its neighbours are empty']
  - id: if-one-then-it
    match: 'if {a:about_any[one]}(?:,|,? then)? {b:sentence[-cond -loose -whole]}'
    unless: if one
    means: a(n => p => implies(equal(count(and(n, p)), 1), all(and(n, p))(x => resumed(x, b))))
    features: [cond, fronted]
    examples: ['If exactly one box is true, it has the gems']
  - id: one-and-another
    match: 'one {n:noun[-plural]} {p:predicate[-conj -disj]},? (?:and|<but>) another(?: one)? {q:predicate[-conj -disj]}'
    means: some(n)(x => and(about(x, p(x)), some(n)(and(apart(x), said_of(q)))))
    features: [loose]
    examples: [One box is true and another is false]

  # ---- A clause that points at the one after its colon
  - id: what-follows
    kind: pointer
    match: 'the following(?: <statement>)?|the <statement> that follows|what (?:follows|comes next)|this'
    means: 'yes'
    examples: ['The following statement is false: the gems are here']
  - id: what-comes-next
    kind: pointer
    match: 'the (?:next|below)(?: <statement>)?|the <statement> below'
    means: not(exists(just_before(me)))
    examples: ['The next statement is false: the gems are here']
  - id: pointed-is-false
    match: '{p:pointer} (?:is (?:false|untrue|incorrect|wrong|a lie|a falsehood|not (?:true|correct|the case|the truth))|lies)[:-] {s:sentence[-whole]}'
    means: presuming("it may point at the statement below, or at its own words", p, not(s))
    features: [whole]
    plain: 'not ({s})'
    examples: ['The following is a lie: the blue box is empty']
  - id: pointed-is-true
    match: '{p:pointer} is (?:true|correct|the truth|the case|a fact|no lie|not (?:false|a lie))[:-] {s:sentence[-whole]}'
    means: presuming("it may point at the statement below, or at its own words", p, s)
    features: [whole]
    plain: '{s}'
    examples: ['The next statement is true: the blue box is empty']
  - id: here-is-a-lie
    match: 'here is a (?:lie|falsehood|false <statement>): {s:sentence[-whole]}'
    means: not(s)
    features: [whole]
    plain: 'not ({s})'
    examples: ['Here is a lie: the blue box is empty']
  - id: here-is-a-truth
    match: 'here is a (?:truth|fact|true <statement>): {s:sentence[-whole]}'
    means: s
    features: [whole]
    plain: '{s}'
    examples: ['Here is a true statement: the blue box is empty']
