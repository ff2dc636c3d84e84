// The games that a deal or a board may be of.
import { type Deal, boardDeal } from '../deal';
import { type Position, isFreshDeal } from '../position';
import { type Result, fail, ok } from '../result';
import { GAMES, type Rules, isResizable, resized } from '../rules';
import type { Steps } from '../steps';
import type { Target } from '../target';
import type { Cause } from './fault';
import { type NamedGame, gameNamedIn } from './gameName';
import type { Line } from './lines';
import type { LayoutName } from './tableau';

export interface Setup {
  readonly rules: Rules;
  readonly deal: Deal;
  /** How the board's lines were taken. */
  readonly layout?: LayoutName;
  /** Present if the text is a friend's result or link. */
  readonly challenge?: { readonly target: Target | undefined };
}

export interface Setups {
  readonly likely: readonly Setup[];
  /** Taken only if the moves are illegal in the likely games, and win one of these. */
  readonly others: readonly Setup[];
}

export interface Clues {
  /** From a `Game:` line, which is binding. */
  readonly named: NamedGame | undefined;
  /** From a title, which is a hint. */
  readonly titled: NamedGame | undefined;
  /** The game that is named, or else in the title, or else in the settings. */
  readonly likely: Rules;
  /** The titles that name no game. */
  readonly unused: readonly Line[];
}

const STANDARD = GAMES.freecell;

export function* cluesOf(named: NamedGame | undefined, titles: readonly Line[], fallback: Rules): Steps<Clues> {
  const naming: string[] = [];
  const unused: Line[] = [];
  for (const title of titles) {
    yield;
    const text = title.text.split('#', 1)[0]!;
    const game = gameNamedIn(text);
    if (game.ok && game.value && !/^Move\b/.test(text)) naming.push(text);
    else unused.push(title);
  }
  const game = gameNamedIn(naming.join('\n'));
  const titled = game.ok ? game.value : undefined;
  return { named, titled, likely: (named ?? titled)?.rules ?? fallback, unused };
}

/** The numbers of columns that a board is expected to have. */
export function widthsOf({ named, likely }: Clues): number[] {
  return [...new Set([likely.columns, ...(named ? [] : [STANDARD.columns])])];
}

/** `shown` has the free cells that the text shows. */
export function boardSetups(shown: Position, layout: LayoutName, clues: Clues): Result<Setups, Cause> {
  const setupOf = (rules: Rules): Setup => {
    const cells = Array.from({ length: rules.cells }, (_, cell) => shown.cells[cell] ?? null);
    return { rules, layout, deal: boardDeal({ ...shown, cells }) };
  };
  const { named, titled, likely } = clues;
  const columns = shown.columns.length;
  if (named?.isSized) {
    const needed = shown.cells.reduce((count: number, card, cell) => (card === null ? count : cell + 1), 0);
    if (columns !== likely.columns) return fail({ code: 'wrong-columns', rules: likely, found: columns });
    if (needed > likely.cells) return fail({ code: 'wrong-cells', rules: likely, found: needed });
    return ok({ likely: [setupOf(likely)], others: [] });
  }
  const cells = Math.max(shown.cells.length, STANDARD.cells);
  const sized = resized(named ? likely : STANDARD, columns, cells);
  if (!sized.ok) return fail({ code: sized.error });
  if (named) return ok({ likely: [setupOf(sized.value)], others: [] });

  const fitting = Object.values(GAMES).flatMap((game) => {
    const rules = isResizable(game) ? resized(game, columns, cells) : ok(game);
    return rules.ok && fits(rules.value, shown) ? [rules.value] : [];
  });
  const dealt = fitting.filter((rules) => isFreshDeal(rules, shown));
  const hinted = titled && !titled.isSized ? resized(likely, columns, cells) : ok(likely);
  // A deal with every card in the columns is not of a game that deals into its free cells.
  const isRuledOut = !isResizable(likely) && dealt.some(isResizable);
  const chosen =
    hinted.ok && fits(hinted.value, shown) && !isRuledOut ? [hinted.value] : dealt.length > 0 ? dealt : fitting;
  const others = fitting.filter(({ name }) => !chosen.some((rules) => rules.name === name));
  return ok({ likely: chosen.map(setupOf), others: others.map(setupOf) });
}

/** People leave out the empty free cells at the end, and of the standard four they may mark only some. */
function fits(rules: Rules, { columns, cells }: Position): boolean {
  const mayHaveMore = rules.cells === STANDARD.cells || !cells.includes(null);
  const hasRoom = rules.cells === cells.length || (rules.cells > cells.length && mayHaveMore);
  return rules.columns === columns.length && hasRoom;
}
