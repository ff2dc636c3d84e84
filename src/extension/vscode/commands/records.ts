import { ProgressLocation, type Uri, window, workspace } from 'vscode';
import { formatDealId } from '../../../engine/deal';
import { list } from '../../../words/numbers';
import { sentences, t } from '../../../words/t';
import { hasDeals } from '../../model/records';
import type { ImportFault, Imported } from '../../storage';
import { type Progress, pacedProgress } from '../../storage/progress';
import { pickDeal } from '../dealPicker';
import { showError, showNotice } from '../dialogs';
import type { EditorHost } from '../editorHost';
import type { Handlers, Host } from '../host';
import { pickKept } from '../keptPicker';
import { fileName, fileToOpen, fileToSave } from '../textFiles';
import { playDeal } from './deals';
import { copyGame } from './transfer';

type Names =
  | 'showHighScores'
  | 'showStatistics'
  | 'resetHighScores'
  | 'resetStatistics'
  | 'clearDeals'
  | 'exportRecords'
  | 'importRecords'
  | 'replayDeal';

/** An export of 32,000 deals with their best wins takes about a third of this. */
const MOST_MEGABYTES = 100;

export function recordCommands(host: EditorHost): Handlers<Names> {
  const reset = async (part: 'scores' | 'statistics' | 'deals', question: string, scope: string): Promise<void> => {
    const detail = sentences(scope, t('Only importing an export brings them back.'));
    if (await host.confirm(question, detail, part === 'deals' ? t('Clear') : t('Reset'), 'records'))
      await host.store.reset(part);
  };
  return {
    showHighScores: () => host.showRecords('scores'),
    showStatistics: () => host.showRecords('statistics'),
    resetHighScores: () =>
      reset('scores', t('Reset the high scores?'), t('This applies to every game, on every machine that syncs.')),
    resetStatistics: () =>
      reset(
        'statistics',
        t('Reset the statistics?'),
        t('Streaks, the daily calendar, puzzles and lessons go too, for every game, on every machine that syncs.'),
      ),
    clearDeals: () =>
      reset(
        'deals',
        t('Clear the previous deals?'),
        t('Their medals, the moves of your games and the notes of your reviews go too.'),
      ),
    replayDeal: () => replayDeal(host),
    exportRecords: () => exportRecords(host),
    async importRecords(argument) {
      const file = await fileToOpen(host, argument, recordFiles());
      if (file) await importRecords(host, file);
    },
  };
}

function recordFiles(): Record<string, string[]> {
  return { [t('FreeCell records')]: ['json'] };
}

async function replayDeal(host: Host): Promise<unknown> {
  if (!hasDeals(host.records)) return showNotice(t('FreeCell has no previous deals to replay.'));
  const choice = await host.prompt(() => pickDeal(host));
  if (!choice) return undefined;
  const { rules, id } = choice.deal;
  if (choice.action === 'play') return playDeal(host, formatDealId(id), rules);
  const kept = await host.store.games.forDeal(rules, id);
  if (kept.length === 0) return showError(t('The moves of that game can no longer be read.'));
  const dealt = await pickKept(host, kept);
  return dealt && (choice.action === 'review' ? host.review(dealt) : copyGame(host, dealt));
}

async function exportRecords(host: EditorHost): Promise<void> {
  const file = await fileToSave(host, `freecell-records-${host.moment.date}.json`, recordFiles());
  if (!file) return;
  const bytes = await withProgress(t('Exporting the records'), (progress) => host.store.exportBackup(progress));
  if (!bytes) return;
  await workspace.fs.writeFile(file, bytes);
  showNotice(t("FreeCell's records are exported to {file}.", { file: fileName(file) }));
}

async function importRecords(host: EditorHost, uri: Uri): Promise<void> {
  const file = fileName(uri);
  const refuse = (cause: string): void => showError(sentences(cause, t('Nothing was imported from {file}.', { file })));
  if ((await workspace.fs.stat(uri)).size > MOST_MEGABYTES * 2 ** 20)
    return refuse(t('It is larger than {most} MB, which no export is.', { most: MOST_MEGABYTES }));
  const unfinished = t('Only part of {file} was imported. Import it again to add the rest.', { file });
  const state = { isStoring: false };
  const imported = await withProgress(t('Importing the records'), async (progress) =>
    host.store.importBackup(await workspace.fs.readFile(uri), progress, () => (state.isStoring = true)),
  ).catch((cause: unknown) => {
    throw state.isStoring ? new Error(`${unfinished} ${String(cause)}`, { cause }) : cause;
  });
  if (state.isStoring) await host.table.catchUp();
  if (!imported) return state.isStoring ? showNotice(unfinished) : undefined;
  return imported.ok ? showNotice(describeImport(imported.value, file)) : refuse(describeFault(imported.error));
}

/** Runs work under a notification with a progress bar and Cancel. Undefined if the player cancels. */
async function withProgress<Value>(
  title: string,
  work: (progress: Progress) => Promise<Value>,
): Promise<Value | undefined> {
  return window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, (bar, token) => {
    const cancelled = new AbortController();
    token.onCancellationRequested(() => cancelled.abort());
    let shown = 0;
    const show = (done: number): void => {
      const increment = Math.floor(100 * done) - shown;
      if (increment > 0) bar.report({ increment });
      shown += Math.max(0, increment);
    };
    return work(pacedProgress(cancelled.signal, show)).catch((cause: unknown) => {
      if (cancelled.signal.aborted) return undefined;
      throw cause;
    });
  });
}

function describeImport(imported: Imported, file: string): string {
  const { games, scores, dailies, deals, finished, underWay, bestWins, puzzles, lessons, reviews } = imported;
  const added = [
    games && t('{games, plural, one {# game} other {# games}}', { games }),
    scores && t('{scores, plural, one {# high score} other {# high scores}}', { scores }),
    dailies && t('{dailies, plural, one {# daily deal} other {# daily deals}}', { dailies }),
    deals && t('{deals, plural, one {# previous deal} other {# previous deals}}', { deals }),
    finished && t('{finished, plural, one {the moves of # game} other {the moves of # games}}', { finished }),
    underWay && t('{underWay, plural, one {# game under way} other {# games under way}}', { underWay }),
    bestWins && t('{bestWins, plural, one {# best win} other {# best wins}}', { bestWins }),
    puzzles && t('{puzzles, plural, one {# puzzle} other {# puzzles}}', { puzzles }),
    lessons && t('{lessons, plural, one {# lesson} other {# lessons}}', { lessons }),
    reviews && t('{reviews, plural, one {# review} other {# reviews}}', { reviews }),
  ].filter((each) => each !== 0);
  if (added.length > 0) return t('Added from {file}: {added}.', { file, added: list(added) });
  return imported.isAnything
    ? t('{file} added only details, such as pars and times, to the records that you have.', { file })
    : t('{file} holds nothing new.', { file });
}

function describeFault(fault: ImportFault): string {
  switch (fault.code) {
    case 'not-json':
      return t('It is not JSON, or it has been cut short.');
    case 'foreign':
      return t('It does not hold FreeCell records.');
    case 'newer':
      return t('It is from a newer version of FreeCell: update first.');
    case 'damaged':
      return t('It is damaged at "{part}".', fault);
    case 'too-large':
      return t('It holds more at "{part}" than any export does.', fault);
  }
}
