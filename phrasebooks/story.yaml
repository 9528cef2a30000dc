# How stories introduce their cast and report speech. A `story` phrase reads one whole sentence in the first pass,
# and means one of the acts below. What is said is read in the second pass, as a `sentence`.
version: 1
include: [narration]

terms:
  - 'nothing_new: data'                           # a sentence that tells the solver nothing
  - 'together(first: data, second: data): data'
  - 'meets(who: text): data'                      # adds one to the cast
  - 'asks_about(cast: data): data'                # those whom a question names must be in the cast
  - 'goes_on(rest: text): data'                   # the rest is read as a sentence of its own
  - 'headcount(count: number): data'              # checked against the cast
  - 'says(who: text, what: text): data'
  - 'reports(who: text, what: text): data'        # as `says`, after "that"
  - 'says_unquoted(who: text, what: text): data'  # as `says`, and it is not plain who says the rest of the line
  - 'heading(who: text): data'                    # what is said follows on the next lines
  - 'is_labelled(who: text, what: text): data'    # as `says`, and the rest of the line is said too
  - 'calls(value: text, plural: text): data'      # the story's own word for a value of an unknown
  - 'also_calls(value: text, plural: text): data' # a word for it that any story may use beside its own
  - 'starts_over: data'                           # takes back what came before, so nothing may have
  - 'supposes: data'                              # a second supposition may replace the first, and so is refused
  - 'in_general(rest: text): data'                # the rest speaks of the whole place, and must be no premise
  - 'echoes(who: text): data'                     # says what the last speaker said
  - 'everyone_speaks: data'                       # checked against the speeches
  - 'gives_trait(who: text, word: text): data'    # `has_trait(word)` then holds of them
  - 'lists_every_role: data'                      # checked against the scene's roles
  - 'names_a_role(word: text): data'              # checked against the role words

kinds:
  cast: data        # Ann, Bob and Cy
  speaker: text     # whoever stands before "says"
  label: text       # whoever stands before a colon
  saying: data      # says, makes the following statement
  narrators_remark: data  # the end of reported speech, where that may be the story's own remark
  portion: determiner  # all three, none
  plain_speech: text  # speech with no "that" or mark before it

fragments:
  verdict: 'is (?:not )?(?:right|wrong|correct|mistaken|true|false|lying|telling the truth|a lie)|(?:never |always )?(?:lies|tells the truth)'
  says: 'says|said|claims|claimed|states|stated|asserts|asserted|declares|declared|remarks|remarked|notes|noted|comments|commented|mentions|mentioned|expresses|expressed|adds|added|replies|replied|answers|answered|responds|responded|announces|announced|insists|insisted|exclaims|exclaimed|whispers|whispered|shouts|shouted|explains|explained|observes|observed|reports|reported|proclaims|proclaimed|(?:tells|told) (?:you|us|me)|(?:says|said) to you|(?:is|was) heard (?:saying|to say)|reads|read|continues|continued|retorts|retorted|counters|countered|chimes in|speaks up|pipes up'

wording:
  story_example: 'start with a sentence such as "You meet Ann and Bob.", and write speech as: Ann says, "Bob lies."'
  # What can join two speeches in one sentence.
  joiners: and but while whereas then yet though although ; ,
  # What may start the story's own words as those do, but cannot join two speeches.
  alternatives: or
  # A reply with the first of these and none of the second may not speak of the whole cast.
  we: we
  everyone: all three four five
  # In a reply, this may set aside whoever was just named, and not the speaker.
  else: else
  # After a premise with one of these, "them" may be those that it spoke of.
  singling_out: there some two three
  # These pick out no one group, so a later "them" cannot be settled.
  vague_counts: some several many most
  # A speech with one of these may report what someone said outside the story.
  reporting: claims claimed claim said told
  # As a speaker's second sentence, one with this may be a reply still.
  replying: that
  # In a premise, these may pass over someone who says nothing.
  speakers_only: them they lying telling speaking lies lie tells tell
  # Words that have a capital only at the start of a sentence, so a line that starts with one is no wrapped line.
  openers: the this these there at exactly only no none all both each every one two if either neither it we yet however in altogether overall
  # Words that stand where a role could, as in "two always lie", and are none.
  not_roles: men women ladies gentlemen males females boys girls some most many few one two three four five six rest other first second third last people
  # Someone who is only spoken of is known by a capital, and by a word of each of these lists on either side.
  before_names: of and or nor but if then that either neither both ,
  after_names: lies lie tells tell is are all and or nor ,
  # A name of several words does not start with one of these.
  not_first_names: >-
    today yesterday tomorrow tonight only even also sometimes often usually afterwards earlier meanwhile suppose supposing
    assume assuming imagine recall remember consider given
  # Words that stand where a name could, and are none.
  not_names: >-
    i you he she it we they everyone everybody someone somebody nobody anyone each all both neither none another
    the this that who what if maybe perhaps not never others question answer solution puzzle problem title example

phrases:
  # ---- Openings
  - id: story-opening
    kind: story
    match: '(?:then|next|finally|and|but|now|again|so|later|one day|this time|in this (?:problem|puzzle|question)),? {rest:rest}'
    means: goes_on(rest)
    examples: ['Then Ann says, "Bob lies."']
  - id: story-supposing
    kind: story
    match: 'suppose(?: that)?,? {rest:rest}'
    means: together(supposes, goes_on(rest))
    examples: ['Suppose Ann says, "Bob lies."']
  - id: story-instead
    kind: story
    match: '(?:suppose,? instead|(?:but|now|but now),? (?:suppose|assume)),?(?: that)? {rest:rest}'
    means: together(starts_over, goes_on(rest))
    examples: ['Suppose instead that Ann says, "Bob lies."']
  - id: story-fact
    kind: story
    match: '(?:(?:rules?|hint|note|fact|premise|given|question|puzzle|problem):|(?:you|we) (?:also )?(?:know|are told|are given|learn)(?: that|:)?|it is (?:known|given) that|(?:remember|note|assume)(?: that|[,:])) {rest:rest}'
    means: goes_on(rest)
    examples: ['Hint: exactly one of them is a knight']
  - id: statements-follow
    kind: story
    match: '(?:they|(?:the|these) (?:two|three|four|five)) (?:makes?|made|say|said) (?:the following|these)(?: <statements>)?:?|they (?:say|said):'
    means: nothing_new
    examples: ['They make the following statements:']
  - id: their-statements-follow
    kind: story
    match: '{c:cast[conj]} (?:each )?(?:make|made|say|said) (?:the following|these)(?: <statements>)?:?'
    means: asks_about(c)
    examples: ['Ann and Bob make the following statements:']

  # ---- Who says what
  - {id: label, kind: label, match: '{who:speaker}', means: who, examples: ['Ann: Bob lies']}
  - {id: saying, kind: saying, match: '(?:then |also )?<says>', means: nothing_new, examples: ['Ann adds, "Bob lies."']}
  - id: saying-at-length
    kind: saying
    match: '(?:makes|made|says|said) (?:the following|this|these|the)(?: <statement>| <statements>)?'
    means: nothing_new
    examples: ['Ann makes the following statement: "Bob lies."']
  - {id: speaker, kind: speaker, match: '{who:name}', means: who, examples: ['Ann says, "Bob lies."']}
  - {id: cast-one, kind: cast, match: '{who:name}', means: meets(who), examples: [You meet Ann]}
  - id: cast-and
    kind: cast
    match: '{who:name},? and {last:name}'
    means: together(meets(who), meets(last))
    features: [conj]
    examples: [You meet Ann and Bob]
  - id: cast-list
    kind: cast
    match: '{who:name}, {rest:cast}'
    means: together(meets(who), rest)
    features: [conj]
    examples: ['You meet Ann, Bob and Cy']
  - id: says-quote
    kind: story
    match: '{who:speaker} {_says:saying}[,:]? {what:quote}'
    means: says(who, what)
    examples: ['Ann says, "Bob lies."']
  - id: says-two-quotes
    kind: story
    match: '{who:speaker} {_says:saying}[,:]? {first:quote},? and (?:then |also )?{second:quote}'
    means: together(says(who, first), says(who, second))
    examples: ['Ann says "Bob lies" and "Cy lies".']
  - id: says-that
    kind: story
    match: '{who:speaker} {_says:saying} that {what:rest}'
    means: reports(who, what)
    fallback: true
    # One who reads something does not assert it. And "she is lying" may answer the last speaker.
    unless: 'reads? that|that s?he (?:is lying|lied|is wrong|is mistaken)|, honestly'
    examples: [Ann says that Bob lies]
  - id: says-unquoted
    kind: story
    match: '{who:speaker} {_says:saying}[,:] {what:rest}'
    means: says_unquoted(who, what)
    fallback: true
    unless: '<says> , (?:honestly|truthfully|truly|frankly)'
    examples: ['Ann says: Bob lies']
  - id: says-below
    kind: story
    match: '{who:speaker} {_says:saying}:'
    means: heading(who)
    examples: ['Ann says:']
  - {id: heading, kind: story, match: '{who:label}:', means: heading(who), examples: ['Ann:']}
  - id: says-plainly
    kind: story
    match: '{who:speaker} <says> {what:plain_speech}'
    means: reports(who, what)
    unless: '<says> (?:honestly|truthfully|truly|frankly)'
    fallback: true
    examples: [Ann says Bob lies]
  - id: plain-speech
    kind: plain_speech
    match: '{what:rest}'
    means: what
    fallback: true
    examples: [Ann says Bob lies]
  - id: quote-says
    kind: story
    match: '{what:quote},? {who:speaker} <says>'
    means: says(who, what)
    examples: ['"Bob lies," Ann said.']
  - id: quote-says-who
    kind: story
    match: '{what:quote},? (?:<says>|-) {who:speaker}'
    means: says(who, what)
    examples: ['"Bob lies," said Ann.']
  - id: according-to
    kind: story
    match: '(?:according to|in a statement by|in the words of) {who:speaker}[,:] {what:quote}'
    means: says(who, what)
    examples: ['According to Ann, "Bob lies."']
  - id: according-to-unquoted
    kind: story
    match: '(?:according to|in a statement by|in the words of) {who:speaker}[,:] {what:rest}'
    means: reports(who, what)
    fallback: true
    # Unlike after "says that", this may be whoever was spoken of before.
    unless: '[,:] s?he'
    examples: ['According to Ann, Bob lies']
  - id: in-words
    kind: story
    match: "in {who:speaker}'s words[,:] {what:quote}"
    means: says(who, what)
    examples: ['In Ann''s words: "Bob lies."']
  - id: in-words-unquoted
    kind: story
    match: "in {who:speaker}'s words[,:] {what:rest}"
    means: says_unquoted(who, what)
    fallback: true
    examples: ['In Ann''s words: Bob lies']
  - id: as-put
    kind: story
    match: 'as {who:speaker} puts? it[,:] {what:quote}'
    means: says(who, what)
    examples: ['As Ann put it, "Bob lies."']
  - id: as-put-unquoted
    kind: story
    match: 'as {who:speaker} puts? it[,:] {what:rest}'
    means: says_unquoted(who, what)
    fallback: true
    examples: ['As Ann put it, Bob lies']
  - id: labelled-quote
    kind: story
    match: '{who:label}[:-] {what:quote}'
    means: says(who, what)
    examples: ['Ann: "Bob lies."']
  - id: labelled
    kind: story
    match: '{who:label}: {what:rest}'
    means: is_labelled(who, what)
    fallback: true
    examples: ['Ann: Bob lies']
  - id: silent
    kind: story
    match: '{who:speaker} (?:says nothing|said nothing|(?:is|was|stays|stayed|remains|remained|keeps) (?:silent|quiet)|(?:does|did) not (?:speak|say anything)|makes no <statement>|is blank|(?:has|bears) no <statement>)'
    means: says(who, "")
    examples: [Ann says nothing]
  - id: so-says
    kind: story
    match: '(?:so|as) (?:does|did|says|said) {who:speaker}'
    means: echoes(who)
    examples: [So does Cy]
  - id: says-so-too
    kind: story
    match: '{who:speaker} (?:(?:says|said|claims|claimed) (?:so too|so as well|the same(?: thing)?|likewise)|agrees|agreed|concurs)'
    means: echoes(who)
    examples: [Cy says the same]
  # Endings of reported speech that may be the story's own words. A sentence with one is refused.
  - id: narrators-remark
    kind: narrators_remark
    match: '(?:;|, (?:but|yet|though|although|while|whereas|however|who|which)|although|though|(?:,|but|and|, and) (?:in fact|in truth|in reality|actually|really|of course|we know|you know)) {_rest:rest}'
    means: nothing_new
    examples: [', but Bob is a knave']
  - id: narrators-verdict
    kind: narrators_remark
    match: '(?:, (?:and|but)|but|yet) (?:he|she|that|this|it|his|her|its) {_rest:rest}'
    means: nothing_new
    examples: [but she is wrong]
  - id: narrators-short-verdict
    kind: narrators_remark
    match: '(?:and|but|yet)(?: he| she| that| this| it| this <statement>)? <verdict>'
    means: nothing_new
    examples: [and she is wrong]
  - id: narrators-verdict-by-name
    kind: narrators_remark
    match: ', and {_who:name} <verdict>'
    means: nothing_new
    examples: [', and Ann is telling the truth']
  - id: narrators-contrast
    kind: narrators_remark
    match: '(?:,? (?:and|but|yet)|,) {_who:name} (?:does|did)(?: not)?'
    means: nothing_new
    examples: [but Cy does not]
  - id: narrators-agreement
    kind: narrators_remark
    match: ', and {_who:name} is'
    means: nothing_new
    examples: [', and Bob is']
  - id: narrators-echo
    kind: narrators_remark
    match: ',? (?:and so|as) do {_rest:rest}'
    means: nothing_new
    examples: [', and so do Bob and Cy']
  - id: narrators-comparison
    kind: narrators_remark
    match: ', (?:just )?(?:un)?like {_who:name}'
    means: nothing_new
    examples: [', unlike Cy']
  - id: narrators-next-verb
    kind: narrators_remark
    match: '(?:,? (?:and|but|yet))(?: also| then| he| she| it)? (?:<says>|denies|admits) {_rest:rest}'
    means: nothing_new
    examples: [but denies that Cy lies]
  - id: narrators-next-speech
    kind: narrators_remark
    match: ',? (?:and|but|or|while|whereas) {_rest:rest}'
    given: '<claims>|said|claimed|told|indeed|actually|really|in fact'
    means: nothing_new
    examples: [', and the others claim that Cy lies']

  # ---- What a story says of everyone. Of two rival meanings, a premise takes the one that needs no speaker, and a
  # speech is refused unless they agree.
  - {id: them-all, kind: group, match: them, means: they_again(box), features: [pronoun, refers_back], examples: [Exactly one of them is lying]}
  - id: them-but-me
    kind: group
    match: them
    means: they_again(and(box, apart(my_box)))
    features: [pronoun, refers_back]
    examples: [Exactly one of them is lying]
  - id: the-above
    kind: subject
    match: 'the above(?: <statement>| one)?'
    means: the(said_before)
    features: [definite, single]
    plain: the statement directly before this one
    examples: [The above statement is false]
  # Beside the reading that is false when there is none, since in a story that may be another speaker's.
  - id: the-adjacent-statement
    kind: subject
    match: 'the {n:noun[statement -narrowed -plural]} {d:direction}'
    means: >-
      k => presuming("its speaker makes no statement there", exists(and(n, d(just_before))), the(and(n, d(just_before)))(k))
    features: [definite, single]
    examples: [The statement above is false]
  # Beside the reading that is false when there is none, since a writer may count "P and that Q" as two.
  - id: the-ranked-statement-of
    kind: subject
    match: '{o:owner[single]} {r:rank} <statement>'
    means: >-
      k => o(x => presuming("its speaker makes no such statement", exists(r(statement_of(x))), the(r(statement_of(x)))(k)))
    features: [definite, single]
    examples: [My first statement is true]
  - id: doubt-this-as-a-reply
    kind: pointer
    match: this
    refuse: '"this" may be what was just said, or what follows'
    examples: ['This is false: Bob lies']
  # As a reply, this speaks of what was just said. Its other sense speaks of the speaker, or of itself.
  - id: it-is-true
    match: '(?:it|this) is {p:property[adjective]}'
    given: 'true|false|untrue|correct|incorrect|wrong'
    same_as: 'that is {p}'
    features: [whole]
    examples: ["It's true"]
  - id: and-that
    match: '{a:sentence[-whole]},? (?:and|but)(?: also)? that {b:sentence[-whole]}'
    means: and_also(a, b)
    features: [whole]
    plain: '({a}) and ({b})'
    unless: '<claims>|said|claimed|told|tell you|(?:case|true|false|know) that'
    examples: [Ann lies and that Bob lies]
  - id: or-that
    match: '(?:either )?{a:sentence[-whole]},? or that {b:sentence[-whole]}'
    means: or_else(a, b)
    features: [whole]
    plain: '({a}) or ({b})'
    unless: '<claims>|said|claimed|told|tell you|(?:case|true|false|know) that'
    examples: [Ann lies or that Bob lies]
  - id: bracketed
    match: '\( {s:sentence} \)'
    means: s
    plain: '({s})'
    examples: ['(Ann lies or Bob lies) and Cy lies']
  - id: all-so-many-named
    kind: subject
    match: 'all {n:number} of {s:names[conj]}'
    means: 'k => presuming("there are not just so many of them", equal(count(s), n), group_of(s)(all)(k))'
    features: [plural]
    examples: ['All three of Ann, Bob and Cy are lying']
  - {id: portion, kind: portion, match: '{d:determiner[counting]}', means: d, examples: ['Exactly one of Ann, Bob and Cy lies, or none of them']}
  - {id: no-portion, kind: portion, match: none, means: none, examples: ['Exactly one of Ann, Bob and Cy lies, or none of them']}
  - {id: only-portion, kind: portion, match: 'only {n:number}', means: exactly(n), examples: ['None of Ann, Bob and Cy lies, or only one of them']}
  - id: whole-portion
    kind: portion
    match: 'all {n:number}'
    means: 's => k => presuming("there are not just so many of them", equal(count(s), n), all(s)(k))'
    examples: ['Exactly one of Ann, Bob and Cy lies, or all three of them']
  - id: so-many-or-so-many
    match: '(?:either )?{d:portion} of {s:names[conj]} {p:predicate[-conj -disj -negated -reporting]},? or {e:portion} of them'
    means: either(d(s)(said_of(p)), e(s)(said_of(p)))
    features: [whole]
    examples: ['Either exactly two of Ann, Bob and Cy tell the truth or none of them']
  - id: sum
    match: '{a:number} (?:plus|\+) {b:number} (?:is|equals|makes|=) {c:number}'
    means: equal(plus(a, b), c)
    examples: [Two plus two is five]
  - id: doubt-statements-before
    match: '{_s:sentence}'
    given: '(?:<statements>|(?:every|each|no|any|one|a) <statement>) (?:above|before|below|after)|(?:above|previous|preceding|following|earlier) <statements>'
    features: [whole]
    refuse: that may be the speaker's own statements, or everyone's
    examples: [Every statement before mine is true]
