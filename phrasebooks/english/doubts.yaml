# Wordings that other phrases would read in one sense, though people use them in two. Each refuses its sentence.
version: 1

phrases:
  # ---- What a word reaches over
  - id: doubt-only-if
    match: '{_s:topic[-definite]} only {_p:predicate} (?:if|when) {_c:condition}'
    refuse: '"only" may go with the verb, or with the "if"'
    examples: [A box only lies if it is empty]
  - id: doubt-bound-over-and
    kind: subject
    match: '(?:at least|at most|more than|fewer than|less than|no more than|no fewer than) {_m:number} {_a:noun} (?:and|or) {_n:number} {_b:noun}'
    refuse: the bound may be on the first number, or on both
    examples: [The blue box has at least one true statement and one false statement]
  - id: doubt-number-over-and
    kind: subject
    match: '{_d:determiner[counting]} {_a:noun[plural]} (?:and|or) {_b:noun[plural]}'
    refuse: the number may count the first sort, each sort, or both together
    examples: [The blue box has two true statements and false statements]
  - id: doubt-not-over-and
    kind: property
    match: 'not {_a:property[-conj -disj -negated]} and {_b:property[-conj -disj -negated]}'
    features: [conj, negated]
    refuse: '"not" may deny the first part, or the two together'
    examples: [The blue box is not true and empty]
  - id: doubt-but-after-or
    kind: property
    match: '{_a:property[disj]}(?:,? but|, and) {_b:property}'
    features: [conj, disj]
    refuse: the last part may go with the second choice, or with both
    examples: ['The white box is true or false, but not empty']
  - id: doubt-verb-but-after-or
    kind: predicate
    match: '{_a:predicate[disj]}(?:,? but|, and) {_b:predicate}'
    features: [conj, disj]
    refuse: the last part may go with the second choice, or with both
    examples: ['The white box lies or has two statements, but is empty']
  - id: doubt-but-not-after-or
    kind: subject
    match: '{_a:subject[disj]}(?:,|,? but|,? and) not {_b:subject},?'
    features: [disj]
    refuse: the exception may be to the second choice, or to both
    examples: ['The gems are in a true box or an end box, but not the blue box']
  - id: doubt-not-the-only
    kind: property
    match: 'not the (?:only|sole) {_n:noun}'
    features: [negated]
    refuse: this may say that it is one of several, or may also be true when it is not one at all
    examples: [The white box is not the only true box]
  - id: doubt-not-just
    match: 'there <be> not (?:just|only) {_m:number} {_n:noun}'
    refuse: this may say that there are more, or may also be true when there are fewer
    examples: [There is not just one lie]
  - id: doubt-none-except-first
    match: '(?:except|except for|save) {_x:subject},? {_t:topic[denial]} {_p:predicate}'
    features: [whole]
    refuse: this may say that the exception is so, or may say nothing of it
    examples: ['Except for the white box, no box is true']
  - id: doubt-so-many-besides
    kind: subject
    match: '{_d:determiner[counting]} {_n:noun[box narrowed]} besides {_x:subject}'
    refuse: '"besides" may say that this is one too, or may only leave it out'
    examples: [There is one true box besides me]

  # ---- Each, or all together
  - id: doubt-one-for-each
    match: '{_s:topic[-definite -denial -every -group -conj]} (?:<be>|sits?|stands?|appears?|<be> <written>)? (?:on|next to|beside|adjacent to|touch|touches|borders?|neighbours?) (?:each|every|both)(?: of)?(?: the)? {_n:noun}'
    refuse: it may be the same one for all of them, or one for each
    examples: [Exactly one lie is on each box]
  - id: doubt-count-on-count
    kind: subject
    match: '{_d:determiner[counting -one -denial]} {_n:noun[plural -box]} <written>? on {_m:number[-one]} {_b:noun[box]}'
    refuse: that may be so many on each, or so many between them
    examples: [There are two lies on two boxes]
  - id: doubt-plural-against-the-others
    match: '{_s:topic[plural]} {_p:predicate}'
    given: '(?:than|as|from|to|with) (?:the (?:rest|others?|remaining)|(?:any|every|each|all|all the|one|no) other)'
    refuse: the others may be other than all of these, or other than each of them
    examples: [The end boxes have more statements than the rest]
  - id: doubt-other-than-the-standard
    match: '(?:no|every|each|one|any) other {_n:noun} {_p:predicate}'
    given: '(?:than|as) (?:the|blue|white|black)'
    refuse: '"other" may mean other than the speaker, or other than the one that it is compared with'
    examples: [No other box has more lies than the blue box]
  - id: doubt-some-and-mutual
    match: 'an? {_n:noun} and {_s:subject} {_m:mutual}'
    refuse: the two may have to be different ones, or need not be
    examples: [An empty box and a true box have the same number of words]
  - id: doubt-and-some-mutual
    match: '{_s:subject} and an? {_n:noun} {_m:mutual}'
    refuse: the two may have to be different ones, or need not be
    examples: [The blue box and a true box have the same number of words]

  # ---- Where counting starts
  - id: doubt-first-such-statement
    kind: subject
    match: 'the {_r:rank} {_n:noun[statement narrowed -qualified]}'
    features: [definite, single]
    refuse: that may be counted on this box, or across all of them
    examples: [The first false statement is on the black box]
  - id: doubt-the-third-after-two
    kind: subject
    match: 'the (?:third|last) {_n:noun[-narrowed]}'
    given: '(?:two|2) (?:of|boxes|statements|people|are|true|false|empty|lying)'
    features: [definite, single]
    refuse: that may be the one that is left, or the one in that place
    examples: ['Two boxes are true, and the third box is false']
  - id: doubt-a-second
    kind: subject
    match: 'an? {_o:ordinal} {_n:noun}'
    features: [indefinite, single]
    refuse: that may be one more, or the one in that place
    examples: ['The blue box is true, and so is a second box']
  - id: doubt-and-so-many-other
    kind: content
    match: '{_a:content} and {_d:determiner} other {_n:noun}'
    features: [conj]
    refuse: '"other" may mean other than this statement, or other than the one just spoken of'
    examples: [The white box has a lie and two other statements]
  - id: doubt-unlike-us
    kind: comparing
    match: '(?:un)?like us'
    refuse: '"us" may take in the one that is compared, or leave it out'
    examples: ['Unlike us, the white box is true']
  - id: doubt-lying-when
    kind: condition
    match: '(?:he|she|it|i) <claims> (?:that )?{_s:sentence}'
    given: when
    refuse: '"when" may mean "if", or may point at something that was said'
    examples: [The blue box is lying when it says that it is empty]
  - id: doubt-does-after-is
    match: '{_s:topic} {_p:predicate[singular]},? {_l:link} {_t:topic} (?:does|do)(?: not)?'
    given: '<that>'
    refuse: the last verb may stand for either of those before it
    examples: ['The blue box is next to a box that has the gems, but the black box does not']
  - id: doubt-is-after-does
    match: '{_s:topic} {_p:predicate[-singular -plural]},? {_l:link} {_t:topic} (?:is|are|am)(?: not)?'
    given: '<that> (?:is|are)'
    refuse: the last verb may stand for either of those before it
    examples: ['The blue box has a neighbour that is true, but the black box is not']
  - id: doubt-comma-and-a
    kind: subject
    match: '{_a:subject[named]}, and an? {_n:noun}'
    features: [conj, plural]
    refuse: what follows the comma may go with this, or with something before it
    examples: ['There is a false box next to me, and a true one']
