import { type Rules, parseRules } from '../../../engine/rules';
import { winningScore } from '../../../engine/score';
import { CLASSIC_DEALS, type GameRecords, MARKS, type RecordsView } from '../../../protocol/records';
import { dailyStreak, monthsOf } from './dailies';
import { rowAt, rowCount } from './dealRows';
import { medalOf } from './queries';
import type { Records } from './records';
import { highScores } from './scores';
import { recentWins, statisticsOf } from './statistics';

export function recordsView(records: Records, current: Rules, today: string): RecordsView {
  const tallied = Object.values(records.tallies).flatMap(({ totals, results }) => [...totals, ...results]);
  const names = new Set([...records.scores, ...tallied].flatMap(({ game }) => game ?? []));
  const others = [...names].sort().flatMap((name) => {
    const rules = parseRules(name);
    return rules.ok && name !== current.name ? [gameRecords(records, rules.value, today)] : [];
  });
  const played = others.filter(({ scores, statistics }) => scores.length > 0 || statistics.played > 0);
  return { today, games: [gameRecords(records, current, today), ...played] };
}

function gameRecords(records: Records, { name, title }: Rules, today: string): GameRecords {
  const { wins, typical } = recentWins(records, name);
  return {
    name,
    title,
    scores: highScores(records.scores, records.resets.scores)
      .filter(({ game }) => game === name)
      .map(({ deal, score, moves, date }) => ({ deal, score, moves, date, won: score === winningScore(moves) })),
    statistics: { ...statisticsOf(records, name), typicalMilliseconds: typical },
    wins,
    dailies: monthsOf(records.dailies, name),
    dailyStreak: dailyStreak(records.dailies, name, today),
    classic: classicMarks(records.deals.rows[name] ?? ''),
  };
}

function classicMarks(rows: string): string {
  let marks = '';
  for (let index = 0; index < rowCount(rows); index++) {
    const row = rowAt(rows, index);
    if (row.id.kind !== 'numbered' || row.id.value > CLASSIC_DEALS) break;
    marks += '0'.repeat(Math.max(0, row.id.value - 1 - marks.length)) + MARKS.indexOf(medalOf(row) ?? 'played');
  }
  return marks;
}
