import { describe, expect, it } from 'vitest';
import { numberedDeal } from '../../../src/engine/deal';
import { type Move, stepAll } from '../../../src/engine/move';
import { type Position, dealAcross, isWon } from '../../../src/engine/position';
import { GAMES, parseRules } from '../../../src/engine/rules';
import { type Answer, GOALS, type Progress, type Question } from '../../../src/engine/solver/answer';
import { parQuestion } from '../../../src/engine/solver/budgets';
import { solve, solveNow } from '../../../src/engine/solver/solve';
import { parseOptions } from '../../../tools/solve/options';
import { solveDeal } from '../../../tools/solve/solveDeal';
import { valueOf } from '../support';

/** A clock that gains these milliseconds in turn whenever it is read. */
function clock(...gains: number[]): () => number {
  let time = 0;
  let reads = 0;
  return () => (time += gains[reads++ % gains.length]!);
}

function ask(deal: number, details: Partial<Question> = {}): Question {
  const { rules = GAMES.freecell } = details;
  return { rules, position: numberedDeal(rules, deal).start, goal: 'any', budget: Infinity, ...details };
}

function run(question: Question, now: () => number): { progress: Progress[]; answer: Answer } {
  const search = solve(question, now);
  for (const progress: Progress[] = []; ;) {
    const next = search.next();
    if (next.done) return { progress, answer: next.value };
    progress.push(next.value);
  }
}

function lineOf(answer: Answer): readonly Move[] {
  if (answer.verdict !== 'winnable') throw new Error(`Expected a win, not ${answer.verdict}`);
  return answer.moves;
}

function after({ rules, position }: Question, moves: readonly Move[]): Position {
  return valueOf(stepAll(rules, position, moves));
}

describe('verdicts', () => {
  it('wins FreeCell deals 1 to 1000', () => {
    for (let deal = 1; deal <= 1000; deal++) {
      const question = ask(deal);
      expect(isWon(after(question, lineOf(solveNow(question)))), `deal ${deal}`).toBe(true);
    }
  });

  it.each(GOALS)('proves deal 11982 lost for the goal %s', (goal) => {
    expect(solveNow(ask(11982, { goal }))).toEqual({ verdict: 'unwinnable' });
  });

  // The counts are Freecell Solver's.
  it.each([
    ['bakers', 150],
    ['bakers-8x3', 57],
    ['eightoff', 200],
    ['seahaven', 179],
  ])('decides the first 200 deals of %s, and wins %i', (name, winnable) => {
    const rules = valueOf(parseRules(name));
    const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (let deal = 1; deal <= 200; deal++) counts[solveNow(ask(deal, { rules })).verdict]++;
    expect(counts).toEqual({ winnable, unwinnable: 200 - winnable, unknown: 0 });
  });

  it('says unknown, not unwinnable, when the budget runs out', () => {
    expect(solveNow(ask(11982, { budget: 1000 })).verdict).toBe('unknown');
  });

  it.each(GOALS)('needs no move from a won position for the goal %s', (goal) => {
    const position = { ...dealAcross(GAMES.freecell, []), foundations: [13, 13, 13, 13] };
    expect(solveNow(ask(1, { position, goal }))).toEqual({ verdict: 'winnable', moves: [], lowerBound: 0 });
  });
});

describe('shortest lines', () => {
  // The lengths are Sukegawa and Hoki's.
  it.each([
    [2, 75],
    [3, 73],
    [6, 79],
  ])('proves that deal %i takes %i moves', (deal, length) => {
    expect(solveNow(ask(deal, { goal: 'shortest' }))).toMatchObject({ moves: { length }, lowerBound: length });
  });

  it('finds each position along a shortest line one move closer', () => {
    const question = ask(3, { goal: 'shortest' });
    const line = lineOf(solveNow(question));
    for (let played = 1; played <= line.length; played += 3) {
      const position = after(question, line.slice(0, played));
      const length = line.length - played;
      expect(solveNow({ ...question, position })).toMatchObject({ moves: { length }, lowerBound: length });
    }
  });
});

describe('a known line', () => {
  it.each(GOALS)('is never worsened for the goal %s', (goal) => {
    const known = lineOf(solveNow(ask(2, { goal: 'shortest' })));
    expect(lineOf(solveNow(ask(2, { goal, known, budget: 10_000 })))).toEqual(known);
  });

  it('is ignored if it does not win', () => {
    const known = lineOf(solveNow(ask(1)));
    expect(solveNow(ask(11982, { known }))).toEqual({ verdict: 'unwinnable' });
    expect(lineOf(solveNow(ask(1, { known: known.slice(0, -1) })))).toEqual(known);
  });

  it('may be thousands of moves long', () => {
    const dither = Array.from({ length: 6000 }, (_, index): Move => {
      if (index === 0) return { from: '1', to: 'A' };
      return index % 2 ? { from: 'A', to: 'B' } : { from: 'B', to: 'A' };
    });
    const known = [...dither, ...lineOf(solveNow(ask(3, { position: after(ask(3), dither) })))];
    expect(lineOf(solveNow(ask(3, { goal: 'shortest', known })))).toHaveLength(73);
  });
});

describe('an answer', () => {
  const questions = [
    ask(1, { goal: 'shortest', budget: 200_000 }),
    ask(4, { goal: 'short', rules: GAMES.bakers, budget: 50_000 }),
    ask(5, { goal: 'par', budget: 100_000 }),
    ask(2, { goal: 'short', rules: GAMES.eightoff, budget: 50_000 }),
    ask(11982, { budget: 20_000 }),
  ];
  const expected = questions.map(solveNow);

  it('only improves, and is the same object while unchanged', () => {
    const { progress } = run(questions[0]!, clock(5));
    const wins = progress.flatMap(({ answer }) => (answer.verdict === 'winnable' ? [answer] : []));
    expect(new Set(wins).size).toBeGreaterThan(2);
    wins.slice(1).forEach((answer, index) => {
      const before = wins[index]!;
      expect(answer.moves.length).toBeLessThanOrEqual(before.moves.length);
      expect(answer.lowerBound).toBeGreaterThanOrEqual(before.lowerBound);
      expect(answer === before).toBe(answer.moves === before.moves && answer.lowerBound === before.lowerBound);
    });
    const spent = progress.map((each) => each.spent);
    expect(spent).toEqual([...spent].sort((first, second) => first - second));
    expect(spent.at(-1)! / questions[0]!.budget).toBeCloseTo(1, 1);
  });

  it.each([[[1]], [[0, 0, 60_000]], [[3, -500, 0, 1e9]]])('does not depend on a clock that gains %j', (gains) => {
    expect(questions.map((question) => run(question, clock(...gains)).answer)).toEqual(expected);
  });

  it('does not depend on the searches that run beside it', () => {
    const searches = questions.map((question) => solve(question, clock(5)));
    const answers = new Map<number, Answer>();
    while (answers.size < searches.length) {
      searches.forEach((search, index) => {
        const next = answers.has(index) ? undefined : search.next();
        if (next?.done) answers.set(index, next.value);
      });
    }
    expect(questions.map((_, index) => answers.get(index))).toEqual(expected);
  });

  it('does not depend on a search that was abandoned before it', () => {
    const answers = questions.map((question, index) => {
      const abandoned = solve(ask(10 + index, { goal: 'shortest', budget: 100_000 }), clock(5));
      for (let slice = 0; slice < 2 + 4 * index; slice++) expect(abandoned.next().done).toBe(false);
      abandoned.return({ verdict: 'unknown', lowerBound: 0 });
      return solveNow(question);
    });
    expect(answers).toEqual(expected);
  });

  it('is the same from solve.js as for the board, for the goal par', () => {
    const options = parseOptions(['--game', 'seahaven', '--deals', '7', '--goal', 'par']);
    if (options.command !== 'solve') throw new Error(`Expected to solve, not to ${options.command}`);
    const question = parQuestion(GAMES.seahaven, numberedDeal(GAMES.seahaven, 7).start);
    expect(solveDeal(7, options).answer).toEqual(solveNow(question));
  });
});
