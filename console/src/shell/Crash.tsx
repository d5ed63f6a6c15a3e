import { TriangleAlert } from "lucide-react";
import { useRouteError } from "react-router";
import { useMessages } from "../i18n/language";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { describeError } from "../ui/Problem";
import { messages } from "./messages";

export function Crash() {
  const t = useMessages(messages);
  return (
    <main className="doorway">
      <EmptyState icon={TriangleAlert} title={t.crashed} description={describeError(useRouteError())}>
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </EmptyState>
    </main>
  );
}
