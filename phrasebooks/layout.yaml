# The English around a puzzle: labels, and the talk that people post with it. docs/posts.md says how each list is used.
#
# Text is matched in lower case and without apostrophes, as words with one space between them. Of its marks only `?`,
# `:` and `"` are kept, each as a word. The name of any box becomes `boxname`; a theme's word for a box becomes `box`,
# and its prize `gems`. A pattern is a regex, and may match any run of whole words.

# ---- Any puzzle

# A line such as "Puzzle 3" starts a puzzle and names it.
titles: [puzzle, level]
# Labels that say nothing of what follows them. It is judged as if it had no label.
open_labels: [edit, update, ps, p s, pps, btw, fyi, q, question, puzzle, riddle, problem, task, challenge, goal, tldr,
  tl dr, context, background, setup, instructions, correction, typo, oops, sorry, wait, actually, reminder, remember, given]
# Labels of a further clue, or of a rule. A number may follow them.
clue_labels: [hint, hints, clue, condition, conditions, constraint, constraints, restriction, rule, rules, house rule,
  also, and, plus, extra, bonus, extra hint, extra clue, bonus hint, bonus clue, last hint, last clue, final hint,
  final clue, additional hint, additional clue, another hint, another clue, one more hint, one more clue,
  one more thing, extra condition, extra rule, additional condition, additional rule, side condition, special rule,
  extra info, additional info, additional information, fact, tip, catch, twist, important]
# Any other heading vouches for the clues under it only if it has one of these, and no hedge. "Ruled out:" does not.
clue_headings:
  - 'clues?|hints?|rules?|conditions?|constraints?|restrictions?|facts?|info|information|details|know|known|knew|told|given|also|extra|more|additional|following|follows'
  - 'code|combination|lock|safe|puzzle|riddle|crack|solve|guesses|note|sign|paper|card|back'
# The same when it starts with a capital and a clue follows. In lower case it is a key of the user's own.
capital_clue_labels: [note, nb, n b, please note, side note]
# An expected answer that gives none.
no_answer:
  - '^$|^\?( \?)*$'
  - 'no (idea|clue)|(dont|do not) know|not (sure|known)|unknown|unsure|idk|dunno|tbd|tba|todo|help|anyone|you tell me'
  - '(in|see) (the )?(comments?|replies|below|spoiler)|below|tomorrow|later|hidden|spoiler'

# The writer's own working. As a heading it covers all that follows, and in a sentence the rest of the paragraph.
working_headings:
  - '^((and|so|ok|heres|here is|here are|this is) )*(my|our|his|her|their) ([a-z]+ ){0,2}(guess|guesses|reasoning|logic|thinking|thoughts?|attempts?|answer|solution|working|workings|work|take|theory|analysis|notes|deductions?|approach|pick|conclusion|process)( [a-z]+){0,4}( :)?$'
  - '^(the |worked |step by step |full |final |spoiler )*(reasoning|explanation|analysis|working|solution|answer|walkthrough|logic|conclusion|steps|spoilers?)( below| ahead| and explanation)?( :)?$'
  - '^((heres|here is) )?(what|how|where) (i|ive|i have|we) [a-z ]{2,30}( :)?$'
  - '^(so far|i think|i thought|i tried|i have|i got|lets [a-z ]{2,30}) :$'
  - '^([a-z]+ )?(comments?|replies|reply)( :)?$'
  # The line above someone's reply.
  - '^([a-z0-9]+ ){0,4}[0-9]+ ?[a-z]+ ago$'
opinions:
  - '(i|we|ive|id|im|weve)( [a-z]+){0,2} (think|thought|thinking|guess|guessed|guessing|reckon|believe|assume|assumed|assuming|suspect|figure|figured|feel|picked|pick|chose|choose|opened|went with|going with|go with|leaning|tried|concluded|deduced|ruled out|narrowed|worked out|bet|get|getting|got|sure|convinced|would say)'
  - '(my|our) ([a-z]+ )?(guess|reasoning|logic|thinking|gut|money|answer|theory|solution|pick|bet|hunch|attempt|take)'
  - '([a-z]+ )(thinks|reckons|insists|believes|swears|guessed|picked)|no idea|not sure|unsure|dunno|idk|imo|imho|probably|apparently|obviously'
  - '^((must|has to|cant) be |definitely |maybe )?(true|false|t|f|a lie|lie|lying)( \?)*$'
  - '^(so|therefore|thus|hence|which means|that means|this means|suppose|assume|lets|let us)'
  - '^(the |my )?(answer|solution) (is|was|should be|must be|has to be)|(intended|official|given|their) (answer|solution)|turn(s|ed) out'
# Greetings, thanks, pleas and the furniture of a page. Straight under a box, only these are not taken for statements.
chatter:
  - '\?$'
  - '^(hi|hey|hello|hiya|yo|greetings|morning|good (morning|evening|afternoon)|dear|cheers|regards|best regards|sorry|ugh|argh|hmm+|huh|lol|lmao|haha+|wtf|smh|ok|okay|welp|enjoy|go|bye)'
  - 'thanks?|thx|ty|tia|thank you|appreciated?|please|pls|plz|help|good luck|have fun|lol|lmao|no spoilers|spoilers?'
  - 'stuck|stumped|confused|confusing|baffled|lost|clueless|driving (me|us)|my (brain|head|mind)|give up|gave up|makes? no sense|doesnt make sense'
  - 'any (ideas?|hints?|help|tips?|thoughts|advice|takers)|anyone|anybody|someone|somebody|you guys|yall|folks'
  - '(i|we) (just|really|have been|had|was|were|need|want|cant|cannot|dont|do not|still|spent|found|saw|ran|took|love|hate|swear|only have|have no|will post|missed|give|am (so|new|on|not sure))|ive|im (so|new|on|at|not sure|going|losing)|my (wife|husband|partner|friend|kid|son|daughter|run|game|screenshot|first|last)'
  - '^(sent from|posted|submitted|edited|share|reply|report|save|upvote|like|tag|comment|follow|subscribe|source|photo|image|screenshot|credit|via|last edited|originally posted|u|r)'
  - '[0-9]+k? (likes?|comments?|points?|upvotes?|shares?|views?|replies|reactions?)|(minutes?|mins?|hours?|hrs?|days?|weeks?|months?|years?|[0-9]+[mhdy]) ago|[0-9]+ : [0-9]+( ?[ap]m)?|https?|www'
  - '(day|level|round|stage|stop|room|page|week|daily [a-z]+) [0-9]+|[0-9]+ ?(am|pm|minutes|seconds|years)|only [0-9]+ (of|can|will|people)|let me know|would you like|if you want|hope (this|that) helps|(genius|geniuses|iq)|can solve|will fail|fails? (this|to)|answers? (in|below|tomorrow)|dont (scroll|peek|cheat|google|spoil)'
  # A box may speak of itself as "I", but hardly in these ways.
  - 'i (try|do|did|can|could|keep|see|know|get|thought|only|never|always|dont)|(give|tell|show|save|let) (me|us)|me (out|know)|my|we|our|btw|tbh'
  - '^(which|what|whats|where|why|how|who|when|is|are|does|did|can|could|should|any|yes|yeah|yep|nope|only (have|got)|got|been|first time|wish)'
  - '^(solved|got it|never ?mind|nvm|thats (it|all)|that is (it|all)|end of)'
# Chatter that passes on something the writer was given, which may be a clue.
hearsay:
  - 'told|tells|know that|we know|i know|it says|says that|(note|sign|paper|card|rules?|hint|teacher|host) (says|said|reads)|forgot'
# The start of a sentence whose rest is such a clue.
reports:
  - '(told|tells?|knows?|knew|remember|recall|says?|said|reads|adds|mentions?|forgot|learn(ed|t)|found out|clue|hint|catch|rule|thinking of|opens with|looking for|find)( [a-z]+){0,4}( :)?$'
# Words that may stand after a further clue and add nothing to it.
tails: [btw, by the way, too, as well, also, though, fyi, if that helps, if it helps, of course, remember, sorry, either]
# Words that may stand before a further clue and add nothing to it.
leads: [oh, and, also, plus, but, finally, lastly, additionally, in addition, furthermore, moreover, btw, by the way,
  ps, fyi, sorry, oops, note that, please note that, remember that, remember, keep in mind that, keep in mind,
  bear in mind that, we know that, we also know that, we know, we also know, you know that, you also know that,
  i know that, i also know that, i also know, it is known that, we are told that, we are also told that, we were told,
  it says, it also says, it says that, it also says that, i forgot to mention that, i forgot to mention,
  forgot to mention that, forgot to mention, i forgot to say that, i forgot to say, forgot to say, i forgot to add that,
  forgot to add that, forgot to add, i forgot, forgot, almost forgot, one more thing, assume that, assume, you may assume,
  given that]
# Words that cut a sentence into clauses, any of which may be a clue.
clause_starts: [where, with, whose, using]
# A clause with one of these may limit or deny the others, so that none of them is read alone.
hedges:
  - 'if|unless|or|not|no|nor|never|except|but|maybe|perhaps|whether|either|when|until|false|wrong|otherwise|else|dont|doesnt|isnt|cant|didnt|wont|doubt|deny|denies|lied|lying|wrongly|might|may|could|think|thinks|thought|guess|[0-9]+$'
  - '^(is|are|do|does|what about|how about)'
  - 'one of (these|them|the following)|rules? out|ruled out|eliminated|friend'
# Text that takes back or changes a part of the puzzle. It is never set aside.
corrections:
  - 'typo|typos|mistyped|miscopied|copied [a-z ]*wrong|wrote [a-z ]*wrong|(should|shouldve|should have) (say|read|said)|actually (says|reads|said)|(also|really) (says|reads|said)|i meant|meant to (say|type|write)|correction|scratch that|ignore|disregard'
  - 'forgot|left out|missed (a|one|the) (line|statement|clue|hint)|(has|had|theres|there is) (a|one) (second|third|more|further) (statement|line)|another (statement|line)'
  - 'swapped|swap|switched|mixed up|other way a?round|reversed|in reverse|backwards|right to left|from the right|opposite order'
  - '^(edit|update|ps|oops) ([0-9] )?: .*(says|reads|should be|is actually|was actually|instead|:|")'
# These do so even in a sentence with no word of the game in it.
outright_corrections:
  - 'right to left|from the right|(opposite|reverse|wrong) order|misread|misquoted|mistyped|miscopied'
  - '(first|second|third|last|them|these|those|two|order) (one |ones |is |was |are |were )?(mixed up|swapped|switched|reversed|backwards|the (other|wrong) way a?round)'
  - '(one|line|it|first|second|third|last) should (say|read|have said|have an? ")'
# Unless it has one of these, which tell that the writer has their answer, or has mended the puzzle above.
closings: ['solved|figured (it|this) out|got it|never ?mind|nvm|fixed|corrected|now correct']
# Names under which a YAML file keeps what its puzzles share.
templates: [defaults, default, base, common, shared, template, templates, anchors, definitions]

# ---- Boxes
boxes:
  # The words of a label, beside the name of a box.
  label_words: [the, s, on, of, in, at, box, chest, statement, statements, text, inscription, lid, plaque, label, card,
    message, clue, one, side, colour, color, coloured, colored, written, line, "no", number, hand, name, position]
  label_openers: [and, while, whereas, but, then, finally, lastly, next, meanwhile]
  # These end a label that has no colon. A helper may stand with them.
  verbs: [says, said, say, saying, reads, read, reading, states, stated, stating, claims, claimed, displays, shows,
    declares, has, had, have, bears, goes, labelled, labeled, inscribed, marked, insists, asserts]
  # Those of them that need a quotation after them: "blue has the gems" is no label.
  verbs_of_having: [has, had, have, bears, goes]
  verb_helpers: [that, is, was, it, which, just, only, simply, two, three, following, with, i, we, got, are, both, this,
    these, things, to]
  # These give a box that already has a label one more statement.
  further: [also, again, continued, cont, too, adds, another, other, more, extra]
  names_in_short: {blu: blue, wht: white, blk: black, bk: black, w: white, 🔵: blue, 🟦: blue, 💙: blue, 🔷: blue,
    🔹: blue, ⚪: white, ⬜: white, 🤍: white, ◻: white, ⚫: black, ⬛: black, 🖤: black, ◼: black}
  first: [left, leftmost, l]
  middle: [middle, centre, center, central, mid, m]
  last: [right, rightmost, r]
  # Words that number a box or a statement. A large number puts it last.
  ordinals: {first: 1, 1st: 1, second: 2, 2nd: 2, third: 3, 3rd: 3, fourth: 4, 4th: 4, fifth: 5, 5th: 5, sixth: 6, 6th: 6}
  statement_numbers: {top: 1, upper: 1, above: 1, front: 1, middle: 2, bottom: 99, lower: 99, below: 99, last: 99,
    underneath: 99, a: 1, b: 2, c: 3, i: 1, ii: 2, iii: 3, one: 1, two: 2, three: 3}
  statement_nouns: [statement, line, sentence, text, row]
  # The other words of the label of one statement.
  statement_words: [statement, statements, stmt, s, line, sentence, text, inscription, plaque, message, claim, row, clue,
    lid, the, its, it, is, and, plus, then, "on", at, under, that, half, "no"]
  # What may stand between two statements that are both in quotation marks.
  joiners: [and, also, plus, then, as, well, below, under, underneath, that, it, says, reads, followed, by]
  # A line that ends in one of these goes on in the next.
  unfinished: [the, a, an, is, are, in, on, of, to, and, or, not, this, that, than, with, as, nor, either, both]
  # So does the line before one that starts with one of these, unless that has a capital.
  continuations: [that, which, who, and, or, but, if, unless, when, than, with, is, are, then]
  # The sentences of `understood`.
  assumed:
    order: 'The statements have no labels, and are taken in the order {names}'
    places: 'From left to right the order is {names}'
    blank: 'The {name} {box} is blank'
  # What people write where a box has no statement, and the words that it can start with.
  blank:
    - '^(is |was |its |it is )?(completely |totally |just |left |entirely )?blank( box| plaque| lid| one)?( (with )?no (text|statements?|writing))?$|^none$|^n a( no (text|statement))?$|^(this|this box|this one) (is blank|has no (text|statement))$|^(doesnt|does not) (say|have) anything( on it)?$|^empty (plaque|lid|label)$'
    - '^(there is |theres |it says |it has )?(nothing|no (visible )?(text|statements?|writing|inscription|words|message|plaque))( (is )?(written|visible|shown|displayed|at all|on it|on this one|here|there|whatsoever))*( blank)?$'
  blank_starts: [is, was, its, it, completely, totally, just, left, entirely, blank, none, n, empty, there, theres, nothing, "no",
    this, does, "doesn't", "doesn’t", "it's", "there's"]
  # Words that a statement often starts with. Before one, a box's name is a label even with no colon.
  openers: [the, this, a, an, every, each, all, both, neither, either, exactly, only, there, if, one, two, three, you, i, "no"]
  # A sentence after the last box that cannot be read, and may be one more statement.
  like_statements:
    - '^(the|this|a|an|every|each|all|both|neither|either|exactly|only|there|if|one|two|three|no|none|at|you|it|its|boxname|box|gems|statements?) ([a-z0-9]+ )*(boxname|box|gems|prize|statements?)'
    - '^i (am|cannot|cant|do not|dont|have|contain|hold|lie)'
    - '^(boxname|box|gems|statements?|it|this|that|these|they) (is|are|has|have|holds?|contains?|lies?)'
  # A key or heading that has one of these beside the name of a box is the user's own.
  note_words: [note, notes, comment, comments, old, older, previous, former, original, draft, alt, alternative, idea,
    ideas, unused, truth, "true", "false", value, meaning, logic, formula, translation, author, id, count, length,
    words, type, tag, tags, status, source, guess, wording, image, gems, verdict, result, answer]
  # The rules that every puzzle has, in the words in which people pass them on.
  standing_rules:
    - '^((the )?(usual )?rules are |as usual |as always |remember )?(: )?(there (is|will|must) (always )?(be )?)?(always )?at least (one|1) ((of|the|them|box|always|which|that|is|will|must|be|has|to|displays?|shows?|tells?|telling|with|only|all|completely|entirely|fully|wholly) )*(true|false|truth|truths|lies|lie|lying|truthful)( (statements?|ones|box))?(( and)? (at least )?(one|1) ((of|the|them|box|always|which|that|is|will|must|be|has|to|displays?|shows?|tells?|telling|with|only|all|completely|entirely|fully|wholly) )*(true|false|truth|truths|lies|lie|lying|truthful)( (statements?|ones|box))?)?(( and)? (only|exactly|just) (one|1) (box )?(has|holds|contains) (a |the )?(prize|gems))?$'
    - '^(there (is|will) (always )?(be )?)?at least (one|1) (all |fully )?(true|false)( box)?( and)?( (at least )?(one|1) (all |fully )?(true|false))?( box)?$'
    - '^(and )?(only|exactly|just) (one|1) (of the )?(box )?(has|holds|contains) (a|the) (prize|gems)( within| inside)?( and)?( the other (two|2) (box )?are (always )?empty)?$'
    - '^the (gems|prize) (are|is) in (only|exactly|just) (one|1) (of the )?box$'
    - '^(and )?the other (two|2) (box )?are (always )?empty$'
    - '^there are (three|3) box$'
    - '(usual|standard|normal|same|regular) (parlou?r )?rules'
  # A sentence that names each box once gives their order if it has one of these.
  orders:
    - 'left to right|order|left .* (middle|centre|center) .* right|l (to )?r'
    - '^boxname( box)?(( and| then)? boxname( box)?)+( :)?$'
  # One that names no box, and has one of these, says that they are listed in their order.
  listed_in_order: ['left to right']
  # One with this gives the place of a box.
  placings: ['boxname( box| one)? (is|was|sits|stands) (on|in|at) the( far)? (left|right|middle|centre|center)']
  questions:
    - '^(so |and |but )?(which|what) (box|one|of (them|these|the box))( [a-z]+){0,3} (has|holds|contains|hides|have|hold|contain) (the )?(gems|prize|them)( in it)?( and why)?( \?)*$'
    - '^(so |and |but )?where (are|is) (the )?(gems|prize)( hidden| hiding)?( and why)?( \?)*$'
    - '^(so |and |but )?(in )?which (box|one) (are the gems( in)?|(do|should) (i|you|we) (open|pick|choose)|is it)( \?)*$'
  # Words that could bear on the logic.
  bearing:
    - 'boxname|box|gems|prize|true|false|truth|truths|lie|lies|lying|liar|liars|empty|statement|statements'
  # With such a word, these change the game itself.
  overturning:
    - 'house rules?|variant|modded|(may|can|could) (all |both )?be (all )?(true|false)|all (true|false) is (allowed|fine)|(rules?|that) (dont|doesnt|do not|does not) apply|(two|2|both) (of the )?box (have|hold|contain) (the )?(gems|prizes?)|(two|2) prizes'

# ---- Locks
locks:
  # The words that may stand before a guess.
  label_words: [hint, clue, guess, code, attempt, try, tried, row, line, number, "no", combination, combo, entry, turn, round,
    in, for, the, i, you, entered, guessed, also, and, first, second, third, fourth, fifth, sixth, seventh, last, final, next,
    1st, 2nd, 3rd, 4th, 5th, 6th, one, two, three, four, five, six, extra, bonus, another, more, then, finally, with,
    a, b, c, d, e, f, g, h, ii, iii, iv, v, vi]
  # The words that may stand between a guess and what is said of it, before a colon.
  reply_labels: [hint, clue, result, feedback, response, reply, says, score, outcome, info]
  # The same with no colon: "She tries 682 and is told that one digit is right".
  connectors: [and, is, was, am, are, were, told, that, where, which, gives, gave, gets, got, it, i, he, she, they, we, you,
    the, lock, says, said, shows, showed, learns, learnt, hears, means, returns, returned]
  # On the line of a clue, a sentence with one of these speaks of the guess, and is no side condition.
  pronouns: ['it|its|they|their|them|both|these|those|which|that one']
  # Headings of columns of counts.
  placed: [placed, well placed, bulls, black, black pegs, exact, right place, correct place, right position, correct position, in place]
  misplaced: [misplaced, wrongly placed, cows, white, white pegs, wrong place, wrong position, out of place]
  # Above bare counts, these say that the first count is not of the placed digits.
  other_counts:
    - '(misplaced|wrongly placed|cows?|whites?|wrong (place|position|spot)|out of place)( [a-z]+){0,3} (placed|bulls?|blacks?|exact|(right|correct) (place|position|spot)|in place)'
    - '^(guess|code|number|digits)( digits| numbers)? (correct|right|total|found|present)( digits| numbers)?( [a-z]+)? (placed|place|position|positions)$'
  # These are more often talk than arithmetic. They are clues only under a label.
  idioms: ['^(it is|its|which is) odd']
  # Labels that are notes even among guesses in letters.
  notes: [title, name, note, notes, comment, author, source, date, difficulty, tags]
  # The sentences of `understood`.
  repeats_assumed: The code may use a symbol more than once
  zeros_assumed: 'The number {number} is {row}, without its leading zeros'
  # A line that starts with digits is a guess if it goes on with one of these.
  clue_words:
    - 'correct|correctly|right|wrong|wrongly|incorrect|placed?|places|misplaced|position|positions|spot|nothing|none|bulls?|cows?|black|white|match|matches|in the code'
  # A number before one of these gives the length of the code: "a three-digit lock".
  length_nouns: [digit]
  # So may one before these, and then it is no figure of the code.
  place_nouns: [digit, digits, dial, dials, wheel, wheels, number, numbers, clues, hints]
  numbers: {two: 2, three: 3, four: 4, five: 5, six: 6}
  questions:
    - '^(so |and |now )?(whats|what is|what s) the ([a-z0-9]+ ){0,3}(code|combination|combo|password|passcode|pin|answer|key)( to (open )?the [a-z]+)?( \?)*$'
    - '^(so |and |now )?(can you|could you|will you) (crack|find|guess|open|solve|work out|figure out|unlock|break) (it|(the|this) ([a-z0-9]+ ){0,3}(code|combination|password|passcode|pin|lock|safe))( \?)*$'
  bearing:
    - 'repeat[a-z]*|repetitions?|duplicat[a-z]*|twice|distinct|unique|different|same|alike|identical|sum|sums|add|adds|added|total|totals|product|multipl[a-z]*|divi[sd][a-z]*|factors?|difference|plus|minus|times|half|double'
    - '(is|are|be|an|all|no|one|two|three|both|its|which|only) even|even (digits?|numbers?)|^even|odd|prime|square|cube|greater|larger|bigger|higher|smaller|lower|less|largest|biggest|highest|smallest|lowest|ascending|descending|increasing|decreasing|consecutive|palindrome|zero|zeros|zeroes|numbered|starts with|begins with|ends (with|in)|between|is an? (year|date)'
    - '(first|second|third|fourth|last|middle|final|each|every|no|one|two|all|any|the) (digits?|numbers?)( (is|are|must|can|cannot|cant|has|have|isnt|arent|of|in|[0-9]+))|digits (are|must|can|cannot|go|form|make|from)'
    - '(first|second|third|fourth|last|middle) digits?'
    - '(code|combination|number|it) (is|isnt|must|cannot|cant|does|doesnt|has|contains|starts|begins|ends) ([a-z]+ ){0,3}([0-9]|not|no|year|date)|(no|not) [0-9]s?|^[0-9] (is|isnt|comes)'
    - '(well|wrongly|correctly) placed|misplaced|(right|wrong|correct) (place|position|spot)|(is|are) (correct|right|wrong)'
  overturning:
    - '(clues?|hints?|lines?|them|these) ([a-z0-9]+ ){0,3}(false|lie|lies|lying|fake|untrue)|(false|fake|lying|misleading) (clue|hint)|red herring|decoy|(clue|hint|line|guess) ([a-z0-9]+ )?should be|should be [0-9]+ not'
    - '(what|whats|find|give) (is )?the (sum|product|total|(first|second|third|last|middle) digit)|how many (codes|solutions|combinations)'

# ---- Stories

# A story that names no scene is read with the first of these whose signs it has. An entry with no scene stops the search.
scenes:
  - scene: days
    signs: ['(lies?|truth)( only)? (on|every|from) (mon|tues|wednes|thurs|fri|satur|sun)days?|(what|which) day']
  - scene: spies
    signs: ['(knights?|knaves?) .*(spy|spies|normals)|(spy|spies|normals) .*(knights?|knaves?)|(knight|knave) (or |and )?(a |one )?normal']
  - scene: caskets
    signs: ['caskets?|portrait']
  - scene: doors
    signs: ['tigers?']
  - scene: knights
    signs: ['knaves?']
  - scene: race
    signs: ['(a|the) race|no ties|who won|finishing order|order did they finish']
  # The scene has one culprit, so a story must not allow more.
  - signs:
      - '(at least one|at most [a-z]+|more than one|one or more|any number|two|three|some|several|both|all) (of (them|us|the [a-z ]+) |[a-z]+ )?((is|are|was|were|may be) (guilty|involved)|did it|committed)'
      - 'accomplices?|culprits|thieves'
  - scene: whodunit
    signs: ['whodunn?it|who did it|the (culprit|thief|murderer|killer|criminal)|one of (them|the [a-z]+( [a-z]+)?) (did it|is guilty)']
  - scene: knights
    signs: ['(always|never|only) (tells? the truth|speaks? the truth|lies?)|truth ?tellers?|liars?|says [a-z]+ (lies|tells the truth)']
  - scene: statements
    signs: ['(statement|sentence) [0-9]+|(statements|sentences|clauses) .*(true|false)']
# A text with none of those signs is a story too if it has one of the first and one of the second, and is then retold.
stories:
  - 'truths?|truthful|true|false|falsely|untrue|lie|lies|lied|lying|fibs?|fibbing|honest|honestly|truthfully|correctly|guilty|innocent|knights?'
  - '(is|are|was|were|part|half|them|one) (correct|right|wrong)|guessed (right|correctly)|(claim|statement|guess|prediction)s? right|(right|wrong) about|the correct answer|(are|were|is|was) mistaken|(one|two|three) right, (one|two|three) wrong|to be wrong|(got|have|has) it (right|wrong)|(is|was|are|were) accurate|(assertions|claims|statements) (is|are) (true|false)'
story_speech: ['"|says?|said|claims?|claimed|states|reports?|[?]|: .* :', '(give|find|state|determine|decide|name|classify|identify|list|rank|reconstruct|pick|choose) (the|each|what|which|who|all|it|your)']
# A post about the Parlor or a lock is no story, even if its boxes or its clues cannot be found.
not_stories:
  - 'gems|parlou?r|blue prince|(blue|white|black) : .*(blue|white|black) :'
  - 'blue (box(es)? .*(white|black)|.*(white|black) box(es)?)|(white|black) (box(es)? .*blue|.*blue box(es)?)'
  - 'digits?|pegs?|(well|wrongly|correctly) placed|(right|wrong|correct) (place|position|spot)'
