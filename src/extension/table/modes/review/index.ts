// The review of a game. Start with state.ts; each other file needs only that one to be understood.
//   open.ts         an opening -> a review        navigate.ts, branches.ts   what the player does in it
//   reduce.ts       an event -> the next review   jobs.ts                    what the solver is asked
//   view.ts         what the board draws         explanation.ts             what the panel says
import memoizeOne from 'memoize-one';
import { formatBookmark } from '../../../storage/reviews';
import type { Mode } from '../mode';
import { type ReviewEvent, reviewIntentSchema } from './events';
import { reviewJobs } from './jobs';
import { type ReviewOpening, openReview, reloadOpening } from './open';
import { reduceReview } from './reduce';
import { type Review, documentOf, editedDocument, reviewToSave } from './state';
import { reviewBoard, reviewView } from './view';

const viewOf = memoizeOne(reviewView);

export const reviewMode: Mode<Review, ReviewEvent, ReviewOpening> = {
  open: openReview,
  reduce: reduceReview,
  jobs: reviewJobs,
  board: reviewBoard,
  panel: (review) => viewOf(review),
  intents: reviewIntentSchema,
  save(before, review, store) {
    const document = editedDocument(before, review);
    if (document) store.reviews.save(document);
  },
  bookmark: {
    write: memoizeOne((review: Review) =>
      formatBookmark({ document: documentOf(review), about: review.about, file: review.file }),
    ),
    read: reloadOpening,
  },
  gameToSave: reviewToSave,
};

export type { ReviewEvent } from './events';
export { type ReviewSource, loadOpening } from './open';
export { mistakesIn, reviewToSave } from './state';
