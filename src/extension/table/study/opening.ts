// A study of a game, or of a text that keeps changing.
import { type Game, turnAt } from '../../../engine/game';
import { encodePosition } from '../../../engine/positionCode';
import { NO_FINDINGS } from '../../analysis/review';
import type { DealtGame } from '../../model/attempt';
import type { Par } from '../../model/par';
import { NEW_LESSON } from './lesson';
import { settle } from './settle';
import { type Study, type TextPlace, lineKey, showing, visit } from './study';

export interface StudyOptions {
  readonly par?: Par;
  /** Starts Learn from Mistakes. */
  readonly lesson?: boolean;
  /** The name of a file to follow. */
  readonly text?: string;
  /** The study that was left last. If it is of the same game, its branches and notes come back. */
  readonly earlier?: Study;
}

/** The played line ends at the game's cursor. */
export function newStudy(dealt: DealtGame, { par, lesson, text, earlier }: StudyOptions): Study {
  const { deal, daily, game } = dealt;
  const opening = { awaitsWorst: text === undefined && !lesson, lesson: lesson ? NEW_LESSON : undefined };
  if (earlier && text === undefined && isStudyOf(earlier, game))
    return settle({ ...showing(earlier, visit(earlier, earlier.played), 'last'), ...opening, hasFailed: false });
  return {
    ...opening,
    dealt: { deal, daily, game: { ...game, tip: game.cursor } },
    played: game.cursor,
    about: 'last',
    par,
    text: text === undefined ? undefined : { name: text, game },
    findings: NO_FINDINGS,
    progress: 0,
    hasFailed: false,
    awaitsLine: false,
    solverNodes: new Set(),
    hasShownSolver: false,
  };
}

/** What was tried on the board lasts while only the text's cursor moves. An edit leaves the text's own tree. */
export function followText(study: Study, { dealt, node }: TextPlace): Study {
  const { text, findings, par, hasShownSolver } = study;
  if (!text) return study;
  const [old, { game }] = [text.game, dealt];
  let next: Study = { ...study, lesson: undefined, isTextBroken: false };
  if (!hasSameStart(old, game)) next = newStudy(dealt, { text: text.name });
  else if (treeKey(old) !== treeKey(game)) {
    const progress = lineKey(old, old.cursor) === lineKey(game, game.cursor) ? study.progress : 0;
    next = { ...newStudy(dealt, { text: text.name, par }), findings, progress, hasShownSolver };
  }
  return showing(next, visit(next, turnAt(game, node) ? node : 0), 'last');
}

function treeKey({ turns, cursor }: Game): string {
  return JSON.stringify([cursor, turns.map(({ parent, moves, automatic, note }) => [parent, moves, automatic, note])]);
}

function isStudyOf({ dealt, played, text }: Study, game: Game): boolean {
  return !text && hasSameStart(dealt.game, game) && lineKey(dealt.game, played) === lineKey(game, game.cursor);
}

function hasSameStart(first: Game, second: Game): boolean {
  return first.rules.name === second.rules.name && encodePosition(first.start) === encodePosition(second.start);
}
