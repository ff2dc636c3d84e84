import { pick } from 'es-toolkit';
import { GAME_NAMES } from '../../src/engine/rules';
import { winningScore } from '../../src/engine/score';
import { seededRandom } from '../../src/engine/shuffle';
import { NO_RECORDS, type Records } from '../../src/extension/model/records';
import { withFact } from '../../src/extension/model/records/apply';
import { dateOf, dayOf } from '../../src/extension/model/records/days';
import type { EndedFact } from '../../src/extension/model/records/facts';
import { mergeStandings } from '../../src/extension/model/records/records';
import { fastestWin, highScores } from '../../src/extension/model/records/results';
import { BANDS } from '../../src/protocol/records';

export const FIRST_DAY = dayOf('2022-01-01');

/**
 * The records of a player who wins the daily deal of all five games every day, some at the second try, on three
 * machines in turn. Each machine is reinstalled twice a year, and is then a new writer.
 */
export function syncHistory(days: number): Records {
  return GAME_NAMES.map((game, index) => historyOf(game, days, seededRandom(index + 1))).reduce(mergeStandings);
}

function historyOf(game: string, days: number, random: () => number): Records {
  let records = NO_RECORDS;
  for (let day = 0; day < days; day++) {
    const date = dateOf(FIRST_DAY + day);
    const writer = `pc${day % 3}no${String(Math.floor(day / 182.625)).padStart(2, '0')}`;
    const deal = { kind: 'numbered', value: 1 + Math.floor(random() * 1e9) } as const;
    const moves = 80 + Math.floor(random() * 25);
    const won: EndedFact = {
      ...{ kind: 'ended', id: deal.value.toString(36), game, deal, daily: date, date, outcome: 'won', moves, par: 85 },
      ...{ score: winningScore(moves), milliseconds: 100_000 + moves * day, difficulty: BANDS[deal.value % 3] },
      ...{ inStatistics: true, isListed: false, isStrict: false },
    };
    const lost: EndedFact = { ...won, id: `${won.id}x`, outcome: 'lost', score: undefined };
    for (const fact of random() < 0.1 ? [lost, won] : [won]) records = withFact(records, fact, writer);
    // Only the best results sync, and carrying all the others along would make this several times slower.
    const best = day % 10 === 0 && new Set([fastestWin(records, game), ...highScores(records, game)]);
    if (best)
      records = {
        ...NO_RECORDS,
        ...pick(records, ['counts', 'streaks']),
        results: records.results.filter((each) => best.has(each)),
      };
  }
  return records;
}
