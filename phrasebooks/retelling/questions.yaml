# What a story asks. `_asks` starts a clause that is a question, and `_answer` one for the scene's whole answer.
version: 1

retelling:
  fragments:
    wh: '(who|whom|whose|which|what|where|how|is|are|was|were|does|do|did|can|could|(in|on|under|behind|to|for) (which|what|whom)|locate|find|determine|give|name|list|classify|identify)'
    find_out: >-
      (so|then|now|and|but|finally|well)( ,)?|please ask( ,)?|(from this )?it can be (inferred|concluded|deduced) that|(based on|using|from|given|with)( all| only)? (this|that|these|those|the|their|what you know)( above| following| given)?( (_signs?|information|clues|facts|conditions|answers|from your( <common>)+))?( alone| above)?( ,)?|without( <common>| any| the){1,4} ,|(can|could) (you|we|anyone|it be)( help( the( very)?( <common>)?)? <w>)?|please|help( the( very)?( <common>)?)? <w>( to)?|required ,|sort out|(your|the) (task|job|goal|challenge) is to|use( <idle>| truth){1,3} to|try (to|and)|(<its>)( <own>){1,2} would like to know|determine|determined|(work|figure|find) out|decide|deduce|establish|tell( me| us)?|say|state|identify|compute|calculate|show|do you know|(does )?any(one|body) know
    sort: '(types?|kinds?|sorts?|roles?|identity|identities|tribes?|clans?|races?|party|parties|family|professions?|allegiance|condition|nature|character|true form|status|species|group|class|category|label|<group>|colou?r|job|occupation)'
    study: 'whether to use|prolog|python|z3|smt|sat solver|(my|the|this) (code|program|query|script|solver|textbook|worksheet|answer key)|(my|this|our|for) homework|homework (problem|question|help)|assignment|facebook|reddit|formulas|brute forc(e|ing)'
    who_is_it: '(who|which( one| _of)?)( (is|was) (it|that|he|she))?'
    stand_in: '<m>|_[a-z_]+'
    of_the_puzzle: 'he|she|they|him|her|them|his|their|today|<day>|<ord> one|who|whom|whose|which|where|how many|each|every|everyone|day|order|won|true|false|truths?|lie|lies|lied|lying|liars?|honest|guilty|innocent|says?|said|given|knowing|assuming'
    choice: '(should|must|do|does|would|will) (<w> ){1,2}(choose|pick|open|take|select|dig|look|enter|unwrap|grab|smash|crack|unlock|follow|go for|try|go through|have (opened|chosen|picked))(( in order)? to (find|get|reach|be sure of) (<a> )?(_prize|_lady)| to escape)?'

  steps:
    # A condition in a question is a clause of its own.
    - step: clauses
      when: question
      rules:
        - {match: '^if you can not (determine|tell|decide)( <w>)* , (can you draw any|what) conclusions?( can you draw)? \?$', as: '~'}
        - {match: '( ?\?)+', as: '?'}
        - {match: '(\| |, )and if so , (which|who) (is|was) it', given: '^(can|could) (you|we|it be) (tell|say|determine|determined) (which|who)', as: ''}
        - {match: '^(now|so|well) , my( <common>)+ ,', as: ''}
        - {match: '\| (?<more>(and|but) (<find_out> )*(who|which|what))', as: $more, given: '^(<find_out> )*<wh>'}
        - {match: '^(?<lead>(and|but|so|now|(from|based on) the above( <w>)? ,) )?(if|given that|granted that|given|assuming( that)?|supposing( that)?|(considering|knowing|remembering|recalling|bearing in mind) that) (?<if>.+?) (, then|,|then|\| (and|so)) (?<ask>(<find_out> )*<wh> .*|(the (one|_box|_culprit)|_prize) .*)', unless: '^given (this|these|the above)', as: '$if | _asks $ask'}
        - {match: '^(?<ask>[^|]+?)( ,)? (if|given that|assuming( that)?|provided that) (?<if>[^?]+?)( \?)?$', unless: '_asks|^if|^(<find_out> )+if|if (any|anything|either|such|possible|you can|they address)|assuming( that)? (he|she|you) (prefers?|wants?) (<a> )?(_lady|_prize)', as: '$if | _asks $ask'}
        - {match: '^(?<before>.*(\||~ ,)) (?<ask>(<find_out> )*(<wh>|choose|pick)( [^|]*)?)(?<after>( \| [^|]*)*)$', unless: '_asks|^(<find_out> )*<wh>', as: '$before _asks $ask $after'}
        - {match: '^(?<all>.*)$', unless: '_asks', as: _asks $all}
        - {match: '(?<ask>_asks (<find_out> )*who [^|]*) \| and (?<more>(who|which) [^|]*)', as: $ask and $more}

    - step: chatter
      when: title
      rules:
        - {match: '^[^?]*$', unless: '<be>|has|have|only|always|never|<says>|(<own>|<n>) (lies?|tells?)|today|not|"'}
    - step: chatter
      when: series
      rules:
        - {match: '^(, )?(and )?(so on|so forth|etc|_dots)( ,)?( (up to|until|till|and( finally)?))?$'}
    - step: chatter
      not_when: [title, series]
      rules:
        - match: '^(so |but |and )?((can|could|will|would) (you|anyone|anybody|someone|somebody)( please)? (help( me| us| out)?|solve|crack|explain|do|figure|work)( (it|this|this one|the (puzzle|riddle|mystery|case)))?( out)?|any (ideas?|hints?|help|thoughts|takers)|am i (missing something|right|wrong)|what (am i missing|do you think)|help|true or false|sort them out|is (it|this|this one|that|this puzzle) (even )?(possible|solvable|broken)( to (tell|solve))?( or is (it me|the book wrong))?|(are you )?ready|stumped|stuck|easy|how|why|how do you know|is there an? (<common> )?(way|method|trick) .*|how (do|can|should) i (start|begin|solve (it|this)))( \?)?$'
        - {match: '^(_knight|_knave) or (_knight|_knave)( \?)?$'}
        - {match: '^<ms> made the following _signs \?$'}
        - {match: '^((<idle>|this|it|,) )*(can|could) (anyone|anybody|someone) (solve|help|explain|(sanity )?check)( (it|this|me|please))*( \?)?$'}

    # What the writer of a post says or asks about their own work
    - step: talk
      rules:
        - match: '<study>|(i|we) (am|are|have been|keep|got|get) (stuck|confused|lost|new to|trying to)|^(many )?(thanks|thank you)( in advance| for( <w>)+| all| everyone)?$'
          unless: '<of_the_puzzle>|<stand_in>|that|too|also|<n> (is|are|was|were)|misprint|mis(read|typed|copied|quoted)|left out|forgot|revers[a-z]+|swap[a-z]*|opposite|other way|should (say|read)|ignore|disregard|assume|rules?|one (more|of)|only|exactly|<several> (people|<plural>)'
          not_when: question
        - match: '<study>|i|my|(anyone|anybody|someone|somebody)( please)? (help|explain|solve|check|test|walk|show me how|know how)|(anyone|anybody) \?|how (do|would|can|should) (you|we|one) (solve|approach|start|do)|(can|could) you (check|explain|show|help)|(fast|quick|best|right|bett|easi|simpl)[a-z]* (way|approach|method)'
          unless: '<of_the_puzzle>|<stand_in>|if|whether|<choice>|(what|how) (is|was|are|were) (my|the)( <w>)? \?|is it'
          when: question
        - {match: '^how (do|would|can|should) (i|you|we|one) (model|encode|represent|express|formali[sz]e|translate|write|handle)', unless: '<m>|who|which|if|given', when: question}
        - {match: 'where (am i going|did i go) wrong \?$', unless: '<m>|who|which', when: question}
        - {match: '^i (got|get|keep getting|assumed|tried|have tried|feel like)', unless: 'told|hint|clue|forgot|rule|left out', when: after_question}

    # A question is known by the words that are left once those that add nothing are dropped. Any other word stops it.
    - step: question
      rules:
        - {match: '(, )?or (<common>( <common>| <its>){0,2}|unsat)( [.!])?$', given: '^(<own>|sort|give|name)', unless: '\?|whether|if', as: ''}
        - {match: '( ?[?.,])+$|^,', as: ''}
        - {match: '^(can|could|would) you( <idle>)+ , (?<rest>.+)', as: $rest}
        - {match: '^(can|could) you (trust|believe) (?<who><m>)( to _truthful)?$', when: knights, as: is $who a _knight}
        - {match: '^<own>( (<idle>|_signs?|truth|and|as|this|it|following))*? (and|to) (?<rest>(determine|decide|find|work|establish|deduce|report) .+)', as: $rest}
        - {match: '^((well|now|so) , )?<idle>( <idle>)* , (?<rest><wh> .+)', as: $rest, unless: '^(of|for|in|on|at) [^,]*|^[^,]*(according|opinion|view|order|reverse|start[a-z]*|begin[a-z]*|fact)'}
        - {match: '(, )?(if (possible|anything|any|either)|in fact|then)( ,)?|/ were', as: ''}
        - {match: '^(<find_out>|as far as possible) (?<rest>.+)', as: $rest, again: true}
        - {match: '(, )?(if such <w> is possible|if you can|as far as (this is |is )?possible|as far as (this|that|it) can be (determined|told)|or (show|state|explain|prove) (that|why) .*|and (why|explain( <w>)*)|(and )?(you|they) (will |can |may )?(take|win|let) .*|(based on|using|from) (the|their|these|this) (_signs|information|clues)|if they address you .*|assuming( that)? (he|she|you) (prefers?|wants?) (<a> )?(_lady|_prize)|to win)$', as: ''}
        - {match: '(, )?before (<w> ){1,5}<w>$', not_when: [days, race, statements], as: ''}
        - {match: 'really|actually|actual|exactly|- -|\( \)|(, )?respectively|, if that can be worked out', as: ''}
        - {match: '( [,:])+$', as: ''}
        - {match: '^(?<wh>who|which|which one) among (them|the (?<n><n>)( _boxs)?|these( _boxs)?|the _boxs)', as: $wh, learn: {all_cast: $n}}
        - {match: '^which <noun> (?<be>is|was) it$', when: values, as: what $be it}
        - {match: '^which one of them', as: which of them}
        - {match: '^who is the one (?<how>telling the truth|lying)$', as: who is $how}
        - {match: '^the (?<what>_spy|_knight|_knave|_culprit|guilty _box) (is|was)$', as: who is the $what}
        - {match: 'who is the guilty _box$', as: who is guilty}
        - {match: '^whether (?<who><m>) (?<be>is|was) (?<what>.*)', as: is $who $what}
        - {match: '^(for each( of the <n>)?( <w>)? , (<find_out> |can <its> <own> )*)?whether (each( <w>| of them)?|that (person|_box)|(he|she) or (he|she)) is (a _knight or a _knave|telling the truth or lying)$', as: what is each}
        - {match: 'of (them|(the|these|those|her|his|their)( following)?( <n>( <plural>)?)?( _boxs| people)?)(?<next> (<be>|_did|_lying|_truthful|lied|told|won|came|has|<holds>))', as: of them $next, not_when: statements}
        - {match: '(?<wh>^which|how many) (of them|ones?|_boxs?|<noun>|people)(?<next> (<be>|_did|_lying|_truthful|lied|told|won|came))', as: $wh _of $next, not_when: [statements, days], unless: '^which <sort>|(which|many) <some_people>'}
    - step: question
      rules:
        # After "Exactly one is telling the truth", "it" is that one.
        - {match: '^<who_is_it>$', when: just_one_true, not_when: [caskets, doors, statements], as: who is telling the truth}
        - {match: '^<who_is_it>$', when: just_one_false, not_when: [caskets, doors, statements], as: who is lying}
        - {match: '^<who_is_it>$|^(is|was) it <m>', when: [just_one_true, just_one_false], not_when: statements, refuse: 'cannot tell whether this asks for that one, or for the answer'}
        - {match: '^which (_of|of (them|these|those)|of the following( options| _signs| conclusions)?|option|_sign) (is|must be) (true|correct)$', when: options, as: _option}
        - {match: '^(who|which( _of)?) (_did|(is|was) (guilty|the _culprit))$', as: who is the _culprit, when: deed_and_roles}
    - step: question
      when: [knights, spies]
      rules:
        - {match: '((sitting|seated|standing|live|living) )?(in|at|among|around|round|on) (the|this) (table|queue|line|room|circle|ring|group|party|meeting|fire|campfire|_box)|among (them|the (?<n><n>))|have you (met|encountered)|(is|are|were|be) there|there (are|were)|present', as: '', given: '^(how many|the number of|what is the number of)', not_when: placed, learn: {all_cast: $n}}
        - {match: '(is|are|were) there|there (are|were)', as: '', given: '^(how many|the number of|what is the number of)'}
        - {match: '(are|were) _doings?$', given: '^how many', when: all_doing, as: ''}
        - {match: '^(what is )?(the number of|how many)( _of)?( <be>( the)?)? (?<role><role>)( _boxs)?( <be>)?$', as: _count $role}
        - {match: '^how many( _of)? (<is_honest>)$', as: _count _knights, when: all_speak, not_when: spies}
        - {match: '^how many( _of)? (<is_lying>)$', as: _count _knaves, when: all_speak, not_when: spies}
        - {match: '^_count (?<role>_knight|_knave|_spy)s?', as: 'how many ${role}s are there'}
        - {match: '^(name|find|identify|spot) (?<role>the (_knight|_knave|_spy))$', as: who is $role}
        - {match: '^(who|which( _of)?) (is|was|be) (the )?(only )?(?<role>_knight|_knave|_spy)( among them)?$|^which _of (is|was) a (?<any>_knight|_knave|_spy)$', as: who is the $role$any}
        - {match: '^(who|which _of) ((is|was) (telling the truth|honest)|_truthful)$', as: who is the _knight, when: knights}
        - {match: '^(who|whom) should (they|we|you|the <w>) (convict|arrest|accuse) as (?<role>the <role>)$', as: who is $role}
        - {match: '^<who_is_it>$', when: just_one_knight, as: who is the _knight}
        - {match: '^<who_is_it>$', when: just_one_knave, as: who is the _knave}
        - {match: '^<who_is_it>$', refuse: cannot tell what this asks for}
        - {match: '^who is a (?<role>_knight|_knave|_spy)$', as: who is the $role, when: options}
        - {match: '^which (<noun>|_box) is the (?<role>_spy)$', as: who is the $role}
        - {match: '^(who|which _of) (is|was) lying$', as: who is the _knave, when: knights}
        - {match: '^(is|was) (?<who><m>) (a |the )?(?<role>_knight|_knave|_spy)$', as: is $who a $role}
        - {match: '(?<each>each|every) <common>', as: $each}
        - {match: '^(is|was) (?<who><m>) <roles>$', as: what is $who}
        - {match: '^are (?<who><m> and <m>) (?<what>(of )?(the same|different)( kinds?| types?)?|both <role>)$', as: is it true that $who are $what}
        - {match: '^how many (?<role><role>) (live|are) on (the|this) island$', when: whole_island, as: 'how many $role are there'}
        - {match: '^is (?<who>(at least|exactly) one of them) (a )?(?<role>_knight|_knave|_spy)$', when: pair, as: is it true that $who is a $role}
        - {match: '^which( _of)? (are|were) (the )?<role>( ,)? and which( are| were)?( the)? <role>$', as: who is which}
        - match: '^(?<all>(what|which|who|whom|to which|classify|identify|assign|label|_sign|give|name|find|put|sort|separate|match|write|the|each|every|everyone|all|their|<m> ''s) ?.*)$'
          as: _answer $all
          unless: 'how many|^who is the (_knight|_knave|_spy|_culprit)$'
        - {match: '(?<head>^_answer( <m>)*) (what|which|who|whom|to|classify|identify|assign|label|_signs?|give|name|find|put|sort|separate|match|write|down|its|his|her|comes?|did|be|member|right|the|a|an|each|every|everyone|everybody|all|their|they|them|these|both|speakers|following|_of|of|as|on|ones|<groups>|from|in|and|or|,|''s|is|are|was|were|does|do|belongs?|<sort>|_boxs?|one|<several>|animals?|crew|neighbours|speaker|have|has|playing|plays?|persons?|people|men|man|guys|can ((you|we) (conclude|say|tell|deduce|determine)|be (concluded|said|deduced))( about)?|<role>|_truthful|_lying|lying|telling the truth|honest|truthful)', as: $head, again: true}
        - {match: '^_answer(?<names>( <m>)*) (?<rest>[^@].*)', as: _unread $names $rest}
    - step: question
      when: [whodunit, culprits, race]
      rules:
        - {match: '^(who|which( _of)?) (<is_lying>)$', as: who is lying}
        - {match: '^(who|which( _of)?) (<is_honest>)$', as: who is telling the truth}
        - {match: '^how many( _of)? (?<how><is_lying>)$', as: how many people are lying}
        - {match: '^how many( _of)? (?<how><is_honest>)$', as: how many people are telling the truth}
        - {match: '^(was|is) it (?<who><m>)$', as: is $who guilty, not_when: race}
        - {match: '^did (?<who><m>) _did$', as: is $who guilty, not_when: race}
    - step: question
      when: whodunit
      rules:
        - match: '^((who|which( _of| one| _box)?) (_did|(is|was|must be) (guilty|the _culprit|it|responsible))|(who |find |name |circle )?the (_culprit|guilty (_box|<common>))( is| was)?|(was|is) it <m>( , <m>)*( ,)? or <m>|who (was|is) it|name the _culprit|(who|whom|which _box) (do|did|should) (i|we|you|they|he|she|the <w>) (vote out|lock up|arrest|accuse|blame|convict|punish)|who (should be|gets|is) (arrested|blamed|punished|voted out( <idle>)*)( as the _culprit)?)$'
          as: _answer
    - step: question
      when: culprits
      rules:
        - {match: '^(who|which( _of)?) (_did|<be> guilty)$', as: 'who is guilty ?', when: [able, trait, states_one, only_one]}
        - {match: 'guilty of _did$', as: guilty}
        - {match: '^(who|which( _of| of them| one)?) (must be|<be> (certainly|definitely|surely|necessarily)) (?<what>guilty|innocent)$', as: name those who must be $what}
        - {match: '^(is|was) (?<who><m>) (innocent or guilty|guilty or innocent)$', as: _answer $who}
        - {match: '^the (guilt or innocence|innocence or guilt) of each( <w>)?$', as: _answer}
        - {match: '^how many( _of)? (<be> guilty|_did)$', as: how many people are guilty}
        - {match: '^((who|which( _of| <n>)?) (_did|<be> (guilty|innocent|the _culprits?))(( ,)? and (who|which)( <be>)? (innocent|guilty|not))?|(for )?each( <w>)?( ,)? (say |state )?whether (he or she|he|she|they) (is|are) guilty or innocent)$', as: _answer}
    - step: question
      when: caskets
      rules:
        - match: '^(where (<be>) (_prize|it|he|she)( <hidden>)?|_prize is <inside>( which( _box| one)?)?|where _prize is( <hidden>)?|(locate|find) (_prize|it)|(<inside> )?which( _of| _box| one| of them)?( (<holds> (_prize|it)|(<be>) (_prize|it)( <hidden>)?( <inside>)?|will you find _prize|_prize is( <inside>)?))?|(choose |pick |find |circle )?(one|the) _box (where _prize is( <hidden>)?|(with|that <holds>|containing) _prize))$'
          as: _answer
        - {match: '^(<inside> )?which( _of| _box| one| of them)? <choice>$', as: _answer, when: reward}
        - {match: '^is _prize <inside> (?<who><m>)$', as: is it true that _prize is in $who}
    - step: question
      when: doors
      rules:
        - {match: '^(<inside> which _box is|which( _of| _box| one) (hides|<holds>)|where is) (the |a )?(?<what>_lady|_tiger|_nothing)$', as: where is the $what}
        - {match: '^which( _of| _box| one) <choice>$', as: where is the _lady, when: reward}
        - {match: '^does (?<who><m>) (hides?|<holds>) (?<what>a (_lady|_tiger))$', as: does $who hide $what}
        - {match: '^is there a (?<what>_lady|_tiger) <inside> (?<who><m>)$|^is (a |the )?(?<it>_lady|_tiger) <inside> (?<door><m>)$', as: does $who$door hide a $what$it}
        - {match: '^how many (_of|_boxs) hides? (?<what>a (_lady|_tiger))$', as: how many _boxs hide $what}
        - {match: '^what (is|lies) <inside> (?<who><m>)$|^what does (?<it><m>) (hide|hold|contain)$', as: what does $who$it hide}
        - {match: '^(who , or what ,|report the contents of|the (occupant|contents) of)', as: what}
        - {match: '^what (?<all>.*)', as: _answer $all, unless: '^what does <m> hide$'}
        - {match: '(?<head>^_answer( <m>)*) (what|is|are|lies|<inside>|at the end|each|which|every|the|of|<several>|all|_boxs?|does|do|<holds>|and|,)', as: $head, again: true}
        - {match: '^_answer(?<names>( <m>)*) (?<rest>[^@].*)', as: _unread $names $rest}
    - step: question
      when: days
      rules:
        - {match: '^(find |name )?((on )?(what|which|the) day( of( the)? week)?( (is|was) (it|this|today|it today|that day|my <w>)| it (is|was)( today)?| (did|does|on which) (this|it|they|he|she|we|the)( <common>)? (happen|take place|meet|said this|say this|say (it|that)|speak|(have|eat) <common>( together)?))?|what (is|was) (today|the day( of the week)?)|on (what|which) day (was|were) (this|these( _signs)?|it) (said|made|spoken))$', as: _answer}
    - step: question
      when: race
      rules:
        - {match: '(from )?(first|1st|_top|gold|top|best|highest)( place)? to (last|_bottom|bronze|bottom|worst|lowest|<ord>)( place)?', as: _downwards}
        - {match: '(, )?(winner first|starting with (the winner|_top)|from rank 1 to rank <n>)$', as: _downwards}
        - {match: '^in (what|which) order( , _downwards ,)? (were|did) (they|the( <n>)? <w>) (placed|ranked|finish)$|^(list|rank|put|arrange|write) (them|the( <n>)? <w>) in (finishing order|order of finish(ing)?)$', as: _answer}
        - {match: '^(.*[^,]|)( ,)? _downwards$', unless: '_bottom|last|reverse|backwards', given: 'order|list|rank(ing)?|place|table|arrange|placing', as: _answer}
        - {match: '^(in (what|which) order did (they|the <w>) finish|(what (is|was|were) |which (_of|of the following( options)?) is |give |find |reconstruct )?the( final| finishing| correct)? (order|ranking|rankings|standings|placing|placings|table|result|results)( of (finish|the( <n>)? <w>)| in which (they|the( <n>)? <w>) finished)?|who (came|finished) (in which place|where)|rank (them|the _boxs))$', as: _answer}
        - {match: '^(who|which( _of)?) (won|is the winner|was the winner|(is|was|came|finished) first)$|^the winner (is|was)$', as: who won}
        - {match: '^which( _of)? (?<rest>(is|was|came|finished) .*)', as: who $rest}
        - {match: '^((in )?(which|what) (place|position)|where) (did )?(?<who><m>) (finish|come|get|take|finished|came|got|took|ran)( in)?$', as: where did $who finish}
        - {match: '^(is|was|did) (?<who><m>) (finished|finish) (?<rest>.*)', as: is it true that $who finished $rest}
        - {match: '^did (?<who><m>) win$', as: is it true that $who won}
        - {match: '^(who should (get|receive|be (given|awarded))|to whom should <its> <own> (give|grant|award|hand)) the( first)? (prize|trophy|cup|gold( medal)?)$', as: who won}
    - step: question
      when: statements
      rules:
        - {match: '(comes?|came|turns?|turned) out|must be marked|should be marked', as: are}
        - {match: '(?<be><be>) (the )?correct( answer( to this question)?)?', as: $be true}
        - {match: '(?<first><be> true)( ,)? and which( ones)?( <be>)? (false|not)$', as: $first}
        - {match: '(?<noun>_signs?|these) (below|above|(in|on) (this|the) (list|page|card|sheet|board))', as: $noun}
        - {match: '^which answers?', as: which _sign}
        - {match: '^(which|how many)( one| ones)?( of)?( the| these| them| her| his)?( following| above)?( <n>)?( numbered)?( (_signs?|entries|lines)( [^ ]+( , _sign [^ ]+)+)?)?( in this list)? <be> (?<truth>true|false)$', as: '$0 _is $truth'}
        - {match: '^which .* _is true$|^which _signs are the true ones$|^((find|list|_sign|write down|circle|name|which are) )?(all )?(the number of every|the numbers of( all)? the|the) true (_signs|ones?)$|^(tick|mark|underline) the true ones$', as: _answer}
        - {match: '^which .* _is false$', as: which _signs are false}
        - {match: '^how many .* _is (?<truth>true|false)$', as: how many _signs are $truth}
        - {match: '^is (?<which>_sign [^ ]+) (?<truth>true|false)$', as: is it true that $which is $truth}
    - step: question
      rules:
        - {match: '^(?<all>(who|which|what) .*(must|can|could|might).*)', as: _unread $all}
        - {match: '^(?<all>[^_].*)$', as: '$all ?', unless: '\?'}
