// The ideas that players have names for. Hints speak of them, and puzzles take them as themes.
import { KING, rankOf } from '../card';
import { emptyCells, emptyColumns } from '../goal';
import { type Move, stacksOn } from '../move';
import { type Position, cardsFrom, cardsIn, isCell, isColumn, isNextHome, topCard } from '../position';
import type { Rules } from '../rules';
import { type TracedMove, trace } from './trace';

/** The rarest first. Stored records and tools use these ids, so they never change. */
export const IDEAS = [
  'holdBack',
  'king',
  'swap',
  'useColumn',
  'run',
  'clearColumn',
  'winBack',
  'build',
  'dig',
  'rescue',
] as const;
export type Idea = (typeof IDEAS)[number];

/** The ideas that a few moves show, the rarest first. Never `rescue`, which only the solver can tell. */
export function ideasIn(rules: Rules, start: Position, line: readonly Move[]): Idea[] {
  const moves = trace(rules, start, line);
  const end = moves.at(-1)?.after ?? start;
  const isShown: Record<Idea, boolean> = {
    holdBack: moves.some(buildsOnHeldCard),
    king: moves.some((move) => startsColumn(move) && rankOf(move.card) === KING),
    swap: moves.some((move, index) => swapsOut(move, moves.slice(index + 1)) && start.cells.includes(move.card)),
    useColumn: moves.some((move) => startsColumn(move) && rankOf(move.card) !== KING),
    run: moves.some((move, index) => carriesRun(rules, start, move, moves.slice(index + 1))),
    clearColumn: moves.some(({ after }) => emptyColumns(after) > emptyColumns(start)),
    winBack: emptyCells(end) > emptyCells(start),
    build: moves.some((move) => isColumn(move.from) && isColumn(move.to) && !startsColumn(move)),
    dig: moves.some(({ card, to }) => to === 'F' && cardsFrom(start, card).length > 1),
    rescue: false,
  };
  return IDEAS.filter((idea) => isShown[idea]);
}

/** A card that could have gone home has stayed, and now holds another. */
function buildsOnHeldCard({ before, to }: TracedMove): boolean {
  const parent = isColumn(to) ? topCard(before, to) : undefined;
  return parent !== undefined && isNextHome(before, parent);
}

function startsColumn({ before, to }: TracedMove): boolean {
  return isColumn(to) && topCard(before, to) === undefined;
}

/** A card leaves its free cell for a column, and a later card could not have been parked otherwise. */
function swapsOut({ from, to }: TracedMove, later: readonly TracedMove[]): boolean {
  return isCell(from) && isColumn(to) && later.some((move) => isCell(move.to) && emptyCells(move.after) === 0);
}

/** The base of a run moves off another card, and the card that lay on it follows. */
function carriesRun(rules: Rules, start: Position, base: TracedMove, later: readonly TracedMove[]): boolean {
  const child = cardsFrom(start, base.card)[1];
  if (child === undefined || !stacksOn(rules, child, base.card)) return false;
  const uncovers = isColumn(base.to) && cardsIn(base.before, base.from).length > 1;
  return uncovers && later.some(({ card, to, before }) => card === child && topCard(before, to) === base.card);
}
