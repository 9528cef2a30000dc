# Stories about people who may lie in one breath and tell the truth in the next, so that "lying" speaks of what they say
# here, and not of what they are.
version: 1
include: [people]

spellings: {"didn't": did not, didnt: did not, "wasn't": was not, wasnt: was not}

wording:
  # A premise is refused if it means something else under the second value of one of these readings.
  readings_open_in_premises: the

phrases:
  - id: who-does
    kind: query
    match: '(?:<find_out> )?(?:who|which(?: one| of them)?) {p:predicate}\??'
    means: asks_who(said_of(p))
    unless: and
    examples: ['Who is lying?']
  - id: lying
    kind: property
    match: lying|untruthful|fibbing
    means: x => senses("it means that all they say is false", false(x), "it means that they say something false", or(false(x), mixed(x)))
    features: [adjective]
    examples: [Bob is lying]
  - {id: lied, kind: predicate, match: lied|was lying, same_as: is lying, unless: 'yesterday|ago', examples: [Bob lied]}
  - {id: told-the-truth, kind: predicate, match: told the truth|was telling the truth, means: 'true', unless: 'yesterday|ago', examples: [Bob told the truth]}
  # A premise has no speaker, so these stand for all the statements there.
  - id: all-these-statements
    kind: group
    match: 'these {n:noun[plural statement]}'
    means: group_of(n)
    examples: [Exactly one of these statements is true]
  - id: all-the-counted-statements
    kind: group
    match: '(?:the|these|all) {m:number} {n:noun[plural statement -qualified]}'
    given: 'three|four|five|six|[3-6]'
    means: so_many_here(m, n)
    examples: [At most one of the three statements is true]
  - id: topic-a
    kind: topic
    match: '{_s:subject[indefinite -other]}'
    features: [indefinite]
    refuse: that may speak of every such one, or of at least one
    examples: [A person who is lying is here]
