import * as v from 'valibot';

const fields = v.record(v.string(), v.unknown());

/** Reads a stored value part by part, keeps whatever is readable, and remembers where the first damage was. */
export class Salvage {
  /** The name of the field, or an empty text for the value as a whole. */
  damage?: string;
  private current = '';

  /** Gives the fields of an object, noting which of them is being read. */
  fieldsOf(input: unknown): (name: string) => unknown {
    const root = this.object(input);
    return (name) => root[(this.current = name)];
  }

  part<Value, Fallback>(schema: v.GenericSchema<unknown, Value>, input: unknown, fallback: Fallback): Value | Fallback {
    const parsed = v.safeParse(schema, input);
    if (!parsed.success) this.damage ??= this.current;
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

  /** The rows of a text in base 64, without any that is cut short or holds something else. */
  rows(input: unknown, length: number): string {
    const text = this.part(v.string(), input, '');
    if (text.length % length === 0 && !/[^\w-]/.test(text)) return text;
    this.damage ??= this.current;
    return (text.match(new RegExp(`[^]{${length}}`, 'g')) ?? []).filter((row) => !/[^\w-]/.test(row)).join('');
  }
}
