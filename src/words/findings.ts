// The player's commonest mistake, and whether it is getting better.
import type { Finding } from '../protocol/records';
import { t } from './t';

/** Each cause is a whole sentence, since languages put its parts in different orders. */
export function describeFinding({ cause, times, outOf, among }: Finding): string {
  const values = { times, outOf, among };
  switch (cause) {
    case 'lastCell':
      return t(
        'In {times} of your last {outOf} {among, select, losses {losses} other {games}} you filled the last free cell when you did not have to.',
        values,
      );
    case 'parked':
      return t(
        'In {times} of your last {outOf} {among, select, losses {losses} other {games}} you parked a card when a better move needed no free cell.',
        values,
      );
    case 'wrongCard':
      return t(
        'In {times} of your last {outOf} {among, select, losses {losses} other {games}} you gave a free cell or an empty column to the wrong card.',
        values,
      );
    case 'column':
      return t(
        'In {times} of your last {outOf} {among, select, losses {losses} other {games}} you filled an empty column too soon.',
        values,
      );
    case 'covered':
      return t(
        'In {times} of your last {outOf} {among, select, losses {losses} other {games}} you built over a card that you soon needed.',
        values,
      );
    case 'tooSoon':
      return t(
        'In {times} of your last {outOf} {among, select, losses {losses} other {games}} you sent a card home too soon.',
        values,
      );
    case 'missed':
      return t(
        'In {times} of your last {outOf} {among, select, losses {losses} other {games}} you passed up a card that could go home, or room that could be won.',
        values,
      );
  }
}

export function describeTrend(trend: Finding['trend']): string {
  if (!trend) return t('A few more games will show whether that is getting better.');
  const { direction, ...counts } = trend;
  switch (direction) {
    case 'better':
      return t('It is getting better: {lately} of your last {games} games, down from {before}.', counts);
    case 'worse':
      return t('It happens more often now: {lately} of your last {games} games, up from {before}.', counts);
    case 'steady':
      return t('It has hardly changed: {lately} of your last {games} games, against {before} before.', counts);
  }
}
