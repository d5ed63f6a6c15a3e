import "./table.css";
import type { ReactNode } from "react";
import { useMessages } from "../i18n/language";
import { messages } from "./messages";

export interface Column<Row> {
  title: string;
  cell(row: Row): ReactNode;
  numeric?: boolean;
}

interface Props<Row> {
  rows: Row[];
  rowKey(row: Row): string;
  columns: Column<Row>[];
  actions?(row: Row): ReactNode;
  /** Shown instead of a table with no rows. */
  empty?: string;
}

/** On a phone each row becomes a card, with the column titles as its labels. */
export function Table<Row>({ rows, rowKey, columns, actions, empty }: Props<Row>) {
  const t = useMessages(messages);
  if (!rows.length) return empty && <p className="nothing">{empty}</p>;
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {columns.map(({ title, numeric }) => (
              <th key={title} className={numeric ? "numeric" : undefined}>
                {title}
              </th>
            ))}
            {actions && <th aria-label={t.actions} />}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ title, cell, numeric }) => (
                <td key={title} data-title={title} className={numeric ? "numeric" : undefined}>
                  <div>{cell(row)}</div>
                </td>
              ))}
              {actions && <td className="row-actions">{actions(row)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
