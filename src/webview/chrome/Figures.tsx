import type { ComponentChildren, VNode } from 'preact';
import { scoreOf, winningScore } from '../../engine/score';
import type { Preferences } from '../../preferences';
import type { ParView, Snapshot } from '../../protocol';
import { grouped } from '../../words/numbers';
import { t } from '../../words/t';
import { Clock } from './Clock';
import { Medal } from './Medal';

export function Figures({ snapshot, preferences }: { snapshot: Snapshot; preferences: Preferences }): VNode {
  const { position, moves, par, best, mode } = snapshot;
  return (
    <dl class="figures">
      <Figure name={t('Moves')} id="moves">
        {grouped(moves)}
      </Figure>
      {par && (
        <Figure name={t('Par')} id="par">
          <Par par={par} />
        </Figure>
      )}
      {best && (
        <Figure name={t('Your best')} id="best">
          {grouped(best.moves)} <Medal medal={best.medal} />
        </Figure>
      )}
      {preferences.showScore && (
        <Figure name={t('Score')} id="score">
          {grouped(scoreOf(position, moves).total)}
        </Figure>
      )}
      {preferences.showClock && mode.kind === 'play' && (
        <Figure name={t('Time')} id="clock">
          <Clock />
        </Figure>
      )}
    </dl>
  );
}

function Figure({ name, id, children }: { name: string; id: string; children: ComponentChildren }): VNode {
  return (
    <div class={`figure figure-${id}`}>
      <dt>{name}</dt>
      <dd data-testid={id}>{children}</dd>
    </div>
  );
}

function Par({ par }: { par: ParView }): VNode {
  const remark = remarkOn(par);
  if (!('moves' in par))
    return (
      <span class="no-par" data-par={par.kind} title={remark}>
        <small>{remark}</small>
      </span>
    );
  const meaning = t('A win in {moves, plural, one {# move} other {# moves}} scores {score, number}', {
    moves: par.moves,
    score: winningScore(par.moves),
  });
  return (
    <span title={meaning}>
      {par.moves} <small>{remark}</small>
    </span>
  );
}

function remarkOn({ kind }: ParView): string {
  switch (kind) {
    case 'proved':
      return t('fewest possible');
    case 'known':
      return t('fewest known');
    case 'thinking':
      return t('thinking…');
    case 'unwinnable':
      return t('none: no win exists');
    case 'unknown':
      return t('unknown');
    case 'failed':
      return t('solver failed');
  }
}
