% A Haunted maze. Facts: cell(Y,X), mirror(Y,X,Tilt), total(Monster,N), and clue(C,Y,X,DY,DX,N) looking in at (Y,X).
% A cell with no ghost and no vampire has a zombie, so zombies need no atoms and no total.
{ is(Y,X,g); is(Y,X,v) } 1 :- cell(Y,X).
:- total(M,N), not N { is(Y,X,M) } N.

% A line of sight carries the monster that is hidden from it: ghosts before a mirror, vampires after.
sight(C,Y,X,DY,DX,g) :- clue(C,Y,X,DY,DX,_).
sight(C,Y+DY,X+DX,DY,DX,M) :- sight(C,Y,X,DY,DX,M), cell(Y,X).
sight(C,Y+T*DX,X+T*DY,T*DX,T*DY,v) :- sight(C,Y,X,DY,DX,_), mirror(Y,X,T).
:- clue(C,_,_,_,_,N), not N #count { Y,X,DY : sight(C,Y,X,DY,_,M), cell(Y,X), not is(Y,X,M) } N.

#show is/3.
