import { type ExtensionContext, Uri, workspace } from 'vscode';
import { type LoadApp, activateOn } from './vscode/activate';
import type { Reply, StartWorker, WorkerListener } from './analysis/messages';

export const loadApp: LoadApp = async () => (await import('./vscode/app')).App;

export function activate(context: ExtensionContext): void {
  const startWorker: StartWorker = (listener) => {
    const started = startFromBlob(Uri.joinPath(context.extensionUri, 'dist/worker.web.js'), listener);
    const use = (call: (worker: Worker) => void): void => void started.then(call, listener.crashed);
    return {
      post: (request) => use((worker) => worker.postMessage(request)),
      terminate: () => use((worker) => worker.terminate()),
    };
  };
  activateOn(context, startWorker, loadApp);
}

/** The web extension host cannot start a worker from an extension's URI. */
async function startFromBlob(script: Uri, listener: WorkerListener): Promise<Worker> {
  const source = new TextDecoder().decode(await workspace.fs.readFile(script));
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  worker.onmessage = ({ data }: MessageEvent<Reply>) => listener.reply(data);
  worker.onerror = ({ message }) => listener.crashed(message);
  return worker;
}
