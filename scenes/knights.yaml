# Knights always tell the truth, and knaves always lie. docs/scenes.md explains the format.
version: 1
include: [story]

scene:
  name: knights
  example_cast: [Ann, Bob, Cy]
  words: {box: person}
  unknowns:
    - {name: role, values: [knight, knave], is: '{who} is a {value}', is_not: '{who} is not a {value}'}
  rules:
    - {says: Knights always tell the truth, means: 'all(role("knight"))(displays(none(false)))'}
    - {says: Knaves always lie, means: 'all(role("knave"))(displays(none(true)))'}
  answer: role

wording:
  named: '{name}'

terms:
  - 'knight: set = role("knight")'
  - 'knave: set = role("knave")'
  - 'same_role: relation = x => y => and(iff(knight(x), knight(y)), iff(knave(x), knave(y)))'
  - 'could_say(p: claim): set = x => and(implies(knight(x), p), implies(knave(x), not(p)))'
  # Whether a role is the honest one, found by asking it of the speaker, who must have some role.
  - 'is_honest(r: text): claim = iff(role(r, my_box), knight(my_box))'

kinds:
  roles: data     # knights and knaves
  habit: data     # knights always tell the truth

fragments:
  person: inhabitant|islander|native|person|resident|local|villager|individual|stranger
  people: inhabitants|islanders|natives|people|persons|residents|locals|villagers|individuals|strangers
  meet: meets?|met|encounter|encountered|come across|came across|run into|see|are approached by
  setting: '(?:a|an|the|this|a certain|a very special|a special|a remote|a distant|a strange) (?:island|land|village|town|kingdom|country)'
  could: 'could|would|can|might'
  say: say|claim|tell you|state|assert
  truthful: '(?:always|only) (?:tell|speak) the truth|(?:tell|speak) (?:only )?the truth|never lie|are always (?:truthful|honest)'
  untruthful: '(?:always|only) (?:lie|tell lies)|lie|never tell the truth'

phrases:
  # ---- The story
  - id: roles-two
    kind: roles
    match: '{a:word},? and {b:word}'
    means: together(names_a_role(a), names_a_role(b))
    examples: [An island is inhabited only by knights and knaves]
  - id: roles-list
    kind: roles
    match: '{a:word}, {rest:roles}'
    means: together(names_a_role(a), rest)
    examples: ['An island is inhabited by knights, knaves and spies']
  - id: inhabited
    kind: story
    match: '(?:there is )?<setting> (?:that )?(?:is )?(?:inhabited|populated) (?:only |solely )?by {r:roles}'
    means: r
    examples: [An island is inhabited only by knights and knaves]
  - id: island-of
    kind: story
    match: 'you (?:are on|arrive on|visit|are visiting) <setting> of {r:roles}'
    means: r
    examples: [You are on the island of knights and knaves]
  - id: everyone-is-either
    kind: story
    match: '(?:(?:on|in) <setting>,? )?(?:everyone|everybody|(?:every|each)(?: <person>)?) is either an? {a:word} or an? {b:word}'
    means: together(names_a_role(a), names_a_role(b))
    examples: ['On this island, everyone is either a knight or a knave']
  - id: truthful-habit
    kind: habit
    match: '(?:the |all )?{r:word} <truthful>'
    means: calls("knight", r)
    examples: [Heroes always tell the truth]
  - id: lying-habit
    kind: habit
    match: '(?:the |all )?{r:word} <untruthful>'
    means: calls("knave", r)
    examples: [Villains always lie]
  - id: habits
    kind: habit
    match: '{a:habit[-conj]}(?:,? (?:and|while|but|whereas)|[,;]) {b:habit}'
    means: together(a, b)
    features: [conj]
    examples: ['Knights always tell the truth, and knaves always lie']
  - {id: habit, kind: story, match: '(?:(?:on|in) <setting>,? )?{h:habit}', means: h, examples: [Knights never lie]}
  - id: you-meet
    kind: story
    match: '(?:(?:on|in) <setting>,? )?you <meet> {c:cast}'
    means: c
    examples: [You meet Ann and Bob]
  - id: you-meet-so-many
    kind: story
    match: '(?:(?:on|in) <setting>,? )?(?:you <meet>|there are|we have) {n:number} (?:of (?:the|its) )?(?:<person>|<people>)(?:[:,-]|,? (?:named|called))? {c:cast}'
    means: together(headcount(n), c)
    examples: ['You meet two inhabitants: Ann and Bob']
  - id: who-is-which
    kind: story
    match: '(?:so,? |can you (?:determine|tell) |determine )?who is an? {a:word},? and who is an? {b:word}\??'
    means: together(names_a_role(a), names_a_role(b))
    examples: ['So who is a knight and who is a knave?']
  - id: who-is-who
    kind: story
    match: '(?:so,? )?(?:who is (?:who|what|which|lying|telling the truth)|what are they|what is each(?: of them)?)\??'
    means: nothing_new
    examples: ['Who is who?']
  - id: what-are
    kind: story
    match: '(?:so,? )?what (?:are|is) {_who:cast}\?'
    means: nothing_new
    examples: ['What are Ann and Bob?']

  # ---- What they say
  - id: person-named
    kind: subject
    match: '{m:member}'
    means: the_one(m)
    features: [named, definite, single, box]
    examples: [Ann is a knight]
  - id: he-or-she
    kind: subject
    match: he|she|him|her
    means: the_one(it)
    features: [named, definite, single, box]
    examples: [Ann is a knight and she lies]
  - {id: person, kind: noun, match: '<person>', means: box, features: [box], examples: [Every islander is a knight]}
  - id: people
    kind: noun
    match: '<people>'
    means: box
    features: [box, plural]
    examples: [Two people are knights]
  - id: among-us
    kind: property
    match: '(?:among|amongst|between) us|here|present'
    means: box
    examples: [There is one knight among us]
  - id: everyone
    kind: subject
    match: '(?:everyone|everybody)(?: here)?'
    same_as: every person
    examples: [Everyone is a knave]
  - id: everyone-else
    kind: subject
    match: '(?:everyone|everybody) else'
    same_as: every other person
    examples: [Everyone else is a knave]
  - id: someone
    kind: subject
    match: '(?:someone|somebody)(?: here)?'
    same_as: some person
    examples: [Someone is a knave]
  - id: nobody
    kind: subject
    match: '(?:nobody|no one)(?: here)?'
    same_as: no person
    examples: [Nobody is a knave]
  - id: role
    kind: noun
    match: '{r:role}'
    means: role(r)
    features: [box, narrowed, adjective]
    like: r
    examples: [Ann is a knight]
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
  - id: now-lying
    kind: property
    match: lying
    means: x => or(knave(x), false(x))
    features: [adjective]
    examples: [Ann is lying]
  - id: telling-the-truth
    kind: property
    match: '(?:telling|speaking) the truth'
    means: x => or(knight(x), true(x))
    examples: [Ann is telling the truth]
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
    examples: [Ann could say that Bob is a knave]
  - id: could-not-say
    kind: predicate
    match: '<could> (?:not|never) <say>(?: that)? {s:sentence[-cond -loose -whole]}'
    means: x => not(could_say(about(x, s), x))
    examples: [Ann would never say that Bob is a knave]
  - id: only-would-say
    match: 'only an? {r:role} <could> <say>(?: that)? {s:sentence[-cond -loose -whole]}'
    means: iff(is_honest(r), s)
    like: s
    note: only a liar would say what is false
    examples: [Only a knave would say that Bob is a knave]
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
