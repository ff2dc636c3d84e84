// How a text was read: what each reading assumes, and which lines were skipped.
import { formatDealId } from '../engine/deal';
import type { Excerpt } from '../engine/formats/fault';
import type { Reading } from '../engine/formats/importGame';
import { quote } from './faults';
import { gameTitle } from './games';
import { duration } from './numbers';
import { sentences, t } from './t';

const MOST_LINES_NAMED = 3;

/** For each reading of a text, what it assumes: `Read as rows, 7 columns · FreeCell with 7 columns`. */
export function readingTitles(readings: readonly Reading[]): string[] {
  const dialectsDiffer = new Set(readings.map(({ dialect }) => dialect)).size > 1;
  return readings.map((reading) =>
    [
      startTitle(reading),
      reading.layout?.hasCellsOnRight && t('Free cells on the right'),
      gameTitle(reading.game.rules),
      dialectsDiffer && dialectTitle(reading),
    ]
      .filter(Boolean)
      .join(' · '),
  );
}

/** What the text has lost, if the reading is a guess. */
export function describeDoubt({ certainty, layout, skipped }: Reading): string | undefined {
  if (certainty !== 'guess') return undefined;
  if (layout?.addedColumns) return t('The text has too few columns, so the rest were taken to be empty.');
  if (layout?.name.endsWith('rows'))
    return t('The rows may have lost gaps, so some cards may belong in other columns.');
  return skipped.length > 0 ? undefined : t('The text does not show this for certain.');
}

export function describeSkipped(skipped: readonly Excerpt[]): string | undefined {
  if (skipped.length === 0) return undefined;
  const named = skipped.slice(0, MOST_LINES_NAMED);
  const more = skipped.length - named.length;
  return sentences(
    ...named.map(({ place, text }) =>
      t('Skipped line {line, number}: {text}.', { line: place.line + 1, text: quote(text) }),
    ),
    more > 0 && t('Skipped {more, plural, one {# more line} other {# more lines}}.', { more }),
  );
}

function startTitle({ deal, layout, challenge }: Reading): string {
  const id = formatDealId(deal.id);
  if (layout) return layoutTitle(layout, deal.start.columns.length);
  if (!challenge) return t('Read as deal {id}', { id });
  if (!challenge.target) return t('{id}, not won', { id });
  const { moves, milliseconds } = challenge.target;
  return t('{id}, won in {moves, plural, one {# move} other {# moves}} and {time}', {
    id,
    moves,
    time: duration(milliseconds),
  });
}

function layoutTitle({ name, addedColumns = 0 }: NonNullable<Reading['layout']>, width: number): string {
  const shown = width - addedColumns;
  const columns = addedColumns
    ? t(
        '{shown, plural, one {# column} other {# columns}} and {added, plural, one {# empty one} other {# empty ones}}',
        { shown, added: addedColumns },
      )
    : t('{shown, number} columns', { shown });
  switch (name) {
    case 'columns':
      return t('Read as {columns}', { columns });
    case 'blank-columns':
      return t('Read as {columns}, with a blank line for an empty one', { columns });
    case 'rows':
    case 'closed-rows':
      return t('Read as rows, {columns}', { columns });
    case 'spaced-rows':
      return t('Read as rows with one space for a gap, {columns}', { columns });
    case 'across':
      return t('Read as a new deal, row by row');
    case 'down':
      return t('Read as a new deal, column by column');
  }
}

function dialectTitle({ dialect }: Reading): string {
  return dialect === 'written'
    ? t('Every move written, as by fc-solve')
    : t('Safe moves implied, as in published catalogues');
}
