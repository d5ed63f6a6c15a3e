// A call's `with`, which is written as a list of slots or as slots by argument name.

import { asText, type Json, objectAt } from "./json";

export type Passed = { argument: string; slot: string; isOptional: boolean };

export function readPassed(written: Json | undefined): Passed[] {
  const entries = Array.isArray(written)
    ? written.map((slot) => [undefined, slot] as const)
    : Object.entries(objectAt(written, []));
  return entries.map(([argument, value]) => {
    const slot = asText(value).replace(/\?$/, "");
    return { argument: argument ?? slot, slot, isOptional: asText(value).endsWith("?") };
  });
}

export function writePassed(passed: Passed[]): Json | undefined {
  if (passed.length === 0) return undefined;
  const written = ({ slot, isOptional }: Passed) => (isOptional ? `${slot}?` : slot);
  if (passed.every(({ argument, slot }) => argument === slot)) return passed.map(written);
  return Object.fromEntries(passed.map((each) => [each.argument, written(each)]));
}
