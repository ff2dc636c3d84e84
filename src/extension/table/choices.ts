// What the page that chooses a game knows of the player.
import { LESSON_IDS } from '../../engine/exercises/lessonIds';
import type { Rules } from '../../engine/rules';
import type { ChoicesView, GameProgress } from '../../protocol';
import {
  type Records,
  dailyPuzzleState,
  dailyRun,
  gamesPlayed,
  hasDeals,
  isDailyWon,
  lessonsDone,
  strictStreakOf,
} from '../model/records';

export function choicesView(records: Records, rules: Rules, today: string): ChoicesView {
  const progressIn = (game: Rules): GameProgress => ({
    isDailyOpen: !isDailyWon(records, game, today),
    dailyRun: dailyRun(records, game, today),
    strict: strictStreakOf(records, game),
  });
  return {
    rules,
    games: Object.fromEntries(gamesPlayed(records).map((game) => [game.name, progressIn(game)])),
    dailyPuzzle: dailyPuzzleState(records, today),
    lessons: { done: lessonsDone(records).length, count: LESSON_IDS.length },
    canReplay: hasDeals(records),
  };
}
