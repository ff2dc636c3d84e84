import { BORDER_COLOURS, CARD_BACKS, DEMO_DELAY, SOUND_PITCH } from '../../../preferences';
import type { Handler, Handlers, Parts } from './parts';

type Names =
  | 'nextBorderColour'
  | `${'previous' | 'next'}CardBack`
  | `toggle${'SaveDeals' | 'KeepGame' | 'Sound' | 'Outlook'}`
  | `${'lower' | 'raise'}Pitch`
  | `${'shorten' | 'lengthen'}DemoDelay`;

type Toggle = 'saveDeals' | 'keepGame' | 'sound' | 'outlook';

export function preferenceCommands({ session, settings }: Parts): Handlers<Names> {
  const toggle =
    (name: Toggle, on: string, off: string): Handler =>
    () => {
      settings.set(name, !settings.current[name]);
      session.say(settings.current[name] ? on : off);
    };
  const turnBack = (steps: number): void => {
    settings.set('cardBack', neighbour(CARD_BACKS, settings.current.cardBack, steps));
    session.say(`Card backs: ${settings.current.cardBack}`);
  };
  const shiftPitch = (steps: number): void => {
    settings.set('soundPitch', stepped(SOUND_PITCH, settings.current.soundPitch, steps));
    const { soundPitch, sound } = settings.current;
    session.say(`Pitch ${soundPitch > 0 ? '+' : ''}${soundPitch}${sound ? '' : ' (sound is off)'}`);
  };
  const shiftDelay = (steps: number): void =>
    settings.set('demoDelay', stepped(DEMO_DELAY, settings.current.demoDelay, steps));
  return {
    nextBorderColour() {
      settings.set('borderColour', neighbour(BORDER_COLOURS, settings.current.borderColour, 1));
      session.say(`Border: ${settings.current.borderColour}`);
    },
    previousCardBack: () => turnBack(-1),
    nextCardBack: () => turnBack(1),
    toggleSaveDeals: toggle('saveDeals', 'New deals are saved for replay', 'New deals are not saved'),
    toggleKeepGame: toggle('keepGame', 'New Game keeps to the same game', 'New Game asks which game'),
    toggleSound: toggle('sound', 'Sound is on', 'Sound is off'),
    toggleOutlook: toggle('outlook', 'The outlook is shown', 'The outlook is hidden'),
    lowerPitch: () => shiftPitch(-1),
    raisePitch: () => shiftPitch(1),
    shortenDemoDelay: () => shiftDelay(-1),
    lengthenDemoDelay: () => shiftDelay(1),
  };
}

function neighbour<Value>(ring: readonly Value[], value: Value, steps: number): Value {
  return ring.at((ring.indexOf(value) + steps) % ring.length)!;
}

function stepped({ min, max, step }: { min: number; max: number; step: number }, value: number, steps: number): number {
  return Math.min(max, Math.max(min, Number((value + steps * step).toFixed(1))));
}
