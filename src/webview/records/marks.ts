import { CLOSE_TO_PAR, MARKS, type Mark } from '../../protocol/records';
import { t } from '../../words/t';

export function markName(mark: Mark): string {
  switch (mark) {
    case 'none':
      return t('not played');
    case 'played':
      return t('dealt but not won');
    case 'helped':
      return t('won with help');
    case 'won':
      return t('won');
    case 'close':
      return t('won within {moves} of par', { moves: CLOSE_TO_PAR });
    case 'par':
      return t('won at par');
  }
}

export function markAt(marks: string, index: number): Mark {
  return MARKS[Number(marks[index] ?? 0)]!;
}
