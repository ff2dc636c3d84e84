import { type Pile, isColumn } from './position';
import type { Rules } from './rules';

export const BUILDING: Readonly<Record<Rules['building'], string>> = {
  colour: 'in alternating colours',
  suit: 'in one suit',
};

/** `Columns build down in one suit, and only kings start them` */
export function describeRules({ building, emptyColumn }: Rules): string {
  return `Columns build down ${BUILDING[building]}${emptyColumn === 'kings' ? ', and only kings start them' : ''}`;
}

export function pileName(pile: Pile): string {
  if (pile === 'F') return 'the foundation';
  return `${isColumn(pile) ? 'column' : 'depot'} ${pile}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `14,148`. By hand, since loading Intl costs tens of milliseconds on the way to the first frame. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 move`, `2 moves` */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${Math.abs(count) === 1 ? '' : 's'}`;
}

/** `3:07` */
export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
