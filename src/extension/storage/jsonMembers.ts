// Finds the members of a large JSON object or array without parsing them. `JSON.parse` cannot pause, and needs twenty
// times the file's size in memory for some inputs, so an export is parsed one small member at a time.
import type { Progress } from './progress';

const [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = new TextEncoder().encode('"\\,: ');
const OPENERS = new TextEncoder().encode('[{');
const CLOSERS = new TextEncoder().encode(']}');
const BYTES_A_STEP = 2 ** 18;

export interface Member {
  /** An object's key, still as JSON. */
  readonly key?: Uint8Array;
  readonly value: Uint8Array;
  /** About how many values it holds, at any depth. Parsing it takes time and memory in proportion. */
  readonly complexity: number;
}

export type Members = Member[] | 'malformed' | 'too many';

/** Checks only the brackets of the outer value. Parsing a member checks the rest. */
export async function membersOf(
  json: Uint8Array,
  brackets: '[]' | '{}',
  most: number,
  progress: Progress,
): Promise<Members> {
  const bytes = trimmed(json);
  if (bytes[0] !== brackets.charCodeAt(0) || bytes.at(-1) !== brackets.charCodeAt(1)) return 'malformed';
  const scanner = new Scanner(bytes.subarray(1, -1));
  while (!scanner.isDone) {
    scanner.scan(most);
    if (scanner.members.length > most) return 'too many';
    await progress(0);
  }
  return scanner.finish();
}

class Scanner {
  readonly members: Member[] = [];
  private at = 0;
  private depth = 0;
  private complexity = 0;
  private isInString = false;
  private key?: Uint8Array;
  /** Where the key or value that is being passed began. */
  private start = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  scan(most: number): void {
    const end = Math.min(this.bytes.length, this.at + BYTES_A_STEP);
    for (; this.at < end && this.members.length <= most; this.at++) {
      const byte = this.bytes[this.at];
      if (byte === QUOTE) this.isInString = !this.isInString;
      else if (this.isInString) this.at += byte === BACKSLASH ? 1 : 0;
      else this.passStructure(byte);
    }
  }

  finish(): Members {
    if (this.isInString || this.depth !== 0) return 'malformed';
    const last = this.takeMember();
    return last.value.length > 0 || this.members.length > 0 ? [...this.members, last] : [];
  }

  private passStructure(byte: number | undefined): void {
    const isOpener = byte === OPENERS[0] || byte === OPENERS[1];
    if (isOpener || byte === COMMA) this.complexity++;
    if (isOpener) this.depth++;
    else if (byte === CLOSERS[0] || byte === CLOSERS[1]) this.depth--;
    else if (this.depth > 0) return;
    else if (byte === COLON) this.key = this.take();
    else if (byte === COMMA) this.members.push(this.takeMember());
  }

  private takeMember(): Member {
    const member = { key: this.key, value: this.take(), complexity: this.complexity };
    this.complexity = 0;
    return member;
  }

  private take(): Uint8Array {
    const piece = trimmed(this.bytes.subarray(this.start, this.at));
    this.start = this.at + 1;
    return piece;
  }
}

/** Without the white space, or the byte order mark, around it. No JSON value begins or ends with a byte above 127. */
export function trimmed(bytes: Uint8Array): Uint8Array {
  const isBlank = (byte: number): boolean => byte <= SPACE! || byte > 127;
  let [start, end] = [0, bytes.length];
  while (start < end && isBlank(bytes[start]!)) start++;
  while (start < end && isBlank(bytes[end - 1]!)) end--;
  return bytes.subarray(start, end);
}
