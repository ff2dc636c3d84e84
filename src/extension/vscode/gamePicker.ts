import { type QuickPickItem, QuickPickItemKind } from 'vscode';
import { COLUMN_RANGE, DEPOT_RANGE, GAMES, GAME_NAMES, type GameName, type Rules } from '../../engine/rules';
import { isResizable, resized } from '../../engine/rules';
import { counted, describeRules } from '../../engine/wording';
import type { Host } from './host';

/** The share of numbered deals that can be won. docs/figures.md has the method. */
const WINNABLE: Readonly<Record<GameName, string>> = {
  freecell: 'nearly all',
  bakers: '75% of',
  forecell: '86% of',
  eightoff: '99.8% of',
  seahaven: '89% of',
};

const OTHER_NAMES: Partial<Record<GameName, string>> = { bakers: "also known as Baker's Dozen or Brain Jam" };

const BUILDS = { colour: 'Alternate colours', suit: 'Build in suit' } as const;

type Item = QuickPickItem & { readonly choice?: Rules | 'size' | 'replay' };

/** Enter alone takes the game on the table to continue it, and the first other one to switch. */
export async function pickGame(
  host: Host,
  purpose: 'continue' | 'switch',
  offersReplay: boolean,
): Promise<Rules | 'replay' | undefined> {
  const current = host.rules;
  const others = GAME_NAMES.map((name) => GAMES[name]).filter(({ name }) => name !== current.name);
  const items: Item[] = [
    ...(purpose === 'continue' ? [current, ...others] : [...others, current]).map((rules) =>
      gameItem(rules, rules === current),
    ),
    { label: '', kind: QuickPickItemKind.Separator },
    {
      label: 'Another size…',
      detail: "FreeCell or Baker's Game with more or fewer columns and depots",
      choice: 'size',
    },
    ...(offersReplay ? [{ label: 'Replay a previous deal…', choice: 'replay' } as const] : []),
  ];
  const choice = (await host.pick(items, { placeHolder: 'Which game?', matchOnDescription: true }))?.choice;
  return choice === 'size' ? pickSize(host) : choice;
}

function gameItem(rules: Rules, isCurrent: boolean): Item {
  const name = GAME_NAMES.find((named) => named === rules.name);
  const dealt = rules.dealtToDepots > 0 ? ` (${rules.dealtToDepots} full)` : '';
  const kings = rules.emptyColumn === 'kings' ? ' Only kings start columns.' : '';
  const remarks = [isCurrent && 'current', name && `${WINNABLE[name]} deals can be won`, name && OTHER_NAMES[name]];
  return {
    label: rules.title,
    description: remarks.filter(Boolean).join(' · '),
    // The picker cuts off a longer line.
    detail: `${rules.columns} columns, ${counted(rules.depots, 'depot')}${dealt}. ${BUILDS[rules.building]}.${kings}`,
    choice: rules,
  };
}

async function pickSize(host: Host): Promise<Rules | undefined> {
  const games = Object.values(GAMES).filter(isResizable);
  const items = games.map((rules) => ({ label: rules.title, description: describeRules(rules), rules }));
  const game = (await host.pick(items, { placeHolder: 'Another size of which game?' }))?.rules;
  const columns = game && (await pickCount(host, 'column', COLUMN_RANGE, game.columns));
  const depots = game && columns ? await pickCount(host, 'depot', DEPOT_RANGE, game.depots) : undefined;
  const sized = game && columns && depots !== undefined ? resized(game, columns, depots) : undefined;
  return sized?.ok ? sized.value : undefined;
}

async function pickCount(
  host: Host,
  pile: string,
  { min, max }: { min: number; max: number },
  usual: number,
): Promise<number | undefined> {
  const items = Array.from({ length: max - min + 1 }, (_, index) => min + index).map((count) => ({
    label: counted(count, pile),
    description: count === usual ? 'as usual' : count < usual ? 'harder' : 'easier',
    count,
  }));
  return (await host.pick(items, { placeHolder: `How many ${pile}s?` }))?.count;
}
