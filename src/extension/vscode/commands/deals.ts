import { commands, window } from 'vscode';
import { type Deal, formatDealId, numberedDeal, parseDealId } from '../../../engine/deal';
import { moveCount, newGame } from '../../../engine/game';
import { type Result, fail, ok } from '../../../engine/result';
import { type Rules, familyOf, isResizable } from '../../../engine/rules';
import { LAST_DEAL_NUMBER } from '../../../engine/shuffle';
import { counted, duration, grouped } from '../../../engine/wording';
import { explainDealIdFault } from '../../../words/games';
import { findDeal, hasDeals, nextUnwonNumber } from '../../model/records';
import { showError } from '../dialogs';
import type { EditorHost } from '../editorHost';
import { pickGame } from '../gamePicker';
import type { Handlers, Host } from '../host';
import type { Settings } from '../settings';

type Names =
  'newGame' | 'nextDeal' | 'giveUp' | 'resumeGame' | 'resumeAnother' | 'switchGame' | 'playDealNumber' | 'dailyDeal';

export function dealCommands(host: EditorHost, settings: Settings): Handlers<Names> {
  const { table } = host;

  async function chooseGame(purpose: 'continue' | 'switch'): Promise<unknown> {
    const offersReplay = purpose === 'continue' && host.preferences.saveDeals && hasDeals(host.records);
    const rules = await pickGame(host, purpose, offersReplay);
    if (rules === 'replay') return commands.executeCommand('freecell.replayDeal');
    if (!rules || !(await host.start({ type: 'shuffle', rules }))) return undefined;
    const sizes = isResizable(rules) ? (['columns', 'depots'] as const) : [];
    for (const size of sizes) if (host.preferences[size] !== rules[size]) settings.set(size, rules[size]);
    return settings.set('game', familyOf(rules));
  }

  function newGame(): Promise<unknown> {
    const asks = !host.preferences.keepGame && host.attempt;
    return asks ? chooseGame('continue') : host.start({ type: 'shuffle', rules: host.rules });
  }

  function nextDeal(argument: unknown): Promise<unknown> {
    const [{ rules, attempt }, id] = [host, host.attempt?.deal.id];
    const last = id?.kind === 'numbered' && !attempt?.daily ? id.value : undefined;
    const next = argument === 'unwon' ? nextUnwonNumber(host.records, rules, last ?? 0) : last && last + 1;
    return next && next <= LAST_DEAL_NUMBER ? play(host, numberedDeal(rules, next), rules) : newGame();
  }

  async function resumeGame(argument: unknown): Promise<void> {
    // A demo or a study ends at once, so that the next command does not meet it while the disk is read.
    if (host.attempt) table.dispatch({ type: 'back' });
    if (argument !== 'own') await table.resume();
    host.show({ type: 'back' });
  }

  async function resumeAnother(): Promise<void> {
    const items = (await table.catchUp()).map(({ id, deal, game, milliseconds }) => ({
      id,
      label: formatDealId(deal.id),
      description: `${game.rules.title} · ${counted(moveCount(game), 'move')} · ${duration(milliseconds)}`,
    }));
    if (items.length === 0) return host.tell('No other game is waiting');
    const chosen = await host.pick(items, { placeHolder: 'Which game? The one on the table waits in turn.' });
    if (!chosen) return;
    await table.catchUp(chosen.id);
    host.show({ type: 'back' });
  }

  async function playDealNumber(argument: unknown): Promise<void> {
    const { rules } = host;
    const isGiven = typeof argument === 'string' || typeof argument === 'number';
    const text = isGiven ? String(argument) : await askForDeal(host, rules);
    if (text !== undefined) await playDeal(host, text, rules);
  }

  return {
    newGame,
    giveUp: newGame,
    nextDeal,
    resumeGame,
    resumeAnother,
    playDealNumber,
    switchGame: () => chooseGame('switch'),
    dailyDeal: () =>
      host.preferences.dailyDeal
        ? host.start({ type: 'wish', wish: { kind: 'daily', rules: host.rules } })
        : host.tell('The setting freecell.dailyDeal is off'),
  };
}

export async function playDeal(host: Host, id: string, rules: Rules): Promise<void> {
  const deal = dealNamed(host, id, rules);
  if (deal.ok) await play(host, deal.value, rules);
  else showError(deal.error);
}

function play(host: Host, deal: Deal, rules: Rules): Promise<boolean> {
  return host.play({ deal, game: newGame(rules, deal.start) });
}

async function askForDeal(host: Host, rules: Rules): Promise<string | undefined> {
  await host.readyToPrompt();
  return window.showInputBox({
    title: `Play a deal of ${rules.title}`,
    prompt: `A number from 1 to ${grouped(LAST_DEAL_NUMBER)}, or a deal's id`,
    placeHolder: '617',
    validateInput(typed) {
      const deal = dealNamed(host, typed, rules);
      return deal.ok ? undefined : deal.error;
    },
  });
}

function dealNamed({ records }: Host, text: string, rules: Rules): Result<Deal, string> {
  const id = parseDealId(text);
  if (!id.ok) return fail(explainDealIdFault(id.error));
  const deal = findDeal(records, rules, id.value);
  return deal ? ok(deal) : fail(`${formatDealId(id.value)} is an imported board that is not stored here: paste it`);
}
