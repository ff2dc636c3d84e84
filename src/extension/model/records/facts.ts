// What happens, as values. A fact holds all that is needed to apply it, so it can be stored and applied again later.
import { type DealId, boardDeal } from '../../../engine/deal';
import { moveCount, positionOf } from '../../../engine/game';
import { encodePosition } from '../../../engine/positionCode';
import { scoreOf } from '../../../engine/score';
import type { DealVerdict, DealtGame, EndedAttempt } from '../attempt';
import { endingOf, termsOf } from '../counting';
import { type Par, figureOf, isProved } from '../par';
import type { PracticeFact } from './practice';
import type { PuzzleResult } from './puzzles';
import type { Backup, Reset } from './records';
import { type Outcome, resultId } from './results';

interface OfDeal {
  readonly game: string;
  readonly deal: DealId;
  readonly board?: string;
  readonly daily?: string;
}

export interface DealtFact extends OfDeal {
  readonly kind: 'dealt';
  readonly date: string;
  readonly isListed: boolean;
}

export interface EndedFact extends OfDeal, Omit<Outcome, 'deal'> {
  readonly kind: 'ended';
  readonly date: string;
  readonly isListed: boolean;
  readonly isStrict: boolean;
  readonly isShuffled?: boolean;
  readonly difficulty?: DealVerdict['difficulty'];
}

export interface ParFact extends OfDeal {
  readonly kind: 'par';
  readonly par: number;
  readonly isProved: boolean;
}

export type PlayFact =
  | DealtFact
  | (OfDeal & { readonly kind: 'seen'; readonly at: number; readonly isDemo: boolean })
  | (PuzzleResult & { readonly kind: 'puzzle' })
  | PracticeFact
  | { readonly kind: 'lesson'; readonly id: string }
  | { readonly kind: 'lessonsOffered' };

export type Fact =
  | PlayFact
  | EndedFact
  | ParFact
  | (Reset & { readonly kind: 'reset' })
  | { readonly kind: 'dealsCleared' }
  /** `isRaised` means that the backup has been through `toRestore`. One from a journal of version 3 has not. */
  | { readonly kind: 'imported'; readonly backup: Backup; readonly isRaised?: boolean };

export interface ResultOptions {
  readonly par?: number;
  readonly statistics: boolean;
  readonly saveDeals: boolean;
}

export function dealtFact(dealt: DealtGame, date: string, saveDeals: boolean): PlayFact {
  return { kind: 'dealt', ...ofDeal(dealt), date, isListed: saveDeals };
}

/** The deal is named by its cards, so pasting it as a board does not hide it. `isDemo` marks a deal of the demo's own. */
export function seenFact({ game, deal }: DealtGame, now: number, isDemo = false): PlayFact {
  return { kind: 'seen', game: game.rules.name, deal: boardDeal(deal.start).id, at: now, isDemo };
}

export function parFact(dealt: DealtGame, par: Par): ParFact {
  return { kind: 'par', ...ofDeal(dealt), par: par.line.length, isProved: isProved(figureOf(par)) };
}

export function endedFact(attempt: EndedAttempt, { par, statistics, saveDeals }: ResultOptions): EndedFact {
  const { game, ending } = attempt;
  const moves = moveCount(game, ending.node);
  const score = scoreOf(positionOf(game, ending.node), moves).total;
  const { mayScore, ...terms } = termsOf(attempt, ending.won, statistics);
  return {
    kind: 'ended',
    ...ofDeal(attempt),
    id: resultId(attempt.id),
    ...terms,
    isOutOfMoves: endingOf(attempt) === 'outOfMoves' || undefined,
    isShuffled: attempt.shuffled || undefined,
    moves,
    date: ending.date,
    score: mayScore && (ending.won || score > 0) ? score : undefined,
    milliseconds: attempt.startedPartWay ? undefined : Math.round(attempt.milliseconds),
    par,
    isListed: saveDeals,
    difficulty: ending.difficulty,
  };
}

function ofDeal({ game, deal, daily }: DealtGame): OfDeal {
  const board = deal.id.kind === 'board' ? encodePosition(deal.start) : undefined;
  return { game: game.rules.name, deal: deal.id, board, daily };
}
