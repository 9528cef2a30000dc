# Puts a clause of the story's own into the scene's words, as one or more premises. The fragments are narration.yaml's.
version: 1

retelling:
  steps:
    - step: premise
      rules:
        - {match: '<m>|^(i|we|it|he|she)', unless: '^(and )?it is known that', when: after_unquoted, refuse: the last speaker may say this}
        - {match: '^.*', when: from_host, given: '<role>|<m>|_lying|_truthful|lying|truth', not_when: [caskets, doors, whodunit, culprits, race, statements, days, document], refuse: the one who says so has a role too}
        - {match: '^,', as: ''}
        - {match: 'of <whose> (boys|girls|men|women|ladies|wives|husbands|sons|daughters)', when: women_and_men, refuse: it speaks of only some of them}
        - {match: '^i am (afraid|sorry to say)( that)? (?<rest>.+)', as: $rest}
        - {match: '^(<lead_in>) (?<rest>.+)', as: $rest, again: true}
        - {match: ', of course ,', as: ','}
        - {match: '^([,|] )*(?<rest>.*?)( [,.]| , (dear|my <common>)| that is for sure| for (sure|certain)| of course)*$', as: $rest}
        - {match: '^_alternation$', as: every _spy alternates}
        - {match: '^_marriage$', when: pair, as: there are as many _knights as _knaves}
        - {match: '^_guilty_among _cast$', as: '~'}
        - {match: '(?<head>^_guilty_among <m>( , <m>)*)( ,| or| , or) (?<last><m>)$', as: $head and $last}
        - {match: '^_guilty_among (?<who>.+)', as: everyone except $who is innocent}
        - {match: '^there are (?<n><n>) (_boxs|people) (from|of|in) each (<kin>|kind|type|sort)$', when: knights, as: 'exactly $n people are _knights | exactly $n people are _knaves'}
        - {match: '^<name> (is|was) (right|correct)$', when: host, as: '~'}
        - {match: '^_one (?<role>_knight|_knave|_spy)s?$', as: exactly one person is a $role}
        - {match: '^_one_of_each$', as: 'exactly one person is a _knight | exactly one person is a _knave | exactly one person is a _spy'}
        - {match: '^(_one_did|_some_did)$', as: '~', when: [whodunit, deed_and_roles]}
        - {match: '^_one_did$', as: exactly one person is guilty}
        - {match: '^_some_did$', as: at least one person is guilty}
        - {match: '^(of|among) ((the )?<n> )?(_boxs )?(?<who><m>( , <m>)*( ,)? and <m>) , (?<amount><amount>) (?<rest>(is|are) .*)', as: $amount of $who $rest}
        - {match: '^(?<first>(exactly|only|just) <n> .* (a _knight|_knights))( ,)? and the (others?|rest)( <n>)? (is a _knave|are _knaves)$', unless: '<m>', as: $first, when: knights}
        - {match: '^(?<first>(exactly|only|just) <n> .* (a _knave|_knaves))( ,)? and the (others?|rest)( <n>)? (is a _knight|are _knights)$', unless: '<m>', as: $first, when: knights}
        - {match: '^of (?<all><whose> [^,]*?(_signs( below| above)?|_boxs|<n>))( ,)? (?<amount><amount>) (?<rest>.*)', as: $amount of $all $rest}
        - {match: '^(?<n><several>) of them each', as: each, learn: {all_speakers: $n}}
        # Each speaker's share of truth.
        - {match: '^(?<each><each_one>)( then)? (would make|made|makes|gave|gives|reported|reports|says|said)( me| us| you| him| her| the( <common>){1,2})? (two|2) (_signs|things|facts|remarks)( <idle>){0,6}( ,)? (of which )?(?<rest>one .*)', as: '$each made two _signs , $rest'}
        - {match: '^(?<each><each_one>) (was|is|got|had) (right (in|about) one( half| part| <noun>| _box)?( of (his|her|their|the) _sign)? and wrong (in|about) the other|one( thing| part| _sign)? right and one wrong|(exactly|just|only) one of (his|her|their|the) two( _signs)? right|(exactly )?half( of (his|her|their|the) _signs?)? right( and half wrong)?)$', as: $each was half right}
        - {match: '^(<each_one>) (made|makes|gave|gives) (exactly |only |just )?(?<n><n>) (?<truth>true|false) ones?$', as: _each makes exactly $n $truth _signs}
        - {match: '^(<each_one>) (told|tells|_lying) at least one (lie|_lying) and at least one truth$', as: '_each makes at least one true _sign | _each makes at least one false _sign'}
        - {match: '(told the truth|was right|is right|spoke the truth) (both times|in both( _signs)?)', as: told the truth twice, given: '^one'}
        - {match: '(lied|was wrong|is wrong) (both times|in both( _signs)?)', as: lied twice, given: '^one'}
        - {match: '^one (<common>|_onlooker) told the truth twice(?<rest> .*)', as: one told the truth twice $rest}
        - {match: '(?<first>lied twice( ,)? and (one|the third|the other)) (was|is) half right$', as: $first made one of each}
        - match: '^(<each_one>) (made|makes|gave|gives|had given|has|had|said|says|told|tells|got)( exactly)? one (true|correct|right|false|wrong|incorrect|truth|lie)( _sign| thing| answer| one)?( true)? and (exactly )?one (true|correct|right|false|wrong|incorrect|truth|lie)( _sign| thing| answer| one)?( about the <common>)?$|^one of (each|every) <w> ''s (two )?_signs (is|was) (true|false) and (one|the other) (is|was) (true|false)$'
          given: '(true|correct|right|truth) .* (false|wrong|incorrect|lie)|(false|wrong|incorrect|lie) .* (true|correct|right|truth)'
          as: _each makes exactly one true _sign
          learn: {each_makes: '2'}
        - {match: '^((<each_one>)( then)? (made|makes|gave|gives|says|said) (two|2) (_signs|things)( <idle>){0,5} ,( of which)?|in each (_sign|<w>)( ,)?( there is)?) (exactly )?one( part| half| of which)?( is| was)? (true|correct|right)( ,)? and (one|the other)( part| half)?( is| was)? (false|wrong|incorrect|a lie)$', as: _each makes exactly one true _sign, learn: {each_makes: '2'}}
        - {match: '^<one_speaker> <all_true>( ,)? <one_speaker> <all_false>( ,)? and <one_speaker> <one_of_both>$|^<one_speaker> <all_false>( ,)? <one_speaker> <all_true>( ,)? and <one_speaker> <one_of_both>$|^<one_speaker> <all_true>( ,| and)? <one_speaker> <one_of_both>( ,)? and <one_speaker> <all_false>$', as: 'exactly one _box has exactly two true _signs | exactly one _box has exactly two false _signs | exactly one _box has exactly one true _sign', learn: {each_makes: '2'}}
        - {match: '^(<each_one>)( then)? (made|makes|gave|gives|has|had|told|tells) (exactly )?(?<a><n>) (true|correct)( _signs?| ones?)? and (exactly )?(?<b><n>) (false|wrong|incorrect)( _signs?| ones?)?$', as: '_each makes exactly $a true _signs | _each makes exactly $b false _signs'}
        - {match: '^(<each_one>) (told|tells) the truth (once|in one( of (the|his|her|their))?( _signs?)?) and (lied|lies) (once|in the other)$|^one _sign of each( <w>)? is (a lie|a _lying|false|true|the truth) and (one|the other)( _sign)? is (a lie|a _lying|false|true|the truth)$', given: '(true|truth) .* (lie|lies|lied|_lying|false)|(lie|_lying|false) .* (true|truth)', as: _each makes exactly one true _sign, learn: {each_makes: '2'}}
        - {match: '^(?<n><n>) of (them|the <w>) told the truth both times and the (other|others|rest) lied both times$', as: 'exactly $n _boxs have exactly two true _signs | no _box has exactly one true _sign', learn: {each_makes: '2'}}
        - {match: '^(either )?(?<all>both|all( <n>)?)( _signs)?( are)? true( ,)? or (both|all( <n>)?)( are)? false$', as: all of the _signs are true or all of the _signs are false, when: [pair, things]}
        - {match: '^(?<all>(every|each) _sign) (in|on) (this|the) <own> (?<rest>is .*)', as: $all $rest}
        - {match: '^(the _signs|they) are (either )?both true or both false$', as: all of the _signs are true or all of the _signs are false, when: pair}
        - {match: '^(every(one|body)|each <w>) ''s _sign (is|was) true$', as: all of the _signs are true}
        - {match: '^every( single)? one of', as: all of}
        - {match: '^(all( <n>)?( of them| _boxs)?) (<be>) right or( else)? all( <n>)?( of them)? (<be>) wrong$', when: one_each, as: all of the _signs are true or all of the _signs are false}
        - {match: '^all (?<all><n>) _signs are (?<truth>true|false) (except|but) (?<n><n>)$', as: exactly $n of the _signs are not $truth, learn: {all_statements: $all}}
        - {match: '^(?<many>(exactly|only|just) one) (_box|person) ''s _sign', when: one_each, as: $many _sign}
        - {match: '^not all of them (<is_lying>)$', as: at least one of them told the truth}
        - {match: '^not all of them (<is_honest>)$', as: at least one of them lied}
        - {match: '(came|come|turned out) (?<truth>true|false)$', given: '_signs?', as: are $truth}
        - {match: '(?<n><n> (true|false)) one$', given: '^(no|each|every) _box has', as: $n _sign}
        - {match: '^(?<who><m>) ''s _sign is one of them$', when: just_counted_true, as: the _sign on $who is true}
        - {match: '^one( _sign| _box)? (is|was) (honest|truthful|true) and the other (is|was) not$', as: exactly one _sign is true, when: pair}
        - {match: '^(<each_one>) (made|makes|gave|gives|has|had|got) (exactly |only |just )?(?<n><n>) ((_signs? )?(right|correct)|(true|correct|right) _signs?)$', as: _each makes exactly $n true _signs}
        - {match: '^(<each_one>) (made|makes|gave|gives|has|had|got|told|tells) (exactly |only |just )?(?<n><n>) (_signs? wrong|(false|wrong|incorrect) _signs?|lies?)$', as: _each makes exactly $n false _signs}
        - {match: '^(<each_one>) (made|makes|gave|gives|says|said) (?<all><several>) (_signs|things) ,( of which)? (?<many><bound>?<n>)( of (which|them))? <be> (?<truth>true|false)$', as: _each makes _so_many $many $truth _signs, learn: {each_makes: $all}}
        - {match: '_so_many (?<n><n>)', as: exactly $n}
        - {match: '_so_many', as: ''}
        - {match: '^on no (_box|lid) (are|were) both _signs (?<truth>true|false)$', as: no _box has exactly two $truth _signs, learn: {each_makes: '2'}}
        - {match: '^(<each_one>|their _signs) (is|was|are|were)( exactly)? half right( and half wrong)?$', as: _each makes exactly one true _sign, learn: {each_makes: '2'}}
        - {match: '^one( thing| _sign)? (is|was) true and the other (is|was) (false|a( <common>){0,2} (lie|fib|_lying))$', when: each_makes, as: _each makes exactly one true _sign, learn: {each_makes: '2'}}
        - {match: '^(<each_one>|(the <w> ''s|their) _signs)( then)?( would)? (<be>|turned out to be|proved( to be)?|(made|make|makes|gave|give|gives|wrote|write|writes|sent|offered|offers)( <idle>){0,2}( (two|2) (_signs|things)( <idle>){0,5} ,( of which)?)?) <half_true>( about the <common>)?$', as: _each makes exactly one true _sign, learn: {each_makes: '2'}}
        # How many are true, and how many lie. Each count becomes a clause of its own.
        - {match: '^(all|all of (them|the _boxs)|all (?<n><n>)( of them)?) (?<how><is_lying>) (but|except( for)?) one$', as: one of them is telling the truth, learn: {all_speakers: $n}}
        - {match: '^(all|all of (them|the _boxs)|all (?<n><n>)( of them)?) (<is_honest>) (but|except( for)?) one$', as: one of them is lying, learn: {all_speakers: $n}}
        - {match: '^(?<a><n>) (?<x>true|false) _signs? and (?<b><n>) (?<y>true|false)( ones?| _signs?)?$', as: '$a _signs are $x | $b _signs are $y'}
        - {match: '^there (is|are|was|were) (?<amount><amount>) (?<truth>true|false) _signs?$', as: $amount _signs are $truth}
        - {match: '^(?<first>(<amount>) .*?(<is_true>|<is_false>|<is_honest>|<is_lying>))( ,| and| , and| but| , but| while| , while)( that)? (?<second>(<amount>|(all )?the (others?|rest|remaining)) .*)', unless: 'or|if|(of|in|on|from|by) (each|every)', as: '$first | $second'}
        - {match: '\| (?<amount><amount>) (?<truth>true|false)$', as: '| $amount are $truth'}
        - {match: '(?<first><is_honest>)( and| \|) (?<n><amount>) (did|does|do|is|are|was|were) not$', as: '$first | $n lied'}
        - {match: '(?<first><is_lying>)( and| \|) (?<n><amount>) (did|does|do|is|are|was|were) not$', as: '$first | $n told the truth'}
        - {match: '^(?<first>(exactly )?<n> [^|]*(<is_honest>|<is_true>))( and| \|) the (other|others|rest) (did|does|do|is|are|was|were) not$', unless: '<m>', as: $first}
        - {match: '^(exactly |only |just )<n> [^|]*(<is_true>|<is_honest>)$', unless: 'or|if|not|<m>', learn: {just_counted_true: 'yes'}}
        - {match: '^(exactly |only |just )<n> [^|]*(<is_false>|<is_lying>)$', unless: 'or|if|not|<m>', learn: {just_counted_false: 'yes'}}
        - {match: '^(exactly|only|just) (one|1) [^|]*(<is_true>|<is_honest>)$', learn: {just_one_true: 'yes'}}
        - {match: '^(exactly|only|just) (one|1) [^|]*(<is_false>|<is_lying>)$', learn: {just_one_false: 'yes'}}
        - {match: '^(all )?the (others|rest)( <w>)? (<is_false>|<is_lying>)$', when: just_counted_true, as: '~'}
        - {match: '^(all )?the (others|rest)( <w>)? (<is_true>|<is_honest>)$', when: just_counted_false, as: '~'}
        - {match: '^(everything|all|whatever) (that )?(the other )?(?<n><n>)( of them)? says? (is|will be) (a _lying|false)$', as: $n of them lied}
        - {match: '(?<first>^(exactly |only |just )?<n> [^|]*(<is_true>|<is_honest>)) \| (all )?the (others?|rest|remaining)( <n>)?( <w>)? (<is_false>|<is_lying>)$', unless: '<m>', as: $first}
        - {match: '(?<first>^(exactly |only |just )?<n> [^|]*(<is_false>|<is_lying>)) \| the (others?|rest|remaining)( <n>)?( <w>)? (<is_true>|<is_honest>)$', unless: '<m>', as: $first}
        - {match: '(?<edge><clause>)(?<amount><amount>)( one)?( of)?( <whose>)?( (?<all><n>))? <some_signs>( of the( above| following)? (?<among><n>))? (?<truth><is_true>|<is_false>)(?<end><done>)', as: $edge _count $amount _sign $truth $end, again: true, learn: {all_statements: $all$among}}
        - {match: '(?<edge><clause>)(?<amount><amount>)( of (them|these|those|(the|these) (?<all><n>)))? (?<truth><be> (true|false|untrue|not true))(?<end><done>)', as: $edge _count $amount _sign $truth $end, again: true, when: [one_each, statements], learn: {all_statements: $all}}
        - {match: '(?<edge>_count [^|]* _sign [^|]* \| )(?<amount><amount>) (?<truth><is_true>|<is_false>)$', as: $edge _count $amount _sign $truth}
        - match: '(?<edge><clause>)(?<amount><amount>)( of (them|us|these|those)| (of|in)( <whose>)? (?<all><n>)( <some_speakers>)?| of <whose> <some_speakers>| (?<every><n>) (_boxs|_onlookers|<plural>)| <some_speakers>)? (?<truth><is_honest>|<is_lying>|<be> (true|false))(?<end><done>)'
          as: $edge _count $amount _who $truth $end
          again: true
          learn: {all_speakers: $all$every}
        - {match: '(?<edge><clause>)(everyone|everybody|they all|they are all|they|all <n>)( of them)? (?<truth><is_honest>|<is_lying>)(?<end><done>)', unless: '^they (<be>|_lying|_truthful|lied)', as: $edge _count all _who $truth $end}
        - {match: '(?<edge><clause>)(nobody|no one) (?<truth><is_honest>|<is_lying>)(?<end><done>)', as: $edge _count none _who $truth $end}
        - {match: '(?<head>_count [^|]* (_sign|_who)) (<is_true>|<is_honest>)(?<end><done>)', as: $head _true $end, again: true}
        - {match: '(?<head>_count [^|]* (_sign|_who)) (<is_false>|<is_lying>)(?<end><done>)', as: $head _false $end, again: true}
        - {match: '_count both', as: _count all, learn: {all_speakers: '2'}}
        - {match: '_count neither', as: _count none, learn: {all_speakers: '2'}}
        - {match: '_count ((only|just) )?(?<n><n>|half)', as: _count exactly $n}
        - {match: '_count (each|every)', as: _count all}
        - {match: '_count no (?<what>_sign|_who)', as: _count none $what}
        - {match: '_who', as: _sign, when: one_each, not_when: [knights, spies]}
        - {match: '_count (?<amount>[^|]*?) _sign _(?<truth>true|false)', as: $amount of the _signs are $truth}
        - {match: '^_count all _who _true$', as: _each is telling the truth, when: [whodunit, race], not_when: [all_speak, onlookers]}
        - {match: '^_count all _who _false$', as: _each is lying, when: [whodunit, race], not_when: [all_speak, onlookers]}
        - {match: '_count (?<amount>[^|]*?) _who _true', as: $amount of the _boxs are telling the truth, not_when: onlookers}
        - {match: '_count (?<amount>[^|]*?) _who _false', as: $amount of the _boxs are lying, not_when: onlookers}
        - {match: '(?<one>(one|1) of the (_signs|_boxs)) are', as: $one is}
        - {match: '^more( of the)? (_boxs|_signs) are (lying|false) th[ae]n( are)? (telling the truth|true)$', as: most of the _signs are false, when: [one_each, statements]}
        - {match: '^more( of the)? (_boxs|_signs) are (telling the truth|true) th[ae]n( are)? (lying|false)$', as: most of the _signs are true, when: [one_each, statements]}
        - {match: '^(it|the list) (contains|has) more (falsehoods|lies|false _signs) than (truths|true ones)$', as: most of the _signs are false, when: statements}
        - {match: '^(it|the list) (contains|has) more (truths|true _signs) than (falsehoods|lies|false ones)$', as: most of the _signs are true, when: statements}
        - {match: '^(?<who><m>) (<idle> |has |had |already |been )*(opened and )?(found|shown)( to be)? empty$', as: $who is empty, when: caskets}
        - {match: '^(<its> |<own> |then |you |i |we )+(opened|opens?|checked|checks?|looked in|looks? in) (?<who><m>) and (it (is|was)|finds? it|found it) empty$', as: $who is empty, when: caskets}
        - {match: '^only (?<who><m>) (?<how><is_honest>|<is_lying>)$', when: values, as: $who is the only one who $how}
        - {match: '^(all|all <n>|everyone)( of them)? (<is_lying>) (but|except)( for)? (?<who><m>)$', when: values, as: $who is the only one who told the truth}
        - {match: '^(all|all <n>|everyone)( of them)? (<is_honest>) (but|except)( for)? (?<who><m>)$', when: values, as: $who is the only one who lied}
        - {match: '^(?<who><m>) (is|was) the only one( of (them|the <n>))? who (?<how><is_honest>)$', as: '$who is telling the truth | exactly one of the _boxs is telling the truth'}
        - {match: '^(?<who><m>) (is|was) the only one( of (them|the <n>))? who (?<how><is_lying>)$', as: '$who is lying | exactly one of the _boxs is lying'}
        - {match: '(?<who>one( of (them|the( <n>)?( _boxs)?))?|_box) (turned|turns) out to be', as: $who is}
        - {match: 'of (the|these) (?<n><several>)( _boxs| <plural>)? (?<be>is|are|was|were)', as: of them $be, learn: {all_cast: $n}, when: [knights, spies, whodunit, culprits], not_when: onlookers}
        - {match: 'was (?<role>a <role>)', as: is $role}
        - {match: '(?<one>one|1) (of them|people) are (?<role>_knight|_knave|_spy)s?', as: $one person is a $role}
        - {match: '^(?<bare><n>) (?<rest>of (them|the( <n>)?( _boxs)?) (is|are) (an? )?<role>)$', as: exactly $bare $rest}
        - {match: '^(exactly|only|just) one( of (them|the( <n>)?( _boxs)?)| _box| person)? (is|was) (a _knight|honest)( apparently)?$', learn: {just_one_knight: 'yes'}}
        - {match: '^(exactly|only|just) one( of (them|the( <n>)?( _boxs)?)| _box| person)? (is|was) a _knave( apparently)?$', learn: {just_one_knave: 'yes'}}
    # Rules that tie truth to what is unknown. `_if A _then B` says that B holds of all of whom A does.
    - step: premise
      when: [whodunit, culprits, race, caskets]
      rules:
        - {match: '^(?<head>(all |both |(at least|exactly) one of )?)the (others|rest|other <n>)( _boxs)? (?<how><is_lying>|<is_honest>)$', when: just_guilty, as: $head the innocent $how}
        - {match: '(?<how><is_lying>|<is_honest>) (both times|in both _signs|every time|throughout)', as: $how}
        - {match: '(is|was) not one of those (telling|who told) the truth', as: is lying}
        - {match: '(?<only>only the _culprit) ever', as: $only}
        - {match: 'is being( <adverb>)? (?<how>honest|truthful)', as: is $how}
        - {match: '^(each|every) innocent( _box| person| one)? (made|makes|gave|gives) (?<n><bound><n> (true|false)) _signs?$', as: 'if _each is not guilty , then _each makes $n _signs'}
        - {match: '^the only (one|_box|person) who (?<how><is_lying>|<is_honest>) (is|was) (?<who>.+)', as: only $who $how}
        - {match: '^(?<who>.+) (is|was) the only (one|_box|person)( of (them|the <n>))? (who )?(?<how><is_lying>|<is_honest>|telling the truth|lying)$', as: only $who $how}
        - {match: '(?<lead>only .*[^s]) (?<how>telling the truth|lying)$', unless: '(<be>) (telling the truth|lying)$', as: $lead is $how}
        - {match: '(anyone|everyone|whoever|those)( who (is|are)| is)? guilty|the guilty( _boxs?| ones?| people| person| man| men| woman| party| animal)?|(people|those) who _did|guilty (_boxs|people|<plural>)|(the |a )?(<n> )?_culprits?|(the (<n>|_boxs|ones|people)|those) who _did', as: _guilty, given: '<is_lying>|<is_honest>', not_when: [race, caskets]}
        - {match: '(anyone|everyone|whoever|those)( who (is|are)| is)? innocent|(the |an )?(<n> )?(innocents?|honest)( _boxs?| ones?| people| person| <plural>)?|(the (<n>|_boxs|ones|people)|those) who (_did_not|did not)|(the )?crew(mates)?', as: _innocent, given: '<is_lying>|<is_honest>', unless: '<be> (innocent|honest)', not_when: [race, caskets]}
        - {match: 'the (_sign (on|of) the )?(winning _box|_prize _box|_box (with|that (has|holds|contains)|containing|holding) _prize( in it)?)', as: _guilty, when: caskets}
        - {match: 'the (_signs (on|of) the )?(empty (_boxs|ones)|_boxs without _prize)', as: _innocent, when: caskets}
        - {match: '(?<who>_innocent) have (?<truth>true|false) _signs$', as: $who are $truth, when: caskets}
        - {match: 'the winner|_top|the (one|_box|person|<noun>) who (won|came first)|whoever (won|came first)', as: _guilty, when: race, given: '<is_lying>|<is_honest>', learn: {singled_out: first}}
        - {match: '_bottom|the (one|_box|person) who (came|finished|was) last|whoever (came|finished) last|the last( placed)? (one|_box|person)', as: _hindmost, when: race, given: '<is_lying>|<is_honest>'}
        - {match: '(those|the _boxs|the ones) who (finished|came) in (?<parity>odd|even) numbered (places|positions)', as: _in_$parity, when: race}
        - {match: 'the top (?<n><n>)( <common>)? (_boxs|<plural>)|the first (?<m><n>) (finishers|to finish)', as: _top_$n$m, when: race}
        - {match: 'the (two|<plural>|_boxs) who (finished|finish|came|come) first and second', as: _top_two, when: race}
        - {match: '(?<first>(<is_lying>|<is_honest>|<is_true>|<is_false>))( ,| and| , and| but| while| , while)+ (?<next>_guilty|_innocent|_in_[a-z]+|(all |both )?the (others?|rest|_signs on the other|bottom)|every(one|body) else)', as: '$first | $next'}
        - {match: '(?<first>^(?<group>_guilty|_hindmost|_top_[^ ]+) [^|]* \|) ((all |both )?the (_signs on the )?(others|rest|other( <n>)?)( _boxs| _signs)?|every(one|body) else)', as: $first _not $group}
        - {match: '(?<first>_guilty (<is_lying>) \| _innocent) (are|did|do) not$', as: $first _truthful}
        - {match: '(?<first>^only (?<group>_guilty|_hindmost) [^|]*) \| (all )?the (others|rest) .*', as: $first}
        - {match: '(?<first>^_top_(two|2) [^|]* \|) the bottom (two|2)( <w>){0,2}? (?<how><is_lying>)', as: $first _not _top_two $how, learn: {all_cast: '4'}}
        - {match: '^(?<many>at least|exactly) one (of )?(_innocent|_not _guilty) (<is_lying>|_false)$', as: $many one innocent person is lying, when: one_each}
        - {match: '^at least one of _innocent (<is_honest>)$', as: at least one innocent person is telling the truth, when: one_each}
        - {match: '(?<group>_guilty|_innocent|_hindmost|_(in|top)_[^ ]+)( both| all)? (<is_honest>|<is_true>|<be> (both|all) true)(?<end><done>)', as: $group _true $end, again: true}
        - {match: '(?<group>_guilty|_innocent|_hindmost|_(in|top)_[^ ]+)( both| all)? (<is_lying>|<is_false>|<be> (both|all) false)(?<end><done>)', as: $group _false $end, again: true}
        - {match: '^only (?<group>_guilty|_hindmost) _true$', as: '$group _true | _not $group _false'}
        - {match: '^only (?<group>_guilty|_hindmost) _false$', as: '$group _false | _not $group _true'}
        - {match: '^_guilty _(true|false)$', learn: {just_guilty: 'yes'}}
        - {match: '_innocent', as: _not _guilty}
        - {match: '(?<not>_not )?(?<group>_guilty|_hindmost|_(in|top)_[^ ]+) _(?<truth>true|false)', as: 'if _each $not $group , then every _sign that _each makes is $truth', not_when: caskets}
        - {match: '(?<not>_not )?_guilty _(?<truth>true|false)', as: 'every _sign on a _box $not _with _prize is $truth', when: caskets}
        - {match: '_not _with', as: without}
        - {match: '_not (?<group>_guilty|_hindmost|_(in|top)_[^ ]+)', as: is not _group $group}
        - {match: '_each (?<group>_guilty|_hindmost|_(in|top)_[^ ]+)', as: _each is _group $group}
        - {match: '_group _guilty', as: first, when: race}
        - {match: '_group _guilty', as: guilty}
        - {match: '_group _hindmost', as: last}
        - {match: '_group _top_(?<n>[^ ]+)', as: in the top $n}
        - {match: '_group _in_(?<parity>[^ ]+)', as: in an $parity place}
        - {match: '^(exactly |only |just )?(?<n><several>)( of (them|(the )?(?<all><n>)( <own>)?( _boxs)?|the( <own>)?( _boxs)?))?( _boxs)? ((are|were) guilty|_did)$', as: exactly $n people are guilty, when: culprits, learn: {all_cast: $all}}
        - {match: '^(?<many><bound>?<n>) of (?<who><m>( , <m>)*( ,)? and <m>) _did$', as: $many of $who are guilty, when: culprits}
        - {match: '^it was not (?<a><m>) n?or (?<b><m>)$', as: it was neither $a nor $b}
        - {match: '^it was (?<who><m>( , <m>)+)( ,)? or (?<z><m>)$', as: it was $who or $z}
    # A sign that is true or false as its door hides one thing or the other
    - step: premise
      when: doors
      rules:
        - {match: '^if (?<what>a (_lady|_tiger)) is <inside> (?<door><m>) , (then )?(its _sign|the _sign( on (it|<m>|(the|that) _box))?) is (?<truth>true|false)( ,)? (and|but) if (?<other>a (_lady|_tiger)) is( <inside> (it|<m>))? , (then )?(its|the) _sign( on it)? is (?<or>true|false)$', as: the _sign on $door is $truth if $what and $or if $other}
        - {match: '(?<truth>true|false) when', as: $truth if}
        - {match: '(the _box|it) hides (?<what>a (_lady|_tiger))', as: $what, given: '^((a|each)( _box ''s)? _sign|the _sign on <m>) is'}
        - {match: '^a _box with (a )?(?<x>_lady|_tiger)( <inside> it)? (bears|has|carries) a (?<a>true|false) _sign( ,| and| , and) (a _box|one) with (a )?(?<y>_lady|_tiger)( <inside> it)?( bears| has| carries)? a (?<b>true|false) (one|_sign)$', as: a _sign is $a if a $x and $b if a $y}
        - {match: '^the _sign on (a|each|any) _box is (?<rest>(true|false) if .*)', as: the _sign on _each is $rest}
        - {match: '^(a|each)( _box ''s)? _sign is (?<rest>(true|false) if .*)', as: the _sign on _each is $rest}
        - {match: '(there is )?(?<what>a (_lady|_tiger))( is)?( <inside>( (it|its _box|that _box))?)?', as: $what, given: '^the _sign on [^ ]+ is (true|false) if'}
        - {match: '^the _sign on (?<door><m>|_each) is (?<a>true|false) if (?<x>a (_lady|_tiger))( ,| and| , and| but| , but) (?<b>true|false) if (?<y>a (_lady|_tiger))( is)?$', as: 'if $door hides $x , then the _sign on $door is $a | if $door hides $y , then the _sign on $door is $b'}
        - {match: '(^|and )the _sign on (a|any|every) _box (with|that hides|hiding) (?<what>a (_lady|_tiger)) (is|_truthful|_lying)( always)? (?<truth>true|false)( ,)?', as: '| if _each hides $what , then the _sign on _each is $truth |'}
        - {match: '^\||\|$|\| \|', as: '|'}
    - step: premise
      rules:
        - {match: '^at least one( of them)? is (honest|truthful)$', as: at least one person is a _knight, when: knights}
        - {match: '^(?<who><m> and <m>) were (?<what>(not )?both (telling|speaking) the truth|(not )?both lying)$', as: $who are $what}
        - {match: '(?<who><m>) (?<how><is_honest>)(?<end><done>)', as: $who is telling the truth $end, not_when: [spies, days]}
        - {match: '(?<who><m>) (?<how><is_lying>)(?<end><done>)', as: $who is lying $end, not_when: [spies, days]}
        - {match: 'people|_boxs|everyone|everybody|nobody|person|them', when: onlookers, refuse: this may take in those who only speak}
