// The work that the worker can do. What goes in and what comes out are plain data.
import type { Exercise } from '../../engine/exercises/exercise';
import type { Judgement } from '../../engine/exercises/judge';
import type { Puzzle } from '../../engine/exercises/puzzle';
import type { Game } from '../../engine/game';
import type { Position } from '../../engine/position';
import type { Loss } from '../../engine/reasons/loss';
import type { Rules } from '../../engine/rules';
import type { Answer, Question } from '../../engine/solver/answer';
import type { BandOrder, BandSearch, ChancesQuestion } from '../../engine/solver/chances';

interface Tasks {
  solve: { input: Question; output: Answer };
  /** The share of its tries that the simulated player wins, from 0 to 1. */
  chances: { input: ChancesQuestion; output: number };
  dealInBand: { input: BandOrder; output: BandSearch };
  /** For a position that is proved lost. */
  loss: { input: { readonly rules: Rules; readonly position: Position }; output: Loss };
  /** By its number. */
  puzzle: { input: number; output: Puzzle };
  judge: { input: { readonly exercise: Exercise; readonly game: Game }; output: Judgement };
}

export type TaskName = keyof Tasks;
export type Input<Name extends TaskName> = Tasks[Name]['input'];
export type Output<Name extends TaskName> = Tasks[Name]['output'];

export interface Task<Name extends TaskName = TaskName> {
  readonly name: Name;
  readonly input: Input<Name>;
}

/** Rejects once the job that it was handed to is aborted, and when the worker fails. */
export type Perform = <Name extends TaskName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;
