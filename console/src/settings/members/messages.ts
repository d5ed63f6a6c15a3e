import { defineMessages } from "../../i18n/language";

export const messages = defineMessages({
  en: {
    title: "People",
    description: "Members chat, approve and edit scenarios. Owners also publish and change settings.",
    add: "Add a member",
    email: "Email",
    emailHint: "Of someone who has an account on this server.",
    password: "First password",
    passwordHint: "Only for someone with no account yet: this creates one.",
    role: "Role",
    roles: { MEMBER: "Member", OWNER: "Owner" },
    status: "Status",
    statuses: { ACTIVE: "Active", SUSPENDED: "Suspended" },
    you: "You",
    remove: "Remove",
    removal: "They lose this workspace at once. Their account stays.",
    changes: {
      OWNER: {
        verb: "Make an owner",
        consequence: "An owner can publish, and change settings, keys and members.",
      },
      MEMBER: {
        verb: "Make a member",
        consequence: "A member cannot publish, or change settings, keys or members.",
      },
      ACTIVE: { verb: "Reinstate", consequence: "This gives back access to the workspace." },
      SUSPENDED: { verb: "Suspend", consequence: "This ends access to the workspace at once." },
    },
    yourself: "This is your own account. Only another owner can undo it.",
  },
  ko: {
    title: "구성원",
    description: "멤버는 채팅과 승인, 시나리오 편집을 합니다. 소유자는 게시와 설정 변경도 할 수 있습니다.",
    add: "멤버 추가",
    email: "이메일",
    emailHint: "이 서버에 계정이 있는 사람의 이메일입니다.",
    password: "첫 비밀번호",
    passwordHint: "계정이 없는 사람일 때만 입력하세요. 계정을 새로 만듭니다.",
    role: "역할",
    roles: { MEMBER: "멤버", OWNER: "소유자" },
    status: "상태",
    statuses: { ACTIVE: "활성", SUSPENDED: "정지" },
    you: "나",
    remove: "내보내기",
    removal: "이 워크스페이스를 바로 쓸 수 없게 됩니다. 계정은 그대로 남습니다.",
    changes: {
      OWNER: {
        verb: "소유자로 변경",
        consequence: "소유자는 게시를 하고 설정과 키, 멤버를 바꿀 수 있습니다.",
      },
      MEMBER: {
        verb: "멤버로 변경",
        consequence: "멤버는 게시를 하거나 설정과 키, 멤버를 바꿀 수 없습니다.",
      },
      ACTIVE: { verb: "정지 해제", consequence: "이 워크스페이스를 다시 쓸 수 있게 됩니다." },
      SUSPENDED: { verb: "정지", consequence: "이 워크스페이스를 바로 쓸 수 없게 됩니다." },
    },
    yourself: "내 계정입니다. 다른 소유자만 되돌릴 수 있습니다.",
  },
});
