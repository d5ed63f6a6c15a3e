import { Inbox, MessageSquare, Settings, Workflow } from "lucide-react";
import { Suspense } from "react";
import { NavLink, Outlet, useLocation, useNavigate } from "react-router";
import { useMessages } from "../i18n/language";
import { useWaitingCount } from "../inbox/waiting";
import { Options } from "../ui/Field";
import { Loading } from "../ui/Loaded";
import { AccountMenu } from "./AccountMenu";
import logo from "./logo.svg";
import { messages } from "./messages";
import { useWorkspace } from "./workspace";

const AREAS = [
  ["chat", MessageSquare],
  ["inbox", Inbox],
  ["scenarios", Workflow],
  ["settings", Settings],
] as const;

export function Shell() {
  const t = useMessages(messages);
  const { workspace, workspaces } = useWorkspace();
  const navigate = useNavigate();
  const { count, isStale } = useWaitingCount();
  const area = useLocation().pathname.split("/")[1];
  return (
    <div className="shell">
      <header>
        <img src={logo} alt="Madi" width={26} height={26} />
        <select
          aria-label={t.workspace}
          value={workspace.id}
          onChange={(event) => navigate(`/workspaces/${event.target.value}`)}
        >
          <Options of={Object.fromEntries(workspaces.map(({ id, name }) => [id, name]))} />
        </select>
        <nav aria-label={t.navigation}>
          {AREAS.map(([name, Icon]) => (
            <NavLink key={name} className="nav-link" to={`/${name}`}>
              <Icon />
              {t[name]}
              {name === "inbox" && isStale && (
                <span className="count stale" title={t.notUpdating}>
                  !
                </span>
              )}
              {name === "inbox" && !isStale && count > 0 && <span className="count">{count}</span>}
            </NavLink>
          ))}
        </nav>
        <AccountMenu />
      </header>
      <main>
        <Suspense key={area} fallback={<Loading />}>
          <Outlet />
        </Suspense>
      </main>
    </div>
  );
}
