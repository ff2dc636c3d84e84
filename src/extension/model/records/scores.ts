import { bestOfEach } from './sets';

export interface Score {
  readonly game: string;
  readonly deal: string;
  readonly score: number;
  readonly moves: number;
  readonly at: number;
  readonly date: string;
  /** The latest reset that its machine knew of. Scores from before a reset must not crowd out those after it. */
  readonly era: number;
  /** An imported board's cards, which its id does not fix. */
  readonly board?: string;
}

const TABLE_LENGTH = 10;
/** A machine that has not heard of a reset goes on scoring in the era before it. */
const KEPT_ERAS = 2;

/** The table of each game and era. */
export function uniteScores(scores: readonly Score[]): Score[] {
  const eras = [...new Set(scores.map(({ era }) => era))].sort((first, second) => second - first).slice(0, KEPT_ERAS);
  return tables(
    scores.filter(({ era }) => eras.includes(era)),
    ({ game, era }) => `${game} ${era}`,
  );
}

/** What the tables show since a reset. */
export function highScores(scores: readonly Score[], reset: number): Score[] {
  return tables(
    scores.filter(({ at, era }) => at > reset || era === reset),
    ({ game }) => game,
  );
}

/** One row a deal, its best. An equal score ranks below the earlier one. */
function tables(scores: readonly Score[], tableOf: (score: Score) => string): Score[] {
  const lengths = new Map<string, number>();
  const ranked = bestOfEach(
    scores,
    (score) => `${tableOf(score)} ${score.deal}`,
    (first, second) => second.score - first.score || first.at - second.at,
  );
  return ranked.filter((score) => {
    const length = (lengths.get(tableOf(score)) ?? 0) + 1;
    lengths.set(tableOf(score), length);
    return length <= TABLE_LENGTH;
  });
}
