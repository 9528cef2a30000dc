# The words that every step of retelling shares. docs/retelling.md explains the format and the steps.
version: 1

retelling:
  spellings: {
    "isn't": is not, isnt: is not, "aren't": are not, arent: are not, "wasn't": was not, wasnt: was not,
    "weren't": were not, werent: were not, "doesn't": does not, doesnt: does not, "don't": do not, dont: do not,
    "didn't": did not, didnt: did not, "hasn't": has not, hasnt: has not, "haven't": have not, havent: have not,
    "hadn't": had not, "won't": will not, "wouldn't": would not, "can't": can not, cant: can not, cannot: can not,
    "couldn't": could not, couldnt: could not, "shouldn't": should not, "ain't": is not, naught: nothing, "i'm": i am, im: i am,
    "i've": i have, "i'll": i will, "you're": you are, "you've": you have, "you'll": you will, "we're": we are,
    "they're": they are, "he'll": he will, "she'll": she will, "they'll": they will, "we'll": we will, "we've": we have,
    "they've": they have, "it'll": it will, "it's": it is, "he's": he is, "she's": she is, "that's": that is, thats: that is,
    "there's": there is, theres: there is, "here's": here is, "who's": who is, whos: who is, "what's": what is,
    whats: what is, "where's": where is, wheres: where is, "one's": one is, shall: will, precisely: exactly,
    whodunit: who did it, whodunnit: who did it, truthteller: truth teller, truthtellers: truth tellers,
    neighbor: neighbour, neighbors: neighbours, center: middle, gray: grey, centre: middle, amongst: among, afterward: afterwards,
    mon: monday, tue: tuesday, tues: tuesday, thu: thursday, thur: thursday, thurs: thursday, fri: friday,
    leftmost: left, rightmost: right, em: them, iff: if and only if }

  lists:
    # No word of a story's own is one of these. They hold every word that can deny, count, compare, hedge or report.
    closed: >-
      a an the this that these those i me my mine myself we us our ours you your yours he him his himself she her hers
      herself it its itself they them their theirs themselves who whom whose which what where when why how whoever
      whichever whatever whether there here
      is am are was were be been being has have had having do does did done doing will would can could may might must should
      and or but nor if then else unless though although while whereas whereupon because since so as than yet however
      either neither both not no never none nothing nobody always sometimes ever often usually only just even also too
      again still already once twice very quite rather really actually indeed certainly definitely surely probably
      perhaps maybe possibly supposedly allegedly apparently except besides instead otherwise respectively well yes
      of in on at to by for from with without into onto inside under underneath beneath behind before after above below
      between among beside near next over off out up down about around round through during until per upon along across
      each every all any some several many most more less least few fewer half other others another rest same different
      everyone everybody everything someone somebody something anyone anybody anything such exactly remaining
      zero one ones two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
      seventeen eighteen nineteen twenty first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
      last former latter left right middle top bottom front odd number
      true truth truths truly truthful truthfully untruthful untruthfully false falsely falsehood falsehoods untrue lie
      lies lied lying liar liars fib fibs fibbed fibbing honest honestly dishonest dishonestly correct correctly incorrect
      incorrectly wrong wrongly rightly mistaken mistakenly accurate accurately sarcastically jokingly ironically
      reportedly purportedly seemingly almost nearly hardly scarcely barely reliable deceitfully sincerely reliably guilty innocent empty
      say says said saying tell tells told telling speak speaks spoke spoken speaking claim claims claimed ask asks asked
      answer answers answered reply replies replied read reads written deny denies denied think thinks thought believe
      believes believed doubt doubts doubted pretend pretends pretended dispute disputes disputed reject rejects rejected
      retract retracts retracted contradicts contradicted refutes refuted disbelieves mishears misheard imagines wonders
      wondered hopes wishes agree agrees agreed disagree disagrees disagreed hear hears heard overhears know knows knew known
      quotes repeats mocks jokes joked withdraws refuses refused avoids bluffs accuses accused blames blamed calls called
      suppose assume given assuming supposing
      today yesterday tomorrow now later earlier monday tuesday wednesday thursday friday saturday sunday mondays
      tuesdays wednesdays thursdays fridays saturdays sundays
    may_be_names: a will may truth falsehood per
    cardinals: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
    ordinals: first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    ordinal_endings: st nd rd th
    first_labels: 1 a i
    titles: mr mrs ms miss dr sir lady lord dame
    # A speaker that is one of these is no box with a sign on it.
    people: >-
      man woman person boy girl child kid guy lady suspect witness islander native inhabitant villager guard brother
      sister twin spectator student pupil player friend stranger robot unit statue runner prisoner classmate fan defendant

    # "Which should you choose?" is read only if the prize is one of the first, and all else is one of the second.
    rewards: >-
      lady princess prince maiden portrait picture treasure gold money cash coin jewel diamond ruby pearl gem ring crown key
      car prize reward present gift freedom exit escape safety antidote cheque check fortune ticket chocolate candy sweet
      toffee biscuit cookie cake feast honey trophy medal map code acorn will fuel air backup holiday deed watch tickets ticket fuse loot
    perils: tiger lion dragon goat trap pit monster ogre vacuum ghost bear snake wolf death doom poison bomb troll crocodile shark demon

    marks_of_number: a an is are
    # Each topic that is learnt as a noun gets a stand-in: `_box` and `_boxs`. A story has one word for each of the second.
    nouns: knight knave spy culprit trait had sign prize lady tiger nothing treasure role_noun role_group box onlooker doing subject sort kind
    only_one: subject sort knight knave spy trait had prize lady tiger nothing treasure role_noun
    # The word of the built-in wording that reports replace by each.
    reported_as: box/box prize/gems prize/prize sign/statement nothing/dud treasure/treasure
    between_names: ', and or _box one a an the'
    single_topics: scale crime contest person pointer tense verb preposition place
    item_name: statement
    scenes_of_things: caskets doors
    scenes_with_no_rule: whodunit culprits race caskets doors guesses matching
    truth_words: true false truth lying lies lied bellini
    scenes_with_onlookers: whodunit culprits race caskets matching

    # Endings, as plain/inflected.
    plurals: human/humans shaman/shamans roman/romans man/men child/children person/people thief/thieves elf/elves wolf/wolves dwarf/dwarves pixie/pixies nixie/nixies genie/genies zombie/zombies brownie/brownies selkie/selkies kelpie/kelpies hippie/hippies rookie/rookies cookie/cookies magpie/magpies ay/ays ey/eys oy/oys y/ies x/xes ch/ches sh/shes ss/sses o/oes /s s/ses
    singular_endings: ss us is
    verb_endings: /s /es /ed e/ed /ing e/ing y/ies y/ied b/bbed b/bbing d/dded d/dding g/gged g/gging m/mmed m/mming n/nned n/nning p/pped p/pping t/tted t/tting l/lled
    doer_endings: er r
    irregular_verbs: >-
      steal/stole/stolen/take/took/taken kill/murder break/broke/broken eat/ate/eaten drink/drank/drunk draw/drew/drawn write/wrote
      hide/hid/hidden throw/threw/thrown shoot/shot leave/left give/gave/given send/sent make/made drive/drove/driven
      tear/tore/torn ring/rang/rung spill/spilt burn/burnt bring/brought buy/bought catch/caught find/found lose/lost
      forget/forgot/forgotten pay/paid sell/sold sing/sang/sung swim/swam/swum bite/bit/bitten dig/dug feed/fed
      blow/blew/blown sink/sank/sunk slay/slew/slain strike/struck wake/woke/woken wear/wore/worn win/won get/got/gotten
      keep/kept light/lit ride/rode/ridden see/saw/seen sweep/swept come/came go/went/gone run/ran build/built

  fragments:
    # Any word; one that is not closed; one of those with a capital; one without.
    w: '[^ ",;:.!?()\[\]|>=~-]+'
    own: '(?-i:[A-Z\xC3-\xDF][^ ]*)'
    cap: '(?-i:[A-Z\xC3-\xDF][^ A-Z]*)'
    common: '(?-i:[A-Z][A-Z][^ ]*)'
    plural: '(?-i:[A-Z][^ ]*[^ Ss][Ss]|[A-Z][^ ]*(REN|ren|FOLK|folk|MEN|men|PEOPLE|people))|men|people'
    noun: '(?-i:[A-Z]+([^ SDa-z]|SS|[^E ]D))'
    verbs: '(?-i:[A-Z][A-Z]+(S|ED))'
    adverb: '(?-i:[A-Z]+LY)'
    letter: '(?-i:[A-Z])'
    title: 'mr|mrs|ms|dr|prof|st|sgt|capt|col|lt'
    honorific: '<title>|miss|sir|madame?|senator|captain|colonel|major|professor|doctor|agent|officer|uncle|aunt|lord|lady'
    name: '(<title> (\. )?)?<cap>( <cap>){0,2}'
    # One of the cast.
    m: '@[^ ]+'
    cardinal: 'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty'
    n: '[0-9]+|<cardinal>'
    several: '[2-9]|[12][0-9]|30|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty'
    ord: '[0-9]+(st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth'
    roman: 'i|ii|iii|iv|v|vi|vii|viii'
    side: 'left|right|middle|top|bottom'
    day: '(mon|tues|wednes|thurs|fri|satur|sun)days?'
    be: 'is|are|was|were'
    a: 'a|an|the'
    its: 'the|a|an|his|her|their|its|my|your|our'
    # Words that bear on no logic.
    idle: '<own>|<its>|of|in|on|at|to|by|for|from|with|into|up|down|off|over|about|around|round|through|very|''s'
    # What may stand just before a clause, and just after.
    edge: '^|[,;:(|~-]|and|but|while|whereas|where|that|then'
    end: '[,;:.!?()|~-]|and|but|while|whereas'
    stop: '( [.!?]+)*$'
    # What only places a speech after the last one.
    afterwards: '(then|next|also|again|finally|lastly|afterwards|later( still)?|(a|an) (little|bit|moment|minute|while) later|after (that|a (pause|moment|while))|(quite |very )?<adverb>( this time)?|once more)'
    # Where the statements were made.
    in_court: 'before the (judge|court|magistrate|jury)|(on|under|during) (the )?(interrogation|questioning)|when questioned'
    says: >-
      says?|said|claims?|claimed|reads?|answers?|answered|reply|replies|replied|states?|stated|asserts?|asserted|declares?|declared|remarks?|remarked|adds?|added|insists?|insisted|announces?|announced|reports?|reported|maintains|maintained|swears|swore|reckons|guess(es|ed)?|predicts|predicted|testifies|testified|writes|wrote|responds|responded|whispers|whispered|shouts|shouted|comments|commented|mentions|mentioned|exclaims|exclaimed|explains|explained|observes|observed|proclaims|proclaimed|protests|protested|retorts|retorted|continues|continued|counters|countered|argues|argued|notes|noted|offers|volunteers|confesses|confessed|admits|admitted|alleges|alleged|shows|showed|displays|(tells?|told|assures|assured|informs|informed) (you|us|me|him|her|them|<name>|<its> <common> <common>|(<its> )?<common>)|(is|was) heard (saying|to say)|(chimes|chimed|joins|joined|cuts|chips) in|(speaks|spoke|pipes|piped) up|(snaps|snapped|shoots|shot|fires|fired) back|(goes|went) on to (say|add)|puts? in|confided|confides|booms|boomed|affirms|affirmed|contends|contended|avers|averred|vows|vowed|mutters|muttered|murmurs|murmured|cries|cried|yells|yelled|screams|screamed|growls|growled|pleads|pleaded|(breaks|broke|butts|butted|pipes|piped|chipped) in|(calls|called|blurts|blurted|points|pointed) out|(lets|let) slip|(would|will) (say|reveal) only|(speaks|spoke|calls|called) again|(warns|warned|reminds|reminded) (you|us|me|him|her|them)
    some_people: 'm[ae]n|wom[ae]n|boys?|girls?|lady|ladies|wife|wives|husbands?|adults?|knights?|knaves?|liars?'
    # What a role is a sort of, and what its members belong to.
    group: '_role_group|tribe|clan|family|party|house|team|side|village|town|sect|order|faction|guild|community|caste|camp|race|group|species|class|category'
    groups: '_role_groups|tribes|clans|families|parties|houses|teams|sides|villages|towns|sects|orders|factions|guilds|communities|castes|camps|races|groups|species|classes|categories'
    sleuth: 'inspector|detective|sergeant|sheriff|constable|commissioner|superintendent|judge'
    # Those that can only be roles, or that the story has used for them.
    kin: '_role_groups?|side|party|order|tribe|clan|race|species|faction|sect|caste|category|allegiance|role|nature'
    kins: '_role_groups|sides|parties|orders|tribes|clans|races|species|factions|sects|castes|categories|allegiances|roles|natures'
    container: 'box|casket|chest|door|room|gate|envelope|bag|jar|cup|drawer|locker|crate|safe|bottle|cave|urn|vase|basket|trunk|case|tin|pot|barrel|path|road|tunnel|hat|tent|hatch|parcel|package|vault|cupboard|coffer|sack|suitcase|container|passage|portal'
    sign: 'statement|sentence|inscription|sign|label|tag|note|notice|placard|plaque|caption|poster|message|marking|stencil|sticker|claim|remark|clause|assertion|testimony|deposition|report|guess|prediction|estimate|judge?ment|affirmation|comment|declaration|reading|engraving|carving|proposition|clue|card|paper|writing'
    signs: '(<sign>)s|testimonies|guesses'
    # What shows that a source may not be believed.
    dubious: 'forged|faked?|bogus|counterfeit|doctored|unreliable|mistaken|misleading'
    # What shows that a speaker's words are so.
    vouching: ' , (who (never lies|always tells the truth|_truthful)|who (is|was) never (wrong|mistaken)|who (may|can) be (believed|trusted)|who can always tell|who can not lie|who is (reliable|trustworthy)|whose word (can|may) be (believed|trusted)|an honest <common>|(and )?quite correct(ly)?|which proves (accurate|correct|true)|correctly|truthfully|a reliable( <common>){1,2}) ,'
