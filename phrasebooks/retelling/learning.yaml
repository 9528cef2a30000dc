# How a story's own words are learnt: its roles, its boxes and prize, its deed and its cast. They then choose its scene.
version: 1

retelling:
  fragments:
    always: '(always|only|invariably|consistently|unfailingly|habitually)'
    ever: '( (all the time|every( single)? time|at all times|always|about everything|without fail|no matter what|for the round))?'
    utter: '(tells?|speaks?|says?|makes?|utters?|reports?|gives?|answers?( with)?|states?)'
    truths: '(the truth|truths?|true( things| words| answers| _signs| ones)?|a true (thing|word|answer|one|_sign)|truly|truthfully|honestly)'
    untruths: '(lies|(a|a single) lie|falsehoods|a falsehood|false( things| words| answers| _signs| ones)?|a false (thing|word|answer|one|_sign)|falsely|untruths|fibs)'
    never: '(never|(can|could|do|does|will) (not|never)( ever)?|(is|are) (unable|not able|not allowed) to)'
    has_to: '((must|will|has to|have to|can) )?'
    fibs: '(lies?|fibs?)'
    upright: '(honest|truthful|right|correct)'
    crooked: '(dishonest|untruthful|wrong|lying|deceitful)'
    by_turns: 'true [,/] false [,/] true( [,/] false)?( \.)* or false [,/] true [,/] false( [,/] true)?( \.)*'
    any_start: 'starting with either|in (any|either) order|(in which )?the order is not known|(their|the|his|her) first _sign (may|can|could) be either( true or false)?|(i \. e \. )?<by_turns>|(you|one) never knows? which'
    honesty: '(_truthful|_lying)'
    role: '(_knights?|_knaves?|_spys?)'
    plain_knight: '(truth tellers?|truthers?|honest|truthful)'
    plain_knave: '(liars?|dishonest)'
    folk: '(people|persons?|men|folk|ones?|family|tribe|clan|type|kind|_boxs?)'
    that_is: '(, who|who|, which|which|that|, and|, whose)'
    who_then: '(,|;|:|-|\||~|and|but|while|whereas|where|that|then|\(|\))'
    culprit: 'culprit|criminal|offender|perpetrator|guilty (party|one|person)|thief|murderer|murderess|killer|robber|burglar|saboteur|impostor|imposter|traitor|vandal|arsonist|poisoner|forger|prankster|cheater'
    culprits: 'culprits|criminals|offenders|perpetrators|thieves|murderers|killers|robbers|burglars|saboteurs|impostors|traitors|vandals|accomplices'
    inside: '(in|inside|under|underneath|beneath|behind)'
    hidden: '(hidden|hiding|concealed|kept|buried|located|placed|sealed|locked|stored|found|asleep|sleeping|waiting)'
    holds: '(has|have|had|holds?|held|contains?|contained|hides?|hid|conceals?|leads? to)'
    stuff: '<own>( <common>)?'
    # A verb and its object.
    deed: '(<common>|left)( (<its>|it|him|her|them|some|all|straight|to|of|on|in|at|from|into|off|out|up|down|over|back|''s))*( <own>( (<its>|to|of|on|in|at|from|into|off|out|up|down|over|back|''s|wrong))*){0,4}'
    unit: 'minutes|seconds|hours|days|weeks|months|years|points|pts|marks|times|kinds|types|sorts|races|tribes|clans|families|groups|classes|parties|professions|roles|things|words|questions|answers|lies|facts|clues|rules|dollars|miles|cases|ways|options|parts|chances|tries|guesses|drinks|medals|places|positions|lives|steps|species|categories|factions'
    listed: '(<name>|<m>)'
    ranking: '(won|wins?|winner|champion|beat|ahead of|behind|faster|slower|taller|shorter|older|younger|heavier|lighter|tallest|shortest|oldest|youngest|heaviest|lightest|fastest|slowest|higher|lower|better than|worse than|(finish|finished|came|come|placed|ranked|got|was|am|is|be)( not)?( in| the)? (<ord>|last|above|below|before|after))'

  steps:
    - step: tidy
      rules:
        - {match: '(\. \. \.|[.!])( [.!])*$', as: ''}
        - {match: '^(?-i:A) (?<next><common>|_[^ ]+|liar|truth)', as: a $next, when: narration, unless: '^a <verbs>|^a (stole|broke|took|ate|won|came|got|beat)'}
        - {match: '^(?-i:A) (?<next>(<own>|liar|truth teller) (is|was|would|could|can|always|never|lies|tells|says|did|has))', as: a $next}
        - {match: '(?<noun><own>) i', as: $noun I, given: '(<container>|pod|_sign|statement) i'}
        - {match: '&', as: and}
        - {match: '(?<word>(statement|sentence|inscription)s?)', learn: {sign: $word}}
        - {match: '(<its>|<several>|these|those|each|every|both|no|which|true|false|following|''s|<ord>)( <common>)? (?<word><sign>|<signs>)', given: 'true|false|truth|truthful|untrue|correct|right|lie|lies|lying', learn: {sign: $word}}
        - {match: 'one( <common>)? (?<word><sign>)', given: 'true|false|truth|truthful|untrue|correct|right|lie|lies|lying', learn: {sign: $word}}
        - {match: '^its (?<rest>(not |either |in )?<own>)', as: it is $rest, when: speech}
        - {match: '\( s \)|/ are', as: ''}
        - {match: '^(?<word><sign>|<signs>) ([0-9]+|<letter>)', learn: {sign: $word}}
        - {match: '(?<word><culprit>|<culprits>)', learn: {culprit: $word}}
        - {match: '(?<word>knights?)', learn: {knight: $word}}
        - {match: '(?<word>knaves?)', learn: {knave: $word}}
        - {match: '(i|me|my|myself|we|us|our)', when: speech, learn: {first_person: 'yes'}}
        - {match: '(?<word>spy|spies|normals?|jokers?|alternators?)', given: 'knights?|knaves?|truth|lies?|liars?', when: narration, learn: {spy: $word}}
        - {match: '<day>', given: 'lies?|lied|lying|truth|true|false|honest|truthful', unless: '"', when: narration, learn: {timetable: 'yes'}}

    # ---- Roles. What is said of telling the truth and lying becomes one word first.
    - step: roles
      when: narration
      rules:
        - match: '(<always> )?(alternates?|switch(es)?|alternating) between (telling )?(the )?(truths?|true|lies?|lying|false)( _signs)? and (telling )?(the )?(truths?|true|lies?|lying|false)( _signs)?|alternately (<utter> )?(<truths>|lies?) and (<utter> )?(<truths>|lies?)|<utter> (alternate(ly)?|alternating) (true and false|false and true|truths and lies)( _signs)?|<utter> (<truths>|lies?) and (<truths>|lies?) (alternately|in turn|by turns)|alternates?|''s _signs (go|run|are) <by_turns>'
          as: _alternating
        - {match: '_alternating( ,)? (<any_start>|\( <any_start> \))', as: _alternating, again: true}
        - match: '((can|may|might|could|will) )?(sometimes|randomly|either) (<utter> <truths>|<fibs>)( ,)? (and|or|but) (sometimes |other times )?(<utter> <truths>|<fibs>)( at random| randomly)?|(can|may|might|could) (<utter> <truths>|lie)( ,)? (and|or) (<utter> <truths>|lie)( at will| at random| as (he|she|they) (likes?|pleases?))?|(can|may|might|could) (do|say|go|be) (either( way| one)?|both|the two|anything( at all)?|what(ever)? (he or she|he|she|they|it) (likes?|wants?|pleases?|chooses?))|(do|does|say|says) (as|what|whatever) (he|she|they) (likes?|wants?|pleases?)|(do|does) (a bit of )?both|sometimes one , sometimes the other|(answers?|speaks?) (randomly|at random)|unconstrained|sometimes lies?'
          as: _free
        - match: '<has_to>(<always> )?<utter> (<always> |nothing but )?<truths><ever>|<never> (<fibs>|<utter> <untruths>)|(is|are) <always> <upright>|(is|are) (honest|truthful) (every( single)? time|all the time)|always <upright>|((is|are) )?never (dishonest|wrong)|every _sign is true'
          as: _truthful
        - match: '<never> _truthful|<never> <utter> <truths>|<has_to>(<always> )?(<utter> (<always> |nothing but )?<untruths>|<fibs>)<ever>( about something)?|(is|are) <always> <crooked>|always <crooked>|((is|are) )?never (honest|truthful|right)|every _sign is false'
          as: _lying
          unless: '(what|treasure|<own>) lies (behind|in|under|inside|beyond)'
        - {match: '(?<first>_truthful [^|]* _knaves?( ,)?( who)?) (_lying|only false ones|utters nothing else|never do(es)?)', as: $first _lying}
        - {match: '(?<first>_truthful [^|]*) who always does', as: $first who _lying}
        - {match: '\( (truthful|honest) \)', as: ( _truthful )}
        - {match: '\( (lying|dishonest) \)', as: ( _lying )}
    - step: roles
      when: narration
      not_when: [question, timetable]
      rules:
        - {match: '_knights? _boxs?', as: _knights}
        # "A sound robot tells the truth; a faulty one lies."
        - match: '((a|an|the|every|each|all) )?(?<a><own>) <own> _truthful (;|,|, and|and|, but|but|, while|while) ((a|an|the|every|each|all) )?(?<b><own>) (ones?|<own>) _lying'
          given: '^(a |an |the |every |each |all )?<own> <own> _truthful'
          as: '~'
          learn: {knight: $a, knave: $b, knight_described: 'yes', knave_described: 'yes'}
        - {match: '(whoever|anyone who|the (one|person) who) (holds|has|picks|draws|gets|is) (the|a) (?<role><role>)( card)?', as: the $role}
        - {match: '(the |a |an )?(?<role><own>) <folk> (?<how>(<that_is> )?(<honesty>|_free|_alternating))', as: a $role $how, unless: '_culprits?|guilty|innocent'}
        - {match: '(?<edge>^|<who_then> )(the |all |a |an |every |each )?(_knights?|(?<plain><plain_knight>)( <folk>)?)( [=:-])? _truthful(?<end> <end>|$)', as: $edge ~ $end, again: true, learn: {knight_described: 'yes', plain_knight: $plain}}
        - {match: '(?<edge>^|<who_then> )(the |all |a |an |every |each )?(_knaves?|(?<plain><plain_knave>)( <folk>)?)( [=:-])? _lying(?<end> <end>|$)', as: $edge ~ $end, again: true, learn: {knave_described: 'yes', plain_knave: $plain}}
        - {match: '(?<edge>^|<who_then> )(the |all |a |an |every |each )?_spys?( [=:-])? _free(?<end> <end>|$)', as: $edge ~ $end, learn: {spy_described: 'yes'}}
        - {match: '(?<edge>^|<who_then> )(the |all |a |an |every |each )?_spys?( [=:-])? _alternating(?<end> <end>|$)', as: $edge ~ $end, learn: {alternating: 'yes'}}
        - {match: '(?<edge>^|<who_then> )((the |all )?(?<many><plural>)|(a|an|every|each) (?<one><own>))( [=:-])? _truthful(?<end> <end>|$)', as: $edge ~ $end, learn: {knight: $many$one, knight_described: 'yes'}}
        - {match: '(?<edge>^|<who_then> )((the |all )?(?<many><plural>)|(a|an|every|each) (?<one><own>))( [=:-])? _lying(?<end> <end>|$)', as: $edge ~ $end, learn: {knave: $many$one, knave_described: 'yes'}}
        - {match: '(?<edge>^|<who_then> )((the |all )?(?<many><plural>)|(a|an|every|each|the) (?<one><own>))( [=:-])? _free(?<end> <end>|$)', as: $edge ~ $end, learn: {spy: $many$one, spy_described: 'yes'}}
        - {match: '(?<edge>^|<who_then> )((the |all )?(?<many><plural>)|(a|an|every|each|the) (?<one><own>))( [=:-])? _alternating(?<end> <end>|$)', as: $edge ~ $end, learn: {spy: $many$one, alternating: 'yes'}}
        - {match: '(?<edge>^|<who_then> )the (?<a><own>) _truthful (?<joint>[,;]|(, )?(and|but|while|whereas)) the (?<b><own>) _lying(?<end> <end>|$)', as: $edge ~ $end, learn: {knight: $a, knave: $b, knight_described: 'yes', knave_described: 'yes'}}
        # With "who" or in brackets, the role stays for what else the sentence says of it.
        - {match: '(_knights?|(?<plain><plain_knight>))( <folk>)? ((<that_is>|,) _truthful|\( (who )?_truthful \))(?<end> <end>| or|$)', as: _knight $end, learn: {knight_described: 'yes', plain_knight: $plain}}
        - {match: '(_knaves?|(?<plain><plain_knave>))( <folk>)? ((<that_is>|,) _lying|\( (who )?_lying \))(?<end> <end>| or|$)', as: _knave $end, learn: {knave_described: 'yes', plain_knave: $plain}}
        - {match: '_spys? ((<that_is>|,) _free|\( (who )?_free \))(?<end> <end>| or| among|$)', as: _spy $end, learn: {spy_described: 'yes'}}
        - {match: '_spys? ((<that_is>|,) _alternating|\( (who )?_alternating \))(?<end> <end>| or|$)', as: _spy $end, learn: {alternating: 'yes'}}
        - {match: '(?<lead>^|(<who_then>|<a>|<be>|either|or|of|by|live) )(?<role><own>) (<that_is> _truthful|\( (who )?_truthful \))(?<end> <end>| or|$)', as: $lead _knight $end, learn: {knight: $role, knight_described: 'yes'}}
        - {match: '(?<lead>^|(<who_then>|<a>|<be>|either|or|of|by|live) )(?<role><own>) (<that_is> _lying|\( (who )?_lying \))(?<end> <end>| or|$)', as: $lead _knave $end, learn: {knave: $role, knave_described: 'yes'}}
        - {match: '(?<lead>^|(<who_then>|<a>|<be>|either|or|of|by|live) )(?<role><own>) (<that_is> _free|\( (who )?_free \))(?<end> <end>| or|$)', as: $lead _spy $end, learn: {spy: $role, spy_described: 'yes'}}
        - {match: '(?<lead>^|(<who_then>|<a>|<be>|either|or|of|by|live) )(?<role><own>) (<that_is> _alternating|\( (who )?_alternating \))(?<end> <end>| or|$)', as: $lead _spy $end, learn: {spy: $role, alternating: 'yes'}}
        # Habits with no word for them.
        - match: '(either )?(_truthful( ,)? or (else )?_lying|_lying( ,)? or (else )?_truthful)|(speak|tell)s? either only the truth or only lies'
          given: 'each|every|everyone|everybody|all|they|people|inhabitants|natives'
          as: _has_habit
          learn: {habits: 'yes'}
        - match: 'some( of (them|whom|the <w>)| <common>)? <honesty>( ,)? (and |while |but |; )?(the )?(others|rest|some) <honesty>'
          given: '_truthful .* _lying|_lying .* _truthful'
          as: '~'
          learn: {habits: 'yes'}
        - {match: '(habitual )?(?<a><plain_knight>)( <folk>)?( ,)? (or|and) (a |an )?(habitual )?(?<b><plain_knave>|_knaves?)', as: _knight or _knave, learn: {plain_knight: $a, habits: 'yes'}, unless: 'one is'}
        - {match: '(?<b><plain_knave>)( ,)? (or|and) (a |an )?(?<a><plain_knight>|_knights?)', as: _knave or _knight, learn: {habits: 'yes'}, unless: 'one is'}
    - step: roles
      rules:
        - {match: '(?<word><plain_knight>)', unless: '(is|are|was|were|being) (not )?(honest|truthful)', learn: {plain_knight: $word}}
        - {match: 'liars?', learn: {plain_knave: liar}}

    # ---- Boxes, and what is in them
    - step: things
      rules:
        - {match: '(?<inside><inside>) (exactly |only |just )?one (of|from) (the |these |those |his |her )?(<n> )?(<common> )?(?<noun><plural>)', when: narration, learn: {box: $noun}, not_when: box}
        - {match: '<inside> (exactly |only |just )?one (of|from)|(one|which) (_box |of the (<n> )?_boxs )?(contains|holds|hides|conceals) <a>', when: narration, learn: {hiding: 'yes'}}
        - match: '(<holds>|is|there is|be) either (<a> )?(?<a><stuff>) or (<a> )?(?<b><stuff>)(?<end> <end>|$)'
          given: '(each|every)( of the( <n>)?)? (_boxs?|one|of them)'
          when: narration
          learn: {lady: $a, tiger: $b}
          not_when: [knight, knave]
        - match: '(<holds>|is|there is|be) (<a> )?(?<a><own>) or (<a> )?(?<b><own>)(?<end> <end>|$)'
          given: '<inside> (each|every)( of the( <n>)?)? (_boxs?|one|of them)|(each|every)( of the( <n>)?)? (_boxs?|one|of them)( of the <w>)? <holds>'
          when: narration
          learn: {lady: $a, tiger: $b}
          not_when: [knight, knave]
        - {match: 'won|winner|champion|first place|(got|came|finished) (first|last)|tallest|oldest|shortest|youngest|fastest|heaviest|(finishing|what) order', when: [speech, question], learn: {ranks: 'yes'}}
        - {match: '(?<word>tigers?)', when: speech, not_when: [knight, knave], learn: {tiger: $word, lady: lady}, given: 'lady|ladies'}
    - step: deeds
      when: [things, hiding, on_thing]
      not_when: [tiger, knight_described, knave_described]
      rules:
        - {match: '(^|(and|or|if|then|that|but|,) )(the |a |an |my |your |her |his )?(?<prize><stuff>) (is|are|lies) (not |neither |either )?(<hidden> )?(<inside>|here)', when: speech, learn: {prize: $prize}}
        - {match: '<holds>( not)? (the|no|a|an) (?<prize><stuff>)(?<end> <end>| or| if| inside| in it|$)', when: speech, given: '<m>|_box|this|^i', learn: {prize: $prize}}
        - {match: 'there (is|are) (a |an |no )?(?<prize><stuff>) <inside>', when: speech, learn: {prize: $prize}}
        - match: '(where (is|are|was|were)|locate|<inside> which _box (is|are|was|were|will you find)|which (_box|one|of the( <n>)? _boxs) (<holds>|is|are)|where) (the |her |his |my )?(?<prize><stuff>)( (is|are))?( <hidden>| <inside>)*(?<end> <end>| if|$)'
          unless: 'which (_box|one) (is|are) the <stuff> \?'
          when: question
          learn: {prize: $prize}
        - match: '(the|a|an|his|her) (<common> )??(?<prize><own>)( (is|are|was|were|has been|lies))?( to be)?( <hidden>)? <inside> (exactly |only |just )?one (of|from)'
          when: narration
          learn: {prize: $prize}
    - step: deeds
      not_when: [tiger, hiding, on_thing, timetable, ranks, knight_described]
      rules:
        - {match: '(who|which( one| of them| _box)?) (is|was|must be) (?<word><common>)(?<end> [,?]| if|$)', when: question, learn: {trait: $word}}
        - {match: '(who|which( one| of them| _box)?) (is|was) the (?<word><common>)(?<end> [,?]| if|$)', when: question, not_when: [knight, knave, spy], learn: {culprit: $word}}
        - {match: '(who|which( one| of them| _box)?) (has|had) (the|a|an) (?<word><common>)(?<end> [,?]| if|$)', when: question, learn: {had: $word}}
        - {match: '(the )?one who (can |could )?(?<deed><deed>|did (a|the)( <common>)+) (is|was)$', when: question, learn: {asked_deed: $deed}}
        - {match: '(one|who)( <w>){0,12}? (can|could) <common>', unless: 'can (<w> )?(tell|say|determine|work|figure|solve|find)', when: narration, learn: {able: 'yes'}}
        - {match: '(exactly|only|just) (one|1)', unless: 'true|false|truth|lie|lies|lied|lying|_truthful|_lying|right|wrong|correct', when: narration, learn: {only_one: 'yes'}}
        - {match: '(?<who>who|which (one|_box|of (them|the (<n> )?<w>)|<noun>|<n>))( really| actually)? (has |had )?(?<deed><deed>)(?<end> [,?]| if| given|$)', given: '(^|[,:] |but |so |then |out |know |determine |tell )(who|which)', unless: 'who (won|wins|came|finished|placed|got|ranked|belongs|comes|holds|lives)|which <noun> (does|did|should|is|was|will)', when: question, learn: {asked_deed: $deed}}
        - {match: '(who|which (one|of them|<noun>)) (can|could) (?<deed><deed>)(?<end> [,?]| if|$)', when: question, learn: {asked_deed: $deed, able: 'yes'}}
        - match: 'one (of (them|us|whom|the (<n> )?(<common> )??<w>|(these |those )?<n>( <common>)?( <plural>)?)|<noun>)(( ,)? <listed>( , <listed>)*( ,)? (and |or )?<listed>( ,)?)? (has |had |must have )?(?<deed><deed>)(?<end> <end>|$)'
          unless: '_truthful|_lying|truth|true|false|lied|lying|right|correct(ly)?|one (day|morning|night|evening|afternoon) <common>'
          when: narration
          not_when: question
          learn: {deed: $deed}
        - {match: '(someone|somebody)( (in|from|among) (<w> ){1,3}?)? ?(has |had )?(?<deed><deed>)(?<end> <end>|$)', when: narration, not_when: question, learn: {loose_deed: $deed}}
        - {match: '(suspected|accused) of (?<deed>(?-i:[A-Z]+ING)( <idle>)*)(?<end> <end>|$)', when: narration, learn: {loose_deed: $deed}}
        - {match: '(the )?(one|person|<noun>) who (?<deed><deed>) (is|was|_lying|_truthful)', unless: 'who (won|came|finished|placed|got)', when: narration, learn: {loose_deed: $deed}}

    # ---- The cast
    - step: cast
      rules:
        - {match: '(?<n><several>) (of (the|its|his|her|their) <plural>)', when: narration, learn: {some_of: $n}}
        - {match: '(?<n><several>)(?<words>( <own>){0,2}? (<unit>))', as: _so_many $n $words, when: narration}
        - {match: '(?<lead>(_so_many|other|remaining|first|last|top|bottom|least|most|than|exactly|only|section|example|exercise|ages|page|<heading>) )?(?<n><several>)(?<words>( <own>){0,2}? (<plural>|_boxs))', as: $lead _count $n $words, when: narration}
        - {match: '(?<lead>_so_many|other|remaining|first|last|top|bottom|least|most|than|section|example|exercise|ages|page|<heading>) _count', as: $lead}
        - {match: '_count (?<rest><several> (<own> )?(<plural>|_boxs) (<be> (not )?(lying|fibbing|telling|true|false|right|wrong|guilty|innocent|empty|<role>)|_lying|_truthful|lied|told))', as: $rest}
        - {match: '_count (?<n><several>)( <own>){0,2}? (?<noun><plural>|_boxs)', as: $n $noun, learn: {count: $n $noun}}
        - {match: '_so_many', as: ''}
        - {match: '(?<n><several>) of us', when: narration, unless: '_truthful|_lying|lied|lying|truth', learn: {count: $n _boxs}}
        - {match: '(?<a><listed>)(?<more>( , <listed>)*)( ,)? (and|or) (?<z><listed>)', when: narration, learn: {list: '$a $more , $z'}}
        - {match: '(?<all><listed>( , <listed>){2,})', when: narration, unless: '<listed>( ,)? (and|or) <listed>', learn: {list: $all}}
        - {match: '(^|(,|and|or|nor|if|then|that|but|both|either|neither|so) )(?<name><name>) (is|are|was|were|and|or|nor|did|does|has|had|will|can|could|would|lies|lied|tells|told|always|never|_verb|won|came|finished|beat|placed|got|''s)', when: speech, again: false, learn: {spoken_of: $name}}
        - {match: '(it (is|was)( not| either| neither)?|and|or|nor|of|than|beat|behind|before|after|as|by|from|above|below|with) (?<name><name>)(?<end> [,;]| and| or| nor| are| is| who|$)', when: speech, learn: {spoken_of: $name}}
        - {match: '^((?<name><cap>)( the <own>)?|(my|the|a|an|our) (<common> )?(?<noun><common>)) (only )?(<honesty>|is|has)', when: lone, learn: {lone_speaker: $name$noun}}
        - {match: 'we|us|our|them|they|everyone|everybody|someone|somebody|anyone|nobody|none|no one|others?|else|rest|all|each|every|there (is|are)', when: speech, learn: {counts_cast: 'yes'}}
        - {match: 'how many|number of', when: question, learn: {counts_cast: 'yes'}}
        - {match: '(one |an? |the )?(?<a><m>|<common>)( _box| one)?( , (one |an? |the )?(?<b><m>|<common>)( _box| one)?)?( , (one |an? |the )?(?<c><m>|<common>)( _box| one)?)?( ,)? and (one |an? |the )?(?<z><m>|<common>)( _box| one)?(?<end> <end>|$)', given: '(<m>( _box| one)?( ,)? and|<m>( _box| one)? , |and (one |an? |the )?<m>)', unless: '<m> (is|are|was|says)', when: narration, not_when: names, learn: {list: '$a , $b , $c , $z'}}
        - {match: 'the (?<name><common>) (_box|one)', when: speech, not_when: [names, items, circle, queue], unless: 'the (<common>) (_box|one) (on|to|in|with)', learn: {spoken_of: $name}}
        - {match: 'this (_box|one)|here', when: speech, learn: {items_are_boxes: 'yes'}}
        - {match: '(two|2) (_signs|things)|one (true|correct|right)( _sign)?( <w>)? and one (false|wrong|incorrect)|half right|one( of each <w> ''s _signs| half)? (is|was) true and (one|the other)( half)? (is|was) false', given: 'each|every|their', when: narration, learn: {two_each: 'yes'}}
        - {match: '(circle|ring|(round|circular) table|(a)?round (a|the) table)', when: narration, learn: {circle: 'yes'}}
        - {match: '(queue|line|single file)', when: narration, learn: {queue: 'yes'}}

    # ---- The scene. The first rule that fits all the speeches and questions together decides.
    - step: scene
      rules:
        - match: 'what (single |one )?(yes( (or|/))? no )?questions? (should|can|could|would|do|must|will)|what (should|can|could|would|do|must) (you|he|she|i|we|the <w>) (ask|say)|how (can|could|do|would) (you|he|she|i) (find|tell|determine|know)'
          refuse: this asks what to ask or say, which is out of scope
        - {match: '(i|he|she|we|<m>) (do|does|did|can|could) not (know|tell|deduce|work out)( (what|which|who|whether|if|my|the) [^|]*| either)?( \||$)|now i know', refuse: 'this turns on what someone can deduce, which is out of scope'}
        - {match: 'how (old|much|far|long|fast)|[0-9]+ or (more|fewer|less)|(more|fewer|less) than [0-9]{2,}|at least [0-9]{2,}', refuse: 'this is a problem of arithmetic, which is out of scope'}
        - {match: '.*', not_when: speech, refuse: 'cannot find anyone who speaks in this story, or a list of statements'}
        - {match: '<day>|yesterday|tomorrow', given: '(what|which) day|day of the week|today|yesterday|tomorrow', not_when: [knight, knave], as: days}
        - {match: '.*', when: spy, as: spies}
        - {match: '_verb|_culprits?|guilty|innocent|did it', when: [knight, knave], refuse: 'this story has both roles and a culprit, and no scene has both'}
        - {match: '.*', when: [knight, knave], as: knights}
        - {match: '.*', when: tiger, as: doors}
        - {match: '_prizes?|(it|he|she|they) (is|are)( not)? (<inside>|here)|empty', when: [prize, hiding, things], unless: '_culprits?|guilty|innocent', as: caskets}
        - {match: '<ranking>', unless: '_verb|_culprits?|guilty|innocent|did it|_signs? (<n>|<m>|\()|<ord> (<n> )?_signs?', as: race}
        - {match: '_verb|_culprits?|guilty|innocent|did it|do it|it (was|is)( not| either| neither)? (<m>|<cap>|me|i|the <m>)', when: several, as: culprits}
        - {match: '_verb|_trait', when: [able, trait], not_when: only_one, as: culprits}
        - {match: '_verb|_trait|_had|_culprits?|guilty|innocent|did it|do it|it (was|is)( not| either| neither)? (<m>|<cap>|me|i|the <m>)', as: whodunit}
        - {match: '_signs?|<m> (is|are)( not)? (true|false)', unless: 'liars?|truth tellers?', when: [items, things], not_when: habits, as: statements}
        - {match: '_signs?', unless: 'liars?|truth tellers?|<cap>|@[a-z]{2,}|i|we|us', not_when: habits, as: statements}
        - {match: 'liars?|truth|truthful|honest|lies?|lied|lying|fibbing|_knights?|_knaves?', as: knights}
        - {match: '.*', refuse: 'cannot tell what this story leaves unknown: roles, a culprit, a prize, a day or an order'}

    # Whether more than one may have done it must be known before the scene is chosen.
    - step: cast
      when: narration
      rules:
        - {match: '_culprits|any number|one or more|more than one|at least one( of them)? (is|was)( guilty| involved|$)|who (is|was) guilty and who|guilty or innocent|which <several>|<several> (of [^,;]* )?((<be>) (guilty|involved|in on)|_verb|did it)', learn: {several: 'yes'}}
