// An attempt as it is stored.
import * as v from 'valibot';
import { type Deal, boardDeal, dealOf, formatDealId, parseDealId } from '../../engine/deal';
import { type Game, goTo, newGame } from '../../engine/game';
import { isWon } from '../../engine/position';
import { decodePosition, encodePosition } from '../../engine/positionCode';
import { type Rules, parseRules } from '../../engine/rules';
import type { Attempt, Ending } from '../model/attempt';
import type { Par } from '../model/par';
import { packTurns, unpackTurns, unpackWin } from './savedLine';
import { type Parsed, isNewerThan } from './shelf';

const VERSION = 2;
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const date = v.pipe(v.string(), v.isoDate());

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)));

const common = {
  playedAt: time,
  gameSetting: v.string(),
  deal: v.string(),
  board: v.optional(v.string()),
  daily: v.optional(date),
  turns: v.string(),
  cursor: count,
  touched: v.boolean(),
  assisted: v.boolean(),
  milliseconds: count,
};

const version2 = v.object({
  ...common,
  version: v.literal(VERSION),
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  game: v.string(),
  tip: count,
  notes: v.optional(v.record(v.string(), v.string())),
  ending: v.optional(
    v.object({ won: v.boolean(), node: count, assisted: v.boolean(), milliseconds: count, at: time, date }),
  ),
});

const version1 = v.object({
  ...common,
  version: v.literal(1),
  key: v.string(),
  variant: v.string(),
  par: v.optional(v.object({ line: v.string(), lowerBound: count })),
  ending: v.optional(v.object({ counted: v.boolean(), moves: count })),
});

export type SavedAttempt = v.InferOutput<typeof version2>;

export function saveAttempt({ deal, game, ...rest }: Attempt): SavedAttempt {
  const notes = game.turns.flatMap(({ note }, index) => (note ? [[index + 1, note] as const] : []));
  return {
    ...rest,
    version: VERSION,
    game: game.rules.name,
    deal: formatDealId(deal.id),
    board: deal.id.kind === 'board' ? encodePosition(deal.start) : undefined,
    turns: packTurns(game),
    cursor: game.cursor,
    tip: game.tip,
    notes: notes.length > 0 ? Object.fromEntries(notes) : undefined,
  };
}

/** Reads either version. A damaged attempt keeps its turns up to the first that does not play. */
export function loadAttempt(stored: unknown): Parsed<Attempt | undefined> {
  if (stored === undefined) return { value: undefined, state: 'whole' };
  if (isNewerThan(VERSION, stored)) return { value: undefined, state: 'newer' };
  const old = v.safeParse(version1, stored);
  const parsed = v.safeParse(version2, old.success ? upgrade(old.output) : stored);
  const rules = parsed.success ? parseRules(parsed.output.game) : undefined;
  const deal = parsed.success && rules?.ok ? storedDeal(rules.value, parsed.output) : undefined;
  if (!parsed.success || !rules?.ok || !deal) return { value: undefined, state: 'damaged' };

  const { id, playedAt, gameSetting, daily, touched, assisted, milliseconds, ...saved } = parsed.output;
  const [fresh, words] = [newGame(rules.value, deal.start), wordsOf(saved.turns)];
  const turns = unpackTurns(fresh, words).map((turn, index) => {
    const note = saved.notes?.[index + 1];
    return note ? { ...turn, note } : turn;
  });
  const game = goTo({ ...fresh, turns, tip: Math.min(saved.tip, turns.length) }, Math.min(saved.cursor, turns.length));
  const ending = old.success ? upgradeEnding(old.output, game) : saved.ending;
  const isEndKept = !ending || ending.node <= turns.length;
  const attempt = { id, playedAt, gameSetting, deal, daily, game, touched, assisted, milliseconds };
  return {
    value: { ...attempt, ending: isEndKept ? ending : undefined },
    state: turns.length === words.length && game.cursor === saved.cursor && isEndKept ? 'whole' : 'damaged',
  };
}

/** Version 1 kept a deal's par with its attempt. */
export function loadOldPar(stored: unknown, { game }: Attempt): Par | undefined {
  const old = v.safeParse(version1, stored);
  const par = old.success ? old.output.par : undefined;
  const line = par && unpackWin(game.rules, game.start, par.line);
  return par && line && { line, lowerBound: par.lowerBound };
}

/** The deal that a stored id names, with the stored board if it needs one. */
export function storedDeal(rules: Rules, { deal, board }: { deal: string; board?: string }): Deal | undefined {
  const start = board === undefined ? undefined : decodePosition(rules, board);
  if (start) return boardDeal(start);
  const id = parseDealId(deal);
  return id.ok ? dealOf(rules, id.value) : undefined;
}

function wordsOf(turns: string): string[] {
  return turns.split(' ').filter(Boolean);
}

/** An ending that was not counted was watched, or is another window's, so it must not become a result now. */
function upgrade({ key, variant, ending, ...old }: v.InferOutput<typeof version1>): SavedAttempt {
  const touched = old.touched && ending?.counted !== false;
  return { ...old, version: VERSION, id: key, game: variant, tip: wordsOf(old.turns).length, touched };
}

/** Its time is 0, which the records take as counted already. A win that was undone and played over has no line left. */
function upgradeEnding(old: v.InferOutput<typeof version1>, game: Game): Ending | undefined {
  if (!old.ending?.counted) return undefined;
  const { assisted, milliseconds, playedAt } = old;
  const won = game.turns.findIndex(({ after }) => isWon(after)) + 1;
  const date = new Date(playedAt).toISOString().slice(0, 10);
  return { won: won > 0, node: won || game.cursor, assisted, milliseconds, at: 0, date };
}
