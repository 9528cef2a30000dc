# Each speaker lies on some days of the week, and tells the truth on the others. The days are its traits, which the story
# gives, and the answer is the day. docs/scene-files.md explains the format.
version: 1
include: [testimony]

scene:
  name: days
  example_cast: [Ann, Bob, Lion]
  words: {box: speaker}
  layout: none
  unknowns:
    - name: day
      of: puzzle
      values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
      cyclic: true
      is: 'today is {value}'
      is_not: 'today is not {value}'
  rules:
    - says: Each lies on its lying days, and tells the truth on the others
      means: 'all(has_days)(x => all(statement_of(x))(s => iff(false(s), lying_day(0, x))))'

terms:
  - 'has_days: set = has_trait("has lying days")'
  - 'lies_on(day: text, n: number): set = x => and(value_in(day, n), has_trait(day, x))'
  - >-
    listed_day(n: number): set = or(lies_on("Monday", n), lies_on("Tuesday", n), lies_on("Wednesday", n),
      lies_on("Thursday", n), lies_on("Friday", n), lies_on("Saturday", n), lies_on("Sunday", n))
  # The day so many after today is one on which it lies. A story may list the others instead.
  - 'lying_day(n: number): set = x => not(iff(listed_day(n, x), has_trait("has truthful days", x)))'
  - 'as_told(s: set): set = x => presuming("the story does not say on which days they lie", has_days(x), s(x))'

kinds:
  weekdays: text -> data   # Mondays and Tuesdays, as someone's traits
  timetable: data          # Ann lies on Mondays
  when: number             # yesterday, as the days after today
  day: number -> claim     # Monday; a weekday

fragments:
  is_then: is|was|will be
  lied: lied|will lie|lies?|(?:was|were|will be|is|am|are) lying|told lies|will tell lies
  told_truth: (?:told|will tell|tells?|(?:was|were|will be|is|am|are) telling) the truth|(?:did|will) not lie
  other_days: '(?:on )?(?:all )?(?:the )?other days(?: of the week)?|the rest of the week|otherwise'

wording:
  # How a proof recalls a speaker's days.
  told: '{who} lies on {values}'
  told_if_has_truthful_days: '{who} tells the truth only on {values}'
  story_example: 'give each its days and its words: The Lion lies on Mondays and Tuesdays. The Lion says, "I lied yesterday."'
  silent_help: add a day, as in "Bob lies today", or give them something to say

phrases:
  # ---- The story
  - {id: the-speaker, kind: speaker, match: 'the {who:name}', means: who, examples: ['The Lion says, "I lied yesterday."']}
  - {id: weekday-one, kind: weekdays, match: '(?:on )?{d:value}', means: 'who => gives_trait(who, d)', examples: [Ann lies on Mondays]}
  - id: weekday-list
    kind: weekdays
    match: '(?:on )?{d:value}(?:,|,? and) {rest:weekdays}'
    means: who => together(gives_trait(who, d), rest(who))
    examples: ['Ann lies on Mondays, Tuesdays and Wednesdays']
  - id: lying-days
    kind: timetable
    match: '{who:speaker} (?:only |always )?lies (?:only |every )?{days:weekdays}(?:,? (?:and|but) tells the truth <other_days>)?'
    means: together(gives_trait(who, "has lying days"), days(who))
    examples: ['Ann lies on Mondays and Fridays, and tells the truth on the other days']
  - {id: timetable, kind: story, match: '{t:timetable}', means: t, examples: [Ann lies on Mondays]}
  - id: two-timetables
    kind: story
    match: '{a:timetable}(?:,? (?:and|but|while|whereas)|;) {b:timetable}'
    means: together(a, b)
    examples: ['Ann lies on Mondays, and Bob lies on Fridays']
  # All that is said is said on one day, so nothing may lead on to another.
  - {id: story-opening, kind: story, match: '(?:then|and|but|so),? {rest:rest}', means: goes_on(rest), examples: ['Then Ann says, "I lied yesterday."']}
  - id: one-day
    kind: story
    match: '(?:one day|today),? {rest:rest}'
    given: '<says>|<meet>'
    means: together(supposes, goes_on(rest))
    examples: ['One day Ann says, "I lied yesterday."']
  - id: truthful-otherwise
    kind: story
    match: '<other_days>,? (?:they|both|each|he|she|it) (?:all |both )?tells? the truth|(?:they|both|each|he|she|it) (?:all |both )?tells? the truth <other_days>'
    means: nothing_new
    examples: [On the other days they tell the truth]
  - id: what-day
    kind: question
    match: '(?:what|which) day(?: of the week)? (?:is|was) (?:it(?: today)?|today)|what day it (?:is|was)'
    means: nothing_new
    examples: ['What day is it?']
  - {id: is-today, kind: query, match: 'is (?:it|today) {d:day[-disj]}\??', means: asks_whether(d(0)), examples: ['Is it Monday?']}
  - {id: could-today-be, kind: query, match: '(?:could|can) (?:it|today) be {d:day[-disj]}\??', means: asks_could(d(0)), examples: ['Could today be Monday?']}

  # ---- What they say
  - {id: the-named, kind: subject, match: 'the {m:member}', means: the_one(m), features: [named, definite, single, box], examples: [The Lion lied yesterday]}
  - {id: today, kind: when, match: today, means: '0', examples: [Today is Monday]}
  - {id: yesterday, kind: when, match: yesterday, means: 'minus(0, 1)', examples: [Yesterday was Monday]}
  - {id: tomorrow, kind: when, match: tomorrow, means: '1', examples: [Tomorrow is Monday]}
  - {id: two-days-back, kind: when, match: the day before yesterday, means: 'minus(0, 2)', examples: [The day before yesterday was Monday]}
  - {id: two-days-on, kind: when, match: the day after tomorrow, means: '2', examples: [The day after tomorrow is Monday]}
  - {id: days-ago, kind: when, match: '{n:number} days? ago', means: 'minus(0, n)', examples: [I lied three days ago]}
  - {id: days-on, kind: when, match: "in {n:number} days?(?:' time)?", means: n, examples: [I will lie in three days]}
  - {id: days-from-now, kind: when, match: '{n:number} days? from (?:now|today)', means: n, examples: [I will lie three days from now]}
  - {id: named-day, kind: day, match: '(?:a )?{d:value[-plural]}', means: value_in(d), examples: [Today is Monday]}
  - {id: weekend, kind: day, match: '(?:the |a )weekend(?: day)?', means: 'or(value_in("Saturday"), value_in("Sunday"))', examples: [Tomorrow is the weekend]}
  - {id: weekday, kind: day, match: a weekday, means: 'not(or(value_in("Saturday"), value_in("Sunday")))', examples: [Today is a weekday]}
  - id: day-or
    kind: day
    match: '(?:either )?{a:day[-disj]}(?:,|,? or) {b:day[-negated]}'
    given: or
    means: or(a, b)
    features: [disj]
    examples: ['Today is Monday, Tuesday or Friday']
  - {id: day-neither, kind: day, match: 'neither {a:day[-disj]} nor {b:day[-disj]}', means: 'not(or(a, b))', features: [disj, negated], examples: [Today is neither Monday nor Friday]}
  - id: lying-day-of
    kind: day
    match: '(?:one of )?{o:owner[single]} lying days?'
    means: n => o(as_told(lying_day(n)))
    examples: [Yesterday was one of my lying days]
  - {id: day-is, match: '{n:when} <is_then> {d:day}', means: d(n), examples: [Yesterday was Monday]}
  - {id: day-is-not, match: '{n:when} (?:is not|was not|will not be) {d:day}', means: not(d(n)), examples: [Today is not Monday]}
  - {id: it-is-day, match: 'it is {d:day}(?: today)?', means: d(0), examples: [It is Monday]}
  - {id: it-was-day, match: 'it (?:was|will be) {d:day} {n:when}', means: d(n), examples: [It was Sunday yesterday]}
  - {id: it-is-not-day, match: 'it is not {d:day}(?: today)?', means: not(d(0)), examples: ["It isn't Monday"]}
  - {id: lied-then, kind: predicate, match: '<lied> {n:when}', means: as_told(lying_day(n)), examples: [I lied yesterday]}
  - {id: told-truth-then, kind: predicate, match: '<told_truth> {n:when}', means: as_told(not(lying_day(n))), examples: [Bob will tell the truth tomorrow]}
  - {id: then-lied, match: '{n:when},? {s:subject[named]} <lied>', means: 'tell(s, as_told(lying_day(n)))', features: [whole], examples: [Yesterday I lied]}
  - {id: then-told-truth, match: '{n:when},? {s:subject[named]} <told_truth>', means: 'tell(s, as_told(not(lying_day(n))))', features: [whole], examples: [Yesterday I told the truth]}
  - id: lies-on-day
    kind: predicate
    match: 'lies? on {d:value[plural]}'
    means: as_told(has_trait(d))
    unless: also|too|as well
    examples: [I lie on Saturdays]
  - id: doubt-habit
    match: '{_s:sentence}'
    given: 'liars?|truth-?tellers?|always|never'
    features: [whole]
    refuse: that may speak of today, or of every day
    examples: [Bob always lies]
