// The whole deck opens from the middle of the table into a wheel, and then lands in the deal.
import { DECK, KING, rankOf, suitOf } from '../../engine/card';
import type { Layout } from './layout';
import { AIRBORNE, type Motion, translate } from './motion';

export const SHOW_MILLISECONDS = 1700;
const STEPS = 16;
const TURNS = 0.2;
/** The share of the time in which the cards join the wheel, and in which they leave it. */
const RAMP = 0.3;

export function startUpShow(motion: Motion, { table, card: size, places }: Layout): void {
  const centre = { x: (table.width - size.width) / 2, y: (table.height - size.height) / 2 };
  const down = Math.min(centre.y, centre.x * 1.4) - size.height * 0.12;
  const across = Math.min(centre.x - size.width * 0.3, Math.max(down * 1.7, size.width * 3));
  for (const card of DECK) {
    const order = suitOf(card) * KING + rankOf(card) - 1;
    const lag = (order / DECK.length) * (RAMP / 2);
    const joins = lag + RAMP / 2;
    const leaves = 1 - RAMP + lag;
    // Angles stay within half a turn of upright at both ends, so that no card spins on its way.
    const firstTurn = ((order / DECK.length + TURNS * joins + 0.5) % 1) - 0.5;
    const lastTurn = firstTurn + TURNS * (leaves - joins);
    const orbit = Array.from({ length: STEPS + 1 }, (_, step) => {
      const turn = firstTurn + ((lastTurn - firstTurn) * step) / STEPS;
      const x = centre.x + Math.sin(turn * 2 * Math.PI) * across;
      const y = centre.y - Math.cos(turn * 2 * Math.PI) * down;
      const transform = `${translate({ x, y })} rotate(${turn}turn)`;
      return { transform, offset: joins + ((leaves - joins) * step) / STEPS, easing: step < STEPS ? 'linear' : 'ease' };
    });
    const start = `${translate(centre)} rotate(0turn)`;
    const end = `${translate(places[card]!)} rotate(${Math.round(lastTurn)}turn)`;
    const landed = Math.min(1, leaves + RAMP / 2);
    const frames = [{ transform: start }, { transform: start, offset: lag, easing: 'ease-out' }, ...orbit];
    motion.animate(card, [...frames, { transform: end, offset: landed }, { transform: end }], {
      duration: SHOW_MILLISECONDS,
    });
    const zIndex = AIRBORNE + order;
    motion.animate(card, [{ zIndex }, { zIndex }], { duration: SHOW_MILLISECONDS * landed });
  }
}
