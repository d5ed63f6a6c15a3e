import { usePages } from "../../api/resources";
import { messages as conversationMessages } from "../../conversation/messages";
import { useFormat } from "../../i18n/format";
import { useMessages } from "../../i18n/language";
import { Facts } from "../../ui/Facts";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { Table } from "../../ui/Table";
import { useKeys } from "../developers/useKeys";
import { messages as memberMessages } from "../members/messages";
import { useMembers } from "../members/useMembers";
import { useWorkspacePath } from "../useSettings";
import { messages } from "./messages";

type Words = Record<string, string>;

interface Entry {
  id: string;
  actor: string;
  action: string;
  details: Record<string, unknown>;
  createdAt: string;
}

export function Audit() {
  const t = useMessages(messages);
  const format = useFormat();
  const entries = usePages<Entry>(useWorkspacePath("/audit"), { size: 50 });
  const { data: members = [] } = useMembers();
  const { data: keys = [] } = useKeys();
  const actors = new Map<string, string>([
    ["operator", t.operator],
    ...members.map(({ userId, email }) => [`user:${userId}`, email] as const),
    ...keys.map(({ id, name }) => [`key:${id}`, t.key(name)] as const),
  ]);
  return (
    <Section title={t.title} description={t.description}>
      <Loaded resource={entries}>
        {(rows) => (
          <Table
            // An entry made between two pages pushes one of the first onto the second.
            rows={[...new Map(rows.map((row) => [row.id, row])).values()]}
            rowKey={({ id }) => id}
            empty={t.empty}
            columns={[
              { title: t.what, cell: (entry) => <Deed {...entry} /> },
              { title: t.who, cell: ({ actor }) => actors.get(actor) ?? actor },
              { title: t.when, cell: ({ createdAt }) => format.time(createdAt), numeric: true },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

/** Ids mean little to a reader, so they are left to the tooltip. */
function Deed({ action, details }: Entry) {
  const t: Record<"actions" | "details", Words> = useMessages(messages);
  const { roles, statuses } = useMessages(memberMessages);
  const { outcomes } = useMessages(conversationMessages);
  const values: Record<string, Words> = { role: roles, status: statuses, outcome: outcomes };
  const readable = Object.entries(details)
    .filter(([name]) => !/(Id|_id)$/.test(name))
    .map(([name, value]) => [t.details[name] ?? name, values[name]?.[String(value)] ?? value]);
  return (
    <div title={JSON.stringify(details, null, 2)}>
      {t.actions[action] ?? action}
      <Facts of={Object.fromEntries(readable)} />
    </div>
  );
}
