// The review of a game. Start with state.ts.
//   open.ts, bookmark.ts   how a review begins          navigate.ts, branches.ts   what the player does in it
//   reduce.ts              an event -> the next review  jobs.ts                    what the solver is asked
//   view.ts                what the board draws         explanation.ts             what the panel says
import memoizeOne from 'memoize-one';
import * as v from 'valibot';
import { MOST_NOTE_LENGTH, REVIEW_REQUESTS, REVIEW_STEPS } from '../../../../protocol/review';
import type { Mode } from '../mode';
import { formatBookmark } from './bookmark';
import { reviewJobs } from './jobs';
import { type ReviewOpening, openReview, reloadOpening } from './open';
import { reduceReview } from './reduce';
import { type Review, type ReviewEvent, gameOf, reviewToSave } from './state';
import { reviewBoard, reviewView } from './view';

const type = v.literal('review');
const node = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const viewOf = memoizeOne(reviewView);
const boardOf = memoizeOne(reviewBoard);

export const reviewMode: Mode<Review, ReviewEvent, ReviewOpening> = {
  traits: { looksBack: true },
  open: openReview,
  reduce: reduceReview,
  jobs: reviewJobs,
  board: (review) => boardOf(review),
  panel: (review) => viewOf(review),
  intents: v.variant('act', [
    v.object({ type, act: v.picklist([...REVIEW_STEPS, ...REVIEW_REQUESTS]) }),
    v.object({ type, act: v.picklist(['showMove', 'goTo']), node }),
    v.object({ type, act: v.literal('note'), node, text: v.pipe(v.string(), v.maxLength(MOST_NOTE_LENGTH)) }),
  ]),
  /** Only a note or a branch is worth storing. A followed text holds its own. */
  save(before, review, store) {
    if (!review.file && gameOf(review).turns !== gameOf(before).turns) store.reviews.save(review.document);
  },
  bookmark: { write: memoizeOne(formatBookmark), read: reloadOpening },
  gameToSave: reviewToSave,
};

export { type ReviewSource, loadOpening, textReviewId } from './open';
export { type FollowedFile, type ReviewEvent, mistakesIn } from './state';
