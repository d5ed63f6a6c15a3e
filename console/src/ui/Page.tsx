import type { ReactNode } from "react";

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A scrolling column with a heading. */
export function Page({ title, description, actions, children }: Props) {
  return (
    <div className="page">
      <title>{`${title} · Madi`}</title>
      <Heading {...{ description, actions }}>
        <h1>{title}</h1>
      </Heading>
      {children}
    </div>
  );
}

export function Section({ title, description, actions, children }: Props) {
  return (
    <section className="stack" aria-label={title}>
      <Heading {...{ description, actions }}>
        <h2>{title}</h2>
      </Heading>
      {children}
    </section>
  );
}

function Heading({ description, actions, children }: Omit<Props, "title">) {
  return (
    <div className="heading">
      <div>
        {children}
        {description && <p>{description}</p>}
      </div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
