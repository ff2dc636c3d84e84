import type { VNode } from 'preact';
import { cardName, parseCard } from '../../engine/card';
import { type Rules, familyOf } from '../../engine/rules';
import { BUILDING, counted } from '../../engine/wording';
import type { Preferences } from '../../preferences';
import { CardFace } from '../cards/CardFace';
import { Definitions } from '../chrome/Definitions';
import { Controls } from './Controls';

/** The game on the table, with only the parts that are switched on. */
export function Instructions({ rules, preferences }: { rules: Rules; preferences: Preferences }): VNode {
  const { title, columns, depots, dealtToDepots, building, emptyColumn } = rules;
  const isKingsOnly = emptyColumn === 'kings';
  return (
    <div class="instructions">
      <h2>The rules of {title}</h2>
      <p>
        Move all 52 cards home to the four foundations, at the top right. There are {columns} columns and{' '}
        {depots > 0 ? `${counted(depots, 'depot')}, or free ${depots > 1 ? 'cells' : 'cell'}` : 'no depots'}
        {dealtToDepots > 0 && `, and ${dealtToDepots} cards start in the depots`}. You can move the last card of a
        column
        {depots > 0 && ', or the card in a depot'}. Nothing leaves a foundation.
        {familyOf(rules) === 'bakers' && " Baker's Game is also known as Baker's Dozen or Brain Jam."}
      </p>
      <div class="pictures">
        <Picture cards="AH 2H 3H" direction="across" caption="Foundations build up by suit, ace to king." />
        <Picture
          cards={building === 'suit' ? 'QD JD TD' : 'QS JH TC'}
          direction="down"
          caption={`Columns build down ${BUILDING[building]}.`}
        />
        <Picture
          cards={isKingsOnly ? 'KC' : '7C'}
          direction="down"
          caption={`${isKingsOnly ? 'Only a king' : 'Any card'} can start an empty column.${depots > 0 ? ' A depot holds any one card.' : ''}`}
        />
      </div>
      <p>
        Cards that are already built on each other are a run, which moves in one go if there is room: one card, plus one
        for each empty depot{isKingsOnly ? '' : ', doubled for each empty column other than its destination'}. It counts
        as the fewest single-card moves that would carry it.
      </p>
      <h2>What the board tells you</h2>
      <Terms preferences={preferences} />
      <Controls rules={rules} preferences={preferences} />
    </div>
  );
}

function Terms({ preferences: { par, outlook, hints, review, dailyDeal } }: { preferences: Preferences }): VNode {
  const terms = {
    Score:
      '100 for each card at home, 1,000 for each finished suit and 5,000 for all four, less one for every move, automatic ones included. Undo takes the moves back.',
    Par: par && 'The fewest moves known to win this deal. Try to match it.',
    'Your best': 'Your fewest moves for this deal, and its medal.',
    'Winnable, Lost': outlook && 'The outlook: whether the game can still be won from here.',
    'Closest to home': 'The least covered card that a foundation needs next. A dot marks it.',
    Hint: hints && 'Shows the card, then the move, then plays it.',
    Assisted: 'The solver has helped, so a win stays out of the high scores.',
    Review: review && 'Shows which moves cost the most, and lets you try others.',
    Daily: dailyDeal && 'The daily deal: one that can be won, the same for everyone that day.',
  };
  return <Definitions class="key-list terms" of={terms} />;
}

function Picture({ cards, direction, caption }: { cards: string; direction: string; caption: string }): VNode {
  const shown = cards.split(' ').map((text) => parseCard(text)!);
  return (
    <figure>
      <div class={`picture ${direction}`} role="img" aria-label={shown.map(cardName).join(', ')}>
        {shown.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
