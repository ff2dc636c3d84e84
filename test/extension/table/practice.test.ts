// The player's mistakes, from the background analysis to the finding and the exercises that are due.
import { describe, expect, it } from 'vitest';
import { NO_RECORDS, duePractice, findingOf, weakestTheme } from '../../../src/extension/model/records';
import { packLedger } from '../../../src/extension/storage/formats/ledger';
import { unpackPractice } from '../../../src/extension/storage/formats/practice';
import { Salvage } from '../../../src/extension/storage/formats/salvage';
import { describeFinding, describeTrend } from '../../../src/words/findings';
import { LOSING_KEYS } from '../../games';
import { World, numbered } from '../world';

const TODAY = '2026-12-25';
const IDLE = 5000;

const due = ({ store }: World, date = TODAY, underWay = []) => duePractice(store.records, date, underWay);
const afterLoss = async (settings = {}) => (await (await new World(settings).deal(1)).type(LOSING_KEYS)).deal(2);

async function analysed() {
  const world = await afterLoss();
  await world.clock.advance(IDLE);
  return world.do();
}

describe('the turning points of a game', () => {
  it('are found once the board is idle, outlast a reload, and leave the deal clean', async () => {
    const world = await (await analysed()).reloaded();
    expect(due(world)).toContainEqual(expect.objectContaining({ kind: 'turningPoint', deal: '#1', isFatal: true }));
    expect((await world.deal(1)).attempt.assisted).toBe(false);
  });

  it('are not looked for while the board is hidden or the solver is busy', async () => {
    const world = await afterLoss();
    await world.tab('hidden');
    await world.clock.advance(IDLE);
    world.solver.answer = () => new Promise(() => undefined);
    await (await world.do()).do('canIWin');
    await world.clock.advance(IDLE);
    expect([due(world), world.solver.open.length]).toEqual([[], 1]);
  });

  it('are held back while their deal is under way', async () => {
    const world = await analysed();
    expect([due(world, TODAY, [numbered(1)]), due(world, TODAY, [numbered(2)])]).toEqual([[], due(world)]);
  });

  it('go with a reset of the statistics', async () => {
    const world = await analysed();
    await world.store.reset('statistics');
    expect(world.store.records.practice).toEqual(NO_RECORDS.practice);
  });

  it('are refused as damaged if their move is not legal', async () => {
    const { practice } = packLedger({ records: (await analysed()).store.records });
    const salvage = new Salvage();
    const items = practice.items.map((row) => row.replace(/(#1 \S+) \w+/, '$1 F11'));
    expect([unpackPractice({ ...practice, items }, salvage).items, salvage.damage]).toEqual([[], '[0]']);
  });
});

it('brings a failed puzzle back at growing intervals, until it is solved', async () => {
  const world = await new World().deal(1);
  const { store } = world;
  store.record({
    kind: 'puzzle',
    number: 7,
    outcome: 'failed',
    source: 'next',
    date: '2027-01-01',
    rating: 900,
    theme: 'swap',
  });
  const isDue = (day: string) => due(world, `2027-01-${day}`).length > 0;
  const practise = (day: string, outcome) =>
    store.record({ kind: 'practised', id: 'puzzle-7', outcome, date: `2027-01-${day}` });
  expect([isDue('01'), isDue('02'), weakestTheme(store.records)]).toEqual([false, true, 'swap']);
  practise('02', 'failed');
  expect([isDue('04'), isDue('05')]).toEqual([false, true]);
  practise('05', 'failed');
  expect([isDue('11'), isDue('12')]).toEqual([false, true]);
  practise('12', 'solved');
  expect(due(await world.reloaded(), '2028-01-01')).toEqual([]);
});

describe('the finding', () => {
  /** A letter for each game: a capital for a loss, and `c` if the last free cell was its turning point. */
  function findingAfter(letters: string) {
    const games = [...letters].map((each) => ({ isLost: each < 'a', causes: /c/i.test(each) ? ['lastCell'] : [] }));
    return findingOf({ ...NO_RECORDS, practice: { games, items: [] } });
  }

  it.each(['', 'CCCC', 'CCXXXXXXXX', 'CCCXXXXXXX'])('says nothing after "%s"', (letters) => {
    expect(findingAfter(letters)).toBeUndefined();
  });

  it('counts among the losses', () => {
    const finding = findingAfter('CCXCCXCCX')!;
    expect(describeFinding(finding)).toMatch(/^In 6 of your last 9 losses you filled the last free cell/);
    expect(finding.trend).toBeUndefined();
  });

  it('counts among all games for a player who seldom loses', () => {
    expect(describeFinding(findingAfter('ccxCcx')!)).toMatch(/^In 4 of your last 6 games/);
  });

  it.each([
    ['CCCCXxxxCx', 'It is getting better: 1 of your last 5 games, down from 4.'],
    ['xxXxCCCCxC', 'It happens more often now: 4 of your last 5 games, up from 1.'],
    ['CxCxCCxCxC', 'It has hardly changed: 3 of your last 5 games, against 3 before.'],
  ])('after "%s" adds: %s', (letters, sentence) => {
    expect(describeTrend(findingAfter(letters)!.trend)).toBe(sentence);
  });
});
