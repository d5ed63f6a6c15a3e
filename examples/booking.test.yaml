# madi scenario test examples/booking.yaml
now: 2026-03-10T10:00:00 # a Tuesday
tools:
  find_times:
    read_only: true
    result:
      times:
        - {value: "09:30", label: "9:30 am"}
        - {value: "11:00", label: "11:00 am"}
        - {value: "15:00", label: "3:00 pm"}
  book:
    result: {reference: K42}

conversations:
  - name: books only after a yes
    turns:
      - user: just a check up please
      - user: the day after tomorrow
        says: "On Thursday, March 12 I have 9:30 am, 11:00 am or 3:00 pm."
      - {user: three o'clock, says: "A check-up on Thursday, March 12 at 3:00 pm.", calls: []}
      - user: yes please
        calls: [{book: {service: checkup, day: 2026-03-12, time: "15:00"}}]
        says: Your reference is K42.
        outcome: completed

  - name: does not ask for what was already said
    turns:
      - {user: a cleaning tomorrow, node: time, slots: {service: cleaning, day: 2026-03-11}}

  - name: takes another time at the confirmation
    turns:
      - user: a filling on friday
      - user: the first one
      - {user: no eleven, says: at 11:00 am. Shall I book that?, calls: []}
      - {user: that's right, calls: [{book: {time: "11:00"}}]}

  - name: looks again when the day is corrected
    turns:
      - user: a filling on friday
      - user: the last one
      - user: no make it thursday
        calls: [{find_times: {day: 2026-03-12}}]
        says: On Thursday, March 12 I have
        slots: {time: null}

  - name: hands over after three full days
    tools: {find_times: {read_only: true, result: {times: []}}}
    turns:
      - {user: a cleaning tomorrow, says: "nothing free on Wednesday, March 11", node: day}
      - {user: thursday, node: day}
      - {user: friday, outcome: handoff}

  - name: hands over when the booking fails
    tools: {book: {ok: false}}
    turns:
      - user: a cleaning tomorrow
      - user: nine thirty
      - {user: "yes", calls: [{book: {}}, {notify: {time: "09:30"}}], outcome: handoff}

  - name: hands over on request
    turns:
      - {user: can I talk to a real person, outcome: handoff}

  - name: books nothing when the caller hangs up before confirming
    turns:
      - user: a cleaning tomorrow
      - user: eleven
      - {hang_up: true, calls: [], outcome: cancelled}
