import './review.css';
import type { ReviewView } from '../../../protocol/review';
import { sentences, t } from '../../../words/t';
import type { ModeScreen } from '../mode';
import { reviewKey } from './keys';
import { ReviewPanel } from './ReviewPanel';

export const reviewScreen: ModeScreen<ReviewView> = {
  showsDeal: true,
  tag: () => t('Review'),
  draw: (review, snapshot) => <ReviewPanel review={review} snapshot={snapshot} />,
  speech: ({ explanation: { title, verdict, basis, reason, better, loss } }) =>
    sentences(title, verdict, basis, reason, better, loss),
  key: reviewKey,
};
