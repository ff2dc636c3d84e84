// What the tab keeps of an exercise, so that a reload comes back to it: the course, and the turns played so far.
import * as v from 'valibot';
import { expand } from '../../../../engine/action';
import { LESSON_IDS } from '../../../../engine/exercises/lessonIds';
import { isPuzzleNumber } from '../../../../engine/exercises/numbers';
import { pathTo, turnAt } from '../../../../engine/game';
import { PILES } from '../../../../engine/position';
import { decodePosition, encodePosition } from '../../../../engine/positionCode';
import { parseRules } from '../../../../engine/rules';
import type { Mistake } from '../../../analysis/exercises';
import type { ExerciseOpening, Exercising, Task } from './state';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const action = v.object({ from: v.picklist(PILES), to: v.picklist(PILES), count: v.pipe(count, v.minValue(1)) });

const mistake = v.pipe(
  v.object({ rules: v.string(), position: v.string(), played: action, better: action, isFatal: v.boolean() }),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }): Mistake => {
    const rules = parseRules(value.rules);
    const position = rules.ok ? decodePosition(rules.value, value.position) : undefined;
    if (rules.ok && position && [value.played, value.better].every((each) => expand(rules.value, position, each).ok))
      return { ...value, rules: rules.value, position };
    addIssue();
    return NEVER;
  }),
);

const progress = {
  item: v.optional(v.string()),
  firstTry: v.optional(v.object({ outcome: v.picklist(['solved', 'failed']), ratingChange: v.optional(v.number()) })),
};

const task = v.variant('kind', [
  v.object({ kind: v.literal('lesson'), id: v.picklist(LESSON_IDS) }),
  v.object({
    kind: v.literal('puzzle'),
    number: v.pipe(v.number(), v.check(isPuzzleNumber)),
    daily: v.optional(v.pipe(v.string(), v.isoDate())),
    isChosen: v.optional(v.boolean()),
    ...progress,
  }),
  v.object({ kind: v.literal('mistake'), mistake, ...progress }),
]);

const bookmark = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    kind: v.picklist(['lessons', 'puzzles', 'mistakes', 'practice']),
    tasks: v.array(task),
    index: count,
    line: v.array(action),
  }),
  v.check(({ tasks, index }) => index <= tasks.length),
);

/** Nothing where there is no task to come back to. */
export function writeBookmark({ course, subject, dealt: { game }, solution }: Exercising): string | undefined {
  if (course.tasks.length === 0) return undefined;
  const played = solution ? [] : pathTo(game).flatMap((node) => turnAt(game, node)?.action ?? []);
  const line = subject.kind === 'making' ? subject.line : played;
  return JSON.stringify({ ...course, tasks: course.tasks.map(savedTask), line });
}

export function readBookmark(text: string): ExerciseOpening | undefined {
  const parsed = v.safeParse(bookmark, text);
  if (!parsed.success) return undefined;
  const { line, ...course } = parsed.output;
  return { kind: 'resume', course, line };
}

function savedTask(saved: Task): object {
  if (saved.kind !== 'mistake') return saved;
  const { rules, position } = saved.mistake;
  return { ...saved, mistake: { ...saved.mistake, rules: rules.name, position: encodePosition(position) } };
}
