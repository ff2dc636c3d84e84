import type { Move } from '../move';
import { COLUMNS, PILES, type Position } from '../position';
import type { Rules } from '../rules';
import { BINARY } from './binary.js';
import type { Weights } from './weights';

/** How a turn of a search ends, in the order of `kernel/effort.ts`. */
const STATUSES = ['paused', 'won', 'exhausted', 'gaveUp'] as const;
export type Status = (typeof STATUSES)[number];

interface Variable {
  value: number;
}

/** What `kernel/index.ts` exports. */
interface Exports extends Record<keyof Weights, Variable> {
  setRules(columns: number, cells: number, bySuit: boolean, kingsOnly: boolean): void;
  clearStart(): void;
  lay(card: number, pile: number): void;
  rewind(): void;
  follow(from: number, to: number): void;
  readonly spent: Variable;

  beginBestFirst(): void;
  advanceBestFirst(positions: number): number;
  spellBestFirst(): void;

  beginSweep(): void;
  advanceSweep(positions: number): number;

  boundOfStart(): number;
  beginPass(costToBeat: number): void;
  addWaypoint(): void;
  advanceBeam(positions: number, width: number): number;
  branchingCost(): number;
  spellBeam(): void;
  readonly layerCost: Variable;
  readonly hasDropped: Variable;
  readonly expandedInPass: Variable;

  playTry(seed: number, error: number): number;

  clearVisits(): void;
  beginDeepening(cost: number): void;
  advanceDeepening(positions: number): number;
  resumeDeepening(): void;
  spellDeepening(): void;
}

/** Every host has this, but the language's own types leave it out. */
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Exports };
};

const MOVES: readonly (readonly Move[])[] = PILES.map((from) => PILES.map((to) => ({ from, to })));

let compiled: object | undefined;
/** The last released instance, reused by the next question. Any other is garbage-collected with its memory. */
let spare: Kernel | undefined;

/** An instance of the compiled searches. Each question has one to itself, so none can take memory from another. */
export class Kernel {
  readonly exports: Exports;
  private spelled: Move[] = [];
  private weights?: Weights;

  private constructor() {
    compiled ??= new WebAssembly.Module(BINARY);
    const report = (from: number, to: number): void => void this.spelled.push(MOVES[from]![to]!);
    this.exports = new WebAssembly.Instance(compiled, { line: { report } }).exports;
  }

  static at(rules: Rules, { columns, cells }: Position): Kernel {
    const kernel = spare ?? new Kernel();
    spare = undefined;
    const { exports } = kernel;
    exports.setRules(rules.columns, rules.cells, rules.building === 'suit', rules.emptyColumn === 'kings');
    exports.clearStart();
    columns.forEach((cards, column) => cards.forEach((card) => exports.lay(card, column)));
    cells.forEach((card, cell) => card !== null && exports.lay(card, COLUMNS.length + cell));
    return kernel;
  }

  /** Ends a question. */
  static release(kernel: Kernel): void {
    spare = kernel;
  }

  /** This must come before a search begins. */
  weigh(weights: Weights): void {
    if (weights === this.weights) return;
    this.weights = weights;
    for (const [name, value] of Object.entries(weights)) this.exports[name as keyof Weights].value = value;
  }

  follow({ from, to }: Move): void {
    this.exports.follow(PILES.indexOf(from), PILES.indexOf(to));
  }

  /** The moves of `opening`, then those that `spell` reports from there. */
  lineOf(spell: () => void, opening: readonly Move[] = []): Move[] {
    this.exports.rewind();
    for (const move of opening) this.follow(move);
    this.spelled = [...opening];
    spell();
    return this.spelled;
  }
}

export function statusOf(code: number): Status {
  return STATUSES[code]!;
}
