# Three roles: knights always tell the truth, knaves always lie, and spies may do either. How many there are of each is
# up to the story. docs/scene-files.md explains the format.
version: 1
include: [testimony, culprit]

scene:
  name: spies
  example_cast: [Ann, Bob, Cy]
  words: {box: person}
  layout: none
  unknowns:
    - {name: role, values: [knight, knave, spy], is: '{who} is a {value}', is_not: '{who} is not a {value}'}
    - {name: culprit, optional: true, is: '{who} is the culprit', is_not: '{who} is not the culprit'}
  rules:
    - {says: Knights always tell the truth, means: 'all(role("knight"))(displays(none(false)))'}
    - {says: Knaves always lie, means: 'all(role("knave"))(displays(none(true)))'}

terms:
  # Where a story ranks the roles, knights are the highest and knaves the lowest.
  - 'outranks: relation = x => y => or(and(role("knight", x), not(role("knight", y))), and(role("spy", x), role("knave", y)))'

spellings: {normal: spy, normals: spies}

wording:
  # A premise with a role and one of these is a rule of speech. Those that the phrases below do not read are refused.
  honesty_words: always never sometimes lie lies truth truthful honest dishonest say says
  rule_help: here knights tell the truth, knaves lie and spies may do either; other roles need a scene of their own

fragments:
  the: (?:the |a |all |every )?
  truthful: (?:who )?(?:(?:always|only) (?:tells?|speaks?) the truth|tells? the truth|never lies?)
  untruthful: (?:who )?(?:(?:always |only )?lies?|never tells? the truth)
  one_is: '(?:one|another|the third|the other)(?: of them)? (?:is )?(?:a|the)'
  one_of_each: >-
    <one_is> (?:knight, <one_is> (?:knave,? and <one_is> spy|spy,? and <one_is> knave)|knave, <one_is> (?:knight,? and <one_is> spy|spy,? and <one_is> knight)|spy, <one_is> (?:knight,? and <one_is> knave|knave,? and <one_is> knight))
  free: '(?:who )?(?:(?:may|can) (?:say anything|do either|do both|(?:either )?lie or tell the truth|(?:either )?tell the truth or lie)|sometimes lies?(?: and sometimes tells? the truth)?|sometimes tells? the truth and sometimes lies?)'

phrases:
  # ---- The story
  - {id: knights-habit, kind: habit, match: '<the>knights?,? <truthful>', means: 'calls("knight", "knights")', examples: [Knights always tell the truth]}
  - {id: knaves-habit, kind: habit, match: '<the>knaves?,? <untruthful>', means: 'calls("knave", "knaves")', examples: [The knave always lies]}
  - {id: spies-habit, kind: habit, match: '<the>(?:spy|spies),? <free>', means: 'calls("spy", "spies")', examples: [Spies can do either]}
  - id: one-of-each-role
    kind: story
    match: '<one_of_each>|there is one of each(?: kind| role)?'
    means: goes_on("There is exactly one knight, one knave and one spy")
    examples: ['One is a knight, one a knave and one a spy']

  # ---- What they say
  - id: one-knight-one-knave-one-spy
    match: 'there is exactly one knight, one knave,? and one spy'
    means: and(equal(count(role("knight")), 1), equal(count(role("knave")), 1), equal(count(role("spy")), 1))
    features: [whole]
    examples: ['There is exactly one knight, one knave and one spy']
  - {id: alternates, kind: predicate, match: 'alternates?', means: alternating, examples: [Every spy alternates]}
  - {id: normal, kind: property, match: spy, means: 'role("spy")', features: [nominal], examples: [Bob is normal]}
  - {id: not-same-role, match: '{g:several} are not (?:of )?the same(?: kind| type)?', means: 'not(mutual(g(all), same_value("role")))', examples: [Ann and Bob are not the same]}
  - id: same-role
    kind: mutual
    match: 'are (?:all |both )?(?:(?:of )?the same(?: kind| type| sort)?|alike)|have the same role'
    means: same_value("role")
    examples: [Ann and Bob are the same]
  - id: different-roles
    kind: mutual
    match: 'are (?:all )?(?:of )?different(?: kinds| types| sorts)?|have different roles'
    means: not(same_value("role"))
    examples: [Ann and Bob are different]
  - id: same-role-as
    kind: property
    match: '(?:of )?the same(?: kind| type| sort)? as {s:standard}'
    means: related(same_value("role"), s)
    examples: [Ann is the same kind as me]
  - id: different-role-from
    kind: property
    match: '(?:of )?a different (?:kind|type|sort) (?:from|than|to) {s:standard}'
    means: related(not(same_value("role")), s)
    examples: [Ann is a different kind from me]
  - {id: lower-rank, kind: property, match: 'of lower rank than {s:standard}', means: 'related(x => y => outranks(y, x), s)', examples: [Ann is of lower rank than Bob]}
  - {id: higher-rank, kind: property, match: 'of higher rank than {s:standard}', means: 'related(outranks, s)', examples: [Ann is of higher rank than Bob]}
  - id: doubt-habit-or-speech
    match: '{_s:sentence}'
    given: 'liars?|truth-?tellers?|honest|dishonest|truthful|untruthful|trustworthy|trusted|always|never|only (?:lies?|tells?|speaks?|the truth)|can|could|must|nothing but|reliable|unreliable|(?:knights|knaves|spies) (?:lie|tell|speak|do)'
    features: [whole]
    refuse: that may be a role, or may speak only of what is said here, as a spy's words can; name the role
    examples: [Bob is a liar]
