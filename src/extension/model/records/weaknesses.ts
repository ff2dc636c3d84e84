// What the player's mistakes add up to: a finding, the exercises that are due, and the theme to practise.
import { countBy, maxBy, sortBy } from 'es-toolkit';
import { boardDeal, formatDealId } from '../../../engine/deal';
import { type PuzzleTheme, PUZZLE_THEMES } from '../../../engine/exercises/themes';
import { newGame } from '../../../engine/game';
import type { Position } from '../../../engine/position';
import { decodePosition } from '../../../engine/positionCode';
import { CAUSES, IDEA_FOR } from '../../../engine/reasons/difference';
import { type Rules, parseRules } from '../../../engine/rules';
import type { Finding } from '../../../protocol/records';
import type { DealtGame } from '../attempt';
import { showsDealOf } from '../counting';
import { compareSerials, survivesReset } from './counts';
import { type AnalysedGame, type KeptItem, type KeptTurningPoint, MOST_KEPT, type OpenItem } from './practice';
import { puzzleThemes } from './puzzles';
import type { Records } from './records';
import type { GameResult } from './results';

export type PracticeItem = { readonly id: string } & (
  | { readonly kind: 'puzzle'; readonly number: number }
  | (Omit<KeptTurningPoint, 'game' | 'position'> & { readonly rules: Rules; readonly position: Position })
);

/** The days until an item comes back, after its first miss in practice, its second, and so on. */
const INTERVALS = [1, 3, 7, 14, 30];
const DAY_MILLISECONDS = 86_400_000;

/** A game that was left after fewer moves than this says nothing about the player. */
const FEWEST_MOVES = 5;
const GAMES_ANALYSED = 20;
/** A finding is about the latest `most` games. It needs `fewest`, and a cause that is in a `share` of them. */
const EVIDENCE = { most: 10, fewest: 5, share: 0.4, times: 3 } as const;
/** A smaller change in the share of games is taken for chance. */
const CLEAR_CHANGE = 0.25;

/** The latest results whose turning points have not been looked for, the newest first. */
export function gamesToAnalyse({ results, counts, practice }: Records): GameResult[] {
  // Newer games from other machines can fill the list. An older game would be analysed, dropped and analysed again.
  const oldestKept = practice.games.at(-MOST_KEPT.games);
  return results
    .filter((result) => result.inStatistics && result.moves >= FEWEST_MOVES && result.deal && result.date)
    .filter((result) => survivesReset(counts, 'statistics', result))
    .slice(-GAMES_ANALYSED)
    .filter(({ id }) => !practice.games.some((game) => game.id === id))
    .filter((result) => !oldestKept || compareSerials(result, oldestKept) > 0)
    .reverse();
}

/** Those that were missed before come first, then the newest. Nothing of a deal that is under way is included. */
export function duePractice({ practice }: Records, today: string, underWay: readonly DealtGame[]): PracticeItem[] {
  const due = practice.items.filter(({ open }) => open && isDue(open, today)).reverse();
  return sortBy(due, [({ open }) => (open!.misses > 0 ? 0 : 1)])
    .flatMap((item) => readItem(item) ?? [])
    .filter((item) => !underWay.some((game) => isFromGame(item, game)));
}

/** A turning point is new to the player, so it is due at once. A failed puzzle has been seen, so it waits a day. */
function isDue({ date, misses, subject }: OpenItem, today: string): boolean {
  const seen = misses + (subject.kind === 'puzzle' ? 1 : 0);
  const days = (Date.parse(today) - Date.parse(date)) / DAY_MILLISECONDS;
  // A date in the future came from a wrong clock, and must not hide the item.
  return seen === 0 || days < 0 || days >= INTERVALS[Math.min(seen, INTERVALS.length) - 1]!;
}

function readItem({ id, open }: KeptItem): PracticeItem | undefined {
  const { subject } = open!;
  if (subject.kind === 'puzzle') return { id, ...subject };
  const { game, ...point } = subject;
  const rules = parseRules(game);
  const position = rules.ok ? decodePosition(rules.value, point.position) : undefined;
  return rules.ok && position ? { id, ...point, rules: rules.value, position } : undefined;
}

function isFromGame(item: PracticeItem, game: DealtGame): boolean {
  if (item.kind === 'puzzle') return false;
  const board = { deal: boardDeal(item.position), game: newGame(item.rules, item.position) };
  return item.deal === formatDealId(game.deal.id) || showsDealOf(board, game);
}

/** The commonest cause of the latest losses. For a player who seldom loses, it is that of the latest games. */
export function findingOf({ practice: { games } }: Records): Finding | undefined {
  const losses = games.filter(({ isLost }) => isLost);
  const found = commonCause(losses, 'losses') ?? commonCause(games, 'games');
  if (!found) return undefined;
  const history = games.slice(-2 * EVIDENCE.most).map(({ causes }) => causes.includes(found.cause));
  return { ...found, history, trend: trendOf(history) };
}

function commonCause(
  all: readonly AnalysedGame[],
  among: Finding['among'],
): Omit<Finding, 'history' | 'trend'> | undefined {
  const games = all.slice(-EVIDENCE.most);
  const tallies = CAUSES.flatMap((cause) =>
    cause === 'subtle' ? [] : { cause, times: games.filter(({ causes }) => causes.includes(cause)).length },
  );
  const { cause, times } = maxBy(tallies, (tally) => tally.times)!;
  const isSupported =
    games.length >= EVIDENCE.fewest && times >= Math.max(EVIDENCE.times, games.length * EVIDENCE.share);
  return isSupported ? { cause, times, outOf: games.length, among } : undefined;
}

/** Compares the later half of the games with the earlier half. */
function trendOf(history: readonly boolean[]): Finding['trend'] {
  const half = Math.floor(history.length / 2);
  if (half < EVIDENCE.fewest) return undefined;
  const count = (games: readonly boolean[]): number => games.filter(Boolean).length;
  const [before, lately] = [count(history.slice(-2 * half, -half)), count(history.slice(-half))];
  const change = (lately - before) / half;
  const direction = change <= -CLEAR_CHANGE ? 'better' : change >= CLEAR_CHANGE ? 'worse' : 'steady';
  return { direction, games: half, before, lately };
}

/** The theme with the most misses for its tries. A turning point is a miss of the theme that trains its cause. */
export function weakestTheme(records: Records): PuzzleTheme | undefined {
  const causes = records.practice.games.slice(-EVIDENCE.most).flatMap((game) => game.causes);
  const missedInGames: Partial<Record<string, number>> = countBy(causes, (cause) => IDEA_FOR[cause]);
  const tallies = puzzleThemes(records);
  const themes = PUZZLE_THEMES.map((theme) => {
    const { tried = 0, solved = 0 } = tallies.find((tally) => tally.theme === theme) ?? {};
    const missed = tried - solved + (missedInGames[theme] ?? 0);
    // The two extra tries keep a single miss from outweighing many.
    return { theme, missRate: missed / (solved + missed + 2) };
  });
  const weakest = maxBy(themes, ({ missRate }) => missRate)!;
  return weakest.missRate > 0 ? weakest.theme : undefined;
}
