import memoizeOne from 'memoize-one';
import { type Game, moveCount, positionOf } from '../../../../engine/game';
import { isWon } from '../../../../engine/position';
import { takeawayOf } from '../../../../engine/reasons/takeaway';
import type { WinView } from '../../../../protocol/play';
import { describeTakeaway } from '../../../../words/reasons';
import { type Attempt, wholeTime } from '../../../model/attempt';
import { judgeChallenge } from '../../../model/counting';
import { type Records, dailyPuzzleState, dailyRun, medalFor, placeOf } from '../../../model/records';
import { resultId } from '../../../model/records/results';
import { fastestWin, highScores } from '../../../model/records/results';
import type { Context } from '../mode';
import { parView } from './par';
import type { Play } from './state';

export const takeawayFrom = memoizeOne((game: Game, isAssisted: boolean): string | undefined => {
  const takeaway = takeawayOf(game, isAssisted);
  return takeaway && describeTakeaway(takeaway);
});

export function winView(play: Play, { records, moment }: Context): WinView | undefined {
  const { attempt, analysis } = play;
  const { game, challenge } = attempt;
  if (!isWon(positionOf(game))) return undefined;
  const moves = moveCount(game);
  const par = parView(play, records);
  // A win that was imported is no result of the player's.
  const counted = attempt.ending?.node === game.cursor;
  return {
    milliseconds: wholeTime(attempt),
    counted,
    place: counted ? placeOf(records, attempt) : undefined,
    distinction: counted ? distinctionOf(attempt, records) : undefined,
    medal: !attempt.assisted && 'moves' in par ? medalFor(moves, par.moves) : undefined,
    beatenPar: 'moves' in par && par.moves === moves ? analysis.beatenPar : undefined,
    verdict: challenge && judgeChallenge(attempt, challenge),
    dailyRun: attempt.daily ? dailyRun(records, game.rules, moment.date) : undefined,
    isDailyPuzzleOpen: attempt.daily === moment.date && dailyPuzzleState(records, moment.date) === 'open',
    takeaway: takeawayFrom(game, attempt.assisted),
  };
}

/** A win is praised only for beating another win, so the only entry of a list is not called the best. */
function distinctionOf(attempt: Attempt, records: Records): WinView['distinction'] {
  const id = resultId(attempt.id);
  const win = records.results.find((result) => result.id === id);
  const others = records.results.filter((result) => result !== win && result.outcome !== 'lost');
  if (!win) return undefined;
  if (others.length === 0) return 'firstWin';
  if (win.outcome !== 'won') return undefined;
  const rivals = others.filter(({ game, outcome }) => game === win.game && outcome === 'won');
  const ofDeal = rivals.filter(({ deal }) => deal === win.deal);
  const place = placeOf(records, attempt);
  if (place === 1 && rivals.length > 0) return 'bestScore';
  if (ofDeal.length > 0 && ofDeal.every(({ moves }) => moves > win.moves)) return 'bestOfDeal';
  if (rivals.length > 0 && fastestWin(records, win.game) === win) return 'fastest';
  const below = place ? highScores(records, win.game).slice(place) : [];
  return below.some(({ outcome }) => outcome === 'won') ? 'highScore' : undefined;
}
