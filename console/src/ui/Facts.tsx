/** Names and values, such as the fields of a notice. */
export function Facts({ of }: { of: Record<string, unknown> }) {
  const facts = Object.entries(of);
  if (!facts.length) return null;
  return (
    <dl className="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{[value].flat().map(inWords).join(", ")}</dd>
        </div>
      ))}
    </dl>
  );
}

function inWords(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
