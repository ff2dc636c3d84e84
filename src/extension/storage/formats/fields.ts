// What the stored formats have in common.
import * as v from 'valibot';
import { type DealId, parseDealId } from '../../../engine/deal';
import { parseRules } from '../../../engine/rules';

export const VERSION = 4;
export const LAST_TIME = Date.UTC(9999, 0);

export interface Parsed<Value> {
  readonly value: Value;
  readonly state: 'whole' | 'damaged' | 'newer';
}

export function versionOf(stored: unknown): number {
  const version = (stored as { version?: unknown } | null | undefined)?.version;
  return typeof version === 'number' ? version : 0;
}

/** Undefined for a file that is missing or cut short. */
export function parseJson(text: string | undefined): unknown {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return parsed.success ? parsed.output : undefined;
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));
export const date = v.pipe(v.string(), v.isoDate());
export const word = v.pipe(
  v.string(),
  v.regex(/^\w[\w-]{0,63}$/),
  v.check((text) => !(text in {})),
);
export const positionCode = v.pipe(v.string(), v.regex(/^[A-Za-z.]{5,70}$/));

export const gameName = v.pipe(
  v.string(),
  v.check((name) => {
    const rules = parseRules(name);
    return rules.ok && rules.value.name === name;
  }),
);

/** `#617`, kept as text. */
export const dealText = v.pipe(
  v.string(),
  v.regex(/^#?\w+$/),
  v.check((text) => parseDealId(text).ok),
);

export const dealId = v.pipe(
  dealText,
  v.transform((text) => (parseDealId(text) as { value: DealId }).value),
);
