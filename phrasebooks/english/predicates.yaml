# What can be said of a subject.
version: 1

phrases:
  # ---- Properties
  - id: true
    kind: property
    match: true|correct|accurate|factual|valid
    means: true
    features: [adjective]
    examples: [The blue box is true]
  - id: false
    kind: property
    match: false|incorrect|inaccurate|untrue|wrong
    means: false
    features: [adjective]
    examples: [The blue box is false]
  - id: honest
    kind: property
    match: honest|truthful|trustworthy|truth-telling
    means: true
    features: [adjective]
    examples: [The blue box is honest]
  - id: lying
    kind: property
    match: lying|dishonest|untruthful|deceitful|fibbing|mistaken
    means: false
    features: [adjective]
    examples: [The blue box is lying]
  - id: telling-the-truth
    kind: property
    match: '(?:telling|speaking) (?:you )?(?:only )?the truth|being (?:honest|truthful)(?: with you)?|honest with you'
    means: true
    examples: [The blue box is telling the truth]
  - id: lying-to-you
    kind: property
    match: lying to you|being dishonest|deceiving you
    same_as: lying
    examples: [The blue box is lying to you]
  - id: right
    kind: property
    match: right|the truth
    means: true
    features: [nominal]
    examples: [The blue box is right]
  - id: wholly
    kind: property
    match: '<wholly> {p:property[adjective]}'
    means: p
    like: p
    examples: [The gems are in a completely true box]
  - id: all-true
    kind: property
    match: all true
    means: and(box, true)
    features: [adjective]
    fallback: true
    examples: [The blue box is all true]
  - id: all-false
    kind: property
    match: 'all (?:false|lies)'
    means: and(box, false)
    features: [adjective]
    fallback: true
    examples: [The blue box is all lies]
  - id: really
    kind: property
    match: '(?:<really>|also) {p:property[-conj -disj]}'
    means: p
    like: p
    examples: [The blue box is actually true]
  - id: non
    kind: property
    match: 'non {p:property[adjective]}'
    means: not(p)
    features: [adjective]
    examples: [The non-empty box is true]
  - id: mixed
    kind: property
    match: 'mixed|part(?:ly|ially) true and part(?:ly|ially) false'
    means: mixed
    features: [adjective]
    examples: [The blue box is mixed]
  - id: as-true-as
    kind: property
    match: '(?:just |exactly |equally )?as (?:true|false|honest|truthful) as {s:standard}'
    means: related(same_truth, s)
    plain: 'true just when {s} is'
    examples: [This statement is as true as the statement on the blue box]
  - id: full-of-lies
    kind: property
    match: full of lies|nothing but lies
    means: and(box, false)
    examples: [The blue box is full of lies]
  - id: opposite-in-truth
    kind: property
    match: 'opposite in truth(?: value)? (?:to|from) {s:subject}'
    means: related(opposite_truth, as_object(s))
    examples: [This statement is opposite in truth to the next statement]
  - id: a-noun
    kind: property
    match: '(?:an? |one of the )?{n:noun[plural -other -excepted]}'
    means: n
    features: [nominal]
    fallback: true
    examples: [The blue and white boxes are true boxes]
  - id: a-kind
    kind: property
    match: 'an? {n:noun[-plural -excepted]}'
    means: n
    features: [nominal, indefinite]
    examples: [This is a true box]
  - id: identical
    kind: property
    match: '{s:subject[-named -indefinite -bare -group -conj -disj -negated -prize -counting -every -denial]}'
    means: related(same, unreferring(s))
    features: [nominal, identity]
    examples: [This is the true box]
  - id: identical-by-name
    kind: property
    match: '{s:subject[named -indefinite -bare -group -conj -disj -negated -prize -counting -every -denial]}'
    means: related(same, unreferring(s))
    features: [nominal, identity, named]
    examples: [This is the blue box]
  - id: none-such
    kind: property
    match: '{s:subject[denial -conj -disj -negated -prize]}'
    means: related(same, unreferring(s))
    features: [nominal, negated]
    examples: [This box is no liar]
  - id: among
    kind: property
    match: '(?:among|amongst) {g:group}'
    means: x => unreferring(g(some))(same(x))
    examples: [This box is among the empty boxes]
  - id: one-of-so-many
    kind: property
    match: 'one of (?:exactly |only |just )?{m:number[-one]} {n:noun[plural]}'
    means: members(counted(m, n))
    features: [nominal]
    examples: [This is one of two true statements]
  - id: is-on
    kind: property
    match: '<written>? on {s:subject[-other -one -group -conj -counting]}'
    means: related(on, s)
    features: [nominal]
    unless: '<a_lie_on_each>'
    examples: [This statement is on a true box]
  - id: is-on-one-of
    kind: property
    match: '<written>? on {g:group[-emphatic -other -conj]}'
    means: x => g(some)(on(x))
    features: [nominal]
    examples: [All the lies are on the end boxes]
  - id: same-speaker
    kind: property
    match: 'on the same {n:noun[box -narrowed]} as {s:subject}'
    means: x => s(y => some(n)(b => and(on(x, b), on(y, b), senses("it may be that one itself", yes, "it is another one", apart(x, y)))))
    examples: [This statement is on the same box as a false statement]
  - id: in-rank
    kind: property
    match: '(?:in|at|on) the {r:rank[-plural]}(?: (?:position|place|spot|slot))?'
    means: x => r(peer(x), x)
    features: [position]
    examples: [The white box is in the middle]
  - id: ranked
    kind: property
    match: '(?:the )?{r:rank[-plural]}(?: in (?:the row|line))?'
    means: x => r(peer(x), x)
    features: [nominal]
    fallback: true
    examples: [This box is first]
  - id: having
    kind: property
    match: '<having> {c:content}'
    means: said_of(c)
    examples: [The box with the gems is true]
  - id: showing
    kind: property
    match: '<showing> {c:content[-prize]}'
    means: said_of(c)
    examples: [A box displaying a false statement is empty]
  - id: without
    kind: property
    match: '(?:without|lacking|missing|devoid of|free of|empty of) {c:content[-conj]}'
    means: said_of(not(c))
    examples: [A box without a true statement holds the gems]
  - id: whose
    kind: property
    match: 'whose {b:belonging[-plural]} {p:predicate}'
    means: x => is(the(b(x)), p)
    examples: [The gems are in a box whose first statement is true]
  - id: whose-all
    kind: property
    match: '(?:all of )?whose {b:belonging[plural]} {p:predicate[-total]}'
    means: x => is(all(b(x)), p)
    examples: [The gems are in a box whose neighbours are false]
  - id: whose-both
    kind: property
    match: 'whose {b:belonging[plural]} are {f:float} {p:property}'
    means: x => is(f(b(x)), p)
    examples: [The gems are in a box whose statements are all false]
  - id: whose-not-both
    kind: property
    match: 'whose {b:belonging[plural]} are not {f:float} {p:property}'
    means: x => not(is(f(b(x)), p))
    examples: [The gems are in a box whose neighbours are not all false]
  - id: claiming-to
    kind: property
    match: '(?:claiming|professing) to {p:predicate[-conj -disj]}'
    means: x => claims(x, about(x, p(x)))
    examples: [The box claiming to be blue is empty]
  - id: claiming-that
    kind: property
    match: '<claiming>(?: that)? {s:sentence[-conj -disj -cond -loose -whole -indefinite]}'
    means: x => claims(x, about(x, s))
    examples: [Every statement claiming that the blue box is true is false]

  - id: above
    kind: direction
    match: 'above {s:subject}'
    means: order => x => and(statement(x), s(order(x)))
    like: s
    examples: [The statement above this one is true]
  - id: after
    kind: direction
    match: '(?:after|following) {s:subject}'
    means: order => x => s(y => order(y, x))
    like: s
    examples: [The box after this one is true]
  - id: before
    kind: direction
    match: '(?:before|preceding) {s:subject}'
    means: order => x => s(order(x))
    like: s
    examples: [The statement before this one is true]
  - id: below
    kind: direction
    match: '(?:below|beneath|under|underneath) {s:subject}'
    means: order => x => and(statement(x), s(y => order(y, x)))
    like: s
    examples: [The statement below this one is true]
  - id: above-here
    kind: direction
    match: above
    means: order => x => and(statement(x), senses("it starts from this statement", order(x, me), "it starts from the subject", order(x, anchor)))
    examples: [The statement above is true]
  - id: below-here
    kind: direction
    match: below|beneath|underneath
    means: order => x => and(statement(x), senses("it starts from this statement", order(me, x), "it starts from the subject", order(anchor, x)))
    examples: [The statement below is true]
  - id: to-one-side
    kind: property
    match: '{d:direction}'
    means: d(before)
    features: [sided]
    plain: 'anywhere {d}'
    examples: [The blue box is to the left of the black box]
  - id: anywhere
    kind: property
    match: '(?:anywhere|somewhere|further|farther) {d:direction}'
    means: d(before)
    features: [position]
    examples: [The blue box is somewhere to the left of the black box]
  - id: directly
    kind: property
    match: '<directly> {d:direction}'
    means: d(just_before)
    features: [position]
    examples: [The statement directly above this one is true]

  - id: property-not
    kind: property
    match: 'not {p:property[-conj -negated -identity]}'
    means: not(p)
    features: [negated]
    examples: [The blue box is not true]
  - id: not-identical
    kind: property
    match: 'not {p:property[identity -conj -negated]}'
    means: not(p)
    features: [negated, identity]
    examples: [This is not the blue box]
  - id: this-not-that
    kind: property
    match: '{a:property[nominal -conj -disj -negated]}(?:,|,? and|,? but) {b:property[negated identity]}'
    means: and(a, b)
    features: [conj]
    fallback: true
    examples: ['Every true box is an empty box, not the blue box']
  - id: property-and
    kind: property
    match: '{a:property[-conj -disj -indefinite]},? (?:and|but|yet|&|as well as) {b:property[-disj -identity]}'
    means: and(a, b)
    features: [conj]
    examples: [The white box is false and empty]
  # Said of several, "a true box and a false box" is one of each.
  - id: kind-and
    kind: property
    match: '{a:property[indefinite -conj -disj]},? (?:and|but|yet|&|as well as) {b:property[-disj -identity]}'
    means: and(a, b)
    features: [conj, indefinite]
    examples: [The white box is a liar and empty]
  - id: property-and-identical
    kind: property
    match: '{a:property[-conj -disj -identity]},? (?:and|but|yet) {b:property[identity -named -disj -negated]}'
    means: and(a, b)
    features: [conj]
    examples: [This box is empty and the only true box]
  - id: property-and-list
    kind: property
    match: '{a:property[-conj -disj]}, {b:property[conj]}'
    means: and(a, b)
    features: [conj]
    examples: ['This box is false, empty and blue']
  - id: property-not-that
    kind: property
    match: '{a:property[-conj -disj -negated]}, {b:property[negated -disj -identity]}'
    means: and(a, b)
    features: [conj]
    examples: ['This box is true, not false']
  - id: property-both
    kind: property
    match: 'both {a:property[-conj -disj]} and {b:property[-conj -disj]}'
    means: and(a, b)
    features: [nominal]
    examples: [This box is both true and empty]
  - id: property-not-only
    kind: property
    match: 'not only {a:property[-conj -disj]},? but {b:property[-conj -disj]}(?: too| as well)?'
    means: and(a, b)
    features: [nominal]
    examples: [This box is not only true but also empty]
  - id: property-or
    kind: property
    match: '(?:either )?{a:property[-disj -negated]},? or {b:property}'
    means: x => either(a(x), b(x))
    features: [disj, nominal]
    like: b
    examples: [This box is either true or empty]
  - id: property-or-not
    kind: property
    match: '(?:either )?{a:property[negated -disj]},? or {b:property[negated]}'
    means: x => either(a(x), b(x))
    features: [disj, negated]
    examples: [This box is not true or not empty]
  - id: property-neither
    kind: property
    match: 'neither {a:property[-conj -disj]},? nor {b:property[-conj -disj]}'
    means: not(or(a, b))
    features: [nominal]
    examples: [This box is neither true nor false]
  - id: anything-but
    kind: property
    match: 'anything but {p:property[adjective]}'
    means: not(p)
    features: [negated]
    examples: [The white box is anything but empty]

  # ---- What a box or statement has
  - id: content
    kind: content
    match: '{s:subject[-box -named -conj -disj -negated -every -group -total -denial -share -spread]}'
    means: displays(s)
    examples: [This box has a true statement]
  - id: content-none
    kind: content
    match: '{s:subject[denial -box -named -conj -disj -negated -every -group -total]}'
    means: displays(s)
    features: [denial]
    examples: [This box has no true statement]
  - id: content-none-of-either
    kind: content
    match: 'no {a:content[-conj -disj -denial]},? (?:or|nor) {b:content[-conj -denial]}'
    means: not(or(a, b))
    features: [denial]
    unless: '<or_an_amount>'
    examples: [This box has no gems or lies]
  - id: content-only
    kind: content
    match: '(?:only|all|nothing but|exclusively) {n:noun[statement plural]}'
    means: and(displays(some(statement)), not(displays(some(and(statement, not(n))))))
    examples: [This box has only true statements]
  - id: content-on-it
    kind: content
    match: '{c:content[-conj -disj]} (?:<written>? on (?:it|them|me|its lid)|(?:in|inside|within) (?:it|them|me)|inside|within)'
    means: c
    like: c
    examples: [This box has the gems in it]
  - id: content-mix
    kind: content
    match: '(?:a (?:mix|mixture|combination) of |both )?(?:true and false|false and true) <statements>|a (?:mix|mixture) of truths? and lies'
    means: mixed
    examples: [This box has a mix of true and false statements]
  - id: content-evenly
    kind: content
    match: '(?:an equal number|equal numbers|the same number) of (?:true(?: statements)? and false|false(?: statements)? and true) (?:<statements>|ones)'
    means: x => equal(tally(and(statement, true), x), tally(and(statement, false), x))
    examples: [This box has an equal number of true and false statements]
  - id: content-one-of-each
    kind: content
    match: '(?:both )?a (?:true and a false|false and a true) <statement>'
    means: mixed
    examples: [This box has both a true and a false statement]
  - id: content-each-sort
    kind: content
    match: '{d:determiner} {p:property[adjective]}(?: <statement>| <statements>)? and {e:determiner} {q:property[adjective]}(?: ones?| <statement>| <statements>)?'
    given: '<statement>|<statements>'
    means: and(displays(d(and(statement, p))), displays(e(and(statement, q))))
    fallback: true
    examples: [This box has one true and one false statement]
  - id: content-compared
    kind: content
    match: '{c:comparison} {n:noun[-box]} (?:on it )?(?:than|as) {s:standard}'
    means: x => s(y => c(tally(n, x), tally(n, y)))
    examples: [This box has fewer false statements than the blue box]
  - id: content-compared-across
    kind: content
    match: '{c:comparison} {a:noun[-box]} (?:than|as) {s:subject[definite]} (?:has|have) {b:noun[-box plural]}'
    means: x => s(y => c(tally(a, x), tally(b, y)))
    examples: [The white box has more false statements than the blue box has true ones]
  - id: content-compared-sum
    kind: content
    match: '{c:comparison} {n:noun[-box]} (?:than|as) {g:group} (?:do |have )?(?:combined|together|put together|altogether|overall|in all|in total)'
    means: x => c(tally(n, x), count(and(n, y => g(some)(on(y)))))
    examples: [This box has more words than the other two boxes combined]
  - id: content-contrasted
    kind: content
    match: '{c:comparison} {a:noun[-box]} (?:than|as) (?:it has )?{b:noun[-box plural -located]}'
    means: x => c(tally(a, x), tally(b, x))
    examples: [This box has more true statements than false ones]
  - id: content-contrasted-briefly
    kind: content
    match: '{c:comparison} {p:property[adjective]} (?:<statements> )?(?:than|as) {q:property[adjective]}(?: <statements>)?'
    given: '<statements>'
    means: x => c(tally(and(statement, p), x), tally(and(statement, q), x))
    fallback: true
    examples: [This box has more true than false statements]
  - id: content-most
    kind: content
    match: 'the (?:most|(?:greatest|largest|highest) number of) {n:noun[plural -box]}(?: of (?:any box|all(?: the boxes)?))?'
    means: x => none(peer(x))(y => exceeds(tally(n, y), tally(n, x)))
    note: with "the most", ties all count
    examples: [The box with the most words is true]
  - id: content-fewest
    kind: content
    match: 'the (?:fewest|least|(?:smallest|lowest|least|fewest) number of) {n:noun[plural -box]}(?: of (?:any box|all(?: the boxes)?))?'
    means: x => none(peer(x))(y => exceeds(tally(n, x), tally(n, y)))
    note: with "the fewest", ties all count
    examples: [The box with the fewest words is true]
  - id: content-like
    kind: content
    match: '{l:likeness} (?:as|to|from|than|of|with) {s:standard}'
    means: related(l, s)
    examples: [This box has the same truth value as the blue box]
  - id: content-and
    kind: content
    match: '(?:both )?{a:content[-conj -disj]},? (?:and|but|as well as) {b:content[-disj]}'
    means: and(a, b)
    features: [conj]
    like: [a, b]
    examples: [This box has the gems and a false statement]
  - id: content-or
    kind: content
    match: '(?:either )?{a:content[-conj -disj -denial]},? or {b:content[-conj]}'
    means: x => either(a(x), b(x))
    features: [disj]
    like: [a, b]
    examples: [This box has the gems or a false statement]
  - id: content-none-or
    kind: content
    match: '(?:either )?{a:content[denial -conj -disj]},? or {b:content[-conj]}'
    means: x => either(a(x), b(x))
    features: [disj]
    fallback: true
    given: '<or_an_amount>|either'
    unless: 'or <small_number> (?:word|letter)'
    examples: [This box has no gems or no lies]
  - id: content-neither
    kind: content
    match: 'neither {a:content[-conj -disj]},? nor {b:content[-conj -disj]}'
    means: not(or(a, b))
    features: [denial]
    like: [a, b]
    examples: [This box has neither the gems nor a false statement]
  - id: content-but-not
    kind: content
    match: '{a:content[-conj -disj]}(?:,|,? but|,? and) not {b:content[-conj]}'
    means: and(a, not(b))
    features: [conj]
    examples: [This box has a true statement but not the gems]

  - id: same-truth
    kind: likeness
    match: '(?:the same|an? (?:equal|identical)|equal|identical|matching) (?:truth(?: values?| status)?|truthfulness|honesty)'
    means: same_truth
    examples: [The blue and white boxes have the same truth value]
  - id: different-truth
    kind: likeness
    match: '(?:a )?(?:different|differing) (?:truth(?: values?| status)?|truthfulness)'
    means: not(same_truth)
    features: [differing]
    examples: [The blue and white boxes have different truth values]
  - id: opposite-truth
    kind: likeness
    match: '(?:the |an )?opposite (?:truth(?: values?| status)?|truthfulness)'
    means: opposite_truth
    examples: [This statement has the opposite truth value to the statement below]
  - id: same-number
    kind: likeness
    match: '(?:(?:exactly )?the same|an equal|equal) numbers? of {n:noun[plural -box]}'
    means: x => y => equal(tally(n, x), tally(n, y))
    examples: [The blue and white boxes have the same number of words]
  - id: different-number
    kind: likeness
    match: '(?:a )?different numbers? of {n:noun[plural -box]}'
    means: x => y => not(equal(tally(n, x), tally(n, y)))
    features: [differing]
    examples: [The blue and white boxes have different numbers of words]
  - id: mutual-have
    kind: mutual
    match: '(?:both |all |each )?(?:<has>|<shows>|shares?) {l:likeness}'
    means: l
    like: l
    examples: [All boxes have the same number of statements]
  - id: mutual-equally-true
    kind: mutual
    match: 'are equally (?:true|false|honest|truthful)|(?:agree|match) in truth(?: value)?'
    means: same_truth
    examples: [The blue and white boxes are equally true]
  - id: mutual-differ
    kind: mutual
    match: '(?:differ|disagree) in truth(?: value)?'
    means: not(same_truth)
    features: [differing]
    examples: [The blue and white boxes differ in truth value]
  - id: mutual-one-speaker
    kind: mutual
    match: 'are (?:both |all )?on (?:the same|one|a single|only one|just one) {n:noun[box -narrowed]}'
    means: x => y => some(n)(b => and(on(x, b), on(y, b)))
    examples: [The true statements are all on the same box]

  # ---- Predicates
  - id: is
    kind: predicate
    match: "(?:is|am|'s) {p:property[-negated]}"
    means: p
    features: [singular]
    examples: [This box is true]
  - id: are
    kind: predicate
    match: 'are {p:property[-negated -indefinite]}'
    means: p
    features: [plural]
    examples: [Two boxes are true]
  - id: are-a
    kind: predicate
    match: 'are {p:property[indefinite -conj]}'
    means: p
    features: [plural]
    examples: [Blue and white are a liar]
  - id: are-not
    kind: predicate
    match: 'are {p:property[negated]}'
    means: p
    features: [plural, negated]
    examples: [Two boxes are not true]
  - id: is-not
    kind: predicate
    match: "(?:is|am|'s) {p:property[negated]}"
    means: p
    features: [singular, negated]
    examples: [This box is not true]
  - id: be
    kind: predicate
    match: '(?:be|must be|will be|happens? to be|remains?) {p:property}'
    means: p
    examples: [The box that claims to be blue is true]
  - {id: has, kind: predicate, match: '<has> {c:content[-denial]}', means: c, examples: [This box has the gems]}
  # This counts as a "not": in "blue has no gems, but white does", white has them.
  - id: has-none
    kind: predicate
    match: '<has> {c:content[denial]}'
    means: c
    features: [negated, denial]
    examples: [This box has no lies]
  - id: shows-none
    kind: predicate
    match: '<shows> {c:content[denial -prize]}'
    means: c
    features: [negated, denial]
    examples: [This box tells no lies]
  - id: has-in-total
    kind: predicate
    match: '(?:<has>|<shows>) {s:subject[total -box]}(?: on it)?'
    means: displays(s)
    features: [total]
    examples: [This box has a total of two lies]
  - id: having-in-total
    kind: property
    match: '(?:<having>|<showing>) {s:subject[total -box]}'
    means: said_of(displays(s))
    examples: [The box with a total of two lies is empty]
  - id: has-not-as-many
    kind: predicate
    match: '(?:<do> not (?:<has>|<shows>)|(?:has|have) not got) (?:as|so) many {n:noun[-box]} as {s:standard}'
    means: x => s(y => exceeds(tally(n, y), tally(n, x)))
    features: [negated]
    plain: 'has fewer {n} than {s}'
    examples: [This box does not have as many words as the blue box]
  - id: has-not-as-many-of-one-sort
    kind: predicate
    match: '(?:<do> not (?:<has>|<shows>)|(?:has|have) not got) (?:as|so) many {a:noun[-box]} as (?:it has )?{b:noun[-box plural -located]}'
    means: x => exceeds(tally(b, x), tally(a, x))
    features: [negated]
    plain: 'has fewer {a} than {b}'
    examples: [This box does not have as many true statements as false ones]
  - id: shows
    kind: predicate
    match: '<shows> {c:content[-prize -denial]}'
    means: c
    examples: [This box displays a true statement]
  - id: lacks
    kind: predicate
    match: '(?:lacks?|(?:has|have) not got) {c:content[-conj]}'
    means: not(c)
    features: [negated, denial]
    examples: [This box lacks the gems]
  - id: has-told
    kind: predicate
    match: '(?:has|have) (?:told|made) {c:content[-prize]}'
    means: c
    examples: [The blue box has told a lie]
  - id: only-has
    kind: predicate
    match: '(?:only|just) (?:<has>|<shows>) {n:noun[statement plural]}'
    same_as: 'has only {n}'
    examples: [This box only tells lies]
  - id: only-has-so-many
    kind: predicate
    match: '(?:only|just) (?:<has>|<shows>) {m:number} {n:noun[-box -total]}'
    means: displays(exactly(m, n))
    examples: [This box only has one true statement]
  - id: not-a-single
    kind: predicate
    match: '<do> not (?:<has>|<shows>) (?:a single|even one) {n:noun[-box -plural]}'
    means: displays(none(n))
    features: [negated]
    examples: [This box does not have a single true statement]
  - id: is-a-single
    kind: predicate
    match: '(?:<has>|<shows>) a single {n:noun[-box -plural]}'
    means: displays(exactly(1, n))
    features: [singular]
    unless: '<negation>|if|unless'
    examples: [This box has a single statement]
  - id: has-a-single
    kind: property
    match: '(?:<having>|<showing>) a single {n:noun[-box -plural]}'
    means: displays(exactly(1, n))
    unless: '<negation>|if|unless'
    examples: [The gems are in a box showing a single statement]
  - id: lies-verb
    kind: predicate
    match: '(?:always |only )?(?:lies?|fibs?|speaks? falsely)(?: to you)?'
    same_as: be lying
    examples: [The blue box lies]
  - id: tells-the-truth
    kind: predicate
    match: '(?:always |only )?(?:(?:tells?|speaks?) (?:you )?(?:only |nothing but )?the (?:whole )?truth|speaks? (?:truly|truthfully|true))'
    same_as: be honest
    examples: [The blue box tells the truth]
  - id: never-lies
    kind: predicate
    match: '(?:will |can )?never (?:lies?|fibs?|speaks? falsely)(?: to you)?|<be> never (?:wrong|mistaken|incorrect|inaccurate|dishonest|lying|fibbing|untruthful|deceitful)'
    same_as: has no false statement
    features: [negated, denial]
    examples: [The blue box never lies]
  # Beside "is not false", which lets a mixed box through: a sentence is read only where the two agree.
  - id: cannot-lie
    kind: predicate
    match: can not lie
    same_as: never lies
    features: [negated, denial]
    examples: [The blue box cannot lie]
  - id: alternates
    kind: predicate
    # Only of one box at a time: "the boxes alternate" would go from one box to the next.
    match: 'alternates(?: between)? (?:(?:telling )?(?:the )?truths? (?:and|with) (?:lies|lying|falsehoods?)|(?:lies|lying) (?:and|with) (?:telling )?(?:the )?truths?|true and false(?: <statements>)?)|alternates'
    means: alternating
    features: [singular]
    note: it may start with either
    examples: [Every box alternates between truth and lies]
  - {id: tells-lies, kind: predicate, match: 'tells? lies', same_as: be lying, examples: [The blue box tells lies]}
  - id: never-truthful
    kind: predicate
    match: '(?:will |can )?never (?:(?:tells?|speaks?) (?:you )?the truth|speaks? (?:truly|truthfully))|<be> never (?:right|correct|accurate|truthful|honest|(?:telling|speaking) the truth)'
    same_as: has no true statement
    features: [negated, denial]
    examples: [The blue box never tells the truth]
  - id: says-something
    kind: predicate
    match: '(?:says?|states?|claims?) something {p:property[adjective]}'
    means: displays(some(and(statement, p)))
    examples: [The blue box says something false]
  - id: says-nothing
    kind: predicate
    match: '(?:says?|states?|claims?) nothing {p:property[adjective]}'
    means: displays(none(and(statement, p)))
    features: [negated, denial]
    examples: [The blue box says nothing false]
  - id: shares
    kind: predicate
    match: 'shares? (?:its|a|my|the same) truth value with {s:subject}'
    means: related(same_truth, as_object(s))
    examples: [This box shares its truth value with the blue box]
  - id: agrees
    kind: predicate
    match: '(?:agrees?|match(?:es)?) in truth(?: value)? with {s:subject}'
    means: related(same_truth, as_object(s))
    examples: [This box agrees in truth with the blue box]
  - id: trusted
    kind: predicate
    match: '(?:can|may) be (?:trusted|believed)|(?:is|are|am) (?:to be (?:trusted|believed)|reliable)'
    same_as: be honest
    examples: [The blue box can be trusted]
  - id: claims-to
    kind: predicate
    match: '(?:claims?|professes) to {p:predicate}'
    means: x => claims(x, about(x, p(x)))
    note: a box claims what its own statement asserts
    features: [reporting]
    examples: [The box that claims to be empty is lying]
  - id: claims-that
    kind: predicate
    match: '<claims>(?: that)? {s:sentence[-loose -whole -indefinite]}'
    means: x => claims(x, about(x, s))
    note: a box claims what its own statement asserts
    features: [reporting]
    examples: [The blue box says that it is empty]
  - id: comes
    kind: predicate
    match: '(?:comes?|stands?|sits?|lies?) {p:property[sided]}'
    means: p
    examples: [The blue box stands to the left of this box]
  - id: predicate-really
    kind: predicate
    match: '(?:<really>|also|do|does|must) {p:predicate[-conj -disj]}'
    means: p
    like: p
    examples: [This box really does hold the gems]
  - id: predicate-not
    kind: predicate
    match: '(?:<do>|can) not {p:predicate[-conj -disj -singular -plural]}'
    means: not(p)
    features: [negated]
    like: p
    examples: [This box does not hold the gems]
  # The form of the second verb shows how far a "not" reaches: "does not lie or hold", "does not lie or holds".
  - id: predicate-not-either
    kind: predicate
    match: '(?:<do>|can) not {a:predicate[-conj -disj -singular -plural]},? n?or {b:predicate[-conj -singular -plural -negated]}'
    given: 'n?or <bare_verb>'
    means: not(or(a, b))
    features: [negated]
    plain: 'neither {a} nor {b}'
    examples: [This box does not lie or hold the gems]
  - id: predicate-not-both
    kind: predicate
    match: '(?:does|can) not (?:both )?{a:predicate[-conj -disj -singular -plural]} and {b:predicate[-conj -disj -singular -plural -negated]}'
    given: 'and <bare_verb>'
    means: not(and(a, b))
    features: [negated]
    plain: 'does not both {a} and {b}'
    examples: [This box does not lie and hold the gems]
  - id: predicate-never
    kind: predicate
    match: 'never {a:predicate[-conj -disj -singular -plural]},? n?or {b:predicate[-conj -singular -plural -negated]}'
    means: not(or(a, b))
    features: [negated]
    examples: [This box never lies or holds the gems]
  - id: predicate-and
    kind: predicate
    match: '(?:both )?{a:predicate[-conj -disj -negated]},? (?:and|<but>) {b:predicate[-disj -total]}'
    means: and(a, b)
    features: [conj]
    like: a
    examples: [The white box is true and does not hold the gems]
  - id: denial-and
    kind: predicate
    match: '(?:both )?{a:predicate[negated -conj -disj]},? (?:and|<but>) {b:predicate[-disj -total]}'
    unless: 'and <bare_verb>'
    means: and(a, b)
    features: [conj]
    like: a
    examples: [The white box does not lie and holds the gems]
  - id: denial-and-bare
    kind: predicate
    match: '(?:both )?{a:predicate[negated -conj -disj]},? (?:and|<but>) {b:predicate[-disj -total]}'
    given: 'and <bare_verb>'
    means: and(a, b)
    features: [conj]
    like: a
    fallback: true
    examples: [I am not true and hold the gems]
  - id: predicate-and-list
    kind: predicate
    match: '{a:predicate[-conj -disj]}, {b:predicate[conj]}'
    means: and(a, b)
    features: [conj]
    examples: ['This box is true, is empty and has two statements']
  - id: predicate-or
    kind: predicate
    match: '(?:either )?{a:predicate[-disj -negated -total]},? or(?: else)? {b:predicate[-total]}'
    means: x => either(a(x), b(x))
    features: [disj]
    examples: [This box either lies or holds the gems]
  - id: denial-or
    kind: predicate
    match: '{a:predicate[negated -disj -total]},? or(?: else)? {b:predicate[-total]}'
    given: 'or (?:else )?<finite_verb>'
    means: x => either(a(x), b(x))
    features: [disj]
    examples: [This box does not lie or holds the gems]
  - id: either-denial-or
    kind: predicate
    match: 'either {a:predicate[negated -disj -total]},? or(?: else)? {b:predicate[-total]}'
    means: x => either(a(x), b(x))
    features: [disj]
    examples: [I either do not lie or hold the gems]
  - id: predicate-neither
    kind: predicate
    match: 'neither {a:predicate[-conj -disj]},? nor {b:predicate[-conj -disj]}'
    means: not(or(a, b))
    examples: [This box neither lies nor holds the gems]
