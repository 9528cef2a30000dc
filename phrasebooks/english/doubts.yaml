# Wordings that other phrases would read in one sense, though people use them in two. Each refuses its sentence.
version: 1

phrases:
  # ---- What a word reaches over
  - id: doubt-only-if
    match: '{_s:topic[-definite]} only {_p:predicate} (?:if|when) {_c:condition}'
    refuse: '"only" may go with the verb, or with the "if"'
    examples: [A box only holds the gems if it is true]
  - id: doubt-bound-over-and
    kind: subject
    match: '(?:<upper_or_lower_bound>) {_m:number} {_a:noun} (?:and|or) {_n:number} {_b:noun}'
    refuse: the bound may be on the first number, or on both
    examples: [The blue box has at least one true statement and one false statement]
  - id: doubt-if-after-two-clauses
    match: '{_a:sentence[-loose]}, and {_b:sentence[-loose]}, if {_c:condition}'
    features: [loose]
    refuse: '"if" may go with the second clause, or with both'
    examples: ['The gems are here, and the blue box lies, if the white box is true']
  - id: doubt-bound-over-two-clauses
    match: '(?:<upper_or_lower_bound>) {_m:number} {_n:noun} {_p:predicate},? (?:and|<but>) {_k:number} {_q:predicate}'
    features: [loose]
    refuse: the bound may be on the first number, or on both
    examples: [At least one box is true and one is empty]
  - id: doubt-bound-over-two-sorts
    kind: content
    match: '(?:<upper_or_lower_bound>) {_m:number} {_p:property[adjective]} (?:and|or) {_n:number} {_b:noun}'
    refuse: the bound may be on the first number, or on both
    examples: [The blue box has at least one true and one false statement]
  - id: doubt-number-over-and
    kind: subject
    match: '{_d:determiner[counting]} {_a:noun[plural]} (?:and|or) {_b:noun[plural]}'
    refuse: the number may count the first sort, each sort, or both together
    examples: [The blue box has two true statements and false statements]
  - id: doubt-comparison-over-a-list
    kind: content
    match: '{_a:content}(?:,? (?:and|or|but not|and not)|, not) {_n:noun[plural]}'
    given: 'most|fewest|least|more|fewer|less|as many|number of'
    features: [conj]
    refuse: the comparison may be of the first sort, or of both
    examples: [The blue box has the most statements and lies]
  - id: doubt-not-over-and
    kind: property
    match: 'not {_a:property[-conj -disj -negated]} and {_b:property[-conj -disj -negated]}'
    features: [conj, negated]
    refuse: '"not" may deny the first part, or the two together'
    examples: [The blue box is not true and empty]
  - id: doubt-does-not-over-a-list
    kind: predicate
    match: '{_a:predicate[negated -conj -disj]}, {_b:predicate[conj]}'
    given: ', (?:<bare_verb>)'
    features: [conj]
    refuse: '"not" may deny the first part, or the whole list'
    examples: ['This box does not lie, hold the gems and have two statements']
  - id: doubt-not-over-a-list
    kind: property
    match: 'not {_a:property[-conj -disj -negated]}, {_b:property[conj -negated]}'
    features: [conj, negated]
    refuse: '"not" may deny the first part, or the whole list'
    examples: ['This box is not true, empty and blue']
  - id: doubt-no-over-and
    kind: content
    match: 'no {_a:noun} and {_b:noun[plural]}'
    features: [conj]
    refuse: '"no" may deny the first sort, each, or the two together'
    examples: [The blue box has no lies and truths]
  - id: doubt-no-over-a-noun-or-a-verb
    kind: predicate
    match: '<has> no {_b:belonging[box]} or lies'
    features: [disj]
    refuse: '"lies" may be a verb, or more that it does not have'
    examples: [The white box has no true neighbours or lies]
  - id: doubt-not-over-a-comma
    kind: property
    match: 'not {_a:property[-conj -disj -negated]}, or {_b:property[-negated]}'
    features: [negated]
    refuse: '"not" may deny the first part, or both'
    examples: ['The blue box is not true, or empty']
  - id: doubt-placed-by-one-but-a-sort
    kind: property
    match: '{_p:property[position]},? but an? {_n:noun}'
    features: [conj]
    refuse: the last words may say what it is, or go on from the first
    examples: [The white box is next to no liar but a true box]
  - id: doubt-placed-by-one-or-a-sort
    match: '{_s:topic} <be> (?:either )?{_p:property[-adjective -nominal]} or an? {_n:noun},? (?:but|and|though) not both'
    features: [loose]
    refuse: the second choice may say what it is, or go on from the first
    examples: ['The white box is next to a liar or a true box, but not both']
  - id: doubt-not-every-on-some
    kind: subject
    match: 'not (?:every|all|all the|all of the) {_n:noun[-box]} <written>? on {_s:subject[single -definite]}'
    refuse: this may hold of one such box, or of each
    examples: [Not every statement on either end box is true]
  - id: doubt-cannot-and-a-clause
    match: '{_s:topic} can not {_p:predicate} and {_t:topic[single -pronoun]} {_q:predicate[-negated]}'
    features: [conj]
    refuse: '"cannot" may deny the first part, or the two together'
    examples: [The blue box cannot hold the gems and the white box be true]
  - id: doubt-not-this-but-that
    kind: predicate
    match: '<do> not (?:<has>|<shows>) {_a:content},? but {_b:content}'
    features: [negated]
    refuse: '"not" may deny the first part, or the two together'
    examples: [The white box does not hold the gems but two lies]
  - id: doubt-nothing-on-so-many
    match: '(?:nothing is|there is nothing|the truth is not) <written>? on {_s:subject[scoping]}'
    refuse: the denial may be of the whole, or hold of each of those
    examples: [Nothing is written on one of the boxes]
  - id: doubt-not-one-on-so-many
    match: 'there <be> not (?:an?|any|a single) {_n:noun[-box]} <written>? on {_s:subject[scoping]}'
    refuse: the denial may be of the whole, or hold of each of those
    examples: [There is not a lie on one of the other boxes]
  - id: doubt-but-after-or
    kind: property
    match: '{_a:property[disj]}(?:,? but|, and) {_b:property}'
    features: [conj, disj]
    refuse: the last part may go with the second choice, or with both
    examples: ['The white box is true or false, but not empty']
  - id: doubt-mention-or-a-colour
    kind: property
    match: '{_a:property[indefinite]} or {_c:member}'
    given: 'mention|mentions|mentioning|names|naming|word'
    features: [disj]
    refuse: the last colour may be one more that is mentioned, or may name the box
    examples: [The white box is a box mentioning blue or black]
  - id: doubt-mention-but-not-a-colour
    match: '{_s:sentence}'
    given: '(?:mentions?|mentioning|names?|naming) (?:blue|white|black) ,? (?:but|and)? not (?:blue|white|black)'
    features: [whole]
    refuse: the last colour may be one that is not mentioned, or may name the box
    examples: ['The white box mentions blue, not black']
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
  - id: doubt-not-only-that
    match: '{_s:sentence}'
    given: '<do> not (?:just|only) (?:<bare_verb>)|not just (?:to the|left|right|above|below|after|before)'
    features: [whole]
    refuse: '"not just" may deny this, or say that there is more besides'
    examples: [The white box does not only lie]
  - id: doubt-none-except-first
    match: '(?:except|except for|save) {_x:subject},? {_t:topic[denial]} {_p:predicate}'
    features: [whole]
    refuse: this may say that the exception is so, or may say nothing of it
    examples: ['Except for the white box, no box is true']
  - id: doubt-but-a-sort
    kind: subject
    match: '{_d:sweeping},? but {_n:noun[plural]},?'
    refuse: that may say that all of these are exceptions, or only that no others are
    examples: [No boxes but true boxes are empty]
  - id: doubt-other-except
    kind: noun
    match: '{_n:noun[other]},? (?:<except>|but) {_x:excepted},?'
    unless: '(?:<except>|but) (?:this|me|myself|mine)'
    features: [narrowed, excepted]
    refuse: '"other" may mean other than the exception, or other than the speaker too'
    examples: [No other box except the white box is true]
  - id: doubt-other-except-apart
    match: '{_s:sentence}'
    given: '(?:no|every|each|any|all|all the) other (?:box|boxes|one|ones) (?:is|are|has|have|lies?) (?:true|false|empty|lying|honest)? ,? (?:<except>|but the)'
    unless: '<except> (?:this|me|myself|mine)'
    features: [whole]
    refuse: '"other" may mean other than the exception, or other than the speaker too'
    examples: [No other box is true except the white box]
  - id: doubt-except-a-choice
    kind: subject
    match: '{_d:sweeping},? (?:<except>|but) {_x:subject[disj]},?'
    refuse: the second choice may be an exception too, or another subject
    examples: [Every box except the blue box or the white box is true]
  - id: doubt-except-the-such
    kind: excepted
    match: 'the {_n:noun[box adjective -plural -ranked]}'
    refuse: if there are several such, one may be the exception, or all
    given: but the
    examples: [Every box but the liar is empty]
  - id: doubt-a-one-except
    kind: subject
    match: 'an? {_n:noun[box]}(?:, <except>|,? (?:except|except for|save)) {_x:excepted},?'
    features: [indefinite, single]
    refuse: the exception may be to these words, or to the subject
    examples: ['The boxes are all next to a liar, except the white box']
  - id: doubt-has-but-the-last
    kind: content
    match: '{_a:content},? but the {_r:rank} (?:one|<statement>)'
    features: [conj]
    refuse: the last words may be an exception, or more that it has
    examples: [The blue box shows no true statement but the last one]
  - id: doubt-so-but-the-last
    kind: property
    match: '{_a:property},? but the {_r:rank}(?: one)?'
    features: [conj]
    refuse: the last words may be an exception, or more that is said
    examples: [The boxes are all empty but the last]
  - id: doubt-colours-sharing-an-owner
    kind: subject
    match: '(?:either|neither)? the {_c:member} (?:or|nor) (?:the)? {_d:member} <box>''s {_b:belonging}'
    features: [disj]
    refuse: the first colour may name a box, or what that box has
    examples: ['Either the blue or the white box''s first statement is false']
  - id: doubt-on-one-and-another
    match: '{_d:determiner} {_n:noun[statement]} on {_x:subject[definite box -conj]} and {_y:subject[definite box -conj]} {_p:predicate[singular]}'
    given: 'the (?:left|right|middle|leftmost|rightmost) box|box (?:with|<that>)'
    refuse: the last one may belong with the one before it, or be another subject
    examples: [No statement on the blue box and the box with the gems is false]
  - id: doubt-except-one-and-a-described-one
    kind: subject
    match: '{_d:sweeping},? (?:<except>|but) {_x:subject[named -conj]} and {_y:subject[definite -named -conj]}'
    features: [conj, plural]
    refuse: the last one may belong with the one before it, or be another subject
    examples: [No box but the blue box and the box with the gems has a lie]
  - id: doubt-except-a-described-one-and
    kind: subject
    match: '{_d:sweeping},? (?:<except>|but) {_x:subject[-named -conj]} and {_y:subject[definite]}'
    features: [conj, plural]
    refuse: the last one may belong with the one before it, or be another subject
    examples: [Every box except the box with the gems and the white box is true]
  - id: doubt-so-many-besides
    kind: noun
    match: '{_n:noun[box narrowed]} besides {_x:subject}'
    refuse: '"besides" may say that this is one too, or may only leave it out'
    features: [box, narrowed, excepted]
    examples: [There is one true box besides me]

  # ---- Each, or all together
  - id: doubt-one-for-each
    match: '{_s:topic[-definite -denial -every -group -conj]} (?:<be>|sits?|stands?|appears?|occurs?|shows? up|can be (?:found|seen|read)|<be> <written>)? (?:on|next to|beside|adjacent to|touch|touches|borders?|neighbours?) (?:each|every|both)(?: of)?(?: the)? {_n:noun}'
    refuse: it may be the same one for all of them, or one for each
    unless: '<a_lie_on_each>'
    examples: [Exactly one liar is next to each end box]
  - id: doubt-so-many-besides-last
    match: '{_d:determiner[counting -denial]} {_n:noun} {_p:predicate},? besides {_x:subject}'
    features: [loose]
    refuse: this may say that the last one is so too, or say nothing of it
    examples: [One box is lying besides the white box]
  - id: doubt-it-is-true-as-an-aside
    match: '{_s:sentence}, it is true'
    unless: '<if>|unless'
    features: [whole]
    refuse: '"it is true" may only stress the first part, or say that the box is true'
    examples: ['The blue box is empty, it''s true']
  - id: doubt-list-or-describing
    kind: subject
    match: '{_a:subject[named]}, an? {_n:noun}, and {_b:subject}'
    features: [conj, plural]
    refuse: the words between commas may describe the first, or name another
    examples: ['The blue box, a liar, and the white box are empty']
  - id: doubt-everything-after
    kind: subject
    match: 'everything <directly>? (?:after|before|following|preceding) {_s:subject}'
    refuse: this may speak of statements, or of boxes
    examples: [Everything after this is true]
  - id: doubt-is-one-across
    kind: property
    match: 'an? {_n:noun} across {_g:group}'
    features: [nominal]
    refuse: '"across" may say where it is, or what the subject is counted among'
    examples: [The last statement is a lie across all boxes]
  - id: doubt-has-one-against-the-others
    kind: content
    match: '{_d:determiner} {_n:noun[statement narrowed]}'
    given: '(?:than|as|from) (?:all)? the (?:others|rest)'
    refuse: the others may be those on the same box, or all the others
    examples: [The white box has a statement that is longer than the others]
  - id: doubt-ones-after-a-described-sort
    kind: noun
    match: 'ones'
    given: '(?:word|letter) (?:<statement>|<statements>)|(?:<statement>|<statements>) (?:with|having|containing|<that>)'
    features: [statement, plural, vague]
    refuse: '"ones" may be statements of the sort just described, or any statements'
    examples: ['The white box has four-word statements, but no true ones']
  - id: doubt-so-many-of-a-few-and-the-rest
    match: '{_a:amount} of {_g:group[box]} {_p:predicate},? (?:and|<but>) (?:all )?the (?:others|rest) {_q:predicate}'
    unless: 'of (?:the|these) (?:three|3)? (?:boxes|chests)'
    features: [loose]
    refuse: the others may be the rest of those, or all the rest
    examples: ['One of the end boxes is true, and the others are false']
  - id: doubt-a-sort-and-so-many
    match: '{_d:determiner[-counting -every -denial]} {_n:noun[narrowed -plural]} {_p:predicate},? (?:and|<but>) {_a:amount} {_q:predicate}'
    features: [loose]
    refuse: the number may count those of that sort, or all
    examples: ['An end box is true, and two are false']
  - id: doubt-there-is-one-and-one-on
    match: 'there (?:<be>|exists?) (?:<really> )?(?:both )?{_a:subject[-box -qualified]},? (?:and|&|as well as) {_b:subject[located]}'
    refuse: the place may be that of the last, or of both
    fallback: true
    examples: ['There is a lie, and a true statement on the white box']
  - id: doubt-a-sort-but-not
    match: 'an? {_n:noun[narrowed]} {_p:predicate}, but not {_t:subject}'
    features: [loose]
    refuse: the last one may be not so, or only not the one that is meant
    examples: ['A box with two statements is lying, but not the blue box']
  - id: doubt-several-owners-match
    match: '{_g:group}''s <statements> (?:are (?:identical|the same)|match(?: each other)?)'
    refuse: the boxes may show the same list, or one statement throughout
    examples: ['The end boxes'' statements are identical']
  - id: doubt-several-match-several
    kind: predicate
    match: '(?:match|duplicate|are identical to|are the same as) {_g:group[statement -emphatic]}'
    refuse: each may match one of those, or all of them
    examples: ['The blue box''s statements match the black box''s statements']
  - id: doubt-never-this-and-that
    match: '(?:an? )?{_n:noun} never {_p:predicate} and {_q:predicate}'
    refuse: '"never" may deny the first part, or the two together'
    examples: [A box never lies and holds the gems]
  - id: doubt-all-on-any-as-a-condition
    kind: condition
    match: '(?:every|each|all|all the|all of the|both) {_n:noun[statement]} <written>? on {_s:subject[single -definite]} {_p:predicate}'
    refuse: this may speak of one such box, or of them all together
    examples: [The gems are here if every statement on an end box is false]
  - id: doubt-if-the-one-on-any
    kind: condition
    match: 'the {_n:noun[statement]} <written>? on an? {_m:noun} {_p:predicate}'
    refuse: this may speak of each such box in turn, or of one of them
    examples: ['If the first statement on a box is true, the second is false']
  - id: doubt-a-rule-about-what-any-has
    match: 'an? {_n:noun}''s {_b:belonging} <be>? (?:<modal>) {_rest:rest}'
    refuse: this may be a rule about every such one, or speak of one of them
    examples: ['A liar''s neighbours are always empty']
  - id: doubt-a-rule-about-part-of-any
    match: 'the {_n:noun} (?:<written>? on|of|in|<directly>? (?:above|below|after|before|next to|beside|(?:to the)? (?:left|right) of)) an? {_m:noun} <be>? (?:<modal>) {_rest:rest}'
    refuse: this may be a rule about every such one, or speak of one of them
    examples: [The statement below a lie is never true]
  - id: doubt-the-one-placed-by-each
    kind: subject
    match: 'the {_n:noun} (?:<that> <be>)? <directly>? {_d:direction[every]}'
    features: [definite, single]
    refuse: there may be one for each of those, or one for them all
    examples: [The statement directly below each lie is true]
  - id: doubt-statements-placed-by-several
    kind: noun
    match: '{_n:noun[statement]} (?:<that> <be>)? <directly>? {_d:direction[group -emphatic -conj]}'
    like: _n
    features: [statement, narrowed]
    refuse: each may be placed by one of those, or by them all
    examples: [The statements directly below the lies are true]
  - id: doubt-so-many-on-some
    match: '{_s:topic[counting]} (?:<be>|<be> <written>|appears?) on {_t:subject[indefinite]}'
    refuse: those may be on a single box, or on all such boxes together
    examples: [Two lies are written on an end box]
  - id: doubt-so-many-at-any
    match: '{_s:topic[counting -denial]} (?:<be>|<be> <written>|appears?) (?:on|next to|beside) (?:any|either)(?: of)?(?: the)? {_n:noun}'
    refuse: that may be the count for each of them, or for all together
    examples: [No more than one lie is on any box]
  - id: doubt-there-is-one-for-each
    match: 'there <be> {_d:determiner[-denial]} {_n:noun[box]} (?:next to|beside|alongside|bordering|neighbouring|adjacent to|touching|after|before|(?:to the )?(?:left|right) of) {_s:subject[every]}'
    refuse: it may be the same one for all of them, or one for each
    examples: [There is a liar next to every empty box]
  - id: doubt-most-alike
    match: '{_s:topic[share]} {_p:predicate}'
    given: 'same (?:truth value |kind |type )?as|different (?:from|to|than)'
    refuse: the count may take in the one that they are compared with, or leave it out
    examples: [Most boxes have the same truth value as the blue box]
  - id: doubt-all-this-or-that
    match: '{_g:several} are {_f:float} {_p:property[disj]}'
    refuse: each may be one or the other, or all may be the same one
    examples: [The end boxes are both true or false]
  - id: doubt-all-do-this-or-that
    match: '{_g:several} {_f:float} {_p:predicate[disj]}'
    refuse: each may do one or the other, or all may do the same one
    examples: [The end boxes both lie or tell the truth]
  - id: doubt-more-words-in-several
    match: '{_g:group[statement -emphatic]} have {_c:comparison} (?:words|letters) (?:than|as) {_s:standard}'
    refuse: that may be so of each, or of them together
    examples: [The statements on the white box have more words than the blue box]
  - id: doubt-more-words-than-several
    kind: content
    match: '{_c:comparison} (?:words|letters) (?:than|as) {_g:group[statement -emphatic]}'
    unless: 'each|every|combined|together|other'
    refuse: that may be against each of them, or against them together
    examples: [The blue box has fewer words than the statements on the white box]
  - id: doubt-several-compared-in-total
    match: '{_s:topic[plural]} (?:have|contain|show|display|tell) {_c:comparison} {_n:noun[-box]} (?:than|as) {_rest:rest}'
    given: 'in total|in all|altogether|overall'
    refuse: that may compare each of them, or all of them together
    examples: [The end boxes have more lies in total than the white box]
  - id: doubt-each-in-total
    match: '{_g:group[emphatic]} (?:<has>|<shows>) {_a:amount} {_n:noun[-box]} (?:in total|in all|overall|total)'
    refuse: that may be so many each, or so many between them
    examples: [Both end boxes have two statements in total]
  - id: doubt-several-with-a-total
    kind: noun
    match: '{_n:noun[plural]} (?:<having>|<showing>|<that> have) {_s:subject[total -box]}'
    features: [plural, narrowed]
    refuse: that may be so many each, or so many between them
    examples: [There are two boxes with three lies in total]
  - id: doubt-words-of-several
    match: '{_g:group[statement -emphatic]} have {_a:amount} (?:words|letters)'
    refuse: that may be so many in each, or between them
    examples: ['The white box''s statements have ten words']
  - id: doubt-whose-in-total
    kind: property
    match: 'whose {_b:belonging[plural]} (?:<has>|<shows>) {_c:content}'
    given: 'in total|in all|altogether|overall'
    refuse: that may be so many each, or so many between them
    examples: [The gems are in a box whose statements have more than eight words in total]
  - id: doubt-words-in-some
    kind: subject
    match: '{_d:determiner[counting -denial]} (?:words|letters) (?:in|of) {_s:subject[indefinite statement]}'
    refuse: those may be in a single statement, or in all such statements together
    examples: [The black box has four words in a true statement]
  - id: doubt-several-on-so-many
    match: '{_s:topic[plural]} are <written>? on (?:<only>|at least|at most)? {_m:number[-one]} {_n:noun[box]}'
    refuse: each may be on so many, or they may be spread over so many
    examples: [All the truths are on two boxes]
  - id: doubt-some-on-a-list
    match: '{_d:determiner} {_n:noun[statement adjective]} (?:<be> <written>|appears?) on {_s:subject[conj]}'
    refuse: it may be the same one on all of them, or one on each
    examples: [A lie is written on the blue box and the white box]
  - id: doubt-some-on-so-many
    match: '{_d:determiner[-every]} {_n:noun[statement narrowed]} (?:<be>|<be> <written>|appears?) on {_s:subject[scoping]}'
    refuse: it may be the same one on all of them, or one on each
    unless: '<a_lie_on_each>'
    examples: [A lie is written on exactly two boxes]
  - id: doubt-on-one-above-all
    match: '{_s:topic[located]} {_p:predicate}'
    given: '(?:above|below|beneath|under) (?:the (?:true|false) <statements>|the lies)'
    refuse: that may speak of the statements of that box, or of all
    examples: [Every lie on the white box is below the true statements]
  - id: doubt-sorts-in-order-on
    match: '(?:the )?{_a:noun[statement plural adjective -qualified]} (?:come|are|stand) (?:before|after|above|below) (?:the )?{_b:noun[plural located]}'
    refuse: the place may be that of the last, or of both
    examples: [True statements come before lies on the white box]
  - id: doubt-has-one-above-all
    match: '{_s:subject[box]} <has> {_c:content}'
    given: '(?:above|below|beneath|under) (?:each|every|all|the (?:true|false) <statements>|the lies)'
    refuse: that may speak of the statements of that box, or of all
    examples: [The blue box has a true statement above every lie]
  - id: doubt-they-of-some-owner
    match: '{_o:owner[indefinite]} {_b:belonging[plural]} {_p:predicate},? (?:and|<but>) they {_q:predicate}'
    features: [loose]
    refuse: it may be the same one throughout, or any such one each time
    examples: ['An end box''s statements are true, and they are four words long']
  - id: doubt-a-named-one-and-some-one
    kind: several
    match: '{_a:subject[named]} and {_b:subject[-definite -group -conj]}'
    given: 'total|they|them|and both|not both|are an?'
    refuse: it may be the same one throughout, or any such one each time
    examples: ['The white box and an end box are empty, and they are both lying']
  - id: doubt-some-one-and-a-named-one
    kind: several
    match: '{_a:subject[-definite -group -conj]} and {_b:subject[named]}'
    given: 'total|they|them|and both|not both|are an?'
    refuse: it may be the same one throughout, or any such one each time
    examples: [An end box and the white box have a total of three statements]
  - id: doubt-only-the-first-on-some
    match: 'only the {_r:rank} <statement> (?:on|of) {_s:subject[indefinite]} {_p:predicate}'
    refuse: that may be so on a single box, or on all such boxes together
    examples: [Only the first statement on an end box is true]
  - id: doubt-evenly-or-alike
    match: '{_s:topic[-single]} <has> the same number of (?:true(?: statements)? and false|false(?: statements)? and true) (?:<statements>|ones)'
    refuse: that may compare their two sorts, or the boxes with each other
    examples: [The end boxes have the same number of true and false statements]
  - id: doubt-some-on-all-but
    match: '{_d:determiner[-every -denial]} {_n:noun[statement]} (?:<be>|<be> <written>|appears?) on {_s:sweeping},? (?:but|<except>) {_rest:rest}'
    refuse: it may be the same one on all of them, or one on each
    examples: [A true statement appears on all boxes but one]
  - id: doubt-most-of-some
    kind: content
    match: 'the (?:most|fewest|least) {_n:noun[located]}'
    refuse: that may be the most among those, or among all
    examples: [The white box has the most lies of the end boxes]
  - id: doubt-as-many-as-any
    kind: content
    match: 'as many {_n:noun} as {_s:subject[any]}'
    refuse: that may mean at least as many as each, or just as many as one
    examples: [The white box has as many lies as any other box]
  - id: doubt-as-many-as-two
    kind: content
    match: 'as many {_n:noun} as {_a:subject[named]} and {_b:subject[named]}'
    unless: 'combined|together|in total'
    refuse: that may be as many as each, or as the two together
    examples: [The blue box has as many lies as the white box and the black box]
  - id: doubt-alike-to-any
    kind: content
    match: '{_l:likeness} (?:as|to|from|than) {_s:subject[single -definite -indefinite]}'
    refuse: that may hold against one of them, or against each
    examples: ['If the white box has the same truth value as any other box, the gems are here']
  - id: doubt-not-wholly
    match: '{_s:topic[plural]} <be> not <wholly> {_p:property}'
    refuse: that may be so of each, or of them all together
    examples: [The statements on the blue box are not entirely true]
  - id: doubt-nobodys-several
    kind: subject
    match: '{_o:owner[denial]} {_b:belonging[plural]}'
    features: [plural]
    refuse: that may mean that none of them is, or that no box has all of its own so
    examples: ['No box''s neighbours are true']
  - id: doubt-two-on-some
    match: '(?:no|some|at least|exactly|only)? two {_n:noun[plural located]} {_m:mutual}'
    given: '(?:on|of) (?:an?|any|either|each|every|one)|box or'
    refuse: those may be the ones on a single box, or on all such boxes together
    examples: [No two statements on a box have the same truth value]
  - id: doubt-alike-on-some
    match: '{_g:several[located]} (?:<do> not)? {_m:mutual}'
    given: '(?:on|of) (?:an?|any|either|each|every|one)|box or'
    refuse: those may be the ones on a single box, or on all such boxes together
    examples: [The statements on a box have the same truth value]
  - id: doubt-adjacent-on-some
    match: 'no two {_n:noun[plural located]} are both {_p:property}'
    given: '(?:on|of) (?:an?|any|either|each|every|one)|box or'
    refuse: those may be the ones on a single box, or on all such boxes together
    examples: [No two statements on the blue box or the white box are both true]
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
    match: '{_a:subject[-definite -group -conj -bare -every]} and {_s:subject} {_m:mutual}'
    refuse: the two may have to be different ones, or need not be
    examples: [An empty box and a true box have the same number of words]
  - id: doubt-and-some-mutual
    match: '{_s:subject} and an? {_n:noun} {_m:mutual}'
    refuse: the two may have to be different ones, or need not be
    examples: [The blue box and a true box have the same number of words]
  - id: doubt-and-each-mutual
    match: '{_s:subject} and (?:each|every) {_n:noun} {_m:mutual}'
    refuse: that may hold between the first and each of those, or among them all
    examples: [The white box and each liar have the same number of words]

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
  - id: doubt-its-statements-or-all
    match: '{_s:subject[definite]} (?:<has>|<shows>) {_a:amount} {_n:noun[statement plural]},? (?:and|but) {_b:sentence}'
    given: '(?:both|all|all the|all three|neither|each|every|no|and one|but one|only one|exactly one) statements? (?:is|are)'
    features: [loose]
    refuse: those may be the statements just counted, or others
    examples: ['The white box has two statements, and both statements are true']
  - id: doubt-next-after-another
    kind: subject
    match: 'the (?:next|following|previous|preceding) (?:<statement>|one)'
    given: '(?:first|second|third|last|top|bottom|middle) statement|box''s statement|statement on the'
    features: [definite, single]
    refuse: that may start from this statement, or from the other that is spoken of
    examples: ['The blue box''s first statement is true, and the next statement is false']
  - id: doubt-the-one-that-is-to-one-side
    kind: subject
    match: 'the {_n:noun[-narrowed -plural]} <that> (?:is|stands|sits|comes|lies) {_p:property[sided]}'
    features: [definite, single]
    refuse: that may be the nearest one on that side, or any
    examples: [The box that is to the left of the black box is true]
  - id: doubt-next-after-any
    kind: subject
    match: 'the (?:next|following|previous|preceding) <statement>'
    given: '(?:if|when|whenever) (?:a|any) <statement>'
    features: [definite, single]
    refuse: that may start from this statement, or from the one that is supposed
    examples: ['If a statement is false, the next statement is true']
  - id: doubt-and-so-many-other
    kind: content
    match: '{_a:content} and {_d:determiner} other {_n:noun}'
    features: [conj]
    refuse: '"other" may mean other than this statement, or other than the one just spoken of'
    examples: [The white box has a lie and two other statements]
  - id: doubt-a-and-another
    kind: subject
    match: 'an? {_m:noun} and another {_n:noun}'
    features: [conj, plural]
    refuse: '"another" may mean other than the first, or other than the speaker'
    examples: [The white box is next to a liar and another liar]
  - id: doubt-another-after-a
    kind: subject
    match: '(?:another|its other|a different) {_n:noun[statement]}'
    given: '(?:has|have|with|shows?|displays?|tells?|is) (?:an?|one) (?:true|false)? (?:<statement>|lie|truth)'
    refuse: '"other" may mean other than this statement, or other than the one just spoken of'
    examples: ['If the white box has a lie, it has another lie']
  - id: doubt-unlike-us
    kind: comparing
    match: '(?:un)?like us'
    refuse: '"us" may take in the one that is compared, or leave it out'
    examples: ['Unlike us, the white box is true']
  - id: doubt-lying-when
    kind: condition
    match: '(?:he|she|it|i) <claims> {_s:rest}'
    given: when
    refuse: '"when" may mean "if", or may point at something that was said'
    examples: [The blue box is lying when it says that it is empty]
  - id: doubt-claims-this
    kind: predicate
    match: '<claims>(?: that)? {_s:sentence}'
    given: '<claims> (?:that)? (?:this (?:<statement>|<box>)|the gems are here)'
    unless: '(?:this <box>|this <statement>|i) <claims>'
    features: [reporting]
    refuse: '"this" or "here" may be where it is reported, or where it was said'
    examples: [The white box says that the gems are here]
  - id: doubt-truly-claims
    kind: predicate
    match: 'truly {_p:predicate[reporting]}'
    features: [reporting]
    refuse: '"truly" may mean that it does say so, or that what it says is true'
    examples: [The blue box truly claims that the white box is empty]
  - id: doubt-does-after-is
    match: '{_s:topic} {_p:predicate[singular]},? {_l:link} {_t:topic} (?:does|do)(?: not)?'
    given: '<that>'
    refuse: the last verb may stand for either of those before it
    examples: ['The blue box is next to a box that has the gems, but the black box does not']
  - id: doubt-its-and-so-is
    match: '{_a:sentence},? (?:and|but)? (?:so|neither|nor) <aux> {_t:topic}'
    given: '(?:than|as|to|of) its'
    features: [loose]
    refuse: in the second part, "its" may be the first one's, or the second's
    examples: ['The white box has more lies than its neighbour, and so does the black box']
  - id: doubt-its-part-than
    kind: content
    match: '{_c:comparison} {_n:noun[located]} (?:than|as) {_s:subject[box]}'
    given: '(?:in|on) its'
    refuse: that may be compared with the whole of the other, or with the same part of it
    examples: [The white box has more words in its first statement than the blue box]
  - id: doubt-is-after-does
    match: '{_s:topic} {_p:predicate[-singular -plural]},? {_l:link} {_t:topic} (?:is|are|am)(?: not)?'
    given: '<that> (?:is|are)'
    refuse: the last verb may stand for either of those before it
    examples: ['The blue box has a neighbour that is true, but the black box is not']
  - id: doubt-ellipsis-after-a-hidden-not
    match: '{_s:topic} {_p:predicate[-negated]},? {_l:link} {_t:topic} <aux>(?: not)?'
    given: '<inner_denial>'
    refuse: the last verb may keep the denial, or drop it
    examples: [The blue box is neither true nor empty unless the white box is]
  - id: doubt-if-and-a-hidden-not
    match: '(?:<if>|unless) {_s:topic} {_p:predicate[-negated]},? (?:then )?{_t:topic} <aux>(?: not)?'
    given: '<inner_denial>'
    refuse: the last verb may keep the denial, or drop it
    examples: ['If the blue box is next to no liar, the white box is']
  - id: doubt-comma-and-a
    kind: subject
    match: '{_a:subject[named]}, and an? {_n:noun}'
    features: [conj, plural]
    refuse: what follows the comma may go with this, or with something before it
    examples: ['There is a false box next to me, and a true box']
  - id: doubt-standard-or-a-clause
    kind: standard
    match: '{_a:subject},? and {_b:subject[-named]} <aux>'
    refuse: the last words may be more of the comparison, or a clause of their own
    examples: ['The blue box is longer than the white box, and no other box is']
  - id: doubt-among-comma-and-a
    kind: subject
    match: '{_a:subject[indefinite]}, and an? {_n:noun}'
    given: 'among|amongst'
    features: [conj, plural]
    refuse: what follows the comma may be among those too, or anywhere
    examples: ['There is a liar among the end boxes, and a true box']
  # ---- More of each sort
  - id: doubt-false-that-and-more
    match: '<it_is_false_that> {_s:sentence[loose]}'
    features: [loose]
    refuse: the denial may reach over the first clause, or over all that follows
    unless: ', (?:and|but) <it_is_false_that>'
    examples: ['It is false that the blue box is true, but it is empty']
  - id: doubt-false-that-and-a-comma
    match: '<it_is_false_that> {_s:sentence[whole]}'
    features: [whole]
    refuse: the denial may reach over the first clause, or over all that follows
    examples: ['It is false that the blue box is true, the white box is empty']
  - id: doubt-anything
    kind: topic
    match: 'anything (?:that )?{_s:subject} <claims>'
    given: '<if>|unless|<it_is_false_that>|that anything'
    refuse: '"anything" may mean something, or everything'
    examples: ['If anything the white box says is false, the gems are here']
  - id: doubt-the-one-on-any
    kind: subject
    match: 'the {_n:noun[-box -plural -qualified]} (?:on|of) {_s:subject[single -definite -indefinite]}'
    refuse: that may be the one on each of them, or on some
    examples: ['If the top statement on any box is true, the gems are here']
  - id: doubt-first-few-on-some
    kind: group
    match: 'the {_r:rank[plural]} {_n:noun[plural -box -qualified]} <written>? on {_s:subject[indefinite]}'
    refuse: those may be the ones on a single box, or on all such boxes together
    examples: [The first two statements on an end box are true]
  - id: doubt-first-such-on-several
    kind: subject
    match: 'the {_r:rank} {_n:noun[statement narrowed -qualified]} on {_g:group[-emphatic]}'
    features: [definite, single]
    refuse: that may be counted on each of them, or across them all
    examples: [The first lie on the end boxes has four words]
  - id: doubt-some-of-those-on-some
    kind: subject
    match: '{_d:determiner} of the {_n:noun[plural -box -qualified]} <written>? on {_s:subject[indefinite]}'
    refuse: those may be the ones on a single box, or on all such boxes together
    examples: [Most of the statements on an end box are true]
  - id: doubt-number-on-some
    kind: quantity
    match: 'the (?:total )?(?:number|count) of {_n:noun} (?:on|in|of) {_s:subject[-definite -group -conj -bare]}'
    refuse: that may be the number on each of them, or on all together
    examples: [The number of lies on an end box is two]
  - id: doubt-number-on-both
    kind: quantity
    match: 'the (?:number|count) of {_n:noun} on {_g:group[emphatic]}'
    refuse: that may be the number on each of them, or on all together
    examples: [The number of lies on both end boxes is odd]
  - id: doubt-number-on-one-side
    match: '{_p:quantity[located]} (?:equals|matches|exceeds|is equal to|is the same as|is (?:greater|larger|higher|more|bigger|less|smaller|lower|fewer) than) {_q:quantity[-located]}'
    refuse: the second number may be counted there too, or everywhere
    examples: [The number of lies on the blue box exceeds the number of truths]
  - id: doubt-number-on-the-other-side
    match: '{_p:quantity[statement -located]} (?:equals|matches|exceeds|is equal to|is the same as|is (?:greater|larger|higher|more|bigger|less|smaller|lower|fewer) than) {_q:quantity[located]}'
    refuse: the first number may be counted there too, or everywhere
    examples: [The number of lies equals the number of truths on the white box]
  - id: doubt-all-on-either
    kind: subject
    match: '(?:the|all|all the|all of the|both|every|each) {_n:noun[-box]} on {_s:subject[disj]}'
    refuse: that may be all those on one of them, or on both
    examples: [All the statements on the blue box or the white box are false]
  - id: doubt-a-or-a-cannot
    match: 'an? {_n:noun} or an? {_m:noun} (?:<modal>) {_p:predicate}'
    refuse: that may speak of some such one, or of every one
    examples: [A liar or a box with two statements cannot hold the gems]
  - id: doubt-a-or-a-is-always
    match: 'an? {_n:noun} or an? {_m:noun} is (?:always|never) {_p:property}'
    refuse: that may speak of some such one, or of every one
    examples: [A liar or a mixed box is always empty]
  - id: doubt-a-will-not
    match: 'an? {_n:noun} will (?:not)? {_p:predicate}'
    refuse: that may speak of some such one, or of every one
    examples: [A true box will not hold the gems]
  - id: doubt-in-whichever
    match: '{_s:sentence}'
    given: '(?:in|inside|on|to|than|as|beside|of|is) (?:whichever|whatever box|whoever)'
    features: [whole]
    refuse: where several fit, that may mean each of them, or one
    examples: [The gems are in whichever box is true]
  - id: doubt-bare-plural-is-on
    match: '{_n:noun[plural -box]} (?:appear|occur|are|are <written>|can be found) on {_s:subject}'
    refuse: that may speak of all of them, or of some
    examples: [True statements appear on the blue box]
  - id: doubt-only-these-appear-on-several
    match: 'only {_n:noun[plural -box]} <appears> on {_g:group}'
    refuse: that may speak of what is on any of them, or on all of them
    examples: [Only lies appear on the end boxes]
  - id: doubt-there-are-on-several
    match: 'there <be> (?:an? )?{_n:noun[-box -qualified]} <written>? on {_g:group[-emphatic]}'
    refuse: that may be on each of them, or on one
    examples: [There are lies on the blue and white boxes]
  - id: doubt-not-always
    match: '{_s:sentence}'
    given: 'not always'
    features: [whole]
    refuse: '"not always" may mean in some cases, or in none'
    examples: [Empty boxes do not always lie]
  - id: doubt-always-in-a-condition
    kind: condition
    match: 'an? {_n:noun} (?:always|never) {_p:predicate}'
    refuse: that may speak of some such one, or of every one
    examples: ['If an end box never lies, the gems are here']
  - id: doubt-is-always-in-a-condition
    kind: condition
    match: 'an? {_n:noun} <be> (?:always|never) {_p:property}'
    refuse: that may speak of some such one, or of every one
    examples: ['If an end box is always true, the gems are here']
  - id: doubt-only-one-or-another
    kind: content
    match: 'only {_a:noun} or {_b:noun}'
    features: [disj]
    refuse: '"only" may go with the first, or with each'
    examples: [The white box has only lies or truths]
  - id: doubt-only-these-and-those
    kind: content
    match: '(?:only|nothing but|exclusively) {_a:noun[plural]} and {_b:noun[plural]}'
    features: [conj]
    refuse: '"only" may go with the first, or with the two together'
    examples: [The white box contains only lies and four-word statements]
  - id: doubt-missing-either
    match: '{_s:sentence}'
    given: '(?:missing|lacking|lacks?) either'
    features: [whole]
    refuse: that may be one of them, or both
    examples: [The white box is missing either a lie or a truth]
  - id: doubt-all-cannot
    match: '{_g:group[emphatic]} can not {_p:predicate}'
    refuse: that may be none of them, or not all
    examples: [Both end boxes cannot be true]
  - id: doubt-cannot-while
    match: '{_a:sentence} while {_b:sentence}'
    given: 'can not|never|always|must'
    features: [loose]
    refuse: '"while" may mean "and", or "if"'
    examples: [The white box cannot be true while the blue box is true]
  - id: doubt-both-named-cannot
    match: 'both {_a:subject[named]} and {_b:subject[named]} can not {_p:predicate}'
    refuse: that may be neither of them, or not both
    examples: [Both the blue box and the white box cannot be true]
  - id: doubt-so-many-cannot
    match: '{_s:topic[counting -denial]} can not {_p:predicate}'
    refuse: that may be so many that are not, or that there are never so many
    examples: [Two boxes cannot be true]
  - id: doubt-not-have-one
    match: '{_s:sentence}'
    given: 'not (?:have|contain|tell|show|display|make) (?:just |only )?one|(?:without|not got|lacks?) one'
    features: [whole]
    refuse: that may be none, or any number but one
    examples: [The blue box does not have one lie]
  - id: doubt-not-one-but
    kind: content
    match: 'not one {_a:noun},? but {_m:number} {_b:noun}'
    features: [conj]
    refuse: '"not one" may mean none, or another number'
    examples: [The white box has not one lie but two lies]
  - id: doubt-no-such-but-a
    kind: content
    match: 'no {_a:noun[-plural]} but an? {_b:noun}'
    features: [conj]
    refuse: '"but" may mean "and", or "except"'
    examples: [The white box has no lie but a four-word statement]
  - id: doubt-several-with-the-most
    match: '{_s:sentence}'
    given: '(?:two|three|2) (?:boxes|statements) (?:with|having|that have) the (?:most|fewest|least)|(?:boxes|statements) have the (?:most|fewest|least)|(?:upper|lower) statements'
    features: [whole]
    refuse: that may be the ones that tie for it, or the first so many
    examples: [The two boxes with the most statements are empty]
  - id: doubt-own-with-the-most
    match: '{_s:sentence}'
    given: '(?:my|box''s) <statement> (?:with|having|that has) the (?:most|fewest|least)|(?:most|fewest) (?:words|letters) on (?:the|this)'
    features: [whole]
    refuse: that may be among its own, or among all
    examples: [My statement with the most words is true]
  - id: doubt-are-this-and-that
    kind: predicate
    match: 'are {_a:property[nominal -indefinite -conj]},? and {_b:property[nominal -indefinite]}'
    features: [plural]
    refuse: each may be both, or some one and some the other
    examples: [The empty boxes are blue and black]
  - id: doubt-are-a-and-the
    kind: predicate
    match: 'are {_a:property[indefinite -conj]},? and {_b:property[identity]}'
    features: [plural]
    refuse: each may be both, or some one and some the other
    examples: [The end boxes are a liar and the box with the gems]
  - id: doubt-are-here-and-there
    kind: predicate
    match: 'are {_a:property[position -conj]},? and {_b:property[position]}'
    features: [plural]
    refuse: each may be in both places, or some in one and some in the other
    examples: [The true boxes are on the left and in the middle]
  - id: doubt-two-groups-alike
    match: '{_g:group} and {_h:group} {_m:mutual}'
    refuse: that may compare them all, or the one sort with the other
    examples: [The true boxes and the false boxes have the same number of words]
  - id: doubt-and-another-too
    match: '{_a:sentence},? and {_t:subject},? (?:too|as well)'
    features: [loose]
    refuse: the last words may say the same of another, or more of the first
    examples: ['The white box is lying, and an end box as well']
  - id: doubt-such-a-one
    kind: noun
    match: '(?:true|false|lying|honest|empty|first|second|third|last|leftmost|rightmost|longest|shortest) one'
    given: '(?:end|empty|true|false|lying|honest) box|(?:longest|shortest|first|last|top|bottom) statement|liar|neighbour'
    features: [box, narrowed, adjective]
    refuse: '"one" may keep what was said of the first, or stand for any box or statement'
    examples: ['The first empty box is true, and the second one is false']
  - id: doubt-one-after-a-length
    kind: content
    match: '(?:an?|one|no) (?:true|false) one'
    given: '<statement> (?:with|of) <small_number>'
    refuse: '"one" may keep the length of the first, or stand for any statement'
    examples: ['The blue box has a true statement with four words, and the white box has a false one']
  - id: doubt-the-ones-after-a-sort
    kind: group
    match: 'the ones on {_s:subject}'
    given: '(?:true|false|the (?:first|last|top|bottom) two) <statements>|the lies|truths'
    features: [statement, plural]
    refuse: '"the ones" may keep what was said of the first, or be any statements'
    examples: [The true statements on the blue box are longer than the ones on the white box]
  - id: doubt-the-correct-one
    match: '{_s:sentence}'
    given: 'the (?:correct|wrong|incorrect) one'
    features: [whole]
    refuse: that may be the one that is true, or the one to choose
    examples: [The white box is the correct one]
  - id: doubt-next-to-another
    match: '{_s:sentence}'
    given: '(?:box|boxes|liar|liars|one) (?:next to|beside|adjacent to|touching|to the left of|to the right of|between) (?:another|(?:both |all |both of |all of )?(?:the )?others?)'
    unless: '(?:has|have) an?|the box between the other two'
    features: [whole]
    refuse: '"other" may mean other than that box, or other than the speaker'
    examples: [The gems are in a true box next to another true box]
  - id: doubt-like-it
    kind: comparing
    match: '(?:un)?like it'
    refuse: '"it" may be the one spoken of before, or after'
    examples: ['The white box is lying, and unlike it, this box is empty']
  - id: doubt-i-and-its
    match: 'i {_p:predicate}'
    given: '(?:than|as|to|from|of) its'
    refuse: '"its" cannot be the speaker''s here, and nothing else is near'
    examples: ['The white box is lying, and I have more words than its neighbour']
  - id: doubt-located-against-the-others
    match: '{_s:topic[located]} {_p:predicate}'
    given: '(?:than|as|from|to|with) the (?:rest|others?|remaining)'
    refuse: the others may be those of the same box, or of all the boxes
    examples: [The first statement on the blue box is longer than the others]
  - id: doubt-statement-against-the-other
    kind: standard
    match: 'the other(?: one)?'
    given: '<statements> (?:is|has)'
    refuse: '"the other" may be a statement of the same box, or something else'
    examples: ['One of the white box''s statements is longer than the other']
  - id: doubt-such-a-box-after-a-count
    kind: subject
    match: 'the {_p:property[adjective]} {_n:noun[box -narrowed -plural]}'
    given: 'one (?:end|other) box (?:is|has|lies)'
    features: [definite, single]
    refuse: that may be the one just counted, or any such box
    examples: ['One end box is lying, and the lying box has the gems']
  - id: doubt-it-of-a-length
    match: '{_s:subject[definite box]} <has> {_c:content[-prize]},? (?:and|but) it {_p:predicate}'
    given: '(?:words|letters) long|(?:neighbour|lie|truth) ,? (?:and|but) it has <small_number> (?:words|letters)|neighbour ,? (?:and|but) it'
    features: [loose]
    refuse: '"it" may be the box, or what the box has'
    examples: ['The white box has one lie, and it is four words long']
  - id: doubt-statements-in-the-middle
    match: '{_s:topic[statement -definite]} <be> in the middle'
    refuse: that may be the middle of its box, or the middle box
    examples: [Every true statement is in the middle]
  - id: doubt-no-other-after-one
    match: '{_s:subject[box]} <has> {_c:content},? (?:and|<but>) {_t:subject[named]} <has> no other {_n:noun}'
    features: [loose]
    refuse: '"other" may mean other than this statement, or other than the one just spoken of'
    examples: ['The blue box has a lie, but the white box has no other lies']
  - id: doubt-some-and-others
    match: '{_d:determiner[-counting]} of {_g:group} {_p:predicate},? (?:and|<but>) others {_q:predicate}'
    given: '<has>|empty'
    features: [loose]
    refuse: '"others" may be any besides some of the first, or only those that are not so'
    examples: ['Some of the boxes have two statements, and others are lying']
  - id: doubt-so-many-have-and-none-has
    match: '{_a:amount} {_n:noun[box]} (?:<has>|<shows>) {_c:content[-prize]},? (?:and|<but>) none (?:<has>|<shows>) {_d:content[-prize]}'
    features: [loose]
    refuse: '"none" may count among those just counted, or among them all'
    examples: ['Two boxes have two statements, and none has three statements']
  - id: doubt-so-many-have-and-only-so-many
    match: '{_a:amount} {_n:noun[box]} (?:<has>|<shows>) {_c:content[-prize]},? (?:and|<but>) (?:only|just) {_m:number} <be> {_p:property}'
    given: '(?:is|are) <wholly>? (?:<word_for_true>|<word_for_false>)'
    features: [loose]
    refuse: the second number may count among those just counted, or among them all
    examples: ['Two boxes contain a lie, and only one is true']
  - id: doubt-same-number-as-the-first
    match: '{_a:sentence},? (?:and|<but>) {_g:several} {_m:mutual}'
    given: '(?:same|different) number|the opposite'
    features: [loose]
    refuse: that may compare them with each other, or with the first
    examples: ['The blue box has two statements, and the other boxes have the same number of statements']
  - id: doubt-several-of-which
    match: '{_s:topic[-single]} <has> {_a:amount} {_n:noun[statement]}, {_rest:rest}'
    given: 'of which'
    features: [loose]
    refuse: '"which" may be the statements of each, or of them all'
    examples: ['The end boxes have two statements, one of which is false']
  - id: doubt-if-it-of-a-length
    match: 'if {_s:subject[definite box]} <has> {_c:content[-prize]},? (?:then )?it {_p:predicate}'
    given: '(?:words|letters) long|it (?:begins|starts|ends)'
    features: [cond]
    refuse: '"it" may be the box, or what the box has'
    examples: ['If the white box has a lie, it is four words long']
  - id: doubt-the-one-just-brought-in
    match: '{_s:sentence}'
    given: 'word <statement> ,? (?:and|but|then)? the <small_number>|(?:an?|one) lie ,? (?:and|but|then)? the lie|(?:an?|one) liar ,? (?:and|but|then)? the liar|(?:an?|one) end box ,? (?:and|but|then)? the end box|(?:an?|one) true box ,? (?:and|but|then)? the true box|(?:an?|one) false box ,? (?:and|but|then)? the false box|(?:an?|one) empty box ,? (?:and|but|then)? the empty box|(?:an?|one) true <statement> ,? (?:and|but|then)? the true <statement>|(?:an?|one) false <statement> ,? (?:and|but|then)? the false <statement>'
    features: [whole]
    refuse: '"the" may mean the one just spoken of, or any such one'
    examples: ['The gems are next to a liar, and the liar has two statements']
  - id: doubt-if-one-the-other
    match: 'if one {_n:noun} {_p:predicate},? (?:then )?the other(?: one)? {_q:predicate}'
    features: [cond]
    refuse: '"one" may mean exactly one, or either'
    examples: ['If one end box is true, the other is false']
  - id: doubt-them-on-a-box
    kind: group
    match: 'them|they'
    given: 'on a box'
    features: [pronoun]
    refuse: '"them" may be those of that box, or of all'
    examples: ['If one statement on a box is false, all of them are']
  - id: doubt-only-lies-if
    match: '{_s:sentence}'
    given: 'only (?:lies?|tells? lies|tells? the truth|speaks? the truth) (?:<if>)'
    features: [whole]
    refuse: '"only" may go with the verb, or with the "if"'
    examples: [The blue box only lies if the white box does]
  - id: doubt-not-as-true
    match: '{_s:sentence}'
    given: 'not (?:as|so) (?:true|false|honest|truthful|empty)'
    features: [whole]
    refuse: that may mean less true, or only different
    examples: [The blue box is not as honest as the white box]
  - id: doubt-besides-first
    match: 'besides {_x:subject[box]},? {_s:sentence}'
    features: [whole]
    refuse: '"besides" may say that this is one too, or may only leave it out'
    examples: ['Besides the white box, one box is lying']
  - id: doubt-i-claim
    match: 'i (?:claim|say|state|assert|declare|insist)(?: that)? {_s:sentence}'
    refuse: that may assert it, or report something said elsewhere
    examples: [I claim that the blue box is true]
  - id: doubt-their-statements-or-them
    match: '{_s:topic[-definite]} <has> {_a:amount} {_n:noun[statement]},? (?:and|but) {_b:sentence}'
    given: 'them|they|one is|both are|none is|neither is'
    features: [loose]
    refuse: that may speak of the boxes, or of their statements
    examples: ['Every box has two statements, and at least one of them is true']
  - id: doubt-each-has-and-them
    match: '{_g:several} {_f:float} (?:<has>|<shows>) {_c:content[-prize]}(?:,? and|,? but|;) {_b:sentence}'
    given: 'of them'
    features: [loose]
    refuse: that may speak of the boxes, or of their statements
    examples: ['The end boxes each have two statements; three of them are true']
  - id: doubt-some-and-them
    match: '(?:some|several|most|many) of {_g:group} {_p:predicate},? (?:and|but) {_b:sentence}'
    given: '(?:none|all|one|each|neither|both|two) of them'
    features: [loose]
    refuse: '"them" may be those, or all that they are some of'
    examples: ['Some of the boxes are lying, but none of them has the gems']
  - id: doubt-but-this-is-false
    match: '{_a:sentence},? (?:and|<but>) this {_p:predicate}'
    unless: 'this (?:box|one|<statement>)'
    features: [loose]
    refuse: '"this" may be the whole statement, or what it has just reported'
    examples: ['The white box says that I am empty, but this is a lie']
  - id: doubt-one-below-another
    kind: content
    match: '{_a:content} and {_b:content}'
    given: 'one (?:above|below|beneath|underneath)'
    features: [conj]
    refuse: that may be below this statement, or below the one just spoken of
    examples: [The white box has a true statement and a false one below]
  - id: doubt-neighbour-and-one
    kind: noun
    match: one
    given: 'neighbours? (?:and|or|but) (?:(?:an?|one|no) (?:true|false|lying|honest) one|(?:two|three) <statements>)'
    features: [statement, vague]
    refuse: '"one" may be a neighbour, or a statement'
    examples: [The box with one statement has a true neighbour and a false one]
  - id: doubt-when-in-fact
    match: '{_s:sentence}'
    given: 'when (?:in fact|in truth|really|actually)|when (?:he|she|it|i) (?:is|am) (?:in fact|really|actually)'
    features: [whole]
    refuse: '"when" may mean "if", or "although"'
    examples: [The blue box is lying when it is really empty]
  - id: doubt-or-like
    match: '{_s:sentence}'
    given: 'or (?:an? )?(?:true|false|empty|lying|liar|knight|knave) (?:un)?like'
    features: [whole]
    refuse: the comparison may go with the second choice, or with both
    examples: [The blue box is true or false like me]
  - id: doubt-are-opposites
    match: '{_s:sentence}'
    given: >-
      are (?:both)? (?:<word_for_true> (?:and|as well as) <word_for_false>|<word_for_false> (?:and|as well as) <word_for_true>|empty and full|full and empty)|have <small_number> (?:<statement>|<statements>) and <small_number> (?:<statement>|<statements>)
    features: [whole]
    refuse: each may be both, or some one and some the other
    unless: 'respectively|in (?:some|either) order'
    examples: [The end boxes are true and false]
  - id: doubt-lies-and-tells-the-truth
    match: '{_s:sentence}'
    given: '(?:tells?|speaks?) the truth and (?:also )?lies|(?:box|both|it|i|that) lies? and (?:also )?(?:tells?|speaks?) the truth'
    unless: 'alternates'
    features: [whole]
    refuse: that may be some of each, or both at once
    examples: [The blue box tells the truth and lies]
  - id: doubt-one-of-two-and-the-others
    match: '(?:<only> )?one of {_a:subject[conj]} {_p:predicate},? (?:and|but) the (?:others|rest) {_q:predicate}'
    features: [loose]
    refuse: the others may be the rest of those named, or of all
    examples: ['One of the blue box and the white box is true, and the others are false']
  - id: doubt-every-other-on
    match: '{_s:sentence}'
    given: 'every other <statement> on the (?:blue|white|black)'
    unless: 'and|but'
    features: [whole]
    refuse: '"every other" may mean all but one, or every second one'
    examples: [Every other statement on the blue box is false]
  - id: doubt-any-without-not
    kind: determiner
    match: 'any|either(?: one)?'
    given: '(?:in|inside|on|to|of|with|by|beside|above|below|is|are|and|or|has|have|shows?|displays?|contains?|holds?|tells?|touch|touches|borders?|neighbours?|matches|mentions?) (?:any|either)'
    unless: '<negation>|nothing|if|unless|than|as|from'
    features: [any, single]
    refuse: with no "not" or "if", this may mean some or every
    examples: [The white box is next to any false box]
  - id: doubt-and-among
    kind: subject
    match: '{_a:subject[-definite]},? and {_d:determiner} {_n:noun} (?:among|amongst) {_g:group}'
    features: [conj]
    refuse: '"among" may go with the last of these, or with each'
    examples: [There is a liar and a truth-teller among the end boxes]
  - id: doubt-last-words-of-two-statements
    kind: subject
    match: '(?:both|either|neither)? the {_n:noun[local]},? (?:and|or|nor) {_b:subject[located]}'
    refuse: the last words may describe the second alone, or both
    examples: [The first statement and the last statement on the blue box are true]
  - id: doubt-last-words-of-two-sorts
    kind: topic
    match: '(?:both|either|neither)? {_d:determiner} {_n:noun[statement -qualified]} (?:and|or|nor) {_b:subject[located]}'
    refuse: the last words may describe the second alone, or both
    examples: [A lie or a true statement on the blue box has five words]
  - id: doubt-last-words-of-two-boxes
    kind: subject
    match: '(?:both|either|neither)? {_d:determiner} {_a:property[adjective]} {_m:noun[box -narrowed]} (?:and|or|nor) {_e:determiner} {_b:property[adjective]} {_n:noun[box -narrowed]} {_p:property[-nominal -adjective]}'
    features: [conj]
    refuse: the last words may describe the second alone, or both
    examples: [There is a true box and a false box next to me]
  - id: doubt-last-words-of-two-kinds
    kind: subject
    match: '{_d:determiner} {_m:noun[adjective -qualified]} (?:and|or|nor) {_e:determiner} {_n:noun[adjective -qualified]} {_p:property[position]}'
    features: [conj]
    refuse: the last words may describe the second alone, or both
    unless: at one end
    examples: [There is a liar and a truth-teller next to the white box]
  - id: doubt-last-words-to-one-side
    kind: subject
    match: '{_d:determiner} {_m:noun[adjective -qualified]} (?:and|or|nor) {_e:determiner} {_n:noun[adjective -qualified]} {_p:property[sided]}'
    features: [conj]
    refuse: the last words may describe the second alone, or both
    examples: [There is a lie and a true statement above this statement]
  - id: doubt-equally-many-described
    match: 'there <be> (?:an equal number|equal numbers|the same number) of {_a:noun[plural]} and {_b:noun[plural adjective]} {_p:property[-nominal -adjective]}'
    refuse: the last words may describe the second sort, or both
    examples: [There is an equal number of liars and true boxes next to the white box]
  - id: doubt-last-words-after-a-neighbour
    match: '{_s:sentence}'
    given: '(?:to|beside|of|touching) (?:my|its|box''s) neighbour (?:with|having|<that>)'
    features: [whole]
    refuse: the last words may describe the neighbour, or the one next to it
    examples: [The gems are in a box next to my neighbour with two statements]
  - id: doubt-one-that-are
    kind: noun
    match: '{_n:noun[-plural]} <that> {_p:predicate}'
    given: '<that> (?:are|do|<bare_verb>)'
    unless: '<that> (?:<singular_verb>)'
    features: [narrowed]
    refuse: the verb does not agree with the nearest noun, so it may describe an earlier one
    examples: [The boxes next to a liar that are empty are true]
  - id: doubt-several-that-is
    kind: noun
    match: '{_n:noun[plural]} <that> {_p:predicate}'
    given: '<that> (?:<singular_verb>)'
    unless: '<that> (?:are|do|<bare_verb>)'
    features: [narrowed, plural]
    refuse: the verb does not agree with the nearest noun, so it may describe an earlier one
    examples: [A box between two liars that is empty is true]
  - id: doubt-more-among
    match: 'there <be> {_c:comparison} {_a:noun} (?:than|as) {_b:noun} (?:among|amongst) {_g:group}'
    refuse: '"among" may go with the second sort, or with both'
    examples: [There are more true boxes than false boxes among the end boxes]
  - id: doubt-more-of-two-sorts-described
    match: 'there <be> {_c:comparison} {_a:noun[adjective]} (?:than|as) {_b:noun[adjective]} {_p:property[-nominal -adjective]}'
    refuse: the last words may describe the second sort, or both
    examples: [There are more liars than true boxes next to the white box]
  - id: doubt-outnumber-described
    match: '{_a:noun[adjective]} outnumber {_b:noun[adjective]} {_p:property[position]}'
    refuse: the last words may describe the second sort, or both
    examples: [Liars outnumber true boxes next to the white box]
  - id: doubt-more-with-than
    match: 'there <be> {_c:comparison} {_a:noun[box narrowed -adjective]} (?:than|as) {_b:noun[plural -box]}'
    refuse: the second sort may be compared with the boxes, or with what they have
    examples: [There are more boxes with lies than truths]
  - id: doubt-be-this-and-that
    kind: predicate
    match: '(?:be|must be|will be|happen to be|remain) {_a:property[indefinite]},? and {_b:property[indefinite]}'
    refuse: each may be both, or some one and some the other
    examples: [The end boxes must be a true box and a false box]
  - id: doubt-compared-and-the-others
    match: '{_a:sentence},? (?:and|but) (?:the others|the rest|(?:everyone|everybody|nobody|no one) else) {_p:predicate}'
    given: 'same (?:truth value |kind |type )?as|different (?:from|to|than)'
    features: [loose]
    refuse: the others may take in the one that it is compared with, or leave it out
    examples: ['The blue box has the same truth value as the white box, and the others are empty']
  - id: doubt-list-and-another
    kind: subject
    match: '{_a:subject[named]}(?:,| and) {_b:subject[named]},? and (?:another|(?:one|no|some) other) {_n:noun}'
    features: [conj, plural]
    refuse: '"other" may mean other than the last one named, or than all of them'
    examples: ['Blue, white and one other box are true']
  - id: doubt-list-or-naming
    kind: subject
    match: '{_a:subject[-definite]}, {_b:subject[named]} and {_c:subject[named]}'
    features: [conj, plural]
    refuse: the names may say which those are, or add more
    examples: ['There are two liars, the blue box and the white box']
  - id: doubt-list-and-someone-else
    kind: subject
    match: '{_a:subject[named]}(?:,| and) {_b:subject[named]},? and (?:nobody|no one|someone|somebody) else'
    features: [conj, plural]
    refuse: '"else" may leave out the last one named, or all of them'
    examples: ['Blue, white and nobody else are true']
  - id: doubt-the-only-other
    kind: subject
    match: 'the only other {_n:noun[box narrowed]}'
    features: [definite, single]
    refuse: this may say that the speaker is one too, or may say nothing of it
    examples: [The only other true box is the blue box]
