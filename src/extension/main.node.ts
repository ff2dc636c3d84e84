import { Worker } from 'node:worker_threads';
import type { ExtensionContext } from 'vscode';
import type { StartWorker } from './analysis/messages';
import { activateOn } from './vscode/activate';
import { openOnFirstStart } from './vscode/firstStart';

export function activate(context: ExtensionContext): void {
  const startWorker: StartWorker = (listener) => {
    const worker = new Worker(context.asAbsolutePath('dist/worker.node.js'));
    worker.on('message', listener.reply).on('error', listener.crashed).on('exit', listener.crashed);
    return { post: (request) => worker.postMessage(request), terminate: () => void worker.terminate() };
  };
  // The web entry cannot load other files, so it holds the whole game. Loading it from there keeps one copy in the package.
  activateOn(context, startWorker, async () => (await import('./main.web')).loadApp());
  // Set by `npm start`, whose editor exists only for the game.
  if (process.env.FREECELL_OPEN === '1') openOnFirstStart(context);
}
