import { signal } from '@preact/signals';
import type { Command } from '../commands';
import type { Intent, Update, View } from '../protocol';
import { patchedParts } from '../protocol/patch';
import { isTextField } from './focus';

interface TabState {
  readonly attempt?: string | null;
  readonly bookmark?: View['bookmark'];
  readonly usedAt?: number;
}

declare function acquireVsCodeApi(): {
  postMessage(intent: Intent): void;
  getState(): TabState | undefined;
  setState(state: TabState): void;
};

const PATIENCE_MILLISECONDS = 3000;
const ANSWERED: readonly Intent['type'][] = ['typed', 'card', 'send', 'command'];

const api = acquireVsCodeApi();

/** True when the host has stopped answering. After the extension host restarts, the old board stays on screen. */
export const isHostSilent = signal(false);
let patience: number | undefined;

export function post(intent: Intent): void {
  api.postMessage(intent);
  if (ANSWERED.includes(intent.type)) patience ??= setTimeout(() => (isHostSilent.value = true), PATIENCE_MILLISECONDS);
}

export function run(command: Command): void {
  post({ type: 'command', command });
  // A command may have nothing to show, but a host that is there always answers this.
  reportFocus();
}

export function localTime(): number {
  return Date.now() - new Date().getTimezoneOffset() * 60_000;
}

export function reportFocus(question?: number): void {
  // The editor restores only a webview that has some state. Browser tabs on one folder share that state, and each
  // saves it only when it has changed. `usedAt` always changes, so the state of the tab last used is the one saved.
  api.setState({ ...api.getState(), usedAt: Date.now() });
  const inField = isTextField(document.activeElement);
  post({ type: 'focus', focused: document.hasFocus(), inField, question, localTime: localTime() });
}

export function listenToHost(receive: (update: Update) => void): void {
  let received: Partial<View> = {};
  window.addEventListener('message', ({ data }: MessageEvent<Update | undefined>) => {
    if (!data?.type) return;
    clearTimeout(patience);
    patience = undefined;
    isHostSilent.value = false;
    if (data.type !== 'view') return receive(data);
    const parts = { ...data.parts, ...patchedParts(received, data.patches) };
    received = { ...received, ...parts };
    remember(parts);
    receive({ type: 'view', parts });
  });
}

/** What the tab comes back to after a reload. */
function remember({ attempt, bookmark }: Partial<View>): void {
  if (attempt !== undefined) api.setState({ ...api.getState(), attempt });
  if (bookmark !== undefined) api.setState({ ...api.getState(), bookmark });
}
