import type { Command } from '../../commands';

const STEPS: readonly Command[] = [
  'undo',
  'redo',
  'hint',
  'shortenDemoDelay',
  'lengthenDemoDelay',
  'lowerPitch',
  'raisePitch',
  'nextBorderColour',
  'previousCardBack',
  'nextCardBack',
];

/** Whether players run the command several times in a quick row. */
export function isStep(command: Command): boolean {
  return STEPS.includes(command);
}
