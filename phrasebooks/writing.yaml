# The English that `parlor generate` writes for boxes and stories. docs/generate.md explains it.
#
# A grammar lists built-in phrases by id, and one that it does not list is never written. An id may come several times.
#   say     the wording: singular, then plural, then first person, as far as they differ
#   use     the places that it suits. A slot `{s:truth}` takes a phrase of the slot's kind with the use `truth`,
#           `{s}` one with the use `plain`, and `{s:*}` passes on the use that was asked for. The use `*` suits all.
#           The default is `plain`, which is also where the user's own phrases go
#   weight  how often it is chosen beside others that fit (default 10)
#   number  what later words agree with: singular, plural, first, or own to tell it from the wording under a theme
#   several the boxes that it speaks of must have several statements
#   when    the id of a phrase without which the entry is passed over; `unless`, of one with which it is

# Phrases of these kinds agree with what comes before them. Any other agrees with its first slot that has a number.
agreeing_kinds: [noun, predicate, property, content]
# A word that ends so is singular, though it ends like a plural.
singular_endings: [ss, us, is]
# The verb endings that a pattern may make optional, as in `hides?`.
verb_endings: [s, es]
# What fills the open kinds.
words: ['true', 'false', gems, empty, statement]
letters: [B, K, W, Y]
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen]
conjunction: and

# A statement has a tag when it is read with one of these phrases. All that speak of wording have `wordplay`.
tags:
  wordplay: []
  counting: [exactly, bare-number, at-least, at-most, more-than, fewer-than, odd-number, even-number, more, fewer, as-many, most, content-most, content-fewest]
  position: [next-to, left-of, right-of, to-my-left, to-my-right, leftmost, rightmost, middle, top, bottom, above, below, above-here, below-here, at-an-end, between, neighbour, neighbours,
    opposite-in-ring, clockwise, anticlockwise, in-line, above-in-grid, below-in-grid]
  conditional: [if-then, if, only-if, unless, iff, if-so-is]
  compound: [and, but, or, or-not-both, subject-and, subject-or, subject-neither, place-or, predicate-and, property-and]

grammars:
  # ---- What every scene can say
  common:
    - {id: topic, say: '{s:*}', use: '*'}
    - {id: condition, say: '{s:*}', use: '*'}
    - {id: standard, say: '{s:*}', use: '*'}
    - {id: so-many, say: '{a:*}', use: plain few many}
    - {id: one, say: one, number: singular, use: plain one few, weight: 14}
    - {id: two, say: two, number: plural, use: plain two few many}
    - {id: three, say: three, number: plural, use: many}
    - {id: exactly, say: 'exactly {n:*}', use: plain one few many, weight: 14}
    - {id: exactly, say: 'only {n:one}', use: plain one few, weight: 8}
    - {id: at-least, say: 'at least {n:two}', use: plain few, weight: 4}
    - {id: at-least, say: 'at least {n:many}', use: many, weight: 4}
    - {id: more-than, say: 'more than {n:one}', use: plain few, weight: 2}
    - {id: at-most, say: 'at most {n:one}', use: plain few, weight: 2}
    - {id: every, say: every, number: singular, use: all}
    - {id: 'no', say: 'no', number: singular, use: all none}
    - {id: a, say: a, number: singular, use: a}
    - {id: 'true', say: 'true', use: truth}
    - {id: 'false', say: 'false', use: truth}
    - {id: statement, say: [statement, statements], use: statement}
    - {id: adjective-noun, say: '{p:truth} {n:statement}', use: judged-statement}

  # ---- Boxes, the row and the gems
  boxes:
    - {id: colour, say: '{m}'}
    - {id: box, say: [box, boxes], use: plain box}
    - {id: gems, say: the gems, number: own, unless: every-prize-is-in}
    - {id: this-box, say: this box, number: singular, use: plain named this, weight: 14}
    - {id: named-box, say: 'the {c} box', number: singular, use: plain named other another, weight: 24}
    - {id: the, say: 'the {n:ranked}', number: singular, use: plain another, weight: 2}
    - {id: the-adjacent, say: 'the {n:box} {d:beside}', number: singular, use: plain another, weight: 2}
    - {id: ranked-speaker, say: '{r} {n:box}', use: ranked}
    - {id: middle, say: middle, weight: 20}
    - {id: leftmost, say: leftmost}
    - {id: rightmost, say: rightmost}
    - {id: left-of, say: 'to the left of {s:this}', use: plain beside}
    - {id: right-of, say: 'to the right of {s:this}', use: plain beside}
    - {id: next-to, say: 'next to {s:named}', use: beside}
    - {id: noun-modifier, say: '{n:box} {p:beside}', use: neighbour}
    - {id: empty, say: empty, use: plain prize}
    - {id: has-prize, say: '{p}', use: plain prize}
    - {id: is, say: ['is {p:*}', 'are {p:*}'], use: plain prize truth, weight: 16}
    - {id: has, say: ['contains {c:*}', 'contain {c:*}'], use: plain prize holding}
    - {id: predicate-not, say: ['does not {p:bare}', 'do not {p:bare}'], use: plain prize, weight: 3}
    - {id: has, say: ['contain {c:prize}', 'contain {c:prize}'], use: bare}
    - {id: in, say: 'in {s:*}', use: plain named other described}
    - {id: place-not, say: 'not {w:named}', use: vague denied, weight: 16}
    - {id: in, say: 'in {s:pair}', use: vague, weight: 6}
    - {id: subject-or, say: '{a:named} or {b:other}', number: singular, use: pair}
    - {id: in, say: 'in {s:neighbour}', use: vague, weight: 5}
    - {id: determined, say: '{d:a} {n:neighbour}', use: neighbour}
    - {id: prize-is-definite, say: ['{p} is {w}', '{p} are {w}'], weight: 22}
    - {id: prize-is, say: ['{p} is {w}', '{p} are {w}'], weight: 22}
    - {id: prize-is, say: ['{p} is {w:vague}', '{p} are {w:vague}'], weight: 20}
    - {id: clause-definite, say: '{s} {p}', weight: 30}
    - {id: clause, say: '{s} {p}', weight: 30}
    - {id: clause, say: '{s:neither} {p:holding}', weight: 2}
    - {id: subject-neither, say: 'neither {a:named} nor {b:other}', number: singular, use: neither}
    - {id: subject-and, say: '{a:named} and {b:other}', number: plural, use: both}
    - {id: several-listed, say: '{s:both}', use: both}
    - {id: float-both, say: both}
    - {id: all-are, say: '{g:both} are {f} {p:prize}', weight: 2}
    # The halves of longer sentences
    - {id: prize-is-definite, say: ['{p} is {w:named}', '{p} are {w:named}'], use: where, weight: 14}
    - {id: clause-definite, say: '{s:named} {p:prize}', use: where}
    # Counting statements
    - {id: determined, say: '{d:few} {n:statement}', use: counted-statements}
    - {id: clause, say: '{s:counted-statements} {p:truth}', weight: 7}
    - {id: determined, say: '{d:many} {n:statement}', use: many-statements, several: true}
    - {id: clause, say: '{s:many-statements} {p:truth}', weight: 6}
    # A box by what it says
    - {id: determined, say: '{d:a} {n:judged-statement}', use: a-statement}
    - {id: content, say: '{s:a-statement}', use: saying}
    - {id: having, say: 'with {c:*}', use: saying wordy quoting}
    - {id: having, say: 'with {c:prize}', use: winning}
    - {id: noun-modifier, say: '{n:box} {p:saying}', use: described saying}
    - {id: determined, say: '{d:a} {n:described}', use: described}
    - {id: prize-is, say: ['{p} is {w:described}', '{p} are {w:described}'], weight: 12}
    - {id: noun-modifier, say: '{n:box} {p:winning}', use: winner}
    - {id: the, say: 'the {n:winner}', number: singular, use: winner}

  parlor:
    # Truth
    - {id: clause-definite, say: '{s:another} {p:truth}', weight: 22}
    - {id: clause-definite, say: '{s:other} {p:truth}', use: truth}
    - {id: all-are, say: '{g:both} are {f} {p:truth}', weight: 7}
    - {id: clause, say: '{s:neither} {p:truth}', weight: 3}
    - {id: clause, say: '{s:either} {p:truth}', weight: 3}
    - {id: subject-or, say: 'either {a:other} or {b:other}', number: singular, use: either}
    - {id: only, say: 'only {s:named} {p:truth}', weight: 4}
    - {id: determined, say: '{d} {n}', use: counted}
    - {id: clause, say: '{s:counted} {p:truth}', weight: 12}
    - {id: other-speaker, say: 'other {n:box}', use: other}
    - {id: determined, say: '{d:all} {n:other}', use: others}
    - {id: determined, say: '{d:all} {n:neighbour}', use: others}
    - {id: clause, say: '{s:others} {p:truth}', weight: 7}
    - {id: topic-a, say: '{s:neighbour}', use: a-neighbour}
    - {id: clause, say: '{s:a-neighbour} {p}', weight: 5}
    - {id: same-truth, say: the same truth value}
    - {id: mutual-have, say: 'have {l}'}
    - {id: mutually, say: '{g:both} {m}', weight: 2}
    - {id: as-true-as, say: 'as true as {s:other}', use: alike}
    - {id: is, say: 'is {p:alike}', use: alike}
    - {id: clause-definite, say: '{s:named} {p:alike}', weight: 2}
    - {id: more, say: more}
    - {id: there-are-more, say: 'there are {c} {a:true-statement} than {b:false-statement}', number: plural, weight: 1}
    - {id: there-are-more, say: 'there are {c} {a:false-statement} than {b:true-statement}', number: plural, weight: 1}
    - {id: adjective-noun, say: '{p:true} {n:statement}', use: true-statement}
    - {id: adjective-noun, say: '{p:false} {n:statement}', use: false-statement}
    - {id: 'true', say: 'true', use: plain true, weight: 4}
    - {id: 'false', say: 'false', use: plain false, weight: 4}
    # Truth and the gems
    - {id: adjective-noun, say: '{p:truth} {n:box}', use: described judged}
    - {id: clause-definite, say: '{s:winner} {p:truth}', weight: 7}
    - {id: adjective-noun, say: '{p:prize} {n:box}', use: empty}
    - {id: determined, say: '{d:all} {n:empty}', use: empties}
    - {id: determined, say: '{d:one} {n:empty}', use: empties}
    - {id: so-many, say: '{a:one}', use: one}
    - {id: clause, say: '{s:empties} {p:truth}', weight: 6}
    - {id: every, say: every, number: singular, use: every}
    - {id: determined, say: '{d:every} {n:described}', use: every-described}
    - {id: is, say: ['is {p:prize}', 'are {p:prize}'], use: empty}
    - {id: clause, say: '{s:every-described} {p:empty}', weight: 5}
    - {id: determined, say: '{d:a} {n:judged}', use: a-judged}
    - {id: next-to, say: 'next to {s:a-judged}', use: beside-judged}
    - {id: is, say: 'is {p:beside-judged}', use: beside-judged}
    - {id: clause-definite, say: '{s:winner} {p:beside-judged}', weight: 1}
    - {id: predicate-and, say: '{a:truth} and {b:holding}', use: both}
    - {id: property-and, say: '{a:truth} and {b:prize}', use: both}
    - {id: is, say: 'is {p:both}', use: both}
    - {id: clause-definite, say: '{s:named} {p:both}', weight: 3}
    # Two clauses
    - {id: if-then, say: 'if {a:truth}, {b:where}', weight: 6}
    - {id: if-then, say: 'if {a:where}, {b:truth}', weight: 3}
    - {id: if-then, say: 'if {a:truth}, {b:truth}', weight: 2}
    - {id: but, say: '{a:truth}, and {b:where}', weight: 6}
    - {id: or, say: 'either {a:truth} or {b:where}', weight: 5}
    - {id: unless, say: '{a:where} unless {b:truth}', weight: 3}
    - {id: only-if, say: '{a:where} only if {b:truth}', weight: 2}
    # Boxes with several statements
    - {id: noun-on-named, say: '{n:statement} on {s:other}', use: on-other, several: true}
    - {id: noun-on-named, say: '{n:statement} on {s:this}', use: on-this, several: true}
    - {id: determined, say: '{d:all} {n:on-other}', use: on-box}
    - {id: determined, say: '{d:one} {n:on-other}', use: on-box}
    - {id: determined, say: '{d:one} {n:on-this}', use: on-box, weight: 5}
    - {id: top, say: top, use: stacked}
    - {id: bottom, say: bottom, use: stacked}
    - {id: ranked-statement, say: '{r:stacked} {n:on-other}', use: stacked}
    - {id: the, say: 'the {n:stacked}', number: singular, use: on-box, weight: 16}
    - {id: clause, say: '{s:on-box} {p:truth}', weight: 26}
    - {id: clause-definite, say: '{s:on-box} {p:truth}', weight: 26}
    - {id: has, say: 'has {c:saying}', use: saying, several: true}
    - {id: clause-definite, say: '{s:other} {p:saying}', weight: 8}
    # Wordplay
    - {id: the-word, say: 'the word "{w}"'}
    - {id: word-mention, say: '{w}'}
    - {id: has-mention, say: '{m}', use: quoting}
    - {id: noun-modifier, say: '{n:box} {p:quoting}', use: quoting}
    - {id: determined, say: '{d:a} {n:quoting}', use: quoting}
    - {id: in, say: 'in {s:quoting}', use: quoting}
    - {id: prize-is, say: ['{p} is {w:quoting}', '{p} are {w:quoting}'], weight: 3}
    - {id: determined, say: '{d:every} {n:quoting}', use: every-quoting}
    - {id: clause, say: '{s:every-quoting} {p:truth}', weight: 2}
    - {id: clause, say: '{s:every-quoting} {p:empty}', weight: 1}
    - {id: words, say: [words, words], use: words}
    - {id: content-most, say: 'the most {n:words}', use: wordy}
    - {id: content-fewest, say: 'the fewest {n:words}', use: wordy}
    - {id: noun-modifier, say: '{n:box} {p:wordy}', use: wordy}
    - {id: the, say: 'the {n:wordy}', number: singular, use: wordy}
    - {id: clause-definite, say: '{s:wordy} {p}', weight: 3}

  # ---- What a project's settings add. A game has only some of these phrases, and the rest are passed over.
  house:
    - {id: trait, say: '{t}', use: trait}
    - {id: adjective-noun, say: '{p:trait} {n:box}', use: described, when: trait}
    - {id: adjective-noun, say: '{p:trait} {n:box}', use: marked, when: trait}
    - {id: determined, say: '{d:a} {n:marked}', use: a-marked, when: trait}
    - {id: in, say: 'in {s:a-marked}', use: marked, when: trait}
    - {id: prize-is, say: ['{p} is {w:marked}', '{p} are {w:marked}'], weight: 24, when: trait}
    - {id: determined, say: '{d:all} {n:marked}', use: every-marked, when: trait}
    - {id: determined, say: '{d:one} {n:marked}', use: every-marked, when: trait}
    - {id: clause, say: '{s:every-marked} {p:truth}', weight: 24, when: trait}
    - {id: hidden-thing, say: 'the {h}', number: singular, weight: 6}
    - {id: opposite-in-ring, say: 'opposite {s:named}', use: beside placed}
    - {id: the-one-round-from, say: 'the next {n:box} {t} from {s:this}', number: singular, use: plain another, weight: 8}
    - {id: clockwise, say: clockwise}
    - {id: anticlockwise, say: anticlockwise}
    - {id: in-line, say: 'in {l}', use: beside placed}
    - {id: directly-that-way, say: 'directly {b}', use: beside placed}
    - {id: above-in-grid, say: 'above {s:named}'}
    - {id: below-in-grid, say: 'below {s:named}'}
    - {id: outer-row, say: 'the {l} row'}
    - {id: outer-column, say: 'the {s} column'}
    - {id: top-level, say: top}
    - {id: bottom-level, say: bottom}
    - {id: left-side, say: left}
    - {id: right-side, say: right}
    - {id: directly-round-from, say: 'directly {t} from {s:named}', use: placed}
    - {id: the-next-that-way, say: 'the {n:box} {b}', number: singular, use: plain another, weight: 6}
    - {id: at-position, say: '{p:placed}', use: placed, when: opposite-in-ring}
    - {id: at-position, say: '{p:placed}', use: placed, when: in-line}
    - {id: prize-is, say: ['{p} is {w:placed}', '{p} are {w:placed}'], weight: 36, when: opposite-in-ring}
    - {id: prize-is, say: ['{p} is {w:placed}', '{p} are {w:placed}'], weight: 36, when: in-line}
    - {id: gems, say: a gem, number: singular, when: every-prize-is-in}
    - {id: every-prize-is-in, say: 'every gem is in a {n:described}', weight: 5}

  caskets:
    - {id: noun-on-named, say: '{n:statement} on {s:other}', use: on-other}
    - {id: the, say: 'the {n:on-other}', number: singular, use: inscription}
    - {id: clause-definite, say: '{s:inscription} {p:truth}', weight: 20}

  knights:
    - {id: i, say: I, number: first, use: plain, weight: 5}
    - {id: i, say: I, number: first, use: last, weight: 8}
    - {id: person-named, say: '{m}', number: singular, use: plain other last, weight: 16}
    - {id: role, say: '{r}'}
    - {id: a-kind, say: 'a {n}', use: plain role, weight: 40}
    - {id: a-noun, say: '{n}', use: roles}
    - {id: is, say: ['is {p:*}', 'are {p:*}', 'am {p:*}'], use: role roles}
    - {id: is, say: ['is {p}', 'are {p}', 'am {p}']}
    - {id: clause-definite, say: '{s:other} {p:role}', use: plain other, weight: 24}
    - {id: clause-definite, say: '{s:other} {p:role}', use: any, weight: 16}
    - {id: i, say: I, number: first, use: self}
    - {id: clause-pronoun, say: '{s:self} {p:role}', use: any, weight: 5}
    - {id: clause-definite, say: '{s} {p}', weight: 8}
    - {id: clause, say: '{s} {p}', weight: 8}
    - {id: subject-and, say: '{a:other} and {b:last}', number: plural, use: both}
    - {id: several-listed, say: '{s:both}', use: both}
    - {id: float-both, say: both}
    - {id: all-are, say: '{g:both} are {f} {p:roles}', weight: 12}
    - {id: alike, say: are of the same kind}
    - {id: unalike, say: are of different kinds}
    - {id: mutually, say: '{g:both} {m}', weight: 10}
    - {id: subject-neither, say: 'neither {a:other} nor {b:other}', number: singular, use: neither}
    - {id: clause, say: '{s:neither} {p:role}', weight: 4}
    - {id: we, say: us}
    - {id: exactly, say: 'exactly {n:one}', use: us-one}
    - {id: at-least, say: 'at least {n:one}', use: us-one}
    - {id: exactly, say: 'exactly {n:two}', use: us-two}
    - {id: at-least, say: 'at least {n:two}', use: us-two}
    - {id: so-many, say: '{a:*}', use: us-one us-two}
    - {id: some-of, say: '{d:*} of {g}', use: us-one us-two}
    - {id: clause, say: '{s:us-one} {p:role}', weight: 6}
    - {id: clause, say: '{s:us-two} {p:roles}', weight: 4}
    - {id: and, say: '{a:any} and {b:other}', weight: 10}
    - {id: or, say: '{a:any} or {b:other}', weight: 10}
    - {id: if-then, say: 'if {a:any}, then {b:other}', weight: 10}
    - {id: iff, say: '{a:any} if and only if {b:other}', weight: 6}
    - {id: could-say, say: 'would say that {s:any}', use: would-say}
    - {id: clause-definite, say: '{s:other} {p:would-say}', weight: 6}
    # Of three people at once. Without these, three islanders have only about 1,500 shapes of logic
    - {id: all-are, say: '{g:both} are {f} {p:roles}', use: pair}
    - {id: mutually, say: '{g:both} {m}', use: pair}
    - {id: clause, say: '{s:neither} {p:role}', use: pair, weight: 4}
    - {id: subject-or, say: '{a:other} or {b:other}', number: singular, use: either}
    - {id: clause, say: '{s:either} {p:role}', use: pair, weight: 6}
    # One of three islanders is the speaker, so a statement about them all must have an "I"
    - {id: clause-pronoun, say: '{s:self} {p:role}', use: single, weight: 14}
    - {id: clause-definite, say: '{s:other} {p:role}', use: single}
    - {id: if-then, say: 'if {a:pair}, then {b:single}', weight: 16}
    - {id: if-then, say: 'if {a:single}, then {b:pair}', weight: 16}
    - {id: iff, say: '{a:single} if and only if {b:pair}', weight: 12}
    - {id: but, say: '{a:single}, but {b:pair}', weight: 10}

  # A benchmark has more long statements, and other words for a role. Or else a guesser would have seen them all.
  knights-benchmark:
    - {id: if-then, say: 'if {a:pair}, then {b:single}', weight: 150}
    - {id: if-then, say: 'if {a:single}, then {b:pair}', weight: 150}
    - {id: only-if, say: '{a:single} only if {b:pair}', weight: 120}
    - {id: only-if, say: '{a:pair} only if {b:single}', weight: 120}
    - {id: unless, say: '{a:single} unless {b:pair}', weight: 120}
    - {id: unless, say: '{a:pair} unless {b:single}', weight: 120}
    - {id: iff, say: '{a:single} if and only if {b:pair}', weight: 300}
    - {id: iff, say: '{a:pair} if and only if {b:single}', weight: 300}
    - {id: iff, say: '{a:single} exactly when {b:pair}', weight: 300}
    - {id: iff, say: '{a:pair} exactly when {b:single}', weight: 300}
    - {id: but, say: '{a:single}, but {b:pair}', weight: 120}
    - {id: but, say: '{a:pair}, but {b:single}', weight: 120}
    - {id: alike, say: are alike, weight: 6}
    - {id: alike, say: are the same kind, weight: 6}
    - {id: unalike, say: are different, weight: 6}
    - {id: unalike, say: are different kinds, weight: 6}
    - {id: tells-the-truth, say: [always tells the truth, always tell the truth, always tell the truth], use: reworded}
    - {id: lies-verb, say: [always lies, always lie, always lie], use: reworded}
    - {id: property-not, say: 'not {p:role}', use: denied}
    - {id: is-not, say: ['is {p:denied}', 'are {p:denied}', 'am {p:denied}'], use: reworded, weight: 20}
    - {id: clause-pronoun, say: '{s:self} {p:reworded}', use: single any, weight: 14}
    - {id: clause-definite, say: '{s:other} {p:reworded}', use: plain single any other, weight: 20}

  # ---- What people say of each other, in the scenes below. Each of those gives predicates with the use `own`.
  people:
    - {id: i, say: I, number: first, use: plain last, weight: 8}
    - {id: person-named, say: '{m}', number: singular, use: plain other last, weight: 16}
    - {id: clause-definite, say: '{s} {p:own}', use: plain half, weight: 60}
    - {id: and, say: '{a:half} and {b:half}', weight: 8}
    - {id: or, say: '{a:half} or {b:half}', weight: 10}
    - {id: if-then, say: 'if {a:half}, then {b:half}', weight: 8}
    - {id: clause-definite, say: '{s:other} {p:truth}', weight: 10}
    - {id: is, say: 'is {p:speaking}', use: truth}
    - {id: lying, say: lying, use: speaking}
    - {id: telling-the-truth, say: telling the truth, use: speaking}

  spies:
    - {id: role, say: '{r}'}
    - {id: a-kind, say: 'a {n}', use: role}
    - {id: is, say: ['is {p:role}', 'are {p:role}', 'am {p:role}'], use: own, weight: 20}
    - {id: property-not, say: 'not {p:role}', use: denied}
    - {id: is-not, say: ['is {p:denied}', 'are {p:denied}', 'am {p:denied}'], use: own}

  whodunit:
    - {id: did-it, say: [did it, did it, did it], use: own, weight: 20}
    - {id: did-not-do-it, say: [did not do it, did not do it, did not do it], use: own}
    - {id: guilty, say: guilty, use: guilt}
    - {id: innocent, say: innocent, use: guilt}
    - {id: is, say: ['is {p:guilt}', 'are {p:guilt}', 'am {p:guilt}'], use: own}

  days:
    - {id: today, say: today, use: now, weight: 20}
    - {id: tomorrow, say: tomorrow, use: now later}
    - {id: two-days-on, say: the day after tomorrow, use: now later, weight: 4}
    - {id: yesterday, say: yesterday, use: earlier}
    - {id: two-days-back, say: the day before yesterday, use: earlier, weight: 4}
    - {id: named-day, say: '{d}', weight: 20}
    - {id: weekday, say: a weekday, weight: 3}
    - {id: day-is, say: '{n:now} is {d}', use: plain half, weight: 14}
    - {id: day-is, say: '{n:earlier} was {d}', use: plain half, weight: 6}
    - {id: day-is-not, say: '{n:now} is not {d}', weight: 6}
    - {id: lied-then, say: ['lied {n:earlier}', 'lied {n:earlier}', 'lied {n:earlier}'], use: own}
    - {id: lied-then, say: ['will lie {n:later}', 'will lie {n:later}', 'will lie {n:later}'], use: own}
    - {id: told-truth-then, say: ['told the truth {n:earlier}', 'told the truth {n:earlier}', 'told the truth {n:earlier}'], use: own}

  race:
    - {id: won, say: [won, won, won], use: own, weight: 4}
    - {id: did-not-win, say: [did not win, did not win, did not win], use: own, weight: 3}
    - {id: finished, say: ['finished {f}', 'finished {f}', 'finished {f}'], use: own, weight: 24}
    - {id: did-not-finish, say: ['did not finish {f:place}', 'did not finish {f:place}', 'did not finish {f:place}'], use: own, weight: 6}
    - {id: in-place, say: '{r}', use: plain place}
    - {id: in-last-place, say: last, use: plain place, weight: 4}
    - {id: finish-ahead, say: 'ahead of {s:other}'}
    - {id: finish-behind, say: 'behind {s:other}'}
    - {id: just-behind, say: 'right behind {s:other}', weight: 5}

  doors:
    - {id: this-door, say: this door, number: singular, use: plain named}
    - {id: door-named, say: 'door {m}', number: singular, use: plain named other, weight: 20}
    - {id: lady, say: lady}
    - {id: tiger, say: tiger}
    - {id: has-occupant, say: 'a {o}'}
    - {id: has, say: 'hides {c}', use: own, weight: 20}
    - {id: empty, say: empty, use: own}
    - {id: is, say: 'is {p:own}', use: own}
    - {id: clause-definite, say: '{s:named} {p:own}', use: plain half, weight: 40}
    - {id: occupant-is, say: 'there is a {o} behind {s:named}', weight: 14}
    - {id: occupant-is-not, say: 'there is no {o} behind {s:named}', weight: 14}
    - {id: and, say: '{a:half} and {b:half}'}
    - {id: or, say: '{a:half} or {b:half}'}
    - {id: if-then, say: 'if {a:half}, then {b:half}'}

  statements:
    - {id: statement-numbered, say: 'statement {n}', number: singular, use: one, weight: 30}
    - {id: the-next, say: the next statement, number: singular, use: near}
    - {id: the-previous, say: the previous statement, number: singular, use: near}
    - {id: is, say: ['is {p:truth}', 'are {p:truth}'], use: truth}
    - {id: clause-definite, say: '{s:one} {p:truth}', use: plain half, weight: 30}
    - {id: clause-definite, say: '{s:near} {p:truth}', weight: 6}
    - {id: determined, say: '{d:few} {n:statement}', use: counted}
    - {id: determined, say: '{d:many} {n:statement}', use: counted}
    - {id: clause, say: '{s:counted} {p:truth}', weight: 24}
    - {id: and, say: '{a:half} and {b:half}'}
    - {id: or, say: '{a:half} or {b:half}'}
    - {id: if-then, say: 'if {a:half}, then {b:half}'}

# How each scene's puzzles are put together. A scene that is not listed takes the first entry whose `sign` is one of
# its phrases, or else the last, without that entry's `opening`, `premises` and `closing`.
scenes:
  - name: parlor
    sign: prize-is
    grammars: [common, boxes, parlor, house]
    # How many puzzles a benchmark may drop for each that it keeps
    balance_effort: 12
    cast: [blue, white, black, red, green, yellow, orange, purple]
    speech: ['{Who}: {what}']
    prompt: |-
      {Count} boxes stand in a row. From left to right they are {cast}. Exactly one box contains the gems.
      Each statement on a box is either true or false. A box is true if it has statements and all of them are true, and false if it has statements and all of them are false.
      {rules}
      {conventions}

      {puzzle}

      Which box contains the gems? End your reply with a line of the form "Answer: <name of the box>".
  - name: caskets
    sign: prize-is
    grammars: [common, boxes, caskets, house]
    cast: [gold, silver, lead, copper, iron, bronze, tin, brass]
    speech: ['{Who}: {what}']
    premises:
      - Exactly one statement is true.
      - Exactly one statement is false.
      - At most one statement is true.
      - Exactly two statements are true.
      - At least one statement is true, and at least one statement is false.
    closing: Which box contains the gems?
    prompt: |-
      {Count} boxes stand in a row. From left to right they are {cast}. Exactly one box contains the gems.
      Each statement on a box is either true or false. A line that names no box is a fact.

      {puzzle}

      {conventions} End your reply with a line of the form "Answer: <name of the box>".
  - name: spies
    sign: one-knight-one-knave-one-spy
    grammars: [common, people, spies]
    has_two_senses: true
    # Each puzzle draws its own names.
    shuffled: true
    cast: &names [Ada, Ben, Cleo, Dev, Elsa, Finn, Gita, Hugo, Iris, Jon, Kira, Leo, Mina, Noah, Olga, Pablo, Quinn, Rosa, Sam, Tara, Umar, Vera, Wes, Xena, Yuri, Zoe]
    opening:
      - Knights always tell the truth, knaves always lie, and spies may do either.
      - 'You meet {count} islanders: {cast}.'
    speech: &said ['{Who} says, "{what}"', '{Who} tells you, "{what}"']
    premises:
      - There is exactly one knight, one knave and one spy.
      - Exactly one of them is a spy.
    closing: Who is who?
    rewordings: [[is not a, is no], [am not a, am no], [is a, is really a], [am a, am really a]]
    prompt: |-
      {puzzle}

      {conventions} End your reply with a line of the form "Answer: <name>: <role>, <name>: <role>, ...", with every name.
  - name: whodunit
    sign: did-not-do-it
    grammars: [common, people, whodunit]
    has_two_senses: true
    shuffled: true
    cast: *names
    opening: ['The police question {count} suspects: {cast}.', Exactly one of them did it.]
    speech: *said
    premises:
      - Exactly one of them is lying.
      - Exactly one of them is telling the truth.
      - Exactly two of them are lying.
      - The culprit is lying.
      - The culprit is lying, and the innocent are telling the truth.
    closing: Who did it?
    prompt: |-
      {puzzle}

      {conventions} End your reply with a line of the form "Answer: <name>".
  - name: doors
    sign: the-occupant-is-not
    grammars: [common, doors]
    cast: ['1', '2', '3', '4', '5', '6', '7', '8']
    opening: ['There are {count} doors.', 'Behind each door is a lady, a tiger or nothing.']
    speech: ['Door {Who}: {what}']
    premises:
      - One door hides a lady, one a tiger, and one is empty.
      - No door is empty, and exactly one sign is true.
      - Exactly one door hides a lady, and exactly one sign is true.
      - Every door with a lady has a true sign, and every door with a tiger has a false sign.
      - Exactly one sign is false.
    closing: What is behind each door?
    prompt: |-
      {puzzle}

      A line that names no door is a fact, and a sign may be true or false. {conventions} End your reply with a line of the form "Answer: 1: <lady, tiger or nothing>, 2: ...", with every door.
  - name: days
    sign: lying-day-of
    grammars: [common, people, days]
    has_two_senses: true
    shuffled: true
    cast: *names
    opening: ['You meet {count} people: {cast}.']
    descriptions:
      - '{Who} lies on Mondays, Tuesdays and Wednesdays, and tells the truth on the other days.'
      - '{Who} lies on Thursdays, Fridays and Saturdays, and tells the truth on the other days.'
      - '{Who} lies on Mondays, Wednesdays and Fridays, and tells the truth on the other days.'
      - '{Who} lies on Tuesdays, Thursdays and Saturdays, and tells the truth on the other days.'
      - '{Who} lies on Saturdays and Sundays, and tells the truth on the other days.'
    speech: *said
    closing: What day is it?
    prompt: |-
      {puzzle}

      {conventions} End your reply with a line of the form "Answer: <day>".
  - name: race
    sign: in-last-place
    grammars: [common, people, race]
    has_two_senses: true
    shuffled: true
    cast: *names
    opening: ['{cast} ran a race, with no ties.']
    speech: *said
    premises:
      - Everyone is telling the truth.
      - Everyone is lying.
      - Exactly one of them is lying.
      - Only the winner is lying.
      - Only the winner is telling the truth.
    closing: In what order did they finish?
    prompt: |-
      {puzzle}

      {conventions} End your reply with a line of the form "Answer: <name>: <place>, <name>: <place>, ...", with every name.
  - name: statements
    sign: statement-numbered
    grammars: [common, statements]
    has_two_senses: true
    cast: [statement]
    speech: ['{number}. {what}']
    closing: Which statements are true?
    prompt: |-
      {puzzle}

      Each statement is either true or false. {conventions} End your reply with a line of the form "Answer: [<numbers of the true statements>]".
  - name: knights
    sign: person-named
    grammars: [common, knights]
    benchmark_grammars: [knights-benchmark]
    balance_effort: 30
    shuffled: true
    cast: *names
    opening:
      - Knights always tell the truth, and knaves always lie.
      - Everyone is either a knight or a knave.
      - 'You meet {count} islanders: {cast}.'
    speech: *said
    closing: Who is a knight, and who is a knave?
    # Words that mean the same in this scene alone. Twins change them last.
    rewordings:
      - [always tells the truth, is not a knave]
      - [always lies, is not a knight]
      - [I always tell the truth, I am not a knave]
      - [I always lie, I am not a knight]
      - [is a knight, always tells the truth]
      - [is a knave, always lies]
      - [am a knight, always tell the truth]
      - [am a knave, always lie]
      - [us are knights, us always tell the truth]
      - [us are knaves, us always lie]
      - [is not a knave, is a knight]
      - [is not a knight, is a knave]
      - [am not a knave, am a knight]
      - [am not a knight, am a knave]
    prompt: |-
      {puzzle}

      {conventions} End your reply with a line of the form "Answer: <name>: <role>, <name>: <role>, ...", with every name.

# For a scene of the user's own.
other_scenes:
  speech: '{Who}: {what}'
  prompt: |-
    {rules}
    {unknowns}

    {puzzle}

    {conventions} Find the {answer}. End your reply with a line of the form "Answer: {form}".
  prompt_with_setting: |-
    {setting}
    {rules}
    {unknowns}

    {puzzle}

    {conventions} Find the {answer}. End your reply with a line of the form "Answer: {form}".
  several: 'Each of these may hold or not, as the rules allow: {choices}.'
  pick_anyone: 'For exactly one speaker X, {choices}.'
  several_of_anyone: 'For each speaker X, it may be or not, as the rules allow, that {choices}.'
  whole: 'The {name} is one of: {choices}.'
  pick: 'Exactly one of these holds: {choices}.'
  role: 'The {name} of each speaker is one of: {choices}.'
  # How the last line of a reply gives each kind of unknown. With several unknowns, each comes after its name.
  forms:
    pick: <name>
    several: '[<names>]'
    role: '<name>: <{name}>, <name>: <{name}>, ...'
    whole: <{name}>
    yes_or_no: <true or false>
    truths: '[<numbers of the true statements>]'

# What fills `{conventions}`: how the words that players take in several ways are meant.
conventions:
  # A prompt always has the first, and each other if its statements depend on it.
  readings:
    - {name: or, values: {inclusive: '"Or" allows both.', exclusive: '"Or" means one or the other, and not both.'}}
    - name: a-box
      values:
        some: '"A box with X is Y" means that at least one box with X is Y.'
        every: '"A box with X is Y" means that every box with X is Y.'
    - name: plural
      values:
        all: '"Boxes with X are Y" speaks of all of them.'
        some: '"Boxes with X are Y" speaks of some of them.'
    - name: the
      values:
        some: '"The X is Y" means that at least one X is Y, however many there are.'
        only: '"The X is Y" is true only if there is exactly one X.'
    - name: one-of
      values:
        at-least: A bare "one of" means at least one.
        exactly: A bare "one of" means exactly one.
    - name: number
      values:
        exactly: A bare number, such as "two", means exactly so many.
        at-least: A bare number, such as "two", means at least so many.
  # For a reading of the user's own.
  other_reading: '{about}. Here it is read as "{value}".'
  # Each is given if the puzzle or its rules have the word.
  words:
    if: An "if" is false only when its condition is true and its conclusion is false.
    unless: '"X unless Y" is false only when X and Y are both false.'

# For boxes that a project's settings have changed.
house_prompt:
  one_prize: |-
    {setting} Exactly one box contains the gems.
    Each statement on a box is either true or false. A box is true if it has statements and all of them are true, and is false, or lies, if it has statements and all of them are false.
    {rules}
    {conventions}

    {puzzle}

    Which box contains the gems? End your reply with a line of the form "Answer: <name of the box>".
  several_prizes: |-
    {setting}
    Each statement on a box is either true or false. A box is true if it has statements and all of them are true, and is false, or lies, if it has statements and all of them are false.
    {rules}
    {conventions}

    {puzzle}

    Which boxes contain a gem? End your reply with a line of the form "Answer: [<names of the boxes>]".

# For `--twins`: words, and what a twin may say in their place. A change is kept only if the meaning stays.
rewordings:
  - [contains, holds]
  - [contain, hold]
  - [are in, are inside]
  - [is in, is inside]
  - [not in, not inside]
  - [is empty, contains nothing]
  - [are both empty, both contain nothing]
  - [box is true, box is telling the truth]
  - [box is false, box is lying]
  - ['true', correct]
  - ['false', untrue]
  - [next to, beside]
  - [every, each]
  - [exactly, precisely]
  - [only one, just one]
  - [at least two, two or more]
  - [at most, no more than]
  - [statement, claim]
  - [statements, claims]
  - [if and only if, exactly when]
  - [of the same kind, alike]
  - [of different kinds, different]
  - [did not do it, did not commit the crime]
  - [did it, committed the crime]
  - [is guilty, committed the crime]
  - [am guilty, committed the crime]
  - [innocent, not guilty]
  - [lied, told lies]
  - [will lie, will tell lies]
  - [told the truth, did not lie]
  - [finished, came]
  - [finish, come]
  - [ahead of, before]
  - [behind, after]
  - [won, came first]
  - [did not win, did not come first]
  - [hides, conceals]
# Then the first of these patterns that matches the whole statement gives it another shape. Each must keep the meaning
# in every scene: a twin whose logic differs loses its puzzle.
recastings:
  - ['if (.+?), (?:then )?(.+)', '$2 if $1']
  - ['(.+) only if (.+)', 'if $1, then $2']
  - ['(.+) exactly when (.+)', '$2 exactly when $1']
  - ['(.+) unless (.+)', 'unless $2, $1']
  - ['(\w+) and (\w+) are both knights', 'both $1 and $2 always tell the truth']
  - ['(\w+) and (\w+) are both knaves', 'both $1 and $2 always lie']
  - ['neither (.+) nor (.+?) ((?:is|holds) .+)', 'neither $2 nor $1 $3']
  - ['(.+), but (.+)', '$2, but $1']
  - ['(\w+) would say (.+)', '$1 would tell you $2']
  - ['(\w+ \w+ .+?),? and (\w+ \w+ .+)', '$2, and $1']
  - ['(\w+ (?:is|am|always|came|did|committed) .+|(?:this )?door .+|statement .+) or (.+)', 'either $2 or $1']
  - ['today is (.+)', 'it is $1 today']
  - ['yesterday was (.+)', 'it was $1 yesterday']
  - ['(tomorrow|the day after tomorrow) is (.+)', '$1 will be $2']
  - ['there is a (\w+) behind (.+)', 'behind $2 is a $1']
  - ['there is no (\w+) behind (.+)', '$2 does not hide a $1']
  - ['(\w+) is lying', '$1 is not telling the truth']
  - ['(\w+) is telling the truth', 'what $1 says is true']
# For a statement that none of that changes.
reworded_whole: It is the case that {what}
