import * as v from 'valibot';
import { COMMANDS } from '../../commands';
import { DECK } from '../../engine/card';
import { PILES } from '../../engine/position';
import { DIFFICULTIES } from '../../preferences';
import type { Intent } from '../../protocol';

const pile = v.picklist(PILES);
const card = v.picklist(DECK);
const name = v.pipe(v.string(), v.maxLength(24));
const date = v.pipe(v.string(), v.isoDate());
const choice = v.variant('kind', [
  v.object({ kind: v.picklist(['shuffle', 'strict']), difficulty: v.picklist(DIFFICULTIES) }),
  v.object({ kind: v.literal('daily') }),
  v.object({ kind: v.literal('deal'), deal: v.pipe(v.string(), v.maxLength(100)) }),
]);
const localTime = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)));

const intent: v.GenericSchema<Intent> = v.variant('type', [
  v.object({
    type: v.literal('typed'),
    from: pile,
    to: pile,
    selected: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  }),
  v.object({ type: v.literal('card'), card, from: pile, to: pile, isDragged: v.optional(v.boolean()) }),
  v.object({ type: v.literal('send'), card: v.optional(card), from: pile }),
  v.object({ type: v.picklist(['keyDown', 'keyDone']) }),
  v.object({
    type: v.picklist(['escape', 'back', 'playOn', 'closePage', 'backToWork', 'dismissWork', 'declineLessons']),
  }),
  v.object({ type: v.literal('ready'), localTime }),
  v.object({
    type: v.literal('focus'),
    focused: v.boolean(),
    inField: v.optional(v.boolean()),
    question: v.optional(v.number()),
    localTime,
  }),
  v.object({ type: v.literal('command'), command: v.picklist(COMMANDS) }),
  v.object({ type: v.literal('deal'), game: name, deal: name }),
  v.object({ type: v.literal('daily'), game: name, date }),
  v.object({ type: v.literal('choose'), game: name, choice }),
  v.object({ type: v.literal('inMode'), kind: name, event: v.unknown() }),
]);

/** A webview message, or nothing if it is malformed. */
export function parseIntent(message: unknown): Intent | undefined {
  const parsed = v.safeParse(intent, message);
  return parsed.success ? parsed.output : undefined;
}
