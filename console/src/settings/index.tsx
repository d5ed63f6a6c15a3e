import "./settings.css";
import {
  BookOpen,
  Bot,
  ChartColumn,
  Code,
  FileCode,
  KeyRound,
  ScrollText,
  Users,
  Wrench,
} from "lucide-react";
import { Navigate, NavLink, useParams } from "react-router";
import { useMessages } from "../i18n/language";
import { useWorkspace } from "../shell/workspace";
import { Page } from "../ui/Page";
import { Agent } from "./agent/Agent";
import { Audit } from "./audit/Audit";
import { Developers } from "./developers/Developers";
import { Knowledge } from "./knowledge/Knowledge";
import { Members } from "./members/Members";
import { messages } from "./messages";
import { Reference } from "./reference/Reference";
import { Secrets } from "./secrets/Secrets";
import { Tools } from "./tools/Tools";
import { Usage } from "./usage/Usage";

const SECTIONS = [
  { name: "agent", Icon: Bot, Content: Agent, forOwners: true },
  { name: "tools", Icon: Wrench, Content: Tools, forOwners: true },
  { name: "knowledge", Icon: BookOpen, Content: Knowledge, forOwners: false },
  { name: "secrets", Icon: KeyRound, Content: Secrets, forOwners: true },
  { name: "members", Icon: Users, Content: Members, forOwners: true },
  { name: "usage", Icon: ChartColumn, Content: Usage, forOwners: false },
  { name: "audit", Icon: ScrollText, Content: Audit, forOwners: true },
  { name: "developers", Icon: Code, Content: Developers, forOwners: true },
  { name: "reference", Icon: FileCode, Content: Reference, forOwners: false },
] as const;

export default function Settings() {
  const t = useMessages(messages);
  const { isOwner } = useWorkspace();
  const { section } = useParams();
  const sections = SECTIONS.filter(({ forOwners }) => isOwner || !forOwners);
  const shown = sections.find(({ name }) => name === section);
  if (!shown) return <Navigate to={`/settings/${sections[0]?.name}`} replace />;
  return (
    <div className="settings">
      <nav aria-label={t.settings}>
        {sections.map(({ name, Icon }) => (
          <NavLink key={name} to={`/settings/${name}`} className="nav-link">
            <Icon />
            {t[name]}
          </NavLink>
        ))}
      </nav>
      <Page key={shown.name} title={t[shown.name]}>
        <shown.Content />
      </Page>
    </div>
  );
}
