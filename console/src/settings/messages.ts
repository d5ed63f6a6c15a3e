import { defineMessages } from "../i18n/language";

export const messages = defineMessages({
  en: {
    settings: "Settings",
    agent: "Agent",
    tools: "Tools",
    knowledge: "Knowledge",
    secrets: "Secrets",
    members: "Members",
    usage: "Usage",
    audit: "Audit log",
    developers: "Developer tools",
    reference: "API reference",
  },
  ko: {
    settings: "설정",
    agent: "에이전트",
    tools: "도구",
    knowledge: "지식",
    secrets: "시크릿",
    members: "멤버",
    usage: "사용량",
    audit: "감사 로그",
    developers: "개발자 도구",
    reference: "API 레퍼런스",
  },
});
