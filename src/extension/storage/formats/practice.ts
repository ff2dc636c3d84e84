// The practice records as they are stored: one line of text for each game and each item.
import * as v from 'valibot';
import { type Action, expand } from '../../../engine/action';
import { formatMove, parseMove } from '../../../engine/notation';
import { PILES } from '../../../engine/position';
import { decodePosition } from '../../../engine/positionCode';
import { CAUSES } from '../../../engine/reasons/difference';
import { parseRules } from '../../../engine/rules';
import {
  type AnalysedGame,
  type KeptItem,
  type KeptTurningPoint,
  MOST_KEPT,
  NO_PRACTICE,
  type Practice,
} from '../../model/records/practice';
import { count, date, dealText, gameName, positionCode, word } from './fields';
import { countText, line, numberText, puzzleNumber, words } from './rows';
import type { Salvage } from './salvage';

const cause = v.picklist(CAUSES);
const pile = v.picklist(PILES);
const action = v.object({ from: pile, to: pile, count: v.pipe(count, v.minValue(1)) });

/** `283` is three cards from column 2 to column 8. */
const packAction = (move: Action): string => formatMove(move) + move.count;
const actionText = v.pipe(
  v.string(),
  v.transform((text): unknown => ({ ...parseMove(text.slice(0, 2)), count: Number(text.slice(2)) })),
  action,
);

/** For the journal. */
export const practiceFacts = [
  v.object({
    kind: v.literal('analysed'),
    id: word,
    points: v.array(
      v.object({
        position: positionCode,
        played: action,
        better: action,
        cause,
        isFatal: v.boolean(),
      }),
    ),
  }),
  v.object({ kind: v.literal('practised'), id: word, outcome: v.picklist(['solved', 'failed']), date }),
] as const;

/** `ID WRITER SERIAL lost CAUSE CAUSE…` */
function packGame({ id, writer, serial, isLost, causes }: AnalysedGame): string {
  return line([id, writer, serial, isLost ? 'lost' : 'won', ...causes]);
}

const game = v.pipe(
  words,
  v.tupleWithRest([word, word, countText, v.picklist(['lost', 'won'])], cause),
  v.transform(([id, writer, serial, outcome, ...causes]): AnalysedGame => {
    return { id, writer, serial, isLost: outcome === 'lost', causes };
  }),
);

/** `ID WRITER SERIAL`. Until it is solved, `DATE MISSES` follow, then `PUZZLE` or `GAME DEAL POSITION PLAYED BETTER CAUSE fatal`. */
function packItem({ id, writer, serial, open }: KeptItem): string {
  if (!open) return line([id, writer, serial]);
  const { subject } = open;
  const start = [id, writer, serial, open.date, open.misses];
  if (subject.kind === 'puzzle') return line([...start, subject.number]);
  const { game, deal, position, played, better, cause, isFatal } = subject;
  return line([
    ...start,
    game,
    deal,
    position,
    packAction(played),
    packAction(better),
    cause,
    isFatal ? 'fatal' : undefined,
  ]);
}

const solvedItem = v.pipe(
  v.strictTuple([word, word, countText]),
  v.transform(([id, writer, serial]): KeptItem => ({ id, writer, serial })),
);

const puzzleItem = v.pipe(
  v.strictTuple([word, word, countText, date, countText, v.pipe(numberText, puzzleNumber)]),
  v.transform(([id, writer, serial, date, misses, number]): KeptItem => {
    return { id, writer, serial, open: { date, misses, subject: { kind: 'puzzle', number } } };
  }),
);

const turningPointItem = v.pipe(
  v.tuple([
    ...([word, word, countText, date, countText, gameName, dealText, positionCode] as const),
    ...([actionText, actionText, cause, v.optional(v.literal('fatal'))] as const),
  ]),
  v.transform(([id, writer, serial, date, misses, game, deal, position, played, better, cause, fatal]) => {
    const subject = {
      kind: 'turningPoint',
      game,
      deal,
      position,
      played,
      better,
      cause,
      isFatal: fatal !== undefined,
    } as const;
    return { id, writer, serial, open: { date, misses, subject } };
  }),
  v.check(({ open }) => isLegal(open.subject)),
);

const item = v.pipe(words, v.union([solvedItem, puzzleItem, turningPointItem]));

function isLegal({ game, position, played, better }: KeptTurningPoint): boolean {
  const rules = parseRules(game);
  const decoded = rules.ok && decodePosition(rules.value, position);
  return rules.ok && !!decoded && [played, better].every((move) => expand(rules.value, decoded, move).ok);
}

/** Nothing while there are none, which saves room in Settings Sync. */
export function packPractice({ games, items }: Practice): object | undefined {
  return games.length + items.length > 0 ? { games: games.map(packGame), items: items.map(packItem) } : undefined;
}

export function unpackPractice(stored: unknown, salvage: Salvage): Practice {
  if (stored === undefined) return NO_PRACTICE;
  const { games, items } = salvage.object(stored);
  return {
    games: salvage.list(game, games, MOST_KEPT.games),
    items: salvage.list(item, items, MOST_KEPT.open + MOST_KEPT.solved),
  };
}
