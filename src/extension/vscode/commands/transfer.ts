import { type QuickPickItem, env, workspace } from 'vscode';
import { formatDealId, parseDealId } from '../../../engine/deal';
import { formatBoard, formatGame, whyUnreadable } from '../../../engine/formats/exportGame';
import { describeFault } from '../../../engine/formats/fault';
import { MAX_TEXT_BYTES, TOO_LONG } from '../../../engine/formats/size';
import { newGame, positionOf } from '../../../engine/game';
import type { DealtGame } from '../../model/attempt';
import { findDeal } from '../../model/records';
import { showError, showNotice } from '../dialogs';
import type { Handler, Handlers, Host } from '../host';
import { chooseReading, readInSlices } from '../readings';
import { fileName, fileToOpen, readText, saveText } from '../textFiles';

type Names = 'copyBoard' | 'copyGame' | 'copyResult' | 'pasteGame' | 'saveGame' | 'openGame';

const GAME_FILES = { 'FreeCell games': ['freecell'] };
const LONGEST_ID = 100;

export function transferCommands(host: Host): Handlers<Names> {
  const withGame =
    (part: 'dealt' | 'toSave', act: (dealt: DealtGame) => Promise<void>): Handler =>
    async () => {
      const dealt = await whoseGame(host, part);
      if (dealt) await act(dealt);
    };
  return {
    copyBoard: withGame('dealt', ({ game }) => copy(host, formatBoard(game.rules, positionOf(game)), 'Board')),
    copyGame: withGame('toSave', (dealt) => copyGame(host, dealt)),
    saveGame: withGame('toSave', (dealt) => saveGame(host, dealt)),
    async copyResult() {
      const attempt = await host.lastFinished();
      if (attempt) await copy(host, await host.resultLine(attempt), 'Result');
      else showNotice('There is no result to copy until a game is won or given up.');
    },
    pasteGame: async () => open(host, await env.clipboard.readText(), 'pasted'),
    async openGame(argument) {
      const file = await fileToOpen(host, argument, { ...GAME_FILES, 'All files': ['*'] });
      if (!file) return;
      const outcome = `opened from ${fileName(file)}`;
      if ((await workspace.fs.stat(file)).size > MAX_TEXT_BYTES) showError(`${TOO_LONG}. Nothing was ${outcome}.`);
      else await open(host, await readText(file), outcome);
    },
  };
}

/** The game on the table. During the demo that is the computer's, so the player is asked. */
async function whoseGame(host: Host, part: 'dealt' | 'toSave'): Promise<DealtGame | undefined> {
  const { shown, attempt } = host;
  if (!shown) showNotice('There is no FreeCell game yet.');
  if (shown?.kind !== 'demo') return shown?.[part];
  const choice = (label: string, dealt: DealtGame): QuickPickItem & { dealt: DealtGame } => ({
    label,
    description: formatDealId(dealt.deal.id),
    dealt,
  });
  const items = [...(attempt ? [choice('Your game', attempt)] : []), choice("The demo's game", shown[part])];
  return (await host.pick(items, { placeHolder: 'The demo is on the table. Which game is meant?' }))?.dealt;
}

async function copy(host: Host, text: string, what: string): Promise<void> {
  await env.clipboard.writeText(text);
  host.tell(`${what} copied`);
}

export async function copyGame(host: Host, dealt: DealtGame): Promise<void> {
  const text = textOf(dealt);
  if (text) await copy(host, text, 'Game');
}

async function saveGame(host: Host, dealt: DealtGame): Promise<void> {
  const text = textOf(dealt);
  if (!text) return;
  const name = `${dealt.game.rules.name}-${formatDealId(dealt.deal.id).replace('#', '')}.freecell`;
  const file = await saveText(host, name, GAME_FILES, text);
  if (file) host.tell(`Saved as ${fileName(file)}`);
}

/** Nothing, and an error, where the text could not be read back. */
function textOf({ deal, game }: DealtGame): string | undefined {
  const text = formatGame(deal, game);
  const reason = whyUnreadable(game, text);
  if (reason) showError(reason);
  return reason ? undefined : text;
}

async function open(host: Host, text: string, outcome: string): Promise<unknown> {
  const readings = (await readInSlices(host, text))!;
  if (readings.ok) {
    const reading = await chooseReading(host, readings.value);
    return reading && host.import({ deal: reading.deal, game: reading.game });
  }
  // The id of a board that was imported earlier means something only here, where its cards are stored.
  const id = text.length <= LONGEST_ID ? parseDealId(text) : undefined;
  const deal = id?.ok ? findDeal(host.records, host.rules, id.value) : undefined;
  if (deal) return host.import({ deal, game: newGame(host.rules, deal.start) });
  return showError(`${describeFault(readings.error[0]!)}. Nothing was ${outcome}.`);
}
