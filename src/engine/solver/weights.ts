/** What the estimate of a position charges. The lower the sum, the better the position looks. */
export interface Estimate {
  /** For a card on a floor, for each rank below a king. */
  readonly lowOnFloor: number;
  /** For a card on a parent: as a blocker, and for each rank that the lowest card beneath is below it. */
  readonly builtBlocking: number;
  readonly builtGap: number;
  /** For a card on another: the same two, then for lying above any lower card, and for each rank of the lowest. */
  readonly blocking: number;
  readonly gap: number;
  readonly covering: number;
  readonly coveredRank: number;
  readonly cardLeft: number;
  readonly fullCell: number;
  readonly fullColumn: number;
  /** For having one empty pile, and for having none. */
  readonly cramped: number;
  readonly jammed: number;
  /** For each rank of a card in a cell, and each card that must go home before it. */
  readonly cellRank: number;
  readonly cellWait: number;
  /** For a card in a cell that fits on a column, and for a top card that fits on another. */
  readonly cellFits: number;
  readonly topFits: number;
  /** For each card that covers one which a foundation takes next, and again if that is the lowest foundation. */
  readonly coveringNext: number;
  readonly coveringLowest: number;
  /** For each empty pile too few to uncover any card that a foundation takes next. */
  readonly outOfReach: number;
  /** For each rank between the lowest foundation and the highest. */
  readonly spread: number;
}

/** What a search adds to the estimate to get out of dead ends. */
interface Staleness {
  /** Times the cube root of the number of positions with the same intact cards, and with the same foundations. */
  readonly staleIntact: number;
  readonly staleFoundations: number;
}

/** What the best-first search guesses that a step will change. */
interface Guess {
  /** For a card put in a cell, and for each of its ranks; less if it has a parent to go on to. */
  readonly parked: number;
  readonly parkedRank: number;
  readonly parkedBriefly: number;
  /** For filling a column, and for each rank of its first card below a king. */
  readonly guessedColumn: number;
  readonly guessedLowOnFloor: number;
  readonly home: number;
  /** For each card that a foundation takes next, from above which a card is taken. */
  readonly uncovering: number;
  /** For baring a card that can go home, and one that takes a card from a cell. */
  readonly baresNext: number;
  readonly baresParent: number;
  /** For each rank that the lowest card of the target's stack is below the card. */
  readonly guessedGap: number;
  readonly otherParent: number;
}

/** What the beam adds for each move of the quick bound, and for each further move of the full bound. */
interface Bounds {
  readonly quickMove: number;
  readonly furtherMove: number;
}

export type Weights = Partial<Estimate & Staleness & Guess & Bounds>;

/** Fitted so that a win is found after few positions. */
export const EASE: Estimate & Staleness & Guess = {
  lowOnFloor: 6,
  builtBlocking: 0,
  builtGap: 20,
  blocking: 18,
  gap: 28,
  covering: -38,
  coveredRank: 16,
  cardLeft: 165,
  fullCell: 223,
  fullColumn: 154,
  cramped: 65,
  jammed: 65,
  cellRank: 32,
  cellWait: 0,
  cellFits: 0,
  topFits: -40,
  coveringNext: 25,
  coveringLowest: 17,
  outOfReach: 50,
  spread: 49,
  staleIntact: 608,
  staleFoundations: 128,
  parked: 95,
  parkedRank: 48,
  parkedBriefly: 365,
  guessedColumn: 149,
  guessedLowOnFloor: 16,
  home: 181,
  uncovering: 51,
  baresNext: 115,
  baresParent: 398,
  guessedGap: 63,
  otherParent: 61,
};

/** Fitted so that a narrow beam, which adds the bound, finds short lines. */
export const BREVITY: Estimate & Staleness & Bounds = {
  lowOnFloor: 14,
  builtBlocking: 5,
  builtGap: 34,
  blocking: 15,
  gap: 26,
  covering: -4,
  coveredRank: 11,
  cardLeft: 80,
  fullCell: 220,
  fullColumn: 420,
  cramped: 0,
  jammed: 100,
  cellRank: 20,
  cellWait: 10,
  cellFits: -80,
  topFits: -55,
  coveringNext: 28,
  coveringLowest: 28,
  outOfReach: 85,
  spread: 22,
  staleIntact: 352,
  staleFoundations: 160,
  quickMove: 320,
  furtherMove: 320,
};

/**
 * How the simulated player judges. These are set by hand, and give room more weight than the searches do. Changing them
 * changes the difficulty of deals.
 */
export const EYE: Estimate = {
  lowOnFloor: 10,
  builtBlocking: 0,
  builtGap: 12,
  blocking: 60,
  gap: 14,
  covering: 70,
  coveredRank: 8,
  cardLeft: 170,
  fullCell: 300,
  fullColumn: 400,
  cramped: 80,
  jammed: 250,
  cellRank: 18,
  cellWait: 0,
  cellFits: 0,
  topFits: -40,
  coveringNext: 55,
  coveringLowest: 20,
  outOfReach: 60,
  spread: 40,
};
