import { use } from "react";
import { useMessages } from "../../i18n/language";
import { Badge, type Tone } from "../../ui/Badge";
import { Fold } from "../../ui/Fold";
import { Members, Prose } from "./Members";
import { messages } from "./messages";
import { membersOf, type Payload, type Route, SchemasContext } from "./openapi";

const TONES: Record<string, Tone> = { GET: "info", POST: "accent", DELETE: "danger" };

export function RouteView({ route }: { route: Route }) {
  const t = useMessages(messages);
  const needs = route.security?.flatMap((scheme) => Object.values(scheme).flat());
  const parameters = route.parameters?.map(({ name, in: place, required, description, schema }) => ({
    name: `${name} (${place})`,
    required,
    schema: { description, ...schema },
  }));
  return (
    <Fold
      summary={
        <>
          <Badge tone={TONES[route.method] ?? "warning"}>{route.method}</Badge>
          <code>{route.path.split(/(?=\/)/).flatMap((part, index) => [part, <wbr key={index} />])}</code>
          <span className="hint">{route.summary}</span>
        </>
      }
    >
      <Prose text={route.description} />
      {needs && <p className="hint">{`${t.needs}: ${needs.join(", ") || t.credential}`}</p>}
      {parameters && (
        <>
          <h3>{t.parameters}</h3>
          <Members members={parameters} />
        </>
      )}
      {route.requestBody && (
        <>
          <h3>{t.body}</h3>
          <Content {...route.requestBody} />
        </>
      )}
      <h3>{t.responses}</h3>
      {Object.entries(route.responses).map(([status, response]) => (
        <Fold
          key={status}
          summary={
            <>
              <Badge tone={status < "400" ? "accent" : "neutral"}>{status}</Badge>
              <Prose text={response.description} />
            </>
          }
        >
          <Content {...response} />
        </Fold>
      ))}
    </Fold>
  );
}

function Content({ content = {} }: Payload) {
  const schemas = use(SchemasContext);
  return Object.entries(content).map(([type, { schema = {} }]) => (
    <div key={type}>
      <p className="mono muted">{type}</p>
      <Members members={membersOf(schema, schemas)} />
    </div>
  ));
}
