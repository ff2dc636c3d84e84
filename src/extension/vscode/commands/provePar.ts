import { ProgressLocation, window } from 'vscode';
import type { Answer } from '../../../engine/solver/answer';
import { BUDGETS } from '../../../engine/solver/budgets';
import { solverFailed } from '../../../words/solver';
import { sentences, t } from '../../../words/t';
import { isSameDeal } from '../../model/attempt';
import { type Proof, parView } from '../../table/modes/play';
import type { State } from '../../table/state';
import type { EditorHost } from '../editorHost';

export async function provePar(host: EditorHost): Promise<void> {
  const { table } = host;
  host.show({ type: 'leave' });
  const play = (await table.until(({ request }) => !request)).currentGame;
  if (!play || play.proof?.status === 'running') return;
  const par = parView(play, host.records);
  if (par.kind === 'proved') return host.tell(t('Par {par} is already proved the best possible.', { par: par.moves }));

  const setStatus = (status: Proof['status']): void =>
    table.dispatch({ type: 'inPlay', event: { type: 'proof', status } });
  // Dealing another game also ends the proof and drops it from the state, so `latest` keeps its last report.
  const proofIn = ({ currentGame }: State): Proof | undefined =>
    currentGame && isSameDeal(currentGame.attempt, play.attempt) ? currentGame.proof : undefined;
  setStatus('running');
  let latest = proofIn(table.state);
  const options = { location: ProgressLocation.Notification, title: t('Proving par'), cancellable: true };
  await window.withProgress(options, (bar, token) => {
    token.onCancellationRequested(() => setStatus('cancelled'));
    return table.until((state) => {
      const proof = proofIn(state);
      if (proof?.progress && proof.progress !== latest?.progress) {
        const increment = (100 * (proof.progress.spent - (latest?.progress?.spent ?? 0))) / BUDGETS.proof;
        bar.report({ increment, message: describeFinding(proof.progress.answer) });
      }
      latest = proof ?? latest;
      return proof?.status !== 'running';
    });
  });
  host.tell(describeOutcome(latest));
}

function describeOutcome(proof: Proof | undefined): string {
  if (proof?.status === 'failed') return solverFailed();
  const answer = proof?.progress?.answer;
  const finding = answer ? describeFinding(answer) : t('Nothing was proved yet.');
  if (proof?.status !== 'done') return sentences(t('The proof of par was cancelled.'), finding);
  return answer && isSettled(answer)
    ? finding
    : sentences(t('The search has stopped at its limit, without a proof.'), finding);
}

function isSettled(answer: Answer): boolean {
  return answer.verdict === 'winnable' ? answer.moves.length === answer.lowerBound : answer.verdict === 'unwinnable';
}

function describeFinding(answer: Answer): string {
  if (answer.verdict === 'unwinnable') return t('This deal cannot be won.');
  const least = answer.lowerBound;
  if (answer.verdict === 'unknown') return t('No win found; one needs at least {least} moves.', { least });
  return isSettled(answer)
    ? t('Par {par} is proved the best possible.', { par: least })
    : t('Best known: {best} moves. Proved so far: at least {least}.', { best: answer.moves.length, least });
}
