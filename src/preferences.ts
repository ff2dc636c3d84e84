import type { Autoplay } from './engine/autoplay';
import type { GameName } from './engine/rules';

export const SHUFFLES = ['riffle', 'random'] as const;
export const DIFFICULTIES = ['any', 'easy', 'medium', 'hard'] as const;
export const CLICKS = ['select', 'move'] as const;
export const ANIMATIONS = ['normal', 'fast', 'slow', 'off'] as const;
export const DISPLAYS = ['theme', 'colour', 'monochrome'] as const;
export const CARD_FACES = ['auto', 'standard', 'large'] as const;
export const BORDER_COLOURS = ['walnut', 'gold', 'crimson', 'violet', 'ocean', 'emerald', 'slate'] as const;
export const CARD_BACKS = ['navy', 'crimson', 'emerald', 'violet', 'amber', 'slate'] as const;

/** Seconds. */
export const DEMO_DELAY = { min: 0.1, max: 9.9, step: 0.1 } as const;
/** Semitones. */
export const SOUND_PITCH = { min: -12, max: 12, step: 1 } as const;

/** The `freecell.*` settings, by name. */
export interface Preferences {
  readonly game: GameName;
  readonly columns: number;
  /** The number of free cells. The setting keeps the name that the 1995 game gave them. */
  readonly depots: number;
  readonly shuffle: (typeof SHUFFLES)[number];
  /** Null leaves it to the game: on where many deals are lost. */
  readonly winnableOnly: boolean | null;
  readonly difficulty: (typeof DIFFICULTIES)[number];
  readonly autoplay: Autoplay;
  readonly keepGame: boolean;
  readonly saveDeals: boolean;
  readonly mouse: boolean;
  readonly click: (typeof CLICKS)[number];
  readonly doubleClick: boolean;
  readonly demoDelay: number;
  readonly display: (typeof DISPLAYS)[number];
  /** `auto` is large print where the cards are small. */
  readonly cardFaces: (typeof CARD_FACES)[number];
  readonly fourColourDeck: boolean;
  readonly borderColour: (typeof BORDER_COLOURS)[number];
  readonly cardBack: (typeof CARD_BACKS)[number];
  readonly animation: (typeof ANIMATIONS)[number];
  readonly showClock: boolean;
  readonly showScore: boolean;
  readonly legend: boolean;
  readonly startupShow: boolean;
  readonly sound: boolean;
  readonly soundPitch: number;
  readonly par: boolean;
  readonly outlook: boolean;
  readonly hints: boolean;
  readonly review: boolean;
  readonly dailyDeal: boolean;
  readonly statistics: boolean;
}
