// What Settings Sync carries. It merges across keys and overwrites within one, and applies only the keys that a machine
// has named. So there are five fixed slots, each machine writes to one of them, and all are merged when read.
import { NO_RECORDS, type Records } from '../../model/records';
import { highScores } from '../../model/records/scores';
import { hashText } from '../../../engine/shuffle';
import { isNewerThan } from '../shelf';
import { packRecords, unpackRecords } from './packed';
import { Salvage } from './salvage';
import { VERSION } from './schemas';

export const SLOTS = ['machine1', 'machine2', 'machine3', 'machine4', 'machine5'];
/** All of a user's extensions share one small quota. */
const SLOT_BYTES = 3950;
/** Each game's latest months of daily deals go before the foot of the high scores. */
const PROTECTED_MONTHS = 3;

/** What another version or a fault has left in a slot is passed over: its machine will write it again. */
export function readSlot(stored: unknown): Records {
  return stored === undefined || isNewerThan(VERSION, stored) ? NO_RECORDS : unpackRecords(stored, new Salvage());
}

/** This machine's tallies, the high scores and the daily deals, with the oldest and lowest left out until it fits. */
export function digest(records: Records, machine: string, inherited: string | undefined): unknown {
  const tallies = Object.fromEntries(
    Object.entries(records.tallies).filter(([name]) => name === machine || name === inherited),
  );
  const ranked = highScores(records.scores, records.resets.scores);
  const placeOf = (index: number): number =>
    ranked.slice(0, index).filter(({ game }) => game === ranked[index]!.game).length;
  const scores = ranked
    .map((score, index) => ({ score, place: placeOf(index) }))
    .sort((one, other) => one.place - other.place);
  const months = Object.entries(records.dailies).sort(([one], [other]) => other.slice(-7).localeCompare(one.slice(-7)));
  const recent = [...new Set(months.map(([key]) => key.slice(-7)))].slice(0, PROTECTED_MONTHS);
  for (;;) {
    const facts = {
      resets: records.resets,
      tallies,
      scores: scores.map(({ score }) => score),
      dailies: Object.fromEntries(months),
    };
    const value = { machine, ...packRecords({ ...NO_RECORDS, ...facts }) };
    if (JSON.stringify(value).length <= SLOT_BYTES || scores.length + months.length === 0) return value;
    const isOldMonth = months.length > 0 && !recent.includes(months.at(-1)![0].slice(-7));
    if (isOldMonth || scores.length === 0) months.pop();
    else scores.pop();
  }
}

/** Its own slot, or else a free one. With none free it takes its first choice, and the two machines take turns. */
export function slotFor(machine: string, get: (slot: string) => unknown): string {
  const first = hashText(machine) % SLOTS.length;
  const choices = [...SLOTS.slice(first), ...SLOTS.slice(0, first)];
  const own = choices.find((slot) => (get(slot) as { machine?: unknown } | null | undefined)?.machine === machine);
  return own ?? choices.find((slot) => get(slot) === undefined) ?? choices[0]!;
}
