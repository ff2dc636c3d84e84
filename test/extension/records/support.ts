import { numberedDeal } from '../../../src/engine/deal';
import { newGame, play } from '../../../src/engine/game';
import { GAMES } from '../../../src/engine/rules';
import { type Attempt, type EndedAttempt, newAttempt } from '../../../src/extension/model/attempt';
import { type Records, recordsView } from '../../../src/extension/model/records';
import { withFact } from '../../../src/extension/model/records/apply';
import { endedFact } from '../../../src/extension/model/records/facts';
import { moves, valueOf } from '../../engine/support';
import { WINNING_KEYS } from '../../games';

export const TODAY = '2026-12-25';
export const OPTIONS = { statistics: true, saveDeals: true };

export function dealt(number: number, rules = GAMES.freecell) {
  const deal = numberedDeal(rules, number);
  return { deal, game: newGame(rules, deal.start) };
}

const playedOn = (game, keys: string) =>
  moves(keys).reduce((sum, move) => valueOf(play(sum, { ...move, count: 1 }, [])), game);

const keys = WINNING_KEYS['freecell 2'];
const allButLast = keys.split(' ').slice(0, -1).join(' ');
/** Deal 2 won in 75, 76 and 90 moves, and given up with 99 points and with none. */
const LINES = {
  perfect: playedOn(dealt(2).game, keys),
  close: playedOn(dealt(2).game, `${allButLast} 7A AF`),
  long: playedOn(dealt(2).game, `${allButLast} 7A ${'AB BA '.repeat(7)} AF`),
  ahead: playedOn(dealt(2).game, '1F'),
  lost: playedOn(dealt(2).game, '1A'),
};

export interface Played extends Partial<Omit<Attempt, 'deal'>> {
  how?: keyof typeof LINES;
  /** The records never replay the moves, so any deal may stand for deal 2. Its file cannot be read back, though. */
  deal?: number;
  rules?: typeof GAMES.freecell;
  date?: string;
  difficulty?: 'easy' | 'medium' | 'hard';
  isUnwinnable?: boolean;
  writer?: string;
  par?: number;
  statistics?: boolean;
  saveDeals?: boolean;
}

let serial = 1000;

export function underWay(keys: string, fields: Partial<Attempt> = {}, deal = 2): Attempt {
  const fresh = newAttempt(dealt(deal), { id: `a${++serial}`, playedAt: 1, gameSetting: 'freecell' });
  const game = playedOn(fresh.game, keys);
  return { ...fresh, game, touched: true, revision: game.cursor, ...fields };
}

/** Of a deal that has not been played, unless one is named. */
export function ended(played: Played = {}): EndedAttempt {
  const { how = 'perfect', deal = ++serial, rules = GAMES.freecell, date = TODAY, difficulty, isUnwinnable } = played;
  const { id = `a${++serial}`, assisted = false, strict = false, startedPartWay = false, milliseconds = 1000 } = played;
  const game = { ...LINES[how], rules };
  return {
    ...newAttempt(dealt(deal), { id, playedAt: 1, gameSetting: 'freecell' }),
    ...{ game, daily: played.daily, touched: true, revision: 100, assisted, strict, startedPartWay, milliseconds },
    isUnwinnable,
    shuffled: played.shuffled ?? false,
    ending: { won: game.cursor > 1, node: game.cursor, at: 1, date, difficulty, isUnwinnable },
  };
}

export function after(records: Records, ...games: Played[]): Records {
  return games.reduce((sum: Records, { par, statistics = true, saveDeals = true, writer = 'a', ...game }) => {
    return withFact(sum, endedFact(ended(game), { par, statistics, saveDeals }), writer);
  }, records);
}

export const times = (count: number, game: Played = {}): Played[] => Array.from({ length: count }, () => game);

export const shown = (records: Records, rules = GAMES.freecell) => recordsView(records, rules, TODAY).games[0];
