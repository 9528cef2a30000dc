# What a story has beside its speeches: its question, its instructions and its scenery. docs/stories.md gives the policy.
version: 1
include: [english]

terms:
  # Acts of the first pass, as in story.yaml.
  - 'asks: data'                  # a question for the scene's answer, unless a `query` phrase reads it
  - 'asks_further: data'          # a question that a `query` phrase must read
  - 'instructs: data'             # says how to answer, and is set aside
  - 'goes_on_instructing: data'   # the same, but only after the closing question
  - 'scenery: data'               # is set aside
  # What a question asks. Each possible reply is tried as one of the cast, or as a number.
  - 'asks_whether(p: claim): thing -> amount = x => n => p'
  - 'asks_could(p: claim): thing -> amount = x => n => p'
  - 'asks_of_each(s: set): thing -> amount = x => n => s(x)'   # a yes or no for each whom the question names
  - 'asks_who(s: set): thing -> amount = x => n => s(x)'
  - 'asks_who_must(s: set): thing -> amount = x => n => s(x)'
  - 'asks_for_least: thing -> amount = x => n => yes'
  - 'asks_for_most: thing -> amount = x => n => yes'
  - 'asks_which(s: set): thing -> amount = x => n => exists(y => and(statement(y), equal(place(y), n), s(y)))'
  - 'asks_how_many(s: set): thing -> amount = x => n => equal(count(s), n)'
  - 'asks_for_value(m: thing): thing -> amount = x => n => yes'   # the answer's value for the one who is named
  - 'asks_for_solutions: thing -> amount = x => n => yes'

kinds:
  story: data
  query: thing -> amount

fragments:
  find_out: 'can it be determined|(?:please )?(?:(?:can|could) (?:you|we) )?(?:determine|tell(?: me| us)?|work out|figure out|find(?: out)?|decide|say|give|compute|state)'
  sample_replies: '(?:(?:yes|no|unknown|or|,|\x3c|\x3e) ?)+'
  solutions: '(?:possible |consistent |different )?solutions'

wording:
  'yes': 'yes'
  'no': 'no'
  unknown: unknown
  nobody: none
  cast_told: 'the cast is {cast}'
  pick_told: 'there is one {name}'
  host_told: 'what is said by "{words}" is true'
  deed_told: '"did it" stands for "{words}"'
  proviso_told: 'no sentence that is set aside overturns the rest'
  values_told: 'each is one of these: {values}'
  # An instruction with this makes one question of several for a yes or no.
  list_words: list
  # These bring in a premise inside a question.
  condition_words: if given assuming supposing
  after_condition_words: that
  question_starts: then who which what where how is are was were does do did can could in on
  # A sentence that cannot be read is scenery only if it has none of these, and no word of a statement or the question.
  # They speak of the cast, truth, speech, number, denial, reversal, exception, correction, likeness, time and place.
  # The letters mark options.
  bearing_words: >-
    b c d accusation accusations allegation allegations baseless groundless unfounded remark proves prove proved
    he she they him her them his hers their theirs himself herself themselves i me my mine we us our one ones everyone
    everybody anyone anybody someone somebody nobody everything anything each every all any both either neither none
    some several many most few fewer more less half only just alone sole single other others another else rest whoever
    who whom whose which whichever whatever these those people person man woman men women pair couple trio group majority
    minority nothing twice once odd even number exactly
    true truth truths truthful truthfully truly false falsely falsehood falsehoods untrue lie lies lied lying liar liars
    fib fibs fibbed fibbing honest honestly honesty dishonest sincere deceive deceives deceit deceitful trust trusted
    trustworthy reliable unreliable believe believed right wrong correct incorrect mistaken mistake accurate fake forged
    forgery joke joking pretend pretends pretending bluff bluffing trick guilty innocent confess confessed confesses
    say says said saying speak speaks spoke speaking spoken tell tells told telling claim claims claimed answer answers
    answered reply replies replied word words statement statements sentence sentences sign signs label labels notice
    inscription inscriptions written wrote write nod nods nodded agree agrees agreed disagree disagrees disagreed deny
    denies denied silent yes mean means meant meaning language rule rules law role roles habit habits kind kinds type types
    zero two three four five six seven eight nine ten eleven twelve dozen first second third fourth fifth last
    no not never nor without cannot always sometimes ever impossible must
    opposite opposites reverse reversed reverses backwards inverted invert swap swaps swapped switch switches switched
    exchange exchanged change changes changed flip flips flipped upside topsy-turvy contrary mirror moved shuffled
    except unless but however although though yet instead otherwise apart besides if also too
    actually really correction sorry oops edit typo ignore disregard forget retract retracts withdrawn cancelled above
    same alike different differ similar twins brothers sisters together tie ties tied
    today tomorrow yesterday now then later earlier before after until during when whenever day days night dawn morning sleeps slept moon week weekend
    weekday monday tuesday wednesday thursday friday saturday sunday
    this that so well accident belong belongs island native natives islander islanders inhabitant inhabitants resident
    residents villager villagers local locals suspect suspects runner runners tribe tribes clan clans
    left middle next between beside behind ahead front row ring circle order opposite empty
  # After someone has spoken, these may pass a verdict on what was said.
  bearing_after_speech: it its
  # With one of these in what is said or asked, it matters whether a sentence brings in one more of the cast.
  whole_cast_words: we us our them they all both each every everyone everybody any anyone someone somebody some nobody no none other others else rest one two three four five many most who
  # A question with one of these is not for the scene's answer.
  counting_words: many
  question_joiners: and
  # Two sentences may share these and have nothing to do with each other.
  empty_words: a an the is are was were be been am has have had do does did of in on at to by for from with and or it its that this there as you your what can

phrases:
  # ---- Titles and instructions
  - id: exercise-heading
    kind: story
    match: '(?:exercise|problem|puzzle|question|task|riddle|example) #?[0-9]+(?: ?\. ?[0-9]+)?'
    means: scenery
    examples: [Exercise 3]
  # These take no free words, which could hold a premise or turn the question round.
  - id: answer-format
    kind: story
    match: 'format your answer like(?: ?:)? {_sample:quote}'
    means: instructs
    examples: ['Format your answer like: "Ann is a knight"']
  - id: answer-form
    kind: story
    match: '(?:your answer (?:should|must) be|give your answer as) an? (?:(?:single )?(?:word|name|number)|list of (?:two |three |four |five )?words(?: separated by commas)?)(?:,? yes or no(?: \( ?for example, <sample_replies>\))?)?'
    means: instructs
    examples: [Your answer should be a single word]
  - id: show-working
    kind: story
    match: '(?:please )?(?:(?:justify|explain|prove) (?:your|the) (?:answer|reasoning)|show (?:all )?(?:your )?(?:work|working|reasoning))'
    means: instructs
    examples: [Justify your answer]
  - id: answer-words
    kind: story
    match: 'each(?: of them| word| answer)? (?:must|should) be (?:either )?yes(?: \( ?if the person tells the truth ?\))?,? (?:or )?no(?: \( ?if the person lies ?\))?(?:,? or unknown(?: \( ?if the person''s truth cannot be determined ?\))?)?'
    means: goes_on_instructing
    examples: [Each of them must be yes or no]
  - id: answer-sample
    kind: story
    match: 'for example, <sample_replies>'
    means: goes_on_instructing
    examples: ['For example, yes, no, yes']
  # Without this, the word after "how many" would be taken for a role.
  - id: asks-how-many
    kind: story
    match: 'how many (?:<solutions> are there|of them are lying)\??'
    means: asks_further
    examples: ['How many solutions are there?']
  - id: asks-for-a-count
    kind: story
    match: '(?:given the truthfulness of these statements, )?<find_out> (?:the number of|how many) {_rest:rest}'
    means: asks_further
    examples: [Find the number of solutions]

  # ---- What is asked
  - id: is-it
    kind: query
    match: '(?:is|are) {s:subject[named]} {p:property[-disj]}\??'
    means: asks_whether(is(s, p))
    unless: or|not
    examples: ['Is Ann truthful?']
  - id: is-it-so
    kind: query
    match: 'is it (?:true|the case) that {s:sentence}\??'
    means: asks_whether(s)
    unless: or
    examples: ['Is it true that Ann lies?']
  - id: could-it-be-so
    kind: query
    match: '(?:is it possible that|(?:could|can) it be that) {s:sentence}\??'
    means: asks_could(s)
    examples: ['Is it possible that Ann lies?']
  - id: could-it-be
    kind: query
    match: '(?:could|can) {s:subject[named]} be {p:property[-disj]}\??'
    means: asks_could(is(s, p))
    unless: or|not
    examples: ['Could Ann be truthful?']
  - id: does-it
    kind: query
    match: 'does {s:subject[named single]} {p:predicate[-disj]}\??'
    means: asks_whether(tell(s, p))
    unless: or|not
    examples: ['Does Ann tell the truth?']
  - id: do-they
    kind: query
    match: 'do {_s:subject[conj plural]} {p:predicate[-disj]}\??'
    means: asks_of_each(said_of(p))
    unless: or|not|both|all|than|as
    examples: ['Do Ann, Bob and Cy tell the truth?']
  - id: how-many-are
    kind: query
    match: '(?:<find_out> )?how many of them {p:predicate}\??'
    means: asks_how_many(and(box, said_of(p)))
    examples: ['How many of them are lying?']
  - id: how-many-such-are
    kind: query
    match: '(?:<find_out> )?how many (?:of (?:the|these) )?{n:noun} {p:predicate}\??'
    means: asks_how_many(and(n, said_of(p)))
    examples: ['How many statements are true?']
  - id: how-many-are-there
    kind: query
    match: '(?:(?:<find_out> )?how many|(?:<find_out>|what is) the number of) {n:noun}(?: are there| there are)?\??'
    means: asks_how_many(n)
    examples: ['How many true statements are there?']
  - id: how-many-solutions
    kind: query
    match: '(?:given the truthfulness of these statements, )?(?:<find_out> (?:the number of|how many) <solutions>|how many <solutions> are there)[?:]?'
    means: asks_for_solutions
    examples: ['How many solutions are there?']
