import { Navigate, useParams } from "react-router";
import { useOne, usePages } from "../api/resources";
import { Loading } from "../ui/Loaded";
import { Problem } from "../ui/Problem";
import { UnsavedGuard } from "../ui/UnsavedGuard";
import { type Entry, entryPath, historyPath, type ScenarioRow, scenarioPath, type WithContent } from "./api";
import { Builder } from "./builder/Builder";
import { Talk } from "./chat/Talk";
import { DraftNotice } from "./draft/DraftNotice";
import { useDraft } from "./draft/useDraft";
import { EncoderNotice } from "./EncoderNotice";
import { type Entries, History } from "./history/History";
import { Runs } from "./runs/Runs";
import { pageOf, ScenarioHeader, TABS } from "./ScenarioHeader";

export function ScenarioPage() {
  const { id = "" } = useParams();
  return <ScenarioLoader key={id} id={id} />;
}

function ScenarioLoader({ id }: { id: string }) {
  const row = useOne<WithContent<ScenarioRow>>(scenarioPath(id));
  const entries = usePages<Entry>(historyPath(id));
  const newestId = entries.data?.[0]?.id;
  const newest = useOne<WithContent<Entry>>(newestId ? entryPath(id, newestId) : null, undefined, {
    keepPreviousData: true,
  });
  const reload = () => Promise.all([row.mutate(), entries.mutate()]);

  if (row.data && newest.data)
    return <OpenScenario row={row.data} newest={newest.data} {...{ entries, reload }} />;
  const error = row.error ?? entries.error ?? newest.error;
  return <div className="page">{error ? <Problem error={error} /> : <Loading />}</div>;
}

interface Props {
  row: WithContent<ScenarioRow>;
  newest: WithContent<Entry>;
  entries: Entries;
  reload(): Promise<unknown>;
}

function OpenScenario({ row, newest, entries, reload }: Props) {
  const draft = useDraft(row, newest);
  const { tab: asked = "build" } = useParams();
  const tab = TABS.find((each) => each === asked);
  if (!tab) return <Navigate to={pageOf(row.id, "build")} replace />;
  return (
    <div className="scenario">
      <ScenarioHeader {...{ row, newest, draft, reload }} />
      <DraftNotice draft={draft} />
      <EncoderNotice scenario={draft.scenario} />
      {tab === "build" && <Builder draft={draft} slug={row.slug} />}
      {tab === "history" && <History {...{ row, entries, draft, reload }} />}
      {tab === "talk" && <Talk row={row} />}
      {tab === "runs" && <Runs row={row} />}
      {!draft.isKept && <UnsavedGuard within={`/scenarios/${row.id}`} />}
    </div>
  );
}
