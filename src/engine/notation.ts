import { isPile } from './position';
import type { Move } from './move';

/** `1A`, `6F` */
export function formatMove({ from, to }: Move): string {
  return from + to;
}

/** The inverse of `formatMove`. */
export function parseMove(text: string): Move | undefined {
  const from = text.slice(0, 1);
  const to = text.slice(1);
  return isPile(from) && isPile(to) ? { from, to } : undefined;
}
