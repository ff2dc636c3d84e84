import { type Pile, isPile } from '../../engine/position';

type Key = Pick<KeyboardEvent, 'key' | 'code'>;

/** The Latin capital or digit that a key stands for, whatever the layout, Shift or Num Lock make of it. */
export function latinKey({ key, code }: Key): string | undefined {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  // A letter of another script stands on the key of a Latin one. Greek has its question mark on Q.
  return digit ?? (/^\p{L}$/u.test(key) || code === 'KeyQ' ? /^Key(.)$/.exec(code)?.[1] : undefined);
}

/** The pile that a key names in some game. Published solutions write H for the foundations. */
export function pileForKey(event: Key): Pile | undefined {
  const name = latinKey(event)?.replace('H', 'F') ?? '';
  return isPile(name) ? name : undefined;
}
