# Judges what is left of a sentence once its clauses have been read: it is refused, doubtful, or scenery.
version: 1

retelling:
  steps:
    # With one of these, the clauses that were read may not hold.
    - step: hedges
      rules:
        - {match: 'if|unless|whether|remains to|yet to|hunch|theory|imagine|believes?|believed|thinks?|thought|claims?|claimed|doubts?|doubted|pretends?|pretended|dreams?|dreamt|rumou?r(s|ed)?|supposedly|allegedly|apparently|perhaps|maybe|usually|normally|ordinarily|often|sometimes|used to|until (last|the|then|recently)|legend|myth|except|besides|apart from|other than|would|wrongly|mistakenly'}
        - {match: 'not|no|never|nothing|wishes|wished|broken (<common> )?(detector|machine)|faulty|drunk(en)?|possibl[ey]|impossible|may|might|could|at least|at most|more|fewer|less|or so|roughly|about <n>|excepted|excluding|aside|(save|bar) (for|the|<m>|<n>)|counting|including|first|previous(ly)?|earlier|yesterday|once|before (the|he|she|they|that)|until|hopes?|hoped|guess(es|ed)?|suspects? that|suspected that|assumed|expect(s|ed)?|unsure|uncertain|unclear', when: premise}
        - {match: '(^|\| )or|(^|\| )(and |but )?(not|nobody|no one|neither|never)( <w>){0,3}$'}
        - {match: '(^|\| )(among|of|between|for|on|in) (the |these |those )?(<own> )*(<plural>|_boxs|<m>( and <m>)?|others|rest|remaining [^|]*)( ,)?( \||$)', unless: '^(in|on)( the)?( <cap>)+ ,( \| [a-z]*)*$'}

    # A clause with one of these is refused, since it may do more than remove worlds.
    - step: overturning
      rules:
        - {match: '"', refuse: cannot tell who says this}
        - {match: '_one|_one_of_each|_one_did|_alternation|_marriage|_traits', refuse: it may limit or deny the rest of its sentence}
        - {match: 'and so on|etc|and so forth|^_dots$', refuse: write out each speech that this stands for}
        - {match: '^or .*(<m>|<role>|guilty|innocent|true|false|he|she|they)|theor(y|ies)|hypothes[ie]s', when: [only_facts, late], refuse: it may offer one case among several}
        - {match: '_truthful|_lying|_free|_alternating|_has_habit|(completely|half) (right|wrong)|true|false|truths?|truthful(ly)?|untrue|lies?|lied|lying|liars?|fib(s|bed|bing)?|falsehoods?|honest(y|ly)?|dishonest|(<be>|be|out|proved|guessed|got it)( all| both| not)? (wrong|right|correct)|deceiv[a-z]+|decei[tp][a-z]*|mistaken|incorrect|(un)?reliable|(un)?trustworthy|trusted|accurate|inaccurate|bluff[a-z]*', refuse: it speaks of truth or lying in words that no rule reads}
        - {match: '(<m>|he|she|they|each|everyone|one|_boxs?|_signs?|<cap>)( <w>){0,2} (says?|said|claims?|claimed|replies|replied|answers?|answered|adds|added|denies|denied|agrees?|agreed|disagrees?|disagreed|reports|reported|nods|nodded|accuses|admits|admitted|confess(es|ed)|insists|insisted|reads|(shakes|shook) (his|her|their) heads?|points|pointed|confirms|confirmed|objects|protests|repeats|echoes|mumbles|mumbled|mutters|muttered)', refuse: 'it may be a speech, in words that no rule reads'}
        - {match: '<m>( <w>){0,3} (<says>|<verbs>) that', refuse: 'it may be a speech, in words that no rule reads'}
        - {match: '<role> (<own>|<be>|can|may|might|will|do|does|did|have|has|had|always|never|also|here|today|now|only|who|which)|(like|as|into|become|became|counts?) (<a> )?<role>|_kinds', unless: '^(and )?(exactly |at least |at most )?<n> ', when: [knights, spies], refuse: it speaks of the roles in words that no rule reads}
        - match: 'swap(s|ped|ping)?|trade[ds]? (places|roles|habits)|change[ds]? (places|rooms|sides|roles)|switch(es|ed)? (roles|places|habits|sides|them|the|round|around|over)|switched$|exchanged|revers[a-z]+|invert[a-z]*|flip(s|ped)?|opposite|backwards?|upside|topsy|contrary|other way|vice versa|mirror(ed)?|shuffled|mixed up|jumbled|muddled|forg(ed|ery)|fakes?|faked|hoax|bogus|counterfeit|tamper[a-z]*|misprint|mis(read|heard|spoke|quoted|labell?ed|placed|reported|took)|correction|corrected|corrects|retract[a-z]*|withdr[a-z]+|recant[a-z]*|takes? (it |that )?back|took (it |that )?back|ignored?|disregard[a-z]*|scratch that|should (be|say|read|have)|meant|means?|language|left out|crossed out|erased|void|invalid|does not count|no longer <w>|any more|anymore|impersonat[a-z]+|nonsense|rubbish|joking|sarcas[a-z]+|curse[d]?|spell|potion|hypnoti[a-z]+|drunk|insane|mad|delu[a-z]+|exception|special rule|different rules?'
          refuse: it may change what the rest of the story means
        - {match: '(chang(e|es|ed)|moved|replaced|wrong|mistake|error|typo|really|actually|instead|except|unless|but|however|although|though|(<be>|did|does|do|has|have|had|may|might|need) (not|never)|no)', given: '_signs?|_prize|_culprits?|_did|_verb|_thing|_ladys?|_tigers?|guilty|innocent', unless: '^[^|]*(does|do|did|can|could) not (know|tell|see|remember)', refuse: it may change what the rest of the story means}
        - {match: '(<m>|_cast)( ,)? (and|or) (<its>) <own>|(<its>) <own>( ,| and| or) (<m>|_cast)', unless: '(on|in|of|at|to|from|by|for|with) (<its>) <own> (,|and) (<m>|_cast)|(<m>|_cast)( ,)? and (<its>) <own> (is|was|has|<verbs>|knows|knew)', not_when: [days, statements], refuse: it may change who is in the story}
        - {match: '<n> other|(the|a) <ord> (_box|suspect|person|man|woman|runner|child)|under suspicion|(is|was) (also )?(a suspect|suspected)|(may|might|could)( <w>)? have|(may|might|could) be (that|someone|nobody|anyone)', unless: '<m>', when: [whodunit, race, deed_and_roles], refuse: it may change who is in the story}
        - {match: '<cap> (is|was) (also (there|here|present)|(there|here|present) (too|as well))', when: [counts_cast, whodunit, culprits, race], refuse: it may change who is in the story}
        - {match: '^<cap> <common> <its>', unless: '^(<sleuth>)', when: only_facts, refuse: it may change who is in the story}
        - {match: '(others?|else|more|many)( <w>){0,2} (may|might|could|suspects|_boxs)', when: only_facts, refuse: it may change who is in the story}
        - {match: 'wants?|prefers?|hopes?|wishes|sworn|avoid|seeks|hunts?|hunting|rather|looking for', given: '_tigers?|_prize|not|beast|animal', unless: '(wants?|prefers?|hopes?|wishes|seeks|looking for)( to <common>| for)?( <a>)? (_lady|_prize)', when: choice, not_when: [whodunit, culprits, race, days, knights, spies], refuse: it may change which one should be chosen}
        - {match: '(confirms?|confirmed|vouch(es|ed) for|disputes|disputed|denies|denied) (it|this|that)', when: late, refuse: 'it may be a speech, in words that no rule reads'}
        - {match: '(with|brought|and|by|accompanied by) (a|an|their|his|her) (<common> )?(stranger|son|daughter|child|friend|companion|wife|husband|brother|sister|servant|guide|chief|man|woman|boy|girl|visitor|guest)', when: counts_cast, refuse: it may change who is in the story}
        - {match: '(no|any) rules?|birthday|holidays?|(?-i:[A-Z][a-z]+) moon', when: days, refuse: it may change what the rest of the story means}
        # An unnamed crowd is known only by its count, so its story may tell little else.
        - {match: 'and|or|with|some|over (<n>|a)|up to|about|around <n>|dozen|hundred|score|couples?|pairs?|twenty <n>|thirty|chairs|seats|<some_people>', when: crowd, unless: '^(and|there are|there is|,|\||~| )*$', not_when: [days, caskets, doors], refuse: it may change who is in the crowd}
        - {match: '(from|on) the (right|left|back|bottom)|right to left|counting', given: 'number(ed|ing|s)?|count(ed|ing)?|order(ed)?', refuse: it may change which one is meant}
        - {match: '(another|a <ord>|one more|extra|additional|also|too|as well|join(s|ed)|plus|else|other|outsider|neither|none|nobody)', given: '_boxs?|_culprits?|_did|_verb|_prize|suspects?|<m> .* <cap>|<cap> .* <m>|person|someone|somebody', unless: 'each other|one another|the other <n>', refuse: it may change who is in the story}
        - {match: '(<several>|both|some|several|many|all|each|every|any|more|most|pair|couple|second|another|(may|might|could) (not|be|have|hold|contain|hide)|perhaps|maybe|possibl[ey])', given: '_prize|_did|_verb|_culprits?|guilty', unless: '<several> ((<own> )?_boxs|_cast)', when: [caskets, whodunit, deed_and_roles], refuse: it may change how many there are}
        - {match: '(<several>|both|some|several|pair|couple) of (them|these|those|us|the)|(_did|_verb|acted|worked|it) together|accomplices?|helpers?|help from|alone|partners?|conspir[a-z]+|in league|team(ed)? up|between them', unless: 'all <several> of', when: [whodunit, deed_and_roles], refuse: it may change how many did it}
        - {match: '_top|_bottom|wins|(smallest|fewest|least|slowest|last)|level|twins|triplets|start(ing)? (with|from)|begin(ning)? (with|from)|ascending|increasing|descending|decreasing|against|tie[ds]?|dead heat|shared?|joint(ly)?|equal|same (time|place|age|height|score)|disqualif[a-z]+|dropped out|did not finish|lowest|loser|booby|lines? up|lined up|from <common> to <common>', when: race, refuse: it may change how the places are given}
        - {match: '(next|following|previous|another|different|consecutive|successive|<several>) (day|days|morning|mornings|week)|day (after|before|later)|yesterday|tomorrow|midnight|<day>|weekends?|weekdays?', unless: '^one (day|morning)', when: days, refuse: all that is said must be said on one day}
        - {match: '(^|\| )(then |and )?<cap>( <cap>)? (just |only |merely )?(<verbs>|sat|stood|slept|came|kept|(is|was) (also|there|here|present|silent|with|asleep))|(and|with|by|,) <name>(?<end> [,|]|$| <verbs>| is| was)|(a|an|the) <own> (one|man|woman|boy|girl|person)|^(a|the) <noun> (<verbs>|stood|sat)$', unless: '^(<sleuth>) <cap>', when: [counts_cast, whodunit, culprits, race], not_when: [cast_stated, statements, days], refuse: 'it may bring in one more of the cast, which the story neither lists nor counts'}
        - {match: '[^ ]*[\xCE-\xED][^ ]*', refuse: it is not in English}

    - step: overturning
      when: days
      rules:
        - {match: 'days?|nights?|dawn|morning|sleeps?|slept|wakes?|woke|returns?|returned|back|arrives?|arrived', when: late, refuse: all that is said must be said on one day}
    - step: overturning
      when: crowd
      not_when: [days, caskets, doors]
      rules:
        - {match: 'goes|go|went|leaves?|left|turns?|turned|moves?|moved|joins?|joined|arrives?|arrived|comes?|came', when: late, refuse: it may change who is in the crowd}

    # A clause with one of these is set aside only if the reply is settled without it.
    - step: bearing
      rules:
        - {match: '<m>|_mixed|one of each|_prize|_did|_did_not|(<ord>|last) (_box|one|speaker|person)|speakers?|alibi|ruled out|cleared|_verb|_culprits?|_ladys?|_tigers?|_top|_bottom|guilty|innocent|empty'}
        - {match: '<day>', when: [days, timetable, dated]}
        - {match: 'not|no|never|none|nobody|neither|only|exactly|least|most|more|fewer|less|same|different|alike|both|either|twins?|odd|even|majority|minority|half', given: '<m>|_cast|_boxs?|_signs?|he|she|they|them|his|her|their|one|<several>|each|everyone'}
        # A count of some of the suspects may be how many did it, whatever it calls the deed.
        - {match: '(<n>|half|most|some|several|all but <n>) (out )?of (them|us|((the|these|those) )?(<n>|_cast|(<own> )?(_boxs|<plural>)))', when: [whodunit, culprits, deed_and_roles]}
        - {match: '<role>', when: [knights, spies]}
        # Scenery matters only to a reply that is not settled, so these can be many.
        - {match: 'both (<groups>|<kins>|kinds|types|sorts)|same|differ(s|ed)?|converse|likewise|pair|duo|trio|solo|<n> (man|person)|alibi|throughout'}
        - {match: 'each|apiece|different|distinct|unique|per', given: 'one|<several>|<kins>|<kin>', when: spies}
        - {match: 'won|winner|last|ahead|behind|beat|<ord>', when: race}
