# Statements about the statements' own words and letters. It is part of phrasebook.yaml, which declares its terms.
version: 1

phrases:
  # ---- Wording
  - id: word
    kind: noun
    match: word
    means: word
    features: [wording]
    examples: [This box has a word with six letters]
  - id: words
    kind: noun
    match: words
    means: word
    features: [wording, plural]
    examples: [This statement has five words]
  - id: letter
    kind: noun
    match: letter
    means: letter
    features: [wording]
    examples: [This box has a word with one letter]
  - id: letters
    kind: noun
    match: letters
    means: letter
    features: [wording, plural]
    examples: [This box has more than twenty letters]
  - id: vowels
    kind: noun
    match: 'vowels?'
    means: and(letter, in_class("vowel"))
    features: [wording, plural]
    examples: [This statement has ten vowels]
  - id: a-number
    kind: noun
    match: '(?:specific )?number(?: word)?'
    means: and(word, in_class("number"))
    features: [wording]
    examples: [This box displays a number]
  - id: numbers
    kind: noun
    match: numbers|number words
    means: and(word, in_class("number"))
    features: [wording, plural]
    examples: [This box displays no numbers]
  - id: a-colour
    kind: noun
    match: '(?:specific |particular )?colour(?: word| name)?'
    means: colour_word
    features: [wording]
    unless: colour of
    examples: [This box mentions a specific colour]
  - {id: a-colour-by-name, kind: content, match: a colour by name, same_as: a colour, examples: [This box mentions a colour by name]}
  - id: colours
    kind: noun
    match: '(?:specific )?colours|colour (?:words|names)'
    means: colour_word
    features: [wording, plural]
    examples: [This box mentions no colours]
  # Beside the noun, which counts each mention: a sentence is read only where the two agree.
  - id: so-many-colours
    kind: content
    match: '{a:amount} (?:different |distinct )?colours?'
    means: x => a(count(b => displays(some(w => names(w, b)))(x)))
    examples: [This box mentions two different colours]
  - id: doubt-count-of-colours
    match: '{_s:sentence}'
    given: 'there are (?:exactly|only|just|at least|at most)? (?:two|three|four) colours|(?:more|fewer|less|many|most|fewest|number of) colours|colours (?:between|among|combined|together|altogether|in total|in all)|single colour|(?:one|two|three) colours? (?:appears?|occurs?|is|are)'
    features: [whole]
    refuse: a colour that is named twice may count once, or twice
    examples: [The white box mentions more colours than the blue box]
  - id: own-colour
    kind: content
    match: '(?:its|their) own (?:colour|name)'
    means: x => displays(some(w => exists(b => and(names(w, b), not(apart(b, x))))))(x)
    examples: [No box mentions its own colour]
  - id: colour-of-someone
    kind: content
    match: '{o:owner[single]} (?:colour|name)'
    means: displays(some(w => o(names(w))))
    examples: [Every box that mentions my colour is false]
  - id: names-verb
    kind: predicate
    match: 'names? {c:content[-prize]}'
    means: c
    examples: [This statement names a colour]
  - id: mentions-prize
    kind: predicate
    match: 'mentions? (?:the )?{w:word}'
    given: 'mentions? (?:the )?gems'
    means: displays(some(the_word(w)))
    examples: [No box mentions gems]
  - id: mentioning-prize
    kind: property
    match: 'mentioning (?:the )?{w:word}'
    given: 'mentioning (?:the )?gems'
    means: displays(some(the_word(w)))
    examples: [Every box mentioning the gems is true]
  - id: letter-count
    kind: noun
    match: "{l:letter[quoted]}(?:'s|s)?"
    means: and(letter, spelled(l))
    features: [wording, narrowed]
    examples: [This statement has more than one "t"]
  - id: letter-count-named
    kind: noun
    match: "(?:letters?|(?:instances?|occurrences?|copies|copy) of the letter) {l:letter}(?:'s|s)?"
    means: and(letter, spelled(l))
    features: [wording]
    examples: [This statement has more than one letter T]
  - id: letter-count-plural
    kind: noun
    match: "{l:letter}'s"
    means: and(letter, spelled(l))
    features: [wording, plural]
    examples: ["This statement has four S's"]
  - id: word-count
    kind: noun
    match: '(?:instances?|occurrences?|copies|copy|uses?) of {w:quoted}'
    means: the_word(w)
    features: [wording]
    examples: [This box has two instances of the word box]
  - id: so-many-words
    kind: property
    match: '{n:number} word'
    means: x => equal(tally(word, x), n)
    features: [adjective]
    examples: [This is a five-word statement]
  - id: so-many-letters
    kind: property
    match: '{n:number} letter'
    means: x => equal(length(x), n)
    features: [adjective]
    examples: [This box has a three-letter word]
  - id: so-long
    kind: property
    match: '{a:amount} {n:noun[wording -narrowed]} (?:long|in length)'
    means: displays(so_many(a, n))
    examples: [This statement is six words long]
  - id: word-total
    match: '{o:owner} word count is {a:amount}'
    means: o(x => a(tally(word, x)))
    examples: [My word count is five]
  - id: of-so-many
    kind: property
    match: '(?:made (?:up )?of|composed of|of) {a:amount} {n:noun[wording -narrowed]}'
    means: displays(so_many(a, n))
    examples: [This statement is made of seven words]
  - id: consists-of
    kind: predicate
    match: 'consists? of {a:amount} {n:noun[wording -narrowed]}'
    means: displays(so_many(a, n))
    examples: [This statement consists of six words]
  - id: longer-than-so-many
    kind: property
    match: 'longer than {m:number} {n:noun[wording -narrowed]}'
    means: x => exceeds(tally(n, x), m)
    examples: [This statement is longer than five words]
  - id: shorter-than-so-many
    kind: property
    match: 'shorter than {m:number} {n:noun[wording -narrowed]}'
    means: x => exceeds(m, tally(n, x))
    examples: [This statement is shorter than five words]

  - {id: the-word, kind: quoted, match: 'the (?:word|term) {w:word}', means: w, examples: [This box has the word gems]}
  - id: the-words
    kind: quoted
    match: 'the (?:words|phrase|text) {q:quote}'
    means: q
    examples: [This box has the words "this box"]
  - {id: quote, kind: quoted, match: '{q:quote}', means: q, fallback: true, examples: [This box says "gems"]}
  - id: word-mention
    kind: mention
    match: '{w:quoted}'
    means: the_word(w)
    plain: '{w}'
    note: a statement that quotes a word contains it
    examples: [This box has the word gems]
  - id: letter-mention
    kind: mention
    match: '(?:the|a) letter {l:letter}'
    means: and(letter, spelled(l))
    features: [letter]
    examples: [This box has the letter B]
  - id: quoted-letter-mention
    kind: mention
    match: '(?:an? )?{l:letter[quoted]}'
    means: and(letter, spelled(l))
    features: [letter]
    examples: [This box has a "b"]
  - id: number-mention
    kind: mention
    match: 'the number {w:word}'
    means: and(word, or(spelled(w), in_class(w)))
    examples: [This box displays the number 3]
  - id: colour-mention
    kind: mention
    match: 'the colour {c:colour}'
    means: w => names(w, c)
    examples: [This box mentions the colour blue]
  - id: mentions-colour
    kind: predicate
    match: '(?:mentions?|names?|says?) {c:colour}'
    means: displays(some(w => names(w, c)))
    examples: [No box mentions blue]
  - id: mentioning-colour
    kind: property
    match: '(?:mentioning|naming) {c:colour}'
    means: displays(some(w => names(w, c)))
    examples: [Every statement mentioning blue is false]
  - id: has-mention
    kind: content
    match: '{m:mention}'
    means: displays(some(m))
    examples: [This box has the word gems]
  - id: has-both-words
    kind: content
    match: '(?:both )?(?:of )?the words {v:word} and {w:word}'
    means: and(displays(some(the_word(v))), displays(some(the_word(w))))
    examples: [This box has the words "blue" and "gems"]
  - id: doubt-not-the-words
    kind: content
    match: 'the words {_v:word} and {_w:word}'
    given: '<negation>'
    refuse: under a "not", that may be neither word, or not both
    examples: [The blue box does not contain the words "true" and "false"]
  - id: has-mention-times
    kind: content
    match: '{m:mention} (?:on it |written )?{t:times}'
    means: displays(so_many(t, m))
    examples: [This box has the word box twice]
  - {id: once, kind: times, match: '(?:<only> )?once', means: equal(1), examples: [The word gems appears once]}
  - {id: twice, kind: times, match: twice, same_as: two times, examples: [The word gems appears twice]}
  - id: exactly-twice
    kind: times
    match: '<only> twice'
    means: equal(2)
    examples: [The word gems appears exactly twice]
  - id: so-many-times
    kind: times
    match: '{a:amount} times?'
    means: a
    examples: [The word gems appears three times]
  - id: compared-with-once
    kind: times
    match: '{c:comparison} than once'
    means: n => c(n, 1)
    examples: [The word gems appears more than once]
  - id: compared-with-twice
    kind: times
    match: '{c:comparison} than twice'
    means: n => c(n, 2)
    examples: [The word gems appears no more than twice]
  - id: at-least-once
    kind: times
    match: at least once
    same_as: at least one time
    examples: [The word gems appears at least once]
  - id: at-least-twice
    kind: times
    match: at least twice
    same_as: at least two times
    examples: [The word gems appears at least twice]
  - id: at-most-once
    kind: times
    match: at most once
    same_as: at most one time
    examples: [The word gems appears at most once]
  - id: at-most-twice
    kind: times
    match: at most twice
    same_as: at most two times
    examples: [The word gems appears at most twice]
  - id: appears-on
    match: '{m:mention} (?:also )?(?:<appears>|<be>)(?: somewhere)? (?:on|in) {s:subject[-group]}'
    means: s(displays(some(m)))
    examples: [The word gems appears on every box]
  - id: appears-on-group
    match: '{m:mention} (?:also )?(?:<appears>|<be>)(?: somewhere)? (?:on|in) {g:group[-emphatic -conj]}'
    means: senses("it is on each of them", g(all)(displays(some(m))), "it is on one of them", g(some)(displays(some(m))))
    examples: [The word gems appears on the other boxes]
  - id: appears-on-all
    match: '{m:mention} (?:also )?(?:<appears>|<be>)(?: somewhere)? (?:on|in) {g:group[emphatic -conj]}'
    means: g(all)(displays(some(m)))
    examples: [The word gems appears on all three boxes]
  - id: appears-only-on
    match: '{m:mention} (?:(?:<appears>|<be>) only|only <appears>) (?:on|in) {s:subject[definite]}'
    means: s(x => and(displays(some(m))(x), all(m)(part_of(x))))
    examples: [The word gems appears only on this box]
  - id: does-not-appear-on
    match: '{m:mention} (?:<do> not (?:appear|occur)|never appears|<be> not(?: <written>| mentioned| used)?|(?:appears|is) nowhere)(?: anywhere)? (?:on|in) {s:subject[-group -conj]}'
    means: not(s(displays(some(m))))
    examples: [The word gems does not appear on the blue box]
  - id: does-not-appear-on-group
    match: '{m:mention} (?:<do> not (?:appear|occur)|never appears|<be> not(?: <written>| mentioned| used)?)(?: anywhere)? (?:on|in) {g:group[-emphatic -conj]}'
    means: g(none)(displays(some(m)))
    examples: [The word gems does not appear on the other boxes]
  - id: appears-times-on
    match: '{m:mention} <appears> {t:times} (?:on|in) {s:subject[-group -conj -any -either -bare]}'
    means: s(displays(so_many(t, m)))
    examples: [The letter B appears twice on this box]
  - id: appears-on-times
    match: '{m:mention} <appears> (?:on|in) {s:subject[-group -conj -any -either -bare]} {t:times}'
    means: s(displays(so_many(t, m)))
    examples: [The letter B appears on this box twice]
  - id: appears-times
    match: '{m:mention} <appears> {t:times}(?: on (?:the|these|the three) boxes| across (?:the|these|all|the three|all three) boxes| in <room>)?'
    means: t(count(m))
    examples: [The word gems appears twice]
  - id: appears
    match: '{m:mention} <appears> (?:somewhere|(?:somewhere )?in <room>)'
    means: exists(m)
    examples: [The word gems appears somewhere]
  - id: word-is
    match: '{w:quoted} <be> {s:subject[wording]}'
    means: s(spelled(w))
    examples: ['"Statement" is the longest word']
  - id: is-word
    kind: property
    match: '{w:quoted}'
    means: the_word(w)
    features: [nominal]
    examples: [The longest word is "statement"]
  - id: longest-word
    kind: noun
    match: 'longest words?(?: on (?:a|any|the) (?:box|boxes)| in <room>| of all)?'
    means: longest_word
    features: [wording, narrowed, superlative]
    note: ties for the longest word all count
    examples: [This box has the longest word]
  - id: shortest-word
    kind: noun
    match: 'shortest words?(?: on (?:a|any|the) (?:box|boxes)| in <room>| of all)?'
    means: shortest_word
    features: [wording, narrowed, superlative]
    note: ties for the shortest word all count
    examples: [This box has the shortest word]
  - id: longest-word-on
    kind: subject
    match: 'the longest word (?:on|in|of) {s:subject[definite]}'
    means: k => s(x => the(longest(length, and(word, part_of(x))))(k))
    features: [wording, definite, single, picked]
    examples: [The longest word on this box has nine letters]
  - id: shortest-word-on
    kind: subject
    match: 'the shortest word (?:on|in|of) {s:subject[definite]}'
    means: k => s(x => the(shortest(length, and(word, part_of(x))))(k))
    features: [wording, definite, single, picked]
    examples: [The shortest word on this box has two letters]
  - id: longest-statement
    kind: noun
    match: '(?:longest|wordiest) {n:noun[-wording -plural]}'
    means: longest(tally(word), n)
    features: [narrowed, adjective, superlative]
    like: n
    plain: '{n} with the most words'
    examples: [The longest statement is true]
  - id: counted-in-words
    kind: subject
    match: '{s:subject[definite]},? (?:counted in words|by word count|in words),?'
    given: longest|shortest
    means: s
    like: s
    examples: ['The shortest statement, counted in words, is true']
  - id: is-shortest
    kind: property
    match: 'the shortest(?: one)?(?: in <room>| of all)?'
    same_as: with the fewest words
    features: [nominal]
    examples: [This statement is the shortest]
  - id: is-longest
    kind: property
    match: 'the (?:longest|wordiest)(?: one)?(?: in <room>| of all)?'
    same_as: with the most words
    features: [nominal]
    examples: [This statement is the longest]
  - id: shortest-statement
    kind: noun
    match: 'shortest {n:noun[statement -plural]}'
    means: shortest(tally(word), n)
    features: [narrowed, adjective, superlative]
    like: n
    plain: '{n} with the fewest words'
    examples: [The shortest statement is true]
  - id: own-longest
    kind: belonging
    match: '(?:longest|wordiest) <statement>'
    means: x => longest(tally(word), and(statement, part_of(x)))
    examples: [My longest statement is true]
  - id: own-shortest
    kind: belonging
    match: 'shortest <statement>'
    means: x => shortest(tally(word), and(statement, part_of(x)))
    examples: [My shortest statement is true]
  - id: doubt-most-among-some
    kind: noun
    match: '{_n:noun[narrowed -wording]} (?:<having>|<showing>|<that> (?:has|holds|contains|shows|tells|displays|makes)) the (?:most|fewest|least) {_m:noun[plural]}'
    features: [narrowed]
    refuse: that may be among these alone, or among all
    examples: [The empty box with the most statements is true]
  - id: doubt-longest-on-some
    kind: noun
    match: '(?:longest|shortest|wordiest) <statement> (?:on|of) {_s:subject[indefinite]}'
    features: [statement, narrowed, superlative]
    refuse: that may be on one such box, or on all of them together
    examples: [The longest statement on an end box is false]
  - id: doubt-has-a-longest
    kind: content
    match: 'an? {_p:property[adjective]} (?:longest|shortest|wordiest) <statement>'
    refuse: that may be among its own, or among all
    examples: [The white box has a false longest statement]
  - id: doubt-mentions-a-statement
    kind: predicate
    match: 'mentions? {_s:subject[statement]}'
    refuse: that may speak of a word, or of what is talked about
    examples: [The white box mentions a statement]
  - id: doubt-so-many-words-or
    kind: property
    match: 'of {_a:amount} {_n:noun[wording]} or {_b:amount} {_m:noun[wording]}'
    refuse: the second length may be that of the same thing, or of its box
    examples: [The blue box has a statement of four words or five words]
  - id: longer-than
    kind: property
    match: '(?:longer|wordier) than {s:standard}'
    same_as: 'with more words than {s}'
    examples: [This statement is longer than the statement on the blue box]
  - id: as-long-as
    kind: property
    match: '(?:exactly |just )?as long as {s:standard}'
    same_as: 'with exactly as many words as {s}'
    unless: '<negation>'
    examples: [This statement is as long as the next statement]
  - id: not-as-long-as
    kind: property
    match: 'not (?:as|so) long as {s:standard}'
    same_as: 'with fewer words than {s}'
    examples: [This statement is not as long as the statement on the blue box]
  - id: shorter-than
    kind: property
    match: 'shorter than {s:standard}'
    same_as: 'with fewer words than {s}'
    examples: [This statement is shorter than the statement on the blue box]
  - id: first-word
    kind: subject
    match: 'the first word (?:on|in|of) {s:subject[-bare]}'
    means: k => s(x => some(first_word(x))(k))
    features: [wording, picked]
    examples: [The first word on every box is "the"]
  - id: last-word
    kind: subject
    match: 'the (?:last|final) word (?:on|in|of) {s:subject[-bare]}'
    means: k => s(x => some(last_word(x))(k))
    features: [wording, picked]
    examples: [The last word of this statement is "true"]
  - id: own-last-word
    kind: belonging
    match: '(?:last|final) word'
    means: last_word
    features: [picked]
    examples: [My last word is "end"]
  - {id: own-first-word, kind: belonging, match: first word, means: first_word, features: [picked], examples: [My first word is "my"]}
  - id: nth-word
    kind: subject
    match: 'the {n:ordinal} word (?:in|of) {s:subject[-bare]}'
    means: k => s(x => and(statement(x), some(w => and(word(w), on(w, x), equal(place(w), n)))(k)))
    features: [wording, picked]
    examples: [The second word of this statement is "second"]
  - id: begins-with
    kind: edge
    match: '{w:quoted}'
    means: and(displays(some(word)), x => some(first_word(x))(spelled(w)))
    examples: [This statement begins with the word "this"]
  - id: begins-with-letter
    kind: edge
    match: '{l:mention[letter]}'
    means: x => some(first_word(x))(starts_with(l))
    examples: [This statement begins with the letter T]
  - id: word-begins-with
    kind: edge
    match: '{l:mention[letter]}'
    means: starts_with(l)
    examples: [This box has a word that starts with the letter B]
  - id: ends-with
    kind: edge
    match: '{w:quoted}'
    means: and(displays(some(word)), x => some(closing(x))(displays(some(ending(w)))))
    features: [closing]
    examples: [This statement ends with the word "true"]
  - id: ends-with-letter
    kind: edge
    match: '{l:mention[letter]}'
    means: x => some(last_word(x))(ends_with(l))
    features: [closing]
    examples: [This statement ends with the letter E]
  - id: word-ends-with
    kind: edge
    match: '{l:mention[letter]}'
    means: ends_with(l)
    features: [closing]
    examples: [This box has a word that ends with the letter X]
  - id: begins
    kind: predicate
    match: '(?:begins?|starts?|opens?) with {e:edge[-closing]}'
    means: e
    examples: [This statement starts with "this"]
  - id: beginning
    kind: property
    match: '(?:beginning|starting) with {e:edge[-closing]}'
    means: e
    examples: [Every statement starting with "the" is true]
  - id: ends
    kind: predicate
    match: '(?:ends?|finish(?:es)?) (?:with|in) {e:edge[closing]}'
    means: e
    examples: [This statement ends in "true"]
  - id: ending
    kind: property
    match: 'ending (?:with|in) {e:edge[closing]}'
    means: e
    examples: [Every statement ending in "box" is true]

  - id: same-wording
    kind: likeness
    match: '(?:(?:exactly )?the same|the exact same|identical|matching) (?:wording|text|words)'
    means: same_text
    examples: [The other two statements have identical wording]
  - id: different-colour
    kind: mutual
    match: '(?:are|is) (?:all )?(?:a different colour|different colours)'
    means: not(same)
    examples: [Each box is a different colour]
  - id: same-colour
    kind: mutual
    match: 'are (?:all |both )?the same colour'
    means: same
    examples: [All boxes are the same colour]
  - id: different-wording
    kind: likeness
    match: 'different (?:wording|text)'
    means: not(same_text)
    examples: [The other two statements have different wording]
  - id: same-statement
    kind: likeness
    match: '(?:the same|an identical|an? matching) <statement>'
    means: x => y => some(and(statement, part_of(x)))(copy_on(the_one(y)))
    examples: [The blue and white boxes have the same statement]
  - id: same-statements
    kind: likeness
    match: '(?:the same|identical|matching) <statements>'
    means: >-
      x => y => and(some(and(statement, part_of(x)))(copy_on(the_one(y))),
        all(and(statement, part_of(x)))(copy_on(the_one(y))), all(and(statement, part_of(y)))(copy_on(the_one(x))))
    examples: [The blue and white boxes have the same statements]
  - id: identical-statements
    kind: mutual
    match: '(?:are (?:identical|the same|worded (?:identically|the same))|match(?: each other)?)(?: word for word)?'
    means: x => and(statement, same_text(x))
    examples: [The other two statements are identical]
  - id: matching
    kind: property
    match: '(?:matching|identical to|the same as|worded (?:the same as|exactly like|identically to)) {s:subject}'
    means: x => s(y => and(statement(x), apart(x, y), same_text(x, y)))
    examples: [The statement matching this statement is true]
  - id: matches
    kind: predicate
    match: '(?:match(?:es)?|duplicates?) {s:subject}'
    same_as: 'be matching {s}'
    examples: [This statement matches a statement on the blue box]
  - id: unique
    kind: property
    match: unique
    means: x => and(statement(x), none(apart(x))(same_text(x)))
    features: [adjective]
    examples: [This statement is unique]
  - id: repeated
    kind: property
    match: 'duplicated?|repeated|matching'
    means: x => and(statement(x), some(apart(x))(same_text(x)))
    features: [adjective]
    unless: '(?:two|three|2) (?:matching|duplicated?|repeated)'
    examples: [Every repeated statement is true]
  - id: also-on
    kind: predicate
    match: '(?:also <appears>|<appears>(?: also| again)?|<be> also(?: <written>)?) on {s:subject}(?: too| as well)?'
    means: copy_on(s)
    unless: '<a_lie_on_each>'
    examples: [This statement also appears on another box]
  # Without "also", "appears on" may only say where a statement is.
  - id: only-appears-on
    kind: predicate
    match: '<appears> on {s:subject[-group -conj -scoping]}'
    unless: 'this <statement>|also|too|as well|again|another|other|on (?:<only>|at least)? (?:two|more than)|twice'
    means: related(on, s)
    examples: [No lies appear on the blue box]
  - id: doubt-on-another
    match: '{_s:topic[located]} <be> on {_t:subject}'
    refuse: that may say where it is, or that a copy of it is there
    examples: [No statement on the blue box is on the white box]
  - id: doubt-theirs-is-on
    match: '{_o:owner} {_b:belonging[statement -plural]} <be> (?:not )?on {_t:subject[named]}(?:,? too|,? as well)?'
    refuse: that may say where it is, or that a copy of it is there
    examples: ['The blue box''s last statement is on the white box too']
  - id: doubt-some-also-on
    match: '{_s:topic[-definite -located -every]} (?:also <appears>|<appears>|<be> also) on {_t:subject[named]}(?: too| as well)?'
    given: 'also|too|as well'
    refuse: that may say that there is one there too, or that a copy of it is there
    examples: [A lie also appears on the black box]
  - id: quoted-statement-appears
    match: 'the <statement> {q:quote} (?:also )?(?:<appears>|is) on {s:subject}'
    means: s(displays(some(worded(q))))
    examples: [The statement "This box is empty" appears on the black box]
  - id: quoted-statement
    kind: subject
    match: 'the <statement> {q:quote}'
    means: k => presuming("no statement has these words", exists(worded(q)), some(worded(q))(k))
    features: [single]
    unless: appears|occurs|is on|is not on|is also|is written
    examples: [The statement "This box is empty" is true]
  - id: is-on-another
    kind: predicate
    match: '<be> on {s:subject[other]}(?: too| as well)?'
    means: copy_on(s)
    given: 'this <statement>|too|as well|<statement> that is'
    examples: [This statement is on another box]
  - id: is-not-on-another
    kind: predicate
    match: '<be> not on {s:subject[other single]}'
    means: not(copy_on(s))
    features: [negated]
    given: 'this <statement>|too|as well|<statement> that is'
    examples: [This statement is not on another box]
  - id: also-appearing-on
    kind: property
    match: '(?:(?:also )?(?:appearing|repeated)|also <written>) on {s:subject}'
    means: copy_on(s)
    examples: [Every statement appearing on two boxes is true]
  - id: appears-so-often
    kind: predicate
    match: '<appears> {t:times}'
    means: x => and(statement(x), t(count(same_text(x))))
    examples: [This statement appears twice]

  # ---- Replacing a word
  - id: replace
    kind: replacement
    match: '(?:you|we|one) <replace> {v:quoted} (?:with|by|for|to) {w:quoted}'
    means: true_if_replaced(v, w)
    examples: [The blue box would be true if you replaced "white" with "black"]
  - id: were-replaced
    kind: replacement
    match: '{v:quoted} (?:were|was|is) (?:replaced|changed|swapped) (?:with|by|for|to) {w:quoted}'
    means: true_if_replaced(v, w)
    examples: [The blue box would be true if "white" were replaced with "black"]
  - id: then-true
    kind: outcome
    match: '(?:be|become|still be) (?:true|correct)'
    means: turns_out
    examples: [The blue box would be true if you replaced "white" with "black"]
  - id: then-false
    kind: outcome
    match: '(?:be|become|still be) (?:false|incorrect)'
    means: p => turns_out(not(p))
    examples: [The blue box would be false if you replaced "white" with "black"]
  - id: would-be-if
    kind: predicate
    match: '<will> {o:outcome} if {r:replacement}'
    means: o(r)
    examples: [The blue box would be true if you replaced "white" with "black"]
  - id: would-all-be-if
    match: '{g:several} <will> {f:float} {o:outcome} if {r:replacement}'
    means: g(f)(o(r))
    examples: [The other statements would both be true if you replaced "one" with "two"]
  - id: if-replaced
    match: 'if {r:replacement},? (?:then )?{s:topic} <will> {o:outcome}'
    means: s(o(r))
    features: [cond]
    examples: ['If you replace "white" with "black", the blue box will be true']
  - id: if-replaced-in
    match: 'if {r:replacement} (?:in|on) {s:subject},? (?:then )?(?:it|they|that statement) <will>(?: both| all| each)? {o:outcome}'
    means: s(o(r))
    features: [cond]
    examples: ['If you replace "white" with "black" in the other statements, they will all be true']
  - id: if-word-in-replaced
    match: 'if (?:you|we) <replace> {v:quoted} (?:in|on) {s:subject} (?:with|by|for|to) {w:quoted},? (?:then )?(?:it|they|that statement) <will>(?: both| all| each)? {o:outcome}'
    means: s(o(true_if_replaced(v, w)))
    features: [cond]
    examples: ['If you replace the word "white" on the blue box with "black", it will be false']
  - id: clause-indefinite-rewritten
    match: '{s:topic[indefinite]} {p:predicate}'
    given: 'replaced?|changed?|swapped|swap'
    means: is(s, p)
    features: [indefinite]
    fallback: true
    examples: ['A statement would be true if you replaced "white" with "black"']

  # ---- Wording that is refused, since people use it in two senses
  - id: doubt-starts-with-either
    kind: edge
    match: '{_v:quoted} (?:or|and) {_w:quoted}'
    refuse: the second word may be another way to start, or only a word that it has
    examples: ['This statement starts with "this" or "the"']
  - id: doubt-times-after-a-list
    kind: content
    match: '{_m:mention} (?:or|and) {_n:mention} {_t:times}'
    refuse: the count may be of the last word, or of each
    examples: ['This box has the word "true" or "false" twice']
  - id: doubt-times-but-not
    kind: content
    match: '{_m:mention} {_t:times},? (?:but|and) not {_n:mention}'
    features: [conj]
    refuse: the last word may never be used, or only not so often
    examples: ['The white box uses the word "box" twice, but not "true"']
  - id: doubt-not-once
    kind: times
    match: 'once'
    given: '<negation>'
    refuse: '"not once" may mean never, or not exactly once'
    examples: ['The white box does not use the word "box" once']
  - id: doubt-ends-with-either
    kind: edge
    match: '{_v:quoted} (?:or|and) {_w:quoted}'
    features: [closing]
    refuse: the second word may be another way to end, or only a word that it has
    examples: ['This statement ends with "true" or "false"']
  - id: doubt-colour-of
    kind: content
    match: 'the colour of {_s:subject}'
    refuse: that may be the colour of that box, or a colour that is written on it
    examples: [The white box mentions the colour of the box with the gems]
  - id: doubt-with-the-colour
    kind: property
    match: 'with the colour {_c:colour}'
    refuse: that may be the colour of the box, or a colour that is written on it
    examples: [The gems are in the box with the colour black]
  - id: doubt-a-number-of
    kind: content
    match: 'a number of {_n:noun}'
    refuse: that may be several, or a number that is written there
    examples: [The blue box has a number of false statements]
  - id: doubt-mentioning-a-statement
    kind: property
    match: 'mentioning {_s:subject[statement]}'
    refuse: that may speak of a word, or of what is talked about
    examples: [No box mentioning a lie is true]
  - id: doubt-repeated-where
    kind: content
    match: '{_d:determiner} (?:duplicated?|repeated|matching) {_n:noun[statement]}'
    refuse: that may be on the same box, or anywhere
    examples: [The blue box has a duplicate statement]
  - id: doubt-repeated-ones-where
    kind: content
    match: '(?:duplicated?|repeated|matching) <statements>'
    refuse: that may be on the same box, or anywhere
    examples: [The blue box has duplicate statements]
  - id: doubt-repeated-there
    match: '{_s:topic[located]} <be> (?:not )?(?:duplicated|repeated)'
    refuse: that may be on the same box, or anywhere
    examples: [No statement on the blue box is repeated]
  - id: doubt-repeated-on
    kind: predicate
    match: '<be> (?:not )?repeated (?:on|in) {_s:subject[named]}'
    unless: 'this <statement>'
    refuse: that may be twice there, or once there and once elsewhere
    examples: [No statement is repeated on the black box]
  - id: doubt-has-that-word
    kind: content
    match: '{_s:subject[picked]}'
    refuse: that may mean the very same one, or a copy of it
    examples: ['This box uses the white box''s last word']
  - id: doubt-has-a-word-of-theirs
    kind: content
    match: '{_d:determiner} {_n:noun[wording]} (?:from|of|in|on) {_s:subject[named -pronoun]}'
    refuse: that may mean the very same one, or a copy of it
    examples: [The white box uses a word from the black box]
  - id: doubt-word-is-that-word
    match: '{_s:topic[picked]} <be> (?:not)? {_t:subject[picked]}'
    refuse: that may mean the very same one, or a copy of it
    examples: ['My last word is the white box''s first word']
  - id: doubt-word-is-on
    match: '{_s:topic[picked]} (?:<be>|<appears>|does not appear|is not) (?:also)? <written>? on {_t:subject}'
    refuse: that may mean the very same one, or a copy of it
    examples: ['The white box''s last word is on this box']
  - id: doubt-has-that-statement
    kind: content
    match: '{_s:subject[definite located -superlative]}'
    refuse: that may mean the very same one, or a copy of it
    examples: [This box shows the statement on the white box]
  - id: doubt-has-their-statement
    kind: content
    match: '{_o:owner} {_b:belonging[statement]}'
    refuse: that may mean the very same one, or a copy of it
    examples: ['This box shows the white box''s statement']
  - id: doubt-not-written-on-so-many
    match: '{_m:mention} (?:<do> not (?:appear|occur)|never appears|<be> not(?: <written>| mentioned| used)?|(?:appears|is) nowhere)(?: anywhere)? (?:on|in) {_s:subject[scoping]}'
    refuse: the denial may be of the whole, or hold of each of those
    examples: [The word gems does not appear on one of the boxes]
