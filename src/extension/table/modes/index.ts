// The list of modes that can stand in front of the player's own game. Nothing else in the table names one.
import * as v from 'valibot';
import type { SharedPuzzle } from '../../../engine/formats/resultLine';
import type { ModeIntent, PanelView } from '../../../protocol';
import { type Job, nestJob } from '../../analysis/job';
import type { DealtGame } from '../../model/attempt';
import type { Records } from '../../model/records';
import type { Store } from '../../storage';
import { demoCommands, demoMode } from './demo';
import { exerciseCommands, exerciseMode } from './exercise';
import { importMode } from './import';
import type { Board, CardEvent, Context, Mode, Step, Traits } from './mode';
import { reviewMode } from './review';

const LIST = { demo: demoMode, review: reviewMode, exercise: exerciseMode, import: importMode };
export const MODE_COMMANDS = { ...demoCommands, ...exerciseCommands };

type Kind = keyof typeof LIST;
type Parts = {
  [K in Kind]: (typeof LIST)[K] extends Mode<infer State, infer Event, infer Opening>
    ? { state: State; event: Event; opening: Opening }
    : never;
};
type StateOf<K extends Kind> = Parts[K]['state'];
type EventOf<K extends Kind> = Parts[K]['event'];

/** The same list, typed so that a mode's kind, state and events are known to belong together. */
const MODES: { readonly [K in Kind]: Mode<StateOf<K>, EventOf<K>, Parts[K]['opening']> } = LIST;

/** The mode on show. Its `id` keeps the jobs of an earlier mode of the same kind from answering it. */
export type ActiveMode<K extends Kind = Kind> = {
  [Each in K]: { readonly kind: Each; readonly id: string; readonly state: StateOf<Each> };
}[K];

export type OpenEvent<K extends Kind = Kind> = {
  [Each in K]: { readonly type: 'open'; readonly kind: Each; readonly opening: Parts[Each]['opening'] };
}[K];

export type ModeEvent<K extends Kind = Kind> = {
  [Each in K]: { readonly type: 'inMode'; readonly kind: Each; readonly event: EventOf<Each> };
}[K];

export function startMode<K extends Kind>({ kind, opening }: OpenEvent<K>, context: Context): Step<ActiveMode<K>> {
  const step = MODES[kind].open(opening, context);
  return { ...step, state: { kind, id: context.seed, state: step.state } };
}

export function reduceMode<K extends Kind>(
  { kind, id, state }: ActiveMode<K>,
  event: EventOf<K> | CardEvent,
  context: Context,
): Step<ActiveMode<K>> {
  const step = MODES[kind].reduce(state, event, context);
  return { ...step, state: { kind, id, state: step.state } };
}

export function toggleOf<K extends Kind>({ kind }: ActiveMode<K>): ModeEvent<K> | undefined {
  const event = MODES[kind].toggle;
  return event && { type: 'inMode', kind, event };
}

export function traitsOf(mode: ActiveMode | undefined): Traits {
  return (mode && MODES[mode.kind].traits) ?? {};
}

export function modeJobs<K extends Kind>({ kind, id, state }: ActiveMode<K>, context: Context): Job<ModeEvent<K>>[] {
  const jobs = MODES[kind].jobs(state, context);
  return jobs.map((job) => nestJob(job, `${kind} ${id}`, (event): ModeEvent<K> => ({ type: 'inMode', kind, event })));
}

export function modeBoard<K extends Kind>({ kind, state }: ActiveMode<K>, context: Context): Board {
  return MODES[kind].board(state, context);
}

export function modePanel<K extends Kind>({ kind, state }: ActiveMode<K>, context: Context): PanelView | undefined {
  return MODES[kind].panel?.(state, context);
}

export function modeGameToSave<K extends Kind>({ kind, state }: ActiveMode<K>): DealtGame | undefined {
  return MODES[kind].gameToSave?.(state);
}

export function modeGameToReview<K extends Kind>({ kind, state }: ActiveMode<K>): DealtGame | undefined {
  return MODES[kind].gameToReview?.(state);
}

export function modePuzzleToShare<K extends Kind>(
  { kind, state }: ActiveMode<K>,
  records: Records,
): SharedPuzzle | undefined {
  return MODES[kind].puzzleToShare?.(state, records);
}

export function saveMode<K extends Kind>(before: ActiveMode<K> | undefined, mode: ActiveMode<K>, store: Store): void {
  if (before?.id === mode.id) MODES[mode.kind].save?.(before.state, mode.state, store);
}

export function modeBookmark<K extends Kind>({ kind, state }: ActiveMode<K>): string | undefined {
  return MODES[kind].bookmark?.write(state);
}

/** The event that opens a mode again from its bookmark, or nothing if the bookmark cannot be read. */
export async function reopenMode(kind: unknown, bookmark: string, store: Store): Promise<OpenEvent | undefined> {
  const opening = isKind(kind) ? await MODES[kind].bookmark?.read(store, bookmark) : undefined;
  return opening && ({ type: 'open', kind, opening } as OpenEvent);
}

/** A panel's message as an event of its mode, or nothing if it is malformed. */
export function parseModeIntent({ kind, event }: ModeIntent): ModeEvent | undefined {
  const schema = isKind(kind) ? MODES[kind].intents : undefined;
  const parsed = schema && v.safeParse(schema, event);
  return parsed?.success ? ({ type: 'inMode', kind, event: parsed.output } as ModeEvent) : undefined;
}

function isKind(name: unknown): name is Kind {
  return Object.keys(MODES).includes(name as string);
}
