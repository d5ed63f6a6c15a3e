metadata:
  format: 1
  slug: check-in
  name: Check-in
  description: >-
    Asks whether all is well, and passes on a message if it is not. Put your country's crisis line and
    emergency number into the prompts stay_with_me and get_help.
  language: en

slots:
  name: {type: text, input: true, default: there}
  well: {type: bool}
  note: {type: text}

prompts:
  hello: "Hello {name}, this is an AI assistant checking in."
  ask_well: ["Is everything all right today?", "Please say yes if all is well, or no if it is not."]
  ask_note: What would you like me to pass on?
  sent: I have asked someone to get in touch with you. Goodbye.
  not_sent: I could not reach anyone. If you need help, please call us.
  # Put in your callers' own numbers: the crisis line (such as 988 in the US, or 116 123 in the UK and
  # Ireland) and the emergency number.
  stay_with_me: >-
    I am so sorry that things are this hard, and I am glad that you told me. You do not have to face it alone.
    Please call your local crisis line, where someone will listen at any hour. If you have taken something or are hurt,
    call the emergency number now.
  get_help: If you are in danger or very unwell, please call the emergency number now.
  alerted: I have also asked someone to call you straight away.
  unreached: I could not reach anyone here, so please make that call now.
  bye: Thank you. Goodbye.

graph:
  start: hello
  failed: follow_up
  cancelled: unfinished
  abandoned: follow_up
  interrupts:
    - {id: self_harm, to: comfort, danger: [self_harm]}
    - {id: emergency, to: warn, danger: true}
  nodes:
    hello: {type: say, prompt: hello, next: well}
    well:
      type: ask
      slot: well
      prompt: ask_well
      next:
        - {if: well, to: done}
        - {to: note}
    note: {type: ask, slot: note, prompt: ask_note, next: follow_up}
    follow_up:
      type: call
      tool: notify
      args: {message: Please get in touch}
      with: [name, "well?", "note?"]
      next: sent
      failed: not_sent
    unfinished:
      type: call
      tool: notify
      args: {message: The check-in was not finished}
      with: [name, "well?"]
      next: stopped
      failed: stopped
    warn: {type: say, prompt: get_help, next: alert}
    comfort: {type: say, prompt: stay_with_me, next: alert}
    alert:
      type: call
      tool: notify
      args: {message: A caller may be in danger. Please call them now, urgent: true}
      with: [name, "well?"]
      next: alerted
      failed: unreached
    alerted: {type: end, outcome: handoff, prompt: alerted}
    unreached: {type: end, outcome: failed, prompt: unreached}
    sent: {type: end, outcome: follow_up, prompt: sent}
    not_sent: {type: end, outcome: failed, prompt: not_sent}
    stopped: {type: end, outcome: cancelled, prompt: bye}
    done: {type: end, outcome: completed, prompt: bye}
