import { defineMessages } from "../../i18n/language";

export const messages = defineMessages({
  en: {
    name: "Workspace name",
    instructions: "Instructions",
    instructionsHint:
      "The agent reads these before every turn: who it is, how it speaks, what it must not do.",
    instructionsExample: "You are the front desk of a dental clinic. Answer briefly and politely.",
    model: "Model",
    modelHint: "The server's operator offers more models with MADI_MODELS.",
    defaultModel: (name?: string) => `The server's default (${name})`,
    monthlyTokens: "Tokens a month",
    dailyTokens: "Tokens a day for each caller",
    noLimit: "No limit",
  },
  ko: {
    name: "워크스페이스 이름",
    instructions: "지침",
    instructionsHint: "에이전트가 답하기 전에 늘 읽는 글입니다. 역할과 말투, 하면 안 되는 일을 적습니다.",
    instructionsExample: "당신은 치과의 접수 담당자입니다. 짧고 공손하게 답하세요.",
    model: "모델",
    modelHint: "서버 운영자가 MADI_MODELS로 다른 모델을 추가할 수 있습니다.",
    defaultModel: (name) => `서버 기본값 (${name})`,
    monthlyTokens: "월 토큰 한도",
    dailyTokens: "대화 상대별 하루 토큰 한도",
    noLimit: "한도 없음",
  },
});
