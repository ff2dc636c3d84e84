// Reading a game's text in the editor, and what it becomes: a game, a preview, a review, a challenge or a puzzle.
import type { Fault } from '../../engine/formats/fault';
import { type Reading, type Readings, importSteps, isExact, isInDoubt } from '../../engine/formats/importGame';
import { type Game, goTo, graft, hasBranches, lineToCursor } from '../../engine/game';
import { describeFault } from '../../words/faults';
import { describeDoubt, describeSkipped, readingTitles } from '../../words/readings';
import { sentences, t } from '../../words/t';
import type { Attempt } from '../model/attempt';
import { isPasteHelp } from '../model/counting';
import { findDeal } from '../model/records';
import { type ReviewDocument, mergeReviews, restoreReview } from '../model/review';
import { ownGameWith } from '../table/deals/importing';
import { MODE_COMMANDS } from '../table/modes';
import { showError, showNotice } from './dialogs';
import type { EditorHost } from './editorHost';
import type { Host } from './host';

const SLICE_MILLISECONDS = 10;

/** In slices, since every extension shares this thread. Returns nothing once `isWanted` is false. */
export async function readInSlices(
  host: Host,
  text: string,
  isWanted = (): boolean => true,
): Promise<Readings | undefined> {
  const steps = importSteps(text, { fallback: host.rules, findDeal: (rules, id) => findDeal(host.records, rules, id) });
  while (isWanted()) {
    for (const end = Date.now() + SLICE_MILLISECONDS; Date.now() < end;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return undefined;
}

/** Asks unless the text has one reading that is not in doubt. Nothing if the player cancels. */
export async function chooseReading(host: Host, readings: readonly Reading[]): Promise<Reading | undefined> {
  if (readings.length === 1 && !isInDoubt(readings)) return readings[0];
  const titles = readingTitles(readings);
  const items = readings.map((reading, at) => ({ label: titles[at]!, detail: describeDoubt(reading), reading }));
  return (await host.pick(items, { placeHolder: t('Which reading of this text is meant?') }))?.reading;
}

/** `file` is the name of the file that the text is from, if it was not pasted. */
export async function openText(host: EditorHost, text: string, file?: string): Promise<void> {
  const read = (await readInSlices(host, text))!;
  if (!read.ok) {
    const fault = read.error[0]!;
    return fault.code === 'puzzle' ? host.show(MODE_COMMANDS.playPuzzle(fault.number)) : refuseText(fault, file);
  }
  const readings = read.value;
  // A challenge and a review give up no game, so a picker is enough to choose among their readings.
  const mayGiveUpGame = !readings[0]!.challenge && !isAnnotated(readings[0]!);
  const { attempt } = host;
  const needsConsent = !isExact(readings) || (attempt !== undefined && isPasteHelp(attempt, readings[0]!));
  if (mayGiveUpGame && needsConsent) return host.show({ type: 'open', kind: 'import', opening: { readings } });
  const reading = await chooseReading(host, readings);
  if (!reading) return;
  const { deal, game, challenge, skipped } = reading;
  // This comes before any question about the game under way, since it may change the answer.
  const notice = describeSkipped(skipped);
  if (notice) showNotice(notice);
  if (challenge) await host.start({ type: 'challenge', dealt: { deal, game }, target: challenge.target });
  else if (isAnnotated(reading)) await openAnnotated(host, reading);
  else await host.start({ type: 'import', dealt: { deal, game } });
}

export function refuseText(fault: Fault, file: string | undefined): void {
  const outcome = file === undefined ? t('Nothing was pasted.') : t('Nothing was opened from {file}.', { file });
  showError(sentences(describeFault(fault), outcome));
}

function isAnnotated({ game, shown }: Reading): boolean {
  return shown !== game.cursor || hasBranches(game) || game.turns.some(({ note }) => note);
}

/** A copy of the player's own game leads back into that game. Any other game with notes or branches opens as a review. */
async function openAnnotated(host: EditorHost, { deal, game, shown }: Reading): Promise<void> {
  const line = { deal, game: lineToCursor(goTo(game, shown)) };
  const own = ownGameWith(host.table.state, line);
  const review = own && (await reviewOf(host, own));
  if (!review || !fitsInto(game, review.dealt.game))
    return host.openReview({ kind: 'text', dealt: { deal, game }, shown });

  const withNotes = restoreReview(review, { ...review, dealt: { deal, game }, solverNodes: [], noteEdits: undefined });
  const hasNewNotes = withNotes.dealt.game.turns.some(({ note }, at) => note !== review.dealt.game.turns[at]!.note);
  if (hasNewNotes) host.store.reviews.save(withNotes);
  await host.start({ type: 'import', dealt: line });
  if (hasNewNotes) host.tell(t("The text's notes were added to this game's review."));
}

/** False if `game` has a move that `own` lacks, or another text for one of its notes. */
function fitsInto(game: Game, own: Game): boolean {
  const { game: merged, nodes } = graft(own, game);
  const ownNote = (index: number): string | undefined => own.turns[nodes[index + 1]! - 1]?.note;
  return merged === own && game.turns.every(({ note }, index) => !note || (ownNote(index) ?? note) === note);
}

/** An attempt's tree, with the notes and branches that were added in its review. The attempt's nodes keep their ids. */
export async function reviewOf(host: Host, { id, deal, daily, game }: Attempt): Promise<ReviewDocument> {
  const own = { id, dealt: { deal, daily, game }, played: game.cursor, solverNodes: [] };
  const stored = await host.store.reviews.open(id);
  return stored ? mergeReviews(own, stored) : own;
}
