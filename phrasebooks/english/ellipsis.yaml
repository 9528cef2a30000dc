# A second clause that leaves out what the first has just said: "The blue box is true if the white box is not".
version: 1

phrases:
  # ---- What joins two clauses
  - {id: link-and, kind: link, match: 'and|<but>|;|,', means: 'a => b => and(a, b)', examples: ['Blue is true, and no other box is']}
  - {id: link-or, kind: link, match: 'or(?: else)?', means: either, examples: [Blue is true or white is not]}
  - id: link-if
    kind: link
    match: '<if>'
    means: a => b => implies(b, a)
    features: [cond]
    examples: [Blue is true if white is not]
  - id: link-only-if
    kind: link
    match: 'only (?:if|when)'
    means: implies
    features: [cond]
    examples: [Blue is true only if white is not]
  - id: link-unless
    kind: link
    match: unless
    means: a => b => or(a, b)
    features: [cond]
    examples: [Blue is not true unless white is]
  - id: link-iff
    kind: link
    match: '<iff>'
    means: a => b => iff(a, b)
    features: [cond]
    examples: [Blue is true if and only if white is not]

  # ---- The first clause, with what it says of its subject apart from any "not"
  - id: lead
    kind: lead
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total -negated]}'
    means: then => then(tell(s, p), p)
    unless: 'nothing|neither|never|zero|without|(?:to|told|made|with) no'
    examples: [Blue is true if white is not]
  - id: lead-is-not
    kind: lead
    match: '{s:topic} <be> not {p:property[-conj -disj]}'
    means: then => then(tell(s, not(p)), p)
    features: [negated]
    examples: ['If blue is not true, white is not']
  - id: lead-does-not
    kind: lead
    match: '{s:topic} <do> not {p:predicate[-conj -disj -reporting -total]}'
    means: then => then(tell(s, not(p)), p)
    features: [negated]
    examples: ['If blue does not lie, white does not']
  - id: lead-has-no
    kind: lead
    match: '{s:topic} <has> no {c:content[-conj -disj -denial]}'
    means: then => then(tell(s, not(c)), c)
    features: [negated]
    examples: ['Blue has no gems, but white does']
  - id: lead-is-no
    kind: lead
    match: '{s:topic} <be> no {n:noun}'
    means: then => then(tell(s, not(n)), n)
    features: [negated]
    examples: ['Blue is no liar, but white is']

  # ---- The second
  - id: echo
    kind: echo
    match: '{t:topic} <aux>'
    unless: 'do(?:es)?,? (?:too|as well|also)'
    means: is(t)
    examples: ['Blue is true, and no other box is']
  - id: echo-not
    kind: echo
    match: '{t:topic} <aux> not'
    means: p => is(t, not(p))
    examples: [Blue is true unless white is not]
  - id: echo-not-either
    kind: echo
    match: '{t:topic} <aux> not,? either'
    means: p => is(t, not(p))
    features: [negated]
    examples: ['Blue is not true, and white is not either']
  - id: echo-neither
    kind: echo
    match: '(?:neither|nor) <aux> {t:topic[-indefinite]}'
    means: p => is(t, not(p))
    features: [negated]
    examples: ['If blue does not lie, neither does white']
  - id: echo-neither-any
    kind: echo
    match: '(?:neither|nor) <aux> {t:subject[any]}'
    means: p => not(is(t, p))
    features: [negated]
    examples: ['Blue does not lie, and neither does any empty box']

  # ---- The two together. Where a phrase of sentences.yaml reads the same words, that one is used.
  - id: lead-and-echo
    match: '(?:either )?{a:lead},? {l:link} {b:echo[-negated]}'
    means: a(first => p => joined(l, first, b(p)))
    features: [loose]
    fallback: true
    examples: [Blue is true if white is not]
  - id: denial-and-echo
    match: '{a:lead[negated]},? {l:link} {b:echo[negated]}'
    means: a(first => p => joined(l, first, b(p)))
    features: [loose]
    fallback: true
    examples: ['Blue is not true, and white is not either']
  - id: if-lead-echo
    match: '<if> {a:lead},? (?:then )?{b:echo[-negated]}'
    means: a(first => p => if_then(first, b(p)))
    features: [cond, fronted]
    fallback: true
    examples: ['If blue is not true, white is not']
  - id: if-denial-echo
    match: '<if> {a:lead[negated]},? (?:then )?{b:echo[negated]}'
    means: a(first => p => if_then(first, b(p)))
    features: [cond, fronted]
    fallback: true
    examples: ['If blue is not true, white is not either']
  - id: unless-lead-echo
    match: 'unless {a:lead},? {b:echo[-negated]}'
    means: a(first => p => joined(x => y => or(x, y), first, b(p)))
    features: [cond, fronted]
    fallback: true
    examples: ['Unless blue is true, white is']

  # ---- "Like" and "unlike" say the same, or the opposite, of someone else
  - id: like-another
    kind: comparing
    match: '(?:just )?like {t:subject[definite]}'
    means: is(as_object(t))
    examples: ['Like me, the blue box is true']
  - id: unlike-another
    kind: comparing
    match: 'unlike {t:subject[-indefinite -any -either -bare -disj -negated]}'
    means: p => is(as_object(t), not(p))
    examples: ['Unlike the other boxes, I am true']
  - id: comparing-first
    match: '{c:comparing}, {s:topic[definite]} {p:predicate[-conj -disj -reporting -total]}'
    means: unreferring(s)(x => about(x, and(p(x), c(p))))
    features: [loose]
    examples: ['Unlike the white box, the blue box is true']
  - id: comparing-between
    match: '{s:topic[definite]}, {c:comparing}, {p:predicate[-conj -disj -reporting -total]}'
    means: s(x => about(x, and(p(x), c(p))))
    features: [loose]
    examples: ['The blue box, like me, is empty']
  - id: comparing-last
    match: '{s:topic[definite]} {p:predicate[-conj -disj -reporting -total -negated]},? {c:comparing}'
    means: s(x => about(x, and(p(x), c(p))))
    features: [loose]
    unless: 'next to|beside|than|with|<that>|of'
    examples: ['The blue box is true, unlike the white box']
  - id: unlike-after-not
    match: '{s:topic[definite]} {p:predicate[negated -conj -disj -reporting -total]}, unlike {t:subject[definite]}'
    means: and(tell(s, p), is(unreferring(t), not(p)))
    features: [loose]
    examples: ['The blue box is not true, unlike the white box']

  # ---- One thing said of each of two or three
  - id: respectively
    match: '{a:subject[definite]} and {b:subject[definite]} are,? {p:property[-conj -disj]} and {q:property[-conj -disj]},? (?:respectively|in that order)'
    means: and(is(a, p), is(unreferring(b), q))
    features: [conj]
    examples: [The white and black boxes are true and false respectively]
  - id: respectively-first
    match: '{a:subject[definite]} and {b:subject[definite]} are,? respectively,? {p:property[-conj -disj]} and {q:property[-conj -disj]}'
    means: and(is(a, p), is(unreferring(b), q))
    features: [conj]
    examples: [The white and black boxes are respectively true and false]
  - id: respectively-three
    match: '{a:subject[definite]}, {b:subject[definite]},? and {c:subject[definite]} are {p:property[-conj -disj]}, {q:property[-conj -disj]},? and {r:property[-conj -disj]},? (?:respectively|in that order)'
    means: and(is(a, p), is(unreferring(b), q), is(unreferring(c), r))
    features: [conj]
    examples: ['Blue, white and black are true, false and empty, respectively']
  - {id: share-a, kind: share, match: 'an? {n:noun[-plural]}', means: 'exactly(1, n)', examples: [Blue and white are a true box and a false box]}
  - id: share-counted
    kind: share
    match: '{m:number} {n:noun}'
    means: exactly(m, n)
    examples: [We are two true boxes and one false box]
  - id: in-some-order
    match: '{g:several} are,? (?:in some order,? )?{a:share},? and {b:share}(?:,? in (?:some|either) order)?'
    means: and(a(among_all(g)), b(among_all(g)))
    features: [conj]
    plain: '{g} are {a} and {b}, in some order'
    examples: [The other boxes are a true box and a false box]
  # Beside the reading above, where the two sorts can overlap: one box may be both false and empty.
  - id: one-each-at-least
    match: '{g:several} are,? (?:in some order,? )?an? {m:noun[-plural]},? and an? {n:noun[-plural]}(?:,? in (?:some|either) order)?'
    means: some(and(among_all(g), m))(x => some(and(among_all(g), n))(apart(x)))
    features: [conj]
    plain: '{g} are at least one {m} and another {n}'
    examples: [The other boxes are a true box and a false box]
  - id: made-up-of
    match: '{g:several} are {m:number[-one]} {n:noun[plural]}'
    means: so_many_here(m, among_all(g))(all)(n)
    examples: [Blue and white are two true boxes]
  - id: true-and-false
    match: '{g:several} are (?:true and false|false and true)(?:,? in (?:some|either) order)?'
    means: and(exactly(1, among_all(g))(true), exactly(1, among_all(g))(false))
    plain: 'one of {g} is true and one is false'
    examples: ['Blue and white are true and false, in some order']
