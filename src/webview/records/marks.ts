import { CLOSE_TO_PAR, MARKS } from '../../protocol/records';

export type Mark = (typeof MARKS)[number];

export const MARK_WORDS: Readonly<Record<Mark, string>> = {
  none: 'not played',
  played: 'dealt but not won',
  won: 'won',
  close: `won within ${CLOSE_TO_PAR} of par`,
  par: 'won at par',
};

export function markAt(marks: string | undefined, index: number): Mark {
  return MARKS[Number(marks?.[index] ?? 0)]!;
}

export function isWonMark(mark: Mark): boolean {
  return mark !== 'none' && mark !== 'played';
}
