import { GAMES } from '../../src/engine/rules';
import { recordsView } from '../../src/extension/model/records';
import { parseStored } from '../../src/extension/storage/records/stored';

/** FreeCell's records, as they stand in a globalState. */
export function standingsIn(globalState: Record<string, unknown>) {
  return recordsView(parseStored(globalState.records).value.records, GAMES.freecell, '2026-12-25').games[0];
}
