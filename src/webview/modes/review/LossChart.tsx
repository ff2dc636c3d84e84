import type { VNode } from 'preact';
import type { ReviewView } from '../../../protocol/review';
import { t } from '../../../words/t';
import { sendIntent } from './send';
import { lineTo } from './lines';

const LEAST_SCALE = 4;

/** Moves wasted against the best known win, along the line on show. An unseen slider lies over it. */
export function LossChart({ review }: { review: ReviewView }): VNode {
  const { moves, tip, cursor, mistakes } = review;
  const line = lineTo(moves, tip);
  const turns = Math.max(line.length - 1, 1);
  const at = line.indexOf(cursor);
  const losses = line.map((node) => (node === 0 ? 0 : moves[node - 1]!.loss));
  const most = losses.reduce<number>((high, loss) => (typeof loss === 'number' ? Math.max(high, loss) : high), 0);
  const x = (index: number): number => (100 * index) / turns;
  const y = (loss: number): number => 90 - (76 * loss) / Math.max(most, LEAST_SCALE);
  // A gap stays a gap until its positions are searched.
  const steps = losses.flatMap((loss, index) => {
    const before = losses[index - 1];
    const isKnown = typeof loss === 'number' && typeof before === 'number';
    return isKnown ? [{ left: x(index - 1), path: `${x(index - 1)} ${y(before)}L${x(index)} ${y(loss)}` }] : [];
  });
  const lostFrom = losses.indexOf('lost');
  const marked = line.flatMap((node, index) => {
    const cost = moves[node - 1]?.cost;
    const loss = losses[index - 1];
    const isMarked = cost && (cost.kind === 'fatal' || mistakes.includes(node));
    return isMarked ? [{ index: index - 1, kind: cost.kind, loss: typeof loss === 'number' ? loss : 0 }] : [];
  });
  return (
    <div class="review-chart" title={t('Moves wasted against the best known win. Click or drag to go there.')}>
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {lostFrom > 0 && <rect class="lost" x={x(lostFrom - 1)} width="100" height="100" />}
          <path class="area" d={steps.map(({ left, path }) => `M${path}V100H${left}z`).join('')} />
          <path class="curve" d={steps.map(({ path }) => `M${path}`).join('')} />
          <path class="cursor" d={`M${x(at)} 0V100`} />
        </svg>
        {marked.map(({ index, kind, loss }) => (
          <circle key={index} class={kind} cx={`${x(index)}%`} cy={`${y(loss)}%`} r="3.5" />
        ))}
      </svg>
      <small>{most > 0 && t('{most, plural, one {# move} other {# moves}} wasted', { most })}</small>
      <input
        type="range"
        aria-label={t('Turn of the line on show')}
        aria-valuetext={t('Turn {at} of {count}', { at, count: line.length - 1 })}
        min={0}
        max={line.length - 1}
        value={at}
        onInput={({ currentTarget }) =>
          sendIntent({ type: 'review', act: 'goTo', node: line[currentTarget.valueAsNumber]! })
        }
      />
    </div>
  );
}
