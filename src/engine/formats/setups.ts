// The games that a text may be of.
import { type Deal, type DealId, boardDeal, dealOf } from '../deal';
import { type Position, isFreshDeal } from '../position';
import { type Result, fail, ok } from '../result';
import { GAMES, type Rules, isResizable, resized } from '../rules';
import { counted } from '../wording';
import type { NamedGame } from './gameName';

export interface Setup {
  readonly rules: Rules;
  readonly deal: Deal;
  /** How the board's lines were taken. */
  readonly layout?: string;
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
  readonly fallback: Rules;
}

const STANDARD = GAMES.freecell;

export function likelyRules({ named, titled, fallback }: Clues): Rules {
  return (named ?? titled)?.rules ?? fallback;
}

/** The numbers of columns that a board is expected to have. */
export function likelyWidths(clues: Clues): number[] {
  return [...new Set([likelyRules(clues).columns, ...(clues.named ? [] : [STANDARD.columns])])];
}

export function dealSetups(id: DealId, clues: Clues): Setups {
  const setupOf = (rules: Rules): Setup => ({ rules, deal: dealOf(rules, id)! });
  const likely = likelyRules(clues);
  const others = clues.named ? [] : Object.values(GAMES).filter(({ name }) => name !== likely.name);
  return { likely: [setupOf(likely)], others: others.map(setupOf) };
}

/** `shown` has the depots that the text shows. The error is a sentence for the player. */
export function boardSetups(shown: Position, layout: string, clues: Clues): Result<Setups, string> {
  const setupOf = (rules: Rules): Setup => {
    const depots = Array.from({ length: rules.depots }, (_, depot) => shown.depots[depot] ?? null);
    return { rules, layout, deal: boardDeal({ ...shown, depots }) };
  };
  const [named, likely] = [clues.named, likelyRules(clues)];
  const [columns, depots] = [shown.columns.length, Math.max(shown.depots.length, STANDARD.depots)];
  if (named?.isSized) {
    const needed = shown.depots.reduce((count: number, card, depot) => (card === null ? count : depot + 1), 0);
    if (columns !== likely.columns)
      return fail(`${likely.title} has ${likely.columns} columns, and this board has ${columns}`);
    if (needed > likely.depots)
      return fail(`${likely.title} has ${counted(likely.depots, 'depot')}, and this board needs ${needed}`);
    return ok({ likely: [setupOf(likely)], others: [] });
  }
  const sized = resized(named ? likely : STANDARD, columns, depots);
  if (!sized.ok) return sized;
  if (named) return ok({ likely: [setupOf(sized.value)], others: [] });

  const fitting = Object.values(GAMES).flatMap((game) => {
    const rules = isResizable(game) ? resized(game, columns, depots) : ok(game);
    return rules.ok && fits(rules.value, shown) ? [rules.value] : [];
  });
  const dealt = fitting.filter((rules) => isFreshDeal(rules, shown));
  const hinted = clues.titled && !clues.titled.isSized ? resized(likely, columns, depots) : ok(likely);
  // A deal with every card in the columns is not of a game that deals into its depots.
  const isRuledOut = !isResizable(likely) && dealt.some(isResizable);
  const chosen =
    hinted.ok && fits(hinted.value, shown) && !isRuledOut ? [hinted.value] : dealt.length > 0 ? dealt : fitting;
  const others = fitting.filter(({ name }) => !chosen.some((rules) => rules.name === name));
  return ok({ likely: chosen.map(setupOf), others: others.map(setupOf) });
}

/** People leave out the empty depots at the end, and of the standard four they may mark only some. */
function fits(rules: Rules, { columns, depots }: Position): boolean {
  const mayHaveMore = rules.depots === STANDARD.depots || !depots.includes(null);
  return (
    rules.columns === columns.length &&
    (rules.depots === depots.length || (rules.depots > depots.length && mayHaveMore))
  );
}
