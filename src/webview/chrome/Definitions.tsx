import type { VNode } from 'preact';

interface Props {
  readonly class: string;
  /** A name without a text is left out. */
  readonly of: Readonly<Record<string, string | false | undefined>>;
}

export function Definitions({ class: kind, of }: Props): VNode {
  return (
    <dl class={kind}>
      {Object.entries(of)
        .filter(([, text]) => text)
        .map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
    </dl>
  );
}
