import { describeFault } from '../../../src/words/faults';
import { readingTitles } from '../../../src/words/readings';
import { type Reading, importGame, isExact, isInDoubt } from '../../../src/engine/formats/importGame';
import { GAMES, type Rules } from '../../../src/engine/rules';
import { errorOf, valueOf } from '../support';

export const DEAL_1_ROWS = `JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S AD QC KH 3H
2S KS 9D QD JS AS AH 3C
4C 5C TS QH 4H AC 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC
6S 9C 2H 6H
`;

export const DEAL_1_COLUMNS = `JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC
`;

/** With a run in column 1, and empty columns. */
export const ENDGAME = `Foundations: H-9 C-T D-K S-9
Freecells: - KC - -
: KS QH JS TH
: TS KH
: JH QS
: JC QC
:
:
:
:
`;

/** Deal 7851, from solitairelaboratory.com by way of github.com/spinnytea/freecell (Unlicense). */
export const CATALOGUE_MOVES =
  '26 83 87 38 38 38 34 27 27 21 37 37 83 2a 72 73 18 48 18 64 62 68 7b 78 48 7c 7d b7 d7 c7 57 4b 4c 4d 56';

/** What Freecell Solver 5.0.0 prints for deal 24 with `-l lg -m -snx`. */
export const SOLVER_OUTPUT = `-=-=-=-=-=-=-=-=-=-=-=-

4h 7a 7b 7h 1c 1d a1 7a 74 7h
ch d7 2c 2d 27 2h 7h dh 6d c6
d5 2c 2d 2h 32 d3 27 8d 82 c8
45 85 a8 6c 6a d6 61 6d 63 62
a6 c6 4c 4a 46 4h 48 78 d4 14
1d b1 d4 1b 1d 1h 5h 1h ah 37v3
3h 3a 31 1h 2h bh ah 3b 31 c1
82 8h 5a 5c 53 5h 4h dh 5d b5
d5 c3 a3 5b 5d 5c 5a 5h 1h ah
6h 1h 5a 51 1h 2h 3h 2h 3h 2h
3h 2h 8h 2h bh 2h 4h dh ch 4h
7h 4h 6h 7h ah 4h 6h 7h 4h

This game is solveable.
Total number of states checked is 60.
This scan generated 119 states.
`;

export function read(text: string, fallback: Rules = GAMES.freecell): Reading {
  const readings = valueOf(importGame(text, fallback));
  if (readings.length > 1 || isInDoubt(readings)) throw new Error(`In doubt: ${readingTitles(readings).join('; ')}`);
  return readings[0]!;
}

/** What Paste Game does with a text: it is taken `at once`, or shown first. `--show` refuses one `in doubt`. */
export function treatment(text: string, fallback: Rules = GAMES.freecell) {
  const readings = valueOf(importGame(text, fallback));
  return isExact(readings) ? 'at once' : isInDoubt(readings) ? 'in doubt' : 'shown';
}

export function refusal(text: string): string {
  return describeFault(errorOf(importGame(text, GAMES.freecell))[0]!);
}

export function labels(text: string, fallback: Rules = GAMES.freecell): string[] {
  return readingTitles(valueOf(importGame(text, fallback)));
}

export function eachLine(text: string, change: (line: string, number: number) => string): string {
  return text
    .trimEnd()
    .split('\n')
    .map((line, index) => change(line, index + 1))
    .join('\n');
}
