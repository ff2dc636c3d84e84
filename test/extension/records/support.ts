import { play } from '../../../src/engine/game';
import { GAMES } from '../../../src/engine/rules';
import type { EndedAttempt } from '../../../src/extension/model/attempt';
import { type Records, recordsView, withResult } from '../../../src/extension/model/records';
import { moves, valueOf } from '../../engine/support';
import { numbered, winningKeys } from '../world';

export const NOON = Date.UTC(2026, 11, 25, 12);
export const TODAY = '2026-12-25';
export const momentAt = (at: number) => ({ at, date: new Date(at).toISOString().slice(0, 10) });

const played = (keys: string) =>
  moves(keys).reduce((game, move) => valueOf(play(game, { ...move, count: 1 }, [])), numbered(2).game);
const lastCard = winningKeys(2, 0, -1);
/** Deal 2 won in 75, 76 and 90 moves, and given up with 100 points or less. */
const GAMES_OF = {
  perfect: played(winningKeys(2)),
  close: played(`${lastCard} 7A AF`),
  long: played(`${lastCard} 7A ${'AB BA '.repeat(7)} AF`),
  ahead: played('1F'),
  behind: played('1A'),
};
export const ENDINGS = Object.keys(GAMES_OF) as (keyof typeof GAMES_OF)[];

export interface Played {
  id: string;
  at: number;
  how: keyof typeof GAMES_OF;
  /** The records never replay the moves, so any deal may stand for the one that they are of. */
  deal?: number;
  rules?: typeof GAMES.freecell;
  assisted?: boolean;
  daily?: string;
  milliseconds?: number;
  machine?: string;
  par?: number;
}

export function ended({
  id,
  at,
  how,
  deal = 2,
  rules = GAMES.freecell,
  assisted = false,
  daily,
  milliseconds = 1000,
}: Played): EndedAttempt {
  const game = { ...GAMES_OF[how], rules };
  const ending = { won: game.cursor > 1, node: game.cursor, assisted, milliseconds, ...momentAt(at) };
  return {
    id,
    deal: numbered(deal).deal,
    game,
    daily,
    playedAt: at,
    gameSetting: 'freecell',
    touched: true,
    assisted,
    milliseconds,
    ending,
  };
}

export const filed = (records: Records, game: Played) =>
  withResult(records, ended(game), { machine: game.machine ?? 'a', par: game.par, statistics: true, saveDeals: true });

export const shown = (records: Records, rules = GAMES.freecell) => recordsView(records, rules, TODAY).games[0];
