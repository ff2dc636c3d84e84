// The difference between two JSON values. A mode's panel and bookmark can be as large as its game, so after the first
// time the host posts only what has changed in them.

export type Patch =
  /** A new value. JSON drops `undefined`, so `{}` removes a field. */
  | { readonly value?: unknown }
  /** A text that begins as the old one did. */
  | { readonly keep: number; readonly append: string }
  /** The fields of an object that have changed, or the items of an array with its new length. */
  | { readonly fields: Readonly<Record<string, Patch>>; readonly length?: number };

/** By the name of a part of the view. */
export type Patches = Readonly<Record<string, Patch>>;

/** A shorter text is sent whole. */
const LONG_TEXT = 500;

type Fields = Record<string, unknown>;

/** Nothing if the two are equal. What they share by reference is not looked into. */
export function patchBetween(old: unknown, value: unknown): Patch | undefined {
  if (old === value) return undefined;
  if (typeof old === 'string' && typeof value === 'string' && value.length > LONG_TEXT) {
    let keep = 0;
    while (keep < value.length && old[keep] === value[keep]) keep++;
    return { keep, append: value.slice(keep) };
  }
  if (!hasFields(old) || !hasFields(value) || Array.isArray(old) !== Array.isArray(value)) return { value };
  const fields: Record<string, Patch> = {};
  for (const key of Array.isArray(value) ? value.keys() : Object.keys({ ...old, ...value })) {
    const patch = patchBetween(old[key], value[key]);
    if (patch) fields[key] = patch;
  }
  const length = Array.isArray(value) && value.length !== old.length ? value.length : undefined;
  return Object.keys(fields).length > 0 || length !== undefined ? { fields, length } : undefined;
}

/** Whatever the patch leaves alone keeps its identity. */
export function applyPatch(old: unknown, patch: Patch): unknown {
  if ('keep' in patch) return (old as string).slice(0, patch.keep) + patch.append;
  if (!('fields' in patch)) return patch.value;
  const value = (Array.isArray(old) ? old.slice(0, patch.length) : { ...(old as Fields) }) as Fields;
  for (const [key, change] of Object.entries(patch.fields)) value[key] = applyPatch(value[key], change);
  return value;
}

/** The patched parts, whole. A page that has just loaded has nothing to patch, and soon gets every part anew. */
export function patchedParts<View extends object>(view: Partial<View>, patches: Patches = {}): Partial<View> {
  const old: Fields = view;
  const known = Object.entries(patches).filter(([name]) => old[name]);
  return Object.fromEntries(known.map(([name, patch]) => [name, applyPatch(old[name], patch)])) as Partial<View>;
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}
