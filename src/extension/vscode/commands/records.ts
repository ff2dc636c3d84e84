import { type Uri, workspace } from 'vscode';
import { formatDealId } from '../../../engine/deal';
import { list } from '../../../words/numbers';
import { sentences, t } from '../../../words/t';
import { hasDeals } from '../../model/records';
import type { ImportFault, Imported } from '../../storage';
import { pickDeal } from '../dealPicker';
import { showError, showNotice } from '../dialogs';
import type { Handlers, Host } from '../host';
import { pickKept } from '../keptPicker';
import { fileName, fileToOpen, readText, saveText } from '../textFiles';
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

/** More than an export of 32,000 deals with their best wins. */
const MOST_MEGABYTES = 100;

export function recordCommands(host: Host): Handlers<Names> {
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
    async exportRecords() {
      const text = await host.store.exportText();
      const file = await saveText(host, `freecell-records-${host.moment.date}.json`, recordFiles(), text);
      if (file) showNotice(t("FreeCell's records are exported to {file}", { file: fileName(file) }));
    },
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
  await host.readyToPrompt();
  const choice = await pickDeal(host);
  if (!choice) return undefined;
  const { rules, id } = choice.deal;
  if (choice.action === 'play') return playDeal(host, formatDealId(id), rules);
  const kept = await host.store.games.forDeal(rules, id);
  if (kept.length === 0) return showError(t('The moves of that game can no longer be read'));
  const dealt = await pickKept(host, kept);
  return dealt && (choice.action === 'review' ? host.review(dealt) : copyGame(host, dealt));
}

async function importRecords(host: Host, uri: Uri): Promise<void> {
  const file = fileName(uri);
  const refuse = (cause: string): void => showError(sentences(cause, t('Nothing was imported from {file}.', { file })));
  if ((await workspace.fs.stat(uri)).size > MOST_MEGABYTES * 2 ** 20)
    return refuse(t('It is larger than {most} MB, which no export is', { most: MOST_MEGABYTES }));
  const imported = await host.store.importText(await readText(uri));
  return imported.ok ? showNotice(describeImport(imported.value, file)) : refuse(describeFault(imported.error));
}

function describeImport(imported: Imported, file: string): string {
  const { games, scores, dailies, deals, bestWins, puzzles, lessons, reviews } = imported;
  const added = [
    games && t('{games, plural, one {# game} other {# games}}', { games }),
    scores && t('{scores, plural, one {# high score} other {# high scores}}', { scores }),
    dailies && t('{dailies, plural, one {# daily deal} other {# daily deals}}', { dailies }),
    deals && t('{deals, plural, one {# previous deal} other {# previous deals}}', { deals }),
    bestWins && t('{bestWins, plural, one {# best win} other {# best wins}}', { bestWins }),
    puzzles && t('{puzzles, plural, one {# puzzle} other {# puzzles}}', { puzzles }),
    lessons && t('{lessons, plural, one {# lesson} other {# lessons}}', { lessons }),
    reviews && t('{reviews, plural, one {# review} other {# reviews}}', { reviews }),
  ].filter((each) => each !== 0);
  if (added.length > 0) return t('Added from {file}: {added}', { file, added: list(added) });
  return imported.isAnything
    ? t('{file} added only details, such as pars and times, to the records that you have', { file })
    : t('{file} holds nothing new', { file });
}

function describeFault(fault: ImportFault): string {
  switch (fault.code) {
    case 'not-json':
      return t('It is not JSON, or it has been cut short');
    case 'foreign':
      return t('It does not hold FreeCell records');
    case 'newer':
      return t('It is from a newer version of FreeCell: update first');
    case 'damaged':
      return t('It is damaged at "{part}"', fault);
  }
}
