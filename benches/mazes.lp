% A Haunted maze. Facts: cell(Y,X), mirror(Y,X,Tilt), total(Monster,N), and clue(Y,X,DY,DX,N) looking in at (Y,X).
1 { is(Y,X,(g;v;z)) } 1 :- cell(Y,X).
:- total(M,N), not N { is(Y,X,M) } N.

% A line of sight carries the one monster besides zombies that it sees: vampires before a mirror, ghosts after.
sight((Y,X,DY,DX),Y,X,DY,DX,v) :- clue(Y,X,DY,DX,_).
sight(C,Y+DY,X+DX,DY,DX,M) :- sight(C,Y,X,DY,DX,M), cell(Y,X).
sight(C,Y+T*DX,X+T*DY,T*DX,T*DY,g) :- sight(C,Y,X,DY,DX,_), mirror(Y,X,T).

% "Not the hidden kind" is one literal for each cell passed, where naming the seen kinds would take two.
other(g,v). other(v,g).
passes(C,Y,X,DY,H) :- sight(C,Y,X,DY,_,M), cell(Y,X), other(M,H).
:- clue(A,B,DA,DB,N), not N #count { Y,X,DY : passes((A,B,DA,DB),Y,X,DY,H), not is(Y,X,H) } N.

#show is/3.
