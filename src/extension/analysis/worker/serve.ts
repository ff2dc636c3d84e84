import { type Answer, GOALS } from '../../engine/solver/answer';
import { solve } from '../../engine/solver/solve';
import type { Reply, Request } from '../solver/messages';

const PROGRESS_MILLISECONDS = 200;

interface Job {
  readonly id: number;
  /** Lower goes first: a verdict never waits for a proof of par. */
  readonly rank: number;
  readonly search: Generator<Answer, Answer, void>;
  reported?: Answer;
  reportedAt: number;
}

/** Runs searches a slice at a time, with `defer` between slices so that messages get through. */
export function serve(post: (reply: Reply) => void, defer: (call: () => void) => void): (request: Request) => void {
  let jobs: Job[] = [];
  let scheduled = false;

  function schedule(): void {
    if (scheduled || jobs.length === 0) return;
    scheduled = true;
    defer(() => {
      scheduled = false;
      if (jobs[0]) runSlice(jobs[0]);
      schedule();
    });
  }

  function runSlice(job: Job): void {
    const { done, value: answer } = job.search.next();
    if (done) jobs.shift();
    else if (answer === job.reported || performance.now() - job.reportedAt < PROGRESS_MILLISECONDS) return;
    job.reported = answer;
    job.reportedAt = performance.now();
    post({ id: job.id, answer, final: done === true });
  }

  return (request) => {
    if (request.type === 'ask') {
      const { id, question } = request;
      const search = solve(question, () => performance.now());
      jobs.push({ id, rank: GOALS.indexOf(question.goal), search, reportedAt: performance.now() });
      jobs.sort((first, second) => first.rank - second.rank);
    } else {
      jobs.find(({ id }) => id === request.id)?.search.return({ verdict: 'unknown', lowerBound: 0 });
      jobs = jobs.filter(({ id }) => id !== request.id);
    }
    schedule();
  };
}
