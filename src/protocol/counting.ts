// How a game counts. `model/counting.ts` works these values out, and `words/counting.ts` words them.
import type { Command } from '../commands';

export interface Counting {
  /** No undo and no help is allowed, until the game ends. */
  readonly isStrict: boolean;
  /** Why the game is assisted. Absent while it is clean. */
  readonly help?: Help;
  /** The commands that would make this clean game assisted now. Their controls must say so. */
  readonly assists: readonly Command[];
  /** What a win counts for, or has counted for. */
  readonly win: Stakes;
  /** The same for a loss. */
  readonly loss: Stakes;
  /** Unassisted wins in a row. */
  readonly streak: number;
  /** Only for a game that is played for the strict streak. */
  readonly strictStreak?: { readonly streak: number; readonly best: number };
}

/** `solver` is any other help from it: its moves in a review or the demo, or an undo after it has said "lost". */
export type Help = 'partWay' | 'givenMoves' | 'hints' | 'solver';

export interface Stakes {
  /** Why the game stays out of the win rate and the streak. Absent if it counts. */
  readonly excuse?: 'notStarted' | 'statisticsOff' | 'unwinnable' | 'alreadyWon';
  readonly streak: StreakChange;
  readonly strictStreak: StreakChange;
  readonly mayScore: boolean;
}

type StreakChange = 'extends' | 'ends' | 'keeps';

/** Who did better at a challenge, and what decided it. The figures are moves, or whole seconds. */
export type ChallengeVerdict =
  | { readonly winner: 'player' | 'friend'; readonly by: 'help' }
  | { readonly winner: 'friend'; readonly by: 'undo' }
  | {
      readonly winner: 'player' | 'friend';
      readonly by: 'moves' | 'time';
      readonly yours: number;
      readonly theirs: number;
    }
  | { readonly winner: 'tie' };
