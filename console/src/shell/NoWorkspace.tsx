import { Users } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { usePoll } from "../api/resources";
import { signOut } from "../api/signIn";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { messages } from "./messages";
import { NewWorkspace } from "./NewWorkspace";
import type { Workspace } from "./workspace";

interface Props {
  /** This tab had a workspace, which the user may no longer open. */
  isLost: boolean;
  others: Workspace[];
  mayCreate: boolean;
  reload(): Promise<unknown>;
}

export function NoWorkspace({ isLost, others, mayCreate, reload }: Props) {
  const t = useMessages(messages);
  const [creating, setCreating] = useState(false);
  usePoll(reload, 10_000);
  return (
    <main className="doorway">
      <title>Madi</title>
      <EmptyState icon={Users} {...(isLost ? t.lostWorkspace : t.noWorkspace)}>
        {others.map(({ id, name }) => (
          <Link key={id} className="button" to={`/workspaces/${id}`}>
            {t.open(name)}
          </Link>
        ))}
        {mayCreate && (
          <Button variant="primary" onClick={() => setCreating(true)}>
            {t.newWorkspace}
          </Button>
        )}
        <Button onClick={signOut}>{t.signOut}</Button>
      </EmptyState>
      {creating && <NewWorkspace onCreated={reload} onClose={() => setCreating(false)} />}
    </main>
  );
}
