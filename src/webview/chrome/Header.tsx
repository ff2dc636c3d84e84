import type { ComponentChildren, VNode } from 'preact';
import { isWon } from '../../engine/position';
import { scoreOf, winningScore } from '../../engine/score';
import { capitalise, grouped } from '../../engine/wording';
import type { Preferences } from '../../preferences';
import type { ParView, Snapshot } from '../../protocol';
import { run } from '../host';
import { Suited } from '../text';
import { Button } from './Button';
import { Clock } from './Clock';
import { Medal } from './Medal';
import { describeClosest } from './wording';

const MODE_TAGS = { play: undefined, demo: 'Demo', study: 'Study' } as const;
const OUTLOOKS = {
  winnable: ['Winnable', 'This game can still be won'],
  unwinnable: ['Lost', 'No win is possible from here'],
  unknown: ['Unknown', 'The solver could not tell whether this game can be won'],
  thinking: ['Thinking…', 'The solver is looking for a win from here'],
  failed: ['Solver failed', 'The cause is in the FreeCell output channel'],
} as const;
const NO_PAR = {
  thinking: 'thinking…',
  unwinnable: 'none: no win exists',
  unknown: 'unknown',
  failed: 'solver failed',
} as const;

export function Header({ snapshot, preferences }: { snapshot: Snapshot | null; preferences: Preferences }): VNode {
  if (!snapshot)
    return (
      <div class="header">
        <div class="title">
          <h1>FreeCell</h1>
        </div>
      </div>
    );
  const { rules, position, moves, par, best, outlook, difficulty, daily, mode } = snapshot;
  const tags = [MODE_TAGS[mode.kind], daily && `Daily ${daily}`, snapshot.assisted && 'Assisted'].filter(Boolean);
  return (
    <div class="header">
      <div class="title">
        <h1>{rules.title}</h1>
        <span class="deal" data-testid="deal">
          {snapshot.deal}
        </span>
        {tags.map((tag) => (
          <span
            key={tag}
            class="tag"
            title={tag === 'Assisted' ? 'The solver helped, so a win earns no high score' : undefined}
          >
            {tag}
          </span>
        ))}
      </div>
      <dl class="figures">
        <Figure name="Moves" id="moves">
          {grouped(moves)}
        </Figure>
        {par && (
          <Figure name="Par" id="par">
            <Par par={par} />
          </Figure>
        )}
        {best && (
          <Figure name="Your best" id="best">
            {grouped(best.moves)} <Medal medal={best.medal} />
          </Figure>
        )}
        {preferences.showScore && (
          <Figure name="Score" id="score">
            {grouped(scoreOf(position, moves).total)}
          </Figure>
        )}
        {preferences.showClock && mode.kind === 'play' && (
          <Figure name="Time" id="clock">
            <Clock />
          </Figure>
        )}
      </dl>
      {outlook && (
        <p class="outlook" data-testid="outlook" data-outlook={outlook}>
          <Button
            class=""
            title={`${OUTLOOKS[outlook][1]}. Click to hide the outlook`}
            act={() => run('toggleOutlook')}
          >
            {isWon(position) ? 'Won' : OUTLOOKS[outlook][0]}
          </Button>
        </p>
      )}
      <div class="notes">
        <p data-testid="difficulty">
          {difficulty && (
            <>
              <strong>{capitalise(difficulty.band)}.</strong> {difficulty.reason}
            </>
          )}
        </p>
        <p class="closest" hidden={isWon(position)}>
          Closest to home:{' '}
          <span data-testid="closest">
            <Suited text={describeClosest(position)} />
          </span>
        </p>
      </div>
    </div>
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
  if (!('moves' in par)) return <small>{NO_PAR[par.kind]}</small>;
  return (
    <span title={`A win in ${par.moves} moves scores ${grouped(winningScore(par.moves))}`}>
      {par.moves} <small>{par.kind === 'proved' ? 'fewest possible' : 'fewest known'}</small>
    </span>
  );
}
