import { formatDealId } from '../../engine/deal';
import { moveCount, positionOf } from '../../engine/game';
import { scoreOf } from '../../engine/score';
import { counted, duration } from '../../engine/wording';
import type { EndedAttempt } from './attempt';

/** `FreeCell daily 2026-12-25 (#617): won in 91 moves (par 84), 14,109 points, 3:07` */
export function resultLine({ game, deal, daily, ending }: EndedAttempt, par: number | undefined): string {
  const [moves, id] = [moveCount(game, ending.node), formatDealId(deal.id)];
  const title = `${game.rules.title} ${daily ? `daily ${daily} (${id})` : id}`;
  const outcome = `${ending.won ? 'won in' : 'given up after'} ${counted(moves, 'move')}`;
  const parts = [
    par === undefined ? outcome : `${outcome} (par ${par})`,
    counted(scoreOf(positionOf(game, ending.node), moves).total, 'point'),
    duration(ending.milliseconds),
  ];
  return `${title}: ${[...parts, ...(ending.assisted ? ['assisted'] : [])].join(', ')}`;
}
