# What a story asks. `_asks` starts a clause that is a question, and `_answer` one for the scene's whole answer.
version: 1

retelling:
  fragments:
    wh: '(who|whom|whose|which|what|where|how|is|are|was|were|does|do|did|can|could|(in|on|under|behind|to|for) (which|what|whom)|locate|find|determine|give|name|list)'
    find_out: >-
      (so|then|now|and|but|finally|well)( ,)?|(based on|using|from|given|with|without)( <w>){1,7} ,|(can|could) (you|we|anyone|it be)( help( the)? <w>)?|please|help( the)? <w>( to)?|(your|the) (task|job|goal|challenge) is to|use( <w>){1,3} to|try (to|and)|(<its>)( <own>){1,2} would like to know|determine|determined|(work|figure|find) out|decide|deduce|establish|tell( me| us)?|say|state|identify|compute|calculate|show|do you know
    sort: '(types?|kinds?|sorts?|roles?|identity|identities|tribes?|clans?|races?|party|parties|family|professions?|allegiance|condition|nature|status|species|group|class|category|label)'
    all_of_them: '(they|them|each|everyone|everybody|all|all <n>|(each|every)( one| _box| person| <noun>)?( of (them|the( <n>)?( _boxs| <w>)?|<ms>))?|the <n>( of them| _boxs)?|the _boxs|(these|the following) <n>( <w>)?|all <n> of them)'

  steps:
    # A condition in a question is a clause of its own.
    - step: clauses
      when: question
      rules:
        - {match: '( ?\?)+', as: '?'}
        - {match: '^(?<lead>(and|but|so|now) )?(if|given that|given|assuming( that)?|supposing( that)?|considering that|knowing that) (?<if>.+?) (, then|,|then|\| (and|so)) (?<ask>(<find_out> )*<wh> .*|the (one|_box|_culprit) .*)', unless: '^given (this|these|the above)', as: '$if | _asks $ask'}
        - {match: '^(?<ask>[^|]+?)( ,)? (if|given that|assuming( that)?|provided that) (?<if>[^?]+?)( \?)?$', unless: '_asks|^if|^(<find_out> )+if|if (any|such|possible|you can)', as: '$if | _asks $ask'}
        - {match: '^(?<before>.*\|) (?<ask>(<find_out> )*(<wh>|choose|pick)( [^|]*)?)(?<after>( \| [^|]*)*)$', unless: '_asks|^(<find_out> )*<wh>', as: '$before _asks $ask $after'}
        - {match: '^(?<all>.*)$', unless: '_asks', as: _asks $all}
        - {match: '(?<ask>_asks (<find_out> )*who [^|]*) \| and (?<more>(who|which) [^|]*)', as: $ask and $more}

    - step: chatter
      rules:
        - match: '^(so |but |and )?((can|could|will|would) (you|anyone|anybody|someone|somebody)( please)? (help( me| us| out)?|solve|crack|explain|do|figure|work)( (it|this|this one|the (puzzle|riddle|mystery|case)))?( out)?|any (ideas?|hints?|help|thoughts|takers)|am i (missing something|right|wrong)|what (am i missing|do you think)|is (it|this|that) (even )?(possible|solvable)( to (tell|solve))?|(are you )?ready|stumped|stuck|easy|how|why|how do you know|how (do|can|should) i (start|begin|solve (it|this)))( \?)?$'
        - {match: '(can|could) (anyone|anybody|someone) (solve|help|explain)'}

    - step: question
      rules:
        - {match: '( ?[?.,])+$', as: ''}
        - {match: '^(can|could|would) you [^,]* , (?<rest>.+)', as: $rest}
        - {match: '^(<find_out>) (?<rest>.+)', as: $rest, again: true}
        - {match: '(, )?(if (such <w> is )?possible|if you can|(, )?or show that .*|and why|before (<w> ){1,5}<w>|based on (<w> ){1,4}<w>)$', as: ''}
        - {match: 'really|actually|actual|exactly|(,|-) if any( ,| -)?|if any', as: ''}
        - {match: '^whether (?<who><m>) (?<be>is|was) (?<what>.*)', as: is $who $what}
    - step: question
      when: [knights, spies]
      rules:
        - match: '^((who|which)( of them)? (is|are) (who|what|which)|what (<sort> )?(is|are) <all_of_them>( from)?|(what|which)( <sort>)? <all_of_them> (is|are|belongs? to)|(which|what) <sort> (does|do) <all_of_them> belong to|(what (is|are) |give |name |find )?the <sort> of <all_of_them>|what (is|are) (their|(each of )?the <w> ''s|each <w> ''s) <sort>|classify <all_of_them>|<all_of_them>|(label|_sign) <all_of_them>( as)? <roles>|put the right <w> on <all_of_them>)$'
          as: _answer
        - {match: '^(who|which)( of them| ones?| _boxs?)?( is| are)?( <a>)? (<role>|_lying|_truthful|lying|telling the truth)(( ,| and| , and)( who| which)( ones?)?( is| are)?( <a>)? (<role>|_lying|_truthful|lying|telling the truth))+$', as: _answer}
        - {match: '^(what (<sort> )?(is|are) (?<a><ms>)|what (?<b><ms>) (is|are)|(to )?(which|what) <sort> (does|do|is) (?<c><ms>)( belong| is of)?( to| from| in)?|(what (is|are) )?the <sort> of (?<d><ms>)|what is (?<e><m>) ''s <sort>|is (?<f><m>) <roles>|classify (?<g><ms>))$', as: _answer $a $b $c $d $e $f $g}
        - {match: '^(who|which)( of them| ones?| _boxs)? (are (the )?(_knights|_knaves|_spys)|is a <role>)$', as: _answer}
        - {match: '^(who|which)( one| of them| _box)? (is|was) (the )?(?<role>_knight|_knave|_spy)$', as: who is the $role}
        - {match: '^(the number of|how many) (?<role><role>)( (are|were) there| there are| are in the <w>| are among them| have you (met|encountered))*( in the <w>| among them)?$', as: how many $role are there}
        - {match: '^how many( of (them|(the|her|his|these)( <n>)?( _boxs| <w>)?)| _boxs| people)? are (?<role><role>)$', as: how many $role are there}
        - {match: '^how many( of them| _boxs| people)? (<is_honest>)$', as: how many _knights are there, when: knights}
        - {match: '^how many( of them| _boxs| people)? (<is_lying>)$', as: how many _knaves are there, when: knights}
        - {match: '^(who|which( one| of them)?) (<is_honest>|<is_lying>)$', as: _answer, when: knights}
    - step: question
      when: whodunit
      rules:
        - match: '^((who|which( one| _box| <noun>| of (them|the( <n>)?( <w>)?))?) (_did|(is|was) (guilty|the _culprit|it|responsible))|(who )?the _culprit (is|was)|(was|is) it <ms>|who must be guilty|(find |name )?the _culprit( is| was)?|who (do|should) (we|you|they) (vote out|arrest|blame)|who should be (arrested|blamed|punished))$'
          as: _answer
    - step: question
      when: culprits
      rules:
        - {match: '^(who|which( ones?| of them)?) (_did|(<be>|must be) guilty)$', as: who is guilty, when: [able, trait]}
        - {match: '^((who|which( ones?| _boxs| <n>| of them)?) (_did|<be> (guilty|the _culprits))( and who <be> innocent)?|(for )?each( <w>)?( ,)? (say |state )?whether (he or she|he|she|they) (is|are) guilty or innocent)$', as: _answer}
    - step: question
      when: [whodunit, culprits, race]
      rules:
        - {match: '^(who|which( one| of them| _box)?) (<is_lying>)$', as: who is lying}
        - {match: '^(who|which( one| of them| _box)?) (<is_honest>)$', as: who is telling the truth}
        - {match: '^did (?<who><m>) _did$', as: is $who guilty, not_when: race}
    - step: question
      when: caskets
      rules:
        - match: '^(where (is|are) (_prize|it|he|she)( <hidden>)?|where _prize is( <hidden>)?|(locate|find) (_prize|it)|(<inside> )?which( _box| one| of (them|the( <n>)? _boxs))?( (<holds> (_prize|it)|(is|are) (_prize|it)( <hidden>)?( <inside>)?|will you find _prize|_prize is( <inside>)?|(should|must|do|does|would) (<w> ){1,2}(choose|pick|open|take|select|dig|look)))?|(choose|pick) (one|the) _box (where _prize is( <hidden>)?|with _prize))$'
          as: _answer
    - step: question
      when: doors
      rules:
        - {match: '^what (is|lies) <inside> (each|which|every|the)( of the)?( <n>)? _boxs?$|^what does each _box (hide|hold|contain)$', as: _answer}
        - {match: '^what (is|lies) <inside> (?<who><m>)$', as: _answer $who}
        - {match: '^(<inside> which _box is|which _box (hides|<holds>)|where is) (the |a )?(?<what>_lady|_tiger)$', as: where is the $what}
    - step: question
      when: days
      rules:
        - {match: '^((on )?(what|which) day( of( the)? week)?( (is|was) (it|this|today|it today|my <w>)| it (is|was)| did (this|it) (happen|take place))?|the day( of the week)?|what is (today|the day))$', as: _answer}
    - step: question
      when: race
      rules:
        - {match: '(from )?(first|_top|gold|top|best|highest)( place)? to (last|_bottom|bronze|bottom|worst|lowest|<ord>)( place)?', as: _downwards}
        - {match: '^(.*[^,]|)( ,)? _downwards$', given: 'order|list|rank|place|table|arrange|placing', as: _answer}
        - {match: '^(in (what|which) order did (they|the _boxs) finish|(what (is|was|were) |give |find |reconstruct )?the( final| finishing)? (order|ranking|rankings|standings|placing|placings|table|result|results)( of (finish|the( <n>)? <w>))?|who (came|finished) (in which place|where)|rank (them|the _boxs))$', as: _answer}
        - {match: '^(who|which( one| _box| of them)?) (won|is the winner|was the winner|(is|was|came|finished) first)$', as: who won}
        - {match: '^((in )?(which|what) (place|position)|where) (did )?(?<who><m>) (finish|come|get|take|finished|came|got|took|ran)( in)?$', as: _answer $who}
    - step: question
      when: statements
      rules:
        - {match: '^(which( one| ones)?( of)?( the| these| them)?( following)?( <n>)?( _signs?)?( \( s \))? (is|are|is / are) true|((find|list|circle|name) )?(all )?(the number of every|the) true (_signs|ones?))$', as: _answer}
        - {match: '^which( one| ones)?( of)?( the| these| them)?( following)?( <n>)?( _signs?)? (is|are) false$', as: which _signs are false}
        - {match: '^how many( of)?( the| these| them)?( <n>)?( _signs)? are (?<truth>true|false)$', as: how many _signs are $truth}
    - step: question
      rules:
        - {match: '^(?<all>[^_].*)$', as: '$all ?'}
