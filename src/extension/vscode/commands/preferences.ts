import { BORDER_COLOURS, CARD_BACKS, DEMO_DELAY, SOUND_PITCH } from '../../../preferences';
import type { Handler, Handlers, Host } from '../host';
import type { Settings } from '../settings';

type Names =
  | 'nextBorderColour'
  | `${'previous' | 'next'}CardBack`
  | `toggle${'SaveDeals' | 'KeepGame' | 'Sound' | 'Outlook' | 'Legend'}`
  | 'chooseClick'
  | `${'lower' | 'raise'}Pitch`
  | `${'shorten' | 'lengthen'}DemoDelay`;

type Toggle = 'saveDeals' | 'keepGame' | 'sound' | 'outlook';

const CLICK_CHOICES = [
  { value: 'select', label: 'Pick the card up', detail: 'A second click says where it goes.' },
  { value: 'move', label: 'Move the card', detail: 'It goes to its best place. Drag it to choose another.' },
] as const;

export function preferenceCommands(host: Host, settings: Settings): Handlers<Names> {
  const toggle =
    (name: Toggle, on: string, off: string): Handler =>
    () => {
      settings.set(name, !settings.current[name]);
      host.tell(settings.current[name] ? on : off);
    };
  const turnColour = (name: 'borderColour' | 'cardBack', steps: number): void => {
    if (settings.current.display === 'monochrome') return host.tell('The display is monochrome, so it has no colours');
    const [ring, label] = name === 'cardBack' ? [CARD_BACKS, 'Card backs'] : [BORDER_COLOURS, 'Border'];
    settings.set(name, neighbour(ring, settings.current[name], steps));
    host.tell(`${label}: ${settings.current[name]}`);
  };
  const shiftPitch = (steps: number): void => {
    settings.set('soundPitch', stepped(SOUND_PITCH, settings.current.soundPitch, steps));
    const { soundPitch, sound } = settings.current;
    host.tell(`Pitch ${soundPitch > 0 ? '+' : ''}${soundPitch}${sound ? '' : ' (sound is off)'}`);
  };
  const shiftDelay = (steps: number): void =>
    settings.set('demoDelay', stepped(DEMO_DELAY, settings.current.demoDelay, steps));
  return {
    async chooseClick() {
      const choice = await host.pick(CLICK_CHOICES, { placeHolder: 'What should a click on a card do?' });
      if (choice) settings.set('click', choice.value);
    },
    nextBorderColour: () => turnColour('borderColour', 1),
    previousCardBack: () => turnColour('cardBack', -1),
    nextCardBack: () => turnColour('cardBack', 1),
    toggleSaveDeals: toggle('saveDeals', 'New deals are saved for replay', 'New deals are not saved'),
    toggleKeepGame: toggle('keepGame', 'New Game keeps to the same game', 'New Game asks which game'),
    toggleSound: toggle('sound', 'Sound is on', 'Sound is off'),
    toggleOutlook: toggle('outlook', 'The outlook is shown', 'The outlook is hidden'),
    toggleLegend: () => settings.set('legend', !settings.current.legend),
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
