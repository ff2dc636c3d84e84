// Why one move is better than another: what it keeps or gains that the other does not.
import { type Action, expand, leadCard } from '../action';
import { automaticMoves, isSafeHome } from '../autoplay';
import { type Card, DECK, rankOf, suitOf } from '../card';
import { type Goal, emptyCells, emptyColumns, isReached } from '../goal';
import { type Move, legalMoves, stacksOn } from '../move';
import { type Position, cardsFrom, cardsIn, isCell, isColumn, pileOf, topCard } from '../position';
import type { Rules } from '../rules';
import { type Aim, NEAR, aimOf, goalOf } from './aim';
import type { Idea } from './ideas';
import { type Placement, follow, isHome, placementsOf } from './imitate';
import { fillsLastCell } from './lineActions';
import { type TracedMove, trace } from './trace';

/** Stored records use these ids, so they never change. */
export const CAUSES = ['lastCell', 'parked', 'wrongCard', 'column', 'covered', 'tooSoon', 'missed', 'subtle'] as const;
export type Cause = (typeof CAUSES)[number];

/** The idea to practise against each cause. */
export const IDEA_FOR: Readonly<Record<Cause, Idea>> = {
  lastCell: 'winBack',
  parked: 'build',
  wrongCard: 'swap',
  column: 'useColumn',
  covered: 'run',
  tooSoon: 'holdBack',
  missed: 'dig',
  subtle: 'rescue',
};

type Room = Exclude<Placement['onto'], 'home'>;

/** Each holds of the played move, and not of the better one. */
export type Difference =
  /** It filled the last free cell. With `isShut`, no card can leave a free cell on the next move. */
  | { readonly cause: 'lastCell'; readonly isShut: boolean }
  /** It parked a card, and has fewer empty free cells. */
  | { readonly cause: 'parked'; readonly card: Card; readonly left: number }
  /** Both moves use up a free cell, an empty column or the place on a card, and `needed` is the card that the better one, or its plan, puts there. */
  | { readonly cause: 'wrongCard'; readonly room: Room; readonly card: Card; readonly needed: Card }
  /** Both moves park a card. Parking `card` leaves a free cell empty, but too few for the better line. */
  | { readonly cause: 'wrongCard'; readonly room: 'cells'; readonly card: Card }
  /** It filled an empty column. */
  | { readonly cause: 'column'; readonly left: number }
  /** It put cards over `card`, which has to move soon or, if there is a `rival`, to hold that card. */
  | { readonly cause: 'covered'; readonly card: Card; readonly rival?: Card }
  /** It sent `card` home while the `orphans` could still be built on it. With `isNeeded`, the better line does so. */
  | {
      readonly cause: 'tooSoon';
      readonly card: Card;
      readonly orphans: readonly Card[];
      readonly isNeeded: boolean;
      readonly isAutomatic: boolean;
    }
  /** The better move reaches `goal` in `within` moves. After the played move, the same plan fails or takes longer. */
  | { readonly cause: 'missed'; readonly goal: Goal; readonly within: number }
  /** Nothing within sight tells the two apart. */
  | { readonly cause: 'subtle' };

/** A `Turn` is one. Without `automatic`, the safe cards go home after the action. */
export interface PlayedMove {
  readonly action: Action;
  readonly automatic?: readonly Move[];
}

/** An `Advice` is one. `line` begins with the action's own moves, and a longer one gives a better reason. */
export interface BetterMove {
  readonly action: Action;
  readonly line?: readonly Move[];
}

/** How many moves of the better line are searched for one that the played move gets in the way of. */
const SIGHT = 20;
/** A card is needed soon if its foundation is at most this many ranks below it. */
const SOON = 2;

interface Comparison {
  readonly rules: Rules;
  readonly before: Position;
  readonly played: Outcome;
  readonly better: Outcome;
  readonly plan: readonly Placement[];
  /** The first move of the plan that cannot be made after the played move. */
  readonly blocked?: Placement;
  readonly aim: Aim;
}

interface Outcome {
  readonly action: Action;
  readonly card: Card;
  /** The action's own moves, then those of autoplay. */
  readonly moves: readonly TracedMove[];
  readonly after: Position;
}

/** Both actions must be legal in `before`. */
export function differenceOf(
  rules: Rules,
  before: Position,
  playedMove: PlayedMove,
  betterMove: BetterMove,
): Difference {
  const played = outcomeOf(rules, before, playedMove);
  const better = outcomeOf(rules, before, { action: betterMove.action });
  const line = betterMove.line ?? better.moves;
  const plan = placementsOf(rules, before, line.slice(0, SIGHT));
  // A card that the played move has put somewhere need not be parked as well.
  const adapted = plan.filter(({ card, onto }) => card !== played.card || onto !== 'cell');
  const { blocked } = follow(rules, played.after, adapted);
  const both = { rules, before, played, better, plan, blocked, aim: aimOf(rules, before, line, better.action) };
  return (
    sentTooSoon(both) ??
    filledLastCell(both) ??
    filledColumn(both) ??
    blockedPlan(both) ??
    parked(both) ??
    wrongCard(both) ??
    buriedLowCard(both) ??
    missedGain(both) ?? { cause: 'subtle' }
  );
}

function outcomeOf(rules: Rules, before: Position, { action, automatic }: PlayedMove): Outcome {
  const expanded = expand(rules, before, action);
  if (!expanded.ok) throw new Error('Only legal moves can be compared');
  const own = trace(rules, before, expanded.value);
  const moved = own.at(-1)!.after;
  const moves = [...own, ...trace(rules, moved, automatic ?? automaticMoves(rules, moved, 'safe'))];
  return { action, card: leadCard(before, action), moves, after: moves.at(-1)!.after };
}

function sentTooSoon({ rules, played, better, plan }: Comparison): Difference | undefined {
  const risky = played.moves.filter(
    ({ to, card, before }) => to === 'F' && !isSafeHome(rules, before, card) && !isHome(better.after, card),
  );
  const used = risky.find(({ card }) => plan.some(({ onto }) => onto === card));
  // A card that the better line soon sends home as well, without building on it, is not to blame.
  const sent = used ?? risky.find(({ card }) => !plan.some((later) => later.card === card && later.onto === 'home'));
  if (!sent) return undefined;
  const { card, before } = sent;
  const fitting = DECK.filter((other) => stacksOn(rules, other, card) && !isHome(before, other));
  const orphans = used ? [plan.find(({ onto }) => onto === card)!.card] : fitting;
  return { cause: 'tooSoon', card, orphans, isNeeded: used !== undefined, isAutomatic: sent !== played.moves[0] };
}

function filledLastCell({ rules, before, played, better, aim }: Comparison): Difference | undefined {
  if (!isCell(played.action.to) || emptyCells(played.after) > 0) return undefined;
  // A better move whose plan goes on to fill the last free cell does not keep it either.
  const needed = trace(rules, before, aim.plan).find(fillsLastCell)?.card;
  if (needed === played.card) return undefined;
  if (needed !== undefined) return { cause: 'wrongCard', room: 'cell', card: played.card, needed };
  if (isCell(better.action.to)) return undefined;
  return { cause: 'lastCell', isShut: !legalMoves(rules, played.after).some(({ from }) => isCell(from)) };
}

function filledColumn({ before, played, better }: Comparison): Difference | undefined {
  const left = emptyColumns(played.after);
  if (roomUsed(before, played) !== 'column' || roomUsed(before, better) === 'column') return undefined;
  return left < Math.min(emptyColumns(before), emptyColumns(better.after)) ? { cause: 'column', left } : undefined;
}

/** The better line needs a card of the column that the played move built on. */
function blockedPlan(both: Comparison): Difference | undefined {
  const { blocked } = both;
  const covered = coveredCards(both);
  const isPlace = blocked && typeof blocked.onto === 'number' && covered.includes(blocked.onto);
  if (isPlace) return { cause: 'covered', card: blocked.onto as Card, rival: blocked.card };
  return blocked && covered.includes(blocked.card) ? { cause: 'covered', card: blocked.card } : undefined;
}

function parked({ before, played, better, plan, aim }: Comparison): Difference | undefined {
  if (plan.slice(0, aim.within).some(({ card, onto }) => card === played.card && onto === 'cell')) return undefined;
  const left = emptyCells(played.after);
  if (roomUsed(before, played) !== 'cell' || roomUsed(before, better) === 'cell') return undefined;
  const isWorse = left < Math.min(emptyCells(before), emptyCells(better.after));
  return isWorse ? { cause: 'parked', card: played.card, left } : undefined;
}

function wrongCard({ before, played, better, blocked }: Comparison): Difference | undefined {
  const room = roomUsed(before, played);
  if (room === undefined || room !== roomUsed(before, better) || played.card === better.card) return undefined;
  // With room to spare, the better line could still be played.
  if (blocked?.onto !== room) return undefined;
  if (room === 'cell' && emptyCells(played.after) > 0) return { cause: 'wrongCard', room: 'cells', card: played.card };
  return { cause: 'wrongCard', room, card: played.card, needed: better.card };
}

function buriedLowCard(both: Comparison): Difference | undefined {
  const isNeededSoon = (card: Card): boolean => rankOf(card) - both.before.foundations[suitOf(card)]! <= SOON;
  const low = coveredCards(both).filter(isNeededSoon);
  return low.length > 0 ? { cause: 'covered', card: Math.min(...low) } : undefined;
}

function missedGain({ rules, before, played, better, plan, aim }: Comparison): Difference | undefined {
  const { within } = aim;
  const goal = goalOf(aim);
  if (!goal || isReached(goal, before, played.after)) return undefined;
  // A move that takes a card off the same column has passed nothing up.
  if (within > NEAR || [better.action.from, pileOf(before, aim.card)].includes(played.action.from)) return undefined;
  const { moves, end } = follow(rules, played.after, plan.slice(0, within));
  const isAsQuick = isReached(goal, before, end) && moves.length < within;
  return isAsQuick ? undefined : { cause: 'missed', goal, within };
}

/** The cards that lie deeper after the played move, and not after the better one. */
function coveredCards({ before, played, better }: Comparison): Card[] {
  const isDeeper = (after: Position, card: Card): boolean =>
    cardsFrom(after, card).length > cardsFrom(before, card).length;
  const { to } = played.action;
  if (!isColumn(to) || to === better.action.to) return [];
  return cardsIn(before, to).filter((card) => isDeeper(played.after, card) && !isDeeper(better.after, card));
}

function roomUsed(before: Position, { action: { to } }: Outcome): Room | undefined {
  if (to === 'F') return undefined;
  return isCell(to) ? 'cell' : (topCard(before, to) ?? 'column');
}
