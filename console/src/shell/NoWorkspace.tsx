import { Users } from "lucide-react";
import { useState } from "react";
import { signOut } from "../api/signIn";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { messages } from "./messages";
import { NewWorkspace } from "./NewWorkspace";

export function NoWorkspace({ mayCreate, onCreated }: { mayCreate: boolean; onCreated(): Promise<unknown> }) {
  const t = useMessages(messages);
  const [creating, setCreating] = useState(false);
  return (
    <main className="doorway">
      <EmptyState icon={Users} title={t.noWorkspace} description={t.noWorkspaceHint}>
        {mayCreate && (
          <Button variant="primary" onClick={() => setCreating(true)}>
            {t.newWorkspace}
          </Button>
        )}
        <Button onClick={signOut}>{t.signOut}</Button>
      </EmptyState>
      {creating && <NewWorkspace onCreated={onCreated} onClose={() => setCreating(false)} />}
    </main>
  );
}
