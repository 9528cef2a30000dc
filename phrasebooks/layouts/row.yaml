# Where things stand in a row, and which stand next to each other in any layout. ring.yaml and grid.yaml replace the
# phrases that mean something else there. Any that still speaks of order is refused there, as making no sense.
version: 1
include: [english]

terms:
  - 'beside: relation = x => y => and(box(x), adjoins(x, y))'
  - 'next_to(s: subject): set = related(beside, s)'
  - 'leftmost: set = x => and(box(x), equal(place(x), 1))'
  - 'rightmost: set = and(box, last)'
  - 'at_an_end: set = or(leftmost, rightmost)'
  - 'opposite(y: thing): set = x => or(and(leftmost(x), rightmost(y)), and(rightmost(x), leftmost(y)))'
  - 'flanked(s: set): set = x => and(box(x), some(s)(after(x)), some(s)(before(x)))'

kinds:
  place: subject            # where a prize may be: in the blue box, here
  ends: subject             # at each end, at neither end

fragments:
  box: box|chest|container
  boxes: boxes|chests|containers

swaps:
  - [left, right]

phrases:
  - id: next-to
    kind: property
    match: '(?:directly |immediately |right )?(?:next to|beside|adjacent to|neighbouring|touching|bordering|next door to|alongside) {s:subject}'
    means: next_to(s)
    features: [position]
    examples: [The gems are in a box next to this box]
  - id: touches
    kind: predicate
    match: '(?:neighbours?|touch(?:es)?|borders?|adjoins?) {s:subject}'
    means: next_to(s)
    examples: [The blue box touches a true box]
  - id: sits
    kind: predicate
    match: '(?:sits?|stands?|lies?|rests?|(?:is|are) (?:located|placed|positioned)) {p:property[position]}'
    means: p
    examples: [This box sits next to the blue box]
  - id: sitting-to-one-side
    kind: property
    match: '(?:sitting|standing|located|placed|positioned) {p:property[sided]}'
    means: p
    features: [sided]
    examples: [A box standing to my left is true]
  - id: sitting
    kind: property
    match: '(?:sitting|standing|located|placed|positioned) {p:property[position]}'
    means: p
    examples: [A box standing next to this box is true]
  - id: adjacent
    kind: property
    match: adjacent|neighbouring|adjoining
    means: x => from_here_or_there(beside(x))
    unless: '(?:two|three|2) (?:true |false |empty |lying )?(?:adjacent|neighbouring|adjoining)|are adjacent'
    features: [adjective]
    examples: [An adjacent box is true]
  - id: doubt-adjacent-ones
    kind: topic
    match: '(?:adjacent|neighbouring|adjoining) {_n:noun[plural]}'
    refuse: they may be next to this box, or next to each other
    examples: [Adjacent boxes are empty]
  - id: doubt-one-side-or-the-other
    match: '{_s:sentence}'
    given: 'left or (?:(?:to|on) the)? right of|right or (?:(?:to|on) the)? left of|above or below|below or above'
    features: [whole]
    refuse: the last words may go with the second side, or with both
    examples: [The gems are to the left or right of a liar]
  - id: doubt-statement-ranked-in-the-row
    match: '{_s:sentence}'
    given: '<statement> is (?:not)? (?:the)? (?:first|second|third|last|final|middle) in the row'
    features: [whole]
    refuse: it may be counted on its own box, or across them all
    examples: [This statement is the last in the row]
  - id: doubt-if-there-is-one-on-either-side
    kind: condition
    match: 'there <be> (?:an? )?{_n:noun[box]} (?:on|to) either side of {_s:subject}'
    refuse: '"either side" may be one side, or both'
    examples: [The gems are here unless there is a liar on either side of the white box]
  - id: doubt-if-the-one-on-either-side
    kind: subject
    match: 'the <box> (?:on|to) either side of {_s:subject}'
    given: '<if>|unless'
    refuse: '"either side" may be one side, or both'
    examples: ['If the box on either side of the white box lies, the gems are here']
  - id: doubt-adjacent-ones-together
    kind: several
    match: '(?:adjacent|neighbouring|adjoining) {_n:noun[plural]}'
    refuse: they may be next to this box, or next to each other
    examples: [Adjacent boxes have the same truth value]
  - id: doubt-there-are-adjacent-ones
    match: 'there are (?:no )?(?:adjacent|neighbouring|adjoining) {_n:noun[plural]}'
    refuse: they may be next to this box, or next to each other
    examples: [There are no adjacent liars]
  - id: doubt-such-a-box-on-the-left
    kind: noun
    match: '{_n:noun[box narrowed]} (?:(?:on|at) the|(?:furthest|farthest)(?: to the)?) (?:left|right)'
    features: [box, narrowed]
    refuse: that may be the box at that end, or the one of these that is nearest to it
    examples: [The empty box on the left is true]
  - id: next-door
    kind: property
    match: '(?:right )?next door'
    means: x => from_here_or_there(beside(x))
    features: [position]
    examples: [The box next door is true]
  - id: there-is-one-on-each-side
    match: 'there <be> (?:an? )?{n:noun[box]} (?:on|to) (?:both sides|either side|each side) of {s:subject}'
    means: is(s, x => and(some(n)(just_before(x)), some(n)(y => just_before(y, x))))
    unless: '<negation>'
    examples: [There is an empty box on each side of the white box]
  - id: the-one-on-each-side
    kind: subject
    match: 'the <box> (?:on|to) (?:both sides|either side|each side) of {s:subject[definite]}'
    means: all(next_to(s))
    examples: [The box on each side of me is false]
  - id: those-on-both-sides
    kind: noun
    match: '{n:noun[box plural -local]} (?:on|to) (?:both sides|either side|each side) of {s:subject[named]}'
    means: and(n, next_to(s))
    features: [narrowed]
    like: n
    unless: '<negation>'
    examples: [The boxes on both sides of me are false]
  - id: mutually-adjacent
    kind: mutual
    match: '(?:are|sit|stand) (?:(?:next to|beside|adjacent to) (?:each other|one another)|adjacent|neighbours|side by side)|touch(?: each other)?'
    means: beside
    features: [position]
    examples: [The blue and white boxes are next to each other]
  - id: mutually-not-adjacent
    kind: mutual
    match: 'are (?:not|never) (?:(?:next to|beside|adjacent to) (?:each other|one another)|adjacent|neighbours|side by side)'
    means: not(beside)
    features: [position]
    examples: [The empty boxes are not next to each other]
  # Beside the reading in which every two are neighbours. Among more than three, a longer run may be meant.
  - id: mutually-in-a-run
    match: '{g:several} {m:mutual[position]}'
    unless: '<negation>'
    means: if_else(exceeds(count(box), 3), g(all)(x => some(among_all(g))(m(x))), mutual(g(all), m))
    examples: [The true boxes are next to each other]
  - id: some-two-side-by-side
    match: 'two {n:noun[box plural narrowed]} {m:mutual[position]}'
    means: some(n)(x => some(n)(m(x)))
    unless: '<negation>'
    plain: 'at least two {n} {m}'
    examples: [Two false boxes are side by side]
  - id: ranked-to-the-right
    kind: subject
    match: 'the {o:ordinal} <box> (?:to the right of|after) {s:subject[named]}'
    means: k => s(y => the(nth(o, and(box, before(y))))(k))
    features: [definite, single, box]
    examples: [The gems are in the second box to the right of the blue box]
  - id: neighbour
    kind: belonging
    match: '(?:immediate |next-door )?neighbour'
    means: beside
    features: [box]
    examples: [My neighbour is true]
  - id: everything-placed
    kind: subject
    match: 'everything {p:property[sided]}'
    means: all(and(box, p))
    unless: '<statement>'
    examples: [Everything to my left is empty]
  - id: neighbours
    kind: belonging
    match: '(?:immediate |next-door )?neighbours'
    means: beside
    features: [box, plural]
    examples: [My neighbours are true]
  - id: left-neighbour
    kind: belonging
    match: 'left(?:-hand)? neighbour|neighbour (?:on|to) the left'
    means: x => y => and(box(y), just_before(y, x))
    features: [box]
    examples: [My left neighbour is true]
  - id: right-neighbour
    kind: belonging
    match: 'right(?:-hand)? neighbour|neighbour (?:on|to) the right'
    means: x => and(box, just_before(x))
    features: [box]
    examples: [My right-hand neighbour is true]
  - id: described-neighbour
    kind: belonging
    match: '{p:property[adjective]} {b:belonging[box]}'
    means: x => and(b(x), p)
    like: b
    examples: [My true neighbour is empty]
  - id: neighbour-of
    kind: noun
    match: '{b:belonging[box]} (?:of|to) {s:subject[-every -group -plural -conj]}'
    means: y => s(x => b(x, y))
    features: [narrowed]
    like: b
    examples: [A neighbour of the blue box is true]
  - id: doubt-neighbours-of-some
    kind: noun
    match: '{_b:belonging[box plural]} (?:of|to) {_s:subject[indefinite]}'
    features: [box, plural, narrowed]
    refuse: those may be the neighbours of one such box, or of all
    examples: [Both neighbours of a liar are empty]
  - id: neighbour-of-any
    kind: noun
    match: '{b:belonging[box plural]} (?:of|to) {g:group[-emphatic]}'
    means: y => g(some)(x => b(x, y))
    features: [narrowed]
    like: b
    examples: [The neighbours of the true boxes are empty]
  - id: neighbour-of-mine
    kind: noun
    match: '{b:belonging[box]} of mine'
    means: b(my_box)
    features: [narrowed]
    like: b
    examples: [No neighbour of mine is true]
  - id: a-neighbour
    kind: topic
    match: '{d:determiner[-any]} {b:belonging[box]}'
    means: d(x => here_or_there(y => b(y, x)))
    examples: [Neither neighbour is true]
  - id: both-neighbours
    kind: topic
    match: 'both {b:belonging[box plural]}'
    means: all_of(2, x => here_or_there(y => b(y, x)))
    examples: [Both neighbours are true]
  - id: has-neighbour
    kind: content
    match: '{d:determiner} {b:belonging[box]}'
    means: x => d(b(x))(anything)
    like: d
    examples: [This box has a true neighbour]
  - id: has-neighbour-that
    kind: content
    match: '{d:determiner} {b:belonging[box]} <that> {p:predicate}'
    means: x => is(d(b(x)), p)
    like: d
    examples: [This box has a neighbour that lies]
  - id: has-box-placed
    kind: content
    match: '{s:subject[box -named -definite -conj -disj]} {d:direction}'
    means: x => about(x, s(d(before)))
    like: s
    examples: [This box has a true box to its left]
  - id: has-box-beside
    kind: content
    match: '{s:subject[box -conj -disj]} (?:next to|beside) it'
    means: next_to(s)
    like: s
    examples: [This box has a true box next to it]
  - id: has-box-beside-me
    kind: content
    match: '{s:subject[box -conj -disj]} (?:next to|beside) me'
    given: '(?:i|this box) (?:(?:do|does) not)? (?:has|have)'
    means: next_to(s)
    like: s
    examples: [I have a true box next to me]
  - id: left-of
    kind: direction
    match: '(?:(?:to|on) the )?left(?: side|-hand side)? of {s:subject}'
    means: order => x => and(box(x), s(order(x)))
    like: s
    examples: [The blue box is left of the white box]
  - id: right-of
    kind: direction
    match: '(?:(?:to|on) the )?right(?: side|-hand side)? of {s:subject}'
    means: order => x => and(box(x), s(y => order(y, x)))
    like: s
    examples: [The black box is to the right of the white box]
  - id: to-my-left
    kind: direction
    match: '(?:to|on) {o:owner} left'
    means: order => x => and(box(x), o(order(x)))
    examples: [The box to my left is true]
  - id: to-my-right
    kind: direction
    match: '(?:to|on) {o:owner} right'
    means: order => x => and(box(x), o(y => order(y, x)))
    examples: [The box on my right is true]
  - id: to-my-immediate-left
    kind: property
    match: '(?:to|on) {o:owner} immediate left'
    same_as: 'directly to {o} left'
    features: [position]
    examples: [The box to my immediate left is true]
  - id: to-my-immediate-right
    kind: property
    match: '(?:to|on) {o:owner} immediate right'
    same_as: 'directly to {o} right'
    features: [position]
    examples: [The box to my immediate right is true]
  - id: to-the-left
    kind: direction
    match: to the left
    means: order => x => from_here_or_there(order(x))
    examples: [The box to the left is true]
  - id: to-the-right
    kind: direction
    match: to the right
    means: order => x => from_here_or_there(b => order(b, x))
    examples: [The box to the right is true]
  - id: leftmost
    kind: rank
    match: 'left-?most|left(?:-hand)?|far left|(?:furthest|farthest) left'
    means: s => first(and(s, box))
    examples: [The leftmost box is true]
  - id: rightmost
    kind: rank
    match: 'right-?most|right(?:-hand)?|far right|(?:furthest|farthest) right'
    means: s => final(and(s, box))
    examples: [The rightmost box is true]
  - id: left-end
    kind: property
    match: '(?:at|on) the (?:far )?left(?:-hand)? end(?: of the row)?|(?:furthest|farthest) (?:to the )?left'
    means: leftmost
    features: [position]
    examples: [The box at the left end is true]
  - id: right-end
    kind: property
    match: '(?:at|on) the (?:far )?right(?:-hand)? end(?: of the row)?|(?:furthest|farthest) (?:to the )?right'
    means: rightmost
    features: [position]
    examples: [The box at the right end is true]
  - id: from-the-left
    kind: subject
    match: 'the {r:rank} {n:noun[box -narrowed -plural]} from the left'
    means: the(r(n))
    features: [definite, single, box]
    examples: [The second box from the left is true]
  - id: from-the-right
    kind: subject
    match: 'the {o:ordinal} <box> from the right'
    means: the(x => exactly(minus(o, 1), box)(before(x)))
    features: [definite, single, box]
    examples: [The third box from the right is true]
  - id: end
    kind: property
    match: end|outer|outermost|outside|side|edge
    means: or(leftmost, rightmost)
    features: [adjective]
    examples: [The gems are in an end box]
  - id: at-an-end
    kind: property
    match: '(?:at|on) (?:an|one|either|the) (?:end|edge)(?: of the row)?|(?:at|on) (?:the|one of the) (?:ends|edges)(?: of the row)?|on the outside'
    means: or(leftmost, rightmost)
    features: [position]
    examples: [This box is at one end of the row]
  - id: at-each-end
    kind: ends
    match: '(?:at|on) (?:each (?:end|edge)|both (?:ends|edges)|each of the (?:two )?ends)(?: of the row)?'
    means: all(at_an_end)
    examples: [There is a true box at each end]
  - id: at-neither-end
    kind: ends
    match: '(?:at|on) neither (?:end|edge)(?: of the row)?'
    means: none(at_an_end)
    features: [denial]
    examples: [There is a true box at neither end]
  # Beside "at one end or the other", "either" may mean "each". A sentence is read only where the two agree.
  - id: at-either-end
    kind: ends
    match: '(?:at|on) either (?:end|edge)(?: of the row)?'
    unless: '<negation>'
    means: all(at_an_end)
    features: [either]
    examples: [There is a true box at either end]
  - id: there-is-at-the-ends
    match: 'there <be> (?:an? |one )?{n:noun[box]} {e:ends}'
    means: e(n)
    examples: [There are empty boxes at both ends]
  - id: at-the-ends-there-is
    match: '{e:ends[-denial -either]},? (?:there <be>|<be>|sits?|stands?) (?:an? |one )?{n:noun[box]}'
    means: e(n)
    examples: [At each end there is a liar]
  - id: there-is-not-at-the-ends
    match: 'there <be> not (?:an? )?{n:noun[box]} {e:ends[-denial]}'
    means: not(e(n))
    examples: [There is not a true box at each end]
  - id: there-is-at-one-end-and-the-other
    match: 'there is an? {m:noun[box]} at one end(?: of the row)?,? and an? {n:noun[box]} at the other(?: end)?'
    means: some(and(m, at_an_end))(x => some(n)(opposite(x)))
    features: [conj]
    examples: [There is a true box at one end and a false box at the other]
  - id: one-end-and-the-other
    match: 'one end(?: of the row)? {p:predicate[-conj -disj]},? (?:and|<but>) the other end {q:predicate[-conj -disj]}'
    means: some(at_an_end)(x => and(about(x, p(x)), is(some(opposite(x)), q)))
    features: [loose]
    examples: [One end is true and the other end is false]
  - id: has-one-on-each-side
    kind: content
    match: 'an? {n:noun[box]} on (?:both sides|each side)(?: of it)?'
    means: x => and(some(n)(just_before(x)), some(n)(y => just_before(y, x)))
    examples: [The white box has a liar on each side]
  - id: one-stands-at-the-ends
    match: '(?:an? )?{n:noun[box]} (?:<be>|sits?|stands?) {e:ends}'
    means: e(n)
    examples: [A true box stands at each end]
  - id: the-one-at-the-ends
    kind: subject
    match: 'the (?:<box>|one) {e:ends}'
    means: e
    examples: [The box at each end is empty]
  - id: the-statement-at-the-ends
    kind: subject
    match: 'the {n:noun[statement -qualified -plural]} {e:ends}'
    means: k => e(b => the(and(n, part_of(b)))(k))
    examples: [The statement at each end is true]
  - id: those-at-the-ends
    kind: group
    match: 'the (?:two )?(?:<boxes>|ones) {_e:ends[-denial]}'
    means: group_of(at_an_end)
    examples: [The boxes at both ends are empty]
  - id: each-end
    kind: topic
    match: '{d:determiner[-indefinite -any]} (?:end|ends)(?: of the row)?'
    means: d(at_an_end)
    fallback: true
    examples: [Neither end is true]
  - id: both-ends
    kind: topic
    match: 'both ends(?: of the row)?'
    means: all(at_an_end)
    examples: [Both ends are empty]
  - id: is-at-neither-end
    kind: property
    match: '{_e:ends[denial]}'
    means: not(at_an_end)
    features: [position]
    examples: [The gems are at neither end]
  - id: middle-of-the-row
    kind: property
    match: '(?:in|at) the (?:middle|centre) of the row'
    means: middle(box)
    features: [position]
    examples: [This box is in the middle of the row]
  - id: between
    kind: property
    match: '(?:in )?between {a:subject[-conj -disj]} and {b:subject[-conj -disj]}'
    means: x => and(box(x), a(y => b(z => or(and(before(y, x), before(x, z)), and(before(z, x), before(x, y))))))
    features: [position]
    examples: [This box is between the blue box and the black box]
  - id: between-two
    kind: property
    match: '(?:(?:in )?between|flanked by|sandwiched between) (?:two |2 )?{n:noun[plural]}'
    means: flanked(n)
    features: [position]
    examples: [This box is between two empty boxes]
  - id: between-group
    kind: property
    match: '(?:in )?between {g:group[-conj]}'
    means: x => about(x, flanked(members(g))(x))
    features: [position]
    examples: [This box is between the other two]
  - id: farthest
    kind: subject
    match: 'the (?:<box>|one) (?:furthest|farthest)(?: away)? from {s:subject[single]}'
    means: the(x => s(y => none(box)(z => exceeds(count(and(box, b => not(iff(before(b, z), before(b, y))))), count(and(box, b => not(iff(before(b, x), before(b, y)))))))))
    features: [definite, single, box]
    examples: [The box farthest from this one is true]
  # The other end is other than the one just spoken of, or else the speaker's.
  - id: opposite-end
    kind: property
    match: '(?:at|on) the (?:opposite|other|far) (?:end|side)(?: of the row)?'
    means: >-
      x => if_offered("named", if_offered("chosen",
        if_else(some(offered("chosen"))(at_an_end), some(offered("chosen"))(opposite(x)), opposite(my_box, x)), unclear),
        opposite(my_box, x))
    features: [position, nominal, may_refer_back]
    examples: [The black box is at the opposite end of the row]
  - id: box-at-the-opposite-end
    kind: noun
    match: '{n:noun[box -narrowed]} (?:at|on) the (?:opposite|other|far) (?:end|side)(?: of the row)?'
    means: >-
      and(n, x => if_else(at_an_end(it), opposite(it, x),
        presuming("nothing at one end has been spoken of", at_an_end(my_box), opposite(my_box, x))))
    features: [narrowed, may_refer_back]
    like: n
    examples: [The box at the opposite end of the row is empty]
  - id: opposite-end-from
    kind: property
    match: '(?:at|on) the (?:opposite|other|far) (?:end|side)(?: of the row)? (?:from|to) {s:subject[definite]}'
    means: related(opposite, as_object(s))
    features: [position]
    examples: [The box at the other end from the blue box is empty]
