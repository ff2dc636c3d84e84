import type { Card } from '../card';

/** The cards that a reason is about. `chief` is the one that matters most. */
export interface Marks {
  readonly cards: readonly Card[];
  readonly chief?: Card;
}
