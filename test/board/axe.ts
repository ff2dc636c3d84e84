import { expect } from '@playwright/test';
import axe from 'axe-core';
import type { RigBoard } from '../../tools/rig/board';

export async function expectNoViolation(board: RigBoard, screen = 'The screen', rules?: string[]) {
  await board.rest();
  const frame = await board.frame();
  if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(axe.source);
  const { faults, passes } = await frame.evaluate(async (runOnly) => {
    const { violations, passes } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    const faults = violations.map(({ id, nodes }) => [
      id,
      nodes.map(({ html, failureSummary }) => [html, failureSummary]),
    ]);
    return { faults, passes: passes.length };
  }, rules);
  expect(faults, screen).toEqual([]);
  expect(passes, screen).toBeGreaterThanOrEqual(rules?.length ?? 10);
}
