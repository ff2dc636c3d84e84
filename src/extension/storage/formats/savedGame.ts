// A game as it is stored: its deal, and its tree of turns with their notes.
import * as v from 'valibot';
import { boardDeal, dealOf, formatDealId } from '../../../engine/deal';
import { goTo, newGame } from '../../../engine/game';
import { decodePosition, encodePosition } from '../../../engine/positionCode';
import { parseRules } from '../../../engine/rules';
import type { DealtGame } from '../../model/attempt';
import { type Parsed, count, date, dealId } from './fields';
import { packTurns, unpackTurns } from './savedLine';

/** Ten times the longest game that can be pasted. Every turn is replayed, and keeps its position in memory. */
const MOST_TURN_CHARACTERS = 1_000_000;

const savedGame = v.object({
  game: v.string(),
  deal: dealId,
  board: v.optional(v.string()),
  daily: v.optional(date),
  turns: v.pipe(v.string(), v.maxLength(MOST_TURN_CHARACTERS)),
  cursor: count,
  tip: count,
  /** By node. */
  notes: v.optional(v.record(v.string(), v.string())),
});

const UNREADABLE = { value: undefined, state: 'damaged' } as const;

export function saveGame({ deal, game, daily }: DealtGame): v.InferInput<typeof savedGame> {
  const notes: [number, string][] = [];
  game.turns.forEach(({ note }, index) => note && notes.push([index + 1, note]));
  return {
    game: game.rules.name,
    deal: formatDealId(deal.id),
    board: deal.id.kind === 'board' ? encodePosition(deal.start) : undefined,
    daily,
    turns: packTurns(game),
    cursor: game.cursor,
    tip: game.tip,
    notes: notes.length > 0 ? Object.fromEntries(notes) : undefined,
  };
}

/** A damaged game keeps its turns up to the first that does not play. */
export function loadGame(stored: unknown): Parsed<DealtGame | undefined> {
  const parsed = v.safeParse(savedGame, stored);
  if (!parsed.success) return UNREADABLE;
  const saved = parsed.output;
  const rules = parseRules(saved.game);
  if (!rules.ok) return UNREADABLE;
  const start = saved.board === undefined ? undefined : decodePosition(rules.value, saved.board);
  const deal = start ? boardDeal(start) : dealOf(rules.value, saved.deal);
  if (!deal) return UNREADABLE;

  const fresh = newGame(rules.value, deal.start);
  const words = saved.turns.split(' ').filter(Boolean);
  const turns = unpackTurns(fresh, words).map((turn, index) => {
    const note = saved.notes?.[index + 1];
    return note ? { ...turn, note } : turn;
  });
  const game = goTo({ ...fresh, turns, tip: Math.min(saved.tip, turns.length) }, Math.min(saved.cursor, turns.length));
  const isWhole = turns.length === words.length && game.cursor === saved.cursor;
  return { value: { deal, game, daily: saved.daily }, state: isWhole ? 'whole' : 'damaged' };
}
