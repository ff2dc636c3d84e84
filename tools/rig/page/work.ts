// All that is under way between the board, the extension and the solver, so that a test can wait for its end.

/** Longer timers are the clock, the demo's pace and second looks at storage, which never end or show nothing. */
const LONGEST_AWAITED_TIMER = 200;

const messages: (() => void)[] = [];
const background = new Set<unknown>();
const wire = new MessageChannel();
let isHeld = false;
let loads = 0;

wire.port1.onmessage = () => void (isHeld || messages.shift()?.());

/** Delivers in order, each in a task of its own, as the editor does. */
export function send(deliver: () => void): void {
  messages.push(deliver);
  wire.port2.postMessage(null);
}

/** While held, nothing passes between the board and the extension, as on a busy machine. */
export function holdMessages(held: boolean): void {
  isHeld = held;
  messages.forEach(() => wire.port2.postMessage(null));
}

/** Counts as a message on its way until it ends. */
export function load(loading: Promise<void>): Promise<void> {
  loads++;
  return loading.finally(() => loads--);
}

export function track<Value>(work: Promise<Value>): Promise<Value> {
  background.add(work);
  return work.finally(() => background.delete(work));
}

export const trackedTimers = {
  setTimeout(call: () => void, milliseconds = 0): number {
    const timer = window.setTimeout(() => {
      background.delete(timer);
      call();
    }, milliseconds);
    if (milliseconds <= LONGEST_AWAITED_TIMER) background.add(timer);
    return timer;
  },
  clearTimeout(timer?: number): void {
    background.delete(timer);
    window.clearTimeout(timer);
  },
};

interface SolverMessage {
  readonly type: string;
  readonly id: number;
}

export class TrackedWorker extends Worker {
  private readonly questions = new Set<number>();

  constructor(script: string) {
    super(script);
    this.addEventListener('message', ({ data }: MessageEvent<SolverMessage>) =>
      this.note(data.id, data.type === 'progress' && this.questions.has(data.id)),
    );
  }

  override postMessage(request: SolverMessage): void {
    this.note(request.id, request.type !== 'cancel');
    super.postMessage(request);
  }

  override terminate(): void {
    background.delete(this);
    super.terminate();
  }

  private note(id: number, isOpen: boolean): void {
    if (isOpen) this.questions.add(id);
    else this.questions.delete(id);
    if (this.questions.size > 0) background.add(this);
    else background.delete(this);
  }
}

/** Resolves once every message has arrived, and the board has drawn what it was told. */
export function delivered(): Promise<void> {
  return quiet(() => loads === 0 && (isHeld || messages.length === 0));
}

/** As `delivered`, and the solver has answered every question. */
export function settled(): Promise<void> {
  return quiet(() => loads === 0 && messages.length === 0 && background.size === 0);
}

/** A frame can start more work, so it is quiet only when it was so on both sides of one. */
async function quiet(isQuiet: () => boolean): Promise<void> {
  for (let wasQuiet = false; !(wasQuiet && isQuiet());) {
    wasQuiet = isQuiet();
    await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)));
  }
}
