import type { VNode } from 'preact';
import { grouped } from '../../engine/wording';
import type { GameRecords } from '../../protocol/records';
import { Button } from '../chrome/Button';
import { post } from '../host';

export function HighScores({ game: { name, scores } }: { game: GameRecords }): VNode {
  return (
    <section>
      <h2>High scores</h2>
      {scores.length === 0 ? (
        <p class="quiet">No scores yet.</p>
      ) : (
        <table class="records-scores">
          <thead>
            <tr>
              <th>
                <span class="unseen">Place</span>
              </th>
              <th>Score</th>
              <th>Moves</th>
              <th class="records-date">Date</th>
              <th>Deal</th>
            </tr>
          </thead>
          <tbody>
            {scores.map(({ score, moves, date, deal, won }, index) => (
              <tr key={deal}>
                <td class="quiet">{index + 1}</td>
                <td>
                  <strong>{grouped(score)}</strong>
                  {!won && <small> given up</small>}
                </td>
                <td>{grouped(moves)}</td>
                <td class="records-date">{date}</td>
                <td>
                  <Button
                    class="link"
                    aria-label={`Replay ${deal}`}
                    title="Play this deal again"
                    act={() => post({ type: 'deal', game: name, deal })}
                  >
                    {deal}
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
