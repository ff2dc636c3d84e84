import { render } from 'preact';
import { App } from './App';
import { listenToHost, localTime, post, reportFocus } from './host';
import { listenForKeys } from './input/keyboard';
import { areKeysLive, interaction, receive } from './state';
import { abandonPress } from './table/pointer';

listenToHost(receive);
window.addEventListener('focus', reportFocus);
window.addEventListener('blur', () => {
  areKeysLive.value = false;
  reportFocus();
  // A press that brings the focus can be followed by a brief blur, so only a drag under way is given up.
  if (interaction.value.kind === 'dragging') abandonPress();
});
listenForKeys();
post({ type: 'ready', localTime: localTime() });
reportFocus();
render(<App />, document.getElementById('root')!);
