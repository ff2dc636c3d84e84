// Looks for the turning points of finished games in the background, for practice and for the records page.
import { encodePosition } from '../../engine/positionCode';
import type { Job } from '../analysis/job';
import { findTurningPoints } from '../analysis/review';
import type { EndedAttempt } from '../model/attempt';
import { gamesToAnalyse } from '../model/records';
import type { TurningPointFact } from '../model/records/practice';
import { resultId } from '../model/records/results';
import { type State, write } from './state';

/** Without `points`, the game's moves are not stored here, as for a result that came from another machine. */
export interface GameAnalysed {
  readonly type: 'gameAnalysed';
  readonly id: string;
  readonly points?: readonly TurningPointFact[];
}

export type LatestGames = (most: number) => Promise<readonly EndedAttempt[]>;

/** The solver must have been idle for this long, so that a win's celebration has the machine to itself. */
const IDLE_MILLISECONDS = 4000;
const FILES_READ = 30;

/** For when the board is visible and no other job needs the solver. */
export function learningJobs(
  { records, preferences, withoutMoves }: State,
  latestGames: LatestGames,
): Job<GameAnalysed>[] {
  if (!preferences.statistics || !preferences.review) return [];
  const ids = gamesToAnalyse(records).flatMap(({ id }) => (withoutMoves.includes(id) ? [] : id));
  if (ids.length === 0) return [];
  const run: Job<GameAnalysed>['run'] = async (tools, send) => {
    await tools.sleep(IDLE_MILLISECONDS);
    const attempts = await latestGames(FILES_READ);
    for (const id of ids) {
      const attempt = attempts.find((each) => resultId(each.id) === id);
      const found = attempt && (await findTurningPoints(tools, attempt.game));
      const points = found?.map(({ position, played, better, difference: { cause }, isFatal }) => {
        return { position: encodePosition(position), played, better: better.action, cause, isFatal };
      });
      send({ type: 'gameAnalysed', id, points });
    }
  };
  // A new result starts the job again, with that game first.
  return [{ key: `learning ${records.recorded.at(-1)} ${records.results.length}`, run }];
}

export function noteAnalysis(state: State, { id, points }: GameAnalysed): State {
  if (!points) return { ...state, withoutMoves: [...state.withoutMoves, id] };
  return write(state, { kind: 'fact', fact: { kind: 'analysed', id, points } });
}
