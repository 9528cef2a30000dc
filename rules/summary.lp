% Relations that sum up a world, for queries. They are run as a user's rules are, and only when a question needs them.
% `box` stands for the scene's own word: `casket`, `speaker`.

% A box is true when it has statements, and all of them are true.
true_box(W, B) :- world(W), box(B), N = #count { S : said_by(S, B) }, N > 0,
    N = #count { S : said_by(S, B), truth(W, S, true) }.

% It is false when it has statements, and all of them are false.
false_box(W, B) :- world(W), box(B), N = #count { S : said_by(S, B) }, N > 0,
    N = #count { S : said_by(S, B), truth(W, S, false) }.

% It is mixed when it has one of each.
mixed_box(W, B) :- said_by(S, B), truth(W, S, true), said_by(T, B), truth(W, T, false).
