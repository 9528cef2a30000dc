# Clauses, and the connectives that join them.
version: 1

phrases:
  # ---- Clauses
  - id: topic
    kind: topic
    match: '{s:subject[-indefinite -bare -any]}'
    means: s
    like: s
    examples: [No box is true]
  - id: topic-number
    kind: topic
    match: '{a:amount[bare]} {n:noun}'
    means: so_many(a, n)
    examples: [Two boxes are true]
  - id: topic-number-of
    kind: topic
    match: '{a:amount[bare -one]} (?:of|out of|among) {g:group}'
    means: g(so_many(a))
    examples: [Two of the boxes are true]
  - id: topic-a
    kind: topic
    match: 'an? {n:noun}'
    means: reading("a-box", some(n), all(n))
    plain: 'at least one {n}'
    note: '"a" means at least one, not every one'
    examples: [A box with a false statement is empty]
  - id: topic-plural
    kind: topic
    match: '{n:noun[plural]}'
    means: reading("plural", all(n), some(n))
    plain: 'all {n}'
    note: a plural with nothing before it means all of them
    examples: [Boxes next to this box are empty]
  # A slip of agreement is read, but never in preference to a parse that agrees.
  - {id: clause, match: '{s:topic[-definite -conj]} {p:predicate}', means: 'is(s, p)', examples: [No box is true]}
  - id: clause-definite
    match: '{s:topic[definite]} {p:predicate[-plural]}'
    means: tell(s, p)
    examples: [This box is true]
  - id: clause-definite-slip
    match: '{s:topic[definite]} {p:predicate[plural]}'
    means: tell(s, p)
    fallback: true
    examples: [This box are true]
  - id: clause-listed
    match: '{s:topic[conj]} {p:predicate[-singular]}'
    means: is(s, p)
    examples: [This box and the blue box are true]
  - id: clause-listed-slip
    match: '{s:topic[conj]} {p:predicate[singular]}'
    means: is(s, p)
    fallback: true
    examples: [This box and the blue box is true]
  - id: clause-any
    match: '{s:subject[any]} {p:predicate}'
    means: not(is(s, not(p)))
    features: [loose]
    examples: [Any box with a false statement is empty]
  - id: clause-always
    match: '(?:an? )?{n:noun} <be> always {p:property}'
    means: is(reading("plural", all(n), some(n)), p)
    plain: 'every {n} is {p}'
    note: '"always" means every one'
    examples: [A statement with the word blue is always true]
  - id: clause-always-does
    match: '(?:an? )?{n:noun} always {p:predicate}'
    means: is(reading("plural", all(n), some(n)), p)
    plain: 'every {n} {p}'
    examples: [A false box always holds the gems]
  - id: clause-never
    match: '(?:an? )?{n:noun} <be> never {p:property}'
    means: is(none(n), p)
    examples: [A true box is never empty]
  - id: clause-never-does
    match: '(?:an? )?{n:noun} never {p:predicate}'
    means: is(none(n), p)
    examples: [A false box never holds the gems]
  - id: clause-always-too
    match: '{s:topic[every]} <be> always {p:property}'
    means: is(s, p)
    examples: [Every blue box is always true]
  - id: only
    match: 'only {s:subject[definite]} {p:predicate}'
    means: s(x => and(about(x, p(x)), is(none(y => not(same(x, y))), p)))
    plain: '{s} {p}, and no other does'
    examples: [Only the white box is lying]
  - id: alone
    match: '{s:subject[definite]}(?: alone|,? and no other(?: one)?,?) {p:predicate}'
    same_as: 'only {s} {p}'
    examples: [The white box alone is lying]
  - id: only-group
    match: 'only {g:group} {p:predicate}'
    means: and(is(g(all), p), is(none(not(members(g))), p))
    examples: [Only the blue and white boxes are true]
  - id: only-plural
    match: 'only {n:noun[plural]} {p:predicate}'
    means: is(none(not(n)), p)
    plain: 'nothing else but {n} {p}'
    examples: [Only false boxes are empty]
  - id: it-is-that
    match: 'it is {s:subject} <that> {p:predicate}'
    means: is(s, p)
    examples: [It is the white box that holds the gems]
  - id: it-is-not-that
    match: 'it is not {s:subject[-conj]} <that> {p:predicate}'
    means: not(is(s, p))
    examples: [It is not the white box that holds the gems]
  - id: of-these
    match: '(?:of|among|between|out of) {g:group},? {d:determiner[-indefinite -any]} {p:predicate}'
    means: is(g(d), p)
    examples: ['Of the blue and white boxes, exactly one is true']
  - id: all-are
    match: '{g:several} <be> {f:float} {p:property}'
    means: is(g(f), p)
    examples: [The other boxes are both true]
  - id: all-do
    match: '{g:several} {f:float} {p:predicate}'
    means: is(g(f), p)
    examples: [The empty boxes both have true statements]
  - id: not-all-are
    match: '{g:several} <be> not {f:float} {p:property}'
    means: not(is(g(f), p))
    examples: [The other two boxes are not both false]
  - id: not-all-do
    match: '{g:several} (?:<do>|can) not {f:float} {p:predicate}'
    means: not(is(g(f), p))
    examples: [The blue and white boxes cannot both be true]
  - id: all-or-all
    match: '{g:several} <be> (?:either )?{f:float} {p:property[-conj -disj]},? or (?:else )?(?:are |they are )?{h:float} {q:property[-conj -disj]}'
    means: either(is(g(f), p), is(g(h), q))
    examples: [The blue and white boxes are either both true or both false]
  - id: mutually
    match: '{g:several} {m:mutual}'
    means: mutual(g(all), m)
    examples: [The blue and white boxes have the same truth value]
  - id: not-mutually
    match: '{g:several} <do> not {m:mutual}'
    means: not(mutual(g(all), m))
    examples: [The blue and white boxes do not have the same truth value]
  - id: no-two
    match: 'no two {n:noun[plural]} {m:mutual}'
    means: mutual(all(n), not(m))
    examples: [No two boxes have the same number of words]
  - id: some-two
    match: '(?:at least|some) two (?:of the )?{n:noun[plural]} {m:mutual}'
    means: not(mutual(all(n), not(m)))
    examples: [At least two boxes have the same number of words]
  - id: just-two
    match: '(?:exactly |only )?two (?:of the )?{n:noun[plural]} {m:mutual}'
    means: exactly(2, n)(x => some(n)(and(apart(x), m(x))))
    examples: [Exactly two boxes have the same number of words]
  - id: between-them
    match: '(?:together,? |between them,? )?{g:group} (?:together )?(?:<has>|<shows>) {a:amount} {n:noun[-box]} (?:between (?:them|us)|among (?:them|us)|combined|together|altogether|in total|in all)'
    means: a(count(and(n, y => g(some)(on(y)))))
    examples: [The blue and white boxes have three true statements between them]
  - id: there-is
    match: 'there (?:<be>|exists?) (?:<really> )?{s:subject[-definite -group -every -any -either -negated -disj]}'
    means: s(anything)
    examples: [There are two false statements]
  - id: there-is-not
    match: 'there <be> not {s:subject[-definite -group -every -either -negated -disj -conj]}'
    means: not(s(anything))
    examples: [There is not a true statement on this box]
  - id: there-are-more
    match: 'there <be> {c:comparison} {a:noun} (?:than|as)(?: there are)? {b:noun[plural]}'
    means: c(count(a), count(b))
    examples: [There are more true boxes than false boxes]
  - id: there-are-more-on
    match: 'there <be> {c:comparison} {n:noun[-box -qualified]} on {s:subject} (?:than|as)(?: there are)? on {t:standard}'
    means: is(s, x => t(y => c(tally(n, x), tally(n, y))))
    examples: [There are more words on this box than on the blue box]
  - id: there-are-more-of-one-sort
    match: 'there <be> {c:comparison} {p:property[adjective]} {n:noun} (?:than|as) {q:property[adjective]}'
    means: c(count(and(n, p)), count(and(n, q)))
    examples: [There are more true statements than false]
  - id: more-are
    match: '{c:comparison} {n:noun[plural]} are {p:property[-conj -disj]} (?:than|as)(?: are)? {q:property[-conj -disj -nominal]}'
    means: c(count(and(n, p)), count(and(n, q)))
    examples: [More statements are true than false]
  - id: that-is
    match: 'that(?: <statement>)? {p:predicate}'
    same_as: 'the previous statement {p}'
    features: [whole]
    examples: ["That's not true"]

  # ---- Ellipsis
  - id: and-so-is
    match: '{s:topic} {p:predicate[-conj -disj]},? (?:and so|as) <aux> {t:subject}'
    means: and(is(s, p), is(t, p))
    features: [loose]
    examples: ['The blue box is true, and so is the white box']
  - id: and-is-too
    match: '{s:topic} {p:predicate[-conj -disj]},? and {t:subject} <aux>,? (?:too|as well|also)'
    means: and(is(s, p), is(t, p))
    features: [loose]
    examples: [The blue box is true and the white box is too]
  - id: but-is-not
    match: '{s:topic} {p:predicate[-conj -disj]}(?:,? (?:and|<but>)|[,;]) {t:subject[-conj]} <aux> not'
    means: and(is(s, p), is(t, not(p)))
    features: [loose]
    examples: ['The blue box is true, but the white box is not']
  - id: but-not
    match: '{s:topic[definite]} {p:predicate[-conj -disj]},(?: but| and)? not {t:subject[definite]}'
    means: and(is(s, p), not(is(t, p)))
    features: [loose]
    examples: ['The black box has the gems, not the blue box']
  - id: and-neither-is
    match: '{s:topic} <be> not {p:property[-conj -disj]},? (?:and )?(?:neither|nor) <be> {t:subject}'
    means: and(is(s, not(p)), is(t, not(p)))
    features: [loose]
    examples: ['The blue box is not true, and neither is the white box']
  - id: and-neither-does
    match: '{s:topic} <do> not {p:predicate[-conj -disj]},? (?:and )?(?:neither|nor) <do> {t:subject}'
    means: and(is(s, not(p)), is(t, not(p)))
    features: [loose]
    examples: ['The blue box does not lie, nor does the white box']
  - id: if-so-is
    match: '<if> {s:subject[-any]} {p:predicate[-conj -disj]},? (?:then )?so <aux> {t:subject}'
    means: implies(is(s, p), is(t, p))
    features: [cond, fronted]
    examples: ['If the white box is true, so is the black box']
  - id: if-is-too
    match: '<if> {s:subject[-any]} {p:predicate[-conj -disj]},? (?:then )?{t:subject} <aux>,? (?:too|as well|also)'
    means: implies(is(s, p), is(t, p))
    features: [cond, fronted]
    examples: ['If the white box is true, the black box is too']
  - id: if-is-not
    match: '<if> {s:subject[-any]} {p:predicate[-conj -disj]},? (?:then )?{t:subject[-conj]} <aux> not'
    means: implies(is(s, p), is(t, not(p)))
    features: [cond, fronted]
    examples: ['If the white box is true, the black box is not']
  - id: iff-is
    match: '{s:topic} {p:predicate[-conj -disj]},? <iff> {t:subject} <aux>(?: too)?'
    means: iff(is(s, p), is(t, p))
    features: [cond]
    examples: [The white box is true if and only if the black box is]
  - id: only-if-is
    match: '{s:topic} {p:predicate[-conj -disj]},? only if {t:subject} <aux>(?: too)?'
    means: implies(is(s, p), is(t, p))
    features: [cond]
    examples: [The white box is true only if the black box is]
  - id: if-a-then-it
    match: 'if (?:an?|any) {n:noun} {p:predicate},? (?:then )?(?:it|that one) {q:predicate}'
    means: is(all(n), or(not(p), q))
    features: [cond, fronted]
    examples: ['If a box is true, it is empty']
  - id: one-or-other-subject
    match: '(?:either )?{s:subject[-conj -disj]} or {t:subject[-conj -disj]} {p:predicate},? (?:but|and|though) not both'
    means: not(iff(is(s, p), is(t, p)))
    features: [loose]
    examples: ['The blue or the white box is true, but not both']
  - id: one-or-other-property
    match: '{s:topic[definite]} <be> (?:either )?{p:property[-conj -disj]} or {q:property[-conj -disj]},? (?:but|and|though) not both'
    means: is(s, not(iff(p, q)))
    features: [loose]
    examples: ['This box is true or empty, but not both']
  - id: one-or-other-predicate
    match: '{s:topic[definite]} (?:either )?{p:predicate[-conj -disj]} or {q:predicate[-conj -disj]},? (?:but|and|though) not both'
    means: is(s, not(iff(p, q)))
    features: [loose]
    examples: ['This box lies or holds the gems, but not both']
  - id: one-or-both-subjects
    match: '(?:either )?{s:subject[-conj -disj]} or {t:subject[-conj -disj]} {p:predicate},? or (?:possibly |maybe |perhaps )?both(?: <aux>)?'
    means: is(or(s, t), p)
    features: [loose]
    examples: ['The blue or the white box is true, or both']
  - id: one-and-the-other
    match: '(?:exactly )?one of {g:group} {p:predicate[-conj -disj]},? (?:and|<but>) (?:the other(?: one)?|one) {q:predicate[-conj -disj]}'
    means: g(some)(x => and(about(x, p(x)), g(some)(and(apart(x), said_of(q)))))
    features: [loose]
    examples: [One of the other boxes is true and the other is false]

  # ---- Connectives
  - id: and
    match: '{a:sentence[-conj -disj -cond -loose -whole]} (?:and|&) {b:sentence[-disj -cond -loose -whole]}'
    means: and_also(a, b)
    features: [conj]
    plain: '({a}) and ({b})'
    note: an "and" is false when either part is
    examples: [The blue box is true and the white box is empty]
  - id: and-list
    match: '{a:sentence[-conj -disj -cond -loose -whole]}, {b:sentence[conj -loose]}'
    means: and_also(a, b)
    features: [conj]
    plain: '({a}) and {b}'
    examples: ['Blue is true, white is false and black is empty']
  - id: and-list-with-comma
    match: '{a:sentence[-conj -disj -cond -loose -whole]}, {b:sentence[-conj -disj -cond -loose -whole]}, and {c:sentence[-conj -disj -cond -loose -whole]}'
    means: and_also(a, and_also(b, c))
    features: [conj]
    plain: '({a}) and ({b}) and ({c})'
    examples: ['Blue is true, white is false, and black is empty']
  - id: both-and
    match: 'both {a:sentence[-conj -disj -cond -loose -whole]} and {b:sentence[-conj -disj -cond -loose -whole]}'
    means: and_also(a, b)
    plain: '({a}) and ({b})'
    examples: [It is false that both the blue box is true and the white box is true]
  - id: or
    match: '(?:either )?{a:sentence[-disj -cond -loose -whole]},? or(?: else)? {b:sentence[-cond -loose -whole]}'
    means: or_else(a, b)
    features: [disj]
    plain: '({a}) or ({b})'
    note: '"or" allows both'
    examples: [The blue box is true or the white box is empty]
  - id: or-list
    match: '(?:either )?{a:sentence[-conj -disj -cond -loose -whole]}, {b:sentence[disj]}'
    means: or_else(a, b)
    features: [disj]
    plain: '({a}) or {b}'
    examples: ['Blue is true, white is false, or black is empty']
  - id: or-not-both
    match: '(?:either )?{a:sentence[-disj -cond -loose -whole]},? or {b:sentence[-disj -cond -loose -whole]}[,-]? (?:but|and|though) (?:not|never) both'
    means: joined(not(p => q => iff(p, q)), a, b)
    features: [loose]
    plain: 'exactly one of ({a}) and ({b})'
    examples: ['The black box is true or the blue box is true, but not both']
  - id: or-both
    match: '(?:either )?{a:sentence[-disj -cond -loose -whole]},? or {b:sentence[-disj -cond -loose -whole]},? or (?:possibly |maybe |perhaps )?both'
    means: joined(p => q => or(p, q), a, b)
    features: [loose]
    examples: ['The black box is true or the blue box is true, or both']
  - id: neither-nor
    match: 'neither {a:sentence[-conj -disj -cond -loose -whole]},? nor {b:sentence[-conj -disj -cond -loose -whole]}'
    means: not(joined(p => q => or(p, q), a, b))
    features: [conj]
    examples: [Neither the blue box is true nor the white box is empty]
  - id: but
    match: '{a:sentence[-cond -loose -whole]}(?:, and|,? <but>|[;:-](?: and| but)?|[;,] however,?|[;,] (?:also|moreover),?) {b:sentence[-whole]}'
    means: and_also(a, b)
    features: [loose]
    plain: '({a}) and ({b})'
    note: an "and" is false when either part is
    examples: ['The black box is true, but it is empty']
  - id: comma
    match: '{a:sentence[-conj -disj -cond -loose -whole]}, {b:sentence[-conj -disj -cond -loose -whole]}'
    means: and_also(a, b)
    features: [whole]
    fallback: true
    plain: '({a}) and ({b})'
    examples: ['The black box is true, the white box is false']
  - id: although
    match: '(?:although|though|while|even though) {a:sentence[-cond -loose -whole]}, {b:sentence[-cond -loose -whole]}'
    means: and_also(a, b)
    features: [loose]
    plain: '({a}) and ({b})'
    examples: ['Although the black box is true, it is empty']
  - id: and-if
    match: '{a:sentence[-disj -cond -loose -whole]} and {b:sentence[fronted]}'
    means: and_also(a, b)
    features: [loose]
    plain: '({a}) and ({b})'
    examples: [Blue is true and if white is true then black is empty]
  - id: if-and-if
    match: '{a:sentence[cond -loose]}(?:,? (?:and|but)|;) {b:sentence[cond -loose]}'
    means: and_also(a, b)
    features: [loose]
    plain: '({a}) and ({b})'
    examples: ['If blue is true, white is true, and if blue is false, black is true']
  - id: condition
    kind: condition
    match: '{s:sentence[-cond -loose -whole]}'
    means: s
    examples: ['If blue is true, white is true']
  - id: condition-any
    kind: condition
    match: '{s:subject[any]} {p:predicate}'
    means: is(s, p)
    examples: ['If any other box is true, this box is empty']
  - id: if-then
    match: '<if> {a:condition}(?:,|,? then)? {b:sentence[-cond -loose -whole]}'
    means: if_then(a, b)
    features: [cond, fronted]
    plain: 'if ({a}) then ({b})'
    note: an "if" is true whenever its condition is false
    examples: ['If the blue box is true, then the white box is empty']
  - id: if-then-if
    match: 'if {a:condition}(?:,|,? then) {b:sentence[cond -loose]}'
    means: if_then(a, b)
    features: [cond, fronted]
    plain: 'if ({a}) then ({b})'
    examples: ['If blue is true, then white is true unless black is empty']
  - id: if-otherwise
    match: 'if {a:condition}(?:,|,? then) {b:sentence[-cond -loose -whole]}[,;]? (?:and |but |or )?(?:otherwise|else|if not),? {c:sentence[-cond -loose -whole]}'
    means: and(if_then(a, b), joined(p => q => or(p, q), a, c))
    features: [loose]
    examples: ['If blue is true, white is empty; otherwise black is empty']
  - id: if
    match: '{b:sentence[-cond -loose -whole]},? <if> {a:condition}'
    means: joined(p => q => implies(q, p), b, a)
    features: [cond]
    plain: 'if ({a}) then ({b})'
    note: an "if" is true whenever its condition is false
    examples: [The white box is empty if the blue box is true]
  - id: only-if
    match: '{a:sentence[-cond -loose -whole]},? (?:only (?:if|when)|implies(?: that)?) {b:condition}'
    means: if_then(a, b)
    features: [cond]
    plain: 'if ({a}) then ({b})'
    note: '"only if" is false only when the first part is true and the second false'
    examples: [The white box is empty only if the blue box is true]
  - id: unless
    match: '{a:sentence[-cond -loose -whole]},? unless {b:condition}'
    means: joined(p => q => or(p, q), a, b)
    features: [cond]
    plain: '({a}) or ({b})'
    note: '"unless" means "or"'
    examples: [The white box is empty unless the blue box is true]
  - id: unless-first
    match: 'unless {a:condition},? {b:sentence[-cond -loose -whole]}'
    means: joined(p => q => or(p, q), a, b)
    features: [cond, fronted]
    plain: '({a}) or ({b})'
    note: '"unless" means "or"'
    examples: ['Unless the blue box is true, the white box is empty']
  - id: iff
    match: '{a:sentence[-cond -loose -whole]},? <iff> {b:condition}'
    means: joined(p => q => iff(p, q), a, b)
    features: [cond]
    plain: '({a}) just when ({b})'
    examples: [The white box is empty if and only if the blue box is true]
  - id: not-that
    match: 'it is (?:simply |just )?(?:not (?:true|the case|correct|so)|false|untrue|a lie|wrong|incorrect)(?: to say)? that {s:sentence[-loose -whole]}'
    means: not(s)
    like: s
    plain: 'not ({s})'
    examples: [It is not the case that the blue box is true]
  - id: true-that
    match: 'it is (?:true|the case|correct|a fact|certain|not false|no lie|not a lie) that {s:sentence[-loose -whole]}'
    means: s
    like: s
    examples: [It is true that the blue box is empty]
  - id: of-the-following
    match: '{a:amount} of (?:the following|these)(?: <statements>)? (?:is|are) true: (?:that )?{p:sentence[-conj -disj -cond -loose -whole]}(?:[,;]? (?:or|and)|[,;]) (?:that )?{q:sentence[-conj -disj -cond -loose -whole]}'
    means: or(and(p, q, a(2)), and(not(iff(p, q)), a(1)), and(not(p), not(q), a(0)))
    features: [loose]
    examples: ['At least one of the following is true: that blue is true or that white is true']
  - id: too
    match: '{s:sentence[-conj -disj -cond -loose -whole]},? (?:too|as well|instead)'
    means: s
    fallback: true
    examples: [The blue box is true and the white box is true too]

  # ---- Words that carry no meaning. Only these are passed over.
  - id: opener
    match: "(?:sorry|well|oh|ah|alas|hey|hello|psst|look|listen|listen up|listen closely|listen carefully|honestly|frankly|actually|truly|truthfully|clearly|obviously|sadly|unfortunately|fortunately|luckily|of course|in fact|in truth|indeed|trust me|believe me|believe it or not|mark my words|rest assured|take my word for it|take it from me|for the record|by the way|just so you know|between you and me|to be honest|to tell the truth|truth be told|make no mistake|no doubt|without a doubt|good news|bad news|hint|here's a hint|a hint|note|warning|beware|remember|spoiler|fun fact|congratulations|surprise|nope|okay|ok|friend|dear player)[,:!-] {s:sentence}"
    means: s
    features: [whole]
    plain: '{s}'
    examples: ['Sorry, this box is empty']
  - id: opening-clause
    match: '(?:i (?:promise|swear|assure you|promise you|tell you|can assure you|guarantee|am afraid|am sorry to say|regret to say|regret to inform you)|know|note|be warned|be aware|rest assured|the (?:truth|fact) is|sorry,? but|honestly|actually|sadly|unfortunately|clearly|obviously)(?:,|:| that)? {s:sentence}'
    means: s
    features: [whole]
    plain: '{s}'
    examples: [I promise that this box is empty]
  - id: closer
    match: '{s:sentence[-whole]}[,-] (?:i promise|i swear|i assure you|i am afraid|trust me|believe me|honest|honestly|of course|sorry|sadly|unfortunately|my friend|friend|you know|for sure|really)'
    means: s
    features: [whole]
    plain: '{s}'
    examples: ['This box is empty, I promise']
