import { ProgressLocation, commands, window } from 'vscode';
import type { Answer } from '../../../engine/solver/answer';
import { BUDGETS } from '../../../engine/solver/budgets';
import type { Coaching, State } from '../../table/state';
import { SOLVER_FAILED } from '../../table/updates';
import { parOf } from '../../table/view';
import type { EditorHost } from '../editorHost';
import type { Handler, Handlers } from '../host';

type Names =
  | 'undo'
  | 'redo'
  | 'restartDeal'
  | 'sendAllHome'
  | 'hint'
  | 'backToWinnable'
  | 'provePar'
  | 'toggleDemo'
  | 'quit'
  | 'showInstructions'
  | 'openSettings';

export function playCommands(host: EditorHost): Handlers<Names> {
  const { table, panel } = host;
  let isAskingToQuit = false;
  const onCards =
    (type: 'undo' | 'redo' | 'restart' | 'sendAllHome' | 'hint' | 'backToWinnable'): Handler =>
    () =>
      host.show({ type });
  return {
    undo: onCards('undo'),
    redo: onCards('redo'),
    restartDeal: onCards('restart'),
    sendAllHome: onCards('sendAllHome'),
    backToWinnable: onCards('backToWinnable'),
    hint: () => (host.preferences.hints ? host.show({ type: 'hint' }) : host.tell('The setting freecell.hints is off')),
    provePar: () => provePar(host),
    toggleDemo: (argument) => host.show({ type: 'toggleDemo', ownDeals: argument === 'ownDeals' }),
    async quit() {
      if (isAskingToQuit) return;
      isAskingToQuit = true;
      const agreed = await host.confirm('Quit FreeCell?', 'Your game is kept: Resume Game brings it back.', 'Quit');
      isAskingToQuit = false;
      if (agreed) panel.close();
    },
    showInstructions() {
      panel.reveal();
      table.dispatch({ type: 'page', page: 'instructions' });
    },
    openSettings: () => commands.executeCommand('workbench.action.openSettings', 'freecell.'),
  };
}

async function provePar(host: EditorHost): Promise<void> {
  const { table } = host;
  host.show({ type: 'back' });
  const { own } = table.state;
  if (!own || own.coaching.proof?.status === 'running') return;
  const par = parOf(table.state, own);
  if (par.kind === 'proved') return host.tell(`Par ${par.moves} is already proved the best possible`);

  table.dispatch({ type: 'proof', status: 'running' });
  // Another deal ends the proof too, and takes the last word of it along.
  const proofIn = (state: State): Coaching['proof'] =>
    state.own?.attempt.id === own.attempt.id ? state.own.coaching.proof : undefined;
  let latest = proofIn(table.state);
  const options = { location: ProgressLocation.Notification, title: 'Proving par', cancellable: true };
  await window.withProgress(options, (bar, token) => {
    token.onCancellationRequested(() => table.dispatch({ type: 'proof', status: 'cancelled' }));
    return table.until((state) => {
      const proof = proofIn(state);
      if (proof?.progress && proof.progress !== latest?.progress) {
        const increment = (100 * (proof.progress.spent - (latest?.progress?.spent ?? 0))) / BUDGETS.proof;
        bar.report({ increment, message: finding(proof.progress.answer) });
      }
      latest = proof ?? latest;
      return proof?.status !== 'running';
    });
  });
  host.tell(outcome(latest));
}

function outcome(proof: Coaching['proof']): string {
  if (proof?.status === 'failed') return SOLVER_FAILED;
  const found = proof?.progress ? finding(proof.progress.answer) : 'Nothing was proved yet';
  return proof?.status === 'done' ? found : `The proof of par was cancelled. ${found}`;
}

function finding(answer: Answer): string {
  if (answer.verdict === 'unwinnable') return 'This deal cannot be won';
  if (answer.verdict === 'unknown') return `No win found; one needs at least ${answer.lowerBound} moves`;
  const { moves, lowerBound } = answer;
  return moves.length === lowerBound
    ? `Par ${lowerBound} is proved the best possible`
    : `Best known: ${moves.length} moves. Proved so far: at least ${lowerBound}`;
}
