% A lock. Facts: place(P), guess(G,P,Digit) with no digit twice in a guess, and pegs(G,Placed,InAll).
1 { code(P,0..9) } 1 :- place(P).
has(D) :- code(_,D).
:- pegs(G,N,_), not N { code(P,D) : guess(G,P,D) } N.
:- pegs(G,_,N), not N { has(D) : guess(G,_,D) } N.

#show code/2.
