import { window } from 'vscode';
import { formatDealId } from '../../../engine/deal';
import { moveCount } from '../../../engine/game';
import type { Rules } from '../../../engine/rules';
import { LAST_DEAL_NUMBER } from '../../../engine/shuffle';
import { gameTitle } from '../../../words/games';
import { duration } from '../../../words/numbers';
import { t } from '../../../words/t';
import { gameNamed } from '../../model/namedDeal';
import { showError } from '../dialogs';
import type { EditorHost } from '../editorHost';
import type { Handlers, Host } from '../host';

export function dealCommands(host: EditorHost): Handlers<'resumeGame' | 'resumeAnother' | 'playDealNumber'> {
  const { table } = host;

  async function resumeGame(argument: unknown): Promise<void> {
    // Leave any mode before reading the disk, so that a command which arrives meanwhile acts on the player's game.
    if (host.attempt) table.dispatch({ type: 'leave' });
    if (argument !== 'own') await table.resume();
    host.show({ type: 'leave' });
  }

  async function resumeAnother(): Promise<void> {
    const items = (await table.catchUp()).map(({ id, deal, game, milliseconds }) => ({
      id,
      label: formatDealId(deal.id),
      description: t('{game} · {moves, plural, one {# move} other {# moves}} · {time}', {
        game: gameTitle(game.rules),
        moves: moveCount(game),
        time: duration(milliseconds),
      }),
    }));
    if (items.length === 0) return host.tell(t('No other game is waiting.'));
    const chosen = await host.pick(items, { placeHolder: t('Which game? The one on the table is kept for later.') });
    if (!chosen) return;
    await table.catchUp(chosen.id);
    host.show({ type: 'leave' });
  }

  async function playDealNumber(argument: unknown): Promise<void> {
    const { rules } = host;
    const isGiven = typeof argument === 'string' || typeof argument === 'number';
    const text = isGiven ? String(argument) : await host.prompt(() => askForDeal(host, rules));
    if (text !== undefined) await playDeal(host, text, rules);
  }

  return { resumeGame, resumeAnother, playDealNumber };
}

export async function playDeal(host: Host, id: string, rules: Rules): Promise<void> {
  const dealt = gameNamed(host.records, rules, id);
  if (dealt.ok) await host.play(dealt.value);
  else showError(dealt.error);
}

function askForDeal(host: Host, rules: Rules): Thenable<string | undefined> {
  return window.showInputBox({
    title: t('Play a deal of {game}', { game: gameTitle(rules) }),
    prompt: t("A number from 1 to {last, number}, or a deal's id", { last: LAST_DEAL_NUMBER }),
    placeHolder: '617',
    validateInput(typed) {
      const dealt = gameNamed(host.records, rules, typed);
      return dealt.ok ? undefined : dealt.error;
    },
  });
}
