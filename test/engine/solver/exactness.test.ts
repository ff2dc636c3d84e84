import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Move, legalMoves, step, stepAll } from '../../../src/engine/move';
import { isWon } from '../../../src/engine/position';
import { type Answer, GOALS, type Goal } from '../../../src/engine/solver/answer';
import { Findings } from '../../../src/engine/solver/findings';
import { Kernel } from '../../../src/engine/solver/kernel';
import { Searches, type Work } from '../../../src/engine/solver/searches';
import { solveNow } from '../../../src/engine/solver/solve';
import { BREVITY } from '../../../src/engine/solver/weights';
import { valueOf } from '../support';
import { type Endgame, crampedEndgames, jammedEndgames, roomyEndgames } from './endgames';
import { winsWithin } from './exhaustive';
import { runs } from '../../seed';

// A case that `fc.pre` turns down does not count as a run, and too many of them fail the test.
const PATIENCE = 3000;

function answer(endgame: Endgame, goal: Goal, known?: readonly Move[]): Answer {
  return solveNow({ ...endgame, goal, budget: Infinity, known });
}

/** Runs one search on its own, so that the other cannot cover for it. */
function alone(endgame: Endgame, known: readonly Move[], search: (searches: Searches) => Work): Answer {
  const findings = new Findings({ ...endgame, goal: 'shortest', budget: Infinity, known });
  const kernel = Kernel.at(endgame.rules, endgame.position);
  const searches = new Searches(kernel, findings);
  searches.bound();
  Array.from(search(searches));
  Kernel.release(kernel);
  return findings.answer;
}

function* widenBeam(searches: Searches): Work {
  for (let width = 1; !searches.findings.isFinal; width *= 2) yield* searches.pass(BREVITY, () => width);
}

/** A game that can be won has too many positions to sweep to its end. */
function* sweepBriefly(searches: Searches): Work {
  const sweep = searches.sweep();
  while (searches.findings.spent < 10 * PATIENCE && !sweep.next().done) yield;
}

function deepen(searches: Searches): Work {
  return searches.prove();
}

function lineOf(found: Answer): readonly Move[] {
  if (found.verdict !== 'winnable') throw new Error(`Expected a win, not ${found.verdict}`);
  return found.moves;
}

function winning({ rules, position }: Endgame, found: Answer): { length: number; lowerBound?: number } {
  expect(isWon(valueOf(stepAll(rules, position, lineOf(found))))).toBe(true);
  return { length: lineOf(found).length, lowerBound: 'lowerBound' in found ? found.lowerBound : undefined };
}

describe('against a plain exhaustive search, under any rules', () => {
  it.each([
    ['roomy', roomyEndgames],
    ['cramped', crampedEndgames],
  ])('finds and proves the shortest wins of %s endgames', (_, endgames) => {
    const property = fc.property(endgames, (endgame) => {
      const any = answer(endgame, 'any');
      fc.pre(any.verdict === 'winnable');
      const answers = [
        ...GOALS.filter((goal) => goal !== 'any').map((goal) => answer(endgame, goal)),
        ...[widenBeam, deepen].map((search) => alone(endgame, lineOf(any), search)),
      ];
      const { length } = lineOf(answers[0]!);
      for (const each of answers) expect(winning(endgame, each)).toEqual({ length, lowerBound: length });
      expect(winning(endgame, any).lowerBound).toBeLessThanOrEqual(length);

      const hasShorter = winsWithin(endgame, length - 1, PATIENCE);
      fc.pre(hasShorter !== undefined);
      expect(hasShorter).toBe(false);
    });
    fc.assert(property, { numRuns: runs(150) });
  });

  it('shortens any known line to a shortest one', () => {
    const detours = fc.array(fc.nat(), { maxLength: 8 });
    const property = fc.property(fc.oneof(roomyEndgames, crampedEndgames), detours, (endgame, choices) => {
      const { rules } = endgame;
      const detour: Move[] = [];
      let { position } = endgame;
      for (const choice of choices) {
        const moves = legalMoves(rules, position);
        if (moves.length === 0) break;
        detour.push(moves[choice % moves.length]!);
        position = valueOf(step(rules, position, detour.at(-1)!));
      }
      const rest = answer({ rules, position }, 'any');
      fc.pre(rest.verdict === 'winnable');
      const shortened = answer(endgame, 'short', [...detour, ...lineOf(rest)]);
      const shortest = alone(endgame, lineOf(answer(endgame, 'any')), deepen);
      expect(winning(endgame, shortened)).toEqual(winning(endgame, shortest));
    });
    fc.assert(property, { numRuns: runs(150) });
  });

  it.each([
    ['roomy', roomyEndgames, 50],
    ['cramped', crampedEndgames, 60],
    ['jammed', jammedEndgames, 100],
  ])('calls only lost %s endgames unwinnable', (_, endgames, numRuns) => {
    const property = fc.property(endgames, (endgame) => {
      fc.pre(solveNow({ ...endgame, goal: 'any', budget: PATIENCE }).verdict === 'unwinnable');
      const wins = winsWithin(endgame, Infinity, PATIENCE);
      fc.pre(wins !== undefined);
      expect(wins).toBe(false);
      for (const goal of GOALS) expect(answer(endgame, goal)).toEqual({ verdict: 'unwinnable' });
    });
    fc.assert(property, { numRuns: runs(numRuns) });
  });

  it('sweeps to a proof of just the games that are lost', () => {
    const verdicts = new Set<string>();
    const property = fc.property(fc.oneof(crampedEndgames, jammedEndgames), (endgame) => {
      const wins = winsWithin(endgame, Infinity, PATIENCE);
      fc.pre(wins !== undefined);
      const { verdict } = alone(endgame, [], sweepBriefly);
      expect(verdict === 'unwinnable').toBe(!wins);
      verdicts.add(verdict);
    });
    fc.assert(property, { numRuns: runs(30) });
    expect([...verdicts]).toEqual(expect.arrayContaining(['unwinnable', 'unknown']));
  });
});
