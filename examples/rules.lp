% Rules of your own, for `parlor query`, `why`, `facts` and `validate`. See docs/facts.md.

% A box is honest in a world where it has a true statement.
honest(W, B) :- truth(W, S, true), on_box(S, B).

% A box leads to each box that it names, and on to each box that those lead to.
leads(A, B) :- on_box(S, A), mentions(S, B), box(B).
leads(A, C) :- leads(A, B), leads(B, C).

% `validate` reports each warning and error. A sheet's own column `Level` would be `field(level, N)`.
warning("an early puzzle has the gems in a lying box:", B) :- puzzle_number(N), N < 5, gems(W, B), false_box(W, B).
