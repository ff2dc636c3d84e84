// Export Records and Import Records: what goes into a backup, and how it is added to a profile.
import { dequal } from 'dequal';
import { chunk, sortBy, uniqBy } from 'es-toolkit';
import { type Attempt, dealName, isUnderWay, mergeAttempts } from '../model/attempt';
import { type Records, isRecorded, toRestore } from '../model/records';
import { type Additions, additionsOf } from '../model/records/additions';
import { resultId } from '../model/records/results';
import type { AttemptStore } from './attemptStore';
import { type Export, formatExport } from './exportFile';
import { saveAttempt } from './formats/savedAttempt';
import { type GameFile, type GameFiles, MOST_RESULTS, gameFileOf } from './gameFiles';
import { type Progress, stageOf } from './progress';
import type { RecordStore } from './recordStore';
import type { ReviewFiles } from './reviewFiles';

/** A file's round trip to the editor takes longer than the work on it, so this many go together. */
const FILES_A_STEP = 16;

export interface Profile {
  readonly recordStore: RecordStore;
  readonly attempts: AttemptStore;
  readonly games: GameFiles;
  readonly reviews: ReviewFiles;
}

export interface Imported extends Additions {
  readonly bestWins: number;
  /** Finished games whose moves were added. */
  readonly finished: number;
  readonly underWay: number;
  readonly reviews: number;
  /** False if the file held nothing new, of these kinds or any other. */
  readonly isAnything: boolean;
}

/** Every game is replayed and saved afresh, so that one damaged file cannot make an import refuse the whole backup. */
export async function exportProfile(profile: Profile, progress: Progress): Promise<Uint8Array> {
  const { recordStore, attempts, games, reviews } = profile;
  const backup = recordStore.records;
  const unfiled = recordStore.unfiledAttempts.map(gameFileOf).reverse();
  const underWay = (await attempts.all()).filter((attempt) => isOpen(backup, attempt));
  const results = await readGames(games, await games.resultPaths(), stageOf(progress, 0, 0.1));
  const best = await readGames(games, await games.bestPaths(), stageOf(progress, 0.1, 1));
  const contents = {
    backup,
    bestWins: best.filter(({ winningMoves }) => winningMoves !== undefined),
    finished: uniqBy([...unfiled, ...results], ({ text }) => text),
    underWay,
    reviews: await reviews.all(),
  };
  return formatExport(contents, stageOf(progress, 1, 1));
}

async function readGames(games: GameFiles, paths: readonly string[], progress: Progress): Promise<GameFile[]> {
  const read = async (path: string): Promise<GameFile[]> => {
    const attempt = await games.read(path);
    return attempt ? [gameFileOf(attempt)] : [];
  };
  const files: GameFile[] = [];
  for (const [index, some] of chunk(paths, FILES_A_STEP).entries()) {
    await progress((index * FILES_A_STEP) / paths.length);
    files.push(...(await Promise.all(some.map(read))).flat());
  }
  return files;
}

/** Rejects if a file cannot be written, or the player cancels. Importing the same file again then adds the rest. */
export async function importProfile(profile: Profile, contents: Export, progress: Progress): Promise<Imported> {
  const { recordStore, games } = profile;
  const before = recordStore.refresh().records;
  recordStore.add({ fact: { kind: 'imported', backup: toRestore(before, contents.backup), isRaised: true } });
  const { records, tick } = recordStore.refresh();
  await recordStore.settled();
  await progress(0);
  const additions = additionsOf(before, records);
  const files = {
    reviews: await restoreReviews(profile.reviews, contents, stageOf(progress, 0, 0.02)),
    finished: await restoreFinished(games, contents, tick, stageOf(progress, 0.02, 0.09)),
    underWay: await restoreUnderWay(profile, contents, stageOf(progress, 0.09, 0.1)),
    bestWins: await restoreBestWins(games, contents, stageOf(progress, 0.1, 1)),
  };
  // Any import notes its current runs among the streaks, which changes no figure.
  const isAnything = Object.values(files).some(Boolean) || !dequal({ ...before, streaks: records.streaks }, records);
  return { ...additions, ...files, isAnything };
}

async function restoreReviews(files: ReviewFiles, { reviews }: Export, progress: Progress): Promise<number> {
  const own = new Map((await files.all()).map((review) => [review.id, review]));
  const changed = new Set<string>();
  for (const [index, review] of reviews.entries()) {
    if (await files.restore(review, own.get(review.id))) changed.add(review.id);
    await progress(index / reviews.length);
  }
  return changed.size;
}

/** They fill the room that the profile's own results leave. */
async function restoreFinished(
  games: GameFiles,
  { finished }: Export,
  tick: number,
  progress: Progress,
): Promise<number> {
  await games.removeTornImports();
  const known = await games.ids();
  const room = Math.max(0, MOST_RESULTS - (await games.resultPaths()).length);
  const missing = [...finished.slice(0, MOST_RESULTS).entries()].filter(([, { id }]) => !known.has(id)).slice(0, room);
  for (const [index, [age, file]] of missing.entries()) {
    await games.keepImported(file, tick, age);
    await progress(index / missing.length);
  }
  return missing.length;
}

/** A game that has been finished since the backup was made stays finished. */
async function restoreUnderWay(profile: Profile, { underWay }: Export, progress: Progress): Promise<number> {
  const { recordStore, attempts, games } = profile;
  const finished = await games.ids();
  const own = new Map((await attempts.all()).map((attempt) => [attempt.id, attempt]));
  let added = 0;
  for (const attempt of underWay.filter((each) => isOpen(recordStore.records, each) && !finished.has(each.id))) {
    const known = own.get(attempt.id);
    if (known && JSON.stringify(saveAttempt(mergeAttempts(known, attempt))) === JSON.stringify(saveAttempt(known)))
      continue;
    await attempts.add(attempt);
    await progress(++added / underWay.length);
  }
  return added;
}

async function restoreBestWins(games: GameFiles, { bestWins, finished }: Export, progress: Progress): Promise<number> {
  const wins = [...bestWins, ...finished.filter(({ winningMoves }) => winningMoves !== undefined)];
  const best = uniqBy(sortBy(wins, ['winningMoves']), ({ game, deal }) => dealName(game, deal));
  let added = 0;
  for (const [index, some] of chunk(best, FILES_A_STEP).entries()) {
    await progress((index * FILES_A_STEP) / best.length);
    added += await games.keepBest(some);
  }
  return added;
}

/** A result that came by Settings Sync is among the results, but not among the ids that were recorded here. */
function isOpen(records: Records, attempt: Attempt): boolean {
  const id = resultId(attempt.id);
  return isUnderWay(attempt) && !isRecorded(records, attempt.id) && !records.results.some((result) => result.id === id);
}
