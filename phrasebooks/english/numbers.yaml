# Numbers, amounts, comparisons and determiners.
version: 1

phrases:
  # ---- Numbers
  - {id: digits, kind: number, match: '{n:digits}', means: n, examples: [There are 2 true boxes]}
  - {id: zero, kind: number, match: zero, means: '0', features: [denial], examples: [This box has zero true statements]}
  - {id: one, kind: number, match: one, means: '1', features: [one], examples: [One box is true]}
  - {id: two, kind: number, match: two, means: '2', examples: [Two boxes are true]}
  - {id: three, kind: number, match: three, means: '3', examples: [Three statements are true]}
  - {id: four, kind: number, match: four, means: '4', examples: [Four statements are true]}
  - {id: five, kind: number, match: five, means: '5', examples: [Five statements are true]}
  - {id: six, kind: number, match: six, means: '6', examples: [Six statements are true]}
  - {id: seven, kind: number, match: seven, means: '7', examples: [Seven statements are true]}
  - {id: eight, kind: number, match: eight, means: '8', examples: [Eight statements are true]}
  - {id: nine, kind: number, match: nine, means: '9', examples: [Nine statements are true]}
  - {id: ten, kind: number, match: ten, means: '10', examples: [This box has ten words]}
  - {id: eleven, kind: number, match: eleven, means: '11', examples: [This box has eleven words]}
  - {id: twelve, kind: number, match: twelve|a dozen, means: '12', examples: [This box has twelve words]}
  - {id: thirteen, kind: number, match: thirteen, means: '13', examples: [This box has thirteen words]}
  - {id: fourteen, kind: number, match: fourteen, means: '14', examples: [This box has fourteen words]}
  - {id: fifteen, kind: number, match: fifteen, means: '15', examples: [This box has fifteen words]}
  - {id: sixteen, kind: number, match: sixteen, means: '16', examples: [This box has sixteen words]}
  - {id: seventeen, kind: number, match: seventeen, means: '17', examples: [This box has seventeen words]}
  - {id: eighteen, kind: number, match: eighteen, means: '18', examples: [This box has eighteen words]}
  - {id: nineteen, kind: number, match: nineteen, means: '19', examples: [This box has nineteen words]}
  - {id: twenty, kind: tens, match: twenty, means: '20', examples: [This box has twenty words]}
  - {id: thirty, kind: tens, match: thirty, means: '30', examples: [This box has thirty letters]}
  - {id: forty, kind: tens, match: forty, means: '40', examples: [This box has forty letters]}
  - {id: fifty, kind: tens, match: fifty, means: '50', examples: [This box has fifty letters]}
  - {id: tens, kind: number, match: '{n:tens}', means: n, examples: [This box has twenty words]}
  - id: tens-and-units
    kind: number
    match: '{m:tens} {n:number}'
    means: plus(m, n)
    examples: [This box has twenty-two letters]
  - {id: second, kind: ordinal, match: second|2nd, means: '2', examples: [The second statement is true]}
  - {id: third, kind: ordinal, match: third|3rd, means: '3', examples: [The third statement is true]}
  - {id: fourth, kind: ordinal, match: fourth|4th, means: '4', examples: [The fourth statement is true]}
  - {id: fifth, kind: ordinal, match: fifth|5th, means: '5', examples: [The fifth statement is true]}
  - {id: sixth, kind: ordinal, match: sixth|6th, means: '6', examples: [The sixth statement is true]}

  # ---- Amounts
  - id: bare-number
    kind: amount
    match: '{n:number}'
    means: m => reading("number", equal(m, n), reaches(m, n))
    like: n
    plain: {default: 'exactly {n}', number=at-least: 'at least {n}'}
    note: a bare number means exactly that many
    examples: [Two statements are false]
  - id: exactly
    kind: amount
    match: '(?:<only>|no more and no less than) {n:number}'
    means: equal(n)
    plain: 'exactly {n}'
    examples: [Only one box is true]
  - id: a-total-of
    kind: amount
    match: 'a (?:combined |grand )?total of (?:<only> )?{n:number}'
    means: equal(n)
    features: [total]
    plain: 'a total of exactly {n}'
    examples: [There are a total of two true statements]
  - id: a-total-of-about
    kind: amount
    match: 'a (?:combined |grand )?total of {a:amount[-total]}'
    means: a
    features: [total]
    fallback: true
    examples: [The other boxes have a total of at least two lies]
  - id: a-single
    kind: amount
    match: '(?:<only>) a single|one,? and only one,?|a lone'
    means: equal(1)
    plain: exactly one
    examples: [One and only one box is true]
  - id: at-least
    kind: amount
    match: '(?:at least|no (?:fewer|less) than|not (?:fewer|less) than|a minimum of) {n:number}'
    means: m => reaches(m, n)
    examples: [At least two boxes are true]
  - id: or-more
    kind: amount
    match: '{n:number} or more'
    means: m => reaches(m, n)
    examples: [Two or more boxes are true]
  - id: at-most
    kind: amount
    match: '(?:at most|no more than|not more than|up to|a maximum of) {n:number}'
    means: reaches(n)
    examples: [At most one box is true]
  - id: or-fewer
    kind: amount
    match: '{n:number} or (?:fewer|less)'
    means: reaches(n)
    examples: [Two or fewer statements are true]
  - id: more-than
    kind: amount
    match: '(?:more than|over|greater than) {n:number}'
    means: m => exceeds(m, n)
    examples: [More than one box is true]
  - id: fewer-than
    kind: amount
    match: '(?:fewer than|less than|under) {n:number}'
    means: exceeds(n)
    examples: [Fewer than two boxes are true]
  - id: multiple
    kind: amount
    match: multiple
    means: m => reaches(m, 2)
    plain: two or more
    examples: [This box has multiple statements]
  - id: one-or-two
    kind: amount
    match: '(?:either |exactly )?{a:number} or {b:number}'
    means: or(equal(a), equal(b))
    examples: [One or two statements are true]
  - id: between-numbers
    kind: amount
    match: '(?:between|from) {a:number} (?:and|to) {b:number}'
    means: m => and(reaches(m, a), reaches(b, m))
    plain: 'from {a} to {b}, both included,'
    examples: [Between two and four statements are true]
  - id: between-numbers-inclusive
    match: '{s:sentence[-conj -disj -cond -loose -whole]},? inclusive'
    given: between
    means: s
    examples: ['Between two and four statements are true, inclusive']
  - id: odd-number
    kind: amount
    match: 'an odd number(?: of)?'
    means: odd
    examples: [An odd number of statements are true]
  - id: even-number
    kind: amount
    match: 'an even number(?: of)?'
    means: not(odd)
    note: 0 counts as even
    examples: [An even number of statements are true]

  - id: more
    kind: comparison
    match: more|a greater number of
    means: exceeds
    examples: [There are more true boxes than false boxes]
  - id: fewer
    kind: comparison
    match: fewer|less|a smaller number of
    means: m => n => exceeds(n, m)
    examples: [There are fewer true boxes than false boxes]
  - id: as-many
    kind: comparison
    match: '(?:just )?as many'
    unless: '<negation>'
    means: equal
    plain: exactly as many
    examples: [There are as many true boxes as false boxes]
  - id: exactly-as-many
    kind: comparison
    match: 'exactly as many|(?:exactly )?the same number of|an equal number of'
    means: equal
    plain: exactly as many
    examples: [There are exactly as many true boxes as false boxes]
  # Under a "not" it means "at least as many". The usual ways to deny it have phrases of their own.
  - id: as-many-near-not
    kind: comparison
    match: '(?:just )?as many'
    given: '<negation>'
    means: m => n => senses("as many is exactly as many", equal(m, n), "as many is at least as many", reaches(m, n))
    fallback: true
    examples: [The blue box is not empty and has as many words as the white box]
  - id: not-as-many
    kind: comparison
    match: 'not (?:as|so) many'
    same_as: fewer
    plain: fewer
    examples: [There are not as many true boxes as false boxes]
  - id: at-least-as-many
    kind: comparison
    match: 'at least as many|no (?:fewer|less)'
    means: reaches
    examples: [There are at least as many true boxes as false boxes]
  - id: at-most-as-many
    kind: comparison
    match: at most as many|no more
    means: m => n => reaches(n, m)
    examples: [There are no more true boxes than false boxes]
  - id: twice-as-many
    kind: comparison
    match: '(?:exactly )?twice as many'
    means: m => n => equal(m, plus(n, n))
    examples: [There are twice as many true boxes as false boxes]
  - id: so-many-more
    kind: comparison
    match: '{a:amount} more'
    means: m => n => if_else(exceeds(m, n), a(minus(m, n)), a(0))
    unless: even number|odd number
    examples: [This box has one more true statement than the blue box]
  - id: so-many-fewer
    kind: comparison
    match: '{a:amount} (?:fewer|less)'
    means: m => n => if_else(exceeds(n, m), a(minus(n, m)), a(0))
    unless: even number|odd number
    examples: [This box has two fewer words than the blue box]

  - id: number-of
    kind: quantity
    match: 'the (?:total )?(?:number|count) of {n:noun[-vague]}'
    means: count(n)
    like: n
    examples: [The number of true statements is odd]
  - id: quantity-is
    match: '{q:quantity} is {a:amount}'
    means: a(q)
    examples: [The number of true statements is at least two]
  - id: quantity-is-not
    match: '{q:quantity} is not {a:amount}'
    means: not(a(q))
    examples: [The number of true statements is not two]
  - id: quantity-odd
    match: '{q:quantity} is (?:odd|not even)'
    means: odd(q)
    examples: [The number of false boxes is odd]
  - id: quantity-even
    match: '{q:quantity} is (?:even|not odd)'
    means: not(odd(q))
    examples: [The number of false boxes is even]
  - id: quantity-equal
    match: '{p:quantity} (?:equals|matches|is equal to|is the same as) {q:quantity}'
    means: with_no_pronoun(equal(p, q))
    examples: [The number of true boxes equals the number of false boxes]
  - id: quantity-greater
    match: '{p:quantity} (?:exceeds|is (?:greater|larger|higher|more|bigger) than) {q:quantity}'
    means: with_no_pronoun(exceeds(p, q))
    examples: [The number of true boxes exceeds the number of false boxes]
  - id: quantity-less
    match: '{p:quantity} is (?:less|smaller|lower|fewer) than {q:quantity}'
    means: with_no_pronoun(exceeds(q, p))
    examples: [The number of true boxes is less than the number of false boxes]
  - id: outnumber
    match: '(?:the )?{a:noun[plural -located]} outnumber (?:the )?{b:noun[plural -vague -located]}'
    means: exceeds(count(a), count(b))
    examples: [True statements outnumber false statements]
  - id: outnumber-each-on
    match: '(?:the )?{a:noun[plural qualified]} outnumber (?:the )?{b:noun[plural -vague located]}'
    means: with_no_pronoun(exceeds(count(a), count(b)))
    examples: [The lies on the blue box outnumber the lies on the white box]
  - id: outnumber-on
    match: '(?:the )?{a:noun[plural -qualified]} outnumber (?:the )?{b:noun[plural narrowed -vague -qualified]} on {s:subject[single]}'
    means: s(x => exceeds(tally(a, x), tally(b, x)))
    examples: [True statements outnumber false statements on the white box]
  - id: outnumber-ones
    match: '(?:the )?{p:property[adjective]} {n:noun[plural]} outnumber (?:the )?{q:property[adjective]}(?: ones)?'
    means: exceeds(count(and(n, p)), count(and(n, q)))
    examples: [True statements outnumber false ones]

  # ---- Determiners
  - id: so-many
    kind: determiner
    match: '{a:amount}'
    means: so_many(a)
    like: a
    features: [counting, scoping]
    examples: [At least two boxes are true]
  - id: a
    kind: determiner
    match: 'an?'
    means: some
    features: [indefinite, single]
    plain: at least one
    examples: [This box has a true statement]
  - {id: some, kind: determiner, match: some, means: some, features: [scoping], plain: at least one, examples: [Some box is true]}
  - id: any
    kind: determiner
    match: any
    means: some
    features: [any, single]
    examples: [This box does not have any true statements]
  - id: either-one
    kind: determiner
    match: 'either(?: one)?'
    means: some
    features: [either, single]
    examples: [The gems are not in either of the other boxes]
  - id: every
    kind: determiner
    match: 'every(?: single| one| last)?|each(?: one| and every)?'
    means: all
    features: [every, scoping]
    examples: [Every box is true]
  - id: 'no'
    kind: determiner
    match: 'no|none|not one|not a single(?: one)?|not even one'
    means: none
    features: [denial]
    examples: [No box is true]
  - id: neither
    kind: determiner
    match: 'neither(?: one)?'
    means: s => k => all_of(2, s)(not(k))
    note: '"neither" is false unless there are exactly two'
    features: [denial]
    examples: [Neither statement on the white box is true]
  - id: not-all
    kind: determiner
    match: 'not (?:all|every(?: one)?)'
    means: not(all)
    features: [counting]
    examples: [Not every box is true]
  - id: not-both
    kind: determiner
    match: not both
    means: not(all_of(2))
    features: [counting]
    examples: [Not both of the other boxes are true]
  - id: some-not-all
    kind: determiner
    match: 'some,? but not all,?'
    means: and(some, not(all))
    features: [counting, share]
    examples: ['Some, but not all, of my statements are true']
  - id: most
    kind: determiner
    match: 'most|(?:the|a) majority(?: of)?|more than half|over half'
    means: most
    plain: more than half of
    features: [counting, share]
    examples: [Most boxes are false]
  - id: half
    kind: determiner
    match: '(?:exactly )?half'
    means: s => k => equal(count(and(s, k)), count(and(s, not(k))))
    features: [counting, share]
    examples: [Half of the statements are true]
  - id: at-least-half
    kind: determiner
    match: at least half
    means: s => k => not(most(s)(not(k)))
    features: [counting, share]
    examples: [At least half of the statements are true]
  - id: at-most-half
    kind: determiner
    match: '(?:at most|no more than) half'
    means: not(most)
    features: [counting, share]
    examples: [At most half of the statements are true]
  - id: under-half
    kind: determiner
    match: '(?:fewer|less) than half|a minority'
    means: s => k => most(s)(not(k))
    features: [counting, share]
    examples: [Fewer than half of the statements are true]
  - id: all-but
    kind: determiner
    match: 'all (?:but|except) {n:number}'
    means: s => k => exactly(n, s)(not(k))
    features: [counting, share]
    examples: [All but one of the statements are true]
