# How a story's own words are learnt: its roles, its boxes and prize, its deed and its cast. They then choose its scene.
version: 1

retelling:
  fragments:
    always: '(always|only|invariably|consistently|unfailingly|habitually)'
    ever: '( (all the time|every( single)? time( they (speak|open their mouths))?|at all times|always|about (everything|it|the (result|race))|without fail|all day|in (his|her|their) (life|lives)|no matter what|for the round|whenever they (speak|open their mouths)))?'
    utter: '((tells?|speaks?|says?|makes?|utters?|reports?|gives?|outputs?|states?|answers?( with| (every|any) question| (all )?questions)?)( (you|him|her|them))?)'
    truths: '(the truth|truths?|true( things| words| answers| _signs| ones)?|a true (thing|word|answer|one|_sign)|truly|truthfully|honestly|correctly|what is (so|true))'
    untruths: '(lies|((a|a single) )?lie|falsehoods?|a falsehood|untruth|wrongly|incorrectly|false( things| words| answers| _signs| ones)?|a false (thing|word|answer|one|_sign)|falsely|untruths|fibs|what is (false|not (so|true)))'
    never: '(never|(can|could|do|does|will) (not|never)( ever)?|(is|are) (unable|not able|not allowed) to)'
    has_to: '((must|will|has to|have to|can) )?'
    fibs: '(lies?|fibs?)'
    upright: '(honest|truthful|right|correct)'
    crooked: '(dishonest|untruthful|wrong|lying|deceitful|mendacious|fibbing)'
    by_turns: 'true [,/] false [,/] true( [,/] false)?( \.)* or false [,/] true [,/] false( [,/] true)?( \.)*'
    any_start: '((he|she|they) )?(may|can) (start|begin) with either|the first (may|can|could) be either|(starting|beginning) with either( one)?|so that of any two _signs( in a row)? one is true and the other( is)? false|in (any|either) order|(in which )?the order is not known|(their|the|his|her) first _sign (may|can|could) be either( true or false)?|(i \. e \. )?<by_turns>|(you|one) (never|do not|does not) knows? which( comes first)?'
    honesty: '(_truthful|_lying)'
    not_all: '(most|some|many|few|no|not (all|every)|almost all|nearly all|half|<n>)( of)?( the)?'
    # The words in which a story says that someone may lie or not, and those of which it needs one.
    loosely: '(can|may|might|could|will|do|does|go|goes|be|is|are|says?|tells?|speaks?|spoke|makes?|answers?|the|truths?|true|false|lies?|_signs?|things|or( not)?|and|but|sometimes( (do |does )?not)?|other times|way|one|other|now|a bit of|as|it|he|she|they|him|her|them|at|free|to|comes into (his|her|their) heads?|,|just|well|-|<unbound>)'
    unbound: '(convenient|sometimes|either|both|anything|whatever|whichever|random(ly)?|suits?|suited|pleases?|likes?|chooses?|or not|some of each|now the one)'
    in_turns: '(makes?|tells?|speaks?|says?|gives?|whose|that|are|which|_signs?|things|the|truths?|true|false|lies?|and|in|strict(ly)?|always)'
    third: '(_spys?( ''s)?|(,|;|and) (<a> )?<own>( <common>)?|and (one|another|the third|the other))'
    nothing_else: '((never|can not) (do|does|did|tells?|told|says?) (anything else|otherwise)|(do|does|did|tells?|says?|utters?) nothing else|incapable of anything else|always (do|does|did)|must)'
    role: '(_knights?|_knaves?|_spys?)'
    plain_knight: '(truth tellers?|truthers?|honest|truthful)'
    plain_knave: '(liars?|dishonest)'
    folk: '(people|persons?|men|man|folk|ones?|<group>|type|kind|_boxs?|_role_nouns?)'
    that_is: '(, who|who|, which|which|that|, and|and|, whose|whose)'
    who_then: '(,|;|:|-|\||~|and|but|while|whereas|where|that|then|\(|\))'
    before_role: '(<who_then>|<a>|<be>|either|or|of|by|live|into|home to|only|has|have|meet|one)'
    culprit: 'culprit|criminal|offender|perpetrator|guilty (party|one|person)|thief|murderer|murderess|killer|robber|burglar|saboteur|impostor|imposter|vandal|arsonist|poisoner|forger|prankster|cheater|gunman|assassin|leaker'
    culprits: 'culprits|forgers|criminals|offenders|perpetrators|thieves|murderers|killers|robbers|burglars|saboteurs|impostors|vandals|cheaters|accomplices'
    inside: '(in|inside|under|underneath|beneath|behind|beyond)'
    hidden: '(hidden|hiding|concealed|kept|buried|located|placed|sealed|locked|stored|found|asleep|sleeping|waiting)'
    holds: '(has|have|had|holds?|held|contains?|contained|hides?|hid|conceals?|leads? to|ends? in)'
    stuff: '<own>( <common>)?'
    # A verb and its object.
    deed: '(<common>|left)( (<its>|it|him|her|them|some|all|last|answer|straight|to|of|on|in|at|from|into|off|out|up|down|over|back|''s|wrong))*( <own>( (<its>|to|of|on|in|at|from|into|off|out|up|down|over|back|''s|wrong))*){0,4}'
    unit: 'minutes|seconds|hours|days|weeks|months|years|points|pts|marks|times|kinds|types|sorts|races|tribes|clans|families|groups|classes|parties|professions|communities|houses|factions|sects|flavou?rs|colou?rs|roles|things|words|questions|answers|lies|facts|clues|rules|dollars|miles|cases|ways|options|parts|chances|tries|guesses|drinks|medals|places|positions|lives|steps|species|categories|models|breeds|varieties|orders|ranks'
    bound: '((exactly|only|just|at least|at most|no more than|not more than|no fewer than|more than|fewer than|less than) )'
    rule_start: '(<bound><n>|<n> of|<n> (_signs?|_boxs?)|all( of)?( the)?( <n>)?|none|both|neither|each|every|everyone|the (_culprit|guilty|innocent|_signs? on|_signs are|winner))'
    of_rank: '(knights|knaves|normals|spies)( are)?( said to be| considered)? of( the)? (highest|middle|lowest)( rank)?'
    listed: '(<name>|<m>)'
    ranking: '(won|wins?|winner|champion|beat|ahead of|behind|faster|slower|taller|shorter|older|younger|heavier|lighter|tallest|shortest|oldest|youngest|heaviest|lightest|fastest|slowest|higher|lower|better than|worse than|earns?|<m> <ord>|<cap> <ord>|(finish|finished|came|come|placed|ranked|got|was|am|is|be)( not)?( in| the)? (<ord>|last|above|below|before|after))'

  steps:
    # Beside "the priest never lies", "the thief always lies" names a role, and no crime.
    - step: survey
      rules:
        - match: '(<culprit>|<culprits>)( , who)? (always (lies?|does)|never tells? the truth)'
          given: '<common>( , who)? (always tells? the truth|never lies?)'
          unless: 'innocents?|guilty|others?|rest|else|honest|crew(mates)?'
          when: narration
          learn: {crime_is_role: 'yes'}

    - step: tidy
      rules:
        - {match: '^\.( \.)+$', as: _dots}
        - {match: '(\. \. \.|[.!])( [.!])*$', as: ''}
        - {match: '^(?-i:A) (?<next><common>|_[^ ]+|liar|truth)', as: a $next, when: narration, unless: '^a <verbs>|^a (stole|broke|took|ate|won|came|got|beat)'}
        - {match: '^(?-i:A) (?<next>(<own>|liar|truth teller) (is|was|would|could|can|always|never|lies|tells|says|did|has))', as: a $next}
        - {match: '(?<noun><own>) i', as: $noun I, given: '(<container>|pod|_sign|statement) i'}
        - {match: '&', as: and}
        - {match: '(?<title><title>) \.', as: $title}
        - {match: '(?<a>mr) and (?<b>mrs) (?<name><cap>)', as: $a $name and $b $name}
        - {match: '(?<name>(<honorific>|dame|xiao|lao) <cap>)', learn: {titled: $name}}
        - {match: '(?<when>today|tomorrow) ''s (?<day>(not )?<day>)', as: $when is $day}
        - {match: '^q \. [0-9]+( \.)?', as: ''}
        - {match: '^([0-9]+ \. )+[0-9]+ (?<next><cap>|_[a-z]+)|^\( [0-9]+ (points|marks) \)', when: narration, as: $next}
        - {match: 'not one of', as: none of, unless: '(<be>|am) not one of'}
        - {match: '(the )?(?-i:Knave|Jack|Queen|King) of (?<suit>hearts|clubs|diamonds|spades)', as: $suit}
        - {match: '(?<maker>bellini|cellini)', as: _$maker}
        - {match: '(?<is>is|are) (all )?fibs', as: $is false, when: narration}
        - {match: 'did (a|the)( <common>)? deed', as: did it}
        - {match: '(lie|lies|lay|lying) (?<where>(on|upon) (a|the) (table|floor|ground|desk|shelf|bed|grass))', as: RESTS $where}
        - {match: '(lies?|lay|lying) face (up|down)', as: RESTS}
        - {match: 'found lying (?<where>(in|on|by|beside|under) (a|the))', as: FOUND $where}
        - {match: '(?<sort>two (<groups>|types|kinds)) , <letter> and <letter> ,', given: '(type|tribe|clan|group) <letter> .* (type|tribe|clan|group) <letter>', when: narration, as: $sort}
        - {match: '(the (person|one|player) who|whoever|anyone who) (picks|draws|gets|holds) (the|a) truth card', when: narration, as: a truth teller}
        - {match: '(the (person|one|player) who|whoever|anyone who) (picks|draws|gets|holds) (the|a) lie card', when: narration, as: a liar}
        - {match: '(lies?|lay|lying) (?<how>in (pieces|ruins|bed|wait)|broken|dead|smashed|shattered|motionless)', as: RESTS $how, when: narration}
        - {match: '(?<what>home|left|lives?|lived|all) alone|alone (?<where>(in|at) (the|a) <common>)', as: $what $where, when: narration, unless: 'did|acted|done'}
        - {match: 'forged (?<what>cheques?|checks?|banknotes?|paintings?|passports?|signatures?)', as: $what, when: narration}
        - {match: '(?<a>the|his|her|a) will', as: $a WILL, unless: '(?-i:A) will'}
        - {match: 'answers? the (?<what>door|bell|phone|telephone)', as: OPENS the $what, when: narration}
        - {match: '(the )?way out', as: the EXIT, unless: 'which way out'}
        - {match: 'so called', as: ''}
        - {match: '(?<before><day> (,|and|to|-)) wed|wed (?<after>(,|and|to|-) <day>)', as: $before wednesday $after}
        - {match: '(?<before>friday (,|and|to|-)) sat', as: $before saturday}
        - {match: '(?<before>(friday|saturday) (,|and|to|-)) sun', as: $before sunday}
        - {match: '^((only|just) )?(1|one) in [0-9]+ (people|adults)( can)? (solves?|gets?) (this|it)( right)?$', as: CHALLENGE}
        - {match: '(?<one>^(exactly |only |just )?one) among', as: $one of, when: narration}
        - {match: 'one of two (?<word><groups>)', when: narration, learn: {role_group: $word}}
        - {match: '(greens?|purples?|blues?|reds?|browns?|yellows?)( <plural>)? (always tell the truth|always lie|never lie)', when: narration, learn: {role_group: colour}}
        - {match: '(well known|known|notorious|suspected|petty|hardened) (criminals|thieves|crooks)', as: SUSPECTS, when: narration}
        - {match: 'cheat(s|ed)? (on|in|at|during)', when: narration, learn: {no_object: 'yes'}}
        - {match: '^we (say|call)( that)? two (people|persons|inhabitants) (are )?of the same', as: people are of the same, when: narration}
        - {match: '^two (?<rest>(people|persons|inhabitants) are (said to be |called )?of the same)', as: $rest, when: narration}
        - {match: '(?<who>i|we|he|she) means? to', as: $who INTEND to}
        - {match: '(?<word>the|word|words) "', as: $word WORD, when: narration, unless: '(the|word|words) " (<be> (written|<verbs>)|<says>)|(with|bears?|has|are|were) the words "'}
        - {match: 'truth (?<what>tables?)', as: $what, when: narration}
        - {match: 'lie (?<what>detector)', as: $what, when: narration}
        - {match: 'truth (or|and) lies? game|true to form', as: GAME, when: narration}
        - {match: '^some( of the| of them)?( <w>)? always (tell|speak) the truth$', when: narration, learn: {some_truthful: 'yes'}}
        - {match: '^(the others|the rest|others|some( <w>)?) always (lie|tell lies)$', when: narration, learn: {rest_lying: 'yes'}}
        - {match: '^.* _answer', as: '', when: from_host}
        - {match: 'never lie', when: narration, learn: {never_lie: 'yes'}}
        - {match: '(?<word><own>) (<n>|<letter>) (is|are|was)( not| also)? (true|false)|(?<ranked><own>) (is|was) (true|false)', given: '(<ord>|last|next|previous|this) <own> (is|was) (true|false)|<own> (<n>|<letter>) (is|are)( not| also)? (true|false)', when: speech, unless: '<container>', not_when: things, learn: {sign: $word$ranked}}
        - {match: '(<several>|both|all|the) (?<word>lines|lids|displays|boards|posters|runes|messages|lights)( are| is| tell)', given: 'true|false|truth', when: narration, learn: {sign: $word}}
        - {match: '(next|previous|first|last) line is (true|false)', when: speech, learn: {sign: LINE}}
        - {match: 'one( of (them|whom|the <w>))? always', when: narration, learn: {always: 'yes'}}
        - {match: '^(and|but) (?<said>.+)', as: $said, when: speech, unless: '^and so'}
        - {match: '(?<word>(statement|sentence|inscription)s?)', learn: {sign: $word}}
        - {match: '(<its>|<several>|these|those|each|every|both|no|which|true|false|following|''s|<ord>)( <common>)? (?<word><sign>|<signs>)', given: 'true|false|truth|truthful|untrue|correct|right|wrong|lie|lies|lying', learn: {sign: $word}}
        - {match: 'one( <common>)? (?<word><sign>)', given: 'true|false|truth|truthful|untrue|correct|right|lie|lies|lying', learn: {sign: $word}}
        - {match: '^its (?<rest>(not |either |in )?<own>)', as: it is $rest, when: speech}
        - {match: '\( s \)|/ are', as: ''}
        - {match: '^(?<word><sign>|<signs>) ([0-9]+|<letter>)', learn: {sign: $word}}
        - {match: 'if [^,;]* (is|was|are) (guilty|innocent|telling the truth|lying)( ,)? (then|so)|(nobody|no one) (other than|but|except) .* (is|was) (guilty|involved)|^if .* (is|was) (guilty|innocent) ,', when: narration, not_when: [question, spoken], learn: {only_facts: 'yes'}}
        - match: '<of_rank> , <of_rank>( ,)? and <of_rank>'
          given: 'knaves( <w>){0,6} lowest'
          unless: '(knights|normals|spies)( (are|said|to|be|considered|of|the))* lowest|knights( (are|said|to|be|considered|of|the))* middle'
          when: narration
          as: _ranks
          learn: {ranked_roles: 'yes'}
        - {match: '(?<word><culprit>|<culprits>)', not_when: crime_is_role, learn: {culprit: $word}}
        - {match: 'thie(f|ves)|robbers?|burglars?', learn: {crime: theft}}
        - {match: 'thie(f|ves)|robbers?|burglars?|theft', learn: {theft: 'yes'}}
        - {match: 'murder(er|ess)s?|killers?', learn: {crime: murder}}
        - {match: 'arsonists?|vandals?', learn: {crime: damage}}
        - {match: 'forgers?|impost[eo]rs?', learn: {crime: fraud}}
        - {match: '(?<word>knights?)', learn: {knight: $word}}
        - {match: '(?<word>knaves?)', learn: {knave: $word}}
        - {match: '(i|me|my|myself|we|us|our)', when: speech, learn: {first_person: 'yes'}}
        - {match: '(?<word>spy|spies|normals?|jokers?|alternators?|commoners?)', given: 'knights?|knaves?|lies?|liars?|always|sometimes|either', when: narration, learn: {spy: $word}}
        - {match: '<day>', given: 'lies?|lied|lying|truth|true|false|honest|truthful', unless: '"', when: narration, learn: {timetable: 'yes'}}
        - {match: 'knights? (and|/) knaves?( (and|/) (spy|spies))? (?<what>questions?|puzzles?|problems?|riddles?|variant|island|set|collection|series|exercises?|chapter)', as: $what, when: narration}
        - {match: '^(is|was) there (any )?(?<what><common>)( buried| hidden)? (on (the|this) island|here) \?', when: question, learn: {treasure: $what}}
        - {match: 'two (?<word><groups>) (live|inhabit|share|dwell)', when: narration, learn: {role_group: $word}}

    # ---- Roles. What is said of telling the truth and lying becomes one word first.
    - step: roles
      when: narration
      rules:
        - {match: '(?<who><role>|<own>) , (you will (recall|remember)|as (you|we all|everyone) knows?|as (always|usual|ever)|of course|remember|naturally|however|on the other hand|i am sorry to say|alas) ,', as: $who, given: 'lie|lies|truth|true|false|falsehood'}
        - {match: '(?<how>always|never|only) (told|spoke|said|made)', as: $how tells}
        - {match: 'told lies', as: lied, unless: '(always|never|only) told'}
        - {match: '(?<how>always|never) lied', as: $how lies}
        - {match: 'lies always', as: always lies}
        - {match: '(is|are) (programmed|bound|sworn|obliged|compelled|required|cursed|enchanted) to (?<next>always|only|never|tell|speak|say|lie)', given: '<role>|lie|lies|false', as: $next}
        - {match: '((is|are) )?incapable of (lying|falsehood|a lie|telling (lies|a lie))', as: never lies}
        - {match: '((is|are) )?incapable of (honesty|(telling )?(the )?truth)', as: never tells the truth}
        - {match: '(?<first>never lies( ,)? and <own>) of (the )?truth', as: $first never tell the truth}
        - {match: ', in which case (everything|all|whatever) (he|she|it|they) (says?|<verbs>) is (?<truth>true|false)', as: ', who tells $truth'}
        - {match: '(?<who><own>) ''s every (_sign|word) is (?<truth>true|false)(?<end> <end>|$)', given: '(^|; |, |and )(a|an) <own> ''s every', as: $who tells $truth $end}
        - {match: '(?<first><never> lies?|<never> <utter> <truths>) (?<middle>[^|]*) who can not do otherwise', given: '<never> lies?', as: $first $middle who always lies}
        - {match: '\( sometimes (truthful|honest) \)', as: ( sometimes lies )}
        - {match: '(every|each|any) _sign (made|uttered|spoken) by (?<who>an? <role>) is (?<truth>true|false)', as: $who tells $truth}
        - {match: 'all of whose', as: whose}
        - {match: '(says?|does) whatever it (likes|wants|pleases)', as: may say anything}
        - {match: 'whose members', as: who}
        - {match: '(?<who>_knights?) (is|are) (honest|truthful)(?<end> [,;]| and)', given: '_knaves? lies?', as: $who tells true $end}
        - {match: '_spy (people|persons|inhabitants|ones)', as: _spys}
        - {match: 'whose every (word|_sign) is (?<truth>true|false)', as: whose _signs are $truth}
        - {match: '\( (all|only|always|every)( _signs?)?( is| are)? (?<truth>true|false)( _signs)? \)', as: ( tells $truth )}
        - {match: '\( (he|she|they|it) (?<how>always|never|only|can|may|sometimes|says?|does|do|tells?|lies?)', as: ( $how}
        - {match: '(?<who>_knights?|_knaves?) ''s(( every)? (_signs?|words?))?( is| are)?( always| all)? (?<truth>true|false)(?<end> <end>|$)', as: $who tells $truth $end}
        - {match: '(?<who><plural>|truth teller|liar|<own> <noun>) ''s( _signs)? are (always|all) (?<truth>true|false)(?<end> <end>|$)', given: 'true .* false|false .* true', as: $who tells $truth $end}
        - {match: '(?<who>_knights?)( [=:-])?( always)? (?<truth>true|truth)(?<end> [,;)])', as: $who tells true $end, given: '_knaves?( [=:-])?( always)? (false|lies?)'}
        - {match: '(?<who>_knaves?)( [=:-])?( always)? false(?<end> [,;)]|$)', as: $who tells false $end}
        - {match: '(?<who>_knaves?) \( lies only \)', as: $who ( tells false )}
        - {match: '(?<who>_knights?) \( (true|truth( only)?) \)', as: $who ( tells true )}
        - {match: '\( (always|only) (the )?truth \)', as: ( tells true )}
        - {match: '(besides|as well as|in addition to) (?<role>(the )?<role>)', as: 'there are $role'}
        - {match: '(?<a>a|an|the) (foreign|secret|enemy|ordinary|plain|noble|wicked|wily|humble) (?<role>_knight|_knave|_spy)', as: $a $role}
        - {match: 'strictly (?<how>alternat[a-z]+)', as: $how}
        - {match: 'between a (?<first>true|false)( _sign| one)? and a (?<second>true|false) (_sign|one)', as: between $first and $second}
        - {match: '(?<who>_knaves?) \( false \)', as: $who ( tells false )}
        - {match: '^(?<first>(the )?_knights (always )?<utter> <truths>( [,;])?( and| but| while)? (the )?_knaves) do not$', as: $first always lie}
        # "Knights never lie, and knaves never do anything else."
        - {match: '(?<first><never> (<fibs>|<utter> <untruths>) [^|]*?) <nothing_else>(?<end> [,;)]| and| or|$)', as: $first always lie $end}
        - {match: '(?<first><never> <utter> <truths> [^|]*?) always (do|does)(?<end> [,;)]| and| or|$)', as: $first always tell the truth $end, unless: 'lies?'}
        - {match: '(?<first>always lies? [^|]*?(<own>|<role>|truth tellers?)) never (do|does)(?<end> [,;)]| and|$)', unless: 'always lies? .* (lies?|the truth) .* never', as: $first never lie $end}
        - {match: '(?<first>always (<utter> <truths>|<upright>) [^|]*?(<own>|<role>|latter)) never( do| does| are| is)?(?<end> [,;)]| and|$)', as: $first always lie $end, unless: 'lies?'}
        - {match: '(?<first>(<always>|nothing but) (<utter> )?<truths> [^|]*?(<own>|<role>|latter)) (only|nothing but|invariably|always) (<untruths>|<crooked>)(?<end> [,;)]| and|$)', as: $first always lie $end}
        - {match: '(?<who><own>|<role>|who|''s) <in_turns>( <in_turns>)* (alternately|alternation|alternating|by turns)( <in_turns>)*(?<end> [,;()]|$)', given: 'true .* false|false .* true|truths? .* lies?|lies? .* truths?', as: $who alternates $end}
        - {match: 'alternates , (though|but) (?<start><any_start>)', as: 'alternates , $start'}
        - match: '(<always> )?(alternates?|switch(es)?|alternating) between (telling )?(the )?(truths?|true|lies?|lying|false)( _signs)? and (telling )?(the )?(truths?|true|lies?|lying|false)( _signs)?|alternately (<utter> )?(<truths>|lies?) and (<utter> )?(<truths>|lies?)|<utter> (alternate(ly)?|alternating) (true and false|false and true|truths and lies)( _signs)?|<utter> (<truths>|lies?) and (<truths>|lies?) (alternately|in turn|by turns)|alternates?|(''s )?_signs (go|run|are) (<by_turns>|true , false , true( , false)? \( or false , true , false( , true)? \))|_signs are alternately (true and false|false and true)'
          as: _alternating
        - {match: '_alternating( ,)? (<any_start>|\( <any_start> \))', as: _alternating, again: true}
        - match: '(?<who><third>(( ,| \()? who| \(| =)?) (<loosely> )*?<unbound>( <loosely>)*?(?<end> [;()]|$)'
          given: '_spys?|(always|never|only) .* (always|never|only)'
          unless: '(anything|whatever|whichever)( that)?( is)? (but|true|false|the truth|a lie)|(<own>|_spys?) (can|may|might|could|will) be (either|both)|<be> (random|either|both)|(is|are) one or the other|each <w> either'
          as: $who _free $end
        - match: '((can|may|might|could|will) )?(sometimes|randomly|either) (<utter> <truths>|<fibs>)( ,)? (and|or|but) (sometimes |other times )?(<utter> <truths>|<fibs>)( at random| randomly)?|(can|may|might|could) (<utter> <truths>|lie)( ,)? (and|or) (<utter> <truths>|lie)( at will| at random| as (he|she|they) (likes?|pleases?))?|says? both|(can|may|might|could) (do|say|go) (either( way| one)?|both|the two|anything( at all)?|what(ever)? (he or she|he|she|they|it) (likes?|wants?|pleases?|chooses?))|(do|does|say|says) (as|what|whatever) (he|she|they) (likes?|wants?|pleases?)|(do|does|say|says) (whichever|whatever) suits (him|her|them)|(do|does) (a bit of )?both|(do|does) either( as (he|she|they) (likes?|pleases?))?|sometimes (do|does) one and sometimes the other|(speaks?|spoke) sometimes one way and sometimes the other|sometimes (do )?one( ,| and) sometimes the other|(can|may) say what(ever)? (he|she|they) (wants?|likes?)|(answers?|speaks?) (randomly|at random)|(is|are) free to (do either|say anything)|((do|does) )?sometimes one and sometimes the other|(<utter> )?<truths> or <untruths>( ,| just)? as (it|he|she|they|the mood) (pleases?|likes?|takes (him|her|them))|will lie or not as it suits (him|her|them)|lies? (only )?when it suits (him|her|them)|<utter> (whichever|whatever) (is convenient|suits (him|her|them))|<utter> both (the )?truths? and lies?|unconstrained|no restrictions|mixes truths? and lies|sometimes lies?'
          unless: '(anything|whatever|whichever)( that)?( is)? (but|true|false|the truth|a lie)'
          as: _free
        - match: '<has_to>(<always> )?<utter> (<always> |nothing but )?<truths><ever>|<never> (<fibs>|<utter> <untruths>)|(is|are) <always> <upright>|(is|are) <adverb> (honest|truthful)|(is|are) (honest|truthful) (every( single)? time|all the time)|always <upright>|((is|are) )?never (dishonest|wrong)|every _sign is true|(everything|all|whatever) (he|she|it|they) (says?|shows?|<verbs>) is (true|the truth)'
          as: _truthful
        - match: '<never> _truthful|<never> <utter> <truths>|<has_to>(<always> )?(<utter> (<always> |nothing but )?<untruths>|<fibs>)<ever>( about something)?|(is|are) <always> <crooked>|always <crooked>|((is|are) )?never (honest|truthful|right)|every _sign is false|(everything|all|whatever) (he|she|it|they) (says?|shows?|<verbs>) is (false|a lie|wrong)'
          as: _lying
          unless: '(what|<own>|_boxs?) (lies?|lying) (behind|in|under|inside|beyond|before|on (a|the) <common>)'
        - {match: '(?<is>is( a)? _spy) _free', as: '$is , who _free'}
        - {match: '_free , (true or false|truth or lies?)', as: _free}
        - {match: '(?<first>_truthful [^|]* _knaves?( ,)?( who)?) (_lying|only false ones|utters nothing else|never (do|does|are|is))', as: $first _lying}
        - {match: 'whose _signs are( all)?( always)? true', as: who _truthful}
        - {match: 'whose _signs are( all)?( always)? false', as: who _lying}
        - {match: '(?<first>_knights? _truthful( ,)? and _knaves?) always (do|does)', as: $first _lying, given: '_knights? _truthful', when: never_lie}
        - {match: '^(?<who>_knaves?) always (do|does)$', when: never_lie, as: $who _lying}
        - {match: '(honest|truthful|truth telling) (?<role>_knights?)', as: $role, learn: {knight_described: 'yes'}}
        - {match: '(lying|dishonest|untruthful) (?<role>_knaves?)', as: $role, learn: {knave_described: 'yes'}}
        - {match: '(?<first>_truthful [^|]*) who always does', as: $first who _lying}
        - {match: '\( (truthful|honest|and _truthful) \)', as: ( _truthful )}
        - {match: '((people|those|members) (belonging to|in|of|from) )?(?<sort>type|tribe|clan|group) (?<letter><letter>)( (people|person|persons))?', as: 'a ${sort}+$letter', given: '_truthful|_lying'}
        - {match: '(a|the) a', as: a}
        - {match: '\( (lying|dishonest|and _lying) \)', as: ( _lying )}
    - step: roles
      when: narration
      not_when: timetable
      rules:
        - {match: '^(some|the others|the rest|others)( of the| of them)?( <w>)? <honesty>$', given: '^some .*_truthful|_lying', when: some_truthful, as: _half_habit}
        - {match: '^(?<place>(in|on|at) ((the |this )?(<own> (of )?)*<cap>|(this|the|an?|our|my) (<common> )?(island|land|country|planet|town|village|kingdom|forest|company|school|club|game|variant|version|puzzle|world|city|valley|ship|farm|station|court|street))) (?<role>((the )?(<plural>|_knights|_knaves)|(a|an) (<own>|<role>)) <honesty>)', as: '$place , $role'}
        - {match: '(?<where>in which|on which) (?<role>(the )?<plural> <honesty>)', as: 'where $role'}
        - {match: '(?<one>one|another|the (second|third|other)) , (?<role>the <cap>) , (?<how><honesty>|_free)', as: '$one is $role , who $how'}
        - {match: '(?<a><plural>|_knights) and (?<b><plural>|_knaves)( [,(])?( where)? the former _truthful( ,)?( and| while)? the latter _lying( \))?', as: '$a ( _truthful ) and $b ( _lying )'}
        - {match: '(?<roles>(<plain_knight>|_knights?) (or|and) (a )?(<plain_knave>|_knaves?))( [,;:])? the former _truthful( ,)?( and| while)? the latter _lying', as: $roles, learn: {knight_described: 'yes', knave_described: 'yes'}}
        - {match: '(people|those|members|<plural>) (in|of|from) (the )?(?<role><cap>) (<group>) (?<how><honesty>|_free)', as: a $role $how}
        - {match: '(?<edge>^|<who_then> )(?<role>non <plural>) _truthful(?<end> <end>|$)', as: $edge ~ $end, learn: {knight: $role, knight_described: 'yes'}}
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
        - {match: '(?<edge>^|<who_then> )(the |all |a |an |every |each )?_spys?( [=:-]| ''s)? _free(?<end> <end>|$)', as: $edge ~ $end, learn: {spy_described: 'yes'}}
        - {match: '(?<edge>^|<who_then> )(the |all |a |an |every |each )?_spys?( [=:-]| ''s)? _alternating(?<end> <end>|$)', as: $edge ~ $end, learn: {alternating: 'yes'}}
        - {match: '(?<edge>^|<who_then> )((the |all )?(?<many><plural>)|(a|an|every|each) (?<one><own>))( [=:-])? _truthful(?<end> <end>|$)', as: $edge ~ $end, learn: {knight: $many$one, knight_described: 'yes'}}
        - {match: '(?<edge>^|<who_then> )((the |all )?(?<many><plural>)|(a|an|every|each) (?<one><own>))( [=:-])? _lying(?<end> <end>|$)', unless: 'the (others|rest) _truthful', as: $edge ~ $end, learn: {knave: $many$one, knave_described: 'yes'}}
        - {match: '(?<edge>^|<who_then> )((the |all )?(?<many><plural>)|(a|an|every|each|the) (?<one><own>))( [=:-])? _free(?<end> <end>|$)', as: $edge ~ $end, learn: {spy: $many$one, spy_described: 'yes'}}
        - {match: '(?<edge>^|<who_then> )((the |all )?(?<many><plural>)|(a|an|every|each|the) (?<one><own>))( [=:-])? _alternating(?<end> <end>|$)', as: $edge ~ $end, learn: {spy: $many$one, alternating: 'yes'}}
        - {match: '(?<edge>^|<who_then> )the (?<a><own>) _truthful (?<joint>[,;]|(, )?(and|but|while|whereas)) the (?<b><own>) _lying(?<end> <end>|$)', as: $edge ~ $end, learn: {knight: $a, knave: $b, knight_described: 'yes', knave_described: 'yes'}}
        - {match: '(?<edge>~ (,|;|, and|and) )the (?<role><common>) _lying(?<end> , and the <own> _free| , and ~)', as: $edge ~ $end, learn: {knave: $role, knave_described: 'yes'}}
        - {match: '(?<role>_knight) \( a (constant|habitual) truth teller \)', as: $role, learn: {knight_described: 'yes'}}
        - {match: '(?<role>_knave) \( a (constant|habitual) liar \)', as: $role, learn: {knave_described: 'yes'}}
        # The usual words with their usual habits need nothing around them.
        - {match: '(the |a )?_knights?( =)? _truthful(?<end> <end>|$)', unless: '<not_all> _knights?', as: ~ $end, learn: {knight_described: 'yes'}}
        - {match: '(the |a )?_knaves?( =)? _lying(?<end> <end>|$)', unless: '<not_all> _knaves?', as: ~ $end, learn: {knave_described: 'yes'}}
        - {match: '(the |a )?_spys? _free(?<end> <end>|$)', as: ~ $end, learn: {spy_described: 'yes'}}
        - {match: '(?<role><own>) (if|when) _truthful', as: '$role , who _truthful', given: '^(someone|a person|one) is'}
        - {match: '(?<role><own>) (if|when) _lying', as: '$role , who _lying', given: '^(someone|a person|one) is'}
        - {match: '(?<a>honest|truthful) (?<x><plural>) <that_is> _truthful( ,)? (and|or) (?<b><common>) (?<y><plural>) <that_is> _lying', as: _knights and $b, learn: {plain_knight: $a, knave: $b, role_noun: '$x | $y', knight_described: 'yes', knave_described: 'yes'}}
        - {match: '(honest|truthful) (?<role><common> <that_is> _truthful)', unless: '(honest|truthful) <folk>', as: $role}
        - {match: '(?<role>_knights?) \( (who )?_truthful \)', as: $role, learn: {knight_described: 'yes'}}
        - {match: '(?<role>_knaves?) \( (who )?_lying \)', as: $role, learn: {knave_described: 'yes'}}
        - {match: '(?<role>_spys?) \( (who )?_free \)', as: $role, learn: {spy_described: 'yes'}}
        # With "who" or in brackets, the role stays for what else the sentence says of it.
        - {match: '(?<role>_knights?|(?<plain><plain_knight>))( <folk>)? ((<that_is>|,) _truthful|\( (who )?_truthful \))(?<end> <end>| or|$)', as: $role $end, learn: {knight_described: 'yes', plain_knight: $plain}}
        - {match: '(?<role>_knaves?|(?<plain><plain_knave>))( <folk>)? ((<that_is>|,) _lying|\( (who )?_lying \))(?<end> <end>| or|$)', as: $role $end, learn: {knave_described: 'yes', plain_knave: $plain}}
        - {match: '(?<role>_spys?) ((<that_is>|,) _free|\( (who )?_free \))(?<end> <end>| or| among| <common>|$)', as: $role $end, learn: {spy_described: 'yes'}}
        - {match: '(?<role>_spys?) ((<that_is>|,) _alternating|\( (who )?_alternating \))(?<end> <end>| or|$)', as: $role $end, learn: {alternating: 'yes'}}
        - {match: '(?<a><own>) (?<x><plural>) <that_is> _truthful( ,)? (and|or) (?<b><own>) (?<y><plural>) <that_is> _lying', as: $a and $b, unless: '(<be>|live|by) <plural> <that_is>', given: ': <own> <plural>', learn: {knight: $a, knave: $b, role_noun: '$x | $y', knight_described: 'yes', knave_described: 'yes'}}
        - {match: '(?<lead>^|<before_role> )(?<role><own>( <common>)?) (<that_is> _truthful|\( (who )?_truthful \))(?<end> <end>| or|$)', as: $lead $role $end, unless: '(^|the )<own> , who _truthful , (<says>|<verbs>)', learn: {knight: $role, knight_described: 'yes'}}
        - {match: '(?<lead>^|<before_role> )(?<role><own>( <common>)?) (<that_is> _lying|\( (who )?_lying \))(?<end> <end>| or|$)', as: $lead $role $end, learn: {knave: $role, knave_described: 'yes'}}
        - {match: '(?<lead>^|<before_role> )(?<role><own>( <common>)?) (<that_is> _free|\( (who )?_free \))(?<end> <end>| or|$)', as: $lead $role $end, learn: {spy: $role, spy_described: 'yes'}}
        - {match: '(?<lead>^|(<who_then>|<a>|<be>|either|or|of|by|live) )(?<role><own>) (<that_is> _alternating|\( (who )?_alternating \))(?<end> <end>| or|$)', as: $lead $role $end, learn: {spy: $role, alternating: 'yes'}}
        # Habits with no word for them.
        - {match: '(?<one>(exactly )?(one|another|the (other|third))( of (them|whom|the <w>))?) _truthful', as: $one is a _knight, given: '_truthful .* _lying|_lying .* _truthful', when: always, learn: {knight_described: 'yes', plain_knight: truth-teller, habits: 'yes'}}
        - {match: '(?<one>(exactly )?(one|another|the (other|third))( of (them|whom|the <w>))?) _lying', as: $one is a _knave, given: 'is a _knight', when: always, learn: {knave_described: 'yes', plain_knave: liar}}
        - {match: '(?<one>one|another|the (other|third)( one)?) (is _free|_free)', as: $one is a _spy, given: 'is a _knight', learn: {spy_described: 'yes', three: 'yes', plain_spy: random}}
        - {match: '(?<one>one|another|the (other|third)( one)?) _alternating', as: $one is a _spy, given: 'is a _knight', learn: {alternating: 'yes', three: 'yes', plain_spy: alternator}}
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
        # "Sound robots tell the truth. Faulty robots lie." The noun is no part of the role, if both have one.
        - {match: '(^|<who_then> )((all |the )?<own> (?<many><plural>)|(a|an|every|each) <own> (?<one><common>)) _truthful(?<end> <end>|$)', learn: {knight_has_noun: 'yes'}}
        - {match: '(^|<who_then> )((all |the )?<own> (?<many><plural>)|(a|an|every|each) <own> (?<one><common>)) _lying(?<end> <end>|$)', learn: {knave_has_noun: 'yes'}}
    - step: roles
      rules:
        - {match: '(?<sort>type|tribe|clan|group) (?<letter><letter>)( (people|person|persons))?', as: '${sort}+$letter'}
        - {match: '(?<word><plain_knight>)', unless: '(is|are|was|were|being) (not )?(honest|truthful)', learn: {plain_knight: $word}}
        - {match: 'liars?', learn: {plain_knave: liar}}

    - step: things
      when: knight_has_noun
      rules:
        - {match: '(?<edge>^|<who_then> )((all |the |a |an |every |each )?(?<role><own>) (?<noun><common>)) _truthful(?<end> <end>|$)', when: knave_has_noun, as: $edge ~ $end, learn: {knight: $role, role_noun: $noun, knight_described: 'yes'}}
    - step: things
      when: knave_has_noun
      rules:
        - {match: '(?<edge>^|<who_then> )((all |the |a |an |every |each )?(?<role><own>) (?<noun><common>)) _lying(?<end> <end>|$)', when: knight_has_noun, as: $edge ~ $end, learn: {knave: $role, role_noun: $noun, knave_described: 'yes'}}
    - step: things
      rules:
        - {match: '_half_habit', when: rest_lying, as: '~', learn: {habits: 'yes', lists_roles: 'yes'}}
        - {match: '_half_habit', as: _truthful}

    # ---- Boxes, and what is in them
    - step: things
      not_when: [knight_described, knave_described, habits]
      rules:
        - {match: '<inside> (exactly |only |just )?one (of|from) (the |these |those |his |her )?(<n> )?(<common> )?(?<noun><plural>)', when: narration, learn: {box: $noun}}
        - {match: '<inside> (exactly |only |just )?one (of|from)|is on one of <several> <plural>|(one|which) (<own> |of the (<n> )?<own> )?(contains|holds|hides|conceals) <a>', when: narration, learn: {hiding: 'yes'}}
        - {match: '(this|the (<own>|<m>|<ord>|other)|<inside>|both|one|these) (?<noun>(<container>)(es|s)?)', when: speech, learn: {box: $noun, hiding: 'yes'}}
        - {match: 'which (?<noun><own>) (contains|holds|hides|conceals)', when: question, learn: {box: $noun}}
        - {match: 'won|winner|champion|first place|(got|came|finished) (first|last)|tallest|oldest|shortest|youngest|fastest|heaviest|(finishing|what) order', when: [speech, question], learn: {ranks: 'yes'}}
    - step: deeds
      when: [things, hiding, on_thing]
      not_when: [knight_described, knave_described, habits]
      rules:
        - {match: '(^|(and|or|if|then|that|but|,|either) )(the |a |an |no |my |your |her |his )?(?<what><own>( <noun>)?) (is|are|lies|waits) (not |neither |either )?(<hidden> )?(<inside>|here|on (<m>|this))', when: speech, learn: {content: $what}}
        - {match: '^the (?<what><own>) is (not )?(_box|<container>) (<n>|<m>)', when: speech, learn: {content: $what}}
        - {match: '^(this|<m>)( _box| one)? is (not )?(<a> )?(?<what><common>)$', when: speech, not_when: [knight, knave], learn: {content: $what}}
        - {match: '^(?<what><own>) in (here|the <m> (one|_box))$', when: speech, learn: {content: $what}}
        - {match: '(<holds>)( not)? (the |no |a |an )?(?<what><stuff>)(?<end> <end>| or| if| inside| in it|$)', when: speech, given: '<m>|_boxs?|this|^i', learn: {content: $what}}
        - {match: '(^|(there (is|are)|and|or) )(a |an |no )?(?<what><own>( <noun>)?) <inside>', when: speech, learn: {content: $what}}
        - {match: 'one (?<a><own>) and <several> (?<b><plural>) <inside> (the )?<several> _boxs', when: narration, learn: {content: '$a | $b'}}
        - {match: 'the _sign on the ((?<what><own>) ''s (_box|door)|_box with the (?<held><own>)) (is|was) (true|false)', when: narration, learn: {content: $what$held}}
        - match: '(<holds>|holding|containing|is|be|with|waits|lies|hiding|leads)( either)?( to)? (<a> )?(?<a><own>) or (to )?(<a> )?(?<b><own>)(?<end> <end>| <inside>|$)'
          given: 'each|every'
          unless: 'nothing|empty'
          when: narration
          learn: {content: '$a | $b'}
        - match: '(where (is|are|was|were)|locate|<inside> which _box (is|are|was|were|will you find)|which (_box|one|of the( <n>)? _boxs) (<holds>)|which _box (is|are)|where) (the |her |his |my )?(?<what><stuff>)( (is|are))?( <hidden>| <inside>)*(?<end> <end>| if|$)'
          unless: 'which (_box|one) (is|are) the <stuff> \?'
          when: question
          learn: {told_content: $what}
        - match: '(the|a|an|his|her) (<common> )??(?<what><own>)( (is|are|was|were|has been|lies))?( to be)?( <hidden>)? <inside> (exactly |only |just )?one (of|from)'
          when: narration
          learn: {told_content: $what}
    - step: deeds
      not_when: [things, hiding, on_thing, timetable, ranks]
      rules:
        - {match: '(who|which( one| of them| _box)?) (is|was|must be) (?<word><common>)(?<end> [,?]| if|$)', when: question, learn: {trait_if_said: $word}}
        - {match: '(who|which( one| of them| _box)?) (is|was) the (?<word><common>)(?<end> [,?]| if|$)', when: question, learn: {culprit_if_said: $word}}
        - {match: '(who|which( one| of them| _box)?) (has|had) (the|a|an) (?<word><common>)(?<end> [,?]| if|$)', when: question, learn: {had: $word}}
        - {match: '(the )?one who (can |could )?(?<deed><deed>) (is|was)$', when: question, learn: {asked_deed: $deed}}
        - {match: '(one|who)( <w>){0,12}? (can|could) <common>', unless: 'can (<w> )?(tell|say|determine|work|figure|solve|find)', when: narration, learn: {able: 'yes'}}
        - {match: '(exactly|only|just) (one|1)', unless: 'true|false|truth|lie|lies|lied|lying|_truthful|_lying|right|wrong|correct', when: narration, learn: {only_one: 'yes'}}
        - {match: '(?<who>who|which (one|_box|of (them|the (<n> )?<w>)|<noun>|<n>))( really| actually)? (has |had )?(?<deed><deed>)(?<end> [,?]| if| given|$)', given: '(^|[,:] |but |so |then |out |know |determine |tell )(who|which)', unless: 'who (won|wins|came|finished|placed|got|ranked|belongs|comes|holds|lives)|which <noun> (does|did|should|is|was|will)', when: question, learn: {asked_deed: $deed}}
        - {match: '(who|which (one|of them|<noun>)) (can|could) (?<deed><deed>)(?<end> [,?]| if|$)', when: question, learn: {asked_deed: $deed, able: 'yes'}}
        - match: 'one (of( (them|us|whom|the (<n> )?(<common> )??<w>|(these |those )?<n>( <common>)?( <plural>)?))?|<noun>)(( ,)? <listed>( , <listed>)*( ,)? (and |or )?<listed>( ,)?)? (has |had |must have )?(?<deed><deed>)(?<end> <end>|$)'
          unless: '_truthful|_lying|truth|true|false|lied|lying|right|correct(ly)?|one (day|morning|night|evening|afternoon|missing|stolen) <common>|one of (the |these )?<n> (<common> )?<plural>( [,;:]|$)'
          when: narration
          not_when: question
          learn: {deed: $deed}
        - {match: '(someone|somebody)( else)?( (in|from|among)( <w>){1,3}?)? (has |had )?(?<deed><deed>)(?<end> <end>|$)', when: narration, not_when: question, learn: {loose_deed: $deed}}
        - {match: '(those|people|the <several>) who (?<verb>(?-i:[A-Z]+ED)) (_lying|_truthful)', when: narration, learn: {deed: $verb, several: 'yes'}}
        - {match: '<its> (<own> ''s )?(?<thing><own>( <common>)??) (is|was|were|has been|had been|have been) (?<verb><common>)', when: narration, learn: {loose_deed: $verb the $thing}}
        - {match: '(?<verb><common>)( there)? by (exactly |only |just )?one (of|from)', when: narration, learn: {loose_deed: $verb}}
        - {match: '(exactly |only |just )?<several> of( them| (the |these )?<several>( <plural>)?)?(( [,-])? <listed>( , <listed>)*( ,)? and <listed>( [,-])?)? (?<deed>(?-i:[A-Z]+ED)( on| in| at)?( <its>)?( <own>){1,3})$', when: narration, given: 'robbed|embezzled|cheated|murdered|killed|burgled|forged|poisoned|vandali[sz]ed|raided|kidnapped|sabotaged', learn: {deed: $deed}}
        - {match: '<its>( <own>)? (?<thing><noun>)( ,)? (which|that) one of them (had )?(?<verb><common>)$', when: narration, learn: {deed: $verb the $thing}}
        - {match: '(theft|robbery) of <its> (?<thing><stuff>)|(stolen|missing) (?<lost><own>)', when: narration, learn: {loose_deed: STOLE the $thing$lost}}
        - {match: 'murder(ed|er)?|killer|dead|killed', when: narration, learn: {loose_deed: KILLED him}}
        - {match: '(murder|killing) of (?<who><name>)|(?<victim><name>) (was|has been|is) (found )?(dead|murdered|killed)', when: narration, learn: {loose_deed: KILLED $who$victim}}
        - {match: '^did <m> (?<deed><deed>) \?', when: question, learn: {asked_deed: $deed}}
        - {match: 'the (one|person|_box) who (has|had) the (?<word><common>( <common>){0,2})', when: narration, learn: {had: $word}}
        - {match: '(who|one of <w>|someone|somebody) (<w> ){1,5}to', when: narration, learn: {deed_with_to: 'yes'}}
        - {match: '(suspected|accused) of (?<deed>(?-i:[A-Z]+ING)( <idle>)*)(?<end> <end>|$)', when: narration, learn: {loose_deed: $deed}}
        - {match: '(suspected|accused) of (?-i:[A-Z]+ING)( (in|on|at|during)( <idle>)+)?$', when: narration, learn: {no_object: 'yes'}}
        - {match: '(the )?(one|person|<noun>) who (?<deed><deed>) (is|was|_lying|_truthful)', unless: 'who (won|came|finished|placed|got)', when: narration, learn: {loose_deed: $deed}}

    # ---- The cast
    - step: cast
      rules:
        - {match: '(<honorific>) (?<who><m>)', as: $who, when: names}
        - {match: '^(the|all( the)?) (?<noun><plural>)( <idle>){0,4} are either <role> or <role>$', when: narration, learn: {box: $noun}}
        - {match: '(kinds|types|sorts|species|models|breeds|varieties|races) of (<common> )?(?<noun><common>)(?<end> [,:;]|$)', when: narration, learn: {box: $noun}}
        - {match: '^<several> (of them|<plural>|_boxs) (are|were) (?<doing>((?-i:[A-Z]+ING)|having)( <noun>)?)', when: narration, unless: '<role>|(while|and) <n>', learn: {doing: $doing}}
        - {match: '(?<n><several>) (of (the|its|his|her|their) <plural>)', when: narration, learn: {some_of: $n}}
        - {match: '(twenty|thirty|forty|fifty) <cardinal>|<n> (dozen|hundred|thousand|score)', when: narration, as: NUMBER dozen}
        - {match: '(?<n><several>)(?<words>( <own>){0,2}? (<unit>))', as: _so_many $n $words, when: narration}
        - {match: '(?<lead>(_so_many|other|remaining|first|last|top|bottom|least|most|than|exactly|only|section|example|exercise|ages|page|number|<heading>) )?(?<n><several>)(?<words>( <own>){0,2}? (<plural>|_boxs))', as: $lead _count $n $words, when: narration}
        - {match: '(?<lead>_so_many|other|remaining|first|last|top|bottom|least|most|than|section|example|exercise|ages|page|number|<heading>) _count', as: $lead}
        - {match: '_count (?<rest><several> (<own> )?(<plural>|_boxs) (<be> (not )?(lying|fibbing|telling|true|false|right|correct|mistaken|wrong|guilty|innocent|empty|<role>)|_lying|_truthful|lied|told))', as: $rest}
        - {match: '_count (?<n><several>)( <own>){0,2}? (?<noun><plural>|_boxs)', as: $n $noun, learn: {count: $n $noun}}
        - {match: '_so_many', as: ''}
        - {match: '(?<n><several>) of us', when: narration, unless: '_truthful|_lying|lied|lying|truth', learn: {count: $n _boxs}}
        - {match: '(?<a><listed>)(?<more>( , <listed>)*)( ,)? (and|or) (?<z><listed>)', when: narration, learn: {list: '$a $more , $z'}}
        - {match: '(?<all><listed>( , <listed>){2,})', when: narration, unless: '<listed>( ,)? (and|or) <listed>', learn: {list: $all}}
        - {match: '(^|(,|\.|and|or|nor|if|then|that|but|both|either|neither|so|is|_whether) )(?<name><name>) (a|is|are|was|were|and|or|nor|did|does|has|had|will|can|could|would|lies|lied|tells|told|always|never|_verb|won|came|finished|beat|placed|got|<ord>|''s)', when: speech, again: false, learn: {spoken_of: $name}}
        - {match: '(it (is|was)( not| either| neither)?|so (is|was)|and|or|nor|of|than|beat|behind|before|after|as|by|from|above|below|with|did) (?<name><name>)(?<end> [,;]| and| or| nor| are| is| who|$)', when: speech, learn: {spoken_of: $name}}
        - {match: '^(is|was|what is|what was) (?<name><name>)( (a|an|the) <w>( teller)?| \?$)', when: question, not_when: [things, hiding], unless: 'prize|_box', learn: {spoken_of: $name}}
        - {match: '(my|his|her) (brother|sister|wife|husband|friend|companion|cousin|twin) (?<name><name>)', when: speech, learn: {spoken_of: $name}}
        - {match: '^(.* _answer )?(?<name><name>) (said|says|claimed|told)', when: speech, learn: {spoken_of: $name}}
        - {match: '^((?<name><name>)( the <own>)?|(my|the|a|an|our) (<common> )?(?<noun><own>)) (only )?(<honesty>|is|has)', when: lone, learn: {lone_speaker: $name$noun}}
        - {match: 'we|us|our|them|they|everyone|everybody|someone|somebody|anyone|nobody|none|no one|others?|else|rest|all|each|every', when: speech, learn: {counts_cast: 'yes'}}
        - {match: 'there (is|are)', unless: '_treasure', when: speech, learn: {counts_cast: 'yes'}}
        - {match: 'how many|number of', when: question, learn: {counts_cast: 'yes'}}
        - {match: '(one |an? |the )?(?<a><m>|<common>)( _box| one)?( , (one |an? |the )?(?<b><m>|<common>)( _box| one)?)?( , (one |an? |the )?(?<c><m>|<common>)( _box| one)?)?( ,)? and (one |an? |the )?(?<z><m>|<common>)( _box| one)?(?<end> <end>|$)', given: '(<m>( _box| one)?( ,)? and|<m>( _box| one)? , |and (one |an? |the )?<m>)', unless: '<m> (is|are|was|says)|<plural> , (the |a )?<m>|(on|at|in|by|under|beside) <a> <common> ,', when: narration, not_when: names, learn: {list: '$a , $b , $c , $z'}}
        - {match: ', an? (?<a><m>|<common>) one and an? (?<z><m>|<common>) one', when: narration, not_when: names, learn: {list: '$a , $z'}}
        - {match: '(^|(if|then|and|or|either|is) )(?<name><name>) (is|was) (not )?(guilty|innocent|involved|telling the truth|lying|(an|his|her) accomplice)', when: only_facts, not_when: question, learn: {silent: $name}}
        - {match: 'the (?<name><common>) (is|was|are|can|and the) (not |both )*(guilty|innocent|telling the truth|lying|be|<common> (are|can))|so is the (?<also><common>)', when: only_facts, not_when: question, learn: {silent: $name$also}}
        - {match: 'the (?<name><common>) (_box|one)', when: speech, not_when: [names, items, circle, queue], unless: 'the (<common>) (_box|one) (on|to|in|with)', learn: {spoken_of: $name}}
        - {match: 'this (_box|one)|here', when: speech, learn: {items_are_boxes: 'yes'}}
        - {match: '(two|2) (_signs|things)|one( part)?( is)? (true|correct|right)( _sign)?( <w>)? and (one|the other)( part)?( is)? (false|wrong|incorrect)|one of (his|her|their|the) two( _signs)? right|half( of (his|her|their|the) _sign)? right|right (in|about|on) one (half|part|thing|point)|one( of each <w> ''s _signs| half)? (is|was) true and (one|the other)( half)? (is|was) false', given: 'each|every|their', when: narration, learn: {two_each: 'yes'}}
        - {match: '(?<name><name>)( just| merely| only)? (says nothing|would say nothing|said nothing|declines to (comment|speak|answer)|refuses to (speak|answer|talk)|(had|has|makes|made|offered|offers) no (comment|remark)|keeps (his|her) own counsel|(is|was|stays|stayed|remains|remained|keeps|kept) (silent|quiet)|(does|did) not (speak|say))', when: narration, learn: {silent: $name}}
        - {match: '(^|(the|and|that|while|,|brother|sister|friend|<day>) )(?<name><name>) (only )?<honesty>', when: narration, given: '<day>|weekends?|weekdays?', not_when: lone, learn: {silent: $name}}
        - {match: 'his name is (?<name><name>)', when: lone, learn: {lone_speaker: $name}}
        - {match: '^the (?<who><ord>)( <w>)?( in the (queue|line|row))? (says|said) nothing$', when: the_rest, learn: {says_nothing: $who}}
        - {match: 'not (hear|make( it)? out|understand|catch)|miss(ed)? (it|the (answer|reply))|(answer|reply) (is|was) (lost|drowned)|drown(s|ed) out (his|her|the) (answer|reply)|indistinct(ly)?|inaudibl[ey]|unintelligibl[ey]|lost in|mumbl(es|ed)', when: narration, learn: {unheard: 'yes'}}
        - {match: '_box (?<name>[0-9]{1,2})', when: speech, not_when: [names, items], learn: {spoken_of: $name}}
        - {match: 'the (?<name><own>) team (won|came|finished|will|did|beat|took|got|was|is)', when: speech, learn: {spoken_of: $name, box: team}}
        - {match: '^.*', learn: {plain_knight: truth-teller, plain_knave: liar}, when: [speech, only_facts]}
        - {match: '_truthful', given: 'only', when: narration, learn: {only_truthful: 'yes'}}
        - {match: 'should|do you|would you', when: question, learn: {choice: 'yes'}}
        - {match: '(<says>) that <rule_start>', when: narration, learn: {trusted: 'yes'}}
        - {match: '(circle|ring|(round|circular) table|(a)?round (a|the) (table|campfire|fire))', when: narration, learn: {circle: 'yes'}}
        - {match: '(queue|line|single file)', when: narration, learn: {queue: 'yes'}}
        - {match: '(each|every one|all) of the <several> (_boxs|<plural>) (of|on) (an?|the|this)( <common>)? island', when: narration, learn: {whole_island: 'yes'}}
        - {match: '(to |in )?(which|what) (?<word><group>|colou?r)', given: 'belongs?|comes? from|from \?|is each|each <w> is in', when: question, learn: {role_group: $word}}
        - {match: 'two (different )?(?<word><groups>|colou?rs)', given: '<role>', when: narration, learn: {role_group: $word}}
        - {match: '<role> (?<word><group>)', when: narration, learn: {role_group: $word}}
        - {match: '<m> (<w> ){0,4}((in|at|by|around|round) the|outside|leaves|left)', unless: '<m> , <m>', when: narration, not_when: question, learn: {placed: 'yes'}}
        - {match: 'two (<common> )?<plural>', unless: 'two (<common> )?(<unit>|<groups>)', when: narration, learn: {another_two: 'yes'}}
        - {match: 'husband|wife|couple|married|mrs', when: narration, learn: {couple: 'yes'}}
        - {match: 'brothers|sisters|siblings|twins', when: narration, learn: {siblings: 'yes'}}

    # ---- The scene. The first rule that fits all the speeches and questions together decides.
    - step: scene
      not_when: values
      rules:
        - match: 'what (single |one )?(yes( (or|/))? no )?questions? (should|can|could|would|do|must|will)|what (should|can|could|would|do|must) (you|he|she|i|we|the <w>) (ask|say)|how (can|could|do|would) (you|he|she|i) (find|tell|determine|know)'
          refuse: this asks what to ask or say, which is out of scope
        - {match: '(i|he|she|we|<m>) (do|does|did|can|could) not (know|tell|deduce|work out)( (what|which|who|whether|if|my|the) [^|]*| either)?( \||$)|now i know', refuse: 'this turns on what someone can deduce, which is out of scope'}
        - {match: 'how (old|much|far|long|fast)|[0-9]+ or (more|fewer|less)|(more|fewer|less) than [0-9]{2,}|at least [0-9]{2,}', unless: '_signs?|_knights?|_knaves?|liars?', refuse: 'this is a problem of arithmetic, which is out of scope'}
        - {match: 'guilty?|innocent|_culprits?|_verb|did it', when: only_facts, not_when: [speech, knight, knave], as: culprits}
        - {match: 'telling the truth|lying', when: only_facts, not_when: [speech, knight, knave], as: knights, learn: {no_roles: 'yes'}}
        - {match: '.*', not_when: speech, refuse: 'cannot find anyone who speaks in this story, or a list of statements'}
        - {match: '<day>|yesterday|tomorrow|next day|day before|weekend|weekday', given: '(what|which|the) day|day of the week|today|yesterday|tomorrow', not_when: [knight, knave], as: days}
        - {match: '.*', when: tiger, as: doors}
        - {match: '_prizes?|(it|he|she|they) (is|are)( not)? (<inside>|here)|empty', when: [prize, hiding, things], not_when: [knight_described, knave_described], unless: '_culprits?|guilty|innocent', as: caskets}
        - {match: '_verb|_culprits?|guilty|innocent|did it', when: [knight, knave, habits, three], not_when: one_told, refuse: 'this story has roles, and does not say that there is just one culprit'}
        - {match: '_verb|_culprit|guilty|innocent|did it', when: [spy, three], not_when: several, as: spies, learn: {deed_and_roles: 'yes'}}
        - {match: '_verb|_culprit|guilty|innocent|did it', when: [knight, knave, habits], not_when: several, as: knights, learn: {deed_and_roles: 'yes'}}
        - {match: '_knights?|_knaves?|_spys?|liars?|truth|lying|lies|same|different|rank', when: [spy, three], as: spies}
        - {match: '.*', when: [knight, knave], as: knights}
        - {match: '<ranking>', not_when: habits, unless: '_verb|_culprits?|guilty|innocent|did it|_signs? (<n>|<m>|\()|<ord> (<n> )?_signs?', as: race}
        - {match: '_verb|_culprits?|guilty|innocent|did it|do it|it (was|is)( not| either| neither)? (<m>|<cap>|me|i|the <m>)', when: several, as: culprits}
        - {match: 'who <be> (guilty|innocent|involved)|guilty (too|as well)|(both|all|also) guilty|so is|at least one of', given: 'guilty', unless: '_culprit', not_when: one_told, as: culprits}
        - {match: 'guilty', when: joint, not_when: one_told, as: culprits}
        - {match: '_verb|_trait', when: [able, trait], not_when: only_one, as: culprits}
        - {match: '(took|take|taken|stole|steal|stolen) (it|them)', when: theft, as: whodunit}
        - {match: '_verb|_trait|_had|_culprits?|guilty|innocent|did it|do it|it (was|is)( not| either| neither)? (<m>|<cap>|me|i|the <m>)', as: whodunit}
        - {match: '_signs?|(<m>|<letter>|\)|these|[0-9]+) (is|are)( not| both)* (true|false)|the (above|below)', unless: 'liars?|truth tellers?', when: [items, things], not_when: habits, as: statements}
        - {match: '_signs?|<m> (is|are)( not)? (true|false)', unless: 'liars?|truth tellers?|<cap>|@[a-z]{2,}|i|we|us', not_when: habits, as: statements}
        - {match: '.*', when: [habits, knight_described], as: knights}
        - {match: 'liars?|truth|truthful|honest|lies?|lied|lying|fibbing', as: knights, learn: {no_roles: 'yes'}}
        - {match: '.*', refuse: 'cannot tell what this story leaves unknown: roles, a culprit, a prize, a day or an order'}

    # Whether more than one may have done it must be known before the scene is chosen.
    - step: cast
      when: narration
      rules:
        - {match: '(one|1)( (of|person|_box)( [^;]*)?)? (_verb|did it|acted alone|(is|was) (guilty|the _culprit|responsible))|by one of|(it|_culprit) (is|was) one of|one of [^,;]* (is|was) (the|a) _culprit|the _culprit|one _culprit|which (one|_box)', unless: '^at least one of', learn: {one_told: 'yes'}}
        - {match: 'if <listed> is guilty( ,)? (then <listed> is guilty|so is <listed>)', learn: {joint: 'yes'}}
        - {match: '_culprits|not all guilty|(some|several|many|a few|at (least|most) <n>)( of (them|the( <n>)?( <w>)?))? (_verb|did it|(is|was|are|were) guilty)|who (is|was) innocent and who|any number|one or more|more than one|at least one( of (them|<listed>( , <listed>)*( ,)? and <listed>))? (is|was)( guilty| involved|$)|who (is|was) guilty and who|guilty or innocent|which <several>|it took (exactly )?<several> of them to|<several> (of [^,;]* |of [^;]* and <m> (- )?)?((<be>) (guilty|involved|in on)|_verb|did it)', unless: 'one of (the|these|you) <several> (is|was|_verb|did|has|had)|also _culprits', learn: {several: 'yes'}}
