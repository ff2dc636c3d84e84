import type { LinkAddress } from '../../engine/formats/challengeLink';
import { formatResultLine } from '../../engine/formats/resultLine';
import { moveCount, positionOf } from '../../engine/game';
import { scoreOf } from '../../engine/score';
import { type EndedAttempt, wholeTime } from './attempt';

/** The text of Copy Result. */
export function resultLine(attempt: EndedAttempt, par: number | undefined, address: LinkAddress): string {
  const { game, deal, daily, ending, assisted, strict, tryNumber, undos, hints, sawOutlook } = attempt;
  const moves = moveCount(game, ending.node);
  const points = scoreOf(positionOf(game, ending.node), moves).total;
  const milliseconds = wholeTime(attempt);
  // Older releases did not count what was used, and their games have no try number.
  const used = tryNumber > 0 ? { tries: tryNumber, undos, hints, outlook: sawOutlook } : undefined;
  return formatResultLine(
    { rules: game.rules, deal, daily, won: ending.won, moves, par, points, milliseconds, assisted, strict, used },
    address,
  );
}
