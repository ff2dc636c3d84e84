/** Long work awaits this between its small steps. It rejects if the player has cancelled. `done` is from 0 to 1. */
export type Progress = (done: number) => Promise<void>;

/** Work goes on for this long before the extension host, which other extensions share, gets a turn. */
const SLICE_MILLISECONDS = 15;

export const NO_PROGRESS: Progress = () => Promise.resolve();

export function pacedProgress(signal: AbortSignal, report: (done: number) => void): Progress {
  let sliceStart = performance.now();
  return async (done) => {
    if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
      report(done);
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    signal.throwIfAborted();
  };
}

/** The progress of a stage that takes the whole from `from` to `to`. */
export function stageOf(progress: Progress, from: number, to: number): Progress {
  return (done) => progress(from + done * (to - from));
}
