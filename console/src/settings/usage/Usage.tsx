import "./usage.css";
import { useState } from "react";
import { useAll } from "../../api/resources";
import { useFormat } from "../../i18n/format";
import { useMessages } from "../../i18n/language";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { Segments } from "../../ui/Segments";
import { type Column, Table } from "../../ui/Table";
import { DailyChart } from "./DailyChart";
import { messages } from "./messages";
import { type DailyUsage, lastDays, sum, sumBy, type Total } from "./totals";

const MAX_CALLERS = 20;

export function Usage() {
  const t = useMessages(messages);
  const format = useFormat();
  const [period, setPeriod] = useState<keyof typeof t.periods>("30");
  const days = lastDays(Number(period));
  const usage = useAll<DailyUsage>("usage", { from: days[0] }, { keepPreviousData: true });
  const callers = sumBy(usage.data ?? [], "caller_id");

  const figures: Column<Total>[] = [
    { title: t.turns, cell: (total) => format.number(total.turns) },
    { title: t.input, cell: (total) => format.number(total.input_tokens) },
    { title: t.output, cell: (total) => format.number(total.output_tokens) },
    { title: t.cost, cell: ({ cost_usd }) => (cost_usd === null ? "–" : format.dollars(cost_usd)) },
  ];
  const breakdown = (title: string, rows: ReturnType<typeof sumBy>) => (
    <Table<Total & { name: string }>
      rows={rows}
      rowKey={({ name }) => name}
      columns={[
        { title, cell: ({ name }) => name || <span className="muted">{t.anonymous}</span> },
        ...figures.map((figure) => ({ ...figure, numeric: true })),
      ]}
    />
  );

  return (
    <>
      <Section
        title={t.title}
        description={t.description}
        actions={<Segments label={t.period} options={t.periods} value={period} onChange={setPeriod} />}
      >
        <Loaded resource={usage}>
          {(rows) => (
            <>
              <dl className="figures">
                {figures.map(({ title, cell }) => (
                  <div key={title} className="card">
                    <dt className="hint">{title}</dt>
                    <dd>{cell(sum(rows))}</dd>
                  </div>
                ))}
              </dl>
              {rows.length ? <DailyChart days={days} rows={rows} /> : <p className="nothing">{t.empty}</p>}
            </>
          )}
        </Loaded>
      </Section>
      {!!usage.data?.length && (
        <>
          <Section title={t.byModel}>{breakdown(t.model, sumBy(usage.data, "model"))}</Section>
          <Section title={t.byCaller} description={callers.length > MAX_CALLERS && t.busiest(MAX_CALLERS)}>
            {breakdown(t.caller, callers.slice(0, MAX_CALLERS))}
          </Section>
        </>
      )}
    </>
  );
}
