import { KeyRound, LogOut, Plus, UserRound } from "lucide-react";
import { useId, useState } from "react";
import { useApi } from "../api/resources";
import { signOut } from "../api/signIn";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import type { Entries } from "../ui/Form";
import { FormDialog } from "../ui/FormDialog";
import { toast } from "../ui/Toast";
import { messages } from "./messages";
import { NewWorkspace } from "./NewWorkspace";
import { Preferences } from "./Preferences";
import { useWorkspace } from "./workspace";

export function AccountMenu() {
  const t = useMessages(messages);
  const { user, isAdmin, reloadWorkspaces } = useWorkspace();
  const [dialog, setDialog] = useState<"password" | "workspace">();
  const id = useId();
  const close = () => setDialog(undefined);
  return (
    <>
      <button type="button" className="avatar" popoverTarget={id} aria-label={t.account}>
        <UserRound />
      </button>
      <div id={id} popover="auto" className="account-menu">
        <div className="stack">
          <strong className="truncated">{user.email}</strong>
          <Preferences />
        </div>
        {isAdmin && (
          <Button variant="quiet" icon={Plus} onClick={() => setDialog("workspace")}>
            {t.newWorkspace}
          </Button>
        )}
        <Button variant="quiet" icon={KeyRound} onClick={() => setDialog("password")}>
          {t.changePassword}
        </Button>
        <Button variant="quiet" icon={LogOut} onClick={signOut}>
          {t.signOut}
        </Button>
      </div>
      {dialog === "password" && <ChangePassword onClose={close} />}
      {dialog === "workspace" && <NewWorkspace onCreated={reloadWorkspaces} onClose={close} />}
    </>
  );
}

function ChangePassword({ onClose }: { onClose(): void }) {
  const t = useMessages(messages);
  const api = useApi();

  async function change(entries: Entries) {
    await api.post("/v1/auth/password", Object.fromEntries(entries));
    toast(t.passwordChanged);
  }

  return (
    <FormDialog title={t.changePassword} onSubmit={change} onClose={onClose}>
      <TextField
        label={t.currentPassword}
        name="currentPassword"
        type="password"
        autoComplete="current-password"
        required
      />
      <TextField
        label={t.newPassword}
        name="newPassword"
        type="password"
        autoComplete="new-password"
        required
      />
    </FormDialog>
  );
}
