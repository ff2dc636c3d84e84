import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { numberedDeal } from '../../../src/engine/deal';
import { GAMES } from '../../../src/engine/rules';
import type { Goal } from '../../../src/engine/solver/answer';
import { IDLE_MILLISECONDS, SolverClient } from '../../../src/extension/analysis/client';
import type { WorkerListener } from '../../../src/extension/analysis/messages';
import { serve } from '../../../src/extension/analysis/worker/serve';

const question = (goal: Goal, deal = 1) =>
  ({ rules: GAMES.freecell, position: numberedDeal(GAMES.freecell, deal).start, goal, budget: 1e9 }) as const;
const never = new AbortController().signal;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** A client whose workers run in this thread, one slice at each call of `work`. */
function setUp() {
  const workers: { listener: WorkerListener; slices: (() => void)[]; ended: boolean }[] = [];
  const logged: unknown[] = [];
  const client = new SolverClient(
    (listener) => {
      const worker = { listener, slices: [], ended: false };
      workers.push(worker);
      return {
        post: serve(listener.reply, (slice) => worker.slices.push(slice)),
        terminate: () => (worker.ended = true),
      };
    },
    (_, cause) => logged.push(cause),
  );
  async function until<Value>(promise: Promise<Value>) {
    let isDone = false;
    void promise.then(() => (isDone = true));
    while (!isDone) {
      workers.at(-1)!.slices.shift()?.();
      await vi.advanceTimersByTimeAsync(0);
    }
    return promise;
  }
  return { client, workers, logged, until };
}

it('starts a worker at the first question, and releases it when idle', async () => {
  const { client, workers, until } = setUp();
  expect(workers).toEqual([]);
  expect(await until(client.ask(question('any'), never))).toMatchObject({ verdict: 'winnable' });
  await vi.advanceTimersByTimeAsync(IDLE_MILLISECONDS - 1);
  expect(workers).toMatchObject([{ ended: false, slices: [] }]);
  await vi.advanceTimersByTimeAsync(1);
  expect(workers).toMatchObject([{ ended: true }]);
});

it('gives a verdict ahead of a proof, and drops a cancelled search within a slice', async () => {
  const { client, workers, until } = setUp();
  const cancel = new AbortController();
  const proof = client.ask(question('shortest', 617), cancel.signal);
  expect(await until(client.ask(question('any', 11982), never))).toEqual({ verdict: 'unwinnable' });
  cancel.abort();
  await expect(proof).rejects.toThrow('withdrawn');
  workers[0]!.slices.shift()!();
  expect(workers[0]!.slices).toEqual([]);
});

it('replaces a crashed worker and asks again', async () => {
  const { client, workers, until } = setUp();
  const answer = client.ask(question('any'), never);
  workers[0]!.listener.crashed(new Error('Crashed'));
  workers[0]!.listener.crashed(new Error('Crashed'));
  expect(await until(answer)).toMatchObject({ verdict: 'winnable' });
  expect(workers).toMatchObject([{ ended: true }, { ended: false }]);
});

it('fails a question that crashes two workers, and logs both', async () => {
  const { client, workers, logged } = setUp();
  const answer = client.ask(question('any'), never);
  workers[0]!.listener.crashed('first');
  workers[1]!.listener.crashed('second');
  await expect(answer).rejects.toBe('second');
  expect([workers.length, logged]).toEqual([2, ['first', 'second']]);
});
