import { describe, expect, it } from 'vitest';
import { DECK, cardLabel } from '../../../src/engine/card';
import { judgeLine, movesToGoal } from '../../../src/engine/exercises/judge';
import { LESSON_IDS } from '../../../src/engine/exercises/lessonIds';
import { type Lesson, lessonOf } from '../../../src/engine/exercises/lessons';
import { formatMove } from '../../../src/engine/notation';
import { pileOf } from '../../../src/engine/position';
import { GAMES } from '../../../src/engine/rules';
import { finish } from '../../../src/engine/steps';
import { lessonWords } from '../../../src/words/exercises';
import { allCards, position } from '../support';
import { fewestMoves, judge, played } from './support';

const taught = ({ solution }: Lesson, turns = solution.length) =>
  solution
    .slice(0, turns)
    .map((action) => `${formatMove(action)}x${action.count}`)
    .join(' ');

describe.each(LESSON_IDS)('the lesson %s', (id) => {
  const lesson = lessonOf(id);

  it('is a whole pack, whose goal takes the stated moves and leaves a win', () => {
    expect(allCards(lesson.start)).toEqual(DECK);
    expect(fewestMoves(lesson)).toBe(lesson.within);
  });

  it('accepts each move that it teaches', () => {
    const kinds = lesson.solution.map((_, turns) => judge(lesson, taught(lesson, turns + 1)).kind);
    expect(kinds).toEqual([...lesson.solution.slice(1).map(() => 'open'), 'solved']);
  });

  it('shows no free cell, and starts with no empty column, before they are taught', () => {
    const isBefore = (other) => LESSON_IDS.indexOf(id) < LESSON_IDS.indexOf(other);
    expect(lesson.start.cells.length).toBe(isBefore('freeCells') ? 0 : 4);
    expect(isBefore('emptyColumns') && lesson.start.columns.some((cards) => cards.length === 0)).toBe(false);
  });

  it('names only cards that are in play', () => {
    const { tip } = lessonWords(id);
    const named = DECK.filter((card) => tip.includes(cardLabel(card)));
    expect(named.map((card) => pileOf(lesson.start, card))).not.toContain('F');
  });
});

describe('the judge', () => {
  it('finds the turn of a lesson that gets no nearer', () => {
    expect(judge(lessonOf('freeCells'), '3A 1B 3C')).toEqual({ kind: 'astray', node: 2 });
  });

  it('accepts another way than the one taught', () => {
    expect(judge(lessonOf('building'), '37 37 3F')).toEqual({ kind: 'solved' });
    expect(judge(lessonOf('runs'), '2C 2D 28 2F')).toEqual({ kind: 'solved' });
  });

  it('finds that the card sent home too soon loses', () => {
    expect(judge(lessonOf('tooSoon'), '4F')).toEqual({ kind: 'lost', node: 1 });
  });

  it('gives the player the benefit of the doubt', () => {
    const lesson = lessonOf('foundations');
    const undecided = function* () {
      yield;
      return { verdict: 'unknown', lowerBound: 0 } as const;
    };
    expect(finish(judgeLine(lesson, played(lesson, '2F 6F 4F'), undecided))).toEqual({ kind: 'solved' });
  });

  it('counts a run card by card where moves are counted', () => {
    const counted = { ...lessonOf('runs'), isGuided: false };
    expect(judge(counted, '25x3 2F')).toEqual({ kind: 'astray', node: 1 });
    expect(judge(counted, '2C 2D 25 2F')).toEqual({ kind: 'solved' });
  });

  it('stops counting part-way through a run that meets the goal', () => {
    const start = position('QD, JC TH, KC, KD, KH, KS, QC JH, QH / QS / TC JD 9H JS');
    const counted = { rules: GAMES.freecell, start, goal: { kind: 'column' }, within: 2 } as const;
    expect(movesToGoal(counted, played(counted, '21x2'))).toBe(2);
    expect(judge(counted, '21x2')).toEqual({ kind: 'solved' });
  });
});
