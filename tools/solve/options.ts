import { parseArgs } from 'node:util';
import { LAST_PUZZLE } from '../../src/engine/exercises/numbers';
import { GAME_NAMES, type Rules, parseRules } from '../../src/engine/rules';
import { LAST_DEAL_NUMBER } from '../../src/engine/shuffle';
import { GOALS, type Goal } from '../../src/engine/solver/answer';
import { explainRulesFault } from '../../src/words/games';

export const USAGE = `Usage: solve.js [--game NAME] --deals 1-100,617 [--goal ${GOALS.join('|')}] [--ms N]
       solve.js [--game NAME] --show FILE
       solve.js [--game NAME] --explain FILE
       solve.js --puzzles 1-100
A game is one of ${GAME_NAMES.join(', ')}, or a size such as freecell-8x2.`;

/** Each command's flag, and the others that go with it. */
const COMMANDS = { show: ['game'], explain: ['game'], puzzles: [], deals: ['game', 'goal', 'ms'] } as const;

const DEFAULT_MS: Readonly<Record<Goal, number>> = { any: Infinity, short: 1000, par: Infinity, shortest: 60_000 };

export interface Range {
  readonly first: number;
  readonly last: number;
}

export interface SolveOptions {
  readonly command: 'solve';
  readonly rules: Rules;
  readonly deals: readonly Range[];
  readonly goal: Goal;
  readonly ms: number;
}

export type Options =
  | SolveOptions
  | { readonly command: 'show' | 'explain'; readonly rules: Rules; readonly path: string }
  | { readonly command: 'puzzles'; readonly numbers: readonly Range[] }
  | { readonly command: 'help' };

/** Throws an error whose message is for the user. */
export function parseOptions(args: string[]): Options {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: {
      game: text,
      deals: text,
      goal: text,
      ms: text,
      show: text,
      explain: text,
      puzzles: text,
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return { command: 'help' };
  const command = (['show', 'explain', 'puzzles', 'deals'] as const).find((flag) => values[flag] !== undefined);
  if (!command) throw new Error('Give --deals, --show, --explain or --puzzles');
  const allowed: readonly string[] = [command, ...COMMANDS[command]];
  const stray = Object.keys(values).find((flag) => !allowed.includes(flag));
  if (stray) throw new Error(`--${command} does not go with --${stray}`);
  const value = values[command]!;
  if (command === 'puzzles') return { command, numbers: parseRanges('--puzzles', value, LAST_PUZZLE) };
  const rules = parseGame(values.game ?? 'freecell');
  if (command !== 'deals') return { command, rules, path: value };
  const goal = oneOf('--goal', GOALS, values.goal ?? 'any');
  if (goal === 'par' && values.ms !== undefined) throw new Error('--goal par has its own budget, and takes no --ms');
  const ms = values.ms === undefined ? DEFAULT_MS[goal] : Number(values.ms);
  if (!(ms > 0)) throw new Error(`--ms takes a positive number, not "${values.ms}"`);
  return { command: 'solve', rules, deals: parseRanges('--deals', value, LAST_DEAL_NUMBER), goal, ms };
}

function parseGame(name: string): Rules {
  const rules = parseRules(name);
  if (!rules.ok) throw new Error(`--game does not take "${name}". ${explainRulesFault(rules.error)}`);
  return rules.value;
}

function oneOf<Choice extends string>(flag: string, choices: readonly Choice[], text: string): Choice {
  const choice = choices.find((each) => each === text);
  if (choice === undefined) throw new Error(`${flag} takes one of ${choices.join(', ')}, not "${text}"`);
  return choice;
}

function parseRanges(flag: string, list: string, highest: number): Range[] {
  return list.split(',').map((text) => {
    const match = /^(\d+)(?:-(\d+))?$/.exec(text.trim());
    if (!match) throw new Error(`${flag} takes numbers and ranges such as 1-100,617, not "${text}"`);
    const first = Number(match[1]);
    const last = Number(match[2] ?? first);
    if (first > last) throw new Error(`The range ${text} runs backwards`);
    if (first < 1 || last > highest) throw new Error(`${flag} takes numbers from 1 to ${highest}`);
    return { first, last };
  });
}
