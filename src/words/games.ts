// Games and deals by name, and why a name is refused.
import type { DealIdFault } from '../engine/deal';
import { COLUMN_RANGE, CELL_RANGE, GAMES, GAME_NAMES, type Rules, type RulesFault, familyOf } from '../engine/rules';
import { LAST_DEAL_NUMBER } from '../engine/shuffle';
import type { Difficulty } from '../protocol';
import { t } from './t';

/** `FreeCell with 2 free cells` */
export function gameTitle(rules: Rules): string {
  const standard = GAMES[familyOf(rules)];
  const game = standard.title;
  const { columns, cells } = rules;
  if (cells === standard.cells)
    return columns === standard.columns ? game : t('{game} with {columns} columns', { game, columns });
  if (columns === standard.columns)
    return t('{game} with {cells, plural, =0 {no free cells} one {# free cell} other {# free cells}}', { game, cells });
  return t(
    '{game} with {columns} columns and {cells, plural, =0 {no free cells} one {# free cell} other {# free cells}}',
    {
      game,
      columns,
      cells,
    },
  );
}

export function describeRules({ building, emptyColumn }: Rules): string {
  if (emptyColumn === 'any')
    return building === 'suit' ? t('Columns build down in one suit.') : t('Columns build down in alternating colours.');
  return building === 'suit'
    ? t('Columns build down in one suit, and only kings start them.')
    : t('Columns build down in alternating colours, and only kings start them.');
}

export function difficultyName(band: Difficulty['band']): string {
  return t('{band, select, easy {Easy} medium {Medium} other {Hard}}', { band });
}

export function explainRulesFault(fault: RulesFault): string {
  switch (fault) {
    case 'unknown-game':
      return t('A game is one of {names}, or a size such as freecell-8x2.', { names: GAME_NAMES.join(', ') });
    case 'fixed-size':
      return t("Only FreeCell and Baker's Game come in other sizes.");
    case 'column-range':
      return t('A game has {min} to {max} columns.', COLUMN_RANGE);
    case 'cell-range':
      return t('A game has {min} to {max} free cells.', CELL_RANGE);
  }
}

export function explainDealIdFault(fault: DealIdFault): string {
  return fault === 'deal-range'
    ? t('Deal numbers run from 1 to {last, number}.', { last: LAST_DEAL_NUMBER })
    : t('A deal is a whole number such as 617, or an id such as R1Z4K9QD.');
}
