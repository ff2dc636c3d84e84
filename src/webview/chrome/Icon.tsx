// Codicons, by Microsoft, under CC BY 4.0. The build puts each one's markup into the page.
import add from '@vscode/codicons/src/icons/add.svg';
import back from '@vscode/codicons/src/icons/arrow-left.svg';
import branchBack from '@vscode/codicons/src/icons/reply.svg';
import calendar from '@vscode/codicons/src/icons/calendar.svg';
import check from '@vscode/codicons/src/icons/check.svg';
import chevronDown from '@vscode/codicons/src/icons/chevron-down.svg';
import close from '@vscode/codicons/src/icons/close.svg';
import compass from '@vscode/codicons/src/icons/compass.svg';
import error from '@vscode/codicons/src/icons/error.svg';
import eye from '@vscode/codicons/src/icons/eye.svg';
import first from '@vscode/codicons/src/icons/debug-reverse-continue.svg';
import halfStar from '@vscode/codicons/src/icons/star-half.svg';
import help from '@vscode/codicons/src/icons/question.svg';
import hint from '@vscode/codicons/src/icons/lightbulb.svg';
import history from '@vscode/codicons/src/icons/history.svg';
import home from '@vscode/codicons/src/icons/fold-up.svg';
import info from '@vscode/codicons/src/icons/info.svg';
import keyboard from '@vscode/codicons/src/icons/record-keys.svg';
import last from '@vscode/codicons/src/icons/debug-continue.svg';
import lesson from '@vscode/codicons/src/icons/mortar-board.svg';
import list from '@vscode/codicons/src/icons/list-ordered.svg';
import lock from '@vscode/codicons/src/icons/lock.svg';
import next from '@vscode/codicons/src/icons/arrow-right.svg';
import play from '@vscode/codicons/src/icons/play.svg';
import puzzle from '@vscode/codicons/src/icons/extensions.svg';
import records from '@vscode/codicons/src/icons/graph.svg';
import redo from '@vscode/codicons/src/icons/redo.svg';
import remove from '@vscode/codicons/src/icons/remove.svg';
import restart from '@vscode/codicons/src/icons/debug-restart.svg';
import review from '@vscode/codicons/src/icons/search.svg';
import save from '@vscode/codicons/src/icons/save.svg';
import star from '@vscode/codicons/src/icons/star-full.svg';
import stepBack from '@vscode/codicons/src/icons/chevron-left.svg';
import stepOn from '@vscode/codicons/src/icons/chevron-right.svg';
import stop from '@vscode/codicons/src/icons/debug-stop.svg';
import success from '@vscode/codicons/src/icons/pass.svg';
import target from '@vscode/codicons/src/icons/target.svg';
import undo from '@vscode/codicons/src/icons/discard.svg';
import type { VNode } from 'preact';

const ICONS = {
  add,
  back,
  branchBack,
  calendar,
  check,
  chevronDown,
  close,
  compass,
  error,
  eye,
  first,
  halfStar,
  help,
  hint,
  history,
  home,
  info,
  keyboard,
  last,
  lesson,
  list,
  lock,
  next,
  play,
  puzzle,
  records,
  redo,
  remove,
  restart,
  review,
  save,
  star,
  stepBack,
  stepOn,
  stop,
  success,
  target,
  undo,
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: ICONS[name] }} />;
}
