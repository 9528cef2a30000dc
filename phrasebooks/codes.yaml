# What is said of a guess at a code. docs/codes.md describes how it is read.
#
# A clue comes to a row of marks, joined by `then`. Each amount starts a group of the guess's symbols, and the
# qualities after it describe that group: "two are right, one in place" is so_many(2), correct, so_many(1), placed.
version: 1
for: code

terms:
  - 'then(first: data, second: data): data'
  # Amounts.
  - 'so_many(amount: number): data'
  - 'so_many_more(amount: number): data'
  - 'every: data'      # all of the last group, or else all of the guess
  - 'both: data'       # the same, where that is two
  - 'the_rest: data'
  # Qualities.
  - 'correct: data'    # in the code
  - 'wrong: data'      # not in the code
  - 'placed: data'
  - 'misplaced: data'
  - 'otherwise: data'  # the opposite of the group before
  - 'of_those: data'   # the group is a part of the one before

kinds:
  clue: data
  remarks: data
  remark: data
  afterthought: data
  amount: data
  quantity: data
  quality: data
  position: data
  number: number

features: [in_place]

spellings:
  "it's": it is
  "that's": that is
  "there's": there is
  "they're": they are
  "one's": one is
  "nothing's": nothing is
  "everything's": everything is
  "isn't": is not
  "aren't": are not
  "doesn't": does not
  "don't": do not
  isnt: is not
  arent: are not
  no one: none
  noone: none
  tow: two
  nothings: nothing is
  noting: nothing
  nothin: nothing
  corect: correct
  corrct: correct
  correcct: correct
  currect: correct
  corrects: correct
  corectly: correctly
  incorect: incorrect
  incorectly: incorrectly
  rigth: right
  rihgt: right
  worng: wrong
  wrng: wrong
  wrog: wrong
  wrongely: wrongly
  wronly: wrongly
  worngly: wrongly
  wellplaced: well placed
  missplaced: misplaced
  mis placed: misplaced
  miss placed: misplaced
  palced: placed
  plased: placed
  palce: place
  postion: position
  postions: positions
  positon: position
  possition: position
  positionned: positioned
  numer: number
  numers: numbers
  nubmer: number
  numbr: number
  numebr: number
  digts: digits

# A run of more than a few hundred wordings is slow to load and to match, so keep the products of these small.
fragments:
  noun: 'digits?|numbers?|numerals?|nums?|no \.|nos \.?|figures?|letters?|colou?rs?|symbols?|characters?|values?|pegs?'
  code: 'code|combination|password|passcode|pin|answer|solution|sequence|secret (?:code|number)|lock|code of the safe'
  be: 'is|are|was|were'
  right: 'correct|right|proper|exact|perfect|good'
  wrong: 'wrong|incorrect|improper|bad|false'
  rightly: 'well|correctly|rightly|properly|perfectly|exactly'
  wrongly: 'wrongly|incorrectly|badly|poorly|improperly|ill'
  put: 'placed|positioned|located|put|situated|arranged'
  place: 'places?|positions?|spots?|locations?|slots?|placements?|order'
  its: "the|its|it is|their|there|a|an"
  pause: '[,;./)]'
  and: 'and|&|\+|plus|while'
  but: 'but|yet|however ,?|though|although|except'

phrases:
  # Whole clues.
  - id: clue
    kind: clue
    match: '\(? {said:remarks} [,;)]?'
    means: said
    examples: [One digit is right and in its place]
  - id: clue-has
    kind: clue
    match: '(?:there <be>|(?:it|this|this guess|the guess)? (?:has|have|had|contains?)|(?:you|you have)? got|you have|here ,?) {said:remarks} [,;)]?'
    means: said
    examples: [It has one right digit, There are two digits in the wrong place]
  - id: clue-nothing
    kind: clue
    match: 'nothing|none|nil|no (?:pegs|hits?|matches|match)|(?:completely|totally|entirely) (?:wrong|incorrect)'
    means: then(so_many(0), correct)
    examples: [No pegs]

  # Remarks follow one another. "But", a colon or a bracket shows that the next speaks of the same symbols.
  - id: one-remark
    kind: remarks
    match: '{first:remark}'
    means: first
    examples: [Two are right]
  - id: and-remark
    kind: remarks
    match: '{first:remarks} <pause>? <and>? {second:remark}'
    means: then(first, second)
    examples: [One is well placed and one is misplaced]
  - id: but-remark
    kind: remarks
    match: '{first:remarks} (?:(?:<pause>|[-(])? (?:<but>|with|(?:out )?of (?:which|them|these|those) ,?|among them ,?)|[-:(]) {second:remark}'
    means: then(first, then(second, of_those))
    examples: [Two are right but one is misplaced]
  - id: and-afterthought
    kind: remarks
    match: '{first:remarks} (?:<pause>|[-:(])? (?:<and>|<but>)? {second:afterthought}'
    means: then(first, second)
    examples: ['One is right, but it is in the wrong place']
  - id: and-the-other-is-not
    kind: remarks
    match: '{first:remarks} <pause>? (?:<and>|<but>)? {others:amount} <be>? not'
    means: then(first, then(others, otherwise))
    examples: ['Two are right: one is well placed and the other is not']
  - id: afterthought
    kind: afterthought
    match: '(?:it|its|they|that|which|this|these)? <be>? (?:also|just|only|the)? {quality:quality} (?:too|as well|also|digits?|numbers?)?'
    means: quality
    examples: [One is right and is also well placed]

  - id: amount-is
    kind: remark
    match: '{amount:amount} (?:here|in total|that|which)? <be>? (?:also|a|the)? {quality:quality} (?:here|at all|in total|too|as well)?'
    means: then(amount, quality)
    examples: [Two digits are right]
  - id: amount-of-such
    kind: remark
    match: '{amount:amount} <be>? (?:a|the)? {quality:quality} <noun> (?:here|at all|in total)?'
    means: then(amount, quality)
    examples: [Two right digits]
  - id: right-digit
    kind: remark
    match: '(?:correct|right) (?:digit|number|letter|colou?r|symbol)'
    means: then(so_many(1), correct)
    examples: ['Right digit, wrong place']
  - id: bulls
    kind: remark
    match: '{amount:quantity} (?:bulls?|blacks?|black (?:pegs?|pins?)|exact|exact (?:match|matches))'
    means: then(amount, placed)
    examples: [1 bull and 2 cows]
  - id: cows
    kind: remark
    match: '{amount:quantity} (?:cows?|whites?|white (?:pegs?|pins?)|partial|partial (?:match|matches))'
    means: then(amount, misplaced)
    examples: ['1 black, 2 white']

  # Amounts.
  - id: quantity-of-symbols
    kind: amount
    match: '{quantity:quantity} (?:<noun>|(?:of|of the|of these|of those|of your|the|these) <noun>)?'
    means: quantity
    examples: [Two of the digits are right]
  - id: quantity-of-them
    kind: amount
    match: '{quantity:quantity} (?:digits?|numbers?)? (?:of|out of) (?:them|which|these|those|the two|the three|the four)'
    means: then(quantity, of_those)
    examples: [Two are right and one of them is misplaced]
  - id: a-symbol
    kind: amount
    match: 'an? <noun>'
    means: so_many(1)
    examples: [A digit is right]
  - id: number
    kind: quantity
    match: '(?:exactly|precisely)? {amount:number}'
    means: so_many(amount)
    examples: [Exactly two digits are right]
  - id: only-number
    kind: quantity
    match: '(?:only|just) {amount:number}'
    means: then(so_many(amount), of_those)
    examples: ['Two are right, only one well placed']
  - id: none
    kind: quantity
    match: 'no|none|nothing|neither|neither one|not one|not a single|not any'
    means: so_many(0)
    examples: [None of the digits is right]
  - id: every
    kind: quantity
    match: 'all|each|each one|every|every one|everything|they <be> all|they all'
    means: every
    examples: [All the digits are wrong]
  - id: all-number
    kind: quantity
    match: 'all (?:the|of the)? {amount:number}'
    means: then(so_many(amount), of_those)
    examples: [All three digits are wrong]
  - id: both
    kind: quantity
    match: '(?:they)? <be>? both'
    means: both
    examples: [Two are right and both are well placed]
  - id: another
    kind: quantity
    match: 'another|another one|(?:the)? other(?: one)?|(?:the|a) second(?: one)?'
    means: so_many_more(1)
    examples: [One is well placed and another is misplaced]
  - id: number-more
    kind: quantity
    match: '{amount:number} (?:more|others?)'
    means: so_many_more(amount)
    examples: [One is well placed and two more are misplaced]
  - id: other-number
    kind: quantity
    match: '(?:another|(?:the)? (?:other|remaining)) {amount:number}'
    means: so_many_more(amount)
    examples: [One is well placed and the other two are misplaced]
  - id: the-rest
    kind: amount
    match: '(?:all)? (?:the)? (?:rest|others|(?:other|remaining) (?:digits|numbers|letters|colou?rs|symbols))|everything else'
    means: the_rest
    examples: [One is well placed and the rest are wrong]

  # Whether a symbol is in the code.
  - id: correct
    kind: quality
    match: 'correct|right|true|good|valid|present|included|match|matches|matched|matching'
    means: correct
    examples: [Two are correct]
  - id: in-the-code
    kind: quality
    match: '(?:(?:present|included|found|used|appears?|occurs?|exists?|belongs?)? in|(?:a )?part of|belongs? to) the <code>'
    means: correct
    examples: [Two digits are in the code]
  - id: wrong
    kind: quality
    match: 'wrong|incorrect|invalid|absent|false|not (?:correct|right|valid|present|included)|(?:do|does) not match'
    means: wrong
    examples: [All are wrong]
  - id: not-in-the-code
    kind: quality
    match: '(?:not (?:present|included|found|used)? in|not (?:a )?part of|(?:do|does) not (?:appear in|belong (?:in|to))) the <code>'
    means: wrong
    examples: [Two digits are not in the code]

  # Where it stands.
  - id: well-placed
    kind: quality
    match: '(?:<rightly>|correct|right)? <put>|<put> (?:<rightly>|correct|right)|well place|where (?:it belongs|they belong|it should be|they should be)'
    means: placed
    features: [in_place]
    examples: [One is well placed]
  - id: in-place
    kind: quality
    match: '(?:in|at|on) (?:its|it is|their|there)? (?:own)? (?:places?|positions?|spots?)'
    means: placed
    features: [in_place]
    examples: [One is in its place]
  - id: wrongly-placed
    kind: quality
    match: '(?:<wrongly>|wrong|incorrect) <put>|<put> (?:<wrongly>|wrong|incorrect|elsewhere)|wrongly place|misplaced|misplace|mispositioned|displaced|out of (?:place|position|order)|elsewhere|somewhere else'
    means: misplaced
    examples: [One is wrongly placed]
  - id: right-place
    kind: position
    match: '<right> <place>'
    means: placed
    features: [in_place]
    examples: ['One right, right place']
  - id: wrong-place
    kind: position
    match: '(?:<wrong>|different|another) <place>'
    means: misplaced
    examples: ['One right, wrong place']
  - id: position
    kind: quality
    match: '{where:position}'
    means: where
    like: where
    examples: ['Two right, wrong places']
  - id: in-position
    kind: quality
    match: '(?:(?:placed|positioned|located|put|sits?)? (?:in|at|on)|with|has|have) <its>? {where:position}'
    means: where
    like: where
    examples: [One is in the wrong place]
  - id: in-wrong-placed
    kind: quality
    match: '(?:in|at) (?:the|a)? (?:wrong|incorrect) (?:placed|one|ones)'
    means: misplaced
    examples: [One is in the right place and one in the wrong one]
  - id: in-right-placed
    kind: quality
    match: '(?:in|at) (?:the|a)? (?:right|correct|well) placed?|(?:in|at) the (?:right|correct) ones?'
    means: placed
    features: [in_place]
    examples: [One is in the wrong place and one in the right one]
  - id: not-in-place
    kind: quality
    match: 'not {_where:quality[in_place]}'
    means: misplaced
    examples: [One is right but not in the right place]
  - id: place-is-right
    kind: quality
    match: '(?:the|its|their)? (?:places?|positions?) (?:(?:is|are) (?:also)?)? (?:correct|right)|so is (?:its|the) (?:place|position)|so are (?:their|the) (?:places|positions)'
    means: placed
    examples: [One digit is right and its position is right]
  - id: place-is-wrong
    kind: quality
    match: '(?:the|its|their)? (?:places?|positions?) (?:is|are)? (?:wrong|incorrect|not correct|not right)'
    means: misplaced
    examples: [One digit is right but the position is wrong]

  # Numbers.
  - {id: digits, kind: number, match: '{amount:digits}', means: amount, examples: [2 are right]}
  - {id: single, kind: number, match: 'a single|single', means: '1', examples: [A single digit is right]}
  - {id: zero, kind: number, match: zero, means: '0', examples: [Zero are right]}
  - {id: one, kind: number, match: one, means: '1', examples: [One is right]}
  - {id: two, kind: number, match: two, means: '2', examples: [Two are right]}
  - {id: three, kind: number, match: three, means: '3', examples: [Three are right]}
  - {id: four, kind: number, match: four, means: '4', examples: [Four are right]}
  - {id: five, kind: number, match: five, means: '5', examples: [Five are right]}
  - {id: six, kind: number, match: six, means: '6', examples: [Six are right]}
  - {id: seven, kind: number, match: seven, means: '7', examples: [Seven are right]}
  - {id: eight, kind: number, match: eight, means: '8', examples: [Eight are right]}
  - {id: nine, kind: number, match: nine, means: '9', examples: [Nine are right]}
  - {id: ten, kind: number, match: ten, means: '10', examples: [Ten are right]}
  - {id: eleven, kind: number, match: eleven, means: '11', examples: [Eleven are right]}
  - {id: twelve, kind: number, match: twelve, means: '12', examples: [Twelve are right]}
  - {id: thirteen, kind: number, match: thirteen, means: '13', examples: [Thirteen are right]}
  - {id: fourteen, kind: number, match: fourteen, means: '14', examples: [Fourteen are right]}
  - {id: fifteen, kind: number, match: fifteen, means: '15', examples: [Fifteen are right]}
  - {id: sixteen, kind: number, match: sixteen, means: '16', examples: [Sixteen are right]}
