import { type QuickPickItem, QuickPickItemKind, window } from 'vscode';
import { formatDealId } from '../../engine/deal';
import { VARIANTS, VARIANT_NAMES, type Variant } from '../../engine/variant';
import { counted } from '../../engine/wording';
import { type DealRow, rowCount } from '../storage/dealRows';
import { searchDeals } from '../storage/dealSearch';

/** A quick-pick of all 32,000 takes half a second to show, so it holds the newest matches only. */
const LISTED_DEALS = 100;
/** An Enter this soon after typing was pressed before the new rows were drawn, and means the best match. */
const REDRAW_MILLISECONDS = 120;

const ABOUT: Readonly<Record<Variant, Omit<QuickPickItem, 'label'>>> = {
  freecell: { detail: 'Columns build down in alternating colours.' },
  bakers: { description: "also known as Baker's Dozen or Brain Jam", detail: 'Columns build down in one suit.' },
};

export async function pickGame(first: Variant, offersReplay: boolean): Promise<Variant | 'replay' | undefined> {
  const items: (QuickPickItem & { choice?: Variant | 'replay' })[] = [
    first,
    ...VARIANTS.filter((variant) => variant !== first),
  ].map((choice) => ({ label: VARIANT_NAMES[choice], ...ABOUT[choice], choice }));
  if (offersReplay)
    items.push(
      { label: '', kind: QuickPickItemKind.Separator },
      { label: 'Replay a previous deal…', choice: 'replay' },
    );
  return (await window.showQuickPick(items, { placeHolder: 'Which game?', matchOnDescription: true }))?.choice;
}

export function pickDeal(rows: string): Promise<DealRow | undefined> {
  const picker = window.createQuickPick<QuickPickItem & { row: DealRow }>();
  const list = (query: string): void => {
    picker.items = searchDeals(rows, query, LISTED_DEALS).map((row) => ({
      label: formatDealId(row.id),
      description: `${VARIANT_NAMES[row.variant]} · ${row.date} · ${row.outcome}`,
      alwaysShow: true,
      row,
    }));
  };
  picker.placeholder = `Search ${counted(rowCount(rows), 'previous deal')} by id, game, date or outcome`;
  list('');
  return new Promise((resolve) => {
    let typedAt = 0;
    picker.onDidChangeValue((query) => {
      list(query);
      typedAt = Date.now();
    });
    picker.onDidAccept(() => {
      const chosen = (Date.now() - typedAt > REDRAW_MILLISECONDS && picker.selectedItems[0]) || picker.items[0];
      if (!chosen) return;
      resolve(chosen.row);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}
