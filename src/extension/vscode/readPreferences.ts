import { AUTOPLAY_MODES } from '../../engine/autoplay';
import { COLUMN_RANGE, CELL_RANGE, GAMES, GAME_NAMES, resized } from '../../engine/rules';
import {
  ANIMATIONS,
  BORDER_COLOURS,
  CARD_BACKS,
  CARD_FACES,
  CLICKS,
  DEMO_DELAY,
  DIFFICULTIES,
  DISPLAYS,
  type Preferences,
  SHUFFLES,
  SOUND_PITCH,
} from '../../preferences';
import { explainRulesFault } from '../../words/games';

/** `depots` is the name of the setting for the number of free cells. */
const USUAL_SIZE = { columns: GAMES.freecell.columns, depots: GAMES.freecell.cells };

/** Settings are free text, so a value that is not allowed is read as the default. */
export function readPreferences(get: (name: keyof Preferences) => unknown): Preferences {
  const oneOf = <Value>(name: keyof Preferences, values: readonly Value[], standard: Value): Value =>
    values.find((value) => value === get(name)) ?? standard;
  const flag = (name: keyof Preferences, standard: boolean): boolean => oneOf(name, [true, false], standard);
  const within = (name: keyof Preferences, range: { min: number; max: number }, standard: number): number => {
    const value = get(name);
    return typeof value === 'number' && value >= range.min && value <= range.max ? value : standard;
  };
  const size = (name: 'columns' | 'depots', range: { min: number; max: number }): number =>
    Number.isInteger(get(name)) ? within(name, range, USUAL_SIZE[name]) : USUAL_SIZE[name];
  return {
    game: oneOf('game', GAME_NAMES, 'freecell'),
    columns: size('columns', COLUMN_RANGE),
    depots: size('depots', CELL_RANGE),
    shuffle: oneOf('shuffle', SHUFFLES, 'riffle'),
    winnableOnly: oneOf('winnableOnly', [true, false], null),
    difficulty: oneOf('difficulty', DIFFICULTIES, 'any'),
    autoplay: oneOf('autoplay', AUTOPLAY_MODES, 'safe'),
    keepGame: flag('keepGame', true),
    saveDeals: flag('saveDeals', true),
    mouse: flag('mouse', true),
    click: oneOf('click', CLICKS, 'select'),
    doubleClick: flag('doubleClick', true),
    demoDelay: within('demoDelay', DEMO_DELAY, 0.5),
    display: oneOf('display', DISPLAYS, 'theme'),
    cardFaces: oneOf('cardFaces', CARD_FACES, 'auto'),
    fourColourDeck: flag('fourColourDeck', false),
    borderColour: oneOf('borderColour', BORDER_COLOURS, 'walnut'),
    cardBack: oneOf('cardBack', CARD_BACKS, 'navy'),
    animation: oneOf('animation', ANIMATIONS, 'normal'),
    showClock: flag('showClock', true),
    showScore: flag('showScore', true),
    legend: flag('legend', false),
    startupShow: flag('startupShow', true),
    sound: flag('sound', false),
    soundPitch: within('soundPitch', SOUND_PITCH, 0),
    par: flag('par', true),
    outlook: flag('outlook', false),
    hints: flag('hints', true),
    review: flag('review', true),
    dailyDeal: flag('dailyDeal', true),
    statistics: flag('statistics', true),
  };
}

/** What is wrong with the sizes, if anything. The player is told, since the game is then of another size than they set. */
export function sizeFault(get: (name: keyof Preferences) => unknown): string | undefined {
  const size = (name: 'columns' | 'depots'): number => {
    const value = get(name) ?? USUAL_SIZE[name];
    return typeof value === 'number' ? value : NaN;
  };
  const sized = resized(GAMES.freecell, size('columns'), size('depots'));
  return sized.ok ? undefined : explainRulesFault(sized.error);
}
