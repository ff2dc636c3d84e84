import * as v from 'valibot';
import type { NodeId } from '../../../../engine/game';
import type { Fatal } from '../../../../engine/reasons/fatal';
import type { Loss } from '../../../../engine/reasons/loss';
import { MOST_NOTE_LENGTH, REVIEW_REQUESTS, REVIEW_STEPS, type ReviewIntent } from '../../../../protocol/review';
import type { Findings } from '../../../analysis/review';
import type { DealtGame } from '../../../model/attempt';
import type { Review } from './state';

export type ReviewEvent =
  | ReviewIntent
  /** What the followed text holds, and the node at its cursor. */
  | { readonly type: 'text'; readonly dealt: DealtGame; readonly node?: NodeId }
  | { readonly type: 'textFault'; readonly fault: Review['fileFault'] }
  /** The review's last report has no `progress`. */
  | { readonly type: 'reviewed'; readonly findings: Findings; readonly progress?: number }
  | { readonly type: 'examined'; readonly findings: Findings }
  | { readonly type: 'lossExplained'; readonly node: NodeId; readonly loss: Loss }
  | { readonly type: 'fatalExplained'; readonly node: NodeId; readonly fatal: Fatal }
  | { readonly type: 'solverFailed' };

const type = v.literal('review');
const node = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const reviewIntentSchema: v.GenericSchema<ReviewIntent> = v.variant('act', [
  v.object({ type, act: v.picklist([...REVIEW_STEPS, ...REVIEW_REQUESTS]) }),
  v.object({ type, act: v.picklist(['showMove', 'goTo']), node }),
  v.object({ type, act: v.literal('note'), node, text: v.pipe(v.string(), v.maxLength(MOST_NOTE_LENGTH)) }),
]);
