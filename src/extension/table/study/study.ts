import { type Game, type NodeId, goTo, movesPlayed, nextNode, pathTo } from '../../../engine/game';
import { formatMove } from '../../../engine/notation';
import type { LessonView, StudyIntent } from '../../../protocol/study';
import type { MoveIntent } from '../../../protocol/moves';
import { type Appraisal, type Findings, appraise } from '../../analysis/review';
import type { DealtGame } from '../../model/attempt';
import type { Par } from '../../model/par';

export interface Study {
  /** The tree on show, with its cursor. */
  readonly dealt: DealtGame;
  /** The end of the line that was played. */
  readonly played: NodeId;
  /** The move that is explained: the one about to be made, or the one that the player has just made or pointed at. */
  readonly about: 'next' | 'last';
  readonly par?: Par;
  /** The file that the study follows, and its tree as last read. */
  readonly text?: { readonly name: string; readonly game: Game };
  /** The board then stays as it is, since the old places no longer match the text. */
  readonly isTextBroken?: boolean;
  readonly findings: Findings;
  /** From 0 to 1, until the played line is reviewed. */
  readonly progress?: number;
  readonly hasFailed: boolean;
  /** The player has not moved yet, so the study goes to the worst move once that is known. */
  readonly awaitsWorst: boolean;
  /** The solver's line from the cursor was asked for before it was known. */
  readonly awaitsLine: boolean;
  readonly solverNodes: ReadonlySet<NodeId>;
  readonly hasShownSolver: boolean;
  readonly lesson?: Lesson;
}

export interface Lesson extends Pick<LessonView, 'phase' | 'results'> {
  /** The moves to do better than. */
  readonly tasks: readonly NodeId[];
  readonly task: number;
  /** The player's latest answer to this task. */
  readonly tried?: NodeId;
}

/** What a followed text holds, and the node at its cursor. */
export interface TextPlace {
  readonly dealt: DealtGame;
  readonly node: NodeId;
}

export type StudyEvent =
  | StudyIntent
  | { readonly type: 'move'; readonly intent: MoveIntent }
  | { readonly type: 'undo' | 'redo' | 'sendAllHome' | 'hint' | 'lesson' }
  | { readonly type: 'text'; readonly place?: TextPlace }
  /** The review's last report has no `progress`. */
  | { readonly type: 'reviewed'; readonly findings: Findings; readonly progress?: number }
  | { readonly type: 'examined'; readonly findings: Findings }
  | { readonly type: 'solverFailed' };

/** A changed study, or why it stays as it is. */
export type Outcome = Study | string;

const appraisals = new WeakMap<Findings, Appraisal>();

/** Worked out once for each tree and findings, wherever the cursor goes. */
export function appraisalOf({ dealt: { game }, findings }: Study): Appraisal {
  const known = appraisals.get(findings);
  const appraisal = known?.game.turns === game.turns ? known : appraise(game, findings);
  appraisals.set(findings, appraisal);
  return appraisal;
}

/** 0 in a game without a move. */
export function subjectOf({ dealt: { game }, about }: Study): NodeId {
  return (about === 'next' || game.cursor === 0 ? nextNode(game) : undefined) ?? game.cursor;
}

/** Every change of position passes here, and ends whatever the study was waiting to show. */
export function showing(study: Study, game: Game, about: Study['about'] = 'next'): Study {
  return { ...study, dealt: { ...study.dealt, game }, about, awaitsWorst: false, awaitsLine: false };
}

/** The tree with its cursor on a node, and on the played line if that is where the node lies. */
export function visit({ dealt: { game }, played }: Study, node: NodeId): Game {
  return pathTo(game, played).includes(node) ? { ...game, cursor: node, tip: played } : goTo(game, node);
}

/** The same for the same moves, whatever their nodes. */
export function lineKey(game: Game, node: NodeId): string {
  return movesPlayed(game, node).map(formatMove).join('');
}
