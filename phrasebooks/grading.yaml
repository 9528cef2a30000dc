# The English by which `parlor grade` finds the answer in a reply. docs/benchmarks.md explains the steps.
#
# A pattern matches a run of whole words. They are in lower case, and each mark of punctuation is a word. ANSWER stands
# for a whole answer, such as a box or a code; NAME for one who has a role, such as a person or a door; and ROLE for that.

# ---- Where the answer is
# It follows one of these, or stands in the same sentence.
markers:
  - 'answers? (?:is|are|:|=|>|-|→|(?:must|should|has to|will|would) be|remains)'
  - '^(?:my |the )?(?:final |correct |corrected |revised )?answer$'
  - 'final (?:answer|guess|choice)|(?:change|changing|revise|switch) my answer'
  - 'is (?:the|my|our) (?:final |correct |right )?answer'
  - boxed
# With no marker, a sentence must give a whole answer in one of these ways.
assertions:
  - '(?:is|are|be|''s|''re|lie|lies|hidden|sit|sits) (?:\w+ly |indeed |therefore |thus |hidden |located |kept |sitting |hiding )*(?:in|inside) (?:the (?:truthful |true |false |lying |\w+ one , the )?|box |casket )*ANSWER'
  - '(?:gems?|portrait|prize|treasure|box|casket|location|elimination) (?:in|:|=|→) (?:the )?ANSWER'
  - 'ANSWER (?:\w+ |, )?(?:is the one |is (?:true|false) and |who |that |which |must |\w+ly |must have )*(?:contains?|containing|holds?|holding|has|have|hides?|with) (?:the |a )?(?:gems?|portrait|prize|treasure|them|it)'
  - 'ANSWER (?:\w+ )?(?:is not|isn''t|cannot be|can''t be) empty'
  - 'ANSWER (?:\w+ly |must have |is the one who )*(?:did it|done it|committed|stole|is guilty|must be guilty)'
  - 'ANSWER (?:\w+ )?(?:is|must be|''s|as) (?:\w+ly |indeed )*(?:the |our |your |my )?(?:only )?(?:culprit|thief|guilty|man|perpetrator|code|combination|solution|choice|pick|day|possibility|option|one$)'
  - '(?:culprit|thief|perpetrator|party|code|combination|solution|today|day|it|conclusion|result|guess|choice|pick|open|first \w+|(?:position|slot|place|digit) 1) (?:is|was|''s|:|=|(?:must|has to|should|can only) be|must have been) (?:\w+ly |indeed |therefore |thus )*(?:the \w+ one , the |the |a |on )?ANSWER'
  - '(?:open|pick|choose|select|go with|going with|say|(?:i|d) guess|accuse|arrest|leaves|leaving|get|gives|giving|opens with|(?:either way|in both cases) ,|(?:everything|all|evidence) points? to) (?:the |only |us )*ANSWER(?: \w+)?(?:$| ,)'
# Or else it has only these beside the answer.
fillers: [the, a, box, casket, statement, statements, one, it, is, was, "'s", so, therefore, thus, hence, probably, definitely, i,
  think, final, except, to, boxed, answer, clearly, certainly, likely, most, indeed, must, be, gems, portrait, culprit, code, day, finishing, order, in, of, them, then, today]
# A sentence that starts so draws a conclusion.
conclusions:
  - '^(?:and |but )?(?:so|therefore|thus|hence|consequently|conclusion|in conclusion|in summary|summary|overall|finally|result|solution|(?:that|this) (?:means|leaves)|it follows that|we conclude that)'

# ---- What is not the reply's own claim
suppositions:
  - 'if|suppose|supposing|assume|assuming|try|trying|test|testing|consider|imagine|whether|otherwise|hypothesis|scenario'
  - 'let ''s say|at first|first thought|initially|tempting|tempted|possibilities|options|candidates|(?:claims?|says?) the following'
  - '^(?:gems|portrait|prize) in (?:the )?ANSWER (?:\w+ )?[:→]'
  - '(?:case|option|possibility) (?:\d|[a-d]|NAME|ROLE|ANSWER)'
  - 'let (?:''s|me|us) (?:check|see what|go through|examine|look at)|^let (?:\w+ |NAME |ANSWER )+be'
  - '^(?:case|say|take|taking|check|checking|with|when)|putting|placing'
# These end a supposition, unless one of the next list is there too.
failures:
  - 'contradict\w*|impossible|inconsistent|violat\w+|fails?|invalid|paradox\w*|conflicts?|ruled out|rejected?|no good|not allowed|not possible|not consistent|not valid|✗|❌'
  - '(?:doesn''t|does not|can''t|cannot|won''t) (?:work|fit|happen|hold)'
successes:
  - '(?:no|without|any|avoids?) (?:a )?(?:contradictions?|conflicts?|paradox)'
# Someone else's words follow, or what is not so.
reports:
  - 'says|said|saying|claims?|claimed|claiming|states|stated|reads|tells (?:us|you)|according to|accuses|admits|denies|insists'
  - '(?:[^i ]|[^ ]{2,}) would|(?:cannot|can''t|don''t|not) (?:say|think|believe|conclude)'
# A reason runs from one of these to the end of its sentence. Those of the second list must start a clause.
reasons: [because, since, which, whose, making]
reasons_after_comma: [as, given, for]

# ---- Changes of mind
corrections:
  - 'wait|actually|edit|i meant|but really|hmm , no|correction|corrected|revised|oops|scratch that|on second thoughts?|on reflection|hold on|mistake|misread|i was wrong|can''t be right'
# These take an answer back, even if no other follows.
retractions:
  - '(?:wait|actually) (?:, )?no|no , wait|scratch that|oops|i was wrong|(?:that|this) (?:is wrong|''s wrong|can''t be right|isn''t right|''s not right|is not right)'
# The reply leaves another answer open.
hedges:
  - '(?:could|might|may|can) (?:also|equally|just as well|just as easily|alternatively) (?:be|have|work|hold|contain)'
  - '(?:or|but|though|although|and) (?:possibly|maybe|perhaps|else) (?:it ''s |it is |in |the )*(?:ANSWER|NAME)'
  - 'either (?:in )?(?:the )?ANSWER (?:\w+ )?or|^or'
  - '(?:also|equally) (?:possible|plausible|likely|valid)|ANSWER (?:\w+ )?(?:(?:works|fits) too|also (?:works|fits))'
  - '(?:though|although|but|or) it (?:could|might|may) be'
  - 'alternatively|vice versa|the other way (?:a)?round|toss - up|coin flip|50 / 50'
# It gives up. After a marked answer, these are more likely about something else, such as one box's truth.
refusals:
  - '(?:can''t|cannot|can not|unable to|impossible to|no way to|not possible to|couldn''t|could not) (?:\w+ly )?(?:be )?(?:\w+ly )?(?:determined?|decided?|tell (?:which|who|what|them)|choose|narrow\w*|pin\w*|single|solved?|distinguish|give a|name a)'
  - '(?:not|isn''t|doesn''t \w+|don''t \w+) enough (?:information|info|clues)|no consistent \w+ (?:\w+ )*exists|insufficient|underdetermined|undetermined|indeterminate|no unique|not unique|has no solution|is ambiguous'
  - '(?:two|multiple|several|more than one) (?:possible |valid |consistent )*(?:answers?|solutions?|assignments|arrangements|orders|codes)'

# ---- Reading an answer
negations: [not, isn't, aren't, can't, cannot, wasn't, didn't, doesn't, don't, neither, nor, never, rather, than, instead]
alternatives: [or, /]
joiners: [and, ',', '&', +]
# One of these after a name shows that its role comes after it.
links: ["'s", as, is, are, was, were, ':', '=', '-', →, must, has, hides, holds, contains, finished, came]
pronouns: [he, she]
plural_pronouns: [they, them]
# The names before one of these do not share the role after it.
breaks: [so, therefore, thus, but, while, whereas, with]
# The names after these have the role that was last given.
likewise: ['(?:so|as) (?:is|are)$', '(?:goes|holds) for$']
# Before a role, it gives everyone else the other one.
sole: [only, sole]
everyone: [all, everyone, everybody]
the_rest: [other, others, rest, remaining, else]
# The names after these are the only ones that are out of a set.
exceptions: ['except$', 'all but$']
nobody: [none, nobody, ∅]
# Other words for a value or a name. A plural in -s needs no entry.
synonyms:
  knight: [truth - teller, truth - tellers, truth teller, truthteller]
  knave: [liar, liars]
  spy: [spies]
  lady: [ladies]
  nothing: [empty]
  gold: [golden]
  lead: [leaden]
  first: ['1', 1st, won, winner, wins, 🥇]
  second: ['2', 2nd, runner - up, 🥈]
  third: ['3', 3rd, 🥉]
  fourth: ['4', 4th]
  fifth: ['5', 5th]
  sixth: ['6', 6th]
  seventh: ['7', 7th]
  eighth: ['8', 8th]
  ninth: ['9', 9th]
  tenth: ['10', 10th]
  '1': [first]
  '2': [second]
  '3': [third]
  '4': [fourth]
  'true': [t, gem, gems, guilty]
  'false': [f, empty, innocent]
# The boxes of a row of three, by their places.
row_of_three: [[leftmost box, left box], [middle box, centre box, center box], [rightmost box]]
# Where the first value is this, names alone give an order, and `last_place` is the last value.
first_place: first
last_place: last
# These may stand between the symbols of a code, or the rows of a grid.
gaps: [row, top, middle, bottom, and, the, is, second, third, fourth, fifth, last, digit, position, slot, place]

# ---- Steps
# The group is all that a sentence supposes. If that is true in fact, the sentences after it are checked.
supposed: '(?i)^(?:case \w+[:.] )?(?:(?:now|first|next|so|instead),? )?(?:let''s )?(?:suppose|assume) (?:instead )?(?:that )?(.+)$'
# A sentence is cut into claims at these.
clause_breaks: '(?i)[;:,]? (?:and )?(?:so|therefore|thus|hence|because|since|which means|meaning)(?: that)?,? |; '
# Each claim is then reworded, so that the phrasebook can read it.
rewordings:
  - ['(?i)^(?:(?:and|but|so|then|now|also|next|finally|therefore|thus|hence|indeed|clearly|since|because|this means|that means|it follows|we know|we conclude|i conclude|we get|that)[,:]? )+', '']
  - ['(?i)\b(?:therefore|thus|indeed|also|actually) | (?:too|as well)$', '']
