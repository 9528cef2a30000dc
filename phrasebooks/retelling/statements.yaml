# Puts what anyone says, the story too, into the words of the scene.
version: 1

retelling:
  fragments:
    person: '(<m>|i|you|he|she)'
    ms: '<m>( , <m>)*(( ,)? (and|or|nor) <m>)?'
    tag: '([0-9]+|<cardinal>)'
    it: '(it|he|she|they)'

  steps:
    # ---- Who is meant
    - step: wording
      rules:
        - {match: '^(?-i:A) (?<next><common>)', as: a $next, when: narration}
        - {match: '^(?<n><several>) (of them|_boxs) (are|were) _doings?', when: narration, not_when: count, learn: {all_doing: 'yes', all_cast: $n}}
        - {match: '(?<title><title>|miss|sir) (\. )?(?<who><m>)', as: $who}
        - {match: '(<title>) \. (?<who><cap>)', as: $who}
        - {match: '(?<who><m>) ''s (?<next>(a|an|the|not|lying|fibbing|telling|guilty|innocent|wrong|right)( .*)?)', as: $who is $next, unless: '''s right (hand|neighbour)'}
        - {match: '(<honorific>|inspector) (?<who><m>)', as: $who, when: names}
        - {match: '(his|her|my|their|our) (brother|sister|friend|wife|husband|cousin|companion|twin|_box) (?<who><m>)', as: $who}
        - {match: '(^|(?<lead>and |, ))(the|his|her) (husband|wife|elder|younger|<ord>)( one)? , (?<who><m>) ,', as: $lead $who, when: narration}
        - {match: '(he|she) (himself|herself)', as: i, when: reported}
        - {match: '(?<many><n>|none|neither|all|each) out of', as: $many of}
        - {match: '(?<who><m> and (<m>|i)) both (?<be>are|were)', as: $who $be both}
        - {match: '(?<who><m>) the <own>(?<next> (_lying|_truthful|is|says))', as: $who $next, when: days}
        - {match: '(?<who><m>) the <cap>(?<next> (is|was|did|_verb|,|or|and)|$)', as: $who $next, when: names}
    - step: wording
      not_when: [statements, race]
      rules:
        - {match: '_boxs (number |# )?(?<a><tag>)(?<b>( , <tag>)*) (?<and>and|or) (?<z><tag>)', as: '_box $a $b $and _box $z', when: numbered}
        - {match: '(?<a>_box <tag> (,|or|and|nor|, or|, and)) (?<b><tag>)(?<end> [,;]| or| and| is| are|$)', as: $a _box $b $end, again: true, when: numbered}
        - {match: '(?<n>the <ord>) speaker', as: $n _box, when: numbered, not_when: [caskets, doors, onlookers]}
        - {match: '(_box|number|#) (number |no \. |# )?(?<n><tag>)', as: '@$n', when: numbered, unless: 'each _box <tag> '}
        - {match: '(the )?(?<n><ord>) (_box|one)', as: '@$n', when: numbered}
        - {match: 'the (?<n><ord>)(?<end> <end>| or| nor| is| are| was| were| has| have| does| did| would| could| will| said| says| tells| always| never| lies| lied| belongs?| _verb| ''s|$)', as: '@$n $end', when: numbered, again: true}
        - {match: '(?<lead>^|(<inside>|and|or|nor) )(?<n>[0-9]+)(?<end> (is|lies|tells|and|or)|$)', as: '$lead @$n $end', when: numbered, unless: '=|\+|number', not_when: narration}
        - {match: '_box (?<n><letter>|(?-i:I[iv]+))', as: '@$n', when: [caskets, doors]}
        - {match: '# (?<n>[0-9]+)', as: '@$n', when: numbered}
        - {match: 'the (_box|one) (on|in|at|to) the (?<side><side>)', as: '@$side'}
        - {match: '(the )?(?<side><side>|round) (_box|one)', as: '@$side'}
        - {match: '(?<lead>(<inside>|is|and|or|nor) )the (?<side><side>)(?<end> <end>| or|$)', as: '$lead @$side $end', when: caskets}
    - step: wording
      rules:
        - {match: 'the _box (in|with) ((the|a) (?<a><m>) <common>|(?<b><m>))', as: $a$b, not_when: things}
        - {match: '_prize (?<next>_boxs?|<m>)', as: $next, given: '(^|(<n>|<inside>|which|the|each|,|:) )_prize (_boxs?|<m>)', unless: '_sign on the _prize _box'}
        - {match: '(the )?(_box|_onlooker) (?<who><m>)', as: $who}
        - {match: '(the )?(?<who><m>) (_boxs?|_onlooker)', as: $who}
        - {match: 'the (?<who><m>)( one)?', as: $who}
        - {match: '_boxs (?<who><m> (,|and|or) <m>)', as: $who}

    # Among three, the two that one of them speaks of are the others.
    - step: wording
      when: trio
      not_when: [another_two, onlookers, statements, caskets, doors]
      rules:
        - {match: 'of (those two|these two|the other two|you two|you both)(?<end> (is|are|was|were|_verb|did|lied|told|spoke|speaks)|$)', as: of the others $end, when: speech, not_when: reported}
        - {match: '^those two are', as: the others are, when: speech, not_when: reported}
        - {match: '(?<lead>^|_answer )neither of them', as: $lead neither of the others, when: speech, not_when: reported}

    - step: wording
      when: only_facts
      rules:
        - {match: '(?<who><m> and <m>) can not both be', as: $who are not both}

    # ---- Roles
    - step: wording
      when: [knights, spies]
      rules:
        - {match: '(?<role>_knight|_knave|_spy) _role_nouns', as: '${role}s'}
        - {match: '(?<be>is|am|was|are|were)(?<not> not| both| all)? (in|from|of) (the )?(?<role>_knight|_knave|_spy) (<group>)', as: $be $not $role}
        - {match: '(belongs|comes|came) (to|from) the (?<role>_knight|_knave|_spy)s?( (<group>))?', as: is a $role}
        - {match: '(?<role><role>) (<folk>|_box)', as: $role}
        - {match: '_role_noun', as: _box}
        - {match: '_role_nouns', as: _boxs}
        - {match: '(?<be>is|am|was) no (?<role>_knight|_knave|_spy)', as: $be not a $role, unless: 'there (is|was) no'}
        - {match: 'there (is|was)(?<no> no)?( any| some)? _treasure( buried| hidden)?( on (the|this) island| here)?', as: there is $no treasure, when: speech}
        - {match: '^(is|was) there (any )?_treasure( buried| hidden)? (on (the|this) island|here) \?', as: 'is it true that there is treasure ?', when: question}
        - {match: '(?<how>comes?|came) from (?<same>the same|different|opposite)', as: are from $same}
        - {match: '(would|will) call (?<who><m>|me) (?<role>a <role>)', as: would say that $who is $role}
        - {match: 'that me is', as: that i am}
        - {match: 'will (?<say>say|tell you|claim)', as: would $say, when: speech}
        - {match: 'the same as each other', as: the same}
        - {match: 'have the same (status|nature|type|kind)', as: are of the same kind}
        - {match: 'are playing (?<how>the same|different) (parts?|roles?)', as: are of $how kind}
        - {match: '(?<what>(not )?(a|the) <role>) (myself|himself|herself)', as: $what, unless: '(call|calls|called|consider) '}
        - {match: '(?<what>(am|is) (a )?(_knight|_knave|_spy)) (besides|all the same|nonetheless|nevertheless)$', as: $what}
        - {match: '^all (?<n><several>) are', as: all of us are, when: speech, learn: {all_cast: $n}}
        - {match: '(?<of>of) you <several>(?<rest> .* _answer)', as: $of you $rest}
        - {match: '(?<be>is|am) (?<not>not )?of (a )?(?<way>lower|higher) rank than', as: $be $not of $way rank than, when: ranked_roles}
        - {match: 'rank than i( am)?$', as: rank than me}
        - {match: 'of the same rank', as: of the same kind, when: ranked_roles}
        - {match: 'rank', when: speech, not_when: ranked_roles, refuse: the story does not say how the roles are ranked}
        - {match: '(truth tellers|truthers)', as: _knights, not_when: spies}
        - {match: '(truth teller|truther)', as: _knight, not_when: spies}
        - {match: '(truth tellers|truthers)', as: _knights, not_when: knight}
        - {match: '(truth teller|truther|honest( one| person| man)?)', as: _knight, not_when: knight}
        - {match: '(honest|truthful) (_boxs|<plural>|ones)', as: _knights, not_when: spies}
        - {match: 'liars', as: _knaves, not_when: spies}
        - {match: 'liar', as: _knave, not_when: spies}
        - {match: 'liars', as: _knaves, not_when: knave}
        - {match: 'liar', as: _knave, not_when: knave}
        - {match: '(?<be>(is|am|was)( not| also)?( <m>)?|nor|neither|either) (?<role>_knight|_knave|_spy)', as: $be a $role}
        - {match: '(?<who><m>) (here|there) is', as: $who is, unless: '(<m>|of|,) <m> there is|(of|among|for) <m> there'}
        - {match: '(?<be>(are|were)( not)?( both| all)?) (?<role>_knight|_knave|_spy)', as: '$be ${role}s', unless: '<role> [,;] (and )?<role>'}
        - {match: '(belongs?|belonged) to', as: is of, given: 'same|different'}
        - {match: '(?<who>(and <m>|and i|we|they)( both| all)?) is of', as: $who are of}
        - {match: '(?<how>same|different) (<kin>|condition)', unless: 'different _role_groups', as: $how kind}
        - {match: '(?<how>different|opposite) (<kins>|animals|creatures)', as: $how kinds}
        - {match: '(?<be>am|is) in the same kind as', as: $be of the same kind as}
        - {match: '(are|were)(?<not> not)? (in|on) (?<how>the same kind|different kinds|opposite kinds)', as: are $not of $how}
        - {match: '(are|is) from (?<how>the same|(a )?different|opposite)', as: are of $how, given: 'are from'}
        - {match: 'an (?<role><role>)', as: a $role}
        - {match: '(?<be>is|am) (?<not>not )?(in|of|from) (?<role>_knight|_knave|_spy)', as: $be $not a $role}
        - {match: 'are (?<not>not |both |all )?(in|of|from) (?<role>_knight|_knave|_spy)', as: 'are $not ${role}s'}
        - {match: 'are( of)? different kind', as: are of different kinds}
        - {match: '(?<what>there are more <role> than <role>) among us( <n>)?', as: $what}
        - {match: 'were(?<what>( not| both| all)* (<role>|of))', as: are $what, when: reported}
        - {match: '(?<who>(<m>|he|she) and <m>) is of', as: $who are of}
        - {match: '(is|are) (?<what>((at least |at most |exactly )?<n>|no) <role>)( (in|at) (this|the) (room|table|group|house|_box))', as: are $what among us}
        - {match: 'is not a single (?<role>_knight|_knave)( (in|at) this <common>)?', as: is no $role}
        - {match: '^the <n> of us be (?<role><role>)( , every one)?$', as: we are all $role}
        - {match: '(he|she) is (himself|herself)', as: i am, when: reported}
        - {match: '(?<lead>(?<who><m>|i|he|she)( herself| himself)?) was (?<what>(not )?(a|the) <role>)', as: $who is $what, when: reported}
        - {match: '(i|_speaker) is', as: i am}
        - {match: '(?<of>of|all) (the )?(?<n><several>) of them(?<end> (is|are|was|were))', as: $of $n of us $end, when: reported, learn: {all_cast: $n}}
        - {match: 'of <several> of us', as: of us, when: reported, given: '(exactly|least|most|one|two|none) (<n> )?of <several> of us'}
        - {match: 'we are neither of us (?<role>_knight|_knave|_spy)s', as: neither of us is a $role}

    # Three habits with no words for them
    - step: wording
      when: spies
      rules:
        - {match: 'the one who always (tells|speaks) the truth', as: the _knight, when: speech}
        - {match: 'the one who always lies', as: the _knave, when: speech}
    - step: wording
      when: three
      rules:
        - {match: 'the one who (sometimes (lies( and sometimes tells the truth)?|tells the truth( and sometimes lies)?)|answers (at random|randomly))', as: the _spy, when: speech}
        - {match: '^(?<who><m>) always (tells|speaks) the truth$', as: $who is a _knight, when: speech}
        - {match: '^(?<who><m>) always lies$', as: $who is a _knave, when: speech}
        - {match: '^i always (tell|speak) the truth$', as: i am a _knight, when: speech}
        - {match: '(?<lead>^|and )i always lie$', as: $lead i am a _knave, when: speech}
        - {match: '^(?<who><m>|i) ((answers?|speaks?) (at random|randomly)|sometimes (lies? and sometimes tells? the truth|tells? the truth and sometimes lies?))(?<end> , and|$)', as: $who is a _spy $end, when: speech}
        - {match: 'the random( one)?', as: the _spy, when: [speech, question], not_when: alternating}
        - {match: '(?<a>the|an) alternator', as: the _spy, when: alternating}
        - {match: '^(who|which( one| of them| <noun>| _box)?) _truthful', as: who is the _knight, when: question}
        - {match: '^(who|which( one| of them| <noun>| _box)?) _lying', as: who is the _knave, when: question}
        - {match: '^(who|which( one| of them| <noun>| _box)?) _free', as: who is the _spy, when: question}

    # ---- The deed
    - step: wording
      when: [whodunit, culprits, deed_and_roles]
      rules:
        - {match: '(the|that|this) _thing _culprit', as: the _culprit}
        - {match: '(?<noun>_culprit|_thing) (?<more>_thing)', as: $noun, again: true}
        - {match: '(it|(<its> )?_thing) (was|is|has been) (?<not>not )?_verb by (?<who>(either |neither )?(<ms>|me))', as: it was $not $who}
        - {match: '_verb( <w>){1,3} to', unless: '_verb( <w>){1,3} to (be|have)', when: speech, not_when: deed_with_to, refuse: this may be another deed}
        - {match: '_verb( (<its>|it|him|her|them|some|all|any|last|answer|straight|to|of|on|in|at|from|into|off|out|up|down|over|back|wrong|''s|_thing))* (_thing|it|him|her|them)( (off|out|up|down|over))?', as: _did}
        - {match: '_verb', as: _did, when: no_object}
        - {match: '(took|take|taken|stole|steal|stolen) (it|them)', as: _did, when: theft, unless: '_verb'}
        - {match: '(?<first>(is|am) (innocent|guilty)( ,)? and so) was', as: $first is}
        - {match: '(commit|committed) (it|the crime)|did the (robbery|theft|burglary|murder|crime)', as: _did}
        - {match: '(did|do|done) (this|the)( good)? deed', as: _did}
        - {match: 'it (had to|has to|must) (be|have been)', as: it was, when: speech}
        - {match: 'it was never', as: it was not}
        - {match: '^the _culprit (is|was) (?<who><m>( , <m>)+( ,)? or <m>)$', as: it was $who}
        - {match: '(has|have|had) (the|a|an) _had|(has|have|had) it', as: _did, when: had}
        - {match: '_trait', as: guilty}
        - {match: '((did|has|have|had) )?(done it|committed (it|the crime))|did it|(does|do|doing) it', as: _did}
        - {match: '(can|could) (?<not>not )?_did', as: did $not _did, when: able}
        - {match: '(did|does|do|has|have|had) (not|never) _did|never _did', as: _did_not}
        - {match: '(did|has|have|had) _did', as: _did}
        - {match: '(<be>|am) (?<not>not )?(involved|in on (it|the <w>)( together)?|responsible|to blame|one of the _culprits)', as: is $not guilty, unless: '(are|were) (not )?(both |all )?(involved|in on)'}
        - {match: '(are|were) (?<not>(not )?(both |all )?)(involved|in on (it|the <w>)( together)?)', as: are $not guilty}
        - {match: 'i is', as: i am}
        - {match: '(is|was) (clean|blameless|in the clear)|had nothing to do with it', as: is innocent}
        - {match: 'is the guilty$', as: is guilty}
        - {match: '(?<what>is innocent) too$', as: $what}
        - {match: '(?<lead>(the|a|one) )(_box|one|person|man|woman|<noun>) (who|that) (_did|(is|was) guilty)', as: the _culprit}
        - {match: 'whoever _did', as: the _culprit}
        - {match: '(?<who><m>) (is|was) (an|his|her) accomplice', as: $who is guilty, when: only_facts}
        - {match: '^if (?<who><m>) is guilty ,( then)? (he|she) had exactly one accomplice$', as: 'if $who is guilty , then exactly two people are guilty', when: cast_stated}
        - {match: '^(?<who><m>) never (works|acts|does a job|pulls a job) without( using)? (?<other><m>)( as an accomplice)?$', as: 'if $who is guilty , then $other is guilty', when: only_facts}
        - {match: '^(?<who><m>) never (works|acts) alone$', as: 'if $who is guilty , then at least two people are guilty', when: cast_stated}
        - {match: '^if (?<who><m>) is guilty( ,)?( then)? (he|she) had an accomplice$', as: 'if $who is guilty , then at least two people are guilty', when: cast_stated}
        - {match: '^(?<who><m>) never (works|acts) with (?<other><m>)$', as: 'if $who is guilty , then $other is innocent', when: only_facts}
        - {match: '^if exactly (?<n><n>) are guilty ,( then)? (?<who><m>) is one of them$', as: 'if exactly $n people are guilty , then $who is guilty', when: cast_stated}
        - {match: '(it (is|was)|its) (?<who>(not |either |neither )?(<ms>|me|i)) (who|that) _did', as: it was $who}
        - {match: '(it is|it were|its|^was(?<not> not))(?<who>( not| either| neither)? (<m>|me|i))', as: it was $not $who}
        - {match: 'the _culprit was', as: the _culprit is}
        - {match: '(was|were) (?<what>(not )?(guilty|innocent))', as: is $what, unless: 'were'}
        - {match: 'were (?<what>(not |both |all )?(guilty|innocent))', as: are $what}
        - {match: 'it was (?<not>not )?i', as: it was $not me}
        - {match: '(?<lead>or|nor) (himself|herself)', as: $lead me, when: reported}
        - {match: 'it was (?<not>not )?(him|her)(?<end> and| or|$)', as: it was $not me $end, when: reported, unless: '<m> .* it was (not )?(him|her)'}

    # ---- The prize
    - step: wording
      when: caskets
      rules:
        - {match: '((<its>) )?(<common> )?_prizes?', as: _prize, unless: '(<verbs>|hid|put|hide|hold|contain|held) _prizes?'}
        - {match: '<its> _prizes?', as: _prize}
        - {match: '(^|(?<lead>(and|or|if|then|but|,) ))<it> (is|are)(?<where>( not| either| neither)? (<hidden> )?(<inside>|here))', as: $lead _prize is $where, when: speech, again: true}
        - {match: '(?<verb><holds>|not have|not contain|not hold) (it|them)', as: $verb _prize, when: speech}
        - {match: '_prize (are|was|were|lies)', as: _prize is}
        - {match: '<hidden> (?<where><inside>|here)', as: $where}
        - {match: '(?<is>_prize is( not)?) on', as: $is in}
        - {match: 'this (machine|<noun>)$', as: this _box, given: '^_prize is( not)? in this <w>$', unless: 'this (room|house|hall|building|castle|town)'}
        - {match: '(under|underneath|beneath|behind|beyond|inside)(?<where> (<m>|me|this|here|either|neither|one|an?|the|which|exactly|only|each|any))', as: in $where}
        - {match: '^(?<where>(not )?(in (<m>|me|here|this( _box| one)?)|here))$', as: _prize is $where, when: speech}
        - {match: '^_prize is( not)? in the <common>$', when: names, refuse: the story does not say that this is one of the places}
        - {match: 'which (<container>)', as: which _box, when: question}
        - {match: '^(?<is>_prize is( not)?) (?<where><m>( or <m>)*)$', as: $is in $where, when: speech}
        - {match: '^(?<who>this( _box| one)?|<m>) is (?<not>not )?_prize$', as: _prize is $not in $who, when: speech}
        - {match: '^_prize is (?<not>not )?in this$', as: _prize is $not in this _box}
        - {match: '(?<sign>_signs?) (at|by|of|in front of) (?<who><m>)', as: $sign on $who}
        - {match: '_signs on (?<a><m>) and (?<b><m>) are both (?<truth>true|false)', as: _sign on $a is $truth and the _sign on $b is $truth, unless: 'not|if|neither'}
        - {match: '(hides|conceals|leads to) _prize', as: has _prize}
        - {match: '(hide|conceal|lead to) _prize', as: have _prize}
        - {match: '(has|holds|contains) no _prize', as: does not have _prize}
        - {match: 'there (is|are) no _prize (?<where>in|here)', as: _prize is not $where}
        - {match: 'there (is|are) _prize (?<where>in|here)', as: _prize is $where}
        - {match: 'an? (?<parity>even|odd) numbered _box', as: _numbered $parity, when: numbered}
        - {match: '(to the )?(left|right) of|next to|adjacent|beside|neighbou?r(s|ing)?|between|middle|<ord>|last|above|below', when: speech, not_when: numbered, refuse: the story does not say how they stand}

    # ---- What is behind the doors
    - step: wording
      when: doors
      rules:
        - {match: '(?<lead>(<holds>|is|are|or|and|be|if) )(just )?(?<what>_lady|_tiger|_nothing)', as: $lead a $what}
        - {match: '^(?<who>this|<m>)( _box| one)? is (?<not>not )?(a|the) (?<what>_lady|_tiger|_nothing)$', as: there is $not a $what in $who, when: speech}
        - {match: 'in this$', as: in this _box}
        - {match: '(the )?(<common> )?(?<what>_lady|_tiger|_nothing)s in (?<where>here|<m>)$', given: '^[^ ]+ in', as: $what in $where, when: speech}
        - {match: 'an (?<what>_lady|_tiger|_nothing)', as: a $what}
        - {match: 'beyond', as: behind}
        - {match: 'the _box <inside> (?<door><m>)', as: $door}
        - {match: 'waits (?<inside><inside>)', as: is $inside}
        - {match: 'ends? in (either )?(a |an )?(?<what>_lady|_tiger|_nothing)', as: hides a $what}
        - {match: '^(?<what>_lady|_tiger|_nothing)s? (is |are )?(?<inside><inside>)', as: there is a $what $inside, when: speech}
        - {match: '(?<what>(_lady|_tiger|_nothing)( is( not)?)?) (in )?here', as: $what in this _box}
        - {match: 'have the same( thing)? <inside> them', as: hide the same thing}
        - {match: '(?<what>a (_lady|_tiger|_nothing)) <inside> (?<many>both|all( <n>)?) _boxs', as: _both $many $what}
        - {match: 'there is _both (?<many>both|all( <n>)?) (?<what>a [^ ]+)', as: $many _boxs hide $what}
        - {match: '^(?<what>the (_lady|_tiger|_nothing) is <inside>) (?<a><m>) or (?<b><m>)$', as: $what $a or $what $b}
        - {match: '(leads?|leading) (either )?to (a |an )?(?<what>_lady|_tiger|_nothing)', as: hides a $what}
        - {match: '(?<head>(both|all|two|<several>)( of)?( the| these)?( <n>)? _boxs) hides', as: $head hide}
        - {match: '(?<inside><inside>) the (other|<ord>)(?<end> <end>| or|$)', as: $inside the other _box $end, given: 'the other(?<end> <end>| or|$)', unless: 'the <ord>'}
        - {match: '(?<joint>and|or|but) (?<what>a (_lady|_tiger|_nothing)) (?<inside><inside>)', as: $joint there is $what $inside, when: speech}
        - {match: '(?<what>a (_lady|_tiger|_nothing)) is inside(?<end> <end>|$)', as: $what is in it $end}
        - {match: '^(?<inside><inside> (this _box|<m>)) (is|there is) (?<a>a (_lady|_tiger|_nothing))( ,)? and (?<other><inside> (the other _box|<m>)) (is|there is) (?<b>a (_lady|_tiger|_nothing))$', as: there is $a $inside and there is $b $other}
        - {match: '(?<what>a (_lady|_tiger|_nothing)) <inside> (?<many>(at least|exactly|only) one)$', as: $what in $many of the _boxs, given: 'of the _boxs'}
        - {match: '(?<what>there is a (_lady|_tiger|_nothing)) <inside> (?<a><m>) or (?<b><m>)', as: $what in $a or $what in $b}
        - {match: '^the same( thing)? is <inside> both( _boxs)?$', as: _speaker and _other hide the same thing, when: pair}
        - {match: '^(one of (these|the) _boxs|one _box) (<holds>) a _lady( ,)? and the other( _box| one)?( <holds>)? a _tiger$|^<inside> one of (these|the) _boxs there is a _lady( ,)? and <inside> (one of (these|the) _boxs|the other( _box)?) there is a _tiger$', as: at least one _box hides a _lady and at least one _box hides a _tiger, when: speech}
        - {match: 'there are (?<what>_lady|_tiger|_nothing)s <inside> both( _boxs)?', as: both _boxs hide a $what}
        - {match: '(?<verb><holds>) (?<what>_lady|_tiger|_nothing)s', as: $verb a $what}
        - {match: '(conceals|has|contains|holds|held|contained|hid) (?<what>(a|the|no) (_lady|_tiger|_nothing))', as: hides $what}
        - {match: '(conceal|have|contain|hold) (?<what>(a|the|no) (_lady|_tiger|_nothing))', as: hide $what}
        - {match: '(?<what>hides? (a|the|no) (_lady|_tiger|_nothing)) <inside> (it|them)', as: $what}
        - {match: '(?<what>there is a (_lady|_tiger|_nothing)) <inside> (?<many>(at least|exactly|only) one|one|each|both|neither) of (these|the)( <n>)? _boxs', as: '_split $many $what'}
        - {match: '_split (?<many>.*?) there is (?<what>a (_lady|_tiger|_nothing))', as: $many of the _boxs hides $what}
        - {match: 'these _boxs', as: the _boxs}

    # ---- Ranks. One story has one scale.
    - step: wording
      when: race
      rules:
        - {match: 'tall(er|est)|short(er|est)', learn: {scale: height}}
        - {match: 'old(er|est)|eldest|young(er|est)', learn: {scale: age}}
        - {match: 'heav(ier|iest)|light(er|est)', learn: {scale: weight}}
        - {match: 'won|win|winner|finish(ed)?|fast(er|est)|slow(er|est)|beat|came (<ord>|last)', when: [speech, question], learn: {scale: a race}}
        - {match: '(had been|has been|was|were) (placed|ranked)', as: finished}
        - {match: '(did|ran|swam|scored|ranked|placed|performed) (better|higher|faster) than|(taller|older|heavier|faster|quicker|higher|better) than|above', unless: '_signs? above', as: _ahead}
        - {match: '(did|ran|swam|scored|ranked|placed|performed) (worse|lower|slower) than|(shorter|younger|lighter|slower|lower|worse) than|below', unless: '_signs? below', as: _behind}
        - {match: '(?<who><person>|who) (?<way>_ahead|_behind)', as: $who finished $way}
        - {match: '(?<way>_ahead|_behind) i (did|am|was)$', as: $way me}
        - {match: '_ahead', as: ahead of}
        - {match: '_behind', as: behind}
        - {match: '(the )?(?<n><ord>) (tallest|oldest|eldest|heaviest|fastest)', as: $n}
        - {match: '(the )?(tallest|oldest|eldest|heaviest|fastest)( _box| one| person)?', as: _top}
        - {match: '(the )?(shortest|youngest|lightest|slowest)( _box| one| person)?', as: _bottom}
        - {match: '(?<be>(<be>|am)( not| neither)?|nor|or) (_top|the (champion|winner))', as: $be first}
        - {match: '(?<be>(<be>|am)( not| neither)?|nor|or) _bottom', as: $be last}
        - {match: '(?<be>(<be>|am)( not)?) the (?<place><ord>|last)(?<end> <end>|$)', as: $be $place $end}
        - {match: '(got|ranked|ranks|comes|finishes|will (be|come|finish)|had (come|finished)|crossed the line|had crossed the line|ran)( in)?( the)? (?<place><ord>|last)', as: came $place}
        - {match: '(did not (get|rank)|will not (be|come|finish))( the)? (?<place><ord>|last)', as: did not come $place}
        - {match: '(?<verb>won|win)( the| this| that)( (big|final|chess|science|maths?|mathematics|spelling|sack))? (?<contest>race|contest|competition|tournament|tourney|final|fair|championship|league|game|match|bee|marathon|quiz)', as: $verb, learn: {contest: the $contest}}
        - {match: '(won|took|got)( the)? runner up', as: came second}
        - {match: '(won|took|got)( the)? (?<place><ord>|last) place', as: came $place}
        - {match: 'will win', as: won}
        - {match: 'will beat', as: beat}
        - {match: '(?<place>first|last) of the (?<n><several>)', as: $place, learn: {all_cast: $n}}
        - {match: 'will not win', as: did not win}
        - {match: 'will (finish|come)( in)?', as: finished}
        - {match: 'came out (?<place><ord>|last|top)', as: came $place}
        - {match: '(top|first) place was (taken|won) by (?<who><m>)', as: $who won}
        - {match: '(?<verb>won|win|took|take|got|get)( the)? (?<medal>gold|silver|bronze)( medal)?', as: _medal $verb $medal, unless: 'gold , silver'}
        - {match: '_medal (won|took|got) (?<medal>[^ ]+)', as: came _medal $medal}
        - {match: '_medal (win|take|get) (?<medal>[^ ]+)', as: come _medal $medal}
        - {match: '_medal gold', as: first}
        - {match: '_medal silver', as: second}
        - {match: '_medal bronze', as: third}
        - {match: '(?<be>was|is|am|were) (the )?runner up', as: $be second}
        - {match: 'the winner and the runner up', as: the two who finished first and second}
        - {match: '(poor|good|dear)( old| little)? (?<who><m>)', as: $who}
        - {match: '^you will be (glad|pleased|happy|sorry|surprised) to (hear|know|learn)( that)?', as: '', when: speech}
        - {match: '(?<be>was|came|finished) (only )?top', as: $be first}
        - {match: '(?<be>was|came|finished) bottom', as: $be last}
        - {match: '(?<be>was|came|finished) only', as: $be}
        - {match: '^(?<first><m> (will be|was|is|came|finished) (<ord>|last)( ,)? and) (?<who><m>) (?<place><ord>|last)$', as: $first $who was $place, when: speech}
        - {match: '(?<lead>^|, )(?<who><m>) (?<place><ord>|last)(?<end> ,|$)', as: $lead $who was $place $end, again: true, when: speech}
        - {match: 'champion', as: winner}

    # ---- Days
    - step: wording
      when: days
      rules:
        - {match: '^.*', when: dated, not_when: narration, refuse: all that is said must be said on one day}
        - {match: '(say|says) (the )?truth', as: tell the truth}
        - {match: '(?<first>(today|yesterday|tomorrow|it) (is|was)( not)? <day>) [,;] (?<next>(today|yesterday|tomorrow|it) (is|was))', unless: 'if|or', when: speech, as: $first and $next}
        - {match: 'part of the weekend', as: the weekend}
        - {match: '(?<when>today|yesterday|tomorrow) (?<be>is|was|will be)(?<not> not)? one of (?<who><m>) ''s (truthful|truth telling|honest) days', as: '$who _told $not $when'}
        - {match: '(?<when>today|yesterday|tomorrow) (?<be>is|was|will be)(?<not> not)? (one of my|my) (truthful|truth telling|honest) days?', as: 'i _told $not $when'}
        - {match: '_told not', as: lied}
        - {match: '_told', as: told the truth}
        - {match: '(?<day>it (is|was) not <day>) (?<when>yesterday|tomorrow)', as: $when _is $day}
        - {match: '_is it (is|was) not', as: is not}
        - {match: 'will be (?<what>telling the truth|lying)', as: is $what}
        - {match: '(would|will) (be lying|lie) the (next|following) day', as: will lie tomorrow, when: reported}
        - {match: '(had been lying|had lied) the (day before|previous day)$', as: lied yesterday, when: reported}
        - {match: '(?<verb>lie|lied|truth) again', as: $verb}
        - {match: 'two days after tomorrow', as: three days from now}
        - {match: 'two days before yesterday', as: three days ago}
        - {match: '(?<what>are both (telling the truth|lying)) today', as: $what}

    # ---- A list of statements
    - step: wording
      when: statements
      rules:
        - {match: '\( (?<n>[0-9]+) \)', as: $n, given: '_signs? \('}
        - {match: '\( @?(?<n>[0-9]+|[a-h]|<roman>) \)', as: '@$n'}
        - {match: '(?<lead>_signs?) (?<n>[a-h]|<roman>)(?<end> (is|are|and|or|nor|,)|$)', as: '$lead @$n $end'}
        - {match: '(?<lead><m> (,|and|or)) (?<n>[a-h]|<roman>)(?<end> (is|are|and|or|nor|,)|$)', as: '$lead @$n $end', again: true}
        - {match: '^(?<which>[0-9]+ and [0-9]+ are( both)? (true|false))$', as: _signs $which, when: speech}
        - {match: '^numbers (?<n>[0-9]+ (,|and))', as: _signs $n, when: speech}
        - {match: '(number|#) (?<n>[0-9]+)', as: _sign $n, unless: '_signs? (number|#)'}
        - {match: '_sign # (?<n>[0-9]+)', as: _sign $n}
        - {match: '^(?<many><bound>?<n>|none)( of them)? (?<be>is|are) (?<truth>true|false)$', given: '(exactly|at least|at most|none|of them)', unless: '^(exactly |only |just )?(one|two|1|2) of them', as: $many of these _signs $be $truth, when: speech}
        - {match: '^all (?<n><n>) are (?<truth>true|false)$', as: all of these $n _signs are $truth, when: speech}
        - {match: '^one of (?<rest>.* is (true|false)) , and only one$', as: exactly one of $rest}
        - {match: '^this is a( numbered)? list of (?<many><n> _signs)$', as: there are $many, when: speech}
        - {match: 'the (?<a><ord>)( _sign)? and (the )?(?<b><ord>)( _signs?)? (?<verb>are)', as: '@$a and @$b $verb', when: speech}
        - {match: '^(?<a>the (previous|next|first|last) _sign) and (?<b>the (previous|next|first|last) _sign) are both (?<truth>true|false)$', as: $a is $truth and $b is $truth}
        - {match: 'have the same answer', as: have the same truth value}
        - {match: 'the first _sign(?<end> is)', as: _sign 1 $end, when: speech, unless: '(if|after|before|below|above) .*the first _sign|the first _sign .*(after|before|below|above)'}
        - {match: 'of (?<a><m>) , (?<b><m>) (?<be>is|are)', as: of $a and $b $be}
        - {match: '_signs above me', as: _signs above}
        - {match: '_signs (below|beneath) me', as: _signs below}
        - {match: '^(?<many>(exactly|at least|at most) (one|1)) of the (?<way>above|below)$', as: $many of the _signs $way is true, when: speech}
        - {match: '^more of (these|the)( (?<n><n>))?( _signs)? are', as: more of these _signs are, learn: {all_statements: $n}}
        - {match: 'the (?<which>_signs? [0-9]+)', as: $which}
        - {match: '(?<many>of (these|the <n>)) (?<be>is|are)', as: $many _signs $be}
        - {match: '^(on|in) this <w>( ,)? (?<said>.+)', as: $said, when: speech, unless: '^(on|in) this <w> (is|are)'}
        - {match: '^(this|the) (list|<own>|_sign) (has|contains) (?<many>(exactly )?<n> _signs)$', as: there are $many, when: speech}
        - {match: '^more of (these|the) _signs are (?<a>true|false) than (?<b>true|false)$', as: there are more $a _signs than $b _signs}
        - {match: '^(this|the) list (has|contains) (?<more>more (true|false) _signs than (true|false)) (ones|_signs)$', as: there are $more _signs}
        - {match: '(?<first>(is|are)( both)? (?<truth>true|false))( ,)? and so is this (one|_sign)$', unless: 'if|or|not|neither', as: $first and this _sign is $truth}
        - {match: '(?<lead>and|or|but|then) the (?<n><ord>) is', given: '^(if )?(_sign [0-9]+|the <ord> _sign) is', as: $lead @$n is}
        - {match: '^(?<many>all|none) of the (?<way>above|below)( (is|are) true)?$', as: $many of the _signs $way are true, when: speech}
        - {match: 'of the (?<way>above|below) (?<be>is|are)', as: of the _signs $way $be}
        - {match: '(?<noun>_signs?) (?<who><m>)', as: $who}
        - {match: '@[a-z](?<n>[0-9]+)', as: _sign $n}
        - {match: '(?<who><m>)', as: _sign $who}
        - {match: '_sign (?<a>[^ ]+)(?<b>( , _sign [^ ]+)*) and _sign (?<z>[^ ]+) (?<verb>are|have)', as: _signs $a $b and $z $verb}
        - {match: 'of _sign (?<a>[^ ]+)(?<b>( , _sign [^ ]+)*)( ,)? and _sign (?<z>[^ ]+)', as: of _signs $a $b and $z}
        - {match: '(?<list>_signs [^ ]+( , [^ _]+)*) , _sign', as: '$list ,', again: true}
        - {match: '(?<signs>_signs?) (in|on|of) (this (<own>|_sign|_box)|the (_sign|_box|list|box|card|page|sheet|board|wall))( here)?', as: $signs, when: [speech, question]}
        - {match: 'the (?<n><n>) (?<way>preceding|previous|following|next) _signs', as: the $way $n _signs}
        - {match: 'all (?<n><n>) of these _signs', as: all of these $n _signs}
        - {match: '(is|are) telling the truth', as: is true}
        - {match: 'is lying', as: is false}

    # ---- People who stand in a circle or a queue, in the order of their numbers
    - step: wording
      when: circle
      not_when: [caskets, doors, race]
      rules:
        - {match: '(both( of)? )?my( two)? neighbours|the( two)? (_boxs|people|<plural>) (next to|beside|on either side of) me', as: _beside_me, when: numbered}
        - {match: '^of _beside_me , one is (?<a>a <role>)( ,)? and the other( is)? (?<b>a <role>)$', as: exactly one of _beside_me is $a and exactly one of _beside_me is $b}
        - {match: '(?<who>_beside_me) are both', as: $who are}
        - {match: '(the (_box|person|one|<noun>)|my neighbour) (on|to) (my|the) (?<side>left|right)|my (?<hand>left|right)( hand)? neighbour', as: the person on my $side $hand in the circle, when: numbered}
        - {match: '^_beside_me', as: all of _beside_me}
        - {match: '_beside_me', as: my neighbours in the circle}
    - step: wording
      when: queue
      not_when: [caskets, doors, race]
      rules:
        - {match: '(?<way>behind|in front of|ahead of) (him|her)', as: $way me, when: reported}
        - {match: 'me in (the|this) (line|queue)', as: me}
        - {match: '(?<who>everyone|everybody|someone|somebody|nobody|no one|_boxs|people)( standing)? (?<way>behind|in front of|ahead of) me', as: $who _anywhere $way me in the queue, when: numbered}
        - {match: 'the (_box|person|one|<noun>)( standing)?( directly| immediately| right| just)? (?<way>behind|in front of|ahead of) me', as: the person directly $way me in the queue, when: numbered}
        - {match: '(everyone|everybody) _anywhere', as: every person}
        - {match: '(someone|somebody) _anywhere', as: some person}
        - {match: '(nobody|no one) _anywhere', as: no person}
        - {match: '_anywhere', as: ''}

    # ---- A reply to the speech before: `@first @last _said WHAT THE LAST SAID _then THE REPLY`
    - step: replies
      rules:
        - {match: '_then (no|nope|yes|yeah)( ,)? (?<reply>(i|you|he|she|it) (am|is|are|was|did)( not)?)$', as: _then $reply}
        - {match: '_said <m> (?<what>(is|was) (a |the )?[^ ]+|_did|is telling the truth) _then (and )?so (is|was|did) (?<who><m>)$', as: _then $who $what}
        - {match: '_said (<m>|i) (?<what>_did_not|is not (a |the )?[^ ]+) _then (and )?(nor|neither) (did|is) (?<who><m>)$', as: _then $who $what}
        - {match: '_said (?<what>i [^|]*) _then (me too|so (am|do|did) i|same here)$', unless: 'and|or', as: _then $what}
        - {match: '(?<who><m>) _said i am (?<what>(a |the )?[^ ]+) _then you are not$', as: _then $who is not $what}
        - {match: '_said (?<who><m>) is (?<what>(a |the )?[^ ]+) _then (he|she) is(?<not> not)?$', as: _then $who is $not $what}
        - {match: '_said _replier is (?<what>(a |the )?[^ ]+) _then i am not$', as: _then i am not $what}
        - {match: '_said _replier (_did|is guilty) _then i (did not|never)$', as: _then i _did_not}
        - {match: '(?<who><m>) _said (?<what>[^|]*) _then you are (?<how>lying|wrong|right|telling the truth|a <role>)$', unless: '_said [^|]*<m> [^|]*_then', as: _then $who is $how}
        - {match: '(?<who><m>) _said i [^@|]* _then (he|she) (?<how>is lying|lies|(is telling|tells|speaks) the truth|is right|is wrong)$', as: _then $who $how}
        - {match: '^(?<a><m>) (?<b><m>) _said .* _then (you are both|both of you are|they are both|both of them are) (?<how>lying|wrong|right|telling the truth|<role>)$', as: _then $a and $b are both $how}
        - {match: '_said there (is|are) [^|]*?(?<role>_knight|_knave)s?( among us| here| in (this|the) <w>)? _then (there (is|are) )?(?<many>(exactly|at least|at most) <n>)$', as: '_then there are $many ${role}s'}
        - {match: '_said [^|]* of us (are|is)( a)? (?<role>_knight|_knave|_spy)s? _then (no , )?(?<many>(exactly|only|just|at least|at most) <n>|none) of us (are|is)$', unless: '_said [^|]*(and|or|if|not)', as: '_then $many of us are ${role}s'}
        - {match: '_said (it was _replier|_replier (_did|is (guilty|the _culprit))) _then _denies$', as: _then i _did_not}
        - {match: '_said (<m>|_replier|i) (is|am) (?<what>the (_spy|_culprit)) _then (no , )?(?<who><m>) is$', as: _then $who is $what}
        - {match: '_said (?<a><m>) and (?<b><m>) are both [^ ]+ _then (?<head>(no , )?(<w> ){1,2}of) (those two|them)(?<tail> .*)', as: _then $head $a and $b $tail}
        - {match: '^.*_then', as: ''}

    # What someone says after a statement of their own: `WHAT THEY SAID _then WHAT THEY SAY`
    - step: going_on
      rules:
        - {match: '^(i am|<m> is) not (?<what>(a|the) <role>) _then (?<who><m>) is$', as: _then $who is $what}
        - {match: '^.*_then', as: ''}

    # After words that nobody caught, "he said" is the one who spoke them.
    - step: statement
      when: unheard
      rules:
        - {match: '(^|_answer )(he|she) (?<said>(said|says|claimed) .*)', as: _silent $said, when: one_silent}
        # Anyone would say this of themselves, so all turns on what they were asked.
        - {match: '^(.* _answer )?(?<who>_silent|<m>) (said|says|claimed)( that)? (?<he>he|she) (is|was) a _knight$', when: asked_role, not_when: spies, as: $who could say that $he is a _knight}
        - {match: '(said|says|claimed)( that)? (he|she) (is|was) (a _knight|not a _knave)', refuse: 'cannot tell what the words that nobody caught could have been'}

    # ---- What someone says. A short answer takes its words from the question before `_answer`.
    - step: statement
      rules:
        - {match: '^_to_another .*you.* _answer (yes|no)', refuse: cannot tell what this answer comes to}
        - {match: '^_to_another', as: ''}
        - {match: '^(?<whom><m>) , (?<question>.*) you(?<rest>.* _answer)', as: $question _speaker $rest}
        - {match: '^(and )?(<m> , )(?<question>.* _answer)', as: $question}
        - {match: '(?<answer>_answer (yes|no))( , (sir|madam|ma''am|miss|of course|indeed|(it|he|she|i) (was|is|am|did|do|does)( not)?))?$', as: $answer}
        - {match: '(?<asked>^((are|were|did|do) you|(is|was|did|does) _speaker) [^|]* _answer i|^(is|was|did|does) <m> [^|]* _answer (he|she)|^(is|was) it [^|]* _answer it) (did|does|do|is|am|was)(?<not> not)?$', unless: '(not|never|both|either|all|and|or|that) .* _answer', as: $asked _echo $not}
        - {match: '_answer [^ ]+ _echo not', as: _answer no}
        - {match: '_answer [^ ]+ _echo', as: _answer yes}
        - {match: '^(?<head>.*)of you(?<tail>.* _answer)', as: $head of us $tail}
        - {match: '^_whether how many (of (them|the (?<n><n>)) (are|were) (?<a><role>)|(?<b><role>) there (are|were) among them) _answer', as: 'how many of us are $a$b ? _answer', learn: {all_cast: $n}}
        - {match: '^_whether (?<who><m>) had (spoken|told) the truth', as: _whether $who is telling the truth}
        - {match: '^did (?<who><m>) (answer truthfully|tell the truth) \? _answer', as: 'is $who telling the truth ? _answer'}
        - {match: '^are you and (?<who><m>)(?<rest> .* _answer)', as: are _speaker and $who $rest}
        - {match: '^is either you or (?<who><m>) (?<what>a <role>) \? _answer', as: 'is at least one of _speaker and $who $what ? _answer'}
        - {match: '^(who|what) is (?<who><m>) \? _answer (<a> )?(?<role>_knight|_knave|_spy)$', as: $who is a $role}
        - {match: '^(_whether (who|what) (?<who><m>) (is|was)|(who|what) is (?<it><m>) \?) _answer (he|she) is', as: $who$it is}
        - {match: '^_whether (he|she) (is|was)', as: _whether i am}
        - {match: '^_whether (?<said>.+) _answer (?<answer>yes|no)$', as: _$answer $said, unless: 'or|not|he|she|you'}
        - {match: '(?<who><m>) was (?<role>a <role>)', as: $who is $role, given: '^_(yes|no)'}
        - {match: '^is (either|any)( one)? of us (?<what>a <role>) \? _answer', as: 'is at least one of us $what ? _answer'}
        - {match: '^how many( of us( <n>)?)? (are (?<a><role>)|(?<b><role>) are( there)?( among (us|you))?) \? _answer (?<n><n>|none)$', as: _exactly $n of us are $a$b}
        - {match: '^how many ((?<role><role>) are( there)? among your( two)? (companions|friends)|of the (others|other <n>) are (?<sort><role>)) \? _answer (?<n><n>|none|not one)$', as: _exactly $n of the others are $role$sort}
        - {match: '^_exactly (none|not one)', as: none}
        - {match: '^_exactly', as: exactly}
        - {match: '^(and )?what day( of the week)? (is it|will it be|was it|is|was)( (?<when>today|tomorrow|yesterday))? \? _answer (?<day><day>)$', as: _day $when is $day}
        - {match: '^_whether what day it (is|was) _answer (?<day><day>)$', as: today is $day}
        - {match: '^_whether what day it will be tomorrow _answer (?<day><day>)$', as: tomorrow is $day}
        - {match: '^_day is', as: today is}
        - {match: '^_day', as: ''}
        - {match: '^(who|what) are you \? _answer (<a> )?(?<role>_knight|_knave|_spy)$', as: i am a $role}
        - {match: '(?<answer>_answer <m>) (is|was|did)$', as: $answer}
        - {match: '^(are|were) you (?<all>both|all) (?<what>.+ _answer)', as: are $all of us $what}
        - {match: '(?<head>^are (both|all) of us) (?<role>_knight|_knave|_spy) \?', as: '$head ${role}s ?'}
        - {match: '^(are|were) you (?<what>.+ _answer)', as: is _speaker $what}
        - {match: '^did you (?<what>.+ _answer)', as: did _speaker $what}
        - {match: '^(?<be>is|are|was) (?<who>(at least one of )?(<m>|_speaker) and <m>|it|_speaker|<m>|(at least |exactly |only )?(one|both|either|all|any) of us) (?<what>[^?]+) \? _answer (?<answer>yes|no)$', unless: 'or|not', as: _$answer $who $be $what}
        - {match: '^did (?<who>_speaker|<m>) _did \? _answer (?<answer>yes|no)$', as: _$answer $who _did}
        - {match: '^_yes', as: ''}
        - {match: '^_no', as: it is not the case that}
        - {match: '^(who|which( one)? of us) (?<what>(is|was) the [^ ]+|_did) \? _answer (?<not>not )?(?<who><m>|me|i( am| did)?)$', as: _short $not $who _is $what}
        - {match: '^_short (?<not>not )?(me|i( am| did)?) _is', as: _short $not _speaker _is}
        - {match: '^_short not (?<who>[^ ]+) _is (?<what>.*)', as: it is not the case that $who $what}
        - {match: '^_short (?<who>[^ ]+) _is', as: $who}
        - {match: '_answer (yes|no)$', refuse: cannot tell what this answer comes to}
        - {match: '^(is|are|was|were|do|does|did|_whether) .*_answer (yes|yeah|no|nope|of course) , .+', refuse: cannot tell what this answer comes to}
        - {match: '^.* _answer', as: '', unless: '_answer (yes|no)'}
        # Whom it is said to.
        - {match: '^(?<said>you .*) , (?<whom><m>)$', as: _to $whom $said}
        - {match: '^((yes|yeah|no|nope) , )?(?<whom><m>) , (?<said>you .*)', as: _to $whom $said}
        - {match: '^_to (?<whom><m>) (?<head>(.* )?)you are (?<tail>.*)', unless: 'and you|you .* you', as: $head $whom is $tail}
        - {match: '^_to (?<whom><m>) (?<head>(.* )?)you(?<tail> (and|_did|_did_not) .*| _did| _did_not|$)', unless: 'you .* you', as: $head $whom $tail}
        - {match: '^(_to (?<to><m>)|((no|nope) , )?(?<whom><m>) ,) that is (not true|false|a lie)$', as: $to$whom is lying, when: one_each}
        - {match: '^_to (<m>|<own>)', as: ''}
        # Words that assert nothing.
        - {match: '^-', as: ''}
        - {match: '^(hello|hi|hey|greetings|welcome|good (morning|day|evening|afternoon)|trust me|believe me|i swear|listen|look|well|oh|ah|hmm+|ha|haha|lol|thank you|thanks|sorry|please|good luck|beware|do not look at me)( , (sir|miss|stranger|traveller|traveler|friend|officer))?$', as: ''}
        - {match: '^(well( ,)? )?that (is not( very| much)? (helpful|help)|does not (help|narrow it down)( much)?)( , <common>| dear)?$', as: ''}
        - {match: '^(well|oh|ah|look( here)?|listen|actually|honestly|frankly|ok|okay|sir|officer|i tell you|i swear|trust me|believe me|in fact|as a matter of fact|of course|besides|anyway|miss|do not look at me|by my <common>|yes|yeah|no|nope) [,!:] (?<said>.+ .+)', as: $said, again: true, unless: '^(yes|yeah|no|nope) , (i|we|he|she|it|they|you) (am|is|are|was|did|do)( not)?$'}
        - {match: '(, (sir|miss|officer|ma''am|madam|guys|dear|i swear|i tell you|of course|your honou?r|obviously|naturally|clearly|by the way|at any rate|all right|for sure|no doubt|captain|inspector|(maybe|perhaps|possibly) both)|lol|anyway)$', as: '', unless: 'and .* both$|not .* both$'}
        - {match: ', (sir|madam|officer|captain|inspector|of course|naturally) , (?<joint>and|but|or)', as: ', $joint'}
        - {match: '^i (am afraid|regret to say|am sorry to say)( that)? (?<said>.+ .+)', as: $said}
        - {match: '^i (swear|assure you|am sure|know for (a fact|sure|certain))( that)? (?<said>.+ .+)', as: $said}
        - {match: 'certainly|definitely|surely|clearly|obviously|indeed', as: '', unless: 'not (certainly|definitely|surely|clearly|obviously)'}
        - {match: '^(?<first>(<m>|i) and (<m>|i) are( both)? (?<role>_knight|_knave|_spy)s)( ,)? and so (is|am) (?<who><m>|i)$', as: $first and $who is a $role}
        - {match: '^me and (?<who><m>)', as: $who and i}
        - {match: '(?<who><m>) and me (?<verb>are|have)', as: $who and i $verb}
        - {match: '(?<who><m> and <m>) were (?<what>(both )?(telling the truth|lying))', as: $who are $what}
        - {match: '(?<who><m>|others) ((said|spoke) the truth|(speaks|spoke) (true|truly))', as: $who is telling the truth}
        - {match: '(?<who><m>) (speaks|spoke) (false|falsely)', as: $who is lying}
        - {match: 'is lying about (it|that|this)$', as: is lying}
        - {match: '^<m> (lied|lies|is lying|was lying) when (he|she) (said|says|claimed|claims)( that)? (?<said><m> is (the _culprit|guilty|a <role>))$', as: it is not the case that $said}
        - {match: '^(of|between) (?<a><m>) and (?<b><m>) , one( of them)? is lying and the other is (telling|speaking) the truth$', as: exactly one of $a and $b is lying}
        - {match: '^well (?<said>it was .+)', as: $said}
        # A liar who does not think so may have no view, so this is read only where nobody has a habit.
        - {match: '^i do not think (?<who>it|today) (?<be>is|was) (?<what><day>( , <day>)*(( ,)? or <day>)?)$', when: days, not_when: timetable, as: $who $be not $what}
        - {match: '^i know that (?<said>.+)', as: $said, unless: 'and that'}
        - {match: '^(?<who><m> and i) (?<first>are both [^,]*)( ,)? or( else)? we', as: $who $first or $who}
        - {match: '^i (agree with|believe) (?<who><m>)$', as: $who is telling the truth}
        - {match: '^i (disagree with|do not believe) (?<who><m>)$', as: $who is lying}
        - {match: 'what (?<who><m>) (said|says)( about me)? (is|was)', as: $who 's _sign is}
        - {match: '(?<who><m>|he|she) (is|was) (mistaken|wrong|incorrect|fibbing|not right|not correct)', as: $who is lying, not_when: [statements, caskets, doors]}
        - {match: '(?<who><m>|he|she) (is|was) (right|correct)(?<end> <end>| or|$)', as: $who is telling the truth $end, not_when: [statements, caskets, doors]}
        - {match: '(?<who><m> and <m>) are (?<both>both )?(mistaken|wrong)', as: $who are $both lying, not_when: [statements, caskets, doors]}
        - {match: '_sign (is|was) not (right|correct|the (fact|case|truth))', as: _sign is false}
        - {match: '(?<who><m>) is fibbing', as: $who is lying}
        - {match: '(?<who><m> and <m>) lied', as: $who are lying, when: knights}
        - {match: '(?<who><m>) (lied|was lying)', as: $who is lying, when: knights}
        - {match: '^<m> (lied|lies|is lying|was lying) when (he|she) (accused|accuses|blamed|blames) (?<who><m>|me)$', as: it was not $who, when: whodunit}
        - {match: '^(?<who><m>|i) did no such thing$', as: $who did not}
        - {match: '^i never (even )?touched (it|them|(<its> )?_thing)$', when: [whodunit, culprits], as: i _did_not}
        - {match: '(?<and>and) (what is more|moreover|furthermore|by the way) ,', as: $and}
        - {match: '(?<who><m> and <m>) _did together', as: $who _did, when: culprits}
        - {match: '(?<what>(different|the same) kinds?) of (_box|<noun>)$', as: $what}
        - {match: 'i did not lie', as: i am not lying, when: knights}
        - {match: '^among us there (is|are) (?<what>.*)', as: there are $what among us}
        - {match: '^(?<what>there are more <role> than <role>) among (the (?<n><n>) of )?us$', as: $what, learn: {all_cast: $n}}
        - {match: '(?<of>of|among) (us (?<n><n>)|the (?<m><n>) of us|the (?<k><several>)(?<end> (is|are)))', as: $of us $end, learn: {all_cast: $n$m$k}, unless: 'the other|these <n>', not_when: [statements, caskets, doors, onlookers]}
        - {match: 'or else', as: or}
        - {match: '^not true$', as: that is not true}
        - {match: '^that is (not so|not the case|not right|wrong|incorrect)$', as: that is not true}
        - {match: '^that is (so|right|correct)$', as: that is true}
        - {match: '^we are (?<role><role>) , (all (?<n><n>)|(all( (?<m><n>))?|both|every one) of us)$', as: all of us are $role, learn: {all_cast: $n$m}}
        - {match: '^all i (will|can) (tell you|say)( ,)? is that (?<said>.+)', as: $said}
        - {match: '(?<who>i|<m>) was not the _culprit', as: $who _did_not}
        - {match: '(?<who>i|<m>) was the _culprit', as: $who _did}
        - {match: '\( or both \)$', given: 'or .* \( or both', unless: 'not|neither|if|and', as: ''}
        - {match: '(?<verb>telling|told|tells) (you|us|me) (?<what>the truth|lies|a lie)', as: $verb $what}
        - {match: '(?<who><m>) once (?<verb>told|said|claimed)', as: $who $verb}
        - {match: '(?<first>exactly one of us is (?<role>a <role>))( ,)? and it is (?<not>not )?(?<who><m>)$', as: $first and $who is $not $role}
        - {match: '^do not (believe|trust|listen to) (?<who><m>) [;,:-] (he|she) is (?<what>lying|a _knave)$', as: $who is $what}
        - {match: '^(?<first>(<m>|he|she) is not (?<role>a <role>)( ,)? and) i am not one either$', as: $first i am not $role}
        - {match: '^one of us is (?<a>a <role>)( ,)? and (one|the other) (?<b>a <role>)$', as: one of us is $a and one of us is $b, when: pair}
        - {match: '^<m> (lied|lies|is lying|was lying) when (he|she) (said|says|claimed|claims)( that)? (?<who>i|<m>) _did$', as: $who _did_not}
        - {match: '(?<who>my friend|my companion) here', as: $who}
        - {match: 'my (wife|husband)', when: couple, as: my companion}
        - {match: 'my (brother|sister|twin)', when: siblings, as: my companion}
        - {match: '(?<lead>is) my companion', as: $lead _other, when: pair}
        - {match: '^(he|she|(my|this) (friend|companion|partner|colleague|fellow|neighbour)|the other( one| _box| person| guy)?)', as: _other, when: pair, not_when: [reported, caskets, doors, statements, days], unless: '<m>'}
        - {match: '(?<lead>and|or|but|then|if) (he|she|my (friend|companion|partner|colleague|fellow))', as: $lead _other, when: pair, not_when: [reported, caskets, doors, statements, days], unless: '<m>|everyone|someone|anyone|one of|say|says|said'}
        - {match: '(?<a>[0-9]+) \+ (?<b>[0-9]+) =', as: $a plus $b equals}
    - step: statement
      when: [whodunit, culprits, deed_and_roles]
      rules:
        - {match: '^(nor|neither) did (?<who>i|<m>)$', as: $who _did_not}
        - {match: '(?<first>_did_not) , and (nor|neither) did (?<who><m>)$', as: $first and $who _did_not}
        - {match: '^(?<a><m>|i) (did not|_did_not)( ,)?( and)? (nor|neither) did (?<b><m>|i)$', as: $a _did_not and $b _did_not}
        - {match: '^(?<who><m>|i) did not either$', as: $who _did_not}
        - {match: '^(?<who><m>) had$', as: $who _did, when: reported}
        - {match: '^(he|she) never$', as: i _did_not, when: reported}
        - {match: '(?<first>_did( ,)? or (neither|none) of us) did$', as: $first _did}
        - {match: '^it was not (?<a><m>) [,;] it was (?<b>(not )?<m>)$', as: it was not $a and it was $b}
        - {match: '^(he|she) (had|did) not( either)?$', as: i _did_not, when: reported}
        - {match: '(?<first>is (guilty|the _culprit) or none of us) is$', as: $first is guilty}
        - {match: '^(?<who><m>|i) did$', as: $who _did}
        - {match: '^(?<who><m>|i) (did not|never did)$', as: $who _did_not}
        - {match: '^(?<who><m>|i) can(?<not> not)?$', as: '$who did $not _did', when: able}
        - {match: 'did not _did', as: _did_not}
        - {match: 'did _did', as: _did}
        - {match: '(?<first>(_did|_did_not) (, then|,|then|, but|but|, and|and|or) (<m>|i)) did(?<end>$)', as: $first _did}
        - {match: '(?<first>(_did|_did_not) (, but|but|, and|and|, or|or) (<m>|i)) did not$', as: $first _did_not}
        - {match: '(?<first>_did_not|it was not [^ ]+) either$', as: $first}
        - {match: 'it was not (?<a><m>|me) and not (?<b><m>|me)', as: it was neither $a nor $b}
        - {match: 'it was not (?<a><m>|me) (or|nor) (?<b><m>|me)', as: it was neither $a nor $b}
        - {match: 'it was not (?<who><m>)(?<end> and| but| ,|$)', given: 'and|but|if|or', unless: 'neither', as: $who _did_not $end}
        - {match: 'it was not me', given: 'and|but|if|or', unless: 'neither', as: i _did_not}
        - {match: 'it was (?<a><m>|me) and (?<b><m>|me)', as: it was $a and it was $b}
        - {match: '^it was (me|i)$|it was me', as: i _did, unless: 'or'}
        - {match: '_did (himself|herself|myself)$', as: _did}
        - {match: '^(?<first>[^,]* (_did|_did_not)) , (?<second>(<m>|i) (_did|_did_not))$', unless: 'if|or', as: $first and $second}
    # Where each makes two statements, one sentence may hold both.
    - step: statement
      when: two_each
      rules:
        - {match: '^(?<first>[^,]+?)( ,)? (and|while|but|;|,|\.) (?<second>(<m>|i) [^,]+?)( ;)?$', as: '$first | $second', given: '^(<m>|i) (is|am|was|came|won|finished|will|did|_did|_did_not|takes|took)', unless: 'or|if', when: only_speech}
    - step: statement
      when: onlookers
      rules:
        - match: 'i|me|my|we|us|our|everyone|everybody|someone|somebody|nobody|anyone|none|all|each|every|others?|else|<cardinal>|_boxs?|them|they|empty'
          unless: '<cardinal> places?'
          refuse: this may take in those who only speak; name those who are meant

    # ---- The last step: each stand-in becomes the scene's word.
    - step: plain
      rules:
        - {match: '_speaker', as: i}
        - {match: 'i is', as: i am}
        - {match: '(?<one>(one|1|none) of (us|the others)) are (?<role>_knight|_knave|_spy)s', as: $one is a $role}
        - {match: '_spys', as: spies}
        - {match: 'it was (?<not>not )?(?<who><m>|me)(?<end> and| but|$)', as: $who is $not guilty $end, when: deed_and_roles}
        - {match: '_did_not', as: is not guilty, when: deed_and_roles}
        - {match: '_did', as: is guilty, when: deed_and_roles}
        - {match: '(i|me) is', as: i am, when: deed_and_roles}
        - {match: '_did_not', as: did not do it}
        - {match: '_did', as: did it}
        - {match: '_prize', as: the prize}
        - {match: '(?<one>(one|1) (true|false)) _signs', as: $one _sign}
        - {match: '_signs', as: statements}
        - {match: '_sign', as: statement}
        - {match: '_ladys', as: ladies}
        - {match: '_nothing', as: dud}
        - {match: '_truthful', as: tells the truth}
        - {match: '_lying', as: lies}
        - {match: '_top', as: the winner}
        - {match: '_bottom', as: the person in last place}
        - {match: '_numbered (?<parity>even|odd)', as: an $parity numbered _box}
        - {match: '(?<who>@([0-9]+|[a-z]|<roman>))', as: '_box ${who}+', when: [caskets, doors]}
        - {match: '(?<who>@[^ ]*[^ +])', as: the $who _box, when: caskets}
        - {match: '(?<who>@[^ ]*[^ +])', as: _box $who, when: doors}
        - {match: '(?<who>@[^ ]*)\+', as: $who}
        - {match: '_boxs', as: boxes, when: caskets}
        - {match: '_box', as: door, when: doors}
        - {match: '_boxs', as: doors, when: doors}
        - {match: '_box', as: person, not_when: caskets}
        - {match: '_boxs', as: people}
