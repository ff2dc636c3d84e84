// A row of the records is one line of words, which saves the room of its fields' names.
import * as v from 'valibot';
import { LAST_PUZZLE } from '../../../engine/exercises/numbers';
import { count } from './fields';

const ABSENT = '-';

export const numberText = v.pipe(v.string(), v.regex(/^-?\d{1,16}$/), v.transform(Number));
export const countText = v.pipe(numberText, count);
export const puzzleNumber = v.pipe(count, v.minValue(1), v.maxValue(LAST_PUZZLE));
export const words = v.pipe(v.string(), v.maxLength(300), v.transform(wordsOf));

export function line(values: readonly (string | number | undefined)[]): string {
  const all = values.map((value) => value ?? ABSENT);
  while (all.at(-1) === ABSENT) all.pop();
  return all.join(' ');
}

function wordsOf(text: string): unknown {
  return text.split(' ').map((each) => (each === ABSENT ? undefined : each));
}
