# Things in rows and columns. Neighbours share an edge. "Left" and "right" keep to a row, and "above" and "below" to a
# column.
version: 1
include: [row]

terms:
  - 'same_row: relation = x => y => equal(row_of(x), row_of(y))'
  - 'same_column: relation = x => y => equal(column_of(x), column_of(y))'
  # The first thing is that way from the second, by a number of steps that passes the test.
  - 'leftwards(far: amount): relation = x => y => and(same_row(x, y), far(minus(column_of(y), column_of(x))))'
  - 'upwards(far: amount): relation = x => y => and(same_column(x, y), far(minus(row_of(y), row_of(x))))'
  - 'rightwards(far: amount): relation = x => y => leftwards(far, y, x)'
  - 'downwards(far: amount): relation = x => y => upwards(far, y, x)'
  - 'any_distance: amount = n => reaches(n, 1)'
  - 'least(measure: thing -> number): set = x => equal(measure(x), 1)'
  - 'greatest(measure: thing -> number): set = x => none(box)(y => exceeds(measure(y), measure(x)))'
  - 'halfway(measure: thing -> number): set = x => some(greatest(measure))(y => equal(plus(measure(x), measure(x)), plus(measure(y), 1)))'
  - 'outer(measure: thing -> number): set = or(least(measure), greatest(measure))'
  - 'corner: set = and(outer(row_of), outer(column_of))'
  - 'one_apart(measure: thing -> number): relation = x => y => or(equal(measure(x), plus(measure(y), 1)), equal(measure(y), plus(measure(x), 1)))'
  - 'diagonal: relation = and(one_apart(row_of), one_apart(column_of))'
  - >-
    lined_up(y: thing, z: thing): set = x => or(
      and(leftwards(any_distance, y, x), leftwards(any_distance, x, z)), and(upwards(any_distance, y, x), upwards(any_distance, x, z)))
  - 'flanked_in_line(s: set): set = x => some(s)(y => some(s)(z => lined_up(y, z, x)))'

kinds:
  bearing: amount -> set   # above the blue box, to my left
  line: set                # the top row, my column
  lines: (set -> claim) -> claim      # each row
  level: set               # top, bottom
  side: set                # left, right

wording:
  grid_told: >-
    the boxes stand in a grid, row by row from the top left: {rows}. Neighbours share an edge, and a direction keeps to
    its own row or column
  layout_help: use "next to", "above", "to the left of", "in a corner", "in the top row" or "in the same column as"

swaps:
  - [above, below]
  - [row, column]

phrases:
  # ---- Directions
  - id: left-of
    kind: bearing
    match: '(?:(?:to|on) the )?left(?: side|-hand side)? of {s:subject}'
    means: far => related(leftwards(far), s)
    like: s
    examples: [The blue box is left of the white box]
  - id: right-of
    kind: bearing
    match: '(?:(?:to|on) the )?right(?: side|-hand side)? of {s:subject}'
    means: far => related(rightwards(far), s)
    like: s
    examples: [The black box is to the right of the white box]
  - id: to-my-left
    kind: bearing
    match: '(?:to|on) {o:owner} left'
    means: far => related(leftwards(far), o)
    examples: [The box to my left is true]
  - id: to-my-right
    kind: bearing
    match: '(?:to|on) {o:owner} right'
    means: far => related(rightwards(far), o)
    examples: [The box on my right is true]
  - id: to-the-left
    kind: bearing
    match: 'to the left'
    means: far => x => from_here_or_there(leftwards(far, x))
    examples: [The box to the left is true]
  - id: to-the-right
    kind: bearing
    match: 'to the right'
    means: far => x => from_here_or_there(rightwards(far, x))
    examples: [The box to the right is true]
  - id: above-in-grid
    kind: bearing
    match: 'above {s:subject}'
    means: far => related(upwards(far), s)
    like: s
    examples: [The box above me is true]
  - id: below-in-grid
    kind: bearing
    match: '(?:below|beneath|under|underneath) {s:subject}'
    means: far => related(downwards(far), s)
    like: s
    examples: [The box below me is true]
  - id: just-above-in-grid
    kind: bearing
    match: 'above'
    means: far => x => from_here_or_there(upwards(far, x))
    examples: [The box above is true]
  - id: just-below-in-grid
    kind: bearing
    match: 'below|beneath|underneath'
    means: far => x => from_here_or_there(downwards(far, x))
    examples: [The box below is true]
  - id: that-way
    kind: property
    match: '(?:anywhere |somewhere )?{b:bearing}'
    means: b(any_distance)
    note: in a grid, a direction keeps to its own row or column
    features: [sided]
    examples: [The blue box is above a liar]
  - id: directly-that-way
    kind: property
    match: '<directly> {b:bearing}'
    means: b(equal(1))
    features: [position]
    examples: [The blue box is directly above a liar]
  - id: prize-that-way
    kind: place
    match: '{b:bearing}'
    means: some(and(box, b(any_distance)))
    note: in a grid, a direction keeps to its own row or column
    features: [position]
    examples: [The gems are above the white box]
  - id: the-next-that-way
    kind: subject
    match: 'the {n:noun[box -narrowed -plural]}(?: <that> is)? {b:bearing[-every -group -plural -any]}'
    means: the(and(n, b(equal(1))))
    features: [definite, single, box]
    examples: [The box above the white box is true]
  - id: left-neighbour
    kind: belonging
    match: 'left(?:-hand)? neighbour|neighbour (?:on|to) the left'
    means: rightwards(equal(1))
    features: [box]
    examples: [My left neighbour is true]
  - id: right-neighbour
    kind: belonging
    match: 'right(?:-hand)? neighbour|neighbour (?:on|to) the right'
    means: leftwards(equal(1))
    features: [box]
    examples: [My right-hand neighbour is true]
  - id: diagonal-to
    kind: property
    match: '(?:diagonal to|diagonally (?:adjacent|next) to) {s:subject}'
    means: related(diagonal, s)
    features: [position]
    examples: [The box diagonal to this one is true]
  - id: diagonally-opposite
    kind: property
    match: '(?:diagonally (?:opposite(?: to| from)?|across from)|in the opposite corner (?:to|from)) {s:subject}'
    means: >-
      x => s(y => presuming("only a corner is diagonally opposite another", corner(y),
        and(corner(x), not(same_row(x, y)), not(same_column(x, y)))))
    features: [position]
    examples: [The gems are diagonally opposite the blue box]

  # ---- Rows, columns and corners
  - {id: top-level, kind: level, match: top|upper, means: least(row_of), examples: [The gems are in the top row]}
  - {id: bottom-level, kind: level, match: bottom|lower, means: greatest(row_of), examples: [The gems are in the bottom row]}
  - {id: left-side, kind: side, match: 'left(?:-hand)?|leftmost', means: least(column_of), examples: [The gems are in the left column]}
  - {id: right-side, kind: side, match: 'right(?:-hand)?|rightmost', means: greatest(column_of), examples: [The gems are in the right column]}
  - {id: outer-row, kind: line, match: 'the {l:level} row', means: l, examples: [The gems are in the top row]}
  - {id: outer-column, kind: line, match: 'the {s:side} column', means: s, examples: [The gems are in the left column]}
  - {id: first-row, kind: line, match: the first row, means: least(row_of), examples: [The gems are in the first row]}
  - {id: first-column, kind: line, match: the first column, means: least(column_of), examples: [The gems are in the first column]}
  - {id: last-row, kind: line, match: the last row, means: greatest(row_of), examples: [The gems are in the last row]}
  - {id: last-column, kind: line, match: the last column, means: greatest(column_of), examples: [The gems are in the last column]}
  - id: row-above
    kind: line
    match: 'the row (?:<directly> )?above {s:subject[named]}'
    means: x => s(y => equal(plus(row_of(x), 1), row_of(y)))
    examples: [The gems are in the row above me]
  - id: row-below
    kind: line
    match: 'the row (?:<directly> )?below {s:subject[named]}'
    means: x => s(y => equal(row_of(x), plus(row_of(y), 1)))
    examples: [The gems are in the row below me]
  - {id: nth-row, kind: line, match: 'the {n:ordinal} row', means: 'x => equal(row_of(x), n)', examples: [The gems are in the second row]}
  - {id: nth-column, kind: line, match: 'the {n:ordinal} column', means: 'x => equal(column_of(x), n)', examples: [The gems are in the second column]}
  - id: middle-row
    kind: line
    match: the (?:middle|centre) row
    means: x => presuming("there is no middle row", exists(halfway(row_of)), halfway(row_of, x))
    examples: [The gems are in the middle row]
  - id: middle-column
    kind: line
    match: the (?:middle|centre) column
    means: x => presuming("there is no middle column", exists(halfway(column_of)), halfway(column_of, x))
    examples: [The gems are in the middle column]
  - {id: own-row, kind: line, match: '{o:owner[single]} row', means: 'related(same_row, o)', examples: [The gems are in my row]}
  - {id: own-column, kind: line, match: '{o:owner[single]} column', means: 'related(same_column, o)', examples: [The gems are in my column]}
  - {id: this-row, kind: line, match: this row, means: same_row(my_box), examples: [The gems are in this row]}
  - {id: this-column, kind: line, match: this column, means: same_column(my_box), examples: [The gems are in this column]}
  - {id: same-row-as, kind: line, match: 'the same row as {s:standard}', means: 'related(same_row, s)', examples: [The gems are in the same row as the blue box]}
  - {id: same-column-as, kind: line, match: 'the same column as {s:standard}', means: 'related(same_column, s)', examples: [The gems are in the same column as the blue box]}
  - {id: some-corner, kind: line, match: '(?:a|one of the) corners?|the corner', means: corner, examples: [The gems are in a corner]}
  - {id: one-corner, kind: line, match: 'the {l:level} {s:side}(?: corner)?', means: 'and(l, s)', examples: [The gems are in the top left corner]}
  - id: in-line
    kind: property
    match: '(?:in|on|at) {l:line}'
    means: l
    features: [position]
    examples: [A box in the top row is true]
  - {id: corner-box, kind: property, match: corner, means: corner, features: [adjective], examples: [Every corner box is true]}
  - id: corner-named
    kind: subject
    match: 'the {l:level} {s:side} (?:corner )?(?:<box>|one)'
    means: the(and(l, s))
    features: [definite, single, box]
    examples: [The top left box is true]
  - id: mutually-in-line
    kind: mutual
    match: '(?:are|sit|stand) in the same row|share a row'
    means: same_row
    examples: [The blue and white boxes are in the same row]
  - id: mutually-in-column
    kind: mutual
    match: '(?:are|sit|stand) in the same column|share a column'
    means: same_column
    examples: [The blue and white boxes are in the same column]
  - id: line-is
    match: '{l:line} is {p:property[adjective]}'
    unless: corner|same
    given: row|column
    means: all(and(box, l))(p)
    examples: [The bottom row is empty]
  - id: line-has
    match: '{l:line} (?:has|holds|contains) {d:determiner} {n:noun[box]}'
    unless: corner|same
    given: row|column
    means: d(n)(l)
    examples: [My row has exactly one liar]
  - {id: each-row, kind: lines, match: (?:each|every) row, means: 'k => all(least(column_of))(y => k(same_row(y)))', examples: [Each row has a liar]}
  - {id: each-column, kind: lines, match: (?:each|every) column, means: 'k => all(least(row_of))(y => k(same_column(y)))', examples: [Each column has a liar]}
  - id: each-line-has
    match: '{e:lines} (?:has|holds|contains) {d:determiner} {n:noun[box]}'
    means: e(d(n))
    examples: [Each row has exactly one liar]
  - id: there-is-in-each-line
    match: 'there <be> {d:determiner[-denial]} {n:noun[box]} in {e:lines}'
    means: e(d(n))
    examples: [There is a liar in every column]
  - id: so-many-in-each-line
    match: '{d:determiner[counting]} {n:noun[box]} in {e:lines} {p:predicate[-conj -disj -negated]}'
    means: e(line => is(d(and(n, line)), p))
    examples: [At least one box in each row is true]

  # ---- Between two in one row, or in one column
  - id: between
    kind: property
    match: '(?:in )?between {a:subject[-conj -disj]} and {b:subject[-conj -disj]}'
    means: x => a(y => b(z => or(lined_up(y, z, x), lined_up(z, y, x))))
    note: in a grid, "between" keeps to one row or one column
    features: [position]
    examples: [This box is between the blue box and the black box]
  - id: between-two
    kind: property
    match: '(?:(?:in )?between|flanked by|sandwiched between) (?:two |2 )?{n:noun[plural]}'
    means: flanked_in_line(n)
    note: in a grid, "between" keeps to one row or one column
    features: [position]
    examples: [This box is between two empty boxes]

  # ---- What a grid leaves in doubt
  - id: the-one-on-each-side
    kind: subject
    match: 'the <box> (?:on|to) (?:both sides|either side|each side) of {_s:subject[definite]}'
    refuse: in a grid, that may be the two in its row, or all its neighbours
    examples: [The box on each side of me is false]
  - id: those-on-both-sides
    kind: noun
    match: '{_n:noun[box plural -local]} (?:on|to) (?:both sides|either side|each side) of {_s:subject[named]}'
    features: [box, plural, narrowed]
    refuse: in a grid, that may be the two in its row, or all its neighbours
    examples: [The boxes on both sides of me are false]
  - id: doubt-opposite-in-grid
    kind: property
    match: '(?:directly )?(?:opposite(?: to| from)?|across from|facing|(?:anti-?|counter-?)?clockwise (?:from|of)) {_s:subject}'
    features: [position]
    refuse: in a grid, that may be along a row, a column or a diagonal
    examples: [The gems are opposite the blue box]
  - id: doubt-the-one-in-a-line
    kind: subject
    match: 'the {_n:noun[box -plural -other]}(?: <that> is)? (?:in|on) {_l:line}'
    given: '(?:same|my|this|its|box''s) (?:row|column)'
    features: [definite, single, box]
    refuse: that may or may not leave out the one whose row or column it is; say "another box in"
    examples: [The box in my row is true]
  - id: doubt-top-box
    kind: noun
    match: '{_l:level} {_n:noun[box -narrowed]}'
    features: [box, narrowed]
    refuse: that may be one box, or any in that row; say "in the top row" or "the top left box"
    examples: [The top box is true]
