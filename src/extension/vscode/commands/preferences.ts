import { BORDER_COLOURS, CARD_BACKS, DEMO_DELAY, SOUND_PITCH } from '../../../preferences';
import { currentLanguage, t } from '../../../words/t';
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

export function preferenceCommands(host: Host, settings: Settings): Handlers<Names> {
  const toggle =
    (name: Toggle, describe: (isOn: boolean) => string): Handler =>
    () => {
      settings.set(name, !settings.current[name]);
      host.tell(describe(settings.current[name]));
    };
  const turnColour = (name: 'borderColour' | 'cardBack', steps: number): void => {
    if (settings.current.display === 'monochrome')
      return host.tell(t('The display is monochrome, so it has no colours.'));
    settings.set(name, neighbour(name === 'cardBack' ? CARD_BACKS : BORDER_COLOURS, settings.current[name], steps));
    const colour = settings.current[name];
    host.tell(
      name === 'cardBack'
        ? t(
            'Card backs: {colour, select, navy {navy} crimson {crimson} emerald {emerald} violet {violet} amber {amber} other {slate}}',
            { colour },
          )
        : t(
            'Border: {colour, select, walnut {walnut} gold {gold} crimson {crimson} violet {violet} ocean {ocean} emerald {emerald} other {slate}}',
            { colour },
          ),
    );
  };
  const shiftPitch = (steps: number): void => {
    settings.set('soundPitch', stepped(SOUND_PITCH, settings.current.soundPitch, steps));
    const { soundPitch, sound } = settings.current;
    const pitch = soundPitch.toLocaleString(currentLanguage(), { signDisplay: 'exceptZero' });
    host.tell(sound ? t('Pitch {pitch}', { pitch }) : t('Pitch {pitch} (sound is off)', { pitch }));
  };
  const shiftDelay = (steps: number): void =>
    settings.set('demoDelay', stepped(DEMO_DELAY, settings.current.demoDelay, steps));
  return {
    async chooseClick() {
      const choices = [
        { value: 'select', label: t('Pick the card up'), detail: t('A second click says where it goes.') },
        {
          value: 'move',
          label: t('Move the card'),
          detail: t('It goes to its best place. Drag it to choose another.'),
        },
      ] as const;
      // The walkthrough runs this command, and a page that takes the focus late must not close the picker.
      const options = { placeHolder: t('What should a click on a card do?'), ignoreFocusOut: true };
      const choice = await host.pick(choices, options);
      if (choice) settings.set('click', choice.value);
    },
    nextBorderColour: () => turnColour('borderColour', 1),
    previousCardBack: () => turnColour('cardBack', -1),
    nextCardBack: () => turnColour('cardBack', 1),
    toggleSaveDeals: toggle('saveDeals', (isOn) =>
      isOn ? t('New deals are saved for replay.') : t('New deals are not saved.'),
    ),
    toggleKeepGame: toggle('keepGame', (isOn) =>
      isOn ? t('New Game keeps to the same game.') : t('New Game asks which game.'),
    ),
    toggleSound: toggle('sound', (isOn) => (isOn ? t('Sound is on.') : t('Sound is off.'))),
    toggleOutlook: toggle('outlook', (isOn) => (isOn ? t('The outlook is shown.') : t('The outlook is hidden.'))),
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
