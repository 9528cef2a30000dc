# How reports and explanations speak of a maze. Each {name} is a blank that the program fills.
# `one` is for a count of 1, and `many` for any other.

# ---- Pieces
and: and
# The singulars are also the names of a cell's values in `parlor export` and `--assume`.
monsters:
  ghost: {one: ghost, many: ghosts}
  vampire: {one: vampire, many: vampires}
  zombie: {one: zombie, many: zombies}
cell: 'R{row}C{column}'
# The {viewer} of the templates below.
viewers:
  top: 'above column {line}'
  right: 'right of row {line}'
  bottom: 'below column {line}'
  left: 'left of row {line}'

# ---- Edge counts and totals
count_name: 'the count {viewer}'
count:
  one: '{count} monster is seen from {viewer}'
  many: '{count} monsters are seen from {viewer}'
total_name: 'the total of {monsters}'
total:
  one: 'there is {count} {monster}'
  many: 'there are {count} {monsters}'

# ---- What is known of cells
cell_is:
  holds: 'row {row}, column {column} is a {monster}'
  fails: 'row {row}, column {column} is not a {monster}'
cells_are:
  holds: {one: '{cells} is a {monster}', many: '{cells} are {monsters}'}
  fails: {one: '{cells} is not a {monster}', many: '{cells} are not {monsters}'}

# ---- How an explanation brings in a count or a total
count_introduction:
  one: 'from {viewer} you see {count} monster, looking {looking}'
  many: 'from {viewer} you see {count} monsters, looking {looking}'
looking:
  directly: 'straight at {direct}'
  by_mirror: 'by mirror at {reflected}'
  both_ways: 'straight at {direct}, then by mirror at {reflected}'
  at_nothing: at mirrors alone
given_monster: 'the {monster} at {cell}'
passed_twice: '{cell} twice'
total_introduction: '{total} in all'
reminder: R2C3 means row 2, column 3; a ghost shows only in a mirror, a vampire only directly, and a zombie both ways

# ---- Answers, tables and pictures
answer: 'the rows are {rows}'
row_heading: 'row {row}'
total_in_picture: '{monsters}: {count}'
# How a proof's picture marks a cell, by how the line of sight in use passes it.
marks:
  unseen: ' {cell} '
  directly: '[{cell}]'
  by_mirror: '({cell})'
  both_ways: '[{cell})'
key: '[ ] seen directly, ( ) by mirror'
