# Several prizes, each in a box of its own. "A gem" is then any one of them, and takes the place of "the gems" in the
# Parlor's phrases. "The gems" are read only where it makes no difference whether they are some of them, or all.
version: 1
include: [parlor]

terms:
  - 'prize_at(w: subject): set = x => w(same(x))'
  - 'of_so_many(presumed: claim, p: claim): claim = presuming("there are not just two of them", presumed, p)'

kinds:
  prizes: claim   # both gems, all the gems: what the words presume of their number

fragments:
  gem: gem|prize|treasure|reward
  gems: gems|prizes|treasures|rewards|jewels

wording:
  one_prize: gem
  has_prize: '{who} holds a gem'
  lacks_prize: '{who} is empty'
  prizes_rule: 'Exactly {count} boxes hold a gem'

phrases:
  - id: gems
    kind: prize
    match: '(?:an? |some )?<gem>|(?:some |one of the )?<gems>'
    means: gems
    examples: [I hold a gem]
  - {id: any-prize, kind: prize, match: 'any (?:<gem>|<gems>)', given: '(?:not|without) (?:<has>|<having>)? any', means: gems, examples: [I do not hold any gems]}
  - {id: has-one-prize, kind: predicate, match: '<has> (?:exactly )?one <gem>', means: gems, examples: [This box holds one gem]}
  - id: prize-as-place
    kind: subject
    match: '{p:prize}'
    means: some(p)
    features: [box, prize, definite]
    plain: 'a box with {p}'
    examples: [No true box is next to a gem]

  # ---- "The gems", of boxes that are named
  - id: has-the-prize
    match: '{s:subject[named box]} <has> the (?:<gem>|<gems>)'
    means: tell(s, gems)
    examples: [This box holds the gems]
  - id: has-not-the-prize
    match: '{s:subject[named box]} <do> not <has> the (?:<gem>|<gems>)'
    means: tell(s, not(gems))
    examples: [This box does not hold the gems]
  - id: the-prize-is-there
    match: 'the (?:<gem>|<gems>) <be> {w:place[named]}'
    means: is(w, gems)
    examples: [The gems are in the blue box]
  - id: the-prize-is-not-there
    match: 'the (?:<gem>|<gems>) <be> not {w:place[named]}'
    means: not(is(w, gems))
    examples: [The gems are not in the blue box]
  - {id: the-prize-is-here, match: 'the (?:<gem>|<gems>) <be> (?:in )?here', means: gems(my_box), examples: [The gems are here]}
  - {id: the-prize-is-not-here, match: 'the (?:<gem>|<gems>) <be> not (?:in )?here', means: not(gems(my_box)), examples: [The gems are not here]}
  - id: the-prizes-are-in-those
    match: '{n:prizes} are <in> {a:subject[named box]} and (?:<in> )?{b:subject[named box]}'
    means: of_so_many(n, and(a(gems), b(gems)))
    examples: [The gems are in the blue box and the white box]
  - id: the-prizes-are-in-those-two
    match: '{n:prizes} are <in> the {a:colour} and {b:colour} <boxes>'
    means: of_so_many(n, and(gems(a), gems(b)))
    examples: [The gems are in the blue and white boxes]

  # ---- All of them, or so many
  - {id: the-prizes, kind: prizes, match: 'the <gems>', means: 'yes', examples: [The gems are in false boxes]}
  - {id: all-prizes, kind: prizes, match: 'all (?:of )?(?:the )?<gems>', means: 'yes', features: [emphatic], examples: [All the gems are in false boxes]}
  - id: both-prizes
    kind: prizes
    match: '(?:both(?: of)?(?: the)?|the two) <gems>'
    means: picks("gems", 2)
    features: [emphatic]
    examples: [Both gems are in false boxes]
  - id: prizes-are-in-such-boxes
    match: '{p:prizes} are (?:all )?<in> {n:noun[box plural -other]}'
    means: of_so_many(p, all(gems)(said_of(n)))
    unless: adjacent|neighbouring|adjoining|opposite|different|diagonal
    examples: [Both gems are in false boxes]
  - id: prizes-are-in-the-two
    match: '{p:prizes} are <in> the two {n:noun[box plural narrowed -other]}'
    means: of_so_many(and(p, picks("gems", 2)), and(equal(count(n), 2), all(gems)(n)))
    unless: adjacent|neighbouring|adjoining|opposite|different|diagonal
    examples: [The gems are in the two end boxes]
  - id: all-prizes-are
    match: '{p:prizes[emphatic]} are {w:place[position -negated -conj]}'
    means: of_so_many(p, all(gems)(prize_at(w)))
    examples: [Both gems are next to this box]
  - id: every-prize-is
    match: '(?:every|each) <gem> is {w:place[position -negated -conj]}'
    means: all(gems)(prize_at(w))
    examples: [Every gem is next to a liar]
  - id: every-prize-is-in
    match: '(?:every|each) <gem> is <in> an? {n:noun[box -plural -other]}'
    means: all(gems)(said_of(n))
    examples: [Every gem is in a false box]
  - id: so-many-prizes-are
    match: '{a:amount} (?:<gem>|<gems>|of the <gems>) <be> {w:place[-negated -conj]}'
    means: a(count(and(gems, prize_at(w))))
    unless: each|every|both|all|either
    examples: [Exactly one gem is in a false box]
  - id: there-are-so-many-prizes
    match: 'there <be> {a:amount} (?:<gem>|<gems>) {w:place[-negated -conj]}'
    means: a(count(and(gems, prize_at(w))))
    unless: each|every|both|all|either
    examples: [There is exactly one gem next to me]
  - id: one-prize-and-the-other
    match: 'one <gem> is <in> an? {a:noun[box -plural -other]},? and the other is <in> an? {b:noun[box -plural -other]}'
    means: of_so_many(picks("gems", 2), some(and(gems, a))(x => some(and(gems, b))(apart(x))))
    features: [whole]
    examples: [One gem is in a true box and the other is in a false box]
  - id: neither-prize-is
    match: 'neither (?:<gem>|of the <gems>) <be> {w:place[-negated -conj -group]}'
    means: of_so_many(picks("gems", 2), not(is(w, gems)))
    examples: [Neither gem is in this box]
  - id: no-prize-is
    match: 'none of the <gems> <be> {w:place[-negated -conj -group]}'
    means: not(is(w, gems))
    examples: [None of the gems is in this box]
  - id: prizes-together
    match: '{_p:prizes} {m:mutual}'
    means: of_so_many(picks("gems", 2), mutual(all(gems), m))
    examples: [The gems are next to each other]
  - id: prizes-in-adjacent-boxes
    match: '{_p:prizes} are <in> (?:adjacent|neighbouring|adjoining) <boxes>'
    means: of_so_many(picks("gems", 2), mutual(all(gems), beside))
    examples: [The gems are in adjacent boxes]
  - id: no-two-prizes
    match: 'no two <gems> {m:mutual[position]}'
    means: mutual(all(gems), not(m))
    examples: [No two gems are next to each other]
  - id: prize-can-only-be
    match: '{p:prize} (?:can only be|<be> always|will always be) {w:place[-negated]}'
    unless: if|when
    means: all(p)(prize_at(w))
    examples: [A gem can only be in a true box]

  # ---- Words that may speak of one prize, or of all
  - id: doubt-some-prize
    kind: prize
    match: '(?:an?|some) <gem>|one of the <gems>'
    given: >-
      (?:<gem>|<gems>) (?:is (?:not|never|neither|nowhere|anywhere|somewhere (?:but|except|other)|in (?:no|neither))|does not|can not|must|will (?:not|be))|(?:different|separate) <boxes>|not (?:in the same <box>|together)|share a
    refuse: that may speak of one gem, or of every one; say "every gem" or "no gem"
    examples: [A gem is not in a false box]
  - id: doubt-some-prize-but-not
    match: '(?:(?:an?|some) <gem>|one of the <gems>) (?:<be>|<rests>) {_w:place[conj]}'
    given: '(?:but|and|,) not'
    refuse: that may speak of one gem, or of every one; say "no gem is"
    examples: ['A gem is in a true box, but not in the blue box']
  - id: doubt-bare-prizes
    match: '<gems> (?:<be>|<rests>) {_w:place[-definite]}'
    refuse: that may be some of the gems, or all; say "a gem" or "every gem"
    examples: [Gems are in false boxes]
  - id: doubt-the-prizes
    kind: prize
    match: 'the (?:<gem>|<gems>)'
    fallback: true
    refuse: there are several, so that may be one of them or all; say "a gem" or "every gem"
    examples: [The gems are in a false box]
  - id: they-are
    match: 'they (?:<be>|<rests>) {_w:place}'
    given: '<gems>'
    refuse: '"they" may be some of the gems, or all'
    examples: ["If the gems aren't here, they're in the white box"]
  - id: it-is-in
    match: 'it (?:<be>|<rests>) {_w:place}'
    given: '<gem>'
    refuse: '"it" may be one gem, or a box'
    examples: ["If a gem is here, it's in a true box"]
