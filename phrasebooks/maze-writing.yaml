# The English that `parlor generate` writes for mazes.

# The question of a benchmark.
prompt: |-
  Fill each empty cell (.) of this grid with a ghost (G), a vampire (V) or a zombie (Z), in the totals given. The cells / and \ are two-sided mirrors.
  A number on the edge counts the monsters seen along the line of sight that starts there and turns at each mirror. A vampire is seen only before the first mirror, a ghost only after it, and a zombie always. A monster that the line crosses twice counts twice, and no monster hides another.

  {puzzle}

  End your reply with a line of the form "Answer: <row> <row> ...", with the filled rows from top to bottom, mirrors included.
