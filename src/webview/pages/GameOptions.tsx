import type { VNode } from 'preact';
import { SUITS } from '../../engine/card';
import {
  COLUMN_RANGE,
  CELL_RANGE,
  GAMES,
  GAME_NAMES,
  type GameName,
  type Rules,
  familyOf,
  isResizable,
  resized,
} from '../../engine/rules';
import { DIFFICULTIES, type Preferences } from '../../preferences';
import { describeRules, difficultyName, explainRulesFault } from '../../words/games';
import { sentences, t } from '../../words/t';
import { RadioRow } from './RadioRow';

type Wanted = Preferences['difficulty'];

/** The share of numbered deals that can be won. docs/contributing/figures.md has the method. */
const WINNABLE: Readonly<Record<GameName, number>> = {
  freecell: 1,
  bakers: 0.75,
  forecell: 0.86,
  eightoff: 0.998,
  seahaven: 0.89,
};

interface GameProps {
  readonly rules: Rules;
  readonly setRules: (rules: Rules) => void;
}

export function GameOption({ rules, setRules }: GameProps): VNode {
  return (
    <RadioRow
      name={t('Game')}
      values={GAME_NAMES}
      chosen={familyOf(rules)}
      labelOf={(name) => GAMES[name].title}
      choose={(name) => setRules(GAMES[name])}
    >
      <div class="about-game">
        <Sketch rules={rules} />
        <p>{describeGame(rules)}</p>
      </div>
    </RadioRow>
  );
}

interface CustomProps extends GameProps {
  readonly difficulty: Wanted;
  readonly setDifficulty: (difficulty: Wanted) => void;
}

export function CustomOptions({ rules, difficulty, setRules, setDifficulty }: CustomProps): VNode {
  const isFixed = !isResizable(rules);
  const resize = (columns: number, cells: number): void => {
    const sized = resized(rules, columns, cells);
    if (sized.ok) setRules(sized.value);
  };
  return (
    <>
      <RadioRow
        name={t('Columns')}
        values={numbersIn(COLUMN_RANGE)}
        chosen={rules.columns}
        disabled={isFixed}
        choose={(columns) => resize(columns, rules.cells)}
      />
      <RadioRow
        name={t('Free cells')}
        values={numbersIn(CELL_RANGE)}
        chosen={rules.cells}
        disabled={isFixed}
        choose={(cells) => resize(rules.columns, cells)}
      >
        {isFixed ? explainRulesFault('fixed-size') : t('Fewer columns or free cells make a harder game.')}
      </RadioRow>
      <RadioRow
        name={t('Difficulty')}
        values={DIFFICULTIES}
        chosen={difficulty}
        labelOf={(wanted) => (wanted === 'any' ? t('Any') : difficultyName(wanted))}
        choose={setDifficulty}
      >
        {t('Difficulty is an estimate: how often a simulated player wins the deal.')}
      </RadioRow>
    </>
  );
}

/** The same for every size, so that choosing one moves nothing. */
function describeGame(rules: Rules): string {
  const family = familyOf(rules);
  return sentences(
    describeRules(rules),
    rules.dealtToCells > 0 && t('{count} cards start in the free cells.', { count: rules.dealtToCells }),
    describeChances(rules),
    family === 'bakers' && t("It is also known as Baker's Dozen or Brain Jam."),
  );
}

function describeChances(rules: Rules): string {
  const share = WINNABLE[familyOf(rules)];
  if (!isResizable(rules)) return t('{share, number, ::percent .#} of deals can be won.', { share });
  return share === 1
    ? t('In its usual size, nearly every deal can be won.')
    : t('In its usual size, {share, number, ::percent .#} of deals can be won.', { share });
}

function numbersIn({ min, max }: { min: number; max: number }): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** The table as it would be dealt, in miniature. */
function Sketch({ rules: { columns, cells, dealtToCells } }: { rules: Rules }): VNode {
  const pitch = Math.min(12, 110 / Math.max(columns, cells + SUITS.length + 0.5));
  const span = pitch * Math.max(columns, cells + SUITS.length + 0.5);
  const left = (120 - span) / 2;
  const card = (kind: string, x: number, y: number): VNode => (
    <rect class={kind} x={x + pitch * 0.09} y={y} width={pitch * 0.82} height={pitch * 1.15} rx="1" />
  );
  const dealt = numbersIn({ min: 0, max: 51 - dealtToCells }).map((index) =>
    card('dealt', (120 - pitch * columns) / 2 + (index % columns) * pitch, 25 + Math.floor(index / columns) * 4.2),
  );
  return (
    <svg class="sketch" viewBox="0 0 120 78" aria-hidden="true">
      {Array.from({ length: cells }, (_, cell) =>
        card(cell < dealtToCells ? 'dealt' : 'empty', left + cell * pitch, 6),
      )}
      {SUITS.map((suit) => card('home', left + span - (suit + 1) * pitch, 6))}
      {dealt}
    </svg>
  );
}
