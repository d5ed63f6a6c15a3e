import { useFormat } from "../../i18n/format";
import { useMessages } from "../../i18n/language";
import { messages } from "./messages";
import { type DailyUsage, sumBy, tokensOf } from "./totals";

export function DailyChart({ days, rows }: { days: string[]; rows: DailyUsage[] }) {
  const t = useMessages(messages);
  const format = useFormat();
  const tokens = new Map(sumBy(rows, "day").map((total) => [total.name, tokensOf(total)]));
  const peak = Math.max(0, ...tokens.values());
  return (
    <figure className="card daily-chart">
      <figcaption>
        <h3>{t.chart}</h3>
        <span className="hint">{t.peak(format.number(peak))}</span>
      </figcaption>
      <div className="bars">
        {days.map((day) => {
          const used = tokens.get(day) ?? 0;
          const label = `${format.day(day)}: ${format.number(used)}`;
          return (
            <div key={day} role="img" aria-label={label} title={label}>
              {used > 0 && <div style={{ height: `${(100 * used) / peak}%` }} />}
            </div>
          );
        })}
      </div>
      <div className="axis hint">
        {[days[0], days.at(-1)].map((day) => day && <span key={day}>{format.day(day)}</span>)}
      </div>
    </figure>
  );
}
