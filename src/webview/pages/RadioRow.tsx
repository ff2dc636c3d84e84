import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  readonly name: string;
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly choose: (value: Value) => void;
  readonly labelOf?: (value: Value) => string;
  readonly disabled?: boolean;
  /** What there is to say of the chosen value. */
  readonly children?: ComponentChildren;
}

/** Native radio buttons, drawn as a row of labels. */
export function RadioRow<Value extends string | number>(props: Props<Value>): VNode {
  const { name, values, chosen, choose, labelOf = String, disabled, children } = props;
  const id = useId();
  return (
    <fieldset class="radio-row" aria-describedby={children ? id : undefined}>
      <legend class="eyebrow">{name}</legend>
      <div class="radios">
        {values.map((value) => (
          <label key={value}>
            <input
              type="radio"
              name={id}
              checked={value === chosen}
              disabled={disabled}
              onChange={() => choose(value)}
            />
            <span>{labelOf(value)}</span>
          </label>
        ))}
      </div>
      {children && (
        <div id={id} class="radio-note" aria-live="polite">
          {children}
        </div>
      )}
    </fieldset>
  );
}
