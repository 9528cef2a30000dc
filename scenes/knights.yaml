# Knights always tell the truth, and knaves always lie. docs/scene-files.md explains the format.
version: 1
include: [people, culprit]

scene:
  name: knights
  example_cast: [Ann, Bob, Cy]
  words: {box: person}
  unknowns:
    - {name: role, values: [knight, knave], is: '{who} is a {value}', is_not: '{who} is not a {value}'}
    - {name: treasure, of: puzzle, optional: true, is: there is treasure, is_not: there is no treasure}
    - {name: culprit, optional: true, is: '{who} is the culprit', is_not: '{who} is not the culprit'}
  rules:
    - {says: Knights always tell the truth, means: 'all(role("knight"))(displays(none(false)))'}
    - {says: Knaves always lie, means: 'all(role("knave"))(displays(none(true)))'}
  answer: role

terms:
  - 'knight: set = role("knight")'
  - 'knave: set = role("knave")'
  - 'same_role: relation = x => y => and(iff(knight(x), knight(y)), iff(knave(x), knave(y)))'
  - 'could_say(p: claim): set = x => and(implies(knight(x), p), implies(knave(x), not(p)))'
  - 'has_said(p: claim): set = x => or(claims(x, p), and(unknowable, could_say(p, x)))'
  - 'next_round: relation = x => y => and(box(x), box(y), or(just_before(x, y), and(final(box)(x), first(box)(y))))'
  - 'the_neighbour(s: set): subject = k => presuming("nobody stands there", exists(s), some(s)(k))'
  # Whether a role is the honest one, found by asking it of the speaker, who must have some role.
  - 'is_honest(r: text): claim = iff(role(r, my_box), knight(my_box))'

wording:
  # A premise with a role and one of these is a rule of speech. Those that the phrases below do not read are refused.
  honesty_words: lie lies lying liar liars truth truthful untruthful honest dishonest deceitful trustworthy untrustworthy fib fibs true false say says falsely truly wrong right trusted
  # A story with no named scene and none of the first has the second for its roles.
  scenes_role_words: knight knights knave knaves
  plain_role_words: truth-tellers liars
  habit_help: if it has, add "Each person either always tells the truth or always lies."
  rule_help: write it as "Knaves always lie" or "Knights always tell the truth"; a role that does neither needs a scene of its own

fragments:
  a_truth: the truth|truths|true <statements>|true things
  a_lie: lies|a lie|falsehoods|false <statements>|false things
  utter: tells?|speaks?|makes?|says?
  could: 'could|would|can|might'
  say: say|claim|tell you|state|assert
  truthful: '(?:always|only) (?:tell|speak) the truth|(?:tell|speak) (?:only )?the truth|never lie|are (?:always )?(?:truthful|honest)|(?:always|only) make true statements'
  untruthful: '(?:always|only) (?:lie|tell lies)|lie|never tell the truth|are (?:always )?(?:untruthful|dishonest)|(?:always|only) make false statements'

phrases:
  # ---- The story
  - id: truthful-habit
    kind: habit
    match: '(?:the |all )?{r:word}(?:,? who)? <truthful>'
    means: calls("knight", r)
    examples: [Heroes always tell the truth]
  - id: lying-habit
    kind: habit
    match: '(?:the |all )?{r:word}(?:,? who)? <untruthful>'
    means: calls("knave", r)
    examples: [Villains always lie]
  - id: truthful-habit-of-one
    kind: habit
    match: '(?:an?|every|each) {r:word} (?:(?:always |only )?(?:tells|speaks) the truth|never lies)'
    means: calls("knight", r)
    examples: [A hero always tells the truth]
  - id: lying-habit-of-one
    kind: habit
    match: '(?:an?|every|each) {r:word} (?:(?:always |only )?lies|never tells the truth)'
    means: calls("knave", r)
    examples: [A villain always lies]
  # "The stranger always lies" names no role, so with "the" only the scene's own words are taken.
  - id: truthful-habit-of-the
    kind: habit
    match: 'the {r:role[-plural]} (?:(?:always |only )?(?:tells|speaks) the truth|never lies)'
    means: calls("knight", r)
    examples: [The knight always tells the truth]
  - id: lying-habit-of-the
    kind: habit
    match: 'the {r:role[-plural]} (?:(?:always |only )?lies|never tells the truth)'
    means: calls("knave", r)
    examples: [The knave always lies]
  - id: each-has-a-habit
    kind: story
    match: '(?:assume(?: that)? )?(?:everyone|everybody|(?:each|every)(?: <person>| one)?|each of them) (?:either )?always (?:tells the truth or always lies|lies or always tells the truth)'
    means: lists_every_role
    examples: [Each person either always tells the truth or always lies]
  - {id: role-liars, kind: role_word, match: 'liars?', means: 'also_calls("knave", "liars")', examples: [Who is a liar?]}
  - id: role-truth-tellers
    kind: role_word
    match: 'truth-tellers?'
    means: also_calls("knight", "truth-tellers")
    examples: [Who is a truth-teller?]
  - id: same-type-defined
    kind: story
    match: 'two people are (?:said to be |called )?of the same (?:type|kind) if they are both {a:role_word} or both {b:role_word}'
    means: together(a, b)
    examples: [Two people are of the same type if they are both knights or both knaves]

  # ---- What they say
  - id: honest
    kind: property
    match: honest|truthful|trustworthy|truth-telling
    means: knight
    features: [adjective]
    examples: [Ann is honest]
  - id: lying
    kind: property
    match: dishonest|untruthful|deceitful
    means: knave
    features: [adjective]
    examples: [Ann is dishonest]
  - {id: liar, kind: noun, match: liar, same_as: knave, examples: [Ann is a liar]}
  - {id: liars, kind: noun, match: liars, same_as: knaves, examples: [We are liars]}
  - id: now-lying
    kind: property
    match: lying
    means: knave
    features: [adjective]
    examples: [Ann is lying]
  - id: telling-the-truth
    kind: property
    match: '(?:telling|speaking) the truth'
    means: knight
    examples: [Ann is telling the truth]
  # A habit is a matter of role, whether or not the story has the person speak.
  - id: only-truths
    kind: predicate
    match: '(?:always|only) <utter> <a_truth>|<utter> (?:only|nothing but) <a_truth>|never <utter> <a_lie>|<utter> no (?:lies|false <statements>)|never lies?|<do> not (?:ever )?(?:tell lies|make false <statements>)|<do> not ever lie|<be> never dishonest'
    means: knight
    features: [negated]
    examples: [Bob never lies]
  - id: only-lies
    kind: predicate
    match: '(?:always|only) <utter> <a_lie>|<utter> (?:only|nothing but) <a_lie>|never <utter> (?:<a_truth>|a true <statement>)|<utter> no (?:truths|true <statements>)|<do> not ever tell the truth|<be> never (?:honest|truthful)'
    means: knave
    features: [negated]
    examples: [Bob only tells lies]
  - id: all-said-is-true
    match: '(?:everything|all|whatever|anything) (?:that )?{s:subject[single]} says? is (?:true|the truth)'
    means: tell(s, knight)
    examples: [Everything Bob says is true]
  - id: all-said-is-false
    match: '(?:everything|all|whatever|anything) (?:that )?{s:subject[single]} says? is (?:false|untrue|a lie)'
    means: tell(s, knave)
    examples: [Everything Bob says is a lie]
  - id: nothing-said-is-true
    match: 'nothing (?:that )?{s:subject[single]} says? is (?:true|the truth)'
    means: tell(s, knave)
    examples: [Nothing Bob says is true]
  - id: nothing-said-is-false
    match: 'nothing (?:that )?{s:subject[single]} says? is (?:false|untrue|a lie)'
    means: tell(s, knight)
    examples: [Nothing Bob says is false]
  - id: doubt-all-that-anyone-says
    match: '(?:everything|all|whatever|anything|nothing) (?:that )?{_s:subject[single -definite]} says? is (?:true|the truth|false|untrue|a lie)'
    refuse: this may speak of one such person, or of each
    examples: [Everything a knave says is false]
  - id: alike
    kind: mutual
    match: 'are (?:all |both )?(?:(?:of )?the same(?: kind| type| sort)?|alike)'
    means: same_role
    examples: [Ann and Bob are the same]
  - id: unalike
    kind: mutual
    match: 'are (?:all )?(?:(?:of )?(?:different|opposite)(?: kinds| types| sorts)?)'
    means: not(same_role)
    examples: [Ann and Bob are different]
  - id: two-unalike
    match: '{g:several} are (?:of )?(?:different|opposite)(?: kinds| types| sorts)?'
    means: presuming("of more than two, it may mean all different or not all alike", equal(count(among_all(g)), 2), mutual(g(all), not(same_role)))
    examples: [We are different]
  - id: not-alike
    match: '{g:several} are not (?:all |both )?(?:(?:of )?the same(?: kind| type| sort)?|alike)'
    means: not(mutual(g(all), same_role))
    examples: [Ann and Bob are not the same]
  - id: same-kind-as
    kind: property
    match: '(?:of )?the same(?: kind| type| sort)? as {s:standard}'
    means: related(same_role, s)
    examples: [Ann is the same kind as me]
  - id: different-from
    kind: property
    match: '(?:different|(?:of )?a different (?:kind|type|sort)) (?:from|than|to) {s:standard}'
    means: related(not(same_role), s)
    examples: [Ann is different from Bob]
  - id: could-say
    kind: predicate
    match: '<could> <say>(?: that)? {s:sentence[-cond -loose -whole]}'
    means: x => could_say(about(x, s), x)
    note: someone could say a thing when its truth matches their honesty
    features: [reporting, hypothetical]
    examples: [Ann could say that Bob is a knave]
  - id: could-not-say
    kind: predicate
    match: '(?:could|would|can|will) (?:not|never) <say>(?: that)? {s:sentence[-cond -loose -whole]}'
    means: x => not(could_say(about(x, s), x))
    features: [reporting, hypothetical]
    examples: [Ann would never say that Bob is a knave]
  - id: only-would-say
    match: 'only an? {r:role} <could> <say>(?: that)? {s:sentence[-cond -loose -whole]}'
    means: iff(is_honest(r), s)
    like: s
    note: only a liar would say what is false
    examples: [Only a knave would say that Bob is a knave]
  - id: any-would-say
    match: 'an? {r:role} <could> <say>(?: that)? {s:sentence[-cond -loose -whole]}'
    means: iff(is_honest(r), s)
    like: s
    examples: [A knave would say that Bob is a knave]
  - id: any-would-not-say
    match: 'an? {r:role} <could> (?:not|never) <say>(?: that)? {s:sentence[-cond -loose -whole]}'
    means: not(iff(is_honest(r), s))
    like: s
    examples: [A knave would never say that Bob is a knave]
  # What the story does not report may still have been said, by someone who could say it.
  - id: claims-that
    kind: predicate
    match: '(?:<claims>|said|claimed|told (?:me|you))(?: that)? {s:sentence[-loose -whole]}'
    means: x => has_said(about(x, s), x)
    note: someone may have said a thing only if its truth matches their honesty
    features: [reporting]
    examples: [Ann said that she is a knave]
  - id: claims-to
    kind: predicate
    match: '(?:claims?|claimed) to {p:predicate[-conj -disj]}'
    means: x => has_said(about(x, p(x)), x)
    features: [reporting]
    examples: [Ann claims to be a knave]
  # The cast stand in the order in which they are introduced, and a queue starts at its front.
  - {id: on-my-left, kind: subject, match: 'the {n:noun[box -qualified -narrowed -plural]} on my left in the circle', means: 'the_neighbour(and(n, next_round(my_box)))', features: [definite, single, box], examples: [The person on my left in the circle is a knave]}
  - {id: on-my-right, kind: subject, match: 'the {n:noun[box -qualified -narrowed -plural]} on my right in the circle', means: 'the_neighbour(and(n, x => next_round(x, my_box)))', features: [definite, single, box], examples: [The person on my right in the circle is a knave]}
  - {id: beside-me, kind: group, match: my neighbours in the circle, means: 'group_of(x => or(next_round(my_box, x), next_round(x, my_box)))', examples: [Exactly one of my neighbours in the circle is a knave]}
  - {id: behind-me, kind: noun, match: '{n:noun[box -qualified]} behind me in the queue', means: 'and(n, before(my_box))', features: [qualified], like: n, examples: [Every person behind me in the queue is a knave]}
  - {id: ahead-of-me, kind: noun, match: '{n:noun[box -qualified]} (?:in front|ahead) of me in the queue', means: 'and(n, after(my_box))', features: [qualified], like: n, examples: [Every person ahead of me in the queue is a knave]}
  - id: just-behind-me
    kind: subject
    match: 'the {n:noun[box -qualified -narrowed -plural]} directly behind me in the queue'
    means: the_neighbour(and(n, just_before(my_box)))
    features: [definite, single, box]
    examples: [The person directly behind me in the queue is a knave]
  - id: just-ahead-of-me
    kind: subject
    match: 'the {n:noun[box -qualified -narrowed -plural]} directly (?:in front|ahead) of me in the queue'
    means: the_neighbour(and(n, x => just_before(x, my_box)))
    features: [definite, single, box]
    examples: [The person directly ahead of me in the queue is a knave]
  - {id: there-is-treasure, match: there is treasure, means: 'is_so("treasure")', examples: [There is treasure if and only if I am a knight]}
  - {id: there-is-no-treasure, match: there is no treasure, means: 'not(is_so("treasure"))', examples: [There is no treasure]}
  - id: i-know
    match: 'i know that {s:sentence[-loose -whole]}'
    means: s
    features: [whole]
    examples: [I know that Bob is a knave]
  - id: i-know-both
    match: 'i know that {a:sentence[-conj -disj -cond -loose -whole]},? and that {b:sentence[-conj -disj -cond -loose -whole]}'
    means: and_also(a, b)
    features: [whole]
    examples: [I know that Bob is a knave and that Ann is a knight]
  - id: doubt-would-say-if
    match: '{_s:sentence},? {_l:link[cond]} {_c:condition}'
    given: '(?:<could>|will) (?:not|never)? <say>'
    features: [cond]
    refuse: the condition may be part of what is said, or a condition on saying it
    examples: [Bob would say that Cy is a knight only if I am a knave]
  - id: doubt-would-say-but
    match: '{_t:topic} <could> <say>(?: that)? {_a:sentence} but {_b:sentence}'
    features: [loose]
    refuse: 'what follows "but" may be part of what would be said'
    examples: [Bob would say that Cy is a knight but I am a knave]
  - id: doubt-a-third-role
    match: '{_s:sentence}'
    given: 'neither (?:an? )?(?:knight nor (?:an? )?knave|knave nor (?:an? )?knight)|both (?:truths and lies|lies and truths)'
    features: [whole]
    refuse: that needs a third role, which this scene does not have
    examples: [Cy is neither a knight nor a knave]
  - id: doubt-i-must-say
    match: '{_s:sentence}'
    given: 'i must (?:say|tell you)'
    features: [whole]
    refuse: that may assert it, or say what the speaker could say
    examples: [I must say that Bob is a knight]
  - id: doubt-we-would-say
    match: '{_s:topic[conj]} {_p:predicate[reporting]}'
    given: 'we|us|others|rest'
    refuse: the words may go by those who would say it, or by the speaker
    examples: [Bob and I would say that we are the same]
  - id: doubt-the-same-too
    match: '{_s:sentence}'
    given: 'the same,? (?:too|as well)|also the same|(?:knights?|knaves?) ,? (?:and|but) the (?:others|other two|rest) are (?:the same|different)'
    features: [whole]
    refuse: that may be the same as each other, or as the one before
    examples: ['Ann is a knave, and Bob and Cy are the same too']
  - id: doubt-the-others-too
    match: 'the (?:others|rest) {_p:predicate},? (?:too|as well)'
    features: [whole]
    refuse: '"too" may leave out whoever has just been spoken of'
    examples: [The others are knaves too]
  - id: doubt-unlike-the-rest
    kind: property
    match: '{_a:property},? (?:and|but) different from (?:(?:everyone|everybody) else|the others|the rest)'
    given: 'same as'
    features: [conj]
    refuse: the others may take in the one just named, or leave that one out
    examples: ['Ann is the same as Bob, but different from everyone else']
  - id: doubt-lying-if-he-says
    match: '{_s:sentence[cond]}'
    given: '(?:lying|telling the truth) if (?:he|she) <claims>|, (?:then )?(?:he|she) is (?:lying|telling the truth)'
    features: [cond]
    refuse: that may speak of what was said, or of what would be
    examples: [Bob is lying if he says that Cy is a knave]
  - id: doubt-would-say-not
    match: '{_s:topic} {_p:predicate[reporting]}, not {_t:subject}'
    features: [loose]
    refuse: the last words may be part of what is said, or may deny that another would say it
    examples: ['Bob would say that Cy is a knave, not me']
  - id: doubt-of-them-one-and-one
    match: 'of {_g:group}, at least one {_p:predicate},? and (?:one|two) {_q:predicate}'
    features: [whole]
    refuse: the second count may be among those, or among all
    examples: ['Of Bob and Cy, at least one is a knight and one is the same as me']
