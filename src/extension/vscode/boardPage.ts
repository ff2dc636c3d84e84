import { Uri, type Webview, type WebviewOptions, env, l10n } from 'vscode';

/** The page's HTML is built into the bundle. While it was read from a file, VS Code would load an empty page. */
declare const BOARD_PAGE: string;

const COURTS = 'dist/courts';

export function pageOptions(root: Uri): WebviewOptions {
  return { enableScripts: true, localResourceRoots: [Uri.joinPath(root, COURTS)] };
}

/** Loads the board. A webview gets no translations by itself, so the page carries those of VS Code's language. */
export function loadPage(webview: Webview, root: Uri): void {
  const blanks: Readonly<Record<string, string>> = {
    cspSource: webview.cspSource,
    courts: webview.asWebviewUri(Uri.joinPath(root, COURTS)).toString(),
    language: JSON.stringify({ locale: env.language, bundle: l10n.bundle }).replaceAll('<', '\\u003c'),
  };
  webview.options = pageOptions(root);
  webview.html = BOARD_PAGE.replace(/\{\{(cspSource|courts|language)\}\}/g, (_, name: string) => blanks[name]!);
}
