import { parseArgs } from 'node:util';
import { GAME_NAMES, type Rules, parseRules } from '../../src/engine/rules';
import { LAST_DEAL_NUMBER } from '../../src/engine/shuffle';
import { GOALS, type Goal } from '../../src/engine/solver/answer';

export const USAGE = `Usage: solve.js [--game NAME] --deals 1-100,617 [--goal ${GOALS.join('|')}] [--ms N]
       solve.js [--game NAME] --show FILE
A game is one of ${GAME_NAMES.join(', ')}, or a size such as freecell-8x2.`;

const DEFAULT_MS: Readonly<Record<Goal, number>> = { any: Infinity, short: 1000, par: Infinity, shortest: 60_000 };

interface DealRange {
  readonly first: number;
  readonly last: number;
}

export interface SolveOptions {
  readonly command: 'solve';
  readonly rules: Rules;
  readonly deals: readonly DealRange[];
  readonly goal: Goal;
  readonly ms: number;
}

export type Options =
  | SolveOptions
  | { readonly command: 'show'; readonly rules: Rules | undefined; readonly path: string }
  | { readonly command: 'help' };

/** Throws an error whose message is for the user. */
export function parseOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: { game: text, deals: text, goal: text, ms: text, show: text, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return { command: 'help' };
  const rules = parseGame(values.game ?? 'freecell');
  if (values.show !== undefined) {
    const stray = (['deals', 'goal', 'ms'] as const).find((flag) => values[flag] !== undefined);
    if (stray) throw new Error(`--show does not go with --${stray}`);
    return { command: 'show', rules: values.game === undefined ? undefined : rules, path: values.show };
  }
  if (values.deals === undefined) throw new Error('Give --deals or --show');
  const goal = oneOf('--goal', GOALS, values.goal ?? 'any');
  if (goal === 'par' && values.ms !== undefined) throw new Error('--goal par has its own budget, and takes no --ms');
  const ms = values.ms === undefined ? DEFAULT_MS[goal] : Number(values.ms);
  if (!(ms > 0)) throw new Error(`--ms takes a positive number, not "${values.ms}"`);
  return { command: 'solve', rules, deals: values.deals.split(',').map(parseRange), goal, ms };
}

function parseGame(name: string): Rules {
  const rules = parseRules(name);
  if (!rules.ok) throw new Error(`--game does not take "${name}". ${rules.error}`);
  return rules.value;
}

function oneOf<Choice extends string>(flag: string, choices: readonly Choice[], text: string): Choice {
  const choice = choices.find((each) => each === text);
  if (choice === undefined) throw new Error(`${flag} takes one of ${choices.join(', ')}, not "${text}"`);
  return choice;
}

function parseRange(text: string): DealRange {
  const match = /^(\d+)(?:-(\d+))?$/.exec(text.trim());
  if (!match) throw new Error(`--deals takes numbers and ranges such as 1-100,617, not "${text}"`);
  const first = Number(match[1]);
  const last = Number(match[2] ?? first);
  if (first > last) throw new Error(`The range ${text} runs backwards`);
  if (first < 1 || last > LAST_DEAL_NUMBER) throw new Error(`Deal numbers run from 1 to ${LAST_DEAL_NUMBER}`);
  return { first, last };
}
