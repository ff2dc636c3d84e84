import type { VNode } from 'preact';
import type { Command } from '../../commands';
import { COLUMNS, CELLS } from '../../engine/position';
import type { Rules } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import { sentences, t } from '../../words/t';
import { defaultKeys } from '../defaultKeys';
import { PREVIEW_KEY } from '../input/preview';

/** Each of the keys does what the row says. */
type Row = readonly [keys: readonly string[], meaning: string];

/** The part of the instructions about the mouse and the keys. */
export function Controls({ rules, preferences }: { rules: Rules; preferences: Preferences }): VNode {
  return (
    <>
      {preferences.mouse && (
        <>
          <h2>{t('With the mouse')}</h2>
          <p>{describeMouse(preferences)}</p>
        </>
      )}
      <h2>{t('With the keyboard')}</h2>
      <p>{describePileKeys(rules)}</p>
      <KeyList rows={[...examples(rules), ...cursorKeys(preferences)]} />
      <h2>{t('Default keys')}</h2>
      <p>
        {t('You may have changed these in Keyboard Shortcuts. During the demo, its delay and pitch need no Shift.')}
      </p>
      <KeyList rows={commandKeys(preferences)} />
    </>
  );
}

function describeMouse({ click, doubleClick }: Preferences): string {
  const byRightClick = doubleClick
    ? t('A double-click or a right-click moves it to its best place.')
    : t('A right-click moves it to its best place.');
  return sentences(
    click === 'move'
      ? t('Drag a card, or click it to move it to its best place.')
      : t('Drag a card, or click it and then where it should go.'),
    click === 'select' && byRightClick,
    t('That is its foundation, a column that it builds on, a free cell or an empty column.'),
    t('Rest the pointer on a covered card to see it whole, or on a foundation to see where its next card lies.'),
  );
}

function describePileKeys(rules: Rules): string {
  const columns = COLUMNS.slice(0, rules.columns).join(' ');
  const cells = CELLS.slice(0, rules.cells).join(' ');
  if (!cells)
    return t('Type two keys, from and to: {columns} for the columns, and F for the foundations.', { columns });
  return t(
    'Type two keys, from and to: {columns} for the columns, {cells} for the {count, plural, one {free cell} other {free cells}}, and F for the foundations.',
    { columns, cells, count: rules.cells },
  );
}

function examples({ cells, emptyColumn }: Rules): Row[] {
  const rows: (Row | false)[] = [
    [['1F'], t('Column 1 to its foundation')],
    cells > 0 && [['6A'], t('Column 6 to free cell A')],
    [['52'], t('The run that fits, from column 5 to column 2')],
    emptyColumn === 'any' && [['5 ↑ ↑ 2'], t('Three cards from column 5 to an empty column 2')],
    [['3 Enter'], t('Column 3 to its best place')],
  ];
  return rows.filter((row) => row !== false);
}

function cursorKeys({ hints }: Preferences): Row[] {
  const rows: (Row | false)[] = [
    [['← ↑ ↓ →'], t('Move the cursor')],
    [['Enter', t('Space')], t('Pick up or put down at the cursor')],
    [['Shift+Enter'], t('The card at the cursor to its best place')],
    hints && [[PREVIEW_KEY], t('Preview the plan of a hint')],
    [['R'], t('For screen readers: read out the pile at the cursor')],
    [['Shift+R'], t('For screen readers: read out the whole table')],
    [['Esc'], t('Close a page, drop a card, stop the demo, then quit')],
  ];
  return rows.filter((row) => row !== false);
}

function commandKeys({ hints }: Preferences): Row[] {
  const meanings: Partial<Record<Command, string | false>> = {
    showOrHide: t('Show or hide the game, from anywhere in the editor'),
    newGame: t('New game'),
    chooseGame: t('Choose what to play'),
    undo: t('Undo'),
    redo: t('Redo'),
    hint: hints && t('{label} (assisted)', { label: t('Hint') }),
    sendAllHome: t('Send all home'),
    pasteGame: t('Paste a game or a friend’s result'),
    giveUp: t('Give up'),
    quit: t('Quit'),
    showInstructions: t('Instructions'),
    toggleDemo: t('Start or stop the demo, which makes your game assisted'),
    shortenDemoDelay: t('Shorter delay'),
    lengthenDemoDelay: t('Longer delay'),
    toggleSound: t('Turn the sound on or off'),
    lowerPitch: t('Lower pitch'),
    raisePitch: t('Higher pitch'),
    nextBorderColour: t('Next border colour'),
    previousCardBack: t('Previous backs'),
    nextCardBack: t('Next backs'),
    toggleSaveDeals: t('Save deals, or stop saving them'),
    toggleKeepGame: t('Keep the game, or ask which to play next'),
  };
  return Object.entries(meanings).flatMap(([command, meaning]): Row[] => {
    const keys = defaultKeys(command as Command);
    return keys && meaning ? [[[keys], meaning]] : [];
  });
}

function KeyList({ rows }: { rows: readonly Row[] }): VNode {
  return (
    <dl class="key-list keys">
      {rows.map(([keys, meaning]) => (
        <div key={meaning}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
