import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameRecords, HighScore } from '../../protocol/records';
import { calendarDate, duration, grouped } from '../../words/numbers';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';
import { post } from '../host';

export function HighScores({ game, showsPar }: { game: GameRecords; showsPar: boolean }): VNode {
  const [prefersPar, orderByPar] = useState(false);
  const canOrderByPar = showsPar && game.closestToPar.length > 0;
  const isByPar = prefersPar && canOrderByPar;
  const rows = isByPar ? game.closestToPar : game.scores;
  return (
    <section>
      <h2>{t('High scores')}</h2>
      {rows.length === 0 ? (
        <p class="quiet">{t('No scores yet.')}</p>
      ) : (
        <table class="records-scores">
          <thead>
            <tr>
              <th>
                <span class="unseen">{t('Place')}</span>
              </th>
              <th aria-sort={isByPar ? undefined : 'descending'}>
                <Heading text={t('Score')} order={canOrderByPar && (() => orderByPar(false))} />
              </th>
              <th>{t('Moves')}</th>
              {showsPar && (
                <th aria-sort={isByPar ? 'ascending' : undefined}>
                  <Heading text={t('Over par')} order={canOrderByPar && (() => orderByPar(true))} />
                </th>
              )}
              <th>{t('Time')}</th>
              <th>{t('Deal')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <Row key={row.deal} game={game.name} place={index + 1} row={row} showsPar={showsPar} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Heading({ text, order }: { text: string; order: false | (() => void) }): VNode {
  if (!order) return <>{text}</>;
  return (
    <Button class="link" title={t('Order by this column')} act={order}>
      {text}
    </Button>
  );
}

interface RowProps {
  readonly game: string;
  readonly place: number;
  readonly row: HighScore;
  readonly showsPar: boolean;
}

function Row({ game, place, row, showsPar }: RowProps): VNode {
  const { score, moves, milliseconds, date, deal, won, isOutOfMoves } = row;
  return (
    <tr>
      <td class="quiet">{place}</td>
      <td>
        <strong>{grouped(score)}</strong>
        {!won && <small> {isOutOfMoves ? t('out of moves') : t('given up')}</small>}
      </td>
      <td>{grouped(moves)}</td>
      {showsPar && <OverPar row={row} />}
      <td>{milliseconds === undefined ? '–' : duration(milliseconds)}</td>
      <td>
        <Button
          class="link"
          aria-label={t('Replay {deal}', { deal })}
          title={t('Play this deal again')}
          act={() => post({ type: 'deal', game, deal })}
        >
          {deal}
        </Button>
        <small class="records-date"> {calendarDate(date)}</small>
      </td>
    </tr>
  );
}

function OverPar({ row: { moves, par, won } }: { row: HighScore }): VNode {
  if (!won || par === undefined) return <td class="quiet">–</td>;
  return (
    <td class={moves === par ? 'at-par' : undefined} title={t('Par {par}', { par })}>
      {moves === par ? t('Par') : `+${grouped(moves - par)}`}
    </td>
  );
}
