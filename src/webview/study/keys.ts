import type { StudyStep } from '../../protocol/study';
import { send } from './send';

const STEPS: Readonly<Record<string, StudyStep | undefined>> = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  ArrowUp: 'previousBranch',
  ArrowDown: 'nextBranch',
  Home: 'first',
  End: 'last',
};

/** Steps through a study. True if the key was one of its own. */
export function studyKey({ key, target, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const step = STEPS[key];
  const isInField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  if (!step || isInField || shiftKey || ctrlKey || metaKey || altKey) return false;
  send(step);
  return true;
}
