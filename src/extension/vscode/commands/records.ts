import type { Uri } from 'vscode';
import { formatDealId } from '../../../engine/deal';
import { hasDeals, withImported, withReset } from '../../model/records';
import { formatExchange, parseExchange } from '../../storage/records';
import { pickDeal } from '../dealPicker';
import { showError, showNotice } from '../dialogs';
import type { Handler, Handlers, Host } from '../host';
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

const RECORD_FILES = { 'FreeCell records': ['json'] };

export function recordCommands(host: Host): Handlers<Names> {
  const erasing =
    (part: 'scores' | 'statistics' | 'deals', question: string, scope: string, button: string): Handler =>
    async () => {
      if (await host.confirm(question, `${scope} It cannot be undone.`, button))
        host.addRecords(withReset(host.records, part, host.moment));
    };
  const everywhere = 'This applies to every game, on every machine that syncs.';
  return {
    showHighScores: () => host.showRecords('scores'),
    showStatistics: () => host.showRecords('statistics'),
    resetHighScores: erasing('scores', 'Reset the high scores?', everywhere, 'Reset'),
    resetStatistics: erasing('statistics', 'Reset the statistics and the daily calendar?', everywhere, 'Reset'),
    clearDeals: erasing('deals', 'Clear the previous deals?', 'Their medals and fewest moves go too.', 'Clear'),
    replayDeal: () => replayDeal(host),
    async exportRecords() {
      const text = formatExchange({ records: host.records, bestWins: await host.kept.bestWins() });
      const file = await saveText(host, `freecell-records-${host.moment.date}.json`, RECORD_FILES, text);
      if (file) showNotice(`FreeCell's records are exported to ${fileName(file)}`);
    },
    async importRecords(argument) {
      const file = await fileToOpen(host, argument, RECORD_FILES);
      if (file) await importRecords(host, file);
    },
  };
}

async function replayDeal(host: Host): Promise<unknown> {
  if (!hasDeals(host.records)) return showNotice('FreeCell has no previous deals to replay.');
  await host.readyToPrompt();
  const choice = await pickDeal(host);
  if (!choice) return undefined;
  const { rules, id } = choice.deal;
  if (choice.action === 'play') return playDeal(host, formatDealId(id), rules);
  const kept = await host.kept.forDeal(rules, id);
  if (kept.length === 0) return showError('The moves of that game can no longer be read');
  const dealt = await pickKept(host, kept);
  return dealt && (choice.action === 'review' ? host.study(dealt) : copyGame(host, dealt));
}

async function importRecords(host: Host, file: Uri): Promise<void> {
  const read = parseExchange(await readText(file));
  if (!read.ok) return showError(`${read.error}. Nothing was imported from ${fileName(file)}.`);
  const merged = withImported(host.records, read.value.records);
  const isNew = merged !== host.records;
  host.addRecords(merged);
  for (const win of read.value.bestWins) await host.kept.keepIfBest(win);
  showNotice(isNew ? `The records of ${fileName(file)} are merged with yours` : `${fileName(file)} holds nothing new`);
}
