// A review as it is stored.
import * as v from 'valibot';
import type { ReviewDocument } from '../../model/review';
import { type Parsed, count, versionOf, word } from './fields';
import { loadGame, saveGame } from './savedGame';

const VERSION = 1;

const savedReview = v.object({
  version: v.literal(VERSION),
  id: word,
  game: v.unknown(),
  played: count,
  solverNodes: v.array(count),
  noteEdits: v.optional(v.record(v.pipe(v.string(), v.digits()), v.record(word, count))),
});

export function saveReview({
  id,
  dealt,
  played,
  solverNodes,
  noteEdits,
}: ReviewDocument): v.InferInput<typeof savedReview> {
  return { version: VERSION, id, game: saveGame(dealt), played, solverNodes: [...solverNodes], noteEdits };
}

/** A damaged one keeps its turns up to the first that does not play. */
export function loadReview(stored: unknown): Parsed<ReviewDocument | undefined> {
  if (versionOf(stored) > VERSION) return { value: undefined, state: 'newer' };
  const parsed = v.safeParse(savedReview, stored);
  const game = parsed.success ? loadGame(parsed.output.game) : undefined;
  if (!parsed.success || !game?.value) return { value: undefined, state: 'damaged' };
  const { id, played, solverNodes, noteEdits } = parsed.output;
  const last = game.value.game.turns.length;
  const value = {
    id,
    dealt: game.value,
    played: Math.min(played, last),
    solverNodes: solverNodes.filter((node) => node <= last),
    noteEdits,
  };
  return { value, state: game.state };
}
