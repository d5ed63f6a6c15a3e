metadata:
  format: 1
  slug: check-in
  name: Check-in
  description: Asks whether all is well, and passes on a message if it is not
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
  bye: Thank you. Goodbye.

graph:
  start: hello
  failed: follow_up
  cancelled: stopped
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
      with: [name, "note?"]
      next: sent
      failed: not_sent
    sent: {type: end, outcome: follow_up, prompt: sent}
    not_sent: {type: end, outcome: failed, prompt: not_sent}
    stopped: {type: end, outcome: cancelled, prompt: bye}
    done: {type: end, outcome: completed, prompt: bye}
