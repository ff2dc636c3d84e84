// Every sentence about how a game counts.
import type { Command } from '../commands';
import type { Target } from '../engine/target';
import type { ChallengeVerdict, Counting, Help, Stakes } from '../protocol/counting';
import { duration } from './numbers';
import { sentences, t } from './t';

export function describeHelp(help: Help): string {
  switch (help) {
    case 'partWay':
      return t('This board starts part-way, so the game is assisted: it stays out of the high scores.');
    case 'givenMoves':
      return t('You did not make these moves, so the game is assisted: it stays out of the high scores.');
    case 'hints':
      return t('You had a hint, so the game is assisted: it stays out of the high scores.');
    case 'solver':
      return t('The solver has helped with this deal, so the game is assisted: it stays out of the high scores.');
  }
}

/** The label of a command's control, with its cost if it would make the game assisted. */
export function labelHelp(label: string, command: Command, counting: Counting | undefined): string {
  return counting?.assists.includes(command) ? t('{label} (assisted)', { label }) : label;
}

/** For the keys, which have no label. */
export function warnOfUndo({ assists }: Counting): string | undefined {
  return assists.includes('undo') ? t('If you take a move back now, the game is assisted.') : undefined;
}

export function notInStrictPlay(): string {
  return t('Strict play has no undo and no help until the game ends.');
}

/** For the question before giving up. */
export function describeGivingUp({ loss, streak, strictStreak }: Counting): string {
  const endsStreak = loss.streak === 'ends' && streak > 0;
  const strictWins = loss.strictStreak === 'ends' ? (strictStreak?.streak ?? 0) : 0;
  return sentences(
    loss.excuse ? describeExcuse(loss.excuse) : t('It counts as a loss.'),
    strictWins > 0
      ? t('Your strict streak of {count, plural, one {# win} other {# wins}} will end.', { count: strictWins })
      : endsStreak && t('Your streak of {count, plural, one {# win} other {# wins}} will end.', { count: streak }),
  );
}

/** What a win did not count for. Nothing if it counted in full. */
export function describeWinLimits({ win, help }: Counting): string | undefined {
  if (help) return t('Assisted, so it earns no high score and adds nothing to your streak.');
  return win.excuse === 'alreadyWon' ? t('You had won this deal before, so your win rate and streak stay.') : undefined;
}

/** The streak that a win has made longer, as a label and a count. */
export function streakWon({ win, streak, strictStreak }: Counting): { label: string; count: number } | undefined {
  if (strictStreak && win.strictStreak === 'extends')
    return { label: t('Strict wins in a row'), count: strictStreak.streak };
  return win.streak === 'extends' ? { label: t('Wins in a row'), count: streak } : undefined;
}

function describeExcuse(excuse: NonNullable<Stakes['excuse']>): string {
  switch (excuse) {
    case 'notStarted':
      return t('You have made no move, so it is no loss.');
    case 'statisticsOff':
      return t('Statistics are off, so no loss is counted.');
    case 'unwinnable':
      return t('This deal cannot be won, so it is no loss.');
    case 'alreadyWon':
      return t('You have won this deal before, so it is no loss.');
  }
}

/** The friend's result and conditions: a short tag, and what it means. */
export function describeTarget({ moves, milliseconds, assisted, strict }: Target): { text: string; meaning: string } {
  const text = t(
    'Beat {moves, plural, one {# move} other {# moves}}, {time}{conditions, select, assisted {, assisted} strict {, strict} other {}}',
    { moves, time: duration(milliseconds), conditions: assisted ? 'assisted' : strict ? 'strict' : 'plain' },
  );
  if (assisted) return { text, meaning: t('Your friend had help, so any win without help is better.') };
  const contest = t('Fewer moves win, and then less time.');
  return { text, meaning: sentences(strict && t('Your friend had no undo and no help, so neither do you.'), contest) };
}

export function describeVerdict(verdict: ChallengeVerdict): string {
  if (verdict.winner === 'tie') return t('You and your friend are level, in moves and in time.');
  const isWon = verdict.winner === 'player';
  switch (verdict.by) {
    case 'help':
      return isWon ? t('You beat your friend, who had help.') : t('Your friend did better, by winning without help.');
    case 'undo':
      return t('Your friend did better, by winning without undo.');
    case 'moves': {
      const counts = { yours: verdict.yours, theirs: verdict.theirs };
      return isWon
        ? t('You beat your friend: {yours, plural, one {# move} other {# moves}} against {theirs}.', counts)
        : t('Your friend did better: {theirs, plural, one {# move} other {# moves}} against your {yours}.', counts);
    }
    case 'time': {
      const times = { yours: duration(verdict.yours * 1000), theirs: duration(verdict.theirs * 1000) };
      return isWon
        ? t('You beat your friend on time: {yours} against {theirs}.', times)
        : t('Your friend did better on time: {theirs} against your {yours}.', times);
    }
  }
}
