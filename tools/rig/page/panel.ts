// The game's tab: a frame that fills the page, and is given what the editor gives a webview.
import { THEMES, type Theme } from './themes';
import THEME_VARIABLES from './themeVariables.json';
import { IS_MAC, contextKeys, pressKey } from './commands';
import { element } from './dom';
import { EventEmitter } from './events';
import { asJson, stores } from './stores';
import { load, send } from './work';

/** The editor's styles for every webview, as far as they touch the board. */
const DEFAULT_STYLES = `@layer vscode-default {
  body { margin: 0; padding: 0 20px; color: var(--vscode-editor-foreground); font: var(--vscode-font-size) var(--vscode-font-family); }
  img { max-width: 100%; max-height: 100%; }
  a { color: var(--vscode-textLink-foreground); }
  a:focus, input:focus, select:focus, textarea:focus { outline: 1px solid -webkit-focus-ring-color; outline-offset: -1px; }
  code { color: var(--vscode-textPreformat-foreground); background: var(--vscode-textPreformat-background); padding: 1px 3px; }
  kbd {
    color: var(--vscode-keybindingLabel-foreground); background: var(--vscode-keybindingLabel-background);
    border: 1px solid var(--vscode-keybindingLabel-border); border-radius: 3px; vertical-align: middle; padding: 1px 3px;
  }
}`;

export class Panel {
  static open?: Panel;
  readonly viewColumn = 1;
  visible = true;
  active = true;
  /** All that the extension has posted, and all that the board has. */
  readonly updates: unknown[] = [];
  readonly intents: unknown[] = [];
  private readonly frame = element('iframe', { title: 'FreeCell' });
  private readonly received = new EventEmitter<unknown>();
  private readonly changed = new EventEmitter<object>();
  private readonly disposed = new EventEmitter();
  private loaded = Promise.resolve();
  readonly onDidChangeViewState = this.changed.event;
  readonly onDidDispose = this.disposed.event;
  readonly webview = Object.defineProperty(
    {
      cspSource: location.origin,
      asWebviewUri: (uri: unknown) => uri,
      onDidReceiveMessage: this.received.event,
      postMessage: (message: unknown) => this.post(asJson(message)),
    },
    'html',
    { set: (html: string) => this.load(html) },
  );

  constructor(private readonly viewType: string) {
    Panel.open = this;
    stores.tab ??= { viewType };
    contextKeys.set('activeWebviewPanelId', viewType);
  }

  reveal(): void {
    this.setVisible(true);
    this.frame.contentWindow?.focus();
  }

  /** Another tab comes in front of this one, or leaves. */
  setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = this.active = visible;
    if (!visible) window.focus();
    this.frame.style.visibility = visible ? '' : 'hidden';
    contextKeys.set('activeWebviewPanelId', visible ? this.viewType : '');
    send(() => this.changed.fire({ webviewPanel: this }));
  }

  dispose(): void {
    if (Panel.open !== this) return;
    Panel.open = stores.tab = undefined;
    contextKeys.delete('activeWebviewPanelId');
    this.frame.remove();
    this.disposed.fire();
  }

  /** The frame's first script calls this, before the board's own runs. */
  attach(board: Window): void {
    const api = {
      postMessage: (message: unknown) => this.receive(asJson(message)),
      getState: () => stores.tab?.state,
      setState: (state: unknown) => void (stores.tab = { viewType: this.viewType, state: asJson(state) }),
    };
    Object.assign(board, { acquireVsCodeApi: () => api });
    setVariables(board.document);
    board.addEventListener('keydown', (event) => {
      // A desktop editor takes these keys from the page, and sends its editing commands back.
      if ((IS_MAC ? event.metaKey : event.ctrlKey) && /^Key[CFPSVXYZ]$/.test(event.code)) event.preventDefault();
      if (event.key === 'F1') window.dispatchEvent(new KeyboardEvent('keydown', event));
      if (event.key === 'F1') event.preventDefault();
      send(() => pressKey(event));
    });
  }

  paint(): void {
    const page = this.frame.contentDocument!;
    setVariables(page);
    setClasses(page);
  }

  private load(html: string): void {
    const page = new DOMParser().parseFromString(html, 'text/html');
    // These stand before the page's security policy, which holds only for what follows it.
    page.head.insertAdjacentHTML(
      'afterbegin',
      `<script>parent.rig.attach(window)</script><style>${DEFAULT_STYLES}</style>`,
    );
    setClasses(page);
    this.frame.srcdoc = `<!doctype html>${page.documentElement.outerHTML}`;
    this.loaded = load(
      new Promise((resolve) => {
        this.frame.onload = () => resolve();
        this.onDidDispose(resolve);
      }),
    );
    document.body.append(this.frame);
    void this.loaded.then(() => this.visible && this.frame.contentWindow?.focus());
  }

  private receive(intent: unknown): void {
    this.intents.push(intent);
    send(() => Panel.open === this && this.received.fire(intent));
  }

  private async post(data: unknown): Promise<boolean> {
    this.updates.push(data);
    await this.loaded;
    send(() => {
      // The board's own objects, so that `instanceof` holds there.
      const board = this.frame.contentWindow as typeof window | null;
      board?.dispatchEvent(new board.MessageEvent('message', { data: board.JSON.parse(JSON.stringify(data)) }));
    });
    return true;
  }
}

export function setTheme(theme: Theme): void {
  stores.theme = theme;
  setVariables(document);
  Panel.open?.paint();
}

function setVariables({ documentElement: { style } }: Document): void {
  const variables: Record<string, string> = THEME_VARIABLES[stores.theme];
  for (const name of Array.from(style)) if (name.startsWith('--vscode-')) style.removeProperty(name);
  for (const [name, value] of Object.entries(variables)) style.setProperty(`--vscode-${name}`, value);
}

function setClasses({ body }: Document): void {
  const webviewClasses = THEMES[stores.theme];
  body.className = webviewClasses.join(' ');
  body.dataset.vscodeThemeKind = webviewClasses[0];
  body.classList.toggle('vscode-reduce-motion', stores.settings['workbench.reduceMotion'] === 'on');
  body.classList.toggle('vscode-using-screen-reader', stores.settings['editor.accessibilitySupport'] === 'on');
}
