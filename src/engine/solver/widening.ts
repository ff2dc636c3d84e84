import type { Searches, Work } from './searches';
import { BREVITY } from './weights';

const FIRST_WIDTH = 8;
const GROWTH = 5;
/** A wider pass would not fit into the kernel's table. */
const MAX_WIDTH = 40_000;
/** A wider pass needs fewer positions for each that it expands, as it remembers more of the bound. */
const WIDER_PACE = 0.65;
/** The last layers of a pass are nearly free, since the bound is nearly exact there. */
const FREE_LAYERS = 6;

/** Runs ever wider beams until `limit` positions are spent. The last widens and narrows to use them up. */
export function* widen(searches: Searches, limit: number): Work {
  const { findings } = searches;
  let affordable = Infinity;
  for (let width = FIRST_WIDTH; !findings.isFinal; width *= GROWTH) {
    // A pass that would leave too little for a much wider one takes all that is left.
    const isLast = affordable < GROWTH * width || width > MAX_WIDTH / GROWTH;
    const planned = Math.max(FIRST_WIDTH, Math.min(MAX_WIDTH, isLast ? Math.floor(affordable) : width));
    const ceiling = isLast ? Math.min(MAX_WIDTH, 3 * planned) : planned;
    const began = findings.spent;
    yield* passWithin(searches, limit, planned, ceiling);
    affordable = (planned * (limit - findings.spent)) / (findings.spent - began) / WIDER_PACE;
    if (isLast || affordable < planned) return;
  }
}

/** One pass, of the planned width at first. Then it keeps a pace that ends it by `limit`, but no wider than `ceiling`. */
export function* passWithin(searches: Searches, limit: number, planned: number, ceiling = planned): Work {
  const { findings } = searches;
  const { layerCost, expandedInPass } = searches.kernel.exports;
  const began = findings.spent;
  if (findings.isFinal) return;
  yield* searches.pass(BREVITY, () => {
    const left = limit - findings.spent;
    const used = findings.spent - began;
    // The first layers are too few to tell the pace.
    if (used <= left / 8 || used === 0) return planned;
    const layers = Math.max(FREE_LAYERS / 2, findings.bestCost - FREE_LAYERS - layerCost.value);
    return Math.max(FIRST_WIDTH, Math.min(ceiling, Math.floor((left * expandedInPass.value) / used / layers)));
  });
  yield;
}
