// The process that download.ts starts. It sends one report, however the download ends.
import { downloadAndUnzipVSCode } from '@vscode/test-electron';

export type DownloadReport = { program: string } | { cause: string };

const [cachePath, timeout] = process.argv.slice(2);

function finish(report: DownloadReport): void {
  process.send!(report, () => process.exit());
}

function fail(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  finish({ cause: message.includes('request timeout') ? 'the server stopped answering' : message });
}

process.on('uncaughtException', fail);
downloadAndUnzipVSCode({ cachePath, timeout: Number(timeout) }).then((program) => finish({ program }), fail);
