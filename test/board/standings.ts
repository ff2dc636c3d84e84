import { GAMES } from '../../src/engine/rules';
import { recordsView } from '../../src/extension/model/records';
import { readLedger } from '../../src/extension/storage/migrations';

/** FreeCell's records, as they stand in a globalState. */
export function standingsIn(globalState: Record<string, unknown>) {
  const { records } = readLedger(globalState.records, (key) => globalState[key]).value;
  return recordsView(records, GAMES.freecell, '2026-12-25').games[0];
}
