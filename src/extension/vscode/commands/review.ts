import { type Game, positionOf } from '../../../engine/game';
import { isStuck } from '../../../engine/move';
import { isWon } from '../../../engine/position';
import { t } from '../../../words/t';
import { mistakesIn, reviewToSave } from '../../table/modes/review';
import type { EditorHost } from '../editorHost';
import type { Handlers, PlayedGame } from '../host';
import { pickKept } from '../keptPicker';

const MOST_OFFERED = 100;

export function reviewCommands(host: EditorHost): Handlers<'reviewGame' | 'learnFromMistakes'> {
  const ifOn = (act: (host: EditorHost) => Promise<void>) => (): unknown =>
    host.preferences.review ? act(host) : host.tell(t('The setting {name} is off', { name: 'freecell.review' }));
  return { reviewGame: ifOn(review), learnFromMistakes: ifOn(learn) };
}

async function review(host: EditorHost): Promise<void> {
  const game = await chooseGame(host);
  if (game) await host.review(game);
}

/** From the review that is open, or else from the game that a review would open. */
async function learn(host: EditorHost): Promise<void> {
  const { activeMode } = host.table.state;
  const review = activeMode?.kind === 'review' ? activeMode.state : undefined;
  const dealt = review ? reviewToSave(review) : await chooseGame(host);
  if (!dealt) return;
  const par = await host.store.par(dealt);
  host.show({
    type: 'open',
    kind: 'exercise',
    opening: { kind: 'mistakes', dealt, par, mistakes: review && mistakesIn(review) },
  });
}

/** The game on the table if it is over. Otherwise the player chooses, since a review of it can make it assisted. */
async function chooseGame(host: EditorHost): Promise<PlayedGame | undefined> {
  const { attempt } = host;
  const onTable = attempt?.game.cursor ? attempt : undefined;
  if (onTable && host.table.state.activeMode?.kind !== 'review' && (host.isLost || isOver(onTable.game)))
    return onTable;
  const [kept, reviews] = await Promise.all([host.store.games.latest(MOST_OFFERED), host.store.reviews.all()]);
  const unfinished = onTable?.ending?.node === onTable?.game.cursor ? undefined : onTable;
  if (kept.length > 0 || reviews.length > 0 || unfinished)
    return pickKept(host, kept, { onTable: unfinished, reviews });
  return void host.tell(t('There is no game to review yet: play a few moves first'));
}

function isOver(game: Game): boolean {
  return isWon(positionOf(game)) || isStuck(game.rules, positionOf(game));
}
