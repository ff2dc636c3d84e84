import type { VNode } from 'preact';
import { GAMES, familyOf } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import type { Snapshot } from '../../protocol';
import { gameTitle } from '../../words/games';
import { sentences, t } from '../../words/t';
import { withDefaultKeys } from '../defaultKeys';
import { post, run } from '../host';
import { screen } from '../state';
import { Button } from './Button';
import { Deal } from './Deal';
import { Figures } from './Figures';
import { Icon } from './Icon';

/** The game, the deal, moves against par, the score and the time. */
export function Header({ snapshot, preferences }: { snapshot: Snapshot | null; preferences: Preferences }): VNode {
  const showsDeal = snapshot !== null && screen.value.showsDeal;
  return (
    <div class="header">
      {snapshot?.setAside && !screen.value.draw && <BackButton deal={snapshot.setAside} />}
      <div class="names">
        <Title snapshot={snapshot} />
        {showsDeal && <Deal snapshot={snapshot} />}
      </div>
      {showsDeal && <Figures snapshot={snapshot} preferences={preferences} />}
    </div>
  );
}

/** The game's name opens the page that chooses what to play. A dot says that today's daily deal is open there. */
function Title({ snapshot }: { snapshot: Snapshot | null }): VNode {
  const isDailyOpen = snapshot?.isDailyOpen && !snapshot.counting?.isStrict;
  const about = withDefaultKeys(t('Choose what to play'), 'chooseGame');
  return (
    <h1>
      <Button
        class={isDailyOpen ? 'title-button daily-open' : 'title-button'}
        title={sentences(about, isDailyOpen && t('Today’s daily deal is still open.'))}
        aria-haspopup="dialog"
        act={() => run('chooseGame')}
      >
        <span class="title-text">{titleOf(snapshot)}</span>
        <Icon name="chevronDown" />
      </Button>
    </h1>
  );
}

/** A lesson's board may lack free cells only because they are not taught yet, so only a deal gives its size. */
function titleOf(snapshot: Snapshot | null): string {
  if (!snapshot) return 'FreeCell';
  return screen.value.showsDeal ? gameTitle(snapshot.rules) : GAMES[familyOf(snapshot.rules)].title;
}

function BackButton({ deal }: { deal: string }): VNode {
  const name = t('Your game {deal} is waiting. Go back to it.', { deal });
  return (
    <Button class="button plain tool go-back" aria-label={name} title={name} act={() => post({ type: 'back' })}>
      <Icon name="back" />
    </Button>
  );
}
