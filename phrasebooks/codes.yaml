# What is said of a guess at a code. docs/codes.md describes how it is read.
#
# A clue comes to a row of marks, joined by `then`. Each amount or name starts a group of the guess's symbols, and
# the marks after it describe that group: "two are right, one in place" is so_many(2), correct, so_many(1), placed.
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
  - 'not_every: data'
  # Marks that make a bound of the amount before them.
  - 'or_more: data'
  - 'or_fewer: data'
  - 'exceeded: data'
  - 'unreached: data'
  - 'up_to(most: number): data'
  - 'or_else(other: number): data'
  - 'numbering(amount: number): data'  # how many `every` is said to be
  # Names. Places count from 1.
  - 'named(names: data): data'         # one name, or several joined by `then`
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
  - 'outright: data'      # the words say "in the code", so they cannot be about the place
  - 'placed: data'
  - 'misplaced: data'
  - 'unplaced: data'      # not in the right place, which leaves open whether it is in the code
  - 'in_order: data'
  - 'out_of_order: data'
  - 'otherwise: data'     # the opposite of the group before
  - 'denied: data'        # the opposite of the group's own qualities
  - 'excepting(group: data): data'
  - 'of_exception(marks: data): data'  # these describe the exception, and not the group that has it
  # How the group is worded, where that decides between senses.
  - 'of_those: data'      # it is a part of the one before
  - 'of_them: data'       # the same, in so many words
  - 'after_except: data'  # it is a whole remark that follows "except"
  - 'matching: data'      # the quality is "match", which may speak of the place
  - 'of_two: data'        # "neither"
  - 'one_by_one: data'    # "each"
  - 'solely: data'        # "only"
  - 'in_figures: data'
  - 'without_noun: data'  # a number alone, which may be a count or a symbol
  - 'singular_verb: data'
  - 'plural_verb: data'
  - 'attributive: data'   # the quality picks the symbols out, as in "the correct digits"
  - 'with_not: data'      # the quality is worded with "not"
  - 'pronoun: data'       # "it" or "they" starts a new clause here
  - 'the_place_itself: data'

kinds:
  clue: data
  remarks: data
  remark: data
  afterthought: data
  exception: data
  amount: data
  quantity: data
  selection: data    # the first and the last digits; the 3 and the 7
  selector: data     # the first digit; the 3
  selectors: data
  symbol_name: data  # red; B
  saying: data       # is correct
  quality: data
  position: data
  number: number
  ordinal: number

features:
  - in_place
  - figure      # a number in figures
  - unit        # "one", which after "the" or "first" is no number
  - bare        # a number with no other word
  - whole       # "all" or "none", which can have an exception
  - cut_short   # it ends in "are not", so a quality straight after it would be misread
  - modified    # a number with "only", "at least" or "or"
  - verb        # it starts with a verb
  - terse       # no verb can follow it
  - needs_verb  # without a verb, its words could end the remark before it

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
  put: 'placed|positioned|located|put|situated|arranged'
  place: 'places?|positions?|spots?|locations?|slots?|placements?'
  one: 'one|digit|number|numeral|figure|letter|colou?r|symbol|character|value|peg'
  ones: 'ones|digits|numbers|numerals|figures|letters|colou?rs|symbols|characters|values|pegs'
  slot: 'place|position|spot|slot'
  order: 'order|sequence|arrangement'
  except: 'except|except for|excepting|apart from|aside from|other than|save|save for|with the exception of'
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
  - id: clue-wrong-order
    kind: clue
    match: '(?:(?:the)? (?:correct|right) <ones> ,? (?:but)?|the <ones> are) (?:in|in the)? (?:wrong|incorrect) order|the <ones> are not in the (?:right|correct) order|(?:everything is|all are) (?:correct|right) ,? (?:<except>|but) the order'
    means: then(every, then(correct, out_of_order))
    examples: ['Right digits, wrong order']
  - id: clue-except
    kind: clue
    match: '{said:remarks} ,? {exception:exception}'
    means: then(said, exception)
    examples: [All are wrong except one]
  - id: except-clue
    kind: clue
    match: '<except> {who:amount} ,? {said:remark}'
    means: then(said, excepting(who))
    examples: ['Except for one, all are wrong']
  - id: except-named-clue
    kind: clue
    match: '<except> {who:selection} ,? {said:remark}'
    means: then(said, excepting(who))
    examples: ['Apart from the 3, nothing is correct']

  # Exceptions. "But two are correct" is no exception, so one that says more needs "which" or a pronoun.
  - id: except-amount
    kind: exception
    match: '(?:<except>|but) {who:amount}'
    means: excepting(who)
    examples: [Nothing is correct but one digit]
  - id: except-named
    kind: exception
    match: '(?:<except>|but) {who:selection}'
    means: excepting(who)
    examples: [All are wrong except the 3]
  - id: except-which
    kind: exception
    match: '{exception:exception} [,(-]? (?:which|that|and it|and they) {saying:saying} \)?'
    means: then(exception, of_exception(saying))
    features: [whole]
    examples: ['All are wrong except one, which is well placed']
  - id: except-which-and
    kind: exception
    match: '{exception:exception[whole]} ,? (?:and|but) {saying:saying}'
    means: then(exception, of_exception(saying))
    features: [whole]
    examples: ['All are wrong except one, which is correct but misplaced']
  - id: except-in-place
    kind: exception
    match: '<except> {who:amount} {quality:quality}'
    means: excepting(then(who, quality))
    examples: [Nothing is correct except one digit in the wrong place]

  # Remarks follow one another. "But", a colon or a bracket shows that the next speaks of the same symbols.
  - id: one-remark
    kind: remarks
    match: '{first:remark}'
    means: first
    like: first
    examples: [Two are right]
  - id: and-remark
    kind: remarks
    match: '{first:remarks[-cut_short]} <pause>? <and>? {second:remark}'
    means: then(first, second)
    examples: [One is well placed and one is misplaced]
  - id: and-remark-after-not
    kind: remarks
    match: '{first:remarks[cut_short]} (?:<pause> <and>?|<and>) {second:remark}'
    means: then(first, second)
    examples: ['The first is in the code, the second is not, and the last is well placed']
  - id: but-remark
    kind: remarks
    match: '{first:remarks} (?:(?:<pause>|[-(])? (?:but|yet|however ,?|though|although|with|(?:out )?of (?:which|them|these|those) ,?|among them ,?)|[-:(]) {second:remark}'
    means: then(first, then(second, of_those))
    examples: [Two are right but one is misplaced]
  - id: except-remark
    kind: remarks
    match: '{first:remarks} (?:<pause>|[-(])? except (?:that)? {second:remark}'
    means: then(first, then(second, then(of_those, after_except)))
    examples: [All are right except two are misplaced]
  - id: and-afterthought
    kind: remarks
    match: '{first:remarks[-cut_short]} (?:(?:<pause>|[-:(]) (?:<and>|<but>)?|<and>|<but>) {second:afterthought}'
    means: then(first, second)
    examples: ['One is right, but it is in the wrong place']
  - id: run-on-afterthought
    kind: remarks
    match: '{first:remarks[-cut_short]} {second:afterthought[-verb]}'
    means: then(first, second)
    examples: [One right wrong place]
  - id: those-so-described
    kind: remarks
    match: '{first:remarks[-cut_short -terse]} {second:afterthought[verb]}'
    means: then(first, then(attributive, second))
    examples: [Two digits in the code are misplaced]
  - id: and-the-other-is-not
    kind: remarks
    match: '{first:remarks} (?:<pause>|[-:])? (?:<and>|<but>)? {others:amount} (?:is|was|does) not'
    means: then(first, then(others, then(singular_verb, otherwise)))
    features: [cut_short]
    examples: ['Two are right: one is well placed and the other is not']
  - id: and-the-others-are-not
    kind: remarks
    match: '{first:remarks} (?:<pause>|[-:])? (?:<and>|<but>)? {others:amount} (?:are|were|do) not'
    means: then(first, then(others, then(plural_verb, otherwise)))
    features: [cut_short]
    examples: ['One is well placed, the other two are not']
  - id: and-the-others-not
    kind: remarks
    match: '{first:remarks} (?:<pause>|[-:])? (?:<and>|<but>)? {others:amount} not'
    means: then(first, then(others, otherwise))
    features: [cut_short]
    examples: ['One right, two not']
  - id: and-that-one-is-not
    kind: remarks
    match: '{first:remarks} (?:<pause>|[-:])? (?:<and>|<but>)? {who:selection} (?:<be>|do|does)? not'
    means: then(first, then(who, otherwise))
    features: [cut_short]
    examples: [The first digit is well placed but the second is not]
  - id: but-not-those
    kind: remarks
    match: '{first:remarks} ,? but not {who:selection}'
    means: then(first, then(who, otherwise))
    features: [cut_short]
    examples: ['The 1 is in the code, but not the 2']
  - id: but-not-the-others
    kind: remarks
    match: '{first:remarks} ,? but not the (?:rest|others|other <ones>)'
    means: then(first, then(the_rest, otherwise))
    features: [cut_short]
    examples: ['One is well placed, but not the others']
  - id: afterthought
    kind: afterthought
    match: '(?:that|which)? {saying:saying} (?:too|as well|also|digits?|numbers?)?'
    means: saying
    like: saying
    examples: [One is right and is also well placed]
  - id: pronoun-afterthought
    kind: afterthought
    match: '(?:it|its|they|this|these) {saying:saying} (?:too|as well|also|digits?|numbers?)?'
    means: then(pronoun, saying)
    examples: [One is right and it is well placed]
  - id: merely
    kind: afterthought
    match: '(?:it|its|they|that|which|this|these)? <be>? (?:just|only) {quality:quality}'
    means: then(pronoun, quality)
    examples: ['One is right, it is just in the wrong place']
  - id: place-left-open
    kind: afterthought
    match: 'not necessarily (?:in (?:the|its|their) (?:right|correct) (?:places?|positions?|order)|well placed|in order)'
    means: then(correct, outright)
    examples: [Two are right but not necessarily in the right place]

  # The verb's number tells "3 is correct" from "3 are correct".
  - id: is-such
    kind: saying
    match: '(?:is|was) (?:also)? (?:a|the)? {quality:quality}'
    means: then(singular_verb, quality)
    features: [verb]
    examples: [One is right]
  - id: are-such
    kind: saying
    match: '(?:are|were) (?:also)? (?:a|the)? {quality:quality}'
    means: then(plural_verb, quality)
    features: [verb]
    examples: [Two are right]
  - id: such
    kind: saying
    match: '(?:also)? (?:a|the)? {quality:quality}'
    means: quality
    like: quality
    examples: [Two right]

  - id: amount-is
    kind: remark
    match: '{amount:amount} (?:here|in total)? {saying:saying} (?:here|at all|in total|too|as well)?'
    means: then(amount, saying)
    examples: [Two digits are right]
  - id: amount-that-is
    kind: remark
    match: '{amount:amount} (?:that|which) {saying:saying} (?:here|at all|in total|too|as well)?'
    means: then(amount, then(saying, attributive))
    examples: [There is one digit that is right]
  - id: amount-of-such
    kind: remark
    match: '{amount:amount} (?:a|the)? {quality:quality} <noun> (?:here|at all|in total)?'
    means: then(amount, then(quality, attributive))
    examples: [Two right digits]
  - id: amount-is-such-a-symbol
    kind: remark
    match: '{amount:amount} (?:is|was) (?:an?)? {quality:quality} <noun> (?:here|at all|in total)?'
    means: then(amount, then(singular_verb, quality))
    examples: [One is a right digit]
  - id: amount-are-such-symbols
    kind: remark
    match: '{amount:amount} (?:are|were) (?:a|the)? {quality:quality} <noun> (?:here|at all|in total)?'
    means: then(amount, then(plural_verb, quality))
    examples: [Two are right digits]
  - id: right-digit
    kind: remark
    match: '(?:correct|right) (?:digit|number|letter|colou?r|symbol)'
    means: then(so_many(1), correct)
    features: [terse]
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

  # Remarks on symbols that are named.
  - id: named-is
    kind: remark
    match: '{who:selection[-needs_verb]} {saying:saying} (?:here|at all|too|as well)?'
    means: then(who, saying)
    examples: [The second digit is in the right place]
  - id: labelled-is
    kind: remark
    match: '{who:selection[needs_verb]} {saying:saying[verb]} (?:here|at all|too|as well)?'
    means: then(who, saying)
    examples: [Digit 7 is not in the code]
  - id: named-are-all
    kind: remark
    match: '{who:selection} (?:are|were) (?:both|all|each) {quality:quality}'
    means: then(who, then(plural_verb, quality))
    examples: [1 and 2 are both in the code]
  - id: named-is-such-a-symbol
    kind: remark
    match: '{who:selection} <be> (?:an?)? {quality:quality} <noun>'
    means: then(who, quality)
    examples: [The 3 is a correct digit]
  - id: named-is-the-only
    kind: remark
    match: '{who:selection} <be> the only {quality:quality} (?:<one>|<ones>)'
    means: then(who, then(solely, quality))
    examples: [The 3 is the only correct digit]
  - id: named-is-the-only-one
    kind: remark
    match: '{who:selection} <be> the only (?:<one>|<ones>) (?:that is|that are)? {quality:quality}'
    means: then(who, then(solely, quality))
    examples: [The first is the only digit in the right place]
  - id: figure-is-the-only
    kind: remark
    match: '{figure:digits} is the only {quality:quality} <one>'
    means: then(named(symbol_numbered(figure)), then(solely, quality))
    examples: [3 is the only correct digit]
  - id: figure-is-the-only-one
    kind: remark
    match: '{figure:digits} is the only <one> (?:that is)? {quality:quality}'
    means: then(named(symbol_numbered(figure)), then(solely, quality))
    examples: [3 is the only digit in the code]
  - id: that-place-is
    kind: remark
    match: '(?:the)? {nth:ordinal} <slot> is {quality:quality}'
    means: then(named(from_start(nth)), then(the_place_itself, quality))
    examples: [The second position is correct]
  - id: last-place-is
    kind: remark
    match: '(?:the)? (?:last|final) <slot> is {quality:quality}'
    means: then(named(from_end(1)), then(the_place_itself, quality))
    examples: [The last position is correct]
  - id: code-has
    kind: remark
    match: 'the <code> (?:contains|includes|has|uses) (?:an?|the|the <one>) {figure:digits}'
    means: then(named(symbol_numbered(figure)), then(correct, outright))
    examples: [The code contains a 3]
  - id: code-lacks
    kind: remark
    match: 'the <code> (?:(?:contains|has) no|does not (?:contain|include|have|use) (?:an?|the|any|the <one>)) {figure:digits}'
    means: then(named(symbol_numbered(figure)), then(wrong, outright))
    examples: [The code has no 7]
  - id: there-is-no
    kind: remark
    match: 'there is no {figure:digits} in the <code>'
    means: then(named(symbol_numbered(figure)), then(wrong, outright))
    examples: [There is no 7 in the code]

  # Selections: symbols named by place or by value.
  - id: one-selector
    kind: selection
    match: '{name:selector[-bare]}'
    means: named(name)
    like: name
    examples: [The 3 is misplaced]
  - id: several-selectors
    kind: selection
    match: '(?:both)? {names:selectors} ,? (?:and|&) {final:selector}'
    means: named(then(names, final))
    like: names
    examples: [The first and third digits are well placed]
  - id: neither-selector
    kind: selection
    match: 'neither {names:selectors} ,? nor {final:selector}'
    means: then(named(then(names, final)), denied)
    examples: [Neither 1 nor 2 is in the code]
  - id: only-selection
    kind: selection
    match: '(?:only|just) {who:selection}'
    means: then(who, solely)
    examples: [Only the first digit is well placed]
  - id: first-selector
    kind: selectors
    match: '{name:selector}'
    means: name
    like: name
    examples: [1 and 2 are correct]
  - id: next-selector
    kind: selectors
    match: '{names:selectors} , {name:selector}'
    means: then(names, name)
    like: names
    examples: ['1, 2 and 3 are wrong']
  - id: nth-symbol
    kind: selector
    match: '(?:the|your)? {nth:ordinal} (?:<one>|<ones>)? (?:from the left|of the guess)?'
    means: from_start(nth)
    examples: [The third digit is misplaced]
  - id: nth-from-the-right
    kind: selector
    match: '(?:the)? {nth:ordinal} (?:<one>? from the (?:right|end)|(?:to|from)? last <one>)'
    means: from_end(nth)
    examples: [The second digit from the right is misplaced]
  - id: leftmost-symbol
    kind: selector
    match: '(?:the)? (?:leftmost|left most) <one>?'
    means: from_start(1)
    examples: [The leftmost digit is misplaced]
  - id: last-symbol
    kind: selector
    match: '(?:the|your)? (?:last|final|rightmost) (?:<one>|<ones>)? (?:of the guess)?'
    means: from_end(1)
    examples: [The last one is wrong]
  - id: next-to-last-symbol
    kind: selector
    match: '(?:the)? (?:penultimate|next to last) <one>?|the last <one>? but one'
    means: from_end(2)
    examples: [The penultimate digit is wrong]
  - id: middle-symbol
    kind: selector
    match: '(?:the)? (?:middle|cent(?:er|re|ral)) <one>?|the <one> in the middle'
    means: middle_few(1)
    examples: [The middle digit is well placed]
  - id: first-few
    kind: selector
    match: '(?:the)? first {amount:number[-unit]} <ones>?'
    means: first_few(amount)
    examples: [The first two digits are well placed]
  - id: last-few
    kind: selector
    match: '(?:the)? (?:last|final) {amount:number[-unit]} <ones>?'
    means: last_few(amount)
    examples: [The last two are wrong]
  - id: middle-two
    kind: selector
    match: '(?:the)? (?:middle (?:two|2) <ones>?|two middle <ones>)'
    means: middle_few(2)
    examples: [The middle two digits are wrong]
  - id: symbol-in-nth-place
    kind: selector
    match: 'the <one> (?:in|at) (?:the)? {nth:ordinal} <slot>'
    means: from_start(nth)
    examples: [The digit in the second position is misplaced]
  - id: symbol-in-place-number
    kind: selector
    match: 'the <one> (?:in|at) <slot> {nth:number}'
    means: from_start(nth)
    examples: [The digit in position 2 is misplaced]
  - id: the-figure
    kind: selector
    match: '(?:the|your|an?|the (?:digit|number|numeral|figure)) {figure:digits}'
    means: symbol_numbered(figure)
    examples: [The digit 3 is misplaced]
  - id: the-figures
    kind: selector
    match: '(?:the)? (?:digits|numbers) {figure:digits}'
    means: place_or_symbol(figure)
    features: [bare, needs_verb]
    examples: [Digits 7 and 8 are wrong]
  - id: the-number-word
    kind: selector
    match: '(?:the|the (?:digit|number)) {figure:number[-figure -unit]}'
    means: symbol_numbered(figure)
    features: [needs_verb]
    examples: [The seven is misplaced]
  - id: digit-figure
    kind: selector
    match: '(?:digit|number) {figure:digits}'
    means: place_or_symbol(figure)
    features: [needs_verb]
    examples: [Number 7 is misplaced]
  - id: listed-figure
    kind: selector
    match: '{figure:digits}'
    means: symbol_numbered(figure)
    features: [bare]
    examples: [The first digit and 3 are wrong]
  - id: called
    kind: selector
    match: '(?:the|the (?:letter|colou?r|symbol))? {name:symbol_name} (?:one|peg)?'
    means: name
    examples: [The red peg is misplaced]
  - id: symbol-word
    kind: selector
    match: '(?:the)? (?:symbol|colou?r|letter) {name:word}'
    means: symbol_called(name)
    features: [needs_verb]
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
    match: '{quantity:quantity} (?:<noun>|(?:of|of the|of these|of those|of your|the|these) <noun>)'
    means: quantity
    like: quantity
    examples: [Two of the digits are right]
  - id: quantity-alone
    kind: amount
    match: '{quantity:quantity[-bare]}'
    means: quantity
    like: quantity
    examples: [All are right]
  - id: number-alone
    kind: amount
    match: '{quantity:quantity[bare]}'
    means: then(quantity, without_noun)
    examples: [Two are right]
  - id: symbols-at-least
    kind: amount
    match: '{amount:number} <noun> (?:or more|at least)'
    means: then(so_many(amount), or_more)
    examples: [Two digits or more are right]
  - id: symbols-at-most
    kind: amount
    match: '{amount:number} <noun> (?:or fewer|or less|at most)'
    means: then(so_many(amount), or_fewer)
    examples: [One digit at most is right]
  - id: all-but-amount
    kind: amount
    match: '{all:amount[whole]} ,? (?:<except>|but) {who:amount[-whole]} ,?'
    means: then(all, excepting(who))
    examples: [All but one are wrong]
  - id: all-but-named
    kind: amount
    match: '{all:amount[whole]} ,? (?:<except>|but) {who:selection} ,?'
    means: then(all, excepting(who))
    examples: [Every digit except the last is wrong]
  - id: quantity-of-them
    kind: amount
    match: '{quantity:quantity} (?:digits?|numbers?)? (?:of|out of) (?:them|which|these|those|the two|the three|the four)'
    means: then(quantity, then(of_those, of_them))
    like: quantity
    examples: [Two are right and one of them is misplaced]
  - id: a-symbol
    kind: amount
    match: 'an? <noun>'
    means: so_many(1)
    examples: [A digit is right]
  - id: number
    kind: quantity
    match: '{amount:number[-figure]}'
    means: so_many(amount)
    features: [bare]
    examples: [Two digits are right]
  - id: figure
    kind: quantity
    match: '{amount:number[figure]}'
    means: then(so_many(amount), in_figures)
    features: [bare]
    examples: [2 digits are right]
  - id: exact-number
    kind: quantity
    match: '(?:exactly|precisely) {amount:number}'
    means: so_many(amount)
    examples: [Exactly two digits are right]
  - id: only-number
    kind: quantity
    match: '(?:only|just) {amount:quantity[bare]}'
    means: then(amount, then(of_those, solely))
    features: [bare, modified]
    examples: ['Two are right, only one well placed']
  - id: at-least
    kind: quantity
    match: '(?:at least|atleast|(?:no|not) (?:fewer|less) than|a minimum of) {amount:quantity[bare -modified]}'
    means: then(amount, or_more)
    features: [bare, modified]
    examples: [At least one digit is right]
  - id: or-more
    kind: quantity
    match: '{amount:number} (?:or more|at least)'
    means: then(so_many(amount), or_more)
    examples: [Two or more are right]
  - id: at-most
    kind: quantity
    match: '(?:at most|at the most|(?:no|not) more than|up to|a maximum of) {amount:number}'
    means: then(so_many(amount), or_fewer)
    examples: [No more than one digit is right]
  - id: or-fewer
    kind: quantity
    match: '{amount:number} (?:or fewer|or less|at most)'
    means: then(so_many(amount), or_fewer)
    examples: [Two or fewer are right]
  - id: more-than
    kind: quantity
    match: 'more than {amount:number}'
    means: then(so_many(amount), exceeded)
    examples: [More than one digit is right]
  - id: fewer-than
    kind: quantity
    match: '(?:fewer|less) than {amount:number}'
    means: then(so_many(amount), unreached)
    examples: [Fewer than two digits are right]
  - id: one-or-two
    kind: quantity
    match: '(?:either)? {amount:quantity[bare -modified]} or {other:number}'
    means: then(amount, or_else(other))
    features: [bare, modified]
    examples: [One or two digits are right]
  - id: between
    kind: quantity
    match: 'between {least:number} and {most:number}'
    means: then(so_many(least), up_to(most))
    examples: [Between one and three digits are right]
  - id: from-to
    kind: quantity
    match: '(?:from)? {least:number} to {most:number}'
    means: then(so_many(least), up_to(most))
    examples: [One to three digits are right]
  - id: at-least-and-at-most
    kind: quantity
    match: 'at least {least:number} ,? (?:and|but) (?:at most|(?:no|not) more than) {most:number}'
    means: then(so_many(least), up_to(most))
    examples: [At least one but no more than two are right]
  - id: none
    kind: quantity
    match: 'no|none|nothing|not one|not a single|not any'
    means: so_many(0)
    features: [whole]
    examples: [None of the digits is right]
  - id: neither
    kind: quantity
    match: 'neither|neither one'
    means: then(so_many(0), of_two)
    examples: [Two are right but neither is well placed]
  - id: every
    kind: quantity
    match: 'all|every|every one|everything|they <be> all|they all'
    means: every
    features: [whole]
    examples: [All the digits are wrong]
  - id: each
    kind: quantity
    match: 'each|each one'
    means: then(every, one_by_one)
    features: [whole]
    examples: [Each digit is wrong]
  - id: the-symbols
    kind: amount
    match: '(?:the|these) <ones> (?:<be> all)?'
    means: every
    features: [whole]
    examples: [The digits are all wrong]
  - id: not-all
    kind: quantity
    match: 'not (?:all|every|everything)|(?:they|the <ones>)? <be> not all'
    means: not_every
    examples: [Not all the digits are right]
  - id: all-number
    kind: quantity
    match: 'all (?:the|of the)? {amount:number}'
    means: then(every, numbering(amount))
    features: [whole]
    examples: [All three digits are wrong]
  - id: both
    kind: quantity
    match: '(?:they)? <be>? both'
    means: both
    examples: [Two are right and both are well placed]
  - id: another
    kind: quantity
    match: 'another|another one|(?:the)? other(?: one)?|a second(?: one)?|the remaining(?: one)?'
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
    match: '(?:all|all of)? (?:the)? (?:rest|rest of (?:them|the <ones>)|others|(?:other|remaining) <ones>)|everything else'
    means: the_rest
    examples: [One is well placed and the rest are wrong]
  - id: none-of-the-rest
    kind: amount
    match: 'nothing else|no others|no other <noun>?|(?:none|neither) of the (?:rest|others|other <ones>)'
    means: then(the_rest, denied)
    examples: [The first is well placed and nothing else is correct]

  # Whether a symbol is in the code.
  - id: correct
    kind: quality
    match: 'correct|right|true|good|valid'
    means: correct
    examples: [Two are correct]
  - id: matching
    kind: quality
    match: 'match|matches|matched|matching'
    means: then(correct, matching)
    examples: [Two digits match]
  - id: in-the-code
    kind: quality
    match: 'present|included|(?:(?:present|included|found|used|somewhere|appear|occur|exist|belong)? in|(?:a )?part of|belong to) the <code>'
    means: then(correct, outright)
    examples: [Two digits are in the code]
  - id: appears-in-the-code
    kind: quality
    match: '(?:(?:appears|occurs|exists|belongs) (?:somewhere)? in|belongs to) the <code>'
    means: then(singular_verb, then(correct, outright))
    features: [verb]
    examples: [One digit appears in the code]
  - id: wrong
    kind: quality
    match: 'wrong|incorrect|invalid|false'
    means: wrong
    examples: [All are wrong]
  - id: not-correct
    kind: quality
    match: 'not (?:correct|right|valid)'
    means: then(wrong, with_not)
    examples: [Two are not correct]
  - id: do-not-match
    kind: quality
    match: 'do not match'
    means: then(wrong, then(with_not, matching))
    examples: [Two do not match]
  - id: does-not-match
    kind: quality
    match: 'does not match'
    means: then(singular_verb, then(wrong, then(with_not, matching)))
    examples: [One does not match]
  - id: absent
    kind: quality
    match: 'absent|(?:absent from|nowhere in) the <code>'
    means: then(wrong, outright)
    examples: [Two are absent]
  - id: not-in-the-code
    kind: quality
    match: 'not (?:present|included|used)|(?:not (?:present|included|found|used)? in|not (?:a )?part of|do not (?:appear in|occur in|belong (?:in|to))) the <code>'
    means: then(wrong, then(outright, with_not))
    examples: [Two digits are not in the code]
  - id: does-not-appear
    kind: quality
    match: 'does not (?:appear in|occur in|belong (?:in|to)) the <code>'
    means: then(singular_verb, then(wrong, then(outright, with_not)))
    features: [verb]
    examples: [One digit does not appear in the code]

  # Where it stands.
  - id: well-placed
    kind: quality
    match: '(?:<rightly>|correct|right)? <put>|<put> (?:<rightly>|correct|right)|well place|where (?:they belong|they should be)'
    means: placed
    features: [in_place]
    examples: [One is well placed]
  - id: in-place
    kind: quality
    match: '(?:in|at|on) (?:their|there)? (?:own)? (?:places?|positions?|spots?)'
    means: placed
    features: [in_place]
    examples: [Two are in their places]
  - id: in-its-place
    kind: quality
    match: '(?:in|at|on) (?:its|it is) (?:own)? (?:places?|positions?|spots?)|where it (?:belongs|should be)'
    means: then(singular_verb, placed)
    features: [in_place]
    examples: [One is in its place]
  - id: wrongly-placed
    kind: quality
    match: '(?:<wrongly>|wrong|incorrect) <put>|<put> (?:<wrongly>|wrong|incorrect|elsewhere)|wrongly place|misplaced|misplace|mispositioned|displaced|out of (?:place|position)|elsewhere|somewhere else'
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
    match: '(?:(?:placed|positioned|located|put|sit)? (?:in|at|on)|with|have) <its>? {where:position}'
    means: where
    like: where
    examples: [One is in the wrong place]
  - id: sits-in-position
    kind: quality
    match: '(?:sits (?:in|at|on)|has) <its>? {where:position}'
    means: then(singular_verb, where)
    examples: [One sits in the wrong place]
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
    means: then(unplaced, with_not)
    examples: [One is right but not in the right place]
  - id: not-there
    kind: afterthought
    match: '(?:it is)? not (?:in|at) (?:that|this) <slot>'
    means: unplaced
    examples: ['The 3 is in the code, but not in that position']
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

  # Order belongs to several symbols together: they can be out of order while one of them is placed.
  - id: in-order
    kind: quality
    match: '(?:in|in the|in their|with the)? (?:right|correct|proper|exact) <order>|in order|(?:the|their) order is (?:right|correct)'
    means: in_order
    examples: [All are right and in the right order]
  - id: out-of-order
    kind: quality
    match: '(?:in|in the|in an?|with the)? (?:wrong|incorrect|different|another) <order>|out of (?:order|sequence)|(?:wrongly|incorrectly) ordered|mixed up|jumbled|scrambled|shuffled'
    means: out_of_order
    examples: [All are right but out of order]
  - id: not-in-order
    kind: quality
    match: 'not (?:in|in the|in their)? (?:right|correct|proper|exact) <order>|not in (?:this|that)? order|(?:the|their)? <order> is (?:wrong|incorrect|not|not right|not correct)'
    means: out_of_order
    examples: [All are right but not in the right order]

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
