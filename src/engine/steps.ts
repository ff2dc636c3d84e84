/** Work that can be long. It yields often, so that whoever runs it can let other work in. */
export type Steps<Value> = Generator<void, Value, void>;

export function finish<Value>(steps: Generator<unknown, Value, void>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
