# How lines make sentences, and how speech is dressed. In these steps `"` is a whole quotation.
version: 1

retelling:
  fragments:
    mark: '[0-9]{1,2}|[a-h]|<roman>'
    marker: '(\( <mark> \)|\[ <mark> \]|<mark> \)|<mark> \. \)|<mark> \.)'
    heading: >-
      exercises?|problems?|puzzle|questions?|q[0-9]+|task|riddle|example|level|round|handout|worksheet|quiz|chapter|section|part|page|hint|hints|clue|clues|note|notes|nb|rule|rules|fact|facts|premise|premises|given|condition|conditions|directions|instructions|statements|guesses|testimony|testimonies|inscriptions|signs|labels|suspects|name|date|edit|update|ps|bonus|challenge|warning|remember|reminder|setup|background|context|story|scenario|goal|title|source|options|choices|read aloud|tip|assumption|assumptions|constraint|constraints|knowns?|(brain )?teaser|(side )?quest|area|category|difficulty|problem statement|interview puzzle|homework|lecture|trial|extra
    who: '(<title> \. )?<w>( <w>){0,8}?'
    # What stands before the speaker in the same sentence.
    lead: '(?<before>[^"]*[^" ] [,;:-]|[^"]* (?-i:[a-z]+|[A-Z][A-Z]+) (and|but|then|when|whereupon|while|whereas)) '
    manner: '( (<adverb>|again|only|next|first|aloud|you|at (last|once|length)|in (turn|reply|response)|to (you|us|me|him|her|them|the <common>( <common>)?)|(on|at|in|with|through|from|across|over) (<its> )?(<own>|<day>)( <common>)?))*'
    making: '(goes|went) on|(makes?|made|gives?|gave|says?|said) ((the following|these|this|the)( <n>)?( <signs>| <sign>| answers?)?|<n>( <common>)? (<signs>|<sign>|things)( in (this order|turn|a row))?|the same( thing| <sign>)?)'
    bears: '(<be> )?(marked|labell?ed|inscribed|engraved|written|painted|printed|carved|chalked|stencill?ed)( with)?( the (words|<sign>))?|(has|had|bears|bore|carries|carried|with) (the|a|an|this) (<sign>|words)( (that|which) (says|reads)| saying| reading| on it)?|it (says|reads|said|read|(is|was) written)|<be> the words'
    gesture: '( (<verbs>|thinks|thought|overhears|put|set|came|went|took|stood|sat|threw|gave|rose|got|drew|held|bent|leant|spoke|hung|bit)( <common>| <its>| (in|on|at|to|up|down|over|off|out|from|with|round|around)| himself| herself| him| her| me| you| a bit| this| it| again| back| along| forward){0,7}( ,)? (and|then|and then))?'
    # What a speaker does while speaking.
    meanwhile: '( , (?<aside>(not |without |who |quite )?<idle>( <idle>| this| him| her| upon| across| behind| speaks)*))?'
    saying: '<gesture> (<says>|<making>|<bears>|<verbs>)<manner>'
    # One who is asked, with any words that pick them out.
    whom: '((the|his|her|their) (<ord>|<common>)( <common>| one)? , )?(?<who><who>)'
    aside: '<idle>( <idle>){0,6}|after (some |a little |much |a moment ''s )?(thought|<common>)|(another|also an?) <common>|whose name (is|was) <name>|on the other hand|however|meanwhile|in turn|(a little )?later|on being <common>|(when )?asked (again|a <ord> time|next)|who ((is|was|had|has) (been )?(<idle>|overheard)|saw|watched|witnessed)( <idle>| it| everything| all){0,5}'
    # Who speaks next, in the same sentence.
    next: '<letter> (says|said) :|, and (then )?(added|adds)( afterwards)? that|([,;] (and |but |while |whereas )?|(and|but|while|whereas|whereupon) )(hears |heard )?(<name>|the <w>( <common>)?)( , <name>)*( and <name>)?( both| also| then)? (<says>|denies|denied|calls|accuses|accused|blames|blamed)'
    rest: '( (?<rest>.*))?$'

  steps:
    # ---- Whether a line goes on in the next. `|` is the break, and `_small` shows that no capital follows it.
    - step: wrapped
      rules:
        - {match: '\|', when: in_quotation}
        - match: '[^ .!?:"]+ \|'
          when: full
          unless: '\|( _small)? (<marker>|[>*%:-]|(# )?[0-9]+ -|(<w> ){1,3}(:|>|- "|\. \. \.|<says>( [,:])? ")|(<sign>|<container>) <mark> \.)'
        - {match: '(of|and|or|is|in|than) \| <letter> \.', when: full}
        - {match: '([,;]|<a>|of|and|or|is|are|to|in|that|says|reads) \|', unless: '\| <w>$|\|( _small)? (<marker>|[>*-]|(<w> ){1,3}[:>])'}
        - {match: '[^ .!?]+ \| _small (<says>)', when: full}
        - {match: '[^ .!?]+ \| _small', unless: '\| _small ((<w> )*\?( \?)*$|<marker>|(<w> ){1,3}([:>]|- |<says>))'}
        - {match: '(<says>)( [,:])? \| "', when: full}
        - {match: '[.!?"] \|', when: full, unless: '\|( _small)? (<marker>|[>*%:"-]|(<w> ){1,3}of these|(<w> ){1,3}(:|>|- "|\. \. \.|<says>)|(<sign>|<container>) <mark> \.|(# )?[0-9]+ -|who|which|what|identify|classify|determine|find|list|name)'}

    # ---- Whether a sentence goes on after a mark that could end it
    - step: runs_on
      rules:
        - {match: '(<title>|vs|(i \. )?e|e \. g) \. \|', unless: '(?-i:E) \. \|'}
        - {match: '[(,] i \. \| _small e'}
        - {match: '(no|q|p|ex) \. \| [0-9]+'}
        # Some exam papers have a question mark for each colon.
        - {match: '^<name> \? \| <name> (did not )?<common>', unless: '\? \| .* \?'}
        - {match: '[0-9]+ \. \| [0-9]+[a-z]?', when: tight}
        - {match: '^([:%-] )?<marker> \|'}
        - {match: ': (1|i|a) \. \|'}
        - {match: '^a \. .* [b-e] \. \|'}
        - {match: '^(<sign>|<container>|<sign> on <own>) <mark> \. \|'}
        - {match: '\. \. \. \|'}
        - {match: '" \| (<name>|he|she|the <w>( <common>)?) <says><manner>( , [^"]*)?<stop>', unless: '(asks?|asked) [^|]*" \|'}
        - {match: '" \| (<name>|he|she|the <w>( <common>)?) <verbs><manner>( , [^"]*)?<stop>', unless: '(asks?|asked) [^|]*" \|', not_when: full_stop}

    # Where a sentence starts though `sentences` finds no end before it
    - step: breaks
      rules:
        - {match: '^.+? [.!?:;"] (?<rest>[(\[] <mark> [)\]] .+|[0-9]{1,2} \) .+|# [0-9]+ .+)'}
        - {match: '^.+? : (?<rest>(1|i|a) \. <w>.*)'}
        - {match: '^[^.]+ [.!?] (?<rest>[(\[] .+)', unless: '^<marker> [(\[]'}
        - {match: '^\( [a-d] \) .+? (?<rest>\( [b-e] \) .+)', unless: 'true|false|truth'}
        - {match: '^[a-d] \) .+? (?<rest>[b-e] \) .+)'}
        - {match: '^[a-d] \. (<w> ){1,4}(?<rest>[b-e] \. .+)'}

    - step: markers
      rules:
        - {match: '^# (?<label>[0-9]+) (?<rest><w> .+)', unless: '^# [0-9]+ (<says>|<be>|and|tells|lies|<verbs>)'}
        - {match: '^[(\[] (?<label><mark>) [)\]] (\. |: )?(?<rest>.+)'}
        - {match: '^(?<label><mark>) (\. \)|\)|\.) (?<rest>[^0-9].*|[0-9]+( [^.].*)?)'}

    # ---- Speech. A rule's groups are `who`, `what`, the narration `before`, the `rest` of the sentence, whom it is said
    # `to`, and the question that was `asked`. With no `who`, the last speaker goes on.
    - step: labels
      rules:
        - {match: '^([,;] )?(and( ,)? )?(<afterwards>( ,)? )*<afterwards>( [,:])? (?<what>")<rest>', when: after_speech}
        - {match: '^(?<who>[^"]{1,40}) : (?<what>.+)', given: '^(<w> ){0,3}<heading>( [^:]*)? :', unless: '^(<w> ){0,3}<says>'}
        - {match: '^(?<who><who>)( \( (?<aside><idle>( <idle>)*) \))?( <says>| <making>| <bears>)?( as follows)? :$'}
        - {match: '^<lead>(?<who><who>) (<says>|<making>)( as follows)? :$'}
        - {match: '^(?<who><who>) : (?<what>" (is|and|or|lies|tells|says) .*)'}
        - {match: '^([,;] )?(?<who><who>) (<says>)<manner> [:,] (?<what>[^"].*?) (?<rest><next> .*)'}
        - {match: '^([,;] )?(?<who><who>) ((<says>)<manner> [:,]|(<making>|<bears>)<manner> :) (?<what>[^"].*)', unless: '^(each|every)[^:]*( ,| : (<w> ){1,3}[,:] ")|^[^:,]* , (but|and|though)'}
        - {match: '^(?<before>[^"]*[^" ] ,) (?<who><name>) <says> [:,] (?<what>[^"].*?)( (?<rest><next> .*))?$'}
        - {match: '^(?<who><name>) \? (?<what><name> (did not )?<common> .*)'}
        - {match: '^(?<before>[^":]* (<signs>) :) (?<who><who>) <says> : (?<what>[^"].*)'}
        - {match: '^(?<who>(<sign>|<container>) <mark>) \. (?<what>.+)', when: start}
        - match: '^(: )?(?<who><who>)( \( (?<aside><idle>( <idle>)*) \))? : (?<what>[^":].*?)( :)?$'
          unless: '^[^:]* : (always|never|sometimes|only|tells?|lies?|can|may|who)|^(each|every) [^:]* : (<w> ){1,3}[,:] "'
        - {match: '^\[ [0-9]+ : [0-9]+( : [0-9]+)? \] (?<who><who>) : (?<what>[^":].*)'}
        - {match: '^\[ (?<who><who>) \]( :)? (?<what>[^"].*)', unless: '^\[ [^\]]*(maths?|mathematics|logic|homework|college|university|school|help|question|request|grade|intro|puzzle|solved|spoilers?)'}
        - {match: '^(and )?(?<who><who>) (says|said|answers|answered|replies|replied)( ,)? (?<what>yes|no)<stop>'}
        - {match: '^(?<what>[^"]+) , <says> (?<who><name>|the <common>)<stop>', when: start}
        - {match: '^(?<who><own> <container>|<container> <mark>)$', when: start}
        - {match: '^(?<who><sign> on <own> <mark>) \. (?<what>.+)', when: start}
        - {match: '^(?<who><who>) (- >|>|-|\. \. \.) (?<what>[^".].*)', when: start, unless: '[0-9]+ - [0-9]+|^[^-]* - (always|never|sometimes|only|tells?|lies?|can|may|who)'}

    - step: quoted
      rules:
        - {match: '^((?<before>[^"]*[^" ]) (and|,|when)( you| i| we| he| she)?|(then|now|next|last|finally|one <common>)?( ?(you|i|we|he|she|someone|<name>|<a>( <own>){1,2}( by)?))?)( then| next)? (asks?|asked) <whom>( [,:])? (?<asked>")( [,.])?( and( was told( [,:])?)?)?<rest>'}
        - {match: '^(?<asked>")( ,)? (you|i|we|he|she|<name>|<a>( <own>){1,2}) (asks?|asked) (?<who><who>)( [,;.] (?<rest>.*)|<stop>)'}
        - {match: '^(if|when) (you|i|we|<a> <own>) (questions?|questioned|interviews?|interviewed) (?<who><name>) , (he|she) <says>( [,:])? (?<what>")<rest>'}
        - {match: '^(when |then )?(you|i|we|he|she|<name>|<a> <own>) (asks?|asked) (?<who><name>) (whether|if) (?<asked>[^",]+)( ,)?( and)? (he|she) <says>( [,:])? (?<what>")<rest>'}
        - {match: '^(then )?(you|i|we|he|she|<name>|<a> <own>)( then)? (asks?|asked) (?<who><name>) (whether|if) (?<asked>[^",.]+)(<stop>| , and (?<rest>.*))'}
        - {match: '^(one <common> )?(you|i|we|<name>|<a> <own>) (asks?|asked) (?<who>him|her|<name>) (?<asked>what day it (is|was))<stop>'}
        - {match: '^(then )?(you|i|we|he|she|<name>|<a> <own>) (turns?|turned) to (?<who><name>) and (asks?|asked) (whether|if) (?<asked>[^",.]+)<stop>'}
        - {match: '^(when asked|asked) (whether|if) (?<asked>[^",]+) , (?<who><name>) <says>( [,:])? (?<what>")<rest>'}
        - {match: '^(?<before>(<several> <plural>|they|each( <w>){0,3})( (is|was|are|were))?( each| all)?|you|i|he|she|<name>|<a> <own>) (asks|asked|ask)( them| each of them)?( the (same )?question)?( [,:])? (?<asked>")<rest>'}
        - {match: '^((when )?asked|(?<before>[^"]+) (was|were|is|are) (each |all )?asked) (?<asked>how many [^",.:]+)(( , they (each |all )?(answer|answered|reply|replied|say|said)( in turn| as follows)?)?( [.:])?$| , (?<rest><name> <says> .*))', unless: '<cap> (was|were|is|are) (each |all )?asked'}
        - {match: '^(?<before>(you|i|we|he|she|<name>|<a>( <own>){1,2}) (asks?|asked) (each of them|them each|them all|them|each)) (?<asked>(who|what) <name> (is|was))<stop>'}
        - {match: '^(?<before>on (what|which) days?( of the week)?) (would|can|could) (?<who><who>) say( both)?( [,:])? (?<what>")( \?$|<rest>)'}
        - {match: '^(one <common> )?(?<who><name>|he|she) (is|was) asked( [,:])? (?<asked>"|what day it (is|was))( ,)? and <says>( [,:])? (?<what>")<rest>'}
        - {match: '^(when )?asked (?<asked>what day it (is|was|will be tomorrow)) , (?<who><name>|he|she) <says>( [,:])? (?<what>")<rest>'}
        - {match: '^(?<who><name>|he|she) (is|was) asked( [,:])? (?<asked>")( [,.])?( and)?<rest>'}
        - {match: '^([,;] )?(and )?(then )?((also|then) )?(<says>|adds)( [,:])? (?<what>")<rest>', when: after_speech}
        - {match: '^(?<before>(what|who|which|determine|is|are|how)[^"]*) if (both )?(?<who><who>)<saying>( [,:])? (?<what>")( \?$|<rest>)', when: before_speech}
        - {match: '^(now )?(suppose|assume)( that)? (?<who><who>)<saying>( [,:])? (?<what>")<rest>', when: before_speech}
        - {match: '^\( (?<who><who>) \)( :)? (?<what>")<rest>'}
        - {match: '^(?<who><own> <mark>( , <mark>)*( ,)? and <mark>|both <signs>)( are| were)?( both| each| all)?<saying>( the <sign>)?( [,:])? (?<what>")<rest>'}
        - {match: '^(?<what>")( ,)? (<says>|<verbs>|called) (?<aside>the( <ord>)? <common>) ,( whose name (is|was))? (?<who><name>)( , (also|another)( an?)? <common>)?( [,;.] (?<rest>".*)|<stop>)'}
        - {match: '^(?<what>")( ,)? (<says>|asks|asked|agrees|agreed|<verbs>|-) (?<who><who>)<manner><meanwhile>( [,;.] (?<rest>.*)|<stop>)'}
        - {match: '^(?<what>")( ,)? (<says>|<verbs>|-) (?<who><who>)<manner> (?<aside>\( .* \))<stop>'}
        - {match: '^(?<what>")( ,)? (?<who><who>) (<says>|asks|asked|<verbs>)<manner><meanwhile>( [,;.] (?<rest>.*)|<stop>)'}
        - {match: '^the (?<who>problem|puzzle|question|riddle|exercise) (goes|reads|says|is|states)( like this| as follows)?( [,:])? (?<what>")<stop>'}
        - {match: '^(then |and )?(<says>) (?<who><who>)( [,:])? (?<what>")<rest>'}
        - {match: '^(?<who>on the <own>( <noun>)?) (i|you|we) read( [,:])? (?<what>")<rest>'}
        - {match: '^(?<who>on <who>) (he|she|<name>|<a> <own>) (writes|wrote|has written|had written|puts?|chalks|chalked|carves|carved|paints|painted|engraves|engraved)( [,:])? (?<what>")<rest>'}
        - {match: '^(you|we|i|<a> <own>) (then )?(hears?|heard|overhears?|overheard) (?<who><who>) (say|saying|remark|announce|declare|call out|shout|whisper)( [,:])? (?<what>")<rest>'}
        - {match: '^all (that )?(?<who><who>) (said|says|would say|will say) (is|was)( [,:])? (?<what>")<rest>'}
        - {match: '^(both )?(?<who><name>( , <name>)*( ,)? and <name>)( both| each| all)?<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^(?<who><who>) (says|said|tells|told|turns|turned) (to )?(?<to><name>)( and (says|said))?( [,:])? (?<what>")<rest>'}
        - {match: '^(then |one day )?(?<aside>the <common>) (?<who><cap>)<saying>( [,:])? (?<what>")<rest>', unless: 'the <common> (<letter>|<roman>)|the (<container>|<sign>) <cap>'}
        - {match: '^(when )?asked( [,:])? (?<asked>")( ,)? (?<who><name>) <says>( [,:])? (?<what>")<rest>'}
        - {match: '^(?<who><cap>) (?<aside>the <own>)<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^(?<aside>the( <ord>)? <common>) , whose name (is|was) (?<who><name>) ,<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^the <ord>( <common>)? , (?<who><name>) ,<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^(an?|one) (inhabitant|native|islander|resident) (?<who><letter>|<name>) (?<aside>of [^"]+?)<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^((?<before>[^"]*[^" ]) :|[,;]( and)?) \( (?<who><container> <mark>) \) (?<what>")<rest>'}
        - {match: '^(?<who><who>) , (?<aside><aside>) ,<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^(?<before>[^"]*[^" ])( ,)? (when|and|but|then) (?<who><name>) , (?<aside><aside>) ,<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^<lead>(?<who><who>)<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^([,;.] )?(?<who><who>)<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^((now )?(suppose|assume)( that)? )?(?<who><name>|the <own>( <common>)?) , (?<aside>[^,"]+) ,<saying>( [,:])? (?<what>")<rest>'}
        - {match: '^(?<before>[^"]*?(?-i:[a-z]+|[A-Z][A-Z]+)) (?<who><name>|he|she)<saying>( [,:])? (?<what>")<rest>', unless: '(of|to|with|and|or|nor|by|for|at|in|on|that|than|the|heard|hears) (<name>|he|she)<saying>'}
        - {match: '^(?<before>(, )?(and )?so on( ,)? (up to|until|till)) (?<who><who>)( , (who|which))? <says>( [,:])? (?<what>")<rest>'}
        - {match: '^(?<who>the <ord>) and (last|final)( <common>)? <says>( [,:])? (?<what>")<rest>'}
        - {match: '^\[ (?<who><who>) \]( :)? (?<what>")<rest>'}
        - {match: '^(?<before>[^"]*[^" ] :) (?<who><who>) [,:] (?<what>")<rest>'}
        - {match: '^([,;.] )?(: )?(?<who><who>)( \( (?<aside><idle>( <idle>)*) \))? (:|- >|>|-|\. \. \.) (?<what>")( :$|<rest>)'}
        - {match: '^(?<who>(on|according to) <who>)( ,| :)? (?<what>")<rest>'}
        - {match: '^(?<who><container> <mark>|<own> <container>) (?<what>")<stop>', when: start}
        - {match: '^([,;] (and )?|and )(?<who><who>)( ,)? (?<what>")<rest>', when: after_speech}
        - {match: '^([,;] )?(and |and then |and also |then |later( still)? )?((also |then )?(<says>) )?([,:] )?(?<what>")( \?$|<rest>)', when: after_speech}

    - step: reported
      rules:
        - {match: '^([,;] )?(and |but |whereupon )?(?<who><name>) (calls|called) (?<whom><name>|him|her) (?<role>(a|an) <w>( teller)?)<stop>', as: $whom is $role}
        - {match: '^([,;] )?(and |but )?(?<who><name>) (accuses|accused|blames|blamed) (?<whom><name>)( (?<rest><next> .*)|<stop>)', as: it was $whom}
        - {match: '^([,;] )?(and |but )?(?<who><name>) (accuses|accused) (?<whom><name>) of lying( (?<rest><next> .*)|<stop>)', as: $whom is lying}
        - {match: '^(?<who><name>) (accuses|accused) (?<whom><name>) of being (?<role>an? <w>)<stop>', as: $whom is $role}
        - {match: '^([,;] )?(and |but )?(?<who><name>) (accuses|accused) both of them of lying<stop>', as: they are both lying}
        - {match: '^([,;] )?(and |but )?(?<who><name>) (denies|denied) (it|this|that|the (charge|accusation))<stop>', as: _denies}
        - {match: '^([,;] )?(and |but )?(?<who><name>) (denies|denied) (?<deed>(?-i:[A-Z]+ING)( <idle>| it| him| them)*|doing it)( (?<rest><next> .*)|<stop>)', as: i did not $deed}
        - {match: '^([,;] )?(and |but )?(?<who><name>)( , (?<aside><idle>( <idle>){0,6}) ,)? (denies|denied) being (?<role>.+?)( (?<rest><next> .*)|<stop>)', as: i am not $role}
        - {match: '^([,;] )?(and |but )?(?<who><name>) (denies|denied) that (?<said>.+?)<stop>', unless: 'and|or|but|if', as: it is not the case that $said}
        - {match: '^([,;] )?(and |but )?(?<who><name>) (claims|claimed) to be (?<role>.+?)<stop>', unless: '<next>', as: i am $role}
        - {match: '^([,;] )?(and |but )?(?<who><name>) (agrees|agreed) with (?<whom><name>)<stop>', as: $whom is right}
        - {match: '^([,;] )?(and |but )?(?<who><name>) (disagrees|disagreed) with (?<whom><name>)<stop>', as: $whom is wrong}
        - {match: '^([,;] )?(and |but )?((<a> <common>|you|we|i) )?(hears?|heard) (?<who><name>) say( that)? (?<what>[^"]+?)( (?<rest>, and (hears?|heard) .*))?$'}
        - {match: '^([,;] )?(and )?(?<who><name> and <name>) (both|each) (say|said|claim|claimed)( that)? they (are|were) (?<said>[^"]+?)<stop>', unless: 'same|different|alike|both <w>s', as: i am $said}
        - {match: '^([,;] )?(and )?(?<who><name>( , <name>)*( ,)? and <name>)( both| each| all)? (say|said|claim|claimed)( that)? (?<what>[^",:][^"]*?)( (?<rest><next> .*))?$'}
        - {match: '^(?<who><cap>) (?<aside>the <own>) <says>( that)? (?<what>[^",:][^"]*?)( (?<rest><next> .*))?$'}
        - {match: '^the <ord>( <common>)? , (?<who><name>) , <says>( that)? (?<what>[^",:][^"]*?)( (?<rest><next> .*))?$'}
        - {match: '^(?<who><who>) , (?<aside><aside>) , <says><manner>( that)? (?<what>[^",:][^"]*?)( (?<rest><next> .*))?$'}
        - {match: '^([,;] )?(?<who><who>)<gesture> <says>(<manner>| , <adverb> ,) that (?<what>[^"]+?)( (?<rest><next> .*))?$', unless: '<says> (<w> ){1,6}<says> that'}
        - {match: '^([,;] )?(?<who><who>) (says|said|claims|claimed|insists|insisted|reckons|swears|swore|maintains|(tells|told) (you|us|me|him|her|them|the <common>))( that)? (?<what>[^",:][^"]*? [^ .!?][^"]*?)( (?<rest><next> .*))?$', unless: '^(<w> ){1,3}(says|said) (nothing|something|always|only|the truth|true|false|<n> (things|<signs>))'}
        - {match: '^(?<before>[^"]*[^" ] ,) (?<who><name>) (<says> that|says|said|claims|claimed) (?<what>[^",:][^"]*? [^ .!?][^"]*?)( (?<rest><next> .*))?$', unless: '(says|said) (nothing|something)|(if|unless|whether) [^,]* , <name> <says>'}
        - {match: '^(?<who>according to <who>) , (?<what>[^"?]+)$'}
        - {match: '^([,;] )?and (then )?(added|adds)( afterwards)? that (?<what>[^"]+)$', when: after_speech}

    # ---- What someone does just before a quotation that names no speaker. Only a person does these.
    - step: actions
      rules:
        - match: '^(?<who><name>)( , the <own> ,)?( just| only)? (shrugs|shrugged|smiles|smiled|grins|grinned|laughs|laughed|chuckles|chuckled|sighs|sighed|frowns|frowned|scowls|scowled|coughs|coughed|yawns|yawned|snorts|snorted|winks|winked|interrupts|interrupted|(speaks|spoke) (next|last|first|up)|(clears|cleared) (his|her) throat|(steps|stepped|leans|leaned) (forward|in))( <adverb>)?<stop>'

    # ---- What the words around a speech tell of it
    - step: frames
      rules:
        - {match: 'guesses|guessed|predicts|predicted|reckons|alleges|alleged|claims|claimed|argues|argued', learn: {only_claims: 'yes'}}
        - {match: 'yesterday|last night|<day>|weekends?|weekdays?', not_when: question, learn: {dated: 'yes'}}
        - {match: '^are you a (knight or a knave|knave or a knight) \?$', when: question, learn: {asked_role: 'yes'}}

    # ---- The words for a speaker
    - step: speaker_words
      rules:
        - {match: '^(and|but|while|whereas|whereupon|then|next|now|so|also|finally|lastly|meanwhile|afterwards?|thereupon|soon|yesterday|today|(a little )?later( still)?|after (it|that|this)|at last|at this point|(one|this|that) (day|morning|afternoon|evening|night)|last night|on being (asked|questioned)|(a|an) (moment|minute|hour|while) later|under questioning|when questioned|on one occasion|at the <common>|according to|<adverb>) (?<who>.+)', as: $who, again: true, learn: {goes_on: 'yes'}, unless: '^<cap>$'}
        - {match: '(?<who>.+) (then|also|again|now|too|continued|in turn|simply|just|<adverb>)$', as: $who, again: true, learn: {goes_on: 'yes'}}
        - {match: '^(?<who>.+?) ((in|of) the (queue|line|row)|of them)$', as: $who, given: '^the <ord>'}
        - {match: '^(the|a|an) (?<sign><sign>) on the (wall|floor|table|ceiling)$', as: a $sign}
        - {match: '^that on (?<who>(the )?<w> <w>)$', as: $who, learn: {on_thing: 'yes'}}
        - {match: '^(<a> )?(<common> )?(?<sign><sign>|lid|words|text|board)( nailed| pinned| taped| hanging)? (on|of|at|above|over|under|beside|by|outside|in front of|next to|(attached|taped|pinned|nailed) to) (?<who>.+)', as: $who, learn: {sign: $sign, on_thing: 'yes'}}
        - {match: '^(?<who>.+) ''s (?<sign><sign>|lid)$', as: $who, learn: {sign: $sign}}
        - {match: '^(?<who>.+) ''s( (answer|reply|words|<signs>))?$', as: $who}
        - {match: '^on the (door|lid|gate) of (?<who>.+)', as: $who, learn: {on_thing: 'yes'}}
        - {match: '^((written|inscribed|engraved|painted|printed|carved|chalked|scratched|scrawled) )?(on|above|over|outside|upon) (?<who>.+?)( there)?$', as: $who, learn: {on_thing: 'yes'}}
        - {match: '(?<title><title>) \.', as: $title}
        - {match: '^the (?<noun><noun>|one) (on|in|at) the (?<side><side>)$', as: $side $noun}
        - {match: '^the (?<noun><noun>|one) (at the (front|head)|in front)$', as: first $noun}
        - {match: '^<own> (?<who><container> (<letter>|[0-9]+))$', as: $who}
        - {match: '^(?<who><cap>) the <own>$', unless: 'knight|knave|spy|thief|culprit', as: $who}
        - {match: '^(a|an) (?<who><ord>( <noun>)?)$', as: the $who}
        - {match: '^one (?<noun><noun>)( had)?$', unless: 'day|morning|evening|night|afternoon|sign|statement|inscription|label', as: the first $noun}
        - {match: '^(?<who>.+) had$', as: $who}
        - {match: '^(a|an) (?<who><ord>)$', as: the $who}
        - {match: '^(inhabitant|islander|native|citizen|villager|person) (?<who><cap>)$', as: $who}
        - {match: '^(his|her|the|their|my|our|your) (wife|husband|friend|brother|sister|son|daughter|cousin|companion|neighbour|colleague) (?<who><cap>)$', as: $who}
        - {match: '^(?<noun><own>) (?<a><mark>)( , (?<b><mark>))?( ,)? and (?<z><mark>)$', as: '$noun $a | $noun $z', unless: '<mark> , <mark>'}
        - {match: '^both (?<who><name> and <name>)$', as: $who}
        - {match: '(,|, and|and)', as: '|', given: '^<name>( , <name>)*( ,)? and <name>$'}
        - {match: '^the (?<who>.+)', as: $who, learn: {definite: 'yes'}}

    # Each gives the sort of speaker, and the `key` that tells it from the others.
    - step: speakers
      rules:
        - {match: '^(<heading>)( #)?( [a-z]?[0-9][^ ]*( \. [0-9]+)*)?( \( .* \))?$', as: heading}
        - {match: '^(<w> ){1,3}(hint|clue|rule|rules|question|puzzle)( [0-9]+)?$', as: heading}
        - {match: '^<container>$', unless: tin, as: heading, not_when: definite}
        - {match: '<dubious>', as: description}
        - {match: '^(he|she|it|him|her)$', as: pronoun}
        - {match: '^(all|each of the) (?<n><several>)( of them)?$', as: everyone, learn: {count: $n _boxs, all_cast: $n}}
        - {match: '^(each|every)( one)?( of (them|the (<n> )?<common>|the <n>)| <common>)?$|^every(one|body)$|^they (all|both)$|^(all|both) of them$|^both (<signs>|<plural>)$', unless: '<some_people>', as: everyone}
        - {match: '^(each of the|all the|all of the|every) other( <n>| <common>|s)?$|^each of the (others|rest)$|^every(one|body) (else|(except|but) the first( one| <common>)?( in the <common>)?)$', as: everyone, learn: {the_rest: 'yes'}}
        - match: '^((his|her|their|my|our|your|a|an) )?(<common> ){0,2}(teacher|judge|mother|father|mum|mom|dad|king|queen|emperor|host|hostess|detective|inspector|police|sheriff|officer|principal|solicitor|lawyer|master|referee|organi[sz]er|owner|babysitter|guide|wizard|oracle|sphinx|narrator|jailer|warden|magistrate|professor|coach|instructor|computer|grandma|grandpa|granny|landlord|counsell?or|(game|dungeon|quiz) master|dm|gm|presenter|porter|sergeant|headmaster|headmistress|examiner)$'
          as: host
        - {match: '^(a|an) (<common> )?(<sign>|tip off|letter|scroll)$|^((his|her) <common> )?(writing|notice|note|scroll|instructions|rules|text|file|guidebook|book|mail|email|letter|report|problem|map|journal)$|^(old |ancient )map$', as: host, learn: {document: 'yes'}}
        - {match: '^(a|an) <common>$', as: description, unless: '<verbs>'}
        - {match: '^mrs <cap>$', as: name, learn: {couple: 'yes'}}
        - {match: '^(<title>|miss|sir|lady|lord|dame|professor|captain|agent) <cap>( <cap>)?$', as: name}
        - {match: '^(?<noun><noun>) (in|with) ((the|a) )?(?<key><common>)( <common>)?$', as: label, when: definite, learn: {box: $noun}}
        - {match: '^(?<key><own>|round) one$', as: label, when: [definite, on_thing]}
        - {match: '^(?<noun><own>) (number |no \. |# )?(?<key>[0-9]+|<letter>|<roman>|<cardinal>)$', as: label, learn: {box: $noun}}
        - {match: '^(# |number |no \. )?(?<key>[0-9]+)$', as: label}
        - {match: '^(?<key>[a-z][0-9]+)$', as: label}
        - {match: '^(?<key><ord>|<side>)( one)?$', as: label}
        - {match: '^(?<key><ord>|<side>) (?<sign><sign>)$', as: label, learn: {sign: $sign}}
        - {match: '^(?<key><ord>|<side>) (?<noun><own>)$', as: label, learn: {box: $noun}, unless: '<verbs>'}
        - {match: '^(?<key><own>|round) (?<noun><noun>|<container>)$', as: label, learn: {box: $noun}}
        - {match: '^(?<key><own>)$', when: on_thing, as: label}
        - {match: '^<cap>( <cap>){0,2}$', as: name, not_when: definite}
        - {match: '^(<own>|<cap> <cap>)$', as: description, when: definite}
        - {match: '^(his|her|their) (assistant|neighbour|friend|wife|husband|uncle|aunt|brother|sister|son|daughter|manager|colleague)$', as: description}
        - {match: '^<own>( <common>)+ (?<key><cap>)$', as: name}
        - {match: '^<cap> of (?<key><cap>)$', as: name}
        - {match: '^<common>$', as: name}

    # ---- What comes before `n` lines that are statements, though nothing marks them
    - step: list_follows
      rules:
        - {match: '(following|these) (?<n><several>) (<signs>)( [^.]*)? :$', not_when: item}
    - step: list_follows
      when: item
      rules:
        - {match: '^"<stop>', when: start}
        - {match: '^((exactly|only|at least|at most) )?(<n>|none|all) of these( <n>)? (<signs>) (is|are) (true|false)<stop>', when: start}
        - {match: '^(i|he|she|<name>) (have|has)( got)? ((at least|at most|exactly|(more|fewer|less) than) <n>|<n> or (more|fewer|less)) <common><stop>'}

    # A list of `n` statements that is given as one, `what`, with a `variable` for the number of each
    - step: formula
      rules:
        - {match: '^the (?<variable>[nki])( )?th <sign> (in|of|on) a list of (?<n><several>|[0-9]+)( <signs>)? (is|says|reads)( [,:])? (?<what>")<stop>'}
        - {match: '^(in a list of (?<n><several>|[0-9]+) <signs> , )(the )?(<sign> (number )?(?<variable>[nki])) (is|says|reads)( [,:])? (?<what>")<stop>'}
        - {match: '^for (each|every) (?<variable>[nki]) from 1 to (?<n>[0-9]+) , <sign> (number )?[nki] (is|says|reads)( [,:])? (?<what>")<stop>'}

    # ---- What comes before a list of facts
    - step: facts_follow
      rules:
        - {match: 'facts?|clues?|rules?|hints?|conditions?|premises?|known|(we|you|they|police|he|she) knows?|given|information|established', unless: 'true|false|lies?|lying|correct|wrong|<signs>'}

    # The question, with `|` before each line after it, if those are options
    - step: options_follow
      not_when: answer
      rules:
        - {match: '^[^|]*(following|options?|choices)[^|]* \| .* \|'}
        - {match: '^[^|]*( \| <w>( <w>){0,2}( \.)?){3,}$'}

    # An option that gives the whole answer
    - step: options_follow
      when: answer
      rules:
        - {match: '^<name>( , <name>)+( ,)? and <name> .* respectively<stop>'}

    # All that a host says, if it states the terms of a puzzle about things, or about people
    - step: terms
      rules:
        - {match: 'true|false|truth|lying|lies?|fibs?|one of|correct|wrong', when: of_things}
        - {match: '(this|the <own>|(in|under|behind)( the)?) (<container>)(es|s)?|in here', unless: 'knights?|knaves?|liars?|room|culprit|guilty', when: on_things}
        - {match: '(only|exactly|just) (one|two|three)', given: 'true|false|truth|lying|lied', unless: 'us|i|we|me', when: of_people}
        - {match: '^.*', unless: '[^|]+ <cap>|(^|\| )<cap> (is|was|did|<verbs>)|(i|we) (am|are|did|was)|us|<day>|today|tomorrow|yesterday|it was|the <own> (is|was|did|<verbs>)|guilty|innocent|did (it|not)', when: of_people}
        - {match: 'the (thief|culprit|murderer|killer|guilty( one)?) (is lying|lies|lied|is telling the truth|tells the truth)', unless: '[^|]+ <cap>|i|we|me|us', when: of_people}
        - {match: '(<sleuth>) <cap>|^<name> (had|has|hid|hides|puts?|placed|places) (<n> (<common> )?<plural>|<its> <own> in one)', when: introduction}
        - {match: '^who (was watching|had been watching|watched|had watched|witnessed|saw|had seen)( <idle>| it| everything| all)*$', when: witness}
        # One who has a name of their own must say nothing but who lies, and the story must not.
        - match: '^(of the( <n>)? <w> , )?((exactly|only|just|at least|at most) )?(<n>|none|all) (<be> |of (them|you|these|those|the|my) [^|]*)?(true|false|truth|truthful|lying|lied|lies?|fibs|correct(ly)?|right|wrong)[^|]*$|^the (thief|culprit|murderer|killer|guilty( one| party)?) (is lying|lies|lied|is telling the truth|tells the truth)[^|]*$'
          unless: '[^|]+ <cap>|i|we|us'
          when: alone
        - {match: 'true|false|truth|truthful|untrue|honest|lying|lied|lies?|liars?|fibs?|fibbing|knights?|knaves?|correct(ly)?|wrong', unless: '^(assum(e|ing) that )?(he|she|<name>) (was|is) (right|correct)', when: narration}

    # A question with no question mark
    - step: imperatives
      rules:
        - {match: '(^|[,:)] |and |to )(please )?(report the contents|list the true|say (what|who|which)|determine|classify|identify|locate|compute|calculate|decide|deduce|establish|reconstruct|assign the roles|(work|figure|find) out|find (all|the|it|which|who|what))', unless: '(came|comes|returned|returns|woke|wakes|arrived|arrives)( <w>){0,2} to find|(was|were) able to|(has|have|had|need|needs|needed|hired|trying|tried|wants|wanted|hoping|managed|going) to|could|if you|decide to|in order to'}
        - {match: '^(please |now |then )?(give|name|list|label|rank|order|arrange|sort|separate|match|write( down)?|circle|tick|put|required ,|choose|pick|state|say|help (<w>|the <w>)( (figure|find|work) out)?)( <w>)? (the|each|all|every|which|who|what|one|them|whether)', unless: 'your answer'}
        - {match: '^(who|which|where|how many|what) (<w> ){1,12}?<w>$', not_when: beside_speech, unless: '^(what|where|who) (<w> ){1,3}(says?|said) is'}
        - {match: 'would like to know|, (say|state|tell) whether|(^|then |inferred that )the (one|person|<own>( <common>)?|guilty <w>)( who [^,]*)? (is|was)( in)?( \( \))?( [.:])?$', unless: '"'}
