import { positionOf } from '../../../engine/game';
import { outOfMoves } from '../../../engine/outOfMoves';
import { isWon } from '../../../engine/position';
import { notInStrictPlay } from '../../../words/counting';
import { t } from '../../../words/t';
import type { Attempt, DealtGame } from '../../model/attempt';
import { isStrict } from '../../model/counting';
import { reviewChoices } from '../../model/reviewChoices';
import { modeGameToReview } from '../../table/modes';
import { mistakesIn, textReviewId } from '../../table/modes/review';
import { openGames } from '../../table/state/games';
import type { EditorHost } from '../editorHost';
import type { Handlers, PlayedGame } from '../host';
import { pickGame } from '../keptPicker';

const MOST_OFFERED = 100;

export function reviewCommands(host: EditorHost): Handlers<'reviewGame' | 'learnFromMistakes'> {
  const ifOn = (act: (host: EditorHost) => Promise<void>) => (): unknown =>
    host.preferences.review ? act(host) : host.tell(t('The setting {name} is off.', { name: 'freecell.review' }));
  return { reviewGame: ifOn(review), learnFromMistakes: ifOn(learn) };
}

/** The game that the mode on show offers, such as a try at a puzzle, or else one of the player's own. */
async function review(host: EditorHost): Promise<void> {
  const { activeMode } = host.table.state;
  const offered = activeMode && modeGameToReview(activeMode);
  if (offered) return host.openReview({ kind: 'text', dealt: offered });
  const game = await chooseGame(host);
  if (game) await host.openReview({ kind: 'game', id: game.id, dealt: game, mayAssist: true });
}

/** From the review that is open, or else from the game that a review would open. */
async function learn(host: EditorHost): Promise<void> {
  const { activeMode } = host.table.state;
  const mistakes = activeMode?.kind === 'review' ? mistakesIn(activeMode.state) : undefined;
  const dealt = mistakes?.dealt ?? (await chooseGame(host));
  if (dealt) host.show({ type: 'open', kind: 'exercise', opening: { kind: 'mistakes', ...mistakes, dealt } });
}

/** The game on the table if it is over. Otherwise the player chooses, since a review of it can make it assisted. */
async function chooseGame(host: EditorHost): Promise<PlayedGame | undefined> {
  const { attempt } = host;
  const onTable = attempt && attempt.game.tip > 0 && !isStrict(attempt) ? attempt : undefined;
  if (onTable && host.table.state.activeMode?.kind !== 'review' && (host.isLost || isOver(onTable))) return onTable;
  const [kept, reviews] = await Promise.all([host.store.games.latest(MOST_OFFERED), host.store.reviews.all()]);
  const choices = reviewChoices({ onTable, kept, reviews, underWay: openGames(host.table.state) });
  if (choices.length > 0) return pickGame(host, choices);
  const isStrictPlay = attempt !== undefined && isStrict(attempt);
  return void host.tell(
    isStrictPlay ? notInStrictPlay() : t('There is no game to review yet: play a few moves first.'),
  );
}

function isOver({ game, ending }: Attempt): boolean {
  return ending !== undefined || isWon(positionOf(game)) || Boolean(outOfMoves(game.rules, positionOf(game)));
}

/** The review on show has been saved over the text that it came from. The file now holds all that was stored for it. */
export function forgetSavedReview({ table, store }: EditorHost, replaced: DealtGame): void {
  const { activeMode } = table.state;
  const id = textReviewId(replaced);
  if (activeMode?.kind === 'review' && activeMode.state.document.id === id) store.reviews.remove(id);
}
