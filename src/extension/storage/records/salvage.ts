import * as v from 'valibot';

const fields = v.record(v.string(), v.unknown());

/** Reads a stored value part by part, keeps whatever is readable, and remembers whether anything was not. */
export class Salvage {
  isDamaged = false;

  part<Value, Fallback>(schema: v.GenericSchema<unknown, Value>, input: unknown, fallback: Fallback): Value | Fallback {
    const parsed = v.safeParse(schema, input);
    this.isDamaged ||= !parsed.success;
    return parsed.success ? parsed.output : fallback;
  }

  list<Row>(schema: v.GenericSchema<unknown, Row>, input: unknown): Row[] {
    return this.part(v.array(v.unknown()), input, [])
      .map((row) => this.part(schema, row, undefined))
      .filter((row) => row !== undefined);
  }

  object(input: unknown): Record<string, unknown> {
    return this.part(fields, input, {});
  }

  map<Value>(
    key: v.GenericSchema<string>,
    input: unknown,
    read: (value: unknown) => Value | undefined,
  ): Record<string, Value> {
    const entries = Object.entries(this.object(input)).flatMap(([name, stored]) => {
      const value = this.part(key, name, undefined) === undefined ? undefined : read(stored);
      return value === undefined ? [] : [[name, value] as const];
    });
    return Object.fromEntries(entries);
  }
}
