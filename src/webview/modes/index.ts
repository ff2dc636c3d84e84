// The list of modes that have a part of the board to themselves, by their kind.
import { exerciseScreen } from './exercise';
import type { ModeScreen } from './mode';
import { reviewScreen } from './review';

export const MODE_SCREENS: Readonly<Record<string, ModeScreen | undefined>> = {
  review: reviewScreen,
  exercise: exerciseScreen,
};
