import { use } from "react";
import { Markdown } from "../../conversation/Markdown";
import { useMessages } from "../../i18n/language";
import { Fold } from "../../ui/Fold";
import { messages } from "./messages";
import { type Member, membersOf, resolve, SchemasContext, typeOf } from "./openapi";

/** A docstring's lines end where its source file's do. */
export function Prose({ text }: { text?: string }) {
  return text && <Markdown text={text.replace(/(?<!\n)\n(?!\n)/g, " ")} />;
}

export function Members({ members }: { members: Member[] }) {
  return (
    <ul className="schema-members">
      {members.map((member) => (
        <li key={member.name}>
          <MemberView {...member} />
        </li>
      ))}
    </ul>
  );
}

function MemberView({ name, schema, required }: Member) {
  const t = useMessages(messages);
  const schemas = use(SchemasContext);
  const { description, default: fallback } = resolve(schema, schemas);
  const members = membersOf(schema, schemas);
  const signature = (
    <div>
      <div className="signature">
        <code>{name}</code>
        <span className="mono muted">{typeOf(schema, schemas)}</span>
        {required && <span className="required">{t.required}</span>}
        {fallback != null && <span className="hint">{`${t.default} ${JSON.stringify(fallback)}`}</span>}
      </div>
      <Prose text={description} />
    </div>
  );
  if (!members.length) return signature;
  return (
    <Fold summary={signature}>
      <Members members={members} />
    </Fold>
  );
}
