# How stories introduce their cast and report speech. A `story` phrase reads one whole sentence in the first pass,
# and means one of the acts below. What is said is read in the second pass, as a `sentence`.
version: 1
include: [english]

terms:
  - 'nothing_new: data'                           # a sentence that tells the solver nothing
  - 'together(first: data, second: data): data'
  - 'meets(who: text): data'                      # adds one to the cast
  - 'headcount(count: number): data'              # checked against the cast
  - 'says(who: text, what: text): data'
  - 'is_labelled(who: text, what: text): data'    # as `says`, and the rest of the line is said too
  - 'calls(value: text, plural: text): data'      # the story's own word for a value of an unknown
  - 'names_a_role(word: text): data'              # checked against the role words

kinds:
  story: data
  cast: data        # Ann, Bob and Cy
  speaker: text     # whoever stands before "says"
  plain_speech: text  # speech with no "that" or mark before it

fragments:
  says: 'says|said|claims|claimed|states|stated|asserts|asserted|declares|declared|remarks|remarked|notes|noted|comments|commented|mentions|mentioned|expresses|expressed|adds|added|replies|replied|answers|answered|responds|responded|announces|announced|insists|insisted|exclaims|exclaimed|whispers|whispered|shouts|shouted|explains|explained|observes|observed|reports|reported|proclaims|proclaimed|(?:tells|told) (?:you|us|me)|(?:says|said) to you|(?:is|was) heard (?:saying|to say)|reads'

wording:
  story_example: 'start with a sentence such as "You meet Ann and Bob.", and write speech as: Ann says, "Bob lies."'

phrases:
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
    match: '(?:then,? |next,? |finally,? |and |but )?{who:speaker} (?:then )?<says>[,:]? {what:quote}'
    means: says(who, what)
    examples: ['Ann says, "Bob lies."']
  - id: says-that
    kind: story
    match: '(?:then,? |next,? |finally,? |and |but )?{who:speaker} (?:then )?<says>(?: that|[,:]) {what:rest}'
    means: says(who, what)
    fallback: true
    examples: [Ann says that Bob lies]
  - id: says-plainly
    kind: story
    match: '{who:speaker} <says> {what:plain_speech}'
    means: says(who, what)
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
    match: '(?:according to|in a statement by|in the words of) {who:speaker}[,:] {what:rest}'
    means: says(who, what)
    examples: ['According to Ann, "Bob lies."']
  - id: in-words
    kind: story
    match: "in {who:speaker}'s words[,:] {what:rest}"
    means: says(who, what)
    examples: ['In Ann''s words: "Bob lies."']
  - id: as-put
    kind: story
    match: 'as {who:speaker} puts? it[,:] {what:rest}'
    means: says(who, what)
    examples: ['As Ann put it, "Bob lies."']
  - id: labelled
    kind: story
    match: '{who:speaker}: {what:rest}'
    means: is_labelled(who, what)
    fallback: true
    examples: ['Ann: Bob lies']
  - id: silent
    kind: story
    match: '{who:speaker} (?:says nothing|said nothing|(?:is|was|stays|stayed|remains|remained|keeps) (?:silent|quiet)|does not speak|is blank)'
    means: says(who, "")
    examples: [Ann says nothing]
