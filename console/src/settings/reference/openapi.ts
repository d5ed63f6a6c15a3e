/** As much of OpenAPI as the reference shows. */
import { createContext } from "react";

export interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string;
  format?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Payload {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  summary: string;
  description?: string;
  tags?: string[];
  security?: Record<string, string[]>[];
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

export interface Route extends Operation {
  method: string;
  path: string;
}

export type Schemas = Record<string, Schema>;

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Schemas };
}

export interface Member {
  name: string;
  schema: Schema;
  required?: boolean;
}

export const SchemasContext = createContext<Schemas>({});

export function routesOf({ paths }: OpenApi): Route[] {
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  );
}

export function resolve({ $ref, ...own }: Schema, schemas: Schemas): Schema {
  return $ref ? { ...schemas[$ref.replace(/.*\//, "")], ...own } : own;
}

export function typeOf(unresolved: Schema, schemas: Schemas): string {
  const schema = resolve(unresolved, schemas);
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.anyOf) return schema.anyOf.map((each) => typeOf(each, schemas)).join(" | ");
  if (schema.items) return `array<${typeOf(schema.items, schemas)}>`;
  return schema.format ?? schema.type ?? "any";
}

/** What a value can be unfolded into: its fields, those of its items, or its variants. */
export function membersOf(unresolved: Schema, schemas: Schemas): Member[] {
  const { items, anyOf, oneOf, properties = {}, required = [] } = resolve(unresolved, schemas);
  if (items) return membersOf(items, schemas);
  if (anyOf) return anyOf.flatMap((each) => membersOf(each, schemas));
  if (oneOf) return oneOf.map((schema) => ({ name: resolve(schema, schemas).title ?? "", schema }));
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema,
    required: required.includes(name),
  }));
}
