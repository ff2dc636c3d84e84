import { expect, it } from 'vitest';
import { cuesFor } from '../../src/webview/sound/cues';
import { synthesise } from '../../src/webview/sound/synth';

it.each(['lift', 'land', 'slide', 'knock', 'riffle', 'chime'])('%s is soft, and has no click at its ends', (name) => {
  const samples = synthesise(name);
  const peak = 20 * Math.log10(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));
  expect(peak).toBeGreaterThan(-24);
  expect(peak).toBeLessThan(-12);
  expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBe(0);
});

function table(serial, home, kind = 'forward') {
  return {
    change: { serial, kind },
    moves: serial,
    position: { columns: [], cells: [], foundations: [home, 0, 0, 0] },
  };
}

it('plays a scale that rises for as long as cards run home', () => {
  const homes = [0, 3, 4, 4, 5];
  let run = 0;
  const notes = homes.slice(1).map((home, index) => {
    const next = cuesFor(table(index, homes[index]), table(index + 1, home), run);
    run = next.run;
    return next.cues.filter(({ sound }) => sound === 'chime').map(({ semitones }) => semitones);
  });
  expect(notes).toEqual([[0, 2, 4], [5], [], [0]]);
});

it.each([
  ['a deal', table(2, 0, 'deal'), ['riffle']],
  ['a move', table(2, 0), ['land']],
  ['an undo', table(2, 0, 'back'), ['slide']],
  ['a refusal', { ...table(1, 0), notice: { serial: 2, tone: 'refusal' } }, ['knock']],
  ['an answer of the solver', table(1, 0), []],
])('has its sound for %s', (_, now, sounds) => {
  expect(cuesFor(table(1, 0), now, 0).cues.map(({ sound }) => sound)).toEqual(sounds);
});
