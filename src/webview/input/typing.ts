// People end typed moves with a space or Enter. That key belongs to the move, and must not also press a button that
// the move has brought up, or pick up a card.

export class Typing {
  /** From a key that names a pile until an arrow key. */
  isOn = false;
  private isAfterMove = false;
  private endsMovesWithEnter = false;

  /** A key has named a pile, and perhaps completed a move. */
  pileTyped(completesMove: boolean): void {
    this.isOn = true;
    if (completesMove) this.isAfterMove = true;
  }

  /**
   * Takes note of any other key or press. True if it only ends the move before it. Enter presses a button that is on
   * show, unless the player ended their previous move with Enter too.
   */
  isEnding(key: string, hasButtonForEnter: boolean): boolean {
    if (!this.isAfterMove) return false;
    if (key === ' ') return true;
    this.isAfterMove = false;
    this.endsMovesWithEnter = key === 'Enter' && (this.endsMovesWithEnter || !hasButtonForEnter);
    return this.endsMovesWithEnter;
  }
}
