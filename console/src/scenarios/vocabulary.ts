// The names and icons of a scenario's parts, wherever they are shown.

import {
  Braces,
  CircleStop,
  CircleX,
  Flag,
  type LucideIcon,
  MessageCircleQuestion,
  MessageSquareText,
  MessagesSquare,
  PhoneOff,
  Play,
  Quote,
  Settings2,
  ShieldCheck,
  Sigma,
  TriangleAlert,
  Wrench,
  Zap,
} from "lucide-react";
import { defineMessages } from "../i18n/language";
import { asText, type Json, textAt } from "./model/json";
import { type Part, pathOf } from "./model/parts";
import { type GraphExit, type NodeType, nodeType, type Scenario } from "./model/scenario";

export const vocabulary = defineMessages({
  en: {
    kinds: {
      node: "Node",
      slot: "Slot",
      prompt: "Prompt",
      interrupt: "Interrupt",
      rule: "Rule",
      settings: "Scenario settings",
    },
    purposes: {
      node: "One step of the conversation.",
      slot: "Holds one value, such as an answer.",
      prompt: "What is said. Several nodes may share one.",
      interrupt: "Leaves any waiting question when the caller says something that cannot wait.",
      rule: "A promise that is proved for every possible conversation. It changes nothing at run time.",
      exit: "Where the conversation goes, whichever node it is at.",
    },
    nodeTypes: { say: "Say", ask: "Ask", set: "Set", call: "Call", talk: "Talk", end: "End" },
    nodePurposes: {
      say: "Speaks, and goes on.",
      ask: "Asks a question, and waits for the answer.",
      set: "Stores values, or adds to a score.",
      call: "Runs one of the workspace's tools.",
      talk: "Lets the agent chat for a few turns.",
      end: "Ends the conversation.",
    },
    slotTypes: {
      text: "Text",
      bool: "Yes or no",
      int: "Whole number",
      number: "Number",
      choice: "Choice",
      date: "Date",
      time: "Time",
      list: "List",
    },
    danger: "Danger",
    anyDanger: "Any danger",
    dangerKinds: {
      medical: "Medical emergency",
      injury: "Fall or injury",
      self_harm: "Suicide or self-harm",
      hazard: "Fire, gas or the like",
      abuse: "Violence or abuse",
    },
    exits: { start: "Start", failed: "On failure", cancelled: "On cancel", abandoned: "On hang-up" },
    /** What new parts are named. */
    stems: {
      slot: "answer",
      prompt: "prompt",
      interrupt: "interrupt",
      option: "option",
      argument: "argument",
    },
    resume: "Resume",
    otherwise: "Otherwise",
    yes: "Yes",
    no: "No",
  },
  ko: {
    kinds: {
      node: "노드",
      slot: "슬롯",
      prompt: "프롬프트",
      interrupt: "인터럽트",
      rule: "규칙",
      settings: "시나리오 설정",
    },
    purposes: {
      node: "대화의 한 단계입니다.",
      slot: "대답 같은 값 하나를 담습니다.",
      prompt: "말할 내용입니다. 여러 노드가 함께 쓸 수 있습니다.",
      interrupt: "미룰 수 없는 말을 들으면, 어느 질문에서든 바로 빠져나갑니다.",
      rule: "가능한 모든 대화에서 지켜지는지 검사하는 약속입니다. 실행에는 영향이 없습니다.",
      exit: "어느 노드에 있든 대화가 향하는 곳입니다.",
    },
    nodeTypes: {
      say: "말하기",
      ask: "묻기",
      set: "값 넣기",
      call: "도구 호출",
      talk: "자유 대화",
      end: "끝내기",
    },
    nodePurposes: {
      say: "말하고 다음으로 넘어갑니다.",
      ask: "질문하고 대답을 기다립니다.",
      set: "값을 저장하거나 점수를 더합니다.",
      call: "워크스페이스의 도구를 실행합니다.",
      talk: "에이전트가 몇 차례 자유롭게 대화합니다.",
      end: "대화를 끝냅니다.",
    },
    slotTypes: {
      text: "텍스트",
      bool: "예/아니요",
      int: "정수",
      number: "숫자",
      choice: "선택지",
      date: "날짜",
      time: "시각",
      list: "목록",
    },
    danger: "위험",
    anyDanger: "모든 위험",
    dangerKinds: {
      medical: "응급 증상",
      injury: "낙상·부상",
      self_harm: "자살·자해",
      hazard: "화재·가스 등 사고",
      abuse: "폭력·학대",
    },
    exits: { start: "시작", failed: "실패하면", cancelled: "취소하면", abandoned: "끊기면" },
    stems: {
      slot: "대답",
      prompt: "프롬프트",
      interrupt: "인터럽트",
      option: "선택지",
      argument: "argument",
    },
    resume: "이어서 하기",
    otherwise: "그 밖에는",
    yes: "예",
    no: "아니요",
  },
});

export type Vocabulary = typeof vocabulary.en;
export type Look = NodeType | GraphExit | Exclude<Part["kind"], "exit">;

export const ICONS: Record<Look, LucideIcon> = {
  say: MessageSquareText,
  ask: MessageCircleQuestion,
  set: Sigma,
  call: Wrench,
  talk: MessagesSquare,
  end: Flag,
  node: CircleStop,
  start: Play,
  failed: TriangleAlert,
  cancelled: CircleX,
  abandoned: PhoneOff,
  interrupt: Zap,
  slot: Braces,
  prompt: Quote,
  rule: ShieldCheck,
  settings: Settings2,
};

export function lookOf(scenario: Scenario, part: Part): Look {
  if (part.kind === "node") return nodeType(scenario, part.name) ?? "node";
  return part.kind === "exit" ? part.name : part.kind;
}

export function titleOf(scenario: Scenario, part: Part, words: Vocabulary): string {
  if (part.kind === "settings") return words.kinds.settings;
  if (part.kind === "exit") return words.exits[part.name];
  if ("name" in part) return part.name;
  return textAt(scenario, [...pathOf(part), "id"]) || `${words.kinds[part.kind]} ${part.index + 1}`;
}

export function describeValue(value: Json | undefined, words: Vocabulary): string {
  if (typeof value === "boolean") return value ? words.yes : words.no;
  if (!Array.isArray(value)) return asText(value);
  return value.map((item) => textAt(item, ["label"]) || asText(item)).join(", ");
}
