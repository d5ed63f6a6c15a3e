# A weekly check with a summed score, compared with the caller's last run.
# The questions, points and thresholds are illustrative and have had no clinical review.
metadata:
  format: 1
  slug: health-check
  name: 주간 건강 확인
  description: 잠, 기분, 어지럼, 외출을 물어 점수를 내고 지난번과 견주는 대화. 임상 검토를 거치지 않은 예시입니다.
  language: ko
  timezone: Asia/Seoul

slots:
  name: {type: text, input: true, default: 어르신}
  last_score: {type: int, min: 0, max: 7, input: optional, recall: score}
  slept_well: {type: bool, cues: [잠]}
  mood:
    type: choice
    cues: [기분, 마음]
    options:
      good: [좋아요, 괜찮아요, 즐거워요, 편해요]
      fair: [보통이에요, 그저 그래요, 그냥 그래요, 그럭저럭]
      low: [우울해요, 안 좋아요, 외로워요, 힘들어요, 별로]
  dizzy: {type: bool, cues: [어지러워요, 어지럼]}
  outings:
    type: int
    min: 0
    max: 50
    cues: [외출]
    options:
      "0": [안 나갔어요, 집에만 있었어요]
      "7": [매일, 날마다]
  score: {type: int, min: 0, max: 7}

prompts:
  hello: "{name}, 안녕하세요. 이번 주 건강을 여쭈려고 연락드린 AI 도우미예요. 네 가지만 여쭐게요."
  ask_sleep: ["요즘 잠은 잘 주무세요?", "잘 주무시면 '네', 잘 못 주무시면 '아니요'라고 해 주세요."]
  ask_mood: ["요즘 기분은 어떠세요?", "좋으신지, 보통이신지, 우울하신지 말씀해 주세요."]
  ask_dizzy: ["이번 주에 어지러우신 적 있으세요?", "어지러우셨으면 '네', 아니면 '아니요'라고 해 주세요."]
  ask_outings: ["이번 주에 밖에는 몇 번 나가셨어요?", "'두 번'처럼 횟수로 말씀해 주세요."]
  first_score: 오늘 점수는 7점 가운데 {score}점이에요. 낮을수록 좋아요.
  both_scores: 지난번에는 {last_score}점, 오늘은 {score}점이에요. 낮을수록 좋아요.
  alerted: 담당 선생님께 바로 알렸어요. 많이 위급하시면 지금 119에 전화해 주세요.
  call_119: 담당 선생님께 연락이 닿지 않아요. 지금 119에 전화해 주세요.
  stay_with_me: >-
    그런 마음이 드실 만큼 많이 힘드셨군요. 말씀해 주셔서 고맙습니다. 혼자 견디지 않으셔도 돼요.
    자살예방 상담전화 109번은 밤에도 낮에도 전화를 받아요. 약을 많이 드셨거나 다치셨으면 지금 119에 전화해 주세요.
  counsellor_told: 담당 선생님께도 알렸어요. 기다리시는 동안 109번에 전화하셔서 마음을 나눠 주세요.
  call_109: 담당 선생님께는 연락이 닿지 않았어요. 지금 109번에 꼭 전화해 주세요.
  noted: 담당 선생님께 전해 두었어요. 편히 쉬세요.
  not_sent: 지금은 담당 선생님께 전하지 못했어요. 불편하시면 복지관으로 전화해 주세요.
  bye: 말씀 고맙습니다. 다음 주에 또 연락드릴게요.

graph:
  start: hello
  failed: unfinished
  cancelled: cut_short
  abandoned: unfinished
  interrupts:
    - {id: self_harm, to: comfort, danger: [self_harm]}
    - {id: emergency, to: alert, danger: true}
  nodes:
    hello: {type: say, prompt: hello, next: sleep}
    sleep: {type: ask, slot: slept_well, prompt: ask_sleep, next: mood}
    mood: {type: ask, slot: mood, prompt: ask_mood, next: dizzy}
    dizzy: {type: ask, slot: dizzy, prompt: ask_dizzy, next: outings}
    outings: {type: ask, slot: outings, prompt: ask_outings, next: score_sleep}

    score_sleep:
      type: set
      values: {score: 0}
      add: {score: {slot: slept_well, points: {"false": 1}}}
      next: score_mood
    score_mood: {type: set, add: {score: {slot: mood, points: {fair: 1, low: 2}}}, next: score_dizzy}
    score_dizzy: {type: set, add: {score: {slot: dizzy, times: 2}}, next: score_outings}
    score_outings:
      type: set
      add: {score: {slot: outings, points: {"0": 2, "1": 1}}}
      next:
        - {if: "has(last_score)", to: both_scores}
        - {to: first_score}

    first_score:
      type: say
      prompt: first_score
      next:
        - {if: "score >= 4", to: follow_up}
        - {to: done}
    both_scores:
      type: say
      prompt: both_scores
      next:
        - {if: "score >= 4 or (score == 3 and last_score <= 1)", to: follow_up}
        - {to: done}

    follow_up:
      type: call
      tool: notify
      args: {message: 건강 점수를 확인해 주세요}
      with: [name, score, "last_score?", slept_well, mood, dizzy, outings]
      next: noted
      failed: not_sent
    unfinished:
      type: call
      tool: notify
      args: {message: 건강 확인을 마치지 못했습니다}
      with: [name, "slept_well?", "mood?", "dizzy?"]
      next: noted
      failed: not_sent
    cut_short:
      type: call
      tool: notify
      args: {message: 건강 확인을 도중에 그만두셨습니다}
      with: [name, "slept_well?", "mood?", "dizzy?"]
      next: stopped
      failed: stopped
    alert:
      type: call
      tool: notify
      args: {message: 긴급 확인이 필요합니다, urgent: true}
      with: [name, "slept_well?", "mood?", "dizzy?"]
      next: handoff
      failed: unreached
    comfort: {type: say, prompt: stay_with_me, next: crisis_alert}
    crisis_alert:
      type: call
      tool: notify
      args: {message: 자살이나 자해의 위험이 있습니다. 바로 연락해 주세요, urgent: true}
      with: [name, "slept_well?", "mood?", "dizzy?"]
      next: crisis_handoff
      failed: crisis_unreached

    handoff: {type: end, outcome: handoff, prompt: alerted}
    unreached: {type: end, outcome: failed, prompt: call_119}
    crisis_handoff: {type: end, outcome: handoff, prompt: counsellor_told}
    crisis_unreached: {type: end, outcome: failed, prompt: call_109}
    noted: {type: end, outcome: follow_up, prompt: noted}
    not_sent: {type: end, outcome: failed, prompt: not_sent}
    stopped: {type: end, outcome: cancelled, prompt: bye}
    done: {type: end, outcome: completed, prompt: bye}
  rules:
    - {if: "has(score) and score >= 4", visits: follow_up}
