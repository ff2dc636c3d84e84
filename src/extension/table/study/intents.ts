import * as v from 'valibot';
import { MOST_NOTE_LENGTH, STUDY_REQUESTS, STUDY_STEPS, type StudyIntent } from '../../../protocol/study';

const type = v.literal('study');
const node = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const studyIntentSchema: v.GenericSchema<StudyIntent> = v.variant('act', [
  v.object({ type, act: v.picklist([...STUDY_STEPS, ...STUDY_REQUESTS]) }),
  v.object({ type, act: v.picklist(['showMove', 'goTo']), node }),
  v.object({ type, act: v.literal('note'), node, text: v.pipe(v.string(), v.maxLength(MOST_NOTE_LENGTH)) }),
]);
