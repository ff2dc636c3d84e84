import * as v from 'valibot';

const fields = v.custom<Record<string, unknown>>(
  (input) => typeof input === 'object' && input !== null && !Array.isArray(input),
);
const MOST_NAME_CHARACTERS = 40;

/** What a strict `Salvage` throws. */
export class Damage extends Error {
  constructor(
    readonly part: string,
    readonly isTooLarge = false,
  ) {
    super(`Damaged at "${part}"`);
  }
}

/** Reads a stored value part by part, keeps whatever is readable, and remembers where the first damage was. */
export class Salvage {
  /** Such as `counts.freecell won` or `results[3]`. An empty text stands for the value as a whole. */
  damage?: string;
  private path = '';

  /** A strict one keeps nothing: it throws at the first damage. */
  constructor(private readonly mode: 'strict' | 'lenient' = 'lenient') {}

  /** Returns a function that gives the object's fields. Damage is then put down to the field last asked for. */
  fieldsOf(input: unknown): (name: string) => unknown {
    const root = this.object(input);
    return this.naming((name) => root[name]);
  }

  /** As `fieldsOf`, for fields that come from somewhere other than an object. */
  naming(field: (name: string) => unknown): (name: string) => unknown {
    return (name) => field((this.path = name));
  }

  /** Notes damage in the part that is being read. */
  reject(isTooLarge = false): undefined {
    if (this.mode === 'strict') throw new Damage(this.path, isTooLarge);
    this.damage ??= this.path;
    return undefined;
  }

  part<Value, Fallback>(schema: v.GenericSchema<unknown, Value>, input: unknown, fallback: Fallback): Value | Fallback {
    const parsed = v.safeParse(schema, input, { abortEarly: true });
    if (!parsed.success) this.reject();
    return parsed.success ? parsed.output : fallback;
  }

  /** The readable rows among the first `most`. */
  list<Row>(schema: v.GenericSchema<unknown, Row>, input: unknown, most = Infinity): Row[] {
    if (!Array.isArray(input) || input.length > most) this.reject(Array.isArray(input));
    return (Array.isArray(input) ? input.slice(0, most) : [])
      .map((row, index) => this.within(`[${index}]`, () => this.part(schema, row, undefined)))
      .filter((row) => row !== undefined);
  }

  object(input: unknown): Record<string, unknown> {
    return this.part(fields, input, {});
  }

  /** The entries whose names pass `key`, and whose values `read` can read. */
  map<Value>(
    key: v.GenericSchema<string>,
    input: unknown,
    read: (value: unknown, name: string) => Value | undefined,
  ): Record<string, Value> {
    const entries = Object.entries(this.object(input)).flatMap(([name, stored]) => {
      const value = this.within(`.${name.slice(0, MOST_NAME_CHARACTERS)}`, () =>
        this.part(key, name, undefined) === undefined ? undefined : read(stored, name),
      );
      return value === undefined ? [] : [[name, value] as const];
    });
    return Object.fromEntries(entries);
  }

  /** The rows of a text in base 64, without any that is cut short or holds something else. */
  rows(input: unknown, length: number): string {
    const text = this.part(v.string(), input, '');
    if (text.length % length === 0 && !/[^\w-]/.test(text)) return text;
    this.reject();
    return (text.match(new RegExp(`[^]{${length}}`, 'g')) ?? []).filter((row) => !/[^\w-]/.test(row)).join('');
  }

  private within<Value>(step: string, read: () => Value): Value {
    const { path } = this;
    this.path += step;
    const value = read();
    this.path = path;
    return value;
  }
}
