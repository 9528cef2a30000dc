# Clauses, and the connectives that join them.
version: 1

phrases:
  # ---- Clauses
  - id: topic
    kind: topic
    match: '{s:subject[-indefinite -bare -any -either -prize -group]}'
    means: s
    like: s
    examples: [No box is true]
  - id: topic-if-either
    kind: topic
    match: '{s:subject[either]}'
    given: '(?:if|unless|(?:not true|not the case|false) that) either'
    means: s
    like: s
    examples: ['If either end box is true, the gems are here']
  - id: topic-a
    kind: topic
    match: '{s:subject[indefinite -other]}'
    means: reading("a-box", s, dual(s))
    plain: {default: '{s}', a-box=every: 'every {s.n}'}
    note: '"a" means at least one'
    features: [indefinite]
    examples: [A box with a false statement is empty]
  - id: topic-another
    kind: topic
    match: '{s:subject[indefinite other]}'
    means: s
    features: [indefinite]
    examples: [Another box has the gems]
  - id: topic-plural
    kind: topic
    match: '{s:subject[bare]}'
    means: reading("plural", dual(s), s)
    plain: {default: 'all {s}', plural=some: 'some {s}'}
    note: 'the plural is read as "all"'
    examples: [Boxes next to this box are empty]
  # A slip of agreement is read, but never in preference to a parse that agrees.
  - id: clause
    match: '{s:topic[-definite -conj -indefinite]} {p:predicate[-total -hypothetical]}'
    means: is(s, p)
    examples: [No box is true]
  - id: clause-total
    match: '{s:topic[-definite -conj -indefinite -plural -group]} {p:predicate[total]}'
    means: is(s, p)
    unless: have|contain|hold|display|show|tell|bear
    examples: [Every box has a total of two lies]
  - id: clause-indefinite
    match: '{s:topic[indefinite]} {p:predicate[-hypothetical]}'
    means: is(s, p)
    features: [indefinite]
    unless: '<modal>'
    examples: [A true box is empty]
  # With "always", "must" or "cannot", "a box" is any box, unless the word belongs to some other part of the sentence.
  - id: clause-indefinite-near-modal
    match: '{s:topic[indefinite]} {p:predicate[-hypothetical]}'
    given: '<that> (?:<modal>)'
    means: is(s, p)
    features: [indefinite]
    fallback: true
    unless: 'must|can not'
    examples: [A box that never lies is empty]
  - id: clause-must
    match: 'an? {n:noun} (?:must|will always|must always) {p:predicate}'
    means: is(all(n), p)
    plain: 'every {n} must {p}'
    examples: [A false box must be empty]
  - id: clause-cannot
    match: 'an? {n:noun} (?:can not|can never|will never|must not|must never) {p:predicate[-conj -disj]}'
    means: is(none(n), p)
    plain: 'no {n} can {p}'
    examples: [A false box cannot hold the gems]
  - id: clause-definite
    match: '{s:topic[definite -pronoun]} {p:predicate[-plural]}'
    means: tell(s, p)
    examples: [This box is true]
  # A later "it" is never "I", so a pronoun is no subject for it to take up.
  - id: clause-pronoun
    match: '{s:topic[definite pronoun]} {p:predicate[-plural]}'
    means: is(s, p)
    examples: [I am empty]
  - id: clause-definite-slip
    match: '{s:topic[definite]} {p:predicate[plural]}'
    means: tell(s, p)
    fallback: true
    unless: the above|mine
    examples: [This box are true]
  - id: clause-listed
    match: '{s:topic[conj]} {p:predicate[-singular -total]}'
    means: is(s, p)
    examples: [This box and the blue box are true]
  - id: clause-listed-slip
    match: '{s:topic[conj]} {p:predicate[singular]}'
    means: is(s, p)
    fallback: true
    examples: [This box and the blue box is true]
  - id: clause-any
    match: 'any {n:noun} {p:predicate[-hypothetical]}'
    unless: '(?:that|if|unless) any'
    means: is(all(n), p)
    features: [loose]
    examples: [Any box with a false statement is empty]
  - id: clause-always
    match: '(?:an? )?{n:noun} <be> always {p:property}'
    means: is(reading("plural", all(n), some(n)), p)
    plain: {default: 'every {n} is {p}', plural=some: 'at least one {n} is {p}'}
    note: '"always" means every one'
    examples: [A statement with the word blue is always true]
  - id: clause-always-does
    match: '(?:an? )?{n:noun[-vague]} always {p:predicate}'
    means: is(reading("plural", all(n), some(n)), p)
    plain: {default: 'every {n} {p}', plural=some: 'at least one {n} {p}'}
    examples: [A false box always holds the gems]
  - id: clause-never
    match: '(?:an? )?{n:noun} <be> never {p:property[-conj]}'
    means: is(none(n), p)
    unless: '<never_lying>'
    examples: [A true box is never empty]
  - id: clause-never-does
    match: '(?:an? )?{n:noun} never {p:predicate[-conj]}'
    means: is(none(n), p)
    unless: '<never_lying>'
    examples: [A false box never holds the gems]
  - id: clause-never-lies
    match: 'an? {n:noun} {p:predicate[negated denial]}'
    given: '<never_lying>'
    unless: '<that> never'
    means: is(all(n), p)
    examples: [An empty box never lies]
  - id: clause-always-too
    match: '{s:topic[-indefinite]} <be> always {p:property}'
    means: tell(s, p)
    fallback: true
    examples: [The box with the gems is always lying]
  - id: clause-always-does-too
    match: '{s:topic[-indefinite]} (?:always|will always) {p:predicate}'
    means: tell(s, p)
    fallback: true
    examples: [The true box always holds the gems]
  - id: clause-never-too
    match: '{s:topic[definite]} <be> never {p:property[-conj]}'
    means: tell(s, not(p))
    fallback: true
    examples: [The box with the gems is never true]
  - id: clause-never-does-too
    match: '{s:topic[definite]} (?:never|can never|will never) {p:predicate[-conj -disj]}'
    means: tell(s, not(p))
    fallback: true
    examples: [The blue box never holds the gems]
  - id: counted-on-last
    match: '{d:determiner[-denial]} {n:noun[statement -qualified]} {p:predicate[-conj -disj]} on {s:subject[single -any -either]}'
    means: s(x => is(d(and(n, part_of(x))), p))
    fallback: true
    examples: [Exactly two statements are true on this box]
  - id: one-on-each
    match: 'an? {n:noun[statement adjective -qualified]} (?:is|appears) <written>? on {s:subject[every]}'
    means: s(displays(some(n)))
    given: '<a_lie_on_each>'
    plain: '{s} has at least one {n}'
    examples: [A lie is written on every box]
  - id: none-on-last
    match: '{d:determiner[denial]} {n:noun[statement -qualified]} {p:predicate[-conj -disj]} on {s:subject[definite]}'
    means: s(x => is(d(and(n, part_of(x))), p))
    fallback: true
    examples: [No statement is true on this box]
  - id: only
    match: 'only {s:subject[definite -statement]} {p:predicate[-conj]}'
    means: s(x => about(x, and(p(x), is(none(y => not(same(x, y))), p))))
    plain: '{s} {p}, and no other does'
    examples: [Only the white box is lying]
  - id: only-statement-on
    match: 'only the {n:noun[statement qualified -adjective -plural]} {p:predicate}'
    means: and(is(the(n), p), is(none(not(n)), p))
    examples: [Only the statement on the blue box is true]
  - id: only-ranked-here
    match: 'only (?:the|my) {r:rank} <statement> {p:predicate}'
    same_as: 'only the {r} statement of mine {p}'
    unless: 'box (?:<has>|<shows>|is)'
    examples: [Only the first statement is true]
  - id: only-ranked-on
    match: 'only the {r:rank} {n:noun[statement qualified -spread]} {p:predicate}'
    means: and(is(the(r(n)), p), is(none(and(n, not(r(n)))), p))
    examples: [Only the first statement on the blue box is true]
  - id: not-only
    match: 'not only <be> {s:subject[definite]} {p:property},? (?:but )?it {q:predicate}'
    means: tell(s, and(p, q))
    features: [loose]
    examples: ['Not only is the white box false, it is also empty']
  - id: restrictable-part
    kind: restrictable
    match: '{d:determiner[-one -indefinite]} of {g:group}'
    means: s => g(n => d(and(n, s)))
    examples: [None of the boxes is true except this one]
  - id: restrictable-group
    kind: restrictable
    match: '{g:group[emphatic]}'
    means: s => g(n => all(and(n, s)))
    examples: [All the boxes are empty except this one]
  - id: restrictable
    kind: restrictable
    match: '{d:determiner} {n:noun}'
    means: s => d(and(n, s))
    examples: [Every box is empty except this one]
  - id: all-but-it
    match: 'all but {s:subject[definite box]} {p:predicate}'
    means: s(x => and(not(about(x, p(x))), is(all(y => not(same(x, y))), p)))
    examples: [All but the blue box are empty]
  - id: all-except-it
    match: 'all except {s:subject[definite box]} {p:predicate}'
    means: >-
      s(x => and(is(all(y => not(same(x, y))), p),
        senses("it says that the exception is not so", not(about(x, p(x))), "it says nothing of the exception", yes)))
    examples: [All except the blue box are empty]
  - id: none-but
    match: '(?:none|no one|nobody) but {s:subject[definite]} {p:predicate}'
    same_as: 'only {s} {p}'
    examples: [None but the blue box is true]
  - id: only-a
    match: 'only an? {n:noun} {p:predicate[-hypothetical]}'
    means: and(is(some(n), p), is(none(not(n)), p))
    fallback: true
    examples: [Only a false box holds the gems]
  - id: only-can
    match: 'only (?:an? )?{n:noun} (?:can|could|may|will|ever) {p:predicate}'
    unless: 'only ones? (?:can|could|may|will|ever)|(?:can|could) (?:say|claim|tell you|state|assert)'
    means: is(none(not(n)), p)
    plain: 'nothing else but {n} can {p}'
    examples: [Only a true box can hold the gems]
  - id: counting-first
    match: 'counting this(?: one| <statement>)?, {d:determiner} {n:noun} {p:predicate}'
    means: >-
      senses("it only counts this one among them", is(d(n), p),
        "it also says that this one is so", and(is(d(n), p), is(some(and(n, not(apart(me)))), p)))
    features: [whole]
    examples: ['Counting this one, two statements are true']
  - id: including
    match: '{d:determiner[-one]} {n:noun}, (?:including|counting) this(?: one| <statement>)?, {p:predicate}'
    means: >-
      and(is(d(n), p), some(n)(not(apart(me))), senses("it only counts this one among them", yes,
        "it also says that this one is so", is(some(and(n, not(apart(me)))), p)))
    given: counting|every|all|each
    examples: ['Every statement, including this one, is true']
  - id: all-except-last
    match: '{d:restrictable} {p:predicate[-conj -disj]},? except(?: for)? {x:subject[definite -local]}'
    means: is(d(y => not(x(same(y)))), p)
    features: [loose]
    examples: [Every box is empty except this one]
  - id: except-last
    match: '{d:restrictable} {p:predicate[-conj -disj]},? (?:not counting|excluding|ignoring|besides|apart from|aside from|other than) {x:subject[definite -local]}'
    means: is(d(y => not(x(same(y)))), p)
    features: [loose]
    examples: ['Two statements are true, not counting this one']
  - id: except-first
    match: '(?:<except>|ignoring) {x:subject[definite -local]},? {d:restrictable} {p:predicate}'
    means: is(d(y => not(x(same(y)))), p)
    unless: '(?:the|one|two|no|every|all|each) other'
    features: [whole]
    examples: ['Apart from this one, every statement is false']
  - id: alone
    match: '{s:subject[definite]}(?: alone|,? and no other(?: one)?,?) {p:predicate}'
    same_as: 'only {s} {p}'
    examples: [The white box alone is lying]
  - id: only-group
    match: 'only {g:group[-local]} {p:predicate[-total]}'
    means: and(is(g(all), p), is(none(not(members(g))), p))
    examples: [Only the blue and white boxes are true]
  - id: only-plural
    match: 'only {n:noun[plural]} {p:predicate[-hypothetical]}'
    means: is(none(not(n)), p)
    plain: 'nothing else but {n} {p}'
    examples: [Only false boxes are empty]
  - id: it-is-that
    match: 'it is {s:subject[-bare]} <that> {p:predicate[-total]}'
    means: is(s, p)
    examples: [It is the white box that holds the gems]
  - id: it-is-not-that
    match: 'it is not {s:subject[-conj]} <that> {p:predicate[-total]}'
    means: not(is(s, p))
    unless: but
    examples: [It is not the white box that holds the gems]
  - id: of-these
    match: '(?:of|among|between|out of) {g:group},? {d:determiner[-indefinite -any]} {p:predicate}'
    means: is(g(d), p)
    unless: 'the (?:most|fewest|least|longest|shortest)|furthest|farthest|leftmost|rightmost'
    examples: ['Of the blue and white boxes, exactly one is true']
  - id: of-these-only-it
    match: '(?:of|among|out of) {g:group},? only {s:subject[named]} {p:predicate}'
    unless: most|fewest|least|longest|shortest
    means: and(is(s, and(members(g), p)), is(g(exactly(1)), p))
    examples: ['Of the blue and white boxes, only the blue box is true']
  - id: of-these-only
    match: '(?:of|among|out of) {g:group},? only the {r:rank}(?: one)? {p:predicate}'
    means: g(n => k => and(all(r(n))(k), none(and(n, not(r(n))))(k)))(said_of(p))
    examples: ['Of the statements on the white box, only the top one is true']
  - id: all-are
    match: '{g:several} <be> {f:float} {p:property}'
    means: is(whole(g, f), p)
    examples: [The other boxes are both true]
  - id: all-do
    match: '{g:several} {f:float} {p:predicate}'
    means: is(whole(g, f), p)
    examples: [The empty boxes both have true statements]
  - id: not-all-are
    match: '{g:several[-every]} <be> not {f:float} {p:property}'
    means: not(is(g(f), p))
    examples: [The other two boxes are not both false]
  - id: not-all-do
    match: '{g:several[-every]} (?:<do>|can) not {f:float} {p:predicate}'
    means: not(is(g(f), p))
    examples: [The blue and white boxes cannot both be true]
  - id: all-or-all
    match: '{g:several[-every]} <be> (?:either )?{f:float} {p:property[-conj -disj]},? or (?:else )?(?:are |they are )?{h:float} {q:property[-conj -disj]}'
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
  # Of more than two, "different" may mean all different or not all alike. These stand beside the two above.
  - id: not-all-alike
    match: '{g:several[-every -emphatic]} {m:mutual[differing]}'
    unless: all|each
    means: not(mutual(g(all), not(m)))
    examples: [The blue and white boxes have different truth values]
  - id: all-alike
    match: '{g:several[-every -emphatic]} <do> not {m:mutual[differing]}'
    unless: all|each
    means: mutual(g(all), not(m))
    examples: [The blue and white boxes do not have different truth values]
  - id: no-two
    match: 'no two {n:noun[plural]} {m:mutual}'
    means: mutual(all(n), not(m))
    examples: [No two boxes have the same number of words]
  - id: no-two-are
    match: 'no two {n:noun[plural -narrowed]} are both {p:property}'
    means: reaches(1, count(and(n, said_of(p))))
    examples: [No two boxes are both false]
  - id: no-two-adjacent
    match: 'no two (?:adjacent|neighbouring|consecutive) {n:noun[plural box]} (?:are(?: both)?|can both be) {p:property[-conj]}'
    means: none(and(n, p))(x => some(and(n, p))(adjoins(x)))
    examples: [No two adjacent boxes are both false]
  - id: no-two-consecutive
    match: 'no two (?:adjacent|neighbouring|consecutive) {n:noun[plural -box]} (?:are(?: both)?|can both be) {p:property[-conj]}'
    means: none(and(n, p))(x => some(and(n, p))(just_before(x)))
    examples: [No two consecutive statements are both false]
  - id: some-two
    match: '(?:at least|some) two (?:of the )?{n:noun[plural]} {m:mutual}'
    means: not(mutual(all(n), not(m)))
    examples: [At least two boxes have the same number of words]
  - id: just-two
    match: '(?:exactly |only )?two (?:of the )?{n:noun[plural]} {m:mutual}'
    means: exactly(2, n)(x => some(n)(and(apart(x), m(x))))
    unless: 'different|differ|opposite|disagree|next to|adjacent|beside|side by side|touch|neighbours|same box|one box|single box'
    examples: [Exactly two boxes have the same number of words]
  - id: just-two-of
    match: '(?:exactly |only |just )?two of {g:group} {m:mutual}'
    means: exactly(2, members(g))(x => some(members(g))(and(apart(x), m(x))))
    fallback: true
    unless: 'different|differ|opposite|disagree|next to|adjacent|beside|side by side|touch|neighbours|same box|one box|single box'
    examples: [Exactly two of us have the same truth value]
  - id: some-two-of
    match: '(?:at least|some) two of {g:group} {m:mutual}'
    means: not(mutual(g(all), not(m)))
    fallback: true
    examples: [At least two of us have the same truth value]
  - id: no-two-of
    match: 'no two of {g:group} {m:mutual}'
    means: mutual(g(all), not(m))
    examples: [No two of us have the same truth value]
  - id: none-has-as-many
    match: '{t:topic[denial]} (?:<has>|<shows>) (?:as|so) many {n:noun[-box]} as {s:standard}'
    means: is(t, x => s(y => and(apart(x, y), reaches(tally(n, x), tally(n, y)))))
    plain: '{t} has at least as many {n} as {s}'
    examples: [No other box has as many words as this box]
  - id: between-them
    match: '{g:group} (?:<has>|<shows>) {a:amount} {n:noun[-box]} (?:between (?:them|us)|among (?:them|us)|combined|together|altogether|in total|in all|overall|total|all told|put together)'
    means: a(count(and(n, y => g(some)(on(y)))))
    examples: [The blue and white boxes have three true statements between them]
  - id: have-in-total
    match: '{g:several[-every -emphatic]} (?:<has>|<shows>) {s:subject[total -box]}(?: on them| between them| between us| combined| together)?'
    means: s(y => some(among_all(g))(on(y)))
    plain: '{g} have {s} between them'
    examples: [The blue and white boxes have a total of three true statements]
  - id: have-not-in-total
    match: '{g:several} do not (?:<has>|<shows>) {s:subject[total -box]}(?: on them| between them| between us)?'
    means: not(s(y => some(among_all(g))(on(y))))
    examples: [The other boxes do not have a total of two lies]
  - id: together-have
    match: '{g:group} (?:together|altogether|overall|combined|between them|in total) (?:<has>|<shows>) {a:amount} {n:noun[-box]}'
    means: a(count(and(n, y => g(some)(on(y)))))
    examples: [The blue and white boxes together have two true statements]
  - id: between-them-first
    match: '(?:together|between them|between us|combined|in total|in all|altogether|overall|all told),? {g:group} (?:<has>|<shows>) {a:amount} {n:noun[-box]}'
    means: a(count(and(n, y => g(some)(on(y)))))
    features: [whole]
    examples: ['Between them, the blue and white boxes have two true statements']
  - id: there-is
    match: 'there (?:<be>|exists?) (?:<really> )?{s:subject[-definite -group -every -any -either -negated -disj -conj -share]}'
    means: s(anything)
    examples: [There are two false statements]
  - id: there-is-and
    match: 'there (?:<be>|exists?) (?:<really> )?{s:subject[conj -definite -group -every -any -either -negated -disj]}'
    means: s(anything)
    unless: 'on|here'
    examples: [There is a true box and a false box]
  - id: there-is-and-near-on
    match: 'there (?:<be>|exists?) (?:<really> )?{s:subject[conj -definite -group -every -any -either -negated -disj]}'
    means: s(anything)
    given: 'on'
    fallback: true
    examples: [There is a lie on blue and a lie on white]
  - id: there-is-and-on
    match: 'there <be> (?:<really> )?(?:both )?{a:subject[-box -definite -group -conj -disj -qualified -negated]} (?:and|as well as) {b:subject[-box -definite -group -conj -disj -qualified -negated]} <written>? on {s:subject[-group -conj -any -either]}'
    means: s(and(displays(a), displays(b)))
    examples: [There is a true statement and a false statement on the white box]
  - id: there-is-at-most
    match: 'there <be> {m:number} {n:noun},? at (?:the )?most'
    same_as: 'there are at most {m} {n}'
    unless: '<later_count>'
    examples: [There is one true box at most]
  - id: there-is-at-least
    match: 'there <be> {m:number} {n:noun},? at (?:the )?least'
    same_as: 'there are at least {m} {n}'
    unless: '<later_count>'
    examples: [There are two true boxes at least]
  - id: at-most-last
    match: '{m:number} {n:noun} {p:predicate[-conj -disj]},? at (?:the )?most'
    means: is(so_many(reaches(m), n), p)
    unless: '<later_count>'
    examples: ['One box is true, at most']
  - id: at-least-last
    match: '{m:number} {n:noun} {p:predicate[-conj -disj]},? at (?:the )?least'
    means: is(so_many(c => reaches(c, m), n), p)
    unless: '<later_count>'
    examples: ['Two boxes are true, at least']
  - id: there-is-not
    match: 'there <be> not {s:subject[-definite -group -every -either -negated -disj -conj]}'
    means: not(s(anything))
    examples: [There is not a true statement on this box]
  - id: there-are-more
    match: 'there <be> {c:comparison} {a:noun[-located]} (?:than|as)(?: there are)? {b:noun[plural -vague -located -excepted]}'
    means: c(count(a), count(b))
    examples: [There are more true boxes than false boxes]
  - id: there-are-more-each-on
    match: 'there <be> {c:comparison} {a:noun[qualified]} (?:than|as)(?: there are)? {b:noun[plural -vague located]}'
    means: with_no_pronoun(c(count(a), count(b)))
    examples: [There are more lies on the blue box than truths on the white box]
  - id: there-are-more-of-one-on
    match: 'there <be> {c:comparison} {a:noun[-box -qualified]} (?:than|as) {b:noun[plural narrowed -box -qualified]} on {s:subject[-group -conj -any -either]}'
    means: s(x => c(tally(a, x), tally(b, x)))
    examples: [There are more lies than truths on the black box]
  - id: there-are-more-on
    match: 'there <be> {c:comparison} {n:noun[-box -qualified]} on {s:subject[-plural -any -either]} (?:than|as)(?: there are)? on {t:standard[-plural]}'
    means: is(s, x => t(y => c(tally(n, x), tally(n, y))))
    examples: [There are more words on this box than on the blue box]
  - id: there-are-more-of-one-sort
    match: 'there <be> {c:comparison} {p:property[adjective]} {n:noun} (?:than|as)(?: there are)? {q:property[adjective]}(?: ones)?(?: in (?:this|the) room| here| in total| overall)?'
    means: c(count(and(n, p)), count(and(n, q)))
    examples: [There are more true statements than false]
  - id: there-are-equally-many-nouns
    match: 'there <be> (?:an equal number|equal numbers|the same number) of {a:noun[plural -located]} and {b:noun[plural -vague -qualified]}'
    means: equal(count(a), count(b))
    examples: [There is an equal number of true boxes and false boxes]
  - id: there-are-equally-many
    match: 'there <be> (?:an equal number|equal numbers|the same number) of {p:property[adjective]}(?: ones)? and {q:property[adjective]} {n:noun[plural]}'
    means: equal(count(and(n, p)), count(and(n, q)))
    examples: [There is an equal number of true and false statements]
  - id: there-are-more-briefly
    match: 'there <be> {c:comparison} {p:property[adjective]} (?:than|as) {q:property[adjective]} {n:noun[plural]}'
    means: c(count(and(n, p)), count(and(n, q)))
    examples: [There are more true than false statements]
  - id: more-are
    match: '{c:comparison} {n:noun[plural]} are {p:property[-conj -disj]} (?:than|as)(?: are)? {q:property[-conj -disj -nominal]}'
    means: c(count(and(n, p)), count(and(n, q)))
    examples: [More statements are true than false]
  - id: that-is
    match: 'that(?: <statement>)? {p:predicate}'
    same_as: 'the previous statement {p}'
    features: [whole]
    examples: ["That's not true"]
  - id: if-that-is
    kind: condition
    match: 'that {p:predicate}'
    means: is(the(said_before), p)
    features: [pronoun]
    examples: ['If that is true, this box is empty']
  - id: if-they
    match: 'if {a:naming_them},? (?:then )?{b:about_them}'
    means: a(p => g => implies(p, b(g)))
    features: [cond, fronted]
    examples: ['If the other boxes are empty, they are true']
  - id: or-they
    match: '(?:either )?{a:naming_them},? or(?: else)? {b:about_them}'
    means: a(p => g => either(p, b(g)))
    features: [loose]
    examples: [Either both other boxes are true or both are false]
  - id: and-they
    match: '{a:naming_them}(?:,? (?:and|<but>)|[,;:-]) {b:about_them}'
    means: a(p => g => and(p, b(g)))
    features: [loose]
    examples: ['The other boxes are empty, but they are true']
  - id: one-of-them
    kind: about_them
    match: 'one of (?:them|which) {p:predicate}'
    means: g => is(listed(g, reading("one-of", some, exactly(1))), p)
    examples: ['The blue box has three statements, and one of them is true']
  - id: some-of-them
    kind: about_them
    match: '{d:determiner[-indefinite -any -one]}(?: of them| of which)? {p:predicate}'
    means: g => is(listed(g, d), p)
    examples: ['The blue box has three statements, and none of them is true']
  - id: they-all-do
    kind: about_them
    match: '(?:they )?{f:float}(?: of them)? {p:predicate}'
    means: g => is(g(f), p)
    examples: ['The other boxes are empty, and they both lie']
  - id: they-all-are
    kind: about_them
    match: 'they are {f:float} {p:property}'
    means: g => is(g(f), p)
    examples: ['The other boxes are empty, and they are both false']
  - id: they
    kind: about_them
    match: 'they {p:predicate[-total]}'
    means: g => is(g(all), p)
    examples: ['The other boxes are empty, and they are false']
  - id: they-there-are
    kind: naming_them
    match: 'there are {a:amount} {n:noun[plural -narrowed]}'
    means: then => then(a(count(n)), group_of(n))
    examples: ['There are three boxes, and one of them is true']
  - id: they-had
    kind: naming_them
    match: '{s:subject[named]} (?:<has>|<shows>) {a:amount} {n:noun[statement plural -narrowed]}'
    means: then => s(x => then(a(tally(n, x)), group_of(and(n, part_of(x)))))
    examples: ['The black box has two statements, and both are true']
  - id: they-group-all
    kind: naming_them
    match: '{g:several} <be> {f:float} {p:property[-conj -disj]}'
    means: then => then(is(g(f), p), g)
    examples: ['If the other boxes are both false, they are empty']
  - id: they-group
    kind: naming_them
    match: '{g:several} {p:predicate[-conj -disj -total]}'
    means: then => then(is(g(all), p), g)
    unless: '(?:every|each) box (?:has|displays|shows) (?:two|three|2|3) <statements>'
    examples: ['The other boxes are empty, and they are false']

  # ---- Ellipsis
  - id: and-so-is
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total]}(?:,? (?:(?:and|but) so|as)|[,;] so) (?:is|are|am) {t:topic}'
    means: and_also(tell(s, p), is(t, p))
    features: [loose]
    examples: ['The blue box is true, and so is the white box']
  - id: and-so-does
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total -singular -plural]}(?:,? (?:(?:and|but) so|as)|[,;] so) (?:do|does|has|have) {t:topic}'
    means: and_also(tell(s, p), is(t, p))
    features: [loose]
    examples: ['The blue box lies, and so does the white box']
  - id: gapped
    match: '{s:subject[definite]} <be> {p:property[-conj -disj -negated]}(?:,? and|,? but|[;,]) {t:subject[named box]},? {q:property[adjective]}'
    means: and(is(s, p), is(t, q))
    features: [loose]
    examples: ['The white box is true; the black box, false']
  - id: and-is-too
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total]},? and {t:topic} (?:is|are|am),? (?:too|as well|also)'
    means: and_also(tell(s, p), is(t, p))
    features: [loose]
    examples: [The blue box is true and the white box is too]
  - id: and-does-too
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total -singular -plural -negated]},? and {t:topic} (?:do|does|has|have),? (?:too|as well|also)'
    means: and_also(tell(s, p), is(t, p))
    features: [loose]
    examples: [The blue box lies and the white box does too]
  - id: but-is-not
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total -negated]}(?:,? (?:and|<but>)|[,;]) {t:topic[-conj]} <aux> not'
    means: and_also(tell(s, p), is(t, not(p)))
    features: [loose]
    examples: ['The blue box is true, but the white box is not']
  - id: does-not-but-does
    match: '{s:topic} <do> not {p:predicate[-conj -disj -reporting -total]},? <but> {t:topic} (?:does|do)'
    means: and_also(tell(s, not(p)), is(t, p))
    features: [loose]
    examples: ['The blue box does not hold the gems, but the white box does']
  - id: is-not-but-is
    match: '{s:topic} <be> not {p:property[-conj -disj]},? <but> {t:topic} <be>'
    means: and_also(tell(s, not(p)), is(t, p))
    features: [loose]
    examples: ['The blue box is not true, but the white box is']
  - id: but-not
    match: '{s:topic[definite]} {p:predicate[-conj -disj -reporting -total -negated]},(?: but| and)? not {t:subject[definite -prize]}'
    means: and_also(tell(s, p), not(is(t, p)))
    features: [loose]
    examples: ['The black box has the gems, not the blue box']
  - id: some-but-not
    match: '{s:topic[-definite -denial -every]} {p:predicate[-conj -disj -negated -reporting]}, but not {t:subject[definite]}'
    means: and(is(s, p), not(is(unreferring(t), p)))
    features: [loose]
    examples: ['At least one box is true, but not the blue box']
  - id: and-neither-is
    match: '{s:topic} <be> not {p:property[-conj -disj]},? (?:and )?(?:neither|nor) <be> {t:topic[-indefinite]}'
    means: and_also(tell(s, not(p)), is(t, not(p)))
    features: [loose]
    examples: ['The blue box is not true, and neither is the white box']
  - id: and-neither-does
    match: '{s:topic} <do> not {p:predicate[-conj -disj -reporting -total]},? (?:and )?(?:neither|nor) <do> {t:topic[-indefinite]}'
    means: and_also(tell(s, not(p)), is(t, not(p)))
    features: [loose]
    examples: ['The blue box does not lie, nor does the white box']
  - id: if-so-is
    match: '<if> {s:topic} {p:predicate[-conj -disj -reporting -total]},? (?:then )?so <aux> {t:topic}'
    means: if_then(tell(s, p), is(t, p))
    features: [cond, fronted]
    examples: ['If the white box is true, so is the black box']
  - id: if-is-too
    match: '<if> {s:topic} {p:predicate[-conj -disj -reporting -total]},? (?:then )?{t:topic} <aux>,? (?:too|as well|also)'
    means: if_then(tell(s, p), is(t, p))
    features: [cond, fronted]
    examples: ['If the white box is true, the black box is too']
  - id: if-is-not
    match: '<if> {s:topic} {p:predicate[-conj -disj -reporting -total -negated]},? (?:then )?{t:topic[-conj]} <aux> not'
    means: if_then(tell(s, p), is(t, not(p)))
    features: [cond, fronted]
    examples: ['If the white box is true, the black box is not']
  - id: if-not-then-neither
    match: '<if> {s:topic} <be> not {p:property[-conj -disj]},? (?:then )?(?:neither|nor) <be> {t:topic[-indefinite]}'
    means: if_then(tell(s, not(p)), is(t, not(p)))
    features: [cond, fronted]
    examples: ['If the white box is not true, neither is the black box']
  - id: if-not-then-does
    match: '<if> {s:topic} <do> not {p:predicate[-conj -disj -reporting -total]},? (?:then )?{t:topic} (?:does|do)'
    means: if_then(tell(s, not(p)), is(t, p))
    features: [cond, fronted]
    examples: ['If the white box does not hold the gems, the black box does']
  - id: if-not-then-is
    match: '<if> {s:topic} <be> not {p:property[-conj -disj]},? (?:then )?{t:topic} <be>'
    means: if_then(tell(s, not(p)), is(t, p))
    features: [cond, fronted]
    examples: ['If the white box is not true, the black box is']
  - id: iff-is
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total -negated]},? <iff> {t:topic} <aux>(?: too)?'
    means: joined(a => b => iff(a, b), tell(s, p), is(t, p))
    features: [cond]
    examples: [The white box is true if and only if the black box is]
  - id: if-is
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total -negated]},? <if> {t:topic} <aux>(?: too)?'
    means: joined(a => b => implies(b, a), tell(s, p), is(t, p))
    features: [cond]
    examples: [The white box is true if the black box is]
  - id: unless-is
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total -negated]},? unless {t:topic} <aux>'
    means: joined(a => b => or(a, b), tell(s, p), is(t, p))
    features: [cond]
    examples: [The white box is true unless the black box is]
  - id: or-is
    match: '(?:either )?{s:topic} {p:predicate[-conj -disj -reporting -total -negated]},? or(?: else)? {t:topic} <aux>'
    means: or_else(tell(s, p), is(t, p))
    features: [disj]
    examples: [Either the white box is true or the black box is]
  - id: or-is-or-both
    match: '(?:either )?{s:topic} {p:predicate[-conj -disj -reporting -total -negated]},? or {t:topic} <aux>,? or both'
    means: joined(a => b => or(a, b), tell(s, p), is(t, p))
    features: [loose]
    examples: ['The blue box is false, or the white box is, or both']
  - id: or-is-but-not-both
    match: '(?:either )?{s:topic[definite]} {p:predicate[-conj -disj -reporting -total -negated]},? or {t:topic[definite]} <aux>,? but not both'
    means: joined(not(a => b => iff(a, b)), tell(s, p), is(t, p))
    features: [loose]
    examples: ['Either the blue box is lying or the white box is, but not both']
  - id: only-if-is
    match: '{s:topic} {p:predicate[-conj -disj -reporting -total -negated]},? only if {t:topic} <aux>(?: too)?'
    means: if_then(tell(s, p), is(t, p))
    features: [cond]
    examples: [The white box is true only if the black box is]
  - id: if-a-then-it
    match: 'if (?:an?|any) {n:noun} {p:predicate},? (?:then )?(?:it|that one) {q:predicate}'
    means: is(all(n), or(not(p), q))
    features: [cond, fronted]
    examples: ['If a box is true, it is empty']
  - id: just-one-and-it
    match: '(?:<only> one|one and only one) {n:noun} {p:predicate[-conj -disj]},? (?:and|but) (?:it|that one) {q:predicate}'
    means: all_of(1, and(n, said_of(p)))(said_of(q))
    features: [loose]
    examples: ['Just one box is lying, and it has the gems']
  - id: one-or-other-subject
    match: '(?:either )?{s:subject[-conj -disj]} or {t:subject[-conj -disj]} {p:predicate},? (?:but|and|though) (?:not|never) both(?: of them)?'
    means: not(iff(is(s, p), is(unreferring(t), p)))
    features: [loose]
    examples: ['The blue or the white box is true, but not both']
  - id: one-or-other-property
    match: '{s:topic[definite]} <be> (?:either )?{p:property[-conj -disj -negated]} or {q:property[-conj -disj]},? (?:but|and|though) not both'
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
    means: is(or(s, unreferring(t)), p)
    features: [loose]
    examples: ['The blue or the white box is true, or both']
  - id: one-and-the-other
    match: 'one of {g:group} {p:predicate[-conj -disj]},? (?:and|<but>) the other(?: one)? {q:predicate[-conj -disj]}'
    means: >-
      presuming("it does not say which other", equal(count(members(g)), 2),
        g(some)(x => and(about(x, p(x)), g(some)(and(apart(x), said_of(q))))))
    features: [loose]
    examples: [One of the other boxes is true and the other is false]
  - id: one-of-and-the-other-not
    match: 'one of {g:group} {p:predicate[-conj -disj -negated]},? (?:and|<but>) the other(?: one)? <aux> not'
    means: presuming("it does not say which other", equal(count(members(g)), 2), is(g(exactly(1)), p))
    features: [loose]
    examples: [One of the other boxes is true and the other is not]
  - id: one-and-the-other-not
    match: 'one {n:noun} {p:predicate[-conj -disj -negated]},? (?:and|<but>) the other(?: one)? <aux> not'
    means: presuming("it does not say which other", equal(count(n), 2), is(exactly(1, n), p))
    features: [loose]
    examples: [One empty box is true and the other is not]
  - id: one-noun-and-the-other
    match: 'one {n:noun} {p:predicate[-conj -disj]},? (?:and|<but>) the other(?: one)? {q:predicate[-conj -disj]}'
    means: >-
      presuming("it does not say which other", equal(count(n), 2), some(n)(x => and(about(x, p(x)), some(n)(and(apart(x), said_of(q))))))
    features: [loose]
    examples: [One empty box is true and the other is false]
  - id: so-many-and-the-rest
    match: '{a:amount} {n:noun} {p:predicate[-conj -disj]},? (?:and|<but>) (?:all )?the (?:others|rest) {q:predicate[-conj -disj]}'
    means: and(is(so_many(a, n), p), is(all(and(n, not(said_of(p)))), q))
    features: [loose]
    examples: [One box is true and the rest are false]
  - id: so-many-and-the-other-few
    match: '{a:amount} of {g:group} {p:predicate[-conj -disj]},? (?:and|<but>) the other {m:number} {q:predicate[-conj -disj]}'
    means: >-
      presuming("the others may be outside those named", exceeds(count(members(g)), m),
        and(is(g(so_many(a)), p), is(g(all), or(p, q)), is(g(exactly(m)), not(p))))
    features: [loose]
    examples: [One of us is lying and the other two are honest]
  - id: so-many-of-and-the-rest
    match: '{a:amount} of {g:group} {p:predicate[-conj -disj]},? (?:and|<but>) (?:all )?the (?:others|rest) {q:predicate[-conj -disj]}'
    means: and(is(g(so_many(a)), p), is(g(all), or(p, q)))
    features: [loose]
    examples: [One of us is lying and the rest are honest]
  - id: so-many-and-so-many
    match: '{d:determiner} {n:noun[-plural]} {p:predicate[-conj -disj]},? (?:and|<but>) {e:amount} {q:predicate[-conj -disj]}'
    means: and(is(d(n), p), is(so_many(e, n), q))
    features: [loose]
    examples: [One box is true and two are false]
  - id: some-and-some
    match: '{d:determiner[-counting]} of {g:group} {p:predicate[-conj -disj]},? (?:and|<but>) (?:some|others)(?: of them)? {q:predicate[-conj -disj]}'
    means: and(is(g(d), p), is(g(some), q))
    features: [loose]
    examples: [Some of my statements are true and some are false]

  # ---- Connectives
  - id: and
    match: '{a:sentence[-conj -disj -cond -loose -whole]} (?:and|&) {b:sentence[-disj -cond -loose -whole]}'
    means: and_also(a, b)
    features: [conj]
    plain: '({a}) and ({b})'
    note: a false "and" needs only one false half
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
    plain: {default: '({a}) or ({b})', or=exclusive: 'exactly one of ({a}) and ({b})'}
    note: '"or" allows both'
    examples: [The blue box is true or the white box is empty]
  - id: or-list
    match: '(?:either )?{a:sentence[-conj -disj -cond -loose -whole]}, {b:sentence[disj]}'
    means: or_else(a, b)
    features: [disj]
    plain: {default: '({a}) or {b}', or=exclusive: 'exactly one of ({a}) and ({b})'}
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
    match: '{a:sentence[-cond -loose -whole]}(?:, and|,? <but>|;(?: and| but)?|[:-] (?:and|but)|[;,] however,?|[;,] (?:also|moreover),?) {b:sentence[-whole]}'
    means: and_also(a, b)
    features: [loose]
    plain: '({a}) and ({b})'
    note: a false "and" needs only one false half
    examples: ['The black box is true, but it is empty']
  # A first clause such as "the following statement" speaks of what comes after the colon, and does not assert it.
  - id: colon
    match: '{a:sentence[-cond -loose -whole]}[:-] {b:sentence[-whole]}'
    unless: '<statement>|<statements>|following|follows|this is|there is <one_lie_or_truth>'
    means: and_also(a, b)
    features: [loose]
    plain: '({a}) and ({b})'
    given: '(?:(?:is|am|are|not) (?:lying|true|false|empty|honest|wrong|right|mistaken|here)|box lies|the gems|the prize|box) [:-]'
    examples: ['The white box is lying: the gems are here']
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
    means: and(if_then(a, b), or(a, going_on_from(and(a, b), c)))
    features: [loose]
    examples: ['If blue is true, white is empty; otherwise black is empty']
  - id: if
    match: '{b:sentence[-cond -loose -whole]},? <if> {a:condition[-pronoun]}'
    means: joined(p => q => implies(q, p), b, a)
    features: [cond]
    plain: 'if ({a}) then ({b})'
    note: an "if" is true whenever its condition is false
    examples: [The white box is empty if the blue box is true]
  - id: only-if
    match: '{a:sentence[-cond -loose -whole]},? (?:only (?:if|when)|implies(?: that)?) {b:condition[-pronoun]}'
    means: if_then(a, b)
    features: [cond]
    plain: 'if ({a}) then ({b})'
    note: '"only if" is false only when the first part is true and the second false'
    examples: [The white box is empty only if the blue box is true]
  - id: only-does-if
    match: '{s:subject[definite]} only {p:predicate} (?:if|when) {a:condition[-pronoun]}'
    means: if_then(tell(s, p), a)
    features: [cond]
    examples: [The blue box only holds the gems if the black box is false]
  - id: only-so-if
    match: '{s:subject[definite]} (?:<be> only|(?:can|will) only be) {p:property} (?:if|when) {a:condition[-pronoun]}'
    means: if_then(tell(s, p), a)
    features: [cond]
    examples: [The blue box is only true if the black box is false]
  - id: should
    match: '(?:should|were) {s:subject[definite]} (?:be )?{p:property},? (?:then )?{b:sentence[-cond -loose -whole]}'
    means: if_then(tell(s, p), b)
    features: [cond, fronted]
    examples: ['Should the white box be true, the black box is empty']
  - id: only-if-first-does
    match: 'only (?:if|when) {a:condition} <do> {s:topic} {p:predicate}'
    means: joined(x => y => implies(y, x), a, is(s, p))
    features: [cond]
    examples: [Only if the white box is true does the black box lie]
  - id: only-if-first
    match: 'only (?:if|when) {a:condition} <be> {s:topic} {p:property}'
    means: joined(x => y => implies(y, x), a, is(s, p))
    features: [cond]
    examples: [Only if the white box is true is the black box empty]
  - id: unless
    match: '{a:sentence[-cond -loose -whole]},? unless {b:condition[-pronoun]}'
    means: joined(p => q => or(p, q), a, b)
    features: [cond]
    plain: '({a}) or ({b}), or both'
    note: '"unless" means "or"'
    examples: [The white box is empty unless the blue box is true]
  - id: unless-first
    match: 'unless {a:condition},? {b:sentence[-cond -loose -whole]}'
    means: joined(p => q => or(p, q), a, b)
    features: [cond, fronted]
    plain: '({a}) or ({b}), or both'
    note: '"unless" means "or"'
    examples: ['Unless the blue box is true, the white box is empty']
  - id: iff
    match: '{a:sentence[-cond -loose -whole]},? <iff> {b:condition[-pronoun]}'
    means: joined(p => q => iff(p, q), a, b)
    features: [cond]
    plain: '({a}) just when ({b})'
    examples: [The white box is empty if and only if the blue box is true]
  - id: whether-or-not
    match: '(?:whether or not|(?:regardless of|no matter) whether(?: or not)?) {a:condition}(?: or not)?, {b:sentence[-cond -loose -whole]}'
    means: going_on_from(a, b)
    features: [cond]
    plain: '{b}, whether or not {a}'
    examples: ['Whether or not the white box is true, the gems are here']
  - id: whether-or-not-split
    match: 'whether {a:condition} or not, {b:sentence[-cond -loose -whole]}'
    means: going_on_from(a, b)
    features: [cond]
    plain: '{b}, whether or not {a}'
    examples: ['Whether the white box is true or not, the gems are here']
  - id: whether-or-not-last
    match: '{b:sentence[-cond -loose -whole]},? (?:whether or not|(?:regardless of|no matter) whether(?: or not)?) {_a:sentence[-conj -disj -cond -loose -whole]}(?: or not)?'
    means: b
    features: [cond]
    examples: [The gems are here whether or not the white box is true]
  - id: whether-or-not-split-last
    match: '{b:sentence[-cond -loose -whole]},? whether {_a:sentence[-conj -disj -cond -loose -whole]} or not'
    means: b
    features: [cond]
    examples: [The gems are here whether the white box is true or not]
  - id: not-that
    match: '<it_is_false_that> {s:sentence[-loose -whole]}'
    means: not(s)
    like: s
    plain: 'not ({s})'
    examples: [It is not the case that the blue box is true]
  - id: quoted-is-false
    match: '(?:the (?:claim|idea) )?that {s:sentence[-loose -whole]} is (?:false|a lie|wrong|not true)'
    means: not(s)
    examples: [The claim that the blue box is empty is false]
  - id: quoted-is-true
    match: '(?:the (?:claim|idea) )?that {s:sentence[-loose -whole]} is (?:true|correct)'
    means: s
    examples: [The claim that the blue box is empty is true]
  - id: true-that
    match: 'it is (?:true|the case|correct|a fact|certain|not false|no lie|not a lie) that {s:sentence[-loose -whole]}'
    means: s
    like: s
    examples: [It is true that the blue box is empty]
  - id: of-the-following
    match: '{a:amount[-one]} of (?:the following|these)(?: <statements>)? (?:is|are) true: (?:that )?{p:sentence[-conj -disj -cond -loose -whole]}(?:[,;]? (?:or|and)|[,;]) (?:that )?{q:sentence[-conj -disj -cond -loose -whole]}'
    means: joined(x => y => or(and(x, y, a(2)), and(not(iff(x, y)), a(1)), and(not(x), not(y), a(0))), p, q)
    features: [loose]
    examples: ['At least one of the following is true: that blue is true or that white is true']
  - id: too
    match: '{s:sentence[-conj -disj -cond -loose -whole]},? (?:too|as well|either)'
    means: s
    fallback: true
    examples: [The blue box is true and the white box is true too]

  # ---- Words that carry no meaning. Only these are passed over.
  - id: opener
    match: "(?:sorry|so sorry|well|oh|ah|alas|hey|hello|psst|look|listen|listen up|listen closely|listen carefully|honestly|frankly|actually|truly|truthfully|clearly|obviously|sadly|unfortunately|fortunately|luckily|of course|in fact|in truth|indeed|trust me|believe me|believe it or not|mark my words|rest assured|take my word for it|take it from me|for the record|by the way|just so you know|between you and me|to be honest|to be clear|to tell the truth|truth be told|make no mistake|no doubt|without a doubt|good news|bad news|hint|here's a hint|here's the thing|a hint|note|warning|beware|careful|remember|spoiler|spoiler alert|fun fact|guess what|congratulations|surprise|nope|okay|ok|friend|my friend|dear player|traveler|traveller|stranger|seriously|no joke|as it happens|for what it is worth|too bad|tough luck|bad luck|keep looking|move along|don't bother|don't be fooled|take heed|behold)[,:!-] {s:sentence}"
    means: s
    features: [whole]
    plain: '{s}'
    examples: ['Sorry, this box is empty']
  - id: opening-clause
    match: '(?:i (?:promise|swear|assure you|promise you|tell you|can assure you|guarantee|am afraid|am sorry to say|regret to say|regret to inform you|must confess|confess|admit|hate to say it,? but|can tell you|can confirm)|you should know|know|note|be warned|be aware|rest assured|the (?:truth|fact) is|sorry,? but|honestly|actually|sadly|unfortunately|clearly|obviously|of course|surely|alas|trust me|believe me)(?:,|:| that)? {s:sentence}'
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
