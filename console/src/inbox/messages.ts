import { defineMessages } from "../i18n/language";

export const messages = defineMessages({
  en: {
    inbox: "Inbox",
    description: "What the agent is waiting for, and what it wants you to know.",
    urgentNotices: "Urgent",
    approvals: "Waiting for your answer",
    notices: "Notices",
    seenNotices: "Seen",
    showSeen: "Show seen notices",
    noSeen: "No notice has been seen yet.",
    markSeen: "Mark as seen",
    seenAt: (time: string) => `Seen ${time}`,
    openSession: "Open the session",
    clear: "Nothing is waiting",
    clearHint: "Approvals and notices show up here as they come.",
  },
  ko: {
    inbox: "수신함",
    description: "에이전트가 보낸 승인 요청과 알림입니다.",
    urgentNotices: "긴급",
    approvals: "응답 대기",
    notices: "알림",
    seenNotices: "확인한 알림",
    showSeen: "확인한 알림 보기",
    noSeen: "아직 확인한 알림이 없습니다.",
    markSeen: "확인",
    seenAt: (time) => `${time} 확인`,
    openSession: "세션 열기",
    clear: "처리할 일이 없습니다",
    clearHint: "승인 요청과 알림이 오면 바로 여기에 표시됩니다.",
  },
});
