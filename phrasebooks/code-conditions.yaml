# Side conditions: what is said of the code itself, with no guess. codes.yaml includes this file, and has its numbers.
#
# Where wording has two senses, two phrases match it. The puzzle is solved only if the other clues make them agree.
version: 1

terms:
  # Conditions.
  - 'also(first: data, second: data): data'
  - 'untrue(condition: data): data'
  - 'passes(value: data, test: data): data'
  - 'each_passes(places: data, test: data): data'
  - 'all_differ(places: data): data'
  - 'in_turn(places: data, comparison: data): data'  # each digit compares so with the one before it
  - 'palindrome: data'
  - 'has_length(places: number): data'
  - 'may_repeat: data'
  - 'anything: data'
  # Places, beside the names in codes.yaml.
  - 'every_place: data'
  - 'other_places: data'  # those that the last subject left out
  - 'numbering(amount: number, places: data): data'  # the same places, which must be so many
  # Values.
  - 'figure(amount: number): data'
  - 'digit_at(place: data): data'
  - 'whole_code: data'
  - 'sum_of(places: data): data'
  - 'product_of(places: data): data'
  - 'largest_of(places: data): data'
  - 'smallest_of(places: data): data'
  - 'distance_of(places: data): data'
  - 'count_of(places: data, test: data): data'
  - 'added(left: data, right: data): data'
  - 'less(left: data, right: data): data'
  - 'multiplied(left: data, right: data): data'
  # Tests of a value.
  - 'compared(comparison: data, value: data): data'
  - 'half_of(value: data): data'
  - 'multiple_of(value: data): data'
  - 'prime: data'
  - 'square: data'
  - 'fails(test: data): data'
  - 'both_tests(first: data, second: data): data'
  - 'either_test(first: data, second: data): data'
  # Comparisons.
  - 'equalling: data'
  - 'above: data'
  - 'below: data'
  - 'not_above: data'
  - 'not_below: data'

kinds:
  condition: data
  code_fact: data       # the digits add up to 8
  the_code: data
  code_predicate: data  # does not start with 0
  code_content: data    # two even digits
  digit_sort: data      # even digits; 7
  digit_range: data     # 1 to 6
  no_digit: data
  how_many: data        # at least two
  digit_value: data     # the sum of the digits
  figure_value: number
  value_test: data      # greater than the last digit
  digit_place: data     # the first digit
  digit_group: data     # the first two digits

features:
  - of_the_code    # its subject is the code
  - everything     # all the digits
  - pair           # two digits
  - constant       # a plain number
  - arithmetic     # it has an operator, so it cannot be the operand of another
  - equality       # the test is a bare value
  - signed         # the test starts with a sign, and needs no verb
  - number_word    # "odd", "prime": it can stand before a noun
  - parity
  - singular_noun  # "a multiple of 4", which several digits can only be together
  - joined         # it has "and" or "or"
  - choice         # it has "or"
  - bounded        # "exactly two", "at least two"

fragments:
  digits: 'digits|numbers|numerals|figures|letters|colou?rs|symbols'
  must_be: 'is|are|must be|has to be|have to be'
  must_not_be: 'is not|are not|cannot be|can not be|must not be|may not be'
  does_not: 'does not|do not|cannot|can not|must not|may not'
  distinct: 'different|distinct|unique|non repeating'
  repeats: 'repeats|repetitions?|duplicates|doubles|(?:repeated|repeating|duplicate|duplicated) (?:digits?|numbers?|letters|colou?rs|symbols)'
  twice: 'twice|more than once'
  greater: 'greater|more|larger|bigger|higher'
  smaller: 'less|smaller|lower'
  # After one of these, "it" and "they" may mean those places and not the whole code.
  a_place: 'first|second|third|fourth|1st|2nd|3rd|4th|last|final|middle|outer|leftmost|rightmost|largest|smallest|one'

spellings:
  "can't": cannot
  cant: cannot
  "mustn't": must not
  dont: do not

phrases:
  # Whole conditions.
  - id: condition
    kind: condition
    match: '{fact:code_fact}'
    means: fact
    examples: [The digits add up to 8]
  - id: condition-and
    kind: condition
    match: '{first:condition} (?:[,;.] (?:and|but)?|and|but) {second:code_fact}'
    means: also(first, second)
    examples: [The first digit is odd and no digit repeats]
  - id: condition-and-it
    kind: condition
    match: '{first:code_fact[of_the_code]} ,? (?:and|but) {second:code_predicate}'
    means: also(first, second)
    examples: [The code has three digits and does not start with 0]
  - id: code-predicate
    kind: code_fact
    match: '{_code:the_code} {said:code_predicate}'
    means: said
    features: [of_the_code]
    examples: [The code is even]
  - id: the-code
    kind: the_code
    match: '(?:the|this|my|our|your) (?:secret|correct|final|right|whole|entire|old|new|lock|safe|door)? (?:code|combination|combo|password|passcode|pin|answer|solution|key)|(?:the|this) (?:secret|correct|final|whole|entire)? number|code'
    means: anything
    examples: [The code is odd]
  - id: the-code-it
    kind: the_code
    match: it|which
    unless: <a_place>
    means: anything
    examples: [It is odd]
  - id: the-code-of-length
    kind: the_code
    match: 'the {_length:number} digit (?:code|number|combination|pin)'
    means: anything
    examples: [The three-digit code is odd]

  # What is said of the code as a whole.
  - id: code-length
    kind: code_predicate
    match: '(?:has|is|contains|consists of|is made of|is made up of|uses) (?:exactly)? {length:number} <ones> (?:long)?'
    means: has_length(length)
    examples: [The code has three digits]
  - id: code-length-noun
    kind: code_predicate
    match: 'is an? {length:number} digit (?:number|code|combination|pin)'
    means: has_length(length)
    examples: [The code is a 3-digit number]
  - id: code-length-with
    kind: code_predicate
    match: 'is an? {length:number} digit (?:number|code|combination|pin) (?:with|made of|made up of|using) {held:code_content}'
    means: also(has_length(length), held)
    examples: [The code is a 3-digit number with no repeats]
  - id: code-length-distinct
    kind: code_predicate
    match: '(?:has|is|contains|consists of|is made of|is made up of|uses) {length:number} <distinct> <ones>'
    means: also(has_length(length), all_differ(every_place))
    examples: [The code has three different digits]
  - id: code-is
    kind: code_predicate
    match: '<must_be> {test:value_test[-equality]}'
    means: passes(whole_code, test)
    examples: [The code is a multiple of 7]
  - id: code-is-not
    kind: code_predicate
    match: '<must_not_be> {test:value_test[-joined]}'
    means: untrue(passes(whole_code, test))
    examples: [The code is not greater than 500]
  - id: code-palindrome
    kind: code_predicate
    match: 'is a palindrome|reads the same (?:backwards?|forwards? and backwards?|both ways)'
    means: palindrome
    examples: [The code is a palindrome]
  - id: code-holds
    kind: code_predicate
    match: '(?:has|contains|includes|uses|consists of|must (?:have|contain|include|use)) {held:code_content}'
    means: held
    examples: [The code contains two even digits]
  - id: code-lacks-any
    kind: code_predicate
    match: '<does_not> (?:have|contain|include|use) (?:an?|any|the)? {test:digit_sort}'
    means: each_passes(every_place, fails(test))
    examples: [The code does not contain a 7 or an 8]
  - id: code-lacks-repeats
    kind: code_predicate
    match: '<does_not> (?:(?:have|contain|include|use) (?:any|an?)? <repeats>|repeat (?:any|an?)? <noun>|use (?:any|an?|the same) <one> <twice>)'
    means: all_differ(every_place)
    examples: [The code does not repeat any digit]
  - id: code-may-repeat
    kind: code_predicate
    match: '(?:can|may|might) (?:(?:have|contain|include|use) <repeats>|repeat <ones>|(?:start|begin) with (?:a)? (?:zero|0))'
    means: anything
    examples: [The code may start with 0]
  - id: code-starts
    kind: code_predicate
    match: '(?:starts|begins|must start|must begin) with {test:value_test}'
    means: passes(digit_at(from_start(1)), test)
    examples: [The code starts with an odd digit]
  - id: code-ends
    kind: code_predicate
    match: '(?:ends|must end) (?:with|in) {test:value_test}'
    means: passes(digit_at(from_end(1)), test)
    examples: [The code ends in 2]
  - id: code-does-not-start
    kind: code_predicate
    match: '<does_not> (?:start|begin) with {test:value_test}'
    means: passes(digit_at(from_start(1)), fails(test))
    examples: [The code does not start with zero]
  - id: code-does-not-end
    kind: code_predicate
    match: '<does_not> end (?:with|in) {test:value_test}'
    means: passes(digit_at(from_end(1)), fails(test))
    examples: [The code does not end with a 5]

  # What the code has in it.
  - id: content-no-repeats
    kind: code_content
    match: 'no <repeats>|(?:all|only)? <distinct> <ones>'
    means: all_differ(every_place)
    examples: [The code has no repeated digits]
  - id: content-a-repeat
    kind: code_content
    match: '(?:a|at least one) (?:repeated|repeating|duplicate) <one>'
    means: untrue(all_differ(every_place))
    examples: [The code has a repeated digit]
  - id: content-none
    kind: code_content
    match: 'no {test:digit_sort}'
    means: each_passes(every_place, fails(test))
    examples: [The code has no odd digits]
  - id: content-only
    kind: code_content
    match: 'only {test:digit_sort[plural]}'
    means: each_passes(every_place, test)
    examples: [The code has only odd digits]
  - id: content-some
    kind: code_content
    match: '(?:an?|the) {test:digit_sort[-joined -plural]}'
    means: passes(count_of(every_place, test), compared(above, figure(0)))
    examples: [The code contains an even digit]
  - id: content-either
    kind: code_content
    match: 'an? {test:digit_sort[equality joined]}'
    unless: 'nor|,'
    means: passes(count_of(every_place, test), compared(above, figure(0)))
    examples: [The code contains a 4 or a 7]
  - id: content-figure
    kind: code_content
    match: '{amount:number[figure]}'
    means: passes(count_of(every_place, compared(equalling, figure(amount))), compared(above, figure(0)))
    examples: [The code contains 7]
  - id: content-count
    kind: code_content
    match: '{count:how_many} {test:digit_sort[-joined]}'
    means: passes(count_of(every_place, test), count)
    examples: [The code has exactly one odd digit]
  - id: there-is-content
    kind: code_fact
    match: 'there (?:is|are|must be) {held:code_content[-lone_figure]} (?:in (?:the <code>|it))?'
    means: held
    examples: [There is no 7]
  - id: bare-no-sort
    kind: code_fact
    match: 'no {test:digit_sort} (?:(?:is|are)? (?:allowed|used|in the <code>))?'
    means: each_passes(every_place, fails(test))
    examples: [No zeros]
  - id: no-leading-zero
    kind: code_fact
    match: '(?:there (?:is|are))? no leading (?:zero|zeros|zeroes|0)'
    means: passes(digit_at(from_start(1)), fails(compared(equalling, figure(0))))
    examples: [No leading zero]
  - id: leading-zero-allowed
    kind: code_fact
    match: '(?:a)? leading (?:zero|zeros|zeroes|0) (?:is|are)? (?:allowed|possible|ok|okay|fine)'
    means: anything
    examples: [Leading zeros are allowed]
  - id: figure-is-used
    kind: code_fact
    match: '(?:the|the (?:digit|number)|digit|an?)? {amount:number[-unit]} (?:is (?:in|part of|somewhere in) the <code>|is (?:used|one of the digits)|appears (?:somewhere)? in the <code>)'
    means: passes(count_of(every_place, compared(equalling, figure(amount))), compared(above, figure(0)))
    examples: [7 is one of the digits]
  - id: figure-is-unused
    kind: code_fact
    match: '(?:the|the (?:digit|number)|digit)? {test:digit_sort[equality]} (?:(?:is|are) (?:not|never) (?:used|allowed|included|present)|(?:is|are) excluded|(?:does not|do not|never) appears?) (?:anywhere)? (?:in the <code>)?'
    means: each_passes(every_place, fails(test))
    examples: [The digit 7 is not used]
  - id: figure-is-absent
    kind: code_fact
    match: '(?:the|the (?:digit|number)|digit)? {test:digit_sort[equality]} (?:is|are) not (?:in|part of) the <code>'
    means: each_passes(every_place, fails(test))
    examples: [Zero is not in the code]
  - id: neither-figure-is-used
    kind: code_fact
    match: 'neither {first:digit_sort[equality]} nor {second:digit_sort[equality]} (?:(?:is|are|appears?) in the <code>|(?:is|are) used)'
    means: each_passes(every_place, fails(either_test(first, second)))
    examples: [Neither 1 nor 8 is in the code]
  - id: figures-are-absent
    kind: code_fact
    match: '(?:the|the (?:digits|numbers))? {first:digit_sort[equality]} ,? and {second:digit_sort[equality -joined]} are not (?:used|(?:in|part of) the <code>)'
    means: each_passes(every_place, fails(either_test(first, second)))
    examples: [7 and 8 are not in the code]
  - id: sort-figure
    kind: digit_sort
    match: '(?:digit|number)? {amount:number[-unit]}'
    means: compared(equalling, figure(amount))
    features: [equality]
    examples: [The code has no 7]
  - {id: sort-ones, kind: digit_sort, match: 'ones|1s|1 ''s', means: 'compared(equalling, figure(1))', features: [equality, plural], examples: [No 1s]}
  - {id: sort-twos, kind: digit_sort, match: 'twos|2s|2 ''s', means: 'compared(equalling, figure(2))', features: [equality, plural], examples: [No 2s]}
  - {id: sort-threes, kind: digit_sort, match: 'threes|3s|3 ''s', means: 'compared(equalling, figure(3))', features: [equality, plural], examples: [No 3s]}
  - {id: sort-fours, kind: digit_sort, match: 'fours|4s|4 ''s', means: 'compared(equalling, figure(4))', features: [equality, plural], examples: [No 4s]}
  - {id: sort-fives, kind: digit_sort, match: 'fives|5s|5 ''s', means: 'compared(equalling, figure(5))', features: [equality, plural], examples: [No 5s]}
  - {id: sort-sixes, kind: digit_sort, match: 'sixes|6s|6 ''s', means: 'compared(equalling, figure(6))', features: [equality, plural], examples: [No 6s]}
  - {id: sort-sevens, kind: digit_sort, match: 'sevens|7s|7 ''s', means: 'compared(equalling, figure(7))', features: [equality, plural], examples: [No 7s]}
  - {id: sort-eights, kind: digit_sort, match: 'eights|8s|8 ''s', means: 'compared(equalling, figure(8))', features: [equality, plural], examples: [No 8s]}
  - {id: sort-nines, kind: digit_sort, match: 'nines|9s|9 ''s', means: 'compared(equalling, figure(9))', features: [equality, plural], examples: [No 9s]}
  - id: sort-zeros
    kind: digit_sort
    match: 'zeros|zeroes|0s'
    means: compared(equalling, figure(0))
    features: [equality, plural]
    examples: [The code has no zeros]
  - id: sort-adjective
    kind: digit_sort
    match: '{test:value_test[number_word]} (?:digit|number)'
    means: test
    examples: [The code has no prime digit]
  - id: sort-adjective-plural
    kind: digit_sort
    match: '{test:value_test[number_word]} (?:digits|numbers)'
    means: test
    features: [plural]
    examples: [The code has no even numbers]
  - id: sort-compared
    kind: digit_sort
    match: '(?:digits?|numbers?) {test:value_test[-equality -joined -number_word]}'
    means: test
    examples: [The code has no digit above 6]
  - id: sort-or
    kind: digit_sort
    match: '{first:digit_sort[equality]} (?:,|,? n?or) (?:an?)? {second:digit_sort[equality -joined]}'
    means: either_test(first, second)
    features: [equality, joined]
    examples: ['The code has no 7, 8 or 9']

  # Repeats.
  - id: no-repeats
    kind: code_fact
    match: 'no (?:repeats|repeat|repetitions?|duplicates|doubles|repeating|(?:repeated|repeating|duplicate|duplicated|repeat|double) (?:digits?|numbers?)|(?:repetition|repeats) of (?:digits|numbers)) (?:(?:is|are)? allowed)?'
    means: all_differ(every_place)
    examples: [No repeats]
  - id: repeats-banned
    kind: code_fact
    match: '(?:<repeats>|repetition of (?:digits|numbers)) (?:is|are)? (?:not allowed|not permitted|forbidden)'
    means: all_differ(every_place)
    examples: [Repetition is not allowed]
  - id: none-repeats
    kind: code_fact
    match: '{_none:no_digit} (?:repeats?|(?:is|are|can be|may be) (?:repeated|duplicated)|(?:can|may) repeat|(?:(?:is|are|can be|may be) used|appears?|occurs?|(?:can|may) appear) <twice>) (?:in the code)?'
    means: all_differ(every_place)
    examples: [No digit is used twice]
  - id: digits-do-not-repeat
    kind: code_fact
    match: '{group:digit_group[everything]} (?:(?:<does_not>|never) repeat|(?:<must_not_be>|are never) (?:repeated|reused|used <twice>)|(?:can|may) (?:only (?:be used|appear) once|(?:be used|appear) only once))'
    means: all_differ(group)
    examples: [Digits do not repeat]
  - id: each-once
    kind: code_fact
    match: '(?:each|every|a) <one> (?:in the code|of the code)? (?:(?:is used|appears|occurs|(?:can|may) be used) (?:only once|once only|at most once)|(?:can|may) only (?:be used|appear) once|is only used once)'
    means: all_differ(every_place)
    examples: [Each digit is used only once]
  - id: each-differs
    kind: code_fact
    match: '(?:each|every) <one> (?:in the code|of the code)? (?:<must_be> <distinct>|(?:is used|appears) once)'
    means: all_differ(every_place)
    examples: [Each digit is unique]
  - id: no-two-alike
    kind: code_fact
    match: 'no two <ones> (?:in the code|of the code)? (?:are|can be) (?:the same|alike|equal|identical)'
    means: all_differ(every_place)
    examples: [No two digits are the same]
  - id: group-differs
    kind: code_fact
    match: '{group:digit_group} (?:<must_be>|must all be)? (?:all)? <distinct> (?:from (?:each other|one another))?'
    means: all_differ(group)
    examples: [All digits are different]
  - id: distinct-digits
    kind: code_fact
    match: '(?:all)? <distinct> <ones> (?:only)?'
    means: all_differ(every_place)
    examples: [Unique digits]
  - id: so-many-distinct-digits
    kind: code_fact
    match: '{length:number} (?:<distinct> <ones>|<ones> ,? (?:all <distinct>|none repeated|no repeats))'
    means: also(has_length(length), all_differ(every_place))
    examples: [3 distinct digits]
  - id: a-number-of-a-sort
    kind: code_fact
    match: 'an? {length:number} digit {test:value_test[number_word]} number'
    means: also(has_length(length), passes(whole_code, test))
    examples: [A three-digit prime number]
  - id: a-number-that-is
    kind: code_fact
    match: 'a number {test:value_test[-equality -number_word -singular_noun]}'
    means: passes(whole_code, test)
    examples: [A number greater than 300]
  - id: code-is-of-a-sort
    kind: code_predicate
    match: 'is an? {length:number} digit {test:value_test[number_word]} number'
    means: also(has_length(length), passes(whole_code, test))
    examples: [The code is a three-digit odd number]
  - id: lock-length
    kind: code_fact
    match: '(?:the|this|a)? (?:lock|padlock|safe) (?:has|takes|needs) {length:number} (?:digits|numbers|dials|wheels)'
    means: has_length(length)
    examples: [The lock has 3 digits]
  - id: each-rises
    kind: code_fact
    match: '(?:each|every) (?:digit|number) is <greater> than the (?:previous (?:one|digit)?|(?:one|digit) (?:before|before it|to its left))'
    means: in_turn(every_place, above)
    examples: [Each digit is greater than the one before it]
  - id: each-falls
    kind: code_fact
    match: '(?:each|every) (?:digit|number) is <smaller> than the (?:previous (?:one|digit)?|(?:one|digit) (?:before|before it|to its left))'
    means: in_turn(every_place, below)
    examples: [Each digit is smaller than the previous one]
  - id: group-same
    kind: code_fact
    match: '{group:digit_group} <must_be> (?:all)? (?:the same|equal|identical)'
    means: in_turn(group, equalling)
    examples: [The first and last digits are the same]
  - id: pair-not-same
    kind: code_fact
    match: '{group:digit_group[pair]} <must_not_be> (?:the same|equal|identical)'
    means: all_differ(group)
    examples: [The first two digits are not equal]
  - id: repeats-allowed
    kind: code_fact
    match: '<repeats> (?:is|are)? (?:allowed|permitted|possible|ok|okay|fine)'
    means: may_repeat
    examples: [Repeats are allowed]
  - id: digits-may-repeat
    kind: code_fact
    match: '(?:the|an?)? (?:digits?|numbers?|letters?|colou?rs?|symbols?) (?:can|may|might|could) (?:repeat|be repeated|(?:be used|appear) <twice>)'
    means: may_repeat
    examples: [Digits may repeat]
  - id: one-repeats
    kind: code_fact
    match: '(?:a|one|at least one) <one> (?:repeats|is repeated)|one of the <ones> (?:repeats|is repeated)'
    means: untrue(all_differ(every_place))
    examples: [One digit is repeated]

  # Order. Equal neighbours may or may not be allowed, so each has two senses unless it says "strictly".
  - id: rising
    kind: code_fact
    match: '{group:digit_group} (?:(?:are|go|must be|appear) (?:arranged)? in (?:strictly)? (?:ascending|increasing|rising) order|are (?:strictly)? (?:ascending|increasing|rising)|(?:strictly)? (?:increase|go up|ascend)) (?:from left to right)?'
    means: in_turn(group, above)
    examples: [The digits are in strictly ascending order]
  - id: rising-or-level
    kind: code_fact
    match: '{group:digit_group} (?:(?:are|go|must be|appear) (?:arranged)? in (?:ascending|increasing|rising) order|are (?:ascending|increasing|rising)) (?:from left to right)?'
    means: in_turn(group, not_below)
    examples: [The digits are in ascending order]
  - id: falling
    kind: code_fact
    match: '{group:digit_group} (?:(?:are|go|must be|appear) (?:arranged)? in (?:strictly)? (?:descending|decreasing|falling) order|are (?:strictly)? (?:descending|decreasing|falling)|(?:strictly)? (?:decrease|go down|descend)) (?:from left to right)?'
    means: in_turn(group, below)
    examples: [The digits are in strictly descending order]
  - id: falling-or-level
    kind: code_fact
    match: '{group:digit_group} (?:(?:are|go|must be|appear) (?:arranged)? in (?:descending|decreasing|falling) order|are (?:descending|decreasing|falling)) (?:from left to right)?'
    means: in_turn(group, not_above)
    examples: [The digits are in descending order]

  # A value and a test of it.
  - id: value-is
    kind: code_fact
    match: '{value:digit_value[-constant]} (?:<must_be>|equals|must equal|=|comes to|makes|gives) {test:value_test}'
    means: passes(value, test)
    examples: [The first digit is greater than the last]
  - id: value-is-not
    kind: code_fact
    match: '{value:digit_value[-constant]} (?:<must_not_be>|is never|does not equal|≠|! =) {test:value_test[-joined]}'
    means: passes(value, fails(test))
    examples: [The last digit is not 3]
  - id: value-is-none-of
    kind: code_fact
    match: '{value:digit_value[-constant]} <must_not_be> {test:value_test[choice]}'
    means: passes(value, fails(test))
    examples: [The last digit is not 3 or 4]
  - id: value-compared
    kind: code_fact
    match: '{value:digit_value[-constant]} {test:value_test[signed]}'
    means: passes(value, test)
    examples: ['First digit > last digit']
  - id: figure-is-digit
    kind: code_fact
    match: '(?:the|the (?:digit|number))? {amount:number[figure]} (?:is|is in|comes|goes in) {place:digit_place}'
    means: passes(digit_at(place), compared(equalling, figure(amount)))
    examples: [5 is the first digit]
  - id: digit-is-largest
    kind: code_fact
    match: '{place:digit_place} is the (?:largest|biggest|highest|greatest) (?:digit|number|one)?'
    means: passes(digit_at(place), compared(equalling, largest_of(every_place)))
    examples: [The first digit is the largest]
  - id: digit-is-largest-alone
    kind: code_fact
    match: '{place:digit_place} is the (?:largest|biggest|highest|greatest) (?:digit|number|one)?'
    means: passes(digit_at(place), compared(above, largest_of(other_places)))
    examples: [The last digit is the biggest]
  - id: digit-is-smallest
    kind: code_fact
    match: '{place:digit_place} is the (?:smallest|lowest) (?:digit|number|one)?'
    means: passes(digit_at(place), compared(equalling, smallest_of(every_place)))
    examples: [The first digit is the smallest]
  - id: digit-is-smallest-alone
    kind: code_fact
    match: '{place:digit_place} is the (?:smallest|lowest) (?:digit|number|one)?'
    means: passes(digit_at(place), compared(below, smallest_of(other_places)))
    examples: [The last digit is the lowest]
  - id: group-adds-up
    kind: code_fact
    match: '{group:digit_group} (?:must|should)? (?:adds? up to|adds? to|sums? (?:up)? to|totals?|(?:have|has) a (?:sum|total) of|together make) {test:value_test}'
    means: passes(sum_of(group), test)
    examples: [The first two digits add up to 6]
  - id: code-adds-up
    kind: code_predicate
    match: '(?:adds up to|sums to|has a digit sum of) {test:value_test}'
    means: passes(sum_of(every_place), test)
    examples: [The code adds up to 8]
  - id: adding-gives
    kind: code_fact
    match: '(?:(?:if|when) you add|add|adding) (?:up)? {group:digit_group} (?:up|together)? ,? (?:(?:and)? you get|gives|makes|equals) {test:value_test}'
    means: passes(sum_of(group), test)
    examples: ['If you add the digits together, you get 8']
  - id: group-multiplies
    kind: code_fact
    match: '{group:digit_group} (?:multiply (?:together)? to (?:give|make)?|have a product of) {test:value_test}'
    means: passes(product_of(group), test)
    examples: [The digits multiply to 10]
  - id: multiplying-gives
    kind: code_fact
    match: '(?:(?:if|when) you multiply|multiply|multiplying) {group:digit_group} (?:together)? ,? (?:(?:and)? you get|gives|makes|equals) {test:value_test}'
    means: passes(product_of(group), test)
    examples: [Multiplying the digits gives 10]
  - id: pair-differs-by
    kind: code_fact
    match: '{group:digit_group[pair]} differ by {test:value_test}'
    means: passes(distance_of(group), test)
    examples: [The first and last digits differ by 3]

  # Several digits. "The last two digits are 42" and "are a multiple of 4" speak of one number, and are not read.
  - id: all-are
    kind: code_fact
    match: '{group:digit_group[everything]} <must_be> {test:value_test[-equality -singular_noun]}'
    means: each_passes(group, test)
    examples: [All digits are less than 7]
  - id: group-are
    kind: code_fact
    match: '{group:digit_group[-everything]} <must_be> {test:value_test[parity]}'
    means: each_passes(group, test)
    examples: [The first two digits are odd]
  - id: group-are-each
    kind: code_fact
    match: '{group:digit_group} (?:are|must be) (?:all|both|each) {test:value_test}'
    means: each_passes(group, test)
    examples: [The last two digits are both below 4]
  - id: each-is
    kind: code_fact
    match: '(?:each|every) (?:digit|number) (?:(?:of|in) the code)? <must_be> {test:value_test}'
    means: each_passes(every_place, test)
    examples: [Every digit is odd]
  - id: none-is
    kind: code_fact
    match: '{_none:no_digit} (?:is|are|can be) {test:value_test}'
    means: each_passes(every_place, fails(test))
    examples: [None of the digits is 0]
  - id: no-digit
    kind: no_digit
    match: '(?:no <noun>|none of the <ones>) (?:(?:of|in) the code)?'
    means: anything
    examples: [No digit of the code is 9]
  - id: so-many-are
    kind: code_fact
    match: '{count:how_many} (?:digits?|numbers?|of the (?:digits|numbers)|of them) (?:(?:of|in) the code)? (?:is|are|must be) {test:value_test[-equality]}'
    means: passes(count_of(every_place, test), count)
    examples: [Exactly two digits are even]
  - id: so-many-equal
    kind: code_fact
    match: '{count:how_many[bounded]} (?:digits?|numbers?|of the (?:digits|numbers)) (?:is|are) {test:value_test[equality constant]}'
    means: passes(count_of(every_place, test), count)
    examples: [Exactly one digit is a 7]
  - id: one-equals
    kind: code_fact
    match: 'one (?:digit|number|of the (?:digits|numbers)) (?:(?:of|in) the code)? is {test:value_test[equality constant]}'
    means: passes(count_of(every_place, test), compared(above, figure(0)))
    examples: [One of the digits is 7]
  - id: digits-in-range
    kind: code_fact
    match: '{group:digit_group[everything]} (?:(?:are|range|go|run|can be)? (?:from|in the range)|are|used are)? {range:digit_range} (?:only|inclusive)?'
    means: each_passes(group, range)
    examples: [The digits range from 1 to 6]
  - id: only-range
    kind: code_fact
    match: 'only (?:the)? (?:digits|numbers) (?:from)? {range:digit_range} (?:are (?:used|allowed))?'
    means: each_passes(every_place, range)
    examples: [Only the digits 1 to 6 are used]
  - id: dials-in-range
    kind: code_fact
    match: '(?:(?:each|every) (?:dial|wheel|digit|number)?|the (?:dials|wheels)) (?:is|are)? (?:only)? (?:numbered|marked|goes|go|runs|run|ranges|range)? (?:from)? {range:digit_range} (?:only)?'
    means: each_passes(every_place, range)
    examples: [Each dial is numbered 1 to 6]
  - id: content-range
    kind: code_content
    match: '(?:only)? (?:the)? (?:digits|numbers) (?:from)? {range:digit_range} (?:only)?'
    means: each_passes(every_place, range)
    examples: [The code uses the digits 1-6]
  - id: digit-range
    kind: digit_range
    match: '{least:number} (?:to|through|-)? {most:number}'
    means: both_tests(compared(not_below, figure(least)), compared(not_above, figure(most)))
    examples: [Digits 1 to 6 only]

  # A bare count may be exact, or the least that there are.
  - id: how-many-exactly
    kind: how_many
    match: '(?:exactly|only|just|precisely) {amount:number}'
    means: compared(equalling, figure(amount))
    features: [bounded]
    examples: [Only one digit is odd]
  - id: how-many-at-least
    kind: how_many
    match: 'at least {amount:number}'
    means: compared(not_below, figure(amount))
    features: [bounded]
    examples: [At least one digit is odd]
  - id: how-many-at-most
    kind: how_many
    match: '(?:at most|no more than) {amount:number}'
    means: compared(not_above, figure(amount))
    features: [bounded]
    examples: [At most one digit is odd]
  - id: how-many
    kind: how_many
    match: '{amount:number}'
    means: compared(equalling, figure(amount))
    examples: [Two digits are odd]
  - id: how-many-or-more
    kind: how_many
    match: '{amount:number}'
    means: compared(not_below, figure(amount))
    examples: [Two digits are even]

  # Tests.
  - id: test-equal
    kind: value_test
    match: '(?:exactly|equal to|equals to|the same as|same as|identical to)? {value:digit_value}'
    means: compared(equalling, value)
    features: [equality]
    like: value
    examples: [The first digit is the same as the last]
  - id: test-a-figure
    kind: value_test
    match: '(?:an?|the (?:digit|number)) {amount:number}'
    means: compared(equalling, figure(amount))
    features: [equality, constant]
    examples: [The last digit is a 2]
  - id: test-differs
    kind: value_test
    match: 'different (?:from|to|than) {value:digit_value}'
    means: fails(compared(equalling, value))
    examples: [The first digit is different from the last]
  - id: test-above
    kind: value_test
    match: '(?:(?:strictly)? <greater> than|above|over) {value:digit_value}'
    means: compared(above, value)
    examples: [The sum is more than 10]
  - id: test-below
    kind: value_test
    match: '(?:(?:strictly)? <smaller> than|below|under) {value:digit_value}'
    means: compared(below, value)
    examples: [The sum is less than 10]
  - id: test-not-below
    kind: value_test
    match: '(?:at least|no <smaller> than|<greater> than or equal to) {value:digit_value}'
    means: compared(not_below, value)
    examples: [The sum is at least 10]
  - id: test-not-above
    kind: value_test
    match: '(?:at most|no <greater> than|<smaller> than or equal to) {value:digit_value}'
    means: compared(not_above, value)
    examples: [The sum is at most 10]
  - id: test-sign-above
    kind: value_test
    match: '> {value:digit_value}'
    means: compared(above, value)
    features: [signed]
    examples: ['Sum > 10']
  - id: test-sign-below
    kind: value_test
    match: '[<] {value:digit_value}'
    means: compared(below, value)
    features: [signed]
    examples: ['Sum < 10']
  - id: test-above-each
    kind: value_test
    match: '<greater> than (?:each of|both|all of|both of) {group:digit_group}'
    means: compared(above, largest_of(group))
    examples: [The first digit is greater than each of the others]
  - id: test-below-each
    kind: value_test
    match: '<smaller> than (?:each of|both|all of|both of) {group:digit_group}'
    means: compared(below, smallest_of(group))
    examples: [The first digit is less than each of the others]
  - id: test-more-by
    kind: value_test
    match: '(?:exactly)? {amount:number} <greater> than {value:digit_value[-constant]}'
    means: compared(equalling, added(value, figure(amount)))
    examples: [The last digit is one more than the second]
  - id: test-less-by
    kind: value_test
    match: '(?:exactly)? {amount:number} <smaller> than {value:digit_value[-constant]}'
    means: compared(equalling, less(value, figure(amount)))
    examples: [The last digit is 3 less than the first]
  - id: test-half
    kind: value_test
    match: '(?:exactly)? half (?:of)? {value:digit_value[-arithmetic]}'
    means: half_of(value)
    examples: [The second digit is half the last]
  - id: test-between
    kind: value_test
    match: 'between {least:figure_value} and {most:figure_value} (?:,? inclusive|\( inclusive \))?'
    means: both_tests(compared(not_below, figure(least)), compared(not_above, figure(most)))
    examples: [The sum is between 5 and 9 inclusive]
  - id: test-strictly-between
    kind: value_test
    match: '(?:strictly)? between {least:figure_value} and {most:figure_value}'
    means: both_tests(compared(above, figure(least)), compared(below, figure(most)))
    examples: [The sum is strictly between 5 and 9]
  - id: test-even
    kind: value_test
    match: 'even'
    means: multiple_of(figure(2))
    features: [number_word, parity]
    examples: [The last digit is even]
  - id: test-odd
    kind: value_test
    match: 'odd'
    means: fails(multiple_of(figure(2)))
    features: [number_word, parity]
    examples: [The last digit is odd]
  - id: test-prime
    kind: value_test
    match: 'prime'
    means: prime
    features: [number_word]
    examples: [The sum is prime]
  - id: test-square
    kind: value_test
    match: '(?:a)? (?:perfect square|square number)|a square'
    means: square
    features: [singular_noun]
    examples: [The sum is a perfect square]
  - id: test-a-prime
    kind: value_test
    match: 'a prime'
    means: prime
    features: [singular_noun]
    examples: [The sum is a prime]
  - id: test-noun
    kind: value_test
    match: 'an? {test:value_test[number_word]} (?:number|digit|one)'
    means: test
    features: [singular_noun]
    examples: [The sum is an even number]
  - id: test-nouns
    kind: value_test
    match: '{test:value_test[number_word]} (?:numbers|digits)'
    means: test
    examples: [All the digits are odd numbers]
  - id: test-multiple
    kind: value_test
    match: '(?:a multiple of|(?:evenly|exactly)? divisible by) {value:digit_value[-arithmetic]}'
    means: multiple_of(value)
    features: [singular_noun]
    examples: [The sum is divisible by 4]
  # In "greater than the second or the third", "greater than" reaches both, so the two sides must be alike.
  - id: test-or-values
    kind: value_test
    match: '(?:either)? {first:value_test[equality -joined]} ,? or {second:value_test[equality -joined]}'
    means: either_test(first, second)
    features: [joined, choice, equality]
    examples: [The first digit is 4 or 5]
  - id: test-or
    kind: value_test
    match: '(?:either)? {first:value_test[-equality -joined]} ,? or {second:value_test[-equality -joined]}'
    means: either_test(first, second)
    features: [joined]
    examples: [The first digit is odd or greater than 5]
  - id: test-nor
    kind: value_test
    match: 'neither {first:value_test[equality -joined]} nor {second:value_test[equality -joined]}'
    means: fails(either_test(first, second))
    features: [joined]
    examples: [The first digit is neither 4 nor 5]
  - id: test-and
    kind: value_test
    match: '{first:value_test[-joined -equality]} ,? (?:and|but) {second:value_test[-joined -equality]}'
    means: both_tests(first, second)
    features: [joined]
    examples: [The first digit is odd and greater than 3]

  # Values.
  - id: value-figure
    kind: digit_value
    match: '{amount:figure_value}'
    means: figure(amount)
    features: [constant]
    examples: [The sum is 8]
  - id: figure-number
    kind: figure_value
    match: '{amount:number}'
    means: amount
    examples: [The sum is eight]
  - id: figure-seventeen
    kind: figure_value
    match: 'seventeen'
    means: '17'
    examples: [The sum is seventeen]
  - id: figure-eighteen
    kind: figure_value
    match: 'eighteen'
    means: '18'
    examples: [The sum is eighteen]
  - id: figure-nineteen
    kind: figure_value
    match: 'nineteen'
    means: '19'
    examples: [The sum is nineteen]
  - id: figure-twenty
    kind: figure_value
    match: 'twenty'
    means: '20'
    examples: [The sum is twenty]
  - id: figure-thirty
    kind: figure_value
    match: 'thirty'
    means: '30'
    examples: [The sum is thirty]
  - id: value-twenty-and-more
    kind: digit_value
    match: 'twenty {amount:number[-figure]}'
    means: added(figure(20), figure(amount))
    features: [constant]
    examples: [The sum is twenty-one]
  - id: value-digit
    kind: digit_value
    match: '{place:digit_place}'
    means: digit_at(place)
    examples: [The first digit is 5]
  - id: value-sum
    kind: digit_value
    match: '(?:the)? (?:sum|total|sum total|total sum) of {group:digit_group}'
    means: sum_of(group)
    examples: [The sum of the digits is 8]
  - id: value-sum-alone
    kind: digit_value
    match: '(?:the|their|its|the code ''s)? (?:digit|digits)? (?:sum|total)'
    unless: '<a_place> .* (?:their|its) (?:sum|total)'
    means: sum_of(every_place)
    examples: [The digit sum is 8]
  - id: value-added-up
    kind: digit_value
    match: '{group:digit_group} (?:added (?:up|together)?|combined|summed)'
    means: sum_of(group)
    examples: [The first digit equals the other two added together]
  - id: value-product
    kind: digit_value
    match: '(?:the)? product of {group:digit_group}'
    means: product_of(group)
    examples: [The product of the digits is 10]
  - id: value-product-alone
    kind: digit_value
    match: '(?:the|their) product|(?:the)? digit product'
    unless: '<a_place> .* their product'
    means: product_of(every_place)
    examples: [The product is 10]
  - id: value-multiplied-out
    kind: digit_value
    match: '{group:digit_group} multiplied (?:together)?'
    means: product_of(group)
    examples: ['The digits multiplied together = 10']
  - id: value-distance
    kind: digit_value
    match: '(?:the)? difference (?:between|of) {group:digit_group[pair]}'
    means: distance_of(group)
    examples: [The difference between the first and the last digit is 3]
  - id: value-largest
    kind: digit_value
    match: 'the (?:largest|biggest|highest|greatest) (?:digit|number) (?:(?:of|in) the code)?'
    means: largest_of(every_place)
    examples: [The largest digit is 5]
  - id: value-smallest
    kind: digit_value
    match: 'the (?:smallest|lowest) (?:digit|number) (?:(?:of|in) the code)?'
    means: smallest_of(every_place)
    examples: [The smallest digit is 1]
  - id: value-plus
    kind: digit_value
    match: '{left:digit_value} (?:plus|\+) {right:digit_value[-arithmetic]}'
    means: added(left, right)
    features: [arithmetic]
    examples: [The first digit plus the second is 6]
  - id: value-minus
    kind: digit_value
    match: '{left:digit_value} (?:minus|−) {right:digit_value[-arithmetic]}'
    means: less(left, right)
    features: [arithmetic]
    examples: [The first digit minus the second is 4]
  - id: value-times
    kind: digit_value
    match: '{left:digit_value[-arithmetic]} (?:times|multiplied by|×) {right:digit_value[-arithmetic]}'
    means: multiplied(left, right)
    features: [arithmetic]
    examples: [The first digit is five times the second]
  - id: value-twice
    kind: digit_value
    match: '(?:twice|double) (?:of|as (?:big|large) as)? {value:digit_value[-arithmetic]}'
    means: multiplied(figure(2), value)
    features: [arithmetic]
    examples: [The last digit is twice the second]

  # Places.
  - id: place-nth
    kind: digit_place
    match: '(?:the|its)? {nth:ordinal} (?:<one>|position|place)? (?:from the left)?'
    means: from_start(nth)
    examples: [The second digit is 1]
  - id: place-nth-from-end
    kind: digit_place
    match: '(?:the|its)? {nth:ordinal} (?:<one>? from the (?:right|end)|(?:to|from)? last <one>?)'
    means: from_end(nth)
    examples: [The second to last digit is 1]
  - id: place-leftmost
    kind: digit_place
    match: '(?:the|its)? (?:leftmost|left most|left|leading) <one>'
    means: from_start(1)
    examples: [The leftmost digit is 5]
  - id: place-last
    kind: digit_place
    match: '(?:the|its)? (?:last|final|rightmost|right most) (?:<one>|position|place)?|(?:the|its)? (?:units?|ones) (?:digit|place)'
    means: from_end(1)
    examples: [The units digit is 2]
  - id: place-middle
    kind: digit_place
    match: '(?:the|its)? (?:middle|cent(?:er|re|ral)) (?:<one>|position|place)?|the <one> in the middle'
    means: middle_few(1)
    examples: [The middle digit is 1]
  - id: place-tens
    kind: digit_place
    match: '(?:the|its)? tens (?:digit|place)'
    means: from_end(2)
    examples: [The tens digit is 1]
  - id: place-hundreds
    kind: digit_place
    match: '(?:the|its)? hundreds (?:digit|place)'
    means: from_end(3)
    examples: [The hundreds digit is 1]
  - id: place-thousands
    kind: digit_place
    match: '(?:the|its)? thousands (?:digit|place)'
    means: from_end(4)
    examples: [The thousands digit is 1]
  - id: place-numbered
    kind: digit_place
    match: '(?:the <one> (?:in|at))? <slot> {nth:number}'
    means: from_start(nth)
    examples: [The digit in position 2 is 1]
  - id: place-of-code
    kind: digit_place
    match: '{place:digit_place[-closed]} (?:of|in) {_code:the_code}'
    means: place
    features: [closed]
    examples: [The first digit of the code is 5]
  - id: group-all
    kind: digit_group
    match: '(?:all|all of)? (?:the|its|the code ''s)? <digits>'
    means: every_place
    features: [everything]
    examples: [All of the digits are odd]
  - id: group-they
    kind: digit_group
    match: all of them|they
    unless: <a_place>
    means: every_place
    features: [everything]
    examples: [They add up to 8]
  - id: group-all-counted
    kind: digit_group
    match: '(?:all|all of the|all the|the|its) {length:number} <digits>?'
    means: numbering(length, every_place)
    features: [everything]
    examples: [All three digits are odd]
  - id: group-first-two
    kind: digit_group
    match: '(?:the|its)? first (?:two|2) <digits>?'
    means: first_few(2)
    features: [pair]
    examples: [The first two digits differ by 6]
  - id: group-last-two
    kind: digit_group
    match: '(?:the|its)? (?:last|final) (?:two|2) <digits>?'
    means: last_few(2)
    features: [pair]
    examples: [The last two digits differ by 3]
  - id: group-first
    kind: digit_group
    match: '(?:the|its)? first {amount:number[-unit]} <digits>?'
    means: first_few(amount)
    examples: [The first three digits add up to 6]
  - id: group-last
    kind: digit_group
    match: '(?:the|its)? (?:last|final) {amount:number[-unit]} <digits>?'
    means: last_few(amount)
    examples: [The last three digits add up to 6]
  - id: group-middle
    kind: digit_group
    match: '(?:the)? (?:middle two <digits>?|two middle <digits>)'
    means: middle_few(2)
    features: [pair]
    examples: [The middle two digits add up to 6]
  - id: group-outer
    kind: digit_group
    match: 'the (?:two)? (?:outer|outside) (?:two)? <digits>'
    means: then(from_start(1), from_end(1))
    features: [pair]
    examples: [The outer digits add up to 7]
  - id: group-others
    kind: digit_group
    match: 'the (?:(?:other|remaining) <digits>|others|rest)'
    means: other_places
    examples: [The first digit is the sum of the others]
  - id: group-others-counted
    kind: digit_group
    match: 'the (?:other|remaining) {amount:number} <digits>?'
    means: numbering(amount, other_places)
    examples: [The first digit is the sum of the other two]
  - id: group-pair
    kind: digit_group
    match: '{first:digit_place} (?:and|&) {second:digit_place} <digits>?'
    means: then(first, second)
    features: [pair]
    examples: [The first and third digits are odd]
  - id: group-three
    kind: digit_group
    match: '{first:digit_place} , {second:digit_place} ,? and {third:digit_place} <digits>?'
    means: then(first, then(second, third))
    examples: ['The first, second and last digits add up to 8']
  - id: group-of-code
    kind: digit_group
    match: '{group:digit_group[-closed]} (?:of|in) {_code:the_code}'
    means: group
    features: [closed]
    like: group
    examples: [The digits of the code add up to 8]
