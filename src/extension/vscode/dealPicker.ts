import { type QuickInputButton, type QuickPickItem, ThemeIcon, window } from 'vscode';
import { formatDealId } from '../../engine/deal';
import type { Medal } from '../../protocol/records';
import { t } from '../../words/t';
import { type PreviousDeal, dealSearch } from '../model/records';
import type { Host } from './host';

/** A quick-pick of all 32,000 takes half a second to show, so it holds the newest matches only. */
const LISTED_DEALS = 100;
/** An Enter this soon after typing comes before the list is redrawn, so it picks the best match, not the selected row. */
const REDRAW_MILLISECONDS = 120;

const MEDAL_ICONS: Readonly<Record<Medal, string>> = { won: 'check', close: 'star-half', par: 'star-full' };

export interface DealChoice {
  readonly deal: PreviousDeal;
  readonly action: 'play' | 'review' | 'copy';
}

export async function pickDeal(host: Host): Promise<DealChoice | undefined> {
  const search = dealSearch(host.records, host.moment.date);
  const hasMoves = await host.store.games.index();
  const review: QuickInputButton = { iconPath: new ThemeIcon('graph-line'), tooltip: t('Review') };
  const copy: QuickInputButton = { iconPath: new ThemeIcon('copy'), tooltip: t('Copy Game') };
  const buttons = host.preferences.review ? [review, copy] : [copy];
  const picker = window.createQuickPick<QuickPickItem & { deal: PreviousDeal }>();
  const list = (query: string): void => {
    picker.items = search(query, LISTED_DEALS).map((deal) => ({
      label: formatDealId(deal.id) + (deal.medal ? ` $(${MEDAL_ICONS[deal.medal]})` : ''),
      description: deal.summary,
      alwaysShow: true,
      buttons: hasMoves(deal.rules, deal.id) ? buttons : [],
      deal,
    }));
  };
  picker.placeholder = t('Search your previous deals by id, game, date or outcome');
  list('');
  return new Promise((resolve) => {
    let typedAt = 0;
    const choose = (deal: PreviousDeal, action: DealChoice['action']): void => {
      resolve({ deal, action });
      picker.hide();
    };
    picker.onDidChangeValue((query) => {
      list(query);
      typedAt = Date.now();
    });
    picker.onDidAccept(() => {
      const chosen = (Date.now() - typedAt > REDRAW_MILLISECONDS && picker.selectedItems[0]) || picker.items[0];
      if (chosen) choose(chosen.deal, 'play');
    });
    picker.onDidTriggerItemButton(({ item, button }) => choose(item.deal, button === review ? 'review' : 'copy'));
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}
