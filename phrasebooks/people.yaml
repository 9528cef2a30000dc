# Stories about people who each have a role: where they live, how they are met, and how they speak of each other.
# What each role means is left to the scene.
version: 1
include: [story]

wording:
  named: '{name}'
  forms_of_he: he him his himself
  forms_of_she: she her hers herself
  # After one of these, "he" may stand for each person in turn.
  quantifiers: every each any anyone anybody everyone everybody someone somebody nobody no whoever who all there
  # So it may after an article that starts a clause, as in "if a person lies, he is a knave".
  articles: a an one
  clause_openers: that if when and but or
  silent_help: say what they are, as in "Bob is a liar", or give them something to say
  # A name in neither list may be "he" or "she".
  women: >-
    abby ada agnes alice alison amelia amy angela ann anna anne annie aria ava barbara beatrice bella beth betty bonnie
    brenda carla carol caroline catherine charlotte chloe cindy claire clara cleo daisy debbie diana diane donna dora
    dorothy edith eleanor elena eliza elizabeth ella ellen emily emma erin eva eve fay fiona flora grace greta hannah
    helen holly ida irene iris isabella ivy jane janet jenny jessica jill joan judy julia julie karen kate laura lily
    linda lisa liz lucy maria marge margaret martha mary meg mia molly nancy nina nora olivia pam peggy penny rachel
    rita rose ruth sally sara sarah sofia sophia sophie sue susan tina vera victoria violet wendy zoe zoey
  men: >-
    abe adam alan albert alfred andrew arthur bart ben benjamin bert bill bob brian bruce carl charles colin dan daniel
    dave david dennis doug ed edward eric ethan frank fred gary george greg gus hal hank harold harry henry homer hugh
    ian isaac ivan jack jacob jake james jason jeff jim joe john joseph ken kevin larry leo liam louis lucas luke mark
    martin matt matthew michael mike ned neil nick noah oliver oscar owen paul pete peter philip ralph richard rob
    robert roger ron simon stan steve ted thomas tim tom tony victor walter william zack zed

kinds:
  role_word: data   # knights
  roles: data       # knights and knaves
  habit: data       # knights always tell the truth
  setting: data     # an island of knights and knaves
  party: data       # two natives, Ann and Bob
  question: data    # who is a knight and who is a knave

fragments:
  person: inhabitant|islander|native|person|resident|local|villager|individual|stranger
  people: inhabitants|islanders|natives|people|persons|residents|locals|villagers|individuals|strangers|men|women
  meet: meets?|met|encounters?|encountered|comes? across|came across|comes? upon|runs? into|sees?|(?:is|are) approached by
  visitor: you|we|i|(?:a|the) (?:visitor|traveller|traveler|stranger|tourist|logician|explorer)
  land: island|land|village|town|kingdom|country|planet|city
  far: certain|very special|special|remote|distant|strange|small|faraway|far-off|mysterious|fictional

phrases:
  # ---- The place and its roles
  - {id: role-word, kind: role_word, match: '{w:word}', means: names_a_role(w), fallback: true, examples: [You are on an island of knights and knaves]}
  - id: roles-two
    kind: roles
    match: '(?:either )?(?:an? |the )?{a:role_word},? (?:and|or) (?:an? |the )?{b:role_word}'
    means: together(a, b)
    examples: [An island is inhabited only by knights and knaves]
  - id: roles-list
    kind: roles
    match: '(?:either )?(?:an? |the )?{a:role_word}, {rest:roles}'
    means: together(a, rest)
    examples: ['An island is inhabited by knights, knaves and spies']
  - id: roles-with-habits
    kind: roles
    match: '{h:habit[conj]}'
    means: h
    examples: ['An island is inhabited by knights, who never lie, and knaves, who always lie']
  - id: setting
    kind: setting
    match: '(?:an?|the|this) (?:<far> )?<land>'
    means: nothing_new
    examples: [You are on an island]
  - id: setting-of
    kind: setting
    match: '{s:setting[-narrowed]},? (?:of|(?:that is |which is )?(?:inhabited|populated) (?:only |solely |entirely )?by) {r:roles}'
    means: together(s, together(r, lists_every_role))
    features: [narrowed]
    examples: [You are on the island of knights and knaves]
  - id: setting-where
    kind: setting
    match: '{s:setting},? (?:where|on which|in which) {h:habit}'
    means: together(s, h)
    features: [narrowed]
    examples: [There is an island where knights never lie]
  - id: you-are-there
    kind: story
    match: '(?:there is|(?:you|we) (?:are (?:on|in|visiting)|arrive (?:on|at|in)|land on|visit|find yourself (?:on|in))) {s:setting}'
    means: s
    examples: [You are on the island of knights and knaves]
  - id: while-there
    kind: story
    match: '(?:while )?(?:on|in|visiting) {s:setting}, {rest:rest}'
    means: together(together(s, in_general(rest)), goes_on(rest))
    fallback: true
    examples: ['On an island, you meet Ann and Bob']
  - id: while-there-briefly
    kind: story
    match: '(?:while )?(?:on|in|visiting) {s:setting} {t:story}'
    means: together(s, t)
    fallback: true
    examples: [On an island you meet Ann and Bob]
  - id: inhabited
    kind: story
    match: '{s:setting} is (?:(?:inhabited|populated) (?:only |solely |entirely )?by|home to) {r:roles}'
    means: together(s, together(r, lists_every_role))
    examples: [An island is inhabited only by knights and knaves]
  - id: kinds-of-people
    kind: story
    match: '(?:there (?:are|live)|(?:an?|the|this) <land> has) (?:only )?(?:two|three) (?:kinds|types|sorts) of (?:people|inhabitants|natives)[:,-] {r:roles}'
    means: together(r, lists_every_role)
    examples: ['There are two kinds of people: knights and knaves']
  - id: everyone-is-either
    kind: habit
    match: '(?:everyone|everybody|(?:every|each)(?: <person>| one| of them)?)(?: here| there| (?:on|of) the island)? is {r:roles}'
    means: together(r, lists_every_role)
    examples: [Everyone is either a knight or a knave]
  - id: habits
    kind: habit
    match: '{a:habit[-conj]}(?:,? (?:and|while|but|whereas)|[,;]) {b:habit}'
    means: together(a, b)
    features: [conj]
    examples: ['Knights always tell the truth, and knaves always lie']
  - {id: habit, kind: story, match: '{h:habit}', means: h, examples: [Knights never lie]}

  # ---- Who is there
  - {id: party, kind: party, match: '{c:cast}', means: c, examples: [You meet Ann and Bob]}
  - id: party-counted
    kind: party
    match: '(?:a group of |only )?{n:number} (?:of (?:the|its) )?(?:<person>|<people>|of them)'
    means: headcount(n)
    features: [bare]
    examples: [You meet two people]
  - id: party-named
    kind: party
    match: '{p:party[bare]}(?:[:,-]|,? (?:named|called)|,? whom we (?:will )?call)? {c:cast}'
    means: together(p, c)
    examples: ['You meet two inhabitants: Ann and Bob']
  - id: party-of-roles
    kind: party
    match: '{p:party}[,-]? each (?:of whom is|of them|one)? {r:roles}'
    means: together(p, together(r, lists_every_role))
    examples: ['There are two people, Ann and Bob, each of whom is either a knight or a knave']
  - id: party-there
    kind: party
    match: '{p:party},? (?:on|in|of|from) {s:setting}'
    means: together(p, s)
    like: p
    examples: [You meet Ann and Bob on the island]
  - {id: you-meet, kind: story, match: '<visitor> <meet> {p:party}', means: p, examples: [You meet Ann and Bob]}
  - id: there-are-people
    kind: story
    match: '(?:there (?:are|were)|we have|consider|before you stand) {p:party}'
    means: p
    examples: ['We have three people: Ann, Bob and Cy']
  - id: people-appear
    kind: story
    match: '{p:party}[,-]? (?:(?:approach|come up to|stand before|greet) you|(?:are|were) standing (?:together|before you|by the road|in a garden|together in a garden))'
    means: p
    examples: ['Two natives, Ann and Bob, approach you']
  - id: people-live
    kind: story
    match: '{c:cast} (?:are (?:both |all |two |three )?<people> (?:of|on)|live (?:on|in)) {s:setting}'
    means: together(c, s)
    examples: [Ann and Bob are natives of the island]

  # ---- The question
  - id: question
    kind: story
    match: '(?:(?:can you |can we )?(?:determine|tell|work out|figure out|decide|say)|can it be determined)? {q:question}\??'
    means: together(asks, q)
    examples: ['Can you tell who is who?']
  - id: who-is-which
    kind: question
    match: '(?:who|which(?: one)?) is (?:an?|the) {r:role_word}'
    means: r
    examples: ['Who is a knight?']
  - id: who-are-which
    kind: question
    match: '(?:who|which) are (?:the )?{r:role_word}'
    means: r
    examples: ['Who are the knights?']
  - id: how-many
    kind: question
    match: 'how many (?:of them are )?{r:role_word}(?: are there)?'
    means: r
    examples: ['How many knights are there?']
  - id: questions
    kind: question
    match: '{a:question[-conj]}(?:,|,? and) {b:question}'
    means: together(a, b)
    features: [conj]
    examples: ['Who is a knight and who is a knave?']
  - id: who-is-who
    kind: question
    match: '(?:who|which) is (?:who|what|which|lying|telling the truth)|what (?:are they|they are|is each(?: of them| one)?|each(?: of them| one)? is)'
    means: nothing_new
    examples: ['Who is who?']
  - {id: what-are, kind: question, match: 'what (?:are|is) {c:cast}', means: asks_about(c), examples: ['What are Ann and Bob?']}
  - {id: what-they-are, kind: question, match: 'what {c:cast} (?:are|is)', means: asks_about(c), examples: ['Can you tell what Ann is?']}
  - id: is-which
    kind: question
    match: 'is {c:cast} {r:roles}'
    means: together(asks_about(c), r)
    examples: ['Is Ann a knight or a knave?']
  - id: what-are-if
    kind: story
    match: 'what are {c:cast},? if {rest:rest}'
    means: together(together(asks_about(c), supposes), goes_on(rest))
    examples: ['What are Ann and Bob if Ann says "Bob lies"?']

  - id: who-is-the
    kind: query
    match: '(?:<find_out> )?(?:who|which(?: one| of them)?) (?:is|was) the {n:noun[box -plural]}\??'
    means: asks_who(n)
    examples: ['Who is the knight?']

  # ---- What they say
  - id: person-named
    kind: subject
    match: '{m:member}'
    means: the_one(m)
    features: [named, definite, single, box]
    examples: [Ann is a knight]
  - id: he-or-she
    kind: subject
    match: he|himself
    means: the_one(referent("he"))
    features: [named, definite, single, box]
    examples: [Bob is a knight and he lies]
  - id: she
    kind: subject
    match: she|herself
    means: the_one(referent("she"))
    features: [named, definite, single, box]
    examples: [Ann is a knight and she lies]
  - id: him
    kind: subject
    match: him
    means: as_object(the_one(referent("he")))
    features: [named, definite, single, box]
    examples: [Nobody but him lies]
  - id: her
    kind: subject
    match: her
    means: as_object(the_one(referent("she")))
    features: [named, definite, single, box]
    examples: [Nobody but her lies]
  - {id: owner-its, kind: owner, match: 'his(?: own)?', means: 'the_one(referent("he"))', features: [single], examples: [Bob is a knight and his statement is true]}
  - {id: owner-her, kind: owner, match: 'her(?: own)?', means: 'the_one(referent("she"))', features: [single], examples: [Ann is a knight and her statement is true]}
  # A person is never "it", so on its own "it" is what was just said.
  - id: it
    kind: subject
    match: it|itself
    means: k => and(statement(it), k(it))
    features: [named, definite, single, pronoun, refers_back]
    examples: ["Bob's statement is true and it is not false"]
  - {id: it-is-so, match: '(?:it|this) {p:predicate}', unless: 'is (?:true|false|untrue|correct|incorrect|wrong)', same_as: 'that {p}', features: [whole], examples: ["It's a lie"]}
  - id: so-many-again
    kind: topic
    match: '{d:determiner[counting]}'
    means: k => d(counted_again(k, those_or_all, and(box, x => awaited)))(k)
    fallback: true
    features: [may_refer_back]
    examples: [One is a knight and one is a knave]
  - id: only-so-many-again
    kind: topic
    match: '(?:only|just) {n:number}'
    means: k => so_many(equal(n), counted_again(k, those_counted, and(box, x => awaited)))(k)
    features: [may_refer_back]
    examples: [Only one is a knight]
  # The grammar takes this "he" for Ann, so a rival meaning has the sentence refused where that matters.
  - id: named-and-he
    kind: subject
    match: '(?:both )?{m:member} and (?:he|she)'
    means: by_name(and(the_one(m), this_box))
    features: [conj, plural]
    examples: [Ann and he are knights]
  - {id: person, kind: noun, match: person|individual, means: box, features: [box], examples: [Every person is a knight]}
  - id: people
    kind: noun
    match: people|persons|individuals
    means: box
    features: [box, plural]
    examples: [Two people are knights]
  # "All islanders" takes in more than the cast, but "both islanders" does not.
  - id: these-people
    kind: noun
    match: inhabitants|islanders|natives|residents|locals|villagers|strangers
    given: '(?:both|these|the two|the three|all three|other) <people>'
    means: box
    features: [box, plural]
    examples: [Both natives are knights]
  - id: among-us
    kind: property
    match: '(?:among|amongst) us|here|present'
    means: box
    examples: [There is one knight among us]
  - id: everyone
    kind: subject
    match: '(?:everyone|everybody)(?: here)?'
    same_as: every person
    examples: [Everyone is a knave]
  - id: everyone-who
    kind: subject
    match: '(?:everyone|everybody) who {p:predicate[-conj -disj]}'
    same_as: 'every person who {p}'
    examples: [Everyone who is a knave lies]
  - id: everyone-else
    kind: subject
    match: '(?:everyone|everybody) else'
    same_as: every other person
    features: [may_refer_back]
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
  - id: not-everyone
    kind: subject
    match: 'not (?:everyone|everybody)(?: here)?'
    same_as: not every person
    examples: [Not everyone is a knave]
  - id: nobody-else
    kind: subject
    match: '(?:nobody|no one) else(?: here)?'
    same_as: no other person
    features: [may_refer_back]
    examples: ['Bob is a knight, and nobody else is']
  - {id: someone-else, kind: subject, match: '(?:someone|somebody) else', same_as: another person, examples: [Someone else is a knave]}
  - id: sweeping-everyone
    kind: sweeping
    match: '(?:everyone|everybody)(?: here)?'
    same_as: every person
    examples: [Everyone but me is a knave]
  - id: sweeping-nobody
    kind: sweeping
    match: '(?:nobody|no one)(?: here)?'
    same_as: no person
    examples: [No one here but Cy is a knave]
  - id: about-someone
    kind: about_any
    match: '(?:someone|somebody|anyone|anybody)(?: here)? {p:predicate[-conj -disj]}'
    means: then => then(box, said_of(p))
    features: [indefinite]
    examples: ['If someone is a knave, he lies']
  - id: role
    kind: noun
    match: '{r:role}'
    means: role(r)
    features: [box, narrowed, adjective]
    like: r
    examples: [Ann is a knight]
  - id: the-group
    kind: group
    match: 'the (?:group|party)'
    means: group_of(box)
    examples: [Exactly one of the group is a knight]
  - id: doubt-the-first-person
    kind: noun
    match: '(?:first|second|third|last) (?:one|<person>)'
    features: [box, narrowed, adjective]
    refuse: that may go by the order in which they are named, or in which they speak
    examples: [The first one is lying]
  # Among three, "both of us" does not say which two. These rivals then disagree with the usual meaning, which
  # counts, and so the sentence is refused.
  - {id: we-both, kind: float, match: both, given: we, means: all, examples: [We are both knaves]}
  - {id: neither-of-us, kind: determiner, match: 'neither(?: one)?', given: of (?:us|them), means: none, examples: [Neither of us is a knave]}
  - {id: we-two, kind: group, match: '(?:both|the two) of us|(?:we|us) two', means: group_of(us_set), examples: [Both of us are knaves]}
  - id: doubt-before-someone
    kind: direction
    match: '(?:before|after|preceding|following) {_s:subject[named]}'
    unless: '<statement>'
    refuse: that may go by the order in which they are named, or in which they speak
    examples: [The person before me is a knave]
  - id: doubt-a-true-role
    kind: noun
    match: '(?:true|false) {_r:role}'
    features: [box, narrowed, adjective]
    refuse: '"true" and "false" may speak of what they say, or of whether they are one'
    examples: [Bob is a true knave]
  - id: doubt-this-person
    kind: subject
    match: 'this (?:one|<person>)'
    features: [named, definite, single, box]
    refuse: that may be the speaker, or someone who is pointed at
    examples: [This one is a knave]
  - id: doubt-one-of-us
    match: '{_s:sentence}'
    given: '(?:is|am|are|not) one of (?:us|them)'
    unless: 'there is'
    features: [whole]
    refuse: that may mean one of those here, or of the same kind
    examples: [Bob is one of us]
  - id: doubt-the-first-people
    match: '{_s:sentence}'
    given: '(?:first|last) (?:two|three)'
    unless: '<statements>'
    features: [whole]
    refuse: that may go by the order in which they are named, or in which they speak
    examples: [The first two people are lying]
  - id: doubt-another-one
    match: '{_s:sentence}'
    given: 'is (?:another|no other) one'
    features: [whole]
    refuse: '"one" may be any person, or one of the role just named'
    examples: ['Bob is a knight, and there is another one']
  - id: doubt-between-you-and-me
    match: '{_s:sentence}'
    given: 'between you and me'
    features: [whole]
    refuse: that may be an aside, or may speak of two people
    examples: ['Between you and me, Bob is a knight']
  - id: doubt-in-the-middle
    kind: property
    match: '(?:in|at|on) the {_r:rank[-plural]}'
    unless: '<statement>|<statements>'
    features: [position]
    refuse: the story does not say where people stand
    examples: [Bob is in the middle]
  - id: doubt-the-last-knight
    kind: noun
    match: '{_r:rank} {_n:role}'
    features: [box, ranked, narrowed, adjective]
    refuse: that may go by the order in which they are named, or in which they speak
    examples: [Bob is the last knight]
