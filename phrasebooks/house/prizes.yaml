# Several prizes, each in a box of its own. "A gem" is then any one of them, and takes the place of "the gems" in the
# Parlor's phrases. "The gems" are read only where it makes no difference whether they are some of them, or all.
version: 1
include: [parlor]

terms:
  - 'prize_at(w: subject): set = x => w(same(x))'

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
    match: '(?:an? |any |some )?<gem>|(?:any |some |one of the (?:two |three )?)?<gems>'
    means: gems
    examples: [I hold a gem]
  - id: has-the-prize
    kind: predicate
    match: '<has> (?:the (?:<gem>|<gems>)|(?:exactly )?one <gem>)'
    means: gems
    unless: '(?:<that>) <has> the'
    examples: [This box holds the gems]
  - id: the-prize-is-there
    match: 'the (?:<gem>|<gems>) <be> {w:place[definite]}'
    means: is(w, gems)
    unless: '<having>|<that>|true <box>|false <box>'
    examples: [The gems are in the blue box]
  - id: the-prize-is-not-there
    match: 'the (?:<gem>|<gems>) <be> not {w:place[definite]}'
    means: not(is(w, gems))
    examples: [The gems are not in the blue box]
  - id: the-prizes-are-in-those
    match: '(?:the|both) <gems> are <in> {s:subject[conj]}'
    means: is(s, gems)
    examples: [The gems are in the blue box and the white box]
  - id: prizes-are-in-such-boxes
    match: '(?:the|both|all|all the|all of the|both of the) <gems> are (?:both |all )?<in> {n:noun[box plural -other]}'
    means: all(gems)(said_of(n))
    unless: adjacent|neighbouring|adjoining|opposite|different
    examples: [Both gems are in false boxes]
  - id: every-prize-is
    match: '(?:(?:every|each) <gem> is|(?:both|all|all the|all of the|both of the) <gems> are) {w:place[position -negated -conj]}'
    means: all(gems)(prize_at(w))
    examples: [Both gems are next to this box]
  - id: every-prize-is-in
    match: '(?:every|each) <gem> is <in> an? {n:noun[box -plural -other]}'
    means: all(gems)(said_of(n))
    examples: [Every gem is in a false box]
  - id: so-many-prizes-are
    match: '{a:amount} (?:<gem>|<gems>|of the <gems>) <be> {w:place[-negated -conj]}'
    means: a(count(and(gems, prize_at(w))))
    unless: '(?:^|, |and |but |if )one of the'
    examples: [Exactly one gem is in a false box]
  - id: neither-prize-is
    match: '(?:neither <gem>|(?:neither|none) of the <gems>) <be> {w:place[-negated -conj -group]}'
    means: not(is(w, gems))
    examples: [Neither gem is in this box]
  - id: prizes-together
    match: '(?:the|both)(?: two)? <gems> {m:mutual[position]}'
    means: presuming("of more than two, that may hold of every pair, or of some", picks("gems", 2), mutual(all(gems), m))
    examples: [The gems are next to each other]
  - id: prize-can-only-be
    match: '{p:prize} (?:can only be|<be> always|will always be) {w:place[-negated]}'
    unless: if|when
    means: all(p)(prize_at(w))
    examples: [A gem can only be in a true box]

  # ---- Words that may speak of one prize, or of all
  - id: doubt-some-prize-is-not
    match: '(?:(?:an?|some) <gem>|one of the <gems>) (?:<be>|<rests>) {_w:place}'
    given: '(?:<gem>|<gems>) is (?:not|never|neither|nowhere)|(?:but|and|,) not'
    refuse: that may speak of one gem, or of every one; say "no gem is"
    examples: [A gem is not in a false box]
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
