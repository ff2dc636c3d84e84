// Attempts as versions 1 to 3 stored them.
import * as v from 'valibot';
import { isWon } from '../../../engine/position';
import type { Attempt } from '../../model/attempt';
import type { Par } from '../../model/par';
import { type Parsed, VERSION, count, time, versionOf } from '../formats/fields';
import { loadAttempt } from '../formats/savedAttempt';
import { loadGame } from '../formats/savedGame';
import { unpackWin } from '../formats/savedLine';

const version1 = v.looseObject({
  version: v.literal(1),
  key: v.string(),
  variant: v.string(),
  playedAt: time,
  turns: v.string(),
  touched: v.boolean(),
  par: v.optional(v.object({ line: v.string(), lowerBound: count })),
  ending: v.optional(v.object({ counted: v.boolean() })),
});

const version2 = v.looseObject({
  version: v.literal(2),
  ending: v.optional(v.looseObject({ assisted: v.optional(v.boolean()), milliseconds: v.optional(count) })),
});

const version3 = v.looseObject({ version: v.literal(3), ending: v.looseObject({ isUnwinnable: v.boolean() }) });

/** Version 2 wrapped the attempts in its files. `isSafe` said that the result had reached the records. */
const file2 = v.object({ attempt: v.unknown(), isSafe: v.boolean() });

/** Reads an attempt of any version. */
export function readAttempt(stored: unknown): Parsed<Attempt | undefined> {
  if (stored === undefined) return { value: undefined, state: 'whole' };
  const saved = v.is(file2, stored) ? stored.attempt : stored;
  if (versionOf(saved) > VERSION) return { value: undefined, state: 'newer' };
  return loadAttempt(attemptFromVersion3(fromVersion2(fromVersion1(saved))));
}

/** The ended attempts whose files say that their results are in the records. A merge returns an ended copy as it is. */
const safeCopies = new WeakSet<Attempt>();

/** Up to version 2, the file of an attempt stayed for a while after its end. */
export function readAttemptFile(stored: unknown): Parsed<Attempt | undefined> {
  const parsed = readAttempt(stored);
  if (parsed.value && v.is(file2, stored) && stored.isSafe) safeCopies.add(parsed.value);
  return parsed;
}

/** Whether the result of an ended attempt from `readAttemptFile` was counted. Version 1 counted it at the end itself. */
export function wasRecordedBeforeUpgrade(attempt: Attempt): boolean {
  return attempt.ending?.at === 0 || safeCopies.has(attempt);
}

/** Version 1 kept a deal's par with its attempt. */
export function parSavedWith(stored: unknown, { game }: Attempt): Par | undefined {
  const par = v.is(version1, stored) ? stored.par : undefined;
  const line = par && unpackWin(game.rules, game.start, par.line);
  return par && line && { line, lowerBound: par.lowerBound };
}

/** The proof that a deal cannot be won was kept only with the ending. */
export function attemptFromVersion3(stored: unknown): unknown {
  return v.is(version3, stored) ? { ...stored, isUnwinnable: stored.ending.isUnwinnable } : stored;
}

function fromVersion1(stored: unknown): unknown {
  if (!v.is(version1, stored)) return stored;
  const { key, variant, turns, touched, ending, playedAt } = stored;
  const tip = turns.split(' ').filter(Boolean).length;
  // An ending that was not counted was the demo's or another window's, so it must not become a result now.
  const saved = { ...stored, version: 2, id: key, game: variant, tip, touched: touched && ending?.counted !== false };
  const game = ending?.counted ? loadGame(saved).value?.game : undefined;
  if (!game) return { ...saved, ending: undefined };
  // A win that was undone and played over has no line left.
  const win = game.turns.findIndex(({ after }) => isWon(after)) + 1;
  const date = new Date(playedAt).toISOString().slice(0, 10);
  return { ...saved, ending: { won: win > 0, node: win || game.cursor, at: 0, date } };
}

/** In version 2 play could go on after an ending, so the ending had its own copy of `assisted` and of the time. */
function fromVersion2(stored: unknown): unknown {
  if (!v.is(version2, stored)) return stored;
  return {
    ...stored,
    version: 3,
    // Version 2 ordered copies by this time, so it serves as the first revision.
    revision: stored.playedAt,
    assisted: stored.ending?.assisted ?? stored.assisted,
    milliseconds: stored.ending?.milliseconds ?? stored.milliseconds,
    tryNumber: 0,
    undos: 0,
    hints: 0,
    sawOutlook: false,
    startedPartWay: false,
    shuffled: false,
    strict: false,
  };
}
