import './exercise.css';
import type { ExerciseView } from '../../../protocol/exercise';
import { sentences } from '../../../words/t';
import type { ModeScreen } from '../mode';
import { ExercisePanel } from './ExercisePanel';

export const exerciseScreen: ModeScreen<ExerciseView> = {
  draw: (exercise, snapshot) => <ExercisePanel exercise={exercise} snapshot={snapshot} />,
  speech: ({ answer }) => sentences(answer?.headline, answer?.text),
  description: ({ goal }) => goal,
};
