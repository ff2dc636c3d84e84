import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CLASSIC_DEALS, type GameRecords, MARKS, isWonMark } from '../../protocol/records';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';
import { post } from '../host';
import { type Cell, Cells } from './Cells';
import { markAt, markName } from './marks';

/** The map is blocks of 10 by 10 deals, 32 to a row. One block at a time is shown large enough to choose from. */
const BLOCK = { side: 10, deals: 100, pitch: 11 } as const;
const BLOCKS = { across: 32, count: CLASSIC_DEALS / BLOCK.deals } as const;
const SIZE = { width: BLOCKS.across * BLOCK.pitch, height: (BLOCKS.count / BLOCKS.across) * BLOCK.pitch };

export function ClassicMap({ game: { name, classic } }: { game: GameRecords }): VNode {
  const { shapes, wonBlocks, won, firstUnwon } = useMemo(() => survey(classic), [classic]);
  const [block, setBlock] = useState(Math.min(Math.floor(firstUnwon / BLOCK.deals), BLOCKS.count - 1));
  const play = (index: number): void => post({ type: 'deal', game: name, deal: String(index + 1) });
  const cells = Array.from({ length: BLOCK.deals }, (_, within): Cell => {
    const index = block * BLOCK.deals + within;
    const mark = markAt(classic, index);
    return {
      text: String(index + 1).slice(-3),
      name: t('Deal {number}, {outcome}', { number: String(index + 1), outcome: markName(mark) }),
      mark,
      act: () => play(index),
    };
  });
  const choose = ({ clientX, clientY, currentTarget }: MouseEvent): void => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const blocksIn = (offset: number): number => Math.floor((offset / width) * BLOCKS.across);
    setBlock(
      Math.max(0, Math.min(blocksIn(clientY - top) * BLOCKS.across + blocksIn(clientX - left), BLOCKS.count - 1)),
    );
  };
  const range = t('Deals {first, number} to {last, number}', {
    first: block * BLOCK.deals + 1,
    last: (block + 1) * BLOCK.deals,
  });
  const corner = cornerOf(block);
  return (
    <section>
      <h2>{t('The classic {count, number}', { count: CLASSIC_DEALS })}</h2>
      <p class="quiet">
        {t('{won, number} won.', { won })}{' '}
        <Button class="link" act={() => play(firstUnwon)}>
          {t('Play the first unwon deal')}
        </Button>
      </p>
      <svg
        class="classic-map"
        viewBox={`-1 -1 ${SIZE.width + 1} ${SIZE.height + 1}`}
        aria-hidden="true"
        onClick={choose}
      >
        <path class="won-blocks" data-mark="won" d={wonBlocks} />
        {MARKS.map((mark) => (
          <path key={mark} data-mark={mark} d={shapes[mark]} />
        ))}
        <rect x={corner.x - 0.5} y={corner.y - 0.5} width={BLOCK.pitch} height={BLOCK.pitch} />
      </svg>
      <div class="records-pager">
        <strong>{range}</strong>
        <input
          type="range"
          aria-label={t('Hundred of deals')}
          aria-valuetext={range}
          max={BLOCKS.count - 1}
          value={block}
          onInput={({ currentTarget }) => setBlock(currentTarget.valueAsNumber)}
        />
      </div>
      <Cells name={range} class="deals" cells={cells} />
      <ul class="records-key" aria-label={t('Colours')}>
        {MARKS.slice(1).map((mark) => (
          <li key={mark}>
            <span data-mark={mark} /> {markName(mark)}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Survey {
  /** One path for each mark, since 32,000 elements would take seconds. */
  readonly shapes: Record<string, string>;
  /** The blocks that hold a win, as one deal's dot is easy to miss. */
  readonly wonBlocks: string;
  readonly won: number;
  readonly firstUnwon: number;
}

function survey(classic: string): Survey {
  const shapes = Object.fromEntries(MARKS.map((mark) => [mark, '']));
  let wonBlocks = '';
  let won = 0;
  let firstUnwon = 0;
  for (let block = 0; block < BLOCKS.count; block++) {
    const { x, y } = cornerOf(block);
    const square = `M${x} ${y}h${BLOCK.side}v${BLOCK.side}h-${BLOCK.side}z`;
    const wonBefore = won;
    shapes.none += square;
    for (let index = block * BLOCK.deals; index < Math.min(classic.length, (block + 1) * BLOCK.deals); index++) {
      const mark = markAt(classic, index);
      const within = index % BLOCK.deals;
      if (mark !== 'none')
        shapes[mark] += `M${x + (within % BLOCK.side)} ${y + Math.floor(within / BLOCK.side)}h1v1h-1z`;
      if (isWonMark(mark)) won++;
      if (won === index + 1) firstUnwon = won;
    }
    if (won > wonBefore) wonBlocks += square;
  }
  return { shapes, wonBlocks, won, firstUnwon };
}

function cornerOf(block: number): { x: number; y: number } {
  return { x: (block % BLOCKS.across) * BLOCK.pitch, y: Math.floor(block / BLOCKS.across) * BLOCK.pitch };
}
