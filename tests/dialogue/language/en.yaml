# Model-labelled answers that the rules are tuned to. null means "ask again". Now is Tuesday 10 March 2026.
- language: en
  question: Did you take your tablets this morning?
  slot: {type: bool, cues: [tablets, pills]}
  answers: {
    "yes": true, "Yes!": true, yup: true, "I did, thank you": true, I’ve taken them: true, took my pills: true,
    i certainly did: true, i didn't forget: true, no i took them: true, yes at eight: true, i think so: true,
    "no": false, nah: false, i didn't: false, "I haven't, no": false, forgot: false, i have not taken them: false,
    not today: false, i was about to take them: false, i ran out: false, yes i forgot: false, certainly not: false,
    i took a walk: null, my husband took his: null, i'm fine: null, i can't say: null, did i: null, nobody came: null,
    "yes, but I can hardly breathe": null, yesterday: null, i'd rather not say: null, yes and no: null, sorry?: null,
    i have a headache: null, yes hello: null, i usually take them: null, should i take them: null}
- language: en
  question: Are you in pain?
  slot: {type: bool}
  answers: {
    i am: true, yes a lot of pain: true, no pain: false, i'm not: false, not really: false, i'm not in any pain: false,
    i'm okay: null, the pain is gone: null}
- language: en
  question: Tuesday at 3 pm. Is that right?
  slot: {type: bool}
  answers: {
    correct: true, that's right: true, perfect: true, ok: true, that works: true, it is: true, that's wrong: false,
    no that's no good: false, not quite: false, that's not ok: false, that doesn't work: false, good morning: null}
- language: en
  question: Would you like to cancel the booking?
  slot: {type: bool}
  answers: {yes cancel it: true, cancel it: true, don't cancel: false, no keep it: false}
- language: en
  question: On a scale of 0 to 10, how is the pain?
  slot: {type: int, min: 0, max: 10, cues: [pain], options: {"0": [no pain]}}
  answers: {
    five: 5, 7/10: 7, ten: 10, ten out of ten: 10, "it's a 3, thanks": 3, sevenish: 7, i'd say six: 6, no pain: 0,
    four sorry i mean five: 5, yesterday it was eight but today it's two: 2, eight i think: 8,
    the left one: null, no one came: null, often: null, tone: null, five or six: null, 3-4: null, at least six: null,
    for two days: null, since three: null, it's not a nine: null, fifteen: null, one moment: null, "7.5": null}
- language: en
  question: What was your temperature?
  slot: {type: number}
  answers: {
    ninety eight point six: 98.6, "37.5 degrees": 37.5, a hundred and one: 101, minus two: -2, two thousand five hundred: 2500}
- language: en
  question: How are you feeling?
  slot: {type: choice, options: {good: [good, fine, well], low: [sad, lonely, not good], tired: [tired, sleepy]}}
  answers: {
    pretty good: good, i'm fine thanks: good, not good: low, not very good: low, a bit lonely: low, so tired: tired,
    not sad just tired: tired, not tired: null, goodness me: null, tired and sad: null, well i don't know: null,
    well i'm lonely: low}
- language: en
  question: When would you like to come?
  slot: {type: date}
  answers: {
    today: "2026-03-10", this friday: "2026-03-13", next monday: "2026-03-16", next week on friday: "2026-03-20",
    May 3rd: "2026-05-03", 21 June 2027: "2027-06-21", the first of may: "2026-05-01", in a week: "2026-03-17",
    friday the thirteenth: "2026-03-13", 3/25: "2026-03-25", tomorrow at 3 pm: "2026-03-11", march 1: "2027-03-01",
    not thursday but friday: "2026-03-13", tuesday: null, next friday: null, february 30: null, 5/6: null,
    thursday the thirteenth: null, after friday: null, a week from tomorrow: "2026-03-18", i may come: null, monday is no good: null}
- language: en
  question: At what time?
  slot: {type: time}
  answers: {
    3pm: "15:00", 3 P.M.: "15:00", "12 am": "00:00", "12:15 pm": "12:15", "08:30": "08:30", midnight: "00:00",
    ten past four pm: "16:10", nine oh five am: "09:05", six thirty in the evening: "18:30", quarter to one pm: "12:45",
    march 12 at 2 pm: "14:00", three: null, "3:30": null, after 5 pm: null, "25:00": null, two or three pm: null}
- language: en
  question: Who would you like to see?
  slot: {type: text}
  items: [{value: n, label: "The nurse, 10:00 am"}, {value: d, label: "The dentist, 10:30 am"}, {value: h, label: "The hygienist, 3:00 pm"}]
  answers: {
    the dentist: d, ten thirty: d, "10": n, "2": null, number two: d, the third one: h, 3 pm please: h, latest: h,
    not the nurse the dentist: d, the one at ten: n, morning: null, the fourth: null, the dentist at three: null,
    not the first: null, second to last: null}
- language: en
  question: Did you sleep well?
  slot: {type: bool}
  answers: {
    slept like a log: true, very well thank you: true, not a wink: false, not very well: false,
    i slept badly: false, i couldn't sleep: false, i did indeed: true, yeah fine: true, not bad: null,
    i barely slept: null, oh no: false, i never sleep well: false, so so: null, i slept two hours: null,
    no not at all: false, i sure did: true, yes ma'am: true, i wish: null, i wish i slept: null,
    i did not sleep at all: false, not too well: false}
- language: en
  question: Do you have a fever?
  slot: {type: bool}
  answers: {
    no fever: false, i do: true, i don't: false, i have a fever: true, i don't have a fever: false,
    a slight fever: true, i don't think i have a fever: false, i had a fever last week: null, nope none: false,
    yes a little: true, what is a fever: null}
- language: en
  question: How many glasses of water did you drink?
  slot: {type: int, min: 0, max: 30}
  answers: {
    three glasses: 3, about six cups: 6, just one: 1, none: 0, a couple: null, two big glasses: 2,
    i had four so far: 4, five i guess: 5, one or two: null, i drank 8: 8, only one glass: 1, two coffees: null,
    for: null, three maybe four: null}
- language: en
  question: Have you eaten today?
  slot: {type: bool}
  answers: {
    i ate: true, i haven't eaten: false, i ate nothing: false, i'm eating now: null, i want to eat: null,
    i can't eat: false, no one brought food: null, yes who is this: null, right: true, the dog ate: null,
    nothing eaten: null, i have no appetite: null, i should eat: false, neither yes nor no: null,
    oh yes go on: null}
- language: en
  question: Have you taken your medicine today?
  slot: {type: bool, cues: [medicine, pills]}
  answers: {
    yes i have: true, yeah took it this morning: true, i did: true, uh huh: true,
    oh yes dear with my breakfast: true, of course: true, i've taken them: true, sure did: true,
    yep all done: true, i never miss it: true, no i haven't: false, not yet: false, nope: false,
    oh i forgot: false, i didnt take it: false, i'm afraid not: false, i'll take it later: false,
    yeah no i haven't: false, i don't think so: false, i don't know: null, i can't remember: null, maybe: null,
    which one: null, i took the dog out: null, i took it yesterday: null, no idea: null}
- language: en
  question: Shall I book that for you?
  slot: {type: bool}
  answers: {
    yes please: true, go ahead: true, that's fine: true, sounds good: true, okay book it: true, why not: true,
    no problem: true, no thanks: false, please don't: false, that's not right: false, absolutely not: false,
    let me think: null, i'm not sure: null}
- language: en
  question: From 0 to 10, how bad is the pain?
  slot: {type: int, min: 0, max: 10, cues: [pain], options: {"0": [no pain, none]}}
  answers: {
    seven: 7, about a four i'd say: 4, it's an eight: 8, "3": 3, six out of ten: 6, zero: 0, no pain at all: 0,
    oh maybe a five: 5, two no three: 3, um nine today: 9, one: 1, three or four: null, it's a bad one: null,
    eleven: null, pretty bad: null, i took two pills: null, not a ten: null, seven and a half: null,
    someone is at the door: null, more than five: null}
- language: en
  question: How many people is the table for?
  slot: {type: int, min: 1, max: 200}
  answers: {
    four people: 4, just the two of us: 2, twenty five: 25, a hundred and twenty: 120, there'll be 6 of us: 6,
    a dozen: 12, thirty-two: 32, a few: null}
- language: en
  question: Is it for a check-up, a cleaning or a toothache?
  slot:
    type: choice
    options:
      checkup: [check-up, exam, routine visit]
      cleaning: [cleaning, hygienist]
      toothache: [toothache, tooth hurts, pain]
  answers: {
    a checkup please: checkup, just a check up: checkup, i need my teeth cleaned: cleaning,
    to see the hygienist: cleaning, my tooth is hurting: toothache, tooth ache: toothache,
    not a cleaning an exam: checkup, no pain just a routine visit: checkup, for example: null,
    not a cleaning: null, cleaning or exam whichever: null}
- language: en
  question: Which day suits you?
  slot: {type: date}
  answers: {
    tomorrow: "2026-03-11", the day after tomorrow: "2026-03-12", friday please: "2026-03-13",
    march twentieth: "2026-03-20", the 2nd of april: "2026-04-02", april twenty first: "2026-04-21",
    in three days: "2026-03-13", monday next week: "2026-03-16", on the fifteenth: "2026-03-15",
    today if you may: "2026-03-10", "2026-05-01": "2026-05-01", "4/5": null, sometime next month: null,
    not tomorrow: null, thursday or friday: null}
- language: en
  question: What time shall we call?
  slot: {type: time}
  answers: {
    three pm: "15:00", "9:30 a.m.": "09:30", half past two in the afternoon: "14:30", noon: "12:00",
    quarter to eight in the morning: "07:45", seven fifteen in the evening: "19:15", "16:45": "16:45",
    ten o'clock at night: "22:00", after lunch: null, eight: null}
- language: en
  question: I have 9:00 am, 11:30 am or 2:00 pm. Which would you like?
  slot: {type: text}
  items: [{value: a, label: "9:00 am"}, {value: b, label: "11:30 am"}, {value: c, label: "2:00 pm"}]
  answers: {
    the first one: a, second: b, the last one please: c, nine: a, eleven thirty: b, two o'clock: c,
    half past eleven: b, the afternoon one: c, the earliest: a, in the morning: null, four pm: null,
    just a second: null, none of those: null}
- language: en
  question: Did you have breakfast?
  slot: {type: bool}
  answers: {
    yes i did: true, oh yes: true, i had breakfast at seven: true, yep toast and tea: true, certainly: true,
    i have: true, mhm: true, no i skipped it: false, not this morning: false, i didn't have any: false,
    no dear: false, not yet no: false, i missed breakfast: false, i'm not sure i did: null, what time is it: null,
    the nurse came round: null, perhaps: null, i had a bath: null}
- language: en
  question: Are you feeling dizzy?
  slot: {type: bool}
  answers: {
    a bit dizzy yes: true, i am: true, yes very: true, not dizzy: false, no i'm fine: false, not at all: false,
    i'm not feeling dizzy: false, i was dizzy yesterday: null, hard to say: null, my knee hurts: null}
- language: en
  question: Would you like a reminder the day before?
  slot: {type: bool}
  answers: {
    yes that would be lovely: true, sure: true, please: true, alright: true, i would: true, no thank you: false,
    no need: false, i don't need a reminder: false, don't bother: false, how much is it: null,
    i'll think about it: null}
- language: en
  question: How would you rate the pain from 0 to 10?
  slot: {type: int, min: 0, max: 10, cues: [pain], options: {"0": [no pain]}}
  answers: {
    six: 6, i'd give it a two: 2, around seven: 7, "10": 10, probably a four: 4, three out of ten: 3,
    it's a nine today: 9, there's no pain: 0, five no six: 6, call it eight: 8, seven or eight: null,
    between four and five: null, it woke me at two: null, twelve: null, not too bad: null, less than three: null,
    it's been three weeks: null, which one do you mean: null}
- language: en
  question: How old are you?
  slot: {type: int, min: 0, max: 120}
  answers: {
    eighty four: 84, i'm 79: 79, ninety one years old: 91, sixty-eight: 68, seventy: 70, nearly ninety: null,
    old enough: null, in my eighties: null}
- language: en
  question: Would you like delivery, collection or a refund?
  slot: {type: choice, options: {deliver: [delivery, deliver, send it], collect: [collection, collect, pick up], refund: [refund, money back]}}
  answers: {
    delivery please: deliver, have it delivered: deliver, i'll collect it: collect, i'll pick it up: collect,
    i want my money back: refund, a refund: refund, not delivery i'll collect: collect,
    i don't want a refund: null, delivery or collection i don't mind: null, yes: null}
- language: en
  question: What date works for you?
  slot: {type: date}
  answers: {
    thursday: "2026-03-12", tomorrow morning: "2026-03-11", the twenty third: "2026-03-23",
    june fifth: "2026-06-05", "18th of march": "2026-03-18", saturday would be good: "2026-03-14",
    in two weeks: "2026-03-24", wednesday next week: "2026-03-18", friday no thursday: "2026-03-12",
    any day: null, early april: null, i can't do friday: null, monday or wednesday: null}
- language: en
  question: What time would you like?
  slot: {type: time}
  answers: {
    ten am: "10:00", two thirty pm: "14:30", "11:15 am": "11:15", midday: "12:00", four in the afternoon: "16:00",
    twenty past nine in the morning: "09:20", "18:00": "18:00", about 7 p.m.: "19:00", five: null, early: null,
    not before ten am: null}
- language: en
  question: I have Monday at 9 am, Wednesday at 1 pm or Friday at 4 pm.
  slot: {type: text}
  items: [{value: m, label: Monday at 9 am}, {value: w, label: Wednesday at 1 pm}, {value: f, label: Friday at 4 pm}]
  answers: {
    wednesday please: w, the friday one: f, the first: m, four pm: f, the morning one: m, last one: f,
    one o'clock: w, tuesday: null, monday or friday: null, friday at nine: null, not monday: null}
- language: en
  question: Did you go for a walk today?
  slot: {type: bool}
  answers: {
    yes this morning: true, i went round the park: true, i did yes: true, yeah: true, absolutely: true, i went out early: true,
    no it was raining: false, i didn't go: false, not today no: false, nope too cold: false, i'll go later: false,
    i never went: false, i went yesterday: null, i might: null, my son went: null, sorry what: null, it's windy: null}
- language: en
  question: Do you have enough food at home?
  slot: {type: bool}
  answers: {
    yes plenty: true, i do: true, i have enough: true, oh yes thank you: true, not really: false, no i don't: false,
    not enough: false, i'd have to look: null, the shop is closed: null, i don't remember: null}
- language: en
  question: Friday at ten. Is that correct?
  slot: {type: bool}
  answers: {
    that's correct: true, yes that's it: true, exactly: true, yep: true, fine: true, no it isn't: false, wrong: false,
    that's not correct: false, hold on: null, which friday: null}
- language: en
  question: From 0 to 10, how tired are you?
  slot: {type: int, min: 0, max: 10}
  answers: {
    eight: 8, about five: 5, a three i suppose: 3, "0": 0, i'd say a seven today: 7, nine out of ten: 9, oh ten: 10,
    six sorry seven: 7, only a two: 2, four or five: null, very tired: null, i slept six hours: null, a hundred: null,
    over seven: null, one second: null, not a zero: null, i was up at five: null}
- language: en
  question: How many nights will you stay?
  slot: {type: int, min: 1, max: 60}
  answers: {
    three nights: 3, just one night: 1, fourteen: 14, "2 please": 2, twenty one nights: 21, two weeks: null,
    several: null, two adults: null}
- language: en
  question: How was your appetite?
  slot: {type: choice, options: {good: [good, normal, hungry], poor: [poor, not hungry, small], none: [no appetite, nothing]}}
  answers: {
    quite good: good, normal i think: good, rather poor: poor, i wasn't hungry: poor, not very hungry: poor,
    i had no appetite: none, not normal: null, up and down: null, good then poor: null, what do you mean: null}
- language: en
  question: When should we deliver?
  slot: {type: date}
  answers: {
    tomorrow please: "2026-03-11", on saturday: "2026-03-14", march the nineteenth: "2026-03-19", april 7: "2026-04-07",
    the thirtieth: "2026-03-30", in five days: "2026-03-15", this thursday: "2026-03-12", next week monday: "2026-03-16",
    today if possible: "2026-03-10", whenever: null, not on friday: null, end of the month: null, saturday or sunday: null}
- language: en
  question: What time is best?
  slot: {type: time}
  answers: {
    nine am: "09:00", half past three pm: "15:30", "8:45 in the morning": "08:45", six in the evening: "18:00",
    twelve noon: "12:00", "13:30": "13:30", quarter past ten am: "10:15", seven: null, lunchtime: null, any time after two pm: null}
- language: en
  question: There is a single room, a double room or a garden suite.
  slot: {type: text}
  items: [{value: s, label: Single room}, {value: d, label: Double room}, {value: g, label: Garden suite}]
  answers: {
    a double please: d, the suite: g, single: s, the second one: d, the last: g, the garden one: g, a room: null,
    not the suite: null, the cheapest: null, single or double: null}
- language: en
  question: Did you eat lunch today?
  slot: {type: bool}
  answers: {
    i nearly forgot but i did: true,
    haven't had a chance: false, i'm going to in a minute: false, not so far: false,
    not as yet: false,
    i ate breakfast: null, i was going to say yes: null, i ate on sunday: null,
    my carer ate hers: null, yes one moment: null, maybe i did: null,
  }
- language: en
  question: Do you feel dizzy?
  slot: {type: bool}
  answers: {
    i do a bit: true, slightly: true, very much so: true, i do sometimes: true,
    a little bit: true,
    not in the slightest: false, not any more: false, not that i've noticed: false,
    not particularly: false,
    my sister gets dizzy: null, more tired than dizzy: null,
    the tablets can make you dizzy: null, i was dizzy on monday: null,
  }
- language: en
  question: Would you like us to send a reminder?
  slot: {type: bool}
  answers: {
    if you would: true, if you don't mind: true, by all means: true,
    might as well: true,
    that won't be necessary: false,
    okay what's that for: null, good question: null, okay hold on: null,
    my phone's no good: null, lovely weather: null, sure is cold today: null,
  }
- language: en
  question: How is your mood?
  slot: {type: choice, options: {good: [good, happy, great, fine], flat: [okay, all right, not bad], low: [low, sad, down, not good, lonely]}}
  answers: {
    alright: flat, ok: flat,
    good question: null, good morning: null, i wish i was happy: null,
    far from good: null, let me sit down: null, my blood sugar is low: null,
    up and down: null, i'd be happy if my son rang: null, hardly great: null,
    less happy than before: null,
  }
- language: en
  question: On a scale of 0 to 10, how is your breathlessness?
  slot: {type: int, min: 0, max: 10}
  answers: {
    four ish: 4, four love: 4,
    seven going up the stairs: 7, it's gone up to seven: 7,
    is ten the worst: null, it's up by two: null, my wife says eight: null,
    it was nine in hospital: null, one of those days: null,
  }
- language: en
  question: How many tablets do you have left?
  slot: {type: int, min: 0, max: 200}
  answers: {
    three pills: 3,
    none left: 0, none at all: 0,
    i take two a day: null, i took one this morning: null,
  }
- language: en
  question: What day should the nurse come?
  slot: {type: date}
  answers: {
    thursday's good: "2026-03-12",
    17th: "2026-03-17",
    i'm at the hospital on friday: null, i'll tell you tomorrow: null,
    any day but monday: null, my son visits on saturday: null,
    she came yesterday: null, thursday is difficult: null,
    what's the date today: null, i'm busy friday: null, apart from wednesday: null,
  }
- language: en
  question: What time should we pick you up?
  slot: {type: time}
  answers: {
    half eight in the morning: "08:30",
    three after lunch: "15:00",
    my appointment is at 2 pm: null, i have lunch at noon: null,
  }
- language: en
  question: We have chicken curry, fish pie or vegetable soup. Which would you like?
  slot: {type: text}
  items: [{value: c, label: Chicken curry}, {value: f, label: Fish pie}, {value: v, label: Vegetable soup}]
  answers: {
    the middle one: f,
    i'm allergic to fish: null, i had soup yesterday: null, is the curry spicy: null,
    i hate fish: null, curry gives me heartburn: null,
  }
- language: en
  question: Have you had a drink of water this afternoon?
  slot: {type: bool}
  answers: {
    no i don't think i have: false, not since breakfast: false,
  }
- language: en
  question: Is your knee still swollen?
  slot: {type: bool}
  answers: {
    still swollen: true, it's still a bit swollen: true, afraid so: true,
    it's not: false,
  }
- language: en
  question: So that's Monday at two. Is that all right?
  slot: {type: bool}
  answers: {
    brilliant: true, spot on: true, that suits me: true, works for me: true,
  }
- language: en
  question: Is this about a repair, a bill or a new order?
  slot: {type: choice, options: {repair: [repair, broken, fix], bill: [bill, invoice, payment], order: [new order, order, buy]}}
  answers: {
    first one: repair,
    the second one: bill,
  }
- language: en
  question: How many times did you get up in the night?
  slot: {type: int, min: 0, max: 20}
  answers: {
    not once: 0,
    three times last night: 3,
  }
- language: en
  question: What do you weigh in kilos?
  slot: {type: number, min: 25, max: 250}
  answers: {
    "70 kg": 70, i'm seventy kilograms: 70,
  }
- language: en
  question: When would you like your delivery?
  slot: {type: date}
  answers: {
    wednesday's fine: "2026-03-11",
  }
- language: en
  question: What time would you like the table?
  slot: {type: time}
  answers: {
    half seven in the evening: "19:30",
    one o'clock lunchtime: "13:00",
  }
- language: en
  question: I can offer Monday, Wednesday or Friday. Which suits you?
  slot: {type: text}
  items: [{value: m, label: Monday 16 March}, {value: w, label: Wednesday 18 March}, {value: f, label: Friday 20 March}]
  answers: {
    the middle one: w, wednesday: w,
    friday suits: f,
  }
- language: en
  question: Did you manage to get out of the house today?
  slot: {type: bool}
  answers: {
    i did just to the post box: true,
    i couldn't: false, no i'll go tomorrow: false,
  }
- language: en
  question: Are you short of breath?
  slot: {type: bool}
  answers: {
    i am a bit: true, i am rather: true, only a little: true,
    not at the moment: false, not that i know of: false, no i wouldn't say so: false,
  }
- language: en
  question: Is it okay if we text you the details?
  slot: {type: bool}
  answers: {
    that would be helpful: true,
  }
- language: en
  question: Which size would you like, small, medium or large?
  slot: {type: choice, options: {s: [small], m: [medium, regular], l: [large, big]}}
  answers: {
    the smallest: s,
    how big is the large: null, the small one was too tight: null,
  }
- language: en
  question: From 0 to 10, how would you rate the visit?
  slot: {type: int, min: 0, max: 10}
  answers: {
    a nine she was lovely: 9,
  }
- language: en
  question: When shall we book you in?
  slot: {type: date}
  answers: {
    i'm working friday: null, i've got a funeral on the 23rd: null,
    friday i'm away: null,
  }
- language: en
  question: I have 10:00 am, 1:30 pm and 4:00 pm. Which would you like?
  slot: {type: time}
  items: [{value: "10:00", label: "10:00 am"}, {value: "13:30", label: "1:30 pm"}, {value: "16:00", label: "4:00 pm"}]
  answers: {
    morning's best: "10:00",
    half one: "13:30",
    i finish work at three so four: "16:00",
  }
- language: en
  question: Have you checked your blood sugar today?
  slot: {type: bool}
  answers: {
    did it this morning: true,
    i haven't got round to it: false, i'll do it now: false,
  }
- language: en
  question: Do you live alone?
  slot: {type: bool}
  answers: {
    i do now: true,
    no i live with my daughter: false,
  }
- language: en
  question: Shall I ask the nurse to ring you?
  slot: {type: bool}
  answers: {
    oh that would be kind: true, i think you'd better: true, would you: true,
    i'd appreciate that: true,
    not at the moment thanks: false,
  }
- language: en
  question: How was your appetite today?
  slot: {type: choice, options: {good: [good, fine, normal], poor: [poor, not good, small], none: [no appetite, nothing]}}
  answers: {
    not too good today: poor,
  }
- language: en
  question: How many falls have you had this year?
  slot: {type: int, min: 0, max: 50}
  answers: {
    none thank goodness: 0, i haven't had any: 0,
    just the one: 1,
    two that i remember: 2,
  }
- language: en
  question: Which day can you come in?
  slot: {type: date}
  answers: {
    thursday's probably easiest: "2026-03-12",
  }
- language: en
  question: Did you sleep well?
  slot: {type: bool}
  answers: {
    not great: false, badly: false,
  }
- language: en
  question: Do you need any help with shopping?
  slot: {type: bool}
  answers: {
    i do actually: true,
  }
- language: en
  question: How many cups of tea do you drink a day?
  slot: {type: int, min: 0, max: 30}
  answers: {
    usually four: 4,
  }
- language: en
  question: Did you take your tablets this morning?
  slot: {type: bool, cues: [tablets]}
  answers: {
    I was just about to: false, I've run out: false, I've had them: true, I always do: true,
    oh I took those hours ago: true, I have done: true, I was going to: false, I haven't been able to: false,
    I never did: false, I took no tablets: false, I thought I did: null, I took half: null,
  }
- language: en
  question: Have you had any falls this week?
  slot: {type: bool}
  answers: {
    I'm afraid so: true, none at all: false, no falls: false,
  }
- language: en
  question: A cleaning on Friday at 9:30 am. Shall I book that?
  slot: {type: bool}
  answers: {
    yes if it's free: null,
  }
- language: en
  question: How much do you weigh, in kilos?
  slot: {type: number, min: 25, max: 200}
  answers: {
    80kg: 80,
  }
- language: en
  question: Which day would suit you?
  slot: {type: date}
  answers: {
    in a fortnight: "2026-03-24", a week tomorrow: "2026-03-18", a week today: "2026-03-17",
    a week on Friday: "2026-03-20", two weeks from today: "2026-03-24", three days from now: "2026-03-13",
    the first Monday in April: null,
  }
- language: en
  question: Do you have any chest pain?
  slot: {type: bool}
  answers: {
    no chest pain: false, none: false, none whatsoever: false, I haven't any: false, nothing like that: false,
    never had any: false,
  }
- language: en
  question: Are you sleeping well?
  slot: {type: bool}
  answers: {
    not well: false, not very: false, I sleep in the chair: null, I wish I was: null,
  }
- language: en
  question: Would you like a nurse to call you?
  slot: {type: bool}
  answers: {
    I wouldn't mind: true, I suppose so: true, I don't think that's necessary: false, not for now: false,
    only if it's no trouble for my son: null, yes as long as it's not a man: null, okay what does it cost: null,
    sure about what: null, yes unless I'm out: null,
  }
- language: en
  question: How are you feeling today?
  slot: {type: choice, options: {good: [good, fine, well, great], fair: [okay, so-so, not bad], low: [bad, poorly, low, not good, not well]}}
  answers: {
    okay what was the question: null,
  }
- language: en
  question: Would you like tea, coffee or juice?
  slot: {type: choice, options: {tea: [tea], coffee: [coffee], juice: [juice]}}
  answers: {
    I'll have the second: coffee, I can't drink coffee so juice: juice, no coffee: null, coffee keeps me awake: null,
    I don't drink tea: null, I've gone off coffee: null, I never touch coffee: null, I can't stand tea: null,
    no more tea: null,
  }
- language: en
  question: How many times did you go out this week?
  slot: {type: int, min: 0, max: 50, options: {"0": [never, stayed in], "7": [every day]}}
  answers: {
    every single day: 7, nearly every day: null, once in a while: null, I never count: null,
    once to the shop and once to church: null,
  }
- language: en
  question: Did you sleep well last night?
  slot: {type: bool}
  answers: {
    pretty well: true, I slept a bit: null, I slept on the sofa: null, I did and I didn't: null,
  }
- language: en
  question: Is this Mrs Taylor?
  slot: {type: bool}
  answers: {
    speaking: true, that's me: true, this is she: true, Mrs Taylor is out: null,
  }
- language: en
  question: Have you been out today?
  slot: {type: bool}
  answers: {
    I'm worn out: null, I've run out of milk: null, the fire's gone out: null, I put the bins out I suppose: null,
    I want to go out: null,
  }
- language: en
  question: Do you need anything from the shops?
  slot: {type: bool}
  answers: {
    nothing thanks: false, I need to think: null,
  }
- language: en
  question: Is the heating working?
  slot: {type: bool}
  answers: {
    the telly is working: null,
  }
- language: en
  question: Would you like the small, medium or large?
  slot: {type: choice, options: {s: [small], m: [medium], l: [large, big]}}
  answers: {
    something bigger than small: null,
  }
- language: en
  question: How many people is the booking for?
  slot: {type: int, min: 1, max: 12}
  answers: {
    two adults and two children: null,
  }
- language: en
  question: How old are you?
  slot: {type: int, min: 18, max: 120}
  answers: {
    pushing ninety: null,
  }
- language: en
  question: When would you like the delivery?
  slot: {type: date}
  answers: {
    the twenty-seventh of this month: "2026-03-27", the third of next month: "2026-04-03",
  }
- language: en
  question: Have you eaten today?
  slot: {type: bool}
  answers: {
    I haven't eaten a thing: false, I've not had anything: false, nothing yet: false,
  }
- language: en
  question: Are you in any pain?
  slot: {type: bool}
  answers: {
    pain free: false, I take pain killers: null, I was: null, no more than usual: null, no worse than yesterday: null,
  }
- language: en
  question: Shall I cancel your appointment?
  slot: {type: bool}
  answers: {
    is that okay: null,
  }
- language: en
  question: Do you live alone?
  slot: {type: bool}
  answers: {
    I live in Leeds: null, I live upstairs: null, I live for my garden: null,
  }
- language: en
  question: How many hours did you sleep?
  slot: {type: number, min: 0, max: 24}
  answers: {
    seven hours and a half: 7.5, from ten till six: null, I need eight: null, I should get eight: null,
  }
