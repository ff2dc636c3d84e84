import type { ReviewIntent, ReviewRequest, ReviewStep } from '../../../protocol/review';
import { post } from '../../host';

export function sendIntent(event: ReviewIntent): void {
  post({ type: 'inMode', kind: 'review', event });
}

export function send(act: ReviewStep | ReviewRequest): void {
  sendIntent({ type: 'review', act });
}

export function showMove(node: number): void {
  sendIntent({ type: 'review', act: 'showMove', node });
}
