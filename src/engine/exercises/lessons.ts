import type { Action } from '../action';
import { type Card, KING, SUITS, parseCard, suitOf } from '../card';
import type { Goal } from '../goal';
import { parseMove } from '../notation';
import type { Position } from '../position';
import { GAMES, type Rules, resized } from '../rules';
import type { Exercise } from './exercise';
import type { LessonId } from './lessonIds';

export interface Lesson extends Exercise {
  readonly id: LessonId;
  /** The way that the lesson teaches, which its hints follow. Any other that keeps nearing the goal is accepted too. */
  readonly solution: readonly Action[];
}

interface LessonText {
  /** Each from its most covered card. A card that is not named is at home. */
  readonly columns: string;
  readonly cells?: string;
  /** The free cells have not been taught yet, so the board has none. */
  readonly hasNoCells?: boolean;
  /** A card to bring home, or another kind of goal. */
  readonly goal: string;
  readonly within: number;
  /** `25x3` moves a run of three. */
  readonly solution: string;
}

const LESSONS: Readonly<Record<LessonId, LessonText>> = {
  foundations: {
    columns: 'KH 7H, QH AH, 9H, JH 3H, 8H, TH 2H, 5H 4H, 6H',
    hasNoCells: true,
    goal: '3H',
    within: 3,
    solution: '2F 6F 4F',
  },
  building: {
    columns: '9H QS, KS JS, 9S TH JC, KC TS, QH, KD JD QC, TC QD, KH TD JH',
    hasNoCells: true,
    goal: '9S',
    within: 3,
    solution: '35 35 3F',
  },
  freeCells: {
    columns: 'TC QC, TH QH, TD KS KH, TS QS, JC KD, JH KC, JS QD, JD',
    goal: 'TD',
    within: 3,
    solution: '3A 3B 3F',
  },
  runs: {
    columns: 'JH QS, 9S QH JC TD, TC QC, 9D JD, KS, TS, JS QD, KC',
    cells: 'KD KH',
    goal: '9S',
    within: 4,
    solution: '25x3 2F',
  },
  emptyColumns: {
    columns: 'TD JD, TC QD KS, TH JS, , TS QH, JC, QC, QS',
    cells: 'KC KD KH JH',
    goal: 'TC',
    within: 3,
    solution: '24 24 2F',
  },
  winning: {
    columns: 'KH, QS JC KC, KS, QC, QH JD QD, KD',
    goal: 'win',
    within: 12,
    solution: '2A 53',
  },
  digging: {
    columns: '4S AS QH 8S, 8H 7S 9H, 5S 2S JD, TC JS QC, TD 3S TH, 6S JC QS, 9S QD, JH TS KS',
    cells: 'KC KD KH',
    goal: '2S',
    within: 5,
    solution: '12 18 1F 34 3F',
  },
  keepingCells: {
    columns: '9H QC, 9C TH JD, 9D QH, 8S TS, JH TC, TD QD, JS KS, JC QS',
    cells: 'KC KD 9S KH',
    goal: 'cell',
    within: 2,
    solution: '21 C2',
  },
  clearing: {
    columns: '7C 8D QD, 9S TH JC, 7D 8C QS, 8S 9C KS, 7H 9D QC, JH 8H TS, TD JS TC, 9H JD QH',
    cells: 'KC KD KH',
    goal: 'column',
    within: 3,
    solution: '21 21 21',
  },
  tooSoon: {
    columns: 'JH QC, 9C 9S, 9D QH, 8S TH, JD TS, 7S QD, JS TC, TD JC QS',
    cells: 'KC KD KH KS',
    goal: '9C',
    within: 2,
    solution: '24 2F',
  },
};

export function lessonOf(id: LessonId): Lesson {
  const { columns, cells = '', hasNoCells, goal, within, solution } = LESSONS[id];
  const withoutCells = resized(GAMES.freecell, GAMES.freecell.columns, 0);
  const rules = hasNoCells && withoutCells.ok ? withoutCells.value : GAMES.freecell;
  return {
    id,
    rules,
    start: readPosition(rules, columns.split(',').map(readCards), readCards(cells)),
    goal: readGoal(goal),
    within,
    isGuided: true,
    solution: solution.split(' ').map(readAction),
  };
}

function readPosition(rules: Rules, columns: readonly Card[][], cells: readonly Card[]): Position {
  const inPlay = [...columns.flat(), ...cells];
  return {
    columns: Array.from({ length: rules.columns }, (_, column) => columns[column] ?? []),
    cells: Array.from({ length: rules.cells }, (_, cell) => cells[cell] ?? null),
    foundations: SUITS.map((suit) => KING - inPlay.filter((card) => suitOf(card) === suit).length),
  };
}

function readCards(text: string): Card[] {
  return text.split(' ').flatMap((word) => parseCard(word) ?? []);
}

function readGoal(text: string): Goal {
  return text === 'column' || text === 'cell' || text === 'win'
    ? { kind: text }
    : { kind: 'home', card: parseCard(text)! };
}

function readAction(text: string): Action {
  const [move = '', count = 1] = text.split('x');
  return { ...parseMove(move)!, count: Number(count) };
}
