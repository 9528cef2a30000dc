# The Parlor: three boxes in a row, each with statements, one with the gems. This file has the words for boxes, the
# gems and the room. phrasebooks/layouts/row.yaml has those for the row, and phrasebooks/english.yaml the grammar.
# docs/phrasebook.md explains the format, and docs/meanings.md the terms.
version: 1
include: [english, wording, row]

scene:
  name: parlor
  cast: [blue, white, black]
  unknowns:
    - {name: gems, is: 'the gems are in {who}', is_not: 'the gems are not in {who}'}
  rules:
    - {says: At least one box is true, means: 'some(box)(true)', default: true}
    - {says: At least one box is false, means: 'some(box)(false)', default: true}
  answer: gems
  assume_solvable: true

terms:
  - 'gems: set = holds("gems")'
  - 'the_word(w: text): set = and(word, spelled(w))'
  - 'colour_word: set = x => and(word(x), or(in_class("colour", x), exists(names(x))))'
  - 'worded(t: text): set = and(statement, displays(some(w => and(equal(place(w), 1), ending(t, w)))))'
  - 'copy_on(s: subject): set = x => s(displays(some(same_text(x))))'
  # A box starts with its first statement and ends with its last.
  - 'opening(x: thing): set = and(statement_of(x), y => implies(is_box(x), equal(place(y), 1)))'
  - 'closing(x: thing): set = and(statement_of(x), y => implies(is_box(x), last(y)))'
  - 'first_word(x: thing): set = w => and(word(w), equal(place(w), 1), some(opening(x))(on(w)))'
  - 'last_word(x: thing): set = w => and(word(w), last(w), some(closing(x))(on(w)))'
  - 'starts_with(l: set): set = and(word, displays(some(y => and(l(y), equal(place(y), 1)))))'
  - 'ends_with(l: set): set = and(word, displays(some(and(l, last))))'
  - 'longest(size: thing -> number, s: set): set = x => and(s(x), none(s)(y => exceeds(size(y), size(x))))'
  - 'shortest(size: thing -> number, s: set): set = longest(x => minus(0, size(x)), s)'
  - 'turns_out(p: set): set = x => and(exists(statement_of(x)), all(statement_of(x))(p))'

kinds:
  colour: thing             # blue
  prize: set                # the gems
  finding: set              # the "find nothing" of "you will find nothing"
  quoted: text              # the word "gems", "gems"
  mention: set              # the word "gems", the letter B: the places where it is written
  times: amount             # twice
  edge: set                 # what follows "begins with" or "ends with"
  replacement: set          # replace "every" with "this": the statements that are then true
  outcome: set -> set       # the "true" or "false" after a replacement

features:
  - letter
  - closing
  - picked    # one word picked out by its place, which elsewhere can only be a copy

fragments:
  room: '(?:this|the) (?:room|parlor|puzzle)'
  located: 'located|hidden|hiding|found|to be found|kept|contained|stored|stashed|concealed|held|sitting|lying|resting|waiting|waiting for you|locked|tucked|tucked away|hidden away|safely|safe|placed'
  rests: 'can be found|will be found|must be|will be|(?:was|were) (?:put|placed|hidden|left)|lies?|rests?|sits?|hides?|waits?|awaits?|awaits? you|resides?|lives?|lies? hidden|remains?|ha(?:s|ve) been (?:placed|hidden|put)'
  in: in|inside|within|inside of
  appears: 'appears?|occurs?|shows? up|(?:is|are) (?:<written>|mentioned|used|present|named)|can be (?:found|seen|read)'
  furniture: desk|table|floor|chair|shelf|bookshelf|ceiling|wall|rug|carpet|sofa|couch|mantel|mantelpiece|fireplace|windowsill|furniture|bed|lamp|piano|cabinet|drawer
  replace: replace|replaced|swap|swapped|change|changed|were to replace|were to change
  will: will|would
  # Words that "in total" or "across the boxes" would change the meaning of.
  sums_up: 'have|contain|hold|display|show|tell|bear|the (?:top|bottom|first|second|third|last|final|middle) <statement>'

classes:
  colour: [blue, white, black, red, green, yellow, orange, purple, pink, brown, [grey, gray], violet]
  vowel: [a, e, i, o, u]

phrases:
  # ---- Boxes
  - {id: colour, kind: colour, match: '{m:member}', means: m, examples: [The blue box is true]}
  - {id: box, kind: noun, match: '<box>', means: box, features: [box], examples: [Every box is true]}
  - {id: boxes, kind: noun, match: '<boxes>', means: box, features: [box, plural], examples: [Two boxes are true]}
  - id: this-box
    kind: subject
    match: 'this (?:very |particular |here )?<box>(?: here| right here)?|the <box> (?:that )?you are (?:now )?(?:reading|looking at)|my (?:own )?<box>'
    means: this_box
    features: [named, definite, single, box]
    examples: [This box is true]
  - id: named-box
    kind: subject
    match: 'the {c:colour} (?:<box>|<boxes>|one|ones)'
    means: the_one(c)
    features: [named, definite, single, box]
    examples: [The blue box is true]
  - id: the-colour-among-names
    kind: names
    match: 'the {c:colour} and {b:subject[named box]}'
    means: or(same(c), related(same, b))
    features: [conj]
    examples: [One of the blue and black boxes is empty]
  - id: the-colour-and
    kind: subject
    match: '(?:both )?the {c:colour} and {b:subject[named box]}'
    means: by_name(and(the_one(c), b))
    features: [conj, plural]
    examples: [The blue and black boxes are empty]
  - id: the-colour-or
    kind: subject
    match: '(?:either )?the {c:colour} or {b:subject[named box]}'
    means: k => either(k(c), b(k))
    features: [disj]
    examples: [The gems are in the blue or the black box]
  - id: the-colour
    kind: subject
    match: 'the {c:colour}'
    means: the_one(c)
    features: [named, definite, single, box]
    fallback: true
    examples: [The blue is lying]
  - id: bare-colour
    kind: subject
    match: '{c:colour}(?: <box>| <boxes>| one| ones)?'
    means: the_one(c)
    features: [named, definite, single, box, clipped]
    examples: [Blue is lying]
  - id: box-named
    kind: subject
    match: '<box> (?:number )?{c:colour}'
    means: the_one(c)
    features: [named, definite, single, box]
    fallback: true
    examples: [Box blue is true]
  - id: coloured
    kind: property
    match: '(?:coloured |painted )?{c:colour}(?: in colour| coloured)?'
    means: x => same(x, c)
    features: [nominal]
    examples: [This box is blue]
  # These two stand beside the count of the whole room, so they are read only where that comes to the same.
  - id: neither-of-the-two-statements
    kind: subject
    match: 'neither (?:<statement>|of the <statements>)'
    unless: '(?:<statement>|<statements>) (?:on|of|that|which|with|here)'
    same_as: neither of the two statements
    features: [denial]
    examples: [Neither statement is false]
  - id: the-statements-are-both
    match: 'the <statements> are both {p:property}'
    same_as: 'both statements are {p}'
    examples: [The statements are both true]
  - id: same-colour-as
    kind: property
    match: 'the same colour as {s:subject}'
    means: related(same, s)
    features: [nominal]
    examples: [This box is the same colour as the blue box]
  - id: own-colour-is
    match: '{o:owner} colour is {c:colour}'
    means: is(o, x => same(x, c))
    examples: [My colour is black]
  - id: colour-of
    match: 'the colour of {s:subject} is {c:colour}'
    means: is(s, x => same(x, c))
    examples: [The colour of this box is blue]
  - id: a-coloured-box
    kind: subject
    match: '{d:determiner} {c:colour} (?:<box>|<boxes>)'
    means: d(same(c))
    like: d
    features: [box]
    examples: [The gems are in a blue box]
  - id: is-a-coloured-box
    kind: property
    match: 'an? {c:colour} <box>'
    means: x => same(x, c)
    features: [nominal]
    examples: [This is a blue box]
  - id: non-coloured
    kind: property
    match: 'non {c:colour}'
    means: not(same(c))
    features: [adjective]
    examples: [The gems are in a non-blue box]
  - id: empty
    kind: property
    match: 'empty|gem-?less|vacant|gem-free'
    means: not(gems)
    features: [adjective]
    examples: [This box is empty]
  - {id: nonempty, kind: property, match: nonempty, same_as: non-empty, examples: [The white box is nonempty]}
  - id: as-empty-as
    kind: property
    match: '(?:just )?as empty as {s:subject}'
    means: x => s(y => iff(gems(x), gems(y)))
    examples: [This box is as empty as the blue box]
  - id: winning
    kind: property
    match: winning|prize|gem|treasure
    means: gems
    features: [adjective]
    examples: [This is the winning box]
  # These idioms stand beside the literal readings, so a sentence that could be either is refused.
  - id: right-box
    kind: property
    match: 'the right (?:<box>|one)'
    means: gems
    features: [nominal]
    examples: [This is the right box]
  - id: wrong-box
    kind: noun
    match: '(?:wrong|incorrect) <box>'
    means: not(gems)
    features: [box, narrowed, adjective]
    examples: [This is the wrong box]
  - id: correct-box
    kind: noun
    match: 'correct <box>'
    means: gems
    features: [box, narrowed, adjective]
    examples: [This is the correct box]
  - id: blank
    kind: property
    match: 'blank|silent|wordless|unmarked|unlabell?ed'
    means: and(box, displays(none(statement)))
    features: [adjective]
    examples: [The blank box is empty]
  - id: says-nothing-at-all
    kind: predicate
    match: '(?:says?|displays?|shows?) nothing(?: at all)?'
    same_as: be blank
    features: [negated, denial]
    examples: [The white box says nothing]
  - id: nothing-written
    kind: content
    match: 'nothing <written>|no (?:text|writing)|nothing on it'
    means: displays(none(statement))
    features: [denial]
    examples: [The gems are in the box with nothing written on it]
  - id: something-is-written
    match: '(?:something is|there is something) <written> on {s:subject}'
    means: s(displays(some(statement)))
    examples: [Something is written on the black box]
  - id: nothing-is-written
    match: '(?:nothing is|there is nothing) <written> on {s:subject[-group -conj]}'
    means: not(s(displays(some(statement))))
    examples: [Nothing is written on the black box]
  - id: writing
    kind: content
    match: '(?:any |some )?(?:text|writing)|(?:something|anything) <written>'
    means: displays(some(statement))
    examples: [The gems are in a box with writing on it]

  # ---- The gems
  - id: gems
    kind: prize
    match: '(?:the |your |some |any |all the |all of the )?(?:gems?|prize|treasure|jewels|reward|loot|gemstones|riches|diamonds)(?: you seek| you want| you are looking for| you are after)?|a (?:prize|treasure|reward|gem)|what you (?:seek|want|are looking for|are after|came for)'
    means: gems
    examples: [The gems are in this box]
  - id: has-prize
    kind: content
    match: '{p:prize}'
    means: p
    features: [prize]
    examples: [This box holds the prize]
  - id: prize-as-place
    kind: subject
    match: '{p:prize}'
    means: some(p)
    features: [box, prize, definite]
    plain: the box with the gems
    examples: [No true box is next to the gems]
  - id: doubt-prize-in-a-pair
    match: '{_s:subject[named]} and {_p:prize} {_m:mutual}'
    refuse: the gems may be in that very box
    examples: [The white box and the gems are next to each other]
  - id: has-no-prize
    kind: content
    match: '(?:no|zero) {p:prize}(?: at all| whatsoever)?'
    means: not(p)
    features: [prize, denial]
    examples: [This box holds no gems]
  - id: has-nothing
    kind: predicate
    match: '(?:(?:contain|hold|hide)s? nothing(?: at all| of value| but air| but dust)?(?: inside)?|(?:has|have) nothing (?:inside|in (?:it|me|them)|inside (?:it|me|them)))'
    means: not(gems)
    features: [negated, denial]
    examples: [The blue box contains nothing]
  - id: left-empty
    kind: predicate
    match: '(?:has been|have been|was|were) left empty|(?:stands?|sits?|comes? up|turns? out) empty'
    means: not(gems)
    examples: [This box has been left empty]
  - id: full
    kind: property
    match: 'full(?: of (?:gems|treasure|jewels))?|filled with (?:gems|treasure|jewels)|home to the (?:gems|prize|treasure)'
    means: gems
    examples: [This box is full of gems]
  - id: has-something
    kind: predicate
    match: '(?:contain|hold|hide)s? something(?: valuable| of value)?|(?:has|have) something (?:inside|in (?:it|me))'
    means: gems
    examples: [The black box contains something]
  - id: has-not-anything
    kind: predicate
    match: '<do> not (?:(?:contain|hold|hide) anything(?: at all| of value)?(?: inside)?|have anything (?:inside|in (?:it|me)|inside (?:it|me)))|(?:is|am|are) not (?:hiding|holding) anything'
    means: not(gems)
    features: [negated]
    examples: [The black box does not hide anything]
  - id: with-nothing
    kind: property
    match: '(?:containing|holding) nothing|with nothing (?:inside|in it|inside it)'
    means: not(gems)
    examples: [A box with nothing in it is true]
  - id: has-them
    kind: content
    match: them
    given: gems|jewels|gemstones|diamonds|riches
    unless: lies|truths|<statements>|words
    means: gems
    examples: ['If the gems are not here, the blue box has them']
  - id: has-it
    kind: content
    match: it
    given: prize|treasure|reward|loot
    means: gems
    examples: ['If the prize is not here, the blue box has it']
  - id: where-prize-is
    kind: property
    match: 'where {p:prize} (?:<be>(?: <located>)?|<rests>)'
    means: p
    examples: [This box is where the gems are]
  - id: in
    kind: place
    match: '<in> {s:subject[-negated -prize -group]}'
    means: s
    like: s
    examples: [The gems are in the blue box]
  - id: in-one-of
    kind: place
    match: '<in> {g:group[-emphatic -conj]}'
    means: g(some)
    features: [group]
    examples: [The gems are somewhere in the other two boxes]
  - id: in-all-of
    kind: place
    match: '<in> {g:group[emphatic -conj]}'
    means: g(all)
    features: [group, emphatic]
    examples: [The gems are in both other boxes]
  - id: in-neither
    kind: place
    match: '<in> {s:subject[negated]}'
    means: s
    features: [negated]
    examples: [The gems are in neither the blue box nor the white box]
  - id: here-or
    kind: place
    match: '(?:either )?(?:in )?here or {s:subject[definite -prize]}'
    means: k => either(this_box(k), s(k))
    features: [disj]
    examples: [The gems are in here or the blue box]
  - id: neither-in
    kind: place
    match: 'neither <in> {a:subject[definite -prize]} nor {b:subject[definite -prize]}'
    means: not(or(a, unreferring(b)))
    features: [negated]
    examples: [The gems are neither in this box nor the blue box]
  - id: either-in
    kind: place
    match: 'either <in> {s:subject[disj]}'
    means: s
    features: [disj]
    examples: [The gems are either in this box or the blue box]
  - id: here
    kind: place
    match: '(?:right )?(?:in )?here|with me'
    means: this_box
    features: [definite, pronoun]
    examples: [The gems are here]
  - id: inside
    kind: place
    match: inside|within
    means: the_one(it)
    features: [definite]
    examples: [The gems are inside]
  - id: there
    kind: place
    match: '(?:in )?there'
    means: k => presuming("it points at no other box", apart(it, my_box), k(it))
    features: [definite, refers_back]
    examples: [The blue box is true and the gems are in there]
  - id: elsewhere
    kind: place
    match: elsewhere|somewhere else
    same_as: in another box
    examples: [The gems are elsewhere]
  - id: nowhere-near
    kind: place
    match: 'nowhere {w:place[-negated -conj -group]}'
    means: not(w)
    features: [negated]
    examples: [The gems are nowhere in this box]
  - id: nowhere-but
    kind: place
    match: 'nowhere (?:but|except) {w:place[-negated -conj -bare]}'
    means: w
    like: w
    examples: [The gems are nowhere but here]
  - id: anywhere-but-here
    kind: place
    match: '(?:anywhere|somewhere) (?:but|except|other than) here'
    same_as: not here
    examples: [The gems are anywhere but here]
  - id: anywhere-but
    kind: place
    match: '(?:anywhere|somewhere) (?:but|except|other than)(?: in)? {s:subject[definite]}'
    means: k => and(s(anything), some(y => not(s(same(y))))(k))
    examples: [The gems are anywhere but the white box]
  - id: in-neighbour
    kind: place
    match: '<in> {d:determiner} {b:belonging[box]}'
    means: d(x => here_or_there(y => b(y, x)))
    examples: [The gems are in a neighbour]
  - id: at-position
    kind: place
    match: '{p:property[position]}'
    means: some(and(box, p))
    features: [position]
    examples: [The gems are next to the blue box]
  - id: at-side
    kind: place
    match: '{d:direction}'
    means: some(and(box, d(before)))
    features: [position]
    examples: [The gems are to the left of this box]
  - id: in-the-room
    kind: place
    match: '(?:somewhere )?in <room>'
    means: some(box)
    examples: [The gems are in this room]
  - id: on-furniture
    kind: place
    match: '(?:on|under|beneath|behind|in|inside) (?:the|a) <furniture>(?: behind you)?'
    means: k => elsewhere
    note: the gems are always in a box
    examples: [The gems are on the desk]
  - id: outside
    kind: place
    match: 'in (?:another|a different) room|in your pockets?|behind you|outside (?:of )?<room>|nowhere'
    means: k => elsewhere
    examples: [The gems are in another room]
  - id: place-not
    kind: place
    match: '(?:not|never) {w:place[-conj -negated -group]}'
    means: not(w)
    features: [negated]
    examples: [The gems are not in this box]
  - id: place-not-among
    kind: place
    match: 'not <in> {g:group[-emphatic -conj]}'
    means: g(none)
    features: [negated]
    examples: [The gems are not in the end boxes]
  - id: place-or
    kind: place
    match: '(?:either )?{a:place[-disj -conj -negated]},? or {b:place[-conj -negated]}'
    means: k => or_else(tell(a, k), b(k))
    features: [disj]
    unless: 'here,? or (?:in|next to) it'
    examples: [The gems are either here or in the blue box]
  - id: place-or-list
    kind: place
    match: '(?:either )?{a:place[-disj -conj -negated]}, {b:place[disj]}'
    means: k => either(a(k), b(k))
    features: [disj]
    examples: ['The gems are here, in the blue box or in the white box']
  - id: place-and
    kind: place
    match: '{a:place[-conj]}(?:,? (?:and|but)|,) {b:place[negated -conj]}'
    means: k => and_also(tell(a, k), b(k))
    features: [conj]
    examples: ['The gems are in a true box, but not in the blue box']
  - id: place-but
    kind: place
    match: '{a:place[negated -conj]},? but(?: rather)? {b:place[-negated -conj]}'
    means: k => and_also(is(a, k), b(k))
    features: [conj]
    examples: [The gems are not here but in the blue box]
  - id: place-neither
    kind: place
    match: '(?:neither|not) {a:place[-disj -conj -negated]},? nor {b:place[-conj -negated]}'
    means: not(or(a, unreferring(b)))
    features: [negated]
    examples: [The gems are neither here nor in the blue box]
  - id: place-located
    kind: place
    match: '(?:<located>|<really>|somewhere) {w:place[-conj -disj]}'
    means: w
    like: w
    examples: [The gems are hidden in the black box]
  - id: prize-is
    match: '{p:prize} (?:<be>|<rests>) {w:place[-definite]}'
    means: is(w, p)
    examples: [The gems are in a true box]
  - id: prize-is-definite
    match: '{p:prize} (?:<be>|<rests>) {w:place[definite -pronoun]}'
    means: tell(w, p)
    examples: [The gems are in the blue box]
  - id: prize-is-here
    match: '{p:prize} (?:<be>|<rests>) {w:place[definite pronoun]}'
    means: is(w, p)
    examples: [The gems are here]
  - id: prize-can-only-be
    match: '{p:prize} (?:can only be|<be> always|will always be) {w:place[-negated]}'
    unless: '<if>'
    means: is(w, p)
    examples: [The gems can only be in a true box]
  - id: about-prize-in-a
    kind: about_any
    match: '{p:prize} <be> <in> an? {n:noun[-plural]}'
    means: then => then(n, p)
    features: [indefinite]
    examples: ['If the gems are in a box, it is true']
  - id: about-prize-not-in-a
    kind: about_any
    match: '{p:prize} <be> (?:not|never) <in> an? {n:noun[-plural]}'
    means: then => then(n, not(p))
    features: [denial]
    examples: [The gems are not in a box unless it is true]
  - id: prize-does-not
    match: '{p:prize} (?:<do> not (?:lie|rest|sit|hide|reside|live)|(?:can|will) not be(?: found)?) {w:place[-conj -negated -group]}'
    means: not(is(w, p))
    examples: [The gems cannot be found in this box]
  - id: prize-nor
    match: '{p:prize} <be> not {v:place[-conj -negated -group]},? (?:nor|and neither) (?:are they|is it) {w:place[-conj -negated -group]}'
    means: not(is(or(v, unreferring(w)), p))
    features: [loose]
    examples: ['The gems are not here, nor are they in the blue box']
  - id: prize-aside
    match: '{p:prize} <be> <in> {s:subject[definite]}, which {q:predicate}'
    means: tell(s, and(p, q))
    features: [loose]
    unless: '<placing>'
    examples: ['The gems are in the blue box, which is lying']
  - id: only-if-prize
    match: 'only (?:if|when) {a:condition} <be> {p:prize} {w:place}'
    means: joined(x => y => implies(y, x), a, is(w, p))
    features: [cond]
    examples: [Only if the white box is true are the gems in the black box]
  - id: prize-only-if
    match: '{p:prize} (?:<be>|can|will) only (?:be )?{w:place[-negated]} (?:if|when) {a:condition[-pronoun]}'
    means: if_then(tell(w, p), a)
    features: [cond]
    examples: [The gems are only here if the blue box is true]
  - id: they-are
    match: 'they (?:<be>|<rests>) {w:place}'
    given: gems|jewels|gemstones|diamonds|riches
    means: is(w, gems)
    examples: ["If the gems aren't here, they're in the white box"]
  - id: it-is-in
    match: 'it (?:<be>|<rests>) {w:place}'
    given: prize|treasure|reward|loot|gem|what you
    means: is(w, gems)
    examples: ["If the prize isn't here, it's in the white box"]
  - id: there-is-prize
    match: '(?:there <be>|you (?:will|can|shall) find) {p:prize} {w:place[-negated -conj]}'
    means: is(w, p)
    examples: [You will find the gems in the black box]
  - id: there-is-no-prize
    match: '(?:there <be> (?:no|not|not a single|not one|not even one)|you (?:will|can|shall) (?:find no|not find|never find)|no|not a single) {p:prize} (?:<be> )?{w:place[-negated -conj -group]}'
    means: not(is(w, p))
    examples: [There are no gems in this box]
  - id: there-is-nothing
    match: '(?:there is |you will find )?nothing (?:is |at all |of value |to see |to find |for you |but air |but dust )?{w:place[-negated -conj -group -position]}'
    means: not(is(w, gems))
    examples: [There is nothing in this box]
  - id: prize-fragment
    match: '{p:prize} {w:place[definite]}'
    means: is(w, p)
    features: [whole]
    examples: [Gems inside]
  - id: place-first
    match: '{w:place[definite]},? (?:<be>|<rests>|you will find) {p:prize}'
    means: is(w, p)
    examples: [In this box you will find the gems]
  - id: prize-own-location
    match: "{p:prize}'s (?:location|hiding place|home) is {s:subject}"
    means: is(s, p)
    examples: ["The gems' location is the blue box"]
  - id: prize-location
    match: 'the (?:location|hiding place|home) of {p:prize} is {s:subject}'
    means: is(s, p)
    examples: [The location of the gems is the blue box]
  - id: here-is-where
    match: '(?:here|this) is where {p:prize} (?:<be>(?: <located>)?|<rests>)'
    means: p(my_box)
    examples: [Here is where the gems are]
  - id: prize-cleft
    match: 'it is {w:place} that {p:prize} (?:<be>(?: <located>)?|<rests>)'
    means: is(w, p)
    examples: [It is in the blue box that the gems are hidden]
  - id: find-cleft
    match: 'it is {w:place} that you (?:will|can|shall) find {p:prize}'
    means: is(w, p)
    examples: [It is in the white box that you will find the gems]
  - id: look
    match: '(?:look|search) {w:place[definite]} (?:for|to find) {p:prize}'
    means: is(w, p)
    features: [whole]
    examples: [Look in the blue box for the gems]
  - id: empty-fragment
    match: 'empty|not (?:in )?here|no gems'
    means: not(gems(my_box))
    features: [whole]
    examples: [Empty]
  - {id: no-prize-at-all, match: 'there <be> no {p:prize}', means: not(exists(p)), examples: [There are no gems]}
  - id: find-prize
    kind: finding
    match: '(?:find|get|win|claim|receive|collect|discover) {p:prize}(?: inside| in it| there)?'
    means: p
    examples: ['If you open this box, you will find the gems']
  - id: find-no-prize
    kind: finding
    match: '(?:(?:find|get|win) no|not (?:find|get|win)) {p:prize}(?: inside| in it| there)?'
    means: not(p)
    examples: ['If you open this box, you will not find the gems']
  - id: find-nothing
    kind: finding
    match: '(?:find|get|win|receive) nothing(?: inside| in it| at all| there)?|not find anything|find (?:it|me)(?: to be)? empty|find that it is empty|(?:leave|come away|walk away) (?:empty-handed|with nothing)'
    means: not(gems)
    examples: [You will open this box and find it empty]
  - id: open-and-find
    match: '(?:you will open|if you open|when you open|open|should you open|if you (?:choose|pick)) {s:subject[definite]}(?:,? and(?: you will)?|,? (?:then )?you (?:will|shall)| to) {f:finding}'
    means: is(s, f)
    examples: ['If you open this box, you will find nothing']
  - id: find-if-open
    match: 'you will {f:finding} (?:if you open|when you open|by opening) {s:subject[definite]}'
    means: is(s, f)
    examples: [You will find nothing if you open this box]
  - id: find-it-so
    match: 'you will find {s:subject[definite]} empty'
    means: is(s, not(gems))
    examples: [You will find the blue box empty]
  - id: looking-at
    match: 'you are (?:looking at|reading) {s:subject[box]}'
    means: s(same(my_box))
    examples: [You are looking at the box with the gems]
  - id: get-from
    match: 'you will {f:finding} from {s:subject[definite]}'
    means: is(s, f)
    examples: [You will get nothing from the white box]
  - id: opening-reveals-nothing
    match: 'opening {s:subject[definite]} (?:will reveal|reveals|will (?:get|win|earn) you|(?:gets|wins|earns) you) nothing'
    means: is(s, not(gems))
    examples: [Opening this box will reveal nothing]
  - id: opening-reveals
    match: 'opening {s:subject[definite]} (?:will reveal|reveals|will (?:get|win|earn) you|(?:gets|wins|earns) you) {p:prize}'
    means: is(s, p)
    examples: [Opening this box will reveal the gems]
  - id: locating
    kind: property
    match: '(?:<claiming>|about|telling you) where (?:the )?(?:gems|prize|treasure) <be>(?: hidden| located)?'
    means: x => some(statement_of(x))(locates)
    examples: [Every statement claiming where the gems are is false]
  - id: locates
    kind: predicate
    match: '(?:<claims>|tells? you) where (?:the )?(?:gems|prize|treasure) <be>(?: hidden| located)?'
    means: x => some(statement_of(x))(locates)
    examples: [No statement says where the gems are]

  # ---- The room
  - id: boxes-here
    kind: noun
    match: '{n:noun[box]} here'
    means: n
    like: n
    examples: [There are three boxes here]
  - id: is-in-this-room
    kind: property
    match: 'in <room>'
    means: anything
    features: [nominal]
    examples: [Three boxes are in this room]
  - id: in-this-room
    kind: noun
    match: '{n:noun[-local]} (?:(?:anywhere |here )?in <room>|in the row|before you|in front of you)'
    means: n
    features: [qualified]
    like: n
    examples: [There are three boxes in this room]
  - id: noun-in-total
    kind: noun
    match: '{n:noun[-local]} (?:in total|in all|altogether|overall|total)'
    means: n
    features: [qualified, total]
    like: n
    examples: [There are two true statements in total]
  - id: in-total
    match: '(?:in total|in all|altogether|overall|all told|in <room>|across (?:all )?(?:the |three |the three )?boxes),? {s:sentence[-loose -whole]}'
    means: s
    features: [whole]
    fallback: true
    unless: '<sums_up>'
    given: 'there <be>|<be> (?:true|false|lies|lying|empty|honest|a lie)'
    examples: ['In total, two statements are true']
  - id: in-total-after
    match: '{s:sentence[-conj -disj -cond -loose -whole]},? (?:in total|in all|altogether|overall|in <room>|across (?:all )?(?:the |three |the three )?boxes)'
    means: s
    fallback: true
    unless: '<sums_up>'
    given: 'there <be>|<be> (?:true|false|lies|lying|empty|honest|a lie)'
    examples: [Two statements are true in total]
  - id: you-are-here
    match: '(?:you are|we are)(?: standing| currently)? in (?:the|a) parlor(?: room)?|this (?:room )?is (?:the|a) parlor'
    means: 'yes'
    note: the puzzle is set in the Parlor
    examples: [You are in the parlor]
  - id: you-are-not-here
    match: '(?:you are|we are) not(?: standing)? in (?:the|a) parlor(?: room)?|this (?:room )?is not (?:the|a) parlor'
    means: 'no'
    note: the puzzle is set in the Parlor
    examples: [You are not in the parlor]
  - id: you-are-elsewhere
    match: '(?:you are|we are)(?: standing| currently)? in (?:the|a) (?:kitchen|library|bedroom|garden|study|attic|cellar|basement|hallway|closet|den|billiard room|dining room|drawing room|ballroom)'
    means: 'no'
    note: the puzzle is set in the Parlor
    examples: [You are in the library]
  - id: keys
    match: 'there <be> {a:amount} wind-?up keys?(?: in <room>| here)?'
    means: a(1)
    examples: [There are two wind-up keys in this room]
  - id: a-key
    match: 'there is (?:a wind-?up key|no (?:second|other) wind-?up key|not (?:a second|another) wind-?up key)(?: in <room>| here)?'
    means: 'yes'
    examples: [There is a wind-up key in this room]
  - id: another-key
    match: 'there (?:is (?:a second|a third|another|an extra|no)|are no) wind-?up keys?(?: hidden)?(?: in <room>| here)?'
    means: 'no'
    examples: [There is another wind-up key in this room]
  - id: room-has
    match: '<room> (?:has|contains|holds) {s:subject[-definite -group -every -any -either -negated -disj]}'
    means: s(anything)
    examples: [This room has three boxes]
  - id: room-has-keys
    match: '<room> (?:has|contains|holds) {a:amount} wind-?up keys?'
    means: a(1)
    examples: [This room has one wind-up key]
  - id: truth-is-on
    match: 'the truth is <written>? on {s:subject}'
    means: s(displays(some(and(statement, true))))
    examples: [The truth is on the blue box]
  - id: truth-is-not-on
    match: 'the truth is not <written>? on {s:subject[-group -conj]}'
    means: not(s(displays(some(and(statement, true)))))
    examples: [The truth is not on this box]

  # ---- Unknowable statements. Only these are; there is no catch-all.
  - id: no-help
    match: 'this (?:<statement>|<box>) (?:is (?:of )?no (?:help|use)(?: at all| whatsoever)?(?: to you)?|is (?:not )?(?:helpful|useful|useless|unhelpful|irrelevant)|will (?:not )?help you)'
    means: unknowable
    note: nothing settles whether this is true
    examples: [This statement is no help]
  - id: harder
    match: '(?:this|the) puzzle is (?:not )?(?:(?:much )?(?:harder|easier|simpler|trickier|more difficult) than it (?:seems|looks|appears)|(?:very |too )?(?:hard|easy|difficult|tricky|simple))'
    means: unknowable
    note: nothing settles whether this is true
    examples: [This puzzle is easier than it looks]
  - id: will-solve
    match: 'you (?:will|can)(?: not| never)? solve (?:this|(?:this|the) puzzle)'
    means: unknowable
    note: nothing settles whether this is true
    examples: [You will never solve this]
  - id: doubt-they-are-there
    match: 'they <be> {_w:place}'
    given: 'boxes|liars|neighbours|neither'
    refuse: '"they" may be the prize, or the others just spoken of'
    examples: ['The gems are between two liars, and they are at the ends']
  - id: doubt-directly-over-or
    kind: place
    match: '<directly> {_a:direction} or {_b:direction}'
    features: [disj]
    refuse: '"directly" may go with the first choice, or with both'
    examples: [The gems are immediately before a liar or after a true box]
  - id: doubt-each-one
    kind: topic
    match: '(?:each|every) one'
    refuse: this may be each of those just spoken of, or every box
    examples: ['Two boxes have a lie, and each one is empty']
  - id: doubt-no-prize-in-so-many
    match: '(?:(?:there is|you will find)? nothing(?: is| at all)?|(?:there <be> no|you will (?:find no|not find)|no) (?:gems?|prize|treasure)(?: <be>)?) <in> {_s:subject[scoping]}'
    refuse: the denial may be of the whole, or hold of each of those
    examples: [There is nothing in one of the end boxes]
  - id: doubt-not-in-so-many
    kind: place
    match: 'not <in> {_s:subject[counting]}'
    features: [negated]
    refuse: the denial may be of the whole, or hold of each of those
    examples: [The gems are not in two of the boxes]
  - id: doubt-three-side-by-side
    match: '{_g:several} (?:<do> not)? {_m:mutual[position]}'
    given: 'three|3|we|(?:the|all|these) boxes (?:are|sit|stand|touch|do)|(?:blue|white|black|box) , (?:the )?(?:blue|white|black)'
    refuse: of three, that may mean that each is next to both others, or that they make a row
    examples: [The three boxes stand side by side]
  - id: doubt-statement-in-the-middle
    kind: noun
    match: '{_n:noun[statement -qualified]} (?:in|at) the (?:middle|centre)'
    features: [statement, narrowed]
    refuse: that may be the middle statement of a box, or one on the middle box
    examples: [The statement in the middle is true]
  - id: doubt-placed-by-several
    kind: noun
    match: '{_n:noun[box]} (?:<that> <be>)? <directly>? (?:next to|beside|adjacent to|touching|bordering|neighbouring|alongside|after|before|(?:(?:to|on) the)? (?:left|right) of) {_g:group[-emphatic -conj]}'
    features: [box, narrowed]
    refuse: that may be so placed for all of them, or for any
    like: _n
    examples: [Every box next to the liars is empty]
  - id: doubt-middle-of-a-sort
    kind: noun
    match: '(?:middle|centre|central) {_n:noun[box narrowed]}'
    features: [box, narrowed]
    refuse: that may be the one in the middle of the row, or of those
    examples: [The gems are in the middle liar]
  - id: doubt-neighbour-with
    kind: content
    match: '{_d:determiner} {_b:belonging[box]} (?:<having>|<showing>|without) {_c:content}'
    refuse: the last words may describe the neighbour, or the box that has it
    examples: [The gems are in a box with a neighbour with two statements]
  - id: doubt-if-one-end
    match: '{_s:sentence}'
    given: '(?:if|unless|when|whenever) (?:the|a) (?:box|one) at one end'
    features: [whole]
    refuse: that may hold for one end, or for each
    examples: ['If the box at one end is true, the box at the other end is false']
  - id: doubt-between-and-the-other
    kind: property
    match: 'between {_a:subject} and (?:the other|another) {_n:noun}'
    features: [position]
    refuse: '"other" may mean other than the first of the two, or other than the speaker'
    examples: [The gems are between a true box and the other end box]
  - id: doubt-prize-next-to-a-sort
    kind: place
    match: '(?:next to|beside|adjacent to) {_s:subject[bare]}'
    features: [position]
    refuse: that may be some of them, or only such ones
    examples: [The gems are next to true boxes]
  - id: doubt-next-to-a-sort
    kind: predicate
    match: '(?:is|am) (?:next to|beside|adjacent to) {_s:subject[bare]}'
    features: [singular]
    refuse: that may be some of them, or only such ones
    examples: [The white box is next to empty boxes]
