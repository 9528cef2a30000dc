# Stories that name their own values: speakers guess at a thing or a number, or people are matched with things. These rules
# serve only a story that no other scene reads. `_value0` is a value, `_it` what is guessed at, `_owner` whose it is, `_sort`
# what sort of thing it is, and `_link` the verb.
version: 1

retelling:
  lists:
    # A story that has one of these is not tried as one of values.
    topics_of_roles: knight_described knave_described habits
    unnamed_value: something else
    open_range: or more
    # A guess from one of these lists may hold beside any guess that is not from it.
    value_classes: colours broad_kinds
    colours: red yellow green blue purple pink brown black white grey
    # These name both a colour and a thing.
    of_any_class: orange violet silver gold cream lime rose olive amber
    broad_kinds: animal mammal bird fish insect reptile pet plant tree flower fruit vegetable meat food drink metal toy vehicle tool

  fragments:
    v: '_value[0-9]+'
    # What is no value, since it may hold beside any other, or only remarks on a guess.
    remark: 'big|small|large|little|tiny|huge|heavy|light|dark|bright|pale|long|short|tall|old|new|young|hot|cold|warm|soft|hard|sweet|sour|alive|edible|furry|shiny|even|prime|king|queen|jack|ace|easy|obvious|impossible|possible|unlikely|likely|nonsense|rubbish|silly|crazy|joke|guess|mystery|secret|pity|shame'
    named_value: '(<own>|[0-9]+[a-z]{1,2})( <own>){0,2}'
    at: '(to|in|at|by|on|as|for|into|under|behind|inside)'
    some: '((<a>|some) )?'
    claim_start: '(^|([,;:]|and|but|or|if|then|while|either|neither|nor|that|well|no) )'
    being: '(am|<be>|(must|will|has to|can)( not)? be|(has|have|had)( not)?( got)?|(does|do|did) not have)'
    doing_it: '((am|<be>)( not)? (?<ing>(?-i:[A-Z]+ING))|((did|does|do|will|has|have|had)( not| never)? |never )?(?<verb><common>)|(<be>|am)( not)? (?<passive>(?-i:[A-Z]+(ED|EN)|BORN|MADE)) (<at>|of))'
    guessed: '(it|mine|(?<its_owner><name>|<m>) ''s|they|this|that|he|she|you|i|(?<owner><name>|<m>)|(the|this|that|his|her|my|your|(?<whose><name>|<m>) ''s) (?<subject>(<common> )??<common>))'
    claimer: '(^|(,|;|and|but|or|if|then) )(he|she|i|<name>|<m>|(the|this|that|his|her|my|<name> ''s) (<common> )??<common>)'
    measure: 'temperatures?|degrees?|weigh(s|t|ed)?|length|height|tall|distance|speed|costs?|price|balance|(kilo|centi|milli)?(metres?|meters?|grams?|litres?|liters?)|kilos?|kg|km|cm|miles?|inch(es)?|feet|pounds?|dollars?|euros?|hours?|minutes?|seconds|fractions?|decimals?|real number'
    comparing: '(at least|at most|(no |not )?(more|fewer|less|greater|larger|bigger|higher|smaller|lower|older|younger) than( or equal to)?|over|under|above|below|exactly|between|from)'
    figure: '[0-9]{1,9}|<cardinal>'
    one_item: '(one|another|the (other|<ord>|last))( of them)?( is| was| has| <common>)??( <at>)? <some>'
    list_item: '(<at> )?<some>'
    opines: '(thinks|thought|believes|believed|guess(es|ed)|(is|was) (sure|certain)|bets( on)?|suggests|suggested|<says>)'
    next_opinion: '([,;] (and |but |while |whereas )?|(and|but|while|whereas) )(<name>|(the|his|her|their) <w>( <common>)?|another) <opines>'
    listed_value: '((one|another|the (other|<ord>|last))( of them)?( is| was| has| _link)? )?(<at> )?<some><v>( one| _sort)?'
    claimed: '(either |neither )?(<at> |of )?<some>((<comparing>) )?<v>'
    is_so: '(<being>|(am|<be>)( not)? _link|((did|does|do|will|has|have|had)( not| never)? |never )?_link)( not)?'

  steps:
    - step: reported
      when: values
      rules:
        - {match: '^([,;] )?(?<who><who>) <opines>( that)? (?<what>[^",:][^"]*?)( (?<rest><next_opinion> .*))?$', unless: '<opines> (nothing|something|to|(the|its) (number|colou?r|age|name)( of| \.|$)|right|wrong|wrongly|correctly|incorrectly|the (<common> )?(truth|<noun> of)|how|what|which|who|where|at <its>|about)|^(if|when|only|exactly|one of|each|all|none|nobody|they)'}
        - {match: '^(?<who><name>) ''s guess (is|was)( that)? (?<what>[^",:][^"]*)$'}
    - step: terms
      when: of_guesses
      rules:
        - match: '^(well , |sorry , )?((exactly|only|just|at least|at most) )?(<n>|none|all|each|neither) (of (you|them|the)|right|wrong|guess(es)?|<common> (is|was))[^|]*$'
          given: 'right|wrong|wrongly|correct|correctly|true|false|mistaken'
          unless: '[^|]+ <cap>|i|we|us'

    - step: values
      when: speech
      rules:
        - {match: '^(i (think|guess|bet|say|reckon|believe|would say|am (sure|certain))( that)?|my guess is( that)?|in my opinion( ,)?)(?<said> .+)', as: $said}
        - {match: '^(?-i:A) (?<next><common>)', as: a $next}
        - {match: 'anything (but|except)', as: not, unless: 'not|never'}
        - {match: 'there''ll be', as: there are}
        - {match: '(?<who>it|they) would( (?<not>not))? be', as: $who is $not, when: reported}
        - {match: '(?<be>is|was) no (?<what><common>)$', unless: 'there', as: $be not a $what}
        - {match: '^(?<head>(well , )?(it|that|this|he|she)) (certainly|definitely|surely)', as: $head}
        - {match: '^n is', as: N is}
        - {match: '^(well|no) , (?<said>.+ .+ .+)', as: $said}
        - {match: '^(?<lead>(.* )?(has|have|had|owns?|got|<be>)) (no|zero) (?<noun><plural>)', as: $lead exactly 0 $noun}
        - {match: 'thirty', as: '30'}
        - {match: 'forty', as: '40'}
        - {match: 'fifty', as: '50'}
        - {match: 'sixty', as: '60'}
        - {match: 'seventy', as: '70'}
        - {match: 'eighty', as: '80'}
        - {match: 'ninety', as: '90'}
        - {match: '(?<lead><comparing>) once', as: $lead 1}
        - {match: '(?<lead><comparing>) (a|one) dozen', as: $lead 12}
        - {match: '(?<lead><comparing>) (a|one) hundred', as: $lead 100, unless: 'hundred (and )?<n>'}
        - {match: '(?<lead><comparing>|<be>|has|have|had|got|owns?|be|not|either|neither) (?<n><figure>)', unless: '<figure> (of|<figure>|hundred|thousand|million|dozen|[.,/] [0-9]+)|true|false|lying|right|wrong|truth', as: $lead _n $n, learn: {number: $n, claimed_number: 'yes'}}
        - {match: '(?<lead>_n [^ ]+ (and|to|or|nor|,|, or)) (?<n><figure>)', as: $lead _n $n, again: true, learn: {number: $n}}
        - {match: '_n [^ ]+( or (more|fewer|less))? (?<noun><common>)', unless: '_n [^ ]+ inclusive', learn: {sort: $noun}}
        - {match: 'number of (?<noun><common>)', learn: {sort: $noun}}
        - match: '<claim_start><guessed>( <adverb>)? (<being>|<doing_it>)( not)?( either| neither)? ((<comparing>) )?_n'
          learn: {owner: $owner$whose$its_owner, subject: $subject, link: $ing$verb$passive}
        - match: '<claim_start><guessed>( also| definitely| certainly)? (<doing_it>|<being>)( not)?( either| neither)?( <at>| (?<from>from))? <some>(?<value><named_value>)'
          unless: '_n|<remark>'
          learn: {owner: $owner$whose$its_owner, subject: $subject, link: $ing$verb$passive, value: $value, from: $from}
        - {match: '(or|nor|not)( <at>)? <some>(?<value><named_value>)(?<end> <end>| or| nor|$)', unless: '_n|<remark>|(does|do|did|will) not <common>|not <common> <at>', learn: {value: $value}}
        - {match: '^(not )?(an? (?<value><common>)|(?<colour>red|orange|yellow|green|blue|purple|pink|brown|black|white))$', unless: '<remark>', learn: {value: $value$colour}}
        - {match: '<claim_start>(i (am|was|have|had|did|do|<common>)|(mine|my <common>) <be>)', unless: 'i (think|agree|disagree|know)', not_when: items, learn: {of_self: 'yes'}}
        - {match: '^(either )?<some>(?<a><named_value>)( ,| or)', given: 'or', unless: '<remark>|<cap> <common>|<be>', learn: {value: $a}}
        - {match: '(?<who>he|she)', learn: {person: $who}}
        # Claims that differ in any of these may speak of different things.
        - {match: 'his', learn: {person: he}}
        - {match: 'her', learn: {person: she}}
        - {match: '(?<which>this|that) <common> <be>', learn: {pointer: $which}}
        - {match: '<claimer> (am|is|are|has|have|does|do)', unless: '(has|have) (not )?<verbs>', learn: {tense: the present}}
        - {match: '<claimer> (was|were|had|did)', learn: {tense: the past}}
        - {match: '<claimer> will', learn: {tense: the future}}
        - {match: '<claimer> (am|<be>|will( not)? be)( not)?( either| neither)? (<at> |from )?<some>(<comparing> )?(_n|<named_value>)( <common>| <at>)?', unless: '(<be>|am)( not)? (?-i:[A-Z]+(ING|ED|EN)|BORN|MADE) (<idle>|<own>)|^there', learn: {verb: being, being: 'yes'}}
        - {match: '<claimer> ((has|have|had)( not)?|(does|do|did) not have)( got)? (either |neither )?(<a>|<comparing>|_n|<noun>|<plural>)', unless: '(has|have|had)( not)? <common> (<a>|<comparing>|_n)', learn: {verb: having}}
        - {match: '<claimer> (<doing_it>)( <at>| from)? (either |neither )?<some>(<comparing>|_n|<own>)', unless: 'i (think|agree|disagree|know)|(owns?|got) ', learn: {verb: doing}}
        - {match: '^there <be>', learn: {there_is: 'yes'}}
        - {match: '(?<word>in|on|under|behind|from|to|at) <some><own>', unless: '_n|<be>( not)? (?-i:[A-Z]+ED) (to|by)', learn: {preposition: $word}}
        - {match: '(red|yellow|green|blue|purple|pink|brown|black|white|grey|orange|silver)', learn: {coloured: 'yes'}}
    - step: values
      when: narration
      rules:
        - {match: '(?<lead>between|from) (?<a><figure>) (?<joint>and|to) (?<b><figure>)', as: $lead _n $a $joint _n $b, learn: {number: '$a | $b'}}
        - {match: '^let <w> be (a|an) (?<rest>.*)', as: it is a $rest}
        - {match: '^(?<head>.* _signs) about (?<number>(the|a) positive( whole)? (number|integer)( <w>)?) (?<tail><be> (true|false))$', as: '$head $tail ; $number'}
        - {match: 'positive( whole)? (number|integer)( n| <letter>)?', as: number at least _n 1, learn: {number: '1'}}
        - match: '<one_item>(?<a><named_value>) , <one_item>(?<b><named_value>)( , <one_item>(?<c><named_value>))?( ,)? and <one_item>(?<z><named_value>)'
          learn: {value_list: '$a , $b , $c , $z'}
        - match: '(?<a><named_value>)( , <list_item>(?<b><named_value>))?( , <list_item>(?<c><named_value>))?( , <list_item>(?<d><named_value>))?( , <list_item>(?<e><named_value>))?( ,)? (and|or) <list_item>(?<z><named_value>)'
          given: '<named_value> , <list_item><named_value>|or'
          learn: {value_list: '$a , $b , $c , $d , $e , $z'}
        - {match: 'guess(es|ed|ing)? the colou?r of (a|the) (?<noun><common>)(?<end> <end>|$)', not_when: question, learn: {subject: $noun}}
        - {match: '(how many|number of) (?<noun><common>)( there)?( <be>)? in (a|the) (?<place><common>)(?<end> <end>|$)', learn: {sort: $noun, place: $place}}
        - {match: 'different (?<noun><common>)', learn: {kind: $noun}}
        - {match: 'half (right|correct|true)|one( half| part| _sign| thing)? right( ,)? and|right (once|twice)|both( things| _signs)? (right|wrong)|right about one|one of (his|her|their) two', learn: {two_each: 'yes'}}

    - step: values
      when: [speech, question]
      rules:
        - {match: '<measure>', given: '_n|how', learn: {measured: 'yes'}}
    - step: cast
      when: many_owners
      rules:
        - {match: '(?<name><name>)( ''s _subject)? <is_so> (<at> |from )?<some>(either |neither )?<v>|<v>( _sort)? (<be>|belongs to)( not)? (?<other><name>)', when: speech, learn: {spoken_of: $name$other}}
        - {match: '_link', when: narration, learn: {link_told: 'yes'}}
        # That each has a different one must be said, or be plain from "Ann, Bo and Cy are a vet, a cook and a nurse".
        - match: '<listed>( ,)? and <listed>( ,)?( all| each)? <is_so>( <idle>| ,)*? <listed_value> , <listed_value>( , <listed_value>)*( ,)? and <listed_value>'
          unless: 'each|all <is_so> <listed_value>|<common> <v>'
          when: narration
          learn: {paired_off: 'yes'}
        - match: '(_link|has|have|had|owns?|<be>)( <idle>){0,2}? (a |<several> )?different|different( _kinds?| _sorts?| _role_groups?| one of)( <idle>){0,3}( [:,(-])? <listed_value>|(all|each( from| in)? a) different|no two( of them)?( (<be>|<common>|_link|has|have|<at>))* (alike|the same)|one( <common>| _sort)? each|one (of|in|to|from|for) each|in some order|not necessarily (in that order|respectively)|one( <w>){0,2} <v> , (one|another)( <w>){0,2} <v>'
          unless: 'not (necessarily |all )?different|may|might|need|could|<v>( _sort)? <at> different'
          when: narration
          learn: {paired_off: 'yes'}

    - step: scene
      when: values
      rules:
        - {match: '.*', when: measured, refuse: 'this is a problem of measures, and only whole numbers of things are read'}
        - {match: '.*', when: there_is, given: '(_owner|he|she) (has|have|had|_link)( not)? (<comparing> )?<v>', refuse: 'cannot tell whether "there are" counts the same things as the other claims'}
        - {match: '.*', when: many_owners, not_when: paired_off, refuse: 'this story does not say that each has a different one, or does not list them'}
        - {match: '_link', when: many_owners, not_when: link_told, refuse: 'cannot tell whether the speakers'' verb is the one by which they are matched'}
        - {match: '.*', when: many_owners, as: matching, learn: {lists_roles: 'yes'}}
        - {match: '.*', as: guesses}

    # ---- Each claim becomes `_is` or `_is_not`, and its values.
    - step: wording
      when: values
      rules:
        - {match: '(?<v><v>) _sorts?', as: $v}
        - {match: '<some>(?<v><v>)', as: $v}
        - {match: '(?<lead>or|nor|not|either|neither|,) (<at>|from) (?<v><v>)', as: $lead $v, not_when: numbers}
        - {match: 'from (?<v><v>)', as: $v, when: from, not_when: numbers}
        - {match: 'definitely|certainly|surely', as: '', unless: 'not (definitely|certainly|surely)'}
    - step: wording
      when: numbers
      rules:
        - {match: '(?<v><v>)( years)? (old|of age)|(?<n><v>) in there', as: $v$n}
        - {match: '(?<v><v>) or (more|over|above|older|greater|higher)( _sorts?)?', as: at least $v}
        - {match: '(?<v><v>) or (fewer|less|under|below|younger|lower)( _sorts?)?', as: at most $v}
        - {match: '(greater|larger|bigger|higher|older) than|(over|above)(?<v> <v>)', as: more than $v}
        - {match: '(fewer|smaller|lower|younger) than|(under|below)(?<v> <v>)', as: less than $v}
        - {match: 'no more than|less than or equal to', as: at most}
        - {match: 'no less than|more than or equal to', as: at least}
        - {match: 'between (?<a><v>) and (?<b><v>)( ,| \()? inclusive( \))?', as: from $a to $b}
        - {match: '(the )?number of _sorts?( (that )?(_owner|he|she) (has|_link))?', as: it, not_when: question}
        - {match: 'there (?<be><be>)(?<rest>( not)? <claimed>)', as: it $be $rest}
        - {match: 'i (?<rest>have( not)?( got)? <claimed>)', as: it $rest, when: items}
    - step: wording
      when: guesses
      rules:
        - {match: '(the _sort of )?(the|this|that|his|her|your|_owner ''s) _subjects?( ''s _sort)?|(its|the) (_sort|colou?r)', as: _it}
        - {match: '(_it|_owner|it|they|this|that|he|she|you) (?<verb><is_so>) (?<what><claimed>)', as: _it _claim $verb _then $what}
        - {match: '^(?<not>not )?(?<what><claimed>( .*)?)$', as: _it _is $not $what, when: speech}
    - step: wording
      when: matching
      rules:
        - {match: 'respectively|in that order', unless: 'not (necessarily )?(respectively|in that order)', given: '<v>', when: narration, refuse: it may say who goes with which}
        - {match: '<listed_value>( , <listed_value>)+( ,)? (and|or) <listed_value>( <noun>| <plural>)?', unless: '(not|neither|never)( <w>){0,2} <listed_value>|such as|like|including|except|(^|[,;] |that )<m> <is_so> (either )?<listed_value>', when: narration, not_when: question, as: _all_values}
        - {match: '(^|(?<lead>and|but|,) )(mine|(?<who><m>) ''s) (?<be>is|was)', as: $lead $who _own $be, when: speech}
        - {match: '(?<who><m>) _own', as: $who}
        - {match: '_own', as: i}
        - {match: 'my _subject (?<be><be>)', as: i $be}
        - {match: '(?<who><m>) ''s _subject (?<be><be>)', as: $who $be}
        - {match: '(?<v><v>) (<be>|belongs to)(?<not> not)? (?<who><m>|me|mine)( ''s)?(?<end> <end>|$)', as: $who is $not $v $end, not_when: question}
        - {match: '(me|mine) is', as: i is}
        - {match: '(?<who><m>|i) (?<verb><is_so>) (?<what><claimed>)', as: $who _claim $verb _then $what, not_when: question}
    - step: wording
      when: values
      rules:
        - {match: '_claim( (am|<be>|must|will|can|be|to|has|have|had|got|does|do|did|_link))* (not|never)( (be|have|got|_link))* _then', as: _is_not}
        - {match: '_claim( (am|<be>|must|will|be|to|has|have|had|got|does|do|did|_link))+ _then', as: _is}
        - {match: '(?<is>_is|_is_not)(?<either> either| neither)? (<at>|of) (?<v><v>)', as: $is $either $v}
        - {match: '_is not', as: _is_not}
        - {match: '(?<first>(?<who>_it|<m>|i) (_is|_is_not) ((<comparing>) )?<v>)( ,| and| but| , and| , but) not (?<next>((<comparing>) )?<v>)', as: $first and $who _is_not $next}
        - {match: '(?<first>(?<who>_it|<m>|i) _is_not <v>)( ,)? but (?<next><v>)', as: $first and $who _is $next}
        - {match: '(?<first>(?<who>_it|<m>|i) _is_not <v>)( ,)? nor( is it)? (?<next><v>)', as: $first and $who _is_not $next}
        - {match: '(?<first>_it _is (<comparing>) <v>)( ,)? (and|but) (?<next>(<comparing>) <v>)', as: $first and _it _is $next}

    - step: statement
      when: values
      rules:
        - {match: '(?<v><v>) (either|too|as well|;)$', as: $v}
        - {match: '(?<v><v>) ([,;-]|, but|but|, while|while) (?<next>(_it|<m>|i) (_is|_is_not))', unless: 'if|either', as: $v and $next}
        - {match: '^(?<first>(_it|<m>|i) (_is|_is_not) <v>)( ,)? and (?<second>(_it|<m>|i) (_is|_is_not) <v>)$', as: '$first | $second', when: two_each}

    # ---- The list of the values
    - step: clauses
      when: values
      rules:
        - {match: '_all_values', as: '| ~ |'}
        - {match: '(?<v><v>) \| (?<joint>and|or)', given: '<v> , ', as: '$v , $joint'}
        - {match: 'no two( of them)?( (<be>|<common>|_link|has|have|<at>))* (alike|the same( _sorts?| <common>| one)?)|(a |all |<several> )?different( _sorts?| _kinds?| _role_groups?| <common>| ones?)?|one( <common>| _sort)? each', unless: '_asks|(not|may|might|could)( <w>){0,3} different|true|false|right|wrong|_signs?', when: matching, as: '~'}
        - match: '(?<lead>one of( <w>){0,4}?( [,|])* |<several>( <common>)? (_sorts|<plural>)( [,|])+ )(?<list><v>( , <v>)*)( ,)? and (?<last><v>)'
          unless: 'not|such as|like|including|other|except|each'
          when: guesses
          as: '| $list or $last'
        - {match: '(_it _is )?(either )?(?<list><v>( , <v>)*( ,)? or <v>)(?<end><done>)', unless: '_asks [^|]*<v>|last (year|week|time)|used to|yesterday|once|before|not|_is_not|such as|like|including|other|except|if|whether|neither', when: guesses, not_when: numbers, as: '| _it _is $list | $end', learn: {closed: 'yes'}}
        - {match: '^(the|an?) (<common> )?<common> <be> \| _it _is', when: subject, refuse: it may speak of something other than what is guessed at}
        - {match: '^(_owner|he|she) has (a|an|some)( random| certain| unknown)? it$', when: numbers, as: '~'}
        - {match: '(guess(es|ed)?|(argue|talk) about|<be> guessing) (how many _sorts( there)? <be>|it|_it|the (colou?r|_role_group) of (a _subject|_it))( in (a|the) <common>)?$', not_when: question, as: '~'}
        - {match: '^(?<a><m>) (?<how><is_honest>|<is_lying>)( ,| \|)? and so (is|was) (?<b><m>)$', as: '$a $how | $b $how'}
        - {match: '^_it <be> _link$', when: late, not_when: question, as: _asks $0}
        - {match: '(house|page|floor|door|room)s? (<be> )?numbered', when: sort, refuse: it may speak of something other than what is counted}
        - {match: '((whole )?(number|numbered|_subject|integer)|_link|has( somewhere)?|holds) (?<range>(between|from) <v> (and|to) <v>|at least <v>)', unless: 'each|every|other|not', when: numbers, as: '| _it _is $range |'}

    - step: question
      when: values
      rules:
        - {match: '\?$|^_unread', as: ''}
        - {match: '_role_group', as: colour}
        - {match: '_kind', as: _sort}
        - {match: '^(who|how many _of|which _of) (<is_lying>|<is_honest>)', when: one_owner, not_when: closed, refuse: 'the story does not say that the guesses rule each other out'}
        - {match: 'colou?r', when: one_owner, not_when: coloured, refuse: nobody names a colour}
        - {match: '^how many solutions', when: numbers, refuse: a range of numbers counts as one here}
        - {match: '^(what|which) (shape|size|kind|type|sort|make)', when: coloured, not_when: many_owners, refuse: the guesses are of a colour}
        - {match: '^where', when: coloured, not_when: preposition, refuse: nobody names a place}
        - {match: '^how old', when: sort, refuse: nobody speaks of an age}
        - {match: '^how many <common> (does|do|did|has|have) _owner', when: being, not_when: [sort, link], refuse: nobody counts these}
        - {match: '^(<at> )?(what|which) (?<noun><noun>) (does|did) <m> have', when: kind, refuse: it asks of something other than what is matched}
        - {match: '^how many( _of)? (<is_lying>)$', as: how many people are lying, when: all_speak}
        - {match: '^how many( _of)? (<is_honest>)$', as: how many people are telling the truth, when: all_speak}
        - {match: '^(who|which( _of)?) (<is_lying>)$', as: who is lying}
        - {match: '^(who|which( _of)?) (<is_honest>)$', as: who is telling the truth}
        - {match: '^(_option|which of the following( options)? (is|can be) .*)$', unless: 'not|false|impossible|wrong|incorrect', when: options_are_answers, as: _answer}
        - {match: '^which of the following( options)?', as: which}
    # Where the speakers say only "it", the question may call that anything.
    - step: question
      when: guesses
      not_when: numbers
      rules:
        - match: '^(what|which|where|name|find|the|<at> (what|which))( (<idle>|_it|_owner|_link|_sorts?|_subjects?|_of|it|they|he|she|this|<be>|does|did|do|has|had|have|inside|under|behind|following))*$|^(_it|_owner)( (<be>|_link))+$'
          given: '_it|_subject|_owner|it|^(the|what (is|was) the|name the|find the) <noun>$'
          unless: '(does|did|do) .* <common>$|(?-i:[A-Z]+ING)|<cap>'
          as: _answer
        - match: '^(what|which|where|name|find|the|<at> (what|which))( (<idle>|_link|_signs?|_boxs?|_sorts?|_of|they|he|she|this|<be>|does|did|do|has|had|have|inside|under|behind))*$'
          not_when: [subject, owner]
          as: _answer
    - step: question
      when: numbers
      rules:
        - {match: '^what is the (?<end>smallest|least|lowest|minimum|largest|biggest|greatest|highest|maximum|most) (possible (number|amount|value|age)( of (_sorts|_owner|_it))?|(number|amount)( of _sorts)?( that)? (_owner|_it|he|she|it|there) (can|could) (have|be|_link))$', as: _extreme $end}
        - {match: '^_extreme (smallest|least|lowest|minimum)', as: least possible}
        - {match: '^_extreme <w>', as: most possible}
        - {match: '^how many <common>', unless: '^how many <common> (of|<common>)', not_when: sort, as: how many _sorts}
        - {match: '^how many( _sorts?)? (<be>|does|did|do|has|have|had)( (there|_it|_owner|he|she|i|it))?( (_link|have|has|GOT|HOLD|CONTAIN))*( (in|on) the <common>)?$', as: _answer}
        - {match: '^how many( _sorts?)? (<be>|does|did|do|has|have|had) (<name>|the <common>)( (_link|have|has|GOT))*$|^how old (is|was) (<name>|the <common>)( (at|in) the <common>)?$', not_when: [subject, owner], as: _answer}
        - {match: '^how many _sorts (did|does|do|has|have) (he|she|i|<name>) <common>$', not_when: [link, owner, subject], as: _answer}
        - {match: '^how old (is|was) (_it|_owner|he|she)$|^how many _sorts$|^((what|which)( number)? (is|was)( the value of)? |find )?(_it|_owner|n|it|(the|my) number( of _sorts)?( in the <common>)?)$', as: _answer}
        - {match: '^(what|which) number did (<name>|he|she) (<common>|_link)$', not_when: [subject, owner, sort], as: _answer}
        - {match: '^(what|which) (is|was) (the|his|her|<name> ''s) (<common> )?(number|age)$', not_when: [subject, owner], as: _answer}
    - step: question
      when: matching
      rules:
        - {match: '^(who|which( _of| one| _box)?) (<be>|has|had|(<be> )?_link|OWNS)( <at>| from)? (?<v><v>)$', as: who goes with $v}
        - {match: '^(<at> )?(what|which|where)( _sort| <noun>)? (does|did|is|was) (?<who><m>)( ''s _subject| (_link|have|do))?( <at>| from)?$', as: what does $who go with}
        - {match: '^(who|what|which|where|match|find|each|<at> (what|which)|the)( (who|whom|what|which|where|each|person|one|of them|<several>|correct|_box|<be>|has|have|had|does|did|do|_link|<at>|from|with|a|the|their|his|her|or|''s|of|_sorts?|_subject|<common>))+$', given: 'each|^who .*(who|what|which|where)', unless: '<common> <common> <common>', as: _answer}

    - step: overturning
      when: values
      rules:
        - {match: '<v> .*<v>|_claim', refuse: it may list what there is to choose from}
        - {match: 'both|two (of|colou?rs|_sorts)|same|shar(e|es|ed)|more than one|several (colou?rs|_sorts)|mixed|mixture|striped?|fractions?|decimals?|negative|minus|below zero|degrees', unless: '<figure> of (the|them)', refuse: it may change how many there are}
        - {match: 'then|later|now|taken?|takes|took|add(s|ed)?|remove[sd]?|eats?|ate|los[et]s?|buys?|bought|gives?|gave|empty', given: '_sorts?|empty', when: late, refuse: it may change how many there are}
    - step: bearing
      when: values
      rules:
        # A die, a teenager and a father each limit a number.
        - {match: '<own>|odd|_sorts?', unless: '^(<several>|the) (<common> )?(_boxs|<plural>) (guess|argue|talk|discuss)[a-z]*( about)? (how many _sorts( <be> in the <common>)?|it)$', when: numbers}
        - {match: '<v>|<several> (<common> )?(_sorts|<unit>)|[0-9]+|even|prime|positive|multiple|digits?'}
        - {match: 'not|no|never|only|least|most|more|less|fewer|some|few|many|<n>', given: '_it|it|_owner|_sorts?'}

    - step: plain
      when: values
      rules:
        - {match: '_it _is_not', as: the answer is not}
        - {match: '_it _is', as: the answer is}
        - {match: '_is_not', as: does not go with}
        - {match: '_is', as: goes with}
