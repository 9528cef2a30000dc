# The story's own sentences. `|` parts clauses that each hold on their own, and `~` is left of words that have been read.
version: 1

retelling:
  fragments:
    clause: '(^|\| )'
    done: '( \||$)'
    # What brings in a fact, and adds nothing to it.
    knower: '(you|we|i|he|she|they|(<its>) (<own> ){0,2}<own>|<own>( <own>){0,2})'
    lead_in: >-
      (and|but|while|whereas|though|although|this time|so|now|then|also|however|yet|moreover|furthermore|finally|in fact|as a result|in (total|all|reality|truth)|altogether|in addition|as before|as usual|curiously( enough)?|of course|as it (happens|happened|turns out|turned out)|(it )?(later |then )?(turns|turned) out|(afterwards|later|luckily|fortunately|unfortunately|sadly|eventually))( ,)?|it (is|was|has been)( also| later| now)? (known|given|established|determined|revealed|found( out)?|discovered|learned|certain)( ,)?( that)?|(after|upon|on) (investigation|inquiry)( ,)?|according to the detector( ,)?|from (their|the|these) (stories|_signs|evidence|interviews)( ,)?|(the )?(actual |final )?(facts|results?|records?|logs?|evidence|(further )?(inquiry|investigation)) (proves?|proved|shows?|showed|reveals?|revealed)( that)?|it (later |then |afterwards )?(came out( later| afterwards| at the trial)?|emerged|emerges|transpired|transpires)( that)?|(remember|note|recall|assume|suppose|given|assuming|considering|knowing|bear(ing)? in mind|keep(ing)? in mind)( that| ,| :)?|<knower>( off)?(<vouching> <says>|( <says>)<vouching>)( that)?|<knower>( also| later| then| soon| now| only)? (knows?|knew|happens? to know|learns?|learned|learnt|(finds?|found) out|discovers?|discovered|reveals?|revealed|confirms?|confirmed|establish(es|ed)|determined|(has |had )?(concluded|established|determined)|concludes|explained|explains|realized|realised|notices|noticed|remember|((is|are|was|were) (told|informed|assured|given))|(have|has) told you)(<vouching>)?( afterwards| later| for (sure|certain|a fact))?( ,)?( that| :)?|tell the <common> that|that|all you (have to go on|know) is( that)?
    amount: '(<bound>?<n>|all|none|both|neither|no|each|every|<bound>?half|most)'
    whose: '(the|these|those|their|his|her|my|the following|the above|all|all the|the <w> ''s)'
    some_signs: '((<common> )?(_signs?|answers?|replies|reply|things?|arguments?)( above| below| made| given)?)'
    some_speakers: '((<common> )?(_boxs?|_onlookers?|people|persons?|<common>))'
    is_true: '((<be>( all| both| always)?|came out|turned out( to be)?|proved( to be)?|<be> (shown|found|known|proved)( <idle>){0,3} to be) (actually |really )?(true|correct|right|accurate|truthful|the truth)|_truthful)'
    is_false: '((<be>( all| both| always)?|came out|turned out( to be)?|proved( to be)?|<be> (shown|found|known|proved)( <idle>){0,3} to be) (actually |really )?(false|untrue|incorrect|wrong|not true|a lie|a _lying|_lying|lies|lying|a( <common>){0,2} fib)|_lying)'
    is_honest: '((<be>) (actually |really )?(telling|speaking|saying) (the )?truth|(told|spoke|said|has told|have told)( <w>| <its> <common>)?? (the truth|truth|true|truthfully|truly)|_truthful|(<be>|had been|has been|have been) (being )?(<adverb> |always )?(truthful|honest|right|correct)|(has|had|have) told the truth|(turn(s|ed)? out to have )?(guessed|answered|predicted|remembered) (right|correctly)|(got|has|have) it right|(answered|replied|spoke|testified) (honestly|truthfully)|(is|are) honest <common>|(has|had|have) a true _sign)'
    is_lying: '((<be>|turn(s|ed)? out to be) (actually |really )?(lying|fibbing|telling (lies|a lie)|wrong|mistaken|dishonest|untruthful)|(has |have |had )?lied|(told|tells?)( <w>)? a _lying|(is|was) (one of|among) the liars|(told|tell|tells) (a lie|lies|a falsehood)|(spoke|answered|replied|testified) (falsely|dishonestly|untruthfully)|(had|has|have) been lying|_lying|(guessed|answered) (wrong|wrongly|incorrectly)|(got|has|have) it wrong|(has|had|have) a false _sign)'
    each_one: '(each|every)( one)?( of (them|whom|the( <n>)?( <w>)?|<n> (_boxs|_onlookers)))?( _box| _onlooker| person| <noun>)?|everyone|everybody|they each|they all|(the )?<n> (_onlookers|_boxs) each'
    roles: '(either )?(<a> )?<role>(( ,| ;| , or| or| , and| and| ; and)( <a>)? <role>)+'
    one_is: '(exactly one|one|another|the (second|third|other|last|remaining)( one)?|and one)( of (them|(the|these)( <n>)?( _boxs)?|whom|<ms>))?( _box)?( (is|was))?( <a>)?'
    keeps_quiet: '(says|said|would say) nothing( at all| whatever)?|declines to (comment|speak|answer)|refuses to (speak|answer|talk)|(had|has|makes|made|offered|offers) no (comment|remark)|keeps (his|her) own counsel|(is|was|stays|stayed|remains|remained|keeps|kept) (silent|quiet)|(keeps|kept) (his|her) mouth shut|(does|did) not (speak|say (anything|a word))'
    # What someone may do that tells nothing. A nod would.
    fidgets: '(giggles|giggled|smiles|smiled|shrugs|shrugged|grins|grinned|sighs|sighed|coughs|coughed|yawns|yawned|blushes|blushed|(keeps|kept|goes|went|carries|carried)( on)? (chewing|eating|drinking|drawing|fishing|reading|whistling|knitting|working|digging|smoking)( <its>)?( <common>)?|(walks|walked|wanders|wandered) (off|away)( after <its> <common>)?|(scratches|scratched) (his|her) head)'
    wordless: 'without (a word|speaking)|in silence|silently'
    # Says of each speaker's two statements that one is true and one is not.
    half_true: '(exactly )?one( of (which|them))?( part| half| _sign| thing)?( is| was)? (true|correct|right)( _sign| thing| answer| one)?( ,)? and (one|the other)( part| half| _sign| thing)?( is| was)? (false|wrong|incorrect|a lie)( _sign| thing| answer| one)?|(right|correct) (about|in|on) one( thing| part| half| point| _sign)? and wrong (about|in|on) (the other|another|one)|half (right|true|correct)( and half (wrong|false))?'
    one_speaker: '(on )?(one|another|the (remaining|third|other|last))( one| _box| _onlooker| lid| of them| of the (_boxs|<n>)| <noun>)?( ,)?'
    all_true: '(is|was) right (twice|both times|on both( counts)?)|got both( things| _signs)? right|is completely right|both( _signs)? <be> true|told the truth twice|(made|has|told) two (true _signs|truths)|was (completely|entirely) right'
    all_false: '(is|was) (never right|wrong (twice|both times|on both( counts)?))|got both( things| _signs)? wrong|is completely wrong|both( _signs)? <be> false|lied twice|(made|has|told) two (false _signs|_lying)|was (completely|entirely) wrong'
    one_of_both: '(is|was) right(( just| only)? once| on (exactly |just |only )?one( count)?( only)?)|got (just |only |exactly )?one right|((made|has|there is) )?<half_true>|(was|is) (only )?half right|told the truth once and lied once|lied once and told the truth once|told one truth and one _lying|(made|there is|has|told) one of each'
    days: '((on|every|at) )?(<day>)(( ,| and| , and)?( on)? <day>)*( only)?'
    other_days: '((on|in|for) )?(all )?(the |every )?(other|remaining) days?( of the week)?|((for|during) )?the rest of the (week|time|days)|otherwise|at (all )?other times?'

  steps:
    - step: clauses
      rules:
        - {match: '^((so|then|suppose|therefore|thus|hence)( ,)? )?(<ms> (is|are|was|_did|_did_not|has|lied|_lying|_truthful|won|came)|it (was|is) <m>|_prize is|the _culprit (is|was) <m>|_sign [^ ]+ is)', when: after_question, refuse: 'it may be a guess at the answer; if it is a clue, put it before the question'}
        - {match: '<dubious>( <w>){1,4} that', refuse: what it tells of may not be so}
        - {match: '^(suppose|assume|imagine|say)( that)? <m>|^then|^[^:]* : .*(guilty|innocent)', unless: '^[^:]*(facts?|known|knows?|established|clues?)[^:]* :', when: only_facts, not_when: question, refuse: 'it may only be supposed; write each fact as "If …, then …", or by itself'}
        - {match: 'not necessarily (in (that|this) order|respectively)|in (some|no particular|any|either) order', given: '<m> (is|was|came|finished|won|_did) .* <m> (is|was|came|finished|won|_did)', refuse: it takes back who is which}
        - {match: '^.*', when: from_host, learn: {just_told: 'yes'}}
        - {match: '(<says>|<verbs>)( <w>){0,3} that <rule_start>', learn: {just_told: 'yes'}}
        - {match: 'my (answer|attempt|guess|solution|reasoning|idea|try)( (is|was))?( that| :)', refuse: it may be a guess at the answer}
        - {match: '^(<heading>) [0-9]+ - [0-9]+|^(<own> )?(<heading>) \( [^)]* \)( :)?$', unless: 'true|false|truth|lies?|lying|<m>|<role>', as: ''}
        - {match: '^(of|among) (the )?<n> _boxs ,$', when: beside_speech, as: '~'}
        - {match: '(?<first>(one|1) of them _did) and (?<next>(exactly |only |just )?(<n>|all)( of them| <n>)? (<is_lying>|<is_honest>))', as: '$first | $next', unless: 'if|or|not'}
        - {match: '^however ,', as: '', given: '_did|_verb', unless: 'not|no|never'}
        - {match: '(did|does|do) not _truthful', as: lied, unless: 'who (did|does|do) not'}
        - {match: '(had|has|have) (?<verb>told|lied)', as: $verb, unless: 'if|never|not|once before|ever|told you'}
        - {match: '(had|has|have) spoken', as: spoke, unless: 'if|never|not|ever'}
        - {match: 'would (?<how>_lying|_truthful)', as: $how, given: '_culprit would', unless: 'only|if|expect|think|thought|suppose'}
        - {match: 'lied to (me|us|you)', as: lied}
        - {match: '(wholly|totally|fully|entirely|absolutely) (?<how>right|correct|wrong)', unless: 'not', as: completely $how}
        - {match: '(has|have|had) (?<rest>guessed (right|correctly|wrong|wrongly|incorrectly))', as: $rest}
        - {match: 'they are (all|both) (?<how>telling the truth|lying|right|wrong|correct|mistaken)', unless: 'if|or|not', as: all of them are $how, when: values}
        - {match: '(?<lead>[^|]+?) (and|they) (finds?|found|reali[sz]e[sd]?|sees?|saw|discovers?|discovered)( that)? (?<rule>((only|exactly|just) )?<n> of them)', unless: 'not|if|never', as: '$lead | $rule'}
        - {match: '(, )?(but|and) i do not believe (what )?the( <n>)? (others|rest|other <n>)( said| say)?$', when: from_host, as: and the others are lying}
        - {match: 'of you( <n>)?', as: of them, when: from_host}
        - {match: ', (of course|naturally) ,', as: ','}
        - {match: '(, )?<in_court>( ,)?', as: '', given: 'each( of whom)? (made|makes|gave|gives)'}
        - {match: '(?<be>is|are|was|were) known to be', as: $be, unless: 'not|no|never|only|exactly|<n> (of|_signs?|(_boxs? )?(is|are|was|were))'}
        - {match: '(the )?<several> _boxs , (?<who><ms>) , (?<rest>(are|were) (both |not )?(of|the same|different|<role>))', as: $who $rest}
        - {match: '(?<head><several> (_boxs|_onlookers)|<m>( , <m>)*( ,)? and <m>) , (?<each>each|every one|all|none) of whom( , (i|we|you) (now )?know ,)?', as: '$head | $each of them'}
        - {match: '(, )?(and )?(there is )?no (telling|way (of telling|to tell)) them apart( by( <common>| or)+)?|(are )?impossible to tell apart( by sight)?|(they )?look (exactly )?(alike|the same)', as: '| ~ |', not_when: question}
        - {match: '^(<heading>)( #)?( [a-z]?[0-9][^ ]*( \. [0-9]+)*)?( [(\[] [^)\]]* [)\]])?( [.:-])?$', unless: 'edit|update', as: ''}
        - {match: '^([a-z]?[0-9]+( \. [0-9]+)+|q[0-9]+)', as: ''}
        - {match: '^(\[ [^\]]* \] )?_knights( ,| and|,)? _knaves(( ,| and| , and) _spys)?$', not_when: late, as: ''}
        - {match: '[(\[] (<own> )*[0-9]+ (points?|pts|marks?|min|minutes)( , (<w> )*<w>)? [)\]]', as: ''}
        - {match: '(section|example|chapter|page|exercise|level|grade|round|question|worksheet|station|problem|quiz|no \.) [0-9]+( \. [0-9]+)*', as: ''}
        - {match: '\( (?<aside>[^()]+) \)', as: '| $aside |', when: narration}
        # In "One statement of each is true, and one is false", the second count is of each too.
        - {match: '(,|;|, and|, but|, while) (?<next>(exactly )?one|the other)', given: '(of|in|on|from|by) (each|every) .*(true|false|truth|lie|_lying)', as: and $next}
        - {match: ', and (?<next><one_speaker> <one_of_both>|<one_speaker> <all_false>)', as: and $next}
        - {match: '(;|, but|, while|, whereas|, though|, and) (?<next>(true|false) (if|when)|(all |both )?the (two innocent|other|others|rest|remaining|innocent|bottom)|every(one|body) else|the _signs on)', as: and $next, given: '<is_true>|<is_false>|<is_honest>|<is_lying>'}
        - {match: 'and (?<next>each (reported|made|gave) two)', as: '| $next'}
        - {match: '(?<crowd><several> _boxs) - <ms> -', as: $crowd}
        - {match: '(?<crowd>of the <several>)( _boxs)? <m>( , <m>)+( ,)? and <m> (?<did>_did)', as: $crowd $did}
        - {match: '[;:]|-', as: '|'}
        - {match: '(?<lead><clause>)(<afterwards> )?<knower>(<vouching> (<says>|<verbs>)| (<says>|<verbs>)<vouching>) that', unless: '(not|if) .* that', as: $lead we know that}
        - {match: '\| (and )?that', given: '^we know that', as: '|'}
        - {match: '^(correctly|truthfully) , that|(<says>|_signs|<verbs>) , (correctly|truthfully) , that', as: we know that}
        - {match: '(and|,) (?<lead>it (turns|turned) out|it is known|(we|you) (also )?know) that', as: '| it is known that'}
        - {match: '(one|1) [^|]*(<is_lying>|<is_honest>|<is_true>|<is_false>)( ,| \|)* (and )?(that )?it (is|was)( not)? <m>', unless: '(two|three|four|five|[2-9]) of', refuse: 'cannot tell whether "it" is that one, or the one who did it'}
        - {match: '(,|, and|and) that (?<next><rule_start>|it was|he|she|<m>|_it)', as: '| and $next', given: '^[^|]*( knows?| knew| known| established| satisfied| finds?| found| learned| learnt| out( later| afterwards| at the trial)?| shows?| showed| revealed) that', not_when: question}
        - {match: '(^|\| )(<its> )?<own> , who is honest ,', as: ''}
        - {match: '^<name> , who is not a suspect , (?<rest>knows that .*)', as: he $rest}
        - {match: '(could|can) tell( from <its> <common>)? that', as: knew that}
        - {match: '(?<who>the (winner|_culprit)) , <verbs>( <idle>)* ,', as: $who}
        - {match: '^(?<first>(this|it) being (<its> )?<own>|(based|going) on (the|these|their) _signs) ,', as: '$first |'}
        - {match: '^(?<aside>like (everything|all|anything)( <idle>)+) , (?<rest>(it|the list|they) .*)', as: '$aside | $rest'}
        - {match: '(?<lead>^the _signs( <idle>| outside)* (were|are)( <idle>)+) who (got|had got|has got) (every one of them|them all|all of them|every one) wrong$', as: '$lead | all of the _signs are false'}
        - {match: '(?<who><m>) , (who|which) (?<what>[^,|]+) ,', as: '| $who $what | $who'}
        - {match: ', being( <common>){1,2} ,|, as it happens ,|, out of (embarrassment|shame|fear|spite|pride|mischief) ,', as: ''}
        - {match: ', (?<joint>and|but|so|though|although|while|whereas)', as: '| $joint', unless: '(if|unless|either|or|whether) .* , (and|but)|if .* , so (is|was|did)|<m> , <m> , and|<role> , and (<a> )?<role>|<day> , and|(one|another) [^,|]* , (one|another) [^,|]* , and'}
        - {match: '~', as: '| ~ |'}
        # What leads up to a count or a rule is judged on its own.
        - {match: '(?<lead><clause>)((and|but) )?(<its> |<own> |_thing ){0,3}(<own>|he|she|_thing)( ''s <own>)?( off)?(<vouching>| , who [^,|]* ,| who( <idle>){1,4}| ,)?( later| also| then)? (<says>|assures|assured|swears|promises|promised|warns|warned|hints|hinted|mentions|finds|found|proves|proved|records|recorded|croaked|knows|knew|learns|learned)( <idle>| him| her| you| them){0,4}( , truthfully ,)? that (?<rule><rule_start>)', as: $lead $rule, unless: 'not|nothing|wishes|broken|faulty|drunk(en)?|never (?-i:[A-Z]+)|_lying ,|sometimes|might|may (?-i:[^b])|rumou?rs?|guess(es|ed)?|predicts|predicted|reckons|alleges|alleged|claims?|claimed|argues|argued|at first', not_when: [knights, spies], learn: {assumed: whoever states the terms of the puzzle tells the truth}}
        - {match: '(?<lead>[^|]+?) (knows?|knew|((has|have|had) )?(established|proved|proven|confirmed|discovered|found|revealed|shown|showed|learned|learnt)|(is|was) satisfied|shows|proves|confirms|reveals|discovers|finds|learns|determined|determines)( out)? that (?<rule><rule_start>)', as: '$lead | $rule', not_when: question}
        - {match: '(?<lead>[^,|]+?) (?<joint>,|and|when) (?<rule><rule_start> [^|]*(<is_true>|<is_false>|<is_honest>|<is_lying>|true|false|right|<role>))', as: '$lead | $rule', unless: '(of|in|on|from|by) (each|every) .* one|<rule_start> [^|]*(that|,|and|when) <rule_start>|(<is_true>|<is_false>|<is_honest>|<is_lying>|true|false|<role>)[^|]* (that|,|and|when) <rule_start>|^(of|if)', not_when: question}

    # ---- Roles: which there are, and how many have each
    - step: clauses
      when: [knights, spies]
      not_when: question
      rules:
        - {match: '\| (?<more>(and )?(<a> )?<role> (\||$))', as: ', $more', given: '<role> \| (and )?(<a> )?<role>', again: true}
        - match: '<one_is> (?<a><role>)( [,|])*( and)? <one_is> (?<b><role>)( [,|])*( and)? <one_is> (?<c><role>)'
          given: '_spy'
          as: '| _one $a | _one $b | _one $c |'
          learn: {lists_roles: 'yes', all_cast: '3'}
        - {match: '^(of|among) <ms>( ,)? \| _one', as: '| _one'}
        - {match: '(and )?no two( of them)? are (of )?(the same( kind| type| sort)?|alike)$', given: '^no two|~|<role>', when: trio, not_when: knights, as: '| _one_of_each |'}
        - {match: '(_boxs|people|<plural>) are (said to be |called )?(of )?the same (type|kind|sort) if they are both <role> or both <role>', as: '~', when: knights}
        - {match: '(some|several) (of (them|the _boxs) )?are (also )?_culprits|(a _culprit|_culprits) (may|can|might) be (either )?<roles>', as: '~', when: deed_and_roles}
        - {match: 'a _knight (can|may) marry only a _knave( ,)? and a _knave( (can|may) marry)? only a _knight( \| (so|hence|and)( therefore)? a _spy (can|may) marry only a _spy)?', given: '^[^@]*$', when: couple, not_when: trio, as: '| _marriage |'}
        - {match: '^(?<all>(the |these )?<several> _boxs|they) (are known to )?include (?<many><bound><n> <role>)', as: '$all | there is $many'}
        - {match: '(each of )?the (others|rest) (is|are) (either )?(a _knight or a _knave|_knights or _knaves)', given: 'there is (exactly|only|just) (one|1) _spy', as: '~'}
        - {match: '(?<first>(^|\| )(and )?(the _culprit|<m>) (is|was) (?<role>a <role>)) \| and (he|she) (is|was) the only (?<same>_knight|_knave|_spy)( among them| of the <n>| there)?', unless: '(_knight .* only (_knave|_spy))|(_knave .* only (_knight|_spy))|(_spy .* only (_knight|_knave))', as: '$first | _one $same |'}
        - {match: '<one_is> (?<a><role>)( [,|])? (and )?the other( one)?( is)? (<a> )?(?<b><role>)', as: '| _one $a | _one $b |', when: knights}
        - {match: '(there (is|are) )?(?<ones>\| _one [^|]* \| _one [^|]* \|( _one [^|]* \|)?)( among (them|<ms>))?', as: $ones}
        - {match: '^(and )?(exactly )?one( of them)? is (<a> )?(?<a><role>)$', as: '_one $a'}
        - {match: '(<m> , <m>( ,)? and <m>|they) (are|come|belong) (one of each|(from|of|to) (three )?different (<kins>|kinds|types))|exactly one of <ms> is of each <w>|each of <n> (_boxs )?<ms> ((is|are) of|belongs to) a different (<kin>|kind|type)( \| <role> , <role> and <role>)?', as: '| _one_of_each |', when: spies, learn: {all_cast: '3'}}
        - {match: '(there (is|are) )?(exactly )?one( member| person| _box| is)? (of|from) each( (<kin>|kind|type|sort|profession|group|class|family))?(?<end> [,|]| and| among| <m>|$)|one (with|in|for|per) (each )?(<kin>|kind|type|sort)|one to each (player|person)|each( _box| person| one| of them)? (is|belongs to|represents|has) (of |from )?a different (<kin>|kind|type|sort|profession)', unless: '(has|have|had) one of each', as: '| _one_of_each | $end', when: spies}
        - match: '(^|(they|<ms>|_boxs) (are|were|\|)( known to be)? )(<a> )?(?<a>_knight|_knave|_spy)( [,|])+ (<a> )?(?<b>_knight|_knave|_spy)( [,|])* and (<a> )?(?<c>_knight|_knave|_spy)'
          unless: 'each|every|kinds|types|sorts|tribes|races|clans|groups'
          given: '(they|<ms>|_boxs) (are|were)|(^|\| )(a|an) <role>'
          as: '| _one $a | _one $b | _one $c |'
        - {match: '(?<verb><verbs>( up)?|consist of|comprise|sit|stand|meet|met) (a|an) (?<a>_knight|_knave|_spy)( [,|])+ (a|an) (?<b>_knight|_knave|_spy)( [,|])* and (a|an) (?<c>_knight|_knave|_spy)', unless: 'each|every|among|others?|many|kinds|types|sorts|<groups>', when: trio, as: '$verb | _one $a | _one $b | _one $c |'}
        - {match: '(?<kinds>(two|three) (kinds|types|sorts|<groups>)( <idle>| _boxs?| this)*( ,| \|)+) (the )?(_knights( ,| \|)+ (the )?_knaves|_knaves( ,| \|)+ (the )?_knights)( ,| \|)* and (the )?_spys', as: '$kinds ~', learn: {lists_roles: 'yes'}}
        - {match: '^(?<head>(<idle> |is |are )*(three|3) _boxs( <idle>| are| were)*( ,)?( \| _one_of_each)?( \|)* )(<a> )?(?<a>_knight|_knave|_spy)( [,|])+ (<a> )?(?<b>_knight|_knave|_spy)( [,|])* and (<a> )?(?<c>_knight|_knave|_spy)(?<end><done>)', when: trio, as: '$head _one $a | _one $b | _one $c | $end'}
        - match: '(^|\| |there (is|are) )(?<a>an?|<n>) (?<x><role>)( [,|])+ (?<b>an?|<n>) (?<y><role>)( [,|])* and (?<c>an?|<n>) (?<z><role>)(?<end> , (named|called)| are (named|called)| \||$)'
          given: '_spys?'
          unless: 'each|every|kinds|types|sorts|<groups>|if|or|least|most|[^|]+ there (is|are)'
          when: spies
          as: '| _just $a $x | _just $b $y | _just $c $z | $end'
        - {match: '_just (an?|one|1) (?<role>_knight|_knave|_spy)', as: _one $role}
        - {match: '_just (?<n><n>) (?<role><role>)', as: exactly $n people are $role}
        - {match: '^(exactly )?one of each (<verbs>|is (?-i:[A-Z]+ING))( <idle>)*$', when: trio, as: '| _one_of_each |'}
        - {match: '^three _boxs( <idle>)* _knight , _knave( ,)? and _spy (are|were) dealt( ,)? one each( ,)? to', when: trio, as: '| _one_of_each |'}
        - {match: '(<its> <own>|they|people|we) (knows?|knew) them( only)? as (?<who><ms>)', as: $who}
        - {match: '(<own> (,|or|and) (<a> )?<roles>|<roles>( ,| or| and| , or| , and) (<a> )?<own>(?<end> [,|]| or| and|$))', unless: '<m> , (<a> )?<role>|(on|in|of|at) (<its> )?(<own> )*<own> ,|(two|three) (<groups>|kinds|types|sorts) , (the )?<role>', refuse: this may bring in one more role}
        - {match: '(?<who><m>|_cast) (lives?|are|is) (on|in) (an|the|this) <common>( where)?', as: '~', unless: '<m> .* <m>'}
        - {match: '(?<clause><clause>)(?<a><n>) (are|is)( a)? (?<x><role>)( [,|])+ (?<b><n>) (are|is)( a)? (?<y><role>)( [,|])*( and)? (?<c><n>) (are|is)( a)? (?<z><role>)', as: '$clause exactly $a people are $x | exactly $b people are $y | exactly $c people are $z |'}
        - {match: 'among whom there (is|are) (?<what><amount> <role>) ,', as: '| there is $what |'}
        - {match: '(some|several) (of them )?are <role>( ,| \|)*( and| while)? (the rest|the others|others|some) are <role>', as: '| ~ |', learn: {lists_roles: 'yes'}}
        - match: '((each|every|everyone|everybody|all)( <w>){0,7}? )?((is|are) (each |all )?|belongs? (either )?to |(inhabited|populated) (only |solely |entirely )?by |consists of |of |live |has )?(only )?<roles>'
          given: '(^|\| )<roles>|each|every|everyone|everybody|all|inhabited|populated|consists|live|only|(island|land|town|village|world|kingdom|country|planet) of|(are|is) <roles>'
          unless: '(_knight|_knave|_spy)( [,|;])* and (<a> )?(_knight|_knave|_spy)|(^|\| )(and |but )?<m> (is|was) <roles>|(not|no|neither|never|if|one of)( <w>){0,4} <roles>|all <m>'
          as: '| _roles $0 |'
        - {match: '_roles [^|]*(_knights?[^|]*_knaves?|_knaves?[^|]*_knights?)[^|]*', as: '~', when: knights, learn: {lists_roles: 'yes'}}
        - {match: '_roles [^|]*', given: '_roles [^|]*_knight', as: '_listed $0', when: spies}
        - {match: '_listed _roles [^|]*<role>[^|]*<role>[^|]*<role>[^|]*', as: '~', learn: {lists_roles: 'yes'}}
        - {match: '_listed|_roles', as: ''}
        - {match: '<role> / <role>( / <role>)?', as: '| ~ |'}
        - {match: '(<a> )?<role>( ,| \|)*( or| and)?( <a>)?', as: '~', given: '<role> [^|]*<role>|<role> \| (and |or )?(<a> )?<role>|(island|land) of', unless: '(_knight|_knave|_spy)( [,|])* and (<a> )?(_knight|_knave|_spy)|<m>|<n>|_one|not|no|never|more|most|fewer|some|only|same|if|<role> (<own>|<be>|can|may|do|does|have|has|always|_lying|_truthful|_free)|like|as|means?'}
        - {match: '(either )?_has_habit', as: '| ~ |', unless: 'not|except|but|some|most|only <m>', learn: {lists_roles: 'yes'}}
        - {match: '(and )?(each|every|everyone|everybody)( <w>){0,5} is (either )?one or the other|<m>( , <m>)*( ,)? and <m> are (each|all) (either )?one or the other|(and )?there (is|are) (nobody else|no one else|no other <w>)|(nobody|no one) else (is|was) (present|there)|and they stick to it|they (may|might) be of the same <w>|(each )?belongs? to one of these <w>|(and )?((they|there) )?(could|may|might) be ((two of )?the same( sort| kind| type)?|several of the same <w>)|not necessarily of different <w>', as: '~'}
        - {match: '((there is|you have heard) a rumou?r|it is rumou?red) (of|that( there is)?) (buried )?_treasure( is)?( buried)?', as: '', when: treasure}
        - {match: '(rumou?r|legend) has it that there is _treasure( buried| hidden)?|whether (the rumou?r|this|that|it) is (true|correct|so)', as: '', when: treasure}
        - {match: '(only |exactly )?(two|three) (different )?(kinds|types|sorts|<groups>|professions)( of <w>)?', as: '~ _kinds $0'}
        - {match: '_kinds (only |exactly )?two( different)? <w>( of <w>)?', as: '', when: knights}
        - {match: '_kinds (only |exactly )?three( different)? <w>( of <w>)?', as: '', when: spies}
        - {match: '^(?<all>.*(_spys?|~).*)$', as: '$all | _alternation', when: alternating}

    - step: clauses
      when: spies
      rules:
        - {match: '(assuming( that)? )?each( _box| person| one| of them)? (is|belongs to|represents|has) (of |from )?a different <w>( \?)?', when: question, as: '| _one_of_each |'}

    - step: clauses
      when: ranked_roles
      rules:
        - {match: '_ranks', as: '~'}

    # ---- Days. A timetable becomes its owner's traits.
    - step: clauses
      when: days
      rules:
        - {match: '(?<day>(mon|tues|wednes|thurs|fri|satur|sun)day)s', as: $day}
        - {match: '(?<first>only( ,)? and _lying) (on )?every other day', as: $first otherwise}
        - {match: '(from )?(?<a><day>) (to|through|until|till|\|) (?<b><day>)', as: _from $a _to $b}
        - {match: '_from monday _to (?<b>(tues|wednes|thurs|fri|satur|sun)day)', as: monday _from tuesday _to $b}
        - {match: '_from tuesday _to (?<b>(wednes|thurs|fri|satur|sun)day)', as: tuesday _from wednesday _to $b}
        - {match: '_from wednesday _to (?<b>(thurs|fri|satur|sun)day)', as: wednesday _from thursday _to $b}
        - {match: '_from thursday _to (?<b>(fri|satur|sun)day)', as: thursday _from friday _to $b}
        - {match: '_from friday _to (?<b>(satur|sun)day)', as: friday _from saturday _to $b}
        - {match: '_from saturday _to sunday', as: saturday sunday}
        - {match: '_from (?<a>tuesday _to tuesday|wednesday _to wednesday|thursday _to thursday|friday _to friday|saturday _to saturday)', as: $a}
        - {match: '_to <day>', as: '', unless: '_from'}
        - {match: '(?<first>(on|at|every) ((the )?weekends?|saturday and sunday)( only)?( [,|])*( and| but)? <honesty>) on weekdays', as: $first otherwise}
        - {match: '(?<first>on weekdays( only)?( [,|])*( and| but)? <honesty>) (on|at) (the )?weekends?', as: $first otherwise}
        - {match: '(the )?weekends?', as: saturday sunday, not_when: question}
        - {match: 'weekdays', as: monday tuesday wednesday thursday friday}
        - {match: '(is|are) (honest|truthful)', as: _truthful}
        - {match: '(?<habit><honesty>) all day', as: $habit}
        - {match: '^(<name>( the <own>)?|(my|the|a|an|our) <own>( <common>)?|he|she|it) (?<habit>(only )?<honesty>)', as: '@lone $habit', when: lone}
        - {match: '^(?<first><days>( <day>)*)( ,)? (?<who><m>) (?<habit><honesty>)', as: $who $habit $first}
        - {match: '(?<first>_lying (<days>)( ,| \|)* (and|while|but|whereas) <m>) (?<days>on <day>)', as: $first _lying $days}
        - {match: '(and|but) (only |nothing but )?(the truth|truly|truthfully)', as: and _truthful}
        - {match: '(?<first>_lying (<days>)) , (?<who><m>) (?<days>on <day>)', as: $first and $who _lying $days}
        - {match: '(?<first>_lying (<days>)) , (?<next><m> _lying|<other_days>)', as: '$first | $next', again: true}
        - {match: '(and|but) at no other time', as: ''}
        - {match: 'other (<n>) days', as: other days}
        - {match: 'on one day (each|a|of the) week( \|| ,)', as: only on}
        - {match: ', (and )?that|(he|she|you) knows? that', as: '|'}
        - {match: '(?<who><m>)( only)? _lying( only)? (?<days><days>)(( [,|])*( and| but)?( he| she| it)? (_truthful (<other_days>)|(<other_days>)( ,)?( he| she| it)? _truthful))?(?<end> \||( ,)? ~|( ,)? and <m>| while| whereas| , and (on|at)|$)', as: '| _traits $who has+lying+days _list $days | $end', again: true}
        - {match: '(?<who><m>)( only)? _lying( only)? (?<days><days>( <day>)*)( [,|])* (and|but) _truthful (?<rest><days>( <day>)*)(?<end> \||$)', as: '| _traits $who has+lying+days _list $days _rest $rest | $end'}
        - {match: '(?<who><m>)( only)? _truthful( only)? (?<days><days>)( [,|])*( and| but)?( he| she| it)? (_lying (<other_days>)|(<other_days>)( ,)?( he| she| it)? _lying)(?<end> \|| and <m>| while| whereas|$)', as: '| _traits $who has+lying+days has+truthful+days _list $days | $end', again: true}
        - {match: '(?<who><m>) (only _truthful (?<a><days>)|_truthful only (?<b><days>)|_truthful (?<c><days> only))(?<end> \||$)', as: '| _traits $who has+lying+days has+truthful+days _list $a $b $c | $end'}
        - {match: '(?<head>_list( <day>| _rest)*) (on|every|at|,|and|only)', as: $head, again: true}
        # The truthful days add nothing if the two lists make a week.
        - {match: '_rest( <day>)+', given: '_list( <day>| _rest){8} \|', unless: '_rest .* _rest', as: ''}
        - {match: '_rest', refuse: it does not say what happens on the other days}
        - {match: '_list', as: ''}
        - {match: '(and |but )?((<other_days>)( ,)? (they|both|each|he|she|it)( all| both| each| of them)? _truthful|((they|both|each|he|she|it|everyone)( all| both| each)? )?_truthful (<other_days>))', as: '~'}
        - {match: '(and |but )?(<other_days>|on the other days)( ,)? ((he|she|it) )?_lying(?<end><done>)', when: only_truthful, as: ~ $end}

    # ---- One prize, one culprit, no ties
    - step: clauses
      when: caskets
      not_when: question
      rules:
        - {match: '_prize( <own>| is| has been| was| to| be)* <inside> (exactly |only |just )?one( (of|from) (them|(the |these |those |his |her )?(<n> )?(<own> )?_boxs)| _box)?', unless: 'not|if|may|might|or|perhaps', as: '~', learn: {states_one: 'yes'}}
        - {match: '(exactly |only |just )?one( _box| of (them|which|whom|(the |these )?(<n> )?(<own> )?_boxs( <m>( , <m>)*)?))?( still)? (<holds>|is) _prize( inside( it)?| in it)?(?<end> [,|]| and|$)', unless: 'not|if|may|might|or|perhaps|at least', as: '~ $end', learn: {states_one: 'yes'}}
        - {match: '<inside> (exactly |only |just )?one of (them|which|(the |these )?(<n> )?_boxs) (is|lies|awaits|there is) _prize', as: '~', learn: {states_one: 'yes'}}
        - {match: '(and |, )?the (others|rest|other( <n>)?( _boxs?)?) (would )?(<be> empty|<holds> (nothing|(<a> )?<own>( <idle>){0,3}))', as: '~'}
        - {match: '^~ (\||and) (two|2) are empty$', as: '~', when: trio}
        - {match: '(numbered|labell?ed) (from )?(1|one|@1) (to|through) (<n>|<m>)', as: '~'}
        - {match: '^((every _box|each( _box)?)( <idle>)* (is|was) (made|_verb) (either by|by either|by) )?_bellini( ,)?( who)?( always| only)? (puts?|writes?|wrote|inscribe[ds]?|engrave[ds]?)( only| always)? (a )?true _signs?( on (his|them)( <w>)?)?( ,| \|)*( and| or| while| whereas| but)?( by)? _cellini( ,)?( who)?( always| only)?( puts?| writes?| wrote| inscribe[ds]?| engrave[ds]?)?(( only| always)? (a )?false (_signs?|ones?)| _lying)( on his( <w>)?)?$', unless: 'not|never|sons?|some|except|if|usually', as: every _box is made by _bellini or made by _cellini}
        - {match: '^whenever _bellini (made|fashioned) a _box( ,)? he( always)? (put|wrote|inscribed) a true _sign( on it)?( \|)? (and|but|while|whereas) whenever _cellini (made|fashioned) (a _box|one)( ,)? he( always)? (put|wrote|inscribed) a false (_sign|one)( on it)?$', as: '~'}
        - {match: '^each of (the )?<n> _boxs( , <ms> ,)? (is|was) made by (one of them|one or the other|(either )?_bellini or _cellini)', as: every _box is made by _bellini or made by _cellini}
        - {match: '(?<which>no|each|every) lid( now)? (contained|contains|bore|bears|has|had)', as: $which _box has}
    - step: clauses
      when: doors
      not_when: question
      rules:
        - {match: '(<inside> )?(each|every)( of (them|which|the( <n>)?|these( <n>)?|<n>))?( _boxs?| one)?( of the <w>)?( , one <w> and one <w>)?( ,)? (behind |beyond )?(still )?(there is|there was|is|was|hides|<holds>|holding|containing|with|waits|lies|hiding|leads) (either )?(to )?(a |an )?(_lady or (to )?(a )?_tiger|_tiger or (to )?(a )?_lady)( <inside> it)?', unless: 'nothing|empty', not_when: nothing, as: '| no _box is empty |', learn: {lists_roles: 'yes'}}
        - {match: '(?<first>no _box is empty \|) , one of each$', when: pair, as: $first exactly one _box hides a _lady}
        - {match: '^each _box (hides|<holds>) one or the other$', not_when: nothing, as: no _box is empty}
        - {match: '(?<first>the _sign on (the (_box|door) of )?the _box (with|containing|that hides) the _lady is true)( ,| \|)* and at least one of the other( <n>)?( _signs)? is false', as: '$first | at least one _sign is false'}
        - {match: 'the (_box|door) of the _box', as: the _box}
        - {match: 'the _sign on its (_box|door)', as: its _sign}
        - {match: '(?<first>the _sign on the _lady ''s (_box|door) (is|was) true)( ,| \|)* and at least one of the other( <n>)?( _signs)? (is|was) false', as: '$first | at least one _sign is false'}
        - {match: '^<inside> one( _box)? is a (?<a>_lady|_tiger)( ,| \|)* and <inside> (each of )?the other( <n>|s)? (is|are) (a )?(_lady|_tiger)s?$', given: '_lady .* _tigers?|_tiger .* _ladys?', not_when: nothing, as: 'exactly one _box hides a $a | no _box is empty'}
        - {match: 'a( <common>)? (?<a>_lady|_tiger) is <inside> one( _box)?( ,| \|)* and (_lady|_tiger)s are <inside> the (others|rest|other <n>)', given: '_lady .* _tigers|_tiger .* _ladys', not_when: nothing, as: '| exactly one _box hides a $a | no _box is empty |'}
        - {match: '(the )?two _boxs (may|might|could) have the same contents', as: '~'}
        - {match: '^(if (?<x>a (_lady|_tiger)) is <inside> (?<door><m>)( ,)?( then)? (its|the) _sign( on it| on the _box)? is (?<a>true|false))( ,| \|)* (and|but) if (there is )?(?<y>a (_lady|_tiger))( is)?( <inside> it)? ,( then)?( (its|the) _sign is)? (?<b>true|false)$', as: the _sign on $door is $a if $x and $b if $y}
        - {match: '^(in|for|with) (?<door><m>)( ,)? (it|the situation) is (just )?the (opposite|reverse|other way( about| round| around)?) \| (?<x>a (_lady|_tiger))( <inside> the _box)? means (that )?(its|the) _sign is (?<a>true|false)( ,| \|)*( and| while)? (there is )?(?<y>a (_lady|_tiger))( <inside> the _box)?( means( that)?| that) (it|(its|the) _sign) is (?<b>true|false)$', as: the _sign on $door is $a if $x and $b if $y}
        - {match: '^(in|for) (?<door><m>)( ,)? (it|the situation) is (just )?the (opposite|reverse|other way( about| round| around)?) \| its _sign is (?<rule>(true|false) if [^|]*)$', as: the _sign on $door is $rule}
        - {match: '^if (?<door><m>) hides (?<x>a (_lady|_tiger))( ,)?( then)? (its|the) _sign is (?<a>true|false)( ,| \|)* (and|but) if it hides (?<y>a (_lady|_tiger))( ,)?( then)? (its _sign|the _sign|it) is (?<b>true|false)$', as: the _sign on $door is $a if $x and $b if $y}
        - {match: '^the _sign on <m> is true if( there is)? a _lady( <inside> it)?( ,)? and false if( there is)? a _tiger$|^the _sign on <m> is false if a _tiger and true if a _lady$', learn: {just_lady_true: 'yes'}}
        - {match: '^(in|for|with) (?<door><m>)( ,)? (it|the situation) is (just )?the (opposite|reverse|other way( about| round| around)?)$', when: just_lady_true, as: the _sign on $door is false if a _lady and true if a _tiger}
        - {match: '(there (is|are) )?a (?<what>_lady|_tiger|_nothing) <inside> (?<many><bound><n>)( of them| _boxs?)?(?<end><done>)', as: $many _boxs hide a $what $end, when: narration, unless: '(exactly|only|just) one'}
        - {match: '^(?<n><n>)( of them| _boxs?)? (hides?|is|are|<holds>) (a |the )?(<common> )?(?<what>_lady|_tiger|_nothing)s?( you( <common>| actually| asked| for)+)?(?<end> and the| \||$)', as: exactly $n _boxs hide a $what $end}
        - {match: '(?<first>^exactly <n> _boxs hide a (_lady|_tiger))( \|)? and the (others?|rest|other <n>) (hides?|is|are|to|<holds>) (just |only )?(a )?(_lady|_tiger)s?$', given: '_lady .* _tiger|_tiger .* _lady', not_when: nothing, as: '$first | no _box is empty'}
        - {match: '(?<one>exactly (one|1)) _boxs hide', as: $one _box hides}
        - {match: '^<inside> one( _box| of (the )?three _boxs)? (is|there is) (a )?(_lady|_tiger) , <inside> another( is)? (a )?(_lady|_tiger)( ,| \|)* and ((the (third|other)( _box| one)?|@3) is empty|<inside> (the (third|other)|@3)( is| there is)? nothing( at all)?)$|^one( _box)? hides a (_lady|_tiger) , (another|one)( hides)? a (_lady|_tiger)( ,| \|)* and (one|the third|the other)( _box| one)? is empty$', given: '_lady .* _tiger|_tiger .* _lady', as: 'exactly one _box hides a _lady | exactly one _box hides a _tiger | exactly one _box is empty'}
        - {match: '^(one|exactly one _box) hides a _lady( ,| \|)* and <inside> each of the other( <n>|s)? (is|there is|waits) a( <common>)? _tiger$', as: 'exactly one _box hides a _lady | no _box is empty', not_when: nothing}
        - {match: '(exactly )?one( _box)? hides a (?<a>_lady|_tiger)( [,|])*( and)? the (other( <n>)?|others|rest)( _boxs?)? (hides? )?a (?<b>_lady|_tiger)', as: '| exactly one _box hides a $a | no _box is empty |'}
        - {match: '(with )?(?<all>(a |an )?(_lady|_tiger|_nothing)( <inside> (one|another|the third|@3))?( ,| and| , and)( a| an)? (_lady|_tiger|_nothing)( <inside> (one|another|the third|@3))?( ,)? and( a| an)? (_lady|_tiger|_nothing)( <inside> (one|another|the third|@3))?)(?<more>( , one <inside> each( of( the)? <n>)?( _boxs?)?)?)', given: 'one (<inside> each|per _box|each)|<inside> another', when: nothing, as: '| exactly one _box hides a _lady | exactly one _box hides a _tiger | exactly one _box hides a _nothing |'}
        - {match: '(exactly )?one (?<a>_lady|_tiger)( ,| and| , and) (?<n><several>) (?<b>_lady|_tiger)s', unless: 'may|might|or', as: '| exactly one _box hides a $a | exactly $n _boxs hide a $b |'}
        - {match: 'a (?<a>_lady) is( <hidden>)? <inside> one of( the| these)?( <n>)? _boxs( ,| \|)* (with|and) (?<b>_tiger)s( are)? <inside> the (rest|others|other <n>)', as: '| exactly one _box hides a $a | no _box is empty |', not_when: nothing}
        - {match: '^one hides a _lady( ,)?( and)? the (others|rest|other <n>)( lead)? to (a )?(<common> )?_tigers?$', as: 'exactly one _box hides a _lady | no _box is empty', not_when: nothing}
        - {match: 'the _sign on (the (?<a>_lady|_tiger|_nothing)( ''s)? _box|the _box (with|containing|that hides) (the|a) (?<b>_lady|_tiger|_nothing)) is (?<truth>true|false)', as: '| if _each hides a $a$b , then the _sign on _each is $truth |'}
        - {match: '(and )?(the _sign on the (_lady|_tiger|_nothing|empty( _box)?)( ''s)? _box|the _nothing ''s _sign) (could|may|might|can) be either( true or false)?', as: '~'}
        - {match: '(and |but )?(maybe|perhaps|possibly|it is possible( that)?|they (may|might|could)|(there |it )?(may|might|could)( well)? be|it could be that) ((there|were|are|is|be|both|two|of|the|same|in|behind|hide|have|contain|hold|a|or|,|_boxs?|_ladys?|_tigers?) )*(both|_boxs|_ladys?|_tigers?|one of each|same( thing)?|of a kind)|(the two|both|they)( _boxs)? (may|might|could) (be|hold|hide|conceal|contain) (alike|the same( thing)?)', as: '~'}
    - step: clauses
      when: [whodunit, culprits, deed_and_roles]
      not_when: question
      rules:
        - match: '(exactly |only |just )?(one|1)( (of|from) (them|us|whom|(?<named><ms>)|((the|these|those|his|her|their) )?((?<n><n>)( <own>)?( _boxs)?( <ms>)?|(<own> )?_boxs))| _box| person| _culprit)?(( ,)? <ms>( ,)?)?( (in|at) (the|this) <common>)?( (has|had|must have))?( secretly)? (_did|did|(is|was|''s) (guilty|the _culprit( of <own>)?))(?<end> [,|]| and| without|$)'
          unless: 'not|if|may|might|perhaps|at least|at most|more than'
          as: '| _one_did | _guilty_among $named | $end'
          learn: {states_one: 'yes', all_cast: $n}
        - {match: '_guilty_among \|', as: ''}
        - {match: '(it (was|is)|the _culprit (is|was)|(_did|_verb)( <idle>){0,4} by) (exactly )?one of (them|((the|these|his|her) )?((?<n><n>) )?(<own> )?(_boxs|(?<k><n>))( <ms>)?)|(there (is|was) )?(exactly |only )?one _culprit', unless: 'not|if|may|might|perhaps|at least', as: '| _one_did |', learn: {states_one: 'yes', all_cast: $n$k}}
        - {match: '((the|a|an) _thing (was|were) _did by|it (was|is)) (exactly |only |just )?one of (?<who><m>( , <m>)*( ,)? (and|or) <m>)(?<end><done>)', unless: 'not|if|may|might|perhaps', as: '| _one_did | _guilty_among $who $end', learn: {states_one: 'yes'}}
        - {match: '(, )?(acting alone|and one only( ,)?|and only one( of them)?$)', as: '', given: 'one of|it (was|is)'}
        - {match: '^it (was|is) (certainly|known to be) (?<who><ms>)', as: it was $who}
        - {match: 'one of (whom|them) (had |has )?(certainly )?acted alone', as: '| _one_did |', learn: {states_one: 'yes'}}
        - {match: '(?<first>(the _culprit|the (_box|one|person) who _did) (<is_lying>|<is_honest>))( ,| \|)* and at least one of the (others|other <n>)(?<rest> (<is_lying>|<is_honest>))( as well| too)?', as: '$first | at least one of the innocent $rest'}
        - {match: '(?<first>(only|exactly|just) one [^|]*(?<how><is_lying>|<is_honest>))( ,| \|)* and (he|she|that (one|person)) (is|was) the _culprit', as: '$first | the _culprit $how'}
        - {match: '(_thing|it) (had been|has been|was) \| _one_did \|( , acting alone)?', as: '| _one_did |'}
        - {match: '(a|the) <common> (which|that) one of them had (committed|_did)', as: '| _one_did |', learn: {states_one: 'yes'}}
        - {match: '(a|the) (crime|theft|murder|robbery)( was)? committed by (exactly |only |just )?one of (them|<ms>)', as: '| _one_did |', learn: {states_one: 'yes'}}
        - {match: '(and |but |while |though )?the (_culprit|innocent( _boxs| ones)?|others|other <n>) ((may|might) (or (may|might) not (_lying|be lying)|be lying or (may|might) not|_free)|_free)', as: '~'}
        - {match: '(?<lead><clause>)(<its> )?(<common> )?_thing( _thing)? (has been|had been|was|were|have been) _verb( from <its> <common>)?(?<end> and| \||$)', as: '$lead _some_did | $end'}
        - {match: '(nobody|no one) (other than|but|except) (these|those|the) (?<n><n>) (is|was|could have been) guilty', as: '~', learn: {all_cast: $n}}
        - {match: '(?<first>at least one of (?<who><ms>) is guilty)( \|)? and (nobody|no one) else (is|was)( guilty)?$', as: '$first | _guilty_among $who'}
        - {match: 'the only (_boxs|suspects) are (?<who><m>( , <m>)*( ,)? and <m>)|(nobody|no one) (other than|but|except) (?<these><m>( , <m>)*(( ,)? (and|or) <m>)?) (is|was|could have been) (guilty|involved)', as: '| _guilty_among $who$these |'}
        - {match: '(and |but )?the _culprit acted alone', as: '| _one_did |', learn: {states_one: 'yes'}}
        - {match: 'it took (exactly )?(?<n><several>) of them to (_did|carry it( off| away)?|do it|lift it|move it)', as: '| exactly $n people are guilty |', when: culprits}
        - {match: '(?<first>~|_guilty_among [^|]*)( \||,| and)* at least one( of them)? (is|was)( guilty)?( , (possibly|perhaps|maybe) more)?$', as: '$first | at least one person is guilty'}
        - {match: '(accused|suspected) of _did', as: SUSPECTED}
        - {match: '(someone|somebody)( (in|from|among)( <w>){1,3}?)? _did', as: '| _some_did |'}
        - {match: '(but )?(possibly|perhaps|maybe) (they are )?not all (of them )?(are )?guilty|(but )?(possibly|perhaps|maybe) they are not all guilty', as: '~', when: culprits}
        - {match: '(and |though |but )?(more than one|several)( of them)? (may|might|could) be( guilty| involved)?$', as: '~', when: culprits, given: 'guilty|involved'}
        - {match: 'it may be that (none , some or all|any number) of them _did', as: '~', when: culprits}
        - {match: 'any number of them (may|might|could) (be (involved|guilty)|have _did)', as: '~', when: culprits}
        - {match: '(?<first>~ \| (but|and) at least one)( of them)? is$', as: $first is guilty, when: culprits}
    - step: clauses
      when: race
      not_when: question
      rules:
        - {match: '(and |with )?(there (were|are) )?no (ties?|dead heats?)|(and )?(nobody|no one|none of them) tied|(and )?no two( <w>| of (them|whom))? (were |are |got |had |having )?(equal|tied|sharing|the same( <common>)?)|one after another|(are|have) (all )?(of )?different <plural>|in (<n> )?(distinct|different) (positions|places|times)|with different (ages|heights|weights|scores|times)|(though |but )?not necessarily in that order|in some order', as: '~'}
        - {match: '(took|got|won|filled|finished|came) (the (top|first) (?<n><n>) (places|positions)|first , second( ,)? and third|the (?<medals><n>) medals)', as: '~', learn: {all_cast: $n$medals}}

    # ---- Who is there, and that they speak
    - step: clauses
      not_when: question
      rules:
        - {match: '(each|every)( _sign| one| of them| of <ms>| of [^|]*)?( below| above| here)? ((is|was|is supposed to be|to be|must be) )?(definitely |marked |simply )?(either )?(true or false|false or true)|(but )?they (may|can|could) be (either )?true or false|mark each( <w>)? (as )?true or false|(assign truth values consistently|find a consistent assignment of truth values|assign truth values to( the| these| following| <n>| _signs| each)+( so that (the assignment is|they are) consistent)?)( ,)?( and)?', as: '~'}
        - {match: 'there are (only|just) (?<n><several>) _boxs', as: there are $n _boxs, when: cast_stated}
        - {match: '(and |but )?the _signs? of the (guilty( <w>)?|_culprit) (may|might) (or (may|might) not be true|be (either )?true or false)', as: '~'}
        - {match: '(<each_one>|they)( each| then)? (makes?|made|says?|said|reported|gives?|gave|will make|carries|carried|bears|bore|has) (exactly )?(?<n><n>) (_signs?|things|results)( each)?', unless: 'true|false|_lying|_truthful', as: '~', learn: {each_makes: $n}}
        - {match: '(each )?(makes?|made|gives?|gave|has|have|had|says?|said) (the following|these|the|a|one|<n>)( <n>)? (_signs?|answers?|replies|writing)( below| each)?', unless: 'true|false|_signs? (right|wrong)|_lying|_truthful|not|only', as: '~'}
        - {match: '^(suppose( that)? )?<ms> (say|said) the following(?<end> \||$)', as: '~ $end'}
        - {match: '(they|the( <w>){0,2}|<several> _boxs|_signs( on each _box)?) (say|said|read|reads|speak|spoke|answer|answered|reply|replied|testify|are)( this| in turn| under oath)?( as follows)?(?<end> \||$)', as: '~ $end'}
        - {match: '(?<lead><clause>)(and )?(assuming (that )?)?<name> (_truthful|(is|was) (right|correct))( , as (ever|always|usual))?(?<end><done>)', when: [host, trusted], as: '$lead ~ $end'}
        - {match: '(?<lead><clause>)(and )?(assuming (that )?)?(he|she) (_truthful|(is|was) (right|correct)|was not (kidding|joking|lying))( , as (ever|always|usual))?(?<end><done>)', when: [just_told, from_host], as: '$lead ~ $end'}
        - {match: '\| and (he|she) (is|was) (right|correct)$', when: trusted, given: '^<rule_start>', as: '| ~'}
        - {match: '(he|she|<m>|the (answer|reply)) (answered|answers|replied|replies|mumbles|mumbled|mutters|muttered|(says|said) something|was lost|is lost)([^"]*(not (hear|make( it)? out|understand|catch)|miss it|indistinct(ly)?|inaudibl[ey]|unintelligibl[ey]|in the wind|drowned)[^|]*)', as: '~'}
        - {match: '(and |but |though |although )?(<its> <own> |you |we |i |he |she |they )?(does|do|did|can|could) not (know|tell|see|remember)( them apart| (which|who) (is|was) (which|who|what)| which)(?<end><done>| ,)', as: ~ $end}
        - {match: '(but|though) not (which( one| ones)?|who)$', as: '~'}
        - {match: '(and |but |though )?(not necessarily (in (that|this) order|respectively)|in (some|no particular|any|either) order|as (before|usual))', as: '~'}
        - {match: '(we are|i am|they) (asked|ask) which _signs are true|(the|his|her) (answer|reply) (is|was) (lost|drowned out( by the <common>)?)|you miss the answer', as: '~'}
        # It may promise one of each, or only warn that they differ.
        - {match: '(, )?some (are |of them )?true and (some|others) (are )?false', as: '| _mixed |'}
        - {match: '(and )?solve it with a table', as: '~'}
        - {match: '(have|has|had) lost track of the (date|days?)|(could|can) not agree (on|about) the day( of the week)?', when: days, as: '~'}
        - {match: '^(<each_one>) knows? (the (type|kind|role|identity)( of (_box|person))? (of )?(each of )?the (others|other <n>)( is| are)?|who is who|(who|what) (the others|everyone else) (is|are))$', as: '~'}
        - {match: '(, )?one behind (another|the other)', when: queue, as: ''}
        - {match: '(justify|explain|prove|show|circle|write( down)?) (all )?(your |the )?(answer|reasoning|work|working)|^read what each <w> says|^each correct answer carries .*|(formali[sz]e|translate|use|draw( up)?|construct|make|encode)( <idle>| _signs?| it| as| and)*? (logic|table|satisfiability instance)|how do you know', as: ''}
        - {match: '(<m>|the <ord>( _box)?)( in the (queue|line|row))?( ,)?( just| only| merely| simply)? (<keeps_quiet>|<fidgets>( (and|,) <fidgets>)*( <wordless>)?(?<end><done>))', as: ~ $end}
