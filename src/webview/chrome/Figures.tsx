import type { VNode } from 'preact';
import { scoreOf } from '../../engine/score';
import type { Preferences } from '../../preferences';
import type { ParView, Snapshot } from '../../protocol';
import { describePar, parRemark } from '../../words/board';
import { grouped } from '../../words/numbers';
import { t } from '../../words/t';
import { screen } from '../state';
import { Clock } from './Clock';

export function Figures({ snapshot, preferences }: { snapshot: Snapshot; preferences: Preferences }): VNode {
  const { position, moves, par } = snapshot;
  return (
    <dl class="figures">
      <div class="figure figure-moves">
        <dt>{par ? t('Moves / par') : t('Moves')}</dt>
        <dd>
          <span data-testid="moves">{grouped(moves)}</span>
          {par && <Par par={par} />}
        </dd>
      </div>
      {preferences.showScore && (
        <div class="figure figure-score">
          <dt>{t('Score')}</dt>
          <dd data-testid="score">{grouped(scoreOf(position, moves).total)}</dd>
        </div>
      )}
      {preferences.showClock && screen.value.showsClock && (
        <div class="figure figure-clock">
          <dt>{t('Time')}</dt>
          <dd data-testid="clock">
            <Clock />
          </dd>
        </div>
      )}
    </dl>
  );
}

function Par({ par }: { par: ParView }): VNode {
  return (
    <span class="par" data-testid="par" data-par={par.kind} title={describePar(par)}>
      {'moves' in par ? par.moves : 'estimate' in par && par.estimate}
      <span class="unseen"> {parRemark(par)}</span>
    </span>
  );
}
