import type { Position } from '../../../engine/position';
import { encodePosition } from '../../../engine/positionCode';
import type { Answer } from '../../../engine/solver/answer';

/** The best answer for a position, and the largest budget that it has been searched with. */
export interface Finding {
  readonly answer: Answer;
  readonly budget: number;
}

/** Keyed by position, so they stay valid when the tree changes. */
export type Findings = ReadonlyMap<string, Finding>;

export const NO_FINDINGS: Findings = new Map();

const codes = new WeakMap<Position, string>();

export function findingAt(findings: Findings, position: Position): Finding | undefined {
  return findings.get(codeOf(position));
}

/** Only those for the given positions. */
export function findingsFor(findings: Findings, positions: readonly Position[]): Findings {
  return new Map(positions.map(codeOf).flatMap((code) => (findings.has(code) ? [[code, findings.get(code)!]] : [])));
}

export function withFinding(findings: Findings, position: Position, finding: Finding): Findings {
  return mergeFindings(findings, new Map([[codeOf(position), finding]]));
}

/** Keeps the shorter line and the higher lower bound of each position. */
export function mergeFindings(old: Findings, found: Findings): Findings {
  const merged = new Map(old);
  for (const [code, finding] of found) {
    const known = old.get(code) ?? finding;
    const budget = Math.max(known.budget, finding.budget);
    merged.set(code, known === finding ? known : { answer: bestOf(known.answer, finding.answer), budget });
  }
  return merged;
}

function bestOf(old: Answer, found: Answer): Answer {
  if (old.verdict === 'unwinnable') return old;
  if (found.verdict === 'unwinnable') return found;
  const lengthOf = (answer: Answer): number => (answer.verdict === 'winnable' ? answer.moves.length : Infinity);
  const best = lengthOf(found) < lengthOf(old) ? found : old;
  return { ...best, lowerBound: Math.max(old.lowerBound, found.lowerBound) };
}

function codeOf(position: Position): string {
  const code = codes.get(position) ?? encodePosition(position);
  codes.set(position, code);
  return code;
}
