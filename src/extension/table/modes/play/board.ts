// What the board shows of the player's own game.
import { positionOf } from '../../../../engine/game';
import { outOfMoves } from '../../../../engine/outOfMoves';
import { lossMarks } from '../../../../engine/reasons/loss';
import type { Snapshot } from '../../../../protocol';
import type { PlayView } from '../../../../protocol/play';
import { describeFault } from '../../../../words/reasons';
import { sentences, t } from '../../../../words/t';
import { verdictIn } from '../../../analysis/book';
import { movesLeft } from '../../../analysis/reasons';
import { countingOf, isStrict } from '../../../model/counting';
import { describeMove, pointerTo } from '../../../model/narration';
import { isDailyWon } from '../../../model/records';
import type { Board, Context } from '../mode';
import { hintBoard } from './hints';
import { isLossOnShow, lossView } from './loss';
import { parView } from './par';
import type { Play } from './state';
import { winView } from './win';

export function playBoard(play: Play, context: Context): Board {
  const { attempt, analysis } = play;
  const { preferences, records, moment } = context;
  const { rules } = attempt.game;
  const isDailyOpen = attempt.daily !== moment.date && !isDailyWon(records, rules, moment.date);
  const mode: PlayView = { kind: 'play', win: winView(play, context), loss: lossView(play) };
  return {
    dealt: attempt,
    mode,
    counting: countingOf(attempt, context),
    par: preferences.par ? parView(play, records) : undefined,
    difficulty: (preferences.par && analysis.difficulty) || undefined,
    outlook: preferences.outlook && !isStrict(attempt) ? outlookOf(play) : undefined,
    challenge: attempt.challenge,
    isDailyOpen: preferences.dailyDeal && isDailyOpen,
    waiting: waitingFor(play),
    ...(isStrict(attempt) && { canUndo: false, canRedo: false }),
    ...coachingOf(play, context),
  };
}

function outlookOf({ attempt, analysis, coaching }: Play): Snapshot['outlook'] {
  return verdictIn(analysis.book, positionOf(attempt.game)) ?? (coaching.hasSolverFailed ? 'failed' : 'thinking');
}

function waitingFor({ coaching }: Play): string | undefined {
  if (coaching.hintsAsked > 0) return t('Looking for a hint…');
  if (coaching.isOutlookAsked) return t('Looking for a win from here…');
  return coaching.isBackAsked ? t('Looking for the move that lost the game…') : undefined;
}

function coachingOf(play: Play, context: Context): Pick<Board, 'reason' | 'marks' | 'pointers' | 'plan'> {
  const { game } = play.attempt;
  const { loss, fatal } = play.coaching;
  const position = positionOf(game);
  const hinted = hintBoard(play, context);
  if (hinted) return hinted;
  // The position on show can be won, so nothing in it is marked as lost.
  if (fatal)
    return {
      reason: sentences(
        t('{move} lost the game.', { move: describeMove(game, fatal.node) }),
        fatal.difference.cause !== 'subtle' && describeFault(fatal.difference),
      ),
      marks: { tone: 'lost', cards: [] },
      pointers: [pointerTo(game, fatal.node, 'fatal')!],
    };
  if (!loss || !isLossOnShow(play)) return {};
  // The panel's title explains arrows only when it says that the moves go in circles.
  const pointers = outOfMoves(game.rules, position) ? movesLeft(position, loss) : [];
  return { marks: { tone: 'lost', ...lossMarks(loss) }, pointers };
}
