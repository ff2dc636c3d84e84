import type { VNode } from 'preact';
import { COLUMNS, DEPOTS } from '../../engine/position';
import type { Rules } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import { DEFAULT_KEYS } from '../defaultKeys';

type Row = readonly [keys: string, meaning: string];

const CURSOR_KEYS: readonly Row[] = [
  ['Arrows', 'Move the cursor'],
  ['Enter, Space', 'Pick up or put down at the cursor'],
  ['Shift+Enter', 'The card at the cursor to its best place'],
  ['Esc', 'Close a page, drop a card, stop the demo, then quit'],
];

/** The part of the instructions about the mouse and the keys. */
export function Controls({ rules, preferences }: { rules: Rules; preferences: Preferences }): VNode {
  const { mouse, click, doubleClick, hints } = preferences;
  const [columns, depots] = [COLUMNS.slice(0, rules.columns), DEPOTS.slice(0, rules.depots)];
  const commands = DEFAULT_KEYS.filter(({ command }) => hints || command !== 'hint');
  const sending = click === 'move' ? 'A click' : doubleClick ? 'A double-click or a right-click' : 'A right-click';
  return (
    <>
      {mouse && (
        <>
          <h2>With the mouse</h2>
          <p>
            Drag a card{click === 'select' && ', or click it and then where it should go'}. {sending} moves it to its
            best place: home, a column that it builds on, {depots.length > 0 && 'a depot, '}or an empty column. Rest the
            pointer on a covered card to see it whole, or on a foundation to see where its next card lies.
          </p>
        </>
      )}
      <h2>With the keyboard</h2>
      <p>
        Type two keys, from and to: {columns.join(' ')} for the columns,{' '}
        {depots.length > 0 && `${depots.join(' ')} for the ${depots.length > 1 ? 'depots' : 'depot'}, `}and F for the
        foundations.
      </p>
      <KeyList rows={[...examples(rules), ...CURSOR_KEYS]} />
      <h2>Default keys</h2>
      <p>
        You may have changed these in Keyboard Shortcuts. During the demo, its delay and pitch need no Shift. Every
        command is also in the tab's … menu.
      </p>
      <KeyList rows={commands.map(({ keys, title }) => [keys, title])} />
    </>
  );
}

function examples({ depots, emptyColumn }: Rules): Row[] {
  const rows: (Row | false)[] = [
    ['1F', 'Column 1 to its foundation'],
    depots > 0 && ['6A', 'Column 6 to depot A'],
    ['52', 'The run that fits, from column 5 to column 2'],
    emptyColumn === 'any' && ['5 ↑ ↑ 2', 'Three cards from column 5 to an empty column 2'],
    ['3 Enter', 'Column 3 to its best place'],
  ];
  return rows.filter((row) => row !== false);
}

function KeyList({ rows }: { rows: readonly Row[] }): VNode {
  return (
    <dl class="key-list keys">
      {rows.map(([keys, meaning]) => (
        <div key={keys}>
          <dt>
            {keys.split(', ').map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
