# Nouns, and the subjects and groups that are made from them.
version: 1

phrases:
  # ---- Nouns
  - id: statement
    kind: noun
    match: '<statement>'
    means: statement
    features: [statement]
    examples: [Every statement is true]
  - id: statements
    kind: noun
    match: '<statements>'
    means: statement
    features: [statement, plural]
    examples: [Two statements are true]
  - id: lie
    kind: noun
    match: lie|falsehood|untruth|fib
    means: and(statement, false)
    features: [statement, narrowed, adjective]
    examples: [This box has a lie on it]
  - id: lies
    kind: noun
    match: lies|falsehoods|untruths|fibs
    means: and(statement, false)
    features: [statement, narrowed, adjective, plural]
    examples: [There are two lies]
  - id: truths
    kind: noun
    match: truths
    means: and(statement, true)
    features: [statement, narrowed, adjective, plural]
    examples: [This box has two truths]
  - id: truth
    kind: noun
    match: truth
    unless: the truth
    means: and(statement, true)
    features: [statement, narrowed, adjective]
    examples: [This box has one truth]
  - {id: liar, kind: noun, match: liar, same_as: lying one, examples: [This box is a liar]}
  - {id: liars, kind: noun, match: liars, same_as: lying ones, examples: [There are two liars]}
  - {id: truth-teller, kind: noun, match: 'truth-?teller', same_as: honest one, examples: [This box is a truth-teller]}
  - id: truth-tellers
    kind: noun
    match: 'truth-?tellers'
    same_as: honest ones
    examples: [There are two truth-tellers]
  # "One" is a speaker. It may also be a statement where the sentence speaks of one, or where only a statement fits.
  - id: one-speaker
    kind: noun
    match: one
    means: box
    features: [box, vague]
    examples: [The one with the gems is true]
  - id: ones-speakers
    kind: noun
    match: ones
    means: standing_in(box)
    features: [box, plural, vague, may_refer_back]
    examples: [The true ones are empty]
  - id: one-statement
    kind: noun
    match: one
    given: '<statement_talk>'
    means: statement
    features: [statement, vague]
    examples: [This statement and the one below are true]
  - id: ones-statements
    kind: noun
    match: ones
    given: '<statement_talk>'
    means: statement
    features: [statement, plural, vague]
    examples: [This statement is true and the ones on the blue box are false]
  - id: doubt-one-after-ranked
    kind: subject
    match: 'the one on {_s:subject}'
    given: '<ranked_statement>'
    features: [definite, single]
    refuse: '"the one" may keep what was said of the first, or be any statement'
    examples: ['The top statement on the blue box is true, and the one on the white box is false']
  - id: ranked-one
    kind: subject
    match: 'the {r:rank[-plural]} one'
    means: the(r(x => and(box(x), if_offered("they", senses("it is one of those just spoken of", no, "it is one of them all", box(x)), box(x)))))
    features: [definite, single, box, may_refer_back]
    examples: [The first one is empty]
  # After "two boxes are false", "the one on the left" may be one of those two.
  - id: the-one-of-those
    kind: subject
    match: 'the {n:noun[box vague narrowed -other -plural -sided]}'
    means: the(and(n, x => if_offered("they", offered("they", x), yes)))
    features: [definite, single, box, may_refer_back]
    plain: 'the {n} (among those just spoken of, if any)'
    examples: ['Two boxes are empty, and the true one is blue']

  - id: adjective-noun
    kind: noun
    match: '{p:property[adjective]} {n:noun[-other]}'
    means: and(n, p)
    features: [narrowed, adjective]
    like: n
    examples: [The gems are in a true box]
  - id: noun-modifier
    kind: noun
    match: '{n:noun[-adjective -other -local]} {p:property[-nominal -adjective -sided -conj -disj -negated]}'
    means: and(n, p)
    features: [narrowed]
    like: n
    nearest: true
    examples: [The gems are in a box next to this box]
  - id: described-noun-modifier
    kind: noun
    match: '{n:noun[adjective -other -local]} {p:property[-nominal -adjective -sided -conj -disj -negated]}'
    means: and(n, p)
    like: n
    fallback: true
    nearest: true
    examples: [There are two lies containing the word gems]
  - id: noun-not
    kind: noun
    match: '{n:noun[-narrowed]} not {p:property[-nominal -adjective -conj -disj -negated]}'
    means: and(n, not(p))
    features: [narrowed]
    like: n
    examples: [The gems are in a box not next to this box]
  - id: noun-direction
    kind: noun
    match: '{n:noun[-narrowed]} {p:property[sided]}'
    means: and(n, p)
    features: [narrowed, sided]
    like: n
    examples: [Every box to my left is true]
  - id: noun-that
    kind: noun
    match: '{n:noun[-local]} <that> {p:predicate}'
    means: and(n, said_of(p))
    features: [narrowed]
    like: n
    nearest: true
    examples: [The box that holds the gems is false]
  - id: aside
    match: '{s:subject[definite]}, (?:which|who) {p:predicate}, {q:predicate}'
    means: tell(s, and(p, q))
    features: [loose]
    unless: '<placing>'
    examples: ['The blue box, which is empty, is true']
  - id: noun-on
    kind: noun
    match: '{n:noun[-box -qualified -local]} <written>? (?:on|upon|of|in|from|by) {h:holder[-plural]}'
    means: x => and(n(x), some(h)(on(x)))
    features: [narrowed, located, qualified]
    like: n
    nearest: true
    examples: [Every statement on the true box is true]
  - id: noun-on-several
    kind: noun
    match: '{n:noun[-box -qualified -local]} <written>? (?:on|upon|of|in|across|among) {h:holder[plural]}'
    means: x => and(n(x), some(h)(on(x)))
    features: [narrowed, located, qualified, spread]
    like: n
    nearest: true
    examples: [The statements on the other boxes are true]
  - id: noun-on-named
    kind: noun
    match: '{n:noun[-box -qualified -local]} <written>? (?:on|upon|of|in|from|by) {s:subject[named -pronoun]}'
    means: and(n, related(on, s))
    features: [narrowed, located, qualified]
    like: n
    nearest: true
    examples: [Every statement on this box is true]
  - id: noun-of-mine
    kind: noun
    match: '{n:noun[statement -qualified -local]} of mine'
    means: and(n, part_of(my_box))
    features: [narrowed, located, qualified]
    like: n
    examples: [No statement of mine is false]
  - id: noun-on-it
    kind: noun
    match: '{n:noun[-box -qualified -local]} <written>? (?:on|upon|of|in|from|by) {s:subject[pronoun]}'
    means: and(n, related(on, s))
    features: [narrowed, located, qualified]
    like: n
    fallback: true
    nearest: true
    examples: [The blue box is empty if every statement on it is true]
  - id: noun-made
    kind: noun
    match: '{n:noun[statement -qualified]} (?:that |which )?{s:subject[single]} (?:makes?|displays?|shows?|bears?|tells?|says?|carries|carry)'
    means: and(n, related(on, s))
    features: [narrowed, located, qualified]
    like: n
    examples: [Every statement I make is true]
  - id: noun-here
    kind: noun
    match: '{n:noun[statement -qualified]} <written>? here'
    means: and(n, nearby)
    features: [narrowed, located, qualified]
    like: n
    unless: here in
    examples: [Every statement here is true]
  - id: noun-except
    kind: noun
    match: '{n:noun},? <except> {x:excepted},?'
    means: and(n, not(x))
    features: [narrowed, excepted]
    like: n
    nearest: true
    examples: [Every box except this one is false]
  - id: any-but
    kind: subject
    match: 'any {n:noun},? but {x:excepted},?'
    means: some(and(n, not(x)))
    features: [any, single]
    like: n
    examples: [The gems are in any box but this one]
  - id: other-speaker
    kind: noun
    match: 'other {n:noun[box -other]}'
    unless: '(?:no|every|any|each) other|the other end'
    means: and(n, other_of(apart(anchor)))
    features: [narrowed, other]
    like: n
    examples: [Exactly one other box is true]
  # After "the white box is lying", "no other box" may leave out that one.
  - id: every-other-speaker
    kind: noun
    match: 'other {n:noun[box -other]}'
    given: '(?:no|every|any|each) other|the other end'
    means: and(n, other_of(apart(anchor)))
    features: [narrowed, other, may_refer_back]
    like: n
    examples: [No other box is true]
  - id: other-statement
    kind: noun
    match: 'other {n:noun[statement -other]}'
    unless: '<other_of_theirs>'
    means: and(n, other_statement_of(besides_this_statement))
    features: [narrowed, other]
    like: n
    examples: [Every other statement is false]
  - id: other-statement-of-theirs
    kind: noun
    match: 'other {n:noun[statement -other]}'
    given: '<other_of_theirs>'
    means: and(n, other_statement_of(besides_this_statement))
    features: [narrowed, other, may_refer_back]
    like: n
    examples: ["The blue box's other statements are false"]
  - id: ranked-speaker
    kind: noun
    match: '{r:rank} {n:noun[box -sided -ranked -superlative]}'
    means: r(n)
    features: [ranked, narrowed, adjective]
    like: n
    examples: [The first box is true]
  - id: ranked-statement
    kind: noun
    match: '{r:rank} {n:noun[statement qualified -ranked -superlative]}'
    means: r(n)
    features: [ranked, adjective]
    like: n
    examples: [The top statement on the white box is true]
  - id: ranked-statement-here
    kind: noun
    match: '{r:rank[-plural]} {n:noun[statement -qualified -sided -ranked -superlative]}'
    means: r(n)
    features: [ranked, narrowed, adjective, local]
    like: n
    examples: [The bottom statement is true]
  - id: first-few-here
    kind: group
    match: 'the {r:rank[plural]} {n:noun[statement plural -qualified -narrowed]}'
    means: >-
      d => k => presuming("it may count on this box alone, or across them all",
        exceeds(tally(statement, my_box), count(and(r(n), part_of(my_box)))), group_of(and(r(n), alongside(anchor)))(d)(k))
    examples: [The first two statements are true]
  - id: first-few-owned
    kind: belonging
    match: '{r:rank[plural]} {n:noun[statement plural -qualified]}'
    means: x => and(r(n), part_of(x))
    like: n
    features: [local]
    examples: [My first two statements are true]

  - {id: first, kind: rank, match: first|1st, means: first, examples: [The first statement is true]}
  - {id: nth, kind: rank, match: '{n:ordinal}', means: nth(n), examples: [The second box is empty]}
  - {id: last, kind: rank, match: last|final, means: final, examples: [The last statement is true]}
  - id: first-few
    kind: rank
    match: '(?:first|top) {n:number[-one]}'
    means: s => x => and(s(x), exceeds(n, count(and(s, after(x)))))
    features: [plural]
    examples: [The first two statements on the blue box are true]
  - id: last-few
    kind: rank
    match: '(?:last|bottom) {n:number[-one]}'
    means: s => x => and(s(x), exceeds(n, count(and(s, before(x)))))
    features: [plural]
    examples: [The last two statements on the blue box are true]
  - {id: middle, kind: rank, match: middle|centre|central, means: middle, examples: [The middle box is empty]}
  - id: top
    kind: rank
    match: top|topmost|upper|uppermost|opening
    means: s => first(and(s, statement))
    examples: [The top statement is true]
  - id: bottom
    kind: rank
    match: bottom|bottommost|lower|lowest
    means: s => final(and(s, statement))
    examples: [The bottom statement on the blue box is true]

  # ---- Subjects
  - id: i
    kind: subject
    match: i|me|myself
    means: this_box
    features: [named, definite, single, pronoun]
    examples: [I am empty]
  - id: this-statement
    kind: subject
    match: 'this (?:very )?<statement>'
    means: this_statement
    features: [named, definite, single]
    examples: [This statement is true]
  - id: this-speaker
    kind: subject
    match: 'this(?: one(?: here)?)?'
    means: this_box
    features: [named, definite, single]
    examples: [This one is empty]
  - id: this
    kind: subject
    match: this
    means: this_statement
    features: [named, definite, single]
    examples: [This is a true statement]
  - id: this-one-statement
    kind: subject
    match: this one
    given: '<statement>|<statements>|<one_lie_or_truth>|too|also|as well'
    means: this_statement
    features: [named, definite, single]
    examples: [The statement above this one is true]
  - id: it
    kind: subject
    match: it|itself
    means: the_one(it)
    features: [named, definite, single, pronoun, refers_back]
    examples: [The blue box is true and it is empty]
  - id: determined
    kind: subject
    match: '{d:determiner} {n:noun}'
    means: d(n)
    like: [d, n]
    examples: [No box is true]
  - id: at-most-after
    kind: topic
    match: '{m:number} {n:noun},? at (?:the )?most,?'
    means: so_many(reaches(m), n)
    examples: [One box at most is true]
  - id: at-least-after
    kind: topic
    match: '{m:number} {n:noun},? at (?:the )?least,?'
    means: so_many(c => reaches(c, m), n)
    examples: [Two boxes at least are true]
  # Unlike "the others", "another" after a clause may start from that clause's subject or from the speaker.
  - id: another
    kind: subject
    match: 'another {n:noun[box -other]}'
    means: some(and(n, apart(anchor)))
    features: [indefinite, single, narrowed, other]
    examples: [The gems are in another box]
  - id: another-statement
    kind: subject
    match: 'another {n:noun[statement -other]}'
    means: some(and(n, besides_this_statement))
    features: [indefinite, single, narrowed, other]
    examples: [Another statement is true]
  - id: a-different
    kind: subject
    match: 'a different {n:noun[-other]}'
    unless: '<universal>'
    same_as: 'another {n}'
    examples: [The gems are in a different box]
  - id: one-placed
    kind: subject
    match: 'one {p:property[position]}'
    means: some(and(box, p))
    features: [indefinite, single, box]
    examples: [The gems are in this box or in one next to it]
  - id: bare-plural
    kind: subject
    match: '{n:noun[plural]}'
    means: some(n)
    features: [bare]
    like: n
    examples: [There are words on this box]
  - id: the
    kind: subject
    match: 'the {n:noun[narrowed -plural -local -sided -spread -other]}'
    means: the(n)
    features: [definite, single]
    like: n
    examples: [The gems are in the true box]
  - id: the-local
    kind: subject
    match: 'the {n:noun[local -plural -other]}'
    means: >-
      k => offers("one", n, presuming("with one statement on a box, it may count across them all",
        reaches(count(and(statement, alongside(anchor))), 2), the(and(n, alongside(anchor)))(k)))
    features: [definite, single, statement, local]
    plain: "this box's {n}"
    examples: [The top statement is false]
  - id: the-ranked-alone
    kind: subject
    match: 'the {r:rank[-plural]}'
    given: '(?:first|second|third|last|top|bottom|middle) <statement> (?:is|on|of)'
    means: the(r(and(statement, alongside(it))))
    features: [definite]
    fallback: true
    unless: 'but not the|, not the'
    examples: [The first statement on the blue box is true and the second is false]
  - id: the-ranked-box-alone
    kind: subject
    match: 'the {r:rank[-plural]}'
    given: '(?:first|second|third|last|left|right|middle|leftmost|rightmost) box (?:is|has|holds|contains|lies|tells|nor|or|and)|(?:nor|or|and) the (?:first|second|third|last|left|right|middle|leftmost|rightmost) box'
    means: the(r(box))
    features: [definite, single]
    fallback: true
    unless: '<statements>|lies ,|truths'
    examples: [The gems are in neither the first box nor the last]
  - id: the-other
    kind: subject
    match: 'the {n:noun[other -plural -statement -sided]}'
    means: the_other(n)
    features: [definite, single]
    like: n
    examples: [The other empty box is true]
  - id: the-one-other
    kind: subject
    match: 'the (?:other|remaining) {n:noun[box -narrowed -plural]}'
    means: the_only_other(and(n, other_of(apart(anchor))))
    features: [definite, single, box, may_refer_back]
    examples: [Two boxes are true and the other box is false]
  - id: the-other-statement
    kind: subject
    match: 'the {n:noun[other statement -plural -qualified]}'
    means: the(and(n, x => or(alongside(anchor, x), equal(count(and(statement, alongside(anchor))), 1))))
    features: [definite, single]
    examples: [The other statement is true]
  - id: the-other-statement-on
    kind: subject
    match: 'the {n:noun[other statement -plural qualified -spread]}'
    means: the(n)
    features: [definite, single]
    examples: [The other statement on this box is true]
  - id: the-adjacent
    kind: subject
    match: 'the {n:noun[-narrowed -plural]} {d:direction[-every -group -plural -any]}'
    means: the(and(n, d(just_before)))
    features: [definite, single]
    plain: 'the {n} directly {d}'
    examples: [The box to my left is true]
  - id: the-described-to-one-side
    kind: subject
    match: 'the {n:noun[sided adjective -plural]}'
    means: the(n)
    features: [definite, single]
    examples: [The true box to my left is empty]
  - id: the-previous
    kind: subject
    match: 'the (?:previous|preceding|prior|earlier) <statement>'
    means: the(said_before)
    features: [definite, single]
    plain: the statement directly before this one
    examples: [The previous statement is false]
  - id: the-previous-one
    kind: subject
    match: the (?:previous|preceding) one
    given: '<statement>'
    same_as: the previous statement
    examples: [This statement is as true as the previous one]
  - id: the-above
    kind: subject
    match: 'the above(?: <statement>| one)?'
    means: the(x => just_before(x, me))
    features: [definite, single]
    plain: the statement directly above this one
    examples: [The above statement is false]
  - id: both-above
    kind: group
    match: 'both (?:above|previous|preceding) <statements>'
    same_as: the previous two statements
    features: [emphatic]
    examples: [Both previous statements are true]
  - id: the-next-counted
    kind: group
    match: 'the (?:next|following) {m:number} <statements>'
    means: so_many_here(m, x => and(before(me, x), reaches(m, minus(place(x), place(me)))))
    examples: [The next two statements are true]
  - id: the-previous-counted
    kind: group
    match: 'the (?:above|previous|preceding) {m:number} <statements>'
    means: so_many_here(m, x => and(before(x, me), reaches(m, minus(place(me), place(x)))))
    examples: [The previous two statements are true]
  - id: the-above-plural
    kind: group
    match: 'the (?:above|previous|preceding) <statements>'
    means: d => k => presuming("there is none above it on this box", exists(after(me)), group_of(after(me))(d)(k))
    examples: [The above statements are true]
  - id: either-ranked
    kind: subject
    match: '(?:either )?the {q:rank} or (?:the )?{r:rank} {n:noun[box]}'
    means: k => either(the(q(n))(k), the(r(n))(k))
    features: [disj]
    examples: [The gems are in the left or the middle box]
  - id: two-ranked-owned
    kind: group
    match: '{o:owner[single]} {q:rank} and {r:rank} <statements>'
    means: group_of(y => o(x => or(q(statement_of(x)), r(statement_of(x)))(y)))
    features: [local]
    examples: [My first and third statements are true]
  - id: two-ranked-on
    kind: group
    match: 'the {q:rank} and (?:the )?{r:rank} {n:noun[statement qualified]}'
    means: group_of(or(q(n), r(n)))
    features: [local]
    examples: [The first and last statements on the black box are both false]
  - id: two-ranked
    kind: group
    match: 'the {q:rank} and (?:the )?{r:rank} {n:noun[plural -statement]}'
    means: group_of(or(q(n), r(n)))
    examples: [The first and last boxes are false]
  - id: above-and-below
    kind: group
    match: '(?:both )?the (?:statements|inscriptions|lines) (?:directly |immediately )?(?:above and below|before and after|on either side of) this(?: one| statement)?'
    means: group_of(x => or(just_before(x, me), just_before(me, x)))
    examples: [The statements above and below this one are true]
  - id: the-next
    kind: subject
    match: 'the (?:below|next|following) <statement>'
    means: the(said_after)
    features: [definite, single]
    plain: the statement directly after this one
    examples: [The next statement is false]
  - id: the-only
    kind: subject
    match: 'the (?:only|sole|lone|single|one and only) {n:noun[-plural -vague]}'
    means: k => offers("one", n, all_of(1, n)(k))
    features: [definite, single]
    note: '"the only" is false unless there is exactly one'
    examples: [The gems are in the only true box]
  - id: the-only-one-that
    kind: subject
    match: 'the (?:only|sole) {n:noun[-plural vague narrowed]}'
    means: k => offers("one", n, all_of(1, n)(k))
    features: [definite, single]
    note: '"the only" is false unless there is exactly one'
    examples: [This box is the only one that is true]
  - id: whichever
    kind: subject
    match: '(?:whichever|whatever) {n:noun[-narrowed]} {p:predicate}'
    means: all(and(n, said_of(p)))
    features: [every]
    examples: [Whichever box has the gems is true]
  - id: whoever
    kind: subject
    match: '(?:whoever|whichever of us) {p:predicate}'
    means: all(and(box, said_of(p)))
    features: [every]
    examples: [Whoever has the gems is true]
  - id: one-of
    kind: subject
    match: 'one of {g:group}'
    means: g(reading("one-of", some, exactly(1)))
    plain: {default: 'at least one of {g}', one-of=exactly: 'exactly one of {g}'}
    note: '"one of" means at least one'
    features: [scoping]
    examples: [One of the other boxes is true]
  - id: some-of
    kind: subject
    match: '{d:determiner[-one -indefinite]} (?:of|out of|among) {g:group}'
    means: g(d)
    like: d
    examples: [Exactly two of the statements are true]
  - id: whole-group
    kind: subject
    match: '{g:group[-conj -emphatic]}'
    unless: '<negation>'
    means: whole(g, all)
    features: [group, plural]
    like: g
    examples: [The blue box is next to the true boxes]
  # Under a "not", "next to the true boxes" may mean next to all of them or to any.
  - id: group-near-not
    kind: subject
    match: '{g:group[-conj -emphatic]}'
    given: '<negation>'
    means: k => senses("it means all of them", whole(g, all)(k), "it means any of them", g(some)(k))
    features: [group, plural]
    like: g
    examples: [The blue box is not next to the true boxes]
  - id: emphatic-group
    kind: subject
    match: '{g:group[emphatic -conj]}'
    means: whole(g, all)
    features: [group, plural]
    like: g
    examples: [The blue box is next to all the true boxes]
  - id: group-topic
    kind: topic
    match: '{g:group[-conj]}'
    means: whole(g, all)
    features: [group, plural]
    like: g
    examples: [The other boxes are true]
  # "Both" and "neither" are false of three. Said of "us" or of boxes, they leave open which two are meant.
  - id: neither-of-two
    kind: subject
    match: 'neither(?: one)? of {g:group[pronoun]}'
    means: k => presuming("it does not say which two", equal(count(members(g)), 2), g(none)(k))
    features: [denial]
    examples: [Neither of us is true]
  - id: either-of-two
    kind: subject
    match: 'either(?: one)? of {g:group[pronoun]}'
    means: k => presuming("it does not say which two", equal(count(members(g)), 2), g(some)(k))
    features: [either, single]
    examples: [The gems are not in either of us]
  - id: both-of-two
    kind: group
    match: '(?:both|the two) of {g:group[pronoun]}'
    means: so_many_here(2, members(g))
    features: [emphatic]
    examples: [Both of us are true]
  - id: both-of-which
    kind: group
    match: 'both {n:noun[box plural -narrowed]}'
    means: so_many_here(2, n)
    features: [emphatic]
    examples: [Both boxes are true]
  - id: neither-of-which
    kind: subject
    match: 'neither {n:noun[box -plural -narrowed]}'
    means: so_many_here(2, n)(none)
    features: [denial]
    examples: [Neither box is true]
  - id: we-are-both
    kind: float
    match: both
    given: 'we|they|(?:and|but|,|;) both (?:are|have|lie|tell|contain|hold)'
    means: s => so_many_here(2, s)(all)
    examples: [We are both true]
  - id: nothing-said
    kind: subject
    match: 'nothing (?:that )?{s:subject[single]} (?:says?|claims?|states?|tells? you)'
    means: none(and(statement, related(on, s)))
    features: [denial]
    examples: [Nothing the white box says is true]
  - id: everything-said
    kind: subject
    match: '(?:everything|all|what|whatever) (?:that )?{s:subject[single]} (?:says?|claims?|states?|tells? you)'
    means: all(and(statement, related(on, s)))
    examples: [Everything the white box says is true]
  - id: anything-said
    kind: topic
    match: 'anything (?:that )?{s:subject[single]} (?:says?|claims?|states?|tells? you)'
    unless: '<if>|unless|<it_is_false_that>'
    means: all(and(statement, related(on, s)))
    examples: [Anything the white box says is true]
  - id: something-said
    kind: subject
    match: 'something (?:that )?{s:subject[single]} (?:says?|claims?|states?|tells? you)'
    means: some(and(statement, related(on, s)))
    examples: [Something the white box says is true]
  - id: everything-on
    kind: subject
    match: 'everything <written>? on {h:holder}'
    same_as: 'every statement on {h}'
    examples: [Everything on a true box is true]
  - id: everything-on-named
    kind: subject
    match: '(?:everything(?: that is)?|what is|whatever is|all that is|the (?:writing|text)) <written>? on {s:subject[named]}'
    means: all(and(statement, related(on, s)))
    examples: [Everything written on the blue box is true]
  # "What it says is not true" and "its text has five words" may speak of a box's statements taken together.
  - id: text-as-a-whole
    kind: subject
    match: '(?:what is|the (?:writing|text)) <written>? on {s:subject[named]}'
    given: '<negation>|<text_talk>'
    means: all_of_one_text(and(statement, related(on, s)))
    examples: [The text on the blue box is not true]
  - id: saying-as-a-whole
    kind: subject
    match: 'what {s:subject[single]} (?:says?|claims?|states?|tells? you)'
    given: '<negation>|<text_talk>'
    means: all_of_one_text(and(statement, related(on, s)))
    examples: [What the blue box says is not true]
  - id: not-everything-on
    kind: subject
    match: 'not everything(?: that is)? <written>? on {s:subject[single]}'
    means: not(all(and(statement, related(on, s))))
    features: [counting]
    examples: [Not everything on the white box is true]
  - id: not-everything-said
    kind: subject
    match: 'not (?:everything|all) (?:that )?{s:subject[single]} (?:says?|claims?|states?|tells? you)'
    means: not(all(and(statement, related(on, s))))
    features: [counting]
    examples: [Not everything the white box says is true]
  - id: nothing-on
    kind: subject
    match: 'nothing <written>? on {s:subject[single]}'
    means: none(and(statement, related(on, s)))
    features: [denial]
    examples: [Nothing written on the blue box is true]
  - id: everything-else-said
    kind: subject
    match: everything else i say
    same_as: every other statement of mine
    examples: [Everything else I say is false]
  - id: everything-else-on
    kind: subject
    match: 'everything else <written>? on {s:subject[named]}'
    means: all(and(statement, other_statement_of(apart(me)), related(on, s)))
    examples: [Everything else on this box is false]
  - id: everything-here
    kind: subject
    match: 'everything (?:<written>|said) here'
    same_as: every statement of mine
    examples: [Everything written here is true]
  - id: nothing-here
    kind: subject
    match: 'nothing (?:<written>|said) here'
    same_as: no statement of mine
    examples: [Nothing written here is true]
  - id: something-on
    kind: subject
    match: 'something <written>? on {s:subject[single]}'
    means: some(and(statement, related(on, s)))
    examples: [Something written on the blue box is true]

  # "On" and "of" pass an inner quantifier outward: the top statement of each box.
  - id: on-each
    kind: subject
    match: '{d:determiner} {n:noun[-box -qualified]} <written>? (?:on|of|in|per) {s:subject[-single -group -bare -conj -disj]}'
    means: k => s(b => d(and(n, part_of(b)))(k))
    features: [spread]
    examples: [There is a true statement on every box]
  # Beside the reading that adds up over all such boxes. A sentence is read only where the two agree.
  - id: so-many-on-some
    kind: subject
    match: '{d:determiner[counting]} {n:noun[-box -qualified]} <written>? on {s:subject[single -named]}'
    means: k => s(b => d(and(n, part_of(b)))(k))
    examples: [There are two lies on an end box]
  - id: so-many-on-either
    kind: subject
    match: '{d:determiner[counting]} {n:noun[-box -qualified]} <written>? on {s:subject[disj]}'
    means: k => s(b => d(and(n, part_of(b)))(k))
    examples: [There are two lies on the blue box or the white box]
  - id: all-on-some
    kind: subject
    match: '(?:the|all the|all of the|both) {n:noun[-box -qualified plural]} <written>? on {s:subject[indefinite]}'
    means: k => s(b => all(and(n, part_of(b)))(k))
    examples: [All the statements on an end box are true]
  # These two stand beside the reading that takes all such boxes together, so both must agree.
  - id: every-on-the-one
    kind: subject
    match: '{d:determiner[every]} {n:noun[-box -qualified]} <written>? on {s:subject[definite single -named]}'
    means: k => s(b => d(and(n, part_of(b)))(k))
    examples: [Every statement on the box with the gems is true]
  - id: number-on-the-one
    match: 'the number of {n:noun[-box -qualified]} (?:on|in) {s:subject[definite single -named]} is {a:amount}'
    means: s(b => a(tally(n, b)))
    examples: [The number of lies on the box with the gems is two]
  - id: one-of-on-each
    kind: subject
    match: 'one of the {n:noun[plural -box -qualified]} <written>? on {s:subject[every]}'
    means: k => s(b => reading("one-of", some, exactly(1))(and(n, part_of(b)))(k))
    examples: [One of the statements on each box is true]
  - id: some-of-on-each
    kind: subject
    match: '{d:determiner[-one -indefinite]} of the {n:noun[plural -box -qualified]} <written>? on {s:subject[every]}'
    means: k => s(b => d(and(n, part_of(b)))(k))
    examples: [At least one of the statements on each box is true]
  - id: on-all
    kind: subject
    match: '{d:determiner[-total]} {n:noun[-box -qualified]} <written>? (?:on|of|in) {s:subject[emphatic]}'
    means: k => s(b => d(and(n, part_of(b)))(k))
    features: [spread]
    examples: [Every statement on both other boxes is true]
  - id: the-on-each
    kind: subject
    match: 'the {n:noun[-box -qualified -plural -superlative]} <written>? (?:on|of|in) {s:subject[-single -bare -disj]}'
    means: k => s(b => the(and(n, part_of(b)))(k))
    examples: [The top statement of each box is true]
  - id: all-on-each
    kind: subject
    match: '(?:the|all|all the|all of the) {n:noun[-box -qualified plural]} <written>? (?:on|of|in) {s:subject[-single -group -bare -conj -disj -denial]}'
    means: k => s(b => all(and(n, part_of(b)))(k))
    examples: [All statements on one of the other boxes are true]
  - id: both-on-each
    kind: subject
    match: 'both {n:noun[-box -qualified plural]} <written>? (?:on|of|in) {s:subject[-single -group -bare -conj -disj]}'
    means: k => s(b => all_of(2, and(n, part_of(b)))(k))
    examples: [Both statements on one of the other boxes are true]

  - id: subject-and
    kind: subject
    match: '(?:both )?{a:subject[named]},? (?:and|&|as well as) {b:subject[-disj -bare -any -either -excepted]}'
    means: by_name(k => a(x => and(k(x), about(x, b(k)))))
    features: [conj, plural]
    examples: [This box and the blue box are empty]
  - id: described-subject-and
    kind: subject
    match: '(?:both )?{a:subject[-definite -named -conj -disj -prize -bare -any]},? (?:and|&|as well as) {b:subject[-disj -clipped -bare -any -excepted]}'
    means: k => and_also(a(k), b(k))
    features: [conj, plural]
    examples: [A true box and the blue box are empty]
  - id: definite-subject-and
    kind: subject
    match: '(?:both )?{a:subject[definite -named -conj -disj -prize -bare -any]},? (?:and|&|as well as) {b:subject[-disj -clipped -bare -any -excepted]}'
    means: by_name(k => and_also(a(k), b(k)))
    features: [conj, plural]
    examples: [The middle box and the blue box are empty]
  - id: subject-and-list
    kind: subject
    match: '{a:subject[-conj -disj]}, {b:subject[conj]}'
    means: by_name(and(a, b))
    features: [conj, plural]
    examples: ['The blue box, the white box and the black box are true']
  - id: subject-or
    kind: subject
    match: '(?:either )?{a:subject[named]},? or {b:subject[-conj]}'
    means: k => a(x => either(k(x), about(x, b(k))))
    features: [disj]
    examples: [The gems are in this box or the black box]
  - id: described-subject-or
    kind: subject
    match: '(?:either )?{a:subject[-named -conj -disj -prize -denial -bare]},? or {b:subject[-conj -clipped -bare]}'
    means: k => or_else(a(k), b(k))
    features: [disj]
    examples: [The gems are in a true box or the blue box]
  - id: denied-subject-or
    kind: subject
    match: '(?:either )?{a:subject[denial -conj -disj]},? or {b:subject[denial -conj]}'
    means: k => or_else(a(k), b(k))
    features: [disj]
    examples: [No box or no statement is true]
  - id: subject-or-list
    kind: subject
    match: '(?:either )?{a:subject[-conj -disj]}, {b:subject[disj]}'
    means: k => either(a(k), b(k))
    features: [disj]
    unless: ', either'
    examples: ['The gems are in the blue, white or black box']
  - id: subject-neither
    kind: subject
    match: 'neither {a:subject[-conj -disj]},? nor {b:subject[-conj]}'
    means: k => not(joined(p => q => or(p, q), tell(a, k), b(k)))
    features: [negated]
    examples: [Neither the blue box nor the white box is true]
  - id: subject-neither-of-three
    kind: subject
    match: 'neither {a:subject[-conj -disj]}(?:,|,? nor) {b:subject[-conj -disj]},? nor {c:subject[-conj -disj]}'
    means: not(or(a, b, c))
    features: [negated]
    examples: [Neither blue nor white nor black is true]
  - id: subject-not
    kind: subject
    match: '{a:subject[-conj -disj]}(?:,|,? but|,? and) not {b:subject[-conj -group]},?'
    means: and(a, not(unreferring(b)))
    features: [negated]
    examples: ['The blue box, not the white box, holds the gems']

  - id: owner-my
    kind: owner
    match: 'my(?: own)?'
    means: this_box
    features: [single]
    examples: [My first statement is true]
  - id: owner-its
    kind: owner
    match: '(?:its|his|her)(?: own)?'
    means: the_one(it)
    features: [single, refers_back]
    examples: [The blue box is empty if its statement is true]
  - id: owner
    kind: owner
    match: "{s:subject[-conj -disj -negated -bare -any -either]}'s(?: own)?"
    means: s
    like: s
    examples: ["The white box's statement is true"]
  - id: belonging-part
    kind: belonging
    match: '{n:noun[-box -qualified -wording -superlative]}'
    means: x => and(n, part_of(x))
    like: n
    examples: [My statements are true]
  - id: owned
    kind: subject
    match: '{o:owner[single]} {b:belonging[-plural]}'
    means: k => o(x => the(b(x))(k))
    features: [definite, single]
    like: b
    examples: ["The white box's statement is true"]
  - id: mine
    kind: subject
    match: mine
    given: '<statement>'
    same_as: my statement
    unless: '<ranked_statement>'
    examples: ["The blue box's statement is as true as mine"]
  - id: my-own-box
    kind: subject
    match: mine
    means: this_box
    features: [named, definite, single, box]
    fallback: true
    unless: '<ranked_statement>|(?:lies?|truths?) (?:on|of)|<one_lie_or_truth> (?:is|has)'
    examples: [The gems are in a box next to mine]
  - id: owned-unnamed
    kind: subject
    match: "{s:subject[named box]}'s"
    given: '<statement>|<statements>'
    means: k => s(x => the(and(statement, part_of(x)))(k))
    features: [definite]
    unless: '<ranked_statement>'
    examples: ["My statement and the white box's are true"]
  - id: owned-unnamed-by-group
    kind: group
    match: "{g:group}'s"
    given: '<statement>|<statements>'
    means: group_of(y => and(statement(y), g(some)(on(y))))
    examples: ["Every statement is true except the other boxes'"]
  - id: owned-by-each
    kind: subject
    match: '{o:owner[-single]} {b:belonging[-plural]}'
    means: k => o(x => the(b(x))(k))
    examples: ["Every box's first statement is true"]
  - id: owned-only
    kind: subject
    match: '{o:owner} (?:only|sole) {b:belonging[-plural]}'
    means: k => o(x => all_of(1, b(x))(k))
    examples: [My only neighbour is true]
  - id: all-owned-by-each
    kind: subject
    match: '{o:owner[-single -group -denial]} {b:belonging[plural]}'
    means: k => o(x => all(b(x))(k))
    features: [plural]
    examples: ["Every box's statements are true"]

  # ---- Groups
  - id: the-plural
    kind: group
    match: 'the {n:noun[plural -total]}'
    means: group_of(n)
    like: n
    examples: [The empty boxes are true]
  - id: those-described
    kind: group
    match: 'those {n:noun[plural narrowed]}'
    means: group_of(n)
    like: n
    examples: [Those boxes that lie are empty]
  - id: those-again
    kind: group
    match: 'those {n:noun[plural -narrowed]}'
    means: group_of(and(n, they_or(x => awaited)))
    features: [refers_back]
    examples: ['Two boxes are false, and one of those boxes has the gems']
  - id: all-plural
    kind: group
    match: 'all {n:noun[plural]}'
    means: group_of(n)
    features: [emphatic]
    like: n
    examples: [All boxes are true]
  - id: all-group
    kind: group
    match: 'all(?: of)? {g:group[-emphatic -conj]}'
    means: g
    features: [emphatic]
    like: g
    examples: [All the other boxes are empty]
  - id: both-group
    kind: group
    match: 'both(?: of)? {g:group[-emphatic -conj]}'
    means: d => k => g(s => j => and(equal(count(s), 2), d(s)(j)))(k)
    features: [emphatic]
    like: g
    note: '"both" needs exactly two'
    examples: [Both of the other boxes are empty]
  - id: both
    kind: group
    match: 'both {n:noun[plural]}'
    same_as: 'the two {n}'
    features: [emphatic]
    note: '"both" needs exactly two'
    examples: [Both empty boxes are true]
  - id: all-counted
    kind: group
    match: 'all {m:number} (?:of the )?{n:noun[plural]}'
    same_as: 'the {m} {n}'
    features: [emphatic]
    examples: [All three boxes are true]
  - id: the-counted
    kind: group
    match: 'the {m:number} {n:noun[plural -statement -ranked -superlative -wording]}'
    means: counted(m, n)
    like: n
    examples: [The two empty boxes are true]
  - id: the-counted-boxes
    kind: group
    match: 'the {m:number} {n:noun[plural box -narrowed]}'
    means: so_many_here(m, n)
    examples: [The three boxes are true]
  - id: the-counted-on
    kind: group
    match: 'the {m:number} {n:noun[plural statement qualified -ranked -superlative]}'
    means: counted(m, n)
    examples: [The two statements on the blue box are true]
  # "Both statements" are the room's if it has just two of them, and otherwise this box's.
  - id: the-counted-statements
    kind: group
    match: 'the {m:number} {n:noun[plural statement -qualified -ranked -superlative]}'
    means: so_many_here(m, x => and(n(x), or(equal(count(n), m), on(x, my_box))))
    examples: [The two statements are true]
  - id: the-other-counted
    kind: group
    match: 'the (?:other|remaining) {m:number} {n:noun[plural]}'
    same_as: 'the {m} other {n}'
    examples: [The other two boxes are true]
  - id: the-remaining
    kind: group
    match: 'the (?:remaining|rest of the) {n:noun[plural -other]}'
    same_as: 'the other {n}'
    features: [may_refer_back]
    examples: [One box is true and the remaining boxes are false]
  - id: the-remaining-one
    kind: subject
    match: 'the remaining {n:noun[-plural -other -box]}'
    same_as: 'the other {n}'
    features: [may_refer_back]
    examples: [Two statements are true and the remaining statement is false]
  - id: the-others
    kind: group
    match: 'the (?:others|rest|rest of us)'
    means: group_of(and(box, other_of(apart(anchor))))
    features: [box, plural, vague, narrowed, other, may_refer_back]
    examples: [The others are empty]
  - id: the-other-few
    kind: group
    match: 'the (?:other|remaining) {m:number[-one]}'
    means: so_many_here(m, and(box, other_of(apart(anchor))))
    features: [narrowed, other, may_refer_back]
    examples: [The other two are empty]
  - id: the-other-statements
    kind: group
    match: 'the (?:others|rest)'
    given: '<statement_talk>'
    means: group_of(and(statement, rest_of_statements(besides_this_statement)))
    features: [statement, plural, narrowed, other, may_refer_back]
    examples: [This statement is true and the others are false]
  - id: the-other-few-statements
    kind: group
    match: 'the other {m:number[-one]}'
    given: '<statement_talk>'
    means: counted(m, and(statement, rest_of_statements(besides_this_statement)))
    examples: [This statement is true and the other two are false]
  - id: these-speakers
    kind: group
    match: 'these {n:noun[plural box]}'
    means: group_of(and(n, x => if_offered("they", offered("they", x), yes)))
    features: [may_refer_back]
    examples: [One of these boxes is true]
  - id: these-counted-speakers
    kind: group
    match: 'these {m:number} {n:noun[plural box]}'
    means: so_many_here(m, n)
    examples: [One of these three boxes is true]
  - id: these-statements
    kind: group
    match: 'these {n:noun[plural statement]}'
    means: group_of(and(n, nearby))
    note: '"these" are this box''s own statements'
    examples: [Two of these statements are true]
  - id: these-counted-statements
    kind: group
    match: 'these {m:number} {n:noun[plural statement]}'
    same_as: 'the {m} {n}'
    examples: [One of these three statements is true]
  - {id: we, kind: group, match: us, unless: all of us|us all, means: group_of(us_set), features: [pronoun, refers_back], examples: [Exactly one of us is lying]}
  - id: we-as-subject
    kind: group
    match: we
    unless: 'we (?:are|do)? (?:not)? all'
    means: group_of(we_set)
    features: [pronoun, refers_back]
    examples: [We are empty]
  - id: we-all
    kind: group
    match: we|us
    given: 'we (?:are|do)? (?:not)? all|all of us|us all'
    means: group_of(all_of_us)
    features: [pronoun, refers_back]
    examples: [We are all empty]
  - id: we-counted
    kind: group
    match: '(?:we|us) {m:number}'
    means: so_many_here(m, us_set)
    examples: [One of us three is lying]
  - id: counted-of-us
    kind: group
    match: '(?:the|all) {m:number} of us'
    means: so_many_here(m, us_set)
    examples: [All three of us are lying]
  - id: owned-group
    kind: group
    match: '{o:owner[single]} {b:belonging[plural]}'
    means: d => k => o(x => group_of(b(x))(d)(k))
    like: b
    examples: [One of my statements is true]
  - id: owned-counted
    kind: group
    match: '{o:owner[single]} {m:number} {b:belonging[plural]}'
    means: d => k => o(x => counted(m, b(x))(d)(k))
    examples: [My two neighbours are true]
  - id: owned-by-group
    kind: group
    match: "{g:group}'s {b:belonging[plural]}"
    means: group_of(y => g(some)(x => b(x, y)))
    examples: ["One of the other boxes' statements is true"]
  - id: a-name
    kind: names
    match: '{s:subject[named]}'
    means: related(same, s)
    examples: [Exactly one of this box and the white box is true]
  - id: names-and
    kind: names
    match: '{s:subject[named]},? and {rest:names}'
    means: or(related(same, s), rest)
    features: [conj]
    examples: [Exactly one of this box and the white box is true]
  - id: names-list
    kind: names
    match: '{s:subject[named]}, {rest:names[conj]}'
    means: or(related(same, s), rest)
    features: [conj]
    examples: ['Two of blue, white and black are true']
  - id: listed-group
    kind: group
    match: '{n:names[conj]}'
    means: d => k => offers("listed", n, group_of(n)(d)(k))
    features: [conj]
    examples: [The statements on the blue and white boxes are true]

  - id: holder-one
    kind: holder
    match: '{s:subject[single -named]}'
    means: related(same, s)
    examples: [Every statement on the box with the gems is true]
  - id: holder-either
    kind: holder
    match: '{s:subject[disj]}'
    means: related(same, s)
    examples: [No statement on the blue or white box is true]
  - id: holder-plural
    kind: holder
    match: '{n:noun[plural]}'
    means: n
    features: [plural]
    examples: [Two statements on empty boxes are true]
  - id: holder-group
    kind: holder
    match: '{g:group}'
    means: members(g)
    features: [plural]
    examples: [Two statements on the other boxes are true]
  - {id: several-group, kind: several, match: '{g:group[-conj]}', means: g, like: g, examples: [The other boxes are both true]}
  - id: several-bare
    kind: several
    match: '{n:noun[plural narrowed]}'
    means: group_of(n)
    examples: [Boxes next to this box are both empty]
  - id: several-listed
    kind: several
    match: '{s:subject[conj]}'
    means: d => s
    examples: [This box and the blue box are both true]
  - id: several-every
    kind: several
    match: '{s:subject[every]}'
    means: d => s
    like: s
    examples: [Every box has the same number of words]
  - id: float-both
    kind: float
    match: both
    means: all_of(2)
    note: '"both" needs exactly two'
    examples: [The empty boxes are both true]
  - {id: float-all, kind: float, match: all|each, means: all, examples: [The statements on this box are all true]}

  - id: standard
    kind: standard
    match: '{s:subject[-any -either -bare -disj]}(?: <aux>)?'
    means: as_object(s)
    like: s
    examples: [This box has more words than the blue box does]
  # A box is not compared with itself. These rivals leave that case out, so a sentence that turns on it is refused.
  - id: standard-for-every
    kind: standard
    match: '{s:subject[-either -bare -disj -any]}(?: <aux>)?'
    given: '<universal>'
    means: k => as_object(s)(y => or(not(apart(y, it)), k(y)))
    like: s
    plain: '{s}, leaving out itself'
    examples: [Every box has at least as many words as the blue box]
  - id: standard-for-some
    kind: standard
    match: '{s:subject[-either -bare -disj -any -every -group]}(?: <aux>)?'
    given: '<existential>'
    unless: '<universal>'
    means: k => as_object(s)(y => and(apart(y, it), k(y)))
    like: s
    plain: '{s}, leaving out itself'
    examples: [No box has more words than the blue box]
  - id: standard-or
    kind: standard
    match: '{s:subject[disj]}(?: <aux>)?'
    means: k => senses("it holds against one of them", s(k), "it holds against each of them", dual(s)(k))
    examples: [This box has more words than the blue box or the white box]
  - id: standard-any
    kind: standard
    match: '{s:subject[any]}(?: <aux>)?'
    unless: '<negation>'
    means: k => dual(s)(y => or(not(apart(y, it)), k(y)))
    examples: [This box has more words than any other box]
  - id: standard-either
    kind: standard
    match: '{s:subject[either]}(?: <aux>)?'
    unless: '<negation>'
    means: k => dual(s)(y => or(not(apart(y, it)), k(y)))
    examples: [This box has more words than either of the other boxes]
  - id: standard-any-near-not
    kind: standard
    match: '{s:subject[single -definite -indefinite]}(?: <aux>)?'
    given: '<negation>'
    means: k => senses("it holds against one of them", s(and(apart(it), k)), "it holds against each of them", dual(s)(or(not(apart(it)), k)))
    examples: [This box does not have more words than any other box]
