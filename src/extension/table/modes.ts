// The modes that can stand in front of the player's own game.
import { type Job, nestJob } from '../analysis/job';
import type { Board, CardEvent, Context, Mode, Step } from './common/mode';
import { type Demo, type DemoEvent, type DemoOpening, demoMode, openDemo } from './demo';
import { type ExerciseEvent, type ExerciseOpening, type Exercising, exerciseMode, openExercise } from './exercise';
import { type Study, type StudyEvent, type StudyOpening, openStudy, studyMode } from './study';

interface Modes {
  readonly demo: { state: Demo; event: DemoEvent; opening: DemoOpening };
  readonly study: { state: Study; event: StudyEvent; opening: StudyOpening };
  readonly exercise: { state: Exercising; event: ExerciseEvent; opening: ExerciseOpening };
}

type Kind = keyof Modes;
type StateOf<K extends Kind> = Modes[K]['state'];
type EventOf<K extends Kind> = Modes[K]['event'];

interface OpenableMode<K extends Kind> extends Mode<StateOf<K>, EventOf<K>> {
  open(opening: Modes[K]['opening'], context: Context): Step<StateOf<K>>;
}

const MODES: { readonly [K in Kind]: OpenableMode<K> } = {
  demo: { ...demoMode, open: openDemo },
  study: { ...studyMode, open: openStudy },
  exercise: { ...exerciseMode, open: openExercise },
};

/** The mode on show. `id` tells it from an earlier one of its kind, whose jobs must not answer it. */
export type Front<K extends Kind = Kind> = {
  [Each in K]: { readonly kind: Each; readonly id: string; readonly state: StateOf<Each> };
}[K];

export type OpenEvent<K extends Kind = Kind> = {
  [Each in K]: { readonly type: 'open'; readonly kind: Each; readonly opening: Modes[Each]['opening'] };
}[K];

export type ModeEvent<K extends Kind = Kind> = {
  [Each in K]: { readonly type: 'inMode'; readonly kind: Each; readonly event: EventOf<Each> };
}[K];

export function openFront<K extends Kind>({ kind, opening }: OpenEvent<K>, context: Context): Step<Front<K>> {
  const step = MODES[kind].open(opening, context);
  return { ...step, state: { kind, id: context.seed, state: step.state } };
}

export function reduceFront<K extends Kind>(
  front: Front<K>,
  event: EventOf<K> | CardEvent,
  context: Context,
): Step<Front<K>> {
  const step = MODES[front.kind].reduce(front.state, event, context);
  return { ...step, state: { kind: front.kind, id: front.id, state: step.state } };
}

export function frontJobs<K extends Kind>({ kind, id, state }: Front<K>, context: Context): Job<ModeEvent<K>>[] {
  const jobs = MODES[kind].jobs(state, context);
  return jobs.map((job) => nestJob(job, `${kind} ${id}`, (event): ModeEvent<K> => ({ type: 'inMode', kind, event })));
}

export function frontBoard<K extends Kind>({ kind, state }: Front<K>, context: Context): Board {
  return MODES[kind].board(state, context);
}
