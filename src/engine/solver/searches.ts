import type { Move } from '../move';
import type { Findings } from './findings';
import { type Kernel, type Status, statusOf } from './kernel';
import type { Weights } from './weights';

/** A piece of work that pauses after each turn. */
export type Work = Generator<void, void, void>;

/** The positions of one turn. It is fixed, so that the clock cannot change where a search ends. */
const TURN = 2000;
/** A limit one higher about doubles a proof's work, so the limits on the way to the last are this far apart. */
const STRIDE = 3;

/** The searches of the kernel, each writing what it finds into the findings. One runs at a time. */
export class Searches {
  constructor(
    readonly kernel: Kernel,
    readonly findings: Findings,
  ) {}

  /** Finds some win or proves that there is none, unless its table fills up. */
  *decide(weights: Weights): Work {
    const { kernel, findings } = this;
    const { exports } = kernel;
    kernel.weigh(weights);
    exports.beginBestFirst();
    let status: Status;
    while ((status = this.count(exports.advanceBestFirst(TURN))) === 'paused') yield;
    if (status === 'won') findings.offer(kernel.lineOf(exports.spellBestFirst));
    if (status === 'exhausted') findings.raiseBound(Infinity);
  }

  /** Proves a loss in less memory, or finds out nothing. */
  *sweep(): Work {
    const { exports } = this.kernel;
    exports.beginSweep();
    let status: Status;
    while ((status = this.count(exports.advanceSweep(TURN))) === 'paused') yield;
    if (status === 'exhausted') this.findings.raiseBound(Infinity);
  }

  /** This must come before a pass or a proof. */
  bound(): void {
    this.findings.raiseBound(this.kernel.exports.boundOfStart());
  }

  /** One pass of the beam, which asks for its width at every turn. */
  *pass(weights: Weights, width: () => number): Work {
    const { kernel, findings } = this;
    const { exports } = kernel;
    const { line } = findings;
    kernel.weigh(weights);
    exports.beginPass(findings.bestCost);
    for (const move of line) {
      kernel.follow(move);
      if (move.to !== 'F') exports.addWaypoint();
    }
    let status: Status;
    while ((status = this.count(exports.advanceBeam(TURN, width()))) === 'paused') yield;
    if (status === 'won') findings.offer(kernel.lineOf(exports.spellBeam, openingOf(line, exports.branchingCost())));
    if (status !== 'gaveUp' && !exports.hasDropped.value) findings.raiseBound(findings.bestCost);
  }

  /** Raises the bound until it meets the best line, which it may shorten. It gives up where `budget` seems too little. */
  *prove(budget: number): Work {
    const { kernel, findings } = this;
    const { exports } = kernel;
    if (!findings.isFinal) exports.clearVisits();
    while (!findings.isFinal) {
      const limit = findings.leastCost + ((findings.bestCost - 1 - findings.leastCost) % STRIDE);
      const began = findings.spent;
      exports.beginDeepening(limit);
      let status: Status;
      while ((status = this.count(exports.advanceDeepening(TURN))) !== 'exhausted') {
        if (status === 'gaveUp') return;
        if (status === 'won') {
          findings.offer(kernel.lineOf(exports.spellDeepening));
          if (findings.isFinal) return;
          exports.resumeDeepening();
        }
        yield;
      }
      findings.raiseBound(Math.min(limit + 1, findings.bestCost));
      // Each move that is left to prove about doubles the work.
      const needed = (findings.spent - began) * 2 ** (findings.bestCost - findings.leastCost);
      if (findings.spent + needed > budget) return;
    }
  }

  private count(code: number): Status {
    this.findings.spent += this.kernel.exports.spent.value;
    return statusOf(code);
  }
}

/** The first moves of a line, up to the one that brings it to a cost. */
function openingOf(line: readonly Move[], cost: number): readonly Move[] {
  let length = 0;
  for (let left = cost; left > 0; length++) if (line[length]!.to !== 'F') left--;
  return line.slice(0, length);
}
