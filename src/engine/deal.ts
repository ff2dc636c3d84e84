import { type Position, dealAcross } from './position';
import { encodePosition } from './positionCode';
import { type Result, fail, ok } from './result';
import type { Rules } from './rules';
import { LAST_DEAL_NUMBER, hashText, numberedDeck, riffledDeck } from './shuffle';

/** A deal's id. A numbered or riffled one fixes the cards; a board's is a hash, so its cards must be kept. */
export interface DealId {
  readonly kind: 'numbered' | 'riffled' | 'board';
  readonly value: number;
}

export interface Deal {
  readonly id: DealId;
  readonly start: Position;
}

/** Crockford's base 32, which leaves out the letters that read as digits. */
const ID_DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const ID_LENGTH = 7;

export function numberedDeal(rules: Rules, number: number): Deal {
  return { id: { kind: 'numbered', value: number }, start: dealAcross(rules, numberedDeck(number)) };
}

export function riffledDeal(rules: Rules, seed: number): Deal {
  return { id: { kind: 'riffled', value: seed }, start: dealAcross(rules, riffledDeck(seed)) };
}

export function boardDeal(start: Position): Deal {
  return { id: { kind: 'board', value: hashText(encodePosition(start)) }, start };
}

/** The deal that an id fixes; none for an imported board. */
export function dealOf(rules: Rules, { kind, value }: DealId): Deal | undefined {
  if (kind === 'board') return undefined;
  return kind === 'numbered' ? numberedDeal(rules, value) : riffledDeal(rules, value);
}

/** `#617`, `R1Z4K9QD` for a riffled deal, `B0F3XW2M` for an imported board. */
export function formatDealId({ kind, value }: DealId): string {
  if (kind === 'numbered') return `#${value}`;
  const digits = [...value.toString(32).padStart(ID_LENGTH, '0')].map((digit) => ID_DIGITS[parseInt(digit, 32)]);
  return (kind === 'riffled' ? 'R' : 'B') + digits.join('');
}

export type DealIdFault = 'deal-range' | 'deal-syntax';

/** Reads an id as people type it: `617`, `Game #617`, `11,982`, `６１７`, `r1z4k9qd`. */
export function parseDealId(text: string): Result<DealId, DealIdFault> {
  const bare = text
    .normalize('NFKC')
    .trim()
    .toUpperCase()
    .replace(/^(?:(?:GAME|DEAL)\s*(?:NUMBER|NO\.?)?)?[\s:#]*/, '');
  if (/^(?:\d+|\d{1,3}(?:[,.'_\s]\d{3})+)$/.test(bare)) {
    const value = Number(bare.replace(/\D/g, ''));
    const inRange = value >= 1 && value <= LAST_DEAL_NUMBER;
    return inRange ? ok({ kind: 'numbered', value }) : fail('deal-range');
  }
  const [, prefix, code] = /^([RB])-?([0-3OIL][0-9A-TV-Z]{6})$/.exec(bare) ?? [];
  if (!code) return fail('deal-syntax');
  const digits = [...code.replace(/O/g, '0').replace(/[IL]/g, '1')];
  const value = digits.reduce((sum, digit) => sum * 32 + ID_DIGITS.indexOf(digit), 0);
  return ok({ kind: prefix === 'R' ? 'riffled' : 'board', value });
}
