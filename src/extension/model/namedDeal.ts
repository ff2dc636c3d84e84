import { formatDealId, parseDealId } from '../../engine/deal';
import { newGame } from '../../engine/game';
import { type Result, fail, ok } from '../../engine/result';
import type { Rules } from '../../engine/rules';
import { explainDealIdFault } from '../../words/games';
import { t } from '../../words/t';
import type { DealtGame } from './attempt';
import { type Records, findDeal } from './records';

/** A new game of the deal whose id the player typed. The error is a sentence for them. */
export function gameNamed(records: Records, rules: Rules, text: string): Result<DealtGame, string> {
  const id = parseDealId(text);
  if (!id.ok) return fail(explainDealIdFault(id.error));
  const deal = findDeal(records, rules, id.value);
  if (deal) return ok({ deal, game: newGame(rules, deal.start) });
  return fail(t('{deal} is an imported board that is not stored here: paste it', { deal: formatDealId(id.value) }));
}
