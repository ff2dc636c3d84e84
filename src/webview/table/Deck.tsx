import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Preferences } from '../../preferences';
import type { Change } from '../../protocol/moves';
import type { Box } from '../geometry';
import { isStartUpShowOn } from '../state';
import { DEALING_MILLISECONDS, speedOf } from './motion';
import { boxStyle } from './Slots';

const NEW_COLOUR_MILLISECONDS = 1800;

interface Props {
  readonly box: Box;
  readonly change: Change;
  readonly preferences: Preferences;
}

/** Shown only during the deal and when its colour changes, since players would take it for a pile to draw from. */
export function Deck({ box, change, preferences: { cardBack, animation } }: Props): VNode {
  const [isShown, setShown] = useState(false);
  const shownBack = useRef(cardBack);
  const dealSerial = change.kind === 'deal' ? change.serial : undefined;
  const showFor = (milliseconds: number): (() => void) => {
    setShown(true);
    const hide = (): void => setShown(false);
    const timer = setTimeout(hide, milliseconds);
    return () => {
      clearTimeout(timer);
      hide();
    };
  };

  useLayoutEffect(() => {
    const speed = speedOf(animation);
    const isDealing = dealSerial !== undefined && speed > 0 && !isStartUpShowOn();
    return isDealing ? showFor(DEALING_MILLISECONDS / speed) : undefined;
  }, [dealSerial]);

  useLayoutEffect(() => {
    if (shownBack.current === cardBack) return undefined;
    shownBack.current = cardBack;
    return showFor(NEW_COLOUR_MILLISECONDS);
  }, [cardBack]);

  return <div class="deck" data-testid="deck" hidden={!isShown} style={boxStyle(box)} />;
}
