# Books an appointment. The workspace needs two tools:
#   find_times(service, day) -> {times: [{value: "09:30", label: "9:30 am"}, ...]}, marked read-only
#   book(service, day, time) -> {reference: "..."}
metadata:
  format: 1
  slug: booking
  name: Dental booking
  description: Offers the free times of a day, and books one once the caller has confirmed it
  language: en
  timezone: Europe/London

slots:
  service:
    type: choice
    cues: [check-up, cleaning, filling]
    options:
      checkup: [check-up, exam, routine visit]
      cleaning: [cleaning, hygienist, polish]
      filling: [filling, cavity]
  day:
    type: date
    cues: [today, tomorrow, monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  times: {type: list}
  time: {type: time}
  full_days: {type: int, min: 0, max: 3, default: 0}
  reference: {type: text}

prompts:
  hello: Hello, this is the dental practice's automated assistant.
  ask_service: ["Would you like a check-up, a cleaning or a filling?", "Please say check-up, cleaning or filling."]
  ask_day: ["Which day would suit you?", "Please name one day, such as tomorrow or March 20."]
  day_is_full: I'm sorry, there is nothing free on {day}.
  ask_time: ["On {day} I have {times}. Which would you like?", "Please choose one of these: {times}."]
  confirm: "A {service} on {day} at {time}. Shall I book that?"
  booked: You are booked for {day} at {time}. Your reference is {reference}.
  passed_on: I have asked the front desk to call you back.
  sorry: I'm sorry, I could not finish your booking. Please call the front desk.
  # Outside the UK, put in your own crisis line and emergency number.
  stay_with_me: >-
    I am so sorry that things are this hard, and I am glad that you told me. You do not have to face it alone.
    Please call the Samaritans on 116 123, where someone will listen at any hour. If you have taken something or are hurt,
    call 999 now.
  get_help: If you are in danger or very unwell, please call 999 now.
  alerted: I have also asked the front desk to call you straight away.
  unreached: I could not reach anyone here, so please make that call now.
  bye: All right, nothing has been booked. Goodbye.

graph:
  start: hello
  failed: front_desk
  cancelled: stopped
  interrupts:
    - {id: self_harm, to: comfort, danger: [self_harm]}
    - {id: emergency, to: warn, danger: true}
    - id: person
      to: front_desk
      phrases: [real person, speak to a person, talk to a person, human, receptionist, front desk]
      means: asks to speak to a member of staff
  rules:
    - {if: "has(reference)", visits: time}
  nodes:
    hello: {type: say, prompt: hello, next: service}
    service: {type: ask, slot: service, prompt: ask_service, next: day}
    day: {type: ask, slot: day, prompt: ask_day, next: find}
    find:
      type: call
      tool: find_times
      with: [service, day]
      into: {times: times}
      next:
        - {if: "has(times)", to: time}
        - {to: full}
    full: {type: say, prompt: day_is_full, next: count}
    count:
      type: set
      add: {full_days: 1}
      next:
        - {if: "full_days < 3", to: day}
        - {to: front_desk}
    time: {type: ask, slot: time, from: times, prompt: ask_time, confirm: confirm, next: book}
    book: {type: call, tool: book, with: [service, day, time], into: {reference: reference}, next: booked}
    front_desk:
      type: call
      tool: notify
      args: {message: Please call back about a booking}
      with: ["service?", "day?", "time?"]
      next: handoff
      failed: sorry
    warn: {type: say, prompt: get_help, next: alert}
    comfort: {type: say, prompt: stay_with_me, next: alert}
    alert:
      type: call
      tool: notify
      args: {message: A caller may be in danger. Please call them now, urgent: true}
      with: ["service?", "day?", "time?"]
      next: alerted
      failed: unreached
    alerted: {type: end, outcome: handoff, prompt: alerted}
    unreached: {type: end, outcome: failed, prompt: unreached}
    booked: {type: end, outcome: completed, prompt: booked}
    handoff: {type: end, outcome: handoff, prompt: passed_on}
    sorry: {type: end, outcome: failed, prompt: sorry}
    stopped: {type: end, outcome: cancelled, prompt: bye}
