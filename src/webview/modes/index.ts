// What each mode shows on the board, by its kind.
import { demoScreen } from './demo';
import { exerciseScreen } from './exercise';
import { importScreen } from './import';
import type { ModeScreen } from './mode';
import { playScreen } from './play';
import { reviewScreen } from './review';

export const MODE_SCREENS: Readonly<Record<string, ModeScreen | undefined>> = {
  play: playScreen,
  demo: demoScreen,
  review: reviewScreen,
  exercise: exerciseScreen,
  import: importScreen,
};
