import { defineMessages } from "../../i18n/language";

export const messages = defineMessages({
  en: {
    title: "Vault",
    description: "A value reaches only the commands and headers that name it. Nobody can read it back.",
    add: "Add a secret",
    replace: (name: string) => `Replace the value of ${name}`,
    empty: "No secrets yet.",
    name: "Name",
    value: "Value",
    removal: "Tools that need it will fail until it is given again.",
    users: "Used by",
    usedBy: (tools: string) => `It is used by ${tools}.`,
    taken: (name: string) =>
      `${name} exists already. Choose another name, or tick the box to replace its value.`,
  },
  ko: {
    title: "보관함",
    description: "값은 그 이름을 지정한 명령과 헤더에만 전달됩니다. 저장한 뒤에는 아무도 볼 수 없습니다.",
    add: "시크릿 추가",
    replace: (name) => `${name} 값 바꾸기`,
    empty: "아직 시크릿이 없습니다.",
    name: "이름",
    value: "값",
    removal: "다시 등록할 때까지 이 시크릿이 필요한 도구는 실패합니다.",
    users: "사용하는 도구",
    usedBy: (tools) => `${tools}에서 사용 중입니다.`,
    taken: (name) =>
      `${name} 시크릿이 이미 있습니다. 다른 이름을 쓰거나, 값을 바꾸려면 위 항목을 선택하세요.`,
  },
});
