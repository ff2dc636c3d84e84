import type { LinkAddress } from '../../engine/formats/challengeLink';
import { formatResultLine } from '../../engine/formats/resultLine';
import { type EndedAttempt, wholeTime } from './attempt';
import { endingOf, helpOf } from './counting';

/** The text of Copy Result. */
export function resultLine(attempt: EndedAttempt, par: number | undefined, address: LinkAddress): string {
  const { deal, daily, strict, tryNumber, undos } = attempt;
  const game = { ...attempt.game, cursor: attempt.ending.node };
  const outcome = {
    ending: endingOf(attempt),
    milliseconds: wholeTime(attempt),
    assisted: helpOf(attempt) !== undefined,
  };
  return formatResultLine({ deal, game, daily, par, strict, tryNumber, undos, ...outcome }, address);
}
