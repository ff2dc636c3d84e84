// How a game went: the chances along its line, its turning points, and a hard move that the player found.
import { maxBy, sumBy, uniqBy } from 'es-toolkit';
import { type Game, type NodeId, isOnLine, pathTo, positionOf, turnAt } from '../../../engine/game';
import { isWon } from '../../../engine/position';
import { BUDGETS } from '../../../engine/solver/budgets';
import { TRIES } from '../../../engine/solver/chances';
import { firstLost } from '../firstLost';
import { type Estimate, Estimator, FULL_TRIES, REAL_CHANGE, isRealFall } from './chances';
import {
  type Swing,
  type Tools,
  type TurningPoint,
  fallPoint,
  fatalPoint,
  isHalfwayBack,
  shapeOf,
} from './turningPoint';

const MOST_TURNING_POINTS = 3;
/** A longer game is sampled at even steps, and more closely where the chances change. */
const MOST_SAMPLES = 120;
/**
 * The smallest change that counts, and how many changes in the rough chart are checked with full estimates. Praise
 * needs more, so that it stays rare enough to mean something.
 */
const SWINGS = { falls: { least: REAL_CHANGE, checks: 6 }, rises: { least: 0.3, checks: 3 } };
/** How many positions may be added between the samples of a long game. Each halves a gap. */
const MOST_HALVINGS = 40;
/** A fall that the player makes up within this many turns was part of a plan, and no mistake. */
const PLAN_TURNS = 3;
/** Only the latest lines that were taken back are searched for a fatal move. */
const MOST_TAKEN_BACK = 40;

/** The estimate after so many turns of the played line. */
export interface Sample extends Estimate {
  readonly turn: number;
}

export interface Story {
  /** In the order played. They end before the first lost position. */
  readonly samples: readonly Sample[];
  /** The first position of the played line that is proved lost. 0 means that the deal cannot be won. */
  readonly lostFrom?: NodeId;
  /** Proved: the game can still be won from the end of the played line. */
  readonly isWinnable?: boolean;
  /** In the order played. */
  readonly turningPoints: readonly TurningPoint[];
  /** The chances rose after it, which means that the simulated player usually misses it. */
  readonly hardMove?: Swing;
}

export const NO_STORY: Story = { samples: [], turningPoints: [] };

/** At most three, in the order played: on the line to the game's tip, and fatal moves that were taken back. */
export async function findTurningPoints(tools: Tools, game: Game): Promise<readonly TurningPoint[]> {
  const teller = new Teller(tools, game, () => undefined);
  await teller.findTurningPoints(takenBackEnds(game));
  return teller.story.turningPoints;
}

/** The story of the line to the game's tip. `report` gets each part as soon as it is known, a fatal move first. */
export async function tellStory(
  tools: Tools,
  game: Game,
  takenBack: readonly NodeId[],
  report: (story: Story) => void,
): Promise<Story> {
  const teller = new Teller(tools, game, report);
  await teller.findTurningPoints(takenBack);
  await teller.findHardMove();
  return teller.story;
}

/** The ends of the lines that the player went back from, the latest first. */
export function takenBackEnds({ turns, tip }: Game): NodeId[] {
  const parents = new Set(turns.map(({ parent }) => parent));
  const ends = turns.map((_, index) => index + 1).filter((node) => !parents.has(node) && node !== tip);
  return ends.reverse().slice(0, MOST_TAKEN_BACK);
}

/** The samples with most of their wobble averaged out. A full estimate stays as it is, so that real steps stay sharp. */
export function smoothed(samples: readonly Sample[]): Sample[] {
  return samples.map((sample, index) => {
    if (sample.tries >= FULL_TRIES) return sample;
    const near = samples.slice(Math.max(0, index - 2), index + 3);
    const weightOf = (other: Sample): number => 3 - Math.abs(near.indexOf(other) - near.indexOf(sample));
    return { ...sample, chances: sumBy(near, (other) => other.chances * weightOf(other)) / sumBy(near, weightOf) };
  });
}

class Teller {
  story = NO_STORY;
  private readonly estimator: Estimator;
  /** The played line: `line[n]` is the node after n turns. */
  private readonly line: readonly NodeId[];

  constructor(
    private readonly tools: Tools,
    private readonly game: Game,
    private readonly report: (story: Story) => void,
  ) {
    this.estimator = new Estimator(tools.perform, game.rules);
    this.line = pathTo(game, game.tip);
  }

  async findTurningPoints(takenBack: readonly NodeId[]): Promise<void> {
    const { tools, estimator, game } = this;
    const verdict = await this.firstLostBefore(game.tip);
    const lostFrom = typeof verdict === 'number' ? verdict : undefined;
    this.story = { ...this.story, lostFrom, isWinnable: verdict === 'winnable' };
    if (lostFrom === 0) return;
    if (lostFrom !== undefined) this.add(await fatalPoint(tools, estimator, game, lostFrom));
    await this.drawChart();
    for (const end of takenBack) {
      const isKnown = this.story.turningPoints.some(({ node }) => isOnLine(game, node, end));
      const lost = isKnown || !this.hasRoom() ? undefined : await this.firstLostBefore(end);
      if (typeof lost === 'number' && lost > 0) this.add(await fatalPoint(tools, estimator, game, lost));
    }
    if (!this.hasRoom()) return;
    for (const fall of await this.findSwings('falls'))
      if (this.hasRoom() && !(await this.isSoonMadeUp(fall))) this.add(await fallPoint(tools, estimator, game, fall));
  }

  async findHardMove(): Promise<void> {
    const rises = await this.findSwings('rises');
    this.story = { ...this.story, hardMove: rises.find(({ node }) => !this.isObvious(node)) };
  }

  private async firstLostBefore(end: NodeId): ReturnType<typeof firstLost> {
    if (isWon(positionOf(this.game, end))) return 'winnable';
    return firstLost(this.tools.ask, { ...this.game, cursor: end }, BUDGETS.outlook);
  }

  private async drawChart(): Promise<void> {
    const { lostFrom } = this.story;
    const last = (lostFrom === undefined ? this.line.length : this.line.indexOf(lostFrom)) - 1;
    const stride = Math.ceil(last / MOST_SAMPLES);
    for (let turn = 0; turn < last; turn += stride) await this.sample(turn, TRIES.chart);
    await this.sample(last, TRIES.chart);
    this.report(this.story);
  }

  /** The turns after which the chances really fall or rise, the largest change first. */
  private async findSwings(kind: keyof typeof SWINGS): Promise<Swing[]> {
    const { least, checks } = SWINGS[kind];
    const sign = kind === 'falls' ? 1 : -1;
    const swings: Swing[] = [];
    const checked = new Set<number>();
    for (let halvings = 0; checked.size < checks && halvings < MOST_HALVINGS;) {
      const open = gapsIn(this.story.samples).filter(({ from }) => !checked.has(from));
      const gap = maxBy(open, ({ fall }) => sign * fall);
      // A rough estimate can hide a part of a real change.
      if (!gap || sign * gap.fall < least / 2) break;
      if (gap.to - gap.from > 1) {
        halvings++;
        await this.sample(Math.floor((gap.from + gap.to) / 2), TRIES.chart);
        continue;
      }
      checked.add(gap.from);
      const [before, after] = [await this.sample(gap.from, FULL_TRIES), await this.sample(gap.to, FULL_TRIES)];
      if (sign * (before - after) >= least) swings.push({ node: this.line[gap.to]!, before, after });
    }
    // A game that goes in circles makes the same move in the same position more than once.
    const distinct = uniqBy(swings, ({ node }) => shapeOf(positionOf(this.game, node)));
    return distinct.sort((one, other) => sign * (other.before - other.after - (one.before - one.after)));
  }

  private async isSoonMadeUp(fall: Swing): Promise<boolean> {
    const turn = this.line.indexOf(fall.node);
    const last = Math.min(turn + PLAN_TURNS, this.story.samples.at(-1)!.turn);
    for (let later = turn + 1; later <= last; later++) {
      const isPromising = isHalfwayBack(fall, await this.sample(later, TRIES.chart));
      if (isPromising && !isRealFall(fall.before, await this.sample(later, FULL_TRIES))) return true;
    }
    return false;
  }

  /** Whether a turn sends a card home, or only goes back to a position of a few turns before. */
  private isObvious(node: NodeId): boolean {
    const { game, line } = this;
    const turn = line.indexOf(node);
    const { action, after } = turnAt(game, node)!;
    if (action.to === 'F') return true;
    const shape = shapeOf(after);
    return line.slice(Math.max(0, turn - 2 * PLAN_TURNS), turn).some((old) => shapeOf(positionOf(game, old)) === shape);
  }

  private async sample(turn: number, tries: number): Promise<number> {
    const estimate = await this.estimator.estimate(positionOf(this.game, this.line[turn]), tries);
    const others = this.story.samples.filter((sample) => sample.turn !== turn);
    const samples = [...others, { turn, ...estimate }].sort((one, other) => one.turn - other.turn);
    this.story = { ...this.story, samples };
    return estimate.chances;
  }

  private hasRoom(): boolean {
    return this.story.turningPoints.length < MOST_TURNING_POINTS;
  }

  private add(point: TurningPoint | undefined): void {
    if (!point) return;
    const turningPoints = [...this.story.turningPoints, point].sort((one, other) => one.node - other.node);
    this.story = { ...this.story, turningPoints };
    this.report(this.story);
  }
}

/** How far the chances fall between neighbouring samples. The samples beside them count a little, to damp the noise. */
function gapsIn(samples: readonly Sample[]): { from: number; to: number; fall: number }[] {
  return samples.slice(1).map((second, index) => {
    const first = samples[index]!;
    const wider = (samples[index - 1] ?? first).chances - (samples[index + 2] ?? second).chances;
    return { from: first.turn, to: second.turn, fall: (3 * (first.chances - second.chances) + wider) / 4 };
  });
}
