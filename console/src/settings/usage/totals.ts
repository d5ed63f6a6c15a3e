export interface Total {
  turns: number;
  input_tokens: number;
  output_tokens: number;
  cost_usd: number | null;
}

export interface DailyUsage extends Total {
  day: string;
  model: string;
  caller_id: string | null;
}

const DAY_MS = 86_400_000;

/** Oldest first, ending today. */
export function lastDays(count: number): string[] {
  return Array.from({ length: count }, (_, index) =>
    new Date(Date.now() - (count - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
}

export function tokensOf(total: Total): number {
  return total.input_tokens + total.output_tokens;
}

export function sum(rows: Total[]): Total {
  const of = (field: keyof Total) => rows.reduce((total, row) => total + (row[field] ?? 0), 0);
  return {
    turns: of("turns"),
    input_tokens: of("input_tokens"),
    output_tokens: of("output_tokens"),
    cost_usd: rows.some((row) => row.cost_usd !== null) ? of("cost_usd") : null,
  };
}

/** The most tokens first. */
export function sumBy(
  rows: DailyUsage[],
  field: "day" | "model" | "caller_id",
): (Total & { name: string })[] {
  return [...Map.groupBy(rows, (row) => row[field] ?? "")]
    .map(([name, group]) => ({ name, ...sum(group) }))
    .sort((a, b) => tokensOf(b) - tokensOf(a));
}
