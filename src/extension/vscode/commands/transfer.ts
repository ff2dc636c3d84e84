import { type QuickPickItem, type Uri, env, workspace } from 'vscode';
import { formatDealId } from '../../../engine/deal';
import { commentsIn } from '../../../engine/formats/comments';
import { type Comment, type Extras, formatBoard, formatGame, whyUnreadable } from '../../../engine/formats/exportGame';
import { formatPuzzleLine } from '../../../engine/formats/resultLine';
import { MAX_TEXT_BYTES } from '../../../engine/formats/size';
import { pathTo, positionOf } from '../../../engine/game';
import { explainWriteFault } from '../../../words/faults';
import { t } from '../../../words/t';
import { type Attempt, type DealtGame, isSameDeal } from '../../model/attempt';
import { modePuzzleToShare } from '../../table/modes';
import { forgetSavedReview } from './review';
import { showError, showNotice } from '../dialogs';
import type { EditorHost } from '../editorHost';
import type { Handler, Handlers, Host } from '../host';
import { openText, readInSlices, refuseText, reviewOf } from '../readings';
import { fileName, fileToOpen, fileToSave, readText, writeText } from '../textFiles';

type Names = 'copyBoard' | 'copyGame' | 'copyResult' | 'pasteGame' | 'saveGame' | 'openGame';

/** `dealt` is what the board draws, and `toSave` is the same tree with its cursor at the end of the main line. */
type Chosen = Pick<NonNullable<Host['shown']>, 'dealt' | 'toSave'>;

const gameFiles = (): Record<string, string[]> => ({ [t('FreeCell games')]: ['freecell'] });

export function transferCommands(host: EditorHost): Handlers<Names> {
  const withGame =
    (act: (chosen: Chosen) => Promise<void>): Handler =>
    async () => {
      const chosen = await whoseGame(host);
      if (chosen) await act(chosen);
    };
  return {
    copyBoard: withGame(({ dealt: { game } }) =>
      copy(host, formatBoard(game.rules, positionOf(game)), t('Board copied.')),
    ),
    copyGame: withGame((chosen) => copyGame(host, chosen.toSave, placeOf(chosen))),
    saveGame: withGame((chosen) => saveGame(host, chosen.toSave, placeOf(chosen))),
    copyResult: () => copyResult(host),
    pasteGame: async () => openText(host, await env.clipboard.readText()),
    async openGame(argument) {
      const file = await fileToOpen(host, argument, { ...gameFiles(), [t('All files')]: ['*'] });
      if (!file) return;
      if ((await workspace.fs.stat(file)).size > MAX_TEXT_BYTES) refuseText({ code: 'too-long' }, fileName(file));
      else await openText(host, await readText(file), fileName(file));
    },
  };
}

/** The game on the table. During the demo that is the computer's, so the player is asked. */
async function whoseGame(host: Host): Promise<Chosen | undefined> {
  const { shown, attempt } = host;
  if (!shown) showNotice(t('There is no FreeCell game yet.'));
  if (!shown?.playsItself) return shown;
  const item = (label: string, chosen: Chosen): QuickPickItem & { chosen: Chosen } => ({
    label,
    description: formatDealId(chosen.dealt.deal.id),
    chosen,
  });
  const own = attempt ? [item(t('Your game'), { dealt: attempt, toSave: attempt })] : [];
  const placeHolder = t('The demo is on the table. Which game is meant?');
  return (await host.pick([...own, item(t("The demo's game"), shown)], { placeHolder }))?.chosen;
}

/** A game that is copied on a branch comes back at that position. */
function placeOf({ dealt: { game }, toSave }: Chosen): Extras {
  const isOnBranch = game.turns === toSave.game.turns && !pathTo(toSave.game).includes(game.cursor);
  return isOnBranch ? { shown: game.cursor } : {};
}

async function copy(host: Host, text: string, notice: string): Promise<void> {
  await env.clipboard.writeText(text);
  host.tell(notice);
}

async function copyResult(host: EditorHost): Promise<void> {
  const { activeMode } = host.table.state;
  const puzzle = activeMode && modePuzzleToShare(activeMode, host.table.state.records);
  if (puzzle) return copy(host, formatPuzzleLine(puzzle, host.linkAddress), t('Puzzle copied.'));
  const attempt = await host.lastFinished();
  if (attempt) await copy(host, await host.resultLine(attempt), t('Result copied.'));
  else showNotice(t('There is no result to copy until a game is won or given up.'));
}

export async function copyGame(host: Host, dealt: DealtGame | Attempt, extras: Extras = {}): Promise<void> {
  const text = textOf(await withNotes(host, dealt), extras);
  if (text) await copy(host, text, t('Game copied.'));
}

async function saveGame(host: EditorHost, game: DealtGame | Attempt, extras: Extras): Promise<void> {
  const dealt = await withNotes(host, game);
  if (!textOf(dealt, extras)) return;
  const name = `${dealt.game.rules.name}-${formatDealId(dealt.deal.id).replace('#', '')}.freecell`;
  const file = await fileToSave(host, name, gameFiles());
  if (!file) return;
  const { comments, reading } = await replacedBy(host, file, dealt);
  const text = textOf(dealt, { ...extras, comments });
  if (!text) return;
  await writeText(file, text);
  if (reading) forgetSavedReview(host, reading);
  host.tell(t('Saved as {file}.', { file: fileName(file) }));
}

/** An attempt's notes are stored with its review. */
async function withNotes(host: Host, dealt: DealtGame | Attempt): Promise<DealtGame> {
  return 'revision' in dealt ? (await reviewOf(host, dealt)).dealt : dealt;
}

/** The game and the comments in the file that is about to be replaced, unless it holds another deal. */
async function replacedBy(
  host: Host,
  file: Uri,
  dealt: DealtGame,
): Promise<{ reading?: DealtGame; comments: Comment[] }> {
  const open = workspace.textDocuments.find(({ uri }) => uri.toString() === file.toString());
  // A file that cannot be read is usually a new one.
  const text = open?.getText() ?? (await readText(file).catch(() => ''));
  const readings = (await readInSlices(host, text))!;
  if (!readings.ok) return { comments: open ? commentsIn(text, undefined, dealt.game) : [] };
  const reading = readings.value.find((each) => isSameDeal(each, dealt));
  return { reading, comments: reading ? commentsIn(text, reading, dealt.game) : [] };
}

/** Shows an error and returns nothing if the text could not be read back. */
function textOf({ deal, game }: DealtGame, extras: Extras): string | undefined {
  const text = formatGame(deal, game, extras);
  const reason = whyUnreadable(game, text);
  if (reason) showError(explainWriteFault(reason));
  return reason ? undefined : text;
}
