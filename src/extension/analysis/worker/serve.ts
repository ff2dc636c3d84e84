import type { Reply, Request } from '../messages';
import type { Output, TaskName } from '../tasks';
import { type Slices, begin } from './tasks';

const FIRST_REPORT_MILLISECONDS = 250;
/** Each report makes the editor redraw a notice and slide its bar, which holds up the board's frames. */
const REPORT_MILLISECONDS = 1000;

interface Search {
  readonly id: number;
  /** Lower goes first: a verdict never waits for a proof of par. */
  readonly rank: number;
  readonly slices: Slices<Output<TaskName> | undefined>;
  reportAt: number;
}

/** Runs searches a slice at a time, with `defer` between slices so that messages get through. */
export function serve(post: (reply: Reply) => void, defer: (call: () => void) => void): (request: Request) => void {
  let searches: Search[] = [];
  let scheduled = false;

  /** Searches of one rank take turns, so that a hard verdict holds up no easy one. */
  function enqueue(search: Search): void {
    searches = [...searches, search].sort((first, second) => first.rank - second.rank);
  }

  function schedule(): void {
    if (scheduled || searches.length === 0) return;
    scheduled = true;
    defer(() => {
      scheduled = false;
      const search = searches.shift();
      if (search) runSlice(search);
      schedule();
    });
  }

  function runSlice(search: Search): void {
    const { id } = search;
    const slice = search.slices.next();
    if (slice.done) return post({ type: 'answer', id, answer: slice.value! });
    enqueue(search);
    if (!slice.value || performance.now() < search.reportAt) return;
    search.reportAt = performance.now() + REPORT_MILLISECONDS;
    post({ type: 'progress', id, progress: slice.value });
  }

  return (request) => {
    if (request.type === 'ask') {
      const reportAt = performance.now() + FIRST_REPORT_MILLISECONDS;
      enqueue({ id: request.id, ...begin(request.task, () => performance.now()), reportAt });
    } else {
      searches.find(({ id }) => id === request.id)?.slices.return(undefined);
      searches = searches.filter(({ id }) => id !== request.id);
    }
    schedule();
  };
}
