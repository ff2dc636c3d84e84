import type { Handlers } from '../host';
import type { Panel } from '../panel';

export function placeCommands(panel: Panel): Handlers<'showOrHide' | 'moveToView' | 'moveToTab'> {
  return {
    showOrHide: (from) => panel.showOrHide(from),
    moveToView: () => panel.moveTo('view'),
    moveToTab: () => panel.moveTo('tab'),
  };
}
