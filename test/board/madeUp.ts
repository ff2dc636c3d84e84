// Views with the longest texts and the most parts, which real play would take many games to reach.
import { GAMES } from '../../src/engine/rules';
import type { Page, Snapshot, View } from '../../src/protocol';
import type { Counting } from '../../src/protocol/counting';
import type { RigBoard } from '../../tools/rig/board';

const COUNTS = { streak: 'extends', strictStreak: 'keeps', mayScore: true } as const;
const CLEAN: Counting = {
  isStrict: false,
  assists: ['hint', 'reviewGame', 'backToWinnable', 'undo'],
  win: COUNTS,
  loss: COUNTS,
  streak: 3,
};

const BUSY: Partial<Snapshot> = {
  moves: 104,
  counting: CLEAN,
  canUndo: true,
  par: { kind: 'proved', moves: 87 },
  best: { moves: 101, medal: 'close' },
  difficulty: { band: 'medium', reason: 'This is an estimate: a simulated player won 53 of 100 tries.' },
  isNewcomer: false,
  offersLessons: false,
};

export const AIM: Partial<Snapshot> = {
  ...BUSY,
  counting: { ...CLEAN, help: 'hints', assists: [] },
  isDailyOpen: true,
  outlook: 'winnable',
  reason: 'Park the 6♠ and the 6♦ in the free cells: in three moves the A♦ goes home, and the 2♦ follows it.',
  plan: [{ from: '1', to: 'A' }],
  notice: { serial: 1000, tone: 'plain', text: 'Ask again to see the move.' },
};

export const WHY_LOST: Partial<Snapshot> = {
  ...BUSY,
  outlook: 'unwinnable',
  challenge: { moves: 85, milliseconds: 187_000 },
  setAside: 'R1Z4K9QD',
  marks: { tone: 'lost', cards: [] },
  mode: {
    kind: 'play',
    loss: {
      kind: 'solver',
      canRetry: true,
      reason: 'A♣ can never go home: you run out of room before 10♣ can move off it.',
    },
  },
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
      distinction: 'highScore',
      verdict: { winner: 'player', by: 'moves', yours: 104, theirs: 115 },
      dailyRun: 12,
      takeaway: 'All four free cells were full by move 7. Keeping one empty leaves more ways out.',
    },
  },
};

export const CHOICES: Page = {
  kind: 'choose',
  choices: {
    rules: GAMES.freecell,
    games: { freecell: { isDailyOpen: true, dailyRun: 4, strict: { streak: 3, best: 12 } } },
    dailyPuzzle: 'failed',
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
