import type { ReviewStep } from '../../../protocol/review';
import { send } from './send';

const STEPS: Readonly<Record<string, ReviewStep | undefined>> = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  ArrowUp: 'previousBranch',
  ArrowDown: 'nextBranch',
  Home: 'first',
  End: 'last',
};

/** Steps through a review. True if the key was one of its own. */
export function reviewKey({ key, target, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const step = STEPS[key];
  const isInField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!step || isInField || shiftKey || ctrlKey || metaKey || altKey) return false;
  send(step);
  return true;
}
