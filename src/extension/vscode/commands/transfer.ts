import { type QuickPickItem, env, workspace } from 'vscode';
import { formatDealId } from '../../../engine/deal';
import { formatBoard, formatGame, whyUnreadable } from '../../../engine/formats/exportGame';
import type { Fault } from '../../../engine/formats/fault';
import { MAX_TEXT_BYTES } from '../../../engine/formats/size';
import { positionOf } from '../../../engine/game';
import { describeFault, describeSkipped, explainWriteFault } from '../../../words/faults';
import { sentences, t } from '../../../words/t';
import type { DealtGame } from '../../model/attempt';
import { showError, showNotice } from '../dialogs';
import type { Handler, Handlers, Host } from '../host';
import { chooseReading, readInSlices } from '../readings';
import { fileName, fileToOpen, readText, saveText } from '../textFiles';

type Names = 'copyBoard' | 'copyGame' | 'copyResult' | 'pasteGame' | 'saveGame' | 'openGame';

const gameFiles = (): Record<string, string[]> => ({ [t('FreeCell games')]: ['freecell'] });

export function transferCommands(host: Host): Handlers<Names> {
  const withGame =
    (part: 'dealt' | 'toSave', act: (dealt: DealtGame) => Promise<void>): Handler =>
    async () => {
      const dealt = await whoseGame(host, part);
      if (dealt) await act(dealt);
    };
  return {
    copyBoard: withGame('dealt', ({ game }) =>
      copy(host, formatBoard(game.rules, positionOf(game)), t('Board copied')),
    ),
    copyGame: withGame('toSave', (dealt) => copyGame(host, dealt)),
    saveGame: withGame('toSave', (dealt) => saveGame(host, dealt)),
    async copyResult() {
      const attempt = await host.lastFinished();
      if (attempt) await copy(host, await host.resultLine(attempt), t('Result copied'));
      else showNotice(t('There is no result to copy until a game is won or given up.'));
    },
    pasteGame: async () => open(host, await env.clipboard.readText()),
    async openGame(argument) {
      const file = await fileToOpen(host, argument, { ...gameFiles(), [t('All files')]: ['*'] });
      if (!file) return;
      if ((await workspace.fs.stat(file)).size > MAX_TEXT_BYTES) decline({ code: 'too-long' }, fileName(file));
      else await open(host, await readText(file), fileName(file));
    },
  };
}

/** The game on the table. During the demo that is the computer's, so the player is asked. */
async function whoseGame(host: Host, part: 'dealt' | 'toSave'): Promise<DealtGame | undefined> {
  const { shown, attempt } = host;
  if (!shown) showNotice(t('There is no FreeCell game yet.'));
  if (!shown?.playsItself) return shown?.[part];
  const choice = (label: string, dealt: DealtGame): QuickPickItem & { dealt: DealtGame } => ({
    label,
    description: formatDealId(dealt.deal.id),
    dealt,
  });
  const items = [...(attempt ? [choice(t('Your game'), attempt)] : []), choice(t("The demo's game"), shown[part])];
  return (await host.pick(items, { placeHolder: t('The demo is on the table. Which game is meant?') }))?.dealt;
}

async function copy(host: Host, text: string, notice: string): Promise<void> {
  await env.clipboard.writeText(text);
  host.tell(notice);
}

export async function copyGame(host: Host, dealt: DealtGame): Promise<void> {
  const text = textOf(dealt);
  if (text) await copy(host, text, t('Game copied'));
}

async function saveGame(host: Host, dealt: DealtGame): Promise<void> {
  const text = textOf(dealt);
  if (!text) return;
  const name = `${dealt.game.rules.name}-${formatDealId(dealt.deal.id).replace('#', '')}.freecell`;
  const file = await saveText(host, name, gameFiles(), text);
  if (file) host.tell(t('Saved as {file}', { file: fileName(file) }));
}

/** Nothing, and an error, where the text could not be read back. */
function textOf({ deal, game }: DealtGame): string | undefined {
  const text = formatGame(deal, game);
  const reason = whyUnreadable(game, text);
  if (reason) showError(explainWriteFault(reason));
  return reason ? undefined : text;
}

/** `file` is the name of the file that the text is from, if it was not pasted. */
async function open(host: Host, text: string, file?: string): Promise<void> {
  const readings = (await readInSlices(host, text))!;
  if (!readings.ok) return decline(readings.error[0]!, file);
  const reading = await chooseReading(host, readings.value);
  if (!reading) return;
  const { deal, game, challenge, skipped } = reading;
  // Before any question about the game under way, since it may change the answer.
  const notice = describeSkipped(skipped);
  if (notice) showNotice(notice);
  await (challenge ? host.challenge({ deal, game }, challenge.target) : host.import({ deal, game }));
}

function decline(fault: Fault, file: string | undefined): void {
  const outcome = file === undefined ? t('Nothing was pasted.') : t('Nothing was opened from {file}.', { file });
  showError(sentences(describeFault(fault), outcome));
}
