import './instructions.css';
import type { VNode } from 'preact';
import { parseCard } from '../../engine/card';
import { type Rules, familyOf } from '../../engine/rules';
import type { Preferences } from '../../preferences';
import { cardName } from '../../words/cards';
import { gameTitle } from '../../words/games';
import { list } from '../../words/numbers';
import { sentences, t } from '../../words/t';
import { CardFace } from '../cards/CardFace';
import { Button } from '../chrome/Button';
import { Definitions } from '../chrome/Definitions';
import { Icon } from '../chrome/Icon';
import { run } from '../host';
import { Controls } from './Controls';

/** The game on the table, with only the parts that are switched on. */
export function Instructions({ rules, preferences }: { rules: Rules; preferences: Preferences }): VNode {
  return (
    <div class="instructions">
      <h2>{t('The rules of {game}', { game: gameTitle(rules) })}</h2>
      <p>{describeTable(rules)}</p>
      <Pictures rules={rules} />
      <p>{describeRuns(rules)}</p>
      <p>
        <Button act={() => run('learnToPlay')}>
          <Icon name="lesson" />
          {t('Learn to play')}
        </Button>
      </p>
      <h2>{t('How to win')}</h2>
      <Strategy rules={rules} />
      <h2>{t('What the board tells you')}</h2>
      <Terms preferences={preferences} />
      <Controls rules={rules} preferences={preferences} />
    </div>
  );
}

function describeTable(rules: Rules): string {
  const { columns, cells, dealtToCells } = rules;
  return sentences(
    t('Move all 52 cards home to the four foundations, at the top right.'),
    t('There are {columns} columns and {cells, plural, =0 {no free cells} one {# free cell} other {# free cells}}.', {
      columns,
      cells,
    }),
    t('The 1995 game called a free cell a depot.'),
    dealtToCells > 0 && t('{count} cards start in the free cells.', { count: dealtToCells }),
    cells > 0
      ? t('You can move the last card of a column, or the card in a free cell.')
      : t('You can move the last card of a column.'),
    familyOf(rules) === 'bakers' && t("Baker's Game is also known as Baker's Dozen or Brain Jam."),
    t('Nothing leaves a foundation.'),
  );
}

function describeRuns({ emptyColumn }: Rules): string {
  return sentences(
    t('Cards that are already built on each other are a run, which moves in one go if there is room.'),
    emptyColumn === 'kings'
      ? t('There is room for one card, plus one for each empty free cell.')
      : t(
          'There is room for one card, plus one for each empty free cell, doubled for each empty column other than its destination.',
        ),
    t('A run counts as the fewest single-card moves that would carry it.'),
  );
}

function Pictures({ rules: { building, emptyColumn, cells } }: { rules: Rules }): VNode {
  const isKingsOnly = emptyColumn === 'kings';
  return (
    <div class="pictures">
      <Picture cards="AH 2H 3H" direction="across" caption={t('Foundations build up by suit, ace to king.')} />
      {building === 'suit' ? (
        <Picture cards="QD JD TD" direction="down" caption={t('Columns build down in one suit.')} />
      ) : (
        <Picture cards="QS JH TC" direction="down" caption={t('Columns build down in alternating colours.')} />
      )}
      <Picture
        cards={isKingsOnly ? 'KC' : '7C'}
        direction="down"
        caption={sentences(
          isKingsOnly ? t('Only a king can start an empty column.') : t('Any card can start an empty column.'),
          cells > 0 && t('A free cell holds any one card.'),
        )}
      />
    </div>
  );
}

function Picture({ cards, direction, caption }: { cards: string; direction: string; caption: string }): VNode {
  const shown = cards.split(' ').map((text) => parseCard(text)!);
  return (
    <figure>
      <div class={`picture ${direction}`} role="img" aria-label={list(shown.map(cardName))}>
        {shown.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Strategy({ rules: { cells, building, emptyColumn } }: { rules: Rules }): VNode {
  const advice = [
    t('Look before you move. Find the aces and twos, and dig first for those under the fewest cards.'),
    cells > 0 && t('Keep free cells empty. Before you park a card, know where it will go next.'),
    emptyColumn === 'any'
      ? t('Empty a column early. It takes any card, and doubles the length of the run that you can move.')
      : t('Only a king can use an empty column, so empty one when a king is in the way.'),
    t('Build long runs on high cards, and do not bury a low card under one.'),
    building === 'colour' &&
      t(
        'Keep the foundations level. A card that goes home too soon can no longer hold a lower one of the other colour.',
      ),
  ];
  return (
    <ul>
      {advice.filter(Boolean).map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

function Terms({ preferences: { par, outlook, hints, review, dailyDeal } }: { preferences: Preferences }): VNode {
  const terms = {
    [t('Score')]: t(
      '100 for each card at home, 1,000 for each finished suit and 5,000 for all four, less one for every move, automatic ones included. Undo takes the moves back.',
    ),
    [t('Par')]: par && t('The fewest moves known to win this deal. Try to match it.'),
    [t('Best')]: t('Your fewest moves for this deal, and its medal.'),
    [t('Easy, Medium, Hard')]: t(
      'An estimate: how often a simulated player wins the deal. Press the deal’s number to see it.',
    ),
    [t('Can I still win?')]: t('The solver says whether a win is left. If none is, the board says why.'),
    [t('Winnable, Lost')]:
      outlook && t('The outlook: whether the game can still be won from here. If not, the board says why.'),
    [t('Closest to home')]: t('The least covered card that a foundation needs next. A dot marks it.'),
    [t('Hint')]:
      hints &&
      t('Gives the aim first. Ask again to see the move, and once more to play it. The game becomes assisted.'),
    [t('Assisted')]: t('The solver has helped, so a win stays out of the high scores.'),
    [t('Review')]: review && t('Shows which moves cost the most and why, and lets you try others.'),
    [t('Daily deal')]: dailyDeal && t('One that can be won, the same for everyone that day.'),
    [t('Strict game')]: t(
      'A deal that can be won, with no undo and no help until it ends. It has a streak of its own.',
    ),
    [t('Challenge')]: t('Copy your result for a friend. Pasting it here deals that game, with the result to beat.'),
  };
  return <Definitions class="key-list terms" of={terms} />;
}
