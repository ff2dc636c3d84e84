import { type ExtensionContext, Uri, workspace } from 'vscode';
import { activateOn } from './vscode/activate';
import type { Reply, WorkerListener } from './analysis/messages';

export function activate(context: ExtensionContext): void {
  activateOn(context, (listener) => {
    const started = startFromBlob(Uri.joinPath(context.extensionUri, 'dist/worker.web.js'), listener);
    const use = (call: (worker: Worker) => void): void => void started.then(call, listener.crashed);
    return {
      post: (request) => use((worker) => worker.postMessage(request)),
      terminate: () => use((worker) => worker.terminate()),
    };
  });
}

/** The web extension host cannot start a worker from an extension's URI. */
async function startFromBlob(script: Uri, listener: WorkerListener): Promise<Worker> {
  const source = new TextDecoder().decode(await workspace.fs.readFile(script));
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  worker.onmessage = ({ data }: MessageEvent<Reply>) => listener.reply(data);
  worker.onerror = ({ message }) => listener.crashed(message);
  return worker;
}
