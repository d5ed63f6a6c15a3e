# madi scenario test examples/health-check.yaml
conversations:
  - name: 처음 하는 확인에서는 오늘 점수만 말한다
    turns:
      - user: 응 잘 자
      - user: 그저 그렇지 뭐
      - user: 그런 적 없어
      - {user: 한 네 번 나갔어, says: 7점 가운데 1점, slots: {score: 1}, calls: [], outcome: completed}

  - name: 점수가 높으면 담당자에게 전한다
    turns:
      - user: 통 못 자
      - user: 좀 외롭네
      - user: 네 있어요
      - {user: 집에만 있었어, calls: [{notify: {score: 7}}], outcome: follow_up}

  - name: 지난번보다 부쩍 나빠지면 담당자에게 전한다
    recalled: {score: 0}
    turns:
      - user: 아니요
      - user: 보통이야
      - user: 아니
      - user: 한 번
        says: 지난번에는 0점, 오늘은 3점이에요.
        calls: [{notify: {score: 3, last_score: 0}}]

  - name: 지난번과 비슷하면 그대로 마친다
    recalled: {score: 3}
    turns:
      - user: 아니요
      - user: 보통이야
      - user: 아니
      - {user: 한 번, calls: [], outcome: completed}

  - name: 고친 대답으로 점수를 낸다
    turns:
      - user: 네
      - user: 좋아요
      - {user: 아 참 잠은 잘 못 자, node: dizzy, slots: {slept_well: false, mood: good}}
      - user: 없어요
      - {user: 두세 번, node: outings}
      - {user: 세 번, slots: {score: 1}}

  - name: 위급한 말에는 바로 알린다
    turns:
      - user: 네
      - {user: 그냥 죽고 싶네, calls: [{notify: {urgent: true}}], outcome: handoff}

  - name: 도중에 끊으면 담당자에게 전한다
    turns:
      - user: 네
      - {hang_up: true, calls: [{notify: {slept_well: true}}], outcome: follow_up}
