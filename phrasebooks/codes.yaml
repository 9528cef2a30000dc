# What is said of a guess at a code. docs/codes.md lists the shapes of clue that are read.
#
# A clue comes to a row of marks, joined by `then`. Each amount or name starts a remark, and the marks after it belong
# to that remark: "two are right, one in place" is so_many(2), correct, so_many(1), placed.
#
# No word may be able to change its part. So a remark has one quality and at most one afterthought, a name needs a
# verb, and remarks need something between them. Before you make a word optional, ask what else the rest could mean.
version: 1
for: code
include: [code-conditions]

terms:
  - 'then(first: data, second: data): data'
  # Amounts.
  - 'so_many(amount: number): data'
  - 'so_many_more(amount: number): data'
  - 'every: data'      # all of the total before it, or else all of the guess
  - 'both: data'       # the same, where that is two
  - 'the_rest: data'
  - 'not_every: data'
  - 'at_least(amount: number): data'
  - 'at_most(amount: number): data'
  - 'more_than(amount: number): data'
  - 'fewer_than(amount: number): data'
  - 'between(least: number, most: number): data'
  - 'either(one: number, other: number): data'
  # Names. Places count from 1.
  - 'named(names: data): data'  # one name, or several joined by `then`
  - 'from_start(nth: number): data'
  - 'from_end(nth: number): data'
  - 'first_few(amount: number): data'
  - 'last_few(amount: number): data'
  - 'middle_few(amount: number): data'
  - 'symbol_called(name: text): data'
  - 'symbol_numbered(figure: number): data'
  - 'place_or_symbol(figure: number): data'
  # Qualities.
  - 'correct: data'       # in the code
  - 'wrong: data'         # not in the code
  - 'placed: data'
  - 'misplaced: data'
  - 'unplaced: data'      # not in the right place, which leaves open whether it is in the code
  - 'in_order: data'
  - 'out_of_order: data'
  - 'otherwise: data'     # the opposite of the remark before
  # How the remark is worded, where that decides between senses.
  - 'out_of(amount: number): data'  # how many it is counted among: "of the two", "all three"
  - 'of_those: data'      # "but" or a colon suggests that it is a part of the remark before
  - 'of_them: data'       # the same, in so many words
  - 'besides: data'       # "plus"
  - 'remaining: data'     # "the other two", which leaves none over
  - 'excepted: data'      # it is the exception to the remark before
  - 'solely: data'        # "only"
  - 'denied: data'        # "neither", "nothing else": the opposite of its own quality holds
  - 'outright: data'      # the words say "in the code", so they cannot be about the place
  - 'with_not: data'      # the quality is worded with "not"
  - 'vague: data'         # "match" and "everything is right" may speak of the place
  - 'key_peg: data'       # "bull", "white peg"
  - 'of_places: data'     # "two wrong places", which may count places and not symbols
  - 'attributive: data'   # "two right digits"
  - 'run_on: data'        # nothing stands between the two qualities, so the first may pick the symbols out
  - 'new_clause: data'    # a pause or a pronoun stands between them
  - 'in_figures: data'
  - 'without_noun: data'  # a number or an ordinal stands alone
  - 'singular: data'      # before the quality, this is the remark's own verb; after it, "it", "its" or a later verb
  - 'plural: data'

kinds:
  clue: data
  remarks: data
  remark: data
  afterthought: data  # it is in the wrong place
  exception: data     # one, which is well placed
  excepted_ones: data # one; the 3
  amount: data        # two digits
  quantity: data      # two; at least one
  selection: data     # the first and the last digits; the 3 and the 7
  selector: data      # the first digit; the 3
  selectors: data
  symbol_name: data   # red; B
  saying: data        # is correct
  quality: data
  position: data
  number: number
  ordinal: number

features:
  # Of qualities, and of what ends in one.
  - in_place     # well placed
  - off_place    # misplaced
  - ordering     # it speaks of order
  - in_code      # it says "in the code"
  - place_noun   # "right place", with no "in"
  - verb         # it starts with a verb
  - clause       # it has its own subject, so it can only be an afterthought
  - closed       # no afterthought can follow
  - cut_short    # a number straight after it could belong to it: "in position 2"
  # Of subjects, and of what starts with one.
  - figure       # a number in figures
  - lone_figure  # the same with no noun, which may be a symbol
  - unit         # "one", which after "the" or "first" is no number
  - bare         # a number or an ordinal with no other word
  - plain        # a number, or "no"
  - whole        # "all" or "none", which can have an exception
  - opening      # it can only start a clue
  - closing      # no name can follow it, since "from the right" could reach on
  - coloured     # "two black", which after "there are" may count symbols
  - naming       # it names symbols
  - by_place     # "the first digit", which is clear without a verb
  - alone        # it cannot be in a list, where its last words could reach back

plurals: {sses: ss, ches: ch, shes: sh, xes: x, ays: ay, eys: ey, ies: y, s: ''}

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
  doesnt: does not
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
  put: 'placed|positioned|located|put|situated'
  place: 'places?|positions?|spots?|locations?|slots?|placements?|columns?'
  one: 'one|digit|number|numeral|figure|letter|colou?r|symbol|character|value|peg'
  ones: 'ones|digits|numbers|numerals|figures|letters|colou?rs|symbols|characters|values|pegs'
  slot: 'place|position|spot|slot|column'
  order: 'order|sequence|arrangement'
  except: 'except|except for|apart from|aside from|other than|save|save for|with the exception of'
  its: "the|its|it is|their|there|a|an"
  is_used: '(?:<be> used|appears?|occurs?) in the <code>'
  several: 'two|three|four|five|2|3|4|5|all|both|everything|<ones>'
  pause: '[,;./)]'
  and: 'and|&|while'
  but: 'but|yet|however ,?|though|although'
  # In a clue with "04" or "007", a figure may be a row of symbols.
  padded: '0[0-9]+'

phrases:
  # Whole clues.
  - id: clue
    kind: clue
    match: '\(? {said:remarks} [,;)]?'
    means: said
    examples: [One digit is right and in its place]
  - id: clue-has
    kind: clue
    match: '(?:(?:it|this|this guess|the guess)? (?:has|have|had)|(?:you|you have)? got|you have|here ,?) {said:remarks[-naming -coloured]} [,;)]?'
    means: said
    examples: [It has one right digit]
  # "There are three digits in the code" may give its length.
  - id: clue-there-are
    kind: clue
    match: 'there (?:are|were) {said:remarks[-naming -coloured -in_code]} [,;)]?'
    means: said
    examples: [There are two digits in the wrong place]
  - id: clue-contains
    kind: clue
    match: '(?:there (?:is|was)|(?:it|this|this guess|the guess)? contains?) {said:remarks[-naming -coloured -in_code -lone_figure]} [,;)]?'
    means: said
    examples: [There is one right digit]
  - id: clue-nothing
    kind: clue
    match: 'nothing|none|nil|no (?:pegs|matches|match)|(?:completely|totally|entirely) (?:wrong|incorrect)'
    means: then(so_many(0), correct)
    examples: [No pegs]
  - id: clue-wrong-anywhere
    kind: clue
    match: 'all (?:the|of the)? <ones>? (?:are|were)? (?:wrong|incorrect) and {_where:quality[off_place -clause]}'
    means: then(so_many(0), correct)
    examples: [All digits are wrong and wrongly placed]
  - id: clue-wrong-order
    kind: clue
    match: '(?:the)? (?:correct|right) <ones> ,? (?:but)? (?:(?:in|in the)? (?:wrong|incorrect)|not in the (?:right|correct)) order|(?:everything is|all are) (?:correct|right) ,? (?:<except>|but) the order'
    means: then(every, then(correct, out_of_order))
    examples: ['Right digits, wrong order']
  - id: place-is-correct
    kind: clue
    match: '{which:selector[place_noun]} is (?:correct|right)'
    means: then(named(which), placed)
    examples: [The second position is correct]
  - id: place-is-incorrect
    kind: clue
    match: '{which:selector[place_noun]} is (?:wrong|incorrect|not correct|not right)'
    means: then(named(which), unplaced)
    examples: [The last position is wrong]
  - id: code-has
    kind: clue
    match: 'the <code> (?:contains|includes|has|uses) (?:an?|the|the (?:digit|number)) {figure:digits}'
    unless: <padded>
    means: then(named(symbol_numbered(figure)), then(correct, outright))
    examples: [The code contains a 3]
  - id: code-lacks
    kind: clue
    match: 'the <code> (?:(?:contains|has) no|does not (?:contain|include|have|use) (?:an?|the|any|the (?:digit|number))) {figure:digits}'
    unless: <padded>
    means: then(named(symbol_numbered(figure)), then(wrong, outright))
    examples: [The code has no 7]
  - id: there-is-a
    kind: clue
    match: 'there is an? {figure:digits} in the <code>'
    unless: <padded>
    means: then(named(symbol_numbered(figure)), then(correct, outright))
    examples: [There is a 7 in the code]
  - id: there-is-no
    kind: clue
    match: 'there is no {figure:digits} in the <code>'
    unless: <padded>
    means: then(named(symbol_numbered(figure)), then(wrong, outright))
    examples: [There is no 7 in the code]
  - id: doubt-so-many-are-used
    kind: clue
    match: '{_amount:quantity[-whole]} <noun> <be> used in the <code>'
    refuse: that may count those of the guess, or all that the code has
    examples: [Only two colours are used in the code]
  - id: doubt-but-for-these-none-is-used
    kind: clue
    match: '<except> {_who:selection} , {_all:amount[whole]} <is_used>'
    refuse: this may speak of the rest of the guess, or of every other symbol
    examples: ['Apart from red, no colour appears in the code']
  - id: doubt-none-but-these-is-used
    kind: clue
    match: '{_all:amount[whole]} ,? (?:<except>|but) {_who:selection} ,? <is_used>'
    refuse: this may speak of the rest of the guess, or of every other symbol
    examples: [No colour but red is used in the code]
  - id: doubt-first-as-an-opener
    kind: clue
    match: '(?:first|second|third|fourth|last) , the {_rest:rest}'
    refuse: the first word may name a place, or only number the clue
    examples: ['First, the second and third digits are wrong']
  - id: doubt-only-these-are-used
    kind: clue
    match: '(?:only|just) {_who:selection} <is_used>'
    refuse: this may speak of the rest of the guess, or of every other symbol
    examples: [Only red and blue are used in the code]
  - id: doubt-no-other-is-used
    kind: clue
    match: '{_said:remarks}'
    given: '(?:nothing else|no others|no other <noun>|none of the (?:rest|others)) (?:<be> used|appears?|occurs?)'
    refuse: this may speak of the rest of the guess, or of every other symbol
    examples: ['The 1 is in the code, and nothing else appears in the code']
  - id: doubt-so-many-sorts-appear
    kind: clue
    match: '(?:only|just|exactly) {_amount:number} (?:colou?rs|letters|symbols) (?:appear|occur) in the <code>'
    refuse: this may count those of the guess, or all that the code has
    examples: [Only two colours appear in the code]

  # A clue with an exception has no other remark.
  - id: clue-except
    kind: clue
    match: '{all:amount[whole]} {saying:saying} ,? (?:<except>|but) {exception:exception}'
    means: then(all, then(saying, exception))
    examples: [All are wrong except one]
  - id: clue-all-but
    kind: clue
    match: '{all:amount[whole]} ,? (?:<except>|but) {who:excepted_ones} ,? {saying:saying[verb]}'
    means: then(all, then(saying, then(who, otherwise)))
    examples: [All but one are wrong]
  - id: except-clue
    kind: clue
    match: '<except> {who:excepted_ones} , {all:amount[whole]} {saying:saying}'
    means: then(all, then(saying, then(who, otherwise)))
    examples: ['Apart from the 3, nothing is correct']
  - id: doubt-none-but-a-figure
    kind: clue
    match: '{_all:amount[whole]} ,? (?:<except>|but) {_figure:digits} ,? {_saying:saying[verb in_code]}'
    refuse: the number may be a count, or a symbol
    examples: [No digit but 2 is in the code]
  - id: doubt-all-but-a-number-word
    kind: clue
    match: '(?:no|every) <one> ,? (?:<except>|but) (?:two|three|four|five|six|seven|eight|nine) ,? {_saying:saying[verb]}'
    refuse: the number may be a count, or a symbol
    examples: [No digit but three is in the code]
  - id: except-amount
    kind: excepted_ones
    match: '{who:amount[plain]}'
    means: then(who, excepted)
    examples: [Nothing is correct but one digit]
  - id: except-named
    kind: excepted_ones
    match: '{who:selection}'
    means: then(who, excepted)
    examples: [All are wrong except the 3]
  - id: doubt-except-the-last-figure
    kind: excepted_ones
    match: 'the (?:first|last|final) {_figure:digits}'
    refuse: that may be so many at that end, or that symbol
    examples: [All are wrong except the final 2]
  - id: doubt-except-the-last-ones
    kind: excepted_ones
    match: 'the (?:first|last|final) <ones>'
    refuse: that does not say how many
    examples: [All are wrong except the last ones]
  - id: exception
    kind: exception
    match: '{who:excepted_ones}'
    means: then(who, otherwise)
    examples: [All are right except two]
  - id: except-which
    kind: exception
    match: '{who:excepted_ones} , which {saying:saying[verb -closed]}'
    means: then(who, saying)
    examples: ['All are wrong except one, which is well placed']
  - id: except-which-and
    kind: exception
    match: '{who:excepted_ones} , which {saying:saying[verb -closed]} (?:and|but) {second:saying}'
    means: then(who, then(saying, second))
    examples: ['All are wrong except one, which is correct but misplaced']

  # Remarks follow one another. "But", a colon or a bracket suggests that the next speaks of the same symbols.
  - id: one-remark
    kind: remarks
    match: '{first:remark}'
    means: first
    like: first
    examples: [Two are right]
  - id: and-remark
    kind: remarks
    match: '{first:remarks[-closing]} (?:(?:<pause>|-) <and>?|<and>) {second:remark[-opening]}'
    means: then(first, second)
    like: [first, second]
    examples: [One is well placed and one is misplaced]
  - id: but-remark
    kind: remarks
    match: '{first:remarks[-closing]} (?:<pause>|[-(])? <but> {second:remark[-opening]}'
    means: then(first, then(second, of_those))
    like: [first, second]
    examples: [Two are right but one is misplaced]
  - id: with-remark
    kind: remarks
    match: '{first:remarks[-naming]} (?:,? with|[:(]) {second:remark[-opening -naming]}'
    means: then(first, then(second, of_those))
    like: [first, second]
    examples: ['Two are right, with one misplaced']
  - id: of-which-remark
    kind: remarks
    match: '{first:remarks[-naming]} (?:<pause>|[-(])? (?:and|but)? (?:(?:out )?of (?:which|them|these|those)|among them) ,? {second:remark[-opening -naming]}'
    means: then(first, then(second, of_them))
    like: [first, second]
    examples: ['Two are right, of which one is misplaced']
  - id: plus-remark
    kind: remarks
    match: '{first:remarks[-naming]} ,? (?:\+|plus) {second:remark[-opening -naming]}'
    means: then(first, then(second, besides))
    like: [first, second]
    examples: [1 bull + 2 cows]
  - id: run-on-remark
    kind: remarks
    match: '{first:remarks[-naming -cut_short]} {second:remark[-opening -naming]}'
    means: then(first, second)
    like: [first, second]
    examples: [1 black 1 white]
  - id: and-the-other-is-not
    kind: remarks
    match: '{first:remarks} (?:<pause> (?:<and>|<but>)?|<and>|<but>) {others:amount[-opening]} not'
    means: then(first, then(others, otherwise))
    like: [first, others]
    features: [cut_short]
    examples: ['One right, two not']
  - id: but-not-the-others
    kind: remarks
    match: '{first:remarks} ,? but not the (?:rest|others|other <ones>)'
    means: then(first, then(the_rest, otherwise))
    like: first
    features: [cut_short]
    examples: ['One is well placed, but not the others']

  # A remark may take one afterthought, which gives it a second quality.
  - id: and-afterthought
    kind: remark
    match: '{first:remark[-closed]} (?:and|&|\+|<but>) {second:afterthought}'
    means: then(first, second)
    like: [first, second]
    features: [closed]
    examples: [One is right but in the wrong place]
  - id: paused-afterthought
    kind: remark
    match: '{first:remark[-closed]} [-,;.:(] (?:and|&|<but>)? {second:afterthought}'
    means: then(first, then(new_clause, second))
    like: [first, second]
    features: [closed]
    examples: ['One is right, but in the wrong place']
  - id: run-on-afterthought
    kind: remark
    match: '{first:remark[-closed -in_place -off_place]} (?:(?:that|which) <be>)? {second:quality[-verb -clause -in_code]}'
    means: then(first, then(run_on, second))
    like: [first, second]
    features: [closed]
    examples: [One right wrong place, One right digit that is misplaced]
  - id: afterthought
    kind: afterthought
    match: '{saying:saying}'
    means: saying
    like: saying
    examples: [One is right and is also well placed]
  - id: pronoun-afterthought
    kind: afterthought
    match: '(?:it|its|this|that|that one|this one) {saying:saying}'
    means: then(new_clause, then(singular, saying))
    like: saying
    examples: [One is right and it is well placed]
  - id: they-afterthought
    kind: afterthought
    match: '(?:they|these) {saying:saying}'
    means: then(new_clause, then(plural, saying))
    like: saying
    examples: [Two are right and they are well placed]
  - id: which-afterthought
    kind: afterthought
    match: 'which {saying:saying[verb]}'
    means: then(new_clause, saying)
    like: saying
    examples: ['One right digit, which is well placed']
  - id: clause-afterthought
    kind: afterthought
    match: '{said:quality[clause]}'
    means: then(new_clause, said)
    like: said
    examples: [One is right but its position is wrong]
  - id: the-position
    kind: afterthought
    match: '<be>? the {where:position}'
    means: where
    examples: ['One is right, but the wrong place']
  # After a larger count, "a correct position" may count one of them.
  - id: a-position
    kind: afterthought
    match: '<be>? a {where:position}'
    unless: 'two|three|four|five|2|3|4|5|all|both|no|none'
    means: where
    examples: ['One is right, but a wrong place']
  - id: doubt-a-position-or-a-letter
    kind: afterthought
    match: 'a {_where:position}'
    given: '[b-z] is'
    refuse: '"A" may be a letter of the guess'
    examples: ['B is in the code, A wrong position']
  - id: merely
    kind: afterthought
    match: '(?:it is|they are)? (?:just|only) {said:quality[-in_place -in_code -verb -clause]}'
    means: then(new_clause, said)
    like: said
    examples: ['One is right, it is just in the wrong place']
  - id: doubt-it-after-a-bare-number
    kind: clue
    match: '(?:you (?:got|have))? {_number:digits} (?:correct|right) {_rest:rest}'
    given: 'its|it is'
    unless: '1 (?:correct|right)'
    refuse: the number may be a count, or a symbol
    examples: ['You got 3 right, but its position is wrong']
  - id: place-left-open
    kind: remark
    match: '{first:remark[-closed -in_place -off_place]} [,(]? (?:but|though)? not necessarily (?:in (?:the|its|their) (?:right|correct) (?:places?|positions?|order)|well placed|in order)'
    means: then(first, then(new_clause, outright))
    like: first
    features: [closed]
    examples: [Two are right but not necessarily in the right place]

  # The verb's number tells "3 is correct" from "3 are correct".
  - id: is-such
    kind: saying
    match: '(?:is|was) {quality:quality[-verb -clause]}'
    means: then(singular, quality)
    like: quality
    features: [verb]
    examples: [One is right]
  - id: are-such
    kind: saying
    match: '(?:are|were) {quality:quality[-verb -clause]}'
    means: then(plural, quality)
    like: quality
    features: [verb]
    examples: [Two are right]
  - id: such
    kind: saying
    match: '{quality:quality[-clause]}'
    means: quality
    like: quality
    examples: [Two right]
  - id: is-such-a-symbol
    kind: saying
    match: '(?:is|was) an? {quality:quality[-verb -clause -place_noun]} <one>'
    means: then(singular, quality)
    like: quality
    features: [verb]
    examples: [The 3 is a correct digit]
  - id: is-not
    kind: saying
    match: '(?:is|was|does) not'
    means: then(singular, otherwise)
    features: [verb, closed, cut_short]
    examples: ['Two are right: one is well placed and the other is not']
  - id: are-not
    kind: saying
    match: '(?:are|were|do) not'
    means: then(plural, otherwise)
    features: [verb, closed, cut_short]
    examples: ['One is well placed, the other two are not']

  # Remarks that count.
  - id: amount-is
    kind: remark
    match: '{amount:amount} {saying:saying[-place_noun]}'
    means: then(amount, saying)
    like: [amount, saying]
    examples: [Two digits are right]
  - id: amount-in-total
    kind: remark
    match: '{amount:amount[plain]} {saying:saying[-place_noun]} in total'
    means: then(amount, saying)
    like: [amount, saying]
    examples: [Two digits are right in total]
  - id: doubt-total-and-more
    kind: clue
    match: '{_amount:amount[plain]} {_saying:saying[-place_noun]} in total , {_first:remark} ,? and {_second:remark[closed]}'
    refuse: the later counts may be parts of the total, or come on top of it
    examples: ['One is correct in total, one is misplaced, and one is wrong']
  - id: none-at-all
    kind: remark
    match: '{amount:amount[whole plain]} {saying:saying[-place_noun]} (?:here|at all)'
    means: then(amount, saying)
    like: amount
    features: [closed]
    examples: [Nothing is right here]
  - id: amount-that-is
    kind: remark
    match: '{amount:quantity[plain]} <noun> (?:that|which) {saying:saying[verb]}'
    means: then(amount, then(saying, attributive))
    like: saying
    examples: [There is one digit that is right]
  - id: amount-of-places
    kind: remark
    match: '{amount:amount} {saying:saying[place_noun]}'
    means: then(amount, then(saying, of_places))
    like: amount
    features: [closed]
    examples: ['1 right place, 1 wrong place']
  - id: amount-of-such
    kind: remark
    match: '{amount:quantity} {quality:quality[-verb -clause -place_noun]} <noun> (?:here|at all|in total)?'
    means: then(amount, then(quality, attributive))
    like: quality
    examples: [Two right digits]
  - id: doubt-the-other-such-symbols
    kind: remark
    match: '(?:the)? (?:other|remaining) {_quality:quality[-verb -clause -place_noun]} <ones>'
    refuse: it does not say how many others there are
    examples: ['One is well placed, with the other correct digits misplaced']
  - id: amount-of-such-and-such
    kind: remark
    match: '{amount:quantity[plain]} {first:quality[-verb -clause -closed]} (?:,|,? and|,? but)? {second:quality[-verb -clause -place_noun]} <noun>'
    means: then(amount, then(first, then(second, attributive)))
    features: [closed]
    examples: [Two correct and well placed digits]
  - id: such-symbols-are
    kind: remark
    match: '{amount:number} (?:correct|right) <noun> {saying:saying[verb -in_code]}'
    means: then(so_many(amount), then(correct, then(run_on, saying)))
    features: [closed]
    examples: [Two correct digits are misplaced]
  - id: amount-is-the-right
    kind: remark
    match: '{amount:amount[-lone_figure]} (?:are|were|have) the (?:correct|right) (?:colou?rs?|digits?|numbers?|letters?|values?)'
    means: then(amount, correct)
    like: amount
    examples: [Two pegs are the right colour]
  - id: one-is-the-right
    kind: remark
    match: '{amount:amount[-lone_figure]} (?:is|was|has) the (?:correct|right) (?:colou?rs?|digits?|numbers?|letters?|values?)'
    means: then(amount, then(singular, correct))
    like: amount
    examples: [One peg is the right colour]
  - id: right-digit
    kind: remark
    match: '(?:correct|right) (?:digit|number|letter|colou?r|symbol) (?:[-,]|,? but|,? and) {where:quality[-verb -in_code -ordering]}'
    means: then(so_many(1), then(correct, where))
    features: [closed, opening, cut_short]
    examples: ['Right digit, wrong place']
  - id: doubt-right-number-wrong-places
    kind: clue
    match: '(?:correct|right) (?:digit|number|letter|colou?r|symbol) {_rest:rest}'
    given: 'places|positions|spots|locations|slots|placements|columns'
    refuse: this may speak of one symbol, or of the whole code
    examples: ['Right number, wrong positions']
  - id: right-digit-in
    kind: remark
    match: '(?:correct|right) (?:digit|number|letter|colou?r|symbol) (?:in|in the)? {where:position}'
    means: then(so_many(1), then(correct, where))
    features: [closed, opening]
    examples: [Right digit wrong place]
  - id: bulls
    kind: remark
    match: '{amount:quantity[plain]} (?:bulls?|exact|exact (?:match|matches))'
    means: then(amount, then(placed, key_peg))
    features: [closed]
    examples: [1 bull and 2 cows]
  - id: cows
    kind: remark
    match: '{amount:quantity[plain]} (?:cows?|partial|partial (?:match|matches))'
    means: then(amount, then(misplaced, key_peg))
    features: [closed]
    examples: ['0 bulls, 2 cows']
  - id: black-pegs
    kind: remark
    match: '{amount:quantity[plain]} (?:blacks?|black (?:pegs?|pins?))'
    means: then(amount, then(placed, key_peg))
    features: [closed, coloured]
    examples: ['1 black, 2 white']
  - id: white-pegs
    kind: remark
    match: '{amount:quantity[plain]} (?:whites?|white (?:pegs?|pins?))'
    means: then(amount, then(misplaced, key_peg))
    features: [closed, coloured]
    examples: [2 white pegs]

  # Remarks that name.
  - id: named-is
    kind: remark
    match: '{who:selection} {saying:saying[verb]}'
    means: then(who, saying)
    like: [who, saying]
    features: [naming]
    examples: [The second digit is in the right place]
  - id: doubt-in-the-place-of-the-first
    kind: remarks
    match: '{_first:remark[naming -in_place]} (?:<pause> (?:<and>|<but>)?|<and>|<but>) {_who:selection} is (?:in|at) its <slot>'
    features: [naming]
    refuse: '"its place" may be its own, or that of the symbol before'
    examples: ['Red is wrong, and blue is in its place']
  - id: named-without-verb
    kind: remark
    match: '{who:selection[by_place]} {saying:saying[-verb -in_code -place_noun]}'
    means: then(who, saying)
    like: [who, saying]
    features: [naming]
    examples: [First digit well placed]
  - id: named-are-all
    kind: remark
    match: '{who:selection} (?:are|were) (?:both|all) {quality:quality[-verb -clause]}'
    means: then(who, then(plural, quality))
    like: quality
    features: [naming]
    examples: [1 and 2 are both in the code]
  - id: only-named-is
    kind: remark
    match: '(?:only|just) {who:selection} {saying:saying[verb]}'
    means: then(who, then(solely, saying))
    like: [who, saying]
    features: [naming]
    examples: [Only the first digit is well placed]
  - id: named-is-the-only
    kind: remark
    match: '{name:selector[-place_noun]} is the only {quality:quality[-verb -clause -place_noun]} <one>'
    means: then(named(name), then(singular, then(solely, quality)))
    features: [naming, closed]
    examples: [3 is the only correct digit]
  - id: named-is-the-only-one
    kind: remark
    match: '{name:selector[-place_noun]} is the only <one> (?:that is)? {quality:quality[-verb -clause -in_code]}'
    means: then(named(name), then(singular, then(solely, quality)))
    features: [naming, closed]
    examples: [The first is the only digit in the right place]
  - id: neither-named-is
    kind: remark
    match: 'neither {one:selector[-alone]} nor {other:selector[-alone]} <be> {quality:quality[-verb -clause]}'
    means: then(named(then(one, other)), then(denied, quality))
    features: [naming, closed]
    examples: [Neither 1 nor 2 is in the code]

  # Selections: symbols named by place or by value.
  - id: one-selector
    kind: selection
    match: '{name:selector[-bare -place_noun]}'
    means: named(name)
    like: name
    examples: [The 3 is misplaced]
  - id: ordinal-alone
    kind: selection
    match: '(?:the)? {nth:ordinal} (?:one)?'
    means: then(named(from_start(nth)), without_noun)
    features: [by_place]
    examples: [The second is misplaced]
  - id: several-selectors
    kind: selection
    match: '(?:both)? {names:selectors} ,? (?:and|&) {final:selector[-alone]}'
    means: named(then(names, final))
    examples: [The first and third digits are well placed]
  - id: first-selector
    kind: selectors
    match: '{name:selector[-alone]}'
    means: name
    examples: [1 and 2 are correct]
  - id: next-selector
    kind: selectors
    match: '{names:selectors} , {name:selector[-alone]}'
    means: then(names, name)
    examples: ['1, 2 and 3 are wrong']
  - id: nth-symbol
    kind: selector
    match: '(?:the|your)? {nth:ordinal} (?:digits?|numbers?|numerals?|figures?|letters?|colou?rs?|symbols?|characters?|pegs?) (?:of the guess|from the left)?'
    means: from_start(nth)
    features: [by_place]
    examples: [The third digit is misplaced]
  - id: listed-ordinal
    kind: selector
    match: '(?:the)? {nth:ordinal} (?:ones?)?'
    means: from_start(nth)
    features: [bare]
    examples: [The first and the third are wrong]
  - id: nth-from-the-right
    kind: selector
    match: '(?:the)? {nth:ordinal} (?:<one>? from the (?:right|end)|(?:to|from) last <one>?|last <one>)'
    means: from_end(nth)
    features: [alone, opening, closing]
    examples: [The second digit from the right is misplaced]
  - id: doubt-first-from-last
    kind: selector
    match: '(?:the)? (?:first|1st) (?:to|from) last <one>?'
    features: [alone, opening, closing]
    refuse: this may be the last, or the one before it
    examples: [The first from last digit is wrong]
  - id: leftmost-symbol
    kind: selector
    match: '(?:the)? (?:leftmost|left most) <one>?'
    means: from_start(1)
    examples: [The leftmost digit is misplaced]
  - id: doubt-leftmost-after-two
    kind: selector
    match: 'the (?:leftmost|rightmost|left most|right most) one'
    given: '(?:first|middle|last) two'
    refuse: that may be among those just named, or in the whole guess
    examples: ['The middle two digits are in the code, and the leftmost one is well placed']
  - id: last-symbol
    kind: selector
    match: '(?:the|your)? (?:last|final|rightmost) <one> (?:of the guess)?'
    means: from_end(1)
    features: [by_place]
    examples: [The last one is wrong]
  - id: last-of-several
    kind: selector
    match: '(?:the|your)? (?:last|final|rightmost) <ones> (?:of the guess)?'
    given: '(?:first|second|third|fourth|middle|leftmost|1st|2nd|3rd|4th) ,? (?:and|or|nor|&) (?:the)? (?:last|final|rightmost)'
    means: from_end(1)
    features: [by_place]
    examples: [The first and last digits are wrong]
  - id: the-last
    kind: selector
    match: '(?:the)? (?:last|rightmost)'
    means: from_end(1)
    features: [by_place]
    examples: [The last is wrong]
  - id: middle-symbol
    kind: selector
    match: '(?:the)? (?:middle|cent(?:er|re|ral)) <one>|the <one> in the middle'
    means: middle_few(1)
    features: [by_place]
    examples: [The middle digit is well placed]
  - id: first-few
    kind: selector
    match: '(?:the)? first {amount:number[-unit]} <ones>?'
    means: first_few(amount)
    features: [alone]
    examples: [The first two digits are well placed]
  - id: last-few
    kind: selector
    match: '(?:the)? (?:last|final) {amount:number[-unit]} <ones>?'
    means: last_few(amount)
    features: [alone]
    examples: [The last two are wrong]
  - id: middle-two
    kind: selector
    match: '(?:the)? (?:middle two <ones>?|two middle <ones>)'
    means: middle_few(2)
    features: [alone]
    examples: [The middle two digits are wrong]
  - id: symbol-in-place
    kind: selector
    match: 'the <one> (?:in|at) {which:selector[place_noun]}'
    means: which
    features: [alone]
    examples: [The digit in the second position is misplaced]
  - {id: nth-place, kind: selector, match: '(?:the)? {nth:ordinal} <slot>', means: from_start(nth), features: [place_noun, alone], examples: [The first position is right]}
  - {id: last-place, kind: selector, match: '(?:the)? (?:last|final) <slot>', means: from_end(1), features: [place_noun, alone], examples: [The last position is right]}
  - {id: middle-place, kind: selector, match: '(?:the)? middle <slot>', means: middle_few(1), features: [place_noun, alone], examples: [The middle position is right]}
  - {id: place-number, kind: selector, match: '<slot> {nth:number}', means: from_start(nth), features: [place_noun, alone], examples: [The digit in position 2 is misplaced]}
  - id: the-figure
    kind: selector
    match: '(?:the|the (?:digits?|numbers?|numeral|figure)) {figure:digits}'
    unless: <padded>
    means: symbol_numbered(figure)
    examples: [The digit 3 is misplaced]
  - id: the-number-word
    kind: selector
    match: '(?:the|the (?:digit|number)) {figure:number[-figure -unit]}'
    means: symbol_numbered(figure)
    features: [alone]
    examples: [The seven is misplaced]
  - id: digit-figure
    kind: selector
    match: '(?:digit|number) {figure:digits}'
    unless: <padded>
    means: place_or_symbol(figure)
    features: [alone]
    examples: [Number 7 is misplaced]
  - id: listed-figure
    kind: selector
    match: '{figure:digits}'
    unless: <padded>
    means: symbol_numbered(figure)
    features: [bare]
    examples: [1 and 3 are wrong]
  - id: called
    kind: selector
    match: '(?:the|(?:the)? (?:letter|colou?r|symbol))? {name:symbol_name} (?:peg)?'
    means: name
    examples: [The red peg is misplaced]
  - id: doubt-a-peg
    kind: selector
    match: 'a peg'
    unless: 'the a peg'
    refuse: '"a" may be the letter, or mean one'
    examples: [Only a peg is well placed]
  - id: symbol-word
    kind: selector
    match: 'the (?:symbol|colou?r) {name:word}'
    means: symbol_called(name)
    examples: [The symbol star is misplaced]
  - {id: letter, kind: symbol_name, match: '{name:letter}', means: symbol_called(name), examples: [B is misplaced]}
  - {id: quoted, kind: symbol_name, match: '{name:quote}', means: symbol_called(name), examples: ['The "star" is misplaced']}
  - {id: red, kind: symbol_name, match: red, means: 'symbol_called("red")', examples: [Red is misplaced]}
  - {id: orange, kind: symbol_name, match: orange, means: 'symbol_called("orange")', examples: [Orange is misplaced]}
  - {id: yellow, kind: symbol_name, match: yellow, means: 'symbol_called("yellow")', examples: [Yellow is misplaced]}
  - {id: green, kind: symbol_name, match: green, means: 'symbol_called("green")', examples: [Green is misplaced]}
  - {id: blue, kind: symbol_name, match: blue, means: 'symbol_called("blue")', examples: [Blue is misplaced]}
  - {id: purple, kind: symbol_name, match: purple, means: 'symbol_called("purple")', examples: [Purple is misplaced]}
  - {id: pink, kind: symbol_name, match: pink, means: 'symbol_called("pink")', examples: [Pink is misplaced]}
  - {id: brown, kind: symbol_name, match: brown, means: 'symbol_called("brown")', examples: [Brown is misplaced]}
  - {id: black, kind: symbol_name, match: black, means: 'symbol_called("black")', examples: [Black is misplaced]}
  - {id: white, kind: symbol_name, match: white, means: 'symbol_called("white")', examples: [White is misplaced]}

  # Amounts.
  - id: quantity-of-symbols
    kind: amount
    match: '{quantity:quantity} (?:<noun>|(?:of|of the|of these|of those|of your|the|these) <noun>) (?:here|in total)?'
    means: quantity
    like: quantity
    examples: [Two of the digits are right]
  - id: quantity-alone
    kind: amount
    match: '{quantity:quantity[-bare]} (?:here)?'
    means: quantity
    like: quantity
    examples: [All are right]
  - id: number-alone
    kind: amount
    match: '{quantity:quantity[bare -figure]}'
    means: then(quantity, without_noun)
    like: quantity
    examples: [Two are right]
  - id: figure-alone
    kind: amount
    match: '{quantity:quantity[figure]}'
    unless: <padded>
    means: then(quantity, without_noun)
    like: quantity
    features: [lone_figure]
    examples: [2 are right]
  - id: quantity-of-them
    kind: amount
    match: '{quantity:quantity} (?:digits?|numbers?)? (?:of|out of) (?:them|which|these|those)'
    means: then(quantity, of_them)
    like: quantity
    examples: [Two are right and one of them is misplaced]
  - id: quantity-out-of
    kind: amount
    match: '{quantity:quantity} (?:digits?|numbers?)? (?:of|out of) (?:the|these)? {whole:number[-unit]} <ones>?'
    means: then(quantity, then(of_those, out_of(whole)))
    like: quantity
    examples: [Two of the three digits are right]
  - id: a-symbol
    kind: amount
    match: 'an? <noun>'
    means: so_many(1)
    examples: [A digit is right]
  - id: the-symbols
    kind: amount
    match: '(?:the|these) <ones> (?:<be> all)?'
    means: every
    features: [whole, opening]
    examples: [The digits are all wrong]
  - id: doubt-the-ones
    kind: amount
    match: '(?:the|(?:the)? (?:first|last) (?:two|three)) ones'
    features: [whole, opening]
    refuse: '"ones" may be the symbols, or the 1s'
    examples: [The ones are wrong]
  - id: the-rest
    kind: amount
    match: '(?:all|all of)? (?:the)? (?:rest|rest of (?:them|the <ones>)|others|(?:other|remaining) <ones>)|everything else'
    means: the_rest
    examples: [One is well placed and the rest are wrong]
  - id: none-of-the-rest
    kind: amount
    match: 'nothing else|no others|no other <noun>?|(?:none|neither) of the (?:rest|others|other <ones>)'
    means: then(the_rest, denied)
    examples: [The first is well placed and nothing else is correct]
  - id: symbols-at-least
    kind: amount
    match: '{amount:number} <noun> (?:or more|at least)'
    means: at_least(amount)
    examples: [Two digits or more are right]
  - id: symbols-at-most
    kind: amount
    match: '{amount:number} <noun> (?:or fewer|or less|at most)'
    means: at_most(amount)
    examples: [One digit at most is right]
  - id: number
    kind: quantity
    match: '{amount:number[-figure]}'
    means: so_many(amount)
    features: [bare, plain]
    examples: [Two digits are right]
  - id: figure
    kind: quantity
    match: '{amount:number[figure]}'
    means: then(so_many(amount), in_figures)
    features: [bare, plain, figure]
    examples: [2 digits are right]
  - id: exact-number
    kind: quantity
    match: '(?:exactly|precisely) {amount:number}'
    means: so_many(amount)
    features: [plain]
    examples: [Exactly two digits are right]
  - id: only-number
    kind: quantity
    match: '(?:only|just) {amount:quantity[bare plain]}'
    means: then(amount, solely)
    like: amount
    examples: ['Two are right, only one well placed']
  - id: none
    kind: quantity
    match: 'no|none|nothing'
    means: so_many(0)
    features: [whole, plain]
    examples: [None of the digits is right]
  - id: not-one
    kind: quantity
    match: 'neither|neither one|not one|not a single|not any|not even one'
    means: so_many(0)
    examples: [Two are right but neither is well placed]
  - id: every
    kind: quantity
    match: 'all|all the|each|each one|every|every one|they <be> all|they all'
    means: every
    features: [whole]
    examples: [All the digits are wrong]
  - id: everything
    kind: quantity
    match: everything
    means: then(every, vague)
    features: [whole]
    examples: [Everything is wrong]
  - id: all-number
    kind: quantity
    match: 'all (?:the|of the)? {amount:number[-unit]}'
    means: then(every, out_of(amount))
    features: [whole]
    examples: [All three digits are wrong]
  - id: both
    kind: quantity
    match: '(?:they)? <be>? both'
    means: both
    examples: [Two are right and both are well placed]
  - id: not-all
    kind: quantity
    match: 'not (?:all|every)|(?:they)? <be> not all'
    means: not_every
    examples: [Not all the digits are right]
  - id: another
    kind: quantity
    match: 'another|another one|other|other one|a second(?: one)?'
    means: so_many_more(1)
    examples: [One is well placed and another is misplaced]
  - id: number-more
    kind: quantity
    match: '{amount:number} (?:more|others?)'
    means: so_many_more(amount)
    examples: [One is well placed and two more are misplaced]
  - id: another-number
    kind: quantity
    match: 'another {amount:number}'
    means: so_many_more(amount)
    examples: [One is well placed and another two are misplaced]
  - id: the-other
    kind: quantity
    match: 'the (?:other|remaining)'
    means: then(so_many_more(1), remaining)
    examples: [Two are well placed and the other is wrong]
  - id: doubt-the-other-abbreviated
    kind: amount
    match: 'the (?:other|remaining) (?:nos \.?|nums)'
    refuse: that may be one more, or all the rest
    examples: [Two nums are misplaced and the other nums are well placed]
  - id: doubt-the-remaining-of-several
    kind: quantity
    match: 'the remaining'
    unless: 'remaining (?:<one>|is|was|has)'
    refuse: that may be one more, or all the rest
    examples: [Two are misplaced and the remaining are well placed]
  - id: other-number
    kind: quantity
    match: '(?:the)? (?:other|remaining) {amount:number}'
    means: then(so_many_more(amount), remaining)
    examples: [One is well placed and the other two are misplaced]

  # Bounds.
  - id: at-least
    kind: quantity
    match: '(?:at least|atleast|(?:no|not) (?:fewer|less) than|a minimum of) {amount:number}'
    means: at_least(amount)
    features: [bare]
    examples: [At least one digit is right]
  - id: or-more
    kind: quantity
    match: '{amount:number} or more'
    means: at_least(amount)
    examples: [Two or more are right]
  - id: at-most
    kind: quantity
    match: '(?:at most|at the most|(?:no|not) more than|up to|a maximum of) {amount:number}'
    means: at_most(amount)
    features: [bare]
    examples: [No more than one digit is right]
  - id: or-fewer
    kind: quantity
    match: '{amount:number} (?:or fewer|or less)'
    means: at_most(amount)
    examples: [Two or fewer are right]
  - id: more-than
    kind: quantity
    match: 'more than {amount:number}'
    means: more_than(amount)
    features: [bare]
    examples: [More than one digit is right]
  - id: fewer-than
    kind: quantity
    match: '(?:fewer|less) than {amount:number}'
    means: fewer_than(amount)
    features: [bare]
    examples: [Fewer than two digits are right]
  - id: one-or-two
    kind: quantity
    match: '(?:either|only)? {one:number} or {other:number}'
    means: either(one, other)
    features: [bare]
    examples: [One or two digits are right]
  - id: between
    kind: quantity
    match: 'between {least:number} and {most:number}'
    means: between(least, most)
    examples: [Between one and three digits are right]

  # Whether a symbol is in the code.
  - id: correct
    kind: quality
    match: '(?:also)? (?:correct|right|true|good|valid)'
    means: correct
    examples: [Two are correct]
  - id: matching
    kind: quality
    match: 'match|matched|matching'
    means: then(correct, vague)
    examples: [Two digits match but are misplaced]
  - id: matches
    kind: quality
    match: matches
    means: then(correct, then(vague, singular))
    examples: [One digit matches but is misplaced]
  - id: in-the-code
    kind: quality
    match: 'present|included|(?:(?:present|included|found|used|somewhere|also)? in|(?:a )?part of) the <code>'
    means: then(correct, outright)
    features: [in_code]
    examples: [Two digits are in the code]
  - id: appears-in-the-code
    kind: quality
    match: '(?:(?:appears|occurs|exists|belongs) (?:somewhere)? in|belongs to) the <code>'
    means: then(singular, then(correct, outright))
    features: [verb, in_code]
    examples: [One digit appears in the code]
  - id: appear-in-the-code
    kind: quality
    match: '(?:(?:appear|occur|exist|belong) (?:somewhere)? in|belong to) the <code>'
    means: then(plural, then(correct, outright))
    features: [verb, in_code]
    examples: [Two digits appear in the code]
  - id: wrong
    kind: quality
    match: 'wrong|incorrect|invalid|false'
    # "One is placed right and two wrong" may leave out a second "placed".
    unless: '<put> (?:right|correct)|(?:right|correct) <put>|(?:(?:has|have) the (?:right|correct) <place>|<put> <rightly>) (?:,|and) (?:one|two|three|1|2|3|the others|the rest) wrong'
    means: wrong
    features: [closed]
    examples: [All are wrong]
  - id: not-correct
    kind: quality
    match: 'not (?:correct|right|valid)'
    means: then(wrong, with_not)
    features: [closed]
    examples: [Two are not correct]
  - id: absent
    kind: quality
    match: 'absent|(?:absent from|nowhere in) the <code>'
    means: then(wrong, outright)
    features: [closed, in_code]
    examples: [Two are absent]
  - id: not-in-the-code
    kind: quality
    match: 'not (?:present|included|used)|(?:not (?:present|included|found|used)? in|not (?:a )?part of) the <code> (?:at all)?'
    means: then(wrong, then(outright, with_not))
    features: [closed, in_code]
    examples: [Two digits are not in the code]
  - id: does-not-appear
    kind: quality
    match: 'does not (?:appear in|occur in|belong (?:in|to)) the <code>'
    means: then(singular, then(wrong, then(outright, with_not)))
    features: [verb, closed, in_code]
    examples: [One digit does not appear in the code]
  - id: do-not-appear
    kind: quality
    match: 'do not (?:appear in|occur in|belong (?:in|to)) the <code>'
    means: then(plural, then(wrong, then(outright, with_not)))
    features: [verb, closed, in_code]
    examples: [Two digits do not appear in the code]

  # Where it stands.
  - id: well-placed
    kind: quality
    match: 'placed|(?:<rightly>|correct|right) <put>|<put> (?:<rightly>|correct|right)|well place|where they (?:belong|should be)'
    means: placed
    features: [in_place]
    examples: [One is well placed]
  - id: also-well-placed
    kind: quality
    match: 'also {where:quality[in_place -verb -place_noun]}'
    means: where
    like: where
    examples: [One is right and also well placed]
  - id: well-placed-too
    kind: quality
    match: '{where:quality[in_place -place_noun]} (?:too|as well|also)'
    means: where
    like: where
    examples: [One is right and well placed too]
  - id: in-place
    kind: quality
    match: '(?:in|at|on) (?:places?|positions?|spots?)'
    means: placed
    features: [in_place, cut_short]
    examples: [Two are in place]
  - id: in-their-places
    kind: quality
    match: '(?:in|at|on) (?:their|there) (?:own)? (?:places?|positions?|spots?)'
    means: placed
    features: [in_place]
    examples: [Two are in their places]
  - id: in-its-place
    kind: quality
    match: '(?:in|at|on) (?:its|it is) (?:own)? (?:places?|positions?|spots?)|(?:exactly)? where it (?:belongs|should be)'
    means: then(placed, singular)
    features: [in_place]
    examples: [One is in its place]
  - id: wrongly-placed
    kind: quality
    match: '(?:<wrongly>|wrong|incorrect) <put>|<put> (?:<wrongly>|wrong|incorrect|elsewhere)|wrongly place|misplaced|misplace|mispositioned|displaced|out of (?:place|position)|elsewhere|somewhere else'
    means: misplaced
    features: [off_place]
    examples: [One is wrongly placed]
  - id: right-place
    kind: position
    match: '<right> <place>'
    means: placed
    features: [in_place]
    examples: ['One right, right place']
  - id: wrong-place
    kind: position
    match: '<wrong> <place>'
    means: misplaced
    features: [off_place]
    examples: ['One right, wrong place']
  - id: doubt-wrong-placement
    kind: position
    match: '(?:<wrong>|different|another) placement'
    given: '<several>'
    features: [off_place]
    refuse: that may mean that none is in place, or that not all are
    examples: [All are right but wrong placement]
  - id: different-place
    kind: position
    match: '(?:different|another) <place>'
    means: then(misplaced, of_places)
    features: [off_place]
    examples: [One is right but in a different place]
  - id: position
    kind: quality
    match: '{where:position}'
    means: where
    like: where
    features: [place_noun]
    examples: ['Two right, wrong places']
  - id: in-position
    kind: quality
    match: '(?:(?:placed|positioned|located|put)? (?:in|at|on)|with) (?:the|their|there|an?)? {where:position}'
    means: where
    like: where
    examples: [One is in the wrong place]
  - id: doubt-with-a-position
    kind: quality
    match: 'with an? {_where:position}'
    given: '<several>'
    refuse: '"a position" may be that of one of them, or of each'
    examples: ['Three digits are correct, with a wrong position']
  - id: in-its-position
    kind: quality
    match: '(?:placed|positioned|located|put)? (?:in|at|on) (?:its|it is) {where:position}'
    means: then(where, singular)
    like: where
    examples: [One is in its right place]
  - id: sits-in-position
    kind: quality
    match: '(?:sits (?:in|at|on)|has) <its>? {where:position}'
    means: then(singular, where)
    like: where
    features: [verb]
    examples: [One sits in the wrong place]
  - id: sit-in-position
    kind: quality
    match: '(?:sit (?:in|at|on)|have) <its>? {where:position}'
    means: then(plural, where)
    like: where
    features: [verb]
    examples: [Two have the wrong place]
  - id: in-wrong-placed
    kind: quality
    match: '(?:in|at) (?:the|a)? (?:wrong|incorrect) (?:placed|one|ones)'
    means: misplaced
    features: [off_place]
    examples: [One is in the right place and one in the wrong one]
  - id: in-right-placed
    kind: quality
    match: '(?:in|at) (?:the|a)? (?:right|correct|well) placed?|(?:in|at) the (?:right|correct) ones?'
    means: placed
    features: [in_place]
    examples: [One is in the wrong place and one in the right one]
  - id: not-in-place
    kind: quality
    match: 'not (?:the)? {_where:quality[in_place -verb]}'
    means: then(unplaced, with_not)
    features: [closed, cut_short]
    examples: [One is right but not in the right place]
  - id: doubt-not-perfectly
    kind: quality
    match: 'not (?:perfectly|exactly) <put>|not in (?:the)? perfect <place>'
    features: [closed]
    refuse: that may mean that none is in place, or that not all are
    examples: [All are right but not perfectly placed]
  - id: doubt-not-the-right-placement
    kind: quality
    match: 'not in the <right> placement'
    given: '<several>'
    features: [closed]
    refuse: that may mean that none is in place, or that not all are
    examples: [All digits are correct but not in the right placement]
  - id: place-is-right
    kind: quality
    match: '(?:the|its|their)? (?:places?|positions?) (?:(?:is|are) (?:also)?)? (?:correct|right)|so is (?:its|the) (?:place|position)|so are (?:their|the) (?:places|positions)'
    means: placed
    features: [clause]
    examples: [One digit is right and its position is right]
  - id: place-is-wrong
    kind: quality
    match: '(?:the|its|their)? (?:places?|positions?) (?:is|are)? (?:wrong|incorrect|not correct|not right)'
    means: misplaced
    features: [clause]
    examples: [One digit is right but the position is wrong]

  # Order belongs to several symbols together: they can be out of order while one of them is placed.
  - id: in-order
    kind: quality
    match: '(?:in|in the|in their|with the)? (?:right|correct|proper|exact) <order>|in order|<rightly> arranged'
    means: in_order
    features: [ordering, closed]
    examples: [All are right and in the right order]
  - id: out-of-order
    kind: quality
    match: '(?:in|in the|in an?|with the|(?:arranged|placed) in (?:the|a))? (?:wrong|incorrect|different|another) <order>|out of (?:order|sequence)|<wrongly> (?:ordered|arranged)|(?:ordered|arranged) <wrongly>|mixed up|jumbled|scrambled|shuffled'
    means: out_of_order
    features: [ordering, closed]
    examples: [All are right but out of order]
  - id: not-in-order
    kind: quality
    match: 'not (?:in|in the|in their|the)? (?:right|correct|proper|exact) <order>|not in (?:this|that)? order|not <rightly> (?:ordered|arranged)'
    means: out_of_order
    features: [ordering, closed]
    examples: [All are right but not in the right order]
  - id: order-is-wrong
    kind: quality
    match: '(?:the|their)? (?:order|arrangement) is (?:wrong|incorrect|not|not right|not correct)'
    means: out_of_order
    features: [ordering, clause, cut_short]
    examples: [All are right but the order is wrong]

  # Numbers.
  - {id: first, kind: ordinal, match: 'first|1st', means: '1', examples: [The first digit is wrong]}
  - {id: second, kind: ordinal, match: 'second|2nd', means: '2', examples: [The second digit is wrong]}
  - {id: third, kind: ordinal, match: 'third|3rd', means: '3', examples: [The third digit is wrong]}
  - {id: fourth, kind: ordinal, match: 'fourth|4th', means: '4', examples: [The fourth digit is wrong]}
  - {id: fifth, kind: ordinal, match: 'fifth|5th', means: '5', examples: [The fifth digit is wrong]}
  - {id: sixth, kind: ordinal, match: 'sixth|6th', means: '6', examples: [The sixth digit is wrong]}
  - {id: seventh, kind: ordinal, match: 'seventh|7th', means: '7', examples: [The seventh digit is wrong]}
  - {id: eighth, kind: ordinal, match: 'eighth|8th', means: '8', examples: [The eighth digit is wrong]}
  - {id: ninth, kind: ordinal, match: 'ninth|9th', means: '9', examples: [The ninth digit is wrong]}
  - {id: tenth, kind: ordinal, match: 'tenth|10th', means: '10', examples: [The tenth digit is wrong]}
  - {id: digits, kind: number, match: '{amount:digits}', means: amount, features: [figure], examples: [2 are right]}
  - {id: single, kind: number, match: 'a single|single', means: '1', features: [unit], examples: [A single digit is right]}
  - {id: zero, kind: number, match: zero, means: '0', examples: [Zero are right]}
  - {id: one, kind: number, match: one, means: '1', features: [unit], examples: [One is right]}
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
