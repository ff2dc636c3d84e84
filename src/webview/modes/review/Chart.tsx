import { meanBy, minBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Chart as ChartView, ReviewView } from '../../../protocol/review';
import { t } from '../../../words/t';
import { lineTo } from './lines';
import { sendIntent } from './send';

/** The chart of wasted moves is at least this many moves high, so that one move does not look like a cliff. */
const LEAST_SCALE = 4;
/** The share of the height, in percent, that is kept clear above and below the curve. */
const MARGIN = 10;

/** The played line, with an unseen slider over it. Estimated chances are dashed, and only a proved loss is solid. */
export function Chart({ review }: { review: ReviewView }): VNode {
  const { moves, played, cursor, measure, chart, marks, highlights, progress } = review;
  const { points, lostFrom } = chart;
  const line = useMemo(() => lineTo(moves, played), [moves, played]);
  const turns = useMemo(() => new Map(line.map((node, turn) => [node, turn])), [line]);
  /** A move of a branch is drawn where the branch leaves the played line. */
  function turnOf(node: number): number {
    let fork = node;
    while (!turns.has(fork)) fork = moves[fork - 1]!.parent;
    return turns.get(fork)!;
  }
  const last = line.length - 1;
  const most = Math.max(0, ...points.map(({ value }) => value));
  const scale = measure === 'chances' ? 1 : Math.max(most, LEAST_SCALE);
  const x = (turn: number): number => (100 * turn) / Math.max(last, 1);
  const y = (value: number): number => 100 - MARGIN - ((100 - 2 * MARGIN) * value) / scale;
  const curve = points.map(({ turn, value }, index) => `${index ? 'L' : 'M'}${x(turn)} ${y(value)}`).join('');
  const at = turnOf(cursor);
  return (
    <div class="review-chart" data-measure={measure} data-testid="chart" title={meaningOf(review)}>
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {lostFrom !== undefined && (
            <rect class="lost" x={lostFrom > 0 ? x(lostFrom - 1) : -50} width="200" height="100" />
          )}
          {points.length > 1 && <path class="area" d={`${curve}V100H0z`} />}
          <path class="curve" d={curve} />
          <path class="cursor" d={`M${x(at)} 0V100`} />
        </svg>
        {highlights.map((node) => {
          const turn = turnOf(moves[node - 1]!.parent);
          const point = minBy(points, (other) => Math.abs(other.turn - turn));
          return (
            point && (
              <circle key={node} data-mark={marks[node]!.kind} cx={`${x(turn)}%`} cy={`${y(point.value)}%`} r="4" />
            )
          );
        })}
      </svg>
      <small class="review-caption" data-corner={clearCorner(chart, scale)}>
        {measure === 'chances'
          ? t('Estimated chances')
          : t('{most, plural, =0 {Moves wasted} one {# move wasted} other {# moves wasted}}', { most })}
      </small>
      {lostFrom !== undefined && <small class="review-lost">{t('Lost')}</small>}
      {progress !== undefined && <progress aria-label={t('Review')} value={progress} />}
      <input
        type="range"
        aria-label={t('Turn of the played line')}
        aria-valuetext={t('Turn {at} of {count}', { at, count: last })}
        min={0}
        max={last}
        value={at}
        onInput={({ currentTarget }) =>
          sendIntent({ type: 'review', act: 'goTo', node: line[currentTarget.valueAsNumber]! })
        }
      />
    </div>
  );
}

/** A corner that the curve keeps out of. */
function clearCorner({ points, lostFrom }: ChartView, scale: number): 'top-left' | 'bottom-left' | 'bottom-right' {
  const third = Math.ceil(points.length / 3);
  const isHigh = (part: ChartView['points']): boolean => meanBy(part, ({ value }) => value) > scale / 2;
  if (lostFrom === undefined && isHigh(points.slice(-third))) return 'bottom-right';
  return isHigh(points.slice(0, third)) ? 'bottom-left' : 'top-left';
}

function meaningOf({ measure }: ReviewView): string {
  return measure === 'chances'
    ? t('How often a simulated player wins from each position, without undo. Click or drag to go there.')
    : t('Moves wasted against the best known win. Click or drag to go there.');
}
