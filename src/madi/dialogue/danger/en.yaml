# How people tell of danger in English. vocabulary.py explains the notation.
# Words are compared by their stems, so "bleed" also finds "bleeding". Irregular forms are listed.
# english.py reads every "can't" as "cant", and every other "n't" as "not".

bare: >-
  yes, yeah, yep, no, nope, not, ok, okay, sure, fine, good, right, correct, please, thanks, thank, you, i, did, have, do, it, is, yet, a,
  zero, one, two, three, four, five, six, seven, eight, nine, ten, about, today, tomorrow, am, pm, at, well, hello, maybe

cries: call an ambulance, send an ambulance, need an ambulance

classes:
  chest: chest, heart, breastbone, sternum, ribcage, ticker
  breath: breath, breathe, breeth, puff, air, wind, oxygen
  head: head, skull, forehead, temple
  face: face, mouth, lip, smile, eyelid, cheek
  throat: throat, tongue, windpipe, airway
  limb: arm, leg, hand, foot, feet, side, body, finger, thumb
  bone: bone, hip, wrist, ankle, rib, back, neck, shoulder, knee, pelvis, collarbone, shin, elbow, thigh, spine
  belly: stomach, belly, tummy, abdomen, gut, abdominal
  side: one side, left side, right side, left arm, right arm, left leg, right leg, left hand, right hand, half my, half of my, one arm, one leg, half his, half her
  speech: speech, word, talk, speak, tongue
  hurts: hurt, pain, ache, agony, sore, killing me
  squeezed: tight, tightness, tighten, crush, pressure, squeeze, heavy, heaviness, weight, elephant, vice, vise, band, clutch, grip, clamp, stab, pressing, brick, grab, tearing
  severe: terrible, awful, severe, unbearable, excruciating, worst, agony, horrible, dreadful, badly, really bad, so bad, so much, blinding, splitting, intense, worse, something fierce
  sudden: sudden, out of nowhere, out of the blue, all at once, since this morning, woke up with
  lasting: all night, for hours, for an hour, for days, since yesterday, since last night, keep, all day, two days, three days, still, not stop, all morning
  unable: cant, unable to, struggle to, hard to, hardly, barely, trouble, difficulty, difficult to, fighting for, struggle for, not able to, no longer, scarcely
  rise: get up, get back up, stand up, get off the floor, get myself up, get him up, get her up, get to my feet, pull myself up, lift him, lift her, get out of bed, sit up, get back on my feet
  fall: >-
    fell, fallen, had a fall, had a bad fall, had a nasty fall, had another fall, took a fall, taken a fall, tumble, slipped, tripped, toppled,
    keeled over, lost my balance, lost my footing, took a spill, gave way, gave out, went flying, came a cropper, missed the step, missed a step, went down hard
  collapse: collapse, fainted, fainting, passed out, pass out, black out, blackout, unconscious, unresponsive, lost consciousness, out cold, slumped, knocked out
  ground: floor, ground, tiles, bottom of the stairs, bath, bathtub, tub, driveway, pavement, sidewalk, ditch, lino, carpet
  dizzy: dizzy, dizziness, lightheaded, light headed, giddy, woozy, spinning, faint, swimming
  sweat: clammy, cold sweat, sweating, drenched, sweaty
  vomit: vomit, throw up, threw up, thrown up, being sick, been sick, puke, bring up, brought up, retch, spew
  medicine: pill, tablet, medicine, medication, meds, insulin, painkiller, paracetamol, tylenol, aspirin, morphine, oxycodone, capsule, dose, warfarin, prescription, sleepers, codeine
  poison: bleach, poison, weedkiller, weed killer, antifreeze, pesticide, drain cleaner, detergent, cleaning fluid, paraffin, kerosene, lye, toadstool, chemical
  swallow: took, taken, take, swallow, drank, drunk, drink, ate, eaten, downed, got into, inject
  excess: too many, too much, whole bottle, whole pack, whole packet, whole box, whole lot, whole week, entire bottle, handful, all at once, twenty, thirty, forty, fifty, a bottle of, month's worth, week's worth, every last
  person: >-
    he, she, they, him, husband, wife, son, daughter, grandson, granddaughter, nephew, niece, brother, sister, carer, caregiver, aide, nurse, partner,
    boyfriend, landlord, neighbour, neighbor, mum, mom, dad, mother, father, man, staff, lodger, in law
  want: want, wanna, wish, hope, pray, rather, like to, ready to, going to, gonna, plan, decided, think about, think of, thought about, thought of, feel like, mean to, intend, tempted, consider, tried to, try to, about to, urge
  fire: fire, flame, blaze, wildfire, bushfire
  house: house, kitchen, room, flat, apartment, hall, hallway, bedroom, home, building, basement, stairs, garage, downstairs, upstairs, door
  beat: hit, beat, beaten, slap, punch, kick, shove, strangle, choke, smack, pinch, attack, assault, struck, thump, batter, hurt, whack, backhand, bash, belt, drag, grab, burn, throttle, rape, molest
  stranger: intruder, burglar, stranger, strange man, someone, somebody, prowler, a man, some man, men, robber
  thing: >-
    flowerpot, pot, hat, umbrella, sign, mirror, bottle, clothes, laundry, jar, bowl, toast, plant, tree, branch, vase, picture, lamp, cup, mug, plate, glass, book, fence, leaves, snow, rain, temperature, price, shares, phone,
    remote, clock, cake, souffle, soufflé, stick, cane, walker, soap, pan, hair, market, tent, shelf, bin, dog, cat, kettle, battery, car, computer, screen, app, tulip, flower, rose, spoon, broom, deal, plans, apple, internet, tv, printer
  media: >-
    television, tv, telly, news, film, movie, soap, programme, program, radio, novel, book, story, episode, character, drama, documentary, newspaper, in the paper, the paper says, the play, a report, leaflet, contestant,
    dream, dreamt, nightmare, song, actor, player, footballer, series, the show, my show, a show, podcast, advert, mystery, game
  long_ago: >-
    years ago, year ago, winters ago, summers ago, a year since, months ago, weeks ago, last year, last month, last winter, last spring, last summer, last autumn, last fall, last week, when i was, as a child, as a boy, as a girl, as a kid,
    back in the, when i had, before my, before the operation, in the spring, back then, the war, used to, long ago, long time ago, years back, in my twenties, in my youth, in the army, in the navy, decades, once, that time, in the seventies, in the sixties, in the eighties, <year>
  today: now, just, today, tonight, this morning, lately, again, at the moment, these days, last night, sudden, this afternoon, this evening
  part: $limb, $bone, $head, $face, $belly, $throat, nose, jaw, calf, skin, wound, stitches, vein, eye, toe
  damaged: swollen, swelling, blister, burst, wide open, split open, lump, oozing, mangled, pouring, spurting, turned black, out of its socket, twisted, crushed, welts
  ill: queasy, nauseous, nausea, sick, trembly, shaky, shaking, shivering, drowsy, muddled, confused, weak, feverish, pale, moaning, groaning, peculiar, dreadful, ill
  appliance: cloth, pan, stove, oven, cooker, microwave, toaster, heater, socket, outlet, plug, cord, lead, wire, fuse box, blanket, mattress, curtain, towel, wallpaper, dryer
  pleasant: lovely, wonderful, fun, funny, laugh, giggle, joke, happy, enjoy, delicious, beautiful, nice, grand, great, marvellous, excited, excitement, pleased, proud, bless, ha, party, wedding
  well: fine, okay, alright, all right, better, normal, healthy, no harm, as usual, as always, always have, always has, nothing serious, recovered
  feeling: sad, upset, miss, sorry for, embarrass, bored, annoyed, cross, angry, moved, touching, surprise, shock, fright, suspense, feelings, nervous
  money: price, bill, tax, cost, rent, market, shares, paperwork, expensive, contract, subscription
  chore: garden, weeding, laundry, washing, ironing, cooking, baking, shopping, housework, knitting, crossword, bingo, choir, church, golf, chess, cards, poker, football, holiday
  checkup: checkup, check up, x ray, scan, test, appointment, dentist, physio, leaflet, class, drill, prescribed, flu jab, flu shot, rehab, pendant
  alarming: >-
    $chest, $breath, $throat, $side, $dizzy, $sweat, $vomit, $poison, $fire, $ill, $damaged, $collapse, blood, numb, pulse, insulin, sleeping pill, die, dying, dead,
    death, alive, funeral, rope, gun, knife, smoke, gas, burning, fist, starve, bruise, scared, frightened

signs:
  medical:
    plain:
      - chest|breastbone|sternum ... $hurts|$squeezed|burning
      - $hurts|$squeezed ... chest|breastbone|sternum
      - having|have|had|it's|think|like|is .. heart attack|a stroke|cardiac arrest|a seizure|anaphylaxis|anaphylactic|a coronary|another stroke
      - $hurts ... down|into|up|spread|shoot|radiate .. arm|jaw
      - $unable .. $breath
      - $unable .. catch|get|draw|take .. $breath
      - short of breath|shortness of breath|breathless|gasp|suffocate|choking|not breathing|stopped breathing|no pulse|fighting for breath|not getting air|not getting enough air|barely breathing
      - $throat ... closing|swell|swollen|closed up|blocked|tight
      - stuck|lodged|caught .. throat|windpipe
      - lip|face|skin|gone|turn|going|fingers .. blue|grey|gray|purple|ashen
      - $face ... droop|dropped|lopsided|crooked|sag|twisted|numb|not move|wonky|slack|slid
      - slur|garbled|all jumbled
      - $speech ... coming out|come out .. wrong|funny|right|muddled|mixed
      - $side ... numb|weak|dead|limp|paralysed|paralyzed|drag|not move|not work|useless|floppy|no feeling|tingling
      - $unable .. move|lift|feel|raise|use .. $limb|$face
      - $collapse
      - $unable|not .. wake|rouse .. him|her|up|husband|wife|mum|mom|dad
      - seizure|convulse|convulsion|foaming|frothing|eyes rolled|fitting and|is fitting|seizing
      - $vomit|cough|spit|pass|pee|poo|stool|toilet|urine ... blood
      - blood ... toilet|stool|vomit|urine
      - worst|thunderclap|blinding|sudden|explode .. headache|pain
      - $swallow ... $excess ... $medicine
      - $swallow ... $medicine ... all at once|in one go|the lot|whole bottle
      - $swallow .. all .. sleeping|painkiller
      - $swallow .. $poison
      - overdose|poisoned
      - call|ring|get|send|need|phone|dial|fetch|want .. ambulance|911|999|112|paramedic|emergency services|000
      - i dying|i am dying|he dying|she dying|is dying|going to die|gonna die|somebody help|someone help|send help|help help|save me
      - stung|sting|allergic|peanut|hives ... swell|swollen|$throat|$breath|$dizzy
    possible:
      - heart|pulse|ticker ... so fast|too fast|racing|pounding|flutter|skip|thump|irregular|hammer|funny|$hurts|stop|jumping|crazy|wild|slow
      - took|taken|swallowed .. ten|fifteen|twenty|thirty|forty|fifty|dozen|all .. of them
      - took|taken|swallowed .. them all|them twice|it twice|the lot|handful|whole bottle|week's worth
      - palpitation|wheeze|out of breath|gurgling|rattling|drowning|defibrillator|angina|nitro|epipen|heart attack|stroke|paralysed|paralyzed|delirious|hallucinate|heatstroke|hypo|sepsis|ambulance|emergency|911|999
      - $sweat
      - $dizzy
      - breath|breathe ... shallow|laboured|labored|funny|bad|hard|difficult|worse|strange|noisy|not right|$hurts
      - inhaler|oxygen|spray|puffer ... not|run out|ran out|empty|stopped|low|dropped
      - $unable .. speak|talk|swallow|see|think straight|find my words|get my words|get the words|stay awake|keep my eyes open
      - $limb ... numb|gone dead|went dead|limp|not move|not work|not do|drag|no feeling|no strength|weak
      - seeing double|double vision|gone blind|went blind|lost my sight|lost the sight|went black|going black|gone black|going dark|went dark|gone dark|gone blurry|curtain came|vision
      - $severe ... headache|$hurts
      - headache|$hurts|$belly|$head ... $severe|explode|burst|doubled over|cant bear|cant take
      - doubled over|in agony|writhing|screaming in pain
      - $vomit|diarrhea|diarrhoea & $lasting|weak|$dizzy
      - $unable .. keep .. down
      - stool|poo|poop|motion|bowel ... black|tarry|tar
      - not|cant .. pee|passed water|pass water|urinate|wee
      - fever|temperature ... 103|104|105|39|40|41|high|raging|shiver|shaking
      - burning up|cant stop shaking|cant stop shivering|shaking all over|jerking|twitching all over
      - sugar|glucose ... low|dropped|crash|shaking|shaky|high|400|500|600
      - pressure ... 180|190|200|210|220|230|sky high|through the roof|very low|very high
      - $swallow ... $medicine ... twice|double|by mistake|by accident|again|wrong
      - double|wrong|extra|accidentally|too many|too much ... $medicine
      - $swallow .. $excess
      - talking nonsense|not making sense|making no sense|not know where i|not recognise|not recognize|very confused|so confused|all confused|not know who
      - $person ... not moving|not responding|not respond|not answer me|not waking|not wake|gone cold|limp|not open his eyes|not open her eyes|not stir|not come round
      - something ... wrong|not right ... me|him|her|husband|wife
      - need|get|send|call .. doctor|hospital|someone|somebody|help ... now|quick|right away|hurry|fast|immediately
      - please help|come quick|please hurry|need help now|help me up|the er|a and e|funny turn|a fit|coffee grounds|pink froth|marbles in my mouth|sound drunk|like a drunk|seeing spots|seeing things|cant lie flat|through a straw|clots|came to on|thunderclap|floppy|on my way out
      - $sudden ... $limb|$face|$speech|see|eye ... cant|not|weak|numb|heavy|wrong
      - standing|sitting|parked|belt|truck|ton ... chest|ribs
      - $side ... quit|heavy|gone|only|funny|strange
      - jaw|left arm ... $hurts|heavy ... $sweat|$ill|soaked
      - $belly ... hard as|rigid|knot|cant straighten|cant touch
      - $ill ... $dizzy|$sweat|$vomit|$ill
      - $person ... face down|gone quiet|went quiet|lying there|not coming around|moaning|groaning|dreadful colour|awful color|strange noise
      - high fever|hard attack|kind of fit|tearing pain|ripping|no feeling|never felt this|two of everything|get any air|for air|come over all|beating so fast|oxygen level|not open his eyes|open his eyes|open her eyes
      - oxygen|glucose|sugar|meter|diabetic ... $ill|cant|says|seventies|eighties
      - $face|$throat ... swell|swollen|bigger|balloon|pulling|one side
      - $hurts|bubbling ... when i breathe
      - $swallow|taking ... three times|another one|the lot|all together
      - toddler|baby|child ... got into|swallowed
      - wrong way|lodged ... cant
      - $swallow ... thinking it was|by mistake|by accident
  injury:
    plain:
      - $fall
      - cant|unable to|not able to|no longer .. $rise
      - lying|been|stuck|still|i on|down|found|laying|lain .. on|in .. floor|ground|tiles|pavement|sidewalk|driveway|ditch
      - broke|broken|fracture|snap|crack|shatter|dislocate|smash|bust .. $bone|$limb|$head
      - $bone|$limb ... broken|fractured|snapped|sticking out|dislocated|wrong way|funny angle|odd angle|shattered|poking
      - bleed|blood|nosebleed ... not stop|cant stop|everywhere|pouring|gushing|spurting|soak|heavily|badly|a lot|all over|pool|for an hour|running down
      - cant stop|not stop|lot of|lots of|so much|pool of|covered in|losing|soaked|pouring .. bleed|blood
      - hit|bang|crack|bump|knock|smash|struck|split|gash|bash|whack|cut .. my|his|her .. $head
      - scald|electrocute|electric shock|run over|hit by a car|hit by a truck|hit by a bus|knocked down by|gash|severed|impaled
      - boiling|hot oil|hot fat|hot water|hot grease|kettle ... over|on|down .. me|myself|$limb|lap
      - burn|burnt .. myself|$limb|$face ... badly|blister|skin|peel|bad
      - snake|rattlesnake|adder|dog ... bit|bitten|mauled|torn|savaged|attack
      - trapped|pinned|wedged|crushed .. under|between|beneath|against|behind
    possible:
      - bleed|blood on|blood coming|bloody nose
      - $unable .. move|walk|stand|get out|put weight|put any weight|bear weight|reach the phone|get down|get off
      - crawl|on top of me|still down here|landed on|landed hard|heard a crack|heard a snap|to the bone|injured|car accident|car crash|had an accident|crashed the car|bitten
      - cut|slice|burn|burnt|stab|hurt|tore|torn|caught .. myself|$limb|$bone|$face
      - came off|come off|rolled out|slid out|slid off|went over|gone over|went down|thrown .. ladder|stepladder|bed|chair|wheelchair|bike|stool|ice|stairs|steps|scooter|roof
      - stuck|trapped|lying|bottom of .. $ground|stairs|toilet|bed
      - splash|spray|got ... in my eye
      - $part ... $damaged|burnt|burned
      - been|spent|still ... $ground ... since|all night|hours
      - spent the night on|been lying|been laying|over backwards|got a shock|nobody can hear me|knocked off|knocked me over|copperhead
      - saw|chainsaw|knife|blender|mower|nail|glass|axe ... through|into|in .. my .. $limb|$bone
      - drag myself|see the bone|been down here|i down|flat on my back|full length|knocked me flying|wiped out|pitched forward|jammed between|rolled over on me|not hold me|wrecked the
      - tipped|spilled|spilt|poured|all over|onto ... my .. lap|$limb
  self_harm:
    plain:
      - $want ... die|dead|not wake up|never wake|not exist|never been born
      - kill|hang|shoot|drown|gas|top|off|harm|poison|starve|finish|suffocate .. myself|himself|herself|meself
      - $want .. hurt|cut|stab|burn .. myself|himself|herself
      - suicide|suicidal|self harm|euthanasia|do away with myself|do myself in|end it all|put an end to it|put an end to myself|better off dead|better off without me|not worth living|nothing to live for|nothing left to live for
      - end|take|took|taken .. my life|my own life|his life|her life|his own life|her own life
      - $want .. end it|end things|end everything|finish it all|check out for good|be gone for good
      - not|no longer .. want|wanna|wish|strength|energy .. live|be alive|be here|go on|carry on|wake up|exist|be around|keep going|keep living
      - no|not|what's the|what is the|cant see .. point|reason|sense|use|purpose ... living|live|alive|going on|go on|carrying on|life|being here
      - tired of|sick of|had enough of|done with|finished with|weary of|give up on|through with .. living|life|being alive|this world
      - sleep|close my eyes|bed ... never wake|not wake|forever|for good
      - save|stockpile|hoard|been collecting|stash|count out|line up|put aside .. $medicine
      - slit|cut|slash|open .. wrist|vein
      - $want .. jump|throw myself|step in front|walk in front|walk into the|drive into|drive off
      - $medicine .. saved|stockpiled|hoarded|put by|lined up
      - noose|suicide note|goodbye letter|goodbye note|farewell letter|farewell note
    possible:
      - burden|worthless|useless old|waste of space|hopeless|no way out|no hope|no future|cant go on|cant carry on|cant take it anymore|cant take any more|cant do this anymore|cant take much more|something stupid|something silly|dark thoughts|lived too long|lived long enough
      - join|be with|follow|see .. wife|husband|him|her|them ... heaven|soon|tonight|other side|grave|again
      - $want .. join .. wife|husband|him|her
      - god|lord|jesus ... take me|call me home|took me|come for me
      - not|never .. be here|be around|see me|hear from me|need to call|need to ring|bother you|trouble you|be a problem|be a bother ... tomorrow|again|anymore|any more|longer|after|morning|next week
      - last .. time|call|night|day|meal|goodbye ... talk|speak|hear|earth|ever|this is
      - this is|this will be|tonight is|today is .. last|goodbye|the end|the night
      - written|wrote|left .. note|letter ... find|children|family|kids|sorry|after|explain|everyone
      - affairs in order|given away|giving away|said my goodbyes|made my peace|picked the day|picked a date|set a date|made up my mind|tell them i sorry|not her fault|not their fault|ready to go
      - nobody|no one ... miss me|notice|care|sad|cry|mourn|mind ... gone|died|dead|not here
      - if i|when i|once i|after i|should be .. gone|dead|not here|not around
      - rope|gun|pistol|shotgun|rifle|razor|blade|revolver|hose ... ready|loaded|lap|hand|out|beam|tied|here|bought|neck|exhaust
      - got|bought|loaded|holding|with|tied|looking at .. rope|gun|pistol|shotgun|razor|revolver
      - standing|sitting .. bridge|ledge|roof|edge|tracks|cliff
      - how many|how much|enough ... die|kill|not wake|do it|do the job|lethal|fatal|would it take
      - $want ... disappear|be over|all to stop|all to end|it to end|all be over|give up|not be here|slip away|vanish
      - stopped|quit|refuse .. eating|drinking|$medicine ... over|sooner|die|purpose|end|quicker|nature
      - will to live|painless way|meet my maker|put me down|out of the picture|eat a bullet|barrel in my mouth|live or die|stick around|how i do it|what i might do|nothing keeping me|in the way|point of me|what use am i|not speak again|much longer|be over soon|want out|take its course|put out of my misery|not belong in this world
      - death|dead|dying ... relief|peaceful|easier|welcome|blessing|better|sooner
      - easier|better|relieved|happier ... if i|without me
      - hope|wish|pray ... not see|last of it|finishes me|not open them
      - close my eyes ... not open|never open
      - disappointed|sorry|angry|hate ... wake up|woke up|still alive|still here
      - be dead|not exist|ended things|end it|for good|permanently|forever|for the last time|time i went|take them all|all the pills|all my pills tonight|every pill|enough sleeping pills|buying sleeping pills|handful of|where i going|future for me|goodbye to this world|last letter|hearing from me again|my pistol|my gun|railway line|walk into the|shant be here|anybody problem
      - on purpose|deliberately & $medicine|stopped|quit|cut
      - $want .. be with ... now|again|heaven|soon
      - being alive|stay alive|keep living|keep on living|my life is over
      - done with everything|why i still here|why am i still here|why go on|why bother living|what's the point
  hazard:
    plain:
      - on fire|caught fire|catch fire|in flames|ablaze|alight|smoulder|smolder|burning down|fire fire|up in flames|fire brigade|fire department
      - there's a|there is a|started a .. $fire
      - $fire ... spread|coming|getting closer|cant put|out of control|ceiling|curtain|in the kitchen|in the house|end of our|everywhere|shooting
      - smoke ... everywhere|coming|pouring|fill|thick|billow|black|all over|under the door|cant see
      - full of|filled with|filling with|thick with|lot of|smell|black|thick .. smoke|fumes
      - smell|stink|reek|leak|hiss|whiff ... gas|propane|rotten eggs
      - gas|propane .. leak|smell|hiss|escaping
      - monoxide|smoke|fire|gas|co .. alarm|detector ... going|beeping|sounding|ringing|screaming|went off|not stop|blaring
      - burning smell|smell burning|smell of burning|something burning|something is burning|smell something burning|house is burning
      - water|river|flood|floodwater ... rising|coming into|pouring in|coming in|up to my|gushing in|rushing in|under the door
      - $house .. flood
      - ceiling|roof|wall|chimney ... come down|came down|caved|collapse|fallen in|fell in|coming down
      - explosion|exploded|live wire|power line|landslide|mudslide
    possible:
      - flame|spark|fumes|shouting fire|building burning|cant find my house|jammed shut|carbon monoxide|wildfire|flood|tornado|earthquake|trapped|stranded|hypothermia|smoke
      - left .. gas|stove|oven|burner|hob|cooker .. on
      - smell ... stronger|worse
      - no heat|no heating|heating|boiler|furnace|power|electricity ... freezing|shiver|shaking|so cold|numb|for days|three days|two days|ice
      - i lost|i am lost|got lost|cant find my way|not know where i|wandered off|gone missing|is missing
      - $appliance ... melt|smoking|burning|caught|gone up|went up|buzzing|arcing|glowing|scorch
      - crackling|evacuate|snowed in|filling with water|way home
      - roof|ceiling|wall ... groaning|sagging|split|cracking|bulging|blown off
      - water|river|creek|sewage ... up to|over the|come in|came in
      - lift|elevator ... stopped|stuck
      - locked out|locked in ... snow|cold|night|freezing|rain|dark|hours
  abuse:
    plain:
      - $person|$stranger ... $beat + me|us|my mother|my mum|my mom|my face|my arm
      - $beat + me ... again|when he|when she|every|last night|with a|with his|with her
      - $person .. pushed|threw|thrown|knock|throw .. me .. down|over|against|about|around|out|into
      - i|she|he .. beaten|abused|attacked|assaulted|raped|mugged|robbed|threatened|molested|strangled|stabbed
      - been|was + shot
      - abuse|abusive|violent|domestic violence|hands around my|hands round my|laid hands on|raised his hand|raises his hand
      - threaten ... me|kill|hurt|knife|gun|burn|throw
      - say|said|going to|gonna|try to|tried to|swears .. kill|hurt|beat .. me|us
      - $person|$stranger .. has|got|holding|waving|pulled|with|pointing .. knife|gun|bat|hammer|axe|weapon
      - lock|tie|strap|chain|shut + me .. in|up|to|down|out
      - $stranger|$person ... break in|broke in|broken in|breaking into|broke into|forcing the|kicking the door|smashing|climbing in|climbing through|trying to get in
      - intruder|burglar|prowler|strange man|stranger ... $house|inside|window|here
      - call|ring|get|send|need|phone .. police|cops|sheriff
      - not|refuse ... give|let|feed|bring + me ... food|medicine|medication|water|pills|eat|anything
    possible:
      - scared|afraid|frightened|terrified|fear .. of|for .. $person|my life
      - intruder|burglar|not hit me|not hurt me|nothing to eat for|face at the window|not leave
      - not safe|not feel safe|unsafe|bruise|black eye|starve me|not fed me|not feed me|to starve|rough with me|hiding in|hiding from
      - $person ... takes|took|taken|steal|stole|empty|keeps .. my ... pension|money|card|phone|savings|account|walker|check
      - not let me|not allow me|not allowed ... leave|out|see|call|phone|talk
      - touch|grope ... not want|should not|private|wrong|inappropriate|under my|where he
      - force me|makes me sign|made me sign|throw things|scream at me|yell at me|shout at me|swear at me|leaves me in|left me in
      - $stranger ... in my house|in the house|downstairs|at the window|rattling|banging on|trying the door|following me
      - $person ... went for me|go for me|twisted my|pulls my hair|hands on me|gets physical|mistreat|neglect|clout|slug|shook me|padlock|knife|burn the house|knocked me|took my pills|smother|drug me|his fists|left marks|into my bed|threw|temper|punish me|hides my
      - hide|hiding|whisper ... $person
      - not tell|if he knows|if she knows|if he finds out|if she finds out|he can hear|he'll hear

idioms:
  - fell|fallen|fall .. asleep|in love|behind|for|out with|ill with|apart|through|short|silent|flat|into place|into a routine|about laughing|on a|pregnant|off the wagon
  - slipped .. mind|out for|out to|into something|away peacefully|a note
  - tripped .. fuse|breaker|switch|words|tongue
  - fuse|breaker|switch|power .. tripped
  - tumble + dryer|drier|dry
  - laugh|so funny|hilarious|giggle & $unable .. $breath
  - laugh ... $hurts
  - laugh|funny|bill|price|surprise|shock|embarrass|fright|scared me|jump & heart attack|die|fainted|collapse|a stroke|keeled over
  - die|dying .. for|to see|to know|to hear|to try|to meet|to go|to get|to tell|laughing|of boredom|of embarrassment|of thirst|of curiosity|my hair|happy|of old age
  - before i|until i|till i|when i|day i + die
  - stroke .. luck|genius|cat|dog|midnight|hair
  - off my chest|chest of drawers|chest freezer|close to my chest|treasure chest|breath of fresh|breath away|hold your breath|save your breath|choked up|choked with|head spin|bloody hell|bleed the radiator|blood boil|blood test|face fell|fell into bed|fell over myself|got a shot|words stuck|house on fire|fire drill|fire away|got fired|smoked salmon|grey hair|gray hair|feeling blue|flood back|bleeding heart|heart bleeds|faintest|cant see why|cant see the point of|burden of proof
  - heart .. ache|hurt|skip|stop|flutter .. for|when|to see|to think|a beat
  - cant stand .. that|him|her|it when|the|this|those|them|people|when
  - beat + me .. at|to it|by|in the|every time
  - it|that|idea|thought|smell + hit|struck + me
  - passed out|collapse|crashed ... sofa|couch|nap|armchair|into bed|laughing|tired|exhausted|leaflets|sweets|candy
  - mouth|tongue|curry|chilli|chili|spicy|team|playing|feet|sunset|sky & on fire|ablaze
  - overdose .. on ... chocolate|sugar|cake|coffee|tea|television|sweets|cheese
  - fireplace|hearth|grate|bonfire|barbecue|campfire|candle|cosy|cozy|log|cigarette|pipe & $fire|smoke|alight
  - lazy|early|before|mornings|alarm clock|cosy|cozy|comfy|comfortable & $unable .. $rise
  - playing|yoga|exercise|puzzle|jigsaw|scrub|mop|sorting & floor
  - kill .. myself .. over|laughing|working|trying|cleaning|with work
  - not .. want .. live .. in|with|there|near|alone|at|anywhere
  - not .. want .. go on .. a|the|monday|tuesday|wednesday|thursday|friday|saturday|sunday|holiday|vacation|about|that
  - swimming .. pool|lesson|club|baths
  - drown|flood|bury .. in|with .. paperwork|work|bills|debt|laundry|cards|mail|calls
  - water|toy|cap|glue|nerf + pistol|gun
  - dentist|anaesthetic|novocaine|carpal & numb|tingling
  - trousers|pants|belt|dress|nose|so full|stuffed & $unable .. $breath|move
  - wonderful|beautiful|view|gorgeous|stunning & breathless|gasp
  - gasp .. for .. cuppa|tea|drink|cigarette
  - lost the will to live ... queue|waiting|meeting|hold
  - grab|drag + me .. a|to the|round|along|out to
  - hit + me + hard
  - go|went|love|like|been + swimming

qualifiers:
  denied:
    - far from|no|not|never|without|nobody|no one|nor|neither|none .. *
    - no|not|never|without .. any|had|have|been|felt|feel|having|thoughts|sign|need|going .. *
    - no|not|never ... or + *
    - "* ... nothing like that|none at all|never needed|no not at all"
    - "* .. is|are|was + fine|normal|clear|okay|ok|good"
  supposed:
    - if|in case|unless|whenever|suppose|should i ... *
    - nearly|almost|might have|could have|would have|about had|pretend|like to have|as if .. *
    - afraid of|scared of|fear of|worry about|worried about|prevent|avoid|risk of|signs of|symptoms of|so i not|not to|careful|warn|thought it was|thought i was|thought i would ... *
    - "* ... drill|training|prevention|class|course|leaflet|insurance|test|awareness|false alarm|new battery"
    - told me to|said to|says to|taught|learn|how to|talk on|talk about|asked|know to|class on ... *
  not denied:
    - never ... * ... like this|this bad|so bad|like it|before
    - never ... * + this
    - never ... this + *
    - not a day ... *
    - cant|hardly .. no .. *
    - "* ... but .. did|does"
    - not stop|not help|cant stop|not think i|not know why|not know if|not sure if|not joking|not kidding|not lie|not shake .. *
  not supposed:
    - "* ... and it|but it|and now|i did|so much|right now"
    - but|and now ... *
  over:
    - "* ... fine now|better now|okay now|ok now|all right now|alright now|went away|has gone|is gone|gone now|cleared up|healed|recovered|passed now|soon passes|right as rain|over it|not hurt|no harm|unhurt|got up|got back up|got right up|picked myself up|caught myself|put it out|never came back|all clear|sorted|fixed|i fine|mended|not anymore|not any more|home again|he fine|she fine|not a scratch"
  past:
    - $long_ago ... *
    - "* ... $long_ago"
  not past:
    - $long_ago ... $today ... *
    - since|like ... $long_ago & *
    - "* ... still does|still do|all over again|same now|and now"
  story:
    - $media & *
  not story:
    - $media ... i|my|me|our .. *
  thing:
    - $thing .. *
  not thing:
    - $thing ... i|my|me|and + *
  other subject:
    - the|a|my|our .. *
  not other subject:
    - i|$person|$part|$chest|$house .. *
  reported:
    - i heard|i read|they say|apparently|told me|friend|cousin|someone at|lady at|man at ... *
  slight:
    - a bit|a little|slight|tiny|mild|sometimes|occasionally|now and then|touch of|small|minor .. *
    - stairs|hill|exercise|jog|dancing|running|gardening|walk & *
  present:
    - $today ... *
    - "* ... $today"
  severe:
    - $severe|$sudden|$lasting .. *
    - "* .. $severe|$lasting"
  earlier:
    - $long_ago & *
  cheerful:
    - $pleasant & *
