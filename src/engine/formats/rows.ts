// A board as it looks, with a line a row.
import { type Result, ok } from '../result';
import { isColumnCount } from './cardLine';
import { isPlaceholder } from './cardText';
import type { Fault } from './fault';
import { type Grid, gridOf, tableOf } from './grid';
import { type Token, endOf, refuse } from './lines';
import {
  type Layout,
  type LayoutName,
  type Layouts,
  type Tableau,
  dealtAcross,
  isExpectedDeal,
  isNewDeal,
} from './tableau';

export function readRows(tableau: Tableau): Layouts {
  const { lines, marks, margin, widths } = tableau;
  if (lines.some(({ kind }) => kind === 'column')) return undefined;
  const dealt = asNewDeal(tableau);
  // Some programs start each row of a new deal with a colon too.
  if (lines.some(({ kind }) => kind === 'colon'))
    return dealt && !widths.includes(lines.length) ? ok([dealt]) : undefined;
  const ragged = lines.find(({ words }, row) => words.length < (lines[row + 1]?.words.length || 1));
  if (ragged) return refuse(ragged.line, 'ragged-row');

  const empty = { rows: [], width: marks.length || widths[0]!, keepsGaps: true };
  const seen = byGrid(tableau, 'rows', lines.length > 0 ? gridOf(lines, marks, margin) : empty);
  const table = byGrid(tableau, 'rows', tableOf(lines, /[\t,;|]/, widths));
  const spaced = byGrid(tableau, 'spaced-rows', tableOf(lines, / /, widths));
  const layouts = [seen, table, spaced].flatMap((layout) => (layout.ok ? [layout.value] : []));
  if (layouts.length > 0) return ok(layouts);
  return dealt ? ok([dealt]) : seen.ok ? undefined : seen;
}

/** Full rows have no gaps, whatever their spacing, so those of a new deal need not line up. */
function asNewDeal(tableau: Tableau): Layout | undefined {
  const full = tableau.lines.slice(0, -1).map(({ words }) => words);
  const last = tableau.lines.at(-1)?.cells ?? [];
  const width = full[0]?.length ?? 0;
  if (!last[0] || last.length > width || full.some(({ length }) => length !== width)) return undefined;
  const isIndented = full.every((row) => row[0]!.start < last[0]!.start);
  const isTight = last.every(
    (cell, at) => !isPlaceholder(cell) && (at === 0 || cell.start === endOf(last[at - 1]!) + 1),
  );
  const layout: Layout = { name: 'rows', columns: dealtAcross([...full.flat(), ...last], width) };
  return isTight && !isIndented && isExpectedDeal(tableau, layout) ? layout : undefined;
}

function byGrid(tableau: Tableau, name: LayoutName, grid: Grid | undefined): Result<Layout, Fault[]> {
  const { lines, marks, widths, first } = tableau;
  const rows = grid?.rows ?? lines.map(({ words }) => words);
  const shown = grid?.width ?? rows[0]?.length ?? 0;
  // Where the left edge is known, the columns that do not show are the last ones.
  const width = grid?.startsAtMargin && grid.keepsGaps ? Math.max(shown, widths[0]!) : shown;
  const columns: Token[][] = Array.from({ length: width }, () => []);
  for (const [depth, row] of rows.entries())
    for (const [slot, cell] of row.entries())
      if (cell && !isPlaceholder(cell) && columns[slot]!.push(cell) !== depth + 1) return refuse(cell, 'below-gap');

  const isDealt = isNewDeal(tableau, columns);
  const isProved = marks.length === width || isDealt || (width > Math.max(...widths) && grid?.keepsGaps);
  if (marks.length > width || !(widths.includes(width) || (isProved && isColumnCount(width))))
    return refuse(first, Math.max(marks.length, ...widths) > width ? 'hidden-columns' : 'column-range');
  const isSure = grid && (grid.keepsGaps || isDealt || lines.every(({ words }) => words.length === width));
  return isSure ? ok({ name, columns }) : refuse(first, 'lost-gaps');
}
