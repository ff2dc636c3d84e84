import { render } from 'preact';
import { currentLanguage, useLanguage } from '../words/t';
import { App } from './App';
import { listenToHost, localTime, post, reportFocus } from './host';
import { listenForKeys } from './input/keyboard';
import { interaction } from './input/hand';
import { receive } from './receive';
import { areKeysLive } from './state';
import { abandonPress } from './table/pointer';

/** The editor gives a webview no translations, so the host writes its own into the page. */
function useHostLanguage(): void {
  const json = document.getElementById('language')?.textContent;
  if (!json) return;
  const { locale, bundle } = JSON.parse(json) as { locale: string; bundle?: Record<string, string> };
  useLanguage(locale, bundle);
  document.documentElement.lang = currentLanguage();
}

listenToHost(receive);
window.addEventListener('focus', () => reportFocus());
window.addEventListener('blur', () => {
  areKeysLive.value = false;
  reportFocus();
  // A press that brings the focus can be followed by a brief blur, so only a drag under way is given up.
  if (interaction.value.kind === 'dragging') abandonPress();
});
listenForKeys();
post({ type: 'ready', localTime: localTime() });
reportFocus();
useHostLanguage();
render(<App />, document.getElementById('root')!);
