// What happens, as values. A fact holds all that is needed to apply it, so it can be stored and applied again later.
import { type DealId, boardDeal, formatDealId } from '../../../engine/deal';
import { moveCount, positionOf } from '../../../engine/game';
import { encodePosition } from '../../../engine/positionCode';
import { scoreOf } from '../../../engine/score';
import { hashText } from '../../../engine/shuffle';
import type { DealVerdict, DealtGame, EndedAttempt } from '../attempt';
import type { Par } from '../par';
import type { Counts } from './counts';
import type { PuzzleResult } from './puzzles';
import type { Backup } from './records';
import type { Outcome } from './results';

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
  | { readonly kind: 'lesson'; readonly id: string }
  | { readonly kind: 'lessonsOffered' };

export type Fact =
  | PlayFact
  | EndedFact
  | ParFact
  | { readonly kind: 'reset'; readonly erased: Counts }
  | { readonly kind: 'dealsCleared' }
  | { readonly kind: 'imported'; readonly backup: Backup };

export interface ResultOptions {
  readonly par?: number;
  readonly statistics: boolean;
  readonly saveDeals: boolean;
}

export function resultId(attemptId: string): string {
  return hashText(attemptId).toString(36);
}

export function dealName(game: string, id: DealId): string {
  return `${game} ${formatDealId(id)}`;
}

export function dealtFact(dealt: DealtGame, date: string, saveDeals: boolean): PlayFact {
  return { kind: 'dealt', ...ofDeal(dealt), date, isListed: saveDeals };
}

/** It names the cards, which can be dealt again by number or as a pasted board. `isDemo` is for the demo's own deal. */
export function seenFact({ game, deal }: DealtGame, now: number, isDemo = false): PlayFact {
  return { kind: 'seen', game: game.rules.name, deal: boardDeal(deal.start).id, at: now, isDemo };
}

export function parFact(dealt: DealtGame, { line, lowerBound }: Par): ParFact {
  return { kind: 'par', ...ofDeal(dealt), par: line.length, isProved: lowerBound >= line.length };
}

export function endedFact(attempt: EndedAttempt, { par, statistics, saveDeals }: ResultOptions): EndedFact {
  const { game, ending, assisted } = attempt;
  const moves = moveCount(game, ending.node);
  const score = scoreOf(positionOf(game, ending.node), moves).total;
  const isFair = ending.won || !attempt.isUnwinnable;
  return {
    kind: 'ended',
    ...ofDeal(attempt),
    id: resultId(attempt.id),
    outcome: !ending.won ? 'lost' : assisted ? 'helped' : 'won',
    moves,
    date: ending.date,
    score: isFair && !assisted && (ending.won || score > 0) ? score : undefined,
    milliseconds: attempt.startedPartWay ? undefined : Math.round(attempt.milliseconds),
    inStatistics: statistics && isFair,
    par,
    isListed: saveDeals,
    isStrict: attempt.strict && !attempt.challenge,
    difficulty: ending.difficulty,
  };
}

function ofDeal({ game, deal, daily }: DealtGame): OfDeal {
  const board = deal.id.kind === 'board' ? encodePosition(deal.start) : undefined;
  return { game: game.rules.name, deal: deal.id, board, daily };
}
