import memoizeOne from 'memoize-one';
import { type Game, moveCount, positionOf } from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import { takeawayOf } from '../../../../engine/reasons/takeaway';
import type { WinView } from '../../../../protocol';
import { describeTakeaway } from '../../../../words/reasons';
import { judgeChallenge } from '../../../model/counting';
import { dailyRun, medalFor, placeOf, streakOf } from '../../../model/records';
import type { Context } from '../mode';
import { parView } from './par';
import type { Play } from './state';

export const takeawayFrom = memoizeOne((game: Game): string | undefined => {
  const takeaway = takeawayOf(game);
  return takeaway && describeTakeaway(takeaway);
});

export function winView(play: Play, { records, preferences, moment }: Context): WinView | undefined {
  const { attempt, analysis } = play;
  const { game, milliseconds, challenge } = attempt;
  if (!isWon(positionOf(game))) return undefined;
  const moves = moveCount(game);
  const par = parView(play, records);
  // A win that was imported is no result of the player's.
  const counted = attempt.ending?.node === game.cursor;
  return {
    milliseconds,
    counted,
    place: counted ? placeOf(records, attempt) : undefined,
    streak: preferences.statistics ? streakOf(records, game.rules) : undefined,
    medal: !attempt.assisted && 'moves' in par ? medalFor(moves, par.moves) : undefined,
    beatenPar: 'moves' in par && par.moves === moves ? analysis.beatenPar : undefined,
    winner: challenge && judgeChallenge(attempt, challenge).winner,
    dailyRun: attempt.daily ? dailyRun(records, game.rules, moment.date) : undefined,
    takeaway: takeawayFrom(game),
  };
}
