# A scene with every shape of unknown. check.py gives it each layout in turn.
version: 1
include: [story]

scene:
  name: fete
  cast: [Ann, Bob, Cy, Dee]
  layout: row
  unknowns:
    - {name: host, is: '{who} is the host', is_not: '{who} is not the host'}
    - {name: ticket, count: 2, is: '{who} has a ticket', is_not: '{who} has no ticket'}
    - {name: tea, count: any, is: '{who} likes tea', is_not: '{who} dislikes tea'}
    - {name: job, values: [judge, guest, cook], is: '{who} is a {value}', is_not: '{who} is no {value}'}
    - {name: turn, values: [t1, t2, t3, t4], ordered: true, different: true, is: '{who} has {value}', is_not: '{who} lacks {value}'}
    - {name: day, of: puzzle, values: [Friday, Saturday, Sunday], cyclic: true, is: 'it is {value}', is_not: 'it is not {value}'}
    - {name: rain, of: puzzle, is: it rains, is_not: it is dry}
  # These keep the worlds few enough to list.
  rules:
    - The host has a ticket
    - The host likes tea
    - Bob is ahead of Cy

phrases:
  - {id: named, kind: subject, match: '{m:member}', means: the_one(m), features: [named, definite, single, box]}
  - {id: person, kind: noun, match: person|people, means: box, features: [box]}
  - {id: host, kind: noun, match: host, means: 'holds("host")', features: [box, narrowed]}
  - {id: ticket, kind: predicate, match: has a ticket, means: 'holds("ticket")'}
  - {id: tea, kind: predicate, match: 'likes? tea', means: 'holds("tea")'}
  - {id: job, kind: noun, match: '{r:role}', means: role(r), features: [box, narrowed]}
  - {id: ahead, kind: property, match: 'ahead of {s:subject}', means: 'related(earlier("turn"), s)'}
  - {id: just-ahead, kind: property, match: 'just ahead of {s:subject}', means: 'related(steps("turn", 1), s)'}
  - {id: tomorrow, match: 'tomorrow is {d:value}', means: 'value_in(d, 1)'}
  - {id: yesterday, match: 'yesterday was {d:value}', means: 'value_in(d, minus(0, 1))'}
  - {id: rain, match: rain falls, means: 'is_so("rain")'}
