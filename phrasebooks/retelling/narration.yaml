# The story's own sentences. `|` parts clauses that each hold on their own, and `~` is left of words that have been read.
version: 1

retelling:
  fragments:
    clause: '(^|\| )'
    done: '( \||$)'
    # What brings in a fact, and adds nothing to it.
    knower: '(you|we|i|he|she|they|(<its>) (<own> ){0,2}<own>|<own>( <own>){0,2})'
    lead_in: >-
      (and|but|while|whereas|though|although|this time|so|now|then|also|however|yet|moreover|furthermore|finally|in fact|in (total|all|reality|truth)|altogether|in addition|as before|as usual|curiously( enough)?|of course|as it (happens|happened|turns out|turned out)|(it )?(later |then )?(turns|turned) out|(afterwards|later|luckily|fortunately|unfortunately|sadly|eventually))( ,)?|it (is|was|has been)( also| later| now)? (known|given|established|determined|revealed|found( out)?|discovered|learned|certain)( ,)?( that)?|(after|upon|on) (investigation|inquiry)( ,)?|according to the detector( ,)?|(the )?(facts|results?|records?|logs?|evidence|(further )?(inquiry|investigation)) (proves?|proved|shows?|showed|reveals?|revealed)( that)?|it (later |then |afterwards )?(came out( later| afterwards| at the trial)?|emerged|emerges|transpired|transpires)( that)?|(remember|note|recall|assume|suppose|given|assuming|considering|knowing|bear(ing)? in mind|keep(ing)? in mind)( that| ,| :)?|<knower>( off)?(<vouching> <says>|( <says>)<vouching>)( that)?|<knower>( also| later| then| soon| now| only)? (knows?|knew|happens? to know|learns?|learned|learnt|(finds?|found) out|discovers?|discovered|reveals?|revealed|confirms?|confirmed|establish(es|ed)|determined|realized|realised|notices|noticed|remember|((is|are|was|were) (told|informed|assured|given))|(have|has) told you)(<vouching>)?( afterwards| later| for (sure|certain))?( ,)?( that| :)?|tell the <common> that|that|all you (have to go on|know) is( that)?
    amount: '(<bound>?<n>|all|none|both|neither|no|each|every|<bound>?half|most)'
    whose: '(the|these|those|their|his|her|my|the following|the above|all|all the|the <w> ''s)'
    some_signs: '((<common> )?(_signs?|answers?|replies|reply|things?|arguments?)( above| below| made| given)?)'
    some_speakers: '((<common> )?(_boxs?|_onlookers?|people|persons?|<common>))'
    is_true: '((<be>( all| both| always)?|came out|turned out( to be)?|proved( to be)?|<be> (shown|found|known|proved)( <idle>){0,3} to be) (actually |really )?(true|correct|right|accurate|truthful|the truth)|_truthful)'
    is_false: '((<be>( all| both| always)?|came out|turned out( to be)?|proved( to be)?|<be> (shown|found|known|proved)( <idle>){0,3} to be) (actually |really )?(false|untrue|incorrect|wrong|not true|a lie|a _lying|lies|lying|a( <common>){0,2} fib)|_lying)'
    is_honest: '((<be>) (actually |really )?(telling|speaking|saying) (the )?truth|(told|spoke|said|has told|have told)( <w>| <its> <common>)?? (the truth|truth|true|truthfully|truly)|_truthful|(<be>|had been|has been|have been) (being )?(<adverb> |always )?(truthful|honest|right|correct)|(has|had|have) told the truth|(guessed|answered|predicted) (right|correctly)|(is|are) honest <common>|(has|had|have) a true _sign)'
    is_lying: '((<be>) (actually |really )?(lying|fibbing|telling (lies|a lie)|wrong|mistaken|dishonest|untruthful)|(has |have |had )?lied|(told|tells?)( <w>)? a _lying|(is|was) (one of|among) the liars|(told|tell|tells) (a lie|lies|a falsehood)|(spoke|answered) falsely|(had|has|have) been lying|_lying|(guessed|answered) (wrong|wrongly|incorrectly)|(has|had|have) a false _sign)'
    each_one: '(each|every)( one)?( of (them|the( <n>)?( <w>)?|<n> (_boxs|_onlookers)))?( _box| _onlooker| person| <noun>)?|everyone|everybody|they each|they all|(the )?<n> (_onlookers|_boxs) each'
    roles: '(either )?(<a> )?<role>(( ,| ;| , or| or| , and| and| ; and)( <a>)? <role>)+'
    one_is: '(exactly one|one|another|the (second|third|other|last|remaining)( one)?|and one)( of (them|(the|these)( <n>)?( _boxs)?|whom|<ms>))?( _box)?( (is|was))?( <a>)?'
    days: '((on|every|at) )?(<day>)(( ,| and| , and)?( on)? <day>)*( only)?'
    other_days: '((on|in|for) )?(all )?(the |every )?(other|remaining) days?( of the week)?|((for|during) )?the rest of the (week|time|days)|otherwise|at (all )?other times?'

  steps:
    - step: clauses
      rules:
        - {match: '^((so|then|suppose|therefore|thus|hence)( ,)? )?(<ms> (is|are|was|_did|_did_not|has|lied|_lying|_truthful|won|came)|it (was|is) <m>|_prize is|the _culprit (is|was) <m>|_sign [^ ]+ is)', when: after_question, refuse: 'it may be a guess at the answer; if it is a clue, put it before the question'}
        - {match: 'my (answer|attempt|guess|solution|reasoning|idea|try)( (is|was))?( that| :)', refuse: it may be a guess at the answer}
        - {match: '^(<heading>) [0-9]+ - [0-9]+', as: ''}
        - {match: '^(of|among) (the )?<n> _boxs ,$', when: beside_speech, as: '~'}
        - {match: '(?<first>(one|1) of them _did) and (?<next>(exactly |only |just )?(<n>|all)( of them| <n>)? (<is_lying>|<is_honest>))', as: '$first | $next', unless: 'if|or|not'}
        - {match: '^however ,', as: '', given: '_did|_verb', unless: 'not|no|never'}
        - {match: '(did|does|do) not _truthful', as: lied, unless: 'who (did|does|do) not'}
        - {match: '(had|has|have) (?<verb>told|lied)', as: $verb, unless: 'if|never|not|once before|ever|told you'}
        - {match: '(had|has|have) spoken', as: spoke, unless: 'if|never|not|ever'}
        - {match: 'would (?<how>_lying|_truthful)', as: $how, given: '_culprit would', unless: 'only|if|expect|think|thought|suppose'}
        - {match: 'lied to (me|us|you)', as: lied}
        - {match: 'of you( <n>)?', as: of them, when: from_host}
        - {match: ', (of course|naturally) ,', as: ','}
        - {match: '(, )?(and )?(there is )?no (telling|way (of telling|to tell)) them apart( by( <common>| or)+)?|(are )?impossible to tell apart( by sight)?|(they )?look (exactly )?(alike|the same)', as: '| ~ |', not_when: question}
        - {match: '^(<heading>)( #)?( [a-z]?[0-9][^ ]*( \. [0-9]+)*)?( [(\[] [^)\]]* [)\]])?( [.:-])?$', unless: 'edit|update', as: ''}
        - {match: '^([a-z]?[0-9]+( \. [0-9]+)+|q[0-9]+)', as: ''}
        - {match: '[(\[] (<own> )*[0-9]+ (points?|pts|marks?|min|minutes)( , (<w> )*<w>)? [)\]]', as: ''}
        - {match: '(section|example|chapter|page|exercise|level|grade|round|question|worksheet|station|problem|quiz|no \.) [0-9]+( \. [0-9]+)*', as: ''}
        - {match: '\( (?<aside>[^()]+) \)', as: '| $aside |', when: narration}
        - {match: ', and (?<next>on the (remaining|third|other)|one (told the truth once|was half right))', as: and $next}
        - {match: '(;|, but|, while|, whereas|, though|, and) (?<next>(true|false) (if|when)|(all |both )?the (two innocent|other|others|rest|remaining|innocent|bottom)|every(one|body) else|the _signs on)', as: and $next, given: '<is_true>|<is_false>|<is_honest>|<is_lying>'}
        - {match: 'and (?<next>each (reported|made|gave) two)', as: '| $next'}
        - {match: '[;:]|-', as: '|'}
        - {match: '^(correctly|truthfully) , that|(<says>|_signs|<verbs>) , (correctly|truthfully) , that', as: we know that}
        - {match: '(and|,) (?<lead>it (turns|turned) out|it is known|(we|you) (also )?know) that', as: '|'}
        - {match: '(one|1) [^|]*(<is_lying>|<is_honest>|<is_true>|<is_false>)( ,| \|)* (and )?(that )?it (is|was)( not)? <m>', unless: '(two|three|four|five|[2-9]) of', refuse: 'cannot tell whether "it" is that one, or the one who did it'}
        - {match: '(, )?and that (?<next><rule_start>|it was|he|she|<m>)', as: '| and $next', given: '^[^|]*( knows?| knew| known| established| found| learned| learnt| out( later| afterwards| at the trial)?| shows?| showed| revealed) that', not_when: question}
        - {match: '^(?<first>(this|it) being (<its> )?<own>|(based|going) on (the|these|their) _signs) ,', as: '$first |'}
        - {match: '(?<who><m>) , who (?<what>[^,|]+) ,', as: '| $who $what | $who'}
        - {match: ', being( <common>){1,2} ,|, as it happens ,', as: ''}
        - {match: ', (?<joint>and|but|so|though|although|while|whereas)', as: '| $joint', unless: '(if|unless|either|or|whether) .* , (and|but)|<m> , <m> , and|<role> , and (<a> )?<role>|<day> , and|(one|another) [^,|]* , (one|another) [^,|]* , and'}
        - {match: '~', as: '| ~ |'}
        # What leads up to a count or a rule is judged on its own.
        - {match: '(?<lead><clause>)((and|but) )?(<its> |<own> |_thing ){0,3}(<own>|he|she|_thing)( ''s <own>)?( off)?(<vouching>| , who [^,|]* ,| who( <idle>){1,4}| ,)?( later| also| then)? (<says>|assures|assured|swears|promises|promised|warns|warned|hints|hinted|mentions|finds|found|proves|proved|records|recorded|croaked|knows|knew|learns|learned)( <idle>| him| her| you| them){0,4}( , truthfully ,)? that (?<rule><rule_start>)', as: $lead $rule, unless: 'not|nothing|wishes|broken|faulty|drunk(en)?|never (?-i:[A-Z]+)|_lying ,|sometimes|might|may (?-i:[^b])|rumou?rs?|guess(es|ed)?|predicts|predicted|reckons|alleges|alleged|claims?|claimed|argues|argued|at first', not_when: [knights, spies], learn: {assumed: whoever states the terms of the puzzle tells the truth}}
        - {match: '(?<lead>[^|]+?) (knows?|knew|((has|have|had) )?(established|proved|proven|confirmed|discovered|found|revealed|shown|showed|learned|learnt)|(is|was) satisfied|shows|proves|confirms|reveals|discovers|finds|learns)( out)? that (?<rule><rule_start>)', as: '$lead | $rule', not_when: question}
        - {match: '(?<lead>[^,|]+?) (?<joint>,|and|when) (?<rule><rule_start> [^|]*(<is_true>|<is_false>|<is_honest>|<is_lying>|true|false|right|<role>))', as: '$lead | $rule', unless: '<rule_start> [^|]*(that|,|and|when) <rule_start>|(<is_true>|<is_false>|<is_honest>|<is_lying>|true|false|<role>)[^|]* (that|,|and|when) <rule_start>|^(of|if)', not_when: question}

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
        - {match: '<one_is> (?<a><role>)( [,|])? (and )?the other( one)?( is)? (<a> )?(?<b><role>)', as: '| _one $a | _one $b |', when: knights}
        - {match: '(there (is|are) )?(?<ones>\| _one [^|]* \| _one [^|]* \|( _one [^|]* \|)?)( among (them|<ms>))?', as: $ones}
        - {match: '^(and )?(exactly )?one( of them)? is (<a> )?(?<a><role>)$', as: '_one $a'}
        - {match: '(<m> , <m>( ,)? and <m>|they) (are|come|belong) (one of each|(from|of|to) (three )?different (<kins>|kinds|types))|exactly one of <ms> is of each <w>|each of <n> (_boxs )?<ms> ((is|are) of|belongs to) a different (<kin>|kind|type)( \| <role> , <role> and <role>)?', as: '| _one_of_each |', when: spies, learn: {all_cast: '3'}}
        - {match: '(there (is|are) )?(exactly )?one( member| person| _box| is)? (of|from) each( <own>)?|one to each <w>|each( _box| person| one| of them)? (is|belongs to|represents|has) (of |from )?a different (<kin>|kind|type|sort|profession)', unless: '(has|have|had) one of each', as: '| _one_of_each |', when: spies}
        - match: '(^|(they|<ms>|_boxs) (are|were|\|)( known to be)? )(<a> )?(?<a>_knight|_knave|_spy)( [,|])+ (<a> )?(?<b>_knight|_knave|_spy)( [,|])* and (<a> )?(?<c>_knight|_knave|_spy)'
          unless: 'each|every|kinds|types|sorts|tribes|races|clans|groups'
          given: '(they|<ms>|_boxs) (are|were)|(^|\| )(a|an) <role>'
          as: '| _one $a | _one $b | _one $c |'
        - {match: '(?<verb><verbs>( up)?|consist of|comprise|sit|stand|meet|met) (a|an) (?<a>_knight|_knave|_spy)( [,|])+ (a|an) (?<b>_knight|_knave|_spy)( [,|])* and (a|an) (?<c>_knight|_knave|_spy)', unless: 'each|every|among|others?|many|kinds|types|sorts|<groups>', when: trio, as: '$verb | _one $a | _one $b | _one $c |'}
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
        - {match: '(and )?(each|every|everyone|everybody)( <w>){0,5} is (either )?one or the other|(and )?there (is|are) (nobody else|no one else|no other <w>)|and they stick to it|they (may|might) be of the same <w>|(each )?belongs? to one of these <w>|(and )?((they|there) )?(could|may|might) be ((two of )?the same( sort| kind| type)?|several of the same <w>)|not necessarily of different <w>', as: '~'}
        - {match: '((there is|you have heard) a rumou?r|it is rumou?red) (of|that( there is)?) (buried )?_treasure( is)?( buried)?', as: '', when: treasure}
        - {match: '(only |exactly )?(two|three) (different )?(kinds|types|sorts|<groups>|professions)( of <w>)?', as: '~ _kinds $0'}
        - {match: '_kinds (only |exactly )?two( different)? <w>( of <w>)?', as: '', when: knights}
        - {match: '_kinds (only |exactly )?three( different)? <w>( of <w>)?', as: '', when: spies}
        - {match: '^(?<all>.*(_spys?|~).*)$', as: '$all | _alternation', when: alternating}

    - step: clauses
      when: spies
      rules:
        - {match: '(assuming( that)? )?each( _box| person| one| of them)? (is|belongs to|represents|has) (of |from )?a different <w>( \?)?', when: question, as: '| _one_of_each |'}

    # ---- Days. A timetable becomes its owner's traits.
    - step: clauses
      when: days
      rules:
        - {match: '(?<day>(mon|tues|wednes|thurs|fri|satur|sun)day)s', as: $day}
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
        - {match: '(?<who><m>)( only)? _lying( only)? (?<days><days>)(( [,|])*( and| but)?( he| she| it)? (_truthful (<other_days>)|(<other_days>)( ,)?( he| she| it)? _truthful))?(?<end> \||( ,)? ~|( ,)? and <m>| while| whereas|$)', as: '| _traits $who has+lying+days _list $days | $end', again: true}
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
    - step: clauses
      when: doors
      not_when: question
      rules:
        - {match: '(<inside> )?(each|every)( of (them|which|the( <n>)?|these( <n>)?|<n>))?( _boxs?| one)?( of the <w>)?( , one <w> and one <w>)?( ,)? (still )?(there is|there was|is|was|hides|<holds>|holding|containing|with|waits|lies|hiding|leads) (either )?(to )?(a |an )?(_lady or (to )?(a )?_tiger|_tiger or (to )?(a )?_lady)( <inside> it)?', unless: 'nothing|empty', not_when: nothing, as: '| no _box is empty |', learn: {lists_roles: 'yes'}}
        - {match: '(?<first>no _box is empty \|) , one of each$', when: pair, as: $first exactly one _box hides a _lady}
        - {match: '^each _box (hides|<holds>) one or the other$', not_when: nothing, as: no _box is empty}
        - {match: '(?<first>the _sign on (the (_box|door) of )?the _box (with|containing|that hides) the _lady is true)( ,| \|)* and at least one of the other( <n>)?( _signs)? is false', as: '$first | at least one _sign is false'}
        - {match: 'the (_box|door) of the _box', as: the _box}
        - {match: '^(if (?<x>a (_lady|_tiger)) is <inside> (?<door><m>)( ,)?( then)? (its|the) _sign( on it| on the _box)? is (?<a>true|false))( ,| \|)* (and|but) if (there is )?(?<y>a (_lady|_tiger))( is)?( <inside> it)? ,( then)?( (its|the) _sign is)? (?<b>true|false)$', as: the _sign on $door is $a if $x and $b if $y}
        - {match: '^(in|for) (?<door><m>)( ,)? (it|the situation) is (just )?the (opposite|reverse|other way( about| round| around)?) \| (?<x>a (_lady|_tiger))( <inside> the _box)? means (that )?(its|the) _sign is (?<a>true|false)( ,| \|)*( and| while)? (there is )?(?<y>a (_lady|_tiger))( <inside> the _box)? means (that )?(it|(its|the) _sign) is (?<b>true|false)$', as: the _sign on $door is $a if $x and $b if $y}
        - {match: '^(in|for) (?<door><m>)( ,)? (it|the situation) is (just )?the (opposite|reverse|other way( about| round| around)?) \| its _sign is (?<rule>(true|false) if [^|]*)$', as: the _sign on $door is $rule}
        - {match: '(exactly )?one( _box)? hides a (?<a>_lady|_tiger)( [,|])*( and)? the (other( <n>)?|others|rest)( _boxs?)? (hides? )?a (?<b>_lady|_tiger)', as: '| exactly one _box hides a $a | no _box is empty |'}
        - {match: '(?<all>(a |an )?(_lady|_tiger|_nothing)( <inside> (one|another|the third))?( ,| and| , and)( a| an)? (_lady|_tiger|_nothing)( <inside> (one|another|the third))?( ,)? and( a| an)? (_lady|_tiger|_nothing)( <inside> (one|another|the third))?)(?<more>( , one <inside> each( of( the)? <n>)?( _boxs?)?)?)', given: 'one <inside> each|<inside> another', when: nothing, as: '| exactly one _box hides a _lady | exactly one _box hides a _tiger | exactly one _box hides a _nothing |'}
        - {match: '(exactly )?one (?<a>_lady|_tiger)( ,| and| , and) (?<n><several>) (?<b>_lady|_tiger)s', unless: 'may|might|or', as: '| exactly one _box hides a $a | exactly $n _boxs hide a $b |'}
        - {match: 'a (?<a>_lady) is( <hidden>)? <inside> one of( the| these)?( <n>)? _boxs( ,| \|)* (with|and) (?<b>_tiger)s( are)? <inside> the (rest|others|other <n>)', as: '| exactly one _box hides a $a | no _box is empty |', not_when: nothing}
        - {match: '^one hides a _lady( ,)?( and)? the (others|rest|other <n>)( lead)? to (a )?(<common> )?_tigers?$', as: 'exactly one _box hides a _lady | no _box is empty', not_when: nothing}
        - {match: 'the _sign on (the (?<a>_lady|_tiger|_nothing)( ''s)? _box|the _box (with|containing|that hides) (the|a) (?<b>_lady|_tiger|_nothing)) is (?<truth>true|false)', as: '| if _each hides a $a$b , then the _sign on _each is $truth |'}
        - {match: '(and )?(the _sign on the _nothing( ''s)? _box|the _nothing ''s _sign) (could|may|might|can) be either( true or false)?', as: '~'}
        - {match: '(and |but )?(maybe|perhaps|possibly|it is possible( that)?|they (may|might|could)|(there |it )?(may|might|could)( well)? be|it could be that) ((there|were|are|is|be|both|two|the|same|in|behind|hide|have|contain|hold|a|or|,|_boxs?|_ladys?|_tigers?) )*(both|_boxs|_ladys?|_tigers?|one of each|same( thing)?|of a kind)', as: '~'}
    - step: clauses
      when: [whodunit, culprits, deed_and_roles]
      not_when: question
      rules:
        - match: '(exactly |only |just )?(one|1)( (of|from) (them|us|whom|<ms>|((the|these|those|his|her|their) )?((?<n><n>)( <own>)?( _boxs)?( <ms>)?|(<own> )?_boxs))| _box| person| _culprit)?(( ,)? <ms>( ,)?)?( (in|at) (the|this) <common>)?( (has|had|must have))? (_did|did|(is|was|''s) (guilty|the _culprit( of <own>)?))(?<end> [,|]| and| without|$)'
          unless: 'not|if|may|might|perhaps|at least|at most|more than'
          as: '| _one_did | $end'
          learn: {states_one: 'yes', all_cast: $n}
        - {match: '(it (was|is)|the _culprit (is|was)|(_did|_verb)( <idle>){0,4} by) (exactly )?one of (them|((the|these|his|her) )?((?<n><n>) )?(<own> )?(_boxs|(?<k><n>))( <ms>)?)|(there (is|was) )?(exactly |only )?one _culprit', unless: 'not|if|may|might|perhaps|at least', as: '| _one_did |', learn: {states_one: 'yes', all_cast: $n$k}}
        - {match: '(, )?(acting alone|and one only( ,)?|and only one( of them)?$)', as: '', given: 'one of|it (was|is)'}
        - {match: '^it (was|is) (certainly|known to be) (?<who><ms>)', as: it was $who}
        - {match: 'one of (whom|them) (had |has )?(certainly )?acted alone', as: '| _one_did |', learn: {states_one: 'yes'}}
        - {match: '(?<first>(the _culprit|the (_box|one|person) who _did) (<is_lying>|<is_honest>))( ,| \|)* and at least one of the (others|other <n>)(?<rest> (<is_lying>|<is_honest>))( as well| too)?', as: '$first | at least one of the innocent $rest'}
        - {match: '(?<first>(only|exactly|just) one [^|]*(?<how><is_lying>|<is_honest>))( ,| \|)* and (he|she|that (one|person)) (is|was) the _culprit', as: '$first | the _culprit $how'}
        - {match: '(_thing|it) (had been|has been|was) \| _one_did \|( , acting alone)?', as: '| _one_did |'}
        - {match: '(a|the) <common> (which|that) one of them had (committed|_did)', as: '| _one_did |', learn: {states_one: 'yes'}}
        - {match: '(a|the) (crime|theft|murder|robbery)( was)? committed by (exactly |only |just )?one of (them|<ms>)', as: '| _one_did |', learn: {states_one: 'yes'}}
        - {match: '(and |but |while )?the _culprit (acted alone|(may|might) (or (may|might) not _lying|_free)|_free)', as: '~'}
        - {match: '(someone|somebody)( (in|from|among)( <w>){1,3}?)? _did', as: '| _some_did |'}
        - {match: '(but )?(possibly|perhaps|maybe) (they are )?not all (of them )?(are )?guilty|(but )?(possibly|perhaps|maybe) they are not all guilty', as: '~', when: culprits}
        - {match: '(and |though |but )?(more than one|several) (may|might|could) be( guilty)?$', as: '~', when: culprits, given: 'guilty'}
        - {match: 'any number of them (may|might|could) (be (involved|guilty)|have _did)', as: '~', when: culprits}
        - {match: '(?<first>~ \| (but|and) at least one)( of them)? is$', as: $first is guilty, when: culprits}
    - step: clauses
      when: race
      not_when: question
      rules:
        - {match: '(and |with )?(there (were|are) )?no (ties?|dead heats?)|(and )?(nobody|no one|none of them) tied|(and )?no two( <w>)? (were |are |got |had )?(equal|tied|the same( <common>)?)|one after another|(are|have) (all )?(of )?different <plural>|in (<n> )?(distinct|different) (positions|places|times)|with different (ages|heights|weights|scores|times)|(though |but )?not necessarily in that order|in some order', as: '~'}
        - {match: '(took|got|won|filled) (the (top|first) <n> (places|positions)|first , second and third|the <n> medals)', as: '~'}

    # ---- Who is there, and that they speak
    - step: clauses
      not_when: question
      rules:
        - {match: '(each|every)( _sign| one| of them| of <ms>| of [^|]*)? (is |to be )?(either )?(true or false|false or true)|(but )?they (may|can|could) be (either )?true or false|(assign truth values consistently|find a consistent assignment of truth values)( ,)?( and)?', as: '~'}
        - {match: '(<each_one>|they)( each| then)? (makes?|made|says?|said|gives?|gave|will make|carries|bears|has) (exactly )?(?<n><n>) (_signs?|things)( each)?', unless: 'true|false|_lying|_truthful', as: '~', learn: {each_makes: $n}}
        - {match: '(each )?(makes?|made|gives?|gave|has|have|had|says?|said) (the following|these|the|a|one|<n>)( <n>)? (_signs?|answers?|replies|writing)( below| each)?', unless: 'true|false|_lying|_truthful|not|only', as: '~'}
        - {match: '^(suppose( that)? )?<ms> (say|said) the following(?<end> \||$)', as: '~ $end'}
        - {match: '(they|the( <w>){0,2}|_signs( on each _box)?) (say|said|read|reads|speak|spoke|answer|answered|reply|replied|testify|are)( this| in turn| under oath)?( as follows)?(?<end> \||$)', as: '~ $end'}
        - {match: '(?<lead><clause>)(and )?((<cap>|he|she) (_truthful|(is|was) (right|correct))|(he|she) was not (kidding|joking|lying))( , as (ever|always|usual))?(?<end><done>)', when: [host, trusted], as: '$lead ~ $end'}
        - {match: '(he|she|<m>|the (answer|reply)) (answered|answers|replied|replies|mumbles|mumbled|mutters|muttered|(says|said) something|was lost|is lost)([^"]*(not (hear|make( it)? out|understand|catch)|miss it|indistinct(ly)?|inaudibl[ey]|unintelligibl[ey]|in the wind|drowned)[^|]*)', as: '~'}
        - {match: '(and |but |though |although )?(<its> <own> |you |we |i |he |she |they )?(does|do|did|can|could) not (know|tell|see|remember)( them apart| (which|who) (is|was) (which|who|what)| which)(?<end><done>| ,)', as: ~ $end}
        - {match: '(and |but |though )?(not necessarily (in (that|this) order|respectively)|in (some|no particular|any|either) order|as (before|usual))', as: '~'}
        - {match: '(we are|i am|they) (asked|ask) which _signs are true|(the|his|her) (answer|reply) (is|was) (lost|drowned out( by the <common>)?)|you miss the answer', as: '~'}
        # It may promise one of each, or only warn that they differ.
        - {match: '(, )?some (are |of them )?true and (some|others) (are )?false', as: '| _mixed |'}
        - {match: '(and )?solve it with a table', as: '~'}
        - {match: '(justify|explain|prove|show|circle|write( down)?) (all )?(your |the )?(answer|reasoning|work|working)|^read what each <w> says|^each correct answer carries .*|(formali[sz]e|translate|use|draw( up)?|construct|make|encode)( <idle>| _signs?| it| as| and)*? (logic|table|satisfiability instance)|how do you know', as: ''}
        - {match: '<m>( ,)? (says|said) nothing|<m> (declines to (comment|speak|answer)|refuses to (speak|answer|talk)|(had|has|makes|made|offered|offers) no (comment|remark)|(just |only )?(giggles|giggled|smiles|smiled|shrugs|shrugged|grins|grinned|sighs|sighed|coughs|coughed|yawns|yawned)$|keeps (his|her) own counsel)|<m> (is|was|stays|stayed|remains|remained|keeps|kept) (silent|quiet)|<m> (does|did) not (speak|say anything)', as: '~'}

    # ---- A clause as a premise
    - step: premise
      rules:
        - {match: '<m>|^(i|we|it|he|she)', when: after_unquoted, refuse: the last speaker may say this}
        - {match: '^.*', when: from_host, given: '<role>|<m>|_lying|_truthful|lying|truth', not_when: [caskets, doors, whodunit, culprits, race, statements, days], refuse: the one who says so has a role too}
        - {match: '^(<lead_in>) (?<rest>.+)', as: $rest, again: true}
        - {match: ', of course ,', as: ','}
        - {match: '^([,|] )*(?<rest>.*?)( [,.]| , (dear|my <common>)| that is for sure| for (sure|certain)| of course)*$', as: $rest}
        - {match: '^_alternation$', as: every _spy alternates}
        - {match: '^_one (?<role>_knight|_knave|_spy)s?$', as: exactly one person is a $role}
        - {match: '^_one_of_each$', as: 'exactly one person is a _knight | exactly one person is a _knave | exactly one person is a _spy'}
        - {match: '^(_one_did|_some_did)$', as: '~', when: [whodunit, deed_and_roles]}
        - {match: '^_one_did$', as: exactly one person is guilty}
        - {match: '^_some_did$', as: at least one person is guilty}
        - {match: '^(of|among) ((the )?<n> )?(_boxs )?(?<who><m>( , <m>)*( ,)? and <m>) , (?<amount><amount>) (?<rest>(is|are) .*)', as: $amount of $who $rest}
        - {match: '^(?<first>(exactly|only|just) <n> .* (a _knight|_knights))( ,)? and the (others?|rest)( <n>)? (is a _knave|are _knaves)$', as: $first, when: knights}
        - {match: '^(?<first>(exactly|only|just) <n> .* (a _knave|_knaves))( ,)? and the (others?|rest)( <n>)? (is a _knight|are _knights)$', as: $first, when: knights}
        - {match: '^of (?<all><whose> [^,]*?(_signs|_boxs|<n>))( ,)? (?<amount><amount>) (?<rest>.*)', as: $amount of $all $rest}
        # Each speaker's share of truth.
        - {match: '^(?<each><each_one>)( then)? (would make|made|makes|gave|gives|reported|reports|says|said)( me| us| you| him| her| the( <common>){1,2})? (two|2) (_signs|things|facts|remarks)( <idle>){0,6}( ,)? (of which )?(?<rest>one .*)', as: '$each made two _signs , $rest'}
        - {match: '^(?<each><each_one>) (was|is|got) (right in one (half|part)( of (his|her|their|the) _sign)? and wrong in the other|one( thing| part| _sign)? right and one wrong|(exactly )?half( of (his|her|their|the) _signs?)? right( and half wrong)?)$', as: $each was half right}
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
        - {match: '^(on )?one( _box| lid| of them)?( ,)? (both _signs <be> true|told the truth twice|made two true _signs)( ,)? (on )?(one|another)( _box| lid)?( ,)? (both( _signs)? <be> false|lied twice|made two false _signs)( ,)? and (on )?(one|the (remaining|third|other)( one| _box)?)( ,)? (one( _sign)? (is|was) true and one( is| was)? false|told the truth once and lied once|made one of each)$', as: 'exactly one _box has exactly two true _signs | exactly one _box has exactly two false _signs | exactly one _box has exactly one true _sign', learn: {each_makes: '2'}}
        - {match: '^(<each_one>)( then)? (made|makes|gave|gives|has|had|told|tells) (exactly )?(?<a><n>) (true|correct)( _signs?| ones?)? and (exactly )?(?<b><n>) (false|wrong|incorrect)( _signs?| ones?)?$', as: '_each makes exactly $a true _signs | _each makes exactly $b false _signs'}
        - {match: '^(<each_one>) (told|tells) the truth (once|in one( of (the|his|her|their))?( _signs?)?) and (lied|lies) (once|in the other)$|^one _sign of each( <w>)? is (a lie|false|true|the truth) and (one|the other)( _sign)? is (a lie|a _lying|false|true|the truth)$', given: '(true|truth) .* (lie|lies|lied|_lying|false)|(lie|_lying|false) .* (true|truth)', as: _each makes exactly one true _sign, learn: {each_makes: '2'}}
        - {match: '^(?<n><n>) of (them|the <w>) told the truth both times and the (other|others|rest) lied both times$', as: 'exactly $n _boxs have exactly two true _signs | no _box has exactly one true _sign', learn: {each_makes: '2'}}
        - {match: '^(either )?(?<all>both|all( <n>)?)( _signs)?( are)? true( ,)? or (both|all( <n>)?)( are)? false$', as: all of the _signs are true or all of the _signs are false, when: [pair, things]}
        - {match: '^(?<all>(every|each) _sign) (in|on) (this|the) <own> (?<rest>is .*)', as: $all $rest}
        - {match: '^(the _signs|they) are (either )?both true or both false$', as: all of the _signs are true or all of the _signs are false, when: pair}
        - {match: '^(every(one|body)|each <w>) ''s _sign (is|was) true$', as: all of the _signs are true}
        - {match: '^every one of', as: all of}
        - {match: '^one( _sign| _box)? (is|was) (honest|truthful|true) and the other (is|was) not$', as: exactly one _sign is true, when: pair}
        - {match: '^(<each_one>) (made|makes|gave|gives|has|had|got) (exactly |only |just )?(?<n><n>) ((_signs? )?(right|correct)|(true|correct|right) _signs?)$', as: _each makes exactly $n true _signs}
        - {match: '^(<each_one>) (made|makes|gave|gives|has|had|got|told|tells) (exactly |only |just )?(?<n><n>) (_signs? wrong|(false|wrong|incorrect) _signs?|lies?)$', as: _each makes exactly $n false _signs}
        - {match: '^(<each_one>|their _signs) (is|was|are|were) half right$', as: _each makes exactly one true _sign, learn: {each_makes: '2'}}
        - {match: '^one( thing| _sign)? (is|was) true and the other (is|was) (false|a( <common>){0,2} (lie|fib|_lying))$', when: each_makes, as: _each makes exactly one true _sign, learn: {each_makes: '2'}}
        # How many are true, and how many lie. Each count becomes a clause of its own.
        - {match: '^(all|all of (them|the _boxs)|all <n>) (?<how><is_lying>) (but|except( for)?) one$', as: one of them is telling the truth}
        - {match: '^(?<a><n>) (?<x>true|false) _signs? and (?<b><n>) (?<y>true|false)( ones?| _signs?)?$', as: '$a _signs are $x | $b _signs are $y'}
        - {match: '^there (is|are|was|were) (?<amount><amount>) (?<truth>true|false) _signs?$', as: $amount _signs are $truth}
        - {match: '^(?<first>(<amount>) .*?(<is_true>|<is_false>|<is_honest>|<is_lying>))( ,| and| , and| but| , but| while| , while)( that)? (?<second>(<amount>|(all )?the (others?|rest|remaining)) .*)', unless: 'or|if', as: '$first | $second'}
        - {match: '\| (?<amount><amount>) (?<truth>true|false)$', as: '| $amount are $truth'}
        - {match: '(?<first><is_honest>)( and| \|) (?<n><amount>) (did|does|do|is|are|was|were) not$', as: '$first | $n lied'}
        - {match: '(?<first><is_lying>)( and| \|) (?<n><amount>) (did|does|do|is|are|was|were) not$', as: '$first | $n told the truth'}
        - {match: '^(?<first>(exactly )?<n> [^|]*(<is_honest>|<is_true>))( and| \|) the (other|others|rest) (did|does|do|is|are|was|were) not$', as: $first}
        - {match: '(?<first>^(exactly |only |just )?<n> [^|]*(<is_true>|<is_honest>)) \| (all )?the (others?|rest|remaining)( <n>)?( <w>)? (<is_false>|<is_lying>)$', as: $first}
        - {match: '(?<first>^(exactly |only |just )?<n> [^|]*(<is_false>|<is_lying>)) \| the (others?|rest|remaining)( <n>)?( <w>)? (<is_true>|<is_honest>)$', as: $first}
        - {match: '(?<edge><clause>)(?<amount><amount>)( of)?( <whose>)?( (?<all><n>))? <some_signs>( of the( above| following)? (?<among><n>))? (?<truth><is_true>|<is_false>)(?<end><done>)', as: $edge _count $amount _sign $truth $end, again: true, learn: {all_statements: $all$among}}
        - {match: '(?<edge><clause>)(?<amount><amount>)( of (them|these|those|(the|these) (?<all><n>)))? (?<truth><be> (true|false|untrue|not true))(?<end><done>)', as: $edge _count $amount _sign $truth $end, again: true, when: [one_each, statements], learn: {all_statements: $all}}
        - {match: '(?<edge>_count [^|]* _sign [^|]* \| )(?<amount><amount>) (?<truth><is_true>|<is_false>)$', as: $edge _count $amount _sign $truth}
        - match: '(?<edge><clause>)(?<amount><amount>)( of (them|us|these|those)| (of|in)( <whose>)? (?<all><n>)( <some_speakers>)?| of <whose> <some_speakers>| <some_speakers>)? (?<truth><is_honest>|<is_lying>|<be> (true|false))(?<end><done>)'
          as: $edge _count $amount _who $truth $end
          again: true
          learn: {all_speakers: $all}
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
        - {match: '_count (?<amount>[^|]*?) _who _true', as: $amount of the _boxs are telling the truth, not_when: onlookers}
        - {match: '_count (?<amount>[^|]*?) _who _false', as: $amount of the _boxs are lying, not_when: onlookers}
        - {match: '(?<one>(one|1) of the (_signs|_boxs)) are', as: $one is}
        - {match: '^more( of the)? (_boxs|_signs) are (lying|false) th[ae]n( are)? (telling the truth|true)$', as: most of the _signs are false, when: [one_each, statements]}
        - {match: '^more( of the)? (_boxs|_signs) are (telling the truth|true) th[ae]n( are)? (lying|false)$', as: most of the _signs are true, when: [one_each, statements]}
        - {match: '^(?<who><m>) (is|was) the only one( of (them|the <n>))? who (?<how><is_honest>)$', as: '$who is telling the truth | exactly one of the _boxs is telling the truth'}
        - {match: '^(?<who><m>) (is|was) the only one( of (them|the <n>))? who (?<how><is_lying>)$', as: '$who is lying | exactly one of the _boxs is lying'}
        - {match: 'of (the|these) (?<n><several>)( _boxs| <plural>)? (?<be>is|are|was|were)', as: of them $be, learn: {all_cast: $n}, when: [knights, spies, whodunit, culprits], not_when: onlookers}
        - {match: 'was (?<role>a <role>)', as: is $role}
        - {match: '(?<one>one|1) (of them|people) are (?<role>_knight|_knave|_spy)s?', as: $one person is a $role}
        - {match: '^(?<bare><n>) (?<rest>of (them|the( <n>)?( _boxs)?) (is|are) (an? )?<role>)$', as: exactly $bare $rest}
    # Rules that tie truth to what is unknown. `_if A _then B` says that B holds of all of whom A does.
    - step: premise
      when: [whodunit, culprits, race, caskets]
      rules:
        - {match: '^the only (one|_box|person) who (?<how><is_lying>|<is_honest>) (is|was) (?<who>.+)', as: only $who $how}
        - {match: '^(?<who>.+) (is|was) the only (one|_box|person) (who )?(?<how><is_lying>|<is_honest>|telling the truth|lying)$', as: only $who $how}
        - {match: '(?<lead>only .*[^s]) (?<how>telling the truth|lying)$', unless: '(<be>) (telling the truth|lying)$', as: $lead is $how}
        - {match: '(anyone|everyone|whoever|those)( who (is|are)| is)? guilty|the guilty( _boxs?| ones?| people| person| man| men| woman| party)?|guilty (_boxs|people|<plural>)|(the |a )?(<n> )?_culprits?|(the (<n>|_boxs|ones|people)|those) who _did', as: _guilty, given: '<is_lying>|<is_honest>', not_when: [race, caskets]}
        - {match: '(anyone|everyone|whoever|those)( who (is|are)| is)? innocent|(the |an )?(<n> )?(innocents?|honest)( _boxs?| ones?| people| person| <plural>)?|(the (<n>|_boxs|ones|people)|those) who (_did_not|did not)|(the )?crew(mates)?', as: _innocent, given: '<is_lying>|<is_honest>', unless: '<be> (innocent|honest)', not_when: [race, caskets]}
        - {match: 'the (_sign (on|of) the )?_box (with|that (has|holds|contains)|containing|holding) _prize( in it)?', as: _guilty, when: caskets}
        - {match: 'the (_signs (on|of) the )?(empty (_boxs|ones)|_boxs without _prize)', as: _innocent, when: caskets}
        - {match: 'the winner|_top|the (one|_box|person) who (won|came first)|whoever (won|came first)', as: _guilty, when: race, given: '<is_lying>|<is_honest>', learn: {singled_out: first}}
        - {match: '_bottom|the (one|_box|person) who (came|finished|was) last|whoever (came|finished) last|the last( placed)? (one|_box|person)', as: _hindmost, when: race, given: '<is_lying>|<is_honest>'}
        - {match: '(those|the _boxs|the ones) who (finished|came) in (?<parity>odd|even) numbered (places|positions)', as: _in_$parity, when: race}
        - {match: 'the top (?<n><n>)( <common>)? (_boxs|<plural>)|the first (?<m><n>) (finishers|to finish)', as: _top_$n$m, when: race}
        - {match: 'the (two|<plural>|_boxs) who (finished|finish|came|come) first and second', as: _top_two, when: race}
        - {match: '(?<first>(<is_lying>|<is_honest>|<is_true>|<is_false>))( ,| and| , and| but| while| , while)+ (?<next>_guilty|_innocent|_in_[a-z]+|(all |both )?the (others?|rest|_signs on the other|bottom)|every(one|body) else)', as: '$first | $next'}
        - {match: '(?<first>^(?<group>_guilty|_hindmost|_top_[^ ]+) [^|]* \|) ((all |both )?the (_signs on the )?(others|rest|other( <n>)?)( _boxs| _signs)?|every(one|body) else)', as: $first _not $group}
        - {match: '(?<first>_guilty (<is_lying>) \| _innocent) (are|did|do) not$', as: $first _truthful}
        - {match: '(?<first>^only (?<group>_guilty|_hindmost) [^|]*) \| (all )?the (others|rest) .*', as: $first}
        - {match: '(?<first>^_top_(two|2) [^|]* \|) the bottom (two|2)( <w>){0,2}? (?<how><is_lying>)', as: $first _not _top_two $how, learn: {all_cast: '4'}}
        - {match: '^at least one (of )?(_innocent|_not _guilty) (<is_lying>|_false)$', as: at least one innocent person is lying, when: one_each}
        - {match: '^at least one of _innocent (<is_honest>)$', as: at least one innocent person is telling the truth, when: one_each}
        - {match: '(?<group>_guilty|_innocent|_hindmost|_(in|top)_[^ ]+)( both| all)? (<is_honest>|<is_true>|<be> (both|all) true)(?<end><done>)', as: $group _true $end, again: true}
        - {match: '(?<group>_guilty|_innocent|_hindmost|_(in|top)_[^ ]+)( both| all)? (<is_lying>|<is_false>|<be> (both|all) false)(?<end><done>)', as: $group _false $end, again: true}
        - {match: '^only (?<group>_guilty|_hindmost) _true$', as: '$group _true | _not $group _false'}
        - {match: '^only (?<group>_guilty|_hindmost) _false$', as: '$group _false | _not $group _true'}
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
        - {match: '^(exactly |only |just )?(?<n><several>)( of (them|the( <n>)?( <own>)?( _boxs)?))?( _boxs)? ((are|were) guilty|_did)$', as: exactly $n people are guilty, when: culprits}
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

    # ---- What is left unread. With one of these, the clauses that were read may not hold.
    - step: hedges
      rules:
        - {match: 'if|unless|whether|imagine|believes?|believed|thinks?|thought|claims?|claimed|doubts?|doubted|pretends?|pretended|dreams?|dreamt|rumou?r(s|ed)?|supposedly|allegedly|apparently|perhaps|maybe|usually|normally|ordinarily|often|sometimes|used to|until (last|the|then|recently)|legend|myth|except|besides|apart from|other than|would|wrongly|mistakenly'}
        - {match: 'not|no|never|nothing|wishes|wished|broken (<common> )?(detector|machine)|faulty|drunk(en)?|possibl[ey]|impossible|may|might|could|at least|at most|more|fewer|less|or so|roughly|about <n>|excepted|excluding|aside|(save|bar) (for|the|<m>|<n>)|counting|including|first|previous(ly)?|earlier|yesterday|once|before (the|he|she|they|that)|until|hopes?|hoped|guess(es|ed)?|suspects? that|suspected that|assumed|expect(s|ed)?|unsure|uncertain|unclear', when: premise}
        - {match: '(^|\| )or|(^|\| )(not|nobody|no one|neither|never)( <w>){0,3}$'}
        - {match: '(^|\| )(among|of|between|for|on|in) (the |these |those )?(<own> )*(<plural>|_boxs|<m>( and <m>)?|others|rest|remaining [^|]*)( ,)?( \||$)', unless: '^(in|on) the( <cap>)+ ,( \| [a-z]*)*$'}

    # A clause with one of these is refused, since it may do more than remove worlds.
    - step: overturning
      rules:
        - {match: '"', refuse: cannot tell who says this}
        - {match: '_one|_one_of_each|_one_did|_alternation|_traits', refuse: it may limit or deny the rest of its sentence}
        - {match: 'and so on|etc|and so forth|^_dots$', refuse: write out each speech that this stands for}
        - {match: '_truthful|_lying|_free|_alternating|_has_habit|true|false|truths?|truthful(ly)?|untrue|lies?|lied|lying|liars?|fib(s|bed|bing)?|falsehoods?|honest(y|ly)?|dishonest|(<be>|be|out|proved|guessed|got it)( all| both| not)? (wrong|right|correct)|deceiv[a-z]+|decei[tp][a-z]*|mistaken|incorrect|(un)?reliable|(un)?trustworthy|trusted|accurate|inaccurate|bluff[a-z]*', refuse: it speaks of truth or lying in words that no rule reads}
        - {match: '(<m>|he|she|they|each|everyone|one|_boxs?|_signs?|<cap>)( <w>){0,2} (says?|said|claims?|claimed|replies|replied|answers?|answered|adds|added|denies|denied|agrees?|agreed|disagrees?|disagreed|reports|reported|nods|nodded|accuses|admits|admitted|confess(es|ed)|insists|insisted|reads|(shakes|shook) (his|her|their) heads?|points|pointed|confirms|confirmed|objects|protests|repeats|echoes|mumbles|mumbled|mutters|muttered)', refuse: 'it may be a speech, in words that no rule reads'}
        - {match: '<m>( <w>){0,3} (<says>|<verbs>) that', refuse: 'it may be a speech, in words that no rule reads'}
        - {match: '<role> (<own>|<be>|can|may|might|will|do|does|did|have|has|had|always|never|also|here|today|now|only|who|which)|(like|as|into|become|became|counts?) (<a> )?<role>|_kinds', unless: '^(and )?(exactly |at least |at most )?<n> ', when: [knights, spies], refuse: it speaks of the roles in words that no rule reads}
        - match: 'swap(s|ped|ping)?|trade[ds]? (places|roles|habits)|change[ds]? (places|rooms|sides|roles)|switch(es|ed)? (roles|places|habits|sides|them|the|round|around|over)|switched$|exchanged|revers[a-z]+|invert[a-z]*|flip(s|ped)?|opposite|backwards?|upside|topsy|contrary|other way|vice versa|mirror(ed)?|shuffled|mixed up|jumbled|muddled|forg(ed|ery)|fakes?|faked|hoax|bogus|counterfeit|tamper[a-z]*|misprint|mis(read|heard|spoke|quoted|labell?ed|placed|reported|took)|correction|corrected|corrects|retract[a-z]*|withdr[a-z]+|recant[a-z]*|takes? (it |that )?back|took (it |that )?back|ignored?|disregard[a-z]*|scratch that|should (be|say|read|have)|meant|means?|language|left out|crossed out|erased|void|invalid|does not count|no longer <w>|any more|anymore|impersonat[a-z]+|nonsense|rubbish|joking|sarcas[a-z]+|curse[d]?|spell|potion|hypnoti[a-z]+|drunk|insane|mad|delu[a-z]+|exception|special rule|different rules?'
          refuse: it may change what the rest of the story means
        - {match: '(chang(e|es|ed)|moved|replaced|wrong|mistake|error|typo|really|actually|instead|except|unless|but|however|although|though|(<be>|did|does|do|has|have|had|may|might|need) (not|never)|no)', given: '_signs?|_prize|_culprits?|_did|_verb|_thing|_ladys?|_tigers?|guilty|innocent', unless: '^[^|]*(does|do|did|can|could) not (know|tell|see|remember)', refuse: it may change what the rest of the story means}
        - {match: '(<m>|_cast)( ,)? (and|or) (<its>) <own>|(<its>) <own>( ,| and| or) (<m>|_cast)', unless: '(on|in|of|at|to|from|by|for|with) (<its>) <own> (,|and) (<m>|_cast)|(<m>|_cast)( ,)? and (<its>) <own> (is|was|has|<verbs>|knows|knew)', not_when: [days, statements], refuse: it may change who is in the story}
        - {match: '<n> other|(the|a) <ord> (_box|suspect|person|man|woman|runner|child)|under suspicion|(is|was) (also )?(a suspect|suspected)|(may|might|could)( <w>)? have|(may|might|could) be (that|someone|nobody|anyone)', unless: '<m>', when: [whodunit, race, deed_and_roles], refuse: it may change who is in the story}
        - {match: 'wants?|prefers?|hopes?|wishes|sworn|avoid|seeks|hunts?|hunting|rather|looking for', given: '_tigers?|_prize|not|beast|animal', unless: '(wants?|prefers?|hopes?|wishes|seeks|looking for)( to <common>| for)?( <a>)? (_lady|_prize)', when: choice, not_when: [whodunit, culprits, race, days, knights, spies], refuse: it may change which one should be chosen}
        - {match: '(confirms?|confirmed|vouch(es|ed) for|disputes|disputed|denies|denied) (it|this|that)', when: late, refuse: 'it may be a speech, in words that no rule reads'}
        - {match: '(with|brought|and|by|accompanied by) (a|an|their|his|her) (<common> )?(stranger|son|daughter|child|friend|companion|wife|husband|brother|sister|servant|guide|chief|man|woman|boy|girl|visitor|guest)', when: counts_cast, refuse: it may change who is in the story}
        - {match: '(no|any) rules?|birthday|holidays?|(?-i:[A-Z][a-z]+) moon', when: days, refuse: it may change what the rest of the story means}
        # An unnamed crowd is known only by its count, so its story may tell little else.
        - {match: 'and|or|with|some|over|up to|about|around <n>|dozen|hundred|score|couples?|pairs?|twenty <n>|thirty|chairs|seats|<some_people>', when: crowd, unless: '^(and|there are|there is|,|\||~| )*$', not_when: [days, caskets, doors], refuse: it may change who is in the crowd}
        - {match: '(from|on) the (right|left|back|bottom)|right to left|counting', given: 'number(ed|ing|s)?|count(ed|ing)?|order(ed)?', refuse: it may change which one is meant}
        - {match: '(another|a <ord>|one more|extra|additional|also|too|as well|join(s|ed)|plus|else|other|outsider|neither|none|nobody)', given: '_boxs?|_culprits?|_did|_verb|_prize|suspects?|<m> .* <cap>|<cap> .* <m>|person|someone|somebody', unless: 'each other|one another|the other <n>', refuse: it may change who is in the story}
        - {match: '(<several>|both|some|several|many|all|each|every|any|more|most|pair|couple|second|another|(may|might|could) (not|be|have|hold|contain|hide)|perhaps|maybe|possibl[ey])', given: '_prize|_did|_verb|_culprits?|guilty', unless: '<several> (<own> )?_boxs', when: [caskets, whodunit, deed_and_roles], refuse: it may change how many there are}
        - {match: '(<several>|both|some|several|pair|couple) of (them|these|those|us|the)|(_did|_verb|acted|worked|it) together|accomplices?|helpers?|help from|alone|partners?|conspir[a-z]+|in league|team(ed)? up|between them', unless: 'all <several> of', when: [whodunit, deed_and_roles], refuse: it may change how many did it}
        - {match: '_top|_bottom|wins|(smallest|fewest|least|slowest|last)|level|twins|triplets|start(ing)? (with|from)|begin(ning)? (with|from)|ascending|increasing|descending|decreasing|against|tie[ds]?|dead heat|shared?|joint(ly)?|equal|same (time|place|age|height|score)|disqualif[a-z]+|dropped out|did not finish|lowest', when: race, refuse: it may change how the places are given}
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
        - {match: '<m>|_mixed|one of each|_prize|_did|_did_not|(<ord>|last) (_box|one|speaker|person)|speakers?|alibi|ruled out|cleared|_verb|_culprits?|_ladys?|_tigers?|_top|_bottom|guilty|innocent|empty|<day>'}
        - {match: 'not|no|never|none|nobody|neither|only|exactly|least|most|more|fewer|less|same|different|alike|both|either|twins?|odd|even|majority|minority|half', given: '<m>|_cast|_boxs?|_signs?|he|she|they|them|his|her|their|one|<several>|each|everyone'}
        # A count of some of the suspects may be how many did it, whatever it calls the deed.
        - {match: '(<n>|half|most|some|several|all but <n>) (out )?of (them|us|((the|these|those) )?(<n>|_cast|(<own> )?(_boxs|<plural>)))', when: [whodunit, culprits, deed_and_roles]}
        - {match: '<role>', when: [knights, spies]}
        - {match: 'won|winner|last|ahead|behind|beat|<ord>', when: race}
