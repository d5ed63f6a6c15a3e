import { defineMessages } from "../../i18n/language";

export const messages = defineMessages({
  en: {
    filter: "Find a route",
    document: "OpenAPI document",
    noMatch: "No route matches.",
    needs: "Needs",
    credential: "any credential",
    parameters: "Parameters",
    body: "Request body",
    responses: "Responses",
    required: "required",
    default: "default",
  },
  ko: {
    filter: "경로 찾기",
    document: "OpenAPI 문서",
    noMatch: "일치하는 경로가 없습니다.",
    needs: "필요한 권한",
    credential: "아무 인증 수단",
    parameters: "매개변수",
    body: "요청 본문",
    responses: "응답",
    required: "필수",
    default: "기본값",
  },
});
