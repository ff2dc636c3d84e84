// The editor API's events and disposables.
export class Disposable {
  constructor(readonly dispose: () => void = () => undefined) {}

  static from(...parts: { dispose(): unknown }[]): Disposable {
    return new Disposable(() => parts.forEach((part) => part.dispose()));
  }
}

export class EventEmitter<Value = void> {
  private readonly listeners = new Set<(value: Value) => unknown>();

  readonly event = (listener: (value: Value) => unknown): Disposable => {
    this.listeners.add(listener);
    return new Disposable(() => this.listeners.delete(listener));
  };

  fire(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }

  dispose(): void {
    this.listeners.clear();
  }
}

const emitters = new Map<string, EventEmitter<unknown>>();

/** The emitter behind one of the API's events, such as `tasks.onDidEndTaskProcess`. */
export function emitterOf(name: string): EventEmitter<unknown> {
  if (!emitters.has(name)) emitters.set(name, new EventEmitter());
  return emitters.get(name)!;
}
