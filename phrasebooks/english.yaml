# The English that every scene shares: connectives, numbers, quantifiers, and talk of speakers and statements.
# This file declares what the phrases in english/ are made of.
# docs/phrasebook.md explains the format, and docs/meanings.md the terms.
version: 1
include: [english/numbers, english/subjects, english/predicates, english/sentences, english/reference, english/ellipsis, english/exceptions, english/doubts]

readings:
  - name: a-box
    values: [some, every]
    about: '"A box with X is Y" speaks of some such box, or of every one'
  - name: plural
    values: [all, some]
    about: '"Boxes with X are Y" and "a box with X is always Y" speak of all of them, or of some'
  - name: the
    values: [some, only]
    about: '"The true box" is some true box, or claims that there is only one'
  - name: one-of
    values: [at-least, exactly]
    about: '"One of the boxes" is at least one, or exactly one'
  - name: number
    values: [exactly, at-least]
    about: '"Two statements are false" means exactly two, or at least two'
  - name: or
    values: [inclusive, exclusive]
    about: '"Or" allows both, or does not'

types:
  set: thing -> claim
  subject: set -> claim
  determiner: set -> subject
  group: determiner -> subject
  amount: number -> claim
  relation: thing -> set
  comparison: number -> amount

terms:
  - 'implies(p: claim, q: claim): claim = or(not(p), q)'
  - 'either(p: claim, q: claim): claim = reading("or", or(p, q), not(iff(p, q)))'
  - 'anything: set = x => yes'
  - 'the_one(x: thing): subject = k => k(x)'
  - 'this_box: subject = the_one(my_box)'
  - 'this_statement: subject = the_one(me)'
  # Quantifiers
  - 'some(s: set): subject = k => exists(and(s, k))'
  - 'none(s: set): subject = not(some(s))'
  - 'all(s: set): subject = k => none(s)(not(k))'
  - 'dual(s: subject): subject = k => not(s(not(k)))'
  - 'if_else(c: claim, p: claim, q: claim): claim = or(and(c, p), and(not(c), q))'
  # Refuses the puzzle, for this reason, wherever the condition fails.
  - 'presuming(why: text, c: claim, p: claim): claim = senses(why, and(c, p), why, or(not(c), p))'
  # A count offers later clauses what it counted among, and those that it found.
  - >-
    singles_out(s: set, k: set, they: set, p: claim): claim =
      offers("pool", s, offers("chosen", and(s, k), offers("they", they, p)))
  - >-
    they_of_count(a: amount, s: set, k: set): set = x => and(s(x), if_else(a(1),
      senses("it means what was counted", and(a(2), k(x)), "it means all that it was counted among", yes), k(x)))
  - 'so_many(a: amount, s: set): subject = k => singles_out(s, k, they_of_count(a, s, k), a(count(and(s, k))))'
  - 'exactly(n: number, s: set): subject = k => equal(n, count(and(s, k)))'
  - 'all_of(n: number, s: set): subject = k => and(equal(count(s), n), all(s)(k))'
  - 'the(s: set): subject = k => offers("one", s, reading("the", some(s), all_of(1, s))(k))'
  - 'exceeds(m: number, n: number): claim = reaches(m, plus(n, 1))'
  - 'most(s: set): subject = k => singles_out(s, k, and(s, k), exceeds(count(and(s, k)), count(and(s, not(k)))))'
  - 'group_of(s: set): group = d => k => offers("they", s, d(s)(k))'
  - 'counted(n: number, s: set): group = d => k => and(equal(count(s), n), group_of(s)(d)(k))'
  - 'so_many_here(n: number, s: set): group = d => k => presuming("there are not just so many of them", equal(count(s), n), d(s)(k))'
  - 'members(g: group): set = x => g(some)(same(x))'
  # A list such as "this box and the blue box" is counted by who its members are.
  - 'listed(g: group, d: determiner): subject = d(x => not(g(all)(not(same(x)))))'
  - 'among_all(g: group): set = x => not(g(all)(not(same(x))))'
  - 'whole(g: group, d: determiner): subject = k => offers("chosen", among_all(g), g(d)(k))'
  - >-
    by_name(s: subject): subject = k => offers("listed", among_all(d => s),
      offers("they", among_all(d => s), offers("chosen", among_all(d => s), s(k))))
  # Exceptions. `d` makes the subject from those that are left in, and each exception is one that would spoil it.
  - 'all_but(d: determiner, x: set): subject = k => and(d(not(x))(k), all(x)(y => not(d(same(y))(k))))'
  - 'all_but_so_many(d: determiner, n: number): subject = k => equal(n, count(y => not(d(same(y))(k))))'
  # Clauses
  - 'said_of(p: set): set = x => about(x, p(x))'
  - 'is(s: subject, p: set): claim = s(said_of(p))'
  - 'and_also(a: claim, b: claim): claim = joined(p => q => and(p, q), a, b)'
  - 'or_else(a: claim, b: claim): claim = joined(either, a, b)'
  - 'if_then(a: claim, b: claim): claim = joined(implies, a, b)'
  - 'going_on_from(a: claim, b: claim): claim = joined(p => q => q, a, b)'
  - 'related(r: relation, s: subject): set = x => s(r(x))'
  # The same set, marked as one that the statement before might change. `stand_ins` under `wording` says when it does.
  - 'standing_in(s: set): set = x => if_offered("they", s(x), s(x))'
  # For words where a pronoun could point either way. It follows a clause that offers it nothing, and so is refused.
  - 'with_no_pronoun(p: claim): claim = going_on_from(exists(box), p)'
  - 'unreferring(s: subject): subject = k => with_no_pronoun(s(k))'
  - 'as_object(s: subject): subject = k => s(x => and(not_subject(x), k(x)))'
  - 'mutual(s: subject, r: relation): claim = s(x => s(y => implies(apart(x, y), r(x, y))))'
  - 'peer(x: thing): set = y => or(yes, same(x, y))'
  # Statements
  - 'part_of(x: thing): set = y => on(y, x)'
  - 'displays(s: subject): set = x => s(part_of(x))'
  - 'tally(s: set, x: thing): number = count(and(s, part_of(x)))'
  - >-
    all_of_one_text(s: set): subject = k =>
      presuming("it may speak of each statement, or of them all together", reaches(1, count(s)), all(s)(k))
  - 'statement_of(x: thing): set = y => and(statement(y), not(apart(y, x)))'
  - 'alongside(x: thing): set = y => some(box)(b => and(on(y, b), not(apart(b, x))))'
  - 'nearby: set = x => or(on(x, my_box), equal(tally(statement, my_box), 1))'
  # The box that a word such as "adjacent" starts from.
  - 'here_or_there(p: set): claim = some(box)(b => and(not(apart(b, anchor)), p(b)))'
  - 'from_here_or_there(p: set): claim = senses("it starts from the subject", here_or_there(p), "it starts from the speaker", some(box)(b => and(not(apart(b, me)), p(b))))'
  - 'same_truth: relation = x => y => and(iff(true(x), true(y)), iff(false(x), false(y)))'
  - 'opposite_truth: relation = x => y => or(and(true(x), false(y)), and(false(x), true(y)))'
  - 'mixed: set = and(displays(some(and(statement, true))), displays(some(and(statement, false))))'
  - 'claims(x: thing, p: claim): claim = some(statement_of(x))(y => asserts(y, p))'
  - >-
    alternating: set = x => and(box(x), all(statement_of(x))(s => all(statement_of(x))(t =>
      implies(just_before(s, t), not(same_truth(s, t))))))
  # Unknowns
  - 'picks(unknown: text, n: number): claim = equal(count(holds(unknown)), n)'
  - 'same_value(unknown: text): relation = steps(unknown, 0)'
  - 'all_different(unknown: text): claim = mutual(all(box), not(same_value(unknown)))'
  - 'is_so(name: text): claim = value_in(name, 0)'
  # Order
  - 'after: relation = x => y => before(y, x)'
  - 'nth(n: number, s: set): set = x => and(s(x), exactly(minus(n, 1), s)(after(x)))'
  - 'first(s: set): set = x => and(s(x), none(s)(after(x)))'
  - 'final(s: set): set = x => and(s(x), none(s)(before(x)))'
  - 'middle(s: set): set = x => and(s(x), equal(count(and(s, after(x))), count(and(s, before(x)))))'
  # Referring back. Each of these takes the set that the word means when no clause before it spoke of anyone else.
  - 'they_or(otherwise: set): set = x => if_offered("named", if_offered("they", offered("they", x), unclear), otherwise(x))'
  - >-
    after_singling_out(found: set, otherwise: set): set = x => if_offered("named",
      if_offered("subject", otherwise(x), if_offered("chosen", found(x), unclear)), otherwise(x))
  - 'besides_this_statement: set = x => or(and(is_box(anchor), apart(me, x)), and(not(is_box(anchor)), apart(anchor, x)))'
  - 'unchosen: set = x => not(offered("chosen", x))'
  - 'in_pool: set = x => if_offered("pool", offered("pool", x), yes)'
  - 'rest_of(otherwise: set): set = after_singling_out(and(unchosen, in_pool), otherwise)'
  - >-
    other_of(otherwise: set): set = after_singling_out(and(unchosen,
      x => senses("it means the rest of those counted among", in_pool(x), "it means all the others", yes)), otherwise)
  # After "my first statement", the others may be those of the same box. After a box, they may be those besides this one.
  - 'off_chosen: set = x => all(offered("chosen"))(apart(x))'
  - >-
    near_chosen(otherwise: set): set = x => if_offered("pool", and(off_chosen(x), offered("pool", x)),
      all(offered("chosen"))(y => if_else(is_box(y), otherwise(x),
        and(apart(x, y), or(alongside(y, x), equal(count(and(statement, alongside(y))), 1))))))
  - >-
    other_statement_of(otherwise: set): set = after_singling_out(x => senses(
      "it means every statement but those just spoken of", off_chosen(x),
      "it means only the statements beside those, or it starts from this one", near_chosen(otherwise, x)), otherwise)
  - >-
    rest_of_statements(otherwise: set): set = after_singling_out(
      x => if_offered("pool", and(unchosen, in_pool)(x), other_statement_of(otherwise, x)), otherwise)
  - 'the_only_other(s: set): subject = k => senses("it means one of the others", some(s)(k), "it means all the others", all(s)(k))'
  - 'the_other(s: set): subject = k => if_offered("named", the_only_other(s)(k), the(s)(k))'
  # In "two are true and one is false" the one cannot be among the two. In "two are true and one is empty" it can.
  - >-
    if_excluded(k: set, excluded: set, otherwise: set): set = x => if_same_unknown(x, offered("chosen", x), k(x),
      if_same_unknown(x, offered("pool", x), k(x), unclear, excluded(x)), otherwise(x))
  - >-
    counted_again(k: set, compatible: set, otherwise: set): set = x => if_offered("named",
      if_offered("pool", if_excluded(k, offered("pool"), compatible, x), they_or(otherwise, x)), otherwise(x))
  - 'those_counted: set = x => or(offered("chosen", x), and(offered("pool", x), reaches(1, count(offered("chosen")))))'
  - >-
    those_or_all: set = x => senses("it counts among those just counted", those_counted(x),
      "it counts among them all", offered("pool", x))
  - >-
    they_again(otherwise: set): group = d => k => group_of(x => if_offered("pool",
      if_excluded(k, those_or_all, offered("they"), x), they_or(otherwise, x)))(d)(k)
  # "We" are those of a list that has the speaker in it. Where others were only named, `few` says who else "we" may be.
  - >-
    we_or(few: set): set = and(box, x => if_offered("named",
      if_offered("listed", if_else(offered("listed", my_box), offered("listed", x), few(x)), few(x)), yes))
  - 'named_with_me: set = x => or(same(x, my_box), offered("named", x), none(offered("named"))(apart(my_box)))'
  - 'perhaps_only(s: set): set = x => senses("it means everyone", yes, "it means the speaker and those just named", s(x))'
  - 'we_set: set = we_or(perhaps_only(named_with_me))'
  - 'us_set: set = we_or(perhaps_only(or(named_with_me, x => not(offered("named", my_box)))))'
  - >-
    all_of_us: set = and(box, x => if_offered("listed", perhaps_only(y => or(offered("listed", y),
      not(offered("listed", my_box)), reaches(2, count(offered("listed")))))(x), yes))

kinds:
  number: number              # three
  tens: number                # thirty
  ordinal: number             # third
  quantity: number            # the number of true boxes
  amount: amount              # at least three
  comparison: comparison      # fewer, as many
  determiner: determiner      # every, no, at least three
  noun: set                   # true box next to this box
  subject: subject            # a true box
  topic: subject              # a subject as the grammatical subject, where some readings differ
  group: group                # the other two boxes
  names: set                  # this box and the blue box
  several: group              # a subject that "both", "all" and "the same" can speak of
  float: determiner           # the "both" of "are both true"
  holder: set                 # the boxes that statements are on
  owner: subject              # my, the blue box's
  belonging: relation         # what an owner has: first statement, neighbours
  standard: subject           # what follows "than"
  rank: set -> set            # first, bottom, middle
  direction: relation -> set  # above this statement, to my left
  property: set               # what follows "is"
  predicate: set              # is true, holds the gems
  content: set                # what follows "has"
  likeness: relation          # the same truth value
  mutual: relation            # have the same truth value, are next to each other
  naming_them: (claim -> group -> claim) -> claim   # a clause, and the group that a later "they" is
  about_them: group -> claim  # they are both true
  restrictable: determiner    # a subject that "except" can narrow from a distance
  condition: claim            # what follows "if"
  sweeping: determiner        # the "every box" or "none of us" that "but" makes an exception to
  excepted: set               # what follows "but" or "except"
  link: claim -> claim -> claim   # and, if, unless
  lead: (claim -> set -> claim) -> claim   # a clause, and what a later one can leave out
  echo: set -> claim          # the white box is not
  comparing: set -> claim     # unlike the white box
  share: subject              # the "a true box" of "are a true box and a false box"
  about_any: (set -> set -> claim) -> claim   # a clause about any one thing, which a later "it" is: its noun and predicate
  pointer: claim              # the following statement

features:
  - singular    # a verb that is
  - one         # the number one
  - bare        # a plural with nothing before it
  - vague       # "one" or "ones" in place of a noun
  - pronoun
  - clipped     # a name with no "the", as in "the blue or black box"
  - position    # a property that says where something stands
  - box         # what a noun stands for …
  - statement
  - wording
  - narrowed    # a noun with some adjective or modifier
  - adjective   # a property that can stand before a noun; a noun with one
  - qualified   # a noun that says which box it is on
  - spread      # … and those are several boxes
  - local       # a noun such as "top statement", which "the" takes to be on this box
  - sided       # a direction, which "the" takes to be the adjacent one
  - other
  - prize       # something that a box holds and does not show
  - nominal     # a property that is a noun phrase, and so cannot modify a noun
  - named       # a subject that is the same thing in every world
  - definite    # … that a later "it" can refer to
  - single      # … that is one thing, and so can follow "on" as its holder
  - indefinite
  - any
  - either
  - every
  - group
  - emphatic    # a group with "all" or "both"
  - counting    # a determiner that counts, and so cannot say who something is
  - scoping     # "two", "every" or "one of", which may reach over a "not" before it
  - denial      # "no" or "neither", which reaches over a later "or"
  - total       # a count that adds up over several boxes
  - share       # "most" or "half"
  - located     # a noun with "on"
  - superlative
  - ranked      # a noun with "first" or "leftmost"
  - excepted    # a noun with "except"
  - hypothetical  # what someone would say
  - reporting   # a predicate with a clause inside it, which an ellipsis may pick up instead
  - refers_back      # a word that takes up the sentence before, if its own has nothing for it
  - may_refer_back   # … or that may, so that the sentence is read only where both agree
  - differing   # a likeness such as "different numbers of words"
  - identity    # "not the blue box", as a property

# Features that say how loosely a phrase is joined, tightest first.
precedence: [negated, conj, disj, cond, fronted, loose, whole]

fragments:
  be: is|are|am|'s|be
  do: do|does|will
  aux: is|are|am|do|does|has|have
  has: "has|have|(?:has|have|'s) got|(?:contain|hold|house|hide|conceal|keep|guard|store|possess)s?|carry|carries"
  shows: '(?:display|show|bear|feature|include|use|mention|make|tell|say|sport|list)s?'
  having: with|having|containing|holding|carrying|hiding|concealing|housing|guarding|keeping|storing
  showing: displaying|showing|bearing|featuring|including|using|mentioning|making|telling|saying
  that: that|which|who
  written: written|printed|inscribed|displayed|shown|engraved|made|found|carved
  statement: statement|inscription|claim|sentence|message|assertion|label|line|clue|declaration
  statements: statements|inscriptions|claims|sentences|messages|assertions|labels|lines|clues|declarations
  only: exactly|only|just|precisely
  exactly: exactly|precisely
  directly: directly|immediately|just|right
  wholly: completely|entirely|totally|fully|wholly|purely|perfectly|absolutely
  really: actually|really|definitely|certainly|indeed|truly|surely|in fact|currently
  except: except|except for|other than|besides|apart from|aside from|excluding|not counting|save
  but: but|yet|while|whereas|though|although|and yet
  if: 'if|provided(?: that)?|providing|as long as|so long as|assuming(?: that)?|whenever|when'
  iff: 'if,? and only if,?|iff|exactly when|precisely when|exactly if|just in case|when,? and only when,?'
  claims: claims?|says?|states?|asserts?|declares?|insists?
  negation: not|no|none|never|neither|nor|nobody|without|lacks?|lacking
  modal: always|never|must|can not|can only|would|could
  it_is_false_that: 'it (?:is (?:simply |just )?(?:not (?:true|the case|correct|so)|false|untrue|a lie|wrong|incorrect)(?: to (?:say|claim))? that|(?:is|would be) (?:a lie|false|wrong) to (?:say|claim)(?: that)?)'
  other_of_theirs: 'box''s other|other (?:<statement>|<statements>) on the (?:blue|white|black|left|middle|right)'
  statement_talk: '<statement>|<statements>|(?:a|one|two|three|no) (?:lie|lies|truth|truths)'
  text_talk: 'words?|letters?|vowels?|longer|shorter|longest|shortest|long|colours?|numbers?|mentions?|contains?|includes?|begins?|starts?|ends?|mixed'
  universal: every|each|all|any|both|everyone|everybody|anyone
  existential: alone|multiple|several|2|3|no|none|neither|nobody|someone|somebody|only|one|two|three|a|an|some|the (?:box|boxes|one|ones|statement|statements) (?:with|having|that|which)
  ranked_statement: '(?:first|second|third|fourth|fifth|sixth|1st|2nd|3rd|4th|5th|6th|topmost|uppermost|bottommost|lowest|centre|central|wordiest|last|final|top|bottom|middle|opening|closing|upper|lower|longest|shortest|longer|shorter|word|letter|true|false|other) <statement>|(?:the|box''s|my) lie|neighbours?|(?:my|box''s) <statements>'
  bare_verb: be|lie|fib|speak|tell|have|contain|hold|house|hide|conceal|keep|guard|store|possess|carry|display|show|bear|feature|include|use|mention|make|say|list|name|touch|border|neighbour|sit|stand|claim|begin|start|end|match
  singular_verb: is|does|has|lies|fibs|speaks|tells|contains|holds|houses|hides|conceals|keeps|guards|stores|possesses|carries|displays|shows|bears|features|includes|uses|mentions|makes|says|lists|names|touches|borders|neighbours|sits|stands|claims|begins|starts|ends|matches|lacks
  finite_verb: 'are|am|do|can|will|never|always|<singular_verb>'
  small_number: 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|once|twice|[0-9]'
  # What a closing "at most" may go with, instead of the number that opens the sentence.
  later_count: 'with|that|which|who|next to|than|<has>|<shows>|(?:beside|between|touch|touches|borders?|neighbours?|of|on|to|above|below|after|before|appears?) <small_number>|<small_number> (?:words?|letters?)'
  # A denial inside a predicate, which a later "does" or "is" may keep or drop.
  inner_denial: '(?:<singular_verb>|<bare_verb>|to|beside|of|on|with|told|made) no|not (?:as|so) long|(?:has|have) not (?:more|fewer|less)|<be> (?:neither|without|missing|lacking|devoid|free)|neither (?:lies?|tells?|holds?|contains?|shows?|touches|has (?:an?|the))'
  # After "no lies", what follows this "or" has an amount of its own, and the "no" does not reach it.
  or_an_amount: 'or (?:no|<only>|all|nothing|at least|at most|more|fewer|less|an?|the|<small_number>)'
  word_for_true: true|correct|honest|truthful|trustworthy|telling the truth
  word_for_false: false|incorrect|wrong|dishonest|untruthful|lying|mixed
  one_lie_or_truth: '(?:a|every|each|no|any|one) (?:lie|truth)'
  upper_or_lower_bound: at least|at most|more than|fewer than|less than|no more than|no fewer than|no less than|not more than|not fewer than|not less than|up to|a minimum of|a maximum of
  never_lying: 'never (?:lies?|fibs?|lying|fibbing|untruthful|deceitful|wrong|mistaken|incorrect|inaccurate|dishonest|right|correct|accurate|truthful|honest|(?:tells?|speaks?|telling|speaking) (?:the truth|truly|truthfully|falsely))'
  # Words that place one thing by another. A later "which" may speak of either.
  placing: 'next to|beside|adjacent to|left of|right of|touching|bordering|alongside|after|before|following|preceding|(?:above|below|beneath|under|than|neighbouring|neighbour of) (?:the|this|my)'
  a_lie_on_each: 'a (?:lie|(?:true|false) statement) (?:is|appears) (?:written)? on (?:every|each) box'
  claiming: claiming|saying|stating|asserting|declaring|insisting

spellings:
  isn't: is not
  aren't: are not
  ain't: is not
  doesn't: does not
  don't: do not
  hasn't: has not
  haven't: have not
  won't: will not
  wouldn't: would not
  can't: can not
  cannot: can not
  couldn't: could not
  isnt: is not
  arent: are not
  doesnt: does not
  dont: do not
  i'm: i am
  i've: i have
  i'll: i will
  you'll: you will
  you'd: you would
  you're: you are
  you've: you have
  we're: we are
  they're: they are
  they'll: they will
  they'd: they would
  it's: it is
  it'll: it will
  that's: that is
  there's: there is
  what's: what is
  color: colour
  colors: colours
  colored: coloured
  neighbor: neighbour
  neighbors: neighbours
  neighboring: neighbouring
  center: centre
  parlour: parlor
  '1': one

plurals: {sses: ss, ches: ch, shes: sh, xes: x, ays: ay, eys: ey, oys: oy, ies: y, men: man, s: '', oes: o, ves: f, ses: s}

classes:
  number:
    - [zero, '0']
    - [one, '1']
    - [two, '2']
    - [three, '3']
    - [four, '4']
    - [five, '5']
    - [six, '6']
    - [seven, '7']
    - [eight, '8']
    - [nine, '9']
    - [ten, '10']
    - [eleven, '11']
    - [twelve, '12']
    - [thirteen, '13']
    - [fourteen, '14']
    - [fifteen, '15']
    - [sixteen, '16']
    - [seventeen, '17']
    - [eighteen, '18']
    - [nineteen, '19']
    - [twenty, '20']

swaps:
  - ['true', 'false']
  - [one, two, three]
  - [one box is, two boxes are, three boxes are]
  - [one statement is, two statements are, three statements are]
  - [one true statement, two true statements, three true statements]
  - [one false statement, two false statements, three false statements]
  - ['1', '2', '3']
  - [is, is not]
  - [are, are not]
  - [am, am not]
  - [is, isn't]
  - [are, aren't]
  - [has, does not have]
  - [contains, does not contain]
  - [holds, does not hold]

# How reports speak of a puzzle. A scene's or theme's words replace "box", "gems" and "statement" here.
wording:
  container: box
  prize: gems
  named: 'the {name} box'
  numbered: 'box {name}'
  only_statement: "{who}'s statement"
  nth_statement: "{who}'s {nth} statement"
  nth_statements: "{who}'s {nths} statements"
  ordinals: first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth
  is_true: '{what} is true'
  is_false: '{what} is false'
  is_not_true: '{what} is not true'
  is_not_false: '{what} is not false'
  value_true: 'true'
  value_false: 'false'
  column: '{name}'
  column_beside_roles: '{name} says'
  numbered_statement: 'statement {number}'
  none_true: no statement is true
  only_one_true: 'only {what} is true'
  only_these_true: '{what} are true, and no other'
  rule: the rule
  house_rule: the house rule
  premise: the premise
  assumption: your assumption
  both: '{first} and {second}'
  or: or
  vowels: aeiou
  article: a
  article_ending_before_vowel: n
  singular_are: is
  singular_were: was
  # The phrases whose two slots are the two parts of their meaning, in order, so that a proof can quote the half that fails.
  halved_sentences: and both-and but colon comma although and-if or
  halved_predicates: predicate-and denial-and predicate-or
  # The rules that an unknown's shape brings.
  count_rule: 'Exactly {count} boxes count as "{name}"'
  different_rule: 'No two boxes have the same {name}'
  # What a player is told of a game before anyone speaks.
  row_told: 'the boxes stand in a row, from left to right: {cast}'
  ring_told: 'the boxes stand in a ring, clockwise: {cast}'
  traits_told: '{who} is {traits}'
  # Why some talk of places is refused.
  misfit_without_layout: this speaks of places, and nothing says where the boxes stand
  misfit_in_row: this speaks of a ring or a grid, and the boxes stand in a row
  misfit_in_ring: the boxes stand in a ring, which has no ends, sides or order
  misfit_in_grid: the boxes stand in a grid, which has no one order
  odd_ring: in a ring of an odd number, no box is opposite another
  layout_help: name those that are meant
  # A house rule is refused if it means something else under the second value of one of these readings.
  readings_open_in_rules: a-box the one-of
  rule_count_help: start with "every", "at least one" or "exactly one"
  # A trait or a hidden thing cannot be one of these words, or one that a phrase reads alone. Nor can a box, of phrases
  # of these kinds.
  function_words: >-
    an the and or not no nor but if then unless only is are am be has have in on of to with without than as that which
    who other others same both all each every some any next
  kinds_that_clash_with_boxes: property noun subject predicate prize place
  # After a sentence with a word of one list, a word of the next list may refer to that, and so is refused.
  singular_prizes: prize treasure reward loot gem seek
  singular_pronouns: it its
  plural_prizes: gems jewels gemstones diamonds riches
  plural_pronouns: they them their
  statement_nouns: statement statements inscription inscriptions lie truths
  stand_ins: ones others rest first second third last top bottom
