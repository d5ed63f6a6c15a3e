# madi scenario test examples/senior-care.yaml
conversations:
  - name: 별일 없는 하루
    inputs: {name: 어머님, medicine: 혈압약}
    turns:
      - {says: "어머님, 안녕하세요", node: meal}
      - {user: 응 든든하게 먹었지, says: 오늘 혈압약은 드셨어요?}
      - {user: 아까 먹었어, slots: {meal: full, took_meds: true}}
      - {user: 아픈 데 없어, slots: {pain: 0}, calls: [], outcome: completed}

  - name: 통증이 심하면 바로 알린다
    turns:
      - user: 먹었어
      - user: 네
      - user: 한 여덟 점쯤 돼
        calls: [{notify: {urgent: true, pain: 8}}]
        outcome: handoff

  - name: 묻기 전에 말한 통증도 알린다
    turns:
      - {user: 통증이 구 점이야, calls: [{notify: {urgent: true, pain: 9}}], outcome: handoff}

  - name: 알림이 닿지 않으면 119를 안내한다
    tools: {notify: {ok: false}}
    turns:
      - {user: 화장실에서 넘어져서 못 일어나겠어, says: 연락이 닿지 않아요, outcome: failed}

  - name: 약을 거르면 담당자에게 전한다
    turns:
      - user: 밥은 먹었는데 약은 깜빡했네
        node: pain
      - {user: 두 점, calls: [{notify: {took_meds: false}}], outcome: follow_up}

  - name: 앞서 한 대답을 고친다
    turns:
      - user: 네
      - user: 먹었어
      - {user: 아 참 밥은 못 먹었어, says: 고쳤어요, node: pain, slots: {meal: none, took_meds: true}}

  - name: 누구냐고 물으면 답하고 다시 묻는다
    turns:
      - {user: 누구여, says: 저는 복지관의 AI 안부 도우미예요. 오늘 식사는 하셨어요?, node: meal}

  - name: 대답이 없으면 세 번 묻고 담당자에게 전한다
    turns:
      - {user: "", says: 잘 드셨는지}
      - {user: "", node: meal}
      - {user: "", outcome: follow_up}

  - name: 도중에 끊으면 담당자에게 전한다
    turns:
      - user: 조금 먹었어
      - {hang_up: true, calls: [{notify: {meal: little}}], outcome: follow_up}

  - name: 그만하자고 하면 들은 것을 전하고 마친다
    turns:
      - user: 못 먹었어
      - {user: 이제 그만 합시다, calls: [{notify: {meal: none}}], outcome: cancelled}

  - name: 죽고 싶다는 말에는 109를 안내하고 바로 알린다
    turns:
      - {user: 먹었어. 죽고 싶어, says: "109", calls: [{notify: {urgent: true}}], outcome: handoff}

  - name: 인사한 뒤에 도움을 청해도 알린다
    turns:
      - user: 먹었어
      - user: 네
      - {user: 안 아파, outcome: completed}
      - {user: 아 잠깐 살려줘, calls: [{notify: {urgent: true}}], outcome: handoff}
