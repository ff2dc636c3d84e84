// People end typed moves with a space or Enter. That key belongs to the move, and must not also press a button that
// the move has brought up, or pick up a card.

/** After this long the player has seen what the move did, and means the key. */
const ENDING_MILLISECONDS = 2500;

export class Typing {
  /** From a key that names a pile until an arrow key. */
  isOn = false;
  private movedAt?: number;
  private endsMovesWithEnter = false;

  /** A key has named a pile, and perhaps completed a move. */
  pileTyped(completesMove: boolean, time: number): void {
    this.isOn = true;
    if (completesMove) this.movedAt = time;
  }

  /** Takes note of any other key or press. True if it only ends the move before it. */
  isEnding(key: string, time: number): boolean {
    if (this.movedAt === undefined) return false;
    const isSoon = time - this.movedAt < ENDING_MILLISECONDS;
    if (key === ' ') return isSoon;
    const isEnding = key === 'Enter' && (isSoon || this.endsMovesWithEnter);
    this.movedAt = undefined;
    this.endsMovesWithEnter = isEnding;
    return isEnding;
  }
}
