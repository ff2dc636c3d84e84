// The preview of a pasted text whose reading had to assume something, or that would make a clean game assisted.
// The player's own game waits until Accept.
import * as v from 'valibot';
import type { Reading } from '../../../../engine/formats/importGame';
import type { ImportIntent, ImportView } from '../../../../protocol/import';
import { describeHelp } from '../../../../words/counting';
import { describeDoubt, describeSkipped, readingTitles } from '../../../../words/readings';
import { sentences, t } from '../../../../words/t';
import type { DealtGame } from '../../../model/attempt';
import { isPasteHelp } from '../../../model/counting';
import { narrateArrival } from '../../../model/narration';
import { type CardEvent, type Context, type Mode, type Step, leave, refuse } from '../mode';

interface Preview {
  readonly readings: readonly Reading[];
  readonly chosen: number;
}

const intents: v.GenericSchema<unknown, ImportIntent> = v.variant('type', [
  v.object({ type: v.literal('choose'), reading: v.number() }),
  v.object({ type: v.literal('step'), by: v.picklist([1, -1]) }),
  v.object({ type: v.literal('accept') }),
]);

export const importMode: Mode<Preview, ImportIntent, Pick<Preview, 'readings'>> = {
  open: ({ readings }) => ({ state: { readings, chosen: 0 } }),
  reduce,
  jobs: () => [],
  board: (preview) => ({ dealt: dealtOf(preview), canUndo: false, canRedo: false }),
  panel,
  intents,
};

function reduce(preview: Preview, event: ImportIntent | CardEvent): Step<Preview> {
  const { readings, chosen } = preview;
  switch (event.type) {
    case 'choose':
      return choose(preview, event.reading);
    case 'step':
      return choose(preview, (chosen + event.by + readings.length) % readings.length);
    case 'accept':
      return { state: preview, effects: [{ kind: 'import', dealt: dealtOf(preview) }] };
    case 'escape':
      return leave(preview);
    default:
      return refuse(preview, t('Accept this board to play it.'));
  }
}

function choose(preview: Preview, chosen: number): Step<Preview> {
  if (!preview.readings[chosen] || chosen === preview.chosen) return { state: preview };
  const state = { ...preview, chosen };
  return { state, narration: narrateArrival(dealtOf(state)) };
}

function dealtOf({ readings, chosen }: Preview): DealtGame {
  const { deal, game } = readings[chosen]!;
  return { deal, game };
}

function panel({ readings, chosen }: Preview, { ownGame }: Context): ImportView {
  const reading = readings[chosen]!;
  const assists = ownGame !== undefined && isPasteHelp(ownGame.attempt, reading);
  return {
    readings: readingTitles(readings),
    chosen,
    assists,
    remark: sentences(assists && describeHelp('givenMoves'), describeDoubt(reading), describeSkipped(reading.skipped)),
  };
}
