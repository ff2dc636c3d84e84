import type { VNode } from 'preact';
import type { GameRecords, HighScore } from '../../protocol/records';
import { calendarDate, duration, grouped } from '../../words/numbers';
import { t } from '../../words/t';
import { Button } from '../chrome/Button';
import { post } from '../host';

export function HighScores({ game: { name, scores }, showsPar }: { game: GameRecords; showsPar: boolean }): VNode {
  return (
    <section>
      <h2>{t('High scores')}</h2>
      {scores.length === 0 ? (
        <p class="quiet">{t('No scores yet.')}</p>
      ) : (
        <table class="records-scores">
          <thead>
            <tr>
              <th>
                <span class="unseen">{t('Place')}</span>
              </th>
              <th>{t('Score')}</th>
              <th>{t('Moves')}</th>
              {showsPar && <th>{t('Par')}</th>}
              <th>{t('Time')}</th>
              <th>{t('Deal')}</th>
            </tr>
          </thead>
          <tbody>
            {scores.map((score, index) => (
              <Row key={score.deal} game={name} place={index + 1} row={score} showsPar={showsPar} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

interface RowProps {
  readonly game: string;
  readonly place: number;
  readonly row: HighScore;
  readonly showsPar: boolean;
}

function Row({ game, place, row, showsPar }: RowProps): VNode {
  const { score, moves, par, milliseconds, date, deal, won } = row;
  return (
    <tr>
      <td class="quiet">{place}</td>
      <td>
        <strong>{grouped(score)}</strong>
        {!won && <small> {t('given up')}</small>}
      </td>
      <td class={showsPar && won && par !== undefined && moves <= par ? 'at-par' : undefined}>{grouped(moves)}</td>
      {showsPar && <td class="quiet">{par === undefined ? '–' : grouped(par)}</td>}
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
