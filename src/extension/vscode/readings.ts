// Reading a game's text in the editor.
import type { Fault } from '../../engine/formats/fault';
import { type Reading, importSteps } from '../../engine/formats/importGame';
import { moveCount, positionOf } from '../../engine/game';
import { cardsIn } from '../../engine/position';
import type { Result } from '../../engine/result';
import { counted } from '../../engine/wording';
import type { Host } from './host';

export type Readings = Result<readonly Reading[], Fault[]>;

const SLICE_MILLISECONDS = 20;

/** In slices, since every extension shares this thread. Nothing if it stops being wanted. */
export async function readInSlices(
  host: Host,
  text: string,
  isWanted = (): boolean => true,
): Promise<Readings | undefined> {
  const steps = importSteps(text, host.rules);
  while (isWanted()) {
    for (const end = Date.now() + SLICE_MILLISECONDS; Date.now() < end;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return undefined;
}

export async function chooseReading(host: Host, readings: readonly Reading[]): Promise<Reading | undefined> {
  if (readings.length === 1) return readings[0];
  const items = readings.map((reading) => ({ label: reading.label, description: describe(reading), reading }));
  const placeHolder = `This text can be read in ${readings.length} ways. Which is meant?`;
  return (await host.pick(items, { placeHolder }))?.reading;
}

function describe({ game }: Reading): string {
  const position = positionOf(game);
  if (game.turns.length === 0) return `columns of ${position.columns.map(({ length }) => length).join(', ')} cards`;
  return `${counted(moveCount(game), 'move')}, ${counted(cardsIn(position, 'F').length, 'card')} home`;
}
