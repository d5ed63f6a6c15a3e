import "./reference.css";
import { ExternalLink } from "lucide-react";
import { useState } from "react";
import { addressOf } from "../../api/http";
import { useOne } from "../../api/resources";
import { useMessages } from "../../i18n/language";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { messages } from "./messages";
import { type OpenApi, type Route, routesOf, SchemasContext } from "./openapi";
import { RouteView } from "./RouteView";

const DOCUMENT = "/api/v1/openapi";

export function Reference() {
  const t = useMessages(messages);
  const document = useOne<OpenApi>(DOCUMENT, undefined, { revalidateOnFocus: false });
  const [filter, setFilter] = useState("");
  const words = filter.toLowerCase().split(/\s+/);
  const matches = ({ method, path, summary }: Route) =>
    words.every((word) => `${method} ${path} ${summary}`.toLowerCase().includes(word));
  return (
    <>
      <div className="reference-filter">
        <input
          type="search"
          aria-label={t.filter}
          placeholder={t.filter}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <a className="button" href={addressOf(DOCUMENT)} target="_blank" rel="noreferrer">
          {t.document}
          <ExternalLink />
        </a>
      </div>
      <Loaded resource={document}>
        {(openapi) => (
          <SchemasContext value={openapi.components.schemas}>
            <RoutesByTag routes={routesOf(openapi).filter(matches)} />
          </SchemasContext>
        )}
      </Loaded>
    </>
  );
}

function RoutesByTag({ routes }: { routes: Route[] }) {
  const t = useMessages(messages);
  if (!routes.length) return <p className="nothing">{t.noMatch}</p>;
  return [...Map.groupBy(routes, ({ tags }) => tags?.[0] ?? "")].map(([tag, group]) => (
    <Section key={tag} title={tag.charAt(0).toUpperCase() + tag.slice(1)}>
      <div className="card routes">
        {group.map((route) => (
          <RouteView key={route.method + route.path} route={route} />
        ))}
      </div>
    </Section>
  ));
}
