// Views with the longest texts and the most parts, which real play would take many games to reach.
import { GAMES } from '../../src/engine/rules';
import type { Page, Snapshot, View } from '../../src/protocol';
import type { RigBoard } from '../../tools/rig/board';

const BUSY: Partial<Snapshot> = {
  moves: 104,
  canUndo: true,
  par: { kind: 'proved', moves: 87 },
  best: { moves: 101, medal: 'close' },
  difficulty: { band: 'medium', reason: 'It can be won with 2 free cells, but not with 1' },
  isNewcomer: false,
  offersLessons: false,
};

export const AIM: Partial<Snapshot> = {
  ...BUSY,
  assisted: true,
  isDailyOpen: true,
  outlook: 'winnable',
  reason: 'Park the 6♠ and the 6♦ in the free cells: in three moves the A♦ goes home, and the 2♦ follows it',
  plan: [{ from: '1', to: 'A' }],
  notice: { serial: 1000, tone: 'plain', text: 'Ask again to see the move' },
};

export const WHY_LOST: Partial<Snapshot> = {
  ...BUSY,
  outlook: 'unwinnable',
  challenge: { moves: 85, milliseconds: 187_000 },
  setAside: 'R1Z4K9QD',
  marks: { tone: 'lost', cards: [] },
  reason:
    'A♣, A♦ and A♥ can never go home, nor can any higher card of their suits. 2♣ lies over A♣, and will never have a place to go. The arrows show the moves that are left',
};

export const CHALLENGE_WON: Partial<Snapshot> = {
  ...BUSY,
  challenge: { moves: 115, milliseconds: 187_000 },
  setAside: 'R1Z4K9QD',
  mode: {
    kind: 'play',
    win: {
      milliseconds: 201_000,
      counted: true,
      place: 3,
      medal: 'close',
      winner: 'player',
      dailyRun: 12,
      takeaway: 'All four free cells were full by move 7. Keeping one empty leaves more ways out',
    },
  },
};

export const CHOICES: Page = {
  kind: 'choose',
  choices: {
    rules: GAMES.freecell,
    graded: ['freecell', 'bakers'],
    games: { freecell: { isDailyOpen: true, dailyRun: 4, strict: { streak: 3, best: 12 } } },
    isDailyPuzzleOpen: false,
    lessons: { done: 3, count: 10 },
    canReplay: true,
  },
};

const real = new WeakMap<RigBoard, Snapshot>();

/** Draws the game as it was at the first call, with these changes. */
export async function showSnapshot(board: RigBoard, changes: Partial<Snapshot>, parts: Partial<View> = {}) {
  await board.settled();
  if (!real.has(board)) real.set(board, (await board.view()).snapshot!);
  await board.show({ snapshot: { ...real.get(board)!, ...changes }, ...parts });
}

/** Reviews a wasted move near the end of a game, which costs the solver next to nothing. */
export async function reviewEnding(board: RigBoard) {
  await board.paste(`Foundations: H-T C-K D-K S-K\n: JH KH\n: QH${'\n:'.repeat(6)}`);
  await board.type('2A 1B 1F AF BF');
  await board.run('reviewGame');
  await board.part('review').waitFor();
}
