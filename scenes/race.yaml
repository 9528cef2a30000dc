# Runners finish one after another, with no ties, and the story says who lies. docs/scene-files.md explains the format.
version: 1
include: [testimony]

scene:
  name: race
  example_cast: [Ann, Bob, Cy]
  words: {box: runner}
  layout: none
  unknowns:
    - name: place
      values: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
      ordered: true
      different: true
      fits_cast: true
      is: '{who} was {value}'
      is_not: '{who} was not {value}'

terms:
  - 'winner: set = role("first")'
  - 'ahead: relation = earlier("place")'
  - 'behind: relation = x => y => ahead(y, x)'
  - 'hindmost: set = x => and(box(x), not(has_trait("onlooker", x)), none(box)(ahead(x)))'

kinds:
  finish: set   # second, ahead of Bob

spellings:
  {1st: first, 2nd: second, 3rd: third, 4th: fourth, 5th: fifth, 6th: sixth, 7th: seventh, 8th: eighth, 9th: ninth,
   10th: tenth}

fragments:
  person: runner|person|competitor|contestant
  people: runners|people|competitors|contestants|friends
  finished: finished|took|came|came in|placed|was|were|arrived|ended up|is|am|are
  finish: finish|come|come in|place|arrive
  ahead: ahead of|before|in front of|higher than|better than
  behind: behind|after|lower than|worse than
  a_race: (?:in )?(?:an?|the) (?:race|contest|competition|tournament)

wording:
  silent_help: say where they finished, or give them something to say

phrases:
  # ---- The story
  - id: ran-a-race
    kind: story
    match: '{p:party},? (?:ran|run|raced|competed|took part|had|held)(?: <a_race>)?(?:,? (?:with no ties|and there were no ties))?'
    means: p
    examples: ['Ann, Bob and Cy ran a race']
  - {id: no-ties, kind: story, match: 'there (?:were|are) no ties|(?:nobody|no one) tied', means: nothing_new, examples: [There were no ties]}
  - id: in-what-order
    kind: question
    match: 'in (?:what|which) order did they finish|what (?:was|is) the (?:finishing )?order|who won(?: the race)?|where did (?:each|they)(?: of them)? finish'
    means: nothing_new
    examples: ['In what order did they finish?']
  - {id: where-did-they-finish, kind: query, match: 'where did {m:member} finish\??', means: 'asks_for_value(m)', examples: ['Where did Ann finish?']}

  # ---- What they say
  - {id: runner, kind: noun, match: runner, means: box, features: [box], examples: [Every runner is lying]}
  - {id: runners, kind: noun, match: runners, means: box, features: [box, plural], examples: [Two runners are lying]}
  - {id: role, kind: noun, match: winner, means: winner, features: [box, narrowed, adjective], examples: [The winner is lying]}
  - {id: won, kind: predicate, match: 'won(?: the race)?', means: winner, examples: [Ann won]}
  - {id: did-not-win, kind: predicate, match: 'did not win(?: the race)?', means: not(winner), features: [negated], examples: ["I didn't win"]}
  - {id: winner-was, match: 'the winner was {s:subject[named]}', means: 'is(s, winner)', examples: [The winner was Bob]}
  - {id: lost-to, kind: predicate, match: '(?:lost to|was beaten by) {s:subject[named]}', means: 'related(behind, as_object(s))', examples: [I lost to Bob]}
  - {id: said-no-ties, match: 'there (?:were|are) no ties', means: 'yes', examples: [There were no ties]}
  - {id: beat, kind: predicate, match: 'beat {s:subject}', means: 'related(ahead, as_object(s))', unless: 'every|each|all|everyone|everybody', examples: [Ann beat Bob]}
  - {id: did-not-beat, kind: predicate, match: 'did not beat {s:subject[named]}', means: 'not(related(ahead, as_object(s)))', features: [negated], examples: [Ann did not beat Bob]}
  - {id: in-place, kind: finish, match: '(?:in )?{r:role[-plural]}(?: place)?', means: role(r), examples: [Ann was second]}
  - {id: in-last-place, kind: finish, match: '(?:in )?last(?: place)?', means: hindmost, examples: [Ann came last]}
  - {id: next-to-last, kind: finish, match: '(?:second|next)(?: to)? last', means: 'x => equal(count(ahead(x)), 1)', examples: [Ann came second to last]}
  - {id: finish-ahead, kind: finish, match: '(?:somewhere )?<ahead> {s:standard}', means: 'related(ahead, s)', examples: [Ann finished ahead of Bob]}
  - {id: finish-behind, kind: finish, match: '(?:somewhere )?<behind> {s:standard}', means: 'related(behind, s)', examples: [Ann finished behind Bob]}
  - {id: just-ahead, kind: finish, match: '<directly> <ahead> {s:standard}', means: 'related(steps("place", 1), s)', examples: [Ann finished just ahead of Bob]}
  - id: just-behind
    kind: finish
    match: '<directly> <behind> {s:standard}'
    means: related(steps("place", minus(0, 1)), s)
    examples: [Ann finished right behind Bob]
  - id: places-ahead
    kind: finish
    match: '(?:exactly )?{n:number} places? <ahead> {s:standard}'
    means: related(steps("place", n), s)
    examples: [Ann finished two places ahead of Bob]
  - id: places-behind
    kind: finish
    match: '(?:exactly )?{n:number} places? <behind> {s:standard}'
    means: related(steps("place", minus(0, n)), s)
    examples: [Ann finished two places behind Bob]
  - id: finish-between
    kind: finish
    match: '(?:somewhere )?between {a:subject[named]} and {b:subject[named]}'
    means: x => a(y => b(z => or(and(ahead(y, x), ahead(x, z)), and(ahead(z, x), ahead(x, y)))))
    examples: [Ann finished between Bob and Cy]
  - id: in-the-top
    kind: finish
    match: 'in the (?:top|first) {n:number}'
    means: x => exceeds(n, count(behind(x)))
    examples: [Ann finished in the top two]
  - {id: in-an-odd-place, kind: finish, match: in an odd place, means: 'x => not(odd(count(behind(x))))', examples: [Ann finished in an odd place]}
  - {id: in-an-even-place, kind: finish, match: in an even place, means: 'x => odd(count(behind(x)))', examples: [Ann finished in an even place]}
  - {id: finish-or, kind: finish, match: '(?:either )?{a:finish[-disj -conj -negated]} or {b:finish[-conj -negated]}', means: 'or(a, b)', features: [disj], examples: [Ann was first or second]}
  - {id: finish-and, kind: finish, match: '{a:finish[-disj -conj -negated]} (?:and|but) {b:finish[-disj -conj -negated]}', means: 'and(a, b)', features: [conj], examples: [Ann finished ahead of me and behind Cy]}
  - {id: finish-neither, kind: finish, match: 'neither {a:finish[-disj -negated]} nor {b:finish[-disj -negated]}', means: 'not(or(a, b))', features: [negated], examples: [Ann was neither first nor last]}
  - {id: finished, kind: predicate, match: '<finished> {f:finish}', means: f, examples: [Ann finished second]}
  - id: did-not-finish
    kind: predicate
    match: '(?:did not <finish>|(?:was|were|is|am|are) not) {f:finish[-conj -negated]}'
    means: not(f)
    features: [negated]
    examples: [Ann did not finish last]
  - {id: anyone-who, kind: subject, match: '(?:anyone|anybody) who {p:predicate}', means: 'all(and(box, said_of(p)))', unless: '<negation>|if', examples: [Anyone who finished behind Ann is lying]}
  - {id: those-who, kind: group, match: 'those who {p:predicate}', means: 'group_of(and(box, said_of(p)))', examples: [Those who beat Ann are lying]}

  # ---- These go by the order of the cast elsewhere, and here by the race.
  - {id: ranked, kind: property, match: the winner of the race, means: winner, features: [nominal], examples: [Ann is the winner of the race]}
  - {id: in-rank, kind: property, match: 'in {r:role[-plural]} place', means: role(r), unless: '(?:is|am|are|not) in', examples: [The runner in second place is lying]}
  - {id: doubt-in-the-middle, kind: property, match: in last place, means: hindmost, unless: '(?:is|am|are|not) in', examples: [The runner in last place is lying]}
  - id: before
    kind: direction
    match: 'before {s:subject[-box]}'
    given: '<statement>'
    means: order => x => s(order(x))
    examples: [The statement before this statement is true]
  - id: after
    kind: direction
    match: 'after {s:subject[-box]}'
    given: '<statement>'
    means: order => x => s(y => order(y, x))
    examples: [The statement after this statement is true]
  - id: doubt-before-someone
    kind: subject
    match: 'the loser'
    features: [definite, single, box]
    refuse: that may be the last, or anyone who did not win
    examples: [The loser is lying]
