# Portia's caskets: one holds the portrait, and the story says how many inscriptions are true, or who made which
# casket. It has all the Parlor's English, and none of its rules. docs/scene-files.md explains the format.
version: 1
include: [parlor, story]

scene:
  name: caskets
  example_cast: [gold, silver, lead, '2']
  words: {box: casket, gems: portrait, statement: inscription}
  unknowns:
    - {name: gems, is: 'the gems are in {who}', is_not: 'the gems are not in {who}'}
    - {name: maker, values: [Bellini, Cellini], optional: true, is: '{who} was made by {value}', is_not: '{who} was not made by {value}'}
  rules:
    - {says: Bellini's caskets have only true inscriptions, means: 'all(role("Bellini"))(displays(none(false)))'}
    - {says: Cellini's caskets have only false inscriptions, means: 'all(role("Cellini"))(displays(none(true)))'}
  answer: gems

spellings:
  casket: box
  caskets: boxes
  portrait: prize
  picture: prize
  golden: gold
  leaden: lead
  was: is
  were: are
  # Casket 1 is not the "one" of "only one is true".
  '1': '1'
  casket one: box 1
  casket two: box 2
  casket three: box 3
  # Slips in the published sets.
  portriat: prize
  statments: statements
  with a no: with no

terms:
  - 'same_maker: relation = x => y => iff(role("Bellini", x), role("Bellini", y))'

kinds:
  casket: text      # a gold one
  caskets: data     # gold, silver and lead

fragments:
  made: made|fashioned|crafted|built
  maker: maker|craftsman
  host: portia|the (?:king|queen|princess|host|father)
  present: there are|(?:portia|you|she) (?:has|have|had)|(?:before|in front of) you (?:are|stand)|you are shown
  writes: writes|wrote|puts?|engraves|engraved|inscribes|inscribed
  whose: the|her|his|a|portia's

wording:
  # A premise with a maker and one of these is a rule about what they write. Those that no phrase reads are refused.
  honesty_words: always never
  rule_help: write it as "Bellini always writes true inscriptions, and Cellini always writes false ones"
  # After "says that", these may stand for the speaker.
  reported_it: it its
  story_example: 'write a line for each casket, such as "Gold: The portrait is in this casket."'

phrases:
  # ---- The story
  - {id: label-word, kind: label, match: '{who:word}', means: who, examples: ['gold: The portrait is here']}
  - id: casket-named
    kind: speaker
    match: '(?:the )?{who:word} (?:box|chest|one)'
    means: who
    examples: ['The gold casket says, "The portrait is here."']
  - id: casket-numbered
    kind: speaker
    match: '(?:box|chest) (?:number |#)?{who:word}'
    means: who
    examples: ['Casket 2: The portrait is here']
  - {id: the-gold, kind: speaker, match: the gold, means: '"gold"', examples: ['The gold says, "I am empty."']}
  - {id: the-silver, kind: speaker, match: the silver, means: '"silver"', examples: ['The silver says, "I am empty."']}
  - {id: the-lead, kind: speaker, match: the lead, means: '"lead"', examples: ['The lead says, "I am empty."']}
  - id: inscription-on
    kind: speaker
    match: '(?:the )?(?:<statement>|<statements>|sign|note|lid) (?:on|of) {who:speaker}'
    means: who
    examples: ['The inscription on the gold casket reads: "The portrait is here."']
  - id: inscription-of
    kind: speaker
    match: "{who:speaker}'s (?:<statement>|<statements>|lid)"
    means: who
    examples: ['The gold casket''s inscription reads: "The portrait is here."']
  - id: inscribed
    kind: saying
    match: '(?:is|are) (?:inscribed|labell?ed|marked|engraved)(?: with)?|(?:bears|bore|has|had|carries) (?:the|this|these) (?:<statement>|<statements>|words)'
    means: nothing_new
    examples: ['The gold casket bears the inscription "The portrait is here."']
  - id: written-on
    kind: story
    match: 'on {who:speaker}(?:,? (?:it )?(?:is <written>|says|reads))?[,:]? {what:quote}'
    means: says(who, what)
    examples: ['On the gold casket is written: "The portrait is here."']
  - id: casket-listed
    kind: casket
    match: '(?:an? |one |one of |the )?{who:word}(?: box| one)?'
    means: who
    examples: ['There are two caskets: gold and silver']
  - id: caskets-two
    kind: caskets
    match: '{a:casket},? and {b:casket}'
    means: together(meets(a), meets(b))
    examples: ['There are two caskets: gold and silver']
  - id: caskets-list
    kind: caskets
    match: '{a:casket}, {rest:caskets}'
    means: together(meets(a), rest)
    examples: ['There are three caskets: gold, silver and lead']
  - id: caskets-counted
    kind: story
    match: '<present> {n:number} boxes'
    means: headcount(n)
    examples: [There are three caskets]
  - id: casket-cast
    kind: story
    match: '<present> {n:number} boxes(?:[:,(-]|,? (?:made )?of|,? (?:numbered|labell?ed|marked)) {c:caskets}\)?'
    means: together(headcount(n), c)
    examples: ['There are three caskets: gold, silver and lead']
  - id: casket-cast-and-portrait
    kind: story
    match: '<present> {n:number} boxes[:,(-] {c:caskets}\)?[,-]? (?:(?:in|inside) one of which is|one of which (?:holds|contains|hides)) <whose> prize'
    means: together(headcount(n), c)
    examples: ['Portia has three caskets, gold, silver and lead, one of which holds her portrait']
  - id: portrait-hidden
    kind: story
    match: '(?:<host>|she|he) (?:has )?(?:hides|hid|hidden|puts?|placed|places) <whose> prize in(?:side)? one of (?:them|the boxes)'
    means: nothing_new
    examples: [Portia hid her portrait in one of them]
  - id: each-is-inscribed
    kind: story
    match: 'each(?: box)? (?:has|had|bears|bore|carries) an inscription'
    means: everyone_speaks
    examples: [Each casket bears an inscription]
  - id: inscriptions-follow
    kind: story
    match: 'the (?:inscriptions|boxes) (?:read|say|are)(?: as follows)?:|the inscriptions (?:read|are) as follows'
    means: nothing_new
    examples: ['The inscriptions read:']
  - id: host-explains
    kind: story
    match: '(?:<host>|she|he) (?:<says>|(?:tells|told|assures|assured) (?:the suitor|him|her))(?: to the suitor| to him)? that {rest:rest}'
    means: goes_on(rest)
    unless: 'box (?:says|reads|claims|states)|but|actually'
    examples: [Portia explained that at most one inscription was true]
  - id: host-says
    kind: story
    match: '(?:<host>|she|he) (?:<says>|(?:tells|told) (?:the suitor|him|her))[,:]? {said:quote}'
    means: goes_on(said)
    examples: ['Portia says, "At most one inscription is true."']
  - id: host-says-unquoted
    kind: story
    match: '<host>(?: <says>[,:]?|:) {rest:rest}'
    means: goes_on(rest)
    fallback: true
    examples: ['Portia says at most one inscription is true']
  - id: makers-habits
    kind: story
    match: 'bellini (?:always|only) <writes> true <statements>(?: on his boxes)?(?:,? (?:and|while|but|whereas)|;) cellini (?:always|only)(?: <writes>)? false (?:<statements>|ones)(?: on his)?'
    means: goes_on("Every casket is made by Bellini or made by Cellini")
    examples: ['Bellini always writes true inscriptions, and Cellini always writes false ones']
  - id: makers
    kind: story
    match: '(?:each|every) box is <made> by (?:either )?bellini or (?:by )?cellini'
    means: goes_on("Every casket is made by Bellini or made by Cellini")
    examples: [Each casket was made by either Bellini or Cellini]
  - id: where-is-it
    kind: story
    match: '(?:which (?:box|one) (?:has|holds|contains|hides) <whose> prize|(?:where|in which box) is <whose> prize(?: hidden)?|which box is <whose> prize in|which (?:box|one) should (?:you|he|she|the suitor) (?:choose|pick|open))\?'
    means: asks
    examples: ['Which casket holds the portrait?']

  - id: is-the-portrait
    kind: query
    match: 'is <whose> prize in {s:subject[named single]}\??'
    means: 'asks_whether(is(s, holds("gems")))'
    examples: ['Is the portrait in the gold casket?']

  # ---- Inscriptions
  - id: made-by
    kind: property
    match: '(?:<made> by|the work of) {r:role}'
    means: role(r)
    examples: [Casket 2 is made by Bellini]
  - {id: odd-numbered, kind: property, match: odd-numbered, means: 'x => and(box(x), odd(place(x)))', features: [adjective], examples: [The portrait is in an odd-numbered casket]}
  - {id: even-numbered, kind: property, match: even-numbered, means: 'x => and(box(x), not(odd(place(x))))', features: [adjective], examples: [The portrait is in an even-numbered casket]}
  - id: her-portrait
    kind: prize
    match: "(?:her|my|portia's) prize"
    same_as: the prize
    examples: [Her portrait is not in this casket]
  # A premise has no casket of its own, so these stand for all the inscriptions there.
  - id: all-these-statements
    kind: group
    match: 'these {n:noun[plural statement]}'
    means: group_of(n)
    examples: [At most one of these inscriptions is true]
  - id: all-the-counted-statements
    kind: group
    match: '(?:the|these) {m:number} {n:noun[plural statement -qualified]}'
    given: 'of (?:the|these) (?:two|2)|three|four|five|six|[3-6]'
    means: so_many_here(m, n)
    examples: [At most one of the three inscriptions is true]
  - {id: them-inscriptions, kind: group, match: them, given: '<statements>', means: group_of(they_or(statement)), examples: ['There are three inscriptions, and one of them is true']}
  # "Two of them are true" may count inscriptions or caskets, and is read where the two agree.
  - {id: them-true, kind: group, match: them, given: 'them (?:is|are) (?:true|false)', unless: 'box|boxes|<statements>', means: group_of(they_or(statement)), examples: [One of them is true]}
  - id: maker-made
    match: '{r:role} <made> {s:subject[-any -either]}'
    means: is(s, role(r))
    examples: [Bellini made the gold casket]
  - id: same-maker
    kind: property
    match: '<made> by the same <maker> as {s:standard}'
    means: related(same_maker, s)
    examples: [This casket was made by the same maker as casket 2]
  - id: different-maker
    kind: property
    match: '<made> by a different <maker> (?:than|from) {s:standard}'
    means: related(not(same_maker), s)
    examples: [This casket was made by a different maker than casket 2]
  - id: made-fragment
    match: '{p:property[-nominal -adjective]}'
    given: '<made> by'
    means: p(my_box)
    features: [whole]
    examples: [Fashioned by the same maker as 2]
  - id: doubt-the-room
    match: '{_s:sentence}'
    given: '(?:you|we) are (?:not )?(?:standing |currently )?in|parlor|keys?'
    features: [whole]
    refuse: the story does not say where it takes place
    examples: [You are in the garden]
  - id: doubt-then-and-now
    match: '{_s:sentence}'
    given: 'currently|no longer'
    features: [whole]
    refuse: this speaks of two times, and the puzzle has one
    examples: ['The portrait is currently in the gold casket, but it was in the lead casket']
  - id: doubt-a-second-prize
    kind: prize
    match: '(?:the )?(?:gems|jewels|gemstones|diamonds|riches|treasure)'
    given: 'prize'
    refuse: that may be the portrait, or something else
    examples: ['The gold casket holds jewels, and the lead casket holds the portrait']
  - id: doubt-says-here
    kind: predicate
    match: '<claims> (?:that )?{_g:prize} <be> (?:not )?(?:in )?here'
    features: [reporting]
    refuse: '"here" may be this one, or the one that says so'
    examples: [The gold casket says that the portrait is here]
  - id: doubt-before-another-casket
    kind: direction
    match: '(?:before|after|preceding|following) {_s:subject[named box]}''s(?: <statement>)?'
    refuse: inscriptions on different caskets have no order
    examples: ['My inscription comes before the lead casket''s']
  - id: doubt-colour
    match: '{_s:sentence}'
    given: 'colou?rs?'
    features: [whole]
    refuse: gold and silver may or may not count as colours
    examples: [The silver casket mentions a colour]
